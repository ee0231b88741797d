#include "kernels/parallel.hpp"

#include <torch/csrc/stable/c/shim.h>

#include "boundary/errors.hpp"

namespace libatg::kernels {

void run_ranges(int64_t count, int64_t grain, void (*body)(int64_t, int64_t, void*),
                void* context) {
  if (torch_parallel_for(0, count, grain, body, context) != AOTI_TORCH_SUCCESS) {
    fail(ATG_ERR_INTERNAL, "LibTorch could not run a parallel loop");
  }
}

}  // namespace libatg::kernels
