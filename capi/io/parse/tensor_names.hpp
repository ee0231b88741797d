#pragma once

#include "io/parse/tensor_recorder.hpp"

namespace libatg {

// Adds every tensor and plain value under `root` to the manifest, in order, named by the keys,
// indices and attributes that lead to it.
void name_contents(const pickle::Value& root, bool bars_are_dots, TensorRecorder& recorder,
                   Manifest& manifest);

}  // namespace libatg
