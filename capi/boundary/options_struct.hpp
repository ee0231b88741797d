// Structs that begin with `struct_size`, and so may be older or newer than the library's.
#pragma once

#include <cstddef>

namespace libatg {

// Copies the caller's fields over `known`. Refuses non-zero bytes beyond it.
void overlay_options(void* known, size_t known_size, const void* given, const char* name);

// Copies the fields that the caller's struct has room for, and zeroes those that are not known.
void copy_out_options(void* result, const void* known, size_t known_size);

// The struct_size that the caller set, checked.
size_t declared_size(const void* options, const char* name);

// Fields that `given` lacks keep their defaults, as all do if it is NULL.
template <class Options>
Options read_options(const Options* given, Options defaults, const char* name) {
  if (given != nullptr) overlay_options(&defaults, sizeof defaults, given, name);
  return defaults;
}

template <class Options>
void write_options(Options* result, const Options& value) {
  if (result != nullptr) copy_out_options(result, &value, sizeof value);
}

}  // namespace libatg
