/* CUDA graphs: record a stream's work once, then launch all of it with one call. The rules in
 * <atg/cuda.h> hold.
 *
 * A replay uses the addresses of the capture. Keep every tensor and prepared layer that the work
 * used for as long as you replay, copy new input into the same tensors, and read the same results.
 */
#ifndef ATG_CUDA_GRAPH_H
#define ATG_CUDA_GRAPH_H

#include <atg/cuda_stream.h>

/**
 * Captured work, and the memory of its temporaries. Releasing one waits for its replays, and in
 * capture abandons it.
 */
typedef struct atg_cuda_graph_handle* atg_cuda_graph;

/**
 * Starts to capture the current stream of the current device, which must not be the default stream.
 * Until atg_cuda_graph_end, its work is recorded and not run, and nothing may wait for it or read
 * its results. Run the work once on that stream first, so that cuDNN and cuBLAS are set up; this
 * call waits for the device and empties the cache. A process captures one graph at a time.
 *
 * With memory_of, the two graphs share their temporaries' memory, so they must replay in the order
 * of capture and never at once. generators lists those that the work draws from, besides the
 * device's default.
 * @nullable memory_of
 * @feature CUDA_TOOLKIT
 */
ATG_API atg_error atg_cuda_graph_begin(atg_cuda_graph* result, atg_cuda_graph memory_of,
                                       const atg_generator* generators, size_t generators_len);

/**
 * Ends the capture, from any thread. If it fails, the stream works again and the graph can only be
 * released.
 * @feature CUDA_TOOLKIT
 */
ATG_API atg_error atg_cuda_graph_end(atg_cuda_graph self);

/**
 * Queues the work on the current stream of the graph's device. Random operators draw new numbers.
 * @feature CUDA_TOOLKIT
 * @unsafe
 */
ATG_API atg_error atg_cuda_graph_replay(atg_cuda_graph self);

/**
 * Whether a graph is capturing the stream.
 * @feature CUDA_TOOLKIT
 */
ATG_API atg_error atg_cuda_stream_capturing(bool* result, atg_cuda_stream self);

#endif
