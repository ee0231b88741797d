#include <ATen/autocast_mode.h>
#include <atg/thread_mode.h>
#include <c10/core/AutogradState.h>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/options_struct.hpp"
#include "cuda/placement.hpp"

namespace libatg {
namespace {

constexpr atg_thread_mode kDefaults{
    sizeof(atg_thread_mode), 1, 0, ATG_DEFAULT, ATG_DEFAULT, 0, 0, 0};

using AutocastDtype = std::optional<c10::ScalarType>;

atg_dtype current_autocast(c10::DeviceType device) {
  if (!at::autocast::is_autocast_enabled(device)) return ATG_DEFAULT;
  return to_abi(at::autocast::get_autocast_dtype(device));
}

atg_thread_mode current_mode() {
  const c10::AutogradState& state = c10::AutogradState::get_tls_state();
  atg_thread_mode mode = kDefaults;
  mode.grad = state.get_grad_mode() ? 1 : 0;
  mode.inference = state.get_inference_mode() ? 1 : 0;
  mode.autocast_cpu = current_autocast(c10::kCPU);
  mode.autocast_cuda = current_autocast(c10::kCUDA);
  const cuda::Placement placement = cuda::current_placement();
  mode.cuda_stream = placement.stream;
  mode.cuda_device_index = placement.device_index;
  return mode;
}

AutocastDtype autocast_dtype(atg_dtype value, const char* name) {
  if (value != ATG_DEFAULT && value != ATG_BFLOAT16 && value != ATG_FLOAT16) {
    refuse(name, " is ", value, ", not ATG_BFLOAT16, ATG_FLOAT16 or ATG_DEFAULT");
  }
  return arg::optional_dtype(value, name);
}

// What autocast uses once another user of LibTorch turns it on.
struct IdleAutocast {
  c10::ScalarType cpu;
  c10::ScalarType cuda;
  bool cache;
};

constinit thread_local std::optional<IdleAutocast> idle_autocast;

void set_autocast(AutocastDtype cpu, AutocastDtype gpu) {
  using namespace at::autocast;
  set_autocast_enabled(c10::kCPU, cpu.has_value());
  set_autocast_enabled(c10::kCUDA, gpu.has_value());
  const bool on = cpu || gpu;
  if (!idle_autocast) {
    if (!on) return;
    idle_autocast = {get_autocast_dtype(c10::kCPU), get_autocast_dtype(c10::kCUDA),
                     is_autocast_cache_enabled()};
  }
  set_autocast_dtype(c10::kCPU, cpu.value_or(idle_autocast->cpu));
  set_autocast_dtype(c10::kCUDA, gpu.value_or(idle_autocast->cuda));
  // The cache would go on serving a weight's old value after an optimizer step.
  set_autocast_cache_enabled(!on && idle_autocast->cache);
  if (!on) idle_autocast.reset();
}

// What c10::InferenceMode does, which as a scope guard cannot span C calls.
void set_inference(bool enabled) {
  c10::AutogradState& state = c10::AutogradState::get_tls_state();
  if (state.get_inference_mode() == enabled) return;
  state.set_inference_mode(enabled);
  state.set_fw_grad_mode(!enabled);
  state.set_multithreading_enabled(!enabled);

  c10::impl::LocalDispatchKeySet keys = c10::impl::tls_local_dispatch_key_set();
  const auto in_place_or_view = c10::DispatchKey::ADInplaceOrView;
  keys.included_ =
      enabled ? keys.included_.remove(in_place_or_view) : keys.included_.add(in_place_or_view);
  keys.excluded_ = enabled ? keys.excluded_ | c10::autograd_dispatch_keyset
                           : keys.excluded_ - c10::autograd_dispatch_keyset;
  c10::impl::_force_tls_local_dispatch_key_set(keys);
}

cuda::Placement placement_of(const atg_thread_mode& mode) {
  return {.stream = mode.cuda_stream, .device_index = mode.cuda_device_index};
}

// Checks every field before it changes anything.
void set_mode(const atg_thread_mode& mode, const atg_thread_mode& previous) {
  const bool grad = arg::flag(mode.grad, "mode->grad");
  const bool inference = arg::flag(mode.inference, "mode->inference");
  const AutocastDtype cpu = autocast_dtype(mode.autocast_cpu, "mode->autocast_cpu");
  const AutocastDtype gpu = autocast_dtype(mode.autocast_cuda, "mode->autocast_cuda");
  if (mode.reserved != 0) refuse("mode->reserved is ", mode.reserved, ", not 0");

  if (placement_of(mode) != placement_of(previous)) cuda::set_placement(placement_of(mode));
  c10::AutogradState::get_tls_state().set_grad_mode(grad);
  set_inference(inference);
  set_autocast(cpu, gpu);
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_thread_mode_defaults(atg_thread_mode* result) {
  return guarded(__func__, [&] { write_options(result, kDefaults); });
}

atg_error atg_thread_mode_swap(atg_thread_mode* result, const atg_thread_mode* mode) {
  return guarded(__func__, [&] {
    if (result != nullptr) declared_size(result, "result");
    const atg_thread_mode previous = current_mode();
    if (mode != nullptr) set_mode(read_options(mode, kDefaults, "mode"), previous);
    write_options(result, previous);
  });
}
