#include "preconditions/written.hpp"

#include <ATen/MemoryOverlap.h>
#include <c10/core/GradMode.h>

#include "preconditions/invocation.hpp"
#include "preconditions/require.hpp"
#include "preconditions/sparse.hpp"

namespace libatg {
namespace {

struct Bytes {
  uintptr_t begin = 0;
  uintptr_t end = 0;

  bool meet(const Bytes& other) const { return begin < other.end && other.begin < end; }
};

// By address, since two borrowed tensors can have one buffer and no storage in common.
Bytes storage_bytes(const at::Tensor& tensor) {
  const c10::StorageImpl* storage =
      tensor.unsafeGetTensorImpl()->unsafe_storage().unsafeGetStorageImpl();
  if (storage == nullptr || storage->data() == nullptr) return {};
  const auto begin = reinterpret_cast<uintptr_t>(storage->data());
  return {begin, begin + storage->nbytes()};
}

// From a strided tensor's first element to its last.
Bytes element_bytes(const at::Tensor& tensor) {
  if (tensor.numel() == 0) return {};
  const uintptr_t begin = storage_bytes(tensor).begin + tensor.storage_offset() * tensor.itemsize();
  return {begin, begin + require::span_of(tensor) * tensor.itemsize()};
}

bool is_strided(const at::Tensor& tensor) { return tensor.has_storage() && !tensor.is_nested(); }

bool same_elements(const at::Tensor& a, const at::Tensor& b) {
  return element_bytes(a).begin == element_bytes(b).begin && a.sizes() == b.sizes() &&
         a.strides() == b.strides() && a.dtype() == b.dtype();
}

bool libtorch_sees_overlap(const at::Tensor& a, const at::Tensor& b) {
  const at::MemOverlapStatus status = at::get_overlap_status(a, b);
  return status == at::MemOverlapStatus::Full || status == at::MemOverlapStatus::Partial;
}

// Whether the kernel may spoil `other` as it writes.
bool clashes(const at::Tensor& written, bool may_grow, const at::Tensor& other,
             const Traits& traits) {
  if (written.is_same(other)) return !traits.elementwise;
  if (is_sparse(other)) {
    return std::ranges::any_of(
        parts_of(other), [&](const at::Tensor& part) { return storages_meet(written, part); });
  }
  if (is_sparse(written)) {
    return std::ranges::any_of(parts_of(written),
                               [&](const at::Tensor& part) { return storages_meet(part, other); });
  }
  if (!is_strided(written) || !is_strided(other) || !storages_meet(written, other)) return false;
  if (traits.elementwise && same_elements(written, other)) return false;
  if (traits.elementwise && libtorch_sees_overlap(written, other)) return false;
  Bytes reach = element_bytes(written);
  if (may_grow && (!traits.elementwise || written.numel() == 0)) reach = storage_bytes(written);
  return reach.meet(element_bytes(other));
}

// The stand-in begins with the tensor's values, since a kernel may leave some of them alone.
void compute_aside(Invocation& call, size_t position) {
  const at::Tensor& tensor = call.argument(position).toTensor();
  call.substitute(position, tensor.clone(c10::MemoryFormat::Contiguous));
}

void read_from_copies(Invocation& call, size_t position, const at::Tensor& written, bool may_grow,
                      const Traits& traits) {
  const auto copy_if_needed = [&](c10::IValue& value) {
    if (value.isTensor() && clashes(written, may_grow, value.toTensor(), traits)) {
      value = value.toTensor().clone();
    }
  };
  c10::IValue& argument = call.argument(position);
  if (!argument.isList()) return copy_if_needed(argument);
  // The list itself may be a model's own.
  c10::List<c10::IValue> items = argument.toList().copy();
  for (size_t i = 0; i < items.size(); ++i) {
    c10::IValue item = items.get(i);
    copy_if_needed(item);
    items.set(i, item);
  }
  argument = items;
}

bool clashes_with_argument(Invocation& call, size_t position, const at::Tensor& written,
                           bool may_grow, const Traits& traits) {
  bool found = false;
  for_each_tensor(call.argument(position), [&](const at::Tensor& other) {
    found = found || clashes(written, may_grow, other, traits);
  });
  return found;
}

// An in-place operator's own tensor is also its input, whose strides the kernel has to respect.
bool is_output(Invocation& call, size_t position) {
  const c10::IValue& value = call.argument(position);
  return position > 0 ? value.isTensor() && is_strided(value.toTensor())
                      : value.isTensor() && call.schema().arguments()[0].is_out();
}

bool needs_stand_in(Invocation& call, size_t position, const Traits& traits) {
  const at::Tensor& output = call.argument(position).toTensor();
  if (!is_strided(output)) return false;
  // Autograd refuses this, and would not refuse the copy.
  if (output.requires_grad() && c10::GradMode::is_enabled()) return false;
  if (!traits.elementwise && !traits.any_strides && !output.is_contiguous()) return true;
  for (size_t i = 0; i < call.argument_count(); ++i) {
    if (i != position && clashes_with_argument(call, i, output, true, traits)) return true;
  }
  return false;
}

// Adding a sparse tensor to a dense one counts the dense one's offset twice.
bool is_offset_beside_sparse(Invocation& call, size_t position) {
  const c10::IValue& value = call.argument(position);
  if (!value.isTensor() || !is_strided(value.toTensor()) ||
      value.toTensor().storage_offset() == 0) {
    return false;
  }
  for (size_t i = 0; i < call.argument_count(); ++i) {
    if (call.argument(i).isTensor() && is_sparse(call.argument(i).toTensor())) return true;
  }
  return false;
}

// A kernel takes its memory format from its inputs, and imposes it on an `out` tensor.
void match_inputs_to_contiguous(Invocation& call) {
  for (size_t i = 0; i < call.argument_count(); ++i) {
    const c10::IValue& value = call.argument(i);
    if (value.isTensor() && !call.writes(i) && looks_channels_last(value.toTensor())) {
      call.substitute(i, value.toTensor().clone(c10::MemoryFormat::Contiguous));
    }
  }
}

bool libtorch_refuses(Invocation& call, size_t position) {
  bool refuses = false;
  for_each_tensor(call.argument(position), [&](const at::Tensor& written) {
    if (!is_strided(written)) return;
    refuses = refuses || at::has_internal_overlap(written) == at::MemOverlap::Yes;
    for (size_t i = 0; i < call.argument_count(); ++i) {
      for_each_tensor(call.argument(i), [&](const at::Tensor& other) {
        refuses = refuses || (i != position && is_strided(other) && written.numel() > 0 &&
                              libtorch_sees_overlap(written, other));
      });
    }
  });
  return refuses;
}

}  // namespace

bool looks_channels_last(const at::Tensor& tensor) {
  return is_strided(tensor) && tensor.suggest_memory_format() != c10::MemoryFormat::Contiguous;
}

bool storages_meet(const at::Tensor& a, const at::Tensor& b) {
  return a.is_same(b) || storage_bytes(a).meet(storage_bytes(b));
}

void protect_written(Invocation& call, const Traits& traits) {
  if (traits.writes_no_values) return;
  c10::SmallVector<size_t, 4> aside;
  c10::SmallVector<size_t, 4> in_place;
  bool fills_sized_output = false;
  for (size_t i = 0; i < call.argument_count(); ++i) {
    if (!call.writes(i)) continue;
    if (traits.refuses_overlap && libtorch_refuses(call, i)) return;
    fills_sized_output |= is_output(call, i) && call.argument(i).toTensor().numel() > 0;
    if (is_offset_beside_sparse(call, i) ||
        (is_output(call, i) && needs_stand_in(call, i, traits))) {
      aside.push_back(i);
    } else if (!is_output(call, i)) {
      in_place.push_back(i);
    }
  }
  if (fills_sized_output && !traits.elementwise && !traits.any_strides) {
    match_inputs_to_contiguous(call);
  }
  for (const size_t position : aside) compute_aside(call, position);
  for (const size_t position : in_place) {
    const bool may_grow = call.schema().arguments()[position].is_out();
    for_each_tensor(call.argument(position), [&](const at::Tensor& written) {
      for (size_t i = 0; i < call.argument_count(); ++i) {
        if (!call.writes(i) && clashes_with_argument(call, i, written, may_grow, traits)) {
          read_from_copies(call, i, written, may_grow, traits);
        }
      }
    });
  }
}

}  // namespace libatg
