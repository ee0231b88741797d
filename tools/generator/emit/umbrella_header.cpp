#include <set>

#include "emit/emitters.hpp"

namespace atggen {

std::string emit_umbrella_header(const std::filesystem::path& folder, const std::string& prefix,
                                 const std::string& generated) {
  const std::filesystem::path extension = std::filesystem::path(generated).extension();
  std::set<std::string> names{generated};
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() == extension) names.insert(file.path().filename());
  }
  std::string text = "/* All of libatg. " + std::string(kNotice) + " */\n";
  for (const std::string& name : names) text += "#include <" + prefix + name + ">\n";
  return text;
}

}  // namespace atggen
