// Checks each collective's arguments, and gives c10d the flat memory that it takes for granted.
#include "distributed/collectives.hpp"

#include <ATen/MemoryOverlap.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/view_as_real.h>

#include <algorithm>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/handle_arguments.hpp"

namespace libatg::distributed {
namespace {

const char* op_name(atg_reduce_op op) {
  static constexpr std::array kNames{"sum", "average", "product", "min", "max"};
  if (op < ATG_REDUCE_OP_SUM || op > ATG_REDUCE_OP_MAX) refuse("op is ", op, ", no atg_reduce_op");
  return kNames[op - ATG_REDUCE_OP_SUM];
}

// Gloo adds bools as bytes, and 2 is no bool.
atg_reduce_op op_for(const at::Tensor& tensor, atg_reduce_op op) {
  return tensor.scalar_type() == c10::kBool && op == ATG_REDUCE_OP_SUM ? ATG_REDUCE_OP_MAX : op;
}

bool is_plain(const at::Tensor& tensor) {
  return tensor.is_contiguous() && !tensor.is_conj() && !tensor.is_neg();
}

// The values in row-major order, outside autograd. It is a view where it can be.
at::Tensor plain(const at::Tensor& tensor) {
  return is_plain(tensor) ? tensor.detach() : tensor.detach().clone(c10::MemoryFormat::Contiguous);
}

at::Tensor flat(const at::Tensor& plain) { return plain.as_strided({plain.numel()}, {1}); }

// Bytes let every dtype travel, not only those that c10d knows.
at::Tensor bytes(const at::Tensor& plain) { return flat(plain).view(c10::kByte); }

at::Tensor numbers(const at::Tensor& plain) {
  return flat(plain.is_complex() ? at::view_as_real(plain) : plain);
}

// Gives the memory for c10d to write to, and makes it end up in `tensor`.
at::Tensor write_in_place(Collective& collective, const at::Tensor& tensor) {
  at::assert_no_internal_overlap(tensor);
  at::Tensor memory = plain(tensor);
  collective.result = tensor;
  if (!is_plain(tensor)) collective.staging = memory;
  // So that a backward pass which saved the old values is refused.
  if (!tensor.is_inference()) tensor.unsafeGetTensorImpl()->bump_version();
  return memory;
}

at::Tensor with_rows(const at::Tensor& like, int64_t rows) {
  std::vector<int64_t> shape = like.sizes().vec();
  shape[0] = rows;
  return at::empty(shape, like.options());
}

Collective broadcast(const ProcessGroup& group, const at::Tensor& tensor, int32_t root) {
  check_tensor(group, tensor, "tensor");
  if (root < 0 || root >= group.world_size()) {
    refuse("root is ", root, ", but the group has ", group.world_size(), " ranks");
  }
  Collective collective;
  collective.description = to_text("broadcast from rank ", root, " of ", describe(tensor));
  collective.result = tensor;
  const at::Tensor memory =
      bytes(root == group.rank() ? plain(tensor) : write_in_place(collective, tensor));
  collective.start = [=](Backend& backend) { return backend.broadcast(memory, root); };
  return collective;
}

Collective all_gather(const ProcessGroup& group, const at::Tensor& input) {
  check_tensor(group, input, "input");
  const at::Tensor rows = input.dim() > 0 ? plain(input) : flat(plain(input));
  int64_t total = 0;
  if (__builtin_mul_overflow(rows.size(0), group.world_size(), &total)) {
    refuse("input has shape ", input.sizes(), ", which is too long to gather");
  }
  Collective collective;
  collective.description = "all_gather of " + describe(input);
  collective.result = with_rows(rows, total);
  collective.start = [to = bytes(collective.result), from = bytes(rows)](Backend& backend) {
    return backend.all_gather(to, from);
  };
  return collective;
}

Collective reduce_scatter(const ProcessGroup& group, const at::Tensor& input, atg_reduce_op op) {
  check_tensor(group, input, "input");
  check_reduction(input.scalar_type(), op);
  if (input.dim() == 0 || input.size(0) % group.world_size() != 0) {
    refuse("input has shape ", input.sizes(), ", but needs a first axis that ", group.world_size(),
           " ranks can share equally");
  }
  Collective collective;
  collective.description = to_text("reduce_scatter (", op_name(op), ") of ", describe(input));
  collective.result = with_rows(input, input.size(0) / group.world_size());
  collective.start = [to = numbers(collective.result), from = numbers(plain(input)),
                      op = op_for(input, op)](Backend& backend) {
    return backend.reduce_scatter(to, from, op);
  };
  return collective;
}

Collective barrier(const ProcessGroup& /*group*/) {
  return {"barrier", [](Backend& backend) { return backend.barrier(); }, {}, {}};
}

template <class Prepare>
std::unique_ptr<Work> start(atg_process_group self, const Prepare& prepare) {
  const Pinned<ProcessGroup> group = pin_self<ProcessGroup>(self);
  return group->start(prepare(*group));
}

std::unique_ptr<Work> start_all_reduce(atg_process_group self, atg_tensor tensor,
                                       atg_reduce_op op) {
  return start(self,
               [&](auto& group) { return all_reduce(group, arg::tensor(tensor, "tensor"), op); });
}

std::unique_ptr<Work> start_broadcast(atg_process_group self, atg_tensor tensor, int32_t root) {
  return start(self,
               [&](auto& group) { return broadcast(group, arg::tensor(tensor, "tensor"), root); });
}

std::unique_ptr<Work> start_all_gather(atg_process_group self, atg_tensor input) {
  return start(self, [&](auto& group) { return all_gather(group, arg::tensor(input, "input")); });
}

std::unique_ptr<Work> start_reduce_scatter(atg_process_group self, atg_tensor input,
                                           atg_reduce_op op) {
  return start(self,
               [&](auto& group) { return reduce_scatter(group, arg::tensor(input, "input"), op); });
}

}  // namespace

void check_tensor(const ProcessGroup& group, const at::Tensor& tensor, const std::string& name) {
  if (tensor.layout() != c10::kStrided || tensor.is_nested() || tensor.is_quantized()) {
    refuse(name, " must be dense, and neither nested nor quantized");
  }
  if (tensor.device() != group.device()) {
    refuse(name, " is on ", tensor.device(), ", but the group is on ", group.device());
  }
}

void check_reduction(c10::ScalarType dtype, atg_reduce_op op) {
  static constexpr std::array kWhole{c10::kBool, c10::kByte, c10::kChar, c10::kInt, c10::kLong};
  static constexpr std::array kReal{c10::kHalf, c10::kBFloat16, c10::kFloat, c10::kDouble};
  static constexpr std::array kComplex{c10::kComplexFloat, c10::kComplexDouble};
  const char* const name = op_name(op);
  const auto is_in = [&](const auto& dtypes) { return std::ranges::count(dtypes, dtype) > 0; };
  if (is_in(kReal) || (is_in(kWhole) && op != ATG_REDUCE_OP_AVERAGE)) return;
  if (is_in(kComplex) && (op == ATG_REDUCE_OP_SUM || op == ATG_REDUCE_OP_AVERAGE)) return;
  fail(ATG_ERR_UNSUPPORTED, "a process group cannot take the ", name, " of ", dtype_name(dtype));
}

std::string describe(const at::Tensor& tensor) {
  return to_text(dtype_name(tensor.scalar_type()), " ", tensor.sizes());
}

Collective all_reduce(const ProcessGroup& group, const at::Tensor& tensor, atg_reduce_op op) {
  check_tensor(group, tensor, "tensor");
  check_reduction(tensor.scalar_type(), op);
  Collective collective;
  collective.description = to_text("all_reduce (", op_name(op), ") of ", describe(tensor));
  const at::Tensor memory = numbers(write_in_place(collective, tensor));
  collective.start = [memory, op = op_for(tensor, op)](Backend& backend) {
    return backend.all_reduce(memory, op);
  };
  return collective;
}

}  // namespace libatg::distributed

using namespace libatg;
using namespace libatg::distributed;

atg_error atg_process_group_all_reduce(atg_process_group self, atg_tensor tensor,
                                       atg_reduce_op op) {
  return guarded(__func__, [&] { start_all_reduce(self, tensor, op)->wait(); });
}

atg_error atg_process_group_broadcast(atg_process_group self, atg_tensor tensor, int32_t root) {
  return guarded(__func__, [&] { start_broadcast(self, tensor, root)->wait(); });
}

atg_error atg_process_group_all_gather(atg_tensor* result, atg_process_group self,
                                       atg_tensor input) {
  return guarded(__func__, [&] { return start_all_gather(self, input)->wait(); }, result);
}

atg_error atg_process_group_reduce_scatter(atg_tensor* result, atg_process_group self,
                                           atg_tensor input, atg_reduce_op op) {
  return guarded(__func__, [&] { return start_reduce_scatter(self, input, op)->wait(); }, result);
}

atg_error atg_process_group_barrier(atg_process_group self) {
  return guarded(__func__, [&] { start(self, barrier)->wait(); });
}

atg_error atg_process_group_all_reduce_async(atg_work* result, atg_process_group self,
                                             atg_tensor tensor, atg_reduce_op op) {
  return guarded(__func__, [&] { return start_all_reduce(self, tensor, op); }, result);
}

atg_error atg_process_group_broadcast_async(atg_work* result, atg_process_group self,
                                            atg_tensor tensor, int32_t root) {
  return guarded(__func__, [&] { return start_broadcast(self, tensor, root); }, result);
}

atg_error atg_process_group_all_gather_async(atg_work* result, atg_process_group self,
                                             atg_tensor input) {
  return guarded(__func__, [&] { return start_all_gather(self, input); }, result);
}

atg_error atg_process_group_reduce_scatter_async(atg_work* result, atg_process_group self,
                                                 atg_tensor input, atg_reduce_op op) {
  return guarded(__func__, [&] { return start_reduce_scatter(self, input, op); }, result);
}

atg_error atg_process_group_barrier_async(atg_work* result, atg_process_group self) {
  return guarded(__func__, [&] { return start(self, barrier); }, result);
}
