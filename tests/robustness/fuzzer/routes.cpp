#include "routes.hpp"

#include <dlfcn.h>
#include <ffi.h>

#include <cstring>
#include <deque>

#include "tensors.hpp"

namespace fuzzer {
namespace {

constexpr size_t kMostListItems = 8;

atg_scalar scalar_of(const Value& value) {
  if (value.is == Is::real) return {ATG_SCALAR_REAL, 0, 0, value.real, 0};
  if (value.is == Is::complex) return {ATG_SCALAR_COMPLEX, 0, 0, value.real, 1};
  return {value.is == Is::boolean ? ATG_SCALAR_BOOL : ATG_SCALAR_INT, 0, value.integer, 0, 0};
}

// A C function's arguments, in the form that libffi takes.
class Frame {
 public:
  template <class T>
  T* keep(const T* items, size_t count) {
    // The spare word keeps an empty list from being NULL.
    auto& words = memory_.emplace_back((count * sizeof(T) + 7) / 8 + 1);
    if (count > 0) std::memcpy(words.data(), static_cast<const void*>(items), count * sizeof(T));
    return reinterpret_cast<T*>(words.data());
  }

  template <class T>
  void push(T value, ffi_type* type = &ffi_type_pointer) {
    types_.push_back(type);
    values_.push_back(static_cast<void*>(keep(&value, 1)));
  }

  template <class T, class Convert>
  void push_items(const Parameter& parameter, const Value& value, ffi_type* type, Convert convert) {
    const bool list = parameter.kind.ends_with("_list");
    if (!parameter.by_pointer) return push<T>(convert(value, 0), type);
    const size_t count = list ? value.items.size() : 1;
    const auto items = std::make_unique<T[]>(count);
    for (size_t i = 0; i < count; ++i) items[i] = convert(list ? value.items[i] : value, i);
    push(value.is == Is::none ? nullptr : keep(items.get(), count));
    if (list) push(count, &ffi_type_uint64);
  }

  atg_error call(void* function) {
    ffi_cif interface;
    ffi_prep_cif(&interface, FFI_DEFAULT_ABI, types_.size(), &ffi_type_pointer, types_.data());
    atg_error error = nullptr;
    ffi_call(&interface, FFI_FN(function), static_cast<void*>(&error), values_.data());
    return error;
  }

 private:
  std::deque<std::vector<uint64_t>> memory_;
  std::vector<ffi_type*> types_;
  std::vector<void*> values_;
};

void push_argument(Frame& frame, const Parameter& parameter, const Value& value,
                   const std::vector<Owned>& handles) {
  const std::string& kind = parameter.kind;
  const auto integer = [](const Value& item, size_t) { return item.integer; };
  if (kind.find("tensor") != std::string::npos) {
    frame.push_items<void*>(parameter, value, &ffi_type_pointer,
                            [&](const Value&, size_t i) { return handles[i].get(); });
  } else if (kind.starts_with("int")) {
    frame.push_items<int64_t>(parameter, value, &ffi_type_sint64, integer);
  } else if (kind.starts_with("bool")) {
    frame.push_items<bool>(parameter, value, &ffi_type_uint8, integer);
  } else if (kind.starts_with("float")) {
    frame.push_items<double>(parameter, value, &ffi_type_double,
                             [](const Value& item, size_t) { return item.real; });
  } else if (kind.starts_with("scalar")) {
    frame.push_items<atg_scalar>(parameter, value, nullptr,
                                 [](const Value& item, size_t) { return scalar_of(item); });
  } else if (kind == "string" || kind == "generator") {
    frame.push(value.is == Is::word ? value.word.c_str() : nullptr);
  } else {
    frame.push(static_cast<int32_t>(value.integer), &ffi_type_sint32);
  }
}

Outcome outcome_of(atg_error error) {
  const Owned owner = own(error);
  return {error != nullptr ? atg_error_message(error) : "", {}, {}};
}

void add_list(Outcome& outcome, atg_tensor_list list) {
  const Owned owner = own(list);
  size_t size = 0;
  atg_release(atg_tensor_list_size(&size, list));
  for (size_t i = 0; i < std::min(size, kMostListItems); ++i) {
    outcome.tensors.push_back(result_of(atg_tensor_list_get, list, i));
  }
}

// Room for a result of any kind.
union Cell {
  atg_scalar scalar;
  atg_tensor tensor;
  atg_tensor_list list;
  int64_t integer;
  double real;
};

void add_result(Outcome& outcome, const std::string& kind, const Cell& cell) {
  if (kind == "tensor") {
    outcome.tensors.push_back(own(cell.tensor));
  } else if (kind == "tensor_list") {
    add_list(outcome, cell.list);
  } else if (kind == "scalar") {
    outcome.numbers.push_back(cell.scalar.re + static_cast<double>(cell.scalar.i));
  } else {
    outcome.numbers.push_back(kind == "float" ? cell.real : static_cast<double>(cell.integer));
  }
}

Owned boxed_constant(const std::string& kind, int32_t number, bool scripted) {
  if (kind == "device") return result_of(atg_value_from_device, number);
  // TorchScript has integers for these, counted from 0.
  if (scripted) return result_of(atg_value_from_int, number - 1);
  if (kind == "dtype") return result_of(atg_value_from_dtype, number);
  return result_of(kind == "layout" ? atg_value_from_layout : atg_value_from_memory_format, number);
}

std::vector<atg_value> handles_of(const std::vector<Owned>& values) {
  std::vector<atg_value> handles;
  handles.reserve(values.size());
  for (const Owned& value : values) handles.push_back(static_cast<atg_value>(value.get()));
  return handles;
}

Owned boxed(const std::string& kind, const Value& value, const Owned* handles, bool scripted) {
  if (value.is == Is::none) return result_of(atg_value_none);
  if (value.is == Is::word) return result_of(atg_value_from_string, value.word.c_str());
  if (value.is == Is::list) {
    std::vector<Owned> items;
    items.reserve(value.items.size());
    for (const Value& item : value.items) {
      items.push_back(boxed(kind, item, &handles[items.size()], scripted));
    }
    return result_of(atg_value_list, handles_of(items).data(), items.size());
  }
  if (value.is == Is::tensor || value.is == Is::same) {
    return result_of(atg_value_from_tensor, get(*handles));
  }
  if (kind == "dtype" || kind == "layout" || kind == "memory_format" || kind == "device") {
    return boxed_constant(kind, static_cast<int32_t>(value.integer), scripted);
  }
  const atg_scalar scalar = scalar_of(value);
  return result_of(atg_value_from_scalar, &scalar);
}

void add_value(Outcome& outcome, const Owned& owner) {
  auto* value = static_cast<atg_value>(owner.get());
  atg_value_kind kind = ATG_VALUE_NONE;
  atg_release(atg_value_kind_of(&kind, value));
  if (kind == ATG_VALUE_TENSOR) outcome.tensors.push_back(result_of(atg_value_to_tensor, value));
  if (kind != ATG_VALUE_LIST && kind != ATG_VALUE_TUPLE) return;
  size_t size = 0;
  atg_release(atg_value_size(&size, value));
  for (size_t i = 0; i < std::min(size, kMostListItems); ++i) {
    add_value(outcome, result_of(atg_value_item, value, i));
  }
}

std::vector<atg_tensor> tensors_of(const std::vector<Owned>& owners) {
  std::vector<atg_tensor> tensors;
  tensors.reserve(owners.size());
  for (const Owned& owner : owners) tensors.push_back(get(owner));
  return tensors;
}

}  // namespace

Outcome call_function(const Operator& op, const Call& call, const Handles& handles) {
  static std::map<const Operator*, void*> addresses;
  void*& address = addresses[&op];
  if (address == nullptr) address = dlsym(RTLD_DEFAULT, op.function.c_str());
  Frame frame;
  std::vector<Cell> cells(op.result_kinds.size());
  for (Cell& cell : cells) frame.push(&cell);
  for (size_t i = 0; i < call.size(); ++i) {
    push_argument(frame, op.parameters[i], call[i], handles[i]);
  }
  Outcome outcome = outcome_of(frame.call(address));
  for (size_t i = 0; outcome.error.empty() && i < cells.size(); ++i) {
    add_result(outcome, op.result_kinds[i], cells[i]);
  }
  return outcome;
}

Outcome call_callable(atg_callable callable, bool scripted, const Operator& op, const Call& call,
                      const Handles& handles) {
  std::vector<Owned> arguments;
  arguments.reserve(call.size());
  for (size_t i = 0; i < call.size(); ++i) {
    arguments.push_back(boxed(op.parameters[i].kind, call[i], handles[i].data(), scripted));
  }
  atg_value result = nullptr;
  Outcome outcome = outcome_of(
      atg_callable_call(&result, callable, handles_of(arguments).data(), call.size(), nullptr));
  if (result != nullptr) add_value(outcome, own(result));
  return outcome;
}

Outcome differentiate(const std::vector<Owned>& outputs, const std::vector<Owned>& gradients,
                      const std::vector<Owned>& inputs, bool create_graph) {
  atg_autograd_options options{};
  options.struct_size = sizeof(options);
  options.create_graph = create_graph ? 1 : 0;
  options.allow_unused = 1;
  atg_tensor_list list = nullptr;
  Outcome outcome = outcome_of(atg_autograd_grad(
      &list, tensors_of(outputs).data(), outputs.size(), tensors_of(inputs).data(), inputs.size(),
      tensors_of(gradients).data(), gradients.size(), &options));
  if (list != nullptr) add_list(outcome, list);
  return outcome;
}

std::vector<Owned> differentiable(const std::vector<Owned>& tensors) {
  std::vector<Owned> chosen;
  for (const Owned& tensor : tensors) {
    bool wanted = false;
    if (tensor) atg_release(atg_tensor_requires_grad(&wanted, get(tensor)));
    if (wanted && is_small(get(tensor))) chosen.push_back(tensor);
  }
  return chosen;
}

}  // namespace fuzzer
