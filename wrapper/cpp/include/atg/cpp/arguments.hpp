// What the generated operators use to pass their arguments to C.
#pragma once

#include <atg/cpp/random.hpp>
#include <atg/cpp/scalar.hpp>
#include <atg/cpp/tensor_list.hpp>

#include <optional>
#include <tuple>

namespace atg::detail {

template <class T>
const T* pointer(const std::optional<T>& value) noexcept {
  return value ? &*value : nullptr;
}

template <class Enum>
int32_t constant(const std::optional<Enum>& value) noexcept {
  return value ? static_cast<int32_t>(*value) : ATG_DEFAULT;
}

inline const atg_scalar* scalar(const std::optional<Scalar>& value) noexcept {
  return value ? value->get() : nullptr;
}

inline const atg_scalar* scalars(List<Scalar> values) noexcept {
  static_assert(sizeof(Scalar) == sizeof(atg_scalar) && std::is_standard_layout_v<Scalar>);
  return reinterpret_cast<const atg_scalar*>(values.data());
}

template <class... Results>
std::tuple<std::decay_t<Results>...> move_into_tuple(Results&&... results) {
  // NOLINTNEXTLINE(bugprone-move-forwarding-reference): the callers' locals are done with.
  return std::tuple<std::decay_t<Results>...>(std::move(results)...);
}

}  // namespace atg::detail
