// Tensors that an operator writes. Most kernels assume that an `out` tensor is contiguous, and that
// nothing they read changes under them.
#pragma once

#include "boundary/guard_keys.hpp"
#include "preconditions/rule.hpp"

namespace libatg {

// Makes the call meet both assumptions: it computes aside, or reads from a copy.
void protect_written(Invocation& call, const Traits& traits);

// Whether the two have any byte of storage in common.
bool storages_meet(const at::Tensor& a, const at::Tensor& b);

bool looks_channels_last(const at::Tensor& tensor);

// For C functions: quick tests that pass most calls, and have the others inspected.
namespace watch {

inline void strides(const at::Tensor& written) {
  if (written.has_storage() && !written.is_contiguous()) inspect_operators();
}

inline void format(const at::Tensor& input) {
  if (looks_channels_last(input)) inspect_operators();
}

inline void overlap(const at::Tensor& written, const at::Tensor& other) {
  if (storages_meet(written, other)) inspect_operators();
}

inline void overlap(const at::Tensor& written, const std::optional<at::Tensor>& other) {
  if (other) overlap(written, *other);
}

template <class Element>
void overlap(const at::Tensor& written, const std::vector<Element>& others) {
  for (const Element& other : others) overlap(written, other);
}

// An elementwise kernel may write over the very tensor that it reads.
template <class Other>
void partial_overlap(const at::Tensor& written, const Other& other) {
  if constexpr (std::is_base_of_v<at::Tensor, Other>) {
    if (written.is_same(other)) return;
  }
  overlap(written, other);
}

}  // namespace watch
}  // namespace libatg
