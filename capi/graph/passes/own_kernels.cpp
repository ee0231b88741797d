// Sends operators to libatg's kernels, each of which goes back to ATen for what it does not cover.
#include "graph/passes/passes.hpp"
#include "nn/pool.hpp"
#include "nn/transformer.hpp"

namespace libatg::graph {
namespace {

// It takes the operator's own arguments.
using OwnKernel = at::Tensor (*)(const Stack& arguments);

at::Tensor attention(const Stack& x) {
  const std::optional<int64_t> diagonal = x[5].toBool() ? std::optional(0) : std::nullopt;
  return nn::attention(x[0].toTensor(), x[1].toTensor(), x[2].toTensor(),
                       x[3].toOptional<at::Tensor>(), diagonal, x[6].toOptional<double>());
}

at::Tensor layer_norm(const Stack& x) {
  return nn::layer_norm(x[0].toTensor(), x[2].toOptional<at::Tensor>(),
                        x[3].toOptional<at::Tensor>(), x[4].toDouble());
}

at::Tensor max_pool2d(const Stack& x) {
  return nn::max_pool(2, x[0].toTensor(), x[1].toIntVector(), x[2].toIntVector(),
                      x[3].toIntVector(), x[4].toIntVector(), x[5].toBool());
}

bool has_rank(const Graph& graph, Id id, size_t rank) {
  return graph.variables[id].type && graph.variables[id].type->sizes.size() == rank;
}

OwnKernel own_kernel_for(const Graph& graph, const Node& node) {
  const auto is_batch = [&](Id id) { return has_rank(graph, id, 4); };
  if (node.name == "aten::scaled_dot_product_attention") {
    const bool plain = std::all_of(node.inputs.begin(), node.inputs.begin() + 3, is_batch) &&
                       argument_is(graph, node, "dropout_p", 0);
    return plain ? attention : nullptr;
  }
  if (node.name == "aten::layer_norm" || node.name == "aten::native_layer_norm") {
    const c10::IValue* shape = graph.constant(node.inputs[1]);
    return shape != nullptr && shape->toListRef().size() == 1 ? layer_norm : nullptr;
  }
  const bool pools =
      node.name == "aten::max_pool2d" || node.name == "aten::max_pool2d_with_indices";
  return pools && is_batch(node.inputs[0]) ? max_pool2d : nullptr;
}

bool masks_nothing(const c10::IValue* mask) {
  return mask != nullptr && mask->isTensor() && mask->toTensor().scalar_type() == c10::kBool &&
         mask->toTensor().all().is_nonzero();
}

}  // namespace

void use_own_kernels(Graph& graph, Report& report) {
  if (!graph.device.is_cpu()) return;
  const Id none = graph.add_constant({});
  const Aliases aliases(graph);
  const std::vector<bool> pinned = layout_matters(graph, aliases);
  const std::vector<size_t> uses = graph.use_counts();
  const auto is_used = [&](Id id) { return uses[id] > 0; };
  // For a result of `contiguous`, its argument.
  std::vector<std::optional<Id>> uncopied(graph.variables.size());
  for (Node& node : graph.nodes) {
    if (aten_name(node) == "contiguous" && !aliases.is_written(node.inputs[0])) {
      uncopied[node.outputs[0]] = node.inputs[0];
    }
    const OwnKernel kernel = own_kernel_for(graph, node);
    if (kernel == nullptr || node.mode.autocast || pinned[node.outputs[0]] ||
        std::any_of(node.outputs.begin() + 1, node.outputs.end(), is_used)) {
      continue;
    }
    if (kernel == attention) {
      // It takes any strides.
      for (Id& input : node.inputs) input = uncopied[input].value_or(input);
      Id& mask = node.inputs[3];
      if (masks_nothing(graph.constant(mask)) && !aliases.is_written(mask)) mask = none;
    }
    node.outputs.resize(1);
    node.run = [kernel](Stack& stack) { stack = {kernel(stack)}; };
    report.push_back(to_text("own kernel: ", aten_name(node)));
  }
}

}  // namespace libatg::graph
