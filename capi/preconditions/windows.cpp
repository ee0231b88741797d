// Checks for convolution, pooling, padding and upsampling.
#include <c10/util/accumulate.h>

#include <limits>

#include "preconditions/require.hpp"

namespace libatg::require {
namespace {

c10::IntArrayRef spatial_sizes(const Tensor& image, int64_t axes) {
  rank_at_least(image, axes + 1);
  return image->sizes().slice(image->dim() - axes);
}

constexpr int64_t kLimit = std::numeric_limits<int32_t>::max();

int64_t largest(const Ints& list) {
  return list.value.empty() ? 0 : std::clamp<int64_t>(std::ranges::max(list.value), 0, kLimit);
}

}  // namespace

void moderate(Ints list) {
  for (const int64_t value : list.value) {
    if (value > kLimit || value < -kLimit) {
      refuse(list.name, " holds ", value, ", but the limit is ", kLimit, " either side of 0");
    }
  }
}

void moderate_reach(Ints kernel_size, Ints dilation) {
  if ((largest(kernel_size) - 1) * largest(dilation) >= kLimit) {
    refuse(kernel_size.name, " ", kernel_size.value, " with ", dilation.name, " ", dilation.value,
           " reaches past the limit, which is ", kLimit);
  }
}

void moderate_when_padded(Ints sizes, Ints padding) {
  if (largest(sizes) + 2 * largest(padding) > kLimit) {
    refuse(sizes.name, " ", sizes.value, " with ", padding.name, " ", padding.value,
           " reaches past the limit, which is ", kLimit);
  }
}

void brief_if_empty(Ints output_size, Tensor image) {
  if (!image || (image->numel() > 0 && std::ranges::count(output_size.value, 0) == 0)) return;
  constexpr double kMostSteps = 1 << 24;
  double steps = 1;
  for (const int64_t size : output_size.value)
    steps *= static_cast<double>(std::max<int64_t>(size, 1));
  if (steps > kMostSteps) {
    refuse(output_size.name, " is ", output_size.value, ", which is too large for an empty result");
  }
}

void same_planes(Tensor gradient, Tensor image, int64_t axes) {
  if (!gradient || !image) return;
  if (image->dim() > axes + 2) {
    refuse(image.name, " has shape ", image->sizes(), ", but may have at most ", axes + 2, " axes");
  }
  if (c10::multiply_integers(spatial_sizes(image, axes)) == 0 && gradient->numel() > 0) {
    not_empty(image);
  }
  const auto planes = [&](const Tensor& tensor) {
    return tensor->sizes().slice(0, image->dim() - axes);
  };
  if (gradient->dim() != image->dim() || planes(gradient) != planes(image)) {
    refuse(gradient.name, " has shape ", gradient->sizes(), " and ", image.name, " has ",
           image->sizes(), ", but only their last ", axes, " axes may differ");
  }
}

void positions_in_plane(Tensor indices, Tensor image, int64_t axes, std::optional<int64_t> exempt) {
  if (image) indices_within(indices, c10::multiply_integers(spatial_sizes(image, axes)), exempt);
}

void reflectable(Ints padding, Tensor image) {
  if (!image) return;
  for (int64_t i = 0; i < std::ssize(padding.value); ++i) {
    if (padding.value[i] >= image->size(-1 - i / 2)) {
      refuse(padding.name, " is ", padding.value, ", which is more than ", image.name, " of shape ",
             image->sizes(), " can reflect");
    }
  }
}

void kernel_of(Tensor weight, Ints kernel_size) {
  if (!weight) return;
  rank_at_least(weight, 2);
  if (weight->sizes().slice(2) != kernel_size.value) {
    refuse(kernel_size.name, " is ", kernel_size.value, ", but ", weight.name, " has shape ",
           weight->sizes());
  }
}

void filters_for(Tensor weight, Tensor image, Ints kernel_size) {
  if (!weight || !image) return;
  rank_at_least(weight, 2);
  rank_at_least(image, 2);
  auto length = static_cast<double>(image->size(1));
  if (weight->dim() == 2) {
    for (const int64_t side : kernel_size.value) length *= static_cast<double>(side);
  } else {
    kernel_of(weight, kernel_size);
  }
  if (static_cast<double>(weight->size(1)) != length) {
    refuse(weight.name, " has shape ", weight->sizes(), ", which does not go with the ",
           image->size(1), " channels of ", image.name);
  }
}

void bias_shape_known(OptionalInts bias_sizes, Tensor input, Mask output_mask) {
  if (output_mask.value[2] && !bias_sizes.value && input && input->numel() == 0) {
    refuse(bias_sizes.name, " is needed for the gradient of the bias when ", input.name,
           " is empty");
  }
}

void usable_scale(OptionalReal scale) {
  constexpr double kSmallest = 1e-9;
  if (scale.value.value_or(0) > 0 && *scale.value < kSmallest) {
    refuse(scale.name, " is ", *scale.value, ", but the smallest scale is ", kSmallest);
  }
}

void scale_covers(Tensor image, Ints output_size, Flag align_corners, OptionalReal scale,
                  int64_t axis) {
  // LibTorch uses a scale only if it is positive and the corners are not aligned.
  const bool used = !align_corners.value && scale.value.value_or(0) > 0;
  if (!image || !used || output_size.value.size() != 2) return;
  const int64_t input = spatial_sizes(image, 2)[axis];
  const int64_t output = output_size.value[axis];
  const double last = std::max(static_cast<double>(output) - 1, 0.5);
  if (last / *scale.value >= static_cast<double>(input)) {
    refuse(scale.name, " is ", *scale.value, ", too small to make ", output, " pixels from ",
           input);
  }
}

void locatable(Tensor grid, Tensor image, Int padding_mode) {
  constexpr int64_t kZeros = 0;
  constexpr int64_t kBorder = 1;
  if (padding_mode.value == kZeros || !image || !is_readable(grid) || grid->numel() == 0) return;
  if (!grid->is_floating_point()) return;
  const auto furthest = grid->detach().abs().max().item<double>();
  const c10::IntArrayRef sides = spatial_sizes(image, 2);
  // An infinity is clamped to the border, unless a side of 1 multiplies it by 0.
  const bool clamped = padding_mode.value == kBorder && std::min(sides[0], sides[1]) > 1;
  const double limit = grid->scalar_type() == c10::kDouble ? std::numeric_limits<double>::max()
                                                           : std::numeric_limits<float>::max();
  const double pixels = furthest * static_cast<double>(std::max(sides[0], sides[1]));
  if (std::isnan(furthest) || (!clamped && pixels > limit)) {
    refuse(grid.name, " holds ", furthest, ", which has no place in the image with this padding");
  }
}

void windows_of(Tensor gradient, Ints input_sizes, Int dim, Int size, Int step) {
  at_least(step, 1);
  at_least(size, 0);
  std::vector<int64_t> shape = input_sizes.value.vec();
  const int64_t axis = c10::maybe_wrap_dim(dim.value, std::ssize(shape));
  at_most(size, shape.empty() ? 1 : shape[axis]);
  if (!shape.empty()) shape[axis] = (shape[axis] - size.value) / step.value + 1;
  shape.push_back(size.value);
  shape_is(gradient, shape);
}

}  // namespace libatg::require
