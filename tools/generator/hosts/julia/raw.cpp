// Atg.Raw: the C ABI under its own names.
#include "julia.hpp"

namespace atggen::hosts::julia {

std::string julia_type(const std::string& c_type) {
  static const std::map<std::string, std::string> builtin = {
      {"void", "Cvoid"},      {"bool", "Bool"},       {"char", "Cchar"},     {"char*", "Cstring"},
      {"float", "Float32"},   {"double", "Float64"},  {"size_t", "Csize_t"}, {"int8_t", "Int8"},
      {"int16_t", "Int16"},   {"int32_t", "Int32"},   {"int64_t", "Int64"},  {"uint8_t", "UInt8"},
      {"uint16_t", "UInt16"}, {"uint32_t", "UInt32"}, {"uint64_t", "UInt64"}};
  std::string type = replace_all(replace_all(c_type, "const ", ""), " const", "");
  if (builtin.count(type) != 0) return builtin.at(type);
  if (type.back() != '*') return type;
  return "Ptr{" + julia_type(type.substr(0, type.size() - 1)) + "}";
}

namespace {

std::string binding(const std::string& name, const std::string& value, const std::string& doc) {
  return docstring(doc) + "const " + name + " = " + value + "\n";
}

std::string short_names(const Abi& abi, const Typedef& type) {
  Strings pairs;
  for (const auto& [name, member] : members_of(abi, type)) {
    pairs.push_back("Symbol(" + quote(lower(name)) + ") => " + member.name);
  }
  return wrap_list("const " + type.name + "_names = Dict{Symbol," + type.name + "}(", pairs, ")");
}

std::string field_line(const Struct& owner, const Field& field) {
  const std::string type = julia_type(field.type);
  const auto element = [&](size_t index) -> std::string {
    if (field.name == "struct_size") return std::to_string(owner.size);
    if (field.default_value && index < field.default_value->values.size()) {
      return literal(field.default_value->values[index]);
    }
    return type == "Cstring" ? "C_NULL" : "0";
  };
  const std::string start = "    " + identifier(field.name) + "::";
  if (field.count == 0) return start + type + " = " + element(0) + "\n";
  Strings elements;
  for (size_t index = 0; index < field.count; ++index) elements.push_back(element(index));
  return start + "NTuple{" + std::to_string(field.count) + "," + type + "} = (" +
         join(elements, ", ") + ",)\n";
}

std::string struct_definition(const Struct& type) {
  std::string text = "\n" + docstring(type.doc) + "Base.@kwdef struct " + type.name + "\n";
  for (const Field& field : type.fields) text += field_line(type, field);
  return text + "end\n";
}

std::string function_definition(const Function& function) {
  Strings names;
  Strings typed;
  for (const Parameter& parameter : function.parameters) {
    names.push_back(identifier(parameter.name));
    typed.push_back(names.back() + "::" + julia_type(parameter.type));
  }
  // Other threads can collect garbage only during a gc_safe call.
  const std::string macro = function.may_block ? "@ccall gc_safe=true" : "@ccall";
  return "\n" + docstring(function.doc) + wrap_list(function.name + "(", names, ") =") +
         wrap_list("    " + macro + " libatg." + function.name + "(", typed,
                   ")::" + julia_type(function.returns));
}

}  // namespace

std::string raw_declarations(const Abi& abi) {
  std::string text;
  for (const Typedef& type : abi.handles) text += binding(type.name, "Ptr{Cvoid}", type.doc);
  for (const Function& type : abi.callbacks) text += binding(type.name, "Ptr{Cvoid}", type.doc);
  for (const Typedef& type : abi.enums) text += binding(type.name, julia_type(type.type), type.doc);
  for (const Constant& constant : abi.constants) {
    text += binding(constant.name, constant.enum_name + "(" + std::to_string(constant.value) + ")",
                    constant.doc);
  }
  for (const Typedef& type : abi.enums) text += short_names(abi, type);
  for (const Struct& type : abi.structs) text += struct_definition(type);
  for (const Function& function : abi.functions) text += function_definition(function);
  return text;
}

}  // namespace atggen::hosts::julia
