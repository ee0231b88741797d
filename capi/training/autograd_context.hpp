// What passes between the library and one run of a host's callback.
#pragma once

#include <atg/autograd_function.h>

#include <optional>
#include <string>

#include "training/torch_autograd.hpp"

namespace libatg {

struct Question {
  bool is_forward;
  Tensors saved;
  std::vector<bool> needs_grad;
};

struct Answer {
  std::optional<Tensors> results;
  std::optional<std::string> failure;
  Tensors saved;
  Tensors dirty;
  Tensors non_differentiable;
};

// Lends the callback a context and handles to the tensors.
Answer ask_host(atg_autograd_callback callback, void* user_data, c10::ArrayRef<at::Tensor> tensors,
                Question question);

}  // namespace libatg
