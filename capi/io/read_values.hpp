#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>

#include <algorithm>

namespace libatg {

// A dense tensor whose bytes come from `read(into, count)`. They go straight to their place on the
// CPU, and are not read at all for the meta device.
template <class Read>
at::Tensor read_values(c10::IntArrayRef shape, c10::ScalarType dtype, c10::Device device,
                       Read read) {
  if (device.is_meta()) return at::empty(shape, at::TensorOptions(dtype).device(device));
  const at::Tensor tensor = at::empty(shape, dtype);
  auto* bytes = static_cast<char*>(tensor.mutable_data_ptr());
  const size_t count = tensor.nbytes();
  if (count > 0) read(bytes, count);
  // Kernels assume that a bool is 0 or 1.
  if (dtype == c10::kBool)
    std::transform(bytes, bytes + count, bytes, [](char b) { return b != 0; });
  return device.is_cpu() ? tensor : tensor.to(device);
}

}  // namespace libatg
