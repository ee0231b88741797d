#include "kernels/attention.hpp"

#include <ATen/EmptyTensor.h>
#include <ATen/Parallel.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/scaled_dot_product_attention.h>
#include <ATen/ops/where.h>
#include <atg/nn_transformer.h>

#include <cmath>

#include "boundary/handle_arguments.hpp"
#include "boundary/options_struct.hpp"
#include "kernels/bypass.hpp"
#include "nn/operands.hpp"
#include "nn/transformer.hpp"

namespace libatg::nn {
namespace {

bool broadcasts_to(Shape shape, Shape target) {
  return shape.size() <= target.size() &&
         std::equal(shape.rbegin(), shape.rend(), target.rbegin(),
                    [](int64_t size, int64_t wanted) { return size == wanted || size == 1; });
}

struct AttentionOperands {
  const at::Tensor& query;
  const at::Tensor& key;
  const at::Tensor& value;
  const std::optional<at::Tensor>& mask;

  bool shapes_agree() const {
    return query.dim() == 4 && key.dim() == 4 && value.dim() == 4 && key.size(0) == query.size(0) &&
           key.size(1) > 0 && query.size(1) % key.size(1) == 0 && key.size(3) == query.size(3) &&
           value.sizes().slice(0, 3) == key.sizes().slice(0, 3);
  }

  Ints scores_shape() const { return {query.size(0), query.size(1), query.size(2), key.size(2)}; }

  bool suit_the_kernel() const {
    const auto readable = [](const at::Tensor& tensor, c10::ScalarType dtype) {
      return tensor.scalar_type() == dtype && kernels::may_bypass_aten(tensor) &&
             tensor.numel() > 0;
    };
    if (!readable(query, at::kFloat) || !readable(key, at::kFloat) ||
        !readable(value, at::kFloat) || !shapes_agree()) {
      return false;
    }
    return !mask || ((readable(*mask, at::kFloat) || readable(*mask, at::kBool)) &&
                     broadcasts_to(mask->sizes(), scores_shape()));
  }
};

at::Tensor with_adjacent_features(const at::Tensor& tensor) {
  return tensor.stride(-1) == 1 ? tensor : tensor.contiguous();
}

kernels::Heads heads_of(const at::Tensor& tensor) {
  if (!tensor.defined()) return {};
  return {tensor.const_data_ptr<float>(), tensor.stride(0), tensor.stride(1), tensor.stride(2)};
}

at::Tensor additive_mask(const at::Tensor& given, Shape scores) {
  const at::Tensor mask =
      given.scalar_type() == at::kBool ? at::where(given, 0.0, -INFINITY).to(at::kFloat) : given;
  // Only the last axis needs to be written out.
  Ints rows = repeated(-1, std::max<int64_t>(mask.dim(), 1));
  rows.back() = scores.back();
  return with_adjacent_features(mask.expand(rows)).expand(scores);
}

at::Tensor fused_attention(const AttentionOperands& given, std::optional<int64_t> diagonal,
                           std::optional<double> scale) {
  const at::Tensor query = with_adjacent_features(given.query);
  const at::Tensor key = with_adjacent_features(given.key);
  const at::Tensor value = with_adjacent_features(given.value);
  const at::Tensor mask =
      given.mask ? additive_mask(*given.mask, given.scores_shape()) : at::Tensor();
  kernels::AttentionCall call{
      .batch = query.size(0),
      .heads = query.size(1),
      .group = query.size(1) / key.size(1),
      .queries = query.size(2),
      .keys = key.size(2),
      .key_size = key.size(3),
      .value_size = value.size(3),
      .query = heads_of(query),
      .key = heads_of(key),
      .value = heads_of(value),
      .mask = heads_of(mask),
      .diagonal = diagonal.value_or(key.size(2)),
      .scale = static_cast<float>(scale.value_or(1 / std::sqrt(key.size(3)))),
      .threads = at::get_num_threads(),
      .scratch = nullptr,
      .output = nullptr};
  const int64_t row = call.heads * call.value_size;
  at::Tensor output =
      at::detail::empty_strided_cpu({call.batch, call.heads, call.queries, call.value_size},
                                    {call.queries * row, call.value_size, row, 1}, at::kFloat);
  const at::TensorBase scratch = at::detail::empty_cpu(
      {call.threads, ATG_AT_WIDTH(kernels::attention_scratch)(call)}, at::kFloat);
  call.scratch = scratch.mutable_data_ptr<float>();
  call.output = output.mutable_data_ptr<float>();
  ATG_AT_WIDTH(kernels::attend)(call);
  return output;
}

// ATen's operator has no other diagonal than 0, and takes either that or a mask.
at::Tensor causal_mask(const AttentionOperands& given, int64_t diagonal) {
  at::Tensor seen =
      at::ones({given.query.size(-2), given.key.size(-2)}, given.query.options().dtype(at::kBool))
          .tril(diagonal);
  if (!given.mask) return seen;
  return given.mask->scalar_type() == at::kBool ? given.mask->logical_and(seen)
                                                : at::where(seen, *given.mask, -INFINITY);
}

std::optional<int64_t> diagonal_of(atg_nn_causal causal, const AttentionOperands& given) {
  if (causal == ATG_NN_CAUSAL_NONE) return std::nullopt;
  if (causal == ATG_NN_CAUSAL_FROM_START) return 0;
  if (causal == ATG_NN_CAUSAL_FROM_END) return given.key.size(2) - given.query.size(2);
  refuse("options->causal is ", causal, ", which is not a known value");
}

std::optional<at::Tensor> read_mask(Operands& operands, atg_tensor handle,
                                    const at::Tensor& query) {
  if (handle == nullptr) return std::nullopt;
  at::Tensor mask = arg::tensor(handle, "mask");
  if (mask.scalar_type() != at::kBool) return operands.required(handle, "mask");
  if (mask.layout() != at::kStrided || mask.is_nested() || mask.device() != query.device()) {
    refuse("mask must be a dense tensor on ", query.device(), ", as query is");
  }
  return mask;
}

void check_attention_shapes(const AttentionOperands& given) {
  if (!given.shapes_agree()) {
    refuse("query ", given.query.sizes(), ", key ", given.key.sizes(), " and value ",
           given.value.sizes(), " must be (batch, heads, queries, size), (batch, key_heads, keys, ",
           "size) and (batch, key_heads, keys, value_size), where key_heads divides heads");
  }
  if (given.mask && !broadcasts_to(given.mask->sizes(), given.scores_shape())) {
    refuse("mask has shape ", given.mask->sizes(), ", which does not broadcast to ",
           Shape(given.scores_shape()));
  }
}

}  // namespace

at::Tensor attention(const at::Tensor& query, const at::Tensor& key, const at::Tensor& value,
                     const std::optional<at::Tensor>& mask, std::optional<int64_t> diagonal,
                     std::optional<double> scale) {
  const AttentionOperands given{query, key, value, mask};
  if (given.suit_the_kernel()) return fused_attention(given, diagonal, scale);
  const bool is_causal = diagonal == 0 && !mask;
  std::optional<at::Tensor> whole = diagonal && !is_causal ? causal_mask(given, *diagonal) : mask;
  if (whole && whole->dim() < 2) whole = whole->reshape({1, -1});
  const bool grouped = query.dim() > 3 && key.dim() > 3 && key.size(-3) != query.size(-3);
  return at::scaled_dot_product_attention(query, key, value, whole, /*dropout_p=*/0, is_causal,
                                          scale, grouped);
}

}  // namespace libatg::nn

using namespace libatg;
using namespace libatg::nn;

atg_error atg_nn_attention(atg_tensor* result, atg_tensor query, atg_tensor key, atg_tensor value,
                           atg_tensor mask, const atg_nn_attention_options* options) {
  const auto body = [&] {
    const atg_nn_attention_options chosen =
        read_options(options, {sizeof *options, 0, ATG_NN_CAUSAL_NONE, 0}, "options");
    if (chosen.reserved != 0) refuse("options->reserved is ", chosen.reserved, ", not 0");
    if (!std::isfinite(static_cast<float>(chosen.scale))) {
      refuse("options->scale is ", chosen.scale, ", but must be finite in float32");
    }
    Operands operands;
    const at::Tensor q = operands.required(query, "query");
    const at::Tensor k = operands.required(key, "key");
    const at::Tensor v = operands.required(value, "value");
    const std::optional<at::Tensor> m = read_mask(operands, mask, q);
    const AttentionOperands given{q, k, v, m};
    check_attention_shapes(given);
    return attention(q, k, v, m, diagonal_of(chosen.causal, given),
                     chosen.scale != 0 ? std::optional(chosen.scale) : std::nullopt);
  };
  return taped(__func__, body, result);
}
