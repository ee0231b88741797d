// How the ABI's names, types, values and comments are written in Haskell.
#pragma once

#include "hosts/abi.hpp"

namespace atggen::hosts::haskell {

// atg_add_out_ gives addOut_.
std::string value_name(const std::string& c_name);

// The type that the FFI uses for a C type.
std::string raw_type(const Abi& abi, const std::string& c_type);
std::string raw_signature(const Abi& abi, const Function& function);

// In parentheses unless it is one word.
std::string atom(const std::string& text);

std::string literal(const Default::Value& value);

// A Haddock comment, or nothing for no text.
std::string haddock(const std::string& text, const std::string& indent = "");

// The lines above `module`.
std::string preamble(const Strings& pragmas, const std::string& summary);

template <typename Entry>
const Entry* find_named(const std::vector<Entry>& entries, const std::string& name) {
  for (const Entry& entry : entries) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

}  // namespace atggen::hosts::haskell
