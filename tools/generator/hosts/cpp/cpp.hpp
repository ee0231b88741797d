// The parts of the C++ emitter.
#pragma once

#include "hosts/forms.hpp"

namespace atggen::hosts::cpp {

// The namespace of what a header declares: cuda, nn, distributed, or "" for atg itself.
std::string scope_of(const std::string& header);

// The layer's type for a C type, as any namespace under atg can name it.
std::string type_of(const Abi& abi, const std::string& c_name);

// Such as `Dtype::Float32`.
std::string constant_name(const Constant& constant);

std::string doc_comment(const std::string& text, const std::string& indent = "");
std::string in_namespace(const std::string& scope, const std::string& text);

// Whether its owner can be copied, which gives another handle to the same object.
bool is_copyable(const Abi& abi, const std::string& handle);

// The structs for a function's results and for the choice among them, or "" if it needs none.
std::string results_struct(const Form& form);
std::string wanted_struct(const Form& form);
std::string result_type(const Abi& abi, const Parameter& result);

// What a class says of one of its methods.
std::string method_declaration(const Abi& abi, const Form& form);

// The bodies of the headers.
std::string enums(const Abi& abi);
std::string classes(const Abi& abi, const std::vector<Form>& forms);
std::string functions(const Abi& abi, const std::vector<Form>& forms);
std::string operators(const Abi& abi);

// The names that release 1.0 gave, as Naming describes them, and the headers that it had.
extern const std::string_view kReleasedNames;
extern const std::string_view kReleasedHeaders;

}  // namespace atggen::hosts::cpp
