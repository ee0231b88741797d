// The JSON header of a safetensors file: {"name": {"dtype", "shape", "data_offsets"}, ...}.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/parse/annotations.hpp"

namespace libatg {

// The format's own limit.
inline constexpr uint64_t kMaxHeaderBytes = 100'000'000;

struct SafetensorsEntry {
  std::string name;
  std::string dtype;
  std::vector<int64_t> shape;
  // Begin and end, counted from the end of the header.
  std::vector<int64_t> data_offsets;

  bool operator==(const SafetensorsEntry&) const = default;
};

struct SafetensorsHeader {
  std::vector<SafetensorsEntry> entries;
  Metadata metadata;

  bool operator==(const SafetensorsHeader&) const = default;
};

// Checks the form, but not that the numbers agree. Throws BadFile.
SafetensorsHeader parse_safetensors_header(std::string_view json);

// Padded, so that the data after it is aligned. Throws std::invalid_argument with the cause.
std::string format_safetensors_header(const SafetensorsHeader& header);

}  // namespace libatg
