// What the library keeps per OS thread. A call writes only to its own thread's record, so threads
// that share handles share no written cache line.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

namespace libatg {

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
  // Made minus released here. It wraps, and only the sum over all records has a meaning.
  std::atomic<uint64_t> handle_balance{0};
  size_t spare_count = 0;
  PinCell* next_pin = nullptr;
  std::array<PinCell, 32> pins;
  std::array<uint32_t, 128> spare_slots{};

  alignas(128) std::atomic<bool> taken{true};
  ThreadRecord* older = nullptr;
};

// A plain pointer has no destructor, so it is safe to use from other thread-local destructors.
inline constinit thread_local ThreadRecord* this_thread_record = nullptr;

// Null if memory ran out.
ThreadRecord* adopt_thread_record() noexcept;

inline ThreadRecord* current_thread_or_null() noexcept {
  ThreadRecord* record = this_thread_record;
  return record != nullptr ? record : adopt_thread_record();
}

ThreadRecord& current_thread();

// The head of the list of all records, linked by `older`.
ThreadRecord* newest_thread_record() noexcept;

}  // namespace libatg
