// The open recordings, and what each C function may do with their tensors.
#include <ATen/ops/empty.h>
#include <atg/recording.h>
#include <c10/core/InferenceMode.h>

#include <mutex>

#include "boundary/call.hpp"
#include "boundary/guard_keys.hpp"
#include "boundary/handle_arguments.hpp"
#include "boundary/immortal.hpp"
#include "boundary/observer.hpp"
#include "graph/module.hpp"
#include "graph/record/recorder.hpp"
#include "preconditions/invocation.hpp"
#include "runtime/function_table.hpp"

namespace libatg::graph {
namespace {

enum class Treatment {
  // Its operators are recorded: the one that it is named for, or several of libatg's choosing.
  operator_call,
  followed,
  // It touches no values.
  ignored,
  // It gives the host a tensor's memory, so that writes go unseen too.
  exposing,
  refused,
  // Any other function. It may read what does not vary, and its new tensors are constants.
  opaque,
};

Treatment treatment_of(std::string_view function) {
  using enum Treatment;
  // By the start of the name after "atg_". The first that fits counts.
  // clang-format off
  static constexpr std::pair<std::string_view, Treatment> kTreatments[] = {
      {"autograd_apply", refused}, {"autograd_backward", refused}, {"autograd_grad", refused},
      {"callable_call", operator_call}, {"checkpoint_save", refused}, {"cuda_graph_", refused},
      {"dlpack_export", exposing}, {"gradient_scaler_", refused}, {"module_forward", operator_call},
      {"module_run", operator_call}, {"nn_prepared_", opaque}, {"nn_sparse_", opaque}, {"nn_", followed},
      {"optimizer_step", refused}, {"process_group_", refused}, {"recording_", ignored},
      {"tensor_data", exposing}, {"tensor_device", ignored}, {"tensor_dtype", ignored},
      {"tensor_is_", ignored}, {"tensor_layout", ignored}, {"tensor_list_", ignored},
      {"tensor_nbytes", ignored}, {"tensor_ndim", ignored}, {"tensor_numel", ignored},
      {"tensor_requires_grad", ignored}, {"tensor_retain", ignored}, {"tensor_shape", ignored},
      {"tensor_shares_storage", ignored}, {"tensor_strides", ignored}, {"value_", ignored}};
  // clang-format on
  const auto entry = std::ranges::lower_bound(function_table(), function, {}, &FunctionEntry::name);
  if (entry != function_table().end() && entry->name == function && entry->is_operator) {
    return operator_call;
  }
  for (const auto& [start, treatment] : kTreatments) {
    if (function.substr(std::string_view("atg_").size()).starts_with(start)) return treatment;
  }
  return opaque;
}

// A number, which needs no destructor, and names nothing once its recording has ended.
constinit thread_local uint64_t current_recording = 0;
constinit thread_local Treatment current_treatment = Treatment::ignored;

class OpenRecordings final : public CallObserver {
 public:
  uint64_t open(const std::vector<at::Tensor>& inputs, std::vector<std::string> names) {
    auto recorder = std::make_unique<Recorder>(inputs, std::move(names));
    const std::scoped_lock lock(mutex_);
    if (current() != nullptr) refuse("this thread is already recording");
    recorders_.emplace(++last_number_, std::move(recorder));
    call_observer.store(this);
    return current_recording = last_number_;
  }

  // Null if it has ended.
  std::unique_ptr<Recorder> close(uint64_t number) {
    const std::scoped_lock lock(mutex_);
    auto entry = recorders_.extract(number);
    if (recorders_.empty()) call_observer.store(nullptr);
    return entry ? std::move(entry.mapped()) : nullptr;
  }

  bool is_recording() override {
    const std::scoped_lock lock(mutex_);
    return current() != nullptr;
  }

  void begin_call(const char* function) override {
    current_treatment = treatment_of(function);
    if (current_treatment == Treatment::ignored || !is_recording()) return;
    if (current_treatment == Treatment::refused) refuse_if_recording("this function");
    inspect_operators();
  }

  void given(const at::Tensor& tensor) override {
    if (current_treatment == Treatment::ignored) return;
    const std::scoped_lock lock(mutex_);
    Recorder* own = current();
    for (const auto& [number, recorder] : recorders_) {
      if (recorder->varies(tensor) && (own == nullptr || !own->varies(tensor))) {
        refuse("a tensor belongs to a recording that is not this thread's; see ",
               "atg_recording_set_current");
      }
    }
    if (own == nullptr || is_followed()) return;
    own->read(tensor);
    if (current_treatment == Treatment::exposing && own->made(tensor)) {
      refuse_if_recording("access to the memory of a result");
    }
  }

  void operate(const c10::OperatorHandle& op, Stack& stack,
               c10::function_ref<void()> run) override {
    const size_t first = stack.size() - op.schema().arguments().size();
    const auto top = [&] { return Recorder::Arguments(stack).slice(first); };
    std::optional<Recorder::Pending> pending;
    std::unique_lock lock(mutex_);
    const Treatment treatment = current_treatment;
    // Those inside a value or a list have not been given as handles.
    for (const c10::IValue& argument : is_followed() ? top() : Recorder::Arguments()) {
      for_each_tensor(argument, [&](const at::Tensor& tensor) { given(tensor); });
    }
    if (current() != nullptr && is_followed()) pending = current()->before(op, top());
    lock.unlock();
    run();
    lock.lock();
    if (current() == nullptr) return;
    if (pending) current()->after(op, std::move(*pending), top(), treatment == Treatment::followed);
    if (treatment == Treatment::opaque) current()->note_imported(top());
  }

 private:
  static bool is_followed() {
    return current_treatment == Treatment::operator_call ||
           current_treatment == Treatment::followed;
  }

  Recorder* current() {
    const auto found = recorders_.find(current_recording);
    return found != recorders_.end() ? found->second.get() : nullptr;
  }

  std::recursive_mutex mutex_;
  std::map<uint64_t, std::unique_ptr<Recorder>> recorders_;
  uint64_t last_number_ = 0;
};

struct Recording final : Object {
  using Handle = atg_recording;
  static constexpr Kind kKind = Kind::recording;

  Recording(const std::vector<at::Tensor>& inputs, std::vector<std::string> names)
      : number(immortal<OpenRecordings>().open(inputs, std::move(names))) {}
  ~Recording() override { immortal<OpenRecordings>().close(number); }

  const uint64_t number;
};

std::vector<std::string> read_names(arg::List<const char*> list) {
  std::vector<std::string> names;
  for (const char* name : arg::elements(list, "names")) {
    names.emplace_back(arg::string(name, "an element of names"));
  }
  return names;
}

// Tensors that shared memory do so again.
void replace_with_copies(Saved& saved) {
  const c10::InferenceMode ordinary_tensors(false);
  std::map<const c10::StorageImpl*, c10::Storage> copies;
  const Saved originals{{}, saved.tensors};
  for (const auto& [name, original] : originals.tensors) {
    const at::Tensor& tensor = original.tensor;
    c10::Storage& memory = copies[tensor.storage().unsafeGetStorageImpl()];
    if (!memory) memory = storage_bytes(tensor.storage()).clone().storage();
    const at::Tensor copy = at::empty({0}, tensor.options());
    copy.set_(memory, tensor.storage_offset(), tensor.sizes(), tensor.strides());
    saved.tensors.at(name).tensor = copy.set_requires_grad(tensor.requires_grad());
  }
}

}  // namespace
}  // namespace libatg::graph

using namespace libatg;
using namespace libatg::graph;

atg_error atg_recording_begin(atg_recording* result, const atg_tensor* inputs, size_t inputs_len,
                              const char* const* names, size_t names_len) {
  const auto body = [&] {
    return std::make_unique<Recording>(arg::tensors({inputs, inputs_len}, "inputs"),
                                       read_names({names, names_len}));
  };
  return guarded(__func__, body, result);
}

atg_error atg_recording_set_current(atg_recording recording) {
  return guarded(__func__, [&] {
    current_recording =
        recording != nullptr ? Pinned<Recording>(recording, "recording")->number : 0;
  });
}

atg_error atg_recording_end(atg_module* result, atg_recording self, const atg_tensor* outputs,
                            size_t outputs_len, const char* const* names, size_t names_len,
                            const atg_module_options* options) {
  const auto body = [&] {
    const std::unique_ptr<Recorder> recorder =
        immortal<OpenRecordings>().close(Pinned<Recording>(self, "self")->number);
    if (recorder == nullptr) refuse("the recording has ended");
    Saved saved = recorder->finish(arg::tensors({outputs, outputs_len}, "outputs"),
                                   read_names({names, names_len}));
    const atg_module_options chosen = read_module_options(options);
    if (chosen.own_tensors != 0) replace_with_copies(saved);
    return make_module(std::move(saved), Owner::host, recorder->device(), chosen);
  };
  return guarded(__func__, body, result);
}
