#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

namespace libatg::graph {

// Whether a model may call the operator. It may not reach files, other processes or the state of
// this one, nor the private kernels that trust their callers. An extension's are the host's choice.
bool is_permitted(const c10::OperatorHandle& op);

}  // namespace libatg::graph
