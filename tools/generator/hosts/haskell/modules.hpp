// The text of each kind of module under Atg.Generated.
#pragma once

#include "hosts/forms.hpp"

namespace atggen::hosts::haskell {

using Functions = std::vector<const Function*>;

std::string types_module(const Abi& abi);
std::string raw_module(const Abi& abi, const std::string& name, const Functions& functions);
std::string operators_module(const std::string& name, const Functions& operators);
std::string pure_module(const std::string& name, const Functions& operators);
std::string api_module(const Abi& abi, const std::vector<Form>& forms);
std::string released_module(const Abi& abi, const std::vector<Form>& forms);

// The names that release 1.0 gave, as Naming describes them.
extern const std::string_view kReleasedNames;

}  // namespace atggen::hosts::haskell
