#include "prepared/pieces.hpp"

#include <ATen/ops/arange.h>
#include <ATen/ops/constant_pad_nd.h>

namespace libatg::prepared {
namespace {

// Each image of a piece gives this many pixels. It has their first taps side by side, then their
// second ones, and so on, so its convolution has this dilation.
constexpr int64_t kLeastPiece = 16;
constexpr int64_t kLargestPiece = 1024;

// Gives a row for each of `sources`. `run` maps a piece's sources to its rows.
at::Tensor in_pieces(const at::Tensor& sources, const at::Tensor& like, int64_t columns,
                     RunPiece run) {
  const int64_t rows = sources.size(0);
  at::Tensor output = like.new_empty({rows, columns});
  for (int64_t first = 0; first < rows;) {
    int64_t size = kLeastPiece;
    while (size < kLargestPiece && 2 * size < rows - first) size *= 4;
    const int64_t count = std::min(size, rows - first);
    const at::Tensor piece =
        at::constant_pad_nd(sources.narrow(0, first, count), {0, 0, 0, size - count});
    output.narrow(0, first, count).copy_(run(piece).narrow(0, 0, count));
    first += count;
  }
  return output;
}

at::Tensor pixel_rows(const at::Tensor& images) {
  return images.movedim(1, -1).reshape({-1, images.size(1)});
}

}  // namespace

at::Tensor linear_in_pieces(const at::Tensor& input, int64_t out_features, RunPiece run) {
  return in_pieces(input, input, out_features, run);
}

Geometry piece_geometry(const Geometry& geometry) {
  Geometry piece = geometry;
  std::ranges::fill(piece.stride, 1);
  std::ranges::fill(piece.padding, 0);
  std::ranges::fill(piece.dilation, 1);
  piece.dilation.back() = kLeastPiece;
  return piece;
}

at::Tensor conv_in_pieces(const at::Tensor& input, c10::IntArrayRef weight_shape,
                          const Geometry& geometry, RunPiece run) {
  const c10::IntArrayRef taps = weight_shape.slice(2);
  arg::Ints pairs;
  for (size_t i = taps.size(); i-- > 0;) pairs.append(2, geometry.padding[i]);
  const at::Tensor padded = at::constant_pad_nd(input, pairs);
  const at::Tensor pixels = pixel_rows(padded);

  // Views of the pixels' numbers give where each window starts, and how far each tap is from there.
  const at::Tensor numbers =
      at::arange(pixels.size(0), at::kLong).view(padded.select(1, 0).sizes());
  arg::Ints windows{input.size(0)};
  arg::Ints window_steps{numbers.stride(0)};
  arg::Ints tap_steps;
  for (int64_t i = 0; i < std::ssize(taps); ++i) {
    const int64_t span = (taps[i] - 1) * geometry.dilation[i] + 1;
    windows.push_back((padded.size(2 + i) - span) / geometry.stride[i] + 1);
    window_steps.push_back(numbers.stride(1 + i) * geometry.stride[i]);
    tap_steps.push_back(numbers.stride(1 + i) * geometry.dilation[i]);
  }
  const at::Tensor starts = numbers.as_strided(windows, window_steps).reshape({-1, 1});
  const at::Tensor offsets = numbers.as_strided(taps, tap_steps).reshape({-1, 1});

  arg::Ints piece_shape{-1};
  piece_shape.append(taps.begin(), taps.end());
  piece_shape.back() *= kLeastPiece;
  piece_shape.push_back(input.size(1));
  const at::Tensor rows = in_pieces(starts, input, weight_shape[0], [&](const at::Tensor& some) {
    const at::Tensor chosen = some.view({-1, 1, kLeastPiece}).add(offsets).flatten();
    return pixel_rows(run(pixels.index_select(0, chosen).view(piece_shape).movedim(-1, 1)));
  });
  windows.push_back(weight_shape[0]);
  return rows.view(windows).movedim(-1, 1);
}

}  // namespace libatg::prepared
