#include <map>

#include "emit/emitters.hpp"

namespace atggen {
namespace {

std::string availability(const Function& function, const Matcher& matcher) {
  if (function.schema) return matcher.match(*function.schema).available() ? "true" : "false";
  return function.feature.empty() ? "true" : "ATG_WITH_" + function.feature + " != 0";
}

// atg.json gives offsets that the generator computed; here the compiler confirms them.
std::string layout_assertions(const Interface& interface) {
  std::string text;
  for (const Struct& type : interface.structs) {
    text += "static_assert(sizeof(" + type.name + ") == " + std::to_string(type.size) + ");\n";
    for (const Field& field : type.fields) {
      text += "static_assert(offsetof(" + type.name + ", " + field.name +
              ") == " + std::to_string(field.offset) + ");\n";
    }
  }
  return text;
}

}  // namespace

std::string emit_function_table(const Interface& interface, const Matcher& matcher) {
  std::map<std::string, std::string> sorted;
  for (const Function& function : interface.functions) {
    sorted[function.name] =
        availability(function, matcher) + (function.schema ? ", true" : ", false");
  }
  std::string rows;
  for (const auto& [name, flags] : sorted) {
    rows += "      {" + quote(name) + ", " + flags + "},\n";
  }
  return "// " + std::string(kNotice) + R"(
#include "runtime/function_table.hpp"

#include <atg/atg.h>

)" + layout_assertions(interface) +
         R"(
std::span<const libatg::FunctionEntry> libatg::function_table() {
  static constexpr FunctionEntry kTable[] = {
)" + rows +
         "  };\n  return kTable;\n}\n";
}

}  // namespace atggen
