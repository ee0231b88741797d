// Between an element-wise operator and its twin that writes over the first argument.
#include <ATen/ExpandUtils.h>

#include "boundary/text.hpp"
#include "graph/passes/passes.hpp"

namespace libatg::graph {
namespace {

// Each has the same arguments as its twin, and the same values in float32 and float64.
// clang-format off
constexpr std::string_view kElementWise[] = {
    "abs", "add", "clamp", "clamp_max", "clamp_min", "cos", "div", "elu", "erf", "exp", "gelu",
    "hardsigmoid", "hardswish", "hardtanh", "leaky_relu", "log", "masked_fill", "mish", "mul", "neg",
    "relu", "relu6", "rsqrt", "sigmoid", "silu", "sin", "sqrt", "sub", "tanh"};
// clang-format on

// The node with `name` for its operator, if it has one dtype throughout and so rounds alike.
std::optional<Node> twin(const Graph& graph, const Node& node, std::string_view name) {
  const std::string& overload = node.op->operator_name().overload_name;
  const std::optional<c10::OperatorHandle> op =
      find_operator(to_text("aten::", name, ".", overload));
  if (!op || op->schema().arguments().size() != node.inputs.size() || node.outputs.size() != 1 ||
      find_argument(node, "out") || node.mode.autocast ||
      !have_one_type(graph, node.inputs[0], node.outputs[0])) {
    return std::nullopt;
  }
  const c10::ScalarType dtype = graph.variables[node.outputs[0]].type->dtype;
  const auto fits = [&](Id id) {
    const std::optional<TensorType>& type = graph.variables[id].type;
    return !type || type->dtype == dtype || type->dtype == c10::kBool;
  };
  if (!c10::isFloatingType(dtype) || !std::ranges::all_of(node.inputs, fits)) return std::nullopt;
  Node other = operator_node(graph, *op, node.inputs);
  other.outputs = node.outputs;
  return other;
}

bool can_write_over_first(const Stack& stack) {
  const at::Tensor& first = stack[0].toTensor();
  const auto fits = [&](const c10::IValue& other) {
    return !other.isTensor() || at::is_expandable_to(other.toTensor().sizes(), first.sizes());
  };
  return is_private(first) && std::ranges::all_of(stack, fits);
}

}  // namespace

void remove_private_writes(Graph& graph) {
  const std::vector<size_t> uses = graph.use_counts();
  std::vector<bool> is_new(graph.variables.size());
  for (Node& node : graph.nodes) {
    const std::string_view name = aten_name(node);
    const std::string_view base = name.substr(0, name.size() - 1);
    if (name.ends_with('_') && is_among(base, kElementWise) && is_new[node.inputs[0]] &&
        uses[node.inputs[0]] == 1) {
      if (std::optional<Node> pure = twin(graph, node, base)) node = std::move(*pure);
    }
    for (const Id output : node.outputs) is_new[output] = node.effects.shares.empty();
  }
}

// The reference counts decide at each run, since the runner lets go of a value at its last use.
void work_in_place(Graph& graph, Report& report) {
  const Aliases aliases(graph);
  const std::vector<bool> pinned = layout_matters(graph, aliases);
  std::vector<size_t> uses_left = graph.use_counts();
  for (Node& node : graph.nodes) {
    for (const Id input : node.inputs) --uses_left[input];
    const std::string_view name = aten_name(node);
    if (!is_among(name, kElementWise) || uses_left[node.inputs[0]] > 0 ||
        aliases.is_outside(node.inputs[0]) || pinned[node.outputs[0]]) {
      continue;
    }
    const std::optional<Node> writing = twin(graph, node, to_text(name, "_"));
    if (!writing) continue;
    node.run = [plain = *node.op, in_place = *writing->op](Stack& stack) {
      (can_write_over_first(stack) ? in_place : plain).callBoxed(stack);
    };
    report.push_back(to_text("in place: ", name));
  }
}

}  // namespace libatg::graph
