// Axes and windows in the form that ATen's kernels take: (batch, channels, spatial...), with 2 or 3
// spatial axes. One spatial axis gains another of size 1 before it, as ATen's own 1-D operators
// would copy channels-last data.
#pragma once

#include <atg/nn_axes.h>

#include "nn/operands.hpp"

namespace libatg::nn {

// Maps between the caller's axes and ATen's. Tensors are viewed, never copied.
class Axes {
 public:
  // Both refuse a shape of the wrong rank, or with an empty axis other than the batch.
  static Axes of_data(NamedShape data, size_t spatial_ndim, atg_nn_channels channels);
  static Axes of_weight(NamedShape weight, atg_nn_weight_order order);

  size_t spatial_ndim() const { return order_.size() - 2; }

  // An undefined tensor stays so.
  at::Tensor to_aten(const at::Tensor& tensor) const;
  at::Tensor from_aten(const at::Tensor& tensor) const;
  Ints to_aten(Shape shape) const;
  Ints from_aten(Shape shape) const;

 private:
  Axes(Ints order, bool batched) : order_(std::move(order)), batched_(batched) {}
  bool lifted() const { return spatial_ndim() == 1; }

  // For each of ATen's axes, the caller's, counting the batch axis even if it is absent.
  Ints order_;
  bool batched_;
};

// How a kernel moves along one spatial axis.
struct Window {
  int64_t size = 1;
  int64_t kernel = 1;
  int64_t stride = 1;
  int64_t dilation = 1;
  int64_t begin = 0;
  int64_t end = 0;
  int64_t output_padding = 0;
  int64_t output = 1;

  int64_t span() const { return (kernel - 1) * dilation + 1; }
  int64_t padded() const { return begin + size + end; }
  // The number of places where the whole kernel fits.
  int64_t fits() const { return padded() < span() ? 0 : (padded() - span()) / stride + 1; }
};
using Windows = c10::SmallVector<Window, 3>;

// Kernels add a few of these numbers in 32 bits.
inline constexpr int64_t kMaxExtent = int64_t{1} << 29;

// Refuses `value`, which is `name[axis]`, unless it is from `least` to kMaxExtent.
void expect_extent(int64_t value, const char* name, size_t axis, int64_t least);

// Checks every field but `output` on its own. `input` is for errors.
void check_window(const Window& window, size_t axis, NamedShape input);

// Refuses a window whose output is empty or too long. `kernel` names the source of its size.
void check_output(const Window& window, size_t axis, NamedShape input, NamedShape kernel);

// One field of each window.
Ints each(const Windows& windows, int64_t Window::* field);

// The shape of a result in ATen's axes.
Ints output_shape(int64_t batch, int64_t channels, const Windows& windows);

// Adds each window's `begin` and `end` to the spatial axes, or takes them off. With nothing to do,
// the result is the argument.
at::Tensor pad(const at::Tensor& tensor, const Windows& margins, double value = 0);
at::Tensor crop(const at::Tensor& tensor, const Windows& margins);

}  // namespace libatg::nn
