// The repairs that tools/ledger/preconditions.txt can name. Each turns a valid call that a kernel
// gets wrong into one that it gets right.
#pragma once

#include "preconditions/rule.hpp"

namespace libatg::repair {

using Slots = std::initializer_list<Slot>;

// layouts.cpp
// For a CPU kernel that ignores strides.
void contiguous(Slot tensor);
void contiguous(Slots tensors);
// The same, for a kernel that does so only when it has an `out` tensor.
void contiguous_for(Slot tensor, Slot out);
// The same, for a 3-d kernel that takes a channels-last image for a batch.
void contiguous_unless_batched(Slot tensor);
// For a kernel that mishandles a stride of 0.
void unexpanded(Slot tensor);
// For a kernel that takes the memory format of one tensor to be that of the other.
void same_format(Slot tensor, Slot model);
// For a kernel that is right only if they are all plainly channels-last, or all contiguous.
void one_format(Slots tensors);
void one_format(Slot tensor);
// Quantized kernels for images of this rank test for channels last in two ways, which must agree.
void clear_quantized_format(Slot image, int64_t rank);
// For a kernel that believes the stride of an axis of length 1.
void usual_stride(Slot tensor, Slot dim);
// The same, for every axis.
void usual_strides(Slot tensor);
// The same, for the first axis of a sparse tensor's values, which keep their memory.
void usual_first_stride(Slot values);
// For a kernel that does not broadcast.
void one_shape(Slot left, Slot right);
// A contiguous one, for a result that would otherwise keep the memory or need a view of it.
void own_copy(Slot tensor);
// A gradient at an odd offset cannot be viewed as complex, and autograd needs no view.
void own_copy_in_backward(Slot tensor);

// detours.cpp
// The processor traps on the most negative integer divided by -1. This gives what negation does.
void wrapping_division(Slot dividend, Slot divisor, Slot rounding_mode);
// The same trap, inside a least common multiple.
void wrapping_multiple(Slot left, Slot right);
// For a backward kernel that reads the first row of an input that has none.
void empty_gradient(Slot input);
// oneDNN's kernel for a transposed convolution, or an input's gradient, faults on a long stride.
void long_stride_in_float64(Slots tensors, Slot stride);
void long_stride_in_float64(Slots tensors, Slot stride, Slot transposed);
// Multiplying by one 16-bit number changes the kernel's iterator, which it then uses again.
void single_products_in_float32(Slot source, Slot dim, Slot reduce);
// A 16-bit number cannot tell so many bins apart, and may name one past the last.
void many_bins_in_float32(Slot input, Slot bins);
// The 1-d kernel visits every position of a window, even those past the end of the input.
void long_window(Slot input, Slot kernel_size, Slot stride, Slot padding, Slot dilation,
                 Slot ceil_mode);
// The kernel divides by the number of elements.
void empty_batch_gradients(Slot input, Slot weight, Slot output_mask);
// The same trap as in `wrapping_division`, for a divisor of -1 in average pooling.
void negative_divisor(Slot input, Slot divisor);
// The kernel steps through the factors as if they had the batch axes of the right side.
void broadcast_factors(Slot factors, Slot pivots, Slot right_side);
// The sparse kernel writes every row into a tensor of one element. Only an `out` tensor may grow.
void sized_for_rows(Slot result, Slot matrix);
// The quantized kernel never writes to `out`.
void quantized_clamp(Slot input, Slot lowest, Slot highest, Slot out);
// Flattens the indices, and drops those in no bag, for which the kernels would still look one up.
void indices_in_bags(Slot indices, Slot offsets, Slot weights, Slot include_last_offset);

}  // namespace libatg::repair
