// Wraps <atg/nn_sparse_linear.h>.
#pragma once

#include <atg/cpp/tensor.hpp>
#include <atg/cpp/views.hpp>

namespace atg::nn {

inline Tensor sparse_linear(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {}) {
  return Tensor(
      atg::detail::result_of(atg_nn_sparse_linear, input.get(), weight.get(), bias.get()));
}

inline void sparse_linear_accumulate(const Tensor& grad_weight, Optional<Tensor> grad_bias,
                                     const Tensor& grad_output, const Tensor& input,
                                     Optional<Tensor> weight = {}, double scale = 1,
                                     double weight_decay = 0) {
  check(atg_nn_sparse_linear_accumulate(grad_weight.get(), grad_bias.get(), grad_output.get(),
                                        input.get(), weight.get(), scale, weight_decay));
}

inline void sparse_linear_zero_grad(const Tensor& grad_weight, Optional<Tensor> grad_bias,
                                    const Tensor& input) {
  check(atg_nn_sparse_linear_zero_grad(grad_weight.get(), grad_bias.get(), input.get()));
}

inline void sparse_linear_update(const Tensor& weight, Optional<Tensor> bias,
                                 const Tensor& grad_weight, Optional<Tensor> grad_bias,
                                 const Tensor& input, double learning_rate) {
  check(atg_nn_sparse_linear_update(weight.get(), bias.get(), grad_weight.get(), grad_bias.get(),
                                    input.get(), learning_rate));
}

}  // namespace atg::nn
