// Equal C names often mean different overloads here and in tch, so ours play no part in matching.
#include <algorithm>
#include <set>

#include "torch_sys/torch_sys.hpp"

namespace atggen::torch_sys {
namespace {

constexpr std::string_view kTensors = "*const *mut C_tensor, c_int";

constexpr Passing kPassings[] = {
    {"*mut C_tensor", Kind::tensor, "$0", "$0", "Tensor($0)"},
    {"*mut C_scalar", Kind::scalar, "$0", "$0", "Number($0)"},
    {kTensors, Kind::tensor_list, "$0, count($1)", "$0, count($1)", "Tensors($0, $1)"},
    {kTensors, Kind::optional_tensor_list, "$0, count($1)", "", "Tensors($0, $1)"},
    {"*const i64, c_int", Kind::integer_list, "$0, count($1)", "$0, count($1)", "Ints($0, $1)"},
    {"*const f64, c_int", Kind::real_list, "$0, count($1)", "unless_empty($0, $1), count($1)",
     "Reals($0, $1)"},
    {"*const u8, c_int", Kind::string, "text($0, $1).as_ptr()", "text($0, $1).as_ptr()",
     "Text($0, $1)"},
    {"i64", Kind::integer, "$0", "&$0", "Int($0, 0)"},
    {"i64, i8", Kind::integer, "", "unless_null(&$0, $1)", "Int($0, $1)"},
    {"f64", Kind::real, "$0", "&$0", "Real($0, 0)"},
    {"f64, i8", Kind::real, "", "unless_null(&$0, $1)", "Real($0, $1)"},
    {"c_int", Kind::boolean, "$0 != 0", "&($0 != 0)", "Bool($0)"},
    {"c_int", Kind::dtype, "dtype($0)", "dtype($0)", "Dtype($0)"},
    {"c_int", Kind::device, "device($0)", "device($0)", "Device($0)"},
    {"i8", Kind::layout, "layout($0)", "layout($0)", "Layout($0)"},
};

// tch keeps the operator scatter_reduce apart from scatter.reduce by calling it private.
std::string bare_name(const Schema& schema) {
  return (schema.base_name() == "scatter_reduce" ? "atg__" : "atg_") + lower(schema.name);
}

// tch's name for an overload, unless it is the one that gets the bare name.
std::string full_name(const Schema& schema) {
  if (schema.overload.empty()) return bare_name(schema);
  const std::string overload = lower(schema.overload);
  return bare_name(schema) + (schema.name.ends_with('_') ? overload + "_" : "_" + overload);
}

bool results_fit(const Signature& signature, const Schema& schema) {
  static const std::map<std::string, Kind> returned = {{"*mut *mut C_tensor", Kind::tensor_list},
                                                       {"c_int", Kind::boolean},
                                                       {"i64", Kind::integer},
                                                       {"f64", Kind::real}};
  const bool by_value = !signature.returns.empty();
  const Kind kind = by_value ? returned.at(signature.returns) : Kind::tensor;
  const auto fits = [&](const Argument& result) { return result.type.kind == kind; };
  return schema.results.size() == (by_value ? 1 : signature.tensors) &&
         std::ranges::all_of(schema.results, fits);
}

// Arguments go by name, since tch moves `out` to the front. One that LibTorch has renamed since
// goes by position.
std::optional<Binding> bind(const Signature& signature, const Entry& callee) {
  const std::vector<Argument>& arguments = callee.schema.arguments;
  if (!results_fit(signature, callee.schema)) return std::nullopt;
  std::vector<const Argument*> in_order;
  for (const bool out : {true, false}) {
    for (const Argument& argument : arguments) {
      if (argument.is_out() == out) in_order.push_back(&argument);
    }
  }
  Binding binding{callee, std::vector<const Given*>(arguments.size())};
  for (size_t i = 0; i < signature.arguments.size(); ++i) {
    const Given& given = signature.arguments[i];
    if (i == in_order.size()) return std::nullopt;
    const auto named = std::ranges::find(arguments, given.name, &Argument::name);
    const Argument* argument = named != arguments.end() ? &*named : in_order[i];
    const Given*& source = binding.sources[argument - arguments.data()];
    if (source != nullptr || passing(given, *argument) == nullptr) return std::nullopt;
    source = &given;
  }
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Argument& argument = arguments[i];
    if (binding.sources[i] == nullptr) {
      if (!argument.has_default && !argument.type.optional) return std::nullopt;
    } else if (const Passing* how = passing(*binding.sources[i], argument);
               (argument.type.optional ? how->optional : how->required).empty()) {
      binding.callee.c_name.clear();
    }
  }
  return binding;
}

}  // namespace

const Passing* passing(const Given& given, const Argument& argument) {
  for (const Passing& each : kPassings) {
    if (each.types == given.types && each.kind == argument.type.kind) return &each;
  }
  return nullptr;
}

bool is_by_hand(const Signature& signature) {
  static const Strings names = words("atg_grad atg_set_requires_grad atg_to atg_totype");
  return std::ranges::count(names, signature.name) != 0;
}

std::vector<std::optional<Binding>> match(const std::vector<Signature>& signatures,
                                          const Ledger& ledger,
                                          const std::vector<Schema>& schemas) {
  std::set<std::string> declared;
  for (const Signature& signature : signatures) declared.insert(signature.name);
  std::map<std::string, std::vector<Entry>> candidates;
  const auto offer = [&](const Entry& entry) {
    const std::string name = full_name(entry.schema);
    candidates[declared.contains(name) ? name : bare_name(entry.schema)].push_back(entry);
  };
  for (const Entry& entry : ledger) offer(entry);
  for (const Schema& schema : schemas) offer({0, "", schema});

  std::vector<std::optional<Binding>> bindings;
  for (const Signature& signature : signatures) {
    // The best is the first that tch names exactly, or else that leaves out the fewest arguments.
    const auto rank = [&](const Binding& binding) {
      return std::pair(full_name(binding.callee.schema) != signature.name, binding.sources.size());
    };
    std::optional<Binding>& best = bindings.emplace_back();
    for (const Entry& candidate : candidates[signature.name]) {
      std::optional<Binding> binding = bind(signature, candidate);
      if (binding && (!best || rank(*binding) < rank(*best))) best = std::move(binding);
    }
  }
  return bindings;
}

}  // namespace atggen::torch_sys
