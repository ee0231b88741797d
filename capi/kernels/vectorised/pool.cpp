#include "kernels/pool.hpp"

#include "kernels/vectorised/interleave.hpp"

namespace libatg::kernels {
namespace {

// Each of these three reduces one window. A position counts row-major over a plane.
struct WindowSum {
  ATG_INLINE void start(int32_t /*position*/) { value = Floats{}; }
  ATG_INLINE void take(Floats element, int32_t /*position*/) { value += element; }

  Floats value;
};

struct WindowMax {
  ATG_INLINE void start(int32_t /*position*/) { value = splat(-__builtin_inff()); }
  ATG_INLINE void take(Floats element, int32_t /*position*/) {
    value = is_nan(element) ? element : larger(value, element);
  }

  // NOLINTNEXTLINE(misc-redundant-expression)
  ATG_INLINE static Ints is_nan(Floats values) { return values != values; }

  Floats value;
};

struct WindowArgmax {
  ATG_INLINE void start(int32_t position) {
    value = splat(-__builtin_inff());
    index = position + Ints{};
  }
  ATG_INLINE void take(Floats element, int32_t position) {
    const Ints wins = (element > value) | WindowMax::is_nan(element);
    value = wins ? element : value;
    index = wins ? position + Ints{} : index;
  }

  Floats value;
  Ints index;
};

// The positions of a band on each axis: its own on the band axis, and all on the others.
struct BandBox {
  BandBox(const Pooling& pooling, int64_t PoolAxis::* size, int64_t band_begin, int64_t band_end) {
    int64_t pitch = 1;
    for (int axis = 2; axis >= 0; --axis) {
      const bool is_banded = axis == pooling.band_axis;
      begin[axis] = is_banded ? band_begin : 0;
      end[axis] = is_banded ? band_end : pooling.axes[axis].*size;
      if (is_banded) offset = band_begin * pitch, length = (band_end - band_begin) * pitch;
      pitch *= pooling.axes[axis].*size;
    }
    plane = pitch;
  }

  int64_t begin[3]{};
  int64_t end[3]{};
  // It is one stretch of a plane.
  int64_t offset = 0;
  int64_t length = 0;
  int64_t plane = 0;
};

void divide_band(Floats* values, const PoolAxis (&axes)[3], const BandBox& box) {
  const float* const columns = axes[2].divisors;
  for (int64_t depth = box.begin[0]; depth < box.end[0]; ++depth) {
    for (int64_t row = box.begin[1]; row < box.end[1]; ++row) {
      const float outer = axes[0].divisors[depth] * axes[1].divisors[row];
      for (int64_t column = box.begin[2]; column < box.end[2]; ++column) {
        *values++ /= outer * columns[column];
      }
    }
  }
}

struct BandPooler {
  const PoolAxis (&axes)[3];
  const Floats* sources;
  int64_t first_source;
  Floats* values;
  Floats* indices;

  // Windows of one width go side by side, since each alone is a chain of dependent steps.
  template <class Rule, int kWindows>
  ATG_INLINE void pool_windows(Run depths, Run rows, const Run* columns) {
    const int64_t height = axes[1].sources;
    const int64_t width = axes[2].sources;
    const int64_t count = columns[0].count;
    const bool is_empty = depths.count == 0 || rows.count == 0 || count == 0;
    const int64_t corner = (depths.first * height + rows.first) * width;
    Rule windows[kWindows];
    int64_t firsts[kWindows];
#pragma GCC unroll 4
    for (int i = 0; i < kWindows; ++i) {
      firsts[i] = columns[i].first;
      windows[i].start(is_empty ? -1 : static_cast<int32_t>(corner + firsts[i]));
    }
    for (int64_t depth = 0; depth < depths.count; ++depth) {
      int64_t line = corner + depth * axes[0].step * height * width;
      for (int64_t row = 0; row < rows.count; ++row, line += axes[1].step * width) {
        int64_t at = line;
        for (int64_t column = 0; column < count; ++column, at += axes[2].step) {
#pragma GCC unroll 4
          for (int i = 0; i < kWindows; ++i) {
            const int64_t position = at + firsts[i];
            windows[i].take(sources[position - first_source], static_cast<int32_t>(position));
          }
        }
      }
    }
#pragma GCC unroll 4
    for (const Rule& window : windows) {
      *values++ = window.value;
      if constexpr (requires { window.index; }) *indices++ = Floats(window.index);
    }
  }

  template <class Rule>
  void pool(const BandBox& targets) {
    const Run* const end = axes[2].runs + targets.end[2];
    for (int64_t depth = targets.begin[0]; depth < targets.end[0]; ++depth) {
      for (int64_t row = targets.begin[1]; row < targets.end[1]; ++row) {
        const Run depths = axes[0].runs[depth];
        const Run rows = axes[1].runs[row];
        for (const Run* next = axes[2].runs + targets.begin[2]; next < end;) {
          const auto is_alike = [&](int i) { return next[i].count == next[0].count; };
          if (end - next >= 4 && is_alike(1) && is_alike(2) && is_alike(3)) {
            pool_windows<Rule, 4>(depths, rows, next);
            next += 4;
          } else {
            pool_windows<Rule, 1>(depths, rows, next++);
          }
        }
      }
    }
  }
};

}  // namespace

template <>
void pool_band<kWidth>(const Pooling& pooling, int64_t first_plane, const Band& band,
                       float* scratch) {
  const BandBox from(pooling, &PoolAxis::sources, band.source_begin, band.source_end);
  const BandBox to(pooling, &PoolAxis::targets, band.target_begin, band.target_end);
  const auto planes_of = [&](auto* data, const BandBox& box) {
    return LaneArrays(data + box.offset, box.plane, first_plane, pooling.planes);
  };
  auto* const sources = reinterpret_cast<Floats*>(scratch);
  Floats* const values = sources + from.length;
  Floats* const indices = values + to.length;

  interleave(sources, planes_of(pooling.source, from), from.length);
  if (pooling.rule == PoolRule::shares) divide_band(sources, pooling.axes, from);
  BandPooler pooler{pooling.axes, sources, from.offset, values, indices};
  if (pooling.rule != PoolRule::max) {
    pooler.pool<WindowSum>(to);
  } else if (pooling.indices == nullptr) {
    pooler.pool<WindowMax>(to);
  } else {
    pooler.pool<WindowArgmax>(to);
    deinterleave(planes_of(pooling.indices, to), indices, to.length);
  }
  if (pooling.rule == PoolRule::mean) divide_band(values, pooling.axes, to);
  deinterleave(planes_of(pooling.target, to), values, to.length);
}

}  // namespace libatg::kernels
