// Wraps <atg/nn_pool.h>. A kernel or output size has one element for each spatial axis.
#pragma once

#include <atg/cpp/nn_options.hpp>

namespace atg::nn {

/// See atg_nn_pool_options.
struct PoolOptions {
  /// 0 means the kernel's size.
  PerAxis stride = 0;
  PerAxis dilation = 1;
  PerAxis padding_begin = 0;
  PerAxis padding_end = 0;
  bool ceil_mode = false;
  bool count_padding = true;
  Channels channels = Channels::First;

  atg_nn_pool_options to_c(size_t spatial_ndim) const {
    auto c = atg::detail::window_options(atg_nn_pool_options_defaults, *this, spatial_ndim);
    c.ceil_mode = ceil_mode ? 1 : 0;
    c.count_padding = count_padding ? 1 : 0;
    return c;
  }
};

struct Maxima {
  Tensor values;
  Tensor indices;
};

inline Tensor max_pool(const Tensor& input, List<int64_t> kernel_size,
                       const PoolOptions& options = {}) {
  const auto c = options.to_c(kernel_size.size());
  return Tensor(atg::detail::result_of(atg_nn_max_pool, nullptr, input.get(), kernel_size.data(),
                                       kernel_size.size(), &c));
}

inline Maxima max_pool_with_indices(const Tensor& input, List<int64_t> kernel_size,
                                    const PoolOptions& options = {}) {
  const auto c = options.to_c(kernel_size.size());
  Maxima maxima;
  check(atg_nn_max_pool(maxima.values.put(), maxima.indices.put(), input.get(), kernel_size.data(),
                        kernel_size.size(), &c));
  return maxima;
}

inline Tensor max_pool_backward(const Tensor& grad_output, const Tensor& input,
                                List<int64_t> kernel_size, const PoolOptions& options = {}) {
  const auto c = options.to_c(kernel_size.size());
  return Tensor(atg::detail::result_of(atg_nn_max_pool_backward, grad_output.get(), input.get(),
                                       kernel_size.data(), kernel_size.size(), &c));
}

inline Tensor max_pool_backward_from_indices(const Tensor& grad_output, const Tensor& indices,
                                             List<int64_t> input_shape, size_t spatial_ndim,
                                             Channels channels = Channels::First) {
  return Tensor(atg::detail::result_of(atg_nn_max_pool_backward_from_indices, grad_output.get(),
                                       indices.get(), input_shape.data(), input_shape.size(),
                                       spatial_ndim, atg_nn_channels(channels)));
}

inline Tensor avg_pool(const Tensor& input, List<int64_t> kernel_size,
                       const PoolOptions& options = {}) {
  const auto c = options.to_c(kernel_size.size());
  return Tensor(atg::detail::result_of(atg_nn_avg_pool, input.get(), kernel_size.data(),
                                       kernel_size.size(), &c));
}

inline Tensor avg_pool_backward(const Tensor& grad_output, List<int64_t> input_shape,
                                List<int64_t> kernel_size, const PoolOptions& options = {}) {
  const auto c = options.to_c(kernel_size.size());
  return Tensor(atg::detail::result_of(atg_nn_avg_pool_backward, grad_output.get(),
                                       input_shape.data(), input_shape.size(), kernel_size.data(),
                                       kernel_size.size(), &c));
}

inline Maxima adaptive_max_pool(const Tensor& input, List<int64_t> output_size,
                                Channels channels = Channels::First) {
  Maxima maxima;
  check(atg_nn_adaptive_max_pool(maxima.values.put(), maxima.indices.put(), input.get(),
                                 output_size.data(), output_size.size(),
                                 atg_nn_channels(channels)));
  return maxima;
}

inline Tensor adaptive_max_pool_backward(const Tensor& grad_output, const Tensor& input,
                                         size_t spatial_ndim, Channels channels = Channels::First) {
  return Tensor(atg::detail::result_of(atg_nn_adaptive_max_pool_backward, grad_output.get(),
                                       input.get(), spatial_ndim, atg_nn_channels(channels)));
}

inline Tensor adaptive_avg_pool(const Tensor& input, List<int64_t> output_size,
                                Channels channels = Channels::First) {
  return Tensor(atg::detail::result_of(atg_nn_adaptive_avg_pool, input.get(), output_size.data(),
                                       output_size.size(), atg_nn_channels(channels)));
}

inline Tensor adaptive_avg_pool_backward(const Tensor& grad_output, List<int64_t> input_shape,
                                         size_t spatial_ndim, Channels channels = Channels::First) {
  return Tensor(atg::detail::result_of(atg_nn_adaptive_avg_pool_backward, grad_output.get(),
                                       input_shape.data(), input_shape.size(), spatial_ndim,
                                       atg_nn_channels(channels)));
}

}  // namespace atg::nn
