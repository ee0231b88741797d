#include "prepared/winograd_tiles.hpp"

#include <algorithm>
#include <array>

// The loader picks a clone, and does so before ThreadSanitizer is ready to run the choosing code.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define ATG_VECTORISED [[gnu::target_clones("avx2", "default")]]
#else
#define ATG_VECTORISED
#endif

namespace libatg::prepared::winograd {
namespace {

// The polynomials are evaluated at 0, kA, -kA, kB, -kB and infinity. These round less than the
// usual 1 and 2, because their powers stay nearer to 1.
constexpr float kA = 0.625F;
constexpr float kB = 1.5F;
constexpr float kA2 = kA * kA;
constexpr float kB2 = kB * kB;

// It may lie at the address of any float.
using Lanes [[gnu::vector_size(kLanes * sizeof(float)), gnu::aligned(4), gnu::may_alias]] = float;

// A template argument would lose the attributes of Lanes.
// NOLINTNEXTLINE(modernize-avoid-c-arrays)
using Line = Lanes[kPatch];

Lanes& lanes(float* address) { return *reinterpret_cast<Lanes*>(address); }
const Lanes& lanes(const float* address) { return *reinterpret_cast<const Lanes*>(address); }

// Three taps as a polynomial at each point, over the point's Lagrange denominator.
std::array<double, kPatch> spread_taps(double g0, double g1, double g2) {
  const auto at = [&](double x, double other_squared) {
    return (g0 + g1 * x + g2 * x * x) / (2 * x * x * (x * x - other_squared));
  };
  return {g0 / (kA2 * kB2), at(kA, kB2), at(-kA, kB2), at(kB, kA2), at(-kB, kA2), g2};
}

// Each result pairs six pixels with the coefficients of a polynomial that is 0 at the other points.
[[gnu::always_inline]] inline void spread_pixels(Line& result, const Line& d) {
  const Lanes even_a = d[4] - kB2 * d[2];
  const Lanes odd_a = kA * (d[3] - kB2 * d[1]);
  const Lanes even_b = d[4] - kA2 * d[2];
  const Lanes odd_b = kB * (d[3] - kA2 * d[1]);
  result[0] = kA2 * kB2 * d[0] - (kA2 + kB2) * d[2] + d[4];
  result[1] = even_a + odd_a;
  result[2] = even_a - odd_a;
  result[3] = even_b + odd_b;
  result[4] = even_b - odd_b;
  result[5] = kA2 * kB2 * d[1] - (kA2 + kB2) * d[3] + d[5];
}

// Result i, of kTile, sums the products times their points to the power i.
[[gnu::always_inline]] inline void gather_products(Line& result, const Line& m) {
  const Lanes even_a = m[1] + m[2];
  const Lanes odd_a = m[1] - m[2];
  const Lanes even_b = m[3] + m[4];
  const Lanes odd_b = m[3] - m[4];
  result[0] = m[0] + even_a + even_b;
  result[1] = kA * odd_a + kB * odd_b;
  result[2] = kA2 * even_a + kB2 * even_b;
  result[3] = kA2 * kA * odd_a + kB2 * kB * odd_b + m[5];
}

int64_t offset_of(const Extent& extent, Corner corner, int64_t i, int64_t j) {
  const int64_t row = corner.image * extent.height + corner.row + i;
  return (row * extent.width + corner.column + j) * extent.channels;
}

bool is_inside(const Extent& extent, int64_t row, int64_t column) {
  return row >= 0 && row < extent.height && column >= 0 && column < extent.width;
}

}  // namespace

void transform_weights(float* result, const float* weights, int64_t pairs) {
  for (int64_t pair = 0; pair < pairs; ++pair) {
    const float* g = weights + 9 * pair;
    const std::array rows{spread_taps(g[0], g[1], g[2]), spread_taps(g[3], g[4], g[5]),
                          spread_taps(g[6], g[7], g[8])};
    for (int64_t j = 0; j < kPatch; ++j) {
      const auto column = spread_taps(rows[0][j], rows[1][j], rows[2][j]);
      for (int64_t i = 0; i < kPatch; ++i) {
        result[(i * kPatch + j) * pairs + pair] = static_cast<float>(column[i]);
      }
    }
  }
}

ATG_VECTORISED
void transform_input(float* result, const float* images, const Extent& extent, Corner corner) {
  std::array<const float*, kProducts> pixels{};
  for (int64_t i = 0; i < kPatch; ++i) {
    for (int64_t j = 0; j < kPatch; ++j) {
      if (!is_inside(extent, corner.row + i, corner.column + j)) continue;
      pixels[i * kPatch + j] = images + offset_of(extent, corner, i, j);
    }
  }
  const int64_t channels = extent.channels;
  for (int64_t c = 0; c < channels; c += kLanes) {
    Line rows[kPatch];
    Line line;
    for (int64_t i = 0; i < kPatch; ++i) {
#pragma GCC unroll 6
      for (int64_t j = 0; j < kPatch; ++j) {
        const float* pixel = pixels[i * kPatch + j];
        line[j] = pixel != nullptr ? lanes(pixel + c) : Lanes{};
      }
      spread_pixels(rows[i], line);
    }
    for (int64_t j = 0; j < kPatch; ++j) {
      Line column;
      spread_pixels(column,
                    {rows[0][j], rows[1][j], rows[2][j], rows[3][j], rows[4][j], rows[5][j]});
#pragma GCC unroll 6
      for (int64_t i = 0; i < kPatch; ++i) {
        lanes(result + (i * kPatch + j) * channels + c) = column[i];
      }
    }
  }
}

ATG_VECTORISED
void transform_output(float* images, const Extent& extent, Corner corner, const float* products,
                      const Finish& finish) {
  const int64_t height = std::min(kTile, extent.height - corner.row);
  const int64_t width = std::min(kTile, extent.width - corner.column);
  const int64_t channels = extent.channels;
  const auto [bias, residual, relu] = finish;
  for (int64_t c = 0; c < channels; c += kLanes) {
    Line columns[kPatch];
    Line line;
    for (int64_t j = 0; j < kPatch; ++j) {
#pragma GCC unroll 6
      for (int64_t i = 0; i < kPatch; ++i) {
        line[i] = lanes(products + (i * kPatch + j) * channels + c);
      }
      gather_products(columns[j], line);
    }
    const Lanes shift = bias != nullptr ? lanes(bias + c) : Lanes{};
    for (int64_t i = 0; i < height; ++i) {
      gather_products(line, {columns[0][i], columns[1][i], columns[2][i], columns[3][i],
                             columns[4][i], columns[5][i]});
      int64_t offset = offset_of(extent, corner, i, 0) + c;
      for (int64_t j = 0; j < width; ++j, offset += channels) {
        Lanes value = line[j] + shift;
        if (residual != nullptr) value += lanes(residual + offset);
        if (relu) value = value < 0 ? Lanes{} : value;
        lanes(images + offset) = value;
      }
    }
  }
}

}  // namespace libatg::prepared::winograd
