// The objects behind handles. Tensors are stored as a bare TensorImpl; see tensor_arg.hpp.
#pragma once

#include <atg/base.h>

#include <memory>
#include <string>
#include <utility>

#include "boundary/handle_table.hpp"

namespace libatg {

// A derived type names its C type as `Handle` and its kind as `kKind`.
class Object {
 public:
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;

  // Whether the destructor may wait for other processes or for a GPU.
  virtual bool destruction_waits() const noexcept { return false; }
};

struct String final : Object {
  using Handle = atg_string;
  static constexpr Kind kKind = Kind::string;
  explicit String(std::string text) : text(std::move(text)) {}
  std::string text;
};

// Gives an object to the handle table. No object gives NULL.
template <class T>
typename T::Handle adopt(std::unique_ptr<T> object) {
  if (object == nullptr) return nullptr;
  void* handle = create_handle(T::kKind, static_cast<Object*>(object.get()));
  object.release();  // NOLINT(bugprone-unused-return-value): the table owns it now.
  return static_cast<typename T::Handle>(handle);
}

// Throws the error for a handle argument that could not be pinned.
[[noreturn]] void refuse_handle(const void* handle, Kind expected, const char* name);

// A required handle argument, checked and kept alive for the scope.
template <class T>
class Pinned {
 public:
  Pinned(typename T::Handle handle, const char* name) : pin_(handle, T::kKind) {
    if (pin_.payload() == nullptr) refuse_handle(handle, T::kKind, name);
  }
  T& operator*() const { return *static_cast<T*>(static_cast<Object*>(pin_.payload())); }
  T* operator->() const { return &**this; }

 private:
  Pin pin_;
};

}  // namespace libatg
