// A function for each operator. In a pattern, `%` stands for the variable.
#include <algorithm>

#include "cpp.hpp"

namespace atggen::hosts::cpp {
namespace {

// How an argument is declared, and what passes it to C.
struct Passed {
  std::string type;
  std::string pattern;
};

// A function declares a `holder`, passes `put`, and returns `take` as a `type`.
struct Received {
  std::string type;
  std::string holder;
  std::string put;
  std::string take;
};

struct OperatorSpelling {
  Passed required;
  Passed optional;
  Received result;
};

OperatorSpelling number(const std::string& type) {
  return {
      {type, "%"}, {"std::optional<" + type + ">", "detail::pointer(%)"}, {type, type, "&%", "%"}};
}

OperatorSpelling list(const std::string& element, const std::string& start,
                      const Received& result = {}) {
  const Passed passed{"List<" + element + ">", start};
  return {passed, passed, result};
}

OperatorSpelling constant(const std::string& c_type) {
  const std::string type = type_name(c_type);
  return {{type, c_type + "(%)"},
          {"std::optional<" + type + ">", "detail::constant(%)"},
          {type, c_type, "&%", type + "(%)"}};
}

OperatorSpelling owner(const std::string& type) {
  return {{"const " + type + "&", "%.get()"},
          {"Optional<" + type + ">", "%.get()"},
          {type, type, "%.put()", "%"}};
}

const OperatorSpelling& spelling_of(const Parameter& parameter) {
  static const std::map<std::string, OperatorSpelling> by_kind = {
      {"tensor", owner("Tensor")},
      {"generator", owner("Generator")},
      {"int", number("int64_t")},
      {"float", number("double")},
      {"bool", number("bool")},
      {"dtype", constant("atg_dtype")},
      {"layout", constant("atg_layout")},
      {"memory_format", constant("atg_memory_format")},
      {"device", constant("atg_device")},
      {"int_list", list("int64_t", "%.data()")},
      {"float_list", list("double", "%.data()")},
      {"bool_list", list("bool", "%.data()")},
      {"scalar_list", list("Scalar", "detail::scalars(%)")},
      {"optional_tensor_list", list("Tensor", "detail::handles(%)")},
      {"tensor_list", list("Tensor", "detail::handles(%)",
                           {"std::vector<Tensor>", "TensorList", "%.put()", "%.tensors()"})},
      {"string", {{"Text", "%.get()"}, {"Text", "%.get()"}, {}}},
      {"scalar",
       {{"const Scalar&", "%.get()"},
        {"const std::optional<Scalar>&", "detail::scalar(%)"},
        {"Scalar", "Scalar", "%.put()", "%"}}}};
  return by_kind.at(parameter.kind);
}

const Passed& passed(const Parameter& parameter) {
  return parameter.optional ? spelling_of(parameter).optional : spelling_of(parameter).required;
}

// An empty List is not given, so the library supplies a list's default.
std::string schema_default(const Abi& abi, const Parameter& parameter) {
  const Default& given = *parameter.default_value;
  if (given.is_none() || !parameter.length.empty()) return "{}";
  if (find_named(abi.enums, parameter.type) == nullptr) return literal(given.values.front());
  return constant_name(constant_of(abi, parameter.type, given.values.front()));
}

// `out` arguments come first, as in ATen, so that the others keep their defaults.
Strings operator_parameters(const Abi& abi, const Function& function) {
  std::vector<Parameter> arguments = function.parameters;
  std::erase_if(arguments,
                [](const Parameter& each) { return each.is_result() || each.kind.empty(); });
  std::ranges::stable_partition(arguments, &Parameter::is_out_argument);
  Strings parameters(arguments.size());
  bool trailing = true;
  for (size_t i = arguments.size(); i-- > 0;) {
    const Parameter& argument = arguments[i];
    trailing = trailing && argument.default_value;
    parameters[i] = passed(argument).type + " " + argument.name +
                    (trailing ? " = " + schema_default(abi, argument) : "");
  }
  return parameters;
}

std::string operator_definition(const Abi& abi, const Function& function) {
  std::string holders;
  Strings c_arguments;
  Strings result_types;
  Strings results;
  for (const Parameter& parameter : function.parameters) {
    if (parameter.kind.empty()) continue;
    if (parameter.is_result()) {
      const Received& result = spelling_of(parameter).result;
      holders += "  " + result.holder + " " + parameter.name + "{};\n";
      c_arguments.push_back(replace_all(result.put, "%", parameter.name));
      result_types.push_back(result.type);
      results.push_back(replace_all(result.take, "%", parameter.name));
    } else {
      c_arguments.push_back(replace_all(passed(parameter).pattern, "%", parameter.name));
      if (!parameter.length.empty()) c_arguments.push_back(parameter.name + ".size()");
    }
  }

  std::string returns = results.empty() ? "void" : join(result_types, ", ");
  std::string last_line;
  if (results.size() == 1) last_line = "  return " + results[0] + ";\n";
  if (results.size() > 1) {
    returns = "std::tuple<" + returns + ">";
    last_line = wrap_list("  return detail::move_into_tuple(", results, ");");
  }
  return wrap_list("inline " + returns + " " + place_in("", function.name).name + "(",
                   operator_parameters(abi, function), ") {") +
         holders + wrap_list("  check(" + function.name + "(", c_arguments, "));") + last_line +
         "}\n";
}

}  // namespace

std::string operators(const Abi& abi) {
  std::string text;
  for (const Function& function : abi.functions) {
    if (function.schema.empty()) continue;
    text += "\n" + block_comment(function.schema) + operator_definition(abi, function);
  }
  return in_namespace("ops", text);
}

}  // namespace atggen::hosts::cpp
