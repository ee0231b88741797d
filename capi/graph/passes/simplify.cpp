// The passes that only take work away.
#include <numeric>

#include "boundary/text.hpp"
#include "graph/passes/passes.hpp"

namespace libatg::graph {
namespace {

bool returns_its_input(const Graph& graph, const Node& node) {
  const std::string_view name = aten_name(node);
  if (name == "alias" || name == "detach" || name == "detach_") return true;
  if (name.ends_with("dropout")) {
    return node.outputs.size() == 1 && argument_is(graph, node, "train", false);
  }
  if (node.name == "aten::movedim.int") {
    const c10::IValue* source = graph.constant(node.inputs[1]);
    return source != nullptr && argument_is(graph, node, "destination", *source);
  }
  return name == "to" && have_one_type(graph, node.inputs[0], node.outputs[0]) &&
         argument_is(graph, node, "copy", false) && argument_is(graph, node, "memory_format", {});
}

// The inputs are checked, and the graph's dtypes and devices follow from them.
bool checks_only_types(const Graph& graph, const Node& node) {
  return aten_name(node) == "_assert_tensor_metadata" && argument_is(graph, node, "size", {});
}

double byte_count(const Graph& graph, const std::vector<Id>& ids) {
  double total = 0;
  for (const Id id : ids) {
    const std::optional<TensorType>& type = graph.variables[id].type;
    if (!type) continue;
    auto bytes = static_cast<double>(c10::elementSize(type->dtype));
    for (const Size& size : type->sizes) bytes *= std::abs(static_cast<double>(size.example));
    total += bytes;
  }
  return total;
}

bool can_fold(const Graph& graph, const Node& node, const Aliases& aliases) {
  // A larger result, such as dequantised weights, would cost more memory than the file does.
  constexpr double kFreeBytes = 1 << 22;
  const auto is_fixed = [&](Id id) { return graph.constant(id) && !aliases.is_written(id); };
  const auto must_be_new = [&](Id id) { return aliases.is_written(id) || aliases.is_returned(id); };
  return node.effects.pure && !node.mode.autocast && std::ranges::all_of(node.inputs, is_fixed) &&
         std::ranges::none_of(node.outputs, must_be_new) &&
         byte_count(graph, node.outputs) <= byte_count(graph, node.inputs) + kFreeBytes;
}

// If it fails, the node stays, and so fails for the caller who runs it.
bool fold(Graph& graph, const Node& node) {
  Stack stack;
  for (const Id input : node.inputs) stack.push_back(*graph.constant(input));
  try {
    node.run(stack);
  } catch (const std::exception&) {
    return false;
  }
  if (stack.size() != node.outputs.size()) return false;
  for (size_t i = 0; i < stack.size(); ++i) graph.variables[node.outputs[i]].constant = stack[i];
  return true;
}

}  // namespace

void remove_identities(Graph& graph, Report& report) {
  std::vector<Id> replacements(graph.variables.size());
  std::iota(replacements.begin(), replacements.end(), 0);
  const auto replace = [&](std::vector<Id>& ids) {
    for (Id& id : ids) id = replacements[id];
  };
  // It would change the shape of two tensors that have become one.
  const auto reshapes_in_place = [](const Node& node) {
    const bool resizes = node.op && find_argument(node, "out").has_value();
    return resizes || (node.op && node.op->hasTag(at::Tag::inplace_view) &&
                       aten_name(node) != "detach_" && !node.effects.writes.empty());
  };
  if (std::ranges::any_of(graph.nodes, reshapes_in_place)) return;
  const Aliases aliases(graph);
  const std::vector<bool> pinned = layout_matters(graph, aliases);
  const auto is_needless_copy = [&](const Node& node) {
    return aten_name(node) == "clone" && argument_is(graph, node, "memory_format", {}) &&
           !aliases.is_written(node.inputs[0]) && !aliases.is_written(node.outputs[0]) &&
           !aliases.is_returned(node.outputs[0]) && !pinned[node.outputs[0]];
  };
  std::vector<Node> kept;
  for (Node& node : graph.nodes) {
    const bool bypassed = returns_its_input(graph, node) || is_needless_copy(node);
    replace(node.inputs);
    if (bypassed) {
      replacements[node.outputs[0]] = node.inputs[0];
      report.push_back(to_text("removed: ", aten_name(node)));
    } else if (!checks_only_types(graph, node)) {
      kept.push_back(std::move(node));
    }
  }
  replace(graph.outputs);
  graph.nodes = std::move(kept);
}

void fold_constants(Graph& graph, Report& report) {
  const Aliases aliases(graph);
  std::vector<size_t> uses = graph.use_counts();
  std::vector<Node> kept;
  for (Node& node : graph.nodes) {
    if (!can_fold(graph, node, aliases) || !fold(graph, node)) {
      kept.push_back(std::move(node));
      continue;
    }
    if (node.op) report.push_back(to_text("folded: ", aten_name(node)));
    for (const Id input : node.inputs) {
      if (--uses[input] == 0) graph.variables[input].constant.reset();
    }
  }
  graph.nodes = std::move(kept);
}

void remove_unused(Graph& graph) {
  std::vector<size_t> uses = graph.use_counts();
  const auto is_used = [&](Id id) { return uses[id] > 0; };
  std::vector<Node> kept;
  for (size_t i = graph.nodes.size(); i-- > 0;) {
    Node& node = graph.nodes[i];
    if (!node.effects.pure || std::ranges::any_of(node.outputs, is_used)) {
      kept.push_back(std::move(node));
    } else {
      for (const Id input : node.inputs) --uses[input];
    }
  }
  graph.nodes.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
  for (Id id = 0; id < uses.size(); ++id) {
    if (!is_used(id)) graph.variables[id].constant.reset();
  }
}

}  // namespace libatg::graph
