// Wraps <atg/nn_conv.h> and <atg/nn_deform_conv.h>.
#pragma once

#include <atg/cpp/nn_options.hpp>

namespace atg::nn {

/// See atg_nn_conv_options.
struct ConvOptions {
  PerAxis stride = 1;
  PerAxis dilation = 1;
  PerAxis padding_begin = 0;
  PerAxis padding_end = 0;
  PerAxis output_padding = 0;
  int64_t groups = 1;
  bool transposed = false;
  bool flip_kernel = false;
  Channels channels = Channels::First;
  WeightOrder weight_order = WeightOrder::ChannelsFirst;

  /// For a weight with this many axes.
  atg_nn_conv_options to_c(size_t weight_ndim) const {
    auto c = atg::detail::window_options(atg_nn_conv_options_defaults, *this, weight_ndim - 2);
    output_padding.write(c.output_padding, weight_ndim - 2, "output_padding");
    c.groups = groups;
    c.transposed = transposed ? 1 : 0;
    c.flip_kernel = flip_kernel ? 1 : 0;
    c.weight_order = atg_nn_weight_order(weight_order);
    return c;
  }
};

inline Tensor conv(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {},
                   const ConvOptions& options = {}) {
  const auto c = options.to_c(weight.ndim());
  return Tensor(atg::detail::result_of(atg_nn_conv, input.get(), weight.get(), bias.get(), &c));
}

inline Gradients conv_backward(const Tensor& grad_output, const Tensor& input, const Tensor& weight,
                               const ConvOptions& options = {}, Wanted wanted = {}) {
  const auto c = options.to_c(weight.ndim());
  return atg::detail::gradients_of(atg_nn_conv_backward, wanted, grad_output.get(), input.get(),
                                   weight.get(), &c);
}

inline Tensor conv_backward_input(const Tensor& grad_output, List<int64_t> input_shape,
                                  const Tensor& weight, const ConvOptions& options = {}) {
  const auto c = options.to_c(weight.ndim());
  return Tensor(atg::detail::result_of(atg_nn_conv_backward_input, grad_output.get(),
                                       input_shape.data(), input_shape.size(), weight.get(), &c));
}

inline Tensor conv_backward_weight(const Tensor& grad_output, const Tensor& input,
                                   List<int64_t> weight_shape, const ConvOptions& options = {}) {
  const auto c = options.to_c(weight_shape.size());
  return Tensor(atg::detail::result_of(atg_nn_conv_backward_weight, grad_output.get(), input.get(),
                                       weight_shape.data(), weight_shape.size(), &c));
}

/// Each defined tensor of `into` becomes alpha times its gradient plus beta times itself.
inline void conv_accumulate(const Gradients& into, const Tensor& grad_output,
                            Optional<Tensor> input, Optional<Tensor> weight,
                            const ConvOptions& options = {}, double alpha = 1, double beta = 1) {
  atg_tensor shaped = weight.get() != nullptr ? weight.get() : into.weight.get();
  const auto c =
      options.to_c(shaped != nullptr ? atg::detail::result_of(atg_tensor_ndim, shaped) : 0);
  check(atg_nn_conv_accumulate(into.input.get(), into.weight.get(), into.bias.get(),
                               grad_output.get(), input.get(), weight.get(), alpha, beta, &c));
}

inline Tensor deform_conv2d(const Tensor& input, const Tensor& offset, const Tensor& weight,
                            Optional<Tensor> mask = {}, Optional<Tensor> bias = {},
                            const ConvOptions& options = {}) {
  const auto c = options.to_c(weight.ndim());
  return Tensor(atg::detail::result_of(atg_nn_deform_conv2d, input.get(), offset.get(),
                                       weight.get(), mask.get(), bias.get(), &c));
}

/// Which gradients to compute. The others come back undefined.
struct DeformWanted {
  bool input = true;
  bool offset = true;
  bool weight = true;
  bool mask = true;
  bool bias = true;
};

struct DeformGradients {
  Tensor input;
  Tensor offset;
  Tensor weight;
  Tensor mask;
  Tensor bias;
};

inline DeformGradients deform_conv2d_backward(const Tensor& grad_output, const Tensor& input,
                                              const Tensor& offset, const Tensor& weight,
                                              Optional<Tensor> mask = {},
                                              const ConvOptions& options = {},
                                              DeformWanted wanted = {}) {
  using atg::detail::put_if;
  const auto c = options.to_c(weight.ndim());
  DeformGradients grads;
  check(atg_nn_deform_conv2d_backward(
      put_if(wanted.input, grads.input), put_if(wanted.offset, grads.offset),
      put_if(wanted.weight, grads.weight), put_if(wanted.mask, grads.mask),
      put_if(wanted.bias, grads.bias), grad_output.get(), input.get(), offset.get(), weight.get(),
      mask.get(), &c));
  return grads;
}

}  // namespace atg::nn
