#include "boundary/denormals.hpp"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <torch/csrc/stable/c/shim.h>

#include <limits>
#include <thread>

#include "boundary/errors.hpp"

namespace libatg {
namespace {

constinit thread_local bool workers_flush = false;

// LibTorch has a setter only.
bool thread_flushes() {
  const volatile float smallest = std::numeric_limits<float>::denorm_min();
  return smallest + smallest == 0;
}

}  // namespace

bool can_flush_denormals() { return at::Context::setFlushDenormal(thread_flushes()); }

bool start_flushing() noexcept { return !thread_flushes() && at::Context::setFlushDenormal(true); }

void stop_flushing() noexcept { at::Context::setFlushDenormal(false); }

// LLVM's OpenMP gives workers the caller's mode in each region, but GCC's only when it starts them.
void set_workers_flush(bool flush) {
  if (!flush && !workers_flush) return;
  struct Order {
    std::thread::id caller;
    bool flush;
  } order{std::this_thread::get_id(), flush};
  const auto obey = [](int64_t /*begin*/, int64_t /*end*/, void* context) {
    const Order& given = *static_cast<Order*>(context);
    if (std::this_thread::get_id() != given.caller) at::Context::setFlushDenormal(given.flush);
  };
  if (torch_parallel_for(0, at::get_num_threads(), 1, obey, &order) != AOTI_TORCH_SUCCESS) {
    fail(ATG_ERR_INTERNAL, "LibTorch could not run a parallel loop");
  }
  workers_flush = flush;
}

}  // namespace libatg
