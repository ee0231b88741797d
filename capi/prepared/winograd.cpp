// The Winograd path. Between its transforms, the 36 matrix products are one grouped 1x1 convolution
// over a row of tiles, which another kernel runs.
#include "kernels/parallel.hpp"
#include "prepared/kernel.hpp"
#include "prepared/winograd_tiles.hpp"

namespace libatg::prepared {
namespace {

using namespace winograd;
using kernels::divide_up;

// Tiles go through all three steps in groups of about this many, so that they stay in the cache.
constexpr int64_t kGroupTiles = 64;

template <class Body>
void in_parallel(int64_t count, Body body) {
  kernels::parallel_ranges(count, 1, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) body(i);
  });
}

Extent extent_of(const at::Tensor& images) {
  return {images.size(2), images.size(3), images.size(1)};
}

// Numbers the tiles that cover a batch of outputs.
class Tiling {
 public:
  explicit Tiling(const at::Tensor& output)
      : rows_(divide_up(output.size(2), kTile)),
        columns_(divide_up(output.size(3), kTile)),
        count_(output.size(0) * rows_ * columns_) {}

  int64_t count() const { return count_; }
  // Groups are of one size, which the weights are packed for.
  int64_t group_size() const { return divide_up(count_, divide_up(count_, kGroupTiles)); }
  Corner corner(int64_t tile) const {
    return {tile / columns_ / rows_, tile / columns_ % rows_ * kTile, tile % columns_ * kTile};
  }

 private:
  int64_t rows_;
  int64_t columns_;
  int64_t count_;
};

KernelPointer product_kernel(const at::Tensor& weight) {
  const at::Tensor spread = weight.new_empty({kProducts * weight.size(0), weight.size(1), 1, 1});
  transform_weights(spread.mutable_data_ptr<float>(), weight.const_data_ptr<float>(),
                    weight.size(0) * weight.size(1));
  return make_kernel(ATG_DEFAULT, {spread, std::nullopt, Activation()},
                     Geometry{{1, 1}, {0, 0}, {1, 1}, kProducts});
}

at::Tensor new_images(const at::Tensor& like, int64_t count, const Extent& extent) {
  return like.new_empty({count, extent.height, extent.width, extent.channels})
      .permute({0, 3, 1, 2});
}

class WinogradConv final : public Kernel {
 public:
  WinogradConv(const Parameters& parameters, const Geometry& geometry)
      : Kernel(ATG_PREPARED_PATH_WINOGRAD, parameters.activation),
        products_(product_kernel(parameters.weight)),
        bias_(parameters.bias),
        padding_(geometry.padding),
        out_channels_(parameters.weight.size(0)) {}

  at::Tensor run(const at::Tensor& input) const override {
    return activated(new_output(input), input, nullptr);
  }

  at::Tensor run_adding(const at::Tensor& input, const at::Tensor& residual) const override {
    return activated(new_output(input), input, in_kernel_format(residual).const_data_ptr<float>());
  }

  void run_in_place(const at::Tensor& input, const at::Tensor& residual) const override {
    activated(residual, input, residual.const_data_ptr<float>());
  }

 private:
  at::Tensor affine(const at::Tensor& input) const override {
    at::Tensor output = new_output(input);
    convolve(output, input, {bias(), nullptr, false});
    return output;
  }

  const float* bias() const { return bias_ ? bias_->const_data_ptr<float>() : nullptr; }

  at::Tensor new_output(const at::Tensor& input) const {
    const auto size = [&](int axis) { return input.size(2 + axis) + 2 * padding_[axis] - 2; };
    return new_images(input, input.size(0), {size(0), size(1), out_channels_});
  }

  at::Tensor activated(at::Tensor output, const at::Tensor& input, const float* residual) const {
    convolve(output, input, {bias(), residual, activation().is_relu()});
    if (!activation().is_relu()) activation().apply_in_place(output);
    return output;
  }

  void convolve(const at::Tensor& output, const at::Tensor& input, const Finish& finish) const {
    const Tiling tiling(output);
    const Extent in = extent_of(input);
    const Extent out = extent_of(output);
    const at::Tensor patches =
        new_images(input, 1, {1, tiling.group_size(), kProducts * in.channels});
    const float* source = input.const_data_ptr<float>();
    float* spread = patches.mutable_data_ptr<float>();
    float* target = output.mutable_data_ptr<float>();

    // A short last group leaves the patches of the one before in place, and ignores their products.
    for (int64_t first = 0; first < tiling.count(); first += tiling.group_size()) {
      const int64_t count = std::min(tiling.group_size(), tiling.count() - first);
      in_parallel(count, [&](int64_t i) {
        const auto [image, row, column] = tiling.corner(first + i);
        transform_input(spread + i * kProducts * in.channels, source, in,
                        {image, row - padding_[0], column - padding_[1]});
      });
      const at::Tensor products = in_kernel_format(products_->run(patches));
      const float* values = products.const_data_ptr<float>();
      in_parallel(count, [&](int64_t i) {
        transform_output(target, out, tiling.corner(first + i),
                         values + i * kProducts * out.channels, finish);
      });
    }
  }

  KernelPointer products_;
  std::optional<at::Tensor> bias_;
  arg::Ints padding_;
  int64_t out_channels_;
};

}  // namespace

KernelPointer winograd_conv(const Parameters& parameters, const Geometry& geometry) {
  const at::Tensor& weight = parameters.weight;
  const arg::Ints ones{1, 1};
  const bool fits = weight.is_cpu() && weight.scalar_type() == at::kFloat &&
                    weight.sizes().slice(2).equals({3, 3}) && geometry.stride == ones &&
                    geometry.dilation == ones && geometry.groups == 1 &&
                    weight.size(0) % kLanes == 0 && weight.size(1) % kLanes == 0;
  return fits ? std::make_unique<WinogradConv>(parameters, geometry) : nullptr;
}

}  // namespace libatg::prepared
