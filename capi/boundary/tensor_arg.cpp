#include "boundary/tensor_arg.hpp"

#include "boundary/guard_keys.hpp"
#include "boundary/hot.hpp"
#include "boundary/results.hpp"

namespace libatg {
namespace {

// The result does not own a reference, so it must end in unsafeReleaseTensorImpl.
at::Tensor borrow(const Pin& pin, atg_tensor handle, const char* name) {
  if (pin.payload() == nullptr) refuse_handle(handle, Kind::tensor, name);
  return at::Tensor(c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>::reclaim(
      inspected_if_sparse(pin.payload())));
}

}  // namespace

ATG_HOT TensorArg::TensorArg(atg_tensor handle, const char* name)
    : pin_(handle, Kind::tensor), borrowed_(borrow(pin_, handle, name)) {}

ATG_HOT TensorArg::~TensorArg() { borrowed_.unsafeReleaseTensorImpl(); }

ATG_HOT OptionalTensorArg::OptionalTensorArg(atg_tensor handle, const char* name)
    : pin_(handle, Kind::tensor) {
  if (handle != nullptr) borrowed_ = borrow(pin_, handle, name);
}

ATG_HOT OptionalTensorArg::~OptionalTensorArg() {
  if (borrowed_) borrowed_->unsafeReleaseTensorImpl();
}

StagedHandle<atg_tensor> stage(at::Tensor&& tensor) {
  if (!tensor.defined()) return StagedHandle<atg_tensor>();
  void* handle = create_handle(Kind::tensor, tensor.unsafeGetTensorImpl());
  tensor.unsafeReleaseTensorImpl();
  return StagedHandle(static_cast<atg_tensor>(handle));
}

ATG_HOT void deliver(at::Tensor&& tensor, atg_tensor* result) {
  if (result != nullptr) *result = stage(std::move(tensor)).take();
}

}  // namespace libatg
