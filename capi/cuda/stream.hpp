#pragma once

#include <atg/cuda_stream.h>
#include <c10/core/Stream.h>

namespace libatg::arg {

c10::Stream cuda_stream(atg_cuda_stream handle, const char* name = "self");

}  // namespace libatg::arg
