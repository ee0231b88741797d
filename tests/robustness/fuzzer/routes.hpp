// The ways in which a host reaches an operator.
#pragma once

#include "calls.hpp"

namespace fuzzer {

// The handles of each argument: one for a tensor, and one for each element of a list.
using Handles = std::vector<std::vector<Owned>>;

struct Outcome {
  // Empty on success.
  std::string error;
  std::vector<Owned> tensors;
  std::vector<double> numbers;
};

Outcome call_function(const Operator& op, const Call& call, const Handles& handles);

// `callable` is the operator found by name, or its method in the model that script.py writes.
Outcome call_callable(atg_callable callable, bool scripted, const Operator& op, const Call& call,
                      const Handles& handles);

// The gradients of `inputs`. `outputs` and `gradients` go in pairs.
Outcome differentiate(const std::vector<Owned>& outputs, const std::vector<Owned>& gradients,
                      const std::vector<Owned>& inputs, bool create_graph);

// Those of the tensors that autograd can start from.
std::vector<Owned> differentiable(const std::vector<Owned>& tensors);

}  // namespace fuzzer
