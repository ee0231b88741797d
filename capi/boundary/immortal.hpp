#pragma once

#include <array>
#include <cstddef>
#include <new>

namespace libatg {

// The one T of the process. It is never destroyed, because hosts call in from exit handlers and
// from threads that outlive main.
template <class T>
T& immortal() {
  alignas(T) static std::array<std::byte, sizeof(T)> storage;
  static T* const instance = new (storage.data()) T;
  return *instance;
}

}  // namespace libatg
