// Whose memory a graph uses, and when it lets go. These read no values, so that they run on the
// simulated runtime too.
#include "cuda/gpu.hpp"

namespace {

namespace cuda = atg::cuda;
using cuda::Graph;
using cuda::Stream;
using support::kGpu;

using Bookkeeping = support::NeedsGpus<>;

atg::Tensor floats(atg::List<int64_t> shape) { return atg::empty(shape, {}, {}, kGpu); }

TEST_F(Bookkeeping, AGraphOutlivesAnotherOfItsStream) {
  const Stream stream = Stream::create();
  const cuda::StreamGuard on_stream(stream);
  const atg::Tensor x = floats({512, 512});
  const auto multiply = [&] { atg::mm(x, x); };
  multiply();
  const Graph kept = Graph::capture(stream, multiply);
  multiply();
  Graph::capture(stream, multiply).replay();
  cuda::empty_cache();
  kept.replay();
  EXPECT_OK([&] { stream.synchronize(); });
}

TEST_F(Bookkeeping, ACaptureNeedsNoMoreMemoryThanItsTrialRun) {
  const Stream stream = Stream::create();
  const cuda::StreamGuard on_stream(stream);
  const auto work = [] { floats({16 << 20}); };
  cuda::empty_cache();
  cuda::reset_memory_peaks();
  work();
  const uint64_t trial = cuda::memory_stats().peak_reserved_bytes;
  const Graph graph = Graph::capture(stream, work);
  // Generators take a small block.
  EXPECT_LE(cuda::memory_stats().peak_reserved_bytes, trial + (4 << 20));
}

TEST_F(Bookkeeping, ReleasingAGraphWaitsForItsReplay) {
  const Stream stream = Stream::create();
  const cuda::StreamGuard on_stream(stream);
  const atg::Tensor x = floats({4096, 4096});
  atg::mm(x, x);
  Graph graph = Graph::capture(stream, [&] {
    for (int i = 0; i < 50; ++i) atg::mm(x, x);
  });
  graph.replay();
  EXPECT_FALSE(stream.done());
  graph = {};
  EXPECT_TRUE(stream.done());
}

TEST_F(Bookkeeping, AnEmptyBorrowedTensorIsOnTheNamedDevice) {
  const int64_t none = 0;
  float on_host = 0;
  for (const atg::Device device : {kGpu, cuda::current_device()}) {
    for (void* data : std::initializer_list<void*>{nullptr, &on_host}) {
      atg::Tensor tensor;
      ASSERT_OK(atg_tensor_borrow(tensor.put(), data, 0, &none, nullptr, 1, ATG_FLOAT32,
                                  atg_device(device), nullptr, nullptr));
      EXPECT_EQ(tensor.device(), cuda::current_device());
    }
  }
}

}  // namespace
