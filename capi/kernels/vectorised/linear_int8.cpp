// Products of quantized blocks. Weights are stored plus 128, as the unsigned bytes that x86
// multiplies by signed ones, and an input's corrections take that out again. The 16-bit sums may
// wrap on the way, since quantize.hpp makes sure that the final ones fit.
#include <numeric>

#include "kernels/vectorised/linear_blocks.hpp"
#include "kernels/vectorised/quantize.hpp"

namespace libatg::kernels {
namespace {

using Halves = uint16_t __attribute__((vector_size(ATG_VECTOR_BYTES)));
using SignedHalves = int16_t __attribute__((vector_size(ATG_VECTOR_BYTES)));

// One block of each of a panel's columns.
struct PanelBlock {
  uint32_t quads[kQuads][kPanel];
  // In bfloat16: column i in the low half of element i, and column kLanes + i in its high half.
  uint32_t scales[kLanes];
};

// Multiplies unsigned by signed bytes, and adds neighbours.
ATG_INLINE Halves pair_products(Halves weights, Halves inputs) {
#ifdef ATG_AVX512
  return Halves(_mm512_maddubs_epi16(__m512i(weights), __m512i(inputs)));
#elif defined(ATG_AVX2)
  return Halves(_mm256_maddubs_epi16(__m256i(weights), __m256i(inputs)));
#else
  return (weights & 0xff) * Halves(SignedHalves(inputs << 8) >> 8) +
         (weights >> 8) * Halves(SignedHalves(inputs) >> 8);
#endif
}

ATG_INLINE Floats sum_of_halves(Halves sums) {
#ifdef ATG_AVX512
  const auto whole = Ints(_mm512_madd_epi16(__m512i(sums), _mm512_set1_epi16(1)));
#elif defined(ATG_AVX2)
  const auto whole = Ints(_mm256_madd_epi16(__m256i(sums), _mm256_set1_epi16(1)));
#else
  const Ints whole = (Ints(Bits(sums) << 16) >> 16) + (Ints(sums) >> 16);
#endif
  return __builtin_convertvector(whole, Floats);
}

ATG_INLINE Halves repeated(const uint32_t& quad) {
#ifdef ATG_AVX2
  // On AMD's processors the integer form takes a turn in the arithmetic units.
  return Halves(_mm256_broadcast_ss(reinterpret_cast<const float*>(&quad)));
#else
  return Halves(quad + Bits{});
#endif
}

// Two ways to sum a block's products, which give the same integer.
struct PairSums {
  ATG_INLINE static void add(Halves& sums, Halves weights, Halves inputs) {
    sums += pair_products(weights, inputs);
  }
  ATG_INLINE static Floats total(Halves sums) { return sum_of_halves(sums); }
  static void prepare(QuantizedBlock* /*inputs*/, int64_t /*count*/) {}
};

#ifdef ATG_AVX512
// VNNI adds four products to 32 bits in one instruction. Not every processor with AVX-512 has it,
// so the compiler is not told of it.
struct QuadSums {
  ATG_INLINE static void add(Halves& sums, Halves weights, Halves inputs) {
    asm("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(weights), "v"(inputs));
  }
  ATG_INLINE static Floats total(Halves sums) {
    return __builtin_convertvector(Ints(sums), Floats);
  }
  // Each block needs one correction of 32 bits.
  static void prepare(QuantizedBlock* inputs, int64_t count) {
    for (QuantizedBlock* block = inputs; block != inputs + count; ++block) {
      const auto* values = reinterpret_cast<const int8_t*>(block->quads);
      block->corrections = -128 * std::accumulate(values, values + kBlockValues, 0);
    }
  }
};
#endif

template <class Sums, int kRows>
ATG_INLINE void add_block(Floats* totals, const PanelBlock& weights, const std::byte* inputs,
                          int64_t input_stride) {
  const auto input = [&](int row) {
    return reinterpret_cast<const QuantizedBlock*>(inputs + row * input_stride);
  };
  Halves sums[kRows][2];
  ATG_UNROLLED
  for (int row = 0; row < kRows; ++row) {
    sums[row][0] = sums[row][1] = repeated(input(row)->corrections);
  }
  // Unrolled, the compiler would regroup these sums and run out of registers.
#pragma GCC unroll 1
  for (int quad = 0; quad < kQuads; ++quad) {
    const auto left = load<Halves>(weights.quads[quad]);
    const auto right = load<Halves>(weights.quads[quad] + kLanes);
    ATG_UNROLLED
    for (int row = 0; row < kRows; ++row) {
      const Halves x = repeated(input(row)->quads[quad]);
      Sums::add(sums[row][0], left, x);
      Sums::add(sums[row][1], right, x);
    }
  }
  const auto scales = load<Bits>(weights.scales);
  ATG_UNROLLED
  for (int row = 0; row < kRows; ++row) {
    const float scale = input(row)->scale;
    totals[2 * row] += Sums::total(sums[row][0]) * (Floats(scales << 16) * scale);
    totals[2 * row + 1] += Sums::total(sums[row][1]) * (Floats(scales & 0xffff0000) * scale);
  }
}

constexpr int64_t blocks_in(int64_t features) { return divide_up(features, kBlockValues); }

template <class Sums>
struct Int8Tiles {
  static constexpr int64_t kInputBytes = sizeof(QuantizedBlock);
  static constexpr int64_t steps(int64_t features) { return blocks_in(features); }
  static constexpr int64_t step_stride(int64_t /*columns*/) { return sizeof(PanelBlock); }

  template <int kRows, int kPanels>
  [[gnu::noinline]] static void multiply(const Tile& given) {
    const Tile tile = given;
    // The integer sums fill the registers, so these stay in memory.
    Floats totals[kPanels][2 * kRows] = {};
    for (int64_t step = 0; step < tile.steps; ++step) {
      for (int64_t line = 0; line < tile.ahead_stride; line += kCacheLine) {
        prefetch(tile.ahead + step * tile.ahead_stride + line);
      }
      for (int panel = 0; panel < kPanels; ++panel) {
        const auto* weights =
            reinterpret_cast<const PanelBlock*>(tile.panel + panel * tile.panel_gap);
        add_block<Sums, kRows>(totals[panel], weights[step], tile.input + step * kInputBytes,
                               tile.input_stride);
      }
    }
    ATG_UNROLLED
    for (int i = 0; i < 2 * kRows * kPanels; ++i) {
      store(sums_address<kRows>(tile, i), totals[i / (2 * kRows)][i % (2 * kRows)]);
    }
  }
};

int64_t int8_bytes(int64_t out_features, int64_t in_features) {
  return divide_up(out_features, kPanel) * blocks_in(in_features) * sizeof(PanelBlock);
}

void pack_column(PanelBlock* panel, int64_t column, const float* weights, int64_t in_features) {
  constexpr int64_t kPiece = kLanes * kBlockValues;
  for (int64_t first = 0; first < in_features; first += kPiece) {
    QuantizedBlock blocks[kLanes];
    const int64_t count = std::min(kPiece, in_features - first);
    quantize(blocks, weights + first, count);
    for (int64_t i = 0; i < blocks_in(count); ++i, ++panel) {
      for (int quad = 0; quad < kQuads; ++quad) {
        panel->quads[quad][column] = blocks[i].quads[quad] ^ 0x80808080;
      }
      panel->scales[column % kLanes] |=
          load<uint32_t>(&blocks[i].scale) >> (column < kLanes ? 16 : 0);
    }
  }
}

void pack_int8(std::byte* packed, const float* weights, int64_t out_features, int64_t in_features) {
  const int64_t steps = blocks_in(in_features);
  const int64_t grain = divide_up(kThreadWork, kPanel * in_features);
  parallel_ranges(divide_up(out_features, kPanel), grain, [&](int64_t begin, int64_t end) {
    auto* blocks = reinterpret_cast<PanelBlock*>(packed);
    std::memset(blocks + begin * steps, 0, (end - begin) * steps * sizeof(PanelBlock));
    for (int64_t i = begin * kPanel; i < std::min(end * kPanel, out_features); ++i) {
      pack_column(blocks + i / kPanel * steps, i % kPanel, weights + i * in_features, in_features);
    }
  });
}

int64_t quantized_bytes(int64_t rows, int64_t in_features) {
  return rows * blocks_in(in_features) * sizeof(QuantizedBlock);
}

template <class Sums>
void run_int8(const LinearCall& call) {
  const int64_t features = call.in_features;
  auto* blocks = reinterpret_cast<QuantizedBlock*>(call.scratch);
  // Quantizing a value takes as long as about 16 multiplications.
  parallel_ranges(call.rows, divide_up(kThreadWork / 16, features),
                  [&](int64_t begin, int64_t end) {
                    for (int64_t row = begin; row < end; ++row) {
                      QuantizedBlock* own = blocks + row * blocks_in(features);
                      quantize(own, call.input + row * features, features);
                      Sums::prepare(own, blocks_in(features));
                    }
                  });
  multiply_blocks<Int8Tiles<Sums>>(call, call.scratch);
}

}  // namespace

template <>
LinearFormat int8_format<kWidth>() {
#ifdef ATG_AVX512
  if (__builtin_cpu_supports("avx512vnni")) {
    return {int8_bytes, pack_int8, quantized_bytes, run_int8<QuadSums>};
  }
#endif
  return {int8_bytes, pack_int8, quantized_bytes, run_int8<PairSums>};
}

}  // namespace libatg::kernels
