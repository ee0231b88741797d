// Wraps <atg/value.h>.
#pragma once

#include <atg/cpp/random.hpp>
#include <atg/cpp/scalar.hpp>
#include <atg/cpp/views.hpp>

namespace atg {

/// A tagged value. A default-constructed one is undefined, which as an argument means "not given".
class Value : public Handle<atg_value> {
 public:
  Value() noexcept = default;
  /// Takes ownership.
  explicit Value(atg_value handle) noexcept : Handle(handle) {}
  Value(const Value& other) : Handle(other.defined() ? other.ask(atg_value_retain) : nullptr) {}
  Value(Value&&) noexcept = default;
  Value& operator=(const Value& other) { return *this = Value(other); }
  Value& operator=(Value&&) noexcept = default;
  ~Value() = default;

  Value(std::nullopt_t /*none*/) : Value(make(atg_value_none)) {}
  /// A bool, an integer, a real, a std::complex or a Scalar.
  template <class Number, class = std::enable_if_t<std::is_convertible_v<Number, Scalar>>>
  Value(const Number& number) : Value(from_number(number)) {}
  Value(const char* text) : Value(make(atg_value_from_string, text)) {}
  Value(const std::string& text) : Value(Text(text).get()) {}
  Value(const Tensor& tensor) : Value(make(atg_value_from_tensor, tensor.get())) {}
  Value(const Generator& generator) : Value(make(atg_value_from_generator, generator.get())) {}
  Value(Dtype dtype) : Value(make(atg_value_from_dtype, atg_dtype(dtype))) {}
  Value(Layout layout) : Value(make(atg_value_from_layout, atg_layout(layout))) {}
  Value(MemoryFormat format)
      : Value(make(atg_value_from_memory_format, atg_memory_format(format))) {}
  Value(Device device) : Value(make(atg_value_from_device, atg_device(device))) {}

  static Value ints(List<int64_t> items) {
    return make(atg_value_from_ints, items.data(), items.size());
  }
  static Value list(const std::vector<Value>& items) {
    return make(atg_value_list, handles(items).data(), items.size());
  }
  static Value tuple(const std::vector<Value>& items) {
    return make(atg_value_tuple, handles(items).data(), items.size());
  }
  static Value dict(const std::vector<std::pair<Value, Value>>& entries) {
    std::vector<atg_value> keys;
    std::vector<atg_value> items;
    for (const auto& [key, item] : entries) {
      keys.push_back(key.get());
      items.push_back(item.get());
    }
    return make(atg_value_dict, keys.data(), items.data(), items.size());
  }

  ValueKind kind() const { return ValueKind(ask(atg_value_kind_of)); }
  bool to_bool() const { return ask(atg_value_to_bool); }
  int64_t to_int() const { return ask(atg_value_to_int); }
  double to_real() const { return ask(atg_value_to_real); }
  Tensor to_tensor() const { return Tensor(ask(atg_value_to_tensor)); }
  Dtype to_dtype() const { return Dtype(ask(atg_value_to_dtype)); }
  Layout to_layout() const { return Layout(ask(atg_value_to_layout)); }
  MemoryFormat to_memory_format() const { return MemoryFormat(ask(atg_value_to_memory_format)); }
  Device to_device() const { return Device(ask(atg_value_to_device)); }

  Scalar to_scalar() const {
    Scalar scalar;
    check(atg_value_to_scalar(scalar.put(), get()));
    return scalar;
  }

  std::string to_string() const {
    const char* data = nullptr;
    size_t size = 0;
    check(atg_value_to_string(&data, &size, get()));
    return {data, size};
  }

  size_t size() const { return ask(atg_value_size); }
  Value item(size_t index) const { return make(atg_value_item, get(), index); }
  Value key(size_t index) const { return make(atg_value_key, get(), index); }
  /// Throws if no item has this key.
  Value find(Text key) const { return make(atg_value_find, get(), key.get()); }

  /// For a C argument.
  static std::vector<atg_value> handles(const std::vector<Value>& values) {
    std::vector<atg_value> all(values.size());
    for (size_t i = 0; i < all.size(); ++i) all[i] = values[i].get();
    return all;
  }

 private:
  template <class... Parameters, class... Arguments>
  static Value make(atg_error (*function)(atg_value*, Parameters...), Arguments... arguments) {
    return Value(detail::result_of(function, arguments...));
  }

  static Value from_number(const Scalar& number) {
    if (number.kind() == ScalarKind::Bool) return make(atg_value_from_bool, number.as<bool>());
    if (number.kind() == ScalarKind::Int) return make(atg_value_from_int, number.as<int64_t>());
    if (number.kind() == ScalarKind::Real) return make(atg_value_from_real, number.real());
    return make(atg_value_from_scalar, number.get());
  }

  template <class Result>
  Result ask(atg_error (*accessor)(Result*, atg_value)) const {
    return detail::result_of(accessor, get());
  }
};

}  // namespace atg
