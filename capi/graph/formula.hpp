// A file gives sizes, their ranges and the conditions on them as Python expressions, such as
// "Add(Symbol('s0'), Integer(1))", "s0 + 1" and "L['x'].size()[0] % 4 == 0".
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "graph/arithmetic.hpp"

namespace libatg::graph {

class Formula {
 public:
  // Gives a name, such as "s0" or "L['x'].size()[0]", its place among the unknowns, if it has one.
  using Resolve = std::function<std::optional<size_t>(std::string_view name)>;

  struct Step {
    // It pushes the number, or the unknown, or applies the function to the top of the stack.
    c10::IValue number = {};
    std::optional<size_t> unknown = {};
    const Arithmetic* function = nullptr;
  };

  // Empty if the text is more than arithmetic on numbers and resolved names.
  static std::optional<Formula> parse(std::string_view text, const Resolve& resolve);

  // The first unknown that it needs and that is None, if any.
  std::optional<size_t> missing(std::span<const c10::IValue> unknowns) const;
  c10::IValue evaluate(std::span<const c10::IValue> unknowns) const;

 private:
  std::vector<Step> steps_;
};

}  // namespace libatg::graph
