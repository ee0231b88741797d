#include "graph/passes/chain.hpp"

namespace libatg::graph {
namespace {

// Reads a node's arguments that are the same in every run.
class FixedArguments {
 public:
  FixedArguments(const Graph& graph, const Aliases& aliases, const Node& node)
      : graph_(graph), aliases_(aliases), node_(node) {}

  // Whether all that were asked for are so.
  bool all_fixed() const { return all_fixed_; }

  c10::IValue value(std::string_view name, const c10::IValue& otherwise) {
    const std::optional<Id> id = find_argument(node_, name);
    if (!id) return otherwise;
    const bool fixed = graph_.constant(*id) != nullptr && !aliases_.is_written(*id);
    all_fixed_ &= fixed;
    return fixed ? *graph_.constant(*id) : otherwise;
  }

  // Undefined for None.
  at::Tensor tensor(std::string_view name) {
    const c10::IValue found = value(name, {});
    return found.isTensor() ? found.toTensor() : at::Tensor();
  }

  std::vector<int64_t> per_axis(std::string_view name, size_t axes) {
    std::vector<int64_t> list = value(name, std::vector<int64_t>(axes)).toIntVector();
    if (list.size() == 1) list.resize(axes, list[0]);
    all_fixed_ &= list.size() == axes;
    list.resize(axes);
    return list;
  }

 private:
  const Graph& graph_;
  const Aliases& aliases_;
  const Node& node_;
  bool all_fixed_ = true;
};

ConvWindow read_window(FixedArguments& arguments, c10::IntArrayRef taps) {
  const size_t axes = taps.size();
  ConvWindow window{arguments.per_axis("stride", axes),
                    {},
                    {},
                    arguments.per_axis("dilation", axes),
                    arguments.value("groups", 1).toInt()};
  const c10::IValue padding = arguments.value("padding", {});
  if (!padding.isString()) {
    window.padding_begin = window.padding_end = arguments.per_axis("padding", axes);
    return window;
  }
  for (size_t i = 0; i < axes; ++i) {
    // A prepared layer refuses a dilation this large anyway.
    const int64_t dilation = std::clamp<int64_t>(window.dilation[i], 1, 1 << 20);
    const int64_t total = padding.toStringView() == "same" ? dilation * (taps[i] - 1) : 0;
    window.padding_begin.push_back(total / 2);
    window.padding_end.push_back(total - total / 2);
  }
  return window;
}

// The tensor as one value for each channel, or undefined if it varies along another axis.
at::Tensor per_channel(const at::Tensor& tensor, const Chain& chain, int64_t axis) {
  const int64_t channels = chain.weight.size(0);
  if (!tensor.defined() || tensor.is_complex() ||
      (tensor.numel() != 1 &&
       (tensor.numel() != channels || tensor.dim() < -axis || tensor.size(axis) != channels))) {
    return {};
  }
  return tensor.to(chain.weight.device(), c10::kDouble).reshape({-1}).expand({channels});
}

// The result becomes result * scale + shift. Undefined stands for ones and zeros.
bool rescale(Chain& chain, const at::Tensor& scale, const at::Tensor& shift) {
  // Infinity times a weight of zero would make a NaN.
  if (scale.defined() && !scale.isfinite().all().is_nonzero()) return false;
  if (scale.defined()) {
    chain.scale = chain.scale.defined() ? chain.scale.mul(scale) : scale;
    if (chain.shift.defined()) chain.shift = chain.shift.mul(scale);
  }
  if (shift.defined()) chain.shift = chain.shift.defined() ? chain.shift.add(shift) : shift;
  return true;
}

bool absorb_norm(Chain& chain, FixedArguments& arguments) {
  bool fit = true;
  const auto vector = [&](std::string_view name) {
    const at::Tensor given = arguments.tensor(name);
    at::Tensor values = per_channel(given, chain, -1);
    fit &= !given.defined() || (values.defined() && given.numel() == values.numel());
    return values;
  };
  const at::Tensor mean = vector("running_mean");
  const at::Tensor variance = vector("running_var");
  const at::Tensor gain = vector("weight");
  const at::Tensor bias = vector("bias");
  const double eps = arguments.value("eps", 0.0).toDouble();
  if (arguments.value("training", false).toBool() || !arguments.all_fixed() || !fit ||
      !mean.defined() || !variance.defined()) {
    return false;
  }
  const at::Tensor scale =
      gain.defined() ? gain.mul(variance.add(eps).rsqrt()) : variance.add(eps).rsqrt();
  const at::Tensor shift = mean.mul(scale).neg();
  return rescale(chain, scale, bias.defined() ? shift.add(bias) : shift);
}

// Of `a + b` or `a * b`, the one that is not the chain's result.
std::optional<Id> other_operand(const Graph& graph, const Node& node, Id result) {
  if ((node.name == "aten::add.Tensor" || node.name == "aten::add.Scalar") &&
      !argument_is(graph, node, "alpha", 1)) {
    return std::nullopt;
  }
  return node.inputs[node.inputs[0] == result ? 1 : 0];
}

}  // namespace

std::optional<Chain> start_chain(const Graph& graph, const Aliases& aliases, const Node& node) {
  struct Form {
    std::string_view name;
    const char* input;
    const char* weight;
    const char* bias;
  };
  static constexpr Form kForms[] = {{"linear", "input", "weight", "bias"},
                                    {"addmm", "mat1", "mat2", "self"},
                                    {"mm", "self", "mat2", ""},
                                    {"matmul", "self", "other", ""},
                                    {"conv1d", "input", "weight", "bias"},
                                    {"conv2d", "input", "weight", "bias"},
                                    {"conv3d", "input", "weight", "bias"},
                                    {"convolution", "input", "weight", "bias"}};
  const Form* form = std::ranges::find(kForms, aten_name(node), &Form::name);
  if (form == std::end(kForms) || !node.effects.pure || node.mode.autocast ||
      find_argument(node, "out_dtype")) {
    return std::nullopt;
  }
  FixedArguments arguments(graph, aliases, node);
  Chain chain{*find_argument(node, form->input), *find_argument(node, form->weight),
              arguments.tensor(form->weight)};
  const bool is_conv = form->name.starts_with("conv");
  const std::optional<TensorType>& result = graph.variables[node.outputs[0]].type;
  if (!chain.weight.defined() || !chain.weight.is_floating_point() || chain.weight.is_meta() ||
      chain.weight.itemsize() < 2 || chain.weight.numel() == 0 ||
      (is_conv ? chain.weight.dim() < 3 : chain.weight.dim() != 2) || !result ||
      result->dtype != chain.weight.scalar_type()) {
    return std::nullopt;
  }
  if (is_conv) chain.window = read_window(arguments, chain.weight.sizes().slice(2));
  if (!is_conv && form->name != "linear") chain.weight = chain.weight.t();
  const at::Tensor bias = arguments.tensor(form->bias);
  chain.shift = per_channel(bias, chain, -1);
  const auto is_one = [&](std::string_view name) {
    return arguments.value(name, 1).toScalar().equal(1);
  };
  if (!is_one("alpha") || !is_one("beta") || arguments.value("transposed", false).toBool() ||
      !arguments.all_fixed() || bias.defined() != chain.shift.defined()) {
    return std::nullopt;
  }
  return chain;
}

bool absorb_scaling(Chain& chain, Id result, const Graph& graph, const Aliases& aliases,
                    const Node& node) {
  static constexpr std::string_view kNorms[] = {"aten::batch_norm", "aten::native_batch_norm",
                                                "aten::_native_batch_norm_legit_no_training"};
  static constexpr std::string_view kScalings[] = {"aten::add.Tensor", "aten::add.Scalar",
                                                   "aten::mul.Tensor", "aten::mul.Scalar"};
  FixedArguments arguments(graph, aliases, node);
  if (is_among(node.name, kNorms)) {
    const auto rank = static_cast<int64_t>(graph.variables[result].type->sizes.size());
    return node.inputs[0] == result && rank + chain.channel_axis() == 1 &&
           absorb_norm(chain, arguments);
  }
  const std::optional<Id> other =
      is_among(node.name, kScalings) ? other_operand(graph, node, result) : std::nullopt;
  const c10::IValue* value = other ? graph.constant(*other) : nullptr;
  if (value == nullptr || aliases.is_written(*other)) return false;
  const at::Tensor values =
      per_channel((value->isTensor() ? *value : number_as_tensor(*value)).toTensor(), chain,
                  chain.channel_axis());
  if (!values.defined()) return false;
  return aten_name(node) == "add" ? rescale(chain, {}, values) : rescale(chain, values, {});
}

bool absorb_residual(Chain& chain, Id result, const Graph& graph, const Node& node) {
  if (node.name != "aten::add.Tensor") return false;
  const std::optional<Id> other = other_operand(graph, node, result);
  if (other && have_one_type(graph, *other, result)) chain.residual = other;
  return chain.residual.has_value();
}

bool absorb_activation(Chain& chain, const Graph& graph, const Node& node) {
  const std::string_view name = aten_name(node);
  const auto has = [&](std::string_view argument, const c10::IValue& value) {
    return argument_is(graph, node, argument, value);
  };
  const std::optional<Id> slope_id = find_argument(node, "negative_slope");
  const c10::IValue* slope = slope_id ? graph.constant(*slope_id) : nullptr;
  const bool has_slope = slope != nullptr && (slope->isInt() || slope->isDouble());
  const std::pair<bool, atg_prepared_activation> choices[] = {
      {name == "relu", ATG_PREPARED_ACTIVATION_RELU},
      {name == "relu6" || (name == "hardtanh" && has("min_val", 0) && has("max_val", 6)),
       ATG_PREPARED_ACTIVATION_RELU6},
      {name == "leaky_relu" && has_slope, ATG_PREPARED_ACTIVATION_LEAKY_RELU},
      {name == "sigmoid", ATG_PREPARED_ACTIVATION_SIGMOID},
      {name == "tanh", ATG_PREPARED_ACTIVATION_TANH},
      {name == "gelu" && has("approximate", "none"), ATG_PREPARED_ACTIVATION_GELU},
      {name == "gelu" && has("approximate", "tanh"), ATG_PREPARED_ACTIVATION_GELU_TANH},
      {name == "silu", ATG_PREPARED_ACTIVATION_SILU},
      {name == "hardswish", ATG_PREPARED_ACTIVATION_HARDSWISH},
      {name == "hardsigmoid", ATG_PREPARED_ACTIVATION_HARDSIGMOID}};
  for (const auto& [matches, kind] : choices) {
    if (!matches) continue;
    chain.activation = kind;
    if (has_slope) chain.negative_slope = slope->toScalar().toDouble();
    return true;
  }
  return false;
}

}  // namespace libatg::graph
