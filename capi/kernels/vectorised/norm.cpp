#include "kernels/norm.hpp"

#include <algorithm>

#include "kernels/parallel.hpp"
#include "kernels/vectorised/reduce.hpp"

namespace libatg::kernels {
namespace {

// The mean of term(x) over a row. Short runs are summed apart, which is faster and rounds less.
template <class Term>
ATG_INLINE float mean_of(const float* row, int64_t count, Term term) {
  constexpr int64_t kRun = 8 * kLanes;
  Floats total{};
  for (int64_t first = 0; first < count; first += kRun) {
    Floats sums{};
    for_vectors(std::min(kRun, count - first), [&](int64_t at, int64_t lanes) {
      const Floats terms = term(load_some(row + first + at, lanes));
      sums += lanes == kLanes                                ? terms
              : lane_numbers() < static_cast<int32_t>(lanes) ? terms
                                                             : Floats{};
    });
    total += sums;
  }
  return sum_of(total) / count;
}

[[gnu::flatten]] void normalise_row(const NormCall call, const float* input, float* output) {
  // Measured from the first value, a row far from zero loses no precision.
  const float origin = call.centred ? input[0] : 0;
  const float mean =
      call.centred ? mean_of(input, call.features, [&](Floats x) { return x - origin; }) : 0;
  const auto centre = [&](Floats x) { return x - origin - mean; };
  const float variance =
      mean_of(input, call.features, [&](Floats x) { return centre(x) * centre(x); });
  const float factor = 1 / __builtin_sqrtf(variance + call.eps);
  for_vectors(call.features, [&](int64_t at, int64_t lanes) {
    Floats y = centre(load_some(input + at, lanes)) * factor;
    if (call.weight != nullptr) y *= load_some(call.weight + at, lanes);
    if (call.bias != nullptr) y += load_some(call.bias + at, lanes);
    store_first(output + at, y, lanes);
  });
}

}  // namespace

template <>
void normalise_rows<kWidth>(const NormCall& call) {
  constexpr int64_t kThreadValues = 1 << 13;
  parallel_ranges(
      call.rows, divide_up(kThreadValues, call.features), [&](int64_t begin, int64_t end) {
        for (int64_t at = begin * call.features; at < end * call.features; at += call.features) {
          normalise_row(call, call.input + at, call.output + at);
        }
      });
}

}  // namespace libatg::kernels
