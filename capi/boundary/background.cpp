#include "boundary/background.hpp"

#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <thread>

#include "boundary/warnings.hpp"

namespace libatg {
namespace {

constinit std::atomic<size_t> background_count{0};
constinit std::atomic<bool> abandoned{false};
constinit thread_local bool waiting_allowed = true;

void make_exit_wait() {
  // A forked child inherits the count, but not the threads that lower it.
  static const pid_t parent = getpid();
  [[maybe_unused]] static const int registered = std::atexit([] {
    while (background_count > 0 && !abandoned && getpid() == parent) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  });
}

void destroy_here(Object* object) noexcept {
  // A release is not a call, but what its destructors warn of is still the library's.
  const c10::WarningUtils::WarningHandlerGuard quiet(&queueing_warning_handler());
  delete object;
}

}  // namespace

BackgroundWork::BackgroundWork() noexcept { ++background_count; }
BackgroundWork::~BackgroundWork() { --background_count; }
size_t BackgroundWork::count() noexcept { return background_count; }
void BackgroundWork::abandon() noexcept { abandoned = true; }

NoWaiting::NoWaiting() noexcept : outer_(std::exchange(waiting_allowed, false)) {}
NoWaiting::~NoWaiting() { waiting_allowed = outer_; }

bool may_wait() noexcept { return waiting_allowed; }

[[gnu::noinline]] void destroy_object(Object* object) noexcept {
  if (waiting_allowed || !object->destruction_waits()) {
    destroy_here(object);
    return;
  }
  // Nothing would keep the exit from destroying LibTorch under the thread.
  if (abandoned) return;
  try {
    make_exit_wait();
    std::thread([object, work = std::make_unique<BackgroundWork>()] {
      destroy_here(object);
    }).detach();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a leak is better than a hang.
  }
}

}  // namespace libatg
