// Makes and reads tensors through the C functions.
#pragma once

#include <optional>

#include "calls.hpp"

namespace fuzzer {

inline Owned own(void* handle) { return {handle, atg_release}; }

inline atg_tensor get(const Owned& tensor) { return static_cast<atg_tensor>(tensor.get()); }

// The handle that a C function gives, or null if it fails.
template <class Handle, class... Parameters, class... Arguments>
Owned result_of(atg_error (*function)(Handle*, Parameters...), const Arguments&... arguments) {
  Handle result = nullptr;
  atg_release(function(&result, arguments...));
  return own(result);
}

// What the elements of a storage that are not the tensor's hold.
inline constexpr double kGapValue = 77;

// Its storage has no byte to spare at the end. Null if there can be no such tensor.
Owned make_tensor(const Tensor& tensor, Owned* whole_storage = nullptr);

// The same values as `repeated` gives the tensor.
Tensor with_repeated_values(Tensor tensor);

Shape shape_of(atg_tensor tensor);
atg_dtype dtype_of(atg_tensor tensor);
bool is_small(atg_tensor tensor);
// In row-major order, with a complex number's two parts in turn.
std::vector<double> values_of(atg_tensor tensor);
// Writes to every element, unknown to autograd.
void overwrite(atg_tensor tensor, int64_t value);

}  // namespace fuzzer
