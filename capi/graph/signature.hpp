// Between a caller's nested, named arguments and a graph's row of inputs, and the same for results.
#pragma once

#include <map>

#include "graph/formula.hpp"
#include "graph/graph.hpp"
#include "interop/callable.hpp"
#include "interop/tree_spec.hpp"

namespace libatg::graph {

// A tensor, an integer that may vary, or else a value that was fixed at export.
struct DeclaredInput {
  std::optional<TensorType> tensor = {};
  std::optional<Size> integer = {};
  c10::IValue fixed = {};
};

struct Range {
  std::optional<int64_t> least;
  std::optional<int64_t> most;
};

struct Declaration {
  // Of Python's (args, kwargs), with a leaf for each of `inputs`.
  TreeSpec input_tree;
  TreeSpec output_tree;
  std::vector<std::string> argument_names;
  std::vector<DeclaredInput> inputs;
  // By formula.
  std::map<std::string, Range> ranges;
  // Formulas that must hold.
  std::vector<std::string> guards;
};

class Signature {
 public:
  // Throws BadFile if the parts do not fit together, or with the graph's outputs.
  Signature(Declaration declared, const Graph& graph);

  // Refuses arguments that are not as declared, naming the one.
  Stack flatten(const CallArguments& arguments) const;
  Value unflatten(const Stack& outputs) const;
  std::string text() const;

 private:
  struct Parameter {
    std::string name;
    TreeSpec tree;
  };

  // The size of an axis, or the value of an integer input. Each is also an unknown, for the guards.
  struct Extent {
    size_t input;
    std::optional<size_t> axis;
    size_t unknown;
    std::optional<Formula> formula;
  };

  struct Limit {
    Formula formula;
    Range range;
  };

  void name_inputs(const TreeSpec& tree, const std::string& path, const std::string& in_python);
  void read_formulas();
  void collect(const Value* value, const TreeSpec& tree, const std::string& path,
               Stack& inputs) const;
  c10::IValue checked(const Value* value, size_t input) const;
  void check_extents(const Stack& inputs) const;
  std::string describe(const Extent& extent) const;

  Declaration declared_;
  c10::Device device_;
  std::vector<Parameter> parameters_;
  // For each input, such as batch["mask"], and what the guards call it.
  std::vector<std::string> paths_;
  std::vector<std::string> python_paths_;
  size_t unknown_count_ = 0;
  std::vector<Extent> extents_;
  std::vector<Limit> limits_;
  std::vector<std::pair<Formula, std::string>> guards_;
};

}  // namespace libatg::graph
