#include "preconditions/invocation.hpp"

#include <ATen/MemoryOverlap.h>

#include "preconditions/require.hpp"

namespace libatg {

Invocation::Invocation(const c10::OperatorHandle& op, c10::DispatchKeySet keys,
                       torch::jit::Stack& stack)
    : op_(op), keys_(keys), stack_(stack), first_(stack.size() - argument_count()) {}

bool Invocation::writes(size_t position) const {
  const c10::AliasInfo* alias = schema().arguments()[position].alias_info();
  if (alias == nullptr) return false;
  // For `Tensor(a!)[]` the mark is on the elements.
  return alias->containedTypes().empty() ? alias->isWrite() : alias->containedTypes()[0].isWrite();
}

void Invocation::substitute(size_t position, at::Tensor stand_in) {
  if (writes(position)) {
    const auto earlier = std::ranges::find_if(written_, [&](const Substitution& each) {
      return each.stand_in.is_same(argument(position).toTensor());
    });
    if (earlier != written_.end()) {
      earlier->stand_in = stand_in;
    } else {
      const char* name = schema().arguments()[position].name().c_str();
      written_.push_back({name, argument(position).toTensor(), stand_in});
    }
  }
  argument(position) = std::move(stand_in);
}

void Invocation::finish() {
  if (std::exchange(finished_, true)) return;
  op_.redispatchBoxed(keys_, &stack_);
  if (!written_.empty()) copy_back();
}

void Invocation::answer(std::vector<c10::IValue> results) {
  finished_ = true;
  stack_.resize(first_);
  std::ranges::move(results, std::back_inserter(stack_));
}

void Invocation::copy_back() {
  for (auto each = written_.begin(); each != written_.end(); ++each) {
    auto& [name, original, stand_in] = *each;
    if (original.sizes() != stand_in.sizes()) {
      original.resize_(stand_in.sizes(), stand_in.suggest_memory_format());
    }
    require::writable({name, original});
    for (auto earlier = written_.begin(); earlier != each; ++earlier) {
      require::apart({name, original}, {earlier->name, earlier->original});
    }
    original.copy_(stand_in);
    for (size_t i = first_; i < stack_.size(); ++i) {
      if (stack_[i].isTensor() && stack_[i].toTensor().is_same(stand_in)) stack_[i] = original;
    }
  }
}

const char* Slot::name() const { return call.schema().arguments()[position].name().c_str(); }

const at::Tensor& Slot::tensor() const {
  static const at::Tensor& absent = *new at::Tensor;
  const c10::IValue& value = call.argument(position);
  return value.isTensor() ? value.toTensor() : absent;
}

std::vector<at::Tensor> Slot::tensors() const {
  std::vector<at::Tensor> all;
  for_each_tensor(call.argument(position), [&](const at::Tensor& each) { all.push_back(each); });
  return all;
}

c10::ScalarType Slot::dtype() const { return call.argument(position).toScalarType(); }

bool Slot::flag() const { return call.argument(position).toBool(); }

int64_t Slot::integer() const { return call.argument(position).toInt(); }

std::optional<int64_t> Slot::optional_integer() const {
  return call.argument(position).toOptional<int64_t>();
}

std::optional<double> Slot::real() const { return call.argument(position).toOptional<double>(); }

std::optional<c10::Scalar> Slot::scalar() const {
  return call.argument(position).toOptional<c10::Scalar>();
}

std::optional<std::string_view> Slot::word() const {
  const c10::IValue& value = call.argument(position);
  return value.isString() ? std::optional<std::string_view>(value.toStringRef()) : std::nullopt;
}

arg::Ints Slot::ints() const {
  arg::Ints all;
  for (const c10::IValue& item : call.argument(position).toListRef()) all.push_back(item.toInt());
  return all;
}

std::optional<arg::Ints> Slot::optional_ints() const {
  return call.argument(position).isNone() ? std::nullopt : std::optional(ints());
}

std::array<bool, 3> Slot::mask() const {
  std::array<bool, 3> flags{};
  const c10::ArrayRef<c10::IValue> items = call.argument(position).toListRef();
  for (size_t i = 0; i < std::min(flags.size(), items.size()); ++i) flags[i] = items[i].toBool();
  return flags;
}

}  // namespace libatg
