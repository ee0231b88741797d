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

std::string constant_types(const Abi& abi) {
  std::string text = "use crate::call::constants;\n";
  for (const Typedef& type : abi.enums) {
    text += "\nconstants! {\n" + doc_comment(type.doc, "    ") + "    " + type_name(type.name) +
            "(" + type.name + ") {\n";
    for (const auto& [name, member] : members_of(abi, type)) {
      text += doc_comment(member.doc, "        ") + "        " + name + " = " + member.name + ",\n";
    }
    text += "    }\n}\n";
  }
  return text;
}

}  // namespace rust

Files emit_host(const Abi& abi) {
  const std::string notice = "// Written by tools/generate from generated/atg.json. Do not edit.\n";
  const std::string folder = "wrapper/rust/atg/src/generated/";
  return {{"wrapper/rust/atg-sys/src/generated/raw.rs", notice + rust::raw_declarations(abi)},
          {"wrapper/rust/atg-sys/src/generated/abi_version.rs",
           notice + std::to_string(abi.version) + "\n"},
          {folder + "constants.rs", notice + rust::constant_types(abi)},
          {folder + "operators.rs", notice + rust::operators(abi)},
          {folder + "options.rs", notice + rust::operator_options(abi)}};
}

}  // namespace atggen::hosts
