// The ways out of a group: close, abort, and releases that may not wait.
#include <thread>

#include "distributed/ranks.hpp"

namespace ranks {
namespace {

using support::values;
using testing::ElementsAre;

// Lets rank 1 be silent until rank 0 has done something, which therefore cannot have waited for it.
class Silence {
 public:
  void keep() { ended_.wait(); }
  void end() { ending_.set_value(); }

 private:
  std::promise<void> ending_;
  std::shared_future<void> ended_ = ending_.get_future();
};

TEST(Close, FinishesTheCollectivesAndRefusesLaterOnes) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    const atg::Tensor tensor = vector_of({rank + 1.0});
    const auto work = group.all_reduce_async(tensor);
    ASSERT_OK(atg_process_group_close(group.get()));
    EXPECT_THAT(values(tensor), ElementsAre(3));
    EXPECT_THAT(values(work.wait()), ElementsAre(3));
    EXPECT_FAILS([&] { group.barrier(); }, ATG_ERR_INVALID_ARGUMENT, "the group is closed");
    EXPECT_OK(atg_process_group_close(group.get()));
    EXPECT_OK(atg_process_group_abort(group.get()));
    EXPECT_EQ(group.rank(), rank);
  });
}

TEST(Close, FreesThePort) {
  const ReservedPort port;
  const ProcessGroup first(kLoopback, port, 0, 1, with_timeout());
  ASSERT_OK(atg_process_group_close(first.get()));
  EXPECT_OK([&] { ProcessGroup(kLoopback, port, 0, 1, with_timeout()).barrier(); });
}

// The timeout is longer than the test's own limit.
const Options kPatient = with_timeout(3'600'000);

TEST(Abort, EndsWaitsForASilentPeerAndTellsIt) {
  Silence silence;
  const auto body = [&](const ProcessGroup& group, int rank) {
    if (rank > 0) {
      silence.keep();
      EXPECT_FAILS([&] { group.barrier(); }, ATG_ERR_PEER, "lost touch");
      return;
    }
    const auto running = group.all_reduce_async(vector_of({1}));
    const auto queued = group.barrier_async();
    const std::jthread closing([&] { EXPECT_OK(atg_process_group_close(group.get())); });
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    EXPECT_OK(atg_process_group_abort(group.get()));
    EXPECT_TRUE(running.done() && queued.done());
    EXPECT_FAILS([&] { running.wait(); }, ATG_ERR_PEER, "the group was aborted");
    EXPECT_FAILS([&] { queued.wait(); }, ATG_ERR_PEER, "the group was aborted");
    EXPECT_FAILS([&] { group.barrier(); }, ATG_ERR_PEER, "the group was aborted");
    silence.end();
  };
  on_each(3, body, kPatient);
}

TEST(Release, WithoutWaitingLeavesTheCollectivesRunning) {
  Silence silence;
  const auto body = [&](ProcessGroup& group, int rank) {
    if (rank == 1) silence.keep();
    const auto work = group.all_reduce_async(vector_of({rank + 1.0}));
    if (rank == 0) {
      atg_release_without_waiting(group.release());
      EXPECT_FALSE(work.done());
      silence.end();
    }
    EXPECT_THAT(values(work.wait()), ElementsAre(3));
  };
  on_each(2, body, kPatient);
}

TEST(Release, FromACallbackOnTheGroupsOwnThread) {
  struct Loan {
    ProcessGroup group;
    std::promise<std::thread::id> returned;
    float value = 1;
  };
  const auto on_release = [](void* given) {
    auto* loan = static_cast<Loan*>(given);
    loan->group = {};
    loan->returned.set_value(std::this_thread::get_id());
  };
  Silence silence;
  Loan loan;
  const auto body = [&](ProcessGroup& group, int rank) {
    if (rank == 1) {
      silence.keep();
      group.all_reduce(vector_of({2}));
      return;
    }
    loan.group = std::move(group);
    const int64_t size = 1;
    atg_tensor tensor = nullptr;
    atg::check(atg_tensor_borrow(&tensor, &loan.value, sizeof(float), &size, nullptr, 1,
                                 ATG_FLOAT32, ATG_CPU, on_release, &loan));
    atg::check(
        atg_process_group_all_reduce_async(nullptr, loan.group.get(), tensor, ATG_REDUCE_OP_SUM));
    atg_release(tensor);
    silence.end();
    EXPECT_NE(loan.returned.get_future().get(), std::this_thread::get_id());
    EXPECT_EQ(loan.value, 3);
  };
  on_each(2, body, kPatient);
}

}  // namespace
}  // namespace ranks
