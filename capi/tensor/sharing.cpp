#include "tensor/sharing.hpp"

#include <ATen/ops/_lazy_clone.h>
#include <ATen/ops/_make_per_channel_quantized_tensor.h>
#include <atg/tensor_sharing.h>
#include <c10/core/impl/COW.h>

#include "boundary/call.hpp"
#include "boundary/tensor_arg.hpp"
#include "tensor/borrow.hpp"

namespace libatg {
namespace {

// Any other kind keeps further tensors inside it.
bool is_only_a_storage(const at::Tensor& tensor) {
  return tensor.layout() == c10::kStrided && !tensor.is_quantized() && !tensor.is_nested();
}

at::Tensor copy_on_write(const at::Tensor& tensor) {
  if (!is_only_a_storage(tensor)) refuse("self is not a dense tensor, or is quantized");
  const c10::StorageImpl& storage = *tensor.storage().unsafeGetStorageImpl();
  const bool can_share = storage.resizable() && storage.data() != nullptr &&
                         (c10::impl::cow::is_cow_data_ptr(storage.data_ptr()) ||
                          c10::impl::cow::has_simple_data_ptr(storage));
  return can_share ? at::_lazy_clone(tensor) : tensor.clone();
}

}  // namespace

bool is_exclusive(const at::Tensor& tensor) {
  if (!is_only_a_storage(tensor) || !tensor.has_storage()) return false;
  if (tensor.unsafeGetTensorImpl()->autograd_meta() != nullptr) return false;
  // The strong references together count as one weak one.
  if (tensor.use_count() != 1 || tensor.weak_use_count() != 1) return false;
  // Several storages can lie over memory that no allocator gave.
  const c10::Storage& storage = tensor.storage();
  return storage.unique() && (storage.resizable() || is_lent(storage));
}

at::Tensor deep_copy(const at::Tensor& tensor) {
  const at::Tensor values = tensor.detach();
  if (!values.is_quantized() || values.qscheme() == c10::kPerTensorAffine) return values.clone();
  if (values.qscheme() != c10::kPerChannelAffine) {
    fail(ATG_ERR_UNSUPPORTED, "a tensor with floating-point zero points cannot be copied");
  }
  return at::_make_per_channel_quantized_tensor(
      values.int_repr(), values.q_per_channel_scales().clone(),
      values.q_per_channel_zero_points().clone(), values.q_per_channel_axis());
}

}  // namespace libatg

using namespace libatg;

atg_error atg_tensor_is_exclusive(bool* result, atg_tensor self) {
  return guarded(__func__, [&] { return is_exclusive(TensorArg(self, "self")); }, result);
}

atg_error atg_tensor_deep_copy(atg_tensor* result, atg_tensor self) {
  return guarded(__func__, [&] { return deep_copy(TensorArg(self, "self")); }, result);
}

atg_error atg_tensor_copy_on_write(atg_tensor* result, atg_tensor self) {
  return guarded(__func__, [&] { return copy_on_write(TensorArg(self, "self")); }, result);
}
