// Tensor handles as ATen arguments, with no allocation and no change to a reference count.
#pragma once

#include <ATen/core/TensorBody.h>
#include <atg/types.h>

#include <optional>

#include "boundary/handle_table.hpp"

namespace libatg {

// A required tensor argument, checked and kept alive for the scope.
class TensorArg {
 public:
  TensorArg(atg_tensor handle, const char* name);
  ~TensorArg();
  TensorArg(const TensorArg&) = delete;
  TensorArg& operator=(const TensorArg&) = delete;

  const at::Tensor& operator*() const { return borrowed_; }
  const at::Tensor* operator->() const { return &borrowed_; }
  operator const at::Tensor&() const { return borrowed_; }

 private:
  Pin pin_;
  at::Tensor borrowed_;
};

// The same, where NULL is None.
class OptionalTensorArg {
 public:
  OptionalTensorArg(atg_tensor handle, const char* name);
  ~OptionalTensorArg();
  OptionalTensorArg(const OptionalTensorArg&) = delete;
  OptionalTensorArg& operator=(const OptionalTensorArg&) = delete;

  const std::optional<at::Tensor>& operator*() const { return borrowed_; }
  operator const std::optional<at::Tensor>&() const { return borrowed_; }

 private:
  Pin pin_;
  std::optional<at::Tensor> borrowed_;
};

}  // namespace libatg
