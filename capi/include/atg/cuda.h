/* CUDA devices, and the switches of cuDNN and cuBLAS.
 *
 * These rules hold for every atg_cuda_ function:
 * - A device argument is a CUDA device. ATG_CUDA and ATG_DEFAULT mean the current one.
 * - The current device and stream are part of atg_thread_mode, and only its swap changes them.
 * - Without its feature it gives ATG_ERR_UNSUPPORTED. CUDA needs a CUDA build of LibTorch, and
 *   CUDA_TOOLKIT also needs the toolkit's headers when libatg is built.
 * - If it needs a GPU and the machine has none that works, it gives ATG_ERR_DEVICE.
 */
#ifndef ATG_CUDA_H
#define ATG_CUDA_H

#include <atg/types.h>

/** What a GPU is. */
typedef struct {
  /** The caller sets this to sizeof(atg_cuda_properties). */
  size_t struct_size;
  uint64_t total_bytes;
  uint64_t l2_cache_bytes;
  /** The 9 of compute capability 9.0. */
  int32_t capability_major;
  int32_t capability_minor;
  int32_t multiprocessors;
  int32_t threads_per_multiprocessor;
  int32_t warp_size;
  /** 1 if the GPU uses the host's memory, or 0. */
  int32_t integrated;
} atg_cuda_properties;

/** Switches that trade speed against exactness, for the whole process. Each is 0 or 1. */
typedef struct {
  /** The caller sets this to sizeof(atg_cuda_settings), in results too. */
  size_t struct_size;
  /**
   * Use cuDNN where it applies.
   * @default 1
   */
  int32_t cudnn;
  /** Time cuDNN's algorithms for each new shape, and keep the fastest. */
  int32_t cudnn_benchmark;
  /** Use only those of cuDNN's algorithms that give the same bits every time. */
  int32_t cudnn_deterministic;
  /** Make every operator, on any device, give the same bits every time or else fail. */
  int32_t deterministic;
  /**
   * Let float32 convolutions and recurrent layers round their inputs to TF32.
   * @default 1
   */
  int32_t cudnn_tf32;
  /** Let float32 matrix products round their inputs to TF32. */
  int32_t matmul_tf32;
} atg_cuda_settings;

/** The number of GPUs that can be used. It is 0, not an error, in a build without CUDA. */
ATG_API atg_error atg_cuda_device_count(int32_t* result);

/**
 * Why no GPU can be used, in words for people, or NULL if one can. It works in every build.
 * @optional result
 */
ATG_API atg_error atg_cuda_unavailable_reason(atg_string* result);

/**
 * This thread's current device, with its index.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_device_current(atg_device* result);

/**
 * The GPU's product name.
 * @feature CUDA_TOOLKIT
 * @default device ATG_CUDA
 */
ATG_API atg_error atg_cuda_device_name(atg_string* result, atg_device device);

/**
 * Fills result, whose struct_size is set.
 * @feature CUDA_TOOLKIT
 * @default device ATG_CUDA
 */
ATG_API atg_error atg_cuda_device_properties(atg_cuda_properties* result, atg_device device);

/**
 * Waits for the work on all streams of a device, and reports any fault in it.
 * @feature CUDA
 * @default device ATG_CUDA
 */
ATG_API atg_error atg_cuda_synchronize(atg_device device);

/**
 * Gives the settings in result, whose struct_size is set, and replaces them with settings unless
 * that is NULL. The two may be the same struct. On failure nothing changes. It needs no GPU. Change
 * them only while no other thread runs an operator.
 * @nullable settings
 * @feature CUDA
 * @unsafe
 */
ATG_API atg_error atg_cuda_settings_swap(atg_cuda_settings* result,
                                         const atg_cuda_settings* settings);

#endif
