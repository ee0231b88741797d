#include <ATen/ops/adaptive_max_pool2d.h>
#include <ATen/ops/adaptive_max_pool3d.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/max_pool2d_with_indices.h>
#include <ATen/ops/max_pool3d_with_indices.h>
#include <c10/util/accumulate.h>

#include <atomic>
#include <limits>

#include "kernels/bypass.hpp"
#include "kernels/parallel.hpp"
#include "nn/plane_pool.hpp"
#include "nn/pool.hpp"

namespace libatg::nn {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr int64_t kNoIndex = -1;

Maxima aten_max_pool(const at::Tensor& x, const Windows& windows, Shape padding, bool ceil_mode) {
  const auto pool = windows.size() == 2 ? at::max_pool2d_with_indices : at::max_pool3d_with_indices;
  return pool(x, each(windows, &Window::kernel), each(windows, &Window::stride), padding,
              each(windows, &Window::dilation), ceil_mode);
}

// For each window, the index of its first element that is not padding.
at::Tensor first_indices(const Windows& windows, const at::TensorOptions& int64) {
  at::Tensor indices = at::arange(1, int64).squeeze();
  for (const Window& window : windows) {
    const at::Tensor start =
        at::arange(window.output, int64).mul_(window.stride).sub_(window.begin);
    const at::Tensor first = start.where(start.ge(0), start.remainder(window.dilation));
    const at::Tensor missed = first.ge(window.size).logical_or_(first.sub(start).ge(window.span()));
    const at::Tensor outer = indices.unsqueeze(-1);
    indices =
        outer.mul(window.size).add(first).masked_fill_(outer.lt(0).logical_or(missed), kNoIndex);
  }
  return indices;
}

// Turns indices into the padded input into indices into the input.
at::Tensor unpadded(const at::Tensor& indices, const Windows& margins) {
  const Ints sizes = each(margins, &Window::size);
  const at::Tensor positions = at::arange(c10::multiply_integers(sizes), indices.options());
  return pad(positions.view(sizes), margins, kNoIndex).take(indices);
}

Maxima max_pool(const PoolGeometry& geometry, const at::Tensor& input, bool wants_indices) {
  const at::Tensor x = geometry.axes.to_aten(input);
  const Windows& windows = geometry.windows;
  const bool plain = geometry.has_plain_padding();
  if (const auto pool = PlanePool::sliding(geometry, x)) return pool->max(x, wants_indices);
  if (plain && x.requires_grad()) {
    // Plain padding leaves no window empty, so autograd can record the maxima as a gather.
    const at::Tensor data = x.detach();
    if (const auto pool = PlanePool::sliding(geometry, data)) {
      const at::Tensor indices = std::get<1>(pool->max(data, /*wants_indices=*/true));
      return {x.flatten(2).gather(2, indices.flatten(2)).view(indices.sizes()), indices};
    }
  }
  auto [values, indices] = plain ? aten_max_pool(x, windows, each(windows, &Window::begin),
                                                 geometry.options.ceil_mode != 0)
                                 : aten_max_pool(pad(x, geometry.margins(), -kInfinity), windows,
                                                 repeated(0, windows.size()), /*ceil_mode=*/false);
  if (!wants_indices) return {values, {}};
  if (plain && x.is_cpu() && windows.size() == 2) return {values, indices};

  // Where a window has nothing above minus infinity, the index may be of our padding, and some
  // channels-last kernels give one outside the window.
  if (!plain) indices = unpadded(indices, geometry.margins());
  return {values, indices.where(values.ne(-kInfinity), first_indices(windows, indices.options()))};
}

Maxima adaptive_max_pool(const AdaptiveGeometry& geometry, const at::Tensor& input,
                         bool wants_indices) {
  const at::Tensor x = geometry.axes.to_aten(input);
  if (const auto pool = PlanePool::adaptive(x.sizes(), geometry.output_size, x)) {
    return pool->max(x, wants_indices);
  }
  return x.dim() == 4 ? at::adaptive_max_pool2d(x, geometry.output_size)
                      : at::adaptive_max_pool3d(x, geometry.output_size);
}

Maxima from_aten(const Axes& axes, const Maxima& maxima) {
  return {axes.from_aten(std::get<0>(maxima)), axes.from_aten(std::get<1>(maxima))};
}

// Sets `sums`, and tells whether every target was in range. A plane has one channel.
template <bool kIsPlane>
bool scatter_block(float* sums, const float* values, const int64_t* targets, uint64_t inputs,
                   int64_t outputs, int64_t channels) {
  if constexpr (kIsPlane) channels = 1;
  std::fill_n(sums, inputs * channels, 0.0F);
  for (int64_t at = 0; at < outputs * channels; at += channels) {
    for (int64_t channel = 0; channel < channels; ++channel) {
      const int64_t target = targets[at + channel];
      if (static_cast<uint64_t>(target) < inputs) [[likely]] {
        sums[target * channels + channel] += values[at + channel];
      } else if (target != kNoIndex) {
        return false;
      }
    }
  }
  return true;
}

// scatter_gradient in one pass over float32 memory, which is a row of blocks: of one plane each, or
// with channels last, of one sample. `dx` has ATen's axes.
void scatter_blocks(const at::Tensor& dx, const at::Tensor& dy, const at::Tensor& indices) {
  const bool is_planar = dx.is_contiguous();
  const auto in_order = [&](const at::Tensor& tensor) {
    return (is_planar ? tensor : tensor.movedim(1, -1)).contiguous();
  };
  const at::Tensor values = in_order(dy);
  const at::Tensor targets = in_order(indices);
  const int64_t planes = dx.size(0) * dx.size(1);
  const int64_t channels = is_planar ? 1 : dx.size(1);
  const int64_t inputs = dx.numel() / planes;
  const int64_t outputs = dy.numel() / planes;
  auto* const all_sums = dx.data_ptr<float>();
  const auto* const all_values = values.const_data_ptr<float>();
  const auto* const all_targets = targets.const_data_ptr<int64_t>();
  std::atomic<bool> in_range = true;
  const auto scatter = [&](int64_t begin, int64_t end) {
    for (int64_t block = begin; block < end; ++block) {
      const int64_t at = block * outputs * channels;
      const auto add = is_planar ? scatter_block<true> : scatter_block<false>;
      if (!add(all_sums + block * inputs * channels, all_values + at, all_targets + at, inputs,
               outputs, channels)) {
        in_range = false;
      }
    }
  };
  kernels::parallel_ranges(planes / channels, 1 + (1 << 15) / (inputs * channels), scatter);
  if (!in_range) expect_in_range(indices, "indices", kNoIndex, inputs);
}

// Adds each element of `dy` at its index. Those two have ATen's axes, and the result the caller's.
at::Tensor scatter_gradient(const Axes& axes, Shape input_shape, const at::Tensor& dy,
                            const at::Tensor& indices) {
  at::Tensor grad_input = dy.new_empty(input_shape);
  if (dy.scalar_type() == at::kFloat && dy.numel() > 0 && kernels::may_bypass_aten(dy) &&
      kernels::may_bypass_aten(indices)) {
    scatter_blocks(axes.to_aten(grad_input), dy, indices);
    return grad_input;
  }
  const at::Tensor planes = axes.to_aten(grad_input.zero_()).flatten(2);
  const at::Tensor targets = indices.clamp(0, planes.size(2) - 1);
  const at::Tensor values = dy.masked_fill(indices.eq(kNoIndex), 0);
  if (indices.is_cpu()) {
    expect_in_range(indices, "indices", kNoIndex, planes.size(2));
  } else {
    const at::Tensor outside = indices.ne(targets).logical_and_(indices.ne(kNoIndex));
    values.masked_fill_(outside, std::numeric_limits<double>::quiet_NaN());
  }
  planes.scatter_add_(2, targets.flatten(2), values.flatten(2));
  return grad_input;
}

}  // namespace

at::Tensor max_pool(size_t spatial_ndim, const at::Tensor& input, Shape kernel, Shape stride,
                    Shape padding, Shape dilation, bool ceil_mode) {
  const AtenWindows windows(spatial_ndim, kernel, stride, padding, dilation, ceil_mode);
  const PoolGeometry geometry = windows.over(input);
  return geometry.axes.from_aten(std::get<0>(max_pool(geometry, input, /*wants_indices=*/false)));
}

}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_max_pool(atg_tensor* result, atg_tensor* result_indices, atg_tensor input,
                          const int64_t* kernel_size, size_t kernel_size_len,
                          const atg_nn_pool_options* options) {
  const auto body = [&] {
    const at::Tensor x = Operands().required(input, "input");
    const PoolGeometry geometry(
        {"input", x.sizes()}, shape_argument(kernel_size, kernel_size_len, "kernel_size"), options);
    return from_aten(geometry.axes, max_pool(geometry, x, result_indices != nullptr));
  };
  return taped(__func__, body, result, result_indices);
}

atg_error atg_nn_max_pool_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor input,
                                   const int64_t* kernel_size, size_t kernel_size_len,
                                   const atg_nn_pool_options* options) {
  const auto body = [&] {
    Operands operands;
    const at::Tensor x = operands.required(input, "input");
    const PoolGeometry geometry(
        {"input", x.sizes()}, shape_argument(kernel_size, kernel_size_len, "kernel_size"), options);
    const at::Tensor dy = geometry.output_gradient(operands.required(grad_output, "grad_output"));
    const at::Tensor indices = std::get<1>(max_pool(geometry, x, /*wants_indices=*/true));
    return scatter_gradient(geometry.axes, x.sizes(), dy, indices);
  };
  return untaped(__func__, body, result);
}

atg_error atg_nn_max_pool_backward_from_indices(atg_tensor* result, atg_tensor grad_output,
                                                atg_tensor indices, const int64_t* input_shape,
                                                size_t input_shape_len, size_t spatial_ndim,
                                                atg_nn_channels channels) {
  const auto body = [&] {
    Operands operands;
    const at::Tensor dy = operands.required(grad_output, "grad_output");
    const at::Tensor saved = operands.indices(indices, "indices");
    const NamedShape input = shape_argument(input_shape, input_shape_len, "input_shape");
    const Axes axes = AdaptiveGeometry::of_gradient(input, dy, spatial_ndim, channels).axes;
    expect_shape(saved, "indices", dy.sizes(), NamedShape{"grad_output", dy.sizes()});
    return scatter_gradient(axes, input.shape, axes.to_aten(dy), axes.to_aten(saved));
  };
  return untaped(__func__, body, result);
}

atg_error atg_nn_adaptive_max_pool(atg_tensor* result, atg_tensor* result_indices, atg_tensor input,
                                   const int64_t* output_size, size_t output_size_len,
                                   atg_nn_channels channels) {
  const auto body = [&] {
    const at::Tensor x = Operands().required(input, "input");
    const auto geometry = AdaptiveGeometry::to_size(
        {"input", x.sizes()}, shape_argument(output_size, output_size_len, "output_size"),
        channels);
    return from_aten(geometry.axes, adaptive_max_pool(geometry, x, result_indices != nullptr));
  };
  return taped(__func__, body, result, result_indices);
}

atg_error atg_nn_adaptive_max_pool_backward(atg_tensor* result, atg_tensor grad_output,
                                            atg_tensor input, size_t spatial_ndim,
                                            atg_nn_channels channels) {
  const auto body = [&] {
    Operands operands;
    const at::Tensor dy = operands.required(grad_output, "grad_output");
    const at::Tensor x = operands.required(input, "input");
    const auto geometry =
        AdaptiveGeometry::of_gradient({"input", x.sizes()}, dy, spatial_ndim, channels);
    const at::Tensor indices = std::get<1>(adaptive_max_pool(geometry, x, /*wants_indices=*/true));
    return scatter_gradient(geometry.axes, x.sizes(), geometry.axes.to_aten(dy), indices);
  };
  return untaped(__func__, body, result);
}
