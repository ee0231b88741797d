// The index of a model in several files: {"metadata": {...}, "weight_map": {"tensor": "file"}}.
#pragma once

#include <string_view>
#include <unordered_map>

#include "io/parse/annotations.hpp"

namespace libatg {

inline constexpr uint64_t kMaxIndexBytes = 100'000'000;

struct ShardIndex {
  // Relative paths that do not leave the index's folder.
  std::vector<std::string> shards;
  // In the index's order.
  std::vector<std::string> names;
  std::unordered_map<std::string, size_t> shard_of;
  // The plain values in "metadata", such as total_size.
  std::vector<NamedValue> values;
};

ShardIndex parse_shard_index(std::string_view json);

}  // namespace libatg
