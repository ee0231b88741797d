// The C++ wrappers, on cases small enough to work out by hand.
#include <cmath>

#include "support/testing.hpp"

namespace {

namespace nn = atg::nn;
using atg::Tensor;
using support::near;
using support::values;

Tensor make(std::initializer_list<double> data, atg::List<int64_t> shape) {
  return atg::from_data(data, shape);
}

TEST(Conv, OptionsReachTheLibrary) {
  const Tensor x = make({1, 2, 3, 4}, {1, 4});
  const Tensor w = make({1, 10}, {1, 1, 2});
  EXPECT_THAT(values(nn::conv(x, w, make({100}, {1}))), near({121, 132, 143}));
  EXPECT_THAT(values(nn::conv(x, w, {}, {.stride = 2, .padding_begin = 1})), near({10, 32}));
  EXPECT_THAT(values(nn::conv(x, w, {}, {.dilation = 2, .padding_end = 1, .flip_kernel = true})),
              near({13, 24, 30}));
  EXPECT_THAT(values(nn::conv(x, w, {}, {.stride = 2, .output_padding = 1, .transposed = true})),
              near({1, 10, 2, 20, 3, 30, 4, 40, 0}));
  const nn::ConvOptions depthwise{
      .groups = 2, .channels = nn::Channels::Last, .weight_order = nn::WeightOrder::KernelFirst};
  EXPECT_THAT(values(nn::conv(atg::view(x, {2, 2}), w, {}, depthwise)), near({1, 20, 3, 40}));
  EXPECT_FAILS(([&] { nn::conv(x, w, {}, {.stride = {1, 1}}); }), ATG_ERR_INVALID_ARGUMENT,
               "stride has 2 elements, but the layer is 1-D");
}

TEST(Conv, Gradients) {
  const Tensor x = make({1, 2, 3}, {1, 3});
  const Tensor w = make({1, 10}, {1, 1, 2});
  const Tensor dy = make({1, 2}, {1, 2});
  EXPECT_THAT(values(nn::conv_backward_input(dy, x.shape(), w)), near({1, 12, 20}));
  EXPECT_THAT(values(nn::conv_backward_weight(dy, x, w.shape())), near({5, 8}));

  const nn::Gradients grads = nn::conv_backward(dy, x, w, {}, {.input = false});
  EXPECT_FALSE(grads.input.defined());
  nn::conv_accumulate(grads, dy, x, {}, {}, /*alpha=*/2, /*beta=*/10);
  EXPECT_THAT(values(grads.weight), near({60, 96}));
  EXPECT_THAT(values(grads.bias), near({36}));
}

TEST(DeformConv, HalfwayBetweenTwoPixels) {
  const Tensor x = make({2, 6}, {1, 1, 2});
  const Tensor offset = make({0, 0.5}, {2, 1, 1});
  const Tensor w = make({3}, {1, 1, 1, 1});
  const Tensor mask = make({10}, {1, 1, 1});
  const nn::ConvOptions options{.stride = {1, 2}};
  EXPECT_THAT(values(nn::deform_conv2d(x, offset, w, mask, make({1}, {1}), options)), near({121}));
  const auto grads = nn::deform_conv2d_backward(make({1}, {1, 1, 1}), x, offset, w, mask, options);
  EXPECT_THAT(values(grads.input), near({15, 15}));
  EXPECT_THAT(values(grads.offset), near({-120, 120}));
  EXPECT_THAT(values(grads.weight), near({40}));
  EXPECT_THAT(values(grads.mask), near({12}));
  EXPECT_THAT(values(grads.bias), near({1}));
}

TEST(Pool, Windows) {
  const Tensor x = make({-4, -6, 8, 2}, {1, 4});
  const Tensor dy = make({2, 4, 6}, {1, 3});
  const nn::PoolOptions options{.padding_begin = 1, .ceil_mode = true, .count_padding = false};
  EXPECT_THAT(values(nn::max_pool(x, 2, options)), near({-4, 8, 2}));
  const Tensor indices = nn::max_pool_with_indices(x, 2, options).indices;
  EXPECT_THAT(values(indices), near({0, 2, 3}));
  EXPECT_THAT(values(nn::max_pool_backward(dy, x, 2, options)), near({2, 0, 4, 6}));
  EXPECT_THAT(values(nn::max_pool_backward_from_indices(dy, indices, x.shape(), 1)),
              near({2, 0, 4, 6}));
  EXPECT_THAT(values(nn::avg_pool(x, 2, options)), near({-4, 1, 2}));
  EXPECT_THAT(values(nn::avg_pool_backward(dy, x.shape(), 2, options)), near({2, 2, 2, 6}));
}

TEST(Pool, Adaptive) {
  const Tensor x = make({1, 5, 3}, {3, 1});
  const Tensor dy = make({2, 4}, {2, 1});
  const auto last = nn::Channels::Last;
  EXPECT_THAT(values(nn::adaptive_max_pool(x, 2, last).values), near({5, 5}));
  EXPECT_THAT(values(nn::adaptive_max_pool_backward(dy, x, 1, last)), near({0, 6, 0}));
  EXPECT_THAT(values(nn::adaptive_avg_pool(x, 2, last)), near({3, 4}));
  EXPECT_THAT(values(nn::adaptive_avg_pool_backward(dy, x.shape(), 1, last)), near({1, 3, 2}));
}

TEST(PerChannel, BiasAndBatchNorm) {
  const Tensor x = make({1, 5}, {2, 1});
  const Tensor weight = make({3}, {1});
  const Tensor bias = make({10}, {1});
  EXPECT_THAT(values(nn::bias_add(x, bias)), near({11, 15}));
  EXPECT_THAT(values(nn::bias_backward(x)), near({6}));

  const Tensor mean = make({-1}, {1});
  const Tensor var = make({0}, {1});
  const nn::BatchNormOptions options{.eps = 0, .momentum = 0.5};
  const auto trained = nn::batch_norm_training(x, weight, bias, mean, var, options);
  EXPECT_THAT(values(trained.output), near({7, 13}));
  const auto grads =
      nn::batch_norm_training_backward(x, x, weight, trained.mean, trained.invstd, options);
  EXPECT_THAT(values(grads.weight), near({4}));
  // The running mean is now 1, and the variance 4.
  EXPECT_THAT(values(nn::batch_norm_inference(x, weight, bias, mean, var, options)),
              near({10, 16}));
  EXPECT_THAT(values(nn::batch_norm_inference_backward(x, x, weight, mean, var, options).input),
              near({1.5, 7.5}));
}

TEST(Cell, GatesOfZeroAreHalfOpen) {
  const Tensor state = make({2}, {1, 1});
  const Tensor one = make({1}, {1, 1});
  const Tensor three = make({0, 0, 0}, {1, 3});
  const auto gru = nn::gru_cell(three, three, state);
  EXPECT_THAT(values(gru.hidden), near({1}));
  const auto gru_grads = nn::gru_cell_backward(one, gru.workspace);
  EXPECT_THAT(values(gru_grads.input_gates), near({0, 0.5, 0.5}));
  EXPECT_THAT(values(gru_grads.hidden_bias), near({0, 0.5, 0.25}));

  const Tensor four = make({0, 0, 0, 0}, {1, 4});
  const auto lstm = nn::lstm_cell(four, four, state);
  EXPECT_THAT(values(lstm.hidden), near({std::tanh(1) / 2}));
  const auto lstm_grads = nn::lstm_cell_backward({}, one, state, lstm.cell, lstm.workspace, false);
  EXPECT_THAT(values(lstm_grads.gates), near({0, 0.5, 0.5, 0}));
  EXPECT_FALSE(lstm_grads.bias.defined());
}

TEST(SparseLinear, OneTrainingStep) {
  const Tensor x = atg::to_sparse(make({0, 2, 0}, {1, 3}));
  const Tensor w = make({1, 10, 100}, {1, 3});
  const Tensor dw = make({7, 7, 7}, {1, 3});
  EXPECT_THAT(values(nn::sparse_linear(x, w)), near({20}));
  nn::sparse_linear_zero_grad(dw, {}, x);
  nn::sparse_linear_accumulate(dw, {}, make({3}, {1, 1}), x, w, /*scale=*/0.5,
                               /*weight_decay=*/0.1);
  EXPECT_THAT(values(dw), near({7, 4, 7}));
  nn::sparse_linear_update(w, {}, dw, {}, x, /*learning_rate=*/2);
  EXPECT_THAT(values(w), near({1, 2, 100}));
}

}  // namespace
