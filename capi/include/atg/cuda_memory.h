/* GPU memory, pinned host memory, and copies between them. The rules in <atg/cuda.h> hold.
 *
 * LibTorch keeps the memory of freed tensors in a cache, so a process reserves more than its
 * tensors take.
 */
#ifndef ATG_CUDA_MEMORY_H
#define ATG_CUDA_MEMORY_H

#include <atg/types.h>

/** What LibTorch's allocator holds on one device. */
typedef struct {
  /** The caller sets this to sizeof(atg_cuda_memory_stats). */
  size_t struct_size;
  /** In live tensors and workspaces. */
  uint64_t allocated_bytes;
  uint64_t peak_allocated_bytes;
  /** Taken from the driver: the allocated bytes and the cache. */
  uint64_t reserved_bytes;
  uint64_t peak_reserved_bytes;
  /** The blocks that make up allocated_bytes. */
  uint64_t live_allocations;
  /** The blocks given out since the process began. */
  uint64_t total_allocations;
  /** How often an allocation had to empty the cache and try again. */
  uint64_t retries;
  /** How often an allocation ran out of memory. */
  uint64_t failures;
} atg_cuda_memory_stats;

/**
 * Fills result, whose struct_size is set.
 * @feature CUDA
 * @default device ATG_CUDA
 */
ATG_API atg_error atg_cuda_memory_get_stats(atg_cuda_memory_stats* result, atg_device device);

/**
 * Sets the peaks to the present values.
 * @feature CUDA
 * @default device ATG_CUDA
 */
ATG_API atg_error atg_cuda_memory_reset_peaks(atg_device device);

/**
 * The device's free and total bytes as the driver sees them, over all processes.
 * @feature CUDA
 * @default device ATG_CUDA
 * @results memory_info free_bytes total_bytes
 */
ATG_API atg_error atg_cuda_memory_info(uint64_t* result_free, uint64_t* result_total,
                                       atg_device device);

/**
 * Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past
 * it gives ATG_ERR_OUT_OF_MEMORY.
 * @feature CUDA_TOOLKIT
 * @default device ATG_CUDA
 */
ATG_API atg_error atg_cuda_memory_set_fraction(atg_device device, double fraction);

/**
 * Gives the cached memory of every GPU, and cached pinned memory, back to the driver.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_memory_empty_cache(void);

/**
 * Makes an uninitialised CPU tensor in pinned memory, which a GPU can copy while the host goes on.
 * Fill it through atg_tensor_data. atg_pin_memory makes a pinned copy of a tensor.
 * @array shape ndim
 * @feature CUDA
 * @default dtype ATG_FLOAT32
 */
ATG_API atg_error atg_cuda_pinned_empty(atg_tensor* result, const int64_t* shape, size_t ndim,
                                        atg_dtype dtype);

/**
 * Queues a copy, as atg_copy_ makes it, on the current stream of the GPU. One tensor is on a GPU,
 * and the other on a GPU or pinned and contiguous; any other copy would wait, and is refused.
 * Either may be released at once, unless it is borrowed. The host must leave pinned memory alone
 * until the stream has made the copy.
 * @mutates destination
 * @feature CUDA
 * @unsafe
 */
ATG_API atg_error atg_cuda_copy_async(atg_tensor destination, atg_tensor source);

#endif
