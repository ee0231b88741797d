#include "read/schemas.hpp"

#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/csrc/jit/frontend/function_schema_parser.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "text.hpp"

namespace atggen {
namespace {

using c10::TypeKind;

struct Kinds {
  TypeKind torch;
  Kind single;
  Kind list = Kind::unsupported;
};

constexpr Kinds kKinds[] = {
    {TypeKind::TensorType, Kind::tensor, Kind::tensor_list},
    {TypeKind::IntType, Kind::integer, Kind::integer_list},
    {TypeKind::SymIntType, Kind::integer, Kind::integer_list},
    {TypeKind::FloatType, Kind::real, Kind::real_list},
    {TypeKind::BoolType, Kind::boolean, Kind::boolean_list},
    {TypeKind::NumberType, Kind::scalar, Kind::scalar_list},
    {TypeKind::StringType, Kind::string},
    {TypeKind::ScalarTypeType, Kind::dtype},
    {TypeKind::LayoutType, Kind::layout},
    {TypeKind::MemoryFormatType, Kind::memory_format},
    {TypeKind::DeviceObjType, Kind::device},
    {TypeKind::GeneratorType, Kind::generator},
};

// Replaces a wrapper of this kind with what it wraps.
bool unwrap(c10::TypePtr& type, TypeKind wrapper) {
  if (type->kind() != wrapper) return false;
  type = type->containedType(0);
  return true;
}

Type convert_type(const c10::Argument& argument) {
  c10::TypePtr inner = argument.real_type();
  Type type;
  type.spelling = inner->str();
  type.size = argument.N().value_or(0);
  type.optional = unwrap(inner, TypeKind::OptionalType);
  const bool list = unwrap(inner, TypeKind::ListType);
  if (list && unwrap(inner, TypeKind::OptionalType)) {
    if (inner->kind() == TypeKind::TensorType) type.kind = Kind::optional_tensor_list;
    return type;
  }
  type.symbolic = inner->kind() == TypeKind::SymIntType;
  for (const Kinds& kinds : kKinds) {
    if (kinds.torch == inner->kind()) type.kind = list ? kinds.list : kinds.single;
  }
  return type;
}

Literal::Value convert_value(const c10::IValue& value, Kind kind) {
  if (value.isBool()) return value.toBool();
  if (value.isString()) return value.toStringRef();
  if (value.isDouble() || kind == Kind::real || kind == Kind::real_list) {
    return value.toScalar().toDouble();
  }
  // TorchScript files store these numbers, so the parser's cannot change.
  const bool constant = kind == Kind::dtype || kind == Kind::layout || kind == Kind::memory_format;
  return value.toInt() + (constant ? 1 : 0);
}

// A default such as a device or a complex number has no Literal.
bool is_literal(const c10::IValue& value) {
  if (value.isList()) return std::ranges::all_of(value.toListRef(), is_literal);
  return value.isNone() || value.isBool() || value.isInt() || value.isDouble() || value.isString();
}

Literal convert_default(const c10::IValue& value, Kind kind) {
  Literal literal;
  literal.is_list = value.isList();
  if (literal.is_list) {
    for (const c10::IValue& item : value.toListRef()) {
      literal.values.push_back(convert_value(item, kind));
    }
  } else if (!value.isNone()) {
    literal.values.push_back(convert_value(value, kind));
  }
  return literal;
}

Argument convert_argument(const c10::Argument& source) {
  Argument argument;
  argument.name = source.name();
  argument.type = convert_type(source);
  argument.keyword_only = source.kwarg_only();
  if (const auto& value = source.default_value(); value && is_literal(*value)) {
    argument.has_default = true;
    argument.default_value = convert_default(*value, argument.type.kind);
  }
  if (const c10::AliasInfo* alias = source.alias_info()) {
    // For `Tensor(a!)[]` the mark is on the elements.
    if (!alias->containedTypes().empty()) alias = alias->containedTypes().data();
    argument.mutated = alias->isWrite();
    if (!alias->beforeSets().empty())
      argument.alias = alias->beforeSets().begin()->toUnqualString();
  }
  return argument;
}

bool has_tag(const Schema& schema, at::Tag tag) {
  auto found = c10::Dispatcher::singleton().findSchema({"aten::" + schema.name, schema.overload});
  return found && found->hasTag(tag);
}

}  // namespace

Schema parse_schema(const std::string& text) {
  const c10::FunctionSchema source = torch::jit::parseSchema(text);
  Schema schema;
  schema.text = text;
  schema.name = source.name().substr(source.name().rfind(':') + 1);
  schema.overload = source.overload_name();
  for (const c10::Argument& each : source.arguments()) {
    schema.arguments.push_back(convert_argument(each));
  }
  for (const c10::Argument& each : source.returns()) {
    schema.results.push_back(convert_argument(each));
  }
  return schema;
}

std::vector<Schema> read_schemas(const std::filesystem::path& declarations) {
  std::vector<Schema> schemas;
  for (const std::string& line : read_lines(declarations)) {
    const size_t comment = line.find(R"({"schema")");
    // Named tensors have left LibTorch, whose parser no longer knows their type.
    if (comment == std::string::npos || line.find("Dimname") != std::string::npos) continue;
    schemas.push_back(parse_schema(nlohmann::json::parse(line.substr(comment)).at("schema")));
  }
  if (schemas.empty()) throw std::runtime_error(declarations.string() + " lists no schema");
  return schemas;
}

bool is_tagged_generated(const Schema& schema) { return has_tag(schema, at::Tag::generated); }

bool is_tagged_pointwise(const Schema& schema) { return has_tag(schema, at::Tag::pointwise); }

bool is_tagged_in_place_view(const Schema& schema) {
  return has_tag(schema, at::Tag::inplace_view);
}

}  // namespace atggen
