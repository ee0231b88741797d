#include "graph/nodes.hpp"

#include <ATen/ScalarOps.h>

#include <numeric>

#include "graph/aliases.hpp"

namespace libatg::graph {
namespace {

std::vector<size_t> all_positions(size_t count) {
  std::vector<size_t> positions(count);
  std::iota(positions.begin(), positions.end(), 0);
  return positions;
}

// Whether the results of an operator whose schema marks no view are truly new. Those that are made
// of other operators, such as dropout and einsum, may hand back their argument.
bool makes_new_tensors(const c10::OperatorHandle& op) {
  // clang-format off
  static constexpr std::string_view kNew[] = {
      "__and__", "__or__", "_adaptive_avg_pool2d", "_log_softmax",
      "_native_batch_norm_legit_no_training", "_softmax", "_to_copy", "adaptive_avg_pool2d",
      "batch_norm", "conv1d", "conv2d", "conv3d", "group_norm", "layer_norm", "linear",
      "log_softmax", "matmul", "max_pool1d", "max_pool2d", "max_pool3d", "relu6", "rms_norm",
      "scaled_dot_product_attention", "softmax"};
  static constexpr std::string_view kNotNew[] = {
      "channel_shuffle", "dequantize", "lift", "lu_unpack", "native_dropout", "unsafe_split",
      "unsafe_split_with_sizes"};
  // clang-format on
  const std::string_view name = aten_name(op);
  if (is_among(name, kNew)) return true;
  return !name.empty() && !name.starts_with('_') && !is_among(name, kNotNew) &&
         !op.hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd);
}

// Their schemas do not say that norms update their running statistics.
bool updates_statistics(const Graph& graph, const Node& node) {
  if (node.name.find("no_training") != std::string::npos) return false;
  std::optional<Id> flag = find_argument(node, "training");
  if (!flag) flag = find_argument(node, "use_input_stats");
  const c10::IValue* value = flag ? graph.constant(*flag) : nullptr;
  return value == nullptr || !value->isBool() || value->toBool();
}

Effects effects_of(const Graph& graph, const Node& node) {
  const c10::FunctionSchema& schema = node.op->schema();
  Effects effects;
  for (size_t i = 0; i < node.inputs.size(); ++i) {
    const c10::Argument& argument = schema.arguments()[i];
    const c10::AliasInfo* alias = argument.alias_info();
    if (alias != nullptr) effects.shares.push_back(i);
    if ((alias != nullptr && alias->isWrite()) ||
        (argument.name().starts_with("running_") && updates_statistics(graph, node))) {
      effects.writes.push_back(i);
    }
  }
  if (effects.shares.empty() && !makes_new_tensors(*node.op)) {
    effects.shares = all_positions(node.inputs.size());
  }
  effects.pure = effects.writes.empty() && !schema.returns().empty() && !aten_name(node).empty() &&
                 !node.op->hasTag(at::Tag::nondeterministic_seeded);
  return effects;
}

template <class Item, class Convert>
Node list_of(const std::vector<Id>& items, Convert convert) {
  const auto run = [convert](Stack& stack) {
    c10::List<Item> list;
    list.reserve(stack.size());
    for (const c10::IValue& item : stack) list.push_back(convert(item));
    stack = {std::move(list)};
  };
  const Effects effects{.shares = all_positions(items.size())};
  return {.name = "list", .run = run, .inputs = items, .effects = effects};
}

}  // namespace

std::optional<c10::OperatorHandle> find_operator(std::string_view name) {
  const size_t dot = name.find('.');
  const std::string_view overload = dot != name.npos ? name.substr(dot + 1) : "";
  return c10::Dispatcher::singleton().findSchema(
      {std::string(name.substr(0, dot)), std::string(overload == "default" ? "" : overload)});
}

std::string_view aten_name(const c10::OperatorHandle& op) {
  constexpr std::string_view kPrefix = "aten::";
  const std::string_view name = op.operator_name().name;
  return name.starts_with(kPrefix) ? name.substr(kPrefix.size()) : "";
}

Node operator_node(const Graph& graph, const c10::OperatorHandle& op, std::vector<Id> inputs) {
  Node node{.name = c10::toString(op.operator_name()),
            .run = [op](Stack& stack) { op.callBoxed(stack); },
            .inputs = std::move(inputs),
            .op = op};
  node.effects = effects_of(graph, node);
  return node;
}

Node operator_node(const Graph& graph, std::string_view name, std::vector<Id> inputs) {
  return operator_node(graph, find_operator(name).value(), std::move(inputs));
}

Node list_node(const c10::TypePtr& element, const std::vector<Id>& items) {
  using c10::IValue;
  switch (element->kind()) {
    case c10::TypeKind::TensorType:
      return list_of<at::Tensor>(items, [](const IValue& x) { return x.toTensor(); });
    case c10::TypeKind::OptionalType:
      return list_of<std::optional<at::Tensor>>(
          items, [](const IValue& x) { return x.toOptional<at::Tensor>(); });
    case c10::TypeKind::FloatType:
    case c10::TypeKind::SymFloatType:
      return list_of<double>(items, [](const IValue& x) { return x.toScalar().toDouble(); });
    case c10::TypeKind::BoolType:
    case c10::TypeKind::SymBoolType:
      return list_of<bool>(items, [](const IValue& x) { return x.toBool(); });
    default:
      return list_of<int64_t>(items, [](const IValue& x) { return x.toScalar().toLong(); });
  }
}

Node unpack_node(Id list) {
  return {.name = "unpack",
          .run = [](Stack& stack) { stack = stack[0].toListRef().vec(); },
          .inputs = {list},
          .effects = {.shares = {0}}};
}

Node branch_node(Graph if_true, Graph if_false, std::vector<Id> inputs) {
  Effects effects{.shares = all_positions(inputs.size()), .pure = false};
  if (Aliases(if_true).writes_outside() || Aliases(if_false).writes_outside()) {
    effects.writes = effects.shares;
  }
  const auto run = [yes = std::make_shared<const Runner>(std::move(if_true)),
                    no = std::make_shared<const Runner>(std::move(if_false))](Stack& stack) {
    const c10::IValue condition = std::move(stack[0]);
    stack.erase(stack.begin());
    const bool holds =
        condition.isTensor() ? condition.toTensor().is_nonzero() : condition.toScalar().toBool();
    stack = (holds ? yes : no)->run(std::move(stack));
  };
  return {.name = "cond", .run = run, .inputs = std::move(inputs), .effects = effects};
}

c10::IValue number_as_tensor(const c10::IValue& number) {
  return at::native::wrapped_scalar_tensor(number.toScalar());
}

}  // namespace libatg::graph
