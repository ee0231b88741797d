#include "prepared/activation.hpp"

#include <ATen/ops/gelu_ops.h>
#include <ATen/ops/hardsigmoid_ops.h>
#include <ATen/ops/hardswish_ops.h>
#include <ATen/ops/leaky_relu_ops.h>
#include <ATen/ops/silu_ops.h>

#include <array>
#include <cmath>

#include "boundary/errors.hpp"

namespace libatg::prepared {
namespace {

struct Definition {
  const char* post_op;
  void (*apply)(at::Tensor& x, double slope);
};

// In the order of the ATG_PREPARED_ACTIVATION_* numbers.
constexpr auto kDefinitions = std::to_array<Definition>({
    {"none", [](at::Tensor&, double) {}},
    {"relu", [](at::Tensor& x, double) { x.relu_(); }},
    {"hardtanh", [](at::Tensor& x, double) { x.clamp_(0, 6); }},
    {"leaky_relu", [](at::Tensor& x, double slope) { at::_ops::leaky_relu_::call(x, slope); }},
    {"sigmoid", [](at::Tensor& x, double) { x.sigmoid_(); }},
    {"tanh", [](at::Tensor& x, double) { x.tanh_(); }},
    {"gelu", [](at::Tensor& x, double) { at::_ops::gelu_::call(x, "none"); }},
    {"gelu", [](at::Tensor& x, double) { at::_ops::gelu_::call(x, "tanh"); }},
    {"swish", [](at::Tensor& x, double) { at::_ops::silu_::call(x); }},
    {"hardswish", [](at::Tensor& x, double) { at::_ops::hardswish_::call(x); }},
    {"hardsigmoid", [](at::Tensor& x, double) { at::_ops::hardsigmoid_::call(x); }},
});

}  // namespace

Activation::Activation(atg_prepared_activation kind, double negative_slope)
    : kind_(kind), negative_slope_(negative_slope) {
  if (kind < 0 || kind >= std::ssize(kDefinitions)) {
    refuse("options->activation is ", kind, ", which is not a known activation");
  }
  if (!std::isfinite(static_cast<float>(negative_slope))) {
    refuse("options->negative_slope is ", negative_slope, ", but must be finite in float32");
  }
}

void Activation::apply_in_place(at::Tensor values) const {
  kDefinitions[kind_].apply(values, negative_slope_);
}

PostOp Activation::post_op() const {
  PostOp op{kDefinitions[kind_].post_op};
  if (kind_ == ATG_PREPARED_ACTIVATION_RELU6) op.scalars = {0, 6};
  if (kind_ == ATG_PREPARED_ACTIVATION_LEAKY_RELU) op.scalars = {negative_slope_};
  if (kind_ == ATG_PREPARED_ACTIVATION_GELU) op.algorithm = "none";
  if (kind_ == ATG_PREPARED_ACTIVATION_GELU_TANH) op.algorithm = "tanh";
  return op;
}

}  // namespace libatg::prepared
