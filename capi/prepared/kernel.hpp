// The arithmetic of a prepared layer, with one class for each path.
#pragma once

#include <memory>

#include "boundary/arguments.hpp"
#include "prepared/parameters.hpp"

namespace libatg::prepared {

// Of a convolution over two or three axes, padded equally at both ends.
struct Geometry {
  arg::Ints stride;
  arg::Ints padding;
  arg::Ints dilation;
  int64_t groups = 1;
};

// Arguments are checked and not empty. An input is a row-major matrix, or a channels-last batch.
// The defaults here make a pass over memory for each step; a path overrides what it can fuse.
class Kernel {
 public:
  Kernel(atg_prepared_path path, Activation activation) : path_(path), activation_(activation) {}
  virtual ~Kernel() = default;

  atg_prepared_path path() const { return path_; }

  virtual at::Tensor run(const at::Tensor& input) const;
  virtual at::Tensor run_adding(const at::Tensor& input, const at::Tensor& residual) const;
  // The residual is laid out like an input, and shares no memory with this one.
  virtual void run_in_place(const at::Tensor& input, const at::Tensor& residual) const;

 protected:
  // Weight and bias alone.
  virtual at::Tensor affine(const at::Tensor& input) const = 0;
  const Activation& activation() const { return activation_; }

 private:
  atg_prepared_path path_;
  Activation activation_;
};

using KernelPointer = std::unique_ptr<const Kernel>;

// `path` is the caller's option. No geometry means a linear layer.
KernelPointer make_kernel(atg_prepared_path path, const Parameters& parameters,
                          const std::optional<Geometry>& geometry);

// The layout that kernels take: the second axis varies fastest, which for a matrix is row-major.
at::MemoryFormat kernel_format(const at::Tensor& tensor);
// A view if the tensor has that layout already, and else a copy.
at::Tensor in_kernel_format(const at::Tensor& tensor);

// Each of these gives null if its path cannot run the layer.
KernelPointer onednn_conv(const Parameters& parameters, const Geometry& geometry);
KernelPointer onednn_linear(const Parameters& parameters);
KernelPointer packed_linear(atg_prepared_path path, const Parameters& parameters);
KernelPointer winograd_conv(const Parameters& parameters, const Geometry& geometry);

}  // namespace libatg::prepared
