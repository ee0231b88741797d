// The one check that reads a whole tensor, and so the one whose speed matters.
#include <ATen/TensorIterator.h>

#include "preconditions/require.hpp"

namespace libatg::require {
namespace {

// Negative unless the index is in [0, end).
[[gnu::always_inline]] inline int64_t margin(int64_t index, int64_t end) {
  return index | static_cast<int64_t>(static_cast<uint64_t>(end - 1) - index);
}

// It has no branch, so that it is vectorised, and reads four stretches at once, which one core
// fetches from memory faster than one.
#ifdef __x86_64__
[[gnu::target_clones("avx512f", "avx2", "default")]]
#endif
#ifndef __clang__
[[gnu::optimize("O3")]]
#endif
bool all_below(const int64_t* indices, int64_t count, int64_t end) {
  constexpr int64_t kStretches = 4;
  const int64_t length = count / kStretches;
  int64_t signs = 0;
  for (int64_t i = 0; i < length; ++i) {
    for (int64_t k = 0; k < kStretches; ++k) signs |= margin(indices[k * length + i], end);
  }
  for (int64_t i = kStretches * length; i < count; ++i) signs |= margin(indices[i], end);
  return signs >= 0;
}

}  // namespace

void indices_within(Tensor indices, int64_t end, std::optional<int64_t> exempt) {
  if (!indices || !indices->is_cpu() || indices->layout() != c10::kStrided) return;
  if (!c10::isIntegralType(indices->scalar_type(), /*includeBool=*/false)) return;
  const at::Tensor wide = indices->to(c10::kLong).resolve_neg();
  // It joins axes into the longest runs, and shares them among LibTorch's threads.
  at::TensorIterator runs = at::TensorIteratorConfig().add_const_input(wide).build();
  runs.for_each([&](char** data, const int64_t* strides, int64_t length, int64_t run_count) {
    for (int64_t run = 0; run < run_count; ++run) {
      const auto* first = reinterpret_cast<const int64_t*>(data[0] + run * strides[1]);
      const int64_t step = strides[0] / static_cast<int64_t>(sizeof(int64_t));
      if (step == 1 && all_below(first, length, end)) continue;
      for (int64_t i = 0; i < length; ++i) {
        const int64_t index = first[i * step];
        if ((index < 0 || index >= end) && exempt != index) {
          refuse(indices.name, " holds ", index, ", which is not in [0, ", end, ")");
        }
      }
    }
  });
}

}  // namespace libatg::require
