#include "torch_sys/torch_sys.hpp"

namespace atggen::torch_sys {
namespace {

std::string filled(std::string_view spelling, const Given& given) {
  const std::string first = replace_all(std::string(spelling), "$0", given.parameters.front());
  return replace_all(first, "$1", given.parameters.back());
}

// What a C function takes for "not given".
std::string left_out(const Argument& argument) {
  switch (argument.type.kind) {
    case Kind::tensor:
    case Kind::generator:
      return "null_mut()";
    case Kind::dtype:
    case Kind::layout:
    case Kind::memory_format:
    case Kind::device:
      return "0";
    case Kind::scalar:
    case Kind::string:
      return "null()";
    case Kind::boolean:
    case Kind::integer:
    case Kind::real:
      break;
    default:
      return "null(), 0";
  }
  if (argument.type.optional) return "null()";
  const Literal::Value& value = argument.default_value.values.at(0);
  if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const double* real = std::get_if<double>(&value)) return spell_double(*real);
  return std::to_string(std::get<int64_t>(value));
}

std::string direct_call(const Signature& signature, const Binding& binding) {
  Strings arguments;
  if (!signature.returns.empty()) arguments.emplace_back("result");
  for (size_t i = 0; i < signature.tensors; ++i) {
    arguments.push_back(i == 0 ? "out__" : "out__.add(" + std::to_string(i) + ")");
  }
  for (size_t i = 0; i < binding.sources.size(); ++i) {
    const Argument& argument = binding.callee.schema.arguments[i];
    if (const Given* given = binding.sources[i]) {
      const Passing* how = passing(*given, argument);
      arguments.push_back(filled(argument.type.optional ? how->optional : how->required, *given));
    } else {
      arguments.push_back(left_out(argument));
    }
  }
  const std::string call = "sys::" + binding.callee.c_name + "(" + join(arguments, ", ") + ")";
  return signature.returns.empty() ? "report(" + call + ")" : "returned(|result| " + call + ")";
}

std::string call_by_name(const Signature& signature, const Binding& binding) {
  const Schema& schema = binding.callee.schema;
  Strings arguments;
  for (size_t i = 0; i < binding.sources.size(); ++i) {
    if (const Given* given = binding.sources[i]) {
      const Argument& argument = schema.arguments[i];
      arguments.push_back("(c" + quote(argument.name) + ", " +
                          filled(passing(*given, argument)->by_name, *given) + ")");
    }
  }
  const std::string room = signature.tensors == 0 ? "null_mut()" : "out__";
  const std::string call = signature.returns.empty()
                               ? "fill(" + room + ", " + std::to_string(signature.tensors) + ", "
                               : "value(";
  return "static OPERATOR: Operator = Operator::new(c" + quote("aten::" + schema.key()) +
         ");\n    OPERATOR." + call + "&[" + join(arguments, ", ") + "])";
}

}  // namespace

std::string emit(const Signature& signature, const std::optional<Binding>& binding) {
  if (is_by_hand(signature)) return "pub use crate::methods::" + signature.name + ";\n";
  std::string above = "#[allow(unused_variables)]\n";
  std::string body = "no_operator(" + quote(signature.name) + ")";
  if (binding) {
    const bool direct = !binding->callee.c_name.empty();
    above = direct ? "#[inline]\n" : "";
    body = direct ? direct_call(signature, *binding) : call_by_name(signature, *binding);
  }
  const std::string returns = signature.returns.empty() ? "" : " -> " + signature.returns;
  return above + "pub unsafe fn " + signature.name + "(" + join(signature.parameters, ", ") + ")" +
         returns + " {\n    " + body + "\n}\n";
}

}  // namespace atggen::torch_sys
