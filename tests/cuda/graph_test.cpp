#include <thread>

#include "cuda/gpu.hpp"

namespace {

namespace cuda = atg::cuda;
using cuda::Graph;
using cuda::Stream;
using support::filled_on_gpu;
using support::kGpu;
using support::values;
using testing::Each;

using Graphs = support::NeedsGpus<>;

// The stream, the allocator and the default generator all take part in a capture.
void expect_all_to_work(const Stream& stream) {
  EXPECT_FALSE(stream.capturing());
  const cuda::StreamGuard on_stream(stream);
  EXPECT_THAT(values(atg::rand({4}, {}, {}, kGpu)), Each(testing::Lt(1)));
  const atg::Tensor x = filled_on_gpu(4, 0);
  const Graph graph = Graph::capture(stream, [&] { atg::add_scalar_(x, 1); });
  graph.replay();
  EXPECT_THAT(values(x), Each(1));
  cuda::empty_cache();
}

TEST_F(Graphs, AReplayReadsTheInputAnew) {
  const Stream stream = Stream::create();
  const atg::Tensor input = filled_on_gpu(4, 0);
  atg::Tensor output;
  const Graph graph = Graph::capture(stream, [&] {
    EXPECT_TRUE(stream.capturing());
    output = atg::add_scalar(atg::mul_scalar(input, 2), 1);
  });
  for (const double value : {3, 10}) {
    atg::fill_scalar_(input, value);
    graph.replay();
    EXPECT_THAT(values(output), Each(2 * value + 1));
  }
}

TEST_F(Graphs, AReplayDrawsWhatPlainCallsWould) {
  const atg::Generator generator = atg::Generator::seeded(3, kGpu);
  const auto draw = [&] {
    return atg::sub(atg::rand_generator({8}, generator, {}, {}, kGpu),
                    atg::rand({8}, {}, {}, kGpu));
  };
  const auto reseed = [&] {
    generator.set_seed(3);
    atg::random_seed(4);
  };
  reseed();
  const std::vector<std::vector<double>> expected{values(draw()), values(draw())};

  atg::Tensor output;
  Graph graph;
  {
    const atg::InferenceGuard inference;
    graph = Graph::capture(Stream::create(), [&] { output = draw(); }, {}, generator.get());
  }
  reseed();
  for (const std::vector<double>& numbers : expected) {
    graph.replay();
    EXPECT_EQ(values(output), numbers);
  }
}

TEST_F(Graphs, TwoCanShareMemory) {
  const Stream stream = Stream::create();
  const void* addresses[2] = {};
  const Graph first = Graph::capture(stream, [&] { addresses[0] = filled_on_gpu(4, 1).data(); });
  const Graph second =
      Graph::capture(stream, [&] { addresses[1] = filled_on_gpu(4, 2).data(); }, first);
  EXPECT_EQ(addresses[0], addresses[1]);
}

TEST_F(Graphs, CallsOutOfOrderAreRefused) {
  EXPECT_FAILS([] { Graph::begin(); }, ATG_ERR_INVALID_ARGUMENT, "the default stream");
  const Stream stream = Stream::create();
  const cuda::StreamGuard on_stream(stream);
  const Graph graph = Graph::begin();
  filled_on_gpu(4, 1);
  EXPECT_FAILS([] { Graph::begin(); }, ATG_ERR_INVALID_ARGUMENT, "another capture");
  EXPECT_FAILS([&] { graph.replay(); }, ATG_ERR_INVALID_ARGUMENT, "still capturing");
  std::thread([&] { EXPECT_OK(atg_cuda_graph_end(graph.get())); }).join();
  EXPECT_FAILS([&] { graph.end(); }, ATG_ERR_INVALID_ARGUMENT, "already ended");
  expect_all_to_work(stream);
}

TEST_F(Graphs, AFailedCaptureLeavesAllWorking) {
  const Stream stream = Stream::create();
  {
    const cuda::StreamGuard on_stream(stream);
    const Graph graph = Graph::begin();
    filled_on_gpu(4, 1);
    EXPECT_FAILS([&] { stream.synchronize(); }, ATG_ERR_DEVICE, "capturing");
    EXPECT_FAILS([&] { graph.end(); }, ATG_ERR_DEVICE, "capture");
    EXPECT_FAILS([&] { graph.replay(); }, ATG_ERR_INVALID_ARGUMENT, "failed");
  }
  expect_all_to_work(stream);
}

TEST_F(Graphs, AnAbandonedCaptureLeavesAllWorking) {
  const Stream stream = Stream::create();
  const auto mismatched = [] { atg::sub(filled_on_gpu(4, 1), filled_on_gpu(3, 1)); };
  EXPECT_FAILS([&] { Graph::capture(stream, mismatched); }, ATG_ERR_INVALID_ARGUMENT, "size");
  expect_all_to_work(stream);
}

}  // namespace
