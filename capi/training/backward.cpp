#include <atg/autograd.h>
#include <c10/core/AutogradState.h>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/guard_keys.hpp"
#include "boundary/handle_arguments.hpp"
#include "boundary/options_struct.hpp"
#include "training/torch_autograd.hpp"

namespace libatg {
namespace {

using Handles = arg::List<atg_tensor>;

// From 60 nested passes on, LibTorch moves to a thread of its own.
constexpr int kMaxNestingOnCallingThread = 50;

// Keeps a pass on this thread if asked to. Passes that its callbacks start see the same setting.
class ThreadChoice {
 public:
  explicit ThreadChoice(bool calling_thread)
      : was_multithreaded_(state().get_multithreading_enabled()) {
    const bool multithreaded = was_multithreaded_ && !calling_thread;
    if (!multithreaded && depth >= kMaxNestingOnCallingThread) {
      refuse("backward passes on the calling thread nest at most ", kMaxNestingOnCallingThread,
             " deep");
    }
    state().set_multithreading_enabled(multithreaded);
    ++depth;
  }
  ~ThreadChoice() {
    --depth;
    state().set_multithreading_enabled(was_multithreaded_);
  }
  ThreadChoice(const ThreadChoice&) = delete;
  ThreadChoice& operator=(const ThreadChoice&) = delete;

 private:
  static c10::AutogradState& state() { return c10::AutogradState::get_tls_state(); }

  static inline thread_local int depth = 0;
  bool was_multithreaded_;
};

struct Request {
  BackwardPass pass;
  bool allow_unused = false;
  bool calling_thread = false;
};

Tensors differentiable(Handles handles, const char* name) {
  Tensors tensors = arg::tensors(handles, name);
  if (tensors.empty()) refuse(name, " is empty");
  for (size_t i = 0; i < tensors.size(); ++i) {
    if (!tensors[i].requires_grad()) refuse(name, "[", i, "] does not require a gradient");
  }
  return tensors;
}

// LibTorch's C++ API would sum a gradient of a larger shape, which PyTorch refuses.
void check_gradient(const at::Tensor& gradient, const at::Tensor& output, size_t i) {
  if (!gradient.defined()) {
    if (output.numel() == 1 && !output.is_complex()) return;
    refuse("outputs[", i, "] is not one real number, so it needs a tensor in gradients");
  }
  if (gradient.is_complex() != output.is_complex()) {
    refuse("gradients[", i, "] is ", dtype_name(gradient.scalar_type()), ", but outputs[", i,
           "] is ", dtype_name(output.scalar_type()));
  }
  if (gradient.is_nested() || output.is_nested() || gradient.sizes() == output.sizes()) return;
  refuse("gradients[", i, "] has shape ", gradient.sizes(), ", but outputs[", i, "] has ",
         output.sizes());
}

Tensors gradients_for(const Tensors& outputs, Handles handles) {
  const auto given = arg::tensors_or_none(handles, "gradients");
  if (!given.empty() && given.size() != outputs.size()) {
    refuse("there are ", given.size(), " gradients for ", outputs.size(), " outputs");
  }
  Tensors gradients(outputs.size());
  for (size_t i = 0; i < outputs.size(); ++i) {
    if (!given.empty() && given[i]) gradients[i] = *given[i];
    check_gradient(gradients[i], outputs[i], i);
  }
  return gradients;
}

Request read_request(Handles outputs, Handles gradients, const atg_autograd_options* given) {
  const auto options = read_options(given, atg_autograd_options{}, "options");
  inspect_kept_tensors();
  Request request;
  BackwardPass& pass = request.pass;
  pass.outputs = differentiable(outputs, "outputs");
  pass.gradients = gradients_for(pass.outputs, gradients);
  pass.create_graph = arg::flag(options.create_graph, "options->create_graph");
  pass.retain_graph = arg::flag(options.retain_graph, "options->retain_graph") || pass.create_graph;
  request.allow_unused = arg::flag(options.allow_unused, "options->allow_unused");
  request.calling_thread = arg::flag(options.calling_thread, "options->calling_thread");
  return request;
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_autograd_backward(const atg_tensor* outputs, size_t outputs_len,
                                const atg_tensor* gradients, size_t gradients_len,
                                const atg_tensor* inputs, size_t inputs_len,
                                const atg_autograd_options* options) {
  return guarded(__func__, [&] {
    Request request = read_request({outputs, outputs_len}, {gradients, gradients_len}, options);
    if (const Handles chosen{inputs, inputs_len}; arg::is_given(chosen)) {
      request.pass.inputs = differentiable(chosen, "inputs");
    }
    const ThreadChoice thread(request.calling_thread);
    accumulate_gradients(request.pass);
  });
}

atg_error atg_autograd_grad(atg_tensor_list* result, const atg_tensor* outputs, size_t outputs_len,
                            const atg_tensor* inputs, size_t inputs_len,
                            const atg_tensor* gradients, size_t gradients_len,
                            const atg_autograd_options* options) {
  const auto body = [&] {
    Request request = read_request({outputs, outputs_len}, {gradients, gradients_len}, options);
    request.pass.inputs = differentiable({inputs, inputs_len}, "inputs");
    const ThreadChoice thread(request.calling_thread);
    Tensors results = compute_gradients(request.pass);
    for (size_t i = 0; i < results.size(); ++i) {
      if (results[i].defined() || request.allow_unused) continue;
      refuse("the outputs do not depend on inputs[", i, "]; set allow_unused if that is expected");
    }
    return results;
  };
  return guarded(__func__, body, result);
}
