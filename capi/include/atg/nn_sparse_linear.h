/* A linear layer over sparse rows, whose time follows the stored entries and not the features.
 *
 * input is a sparse COO tensor (batch, features). Its entries may be in any order, and those that
 * repeat add up. A column is touched if input stores an entry in it, even a zero. weight and
 * grad_weight are (outputs, features), and are fastest as the transpose of a row-major tensor. bias
 * and grad_bias are (outputs). See nn_axes.h for the common rules.
 */
#ifndef ATG_NN_SPARSE_LINEAR_H
#define ATG_NN_SPARSE_LINEAR_H

#include <atg/types.h>

/**
 * input times the transpose of weight, plus bias: dense, (batch, outputs). Autograd follows weight
 * and bias only. On the CPU an index out
 * of range is an error. On other devices, where looking would stall, it puts NaNs in result; the
 * functions below wait for the device anyway, and always refuse it.
 * @nullable bias
 */
ATG_API atg_error atg_nn_sparse_linear(atg_tensor* result, atg_tensor input, atg_tensor weight,
                                       atg_tensor bias);

/**
 * Adds scale times their gradients to grad_weight and grad_bias. Each touched column of grad_weight
 * also gains weight_decay times that of weight, once. weight may be NULL if weight_decay is 0.
 * @nullable grad_bias weight
 * @mutates grad_weight grad_bias
 * @default scale 1.0
 * @default weight_decay 0.0
 */
ATG_API atg_error atg_nn_sparse_linear_accumulate(atg_tensor grad_weight, atg_tensor grad_bias,
                                                  atg_tensor grad_output, atg_tensor input,
                                                  atg_tensor weight, double scale,
                                                  double weight_decay);

/**
 * Zeroes the touched columns of grad_weight, and all of grad_bias.
 * @nullable grad_bias
 * @mutates grad_weight grad_bias
 */
ATG_API atg_error atg_nn_sparse_linear_zero_grad(atg_tensor grad_weight, atg_tensor grad_bias,
                                                 atg_tensor input);

/**
 * Subtracts learning_rate times their gradients from the touched columns of weight, once each, and
 * from bias. bias and grad_bias are both given or neither.
 * @nullable bias grad_bias
 * @mutates weight bias
 */
ATG_API atg_error atg_nn_sparse_linear_update(atg_tensor weight, atg_tensor bias,
                                              atg_tensor grad_weight, atg_tensor grad_bias,
                                              atg_tensor input, double learning_rate);

#endif
