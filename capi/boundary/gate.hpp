// What happens at the start and end of every fallible call.
#pragma once

#include <cstdint>

namespace libatg {

struct ThreadRecord;

// Counts a call as in flight, and turns the guards on for it. Throws if the library is shut down or
// runs on the wrong LibTorch.
class CallScope {
 public:
  CallScope();
  // An open recording may refuse the call too.
  explicit CallScope(const char* function);
  ~CallScope();
  CallScope(const CallScope&) = delete;
  CallScope& operator=(const CallScope&) = delete;

 private:
  ThreadRecord& thread_;
  uint64_t outer_guard_keys_;
  bool started_flushing_ = false;
};

// Each thread takes the count at its next call.
void set_kernel_threads(int32_t count);

// It holds from the next call on. One thread at a time may set it.
bool calls_flush_denormals();
void set_calls_flush_denormals(bool flush);

// Refuses every later call, and waits for those of other threads. Throws if the time runs out.
void close_gate(uint64_t timeout_ms);

}  // namespace libatg
