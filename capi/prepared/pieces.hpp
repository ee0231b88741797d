// Runs a layer on an input of any shape through pieces of only four shapes.
#pragma once

#include <c10/util/FunctionRef.h>

#include "prepared/kernel.hpp"

namespace libatg::prepared {

using RunPiece = c10::function_ref<at::Tensor(const at::Tensor& piece)>;

at::Tensor linear_in_pieces(const at::Tensor& input, int64_t out_features, RunPiece run);

// A piece holds copies of some windows, arranged for the same weight with piece_geometry.
at::Tensor conv_in_pieces(const at::Tensor& input, c10::IntArrayRef weight_shape,
                          const Geometry& geometry, RunPiece run);
Geometry piece_geometry(const Geometry& geometry);

}  // namespace libatg::prepared
