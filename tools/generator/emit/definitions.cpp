// A definition reads each C argument `c_x` into a local `x` of the ledger's type, and then passes
// the locals as the LibTorch in hand wants them.
#include <algorithm>
#include <set>

#include "emit/aten_spelling.hpp"
#include "emit/emitters.hpp"
#include "model/type_table.hpp"

namespace atggen {
namespace {

bool is_by_value(const Type& type) {
  return mapping_of(type).passing == Passing::value && !type.optional;
}

std::string scalar_literal(const Literal::Value& value) {
  if (std::holds_alternative<double>(value)) {
    return "{ATG_SCALAR_REAL, 0, 0, " + spell(value) + ", 0}";
  }
  const std::string kind = std::holds_alternative<bool>(value) ? "BOOL" : "INT";
  return "{ATG_SCALAR_" + kind + ", 0, " + spell(value) + ", 0, 0}";
}

std::string c_literal(const Argument& argument) {
  const bool scalars =
      argument.type.kind == Kind::scalar || argument.type.kind == Kind::scalar_list;
  Strings values;
  for (const Literal::Value& value : argument.default_value.values) {
    values.push_back(scalars ? scalar_literal(value) : spell(value));
  }
  return mapping_of(argument.type).passing == Passing::list ? "{" + join(values, ", ") + "}"
                                                            : values.at(0);
}

// The C value that the caller gave.
std::string given(const Argument& argument) {
  const bool list = mapping_of(argument.type).passing == Passing::list;
  return replace_all(list ? "arg::List{c_$, c_$_len}" : "c_$", "$", c_name_of(argument));
}

// The C value of a caller who leaves the argument out.
std::string not_given(const Argument& argument) {
  const Mapping& mapping = mapping_of(argument.type);
  const std::string c_type(mapping.c_type);
  if (is_by_value(argument.type)) return c_type + "{" + c_literal(argument) + "}";
  if (mapping.passing == Passing::list) return "arg::List<" + c_type + ">{}";
  if (mapping.passing == Passing::constant) return "ATG_DEFAULT";
  return "static_cast<" + c_type_of(argument.type) + ">(nullptr)";
}

// An expression that checks a C value and gives the ATen one.
std::string read(const Argument& argument, std::string c_value, bool mutated) {
  const Type& type = argument.type;
  if (is_by_value(type)) return c_value;
  if (argument.has_literal_default()) {
    const bool is_view = type.kind == Kind::real_list && !argument.default_value.values.empty();
    if (is_view) throw std::runtime_error(argument.name + ": a float[] default would dangle");
    c_value = "defaults::apply(" + c_value + ", " + c_literal(argument) + ")";
  }
  const AtenSpelling& aten = aten_spelling_of(type);
  std::string reader(argument.may_be_none() ? aten.optional_reader : aten.reader);
  if (mutated && type.kind == Kind::tensor && !type.optional) reader = "MutatedTensorArg";
  if (mutated && type.kind == Kind::tensor_list) reader = "MutatedTensorListArg";
  const std::string size = std::to_string(type.size);
  if (type.kind == Kind::boolean_list) reader += "<" + size + ">";
  const bool repeats = type.kind == Kind::integer_list && type.size > 1;
  return reader + "(" + c_value + ", " + quote(c_name_of(argument)) + (repeats ? ", " + size : "") +
         ")";
}

// The local of `argument`, as an ATen value.
std::string local(const Argument& argument, bool mutated) {
  const bool borrowed = argument.type.kind == Kind::tensor && (!mutated || argument.type.optional);
  return (borrowed ? "*" : "") + c_name_of(argument);
}

std::string pass(std::string value, const Argument& source, const Type& wanted) {
  if (source.may_be_none() && !wanted.optional) {
    value = "drift::not_none(" + value + ", " + quote(c_name_of(source)) + ")";
  }
  if (wanted.kind == Kind::optional_tensor_list) return "pass::boxed(" + value + ")";
  if (wanted.kind != Kind::integer_list) return value;
  return (wanted.symbolic ? "pass::symbolic(" : "pass::view(") + value + ")";
}

bool is_mutated(const Argument& argument, const Match& match) {
  if (match.target == nullptr) return argument.mutated;
  const auto position = std::ranges::find(match.sources, &argument);
  return position != match.sources.end() &&
         match.target->arguments[position - match.sources.begin()].mutated;
}

std::string refusal_unless_default(const Argument& argument) {
  const std::string name = c_name_of(argument);
  std::string differs = "(" + local(argument, false) + ").has_value()";
  if (argument.has_literal_default()) {
    differs =
        argument.default_value.values.empty()
            ? "!" + name + ".empty()"
            : "!drift::same(" + name + ", " + read(argument, not_given(argument), false) + ")";
  }
  return "    if (" + differs + ") drift::refuse_non_default(" + quote(name) + ");\n";
}

Strings call_arguments(const Schema& recorded, const Match& match) {
  Strings values;
  if (match.target == nullptr) {
    for (const Argument& argument : recorded.arguments) {
      values.push_back(pass(local(argument, argument.mutated), argument, argument.type));
    }
    return values;
  }
  for (size_t i = 0; i < match.sources.size(); ++i) {
    const Argument& wanted = match.target->arguments[i];
    if (const Argument* source = match.sources[i]) {
      values.push_back(pass(local(*source, wanted.mutated), *source, wanted.type));
    } else if (wanted.may_be_none()) {
      values.emplace_back("std::nullopt");
    } else {
      values.push_back(pass(read(wanted, not_given(wanted), false), wanted, wanted.type));
    }
  }
  return values;
}

std::string operator_struct(const Schema& schema) {
  return "at::_ops::" + schema.name + (schema.overload.empty() ? "" : "_" + schema.overload);
}

// `normal_functional` is declared with `normal`.
std::string header_of(const Schema& schema) {
  const std::string base = schema.base_name();
  return "ATen/ops/" + base.substr(0, base.rfind("_functional")) + "_ops.h";
}

// What makes the call ask for inspection, if it writes to a tensor: see preconditions/written.hpp.
std::string watches(const Schema& recorded, const Match& match, const Rule& rule) {
  constexpr const char* kAlways = "    inspect_operators();\n";
  if (rule.inspected) return kAlways;
  if (rule.traits.contains("writes_no_values")) return "";
  const bool elementwise = rule.traits.contains("elementwise");
  const std::set<Kind> tensors = {Kind::tensor, Kind::tensor_list, Kind::optional_tensor_list};
  std::string text;
  bool takes_format = false;
  for (const Argument& written : recorded.arguments) {
    if (!is_mutated(written, match)) continue;
    if (written.type.kind != Kind::tensor || written.type.optional) return kAlways;
    const bool is_output = written.is_out() || &written != recorded.arguments.data();
    if (is_output && !elementwise && !rule.traits.contains("any_strides")) {
      text += "    watch::strides(" + local(written, true) + ");\n";
      takes_format = true;
    }
    for (const Argument& other : recorded.arguments) {
      if (&other == &written || !tensors.contains(other.type.kind)) continue;
      text += std::string("    watch::") + (elementwise ? "partial_" : "") + "overlap(" +
              local(written, true) + ", " + local(other, is_mutated(other, match)) + ");\n";
    }
  }
  for (const Argument& input : recorded.arguments) {
    if (takes_format && input.type.kind == Kind::tensor && !input.type.optional &&
        !is_mutated(input, match)) {
      text += "    watch::format(" + local(input, false) + ");\n";
    }
  }
  return text;
}

// The outermost checks are called here, which is cheaper than through inspection.
std::string guards(const Schema& recorded, const Match& match, const Rule& rule) {
  std::string text;
  for (const Step& step : rule.outermost) {
    text += emit_step(step, [&](size_t position) {
      const Argument& argument = recorded.arguments[position];
      const std::string value = local(argument, is_mutated(argument, match));
      return "{" + quote(c_name_of(argument)) + ", " + value + "}";
    });
  }
  // A recording would take the checks' own operators for the host's.
  if (!text.empty()) {
    text = "    if (observer_or_null() != nullptr) {\n    inspect_operators();\n    } else {\n" +
           text + "    }\n";
  }
  return text + watches(recorded, match, rule);
}

std::string body(const Schema& recorded, const Match& match, const Rule& rule) {
  if (!match.available()) return "    drift::refuse_operator(" + quote(match.obstacle) + ");\n";
  std::string text;
  for (const Argument& argument : recorded.arguments) {
    const bool mutated = is_mutated(argument, match);
    text += std::string(mutated ? "    auto " : "    const auto ") + c_name_of(argument) + " = " +
            read(argument, given(argument), mutated) + ";\n";
  }
  for (const Argument* argument : match.lacking) text += refusal_unless_default(*argument);
  text += guards(recorded, match, rule);

  const std::string callee = match.target != nullptr ? operator_struct(*match.target) + "::call"
                                                     : "adapters::" + match.adapter;
  const bool gives_dtype =
      !recorded.results.empty() && recorded.results[0].type.kind == Kind::dtype;
  const bool gives_symbolic = match.target != nullptr && !match.target->results.empty() &&
                              match.target->results[0].type.symbolic;
  const std::string closing = gives_symbolic ? ").expect_int()" : ")";
  return text + wrap_list("    return " + std::string(gives_dtype ? "to_abi(" : "") + callee + "(",
                          call_arguments(recorded, match), closing + (gives_dtype ? ");" : ";"));
}

std::string aten_result_type(const Schema& schema) {
  Strings types;
  for (const Argument& result : schema.results) {
    types.emplace_back(aten_spelling_of(result.type).result_type);
  }
  if (types.size() > 1) return "std::tuple<" + join(types, ", ") + ">";
  return types.empty() ? "void" : types[0];
}

std::string definition(const Function& function, const Match& match, const Rule& rule) {
  const Schema& recorded = function.schema.value();
  Strings parameters;
  std::string results;
  for (const Parameter& parameter : function.parameters) {
    if (parameter.direction == Direction::out) {
      parameters.push_back(parameter.c_type + " " + parameter.name);
      results += ", " + parameter.name;
    } else {
      parameters.push_back(parameter.c_type + (match.available() ? " c_" + parameter.name : ""));
    }
  }
  return wrap_list("atg_error " + function.name + "(", parameters, ") {") +
         "  return guarded(__func__, [&]() -> " + aten_result_type(recorded) + " {\n" +
         body(recorded, match, rule) + "  }" + results + ");\n}\n";
}

}  // namespace

Files emit_definitions(const Interface& interface, const Matcher& matcher, int file_count,
                       const Preconditions& preconditions) {
  std::vector<const Function*> operators;
  for (const Function& function : interface.functions) {
    if (function.schema) operators.push_back(&function);
  }
  Files files;
  for (int file = 0; file < file_count; ++file) {
    std::set<std::string> headers = {"preconditions/require.hpp", "preconditions/written.hpp"};
    std::string definitions;
    const size_t end = operators.size() * (file + 1) / file_count;
    for (size_t i = operators.size() * file / file_count; i < end; ++i) {
      const Match match = matcher.match(operators[i]->schema.value());
      if (match.target != nullptr) headers.insert(header_of(*match.target));
      const Rule rule = preconditions.rule_for(operators[i]->schema.value());
      definitions += "\n" + definition(*operators[i], match, rule);
    }
    std::string& text = files["operators_" + std::to_string(file) + ".cpp"];
    text = "// " + std::string(kNotice) + "\n#include \"boundary/operator_support.hpp\"\n\n";
    for (const std::string& header : headers) text += "#include <" + header + ">\n";
    text += "\nusing namespace libatg;\n" + definitions;
  }
  return files;
}

}  // namespace atggen
