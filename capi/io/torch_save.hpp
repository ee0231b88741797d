// The two formats of torch.save: a zip file since PyTorch 1.6, and a row of pickles before it.
#pragma once

#include <memory>

#include "boundary/tensor_list.hpp"
#include "io/input_file.hpp"

namespace libatg {

std::unique_ptr<TensorList> load_torch_zip(const InputFile& file, c10::Device device);
std::unique_ptr<TensorList> load_torch_legacy(const InputFile& file, c10::Device device);

}  // namespace libatg
