// Linear layers over weights that were packed once.
#pragma once

#include <atg/nn_prepared.h>

#include <cstddef>

#include "kernels/width.hpp"

namespace libatg::kernels {

// output = activation(input * weights + bias + residual). Matrices are row-major, without gaps.
struct LinearCall {
  int64_t rows;
  int64_t in_features;
  int64_t out_features;
  const float* input;
  const std::byte* packed_weights;
  // May be null.
  const float* bias;
  // May be null, or the output.
  const float* residual;
  atg_prepared_activation activation;
  float negative_slope;
  std::byte* scratch;
  float* output;
};

// Packed weights suit only the width that packed them, and are fastest aligned to 64 bytes.
struct LinearFormat {
  int64_t (*packed_bytes)(int64_t out_features, int64_t in_features);
  void (*pack)(std::byte* packed, const float* weights, int64_t out_features, int64_t in_features);
  int64_t (*scratch_bytes)(int64_t rows, int64_t in_features);
  void (*run)(const LinearCall& call);
};

template <Width>
LinearFormat float32_format();
template <Width>
LinearFormat int8_format();

}  // namespace libatg::kernels
