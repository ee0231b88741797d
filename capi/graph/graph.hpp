// A flat list of calls. Each value is set once, though the tensor that it holds may be written to.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/core/ivalue.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "boundary/text.hpp"

namespace libatg::graph {

// An index into Graph::variables.
using Id = size_t;
using Stack = std::vector<c10::IValue>;

struct Size {
  // What it was for the inputs that the graph was made from, or -1 if that is not known.
  int64_t example = -1;
  // A Python expression, or empty if the size is fixed.
  std::string formula;

  bool operator==(const Size&) const = default;
};

// What a file says of a tensor. It may be false, so memory safety never rests on it.
struct TensorType {
  c10::ScalarType dtype = c10::kFloat;
  std::vector<Size> sizes;
  bool contiguous = true;
};

struct Variable {
  std::optional<c10::IValue> constant = {};
  std::optional<TensorType> type = {};
  // A tensor or a list of them.
  bool holds_tensors = false;
};

// What a call changes of the thread's mode.
struct Mode {
  std::optional<bool> grad;
  // Undefined turns autocast off.
  std::optional<c10::ScalarType> autocast;
};

struct Effects {
  // The positions of the inputs that it writes to, and of those that a result may be a view of.
  std::vector<size_t> writes = {};
  std::vector<size_t> shares = {};
  // It matters only for its results, which follow from its inputs.
  bool pure = true;
};

struct Node {
  // An operator's, such as "aten::add.Tensor", or a word for what else it is.
  std::string name;
  // Replaces the inputs on the stack with the outputs.
  std::function<void(Stack&)> run;
  std::vector<Id> inputs;
  std::vector<Id> outputs = {};
  Effects effects = {};
  // If it is an operator, which then has an input for each argument of its schema.
  std::optional<c10::OperatorHandle> op = {};
  Mode mode = {};
};

struct Graph {
  Id add_variable(Variable variable);
  Id add_constant(c10::IValue value);
  // Null unless the value is a constant.
  const c10::IValue* constant(Id id) const;
  // For each value, how often it is an input of a node or an output of the graph.
  std::vector<size_t> use_counts() const;

  c10::Device device = c10::kCPU;
  std::vector<Variable> variables;
  std::vector<Id> inputs;
  std::vector<Node> nodes;
  std::vector<Id> outputs;
};

// Empty if the node is no operator with such an argument.
std::optional<Id> find_argument(const Node& node, std::string_view name);

// A finished graph. Running it changes nothing in it, and drops each value after its last use.
class Runner {
 public:
  explicit Runner(Graph graph);

  const Graph& graph() const { return graph_; }
  Stack run(Stack inputs) const;

 private:
  Graph graph_;
  // For each input of each node in turn, whether nothing later needs the value.
  std::vector<bool> last_uses_;
  std::vector<bool> used_;
};

}  // namespace libatg::graph
