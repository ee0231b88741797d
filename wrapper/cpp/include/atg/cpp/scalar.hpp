#pragma once

#include <atg/cpp/enums.hpp>

#include <type_traits>
#include <utility>

namespace atg {

/// A bool, an integer, a real or a std::complex, held without loss.
class Scalar {
 public:
  Scalar() noexcept = default;

  template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
  Scalar(Number number) noexcept {
    if constexpr (std::is_floating_point_v<Number>) {
      value_.kind = ATG_SCALAR_REAL;
      value_.re = static_cast<double>(number);
    } else {
      value_.i = static_cast<int64_t>(+number);
      if (std::is_same_v<Number, bool>) value_.kind = ATG_SCALAR_BOOL;
      if (std::is_unsigned_v<Number> && value_.i < 0) value_.kind = ATG_SCALAR_UINT;
    }
  }

  // Matched by shape, because <complex> is slow to compile.
  template <class Complex, class = decltype(double(std::declval<const Complex&>().imag()))>
  Scalar(const Complex& number) noexcept
      : value_{ATG_SCALAR_COMPLEX, 0, 0, double(number.real()), double(number.imag())} {}

  ScalarKind kind() const noexcept { return ScalarKind(value_.kind); }
  double imag() const noexcept { return value_.im; }
  double real() const noexcept { return as<double>(); }

  /// The value, or its real part, converted as static_cast does.
  template <class Number>
  Number as() const noexcept {
    if (kind() == ScalarKind::Real || kind() == ScalarKind::Complex) {
      return static_cast<Number>(value_.re);
    }
    if (kind() == ScalarKind::Uint) return static_cast<Number>(static_cast<uint64_t>(value_.i));
    return static_cast<Number>(value_.i);
  }

  const atg_scalar* get() const noexcept { return &value_; }
  atg_scalar* put() noexcept { return &value_; }

 private:
  atg_scalar value_{};
};

}  // namespace atg
