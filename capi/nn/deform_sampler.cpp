#include "nn/deform_sampler.hpp"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>

namespace libatg::nn {
namespace {

// A corner's high bit picks the lower row, and its low bit the right column.
constexpr int kCorners = 4;
constexpr int64_t kSampleAxes = 7;
constexpr int64_t kOutputAxis = 1;
constexpr int64_t kKernelAxis = 3;
constexpr int64_t kGroupAxis = 5;

// 0, step, 2 * step... along one of the samples' axes.
at::Tensor steps(int64_t count, int64_t step, int64_t axis, const at::Tensor& like) {
  Ints shape = repeated(1, kSampleAxes);
  shape[axis] = count;
  return at::arange(count, like.options().dtype(at::kLong)).mul_(step).view(shape);
}

}  // namespace

DeformSampler::DeformSampler(const at::Tensor& input, const at::Tensor& offset,
                             const Windows& windows)
    : windows_(windows),
      input_shape_(input.sizes().begin(), input.sizes().end()),
      groups_(offset.size(1) / (2 * windows[0].kernel * windows[1].kernel)) {
  const int64_t width = input.size(1) / groups_;
  table_ = at::cat({input.movedim(1, 3).reshape({-1, width}), input.new_zeros({1, width})});
  const at::Tensor offsets = to_taps(offset);
  vertical_ = neighbours(offsets, 0);
  horizontal_ = neighbours(offsets, 1);
}

at::Tensor DeformSampler::to_taps(const at::Tensor& map) const {
  const int64_t per_tap = map.size(1) / (groups_ * windows_[0].kernel * windows_[1].kernel);
  return map.unflatten(1, {groups_, windows_[0].kernel, windows_[1].kernel, per_tap})
      .permute({0, 5, 6, 2, 3, 1, 4})
      .contiguous();
}

at::Tensor DeformSampler::from_taps(const at::Tensor& taps) {
  return taps.permute({0, 5, 3, 4, 6, 1, 2}).flatten(1, 4);
}

DeformSampler::Neighbours DeformSampler::neighbours(const at::Tensor& offsets, int64_t axis) const {
  const Window& window = windows_[axis];
  const at::Tensor unmoved =
      steps(window.output, window.stride, kOutputAxis + axis, offsets)
          .add(steps(window.kernel, window.dilation, kKernelAxis + axis, offsets))
          .sub_(window.begin);
  // Any further is outside all the same, and may not fit an integer.
  const at::Tensor moved = offsets.narrow(-1, axis, 1).clamp(-4 * kMaxExtent, 4 * kMaxExtent);
  const at::Tensor whole = moved.detach().floor();
  const at::Tensor fraction = moved.sub(whole);
  const at::Tensor before = whole.nan_to_num().to(at::kLong).add_(unmoved);

  Neighbours found{{before, before.add(1)}, {}, {fraction.neg().add(1), fraction}};
  for (size_t side = 0; side < 2; ++side) {
    found.inside[side] =
        found.position[side].ge(0).logical_and_(found.position[side].lt(window.size));
  }
  return found;
}

at::Tensor DeformSampler::rows_of(int corner) const {
  const int64_t width = windows_[1].size;
  const at::Tensor rows = vertical_.position[corner / 2].mul(width);
  rows.add_(horizontal_.position[corner % 2])
      .add_(steps(input_shape_[0], windows_[0].size * width, 0, rows));
  const at::Tensor outside =
      vertical_.inside[corner / 2].logical_and(horizontal_.inside[corner % 2]).logical_not_();
  return rows.masked_fill_(outside, 0)
      .mul_(groups_)
      .add_(steps(groups_, 1, kGroupAxis, rows))
      .masked_fill_(outside, table_.size(0) - 1);
}

at::Tensor DeformSampler::weight_of(int corner) const {
  return vertical_.weight[corner / 2].mul(horizontal_.weight[corner % 2]);
}

at::Tensor DeformSampler::values_at(int corner) const {
  const at::Tensor rows = rows_of(corner);
  Ints shape(rows.sizes().begin(), rows.sizes().end());
  shape.back() = table_.size(1);
  return table_.index_select(0, rows.flatten()).view(shape);
}

at::Tensor DeformSampler::samples() const {
  at::Tensor sum = values_at(0).mul(weight_of(0));
  for (int corner = 1; corner < kCorners; ++corner) {
    sum.addcmul_(values_at(corner), weight_of(corner));
  }
  return sum;
}

at::Tensor DeformSampler::input_gradient(const at::Tensor& grad_samples) const {
  const at::Tensor grad_table = table_.new_zeros(table_.sizes());
  for (int corner = 0; corner < kCorners; ++corner) {
    grad_table.index_add_(0, rows_of(corner).flatten(),
                          grad_samples.mul(weight_of(corner)).flatten(0, kGroupAxis));
  }
  return grad_table.slice(0, 0, -1)
      .view({input_shape_[0], input_shape_[2], input_shape_[3], input_shape_[1]})
      .movedim(3, 1);
}

at::Tensor DeformSampler::offset_gradient(const at::Tensor& grad_samples) const {
  const at::Tensor down = table_.new_zeros(vertical_.weight[0].sizes());
  const at::Tensor right = down.clone();
  for (int corner = 0; corner < kCorners; ++corner) {
    const at::Tensor grad_weight = values_at(corner).mul_(grad_samples).sum(-1, /*keepdim=*/true);
    down.addcmul_(grad_weight, horizontal_.weight[corner % 2], corner / 2 == 1 ? 1 : -1);
    right.addcmul_(grad_weight, vertical_.weight[corner / 2], corner % 2 == 1 ? 1 : -1);
  }
  return from_taps(at::cat({down, right}, -1));
}

}  // namespace libatg::nn
