#pragma once

#include "graph/file/saved.hpp"
#include "graph/signature.hpp"

namespace libatg::graph {

struct Program {
  Graph graph;
  Signature signature;
  // The names of these in Saved::tensors, in the model's order.
  std::vector<std::string> parameters;
  std::vector<std::string> buffers;
};

// The graph's constants are the saved tensors themselves. Throws BadFile.
Program read_program(const Saved& saved, c10::Device device);

}  // namespace libatg::graph
