// Wraps <atg/runtime.h>.
#pragma once

#include <atg/cpp/views.hpp>

namespace atg {

inline uint32_t abi_version() noexcept { return atg_abi_version(); }
inline const char* torch_version_built() noexcept { return atg_torch_version_built(); }
inline const char* torch_version_loaded() noexcept { return atg_torch_version_loaded(); }
inline uint64_t live_handles() noexcept { return atg_live_handles(); }
inline uint64_t warnings_dropped() noexcept { return atg_warnings_dropped(); }

/// Takes the C name, such as "atg_relu".
inline bool function_available(Text name) {
  return detail::result_of(atg_function_available, name.get());
}

/// The oldest of LibTorch's warnings that is still unread.
inline std::optional<std::string> warning_poll() {
  atg_string warning = detail::result_of(atg_warning_poll);
  if (warning == nullptr) return std::nullopt;
  return detail::take_string(warning);
}

inline int32_t threads_get() { return detail::result_of(atg_threads_get); }
inline void threads_set(int32_t count) { check(atg_threads_set(count)); }
inline void shutdown(uint64_t timeout_ms) { check(atg_shutdown(timeout_ms)); }

}  // namespace atg
