// The table of checks and repairs that run before an operator. tools/ledger/preconditions.txt gives
// its form.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "ledger/ledger.hpp"
#include "text.hpp"

namespace atggen {

struct Operand {
  // As the table spells it, which is all that a number has.
  std::string text;
  // Where the arguments that it stands for are in the schema.
  std::vector<size_t> positions;
  // INPUTS and OUTPUTS are lists, even of one.
  bool is_list = false;
};

enum class Verb : uint8_t { check, outermost, repair, trait };

// One indented line of the table.
struct Step {
  Verb verb = Verb::check;
  // A function of libatg::require or libatg::repair, or a trait.
  std::string name;
  std::vector<Operand> operands;
};

// What the table says of one schema.
struct Rule {
  std::vector<Step> outermost;
  std::vector<Step> always;
  // The fields of libatg::Traits that are true.
  std::set<std::string> traits;
  // Whether its C function always asks for inspection.
  bool inspected = false;
};

class Preconditions {
 public:
  Preconditions() = default;
  // Throws for a line that is malformed, or that guards nothing in one of its operators. The
  // schemas of those in `left_out` vary with the LibTorch, so only their names are checked.
  Preconditions(const std::filesystem::path& path, const Ledger& ledger, const Strings& left_out);

  Rule rule_for(const Schema& schema) const;

 private:
  struct Block {
    Strings patterns;
    std::vector<Step> steps;
  };
  std::vector<Block> blocks_;
};

}  // namespace atggen
