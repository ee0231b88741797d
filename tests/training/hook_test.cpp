// What test_hooks.py cannot compare with PyTorch: lifetimes, threads and wrong answers.
#include <atomic>
#include <thread>

#include "training/leaves.hpp"

namespace training {
namespace {

using atg::Tensor;
using Tensors = std::vector<Tensor>;
using Hook = atg::Handle<atg_gradient_hook>;
using support::near;

struct Host {
  std::function<void(atg_autograd_context)> run = [](atg_autograd_context /*context*/) {};
  int runs = 0;
  int releases = 0;

  atg_autograd_function function() {
    atg_autograd_function result{};
    result.struct_size = sizeof result;
    result.user_data = this;
    result.backward = [](atg_autograd_context context, const atg_tensor*, size_t, void* self) {
      ++static_cast<Host*>(self)->runs;
      static_cast<Host*>(self)->run(context);
    };
    result.on_release = [](void* self) { ++static_cast<Host*>(self)->releases; };
    return result;
  }

  Hook watch(const Tensor& tensor) {
    const atg_autograd_function given = function();
    Hook hook;
    EXPECT_OK(atg_gradient_hook_new(hook.put(), tensor.get(), &given));
    return hook;
  }
};

TEST(Hook, ALambdaReplacesOrKeepsAGradientAndGoesWhenRemoved) {
  const Tensor x = leaf({1});
  const auto runs = std::make_shared<int>(0);
  const atg::GradientHook hook = atg::add_gradient_hook(
      x, [runs](const Tensor& gradient) { return ++*runs == 1 ? gradient * 3 : Tensor(); });
  for (int pass = 0; pass < 2; ++pass) atg::autograd_backward(atg::sum(x));
  hook.remove();
  EXPECT_EQ(runs.use_count(), 1);
  EXPECT_THAT(stored(x), near({4}));
}

TEST(Hook, OutlivesItsHandleAndItsTensorButNotItsGraph) {
  Host host;
  Tensor y = atg::exp(leaf({1}));
  host.watch(y);
  y = y * 2;
  atg::autograd_backward(y);
  EXPECT_EQ(host.runs, 1);
  EXPECT_EQ(host.releases, 0);
  y = Tensor();
  EXPECT_EQ(host.releases, 1);
}

TEST(Hook, IsReleasedOnceWhenRemovedOrWhenItsLeafGoes) {
  Host removed;
  Host kept;
  Tensor x = leaf({1});
  const Hook hooks[] = {removed.watch(x), kept.watch(x)};
  EXPECT_OK(atg_gradient_hook_remove(hooks[0].get()));
  EXPECT_EQ(removed.releases, 1);
  x = Tensor();
  for (const Hook& hook : hooks) EXPECT_OK(atg_gradient_hook_remove(hook.get()));
  EXPECT_EQ(removed.releases, 1);
  EXPECT_EQ(kept.releases, 1);
}

TEST(Hook, MayRemoveAndAddHooks) {
  Host first;
  Host second;
  Host late;
  const Tensor x = leaf({1});
  const Hook hooks[] = {first.watch(x), second.watch(x)};
  first.run = [&](atg_autograd_context /*context*/) {
    for (const Hook& hook : hooks) EXPECT_OK(atg_gradient_hook_remove(hook.get()));
    EXPECT_EQ(first.releases, 0);
    late.watch(x);
  };
  for (int pass = 0; pass < 2; ++pass) atg::autograd_backward(x * 2);
  EXPECT_THAT((std::vector{first.runs, second.runs, late.runs}), testing::ElementsAre(1, 0, 1));
  EXPECT_EQ(first.releases, 1);
}

TEST(Hook, RunsOnOneThreadAtATime) {
  Host host;
  std::atomic<int> inside{0};
  host.run = [&](atg_autograd_context /*context*/) {
    EXPECT_EQ(++inside, 1);
    std::this_thread::yield();
    --inside;
  };
  const Tensor x = leaf({1});
  host.watch(x);
  const auto passes = [&] {
    for (int i = 0; i < 200; ++i) atg::autograd_grad(x * 2, x);
  };
  std::thread other(passes);
  passes();
  other.join();
  EXPECT_EQ(host.runs, 400);
}

TEST(Hook, WrongAnswersFailThePassAndStoreNothing) {
  Host host;
  const Tensor x = leaf({1, 2});
  host.watch(x);
  const auto answering = [&](const std::vector<atg_tensor>& results) {
    host.run = [=](atg_autograd_context context) {
      EXPECT_OK(atg_autograd_context_set_results(context, results.data(), results.size()));
    };
    atg::autograd_backward(atg::sum(x));
  };
  EXPECT_THROWS(answering({constant({1}).get()}), ATG_ERR_CALLBACK,
                "that is float64 [2], Strided, on cpu with float64 [1]");
  EXPECT_THROWS(answering({atg::ones({2}).get()}), ATG_ERR_CALLBACK, "with float32 [2]");
  EXPECT_THROWS(answering({x.get(), x.get()}), ATG_ERR_CALLBACK, "gave 2 gradients for 1");
  host.run = [](atg_autograd_context context) {
    EXPECT_OK(atg_autograd_context_fail(context, "no"));
  };
  EXPECT_THROWS(atg::autograd_backward(atg::sum(x)), ATG_ERR_CALLBACK, "gradient hook failed: no");
  answering({nullptr});
  EXPECT_THAT(stored(x), near({1, 1}));
}

TEST(Hook, APassThatLeadsBackToItFails) {
  Host host;
  const Tensor x = leaf({1});
  host.watch(x);
  const Tensor inner = x * 2;
  host.run = [&](atg_autograd_context /*context*/) {
    EXPECT_THROWS(atg::autograd_backward(inner), ATG_ERR_CALLBACK, "leads back to itself");
  };
  atg::autograd_backward(x * 3);
  EXPECT_THAT(stored(x), near({3}));
}

TEST(Hook, ARefusedOneGivesNoNotice) {
  Host host;
  atg_autograd_function function = host.function();
  EXPECT_FAILS(atg_gradient_hook_new(nullptr, constant({1}).get(), &function),
               ATG_ERR_INVALID_ARGUMENT, "does not require a gradient");
  function.forward = function.backward;
  EXPECT_FAILS(atg_gradient_hook_new(nullptr, leaf({1}).get(), &function), ATG_ERR_INVALID_ARGUMENT,
               "a hook has none");
  EXPECT_EQ(host.releases, 0);
}

}  // namespace
}  // namespace training
