#include "ledger/aliases.hpp"

#include <algorithm>
#include <stdexcept>

#include "text.hpp"

namespace atggen {

void add_unmarked_aliases(std::vector<Function>& operators, const std::filesystem::path& table) {
  for (const std::string& line : read_lines(table)) {
    if (line.starts_with('#')) continue;
    const Strings names = words(line);
    const auto named = [&]<class Item>(std::vector<Item>& items, size_t word) -> Item& {
      const std::string name = word < names.size() ? names[word] : "";
      const auto found = std::ranges::find(items, name, &Item::name);
      if (found != items.end()) return *found;
      throw std::runtime_error(table.string() + ": nothing is named \"" + name + "\" in: " + line);
    };
    std::vector<Parameter>& parameters = named(operators, 0).parameters;
    Parameter& result = named(parameters, 1);
    for (size_t word = 2; word < std::max<size_t>(names.size(), 3); ++word) {
      const std::string& argument = named(parameters, word).name;
      if (result.aliases.empty()) {
        result.aliases = argument;
      } else {
        result.also_aliases.push_back(argument);
      }
    }
  }
}

}  // namespace atggen
