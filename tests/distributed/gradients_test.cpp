#include "ranks.hpp"

namespace {

using atg::Dtype;
using ranks::on_each;
using ranks::ProcessGroup;
using ranks::vector_of;
using support::values;
using testing::ElementsAre;

atg::Tensor parameter_with(const atg::Tensor& gradient) {
  atg::Tensor parameter = atg::requires_grad_(atg::zeros(gradient.shape(), gradient.dtype()));
  atg::tensor_set_grad(parameter, gradient);
  return parameter;
}

std::vector<double> gradient_of(const atg::Tensor& parameter) {
  return values(atg::tensor_grad(parameter));
}

TEST(Gradients, AreTheSameForEveryBucketSize) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    const double shift = 2.0 * rank;
    for (size_t bucket_bytes : {size_t{0}, size_t{1}, size_t{12}, size_t{20}, SIZE_MAX}) {
      const atg::Tensor square = atg::t(atg::view(vector_of({1, 2, 3, 4}) + shift, {2, 2}));
      const std::vector parameters{
          parameter_with(vector_of({shift, 5})),
          parameter_with(vector_of({7 + shift}, Dtype::Float64)),
          parameter_with(vector_of({60000}, Dtype::Float16)),
          parameter_with(atg::scalar_tensor(shift)),
          parameter_with(atg::empty(0)),
          parameter_with(square),
      };
      group.average_gradients(parameters, bucket_bytes);
      EXPECT_THAT(gradient_of(parameters[0]), ElementsAre(1, 5));
      EXPECT_THAT(gradient_of(parameters[1]), ElementsAre(8));
      EXPECT_THAT(gradient_of(parameters[2]), ElementsAre(60000));
      EXPECT_THAT(gradient_of(parameters[3]), ElementsAre(1));
      EXPECT_THAT(values(square), ElementsAre(2, 4, 3, 5));
    }
  });
}

TEST(Gradients, ThatSomeRanksLackCountAsZeros) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    const atg::Tensor sometimes = atg::requires_grad_(vector_of({1, 1}));
    const atg::Tensor never = atg::requires_grad_(vector_of({1}));
    const atg::Tensor frozen = vector_of({1}, Dtype::Int16);
    if (rank == 1) atg::autograd_backward(atg::sum(sometimes * 6));
    group.average_gradients({never, sometimes, frozen, sometimes});
    EXPECT_THAT(gradient_of(sometimes), ElementsAre(3, 3));
    EXPECT_FALSE(atg::tensor_grad(never).defined());
    atg::autograd_backward(atg::sum(sometimes));
    EXPECT_THAT(gradient_of(sometimes), ElementsAre(4, 4));
    group.average_gradients({});
  });
}

TEST(Gradients, OfDifferentModelsAreRefused) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    // Long enough that the difference is past what a message spells out.
    std::vector<atg::Tensor> parameters(40);
    for (atg::Tensor& each : parameters) each = parameter_with(vector_of({1.0 * rank}));
    parameters.push_back(parameter_with(atg::ones(rank + 1)));
    EXPECT_FAILS([&] { group.average_gradients(parameters); }, ATG_ERR_INVALID_ARGUMENT,
                 "the ranks disagree");
    EXPECT_THAT(gradient_of(parameters[0]), ElementsAre(rank));
  });
}

TEST(Gradients, ThatCannotBeAveragedAreNamed) {
  on_each(1, [](const ProcessGroup& group, int /*rank*/) {
    const atg::Tensor leaf = parameter_with(vector_of({1}));
    const atg::Tensor sparse = parameter_with(atg::to_sparse(vector_of({1})));
    const atg::Tensor expanded = parameter_with(atg::expand(vector_of({1}), 2));
    const auto with = [&](const atg::Tensor& other) {
      return [&] { group.average_gradients({leaf, other}); };
    };
    EXPECT_FAILS(with(leaf * 2), ATG_ERR_INVALID_ARGUMENT, "parameters[1] is not a leaf");
    EXPECT_FAILS(with(sparse), ATG_ERR_INVALID_ARGUMENT, "gradient of parameters[1] must be dense");
    EXPECT_FAILS(with(expanded), ATG_ERR_INVALID_ARGUMENT, "parameters[1] is an expanded view");
  });
}

TEST(Gradients, AreKeptWhenAPeerLeaves) {
  on_each(2, [](const ProcessGroup& group, int rank) {
    if (rank == 1) return;
    const atg::Tensor parameter = parameter_with(vector_of({4}));
    EXPECT_FAILS([&] { group.average_gradients(parameter); }, ATG_ERR_PEER, "lost touch");
    EXPECT_THAT(gradient_of(parameter), ElementsAre(4));
  });
}

}  // namespace
