// Products in float32. A panel holds its columns' weights for one feature after another.
#pragma once

#include <algorithm>

#include "kernels/vectorised/tile.hpp"

namespace libatg::kernels {
inline namespace ATG_WIDTH_NAMESPACE {

// Turns `columns` rows of `features` floats into a panel whose steps are `width` floats apart.
inline void pack_panel(float* panel, int64_t width, const float* rows, int64_t row_stride,
                       int64_t columns, int64_t features) {
  // In pieces that stay in the first cache.
  constexpr int64_t kPiece = 64;
  for (int64_t first = 0; first < features; first += kPiece) {
    const int64_t last = std::min(features, first + kPiece);
    for (int64_t column = 0; column < columns; ++column) {
#pragma GCC unroll 4
      for (int64_t k = first; k < last; ++k) {
        panel[k * width + column] = rows[column * row_stride + k];
      }
    }
  }
}

struct Float32Tiles {
  static constexpr int64_t kInputBytes = kFloatBytes;
  static constexpr int64_t steps(int64_t features) { return features; }
  // The last panel is not padded, so a layer with few outputs wastes no memory.
  static constexpr int64_t step_stride(int64_t columns) { return columns * kFloatBytes; }

  template <int kRows, int kPanels>
  [[gnu::noinline]] static void multiply(const Tile& given) {
    Tile tile = given;
    Floats sums[2 * kRows * kPanels] = {};
#pragma GCC unroll 2
    for (int64_t step = 0; step < tile.steps; ++step) {
      ATG_UNROLLED
      for (int panel = 0; panel < kPanels; ++panel) {
        const Floats left = load(tile.panel + panel * tile.panel_gap);
        const Floats right = load(tile.panel + panel * tile.panel_gap + sizeof left);
        ATG_UNROLLED
        for (int row = 0; row < kRows; ++row) {
          const Floats x = splat(load<float>(tile.input + row * tile.input_stride));
          sums[2 * (panel * kRows + row)] += x * left;
          sums[2 * (panel * kRows + row) + 1] += x * right;
        }
      }
      for (int line = 0; kPanels == 1 && line < kPanel * kFloatBytes; line += kCacheLine) {
        prefetch(tile.ahead + line);
      }
      tile.input += kFloatBytes;
      tile.panel += tile.step_stride;
      tile.ahead += tile.ahead_stride;
    }
    ATG_UNROLLED
    for (int i = 0; i < 2 * kRows * kPanels; ++i) store(sums_address<kRows>(tile, i), sums[i]);
  }
};

}  // namespace ATG_WIDTH_NAMESPACE
}  // namespace libatg::kernels
