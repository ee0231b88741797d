#include "training/host_callbacks.hpp"

#include <c10/util/ScopeExit.h>

#include "boundary/arguments.hpp"
#include "boundary/options_struct.hpp"

namespace libatg {

atg_autograd_function read_callbacks(const atg_autograd_function* given) {
  if (given == nullptr) refuse("function is NULL");
  const auto callbacks = read_options(given, atg_autograd_function{}, "function");
  if (callbacks.backward == nullptr) refuse("function->backward is NULL");
  return callbacks;
}

HostCallbacks::HostCallbacks(const atg_autograd_function& callbacks, const char* default_name)
    : callbacks_(callbacks),
      name_(arg::optional_string(callbacks.name, "function->name").value_or(default_name)) {
  if (callbacks.release_queue != nullptr) {
    queued_notice_ =
        queued_notice(callbacks.release_queue, callbacks.release_ticket, "function->release_queue");
  }
}

HostCallbacks::~HostCallbacks() {
  if (!owns_user_data_) return;
  if (callbacks_.on_release != nullptr) callbacks_.on_release(callbacks_.user_data);
  if (queued_notice_) queued_notice_();
}

Answer HostCallbacks::forward(c10::ArrayRef<at::Tensor> inputs,
                              std::vector<bool> needs_grad) const {
  Answer answer =
      ask_host(callbacks_.forward, callbacks_.user_data, inputs, {true, {}, std::move(needs_grad)});
  if (answer.failure) blame("forward", "failed: ", *answer.failure);
  return answer;
}

Answer HostCallbacks::backward(c10::ArrayRef<at::Tensor> gradients, Tensors saved,
                               std::vector<bool> needs_grad) {
  backward_thread_ = std::this_thread::get_id();
  const auto leave = c10::make_scope_exit([&] { backward_thread_ = std::thread::id(); });
  Answer answer = ask_host(callbacks_.backward, callbacks_.user_data, gradients,
                           {false, std::move(saved), std::move(needs_grad)});
  if (answer.failure) blame("backward", "failed: ", *answer.failure);
  return answer;
}

}  // namespace libatg
