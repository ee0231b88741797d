// The two paths of a prepared convolution with ReLU on a GPU, on ResNet-18's shapes. The fused one
// has been reported to be very slow for 7x7 kernels (pytorch#68506).
#include <algorithm>
#include <atg/atg.hpp>
#include <cstdio>

namespace {

namespace cuda = atg::cuda;

struct Shape {
  int64_t inputs, outputs, kernel, stride, side;
};

constexpr Shape kShapes[] = {{3, 64, 7, 2, 224},   {64, 64, 7, 1, 56},   {64, 64, 3, 1, 56},
                             {128, 128, 3, 1, 28}, {256, 256, 3, 1, 14}, {512, 512, 3, 1, 7}};
constexpr int kRounds = 5;
constexpr int kRuns = 20;

double best_microseconds(atg::PreparedPath path, const Shape& shape, int64_t batch,
                         atg::Dtype dtype) {
  const auto random = [&](atg::List<int64_t> sizes) {
    const atg::Tensor values = atg::randn(sizes, dtype, {}, atg::Device::Cuda);
    return atg::contiguous(values, atg::MemoryFormat::ChannelsLast);
  };
  const auto layer = atg::nn::prepared_conv(
      random({shape.outputs, shape.inputs, shape.kernel, shape.kernel}), {}, shape.stride,
      shape.kernel / 2, {}, {}, 1, {.activation = atg::PreparedActivation::Relu, .path = path});
  const atg::Tensor input = random({batch, shape.inputs, shape.side, shape.side});
  const cuda::Event start = cuda::Event::create(true);
  const cuda::Event end = cuda::Event::create(true);
  double best_ms = 1e9;
  for (int round = 0; round < kRounds; ++round) {
    start.record();
    for (int run = 0; run < kRuns; ++run) layer.run(input);
    end.record();
    best_ms = std::min(best_ms, start.elapsed_ms(end));
  }
  return 1000 * best_ms / kRuns;
}

void report(const Shape& shape, int64_t batch, atg::Dtype dtype) {
  const double plain = best_microseconds(atg::PreparedPath::Plain, shape, batch, dtype);
  const double fused = best_microseconds(atg::PreparedPath::Cudnn, shape, batch, dtype);
  std::printf("%-8s %5ld %6ld %7ld %6ld %5ld %9.1f %9.1f %8.2f\n",
              dtype == atg::Dtype::Float32 ? "float32" : "float16", batch, shape.inputs,
              shape.outputs, shape.kernel, shape.side, plain, fused, plain / fused);
}

}  // namespace

int main() try {
  const atg::InferenceGuard inference;
  std::puts("dtype    batch inputs outputs kernel  side  plain us  fused us  speedup");
  for (const atg::Dtype dtype : {atg::Dtype::Float32, atg::Dtype::Float16}) {
    for (const int64_t batch : {1, 32}) {
      for (const Shape& shape : kShapes) report(shape, batch, dtype);
    }
  }
} catch (const atg::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
