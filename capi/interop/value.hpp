#pragma once

#include <ATen/core/ivalue.h>
#include <atg/value.h>

#include <memory>
#include <string>
#include <vector>

#include "boundary/objects.hpp"

namespace libatg {

// An IValue is not enough: it cannot tell a dtype from an integer, its containers can change, and
// they need an element type, which only the schema of a later call supplies.
class Value {
 public:
  static constexpr int kMaxDepth = 100;

  Value() = default;
  // The kind follows from the IValue, which is no container.
  explicit Value(c10::IValue leaf);
  // A dtype, layout or memory format.
  Value(atg_value_kind kind, c10::IValue leaf) : kind_(kind), leaf_(std::move(leaf)) {}
  // `keys` is empty, or has one for each item.
  static Value container(atg_value_kind kind, std::vector<Value> items,
                         std::vector<Value> keys = {});
  static Value empty_list(atg_value_kind item_kind);

  atg_value_kind kind() const { return kind_; }
  // Such as "an integer".
  const char* description() const;
  const c10::IValue& leaf() const { return leaf_; }
  bool is_number() const { return kind_ >= ATG_VALUE_BOOL && kind_ <= ATG_VALUE_COMPLEX; }
  bool is_sequence() const { return kind_ == ATG_VALUE_LIST || kind_ == ATG_VALUE_TUPLE; }

  // These refuse a value that is no container.
  const std::vector<Value>& items() const { return contents().items; }
  const std::vector<Value>& keys() const { return contents().keys; }
  // None if they differ.
  atg_value_kind item_kind() const;
  // Null if there is no such key.
  const Value* find(const Value& key) const;

 private:
  struct Contents {
    std::vector<Value> items;
    std::vector<Value> keys;
    int depth;
    atg_value_kind item_kind_if_empty = ATG_VALUE_NONE;
  };

  const Contents& contents() const;

  atg_value_kind kind_ = ATG_VALUE_NONE;
  c10::IValue leaf_;
  std::shared_ptr<const Contents> contents_;
};

const char* describe_kind(atg_value_kind kind);
void check_value_depth(int depth);

struct ValueObject final : Object {
  using Handle = atg_value;
  static constexpr Kind kKind = Kind::value;
  explicit ValueObject(Value value) : value(std::move(value)) {}
  const Value value;
};

inline std::unique_ptr<ValueObject> boxed(Value value) {
  return std::make_unique<ValueObject>(std::move(value));
}

namespace arg {

inline Value value(atg_value handle, const char* name) {
  return Pinned<ValueObject>(handle, name)->value;
}

}  // namespace arg
}  // namespace libatg
