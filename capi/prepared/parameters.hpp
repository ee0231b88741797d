#pragma once

#include "prepared/activation.hpp"

namespace libatg::prepared {

// A layer's own copies, in its dtype, with any batch norm folded in.
struct Parameters {
  at::Tensor weight;
  std::optional<at::Tensor> bias;
  Activation activation;
};

// Checks all but the weight's number of axes, which must be at least 1.
Parameters fold_parameters(const at::Tensor& weight, atg_tensor bias,
                           const atg_nn_prepared_options& options);

void require_dense(const at::Tensor& tensor, const char* name);

}  // namespace libatg::prepared
