// L-BFGS, taking the same steps as PyTorch's. LibTorch's own calls a closure for each loss. This
// one returns to the host instead, which needs no callback, and whose thread and mode stay its own.
#pragma once

#include <deque>

#include "training/algorithms.hpp"
#include "training/line_search.hpp"
#include "training/torch_autograd.hpp"

namespace libatg {

// What lasts from step to step. Each tensor is one real vector over all the parameters.
struct LbfgsMemory {
  struct Pair {
    at::Tensor move;
    at::Tensor gradient_change;
    // The dot product of the two.
    double curvature;
  };

  void remember(const at::Tensor& move, const at::Tensor& gradient_change);

  // Oldest first.
  std::deque<Pair> history;
  // Both are undefined before the first iteration.
  at::Tensor last_move;
  at::Tensor last_gradient;
};

// The stored gradients as one real vector, with zeros for a parameter that has none.
at::Tensor flat_gradient(const Tensors& parameters);

// One step, which is up to max_iterations moves of the parameters.
class LbfgsStep {
 public:
  LbfgsStep(Tensors parameters, const OptimizerOptions& options, LbfgsMemory memory);

  // Takes the loss and gradient at the parameters' present values. True means that it has moved
  // them, and needs those at the new values.
  bool observe(double loss, const at::Tensor& gradient);
  // Puts the parameters back where the step found them.
  void cancel() const;
  LbfgsMemory& memory() { return memory_; }

 private:
  bool begin_iteration();
  bool is_finished() const;
  void choose_direction();
  void move_to(double length) const;

  // Real views of the parameters, and copies from the start of the step and of the iteration.
  Tensors parameters_;
  Tensors first_values_;
  Tensors line_start_;
  OptimizerOptions options_;
  LbfgsMemory memory_;
  int64_t iterations_ = 0;
  int64_t evaluations_ = 0;
  int64_t max_evaluations_;
  at::Tensor direction_;
  // The latest point, whose loss and gradient are stale while the host computes them.
  LinePoint point_;
  double previous_loss_ = 0;
  std::optional<LineSearch> search_;
};

}  // namespace libatg
