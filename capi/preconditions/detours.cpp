// Repairs that reach a result by another way than the kernel's.
#include <ATen/ExpandUtils.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/max_pool1d_with_indices.h>
#include <ATen/ops/result_type.h>
#include <ATen/ops/where.h>
#include <ATen/ops/zeros.h>

#include "preconditions/invocation.hpp"
#include "preconditions/repair.hpp"
#include "preconditions/require.hpp"

namespace libatg::repair {
namespace {

bool has_cpu_values(const at::Tensor& tensor) {
  return tensor.defined() && tensor.is_cpu() && tensor.has_storage() && !tensor.is_nested() &&
         !tensor.is_quantized() && tensor.numel() > 0;
}

// Puts 1 in `right` where `left` is the lowest integer and `traps` picks the element.
template <class Picks>
void avoid_trap(const Slot& left, const Slot& right, const Picks& traps) {
  const at::Tensor& a = left.tensor();
  const at::Tensor& b = right.tensor();
  if (!a.is_cpu() || a.numel() == 0 || !has_cpu_values(b)) return;
  const c10::ScalarType dtype = at::result_type(a, b);
  // Narrower integers are divided as `int`.
  if (dtype != c10::kInt && dtype != c10::kLong) return;
  const at::Tensor converted = b.to(dtype);
  const at::Tensor picked = traps(converted);
  if (!picked.any().template item<bool>()) return;
  const int64_t lowest = dtype == c10::kInt ? INT32_MIN : INT64_MIN;
  const at::Tensor overflows = a.to_dense().to(dtype).eq(lowest).logical_and(picked);
  if (!overflows.any().item<bool>()) return;
  right.call.substitute(right.position, at::where(overflows, 1, converted));
}

// Finishes the call with its tensors of one dtype converted to another, and converts the results.
void compute_in(c10::ScalarType wide, c10::ScalarType dtype, Invocation& call) {
  for (size_t i = 0; i < call.argument_count(); ++i) {
    const c10::IValue& value = call.argument(i);
    if (value.isTensor() && value.toTensor().defined() && value.toTensor().dtype() == dtype) {
      call.substitute(i, value.toTensor().to(wide));
    }
  }
  call.finish();
  for (size_t i = 0; i < call.results().size(); ++i) {
    const c10::IValue& result = call.result(i);
    if (result.isTensor() && result.toTensor().defined()) {
      call.result(i) = result.toTensor().to(dtype);
    }
  }
}

}  // namespace

void wrapping_division(Slot dividend, Slot divisor, Slot rounding_mode) {
  if (rounding_mode.word() != "trunc") return;
  avoid_trap(dividend, divisor, [](const at::Tensor& each) { return each.eq(-1); });
}

void wrapping_multiple(Slot left, Slot right) {
  avoid_trap(left, right, [](const at::Tensor& each) { return each.ne(0); });
}

void empty_gradient(Slot input) {
  if (input.tensor().numel() == 0) input.call.answer({at::empty_like(input.tensor())});
}

void long_stride_in_float64(Slots tensors, Slot stride) {
  constexpr int64_t kLongest = 8192;
  const arg::Ints strides = stride.ints();
  if (strides.empty() || strides.back() <= kLongest) return;
  const at::Tensor& first = tensors.begin()->tensor();
  if (!has_cpu_values(first) || !first.is_floating_point()) return;
  compute_in(c10::kDouble, first.scalar_type(), stride.call);
}

void long_stride_in_float64(Slots tensors, Slot stride, Slot transposed) {
  if (transposed.flag()) long_stride_in_float64(tensors, stride);
}

void single_products_in_float32(Slot source, Slot dim, Slot reduce) {
  const at::Tensor& factors = source.tensor();
  if (reduce.word() != "prod" || !has_cpu_values(factors) || factors.dim() < 2) return;
  const c10::ScalarType dtype = factors.scalar_type();
  if (c10::isReducedFloatingType(dtype) && factors.numel() == factors.size(dim.integer())) {
    compute_in(c10::kFloat, dtype, source.call);
  }
}

void many_bins_in_float32(Slot input, Slot bins) {
  const c10::ScalarType dtype = input.tensor().scalar_type();
  if (has_cpu_values(input.tensor()) && bins.integer() > 128 &&
      (dtype == c10::kHalf || dtype == c10::kBFloat16)) {
    compute_in(c10::kFloat, dtype, input.call);
  }
}

void long_window(Slot input, Slot kernel_size, Slot stride, Slot padding, Slot dilation,
                 Slot ceil_mode) {
  constexpr int64_t kLongest = 1 << 20;
  const arg::Ints size = kernel_size.ints();
  if (size.empty() || size[0] <= kLongest || !has_cpu_values(input.tensor())) return;
  input.call.answer({std::get<0>(at::max_pool1d_with_indices(
      input.tensor(), size, stride.ints(), padding.ints(), dilation.ints(), ceil_mode.flag()))});
}

void empty_batch_gradients(Slot input, Slot weight, Slot output_mask) {
  const at::Tensor& batch = input.tensor();
  if (batch.is_nested() || batch.numel() > 0) return;
  const at::Tensor& model = weight.tensor().defined() ? weight.tensor() : batch;
  const auto zeros = [&](bool wanted) {
    return wanted ? at::zeros({batch.size(1)}, model.options()) : at::Tensor();
  };
  const auto [of_input, of_weight, of_bias] = output_mask.mask();
  input.call.answer(
      {of_input ? at::empty_like(batch) : at::Tensor(), zeros(of_weight), zeros(of_bias)});
}

void negative_divisor(Slot input, Slot divisor) {
  if (divisor.optional_integer() != -1 || input.tensor().scalar_type() != c10::kLong) return;
  Invocation& call = divisor.call;
  call.argument(divisor.position) = 1;
  call.finish();
  call.result(0).toTensor().neg_();
}

void broadcast_factors(Slot factors, Slot pivots, Slot right_side) {
  const at::Tensor square = factors.tensor();
  const at::Tensor& right = right_side.tensor();
  if (!has_cpu_values(square) || square.dim() < 3 || right.dim() < 3) return;
  if (pivots.tensor().sizes() != square.sizes().slice(0, square.dim() - 1)) return;
  c10::DimVector shape = at::infer_size_dimvector(square.sizes().slice(0, square.dim() - 2),
                                                  right.sizes().slice(0, right.dim() - 2));
  shape.push_back(square.size(-2));
  if (pivots.tensor().sizes().equals(shape)) return;
  pivots.call.substitute(pivots.position, pivots.tensor().expand(shape));
  shape.push_back(square.size(-1));
  factors.call.substitute(factors.position, square.expand(shape).contiguous());
}

void sized_for_rows(Slot result, Slot matrix) {
  const at::Tensor& given = result.tensor();
  const at::Tensor& rows = matrix.tensor();
  if (rows.layout() == c10::kStrided || rows.dim() != 2 || !result.call.writes(result.position))
    return;
  if (!result.call.schema().arguments()[result.position].is_out()) {
    require::element_count({result.name(), given}, rows.size(0), "row");
  } else if (has_cpu_values(given) && given.numel() == 1) {
    result.call.substitute(result.position, at::zeros({rows.size(0)}, given.options()));
  }
}

void quantized_clamp(Slot input, Slot lowest, Slot highest, Slot out) {
  if (!input.tensor().is_quantized()) return;
  const at::Tensor clamped = input.tensor().clamp(lowest.scalar(), highest.scalar());
  const at::Tensor result = out.tensor();
  if (result.sizes() != clamped.sizes()) result.resize_(clamped.sizes());
  out.call.answer({result.copy_(clamped)});
}

void indices_in_bags(Slot indices, Slot offsets, Slot weights, Slot include_last_offset) {
  for (const Slot& each : {indices, weights}) {
    if (has_cpu_values(each.tensor()) && each.tensor().dim() == 2) {
      each.call.substitute(each.position, each.tensor().flatten());
    }
  }
  const at::Tensor& starts = offsets.tensor();
  if (!has_cpu_values(indices.tensor()) || indices.tensor().dim() != 1 || starts.dim() != 1) return;
  const int64_t count = indices.tensor().numel();
  int64_t used = starts.numel() > 0 ? count : 0;
  if (include_last_offset.flag() && has_cpu_values(starts)) used = starts[-1].item<int64_t>();
  if (used < 0 || used >= count) return;
  for (const Slot& each : {indices, weights}) {
    if (has_cpu_values(each.tensor()) && each.tensor().sizes().equals({count})) {
      each.call.substitute(each.position, each.tensor().narrow(0, 0, used));
    }
  }
}

}  // namespace libatg::repair
