// An operator's call, caught on its way through the dispatcher.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include <utility>
#include <vector>

#include "preconditions/rule.hpp"

namespace libatg {

class Invocation {
 public:
  // `keys` are those that the call has yet to go through.
  Invocation(const c10::OperatorHandle& op, c10::DispatchKeySet keys, torch::jit::Stack& stack);

  const c10::FunctionSchema& schema() const { return op_.schema(); }
  size_t argument_count() const { return schema().arguments().size(); }
  c10::IValue& argument(size_t position) { return stack_[first_ + position]; }
  bool writes(size_t position) const;

  // The kernel gets `stand_in`. If it writes to it, the values are then copied to the argument.
  void substitute(size_t position, at::Tensor stand_in);

  // Runs the kernel, unless the call already has its results. The arguments are gone after it.
  void finish();
  // Gives the call its results without the kernel.
  void answer(std::vector<c10::IValue> results);
  c10::IValue& result(size_t index) { return stack_[first_ + index]; }
  c10::ArrayRef<c10::IValue> results() const { return c10::ArrayRef(stack_).slice(first_); }

 private:
  struct Substitution {
    const char* name;
    at::Tensor original;
    at::Tensor stand_in;
  };

  void copy_back();

  const c10::OperatorHandle& op_;
  c10::DispatchKeySet keys_;
  torch::jit::Stack& stack_;
  size_t first_;
  std::vector<Substitution> written_;
  bool finished_ = false;
};

// Calls `visit` with the tensor, or each tensor of the list, that a value holds.
template <class Visit>
void for_each_tensor(const c10::IValue& value, const Visit& visit) {
  const auto one = [&](const c10::IValue& item) {
    if (item.isTensor() && item.toTensor().defined()) visit(item.toTensor());
  };
  if (!value.isList()) return one(value);
  for (const c10::IValue& item : value.toListRef()) one(item);
}

}  // namespace libatg
