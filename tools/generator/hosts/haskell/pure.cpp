// The operators over tensors that never change. Each converts its arguments and calls its IO form.
#include <regex>
#include <set>

#include "hosts/haskell/modules.hpp"
#include "hosts/haskell/spelling.hpp"

namespace atggen::hosts::haskell {
namespace {

// Their results depend on more than their arguments' values: on memory that nothing has written,
// on a file, or on which tensors are shared.
const std::regex kImpure(
    "atg_((new_)?empty.*|from_file|is_(leaf|set_to|inference|pinned)|retains_grad|output_nr)");
// Those with a generator among their arguments are random too.
const std::regex kRandom("atg_(rand.*|.*dropout|(lstm|gru|rnn_tanh|rnn_relu)(_data)?)");

// The instances of Num and Floating have these.
const std::set<std::string> kMethods = {"abs",  "exp",   "log",   "sqrt", "sin",  "cos",
                                        "tan",  "asin",  "acos",  "atan", "sinh", "cosh",
                                        "tanh", "asinh", "acosh", "atanh"};
const std::set<std::string> kPreludeNames = {
    "all", "any",     "atan2", "concat",  "div",    "flip",  "floor",    "gcd", "lcm",
    "max", "maximum", "min",   "minimum", "repeat", "round", "subtract", "sum", "take"};

struct PureForm {
  Strings constraints;
  Strings lines;
  Strings variables;
  std::string chain;
  Strings options;
  Strings results;
  Strings conversions;
  bool is_random = false;
};

void add_pure_argument(PureForm& form, const Parameter& parameter) {
  static const std::map<std::string, std::string> combinators = {
      {"Tensor", "tensor"},    {"Maybe Tensor", "maybeTensor"},
      {"[Tensor]", "tensors"}, {"[Maybe Tensor]", "optionalTensors"},
      {"Scalar", "number"},    {"Maybe Scalar", "maybeNumber"},
      {"[Scalar]", "numbers"}};
  const std::string position = std::to_string(form.variables.size());
  std::string type = (parameter.optional ? "Maybe " : "") + operator_type(parameter);
  std::string combinator = combinators.contains(type) ? combinators.at(type) : "plain";
  if (parameter.name.starts_with("running_")) combinator = "scratch";
  if (parameter.kind.starts_with("scalar")) {
    form.constraints.push_back("Number n" + position);
    type = replace_all(type, "Scalar", "n" + position);
  }
  form.lines.push_back(type + " -- ^ " + parameter.name);
  form.variables.push_back("x" + position);
  form.chain += " `P." + combinator + "` x" + position;
}

void add_pure_option(PureForm& form, const Parameter& parameter) {
  if (parameter.kind.ends_with("tensor_list")) {
    throw std::runtime_error("no pure option can be a list of tensors: " + parameter.name);
  }
  // Attention is pure for as long as it drops nothing.
  const std::string type = parameter.name == "dropout_p" ? "Void" : operator_type(parameter);
  form.options.push_back(quote(value_name(parameter.name)) + " ::: " + type);
}

PureForm pure_form_of(const Function& function) {
  PureForm form;
  form.is_random = std::regex_match(function.name, kRandom);
  for (const Parameter& parameter : function.parameters) {
    form.is_random |= parameter.kind == "generator";
    if (parameter.kind.empty()) continue;
    if (parameter.is_result()) {
      form.results.push_back(operator_type(parameter));
      form.conversions.emplace_back(parameter.kind == "tensor"        ? "P.aTensor "
                                    : parameter.kind == "tensor_list" ? "P.someTensors "
                                                                      : "");
    } else if (parameter.default_value) {
      add_pure_option(form, parameter);
    } else {
      add_pure_argument(form, parameter);
    }
  }
  return form;
}

std::string conversion_of(const PureForm& form) {
  if (form.conversions == Strings{"P.aTensor "}) return "P.aTensor";
  Strings patterns;
  Strings values;
  for (const std::string& conversion : form.conversions) {
    patterns.push_back("r" + std::to_string(patterns.size()));
    values.push_back(conversion + patterns.back());
  }
  return "(\\" + tuple(patterns) + " -> " + tuple(values) + ")";
}

std::string pure_definition(const Function& function, const std::string& io_name, PureForm form) {
  const std::string name = kPreludeNames.contains(io_name) ? io_name + '\'' : io_name;
  form.lines.push_back((form.is_random ? "IO " : "") + tuple(form.results));
  form.variables.insert(form.variables.begin(), name);
  const std::string context = form.constraints.empty() ? "" : tuple(form.constraints) + "\n  => ";
  return schema_comment(function) + name + "\n  :: " + context + join(form.lines, "\n  -> ") +
         "\n" + join(form.variables, " ") + " = P." + (form.is_random ? "draw " : "run ") +
         conversion_of(form) + " (O." + io_name + form.chain + ")\n";
}

bool has_pure_form(const Function& function) {
  return std::ranges::count(function.parameters, "in_out", &Parameter::direction) == 0 &&
         std::ranges::any_of(function.parameters, &Parameter::is_result) &&
         !std::regex_match(function.name, kImpure) && !kMethods.contains(value_name(function.name));
}

}  // namespace

std::string pure_module(const std::string& name, const Functions& operators) {
  std::string text =
      preamble({"LANGUAGE DataKinds, MonoLocalBinds, NoImplicitPrelude, TypeOperators",
                "OPTIONS_GHC -O0"},
               "Some of the operators in Atg.Pure.") +
      "module Atg.Generated." + name +
      " where\n\nimport qualified Atg.Ops as O\nimport qualified Atg.Pure.Arguments as P\n"
      "import Atg.Pure.OperatorTypes\n";
  for (const Function* function : operators) {
    if (!has_pure_form(*function)) continue;
    PureForm form = pure_form_of(*function);
    text += pure_definition(*function, value_name(function->name), form);
    if (form.options.empty()) continue;
    form.lines.push_back("[Option '[" + join(form.options, ", ") + "]]");
    form.variables.emplace_back("o");
    form.chain += " `P.options` o";
    text += pure_definition(*function, value_name(function->name + "_with"), form);
  }
  return text;
}

}  // namespace atggen::hosts::haskell
