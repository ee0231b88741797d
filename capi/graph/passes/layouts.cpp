#include "graph/passes/passes.hpp"

namespace libatg::graph {

void free_layouts(Graph& graph) {
  const Aliases aliases(graph);
  for (Node& node : graph.nodes) {
    if ((node.name != "aten::view" && node.name != "aten::_unsafe_view") ||
        aliases.is_written(node.outputs[0])) {
      continue;
    }
    Node reshape = operator_node(graph, "aten::reshape", node.inputs);
    reshape.outputs = node.outputs;
    node = std::move(reshape);
  }
  for (Id& output : graph.outputs) {
    const Variable variable = graph.variables[output];
    if (!variable.type || !variable.type->contiguous || aliases.is_outside(output)) continue;
    // Unlike aten::contiguous, this node does not fix the layout of what comes before it.
    graph.nodes.push_back({.name = "contiguous",
                           .run = [](Stack& stack) { stack[0] = stack[0].toTensor().contiguous(); },
                           .inputs = {output},
                           .outputs = {graph.add_variable(variable)},
                           .effects = {.shares = {0}}});
    output = graph.nodes.back().outputs[0];
  }
}

}  // namespace libatg::graph
