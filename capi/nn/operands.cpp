#include "nn/operands.hpp"

#include <ATen/MemoryOverlap.h>
#include <c10/core/InferenceMode.h>

#include "boundary/enums.hpp"
#include "boundary/guard_keys.hpp"
#include "boundary/handle_arguments.hpp"

namespace libatg::nn {
namespace {

bool is_16_bit_float(c10::ScalarType dtype) { return dtype == at::kHalf || dtype == at::kBFloat16; }

at::Tensor dense(atg_tensor handle, const char* name) {
  at::Tensor tensor = arg::tensor(handle, name);
  if (tensor.layout() != at::kStrided || tensor.is_nested()) refuse(name, " is not a dense tensor");
  return tensor;
}

}  // namespace

Ints repeated(int64_t value, size_t count) {
  Ints values;
  while (values.size() < count) values.push_back(value);
  return values;
}

at::Tensor Operands::required(atg_tensor handle, const char* name) {
  at::Tensor tensor = dense(handle, name);
  match(tensor, name);
  return tensor;
}

at::Tensor Operands::optional(atg_tensor handle, const char* name) {
  return handle != nullptr ? required(handle, name) : at::Tensor();
}

at::Tensor Operands::optional_wide(atg_tensor handle, const char* name) {
  if (handle == nullptr) return {};
  at::Tensor tensor = dense(handle, name);
  match(tensor, name, /*may_be_wide=*/true);
  return tensor;
}

at::Tensor Operands::indices(atg_tensor handle, const char* name) {
  at::Tensor tensor = dense(handle, name);
  if (tensor.scalar_type() != at::kLong) {
    refuse(name, " is ", dtype_name(tensor.scalar_type()), ", but must be int64");
  }
  match_device(tensor, name);
  return tensor;
}

at::Tensor Operands::sparse(atg_tensor handle, const char* name) {
  at::Tensor tensor = arg::tensor(handle, name);
  stop_inspecting();
  if (!tensor.is_sparse() || tensor.dim() != 2 || tensor.sparse_dim() != 2) {
    refuse(name, " must be a sparse COO tensor with two axes, both sparse");
  }
  match(tensor, name);
  return tensor;
}

void Operands::match_device(const at::Tensor& tensor, const char* name) {
  if (tensor.device() == first_.device()) return;
  refuse(name, " is on ", tensor.device(), ", but ", first_name_, " is on ", first_.device());
}

void Operands::match(const at::Tensor& tensor, const char* name, bool may_be_wide) {
  const c10::ScalarType dtype = tensor.scalar_type();
  if (!first_.defined()) {
    if (dtype != at::kFloat && dtype != at::kDouble && !is_16_bit_float(dtype)) {
      fail(ATG_ERR_UNSUPPORTED, name, " is ", dtype_name(dtype),
           ", but layers take float16, bfloat16, float32 or float64");
    }
    first_ = tensor;
    first_name_ = name;
  }
  match_device(tensor, name);
  if (dtype == first_.scalar_type() || (may_be_wide && dtype == wide_dtype(first_))) return;
  refuse(name, " is ", dtype_name(dtype), ", but ", first_name_, " is ",
         dtype_name(first_.scalar_type()));
}

std::ostream& operator<<(std::ostream& stream, const NamedShape& named) {
  return stream << named.name << ' ' << named.shape;
}

void expect_shape(const at::Tensor& tensor, const char* name, Shape expected,
                  c10::ArrayRef<NamedShape> sources) {
  if (!tensor.defined() || tensor.sizes() == expected) return;
  refuse(name, " has shape ", tensor.sizes(), ", but must have ", expected, " for ",
         c10::Join(" and ", sources));
}

void expect_writable(const at::Tensor& tensor, const char* name) {
  if (!tensor.defined()) return;
  if (at::has_internal_overlap(tensor) == at::MemOverlap::Yes || tensor._is_zerotensor()) {
    refuse(name, " cannot be written to, as several of its elements share one address");
  }
  if (tensor.is_inference() && !c10::InferenceMode::is_enabled()) {
    refuse(name, " was made in inference mode, and can be written to only there");
  }
}

void expect_in_range(const at::Tensor& indices, const char* name, int64_t low, int64_t high) {
  if (indices.numel() == 0) return;
  const auto [least, greatest] = indices.aminmax();
  for (const int64_t index : {least.item<int64_t>(), greatest.item<int64_t>()}) {
    if (index >= low && index < high) continue;
    refuse(name, " include ", index, ", but must be from ", low, " to ", high - 1);
  }
}

c10::ScalarType wide_dtype(const at::Tensor& tensor) {
  return is_16_bit_float(tensor.scalar_type()) ? at::kFloat : tensor.scalar_type();
}

at::Tensor cast(const at::Tensor& tensor, c10::ScalarType dtype) {
  return tensor.defined() && tensor.scalar_type() != dtype ? tensor.to(dtype) : tensor;
}

at::Tensor widened(const at::Tensor& tensor) {
  return tensor.defined() ? cast(tensor, wide_dtype(tensor)) : tensor;
}

at::Tensor sum_per_channel(const at::Tensor& tensor, int64_t axis) {
  Ints others;
  for (int64_t other = 0; other < tensor.dim(); ++other) {
    if (other != axis) others.push_back(other);
  }
  // To `sum`, no axes would mean all of them.
  return others.empty() ? tensor.clone() : tensor.sum(Shape(others));
}

}  // namespace libatg::nn
