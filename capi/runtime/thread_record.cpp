#include "private/thread_record.hpp"

#include <pthread.h>

#include <new>

namespace libatg {
namespace {

constinit std::atomic<ThreadRecord*> newest{nullptr};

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

ThreadRecord* adopt_thread_record() noexcept {
  ThreadRecord* record = take_record();
  if (record == nullptr) return nullptr;
  record->gate_seen = 0;
  pthread_setspecific(exit_key(), record);
  this_thread_record = record;
  return record;
}

ThreadRecord& current_thread() {
  ThreadRecord* record = current_thread_or_null();
  if (record == nullptr) throw std::bad_alloc();
  return *record;
}

ThreadRecord* newest_thread_record() noexcept { return newest.load(); }

}  // namespace libatg
