#include "hosts/haskell/spelling.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace atggen::hosts::haskell {
namespace {

std::string base_type(const Abi& abi, const std::string& name) {
  static const std::map<std::string, std::string> builtin = {
      {"void", "()"},       {"bool", "CBool"},      {"char", "CChar"},
      {"int", "CInt"},      {"size_t", "CSize"},    {"float", "Float"},
      {"double", "Double"}, {"intptr_t", "IntPtr"}, {"uintptr_t", "WordPtr"}};
  if (builtin.contains(name)) return builtin.at(name);
  if (name.starts_with("int")) return "Int" + name.substr(3, name.size() - 5);
  if (name.starts_with("uint")) return "Word" + name.substr(4, name.size() - 6);
  if (find_named(abi.handles, name) != nullptr) return "Ptr " + type_name(name) + "Object";
  if (find_named(abi.callbacks, name) != nullptr) return "FunPtr " + type_name(name);
  return type_name(name);
}

}  // namespace

std::string value_name(const std::string& c_name) {
  static const std::set<std::string> keywords = {
      "case", "class",  "data",    "default", "deriving", "do",      "else", "foreign",
      "if",   "import", "in",      "infix",   "infixl",   "infixr",  "let",  "module",
      "of",   "then",   "newtype", "type",    "where",    "instance"};
  std::string name = type_name(c_name);
  // The leading capitals, so that UPLO gives uplo; but mT stays as it is.
  const bool all_capitals = std::ranges::none_of(c_name, [](char c) { return std::islower(c); });
  name = all_capitals ? lower(name) : lower(name.substr(0, 1)) + name.substr(1);
  if (c_name.ends_with('_')) name += '_';
  return keywords.contains(name) ? name + '\'' : name;
}

std::string raw_type(const Abi& abi, const std::string& c_type) {
  Strings parts = words(replace_all(c_type, "*", " * "));
  std::erase(parts, "const");
  std::string type = base_type(abi, parts.front());
  for (auto stars = std::ranges::count(parts, "*"); stars > 0; --stars) type = "Ptr " + atom(type);
  return type;
}

std::string qualified_raw_type(const Abi& abi, const std::string& c_type) {
  std::string type = raw_type(abi, c_type);
  const size_t start = c_type.find("atg_");
  if (start == std::string::npos) return type;
  const std::string name = type_name(c_type.substr(start, c_type.find('*') - start));
  return replace_all(type, name, "R." + name);
}

std::string raw_signature(const Abi& abi, const Function& function) {
  Strings types;
  for (const Parameter& parameter : function.parameters) {
    types.push_back(raw_type(abi, parameter.type));
  }
  types.push_back("IO " + atom(raw_type(abi, function.returns)));
  return join(types, " -> ");
}

std::string atom(const std::string& text) {
  return text.find(' ') == std::string::npos && !text.starts_with('-') ? text : "(" + text + ")";
}

std::string tuple(const Strings& items) {
  return items.size() == 1 ? items[0] : "(" + join(items, ", ") + ")";
}

std::string schema_comment(const Function& function) {
  return "\n-- |\n-- > " + function.schema + "\n";
}

std::string literal(const Default::Value& value) { return capitalised(hosts::literal(value)); }

std::string haddock(const std::string& text, const std::string& indent) {
  if (text.empty()) return "";
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("\\/\"@<#").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c == '`' ? '@' : c;
  }
  return indent + trim(wrap_words(escaped, indent + "-- | ", indent + "-- ")) + "\n";
}

std::string haddock_item(const std::string& name, const std::string& text) {
  return "-- [" + name +
         "]:" + (text.empty() ? "\n" : haddock(text).substr(std::string("-- |").size()));
}

std::string preamble(const Strings& pragmas, const std::string& summary) {
  std::string text = "-- Written by tools/generator. Do not edit.\n";
  for (const std::string& pragma : pragmas) text += "{-# " + pragma + " #-}\n";
  return text + "\n" + haddock(summary);
}

}  // namespace atggen::hosts::haskell
