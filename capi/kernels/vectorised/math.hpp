// Elementary functions of a vector, to within a few units in the last place. Each keeps NaN. The
// polynomials are minimax fits over the ranges that their comments give.
#pragma once

#include "kernels/vectorised/vector.hpp"

namespace libatg::kernels {
inline namespace ATG_WIDTH_NAMESPACE {

// The coefficients go from the constant up.
template <class... Rest>
ATG_INLINE Floats polynomial(Floats x, float constant, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return splat(constant);
  } else {
    return polynomial(x, rest...) * x + constant;
  }
}

ATG_INLINE Floats square_root(Floats x) {
#ifdef ATG_AVX2
  return _mm256_sqrt_ps(x);
#else
  for (int lane = 0; lane < kLanes; ++lane) x[lane] = __builtin_sqrtf(x[lane]);
  return x;
#endif
}

// Adding this rounds a small float to an integer, which then lies in the low bits of the sum.
constexpr float kRounder = 0x1.8p23F;

// Results below 2e-38 are 0.
ATG_INLINE Floats exponential(Floats x) {
  x = clamped(x, -87.3F, 89);
  const Floats rounded = x * 1.44269504F + kRounder;
  const Floats n = rounded - kRounder;
  // The logarithm of 2 is split in two, so that the first product is exact.
  const Floats r = x - n * 0.693359375F + n * 2.12194440e-4F;
  // 2 exp(r) for |r| <= log(2) / 2. The other factor is 2^(n - 1), since 2^128 is no float.
  const Floats twice =
      polynomial(r, 2, 2, 0.999999884F, 0.333328618F, 0.0833360078F, 0.0167483807F, 0.00276872846F);
  return twice * Floats((Bits(rounded) + 126) << 23);
}

// For 0 <= x <= 1, by the series of 2 atanh(s).
ATG_INLINE Floats log_of_one_plus(Floats x) {
  const Floats s = x / (2 + x);
  return s * polynomial(s * s, 2, 2 / 3.F, 2 / 5.F, 2 / 7.F, 2 / 9.F, 2 / 11.F, 2 / 13.F);
}

// The logarithm of a finite x >= 1.
ATG_INLINE Floats log_from_one(Floats x) {
  const Floats exponent = __builtin_convertvector((Ints(x) >> 23) - 127, Floats);
  const Floats mantissa = Floats((Bits(x) & 0x007fffff) | 0x3f800000);
  return exponent * 0.693147181F + log_of_one_plus(mantissa - 1) + x * 0;
}

ATG_INLINE Floats sigmoid(Floats x) { return 1 / (1 + exponential(-x)); }

ATG_INLINE Floats silu(Floats x) { return x / (1 + exponential(-x)); }

ATG_INLINE Floats hyperbolic_tangent(Floats x) {
  // For |x| <= 0.55, where the other form would cancel.
  const Floats near =
      x * polynomial(x * x, 1, -0.333329574F, 0.133209398F, -0.0526840009F, 0.016458474F);
  return magnitude(x) < 0.55F ? near : 1 - 2 / (1 + exponential(x + x));
}

// The error is below 2e-7 times the larger of 1 and x, and is not relative for negative x.
ATG_INLINE Floats gelu(Floats x) {
  // The logarithm of the normal distribution's tail beyond t, for t <= 6. Later it only falls.
  const Floats t = smaller(magnitude(x), splat(16));
  const Floats log_tail =
      polynomial(t, -0.693147181F, -0.79788719F, -0.318277476F, -0.0364661378F, 0.0050260589F,
                 -0.000205082267F, -7.97572721e-05F, 1.62647448e-05F, -9.9770438e-07F);
  const Floats tail = exponential(log_tail);
  return x * (x > 0 ? 1 - tail : tail);
}

ATG_INLINE Floats gelu_tanh(Floats x) {
  constexpr float kSlope = 1.59576912F;  // 2 sqrt(2 / pi)
  return x / (1 + exponential(x * polynomial(x * x, -kSlope, -kSlope * 0.044715F)));
}

}  // namespace ATG_WIDTH_NAMESPACE
}  // namespace libatg::kernels
