#include <ATen/Parallel.h>
#include <atg/runtime.h>

#include "boundary/call.hpp"

namespace libatg {
namespace {

int32_t checked_count(int32_t count) {
  constexpr int32_t kMaxThreads = 4096;
  if (count < 1 || count > kMaxThreads)
    refuse("count is ", count, ", not between 1 and ", kMaxThreads);
  return count;
}

void set_interop_threads(int32_t count) {
  try {
    at::set_num_interop_threads(count);
  } catch (const c10::Error&) {
    const int fixed = at::get_num_interop_threads();
    if (fixed == count) return;
    refuse("the count is fixed at ", fixed,
           ", because it was set before or a task has been forked");
  }
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_threads_get(int32_t* result) {
  return guarded(__func__, [] { return at::get_num_threads(); }, result);
}

atg_error atg_threads_set(int32_t count) {
  return guarded(__func__, [&] { set_kernel_threads(checked_count(count)); });
}

atg_error atg_threads_interop(int32_t* result) {
  return guarded(
      __func__, [] { return static_cast<int32_t>(at::get_num_interop_threads()); }, result);
}

atg_error atg_threads_set_interop(int32_t count) {
  return guarded(__func__, [&] { set_interop_threads(checked_count(count)); });
}

atg_error atg_shutdown(uint64_t timeout_ms) {
  try {
    close_gate(timeout_ms);
    return nullptr;
  } catch (...) {
    return current_exception_as_error(__func__);
  }
}
