// The parts of the Rust emitter.
#pragma once

#include "hosts/forms.hpp"

namespace atggen::hosts::rust {

// The name, with an underscore after it if Rust reserves it.
std::string identifier(const std::string& name);

// Lines that document the item after them, or nothing for no text.
std::string doc_comment(const std::string& text, const std::string& indent = "");

// Where the crate atg has what a header declares. Most topics are modules.
Place place_of(const std::string& header, const std::string& c_name);

// The crate atg's type for a C type, by its full path, and one of its values.
std::string type_of(const Abi& abi, const std::string& c_name);
std::string value_of(const Abi& abi, const Typed& typed, const Default::Value& value);

// The crate atg-sys.
std::string raw_type(const std::string& c_type);
std::string raw_declarations(const Abi& abi);

// For the crate atg: a type for each enum, the operators, and the structs of their options.
std::string constant_types(const Abi& abi);
std::string operators(const Abi& abi);
std::string operator_options(const Abi& abi);

// The rest of that crate, an item at a time.
std::string owner_type(const Typedef& handle);
std::string options_type(const Abi& abi, const Struct& type);
std::string function_definition(const Abi& abi, const Form& form);

// The names that release 1.0 gave, as Naming describes them.
extern const std::string_view kReleasedNames;

}  // namespace atggen::hosts::rust
