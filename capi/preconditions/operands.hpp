// An operator's arguments as a check receives them: with a name, for the message.
#pragma once

#include <ATen/core/TensorBody.h>

#include <initializer_list>
#include <optional>

#include "boundary/arguments.hpp"

namespace libatg::require {

// It is false if absent, and then passes the checks of shapes and values. So is a nested tensor,
// which has no shape and goes to other kernels.
class Tensor {
 public:
  Tensor(const char* name, const at::Tensor& value);
  Tensor(const char* name, const std::optional<at::Tensor>& value);

  explicit operator bool() const { return value_ != nullptr; }
  const at::Tensor& operator*() const { return *value_; }
  const at::Tensor* operator->() const { return value_; }

  const char* name;

 private:
  const at::Tensor* value_;
};

using Tensors = std::initializer_list<Tensor>;

template <class T>
struct Named {
  const char* name;
  T value;
};

using Dtype = Named<c10::ScalarType>;
using Flag = Named<bool>;
using Int = Named<int64_t>;
using OptionalInt = Named<std::optional<int64_t>>;
using Ints = Named<c10::IntArrayRef>;
using Mask = Named<std::array<bool, 3>>;
using OptionalInts = Named<const std::optional<arg::Ints>&>;
using OptionalReal = Named<std::optional<double>>;
using Number = Named<std::optional<c10::Scalar>>;
using Word = Named<std::optional<std::string_view>>;
// A list, or one tensor.
using TensorList = Named<c10::ArrayRef<at::Tensor>>;

}  // namespace libatg::require
