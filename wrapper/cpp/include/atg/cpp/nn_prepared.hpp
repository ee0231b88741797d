// Wraps <atg/nn_prepared.h>.
#pragma once

#include <atg/cpp/arguments.hpp>

namespace atg::nn {

/// See atg_nn_prepared_options.
struct PreparedOptions {
  Tensor norm_mean{};
  Tensor norm_variance{};
  Tensor norm_weight{};
  Tensor norm_bias{};
  double norm_eps = 1e-5;
  double negative_slope = 0.01;
  PreparedActivation activation = PreparedActivation::None;
  std::optional<Dtype> dtype{};
  std::optional<PreparedPath> path{};

  /// Borrows the tensors.
  atg_nn_prepared_options to_c() const noexcept {
    return {sizeof(atg_nn_prepared_options),
            norm_mean.get(),
            norm_variance.get(),
            norm_weight.get(),
            norm_bias.get(),
            norm_eps,
            negative_slope,
            atg_prepared_activation(activation),
            atg::detail::constant(dtype),
            atg::detail::constant(path),
            0};
  }
};

/// A convolution or linear layer for inference. Any number of threads may run one at once.
class PreparedLayer : public Handle<atg_prepared_layer> {
 public:
  using Handle::Handle;
  PreparedLayer() noexcept = default;

  Tensor run(const Tensor& input, Optional<Tensor> residual = {}) const {
    return Tensor(atg::detail::result_of(atg_nn_prepared_run, get(), input.get(), residual.get()));
  }
  /// Writes the result over `residual`, and returns that tensor.
  Tensor run_in_place(const Tensor& input, const Tensor& residual) const {
    return Tensor(
        atg::detail::result_of(atg_nn_prepared_run_in_place, get(), input.get(), residual.get()));
  }
  PreparedPath path() const {
    return PreparedPath(atg::detail::result_of(atg_nn_prepared_path, get()));
  }
};

inline PreparedLayer prepared_conv(const Tensor& weight, Optional<Tensor> bias = {},
                                   List<int64_t> stride = {}, List<int64_t> padding_begin = {},
                                   List<int64_t> padding_end = {}, List<int64_t> dilation = {},
                                   int64_t groups = 1, const PreparedOptions& options = {}) {
  const atg_nn_prepared_options c_options = options.to_c();
  PreparedLayer layer;
  check(atg_nn_prepared_conv(layer.put(), weight.get(), bias.get(), stride.data(), stride.size(),
                             padding_begin.data(), padding_begin.size(), padding_end.data(),
                             padding_end.size(), dilation.data(), dilation.size(), groups,
                             &c_options));
  return layer;
}

inline PreparedLayer prepared_linear(const Tensor& weight, Optional<Tensor> bias = {},
                                     const PreparedOptions& options = {}) {
  const atg_nn_prepared_options c_options = options.to_c();
  return PreparedLayer(
      atg::detail::result_of(atg_nn_prepared_linear, weight.get(), bias.get(), &c_options));
}

}  // namespace atg::nn
