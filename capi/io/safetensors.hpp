#pragma once

#include <memory>

#include "boundary/tensor_list.hpp"
#include "io/input_file.hpp"

namespace libatg {

std::unique_ptr<TensorList> load_safetensors(const InputFile& file, c10::Device device);
void save_safetensors(const TensorList& list, const std::string& path);

}  // namespace libatg
