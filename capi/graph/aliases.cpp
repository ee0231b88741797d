#include "graph/aliases.hpp"

#include <numeric>
#include <unordered_map>

#include "graph/nodes.hpp"

namespace libatg::graph {
namespace {

bool depends_on_layout(const Node& node, const Aliases& aliases) {
  // clang-format off
  static constexpr std::string_view kReadsStrides[] = {
      "as_strided", "as_strided_", "as_strided_copy", "as_strided_scatter", "is_contiguous",
      "is_set_to", "resize_", "resize_as_", "set_", "storage_offset", "stride", "sym_is_contiguous",
      "sym_storage_offset", "sym_stride", "view_as", "view_as_complex", "view_as_complex_copy"};
  static constexpr std::string_view kMayCopy[] = {
      "_unsafe_view", "contiguous", "einsum", "flatten", "ravel", "reshape", "reshape_as", "to",
      "view"};
  // clang-format on
  const std::string_view name = aten_name(node);
  // An extension's kernel or a branch may count on the layout that it had in Python.
  if (name.empty()) return node.op.has_value() || node.name == "cond";
  return is_among(name, kReadsStrides) || node.name == "aten::view.dtype" ||
         (is_among(name, kMayCopy) && aliases.is_written(node.outputs[0]));
}

}  // namespace

Aliases::Aliases(const Graph& graph)
    : groups_(graph.variables.size()), facts_(graph.variables.size()) {
  std::iota(groups_.begin(), groups_.end(), 0);
  const auto join_tensors = [&](Id a, Id b) {
    if (graph.variables[a].holds_tensors && graph.variables[b].holds_tensors) join(a, b);
  };
  // The caller may pass one tensor twice.
  std::optional<Id> first_input;
  for (const Id input : graph.inputs) {
    if (!graph.variables[input].holds_tensors) continue;
    join(input, first_input.value_or(input));
    first_input = input;
  }
  std::unordered_map<const c10::StorageImpl*, Id> owners;
  std::vector<Id> constants;
  for (Id id = 0; id < groups_.size(); ++id) {
    const c10::IValue* value = graph.constant(id);
    if (value == nullptr || !value->isTensor() || !value->toTensor().has_storage()) continue;
    join(id, owners.emplace(value->toTensor().storage().unsafeGetStorageImpl(), id).first->second);
    constants.push_back(id);
  }
  for (const Node& node : graph.nodes) {
    for (const size_t position : node.effects.shares) {
      for (const Id output : node.outputs) join_tensors(node.inputs[position], output);
    }
    // It gives a tensor another's memory.
    if (aten_name(node) == "set_" && node.inputs.size() > 1) {
      join_tensors(node.inputs[0], node.inputs[1]);
    }
  }

  for (Id id = 0; id < groups_.size(); ++id) groups_[id] = root(id);
  if (first_input) facts_[groups_[*first_input]].input = true;
  for (const Id id : constants) facts_[groups_[id]].constant = true;
  for (const Id id : graph.outputs)
    facts_[groups_[id]].returned = graph.variables[id].holds_tensors;
  for (const Node& node : graph.nodes) {
    for (const size_t position : node.effects.writes) {
      const Id id = node.inputs[position];
      if (graph.variables[id].holds_tensors) facts_[groups_[id]].written = true;
    }
  }
  // The caller may also pass a buffer that the graph updates.
  if (first_input && writes_constants()) facts_[groups_[*first_input]].written = true;
}

Id Aliases::root(Id id) {
  while (groups_[id] != id) id = groups_[id] = groups_[groups_[id]];
  return id;
}

bool Aliases::writes_outside() const {
  return std::ranges::any_of(facts_,
                             [](const Facts& f) { return f.written && (f.input || f.constant); });
}

bool Aliases::writes_constants() const {
  return std::ranges::any_of(facts_, [](const Facts& f) { return f.written && f.constant; });
}

// Most operators pass their inputs' layout on, so it matters for all that a value is made from.
std::vector<bool> layout_matters(const Graph& graph, const Aliases& aliases) {
  std::vector<bool> matters(graph.variables.size());
  const auto is_marked = [&](Id id) -> bool { return matters[id]; };
  for (auto node = graph.nodes.rbegin(); node != graph.nodes.rend(); ++node) {
    if (!depends_on_layout(*node, aliases) && std::ranges::none_of(node->outputs, is_marked)) {
      continue;
    }
    for (const Id input : node->inputs) matters[input] = graph.variables[input].holds_tensors;
  }
  return matters;
}

bool is_private(const at::Tensor& tensor) {
  return tensor.use_count() == 1 && tensor.has_storage() && tensor.storage().use_count() == 1 &&
         tensor.is_non_overlapping_and_dense() && !tensor.is_neg() && !tensor._is_zerotensor() &&
         !tensor.unsafeGetTensorImpl()->is_wrapped_number();
}

}  // namespace libatg::graph
