// Maps handles to objects, and keeps an object alive while a call uses it. It knows nothing of
// LibTorch, so it can be tested alone under ThreadSanitizer.
#pragma once

#include <cstddef>
#include <cstdint>

namespace libatg {

struct PinCell;
struct Slot;
struct ThreadRecord;

// Not part of the ABI: handles are opaque, so these numbers may change.
enum class Kind : uint8_t {
  tensor = 1,
  tensor_list,
  error,
  string,
  generator,
  notice_queue,
  prepared_layer,
  optimizer,
  autograd_context,
  callable,
  value,
  module,
  cuda_stream,
  cuda_event,
  cuda_graph,
  process_group,
  work,
  gradient_hook,
  gradient_scaler,
  recording,
};

// Defined by the table's user. It may call back into the table.
void destroy_payload(Kind kind, void* payload) noexcept;

// The table owns the payload once this returns. Throws std::bad_alloc.
void* create_handle(Kind kind, void* payload);

// False if the handle is not live.
bool release_handle(const void* handle) noexcept;

uint64_t live_handle_count() noexcept;
size_t handle_table_bytes() noexcept;

// A token of this kind that create_handle never gives out.
void* reserved_handle(Kind kind) noexcept;

// The kind that a handle claims to have, whether or not it is live.
Kind claimed_kind(const void* handle) noexcept;

// Keeps a handle's payload alive. Pins on one thread must end in the reverse order of their start.
class Pin {
 public:
  Pin(const void* handle, Kind kind);
  ~Pin() {
    if (cell_ != nullptr) unpin();
  }
  Pin(const Pin&) = delete;
  Pin& operator=(const Pin&) = delete;

  // Null unless the handle is live and of the right kind.
  void* payload() const noexcept { return payload_; }

 private:
  void unpin() noexcept;

  void* payload_ = nullptr;
  PinCell* cell_ = nullptr;
  Slot* slot_ = nullptr;
  ThreadRecord* thread_ = nullptr;
};

}  // namespace libatg
