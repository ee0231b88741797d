#include "kernels/vectorised/float_tile.hpp"
#include "kernels/vectorised/linear_blocks.hpp"

namespace libatg::kernels {
namespace {

// A narrow last panel is read a whole panel wide, so zeros follow it.
int64_t float32_bytes(int64_t out_features, int64_t in_features) {
  return (out_features * in_features + kPanel) * kFloatBytes;
}

void pack_float32(std::byte* packed, const float* weights, int64_t out_features,
                  int64_t in_features) {
  auto* panels = reinterpret_cast<float*>(packed);
  const int64_t grain = divide_up(kThreadWork, kPanel * in_features);
  parallel_ranges(divide_up(out_features, kPanel), grain, [&](int64_t begin, int64_t end) {
    for (int64_t column = begin * kPanel; column < end * kPanel; column += kPanel) {
      const int64_t columns = std::min(kPanel, out_features - column);
      const int64_t at = column * in_features;
      pack_panel(panels + at, columns, weights + at, in_features, columns, in_features);
    }
  });
  std::memset(panels + out_features * in_features, 0, kPanel * kFloatBytes);
}

}  // namespace

template <>
LinearFormat float32_format<kWidth>() {
  return {
      .packed_bytes = float32_bytes,
      .pack = pack_float32,
      .scratch_bytes = [](int64_t /*rows*/, int64_t /*in_features*/) { return int64_t{0}; },
      .run =
          [](const LinearCall& call) { multiply_blocks<Float32Tiles>(call, bytes_of(call.input)); },
  };
}

}  // namespace libatg::kernels
