#include <ATen/core/dispatch/Dispatcher.h>

#include <map>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/scalars.hpp"
#include "interop/callable.hpp"

namespace libatg {
namespace {

// Its kernel rounds the number first; see `scale_`.
bool scales_in_place(const c10::OperatorName& name) {
  return name.overload_name == "Scalar" &&
         (name.name == "aten::mul_" || name.name == "aten::multiply_");
}

class Operator final : public Callable {
 public:
  explicit Operator(c10::OperatorHandle handle) : handle_(std::move(handle)) {}

  Value call(const CallArguments& arguments) const override {
    std::vector<c10::IValue> stack = bind_arguments(handle_.schema(), arguments);
    if (scales_in_place(handle_.operator_name())) {
      return Value(scale_(stack.at(0).toTensor(), stack.at(1).toScalar()));
    }
    handle_.callBoxed(stack);
    return collect_results(handle_.schema(), stack);
  }

  std::string schema() const override { return to_text(handle_.schema()); }

 private:
  c10::OperatorHandle handle_;
};

// A name that has kernels but no schema cannot be called.
std::map<std::string, c10::OperatorHandle> registered_operators() {
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  std::map<std::string, c10::OperatorHandle> operators;
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    if (const auto handle = dispatcher.findSchema(name))
      operators.emplace(c10::toString(name), *handle);
  }
  return operators;
}

[[noreturn]] void refuse_unknown(std::string_view full_name, const std::string& name) {
  std::string overloads;
  for (const auto& [each, handle] : registered_operators()) {
    if (handle.operator_name().name == name) overloads += (overloads.empty() ? "" : ", ") + each;
  }
  if (!overloads.empty()) refuse("no operator is named \"", full_name, "\"; there are ", overloads);
  refuse("no operator is named \"", full_name,
         "\"; a name looks like \"aten::add.Tensor\", and an "
         "extension's operators need atg_extension_load first");
}

std::unique_ptr<Callable> find_operator(std::string_view full_name) {
  const size_t dot = full_name.find('.');
  const std::string name(full_name.substr(0, dot));
  const std::string overload(dot != std::string_view::npos ? full_name.substr(dot + 1) : "");
  // Python calls the unnamed overload "default".
  const auto handle =
      c10::Dispatcher::singleton().findSchema({name, overload == "default" ? "" : overload});
  if (!handle) refuse_unknown(full_name, name);
  return std::make_unique<Operator>(*handle);
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_operator_find(atg_callable* result, const char* name) {
  return guarded(__func__, [&] { return find_operator(arg::string(name, "name")); }, result);
}

atg_error atg_operator_list(atg_value* result) {
  const auto body = [] {
    std::vector<Value> names;
    std::vector<Value> schemas;
    for (const auto& [name, handle] : registered_operators()) {
      names.emplace_back(name);
      schemas.emplace_back(to_text(handle.schema()));
    }
    return boxed(Value::container(ATG_VALUE_DICT, std::move(schemas), std::move(names)));
  };
  return guarded(__func__, body, result);
}
