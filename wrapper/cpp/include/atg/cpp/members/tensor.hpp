// Part of class Tensor.

/// A copy of the values in row-major order. T must match the dtype.
template <class T>
std::vector<T> to_vector() const {
  // A std::vector<bool> has no array to read into.
  std::vector<std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>> values(numel());
  check(atg_tensor_read(values.data(), values.size() * sizeof(T), get(), atg_dtype(dtype_of<T>())));
  if constexpr (std::is_same_v<T, bool>) {
    return {values.begin(), values.end()};
  } else {
    return values;
  }
}

/// The value of a tensor with one element. T must match the dtype; atg::item converts.
template <class T>
T item() const {
  T value{};
  check(atg_tensor_read(&value, sizeof value, get(), atg_dtype(dtype_of<T>())));
  return value;
}
