#include "emit/emitters.hpp"

namespace atggen {
namespace {

std::string camel_case(const std::string& snake_case) {
  std::string text;
  for (std::string word : split(lower(snake_case), '_')) {
    word[0] = static_cast<char>(std::toupper(word[0]));
    text += word;
  }
  return text;
}

std::string type_name(const std::string& c_name) {
  return camel_case(c_name.substr(c_name.find('_') + 1));
}

// Without the leading words that the constant shares with its type.
std::string enumerator(const Constant& constant) {
  const Strings type = split(constant.type, '_');
  Strings name = split(lower(constant.name), '_');
  for (size_t i = 0; i < type.size() && name.size() > 1 && name.front() == type[i]; ++i) {
    name.erase(name.begin());
  }
  return camel_case(join(name, "_"));
}

}  // namespace

std::string cpp_constant(const Constant& constant) {
  return type_name(constant.type) + "::" + enumerator(constant);
}

std::string emit_cpp_enums(const Interface& interface) {
  std::string text = "// " + std::string(kNotice) + R"(
#pragma once

#include <atg/atg.h>

namespace atg {
)";
  for (const Typedef& type : interface.enums) {
    text += "\n" + wrap_words(type.doc, "/// ", "/// ");
    text += "enum class " + type_name(type.name) + " : " + type.name + " {\n";
    for (const Constant& constant : interface.constants) {
      if (constant.type != type.name) continue;
      text += "  " + enumerator(constant) + " = " + constant.name + ",\n";
    }
    text += "};\n";
  }
  return text + "\n}  // namespace atg\n";
}

}  // namespace atggen
