// One step of each algorithm, rounded where torch.optim rounds. LibTorch's own optimizers multiply
// by a rounded factor (see `scale_`), so that in bfloat16 neither Adam's moments nor weights decay.
#include <ATen/ops/maximum.h>

#include <cmath>

#include "boundary/scalars.hpp"
#include "training/optimizer.hpp"

namespace libatg {
namespace {

at::Tensor gradient_with_decay(const at::Tensor& weight, double decay) {
  return decay != 0 ? weight.grad().add(weight, decay) : weight.grad();
}

// torch.optim interpolates, which in 16 bits rounds once. Wider dtypes keep the two steps of
// release 1.0, so that its runs resume bit for bit.
void update_mean(const at::Tensor& mean, const at::Tensor& gradient, double kept) {
  if (c10::isReducedFloatingType(mean.scalar_type())) {
    mean.lerp_(gradient, 1 - kept);
  } else {
    scale_(mean, kept).add_(gradient, 1 - kept);
  }
}

void update_mean_square(const at::Tensor& mean, const at::Tensor& gradient, double kept) {
  scale_(mean, kept).addcmul_(gradient, gradient, 1 - kept);
}

void step_sgd(const OptimizerOptions& options, Parameter& parameter) {
  at::Tensor direction = gradient_with_decay(parameter.tensor, options.weight_decay);
  if (options.momentum != 0) {
    at::Tensor& velocity = parameter.buffers[0];
    if (velocity.defined()) {
      scale_(velocity, options.momentum).add_(direction, 1 - options.dampening);
    } else {
      velocity = direction.detach().clone();
    }
    if (options.nesterov == 0) {
      direction = velocity;
    } else {
      // A sparse tensor takes no dense addend.
      direction =
          (velocity.is_sparse() ? direction : direction.to_dense()).add(velocity, options.momentum);
    }
  }
  parameter.tensor.add_(direction, -options.learning_rate);
}

void step_adam(const OptimizerOptions& options, Parameter& parameter, bool decays_weight_itself) {
  const at::Tensor& weight = parameter.tensor;
  if (decays_weight_itself && options.weight_decay != 0) {
    scale_(weight, 1 - options.learning_rate * options.weight_decay);
  }
  const at::Tensor gradient =
      gradient_with_decay(weight, decays_weight_itself ? 0 : options.weight_decay);
  auto& [mean, mean_square, peak] = parameter.buffers;
  update_mean(mean, gradient, options.beta1);
  update_mean_square(mean_square, gradient, options.beta2);
  if (options.amsgrad != 0) at::maximum_out(peak, peak, mean_square);

  // Both means start at 0, so after n steps they fall short by these factors.
  const auto n = static_cast<double>(parameter.steps + 1);
  const double mean_bias = 1 - std::pow(options.beta1, n);
  const double square_bias = 1 - std::pow(options.beta2, n);
  const at::Tensor spread = (options.amsgrad != 0 ? peak : mean_square).sqrt();
  spread.div_(std::sqrt(square_bias)).add_(options.eps);
  weight.addcdiv_(mean, spread, -options.learning_rate / mean_bias);
}

void step_rmsprop(const OptimizerOptions& options, const Parameter& parameter) {
  const at::Tensor& weight = parameter.tensor;
  const at::Tensor gradient = gradient_with_decay(weight, options.weight_decay);
  const auto& [mean_square, velocity, mean] = parameter.buffers;
  update_mean_square(mean_square, gradient, options.alpha);
  at::Tensor variance = mean_square;
  if (options.centered != 0) {
    update_mean(mean, gradient, options.alpha);
    variance = mean_square.addcmul(mean, mean, -1);
  }
  const at::Tensor spread = variance.sqrt().add_(options.eps);
  if (options.momentum > 0) {
    scale_(velocity, options.momentum).addcdiv_(gradient, spread);
    weight.add_(velocity, -options.learning_rate);
  } else {
    weight.addcdiv_(gradient, spread, -options.learning_rate);
  }
}

}  // namespace

void torch_step(atg_optimizer_algorithm algorithm, const OptimizerOptions& options,
                Parameter& parameter) {
  const c10::NoGradGuard no_grad;
  if (algorithm == ATG_OPTIMIZER_SGD) {
    step_sgd(options, parameter);
  } else if (algorithm == ATG_OPTIMIZER_RMSPROP) {
    step_rmsprop(options, parameter);
  } else {
    step_adam(options, parameter, algorithm == ATG_OPTIMIZER_ADAMW);
  }
}

}  // namespace libatg
