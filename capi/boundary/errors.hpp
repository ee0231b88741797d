#pragma once

#include <atg/base.h>
#include <c10/util/Exception.h>

#include "boundary/failure.hpp"
#include "boundary/text.hpp"

namespace libatg {

// Throws a Failure whose message is the parts, streamed one after another.
template <class... Parts>
[[noreturn]] [[gnu::cold]] void fail(atg_status code, const Parts&... parts) {
  throw Failure(code, to_text(parts...));
}

template <class... Parts>
[[noreturn]] [[gnu::cold]] void refuse(const Parts&... parts) {
  fail(ATG_ERR_INVALID_ARGUMENT, parts...);
}

// Turns the exception being handled into an error handle.
atg_error current_exception_as_error(const char* function) noexcept;

// Permanent, so reporting it needs no memory.
atg_error out_of_memory_error() noexcept;

}  // namespace libatg
