// Reduces every convolution to a batched one over two or three axes with symmetric padding.
#include <ATen/ops/constant_pad_nd.h>

#include "prepared/layer.hpp"

namespace libatg::prepared {
namespace {

// oneDNN computes offsets from these in 32 bits.
constexpr int64_t kMaxStep = 65536;

arg::Ints per_axis(arg::List<int64_t> list, const char* name, int64_t least, arg::Ints fallback) {
  if (!arg::is_given(list)) return fallback;
  arg::Ints values = arg::ints(list, name, fallback.size());
  if (values.size() != fallback.size()) {
    refuse(name, " has ", values.size(), " elements, but the convolution is ", fallback.size(),
           "-D");
  }
  for (const int64_t value : values) {
    if (value >= least && value <= kMaxStep) continue;
    refuse(name, " is ", c10::IntArrayRef(values), ", but must be from ", least, " to ", kMaxStep);
  }
  return values;
}

// The most padding with which every window still touches any input. oneDNN can crash otherwise.
int64_t safe_padding(int64_t taps, int64_t dilation) {
  return dilation == 1 ? taps - 1 : (taps - 1) / 2 * dilation;
}

// As the caller sees it, with one value for each axis.
struct Window {
  Window(const ConvArguments& given, c10::IntArrayRef taps)
      : stride(per_axis(given.stride, "stride", 1, arg::Ints(taps.size(), 1))),
        padding_begin(per_axis(given.padding_begin, "padding_begin", 0, arg::Ints(axes(), 0))),
        padding_end(per_axis(given.padding_end, "padding_end", 0, padding_begin)),
        dilation(per_axis(given.dilation, "dilation", 1, arg::Ints(axes(), 1))),
        groups(given.groups) {
    for (size_t i = 0; i < axes(); ++i) {
      kernel_padding.push_back(
          std::min({padding_begin[i], padding_end[i], safe_padding(taps[i], dilation[i])}));
    }
  }

  size_t axes() const { return stride.size(); }

  // A 1-D convolution becomes a 2-D one of height 1.
  Geometry kernel_geometry() const {
    if (axes() > 1) return {stride, kernel_padding, dilation, groups};
    return {{1, stride[0]}, {0, kernel_padding[0]}, {1, dilation[0]}, groups};
  }

  // The input with the padding that the kernel does not add.
  at::Tensor padded(const at::Tensor& input) const {
    if (kernel_padding == padding_begin && kernel_padding == padding_end) return input;
    arg::Ints pairs;
    for (size_t i = axes(); i-- > 0;) {
      pairs.append({padding_begin[i] - kernel_padding[i], padding_end[i] - kernel_padding[i]});
    }
    return at::constant_pad_nd(input, pairs);
  }

  arg::Ints stride;
  arg::Ints padding_begin;
  arg::Ints padding_end;
  arg::Ints dilation;
  int64_t groups;
  arg::Ints kernel_padding;
};

// Runs a 16-bit layer on a float32 kernel.
class InFloat32 final : public Kernel {
 public:
  explicit InFloat32(KernelPointer inner)
      : Kernel(inner->path(), Activation()), inner_(std::move(inner)) {}

  at::Tensor run_adding(const at::Tensor& input, const at::Tensor& residual) const override {
    return inner_->run_adding(widened(input), widened(residual)).to(input.scalar_type());
  }

 private:
  // The inner kernel applies the activation too.
  at::Tensor affine(const at::Tensor& input) const override {
    return inner_->run(widened(input)).to(input.scalar_type());
  }

  static at::Tensor widened(const at::Tensor& x) { return in_kernel_format(x.to(at::kFloat)); }

  KernelPointer inner_;
};

// oneDNN's bfloat16 kernel gives wrong values for some narrow inputs to such layers, and ATen's own
// convolution uses that kernel too.
bool needs_float32(const at::Tensor& weight, const Window& window) {
  return weight.is_cpu() && weight.scalar_type() == at::kBFloat16 && weight.size(1) == 1 &&
         weight.size(0) > window.groups && window.stride.back() > 1;
}

KernelPointer conv_kernel(atg_prepared_path path, Parameters parameters, const Window& window) {
  if (window.axes() == 1) parameters.weight = parameters.weight.unsqueeze(2);
  if (!needs_float32(parameters.weight, window)) {
    return make_kernel(path, parameters, window.kernel_geometry());
  }
  parameters.weight = parameters.weight.to(at::kFloat);
  if (parameters.bias) parameters.bias = parameters.bias->to(at::kFloat);
  return std::make_unique<InFloat32>(make_kernel(path, parameters, window.kernel_geometry()));
}

class ConvLayer final : public Layer {
 public:
  ConvLayer(const Parameters& parameters, const Window& window, atg_prepared_path path)
      : Layer(parameters.weight, conv_kernel(path, parameters, window)), window_(window) {}

 private:
  arg::Ints output_shape(c10::IntArrayRef input) const override {
    const size_t axes = window_.axes();
    const int64_t channels = weight_shape()[1] * window_.groups;
    if ((input.size() != axes + 1 && input.size() != axes + 2) ||
        input[input.size() - axes - 1] != channels) {
      refuse("input has shape ", input, ", but weight of shape ", weight_shape(), " with groups ",
             window_.groups, " needs an optional batch axis, then ", channels, " channels, then ",
             axes, " more axes");
    }
    const size_t first = input.size() - axes;
    arg::Ints output(input.begin(), input.end());
    output[first - 1] = weight_shape()[0];
    for (size_t i = 0; i < axes; ++i) {
      const int64_t size = input[first + i];
      const int64_t span = (weight_shape()[2 + i] - 1) * window_.dilation[i] + 1;
      const int64_t overhang = span - window_.padding_begin[i] - window_.padding_end[i];
      const int64_t least = std::max<int64_t>(overhang, 1);
      if (size < least) {
        refuse("input has shape ", input, ", but weight of shape ", weight_shape(),
               " with this padding and dilation needs a size of at least ", least, " on axis ",
               first + i);
      }
      output[first + i] = (size - overhang) / window_.stride[i] + 1;
    }
    return output;
  }

  at::Tensor with_kernel_axes(const at::Tensor& tensor) const override {
    const bool batched = tensor.sizes().size() == window_.axes() + 2;
    const at::Tensor batch = batched ? tensor : tensor.unsqueeze(0);
    return window_.axes() == 1 ? batch.unsqueeze(2) : batch;
  }

  at::Tensor kernel_input(const at::Tensor& input) const override {
    return Layer::kernel_input(window_.padded(input));
  }

  Window window_;
};

}  // namespace

std::unique_ptr<Layer> conv_layer(const at::Tensor& weight, const std::optional<at::Tensor>& bias,
                                  const ConvArguments& arguments,
                                  const atg_nn_prepared_options& options) {
  require_dense(weight, "weight");
  if (weight.dim() < 3 || weight.dim() > 5) {
    refuse("weight has shape ", weight.sizes(), ", but needs 3, 4 or 5 axes");
  }
  if (arguments.groups < 1 || weight.size(0) % arguments.groups != 0) {
    refuse("groups is ", arguments.groups, ", but must be positive and divide the first axis of ",
           "weight, of shape ", weight.sizes());
  }
  const Window window(arguments, weight.sizes().slice(2));
  return std::make_unique<ConvLayer>(fold_parameters(weight, bias, options), window, options.path);
}

}  // namespace libatg::prepared
