#include "prepared/parameters.hpp"

#include <cmath>

#include "boundary/enums.hpp"
#include "boundary/errors.hpp"
#include "boundary/tensor_arg.hpp"

namespace libatg::prepared {
namespace {

void require_floating(c10::ScalarType dtype, const char* name) {
  if (dtype == at::kFloat || dtype == at::kBFloat16 || dtype == at::kHalf || dtype == at::kDouble) {
    return;
  }
  refuse(name, " is ", dtype_name(dtype), ", not float32, bfloat16, float16 or float64");
}

// One value for each output channel, in the weight's dtype.
std::optional<at::Tensor> per_channel(const std::optional<at::Tensor>& given, const char* name,
                                      const at::Tensor& weight) {
  if (!given) return std::nullopt;
  const at::Tensor& values = *given;
  require_dense(values, name);
  require_floating(values.scalar_type(), name);
  if (values.dim() != 1 || values.size(0) != weight.size(0)) {
    refuse(name, " has shape ", values.sizes(), ", but weight of shape ", weight.sizes(),
           " needs [", weight.size(0), "]");
  }
  if (values.device() != weight.device()) {
    refuse(name, " is on ", values.device(), ", but weight is on ", weight.device());
  }
  return values.detach().to(weight.scalar_type(), false, /*copy=*/true);
}

std::optional<at::Tensor> per_channel(atg_tensor handle, const char* name,
                                      const at::Tensor& weight) {
  return per_channel(OptionalTensorArg(handle, name), name, weight);
}

// What the batch norm multiplies each channel by.
at::Tensor norm_scale(const atg_nn_prepared_options& options, const at::Tensor& weight) {
  if (!std::isfinite(options.norm_eps) || options.norm_eps < 0) {
    refuse("options->norm_eps is ", options.norm_eps, ", but must be finite and not negative");
  }
  const at::Tensor variance =
      per_channel(options.norm_variance, "options->norm_variance", weight)->add(options.norm_eps);
  if (!variance.is_meta() && !variance.gt(0).all().is_nonzero()) {
    refuse("options->norm_variance plus norm_eps must be positive in every channel");
  }
  const auto gain = per_channel(options.norm_weight, "options->norm_weight", weight);
  return gain ? gain->div(variance.sqrt()) : variance.rsqrt();
}

void fold_norm(Parameters& layer, const atg_nn_prepared_options& options) {
  if (options.norm_mean == nullptr || options.norm_variance == nullptr) {
    refuse("a batch norm needs both options->norm_mean and options->norm_variance");
  }
  const at::Tensor scale = norm_scale(options, layer.weight);
  const at::Tensor mean = *per_channel(options.norm_mean, "options->norm_mean", layer.weight);
  const auto shift = per_channel(options.norm_bias, "options->norm_bias", layer.weight);
  layer.bias = (layer.bias ? layer.bias->sub(mean) : mean.neg()).mul_(scale);
  if (shift) layer.bias->add_(*shift);
  layer.weight =
      layer.weight.view({scale.size(0), -1}).mul(scale.unsqueeze(1)).view_as(layer.weight);
}

}  // namespace

void require_dense(const at::Tensor& tensor, const char* name) {
  if (tensor.layout() != at::kStrided || tensor.is_nested()) refuse(name, " is not a dense tensor");
}

Parameters fold_parameters(const at::Tensor& weight, const std::optional<at::Tensor>& bias,
                           const atg_nn_prepared_options& options) {
  require_floating(weight.scalar_type(), "weight");
  if (weight.numel() == 0) refuse("weight of shape ", weight.sizes(), " has no elements");
  const c10::ScalarType dtype =
      arg::optional_dtype(options.dtype, "options->dtype").value_or(weight.scalar_type());
  require_floating(dtype, "options->dtype");

  const c10::ScalarType exact =
      dtype == at::kDouble || weight.scalar_type() == at::kDouble ? at::kDouble : at::kFloat;
  Parameters layer;
  layer.activation = Activation(options.activation, options.negative_slope);
  layer.weight = weight.detach().to(exact).resolve_neg().contiguous();
  layer.bias = per_channel(bias, "bias", layer.weight);
  if (options.norm_mean != nullptr || options.norm_variance != nullptr ||
      options.norm_weight != nullptr || options.norm_bias != nullptr) {
    fold_norm(layer, options);
  }
  layer.weight = layer.weight.to(dtype);
  if (layer.bias) layer.bias = layer.bias->to(dtype);
  return layer;
}

}  // namespace libatg::prepared
