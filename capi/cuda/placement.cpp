#include "cuda/placement.hpp"

#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "boundary/immortal.hpp"
#include "cuda/gpu.hpp"

namespace libatg::cuda {
namespace {

// LibTorch's own id of a host's stream is a pointer, so a wrong one could not be refused.
class StreamIds {
 public:
  uint64_t id_of(c10::Stream stream) {
    const std::lock_guard lock(mutex_);
    if (const auto known = ids_.find(stream); known != ids_.end()) return known->second;
    streams_.push_back(stream);
    return ids_[stream] = streams_.size();
  }

  c10::Stream stream_of(uint64_t id) {
    const std::lock_guard lock(mutex_);
    if (id > streams_.size()) {
      refuse("mode->cuda_stream is ", id, ", which atg_cuda_stream_id never gave");
    }
    return streams_[id - 1];
  }

 private:
  std::mutex mutex_;
  std::vector<c10::Stream> streams_;
  std::unordered_map<c10::Stream, uint64_t> ids_;
};

c10::Device device_at(int index) { return {c10::kCUDA, static_cast<c10::DeviceIndex>(index)}; }

void set_device(c10::Device device) {
  if (device.index() != 0) {
    back_end().setDevice(device);
  } else {
    // As a device guard ends: going back to the default must not make a context on an unused GPU.
    back_end().uncheckedSetDevice(device);
  }
}

void set_only_stream(std::optional<c10::Stream> stream) {
  for (int index = 0; index < back_end().deviceCount(); ++index) {
    back_end().exchangeStream(back_end().getDefaultStream(device_at(index)));
  }
  if (stream) back_end().exchangeStream(*stream);
}

}  // namespace

uint64_t stream_id(c10::Stream stream) {
  const bool is_default = stream == c10::Stream(c10::Stream::DEFAULT, stream.device());
  return is_default ? 0 : immortal<StreamIds>().id_of(stream);
}

// It asks LibTorch each time, because autograd's threads and the host move it too.
Placement current_placement() {
  if (!is_started()) return {};
  const c10::impl::DeviceGuardImplInterface& gpus = back_end();
  Placement placement{.stream = 0, .device_index = gpus.getDevice().index()};
  const c10::DeviceIndex count = gpus.deviceCount();
  for (int step = 0; step < count && placement.stream == 0; ++step) {
    const c10::Device device = device_at((placement.device_index + step) % count);
    placement.stream = stream_id(gpus.getStream(device));
  }
  return placement;
}

void set_placement(Placement placement) {
  require_cuda();
  std::optional<c10::Stream> stream;
  if (placement.stream != 0) stream = immortal<StreamIds>().stream_of(placement.stream);
  set_device(gpu_at(placement.device_index, "mode->cuda_device_index"));
  set_only_stream(stream);
}

}  // namespace libatg::cuda
