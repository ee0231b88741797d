// The wrappers of the hand-written functions. Their helpers are in the crate's call.rs.
#include "rust.hpp"

namespace atggen::hosts::rust {
namespace {

struct ArgumentSpelling {
  std::string type;
  std::string pass;
};

ArgumentSpelling argument_spelling(const Typed& typed) {
  using Both = std::pair<ArgumentSpelling, ArgumentSpelling>;
  const auto same = [](const ArgumentSpelling& spelling) { return Both{spelling, spelling}; };
  const Both slice{{"&[#]", "%.as_ptr()"}, {"Option<&[#]>", "call::start(%)"}};
  const std::map<std::string, Both> by_kind = {
      {"handle", {{"&#", "%.raw()"}, {"Option<&#>", "%.raw()"}}},
      {"handle_list",
       {{"&[impl Borrow<#>]", "call::handles::<#>(%).raw()"},
        {"Option<&[&#]>", "%.map(call::raws).raw()"}}},
      {"optional_handle_list",
       {{"&[Option<&#>]", "call::raws(%).raw()"},
        {"Option<&[Option<&#>]>", "%.map(call::raws).raw()"}}},
      {"int", same({"#", "%"})},
      {"float", same({"#", "%"})},
      {"bool", same({"bool", "%"})},
      {"int_list", slice},
      {"float_list", slice},
      {"enum", {{"#", "%.raw()"}, {"Option<#>", "%.raw()"}}},
      {"string",
       {{"&str", "call::text(%)?.raw()"}, {"Option<&str>", "call::maybe_text(%)?.raw()"}}},
      {"path",
       {{"impl AsRef<Path>", "call::path_text(%)?.raw()"},
        {"Option<&Path>", "%.map(call::path_text).transpose()?.raw()"}}},
      {"string_list",
       {{"&[&str]", "call::texts(%)?.raw()"},
        {"Option<&[&str]>", "%.map(call::texts).transpose()?.raw()"}}},
      {"bytes", {{"&[u8]", "%.as_ptr().cast()"}, {"Option<&[u8]>", "call::start(%).cast()"}}},
      {"pointer", same({"*mut c_void", "%"})},
      {"scalar", same({"impl Into<Scalar>", "&%.into().raw()"})},
      {"struct",
       {{"&#", "&sized!(%)"}, {"Option<&#>", "call::pointer(&%.map(|given| sized!(given)))"}}},
      {"options", same({"#", "&%.to_c(@)?.0"})}};
  return typed.optional ? by_kind.at(typed.kind).second : by_kind.at(typed.kind).first;
}

std::string result_type(const Abi& abi, const Form& form, const Parameter& result) {
  const std::map<std::string, std::string> by_kind = {
      {"handle_list", "Vec<#>"}, {"int_list", "Vec<#>"},     {"string", "String"},
      {"bytes", "Vec<u8>"},      {"pointer", "*mut c_void"}, {"scalar", "Scalar"}};
  const Typed& typed = result.typed;
  const Struct* filled = find_named(abi.structs, typed.of);
  const std::string type = expand(by_kind.contains(typed.kind) ? by_kind.at(typed.kind) : "#", "",
                                  filled != nullptr ? "sys::" + typed.of : type_of(abi, typed.of));
  return typed.optional || form.wanted_index(result) >= 0 ? "Option<" + type + ">" : type;
}

std::string variable(const Form& form, const Parameter& parameter) {
  return form.is_receiver(parameter) ? "self" : identifier(parameter.name);
}

std::string length_of(const Parameter& array) {
  const std::string name = identifier(array.name);
  if (array.is_result() || !array.typed.optional) return name + ".len()";
  return "call::length(" + name + ")";
}

std::string rank_of(const Function& function) {
  Strings tensors;
  for (const std::string& name : function.typed.rank) {
    const Parameter& parameter = parameter_named(function, name);
    if (!parameter.length.empty()) return length_of(parameter);
    tensors.push_back(parameter.typed.optional ? identifier(name)
                                               : "Some(" + identifier(name) + ")");
  }
  return tensors.empty() ? "" : "call::rank_of(&[" + join(tensors, ", ") + "])?";
}

struct Body {
  std::string before;
  Strings c_arguments;
  Strings results;
};

void add_result(Body& body, const Form& form, const Parameter& result) {
  const std::string& name = result.name;
  const std::string& count = result.typed.count;
  if (result.typed.kind == "int_list") {
    body.before +=
        "    let mut " + name + " = vec![0; call!(" + count + "[count](self.raw()))?];\n";
    body.c_arguments.push_back(name + ".as_mut_ptr()");
  } else {
    body.before += "    let mut " + name + " = Default::default();\n";
    const int wanted = form.wanted_index(result);
    body.c_arguments.push_back(wanted < 0 ? "&raw mut " + name
                                          : "call::if_wanted(wanted[" + std::to_string(wanted) +
                                                "], &raw mut " + name + ")");
  }
  const bool counted = result.typed.kind == "string" && !count.empty();
  body.results.push_back("FromRaw::from_raw(" + (counted ? "(" + name + ", " + count + ")" : name) +
                         ")");
}

Body body_of(const Abi& abi, const Form& form) {
  const Function& function = *form.function;
  Body body;
  for (const Parameter& parameter : function.parameters) {
    const Typed& typed = parameter.typed;
    if (form.gives(parameter)) {
      add_result(body, form, parameter);
    } else if (parameter.is_result()) {
      if (typed.kind.empty()) body.before += "    let mut " + parameter.name + " = 0;\n";
      body.c_arguments.push_back(typed.kind.empty() ? "&raw mut " + parameter.name
                                                    : "std::ptr::null_mut()");
    } else if (typed.kind.empty()) {
      const Parameters arrays = arrays_counted_by(function, parameter);
      body.c_arguments.push_back(length_of(*arrays.front()));
      for (size_t i = 1; i < arrays.size(); ++i) {
        body.before += "    call::require_length(" + quote(arrays[i]->name) + ", " +
                       identifier(arrays[i]->name) + (arrays[i]->typed.optional ? "" : ".into()") +
                       ", " + body.c_arguments.back() + ")?;\n";
      }
    } else {
      const std::string value =
          form.takes(parameter) ? variable(form, parameter)
                                : value_of(abi, typed, typed.default_value.value().values.at(0));
      body.c_arguments.push_back(
          replace_all(expand(argument_spelling(typed).pass, value, type_of(abi, typed.of)), "@",
                      rank_of(function)));
    }
  }
  return body;
}

Strings declarations(const Abi& abi, const Form& form) {
  Strings declared;
  for (const Parameter* argument : form.arguments) {
    if (form.is_receiver(*argument)) {
      // Tensors are changed through any of their views, and what threads share locks itself.
      const Typedef& owner = *find_named(abi.handles, form.owner);
      const bool exclusive = form.function->typed.modifies && owner.threads == "local" &&
                             !owner.borrowed && owner.name != "atg_tensor";
      declared.insert(declared.begin(), exclusive ? "&mut self" : "&self");
    } else {
      declared.push_back(
          identifier(argument->name) + ": " +
          expand(argument_spelling(argument->typed).type, "", type_of(abi, argument->typed.of)));
    }
  }
  if (!form.wanted.empty())
    declared.push_back("wanted: [bool; " + std::to_string(form.wanted.size()) + "]");
  return declared;
}

// The type that it returns, and its statements.
std::pair<std::string, std::string> outcome(const Abi& abi, const Form& form) {
  const Function& function = *form.function;
  const Body body = body_of(abi, form);
  const auto call = [&](const std::string& opening, const std::string& closing) {
    return body.before + wrap_list("    " + opening + "sys::" + function.name + "(",
                                   body.c_arguments, ")" + closing);
  };
  if (function.returns == "const char*")
    return {"String", call("unsafe { call::copy_text(", ") }")};
  if (function.returns != "atg_error") {
    return {function.returns == "void" ? "" : type_of(abi, function.returns),
            call("unsafe { ", " }")};
  }
  if (form.results.empty()) return {"Result<()>", call("check(unsafe { ", " })")};
  Strings types;
  Strings fields;
  for (const Parameter* result : form.results) {
    fields.push_back("all." + std::to_string(types.size()) + "?");
    types.push_back(result_type(abi, form, *result));
  }
  const std::string checked = call("check(unsafe { ", " })?;");
  if (types.size() == 1)
    return {"Result<" + types[0] + ">", checked + "    " + body.results[0] + "\n"};
  // Each result is owned before any failed conversion returns.
  return {"Result<(" + join(types, ", ") + ")>",
          checked + wrap_list("    let all = (", body.results, ");") +
              wrap_list("    Ok((", fields, "))")};
}

}  // namespace

std::string function_definition(const Abi& abi, const Form& form) {
  const bool unsafe = form.function->typed.unsafe;
  const std::string& name = form.place.name;
  const auto [returns, statements] = outcome(abi, form);
  return "\n" + doc_comment(form.doc()) +
         (unsafe ? "///\n/// # Safety\n/// Nothing checks what the text above asks of the caller.\n"
                 : "") +
         wrap_list(std::string(unsafe ? "pub unsafe fn " : "pub fn ") +
                       (name == "default" ? "default_of" : identifier(name)) + "(",
                   declarations(abi, form),
                   ")" + (returns.empty() ? "" : " -> " + returns) + " {") +
         statements + "}\n";
}

}  // namespace atggen::hosts::rust
