#include "kernels/bypass.hpp"

#include <c10/core/GradMode.h>
#include <c10/core/impl/LocalDispatchKeySet.h>

#include "boundary/guard_keys.hpp"

namespace libatg::kernels {

bool may_bypass_aten(const at::Tensor& tensor) {
  using Key = c10::DispatchKey;
  constexpr c10::DispatchKeySet kOrdinary(
      {Key::CPU, Key::BackendSelect, Key::ADInplaceOrView, Key::AutogradCPU, Key::AutocastCPU});
  const c10::DispatchKeySet keys =
      tensor.key_set() | c10::impl::tls_local_dispatch_key_set().included_;
  return (kOrdinary | kGuardKeys).isSupersetOf(keys) &&
         !(tensor.requires_grad() && c10::GradMode::is_enabled()) &&
         !tensor._fw_grad(/*level=*/0).defined() && !is_recording();
}

}  // namespace libatg::kernels
