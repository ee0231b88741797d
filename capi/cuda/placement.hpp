// Where a thread's CUDA work goes, as the plain values of atg_thread_mode.
#pragma once

#include <c10/core/Stream.h>

#include <cstdint>

namespace libatg::cuda {

struct Placement {
  uint64_t stream = 0;
  int32_t device_index = 0;

  bool operator==(const Placement&) const = default;
};

// It does not start CUDA.
Placement current_placement();

// Checks both values before it changes anything.
void set_placement(Placement placement);

uint64_t stream_id(c10::Stream stream);

}  // namespace libatg::cuda
