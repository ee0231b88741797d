#pragma once

#include <atg/nn_pool.h>

#include "nn/geometry.hpp"

namespace libatg::nn {

// A pooling's options, checked against the shapes, which must outlive it.
struct PoolGeometry {
  PoolGeometry(NamedShape input, NamedShape kernel_size, const atg_nn_pool_options* given);

  // Whether ATen's kernels can do the padding themselves.
  bool has_plain_padding() const;
  // The padding, with the end grown or shrunk to what the last window reaches.
  Windows margins() const;
  // Checks it, and views it in ATen's axes.
  at::Tensor output_gradient(const at::Tensor& grad_output) const;

  NamedShape input;
  NamedShape kernel_size;
  atg_nn_pool_options options;
  Axes axes;
  Windows windows;
};

// The arguments of one of ATen's sliding pools, in the form that PoolGeometry takes.
struct AtenWindows {
  AtenWindows(size_t spatial_ndim, Shape kernel, Shape stride, Shape padding, Shape dilation,
              bool ceil_mode);

  PoolGeometry over(const at::Tensor& input) const {
    return {{"input", input.sizes()}, {"kernel_size", kernel_size}, &options};
  }

  Ints kernel_size;
  atg_nn_pool_options options;
};

// A PoolGeometry where the caller gives the size of the output, and not the windows.
struct AdaptiveGeometry {
  static AdaptiveGeometry to_size(NamedShape input, NamedShape output_size,
                                  atg_nn_channels channels);
  static AdaptiveGeometry of_gradient(NamedShape input, const at::Tensor& grad_output,
                                      size_t spatial_ndim, atg_nn_channels channels);

  Axes axes;
  // Of ATen's spatial axes.
  Ints output_size;
};

}  // namespace libatg::nn
