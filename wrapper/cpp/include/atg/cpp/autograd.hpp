// Wraps <atg/autograd.h>.
#pragma once

#include <atg/cpp/tensor_list.hpp>

namespace atg {

/// See atg_autograd_options.
struct AutogradOptions {
  bool retain_graph = false;
  bool create_graph = false;
  bool allow_unused = false;
  bool calling_thread = false;
};

namespace detail {

inline atg_autograd_options c_options(const AutogradOptions& given) noexcept {
  atg_autograd_options options{};
  options.struct_size = sizeof options;
  options.retain_graph = given.retain_graph ? 1 : 0;
  options.create_graph = given.create_graph ? 1 : 0;
  options.allow_unused = given.allow_unused ? 1 : 0;
  options.calling_thread = given.calling_thread ? 1 : 0;
  return options;
}

}  // namespace detail

/// Like torch.autograd.backward: `autograd_backward(loss)`.
inline void autograd_backward(List<Tensor> outputs, List<Tensor> gradients = {},
                              List<Tensor> inputs = {}, const AutogradOptions& options = {}) {
  const atg_autograd_options c_options = detail::c_options(options);
  check(atg_autograd_backward(detail::handles(outputs), outputs.size(), detail::handles(gradients),
                              gradients.size(), detail::handles(inputs), inputs.size(),
                              &c_options));
}

/// Like torch.autograd.grad.
inline std::vector<Tensor> autograd_grad(List<Tensor> outputs, List<Tensor> inputs,
                                         List<Tensor> gradients = {},
                                         const AutogradOptions& options = {}) {
  const atg_autograd_options c_options = detail::c_options(options);
  TensorList result;
  check(atg_autograd_grad(result.put(), detail::handles(outputs), outputs.size(),
                          detail::handles(inputs), inputs.size(), detail::handles(gradients),
                          gradients.size(), &c_options));
  return result.tensors();
}

/// The stored gradient, which is undefined if there is none yet.
inline Tensor tensor_grad(const Tensor& self) {
  return Tensor(detail::result_of(atg_tensor_grad, self.get()));
}

/// `{}` clears it.
inline void tensor_set_grad(const Tensor& self, Optional<Tensor> gradient) {
  check(atg_tensor_set_grad(self.get(), gradient.get()));
}

/// Gives the norm before clipping.
inline Tensor autograd_clip_grad_norm(List<Tensor> parameters, double max_norm,
                                      double norm_type = 2) {
  return Tensor(detail::result_of(atg_autograd_clip_grad_norm, detail::handles(parameters),
                                  parameters.size(), max_norm, norm_type));
}

inline void autograd_clip_grad_value(List<Tensor> parameters, double max_value) {
  check(atg_autograd_clip_grad_value(detail::handles(parameters), parameters.size(), max_value));
}

}  // namespace atg
