// A number as an operand, as Python passes it.
#pragma once

#include <ATen/core/TensorBody.h>

namespace libatg {

// A tensor that, like a number, does not widen the result's dtype.
at::Tensor number_operand(const c10::Scalar& number);

// Python's `self.mul_(factor)`. Use it in place of LibTorch's mul_ of a Scalar, which first rounds
// the factor to a 16-bit dtype, so that 0.999 becomes 1 and 65536 infinite.
const at::Tensor& scale_(const at::Tensor& self, const c10::Scalar& factor);

}  // namespace libatg
