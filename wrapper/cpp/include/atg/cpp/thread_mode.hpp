// Wraps <atg/thread_mode.h>. A guard must end on the thread where it began.
#pragma once

#include <atg/cpp/handle.hpp>

#include <optional>

namespace atg {

inline atg_thread_mode thread_mode() {
  atg_thread_mode mode{};
  mode.struct_size = sizeof mode;
  check(atg_thread_mode_swap(&mode, nullptr));
  return mode;
}

/// Sets this thread's mode for a scope.
class ModeGuard {
 public:
  explicit ModeGuard(const atg_thread_mode& mode) {
    previous_.struct_size = sizeof previous_;
    check(atg_thread_mode_swap(&previous_, &mode));
  }
  // It can fail only after shutdown, when the mode no longer matters.
  ~ModeGuard() { atg_release(atg_thread_mode_swap(nullptr, &previous_)); }
  ModeGuard(const ModeGuard&) = delete;
  ModeGuard& operator=(const ModeGuard&) = delete;

 protected:
  template <class Edit>
  static atg_thread_mode edited(Edit edit) {
    atg_thread_mode mode = thread_mode();
    edit(mode);
    return mode;
  }

 private:
  atg_thread_mode previous_{};
};

/// Like torch.set_grad_enabled.
class GradGuard : public ModeGuard {
 public:
  explicit GradGuard(bool enabled)
      : ModeGuard(edited([&](atg_thread_mode& mode) { mode.grad = enabled ? 1 : 0; })) {}
};

/// Like torch.no_grad.
class NoGradGuard : public GradGuard {
 public:
  NoGradGuard() : GradGuard(false) {}
};

/// Like torch.inference_mode.
class InferenceGuard : public ModeGuard {
 public:
  explicit InferenceGuard(bool enabled = true)
      : ModeGuard(edited([&](atg_thread_mode& mode) {
          mode.inference = enabled ? 1 : 0;
          mode.grad = enabled ? 0 : 1;
        })) {}
};

/// Like torch.autocast. No dtype turns it off.
class AutocastGuard : public ModeGuard {
 public:
  AutocastGuard(Device device, std::optional<Dtype> dtype)
      : ModeGuard(edited([&](atg_thread_mode& mode) {
          field_for(device, mode) = dtype ? atg_dtype(*dtype) : ATG_DEFAULT;
        })) {}

 private:
  static atg_dtype& field_for(Device device, atg_thread_mode& mode) {
    const atg_device type = atg_device(device) & 0xFF;
    if (type == ATG_CPU) return mode.autocast_cpu;
    if (type == ATG_CUDA) return mode.autocast_cuda;
    throw Error(Status::ErrUnsupported, "AutocastGuard: only the CPU and CUDA have autocast");
  }
};

}  // namespace atg
