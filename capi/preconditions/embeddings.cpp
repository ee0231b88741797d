// Checks for embeddings, and for other operators that pick rows or stretches by number.
#include "preconditions/require.hpp"

namespace libatg::require {
namespace {

bool holds_indices(const Tensor& tensor) {
  return is_readable(tensor) && tensor->numel() > 0 &&
         (tensor->scalar_type() == c10::kLong || tensor->scalar_type() == c10::kInt);
}

// Along the last axis, they stay in [0, last] and never fall.
void ascending_within(const Tensor& offsets, int64_t last) {
  indices_within(offsets, last + 1);
  if (offsets->dim() > 0 && offsets->diff().lt(0).any().item<bool>()) {
    refuse(offsets.name, " must not fall");
  }
}

}  // namespace

void counted_indices(Tensor indices, Int num_weights, Flag counted) {
  if (counted.value) indices_within(indices, num_weights.value);
}

void rows_named(Tensor indices, Int num_weights) { indices_within(indices, num_weights.value); }

void positions_along(Tensor indices, Tensor tensor, int64_t dim) {
  if (tensor) indices_within(indices, tensor->dim() > 0 ? tensor->size(dim) : 1);
}

void positions_along(Tensor indices, Tensor tensor, Int dim) {
  positions_along(indices, tensor, dim.value);
}

void bag_offsets(Tensor offsets, Tensor indices) {
  if (indices && holds_indices(offsets)) ascending_within(offsets, indices->numel());
}

void bag_for_each(Tensor indices, Tensor offsets, Tensor gradient) {
  if (!indices || !gradient || !holds_indices(offsets)) return;
  const int64_t bags = gradient->size(0);
  if ((*offsets)[0].item<int64_t>() != 0 ||
      (offsets->size(0) > bags && (*offsets)[bags].item<int64_t>() < indices->numel())) {
    refuse(offsets.name, " leaves some of ", indices.name, " outside the ", bags, " bags");
  }
}

void segments_of(Tensor data, Tensor lengths, Tensor offsets, Int axis) {
  if (!data) return;
  const int64_t along = c10::maybe_wrap_dim(axis.value, data->dim());
  for (const Tensor& each : {lengths, offsets}) {
    if (!each) continue;
    rank_at_least(each, 1);
    if (each->sizes().slice(0, each->dim() - 1) != data->sizes().slice(0, along)) {
      refuse(each.name, " has shape ", each->sizes(), ", but needs the axes that ", data.name,
             " has before ", axis.name, ", and one more");
    }
  }
  const int64_t size = data->size(along);
  if (holds_indices(offsets)) ascending_within(offsets, size);
  if (offsets || !holds_indices(lengths)) return;
  indices_within(lengths, size + 1);
  if (const auto total = lengths->sum(-1).max().item<int64_t>(); total > size) {
    refuse(lengths.name, " adds up to ", total, ", but ", data.name, " has shape ", data->sizes());
  }
}

}  // namespace libatg::require
