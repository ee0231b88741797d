// An extension library, as a user would write one.
#include <ATen/core/Tensor.h>
#include <torch/library.h>

namespace {

std::tuple<at::Tensor, std::string> scale(const at::Tensor& self, double factor,
                                          const std::string& label) {
  TORCH_CHECK(factor != 0, "factor must not be 0");
  return {self.mul(factor), label + "!"};
}

}  // namespace

TORCH_LIBRARY(atg_test, library) {
  library.def(
      "scale(Tensor self, float factor=2., *, str label='scaled') -> (Tensor scaled, str label)",
      scale);
}
