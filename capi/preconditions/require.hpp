// The checks that tools/ledger/preconditions.txt can name. Each refuses arguments with which a
// kernel would fault. Only CPU tensors have their values read, so that none waits for a GPU.
#pragma once

#include "preconditions/operands.hpp"

namespace libatg::require {

// tensors.cpp
void not_empty(Tensor tensor);
void rank_at_least(Tensor tensor, int64_t rank);
void shape_is(Tensor tensor, c10::IntArrayRef shape);
void same_shape(Tensor tensor, Tensor model);
// For a kernel that does not resize `output` while it is training.
void filled_when(Tensor output, Tensor model, Flag training);
void element_count(Tensor tensor, int64_t count, const char* one_for_each);
// It is dense and on the CPU, so a check can read its values without waiting.
bool is_readable(const Tensor& tensor);
// The number of elements from the first in memory to the last.
int64_t span_of(const at::Tensor& tensor);
// The elements do not share memory with each other, as those of an expanded tensor do.
void writable(Tensor tensor);
void apart(Tensor output, Tensor other);
void not_quantized(Tensor tensor);
void has_items(TensorList list);
// The kernel takes every such tensor to be float32.
void float32_if_mkldnn(Tensor tensor);

// indices.cpp
// Each of the integers lies in [0, end), or is `exempt`.
void indices_within(Tensor indices, int64_t end, std::optional<int64_t> exempt = {});

// windows.cpp. `axes` is the number of spatial axes, which are the last ones.
// Each fits in 32 bits, so that the arithmetic on sizes cannot overflow.
void moderate(Ints list);
// So does the stretch that a window covers, and an axis with its padding.
void moderate_reach(Ints kernel_size, Ints dilation);
void moderate_when_padded(Ints sizes, Ints padding);
// A kernel loops over the other axes of a result that is empty.
void brief_if_empty(Ints output_size, Tensor image);
// The batch and channel axes agree, and `image` has no empty spatial axis.
void same_planes(Tensor gradient, Tensor image, int64_t axes);
// Each index is a position in one plane of `image`, or is `exempt`.
void positions_in_plane(Tensor indices, Tensor image, int64_t axes,
                        std::optional<int64_t> exempt = {});
// Each is less than the axis that it pads.
void reflectable(Ints padding, Tensor image);
void kernel_of(Tensor weight, Ints kernel_size);
// Each filter has that size for each channel of `image`, though it may be flattened.
void filters_for(Tensor weight, Tensor image, Ints kernel_size);
// With an empty input, the gradient of the bias takes its shape from `bias_sizes` alone.
void bias_shape_known(OptionalInts bias_sizes, Tensor input, Mask output_mask);
// Not so small that a pixel's position, divided by it, overflows.
void usable_scale(OptionalReal scale);
// With this scale, every output pixel along a spatial axis (0 or 1) starts inside the image.
void scale_covers(Tensor image, Ints output_size, Flag align_corners, OptionalReal scale,
                  int64_t axis);
// Padding other than zeros needs a position for every point of the grid.
void locatable(Tensor grid, Tensor image, Int padding_mode);
// `gradient` has the shape that `unfold` gives.
void windows_of(Tensor gradient, Ints input_sizes, Int dim, Int size, Int step);

// normalisation.cpp
void per_channel(Tensor tensor, Tensor input);
void factors_of(Tensor input, Int batch, Int channels, Int pixels);
// The pair is present and per channel, if `training` has the value `when`.
void statistics(Tensor mean, Tensor spread, Tensor input, Flag training, bool when);
// One element for each slice of `input` that has the normalised shape.
void per_row(Tensor tensor, Tensor input, Ints normalized_shape);
// One element for each position along an axis of `input`.
void per_slice(Tensor tensor, Tensor input, Int dim);

// losses.cpp
void class_targets(Tensor target, Tensor input, Int reduction, Int ignore_index);
// A kernel that works in their common dtype would divide by a fraction rounded to 0.
void not_all_integers(Tensors inputs);
void gradient_per_sample(Tensor gradient, Tensor input, Int reduction);
void per_sequence(Tensor tensor, Tensor log_probs);
void ctc_labels(Tensor log_probs, Tensor targets, Ints target_lengths);
void ctc_labels(Tensor log_probs, Tensor targets, Tensor target_lengths);
void ctc_saved(Tensor log_probs, Tensor log_alpha, Ints input_lengths, Ints target_lengths,
               Int blank);
void ctc_saved(Tensor log_probs, Tensor log_alpha, Tensor input_lengths, Tensor target_lengths,
               Int blank);

// recurrent.cpp
void state_pair(TensorList hx);
void cell_weight(Tensor weight, TensorList hx, int64_t gates);
void layer_parameters(TensorList params, Tensor input, TensorList hx, Flag has_biases,
                      Int num_layers, Flag bidirectional, int64_t gates);
void state_per_sequence(TensorList hx, Tensor input, Flag batch_first);

// numbers.cpp
void at_least(Int number, int64_t lowest);
void at_most(Int number, int64_t highest);
void none_below(Ints list, int64_t lowest);
void real_at_most(OptionalReal number, double highest);
void length_is(Ints list, int64_t length);
void finite(Tensor tensor);
// The last element's offset in bytes does not overflow.
void addressable(Ints size, Ints stride, OptionalInt storage_offset);
// A polynomial takes one step for each.
void moderate_degree(Tensor degree);
void whole_step(Number step, Tensor output);

// matrices.cpp
void inner_sizes_agree(Tensor left, Tensor right);
void solvable(Tensor matrix, Tensor right_side);
void same_sparse_axes(Tensor left, Tensor right);
void copyable(Tensor destination, Tensor source);
void heads_to_share(Tensor tensor, Flag grouped);
void attention_shapes(Tensor query, Tensor key, Tensor value);
// As an LDL factorisation gives them.
void paired_pivots(Tensor pivots);

// embeddings.cpp
void counted_indices(Tensor indices, Int num_weights, Flag counted);
void rows_named(Tensor indices, Int num_weights);
void positions_along(Tensor indices, Tensor tensor, int64_t dim);
void positions_along(Tensor indices, Tensor tensor, Int dim);
void bag_offsets(Tensor offsets, Tensor indices);
// Each index is in a bag that `gradient` has a row for.
void bag_for_each(Tensor indices, Tensor offsets, Tensor gradient);
void segments_of(Tensor data, Tensor lengths, Tensor offsets, Int axis);

// quantization.cpp
void observer_state(Tensor input, Tensor minimum, Tensor maximum, Tensor scale, Tensor zero_point,
                    Int axis, Flag per_row);
// Kernels take the offset and strides of 2-bit and 4-bit elements to count bytes.
void whole_if_packed(Tensor tensor);
void not_packed(Tensor tensor);
// With floating zero points, the kernels divide by the number of elements in a byte.
void zero_points_for(Tensor zero_points, Dtype dtype);
void float32_into_quantized(Tensor values, Tensor destination);
void contiguous_if_quantized(Tensor tensor);
// Only the quantized kernel reads past the image.
void scale_covers_if_quantized(Tensor image, Ints output_size, Flag align_corners,
                               OptionalReal height_scale, OptionalReal width_scale);
// This kernel makes none of the checks that the others do, and does not resize `output`.
void quantized_reflection(Tensor input, Ints padding, Tensor output);

}  // namespace libatg::require
