// Pooling on our own kernel (kernels/pool.hpp), for channels-first data on the CPU, where ATen's is
// not vectorised. Tensors have ATen's axes.
#pragma once

#include <optional>
#include <vector>

#include "kernels/pool.hpp"
#include "nn/pool_geometry.hpp"

namespace libatg::nn {

// Values and indices.
using Maxima = std::tuple<at::Tensor, at::Tensor>;

class PlanePool {
 public:
  // Each gives nothing where ATen should do the work. `data` is what will be pooled: the input, or
  // for `mean_backward` the output's gradient.
  static std::optional<PlanePool> sliding(const PoolGeometry& geometry, const at::Tensor& data);
  static std::optional<PlanePool> adaptive(Shape input, Shape output_size, const at::Tensor& data);

  Maxima max(const at::Tensor& x, bool wants_indices) const;
  at::Tensor mean(const at::Tensor& x) const;
  at::Tensor mean_backward(const at::Tensor& dy) const;

 private:
  struct Axis {
    int64_t sources = 1;
    int64_t step = 1;
    std::vector<kernels::Run> runs;
    std::vector<float> divisors;

    // For each source, the targets that take it.
    Axis inverse() const;
  };
  using AxisList = std::vector<Axis>;

  explicit PlanePool(AxisList axes) : axes_(std::move(axes)) {}
  static Maxima run(kernels::PoolRule rule, const AxisList& axes, const at::Tensor& data,
                    bool wants_indices);

  AxisList axes_;
};

}  // namespace libatg::nn
