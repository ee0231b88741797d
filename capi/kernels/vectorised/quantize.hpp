// Rounds floats to 8-bit integers, with one scale for each block of 32.
//
// The scale is the finest with which the products of any two blocks can be summed in 16 bits:
// - Each half of a block has a Euclidean norm of at most 181. So by the Cauchy-Schwarz inequality
//   the dot product of two halves is at most 181 * 181, which is below 2^15.
// - The two values of a pair, and their sum, are at most 128 in size. So the pair times two
// unsigned
//   bytes is at most 128 * 255, and x86's instruction for that never saturates.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>

#include "kernels/parallel.hpp"
#include "kernels/vectorised/math.hpp"
#include "kernels/vectorised/reduce.hpp"

namespace libatg::kernels {
inline namespace ATG_WIDTH_NAMESPACE {

constexpr float kLeastFloat = std::numeric_limits<float>::min();
constexpr int64_t kBlockValues = 32;
constexpr int64_t kQuads = kBlockValues / 4;

struct QuantizedBlock {
  // The bytes of quad i are the values i, i + 8, i + 16 and i + 24: a pair from each half.
  uint32_t quads[kQuads];
  // Its low 16 bits are zero, so that it is also a bfloat16. It is not finite if some value is not.
  float scale;
  // For each half, in 16 bits, the sum of its values times -128.
  uint32_t corrections;
};

// A vector of at most one lane for each quad.
constexpr int64_t kQuadLanes = std::min(kLanes, kQuads);
using QuadFloats = float __attribute__((vector_size(kQuadLanes * sizeof(float))));
using QuadBits = uint32_t __attribute__((vector_size(kQuadLanes * sizeof(float))));
using QuadHalves = uint16_t __attribute__((vector_size(kQuadLanes * sizeof(float))));

struct BlockSizes {
  float largest_pair;
  float squared_norm;
};

ATG_INLINE BlockSizes measure_block(const float* values) {
  const auto size = [](QuadFloats x) { return QuadFloats(QuadBits(x) & 0x7fffffff); };
  const auto add = [](QuadFloats a, QuadFloats b) { return a + b; };
  const auto most = [](QuadFloats a, QuadFloats b) { return b > a ? b : a; };
  QuadFloats pairs{};
  QuadFloats squares[2] = {};
#pragma GCC unroll 4
  for (int i = 0; i < 2 * kQuads; i += kQuadLanes) {
    const int half = i / kQuads;
    const auto a = load<QuadFloats>(values + i + half * kQuads);
    const auto b = load<QuadFloats>(values + i + half * kQuads + kQuads);
    pairs = most(pairs, most(most(size(a), size(b)), size(a + b)));
    squares[half] += a * a + b * b;
  }
  const float first = across_lanes(squares[0], add)[0];
  const float second = across_lanes(squares[1], add)[0];
  // The last term passes on a NaN, and is otherwise too small to matter.
  return {across_lanes(pairs, most)[0], std::max(first, second) + 1e-9F * (first + second)};
}

// Rounding adds at most 1 to a pair and 2 to a norm.
ATG_INLINE Floats block_scales(Floats largest_pairs, Floats squared_norms) {
  // Squares can underflow or overflow, and these two bounds hold even then.
  const Floats norms = smaller(square_root(squared_norms + 32 * kLeastFloat), 4 * largest_pairs);
  const Floats scales = larger(norms / 178.9F, largest_pairs / 126.9F);
  return scales == scales ? Floats((Bits(scales) + 0xffff) & 0xffff0000)
                          : splat(__builtin_nanf(""));
}

ATG_INLINE void round_block(QuantizedBlock& block, const float* values, float inverse_scale) {
  QuadHalves sums{};
#pragma GCC unroll 2
  for (int i = 0; i < kQuads; i += kQuadLanes) {
    const auto rounded = [&](int byte) {
      return QuadBits(load<QuadFloats>(values + i + byte * kQuads) * inverse_scale + kRounder);
    };
    const auto low = QuadHalves((rounded(0) & 0xffff) | rounded(2) << 16);
    const auto high = QuadHalves((rounded(1) & 0xffff) | rounded(3) << 16);
    store(block.quads + i, (low & 0xff) | high << 8);
    sums += low + high;
  }
  const auto add = [](QuadBits a, QuadBits b) { return QuadBits(QuadHalves(a) + QuadHalves(b)); };
  block.corrections = across_lanes(QuadBits(-(sums << 7)), add)[0];
}

// At most kLanes blocks, whose scales are computed side by side.
inline void quantize_blocks(QuantizedBlock* blocks, const float* values, int64_t count) {
  float pairs[kLanes] = {};
  float norms[kLanes] = {};
  for (int64_t i = 0; i < count; ++i) {
    const BlockSizes sizes = measure_block(values + i * kBlockValues);
    pairs[i] = sizes.largest_pair;
    norms[i] = sizes.squared_norm;
  }
  const Floats scales = block_scales(load(pairs), load(norms));
  const Floats inverses = 1 / larger(scales, splat(kLeastFloat));
  for (int64_t i = 0; i < count; ++i) {
    blocks[i].scale = scales[i];
    round_block(blocks[i], values + i * kBlockValues, inverses[i]);
  }
}

// Zeros fill the last block.
inline void quantize(QuantizedBlock* blocks, const float* values, int64_t count) {
  const int64_t whole = count / kBlockValues;
  for (int64_t i = 0; i < whole; i += kLanes) {
    quantize_blocks(blocks + i, values + i * kBlockValues, std::min(kLanes, whole - i));
  }
  if (count % kBlockValues == 0) return;
  float rest[kBlockValues] = {};
  std::memcpy(rest, values + whole * kBlockValues, count % kBlockValues * sizeof(float));
  quantize_blocks(blocks + whole, rest, 1);
}

}  // namespace ATG_WIDTH_NAMESPACE
}  // namespace libatg::kernels
