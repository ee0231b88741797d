// A convolution's gradients as matrix products, for the float32 layers on the CPU where oneDNN is
// slow. The column matrix has a row for each weight of a filter, and a column for each window.
#pragma once

#include "nn/conv_geometry.hpp"

namespace libatg::nn {

class ConvColumns {
 public:
  // The tensors have ATen's axes. All four arguments must outlive it.
  ConvColumns(const ConvGeometry& geometry, const at::Tensor& dy, const at::Tensor& x,
              const at::Tensor& weight);

  bool is_faster_for_input() const;
  bool is_faster_for_weight() const;

  at::Tensor input_gradient() const;
  at::Tensor weight_gradient() const;

 private:
  bool applies() const;
  // How many samples go into one column matrix.
  int64_t samples_at_once() const;
  at::MemoryFormat memory_format() const;

  const ConvGeometry& geometry_;
  const at::Tensor& dy_;
  const at::Tensor& x_;
  const at::Tensor& weight_;
  int64_t filter_size_;
  int64_t windows_;
};

}  // namespace libatg::nn
