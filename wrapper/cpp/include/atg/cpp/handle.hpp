// Ownership of handles, and errors as exceptions.
#pragma once

#include <atg/cpp/enums.hpp>

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace atg {

/// Owns one C handle, or none.
template <class CHandle>
class Handle {
 public:
  using CType = CHandle;

  Handle() noexcept = default;
  /// Takes ownership.
  explicit Handle(CHandle handle) noexcept : handle_(handle) {}
  Handle(Handle&& other) noexcept : handle_(other.release()) {}
  Handle& operator=(Handle&& other) noexcept {
    reset(other.release());
    return *this;
  }
  ~Handle() { reset(nullptr); }

  bool defined() const noexcept { return handle_ != nullptr; }
  /// For a C argument.
  CHandle get() const noexcept { return handle_; }
  /// For a C result. Releases the present handle first.
  CHandle* put() noexcept {
    reset(nullptr);
    return &handle_;
  }
  /// Gives up ownership.
  CHandle release() noexcept { return std::exchange(handle_, nullptr); }

 private:
  void reset(CHandle handle) noexcept {
    if (CHandle old = std::exchange(handle_, handle)) atg_release(old);
  }

  CHandle handle_ = nullptr;
};

/// A failed call. what() is atg_error_message.
class Error : public std::runtime_error {
 public:
  Error(Status code, const std::string& message) : std::runtime_error(message), code_(code) {}
  /// Takes ownership of a C error.
  explicit Error(Handle<atg_error> error)
      : std::runtime_error(atg_error_message(error.get())),
        code_(Status(atg_error_code(error.get()))),
        source_(std::make_shared<Handle<atg_error>>(std::move(error))) {}

  Status code() const noexcept { return code_; }
  /// What was wrong with the arguments, more finely than code().
  Category category() const noexcept { return Category(atg_error_category(source())); }
  /// LibTorch's native backtrace, or "".
  const char* backtrace() const noexcept { return atg_error_backtrace(source()); }

 private:
  atg_error source() const noexcept { return source_ != nullptr ? source_->get() : nullptr; }

  Status code_;
  std::shared_ptr<const Handle<atg_error>> source_;
};

/// Throws if a C function failed.
inline void check(atg_error error) {
  if (error != nullptr) throw Error(Handle<atg_error>(error));
}

namespace detail {

/// The one result of a C function.
template <class Result, class... Parameters, class... Arguments>
Result result_of(atg_error (*function)(Result*, Parameters...), Arguments... arguments) {
  Result result{};
  check(function(&result, arguments...));
  return result;
}

}  // namespace detail
}  // namespace atg
