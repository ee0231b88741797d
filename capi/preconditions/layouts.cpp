// Repairs that give a kernel its tensors in the memory layout that it assumes.
#include <ATen/ExpandUtils.h>
#include <c10/util/strides.h>
#include <torch/csrc/autograd/graph_task.h>

#include "preconditions/invocation.hpp"
#include "preconditions/repair.hpp"
#include "preconditions/require.hpp"
#include "preconditions/written.hpp"

namespace libatg::repair {
namespace {

bool is_dense_on_cpu(const at::Tensor& tensor) {
  return tensor.defined() && tensor.is_cpu() && tensor.has_storage() && !tensor.is_nested();
}

std::optional<c10::MemoryFormat> format_of(const at::Tensor& tensor) {
  using enum c10::MemoryFormat;
  for (const c10::MemoryFormat format : {Contiguous, ChannelsLast, ChannelsLast3d}) {
    if (tensor.is_contiguous(format)) return format;
  }
  return std::nullopt;
}

}  // namespace

void contiguous(Slot tensor) {
  const at::Tensor& given = tensor.tensor();
  if (is_dense_on_cpu(given) && !given.is_contiguous()) {
    tensor.call.substitute(tensor.position, given.contiguous());
  }
}

void contiguous(Slots tensors) {
  for (const Slot& tensor : tensors) contiguous(tensor);
}

void contiguous_for(Slot tensor, Slot /*out*/) { contiguous(tensor); }

void contiguous_unless_batched(Slot tensor) {
  if (tensor.tensor().dim() == 4 && looks_channels_last(tensor.tensor())) own_copy(tensor);
}

void unexpanded(Slot tensor) {
  const at::Tensor& given = tensor.tensor();
  if (is_dense_on_cpu(given) && std::ranges::count(given.strides(), 0) > 0) own_copy(tensor);
}

void same_format(Slot tensor, Slot model) {
  const at::Tensor& given = tensor.tensor();
  if (!is_dense_on_cpu(given) || !is_dense_on_cpu(model.tensor())) return;
  const std::optional<c10::MemoryFormat> wanted = format_of(model.tensor());
  if (wanted && given.dim() == model.tensor().dim() && !given.is_contiguous(*wanted) &&
      format_of(given)) {
    tensor.call.substitute(tensor.position, given.contiguous(*wanted));
  }
}

void one_format(Slots tensors) {
  const auto is_channels_last = [](const Slot& each) {
    const at::Tensor& tensor = each.tensor();
    return !is_dense_on_cpu(tensor) ||
           (looks_channels_last(tensor) && tensor.is_contiguous(tensor.suggest_memory_format()));
  };
  if (std::ranges::all_of(tensors, is_channels_last)) return;
  for (const Slot& each : tensors) {
    looks_channels_last(each.tensor()) ? own_copy(each) : contiguous(each);
  }
}

void one_format(Slot tensor) { one_format({tensor}); }

void clear_quantized_format(Slot image, int64_t rank) {
  using enum c10::MemoryFormat;
  const at::Tensor& given = image.tensor();
  if (!is_dense_on_cpu(given) || !given.is_quantized()) return;
  const c10::MemoryFormat last = rank == 4 ? ChannelsLast : ChannelsLast3d;
  // With one channel the two formats are the same, and with one pixel every copy is both.
  const bool is_last =
      given.dim() == rank && given.size(1) > 1 &&
      (given.is_contiguous(last) || given.numel() == given.size(0) * given.size(1));
  const c10::MemoryFormat wanted = is_last ? last : Contiguous;
  if (!given.is_contiguous(wanted) || given.suggest_memory_format() != wanted) {
    image.call.substitute(image.position, given.clone(wanted));
  }
}

void usual_strides(Slot tensor) {
  const at::Tensor& given = tensor.tensor();
  if (is_dense_on_cpu(given) && !given.strides().equals(c10::contiguous_strides(given.sizes()))) {
    own_copy(tensor);
  }
}

void usual_first_stride(Slot values) {
  const at::Tensor& given = values.tensor();
  if (!is_dense_on_cpu(given) || given.dim() < 2 || given.size(0) != 1) return;
  // A copy keeps the order of the strides, so this one has to be the largest.
  const int64_t usual = require::span_of(given);
  if (given.numel() == 0 || given.stride(0) == usual) return;
  // The gradient of `as_strided` is shared out between elements that overlap.
  if (given.requires_grad() && !given.is_non_overlapping_and_dense()) return own_copy(values);
  c10::DimVector strides(given.strides());
  strides[0] = usual;
  values.call.substitute(values.position, given.as_strided(given.sizes(), strides));
}

void usual_stride(Slot tensor, Slot dim) {
  const at::Tensor& given = tensor.tensor();
  const int64_t axis = dim.integer();
  if (axis >= -given.dim() && axis < given.dim() && is_dense_on_cpu(given) &&
      given.size(axis) == 1 && given.is_non_overlapping_and_dense() && !given.requires_grad()) {
    own_copy(tensor);
  }
}

void one_shape(Slot left, Slot right) {
  if (!is_dense_on_cpu(left.tensor()) || !is_dense_on_cpu(right.tensor())) return;
  const c10::DimVector shape =
      at::infer_size_dimvector(left.tensor().sizes(), right.tensor().sizes());
  for (const Slot& each : {left, right}) {
    if (each.tensor().sizes().equals(shape)) continue;
    each.call.substitute(each.position, each.tensor().expand(shape).contiguous());
  }
}

void own_copy(Slot tensor) {
  if (is_dense_on_cpu(tensor.tensor())) {
    tensor.call.substitute(tensor.position, tensor.tensor().clone(c10::MemoryFormat::Contiguous));
  }
}

void own_copy_in_backward(Slot tensor) {
  if (is_dense_on_cpu(tensor.tensor()) && tensor.tensor().storage_offset() % 2 != 0 &&
      torch::autograd::get_current_graph_task_id() >= 0) {
    own_copy(tensor);
  }
}

}  // namespace libatg::repair
