// What the generated functions use to pass arguments to C, and to take its results.
#pragma once

#include <atg/cpp/dtype_of.hpp>
#include <atg/cpp/per_axis.hpp>
#include <atg/cpp/scalar.hpp>
#include <atg/cpp/views.hpp>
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

template <class Owner>
const typename Owner::CType* handles(List<Owner> owners) noexcept {
  static_assert(sizeof(Owner) == sizeof(void*) && std::is_standard_layout_v<Owner>);
  return reinterpret_cast<const typename Owner::CType*>(owners.data());
}

template <class Array>
void require_size(const char* name, const Array& array, size_t size) {
  if (array.data() == nullptr || array.size() == size) return;
  throw Error(Status::ErrInvalidArgument, std::string(name) + " has " +
                                              std::to_string(array.size()) +
                                              " elements, and needs " + std::to_string(size));
}

inline size_t rank_of(List<int64_t> shape) noexcept { return shape.size(); }

/// Of the first tensor that is given.
template <class... Tensors>
auto rank_of(const Tensors&... tensors) -> decltype((tensors.get(), ...), size_t{}) {
  for (atg_tensor tensor : {tensors.get()...}) {
    if (tensor != nullptr) return result_of(atg_tensor_ndim, tensor);
  }
  return 0;
}

template <class Struct>
Struct sized() noexcept {
  Struct blank{};
  blank.struct_size = sizeof blank;
  return blank;
}

inline std::string text(const Handle<atg_string>& string) {
  const char* data = nullptr;
  size_t size = 0;
  check(atg_string_data(&data, &size, string.get()));
  return {data, size};
}

inline std::optional<std::string> optional_text(const Handle<atg_string>& string) {
  return string.defined() ? std::optional(text(string)) : std::nullopt;
}

template <class... Results>
std::tuple<std::decay_t<Results>...> move_into_tuple(Results&&... results) {
  // NOLINTNEXTLINE(bugprone-move-forwarding-reference): the callers' locals are done with.
  return std::tuple<std::decay_t<Results>...>(std::move(results)...);
}

}  // namespace atg::detail
