// The hand-written C headers are the one source of truth for their part of the ABI. They keep to a
// small subset of C, with tags in doc comments for what C cannot say; see docs/headers.md.
#pragma once

#include <filesystem>

#include "model/interface.hpp"

namespace atggen {

// Reads every header in the folder, in name order. Refuses what is outside the subset.
Interface read_headers(const std::filesystem::path& folder);

}  // namespace atggen
