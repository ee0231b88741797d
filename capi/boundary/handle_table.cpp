// Pins are hazard pointers: a call publishes the token in its own thread's record and then checks
// the slot, while a release marks the slot and then looks for the token. One of the two must see
// the other, since both use sequentially consistent stores and loads. Whichever finishes last
// destroys the payload.
#include "boundary/handle_table.hpp"

#include <array>
#include <atomic>
#include <mutex>
#include <new>

#include "boundary/thread_record.hpp"

// Tests narrow the generation so that slots wear out quickly.
#ifndef ATG_GENERATION_BITS
#define ATG_GENERATION_BITS 28
#endif

namespace libatg {

struct Slot {
  // Live: the token. Released: the token and a mark. Free: the next token, without a kind.
  std::atomic<uint64_t> state;
  // The only thread that has used the handle, or null if several have. It narrows a release's scan.
  std::atomic<ThreadRecord*> sole_user;
  union {
    void* payload;
    Slot* next_free;
  };
};

namespace {

// A token is kind << 56 | generation << 28 | slot index, so no real address is a valid one.
constexpr int kIndexBits = 28;
constexpr int kKindShift = 56;
// Only the releasing thread may destroy the payload.
constexpr uint64_t kReleasing = uint64_t{1} << 62;
// Whichever thread finds it unpinned may.
constexpr uint64_t kReleased = uint64_t{1} << 63;
constexpr uint64_t kWithoutKind = (uint64_t{1} << kKindShift) - 1;
constexpr uint64_t kLastGeneration = (uint64_t{1} << ATG_GENERATION_BITS) - 1;
constexpr uint32_t kNoSlot = (1U << kIndexBits) - 1;
constexpr uint32_t kChunkSlots = 1U << 14;
constexpr uint32_t kBatch = 64;

struct alignas(128) Chunk {
  std::array<Slot, kChunkSlots> slots{};
};

// All trivially destructible, so handles keep working while the process exits.
constinit std::array<std::atomic<Chunk*>, (kNoSlot + 1) / kChunkSlots> chunks{};
constinit std::mutex pool_mutex;
constinit Slot* first_free = nullptr;
constinit uint32_t first_unused = 0;

uint64_t token_of(const void* handle) { return reinterpret_cast<uint64_t>(handle); }
uint32_t index_of(uint64_t token) { return token & kNoSlot; }

void* handle_of(Kind kind, uint64_t generation_and_index) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is never dereferenced.
  return reinterpret_cast<void*>(static_cast<uint64_t>(kind) << kKindShift | generation_and_index);
}

Slot* find_slot(uint32_t index) {
  Chunk* chunk = chunks[index / kChunkSlots].load(std::memory_order_acquire);
  return chunk != nullptr ? &chunk->slots[index % kChunkSlots] : nullptr;
}

Slot* find_live_slot(const void* handle, Kind kind) {
  if (claimed_kind(handle) != kind) return nullptr;
  Slot* slot = find_slot(index_of(token_of(handle)));
  return slot != nullptr && slot->state.load() == token_of(handle) ? slot : nullptr;
}

// Scattered, so that arithmetic on one handle does not land on its neighbour.
uint64_t first_generation(uint32_t index) {
  return ((index + 1) * uint64_t{0x9E3779B97F4A7C15}) >> (65 - ATG_GENERATION_BITS);
}

[[gnu::noinline]] void refill_spares(ThreadRecord& thread) {
  const std::lock_guard lock(pool_mutex);
  while (first_free != nullptr && thread.spare_count < kBatch) {
    thread.spare_slots[thread.spare_count++] = first_free;
    first_free = first_free->next_free;
  }
  if (thread.spare_count > 0) return;

  if (first_unused + kBatch > kNoSlot) throw std::bad_alloc();
  if (first_unused % kChunkSlots == 0) chunks[first_unused / kChunkSlots].store(new Chunk);
  for (uint32_t index = first_unused + kBatch; index-- > first_unused;) {
    Slot* slot = find_slot(index);
    slot->state.store(first_generation(index) << kIndexBits | index, std::memory_order_relaxed);
    thread.spare_slots[thread.spare_count++] = slot;
  }
  first_unused += kBatch;
}

[[gnu::noinline]] void return_to_pool(Slot* const* slots, size_t count) {
  const std::lock_guard lock(pool_mutex);
  for (size_t i = 0; i < count; ++i) {
    slots[i]->next_free = first_free;
    first_free = slots[i];
  }
}

void recycle(ThreadRecord* thread, Slot* slot) {
  if (thread == nullptr) {
    return_to_pool(&slot, 1);
    return;
  }
  if (thread->spare_count == thread->spare_slots.size()) {
    thread->spare_count -= kBatch;
    return_to_pool(&thread->spare_slots[thread->spare_count], kBatch);
  }
  thread->spare_slots[thread->spare_count++] = slot;
}

void add_to_balance(ThreadRecord& thread, int64_t change) {
  const uint64_t balance = thread.handle_balance.load(std::memory_order_relaxed);
  thread.handle_balance.store(balance + change, std::memory_order_relaxed);
}

bool pins_token(const ThreadRecord& thread, uint64_t token) {
  for (const PinCell* cell = thread.pins.data(); cell != nullptr; cell = cell->next.load()) {
    const uint64_t pinned = cell->token.load();
    if (pinned == token) return true;
    if (pinned == 0) break;
  }
  return false;
}

bool is_pinned(const Slot& slot, uint64_t token) {
  if (const ThreadRecord* user = slot.sole_user.load()) return pins_token(*user, token);
  for (const ThreadRecord* user = newest_thread(); user != nullptr; user = user->older) {
    if (pins_token(*user, token)) return true;
  }
  return false;
}

// The state of a slot after `token`. One that has been through every generation gets 0 and is never
// used again, so no token comes back.
uint64_t free_state(uint64_t token) {
  const bool worn_out = (token & kWithoutKind) >> kIndexBits == kLastGeneration;
  return worn_out ? 0 : (token & kWithoutKind) + (uint64_t{1} << kIndexBits);
}

void destroy(ThreadRecord* thread, Slot& slot, uint64_t token) {
  void* payload = slot.payload;
  if (free_state(token) != 0) recycle(thread, &slot);
  destroy_payload(static_cast<Kind>(token >> kKindShift), payload);
}

[[gnu::noinline]] void destroy_unless_pinned(ThreadRecord* thread, Slot& slot, uint64_t token) {
  uint64_t released = token | kReleased;
  if (!is_pinned(slot, token) && slot.state.compare_exchange_strong(released, free_state(token))) {
    destroy(thread, slot, token);
  }
}

}  // namespace

void* create_handle(Kind kind, void* payload) {
  ThreadRecord& thread = current_thread();
  if (thread.spare_count == 0) [[unlikely]] {
    refill_spares(thread);
  }
  Slot& slot = *thread.spare_slots[--thread.spare_count];
  void* handle = handle_of(kind, slot.state.load(std::memory_order_relaxed));
  slot.payload = payload;
  slot.sole_user.store(&thread, std::memory_order_release);
  slot.state.store(token_of(handle), std::memory_order_release);
  add_to_balance(thread, 1);
  return handle;
}

bool release_handle(const void* handle) noexcept {
  const uint64_t token = token_of(handle);
  if (token <= kWithoutKind || token >= kReleasing) [[unlikely]] {
    return false;
  }
  Slot* slot = find_slot(index_of(token));
  uint64_t live = token;
  if (slot == nullptr || !slot->state.compare_exchange_strong(live, token | kReleasing))
      [[unlikely]] {
    return false;
  }
  ThreadRecord* thread = current_thread_or_null();
  if (thread != nullptr) {
    add_to_balance(*thread, -1);
  } else {
    add_to_common_balance(-1);
  }
  if (thread != nullptr && slot->sole_user.load() == thread && !pins_token(*thread, token))
      [[likely]] {
    slot->state.store(free_state(token), std::memory_order_release);
    destroy(thread, *slot, token);
  } else {
    slot->state.store(token | kReleased);
    destroy_unless_pinned(thread, *slot, token);
  }
  return true;
}

uint64_t live_handle_count() noexcept {
  const uint64_t sum = total_handle_balance();
  // A handle made and released on two threads during the scan can be seen only as a release.
  return static_cast<int64_t>(sum) < 0 ? 0 : sum;
}

size_t handle_table_bytes() noexcept {
  const std::lock_guard lock(pool_mutex);
  return sizeof(chunks) + (first_unused + kChunkSlots - 1) / kChunkSlots * sizeof(Chunk);
}

void* reserved_handle(Kind kind) noexcept { return handle_of(kind, kNoSlot); }

Kind claimed_kind(const void* handle) noexcept {
  return static_cast<Kind>(token_of(handle) >> kKindShift);
}

Pin::Pin(const void* handle, Kind kind) : slot_(find_live_slot(handle, kind)) {
  if (slot_ == nullptr) return;
  thread_ = &current_thread();
  PinCell* cell = thread_->next_pin;
  if (cell->next.load() == nullptr) [[unlikely]] {
    cell->next.store(new PinCell);
  }
  thread_->next_pin = cell->next.load();
  cell_ = cell;

  const ThreadRecord* user = slot_->sole_user.load();
  if (user != thread_ && user != nullptr) [[unlikely]] {
    slot_->sole_user.store(nullptr);
  }
  cell->token.store(token_of(handle));
  if (slot_->state.load() == token_of(handle)) [[likely]] {
    payload_ = slot_->payload;
  }
}

void Pin::unpin() noexcept {
  const uint64_t token = cell_->token.load(std::memory_order_relaxed);
  cell_->token.store(0);
  thread_->next_pin = cell_;
  if (slot_->state.load() == (token | kReleased)) [[unlikely]] {
    destroy_unless_pinned(thread_, *slot_, token);
  }
}

}  // namespace libatg
