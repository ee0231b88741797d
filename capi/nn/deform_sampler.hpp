#pragma once

#include "nn/geometry.hpp"

namespace libatg::nn {

// Reads images at a deformable convolution's moved taps, bilinearly. grid_sampler would not do: it
// rescales positions, and so rounds a whole-numbered one to either side of a kink.
//
// Samples have the axes (batch, output height, output width, kernel height, kernel width, offset
// group, channel in the group). Offsets and masks are given and returned in ATen's axes.
class DeformSampler {
 public:
  DeformSampler(const at::Tensor& input, const at::Tensor& offset, const Windows& windows);

  at::Tensor samples() const;
  at::Tensor input_gradient(const at::Tensor& grad_samples) const;
  at::Tensor offset_gradient(const at::Tensor& grad_samples) const;

  // Between (batch, groups * taps * n, height, width) and the samples' axes with n last.
  at::Tensor to_taps(const at::Tensor& map) const;
  static at::Tensor from_taps(const at::Tensor& taps);

 private:
  // The two whole positions around each tap on one axis.
  struct Neighbours {
    std::array<at::Tensor, 2> position;
    std::array<at::Tensor, 2> inside;
    std::array<at::Tensor, 2> weight;
  };

  Neighbours neighbours(const at::Tensor& offsets, int64_t axis) const;
  at::Tensor rows_of(int corner) const;
  at::Tensor weight_of(int corner) const;
  at::Tensor values_at(int corner) const;

  Windows windows_;
  Ints input_shape_;
  int64_t groups_;
  // A row for each pixel and offset group, then one of zeros for all that is outside.
  at::Tensor table_;
  Neighbours vertical_;
  Neighbours horizontal_;
};

}  // namespace libatg::nn
