// Streams, events and the mode, with no tensors: test_wheel.py also runs these on simulated GPUs.
#include <thread>

#include "cuda/gpu.hpp"

namespace {

namespace cuda = atg::cuda;
using cuda::Event;
using cuda::Stream;

using Control = support::NeedsGpus<>;
using ControlOfTwo = support::NeedsGpus<2>;

constexpr atg::Device kFirst = atg::device_at(support::kGpu, 0);
constexpr atg::Device kSecond = atg::device_at(support::kGpu, 1);

TEST_F(Control, GuardsNestAndRestore) {
  const Stream outer = Stream::create();
  const Stream inner = Stream::create(support::kGpu, INT32_MIN);
  ASSERT_NE(outer.id(), inner.id());
  {
    const cuda::StreamGuard on_outer(outer);
    {
      const cuda::StreamGuard on_inner(inner);
      const atg::NoGradGuard no_grad;
      EXPECT_EQ(Stream::current().id(), inner.id());
    }
    EXPECT_EQ(Stream::current().id(), outer.id());
    EXPECT_EQ(atg::thread_mode().cuda_stream, outer.id());
  }
  EXPECT_EQ(Stream::current().id(), 0U);
  EXPECT_EQ(Stream::default_for().id(), 0U);
}

TEST_F(Control, AModeOutlivesTheHandleAndMovesBetweenThreads) {
  atg_thread_mode mode = atg::thread_mode();
  mode.cuda_stream = Stream::create().id();
  const atg::ModeGuard here(mode);
  std::thread([&] {
    EXPECT_EQ(Stream::current().id(), 0U);
    const atg::ModeGuard there(mode);
    EXPECT_EQ(Stream::current().id(), mode.cuda_stream);
  }).join();
  EXPECT_NE(Stream::current().id(), 0U);
}

TEST_F(Control, ARefusedModeChangesNothing) {
  const atg_thread_mode before = atg::thread_mode();
  atg_thread_mode mode = before;
  mode.grad = 0;
  mode.cuda_stream = Stream::create().id();
  mode.cuda_device_index = 256;
  EXPECT_FAILS(atg_thread_mode_swap(nullptr, &mode), ATG_ERR_INVALID_ARGUMENT, "names cuda:256");
  mode.cuda_device_index = cuda::device_count() - 1;
  mode.cuda_stream += 1000;
  EXPECT_FAILS(atg_thread_mode_swap(nullptr, &mode), ATG_ERR_INVALID_ARGUMENT, "never gave");
  const atg_thread_mode after = atg::thread_mode();
  EXPECT_EQ(std::tuple(after.grad, after.cuda_stream, after.cuda_device_index),
            std::tuple(before.grad, before.cuda_stream, before.cuda_device_index));
}

TEST_F(Control, ADevicePastTheLastIsRefused) {
  const atg::Device absent = atg::device_at(support::kGpu, cuda::device_count());
  EXPECT_FAILS([&] { Stream::create(absent); }, ATG_ERR_INVALID_ARGUMENT, "the last GPU is");
  EXPECT_FAILS([&] { cuda::memory_stats(absent); }, ATG_ERR_INVALID_ARGUMENT, "the last GPU is");
}

TEST_F(Control, TimingNeedsTwoRecordedTimingEvents) {
  const Event start = Event::create(true);
  const Event end = Event::create(true);
  const Event untimed = Event::create();
  EXPECT_TRUE(end.done());
  start.record();
  untimed.record();
  EXPECT_FAILS([&] { start.elapsed_ms(end); }, ATG_ERR_INVALID_ARGUMENT, "end has not been");
  EXPECT_FAILS([&] { untimed.elapsed_ms(start); }, ATG_ERR_INVALID_ARGUMENT, "without timing");

  start.synchronize();
  std::this_thread::sleep_for(std::chrono::milliseconds(2));
  end.record(Stream::create());
  EXPECT_GT(start.elapsed_ms(end), 0);
  start.record();
  EXPECT_LE(start.elapsed_ms(end), 0);
}

TEST_F(ControlOfTwo, AStreamBringsItsDeviceAndOutlastsAChangeOfDevice) {
  const Stream stream = Stream::create(kSecond);
  {
    const cuda::StreamGuard on_stream(stream);
    EXPECT_EQ(cuda::current_device(), kSecond);
    const cuda::DeviceGuard on_first(kFirst);
    EXPECT_EQ(Stream::current().device(), kFirst);
    EXPECT_EQ(Stream::current().id(), 0U);
    EXPECT_EQ(Stream::current(kSecond).id(), stream.id());
    EXPECT_EQ(atg::thread_mode().cuda_stream, stream.id());
  }
  EXPECT_EQ(cuda::current_device(), kFirst);
  EXPECT_EQ(Stream::current(kSecond).id(), 0U);
}

TEST_F(ControlOfTwo, AModeHasOneStream) {
  const cuda::StreamGuard on_second(Stream::create(kSecond));
  const uint64_t second = Stream::current().id();
  {
    const cuda::StreamGuard on_first(Stream::create(kFirst));
    EXPECT_NE(Stream::current().id(), second);
    EXPECT_EQ(Stream::current(kSecond).id(), 0U);
  }
  EXPECT_EQ(Stream::current().id(), second);
}

TEST_F(ControlOfTwo, TimingNeedsOneDevice) {
  const Event start = Event::create(true);
  const Event end = Event::create(true);
  start.record(Stream::default_for(kFirst));
  end.record(Stream::default_for(kSecond));
  EXPECT_FAILS([&] { start.elapsed_ms(end); }, ATG_ERR_INVALID_ARGUMENT, "cuda:0 and cuda:1");
}

}  // namespace
