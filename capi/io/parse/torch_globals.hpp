// The classes and functions that PyTorch's and NumPy's own pickles name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace libatg {

enum class Role {
  // It is named, but not called.
  constant,
  // It stands for its first argument.
  wrapper,
  ordered_dict,
  complex,
  bytes,
  encode,
  device,
  parameter,
  typed_storage_tensor,
  untyped_storage_tensor,
  meta_tensor,
  quantized_tensor,
  sparse_tensor,
  nested_tensor,
  tensor_of_class,
  // It makes a tensor that has no data of its own.
  wrapper_subclass,
  numpy_dtype,
  numpy_scalar,
  numpy_array,
  numpy_buffer,
};

std::optional<Role> role_of(std::string_view global);

// The dtype of a class such as "torch.FloatStorage", which need not be one that exists.
std::optional<std::string> storage_dtype(std::string_view global);

// The reverse, without "torch.". Empty for the dtypes that Python saves in an untyped storage.
std::optional<std::string_view> storage_class(std::string_view dtype);

}  // namespace libatg
