#include <atg/script.h>
#include <torch/csrc/jit/runtime/graph_executor.h>
#include <torch/csrc/jit/serialization/import.h>

#include <unordered_set>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/guard_keys.hpp"
#include "boundary/observer.hpp"
#include "interop/conversion.hpp"
#include "interop/module.hpp"
#include "interop/script_effects.hpp"
#include "io/torch_archive.hpp"
#include "io/write/zip_writer.hpp"

namespace libatg {
namespace {

class ScriptMethod final : public Callable {
 public:
  ScriptMethod(const torch::jit::Method& method, bool optimized)
      : owner_(method.raw_owner()), function_(method.function()), optimized_(optimized) {}

  Value call(const CallArguments& arguments) const override {
    refuse_if_recording("a TorchScript method");
    std::vector<c10::IValue> stack = bind_arguments(function_.getSchema(), arguments, 1);
    stack.emplace(stack.begin(), owner_);
    const torch::jit::GraphOptimizerEnabledGuard on_this_thread(
        optimized_ && torch::jit::getGraphExecutorOptimize());
    running_model([&] { function_.run(stack); });
    return from_ivalue(stack.at(0));
  }

  std::string schema() const override { return to_text(function_.getSchema()); }

  bool is_pure(bool training) const override { return !may_change_owner(function_, training); }

 private:
  // It owns the function.
  torch::jit::ObjectPtr owner_;
  torch::jit::Function& function_;
  bool optimized_;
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
  ScriptModule(const torch::jit::Module& loaded, bool optimized, ExtraFiles extra_files = {})
      : Module(std::move(extra_files)), module_(loaded), optimized_(optimized) {}

  std::vector<std::string> method_names() const override {
    std::vector<std::string> names;
    for (const torch::jit::Function* method : module_.type()->methods())
      names.push_back(method->name());
    return names;
  }

  std::unique_ptr<Callable> method(const std::string& name) const override {
    return std::make_unique<ScriptMethod>(module_.get_method(name), optimized_);
  }

  std::optional<Value> attribute(const std::string& name) const override {
    const std::optional<c10::IValue> found = find(name);
    return found ? std::optional(from_ivalue(*found)) : std::nullopt;
  }

  std::unique_ptr<Module> submodule(const std::string& name) const override {
    const std::optional<c10::IValue> found = find(name);
    if (!found || !found->isModule()) refuse("the module has no submodule \"", name, "\"");
    return std::make_unique<ScriptModule>(found->toModule(), optimized_);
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

  bool is_training() const override {
    for (const torch::jit::Module& each : module_.modules()) {
      if (each.hasattr("training") && each.is_training()) return true;
    }
    return false;
  }

  Value new_object(const std::string& class_name, const CallArguments& arguments) const {
    const auto unit = module_._ivalue()->compilation_unit();
    const c10::ClassTypePtr type = unit->get_class(c10::QualifiedName(class_name));
    if (type == nullptr || type->findMethod("__init__") == nullptr) {
      refuse("the module defines no class \"", class_name, "\" with an __init__");
    }
    const torch::jit::Object made(unit, type);
    ScriptMethod(made.get_method("__init__"), optimized_).call(arguments);
    return Value(made._ivalue());
  }

  void save(Output& output) const override {
    const auto copy = [](const ExtraFiles& files) {
      return torch::jit::ExtraFilesMap(files.begin(), files.end());
    };
    const PlainNumbers in_code;
    OutputStream stream(output);
    module_.save(stream, with_extra_files(copy));
    stream.throw_if_failed();
  }

 private:
  std::optional<c10::IValue> find(const std::string& dotted_name) const {
    c10::IValue found = module_._ivalue();
    std::istringstream parts(dotted_name + ".");
    for (std::string part; std::getline(parts, part, '.');) {
      if (!found.isObject()) return std::nullopt;
      const torch::jit::Object owner(found.toObject());
      if (!owner.hasattr(part)) return std::nullopt;
      found = owner.attr(part);
    }
    return found;
  }

  torch::jit::Module module_;
  bool optimized_;
};

// `source` is what InputFile takes.
template <class... Source>
std::unique_ptr<Module> load_script(atg_device device, const atg_module_options* options,
                                    const Source&... source) {
  const c10::Device where = arg::device_or_cpu(device, "device");
  const bool optimized = read_module_options(options).unoptimized == 0;
  return with_input_file(InputFile(source...), [&](const InputFile& file) {
    ExtraFiles extra_files = TorchArchive(file, ArchiveContent::torchscript).extra_files();
    try {
      return std::make_unique<ScriptModule>(torch::jit::load(read_adapter(file), where), optimized,
                                            std::move(extra_files));
    } catch (...) {
      rethrow_as_bad_file();
    }
  });
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_module_load_torchscript(atg_module* result, const char* path, atg_device device) {
  const auto body = [&] { return load_script(device, nullptr, arg::string(path, "path")); };
  return guarded(__func__, body, result);
}

atg_error atg_module_load_torchscript_file(atg_module* result, const char* path, atg_device device,
                                           const atg_module_options* options) {
  const auto body = [&] { return load_script(device, options, arg::string(path, "path")); };
  return guarded(__func__, body, result);
}

atg_error atg_module_load_torchscript_memory(atg_module* result, const void* data, size_t nbytes,
                                             atg_device device, const atg_module_options* options) {
  return guarded(__func__, [&] { return load_script(device, options, data, nbytes); }, result);
}

atg_error atg_module_from_object(atg_module* result, atg_value object) {
  const auto body = [&]() -> std::unique_ptr<Module> {
    const Value value = arg::value(object, "object");
    if (!value.leaf().isObject()) refuse("object is not of a TorchScript class");
    return std::make_unique<ScriptModule>(torch::jit::Module(value.leaf().toObject()), true);
  };
  return guarded(__func__, body, result);
}

atg_error atg_module_new_object(atg_value* result, atg_module self, const char* class_name,
                                const atg_value* arguments, size_t arguments_len) {
  const auto body = [&] {
    const Pinned<Module> model(self, "self");
    const auto* script = dynamic_cast<const ScriptModule*>(&*model);
    if (script == nullptr) fail(ATG_ERR_UNSUPPORTED, "only a TorchScript module has classes");
    inspect_operators();
    return boxed(script->new_object(std::string(arg::string(class_name, "class_name")),
                                    read_arguments({arguments, arguments_len}, nullptr)));
  };
  return guarded(__func__, body, result);
}
