// The Python objects that a pickle describes, as inert data.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "io/parse/bad_file.hpp"

namespace libatg::pickle {

inline constexpr uint64_t kMaxBytes = 100'000'000;
inline constexpr uint64_t kMaxSteps = 10'000'000;

enum class Type {
  none,
  boolean,
  integer,
  real,
  text,
  global,
  sequence,
  dict,
  storage,
  tensor,
  other
};

struct Value;

struct Body {
  std::string text;
  // A dict's keys and values alternate.
  std::vector<Value> items;
};

// Copies share their body, as Python's references do.
struct Value {
  Type type = Type::none;
  // A real's bits, or the index of a storage or tensor.
  int64_t number = 0;
  Body* body = nullptr;

  const Value& expect(Type wanted, std::string_view what) const {
    if (type != wanted) reject("the pickle has an invalid ", what);
    return *this;
  }

  int64_t integer(std::string_view what) const { return expect(Type::integer, what).number; }
  const std::string& text(std::string_view what) const {
    return expect(Type::text, what).body->text;
  }

  std::span<const Value> sequence(std::string_view what, size_t at_least = 0) const {
    if (expect(Type::sequence, what).body->items.size() < at_least) {
      reject("the pickle has an incomplete ", what);
    }
    return body->items;
  }
};

// Owns every body, so that neither cycles nor deep nesting matter when they are freed.
class Heap {
 public:
  Value make(Type type, std::string text, std::vector<Value> items = {}) {
    return {type, 0, &bodies_.emplace_back(Body{std::move(text), std::move(items)})};
  }

  // Counts work, since a short pickle can refer to a large object many times.
  void spend(size_t steps) {
    steps_ += steps;
    if (steps_ > kMaxSteps) reject("the pickle is over the limit of ", kMaxSteps, " instructions");
  }
  uint64_t steps() const { return steps_; }

 private:
  std::deque<Body> bodies_;
  uint64_t steps_ = 0;
};

}  // namespace libatg::pickle
