/* Differentiable functions whose forward and backward the host writes. */
#ifndef ATG_AUTOGRAD_FUNCTION_H
#define ATG_AUTOGRAD_FUNCTION_H

#include <atg/tensor_borrow.h>

/**
 * One run of a callback. The library owns it, and releases it when the callback returns.
 * @borrowed
 */
typedef struct atg_autograd_context_handle* atg_autograd_context;

/**
 * A forward or a backward. It answers with atg_autograd_context_set_results or
 * atg_autograd_context_fail. It may call the library, and must return on the same thread without
 * unwinding. tensors are borrowed until then; atg_tensor_retain keeps one for longer.
 */
typedef void (*atg_autograd_callback)(atg_autograd_context context, const atg_tensor* tensors,
                                      size_t tensors_len, void* user_data);

/** A function and its derivative. Every field but the first three may be left 0. */
typedef struct {
  /** The caller sets this to sizeof(atg_autograd_function). */
  size_t struct_size;
  /**
   * Gets the inputs and gives the outputs. It runs once, inside atg_autograd_apply, on the calling
   * thread, with gradient mode off.
   */
  atg_autograd_callback forward;
  /**
   * Gets a gradient for each output, zeros if that was unused, and gives one for each input. It
   * runs on the thread that atg_autograd_options.calling_thread describes, never on two at once,
   * with gradient mode on only under create_graph.
   */
  atg_autograd_callback backward;
  /** For error messages. It is copied. */
  const char* name;
  /** Passed to forward, backward and on_release. */
  void* user_data;
  /** Called once no graph can call backward any more. */
  atg_release_callback on_release;
  /** Gets release_ticket at that same moment, for a host that cannot be called on any thread. */
  atg_notice_queue release_queue;
  uint64_t release_ticket;
} atg_autograd_function;

/**
 * Runs function's forward, and records its backward if gradient mode is on and an input requires a
 * gradient. The struct is copied. After a successful call, notice of release comes exactly once,
 * before the call returns if nothing was recorded. After a failed one it never comes, and no
 * callback runs again.
 * @retains function
 * @aliases result inputs
 * @calls_back
 * @by_hand callbacks
 */
ATG_API atg_error atg_autograd_apply(atg_tensor_list* result, const atg_autograd_function* function,
                                     const atg_tensor* inputs, size_t inputs_len);

/**
 * Gives the callback's answer: in forward at least one output, and in backward a gradient for each
 * input, where NULL is zero. The caller still owns its handles.
 * @kind tensors optional_handle_list
 */
ATG_API atg_error atg_autograd_context_set_results(atg_autograd_context self,
                                                   const atg_tensor* tensors, size_t tensors_len);

/**
 * Makes the call that ran the callback fail with ATG_ERR_CALLBACK and this message, once the
 * callback returns.
 * @accessor
 */
ATG_API atg_error atg_autograd_context_fail(atg_autograd_context self, const char* message);

/**
 * In forward, appends to the tensors that backward will get from atg_autograd_context_saved. Keep
 * tensors here, not in user_data, where an output would keep its own graph alive for ever and a
 * change in place would go unnoticed.
 */
ATG_API atg_error atg_autograd_context_save(atg_autograd_context self, const atg_tensor* tensors,
                                            size_t tensors_len);

/**
 * The tensors that forward saved, in order.
 * @kind result handle_list
 */
ATG_API atg_error atg_autograd_context_saved(atg_tensor_list* result, atg_autograd_context self);

/**
 * Whether the gradient of the input at an index from 0 is wanted.
 * @accessor
 */
ATG_API atg_error atg_autograd_context_needs_grad(bool* result, atg_autograd_context self,
                                                  size_t index);

/** In forward, declares that it changed this input in place. It must be an output too. */
ATG_API atg_error atg_autograd_context_mark_dirty(atg_autograd_context self, atg_tensor input);

/** In forward, declares that this output has no gradient. */
ATG_API atg_error atg_autograd_context_mark_non_differentiable(atg_autograd_context self,
                                                               atg_tensor output);

#endif
