// The parts of the Julia emitter.
#pragma once

#include "hosts/abi.hpp"

namespace atggen::hosts::julia {

// The name, with an underscore after it if Julia reserves it.
std::string identifier(const std::string& name);

// A line that documents the definition after it, or nothing for no text.
std::string docstring(const std::string& text);

// The bodies of the modules Atg.Raw and Atg.Ops.
std::string raw_declarations(const Abi& abi);
std::string operators(const Abi& abi);

}  // namespace atggen::hosts::julia
