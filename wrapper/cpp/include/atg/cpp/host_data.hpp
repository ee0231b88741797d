// Tensors from host memory: copied, or borrowed as <atg/tensor_borrow.h> describes.
#pragma once

#include <atg/cpp/released.hpp>

namespace atg {

/// A copy of row-major bytes, for a dtype that C++ has no type for.
inline Tensor from_bytes(const void* data, size_t nbytes, List<int64_t> shape, Dtype dtype,
                         Device device = Device::Cpu) {
  return Tensor::from_bytes({data, nbytes}, shape, dtype, device);
}

/// A copy of row-major values: `from_data<float>({1, 2, 3, 4}, {2, 2})`.
template <class T>
Tensor from_data(List<T> values, List<int64_t> shape, Device device = Device::Cpu) {
  return from_bytes(values.data(), values.size() * sizeof(T), shape, dtype_of<T>(), device);
}

template <class T>
Tensor from_data(const std::vector<T>& values, List<int64_t> shape, Device device = Device::Cpu) {
  if constexpr (std::is_same_v<T, bool>) {
    const std::vector<uint8_t> bytes(values.begin(), values.end());
    return from_bytes(bytes.data(), bytes.size(), shape, Dtype::Bool, device);
  } else {
    return from_data(List<T>(values), shape, device);
  }
}

// Without it, a braced list would fit both overloads above.
template <class T>
Tensor from_data(std::initializer_list<T> values, List<int64_t> shape,
                 Device device = Device::Cpu) {
  return from_data(List<T>(values), shape, device);
}

/// A tensor over `count` elements at `data`, with no copy. No strides means row-major. `owner` is
/// kept for as long as the memory is in use; with none, the caller must keep it alive.
template <class T>
Tensor borrow(T* data, size_t count, List<int64_t> shape, List<int64_t> strides = {},
              std::shared_ptr<const void> owner = nullptr, Device device = Device::Cpu) {
  using Owner = std::shared_ptr<const void>;
  if (strides.data() != nullptr && strides.size() != shape.size()) {
    throw Error(Status::ErrInvalidArgument, "borrow: each axis needs one stride");
  }
  auto kept = std::make_unique<Owner>(std::move(owner));
  const atg_release_callback drop = [](void* held) { delete static_cast<Owner*>(held); };
  Tensor result(detail::result_of(atg_tensor_borrow, data, count * sizeof(T), shape.data(),
                                  strides.data(), shape.size(), atg_dtype(dtype_of<T>()),
                                  atg_device(device), drop, kept.get()));
  kept.release();  // NOLINT(bugprone-unused-return-value): the callback owns it now.
  return result;
}

}  // namespace atg
