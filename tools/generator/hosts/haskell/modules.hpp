// The text of each kind of module under Atg.Generated.
#pragma once

#include "hosts/abi.hpp"

namespace atggen::hosts::haskell {

using Functions = std::vector<const Function*>;

std::string types_module(const Abi& abi);
std::string raw_module(const Abi& abi, const std::string& name, const Functions& functions);
std::string operators_module(const std::string& name, const Functions& operators);

}  // namespace atggen::hosts::haskell
