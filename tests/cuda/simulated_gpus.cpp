// Preloaded into a process with a CUDA LibTorch, this stands in for two idle GPUs behind LibTorch's
// device-generic interfaces. It runs no kernel: it only lets libatg's own bookkeeping be tested.
#include <ATen/detail/CUDAHooksInterface.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>

#include <atomic>

namespace {

using c10::Device;
using c10::DeviceIndex;
using c10::Stream;

constexpr DeviceIndex kCount = 2;

std::atomic<bool> started{false};
std::atomic<c10::StreamId> streams_made{0};
// An event is the number of its recording, which also serves as its time.
std::atomic<intptr_t> recordings{0};
thread_local DeviceIndex current_device = 0;
thread_local c10::StreamId current_streams[kCount] = {};

struct BackEnd final : c10::impl::DeviceGuardImplInterface {
  c10::DeviceType type() const override { return c10::kCUDA; }
  DeviceIndex deviceCount() const noexcept override { return kCount; }
  Device getDevice() const override {
    TORCH_CHECK(started, "the driver was asked before CUDA was started");
    return {c10::kCUDA, current_device};
  }
  Device exchangeDevice(Device device) const override {
    return {c10::kCUDA, std::exchange(current_device, device.index())};
  }
  void setDevice(Device device) const override { current_device = device.index(); }
  void uncheckedSetDevice(Device device) const noexcept override { setDevice(device); }

  Stream getStream(Device device) const override {
    return Stream(Stream::UNSAFE, device, current_streams[device.index()]);
  }
  Stream getDefaultStream(Device device) const override { return Stream(Stream::DEFAULT, device); }
  Stream getNewStream(Device device, int /*priority*/) const override {
    return Stream(Stream::UNSAFE, device, ++streams_made);
  }
  Stream exchangeStream(Stream stream) const override {
    const c10::StreamId old = std::exchange(current_streams[stream.device_index()], stream.id());
    return Stream(Stream::UNSAFE, stream.device(), old);
  }

  void record(void** event, const Stream& /*stream*/, DeviceIndex /*device*/,
              c10::EventFlag /*flag*/) const override {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): nothing reads through it.
    *event = reinterpret_cast<void*>(++recordings);
  }
  bool queryEvent(void* /*event*/) const override { return true; }
  void synchronizeEvent(void* /*event*/) const override {}
  double elapsedTime(void* start, void* end, DeviceIndex /*device*/) const override {
    return double(reinterpret_cast<intptr_t>(end) - reinterpret_cast<intptr_t>(start));
  }
};

struct Allocator final : c10::DeviceAllocator {
  bool initialized() override { return started; }
  c10::DataPtr allocate(size_t /*bytes*/) override { TORCH_CHECK(false, "no simulated memory"); }
  void copy_data(void* /*to*/, const void* /*from*/, size_t /*bytes*/) const override {}
  void emptyCache(c10::MempoolId_t /*pool*/) override {}
  void recordStream(const c10::DataPtr& /*block*/, Stream /*stream*/) override {}
  c10::CachingDeviceAllocator::DeviceStats getDeviceStats(DeviceIndex /*device*/) override {
    return {};
  }
  void resetAccumulatedStats(DeviceIndex /*device*/) override {}
  void resetPeakStats(DeviceIndex /*device*/) override {}
};

struct Hooks final : at::CUDAHooksInterface {
  void init() const override { started = true; }
};

[[gnu::constructor]] void install() {
  c10::impl::registerDeviceGuard(c10::kCUDA, new BackEnd);
  c10::SetAllocator(c10::kCUDA, new Allocator, /*priority=*/1);
  at::CUDAHooksRegistry()->Register(
      "CUDAHooks", [](at::CUDAHooksArgs /*none*/) { return std::make_unique<Hooks>(); },
      c10::REGISTRY_PREFERRED);
}

}  // namespace
