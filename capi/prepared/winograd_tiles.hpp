// The transforms of Winograd's F(4x4, 3x3) (Lavin and Gray, "Fast Algorithms for Convolutional
// Neural Networks"). A 4x4 tile of output comes from 6x6 inputs with 36 products, not 144.
#pragma once

#include <cstdint>

namespace libatg::prepared::winograd {

constexpr int64_t kTile = 4;
constexpr int64_t kPatch = 6;
constexpr int64_t kProducts = kPatch * kPatch;
// Channels are taken this many at a time.
constexpr int64_t kLanes = 8;

// The size of a channels-last batch of images.
struct Extent {
  int64_t height;
  int64_t width;
  int64_t channels;
};

// The position of a tile's first pixel. For an input it may lie in the padding.
struct Corner {
  int64_t image;
  int64_t row;
  int64_t column;
};

// What happens to a tile of output before it is stored. The pointers may be null.
struct Finish {
  const float* bias;
  // Laid out like the output, which it may be.
  const float* residual;
  bool relu;
};

// From [out][in][3][3] to [kProducts][out][in], where `pairs` is out * in.
void transform_weights(float* result, const float* weights, int64_t pairs);

// From a patch of the images to [kProducts][channels].
void transform_input(float* result, const float* images, const Extent& extent, Corner corner);

// From [kProducts][channels] to the part of a tile that lies inside the images.
void transform_output(float* images, const Extent& extent, Corner corner, const float* products,
                      const Finish& finish);

}  // namespace libatg::prepared::winograd
