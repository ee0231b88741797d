#include <ATen/ops/_adaptive_avg_pool2d_backward.h>
#include <ATen/ops/_adaptive_avg_pool3d_backward.h>
#include <ATen/ops/adaptive_avg_pool2d.h>
#include <ATen/ops/adaptive_avg_pool3d.h>
#include <ATen/ops/avg_pool2d.h>
#include <ATen/ops/avg_pool2d_backward.h>
#include <ATen/ops/avg_pool3d.h>
#include <ATen/ops/avg_pool3d_backward.h>
#include <c10/util/accumulate.h>
#include <torch/headeronly/version.h>

#include "nn/plane_pool.hpp"
#include "nn/pool.hpp"

namespace libatg::nn {
namespace {

// ATen's own average pooling. Its tensors have ATen's axes.
struct AtenPool {
  static AtenPool with_padding(const PoolGeometry& geometry) {
    return {geometry.windows, each(geometry.windows, &Window::begin),
            geometry.options.ceil_mode != 0, geometry.options.count_padding != 0};
  }

  static AtenPool without_padding(const PoolGeometry& geometry) {
    return {geometry.windows, repeated(0, geometry.windows.size()), false, true};
  }

  at::Tensor forward(const at::Tensor& x) const {
    const auto pool = windows.size() == 2 ? at::avg_pool2d : at::avg_pool3d;
    return pool(x, each(windows, &Window::kernel), each(windows, &Window::stride), padding,
                ceil_mode, count_padding, std::nullopt);
  }

  // `x` gives only a shape and a memory order.
  at::Tensor backward(const at::Tensor& dy, const at::Tensor& x) const {
    const auto pool = windows.size() == 2 ? at::avg_pool2d_backward : at::avg_pool3d_backward;
    return pool(dy, x, each(windows, &Window::kernel), each(windows, &Window::stride), padding,
                ceil_mode, count_padding, std::nullopt);
  }

  Windows windows;
  Ints padding;
  bool ceil_mode;
  bool count_padding;
};

PoolGeometry average_geometry(NamedShape input, const int64_t* kernel_size, size_t kernel_size_len,
                              const atg_nn_pool_options* options) {
  PoolGeometry geometry(input, shape_argument(kernel_size, kernel_size_len, "kernel_size"),
                        options);
  for (size_t axis = 0; axis < kernel_size_len; ++axis) {
    const int64_t dilation = geometry.options.dilation[axis];
    if (dilation != 1)
      refuse("dilation[", axis, "] is ", dilation, ", but an average takes only 1");
  }
  return geometry;
}

// Its channels-last backward kernel ignores the padding (pytorch#188344).
constexpr bool kCudaForgetsPadding = TORCH_VERSION_MAJOR == 2 && TORCH_VERSION_MINOR < 14;

bool aten_can_pad(const PoolGeometry& geometry, const at::Tensor& data) {
  if (!geometry.has_plain_padding()) return false;
  if (geometry.windows.size() == 2) {
    const auto padded = [](const Window& window) { return window.begin > 0; };
    return !(kCudaForgetsPadding && data.is_cuda() &&
             std::ranges::any_of(geometry.windows, padded));
  }
  // In 3-D it refuses a kernel wider than the unpadded input, and 16-bit dtypes on the CPU.
  const auto fits = [](const Window& window) { return window.kernel <= window.size; };
  return std::ranges::all_of(geometry.windows, fits) &&
         (!data.is_cpu() || data.scalar_type() == wide_dtype(data));
}

// For each window, the kernel's volume over the number of elements that count, or 0 if none does.
at::Tensor corrections(const PoolGeometry& geometry, const at::Tensor& like) {
  Windows uncounted = geometry.margins();
  Ints counted{1, 1};
  for (size_t axis = 0; axis < uncounted.size(); ++axis) {
    Window& margin = uncounted[axis];
    if (geometry.options.count_padding != 0) {
      const int64_t end = std::min(margin.end, geometry.windows[axis].end);
      margin = {.size = margin.begin + margin.size + end, .end = margin.end - end};
    }
    counted.push_back(margin.size);
  }
  const at::Tensor shares =
      AtenPool::without_padding(geometry).forward(pad(like.new_ones(counted), uncounted));
  return shares.reciprocal().masked_fill_(shares.eq(0), 0);
}

at::Tensor avg_pool(const PoolGeometry& geometry, const at::Tensor& x) {
  if (const auto pool = PlanePool::sliding(geometry, x)) return pool->mean(x);
  if (aten_can_pad(geometry, x)) return AtenPool::with_padding(geometry).forward(x);
  const at::Tensor means =
      AtenPool::without_padding(geometry).forward(pad(widened(x), geometry.margins()));
  return cast(means.mul(corrections(geometry, means)), x.scalar_type());
}

at::Tensor avg_pool_backward(const PoolGeometry& geometry, const at::Tensor& dy) {
  if (geometry.options.channels == ATG_NN_CHANNELS_FIRST) {
    if (const auto pool = PlanePool::sliding(geometry, dy)) return pool->mean_backward(dy);
  }
  const auto stand_in = [&](const at::Tensor& like, const Windows& margins) {
    Ints shape = geometry.axes.to_aten(geometry.input.shape);
    for (size_t axis = 0; axis < margins.size(); ++axis) shape[axis + 2] = margins[axis].padded();
    return geometry.axes.to_aten(like.new_empty(geometry.axes.from_aten(shape)));
  };
  if (aten_can_pad(geometry, dy)) {
    return AtenPool::with_padding(geometry).backward(dy, stand_in(dy, {}));
  }
  const Windows margins = geometry.margins();
  const at::Tensor wide = widened(dy);
  const at::Tensor padded = AtenPool::without_padding(geometry).backward(
      wide.mul(corrections(geometry, wide)), stand_in(wide, margins));
  return cast(crop(padded, margins), dy.scalar_type());
}

}  // namespace

at::Tensor avg_pool(size_t spatial_ndim, const at::Tensor& input, Shape kernel, Shape stride,
                    Shape padding, bool ceil_mode, bool count_include_pad) {
  AtenWindows windows(spatial_ndim, kernel, stride, padding, /*dilation=*/1, ceil_mode);
  windows.options.count_padding = count_include_pad ? 1 : 0;
  const PoolGeometry geometry = windows.over(input);
  return geometry.axes.from_aten(avg_pool(geometry, geometry.axes.to_aten(input)));
}

}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_avg_pool(atg_tensor* result, atg_tensor input, const int64_t* kernel_size,
                          size_t kernel_size_len, const atg_nn_pool_options* options) {
  const auto body = [&] {
    const at::Tensor x = Operands().required(input, "input");
    const PoolGeometry geometry =
        average_geometry({"input", x.sizes()}, kernel_size, kernel_size_len, options);
    return geometry.axes.from_aten(avg_pool(geometry, geometry.axes.to_aten(x)));
  };
  return taped(__func__, body, result);
}

atg_error atg_nn_avg_pool_backward(atg_tensor* result, atg_tensor grad_output,
                                   const int64_t* input_shape, size_t input_shape_len,
                                   const int64_t* kernel_size, size_t kernel_size_len,
                                   const atg_nn_pool_options* options) {
  const auto body = [&] {
    const NamedShape input = shape_argument(input_shape, input_shape_len, "input_shape");
    const PoolGeometry geometry = average_geometry(input, kernel_size, kernel_size_len, options);
    const at::Tensor dy = geometry.output_gradient(Operands().required(grad_output, "grad_output"));
    return geometry.axes.from_aten(avg_pool_backward(geometry, dy));
  };
  return untaped(__func__, body, result);
}

atg_error atg_nn_adaptive_avg_pool(atg_tensor* result, atg_tensor input, const int64_t* output_size,
                                   size_t output_size_len, atg_nn_channels channels) {
  const auto body = [&] {
    const at::Tensor given = Operands().required(input, "input");
    const auto [axes, size] = AdaptiveGeometry::to_size(
        {"input", given.sizes()}, shape_argument(output_size, output_size_len, "output_size"),
        channels);
    const at::Tensor x = axes.to_aten(given);
    // ATen takes the mean of a whole plane as a reduction, which is fast and rounds less.
    if (c10::multiply_integers(size) > 1) {
      const auto pool = PlanePool::adaptive(x.sizes(), size, x);
      if (pool) return axes.from_aten(pool->mean(x));
    }
    return axes.from_aten(x.dim() == 4 ? at::adaptive_avg_pool2d(x, size)
                                       : at::adaptive_avg_pool3d(x, size));
  };
  return taped(__func__, body, result);
}

atg_error atg_nn_adaptive_avg_pool_backward(atg_tensor* result, atg_tensor grad_output,
                                            const int64_t* input_shape, size_t input_shape_len,
                                            size_t spatial_ndim, atg_nn_channels channels) {
  const auto body = [&] {
    const at::Tensor given = Operands().required(grad_output, "grad_output");
    const NamedShape input = shape_argument(input_shape, input_shape_len, "input_shape");
    const auto [axes, size] = AdaptiveGeometry::of_gradient(input, given, spatial_ndim, channels);
    const at::Tensor dy = axes.to_aten(given);
    if (channels == ATG_NN_CHANNELS_FIRST) {
      const auto pool = PlanePool::adaptive(axes.to_aten(input.shape), size, dy);
      if (pool) return axes.from_aten(pool->mean_backward(dy));
    }
    const at::Tensor x = axes.to_aten(dy.new_empty(input.shape));
    // The 3-D kernel writes row-major whatever the order of `x`.
    return axes.from_aten(x.dim() == 4
                              ? at::_adaptive_avg_pool2d_backward(dy, x)
                              : at::_adaptive_avg_pool3d_backward(dy, dy.new_empty(x.sizes())));
  };
  return untaped(__func__, body, result);
}
