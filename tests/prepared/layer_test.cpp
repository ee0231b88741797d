// What prepared layers promise besides their values: see test_values.py for those.
#include <cmath>
#include <thread>

#include "support/testing.hpp"

namespace {

using atg::PreparedActivation;
using atg::PreparedPath;
using atg::Tensor;
using atg::nn::prepared_conv;
using atg::nn::prepared_linear;
using atg::nn::PreparedLayer;
using atg::nn::PreparedOptions;
using support::near;
using support::values;

constexpr int32_t kInvalid = ATG_ERR_INVALID_ARGUMENT;

class PreparedConv : public testing::TestWithParam<PreparedPath> {
 protected:
  PreparedLayer prepare() const {
    return prepared_conv(weight_, bias_, 1, 1, {}, {}, 1,
                         {.activation = PreparedActivation::Relu, .path = GetParam()});
  }
  Tensor affine(const Tensor& x) const { return atg::conv2d(x, weight_, bias_, 1, 1); }
  static Tensor images(int64_t batch, int64_t side) {
    return atg::permute(atg::randn({batch, side, side, 16}), {0, 3, 1, 2});
  }
  static auto relu_of(const Tensor& x) { return near(values(atg::relu(x)), 1e-4); }

  Tensor weight_ = atg::randn({16, 16, 3, 3}) * 0.1;
  Tensor bias_ = atg::randn({16});
};

INSTANTIATE_TEST_SUITE_P(Paths, PreparedConv,
                         testing::Values(PreparedPath::Plain, PreparedPath::Onednn,
                                         PreparedPath::Winograd),
                         [](const auto& path) { return std::to_string(int(path.param)); });

TEST_P(PreparedConv, KeepsItsOwnParameters) {
  const PreparedLayer layer = prepare();
  EXPECT_EQ(layer.path(), GetParam());
  const Tensor x = images(1, 5);
  const auto expected = relu_of(affine(x));
  atg::zero_(weight_);
  atg::zero_(bias_);
  EXPECT_THAT(values(layer.run(x)), expected);
}

TEST_P(PreparedConv, FollowsChangesOfShape) {
  const PreparedLayer layer = prepare();
  for (const Tensor& x : {images(1, 9), images(4, 1), images(2, 20)}) {
    const auto expected = relu_of(affine(x));
    // Often enough for the weight to be packed again.
    for (int run = 0; run < 6; ++run) EXPECT_THAT(values(layer.run(x)), expected);
  }
  const Tensor none = images(0, 5);
  EXPECT_EQ(layer.run(none).shape(), none.shape());
  EXPECT_EQ(layer.run_in_place(none, none).shape(), none.shape());
}

TEST_P(PreparedConv, RunsOnSeveralThreadsAtOnce) {
  const PreparedLayer layer = prepare();
  std::vector<std::jthread> threads;
  for (const int64_t side : {3, 3, 6, 7}) {
    const Tensor x = images(1, side);
    threads.emplace_back([&layer, x, expected = relu_of(affine(x) + x)] {
      for (int run = 0; run < 12; ++run) EXPECT_THAT(values(layer.run(x, x)), expected);
    });
  }
}

TEST_P(PreparedConv, ResidualMayOverlapTheInput) {
  const PreparedLayer layer = prepare();
  for (const int64_t first : {0, 1}) {
    const Tensor all = images(3, 30);
    const Tensor x = atg::narrow(all, 0, 0, 2);
    const Tensor residual = atg::narrow(all, 0, first, 2);
    const auto expected = relu_of(affine(x) + residual);
    EXPECT_TRUE(layer.run_in_place(x, residual).shares_storage(all));
    EXPECT_THAT(values(residual), expected);
  }
}

TEST_P(PreparedConv, ReadsAndWritesNegativeViews) {
  const auto negative_view = [] {
    return atg::imag(atg::conj(atg::complex(images(1, 4), images(1, 4))));
  };
  const Tensor x = negative_view();
  const Tensor residual = negative_view();
  const auto expected = relu_of(affine(x) + residual);
  EXPECT_THAT(values(prepare().run(x, residual)), expected);
  EXPECT_THAT(values(prepare().run_in_place(x, residual)), expected);
}

TEST_P(PreparedConv, IgnoresTheThreadsModes) {
  const Tensor x = images(1, 5);
  const auto expected = relu_of(affine(x));
  atg::requires_grad_(weight_);
  const PreparedLayer from_inference_mode = [&] {
    const atg::InferenceGuard inference;
    return prepare();
  }();
  const atg::AutocastGuard autocast(atg::Device::Cpu, atg::Dtype::Bfloat16);
  for (const Tensor& y : {from_inference_mode.run(x), prepare().run(x)}) {
    EXPECT_EQ(y.dtype(), atg::Dtype::Float32);
    EXPECT_FALSE(y.requires_grad());
    EXPECT_THAT(values(y), expected);
  }
}

TEST_P(PreparedConv, ResultCanFeedTraining) {
  const Tensor y = prepare().run(atg::select(images(1, 3), 0, 0));
  EXPECT_TRUE(atg::add_(y, atg::requires_grad_(atg::ones({3}))).requires_grad());
}

TEST_P(PreparedConv, AutogradSeesTheWrite) {
  const Tensor saved = images(1, 3);
  const Tensor loss = atg::sum(saved * atg::requires_grad_(atg::ones({3})));
  prepare().run_in_place(images(1, 3), saved);
  EXPECT_FAILS([&] { atg::autograd_backward(loss); }, kInvalid, "modified by an inplace operation");
}

TEST_P(PreparedConv, RefusedRunLeavesTheResidual) {
  const PreparedLayer layer = prepare();
  const Tensor residual = images(1, 4);
  const std::vector<double> before = values(residual);
  const auto refuses = [&](const Tensor& input, const char* text) {
    EXPECT_FAILS([&] { layer.run(input, residual); }, kInvalid, text);
    EXPECT_FAILS([&] { layer.run_in_place(input, residual); }, kInvalid, text);
  };
  refuses(atg::requires_grad_(atg::ones({1, 16, 4, 4})), "input requires grad");
  refuses(atg::to_dtype(residual, atg::Dtype::Bfloat16),
          "input is bfloat16 on cpu, but the layer is float32 on cpu");
  refuses(atg::to_device(residual, atg::Device::Meta, atg::Dtype::Float32), "float32 on meta");
  refuses(atg::to_sparse(residual), "input is not a dense tensor");
  refuses(atg::ones({1, 3, 4, 4}), "[1, 3, 4, 4], but weight of shape [16, 16, 3, 3]");
  refuses(atg::ones({16, 4}), "then 16 channels, then 2 more axes");
  refuses(atg::ones({1, 16, 4, 0}), "a size of at least 1 on axis 3");
  refuses(images(1, 5), "residual has shape [1, 16, 4, 4], but input of shape [1, 16, 5, 5]");
  EXPECT_EQ(values(residual), before);
}

TEST_P(PreparedConv, RefusesResidualsThatItCannotWrite) {
  const PreparedLayer layer = prepare();
  const Tensor x = images(1, 4);
  const Tensor learned = atg::requires_grad_(atg::ones(x.shape()));
  EXPECT_FAILS([&] { layer.run(x, learned); }, kInvalid, "residual requires grad");
  EXPECT_FAILS([&] { layer.run_in_place(x, atg::expand(atg::ones({1}), x.shape())); }, kInvalid,
               "its elements share memory");
  const Tensor frozen = [] {
    const atg::InferenceGuard inference;
    return images(1, 4);
  }();
  EXPECT_FAILS([&] { layer.run_in_place(x, frozen); }, kInvalid, "update to inference tensor");
  EXPECT_FAILS([&] { layer.run_in_place(x, Tensor()); }, kInvalid, "residual is NULL");
}

TEST(Prepared, WindowsThatMissTheInputGiveTheBias) {
  const Tensor bias = atg::full({1}, 2.0);
  const Tensor pixel = atg::ones({1, 1});
  EXPECT_THAT(values(prepared_conv(atg::ones({1, 1, 1}), bias, 3, 4).run(pixel)), near({2, 2, 2}));
  EXPECT_THAT(values(prepared_conv(atg::ones({1, 1, 2}), bias, 1, 1, 1, 2).run(pixel)), near({2}));
}

TEST(Prepared, RefusesBadGeometry) {
  const Tensor weight = atg::ones({4, 2, 3, 3});
  EXPECT_FAILS([] { prepared_conv(atg::ones({4, 2})); }, kInvalid, "needs 3, 4 or 5 axes");
  EXPECT_FAILS([] { prepared_conv(atg::ones({4, 0, 3})); }, kInvalid, "has no elements");
  EXPECT_FAILS([&] { prepared_conv(weight, atg::ones({3})); }, kInvalid, "bias has shape [3]");
  EXPECT_FAILS([&] { prepared_conv(weight, {}, 0); }, kInvalid, "stride is [0, 0]");
  EXPECT_FAILS([&] { prepared_conv(weight, {}, {1, 1, 1}); }, kInvalid, "stride has 3 elements");
  EXPECT_FAILS([&] { prepared_conv(weight, {}, 1, -1); }, kInvalid, "padding_begin is [-1, -1]");
  EXPECT_FAILS([&] { prepared_conv(weight, {}, 1, 0, INT64_MAX); }, kInvalid, "padding_end is");
  EXPECT_FAILS([&] { prepared_conv(weight, {}, 1, 0, 0, 65537); }, kInvalid, "from 1 to 65536");
  for (const int64_t groups : {-1, 0, 3}) {
    EXPECT_FAILS([&] { prepared_conv(weight, {}, 1, 0, 0, 1, groups); }, kInvalid, "groups is");
  }
  EXPECT_FAILS([&] { prepared_conv(weight, {}, 1, 0, 0, 2).run(atg::ones({2, 4, 9})); }, kInvalid,
               "at least 5 on axis 1");
  EXPECT_FAILS([&] { prepared_linear(weight); }, kInvalid, "needs 2 axes");
  for (const Tensor& input : {atg::ones({}), atg::ones({2, 4})}) {
    EXPECT_FAILS([&] { prepared_linear(atg::ones({4, 2})).run(input); }, kInvalid,
                 "needs a last axis of size 2");
  }
}

TEST(Prepared, RefusesBadOptions) {
  const Tensor ones = atg::ones({2});
  const auto refuses = [](const PreparedOptions& options, const char* text,
                          int32_t code = kInvalid) {
    EXPECT_FAILS([&] { prepared_conv(atg::ones({2, 8, 3, 3}), {}, 1, 0, 0, 1, 1, options); }, code,
                 text);
    EXPECT_FAILS([&] { prepared_linear(atg::ones({2, 8}), {}, options); }, code, text);
  };
  refuses({.norm_mean = ones}, "needs both");
  refuses({.norm_bias = ones}, "needs both");
  refuses({.norm_mean = atg::ones({2, 1}), .norm_variance = ones}, "norm_mean has shape [2, 1]");
  refuses({.norm_mean = ones, .norm_variance = -ones}, "must be positive in every channel");
  refuses({.norm_mean = ones, .norm_variance = ones, .norm_eps = NAN}, "norm_eps is nan");
  refuses({.negative_slope = INFINITY}, "negative_slope is inf");
  refuses({.activation = PreparedActivation(11)}, "not a known activation");
  refuses({.dtype = atg::Dtype::Int8}, "options->dtype is int8");
  refuses({.path = PreparedPath(5)}, "not a known path");
  refuses({.path = PreparedPath::Cudnn}, "cuDNN needs", ATG_ERR_UNSUPPORTED);
  refuses({.path = PreparedPath::Winograd}, "in multiples of 8", ATG_ERR_UNSUPPORTED);
  refuses({.dtype = atg::Dtype::Float64, .path = PreparedPath::Onednn}, "float64 layer on cpu",
          ATG_ERR_UNSUPPORTED);
}

TEST(Prepared, OptionsAndHandlesInC) {
  atg_nn_prepared_options options{};
  options.struct_size = sizeof options;
  ASSERT_OK(atg_nn_prepared_options_defaults(&options));
  EXPECT_EQ(options.norm_eps, PreparedOptions().norm_eps);
  EXPECT_EQ(options.negative_slope, PreparedOptions().negative_slope);

  const Tensor weight = atg::full({1, 2}, -1.5);
  PreparedLayer layer;
  options.reserved = 1;
  EXPECT_FAILS(atg_nn_prepared_linear(layer.put(), weight.get(), nullptr, &options), kInvalid,
               "options->reserved");
  ASSERT_OK(atg_nn_prepared_linear(layer.put(), weight.get(), nullptr, nullptr));
  EXPECT_THAT(values(layer.run(atg::ones({2}))), near({-3}));

  const atg_prepared_layer released = layer.get();
  layer = {};
  EXPECT_FAILS(atg_nn_prepared_run(nullptr, released, weight.get(), nullptr),
               ATG_ERR_INVALID_HANDLE, "self");
}

TEST(Prepared, OtherDevicesTakeThePlainPath) {
  const auto on_meta = [](const Tensor& x) {
    return atg::to_device(x, atg::Device::Meta, atg::Dtype::Float32);
  };
  const Tensor statistic = on_meta(atg::ones({4}));
  const PreparedLayer layer = prepared_linear(on_meta(atg::ones({4, 8})), {},
                                              {.norm_mean = statistic, .norm_variance = statistic});
  EXPECT_EQ(layer.path(), PreparedPath::Plain);
  EXPECT_THAT(layer.run(on_meta(atg::ones({5, 2, 8}))).shape(), testing::ElementsAre(5, 2, 4));
}

}  // namespace
