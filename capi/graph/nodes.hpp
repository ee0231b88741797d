// The kinds of node that a graph starts with. None has its outputs yet.
#pragma once

#include <memory>
#include <span>

#include "graph/graph.hpp"

namespace libatg::graph {

// `name` is such as "aten::add.Tensor".
std::optional<c10::OperatorHandle> find_operator(std::string_view name);

Node operator_node(const Graph& graph, const c10::OperatorHandle& op, std::vector<Id> inputs);
// For an operator that every LibTorch has.
Node operator_node(const Graph& graph, std::string_view name, std::vector<Id> inputs);

// `element` is the type that a schema gives the list's items.
Node list_node(const c10::TypePtr& element, const std::vector<Id>& items);
Node unpack_node(Id list);

// The first input is the condition, and the others go to the branch that it chooses.
Node branch_node(Graph if_true, Graph if_false, std::vector<Id> inputs);

// A number where a schema has a tensor, which then does not affect the dtype of the result.
c10::IValue number_as_tensor(const c10::IValue& number);

inline bool is_among(std::string_view name, std::span<const std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

// "add" for aten::add.Tensor, and empty for what is not ATen's.
std::string_view aten_name(const c10::OperatorHandle& op);
inline std::string_view aten_name(const Node& node) { return node.op ? aten_name(*node.op) : ""; }

}  // namespace libatg::graph
