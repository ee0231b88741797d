// What torch.export.save writes: a program in JSON, and the tensors that it names.
#pragma once

#include <ATen/core/Tensor.h>

#include <map>
#include <string>

#include "io/output.hpp"
#include "io/torch_archive.hpp"

namespace libatg::graph {

struct SavedTensor {
  at::Tensor tensor;
  bool is_parameter = false;
  // Python keeps parameters and persistent buffers apart from the rest.
  bool in_state_dict = true;
};

struct Saved {
  std::string program;
  std::map<std::string, SavedTensor> tensors;
};

// All of a storage, as a tensor of bytes.
at::Tensor storage_bytes(const c10::Storage& storage);

// Tensors that shared memory in Python do so again, and tied weights are one tensor.
Saved read_saved(const InputFile& file, const TorchArchive& archive, c10::Device device);
void write_saved(const Saved& saved, const ExtraFiles& extra_files, Output& output);

}  // namespace libatg::graph
