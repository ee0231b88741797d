#include "training/algorithms.hpp"

#include <algorithm>
#include <cmath>

#include "boundary/errors.hpp"

namespace libatg {
namespace {

using Options = OptimizerOptions;

constexpr OptionField kLearningRate{"learning_rate", &Options::learning_rate};
constexpr OptionField kWeightDecay{"weight_decay", &Options::weight_decay};
constexpr OptionField kMomentum{"momentum", &Options::momentum};
constexpr OptionField kDampening{"dampening", &Options::dampening};
constexpr OptionField kBeta1{"beta1", &Options::beta1};
constexpr OptionField kBeta2{"beta2", &Options::beta2};
constexpr OptionField kAlpha{"alpha", &Options::alpha};
constexpr OptionField kEps{"eps", &Options::eps};
constexpr OptionField kNesterov{"nesterov", &Options::nesterov};
constexpr OptionField kAmsgrad{"amsgrad", &Options::amsgrad};
constexpr OptionField kCentered{"centered", &Options::centered};
constexpr OptionField kReserved{"reserved", &Options::reserved};
constexpr OptionField kToleranceGrad{"tolerance_grad", &Options::tolerance_grad};
constexpr OptionField kToleranceChange{"tolerance_change", &Options::tolerance_change};
constexpr OptionField kMaxIterations{"max_iterations", &Options::max_iterations, true};
constexpr OptionField kMaxEvaluations{"max_evaluations", &Options::max_evaluations, true};
constexpr OptionField kHistorySize{"history_size", &Options::history_size, true};
constexpr OptionField kStrongWolfe{"strong_wolfe", &Options::strong_wolfe};

constexpr OptionField kAllFields[] = {
    kLearningRate,   kWeightDecay, kMomentum,      kDampening,       kBeta1,
    kBeta2,          kAlpha,       kEps,           kNesterov,        kAmsgrad,
    kCentered,       kReserved,    kToleranceGrad, kToleranceChange, kMaxIterations,
    kMaxEvaluations, kHistorySize, kStrongWolfe};

Options base_options(double learning_rate, double eps) {
  Options options{};
  options.struct_size = sizeof options;
  options.learning_rate = learning_rate;
  options.eps = eps;
  return options;
}

Algorithm sgd() {
  return {ATG_OPTIMIZER_SGD,
          "SGD",
          base_options(1e-3, 0),
          {kLearningRate, kWeightDecay, kMomentum, kDampening, kNesterov},
          {"momentum_buffer"}};
}

Algorithm adam(atg_optimizer_algorithm number, const char* name, double weight_decay) {
  Options defaults = base_options(1e-3, 1e-8);
  defaults.weight_decay = weight_decay;
  defaults.beta1 = 0.9;
  defaults.beta2 = 0.999;
  return {number,
          name,
          defaults,
          {kLearningRate, kWeightDecay, kBeta1, kBeta2, kEps, kAmsgrad},
          {"exp_avg", "exp_avg_sq", "max_exp_avg_sq"}};
}

Algorithm rmsprop() {
  Options defaults = base_options(1e-2, 1e-8);
  defaults.alpha = 0.99;
  return {ATG_OPTIMIZER_RMSPROP,
          "RMSprop",
          defaults,
          {kLearningRate, kWeightDecay, kMomentum, kAlpha, kEps, kCentered},
          {"square_avg", "momentum_buffer", "grad_avg"}};
}

Algorithm lbfgs() {
  Options defaults = base_options(1, 0);
  defaults.tolerance_grad = 1e-7;
  defaults.tolerance_change = 1e-9;
  defaults.max_iterations = 20;
  defaults.history_size = 100;
  return {ATG_OPTIMIZER_LBFGS,
          "L-BFGS",
          defaults,
          {kLearningRate, kToleranceGrad, kToleranceChange, kMaxIterations, kMaxEvaluations,
           kHistorySize, kStrongWolfe},
          {}};
}

bool is_flag(const OptionField& field) { return field.member.index() == 1 && !field.is_count; }

// The rule that a value breaks, or null.
const char* broken_rule(const OptionField& field, double value) {
  const auto is = [&](const OptionField& other) { return field.member == other.member; };
  if (is_flag(field)) return value == 0 || value == 1 ? nullptr : "0 or 1";
  if (!std::isfinite(value) || value < 0) return "finite and not negative";
  if ((is(kBeta1) || is(kBeta2)) && value >= 1) return "below 1";
  if (is(kAlpha) && value > 1) return "at most 1";
  if ((is(kMaxIterations) || is(kHistorySize)) && value < 1) return "at least 1";
  // A struct that was only zeroed would otherwise divide 0 by 0.
  if (is(kEps) && value == 0) return "above 0; start from atg_optimizer_options_defaults";
  return nullptr;
}

}  // namespace

double OptionField::get(const Options& options) const {
  return std::visit([&](auto field) -> double { return options.*field; }, member);
}

void OptionField::set(Options& options, double value) const {
  if (is_flag(*this) && value != 0 && value != 1) refuse(name, " is ", value, ", not 0 or 1");
  if (is_count && !(value >= 0 && value <= INT32_MAX && value == std::floor(value))) {
    refuse(name, " is ", value, ", which is no count");
  }
  std::visit([&](auto field) { options.*field = value; }, member);
}

void Algorithm::check(const Options& options, const std::string& where) const {
  for (const OptionField& field : kAllFields) {
    const double value = field.get(options);
    if (std::ranges::count(fields, field.member, &OptionField::member) == 0) {
      if (value != 0) refuse(where, field.name, " is ", value, ", but ", name, " does not use it");
    } else if (const char* rule = broken_rule(field, value)) {
      refuse(where, field.name, " is ", value, ", but must be ", rule);
    }
  }
  if (options.nesterov != 0 && (options.momentum == 0 || options.dampening != 0)) {
    refuse(where, "nesterov needs a momentum and no dampening");
  }
}

std::array<bool, kMaxBuffers> Algorithm::buffers_needed(const Options& options) const {
  // SGD's momentum starts as the first gradient, not as zeros.
  if (number == ATG_OPTIMIZER_SGD) return {};
  if (number == ATG_OPTIMIZER_RMSPROP) return {true, options.momentum > 0, options.centered != 0};
  return {true, true, options.amsgrad != 0};
}

const Algorithm* find_algorithm(int64_t number) {
  // Never destroyed, since calls may come during exit.
  static const auto& all =
      *new std::array{sgd(), adam(ATG_OPTIMIZER_ADAM, "Adam", 0),
                      adam(ATG_OPTIMIZER_ADAMW, "AdamW", 1e-2), rmsprop(), lbfgs()};
  const auto found = std::ranges::find(all, number, &Algorithm::number);
  return found != all.end() ? &*found : nullptr;
}

}  // namespace libatg
