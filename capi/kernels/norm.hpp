// Layer norm and RMS norm in float32.
#pragma once

#include <cstdint>

#include "kernels/width.hpp"

namespace libatg::kernels {

// Matrices are row-major, without gaps, and not empty.
struct NormCall {
  int64_t rows;
  int64_t features;
  const float* input;
  // Either may be null.
  const float* weight;
  const float* bias;
  // Whether to subtract each row's mean, as layer norm does.
  bool centred;
  float eps;
  float* output;
};

template <Width>
void normalise_rows(const NormCall& call);

}  // namespace libatg::kernels
