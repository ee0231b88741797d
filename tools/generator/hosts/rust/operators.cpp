// A function of `Tensor` for each operator. One that has defaults also gets a `_with` form, which
// takes them as a struct. The helpers that the bodies use are in the crate's call.rs.
#include "rust.hpp"

namespace atggen::hosts::rust {
namespace {

// How an argument is declared, and the expression that passes it, as `%`, to C.
struct Passed {
  std::string type;
  std::string passed;
};

struct Mapping {
  Passed required;
  Passed optional;
  std::string result;
};

Mapping number(const std::string& type) {
  return {{type, "%"}, {"Option<" + type + ">", "pointer(&%)"}, type};
}

Mapping list(const std::string& type) {
  return {{"&[" + type + "]", "%.as_ptr(), %.len()"},
          {"Option<&[" + type + "]>", "start(%), length(%)"},
          ""};
}

Mapping wrapper(const std::string& type, const std::string& result) {
  return {{type, "%.raw()"}, {"Option<" + type + ">", "%.raw()"}, result};
}

const Mapping& mapping(const Parameter& parameter) {
  const std::string converted = "raws(%).as_ptr(), %.len()";
  static const std::map<std::string, Mapping> by_kind = {
      {"tensor", wrapper("&Tensor", "Tensor")},
      {"generator", wrapper("&Generator", "")},
      {"dtype", wrapper("Dtype", "Dtype")},
      {"layout", wrapper("Layout", "Layout")},
      {"memory_format", wrapper("MemoryFormat", "MemoryFormat")},
      {"device", wrapper("Device", "Device")},
      {"int", number("i64")},
      {"float", number("f64")},
      {"bool", number("bool")},
      {"int_list", list("i64")},
      {"float_list", list("f64")},
      {"bool_list", list("bool")},
      {"scalar",
       {{"impl Into<Scalar>", "&%.into().raw()"},
        {"Option<Scalar>", "pointer(&%.map(|x| x.raw()))"},
        "Scalar"}},
      {"string", {{"&str", "text(%)?.as_ptr()"}, {"Option<&str>", "maybe_text(%)?.raw()"}, ""}},
      {"tensor_list",
       {{"&[impl Borrow<Tensor>]", "handles(%).as_ptr(), %.len()"}, {}, "Vec<Tensor>"}},
      {"optional_tensor_list", {{"&[Option<&Tensor>]", converted}, {}, ""}},
      {"scalar_list", {{"&[Scalar]", converted}, {}, ""}}};
  return by_kind.at(parameter.kind);
}

const Passed& form(const Parameter& parameter) {
  const bool may_be_absent = parameter.optional || parameter.default_value;
  const Passed& found = may_be_absent ? mapping(parameter).optional : mapping(parameter).required;
  if (found.type.empty()) throw std::runtime_error("no Rust type for an absent " + parameter.kind);
  return found;
}

std::vector<Parameter> defaulted(const Function& function) {
  std::vector<Parameter> found = function.parameters;
  std::erase_if(found, [](const Parameter& parameter) { return !parameter.default_value; });
  return found;
}

std::string options_name(const Function& function) {
  return type_name(function.name) + (function.name.ends_with('_') ? "InPlace" : "");
}

std::string rust_name(const Function& function, const std::string& suffix) {
  const std::string name = function.name.substr(function.name.find('_') + 1);
  return identifier(name.ends_with('_') ? name.substr(0, name.size() - 1) + suffix + "_"
                                        : name + suffix);
}

std::string argument(const Parameter& parameter, const std::string& name) {
  if (!parameter.default_value) return replace_all(form(parameter).passed, "%", name);
  if (!parameter.is_plain_value()) return replace_all(form(parameter).passed, "%", "with." + name);
  return "with." + name + ".unwrap_or(" + literal(parameter.default_value->values.at(0)) + ")";
}

std::string tuple(const Strings& items) {
  return items.size() == 1 ? items.front() : "(" + join(items, ", ") + ")";
}

std::string definitions(const Function& function) {
  Strings declared;
  Strings names;
  Strings arguments;
  Strings results;
  Strings result_types;
  for (const Parameter& parameter : function.parameters) {
    if (parameter.kind.empty()) continue;
    if (parameter.is_result()) {
      results.push_back(parameter.name);
      result_types.push_back(mapping(parameter).result);
      continue;
    }
    const bool is_receiver = arguments.empty() && form(parameter).type == "&Tensor";
    const std::string name = is_receiver ? "self" : identifier(parameter.name);
    arguments.push_back(argument(parameter, name));
    if (parameter.default_value) continue;
    declared.push_back(is_receiver ? "&self" : name + ": " + form(parameter).type);
    names.push_back(name);
  }

  const auto define = [&](const std::string& suffix, const std::string& body) {
    return "\n" + doc_comment("`" + function.schema + "`", "    ") + "    #[inline]\n" +
           wrap_list("    pub fn " + rust_name(function, suffix) + "(", declared,
                     ") -> Result<" + tuple(result_types) + "> {") +
           body + "    }\n";
  };
  const std::string call = wrap_list(
      "        call!(" + function.name + "[" + join(results, ", ") + "](", arguments, "))");
  if (defaulted(function).empty()) return define("", call);

  names.emplace_back("Default::default()");
  const std::string plain =
      define("", wrap_list("        Self::" + rust_name(function, "_with") + "(", names, ")"));
  declared.push_back("with: options::" + options_name(function));
  return plain + define("_with", call);
}

std::string options_struct(const Function& function) {
  std::string fields;
  for (const Parameter& parameter : defaulted(function)) {
    fields += "    pub " + identifier(parameter.name) + ": " +
              replace_all(form(parameter).type, "&", "&'a ") + ",\n";
  }
  const bool borrows = fields.find('&') != std::string::npos;
  return "\n/// For [`Tensor::" + rust_name(function, "_with") +
         "`].\n#[derive(Clone, Copy, Default)]\npub struct " + options_name(function) +
         (borrows ? "<'a>" : "") + " {\n" + fields + "}\n";
}

}  // namespace

std::string operators(const Abi& abi) {
  std::string text =
      "use std::borrow::Borrow;\n\nuse crate::call::*;\nuse crate::*;\n\nimpl Tensor {";
  for (const Function& function : abi.functions) {
    if (!function.schema.empty()) text += definitions(function);
  }
  return text + "}\n";
}

std::string operator_options(const Abi& abi) {
  std::string text = "use crate::*;\n";
  for (const Function& function : abi.functions) {
    if (!defaulted(function).empty()) text += options_struct(function);
  }
  return text;
}

}  // namespace atggen::hosts::rust
