#pragma once

#include <atg/callable.h>

#include <optional>
#include <string_view>

#include "boundary/arguments.hpp"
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

CallArguments read_arguments(arg::List<atg_value> list, const char* const* names);

class Callable : public Object {
 public:
  using Handle = atg_callable;
  static constexpr Kind kKind = Kind::callable;

  virtual Value call(const CallArguments& arguments) const = 0;
  virtual std::string schema() const = 0;
  // For a method: whether it is sure neither to change its module nor to keep an argument.
  virtual bool is_pure(bool /*training*/) const { return false; }
};

// The schema's arguments after the first `skipped`, converted and with their defaults.
std::vector<c10::IValue> bind_arguments(const c10::FunctionSchema& schema,
                                        const CallArguments& given, size_t skipped = 0);

// What a call left on its stack.
Value collect_results(const c10::FunctionSchema& schema, const std::vector<c10::IValue>& stack);

}  // namespace libatg
