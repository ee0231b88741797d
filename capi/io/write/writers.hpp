#pragma once

#include "boundary/tensor_list.hpp"
#include "io/output.hpp"
#include "io/parse/annotations.hpp"

namespace libatg {

// Every tensor has values, and a name in UTF-8 that no other has.
struct ToSave {
  const std::vector<at::Tensor>& tensors;
  std::vector<std::string> names;
  const Metadata& metadata;
};

ToSave to_save(const TensorList& list);

// Throws ATG_ERR_UNSUPPORTED.
[[noreturn]] void refuse_dtype(const at::Tensor& tensor, const std::string& name,
                               std::string_view format);

// Each refuses what its format cannot hold before it writes anything.
using Writer = void (*)(const ToSave& contents, Output& output);
void write_safetensors(const ToSave& contents, Output& output);
void write_npz(const ToSave& contents, Output& output);
void write_pt(const ToSave& contents, Output& output);
void write_ot(const ToSave& contents, Output& output);

}  // namespace libatg
