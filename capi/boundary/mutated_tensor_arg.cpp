#include "boundary/mutated_tensor_arg.hpp"

#include <c10/core/impl/COW.h>

#include <exception>

#include "boundary/handle_arguments.hpp"

namespace libatg {
namespace {

// In floating point, because the shape that failed may overflow an integer.
bool fits(const at::Tensor& tensor, c10::IntArrayRef sizes, c10::IntArrayRef strides,
          int64_t offset) {
  long double elements = 1.0L + offset;
  for (size_t axis = 0; axis < sizes.size(); ++axis) {
    if (sizes[axis] == 0) return true;
    if (sizes[axis] < 0) return false;
    elements += (sizes[axis] - 1.0L) * strides[axis];
  }
  return elements * tensor.itemsize() <= tensor.storage().nbytes();
}

// Growing a copy-on-write storage gives it memory of its own, but LibTorch 2.14 leaves
// the hook that would copy it, which then fails.
template <class Storage>
void drop_stale_copy_hook(Storage& storage) {
  if constexpr (requires { storage.clear_materializer(); }) {
    if (storage.has_materializer() && !c10::impl::cow::is_cow_data_ptr(storage.data_ptr())) {
      storage.clear_materializer();
    }
  }
}

}  // namespace

ShapeKeeper::ShapeKeeper(const at::Tensor& tensor) {
  if (!tensor.has_storage() || tensor.is_nested()) return;
  tensor_ = tensor;
  sizes_.assign(tensor.sizes().begin(), tensor.sizes().end());
  strides_.assign(tensor.strides().begin(), tensor.strides().end());
  offset_ = tensor.storage_offset();
}

ShapeKeeper::~ShapeKeeper() {
  if (!tensor_.defined()) return;
  const bool resized = !tensor_.sizes().equals(sizes_);
  if (resized && tensor_.has_storage()) {
    drop_stale_copy_hook(*tensor_.storage().unsafeGetStorageImpl());
  }
  const bool restrided = !resized && !tensor_.strides().equals(strides_);
  if ((!restrided && std::uncaught_exceptions() == 0) ||
      fits(tensor_, tensor_.sizes(), tensor_.strides(), tensor_.storage_offset())) {
    return;
  }
  c10::TensorImpl& impl = *tensor_.unsafeGetTensorImpl();
  impl.set_allow_tensor_metadata_change(true);
  // `set_` may have changed the storage too.
  if (fits(tensor_, sizes_, strides_, offset_)) {
    impl.set_sizes_and_strides(sizes_, strides_, offset_);
  } else {
    impl.set_sizes_contiguous({0});
  }
}

MutatedTensorArg::MutatedTensorArg(atg_tensor handle, const char* name)
    : at::Tensor(arg::tensor(handle, name)), keeper_(*this) {}

MutatedTensorListArg::MutatedTensorListArg(arg::List<atg_tensor> list, const char* name)
    : std::vector<at::Tensor>(arg::tensors(list, name)), keepers_(begin(), end()) {}

}  // namespace libatg
