// What happens at the start and end of every fallible call.
#pragma once

namespace c10 {
class WarningHandler;
}

namespace libatg {

struct ThreadRecord;

// Counts a call as in flight. Throws if the library is shut down or runs on the wrong LibTorch.
class CallScope {
 public:
  CallScope();
  ~CallScope();
  CallScope(const CallScope&) = delete;
  CallScope& operator=(const CallScope&) = delete;

 private:
  ThreadRecord& thread_;
};

c10::WarningHandler& queueing_warning_handler();

}  // namespace libatg
