#include "boundary/errors.hpp"

#include <c10/util/Exception.h>

#include <memory>
#include <string_view>

#include "boundary/objects.hpp"
#include "boundary/wording.hpp"

namespace libatg {
namespace {

struct Error final : Object {
  using Handle = atg_error;
  static constexpr Kind kKind = Kind::error;
  atg_status code = ATG_ERR_INTERNAL;
  // None leaves it to the wording, which is read only if the host asks.
  atg_category category = ATG_CATEGORY_NONE;
  std::string message;
  // Lazy: finding the symbols takes milliseconds, and few callers ask.
  c10::Backtrace backtrace;
};

template <class Subclass>
bool is(const c10::Error& error) {
  return dynamic_cast<const Subclass*>(&error) != nullptr;
}

// LibTorch moves its checks between Error, ValueError, IndexError and TypeError from one release to
// the next, so they all have one code.
atg_status classify(const c10::Error& error) {
  if (is<c10::OutOfMemoryError>(error)) return ATG_ERR_OUT_OF_MEMORY;
  if (is<c10::NotImplementedError>(error)) return ATG_ERR_UNSUPPORTED;
  if (is<c10::AcceleratorError>(error)) return status_of_wording(error.msg(), ATG_ERR_DEVICE);
  if (is<c10::DistError>(error)) return ATG_ERR_PEER;
  const bool asserted = error.msg().find("INTERNAL ASSERT FAILED") != std::string::npos;
  return status_of_wording(error.msg(), asserted ? ATG_ERR_INTERNAL : ATG_ERR_INVALID_ARGUMENT);
}

atg_category category_of_class(const c10::Error& error) {
  if (is<c10::IndexError>(error)) return ATG_CATEGORY_INDEX;
  if (is<c10::LinAlgError>(error)) return ATG_CATEGORY_LINALG;
  return is<c10::TypeError>(error) ? ATG_CATEGORY_DTYPE : ATG_CATEGORY_NONE;
}

atg_category category_of(const Error& error) {
  if (error.code != ATG_ERR_INVALID_ARGUMENT && error.code != ATG_ERR_UNSUPPORTED) {
    return ATG_CATEGORY_NONE;
  }
  if (error.category != ATG_CATEGORY_NONE) return error.category;
  const size_t after_function = error.message.find(' ');
  return category_of_wording(std::string_view(error.message).substr(after_function));
}

void describe_current_exception(Error& error) {
  try {
    throw;
  } catch (const Failure& failure) {
    error.code = failure.code();
    error.message += failure.what();
  } catch (const c10::Error& failure) {
    error.code = classify(failure);
    error.category = category_of_class(failure);
    error.message += failure.msg();
    for (const std::string& context : failure.context()) error.message += " (" + context + ")";
    error.backtrace = failure.backtrace();
  } catch (const std::bad_alloc&) {
    error.code = ATG_ERR_OUT_OF_MEMORY;
    error.message += "out of memory";
  } catch (const std::logic_error& failure) {
    // Kernels reach std::length_error and std::out_of_range through sizes that they were given.
    error.code = ATG_ERR_INVALID_ARGUMENT;
    error.message += failure.what();
  } catch (const std::exception& failure) {
    error.code = status_of_wording(failure.what(), ATG_ERR_INTERNAL);
    error.message += failure.what();
  } catch (...) {
    error.message += "an exception of unknown type";
  }
}

// Gives `otherwise` if the handle is no live error, or if there is no memory to read it with.
template <class Value, class Read>
Value read_error(atg_error handle, Value otherwise, Read read) noexcept {
  try {
    return read(*Pinned<Error>(handle, "error"));
  } catch (const std::exception&) {
    return otherwise;
  }
}

}  // namespace

atg_error current_exception_as_error(const char* function) noexcept {
  try {
    auto error = std::make_unique<Error>();
    error->message = std::string(function) + ": ";
    describe_current_exception(*error);
    return adopt(std::move(error));
  } catch (const std::bad_alloc&) {
    return out_of_memory_error();
  }
}

atg_error out_of_memory_error() noexcept {
  return static_cast<atg_error>(reserved_handle(Kind::error));
}

}  // namespace libatg

using namespace libatg;

int32_t atg_error_code(atg_error error) {
  if (error == nullptr) return ATG_OK;
  if (error == out_of_memory_error()) return ATG_ERR_OUT_OF_MEMORY;
  return read_error(error, ATG_ERR_INVALID_HANDLE, [](const Error& found) { return found.code; });
}

atg_category atg_error_category(atg_error error) {
  return read_error(error, ATG_CATEGORY_NONE, category_of);
}

const char* atg_error_message(atg_error error) {
  if (error == nullptr) return "";
  if (error == out_of_memory_error()) return "libatg: out of memory";
  return read_error(error, "atg_error_message: error is not a live atg_error",
                    [](const Error& found) { return found.message.c_str(); });
}

const char* atg_error_backtrace(atg_error error) {
  return read_error(error, "", [](const Error& found) {
    return found.backtrace != nullptr ? found.backtrace->get().c_str() : "";
  });
}
