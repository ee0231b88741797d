#include "training/torch_autograd.hpp"

#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>

#include "training/host_function.hpp"

// LibTorch 2.10's Function takes the address of deleteNode, which later releases lack. Unless that
// is weak, the loader stops before libatg can report a version mismatch.
#ifdef __ELF__
asm(".weak _ZN5torch8autograd10deleteNodeEPNS0_4NodeE");
#endif

namespace libatg {
namespace {

using torch::autograd::AutogradContext;

// The form in which a graph node can own a HostFunction.
struct Capsule final : torch::CustomClassHolder {
  explicit Capsule(std::shared_ptr<HostFunction> function) : function(std::move(function)) {}
  std::shared_ptr<HostFunction> function;
  bool saves_tensors = false;
  std::vector<torch::autograd::VariableInfo> outputs;
};

constexpr const char* kCapsuleKey = "host";

// The public Function template hides how nodes are owned, which differs between releases.
struct HostNode : torch::autograd::Function<HostNode> {
  static Tensors forward(AutogradContext* context, at::TensorList inputs,
                         const std::shared_ptr<HostFunction>& function) {
    Answer answer = function->forward(inputs);
    const auto capsule = c10::make_intrusive<Capsule>(function);
    capsule->saves_tensors = !answer.saved.empty();
    for (const at::Tensor& output : *answer.results) capsule->outputs.emplace_back(output);
    // LibTorch's own zeros crash if it refuses one output after it has attached another.
    context->set_materialize_grads(false);
    context->saved_data[kCapsuleKey] = c10::IValue::make_capsule(capsule);
    context->save_for_backward(std::move(answer.saved));
    context->mark_dirty(answer.dirty);
    context->mark_non_differentiable(answer.non_differentiable);
    return std::move(*answer.results);
  }

  static Tensors backward(AutogradContext* context, Tensors gradients) {
    const auto holder = context->saved_data.at(kCapsuleKey).toCapsule();
    const auto& capsule = static_cast<const Capsule&>(*holder);
    c10::OptionalDeviceGuard device;
    for (size_t i = 0; i < gradients.size(); ++i) {
      if (!gradients[i].defined()) gradients[i] = capsule.outputs[i].zeros(device);
    }
    std::vector<bool> wanted(capsule.function->input_count());
    for (size_t i = 0; i < wanted.size(); ++i) wanted[i] = context->needs_input_grad(i);
    // Like a built-in operator, one that saved nothing can run again without retain_graph.
    Tensors saved = capsule.saves_tensors ? context->get_saved_variables() : Tensors();
    Tensors results = capsule.function->backward(gradients, std::move(saved), std::move(wanted));
    results.emplace_back();  // For forward's `function` argument.
    return results;
  }
};

// A node holds a lock while it runs, so a callback whose own pass reached it would hang.
struct ReentryCheck final : torch::autograd::FunctionPreHook {
  explicit ReentryCheck(std::shared_ptr<HostFunction> function) : function(std::move(function)) {}
  Tensors operator()(const Tensors& gradients) override {
    function->refuse_reentry();
    return gradients;
  }
  std::shared_ptr<HostFunction> function;
};

}  // namespace

void accumulate_gradients(const BackwardPass& pass) {
  torch::autograd::backward(pass.outputs, pass.gradients, pass.retain_graph, pass.create_graph,
                            pass.inputs);
}

Tensors compute_gradients(const BackwardPass& pass) {
  return torch::autograd::grad(pass.outputs, pass.inputs, pass.gradients, pass.retain_graph,
                               pass.create_graph, /*allow_unused=*/true);
}

Tensors apply_host_function(const std::shared_ptr<HostFunction>& function, const Tensors& inputs) {
  Tensors outputs = HostNode::apply(at::TensorList(inputs), function);
  const auto recorded = std::ranges::find_if(
      outputs, [](const at::Tensor& output) { return output.grad_fn() != nullptr; });
  if (function->records_graph() && recorded != outputs.end()) {
    recorded->grad_fn()->add_pre_hook(std::make_unique<ReentryCheck>(function));
  }
  return outputs;
}

}  // namespace libatg
