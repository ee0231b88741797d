// Wraps <atg/cuda_memory.h>.
#pragma once

#include <atg/cpp/cuda.hpp>
#include <atg/cpp/tensor.hpp>
#include <atg/cpp/views.hpp>

namespace atg::cuda {

inline atg_cuda_memory_stats memory_stats(Device device = Device::Cuda) {
  return detail::filled_by(atg_cuda_memory_get_stats, atg_device(device));
}

inline void reset_memory_peaks(Device device = Device::Cuda) {
  check(atg_cuda_memory_reset_peaks(atg_device(device)));
}

/// As the driver sees a device, over all processes.
struct MemoryInfo {
  uint64_t free_bytes = 0;
  uint64_t total_bytes = 0;
};

inline MemoryInfo memory_info(Device device = Device::Cuda) {
  MemoryInfo info;
  check(atg_cuda_memory_info(&info.free_bytes, &info.total_bytes, atg_device(device)));
  return info;
}

inline void set_memory_fraction(double fraction, Device device = Device::Cuda) {
  check(atg_cuda_memory_set_fraction(atg_device(device), fraction));
}

inline void empty_cache() { check(atg_cuda_memory_empty_cache()); }

inline Tensor pinned_empty(List<int64_t> shape, Dtype dtype = Dtype::Float32) {
  return Tensor(
      detail::result_of(atg_cuda_pinned_empty, shape.data(), shape.size(), atg_dtype(dtype)));
}

inline void copy_async(const Tensor& destination, const Tensor& source) {
  check(atg_cuda_copy_async(destination.get(), source.get()));
}

}  // namespace atg::cuda
