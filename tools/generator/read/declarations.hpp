// Single C declarations, with their whitespace already normalised.
#pragma once

#include <string>

#include "model/interface.hpp"
#include "read/doc_comment.hpp"

namespace atggen {

// `int64_t stride[3]`
Field parse_field(const std::string& declaration, DocComment& doc);

// `atg_error atg_f(atg_tensor* result, size_t n)`
Function parse_function(const std::string& declaration, DocComment& doc);

// Sets each field's offset and the struct's size, as on every 64-bit Unix.
void lay_out(Struct& type, const Interface& interface);

// Refuses a function whose signature some host could not call.
void check_portable(const Function& function, const Interface& interface);

}  // namespace atggen
