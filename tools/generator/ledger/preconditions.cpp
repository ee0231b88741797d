#include "ledger/preconditions.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>

#include "read/schemas.hpp"

namespace atggen {
namespace {

bool is_number(const std::string& text) {
  return !text.empty() && text.find_first_not_of("-0123456789") == std::string::npos;
}

Step parse_step(const std::string& line) {
  static const std::map<std::string, Verb> verbs = {
      {"outermost", Verb::outermost}, {"repair", Verb::repair}, {"trait", Verb::trait}};
  const size_t opening = line.find('(');
  const Strings head = words(line.substr(0, opening));
  const bool has_verb = head.size() == 2 && verbs.contains(head[0]);
  if (!line.ends_with(')') || (head.size() != 1 && !has_verb)) {
    throw std::runtime_error("expected a check, such as `name(self, 2)`");
  }
  Step step{has_verb ? verbs.at(head[0]) : Verb::check, head.back(), {}};
  const std::string operands = line.substr(opening + 1, line.size() - opening - 2);
  for (const std::string& operand : operands.empty() ? Strings() : split(operands, ',')) {
    const std::string word = trim(operand);
    step.operands.push_back({word, {}, word == "INPUTS" || word == "OUTPUTS"});
  }
  return step;
}

bool stands_for(const Operand& operand, const Argument& argument) {
  const Kind kind = argument.type.kind;
  if (operand.is_list) {
    return kind == Kind::tensor && argument.is_out() == (operand.text == "OUTPUTS");
  }
  if (kind == Kind::unsupported) return false;
  // `padding` is a list in some overloads and a word in others.
  if (kind == Kind::string) return operand.text == quote(argument.name);
  return std::ranges::count(split(operand.text, '|'), argument.name) > 0;
}

// Empty if the schema has no argument for one of the operands.
std::optional<Step> bound_to(const Schema& schema, Step step) {
  for (Operand& operand : step.operands) {
    if (is_number(operand.text)) continue;
    for (size_t i = 0; i < schema.arguments.size(); ++i) {
      if (stands_for(operand, schema.arguments[i])) operand.positions.push_back(i);
    }
    if (operand.positions.empty()) return std::nullopt;
  }
  return step;
}

// `key` is such as `add_.Tensor`.
bool matches(const std::string& pattern, const std::string& key) {
  const size_t dot = std::min(key.find('.'), key.size());
  const bool in_place = key.substr(0, dot).ends_with('_') && !key.substr(0, dot).ends_with("__");
  std::string subject = key.substr(0, in_place ? dot - 1 : dot);
  if (pattern.find('.') != std::string::npos) subject += dot < key.size() ? key.substr(dot) : ".";
  return fnmatch(pattern.c_str(), subject.c_str(), 0) == 0;
}

void require_use(const std::string& pattern, const Step& step, const Ledger& ledger,
                 const Strings& left_out) {
  const auto is_guarded = [&](const Entry& entry) {
    return matches(pattern, entry.schema.key()) && bound_to(entry.schema, step);
  };
  const auto is_named = [&](const std::string& key) { return matches(pattern, key); };
  const auto is_in_ledger = [&](const Entry& entry) { return is_named(entry.schema.key()); };
  if (std::ranges::any_of(ledger, is_guarded)) return;
  if (std::ranges::none_of(ledger, is_in_ledger) && std::ranges::any_of(left_out, is_named)) return;
  throw std::runtime_error("no overload of " + pattern + " has these arguments");
}

void add_trait(Rule& rule, const std::string& name) {
  if (name == "inspected") {
    rule.inspected = true;
  } else if (name == "not_elementwise") {
    rule.traits.erase("elementwise");
  } else {
    rule.traits.insert(name);
  }
}

}  // namespace

Preconditions::Preconditions(const std::filesystem::path& path, const Ledger& ledger,
                             const Strings& left_out) {
  for (const std::string& line : read_lines(path)) {
    if (line.starts_with('#')) continue;
    if (line.find('(') == std::string::npos) {
      if (blocks_.empty() || !blocks_.back().steps.empty()) blocks_.emplace_back();
      std::ranges::copy(words(line), std::back_inserter(blocks_.back().patterns));
      continue;
    }
    try {
      if (blocks_.empty()) throw std::runtime_error("no operator comes before this check");
      const Step& step = blocks_.back().steps.emplace_back(parse_step(line));
      for (const std::string& pattern : blocks_.back().patterns) {
        require_use(pattern, step, ledger, left_out);
      }
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(path.string() + ": " + line + ": " + error.what());
    }
  }
  if (!blocks_.empty() && blocks_.back().steps.empty()) {
    throw std::runtime_error(path.string() + ": no check follows " +
                             blocks_.back().patterns.back());
  }
}

Rule Preconditions::rule_for(const Schema& schema) const {
  Rule rule;
  if (is_tagged_pointwise(schema)) rule.traits.insert("elementwise");
  if (is_tagged_in_place_view(schema)) rule.traits.insert("writes_no_values");
  const std::string key = schema.key();
  for (const Block& block : blocks_) {
    const auto is_named = [&](const std::string& pattern) { return matches(pattern, key); };
    if (std::ranges::none_of(block.patterns, is_named)) continue;
    for (const Step& step : block.steps) {
      std::optional<Step> bound = bound_to(schema, step);
      if (!bound) continue;
      if (step.verb == Verb::trait) {
        add_trait(rule, step.name);
      } else {
        (step.verb == Verb::outermost ? rule.outermost : rule.always).push_back(std::move(*bound));
      }
    }
  }
  return rule;
}

}  // namespace atggen
