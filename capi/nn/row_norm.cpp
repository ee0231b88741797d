#include <ATen/EmptyTensor.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/rms_norm.h>
#include <atg/nn_transformer.h>

#include <cmath>

#include "kernels/bypass.hpp"
#include "kernels/norm.hpp"
#include "nn/operands.hpp"
#include "nn/transformer.hpp"

namespace libatg::nn {
namespace {

using FeatureVector = std::optional<at::Tensor>;

// An undefined tensor if the kernel cannot take these.
at::Tensor fused_norm(const at::Tensor& input, const FeatureVector& weight,
                      const FeatureVector& bias, bool centred, double eps) {
  const auto readable = [](const at::Tensor& tensor) {
    return tensor.scalar_type() == at::kFloat && kernels::may_bypass_aten(tensor);
  };
  const auto fits = [&](const FeatureVector& vector) {
    return !vector || (readable(*vector) && vector->sizes().equals({input.size(-1)}));
  };
  if (!readable(input) || input.dim() == 0 || input.numel() == 0 || !fits(weight) || !fits(bias)) {
    return {};
  }
  const at::Tensor rows = input.contiguous();
  const at::Tensor gains = weight ? weight->contiguous() : at::Tensor();
  const at::Tensor shifts = bias ? bias->contiguous() : at::Tensor();
  at::Tensor output = at::detail::empty_cpu(input.sizes(), at::kFloat);
  ATG_AT_WIDTH(kernels::normalise_rows)({.rows = input.numel() / input.size(-1),
                                         .features = input.size(-1),
                                         .input = rows.const_data_ptr<float>(),
                                         .weight = weight ? gains.const_data_ptr<float>() : nullptr,
                                         .bias = bias ? shifts.const_data_ptr<float>() : nullptr,
                                         .centred = centred,
                                         .eps = static_cast<float>(eps),
                                         .output = output.mutable_data_ptr<float>()});
  return output;
}

class NormOperands {
 public:
  NormOperands(atg_tensor handle, double eps) : input_(operands_.required(handle, "input")) {
    if (input_.dim() == 0) refuse("input has no axis to normalise over");
    if (!std::isfinite(eps) || eps < 0)
      refuse("eps is ", eps, ", but must be finite and not negative");
  }

  const at::Tensor& input() const { return input_; }

  FeatureVector vector(atg_tensor handle, const char* name) {
    if (handle == nullptr) return std::nullopt;
    at::Tensor values = operands_.required(handle, name);
    expect_shape(values, name, input_.size(-1), NamedShape{"input", input_.sizes()});
    return values;
  }

 private:
  Operands operands_;
  at::Tensor input_;
};

}  // namespace

at::Tensor layer_norm(const at::Tensor& input, const std::optional<at::Tensor>& weight,
                      const std::optional<at::Tensor>& bias, double eps) {
  const at::Tensor fused = fused_norm(input, weight, bias, /*centred=*/true, eps);
  return fused.defined() ? fused : at::layer_norm(input, input.size(-1), weight, bias, eps);
}

at::Tensor rms_norm(const at::Tensor& input, const std::optional<at::Tensor>& weight, double eps) {
  const at::Tensor fused = fused_norm(input, weight, std::nullopt, /*centred=*/false, eps);
  return fused.defined() ? fused : at::rms_norm(input, input.size(-1), weight, eps);
}

}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_layer_norm(atg_tensor* result, atg_tensor input, atg_tensor weight,
                            atg_tensor bias, double eps) {
  const auto body = [&] {
    NormOperands given(input, eps);
    const FeatureVector gain = given.vector(weight, "weight");
    return nn::layer_norm(given.input(), gain, given.vector(bias, "bias"), eps);
  };
  return taped(__func__, body, result);
}

atg_error atg_nn_rms_norm(atg_tensor* result, atg_tensor input, atg_tensor weight, double eps) {
  const auto body = [&] {
    NormOperands given(input, eps);
    return nn::rms_norm(given.input(), given.vector(weight, "weight"), eps);
  };
  return taped(__func__, body, result);
}
