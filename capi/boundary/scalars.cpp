#include "boundary/scalars.hpp"

#include <ATen/ScalarOps.h>

namespace libatg {

at::Tensor number_operand(const c10::Scalar& number) {
  return at::native::wrapped_scalar_tensor(number);
}

const at::Tensor& scale_(const at::Tensor& self, const c10::Scalar& factor) {
  return self.mul_(number_operand(factor));
}

}  // namespace libatg
