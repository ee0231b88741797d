#include "io/parse/manifest.hpp"

#include <algorithm>

#include "io/parse/bad_file.hpp"

namespace libatg {

int64_t multiply_add(int64_t a, int64_t b, int64_t c) {
  if (__builtin_mul_overflow(a, b, &a) || __builtin_add_overflow(a, c, &a)) {
    reject("the size of a tensor or storage overflows");
  }
  return a;
}

int64_t element_count(const std::vector<int64_t>& shape) {
  int64_t product = 1;
  for (const int64_t size : shape) product = multiply_add(product, std::max<int64_t>(size, 1));
  return std::find(shape.begin(), shape.end(), 0) != shape.end() ? 0 : product;
}

int64_t reach(const DenseTensor& tensor) {
  if (element_count(tensor.shape) == 0) return 0;
  int64_t last = 0;
  for (size_t axis = 0; axis < tensor.shape.size(); ++axis) {
    last = multiply_add(tensor.shape[axis] - 1, tensor.strides[axis], last);
  }
  const int packed = tensor.dtype == "quint4x2" ? 2 : tensor.dtype == "quint2x4" ? 4 : 1;
  return multiply_add(multiply_add(last / packed, 1, 1), 1, tensor.offset);
}

size_t Manifest::add_array(SavedStorage storage, std::vector<int64_t> shape,
                           const std::vector<size_t>& order) {
  std::vector<int64_t> strides(shape.size());
  int64_t stride = 1;
  for (size_t i = shape.size(); i-- > 0;) {
    const size_t axis = order.empty() ? i : order[i];
    strides[axis] = stride;
    stride = multiply_add(stride, std::max<int64_t>(shape[axis], 1));
  }
  tensors.emplace_back(
      DenseTensor{storages.size(), storage.dtype, 0, std::move(shape), std::move(strides)});
  storages.push_back(std::move(storage));
  return tensors.size() - 1;
}

}  // namespace libatg
