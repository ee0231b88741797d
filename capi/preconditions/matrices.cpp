// Checks for products and attention.
#include "preconditions/require.hpp"

namespace libatg::require {

void inner_sizes_agree(Tensor left, Tensor right) {
  if (left && right && left->dim() == 2 && right->dim() > 0 && left->size(1) != right->size(0)) {
    refuse(left.name, " has shape ", left->sizes(), ", and cannot be multiplied by ", right.name,
           " of shape ", right->sizes());
  }
}

// The dense kernels check for themselves.
void solvable(Tensor matrix, Tensor right_side) {
  if (!matrix || !right_side || matrix->layout() == c10::kStrided) return;
  rank_at_least(right_side, 2);
  const int64_t order = right_side->size(-2);
  shape_is(matrix, {order, order});
}

void same_sparse_axes(Tensor left, Tensor right) {
  if (left && right && left->is_sparse() && right->is_sparse() && left->sizes() == right->sizes() &&
      left->sparse_dim() != right->sparse_dim()) {
    refuse(left.name, " has ", left->sparse_dim(), " sparse axes, but ", right.name, " has ",
           right->sparse_dim());
  }
}

void copyable(Tensor destination, Tensor /*source*/) {
  if (destination && !destination->has_storage()) refuse(destination.name, " must be dense");
}

void heads_to_share(Tensor tensor, Flag grouped) {
  if (grouped.value && tensor && tensor->dim() >= 3 && tensor->size(-3) == 0) {
    refuse(tensor.name, " has shape ", tensor->sizes(), ", but ", grouped.name, " needs a head");
  }
}

// Each is [batch, heads, length, features].
void attention_shapes(Tensor query, Tensor key, Tensor value) {
  if (!query || !key || !value) return;
  for (const Tensor& each : {query, key, value}) rank_at_least(each, 4);
  same_shape(value, key);
  const int64_t heads = key->size(1);
  if (key->size(0) != query->size(0) || key->size(3) != query->size(3) ||
      (heads == 0 ? query->size(1) != 0 : query->size(1) % heads != 0)) {
    refuse(key.name, " has shape ", key->sizes(), ", which does not go with the ", query->sizes(),
           " of ", query.name);
  }
}

void paired_pivots(Tensor pivots) {
  if (!is_readable(pivots) || pivots->dim() == 0 || pivots->numel() == 0) return;
  const int64_t order = pivots->size(-1);
  const at::Tensor rows = pivots->to(c10::kLong).resolve_neg().reshape({-1, order});
  const auto at = rows.accessor<const int64_t, 2>();
  for (int64_t row = 0; row < at.size(0); ++row) {
    for (int64_t i = 0; i < order; ++i) {
      const int64_t pivot = at[row][i];
      if (pivot == 0 || pivot > order || pivot < -order) {
        refuse(pivots.name, " holds ", pivot, ", but the rows are 1 to ", order);
      }
      if (pivot > 0) continue;
      ++i;
      if (i == order || at[row][i] != pivot) {
        refuse(pivots.name, " holds ", pivot, " once, but a negative pivot must come twice");
      }
    }
  }
}

}  // namespace libatg::require
