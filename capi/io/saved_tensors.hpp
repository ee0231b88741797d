// Makes the tensors that a manifest describes.
#pragma once

#include <functional>
#include <memory>

#include "boundary/tensor_list.hpp"
#include "io/parse/manifest.hpp"

namespace libatg {

// A DtypeSize.
size_t torch_dtype_size(const std::string& dtype);

// Copies all of a storage's bytes from the file.
using ReadStorage = std::function<void(const SavedStorage& storage, void* into)>;

std::unique_ptr<TensorList> make_saved_tensors(const Manifest& manifest, c10::Device device,
                                               const ReadStorage& read);

}  // namespace libatg
