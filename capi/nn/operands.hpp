// What every layer operation does with its arguments before a kernel sees them.
#pragma once

#include <ATen/core/Tensor.h>
#include <c10/core/GradMode.h>
#include <c10/core/impl/LocalDispatchKeySet.h>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"

namespace libatg::nn {

using arg::Ints;
using Shape = c10::IntArrayRef;

// GCC wrongly warns of uninitialised memory in SmallVector's own constructor for this.
Ints repeated(int64_t value, size_t count);

// `guarded`, with autocast off: it would give the steps of one layer different dtypes.
template <class Body, class... Results>
atg_error taped(const char* function, const Body& body, Results*... results) noexcept {
  const c10::impl::ExcludeDispatchKeyGuard no_autocast(c10::autocast_dispatch_keyset);
  return guarded(function, body, results...);
}

// The same, recording nothing for autograd.
template <class Body, class... Results>
atg_error untaped(const char* function, const Body& body, Results*... results) noexcept {
  const c10::NoGradGuard no_grad;
  return taped(function, body, results...);
}

// Reads one call's tensors. Each must be dense, and have the device and dtype of the first. A NULL
// that is allowed gives an undefined tensor.
class Operands {
 public:
  at::Tensor required(atg_tensor handle, const char* name);
  at::Tensor optional(atg_tensor handle, const char* name);
  // An optional tensor that may also be float32 beside a 16-bit first one.
  at::Tensor optional_wide(atg_tensor handle, const char* name);
  at::Tensor indices(atg_tensor handle, const char* name);
  // A sparse COO matrix.
  at::Tensor sparse(atg_tensor handle, const char* name);

 private:
  void match_device(const at::Tensor& tensor, const char* name);
  void match(const at::Tensor& tensor, const char* name, bool may_be_wide = false);

  at::Tensor first_;
  const char* first_name_ = nullptr;
};

// A tensor or a shape argument, as errors name it.
struct NamedShape {
  const char* name;
  Shape shape;
};
std::ostream& operator<<(std::ostream& stream, const NamedShape& named);

inline NamedShape shape_argument(const int64_t* sizes, size_t length, const char* name) {
  return {name, arg::elements(arg::List{sizes, length}, name)};
}

// `sources` are what the expected shape follows from. An undefined tensor passes.
void expect_shape(const at::Tensor& tensor, const char* name, Shape expected,
                  c10::ArrayRef<NamedShape> sources);

// Refuses what an in-place operator would, so that none fails after another has written. An
// undefined tensor passes.
void expect_writable(const at::Tensor& tensor, const char* name);

// Refuses a value outside [low, high). It waits for the tensor's device.
void expect_in_range(const at::Tensor& indices, const char* name, int64_t low, int64_t high);

// The dtype to compute in: float32 for the 16-bit ones.
c10::ScalarType wide_dtype(const at::Tensor& tensor);

// An undefined tensor stays so in both.
at::Tensor cast(const at::Tensor& tensor, c10::ScalarType dtype);
at::Tensor widened(const at::Tensor& tensor);

// One sum for each position on `axis`.
at::Tensor sum_per_channel(const at::Tensor& tensor, int64_t axis);

}  // namespace libatg::nn
