// The gradients that backward passes leave on tensors.
#include <ATen/ops/linalg_vector_norm.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>
#include <atg/autograd.h>
#include <c10/core/GradMode.h>

#include <unordered_set>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/guard_keys.hpp"
#include "boundary/handle_arguments.hpp"

namespace libatg {
namespace {

// What PyTorch adds to the norm before it divides by it.
constexpr double kNormGuard = 1e-6;

void check_stores_gradient(const at::Tensor& tensor, const std::string& name) {
  if (!tensor.requires_grad()) refuse(name, " does not require a gradient");
  if (tensor.is_leaf() || tensor.retains_grad()) return;
  refuse(name, " is not a leaf, so it stores no gradient; call atg_retain_grad on it first");
}

void check_fits(const at::Tensor& gradient, const at::Tensor& self) {
  if (gradient.is_same(self)) refuse("a tensor cannot be its own gradient");
  if (gradient.sizes() != self.sizes()) {
    refuse("gradient has shape ", gradient.sizes(), ", but self has ", self.sizes());
  }
  if (gradient.scalar_type() != self.scalar_type()) {
    refuse("gradient is ", dtype_name(gradient.scalar_type()), ", but self is ",
           dtype_name(self.scalar_type()));
  }
  if (gradient.device() != self.device()) {
    refuse("gradient is on ", gradient.device(), ", but self is on ", self.device());
  }
  if (gradient.layout() != self.layout() && !gradient.is_sparse()) {
    refuse("gradient has layout ", gradient.layout(), ", but self has ", self.layout());
  }
}

std::vector<at::Tensor> gradients_to_clip(arg::List<atg_tensor> handles) {
  inspect_kept_tensors();
  const std::vector<at::Tensor> parameters = arg::tensors(handles, "parameters");
  std::vector<at::Tensor> gradients;
  std::unordered_set<const c10::TensorImpl*> seen;
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].is_leaf()) {
      check_stores_gradient(parameters[i], to_text("parameters[", i, "]"));
    }
    const at::Tensor& gradient = parameters[i].grad();
    if (!gradient.defined() || gradient.numel() == 0) continue;
    if (gradient.layout() != c10::kStrided) refuse("parameters[", i, "] has a sparse gradient");
    if (seen.insert(gradient.unsafeGetTensorImpl()).second) gradients.push_back(gradient);
  }
  return gradients;
}

at::Tensor total_norm(const std::vector<at::Tensor>& gradients, double norm_type) {
  if (gradients.empty()) return at::zeros({});
  std::vector<at::Tensor> norms;
  norms.reserve(gradients.size());
  for (const at::Tensor& gradient : gradients) {
    norms.push_back(at::linalg_vector_norm(gradient, norm_type).to(gradients[0].device()));
  }
  return at::linalg_vector_norm(at::stack(norms), norm_type);
}

void check_limit(double value, const char* name) {
  if (std::isnan(value) || value < 0) refuse(name, " is ", value, ", but must be 0 or more");
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_tensor_grad(atg_tensor* result, atg_tensor self) {
  const auto body = [&]() -> at::Tensor {
    const TensorArg tensor(self, "self");
    check_stores_gradient(tensor, "self");
    return tensor->grad();
  };
  return guarded(__func__, body, result);
}

atg_error atg_tensor_set_grad(atg_tensor self, atg_tensor gradient) {
  return guarded(__func__, [&] {
    const TensorArg tensor(self, "self");
    at::Tensor replacement;
    if (gradient != nullptr) {
      replacement = arg::tensor(gradient, "gradient");
      check_stores_gradient(tensor, "self");
      check_fits(replacement, tensor);
    }
    std::swap(tensor->mutable_grad(), replacement);
  });
}

atg_error atg_autograd_clip_grad_norm(atg_tensor* result, const atg_tensor* parameters,
                                      size_t parameters_len, double max_norm, double norm_type) {
  const auto body = [&] {
    check_limit(max_norm, "max_norm");
    if (std::isnan(norm_type) || norm_type <= 0) {
      refuse("norm_type is ", norm_type, ", but must be above 0");
    }
    const c10::NoGradGuard no_grad;
    const std::vector<at::Tensor> gradients = gradients_to_clip({parameters, parameters_len});
    at::Tensor norm = total_norm(gradients, norm_type);
    // Scaling always, by at most 1, spares an accelerator the wait for the norm's value.
    const at::Tensor scale = norm.add(kNormGuard).reciprocal_().mul(max_norm).clamp_max_(1);
    for (const at::Tensor& gradient : gradients) gradient.mul_(scale.to(gradient.device()));
    return norm;
  };
  return guarded(__func__, body, result);
}

atg_error atg_autograd_clip_grad_value(const atg_tensor* parameters, size_t parameters_len,
                                       double max_value) {
  return guarded(__func__, [&] {
    check_limit(max_value, "max_value");
    const c10::NoGradGuard no_grad;
    const std::vector<at::Tensor> gradients = gradients_to_clip({parameters, parameters_len});
    for (const at::Tensor& gradient : gradients) {
      if (gradient.is_complex()) refuse("a complex gradient cannot be clipped by value");
    }
    for (const at::Tensor& gradient : gradients) gradient.clamp_(-max_value, max_value);
  });
}
