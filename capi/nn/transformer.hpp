// Each runs our kernel where it can, and else the ATen operator, which also reports bad arguments.
#pragma once

#include <ATen/core/Tensor.h>

#include <optional>

namespace libatg::nn {

// scaled_dot_product_attention with enable_gqa. Query i sees the keys up to i + diagonal, so 0 is
// is_causal. From our kernel, the result has its queries before its heads in memory.
at::Tensor attention(const at::Tensor& query, const at::Tensor& key, const at::Tensor& value,
                     const std::optional<at::Tensor>& mask, std::optional<int64_t> diagonal,
                     std::optional<double> scale);

// These two work over the last axis.
at::Tensor layer_norm(const at::Tensor& input, const std::optional<at::Tensor>& weight,
                      const std::optional<at::Tensor>& bias, double eps);
at::Tensor rms_norm(const at::Tensor& input, const std::optional<at::Tensor>& weight, double eps);

}  // namespace libatg::nn
