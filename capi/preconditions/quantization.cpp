// Checks for quantization and its parameters.
#include "preconditions/require.hpp"

namespace libatg::require {
namespace {

bool is_packed(const Tensor& tensor) {
  return tensor && (tensor->dtype() == c10::kQUInt4x2 || tensor->dtype() == c10::kQUInt2x4);
}

}  // namespace

void observer_state(Tensor input, Tensor minimum, Tensor maximum, Tensor scale, Tensor zero_point,
                    Int axis, Flag per_row) {
  if (!input || !minimum) return;
  // The kernel sizes them all itself if the minimum is empty.
  if (per_row.value && minimum->numel() == 0) return;
  for (const Tensor& each : {minimum, maximum, scale, zero_point}) {
    not_empty(each);
    if (per_row.value) element_count(each, input->size(axis.value), "position along ch_axis");
  }
}

void whole_if_packed(Tensor tensor) {
  if (!is_packed(tensor)) return;
  const int64_t per_byte = tensor->dtype() == c10::kQUInt4x2 ? 2 : 4;
  const auto stored = static_cast<int64_t>(tensor->storage().nbytes()) * per_byte;
  if (!tensor->is_non_overlapping_and_dense() || tensor->storage_offset() != 0 ||
      tensor->numel() > stored) {
    refuse(tensor.name, " has several elements in a byte, and so cannot be a slice of another");
  }
}

void not_packed(Tensor tensor) {
  if (is_packed(tensor))
    refuse(tensor.name, " has several elements in a byte; dequantize it first");
}

void zero_points_for(Tensor zero_points, Dtype dtype) {
  if (zero_points && zero_points->is_floating_point() && dtype.value == c10::kQInt32) {
    refuse(zero_points.name, " must hold integers when ", dtype.name, " is qint32");
  }
}

void float32_into_quantized(Tensor values, Tensor destination) {
  if (values && destination && destination->is_quantized() && values->dtype() != c10::kFloat) {
    refuse(values.name, " must be float32, since ", destination.name, " is quantized");
  }
}

void contiguous_if_quantized(Tensor tensor) {
  if (tensor && tensor->is_quantized() && !tensor->is_contiguous()) {
    refuse(tensor.name, " is quantized, and so must be contiguous");
  }
}

void scale_covers_if_quantized(Tensor image, Ints output_size, Flag align_corners,
                               OptionalReal height_scale, OptionalReal width_scale) {
  if (!image || !image->is_quantized()) return;
  scale_covers(image, output_size, align_corners, height_scale, 0);
  scale_covers(image, output_size, align_corners, width_scale, 1);
}

void quantized_reflection(Tensor input, Ints padding, Tensor output) {
  if (!input || !input->is_quantized()) return;
  length_is(padding, 2);
  if (input->dim() != 2 && input->dim() != 3) refuse(input.name, " needs 2 or 3 axes");
  std::vector<int64_t> shape = input->sizes().vec();
  if (std::max(padding.value[0], padding.value[1]) >= shape.back()) {
    refuse(padding.name, " is ", padding.value, ", but must be less than the width, ",
           shape.back());
  }
  shape.back() += padding.value[0] + padding.value[1];
  shape_is(output, shape);
}

}  // namespace libatg::require
