#include "io/saved_tensors.hpp"

#include <ATen/ops/_empty_affine_quantized.h>
#include <ATen/ops/_empty_per_channel_affine_quantized.h>
#include <ATen/ops/_sparse_compressed_tensor_unsafe.h>
#include <ATen/ops/_sparse_coo_tensor_unsafe.h>
#include <ATen/ops/_validate_sparse_compressed_tensor_args.h>
#include <ATen/ops/_validate_sparse_coo_tensor_args.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_strided.h>

namespace libatg {
namespace {

c10::Layout sparse_layout(const std::string& name) {
  if (name == "torch.sparse_coo") return c10::kSparse;
  if (name == "torch.sparse_csr") return c10::kSparseCsr;
  if (name == "torch.sparse_csc") return c10::kSparseCsc;
  if (name == "torch.sparse_bsr") return c10::kSparseBsr;
  if (name == "torch.sparse_bsc") return c10::kSparseBsc;
  reject("a sparse tensor has the unknown layout ", in_quotes(name));
}

class Builder {
 public:
  explicit Builder(Storages& storages)
      : storages_(storages),
        manifest_(storages.manifest()),
        device_(storages.device()),
        tensors_(manifest_.tensors.size()) {}

  // Each is made once, so that what was shared in Python is shared here.
  const at::Tensor& tensor(size_t index) {
    if (!tensors_[index].defined()) {
      tensors_[index] =
          std::visit([&](const auto& saved) { return make(saved); }, manifest_.tensors[index]);
    }
    return tensors_[index];
  }

 private:
  at::TensorOptions options(const DenseTensor& saved) const {
    return at::TensorOptions(dtype_named(saved.dtype)).device(device_);
  }

  at::Tensor over_storage(const at::Tensor& empty, const DenseTensor& saved) {
    const auto [storage, offset] = storages_.of(saved);
    return empty.set_(storage, offset, saved.shape, saved.strides);
  }

  at::Tensor make(const DenseTensor& saved) {
    if (!saved.storage) {
      return at::empty_strided(saved.shape, saved.strides, options(saved).device(c10::kMeta));
    }
    at::Tensor made = over_storage(at::empty({0}, options(saved)), saved);
    made._set_conj(saved.conjugate && made.is_complex());
    made._set_neg(saved.negative);
    return made;
  }

  at::Tensor make(const QuantizedTensor& saved) {
    return over_storage(
        at::_empty_affine_quantized({0}, options(saved.integers), saved.scale, saved.zero_point),
        saved.integers);
  }

  at::Tensor make(const ChannelQuantizedTensor& saved) {
    const std::vector<int64_t> no_elements(saved.integers.shape.size(), 0);
    return over_storage(at::_empty_per_channel_affine_quantized(
                            no_elements, tensor(saved.scales), tensor(saved.zero_points),
                            saved.axis, options(saved.integers)),
                        saved.integers);
  }

  // Sparse kernels trust their indices, so a file's are checked.
  at::Tensor make(const SparseTensor& saved) {
    const c10::Layout layout = sparse_layout(saved.layout);
    const at::Tensor& values = tensor(saved.values);
    const at::Tensor& first = tensor(saved.indices.front());
    const at::Tensor& last = tensor(saved.indices.back());
    const at::TensorOptions options = values.options().layout(layout);
    try {
      if (layout == c10::kSparse) {
        if (!device_.is_meta())
          at::_validate_sparse_coo_tensor_args(first, values, saved.shape, saved.coalesced);
        return at::_sparse_coo_tensor_unsafe(first, values, saved.shape, options, saved.coalesced);
      }
      if (!device_.is_meta())
        at::_validate_sparse_compressed_tensor_args(first, last, values, saved.shape, layout);
      return at::_sparse_compressed_tensor_unsafe(first, last, values, saved.shape, options);
    } catch (const c10::Error& error) {
      reject("a sparse tensor is inconsistent: ", error.msg());
    }
  }

  std::vector<int64_t> row_of(size_t table, int64_t row) {
    if (!tables_) tables_ = std::make_unique<Builder>(host_storages_.emplace(storages_.on_cpu()));
    const at::Tensor numbers = tables_->tensor(table).select(0, row).resolve_neg().contiguous();
    return {numbers.const_data_ptr<int64_t>(), numbers.const_data_ptr<int64_t>() + numbers.numel()};
  }

  at::Tensor make(const NestedPart& saved) {
    const at::Tensor& buffer = tensor(saved.buffer);
    const DenseTensor member{std::nullopt,
                             {},
                             row_of(saved.offsets, saved.row)[0],
                             row_of(saved.shapes, saved.row),
                             row_of(saved.strides, saved.row)};
    const auto is_negative = [](int64_t number) { return number < 0; };
    if (member.offset < 0 || std::ranges::any_of(member.shape, is_negative) ||
        std::ranges::any_of(member.strides, is_negative) ||
        std::cmp_greater(reach(member), buffer.storage().nbytes() / buffer.itemsize())) {
      reject("a member of a nested tensor is outside its buffer");
    }
    return buffer.as_strided(member.shape, member.strides, member.offset).detach();
  }

  static at::Tensor make(const UnreadableTensor& /*saved*/) { return {}; }

  Storages& storages_;
  const Manifest& manifest_;
  c10::Device device_;
  std::vector<at::Tensor> tensors_;
  // For the tables that describe a nested tensor's members.
  std::optional<Storages> host_storages_;
  std::unique_ptr<Builder> tables_;
};

}  // namespace

size_t torch_dtype_size(const std::string& dtype) {
  const auto& known = c10::getStringToDtypeMap();
  const auto found = known.find(dtype);
  return found != known.end() ? c10::elementSize(found->second) : 0;
}

std::vector<at::Tensor> make_saved_tensors(const std::vector<NamedTensor>& chosen,
                                           Storages& storages) {
  for (const auto& [name, index] : chosen) {
    if (const auto* unreadable =
            std::get_if<UnreadableTensor>(&storages.manifest().tensors[index])) {
      reject("tensor ", in_quotes(name), " is a ", unreadable->maker,
             ", whose values only its own code can rebuild; save it as a plain tensor, or load the "
             "others by name");
    }
  }
  Builder builder(storages);
  std::vector<at::Tensor> tensors;
  tensors.reserve(chosen.size());
  for (const NamedTensor& each : chosen) tensors.push_back(builder.tensor(each.tensor));
  return tensors;
}

}  // namespace libatg
