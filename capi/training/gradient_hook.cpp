#include <atg/gradient_hook.h>
#include <torch/csrc/autograd/function.h>
#include <torch/csrc/autograd/variable.h>

#include <list>
#include <mutex>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/handle_arguments.hpp"
#include "training/host_callbacks.hpp"

namespace libatg {
namespace {

std::string describe_gradient(const at::Tensor& tensor) {
  return to_text(dtype_name(tensor.scalar_type()), " ",
                 tensor.is_nested() ? "(nested)" : to_text(tensor.sizes()), ", ", tensor.layout(),
                 ", on ", tensor.device());
}

struct Hook {
  explicit Hook(const atg_autograd_function& function) : callbacks(function, "a gradient hook") {}

  void run(at::Tensor& gradient) {
    if (callbacks.is_in_backward_here()) {
      callbacks.blame("backward", "started a pass that leads back to itself");
    }
    const std::lock_guard one_at_a_time(running);
    if (removed || !callbacks.owns_user_data()) return;
    const Tensors results = callbacks.backward(gradient, {}, {true}).results.value_or(Tensors());
    if (results.size() > 1)
      callbacks.blame("backward", "gave ", results.size(), " gradients for 1");
    if (results.empty() || !results[0].defined()) return;
    const std::string given = describe_gradient(results[0]);
    if (const std::string wanted = describe_gradient(gradient); given != wanted) {
      callbacks.blame("backward", "replaced a gradient that is ", wanted, " with ", given);
    }
    gradient = results[0];
  }

  HostCallbacks callbacks;
  std::mutex running;
  std::atomic<bool> removed{false};
};

// One tensor's hooks. LibTorch's own list may not change while it runs, and never shrinks.
struct HookList {
  std::mutex mutex;
  std::list<std::shared_ptr<Hook>> hooks;
};

struct HookRunner final : torch::autograd::FunctionPreHook {
  explicit HookRunner(uint32_t output) : output(output) {}

  Tensors operator()(const Tensors& given) override {
    Tensors gradients = given;
    if (!gradients[output].defined()) return gradients;
    std::unique_lock lock(list->mutex);
    const std::vector present(list->hooks.begin(), list->hooks.end());
    lock.unlock();
    for (const std::shared_ptr<Hook>& hook : present) hook->run(gradients[output]);
    return gradients;
  }

  uint32_t output;
  std::shared_ptr<HookList> list = std::make_shared<HookList>();
};

// As in PyTorch, those of a result stay with its present value if it is later changed in place.
std::shared_ptr<HookList> hooks_of(const at::Tensor& tensor) {
  static constinit std::mutex attaching;
  const std::lock_guard lock(attaching);
  const auto& node = tensor.grad_fn();
  const uint32_t output = node ? tensor.output_nr() : 0;
  for (const auto& each : node ? node->tensor_pre_hooks() : torch::autograd::impl::hooks(tensor)) {
    const auto* runner = dynamic_cast<const HookRunner*>(each.get());
    if (runner != nullptr && runner->output == output) return runner->list;
  }
  auto runner = std::make_unique<HookRunner>(output);
  std::shared_ptr<HookList> list = runner->list;
  if (node) {
    node->add_tensor_pre_hook(std::move(runner));
  } else {
    torch::autograd::impl::add_hook(tensor, std::move(runner));
  }
  return list;
}

struct HookPlace final : Object {
  using Handle = atg_gradient_hook;
  static constexpr Kind kKind = Kind::gradient_hook;
  std::weak_ptr<HookList> list;
  std::weak_ptr<Hook> hook;
};

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_gradient_hook_new(atg_gradient_hook* result, atg_tensor tensor,
                                const atg_autograd_function* function) {
  std::shared_ptr<Hook> hook;
  const auto body = [&] {
    const at::Tensor watched = arg::tensor(tensor, "tensor");
    if (!watched.requires_grad()) refuse("tensor does not require a gradient");
    const atg_autograd_function callbacks = read_callbacks(function);
    if (callbacks.forward != nullptr) refuse("function->forward is set, but a hook has none");
    hook = std::make_shared<Hook>(callbacks);
    const std::shared_ptr<HookList> list = hooks_of(watched);
    auto place = std::make_unique<HookPlace>();
    place->list = list;
    place->hook = hook;
    const std::lock_guard lock(list->mutex);
    list->hooks.push_back(hook);
    return place;
  };
  atg_error error = guarded(__func__, body, result);
  if (error == nullptr) hook->callbacks.take_user_data();
  return error;
}

atg_error atg_gradient_hook_remove(atg_gradient_hook self) {
  return guarded(__func__, [&] {
    const Pinned<HookPlace> place(self, "self");
    // Dropping the hook calls the host, so this outlives the lock.
    const std::shared_ptr<Hook> hook = place->hook.lock();
    const std::shared_ptr<HookList> list = place->list.lock();
    if (hook == nullptr || list == nullptr) return;
    hook->removed = true;
    const std::lock_guard lock(list->mutex);
    list->hooks.remove(hook);
  });
}
