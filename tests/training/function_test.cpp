#include <cmath>
#include <thread>

#include "training/leaves.hpp"

namespace training {
namespace {

using atg::Tensor;
using Context = atg::AutogradContext;
using Tensors = std::vector<Tensor>;
using Callback = std::function<Tensors(Context, const Tensors&)>;
using support::near;
using support::values;

const Callback kPassOn = [](Context /*context*/, const Tensors& tensors) { return tensors; };

Callback giving(const Tensors& results) {
  return [results](Context /*context*/, const Tensors& /*tensors*/) { return results; };
}

Tensors custom(const Callback& forward, const Callback& backward, const Tensors& inputs) {
  return atg::autograd_apply("Mine", forward, backward, inputs);
}

Tensor exponential(const Tensor& x) {
  const auto forward = [](Context context, const Tensors& inputs) {
    Tensor y = atg::exp(inputs[0]);
    context.save(y);
    return y;
  };
  const auto backward = [](Context context, const Tensors& gradients) {
    return gradients[0] * context.saved()[0];
  };
  return atg::autograd_apply("Exponential", forward, backward, x)[0];
}

TEST(Function, MatchesFiniteDifferencesToSecondOrder) {
  const auto f = [](double at) { return std::exp(at * at); };
  const double at = 0.7;
  const double h = 1e-4;
  const Tensor x = leaf({at});
  const Tensor first = atg::autograd_grad(exponential(x * x), x, {}, {.create_graph = true})[0];
  EXPECT_THAT(values(first), near({(f(at + h) - f(at - h)) / (2 * h)}));
  EXPECT_THAT(values(atg::autograd_grad(first, x)[0]),
              near({(f(at + h) - 2 * f(at) + f(at - h)) / (h * h)}, 1e-5));
}

TEST(Function, NoticesASavedTensorThatChanged) {
  const Tensor y = exponential(leaf({1}));
  atg::mul_scalar_(y, 2);
  EXPECT_REFUSED(atg::autograd_backward(y), "modified by an inplace operation");
}

TEST(Function, SeesWhichGradientsAreWantedAndZerosForUnusedOutputs) {
  const Tensors inputs{leaf({1}), constant({2}), leaf({3})};
  std::vector<bool> wanted;
  std::vector<double> received;
  const Callback note = [&](Context context, const Tensors& tensors) {
    for (size_t i = 0; i < 3; ++i) wanted.push_back(context.needs_grad(i));
    EXPECT_REFUSED(context.needs_grad(3), "has 3 inputs");
    EXPECT_EQ(atg::thread_mode().grad, 0);
    received = values(atg::cat(tensors));
    return tensors;
  };
  atg::autograd_grad(custom(note, note, inputs)[2] * 5, inputs[2]);
  EXPECT_THAT(wanted, testing::ElementsAre(true, false, true, false, false, true));
  EXPECT_THAT(received, near({0, 0, 5}));
}

TEST(Function, MayChangeAnInputAndGiveAnOutputWithNoGradient) {
  const Callback forward = [](Context context, const Tensors& inputs) -> Tensors {
    const Tensor sign = atg::sign(inputs[0]);
    context.mark_non_differentiable(sign);
    context.mark_dirty(atg::mul_scalar_(inputs[0], 3));
    return {inputs[0], sign};
  };
  const Tensor x = leaf({2});
  const Tensor changed = x * 1;
  EXPECT_FALSE(custom(forward, giving({constant({3})}), {changed})[1].requires_grad());
  atg::autograd_backward(changed);
  EXPECT_THAT(values(changed), near({6}));
  EXPECT_THAT(stored(x), near({3}));
}

TEST(Function, FailsWithTheCallbacksMessage) {
  const Callback throwing = [](Context /*context*/, const Tensors& /*tensors*/) -> Tensors {
    throw std::runtime_error("100% {broken}");
  };
  const Tensor x = leaf({1});
  EXPECT_THROWS(custom(throwing, kPassOn, {x}), ATG_ERR_CALLBACK,
                "atg_autograd_apply: the forward of Mine failed: 100% {broken}");
  EXPECT_THROWS(atg::autograd_backward(custom(kPassOn, throwing, {x})), ATG_ERR_CALLBACK,
                "atg_autograd_backward: the backward of Mine failed: 100% {broken}");
  EXPECT_EQ(atg::thread_mode().grad, 1);
  atg::autograd_backward(custom(kPassOn, kPassOn, {x}));
  EXPECT_THAT(stored(x), near({1}));
}

TEST(Function, IsBlamedForAWrongAnswer) {
  const Tensor x = leaf({1, 2});
  const auto run = [&](const Callback& forward, const Callback& backward) {
    atg::autograd_backward(atg::sum(custom(forward, backward, {x})[0]));
  };
  const auto marking = [](void (Context::*mark)(const Tensor&) const) {
    return [mark](Context context, const Tensors& tensors) {
      (context.*mark)(constant({0}));
      return tensors;
    };
  };
  const Tensor three = constant({1, 2, 3});
  const std::tuple<Callback, Callback, std::string> cases[] = {
      {giving({}), kPassOn, "gave no output"},
      {giving({Tensor()}), kPassOn, "NULL as output 0"},
      {marking(&Context::mark_dirty), kPassOn, "not both an input and an output"},
      {marking(&Context::mark_non_differentiable), kPassOn, "not an output"},
      {kPassOn, marking(&Context::mark_dirty), "only a forward callback"},
      {kPassOn, giving({three, three}), "2 gradients for 1 inputs"},
      {kPassOn, giving({three}), "shape [3] for input 0, of shape [2]"},
  };
  for (const auto& each : cases) {
    EXPECT_THROWS(run(std::get<0>(each), std::get<1>(each)), ATG_ERR_CALLBACK, std::get<2>(each));
  }
  run(kPassOn, giving({Tensor()}));
  EXPECT_FALSE(atg::tensor_grad(x).defined());
}

TEST(Function, NeverRunsItsBackwardAfterAFailedApply) {
  const Callback forward = [](Context context, const Tensors& inputs) {
    for (const Tensor& input : inputs) context.mark_dirty(input);
    return inputs;
  };
  // The first input has joined the graph by the time that LibTorch refuses the second.
  const Tensor joined = leaf({1}) * 1;
  EXPECT_REFUSED(custom(forward, kPassOn, {joined, leaf({2})}), "a leaf Variable");
  EXPECT_THROWS(atg::autograd_backward(joined), ATG_ERR_CALLBACK, "atg_autograd_apply failed");
}

// The identity, whose backward starts `depth` more passes inside one another.
Tensor nesting(const Tensor& x, int depth, std::vector<std::thread::id>& threads) {
  const Callback backward = [depth, &threads](Context /*context*/, const Tensors& gradients) {
    threads.push_back(std::this_thread::get_id());
    if (depth == 0) return gradients;
    const atg::GradGuard record(true);
    const Tensor inner = leaf({0});
    return atg::autograd_grad(nesting(inner, depth - 1, threads), inner, gradients);
  };
  return custom(kPassOn, backward, {x})[0];
}

TEST(Function, StaysOnTheCallingThreadWhenAsked) {
  const Tensor x = leaf({1});
  std::vector<std::thread::id> threads;
  const auto run = [&](int depth, bool calling_thread) {
    threads.clear();
    atg::autograd_backward(nesting(x, depth, threads) * 7, {}, {},
                           {.calling_thread = calling_thread});
    return std::count(threads.begin(), threads.end(), std::this_thread::get_id());
  };
  EXPECT_EQ(run(49, true), 50);
  EXPECT_THAT(stored(x), near({7}));
  EXPECT_THROWS(run(70, true), ATG_ERR_CALLBACK, "nest at most 50 deep");
  EXPECT_THAT(threads, testing::Each(std::this_thread::get_id()));
  // Without a GPU, only this depth makes LibTorch use another thread.
  EXPECT_LT(run(70, false), 71);
  EXPECT_EQ(threads.size(), 71);
}

TEST(Function, CannotReenterItsOwnBackward) {
  const Callback forward = [](Context context, const Tensors& inputs) {
    const Tensors outputs{inputs[0] * 2};
    context.save(outputs);
    return outputs;
  };
  const Callback backward = [](Context context, const Tensors& gradients) {
    atg::autograd_backward(context.saved());
    return gradients;
  };
  EXPECT_THROWS(atg::autograd_backward(custom(forward, backward, {leaf({1})})), ATG_ERR_CALLBACK,
                "leads back to itself");
}

// Through the C functions alone.
class RawFunction : public testing::Test {
 protected:
  RawFunction() {
    atg::check(atg_notice_queue_new(queue_.put()));
    function_.struct_size = sizeof function_;
    function_.forward = function_.backward = pass_on;
    function_.user_data = this;
    function_.on_release = [](void* test) { ++static_cast<RawFunction*>(test)->releases_; };
    function_.release_queue = queue_.get();
    function_.release_ticket = kTicket;
  }

  static void pass_on(atg_autograd_context context, const atg_tensor* tensors, size_t count,
                      void* test) {
    static_cast<RawFunction*>(test)->last_context_ = context;
    EXPECT_OK(atg_autograd_context_set_results(context, tensors, count));
  }

  atg_error apply(const Tensor& input) {
    atg_tensor handle = input.get();
    return atg_autograd_apply(outputs_.put(), &function_, &handle, 1);
  }

  // Since the last look. The callback and the queue must agree.
  int new_notices() {
    int queued = 0;
    for (bool found = true; found; queued += found ? 1 : 0) {
      uint64_t ticket = 0;
      atg::check(atg_notice_queue_poll(&found, &ticket, queue_.get()));
      EXPECT_EQ(ticket, found ? kTicket : 0);
    }
    EXPECT_EQ(std::exchange(releases_, 0), queued);
    return queued;
  }

  static constexpr uint64_t kTicket = 42;
  atg::Handle<atg_notice_queue> queue_;
  atg_autograd_function function_{};
  atg_autograd_context last_context_ = nullptr;
  int releases_ = 0;
  atg::TensorList outputs_;
};

TEST_F(RawFunction, GivesNoticeOnceWhenTheGraphGoes) {
  const Tensor x = leaf({1});
  ASSERT_OK(apply(x));
  Tensor later = outputs_.at(0) + 1;
  outputs_ = {};
  atg::autograd_backward(later);
  atg::autograd_backward(later);
  EXPECT_THAT(stored(x), near({2}));
  EXPECT_EQ(new_notices(), 0);
  later = {};
  EXPECT_EQ(new_notices(), 1);
  EXPECT_FAILS(atg_autograd_context_fail(last_context_, "late"), ATG_ERR_INVALID_HANDLE,
               "released");
}

TEST_F(RawFunction, GivesNoticeAtOnceIfNothingIsRecorded) {
  ASSERT_OK(apply(constant({1})));
  EXPECT_EQ(new_notices(), 1);
  const Tensor x = leaf({1});
  const atg::InferenceGuard inference;
  ASSERT_OK(apply(x));
  EXPECT_EQ(new_notices(), 1);
}

TEST_F(RawFunction, GivesNoNoticeAfterAFailure) {
  const Tensor x = leaf({1});
  EXPECT_FAILS(apply(Tensor()), ATG_ERR_INVALID_ARGUMENT, "inputs");
  function_.forward = [](atg_autograd_context context, const atg_tensor* /*tensors*/,
                         size_t /*count*/, void* /*test*/) { atg_release(context); };
  EXPECT_FAILS(apply(x), ATG_ERR_CALLBACK, "of a custom function returned without setting");
  function_.release_queue = reinterpret_cast<atg_notice_queue>(x.get());
  EXPECT_FAILS(apply(x), ATG_ERR_INVALID_HANDLE, "function->release_queue");
  function_.backward = nullptr;
  EXPECT_FAILS(apply(x), ATG_ERR_INVALID_ARGUMENT, "function->backward is NULL");
  EXPECT_FAILS(atg_autograd_apply(nullptr, nullptr, nullptr, 0), ATG_ERR_INVALID_ARGUMENT, "NULL");
  EXPECT_EQ(new_notices(), 0);
}

}  // namespace
}  // namespace training
