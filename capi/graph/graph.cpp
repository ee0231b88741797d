#include "graph/graph.hpp"

#include <c10/core/GradMode.h>

#include "boundary/errors.hpp"
#include "graph/autocast_scope.hpp"

namespace libatg::graph {
namespace {

void run_in_mode(const Node& node, c10::Device device, Stack& stack) {
  const c10::AutoGradMode grad(node.mode.grad.value_or(c10::GradMode::is_enabled()));
  std::optional<AutocastScope> autocast;
  if (node.mode.autocast) autocast.emplace(device, *node.mode.autocast);
  node.run(stack);
}

}  // namespace

Id Graph::add_variable(Variable variable) {
  variables.push_back(std::move(variable));
  return variables.size() - 1;
}

Id Graph::add_constant(c10::IValue value) {
  const bool is_tensor = value.isTensor();
  return add_variable({.constant = std::move(value), .holds_tensors = is_tensor});
}

const c10::IValue* Graph::constant(Id id) const {
  return variables[id].constant ? &*variables[id].constant : nullptr;
}

std::vector<size_t> Graph::use_counts() const {
  std::vector<size_t> counts(variables.size());
  for (const Node& node : nodes) {
    for (const Id input : node.inputs) ++counts[input];
  }
  for (const Id output : outputs) ++counts[output];
  return counts;
}

std::optional<Id> find_argument(const Node& node, std::string_view name) {
  if (!node.op) return std::nullopt;
  const std::optional<int> position = node.op->schema().argumentIndexWithName(name);
  return position ? std::optional(node.inputs[*position]) : std::nullopt;
}

Runner::Runner(Graph graph) : graph_(std::move(graph)) {
  std::vector<size_t> left = graph_.use_counts();
  used_.assign(left.begin(), left.end());
  for (const Node& node : graph_.nodes) {
    for (const Id input : node.inputs) last_uses_.push_back(--left[input] == 0);
  }
}

Stack Runner::run(Stack inputs) const {
  Stack values(graph_.variables.size());
  const auto read = [&](Id id, bool last) -> c10::IValue {
    if (const c10::IValue* constant = graph_.constant(id)) return *constant;
    return last ? std::move(values[id]) : values[id];
  };
  for (size_t i = 0; i < inputs.size(); ++i) values[graph_.inputs[i]] = std::move(inputs[i]);

  Stack stack;
  auto last_use = last_uses_.begin();
  for (const Node& node : graph_.nodes) {
    for (const Id input : node.inputs) stack.push_back(read(input, *last_use++));
    run_in_mode(node, graph_.device, stack);
    if (stack.size() != node.outputs.size()) {
      refuse("the model expects ", node.outputs.size(), " results from ", node.name, ", but got ",
             stack.size());
    }
    for (size_t i = 0; i < stack.size(); ++i) {
      if (used_[node.outputs[i]]) values[node.outputs[i]] = std::move(stack[i]);
    }
    stack.clear();
  }
  for (const Id output : graph_.outputs) stack.push_back(read(output, false));
  return stack;
}

}  // namespace libatg::graph
