// Turns chains into prepared layers.
#include <unordered_map>

#include "boundary/enums.hpp"
#include "boundary/guard_keys.hpp"
#include "graph/passes/chain.hpp"
#include "prepared/layer.hpp"

namespace libatg::graph {
namespace {

using LayerPointer = std::shared_ptr<const prepared::Layer>;

// On smaller images, reading weights four times as large costs more than the arithmetic saves.
bool winograd_pays(const Chain& chain, const TensorType& result) {
  constexpr int64_t kLeastPixels = 12 * 12;
  constexpr int64_t kLeastChannels = 32;
  const c10::IntArrayRef shape = chain.weight.sizes();
  const auto is_one = [](int64_t step) { return step == 1; };
  double pixels = 1;
  for (const Size& size : result.sizes) pixels *= static_cast<double>(size.example);
  return shape.size() == 4 && shape[2] == 3 && shape[3] == 3 && chain.window->groups == 1 &&
         std::ranges::all_of(chain.window->stride, is_one) &&
         std::ranges::all_of(chain.window->dilation, is_one) && shape[0] % 8 == 0 &&
         shape[1] % 8 == 0 && std::min(shape[0], shape[1]) >= kLeastChannels &&
         pixels >= static_cast<double>(kLeastPixels * shape[0]);
}

atg_prepared_path path_for(const Chain& chain, const TensorType& result,
                           const atg_module_options& options) {
  if (!chain.weight.is_cpu() || chain.weight.scalar_type() != c10::kFloat) return ATG_DEFAULT;
  if (!chain.window) return options.int8 != 0 ? ATG_PREPARED_PATH_INT8 : ATG_DEFAULT;
  return options.exact == 0 && winograd_pays(chain, result) ? ATG_PREPARED_PATH_WINOGRAD
                                                            : ATG_DEFAULT;
}

LayerPointer make_layer(const Chain& chain, atg_prepared_path path) {
  const c10::ScalarType dtype = chain.weight.scalar_type();
  at::Tensor weight = chain.weight;
  if (chain.scale.defined()) {
    std::vector<int64_t> shape(weight.dim(), 1);
    shape[0] = -1;
    weight = weight.mul(chain.scale.to(c10::promoteTypes(dtype, c10::kFloat)).reshape(shape));
  }
  std::optional<at::Tensor> bias;
  if (chain.shift.defined()) bias = chain.shift;
  atg_nn_prepared_options options = prepared::default_options();
  options.activation = chain.activation;
  options.negative_slope = chain.negative_slope;
  options.dtype = to_abi(dtype);
  options.path = path;
  if (!chain.window) return prepared::linear_layer(weight, bias, options);
  const auto list = [](const std::vector<int64_t>& each) {
    return arg::List{each.data(), each.size()};
  };
  const auto& [stride, begin, end, dilation, groups] = *chain.window;
  return prepared::conv_layer(
      weight, bias, {list(stride), list(begin), list(end), list(dilation), groups}, options);
}

// Its inputs are the layer's, and perhaps a residual.
void run_layer(const prepared::Layer& layer, int64_t channel_axis, Stack& stack) {
  const WithoutKeys checks_for_itself{c10::DispatchKeySet(kInspectionKey)};
  const auto operand = [&](size_t i) {
    at::Tensor tensor = std::move(stack[i]).toTensor();
    return tensor.requires_grad() ? tensor.detach() : tensor;
  };
  const at::Tensor input = operand(0);
  std::optional<at::Tensor> residual;
  if (stack.size() > 1) residual = operand(1);
  stack.resize(1);
  if (residual && is_private(*residual) && residual->dim() >= -channel_axis &&
      residual->stride(channel_axis) == 1 && residual->movedim(channel_axis, -1).is_contiguous()) {
    layer.run_in_place(input, *residual);
    stack[0] = std::move(*residual);
  } else {
    stack[0] = layer.run(input, residual);
  }
}

class LayerMaker {
 public:
  LayerMaker(Graph& graph, const atg_module_options& options, Report& report)
      : graph_(graph),
        options_(options),
        report_(report),
        aliases_(graph),
        pinned_(layout_matters(graph, aliases_)),
        uses_(graph.use_counts()),
        users_(graph.variables.size(), graph.nodes.size()),
        taken_(graph.nodes.size()) {
    size_t writes = 0;
    for (size_t i = 0; i < graph.nodes.size(); ++i) {
      const Node& node = graph.nodes[i];
      writes_up_to_.push_back(writes += node.effects.writes.size());
      const std::optional<Chain> chain = start_chain(graph, aliases_, node);
      for (const Id input : node.inputs) {
        users_[input] = i;
        const c10::IValue* value = graph.constant(input);
        if (value == nullptr || !value->isTensor() || !value->toTensor().has_storage()) continue;
        WeightUses& uses = weight_uses_[value->toTensor().const_data_ptr()];
        ++(chain && input == chain->weight_id ? uses.by_layers : uses.by_others);
      }
    }
  }

  void run() {
    std::vector<std::optional<Node>> replacements(graph_.nodes.size());
    for (size_t i = 0; i < graph_.nodes.size(); ++i) {
      std::optional<Chain> chain = start_chain(graph_, aliases_, graph_.nodes[i]);
      if (!chain || (chain->window && pinned_[graph_.nodes[i].outputs[0]])) continue;
      const WeightUses uses = weight_uses_[chain->weight.const_data_ptr()];
      // A weight that is also an embedding, say, would be held twice.
      if (uses.by_others > 0 && (options_.int8 == 0 || chain->window)) continue;
      const std::vector<size_t> members = extend(*chain, i, /*is_shared=*/uses.by_layers > 1);
      std::optional<Node> fused = fuse(*chain, members, uses.by_layers > 1);
      if (!fused) continue;
      for (const size_t member : members) taken_[member] = true;
      replacements[members.back()] = std::move(fused);
      // So that the weights are never all held twice.
      if (--uses_[chain->weight_id] == 0) graph_.variables[chain->weight_id].constant.reset();
    }
    std::vector<Node> nodes;
    for (size_t i = 0; i < graph_.nodes.size(); ++i) {
      if (replacements[i]) nodes.push_back(std::move(*replacements[i]));
      if (!taken_[i]) nodes.push_back(std::move(graph_.nodes[i]));
    }
    graph_.nodes = std::move(nodes);
  }

 private:
  struct WeightUses {
    size_t by_layers = 0;
    size_t by_others = 0;
  };

  // The node that alone uses the last one's result, if the chain's work can wait until then.
  const Node* next_member(const std::vector<size_t>& members) const {
    const Id result = graph_.nodes[members.back()].outputs[0];
    const size_t user = users_[result];
    if (uses_[result] != 1 || user == graph_.nodes.size() || taken_[user] ||
        writes_up_to_[user] != writes_up_to_[members[0]]) {
      return nullptr;
    }
    const Node& node = graph_.nodes[user];
    const auto is_used = [&](Id id) { return uses_[id] > 0; };
    const bool fits = node.effects.pure && !node.mode.autocast && !node.outputs.empty() &&
                      have_one_type(graph_, result, node.outputs[0]) &&
                      std::none_of(node.outputs.begin() + 1, node.outputs.end(), is_used);
    return fits ? &node : nullptr;
  }

  // Chains that share a weight share a layer, so none can fold anything of its own into it.
  std::vector<size_t> extend(Chain& chain, size_t first, bool is_shared) const {
    std::vector<size_t> members = {first};
    const auto take = [&](const auto& absorb) {
      const Node* node = next_member(members);
      const Id result = graph_.nodes[members.back()].outputs[0];
      if (node == nullptr || !absorb(result, *node)) return false;
      members.push_back(users_[result]);
      return true;
    };
    const auto scaling = [&](Id result, const Node& node) {
      return !is_shared && absorb_scaling(chain, result, graph_, aliases_, node);
    };
    while (take(scaling)) {
    }
    take([&](Id result, const Node& node) {
      return !pinned_[result] && absorb_residual(chain, result, graph_, node);
    });
    take(
        [&](Id, const Node& node) { return !is_shared && absorb_activation(chain, graph_, node); });
    return members;
  }

  // Calls that differ only in their input have one key.
  std::string sharing_key(const Chain& chain, const Node& node) const {
    std::string key = to_text(chain.weight.const_data_ptr(), chain.weight.scalar_type(),
                              chain.weight.sizes(), chain.weight.strides(), node.name);
    for (const Id input : node.inputs) {
      if (input == chain.input || input == chain.weight_id) continue;
      const c10::IValue& value = *graph_.constant(input);
      key += value.isTensor() ? to_text(" #", input) : to_text(" ", value);
    }
    return key;
  }

  std::optional<Node> fuse(const Chain& chain, const std::vector<size_t>& members, bool is_shared) {
    const Id result = graph_.nodes[members.back()].outputs[0];
    LayerPointer own;
    LayerPointer& layer = is_shared ? shared_[sharing_key(chain, graph_.nodes[members[0]])] : own;
    try {
      if (!layer)
        layer = make_layer(chain, path_for(chain, *graph_.variables[result].type, options_));
    } catch (const Failure&) {
      // Beyond what a prepared layer takes, such as a huge stride.
      return std::nullopt;
    }
    std::string line;
    for (const size_t member : members) {
      line += to_text(line.empty() ? "fused: " : " + ", aten_name(graph_.nodes[member]));
    }
    if (layer->path() == ATG_PREPARED_PATH_WINOGRAD) line += " (Winograd)";
    if (layer->path() == ATG_PREPARED_PATH_INT8) line += " (int8)";
    report_.push_back(line);

    const int64_t axis = chain.channel_axis();
    Node node{.name = "layer",
              .run = [layer = layer, axis](Stack& stack) { run_layer(*layer, axis, stack); },
              .inputs = {chain.input},
              .outputs = {result}};
    if (chain.residual) node.inputs.push_back(*chain.residual);
    return node;
  }

  Graph& graph_;
  const atg_module_options& options_;
  Report& report_;
  const Aliases aliases_;
  const std::vector<bool> pinned_;
  std::vector<size_t> uses_;
  // For each value, the last node that uses it.
  std::vector<size_t> users_;
  std::vector<size_t> writes_up_to_;
  std::vector<bool> taken_;
  std::unordered_map<const void*, WeightUses> weight_uses_;
  std::unordered_map<std::string, LayerPointer> shared_;
};

}  // namespace

void prepare_layers(Graph& graph, const atg_module_options& options, Report& report) {
  LayerMaker(graph, options, report).run();
}

}  // namespace libatg::graph
