#include <atg/tensor.h>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/hot.hpp"
#include "boundary/tensor_arg.hpp"
#include "tensor/host_data.hpp"

namespace libatg {
namespace {

template <class Result, class Ask>
atg_error ask(const char* function, Result* result, atg_tensor self, Ask question) {
  return run_call(function, [&] { return question(*TensorArg(self, "self")); }, result);
}

void copy_axes(int64_t* result, size_t capacity, c10::IntArrayRef values) {
  if (result == nullptr) return;
  if (capacity < values.size()) {
    refuse("capacity is ", capacity, ", but the tensor has ", values.size(), " axes");
  }
  std::ranges::copy(values, result);
}

void require_dense(const at::Tensor& tensor, const char* name) {
  if (tensor.layout() != c10::kStrided) refuse(name, " has layout ", tensor.layout());
}

void* first_element(const at::Tensor& tensor) {
  if (tensor.is_meta() || tensor._is_zerotensor()) refuse("self has no memory");
  if (tensor.is_conj() || tensor.is_neg()) {
    refuse("self is a conjugate or negative view; use atg_resolve_conj and atg_resolve_neg");
  }
  require_dense(tensor, "self");
  return tensor.mutable_data_ptr();
}

}  // namespace
}  // namespace libatg

using namespace libatg;
using at::Tensor;

atg_error atg_tensor_retain(atg_tensor* result, atg_tensor self) {
  return ask(__func__, result, self, [](const Tensor& tensor) { return tensor; });
}

atg_error atg_tensor_ndim(size_t* result, atg_tensor self) {
  return ask(__func__, result, self,
             [](const Tensor& tensor) { return static_cast<size_t>(tensor.dim()); });
}

atg_error atg_tensor_shape(int64_t* result, size_t capacity, atg_tensor self) {
  return guarded(__func__, [&] { copy_axes(result, capacity, TensorArg(self, "self")->sizes()); });
}

atg_error atg_tensor_strides(int64_t* result, size_t capacity, atg_tensor self) {
  return guarded(__func__, [&] {
    const TensorArg tensor(self, "self");
    require_dense(tensor, "self");
    copy_axes(result, capacity, tensor->strides());
  });
}

ATG_HOT atg_error atg_tensor_numel(int64_t* result, atg_tensor self) {
  return ask(__func__, result, self, [](const Tensor& tensor) { return tensor.numel(); });
}

atg_error atg_tensor_nbytes(size_t* result, atg_tensor self) {
  return ask(__func__, result, self, value_bytes);
}

atg_error atg_tensor_dtype(atg_dtype* result, atg_tensor self) {
  return ask(__func__, result, self,
             [](const Tensor& tensor) { return to_abi(tensor.scalar_type()); });
}

ATG_HOT atg_error atg_tensor_device(atg_device* result, atg_tensor self) {
  return ask(__func__, result, self, [](const Tensor& tensor) { return to_abi(tensor.device()); });
}

atg_error atg_tensor_layout(atg_layout* result, atg_tensor self) {
  return ask(__func__, result, self, [](const Tensor& tensor) { return to_abi(tensor.layout()); });
}

atg_error atg_tensor_requires_grad(bool* result, atg_tensor self) {
  return ask(__func__, result, self, [](const Tensor& tensor) { return tensor.requires_grad(); });
}

atg_error atg_tensor_data(void** result, atg_tensor self) {
  return ask(__func__, result, self, first_element);
}

atg_error atg_tensor_shares_storage(bool* result, atg_tensor self, atg_tensor other) {
  return ask(__func__, result, self, [&](const Tensor& tensor) {
    const TensorArg second(other, "other");
    require_dense(tensor, "self");
    require_dense(second, "other");
    return tensor.is_alias_of(second);
  });
}

atg_error atg_tensor_is_same(bool* result, atg_tensor self, atg_tensor other) {
  return ask(__func__, result, self,
             [&](const Tensor& tensor) { return tensor.is_same(*TensorArg(other, "other")); });
}

atg_error atg_dtype_size(size_t* result, atg_dtype dtype) {
  return guarded(__func__, [&] { return c10::elementSize(arg::dtype(dtype, "dtype")); }, result);
}

atg_error atg_dtype_name(const char** result, atg_dtype dtype) {
  return guarded(__func__, [&] { return dtype_name(arg::dtype(dtype, "dtype")); }, result);
}
