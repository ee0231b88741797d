#pragma once

#include <ATen/core/function.h>

namespace libatg {

// False only if the method is sure to leave its owner as it is, and to keep no argument.
bool may_change_owner(torch::jit::Function& method, bool training);

}  // namespace libatg
