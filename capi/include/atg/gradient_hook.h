/* Callbacks that see, and may replace, a tensor's gradient during a backward pass. */
#ifndef ATG_GRADIENT_HOOK_H
#define ATG_GRADIENT_HOOK_H

#include <atg/autograd_function.h>

/** What removes a hook. Releasing it leaves the hook in place. */
typedef struct atg_gradient_hook_handle* atg_gradient_hook;

/**
 * Calls function's backward with each gradient that a pass computes for tensor, before it is stored
 * or passed on. It may set one result, of the gradient's shape, dtype, layout and device, to use
 * instead; no result, or NULL, keeps the gradient, which it must not change in place. Hooks run in
 * the order that they were added, under the rules of a custom function's backward. forward is NULL.
 * The struct is copied. After a successful call, notice of release comes exactly once: when the
 * hook is removed, or its tensor and graph are gone. After a failed one it never comes.
 * @retains function
 * @since 2
 * @by_hand callbacks
 */
ATG_API atg_error atg_gradient_hook_new(atg_gradient_hook* result, atg_tensor tensor,
                                        const atg_autograd_function* function);

/**
 * Removes the hook, if it is still there. A run that has begun goes on to its end. Any thread may
 * call this, and so may the hook.
 * @calls_back
 * @since 2
 * @modifies
 */
ATG_API atg_error atg_gradient_hook_remove(atg_gradient_hook self);

#endif
