#include "tensor/borrow.hpp"

#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <c10/util/strides.h>

#include <list>
#include <mutex>

#include "boundary/background.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "tensor/host_data.hpp"

namespace libatg {
namespace {

struct Tickets {
  std::mutex mutex;
  std::list<uint64_t> waiting;
};

struct NoticeQueue final : Object {
  using Handle = atg_notice_queue;
  static constexpr Kind kKind = Kind::notice_queue;
  // Shared with the tensors, which may outlive the queue's handle.
  std::shared_ptr<Tickets> tickets = std::make_shared<Tickets>();
};

// Gives notice when its last owner goes, but only if the borrowing call succeeded.
struct Loan {
  Loan(Notice notify, bool read_only) : notify(std::move(notify)), read_only(read_only) {}
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan() {
    const NoWaiting scope;
    if (granted) notify();
  }
  Notice notify;
  bool read_only;
  bool granted = false;
};

using Share = std::shared_ptr<Loan>;

void drop_share(void* share) { delete static_cast<Share*>(share); }

// The bytes from the first element to the end of the last.
size_t extent(c10::IntArrayRef shape, c10::IntArrayRef strides, size_t element_size) {
  size_t elements = 1;
  bool overflow = false;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    if (strides[axis] < 0) refuse("strides ", strides, " has a negative stride");
    size_t reach = 0;
    overflow |=
        __builtin_mul_overflow(std::max<int64_t>(shape[axis] - 1, 0), strides[axis], &reach);
    overflow |= __builtin_add_overflow(elements, reach, &elements);
  }
  int64_t bytes = 0;
  if (overflow || __builtin_mul_overflow(elements, element_size, &bytes)) {
    refuse("the extent of shape ", shape, " with strides ", strides, " overflows");
  }
  return std::ranges::count(shape, 0) > 0 ? 0 : bytes;
}

at::Tensor tensor_over(const LentBuffer& buffer, const Share& loan) {
  const c10::ScalarType dtype = arg::plain_dtype(buffer.dtype);
  const c10::Device device = arg::device_or_cpu(buffer.device, "device");
  const c10::IntArrayRef shape = arg::shape({buffer.shape, buffer.ndim}, dtype);
  const c10::DimVector strides = buffer.strides != nullptr
                                     ? c10::DimVector(buffer.strides, buffer.strides + buffer.ndim)
                                     : c10::contiguous_strides(shape);
  const size_t element_size = c10::elementSize(dtype);
  const size_t needed = extent(shape, strides, element_size);
  if (needed > buffer.nbytes) {
    refuse("nbytes is ", buffer.nbytes, ", but a ", dtype_name(dtype), " tensor of shape ", shape,
           " with strides ", c10::IntArrayRef(strides), " reaches ", needed);
  }
  if (buffer.data == nullptr && needed > 0) refuse("data is NULL");
  if (device.is_meta()) refuse("the meta device has no memory to borrow");
  // Hosts align a complex number as its parts, which is all that CPU kernels need.
  const size_t alignment = element_size / (c10::isComplexType(dtype) && device.is_cpu() ? 2 : 1);
  if (reinterpret_cast<uintptr_t>(buffer.data) % alignment != 0) {
    refuse("data is not aligned to the ", alignment, " bytes that ", dtype_name(dtype), " needs");
  }
  // LibTorch asks the driver where an address is, but an empty tensor's may be anything.
  std::optional<c10::Device> target;
  if (needed == 0 && !device.is_cpu()) target = at::empty({0}, device).device();
  // As a context and not a std::function deleter, which LibTorch copies where it cannot fail.
  return at::for_blob(buffer.data, shape)
      .strides(c10::IntArrayRef(strides))
      .options(at::TensorOptions(dtype).device(device))
      .target_device(target)
      .context(new Share(loan), drop_share)
      .make_tensor();
}

}  // namespace

Notice queued_notice(atg_notice_queue queue, uint64_t ticket, const char* name) {
  // The list node is made now, so that giving notice cannot fail.
  return [tickets = Pinned<NoticeQueue>(queue, name)->tickets,
          node = std::list<uint64_t>{ticket}]() mutable {
    const std::lock_guard lock(tickets->mutex);
    tickets->waiting.splice(tickets->waiting.end(), node);
  };
}

atg_error guarded_borrow(const char* function, c10::function_ref<LentBuffer()> describe,
                         atg_tensor* result) noexcept {
  Share loan;
  const auto body = [&] {
    LentBuffer buffer = describe();
    loan = std::make_shared<Loan>(std::move(buffer.on_release), buffer.read_only);
    return tensor_over(buffer, loan);
  };
  atg_error error = guarded(function, body, result);
  if (error == nullptr) loan->granted = true;
  return error;
}

bool is_lent(const c10::Storage& storage) { return storage.data_ptr().get_deleter() == drop_share; }

bool is_read_only(const c10::Storage& storage) {
  const Share* loan = storage.data_ptr().cast_context<Share>(drop_share);
  return loan != nullptr && (*loan)->read_only;
}

}  // namespace libatg

using namespace libatg;

atg_error atg_tensor_borrow(atg_tensor* result, void* data, size_t nbytes, const int64_t* shape,
                            const int64_t* strides, size_t ndim, atg_dtype dtype, atg_device device,
                            atg_release_callback on_release, void* user_data) {
  const auto notice = [on_release, user_data] {
    if (on_release != nullptr) on_release(user_data);
  };
  const auto describe = [&] {
    return LentBuffer{data, nbytes, shape, strides, ndim, dtype, device, notice};
  };
  return guarded_borrow(__func__, describe, result);
}

atg_error atg_tensor_borrow_queued(atg_tensor* result, void* data, size_t nbytes,
                                   const int64_t* shape, const int64_t* strides, size_t ndim,
                                   atg_dtype dtype, atg_device device, atg_notice_queue queue,
                                   uint64_t ticket) {
  const auto describe = [&] {
    Notice notice = queued_notice(queue, ticket, "queue");
    return LentBuffer{data, nbytes, shape, strides, ndim, dtype, device, std::move(notice)};
  };
  return guarded_borrow(__func__, describe, result);
}

atg_error atg_notice_queue_new(atg_notice_queue* result) {
  return guarded(__func__, [] { return std::make_unique<NoticeQueue>(); }, result);
}

atg_error atg_notice_queue_poll(bool* result_found, uint64_t* result_ticket,
                                atg_notice_queue self) {
  const auto body = [&]() -> std::tuple<bool, uint64_t> {
    const Pinned<NoticeQueue> queue(self, "self");
    const std::lock_guard lock(queue->tickets->mutex);
    std::list<uint64_t>& waiting = queue->tickets->waiting;
    if (waiting.empty()) return {false, 0};
    const uint64_t ticket = waiting.front();
    waiting.pop_front();
    return {true, ticket};
  };
  return guarded(__func__, body, result_found, result_ticket);
}
