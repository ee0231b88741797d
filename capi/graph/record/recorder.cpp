#include "graph/record/recorder.hpp"

#include <ATen/autocast_mode.h>

#include "boundary/errors.hpp"
#include "graph/file/permitted.hpp"
#include "graph/nodes.hpp"
#include "preconditions/invocation.hpp"

namespace libatg::graph {
namespace {

template <class... Parts>
[[noreturn]] void cannot_record(const Parts&... parts) {
  fail(ATG_ERR_UNSUPPORTED, "this call cannot be recorded: ", parts...);
}

std::vector<at::Tensor> tensors_in(Recorder::Arguments values) {
  std::vector<at::Tensor> tensors;
  for (const c10::IValue& value : values) {
    for_each_tensor(value, [&](const at::Tensor& tensor) {
      if (!tensor.unsafeGetTensorImpl()->is_wrapped_number()) tensors.push_back(tensor);
    });
  }
  return tensors;
}

// Their answers hold for every input of the recorded shape, or concern only autograd.
bool needs_no_values(std::string_view name) {
  // clang-format off
  static constexpr std::string_view kNames[] = {
      "dense_dim", "dim", "get_device", "numel", "output_nr", "requires_grad_", "result_type",
      "retain_grad", "retains_grad", "size", "sparse_dim", "storage_offset", "stride"};
  // clang-format on
  return is_among(name, kNames) || name.starts_with("sym_") ||
         (name.starts_with("is_") && name != "is_nonzero");
}

bool gives_only_tensors(const c10::FunctionSchema& schema) {
  return std::ranges::all_of(schema.returns(), [](const c10::Argument& result) {
    return result.type()->isSubtypeOf(*c10::OptionalType::ofTensor()) ||
           result.type()->isSubtypeOf(*c10::ListType::ofTensors());
  });
}

bool shape_follows_values(const c10::OperatorHandle& op, Recorder::Arguments arguments) {
  // Made of operators that have the tag, but without it themselves.
  static constexpr std::string_view kUntagged[] = {
      "aten::nonzero_numpy", "aten::repeat_interleave.self_Tensor",
      "aten::tensor_split.tensor_indices_or_sections", "aten::where"};
  for (const char* size : {"output_size", "num_classes"}) {
    const std::optional<int> position = op.schema().argumentIndexWithName(size);
    if (position && arguments[*position].isInt() && arguments[*position].toInt() >= 0) return false;
  }
  if (aten_name(op) == "index") {
    return std::ranges::any_of(tensors_in(arguments[1]), [](const at::Tensor& index) {
      return index.scalar_type() == c10::kBool || index.scalar_type() == c10::kByte;
    });
  }
  return op.hasTag(at::Tag::dynamic_output_shape) ||
         is_among(c10::toString(op.operator_name()), kUntagged);
}

// Python writes them into source code.
void check_input_name(const std::string& name) {
  // clang-format off
  static constexpr std::string_view kReserved[] = {
      "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue",
      "def", "del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in",
      "is", "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "self", "torch", "try",
      "while", "with", "yield"};
  // clang-format on
  const auto is_letter = [](char c) { return c == '_' || ((c | ' ') >= 'a' && (c | ' ') <= 'z'); };
  const auto is_allowed = [&](char c) { return is_letter(c) || (c >= '0' && c <= '9'); };
  if (name.empty() || !is_letter(name[0]) || !std::ranges::all_of(name, is_allowed) ||
      is_among(name, kReserved)) {
    refuse("the name ", in_quotes(name), " is not one that a Python argument can have");
  }
}

void check_names(const std::vector<std::string>& names, size_t count) {
  if (!names.empty() && names.size() != count) {
    refuse("there are ", names.size(), " names for ", count, " tensors");
  }
  std::set<std::string> seen;
  for (const std::string& name : names) {
    if (valid_text_bytes(name) != name.size())
      refuse("the name ", in_quotes(name), " is not UTF-8");
    if (!seen.insert(name).second) refuse("the name ", in_quotes(name), " is given twice");
  }
}

}  // namespace

Recorder::Recorder(const std::vector<at::Tensor>& inputs, std::vector<std::string> names)
    : input_names_(std::move(names)), began_with_grad_(c10::GradMode::is_enabled()) {
  check_names(input_names_, inputs.size());
  if (!inputs.empty()) device_ = inputs[0].device();
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (i == input_names_.size()) input_names_.push_back(to_text("input_", i));
    check_input_name(input_names_[i]);
    if (known_.contains(inputs[i].unsafeGetTensorImpl())) {
      refuse("inputs[", i, "] is the same tensor as an earlier input");
    }
    if (inputs[i].device() != device_) refuse("inputs[", i, "] is not on ", device_);
    bind(inputs[i], writer_.add_input(inputs[i]));
    memory_of(inputs[i], Origin::input).varies = true;
  }
}

const Recorder::Memory* Recorder::find_memory(const at::Tensor& tensor) const {
  if (!tensor.has_storage()) return nullptr;
  const auto found = memories_.find(tensor.storage().unsafeGetStorageImpl());
  return found != memories_.end() ? &found->second : nullptr;
}

Recorder::Memory& Recorder::memory_of(const at::Tensor& tensor, Origin if_new) {
  if (!tensor.has_storage()) cannot_record("a tensor is not dense");
  const c10::Storage& storage = tensor.storage();
  const auto [place, is_new] = memories_.try_emplace(storage.unsafeGetStorageImpl(),
                                                     Memory{storage.getWeakStorageImpl(), if_new});
  if (is_new && if_new == Origin::outside) place->second.sources = {&place->second};
  return place->second;
}

bool Recorder::varies(const at::Tensor& tensor) const {
  const Memory* memory = find_memory(tensor);
  return memory != nullptr && memory->varies;
}

bool Recorder::made(const at::Tensor& tensor) const {
  const Memory* memory = find_memory(tensor);
  return memory != nullptr && memory->origin == Origin::made;
}

void Recorder::read(const at::Tensor& tensor) {
  if (varies(tensor)) {
    cannot_record("it reads values that depend on an input, on random numbers or on a tensor that ",
                  "the recording writes to, and the module would keep those of this run");
  }
  if (!tensor.has_storage()) return;
  for (Memory* source : memory_of(tensor, Origin::outside).sources) source->was_read = true;
}

const std::string& Recorder::bind(const at::Tensor& tensor, std::string name) {
  Known known{decltype(Known::pin)(tensor.getIntrusivePtr()), std::move(name)};
  return known_.insert_or_assign(tensor.unsafeGetTensorImpl(), std::move(known)).first->second.name;
}

std::string Recorder::add_weight(const at::Tensor& tensor) {
  const std::string key = to_text("weight_", saved_.tensors.size());
  at::Tensor kept = tensor.is_leaf() ? tensor : tensor.detach();
  if (kept._is_zerotensor() || kept.is_conj() || kept.is_neg()) kept = kept.detach().clone();
  std::string name = writer_.add_weight(kept, key, kept.requires_grad());
  saved_.tensors[key] = {kept, kept.requires_grad()};
  return name;
}

std::string Recorder::name_of(const at::Tensor& tensor) {
  if (const auto found = known_.find(tensor.unsafeGetTensorImpl()); found != known_.end()) {
    return found->second.name;
  }
  const Origin origin = memory_of(tensor, Origin::outside).origin;
  if (origin == Origin::outside) return bind(tensor, add_weight(tensor));
  if (origin != Origin::imported) {
    refuse("it shares memory with an input or a result, but no recorded call made it");
  }
  // Each run gets the values anew, as the host's function does.
  std::string original = add_weight(tensor.detach().clone());
  const ProgramWriter::Call copy = ProgramWriter::describe(
      *find_operator("aten::clone"), {tensor, {}}, [&](const at::Tensor&) { return original; });
  std::string name = bind(tensor, writer_.add_result(tensor));
  writer_.add_call(copy, {tensor}, [&](const at::Tensor&) { return name; }, {}, device_);
  return name;
}

void Recorder::check_write(const c10::OperatorHandle& op, const at::Tensor& tensor) {
  const Memory& memory = memory_of(tensor, Origin::outside);
  if (memory.origin != Origin::outside) return;
  if (op.hasTag(at::Tag::inplace_view)) {
    cannot_record("it changes the shape of a tensor from outside the recording");
  }
  if (memory.was_read) {
    cannot_record("it writes to a tensor whose values were read earlier in the recording");
  }
}

void Recorder::check_filled(const at::Tensor& tensor) const {
  const Memory* memory = find_memory(tensor);
  if (memory != nullptr && memory->unfilled) {
    cannot_record("a tensor's values come from a kernel that is not an operator");
  }
}

std::optional<Recorder::Pending> Recorder::before(const c10::OperatorHandle& op,
                                                  Arguments arguments) {
  if (needs_no_values(aten_name(op))) return std::nullopt;
  const std::vector<at::Tensor> operands = tensors_in(arguments);
  const auto is_varying = [&](const at::Tensor& tensor) { return varies(tensor); };
  if (!gives_only_tensors(op.schema())) {
    if (op.schema().is_mutable()) cannot_record("it writes to a tensor, and returns a number");
    for (const at::Tensor& tensor : operands) read(tensor);
    return std::nullopt;
  }
  if (!is_permitted(op)) cannot_record("a module may not call ", op.operator_name());
  if (shape_follows_values(op, arguments)) {
    const std::vector<at::Tensor> deciding =
        aten_name(op) == "index" ? tensors_in(arguments[1]) : operands;
    if (std::ranges::any_of(deciding, is_varying)) {
      cannot_record("the shape of its result depends on the values of an input");
    }
    for (const at::Tensor& tensor : deciding) read(tensor);
  }

  Graph constants;
  std::vector<Id> ids;
  for (const c10::IValue& argument : arguments) ids.push_back(constants.add_constant(argument));
  const Effects effects = operator_node(constants, op, ids).effects;
  std::vector<at::Tensor> written;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const bool writes = std::ranges::count(effects.writes, i) > 0;
    for (const at::Tensor& tensor : tensors_in(arguments[i])) {
      if (writes) check_write(op, written.emplace_back(tensor));
      if (op.schema().arguments()[i].alias_info() == nullptr) check_filled(tensor);
    }
  }
  const auto names = [&](const at::Tensor& tensor) { return name_of(tensor); };
  return Pending{ProgramWriter::describe(op, arguments, names), operands, std::move(written)};
}

void Recorder::after(const c10::OperatorHandle& op, Pending pending, Arguments results,
                     bool by_hand) {
  const std::string_view name = aten_name(op);
  const bool uses_values = !name.ends_with("_like") && !name.starts_with("new_");
  bool varying = op.hasTag(at::Tag::nondeterministic_seeded) || name.empty();
  std::set<Memory*> sources;
  for (const at::Tensor& operand : uses_values ? pending.operands : std::vector<at::Tensor>()) {
    const Memory& memory = memory_of(operand, Origin::outside);
    varying |= memory.varies;
    sources.insert(memory.sources.begin(), memory.sources.end());
  }
  const auto fill = [&](Memory& memory) {
    memory.varies |= varying || memory.origin == Origin::outside;
    if (!memory.varies) memory.sources.insert(sources.begin(), sources.end());
    memory.unfilled = by_hand && name.find("empty") != name.npos;
  };
  for (const at::Tensor& tensor : pending.written) fill(memory_of(tensor, Origin::made));
  for (const at::Tensor& tensor : tensors_in(results)) {
    if (find_memory(tensor) == nullptr) fill(memory_of(tensor, Origin::made));
  }

  Mode mode;
  if (began_with_grad_ && !c10::GradMode::is_enabled()) mode.grad = false;
  if (!device_.is_meta() && at::autocast::is_autocast_enabled(device_.type())) {
    mode.autocast = at::autocast::get_autocast_dtype(device_.type());
  }
  const auto names = [&](const at::Tensor& tensor) {
    return bind(tensor, writer_.add_result(tensor));
  };
  writer_.add_call(std::move(pending.call), results, names, mode, device_);
}

void Recorder::note_imported(Arguments results) {
  for (const at::Tensor& tensor : tensors_in(results)) {
    if (tensor.has_storage()) memory_of(tensor, Origin::imported);
  }
}

Saved Recorder::finish(const std::vector<at::Tensor>& outputs,
                       const std::vector<std::string>& names) {
  check_names(names, outputs.size());
  std::vector<std::string> values;
  for (const at::Tensor& output : outputs) {
    if (output.device() != device_) refuse("outputs[", values.size(), "] is not on ", device_);
    check_filled(output);
    values.push_back(name_of(output));
  }
  saved_.program = writer_.finish(input_names_, values, names);
  return std::move(saved_);
}

}  // namespace libatg::graph
