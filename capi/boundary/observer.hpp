// How a recording sees calls. While none is open, each hook is one load and a branch.
#pragma once

#include <c10/util/FunctionRef.h>

#include <atomic>
#include <vector>

namespace at {
class Tensor;
}
namespace c10 {
class OperatorHandle;
struct IValue;
struct TensorImpl;
}  // namespace c10

namespace libatg {

// It hears from every thread, and throws to refuse what it is told of.
class CallObserver {
 public:
  // Whether this thread's calls are being recorded.
  virtual bool is_recording() = 0;
  virtual void begin_call(const char* function) = 0;
  // A tensor that the call was given by its handle.
  virtual void given(const at::Tensor& tensor) = 0;
  // An inspected operator, before any check. `run` replaces its arguments with its results.
  virtual void operate(const c10::OperatorHandle& op, std::vector<c10::IValue>& stack,
                       c10::function_ref<void()> run) = 0;

 protected:
  ~CallObserver() = default;
};

// Null unless a recording is open. What it points to is never destroyed.
inline constinit std::atomic<CallObserver*> call_observer{nullptr};

inline CallObserver* observer_or_null() { return call_observer.load(std::memory_order_acquire); }

inline bool is_recording() {
  CallObserver* observer = observer_or_null();
  return observer != nullptr && observer->is_recording();
}

// Calls `given`, if there is still an observer.
[[gnu::cold]] void show_observer(c10::TensorImpl* tensor);

// For work that does not go through operators. `what` is such as "a TorchScript module".
void refuse_if_recording(const char* what);

}  // namespace libatg
