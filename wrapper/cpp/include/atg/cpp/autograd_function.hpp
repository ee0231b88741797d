// Differentiable functions and gradient hooks that are written in C++.
#pragma once

#include <atg/cpp/released.hpp>

namespace atg {
namespace detail {

// Calls `kMember` of the Owner in user_data, and turns what it returns or throws into its answer.
template <class Owner, auto kMember>
void answer_autograd(atg_autograd_context context, const atg_tensor* handles, size_t count,
                     void* user_data) noexcept {
  try {
    std::vector<Tensor> tensors(count);
    for (size_t i = 0; i < count; ++i) check(atg_tensor_retain(tensors[i].put(), handles[i]));
    const auto results =
        (static_cast<Owner*>(user_data)->*kMember)(AutogradContext(context), tensors);
    AutogradContext(context).set_results(results);
  } catch (const std::exception& error) {
    atg_release(atg_autograd_context_fail(context, error.what()));
  } catch (...) {
    atg_release(atg_autograd_context_fail(context, "an exception of unknown type"));
  }
}

// Gives `call` a description whose backward is the Owner's. Success hands the Owner to the library.
template <class Owner, class Call>
void hand_over(Owner owner, Call call) {
  auto kept = std::make_unique<Owner>(std::move(owner));
  atg_autograd_function function{};
  function.struct_size = sizeof function;
  function.backward = answer_autograd<Owner, &Owner::backward>;
  function.user_data = kept.get();
  function.on_release = [](void* data) { delete static_cast<Owner*>(data); };
  check(call(function));
  kept.release();  // NOLINT(bugprone-unused-return-value): on_release owns it now.
}

}  // namespace detail

/// Applies a custom function. `forward` and `backward` each take an AutogradContext and a
/// `const std::vector<Tensor>&`, and return a Tensor or a vector of them. What they throw comes
/// back as an Error with its message. They are kept for as long as a graph can call `backward`.
template <class Forward, class Backward>
std::vector<Tensor> autograd_apply(Text name, Forward forward, Backward backward,
                                   List<Tensor> inputs) {
  struct Both {
    Forward forward;
    Backward backward;
  };
  TensorList outputs;
  detail::hand_over(Both{std::move(forward), std::move(backward)}, [&](auto& function) {
    function.forward = detail::answer_autograd<Both, &Both::forward>;
    function.name = name.get();
    return atg_autograd_apply(outputs.put(), &function, detail::handles(inputs), inputs.size());
  });
  return outputs.tensors();
}

/// Calls `hook` with each gradient of `tensor`. It returns one to use instead, or `Tensor()`.
template <class Hook>
GradientHook add_gradient_hook(const Tensor& tensor, Hook hook) {
  auto adapted = [hook = std::move(hook)](auto, const std::vector<Tensor>& given) mutable {
    return Tensor(hook(given[0]));
  };
  struct Owner {
    decltype(adapted) backward;
  };
  GradientHook added;
  detail::hand_over(Owner{std::move(adapted)}, [&](auto& function) {
    return atg_gradient_hook_new(added.put(), tensor.get(), &function);
  });
  return added;
}

}  // namespace atg
