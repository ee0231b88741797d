// Handle arguments as owning ATen values, for lists and for what must outlive or may be rebound.
#pragma once

#include <ATen/core/Generator.h>
#include <ATen/core/TensorBody.h>

#include <optional>
#include <vector>

#include "boundary/arguments.hpp"
#include "boundary/tensor_arg.hpp"

namespace libatg::arg {

at::Tensor tensor(atg_tensor handle, const char* name);
std::vector<at::Tensor> tensors(List<atg_tensor> list, const char* name);

// NULL elements are None.
std::vector<std::optional<at::Tensor>> tensors_or_none(List<atg_tensor> list, const char* name);

at::Generator generator(atg_generator handle, const char* name);
std::optional<at::Generator> optional_generator(atg_generator handle, const char* name);

}  // namespace libatg::arg
