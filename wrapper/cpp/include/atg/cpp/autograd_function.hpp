// Wraps <atg/autograd_function.h>.
#pragma once

#include <atg/cpp/tensor_list.hpp>

namespace atg {

/// What a forward or backward is given. It is valid until that returns.
class AutogradContext {
 public:
  explicit AutogradContext(atg_autograd_context handle) noexcept : handle_(handle) {}
  atg_autograd_context get() const noexcept { return handle_; }

  void save(List<Tensor> tensors) const {
    check(atg_autograd_context_save(handle_, detail::handles(tensors), tensors.size()));
  }
  std::vector<Tensor> saved() const {
    return TensorList(detail::result_of(atg_autograd_context_saved, handle_)).tensors();
  }
  bool needs_grad(size_t input) const {
    return detail::result_of(atg_autograd_context_needs_grad, handle_, input);
  }
  void mark_dirty(const Tensor& input) const {
    check(atg_autograd_context_mark_dirty(handle_, input.get()));
  }
  void mark_non_differentiable(const Tensor& output) const {
    check(atg_autograd_context_mark_non_differentiable(handle_, output.get()));
  }

 private:
  atg_autograd_context handle_;
};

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
    const List<Tensor> list(results);
    check(atg_autograd_context_set_results(context, detail::handles(list), list.size()));
  } catch (const std::exception& error) {
    atg_release(atg_autograd_context_fail(context, error.what()));
  } catch (...) {
    atg_release(atg_autograd_context_fail(context, "an exception of unknown type"));
  }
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
  auto kept = std::make_unique<Both>(Both{std::move(forward), std::move(backward)});
  atg_autograd_function function{};
  function.struct_size = sizeof function;
  function.forward = detail::answer_autograd<Both, &Both::forward>;
  function.backward = detail::answer_autograd<Both, &Both::backward>;
  function.name = name.get();
  function.user_data = kept.get();
  function.on_release = [](void* both) { delete static_cast<Both*>(both); };
  TensorList outputs;
  check(atg_autograd_apply(outputs.put(), &function, detail::handles(inputs), inputs.size()));
  kept.release();  // NOLINT(bugprone-unused-return-value): on_release owns it now.
  return outputs.tensors();
}

}  // namespace atg
