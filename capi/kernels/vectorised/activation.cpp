#include "kernels/activation.hpp"

#include "kernels/vectorised/math.hpp"

namespace libatg::kernels {
namespace {

// Each of these has the function and its slope.
struct Tanh {
  ATG_INLINE static Floats value(Floats x) { return hyperbolic_tangent(x); }
  ATG_INLINE static Floats slope(Floats x) {
    const Floats e = exponential(-2 * magnitude(x));
    return 4 * e / ((1 + e) * (1 + e));
  }
};

struct GeluTanh {
  ATG_INLINE static Floats value(Floats x) { return gelu_tanh(x); }
  ATG_INLINE static Floats slope(Floats x) {
    // It is x sigmoid(u), with u a cubic.
    constexpr float kLinear = 1.59576912F;
    constexpr float kCubic = kLinear * 0.044715F;
    const Floats e = exponential(-magnitude(x * polynomial(x * x, kLinear, kCubic)));
    const Floats upper = 1 / (1 + e);
    const Floats lower = e * upper;
    return (x > 0 ? upper : lower) + upper * lower * x * polynomial(x * x, kLinear, 3 * kCubic);
  }
};

// With e = exp(x) and n = e (e + 2), tanh(softplus(x)) is n / (n + 2). From 20 on it rounds to 1.
struct Mish {
  ATG_INLINE static Floats value(Floats x) {
    const Floats e = exponential(smaller(x, splat(20)));
    const Floats n = e * (e + 2);
    return x * (n / (n + 2));
  }
  ATG_INLINE static Floats slope(Floats x) {
    const Floats bounded = smaller(x, splat(20));
    const Floats e = exponential(bounded);
    const Floats n = e * (e + 2);
    const Floats inverse = 1 / (n + 2);
    return (n + 4 * bounded * e * (e + 1) * inverse) * inverse;
  }
};

struct Softplus {
  ATG_INLINE static Floats value(Floats x) {
    return larger(x, Floats{}) + log_of_one_plus(exponential(-magnitude(x)));
  }
  ATG_INLINE static Floats slope(Floats x) { return sigmoid(x); }
};

struct Elu {
  ATG_INLINE static Floats value(Floats x) {
    // Near 0, where the difference would cancel, Taylor's series.
    const Floats near = x * polynomial(x, 1, 1 / 2.F, 1 / 6.F, 1 / 24.F, 1 / 120.F, 1 / 720.F);
    return x > 0 ? x : x > -0.25F ? near : exponential(x) - 1;
  }
  ATG_INLINE static Floats slope(Floats x) { return x > 0 ? splat(1) : exponential(x); }
};

template <class Function>
void apply_to_array(const float* input, const float* gradient, float* target, int64_t count) {
  const int64_t whole = count / kLanes * kLanes;
  const int64_t rest = count - whole;
  if (gradient == nullptr) {
    for (int64_t i = 0; i < whole; i += kLanes) store(target + i, Function::value(load(input + i)));
    store_first(target + whole, Function::value(load_first(input + whole, rest)), rest);
    return;
  }
  for (int64_t i = 0; i < whole; i += kLanes) {
    store(target + i, load(gradient + i) * Function::slope(load(input + i)));
  }
  const Floats slopes = Function::slope(load_first(input + whole, rest));
  store_first(target + whole, load_first(gradient + whole, rest) * slopes, rest);
}

}  // namespace

template <>
void activate_array<kWidth>(atg_nn_activation activation, const float* input, const float* gradient,
                            float* target, int64_t count) {
  // In the order of the ATG_NN_ACTIVATION_* numbers.
  constexpr decltype(&apply_to_array<Tanh>) kFunctions[] = {
      apply_to_array<Tanh>, apply_to_array<GeluTanh>, apply_to_array<Mish>,
      apply_to_array<Softplus>, apply_to_array<Elu>};
  kFunctions[activation - 1](input, gradient, target, count);
}

}  // namespace libatg::kernels
