#include "nn/geometry.hpp"

#include <ATen/ops/constant_pad_nd.h>

#include <algorithm>
#include <numeric>

namespace libatg::nn {
namespace {

Ints in_order(size_t ndim) {
  Ints order = repeated(0, ndim);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Ints with_channels_last(size_t ndim) {
  Ints order = in_order(ndim);
  std::rotate(order.begin() + 1, order.end() - 1, order.end());
  return order;
}

Ints with_kernel_first(size_t ndim) {
  Ints order = in_order(ndim);
  std::rotate(order.begin(), order.end() - 2, order.end());
  std::swap(order[0], order[1]);
  return order;
}

void expect_filled(NamedShape named, bool batched) {
  for (size_t axis = 0; axis < named.shape.size(); ++axis) {
    if (named.shape[axis] >= (batched && axis == 0 ? 0 : 1)) continue;
    refuse(named, " has a size of ", named.shape[axis], " on axis ", axis);
  }
}

bool has_margins(const Windows& margins) {
  return std::ranges::any_of(margins, [](const Window& w) { return w.begin != 0 || w.end != 0; });
}

}  // namespace

Axes Axes::of_data(NamedShape data, size_t spatial_ndim, atg_nn_channels channels) {
  if (channels != ATG_NN_CHANNELS_FIRST && channels != ATG_NN_CHANNELS_LAST) {
    refuse("channels is ", channels, ", which is not an atg_nn_channels");
  }
  const size_t ndim = spatial_ndim + 2;
  const bool batched = data.shape.size() == ndim;
  if (!batched && data.shape.size() != ndim - 1) {
    refuse(data, " must have ", ndim, " axes, or ", ndim - 1, " with no batch, for a ",
           spatial_ndim, "-D layer");
  }
  expect_filled(data, batched);
  return {channels == ATG_NN_CHANNELS_LAST ? with_channels_last(ndim) : in_order(ndim), batched};
}

Axes Axes::of_weight(NamedShape weight, atg_nn_weight_order order) {
  const size_t ndim = weight.shape.size();
  if (ndim < 3 || ndim > 5) refuse(weight, " must have 3, 4 or 5 axes");
  expect_filled(weight, /*batched=*/false);
  if (order == ATG_NN_WEIGHT_CHANNELS_FIRST) return {in_order(ndim), true};
  if (order == ATG_NN_WEIGHT_CHANNELS_LAST) return {with_channels_last(ndim), true};
  if (order == ATG_NN_WEIGHT_KERNEL_FIRST) return {with_kernel_first(ndim), true};
  refuse("weight_order is ", order, ", which is not an atg_nn_weight_order");
}

at::Tensor Axes::to_aten(const at::Tensor& tensor) const {
  if (!tensor.defined()) return tensor;
  at::Tensor view = batched_ ? tensor : tensor.unsqueeze(0);
  if (!std::ranges::is_sorted(order_)) view = view.permute(order_);
  return lifted() ? view.unsqueeze(2) : view;
}

at::Tensor Axes::from_aten(const at::Tensor& tensor) const {
  if (!tensor.defined()) return tensor;
  at::Tensor view = lifted() ? tensor.squeeze(2) : tensor;
  if (!std::ranges::is_sorted(order_)) view = view.movedim(in_order(order_.size()), order_);
  return batched_ ? view : view.squeeze(0);
}

Ints Axes::to_aten(Shape shape) const {
  Ints sizes;
  for (const int64_t axis : order_) {
    sizes.push_back(batched_ ? shape[axis] : axis == 0 ? 1 : shape[axis - 1]);
  }
  if (lifted()) sizes.insert(sizes.begin() + 2, 1);
  return sizes;
}

Ints Axes::from_aten(Shape shape) const {
  Ints sizes = repeated(0, order_.size());
  for (size_t axis = 0; axis < order_.size(); ++axis) {
    sizes[order_[axis]] = shape[lifted() && axis == 2 ? 3 : axis];
  }
  if (!batched_) sizes.erase(sizes.begin());
  return sizes;
}

void expect_extent(int64_t value, const char* name, size_t axis, int64_t least) {
  if (value >= least && value <= kMaxExtent) return;
  refuse(name, "[", axis, "] is ", value, ", but must be from ", least, " to ", kMaxExtent);
}

void check_window(const Window& window, size_t axis, NamedShape input) {
  expect_extent(window.kernel, "kernel_size", axis, 1);
  expect_extent(window.stride, "stride", axis, 1);
  expect_extent(window.dilation, "dilation", axis, 1);
  expect_extent(window.begin, "padding_begin", axis, 0);
  expect_extent(window.end, "padding_end", axis, 0);
  expect_extent(window.output_padding, "output_padding", axis, 0);
  if (window.size > kMaxExtent || std::max(window.padded(), window.span()) > kMaxExtent) {
    refuse("on spatial axis ", axis, " of ", input,
           ", the padded size or the dilated kernel is over ", kMaxExtent);
  }
}

void check_output(const Window& window, size_t axis, NamedShape input, NamedShape kernel) {
  if (window.output >= 1 && window.output <= kMaxExtent) return;
  refuse(input, " and ", kernel, " give ", window.output < 1 ? "no" : "too long an",
         " output on spatial axis ", axis, ", with padding_begin ", window.begin, ", padding_end ",
         window.end, ", stride ", window.stride, " and dilation ", window.dilation);
}

Ints each(const Windows& windows, int64_t Window::* field) {
  Ints values;
  for (const Window& window : windows) values.push_back(window.*field);
  return values;
}

Ints output_shape(int64_t batch, int64_t channels, const Windows& windows) {
  Ints shape{batch, channels};
  shape.append(each(windows, &Window::output));
  return shape;
}

at::Tensor pad(const at::Tensor& tensor, const Windows& margins, double value) {
  if (!has_margins(margins)) return tensor;
  Ints innermost_first;
  for (size_t axis = margins.size(); axis-- > 0;) {
    innermost_first.append({margins[axis].begin, margins[axis].end});
  }
  return at::constant_pad_nd(tensor, innermost_first, value);
}

at::Tensor crop(const at::Tensor& tensor, const Windows& margins) {
  if (!tensor.defined() || !has_margins(margins)) return tensor;
  at::Tensor view = tensor;
  int64_t axis = 2;
  for (const Window& margin : margins) {
    view = view.slice(axis, margin.begin, view.size(axis) - margin.end);
    ++axis;
  }
  return view.contiguous(tensor.suggest_memory_format());
}

}  // namespace libatg::nn
