#pragma once

#include <ATen/core/TensorBody.h>

namespace libatg::kernels {

// Whether a kernel of ours may read the tensor's memory in place of an ATen operator: it is plain
// data on the CPU, and neither autograd nor a tracer would miss the call. Callers check the dtype.
bool may_bypass_aten(const at::Tensor& tensor);

}  // namespace libatg::kernels
