#include "tensor/host_data.hpp"

#include <ATen/ops/empty.h>
#include <atg/tensor.h>

#include <algorithm>
#include <cstring>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/tensor_arg.hpp"

namespace libatg {
namespace {

void check_byte_count(size_t given, size_t needed, c10::IntArrayRef shape, c10::ScalarType dtype) {
  if (given == needed) return;
  refuse("nbytes is ", given, ", but a ", dtype_name(dtype), " tensor of shape ", shape, " has ",
         needed);
}

}  // namespace

std::optional<size_t> dense_bytes(c10::IntArrayRef shape, c10::ScalarType dtype) {
  // Strides skip over axes of size 0, so they can overflow even if there is no element.
  auto bytes = static_cast<int64_t>(c10::elementSize(dtype));
  for (const int64_t size : shape) {
    if (size < 0 || __builtin_mul_overflow(bytes, std::max<int64_t>(size, 1), &bytes)) {
      return std::nullopt;
    }
  }
  return std::ranges::count(shape, 0) > 0 ? 0 : bytes;
}

size_t value_bytes(const at::Tensor& tensor) {
  const std::optional<size_t> bytes = dense_bytes(tensor.sizes(), tensor.scalar_type());
  if (!bytes) refuse("the size in bytes of shape ", tensor.sizes(), " overflows");
  return *bytes;
}

at::Tensor host_values(const at::Tensor& tensor) {
  if (tensor.is_meta()) refuse("a tensor on the meta device has no values");
  at::Tensor values = tensor.requires_grad() ? tensor.detach() : tensor;
  if (values.layout() != c10::kStrided) values = values.to_dense();
  // Autograd's efficient zeros have no storage.
  if (values._is_zerotensor()) values = values.clone();
  if (!values.is_cpu()) values = values.cpu();
  if (values.is_conj()) values = values.resolve_conj();
  if (values.is_neg()) values = values.resolve_neg();
  return values;
}

c10::IntArrayRef arg::shape(List<int64_t> list, c10::ScalarType dtype) {
  const c10::IntArrayRef sizes = elements(list, "shape");
  if (std::ranges::any_of(sizes, [](int64_t size) { return size < 0; })) {
    refuse("shape ", sizes, " has a negative size");
  }
  if (!dense_bytes(sizes, dtype)) refuse("the size in bytes of shape ", sizes, " overflows");
  return sizes;
}

c10::ScalarType arg::plain_dtype(atg_dtype value) {
  const c10::ScalarType type = dtype(value, "dtype");
  if (c10::isQIntType(type)) {
    refuse("dtype ", dtype_name(type), " needs a scale; use atg_quantize_per_tensor");
  }
  return type;
}

}  // namespace libatg

using namespace libatg;

atg_error atg_tensor_from_data(atg_tensor* result, const void* data, size_t nbytes,
                               const int64_t* shape, size_t ndim, atg_dtype dtype,
                               atg_device device) {
  const auto body = [&] {
    const c10::ScalarType type = arg::plain_dtype(dtype);
    const c10::IntArrayRef sizes = arg::shape({shape, ndim}, type);
    const c10::Device where = arg::device_or_cpu(device, "device");
    check_byte_count(nbytes, dense_bytes(sizes, type).value_or(0), sizes, type);
    if (data == nullptr && nbytes > 0) refuse("data is NULL");

    const at::Tensor tensor = at::empty(sizes, type);
    const auto* from = static_cast<const char*>(data);
    auto* to = static_cast<char*>(tensor.mutable_data_ptr());
    if (type == c10::kBool) {
      // Kernels assume that a bool is 0 or 1.
      std::transform(from, from + nbytes, to, [](char byte) { return byte != 0; });
    } else {
      std::copy_n(from, nbytes, to);
    }
    return where.is_cpu() ? tensor : tensor.to(where);
  };
  return guarded(__func__, body, result);
}

atg_error atg_tensor_read(void* result, size_t nbytes, atg_tensor self, atg_dtype dtype) {
  return guarded(__func__, [&] {
    const TensorArg tensor(self, "self");
    const c10::ScalarType type = tensor->scalar_type();
    if (const auto wanted = arg::optional_dtype(dtype, "dtype"); wanted && wanted != type) {
      refuse("dtype is ", dtype_name(*wanted), ", but the tensor holds ", dtype_name(type));
    }
    if (type == c10::kQUInt4x2 || type == c10::kQUInt2x4) {
      fail(ATG_ERR_UNSUPPORTED, dtype_name(type), " is packed; read atg_int_repr's result");
    }
    check_byte_count(nbytes, value_bytes(tensor), tensor->sizes(), type);
    if (result == nullptr || nbytes == 0) return;
    // The result may be the tensor's own borrowed buffer.
    std::memmove(result, host_values(tensor).contiguous().const_data_ptr(), nbytes);
  });
}
