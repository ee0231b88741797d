#include "boundary/torch_version.hpp"

#include <torch/csrc/inductor/aoti_torch/c/shim.h>
#include <torch/headeronly/version.h>

#include <array>
#include <cstdio>

namespace libatg {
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

const char* torch_version_built() {
  static const VersionText text = spell(TORCH_ABI_VERSION);
  return text.data();
}

const char* torch_version_loaded() {
  static const VersionText text = spell(aoti_torch_abi_version());
  return text.data();
}

}  // namespace libatg
