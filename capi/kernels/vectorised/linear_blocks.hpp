// What both formats of linear layer share: the division of a product among threads and into blocks
// that stay in the cache, and the bias, residual and activation that finish each part of it.
#pragma once

#include <algorithm>

#include "kernels/linear.hpp"
#include "kernels/vectorised/math.hpp"
#include "kernels/vectorised/tile.hpp"

namespace libatg::kernels {
inline namespace ATG_WIDTH_NAMESPACE {

constexpr int64_t kBlockRows = 144;
// A block of the input, the panel in use and the next one must fit in the second cache.
constexpr int64_t kBlockBytes = 320 << 10;

// One panel's columns of a block's rows, on their way from `sums` to `output`.
struct Strip {
  const Floats* sums;
  int64_t rows;
  int64_t columns;
  const float* bias;
  const float* addend;
  float* output;
  int64_t stride;
};

template <class Activate>
[[gnu::flatten]] void finish_strip(const Strip& given, Activate activate) {
  const Strip strip = given;
  const int64_t left = std::min(strip.columns, kLanes);
  const int64_t right = strip.columns - left;
  const bool biased = strip.bias != nullptr;
  const Floats left_bias = biased ? load_first(strip.bias, left) : Floats{};
  const Floats right_bias = biased ? load_first(strip.bias + left, right) : Floats{};
  for (int64_t row = 0, at = 0; row < strip.rows; ++row, at += strip.stride) {
    Floats a = strip.sums[2 * row] + left_bias;
    Floats b = strip.sums[2 * row + 1] + right_bias;
    if (strip.addend != nullptr) {
      a += load_some(strip.addend + at, left);
      b += load_some(strip.addend + at + left, right);
    }
    a = activate(a);
    b = activate(b);
    store_first(strip.output + at, a, left);
    store_first(strip.output + at + left, b, right);
  }
}

inline void finish_strip(const Strip& strip, atg_prepared_activation activation, float slope) {
  switch (activation) {
    case ATG_PREPARED_ACTIVATION_RELU:
      return finish_strip(strip, [](Floats x) { return larger(x, Floats{}); });
    case ATG_PREPARED_ACTIVATION_RELU6:
      return finish_strip(strip, [](Floats x) { return clamped(x, 0, 6); });
    case ATG_PREPARED_ACTIVATION_LEAKY_RELU:
      return finish_strip(strip, [slope](Floats x) { return x > 0 ? x : x * slope; });
    case ATG_PREPARED_ACTIVATION_SIGMOID:
      return finish_strip(strip, [](Floats x) { return sigmoid(x); });
    case ATG_PREPARED_ACTIVATION_TANH:
      return finish_strip(strip, [](Floats x) { return hyperbolic_tangent(x); });
    case ATG_PREPARED_ACTIVATION_GELU:
      return finish_strip(strip, [](Floats x) { return gelu(x); });
    case ATG_PREPARED_ACTIVATION_GELU_TANH:
      return finish_strip(strip, [](Floats x) { return gelu_tanh(x); });
    case ATG_PREPARED_ACTIVATION_SILU:
      return finish_strip(strip, [](Floats x) { return silu(x); });
    case ATG_PREPARED_ACTIVATION_HARDSWISH:
      return finish_strip(strip, [](Floats x) { return x * clamped(x + 3, 0, 6) / 6; });
    case ATG_PREPARED_ACTIVATION_HARDSIGMOID:
      return finish_strip(strip, [](Floats x) { return clamped(x + 3, 0, 6) / 6; });
    default:
      return finish_strip(strip, [](Floats x) { return x; });
  }
}

// Adds what the strip needs to the sums of one pass over the features, and stores them.
inline void finish_pass(const LinearCall& call, const Floats* sums, Span rows, int64_t column,
                        bool first, bool last) {
  const int64_t at = rows.begin * call.out_features + column;
  const float* addend = first ? call.residual : call.output;
  finish_strip({.sums = sums,
                .rows = rows.size(),
                .columns = std::min(kPanel, call.out_features - column),
                .bias = first && call.bias != nullptr ? call.bias + column : nullptr,
                .addend = addend != nullptr ? addend + at : nullptr,
                .output = call.output + at,
                .stride = call.out_features},
               last ? call.activation : ATG_PREPARED_ACTIVATION_NONE, call.negative_slope);
}

// Computes some panels' columns of at most kBlockRows rows. `input` is in the format's own form.
template <class Format>
void multiply_block(const LinearCall& call, const std::byte* input, Span rows, Span panels) {
  Floats sums[2 * kBlockRows];
  const int64_t steps = Format::steps(call.in_features);
  const int64_t input_stride = steps * Format::kInputBytes;
  const int64_t panel_bytes = steps * Format::step_stride(kPanel);
  const int64_t passes = divide_up(rows.size() * input_stride + 2 * panel_bytes, kBlockBytes);
  const int64_t pass_steps = divide_up(steps, passes);
  const int64_t strip_vectors = 2 * rows.size();

  // A long product takes several passes, each of which adds to the output of the one before.
  for (int64_t step = 0; step < steps; step += pass_steps) {
    const auto multiply = [&](int64_t panel, int count, int64_t gap) {
      const int64_t stride =
          Format::step_stride(std::min(kPanel, call.out_features - panel * kPanel));
      const std::byte* weights = call.packed_weights + panel * panel_bytes + step * stride;
      const bool more = panel + 1 < panels.end;
      const Tile tile{.input = input + rows.begin * input_stride + step * Format::kInputBytes,
                      .input_stride = input_stride,
                      .panel = weights,
                      .step_stride = stride,
                      .steps = std::min(pass_steps, steps - step),
                      .sums = bytes_of(sums),
                      .sums_stride = kPanel * kFloatBytes,
                      .panel_gap = gap * panel_bytes,
                      .sums_gap = rows.size() * kPanel * kFloatBytes,
                      .ahead = more ? weights + panel_bytes : weights,
                      .ahead_stride = more ? stride : 0};
      multiply_rows<Format>(tile, rows.size(), count);
      for (int i = 0; i < count; ++i) {
        finish_pass(call, sums + i * strip_vectors, rows, (panel + i * gap) * kPanel, step == 0,
                    step + pass_steps >= steps);
      }
    };
    for_panel_groups(rows.size(), panels, call.out_features / kPanel, multiply);
  }
}

// A thread takes a run of (block of rows, panel) pairs, so few rows divide as evenly as many.
template <class Format>
void multiply_blocks(const LinearCall& call, const std::byte* input) {
  const int64_t panels = divide_up(call.out_features, kPanel);
  const int64_t blocks = divide_up(call.rows, kBlockRows);
  const int64_t work = divide_up(call.rows, blocks) * call.in_features * kPanel;
  parallel_ranges(blocks * panels, divide_up(kThreadWork, work), [&](int64_t begin, int64_t end) {
    for (int64_t block = begin / panels; block * panels < end; ++block) {
      const Span rows{call.rows * block / blocks, call.rows * (block + 1) / blocks};
      const int64_t first = block * panels;
      multiply_block<Format>(call, input, rows,
                             {std::max(begin, first) - first, std::min(end - first, panels)});
    }
  });
}

}  // namespace ATG_WIDTH_NAMESPACE
}  // namespace libatg::kernels
