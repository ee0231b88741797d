// The parts of the Julia emitter.
#pragma once

#include "hosts/forms.hpp"

namespace atggen::hosts::julia {

// The name, with an underscore after it if Julia reserves it.
std::string identifier(const std::string& name);

// A line that documents the definition after it, or nothing for no text.
std::string docstring(const std::string& text);

// The bodies of the modules Atg.Raw and Atg.Ops.
std::string raw_declarations(const Abi& abi);
std::string operators(const Abi& abi);

// The type that Raw uses for a C type.
std::string julia_type(const std::string& c_type);

// The types of handles, which belong to Atg itself, and the body of Atg.Api.
std::string handle_types(const Abi& abi);
std::string api(const Abi& abi);

}  // namespace atggen::hosts::julia
