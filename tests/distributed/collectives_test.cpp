#include <complex>

#include "ranks.hpp"

namespace {

using atg::Dtype;
using atg::ReduceOp;
using ranks::on_each;
using ranks::ProcessGroup;
using ranks::vector_of;
using support::values;
using testing::ElementsAre;
using testing::ElementsAreArray;

// [[0, 1, 2], [3, 4, 5]] + 10 * rank, stored column by column.
atg::Tensor column_major(int rank) {
  return atg::t(atg::view(vector_of({0, 3, 1, 4, 2, 5}) + 10 * rank, {3, 2}));
}

TEST(Collectives, ReduceEveryDtypeWithEveryOp) {
  on_each(3, [](const ProcessGroup& group, int rank) {
    EXPECT_EQ(group.rank(), rank);
    EXPECT_EQ(group.world_size(), 3);
    EXPECT_EQ(group.device(), atg::Device::Cpu);
    const std::vector<double> ours{rank + 2.0, 5.0 - rank, 1};
    const auto check = [&](Dtype dtype, ReduceOp op, const std::vector<double>& expected) {
      SCOPED_TRACE(atg::to_string(dtype) + ", op " + std::to_string(int(op)));
      const atg::Tensor tensor = vector_of(ours, dtype);
      EXPECT_THAT(values(group.reduce_scatter(tensor, op)), ElementsAre(expected[rank]));
      EXPECT_EQ(values(tensor), ours);
      group.all_reduce(tensor, op);
      EXPECT_EQ(values(tensor), expected);
    };
    const auto check_all_but_average = [&](Dtype dtype) {
      check(dtype, ReduceOp::Sum, {9, 12, 3});
      check(dtype, ReduceOp::Product, {24, 60, 1});
      check(dtype, ReduceOp::Min, {2, 3, 1});
      check(dtype, ReduceOp::Max, {4, 5, 1});
    };
    for (Dtype dtype : {Dtype::Uint8, Dtype::Int8, Dtype::Int32, Dtype::Int64}) {
      check_all_but_average(dtype);
    }
    for (Dtype dtype : {Dtype::Float16, Dtype::Bfloat16, Dtype::Float32, Dtype::Float64}) {
      check_all_but_average(dtype);
      check(dtype, ReduceOp::Average, {3, 4, 1});
    }
  });
}

TEST(Collectives, ASumOfBoolsIsABool) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    const atg::Tensor flags = vector_of({1, 1.0 * rank, 0}, Dtype::Bool);
    group.all_reduce(flags);
    EXPECT_THAT(atg::view_dtype(flags, Dtype::Uint8).to_vector<uint8_t>(), ElementsAre(1, 1, 0));
  });
}

TEST(Collectives, ConjugateViewsGiveTheirValues) {
  using Complex = std::complex<float>;
  on_each(2, [](const ProcessGroup& group, int rank) {
    const atg::Tensor stored = atg::from_data(std::vector{Complex(1, rank + 1)}, 1);
    const atg::Tensor tensor = rank == 0 ? atg::conj(stored) : stored;
    EXPECT_THAT(group.all_gather(tensor).to_vector<Complex>(),
                ElementsAre(Complex(1, -1), Complex(1, 2)));
    group.all_reduce(tensor, ReduceOp::Average);
    EXPECT_EQ(tensor.item<Complex>(), Complex(1, 0.5));
  });
}

TEST(Collectives, RanksMayLayTheirTensorsOutDifferently) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    const auto make = [&] {
      return rank == 0 ? atg::contiguous(column_major(0)) : column_major(1);
    };
    const atg::Tensor gathered = group.all_gather(make());
    EXPECT_THAT(gathered.shape(), ElementsAre(4, 3));
    EXPECT_THAT(values(gathered), ElementsAre(0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15));
    const atg::Tensor part = group.reduce_scatter(make());
    EXPECT_THAT(part.shape(), ElementsAre(1, 3));
    EXPECT_THAT(values(part), ElementsAre(10 + 6 * rank, 12 + 6 * rank, 14 + 6 * rank));
    for (int root : {0, 1}) {
      EXPECT_EQ(values(group.broadcast_async(make(), root).wait()), values(column_major(root)));
    }
  });
}

TEST(Collectives, AViewChangesOnlyItsOwnElements) {
  on_each(2, [](const ProcessGroup& group, int /*rank*/) {
    const atg::Tensor whole = atg::view(vector_of({1, 2, 3, 4, 5, 6}), {3, 2});
    group.all_reduce(atg::select(whole, 1, 1));
    group.all_reduce(atg::select(whole, 0, 1));
    EXPECT_THAT(values(whole), ElementsAre(1, 4, 6, 16, 5, 12));
  });
}

TEST(Collectives, MoveDtypesThatGlooLacks) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    for (Dtype dtype : {Dtype::Int16, Dtype::Uint64, Dtype::Float8E4m3fn}) {
      const atg::Tensor tensor = vector_of({rank + 1.0, 8}, dtype);
      EXPECT_THAT(values(group.all_gather(tensor)), ElementsAre(1, 8, 2, 8));
      group.broadcast(tensor, 1);
      EXPECT_THAT(values(tensor), ElementsAre(2, 8));
    }
  });
}

TEST(Collectives, TakeScalarsAndEmptyTensors) {
  for (int size : {1, 2}) {
    on_each(size, [&](const ProcessGroup& group, int /*rank*/) {
      const atg::Tensor one = atg::scalar_tensor(1);
      EXPECT_THAT(group.all_gather(one).shape(), ElementsAre(size));
      group.all_reduce(one);
      EXPECT_EQ(one.item<float>(), size);
      const atg::Tensor none = atg::empty({2, 0});
      group.all_reduce(none);
      group.broadcast(none, 0);
      EXPECT_THAT(group.all_gather(none).shape(), ElementsAre(2 * size, 0));
      EXPECT_THAT(group.reduce_scatter(none).shape(), ElementsAre(2 / size, 0));
    });
  }
}

TEST(Collectives, AutogradNoticesAnOverwrittenTensor) {
  on_each(2, [](const ProcessGroup& group, int /*rank*/) {
    const atg::Tensor weight = atg::requires_grad_(vector_of({3}));
    const atg::Tensor square = weight * weight;
    EXPECT_FALSE(group.all_gather(weight).requires_grad());
    group.all_reduce(weight);
    EXPECT_THAT(values(weight), ElementsAre(6));
    EXPECT_FAILS([&] { atg::autograd_backward(square); }, ATG_ERR_INVALID_ARGUMENT, "inplace");
  });
}

TEST(Collectives, WorkInInferenceMode) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    const atg::InferenceGuard inference;
    const atg::Tensor tensor = column_major(rank);
    group.all_reduce(tensor, ReduceOp::Average);
    EXPECT_THAT(values(tensor), ElementsAre(5, 6, 7, 8, 9, 10));
  });
}

TEST(Collectives, ARefusedCallLeavesTheGroupUsable) {
  on_each(2, [](const ProcessGroup& group, int /*rank*/) {
    const atg::Tensor three = vector_of({1, 2, 3});
    constexpr int32_t kInvalid = ATG_ERR_INVALID_ARGUMENT;
    EXPECT_FAILS([&] { group.all_reduce(three, ReduceOp(0)); }, kInvalid, "op is 0");
    EXPECT_FAILS([&] { group.broadcast(three, 2); }, kInvalid, "root is 2");
    EXPECT_FAILS([&] { group.reduce_scatter(three); }, kInvalid, "share equally");
    EXPECT_FAILS([&] { group.reduce_scatter(atg::sum(three)); }, kInvalid, "share equally");
    EXPECT_FAILS([&] { group.all_reduce(atg::expand(three, {2, 3})); }, kInvalid, "single memory");
    EXPECT_FAILS([&] { group.all_gather(atg::to_sparse(three)); }, kInvalid, "dense");
    const atg::Tensor meta = atg::empty(1, {}, {}, atg::Device::Meta);
    EXPECT_FAILS([&] { group.all_gather(meta); }, kInvalid, "on meta");
    EXPECT_FAILS([&] { group.all_reduce(vector_of({1}, Dtype::Int64), ReduceOp::Average); },
                 ATG_ERR_UNSUPPORTED, "average of int64");
    EXPECT_FAILS([&] { group.all_reduce(vector_of({1}, Dtype::Int16)); }, ATG_ERR_UNSUPPORTED,
                 "sum of int16");
    group.all_reduce(three);
    EXPECT_THAT(values(three), ElementsAre(2, 4, 6));
  });
}

TEST(Collectives, RanksThatDisagreeAllGetAnError) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    const atg::Tensor tensor = atg::ones(rank == 0 ? 2 : 5000);
    EXPECT_FAILS([&] { group.all_reduce(tensor); }, ATG_ERR_INVALID_ARGUMENT,
                 "rank 1 calls all_reduce (sum) of float32 [5000]");
    EXPECT_THAT(values(tensor), testing::Each(1));
    EXPECT_FAILS([&] { rank == 0 ? group.barrier() : group.broadcast(tensor, 0); },
                 ATG_ERR_INVALID_ARGUMENT, "rank 0 calls barrier");
    EXPECT_THAT(values(group.all_gather(vector_of({1.0 * rank}))), ElementsAre(0, 1));
  });
}

TEST(Collectives, OneUncheckedRankEndsComparingForAll) {
  const ranks::ReservedPort port;
  ranks::in_parallel(2, [&](int rank) {
    ranks::Options options = ranks::with_timeout();
    options.unchecked = rank == 1;
    const ProcessGroup group(ranks::kLoopback, port, rank, 2, options);
    const atg::Tensor tensor = rank == 0 ? atg::ones({2, 1}) : atg::ones({1, 2});
    group.all_reduce(tensor);
    EXPECT_THAT(values(tensor), ElementsAre(2, 2));
  });
}

TEST(Work, StartsWithoutThePeerAndEndsInAnyOrder) {
  std::promise<void> started;
  on_each(2, [&](const ProcessGroup& group, int rank) {
    if (rank == 1) started.get_future().wait();
    const atg::Tensor tensor = vector_of({rank + 1.0, 10});
    const auto gathered = group.all_gather_async(vector_of({1.0 * rank}));
    const auto scattered = group.reduce_scatter_async(vector_of({1, 2}));
    const auto reduced = group.all_reduce_async(tensor);
    const auto met = group.barrier_async();
    if (rank == 0) {
      EXPECT_FALSE(gathered.done() || met.done());
      started.set_value();
    }
    EXPECT_FALSE(met.wait().defined());
    EXPECT_TRUE(gathered.done() && scattered.done() && reduced.done());
    EXPECT_THAT(values(tensor), ElementsAre(3, 20));
    EXPECT_TRUE(reduced.wait().shares_storage(tensor));
    EXPECT_THAT(values(scattered.wait()), ElementsAre(2 * rank + 2));
    EXPECT_THAT(values(gathered.wait()), ElementsAre(0, 1));
  });
}

TEST(Work, OutlivesItsGroupAndNeedsNoOwner) {
  on_each(2, [](ProcessGroup& group, int rank) {
    const atg::Tensor tensor = column_major(rank);
    EXPECT_OK(
        atg_process_group_all_reduce_async(nullptr, group.get(), tensor.get(), ATG_REDUCE_OP_MAX));
    const auto work = group.all_reduce_async(vector_of({4}));
    group = {};
    EXPECT_THAT(values(tensor), ElementsAreArray(values(column_major(1))));
    EXPECT_THAT(values(work.wait()), ElementsAre(8));
    EXPECT_THAT(values(work.wait()), ElementsAre(8));
  });
}

}  // namespace
