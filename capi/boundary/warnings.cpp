#include "boundary/warnings.hpp"

#include <atg/runtime.h>

#include <atomic>
#include <list>
#include <mutex>

#include "boundary/call.hpp"
#include "boundary/immortal.hpp"
#include "boundary/thread_record.hpp"

namespace libatg {
namespace {

class WarningQueue final : public c10::WarningHandler {
 public:
  void process(const c10::Warning& warning) override {
    const std::lock_guard lock(mutex_);
    messages_.push_back(warning.msg());
    if (messages_.size() > kCapacity) {
      messages_.pop_front();
      ++dropped_;
    }
  }

  std::unique_ptr<String> take() {
    const std::lock_guard lock(mutex_);
    if (messages_.empty()) return nullptr;
    auto oldest = std::make_unique<String>(std::move(messages_.front()));
    messages_.pop_front();
    return oldest;
  }

  uint64_t dropped() const { return dropped_; }

 private:
  static constexpr size_t kCapacity = 256;
  std::mutex mutex_;
  std::list<std::string> messages_;
  std::atomic<uint64_t> dropped_{0};
};

constinit thread_local c10::WarningHandler* hosts_handler = nullptr;

// It stays installed, because swapping handlers around every call would cost three calls into c10.
class WarningSwitch final : public c10::WarningHandler {
 public:
  void process(const c10::Warning& warning) override {
    const ThreadRecord* thread = this_thread_record;
    const bool in_call = thread != nullptr && thread->calls_in_flight.load() > 0;
    (in_call ? queueing_warning_handler() : *hosts_handler).process(warning);
  }
};

}  // namespace

c10::WarningHandler& queueing_warning_handler() { return immortal<WarningQueue>(); }

void queue_warnings_of_calls() {
  // Only once, since a handler found later may be a scope's that puts this one back when it ends.
  if (hosts_handler != nullptr) return;
  hosts_handler = c10::WarningUtils::get_warning_handler();
  c10::WarningUtils::set_warning_handler(&immortal<WarningSwitch>());
}

}  // namespace libatg

using namespace libatg;

atg_error atg_warning_poll(atg_string* result) {
  return guarded(__func__, [] { return immortal<WarningQueue>().take(); }, result);
}

uint64_t atg_warnings_dropped() { return immortal<WarningQueue>().dropped(); }
