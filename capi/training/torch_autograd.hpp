// LibTorch's autograd engine. Its headers are slow to compile, so only one file includes them.
#pragma once

#include <ATen/core/TensorBody.h>

#include <memory>
#include <vector>

namespace libatg {

class HostFunction;

using Tensors = std::vector<at::Tensor>;

struct BackwardPass {
  Tensors outputs;
  Tensors gradients;
  Tensors inputs;
  bool retain_graph = false;
  bool create_graph = false;
};

void accumulate_gradients(const BackwardPass& pass);

// That of an unused input is undefined.
Tensors compute_gradients(const BackwardPass& pass);

// Runs the function's forward and, if `records_graph`, makes its backward the outputs' history.
Tensors apply_host_function(const std::shared_ptr<HostFunction>& function, const Tensors& inputs);

}  // namespace libatg
