#include <ATen/Context.h>
#include <atg/cuda.h>

#include <mutex>

#include "boundary/arguments.hpp"
#include "boundary/enums.hpp"
#include "boundary/immortal.hpp"
#include "boundary/options_struct.hpp"
#include "cuda/gpu.hpp"
#include "cuda/toolkit.hpp"

namespace libatg::cuda {
namespace {

constexpr bool kHasCuda = ATG_WITH_CUDA != 0;
constexpr bool kHasToolkit = ATG_WITH_CUDA_TOOLKIT != 0;
constexpr atg_cuda_settings kDefaultSettings{sizeof(atg_cuda_settings), 1, 0, 0, 0, 1, 0};

int32_t device_count() { return kHasCuda ? back_end().deviceCount() : 0; }

std::unique_ptr<String> unavailable_reason() {
  try {
    if (device_count() == 0) require_gpu();
    return nullptr;
  } catch (const Failure& failure) {
    return std::make_unique<String>(failure.what());
  }
}

// The older getters throw if anything in the process has used the newer setters.
bool uses_tf32(at::Float32Op operation) {
  return at::globalContext().float32Precision(at::Float32Backend::CUDA, operation) ==
         at::Float32Precision::TF32;
}

atg_cuda_settings current_settings() {
  const at::Context& context = at::globalContext();
  return {.struct_size = sizeof(atg_cuda_settings),
          .cudnn = context.userEnabledCuDNN(),
          .cudnn_benchmark = context.benchmarkCuDNN(),
          .cudnn_deterministic = context.deterministicCuDNN(),
          .deterministic = context.deterministicAlgorithms(),
          .cudnn_tf32 = uses_tf32(at::Float32Op::CONV),
          .matmul_tf32 = uses_tf32(at::Float32Op::MATMUL)};
}

// Checks every field before it changes anything.
void set_settings(const atg_cuda_settings& settings) {
  const bool cudnn = arg::flag(settings.cudnn, "settings->cudnn");
  const bool benchmark = arg::flag(settings.cudnn_benchmark, "settings->cudnn_benchmark");
  const bool repeats = arg::flag(settings.cudnn_deterministic, "settings->cudnn_deterministic");
  const bool deterministic = arg::flag(settings.deterministic, "settings->deterministic");
  const bool cudnn_tf32 = arg::flag(settings.cudnn_tf32, "settings->cudnn_tf32");
  const bool matmul_tf32 = arg::flag(settings.matmul_tf32, "settings->matmul_tf32");

  at::Context& context = at::globalContext();
  context.setUserEnabledCuDNN(cudnn);
  context.setBenchmarkCuDNN(benchmark);
  context.setDeterministicCuDNN(repeats);
  context.setDeterministicAlgorithms(deterministic, context.deterministicAlgorithmsWarnOnly());
  context.setAllowTF32CuDNN(cudnn_tf32);
  context.setAllowTF32CuBLAS(matmul_tf32);
}

struct SettingsMutex : std::mutex {};

}  // namespace

void require_cuda() {
  if (!kHasCuda) fail(ATG_ERR_UNSUPPORTED, "libatg was built against a LibTorch without CUDA");
}

void require_toolkit() {
  require_cuda();
  if (!kHasToolkit) {
    fail(ATG_ERR_UNSUPPORTED, "libatg was built without the CUDA Toolkit of its LibTorch");
  }
}

void require_gpu() {
  require_cuda();
  try {
    at::globalContext().lazyInitDevice(c10::kCUDA);
  } catch (const c10::Error& error) {
    fail(ATG_ERR_DEVICE, "no GPU can be used: ", error.msg());
  }
}

bool is_started() { return kHasCuda && allocator().initialized(); }

const c10::impl::DeviceGuardImplInterface& back_end() {
  return *c10::impl::getDeviceGuardImpl(c10::kCUDA);
}

c10::DeviceAllocator& allocator() {
  // Kept, because finding it takes a dynamic_cast and every mode swap asks.
  static c10::DeviceAllocator* const found = c10::getDeviceAllocator(c10::kCUDA);
  return *found;
}

c10::Device gpu_at(int64_t index, const char* name) {
  if (index < 0) refuse(name, " is ", index, ", but GPUs are numbered from 0");
  require_gpu();
  if (index >= device_count()) {
    refuse(name, " names cuda:", index, ", but the last GPU is cuda:", device_count() - 1);
  }
  return {c10::kCUDA, static_cast<c10::DeviceIndex>(index)};
}

c10::Device gpu(atg_device value, const char* name) {
  const c10::Device device = arg::optional_device(value, name).value_or(c10::kCUDA);
  if (!device.is_cuda()) refuse(name, " is ", device, ", not a CUDA device");
  if (device.has_index()) return gpu_at(device.index(), name);
  require_gpu();
  return back_end().getDevice();
}

}  // namespace libatg::cuda

using namespace libatg;
using namespace libatg::cuda;

atg_error atg_cuda_device_count(int32_t* result) {
  return guarded(__func__, [] { return device_count(); }, result);
}

atg_error atg_cuda_unavailable_reason(atg_string* result) {
  return guarded(__func__, [] { return unavailable_reason(); }, result);
}

atg_error atg_cuda_device_current(atg_device* result) {
  return guarded_cuda(__func__, [] { return to_abi(gpu(ATG_CUDA)); }, result);
}

atg_error atg_cuda_device_name(atg_string* result, atg_device device) {
  return guarded_toolkit(__func__, [&] { return toolkit::describe(gpu(device)).name; }, result);
}

atg_error atg_cuda_device_properties(atg_cuda_properties* result, atg_device device) {
  return guarded_toolkit(__func__,
                         [&] { write_options(result, toolkit::describe(gpu(device)).properties); });
}

atg_error atg_cuda_synchronize(atg_device device) {
  return guarded_cuda(__func__, [&] { back_end().synchronizeDevice(gpu(device).index()); });
}

atg_error atg_cuda_settings_swap(atg_cuda_settings* result, const atg_cuda_settings* settings) {
  return guarded_cuda(__func__, [&] {
    if (result != nullptr) declared_size(result, "result");
    const std::lock_guard<std::mutex> lock(immortal<SettingsMutex>());
    const atg_cuda_settings previous = current_settings();
    if (settings != nullptr) set_settings(read_options(settings, kDefaultSettings, "settings"));
    write_options(result, previous);
  });
}
