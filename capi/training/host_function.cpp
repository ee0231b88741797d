#include "training/host_function.hpp"

#include <ATen/ExpandUtils.h>
#include <c10/core/GradMode.h>

#include <algorithm>

#include "boundary/call.hpp"
#include "boundary/handle_arguments.hpp"

namespace libatg {
namespace {

bool holds(c10::ArrayRef<at::Tensor> tensors, const at::Tensor& wanted) {
  return std::ranges::any_of(tensors, [&](const at::Tensor& each) { return each.is_same(wanted); });
}

}  // namespace

HostFunction::HostFunction(const atg_autograd_function& callbacks, const Tensors& inputs)
    : callbacks_(callbacks, "a custom function") {
  if (callbacks.forward == nullptr) refuse("function->forward is NULL");
  for (const at::Tensor& input : inputs) {
    needs_grad_.push_back(c10::GradMode::is_enabled() && input.requires_grad());
    input_shapes_.emplace_back();
    if (!input.is_nested()) input_shapes_.back().emplace(input.sizes());
  }
}

bool HostFunction::records_graph() const {
  return std::find(needs_grad_.begin(), needs_grad_.end(), true) != needs_grad_.end();
}

const Tensors& HostFunction::results_of(const char* callback, const Answer& answer) const {
  if (!answer.results) callbacks_.blame(callback, "returned without setting its results");
  return *answer.results;
}

Answer HostFunction::forward(c10::ArrayRef<at::Tensor> inputs) const {
  Answer answer = callbacks_.forward(inputs, needs_grad_);
  const Tensors& outputs = results_of("forward", answer);
  if (outputs.empty()) callbacks_.blame("forward", "gave no output");
  for (size_t i = 0; i < outputs.size(); ++i) {
    if (!outputs[i].defined()) callbacks_.blame("forward", "gave NULL as output ", i);
  }
  for (const at::Tensor& tensor : answer.dirty) {
    if (holds(inputs, tensor) && holds(outputs, tensor)) continue;
    callbacks_.blame("forward", "marked as dirty a tensor that is not both an input and an output");
  }
  for (const at::Tensor& tensor : answer.non_differentiable) {
    if (holds(outputs, tensor)) continue;
    callbacks_.blame("forward", "marked as non-differentiable a tensor that is not an output");
  }
  return answer;
}

Tensors HostFunction::backward(const Tensors& gradients, Tensors saved,
                               std::vector<bool> needs_grad) {
  if (!callbacks_.owns_user_data()) {
    callbacks_.blame("backward", "cannot run, because atg_autograd_apply failed");
  }
  Tensors results = results_of(
      "backward", callbacks_.backward(gradients, std::move(saved), std::move(needs_grad)));
  if (results.size() != input_count()) {
    callbacks_.blame("backward", "gave ", results.size(), " gradients for ", input_count(),
                     " inputs");
  }
  for (size_t i = 0; i < results.size(); ++i) {
    if (!needs_grad_[i] || !results[i].defined() || !input_shapes_[i]) continue;
    // The engine sums a gradient over the axes along which its input was broadcast.
    const c10::IntArrayRef shape = *input_shapes_[i];
    if (at::is_expandable_to(shape, results[i].sizes())) continue;
    callbacks_.blame("backward", "gave a gradient of shape ", results[i].sizes(), " for input ", i,
                     ", of shape ", shape);
  }
  return results;
}

void HostFunction::refuse_reentry() const {
  if (!callbacks_.is_in_backward_here()) return;
  callbacks_.blame("backward",
                   "started a pass that leads back to itself; detach its saved outputs first");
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
