#pragma once

#include <ATen/core/Tensor.h>

#include "boundary/tensor_list.hpp"
#include "io/input_file.hpp"

namespace libatg {

struct LoadRequest {
  c10::Device device;
  bool mapped = false;
  // Without it, every tensor.
  std::optional<std::vector<std::string>> names = {};
};

// A file of any format, the index of a model in several, or a model's folder.
std::unique_ptr<TensorList> load_checkpoint(const std::string& path, const LoadRequest& request);
std::unique_ptr<TensorList> load_checkpoint(const InputFile& file, const LoadRequest& request);

}  // namespace libatg
