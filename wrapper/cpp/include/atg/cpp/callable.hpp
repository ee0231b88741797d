// Wraps <atg/callable.h>.
#pragma once

#include <atg/cpp/value.hpp>

namespace atg {

/// An operator or a module's method.
class Callable : public Handle<atg_callable> {
 public:
  using Handle::Handle;

  /// `topk.call({x, 2}, {{"largest", false}})`
  Value call(const std::vector<Value>& positional,
             const std::vector<std::pair<std::string, Value>>& named = {}) const {
    std::vector<atg_value> arguments = Value::handles(positional);
    std::vector<const char*> names(positional.size(), "");
    for (const auto& [name, value] : named) {
      arguments.push_back(value.get());
      names.push_back(Text(name).get());
    }
    return Value(detail::result_of(atg_callable_call, get(), arguments.data(), arguments.size(),
                                   names.data()));
  }

  /// `relu(x)`
  template <class... Arguments>
  Value operator()(const Arguments&... arguments) const {
    return call(std::vector<Value>{Value(arguments)...});
  }

  std::string schema() const {
    return detail::take_string(detail::result_of(atg_callable_schema, get()));
  }
};

inline Callable operator_find(Text name) {
  return Callable(detail::result_of(atg_operator_find, name.get()));
}

/// A dictionary from names to schemas.
inline Value operator_list() { return Value(detail::result_of(atg_operator_list)); }

/// Runs code from the file.
inline void extension_load(Text path) { check(atg_extension_load(path.get())); }

}  // namespace atg
