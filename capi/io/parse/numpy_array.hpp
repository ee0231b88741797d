// NumPy's dtypes, and the header of its .npy format.
#pragma once

#include "io/parse/manifest.hpp"

namespace libatg {

struct NumpyDtype {
  // As PyTorch names it.
  std::string_view name;
  // Without the byte order, such as "f4".
  std::string_view code;
  int64_t size;
  bool big_endian = false;

  // An empty storage for an array of this shape.
  SavedStorage storage(const std::vector<int64_t>& shape) const;
};

// From a description such as "<f4", or from PyTorch's name. Empty if the other library lacks it.
std::optional<NumpyDtype> numpy_dtype(std::string_view description);
std::optional<NumpyDtype> numpy_dtype_named(std::string_view name);

// Says what an array is that no tensor can hold.
std::string describe_array(std::string_view description);

// The `order` of Manifest::add_array for a column-major array.
std::vector<size_t> fortran_order(size_t axes);

struct NpyHeader {
  std::string description;
  bool fortran = false;
  std::vector<int64_t> shape = {};
  // Where the data starts.
  uint64_t bytes = 0;
};

// `take(count)` gives the next bytes after the signature. Throws BadFile.
NpyHeader parse_npy_header(const std::function<std::string(size_t count)>& take);

// With the signature, and padded so that the data is aligned. The array is row-major.
std::string format_npy_header(const NumpyDtype& dtype, const std::vector<int64_t>& shape);

}  // namespace libatg
