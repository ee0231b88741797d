#include "boundary/arguments.hpp"

#include <limits>

#include "boundary/hot.hpp"
#include "boundary/results.hpp"

namespace libatg {
namespace arg {

void check_list(const void* data, size_t size, const char* name) {
  constexpr size_t kMaxLength = std::numeric_limits<int32_t>::max();
  if (data == nullptr && size != 0) refuse(name, " is NULL, but its length is ", size);
  if (size > kMaxLength) refuse(name, " has length ", size, ", over the limit of ", kMaxLength);
}

Ints ints(List<int64_t> list, const char* name, size_t size) {
  const c10::IntArrayRef given = elements(list, name);
  if (given.size() == 1 && size > 1) return Ints(size, given[0]);
  return Ints(given.begin(), given.end());
}

std::optional<Ints> optional_ints(List<int64_t> list, const char* name, size_t size) {
  if (!is_given(list)) return std::nullopt;
  return ints(list, name, size);
}

ATG_HOT c10::Scalar scalar(const atg_scalar* value, const char* name) {
  const atg_scalar given = pointee(value, name);
  if (given.reserved != 0) refuse(name, ": the reserved field of an atg_scalar must be 0");
  switch (given.kind) {
    case ATG_SCALAR_INT:
      return given.i;
    case ATG_SCALAR_REAL:
      return given.re;
    case ATG_SCALAR_BOOL:
      return given.i != 0;
    case ATG_SCALAR_COMPLEX:
      return c10::complex<double>(given.re, given.im);
    case ATG_SCALAR_UINT:
      return static_cast<uint64_t>(given.i);
    default:
      refuse(name, ": ", given.kind, " is not a known scalar kind");
  }
}

std::optional<c10::Scalar> optional_scalar(const atg_scalar* value, const char* name) {
  if (value == nullptr) return std::nullopt;
  return scalar(value, name);
}

std::vector<c10::Scalar> scalars(List<atg_scalar> list, const char* name) {
  std::vector<c10::Scalar> values;
  for (const atg_scalar& value : elements(list, name)) values.push_back(scalar(&value, name));
  return values;
}

std::string_view string(const char* text, const char* name) {
  if (text == nullptr) refuse(name, " is NULL");
  return text;
}

std::optional<std::string_view> optional_string(const char* text, const char* /*name*/) {
  if (text == nullptr) return std::nullopt;
  return text;
}

bool flag(int32_t value, const char* name) {
  if (value != 0 && value != 1) refuse(name, " is ", value, ", not 0 or 1");
  return value == 1;
}

}  // namespace arg

atg_scalar stage(c10::Scalar&& scalar) {
  if (scalar.isBoolean()) return {ATG_SCALAR_BOOL, 0, scalar.toBool() ? 1 : 0, 0, 0};
  if (scalar.isFloatingPoint()) return {ATG_SCALAR_REAL, 0, 0, scalar.toDouble(), 0};
  if (scalar.isComplex()) {
    const c10::complex<double> value = scalar.toComplexDouble();
    return {ATG_SCALAR_COMPLEX, 0, 0, value.real(), value.imag()};
  }
  if (scalar.type() == c10::kUInt64) {
    return {ATG_SCALAR_UINT, 0, static_cast<int64_t>(scalar.toUInt64()), 0, 0};
  }
  return {ATG_SCALAR_INT, 0, scalar.toLong(), 0, 0};
}

}  // namespace libatg
