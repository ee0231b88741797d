#include "tensors.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fuzzer {
namespace {

using enum Layout;

// An empty tensor can have long axes too.
bool is_small(const Shape& shape) {
  constexpr double kMostElements = 8192;
  double count = 1;
  for (const int64_t size : shape) count *= std::max(static_cast<double>(size), 1.0);
  return count <= kMostElements;
}

Shape strides_of(const Tensor& tensor) {
  const size_t rank = tensor.shape.size();
  Shape strides(rank, tensor.layout == overlapping ? 1 : 0);
  if (rank == 0 || tensor.layout == overlapping || tensor.layout == expanded) return strides;
  std::vector<size_t> fastest_first(rank);
  std::iota(fastest_first.rbegin(), fastest_first.rend(), 0);
  if (tensor.layout == transposed) std::ranges::reverse(fastest_first);
  if (tensor.layout == permuted)
    std::ranges::shuffle(fastest_first, std::minstd_rand(tensor.variant * 7919 + 1));
  if (tensor.layout == channels_last && rank > 2) {
    std::rotate(fastest_first.begin(), fastest_first.end() - 2, fastest_first.end() - 1);
  }
  int64_t step = tensor.layout == gapped ? 2 : 1;
  for (const size_t axis : fastest_first) {
    if (tensor.layout == repeated && axis == tensor.variant % rank) continue;
    strides[axis] = step;
    step *=
        std::max<int64_t>(tensor.shape[axis], 1) + (tensor.layout == padded && rank <= 8 ? 1 : 0);
  }
  return strides;
}

// Where each element lies, in row-major order.
Shape positions_of(const Shape& shape, const Shape& strides, int64_t first) {
  Shape positions = {first};
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    Shape longer;
    longer.reserve(positions.size() * shape[axis]);
    for (const int64_t start : positions) {
      for (int64_t i = 0; i < shape[axis]; ++i) longer.push_back(start + i * strides[axis]);
    }
    positions = std::move(longer);
  }
  return positions;
}

template <class Element>
Owned from_data(const std::vector<Element>& data, const Shape& shape, atg_dtype dtype) {
  return result_of(atg_tensor_from_data, data.data(), data.size() * sizeof(Element), shape.data(),
                   shape.size(), dtype, ATG_CPU);
}

Owned converted(const Owned& tensor, atg_dtype dtype) {
  return result_of(atg_to_dtype, get(tensor), dtype, false, false, ATG_DEFAULT);
}

int64_t saturated(double value) {
  if (!(value > -0x1p63)) return INT64_MIN;
  return value >= 0x1p63 ? INT64_MAX : static_cast<int64_t>(value);
}

Owned from_values(const std::vector<double>& values, const Shape& shape, atg_dtype dtype) {
  if (dtype <= ATG_INT64) {
    Shape integers(values.size());
    std::ranges::transform(values, integers.begin(), saturated);
    return converted(from_data(integers, shape, ATG_INT64), dtype);
  }
  if (is_complex(dtype)) {
    std::vector<double> pairs;
    for (const double value : values) pairs.insert(pairs.end(), {value, value / 4});
    return converted(from_data(pairs, shape, ATG_COMPLEX128), dtype);
  }
  if (dtype == ATG_FLOAT64) return from_data(values, shape, dtype);
  Owned floats = from_data(std::vector<float>(values.begin(), values.end()), shape, ATG_FLOAT32);
  if (dtype == ATG_FLOAT32) return floats;
  if (is_quantized(dtype)) return result_of(atg_quantize_per_tensor, get(floats), 0.125, 1, dtype);
  if (Owned result = converted(floats, dtype)) return result;
  return result_of(atg_view_dtype, get(converted(floats, ATG_UINT8)), dtype);
}

Owned make_strided(const Tensor& tensor, Owned* whole_storage) {
  if (tensor.layout == contiguous) {
    std::vector<double> values(element_count(tensor.shape));
    for (size_t i = 0; i < values.size(); i += tensor.fill.size()) {
      std::copy_n(tensor.fill.begin(), std::min(tensor.fill.size(), values.size() - i), &values[i]);
    }
    return from_values(values, tensor.shape, tensor.dtype);
  }
  const Shape strides = strides_of(tensor);
  const int64_t first = tensor.layout == offset ? 3 : 0;
  const Shape positions = positions_of(tensor.shape, strides, first);
  std::vector<double> stored(positions.empty() ? 0 : positions.back() + 1, kGapValue);
  for (size_t i = positions.size(); i-- > 0;) {
    stored[positions[i]] = tensor.fill[i % tensor.fill.size()];
  }
  const Owned flat = from_values(stored, {std::ssize(stored)}, tensor.dtype);
  if (whole_storage != nullptr) *whole_storage = flat;
  const Owned view = result_of(atg_as_strided, get(flat), tensor.shape.data(), tensor.shape.size(),
                               strides.data(), strides.size(), &first);
  return result_of(atg_data, get(view));
}

Owned lazy_view(const Owned& dense, atg_dtype dtype) {
  if (is_complex(dtype)) {
    return result_of(atg_conj, get(result_of(atg_conj_physical, get(dense))));
  }
  const Owned pair = result_of(atg_complex, get(dense), get(result_of(atg_neg, get(dense))));
  return result_of(atg_imag, get(result_of(atg_conj, get(pair))));
}

Owned to_sparse(const Owned& dense, atg_layout layout, int64_t block = 0, int64_t dense_axes = 0) {
  const Shape blocks = {block, block};
  return result_of(atg_to_sparse, get(dense), layout, block > 0 ? blocks.data() : nullptr,
                   block > 0 ? 2 : 0, dense_axes > 0 ? &dense_axes : nullptr);
}

// Each entry twice, out of order.
Owned with_duplicates(const Owned& coo, const Tensor& tensor) {
  const auto twice = [](const Owned& part, int64_t axis) {
    const std::array both = {get(part), get(part)};
    return result_of(atg_cat, both.data(), both.size(), axis);
  };
  return result_of(atg_sparse_coo_tensor, get(twice(result_of(atg_indices, get(coo)), 1)),
                   get(twice(result_of(atg_values, get(coo)), 0)), tensor.shape.data(),
                   tensor.shape.size(), tensor.dtype, ATG_LAYOUT_SPARSE_COO, ATG_CPU, nullptr,
                   nullptr);
}

// With int32 indices, gaps between the values, and columns that repeat or fall.
Owned make_unsorted_csr(const Tensor& tensor) {
  if (tensor.shape.size() != 2 || tensor.shape[1] == 0) return nullptr;
  std::vector<double> offsets = {0};
  std::vector<double> columns;
  for (int64_t row = 0; row < tensor.shape[0]; ++row) {
    const auto last = static_cast<double>(tensor.shape[1] - 1);
    if (row % 3 != 1) columns.insert(columns.end(), {last, 0, last});
    offsets.push_back(static_cast<double>(columns.size()));
  }
  const Shape entries = {std::ssize(columns)};
  return result_of(atg_sparse_csr_tensor,
                   get(from_values(offsets, {std::ssize(offsets)}, ATG_INT32)),
                   get(from_values(columns, entries, ATG_INT32)),
                   get(make_tensor({entries, tensor.dtype, tensor.fill, gapped})),
                   tensor.shape.data(), 2, tensor.dtype, ATG_LAYOUT_SPARSE_CSR, ATG_CPU, nullptr);
}

Owned edited(const Owned& sparse, atg_error (*indices)(atg_tensor*, atg_tensor), uint32_t variant) {
  overwrite(get(result_of(indices, get(sparse))),
            variant % 3 == 0 ? -1 : int64_t{1} << variant % 40);
  return sparse;
}

Owned quantized_per_channel(const Owned& dense, const Tensor& tensor) {
  if (tensor.shape.empty()) return nullptr;
  const auto axis = static_cast<int64_t>(tensor.variant % tensor.shape.size());
  const Shape channels = {tensor.shape[axis]};
  return result_of(atg_quantize_per_channel, get(converted(dense, ATG_FLOAT32)),
                   get(make_tensor({channels, ATG_FLOAT64, {0.125}})),
                   get(make_tensor({channels, ATG_INT64, {1}})), axis, ATG_QUINT8);
}

}  // namespace

Owned make_tensor(const Tensor& tensor, Owned* whole_storage) {
  if (!is_small(tensor.shape)) return nullptr;
  if (tensor.layout <= overlapping) return make_strided(tensor, whole_storage);
  const atg_dtype dtype = tensor.layout == per_channel ? ATG_FLOAT32 : tensor.dtype;
  const Owned dense = make_strided({tensor.shape, dtype, tensor.fill}, nullptr);
  const int64_t block = 1 + tensor.variant % 2;
  switch (tensor.layout) {
    case lazy:
      return lazy_view(dense, dtype);
    case coo:
    case hybrid:
      return to_sparse(dense, ATG_LAYOUT_SPARSE_COO, 0, tensor.layout == hybrid ? 1 : 0);
    case uncoalesced:
      return with_duplicates(to_sparse(dense, ATG_LAYOUT_SPARSE_COO), tensor);
    case csr:
      return to_sparse(dense, ATG_LAYOUT_SPARSE_CSR, 0, tensor.variant % 4 == 3 ? 1 : 0);
    case csc:
      return to_sparse(dense, ATG_LAYOUT_SPARSE_CSC);
    case bsr:
      return to_sparse(dense, ATG_LAYOUT_SPARSE_BSR, block);
    case bsc:
      return to_sparse(dense, ATG_LAYOUT_SPARSE_BSC, block);
    case unsorted_csr:
      return make_unsorted_csr(tensor);
    case edited_coo:
      return edited(to_sparse(dense, ATG_LAYOUT_SPARSE_COO), atg_indices, tensor.variant);
    case edited_csr:
      return edited(to_sparse(dense, ATG_LAYOUT_SPARSE_CSR),
                    block == 1 ? atg_crow_indices : atg_col_indices, tensor.variant);
    case per_channel:
      return quantized_per_channel(dense, tensor);
    default:
      return result_of(atg_empty, tensor.shape.data(), tensor.shape.size(), dtype, ATG_DEFAULT,
                       ATG_META, nullptr, ATG_DEFAULT);
  }
}

Tensor with_repeated_values(Tensor tensor) {
  tensor.layout = repeated;
  const Shape positions = positions_of(tensor.shape, strides_of(tensor), 0);
  std::map<int64_t, double> stored;
  std::vector<double> values;
  values.reserve(positions.size());
  for (size_t i = 0; i < positions.size(); ++i) {
    values.push_back(
        stored.emplace(positions[i], tensor.fill[i % tensor.fill.size()]).first->second);
  }
  if (!values.empty()) tensor.fill = std::move(values);
  tensor.layout = contiguous;
  return tensor;
}

Shape shape_of(atg_tensor tensor) {
  size_t rank = 0;
  atg_release(atg_tensor_ndim(&rank, tensor));
  Shape shape(rank);
  atg_release(atg_tensor_shape(shape.data(), rank, tensor));
  return shape;
}

atg_dtype dtype_of(atg_tensor tensor) {
  atg_dtype dtype = ATG_DEFAULT;
  atg_release(atg_tensor_dtype(&dtype, tensor));
  return dtype;
}

bool is_small(atg_tensor tensor) { return is_small(shape_of(tensor)); }

std::vector<double> values_of(atg_tensor tensor) {
  const atg_dtype dtype = dtype_of(tensor);
  const Owned plain = result_of(is_quantized(dtype) ? atg_dequantize : atg_detach, tensor);
  const Owned dense = result_of(atg_to_dense, get(plain), ATG_DEFAULT, nullptr);
  const Owned wide = converted(dense, is_complex(dtype) ? ATG_COMPLEX128 : ATG_FLOAT64);
  if (!wide) return {};
  std::vector<double> values(element_count(shape_of(tensor)) * (is_complex(dtype) ? 2 : 1));
  atg_release(
      atg_tensor_read(values.data(), values.size() * sizeof(double), get(wide), ATG_DEFAULT));
  return values;
}

void overwrite(atg_tensor tensor, int64_t value) {
  const atg_scalar scalar{ATG_SCALAR_INT, 0, value, 0, 0};
  atg_release(atg_fill_scalar_(nullptr, get(result_of(atg_data, tensor)), &scalar));
}

}  // namespace fuzzer
