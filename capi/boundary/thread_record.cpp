#include "boundary/thread_record.hpp"

#include <pthread.h>

#include <mutex>
#include <utility>

namespace libatg {
namespace {

constinit std::mutex records_mutex;
constinit std::atomic<ThreadRecord*> newest{nullptr};
constinit ThreadRecord* first_idle = nullptr;
constinit std::atomic<uint64_t> common_balance{0};

void leave_record(void* own) {
  auto* record = static_cast<ThreadRecord*>(own);
  this_thread_record = nullptr;
  const std::lock_guard lock(records_mutex);
  common_balance += record->handle_balance.exchange(0);
  ThreadRecord* older = record->older.load();
  (record->newer != nullptr ? record->newer->older : newest).store(older);
  if (older != nullptr) older->newer = record->newer;
  record->next_idle = std::exchange(first_idle, record);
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
  const std::lock_guard lock(records_mutex);
  ThreadRecord* record = first_idle != nullptr ? first_idle : new (std::nothrow) ThreadRecord;
  if (record == nullptr) return nullptr;
  first_idle = record->next_idle;
  ThreadRecord* older = newest.load();
  record->older.store(older);
  record->newer = nullptr;
  if (older != nullptr) older->newer = record;
  newest.store(record);
  return record;
}

}  // namespace

ThreadRecord::ThreadRecord() {
  for (size_t i = 1; i < pins.size(); ++i) pins[i - 1].next = &pins[i];
  next_pin = pins.data();
}

ThreadRecord* adopt_thread_record() noexcept {
  ThreadRecord* record = take_record();
  if (record == nullptr) return nullptr;
  record->gate_seen = 0;
  pthread_setspecific(exit_key(), record);
  this_thread_record = record;
  return record;
}

ThreadRecord* newest_thread() noexcept { return newest.load(); }

void add_to_common_balance(int64_t change) noexcept { common_balance += change; }

uint64_t total_handle_balance() noexcept {
  const std::lock_guard lock(records_mutex);
  uint64_t sum = common_balance.load();
  for (const ThreadRecord* thread = newest.load(); thread != nullptr; thread = thread->older) {
    sum += thread->handle_balance.load(std::memory_order_relaxed);
  }
  return sum;
}

}  // namespace libatg
