/* Tensors over the host's own memory, with no copy.
 *
 * The memory must stay in place until the library gives notice that no tensor, view or autograd
 * graph uses it. After a successful call, notice comes exactly once; after a failed one, never.
 */
#ifndef ATG_TENSOR_BORROW_H
#define ATG_TENSOR_BORROW_H

#include <atg/types.h>

/**
 * Collects release notices for a host that must not be called back.
 * @threads shared
 */
typedef struct atg_notice_queue_handle* atg_notice_queue;

/**
 * Tells the host that user_data is no longer needed. It runs on whichever thread drops the last
 * use, inside atg_release or any other call. It may call the library and must not unwind.
 */
typedef void (*atg_release_callback)(void* user_data);

/**
 * Makes a tensor over nbytes of memory on a device (ATG_DEFAULT means the CPU). strides are in
 * elements and not negative; NULL means row-major, and {1, rows} is a column-major matrix. Every
 * element must lie inside nbytes, and data must be aligned for the dtype.
 * @array data nbytes
 * @array shape ndim
 * @array strides ndim
 * @nullable strides on_release user_data
 * @retains data on_release user_data
 * @aliases result data
 * @calls_back
 * @by_hand arrays
 */
ATG_API atg_error atg_tensor_borrow(atg_tensor* result, void* data, size_t nbytes,
                                    const int64_t* shape, const int64_t* strides, size_t ndim,
                                    atg_dtype dtype, atg_device device,
                                    atg_release_callback on_release, void* user_data);

/**
 * As atg_tensor_borrow, but the notice is the ticket's arrival in a queue.
 * @array data nbytes
 * @array shape ndim
 * @array strides ndim
 * @nullable strides
 * @retains data
 * @aliases result data
 * @by_hand arrays
 */
ATG_API atg_error atg_tensor_borrow_queued(atg_tensor* result, void* data, size_t nbytes,
                                           const int64_t* shape, const int64_t* strides,
                                           size_t ndim, atg_dtype dtype, atg_device device,
                                           atg_notice_queue queue, uint64_t ticket);

/**
 * Makes an empty queue. It never drops a notice, and may be released before its tensors.
 * @accessor
 */
ATG_API atg_error atg_notice_queue_new(atg_notice_queue* result);

/**
 * Takes the oldest notice. With none waiting, result_found is false and result_ticket 0.
 * @accessor
 */
ATG_API atg_error atg_notice_queue_poll(bool* result_found, uint64_t* result_ticket,
                                        atg_notice_queue self);

#endif
