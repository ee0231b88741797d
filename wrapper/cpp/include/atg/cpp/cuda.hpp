// The current GPU and stream, which are part of a thread's mode.
#pragma once

#include <atg/cpp/functions.hpp>
#include <atg/cpp/thread_mode.hpp>

namespace atg {

/// One of several devices of a type: `device_at(Device::Cuda, 1)`.
constexpr Device device_at(Device type, uint8_t index) noexcept {
  return Device((index + 1) << 8 | (atg_device(type) & 0xFF));
}

}  // namespace atg

namespace atg::cuda {

inline bool is_available() { return device_count() > 0; }
inline atg_cuda_settings settings() { return settings_swap(); }
/// Takes an edited copy of settings().
inline void set_settings(const atg_cuda_settings& settings) { settings_swap(settings); }

/// Like torch.cuda.device: Device::Cuda means this GPU for a scope.
class DeviceGuard : public ModeGuard {
 public:
  explicit DeviceGuard(Device device)
      : ModeGuard(edited([&](atg_thread_mode& mode) { choose(device, mode); })) {}

 protected:
  DeviceGuard(Device device, uint64_t stream)
      : ModeGuard(edited([&](atg_thread_mode& mode) {
          choose(device, mode);
          mode.cuda_stream = stream;
        })) {}

 private:
  static void choose(Device device, atg_thread_mode& mode) {
    if ((atg_device(device) & 0xFF) != ATG_CUDA) {
      throw Error(Status::ErrInvalidArgument, "DeviceGuard: the device is not a CUDA device");
    }
    if (device != Device::Cuda) mode.cuda_device_index = (atg_device(device) >> 8) - 1;
  }
};

/// Like torch.cuda.stream: makes a stream and its device current for a scope.
class StreamGuard : public DeviceGuard {
 public:
  explicit StreamGuard(const Stream& stream) : DeviceGuard(stream.device(), stream.id()) {}
};

inline Graph Graph::begin(Optional<Graph> memory_of) { return begin(memory_of, {}); }

template <class Work>
Graph Graph::capture(const Stream& stream, Work&& work, Optional<Graph> memory_of,
                     List<atg_generator> generators) {
  const StreamGuard on_stream(stream);
  Graph graph = begin(memory_of, generators);
  std::forward<Work>(work)();
  graph.end();
  return graph;
}

}  // namespace atg::cuda
