#pragma once

#include <ATen/autocast_mode.h>

namespace libatg::graph {

// Sets a device's autocast for a scope. Undefined turns it off.
class AutocastScope {
 public:
  AutocastScope(c10::Device device, c10::ScalarType dtype)
      : device_(device.is_meta() ? c10::kCPU : device.type()),
        enabled_(at::autocast::is_autocast_enabled(device_)),
        dtype_(at::autocast::get_autocast_dtype(device_)),
        cache_(at::autocast::is_autocast_cache_enabled()) {
    const bool on = dtype != c10::ScalarType::Undefined;
    set(on, on ? dtype : dtype_, /*cache=*/false);
  }
  ~AutocastScope() { set(enabled_, dtype_, cache_); }
  AutocastScope(const AutocastScope&) = delete;
  AutocastScope& operator=(const AutocastScope&) = delete;

 private:
  void set(bool enabled, c10::ScalarType dtype, bool cache) const {
    at::autocast::set_autocast_enabled(device_, enabled);
    at::autocast::set_autocast_dtype(device_, dtype);
    at::autocast::set_autocast_cache_enabled(cache);
  }

  c10::DeviceType device_;
  bool enabled_;
  c10::ScalarType dtype_;
  bool cache_;
};

}  // namespace libatg::graph
