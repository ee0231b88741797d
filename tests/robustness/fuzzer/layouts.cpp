#include <algorithm>
#include <cmath>
#include <regex>
#include <span>

#include "mutations.hpp"
#include "routes.hpp"
#include "searches.hpp"
#include "tensors.hpp"

namespace fuzzer {
namespace {

using enum Layout;

struct Trial {
  Call call;
  // With a layout, the trial goes backward too.
  std::optional<Tensor> gradient;
  bool only_first_leaf = false;
  bool by_name = false;
};

struct Seen {
  std::string error;
  std::vector<std::vector<double>> values;
  bool wrote_gaps = false;
};

// A tensor that the call writes, as its owner sees it.
struct Written {
  Shape shape;
  Owned handle;
  Owned earlier_view;
  Owned storage;
};

void add_values(Seen& seen, const std::vector<Owned>& tensors) {
  for (const Owned& tensor : tensors) {
    const bool readable = tensor && is_small(get(tensor));
    seen.values.push_back(readable ? values_of(get(tensor)) : std::vector<double>());
  }
}

void add_written(Seen& seen, const Written& written) {
  const bool resized = shape_of(get(written.handle)) != written.shape;
  add_values(seen, {resized || !written.earlier_view ? written.handle : written.earlier_view});
  if (resized || !written.storage || dtype_of(get(written.storage)) > ATG_FLOAT64) return;
  const std::vector<double> stored = values_of(get(written.storage));
  const int64_t gaps = std::ssize(stored) - element_count(written.shape);
  seen.wrote_gaps = seen.wrote_gaps || std::ranges::count(stored, kGapValue) < gaps;
}

void add_gradients(Seen& seen, const Trial& trial, const std::vector<Owned>& results,
                   const std::vector<Owned>& leaves) {
  const std::vector<Owned> outputs = differentiable(results);
  if (outputs.empty()) return;
  std::vector<Owned> gradients;
  for (const Owned& output : outputs) {
    Tensor gradient = trial.gradient.value();
    gradient.shape = shape_of(get(output));
    gradient.dtype = dtype_of(get(output));
    gradients.push_back(make_tensor(gradient));
  }
  const Outcome outcome = differentiate(outputs, gradients, leaves, false);
  seen.error = outcome.error;
  add_values(seen, outcome.tensors);
}

Seen run(const Operator& op, const Trial& trial, uint64_t random_seed = 1) {
  Handles handles(trial.call.size());
  std::vector<Written> written;
  std::vector<Owned> leaves;
  for (size_t i = 0; i < handles.size(); ++i) {
    const Value& argument = trial.call[i];
    for (const Value& value :
         argument.is == Is::list ? std::span(argument.items) : std::span(&argument, 1)) {
      Owned storage;
      Owned handle = value.is == Is::same ? handles[value.integer][0] : nullptr;
      if (value.is == Is::tensor) handle = make_tensor(*value.tensor, &storage);
      handles[i].push_back(handle);
      if (!handle) continue;
      if (op.parameters[i].written) {
        written.push_back({shape_of(get(handle)), handle,
                           storage || value.tensor == nullptr || value.tensor->layout == contiguous
                               ? result_of(atg_data, get(handle))
                               : nullptr,
                           storage});
      } else if (trial.gradient && (leaves.empty() || !trial.only_first_leaf) &&
                 dtype_of(get(handle)) > ATG_INT64 &&
                 result_of(atg_requires_grad_, get(handle), true)) {
        leaves.push_back(handle);
      }
    }
  }
  atg_release(atg_random_seed(random_seed));
  const Owned found = trial.by_name ? result_of(atg_operator_find, op.name.c_str()) : nullptr;
  Outcome outcome =
      found ? call_callable(static_cast<atg_callable>(found.get()), false, op, trial.call, handles)
            : call_function(op, trial.call, handles);
  Seen seen{outcome.error, {outcome.numbers}};
  if (!seen.error.empty()) return seen;
  // The rest are notes for its backward pass, which differ between its kernels.
  if (op.name.starts_with("aten::embedding_bag")) outcome.tensors.resize(1);
  add_values(seen, outcome.tensors);
  for (const Written& each : written) add_written(seen, each);
  if (trial.gradient) add_gradients(seen, trial, outcome.tensors, leaves);
  return seen;
}

// The order of a sum depends on the layout, so errors scale with the largest value.
bool close(const std::vector<double>& actual, const std::vector<double>& wanted, double tolerance) {
  double scale = 1;
  for (const double value : wanted)
    scale = std::isfinite(value) ? std::max(scale, std::abs(value)) : scale;
  // From our small inputs, only a singular matrix gives such values, and they are mostly rounding.
  if (scale > 1e5) return actual.size() == wanted.size();
  return std::ranges::equal(actual, wanted, [&](double a, double b) {
    return std::isfinite(b) ? std::abs(a - b) <= tolerance * scale : !std::isfinite(a);
  });
}

// The position of the first tensor that differs, or 0.
size_t difference(const Seen& actual, const Seen& wanted, double tolerance) {
  const auto [at, other] =
      std::ranges::mismatch(actual.values, wanted.values,
                            [&](const auto& a, const auto& b) { return close(a, b, tolerance); });
  return at == actual.values.end() && other == wanted.values.end() ? 0
                                                                   : 1 + at - actual.values.begin();
}

class Comparison {
 public:
  Comparison(const Operator& op, Random random) : op_(op), random_(random) {}

  void run_once(Call call) {
    vary(call);
    plain_ = {std::move(call), std::nullopt, random_.one_in(2), random_.one_in(8)};
    const bool writes = std::ranges::any_of(op_.parameters, &Parameter::written);
    if (!writes && random_.one_in(2)) plain_.gradient = Tensor{{}, ATG_FLOAT32, varied_values()};
    other_ = plain_;
    const bool shared = writes && random_.one_in(4) && share_memory();
    if (!shared) change_layouts();

    announce(op_.function + op_.text_of(plain_.call));
    const Seen wanted = run(op_, plain_);
    if (!wanted.error.empty()) return;
    const std::string backward =
        other_.gradient ? " gradient " + SharedTensor(*other_.gradient).text : "";
    announce(op_.function + op_.text_of(other_.call) + backward);
    count(other_.gradient ? "comparisons of gradients" : "comparisons");
    const Seen actual = run(op_, other_);
    if (!actual.error.empty()) {
      // LibTorch cannot copy into a view of a quantized tensor.
      if (!shared && !(quantized_ && (writes || op_.name.starts_with("aten::fill"))))
        report("refused (" + actual.error.substr(0, actual.error.find('\n')) + ")");
    } else if (actual.wrote_gaps) {
      report("wrote outside the view");
    } else if (const size_t position = difference(actual, wanted, tolerance_)) {
      // Random numbers are dealt out in the order of memory.
      if (difference(run(op_, plain_, 2), wanted, 0) == 0) {
        report("wrong values in tensor " + std::to_string(position - 1));
      }
    }
  }

 private:
  // Kernels choose their paths by dtype, by options, and by which axes have length 1.
  void vary(Call& call) {
    Shape sizes;
    for_each_tensor(call, [&](const Value& value) {
      sizes.insert(sizes.end(), value.tensor->shape.begin(), value.tensor->shape.end());
    });
    for (size_t i = random_.below(3); i > 0 && !sizes.empty(); --i) {
      resize(call, random_.pick(sizes), random_.one_in(4) ? 17 : 1, random_.one_in(2));
    }
    const atg_dtype dtype =
        random_.pick(std::array{ATG_FLOAT32, ATG_FLOAT32, ATG_FLOAT64, ATG_BFLOAT16, ATG_COMPLEX128,
                                ATG_FLOAT32, ATG_FLOAT64, ATG_FLOAT16, ATG_INT64, ATG_QUINT8});
    retype(call, dtype);
    quantized_ = is_quantized(dtype);
    tolerance_ =
        dtype == ATG_FLOAT32 || dtype == ATG_FLOAT64 || dtype == ATG_COMPLEX128 ? 1e-3 : 0.13;
    for (Value& value : call) {
      if (value.is == Is::boolean && random_.one_in(6)) value.integer ^= 1;
    }
    size_outputs(call);
  }

  // An `out` tensor of the wrong shape is given new strides, which would hide its layout.
  void size_outputs(Call& call) {
    std::vector<size_t> outs;
    for (size_t i = 0; i < call.size(); ++i) {
      if (op_.parameters[i].is_out && call[i].is == Is::tensor) outs.push_back(i);
    }
    if (outs.empty()) return;
    announce(op_.function + op_.text_of(call));
    Handles handles(call.size());
    for (size_t i = 0; i < call.size(); ++i) {
      for (const Value& value :
           call[i].is == Is::list ? std::span(call[i].items) : std::span(&call[i], 1)) {
        handles[i].push_back(value.tensor ? make_tensor(*value.tensor) : nullptr);
      }
    }
    if (!call_function(op_, call, handles).error.empty()) return;
    for (const size_t i : outs) {
      const Tensor& old = *call[i].tensor;
      call[i] = Value::of(Tensor{shape_of(get(handles[i][0])), old.dtype, {3}, old.layout});
    }
  }

  // Gives a written tensor and another argument the same values, and in `other_` the same memory.
  bool share_memory() {
    const size_t second = random_.below(plain_.call.size());
    const size_t first = random_.below(second + 1);
    const Value model = plain_.call[first];
    const Value& twin = plain_.call[second];
    if (first == second || !model.tensor || !twin.tensor ||
        model.tensor->dtype != twin.tensor->dtype ||
        op_.parameters[first].written == op_.parameters[second].written) {
      return false;
    }
    plain_.call[second] = model;
    other_.call[second] = Value::of(Is::same, static_cast<int64_t>(first));
    return true;
  }

  void change_layouts() {
    const auto any = [&] {
      return random_.pick(std::array{transposed, channels_last, permuted, permuted, gapped, padded,
                                     offset, repeated});
    };
    const std::optional<Layout> common = random_.one_in(3) ? std::optional(any()) : std::nullopt;
    const auto change = [&](Value& plain, Value& other, bool written) {
      if (!plain.tensor || plain.tensor->layout != contiguous || (!common && random_.one_in(2)))
        return;
      Tensor tensor = *plain.tensor;
      const Layout layout = common.value_or(any());
      // A sort that is not stable may put equal values in any order.
      if (layout == repeated && (written || op_.name.find("sort") != std::string::npos)) return;
      tensor.variant = random_.below(64);
      if (layout == repeated) plain = Value::of(tensor = with_repeated_values(tensor));
      tensor.layout = layout;
      other = Value::of(tensor);
    };
    for (size_t i = 0; i < plain_.call.size(); ++i) {
      // The schemas do not say that running statistics are written.
      const Parameter& parameter = op_.parameters[i];
      const bool written = parameter.written || parameter.name.starts_with("running_");
      change(plain_.call[i], other_.call[i], written);
      for (size_t k = 0; k < plain_.call[i].items.size(); ++k) {
        change(plain_.call[i].items[k], other_.call[i].items[k], written);
      }
    }
    if (!plain_.gradient || !other_.gradient) return;
    other_.gradient->layout = any();
    other_.gradient->variant = random_.below(64);
    if (other_.gradient->layout != repeated) return;
    plain_.gradient->fill = other_.gradient->fill = {0.75};
    other_.gradient->layout = random_.one_in(2) ? expanded : repeated;
  }

  const Operator& op_;
  Random random_;
  Trial plain_;
  Trial other_;
  double tolerance_ = 0;
  bool quantized_ = false;
};

}  // namespace

Step other_layouts(const Operator& op, uint64_t seed) {
  static const std::regex about_memory(
      R"(aten::(as_strided\w*|slice_inverse|set_|resize_|resize_as_|stride|storage_offset|)"
      R"(is_contiguous|is_set_to|view|view_as|view_as_complex)(\.\w+)?)");
  if (std::regex_match(op.name, about_memory)) return [](uint64_t) {};
  return [&op, seed](uint64_t number) {
    Random random(seed, number);
    Call call = op.valid_calls.empty() ? guess_call(op, random) : random.pick(op.valid_calls);
    Comparison(op, random).run_once(std::move(call));
  };
}

}  // namespace fuzzer
