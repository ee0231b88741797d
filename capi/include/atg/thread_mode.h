/* Gradient, inference and autocast modes, and the current CUDA device and stream.
 *
 * LibTorch keeps these per OS thread. A host whose tasks share or change threads keeps a mode per
 * task, and swaps it in around each call.
 */
#ifndef ATG_THREAD_MODE_H
#define ATG_THREAD_MODE_H

#include <atg/types.h>

/** Everything per-thread that changes what an operator does. */
typedef struct {
  /** The caller sets this to sizeof(atg_thread_mode), in results too. */
  size_t struct_size;
  /**
   * 1 to record operations for autograd, or 0.
   * @default 1
   */
  int32_t grad;
  /** 1 for inference mode, which records nothing and makes tensors that autograd refuses, or 0. */
  int32_t inference;
  /** ATG_BFLOAT16 or ATG_FLOAT16 to autocast on the CPU; ATG_DEFAULT for no autocast. */
  atg_dtype autocast_cpu;
  /** The same for CUDA. */
  atg_dtype autocast_cuda;
  /**
   * From atg_cuda_stream_id: the stream that operators use on that stream's device. On every other
   * device, and on all if this is 0, they use the default stream.
   */
  uint64_t cuda_stream;
  /** The index of the GPU that ATG_CUDA means. */
  int32_t cuda_device_index;
  /** Must be 0. */
  int32_t reserved;
} atg_thread_mode;

/**
 * Fills result, whose struct_size is set, with the mode that a new thread has.
 * @accessor
 */
ATG_API atg_error atg_thread_mode_defaults(atg_thread_mode* result);

/**
 * Gives this thread's mode in result, whose struct_size is set, and replaces it with mode unless
 * that is NULL. The two may be the same struct. On failure nothing changes. It starts CUDA only
 * for a cuda_device_index other than 0.
 * @nullable mode
 * @accessor
 * @by_hand modes
 */
ATG_API atg_error atg_thread_mode_swap(atg_thread_mode* result, const atg_thread_mode* mode);

#endif
