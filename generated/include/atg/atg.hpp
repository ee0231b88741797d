/* All of libatg. Written by tools/generator. Do not edit. */
#include <atg/cpp/arithmetic.hpp>
#include <atg/cpp/autograd_function.hpp>
#include <atg/cpp/cuda.hpp>
#include <atg/cpp/dlpack.hpp>
#include <atg/cpp/dtype_of.hpp>
#include <atg/cpp/handle.hpp>
#include <atg/cpp/host_data.hpp>
#include <atg/cpp/marshal.hpp>
#include <atg/cpp/ops.hpp>
#include <atg/cpp/per_axis.hpp>
#include <atg/cpp/printing.hpp>
#include <atg/cpp/record.hpp>
#include <atg/cpp/released.hpp>
#include <atg/cpp/scalar.hpp>
#include <atg/cpp/thread_mode.hpp>
#include <atg/cpp/views.hpp>
