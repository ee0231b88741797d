// Wraps <atg/cuda_stream.h>.
#pragma once

#include <atg/cpp/cuda.hpp>
#include <atg/cpp/tensor.hpp>
#include <atg/cpp/views.hpp>

namespace atg::cuda {

class Event;

class Stream : public Handle<atg_cuda_stream> {
 public:
  using Handle::Handle;

  /// The next of LibTorch's pool. A negative priority runs sooner.
  static Stream create(Device device = Device::Cuda, int32_t priority = 0) {
    return Stream(detail::result_of(atg_cuda_stream_new, atg_device(device), priority));
  }
  static Stream default_for(Device device = Device::Cuda) {
    return Stream(detail::result_of(atg_cuda_stream_default, atg_device(device)));
  }
  static Stream current(Device device = Device::Cuda) {
    return Stream(detail::result_of(atg_cuda_stream_current, atg_device(device)));
  }
  /// A cudaStream_t that the caller goes on owning.
  static Stream wrap(void* native, Device device = Device::Cuda) {
    return Stream(detail::result_of(atg_cuda_stream_wrap, native, atg_device(device)));
  }

  /// The cudaStream_t.
  void* native() const { return detail::result_of(atg_cuda_stream_native, get()); }
  uint64_t id() const { return detail::result_of(atg_cuda_stream_id, get()); }
  Device device() const { return Device(detail::result_of(atg_cuda_stream_device, get())); }
  bool done() const { return detail::result_of(atg_cuda_stream_done, get()); }
  bool capturing() const { return detail::result_of(atg_cuda_stream_capturing, get()); }

  void synchronize() const { check(atg_cuda_stream_synchronize(get())); }
  void wait(const Stream& other) const { check(atg_cuda_stream_wait_stream(get(), other.get())); }
  inline void wait(const Event& event) const;
  /// Like Tensor.record_stream.
  void hold(const Tensor& tensor) const { check(atg_cuda_stream_hold(get(), tensor.get())); }
};

class Event : public Handle<atg_cuda_event> {
 public:
  using Handle::Handle;

  static Event create(bool timing = false) {
    return Event(detail::result_of(atg_cuda_event_new, timing));
  }

  /// No stream means the current one.
  void record(Optional<Stream> stream = {}) const {
    check(atg_cuda_event_record(get(), stream.get()));
  }
  bool done() const { return detail::result_of(atg_cuda_event_done, get()); }
  void synchronize() const { check(atg_cuda_event_synchronize(get())); }
  /// Waits for both events.
  double elapsed_ms(const Event& end) const {
    return detail::result_of(atg_cuda_event_elapsed_ms, get(), end.get());
  }
};

inline void Stream::wait(const Event& event) const {
  check(atg_cuda_stream_wait_event(get(), event.get()));
}

/// Like torch.cuda.stream: makes a stream and its device current for a scope.
class StreamGuard : public DeviceGuard {
 public:
  explicit StreamGuard(const Stream& stream) : DeviceGuard(stream.device(), stream.id()) {}
};

}  // namespace atg::cuda
