// Makes the tensors that a manifest describes.
#pragma once

#include <ATen/core/Tensor.h>

#include "io/storages.hpp"

namespace libatg {

// A DtypeSize.
size_t torch_dtype_size(const std::string& dtype);

// One for each of `chosen`.
std::vector<at::Tensor> make_saved_tensors(const std::vector<NamedTensor>& chosen,
                                           Storages& storages);

}  // namespace libatg
