#pragma once

#include <memory>

#include "io/input_file.hpp"
#include "private/tensor_list.hpp"

namespace libatg {

std::unique_ptr<TensorList> load_safetensors(const InputFile& file, c10::Device device);
void save_safetensors(const TensorList& list, const std::string& path);

}  // namespace libatg
