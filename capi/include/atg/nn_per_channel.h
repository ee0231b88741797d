/* Bias and batch normalisation, which have one value for each channel.
 *
 * channel_axis is any axis of the data, and counts from the end if negative. A vector has one
 * element for each channel. See nn_axes.h for the common rules.
 */
#ifndef ATG_NN_PER_CHANNEL_H
#define ATG_NN_PER_CHANNEL_H

#include <atg/types.h>

/**
 * Adds the vector bias to input.
 * @default channel_axis 1
 */
ATG_API atg_error atg_nn_bias_add(atg_tensor* result, atg_tensor input, atg_tensor bias,
                                  int64_t channel_axis);

/**
 * The gradient of any layer's bias: the sum of grad_output over every other axis.
 * @default channel_axis 1
 */
ATG_API atg_error atg_nn_bias_backward(atg_tensor* result, atg_tensor grad_output,
                                       int64_t channel_axis);

/**
 * Normalises each channel by its own mean and biased variance, then scales it by weight and adds
 * bias. A channel needs at least two values. result_mean and result_invstd, 1 / sqrt(variance +
 * eps), are for the backward function, and are float32 for a 16-bit input. Beside such an input any
 * vector of batch norm may be float32.
 *
 * running_mean and running_var, both given or neither, become (1 - momentum) times themselves plus
 * momentum times the mean and the unbiased variance.
 * @nullable weight bias running_mean running_var
 * @mutates running_mean running_var
 * @results batch_norm_result output
 * @default momentum 0.1
 * @default eps 1e-5
 * @default channel_axis 1
 */
ATG_API atg_error atg_nn_batch_norm_training(atg_tensor* result, atg_tensor* result_mean,
                                             atg_tensor* result_invstd, atg_tensor input,
                                             atg_tensor weight, atg_tensor bias,
                                             atg_tensor running_mean, atg_tensor running_var,
                                             double momentum, double eps, int64_t channel_axis);

/**
 * The gradients of atg_nn_batch_norm_training. Only those whose result pointer is not NULL are
 * computed. If mean and invstd are both NULL they are computed again, with eps. The vectors'
 * gradients have weight's dtype, or with no weight the input's.
 * @nullable weight mean invstd
 * @results gradients
 * @on_request result_input result_weight result_bias
 * @default eps 1e-5
 * @default channel_axis 1
 */
ATG_API atg_error atg_nn_batch_norm_training_backward(
    atg_tensor* result_input, atg_tensor* result_weight, atg_tensor* result_bias,
    atg_tensor grad_output, atg_tensor input, atg_tensor weight, atg_tensor mean, atg_tensor invstd,
    double eps, int64_t channel_axis);

/**
 * Batch normalisation by the given statistics, which do not change.
 * @nullable weight bias
 * @default eps 1e-5
 * @default channel_axis 1
 */
ATG_API atg_error atg_nn_batch_norm_inference(atg_tensor* result, atg_tensor input,
                                              atg_tensor weight, atg_tensor bias,
                                              atg_tensor running_mean, atg_tensor running_var,
                                              double eps, int64_t channel_axis);

/**
 * The gradients of atg_nn_batch_norm_inference, with results as in training.
 * @nullable weight
 * @results gradients
 * @on_request result_input result_weight result_bias
 * @default eps 1e-5
 * @default channel_axis 1
 */
ATG_API atg_error atg_nn_batch_norm_inference_backward(
    atg_tensor* result_input, atg_tensor* result_weight, atg_tensor* result_bias,
    atg_tensor grad_output, atg_tensor input, atg_tensor weight, atg_tensor running_mean,
    atg_tensor running_var, double eps, int64_t channel_axis);

#endif
