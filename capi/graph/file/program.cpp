#include "graph/file/program.hpp"

#include "boundary/errors.hpp"
#include "graph/file/graph_reader.hpp"
#include "graph/nodes.hpp"

namespace libatg::graph {
namespace {

std::optional<int64_t> read_bound(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(read_integer(json));
}

std::vector<std::string> read_strings(const Json& object, const char* field) {
  std::vector<std::string> strings;
  if (!object.contains(field) || object.at(field).is_null()) return strings;
  for (const Json& each : read_array(object.at(field))) strings.push_back(read_string(each));
  return strings;
}

class ProgramReader {
 public:
  ProgramReader(const Json& root, const Saved& saved, c10::Device device)
      : root_(root),
        module_(root.at("graph_module")),
        saved_(saved),
        reader_(module_.at("graph"), graph_) {
    graph_.device = device;
  }

  Program read() && {
    std::vector<Id> inputs;
    for (const Json& spec : read_array(module_.at("signature").at("input_specs"))) {
      inputs.push_back(read_input(Choice(spec)));
    }
    const std::vector<Id> outputs = reader_.read(inputs);
    const Json::array_t& specs = read_array(module_.at("signature").at("output_specs"));
    if (specs.size() != outputs.size()) reject("the model's signature does not match its graph");
    for (size_t i = 0; i < specs.size(); ++i) read_output(Choice(specs[i]), outputs[i]);

    const Json& call = module_.at("module_call_graph").at(0).at("signature");
    try {
      declared_.input_tree = parse_tree_spec(read_string(call.at("in_spec")));
      declared_.output_tree = parse_tree_spec(read_string(call.at("out_spec")));
    } catch (const Failure& cause) {
      reject(cause.what());
    }
    declared_.argument_names = read_strings(call, "forward_arg_names");
    declared_.guards = read_strings(root_, "guards_code");
    for (const auto& [formula, range] : root_.at("range_constraints").items()) {
      declared_.ranges[formula] = {read_bound(range.at("min_val")),
                                   read_bound(range.at("max_val"))};
    }
    Signature signature(std::move(declared_), graph_);
    return {std::move(graph_), std::move(signature), std::move(parameters_), std::move(buffers_)};
  }

 private:
  Id read_input(const Choice& spec) {
    if (spec.kind == "user_input") return read_user_input(spec.value.at("arg"));
    if (spec.kind == "constant_input") return read_user_input(spec.value.at("value"));
    if (spec.kind != "parameter" && spec.kind != "buffer" && spec.kind != "tensor_constant") {
      fail(ATG_ERR_UNSUPPORTED, "the model has an input of the kind ", in_quotes(spec.kind));
    }
    const std::string& name = read_string(spec.value.at(spec.kind + "_name"));
    const auto found = saved_.tensors.find(name);
    if (found == saved_.tensors.end()) reject("the file lacks the tensor ", in_quotes(name));
    const at::Tensor& tensor = found->second.tensor;
    // As in Python, a tied weight is listed once.
    const auto [place, is_new] =
        ids_.emplace(tensor.unsafeGetTensorImpl(), graph_.variables.size());
    if (is_new) {
      graph_.add_constant(tensor);
      const std::string& argument = read_string(spec.value.at("arg").at("name"));
      graph_.variables.back().type = reader_.declared({{"as_tensor", {{"name", argument}}}}).type;
      if (spec.kind == "parameter") parameters_.push_back(name);
      if (spec.kind == "buffer") buffers_.push_back(name);
    }
    return targets_[spec.kind + " " + name] = place->second;
  }

  Id read_user_input(const Json& argument) {
    const Choice choice(argument);
    const Id id = graph_.inputs.emplace_back(graph_.add_variable(reader_.declared(argument)));
    DeclaredInput& input = declared_.inputs.emplace_back();
    if (choice.kind == "as_tensor") {
      input.tensor = graph_.variables[id].type;
      targets_["user_input " + read_string(choice.value.at("name"))] = id;
    } else if (choice.kind == "as_sym_int") {
      const Choice inner(choice.value);
      const Json& sizes = module_.at("graph").at("sym_int_values");
      input.integer =
          read_size(inner.kind == "as_name" ? sizes.at(read_string(inner.value)) : choice.value);
    } else {
      input.fixed = read_literal(choice.kind, choice.value, graph_.device).leaf();
    }
    return id;
  }

  // A decomposed program writes to nothing, and returns the new values instead.
  void read_output(const Choice& spec, Id value) {
    if (spec.kind == "user_output") return graph_.outputs.push_back(value);
    if (!spec.kind.ends_with("_mutation")) {
      fail(ATG_ERR_UNSUPPORTED, "the model has an output of the kind ", in_quotes(spec.kind));
    }
    const std::string kind = spec.kind.substr(0, spec.kind.rfind('_'));
    const std::string& name = read_string(spec.value.at(kind + "_name"));
    const auto target = targets_.find(kind + " " + name);
    if (target == targets_.end()) reject("the model updates an unknown ", in_quotes(name));
    Node copy =
        operator_node(graph_, "aten::copy_", {target->second, value, graph_.add_constant(false)});
    copy.outputs = {graph_.add_variable({.holds_tensors = true})};
    if (kind != "user_input") copy.mode.grad = false;
    graph_.nodes.push_back(std::move(copy));
  }

  const Json& root_;
  const Json& module_;
  const Saved& saved_;
  Graph graph_;
  GraphReader reader_;
  Declaration declared_;
  std::vector<std::string> parameters_;
  std::vector<std::string> buffers_;
  std::unordered_map<const c10::TensorImpl*, Id> ids_;
  std::unordered_map<std::string, Id> targets_;
};

}  // namespace

Program read_program(const Saved& saved, c10::Device device) {
  return with_json(saved.program, "the program", [&](const Json& root) {
    const int64_t major = read_integer(root.at("schema_version").at("major"));
    if (major != kSchemaMajor) {
      fail(ATG_ERR_UNSUPPORTED, "the program has version ", major, " of the schema, and only ",
           kSchemaMajor, " is read");
    }
    return ProgramReader(root, saved, device).read();
  });
}

}  // namespace libatg::graph
