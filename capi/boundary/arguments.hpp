// Checks C arguments that are not handles, and gives them ATen's types. `name` is for errors. The
// optional forms give None for NULL.
#pragma once

#include <atg/types.h>
#include <c10/core/Scalar.h>
#include <c10/util/ArrayRef.h>
#include <c10/util/SmallVector.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "boundary/errors.hpp"

namespace libatg::arg {

// A pointer and a length as the caller gave them, not yet checked.
template <class T>
struct List {
  const T* data;
  size_t size;
};

template <class T>
List(const T*, size_t) -> List<T>;

// Refuses NULL with a length, and a length that no array could have (a negative one, cast).
void check_list(const void* data, size_t size, const char* name);

template <class T>
c10::ArrayRef<T> elements(List<T> list, const char* name) {
  check_list(list.data, list.size, name);
  // NOLINTNEXTLINE(modernize-return-braced-init-list): for bool, braces would list two elements.
  return c10::ArrayRef<T>(list.data, list.size);
}

template <class T>
bool is_given(List<T> list) {
  return list.data != nullptr || list.size != 0;
}

template <class T>
std::optional<c10::ArrayRef<T>> optional_elements(List<T> list, const char* name) {
  if (!is_given(list)) return std::nullopt;
  return elements(list, name);
}

// One element is repeated to `size`, the N of `int[N]`.
using Ints = c10::SmallVector<int64_t, 6>;
Ints ints(List<int64_t> list, const char* name, size_t size = 0);
std::optional<Ints> optional_ints(List<int64_t> list, const char* name, size_t size = 0);

template <size_t N>
std::array<bool, N> bools(List<bool> list, const char* name) {
  const c10::ArrayRef<bool> given = elements(list, name);
  if (given.size() != N) refuse(name, " has ", given.size(), " elements, but needs ", N);
  std::array<bool, N> fixed{};
  std::copy(given.begin(), given.end(), fixed.begin());
  return fixed;
}

template <class T>
T pointee(const T* pointer, const char* name) {
  if (pointer == nullptr) refuse(name, " is NULL");
  return *pointer;
}

template <class T>
std::optional<T> optional_pointee(const T* pointer, const char* /*name*/) {
  return pointer != nullptr ? std::optional(*pointer) : std::nullopt;
}

c10::Scalar scalar(const atg_scalar* value, const char* name);
std::optional<c10::Scalar> optional_scalar(const atg_scalar* value, const char* name);
std::vector<c10::Scalar> scalars(List<atg_scalar> list, const char* name);

std::string_view string(const char* text, const char* name);
std::optional<std::string_view> optional_string(const char* text, const char* name);

// An int32_t field of an options struct that must be 0 or 1.
bool flag(int32_t value, const char* name);

}  // namespace libatg::arg
