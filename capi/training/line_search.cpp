#include "training/line_search.hpp"

#include <algorithm>
#include <cmath>

namespace libatg {
namespace {

constexpr double kDecrease = 1e-4;
constexpr double kFlatness = 0.9;

// The minimum of the cubic through both points, or the middle of the range if there is none.
double cubic_minimum(const LinePoint& a, const LinePoint& b, double lowest, double highest) {
  const auto& [near, far] =
      std::minmax(a, b, [](const LinePoint& x, const LinePoint& y) { return x.length < y.length; });
  const double width = far.length - near.length;
  const double bend = a.slope + b.slope - 3 * (far.loss - near.loss) / width;
  const double root = std::sqrt(bend * bend - a.slope * b.slope);
  const double minimum =
      far.length - width * ((far.slope + root - bend) / (far.slope - near.slope + 2 * root));
  return std::isnan(minimum) ? (lowest + highest) / 2
                             : std::min(std::max(minimum, lowest), highest);
}

}  // namespace

LineSearch::LineSearch(const LinePoint& start, int64_t spare_trials, double resolution)
    : start_(start), spare_trials_(spare_trials), resolution_(resolution), ends_{start, start} {}

// A loss that is NaN does not, so the search backs away from it.
bool LineSearch::decreases_enough(const LinePoint& trial) const {
  return trial.loss <= start_.loss + kDecrease * trial.length * start_.slope;
}

bool LineSearch::is_flat_enough(const LinePoint& trial) const {
  return std::abs(trial.slope) <= -kFlatness * start_.slope;
}

void LineSearch::choose_best() {
  best_ = ends_[1].loss < ends_[0].loss || std::isnan(ends_[0].loss) ? 1 : 0;
}

std::optional<double> LineSearch::observe(const LinePoint& trial) {
  ++trials_;
  return bracketed_ ? narrow(trial) : widen(trial);
}

std::optional<double> LineSearch::widen(const LinePoint& trial) {
  const bool is_last = trials_ > spare_trials_;
  ends_ = {is_last ? start_ : ends_[1], trial};
  const LinePoint& previous = ends_[0];
  const bool too_far = !decreases_enough(trial) || (trials_ > 2 && trial.loss >= previous.loss);
  if (!is_last && !too_far && is_flat_enough(trial)) {
    best_ = 1;
    return std::nullopt;
  }
  if (is_last || too_far || trial.slope >= 0) {
    bracketed_ = true;
    choose_best();
    return next_inside();
  }
  const double least = trial.length + 0.01 * (trial.length - previous.length);
  return cubic_minimum(previous, trial, least, 10 * trial.length);
}

std::optional<double> LineSearch::narrow(const LinePoint& trial) {
  LinePoint& low = ends_[best_];
  LinePoint& high = ends_[1 - best_];
  if (!decreases_enough(trial) || trial.loss >= low.loss) {
    high = trial;
    choose_best();
    return next_inside();
  }
  if (trial.slope * (high.length - low.length) >= 0) high = low;
  low = trial;
  return is_flat_enough(trial) ? std::nullopt : next_inside();
}

std::optional<double> LineSearch::next_inside() {
  const auto [lowest, highest] = std::minmax(ends_[0].length, ends_[1].length);
  if (trials_ > spare_trials_ || highest - lowest < resolution_) return std::nullopt;
  const double length = cubic_minimum(ends_[0], ends_[1], lowest, highest);
  // A trial beside an end hardly narrows the range, so two in a row may not be.
  const double margin = 0.1 * (highest - lowest);
  const double room = std::min(highest - length, length - lowest);
  const bool must_move = room < margin && (was_near_an_end_ || room <= 0);
  was_near_an_end_ = room < margin && !must_move;
  if (!must_move) return length;
  return highest - length < length - lowest ? highest - margin : lowest + margin;
}

}  // namespace libatg
