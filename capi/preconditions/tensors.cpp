// Checks of shapes and strides that every family uses.
#include <ATen/MemoryOverlap.h>

#include "preconditions/require.hpp"

namespace libatg::require {
namespace {

bool has_strides(const Tensor& tensor) {
  return tensor && tensor->layout() == c10::kStrided && tensor->numel() > 0;
}

}  // namespace

Tensor::Tensor(const char* name, const at::Tensor& value)
    : name(name), value_(value.defined() && !value.is_nested() ? &value : nullptr) {}

Tensor::Tensor(const char* name, const std::optional<at::Tensor>& value)
    : name(name), value_(value ? Tensor(name, *value).value_ : nullptr) {}

void not_empty(Tensor tensor) {
  if (tensor && tensor->numel() == 0) {
    refuse(tensor.name, " has shape ", tensor->sizes(), ", but may not be empty");
  }
}

void rank_at_least(Tensor tensor, int64_t rank) {
  if (tensor && tensor->dim() < rank) {
    refuse(tensor.name, " has shape ", tensor->sizes(), ", but needs at least ", rank, " axes");
  }
}

void shape_is(Tensor tensor, c10::IntArrayRef shape) {
  if (tensor && tensor->sizes() != shape) {
    refuse(tensor.name, " has shape ", tensor->sizes(), ", but needs ", shape);
  }
}

void same_shape(Tensor tensor, Tensor model) {
  if (tensor && model && tensor->sizes() != model->sizes()) {
    refuse(tensor.name, " has shape ", tensor->sizes(), ", but ", model.name, " has ",
           model->sizes());
  }
}

void filled_when(Tensor output, Tensor model, Flag training) {
  if (training.value && output && output->is_cpu()) same_shape(output, model);
}

void element_count(Tensor tensor, int64_t count, const char* one_for_each) {
  if (tensor && tensor->numel() != count) {
    refuse(tensor.name, " has ", tensor->numel(), " elements, but needs ", count, ": one for each ",
           one_for_each);
  }
}

int64_t span_of(const at::Tensor& tensor) {
  int64_t span = 1;
  for (int64_t axis = 0; axis < tensor.dim(); ++axis) {
    span += (tensor.size(axis) - 1) * tensor.stride(axis);
  }
  return span;
}

void writable(Tensor tensor) {
  if (has_strides(tensor) && span_of(*tensor) < tensor->numel()) {
    refuse(tensor.name, " is written to, but its elements share memory: it has shape ",
           tensor->sizes(), " and strides ", tensor->strides());
  }
}

void apart(Tensor output, Tensor other) {
  if (!has_strides(output) || !has_strides(other)) return;
  const at::MemOverlapStatus overlap = at::get_overlap_status(*output, *other);
  if (overlap == at::MemOverlapStatus::Full || overlap == at::MemOverlapStatus::Partial) {
    refuse(output.name, " shares memory with ", other.name, ", which it may not");
  }
}

void not_quantized(Tensor tensor) {
  if (tensor && tensor->is_quantized()) refuse(tensor.name, " may not be quantized");
}

void has_items(TensorList list) {
  if (list.value.empty()) refuse(list.name, " is empty, but needs at least one tensor");
}

void float32_if_mkldnn(Tensor tensor) {
  if (tensor && tensor->is_mkldnn() && tensor->scalar_type() != c10::kFloat) {
    refuse(tensor.name, " has the MKL-DNN layout, and so must be float32");
  }
}

bool is_readable(const Tensor& tensor) {
  return tensor && tensor->is_cpu() && tensor->layout() == c10::kStrided && !tensor->is_quantized();
}

}  // namespace libatg::require
