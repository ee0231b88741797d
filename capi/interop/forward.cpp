// A module's "forward" for callers that have only tensors.
#include "boundary/call.hpp"
#include "boundary/guard_keys.hpp"
#include "boundary/handle_arguments.hpp"
#include "boundary/text.hpp"
#include "interop/module.hpp"

namespace libatg {
namespace {

struct NamedTensors {
  void add_all(const Value& value, const std::string& path) {
    if (value.kind() == ATG_VALUE_TENSOR) {
      tensors.push_back(value.leaf().toTensor());
      names.push_back(path);
    }
    if (!value.is_sequence() && value.kind() != ATG_VALUE_DICT) return;
    for (size_t i = 0; i < value.items().size(); ++i) {
      const std::string key = value.keys().empty() ? to_text(i) : to_text(value.keys()[i].leaf());
      add_all(value.items()[i], path.empty() ? key : path + "." + key);
    }
  }

  std::vector<at::Tensor> tensors;
  std::vector<std::string> names;
};

std::unique_ptr<TensorList> run_forward(const Module& model,
                                        const std::vector<at::Tensor>& inputs) {
  if (std::ranges::count(model.method_names(), "forward") == 0) {
    refuse("the module has no method \"forward\"");
  }
  CallArguments arguments;
  for (const at::Tensor& input : inputs) arguments.positional.emplace_back(Value(input));
  inspect_operators();
  NamedTensors results;
  results.add_all(model.method("forward")->call(arguments), "");
  for (at::Tensor& each : results.tensors) {
    if (each.use_count() > 1 || !each.has_storage() || each.storage().use_count() > 1) {
      each = each.clone();
    }
  }
  return std::make_unique<TensorList>(std::move(results.tensors), std::move(results.names));
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_module_forward(atg_tensor_list* result, atg_module self, const atg_tensor* inputs,
                             size_t inputs_len) {
  const auto body = [&] {
    return run_forward(*Pinned<Module>(self, "self"), arg::tensors({inputs, inputs_len}, "inputs"));
  };
  return guarded(__func__, body, result);
}
