#pragma once

#include "graph/graph.hpp"

namespace libatg::graph {

// Sorts a graph's values into groups that may share memory. It holds for the graph as it was.
class Aliases {
 public:
  explicit Aliases(const Graph& graph);

  // Each of these asks about any value of the group.
  bool is_written(Id id) const { return facts(id).written; }
  bool is_returned(Id id) const { return facts(id).returned; }
  // An input or a constant, which outlives a run.
  bool is_outside(Id id) const { return facts(id).input || facts(id).constant; }

  bool writes_outside() const;
  bool writes_constants() const;

 private:
  struct Facts {
    bool written = false;
    bool returned = false;
    bool input = false;
    bool constant = false;
  };

  const Facts& facts(Id id) const { return facts_[groups_[id]]; }
  Id root(Id id);
  void join(Id a, Id b) { groups_[root(a)] = root(b); }

  std::vector<Id> groups_;
  std::vector<Facts> facts_;
};

// For each value, whether a result depends on its strides. A reshape, for one, copies or not
// depending on them, which shows if either tensor is then written to.
std::vector<bool> layout_matters(const Graph& graph, const Aliases& aliases);

// Whether nothing else can see the tensor or its memory, so that it may be written over.
bool is_private(const at::Tensor& tensor);

}  // namespace libatg::graph
