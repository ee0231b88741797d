// The C functions under their own names. Functions with one signature share a foreign import.
#include "hosts/haskell/modules.hpp"
#include "hosts/haskell/spelling.hpp"

namespace atggen::hosts::haskell {

std::string raw_module(const Abi& abi, const std::string& name, const Functions& functions) {
  // Each import's name, by safety and signature.
  std::map<std::pair<std::string, std::string>, std::string> callers;
  Strings names;
  std::string definitions;
  std::string imports;
  for (const Function* function : functions) {
    const std::string signature = raw_signature(abi, *function);
    const std::string safety = function->may_block || function->calls_back ? "safe" : "unsafe";
    const auto [entry, is_new] =
        callers.try_emplace({safety, signature}, "call" + std::to_string(callers.size()));
    const std::string& caller = entry->second;
    if (is_new) {
      imports += "foreign import ccall " + safety + " \"dynamic\" " + caller + " :: Dynamic (" +
                 signature + ")\n";
    }
    names.push_back(function->name);
    definitions += function->schema.empty() ? haddock(function->doc) : schema_comment(*function);
    definitions += function->name + " :: " + signature + "\n" + function->name + " = " + caller +
                   " (symbol " + quote(function->name) + "#)\n\n";
  }
  return preamble({"LANGUAGE MagicHash", "OPTIONS_GHC -O0 -fno-ignore-interface-pragmas"},
                  "C functions as they are: nothing is checked, and the caller releases results.") +
         "module Atg.Generated." + name + "\n" +
         trim(wrap_words(join(names, ", "), "( ", "    ")).insert(0, "  ") +
         "\n  ) where\n\n"
         "import Foreign\nimport Foreign.C.Types\n\n"
         "import Atg.Generated.Types\nimport Atg.Internal.Library (symbol)\n\n" +
         definitions + "type Dynamic f = FunPtr f -> f\n\n" + imports;
}

}  // namespace atggen::hosts::haskell
