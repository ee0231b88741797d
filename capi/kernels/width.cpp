#include "kernels/width.hpp"

#include <ATen/Version.h>

namespace libatg::kernels {

Width chosen_width() {
  static const Width width = [] {
    const std::string name = at::get_cpu_capability();
    if (name == "AVX512") return Width::avx512;
    return name == "AVX2" ? Width::avx2 : Width::baseline;
  }();
  return width;
}

}  // namespace libatg::kernels
