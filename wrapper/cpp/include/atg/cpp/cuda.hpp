// Wraps <atg/cuda.h>.
#pragma once

#include <atg/cpp/thread_mode.hpp>

namespace atg::detail {

/// A struct that begins with struct_size, as a C function fills it.
template <class Struct, class Parameter, class Argument>
Struct filled_by(atg_error (*function)(Struct*, Parameter), Argument argument) {
  Struct result{};
  result.struct_size = sizeof result;
  check(function(&result, argument));
  return result;
}

}  // namespace atg::detail

namespace atg::cuda {

inline int32_t device_count() { return detail::result_of(atg_cuda_device_count); }
inline bool is_available() { return device_count() > 0; }

/// Why no GPU can be used, or nothing if one can.
inline std::optional<std::string> unavailable_reason() {
  atg_string reason = detail::result_of(atg_cuda_unavailable_reason);
  if (reason == nullptr) return std::nullopt;
  return detail::take_string(reason);
}

inline Device current_device() { return Device(detail::result_of(atg_cuda_device_current)); }

inline std::string device_name(Device device = Device::Cuda) {
  return detail::take_string(detail::result_of(atg_cuda_device_name, atg_device(device)));
}

inline atg_cuda_properties device_properties(Device device = Device::Cuda) {
  return detail::filled_by(atg_cuda_device_properties, atg_device(device));
}

inline void synchronize(Device device = Device::Cuda) {
  check(atg_cuda_synchronize(atg_device(device)));
}

inline atg_cuda_settings settings() { return detail::filled_by(atg_cuda_settings_swap, nullptr); }

/// Takes an edited copy of settings().
inline void set_settings(const atg_cuda_settings& settings) {
  check(atg_cuda_settings_swap(nullptr, &settings));
}

/// Like torch.cuda.device: Device::Cuda means this GPU for a scope.
class DeviceGuard : public ModeGuard {
 public:
  explicit DeviceGuard(Device device)
      : ModeGuard(edited([&](atg_thread_mode& mode) { choose(device, mode); })) {}

 protected:
  DeviceGuard(Device device, uint64_t stream)
      : ModeGuard(edited([&](atg_thread_mode& mode) {
          choose(device, mode);
          mode.cuda_stream = stream;
        })) {}

 private:
  static void choose(Device device, atg_thread_mode& mode) {
    if ((atg_device(device) & 0xFF) != ATG_CUDA) {
      throw Error(Status::ErrInvalidArgument, "DeviceGuard: the device is not a CUDA device");
    }
    if (device != Device::Cuda) mode.cuda_device_index = (atg_device(device) >> 8) - 1;
  }
};

}  // namespace atg::cuda
