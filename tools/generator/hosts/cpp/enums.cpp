#include "cpp.hpp"

namespace atggen::hosts::cpp {
namespace {

// Without the leading words that the constant shares with its type.
std::string enumerator(const Constant& constant) {
  const Strings type = split(constant.enum_name, '_');
  Strings name = split(lower(constant.name), '_');
  for (size_t i = 0; i < type.size() && name.size() > 1 && name.front() == type[i]; ++i) {
    name.erase(name.begin());
  }
  return type_name(join(name, "_"));
}

}  // namespace

std::string constant_name(const Constant& constant) {
  return type_name(constant.enum_name) + "::" + enumerator(constant);
}

std::string enums(const Abi& abi) {
  std::string text;
  for (const Typedef& type : abi.enums) {
    text += "\n" + doc_comment(type.doc);
    text += "enum class " + type_name(type.name) + " : " + type.name + " {\n";
    for (const auto& [name, constant] : members_of(abi, type)) {
      text += "  " + enumerator(constant) + " = " + constant.name + ",\n";
    }
    text += "};\n";
  }
  return in_namespace("", text);
}

}  // namespace atggen::hosts::cpp
