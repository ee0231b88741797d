// What the library keeps per OS thread. A call writes only to its own thread's record, so threads
// that share handles share no written cache line.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <new>

namespace libatg {

struct Slot;

// One level of a thread's stack of pinned handles. Other threads read it; 0 ends the stack.
struct PinCell {
  std::atomic<uint64_t> token{0};
  std::atomic<PinCell*> next{nullptr};
};

// Never freed: a thread that exits leaves its record to the next one that starts.
struct alignas(128) ThreadRecord {
  ThreadRecord();

  std::atomic<uint32_t> calls_in_flight{0};
  uint32_t gate_seen = 0;
  // The thread's included dispatch keys, which LibTorch takes a function call to find.
  uint64_t* dispatch_keys = nullptr;
  // Made minus released here. It wraps, and only the sum over all threads has a meaning.
  std::atomic<uint64_t> handle_balance{0};
  size_t spare_count = 0;
  PinCell* next_pin = nullptr;
  std::array<PinCell, 32> pins;
  std::array<Slot*, 128> spare_slots{};

  // The list of live threads, which is read without a lock. A record that leaves it keeps `older`,
  // and comes back only at its head, so a reader may see a thread twice but never skips one.
  alignas(128) std::atomic<ThreadRecord*> older{nullptr};
  ThreadRecord* newer = nullptr;
  ThreadRecord* next_idle = nullptr;
};

// A plain pointer has no destructor, so it is safe to use from other thread-local destructors.
// Initial-exec saves a function call at each of its four uses in a call.
[[gnu::tls_model("initial-exec")]] inline constinit thread_local ThreadRecord* this_thread_record =
    nullptr;

// Null if memory ran out.
[[gnu::cold, gnu::noinline]] ThreadRecord* adopt_thread_record() noexcept;

inline ThreadRecord* current_thread_or_null() noexcept {
  ThreadRecord* record = this_thread_record;
  return record != nullptr ? record : adopt_thread_record();
}

inline ThreadRecord& current_thread() {
  ThreadRecord* record = current_thread_or_null();
  if (record == nullptr) throw std::bad_alloc();
  return *record;
}

// The head of the list of live threads.
ThreadRecord* newest_thread() noexcept;

// For a thread that has no record.
void add_to_common_balance(int64_t change) noexcept;

// Of all threads, past and present.
uint64_t total_handle_balance() noexcept;

}  // namespace libatg
