// The plain and cuDNN paths, and the choice between all paths.
#include "prepared/kernel.hpp"

#include <ATen/Context.h>
#include <ATen/ops/convolution.h>
#include <ATen/ops/cudnn_convolution_add_relu.h>
#include <ATen/ops/cudnn_convolution_relu.h>
#include <ATen/ops/linear.h>

#include <atomic>

#include "boundary/enums.hpp"

namespace libatg::prepared {
namespace {

class PlainLinear final : public Kernel {
 public:
  explicit PlainLinear(const Parameters& parameters)
      : Kernel(ATG_PREPARED_PATH_PLAIN, parameters.activation),
        weight_(parameters.weight.clone()),
        bias_(parameters.bias) {}

 private:
  at::Tensor affine(const at::Tensor& input) const override {
    return at::linear(input, weight_, bias_);
  }

  at::Tensor weight_;
  std::optional<at::Tensor> bias_;
};

class PlainConv : public Kernel {
 public:
  PlainConv(atg_prepared_path path, const Parameters& parameters, Geometry geometry)
      : Kernel(path, parameters.activation),
        weight_(in_kernel_format(parameters.weight.clone(kernel_format(parameters.weight)))),
        bias_(parameters.bias),
        geometry_(std::move(geometry)) {}

 protected:
  at::Tensor affine(const at::Tensor& input) const override {
    return at::convolution(input, weight_, bias_, geometry_.stride, geometry_.padding,
                           geometry_.dilation, /*transposed=*/false, /*output_padding=*/0,
                           geometry_.groups);
  }

  at::Tensor weight_;
  std::optional<at::Tensor> bias_;
  Geometry geometry_;
};

class CudnnConvRelu final : public PlainConv {
 public:
  using PlainConv::PlainConv;

  at::Tensor run(const at::Tensor& input) const override {
    const at::Tensor output = fused(input, {});
    return output.defined() ? output : PlainConv::run(input);
  }

  at::Tensor run_adding(const at::Tensor& input, const at::Tensor& residual) const override {
    const at::Tensor output = fused(input, residual);
    return output.defined() ? output : PlainConv::run_adding(input, residual);
  }

  // LibTorch's fused operator cannot write to a given tensor.
  void run_in_place(const at::Tensor& input, const at::Tensor& residual) const override {
    if (const at::Tensor output = fused(input, residual); output.defined()) {
      residual.copy_(output);
    } else {
      activation().apply_in_place(residual.add_(affine(input)));
    }
  }

 private:
  // Undefined if a switch, which the fused operators ignore, or cuDNN itself rules them out.
  at::Tensor fused(const at::Tensor& input, const at::Tensor& residual) const {
    const at::Context& context = at::globalContext();
    if (lacks_engine_ || !context.userEnabledCuDNN() || context.deterministicCuDNN() ||
        context.deterministicAlgorithms()) {
      return {};
    }
    const auto& [stride, padding, dilation, groups] = geometry_;
    try {
      if (!residual.defined()) {
        return at::cudnn_convolution_relu(input, weight_, bias_, stride, padding, dilation, groups);
      }
      return at::cudnn_convolution_add_relu(input, weight_, in_kernel_format(residual), /*alpha=*/1,
                                            bias_, stride, padding, dilation, groups);
    } catch (const c10::OutOfMemoryError&) {
      throw;
    } catch (const c10::Error&) {
      // Any other fault will stop the plain path too. The search is too slow to repeat.
      lacks_engine_ = true;
      return {};
    }
  }

  mutable std::atomic<bool> lacks_engine_ = false;
};

KernelPointer cudnn_conv(const Parameters& parameters, const Geometry& geometry) {
  if (!parameters.weight.is_cuda() || parameters.weight.scalar_type() == at::kDouble ||
      !parameters.activation.is_relu() || !at::detail::getCUDAHooks().hasCuDNN()) {
    return nullptr;
  }
  return std::make_unique<CudnnConvRelu>(ATG_PREPARED_PATH_CUDNN, parameters, geometry);
}

KernelPointer kernel_or_null(atg_prepared_path path, const Parameters& parameters,
                             const std::optional<Geometry>& geometry) {
  switch (path) {
    case ATG_PREPARED_PATH_PLAIN:
      if (!geometry) return std::make_unique<PlainLinear>(parameters);
      return std::make_unique<PlainConv>(path, parameters, *geometry);
    case ATG_PREPARED_PATH_ONEDNN:
      return geometry ? onednn_conv(parameters, *geometry) : onednn_linear(parameters);
    case ATG_PREPARED_PATH_CUDNN:
      return geometry ? cudnn_conv(parameters, *geometry) : nullptr;
    case ATG_PREPARED_PATH_WINOGRAD:
      return geometry ? winograd_conv(parameters, *geometry) : nullptr;
    case ATG_PREPARED_PATH_INT8:
    case ATG_PREPARED_PATH_PACKED:
      return geometry ? nullptr : packed_linear(path, parameters);
    default:
      refuse("options->path is ", path, ", which is not a known path");
  }
}

const char* requirement(atg_prepared_path path) {
  if (path == ATG_PREPARED_PATH_ONEDNN) {
    return "oneDNN needs a LibTorch built with it, the CPU, and float32 or a 16-bit dtype that the "
           "processor supports";
  }
  if (path == ATG_PREPARED_PATH_CUDNN) {
    return "cuDNN needs a convolution with ReLU on CUDA, not in float64";
  }
  if (path == ATG_PREPARED_PATH_INT8 || path == ATG_PREPARED_PATH_PACKED) {
    return "the packed and int8 paths need a float32 linear layer on the CPU";
  }
  return "Winograd's algorithm needs a float32 3x3 convolution on the CPU with stride, dilation "
         "and groups of 1, and channels in multiples of 8";
}

}  // namespace

at::Tensor Kernel::run(const at::Tensor& input) const {
  at::Tensor output = affine(input);
  activation_.apply_in_place(output);
  return output;
}

at::Tensor Kernel::run_adding(const at::Tensor& input, const at::Tensor& residual) const {
  at::Tensor output = affine(input).add_(residual);
  activation_.apply_in_place(output);
  return output;
}

void Kernel::run_in_place(const at::Tensor& input, const at::Tensor& residual) const {
  residual.copy_(run_adding(input, residual));
}

at::MemoryFormat kernel_format(const at::Tensor& tensor) {
  if (tensor.dim() == 2) return at::MemoryFormat::Contiguous;
  return tensor.dim() == 4 ? at::MemoryFormat::ChannelsLast : at::MemoryFormat::ChannelsLast3d;
}

at::Tensor in_kernel_format(const at::Tensor& tensor) {
  // ATen lets an axis of size 1 have any stride, but oneDNN reads the layout from all of them.
  arg::Ints strides(tensor.dim(), 1);
  int64_t step = tensor.size(1);
  for (int64_t axis = tensor.dim() - 1; axis > 1; --axis) {
    strides[axis] = step;
    step *= tensor.size(axis);
  }
  strides[0] = step;
  // A lazy tensor of zeros has no memory.
  if (tensor._is_zerotensor()) return in_kernel_format(tensor.clone());
  if (!tensor.is_neg() && tensor.strides().equals(strides)) return tensor;
  return tensor.resolve_neg().contiguous(kernel_format(tensor)).as_strided(tensor.sizes(), strides);
}

KernelPointer make_kernel(atg_prepared_path path, const Parameters& parameters,
                          const std::optional<Geometry>& geometry) {
  if (path == ATG_DEFAULT) {
    for (const atg_prepared_path fused :
         {ATG_PREPARED_PATH_PACKED, ATG_PREPARED_PATH_ONEDNN, ATG_PREPARED_PATH_CUDNN}) {
      if (KernelPointer kernel = kernel_or_null(fused, parameters, geometry)) return kernel;
    }
    path = ATG_PREPARED_PATH_PLAIN;
  }
  if (KernelPointer kernel = kernel_or_null(path, parameters, geometry)) return kernel;
  const at::Tensor& weight = parameters.weight;
  fail(ATG_ERR_UNSUPPORTED, "options->path cannot run this ", dtype_name(weight.scalar_type()),
       " layer on ", weight.device(), ": ", requirement(path));
}

}  // namespace libatg::prepared
