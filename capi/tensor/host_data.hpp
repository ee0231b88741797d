// Checks shared by everything that moves plain bytes into or out of a tensor.
#pragma once

#include <ATen/core/TensorBody.h>

#include <optional>

#include "boundary/arguments.hpp"

namespace libatg {

// The bytes of a dense tensor. Empty if a size is negative or the total overflows.
std::optional<size_t> dense_bytes(c10::IntArrayRef shape, c10::ScalarType dtype);

// The bytes of a tensor's logical values. Refuses a total that overflows.
size_t value_bytes(const at::Tensor& tensor);

// The logical values as a dense CPU tensor outside autograd. It is a view where it can be.
at::Tensor host_values(const at::Tensor& tensor);

namespace arg {

// Refuses negative sizes, and a shape whose bytes overflow.
c10::IntArrayRef shape(List<int64_t> list, c10::ScalarType dtype);

// A dtype that bytes alone can describe: a quantized one needs a scale as well.
c10::ScalarType plain_dtype(atg_dtype value);

}  // namespace arg
}  // namespace libatg
