#pragma once

#include <atg/callable.h>

#include <optional>
#include <string_view>

#include "interop/value.hpp"

namespace c10 {
struct FunctionSchema;
}

namespace libatg {

struct CallArguments {
  // Empty where the caller passed NULL.
  std::vector<std::optional<Value>> positional;
  std::vector<std::pair<std::string_view, Value>> named;
};

class Callable : public Object {
 public:
  using Handle = atg_callable;
  static constexpr Kind kKind = Kind::callable;

  virtual Value call(const CallArguments& arguments) const = 0;
  virtual std::string schema() const = 0;
};

// The schema's arguments after the first `skipped`, converted and with their defaults.
std::vector<c10::IValue> bind_arguments(const c10::FunctionSchema& schema,
                                        const CallArguments& given, size_t skipped = 0);

// What a call left on its stack.
Value collect_results(const c10::FunctionSchema& schema, const std::vector<c10::IValue>& stack);

}  // namespace libatg
