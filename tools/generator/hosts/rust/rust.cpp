#include "rust.hpp"

#include <algorithm>

namespace atggen::hosts {
namespace rust {

std::string identifier(const std::string& name) {
  static const Strings reserved = words(
      "abstract as async await become box break const continue crate do dyn else enum extern false "
      "final fn for gen if impl in let loop macro match mod move mut override priv pub ref return "
      "self static struct super trait true try type typeof unsafe unsized use virtual where while "
      "yield");
  return std::ranges::count(reserved, name) != 0 ? name + "_" : name;
}

std::string doc_comment(const std::string& text, const std::string& indent) {
  if (text.empty()) return "";
  // Outside code, rustdoc would read these as links and tags.
  std::string escaped;
  bool in_code = false;
  for (const char letter : text) {
    if (letter == '`') in_code = !in_code;
    if (!in_code && (letter == '[' || letter == ']' || letter == '<')) escaped += '\\';
    escaped += letter;
  }
  return wrap_words(escaped, indent + "/// ", indent + "/// ");
}

Place place_of(const std::string& header, const std::string& c_name) {
  static const Strings at_root = words("callable gradient module optimizer tensor types value");
  const std::string topic = topic_of(header);
  return place_in(std::ranges::count(at_root, topic) != 0 ? "" : topic, c_name);
}

std::string type_of(const Abi& abi, const std::string& c_name) {
  if (find_named(abi.enums, c_name) != nullptr) return type_name(c_name);
  const Typedef* handle = find_named(abi.handles, c_name);
  const Struct* type = find_named(abi.structs, c_name);
  if (handle == nullptr && type == nullptr) return raw_type(c_name);
  if (handle == nullptr && !type->is_options) return "sys::" + c_name;
  const Place place = place_of(handle != nullptr ? handle->header : type->header, c_name);
  return (place.scope.empty() ? "" : place.scope + "::") + type_name(place.name);
}

std::string value_of(const Abi& abi, const Typed& typed, const Default::Value& value) {
  if (typed.kind != "enum") return literal(value);
  return type_name(typed.of) + "(sys::" + constant_of(abi, typed.of, value).name + ")";
}

namespace {

std::string indented(const std::string& text) {
  std::string shifted;
  for (const std::string& line : split(trim(text), '\n'))
    shifted += line.empty() ? "\n" : "    " + line + "\n";
  return shifted;
}

// Everything but the constants and the operators.
std::string api(const Abi& abi) {
  const auto place = [](const Function& function) {
    return place_of(function.header, function.name);
  };
  std::map<std::string, std::string> by_module;
  std::map<std::string, std::string> methods;
  for (const Form& form : forms_of(abi, {place, true, kReleasedNames})) {
    (form.owner.empty() ? by_module[form.place.scope] : methods[form.owner]) +=
        function_definition(abi, form);
  }
  for (const Typedef& handle : object_handles(abi)) {
    const Place where = place_of(handle.header, handle.name);
    by_module[where.scope] += owner_type(handle) + "\nimpl " + type_name(where.name) + " {\n" +
                              indented(methods[handle.name]) + "}\n";
  }
  for (const Struct& type : abi.structs) {
    if (type.is_options)
      by_module[place_of(type.header, type.name).scope] += options_type(abi, type);
  }
  std::string text = R"(use std::borrow::Borrow;
use std::ffi::c_void;
use std::marker::PhantomData;
use std::path::Path;

use crate::call::{self, FromRaw, ToRaw, call, sized};
use crate::constants::*;
use crate::error::check;
use crate::{Result, Scalar, sys};
)";
  for (const auto& [name, items] : by_module) {
    text += name.empty()
                ? items
                : "\npub mod " + name + " {\n    use super::*;\n\n" + indented(items) + "}\n";
  }
  return text;
}

}  // namespace
}  // namespace rust

Files emit_host(const Abi& abi) {
  const std::string notice = "// Written by tools/generate from generated/atg.json. Do not edit.\n";
  const std::string folder = "wrapper/rust/atg/src/generated/";
  return {{"wrapper/rust/atg-sys/src/generated/raw.rs", notice + rust::raw_declarations(abi)},
          {"wrapper/rust/atg-sys/src/generated/abi_version.rs",
           notice + std::to_string(abi.version) + "\n"},
          {folder + "api.rs", notice + rust::api(abi)},
          {folder + "constants.rs", notice + rust::constant_types(abi)},
          {folder + "operators.rs", notice + rust::operators(abi)},
          {folder + "options.rs", notice + rust::operator_options(abi)}};
}

}  // namespace atggen::hosts
