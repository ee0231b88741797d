#include "training/host_function.hpp"

#include <ATen/ExpandUtils.h>
#include <c10/core/GradMode.h>
#include <c10/util/ScopeExit.h>

#include <algorithm>

#include "boundary/call.hpp"
#include "boundary/handle_arguments.hpp"
#include "boundary/options_struct.hpp"

namespace libatg {
namespace {

bool holds(c10::ArrayRef<at::Tensor> tensors, const at::Tensor& wanted) {
  return std::ranges::any_of(tensors, [&](const at::Tensor& each) { return each.is_same(wanted); });
}

atg_autograd_function read_callbacks(const atg_autograd_function* given) {
  if (given == nullptr) refuse("function is NULL");
  const auto callbacks = read_options(given, atg_autograd_function{}, "function");
  if (callbacks.forward == nullptr) refuse("function->forward is NULL");
  if (callbacks.backward == nullptr) refuse("function->backward is NULL");
  return callbacks;
}

}  // namespace

HostFunction::HostFunction(const atg_autograd_function& callbacks, const Tensors& inputs)
    : callbacks_(callbacks),
      name_(arg::optional_string(callbacks.name, "function->name").value_or("a custom function")) {
  if (callbacks.release_queue != nullptr) {
    queued_notice_ =
        queued_notice(callbacks.release_queue, callbacks.release_ticket, "function->release_queue");
  }
  for (const at::Tensor& input : inputs) {
    needs_grad_.push_back(c10::GradMode::is_enabled() && input.requires_grad());
    input_shapes_.emplace_back();
    if (!input.is_nested()) input_shapes_.back().emplace(input.sizes());
  }
}

HostFunction::~HostFunction() {
  if (!owns_user_data_) return;
  if (callbacks_.on_release != nullptr) callbacks_.on_release(callbacks_.user_data);
  if (queued_notice_) queued_notice_();
}

bool HostFunction::records_graph() const {
  return std::find(needs_grad_.begin(), needs_grad_.end(), true) != needs_grad_.end();
}

template <class... Parts>
void HostFunction::blame(const char* callback, const Parts&... parts) const {
  fail(ATG_ERR_CALLBACK, "the ", callback, " of ", name_, " ", parts...);
}

void HostFunction::check_answered(const char* callback, const Answer& answer) const {
  if (answer.failure) blame(callback, "failed: ", *answer.failure);
  if (!answer.results) blame(callback, "returned without setting its results");
}

Answer HostFunction::forward(c10::ArrayRef<at::Tensor> inputs) const {
  Answer answer =
      ask_host(callbacks_.forward, callbacks_.user_data, inputs, {true, {}, needs_grad_});
  check_answered("forward", answer);
  const Tensors& outputs = *answer.results;
  if (outputs.empty()) blame("forward", "gave no output");
  for (size_t i = 0; i < outputs.size(); ++i) {
    if (!outputs[i].defined()) blame("forward", "gave NULL as output ", i);
  }
  for (const at::Tensor& tensor : answer.dirty) {
    if (holds(inputs, tensor) && holds(outputs, tensor)) continue;
    blame("forward", "marked as dirty a tensor that is not both an input and an output");
  }
  for (const at::Tensor& tensor : answer.non_differentiable) {
    if (holds(outputs, tensor)) continue;
    blame("forward", "marked as non-differentiable a tensor that is not an output");
  }
  return answer;
}

Tensors HostFunction::backward(const Tensors& gradients, Tensors saved,
                               std::vector<bool> needs_grad) {
  if (!owns_user_data_) blame("backward", "cannot run, because atg_autograd_apply failed");
  backward_thread_ = std::this_thread::get_id();
  const auto leave = c10::make_scope_exit([&] { backward_thread_ = std::thread::id(); });
  Answer answer = ask_host(callbacks_.backward, callbacks_.user_data, gradients,
                           {false, std::move(saved), std::move(needs_grad)});
  check_answered("backward", answer);
  Tensors results = std::move(*answer.results);
  if (results.size() != input_count()) {
    blame("backward", "gave ", results.size(), " gradients for ", input_count(), " inputs");
  }
  for (size_t i = 0; i < results.size(); ++i) {
    if (!needs_grad_[i] || !results[i].defined() || !input_shapes_[i]) continue;
    // The engine sums a gradient over the axes along which its input was broadcast.
    const c10::IntArrayRef shape = *input_shapes_[i];
    if (at::is_expandable_to(shape, results[i].sizes())) continue;
    blame("backward", "gave a gradient of shape ", results[i].sizes(), " for input ", i,
          ", of shape ", shape);
  }
  return results;
}

void HostFunction::refuse_reentry() const {
  if (backward_thread_ != std::this_thread::get_id()) return;
  blame("backward", "started a pass that leads back to itself; detach its saved outputs first");
}

}  // namespace libatg

using namespace libatg;

atg_error atg_autograd_apply(atg_tensor_list* result, const atg_autograd_function* function,
                             const atg_tensor* inputs, size_t inputs_len) {
  std::shared_ptr<HostFunction> host;
  const auto body = [&] {
    const Tensors tensors = arg::tensors({inputs, inputs_len}, "inputs");
    host = std::make_shared<HostFunction>(read_callbacks(function), tensors);
    return apply_host_function(host, tensors);
  };
  atg_error error = guarded(__func__, body, result);
  if (error == nullptr) host->take_user_data();
  return error;
}
