#include "interop/value.hpp"

#include <algorithm>

#include "boundary/errors.hpp"

namespace libatg {
namespace {

atg_value_kind kind_of(const c10::IValue& leaf) {
  if (leaf.isNone()) return ATG_VALUE_NONE;
  if (leaf.isTensor()) return ATG_VALUE_TENSOR;
  if (leaf.isBool()) return ATG_VALUE_BOOL;
  if (leaf.isInt() || leaf.isUnsigned()) return ATG_VALUE_INT;
  if (leaf.isDouble()) return ATG_VALUE_REAL;
  if (leaf.isComplexDouble()) return ATG_VALUE_COMPLEX;
  if (leaf.isString()) return ATG_VALUE_STRING;
  if (leaf.isDevice()) return ATG_VALUE_DEVICE;
  return ATG_VALUE_OBJECT;
}

}  // namespace

const char* describe_kind(atg_value_kind kind) {
  // In the order of the constants.
  static constexpr const char* kDescriptions[] = {
      "None",     "a bool",   "an integer",      "a real number", "a complex number",
      "a string", "a tensor", "a list",          "a tuple",       "a dictionary",
      "a dtype",  "a layout", "a memory format", "a device",      "an object"};
  return kDescriptions[kind];
}

void check_value_depth(int depth) {
  if (depth > Value::kMaxDepth) refuse("a value nests deeper than the limit of ", Value::kMaxDepth);
}

// An undefined tensor is None, as in Python.
Value::Value(c10::IValue leaf) {
  if (!leaf.isTensor() || leaf.toTensor().defined()) leaf_ = std::move(leaf);
  kind_ = kind_of(leaf_);
}

Value Value::container(atg_value_kind kind, std::vector<Value> items, std::vector<Value> keys) {
  int depth = 1;
  for (const Value& item : items) {
    if (item.contents_ != nullptr) depth = std::max(depth, item.contents_->depth + 1);
  }
  check_value_depth(depth);
  Value made(kind, {});
  made.contents_ = std::make_shared<Contents>(Contents{std::move(items), std::move(keys), depth});
  return made;
}

Value Value::empty_list(atg_value_kind item_kind) {
  Value made(ATG_VALUE_LIST, {});
  made.contents_ = std::make_shared<Contents>(Contents{{}, {}, 1, item_kind});
  return made;
}

atg_value_kind Value::item_kind() const {
  if (items().empty()) return contents().item_kind_if_empty;
  const atg_value_kind first = items().front().kind();
  const auto is_same = [&](const Value& item) { return item.kind() == first; };
  return std::ranges::all_of(items(), is_same) ? first : ATG_VALUE_NONE;
}

const char* Value::description() const { return describe_kind(kind_); }

const Value::Contents& Value::contents() const {
  if (contents_ == nullptr) refuse("the value is ", description(), ", not a container");
  return *contents_;
}

const Value* Value::find(const Value& key) const {
  for (size_t i = 0; i < keys().size(); ++i) {
    if (keys()[i].kind_ == key.kind_ && keys()[i].leaf_ == key.leaf_) return &items()[i];
  }
  return nullptr;
}

}  // namespace libatg
