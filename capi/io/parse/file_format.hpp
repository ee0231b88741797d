#pragma once

#include <string_view>

namespace libatg {

enum class FileFormat { safetensors, zip, legacy_torch_save, npy, json };

inline constexpr std::string_view kNpySignature = "\x93NUMPY";

// How much of a file's start identify_format looks at.
inline constexpr size_t kSignatureBytes = 512;

// For any other file, throws a BadFile that says what it is.
FileFormat identify_format(std::string_view start);

}  // namespace libatg
