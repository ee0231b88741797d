// The dispatcher's kernels for the keys of boundary/guard_keys.hpp.
#include <torch/library.h>

#include <unordered_map>

#include "boundary/guard_keys.hpp"
#include "boundary/mutated_tensor_arg.hpp"
#include "preconditions/invocation.hpp"
#include "preconditions/sparse.hpp"
#include "preconditions/written.hpp"

namespace libatg {
namespace {

constexpr c10::DispatchKeySet keys_after(c10::DispatchKey key) {
  return {c10::DispatchKeySet::FULL_AFTER, key};
}

class RuleKernel final : public c10::OperatorKernel {
 public:
  explicit RuleKernel(const Rule& rule) : rule_(rule) {}

  void operator()(const c10::OperatorHandle& op, c10::DispatchKeySet keys,
                  torch::jit::Stack* stack) const {
    Invocation call(op, keys & keys_after(kRuleKey), *stack);
    rule_.always(call);
    call.finish();
  }

 private:
  const Rule& rule_;
};

using RuleIndex = std::unordered_map<c10::OperatorHandle, const Rule*>;

// What holds for every operator, and so has no line in the table.
class InspectionKernel final : public c10::OperatorKernel {
 public:
  explicit InspectionKernel(RuleIndex rules) : rules_(std::move(rules)) {}

  void operator()(const c10::OperatorHandle& op, c10::DispatchKeySet keys,
                  torch::jit::Stack* stack) const {
    const WithoutKeys for_nested_calls{c10::DispatchKeySet(kInspectionKey)};
    CallObserver* observer = observer_or_null();
    if (observer == nullptr) return inspect(op, keys, stack);
    observer->operate(op, *stack, [&] { inspect(op, keys, stack); });
  }

 private:
  void inspect(const c10::OperatorHandle& op, c10::DispatchKeySet keys,
               torch::jit::Stack* stack) const {
    Invocation call(op, keys & keys_after(kInspectionKey), *stack);
    SparseWatch sparse(call);
    std::list<ShapeKeeper> shapes;
    if (const auto found = rules_.find(op); found != rules_.end()) {
      const Rule& rule = *found->second;
      if (rule.outermost != nullptr) rule.outermost(call);
      for (size_t i = 0; i < call.argument_count(); ++i) {
        if (!call.writes(i)) continue;
        for_each_tensor(call.argument(i), [&](const auto& each) { shapes.emplace_back(each); });
      }
      if (!shapes.empty()) protect_written(call, rule.traits);
    }
    call.finish();
    sparse.check_results(call);
  }

  RuleIndex rules_;
};

// Never destroyed, since that would take its kernels away.
torch::Library& new_library(const char* name_space, c10::DispatchKey key) {
  static auto& libraries = *new std::list<torch::Library>;
  return libraries.emplace_back(torch::Library::IMPL, name_space, key, __FILE__, __LINE__);
}

void register_kernels() {
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  // A second copy of libatg in the process uses the guards of the first.
  if (dispatcher.hasBackendFallbackForDispatchKey(kRuleKey)) return;
  new_library("_", kRuleKey).fallback(torch::CppFunction::makeFallthrough());
  torch::Library& aten = new_library("aten", kRuleKey);
  RuleIndex index;
  for (const Rule& rule : all_rules()) {
    const c10::OperatorHandle op = dispatcher.findSchemaOrThrow(rule.name, rule.overload);
    index.emplace(op, &rule);
    if (rule.always == nullptr) continue;
    aten.impl(c10::toString(op.operator_name()).c_str(),
              torch::CppFunction::makeFromBoxedFunctor(std::make_unique<RuleKernel>(rule)));
  }
  new_library("_", kInspectionKey)
      .fallback(torch::CppFunction::makeFromBoxedFunctor(
          std::make_unique<InspectionKernel>(std::move(index))));
}

}  // namespace

void register_guards() {
  [[maybe_unused]] static const bool registered = (register_kernels(), true);
}

}  // namespace libatg
