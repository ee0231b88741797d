// The only file that includes TorchScript's headers, which are slow to compile.
#include <torch/csrc/jit/serialization/import.h>

#include <unordered_set>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "interop/conversion.hpp"
#include "interop/module.hpp"
#include "io/torch_archive.hpp"

namespace libatg {
namespace {

class ScriptMethod final : public Callable {
 public:
  explicit ScriptMethod(const torch::jit::Method& method)
      : owner_(method.raw_owner()), function_(method.function()) {}

  Value call(const CallArguments& arguments) const override {
    std::vector<c10::IValue> stack = bind_arguments(function_.getSchema(), arguments, 1);
    stack.emplace(stack.begin(), owner_);
    running_model([&] { function_.run(stack); });
    return from_ivalue(stack.at(0));
  }

  std::string schema() const override { return to_text(function_.getSchema()); }

 private:
  // It owns the function.
  torch::jit::ObjectPtr owner_;
  torch::jit::Function& function_;
};

// As in Python, a tensor with several names is listed once, so an optimizer can take the list.
template <class NamedSlots>
std::unique_ptr<TensorList> distinct_tensors(const NamedSlots& slots) {
  std::vector<at::Tensor> tensors;
  std::vector<std::string> names;
  std::unordered_set<const c10::TensorImpl*> seen;
  for (const auto& slot : slots) {
    if (!seen.insert(slot.value.unsafeGetTensorImpl()).second) continue;
    tensors.push_back(slot.value);
    names.push_back(slot.name);
  }
  return std::make_unique<TensorList>(std::move(tensors), std::move(names));
}

class ScriptModule final : public Module {
 public:
  explicit ScriptModule(const torch::jit::Module& loaded) : module_(loaded) {}

  std::vector<std::string> method_names() const override {
    std::vector<std::string> names;
    for (const torch::jit::Function* method : module_.type()->methods())
      names.push_back(method->name());
    return names;
  }

  std::unique_ptr<Callable> method(const std::string& name) const override {
    return std::make_unique<ScriptMethod>(module_.get_method(name));
  }

  std::optional<Value> attribute(const std::string& name) const override {
    c10::IValue found = module_._ivalue();
    std::istringstream parts(name + ".");
    for (std::string part; std::getline(parts, part, '.');) {
      if (!found.isObject()) return std::nullopt;
      const torch::jit::Object owner(found.toObject());
      if (!owner.hasattr(part)) return std::nullopt;
      found = owner.attr(part);
    }
    return from_ivalue(found);
  }

  std::unique_ptr<TensorList> parameters() const override {
    return distinct_tensors(module_.named_parameters());
  }

  std::unique_ptr<TensorList> buffers() const override {
    return distinct_tensors(module_.named_buffers());
  }

  void set_training(bool training) override {
    if (module_.hasattr("training")) {
      module_.train(training);
    } else if (training) {
      refuse("the module is frozen, so it has no training mode");
    }
  }

 private:
  torch::jit::Module module_;
};

std::unique_ptr<Module> load(const InputFile& file, c10::Device device) {
  const TorchArchive checked(file, ArchiveContent::torchscript);
  try {
    return std::make_unique<ScriptModule>(torch::jit::load(file.path(), device));
  } catch (...) {
    rethrow_as_bad_file();
  }
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_module_load_torchscript(atg_module* result, const char* path, atg_device device) {
  const auto body = [&] {
    const c10::Device where = arg::device_or_cpu(device, "device");
    return with_input_file(arg::string(path, "path"),
                           [&](const InputFile& file) { return load(file, where); });
  };
  return guarded(__func__, body, result);
}
