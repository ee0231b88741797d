// The packed and int8 paths: linear layers on our own kernels, which keep nothing for a shape.
#include <ATen/EmptyTensor.h>
#include <c10/core/CPUAllocator.h>

#include "kernels/linear.hpp"
#include "prepared/kernel.hpp"

namespace libatg::prepared {
namespace {

std::byte* bytes_at(const c10::DataPtr& memory) { return static_cast<std::byte*>(memory.get()); }

class PackedLinear final : public Kernel {
 public:
  PackedLinear(atg_prepared_path path, const kernels::LinearFormat& format,
               const Parameters& parameters)
      : Kernel(path, parameters.activation),
        format_(format),
        out_features_(parameters.weight.size(0)),
        in_features_(parameters.weight.size(1)),
        weights_(
            c10::GetCPUAllocator()->allocate(format.packed_bytes(out_features_, in_features_))),
        bias_(parameters.bias) {
    format.pack(bytes_at(weights_), in_kernel_format(parameters.weight).const_data_ptr<float>(),
                out_features_, in_features_);
  }

  at::Tensor run(const at::Tensor& input) const override {
    return multiply(new_output(input), input, nullptr, activation());
  }

  at::Tensor run_adding(const at::Tensor& input, const at::Tensor& residual) const override {
    return multiply(new_output(input), input, in_kernel_format(residual).const_data_ptr<float>(),
                    activation());
  }

  void run_in_place(const at::Tensor& input, const at::Tensor& residual) const override {
    // Asking to write first ends any copy-on-write sharing, which moves the data.
    multiply(residual, input, residual.mutable_data_ptr<float>(), activation());
  }

 private:
  at::Tensor affine(const at::Tensor& input) const override {
    return multiply(new_output(input), input, nullptr, Activation());
  }

  at::Tensor new_output(const at::Tensor& input) const {
    return at::detail::empty_cpu({input.size(0), out_features_}, at::kFloat);
  }

  at::Tensor multiply(at::Tensor output, const at::Tensor& input, const float* residual,
                      const Activation& activation) const {
    const int64_t rows = input.size(0);
    const c10::DataPtr scratch =
        c10::GetCPUAllocator()->allocate(format_.scratch_bytes(rows, in_features_));
    format_.run({.rows = rows,
                 .in_features = in_features_,
                 .out_features = out_features_,
                 .input = input.const_data_ptr<float>(),
                 .packed_weights = bytes_at(weights_),
                 .bias = bias_ ? bias_->const_data_ptr<float>() : nullptr,
                 .residual = residual,
                 .activation = activation.kind(),
                 .negative_slope = static_cast<float>(activation.negative_slope()),
                 .scratch = bytes_at(scratch),
                 .output = output.mutable_data_ptr<float>()});
    return output;
  }

  kernels::LinearFormat format_;
  int64_t out_features_;
  int64_t in_features_;
  c10::DataPtr weights_;
  std::optional<at::Tensor> bias_;
};

}  // namespace

KernelPointer packed_linear(atg_prepared_path path, const Parameters& parameters) {
  if (!parameters.weight.is_cpu() || parameters.weight.scalar_type() != at::kFloat) return nullptr;
  const auto format = path == ATG_PREPARED_PATH_INT8 ? ATG_AT_WIDTH(kernels::int8_format)
                                                     : ATG_AT_WIDTH(kernels::float32_format);
  return std::make_unique<PackedLinear>(path, format(), parameters);
}

}  // namespace libatg::prepared
