// A convolution or linear call, with the calls after it that a prepared layer can do too.
#pragma once

#include <atg/nn_prepared.h>

#include "graph/passes/passes.hpp"

namespace libatg::graph {

struct ConvWindow {
  std::vector<int64_t> stride;
  std::vector<int64_t> padding_begin;
  std::vector<int64_t> padding_end;
  std::vector<int64_t> dilation;
  int64_t groups;
};

struct Chain {
  Id input;
  // The constant that holds the weight, which for a product of matrices is transposed.
  Id weight_id;
  at::Tensor weight;
  // Empty for a linear layer.
  std::optional<ConvWindow> window = {};
  // For each output channel, or undefined. The result is weight applied to input * scale + shift.
  at::Tensor scale = {};
  at::Tensor shift = {};
  std::optional<Id> residual = {};
  atg_prepared_activation activation = ATG_PREPARED_ACTIVATION_NONE;
  double negative_slope = 0;

  // The axis of the result that has the output channels, counted from the end.
  int64_t channel_axis() const { return window ? 1 - weight.dim() : -1; }
};

// Empty unless the node is such a call, on constants that nothing writes to.
std::optional<Chain> start_chain(const Graph& graph, const Aliases& aliases, const Node& node);

// Each takes in `node`, the only user of the chain's `result`, if it is of that kind.
bool absorb_scaling(Chain& chain, Id result, const Graph& graph, const Aliases& aliases,
                    const Node& node);
bool absorb_residual(Chain& chain, Id result, const Graph& graph, const Node& node);
bool absorb_activation(Chain& chain, const Graph& graph, const Node& node);

}  // namespace libatg::graph
