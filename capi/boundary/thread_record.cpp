#include "boundary/thread_record.hpp"

#include <linux/membarrier.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <mutex>

namespace libatg {
namespace {

constinit std::atomic<ThreadRecord*> newest{nullptr};

constinit std::mutex observer_mutex;

// Enough that a thread which is observed all the time spends little on being interrupted.
constexpr uint32_t kFencesBeforeStopping = 4096;

bool membarrier(int command) { return syscall(SYS_membarrier, command, 0, 0) == 0; }

// A sandbox may forbid the system call; threads then fence for ever.
bool can_interrupt_threads() {
  static const bool registered = membarrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED);
  return registered;
}

void leave_record(void* record) {
  this_thread_record = nullptr;
  static_cast<ThreadRecord*>(record)->taken.store(false);
}

// Unlike a thread_local's destructor, a key's runs again if a later destructor calls the library.
pthread_key_t exit_key() {
  static const pthread_key_t key = [] {
    pthread_key_t created{};
    pthread_key_create(&created, leave_record);
    return created;
  }();
  return key;
}

ThreadRecord* take_record() noexcept {
  for (ThreadRecord* record = newest.load(); record != nullptr; record = record->older) {
    if (!record->taken.load() && !record->taken.exchange(true)) return record;
  }
  auto* record = new (std::nothrow) ThreadRecord;
  if (record == nullptr) return nullptr;
  record->older = newest.load();
  while (!newest.compare_exchange_weak(record->older, record)) {
  }
  return record;
}

}  // namespace

ThreadRecord::ThreadRecord() {
  for (size_t i = 1; i < pins.size(); ++i) pins[i - 1].next = &pins[i];
  next_pin = pins.data();
}

void ThreadRecord::fence() noexcept {
  std::atomic_thread_fence(std::memory_order_seq_cst);
  if (++fences_made % kFencesBeforeStopping != 0 || !can_interrupt_threads()) return;
  Fencing on = Fencing::on;
  fencing.compare_exchange_strong(on, Fencing::off);
}

void ThreadRecord::observe() noexcept {
  std::atomic_thread_fence(std::memory_order_seq_cst);
  if (this == this_thread_record || fencing.load() == Fencing::on) return;
  const std::lock_guard lock(observer_mutex);
  if (fencing.load() == Fencing::on) return;
  fencing.store(Fencing::requested);
  // Stands in for the fences that the thread skipped before it saw the request.
  membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED);
  fencing.store(Fencing::on);
}

ThreadRecord* adopt_thread_record() noexcept {
  ThreadRecord* record = take_record();
  if (record == nullptr) return nullptr;
  record->gate_seen = 0;
  pthread_setspecific(exit_key(), record);
  this_thread_record = record;
  return record;
}

ThreadRecord* newest_thread_record() noexcept { return newest.load(); }

}  // namespace libatg
