// Typed operators. Each body is one chain of Atg.Call's combinators, which keeps GHC's work small.
#include "hosts/haskell/modules.hpp"
#include "hosts/haskell/spelling.hpp"

namespace atggen::hosts::haskell {
namespace {

struct Spelling {
  std::string type;
  // The combinators that pass one, pass one that may be missing, and receive one.
  std::string pass;
  std::string pass_maybe;
  std::string receive;
};

const Spelling& spelling_of(const Parameter& parameter) {
  static const std::map<std::string, Spelling> by_kind = {
      {"tensor", {"Tensor", "handle", "maybeHandle", "aTensor"}},
      {"generator", {"Generator", "handle", "maybeHandle", "aHandle"}},
      {"int", {"Int", "int", "maybeInt", "anInt"}},
      {"float", {"Double", "value", "maybeDouble", "aValue"}},
      {"bool", {"Bool", "bool", "maybeBool", "aBool"}},
      {"scalar", {"Scalar", "scalar", "maybeScalar", "aScalar"}},
      {"string", {"String", "string", "maybeString", "aString"}},
      {"dtype", {"Dtype", "value", "maybeDtype", "aValue"}},
      {"layout", {"Layout", "value", "maybeLayout", "aValue"}},
      {"memory_format", {"MemoryFormat", "value", "maybeMemoryFormat", "aValue"}},
      {"device", {"Device", "value", "maybeDevice", "aValue"}},
      {"reduction", {"Reduction", "reduction", "", ""}},
      {"tensor_list", {"[Tensor]", "handles", "maybeHandles", "someTensors"}},
      {"optional_tensor_list", {"[Maybe Tensor]", "optionalHandles", "", ""}},
      {"int_list", {"[Int]", "ints", "maybeInts", ""}},
      {"float_list", {"[Double]", "doubles", "maybeDoubles", ""}},
      {"bool_list", {"[Bool]", "bools", "", ""}},
      {"scalar_list", {"[Scalar]", "scalars", "", ""}}};
  const bool is_reduction = parameter.name == "reduction" && parameter.type == "int64_t";
  return by_kind.at(is_reduction ? "reduction" : parameter.kind);
}

// An operator's Haskell form, built up one parameter at a time.
struct Chain {
  Strings result_types;
  Strings receivers;
  Strings argument_lines;
  Strings variables;
  Strings options;
  std::string chain;
};

void add_argument(Chain& form, const Parameter& parameter) {
  const Spelling& spelling = spelling_of(parameter);
  const std::string variable = "x" + std::to_string(form.variables.size());
  form.variables.push_back(variable);
  form.argument_lines.push_back((parameter.optional ? "Maybe " : "") + spelling.type + " -- ^ " +
                                parameter.name);
  form.chain +=
      " `C." + (parameter.optional ? spelling.pass_maybe : spelling.pass) + "` " + variable;
}

// The library supplies the default for NULL, so only what is passed by value needs it spelt here.
void add_option(Chain& form, const Parameter& parameter, const Default& fallback) {
  const Spelling& spelling = spelling_of(parameter);
  const std::string position = std::to_string(form.options.size());
  form.options.push_back(quote(value_name(parameter.name)) + " ::: " + spelling.type);
  if (parameter.nullable) {
    form.chain += " `C." + spelling.pass_maybe + "` (O.at " + position + " o)";
    return;
  }
  std::string value = atom(literal(fallback.values.front()));
  if (spelling.type == "Reduction") value = "(Reduction " + value + ")";
  form.chain += " `C." + spelling.pass + "` (O.atOr " + value + " " + position + " o)";
}

Chain form_of(const Function& function) {
  Chain form;
  for (const Parameter& parameter : function.parameters) {
    if (parameter.kind.empty()) continue;
    if (parameter.is_result()) {
      form.result_types.push_back(spelling_of(parameter).type);
      form.receivers.push_back("C." + spelling_of(parameter).receive);
    } else if (parameter.default_value) {
      add_option(form, parameter, *parameter.default_value);
    } else {
      add_argument(form, parameter);
    }
  }
  return form;
}

std::string receiver(const Chain& form) {
  const size_t count = form.receivers.size();
  if (count == 0) return "C.nothing";
  if (count == 1) return form.receivers.front();
  return "(C.gather (" + std::string(count - 1, ',') + ") `C.next` " +
         join(form.receivers, " `C.next` ") + ")";
}

std::string body_of(const Function& function, const Chain& form) {
  if (receiver(form) == "C.aTensor") {
    if (form.chain == " `C.handle` x0") return "C.unary " + function.name + " x0";
    if (form.chain == " `C.handle` x0 `C.handle` x1") return "C.binary " + function.name + " x0 x1";
  }
  return "C.run (C.returns " + receiver(form) + " " + function.name + form.chain + ")";
}

std::string definition(const std::string& name, Strings argument_lines, const Chain& form,
                       Strings variables, const std::string& body) {
  argument_lines.push_back("IO " + tuple(form.result_types));
  variables.insert(variables.begin(), name);
  return name + "\n  :: " + join(argument_lines, "\n  -> ") + "\n" + join(variables, " ") + " = " +
         body + "\n";
}

std::string typed_operator(const Function& function) {
  const Chain form = form_of(function);
  const std::string name = value_name(function.name);
  const std::string schema = schema_comment(function);
  const std::string body = body_of(function, form);
  if (form.options.empty()) {
    return schema + definition(name, form.argument_lines, form, form.variables, body);
  }
  // An in-place operator's underscore stays last.
  const std::string with_options =
      value_name(function.name + "_with") + (name.ends_with('_') ? "_" : "");
  Strings lines = form.argument_lines;
  lines.push_back("[Option '[" + join(form.options, ", ") + "]]");
  Strings variables = form.variables;
  variables.emplace_back("o");
  Strings forwarded = form.variables;
  forwarded.emplace_back("[]");
  return schema +
         definition(name, form.argument_lines, form, form.variables,
                    with_options + " " + join(forwarded, " ")) +
         schema + definition(with_options, lines, form, variables, body);
}

}  // namespace

std::string operator_type(const Parameter& parameter) { return spelling_of(parameter).type; }

std::string operators_module(const std::string& name, const Functions& operators) {
  std::string text =
      preamble({"LANGUAGE DataKinds, NoImplicitPrelude, TypeOperators", "OPTIONS_GHC -O0"},
               "Some of the operators in Atg.Ops.") +
      "module Atg.Generated." + name +
      " where\n\nimport qualified Atg.Call as C\nimport Atg.Generated.RawOps\n"
      "import Atg.Internal.OperatorTypes\nimport qualified Atg.Internal.Option as O\n";
  for (const Function* function : operators) text += typed_operator(*function);
  return text;
}

}  // namespace atggen::hosts::haskell
