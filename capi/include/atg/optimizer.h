/* Optimizers, which update parameters in place from their stored gradients. */
#ifndef ATG_OPTIMIZER_H
#define ATG_OPTIMIZER_H

#include <atg/types.h>

/** Groups of parameters, numbered from 0, with their options and state. Calls on one take turns. */
typedef struct atg_optimizer_handle* atg_optimizer;

/** An update rule, as in torch.optim. */
typedef int32_t atg_optimizer_algorithm;
#define ATG_OPTIMIZER_SGD 1
#define ATG_OPTIMIZER_ADAM 2
#define ATG_OPTIMIZER_ADAMW 3
#define ATG_OPTIMIZER_RMSPROP 4
/** It has one group, and steps with atg_optimizer_step_with_loss. */
#define ATG_OPTIMIZER_LBFGS 5

/**
 * One group's settings. The defaults depend on the algorithm, so start from
 * atg_optimizer_options_defaults. Every value is finite and not negative, and a field that the
 * algorithm does not use must be 0.
 */
typedef struct {
  /** The caller sets this to sizeof(atg_optimizer_options), in results too. */
  size_t struct_size;
  /** By default 1 for L-BFGS, 0.01 for RMSprop, else 0.001. */
  double learning_rate;
  /** By default 0.01 for AdamW, else 0. */
  double weight_decay;
  /** SGD and RMSprop. */
  double momentum;
  /** SGD. */
  double dampening;
  /** Adam and AdamW: the decay of the mean gradient. Below 1, and by default 0.9. */
  double beta1;
  /** Adam and AdamW: the decay of the mean square. Below 1, and by default 0.999. */
  double beta2;
  /** RMSprop: the decay of the mean square. At most 1, and by default 0.99. */
  double alpha;
  /** Adam, AdamW and RMSprop: added to the divisor. Above 0, and by default 1e-8. */
  double eps;
  /** SGD: 1 for Nesterov momentum, which needs a momentum and no dampening, or 0. */
  int32_t nesterov;
  /** Adam and AdamW: 1 for the AMSGrad variant, or 0. */
  int32_t amsgrad;
  /** RMSprop: 1 to divide by the deviation instead of the root mean square, or 0. */
  int32_t centered;
  /** Must be 0. */
  int32_t reserved;
  /** L-BFGS: a step ends once no element of the gradient is larger. By default 1e-7. */
  double tolerance_grad;
  /** L-BFGS: a step ends once the loss or the parameters change less. By default 1e-9. */
  double tolerance_change;
  /** L-BFGS: the most moves in a step. At least 1, and by default 20. */
  int32_t max_iterations;
  /** L-BFGS: a step starts no move after this many losses. 0 means 5/4 of max_iterations. */
  int32_t max_evaluations;
  /** L-BFGS: the number of moves that it remembers. At least 1, and by default 100. */
  int32_t history_size;
  /** L-BFGS: 1 to search along each move for a length that meets the strong Wolfe test, or 0. */
  int32_t strong_wolfe;
} atg_optimizer_options;

/**
 * Fills result, whose struct_size is set, with PyTorch's defaults for an algorithm.
 * @accessor
 */
ATG_API atg_error atg_optimizer_options_defaults(atg_optimizer_options* result,
                                                 atg_optimizer_algorithm algorithm);

/**
 * Makes an optimizer whose group 0 is parameters: one or more different leaf tensors, dense and of
 * a floating-point or complex dtype. It shares them with the caller. NULL options are the defaults.
 * @nullable options
 * @retains parameters
 */
ATG_API atg_error atg_optimizer_new(atg_optimizer* result, atg_optimizer_algorithm algorithm,
                                    const atg_tensor* parameters, size_t parameters_len,
                                    const atg_optimizer_options* options);

/**
 * Adds a group of parameters that are in no other, and gives its number. NULL options are those
 * that the optimizer was made with.
 * @nullable options
 * @retains parameters
 * @modifies
 */
ATG_API atg_error atg_optimizer_add_group(size_t* result, atg_optimizer self,
                                          const atg_tensor* parameters, size_t parameters_len,
                                          const atg_optimizer_options* options);

/**
 * Appends parameters that are in no group to one that exists. They start with no state, and L-BFGS
 * forgets its history.
 * @retains parameters
 * @since 2
 * @modifies
 */
ATG_API atg_error atg_optimizer_add_parameters(atg_optimizer self, size_t group,
                                               const atg_tensor* parameters, size_t parameters_len);

/** The number of groups. */
ATG_API atg_error atg_optimizer_group_count(size_t* result, atg_optimizer self);

/**
 * A group's parameters.
 * @aliases result self
 * @kind result handle_list
 */
ATG_API atg_error atg_optimizer_group_parameters(atg_tensor_list* result, atg_optimizer self,
                                                 size_t group);

/** Fills result, whose struct_size is set, with a group's options. */
ATG_API atg_error atg_optimizer_group_options(atg_optimizer_options* result, atg_optimizer self,
                                              size_t group);

/** Replaces a group's options. The state that it has built up stays. */
ATG_API atg_error atg_optimizer_set_group_options(atg_optimizer self, size_t group,
                                                  const atg_optimizer_options* options);

/**
 * A group's learning rate.
 * @default group 0
 */
ATG_API atg_error atg_optimizer_learning_rate(double* result, atg_optimizer self, size_t group);

/** Sets a group's learning rate. */
ATG_API atg_error atg_optimizer_set_learning_rate(atg_optimizer self, size_t group,
                                                  double learning_rate);

/**
 * Updates every parameter that has a stored gradient, the same in any thread mode. Only SGD with no
 * weight decay takes sparse gradients; the others refuse them before they change anything.
 * @modifies
 */
ATG_API atg_error atg_optimizer_step(atg_optimizer self);

/**
 * Steps from the stored gradients and the loss, one real number, that they belong to. If
 * result_again is true, the step is not over: clear the gradients, compute the loss and its
 * gradients at the parameters' new values, and call again. Only L-BFGS asks for that. Until its
 * step is over, it keeps the options that the step began with, gives no state and takes no
 * parameters.
 * @since 2
 * @modifies
 */
ATG_API atg_error atg_optimizer_step_with_loss(bool* result_again, atg_optimizer self,
                                               atg_tensor loss);

/**
 * Gives up a step that is not over, if there is one: the parameters and the state go back to what
 * they were before it.
 * @since 2
 * @modifies
 */
ATG_API atg_error atg_optimizer_cancel_step(atg_optimizer self);

/**
 * Clears the stored gradient of every parameter, so that atg_tensor_grad gives NULL.
 * @modifies
 */
ATG_API atg_error atg_optimizer_zero_grad(atg_optimizer self);

/**
 * A copy of every group's options and state, without the parameters, as named tensors for
 * atg_checkpoint_save. Every name starts with prefix, and NULL means "optimizer.".
 * @nullable prefix
 */
ATG_API atg_error atg_optimizer_state(atg_tensor_list* result, atg_optimizer self,
                                      const char* prefix);

/**
 * Copies in the options and state from atg_optimizer_state, ignoring names that lack the prefix.
 * The algorithm, the sizes of the groups and the shapes of the parameters must be the same; their
 * device and precision may differ. On failure nothing changes.
 * @nullable prefix
 */
ATG_API atg_error atg_optimizer_set_state(atg_optimizer self, atg_tensor_list state,
                                          const char* prefix);

#endif
