/* Deformable convolution over two spatial axes. See nn_axes.h for the common rules. */
#ifndef ATG_NN_DEFORM_CONV_H
#define ATG_NN_DEFORM_CONV_H

#include <atg/nn_conv.h>

/**
 * A convolution whose taps are each moved by an offset, sampled bilinearly with zeros outside the
 * input, and scaled by mask. offset and mask have the output's shape but for the channels. With G
 * offset groups, which split the input's channels evenly, those are (G, kernel height, kernel
 * width, 2) flattened for offset, vertical first, and (G, kernel height, kernel width) for mask.
 * G follows from offset's shape. options may not be transposed; its groups are the weight's.
 * @nullable mask bias options
 * @rank weight
 */
ATG_API atg_error atg_nn_deform_conv2d(atg_tensor* result, atg_tensor input, atg_tensor offset,
                                       atg_tensor weight, atg_tensor mask, atg_tensor bias,
                                       const atg_nn_conv_options* options);

/**
 * The gradients of atg_nn_deform_conv2d. Only those whose result pointer is not NULL are computed.
 * With no mask, result_mask is NULL. At a whole-numbered position the offset's gradient is the
 * slope toward the next greater one.
 * @nullable mask options
 * @results deform_gradients
 * @on_request result_input result_offset result_weight result_mask result_bias
 * @rank weight
 */
ATG_API atg_error atg_nn_deform_conv2d_backward(atg_tensor* result_input, atg_tensor* result_offset,
                                                atg_tensor* result_weight, atg_tensor* result_mask,
                                                atg_tensor* result_bias, atg_tensor grad_output,
                                                atg_tensor input, atg_tensor offset,
                                                atg_tensor weight, atg_tensor mask,
                                                const atg_nn_conv_options* options);

#endif
