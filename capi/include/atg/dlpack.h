/* Sharing tensors with other libraries through DLPack 1.x, with no copy.
 *
 * `managed` is a DLManagedTensorVersioned*, as a "dltensor_versioned" capsule holds. No function
 * here waits for a device: order the work on its streams yourself.
 */
#ifndef ATG_DLPACK_H
#define ATG_DLPACK_H

#include <atg/types.h>

/**
 * Describes a dense tensor's memory in a new DLManagedTensorVersioned. Its owner calls its deleter
 * once, from any thread; until then the memory lives, unless the tensor is resized. A tensor that
 * requires a gradient, or is a conjugate or negative view, is refused.
 * @aliases result self
 */
ATG_API atg_error atg_dlpack_export(void** result, atg_tensor self);

/**
 * Makes a tensor over the memory of a DLManagedTensorVersioned. After success the library owns
 * managed, and calls its deleter on the thread that drops the last use. After a failure the caller
 * still owns it. Tensors cannot be write-protected, so read-only memory is refused unless
 * allow_read_only promises that nothing will write to it.
 * @retains managed
 * @aliases result managed
 * @calls_back
 * @default allow_read_only false
 */
ATG_API atg_error atg_dlpack_import(atg_tensor* result, void* managed, bool allow_read_only);

/**
 * Calls the deleter of a DLManagedTensorVersioned that the caller owns. NULL is ignored. It works
 * after atg_shutdown too.
 * @nullable managed
 * @calls_back
 */
ATG_API void atg_dlpack_delete(void* managed);

#endif
