#include "private/tensor_arg.hpp"

#include "private/call.hpp"
#include "private/handle_arguments.hpp"
#include "private/hot.hpp"

namespace libatg {
namespace {

// The result does not own a reference, so it must end in unsafeReleaseTensorImpl.
at::Tensor borrow(const Pin& pin, atg_tensor handle, const char* name) {
  if (pin.payload() == nullptr) refuse_handle(handle, Kind::tensor, name);
  return at::Tensor(c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>::reclaim(
      static_cast<c10::TensorImpl*>(pin.payload())));
}

at::Tensor element(atg_tensor handle, const char* list_name, size_t index) {
  const Pin pin(handle, Kind::tensor);
  if (pin.payload() == nullptr) {
    refuse_handle(handle, Kind::tensor, c10::str(list_name, "[", index, "]").c_str());
  }
  return at::Tensor(c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>::reclaim_copy(
      static_cast<c10::TensorImpl*>(pin.payload())));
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

namespace arg {

[[gnu::flatten]] at::Tensor tensor(atg_tensor handle, const char* name) {
  return *TensorArg(handle, name);
}

std::vector<at::Tensor> tensors(List<atg_tensor> list, const char* name) {
  const auto handles = elements(list, name);
  std::vector<at::Tensor> values;
  values.reserve(handles.size());
  for (atg_tensor handle : handles) values.push_back(element(handle, name, values.size()));
  return values;
}

std::vector<std::optional<at::Tensor>> tensors_or_none(List<atg_tensor> list, const char* name) {
  const auto handles = elements(list, name);
  std::vector<std::optional<at::Tensor>> values(handles.size());
  for (size_t i = 0; i < handles.size(); ++i) {
    if (handles[i] != nullptr) values[i] = element(handles[i], name, i);
  }
  return values;
}

}  // namespace arg
}  // namespace libatg
