// Pooling of float32 planes, a plane being one channel of one sample. A vector holds the same
// position of several planes, so any window is a scalar loop. That loop takes a window's elements
// in ATen's order, and so gives its values.
#pragma once

#include <cstdint>

#include "kernels/width.hpp"

namespace libatg::kernels {

// The positions that one output takes on one axis, with no padding among them.
struct Run {
  int32_t first;
  int32_t count;
};

struct PoolAxis {
  int64_t sources;
  int64_t targets;
  // Between the positions of a run.
  int64_t step;
  // One for each target.
  const Run* runs;
  // A window's divisor is the product of those of its axes. None is 0.
  const float* divisors;
};

enum class PoolRule {
  max,
  // The sum of a window, over the target's divisor.
  mean,
  // The sum of a window's elements, each over its own divisor: the gradient of `mean`.
  shares
};

struct Pooling {
  PoolRule rule;
  int64_t planes;
  PoolAxis axes[3];
  // Bands divide this axis. Those before it have one source and one target.
  int band_axis;
  const float* source;
  float* target;
  // For `max`, or null.
  int64_t* indices;
};

// Targets on the band axis, and the sources that they take.
struct Band {
  int64_t target_begin;
  int64_t target_end;
  int64_t source_begin;
  int64_t source_end;
};

// Pools a band of as many planes as a vector has lanes. `scratch` is aligned, and has room for a
// vector for each of the band's sources and two for each of its targets.
template <Width>
void pool_band(const Pooling& pooling, int64_t first_plane, const Band& band, float* scratch);

}  // namespace libatg::kernels
