#include "nn/pool_geometry.hpp"

#include "boundary/options_struct.hpp"

namespace libatg::nn {
namespace {

constexpr atg_nn_pool_options kPoolDefaults{.struct_size = sizeof(atg_nn_pool_options),
                                            .stride = {},
                                            .dilation = {1, 1, 1},
                                            .padding_begin = {},
                                            .padding_end = {},
                                            .ceil_mode = 0,
                                            .count_padding = 1,
                                            .channels = ATG_NN_CHANNELS_FIRST,
                                            .reserved = 0};

size_t checked_length(NamedShape per_axis) {
  const size_t length = per_axis.shape.size();
  if (length < 1 || length > 3) {
    refuse(per_axis.name, " has ", length, " elements, but needs one for each of 1 to 3 axes");
  }
  return length;
}

int64_t window_count(const Window& window, bool ceil_mode) {
  const int64_t whole = window.fits();
  const int64_t next_start = whole * window.stride;
  const bool leaves_a_rest = next_start - window.stride + window.span() < window.padded();
  return ceil_mode && leaves_a_rest && next_start < window.begin + window.size ? whole + 1 : whole;
}

}  // namespace

PoolGeometry::PoolGeometry(NamedShape input, NamedShape kernel_size,
                           const atg_nn_pool_options* given)
    : input(input),
      kernel_size(kernel_size),
      options(read_options(given, kPoolDefaults, "options")),
      axes(Axes::of_data(input, checked_length(kernel_size), options.channels)) {
  const bool ceil_mode = arg::flag(options.ceil_mode, "ceil_mode");
  arg::flag(options.count_padding, "count_padding");
  if (options.reserved != 0) refuse("options->reserved must be 0");

  const Ints sizes = axes.to_aten(input.shape);
  const size_t first = sizes.size() - axes.spatial_ndim();
  windows.resize(first - 2);
  for (size_t axis = 0; axis < axes.spatial_ndim(); ++axis) {
    const int64_t kernel = kernel_size.shape[axis];
    Window window{.size = sizes[first + axis],
                  .kernel = kernel,
                  .stride = options.stride[axis] != 0 ? options.stride[axis] : kernel,
                  .dilation = options.dilation[axis],
                  .begin = options.padding_begin[axis],
                  .end = options.padding_end[axis]};
    check_window(window, axis, input);
    window.output = window_count(window, ceil_mode);
    check_output(window, axis, input, kernel_size);
    windows.push_back(window);
  }
}

bool PoolGeometry::has_plain_padding() const {
  return std::ranges::all_of(windows, [](const Window& window) {
    // A dilated window can step over the whole input, and ATen then gives an index outside it.
    const int64_t most = window.dilation == 1 ? window.kernel / 2 : 0;
    return window.begin == window.end && window.begin <= most;
  });
}

Windows PoolGeometry::margins() const {
  Windows reached = windows;
  for (Window& window : reached) {
    const int64_t reach = (window.output - 1) * window.stride + window.span();
    window.end = std::max<int64_t>(reach - window.begin - window.size, 0);
  }
  return reached;
}

at::Tensor PoolGeometry::output_gradient(const at::Tensor& grad_output) const {
  const Ints sizes = axes.to_aten(input.shape);
  const Ints expected = axes.from_aten(output_shape(sizes[0], sizes[1], windows));
  expect_shape(grad_output, "grad_output", expected, {input, kernel_size});
  return axes.to_aten(grad_output);
}

AtenWindows::AtenWindows(size_t spatial_ndim, Shape kernel, Shape stride, Shape padding,
                         Shape dilation, bool ceil_mode)
    : options(kPoolDefaults) {
  options.ceil_mode = ceil_mode ? 1 : 0;
  for (size_t axis = 0; axis < spatial_ndim; ++axis) {
    const auto of = [&](Shape list, const char* name) {
      if (list.size() == 1 || list.size() == spatial_ndim) return list[axis % list.size()];
      refuse(name, " is ", list, ", but there are ", spatial_ndim, " spatial axes");
    };
    kernel_size.push_back(of(kernel, "kernel_size"));
    options.stride[axis] = stride.empty() ? 0 : of(stride, "stride");
    options.dilation[axis] = of(dilation, "dilation");
    options.padding_begin[axis] = options.padding_end[axis] = of(padding, "padding");
  }
}

AdaptiveGeometry AdaptiveGeometry::to_size(NamedShape input, NamedShape output_size,
                                           atg_nn_channels channels) {
  const size_t spatial_ndim = checked_length(output_size);
  AdaptiveGeometry geometry{Axes::of_data(input, spatial_ndim, channels), {}};
  const Ints sizes = geometry.axes.to_aten(input.shape);
  if (spatial_ndim == 1) geometry.output_size.push_back(1);
  for (size_t axis = 0; axis < spatial_ndim; ++axis) {
    check_window({.size = sizes[sizes.size() - spatial_ndim + axis]}, axis, input);
    expect_extent(output_size.shape[axis], output_size.name, axis, 1);
    geometry.output_size.push_back(output_size.shape[axis]);
  }
  return geometry;
}

AdaptiveGeometry AdaptiveGeometry::of_gradient(NamedShape input, const at::Tensor& grad_output,
                                               size_t spatial_ndim, atg_nn_channels channels) {
  if (spatial_ndim < 1 || spatial_ndim > 3) {
    refuse("spatial_ndim is ", spatial_ndim, ", but must be 1, 2 or 3");
  }
  const NamedShape output{"grad_output", grad_output.sizes()};
  Ints sizes = Axes::of_data(output, spatial_ndim, channels).to_aten(output.shape);
  AdaptiveGeometry geometry =
      to_size(input, {"output_size", Shape(sizes).slice(sizes.size() - spatial_ndim)}, channels);
  std::copy_n(geometry.axes.to_aten(input.shape).begin(), 2, sizes.begin());
  expect_shape(grad_output, output.name, geometry.axes.from_aten(sizes), input);
  return geometry;
}

}  // namespace libatg::nn

atg_error atg_nn_pool_options_defaults(atg_nn_pool_options* result) {
  return libatg::guarded(__func__,
                         [&] { libatg::write_options(result, libatg::nn::kPoolDefaults); });
}
