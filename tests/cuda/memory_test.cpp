#include <numeric>

#include "cuda/gpu.hpp"

namespace {

namespace cuda = atg::cuda;
using support::filled_on_gpu;
using support::kGpu;
using support::values;

using Memory = support::NeedsGpus<>;

constexpr uint64_t kBlock = 64 << 20;

atg::Tensor bytes_on_gpu(uint64_t count) {
  return atg::empty({static_cast<int64_t>(count)}, atg::Dtype::Uint8, {}, kGpu);
}

TEST_F(Memory, StatisticsFollowATensorAndTheCache) {
  cuda::empty_cache();
  cuda::reset_memory_peaks();
  const atg_cuda_memory_stats before = cuda::memory_stats();
  atg::Tensor block = bytes_on_gpu(kBlock);
  EXPECT_EQ(cuda::memory_stats().allocated_bytes, before.allocated_bytes + kBlock);
  EXPECT_EQ(cuda::memory_stats().live_allocations, before.live_allocations + 1);
  EXPECT_EQ(atg::live_bytes(kGpu), before.allocated_bytes + kBlock);

  block = {};
  const atg_cuda_memory_stats freed = cuda::memory_stats();
  EXPECT_EQ(freed.allocated_bytes, before.allocated_bytes);
  EXPECT_EQ(freed.peak_allocated_bytes, before.allocated_bytes + kBlock);
  EXPECT_EQ(freed.total_allocations, before.total_allocations + 1);
  EXPECT_GE(freed.reserved_bytes, before.allocated_bytes + kBlock);

  cuda::empty_cache();
  cuda::reset_memory_peaks();
  EXPECT_EQ(cuda::memory_stats().peak_reserved_bytes, before.reserved_bytes);
  EXPECT_EQ(cuda::memory_stats().peak_allocated_bytes, before.allocated_bytes);
}

TEST_F(Memory, RunningOutIsAnErrorThatPasses) {
  const uint64_t total = cuda::memory_info().total_bytes;
  const atg::Tensor kept = filled_on_gpu(4, 3);
  const uint64_t failures = cuda::memory_stats().failures;
  EXPECT_FAILS([&] { bytes_on_gpu(2 * total); }, ATG_ERR_OUT_OF_MEMORY, "CUDA out of memory");
  EXPECT_EQ(cuda::memory_stats().failures, failures + 1);
  EXPECT_THAT(values(atg::add_scalar(kept, 1)), testing::Each(4));
}

TEST_F(Memory, ReleasingMakesRoomUnderALimit) {
  cuda::empty_cache();
  const uint64_t limit = cuda::memory_stats().reserved_bytes + kBlock * 3 / 2;
  cuda::set_memory_fraction(double(limit) / double(cuda::memory_info().total_bytes));
  atg::Tensor first = bytes_on_gpu(kBlock);
  EXPECT_FAILS([] { bytes_on_gpu(kBlock); }, ATG_ERR_OUT_OF_MEMORY, "");
  first = {};
  EXPECT_OK([] { bytes_on_gpu(kBlock); });
  cuda::set_memory_fraction(1);
}

TEST_F(Memory, CopiesThroughPinnedMemoryKeepTheirOrder) {
  constexpr int64_t kSize = 1000;
  std::vector<double> expected(kSize);
  std::iota(expected.begin(), expected.end(), 0);
  const cuda::Stream stream = cuda::Stream::create();
  const cuda::StreamGuard on_stream(stream);
  const atg::Tensor output = cuda::pinned_empty({kSize}, atg::Dtype::Float64);
  EXPECT_TRUE(atg::is_pinned(output));
  {
    const atg::Tensor input = cuda::pinned_empty({kSize}, atg::Dtype::Float64);
    std::ranges::copy(expected, static_cast<double*>(input.data()));
    const atg::Tensor staged = atg::empty({kSize}, atg::Dtype::Float64, {}, kGpu);
    support::keep_gpu_busy();
    cuda::copy_async(staged, input);
    cuda::copy_async(output, staged);
  }
  // It would take the released input's memory if the copy did not hold that.
  atg::fill_scalar_(cuda::pinned_empty({kSize}, atg::Dtype::Float64), -1);
  stream.synchronize();
  EXPECT_EQ(values(output), expected);
}

TEST_F(Memory, ACopyThatWouldWaitIsRefused) {
  const atg::Tensor square = atg::zeros({2, 2}, {}, {}, kGpu);
  EXPECT_FAILS([&] { cuda::copy_async(square, atg::ones({2, 2})); }, ATG_ERR_INVALID_ARGUMENT,
               "source is neither on a GPU nor pinned");
  EXPECT_FAILS([&] { cuda::copy_async(atg::t(cuda::pinned_empty({2, 2})), square); },
               ATG_ERR_INVALID_ARGUMENT, "destination is pinned but not contiguous");
  EXPECT_OK([] { cuda::copy_async(filled_on_gpu(0, 0), cuda::pinned_empty({0})); });
}

}  // namespace
