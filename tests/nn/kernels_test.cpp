// Our own float32 kernels on seeded odd sizes, against the same calls in float64, which ATen runs.
#include <cmath>
#include <random>

#include "support/testing.hpp"

namespace {

namespace nn = atg::nn;
using atg::Tensor;
using Ints = std::vector<int64_t>;

Tensor wide(const Tensor& x) { return atg::to_dtype(x, atg::Dtype::Float64); }

void expect_close(const Tensor& actual, const Tensor& expected, double relative, double absolute) {
  ASSERT_EQ(actual.shape(), expected.shape());
  const Tensor close = atg::isclose(wide(actual), wide(expected), relative, absolute, true);
  EXPECT_EQ(atg::sum(close).item<int64_t>(), expected.numel())
      << "the largest difference is " << atg::max(atg::abs(wide(actual) - expected));
}

class Draw {
 public:
  explicit Draw(int seed) : engine_(seed) { atg::random_seed(seed); }

  int64_t from(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(engine_() % (high - low + 1));
  }

  Ints each(size_t count, int64_t low, int64_t high) {
    Ints values(count);
    for (int64_t& value : values) value = from(low, high);
    return values;
  }

  // In half of the draws, with some NaNs and infinities.
  Tensor data(const Ints& shape, double scale = 1) {
    Tensor x = atg::randn(shape) * scale;
    if (from(0, 1) == 0) return x;
    for (const double special : {NAN, INFINITY, -INFINITY}) {
      x = atg::masked_fill(x, atg::rand(shape) < 0.01, atg::scalar_tensor(special));
    }
    return x;
  }

  // The same values, with the axes in any order in memory.
  Tensor shuffled(const Tensor& x) {
    const int64_t axis = from(0, x.ndim() - 1);
    return atg::movedim(atg::contiguous(atg::movedim(x, axis, -1)), -1, axis);
  }

 private:
  std::mt19937 engine_;
};

// Calls body(draw) for each seed, on one thread or three.
template <class Body>
void for_seeds(int count, Body body) {
  const int32_t threads = atg::detail::result_of(atg_threads_get);
  for (int seed = 0; seed < count; ++seed) {
    SCOPED_TRACE(seed);
    EXPECT_OK(atg_threads_set(seed % 5 == 4 ? 3 : 1));
    Draw draw(seed);
    body(draw);
  }
  EXPECT_OK(atg_threads_set(threads));
}

// Some have more planes than any vector has lanes, and some have several bands.
Ints draw_pool_shape(Draw& draw) {
  const int64_t rank = draw.from(1, 3);
  const int64_t longest = draw.from(0, 3) == 0 ? Ints{2500, 70, 17}[rank - 1] : 9;
  Ints shape{draw.from(1, 2), draw.from(1, 19)};
  for (const int64_t size : draw.each(rank, 1, longest)) shape.push_back(size);
  return shape;
}

struct Sliding {
  Sliding(Draw& draw, const Ints& shape, int64_t most_dilation) {
    const size_t rank = shape.size() - 2;
    kernel = draw.each(rank, 1, 4);
    stride = draw.each(rank, 1, 3);
    dilation = draw.each(rank, 1, most_dilation);
    begin = draw.each(rank, 0, 4);
    end = draw.each(rank, 0, 4);
    for (size_t axis = 0; axis < rank; ++axis) {
      const int64_t span = (kernel[axis] - 1) * dilation[axis] + 1;
      end[axis] = std::max(end[axis], span - begin[axis] - shape[axis + 2]);
    }
    options = {stride, dilation, begin, end, draw.from(0, 1) == 1, draw.from(0, 1) == 1};
  }

  Ints kernel, stride, dilation, begin, end;
  nn::PoolOptions options;
};

TEST(Kernels, MaxPool) {
  for_seeds(100, [](Draw& draw) {
    const Ints shape = draw_pool_shape(draw);
    const Sliding pool(draw, shape, 3);
    // Rounding makes ties.
    const Tensor x = atg::round(draw.data(shape, 3));
    const auto expected = nn::max_pool_with_indices(wide(x), pool.kernel, pool.options);
    const auto actual = nn::max_pool_with_indices(x, pool.kernel, pool.options);
    expect_close(actual.values, expected.values, 0, 0);
    expect_close(actual.indices, expected.indices, 0, 0);
    expect_close(nn::max_pool(x, pool.kernel, pool.options), expected.values, 0, 0);

    const Tensor dy = draw.shuffled(draw.data(expected.values.shape()));
    const Tensor dx = nn::max_pool_backward(wide(dy), wide(x), pool.kernel, pool.options);
    expect_close(nn::max_pool_backward(dy, x, pool.kernel, pool.options), dx, 1e-5, 1e-5);
    const auto last = [](const Tensor& tensor) { return atg::movedim(tensor, 1, -1); };
    expect_close(nn::max_pool_backward_from_indices(last(dy), last(actual.indices), last(x).shape(),
                                                    pool.kernel.size(), nn::Channels::Last),
                 last(dx), 1e-5, 1e-5);
  });
}

TEST(Kernels, AvgPool) {
  for_seeds(100, [](Draw& draw) {
    const Ints shape = draw_pool_shape(draw);
    const Sliding pool(draw, shape, 1);
    const Tensor x = draw.data(shape);
    const Tensor y = nn::avg_pool(x, pool.kernel, pool.options);
    expect_close(y, nn::avg_pool(wide(x), pool.kernel, pool.options), 1e-6, 1e-6);
    const Tensor dy = draw.data(y.shape());
    expect_close(nn::avg_pool_backward(dy, shape, pool.kernel, pool.options),
                 nn::avg_pool_backward(wide(dy), shape, pool.kernel, pool.options), 1e-6, 1e-5);
  });
}

TEST(Kernels, AdaptivePools) {
  for_seeds(50, [](Draw& draw) {
    const Ints shape = draw_pool_shape(draw);
    const Ints size = draw.each(shape.size() - 2, 1, 11);
    const Tensor x = draw.data(shape);
    const nn::Maxima expected = nn::adaptive_max_pool(wide(x), size);
    const nn::Maxima actual = nn::adaptive_max_pool(x, size);
    expect_close(actual.values, expected.values, 0, 0);
    expect_close(actual.indices, expected.indices, 0, 0);
    expect_close(nn::adaptive_avg_pool(x, size), nn::adaptive_avg_pool(wide(x), size), 1e-6, 1e-6);
    const Tensor dy = draw.data(actual.values.shape());
    expect_close(nn::adaptive_avg_pool_backward(dy, shape, size.size()),
                 nn::adaptive_avg_pool_backward(wide(dy), shape, size.size()), 1e-5, 1e-4);
  });
}

TEST(Kernels, Softmax) {
  for_seeds(100, [](Draw& draw) {
    Ints shape = draw.each(draw.from(1, 4), 1, 7);
    shape[draw.from(0, std::ssize(shape) - 1)] = draw.from(1, draw.from(0, 1) == 0 ? 70 : 2500);
    const int64_t axis = draw.from(-std::ssize(shape), std::ssize(shape) - 1);
    const Tensor x = draw.shuffled(draw.data(shape, draw.from(0, 3) == 0 ? 60 : 2));
    const Tensor dy = draw.shuffled(atg::randn(shape));
    const Tensor y = nn::softmax(x, axis, false);
    const Tensor log_y = nn::softmax(x, axis, true);
    expect_close(y, atg::softmax(wide(x), axis), 2e-5, 1e-30);
    expect_close(log_y, atg::log_softmax(wide(x), axis), 1e-6, 5e-6);
    expect_close(nn::softmax_backward(dy, y, axis, false),
                 nn::softmax_backward(wide(dy), wide(y), axis, false), 1e-5, 1e-5);
    expect_close(nn::softmax_backward(dy, log_y, axis, true),
                 nn::softmax_backward(wide(dy), wide(log_y), axis, true), 1e-4, 1e-4);
  });
}

TEST(Kernels, Activations) {
  using Kind = atg::NnActivation;
  for_seeds(20, [](Draw& draw) {
    const Ints shape{draw.from(1, 7), draw.from(1, draw.from(0, 1) == 0 ? 9 : 5000)};
    const double scale = std::pow(10, draw.from(-3, 2));
    Tensor x = draw.shuffled(atg::randn(shape) * scale);
    x = atg::masked_fill(x, atg::rand(shape) < 0.01, atg::scalar_tensor(NAN));
    const Tensor dy = draw.shuffled(atg::randn(shape));
    for (const Kind kind : {Kind::Tanh, Kind::GeluTanh, Kind::Mish, Kind::Softplus, Kind::Elu}) {
      SCOPED_TRACE(static_cast<int>(kind));
      // ATen takes GELU's small negative values as differences.
      const double absolute = kind == Kind::GeluTanh ? 1e-6 : 1e-35;
      expect_close(nn::activate(x, kind), nn::activate(wide(x), kind), 2e-6, absolute);
      // ATen's ELU keeps a NaN only in the elements that fill a vector.
      const Tensor expected = nn::activate_backward(wide(dy), wide(x), kind) + wide(x) * 0;
      expect_close(nn::activate_backward(dy, x, kind), expected, 2e-6, 2e-6);
    }
  });
}

// Few channels take our gradient of the input, and many filters on a small map that of the weight.
TEST(Kernels, ConvGradients) {
  for_seeds(40, [](Draw& draw) {
    Ints shape{draw.from(1, 5), draw.from(1, 6), draw.from(1, 13)};
    if (draw.from(0, 3) > 0) shape.push_back(draw.from(1, 13));
    const Sliding windows(draw, shape, 2);
    const nn::ConvOptions options{.stride = windows.stride,
                                  .dilation = windows.dilation,
                                  .padding_begin = windows.begin,
                                  .padding_end = windows.end,
                                  .flip_kernel = draw.from(0, 1) == 1};
    Ints filters{draw.from(0, 1) == 0 ? draw.from(16, 21) : draw.from(256, 270), shape[1]};
    filters.insert(filters.end(), windows.kernel.begin(), windows.kernel.end());
    const Tensor x = draw.shuffled(atg::randn(shape));
    const Tensor w = draw.shuffled(atg::randn(filters));
    const Tensor dy = draw.shuffled(atg::randn(nn::conv(wide(x), wide(w), {}, options).shape()));
    const nn::Gradients actual = nn::conv_backward(dy, x, w, options);
    const nn::Gradients expected = nn::conv_backward(wide(dy), wide(x), wide(w), options);
    expect_close(actual.input, expected.input, 1e-5, 2e-4);
    expect_close(actual.weight, expected.weight, 1e-5, 2e-4);
  });
}

}  // namespace
