#include "graph/file/graph_reader.hpp"

#include "boundary/errors.hpp"
#include "boundary/torch_version.hpp"
#include "graph/arithmetic.hpp"
#include "graph/file/permitted.hpp"
#include "graph/nodes.hpp"
#include "interop/conversion.hpp"

namespace libatg::graph {
namespace {

using c10::TypeKind;

constexpr int kMaxRegionDepth = 32;
constexpr size_t kMaxVariables = 2'000'000;

// The name in an argument that refers to a value, or null in one that holds a literal.
const Json* name_in(const Json& argument) {
  const Choice choice(argument);
  if (choice.kind == "as_tensor") return &choice.value.at("name");
  if (choice.kind == "as_name") return &choice.value;
  const bool wraps = choice.kind == "as_optional_tensor" ||
                     (choice.kind.starts_with("as_sym_") && !choice.value.is_array());
  if (!wraps) return nullptr;
  const Choice inner(choice.value);
  if (inner.kind == "as_tensor") return &inner.value.at("name");
  return inner.kind == "as_name" ? &inner.value : nullptr;
}

const c10::TypePtr& without_optional(const c10::TypePtr& type) {
  return type->kind() == TypeKind::OptionalType ? type->containedTypes()[0] : type;
}

// "torch.ops.aten.add.Tensor" is aten::add.Tensor.
c10::OperatorHandle permitted_operator(std::string name) {
  if (const size_t dot = name.find('.'); dot != name.npos) name.replace(dot, 1, "::");
  const std::optional<c10::OperatorHandle> op = find_operator(name);
  if (!op) {
    fail(ATG_ERR_UNSUPPORTED, "the model needs the operator ", in_quotes(name), ", which ",
         name.starts_with("aten::") ? to_text("LibTorch ", torch_version_loaded(), " lacks")
                                    : "no library that atg_extension_load has loaded defines");
  }
  if (!is_permitted(*op)) reject("a model may not call the operator ", in_quotes(name));
  return *op;
}

const Json& input_of(const Json& node, size_t position) {
  return node.at("inputs").at(position).at("arg");
}

}  // namespace

GraphReader::GraphReader(const Json& source, Graph& graph, Mode mode, int depth)
    : source_(source), graph_(graph), mode_(mode), depth_(depth) {
  if (depth > kMaxRegionDepth) reject("regions nest over the limit of ", kMaxRegionDepth, " deep");
}

Variable GraphReader::declared(const Json& argument) const {
  if (Choice(argument).kind != "as_tensor") return {};
  return {.type = read_tensor_type(source_.at("tensor_values").at(read_string(*name_in(argument)))),
          .holds_tensors = true};
}

void GraphReader::name(const Json& argument, Id id) {
  if (const Json* name = name_in(argument)) names_[read_string(*name)] = id;
}

Id GraphReader::named(const Json& name) const {
  const auto found = names_.find(read_string(name));
  if (found == names_.end()) reject("nothing defines the value ", in_quotes(read_string(name)));
  return found->second;
}

std::vector<Id> GraphReader::read(const std::vector<Id>& inputs) {
  const Json::array_t& declared = read_array(source_.at("inputs"));
  if (declared.size() != inputs.size()) {
    reject("a graph has ", declared.size(), " inputs, but is given ", inputs.size());
  }
  for (size_t i = 0; i < inputs.size(); ++i) name(declared[i], inputs[i]);
  for (const Json& node : read_array(source_.at("nodes"))) {
    read_node(node);
    if (graph_.variables.size() > kMaxVariables) {
      reject("the program is over the limit of ", kMaxVariables, " values");
    }
  }
  std::vector<Id> outputs;
  for (const Json& output : read_array(source_.at("outputs"))) {
    std::ranges::copy(operands(output), std::back_inserter(outputs));
  }
  return outputs;
}

Id GraphReader::operand(const Json& argument, const c10::TypePtr& type) {
  if (const Json* name = name_in(argument)) return converted(named(*name), type);
  const Choice outer(argument);
  if (outer.value.is_array() &&
      (outer.kind.ends_with("_tensors") || outer.kind.starts_with("as_sym_"))) {
    return list_operand(outer, type);
  }
  const bool wraps = outer.kind.starts_with("as_sym_") || outer.kind == "as_optional_tensor";
  const Choice literal(wraps ? outer.value : argument);
  const Value value = read_literal(literal.kind, literal.value, graph_.device);
  if (type == nullptr ||
      (value.is_number() && without_optional(type)->kind() == TypeKind::TensorType)) {
    return converted(graph_.add_constant(*to_ivalue(value, c10::AnyType::get())), type);
  }
  std::optional<c10::IValue> fitted = to_ivalue(value, type);
  // Python passes a bool for an integer, and the other way round.
  if (!fitted && (value.kind() == ATG_VALUE_BOOL || value.kind() == ATG_VALUE_INT)) {
    const c10::Scalar number = value.leaf().toScalar();
    fitted = to_ivalue(number.isBoolean() ? Value(number.toLong()) : Value(number.toBool()), type);
  }
  if (!fitted) reject("it is ", value.description(), " that does not fit ", type->str());
  return graph_.add_constant(std::move(*fitted));
}

Id GraphReader::list_operand(const Choice& list, const c10::TypePtr& type) {
  if (type == nullptr || without_optional(type)->kind() != TypeKind::ListType) {
    reject("a list stands where none can");
  }
  const c10::TypePtr element = without_optional(type)->containedType(0);
  std::vector<Id> items;
  for (const Json& item : read_array(list.value)) {
    if (list.kind == "as_tensors") {
      items.push_back(converted(named(item.at("name")), element));
    } else {
      if (Choice(item).value.is_array()) reject("a list stands where none can");
      items.push_back(operand(item, element));
    }
  }
  return append_with_result(list_node(element, items), list.kind.ends_with("tensors"));
}

// Python lets a number stand for a tensor, and an integer for a real.
Id GraphReader::converted(Id id, const c10::TypePtr& type) {
  if (type == nullptr) return id;
  const TypeKind wanted = without_optional(type)->kind();
  const c10::IValue* constant = graph_.constant(id);
  if (graph_.variables[id].holds_tensors) {
    if (wanted != TypeKind::TensorType) reject("it is a tensor, which does not fit ", type->str());
    return id;
  }
  if (constant != nullptr && constant->isNone()) return id;
  const bool to_tensor = wanted == TypeKind::TensorType;
  if (!to_tensor && wanted != TypeKind::FloatType) return id;
  if (to_tensor && constant != nullptr && constant->isScalar()) {
    return graph_.add_constant(number_as_tensor(*constant));
  }
  const auto run = [to_tensor](Stack& stack) {
    stack[0] = to_tensor ? number_as_tensor(stack[0]) : stack[0].toScalar().toDouble();
  };
  return append_with_result({.name = "convert", .run = run, .inputs = {id}}, to_tensor);
}

std::vector<Id> GraphReader::operands(const Json& argument) {
  const Choice list(argument);
  if (!list.value.is_array()) return {operand(argument, nullptr)};
  std::vector<Id> ids;
  for (const Json& item : list.value) {
    if (is_plain_list(list.kind)) {
      const std::string kind = list.kind.substr(0, list.kind.size() - 1);
      ids.push_back(graph_.add_constant(read_literal(kind, item, graph_.device).leaf()));
    } else {
      ids.push_back(list.kind == "as_tensors" ? named(item.at("name")) : operand(item, nullptr));
    }
  }
  return ids;
}

Id GraphReader::append_with_result(Node node, bool holds_tensors) {
  node.outputs = {graph_.add_variable({.holds_tensors = holds_tensors})};
  return graph_.nodes.emplace_back(std::move(node)).outputs[0];
}

void GraphReader::append(Node node, const Json& outputs) {
  const auto define = [&](const Json& argument) {
    const Id id = graph_.add_variable(declared(argument));
    name(argument, id);
    return id;
  };
  std::vector<Node> unpacking;
  for (const Json& output : read_array(outputs)) {
    const Choice list(output);
    if (list.kind != "as_tensors") {
      node.outputs.push_back(define(output));
      continue;
    }
    node.outputs.push_back(graph_.add_variable({.holds_tensors = true}));
    Node& unpack = unpacking.emplace_back(unpack_node(node.outputs.back()));
    for (const Json& item : read_array(list.value)) {
      unpack.outputs.push_back(define({{"as_tensor", {{"name", read_string(item.at("name"))}}}}));
    }
  }
  node.mode = mode_;
  graph_.nodes.push_back(std::move(node));
  std::ranges::move(unpacking, std::back_inserter(graph_.nodes));
}

void GraphReader::read_node(const Json& node) {
  constexpr std::string_view kOperators = "torch.ops.";
  const std::string& target = read_string(node.at("target"));
  if (target == "torch.ops.higher_order.wrap_with_set_grad_enabled") {
    read_region(node, 1, {input_of(node, 0).at("as_bool").get<bool>(), mode_.autocast});
  } else if (target == "torch.ops.higher_order.wrap_with_autocast") {
    read_autocast(node);
  } else if (target == "torch.ops.higher_order.cond") {
    read_cond(node);
  } else if (target.starts_with(kOperators) && !target.starts_with("torch.ops.higher_order.")) {
    read_operator(permitted_operator(target.substr(kOperators.size())), node);
  } else {
    read_arithmetic(target, node);
  }
}

void GraphReader::read_operator(const c10::OperatorHandle& op, const Json& node) {
  const c10::FunctionSchema& schema = op.schema();
  const std::string name = c10::toString(op.operator_name());
  std::vector<const Json*> given(schema.arguments().size());
  for (const Json& input : read_array(node.at("inputs"))) {
    const std::string& key = read_string(input.at("name"));
    const std::optional<int> position = schema.argumentIndexWithName(key);
    if (!position) {
      fail(ATG_ERR_UNSUPPORTED, "the model gives ", name, " the argument ", in_quotes(key),
           ", which it lacks in LibTorch ", torch_version_loaded());
    }
    given[*position] = &input.at("arg");
  }

  std::vector<Id> inputs;
  for (const c10::Argument& parameter : schema.arguments()) {
    const Json* argument = given[inputs.size()];
    try {
      if (argument == nullptr && !parameter.default_value()) reject("it is missing");
      if (argument == nullptr) {
        inputs.push_back(graph_.add_constant(*parameter.default_value()));
      } else if (parameter.N() && argument->contains("as_int")) {
        const std::vector<int64_t> repeated(*parameter.N(), read_integer(argument->at("as_int")));
        inputs.push_back(operand({{"as_ints", repeated}}, parameter.real_type()));
      } else {
        inputs.push_back(operand(*argument, parameter.real_type()));
      }
    } catch (const BadFile& cause) {
      reject("argument \"", parameter.name(), "\" of ", name, ": ", cause.what());
    }
  }

  const Json::array_t& outputs = read_array(node.at("outputs"));
  const auto fits = [](const Json& output, const c10::Argument& result) {
    const std::string& kind = Choice(output).kind;
    const TypeKind type = without_optional(result.type())->kind();
    if (type == TypeKind::TensorType) return kind == "as_tensor" || kind == "as_none";
    const bool tensors = result.type()->isSubtypeOf(*c10::ListType::ofTensors());
    return kind != "as_tensor" && tensors == (kind == "as_tensors");
  };
  if (!std::ranges::equal(outputs, schema.returns(), fits)) {
    reject("the results of ", name, " do not fit its schema");
  }
  append(operator_node(graph_, op, std::move(inputs)), node.at("outputs"));
}

void GraphReader::read_arithmetic(const std::string& target, const Json& node) {
  const Arithmetic* function = find_arithmetic(target);
  if (function == nullptr) {
    fail(ATG_ERR_UNSUPPORTED, "the model needs ", in_quotes(target), ", which only Python has");
  }
  std::vector<Id> inputs;
  for (const Json& input : read_array(node.at("inputs"))) {
    inputs.push_back(operand(input.at("arg"), c10::NumberType::get()));
  }
  if (inputs.size() != function->arity) reject(in_quotes(target), " has the wrong operands");
  const auto run = [function](Stack& stack) { stack = {function->apply(stack.data())}; };
  append({.name = target, .run = run, .inputs = std::move(inputs)}, node.at("outputs"));
}

// Its nodes join the graph around it, each with the region's mode.
void GraphReader::read_region(const Json& node, size_t graph_position, Mode mode) {
  std::vector<Id> inputs;
  for (size_t i = graph_position + 1; i < node.at("inputs").size(); ++i) {
    inputs.push_back(operand(input_of(node, i), nullptr));
  }
  const Json& body = input_of(node, graph_position).at("as_graph").at("graph");
  const std::vector<Id> results = GraphReader(body, graph_, mode, depth_ + 1).read(inputs);
  const Json::array_t& outputs = read_array(node.at("outputs"));
  for (size_t i = 0; i < std::min(outputs.size(), results.size()); ++i)
    name(outputs[i], results[i]);
}

// Its inputs are the device type, the dtype, whether it is on, whether it caches, and the body.
void GraphReader::read_autocast(const Json& node) {
  constexpr size_t kBody = 4;
  const std::string& device = read_string(input_of(node, 0).at("as_string"));
  const Json& tensors = input_of(node, kBody).at("as_graph").at("graph").at("tensor_values");
  const auto is_there = [&](const Json& type) { return type.at("device").at("type") == device; };
  Mode mode = mode_;
  if (std::ranges::any_of(tensors, is_there)) {
    const Choice dtype(input_of(node, 1));
    const c10::ScalarType usual = device == "cpu" ? c10::kBFloat16 : c10::kHalf;
    mode.autocast = dtype.kind == "as_none" ? usual : read_dtype(dtype.value);
    if (!input_of(node, 2).at("as_bool").get<bool>()) mode.autocast = c10::ScalarType::Undefined;
  }
  read_region(node, kBody, mode);
}

void GraphReader::read_cond(const Json& node) {
  std::vector<Id> inputs = {operand(input_of(node, 0), nullptr)};
  const Json& passed = input_of(node, 3);
  std::ranges::copy(operands(passed), std::back_inserter(inputs));
  const auto read_branch = [&](size_t position) {
    Graph branch;
    branch.device = graph_.device;
    for (size_t i = 1; i < inputs.size(); ++i) {
      const bool holds_tensors = graph_.variables[inputs[i]].holds_tensors;
      branch.inputs.push_back(branch.add_variable({.holds_tensors = holds_tensors}));
    }
    const Json& body = input_of(node, position).at("as_graph").at("graph");
    branch.outputs = GraphReader(body, branch, {}, depth_ + 1).read(branch.inputs);
    return branch;
  };
  append(branch_node(read_branch(1), read_branch(2), inputs), node.at("outputs"));
}

}  // namespace libatg::graph
