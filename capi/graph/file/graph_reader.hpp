#pragma once

#include <unordered_map>

#include "graph/file/schema.hpp"
#include "graph/graph.hpp"

namespace libatg::graph {

// Appends one of the file's graphs, which has names of its own, to `graph`.
class GraphReader {
 public:
  GraphReader(const Json& source, Graph& graph, Mode mode = {}, int depth = 0);

  // A new variable, with the type that the file declares for an argument. It is not yet named.
  Variable declared(const Json& argument) const;

  // Gives the source's inputs these values, and returns its outputs.
  std::vector<Id> read(const std::vector<Id>& inputs);

 private:
  void name(const Json& argument, Id id);
  Id named(const Json& name) const;
  // `type` is the one that a schema asks for, or null to take the value as it is.
  Id operand(const Json& argument, const c10::TypePtr& type);
  Id list_operand(const Choice& list, const c10::TypePtr& type);
  Id converted(Id id, const c10::TypePtr& type);
  std::vector<Id> operands(const Json& argument);
  Id append_with_result(Node node, bool holds_tensors);
  void append(Node node, const Json& outputs);

  void read_node(const Json& node);
  void read_operator(const c10::OperatorHandle& op, const Json& node);
  void read_arithmetic(const std::string& target, const Json& node);
  void read_region(const Json& node, size_t graph_position, Mode mode);
  void read_autocast(const Json& node);
  void read_cond(const Json& node);

  const Json& source_;
  Graph& graph_;
  Mode mode_;
  int depth_;
  std::unordered_map<std::string, Id> names_;
};

}  // namespace libatg::graph
