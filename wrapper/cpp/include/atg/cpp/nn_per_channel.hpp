// Wraps <atg/nn_per_channel.h>.
#pragma once

#include <atg/cpp/nn_options.hpp>

namespace atg::nn {

inline Tensor bias_add(const Tensor& input, const Tensor& bias, int64_t channel_axis = 1) {
  return Tensor(atg::detail::result_of(atg_nn_bias_add, input.get(), bias.get(), channel_axis));
}

inline Tensor bias_backward(const Tensor& grad_output, int64_t channel_axis = 1) {
  return Tensor(atg::detail::result_of(atg_nn_bias_backward, grad_output.get(), channel_axis));
}

struct BatchNormOptions {
  int64_t channel_axis = 1;
  double eps = 1e-5;
  /// The share of a batch's statistics in the running ones.
  double momentum = 0.1;
};

struct BatchNormResult {
  Tensor output;
  Tensor mean;
  Tensor invstd;
};

inline BatchNormResult batch_norm_training(const Tensor& input, Optional<Tensor> weight = {},
                                           Optional<Tensor> bias = {},
                                           Optional<Tensor> running_mean = {},
                                           Optional<Tensor> running_var = {},
                                           const BatchNormOptions& options = {}) {
  BatchNormResult result;
  check(atg_nn_batch_norm_training(result.output.put(), result.mean.put(), result.invstd.put(),
                                   input.get(), weight.get(), bias.get(), running_mean.get(),
                                   running_var.get(), options.momentum, options.eps,
                                   options.channel_axis));
  return result;
}

inline Gradients batch_norm_training_backward(const Tensor& grad_output, const Tensor& input,
                                              Optional<Tensor> weight = {},
                                              Optional<Tensor> mean = {},
                                              Optional<Tensor> invstd = {},
                                              const BatchNormOptions& options = {},
                                              Wanted wanted = {}) {
  return atg::detail::gradients_of(atg_nn_batch_norm_training_backward, wanted, grad_output.get(),
                                   input.get(), weight.get(), mean.get(), invstd.get(), options.eps,
                                   options.channel_axis);
}

inline Tensor batch_norm_inference(const Tensor& input, Optional<Tensor> weight,
                                   Optional<Tensor> bias, const Tensor& running_mean,
                                   const Tensor& running_var,
                                   const BatchNormOptions& options = {}) {
  return Tensor(atg::detail::result_of(atg_nn_batch_norm_inference, input.get(), weight.get(),
                                       bias.get(), running_mean.get(), running_var.get(),
                                       options.eps, options.channel_axis));
}

inline Gradients batch_norm_inference_backward(const Tensor& grad_output, const Tensor& input,
                                               Optional<Tensor> weight, const Tensor& running_mean,
                                               const Tensor& running_var,
                                               const BatchNormOptions& options = {},
                                               Wanted wanted = {}) {
  return atg::detail::gradients_of(atg_nn_batch_norm_inference_backward, wanted, grad_output.get(),
                                   input.get(), weight.get(), running_mean.get(), running_var.get(),
                                   options.eps, options.channel_axis);
}

}  // namespace atg::nn
