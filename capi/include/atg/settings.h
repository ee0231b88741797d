/* Switches for the whole process that work in every build. */
#ifndef ATG_SETTINGS_H
#define ATG_SETTINGS_H

#include <atg/base.h>

/** Switches that trade speed against exactness. Each is 0 or 1, and starts as 0. */
typedef struct {
  /** The caller sets this to sizeof(atg_settings), in results too. */
  size_t struct_size;
  /**
   * Make every operator, on any device, give the same bits every time or else fail. New memory is
   * filled with NaN or the largest integer. atg_cuda_settings has the same switch.
   * @flag
   */
  int32_t deterministic;
  /**
   * With deterministic, an operator that cannot be so queues a warning and runs.
   * @flag
   */
  int32_t deterministic_warn_only;
  /**
   * Treat denormal numbers as 0 on the CPU, where they can be very slow. It holds for calls from
   * any thread and for their callbacks. Between calls the host's arithmetic is its own.
   * @flag
   */
  int32_t flush_denormals;
  /** Must be 0. */
  int32_t reserved;
} atg_settings;

/**
 * Gives the settings in result, whose struct_size is set, and replaces them with settings unless
 * that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
 * no other thread runs an operator.
 * @nullable settings
 * @unsafe
 * @since 2
 */
ATG_API atg_error atg_settings_swap(atg_settings* result, const atg_settings* settings);

#endif
