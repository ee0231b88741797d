// The wrappers of the hand-written functions. Their helpers are in the layer's marshal.hpp.
#include "cpp.hpp"

namespace atggen::hosts::cpp {
namespace {

struct ArgumentSpelling {
  std::string type;
  std::string pass;
};

ArgumentSpelling argument_spelling(const Abi& abi, const Typed& typed) {
  using Both = std::pair<ArgumentSpelling, ArgumentSpelling>;
  const auto same = [](const ArgumentSpelling& spelling) { return Both{spelling, spelling}; };
  const std::map<std::string, Both> by_kind = {
      {"handle", {{"const #&", "%.get()"}, {"Optional<#>", "%.get()"}}},
      {"handle_list", same({"List<#>", "detail::handles(%)"})},
      {"optional_handle_list", same({"List<#>", "detail::handles(%)"})},
      {"int", same({"#", "%"})},
      {"float", same({"#", "%"})},
      {"bool", same({"bool", "%"})},
      {"int_list", same({"List<#>", "%.data()"})},
      {"float_list", same({"List<#>", "%.data()"})},
      {"enum", {{"#", typed.of + "(%)"}, {"std::optional<#>", "detail::constant(%)"}}},
      {"string", same({"Text", "%.get()"})},
      {"path", same({"Text", "%.get()"})},
      {"string_list", same({"const Texts&", "%.data()"})},
      {"bytes", same({"Bytes", "%.data()"})},
      {"pointer", same({"void*", "%"})},
      {"scalar", same({"const Scalar&", "%.get()"})},
      {"struct", {{"const #&", "&%"}, {"const std::optional<#>&", "detail::pointer(%)"}}},
      {"options", same({"const #&", "&c_%"})}};
  // Owners that cannot be copied cannot be listed in braces either.
  if (typed.kind.ends_with("handle_list") && !is_copyable(abi, typed.of)) {
    return {"List<" + typed.of + ">", "%.data()"};
  }
  return typed.optional ? by_kind.at(typed.kind).second : by_kind.at(typed.kind).first;
}

// A function declares a holder, passes `put`, and returns `take` as a `type`.
struct ResultSpelling {
  std::string type;
  std::string holder;
  std::string put;
  std::string take;
};

ResultSpelling result_spelling(const Parameter& result) {
  const Typed& typed = result.typed;
  if (typed.of == "atg_string") {
    const bool optional = typed.optional;
    return {optional ? "std::optional<std::string>" : "std::string", "Handle<atg_string> %",
            "%.put()", optional ? "detail::optional_text(%)" : "detail::text(%)"};
  }
  const std::string counted = typed.count.empty() ? "" : ", " + typed.count;
  const std::map<std::string, ResultSpelling> by_kind = {
      {"handle", {"#", "# %", "%.put()", "%"}},
      {"handle_list", {"std::vector<#>", "TensorList %", "%.put()", "%.tensors()"}},
      {"int_list",
       {"std::vector<#>", "std::vector<#> %(detail::result_of(" + typed.count + ", get()))",
        "%.data()", "%"}},
      {"enum", {"#", typed.of + " %{}", "&%", "#(%)"}},
      {"string", {"std::string", "const char* %{}", "&%", "std::string(%" + counted + ")"}},
      {"pointer", {"void*", "void* %{}", "&%", "%"}},
      {"scalar", {"Scalar", "Scalar %", "%.put()", "%"}},
      {"struct", {typed.of, "auto % = detail::sized<" + typed.of + ">()", "&%", "%"}}};
  return by_kind.contains(typed.kind) ? by_kind.at(typed.kind)
                                      : ResultSpelling{"#", "# %{}", "&%", "%"};
}

// Keywords, and what every owner already has.
std::string name_of(const Form& form) {
  static const std::map<std::string, std::string> renamed = {
      {"new", "create"}, {"default", "default_for"}, {"get", "at"},          {"delete", "delete_"},
      {"put", "put_"},   {"release", "release_"},    {"defined", "defined_"}};
  const std::string& name = form.place.name;
  return renamed.contains(name) ? renamed.at(name) : name;
}

std::string qualified(const Form& form, const std::string& type) {
  const std::string scope = scope_of(form.function->header);
  return scope.empty() ? type : scope + "::" + type;
}

std::string wanted_name(const Form& form) {
  return form.wanted.size() == 1 ? "wants_" + form.wanted.front()->typed.label : "wanted";
}

std::string default_of(const Abi& abi, const Typed& typed) {
  if (!typed.default_value) return typed.optional ? "{}" : "";
  const Default::Value& value = typed.default_value->values.at(0);
  return typed.kind == "enum" ? constant_name(constant_of(abi, typed.of, value)) : literal(value);
}

Strings parameters_of(const Abi& abi, const Form& form, bool with_defaults) {
  Strings parameters;
  if (!form.wanted.empty()) {
    const bool one = form.wanted.size() == 1;
    parameters.push_back((one ? "bool" : qualified(form, wanted_struct(form))) + " " +
                         wanted_name(form) +
                         (!with_defaults ? ""
                          : one          ? " = true"
                                         : " = {}"));
  }
  for (size_t i = form.arguments.size(); i-- > 0;) {
    const Parameter& argument = *form.arguments[i];
    if (form.is_receiver(argument)) continue;
    const std::string fallback = default_of(abi, argument.typed);
    with_defaults = with_defaults && !fallback.empty();
    const std::string type = argument_spelling(abi, argument.typed).type;
    parameters.insert(parameters.begin(), expand(type, "", type_of(abi, argument.typed.of)) + " " +
                                              argument.name +
                                              (with_defaults ? " = " + fallback : ""));
  }
  return parameters;
}

std::string returned_type(const Abi& abi, const Form& form) {
  if (form.function->returns != "atg_error") return form.function->returns;
  if (!results_struct(form).empty()) return qualified(form, results_struct(form));
  Strings types;
  for (const Parameter* result : form.results) types.push_back(result_type(abi, *result));
  if (types.size() > 1) return "std::tuple<" + join(types, ", ") + ">";
  return types.empty() ? "void" : types.front();
}

std::string qualifiers(const Form& form) {
  const bool has_receiver = !form.owner.empty() && !form.function->typed.receiver.empty();
  return std::string(has_receiver ? " const" : "") +
         (form.function->returns == "atg_error" ? "" : " noexcept");
}

struct Body {
  std::string before;
  Strings c_arguments;
  Strings results;
};

void add_result(Body& body, const Abi& abi, const Form& form, const Parameter& result) {
  const ResultSpelling spelling = result_spelling(result);
  const auto spell = [&](const std::string& pattern) {
    return expand(pattern, result.name, type_of(abi, result.typed.of));
  };
  body.before += "  " + spell(spelling.holder) + ";\n";
  std::string put = spell(spelling.put);
  if (form.wanted_index(result) >= 0) {
    const std::string member = form.wanted.size() == 1 ? "" : "." + result.typed.label;
    put = wanted_name(form) + member + " ? " + put + " : nullptr";
  }
  body.c_arguments.push_back(put);
  body.results.push_back(spell(spelling.take));
}

void add_argument(Body& body, const Abi& abi, const Form& form, const Parameter& argument) {
  if (argument.typed.kind == "options") {
    const Strings& rank = form.function->typed.rank;
    const std::string axes = has_per_axis(*find_named(abi.structs, argument.typed.of))
                                 ? "detail::rank_of(" + join(rank, ", ") + ")"
                                 : "";
    body.before +=
        "  const auto c_" + argument.name + " = " + argument.name + ".to_c(" + axes + ");\n";
  }
  const std::string pass = argument_spelling(abi, argument.typed).pass;
  body.c_arguments.push_back(form.is_receiver(argument) ? "get()"
                                                        : expand(pass, argument.name, ""));
}

void add_length(Body& body, const Parameters& arrays) {
  body.c_arguments.push_back(arrays.front()->name + ".size()");
  for (size_t i = 1; i < arrays.size(); ++i) {
    body.before += "  detail::require_size(" + quote(arrays[i]->name) + ", " + arrays[i]->name +
                   ", " + body.c_arguments.back() + ");\n";
  }
}

std::string body_of(const Abi& abi, const Form& form) {
  const Function& function = *form.function;
  Body body;
  for (const Parameter& parameter : function.parameters) {
    if (form.gives(parameter)) {
      add_result(body, abi, form, parameter);
    } else if (form.takes(parameter)) {
      add_argument(body, abi, form, parameter);
    } else if (!parameter.is_result()) {
      add_length(body, arrays_counted_by(function, parameter));
    } else if (parameter.typed.kind.empty()) {
      body.before += "  size_t " + parameter.name + "{};\n";
      body.c_arguments.push_back("&" + parameter.name);
    } else {
      body.c_arguments.emplace_back("nullptr");
    }
  }
  if (function.returns != "atg_error") {
    return wrap_list("  return " + function.name + "(", body.c_arguments, ");");
  }
  const std::string call =
      body.before + wrap_list("  check(" + function.name + "(", body.c_arguments, "));");
  if (body.results.size() < 2) {
    return call + (body.results.empty() ? "" : "  return " + body.results.front() + ";\n");
  }
  for (size_t i = 0; i < body.results.size(); ++i) {
    if (form.results[i]->typed.kind == "handle")
      body.results[i] = "std::move(" + body.results[i] + ")";
  }
  return call + wrap_list("  return {", body.results, "};");
}

// A function that a later release adds goes where argument-dependent lookup does not search.
std::string definition_scope(const Form& form) {
  if (!form.owner.empty()) return "";
  return form.place.scope.empty() && form.function->since > 1 ? "ops" : form.place.scope;
}

}  // namespace

std::string results_struct(const Form& form) {
  const std::string& name = form.function->typed.results;
  return form.results.size() > 1 && !name.empty() ? type_name(name) : "";
}

std::string wanted_struct(const Form& form) {
  if (form.wanted.size() < 2) return "";
  const std::string results = results_struct(form);
  return replace_all(results.empty() ? type_name(form.place.name) : results, "Gradients", "") +
         "Wanted";
}

std::string result_type(const Abi& abi, const Parameter& result) {
  return expand(result_spelling(result).type, "", type_of(abi, result.typed.of));
}

std::string method_declaration(const Abi& abi, const Form& form) {
  const std::string start = form.function->typed.receiver.empty() ? "  static " : "  ";
  return doc_comment(form.doc(), "  ") +
         wrap_list(start + returned_type(abi, form) + " " + name_of(form) + "(",
                   parameters_of(abi, form, true), ")" + qualifiers(form) + ";");
}

std::string functions(const Abi& abi, const std::vector<Form>& forms) {
  std::map<std::string, std::string> by_scope;
  for (const Form& form : forms) {
    const bool is_free = form.owner.empty();
    const std::string name = (is_free ? "" : type_of(abi, form.owner) + "::") + name_of(form);
    by_scope[definition_scope(form)] +=
        "\n" + (is_free ? doc_comment(form.doc()) : "") +
        wrap_list("inline " + returned_type(abi, form) + " " + name + "(",
                  parameters_of(abi, form, is_free), ")" + qualifiers(form) + " {") +
        body_of(abi, form) + "}\n";
  }
  std::string text = R"(
// Argument-dependent lookup ignores this directive, so a function that a later release adds cannot
// clash with a program's own function of that name.
namespace atg {
namespace ops {}
using namespace ops;
}
)";
  for (const auto& [scope, definitions] : by_scope) text += in_namespace(scope, definitions);
  return text;
}

}  // namespace atggen::hosts::cpp
