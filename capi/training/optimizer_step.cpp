#include <ATen/ops/view_as_real.h>
#include <ATen/ops/zeros_like.h>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/handle_arguments.hpp"
#include "training/optimizer.hpp"

namespace libatg {
namespace {

void check_gradients(const Algorithm& algorithm, const ParameterGroup& group, size_t index) {
  if (algorithm.number == ATG_OPTIMIZER_SGD && group.options.weight_decay == 0) return;
  for (size_t i = 0; i < group.parameters.size(); ++i) {
    const at::Tensor& gradient = group.parameters[i].tensor.grad();
    if (!gradient.defined() || gradient.layout() == c10::kStrided) continue;
    fail(ATG_ERR_UNSUPPORTED, "parameter ", i, " of group ", index,
         " has a sparse gradient, which only SGD with no weight decay takes");
  }
}

// PyTorch treats a complex number as two real ones, and does not square it as a complex one.
Parameter as_real_pairs(const Parameter& parameter) {
  Parameter pairs = parameter;
  pairs.tensor = at::view_as_real(parameter.tensor.detach());
  pairs.tensor.mutable_grad() = at::view_as_real(parameter.tensor.grad().resolve_conj());
  for (at::Tensor& buffer : pairs.buffers) {
    if (buffer.defined()) buffer = at::view_as_real(buffer);
  }
  return pairs;
}

void step(const Algorithm& algorithm, const OptimizerOptions& options, Parameter& parameter) {
  const std::array needed = algorithm.buffers_needed(options);
  for (size_t i = 0; i < kMaxBuffers; ++i) {
    at::Tensor& buffer = parameter.buffers[i];
    if (needed[i] && !buffer.defined()) buffer = at::zeros_like(parameter.tensor);
  }
  if (algorithm.number == ATG_OPTIMIZER_SGD) {
    torch_step(algorithm.number, options, parameter);
    at::Tensor& momentum = parameter.buffers[0];
    if (momentum.defined() && momentum.is_sparse()) momentum = momentum.to_dense();
  } else {
    Parameter real = parameter.tensor.is_complex() ? as_real_pairs(parameter) : parameter;
    torch_step(algorithm.number, options, real);
  }
  ++parameter.steps;
}

double loss_value(const at::Tensor& loss) {
  if (loss.numel() != 1 || loss.is_complex()) {
    refuse("loss is ", dtype_name(loss.scalar_type()), " ", loss.sizes(), ", not one real number");
  }
  return loss.item<double>();
}

void cancel_lbfgs_step(Optimizer& optimizer) {
  const UpdateMode mode;
  if (const auto step = std::exchange(optimizer.lbfgs_step, std::nullopt)) step->cancel();
}

// Tells whether the step needs another loss.
bool advance_lbfgs(Optimizer& optimizer, double loss) {
  const UpdateMode mode;
  ParameterGroup& group = optimizer.groups[0];
  const Tensors parameters = tensors_of(group);
  const at::Tensor gradient = flat_gradient(parameters);
  std::optional<LbfgsStep>& step = optimizer.lbfgs_step;
  if (!step) step.emplace(parameters, group.options, optimizer.lbfgs_memory);
  try {
    if (step->observe(loss, gradient)) return true;
  } catch (...) {
    cancel_lbfgs_step(optimizer);
    throw;
  }
  optimizer.lbfgs_memory = std::move(step->memory());
  step.reset();
  for (Parameter& parameter : group.parameters) ++parameter.steps;
  return false;
}

}  // namespace

void step_parameters(Optimizer& optimizer) {
  if (optimizer.is_lbfgs()) refuse("L-BFGS needs the loss; use atg_optimizer_step_with_loss");
  for (size_t i = 0; i < optimizer.groups.size(); ++i) {
    check_gradients(*optimizer.algorithm, optimizer.groups[i], i);
  }
  const UpdateMode mode;
  const Algorithm& algorithm = *optimizer.algorithm;
  for (ParameterGroup& group : optimizer.groups) {
    std::vector<Parameter*> fused;
    for (Parameter& parameter : group.parameters) {
      if (!parameter.tensor.grad().defined()) continue;
      if (can_fuse(algorithm.number, parameter)) {
        fused.push_back(&parameter);
      } else {
        step(algorithm, group.options, parameter);
      }
    }
    step_fused(algorithm.number, group.options, std::move(fused));
  }
}

}  // namespace libatg

using namespace libatg;

atg_error atg_optimizer_step(atg_optimizer self) {
  return guarded(__func__, [&] { step_parameters(*LockedOptimizer(self)); });
}

atg_error atg_optimizer_step_with_loss(bool* result_again, atg_optimizer self, atg_tensor loss) {
  const auto body = [&] {
    const double value = loss_value(arg::tensor(loss, "loss"));
    const LockedOptimizer optimizer(self);
    if (optimizer->is_lbfgs()) return advance_lbfgs(*optimizer, value);
    step_parameters(*optimizer);
    return false;
  };
  return guarded(__func__, body, result_again);
}

atg_error atg_optimizer_cancel_step(atg_optimizer self) {
  return guarded(__func__, [&] { cancel_lbfgs_step(*LockedOptimizer(self)); });
}
