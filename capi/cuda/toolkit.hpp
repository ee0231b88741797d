// What LibTorch offers only through headers that include the CUDA Toolkit's. Call require_toolkit
// first.
#pragma once

#include <ATen/core/Generator.h>
#include <atg/cuda.h>
#include <c10/core/Stream.h>

#include <memory>
#include <string>
#include <vector>

namespace libatg::cuda::toolkit {

struct Description {
  std::string name;
  atg_cuda_properties properties;
};

Description describe(c10::Device device);
void set_memory_fraction(c10::Device device, double fraction);

c10::Stream wrap_stream(void* native, c10::Device device);
void* native_stream(c10::Stream stream);
bool is_capturing(c10::Stream stream);

// Its user keeps to the order: `end` once, and `replay` only if that succeeded.
class Capture {
 public:
  virtual ~Capture() = default;
  virtual void end() = 0;
  virtual void replay() = 0;
};

// `stream` is current, and `memory_of` is null or has ended.
std::unique_ptr<Capture> begin_capture(c10::Stream stream, Capture* memory_of,
                                       const std::vector<at::Generator>& generators);

}  // namespace libatg::cuda::toolkit
