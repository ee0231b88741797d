// Pooling for the layers above, with the arguments of ATen's operators for 1 to 3 spatial axes. A
// list of one element serves every axis, and an empty stride is the kernel's size.
#pragma once

#include "nn/operands.hpp"

namespace libatg::nn {

at::Tensor max_pool(size_t spatial_ndim, const at::Tensor& input, Shape kernel, Shape stride,
                    Shape padding, Shape dilation, bool ceil_mode);

at::Tensor avg_pool(size_t spatial_ndim, const at::Tensor& input, Shape kernel, Shape stride,
                    Shape padding, bool ceil_mode, bool count_include_pad);

}  // namespace libatg::nn
