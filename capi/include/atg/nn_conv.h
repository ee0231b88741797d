/* Convolution and transposed convolution over 1 to 3 spatial axes, and their gradients.
 *
 * The weight's rank gives the number of spatial axes. See nn_axes.h for the common rules.
 */
#ifndef ATG_NN_CONV_H
#define ATG_NN_CONV_H

#include <atg/nn_axes.h>

/**
 * A convolution's geometry. Each array has an element for each spatial axis, from index 0; the rest
 * are not read. No element, and no padded axis, may exceed 2^29.
 * @outer_axes 2
 */
typedef struct {
  /** The caller sets this to sizeof(atg_nn_conv_options), in results too. */
  size_t struct_size;
  /**
   * The step between windows.
   * @default [1, 1, 1]
   */
  int64_t stride[3];
  /**
   * The step between a window's elements.
   * @default [1, 1, 1]
   */
  int64_t dilation[3];
  /** Zeros before the input. If transposed, elements cut from the start of the output. */
  int64_t padding_begin[3];
  /** Zeros after the input. If transposed, elements cut from the end of the output. */
  int64_t padding_end[3];
  /** If transposed, elements added to the output's end: fewer than the stride or the dilation. */
  int64_t output_padding[3];
  /**
   * How many separate parts the channels form. One for each input channel is depthwise.
   * @default 1
   */
  int64_t groups;
  /**
   * 1 for a transposed convolution, or 0.
   * @flag
   */
  int32_t transposed;
  /**
   * 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.
   * @flag
   */
  int32_t flip_kernel;
  /** The axes of the input, the output and their gradients. */
  atg_nn_channels channels;
  /** The axes of the weight and its gradient. */
  atg_nn_weight_order weight_order;
} atg_nn_conv_options;

/**
 * Fills result, whose struct_size is set, with what NULL options mean.
 * @accessor
 */
ATG_API atg_error atg_nn_conv_options_defaults(atg_nn_conv_options* result);

/**
 * Convolves input with weight, and adds bias, which has an element for each output channel.
 * @nullable bias options
 * @rank weight
 */
ATG_API atg_error atg_nn_conv(atg_tensor* result, atg_tensor input, atg_tensor weight,
                              atg_tensor bias, const atg_nn_conv_options* options);

/**
 * The gradients of atg_nn_conv. Only those whose result pointer is not NULL are computed.
 * @nullable options
 * @results gradients
 * @on_request result_input result_weight result_bias
 * @rank weight
 */
ATG_API atg_error atg_nn_conv_backward(atg_tensor* result_input, atg_tensor* result_weight,
                                       atg_tensor* result_bias, atg_tensor grad_output,
                                       atg_tensor input, atg_tensor weight,
                                       const atg_nn_conv_options* options);

/**
 * The input's gradient, from the input's shape alone.
 * @nullable options
 * @rank weight
 */
ATG_API atg_error atg_nn_conv_backward_input(atg_tensor* result, atg_tensor grad_output,
                                             const int64_t* input_shape, size_t input_shape_len,
                                             atg_tensor weight, const atg_nn_conv_options* options);

/**
 * The weight's gradient, from the weight's shape alone.
 * @nullable options
 * @rank weight_shape
 */
ATG_API atg_error atg_nn_conv_backward_weight(atg_tensor* result, atg_tensor grad_output,
                                              atg_tensor input, const int64_t* weight_shape,
                                              size_t weight_shape_len,
                                              const atg_nn_conv_options* options);

/**
 * Sets each of grad_input, grad_weight and grad_bias that is not NULL to alpha times its gradient
 * plus beta times its old value. With a beta of 0 the old value is not read. input may be NULL if
 * grad_input is given and grad_weight is not, and weight in the opposite case.
 * @nullable grad_input grad_weight grad_bias input weight options
 * @mutates grad_input grad_weight grad_bias
 * @rank weight grad_weight
 * @default alpha 1.0
 * @default beta 1.0
 */
ATG_API atg_error atg_nn_conv_accumulate(atg_tensor grad_input, atg_tensor grad_weight,
                                         atg_tensor grad_bias, atg_tensor grad_output,
                                         atg_tensor input, atg_tensor weight, double alpha,
                                         double beta, const atg_nn_conv_options* options);

#endif
