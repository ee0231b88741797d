#include "graph/module.hpp"

#include <ATen/core/LegacyTypeDispatch.h>
#include <ATen/ops/empty.h>
#include <atg/exported.h>
#include <c10/core/InferenceMode.h>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/guard_keys.hpp"
#include "boundary/observer.hpp"
#include "graph/autocast_scope.hpp"
#include "graph/file/program.hpp"
#include "graph/passes/passes.hpp"

namespace libatg::graph {
namespace {

// What a module and its callables share.
struct Model {
  Model(Program program, std::optional<Report> report)
      : writes_outside(Aliases(program.graph).writes_outside()),
        has_state(Aliases(program.graph).writes_constants()),
        runner(std::move(program.graph)),
        signature(std::move(program.signature)),
        parameters(std::move(program.parameters)),
        buffers(std::move(program.buffers)),
        report(std::move(report)) {}

  bool writes_outside;
  bool has_state;
  Runner runner;
  Signature signature;
  std::vector<std::string> parameters;
  std::vector<std::string> buffers;
  // If it is optimised.
  std::optional<Report> report;
  // Calls that update buffers take turns.
  mutable std::recursive_mutex state_mutex;
};

Stack run_for_inference(const Model& model, Stack inputs) {
  refuse_if_recording("an optimised module");
  for (c10::IValue& input : inputs) {
    if (input.isTensor() && input.toTensor().requires_grad() && c10::GradMode::is_enabled()) {
      refuse("an input requires grad, but an optimised module is for inference only; detach the ",
             "input, or make the module with options->unoptimized");
    }
  }
  // Autograd must still hear of writes to tensors that outlive the call.
  const c10::DispatchKeySet autograd = model.writes_outside
                                           ? c10::autograd_dispatch_keyset
                                           : c10::autograd_dispatch_keyset_with_ADInplaceOrView;
  const c10::NoGradGuard no_grad;
  const c10::impl::ExcludeDispatchKeyGuard skipped(autograd);
  const AutocastScope no_autocast(model.runner.graph().device, c10::ScalarType::Undefined);
  return model.runner.run(std::move(inputs));
}

class Forward final : public Callable {
 public:
  explicit Forward(std::shared_ptr<const Model> model) : model_(std::move(model)) {}

  Value call(const CallArguments& arguments) const override {
    inspect_operators();
    Stack inputs = model_->signature.flatten(arguments);
    std::unique_lock lock(model_->state_mutex, std::defer_lock);
    if (model_->has_state) lock.lock();
    return model_->signature.unflatten(running_model([&] {
      return model_->report ? run_for_inference(*model_, std::move(inputs))
                            : model_->runner.run(std::move(inputs));
    }));
  }

  std::string schema() const override { return model_->signature.text(); }

 private:
  std::shared_ptr<const Model> model_;
};

class GraphModule final : public Module {
 public:
  // `saved` has no program if the module cannot be saved, and then only the buffers that change.
  GraphModule(std::shared_ptr<const Model> model, Saved saved, ExtraFiles extra_files)
      : Module(std::move(extra_files)), model_(std::move(model)), saved_(std::move(saved)) {}

  std::vector<std::string> method_names() const override { return {"forward"}; }

  std::unique_ptr<Callable> method(const std::string& /*name*/) const override {
    return std::make_unique<Forward>(model_);
  }

  std::optional<Value> attribute(const std::string& name) const override {
    const auto found = saved_.tensors.find(name);
    return found != saved_.tensors.end() ? std::optional(Value(found->second.tensor))
                                         : std::nullopt;
  }

  std::unique_ptr<TensorList> parameters() const override {
    if (model_->report) refuse_optimized("has no parameters to give");
    return listed(model_->parameters);
  }

  std::unique_ptr<TensorList> buffers() const override { return listed(model_->buffers); }

  void set_training(bool /*training*/) override {
    fail(ATG_ERR_UNSUPPORTED,
         "the mode of an exported or recorded module is fixed when it is made");
  }

  void save(Output& output) const override {
    if (saved_.program.empty()) refuse_optimized("cannot be saved");
    const std::scoped_lock lock(model_->state_mutex);
    with_extra_files([&](const ExtraFiles& files) { write_saved(saved_, files, output); });
  }

  std::unique_ptr<Module> optimized(atg_module_options options) const {
    if (saved_.program.empty()) refuse_optimized("cannot be optimised again");
    if (options.unoptimized != 0) refuse("options->unoptimized is 1");
    return make_module(saved_, Owner::other_module, model_->runner.graph().device, options,
                       with_extra_files([](const ExtraFiles& files) { return files; }));
  }

  const Model& model() const { return *model_; }

 private:
  [[noreturn]] static void refuse_optimized(const char* what) {
    fail(ATG_ERR_UNSUPPORTED, "this module is optimised, so it ", what,
         "; make it with options->unoptimized");
  }

  std::unique_ptr<TensorList> listed(std::vector<std::string> names) const {
    std::erase_if(names, [&](const std::string& name) { return !saved_.tensors.contains(name); });
    std::vector<at::Tensor> tensors;
    tensors.reserve(names.size());
    for (const std::string& name : names) tensors.push_back(saved_.tensors.at(name).tensor);
    return std::make_unique<TensorList>(std::move(tensors), std::move(names));
  }

  std::shared_ptr<const Model> model_;
  Saved saved_;
};

// Takes the graph's constants out of autograd, and returns the storages that it writes to. The
// others are copied unless they are the module's own.
std::set<const c10::StorageImpl*> freeze_constants(Graph& graph, Owner owner) {
  const Aliases aliases(graph);
  std::set<const c10::StorageImpl*> written;
  std::map<const c10::StorageImpl*, c10::Storage> copies;
  for (Id id = 0; id < graph.variables.size(); ++id) {
    std::optional<c10::IValue>& value = graph.variables[id].constant;
    if (!value || !value->isTensor() || value->unsafeToTensorImpl()->is_wrapped_number()) continue;
    const at::Tensor tensor = value->toTensor();
    const c10::StorageImpl* storage = tensor.storage().unsafeGetStorageImpl();
    if (aliases.is_written(id)) {
      written.insert(storage);
    } else if (owner == Owner::module) {
      value = tensor.detach();
    } else {
      c10::Storage& copy = copies[storage];
      if (!copy) copy = storage_bytes(tensor.storage()).clone().storage();
      value = tensor.new_empty({0}).set_(copy, tensor.storage_offset(), tensor.sizes(),
                                         tensor.strides());
    }
  }
  return written;
}

const GraphModule& as_graph_module(const Module& module) {
  const auto* found = dynamic_cast<const GraphModule*>(&module);
  if (found == nullptr) fail(ATG_ERR_UNSUPPORTED, "self is not an exported or recorded module");
  return *found;
}

}  // namespace

std::unique_ptr<Module> make_module(Saved saved, Owner owner, c10::Device device,
                                    const atg_module_options& options, ExtraFiles extra_files) {
  const c10::InferenceMode ordinary_tensors(false);
  Program program = read_program(saved, device);
  std::optional<Report> report;
  if (options.unoptimized != 0 && options.int8 != 0) refuse("options->int8 needs optimising");
  if (options.unoptimized == 0) {
    inspect_operators();
    const c10::NoGradGuard no_grad;
    const c10::impl::ExcludeDispatchKeyGuard no_autocast(c10::autocast_dispatch_keyset);
    const std::set<const c10::StorageImpl*> written = freeze_constants(program.graph, owner);
    if (owner != Owner::host) {
      std::string().swap(saved.program);
      std::erase_if(saved.tensors, [&](const auto& each) {
        return !written.contains(each.second.tensor.storage().unsafeGetStorageImpl());
      });
    }
    report = optimize(program.graph, options);
  }
  return std::make_unique<GraphModule>(
      std::make_shared<Model>(std::move(program), std::move(report)), std::move(saved),
      std::move(extra_files));
}

}  // namespace libatg::graph

using namespace libatg;
using namespace libatg::graph;

atg_error atg_module_load_exported(atg_module* result, const char* path, atg_device device,
                                   const atg_module_options* options) {
  const auto body = [&] {
    // With the index that a tensor gets.
    const c10::Device where =
        at::empty({0}, at::TensorOptions(arg::device_or_cpu(device, "device"))).device();
    const atg_module_options chosen = read_module_options(options);
    return with_input_file(arg::string(path, "path"), [&](const InputFile& file) {
      const c10::InferenceMode ordinary_tensors(false);
      const TorchArchive archive(file, ArchiveContent::exported);
      Saved saved = read_saved(file, archive, where);
      try {
        return make_module(std::move(saved), Owner::module, where, chosen, archive.extra_files());
      } catch (const c10::Error&) {
        rethrow_as_bad_file();
      }
    });
  };
  return guarded(__func__, body, result);
}

atg_error atg_module_optimize(atg_module* result, atg_module self,
                              const atg_module_options* options) {
  const auto body = [&] {
    return as_graph_module(*Pinned<Module>(self, "self")).optimized(read_module_options(options));
  };
  return guarded(__func__, body, result);
}

atg_error atg_module_optimizations(atg_string* result, atg_module self) {
  const auto body = [&] {
    const Pinned<Module> pinned(self, "self");
    std::string text;
    for (const std::string& line : as_graph_module(*pinned).model().report.value_or(Report())) {
      text += line + "\n";
    }
    return text;
  };
  return guarded(__func__, body, result);
}
