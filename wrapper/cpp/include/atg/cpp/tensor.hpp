// Wraps <atg/tensor.h>.
#pragma once

#include <atg/cpp/handle.hpp>

#include <iosfwd>
#include <string>
#include <type_traits>
#include <vector>

namespace atg {
namespace detail {

template <class T, class = void>
struct IsComplex : std::false_type {};
template <class T>
struct IsComplex<T, std::enable_if_t<std::is_floating_point_v<typename T::value_type>,
                                     decltype(void(std::declval<T>().imag()))>> : std::true_type {};

}  // namespace detail

/// The dtype of bool, an integer, float, double, or a std::complex of those two.
template <class T>
constexpr Dtype dtype_of() noexcept {
  if constexpr (std::is_same_v<T, bool>) {
    return Dtype::Bool;
  } else if constexpr (std::is_integral_v<T>) {
    constexpr bool kSigned = std::is_signed_v<T>;
    if (sizeof(T) == 1) return kSigned ? Dtype::Int8 : Dtype::Uint8;
    if (sizeof(T) == 2) return kSigned ? Dtype::Int16 : Dtype::Uint16;
    if (sizeof(T) == 4) return kSigned ? Dtype::Int32 : Dtype::Uint32;
    return kSigned ? Dtype::Int64 : Dtype::Uint64;
  } else if constexpr (detail::IsComplex<T>::value) {
    return dtype_of<typename T::value_type>() == Dtype::Float32 ? Dtype::Complex64
                                                                : Dtype::Complex128;
  } else {
    static_assert(std::is_same_v<T, float> || std::is_same_v<T, double>, "T has no dtype");
    return std::is_same_v<T, float> ? Dtype::Float32 : Dtype::Float64;
  }
}

/// A tensor, or an undefined one. As in PyTorch, a copy is the same tensor: see atg::clone.
class Tensor : public Handle<atg_tensor> {
 public:
  using Handle::Handle;
  Tensor() noexcept = default;
  Tensor(const Tensor& other) : Handle(other.defined() ? other.ask(atg_tensor_retain) : nullptr) {}
  Tensor(Tensor&&) noexcept = default;
  Tensor& operator=(const Tensor& other) { return *this = Tensor(other); }
  Tensor& operator=(Tensor&&) noexcept = default;
  ~Tensor() = default;

  size_t ndim() const { return ask(atg_tensor_ndim); }
  std::vector<int64_t> shape() const { return per_axis(atg_tensor_shape); }
  std::vector<int64_t> strides() const { return per_axis(atg_tensor_strides); }
  int64_t numel() const { return ask(atg_tensor_numel); }
  size_t nbytes() const { return ask(atg_tensor_nbytes); }
  Dtype dtype() const { return Dtype(ask(atg_tensor_dtype)); }
  Device device() const { return Device(ask(atg_tensor_device)); }
  Layout layout() const { return Layout(ask(atg_tensor_layout)); }
  bool requires_grad() const { return ask(atg_tensor_requires_grad); }
  /// The address of the first element; see atg_tensor_data.
  void* data() const { return ask(atg_tensor_data); }

  bool shares_storage(const Tensor& other) const {
    return detail::result_of(atg_tensor_shares_storage, get(), other.get());
  }

  /// A copy of the values in row-major order. T must match the dtype.
  template <class T>
  std::vector<T> to_vector() const {
    // A std::vector<bool> has no array to read into.
    std::vector<std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>> values(numel());
    check(
        atg_tensor_read(values.data(), values.size() * sizeof(T), get(), atg_dtype(dtype_of<T>())));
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

 private:
  template <class Result>
  Result ask(atg_error (*accessor)(Result*, atg_tensor)) const {
    return detail::result_of(accessor, get());
  }

  std::vector<int64_t> per_axis(atg_error (*accessor)(int64_t*, size_t, atg_tensor)) const {
    std::vector<int64_t> values(ndim());
    check(accessor(values.data(), values.size(), get()));
    return values;
  }
};

// A list of them is passed to C as it is.
static_assert(sizeof(Tensor) == sizeof(void*) && std::is_standard_layout_v<Tensor>);

inline std::string to_string(const Tensor& tensor) {
  if (!tensor.defined()) return "tensor(undefined)";
  return detail::take_string(detail::result_of(atg_tensor_format, tensor.get()));
}

inline std::string to_string(Dtype dtype) {
  return detail::result_of(atg_dtype_name, atg_dtype(dtype));
}

inline size_t dtype_size(Dtype dtype) {
  return detail::result_of(atg_dtype_size, atg_dtype(dtype));
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const Tensor& tensor) {
  return stream << to_string(tensor);
}

}  // namespace atg
