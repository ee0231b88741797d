#include <ATen/Context.h>
#include <atg/settings.h>

#include <mutex>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/denormals.hpp"
#include "boundary/options_struct.hpp"

namespace libatg {
namespace {

constexpr atg_settings kDefaultSettings{sizeof(atg_settings), 0, 0, 0, 0};

constinit std::mutex settings_mutex;

atg_settings current_settings() {
  const at::Context& context = at::globalContext();
  atg_settings settings = kDefaultSettings;
  settings.deterministic = context.deterministicAlgorithms() ? 1 : 0;
  settings.deterministic_warn_only = context.deterministicAlgorithmsWarnOnly() ? 1 : 0;
  settings.flush_denormals = calls_flush_denormals() ? 1 : 0;
  return settings;
}

// Checks every field before it changes anything.
void set_settings(const atg_settings& settings) {
  const bool deterministic = arg::flag(settings.deterministic, "settings->deterministic");
  const bool warn_only =
      arg::flag(settings.deterministic_warn_only, "settings->deterministic_warn_only");
  const bool flush = arg::flag(settings.flush_denormals, "settings->flush_denormals");
  if (settings.reserved != 0) refuse("settings->reserved is ", settings.reserved, ", not 0");
  if (flush && !can_flush_denormals()) {
    fail(ATG_ERR_UNSUPPORTED, "LibTorch cannot flush denormal numbers on this processor");
  }

  at::globalContext().setDeterministicAlgorithms(deterministic, warn_only);
  set_calls_flush_denormals(flush);
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_settings_swap(atg_settings* result, const atg_settings* settings) {
  return guarded(__func__, [&] {
    if (result != nullptr) declared_size(result, "result");
    const std::lock_guard lock(settings_mutex);
    const atg_settings previous = current_settings();
    if (settings != nullptr) set_settings(read_options(settings, kDefaultSettings, "settings"));
    write_options(result, previous);
  });
}
