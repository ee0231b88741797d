// Turns kLanes arrays into one array of vectors, in which each has a lane, and back.
#pragma once

#include <utility>

#include "kernels/vectorised/vector.hpp"

namespace libatg::kernels {
inline namespace ATG_WIDTH_NAMESPACE {

// Array `first` and those after it, of `count` that lie `pitch` apart. Lanes past the last array
// repeat it.
template <class T>
struct LaneArrays {
  LaneArrays(T* arrays, int64_t pitch, int64_t first, int64_t count) {
    for (int64_t lane = 0; lane < kLanes; ++lane) {
      of[lane] = arrays + (first + lane < count ? first + lane : count - 1) * pitch;
    }
  }

  T* of[kLanes];
};

// A quad is four lanes, within which every processor shuffles fast.
using Quad = float __attribute__((vector_size(16)));

template <int kHalf, int... kLane>
ATG_INLINE Floats zipped(Floats a, Floats b, std::integer_sequence<int, kLane...> /*lanes*/) {
  return __builtin_shufflevector(
      a, b, (kLane / 4 * 4 + kHalf * 2 + kLane % 4 / 2 + kLane % 2 * kLanes)...);
}

// Transposes the 4x4 matrix that each quad of four vectors makes.
ATG_INLINE void transpose_quads(Floats (&rows)[4]) {
  constexpr auto kAll = std::make_integer_sequence<int, kLanes>();
  const Floats low[] = {zipped<0>(rows[0], rows[2], kAll), zipped<0>(rows[1], rows[3], kAll)};
  const Floats high[] = {zipped<1>(rows[0], rows[2], kAll), zipped<1>(rows[1], rows[3], kAll)};
  rows[0] = zipped<0>(low[0], low[1], kAll);
  rows[1] = zipped<1>(low[0], low[1], kAll);
  rows[2] = zipped<0>(high[0], high[1], kAll);
  rows[3] = zipped<1>(high[0], high[1], kAll);
}

// A quad from every fourth array.
ATG_INLINE Floats load_quads(const float* const* arrays, int64_t at) {
  const auto quad = [&](int number) { return load<Quad>(arrays[4 * number] + at); };
#if ATG_VECTOR_BYTES == 16
  return quad(0);
#elif defined(ATG_AVX2)
  return _mm256_set_m128(quad(1), quad(0));
#elif ATG_VECTOR_BYTES == 32
  return __builtin_shufflevector(quad(0), quad(1), 0, 1, 2, 3, 4, 5, 6, 7);
#else
  return __builtin_shufflevector(__builtin_shufflevector(quad(0), quad(1), 0, 1, 2, 3, 4, 5, 6, 7),
                                 __builtin_shufflevector(quad(2), quad(3), 0, 1, 2, 3, 4, 5, 6, 7),
                                 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
#endif
}

ATG_INLINE void store_quad(float* target, Quad quad) { store(target, quad); }

// The lanes hold the bits of 32-bit integers.
ATG_INLINE void store_quad(int64_t* target, Quad quad) {
  using Narrow = int32_t __attribute__((vector_size(16)));
  using Wide = int64_t __attribute__((vector_size(32)));
  const Wide wide = __builtin_convertvector(Narrow(quad), Wide);
  std::memcpy(target, &wide, sizeof wide);
}

template <class T, int... kQuad>
ATG_INLINE void store_quads(T* const* arrays, int64_t at, Floats values,
                            std::integer_sequence<int, kQuad...> /*quads*/) {
  (store_quad(arrays[4 * kQuad] + at,
              __builtin_shufflevector(values, values, 4 * kQuad, 4 * kQuad + 1, 4 * kQuad + 2,
                                      4 * kQuad + 3)),
   ...);
}

// In both, the vectors lie `step` apart.
ATG_INLINE void interleave(Floats* vectors, const LaneArrays<const float>& arrays, int64_t length,
                           int64_t step = 1) {
  if (length < 4) {
    for (int64_t at = 0; at < length; ++at) {
      Floats vector{};
#pragma GCC unroll 16
      for (int lane = 0; lane < kLanes; ++lane) vector[lane] = arrays.of[lane][at];
      vectors[at * step] = vector;
    }
    return;
  }
  for (int64_t next = 0; next < length; next += 4) {
    // The last four overlap those before them.
    const int64_t at = next + 4 <= length ? next : length - 4;
    Floats rows[4];
#pragma GCC unroll 4
    for (int row = 0; row < 4; ++row) rows[row] = load_quads(arrays.of + row, at);
    transpose_quads(rows);
#pragma GCC unroll 4
    for (int row = 0; row < 4; ++row) vectors[(at + row) * step] = rows[row];
  }
}

template <class T>
ATG_INLINE void deinterleave(const LaneArrays<T>& arrays, const Floats* vectors, int64_t length,
                             int64_t step = 1) {
  if (length < 4) {
    for (int64_t at = 0; at < length; ++at) {
#pragma GCC unroll 16
      for (int lane = 0; lane < kLanes; ++lane) {
        if constexpr (sizeof(T) == sizeof(float)) {
          arrays.of[lane][at] = vectors[at * step][lane];
        } else {
          arrays.of[lane][at] = Ints(vectors[at * step])[lane];
        }
      }
    }
    return;
  }
  for (int64_t next = 0; next < length; next += 4) {
    const int64_t at = next + 4 <= length ? next : length - 4;
    Floats rows[4];
#pragma GCC unroll 4
    for (int row = 0; row < 4; ++row) rows[row] = vectors[(at + row) * step];
    transpose_quads(rows);
#pragma GCC unroll 4
    for (int row = 0; row < 4; ++row) {
      store_quads(arrays.of + row, at, rows[row], std::make_integer_sequence<int, kLanes / 4>());
    }
  }
}

}  // namespace ATG_WIDTH_NAMESPACE
}  // namespace libatg::kernels
