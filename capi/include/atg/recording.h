/* Turns a stretch of ordinary calls into a module, for inputs of the same shapes and dtypes.
 *
 * The calls run as usual while they are recorded. One that cannot be recorded, or that would give
 * the host values that depend on an input, fails with ATG_ERR_UNSUPPORTED and is left out.
 */
#ifndef ATG_RECORDING_H
#define ATG_RECORDING_H

#include <atg/module.h>

/**
 * Calls that are being recorded. Releasing it before its end abandons it.
 * @must_use
 */
typedef struct atg_recording_handle* atg_recording;

/**
 * Begins a recording, and makes it this thread's. Until it ends, a thread that does not have it
 * cannot use the values of the inputs, or of what is computed from them. names is empty, or has an
 * identifier for each input.
 * @nullable names
 * @since 2
 */
ATG_API atg_error atg_recording_begin(atg_recording* result, const atg_tensor* inputs,
                                      size_t inputs_len, const char* const* names,
                                      size_t names_len);

/**
 * Sets the recording that this thread's calls go to; NULL, or one that has ended, means none.
 * Several threads may have the same one. A host whose tasks change threads sets it around each
 * call.
 * @nullable recording
 * @accessor
 * @since 2
 */
ATG_API atg_error atg_recording_set_current(atg_recording recording);

/**
 * Ends a recording, even if it fails, and gives a module like those of atg_module_load_exported.
 * Its "forward" returns the one output or a tuple of them, or a dictionary if names has one for
 * each. Unless options->own_tensors is 1, it keeps the other tensors that the calls used, and
 * writes to those that they wrote to, so no other thread may use the module while the host uses
 * them.
 * @nullable names options
 * @unsafe
 * @since 2
 */
ATG_API atg_error atg_recording_end(atg_module* result, atg_recording self,
                                    const atg_tensor* outputs, size_t outputs_len,
                                    const char* const* names, size_t names_len,
                                    const atg_module_options* options);

#endif
