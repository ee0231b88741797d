#include "graph/passes/passes.hpp"

namespace libatg::graph {

Report optimize(Graph& graph, const atg_module_options& options) {
  // An optimised graph runs with both off.
  for (Node& node : graph.nodes) {
    node.mode.grad.reset();
    if (node.mode.autocast == c10::ScalarType::Undefined) node.mode.autocast.reset();
  }
  Report report;
  remove_identities(graph, report);
  remove_private_writes(graph);
  fold_constants(graph, report);
  remove_unused(graph);
  free_layouts(graph);
  prepare_layers(graph, options, report);
  use_own_kernels(graph, report);
  work_in_place(graph, report);
  remove_unused(graph);
  return report;
}

bool argument_is(const Graph& graph, const Node& node, std::string_view name,
                 const c10::IValue& value) {
  const std::optional<Id> id = find_argument(node, name);
  const c10::IValue* given = id ? graph.constant(*id) : nullptr;
  if (given == nullptr || given->isTensor()) return false;
  if (!value.isScalar() || !given->isScalar()) return *given == value;
  return given->toScalar().toComplexDouble() == value.toScalar().toComplexDouble();
}

bool have_one_type(const Graph& graph, Id a, Id b) {
  const std::optional<TensorType>& first = graph.variables[a].type;
  const std::optional<TensorType>& second = graph.variables[b].type;
  return first && second && first->dtype == second->dtype && first->sizes == second->sizes;
}

}  // namespace libatg::graph
