// Wraps <atg/device.h>.
#pragma once

#include <atg/cpp/views.hpp>

namespace atg {

/// Reads "cpu", "cuda" or "cuda:1".
inline Device parse_device(Text text) {
  return Device(detail::result_of(atg_device_parse, text.get()));
}

/// One of several devices of a type: `device_at(Device::Cuda, 1)`.
constexpr Device device_at(Device type, uint8_t index) noexcept {
  return Device((index + 1) << 8 | (atg_device(type) & 0xFF));
}

inline std::string to_string(Device device) {
  return detail::take_string(detail::result_of(atg_device_name, atg_device(device)));
}

inline uint64_t live_bytes(Device device = Device::Cpu) {
  return detail::result_of(atg_device_live_bytes, atg_device(device));
}

}  // namespace atg
