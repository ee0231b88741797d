// The JSON header of a safetensors file: {"name": {"dtype", "shape", "data_offsets"}, ...}.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace libatg {

struct SafetensorsEntry {
  std::string name;
  std::string dtype;
  std::vector<int64_t> shape;
  // Begin and end, counted from the end of the header.
  std::vector<int64_t> data_offsets;
};

// Checks the form, but not that the numbers agree. Throws std::invalid_argument with the cause.
std::vector<SafetensorsEntry> parse_safetensors_header(std::string_view json);

}  // namespace libatg
