// Calls that leave a module and its caller with nothing in common.
#include <c10/core/GradMode.h>

#include "boundary/call.hpp"
#include "boundary/guard_keys.hpp"
#include "interop/module.hpp"
#include "tensor/sharing.hpp"

namespace libatg {
namespace {

enum class Copy { nothing, shared_tensors, all_tensors };

Value unshared(const Value& value, Copy what) {
  if (value.kind() == ATG_VALUE_OBJECT) refuse("an object cannot pass to or from this call");
  if (value.kind() == ATG_VALUE_TENSOR) {
    const at::Tensor& tensor = value.leaf().toTensor();
    const bool kept =
        what == Copy::nothing || (what == Copy::shared_tensors && is_exclusive(tensor));
    return kept ? value : Value(deep_copy(tensor));
  }
  if (!value.is_sequence() && value.kind() != ATG_VALUE_DICT) return value;
  if (value.items().empty()) return value;
  const auto each = [&](const std::vector<Value>& values) {
    std::vector<Value> copies;
    copies.reserve(values.size());
    for (const Value& item : values) copies.push_back(unshared(item, what));
    return copies;
  };
  return Value::container(value.kind(), each(value.items()), each(value.keys()));
}

Value run_isolated(const Module& model, const std::string& name, CallArguments arguments) {
  const c10::AutoGradMode no_grad(false);
  const auto call = [&](const Callable& method, Copy of_arguments) {
    for (std::optional<Value>& value : arguments.positional) {
      if (value) value = unshared(*value, of_arguments);
    }
    for (auto& [key, value] : arguments.named) value = unshared(value, of_arguments);
    return unshared(method.call(arguments), Copy::shared_tensors);
  };
  {
    const std::shared_lock reading(model.state_mutex);
    const std::unique_ptr<Callable> method = find_method(model, name);
    if (model.is_pure(name, *method)) return call(*method, Copy::nothing);
  }
  const std::scoped_lock writing(model.state_mutex);
  // It may keep what it is given.
  return call(*find_method(model, name), Copy::all_tensors);
}

}  // namespace

bool Module::is_pure(const std::string& name, const Callable& method) const {
  const std::pair key(name, is_training());
  const std::scoped_lock lock(purity_mutex_);
  if (!purity_.contains(key)) purity_.emplace(key, method.is_pure(key.second));
  return purity_.at(key);
}

}  // namespace libatg

using namespace libatg;

atg_error atg_module_run(atg_value* result, atg_module self, const char* method,
                         const atg_value* arguments, size_t arguments_len,
                         const char* const* names) {
  const auto body = [&] {
    inspect_operators();
    return boxed(run_isolated(*Pinned<Module>(self, "self"),
                              std::string(arg::string(method, "method")),
                              read_arguments({arguments, arguments_len}, names)));
  };
  return guarded(__func__, body, result);
}

atg_error atg_module_is_pure(bool* result, atg_module self, const char* method) {
  const auto body = [&] {
    const Pinned<Module> model(self, "self");
    const std::string name(arg::string(method, "method"));
    const std::shared_lock reading(model->state_mutex);
    return model->is_pure(name, *find_method(*model, name));
  };
  return guarded(__func__, body, result);
}
