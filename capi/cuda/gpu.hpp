// What the CUDA functions share. All of it goes through LibTorch's device-generic interfaces.
#pragma once

#include <atg/types.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>

#include "boundary/call.hpp"

namespace libatg::cuda {

// Each throws ATG_ERR_UNSUPPORTED unless the build has the feature.
void require_cuda();
void require_toolkit();

// Starts CUDA, or throws the reason why it cannot.
void require_gpu();

// Whether anything in the process has started CUDA. It does not ask the driver.
bool is_started();

// These two need a build with CUDA.
const c10::impl::DeviceGuardImplInterface& back_end();
c10::DeviceAllocator& allocator();

// A GPU that exists, with its index. `name` is for errors.
c10::Device gpu_at(int64_t index, const char* name);
c10::Device gpu(atg_device value, const char* name = "device");

// `guarded`, for a function with the feature that `require` checks.
template <auto require = require_cuda, class Body, class... Results>
atg_error guarded_cuda(const char* function, const Body& body, Results*... results) noexcept {
  const auto checked = [&] {
    require();
    return body();
  };
  return guarded(function, checked, results...);
}

template <class Body, class... Results>
atg_error guarded_toolkit(const char* function, const Body& body, Results*... results) noexcept {
  return guarded_cuda<require_toolkit>(function, body, results...);
}

}  // namespace libatg::cuda
