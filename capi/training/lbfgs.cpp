#include "training/lbfgs.hpp"

#include <ATen/ops/cat.h>
#include <ATen/ops/view_as_real.h>
#include <ATen/ops/zeros_like.h>

#include <cmath>

#include "boundary/scalars.hpp"

namespace libatg {
namespace {

// A pair with less would make the estimate of the inverse Hessian indefinite, or huge.
constexpr double kLeastCurvature = 1e-10;

double dot_of(const at::Tensor& a, const at::Tensor& b) { return a.dot(b).item<double>(); }

double largest_magnitude(const at::Tensor& vector) {
  return vector.numel() > 0 ? vector.abs().max().item<double>() : 0;
}

at::Tensor as_real(const at::Tensor& tensor) {
  return tensor.is_complex() ? at::view_as_real(tensor) : tensor;
}

Tensors copies_of(const Tensors& tensors) {
  Tensors copies;
  for (const at::Tensor& tensor : tensors) copies.push_back(tensor.clone());
  return copies;
}

}  // namespace

void LbfgsMemory::remember(const at::Tensor& move, const at::Tensor& gradient_change) {
  const double curvature = dot_of(gradient_change, move);
  if (curvature > kLeastCurvature) history.push_back({move, gradient_change, curvature});
}

at::Tensor flat_gradient(const Tensors& parameters) {
  Tensors pieces;
  for (const at::Tensor& parameter : parameters) {
    const at::Tensor& gradient = parameter.grad();
    const at::Tensor dense = gradient.defined() ? gradient.to_dense() : at::zeros_like(parameter);
    pieces.push_back(as_real(dense.resolve_conj()).reshape(-1));
  }
  return at::cat(pieces);
}

LbfgsStep::LbfgsStep(Tensors parameters, const OptimizerOptions& options, LbfgsMemory memory)
    : parameters_(std::move(parameters)),
      options_(options),
      memory_(std::move(memory)),
      max_evaluations_(options.max_evaluations > 0 ? options.max_evaluations
                                                   : int64_t{options.max_iterations} * 5 / 4) {
  for (at::Tensor& parameter : parameters_) parameter = as_real(parameter.detach());
  first_values_ = copies_of(parameters_);
}

bool LbfgsStep::observe(double loss, const at::Tensor& gradient) {
  ++evaluations_;
  point_.loss = loss;
  point_.gradient = gradient;
  if (iterations_ == 0) {
    return !(largest_magnitude(gradient) <= options_.tolerance_grad) && begin_iteration();
  }
  if (search_) {
    point_.slope = dot_of(gradient, direction_);
    const std::optional<double> next = search_->observe(point_);
    if (!next) point_ = search_->best();
    point_.length = next.value_or(point_.length);
    move_to(point_.length);
    if (next) return true;
    memory_.last_move = direction_.mul(point_.length);
  }
  return !is_finished() && begin_iteration();
}

bool LbfgsStep::is_finished() const {
  return iterations_ == options_.max_iterations || evaluations_ >= max_evaluations_ ||
         largest_magnitude(point_.gradient) <= options_.tolerance_grad ||
         largest_magnitude(memory_.last_move) <= options_.tolerance_change ||
         std::abs(point_.loss - previous_loss_) < options_.tolerance_change;
}

bool LbfgsStep::begin_iteration() {
  ++iterations_;
  const at::Tensor& gradient = point_.gradient;
  double length = options_.learning_rate;
  if (memory_.last_gradient.defined()) {
    memory_.remember(memory_.last_move, gradient.sub(memory_.last_gradient));
    while (std::ssize(memory_.history) > options_.history_size) memory_.history.pop_front();
  } else {
    // Nothing is known of the curvature yet, so a steep gradient gets a short step.
    length *= std::min(1.0, 1 / gradient.abs().sum().item<double>());
  }
  choose_direction();
  memory_.last_gradient = gradient;
  memory_.last_move = direction_.mul(length);
  previous_loss_ = point_.loss;

  const double slope = dot_of(gradient, direction_);
  if (slope > -options_.tolerance_change) return false;
  if (options_.strong_wolfe != 0) {
    line_start_ = copies_of(parameters_);
    // PyTorch leaves this tolerance at its default, whatever the options say.
    const double resolution = 1e-9 / largest_magnitude(direction_);
    search_.emplace(LinePoint{0, point_.loss, slope, gradient}, max_evaluations_ - evaluations_,
                    resolution);
  }
  point_.length = length;
  move_to(length);
  return search_ || iterations_ < options_.max_iterations;
}

// The two-loop recursion, which multiplies the gradient by the estimate of the inverse Hessian.
void LbfgsStep::choose_direction() {
  const auto& history = memory_.history;
  direction_ = point_.gradient.neg();
  if (history.empty()) return;
  std::vector<double> weights(history.size());
  for (size_t i = history.size(); i-- > 0;) {
    weights[i] = dot_of(history[i].move, direction_) / history[i].curvature;
    direction_.add_(history[i].gradient_change, -weights[i]);
  }
  const LbfgsMemory::Pair& newest = history.back();
  scale_(direction_, newest.curvature / dot_of(newest.gradient_change, newest.gradient_change));
  for (size_t i = 0; i < history.size(); ++i) {
    const double correction = dot_of(history[i].gradient_change, direction_) / history[i].curvature;
    direction_.add_(history[i].move, weights[i] - correction);
  }
}

void LbfgsStep::move_to(double length) const {
  int64_t offset = 0;
  for (size_t i = 0; i < parameters_.size(); ++i) {
    const at::Tensor& parameter = parameters_[i];
    if (search_) parameter.copy_(line_start_[i]);
    parameter.add_(direction_.narrow(0, offset, parameter.numel()).view_as(parameter), length);
    offset += parameter.numel();
  }
}

void LbfgsStep::cancel() const {
  for (size_t i = 0; i < parameters_.size(); ++i) parameters_[i].copy_(first_values_[i]);
}

}  // namespace libatg
