#pragma once

#include "distributed/process_group.hpp"

namespace libatg::distributed {

// Refuses a tensor that is not dense or not on the group's device.
void check_tensor(const ProcessGroup& group, const at::Tensor& tensor, const std::string& name);

// Refuses an unknown `op`, and one that the dtype does not have.
void check_reduction(c10::ScalarType dtype, atg_reduce_op op);

// Such as "float32 [2, 3]".
std::string describe(const at::Tensor& tensor);

Collective all_reduce(const ProcessGroup& group, const at::Tensor& tensor, atg_reduce_op op);

}  // namespace libatg::distributed
