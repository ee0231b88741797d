// The search for a step length that meets the strong Wolfe conditions (Nocedal and Wright,
// "Numerical Optimization", section 3.5), with PyTorch's constants and safeguards.
#pragma once

#include <ATen/core/TensorBody.h>

#include <array>
#include <optional>

namespace libatg {

// The loss at some distance along the line.
struct LinePoint {
  double length = 0;
  double loss = 0;
  double slope = 0;
  at::Tensor gradient;
};

class LineSearch {
 public:
  // It takes one trial and `spare_trials` more, and tells no lengths apart below `resolution`.
  LineSearch(const LinePoint& start, int64_t spare_trials, double resolution);

  // Takes in a trial, and gives the length to try next, or nothing once `best` is the answer.
  std::optional<double> observe(const LinePoint& trial);
  const LinePoint& best() const { return ends_[best_]; }

 private:
  std::optional<double> widen(const LinePoint& trial);
  std::optional<double> narrow(const LinePoint& trial);
  std::optional<double> next_inside();
  void choose_best();
  bool decreases_enough(const LinePoint& trial) const;
  bool is_flat_enough(const LinePoint& trial) const;

  LinePoint start_;
  int64_t spare_trials_;
  double resolution_;
  int64_t trials_ = 0;
  // The last two points, until they are known to have an answer between them.
  std::array<LinePoint, 2> ends_;
  size_t best_ = 0;
  bool bracketed_ = false;
  bool was_near_an_end_ = false;
};

}  // namespace libatg
