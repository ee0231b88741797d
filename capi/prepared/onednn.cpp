// The oneDNN path, through the operators that torch.compile uses. They have no C++ header, so they
// are called by name.
#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/core/dispatch/Dispatcher.h>

#include "prepared/kernel.hpp"
#include "prepared/packed_weight.hpp"

namespace libatg::prepared {
namespace {

c10::OperatorHandle find(const char* name, const char* overload = "") {
  return c10::Dispatcher::singleton().findSchemaOrThrow(name, overload);
}

c10::IValue call(const c10::OperatorHandle& op, torch::jit::Stack arguments) {
  op.callBoxed(arguments);
  return std::move(arguments.front());
}

bool has_onednn_for(const at::Tensor& weight) {
  if (!weight.is_cpu() || !at::hasMKLDNN()) return false;
  switch (weight.scalar_type()) {
    case at::kBFloat16:
      return call(find("mkldnn::_is_mkldnn_bf16_supported"), {}).toBool();
    case at::kHalf:
      return call(find("mkldnn::_is_mkldnn_fp16_supported"), {}).toBool();
    default:
      return weight.scalar_type() == at::kFloat;
  }
}

// The arguments that name an activation, boxed once. The operators only read them.
struct BoxedPostOp {
  explicit BoxedPostOp(const PostOp& op) : name(op.name), algorithm(op.algorithm) {
    c10::List<std::optional<c10::Scalar>> values;
    for (const double value : op.scalars) values.push_back(c10::Scalar(value));
    scalars = values;
  }

  c10::IValue name;
  c10::IValue scalars;
  c10::IValue algorithm;
};

class OnednnKernel : public Kernel {
 public:
  OnednnKernel(const Parameters& parameters, PackedWeight::Pack pack)
      : Kernel(ATG_PREPARED_PATH_ONEDNN, parameters.activation),
        bias_(parameters.bias),
        fused_(parameters.activation.post_op()),
        weight_(parameters.weight, std::move(pack)) {}

  at::Tensor run(const at::Tensor& input) const override { return pointwise(input, fused_); }

 protected:
  at::Tensor affine(const at::Tensor& input) const override { return pointwise(input, none_); }
  virtual at::Tensor pointwise(const at::Tensor& input, const BoxedPostOp& post_op) const = 0;

  at::Tensor weight_for(const at::Tensor& input) const {
    return weight_.for_input(input.sizes(), at::get_num_threads());
  }

  c10::IValue bias_;
  BoxedPostOp none_{Activation().post_op()};

 private:
  BoxedPostOp fused_;
  mutable PackedWeight weight_;
};

class OnednnLinear final : public OnednnKernel {
 public:
  explicit OnednnLinear(const Parameters& parameters) : OnednnKernel(parameters, pack) {}

 private:
  static at::Tensor pack(const at::Tensor& weight, c10::IntArrayRef input_shape) {
    return call(find("mkldnn::_reorder_linear_weight"), {weight, input_shape[0]}).toTensor();
  }

  at::Tensor pointwise(const at::Tensor& input, const BoxedPostOp& post_op) const override {
    return call(linear_,
                {input, weight_for(input), bias_, post_op.name, post_op.scalars, post_op.algorithm})
        .toTensor();
  }

  c10::OperatorHandle linear_ = find("mkldnn::_linear_pointwise");
};

class OnednnConv final : public OnednnKernel {
 public:
  OnednnConv(const Parameters& parameters, const Geometry& geometry)
      : OnednnKernel(parameters, std::bind_front(&OnednnConv::pack, this)),
        padding_(c10::IntArrayRef(geometry.padding)),
        stride_(c10::IntArrayRef(geometry.stride)),
        dilation_(c10::IntArrayRef(geometry.dilation)),
        groups_(geometry.groups) {}

  // The out-of-place `binary` overload makes a copy too, to change its new output's layout, and
  // does not fuse when there are groups.
  at::Tensor run_adding(const at::Tensor& input, const at::Tensor& residual) const override {
    at::Tensor output = in_kernel_format(residual.clone(kernel_format(residual)));
    run_in_place(input, output);
    return output;
  }

  void run_in_place(const at::Tensor& input, const at::Tensor& residual) const override {
    // Only ReLU can follow the sum in the same pass.
    const bool relu = activation().is_relu();
    const c10::IValue none;
    call(conv_add_, {residual, input, weight_for(input), bias_, padding_, stride_, dilation_,
                     groups_, "add", none, relu ? c10::IValue("relu") : none, none_.scalars, none});
    if (!relu) activation().apply_in_place(residual);
  }

 private:
  at::Tensor pack(const at::Tensor& weight, c10::IntArrayRef input_shape) const {
    return call(find("mkldnn::_reorder_convolution_weight"),
                {weight, padding_, stride_, dilation_, groups_, input_shape})
        .toTensor();
  }

  at::Tensor pointwise(const at::Tensor& input, const BoxedPostOp& post_op) const override {
    return call(conv_, {input, weight_for(input), bias_, padding_, stride_, dilation_, groups_,
                        post_op.name, post_op.scalars, post_op.algorithm})
        .toTensor();
  }

  c10::IValue padding_;
  c10::IValue stride_;
  c10::IValue dilation_;
  int64_t groups_;
  c10::OperatorHandle conv_ = find("mkldnn::_convolution_pointwise");
  c10::OperatorHandle conv_add_ = find("mkldnn::_convolution_pointwise_", "binary");
};

}  // namespace

KernelPointer onednn_conv(const Parameters& parameters, const Geometry& geometry) {
  if (!has_onednn_for(parameters.weight)) return nullptr;
  return std::make_unique<OnednnConv>(parameters, geometry);
}

KernelPointer onednn_linear(const Parameters& parameters) {
  if (!has_onednn_for(parameters.weight)) return nullptr;
  return std::make_unique<OnednnLinear>(parameters);
}

}  // namespace libatg::prepared
