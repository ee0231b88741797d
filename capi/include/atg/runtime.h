/* The library as a whole: versions, warnings, kernel threads and shutdown. */
#ifndef ATG_RUNTIME_H
#define ATG_RUNTIME_H

#include <atg/base.h>

/**
 * The ABI version of this header. A release that adds anything raises it; none takes anything away.
 * @changes
 */
#define ATG_ABI_VERSION 2

/**
 * The ABI version of the loaded library. It serves every program built for this version or a lower.
 * @accessor
 */
ATG_API uint32_t atg_abi_version(void);

/**
 * The release of the loaded library, such as "1.1.0". Valid for ever.
 * @accessor
 * @since 2
 */
ATG_API const char* atg_version(void);

/**
 * The LibTorch version that the library was built against, such as "2.14.1". Valid for ever.
 * @accessor
 */
ATG_API const char* atg_torch_version_built(void);

/**
 * The LibTorch version in this process. Valid for ever. If it differs from atg_torch_version_built,
 * fallible functions return ATG_ERR_VERSION_MISMATCH.
 * @accessor
 */
ATG_API const char* atg_torch_version_loaded(void);

/**
 * Whether LibTorch has a part: "cuda", "cudart", "cudnn", "cusolver", "hip", "ipu", "lapack",
 * "lazy", "magma", "mkl", "mkldnn", "mps", "openmp" or "xla".
 * @since 2
 */
ATG_API atg_error atg_torch_has(bool* result, const char* part);

/**
 * The version of "cudart" or "cudnn", as one number in that library's own way.
 * @since 2
 */
ATG_API atg_error atg_torch_part_version(int64_t* result, const char* part);

/**
 * The library that runs quantized operators, such as "x86", "fbgemm" or "qnnpack".
 * @since 2
 */
ATG_API atg_error atg_torch_quantized_engine(atg_string* result);

/**
 * Chooses that library for the process, as torch.backends.quantized.engine does. Call it before
 * loading a quantized model, while no other thread runs an operator.
 * @unsafe
 * @since 2
 */
ATG_API atg_error atg_torch_set_quantized_engine(const char* name);

/**
 * Whether the function with this C name works in this build. It is false for one that can only
 * return ATG_ERR_UNSUPPORTED, and for a name that this release does not know.
 * @accessor
 */
ATG_API atg_error atg_function_available(bool* result, const char* name);

/**
 * Takes the oldest of LibTorch's warnings from the queue, or gives NULL if there is none. All
 * threads share the queue, which keeps the latest 256.
 * @accessor
 * @optional result
 */
ATG_API atg_error atg_warning_poll(atg_string* result);

/**
 * How many warnings were pushed out of the full queue unread.
 * @accessor
 */
ATG_API uint64_t atg_warnings_dropped(void);

/** The number of threads that one CPU kernel may use. */
ATG_API atg_error atg_threads_get(int32_t* result);

/** Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any thread. */
ATG_API atg_error atg_threads_set(int32_t count);

/**
 * The number of threads that run the tasks which a TorchScript model forks.
 * @since 2
 */
ATG_API atg_error atg_threads_interop(int32_t* result);

/**
 * Sets the number of threads for forked tasks, 1 to 4096. LibTorch fixes it when it is first set or
 * a task is first forked; after that, any other count is refused.
 * @since 2
 */
ATG_API atg_error atg_threads_set_interop(int32_t count);

/**
 * Refuses all later calls with ATG_ERR_SHUT_DOWN, and waits for those on other threads to end;
 * ATG_ERR_TIMEOUT means that some have not. Call it before the process exits if other threads may
 * be using the library. It can be repeated but not undone. Errors stay readable.
 */
ATG_API atg_error atg_shutdown(uint64_t timeout_ms);

#endif
