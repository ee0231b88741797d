// Lets a build without the toolkit link. require_toolkit has refused each call before it gets here.
#if !ATG_WITH_CUDA_TOOLKIT

#include "boundary/errors.hpp"
#include "cuda/toolkit.hpp"

namespace libatg::cuda::toolkit {
namespace {

[[noreturn]] void absent() { fail(ATG_ERR_INTERNAL, "the CUDA Toolkit was used without a check"); }

}  // namespace

Description describe(c10::Device /*device*/) { absent(); }
void set_memory_fraction(c10::Device /*device*/, double /*fraction*/) { absent(); }
c10::Stream wrap_stream(void* /*native*/, c10::Device /*device*/) { absent(); }
void* native_stream(c10::Stream /*stream*/) { absent(); }
bool is_capturing(c10::Stream /*stream*/) { absent(); }

std::unique_ptr<Capture> begin_capture(c10::Stream /*stream*/, Capture* /*memory_of*/,
                                       const std::vector<at::Generator>& /*generators*/) {
  absent();
}

}  // namespace libatg::cuda::toolkit

#endif
