// A host's callbacks: it runs them, blames them, and tells the host when they are done with.
#pragma once

#include <atomic>
#include <thread>

#include "boundary/errors.hpp"
#include "tensor/borrow.hpp"
#include "training/autograd_context.hpp"

namespace libatg {

// The argument `function`, which must have a backward.
atg_autograd_function read_callbacks(const atg_autograd_function* given);

class HostCallbacks {
 public:
  HostCallbacks(const atg_autograd_function& callbacks, const char* default_name);
  ~HostCallbacks();
  HostCallbacks(const HostCallbacks&) = delete;
  HostCallbacks& operator=(const HostCallbacks&) = delete;

  // Both throw if the callback says that it failed.
  Answer forward(c10::ArrayRef<at::Tensor> inputs, std::vector<bool> needs_grad) const;
  Answer backward(c10::ArrayRef<at::Tensor> gradients, Tensors saved, std::vector<bool> needs_grad);
  bool is_in_backward_here() const { return backward_thread_ == std::this_thread::get_id(); }

  template <class... Parts>
  [[noreturn]] void blame(const char* callback, const Parts&... parts) const {
    fail(ATG_ERR_CALLBACK, "the ", callback, " of ", name_, " ", parts...);
  }

  // Until this, the host still owns user_data: backward must not run and on_release is not due.
  void take_user_data() { owns_user_data_ = true; }
  bool owns_user_data() const { return owns_user_data_; }

 private:
  atg_autograd_function callbacks_;
  std::string name_;
  Notice queued_notice_;
  std::atomic<bool> owns_user_data_{false};
  std::atomic<std::thread::id> backward_thread_;
};

}  // namespace libatg
