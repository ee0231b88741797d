/* Max and average pooling over 1 to 3 spatial axes, and their gradients.
 *
 * The length of kernel_size or output_size gives the number of spatial axes. An index is an int64
 * that counts row-major over the spatial axes of the unpadded input, within one channel of one
 * sample. Indices have the output's shape. See nn_axes.h for the common rules.
 */
#ifndef ATG_NN_POOL_H
#define ATG_NN_POOL_H

#include <atg/nn_axes.h>

/**
 * How windows move. Each array has an element for each spatial axis, from index 0; the rest are not
 * read. No element, and no padded axis, may exceed 2^29.
 */
typedef struct {
  /** The caller sets this to sizeof(atg_nn_pool_options), in results too. */
  size_t struct_size;
  /** The step between windows. 0 means the kernel's size. */
  int64_t stride[3];
  /**
   * The step between a window's elements. Average pooling takes only 1.
   * @default [1, 1, 1]
   */
  int64_t dilation[3];
  /** Padding before the input. It may be wider than the kernel. */
  int64_t padding_begin[3];
  /** Padding after the input. */
  int64_t padding_end[3];
  /**
   * 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.
   * @flag
   */
  int32_t ceil_mode;
  /**
   * 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.
   * @default 1
   * @flag
   */
  int32_t count_padding;
  /** The axes of the input, the output, the indices and the gradients. */
  atg_nn_channels channels;
  /** Must be 0. */
  int32_t reserved;
} atg_nn_pool_options;

/**
 * Fills result, whose struct_size is set, with what NULL options mean.
 * @accessor
 */
ATG_API atg_error atg_nn_pool_options_defaults(atg_nn_pool_options* result);

/**
 * Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does: a
 * window with no element of the input gives minus infinity and the index -1.
 * @nullable options
 * @rank kernel_size
 * @results maxima values
 * @on_request result_indices
 */
ATG_API atg_error atg_nn_max_pool(atg_tensor* result, atg_tensor* result_indices, atg_tensor input,
                                  const int64_t* kernel_size, size_t kernel_size_len,
                                  const atg_nn_pool_options* options);

/**
 * The gradient of atg_nn_max_pool without saved indices: it finds the maxima again.
 * @nullable options
 * @rank kernel_size
 */
ATG_API atg_error atg_nn_max_pool_backward(atg_tensor* result, atg_tensor grad_output,
                                           atg_tensor input, const int64_t* kernel_size,
                                           size_t kernel_size_len,
                                           const atg_nn_pool_options* options);

/**
 * The gradient of atg_nn_max_pool or atg_nn_adaptive_max_pool from its indices. On the CPU an index
 * out of range is an error. On other devices, where looking would stall, it puts a NaN in result.
 * @default channels ATG_NN_CHANNELS_FIRST
 */
ATG_API atg_error atg_nn_max_pool_backward_from_indices(atg_tensor* result, atg_tensor grad_output,
                                                        atg_tensor indices,
                                                        const int64_t* input_shape,
                                                        size_t input_shape_len, size_t spatial_ndim,
                                                        atg_nn_channels channels);

/**
 * Each window's mean. A window in which nothing counts gives 0.
 * @nullable options
 * @rank kernel_size
 */
ATG_API atg_error atg_nn_avg_pool(atg_tensor* result, atg_tensor input, const int64_t* kernel_size,
                                  size_t kernel_size_len, const atg_nn_pool_options* options);

/**
 * The gradient of atg_nn_avg_pool, from the input's shape alone.
 * @nullable options
 * @rank kernel_size
 */
ATG_API atg_error atg_nn_avg_pool_backward(atg_tensor* result, atg_tensor grad_output,
                                           const int64_t* input_shape, size_t input_shape_len,
                                           const int64_t* kernel_size, size_t kernel_size_len,
                                           const atg_nn_pool_options* options);

/**
 * Max pooling to a given size. On an axis of n elements, output i of m covers those from
 * floor(i * n / m) up to, but not including, ceil((i + 1) * n / m).
 * @results maxima values
 * @default channels ATG_NN_CHANNELS_FIRST
 */
ATG_API atg_error atg_nn_adaptive_max_pool(atg_tensor* result, atg_tensor* result_indices,
                                           atg_tensor input, const int64_t* output_size,
                                           size_t output_size_len, atg_nn_channels channels);

/**
 * The gradient of atg_nn_adaptive_max_pool without saved indices.
 * @default channels ATG_NN_CHANNELS_FIRST
 */
ATG_API atg_error atg_nn_adaptive_max_pool_backward(atg_tensor* result, atg_tensor grad_output,
                                                    atg_tensor input, size_t spatial_ndim,
                                                    atg_nn_channels channels);

/**
 * Average pooling to a given size, over the windows of atg_nn_adaptive_max_pool.
 * @default channels ATG_NN_CHANNELS_FIRST
 */
ATG_API atg_error atg_nn_adaptive_avg_pool(atg_tensor* result, atg_tensor input,
                                           const int64_t* output_size, size_t output_size_len,
                                           atg_nn_channels channels);

/**
 * The gradient of atg_nn_adaptive_avg_pool, from the input's shape alone.
 * @default channels ATG_NN_CHANNELS_FIRST
 */
ATG_API atg_error atg_nn_adaptive_avg_pool_backward(atg_tensor* result, atg_tensor grad_output,
                                                    const int64_t* input_shape,
                                                    size_t input_shape_len, size_t spatial_ndim,
                                                    atg_nn_channels channels);

#endif
