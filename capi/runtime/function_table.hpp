#pragma once

#include <span>
#include <string_view>

namespace libatg {

struct FunctionEntry {
  std::string_view name;
  bool available;
  bool is_operator;
};

// Every exported function, sorted by name. The generator writes it for the LibTorch in hand.
std::span<const FunctionEntry> function_table();

}  // namespace libatg
