// Metadata as a JSON object of strings, which is how every format stores it.
#pragma once

#include <string_view>

#include "io/parse/annotations.hpp"

namespace libatg {

std::string format_metadata(const Metadata& metadata);

// Other programs may use the same place in a file, so any other text is no metadata.
Metadata parse_metadata(std::string_view json);

}  // namespace libatg
