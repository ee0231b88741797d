#include "interop/conversion.hpp"

#include <ATen/core/function_schema.h>
#include <ATen/core/jit_type.h>

namespace libatg {
namespace {

using c10::IValue;
using c10::TypeKind;
using Converted = std::optional<IValue>;

// The kind of value for a type that an IValue holds as an integer.
atg_value_kind integer_kind(const c10::Type* type) {
  if (type == nullptr) return ATG_VALUE_INT;
  if (type->kind() == TypeKind::OptionalType) return integer_kind(type->containedType(0).get());
  if (type->kind() == TypeKind::ScalarTypeType) return ATG_VALUE_DTYPE;
  if (type->kind() == TypeKind::LayoutType) return ATG_VALUE_LAYOUT;
  if (type->kind() == TypeKind::MemoryFormatType) return ATG_VALUE_MEMORY_FORMAT;
  return ATG_VALUE_INT;
}

// The element type under which kernels expect to find a list.
c10::TypePtr stored_type(const c10::TypePtr& type) {
  if (type->kind() == TypeKind::OptionalType) return type;
  if (type->kind() == TypeKind::SymIntType || integer_kind(type.get()) != ATG_VALUE_INT) {
    return c10::IntType::get();
  }
  return type;
}

Converted to_list(const Value& value, const c10::TypePtr& element) {
  if (!value.is_sequence()) return std::nullopt;
  c10::impl::GenericList list(stored_type(element));
  list.reserve(value.items().size());
  for (const Value& item : value.items()) {
    Converted converted = to_ivalue(item, element);
    if (!converted) return std::nullopt;
    list.push_back(std::move(*converted));
  }
  return list;
}

Converted to_tuple(const Value& value, const c10::TypePtr& type) {
  if (!value.is_sequence() || value.items().size() != type->containedTypeSize())
    return std::nullopt;
  std::vector<IValue> elements;
  for (const Value& item : value.items()) {
    Converted converted = to_ivalue(item, type->containedType(elements.size()));
    if (!converted) return std::nullopt;
    elements.push_back(std::move(*converted));
  }
  return c10::ivalue::Tuple::createNamed(std::move(elements), type);
}

Converted to_dict(const Value& value, const c10::TypePtr& key_type, const c10::TypePtr& item_type) {
  if (value.kind() != ATG_VALUE_DICT) return std::nullopt;
  c10::impl::GenericDict dict(key_type, item_type);
  for (size_t i = 0; i < value.items().size(); ++i) {
    Converted key = to_ivalue(value.keys()[i], key_type);
    Converted item = to_ivalue(value.items()[i], item_type);
    if (!key || !item) return std::nullopt;
    dict.insert(std::move(*key), std::move(*item));
  }
  return dict;
}

// TorchScript's isinstance looks at a container's element type, so it is as narrow as can be.
c10::TypePtr natural_type(const Value& value);

c10::TypePtr common_type(const std::vector<Value>& values, c10::TypePtr if_empty) {
  if (values.empty()) return if_empty;
  const c10::TypePtr first = natural_type(values.front());
  const auto is_same = [&](const Value& value) { return *natural_type(value) == *first; };
  return std::all_of(values.begin() + 1, values.end(), is_same) ? first : c10::AnyType::get();
}

c10::TypePtr natural_type(const Value& value) {
  if (value.kind() == ATG_VALUE_LIST) {
    return c10::ListType::create(common_type(value.items(), c10::TensorType::get()));
  }
  if (value.kind() == ATG_VALUE_DICT) {
    return c10::DictType::create(common_type(value.keys(), c10::StringType::get()),
                                 common_type(value.items(), c10::TensorType::get()));
  }
  if (value.kind() == ATG_VALUE_TENSOR) return c10::TensorType::get();
  if (value.kind() != ATG_VALUE_TUPLE) return value.leaf().type();
  std::vector<c10::TypePtr> elements;
  for (const Value& item : value.items()) elements.push_back(natural_type(item));
  return c10::TupleType::create(std::move(elements));
}

// The value's own type goes first, so that an integer stays one in Union[float, int].
Converted to_union(const Value& value, const c10::TypePtr& type) {
  if (const c10::TypePtr own = natural_type(value); own->isSubtypeOf(*type)) {
    return to_ivalue(value, own);
  }
  for (const c10::TypePtr& member : type->containedTypes()) {
    if (Converted converted = to_ivalue(value, member)) return converted;
  }
  return std::nullopt;
}

Converted leaf_if(const Value& value, bool fits) {
  return fits ? Converted(value.leaf()) : std::nullopt;
}

Converted to_other_leaf(const Value& value, const c10::TypePtr& type) {
  if (value.is_sequence() || value.kind() == ATG_VALUE_DICT) return std::nullopt;
  const atg_value_kind integer = integer_kind(type.get());
  if (integer != ATG_VALUE_INT) return leaf_if(value, value.kind() == integer);
  return leaf_if(value, natural_type(value)->isSubtypeOf(*type));
}

atg_value_kind item_kind(const IValue& list) {
  if (list.isTensorList()) return ATG_VALUE_TENSOR;
  if (list.isIntList()) return ATG_VALUE_INT;
  if (list.isDoubleList()) return ATG_VALUE_REAL;
  return list.isBoolList() ? ATG_VALUE_BOOL : ATG_VALUE_NONE;
}

Value from_nested(const IValue& ivalue, const c10::Type* type, int depth);

std::vector<Value> from_each(c10::ArrayRef<IValue> ivalues, int depth) {
  std::vector<Value> values;
  values.reserve(ivalues.size());
  for (const IValue& ivalue : ivalues) values.push_back(from_nested(ivalue, nullptr, depth + 1));
  return values;
}

Value from_nested(const IValue& ivalue, const c10::Type* type, int depth) {
  check_value_depth(depth);
  if (ivalue.isInt()) return {integer_kind(type), ivalue};
  if (ivalue.isList() && ivalue.toListRef().empty()) return Value::empty_list(item_kind(ivalue));
  if (ivalue.isList())
    return Value::container(ATG_VALUE_LIST, from_each(ivalue.toListRef(), depth));
  std::vector<IValue> keys;
  if (ivalue.isTuple()) {
    if (const auto& fields = ivalue.toTupleRef().type()->schema()) {
      for (const c10::Argument& field : fields->arguments()) keys.emplace_back(field.name());
    }
    return Value::container(ATG_VALUE_TUPLE,
                            from_each(ivalue.toTupleRef().elements().asArrayRef(), depth),
                            from_each(keys, depth));
  }
  if (!ivalue.isGenericDict()) return Value(ivalue);
  std::vector<IValue> items;
  for (const auto& entry : ivalue.toGenericDict()) {
    keys.push_back(entry.key());
    items.push_back(entry.value());
  }
  return Value::container(ATG_VALUE_DICT, from_each(items, depth), from_each(keys, depth));
}

}  // namespace

Converted to_ivalue(const Value& value, const c10::TypePtr& type) {
  const bool is_real = value.kind() == ATG_VALUE_INT || value.kind() == ATG_VALUE_REAL;
  switch (type->kind()) {
    case TypeKind::TensorType:
      return leaf_if(value, value.kind() == ATG_VALUE_TENSOR);
    // This takes a dtype too, which TorchScript declares as an integer.
    case TypeKind::IntType:
    case TypeKind::SymIntType:
      return leaf_if(value, value.leaf().isInt());
    case TypeKind::FloatType:
    case TypeKind::SymFloatType:
      return is_real ? Converted(value.leaf().toScalar().toDouble()) : std::nullopt;
    case TypeKind::ComplexType:
      return value.is_number() ? Converted(value.leaf().toScalar().toComplexDouble())
                               : std::nullopt;
    case TypeKind::BoolType:
    case TypeKind::SymBoolType:
      return leaf_if(value, value.kind() == ATG_VALUE_BOOL);
    case TypeKind::NumberType:
      return leaf_if(value, value.is_number());
    case TypeKind::OptionalType:
      return value.kind() == ATG_VALUE_NONE ? Converted(IValue())
                                            : to_ivalue(value, type->containedType(0));
    case TypeKind::ListType:
      return to_list(value, type->containedType(0));
    case TypeKind::TupleType:
      return to_tuple(value, type);
    case TypeKind::DictType:
      return to_dict(value, type->containedType(0), type->containedType(1));
    case TypeKind::UnionType:
      return to_union(value, type);
    case TypeKind::AnyType:
    case TypeKind::VarType:
      return to_ivalue(value, natural_type(value));
    default:
      return to_other_leaf(value, type);
  }
}

Value from_ivalue(const IValue& ivalue, const c10::Type* type) {
  return from_nested(ivalue, type, 0);
}

}  // namespace libatg
