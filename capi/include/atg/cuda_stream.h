/* CUDA streams and events. The rules in <atg/cuda.h> hold.
 *
 * An operator on a GPU queues its work on the current stream and returns. Work on one stream runs
 * in order; work on two does not, unless one waits for the other.
 */
#ifndef ATG_CUDA_STREAM_H
#define ATG_CUDA_STREAM_H

#include <atg/types.h>

/**
 * Names a stream of one device. Releasing the handle leaves the stream and its work alone.
 * @threads shared
 */
typedef struct atg_cuda_stream_handle* atg_cuda_stream;

/**
 * A point in a stream's work.
 * @threads movable
 */
typedef struct atg_cuda_event_handle* atg_cuda_event;

/**
 * The next stream of LibTorch's pool, which has 32 for each device and priority and gives them out
 * in turn. priority is 0, or negative to run sooner; the device's highest stands for any beyond it.
 * @feature CUDA
 * @default device ATG_CUDA
 * @default priority 0
 */
ATG_API atg_error atg_cuda_stream_new(atg_cuda_stream* result, atg_device device, int32_t priority);

/**
 * The stream that a new thread uses on a device.
 * @feature CUDA
 * @default device ATG_CUDA
 */
ATG_API atg_error atg_cuda_stream_default(atg_cuda_stream* result, atg_device device);

/**
 * The stream that this thread uses on a device.
 * @feature CUDA
 * @default device ATG_CUDA
 */
ATG_API atg_error atg_cuda_stream_current(atg_cuda_stream* result, atg_device device);

/**
 * Names the host's own cudaStream_t, which must belong to the device's primary context. NULL is the
 * default stream; cudaStreamPerThread is refused. The host still owns the stream, and keeps it
 * until no mode names it, and the tensors that were made or held on it are gone from the cache.
 * @nullable native
 * @retains native
 * @feature CUDA_TOOLKIT
 * @default device ATG_CUDA
 */
ATG_API atg_error atg_cuda_stream_wrap(atg_cuda_stream* result, void* native, atg_device device);

/**
 * The cudaStream_t, for the host's own kernels. The caller does not own it.
 * @feature CUDA_TOOLKIT
 * @accessor
 */
ATG_API atg_error atg_cuda_stream_native(void** result, atg_cuda_stream self);

/**
 * The number that stands for the stream in atg_thread_mode. It stays valid after the handle is
 * released. Every default stream has 0; other streams have one each.
 * @feature CUDA
 * @accessor
 */
ATG_API atg_error atg_cuda_stream_id(uint64_t* result, atg_cuda_stream self);

/**
 * The stream's device, with its index.
 * @feature CUDA
 * @accessor
 */
ATG_API atg_error atg_cuda_stream_device(atg_device* result, atg_cuda_stream self);

/**
 * Whether all work queued so far has ended.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_stream_done(bool* result, atg_cuda_stream self);

/**
 * Waits for all work queued so far.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_stream_synchronize(atg_cuda_stream self);

/**
 * Makes later work on self wait for the work now queued on other. The caller does not wait.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_stream_wait_stream(atg_cuda_stream self, atg_cuda_stream other);

/**
 * Makes later work on self wait for the event's present point. The caller does not wait.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_stream_wait_event(atg_cuda_stream self, atg_cuda_event event);

/**
 * Says that self uses a CUDA tensor made on another stream, as Tensor.record_stream does. Once the
 * tensor is freed, its memory is not reused until the work then queued on self has ended.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_stream_hold(atg_cuda_stream self, atg_tensor tensor);

/**
 * Makes an event, which counts as done until it is recorded. Timing makes recording slower.
 * @feature CUDA
 * @default timing false
 */
ATG_API atg_error atg_cuda_event_new(atg_cuda_event* result, bool timing);

/**
 * Moves the event to the end of the work now queued on a stream. NULL means the current stream of
 * the current device.
 * @nullable stream
 * @feature CUDA
 * @modifies
 */
ATG_API atg_error atg_cuda_event_record(atg_cuda_event self, atg_cuda_stream stream);

/**
 * Whether the work before the event has ended.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_event_done(bool* result, atg_cuda_event self);

/**
 * Waits for the work before the event.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_event_synchronize(atg_cuda_event self);

/**
 * Waits for two timing events that were recorded on one device, and gives the milliseconds from
 * self to end on the GPU's clock.
 * @feature CUDA
 */
ATG_API atg_error atg_cuda_event_elapsed_ms(double* result, atg_cuda_event self,
                                            atg_cuda_event end);

#endif
