#include <algorithm>

#include "emit/emitters.hpp"
#include "model/type_table.hpp"

namespace atggen {
namespace {

std::string_view pick(const Conversion& conversion, const Type& type) {
  return type.optional ? conversion.optional : conversion.required;
}

// An empty List is not given, so the library supplies a list's default.
std::string default_of(const Argument& argument, const Interface& interface) {
  const Mapping& mapping = mapping_of(argument.type);
  if (!argument.has_literal_default() || mapping.passing == Passing::list) return "{}";
  const Literal::Value& value = argument.default_value.values.front();
  if (mapping.passing != Passing::constant) return spell(value);
  return cpp_constant(interface.constant(std::string(mapping.c_type), std::get<int64_t>(value)));
}

// `out` arguments come first, as in ATen, so that the others keep their defaults.
Strings parameters_of(const Schema& schema, const Interface& interface) {
  std::vector<Argument> arguments = schema.arguments;
  std::ranges::stable_partition(arguments, &Argument::is_out);
  Strings parameters(arguments.size());
  bool trailing = true;
  for (size_t i = arguments.size(); i-- > 0;) {
    const Argument& argument = arguments[i];
    trailing = trailing && argument.has_default;
    parameters[i] = std::string(pick(mapping_of(argument.type).cpp_type, argument.type)) + " " +
                    c_name_of(argument) + (trailing ? " = " + default_of(argument, interface) : "");
  }
  return parameters;
}

std::string definition(const Function& function, const Schema& schema, const Interface& interface) {
  std::string holders;
  Strings c_arguments;
  Strings result_types;
  Strings results;
  for (const Parameter& parameter : function.parameters) {
    if (!parameter.argument) continue;
    const Type& type = parameter.argument->type;
    const Mapping& mapping = mapping_of(type);
    if (parameter.direction == Direction::out) {
      holders += "  " + std::string(mapping.result.holder) + " " + parameter.name + "{};\n";
      c_arguments.push_back(fill(mapping.result.put, parameter.name));
      result_types.emplace_back(mapping.result.cpp_type);
      results.push_back(fill(mapping.result.take, parameter.name));
    } else {
      c_arguments.push_back(fill(pick(mapping.cpp_to_c, type), parameter.name));
      if (mapping.passing == Passing::list) c_arguments.push_back(parameter.name + ".size()");
    }
  }

  std::string returns = results.empty() ? "void" : join(result_types, ", ");
  std::string last_line;
  if (results.size() == 1) last_line = "  return " + results[0] + ";\n";
  if (results.size() > 1) {
    returns = "std::tuple<" + returns + ">";
    last_line = wrap_list("  return detail::move_into_tuple(", results, ");");
  }
  const std::string name = function.name.substr(function.name.find('_') + 1);
  return wrap_list("inline " + returns + " " + name + "(", parameters_of(schema, interface),
                   ") {") +
         holders + wrap_list("  check(" + function.name + "(", c_arguments, "));") + last_line +
         "}\n";
}

}  // namespace

std::string emit_cpp_operators(const Interface& interface) {
  std::string text = "// " + std::string(kNotice) + R"(
//
// ATen's operators. atg::f wraps atg_f, and takes any `out` arguments first.
#pragma once

#include <atg/cpp/arguments.hpp>

namespace atg::ops {
)";
  for (const Function& function : interface.functions) {
    if (!function.schema) continue;
    text += "\n" + schema_comment(*function.schema);
    text += definition(function, *function.schema, interface);
  }
  return text + R"(
}  // namespace atg::ops

// Argument-dependent lookup ignores this directive, so an operator that a later release adds cannot
// clash with a program's own function of that name.
namespace atg {
using namespace ops;
}
)";
}

}  // namespace atggen
