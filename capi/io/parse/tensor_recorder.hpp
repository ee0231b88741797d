#pragma once

#include <map>

#include "io/parse/manifest.hpp"
#include "io/parse/pickle_value.hpp"

namespace libatg {

using pickle::Arguments;

// A number of 0 or more for each axis.
std::vector<int64_t> per_axis(const pickle::Value& value, std::string_view what);

// Checks the arguments of PyTorch's torch._utils._rebuild_* functions, and adds what they would
// make to a manifest.
class TensorRecorder {
 public:
  TensorRecorder(Manifest& manifest, DtypeSize dtype_size)
      : manifest_(manifest), dtype_size_(dtype_size) {}

  bool is_dtype(std::string_view global) const;
  int64_t bytes_of(int64_t elements, const std::string& dtype) const;
  SavedStorage& storage_named(const std::string& key);

  pickle::Value storage(const std::string& dtype, Arguments id);
  pickle::Value typed_storage_tensor(Arguments arguments);
  pickle::Value untyped_storage_tensor(Arguments arguments);
  pickle::Value meta_tensor(Arguments arguments);
  pickle::Value quantized_tensor(Arguments arguments);
  pickle::Value sparse_tensor(Arguments arguments);
  std::vector<pickle::Value> nested_tensor(Arguments arguments);
  // A storage that was saved by itself, as a tensor of one axis.
  pickle::Value whole_storage(const pickle::Value& storage);

  pickle::Value add(SavedTensor tensor);
  // For the tensor that was just added to the manifest at this index.
  static pickle::Value added(size_t index);

 private:
  // One mention of a storage. Before PyTorch 0.4 it could be of a part.
  struct StorageView {
    size_t storage;
    std::string dtype;
    int64_t offset;
  };

  std::string dtype_named(const pickle::Value& global) const;
  DenseTensor view(Arguments arguments, const std::string& dtype = {});
  size_t stored_part(const pickle::Value& tensor, std::string_view what) const;
  pickle::Value libtorch_sparse_tensor(Arguments arguments);
  pickle::Value sparse_tensor(std::string layout, Arguments parts);

  Manifest& manifest_;
  DtypeSize dtype_size_;
  std::map<std::string, size_t> storage_by_key_;
  std::vector<StorageView> views_;
};

}  // namespace libatg
