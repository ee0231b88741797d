#include <algorithm>

#include "hosts/haskell/modules.hpp"
#include "hosts/haskell/spelling.hpp"

namespace atggen::hosts {

Files emit_host(const Abi& abi) {
  using namespace haskell;
  Functions hand_written;
  Functions operators;
  for (const Function& function : abi.functions) {
    (function.schema.empty() ? hand_written : operators).push_back(&function);
  }
  std::ranges::sort(operators, {}, &Function::name);

  const auto path = [](const std::string& name) {
    return "wrapper/haskell/src/Atg/Generated/" + name + ".hs";
  };
  const auto place = [](const Function& function) { return place_in("", function.name); };
  const std::vector<Form> forms = forms_of(abi, {place, false, kReleasedNames});
  Files files = {{path("Api"), api_module(abi, forms)},
                 {path("Released"), released_module(abi, forms)},
                 {path("Types"), types_module(abi)},
                 {path("Raw"), raw_module(abi, "Raw", hand_written)},
                 {path("RawOps"), raw_module(abi, "RawOps", operators)}};
  const auto split = [&](const std::string& kind, const Strings& letter_ranges, auto emit) {
    for (const std::string& range : letter_ranges) {
      Functions part;
      std::ranges::copy_if(operators, std::back_inserter(part), [&](const Function* function) {
        const char initial = type_name(function->name).front();
        return range.front() <= initial && initial <= range.back();
      });
      files[path(kind + range)] = emit(kind + range, part);
    }
  };
  // Small modules compile in parallel, in little memory. atg.cabal lists the same ones, and so do
  // Atg.Ops and Atg.Pure.
  split("Ops", {"AB", "CD", "EH", "IL", "MO", "PR", "SS", "TZ"}, operators_module);
  split("Pure", {"AE", "FL", "MR", "SZ"}, pure_module);
  return files;
}

}  // namespace atggen::hosts
