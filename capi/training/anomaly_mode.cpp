#include <atg/autograd.h>
#include <torch/csrc/autograd/anomaly_mode.h>

#include "boundary/call.hpp"

using namespace libatg;
using torch::autograd::AnomalyMode;

atg_error atg_autograd_anomaly_mode(atg_anomaly_mode* result) {
  const auto body = []() -> atg_anomaly_mode {
    if (!AnomalyMode::is_enabled()) return ATG_ANOMALY_MODE_OFF;
    return AnomalyMode::should_check_nan() ? ATG_ANOMALY_MODE_CHECK_NAN : ATG_ANOMALY_MODE_TRACE;
  };
  return guarded(__func__, body, result);
}

atg_error atg_autograd_set_anomaly_mode(atg_anomaly_mode mode) {
  return guarded(__func__, [&] {
    if (mode < ATG_ANOMALY_MODE_OFF || mode > ATG_ANOMALY_MODE_CHECK_NAN) {
      refuse("mode is ", mode, ", not an ATG_ANOMALY_MODE_* constant");
    }
    AnomalyMode::set_enabled(mode != ATG_ANOMALY_MODE_OFF, mode != ATG_ANOMALY_MODE_TRACE);
  });
}
