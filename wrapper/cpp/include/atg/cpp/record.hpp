// A bracket around <atg/recording.h>.
#pragma once

#include <atg/cpp/ops.hpp>

namespace atg {

/// Runs `body`, which computes a tensor or a vector of them from `inputs`, and gives a module that
/// does the same for other inputs of those shapes.
template <class Body>
Module record(List<Tensor> inputs, Body&& body, const ModuleOptions& options = {}) {
  const auto recording = Recording::begin(inputs);
  const auto outputs = std::forward<Body>(body)();
  return recording.end(outputs, {}, options);
}

}  // namespace atg
