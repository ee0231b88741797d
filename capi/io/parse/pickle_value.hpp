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
  // These, up to text, are plain values.
  none,
  boolean,
  integer,
  // From 2^63 to 2^64 - 1.
  large_integer,
  real,
  complex,
  text,
  bytes,
  // Protocol 2 has no bytes, and writes each as a character of a text.
  bytes_as_text,
  global,
  sequence,
  dict,
  object,
  storage,
  tensor,
  // An array that no tensor can hold. Its text says what it is.
  left_out,
  other
};

struct Value;
using Arguments = std::span<const Value>;

struct Body {
  std::string text;
  // A dict's keys and values alternate. An object has one item for each Part.
  std::vector<Value> items;
  // For the walk that names tensors: it is not to be entered, or not again.
  bool closed = false;
  // The length of bytes that were left in the file, and so are not in `text`.
  uint64_t unread = 0;
};

// What a pickle says of an object. A part that it does not give is None.
enum class Part {
  // The global that makes it.
  maker,
  // A tensor or plain value that the object stands for.
  meaning,
  arguments,
  // What is added to it as to a list, and as to a dict.
  elements,
  entries,
  state,
  count
};

// Copies share their body, as Python's references do.
struct Value {
  Type type = Type::none;
  // A real's bits, the index of a storage or tensor, or where a text or bytes start in the source.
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

  bool is_global(std::string_view name) const { return type == Type::global && body->text == name; }
  Value& part(Part which) const { return body->items[static_cast<size_t>(which)]; }

  Arguments sequence(std::string_view what, size_t at_least = 0) const {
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

  Value make_object(const Value& maker, const Value& meaning = {}) {
    const Value object = make(Type::object, {}, std::vector<Value>(size_t(Part::count)));
    object.part(Part::maker) = maker;
    object.part(Part::meaning) = meaning;
    return object;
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
