// Work that outlives the call which started it, and releases that must not wait for such work.
#pragma once

#include <cstddef>
#include <memory>

#include "boundary/objects.hpp"

namespace libatg {

// While one exists, atg_shutdown waits.
class BackgroundWork {
 public:
  BackgroundWork() noexcept;
  ~BackgroundWork();
  BackgroundWork(const BackgroundWork&) = delete;
  BackgroundWork& operator=(const BackgroundWork&) = delete;

  static size_t count() noexcept;
  // The host has run out of patience, so the exit does not wait either.
  static void abandon() noexcept;
};

// Marks a finalizer, or a callback that may be on the very thread which a release would wait for.
class NoWaiting {
 public:
  NoWaiting() noexcept;
  ~NoWaiting();
  NoWaiting(const NoWaiting&) = delete;
  NoWaiting& operator=(const NoWaiting&) = delete;

 private:
  bool outer_;
};

bool may_wait() noexcept;

// On another thread if that would wait and this one may not. The exit then waits for it.
void destroy_object(Object* object) noexcept;

}  // namespace libatg
