// As tensor_sharing.h describes them.
#pragma once

#include <ATen/core/TensorBody.h>

namespace libatg {

// The caller's reference must be the tensor's only one.
bool is_exclusive(const at::Tensor& tensor);

at::Tensor deep_copy(const at::Tensor& tensor);

}  // namespace libatg
