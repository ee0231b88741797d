/* What the demo and the benchmark need to time a network. */
#ifndef EXAMPLE_MEASURING_H
#define EXAMPLE_MEASURING_H

#include <time.h>

#include "check.h"

static inline double milliseconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline void enter_inference_mode(void) {
  atg_thread_mode mode = {.struct_size = sizeof mode};
  check(atg_thread_mode_defaults(&mode));
  mode.grad = 0;
  mode.inference = 1;
  check(atg_thread_mode_swap(NULL, &mode));
}

/* Takes ownership of a float32 tensor. A copy to the CPU waits for the device's work to end. */
static inline atg_tensor moved_to(atg_device device, atg_tensor tensor) {
  APPLY(atg_to_device, tensor, device, ATG_FLOAT32, false, false, ATG_DEFAULT);
  return tensor;
}

#endif
