/* All of libatg. Written by tools/generator. Do not edit. */
#include <atg/cpp/arguments.hpp>
#include <atg/cpp/arithmetic.hpp>
#include <atg/cpp/autograd.hpp>
#include <atg/cpp/autograd_function.hpp>
#include <atg/cpp/checkpoint.hpp>
#include <atg/cpp/device.hpp>
#include <atg/cpp/handle.hpp>
#include <atg/cpp/host_data.hpp>
#include <atg/cpp/ops.hpp>
#include <atg/cpp/optimizer.hpp>
#include <atg/cpp/random.hpp>
#include <atg/cpp/runtime.hpp>
#include <atg/cpp/scalar.hpp>
#include <atg/cpp/tensor.hpp>
#include <atg/cpp/tensor_list.hpp>
#include <atg/cpp/thread_mode.hpp>
#include <atg/cpp/views.hpp>
