// A group of one on one GPU, in which every collective gives back what it was given.
#include "cuda/gpu.hpp"
#include "distributed/ranks.hpp"

namespace {

namespace cuda = atg::cuda;
using ranks::ProcessGroup;
using support::filled_on_gpu;
using support::kGpu;
using support::values;
using testing::Each;
using testing::ElementsAre;

class Nccl : public support::NeedsGpus<> {
 protected:
  ProcessGroup join() const {
    ranks::Options options = ranks::with_timeout();
    options.device = kGpu;
    return {ranks::kLoopback, port_, 0, 1, options};
  }

 private:
  ranks::ReservedPort port_;
};

[[maybe_unused]] const int kOnLoopback = setenv("NCCL_SOCKET_IFNAME", "lo", 1);

TEST_F(Nccl, EveryCollective) {
  const ProcessGroup group = join();
  EXPECT_EQ(group.device(), cuda::current_device());
  const atg::Tensor tensor = filled_on_gpu(4, 2);
  group.all_reduce(tensor, atg::ReduceOp::Average);
  group.broadcast(tensor, 0);
  group.barrier();
  EXPECT_THAT(values(group.reduce_scatter(group.all_gather(tensor))), ElementsAre(2, 2, 2, 2));
  EXPECT_FAILS([&] { group.all_reduce(atg::ones({1})); }, ATG_ERR_INVALID_ARGUMENT, "is on cpu");
}

TEST_F(Nccl, AStridedResultArrivesThoughNobodyWaits) {
  const ProcessGroup group = join();
  const atg::Tensor tensor = atg::t(atg::ones({2, 3}, {}, {}, kGpu));
  // A group of one changes no value, so a write that is slipped in afterwards shows the order.
  const auto work = group.all_reduce_async(tensor);
  atg::add_scalar_(tensor, 1);
  EXPECT_THAT(values(work.wait()), Each(2));
}

TEST_F(Nccl, AveragingGradientsDoesNotWaitForTheGpu) {
  const ProcessGroup group = join();
  const atg::Tensor weight = atg::requires_grad_(filled_on_gpu(4, 1));
  atg::autograd_backward(atg::sum(atg::mul_scalar(weight, 3)));
  // Loading a kernel for the first time may wait.
  group.average_gradients(weight);
  support::keep_gpu_busy();
  group.average_gradients(weight);
  EXPECT_FALSE(cuda::Stream::current().done());
  EXPECT_THAT(values(weight.grad()), Each(3));
}

TEST_F(Nccl, CloseFinishesWhatWasStarted) {
  const ProcessGroup group = join();
  const atg::Tensor tensor = filled_on_gpu(4, 2);
  support::keep_gpu_busy();
  const auto work = group.all_gather_async(tensor);
  ASSERT_OK(atg_process_group_close(group.get()));
  EXPECT_TRUE(work.done());
  EXPECT_THAT(values(work.wait()), Each(2));
  EXPECT_FAILS([&] { group.barrier(); }, ATG_ERR_INVALID_ARGUMENT, "closed");
}

TEST_F(Nccl, AbortFailsWhatWasStarted) {
  const ProcessGroup group = join();
  support::keep_gpu_busy();
  const auto work = group.all_reduce_async(filled_on_gpu(4, 2));
  ASSERT_OK(atg_process_group_abort(group.get()));
  EXPECT_FAILS([&] { work.wait(); }, ATG_ERR_PEER, "aborted");
}

}  // namespace
