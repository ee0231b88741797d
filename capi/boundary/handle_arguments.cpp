#include "boundary/handle_arguments.hpp"

#include "boundary/generator.hpp"
#include "boundary/guard_keys.hpp"

namespace libatg {
namespace {

at::Tensor element(atg_tensor handle, const char* list_name, size_t index) {
  const Pin pin(handle, Kind::tensor);
  if (pin.payload() == nullptr) {
    refuse_handle(handle, Kind::tensor, to_text(list_name, "[", index, "]").c_str());
  }
  return at::Tensor(c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>::reclaim_copy(
      inspected_if_sparse(pin.payload())));
}

}  // namespace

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

at::Generator generator(atg_generator handle, const char* name) {
  return Pinned<Generator>(handle, name)->value;
}

std::optional<at::Generator> optional_generator(atg_generator handle, const char* name) {
  if (handle == nullptr) return std::nullopt;
  return generator(handle, name);
}

}  // namespace arg
}  // namespace libatg
