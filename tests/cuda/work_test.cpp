// The order of work on a real GPU, its properties, switches and generators.
#include <dlfcn.h>

#include "cuda/gpu.hpp"

namespace {

namespace cuda = atg::cuda;
using cuda::Event;
using cuda::Stream;
using support::filled_on_gpu;
using support::kGpu;
using support::values;
using testing::Each;

using Work = support::NeedsGpus<>;

// Calls the CUDA runtime that LibTorch loaded, as a host with its own kernels would.
template <class... Arguments>
void runtime(const char* name, Arguments... arguments) {
  const auto function = reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_DEFAULT, name));
  ASSERT_NE(function, nullptr) << name;
  ASSERT_EQ(function(arguments...), 0) << name;
}

// Adds 1 to the tensor, long after the call has returned.
void add_late(const Stream& stream, const atg::Tensor& tensor) {
  // A kernel's first launch loads it, which may wait for the device.
  atg::add_scalar_(tensor, 0);
  cuda::synchronize();
  const cuda::StreamGuard on_stream(stream);
  support::keep_gpu_busy();
  atg::add_scalar_(tensor, 1);
}

TEST_F(Work, PropertiesAgreeWithTheRuntime) {
  const auto attribute = [](int number) {
    int value = -1;
    runtime("cudaDeviceGetAttribute", &value, number, 0);
    return value;
  };
  const atg_cuda_properties properties = cuda::device_properties();
  EXPECT_EQ(properties.warp_size, attribute(10));
  EXPECT_EQ(properties.multiprocessors, attribute(16));
  EXPECT_EQ(properties.integrated, attribute(18));
  EXPECT_EQ(properties.l2_cache_bytes, static_cast<uint64_t>(attribute(38)));
  EXPECT_EQ(properties.threads_per_multiprocessor, attribute(39));
  EXPECT_EQ(properties.capability_major, attribute(75));
  EXPECT_EQ(properties.capability_minor, attribute(76));
  EXPECT_EQ(properties.total_bytes, cuda::memory_info().total_bytes);
  EXPECT_NE(cuda::device_name(), "");
}

TEST_F(Work, SynchronizingWaitsForIt) {
  const Stream stream = Stream::create();
  const atg::Tensor x = filled_on_gpu(4, 0);
  add_late(stream, x);
  stream.synchronize();
  EXPECT_TRUE(stream.done());
  EXPECT_THAT(values(x), Each(1));
  add_late(stream, x);
  cuda::synchronize();
  EXPECT_THAT(values(x), Each(2));
}

TEST_F(Work, OneStreamWaitsForAnother) {
  const Stream stream = Stream::create();
  const atg::Tensor x = filled_on_gpu(4, 0);
  add_late(stream, x);
  Stream::current().wait(stream);
  EXPECT_THAT(values(x), Each(1));

  const Event event = Event::create();
  add_late(stream, x);
  event.record(stream);
  Stream::current().wait(event);
  EXPECT_THAT(values(x), Each(2));
  EXPECT_TRUE(event.done());
}

TEST_F(Work, HeldMemoryIsNotReusedEarly) {
  const Stream stream = Stream::create();
  atg::Tensor x = filled_on_gpu(4, 0);
  add_late(stream, x);
  stream.hold(x);
  x = {};
  const atg::Tensor next = filled_on_gpu(4, 5);
  cuda::synchronize();
  EXPECT_THAT(values(next), Each(5));
  EXPECT_FAILS([&] { stream.hold(atg::zeros({1})); }, ATG_ERR_INVALID_ARGUMENT, "not on a GPU");
}

TEST_F(Work, RunsOnTheHostsOwnStream) {
  const atg::Tensor x = filled_on_gpu(4, 0);
  void* native = nullptr;
  runtime("cudaStreamCreateWithFlags", &native, /*non-blocking*/ 1U);
  const Stream stream = Stream::wrap(native);
  EXPECT_EQ(stream.native(), native);
  EXPECT_EQ(Stream::wrap(native).id(), stream.id());
  add_late(stream, x);
  runtime("cudaStreamSynchronize", native);
  EXPECT_THAT(values(x), Each(1));
  EXPECT_EQ(Stream::wrap(nullptr).id(), 0U);
}

TEST_F(Work, Tf32RoundsMatrixProducts) {
  if (cuda::device_properties().capability_major < 8) GTEST_SKIP() << "this GPU has no TF32";
  // TF32 keeps 10 bits of the fraction, and float32 all 12.
  const double value = 1 + 1.0 / 4096;
  const atg::Tensor left = atg::full({512, 512}, value, atg::Dtype::Float32, {}, kGpu);
  const atg::Tensor right = atg::ones({512, 512}, {}, {}, kGpu);
  const atg_cuda_settings initial = cuda::settings();
  atg_cuda_settings fast = initial;
  fast.matmul_tf32 = 1;
  cuda::set_settings(fast);
  EXPECT_EQ(values(atg::matmul(left, right))[0], 512);
  cuda::set_settings(initial);
  EXPECT_EQ(values(atg::matmul(left, right))[0], 512 * value);
}

TEST_F(Work, GeneratorsRepeatFromASeedOrAState) {
  const atg::Generator generator = atg::Generator::seeded(7, kGpu);
  const auto draw = [&] { return values(atg::rand_generator({8}, generator, {}, {}, kGpu)); };
  const std::vector<double> first = draw();
  const atg::Tensor state = generator.state();
  const std::vector<double> second = draw();
  EXPECT_NE(first, second);
  generator.set_state(state);
  EXPECT_EQ(draw(), second);
  atg::random_seed(7);
  EXPECT_EQ(values(atg::rand({8}, {}, {}, kGpu)), first);
}

}  // namespace
