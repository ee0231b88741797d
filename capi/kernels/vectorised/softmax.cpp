#include "kernels/activation.hpp"
#include "kernels/vectorised/interleave.hpp"
#include "kernels/vectorised/math.hpp"

namespace libatg::kernels {
namespace {

// The most vectors of columns that go together. A row of them is long enough to prefetch.
constexpr int64_t kBlockVectors = 128;

// Some columns of each class. The target may be the source.
struct ColumnBlock {
  int64_t classes;
  int64_t pitch;
  int64_t columns;
  const float* source;
  const float* gradient;
  float* target;

  // Calls body(vector, read, write) for each vector of each class. `read` takes an array.
  template <class Body>
  ATG_INLINE void for_each(Body body) const {
    const int64_t whole = columns / kLanes;
    const int64_t rest = columns % kLanes;
    for (int64_t row = 0; row < classes; ++row) {
      int64_t at = row * pitch;
      for (int64_t vector = 0; vector < whole; ++vector, at += kLanes) {
        body(
            vector, [&](const float* array) { return load(array + at); },
            [&](Floats values) { store(target + at, values); });
      }
      if (rest == 0) continue;
      body(
          whole, [&](const float* array) { return load_first(array + at, rest); },
          [&](Floats values) { store_first(target + at, values, rest); });
    }
  }

  int64_t vectors() const { return (columns + kLanes - 1) / kLanes; }
};

void softmax_forward(const ColumnBlock block, bool logarithm) {
  Floats peaks[kBlockVectors];
  Floats sums[kBlockVectors];
  for (int64_t i = 0; i < block.vectors(); ++i) {
    peaks[i] = splat(-__builtin_inff());
    sums[i] = Floats{};
  }
  // A NaN that this overlooks reaches the sum.
  block.for_each(
      [&](int64_t i, auto read, auto) { peaks[i] = larger(peaks[i], read(block.source)); });
  block.for_each([&](int64_t i, auto read, auto write) {
    const Floats shifted = read(block.source) - peaks[i];
    const Floats weights = exponential(shifted);
    sums[i] += weights;
    write(logarithm ? shifted : weights);
  });
  for (int64_t i = 0; i < block.vectors(); ++i) {
    sums[i] = logarithm ? log_from_one(sums[i]) : 1 / sums[i];
  }
  block.for_each([&](int64_t i, auto read, auto write) {
    write(logarithm ? read(block.target) - sums[i] : read(block.target) * sums[i]);
  });
}

void softmax_backward(const ColumnBlock block, bool logarithm) {
  Floats sums[kBlockVectors];
  for (int64_t i = 0; i < block.vectors(); ++i) sums[i] = Floats{};
  block.for_each([&](int64_t i, auto read, auto) {
    sums[i] += logarithm ? read(block.gradient) : read(block.gradient) * read(block.source);
  });
  block.for_each([&](int64_t i, auto read, auto write) {
    const Floats y = read(block.source);
    const Floats dy = read(block.gradient);
    write(logarithm ? dy - exponential(y) * sums[i] : y * (dy - sums[i]));
  });
}

}  // namespace

template <>
void softmax_slabs<kWidth>(const Softmax& call, int64_t begin, int64_t end) {
  // Several vectors of slabs go side by side, so that a pass is not one chain of dependent steps.
  constexpr int64_t kGroups = 8;
  const int64_t slab = call.classes * call.columns;
  Floats values[kGroups * kSmallSlab];
  Floats gradients[kGroups * kSmallSlab];
  for (; begin < end; begin += kGroups * kLanes) {
    const int64_t left = (end - begin + kLanes - 1) / kLanes;
    const int64_t groups = left < kGroups ? left : kGroups;
    const auto slabs_of = [&](auto* data, int64_t group) {
      return LaneArrays(data, slab, begin + group * kLanes, end);
    };
    for (int64_t group = 0; group < groups; ++group) {
      interleave(values + group, slabs_of(call.source, group), slab, groups);
      if (call.gradient == nullptr) continue;
      interleave(gradients + group, slabs_of(call.gradient, group), slab, groups);
    }
    auto* const floats = reinterpret_cast<float*>(values);
    const int64_t columns = call.columns * groups * kLanes;
    (call.gradient == nullptr ? softmax_forward : softmax_backward)(
        {call.classes, columns, columns, floats, reinterpret_cast<float*>(gradients), floats},
        call.logarithm);
    for (int64_t group = 0; group < groups; ++group) {
      deinterleave(slabs_of(call.target, group), values + group, slab, groups);
    }
  }
}

template <>
void softmax_columns<kWidth>(const Softmax& call, int64_t begin, int64_t end) {
  while (begin < end) {
    const int64_t first = begin % call.columns;
    int64_t count = kBlockVectors * kLanes;
    if (count > call.columns - first) count = call.columns - first;
    if (count > end - begin) count = end - begin;
    const int64_t at = (begin - first) * call.classes + first;
    const bool is_forward = call.gradient == nullptr;
    (is_forward ? softmax_forward : softmax_backward)(
        {call.classes, call.columns, count, call.source + at,
         is_forward ? nullptr : call.gradient + at, call.target + at},
        call.logarithm);
    begin += count;
  }
}

}  // namespace libatg::kernels
