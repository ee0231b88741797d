// One application of a host's function: it runs the callbacks and checks their answers.
#pragma once

#include <atomic>
#include <thread>

#include "tensor/borrow.hpp"
#include "training/autograd_context.hpp"

namespace libatg {

class HostFunction {
 public:
  HostFunction(const atg_autograd_function& callbacks, const Tensors& inputs);
  ~HostFunction();
  HostFunction(const HostFunction&) = delete;
  HostFunction& operator=(const HostFunction&) = delete;

  size_t input_count() const { return needs_grad_.size(); }
  bool records_graph() const;

  Answer forward(c10::ArrayRef<at::Tensor> inputs) const;
  Tensors backward(const Tensors& gradients, Tensors saved, std::vector<bool> needs_grad);
  // Throws if this thread is inside `backward`.
  void refuse_reentry() const;

  // Until this, the host still owns user_data: backward must not run and on_release is not due.
  void take_user_data() { owns_user_data_ = true; }

 private:
  template <class... Parts>
  [[noreturn]] void blame(const char* callback, const Parts&... parts) const;
  void check_answered(const char* callback, const Answer& answer) const;

  atg_autograd_function callbacks_;
  std::string name_;
  std::vector<bool> needs_grad_;
  // None for a nested tensor, which has no one shape.
  std::vector<std::optional<c10::DimVector>> input_shapes_;
  Notice queued_notice_;
  std::atomic<bool> owns_user_data_{false};
  std::atomic<std::thread::id> backward_thread_;
};

}  // namespace libatg
