// Everything but the operators, with the released forms that take other arguments than the C
// function.
#pragma once

#include <atg/cpp/cuda.hpp>
#include <atg/cpp/printing.hpp>

namespace atg {
using OptimizerOptions = atg_optimizer_options;
}

namespace atg::distributed {

using ReduceOp = atg::ReduceOp;

/// ProcessGroupOptions, and the address to listen on.
struct Options {
  uint64_t timeout_ms = 0;
  Device device = Device::Cpu;
  bool external_store = false;
  bool unchecked = false;
  std::optional<std::string> listen_address;

  Text listening() const { return listen_address ? Text(*listen_address) : Text(); }
  ProcessGroupOptions rest() const { return {timeout_ms, device, external_store, unchecked}; }
};

inline ProcessGroup::ProcessGroup(Text address, int32_t port, int32_t rank, int32_t world_size,
                                  const Options& options = {})
    : ProcessGroup(create(address, port, rank, world_size, options.listening(), options.rest())) {}

inline ProcessGroup ProcessGroup::from_env(const Options& options = {}) {
  return create_from_env(options.listening(), options.rest());
}

}  // namespace atg::distributed

namespace atg::nn {

using Channels = NnChannels;
using WeightOrder = NnWeightOrder;

/// Each defined tensor of `into` becomes alpha times its gradient plus beta times itself.
inline void conv_accumulate(const Gradients& into, const Tensor& grad_output,
                            Optional<Tensor> input, Optional<Tensor> weight,
                            const ConvOptions& options = {}, double alpha = 1, double beta = 1) {
  conv_accumulate(into.input, into.weight, into.bias, grad_output, input, weight, alpha, beta,
                  options);
}

inline GruGradients gru_cell_backward(const Tensor& grad_next_hidden, const Tensor& workspace,
                                      bool wants_biases) {
  return gru_cell_backward(grad_next_hidden, workspace, GruWanted{wants_biases, wants_biases});
}

struct BatchNormOptions {
  int64_t channel_axis = 1;
  double eps = 1e-5;
  /// The share of a batch's statistics in the running ones.
  double momentum = 0.1;
};

inline BatchNormResult batch_norm_training(const Tensor& input, Optional<Tensor> weight = {},
                                           Optional<Tensor> bias = {},
                                           Optional<Tensor> running_mean = {},
                                           Optional<Tensor> running_var = {},
                                           const BatchNormOptions& options = {}) {
  return detail::batch_norm_training(input, weight, bias, running_mean, running_var,
                                     options.momentum, options.eps, options.channel_axis);
}

inline Gradients batch_norm_training_backward(const Tensor& grad_output, const Tensor& input,
                                              Optional<Tensor> weight = {},
                                              Optional<Tensor> mean = {},
                                              Optional<Tensor> invstd = {},
                                              const BatchNormOptions& options = {},
                                              Wanted wanted = {}) {
  return detail::batch_norm_training_backward(grad_output, input, weight, mean, invstd, options.eps,
                                              options.channel_axis, wanted);
}

inline Tensor batch_norm_inference(const Tensor& input, Optional<Tensor> weight,
                                   Optional<Tensor> bias, const Tensor& running_mean,
                                   const Tensor& running_var,
                                   const BatchNormOptions& options = {}) {
  return detail::batch_norm_inference(input, weight, bias, running_mean, running_var, options.eps,
                                      options.channel_axis);
}

inline Gradients batch_norm_inference_backward(const Tensor& grad_output, const Tensor& input,
                                               Optional<Tensor> weight, const Tensor& running_mean,
                                               const Tensor& running_var,
                                               const BatchNormOptions& options = {},
                                               Wanted wanted = {}) {
  return detail::batch_norm_inference_backward(grad_output, input, weight, running_mean,
                                               running_var, options.eps, options.channel_axis,
                                               wanted);
}

}  // namespace atg::nn
