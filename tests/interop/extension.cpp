// An extension library, as a user would write one.
#include <ATen/core/Tensor.h>
#include <torch/library.h>

#include <locale>

namespace {

std::tuple<at::Tensor, std::string> scale(const at::Tensor& self, double factor,
                                          const std::string& label) {
  TORCH_CHECK(factor != 0, "factor must not be 0");
  return {self.mul(factor), label + "!"};
}

struct GermanNumbers : std::numpunct<char> {
  std::string do_grouping() const override { return "\3"; }
  char do_thousands_sep() const override { return '.'; }
  char do_decimal_point() const override { return ','; }
};

}  // namespace

// What a host in C++ may do, for the tests in Python. It tells whether they were German before.
extern "C" [[gnu::visibility("default")]] bool use_german_numbers(bool german) {
  const std::locale& classic = std::locale::classic();
  const std::locale earlier =
      std::locale::global(german ? std::locale(classic, new GermanNumbers) : classic);
  return std::use_facet<std::numpunct<char>>(earlier).decimal_point() == ',';
}

TORCH_LIBRARY(atg_test, library) {
  library.def(
      "scale(Tensor self, float factor=2., *, str label='scaled') -> (Tensor scaled, str label)",
      scale);
}
