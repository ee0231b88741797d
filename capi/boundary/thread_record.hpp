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

  // The record's own thread calls `publish` between a store to the record and a load that must
  // follow it. Another thread calls `observe` between a store of its own and a load from the
  // record. Together they act as two full fences, but `publish` is free while nobody observes.
  void publish() noexcept {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if (fencing.load(std::memory_order_relaxed) != Fencing::off) [[unlikely]] {
      fence();
    }
    std::atomic_signal_fence(std::memory_order_seq_cst);
  }
  void observe() noexcept;

  std::atomic<uint32_t> calls_in_flight{0};
  uint32_t gate_seen = 0;
  // The thread's included dispatch keys, which LibTorch takes a function call to find.
  uint64_t* dispatch_keys = nullptr;
  // Made minus released here. It wraps, and only the sum over all records has a meaning.
  std::atomic<uint64_t> handle_balance{0};
  size_t spare_count = 0;
  PinCell* next_pin = nullptr;
  std::array<PinCell, 32> pins;
  std::array<Slot*, 128> spare_slots{};

  alignas(128) std::atomic<bool> taken{true};
  ThreadRecord* older = nullptr;

 private:
  enum class Fencing : uint8_t { off, requested, on };
  [[gnu::noinline]] void fence() noexcept;

  std::atomic<Fencing> fencing{Fencing::on};
  uint32_t fences_made = 0;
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

// The head of the list of all records, linked by `older`.
ThreadRecord* newest_thread_record() noexcept;

}  // namespace libatg
