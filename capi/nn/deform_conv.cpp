#include <ATen/ops/cat.h>
#include <atg/nn_deform_conv.h>

#include "nn/conv_geometry.hpp"
#include "nn/deform_sampler.hpp"

namespace libatg::nn {
namespace {

// Samples are a kernel's volume larger than the input, so a batch goes in parts of about this many.
constexpr int64_t kSamplesAtOnce = int64_t{1} << 20;

struct WantedDeformed {
  bool input;
  bool offset;
  bool weight;
  bool mask;
  bool bias;
};

// Of the input, the offset, the weight, the mask and the bias.
using DeformedGradients = std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>;

// The arguments, checked, in ATen's axes, and wide enough to hold a position.
class DeformConv {
 public:
  DeformConv(const ConvGeometry& geometry, const at::Tensor& input, const at::Tensor& offset,
             const at::Tensor& weight, const at::Tensor& mask)
      : geometry_(geometry), dtype_(input.scalar_type()) {
    if (geometry.transposed()) refuse("a deformable convolution cannot be transposed");
    if (weight.dim() != 4) refuse("weight ", weight.sizes(), " must have 4 axes");
    if (offset.dim() != input.dim()) {
      refuse("offset ", offset.sizes(), " must have as many axes as input ", input.sizes());
    }
    input_ = to_aten(input);
    offset_ = to_aten(offset);
    const int64_t taps = windows()[0].kernel * windows()[1].kernel;
    const int64_t groups = offset_.size(1) / (2 * taps);
    if (groups == 0 || offset_.size(1) % (2 * taps) != 0 || input_.size(1) % groups != 0) {
      refuse("offset ", offset.sizes(), " needs ", 2 * taps,
             " channels for each offset group of weight ", weight.sizes(),
             ", and the groups must divide the channels of input ", input.sizes());
    }
    geometry.expect_map(offset, "offset", 2 * taps * groups);
    geometry.expect_map(mask, "mask", taps * groups);
    mask_ = to_aten(mask);
    filters_ = widened(geometry.weight_to_aten(weight))
                   .movedim(1, 3)
                   .flatten(1)
                   .unflatten(0, {geometry.groups(), -1});
    const int64_t pixels = windows()[0].output * windows()[1].output;
    part_size_ = std::max<int64_t>(kSamplesAtOnce / pixels / taps / input_.size(1), 1);
  }

  at::Tensor forward(const at::Tensor& bias) const {
    std::vector<at::Tensor> parts;
    for_each_part([&](const DeformSampler& sampler, const at::Tensor& mask, int64_t /*start*/) {
      const at::Tensor samples = masked(sampler.samples(), mask);
      const at::Tensor rows = to_columns(samples).bmm(filters_.mT()).movedim(0, 1).flatten(1);
      parts.push_back(
          rows.unflatten(0, {samples.size(0), samples.size(1), samples.size(2)}).movedim(3, 1));
    });
    const at::Tensor output = at::cat(parts);
    return from_aten(bias.defined() ? output.add(bias.reshape({-1, 1, 1})) : output);
  }

  DeformedGradients backward(const at::Tensor& grad_output, WantedDeformed wanted) const {
    const at::Tensor dy = to_aten(grad_output);
    const at::Tensor grad_filters = wanted.weight ? dy.new_zeros(filters_.sizes()) : at::Tensor();
    std::vector<at::Tensor> inputs;
    std::vector<at::Tensor> offsets;
    std::vector<at::Tensor> masks;
    for_each_part([&](const DeformSampler& sampler, const at::Tensor& mask, int64_t start) {
      const at::Tensor maps = part(dy, start).movedim(1, 3);
      const at::Tensor rows =
          maps.flatten(0, 2).unflatten(1, {geometry_.groups(), -1}).movedim(1, 0);
      const bool wants_mask = wanted.mask && mask.defined();
      const at::Tensor samples = wanted.weight || wants_mask ? sampler.samples() : at::Tensor();
      if (wanted.weight) grad_filters.baddbmm_(rows.mT(), to_columns(masked(samples, mask)));
      if (!wanted.input && !wanted.offset && !wants_mask) return;

      const at::Tensor grad_masked = from_columns(rows.bmm(filters_), maps.size(0));
      if (wants_mask)
        masks.push_back(DeformSampler::from_taps(grad_masked.mul(samples).sum(-1, true)));
      const at::Tensor grad_samples = masked(grad_masked, mask);
      if (wanted.input) inputs.push_back(sampler.input_gradient(grad_samples));
      if (wanted.offset) offsets.push_back(sampler.offset_gradient(grad_samples));
    });
    return {joined(inputs), joined(offsets), wanted.weight ? as_weight(grad_filters) : at::Tensor(),
            joined(masks), wanted.bias ? cast(sum_per_channel(dy, 1), dtype_) : at::Tensor()};
  }

 private:
  const Windows& windows() const { return geometry_.windows(); }

  at::Tensor to_aten(const at::Tensor& data) const {
    return widened(geometry_.data().to_aten(data));
  }

  at::Tensor from_aten(const at::Tensor& data) const {
    return geometry_.data().from_aten(cast(data, dtype_)).contiguous();
  }

  at::Tensor joined(const std::vector<at::Tensor>& parts) const {
    return parts.empty() ? at::Tensor() : from_aten(at::cat(parts));
  }

  at::Tensor as_weight(const at::Tensor& filters) const {
    const at::Tensor channels_last =
        filters.flatten(0, 1).unflatten(1, {windows()[0].kernel, windows()[1].kernel, -1});
    return geometry_.weight_from_aten(cast(channels_last, dtype_).movedim(3, 1)).contiguous();
  }

  at::Tensor part(const at::Tensor& data, int64_t start) const {
    return data.slice(0, start, start + part_size_);
  }

  // An empty batch is one empty part.
  void for_each_part(
      c10::function_ref<void(const DeformSampler&, const at::Tensor&, int64_t)> visit) const {
    for (int64_t start = 0; start == 0 || start < input_.size(0); start += part_size_) {
      const DeformSampler sampler(part(input_, start), part(offset_, start), windows());
      visit(sampler, mask_.defined() ? sampler.to_taps(part(mask_, start)) : mask_, start);
    }
  }

  static at::Tensor masked(const at::Tensor& samples, const at::Tensor& mask) {
    return mask.defined() ? samples.mul(mask) : samples;
  }

  // To (weight group, batch and output pixel, tap and channel in the group).
  at::Tensor to_columns(const at::Tensor& samples) const {
    const int64_t groups = geometry_.groups();
    return samples.flatten(5)
        .unflatten(5, {groups, input_.size(1) / groups})
        .movedim(5, 0)
        .flatten(4)
        .flatten(1, 3);
  }

  at::Tensor from_columns(const at::Tensor& columns, int64_t batch) const {
    const Window& down = windows()[0];
    const Window& across = windows()[1];
    const int64_t channels = input_.size(1);
    const int64_t offset_groups = offset_.size(1) / (2 * down.kernel * across.kernel);
    return columns
        .view({geometry_.groups(), batch, down.output, across.output, down.kernel, across.kernel,
               channels / geometry_.groups()})
        .movedim(0, 5)
        .flatten(5)
        .unflatten(5, {offset_groups, channels / offset_groups});
  }

  const ConvGeometry& geometry_;
  c10::ScalarType dtype_;
  at::Tensor input_;
  at::Tensor offset_;
  at::Tensor mask_;
  // (weight group, output channel in the group, tap and input channel in the group).
  at::Tensor filters_;
  int64_t part_size_ = 1;
};

}  // namespace
}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_deform_conv2d(atg_tensor* result, atg_tensor input, atg_tensor offset,
                               atg_tensor weight, atg_tensor mask, atg_tensor bias,
                               const atg_nn_conv_options* options) {
  const auto body = [&] {
    Operands operands;
    const at::Tensor x = operands.required(input, "input");
    const at::Tensor w = operands.required(weight, "weight");
    const at::Tensor b = operands.optional(bias, "bias");
    const ConvGeometry geometry({"input", x.sizes()}, {"weight", w.sizes()}, options);
    const DeformConv layer(geometry, x, operands.required(offset, "offset"), w,
                           operands.optional(mask, "mask"));
    geometry.expect_bias(b, "bias");
    return layer.forward(b);
  };
  return taped(__func__, body, result);
}

atg_error atg_nn_deform_conv2d_backward(atg_tensor* result_input, atg_tensor* result_offset,
                                        atg_tensor* result_weight, atg_tensor* result_mask,
                                        atg_tensor* result_bias, atg_tensor grad_output,
                                        atg_tensor input, atg_tensor offset, atg_tensor weight,
                                        atg_tensor mask, const atg_nn_conv_options* options) {
  const auto body = [&] {
    Operands operands;
    const at::Tensor dy = operands.required(grad_output, "grad_output");
    const at::Tensor x = operands.required(input, "input");
    const at::Tensor w = operands.required(weight, "weight");
    const ConvGeometry geometry({"input", x.sizes()}, {"weight", w.sizes()}, options);
    const DeformConv layer(geometry, x, operands.required(offset, "offset"), w,
                           operands.optional(mask, "mask"));
    geometry.expect_output(dy, "grad_output");
    return layer.backward(
        dy, {result_input != nullptr, result_offset != nullptr, result_weight != nullptr,
             result_mask != nullptr, result_bias != nullptr});
  };
  return untaped(__func__, body, result_input, result_offset, result_weight, result_mask,
                 result_bias);
}
