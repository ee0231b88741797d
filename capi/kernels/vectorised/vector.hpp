// The compiler's vector types, at the width that this file is being compiled for. Only files of
// this folder include it. They include nothing of LibTorch, and keep their helpers in anonymous
// namespaces or in ATG_WIDTH_NAMESPACE, so that the builds for two widths share no name.
#pragma once

#include <cstdint>
#include <cstring>

#include "kernels/width.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

// The width does not depend on the instruction set, so that a test can have the compiler lower wide
// vectors. So guard an intrinsic with ATG_AVX512 or ATG_AVX2, and give it a generic alternative.
#ifdef ATG_WIDTH_AVX512
#define ATG_WIDTH_NAMESPACE avx512
#define ATG_VECTOR_BYTES 64
#elif defined(ATG_WIDTH_AVX2)
#define ATG_WIDTH_NAMESPACE avx2
#define ATG_VECTOR_BYTES 32
#else
#define ATG_WIDTH_NAMESPACE baseline
#define ATG_VECTOR_BYTES 16
#endif

#if ATG_VECTOR_BYTES == 64 && defined(__AVX512BW__)
#define ATG_AVX512
#elif ATG_VECTOR_BYTES == 32 && defined(__AVX2__)
#define ATG_AVX2
#endif

#define ATG_INLINE [[gnu::always_inline]] inline

namespace libatg::kernels {
inline namespace ATG_WIDTH_NAMESPACE {

constexpr Width kWidth = Width::ATG_WIDTH_NAMESPACE;
constexpr int64_t kLanes = ATG_VECTOR_BYTES / sizeof(float);

using Floats = float __attribute__((vector_size(ATG_VECTOR_BYTES)));
// Also what comparing two Floats gives: -1 in the lanes where it holds.
using Ints = int32_t __attribute__((vector_size(ATG_VECTOR_BYTES)));
using Bits = uint32_t __attribute__((vector_size(ATG_VECTOR_BYTES)));

// Subtracting 0 keeps every value, -0 included, so it compiles to a broadcast alone.
ATG_INLINE Floats splat(float value) { return value - Floats{}; }

// No address needs to be aligned.
template <class Vector = Floats>
ATG_INLINE Vector load(const void* source) {
  Vector values;
  std::memcpy(&values, source, sizeof values);
  return values;
}

template <class Vector>
ATG_INLINE void store(void* target, Vector values) {
  std::memcpy(target, &values, sizeof values);
}

ATG_INLINE Ints lane_numbers() {
  Ints numbers{};
  for (int lane = 0; lane < kLanes; ++lane) numbers[lane] = lane;
  return numbers;
}

// These two touch only the first `count` floats, from 0 to kLanes. Other lanes load as 0.
ATG_INLINE Floats load_first(const float* source, int64_t count) {
#ifdef ATG_AVX512
  return _mm512_maskz_loadu_ps((1U << count) - 1, source);
#elif defined(ATG_AVX2)
  return _mm256_maskload_ps(source, __m256i(lane_numbers() < static_cast<int32_t>(count)));
#else
  Floats values{};
  for (int64_t lane = 0; lane < count; ++lane) values[lane] = source[lane];
  return values;
#endif
}

// load_first, for a count that is usually kLanes.
ATG_INLINE Floats load_some(const float* source, int64_t count) {
  return count == kLanes ? load(source) : load_first(source, count);
}

ATG_INLINE void store_first(float* target, Floats values, int64_t count) {
#ifdef ATG_AVX512
  _mm512_mask_storeu_ps(target, (1U << count) - 1, values);
#else
  // AVX2's masked store is slow on AMD's processors.
  if (count == kLanes) return store(target, values);
  for (int64_t lane = 0; lane < count; ++lane) target[lane] = values[lane];
#endif
}

// Calls body(first, lanes) for each vector of `count` floats. Only the last can be short.
template <class Body>
ATG_INLINE void for_vectors(int64_t count, Body body) {
  int64_t first = 0;
  for (; first + kLanes <= count; first += kLanes) body(first, kLanes);
  if (first < count) body(first, count - first);
}

// Each gives `a` where either is NaN.
ATG_INLINE Floats larger(Floats a, Floats b) { return b > a ? b : a; }
ATG_INLINE Floats smaller(Floats a, Floats b) { return b < a ? b : a; }

ATG_INLINE Floats clamped(Floats values, float least, float most) {
  return smaller(larger(values, splat(least)), splat(most));
}

ATG_INLINE Floats magnitude(Floats values) { return Floats(Bits(values) & 0x7fffffff); }

}  // namespace ATG_WIDTH_NAMESPACE
}  // namespace libatg::kernels
