// Part of class Callable.

/// `topk.call({x, 2}, {{"largest", false}})`
Value call(std::vector<Value> arguments,
           const std::vector<std::pair<std::string, Value>>& named = {}) const {
  std::vector<std::string> names(arguments.size());
  for (const auto& [name, value] : named) {
    arguments.push_back(value);
    names.push_back(name);
  }
  return call_with_names(arguments, names);
}

/// `relu(x)`
template <class... Arguments>
Value operator()(const Arguments&... arguments) const {
  return call(std::vector<Value>{Value(arguments)...});
}
