// Builds the JSON of an exported program, one call at a time. It knows tensors only by their names.
#pragma once

#include "graph/file/schema.hpp"

namespace libatg::graph {

class ProgramWriter {
 public:
  // Gives the name of a call's argument.
  using NameOf = std::function<std::string(const at::Tensor&)>;

  // A call that has been checked, and has yet to run.
  struct Call {
    Json node;
    std::set<std::string> operands;
  };

  // Each of these three gives the new value's name.
  std::string add_input(const at::Tensor& tensor);
  std::string add_weight(const at::Tensor& tensor, const std::string& key, bool is_parameter);
  std::string add_result(const at::Tensor& tensor);

  // Refuses an argument that the format cannot hold.
  static Call describe(const c10::OperatorHandle& op, c10::ArrayRef<c10::IValue> arguments,
                       const NameOf& name_of);
  // `name_of` gives the results' names, from add_result.
  void add_call(Call call, c10::ArrayRef<c10::IValue> results, const NameOf& name_of, Mode mode,
                c10::Device device);

  // Outputs with keys make a dictionary, and several without a tuple.
  std::string finish(const std::vector<std::string>& argument_names,
                     const std::vector<std::string>& outputs,
                     const std::vector<std::string>& output_keys) const;

 private:
  Json graph_of(const Json& nodes, const std::vector<std::string>& inputs,
                const std::vector<std::string>& outputs, Json types) const;
  Json in_region(const Json& node, const std::vector<std::string>& inputs,
                 const std::vector<std::string>& outputs, const char* kind, Json settings) const;

  Json nodes_ = Json::array();
  Json types_ = Json::object();
  std::vector<std::string> inputs_;
  // Python wants parameters first, then buffers, and then the inputs.
  std::vector<std::pair<std::string, std::string>> parameters_;
  std::vector<std::pair<std::string, std::string>> buffers_;
};

}  // namespace libatg::graph
