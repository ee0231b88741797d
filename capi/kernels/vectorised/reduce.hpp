// Reductions across the lanes of a vector.
#pragma once

#include <utility>

#include "kernels/vectorised/vector.hpp"

namespace libatg::kernels {
inline namespace ATG_WIDTH_NAMESPACE {

// Exchanges each lane with the one whose number differs in the bit kDistance.
template <int kDistance, int... kLane>
ATG_INLINE Floats exchanged(Floats values, std::integer_sequence<int, kLane...> /*lanes*/) {
  return __builtin_shufflevector(values, values, (kLane ^ kDistance)...);
}

// Every lane of the result holds the combination of all lanes.
template <int kDistance = kLanes / 2, class Combine>
ATG_INLINE Floats across_lanes(Floats values, Combine combine) {
  values = combine(values, exchanged<kDistance>(values, std::make_integer_sequence<int, kLanes>()));
  if constexpr (kDistance > 1) values = across_lanes<kDistance / 2>(values, combine);
  return values;
}

ATG_INLINE float sum_of(Floats values) {
  return across_lanes(values, [](Floats a, Floats b) { return a + b; })[0];
}

// It may overlook a NaN.
ATG_INLINE float largest_of(Floats values) {
  return across_lanes(values, [](Floats a, Floats b) { return larger(a, b); })[0];
}

}  // namespace ATG_WIDTH_NAMESPACE
}  // namespace libatg::kernels
