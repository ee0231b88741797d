#include "julia.hpp"

#include <set>

namespace atggen::hosts {
namespace julia {
namespace {

std::string string_literal(const std::string& text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '\\' || letter == '"' || letter == '$') escaped += '\\';
    escaped += letter;
  }
  return '"' + replace_all(escaped, "\n", "\\n") + '"';
}

}  // namespace

std::string identifier(const std::string& name) {
  static const std::set<std::string> reserved = {
      "baremodule", "begin",  "break",  "catch", "const",   "continue", "do",       "else",
      "elseif",     "end",    "export", "false", "finally", "for",      "function", "global",
      "if",         "import", "let",    "local", "macro",   "module",   "quote",    "return",
      "struct",     "true",   "try",    "using", "while"};
  return reserved.count(name) != 0 ? name + "_" : name;
}

std::string docstring(const std::string& text) {
  return text.empty() ? "" : string_literal(text) + "\n";
}

}  // namespace julia

Files emit_host(const Abi& abi) {
  const std::string notice =
      "# Written by tools/generate from generated/atg.json. Do not edit.\n\n";
  const std::string folder = "wrapper/julia/src/generated/";
  return {{folder + "raw.jl", notice + julia::raw_declarations(abi)},
          {folder + "handles.jl", notice + julia::handle_types(abi)},
          {folder + "api.jl", notice + julia::api(abi)},
          {folder + "operators.jl", notice + julia::operators(abi)}};
}

}  // namespace atggen::hosts
