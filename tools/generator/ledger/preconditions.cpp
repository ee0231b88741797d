#include "ledger/preconditions.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

namespace atggen {
namespace {

bool is_number(const std::string& text) {
  return !text.empty() && text.find_first_not_of("-0123456789") == std::string::npos;
}

Check parse_check(const std::string& text) {
  const size_t opening = text.find('(');
  if (!text.ends_with(')')) {
    throw std::runtime_error("expected a check, such as `name(self, 2)`");
  }
  Check check{text.substr(0, opening), {}};
  for (const std::string& operand :
       split(text.substr(opening + 1, text.size() - opening - 2), ',')) {
    const std::string word = trim(operand);
    check.operands.push_back({word, {}, word == "INPUTS" || word == "OUTPUTS"});
  }
  return check;
}

bool stands_for(const Operand& operand, const Argument& argument) {
  // `padding` is a list in some overloads and a word in others, and no check takes words.
  if (argument.type.kind == Kind::string) return false;
  if (!operand.is_list) return std::ranges::count(split(operand.text, '|'), argument.name) > 0;
  return argument.type.kind == Kind::tensor && argument.is_out() == (operand.text == "OUTPUTS");
}

// Empty if the schema has no argument for one of the operands.
std::optional<Check> bound_to(const Schema& schema, Check check) {
  for (Operand& operand : check.operands) {
    if (is_number(operand.text)) continue;
    for (size_t i = 0; i < schema.arguments.size(); ++i) {
      if (stands_for(operand, schema.arguments[i])) operand.positions.push_back(i);
    }
    if (operand.positions.empty()) return std::nullopt;
  }
  return check;
}

void add(Preconditions& table, const Ledger& ledger, const std::string& pattern,
         const Check& check) {
  bool used = false;
  for (const Entry& entry : ledger) {
    if (fnmatch(pattern.c_str(), entry.schema.base_name().c_str(), 0) != 0) continue;
    if (std::optional<Check> bound = bound_to(entry.schema, check)) {
      table[entry.c_name].push_back(std::move(*bound));
      used = true;
    }
  }
  if (!used) throw std::runtime_error("no overload of " + pattern + " has these arguments");
}

}  // namespace

Preconditions read_preconditions(const std::filesystem::path& path, const Ledger& ledger) {
  Preconditions table;
  Strings patterns;
  bool has_checks = false;
  for (const std::string& line : read_lines(path)) {
    if (line.starts_with('#')) continue;
    const bool is_check = line.find('(') != std::string::npos;
    if (!is_check) {
      if (has_checks) patterns.clear();
      std::ranges::copy(words(line), std::back_inserter(patterns));
    }
    has_checks = is_check;
    if (!is_check) continue;
    try {
      if (patterns.empty()) throw std::runtime_error("no operator comes before this check");
      for (const std::string& pattern : patterns) add(table, ledger, pattern, parse_check(line));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(path.string() + ": " + line + ": " + error.what());
    }
  }
  if (!patterns.empty() && !has_checks) {
    throw std::runtime_error(path.string() + ": no check follows " + patterns.back());
  }
  return table;
}

}  // namespace atggen
