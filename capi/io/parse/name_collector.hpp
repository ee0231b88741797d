#pragma once

#include "io/parse/manifest.hpp"
#include "io/parse/pickle_value.hpp"

namespace libatg {

// Adds what a walk through a pickle finds to a manifest, named by the path that leads to it.
class NameCollector {
 public:
  // tch writes each dot of a name as a bar, which `bars_are_dots` undoes.
  NameCollector(Manifest& manifest, bool bars_are_dots)
      : manifest_(manifest), bars_are_dots_(bars_are_dots) {}

  size_t depth() const { return path_.size(); }
  void descend(const pickle::Value& key, size_t position) { path_.emplace_back(key, position); }
  void ascend() { path_.pop_back(); }

  void add_tensor(size_t index);
  void add_left_out(const std::string& what);
  // These two ignore what is not plain, and say whether it was.
  bool add_value(const pickle::Value& value);
  bool add_list(pickle::Arguments items);

  // Makes the names distinct.
  void finish();

 private:
  std::string name(size_t max_bytes) const;
  std::string tensor_name();
  bool room_for_values(size_t bytes);
  void add_named(std::variant<Plain, std::vector<Plain>> value);

  Manifest& manifest_;
  bool bars_are_dots_;
  std::vector<std::pair<pickle::Value, size_t>> path_;
  uint64_t name_bytes_ = 0;
  uint64_t value_bytes_ = 0;
};

}  // namespace libatg
