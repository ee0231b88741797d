#include "cuda/stream.hpp"

#include <c10/core/Event.h>

#include <mutex>

#include "boundary/enums.hpp"
#include "boundary/tensor_arg.hpp"
#include "cuda/gpu.hpp"
#include "cuda/placement.hpp"
#include "cuda/toolkit.hpp"

namespace libatg {
namespace cuda {
namespace {

struct Stream final : Object {
  using Handle = atg_cuda_stream;
  static constexpr Kind kKind = Kind::cuda_stream;
  explicit Stream(c10::Stream value) : value(value) {}
  c10::Stream value;
};

template <class Flag = c10::EventFlag>
constexpr Flag timing_flag() {
  if constexpr (requires { Flag::TIMING; }) {
    return Flag::TIMING;
  } else {
    return Flag::BACKEND_DEFAULT;
  }
}

// Each recording is a new c10::Event, so that no thread holds a lock while it waits for one.
class Event final : public Object {
 public:
  using Handle = atg_cuda_event;
  static constexpr Kind kKind = Kind::cuda_event;
  using Point = std::shared_ptr<const c10::Event>;

  explicit Event(bool timing)
      : flag_(timing ? timing_flag() : c10::EventFlag::PYTORCH_DEFAULT),
        point_(std::make_shared<c10::Event>(c10::kCUDA, flag_)) {}

  void record(c10::Stream stream) {
    auto point = std::make_shared<c10::Event>(c10::kCUDA, flag_);
    point->record(stream);
    const std::lock_guard lock(mutex_);
    point_ = std::move(point);
  }

  Point point() const {
    const std::lock_guard lock(mutex_);
    return point_;
  }

 private:
  c10::EventFlag flag_;
  mutable std::mutex mutex_;
  Point point_;
};

Event::Point point_of(atg_cuda_event handle, const char* name = "self") {
  return Pinned<Event>(handle, name)->point();
}

Event::Point timed_point_of(atg_cuda_event handle, const char* name) {
  Event::Point point = point_of(handle, name);
  if (point->flag() != timing_flag()) refuse(name, " was made without timing");
  if (!point->was_marked_for_recording()) refuse(name, " has not been recorded");
  return point;
}

double elapsed_ms(const c10::Event& start, const c10::Event& end) {
  if (start.device() != end.device()) {
    refuse("the events were recorded on ", start.device(), " and ", end.device());
  }
  start.synchronize();
  end.synchronize();
  return start.elapsedTime(end);
}

template <auto require = require_cuda, class Find>
atg_error give_stream(const char* function, atg_cuda_stream* result, const Find& find) {
  return guarded_cuda<require>(function, [&] { return std::make_unique<Stream>(find()); }, result);
}

}  // namespace
}  // namespace cuda

c10::Stream arg::cuda_stream(atg_cuda_stream handle, const char* name) {
  return Pinned<cuda::Stream>(handle, name)->value;
}

}  // namespace libatg

using namespace libatg;
using namespace libatg::cuda;

atg_error atg_cuda_stream_new(atg_cuda_stream* result, atg_device device, int32_t priority) {
  return give_stream(__func__, result, [&] {
    if (priority > 0) refuse("priority is ", priority, ", but 0 is the lowest");
    // LibTorch negates it before it clamps it.
    return back_end().getNewStream(gpu(device), std::max(priority, -INT32_MAX));
  });
}

atg_error atg_cuda_stream_default(atg_cuda_stream* result, atg_device device) {
  return give_stream(__func__, result, [&] { return back_end().getDefaultStream(gpu(device)); });
}

atg_error atg_cuda_stream_current(atg_cuda_stream* result, atg_device device) {
  return give_stream(__func__, result, [&] { return back_end().getStream(gpu(device)); });
}

atg_error atg_cuda_stream_wrap(atg_cuda_stream* result, void* native, atg_device device) {
  return give_stream<require_toolkit>(__func__, result,
                                      [&] { return toolkit::wrap_stream(native, gpu(device)); });
}

atg_error atg_cuda_stream_native(void** result, atg_cuda_stream self) {
  const auto body = [&] { return toolkit::native_stream(arg::cuda_stream(self)); };
  return guarded_toolkit(__func__, body, result);
}

atg_error atg_cuda_stream_id(uint64_t* result, atg_cuda_stream self) {
  return guarded_cuda(__func__, [&] { return stream_id(arg::cuda_stream(self)); }, result);
}

atg_error atg_cuda_stream_device(atg_device* result, atg_cuda_stream self) {
  return guarded_cuda(__func__, [&] { return to_abi(arg::cuda_stream(self).device()); }, result);
}

atg_error atg_cuda_stream_done(bool* result, atg_cuda_stream self) {
  return guarded_cuda(__func__, [&] { return arg::cuda_stream(self).query(); }, result);
}

atg_error atg_cuda_stream_synchronize(atg_cuda_stream self) {
  return guarded_cuda(__func__, [&] { arg::cuda_stream(self).synchronize(); });
}

atg_error atg_cuda_stream_wait_stream(atg_cuda_stream self, atg_cuda_stream other) {
  return guarded_cuda(__func__, [&] {
    const c10::Stream waiter = arg::cuda_stream(self);
    c10::Event point(c10::kCUDA);
    point.record(arg::cuda_stream(other, "other"));
    point.block(waiter);
  });
}

atg_error atg_cuda_stream_wait_event(atg_cuda_stream self, atg_cuda_event event) {
  return guarded_cuda(__func__, [&] {
    const c10::Stream waiter = arg::cuda_stream(self);
    point_of(event, "event")->block(waiter);
  });
}

atg_error atg_cuda_stream_hold(atg_cuda_stream self, atg_tensor tensor) {
  return guarded_cuda(__func__, [&] {
    const c10::Stream stream = arg::cuda_stream(self);
    const TensorArg held(tensor, "tensor");
    if (!held->is_cuda()) refuse("tensor is on ", held->device(), ", not on a GPU");
    held->record_stream(stream);
  });
}

atg_error atg_cuda_event_new(atg_cuda_event* result, bool timing) {
  const auto body = [&] {
    require_gpu();
    return std::make_unique<Event>(timing);
  };
  return guarded_cuda(__func__, body, result);
}

atg_error atg_cuda_event_record(atg_cuda_event self, atg_cuda_stream stream) {
  return guarded_cuda(__func__, [&] {
    const Pinned<Event> event(self, "self");
    event->record(stream != nullptr ? arg::cuda_stream(stream, "stream")
                                    : back_end().getStream(gpu(ATG_CUDA)));
  });
}

atg_error atg_cuda_event_done(bool* result, atg_cuda_event self) {
  return guarded_cuda(__func__, [&] { return point_of(self)->query(); }, result);
}

atg_error atg_cuda_event_synchronize(atg_cuda_event self) {
  return guarded_cuda(__func__, [&] { point_of(self)->synchronize(); });
}

atg_error atg_cuda_event_elapsed_ms(double* result, atg_cuda_event self, atg_cuda_event end) {
  const auto body = [&] {
    const Event::Point start = timed_point_of(self, "self");
    return elapsed_ms(*start, *timed_point_of(end, "end"));
  };
  return guarded_cuda(__func__, body, result);
}
