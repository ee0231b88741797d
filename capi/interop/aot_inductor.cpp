#include <c10/util/env.h>
#include <torch/csrc/inductor/aoti_package/model_package_loader.h>

#include <mutex>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/observer.hpp"
#include "interop/module.hpp"
#include "interop/shared_library.hpp"
#include "interop/tree_spec.hpp"
#include "io/torch_archive.hpp"

namespace libatg {
namespace {

using Node = TreeSpec::Node;

struct Package {
  Package(const std::string& path, const std::string& name, c10::DeviceIndex index)
      : loader(path, name, /*run_single_threaded=*/true, /*num_runners=*/1, index),
        metadata(loader.get_metadata()),
        device(metadata.at("AOTI_DEVICE_KEY")),
        inputs(parse_tree_spec(loader.get_call_spec().at(0))),
        outputs(parse_tree_spec(loader.get_call_spec().at(1))) {}

  std::string schema() const {
    return "forward: (args, kwargs) = " + to_string(inputs) + " -> " + to_string(outputs);
  }

  // The loader's own way of taking turns waits for the GPU, which a graph cannot capture.
  std::vector<at::Tensor> run(const std::vector<at::Tensor>& arguments) {
    const std::lock_guard lock(running);
    return loader.run(arguments);
  }

  std::mutex running;
  torch::inductor::AOTIModelPackageLoader loader;
  std::unordered_map<std::string, std::string> metadata;
  c10::Device device;
  TreeSpec inputs;
  TreeSpec outputs;
};

// False if the value nests in another way. Other leaves than tensors were fixed at export.
bool flatten(const Value& value, const TreeSpec& spec, std::vector<at::Tensor>& tensors) {
  const bool is_dict = value.kind() == ATG_VALUE_DICT;
  if (!is_dict && !value.is_sequence()) {
    if (value.kind() == ATG_VALUE_TENSOR) tensors.push_back(value.leaf().toTensor());
    return spec.node == Node::leaf;
  }
  if (spec.node == Node::leaf || is_dict != (spec.node == Node::dict)) return false;
  if (value.items().size() != spec.children.size()) return false;
  for (size_t i = 0; i < spec.children.size(); ++i) {
    const Value* item = is_dict ? value.find(key_value(spec.keys[i])) : &value.items()[i];
    if (item == nullptr || !flatten(*item, spec.children[i], tensors)) return false;
  }
  return true;
}

// Python's (args, kwargs).
Value as_pair(const CallArguments& arguments) {
  std::vector<Value> positional;
  std::vector<Value> names;
  std::vector<Value> named;
  positional.reserve(arguments.positional.size());
  for (const auto& value : arguments.positional) positional.push_back(value.value_or(Value()));
  for (const auto& [name, value] : arguments.named) {
    names.emplace_back(std::string(name));
    named.push_back(value);
  }
  return Value::container(ATG_VALUE_TUPLE, {Value::container(ATG_VALUE_TUPLE, positional),
                                            Value::container(ATG_VALUE_DICT, named, names)});
}

// The compiled code reads an input's memory directly.
at::Tensor readable(const at::Tensor& input) {
  if (input.layout() != c10::kStrided || input.is_meta()) refuse("an input has no dense data");
  return input._is_zerotensor() ? input.clone() : input.resolve_conj().resolve_neg();
}

class CompiledForward final : public Callable {
 public:
  explicit CompiledForward(std::shared_ptr<Package> package) : package_(std::move(package)) {}

  Value call(const CallArguments& arguments) const override {
    refuse_if_recording("a compiled model");
    std::vector<at::Tensor> inputs;
    if (!flatten(as_pair(arguments), package_->inputs, inputs)) {
      refuse("the arguments do not match ", schema());
    }
    std::ranges::transform(inputs, inputs.begin(), readable);
    const std::vector<at::Tensor> outputs = running_model([&] { return package_->run(inputs); });
    return nest(package_->outputs, {outputs.begin(), outputs.end()});
  }

  std::string schema() const override { return package_->schema(); }

 private:
  std::shared_ptr<Package> package_;
};

class CompiledModule final : public Module {
 public:
  CompiledModule(std::shared_ptr<Package> package, ExtraFiles extra_files)
      : Module(std::move(extra_files)), package_(std::move(package)) {}

  std::vector<std::string> method_names() const override { return {"forward"}; }

  std::unique_ptr<Callable> method(const std::string& /*name*/) const override {
    return std::make_unique<CompiledForward>(package_);
  }

  std::optional<Value> attribute(const std::string& name) const override {
    const auto found = package_->metadata.find(name);
    return found != package_->metadata.end() ? std::optional(Value(found->second)) : std::nullopt;
  }

 private:
  std::shared_ptr<Package> package_;
};

std::unique_ptr<Module> load(const InputFile& file, const std::string& name,
                             std::optional<c10::Device> device) {
  const TorchArchive archive(file, ArchiveContent::aot_inductor);
  const std::set<std::string> names = archive.compiled_models();
  if (!names.contains(name)) {
    refuse("the package has no model \"", name, "\"; it has: ", c10::Join(", ", names));
  }
  load_umbrella_library();
  // The compiled code has no other switch for its checks of dtypes, shapes and strides.
  c10::utils::set_env("AOTI_RUNTIME_CHECK_INPUTS", "1", /*overwrite=*/false);
  std::shared_ptr<Package> package;
  try {
    package = std::make_shared<Package>(file.path(), name,
                                        device && !device->is_cpu() ? device->index() : -1);
  } catch (...) {
    rethrow_as_bad_file();
  }
  if (device && device->type() != package->device.type()) {
    refuse("device is ", *device, ", but the model was compiled for ", package->device);
  }
  return std::make_unique<CompiledModule>(std::move(package), archive.extra_files());
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_module_load_aot_inductor(atg_module* result, const char* path, const char* model_name,
                                       atg_device device) {
  const auto body = [&] {
    const std::optional<c10::Device> where = arg::optional_device(device, "device");
    const std::string name(arg::optional_string(model_name, "model_name").value_or("model"));
    return with_input_file(arg::string(path, "path"),
                           [&](const InputFile& file) { return load(file, name, where); });
  };
  return guarded(__func__, body, result);
}
