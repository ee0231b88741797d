// What the generated operator definitions are made of.
#pragma once

#include <ATen/core/IListRef.h>
#include <ATen/core/List.h>
#include <ATen/core/Tensor.h>
#include <atg/ops.h>

#include <initializer_list>
#include <type_traits>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/handle_arguments.hpp"
#include "boundary/mutated_tensor_arg.hpp"
#include "boundary/scalars.hpp"

namespace libatg {

// Defaults are the ledger's, applied to the C value, so that they do not follow LibTorch's.
namespace defaults {

inline int32_t apply(int32_t given, int32_t fallback) {
  return given != ATG_DEFAULT ? given : fallback;
}

inline const char* apply(const char* given, const char* fallback) {
  return given != nullptr ? given : fallback;
}

// The result may point at `fallback`, so it lasts for the full expression only.
template <class T>
const T* apply(const T* given, const std::type_identity_t<T>& fallback) {
  return given != nullptr ? given : &fallback;
}

template <class T>
arg::List<T> apply(arg::List<T> given, std::initializer_list<std::type_identity_t<T>> fallback) {
  static constexpr T kNoElement{};
  if (arg::is_given(given)) return given;
  return {fallback.size() > 0 ? fallback.begin() : &kNoElement, fallback.size()};
}

}  // namespace defaults

// From the types that `arg` gives to those of at::_ops::*::call.
namespace pass {

inline c10::SymIntArrayRef symbolic(const arg::Ints& list) {
  return c10::fromIntArrayRefSlow(list);
}

inline at::OptionalSymIntArrayRef symbolic(const std::optional<arg::Ints>& list) {
  return list ? at::OptionalSymIntArrayRef(std::in_place, symbolic(*list)) : std::nullopt;
}

inline c10::IntArrayRef view(const arg::Ints& list) { return list; }

inline at::OptionalIntArrayRef view(const std::optional<arg::Ints>& list) {
  return list ? at::OptionalIntArrayRef(std::in_place, view(*list)) : std::nullopt;
}

c10::List<std::optional<at::Tensor>> boxed(const std::vector<std::optional<at::Tensor>>& list);

}  // namespace pass

// For a LibTorch whose schema is not the ledger's.
namespace drift {

[[noreturn]] void refuse_operator(const char* reason);
[[noreturn]] void refuse_none(const char* name);
[[noreturn]] void refuse_non_default(const char* name);

template <class T>
const T& not_none(const std::optional<T>& value, const char* name) {
  if (!value) refuse_none(name);
  return *value;
}

inline bool same(const c10::Scalar& a, const c10::Scalar& b) {
  return a.toComplexDouble() == b.toComplexDouble();
}

template <class T>
bool same(const T& a, const T& b) {
  return a == b;
}

}  // namespace drift

// Stand-ins for operators that some supported LibTorch has no schema for, or gets wrong.
namespace adapters {

inline at::Tensor mul_(const at::Tensor& self, const c10::Scalar& other) {
  return scale_(self, other);
}

inline at::Tensor multiply_(const at::Tensor& self, const c10::Scalar& other) {
  return scale_(self, other);
}

inline int64_t numel(const at::Tensor& self) { return self.numel(); }

inline int64_t dim(const at::Tensor& self) { return self.dim(); }

inline int64_t storage_offset(const at::Tensor& self) { return self.storage_offset(); }

inline int64_t get_device(const at::Tensor& self) { return self.get_device(); }

inline bool is_contiguous(const at::Tensor& self,
                          c10::MemoryFormat memory_format = c10::MemoryFormat::Contiguous) {
  return self.is_contiguous(memory_format);
}

}  // namespace adapters
}  // namespace libatg
