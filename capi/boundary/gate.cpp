#include "boundary/gate.hpp"

#include <ATen/Parallel.h>
#include <c10/util/Exception.h>

#include <chrono>
#include <cstring>
#include <thread>

#include "boundary/background.hpp"
#include "boundary/denormals.hpp"
#include "boundary/errors.hpp"
#include "boundary/guard_keys.hpp"
#include "boundary/hot.hpp"
#include "boundary/observer.hpp"
#include "boundary/thread_record.hpp"
#include "boundary/torch_version.hpp"
#include "boundary/warnings.hpp"

namespace libatg {
namespace {

// Changes whenever threads must look at something before their next call, so that an ordinary call
// makes one comparison for all of it.
constexpr uint32_t kGateStep = 2;
constinit std::atomic<uint32_t> gate{kGateStep};
// A bit of the gate that no thread marks as seen, since every call must act on it.
constexpr uint32_t kFlushing = 1;
constinit std::atomic<bool> shut_down{false};
constinit std::atomic<int32_t> kernel_threads{0};

void leave(ThreadRecord& thread) {
  const uint32_t calls = thread.calls_in_flight.load(std::memory_order_relaxed);
  thread.calls_in_flight.store(calls - 1, std::memory_order_release);
}

void catch_up(ThreadRecord& thread, bool flushing) {
  if (shut_down.load()) throw Failure(ATG_ERR_SHUT_DOWN, "atg_shutdown has been called");
  if (std::strcmp(torch_version_built(), torch_version_loaded()) != 0) {
    fail(ATG_ERR_VERSION_MISMATCH, "libatg was built against LibTorch ", torch_version_built(),
         ", but this process loaded LibTorch ", torch_version_loaded(),
         "; load the matching LibTorch, or rebuild libatg");
  }
  queue_warnings_of_calls();
  // OpenMP and MKL keep the count per calling thread.
  if (const int32_t count = kernel_threads.load(); count > 0) at::set_num_threads(count);
  set_workers_flush(flushing);
  register_guards();
  thread.dispatch_keys = &c10::impl::raw_local_dispatch_key_set.included_;
}

// Gives whether it made the thread flush denormals.
[[gnu::cold, gnu::noinline]] bool pass_gate(ThreadRecord& thread, uint32_t current_gate) {
  const bool flushing = (current_gate & kFlushing) != 0;
  try {
    if ((current_gate & ~kFlushing) != thread.gate_seen) catch_up(thread, flushing);
  } catch (...) {
    leave(thread);
    throw;
  }
  thread.gate_seen = current_gate & ~kFlushing;
  return flushing && start_flushing();
}

size_t other_threads_in_calls() {
  size_t busy = 0;
  for (ThreadRecord* thread = newest_thread(); thread != nullptr; thread = thread->older) {
    if (thread != this_thread_record && thread->calls_in_flight.load() > 0) ++busy;
  }
  // Read last, since a call that has just ended may have started some.
  return busy + BackgroundWork::count();
}

void drain(uint64_t timeout_ms) {
  using std::chrono::steady_clock;
  const auto start = steady_clock::now();
  while (const size_t busy = other_threads_in_calls()) {
    const std::chrono::duration<double, std::milli> waited = steady_clock::now() - start;
    if (waited.count() >= static_cast<double>(timeout_ms)) {
      BackgroundWork::abandon();
      fail(ATG_ERR_TIMEOUT, busy, " thread(s) still in a call after ", timeout_ms, " ms");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace

CallScope::CallScope() : thread_(current_thread()) {
  const uint32_t calls = thread_.calls_in_flight.load(std::memory_order_relaxed);
  thread_.calls_in_flight.store(calls + 1);
  if (const uint32_t now = gate.load(); now != thread_.gate_seen) {
    started_flushing_ = pass_gate(thread_, now);
  }
  uint64_t& keys = *thread_.dispatch_keys;
  outer_guard_keys_ = keys & kGuardKeys.raw_repr();
  keys |= c10::DispatchKeySet(kRuleKey).raw_repr();
}

// It delegates so that the destructor runs if the observer refuses the call.
[[gnu::flatten]] ATG_HOT CallScope::CallScope(const char* function) : CallScope() {
  if (CallObserver* observer = observer_or_null()) [[unlikely]] {
    observer->begin_call(function);
  }
}

ATG_HOT CallScope::~CallScope() {
  uint64_t& keys = *thread_.dispatch_keys;
  keys = (keys & ~kGuardKeys.raw_repr()) | outer_guard_keys_;
  if (started_flushing_) [[unlikely]] {
    stop_flushing();
  }
  leave(thread_);
}

void set_kernel_threads(int32_t count) {
  at::set_num_threads(count);
  kernel_threads.store(count);
  gate.fetch_add(kGateStep);
}

bool calls_flush_denormals() { return (gate.load() & kFlushing) != 0; }

void set_calls_flush_denormals(bool flush) {
  if (flush == calls_flush_denormals()) return;
  gate.fetch_xor(kFlushing);
  gate.fetch_add(kGateStep);
}

void close_gate(uint64_t timeout_ms) {
  shut_down.store(true);
  gate.fetch_add(kGateStep);
  drain(timeout_ms);
}

}  // namespace libatg
