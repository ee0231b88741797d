#include "boundary/options_struct.hpp"

#include <algorithm>
#include <cstring>

#include "boundary/errors.hpp"

namespace libatg {
namespace {

constexpr size_t kHeader = sizeof(size_t);
// Far above any real struct, and low enough to catch a struct_size that was never set.
constexpr size_t kMaxSize = 4096;
// No field is smaller.
constexpr size_t kFieldAlignment = 4;

}  // namespace

size_t declared_size(const void* options, const char* name) {
  size_t size = 0;
  std::memcpy(&size, options, kHeader);
  if (size < kHeader || size > kMaxSize || size % kFieldAlignment != 0) {
    refuse(name, "->struct_size is ", size, "; set it to the size of the struct");
  }
  return size;
}

void overlay_options(void* known, size_t known_size, const void* given, const char* name) {
  const size_t size = declared_size(given, name);
  const auto* bytes = static_cast<const char*>(given);
  for (size_t offset = known_size; offset < size; ++offset) {
    if (bytes[offset] == 0) continue;
    refuse(name, " sets a field at byte ", offset, " that this release of libatg does not know");
  }
  std::copy(bytes + kHeader, bytes + std::min(size, known_size),
            static_cast<char*>(known) + kHeader);
}

void copy_out_options(void* result, const void* known, size_t known_size) {
  const size_t size = declared_size(result, "result");
  const size_t shared = std::min(size, known_size);
  auto* bytes = static_cast<char*>(result);
  std::memcpy(bytes + kHeader, static_cast<const char*>(known) + kHeader, shared - kHeader);
  std::fill(bytes + shared, bytes + size, 0);
}

}  // namespace libatg
