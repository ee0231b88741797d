#pragma once

#include <atg/cpp/enums.hpp>
#include <type_traits>

namespace atg {
namespace detail {

template <class T, class = void>
struct IsComplex : std::false_type {};
template <class T>
struct IsComplex<T, std::enable_if_t<std::is_floating_point_v<typename T::value_type>,
                                     decltype(void(std::declval<T>().imag()))>> : std::true_type {};

}  // namespace detail

/// The dtype of bool, an integer, float, double, or a std::complex of those two.
template <class T>
constexpr Dtype dtype_of() noexcept {
  if constexpr (std::is_same_v<T, bool>) {
    return Dtype::Bool;
  } else if constexpr (std::is_integral_v<T>) {
    constexpr bool kSigned = std::is_signed_v<T>;
    if (sizeof(T) == 1) return kSigned ? Dtype::Int8 : Dtype::Uint8;
    if (sizeof(T) == 2) return kSigned ? Dtype::Int16 : Dtype::Uint16;
    if (sizeof(T) == 4) return kSigned ? Dtype::Int32 : Dtype::Uint32;
    return kSigned ? Dtype::Int64 : Dtype::Uint64;
  } else if constexpr (detail::IsComplex<T>::value) {
    return dtype_of<typename T::value_type>() == Dtype::Float32 ? Dtype::Complex64
                                                                : Dtype::Complex128;
  } else {
    static_assert(std::is_same_v<T, float> || std::is_same_v<T, double>, "T has no dtype");
    return std::is_same_v<T, float> ? Dtype::Float32 : Dtype::Float64;
  }
}

}  // namespace atg
