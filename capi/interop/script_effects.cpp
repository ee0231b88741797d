#include "interop/script_effects.hpp"

#include <torch/csrc/jit/api/function_impl.h>
#include <torch/csrc/jit/ir/alias_analysis.h>
#include <torch/csrc/jit/passes/constant_propagation.h>
#include <torch/csrc/jit/passes/inliner.h>

#include <algorithm>

namespace libatg {
namespace {

namespace jit = torch::jit;

void collect_nodes(jit::Block* block, std::vector<jit::Node*>& nodes) {
  for (jit::Node* node : block->nodes()) {
    nodes.push_back(node);
    for (jit::Block* inner : node->blocks()) collect_nodes(inner, nodes);
  }
}

std::vector<jit::Node*> nodes_of(jit::Graph& graph) {
  std::vector<jit::Node*> nodes;
  collect_nodes(graph.block(), nodes);
  return nodes;
}

// Without this, every batch norm would seem to update its statistics.
void remove_training_branches(std::shared_ptr<jit::Graph>& graph) {
  const jit::WithInsertPoint first(graph->block()->nodes().front());
  jit::Value* off = graph->insertConstant(false);
  for (jit::Node* node : nodes_of(*graph)) {
    if (node->kind() == jit::prim::GetAttr && node->s(jit::attr::name) == "training" &&
        node->input()->type()->is_module()) {
      node->output()->replaceAllUsesWith(off);
    }
  }
  jit::ConstantPropagationImmutableTypes(graph);
}

}  // namespace

bool may_change_owner(jit::Function& method, bool training) {
  if (!method.isGraphFunction()) return true;
  std::shared_ptr<jit::Graph> graph = jit::toGraphFunction(method).graph()->copy();
  jit::Inline(*graph);
  if (!training) remove_training_branches(graph);

  // To the analysis, arguments, attributes and the items of containers are all the same memory.
  const jit::AliasDb aliases(graph);
  jit::Value* self = graph->inputs().front();
  return std::ranges::any_of(nodes_of(*graph), [&](jit::Node* node) {
    const jit::NodeKind kind = node->kind();
    if (kind == jit::prim::SetAttr || kind == jit::prim::fork || kind == jit::prim::CallMethod) {
      return true;
    }
    const bool gives_state = kind == jit::prim::GetAttr || kind == jit::prim::Constant;
    return std::ranges::any_of(node->outputs(), [&](jit::Value* value) {
      return aliases.hasWriters(value) && (gives_state || aliases.mayContainAlias(self, value));
    });
  });
}

}  // namespace libatg
