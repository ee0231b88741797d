#include <atg/tensor_list.h>

#include "boundary/call.hpp"
#include "boundary/handle_arguments.hpp"
#include "boundary/tensor_list.hpp"

namespace libatg {
namespace {

size_t checked_index(const TensorList& list, size_t index) {
  const size_t size = list.tensors().size();
  if (index >= size) refuse("index is ", index, ", but the list has ", size, " tensors");
  return index;
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_tensor_list_new(atg_tensor_list* result, const atg_tensor* tensors,
                              size_t tensors_len, const char* const* names) {
  const auto body = [&] {
    std::vector<at::Tensor> values = arg::tensors({tensors, tensors_len}, "tensors");
    std::vector<std::string> copies;
    for (size_t i = 0; names != nullptr && i < tensors_len; ++i) {
      copies.emplace_back(arg::string(names[i], "an element of names"));
    }
    return std::make_unique<TensorList>(std::move(values), std::move(copies));
  };
  return guarded(__func__, body, result);
}

atg_error atg_tensor_list_size(size_t* result, atg_tensor_list self) {
  const auto body = [&] { return Pinned<TensorList>(self, "self")->tensors().size(); };
  return guarded(__func__, body, result);
}

atg_error atg_tensor_list_get(atg_tensor* result, atg_tensor_list self, size_t index) {
  const auto body = [&] {
    const Pinned<TensorList> list(self, "self");
    return list->tensors()[checked_index(*list, index)];
  };
  return guarded(__func__, body, result);
}

atg_error atg_tensor_list_name(const char** result, atg_tensor_list self, size_t index) {
  const auto body = [&] {
    const Pinned<TensorList> list(self, "self");
    return list->name(checked_index(*list, index));
  };
  return guarded(__func__, body, result);
}

atg_error atg_tensor_list_find(atg_tensor* result, atg_tensor_list self, const char* name) {
  const auto body = [&] {
    const Pinned<TensorList> list(self, "self");
    const at::Tensor* found = list->find(arg::string(name, "name"));
    if (found == nullptr) refuse("the list has no tensor named \"", name, "\"");
    return *found;
  };
  return guarded(__func__, body, result);
}
