#include <atg/runtime.h>
#include <torch/csrc/inductor/aoti_torch/c/shim.h>
#include <torch/headeronly/version.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "private/arguments.hpp"
#include "private/call.hpp"
#include "private/function_table.hpp"

namespace {

using VersionText = std::array<char, 16>;

// LibTorch packs major, minor and patch into the top three bytes.
VersionText spell(uint64_t packed) {
  const auto byte = [&](int shift) { return static_cast<unsigned>(packed >> shift & 0xFF); };
  VersionText text{};
  std::snprintf(text.data(), text.size(), "%u.%u.%u", byte(56), byte(48), byte(40));
  return text;
}

}  // namespace

using namespace libatg;

uint32_t atg_abi_version() { return ATG_ABI_VERSION; }

const char* atg_torch_version_built() {
  static const VersionText text = spell(TORCH_ABI_VERSION);
  return text.data();
}

const char* atg_torch_version_loaded() {
  static const VersionText text = spell(aoti_torch_abi_version());
  return text.data();
}

atg_error atg_function_available(bool* result, const char* name) {
  const auto body = [&] {
    const std::string_view wanted = arg::string(name, "name");
    const auto table = function_table();
    const auto found = std::ranges::lower_bound(table, wanted, {}, &FunctionEntry::name);
    return found != table.end() && found->name == wanted && found->available;
  };
  return guarded(__func__, body, result);
}
