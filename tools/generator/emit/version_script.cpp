#include <map>
#include <set>

#include "emit/emitters.hpp"

namespace atggen {

std::string emit_version_script(const Interface& interface) {
  std::map<int, std::set<std::string>> names_by_version;
  for (const Function& function : interface.functions) {
    names_by_version[function.since].insert(function.name);
  }
  std::string text = "/* " + std::string(kNotice) + " */\n";
  std::string previous;
  for (const auto& [version, names] : names_by_version) {
    const std::string node = "ATG_" + std::to_string(version);
    text += node + " {\n  global:\n";
    for (const std::string& name : names) text += "    " + name + ";\n";
    text += previous.empty() ? "  local:\n    *;\n};\n" : "} " + previous + ";\n";
    previous = node;
  }
  return text;
}

}  // namespace atggen
