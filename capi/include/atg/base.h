/* Errors, handles and strings, which every other part uses.
 *
 * These rules hold for every function unless its comment says otherwise:
 * - One that returns atg_error gives NULL on success, else an error that the caller releases.
 * - Results come first. A NULL result pointer discards that result. On failure every handle result
 *   is NULL. Results are written after the arguments have been read.
 * - Handle results are owned: pass each to atg_release once. Arguments are borrowed for the call.
 * - A pointer may be NULL only where it is marked nullable, or is an array of length 0.
 * - Text is NUL-terminated UTF-8.
 * - Any thread may call, and may release a handle while another thread uses it.
 */
#ifndef ATG_BASE_H
#define ATG_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define ATG_API extern "C" __attribute__((visibility("default")))
#else
#define ATG_API extern __attribute__((visibility("default")))
#endif

/** An enum or device argument that is not given: the operator's default, or else None. */
#define ATG_DEFAULT 0

/**
 * A failure: its code, message and backtrace.
 * @threads shared
 */
typedef struct atg_error_handle* atg_error;

/**
 * Text, or a file's bytes, made by the library.
 * @threads shared
 */
typedef struct atg_string_handle* atg_string;

/** What kind of failure an error is. Later releases may add codes. */
typedef int32_t atg_status;
/** No failure. */
#define ATG_OK 0
/** libatg or LibTorch refused an argument's value, shape, dtype or device. */
#define ATG_ERR_INVALID_ARGUMENT 1
/** A handle was released, made up, or of the wrong kind. */
#define ATG_ERR_INVALID_HANDLE 2
/** This build, LibTorch version, device or dtype cannot do what was asked. */
#define ATG_ERR_UNSUPPORTED 3
/** Host or device memory ran out. */
#define ATG_ERR_OUT_OF_MEMORY 4
/** A fault inside libatg or LibTorch. */
#define ATG_ERR_INTERNAL 5
/** The operating system could not open, read or write a file. */
#define ATG_ERR_IO 6
/** A file's content is damaged, past a limit, or of another format. */
#define ATG_ERR_BAD_FILE 7
/** The call came after atg_shutdown. */
#define ATG_ERR_SHUT_DOWN 8
/** A wait ran out of time. */
#define ATG_ERR_TIMEOUT 9
/** The LibTorch in the process is not the one that the library was built against. */
#define ATG_ERR_VERSION_MISMATCH 10
/** An accelerator or its driver reported a fault. */
#define ATG_ERR_DEVICE 11
/** A callback into the host reported a failure. */
#define ATG_ERR_CALLBACK 12
/** Another process of a group failed or could not be reached. */
#define ATG_ERR_PEER 13

/** What was wrong with the arguments, more finely than atg_status. Later releases may add some. */
typedef int32_t atg_category;
/** No error, or none of those below. */
#define ATG_CATEGORY_NONE 0
/** An index or an axis is out of range, or cannot index. */
#define ATG_CATEGORY_INDEX 1
/** A dtype is wrong, or the operator has no kernel for it. */
#define ATG_CATEGORY_DTYPE 2
/** Sizes, or numbers of axes, do not fit. */
#define ATG_CATEGORY_SHAPE 3
/** Tensors are on different devices. */
#define ATG_CATEGORY_DEVICE 4
/** A matrix is singular or not positive-definite, or an algorithm did not converge. */
#define ATG_CATEGORY_LINALG 5
/** A gradient cannot be recorded or computed. */
#define ATG_CATEGORY_AUTOGRAD 6

/**
 * Releases a handle of any kind. NULL is ignored; a stale or made-up handle is ignored and counted.
 * It works after atg_shutdown too. If a call on another thread is using the handle, the object
 * lives until that call ends.
 * @nullable handle
 * @calls_back
 * @by_hand memory
 */
ATG_API void atg_release(void* handle);

/**
 * As atg_release, for a finalizer. Where that would wait, for a process group's collectives or a
 * graph's replays, another thread does, and atg_shutdown or else the exit waits for that one.
 * @nullable handle
 * @calls_back
 * @by_hand memory
 * @since 2
 */
ATG_API void atg_release_without_waiting(void* handle);

/**
 * The number of handles that exist, of all kinds. It is exact while no other thread is in a call.
 * @accessor
 */
ATG_API uint64_t atg_live_handles(void);

/**
 * How often atg_release was given a stale or made-up handle. In a correct program it is 0.
 * @accessor
 */
ATG_API uint64_t atg_stale_releases(void);

/**
 * The error's code: ATG_OK for NULL, and ATG_ERR_INVALID_HANDLE for what is not a live error.
 * @nullable error
 * @accessor
 * @by_hand errors
 */
ATG_API int32_t atg_error_code(atg_error error);

/**
 * The category of an ATG_ERR_INVALID_ARGUMENT or ATG_ERR_UNSUPPORTED, and ATG_CATEGORY_NONE for
 * anything else. It follows the class of LibTorch's exception where that tells, and else its
 * wording.
 * @nullable error
 * @accessor
 * @by_hand errors
 * @since 2
 */
ATG_API atg_category atg_error_category(atg_error error);

/**
 * The function that failed and why, with no backtrace. Never NULL; valid until error is released.
 * @nullable error
 * @accessor
 * @by_hand errors
 */
ATG_API const char* atg_error_message(atg_error error);

/**
 * LibTorch's native backtrace, or "" if the error has none. Valid until error is released.
 * @nullable error
 * @by_hand errors
 */
ATG_API const char* atg_error_backtrace(atg_error error);

/**
 * A string's bytes, valid until self is released, and their number without the closing NUL.
 * @accessor
 * @by_hand memory
 */
ATG_API atg_error atg_string_data(const char** result, size_t* result_nbytes, atg_string self);

#endif
