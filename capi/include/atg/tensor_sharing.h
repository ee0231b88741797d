/* Giving a tensor to another thread, which must not reach anything that this thread can change. */
#ifndef ATG_TENSOR_SHARING_H
#define ATG_TENSOR_SHARING_H

#include <atg/types.h>

/**
 * Whether this handle is the only way to the tensor and its memory: no other handle, view, list,
 * graph or model has either. It is false for a tensor that autograd knows, or that is not dense, is
 * quantized or lies in a mapped file. Memory that the host lent counts as the tensor's own.
 * @accessor
 * @since 2
 */
ATG_API atg_error atg_tensor_is_exclusive(bool* result, atg_tensor self);

/**
 * A copy that shares nothing with self: no graph, and unlike atg_clone's, no quantization scales.
 * @since 2
 */
ATG_API atg_error atg_tensor_deep_copy(atg_tensor* result, atg_tensor self);

/**
 * A copy of a dense tensor that shares its memory until either is written to. Memory that LibTorch
 * did not allocate is copied at once. The first call changes self's storage; after it, any number
 * of threads may make copies at once while nothing writes to self.
 * @since 2
 */
ATG_API atg_error atg_tensor_copy_on_write(atg_tensor* result, atg_tensor self);

#endif
