#pragma once

#include <atg/nn_conv.h>

#include "nn/geometry.hpp"

namespace libatg::nn {

// A convolution's options, checked against the shapes, which must outlive it.
class ConvGeometry {
 public:
  ConvGeometry(NamedShape input, NamedShape weight, const atg_nn_conv_options* options);

  const Axes& data() const { return data_; }
  const Windows& windows() const { return windows_; }
  int64_t groups() const { return options_.groups; }
  bool transposed() const { return options_.transposed != 0; }

  // As a cross-correlation takes it, and back.
  at::Tensor weight_to_aten(const at::Tensor& weight) const;
  at::Tensor weight_from_aten(const at::Tensor& weight) const;

  // These take the caller's axes, and pass an undefined tensor.
  void expect_bias(const at::Tensor& tensor, const char* name) const;
  void expect_output(const at::Tensor& tensor, const char* name) const;
  // The output's shape, but for its channels.
  void expect_map(const at::Tensor& tensor, const char* name, int64_t channels) const;

 private:
  int64_t checked_output_channels(Shape input, Shape weight) const;
  Window checked_window(size_t axis, int64_t size, int64_t kernel) const;
  at::Tensor flipped(const at::Tensor& weight) const;

  NamedShape input_;
  NamedShape weight_;
  atg_nn_conv_options options_;
  Axes weight_axes_;
  Axes data_;
  Windows windows_;
  int64_t batch_ = 0;
  int64_t output_channels_ = 0;
};

}  // namespace libatg::nn
