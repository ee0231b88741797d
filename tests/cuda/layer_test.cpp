// The layer operations and prepared layers give on a GPU what they give on the CPU.
#include <functional>

#include "cuda/gpu.hpp"

namespace {

namespace cuda = atg::cuda;
namespace nn = atg::nn;
using atg::Tensor;
using Tensors = std::vector<Tensor>;

using Layers = support::NeedsGpus<>;

constexpr double kTolerance = 1e-3;

// The same numbers on whichever device the layer runs.
class Inputs {
 public:
  explicit Inputs(atg::Device device) : device_(device) { atg::random_seed(1); }
  Tensor operator()(atg::List<int64_t> shape) const { return moved(atg::randn(shape)); }
  Tensor positive(int64_t size) const { return moved(atg::add_scalar(atg::rand({size}), 0.5)); }
  Tensor like(const Tensor& other) const { return (*this)(other.shape()); }

 private:
  Tensor moved(const Tensor& tensor) const {
    return atg::to_device(tensor, device_, tensor.dtype());
  }

  atg::Device device_;
};

void expect_same(const std::function<Tensors(const Inputs&)>& layer) {
  const atg_cuda_settings initial = cuda::settings();
  atg_cuda_settings exact = initial;
  exact.cudnn_tf32 = 0;
  cuda::set_settings(exact);
  const Tensors expected = layer(Inputs(atg::Device::Cpu));
  const Tensors got = layer(Inputs(support::kGpu));
  cuda::set_settings(initial);
  for (size_t i = 0; i < expected.size(); ++i) {
    SCOPED_TRACE("result " + std::to_string(i));
    EXPECT_EQ(got[i].device(), cuda::current_device());
    EXPECT_EQ(got[i].shape(), expected[i].shape());
    EXPECT_THAT(support::values(got[i]), support::near(support::values(expected[i]), kTolerance));
  }
}

TEST_F(Layers, Convolution) {
  const std::vector<nn::ConvOptions> cases{
      {},
      {.stride = 2, .padding_begin = {1, 0}, .padding_end = {0, 2}, .flip_kernel = true},
      {.stride = 2, .output_padding = 1, .transposed = true},
      {.dilation = 2, .channels = nn::Channels::Last}};
  for (const nn::ConvOptions& options : cases) {
    expect_same([&](const Inputs& in) -> Tensors {
      const Tensor x = in({2, 8, 8, 8});
      const Tensor weight = in({8, 8, 3, 3});
      const Tensor y = nn::conv(x, weight, in({8}), options);
      const Tensor grad = in.like(y);
      const nn::Gradients grads = nn::conv_backward(grad, x, weight, options);
      nn::conv_accumulate(grads, grad, x, weight, options, 0.5, 2);
      return {y,
              grads.input,
              grads.weight,
              grads.bias,
              nn::conv_backward_input(grad, x.shape(), weight, options),
              nn::conv_backward_weight(grad, x, weight.shape(), options)};
    });
  }
}

TEST_F(Layers, DeformableConvolution) {
  expect_same([](const Inputs& in) -> Tensors {
    const Tensor x = in({2, 3, 6, 6});
    const Tensor offset = in({2, 18, 4, 4});
    const Tensor mask = in({2, 9, 4, 4});
    const Tensor weight = in({4, 3, 3, 3});
    const Tensor y = nn::deform_conv2d(x, offset, weight, mask);
    const auto grads = nn::deform_conv2d_backward(in.like(y), x, offset, weight, mask);
    return {y, grads.input, grads.offset, grads.weight, grads.mask, grads.bias};
  });
}

TEST_F(Layers, Pooling) {
  const std::vector<nn::PoolOptions> cases{
      {},
      {.stride = 2,
       .padding_begin = 2,
       .padding_end = 1,
       .ceil_mode = true,
       .count_padding = false},
      {.channels = nn::Channels::Last},
      {.padding_begin = 1, .padding_end = 1, .channels = nn::Channels::Last}};
  for (const nn::PoolOptions& options : cases) {
    expect_same([&](const Inputs& in) -> Tensors {
      const Tensor x = in({2, 7, 8, 9});
      const nn::Maxima maxima = nn::max_pool_with_indices(x, {3, 3}, options);
      const Tensor grad = in.like(maxima.values);
      return {
          maxima.values,
          maxima.indices,
          nn::max_pool_backward(grad, x, {3, 3}, options),
          nn::max_pool_backward_from_indices(grad, maxima.indices, x.shape(), 2, options.channels),
          nn::avg_pool(x, {3, 3}, options),
          nn::avg_pool_backward(grad, x.shape(), {3, 3}, options)};
    });
  }
}

TEST_F(Layers, AdaptivePooling) {
  expect_same([](const Inputs& in) -> Tensors {
    const Tensor x = in({2, 3, 7, 9});
    const Tensor grad = in({2, 3, 3, 4});
    const nn::Maxima maxima = nn::adaptive_max_pool(x, {3, 4});
    return {maxima.values, maxima.indices, nn::adaptive_max_pool_backward(grad, x, 2),
            nn::adaptive_avg_pool(x, {3, 4}), nn::adaptive_avg_pool_backward(grad, x.shape(), 2)};
  });
}

TEST_F(Layers, BatchNormAndBias) {
  expect_same([](const Inputs& in) -> Tensors {
    const Tensor x = in({4, 3, 5, 5});
    const Tensor grad = in.like(x);
    const Tensor weight = in({3});
    const Tensor bias = in({3});
    const Tensor mean = in({3});
    const Tensor variance = in.positive(3);
    const auto batch = nn::batch_norm_training(x, weight, bias, mean, variance);
    const auto learning =
        nn::batch_norm_training_backward(grad, x, weight, batch.mean, batch.invstd);
    const auto frozen = nn::batch_norm_inference_backward(grad, x, weight, mean, variance);
    return {batch.output,
            mean,
            variance,
            learning.input,
            learning.weight,
            learning.bias,
            frozen.input,
            frozen.weight,
            frozen.bias,
            nn::bias_add(x, bias),
            nn::bias_backward(grad),
            nn::batch_norm_inference(x, weight, bias, mean, variance)};
  });
}

TEST_F(Layers, Cells) {
  expect_same([](const Inputs& in) -> Tensors {
    const Tensors gates{in({2, 15}), in({2, 15}), in({15}), in({2, 20}), in({2, 20}), in({20})};
    const Tensor state = in({2, 5});
    const Tensor grad = in({2, 5});
    const auto gru = nn::gru_cell(gates[0], gates[1], state, gates[2]);
    const auto gru_grads = nn::gru_cell_backward(grad, gru.workspace);
    const auto lstm = nn::lstm_cell(gates[3], gates[4], state, gates[5], gates[5]);
    const auto lstm_grads = nn::lstm_cell_backward(grad, grad, state, lstm.cell, lstm.workspace);
    return {gru.hidden,       gru.workspace,        gru_grads.input_gates, gru_grads.hidden_gates,
            gru_grads.hidden, gru_grads.input_bias, gru_grads.hidden_bias, lstm.hidden,
            lstm.cell,        lstm.workspace,       lstm_grads.gates,      lstm_grads.cell,
            lstm_grads.bias};
  });
}

TEST_F(Layers, SparseLinear) {
  expect_same([](const Inputs& in) -> Tensors {
    const Tensor x = atg::to_sparse(atg::relu(in({3, 20})));
    const Tensors layer{in({4, 20}), in({4})};
    const Tensors grads{in({4, 20}), in({4})};
    const Tensor y = nn::sparse_linear(x, layer[0], layer[1]);
    nn::sparse_linear_zero_grad(grads[0], grads[1], x);
    nn::sparse_linear_accumulate(grads[0], grads[1], in.like(y), x, layer[0], 0.5, 0.1);
    nn::sparse_linear_update(layer[0], layer[1], grads[0], grads[1], x, 0.1);
    return {y, grads[0], grads[1], layer[0], layer[1]};
  });
}

TEST_F(Layers, Prepared) {
  using Activation = atg::PreparedActivation;
  for (const Activation activation : {Activation::None, Activation::Relu, Activation::Gelu}) {
    expect_same([&](const Inputs& in) -> Tensors {
      const nn::PreparedOptions options{
          .norm_mean = in({8}), .norm_variance = in.positive(8), .activation = activation};
      const auto conv = nn::prepared_conv(in({8, 4, 3, 3}), {}, 1, 1, {}, {}, 1, options);
      const auto linear = nn::prepared_linear(in({8, 6}), {}, options);
      const Tensor x = in({2, 4, 6, 6});
      const Tensor residual = in({2, 8, 6, 6});
      const bool fused = activation == Activation::Relu && x.device() != atg::Device::Cpu;
      EXPECT_EQ(conv.path() == atg::PreparedPath::Cudnn, fused);
      return {conv.run(x), conv.run(x, residual), conv.run_in_place(x, residual), residual,
              linear.run(in({3, 6}))};
    });
  }
}

// With each switch, the fused path must give way to the very kernels that the plain one runs.
TEST_F(Layers, PreparedFollowsTheSwitches) {
  const Inputs in(support::kGpu);
  const Tensor weight = in({32, 32, 3, 3});
  const Tensor x = in({2, 32, 16, 16});
  const auto run_on = [&](atg::PreparedPath path) {
    const nn::PreparedOptions options{.activation = atg::PreparedActivation::Relu, .path = path};
    return nn::prepared_conv(weight, {}, 1, 1, {}, {}, 1, options).run(x, x);
  };
  const atg_cuda_settings initial = cuda::settings();
  using Settings = atg_cuda_settings;
  for (const auto field :
       {&Settings::cudnn, &Settings::cudnn_deterministic, &Settings::deterministic}) {
    Settings flipped = initial;
    flipped.*field ^= 1;
    cuda::set_settings(flipped);
    EXPECT_TRUE(atg::equal(run_on(atg::PreparedPath::Cudnn), run_on(atg::PreparedPath::Plain)));
  }
  cuda::set_settings(initial);
}

TEST_F(Layers, PreparedInAGraph) {
  expect_same([](const Inputs& in) -> Tensors {
    const auto conv = nn::prepared_conv(in({8, 4, 3, 3}), {}, 1, 1, {}, {}, 1,
                                        {.activation = atg::PreparedActivation::Relu});
    const Tensor x = in({1, 4, 6, 6});
    if (x.device() == atg::Device::Cpu) return {conv.run(in.like(x))};

    cuda::synchronize();
    const cuda::Stream stream = cuda::Stream::create();
    const cuda::StreamGuard on_stream(stream);
    Tensor y = conv.run(x);
    const cuda::Graph graph = cuda::Graph::capture(stream, [&] { y = conv.run(x); });
    atg::copy_(x, in.like(x));
    graph.replay();
    stream.synchronize();
    return {y};
  });
}

}  // namespace
