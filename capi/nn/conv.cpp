#include <ATen/ops/convolution.h>
#include <ATen/ops/convolution_backward.h>

#include "boundary/scalars.hpp"
#include "nn/conv_columns.hpp"

namespace libatg::nn {
namespace {

// ATen pads both ends alike. What is left over, the margins, is added to the input, or cut from a
// transposed convolution's output.
struct SplitPadding {
  explicit SplitPadding(const ConvGeometry& geometry) : margins(geometry.windows()) {
    for (Window& margin : margins) {
      Window even = margin;
      even.end = even.begin;
      // End padding that changes no window needs no copy.
      if (!geometry.transposed() && even.fits() == margin.output) margin = even;
      both_ends.push_back(std::min(margin.begin, margin.end));
      margin.begin -= both_ends.back();
      margin.end -= both_ends.back();
    }
  }

  Windows margins;
  Ints both_ends;
};

// A wider dtype keeps clear of oneDNN's faults.
c10::ScalarType kernel_dtype(const ConvGeometry& geometry, const at::Tensor& data) {
  if (!data.is_cpu()) return data.scalar_type();
  // It takes time quadratic in the stride to make a kernel, and crashes by 32768.
  const auto too_long = [](const Window& window) { return window.stride > 4096; };
  if (std::ranges::any_of(geometry.windows(), too_long)) return at::kDouble;
  // In bfloat16 it gives wrong values for some strided layers with a channel multiplier.
  const bool strided_groups = geometry.groups() > 1 && geometry.windows().back().stride > 1;
  return strided_groups && data.scalar_type() == at::kBFloat16 ? at::kFloat : data.scalar_type();
}

at::Tensor convolve(const ConvGeometry& geometry, const at::Tensor& input, const at::Tensor& weight,
                    const at::Tensor& bias) {
  const Windows& windows = geometry.windows();
  const SplitPadding padding(geometry);
  const bool transposed = geometry.transposed();
  const c10::ScalarType dtype = kernel_dtype(geometry, input);
  const at::Tensor x = geometry.data().to_aten(cast(input, dtype));
  const at::Tensor y = at::convolution(
      transposed ? x : pad(x, padding.margins), geometry.weight_to_aten(cast(weight, dtype)),
      bias.defined() ? cast(bias, dtype).contiguous() : bias, each(windows, &Window::stride),
      padding.both_ends, each(windows, &Window::dilation), transposed,
      each(windows, &Window::output_padding), geometry.groups());
  return geometry.data().from_aten(
      cast(transposed ? crop(y, padding.margins) : y, input.scalar_type()));
}

struct Wanted {
  bool input = false;
  bool weight = false;
  bool bias = false;
};

// Of the input, the weight and the bias.
using Gradients = std::tuple<at::Tensor, at::Tensor, at::Tensor>;

// Of the input and the weight. Every tensor has ATen's axes.
std::pair<at::Tensor, at::Tensor> aten_gradients(const ConvGeometry& geometry, const at::Tensor& dy,
                                                 const at::Tensor& input, const at::Tensor& weight,
                                                 Wanted wanted) {
  if (!wanted.input && !wanted.weight) return {};

  const Windows& windows = geometry.windows();
  const SplitPadding padding(geometry);
  const bool transposed = geometry.transposed();
  const c10::ScalarType dtype = kernel_dtype(geometry, input);
  const at::Tensor x = cast(input, dtype);
  auto [dx, dw, unused] = at::convolution_backward(
      cast(transposed ? pad(dy, padding.margins) : dy, dtype),
      transposed ? x : pad(x, padding.margins), cast(weight, dtype), std::nullopt,
      each(windows, &Window::stride), padding.both_ends, each(windows, &Window::dilation),
      transposed, each(windows, &Window::output_padding), geometry.groups(),
      {wanted.input, wanted.weight, false});
  // Some back ends return a gradient that was not asked for.
  dx = wanted.input ? cast(dx, dy.scalar_type()) : at::Tensor();
  dw = wanted.weight ? cast(dw, dy.scalar_type()) : at::Tensor();
  return {transposed ? dx : crop(dx, padding.margins), dw};
}

// The input's values matter only to the weight's gradient, and the weight's only to the input's.
Gradients gradients(const ConvGeometry& geometry, const at::Tensor& grad_output,
                    const at::Tensor& input, const at::Tensor& weight, Wanted wanted) {
  const at::Tensor dy = geometry.data().to_aten(grad_output);
  const at::Tensor grad_bias = wanted.bias ? sum_per_channel(dy, 1) : at::Tensor();
  if (!wanted.input && !wanted.weight) return {{}, {}, grad_bias};

  const at::Tensor x = geometry.data().to_aten(input);
  const at::Tensor w = geometry.weight_to_aten(weight);
  const ConvColumns columns(geometry, dy, x, w);
  const bool own_input = wanted.input && columns.is_faster_for_input();
  const bool own_weight = wanted.weight && columns.is_faster_for_weight();
  const auto [dx, dw] = aten_gradients(geometry, dy, x, w,
                                       {wanted.input && !own_input, wanted.weight && !own_weight});
  return {geometry.data().from_aten(own_input ? columns.input_gradient() : dx),
          geometry.weight_from_aten(own_weight ? columns.weight_gradient() : dw), grad_bias};
}

ConvGeometry backward_geometry(const at::Tensor& grad_output, NamedShape input, NamedShape weight,
                               const atg_nn_conv_options* options) {
  ConvGeometry geometry(input, weight, options);
  geometry.expect_output(grad_output, "grad_output");
  return geometry;
}

// An input or a weight, with the tensor that receives its gradient. Either gives the shape.
struct Accumulated {
  Accumulated(Operands& operands, atg_tensor value_handle, const char* name, atg_tensor grad_handle,
              const char* grad_name, bool needs_value)
      : grad(operands.optional(grad_handle, grad_name)),
        value(needs_value || value_handle != nullptr || !grad.defined()
                  ? operands.required(value_handle, name)
                  : grad),
        shape{value_handle != nullptr ? name : grad_name, value.sizes()} {
    expect_shape(grad, grad_name, shape.shape, shape);
    expect_writable(grad, grad_name);
  }

  at::Tensor grad;
  at::Tensor value;
  NamedShape shape;
};

void accumulate(const at::Tensor& target, const at::Tensor& gradient, double alpha, double beta) {
  if (!target.defined()) return;
  if (beta == 0) {
    target.zero_();
  } else if (beta != 1) {
    scale_(target, beta);
  }
  // Not add_'s own alpha, which may be refused for the dtype after the target has changed.
  target.add_(alpha == 1 ? gradient : gradient.mul(alpha));
}

}  // namespace
}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_conv(atg_tensor* result, atg_tensor input, atg_tensor weight, atg_tensor bias,
                      const atg_nn_conv_options* options) {
  const auto body = [&] {
    Operands operands;
    const at::Tensor x = operands.required(input, "input");
    const at::Tensor w = operands.required(weight, "weight");
    const at::Tensor b = operands.optional(bias, "bias");
    const ConvGeometry geometry({"input", x.sizes()}, {"weight", w.sizes()}, options);
    geometry.expect_bias(b, "bias");
    return convolve(geometry, x, w, b);
  };
  return taped(__func__, body, result);
}

atg_error atg_nn_conv_backward(atg_tensor* result_input, atg_tensor* result_weight,
                               atg_tensor* result_bias, atg_tensor grad_output, atg_tensor input,
                               atg_tensor weight, const atg_nn_conv_options* options) {
  const auto body = [&] {
    Operands operands;
    const at::Tensor dy = operands.required(grad_output, "grad_output");
    const at::Tensor x = operands.required(input, "input");
    const at::Tensor w = operands.required(weight, "weight");
    return gradients(backward_geometry(dy, {"input", x.sizes()}, {"weight", w.sizes()}, options),
                     dy, x, w,
                     {result_input != nullptr, result_weight != nullptr, result_bias != nullptr});
  };
  return untaped(__func__, body, result_input, result_weight, result_bias);
}

atg_error atg_nn_conv_backward_input(atg_tensor* result, atg_tensor grad_output,
                                     const int64_t* input_shape, size_t input_shape_len,
                                     atg_tensor weight, const atg_nn_conv_options* options) {
  const auto body = [&] {
    Operands operands;
    const at::Tensor dy = operands.required(grad_output, "grad_output");
    const at::Tensor w = operands.required(weight, "weight");
    const NamedShape input = shape_argument(input_shape, input_shape_len, "input_shape");
    const ConvGeometry geometry = backward_geometry(dy, input, {"weight", w.sizes()}, options);
    return std::get<0>(gradients(geometry, dy, dy.new_empty(input.shape), w, {.input = true}));
  };
  return untaped(__func__, body, result);
}

atg_error atg_nn_conv_backward_weight(atg_tensor* result, atg_tensor grad_output, atg_tensor input,
                                      const int64_t* weight_shape, size_t weight_shape_len,
                                      const atg_nn_conv_options* options) {
  const auto body = [&] {
    Operands operands;
    const at::Tensor dy = operands.required(grad_output, "grad_output");
    const at::Tensor x = operands.required(input, "input");
    const NamedShape weight = shape_argument(weight_shape, weight_shape_len, "weight_shape");
    const ConvGeometry geometry = backward_geometry(dy, {"input", x.sizes()}, weight, options);
    return std::get<1>(gradients(geometry, dy, x, dy.new_empty(weight.shape), {.weight = true}));
  };
  return untaped(__func__, body, result);
}

atg_error atg_nn_conv_accumulate(atg_tensor grad_input, atg_tensor grad_weight,
                                 atg_tensor grad_bias, atg_tensor grad_output, atg_tensor input,
                                 atg_tensor weight, double alpha, double beta,
                                 const atg_nn_conv_options* options) {
  return untaped(__func__, [&] {
    const Wanted wanted{grad_input != nullptr, grad_weight != nullptr, grad_bias != nullptr};
    Operands operands;
    const at::Tensor dy = operands.required(grad_output, "grad_output");
    const Accumulated x(operands, input, "input", grad_input, "grad_input", wanted.weight);
    const Accumulated w(operands, weight, "weight", grad_weight, "grad_weight", wanted.input);
    const at::Tensor bias_target = operands.optional(grad_bias, "grad_bias");
    const ConvGeometry geometry = backward_geometry(dy, x.shape, w.shape, options);
    geometry.expect_bias(bias_target, "grad_bias");
    expect_writable(bias_target, "grad_bias");

    const auto [dx, dw, db] = gradients(geometry, dy, x.value, w.value, wanted);
    accumulate(x.grad, dx, alpha, beta);
    accumulate(w.grad, dw, alpha, beta);
    accumulate(bias_target, db, alpha, beta);
  });
}
