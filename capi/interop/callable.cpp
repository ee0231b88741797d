#include "interop/callable.hpp"

#include <ATen/core/function_schema.h>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/guard_keys.hpp"
#include "interop/conversion.hpp"

namespace libatg {
namespace {

// One for each parameter; null where none was given.
std::vector<const Value*> match(const c10::FunctionSchema& schema,
                                c10::ArrayRef<c10::Argument> parameters,
                                const CallArguments& given) {
  if (given.positional.size() > parameters.size()) {
    refuse(given.positional.size(), " arguments are too many for ", schema);
  }
  std::vector<const Value*> values(parameters.size());
  for (size_t i = 0; i < given.positional.size(); ++i) {
    if (given.positional[i]) values[i] = &*given.positional[i];
  }
  for (const auto& [name, value] : given.named) {
    const size_t index =
        std::ranges::find(parameters, name, &c10::Argument::name) - parameters.begin();
    if (index == parameters.size()) refuse("there is no argument \"", name, "\" in ", schema);
    if (values[index] != nullptr) refuse("argument \"", name, "\" is given twice");
    values[index] = &value;
  }
  return values;
}

c10::IValue convert(const c10::FunctionSchema& schema, const c10::Argument& parameter,
                    const Value* value) {
  if (value == nullptr) {
    if (parameter.default_value()) return *parameter.default_value();
    if (parameter.type()->kind() == c10::TypeKind::OptionalType) return {};
    refuse("argument \"", parameter.name(), "\" is missing for ", schema);
  }
  // One number stands for all of an `int[N]`.
  const bool repeats = parameter.N() && value->is_number();
  std::optional<c10::IValue> converted = to_ivalue(
      repeats ? Value::container(ATG_VALUE_LIST, std::vector(*parameter.N(), *value)) : *value,
      parameter.real_type());
  if (!converted) {
    refuse("argument \"", parameter.name(), "\" is ", value->description(), " that does not fit ",
           parameter.real_type()->str(), " in ", schema);
  }
  return std::move(*converted);
}

}  // namespace

CallArguments read_arguments(arg::List<atg_value> list, const char* const* names) {
  CallArguments arguments;
  bool after_named = false;
  const c10::ArrayRef<atg_value> handles = arg::elements(list, "arguments");
  for (size_t i = 0; i < handles.size(); ++i) {
    const std::string_view name =
        names != nullptr ? arg::string(names[i], "an element of names") : "";
    std::optional<Value> value;
    if (handles[i] != nullptr) value = arg::value(handles[i], "an element of arguments");
    if (name.empty()) {
      if (after_named) refuse("argument ", i, " has no name, but follows one that has");
      arguments.positional.push_back(std::move(value));
    } else {
      after_named = true;
      if (value) arguments.named.emplace_back(name, std::move(*value));
    }
  }
  return arguments;
}

std::vector<c10::IValue> bind_arguments(const c10::FunctionSchema& schema,
                                        const CallArguments& given, size_t skipped) {
  const auto parameters = c10::ArrayRef(schema.arguments()).slice(skipped);
  const std::vector<const Value*> values = match(schema, parameters, given);
  std::vector<c10::IValue> stack;
  stack.reserve(schema.arguments().size());
  for (size_t i = 0; i < parameters.size(); ++i)
    stack.push_back(convert(schema, parameters[i], values[i]));
  return stack;
}

Value collect_results(const c10::FunctionSchema& schema, const std::vector<c10::IValue>& stack) {
  const std::vector<c10::Argument>& declared = schema.returns();
  if (declared.empty()) return {};
  if (declared.size() == 1) return from_ivalue(stack.at(0), declared[0].real_type().get());
  std::vector<Value> items;
  std::vector<Value> names;
  for (size_t i = 0; i < declared.size(); ++i) {
    items.push_back(from_ivalue(stack.at(i), declared[i].real_type().get()));
    if (!declared[i].name().empty()) names.emplace_back(declared[i].name());
  }
  if (names.size() != items.size()) names.clear();
  return Value::container(ATG_VALUE_TUPLE, std::move(items), std::move(names));
}

}  // namespace libatg

using namespace libatg;

atg_error atg_callable_call(atg_value* result, atg_callable self, const atg_value* arguments,
                            size_t arguments_len, const char* const* names) {
  const auto body = [&] {
    const Pinned<Callable> callable(self, "self");
    inspect_operators();
    return boxed(callable->call(read_arguments({arguments, arguments_len}, names)));
  };
  return guarded(__func__, body, result);
}

atg_error atg_callable_schema(atg_string* result, atg_callable self) {
  return guarded(__func__, [&] { return Pinned<Callable>(self, "self")->schema(); }, result);
}
