// What a file holds beside its tensors.
#pragma once

#include <complex>
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace libatg {

using Metadata = std::map<std::string, std::string>;

using Plain = std::variant<std::monostate, bool, int64_t, uint64_t, double, std::complex<double>,
                           std::string>;

struct NamedValue {
  std::string name;
  std::variant<Plain, std::vector<Plain>> value;

  bool operator==(const NamedValue&) const = default;
};

// With their names. Past it, the tensors still load.
inline constexpr uint64_t kMaxValueBytes = 100'000'000;

struct Annotations {
  Metadata metadata;
  std::vector<NamedValue> values;
  bool too_many_values = false;
};

}  // namespace libatg
