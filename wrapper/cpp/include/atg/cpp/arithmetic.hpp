// C++ operators on tensors, with PyTorch's meanings. Comparisons give tensors of bool.
#pragma once

#include <atg/cpp/ops.hpp>

namespace atg {

inline Tensor operator-(const Tensor& a) { return neg(a); }
inline Tensor operator~(const Tensor& a) { return bitwise_not(a); }

inline Tensor operator+(const Tensor& a, const Tensor& b) { return add(a, b); }
inline Tensor operator+(const Tensor& a, const Scalar& b) { return add_scalar(a, b); }
inline Tensor operator+(const Scalar& a, const Tensor& b) { return add_scalar(b, a); }

inline Tensor operator-(const Tensor& a, const Tensor& b) { return sub(a, b); }
inline Tensor operator-(const Tensor& a, const Scalar& b) { return sub_scalar(a, b); }
inline Tensor operator-(const Scalar& a, const Tensor& b) { return rsub_scalar(b, a); }

inline Tensor operator*(const Tensor& a, const Tensor& b) { return mul(a, b); }
inline Tensor operator*(const Tensor& a, const Scalar& b) { return mul_scalar(a, b); }
inline Tensor operator*(const Scalar& a, const Tensor& b) { return mul_scalar(b, a); }

inline Tensor operator/(const Tensor& a, const Tensor& b) { return div(a, b); }
inline Tensor operator/(const Tensor& a, const Scalar& b) { return div_scalar(a, b); }
inline Tensor operator/(const Scalar& a, const Tensor& b) { return reciprocal(b) * a; }

inline Tensor operator%(const Tensor& a, const Tensor& b) { return remainder(a, b); }
inline Tensor operator%(const Tensor& a, const Scalar& b) { return remainder_scalar(a, b); }
inline Tensor operator%(const Scalar& a, const Tensor& b) { return remainder_scalar_tensor(a, b); }

inline Tensor operator&(const Tensor& a, const Tensor& b) { return bitwise_and(a, b); }
inline Tensor operator&(const Tensor& a, const Scalar& b) { return bitwise_and_scalar(a, b); }
inline Tensor operator&(const Scalar& a, const Tensor& b) { return bitwise_and_scalar(b, a); }

inline Tensor operator|(const Tensor& a, const Tensor& b) { return bitwise_or(a, b); }
inline Tensor operator|(const Tensor& a, const Scalar& b) { return bitwise_or_scalar(a, b); }
inline Tensor operator|(const Scalar& a, const Tensor& b) { return bitwise_or_scalar(b, a); }

inline Tensor operator^(const Tensor& a, const Tensor& b) { return bitwise_xor(a, b); }
inline Tensor operator^(const Tensor& a, const Scalar& b) { return bitwise_xor_scalar(a, b); }
inline Tensor operator^(const Scalar& a, const Tensor& b) { return bitwise_xor_scalar(b, a); }

inline Tensor operator==(const Tensor& a, const Tensor& b) { return eq(a, b); }
inline Tensor operator==(const Tensor& a, const Scalar& b) { return eq_scalar(a, b); }
inline Tensor operator==(const Scalar& a, const Tensor& b) { return eq_scalar(b, a); }

inline Tensor operator!=(const Tensor& a, const Tensor& b) { return ne(a, b); }
inline Tensor operator!=(const Tensor& a, const Scalar& b) { return ne_scalar(a, b); }
inline Tensor operator!=(const Scalar& a, const Tensor& b) { return ne_scalar(b, a); }

inline Tensor operator<(const Tensor& a, const Tensor& b) { return lt(a, b); }
inline Tensor operator<(const Tensor& a, const Scalar& b) { return lt_scalar(a, b); }
inline Tensor operator<(const Scalar& a, const Tensor& b) { return gt_scalar(b, a); }

inline Tensor operator<=(const Tensor& a, const Tensor& b) { return le(a, b); }
inline Tensor operator<=(const Tensor& a, const Scalar& b) { return le_scalar(a, b); }
inline Tensor operator<=(const Scalar& a, const Tensor& b) { return ge_scalar(b, a); }

inline Tensor operator>(const Tensor& a, const Tensor& b) { return gt(a, b); }
inline Tensor operator>(const Tensor& a, const Scalar& b) { return gt_scalar(a, b); }
inline Tensor operator>(const Scalar& a, const Tensor& b) { return lt_scalar(b, a); }

inline Tensor operator>=(const Tensor& a, const Tensor& b) { return ge(a, b); }
inline Tensor operator>=(const Tensor& a, const Scalar& b) { return ge_scalar(a, b); }
inline Tensor operator>=(const Scalar& a, const Tensor& b) { return le_scalar(b, a); }

// In place: every copy and view of `a` sees the change.
inline Tensor& operator+=(Tensor& a, const Tensor& b) { return a = add_(a, b); }
inline Tensor& operator+=(Tensor& a, const Scalar& b) { return a = add_scalar_(a, b); }
inline Tensor& operator-=(Tensor& a, const Tensor& b) { return a = sub_(a, b); }
inline Tensor& operator-=(Tensor& a, const Scalar& b) { return a = sub_scalar_(a, b); }
inline Tensor& operator*=(Tensor& a, const Tensor& b) { return a = mul_(a, b); }
inline Tensor& operator*=(Tensor& a, const Scalar& b) { return a = mul_scalar_(a, b); }
inline Tensor& operator/=(Tensor& a, const Tensor& b) { return a = div_(a, b); }
inline Tensor& operator/=(Tensor& a, const Scalar& b) { return a = div_scalar_(a, b); }

}  // namespace atg
