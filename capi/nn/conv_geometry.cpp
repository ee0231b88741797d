#include "nn/conv_geometry.hpp"

#include "boundary/options_struct.hpp"

namespace libatg::nn {
namespace {

constexpr atg_nn_conv_options kConvDefaults{.struct_size = sizeof(atg_nn_conv_options),
                                            .stride = {1, 1, 1},
                                            .dilation = {1, 1, 1},
                                            .padding_begin = {},
                                            .padding_end = {},
                                            .output_padding = {},
                                            .groups = 1,
                                            .transposed = 0,
                                            .flip_kernel = 0,
                                            .channels = ATG_NN_CHANNELS_FIRST,
                                            .weight_order = ATG_NN_WEIGHT_CHANNELS_FIRST};

// An axis of size 1 may have any stride. ATen reads the memory order from that too in places, and
// then refuses its own gradient.
at::Tensor with_regular_strides(const at::Tensor& weight) {
  if (weight.dim() == 4 && weight.is_contiguous(at::MemoryFormat::ChannelsLast) &&
      !weight.is_contiguous()) {
    return weight.as_strided(weight.sizes(), c10::get_channels_last_strides_2d(weight.sizes()));
  }
  return weight;
}

}  // namespace

ConvGeometry::ConvGeometry(NamedShape input, NamedShape weight, const atg_nn_conv_options* options)
    : input_(input),
      weight_(weight),
      options_(read_options(options, kConvDefaults, "options")),
      weight_axes_(Axes::of_weight(weight, options_.weight_order)),
      data_(Axes::of_data(input, weight_axes_.spatial_ndim(), options_.channels)) {
  arg::flag(options_.transposed, "transposed");
  arg::flag(options_.flip_kernel, "flip_kernel");
  const Ints sizes = data_.to_aten(input.shape);
  const Ints kernel = weight_axes_.to_aten(weight.shape);
  batch_ = sizes[0];
  output_channels_ = checked_output_channels(sizes, kernel);

  const size_t first = sizes.size() - data_.spatial_ndim();
  windows_.resize(first - 2);
  for (size_t axis = 0; axis < data_.spatial_ndim(); ++axis) {
    windows_.push_back(checked_window(axis, sizes[first + axis], kernel[first + axis]));
  }
}

int64_t ConvGeometry::checked_output_channels(Shape input, Shape weight) const {
  if (groups() < 1 || input[1] % groups() != 0 || weight[0] % groups() != 0) {
    refuse("groups is ", groups(), ", but must be positive and divide the channels of ", input_,
           " and ", weight_, ", which are ", input[1], " and ", weight[0]);
  }
  if (weight[1] > kMaxExtent || groups() > kMaxExtent) refuse(weight_, " has too many channels");
  const int64_t in_all_groups = weight[1] * groups();
  const int64_t needed = transposed() ? weight[0] : in_all_groups;
  if (input[1] != needed) {
    refuse(input_, " has ", input[1], " channels, but ", weight_, " with groups ", groups(),
           " takes ", needed);
  }
  return transposed() ? in_all_groups : weight[0];
}

Window ConvGeometry::checked_window(size_t axis, int64_t size, int64_t kernel) const {
  Window window{.size = size,
                .kernel = kernel,
                .stride = options_.stride[axis],
                .dilation = options_.dilation[axis],
                .begin = options_.padding_begin[axis],
                .end = options_.padding_end[axis],
                .output_padding = options_.output_padding[axis]};
  check_window(window, axis, input_);
  if (window.output_padding >= (transposed() ? std::max(window.stride, window.dilation) : 1)) {
    refuse("output_padding[", axis, "] is ", window.output_padding, ", but must be ",
           transposed() ? "less than the stride or the dilation" : "0 unless transposed");
  }
  const int64_t uncut = (size - 1) * window.stride + window.span() + window.output_padding;
  window.output = transposed() ? uncut - window.begin - window.end : window.fits();
  check_output(window, axis, input_, weight_);
  return window;
}

at::Tensor ConvGeometry::flipped(const at::Tensor& weight) const {
  if (options_.flip_kernel == 0 || !weight.defined()) return weight;
  return weight.dim() == 4 ? weight.flip({2, 3}) : weight.flip({2, 3, 4});
}

at::Tensor ConvGeometry::weight_to_aten(const at::Tensor& weight) const {
  return with_regular_strides(flipped(weight_axes_.to_aten(weight)));
}

at::Tensor ConvGeometry::weight_from_aten(const at::Tensor& weight) const {
  return weight_axes_.from_aten(flipped(weight));
}

void ConvGeometry::expect_bias(const at::Tensor& tensor, const char* name) const {
  expect_shape(tensor, name, output_channels_, weight_);
}

void ConvGeometry::expect_output(const at::Tensor& tensor, const char* name) const {
  expect_map(tensor, name, output_channels_);
}

void ConvGeometry::expect_map(const at::Tensor& tensor, const char* name, int64_t channels) const {
  const Ints expected = data_.from_aten(output_shape(batch_, channels, windows_));
  expect_shape(tensor, name, expected, {input_, weight_});
}

}  // namespace libatg::nn

atg_error atg_nn_conv_options_defaults(atg_nn_conv_options* result) {
  return libatg::guarded(__func__,
                         [&] { libatg::write_options(result, libatg::nn::kConvDefaults); });
}
