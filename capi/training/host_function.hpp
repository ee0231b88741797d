// One application of a host's function: it runs the callbacks and checks their answers.
#pragma once

#include "training/host_callbacks.hpp"

namespace libatg {

class HostFunction {
 public:
  HostFunction(const atg_autograd_function& callbacks, const Tensors& inputs);

  size_t input_count() const { return needs_grad_.size(); }
  bool records_graph() const;

  Answer forward(c10::ArrayRef<at::Tensor> inputs) const;
  Tensors backward(const Tensors& gradients, Tensors saved, std::vector<bool> needs_grad);
  // Throws if this thread is inside `backward`.
  void refuse_reentry() const;

  void take_user_data() { callbacks_.take_user_data(); }

 private:
  const Tensors& results_of(const char* callback, const Answer& answer) const;

  HostCallbacks callbacks_;
  std::vector<bool> needs_grad_;
  // None for a nested tensor, which has no one shape.
  std::vector<std::optional<c10::DimVector>> input_shapes_;
};

}  // namespace libatg
