// The parts of the Rust emitter.
#pragma once

#include "hosts/abi.hpp"

namespace atggen::hosts::rust {

// The name, with an underscore after it if Rust reserves it.
std::string identifier(const std::string& name);

// Lines that document the item after them, or nothing for no text.
std::string doc_comment(const std::string& text, const std::string& indent = "");

// The crate atg-sys.
std::string raw_declarations(const Abi& abi);

// For the crate atg: a type for each enum, the operators, and the structs of their options.
std::string constant_types(const Abi& abi);
std::string operators(const Abi& abi);
std::string operator_options(const Abi& abi);

}  // namespace atggen::hosts::rust
