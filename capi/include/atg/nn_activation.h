/* Softmax and the costly activations, with their gradients.
 *
 * In float32 on the CPU these have kernels of their own where the operators of the same names are
 * slow, and so differ from them in rounding. Elsewhere, and where autograd records the call, they
 * are those operators. See nn_axes.h for the common rules.
 */
#ifndef ATG_NN_ACTIVATION_H
#define ATG_NN_ACTIVATION_H

#include <atg/types.h>

/** A function of each element, as torch.nn.functional defines it with its default parameters. */
typedef int32_t atg_nn_activation;
#define ATG_NN_ACTIVATION_TANH 1
/** GELU's tanh approximation. */
#define ATG_NN_ACTIVATION_GELU_TANH 2
#define ATG_NN_ACTIVATION_MISH 3
#define ATG_NN_ACTIVATION_SOFTPLUS 4
#define ATG_NN_ACTIVATION_ELU 5

/**
 * Applies an activation to each element.
 * @since 2
 */
ATG_API atg_error atg_nn_activate(atg_tensor* result, atg_tensor input,
                                  atg_nn_activation activation);

/**
 * The gradient of atg_nn_activate, from its input.
 * @since 2
 */
ATG_API atg_error atg_nn_activate_backward(atg_tensor* result, atg_tensor grad_output,
                                           atg_tensor input, atg_nn_activation activation);

/**
 * Softmax along an axis, or its logarithm. A negative axis counts from the end.
 * @default logarithm false
 * @since 2
 */
ATG_API atg_error atg_nn_softmax(atg_tensor* result, atg_tensor input, int64_t axis,
                                 bool logarithm);

/**
 * The gradient of atg_nn_softmax, from its output.
 * @default logarithm false
 * @since 2
 */
ATG_API atg_error atg_nn_softmax_backward(atg_tensor* result, atg_tensor grad_output,
                                          atg_tensor output, int64_t axis, bool logarithm);

#endif
