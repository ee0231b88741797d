/* Gradients: computing, reading, clearing and clipping them.
 *
 * atg_requires_grad_ marks a tensor for differentiation, and atg_detach cuts one from its graph.
 */
#ifndef ATG_AUTOGRAD_H
#define ATG_AUTOGRAD_H

#include <atg/types.h>

/** How a backward pass runs. Each field is 1 or 0, and 0 by default. */
typedef struct {
  /** The caller sets this to sizeof(atg_autograd_options). */
  size_t struct_size;
  /**
   * Keep the graph's saved tensors, so that another pass can go through it.
   * @flag
   */
  int32_t retain_graph;
  /**
   * Record the pass itself, so that its gradients can be differentiated. Implies retain_graph.
   * @flag
   */
  int32_t create_graph;
  /**
   * In atg_autograd_grad, give an undefined tensor for an unused input instead of an error.
   * @flag
   */
  int32_t allow_unused;
  /**
   * Run the whole pass, callbacks included, on the calling thread. Otherwise only its CPU work runs
   * there, and each accelerator's runs on a thread of LibTorch's. Passes that callbacks start
   * inherit this, and may then nest 50 deep.
   * @flag
   */
  int32_t calling_thread;
} atg_autograd_options;

/**
 * Adds the gradient of outputs to the stored gradient of every leaf that they depend on, or only to
 * that of inputs unless it is NULL. gradients is NULL, or has for each output a tensor of its shape
 * that weights it. A real output with one element needs none, so that element may be NULL too.
 * @nullable gradients inputs options
 * @calls_back
 * @kind gradients optional_handle_list
 */
ATG_API atg_error atg_autograd_backward(const atg_tensor* outputs, size_t outputs_len,
                                        const atg_tensor* gradients, size_t gradients_len,
                                        const atg_tensor* inputs, size_t inputs_len,
                                        const atg_autograd_options* options);

/**
 * The gradient of outputs with respect to each of inputs. No stored gradient changes. gradients is
 * as in atg_autograd_backward, and a result may share memory with one of them.
 * @nullable gradients options
 * @aliases result gradients
 * @calls_back
 * @kind gradients optional_handle_list
 * @kind result handle_list
 */
ATG_API atg_error atg_autograd_grad(atg_tensor_list* result, const atg_tensor* outputs,
                                    size_t outputs_len, const atg_tensor* inputs, size_t inputs_len,
                                    const atg_tensor* gradients, size_t gradients_len,
                                    const atg_autograd_options* options);

/**
 * The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self does
 * not require a gradient, or is no leaf and atg_retain_grad was not called on it.
 * @aliases result self
 * @optional result
 */
ATG_API atg_error atg_tensor_grad(atg_tensor* result, atg_tensor self);

/**
 * Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes add
 * to it in place. NULL clears the stored gradient, and is accepted for any tensor.
 * @nullable gradient
 * @retains gradient
 * @mutates self
 */
ATG_API atg_error atg_tensor_set_grad(atg_tensor self, atg_tensor gradient);

/**
 * Scales the stored gradients in place so that their norm, as one vector, is at most max_norm.
 * result is the norm before that; if it is not finite, the gradients are not either. norm_type is
 * above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or have no
 * gradient are skipped, and sparse gradients are refused.
 * @mutates parameters
 * @default norm_type 2.0
 */
ATG_API atg_error atg_autograd_clip_grad_norm(atg_tensor* result, const atg_tensor* parameters,
                                              size_t parameters_len, double max_norm,
                                              double norm_type);

/**
 * Clamps each element of the stored gradients, which are dense and real, to within max_value of 0.
 * @mutates parameters
 */
ATG_API atg_error atg_autograd_clip_grad_value(const atg_tensor* parameters, size_t parameters_len,
                                               double max_value);

/** How far autograd goes to find where a backward pass went wrong. */
typedef int32_t atg_anomaly_mode;
/** The mode that a process starts in. */
#define ATG_ANOMALY_MODE_OFF 1
/** A pass that fails queues a warning with the native call stack of the operation at fault. */
#define ATG_ANOMALY_MODE_TRACE 2
/** The same, and a pass fails at the first operation whose gradient holds a NaN. */
#define ATG_ANOMALY_MODE_CHECK_NAN 3

/**
 * The process's anomaly mode.
 * @accessor
 * @since 2
 */
ATG_API atg_error atg_autograd_anomaly_mode(atg_anomaly_mode* result);

/**
 * Sets the anomaly mode of the whole process, as torch.autograd.set_detect_anomaly does. It slows
 * every recorded operation, so it is for debugging. Set it while no other thread uses autograd.
 * @accessor
 * @unsafe
 * @since 2
 */
ATG_API atg_error atg_autograd_set_anomaly_mode(atg_anomaly_mode mode);

#endif
