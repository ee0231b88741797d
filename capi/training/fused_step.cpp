// ATen's fused kernels, which pass over a parameter, its gradient and its buffers once.
#include <ATen/core/LegacyTypeDispatch.h>
#include <ATen/ops/_fused_adam.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/_fused_sgd.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/zeros_like.h>

#include <algorithm>

#include "training/optimizer.hpp"

namespace libatg {
namespace {

// The CPU's kernels check nothing: they walk the memory of every tensor in step.
bool lies_like(const at::Tensor& tensor, const at::Tensor& weight) {
  if (tensor.layout() != c10::kStrided || tensor.is_neg() || tensor._is_zerotensor()) return false;
  if (tensor.device() != weight.device() || tensor.dtype() != weight.dtype()) return false;
  if (tensor.sizes() != weight.sizes() || !tensor.is_non_overlapping_and_dense()) return false;
  for (int64_t axis = 0; axis < weight.dim(); ++axis) {
    if (weight.size(axis) > 1 && tensor.stride(axis) != weight.stride(axis)) return false;
  }
  return true;
}

bool can_share_a_call(const Parameter& a, const Parameter& b) {
  return a.tensor.device() == b.tensor.device() && a.tensor.dtype() == b.tensor.dtype() &&
         a.steps == b.steps && a.buffers[0].defined() == b.buffers[0].defined();
}

using Batch = c10::ArrayRef<Parameter*>;

Tensors buffers_at(Batch batch, size_t index, bool needed = true) {
  Tensors buffers;
  if (!needed) return buffers;
  for (Parameter* parameter : batch) {
    at::Tensor& buffer = parameter->buffers[index];
    if (!buffer.defined()) buffer = at::zeros_like(parameter->tensor);
    buffers.push_back(buffer);
  }
  return buffers;
}

void step_batch(atg_optimizer_algorithm algorithm, const OptimizerOptions& options, Batch batch) {
  Tensors weights;
  Tensors gradients;
  for (const Parameter* parameter : batch) {
    weights.push_back(parameter->tensor);
    gradients.push_back(parameter->tensor.grad());
  }
  if (algorithm == ATG_OPTIMIZER_SGD) {
    const bool has_momentum = options.momentum != 0;
    const bool starts_momentum = has_momentum && !batch[0]->buffers[0].defined();
    at::_fused_sgd_(weights, gradients, buffers_at(batch, 0, has_momentum), options.weight_decay,
                    options.momentum, options.learning_rate, options.dampening,
                    options.nesterov != 0, /*maximize=*/false, starts_momentum);
    return;
  }
  const bool amsgrad = options.amsgrad != 0;
  const at::Tensor step =
      at::scalar_tensor(batch[0]->steps + 1, weights[0].options().dtype(at::kFloat));
  const auto kernel = algorithm == ATG_OPTIMIZER_ADAMW ? at::_ops::_fused_adamw_::call
                                                       : at::_ops::_fused_adam_::call;
  kernel(weights, gradients, buffers_at(batch, 0), buffers_at(batch, 1),
         buffers_at(batch, 2, amsgrad), Tensors(batch.size(), step), options.learning_rate,
         options.beta1, options.beta2, options.weight_decay, options.eps, amsgrad,
         /*maximize=*/false, /*grad_scale=*/std::nullopt, /*found_inf=*/std::nullopt);
}

}  // namespace

bool can_fuse(atg_optimizer_algorithm algorithm, const Parameter& parameter) {
  const at::Tensor& weight = parameter.tensor;
  if (algorithm == ATG_OPTIMIZER_RMSPROP || !(weight.is_cpu() || weight.is_cuda())) return false;
  // In 16 bits they round where torch.optim does not by default, and the results drift apart.
  if (weight.scalar_type() != at::kFloat && weight.scalar_type() != at::kDouble) return false;
  const auto fits = [&](const at::Tensor& each) {
    return !each.defined() || lies_like(each, weight);
  };
  return weight.numel() > 0 && fits(weight) && fits(weight.grad()) &&
         std::ranges::all_of(parameter.buffers, fits);
}

void step_fused(atg_optimizer_algorithm algorithm, const OptimizerOptions& options,
                std::vector<Parameter*> parameters) {
  // The schemas say that the gradients change too, so the versions are counted here.
  const at::AutoDispatchBelowADInplaceOrView uncounted;
  while (!parameters.empty()) {
    const Parameter& first = *parameters.front();
    const auto others = std::stable_partition(
        parameters.begin(), parameters.end(),
        [&](const Parameter* each) { return can_share_a_call(*each, first); });
    const Batch batch(parameters.data(), others - parameters.begin());
    step_batch(algorithm, options, batch);
    for (Parameter* parameter : batch) {
      parameter->tensor.unsafeGetTensorImpl()->bump_version();
      ++parameter->steps;
    }
    parameters.erase(parameters.begin(), others);
  }
}

}  // namespace libatg
