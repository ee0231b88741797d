// Tensors over the host's memory, and the notices that tell the host when something is free again.
#pragma once

#include <atg/tensor_borrow.h>
#include <c10/core/Storage.h>
#include <c10/util/FunctionRef.h>

#include <functional>

namespace libatg {

// Called at most once. It does not throw.
using Notice = std::function<void()>;

// Puts the ticket in the queue. `name` is the queue's, for errors.
Notice queued_notice(atg_notice_queue queue, uint64_t ticket, const char* name);

// The host's memory as it described it, not yet checked.
struct LentBuffer {
  void* data;
  size_t nbytes;
  const int64_t* shape;
  const int64_t* strides;
  size_t ndim;
  atg_dtype dtype;
  atg_device device;
  Notice on_release;
  bool read_only = false;
};

// `guarded`, for a function that gives a tensor over the buffer. A call that fails gives no notice.
atg_error guarded_borrow(const char* function, c10::function_ref<LentBuffer()> describe,
                         atg_tensor* result) noexcept;

// Whether the memory is the host's.
bool is_lent(const c10::Storage& storage);

// Whether the memory was lent as read-only.
bool is_read_only(const c10::Storage& storage);

}  // namespace libatg
