#include <algorithm>

#include "hosts/haskell/modules.hpp"
#include "hosts/haskell/spelling.hpp"

namespace atggen::hosts {

Files emit_host(const Abi& abi) {
  using namespace haskell;
  // Small modules compile in parallel, in little memory. atg.cabal and Atg.Ops list the same ones.
  const Strings letter_ranges = {"AB", "CD", "EH", "IL", "MO", "PR", "SS", "TZ"};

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
  for (const std::string& range : letter_ranges) {
    Functions part;
    std::ranges::copy_if(operators, std::back_inserter(part), [&](const Function* function) {
      const char initial = type_name(function->name).front();
      return range.front() <= initial && initial <= range.back();
    });
    files[path("Ops" + range)] = operators_module("Ops" + range, part);
  }
  return files;
}

}  // namespace atggen::hosts
