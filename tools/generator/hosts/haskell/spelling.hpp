// How the ABI's names, types, values and comments are written in Haskell.
#pragma once

#include "hosts/abi.hpp"

namespace atggen::hosts::haskell {

// atg_add_out_ gives addOut_.
std::string value_name(const std::string& c_name);

// The type that the FFI uses for a C type.
std::string raw_type(const Abi& abi, const std::string& c_type);
// The same where Atg.Generated.Types is imported as R.
std::string qualified_raw_type(const Abi& abi, const std::string& c_type);
std::string raw_signature(const Abi& abi, const Function& function);

// In parentheses unless it is one word.
std::string atom(const std::string& text);

// One item stays as it is.
std::string tuple(const Strings& items);

// The type of an operator's parameter, without Maybe.
std::string operator_type(const Parameter& parameter);

// An operator's schema as its Haddock comment.
std::string schema_comment(const Function& function);

std::string literal(const Default::Value& value);

// A Haddock comment, or nothing for no text.
std::string haddock(const std::string& text, const std::string& indent = "");

// An item of a definition list, to follow such a comment.
std::string haddock_item(const std::string& name, const std::string& text);

// The lines above `module`.
std::string preamble(const Strings& pragmas, const std::string& summary);

}  // namespace atggen::hosts::haskell
