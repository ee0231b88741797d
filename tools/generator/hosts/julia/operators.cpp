// Atg.Ops: a typed function for each operator. The c_ helpers are in the package's arguments.jl.
#include "julia.hpp"

namespace atggen::hosts::julia {
namespace {

struct Mapping {
  std::string accepted;
  // What passes the argument `%` to C.
  std::string passed;
  std::string result;
};

const Mapping& mapping(const Parameter& parameter) {
  static const std::map<std::string, Mapping> by_kind = {
      {"tensor", {"Tensor", "%", "Tensor"}},
      {"int", {"Integer", "c_ref(Int64, %)", "Int64"}},
      {"float", {"Real", "c_ref(Float64, %)", "Float64"}},
      {"bool", {"Bool", "c_ref(Bool, %)", "Bool"}},
      {"scalar", {"Number", "c_scalar(%)", "Number"}},
      {"tensor_list", {"ListOf{Tensor}", "c_handles(%)...", "Vector{Tensor}"}},
      {"optional_tensor_list", {"ListOf{Maybe{Tensor}}", "c_handles(%)...", "Vector{Tensor}"}},
      {"int_list", {"ListOf{Integer}", "c_list(Int64, %)...", ""}},
      {"float_list", {"ListOf{Real}", "c_list(Float64, %)...", ""}},
      {"bool_list", {"ListOf{Bool}", "c_list(Bool, %)...", ""}},
      {"scalar_list", {"ListOf{Number}", "c_scalars(%)...", ""}},
      {"string", {"AbstractString", "%", ""}},
      {"dtype", {"DType", "c_dtype(%)", "DTypeResult"}},
      {"layout", {"Symbol", "c_enum(Raw.atg_layout_names, %)", "Int32"}},
      {"memory_format", {"Symbol", "c_enum(Raw.atg_memory_format_names, %)", "Int32"}},
      {"device", {"AbstractString", "c_device(%)", "Int32"}},
      {"generator", {"Generator", "%", ""}}};
  return by_kind.at(parameter.kind);
}

std::string declaration(const Parameter& parameter) {
  const std::string& type = mapping(parameter).accepted;
  const std::string name = identifier(parameter.name) + "::";
  if (parameter.is_plain_value()) {
    return name + type +
           (parameter.default_value ? "=" + literal(parameter.default_value->values.at(0)) : "");
  }
  if (parameter.default_value) return name + "Maybe{" + type + "}=nothing";
  return name + (parameter.optional ? "Maybe{" + type + "}" : type);
}

std::string argument(const Parameter& parameter) {
  return replace_all(parameter.is_plain_value() ? "%" : mapping(parameter).passed, "%",
                     identifier(parameter.name));
}

std::string result_type(const Function& function) {
  Strings types;
  for (const Parameter& parameter : function.parameters) {
    if (parameter.is_result()) types.push_back(mapping(parameter).result);
  }
  if (types.empty()) return "Nothing";
  return types.size() == 1 ? types.front() : "Tuple{" + join(types, ",") + "}";
}

std::string julia_name(const Function& function) {
  std::string name = function.name.substr(function.name.find('_') + 1);
  if (name.back() == '_') name.back() = '!';
  return identifier(name);
}

std::string definition(const Function& function) {
  Strings positional;
  Strings keywords;
  Strings arguments = {"Raw." + function.name, result_type(function)};
  for (const Parameter& parameter : function.parameters) {
    if (parameter.is_result() || parameter.kind.empty()) continue;
    const bool is_keyword = parameter.keyword_only || parameter.default_value;
    (is_keyword ? keywords : positional).push_back(declaration(parameter));
    arguments.push_back(argument(parameter));
  }
  if (!keywords.empty()) {
    if (positional.empty()) positional.emplace_back();
    positional.back() += "; " + keywords.front();
    positional.insert(positional.end(), keywords.begin() + 1, keywords.end());
  }
  return docstring("`" + function.schema + "`") +
         wrap_list("function " + julia_name(function) + "(", positional, ")") +
         wrap_list("    c_call(", arguments, ")") + "end\n";
}

}  // namespace

std::string operators(const Abi& abi) {
  Strings definitions;
  for (const Function& function : abi.functions) {
    if (!function.schema.empty()) definitions.push_back(definition(function));
  }
  return join(definitions, "\n");
}

}  // namespace atggen::hosts::julia
