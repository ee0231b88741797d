// The oneDNN path, through the operators that torch.compile uses. They have no C++ header, so they
// are called by name.
#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/core/dispatch/Dispatcher.h>

#include "prepared/kernel.hpp"
#include "prepared/pieces.hpp"
#include "prepared/shape_history.hpp"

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
  explicit OnednnKernel(const Parameters& parameters)
      : Kernel(ATG_PREPARED_PATH_ONEDNN, parameters.activation),
        bias_(parameters.bias),
        fused_(parameters.activation.post_op()) {}

  at::Tensor run(const at::Tensor& input) const override { return pointwise(input, fused_); }

 protected:
  at::Tensor affine(const at::Tensor& input) const override { return pointwise(input, none_); }
  virtual at::Tensor pointwise(const at::Tensor& input, const BoxedPostOp& post_op) const = 0;

  c10::IValue bias_;
  BoxedPostOp none_{Activation().post_op()};
  mutable ShapeHistory shapes_;

 private:
  BoxedPostOp fused_;
};

class OnednnLinear final : public OnednnKernel {
 public:
  explicit OnednnLinear(const Parameters& parameters)
      : OnednnKernel(parameters),
        weight_(call(find("mkldnn::_reorder_linear_weight"), {parameters.weight, kTypicalRows})
                    .toTensor()) {}

 private:
  static constexpr int64_t kTypicalRows = 64;

  at::Tensor pointwise(const at::Tensor& input, const BoxedPostOp& post_op) const override {
    const auto multiply = [&](const at::Tensor& rows) {
      return call(linear_, {rows, weight_, bias_, post_op.name, post_op.scalars, post_op.algorithm})
          .toTensor();
    };
    if (shapes_.note(input.sizes()).admitted) return multiply(input);
    return linear_in_pieces(input, weight_.size(0), multiply);
  }

  at::Tensor weight_;
  c10::OperatorHandle linear_ = find("mkldnn::_linear_pointwise");
};

// A geometry, boxed once.
struct BoxedGeometry {
  explicit BoxedGeometry(const Geometry& geometry)
      : padding(c10::IntArrayRef(geometry.padding)),
        stride(c10::IntArrayRef(geometry.stride)),
        dilation(c10::IntArrayRef(geometry.dilation)) {}

  c10::IValue padding;
  c10::IValue stride;
  c10::IValue dilation;
};

class OnednnConv final : public OnednnKernel {
 public:
  OnednnConv(const Parameters& parameters, const Geometry& geometry)
      : OnednnKernel(parameters),
        geometry_(geometry),
        whole_(geometry),
        piece_(piece_geometry(geometry)),
        weight_shape_(parameters.weight.sizes().vec()),
        weight_(parameters.weight.clone()) {}

  // The out-of-place `binary` overload makes a copy too, to change its new output's layout, and
  // does not fuse when there are groups.
  at::Tensor run_adding(const at::Tensor& input, const at::Tensor& residual) const override {
    at::Tensor output = in_kernel_format(residual.clone(kernel_format(residual)));
    run_in_place(input, output);
    return output;
  }

  void run_in_place(const at::Tensor& input, const at::Tensor& residual) const override {
    const ShapeHistory::Verdict shape = shapes_.note(input.sizes());
    if (!shape.admitted) return activation().apply_in_place(residual.add_(by_pieces(input, none_)));
    // Only ReLU can follow the sum in the same pass.
    const bool relu = activation().is_relu();
    const c10::IValue none;
    call(conv_add_, {residual, input, weight_for(input, shape.settled), bias_, whole_.padding,
                     whole_.stride, whole_.dilation, geometry_.groups, "add", none,
                     relu ? c10::IValue("relu") : none, none_.scalars, none});
    if (!relu) activation().apply_in_place(residual);
  }

 private:
  at::Tensor pointwise(const at::Tensor& input, const BoxedPostOp& post_op) const override {
    const ShapeHistory::Verdict shape = shapes_.note(input.sizes());
    if (!shape.admitted) return by_pieces(input, post_op);
    return convolve(input, weight_for(input, shape.settled), whole_, post_op);
  }

  at::Tensor convolve(const at::Tensor& input, const at::Tensor& weight, const BoxedGeometry& boxed,
                      const BoxedPostOp& post_op) const {
    return call(conv_, {input, weight, bias_, boxed.padding, boxed.stride, boxed.dilation,
                        geometry_.groups, post_op.name, post_op.scalars, post_op.algorithm})
        .toTensor();
  }

  at::Tensor by_pieces(const at::Tensor& input, const BoxedPostOp& post_op) const {
    std::unique_lock lock(mutex_);
    const at::Tensor weight = weight_;
    lock.unlock();
    return conv_in_pieces(input, weight_shape_, geometry_, [&](const at::Tensor& piece) {
      return convolve(in_kernel_format(piece), weight, piece_, post_op);
    });
  }

  // The blocked layout that oneDNN wants depends on the input's shape and the number of threads.
  // Any layout gives the right result, at worst after a reorder inside the call. So one copy is
  // kept: packed for the first input, and again once another has settled in.
  at::Tensor weight_for(const at::Tensor& input, bool settled) const {
    const std::pair workload(input.sizes().vec(), at::get_num_threads());
    const std::lock_guard lock(mutex_);
    if (!weight_.is_mkldnn() || (settled && workload != packed_for_)) {
      weight_ = call(find("mkldnn::_reorder_convolution_weight"),
                     {weight_.to_dense(), whole_.padding, whole_.stride, whole_.dilation,
                      geometry_.groups, input.sizes()})
                    .toTensor();
      packed_for_ = workload;
    }
    return weight_;
  }

  Geometry geometry_;
  BoxedGeometry whole_;
  BoxedGeometry piece_;
  std::vector<int64_t> weight_shape_;
  // Guards the next two.
  mutable std::mutex mutex_;
  mutable at::Tensor weight_;
  mutable std::pair<std::vector<int64_t>, int> packed_for_;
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
