#pragma once

#include "prepared/activation.hpp"

namespace libatg::prepared {

// In the layer's dtype, contiguous, with any batch norm folded in. The weight may still be the
// caller's memory, so a kernel that keeps it as it is must copy it.
struct Parameters {
  at::Tensor weight;
  std::optional<at::Tensor> bias;
  Activation activation;
};

// Checks all but the weight's number of axes, which must be at least 1.
Parameters fold_parameters(const at::Tensor& weight, const std::optional<at::Tensor>& bias,
                           const atg_nn_prepared_options& options);

void require_dense(const at::Tensor& tensor, const char* name);

}  // namespace libatg::prepared
