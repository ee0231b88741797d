// Preloaded as libcuda.so.1, this stands in for the driver, the runtime and cuBLAS under LibTorch's
// own allocator, streams and graphs. It computes nothing. It keeps what a GPU would catch out:
// which memory exists, which of it a graph uses, and whether a replay has been waited for. Only
// test_wheel.py gives it the toolkit's headers.
#if __has_include(<cuda_runtime_api.h>)

#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

struct CUgraph_st {
  std::vector<uintptr_t> workspaces;
};

struct CUgraphExec_st : CUgraph_st {};

struct CUstream_st {
  cudaGraph_t capture = nullptr;
  unsigned long long capture_id = 0;
  bool busy = false;
};

struct CUevent_st {
  cudaStream_t stream = nullptr;
};

namespace {

constexpr size_t kTotalBytes = size_t{16} << 30;

struct Blas {
  cudaStream_t stream = nullptr;
  void* workspace = nullptr;
};

CUstream_st default_stream;
unsigned long long captures = 0;
// No address is given twice, and none is ever read.
uintptr_t next_address = uintptr_t{1} << 44;
auto& blocks = *new std::map<uintptr_t, size_t>;
auto& streams = *new std::vector<cudaStream_t>{&default_stream};

CUstream_st& state_of(cudaStream_t stream) { return stream != nullptr ? *stream : default_stream; }

bool exists(uintptr_t address) {
  return std::ranges::any_of(
      blocks, [&](const auto& block) { return address - block.first < block.second; });
}

template <class T, class Value>
cudaError_t give(T* result, Value value) {
  if (result != nullptr) *result = value;
  return cudaSuccess;
}

}  // namespace

// For those whose arguments do not matter. The label keeps it apart from the real declaration.
#define SUCCEEDS(name)            \
  int ignore_##name() asm(#name); \
  int ignore_##name() { return 0; }

extern "C" {

SUCCEEDS(cudaSetDevice)
SUCCEEDS(cudaGetLastError)
SUCCEEDS(cudaThreadExchangeStreamCaptureMode)
SUCCEEDS(cudaStreamWaitEvent)
SUCCEEDS(cudaEventDestroy)
SUCCEEDS(cudaGraphDestroy)
SUCCEEDS(cudaGraphExecDestroy)
SUCCEEDS(cudaLaunchKernel)
SUCCEEDS(__cudaLaunchKernel)
SUCCEEDS(__cudaGetKernel)
SUCCEEDS(__cudaPushCallConfiguration)
SUCCEEDS(__cudaPopCallConfiguration)
SUCCEEDS(cublasSetMathMode)
SUCCEEDS(cublasDestroy_v2)

cudaError_t cudaGetDeviceCount(int* count) { return give(count, 1); }
cudaError_t cudaGetDevice(int* device) { return give(device, 0); }
cudaError_t cudaDriverGetVersion(int* version) { return give(version, CUDART_VERSION); }
int cuDevicePrimaryCtxGetState(int, unsigned*, int* active) { return give(active, 1); }
int cuCtxGetCurrent(void** context) { return give(context, &default_stream); }

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int) {
  *properties = {};
  properties->major = 8;
  properties->totalGlobalMem = kTotalBytes;
  return cudaSuccess;
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
  give(free, kTotalBytes);
  return give(total, kTotalBytes);
}

cudaError_t cudaMalloc(void** block, size_t bytes) {
  const uintptr_t address = next_address;
  next_address += kTotalBytes;
  blocks[address] = bytes;
  return give(block, reinterpret_cast<void*>(address));
}

cudaError_t cudaFree(void* block) {
  blocks.erase(reinterpret_cast<uintptr_t>(block));
  return cudaSuccess;
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  give(least, 0);
  return give(greatest, -1);
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned, int) {
  return give(stream, streams.emplace_back(new CUstream_st));
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return state_of(stream).busy ? cudaErrorNotReady : cudaSuccess;
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  return give(&state_of(stream).busy, false);
}

cudaError_t cudaDeviceSynchronize() {
  std::ranges::for_each(streams, cudaStreamSynchronize);
  return cudaSuccess;
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned) {
  return give(event, new CUevent_st);
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return give(&event->stream, stream);
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) { return cudaStreamSynchronize(event->stream); }

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode) {
  stream->capture_id = ++captures;
  return give(&stream->capture, new CUgraph_st);
}

cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph) {
  give(graph, stream->capture);
  return give(&stream->capture, nullptr);
}

cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status) {
  const bool active = state_of(stream).capture != nullptr;
  return give(status, active ? cudaStreamCaptureStatusActive : cudaStreamCaptureStatusNone);
}

cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* status,
                                     unsigned long long* id, cudaGraph_t* graph,
                                     const cudaGraphNode_t**, const cudaGraphEdgeData**, size_t*) {
  give(id, state_of(stream).capture_id);
  give(graph, state_of(stream).capture);
  return cudaStreamIsCapturing(stream, status);
}

cudaError_t cudaGraphGetNodes(cudaGraph_t, cudaGraphNode_t*, size_t* count) {
  return give(count, 1);
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* made, cudaGraph_t graph,
                                          unsigned long long) {
  return give(made, new CUgraphExec_st{*graph});
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t graph, cudaStream_t stream) {
  state_of(stream).busy = true;
  return std::ranges::all_of(graph->workspaces, exists) ? cudaSuccess : cudaErrorIllegalAddress;
}

int cublasCreate_v2(Blas** handle) { return give(handle, new Blas); }
int cublasSetStream_v2(Blas* handle, cudaStream_t stream) { return give(&handle->stream, stream); }
int cublasSetWorkspace_v2(Blas* handle, void* block) { return give(&handle->workspace, block); }

int cublasGemmEx(Blas* handle) {
  if (cudaGraph_t graph = state_of(handle->stream).capture) {
    graph->workspaces.push_back(reinterpret_cast<uintptr_t>(handle->workspace));
  }
  return 0;
}
}

#endif
