// LibTorch's optimizers. Their headers are slow to compile, so only this file includes them.
//
// Each step lends one parameter's state to a new LibTorch optimizer. A lasting one would, in some
// releases, replace options of a group that equal the usual defaults with those of group 0.
#include <torch/optim/adam.h>
#include <torch/optim/adamw.h>
#include <torch/optim/rmsprop.h>
#include <torch/optim/sgd.h>

#include "training/optimizer.hpp"

namespace libatg {
namespace {

namespace optim = torch::optim;

using State = std::unique_ptr<optim::OptimizerParamState>;

// Gives back the state, which the step makes if there was none and it needs one.
template <class Rule, class Options>
State run(const Options& options, const at::Tensor& tensor, State state) {
  Rule rule(std::vector<at::Tensor>{tensor}, options);
  void* const key = tensor.unsafeGetTensorImpl();
  if (state != nullptr) rule.state()[key] = std::move(state);
  rule.step();
  return std::move(rule.state()[key]);
}

void step_sgd(const OptimizerOptions& given, Parameter& parameter) {
  optim::SGDOptions options(given.learning_rate);
  options.weight_decay(given.weight_decay).momentum(given.momentum).dampening(given.dampening);
  options.nesterov(given.nesterov != 0);
  at::Tensor& momentum = parameter.buffers[0];
  std::unique_ptr<optim::SGDParamState> state;
  if (momentum.defined()) {
    state = std::make_unique<optim::SGDParamState>();
    state->momentum_buffer(momentum);
  }
  if (const State after = run<optim::SGD>(options, parameter.tensor, std::move(state))) {
    momentum = static_cast<const optim::SGDParamState&>(*after).momentum_buffer();
  }
}

template <class Rule, class Options, class RuleState>
void step_adam(const OptimizerOptions& given, const Parameter& parameter) {
  Options options(given.learning_rate);
  options.weight_decay(given.weight_decay).betas(std::tuple(given.beta1, given.beta2));
  options.eps(given.eps).amsgrad(given.amsgrad != 0);
  auto state = std::make_unique<RuleState>();
  const auto& [mean, mean_square, largest_mean_square] = parameter.buffers;
  state->step(parameter.steps).exp_avg(mean).exp_avg_sq(mean_square);
  state->max_exp_avg_sq(largest_mean_square);
  run<Rule>(options, parameter.tensor, std::move(state));
}

void step_rmsprop(const OptimizerOptions& given, const Parameter& parameter) {
  optim::RMSpropOptions options(given.learning_rate);
  options.weight_decay(given.weight_decay).momentum(given.momentum).alpha(given.alpha);
  options.eps(given.eps).centered(given.centered != 0);
  auto state = std::make_unique<optim::RMSpropParamState>();
  const auto& [mean_square, momentum, mean] = parameter.buffers;
  state->step(parameter.steps).square_avg(mean_square).momentum_buffer(momentum).grad_avg(mean);
  run<optim::RMSprop>(options, parameter.tensor, std::move(state));
}

}  // namespace

void torch_step(atg_optimizer_algorithm algorithm, const OptimizerOptions& options,
                Parameter& parameter) {
  if (algorithm == ATG_OPTIMIZER_SGD) {
    step_sgd(options, parameter);
  } else if (algorithm == ATG_OPTIMIZER_ADAM) {
    step_adam<optim::Adam, optim::AdamOptions, optim::AdamParamState>(options, parameter);
  } else if (algorithm == ATG_OPTIMIZER_ADAMW) {
    step_adam<optim::AdamW, optim::AdamWOptions, optim::AdamWParamState>(options, parameter);
  } else {
    step_rmsprop(options, parameter);
  }
}

}  // namespace libatg
