#include "graph/record/program_writer.hpp"

#include "boundary/errors.hpp"
#include "boundary/torch_version.hpp"
#include "interop/conversion.hpp"

namespace libatg::graph {
namespace {

constexpr int kPositional = 1;
constexpr int kByKeyword = 2;

Json union_of(const std::string& kind, Json value) {
  return Json::object({{kind, std::move(value)}});
}
Json tensor_named(const std::string& name) { return Json::object({{"name", name}}); }
Json tensor_argument(const std::string& name) { return union_of("as_tensor", tensor_named(name)); }

Json named_argument(const std::string& name, Json value, int kind) {
  return {{"name", name}, {"arg", std::move(value)}, {"kind", kind}};
}

Json write_value(const Value& value, const c10::Type& type, const ProgramWriter::NameOf& name_of);

Json write_list(const Value& list, const c10::Type& type, const ProgramWriter::NameOf& name_of) {
  const c10::Type& declared =
      type.kind() == c10::TypeKind::OptionalType ? *type.containedType(0) : type;
  const c10::Type& element = *declared.containedType(0);
  std::string kind = "as_int";
  if (element.kind() == c10::TypeKind::TensorType) kind = "as_tensor";
  if (element.kind() == c10::TypeKind::OptionalType) kind = "as_optional_tensor";
  if (element.kind() == c10::TypeKind::FloatType) kind = "as_float";
  Json items = Json::array();
  for (const Value& item : list.items()) {
    const Json written = write_value(item, element, name_of);
    const Choice choice(written);
    if (kind == "as_optional_tensor") {
      items.push_back(written);
      continue;
    }
    if (items.empty() && kind == "as_int") kind = choice.kind;
    if (choice.kind != kind) refuse("it is a list with items of several kinds");
    items.push_back(choice.value);
  }
  return union_of(kind + "s", items);
}

Json write_value(const Value& value, const c10::Type& type, const ProgramWriter::NameOf& name_of) {
  const c10::IValue& leaf = value.leaf();
  switch (value.kind()) {
    case ATG_VALUE_NONE:
      return union_of("as_none", true);
    case ATG_VALUE_TENSOR:
      if (!leaf.unsafeToTensorImpl()->is_wrapped_number()) {
        return tensor_argument(name_of(leaf.toTensor()));
      }
      return write_value(Value(leaf.toTensor().item()), type, name_of);
    case ATG_VALUE_BOOL:
      return union_of("as_bool", leaf.toBool());
    case ATG_VALUE_INT:
      return union_of("as_int", leaf.toInt());
    case ATG_VALUE_REAL:
      return union_of("as_float", write_real(leaf.toDouble()));
    case ATG_VALUE_COMPLEX:
      return union_of("as_complex", {{"real", write_real(leaf.toComplexDouble().real())},
                                     {"imag", write_real(leaf.toComplexDouble().imag())}});
    case ATG_VALUE_STRING:
      return union_of("as_string", leaf.toStringRef());
    case ATG_VALUE_DTYPE:
      return union_of("as_scalar_type", write_dtype(leaf.toScalarType()));
    case ATG_VALUE_LAYOUT:
      return union_of("as_layout", write_layout(leaf.toLayout()));
    case ATG_VALUE_MEMORY_FORMAT:
      return union_of("as_memory_format", write_memory_format(leaf.toMemoryFormat()));
    case ATG_VALUE_DEVICE:
      return union_of("as_device", write_device(leaf.toDevice()));
    case ATG_VALUE_LIST:
      return write_list(value, type, name_of);
    default:
      refuse("it is ", value.description());
  }
}

Json tree_of(const char* type, const Json& keys, const Json& children) {
  return {{"type", type}, {"context", keys.dump()}, {"children_spec", children}};
}

Json leaves(size_t count) {
  const Json leaf = {{"type", nullptr}, {"context", nullptr}, {"children_spec", Json::array()}};
  return Json::array_t(count, leaf);
}

std::string tree_spec(const Json& tree) { return Json::array({1, tree}).dump(); }

}  // namespace

std::string ProgramWriter::add_result(const at::Tensor& tensor) {
  Json type = write_tensor_type(tensor);
  std::string name = to_text("value_", types_.size());
  types_[name] = std::move(type);
  return name;
}

std::string ProgramWriter::add_input(const at::Tensor& tensor) {
  return inputs_.emplace_back(add_result(tensor));
}

std::string ProgramWriter::add_weight(const at::Tensor& tensor, const std::string& key,
                                      bool is_parameter) {
  return (is_parameter ? parameters_ : buffers_).emplace_back(add_result(tensor), key).first;
}

ProgramWriter::Call ProgramWriter::describe(const c10::OperatorHandle& op,
                                            c10::ArrayRef<c10::IValue> arguments,
                                            const NameOf& name_of) {
  std::set<std::string> operands;
  const NameOf noting = [&](const at::Tensor& tensor) {
    return *operands.insert(name_of(tensor)).first;
  };
  Json inputs = Json::array();
  for (size_t i = 0; i < arguments.size(); ++i) {
    const c10::Argument& parameter = op.schema().arguments()[i];
    // Left out, a default also suits a LibTorch that lacks the argument.
    if (!arguments[i].isTensor() && parameter.default_value() == arguments[i]) continue;
    const c10::Type& type = *parameter.real_type();
    const bool in_order = inputs.size() == i && !parameter.kwarg_only();
    try {
      inputs.push_back(named_argument(parameter.name(),
                                      write_value(from_ivalue(arguments[i], &type), type, noting),
                                      in_order ? kPositional : kByKeyword));
    } catch (const Failure& cause) {
      fail(ATG_ERR_UNSUPPORTED, "argument \"", parameter.name(),
           "\" cannot be recorded: ", cause.what());
    }
  }
  std::string name = op.operator_name().name;
  name.replace(name.find("::"), 2, ".");
  const std::string& overload = op.operator_name().overload_name;
  return {{{"target", to_text("torch.ops.", name, ".", overload.empty() ? "default" : overload)},
           {"inputs", std::move(inputs)},
           {"metadata", Json::object()}},
          std::move(operands)};
}

void ProgramWriter::add_call(Call call, c10::ArrayRef<c10::IValue> results, const NameOf& name_of,
                             Mode mode, c10::Device device) {
  std::vector<std::string> outputs;
  const NameOf noting = [&](const at::Tensor& tensor) {
    return outputs.emplace_back(name_of(tensor));
  };
  Json& node = call.node;
  node["outputs"] = Json::array();
  for (const c10::IValue& result : results) {
    node["outputs"].push_back(
        write_value(from_ivalue(result), *c10::ListType::ofTensors(), noting));
  }
  const std::vector<std::string> inputs(call.operands.begin(), call.operands.end());
  if (mode.autocast) {
    node = in_region(node, inputs, outputs, "wrap_with_autocast",
                     Json::array({union_of("as_string", write_device(device)["type"]),
                                  union_of("as_scalar_type", write_dtype(*mode.autocast)),
                                  union_of("as_bool", true), union_of("as_bool", false)}));
  }
  if (mode.grad) {
    node = in_region(node, inputs, outputs, "wrap_with_set_grad_enabled",
                     Json::array({union_of("as_bool", *mode.grad)}));
  }
  nodes_.push_back(std::move(node));
}

Json ProgramWriter::graph_of(const Json& nodes, const std::vector<std::string>& inputs,
                             const std::vector<std::string>& outputs, Json types) const {
  Json graph = {{"nodes", nodes},
                {"inputs", Json::array()},
                {"outputs", Json::array()},
                {"tensor_values", std::move(types)},
                {"sym_int_values", Json::object()},
                {"sym_bool_values", Json::object()}};
  for (const auto& [field, names] :
       {std::pair("inputs", &inputs), std::pair("outputs", &outputs)}) {
    for (const std::string& name : *names) {
      graph[field].push_back(tensor_argument(name));
      graph["tensor_values"][name] = types_.at(name);
    }
  }
  return graph;
}

Json ProgramWriter::in_region(const Json& node, const std::vector<std::string>& inputs,
                              const std::vector<std::string>& outputs, const char* kind,
                              Json settings) const {
  const Json body = graph_of(Json::array({node}), inputs, outputs, Json::object());
  settings.push_back(
      union_of("as_graph", {{"name", to_text("region_", nodes_.size())}, {"graph", body}}));
  for (const Json& input : body["inputs"]) settings.push_back(input);
  for (Json& each : settings) each = named_argument("", each, kPositional);
  return {{"target", to_text("torch.ops.higher_order.", kind)},
          {"inputs", settings},
          {"outputs", body["outputs"]},
          {"metadata", Json::object()},
          {"is_hop_single_tensor_return", false}};
}

std::string ProgramWriter::finish(const std::vector<std::string>& argument_names,
                                  const std::vector<std::string>& outputs,
                                  const std::vector<std::string>& output_keys) const {
  std::vector<std::string> inputs;
  Json input_specs = Json::array();
  for (const auto& [name, key] : parameters_) {
    input_specs.push_back(union_of(
        "parameter", {{"arg", tensor_named(inputs.emplace_back(name))}, {"parameter_name", key}}));
  }
  for (const auto& [name, key] : buffers_) {
    input_specs.push_back(union_of("buffer", {{"arg", tensor_named(inputs.emplace_back(name))},
                                              {"buffer_name", key},
                                              {"persistent", true}}));
  }
  const auto users = [](const char* kind, const std::string& name) {
    return union_of(kind, union_of("arg", tensor_argument(name)));
  };
  for (const std::string& name : inputs_) {
    input_specs.push_back(users("user_input", inputs.emplace_back(name)));
  }
  Json output_specs = Json::array();
  for (const std::string& name : outputs) output_specs.push_back(users("user_output", name));

  const Json in_tree =
      tree_of("builtins.tuple", nullptr,
              Json::array({tree_of("builtins.tuple", nullptr, leaves(inputs_.size())),
                           tree_of("builtins.dict", Json::array(), leaves(0))}));
  Json out_tree = tree_of("builtins.dict", output_keys, leaves(outputs.size()));
  if (output_keys.empty()) {
    out_tree = outputs.size() == 1 ? leaves(1)[0]
                                   : tree_of("builtins.tuple", nullptr, leaves(outputs.size()));
  }
  const Json call = {{"inputs", Json::array()},
                     {"outputs", Json::array()},
                     {"in_spec", tree_spec(in_tree)},
                     {"out_spec", tree_spec(out_tree)},
                     {"forward_arg_names", argument_names}};
  const Json module = {
      {"graph", graph_of(nodes_, inputs, outputs, types_)},
      {"signature", {{"input_specs", input_specs}, {"output_specs", output_specs}}},
      {"module_call_graph", Json::array({Json{{"fqn", ""}, {"signature", call}}})}};
  // The versions that PyTorch 2.10 writes.
  return Json{{"graph_module", module},
              {"schema_version", {{"major", kSchemaMajor}, {"minor", 15}}},
              {"opset_version", union_of("aten", 10)},
              {"range_constraints", Json::object()},
              {"verifiers", Json::array({"TRAINING"})},
              {"torch_version", torch_version_loaded()}}
      .dump();
}

}  // namespace libatg::graph
