// Writes tools/ledger/preconditions.txt as the functions that capi/preconditions/guards.cpp runs.
#include <algorithm>
#include <map>

#include "emit/emitters.hpp"

namespace atggen {
namespace {

// The member of libatg::Slot that reads an argument.
std::string slot_reader(const Type& type) {
  switch (type.kind) {
    case Kind::tensor:
      return "tensor";
    case Kind::tensor_list:
    case Kind::optional_tensor_list:
      return "tensors";
    case Kind::integer:
      return type.optional ? "optional_integer" : "integer";
    case Kind::integer_list:
      return type.optional ? "optional_ints" : "ints";
    case Kind::real:
      return "real";
    case Kind::dtype:
      return "dtype";
    case Kind::boolean:
      return "flag";
    case Kind::boolean_list:
      return "mask";
    case Kind::scalar:
      return "scalar";
    case Kind::string:
      return "word";
    default:
      throw std::runtime_error("a check cannot take a " + type.spelling);
  }
}

std::string rule_function(const Schema& schema, const std::vector<Step>& steps) {
  if (steps.empty()) return "nullptr";
  std::string text = "[](Invocation& call) {\n";
  for (const Step& step : steps) {
    text += emit_step(step, [&](size_t position) {
      const Argument& argument = schema.arguments[position];
      std::string slot = "Slot{call, " + std::to_string(position) + "}";
      if (step.verb == Verb::repair) return slot;
      return "{" + quote(argument.name) + ", " + slot + "." + slot_reader(argument.type) + "()}";
    });
  }
  return text + "  }";
}

// In the order of libatg::Traits.
std::string traits_of(const Rule& rule) {
  Strings fields;
  for (const char* name : {"elementwise", "any_strides", "refuses_overlap", "writes_no_values"}) {
    if (rule.traits.contains(name)) fields.push_back("." + std::string(name) + " = true");
  }
  if (fields.size() != rule.traits.size()) throw std::runtime_error("a trait is misspelt");
  return "{" + join(fields, ", ") + "}";
}

}  // namespace

std::string emit_step(const Step& step, const std::function<std::string(size_t)>& argument) {
  Strings operands;
  for (const Operand& operand : step.operands) {
    Strings values;
    for (const size_t position : operand.positions) values.push_back(argument(position));
    if (operand.is_list) {
      operands.push_back("{" + join(values, ", ") + "}");
    } else {
      operands.push_back(values.empty() ? operand.text : values.front());
    }
  }
  const std::string scope = step.verb == Verb::repair ? "repair::" : "require::";
  return wrap_list("    " + scope + step.name + "(", operands, ");");
}

std::string emit_rules(const std::vector<Schema>& schemas, const Preconditions& preconditions) {
  std::string rows;
  for (const Schema& schema : schemas) {
    const Rule rule = preconditions.rule_for(schema);
    const bool writes = std::ranges::any_of(schema.arguments, &Argument::mutated);
    if (!writes && rule.outermost.empty() && rule.always.empty()) continue;
    const Strings fields = {quote("aten::" + schema.name), quote(schema.overload), traits_of(rule),
                            rule_function(schema, rule.outermost),
                            rule_function(schema, rule.always)};
    rows += "  {" + join(fields, ", ") + "},\n";
  }
  return "// " + std::string(kNotice) +
         "\n#include \"preconditions/repair.hpp\"\n#include \"preconditions/require.hpp\"\n\n"
         "namespace libatg {\n\nconstexpr Rule kRules[] = {\n" +
         rows + "};\n\nstd::span<const Rule> all_rules() { return kRules; }\n\n}\n";
}

}  // namespace atggen
