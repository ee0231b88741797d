#include <algorithm>
#include <span>

#include "mutations.hpp"
#include "routes.hpp"
#include "searches.hpp"
#include "tensors.hpp"

namespace fuzzer {
namespace {

enum class Route : uint8_t { function, backward, by_name, script };

constexpr std::array kRouteNames = {"C function", "backward", "by name", "TorchScript"};
constexpr size_t kMostLearntCalls = 48;
constexpr int64_t kMostLearntElements = 600;

Route pick_route(Random& random) {
  using enum Route;
  return random.pick(std::array{function, function, function, function, function, backward,
                                backward, backward, by_name, script});
}

class Fuzzer {
 public:
  Fuzzer(const Operator& op, uint64_t seed, atg_module model)
      : op_(op),
        seed_(seed),
        by_name_(result_of(atg_operator_find, op.name.c_str())),
        script_(result_of(atg_module_method, model, op.function.c_str())),
        has_out_(std::ranges::any_of(op.parameters, &Parameter::is_out)) {}

  void step(uint64_t number) {
    random_ = Random(seed_, number);
    note(op_.function + " (making its arguments)");
    Route route = pick_route(random_);
    if ((route == Route::script && !script_) || (route == Route::backward && has_out_)) {
      route = Route::function;
    }
    Call call;
    do {
      call = next_call();
    } while (!make_handles(call, route == Route::backward));

    const char* route_name = kRouteNames.at(static_cast<size_t>(route));
    text_ = op_.function + " (" + route_name + ")" + op_.text_of(call);
    announce(text_);
    count("calls");
    count(route_name);
    const uint64_t handles_before = atg_live_handles();
    if (run(route, call)) learn(std::move(call));
    if (atg_live_handles() > handles_before) report("a handle leaked");
    handles_.clear();
    leaves_.clear();
  }

 private:
  Call next_call() {
    const bool learnt = !learnt_.empty() && (op_.valid_calls.empty() || random_.one_in(2));
    const bool guessed = (!learnt && op_.valid_calls.empty()) || random_.one_in(32);
    Call call =
        guessed ? guess_call(op_, random_) : random_.pick(learnt ? learnt_ : op_.valid_calls);
    const size_t options = random_.pick(std::array{0, 1, 1, 1, 2});
    const size_t spoilt = options == 0 ? 1 + random_.below(2) : random_.pick(std::array{0, 1, 1});
    for (size_t i = 0; i < options; ++i) change_option(op_, call, random_);
    for (size_t i = 0; i < spoilt; ++i) spoil_argument(op_, call, random_);
    return call;
  }

  // A call that succeeded is one more to start from.
  void learn(Call call) {
    count("calls that succeeded");
    if (learnt_.empty()) count("operators with a call that succeeded");
    int64_t elements = 0;
    for_each_tensor(call,
                    [&](const Value& each) { elements += element_count(each.tensor->shape); });
    if (!learnt_.empty() &&
        (elements > kMostLearntElements || largest_result_ > kMostLearntElements))
      return;
    if (learnt_.size() < kMostLearntCalls) return learnt_.push_back(std::move(call));
    if (random_.one_in(4)) learnt_[random_.below(learnt_.size())] = std::move(call);
  }

  Owned handle_for(const SharedTensor& tensor, bool written, bool recorded) {
    if (!written && !recorded)
      return tensor.handle ? tensor.handle : tensor.handle = make_tensor(tensor);
    Owned handle = make_tensor(tensor);
    const bool inexact = is_real(tensor.dtype) || is_complex(tensor.dtype);
    if (!recorded || !inexact || (only_first_leaf_ && !leaves_.empty())) return handle;
    if (!result_of(atg_requires_grad_, get(handle), true)) return handle;
    leaves_.push_back(handle);
    return written ? result_of(atg_clone, get(handle), ATG_DEFAULT) : handle;
  }

  bool make_handles(const Call& call, bool recorded) {
    handles_.assign(call.size(), {});
    leaves_.clear();
    // Some arguments, such as running statistics, may not require a gradient.
    only_first_leaf_ = random_.one_in(3);
    const bool shares = std::ranges::count(call, Is::same, &Value::is) > 0;
    for (size_t i = 0; i < call.size(); ++i) {
      const bool list = call[i].is == Is::list;
      for (const Value& value : list ? std::span(call[i].items) : std::span(&call[i], 1)) {
        Owned handle;
        if (value.is == Is::same) handle = handles_[value.integer][0];
        if (value.is == Is::tensor) {
          handle = handle_for(*value.tensor, op_.parameters[i].written || shares, recorded);
          if (!handle) return false;
        }
        handles_[i].push_back(std::move(handle));
      }
    }
    return true;
  }

  bool run(Route route, const Call& call) {
    const bool scripted = route == Route::script;
    auto* callable = static_cast<atg_callable>((scripted ? script_ : by_name_).get());
    const Outcome outcome = route >= Route::by_name
                                ? call_callable(callable, scripted, op_, call, handles_)
                                : call_function(op_, call, handles_);
    largest_result_ = 0;
    use(outcome.tensors);
    for (size_t i = 0; i < call.size() && !outcome.error.empty(); ++i) {
      if (op_.parameters[i].written) use(handles_[i]);
    }
    if (route == Route::backward) go_backward(outcome.tensors);
    return outcome.error.empty();
  }

  // A result that is not a sound tensor would crash a later call.
  void use(const std::vector<Owned>& tensors) {
    for (const Owned& tensor : tensors) {
      if (!tensor) continue;
      size_t nbytes = 0;
      atg_release(atg_tensor_nbytes(&nbytes, get(tensor)));
      const bool small = is_small(get(tensor));
      largest_result_ = std::max(largest_result_, small ? nbytes / 4 : SIZE_MAX);
      if (!small) continue;
      std::vector<char> bytes(nbytes + 1);
      atg_release(atg_tensor_read(bytes.data(), nbytes, get(tensor), ATG_DEFAULT));
      if (random_.one_in(64)) result_of(atg_tensor_format, get(tensor));
      if (is_quantized(dtype_of(get(tensor)))) result_of(atg_dequantize, get(tensor));
    }
  }

  // As a host does when it reuses a buffer of indices before the backward pass.
  void overwrite_integers(const std::vector<Owned>& results) {
    std::vector<Owned> candidates = results;
    for (const std::vector<Owned>& each : handles_) {
      candidates.insert(candidates.end(), each.begin(), each.end());
    }
    std::erase_if(candidates, [](const Owned& tensor) {
      return !tensor || dtype_of(get(tensor)) > ATG_INT64 || !is_small(get(tensor));
    });
    if (candidates.empty()) return;
    const size_t chosen = random_.below(candidates.size());
    const int64_t value = wild_integer(random_);
    note(text_ += " then integer tensor " + std::to_string(chosen) + " = " + std::to_string(value));
    overwrite(get(candidates[chosen]), value);
  }

  void go_backward(const std::vector<Owned>& results, bool again = true) {
    const std::vector<Owned> outputs = differentiable(results);
    if (outputs.empty()) return;
    if (again && random_.one_in(3)) overwrite_integers(results);
    const Layout last = random_.one_in(8) ? Layout::csr : Layout::lazy;
    const auto layout = static_cast<Layout>(random_.below(static_cast<size_t>(last) + 1));
    std::vector<Owned> gradients;
    for (const Owned& output : outputs) {
      const SharedTensor gradient(
          {shape_of(get(output)), dtype_of(get(output)), {0.5, -1, 2}, layout});
      text_ += " gradient " + gradient.text;
      gradients.push_back(make_tensor(gradient));
    }
    note(text_);
    again = again && random_.one_in(4);
    const Outcome outcome = differentiate(outputs, gradients, leaves_, again);
    if (outcome.error.empty()) count("backward passes that succeeded");
    use(outcome.tensors);
    if (again) go_backward(outcome.tensors, false);
  }

  const Operator& op_;
  uint64_t seed_;
  Owned by_name_;
  Owned script_;
  bool has_out_;
  std::vector<Call> learnt_;

  // Of the current step.
  Random random_{0, 0};
  std::string text_;
  Handles handles_;
  std::vector<Owned> leaves_;
  bool only_first_leaf_ = false;
  size_t largest_result_ = 0;
};

}  // namespace

Step spoilt_calls(const Operator& op, uint64_t seed, atg_module model) {
  return [fuzzer = std::make_shared<Fuzzer>(op, seed, model)](uint64_t number) {
    fuzzer->step(number);
  };
}

}  // namespace fuzzer
