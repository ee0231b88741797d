#include "graph/signature.hpp"

#include <unordered_map>

#include "boundary/enums.hpp"
#include "boundary/errors.hpp"
#include "io/parse/bad_file.hpp"

namespace libatg::graph {
namespace {

using Tree = TreeSpec::Node;

size_t leaf_count(const TreeSpec& tree) {
  size_t count = tree.node == Tree::leaf ? 1 : 0;
  for (const TreeSpec& child : tree.children) count += leaf_count(child);
  return count;
}

// As Python writes it.
std::string subscript(const TreeSpec& tree, size_t child) {
  if (tree.node != Tree::dict) return to_text("[", child, "]");
  const auto* name = std::get_if<std::string>(&tree.keys[child]);
  return name != nullptr ? "['" + *name + "']" : to_text("[", std::get<1>(tree.keys[child]), "]");
}

// Python's *inputs has the argument names inputs_0 and so on, but the guards index it.
std::string python_name(const std::string& name, const std::vector<std::string>& guards) {
  const size_t cut = name.rfind('_');
  for (const std::string& form :
       {cut != name.npos ? "L['" + name.substr(0, cut) + "'][" + name.substr(cut + 1) + "]" : name,
        "L['kwargs']['" + name + "']"}) {
    const auto mentions = [&](const std::string& guard) { return guard.find(form) != guard.npos; };
    if (form != name && std::ranges::any_of(guards, mentions)) return form;
  }
  return "L['" + name + "']";
}

std::string shape_text(const TensorType& type) {
  std::string text;
  for (const Size& size : type.sizes) {
    text += (text.empty() ? "" : ", ") + (size.formula.empty() ? to_text(size.example) : "?");
  }
  return "[" + text + "]";
}

// Gives the formula's one missing unknown the value at which it comes closest to `wanted`. A size
// can be derived from another only by a linear function.
void solve(const Formula& formula, int64_t wanted, Stack& unknowns) {
  const std::optional<size_t> unknown = formula.missing(unknowns);
  if (!unknown) return;
  const auto at = [&](int64_t x) {
    unknowns[*unknown] = x;
    return formula.missing(unknowns) ? 0 : formula.evaluate(unknowns).toScalar().toDouble();
  };
  const double slope = at(2) - at(1);
  const double solution = 1 + (static_cast<double>(wanted) - at(1)) / slope;
  const bool is_linear = at(1002) - at(2) == 1000 * slope && std::abs(solution) < 0x1p62;
  unknowns[*unknown] = is_linear ? c10::IValue(static_cast<int64_t>(solution)) : c10::IValue();
}

}  // namespace

Signature::Signature(Declaration declared, const Graph& graph)
    : declared_(std::move(declared)), device_(graph.device) {
  const std::vector<TreeSpec>& halves = declared_.input_tree.children;
  if (halves.size() != 2 || halves[0].node != Tree::tuple || halves[1].node != Tree::dict ||
      leaf_count(declared_.input_tree) != declared_.inputs.size() ||
      leaf_count(declared_.output_tree) != graph.outputs.size()) {
    reject("the model's signature does not match its graph");
  }
  const std::vector<std::string>& names = declared_.argument_names;
  for (const TreeSpec& tree : halves[0].children) {
    const size_t i = parameters_.size();
    parameters_.push_back({i < names.size() ? names[i] : to_text("args_", i), tree});
  }
  for (size_t i = 0; i < halves[1].children.size(); ++i) {
    const auto as_name = [](const auto& key) { return to_text(key); };
    parameters_.push_back({std::visit(as_name, halves[1].keys[i]), halves[1].children[i]});
  }
  for (const auto& [name, tree] : parameters_) {
    name_inputs(tree, name, python_name(name, declared_.guards));
  }
  read_formulas();
}

void Signature::name_inputs(const TreeSpec& tree, const std::string& path,
                            const std::string& in_python) {
  constexpr size_t kMaxPathBytes = 4096;
  if (path.size() > kMaxPathBytes) reject("an input's name is over ", kMaxPathBytes, " bytes");
  if (tree.node == Tree::leaf) {
    paths_.push_back(path);
    python_paths_.push_back(in_python);
  }
  for (size_t i = 0; i < tree.children.size(); ++i) {
    name_inputs(tree.children[i], path + subscript(tree, i), in_python + subscript(tree, i));
  }
}

void Signature::read_formulas() {
  std::unordered_map<std::string, size_t> places;
  const auto place = [&](std::string_view name) {
    return std::optional(places.emplace(name, places.size()).first->second);
  };
  const auto known = [&](std::string_view name) {
    const auto found = places.find(std::string(name));
    return found != places.end() ? std::optional(found->second) : std::nullopt;
  };
  const auto add = [&](size_t input, std::optional<size_t> axis, const Size& size) {
    const std::string name = python_paths_[input] + (axis ? to_text(".size()[", *axis, "]") : "");
    const std::string text = size.formula.empty() ? to_text(size.example) : size.formula;
    extents_.push_back({input, axis, *place(name), Formula::parse(text, place)});
  };
  for (size_t i = 0; i < declared_.inputs.size(); ++i) {
    const DeclaredInput& input = declared_.inputs[i];
    if (input.integer) add(i, std::nullopt, *input.integer);
    for (size_t axis = 0; input.tensor && axis < input.tensor->sizes.size(); ++axis) {
      add(i, axis, input.tensor->sizes[axis]);
    }
  }
  unknown_count_ = places.size();
  // The other ranges are of sizes that follow from data, which the graph itself checks.
  for (const auto& [text, range] : declared_.ranges) {
    if (auto formula = Formula::parse(text, known)) limits_.push_back({*formula, range});
  }
  for (const std::string& text : declared_.guards) {
    if (auto formula = Formula::parse(text, known)) {
      guards_.emplace_back(*formula, text);
    } else {
      TORCH_WARN("the model's condition ", in_quotes(text), " on its inputs will not be checked");
    }
  }
}

Stack Signature::flatten(const CallArguments& arguments) const {
  if (arguments.positional.size() > parameters_.size()) {
    refuse(arguments.positional.size(), " arguments are too many for ", text());
  }
  std::vector<const Value*> values(parameters_.size());
  for (size_t i = 0; i < arguments.positional.size(); ++i) {
    if (arguments.positional[i]) values[i] = &*arguments.positional[i];
  }
  for (const auto& [name, value] : arguments.named) {
    const size_t i = std::ranges::find(parameters_, name, &Parameter::name) - parameters_.begin();
    if (i == parameters_.size()) refuse("there is no argument \"", name, "\" in ", text());
    if (values[i] != nullptr) refuse("argument \"", name, "\" is given twice");
    values[i] = &value;
  }
  Stack inputs;
  inputs.reserve(paths_.size());
  for (size_t i = 0; i < values.size(); ++i) {
    collect(values[i], parameters_[i].tree, parameters_[i].name, inputs);
  }
  check_extents(inputs);
  return inputs;
}

void Signature::collect(const Value* value, const TreeSpec& tree, const std::string& path,
                        Stack& inputs) const {
  if (tree.node == Tree::leaf) return inputs.push_back(checked(value, inputs.size()));
  if (value == nullptr) refuse("argument \"", path, "\" is missing for ", text());
  const bool is_dict = tree.node == Tree::dict;
  if ((is_dict ? value->kind() != ATG_VALUE_DICT : !value->is_sequence()) ||
      value->items().size() != tree.children.size()) {
    refuse("argument \"", path, "\" is ", value->description(), " that does not fit ",
           to_string(tree));
  }
  for (size_t i = 0; i < tree.children.size(); ++i) {
    const Value* item = is_dict ? value->find(key_value(tree.keys[i])) : &value->items()[i];
    collect(item, tree.children[i], path + subscript(tree, i), inputs);
  }
}

c10::IValue Signature::checked(const Value* value, size_t input) const {
  const DeclaredInput& declared = declared_.inputs[input];
  const auto refuse_input = [&](const auto&... parts) {
    refuse("argument \"", paths_[input], "\" ", parts...);
  };
  if (!declared.tensor && !declared.integer) {
    const bool is_nan = declared.fixed.isDouble() && std::isnan(declared.fixed.toDouble());
    if (value != nullptr &&
        (value->kind() != Value(declared.fixed).kind() ||
         (is_nan ? !std::isnan(value->leaf().toDouble()) : value->leaf() != declared.fixed))) {
      refuse_input("must be ", declared.fixed, ", as it was when the model was exported");
    }
    return declared.fixed;
  }
  if (value == nullptr) refuse_input("is missing for ", text());
  const atg_value_kind kind = declared.tensor ? ATG_VALUE_TENSOR : ATG_VALUE_INT;
  if (value->kind() != kind)
    refuse_input("is ", value->description(), ", not ", describe_kind(kind));
  if (declared.integer) return value->leaf();

  const at::Tensor& tensor = value->leaf().toTensor();
  if (tensor.layout() != c10::kStrided || tensor.is_nested()) refuse_input("is not a dense tensor");
  if (tensor.scalar_type() != declared.tensor->dtype || tensor.device() != device_) {
    refuse_input("is ", dtype_name(tensor.scalar_type()), " on ", tensor.device(),
                 ", but the model takes ", dtype_name(declared.tensor->dtype), " on ", device_);
  }
  if (tensor.sizes().size() != declared.tensor->sizes.size()) {
    refuse_input("has shape ", tensor.sizes(), ", but the model takes ",
                 shape_text(*declared.tensor));
  }
  return tensor;
}

std::string Signature::describe(const Extent& extent) const {
  return (extent.axis ? to_text("axis ", *extent.axis, " of ") : "") + "argument \"" +
         paths_[extent.input] + "\"";
}

void Signature::check_extents(const Stack& inputs) const {
  Stack unknowns(unknown_count_);
  std::vector<bool> passed(limits_.size());
  for (const Extent& extent : extents_) {
    const c10::IValue& input = inputs[extent.input];
    const int64_t given = extent.axis ? input.toTensor().sizes()[*extent.axis] : input.toInt();
    unknowns[extent.unknown] = given;
    if (!extent.formula) continue;
    solve(*extent.formula, given, unknowns);
    if (extent.formula->missing(unknowns)) continue;
    if (const c10::IValue wanted = extent.formula->evaluate(unknowns); wanted != given) {
      refuse(describe(extent), " is ", given, ", but the model takes ", wanted, " there");
    }
    for (size_t i = 0; i < limits_.size(); ++i) {
      const auto& [formula, range] = limits_[i];
      if (passed[i] || formula.missing(unknowns)) continue;
      const int64_t value = formula.evaluate(unknowns).toScalar().toLong();
      // PyTorch gives 2 as the least size by default, but lets 0 and 1 pass.
      const bool small = range.least > 2 && value < range.least;
      if (small || (range.most && value > range.most)) {
        refuse(describe(extent), " is ", given, ", which is too ", small ? "small" : "large",
               ": the model's limit", value != given ? " for the size that it follows" : "", " is ",
               small ? *range.least : *range.most);
      }
      passed[i] = true;
    }
  }
  for (const auto& [guard, text] : guards_) {
    if (!guard.missing(unknowns) && !guard.evaluate(unknowns).toScalar().toBool()) {
      refuse("the arguments do not meet the model's condition ", text);
    }
  }
}

Value Signature::unflatten(const Stack& outputs) const {
  return nest(declared_.output_tree, outputs);
}

std::string Signature::text() const {
  std::string text;
  for (size_t i = 0; i < paths_.size(); ++i) {
    const DeclaredInput& input = declared_.inputs[i];
    text += (i > 0 ? ", " : "") + paths_[i];
    if (input.tensor) {
      text += to_text(": ", dtype_name(input.tensor->dtype), shape_text(*input.tensor));
    } else {
      text += input.integer ? ": int" : to_text("=", input.fixed);
    }
  }
  return "forward(" + text + ") -> " + to_string(declared_.output_tree);
}

}  // namespace libatg::graph
