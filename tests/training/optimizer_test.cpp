// The updates themselves are compared with PyTorch's in test_optimizers.py.
#include <cmath>
#include <thread>

#include "training/leaves.hpp"

namespace training {
namespace {

using atg::Optimizer;
using atg::OptimizerOptions;
using atg::Tensor;
using Algorithm = atg::OptimizerAlgorithm;
using support::near;
using support::values;

constexpr Algorithm kAlgorithms[] = {Algorithm::Sgd, Algorithm::Adam, Algorithm::Adamw,
                                     Algorithm::Rmsprop};

TEST(Optimizer, GivesEachGroupItsOwnLearningRate) {
  const Tensor a = leaf({1});
  const Tensor b = leaf({1});
  OptimizerOptions options = atg::optimizer_options_defaults(Algorithm::Sgd);
  options.learning_rate = 0.5;
  const Optimizer optimizer(Algorithm::Sgd, a, options);
  optimizer.set_learning_rate(0, 0.1);
  EXPECT_EQ(optimizer.add_group(b), 1);
  EXPECT_EQ(optimizer.group_options(1).learning_rate, 0.5);
  EXPECT_TRUE(optimizer.group_parameters(1).at(0).shares_storage(b));
  atg::autograd_backward(a + b);
  optimizer.step();
  optimizer.set_learning_rate(0.25);
  optimizer.step();
  optimizer.zero_grad();
  optimizer.step();
  EXPECT_THAT(values(atg::cat({a, b})), near({0.65, 0.25}));
  EXPECT_FALSE(atg::tensor_grad(b).defined());
  EXPECT_REFUSED(optimizer.learning_rate(2), "has 2 groups");
}

TEST(Optimizer, RefusesWhatCannotBeAParameter) {
  const Tensor x = leaf({1});
  const Tensor other = leaf({2});
  const Optimizer optimizer(Algorithm::Adam, x);
  EXPECT_REFUSED(Optimizer(Algorithm(9), x), "algorithm is 9");
  EXPECT_REFUSED(optimizer.add_group({}), "parameters is empty");
  EXPECT_REFUSED(optimizer.add_group({other, x}), "parameters[1] would be in the optimizer twice");
  EXPECT_REFUSED(optimizer.add_group({other, other}), "twice");
  EXPECT_REFUSED(optimizer.add_group(x * 2), "not a leaf");
  EXPECT_REFUSED(optimizer.add_group(atg::arange(2)), "int64");
  EXPECT_REFUSED(optimizer.add_group(atg::to_sparse(constant({1}))), "not dense");
  const atg::InferenceGuard inference;
  EXPECT_REFUSED(optimizer.add_group(constant({1})), "inference mode");
  EXPECT_EQ(optimizer.add_group(other), 1);
}

TEST(Optimizer, RefusesOptionsOutOfRangeOrOfAnotherAlgorithm) {
  const auto with = [](Algorithm algorithm, auto field, auto value) {
    OptimizerOptions options = atg::optimizer_options_defaults(algorithm);
    options.*field = value;
    Optimizer(algorithm, leaf({1})).set_group_options(0, options);
  };
  EXPECT_REFUSED(with(Algorithm::Adam, &OptimizerOptions::momentum, 0.9), "Adam does not use it");
  EXPECT_REFUSED(with(Algorithm::Adam, &OptimizerOptions::reserved, 1), "reserved");
  EXPECT_REFUSED(with(Algorithm::Adam, &OptimizerOptions::beta2, 1), "below 1");
  EXPECT_REFUSED(with(Algorithm::Adamw, &OptimizerOptions::eps, 0), "above 0");
  EXPECT_REFUSED(with(Algorithm::Adamw, &OptimizerOptions::amsgrad, 2), "0 or 1");
  EXPECT_REFUSED(with(Algorithm::Rmsprop, &OptimizerOptions::alpha, 1.5), "at most 1");
  EXPECT_REFUSED(with(Algorithm::Sgd, &OptimizerOptions::nesterov, 1), "needs a momentum");
  const Optimizer optimizer(Algorithm::Sgd, leaf({1}));
  for (const float rate : {-1.0F, NAN, INFINITY}) {
    EXPECT_REFUSED(optimizer.set_learning_rate(rate), "learning_rate");
  }
  EXPECT_EQ(optimizer.learning_rate(), 0.001);
}

TEST(Optimizer, RefusesASparseGradientBeforeItChangesAnything) {
  const Tensor dense = leaf({1});
  const Tensor sparse = leaf({1});
  atg::tensor_set_grad(dense, constant({1}));
  atg::tensor_set_grad(sparse, atg::to_sparse(constant({1})));
  const Optimizer optimizer(Algorithm::Adam, {dense, sparse});
  EXPECT_THROWS(optimizer.step(), ATG_ERR_UNSUPPORTED, "parameter 1 of group 0");
  EXPECT_THAT(values(dense), near({1}, 0));
}

TEST(Optimizer, InvalidatesAGraphThatSavedTheOldValue) {
  for (const Algorithm algorithm : kAlgorithms) {
    const Tensor x = leaf({1});
    const Tensor stale = x * x;
    atg::autograd_backward(x * 2);
    Optimizer(algorithm, x).step();
    EXPECT_REFUSED(atg::autograd_backward(stale), "modified by an inplace operation");
  }
}

TEST(Optimizer, StepsTheSameInAnyModeAndFromAnyThread) {
  for (const Algorithm algorithm : kAlgorithms) {
    const Tensor plain = leaf({1});
    const Tensor mixed = leaf({1});
    atg::autograd_backward(plain + mixed);
    const Optimizer reference(algorithm, plain);
    for (int i = 0; i < 42; ++i) reference.step();

    const Optimizer optimizer(algorithm, mixed);
    {
      const atg::InferenceGuard inference;
      optimizer.step();
      optimizer.set_state(optimizer.state());
      EXPECT_EQ(atg::thread_mode().inference, 1);
    }
    optimizer.step();
    const auto twenty_steps = [&] {
      for (int i = 0; i < 20; ++i) optimizer.step();
    };
    std::thread other(twenty_steps);
    twenty_steps();
    other.join();
    EXPECT_THAT(values(mixed), near(values(plain), 0));
  }
}

}  // namespace
}  // namespace training
