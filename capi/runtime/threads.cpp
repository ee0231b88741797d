#include <ATen/Parallel.h>
#include <atg/runtime.h>

#include "boundary/call.hpp"

namespace {

constexpr int32_t kMaxKernelThreads = 4096;

}  // namespace

using namespace libatg;

atg_error atg_threads_get(int32_t* result) {
  return guarded(__func__, [] { return at::get_num_threads(); }, result);
}

atg_error atg_threads_set(int32_t count) {
  return guarded(__func__, [&] {
    if (count < 1 || count > kMaxKernelThreads) {
      refuse("count is ", count, ", not between 1 and ", kMaxKernelThreads);
    }
    set_kernel_threads(count);
  });
}

atg_error atg_shutdown(uint64_t timeout_ms) {
  try {
    close_gate(timeout_ms);
    return nullptr;
  } catch (...) {
    return current_exception_as_error(__func__);
  }
}
