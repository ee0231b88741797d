#include <ATen/core/CachingHostAllocator.h>
#include <ATen/ops/empty.h>
#include <atg/cuda_memory.h>

#include "boundary/options_struct.hpp"
#include "boundary/tensor_arg.hpp"
#include "cuda/gpu.hpp"
#include "cuda/toolkit.hpp"
#include "tensor/host_data.hpp"

namespace libatg::cuda {
namespace {

atg_cuda_memory_stats memory_stats(c10::Device device) {
  const auto all_pools = static_cast<size_t>(c10::CachingAllocator::StatType::AGGREGATE);
  const auto stats = allocator().getDeviceStats(device.index());
  const auto count = [](int64_t value) { return static_cast<uint64_t>(value); };
  return {.struct_size = sizeof(atg_cuda_memory_stats),
          .allocated_bytes = count(stats.allocated_bytes[all_pools].current),
          .peak_allocated_bytes = count(stats.allocated_bytes[all_pools].peak),
          .reserved_bytes = count(stats.reserved_bytes[all_pools].current),
          .peak_reserved_bytes = count(stats.reserved_bytes[all_pools].peak),
          .live_allocations = count(stats.allocation[all_pools].current),
          .total_allocations = count(stats.allocation[all_pools].allocated),
          .retries = count(stats.num_alloc_retries),
          .failures = count(stats.num_ooms)};
}

void check_copyable(const at::Tensor& tensor, const char* name) {
  if (tensor.is_cuda()) return;
  // An empty tensor has no memory to pin.
  if (!tensor.is_cpu() || (tensor.numel() > 0 && !tensor.is_pinned())) {
    refuse(name, " is neither on a GPU nor pinned; see atg_cuda_pinned_empty");
  }
  if (!tensor.is_contiguous()) refuse(name, " is pinned but not contiguous");
}

void copy_async(const at::Tensor& destination, const at::Tensor& source) {
  if (!destination.is_cuda() && !source.is_cuda()) refuse("neither tensor is on a GPU");
  check_copyable(destination, "destination");
  check_copyable(source, "source");
  destination.copy_(source, /*non_blocking=*/true);
  // The copy itself holds only pinned memory.
  for (const at::Tensor* tensor : {&destination, &source}) {
    if (tensor->is_cuda()) tensor->record_stream(back_end().getStream(tensor->device()));
  }
}

}  // namespace
}  // namespace libatg::cuda

using namespace libatg;
using namespace libatg::cuda;

atg_error atg_cuda_memory_get_stats(atg_cuda_memory_stats* result, atg_device device) {
  return guarded_cuda(__func__, [&] { write_options(result, memory_stats(gpu(device))); });
}

atg_error atg_cuda_memory_reset_peaks(atg_device device) {
  return guarded_cuda(__func__, [&] { allocator().resetPeakStats(gpu(device).index()); });
}

atg_error atg_cuda_memory_info(uint64_t* result_free, uint64_t* result_total, atg_device device) {
  const auto body = [&]() -> std::tuple<uint64_t, uint64_t> {
    return allocator().getMemoryInfo(gpu(device).index());
  };
  return guarded_cuda(__func__, body, result_free, result_total);
}

atg_error atg_cuda_memory_set_fraction(atg_device device, double fraction) {
  return guarded_toolkit(__func__, [&] {
    const bool in_range = fraction >= 0 && fraction <= 1;
    if (!in_range) refuse("fraction is ", fraction, ", not between 0 and 1");
    toolkit::set_memory_fraction(gpu(device), fraction);
  });
}

atg_error atg_cuda_memory_empty_cache() {
  return guarded_cuda(__func__, [] {
    if (!is_started()) return;
    allocator().emptyCache();
    at::getHostAllocator(c10::kCUDA)->empty_cache();
  });
}

atg_error atg_cuda_pinned_empty(atg_tensor* result, const int64_t* shape, size_t ndim,
                                atg_dtype dtype) {
  const auto body = [&] {
    const c10::ScalarType type = arg::plain_dtype(dtype);
    const c10::IntArrayRef sizes = arg::shape({shape, ndim}, type);
    require_gpu();
    return at::empty(sizes, at::TensorOptions(type).pinned_memory(true));
  };
  return guarded_cuda(__func__, body, result);
}

atg_error atg_cuda_copy_async(atg_tensor destination, atg_tensor source) {
  return guarded_cuda(__func__, [&] {
    const TensorArg to(destination, "destination");
    const TensorArg from(source, "source");
    copy_async(to, from);
  });
}
