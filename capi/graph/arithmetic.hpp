// Python's arithmetic on integers, reals and booleans, in which a model works out its sizes.
#pragma once

#include <ATen/core/ivalue.h>

#include <string_view>

namespace libatg::graph {

struct Arithmetic {
  std::string_view name;
  size_t arity;
  // Refuses a division by zero, and an integer that overflows.
  c10::IValue (*apply)(const c10::IValue* operands);
};

// By its name in Python or SymPy, such as "_operator.add", "math.ceil" or "Add". Null if unknown.
const Arithmetic* find_arithmetic(std::string_view name);

}  // namespace libatg::graph
