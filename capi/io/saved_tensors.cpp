#include "io/saved_tensors.hpp"

#include <ATen/ops/_empty_affine_quantized.h>
#include <ATen/ops/_empty_per_channel_affine_quantized.h>
#include <ATen/ops/_sparse_compressed_tensor_unsafe.h>
#include <ATen/ops/_sparse_coo_tensor_unsafe.h>
#include <ATen/ops/_validate_sparse_compressed_tensor_args.h>
#include <ATen/ops/_validate_sparse_coo_tensor_args.h>
#include <ATen/ops/empty_strided.h>

#include "io/read_values.hpp"

namespace libatg {
namespace {

c10::ScalarType dtype_named(const std::string& name) { return c10::getStringToDtypeMap().at(name); }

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
  Builder(const Manifest& manifest, c10::Device device, const ReadStorage& read)
      : manifest_(manifest),
        device_(device),
        read_(read),
        storages_(manifest.storages.size()),
        tensors_(manifest.tensors.size()) {}

  // Each is made once, so that what was shared in Python is shared here.
  const at::Tensor& tensor(size_t index) {
    if (!tensors_[index].defined()) {
      tensors_[index] =
          std::visit([&](const auto& saved) { return make(saved); }, manifest_.tensors[index]);
    }
    return tensors_[index];
  }

 private:
  const c10::Storage& storage(size_t index) {
    if (!storages_[index]) {
      const SavedStorage& saved = manifest_.storages[index];
      const auto read = [&](void* into, size_t /*count*/) { read_(saved, into); };
      const c10::ScalarType unit = saved.dtype == "bool" ? c10::kBool : c10::kByte;
      storages_[index] = read_values({saved.bytes}, unit, device_, read).storage();
    }
    return storages_[index];
  }

  at::TensorOptions options(const DenseTensor& saved) const {
    return at::TensorOptions(dtype_named(saved.dtype)).device(device_);
  }

  at::Tensor over_storage(const at::Tensor& empty, const DenseTensor& saved) {
    return empty.set_(storage(*saved.storage), saved.offset, saved.shape, saved.strides);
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

  const Manifest& manifest_;
  c10::Device device_;
  const ReadStorage& read_;
  std::vector<c10::Storage> storages_;
  std::vector<at::Tensor> tensors_;
};

}  // namespace

size_t torch_dtype_size(const std::string& dtype) {
  const auto& known = c10::getStringToDtypeMap();
  const auto found = known.find(dtype);
  return found != known.end() ? c10::elementSize(found->second) : 0;
}

std::unique_ptr<TensorList> make_saved_tensors(const Manifest& manifest, c10::Device device,
                                               const ReadStorage& read) {
  Builder builder(manifest, device, read);
  std::vector<at::Tensor> tensors;
  std::vector<std::string> names;
  for (const auto& [name, index] : manifest.names) {
    tensors.push_back(builder.tensor(index));
    names.push_back(name);
  }
  return std::make_unique<TensorList>(std::move(tensors), std::move(names));
}

}  // namespace libatg
