#include <cmath>

#include "training/leaves.hpp"

namespace training {
namespace {

using atg::Tensor;
using support::near;
using support::values;

TEST(Backward, AccumulatesUntilCleared) {
  const Tensor x = leaf({1, 2});
  EXPECT_FALSE(atg::tensor_grad(x).defined());
  atg::autograd_backward(atg::sum(x * x));
  EXPECT_THAT(stored(x), near({2, 4}));
  atg::autograd_backward(atg::sum(x * 3));
  EXPECT_THAT(stored(x), near({5, 7}));
  atg::tensor_set_grad(x, {});
  EXPECT_FALSE(atg::tensor_grad(x).defined());
}

TEST(Backward, WeighsEachOutputByItsGradient) {
  const Tensor x = leaf({1, 2});
  atg::autograd_backward({x * x, atg::sum(x)}, {constant({10, 100}), Tensor()});
  EXPECT_THAT(stored(x), near({21, 401}));
}

TEST(Backward, TouchesOnlyTheChosenInputs) {
  const Tensor x = leaf({2});
  const Tensor y = leaf({3});
  atg::autograd_backward(x * y, {}, y);
  EXPECT_FALSE(atg::tensor_grad(x).defined());
  EXPECT_THAT(stored(y), near({2}));
}

TEST(Backward, FreesTheGraphUnlessAskedNotTo) {
  const Tensor x = leaf({3});
  const Tensor y = x * x;
  atg::autograd_backward(y, {}, {}, {.retain_graph = true});
  atg::autograd_backward(y);
  EXPECT_THAT(stored(x), near({12}));
  EXPECT_REFUSED(atg::autograd_backward(y), "a second time");
}

TEST(Backward, RefusesBadArgumentsAndChangesNothing) {
  const Tensor x = leaf({1, 2});
  const Tensor y = x * 2;
  const Tensor weights = constant({1, 1});
  const std::vector<Tensor> none;
  EXPECT_REFUSED(atg::autograd_backward(none), "outputs is empty");
  EXPECT_REFUSED(atg::autograd_backward(Tensor()), "NULL");
  EXPECT_REFUSED(atg::autograd_backward(y), "outputs[0] is not one real number");
  EXPECT_REFUSED(atg::autograd_backward(y, {weights, weights}), "2 gradients for 1 outputs");
  EXPECT_REFUSED(atg::autograd_backward(y, atg::ones({3, 2})), "has shape [3, 2]");
  EXPECT_REFUSED(atg::autograd_backward(y, atg::ones(2, atg::Dtype::Complex128)), "complex128");
  EXPECT_REFUSED(atg::autograd_backward(y, weights, none), "inputs is empty");
  atg_autograd_options options{};
  options.struct_size = sizeof options;
  options.create_graph = 2;
  atg_tensor output = y.get();
  atg_tensor gradient = weights.get();
  EXPECT_FAILS(atg_autograd_backward(&output, 1, &gradient, 1, nullptr, 0, &options),
               ATG_ERR_INVALID_ARGUMENT, "options->create_graph");
  EXPECT_FALSE(atg::tensor_grad(x).defined());
}

TEST(Gradient, OfATensorThatRequiresNoneIsAnError) {
  const Tensor x = leaf({1});
  const std::string text = "does not require a gradient";
  const auto untracked = [&] {
    const atg::NoGradGuard no_grad;
    return x * 2;
  };
  const auto inferred = [&] {
    const atg::InferenceGuard inference;
    return x * 2;
  };
  for (const Tensor& plain :
       {constant({1}), atg::arange(1), atg::detach(x), untracked(), inferred()}) {
    EXPECT_REFUSED(atg::tensor_grad(plain), text);
    EXPECT_REFUSED(atg::tensor_set_grad(plain, constant({1})), text);
    EXPECT_REFUSED(atg::autograd_backward(plain), text);
    EXPECT_REFUSED(atg::autograd_backward(x * 2, {}, plain), text);
    EXPECT_REFUSED(atg::autograd_grad(plain, x), text);
    EXPECT_REFUSED(atg::autograd_grad(x * 2, {x, plain}), "inputs[1] " + text);
    EXPECT_OK(atg_tensor_set_grad(plain.get(), nullptr));
  }
}

TEST(Gradient, OfAnIntermediateNeedsRetainGrad) {
  const Tensor middle = leaf({2}) * 3;
  EXPECT_REFUSED(atg::tensor_grad(middle), "atg_retain_grad");
  atg::retain_grad(middle);
  atg::autograd_backward(middle * middle);
  EXPECT_THAT(stored(middle), near({12}));
}

TEST(Gradient, IsReplacedOnlyByOneThatFits) {
  const Tensor x = leaf({1, 2});
  const Tensor given = constant({5, 6});
  atg::tensor_set_grad(x, given);
  EXPECT_REFUSED(atg::tensor_set_grad(x, constant({1})), "shape [1]");
  EXPECT_REFUSED(atg::tensor_set_grad(x, atg::ones(2)), "float32");
  EXPECT_REFUSED(atg::tensor_set_grad(x, atg::ones(2, x.dtype(), {}, atg::Device::Meta)), "meta");
  EXPECT_REFUSED(atg::tensor_set_grad(x, x), "its own");
  atg::autograd_backward(atg::sum(x));
  EXPECT_THAT(values(given), near({6, 7}));
}

TEST(Grad, ReachesHigherOrdersAndStoresNothing) {
  const Tensor x = leaf({2});
  Tensor derivative = atg::pow_tensor_scalar(x, 4);
  for (const double expected : {32, 48, 48, 24}) {
    derivative = atg::autograd_grad(derivative, x, {}, {.create_graph = true})[0];
    EXPECT_THAT(values(derivative), near({expected}));
  }
  EXPECT_FALSE(atg::tensor_grad(x).defined());
}

TEST(Grad, NamesAnUnusedInputUnlessAllowed) {
  const Tensor x = leaf({2});
  const Tensor unused = leaf({3});
  EXPECT_REFUSED(atg::autograd_grad(x * x, {x, unused}), "do not depend on inputs[1]");
  const auto gradients = atg::autograd_grad(x * x, {unused, x}, {}, {.allow_unused = true});
  EXPECT_FALSE(gradients[0].defined());
  EXPECT_THAT(values(gradients[1]), near({4}));
}

TEST(Clipping, CountsATiedParameterOnceAndSkipsOneWithNoGradient) {
  const Tensor x = leaf({0, 0});
  EXPECT_THAT(values(atg::autograd_clip_grad_norm(x, 1)), near({0}));
  atg::tensor_set_grad(x, constant({3, -4}));
  EXPECT_THAT(values(atg::autograd_clip_grad_norm({x, leaf({1}), x}, 1)), near({5}));
  EXPECT_THAT(stored(x), near({0.6, -0.8}));
  atg::autograd_clip_grad_value(x, 0.7);
  EXPECT_THAT(stored(x), near({0.6, -0.7}));
}

TEST(Clipping, RefusesBeforeItChangesAnything) {
  const Tensor x = leaf({0});
  const Tensor sparse = leaf({0});
  atg::tensor_set_grad(x, constant({9}));
  atg::tensor_set_grad(sparse, atg::to_sparse(constant({1})));
  EXPECT_REFUSED(atg::autograd_clip_grad_norm(x, -1), "max_norm");
  EXPECT_REFUSED(atg::autograd_clip_grad_norm(x, 1, 0), "norm_type");
  EXPECT_REFUSED(atg::autograd_clip_grad_norm({x, x * 2}, 1), "parameters[1] is not a leaf");
  EXPECT_REFUSED(atg::autograd_clip_grad_value(x, NAN), "max_value");
  EXPECT_REFUSED(atg::autograd_clip_grad_value({x, sparse}, 1), "sparse");
  EXPECT_THAT(stored(x), near({9}));
}

}  // namespace
}  // namespace training
