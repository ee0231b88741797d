// The boundary between C and C++. Every fallible function is one call to `guarded`.
#pragma once

#include <c10/util/FunctionRef.h>

#include "boundary/errors.hpp"
#include "boundary/gate.hpp"
#include "boundary/results.hpp"

namespace libatg {

// `guarded`, compiled into its caller.
template <class Body, class... Results>
[[gnu::always_inline]] inline atg_error run_call(const char* function, const Body& body,
                                                 Results*... results) noexcept {
  try {
    const CallScope scope(function);
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
    } else {
      deliver(body(), results...);
    }
    return nullptr;
  } catch (...) {
    (clear_result(results), ...);
    return current_exception_as_error(function);
  }
}

// Compiled once per shape of results rather than once per function, which keeps the build short.
template <class Value, class... Results>
[[gnu::noinline]] atg_error guarded_as(const char* function, c10::function_ref<Value()> body,
                                       Results*... results) noexcept {
  return run_call(function, body, results...);
}

// Runs `body`, and writes what it returns (a tuple if there are several) to `results`. An exception
// becomes an error that names `function`.
template <class Body, class... Results>
atg_error guarded(const char* function, const Body& body, Results*... results) noexcept {
  return guarded_as<decltype(body())>(function, body, results...);
}

// The commonest shape has no frame between the C function and ATen. ATen's calls overflow the
// processor's return predictor, so each frame above them costs a misprediction.
template <class Body>
[[gnu::always_inline]] inline atg_error guarded(const char* function, const Body& body,
                                                atg_tensor* result) noexcept {
  return run_call(function, body, result);
}

}  // namespace libatg
