#pragma once

#include <limits>
#include <nlohmann/json.hpp>

#include "io/parse/annotations.hpp"
#include "io/parse/bad_file.hpp"

namespace libatg {

using Json = nlohmann::json;

// Reads events and not a tree, so that memory stays near the text's size, keys keep their order,
// and repeated ones show. Throws BadFile.
class JsonReader : public Json::json_sax_t {
 public:
  // `subject` opens error messages.
  explicit JsonReader(const char* subject) : subject_(subject) {}

  void read(std::string_view json) { Json::sax_parse(json, this); }

  // clang-format off
  bool start_object(size_t /*size*/) final { on_object(); return descend(); }
  bool start_array(size_t /*size*/) final { on_array(); return descend(); }
  bool end_object() final { --depth_; after_object(); return true; }
  bool end_array() final { --depth_; return true; }
  bool key(std::string& name) final { on_key(std::move(name)); return true; }
  bool null() final { return value({}); }
  bool boolean(bool truth) final { return value(truth); }
  bool number_integer(int64_t number) final { return value(number); }
  bool number_float(double number, const std::string& /*text*/) final { return value(number); }
  bool string(std::string& text) final { return value(std::move(text)); }
  bool binary(Json::binary_t& /*bytes*/) final { return value({}); }
  // clang-format on

  bool number_unsigned(uint64_t number) final {
    if (number > std::numeric_limits<int64_t>::max()) return value(number);
    return value(static_cast<int64_t>(number));
  }

  bool parse_error(size_t position, const std::string& /*token*/,
                   const Json::exception& /*error*/) final {
    reject(subject_, " is not valid JSON at its byte ", position);
  }

 protected:
  // How many containers are around the event.
  int depth() const { return depth_; }

 private:
  virtual void on_object() {}
  virtual void after_object() {}
  virtual void on_array() {}
  virtual void on_key(std::string name) = 0;
  virtual void on_value(Plain value) = 0;

  bool value(Plain plain) {
    on_value(std::move(plain));
    return true;
  }

  bool descend() {
    constexpr int kMaxDepth = 32;
    if (++depth_ > kMaxDepth) reject(subject_, " nests deeper than the limit of ", kMaxDepth);
    return true;
  }

  const char* subject_;
  int depth_ = 0;
};

}  // namespace libatg
