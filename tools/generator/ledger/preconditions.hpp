// The table of checks that run before an operator. tools/ledger/preconditions.txt gives its form.
#pragma once

#include <map>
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

// A call to a function of libatg::require.
struct Check {
  std::string function;
  std::vector<Operand> operands;
};

using Checks = std::vector<Check>;

// By the C name of the function that they guard.
using Preconditions = std::map<std::string, Checks>;

// Throws for a line that is malformed, or that guards nothing in one of its operators.
Preconditions read_preconditions(const std::filesystem::path& path, const Ledger& ledger);

}  // namespace atggen
