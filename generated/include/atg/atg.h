/* All of libatg. Written by tools/generator. Do not edit. */
#include <atg/autograd.h>
#include <atg/autograd_function.h>
#include <atg/base.h>
#include <atg/checkpoint.h>
#include <atg/device.h>
#include <atg/nn_prepared.h>
#include <atg/ops.h>
#include <atg/optimizer.h>
#include <atg/random.h>
#include <atg/runtime.h>
#include <atg/tensor.h>
#include <atg/tensor_borrow.h>
#include <atg/tensor_list.h>
#include <atg/thread_mode.h>
#include <atg/types.h>
