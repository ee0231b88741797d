// A tile is the part of a matrix product whose sums fit in registers: a few rows of the input times
// one panel of the weights, which is two vectors wide.
#pragma once

#include <algorithm>
#include <cstddef>

#include "kernels/parallel.hpp"
#include "kernels/vectorised/vector.hpp"

// A loop over registers, which exist only once it is unrolled.
#define ATG_UNROLLED _Pragma("GCC unroll 32")

namespace libatg::kernels {
inline namespace ATG_WIDTH_NAMESPACE {

constexpr int64_t kPanel = 2 * kLanes;
// Two sums for each row, two vectors of weights and one of inputs fill 16 registers, or most of 32.
#if defined(ATG_WIDTH_AVX512) || defined(__aarch64__)
constexpr int kTileRows = 10;
#else
constexpr int kTileRows = 6;
#endif

constexpr int64_t kFloatBytes = sizeof(float);
constexpr int kCacheLine = 64;
// Fewer multiplications than this are not worth waking another thread for.
constexpr int64_t kThreadWork = 1 << 16;

// Into the second cache. The address need not be valid.
ATG_INLINE void prefetch(const std::byte* address) { __builtin_prefetch(address, 0, 2); }

struct Span {
  int64_t begin;
  int64_t end;
  int64_t size() const { return end - begin; }
};

// Strides are in bytes. A step is one input feature in float32, and one block of them in int8.
struct Tile {
  const std::byte* input;
  int64_t input_stride;
  const std::byte* panel;
  // From one step to the next. kPanel columns are read, however narrow the panel is.
  int64_t step_stride;
  int64_t steps;
  // Receives kPanel floats for each row.
  std::byte* sums;
  int64_t sums_stride;
  // A low tile takes several panels at once. These lead from one to the next, and to its sums.
  int64_t panel_gap = 0;
  int64_t sums_gap = 0;
  // Memory to prefetch meanwhile, and how many bytes of it with each step.
  const std::byte* ahead = panel;
  int64_t ahead_stride = 0;
};

// Few rows wait for memory, which delivers several distant streams faster than one.
constexpr int panels_at_once(int64_t rows) { return rows == 1 ? 4 : rows <= 3 ? 2 : 1; }

// Calls visit(panel, count, gap) for groups of `count` panels, `gap` apart, that cover the span.
// Panels from `whole` on are narrow, and go alone.
template <class Visit>
void for_panel_groups(int64_t rows, Span panels, int64_t whole, Visit visit) {
  const int count = panels_at_once(rows);
  const int64_t gap = (std::min(panels.end, whole) - panels.begin) / count;
  const int64_t groups = panels.size() - gap * (count - 1);
  for (int64_t i = 0; i < groups; ++i) {
    visit(panels.begin + i + (i < gap ? 0 : gap * (count - 1)), i < gap ? count : 1, gap);
  }
}

template <class Format, int kRows = kTileRows>
ATG_INLINE void multiply_tile(const Tile& tile, int64_t rows, int panels) {
  if constexpr (kRows > 1) {
    if (rows < kRows) return multiply_tile<Format, kRows - 1>(tile, rows, panels);
  }
  if (panels == 1) return Format::template multiply<kRows, 1>(tile);
  Format::template multiply<kRows, panels_at_once(kRows)>(tile);
}

// Runs tiles of nearly equal heights over `rows` rows. They share the prefetching.
template <class Format>
[[gnu::noinline]] void multiply_rows(Tile tile, int64_t rows, int panels = 1) {
  const int64_t tiles = divide_up(rows, kTileRows);
  const int64_t least = rows / tiles;
  const int64_t taller = rows % tiles;
  // One tile reads straight through, and the processor's own prefetching is then better.
  tile.ahead_stride = tiles == 1 ? 0 : divide_up(tile.ahead_stride, tiles);
  for (int64_t i = 0; i < tiles; ++i) {
    const int64_t height = least + (i < taller ? 1 : 0);
    multiply_tile<Format>(tile, height, panels);
    tile.input += height * tile.input_stride;
    tile.sums += height * tile.sums_stride;
    tile.ahead += tile.steps * tile.ahead_stride;
  }
}

// Where a tile puts one of its vectors of sums, which are numbered by panel, row and side.
template <int kRows>
ATG_INLINE std::byte* sums_address(const Tile& tile, int index) {
  return tile.sums + index / 2 / kRows * tile.sums_gap + index / 2 % kRows * tile.sums_stride +
         index % 2 * sizeof(Floats);
}

inline const std::byte* bytes_of(const void* address) {
  return static_cast<const std::byte*>(address);
}
inline std::byte* bytes_of(void* address) { return static_cast<std::byte*>(address); }

}  // namespace ATG_WIDTH_NAMESPACE
}  // namespace libatg::kernels
