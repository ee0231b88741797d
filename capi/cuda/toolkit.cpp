#if ATG_WITH_CUDA_TOOLKIT

#include "cuda/toolkit.hpp"

#include <ATen/core/CachingHostAllocator.h>
#include <ATen/cuda/CUDAGraph.h>
#include <c10/core/InferenceMode.h>
#include <c10/core/StreamGuard.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAStream.h>
#include <torch/headeronly/version.h>

#include "boundary/errors.hpp"

// The header that declares these includes those of cuBLAS, cuSPARSE and cuSOLVER. Early releases of
// LibTorch lack the second.
namespace at::cuda {
TORCH_CUDA_CPP_API void clearCublasWorkspaces();
[[gnu::weak]] TORCH_CUDA_CPP_API void clearCublasWorkspacesForStream(cudaStream_t stream);
}  // namespace at::cuda

namespace libatg::cuda::toolkit {
namespace {

// The stricter modes tie a capture to one thread, and fail it when a finalizer frees memory.
constexpr cudaStreamCaptureMode kCaptureMode = cudaStreamCaptureModeRelaxed;

constexpr bool kFailedCaptureStaysOpen = TORCH_VERSION_MAJOR == 2 && TORCH_VERSION_MINOR < 13;

// Later releases of LibTorch notice a generator when the work draws from it.
template <class Graph>
void announce(Graph& graph, [[maybe_unused]] const at::Generator& generator) {
  if constexpr (requires { graph.register_generator_state(generator); }) {
    graph.register_generator_state(generator);
  }
}

// cuBLAS keeps a workspace for each stream, whose address a graph records. So a capture starts with
// none, to get one from its own pool, and ends with none, so that nothing else uses that one.
void drop_workspaces(cudaStream_t stream) {
  if (at::cuda::clearCublasWorkspacesForStream != nullptr) {
    at::cuda::clearCublasWorkspacesForStream(stream);
  } else {
    at::cuda::clearCublasWorkspaces();
  }
}

class TorchCapture final : public Capture {
 public:
  TorchCapture(c10::Stream stream, c10::MempoolId_t pool,
               const std::vector<at::Generator>& generators)
      : stream_(stream) {
    // Generators make tensors here that every replay writes to, in whatever mode it runs.
    const c10::InferenceMode normal_tensors(false);
    const c10::StreamGuard on_stream(stream);
    // A graph's pool cannot take the blocks that the trial run has left in the cache.
    c10::cuda::device_synchronize();
    drop_workspaces(stream_);
    c10::cuda::CUDACachingAllocator::emptyCache();
    at::getHostAllocator(c10::kCUDA)->empty_cache();
    for (const at::Generator& generator : generators) announce(graph_, generator);
    graph_.capture_begin(pool, kCaptureMode);
  }

  void end() override {
    const c10::StreamGuard on_stream(stream_);
    drop_workspaces(stream_);
    try {
      graph_.capture_end();
    } catch (const c10::Error&) {
      if (kFailedCaptureStaysOpen) close_with_empty_capture();
      throw;
    }
  }

  void replay() override { graph_.replay(); }
  c10::MempoolId_t pool() { return graph_.pool(); }

 private:
  // Until a capture_end succeeds, the allocator keeps a pointer to the graph and generators refuse
  // to draw.
  void close_with_empty_capture() {
    try {
      C10_CUDA_CHECK(cudaStreamBeginCapture(stream_, kCaptureMode));
      graph_.capture_end();
    } catch (const c10::Error& error) {
      TORCH_WARN("cleaning up after a failed capture: ", error.msg());
    }
  }

  c10::cuda::CUDAStream stream_;
  at::cuda::CUDAGraph graph_;
};

}  // namespace

Description describe(c10::Device device) {
  cudaDeviceProp found{};
  C10_CUDA_CHECK(cudaGetDeviceProperties(&found, device.index()));
  return {found.name,
          {.struct_size = sizeof(atg_cuda_properties),
           .total_bytes = found.totalGlobalMem,
           .l2_cache_bytes = static_cast<uint64_t>(found.l2CacheSize),
           .capability_major = found.major,
           .capability_minor = found.minor,
           .multiprocessors = found.multiProcessorCount,
           .threads_per_multiprocessor = found.maxThreadsPerMultiProcessor,
           .warp_size = found.warpSize,
           .integrated = found.integrated}};
}

void set_memory_fraction(c10::Device device, double fraction) {
  const c10::DeviceGuard on_device(device);
  c10::cuda::CUDACachingAllocator::setMemoryFraction(fraction, device.index());
}

c10::Stream wrap_stream(void* native, c10::Device device) {
  auto* stream = static_cast<cudaStream_t>(native);
  if (stream == nullptr || stream == cudaStreamLegacy) {
    return c10::cuda::getDefaultCUDAStream(device.index());
  }
  if (stream == cudaStreamPerThread) {
    refuse("native is cudaStreamPerThread, which names another stream on each thread");
  }
  // LibTorch reads an odd value as the number of one of its own streams.
  if (reinterpret_cast<uintptr_t>(native) % 2 != 0) refuse("native is not a cudaStream_t");
  return c10::cuda::getStreamFromExternal(stream, device.index());
}

void* native_stream(c10::Stream stream) { return c10::cuda::CUDAStream(stream).stream(); }

bool is_capturing(c10::Stream stream) {
  const c10::DeviceGuard on_device(stream.device());
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  C10_CUDA_CHECK(cudaStreamIsCapturing(c10::cuda::CUDAStream(stream), &status));
  return status != cudaStreamCaptureStatusNone;
}

std::unique_ptr<Capture> begin_capture(c10::Stream stream, Capture* memory_of,
                                       const std::vector<at::Generator>& generators) {
  c10::MempoolId_t pool{0, 0};
  if (memory_of != nullptr) pool = static_cast<TorchCapture*>(memory_of)->pool();
  return std::make_unique<TorchCapture>(stream, pool, generators);
}

}  // namespace libatg::cuda::toolkit

#endif
