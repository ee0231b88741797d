#include "preconditions/sparse.hpp"

#include <ATen/SparseCsrTensorUtils.h>
#include <ATen/SparseTensorImpl.h>
#include <ATen/ops/zeros.h>
#include <c10/util/accumulate.h>

#include "boundary/guard_keys.hpp"
#include "preconditions/invocation.hpp"
#include "preconditions/require.hpp"

namespace libatg {
namespace {

at::SparseTensorImpl& coordinate_impl(const at::Tensor& sparse) {
  return static_cast<at::SparseTensorImpl&>(*sparse.unsafeGetTensorImpl());
}

at::SparseCsrTensorImpl& compressed_impl(const at::Tensor& sparse) {
  return static_cast<at::SparseCsrTensorImpl&>(*sparse.unsafeGetTensorImpl());
}

bool strictly_ascending(const at::Tensor& indices) {
  const auto at = indices.accessor<const int64_t, 2>();
  for (int64_t entry = 1; entry < at.size(1); ++entry) {
    int64_t axis = 0;
    while (axis < at.size(0) && at[axis][entry - 1] == at[axis][entry]) ++axis;
    if (axis == at.size(0) || at[axis][entry - 1] > at[axis][entry]) return false;
  }
  return true;
}

void check_coordinates(const at::Tensor& sparse) {
  at::SparseTensorImpl& impl = coordinate_impl(sparse);
  const at::Tensor indices = impl.indices();
  // An operator that fails may leave its `out` tensor with one part resized.
  std::vector<int64_t> values_shape = sparse.sizes().slice(impl.sparse_dim()).vec();
  values_shape.insert(values_shape.begin(), indices.size(-1));
  require::shape_is({"indices", indices}, {impl.sparse_dim(), indices.size(-1)});
  require::shape_is({"values", impl.values()}, values_shape);
  if (indices.numel() > 0) {
    for (int64_t axis = 0; axis < indices.size(0); ++axis) {
      const std::string name = to_text("indices[", axis, "]");
      require::indices_within({name.c_str(), indices.select(0, axis)}, sparse.size(axis));
    }
  }
  // The values are well defined all the same, so the claim is dropped and not refused.
  if (impl.coalesced() && !strictly_ascending(indices)) impl.set_coalesced(false);
}

// Each batch of offsets must climb from 0 to the number of entries.
template <class Index>
void check_offsets(const char* name, const at::Tensor& offsets, int64_t entries) {
  const int64_t length = offsets.size(-1);
  const auto* const all = offsets.const_data_ptr<Index>();
  for (const Index* batch = all; batch != all + offsets.numel(); batch += length) {
    if (batch[0] != 0 || batch[length - 1] != entries) {
      refuse(name, " goes from ", batch[0], " to ", batch[length - 1], ", but must go from 0 to ",
             entries, ", the number of entries");
    }
    if (const Index* fall = std::is_sorted_until(batch, batch + length); fall != batch + length) {
      refuse(name, " falls from ", fall[-1], " to ", fall[0]);
    }
  }
}

void check_compressed(const at::Tensor& sparse) {
  at::SparseCsrTensorImpl& impl = compressed_impl(sparse);
  const bool by_rows = sparse.layout() == c10::kSparseCsr || sparse.layout() == c10::kSparseBsr;
  const bool blocked = sparse.layout() == c10::kSparseBsr || sparse.layout() == c10::kSparseBsc;
  const require::Tensor offsets(by_rows ? "crow_indices" : "ccol_indices",
                                impl.compressed_indices());
  const require::Tensor plain(by_rows ? "col_indices" : "row_indices", impl.plain_indices());
  const require::Tensor values("values", impl.values());
  for (const require::Tensor& part : {offsets, plain, values}) {
    if (!part || !part->is_cpu() || part->layout() != c10::kStrided || part->is_quantized()) {
      refuse(part.name, " is not a dense tensor on the CPU");
    }
  }
  if (offsets->dtype() != plain->dtype() ||
      (plain->scalar_type() != c10::kInt && plain->scalar_type() != c10::kLong)) {
    refuse(offsets.name, " and ", plain.name, " must both be int32 or both be int64");
  }
  if (values->dtype() != sparse.dtype()) refuse("values has another dtype");
  require::rank_at_least(plain, 1);
  const int64_t batch_axes = plain->dim() - 1;
  require::rank_at_least({"it", sparse}, batch_axes + 2);
  require::rank_at_least(values, batch_axes + (blocked ? 3 : 1));

  const c10::IntArrayRef batch = sparse.sizes().slice(0, batch_axes);
  const auto batch_of = [&](int64_t length) {
    c10::DimVector shape(batch);
    shape.push_back(length);
    return shape;
  };
  const int64_t entries = plain->size(-1);
  c10::DimVector values_shape = batch_of(entries);
  std::array<int64_t, 2> blocks{};
  for (const int64_t axis : {0, 1}) {
    const int64_t side = blocked ? values->size(batch_axes + 1 + axis) : 1;
    const int64_t size = sparse.size(batch_axes + axis);
    if (blocked) values_shape.push_back(side);
    if (side == 0 ? entries > 0 || size > 0 : size % side != 0) {
      refuse("blocks of ", side, " do not fill an axis of ", size);
    }
    blocks[axis] = side == 0 ? 0 : size / side;
  }
  values_shape.append(sparse.sizes().begin() + batch_axes + 2, sparse.sizes().end());
  require::shape_is(plain, batch_of(entries));
  require::shape_is(values, values_shape);
  require::shape_is(offsets, batch_of(std::min(blocks[by_rows ? 0 : 1], INT64_MAX - 1) + 1));

  // `empty` leaves the offsets unset.
  if (entries == 0 && offsets->any().item<bool>()) {
    impl.set_member_tensors(at::zeros(offsets->sizes(), offsets->options()), *plain, *values,
                            sparse.sizes().vec());
  }
  if (!offsets->is_contiguous() || !plain->is_contiguous()) {
    impl.set_member_tensors(offsets->contiguous(), plain->contiguous(), *values,
                            sparse.sizes().vec());
  }
  if (plain->scalar_type() == c10::kInt) {
    check_offsets<int32_t>(offsets.name, *offsets, entries);
  } else {
    check_offsets<int64_t>(offsets.name, *offsets, entries);
  }
  require::indices_within(plain, blocks[by_rows ? 1 : 0]);
}

void check_sparse(const std::string& name, const at::Tensor& sparse) {
  if (!sparse.is_cpu()) return;
  try {
    require::none_below({"its shape", sparse.sizes()}, 0);
    sparse.is_sparse() ? check_coordinates(sparse) : check_compressed(sparse);
  } catch (const Failure& failure) {
    refuse(name, " is not a valid sparse tensor of shape ", sparse.sizes(), ": ", failure.what());
  }
}

}  // namespace

std::vector<at::Tensor> parts_of(const at::Tensor& sparse) {
  if (sparse.is_sparse()) {
    return {coordinate_impl(sparse).values(), coordinate_impl(sparse).indices()};
  }
  const at::SparseCsrTensorImpl& impl = compressed_impl(sparse);
  return {impl.values(), impl.compressed_indices(), impl.plain_indices()};
}

SparseWatch::SparseWatch(Invocation& call) {
  for (size_t i = 0; i < call.argument_count(); ++i) {
    for_each_tensor(call.argument(i), [&](const at::Tensor& tensor) {
      if (!is_sparse(tensor)) return;
      check_sparse(call.schema().arguments()[i].name(), tensor);
      const std::vector<at::Tensor> parts = parts_of(tensor);
      indices_.insert(indices_.end(), parts.begin() + 1, parts.end());
    });
  }
}

// A kernel that was given a valid sparse tensor is trusted to make one.
void SparseWatch::check_results(const Invocation& call) const {
  for (const c10::IValue& result : call.results()) {
    for_each_tensor(result, [&](const at::Tensor& tensor) {
      if (is_sparse(tensor) && indices_.empty()) {
        check_sparse("the result", tensor);
        note_shared_sparse_indices();
      }
      const auto is_viewed = [&](const at::Tensor& part) { return tensor.is_alias_of(part); };
      if (tensor.has_storage() && std::ranges::any_of(indices_, is_viewed)) {
        note_shared_sparse_indices();
      }
    });
  }
}

}  // namespace libatg
