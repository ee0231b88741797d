// Reductions across the lanes of a vector.
#pragma once

#include <utility>

#include "kernels/vectorised/vector.hpp"

namespace libatg::kernels {
inline namespace ATG_WIDTH_NAMESPACE {

// Exchanges each lane with the one whose number differs in the bit kDistance.
template <int kDistance, class Vector, int... kLane>
ATG_INLINE Vector exchanged(Vector values, std::integer_sequence<int, kLane...> /*lanes*/) {
  return __builtin_shufflevector(values, values, (kLane ^ kDistance)...);
}

// Every lane of the result holds the combination of all lanes.
template <int kDistance = 1, class Vector, class Combine>
ATG_INLINE Vector across_lanes(Vector values, Combine combine) {
  constexpr int kCount = sizeof values / sizeof values[0];
  values = combine(values, exchanged<kDistance>(values, std::make_integer_sequence<int, kCount>()));
  if constexpr (2 * kDistance < kCount) values = across_lanes<2 * kDistance>(values, combine);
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
