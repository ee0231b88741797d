// Watches operator new on this thread, in programs that link allocations.cpp.
#pragma once

#include <cstdint>

namespace support {

// How many allocations this thread has made.
uint64_t allocation_count();

// Lets `successes` more allocations through, and then fails all until restore_allocations.
void fail_allocations_after(uint64_t successes);
void restore_allocations();

template <class Work>
uint64_t allocations_in(const Work& work) {
  const uint64_t before = allocation_count();
  work();
  return allocation_count() - before;
}

}  // namespace support
