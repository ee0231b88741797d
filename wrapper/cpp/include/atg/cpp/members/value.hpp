// Part of class Value. A default-constructed one, as an argument, means "not given".

Value(std::nullopt_t /*none*/) : Value(none()) {}
/// A bool, an integer, a real, a std::complex or a Scalar.
template <class Number, class = std::enable_if_t<std::is_convertible_v<Number, Scalar>>>
Value(const Number& number) : Value(from_scalar(number)) {}
Value(const char* text) : Value(from_string(text)) {}
Value(const std::string& text) : Value(from_string(text)) {}
Value(const Tensor& tensor) : Value(from_tensor(tensor)) {}
Value(const Generator& generator) : Value(from_generator(generator)) {}
Value(Dtype dtype) : Value(from_dtype(dtype)) {}
Value(Layout layout) : Value(from_layout(layout)) {}
Value(MemoryFormat format) : Value(from_memory_format(format)) {}
Value(Device device) : Value(from_device(device)) {}

static Value dict(const std::vector<std::pair<Value, Value>>& entries) {
  std::vector<Value> keys;
  std::vector<Value> items;
  for (const auto& [key, item] : entries) {
    keys.push_back(key);
    items.push_back(item);
  }
  return dict(keys, items);
}

/// For a C argument.
static std::vector<atg_value> handles(const std::vector<Value>& values) {
  const atg_value* start = detail::handles(List<Value>(values));
  return {start, start + values.size()};
}
