#include "prepared/layer.hpp"

#include <ATen/MemoryOverlap.h>
#include <c10/core/GradMode.h>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/options_struct.hpp"
#include "boundary/tensor_arg.hpp"

namespace libatg::prepared {
namespace {

// Keeps the thread's grad and autocast modes away from a layer's operators.
class NeutralMode {
  c10::NoGradGuard no_grad_;
  c10::impl::ExcludeDispatchKeyGuard no_autocast_{c10::autocast_dispatch_keyset};
};

class LinearLayer final : public Layer {
 public:
  LinearLayer(const Parameters& parameters, atg_prepared_path path)
      : Layer(parameters.weight, make_kernel(path, parameters, std::nullopt)) {}

 private:
  arg::Ints output_shape(c10::IntArrayRef input) const override {
    if (input.empty() || input.back() != weight_shape()[1]) {
      refuse("input has shape ", input, ", but weight of shape ", weight_shape(),
             " needs a last axis of size ", weight_shape()[1]);
    }
    arg::Ints output(input.begin(), input.end());
    output.back() = weight_shape()[0];
    return output;
  }

  at::Tensor with_kernel_axes(const at::Tensor& tensor) const override {
    return tensor.dim() == 2 ? tensor : tensor.reshape({-1, tensor.size(-1)});
  }
};

// By address, since two borrowed tensors can lie over one buffer. Both have no gaps.
bool overlap(const at::Tensor& a, const at::Tensor& b) {
  const auto a_begin = reinterpret_cast<uintptr_t>(a.const_data_ptr());
  const auto b_begin = reinterpret_cast<uintptr_t>(b.const_data_ptr());
  return a_begin < b_begin + b.nbytes() && b_begin < a_begin + a.nbytes();
}

atg_nn_prepared_options checked_options(const atg_nn_prepared_options* given) {
  const atg_nn_prepared_options options = read_options(given, default_options(), "options");
  if (options.reserved != 0) refuse("options->reserved is ", options.reserved, ", not 0");
  return options;
}

}  // namespace

atg_nn_prepared_options default_options() {
  atg_nn_prepared_options options{};
  options.struct_size = sizeof options;
  options.norm_eps = 1e-5;
  options.negative_slope = 0.01;
  return options;
}

std::unique_ptr<Layer> linear_layer(const at::Tensor& weight, const std::optional<at::Tensor>& bias,
                                    const atg_nn_prepared_options& options) {
  require_dense(weight, "weight");
  if (weight.dim() != 2) refuse("weight has shape ", weight.sizes(), ", but needs 2 axes");
  return std::make_unique<LinearLayer>(fold_parameters(weight, bias, options), options.path);
}

Layer::Layer(const at::Tensor& weight, KernelPointer kernel)
    : weight_shape_(weight.sizes().begin(), weight.sizes().end()),
      dtype_(weight.scalar_type()),
      device_(weight.device()),
      kernel_(std::move(kernel)) {}

void Layer::check_operand(const at::Tensor& tensor, const char* name) const {
  require_dense(tensor, name);
  if (tensor.requires_grad()) {
    refuse(name, " requires grad, but a prepared layer is for inference only; detach it");
  }
  if (tensor.scalar_type() != dtype_ || tensor.device() != device_) {
    refuse(name, " is ", dtype_name(tensor.scalar_type()), " on ", tensor.device(),
           ", but the layer is ", dtype_name(dtype_), " on ", device_);
  }
}

arg::Ints Layer::check(const at::Tensor& input, const std::optional<at::Tensor>& residual) const {
  check_operand(input, "input");
  arg::Ints shape = output_shape(input.sizes());
  if (!residual) return shape;
  check_operand(*residual, "residual");
  if (!residual->sizes().equals(shape)) {
    refuse("residual has shape ", residual->sizes(), ", but input of shape ", input.sizes(),
           " gives ", c10::IntArrayRef(shape));
  }
  return shape;
}

at::Tensor Layer::run(const at::Tensor& input, const std::optional<at::Tensor>& residual) const {
  const arg::Ints shape = check(input, residual);
  const NeutralMode mode;
  if (input.numel() == 0) return input.new_empty(shape);
  const at::Tensor x = kernel_input(input);
  at::Tensor output =
      residual ? kernel_->run_adding(x, with_kernel_axes(*residual)) : kernel_->run(x);
  // Autograd limits what may be done to a view that was made without grad, and detach ends that.
  return (output.sizes().equals(shape) ? output : output.view(shape)).detach();
}

void Layer::run_in_place(const at::Tensor& input, const at::Tensor& residual) const {
  check(input, residual);
  if (at::has_internal_overlap(residual) == at::MemOverlap::Yes) {
    refuse("residual cannot be written to, because its elements share memory");
  }
  // Tells autograd of the write. It refuses an inference tensor outside inference mode.
  residual.unsafeGetTensorImpl()->bump_version();
  if (input.numel() == 0) return;

  const NeutralMode mode;
  const at::Tensor x = kernel_input(input);
  const at::Tensor target = in_kernel_format(with_kernel_axes(residual));
  if (target.is_alias_of(residual) && !overlap(x, target)) {
    kernel_->run_in_place(x, target);
  } else {
    residual.copy_(kernel_->run_adding(x, target).view(residual.sizes()));
  }
}

}  // namespace libatg::prepared

using namespace libatg;
using namespace libatg::prepared;

atg_error atg_nn_prepared_options_defaults(atg_nn_prepared_options* result) {
  return guarded(__func__, [&] { write_options(result, default_options()); });
}

atg_error atg_nn_prepared_conv(atg_prepared_layer* result, atg_tensor weight, atg_tensor bias,
                               const int64_t* stride, size_t stride_len,
                               const int64_t* padding_begin, size_t padding_begin_len,
                               const int64_t* padding_end, size_t padding_end_len,
                               const int64_t* dilation, size_t dilation_len, int64_t groups,
                               const atg_nn_prepared_options* options) {
  const auto body = [&] {
    const NeutralMode mode;
    const ConvArguments arguments{{stride, stride_len},
                                  {padding_begin, padding_begin_len},
                                  {padding_end, padding_end_len},
                                  {dilation, dilation_len},
                                  groups};
    return conv_layer(TensorArg(weight, "weight"), OptionalTensorArg(bias, "bias"), arguments,
                      checked_options(options));
  };
  return guarded(__func__, body, result);
}

atg_error atg_nn_prepared_linear(atg_prepared_layer* result, atg_tensor weight, atg_tensor bias,
                                 const atg_nn_prepared_options* options) {
  const auto body = [&] {
    const NeutralMode mode;
    return linear_layer(TensorArg(weight, "weight"), OptionalTensorArg(bias, "bias"),
                        checked_options(options));
  };
  return guarded(__func__, body, result);
}

atg_error atg_nn_prepared_run(atg_tensor* result, atg_prepared_layer self, atg_tensor input,
                              atg_tensor residual) {
  const auto body = [&] {
    const Pinned<Layer> layer(self, "self");
    return layer->run(TensorArg(input, "input"), OptionalTensorArg(residual, "residual"));
  };
  return guarded(__func__, body, result);
}

atg_error atg_nn_prepared_run_in_place(atg_tensor* result, atg_prepared_layer self,
                                       atg_tensor input, atg_tensor residual) {
  const auto body = [&]() -> at::Tensor {
    const Pinned<Layer> layer(self, "self");
    const TensorArg target(residual, "residual");
    layer->run_in_place(TensorArg(input, "input"), target);
    return *target;
  };
  return guarded(__func__, body, result);
}

atg_error atg_nn_prepared_path(atg_prepared_path* result, atg_prepared_layer self) {
  return guarded(__func__, [&] { return Pinned<Layer>(self, "self")->path(); }, result);
}
