/* Groups of processes that compute together, on PyTorch's c10d: Gloo on the CPU, NCCL on CUDA.
 *
 * c10d has no authentication or encryption. Use it only on a network whose every machine you trust.
 *
 * Every rank makes the same collective calls on a group, in the same order and with the same shapes
 * and dtypes. Tensors are dense, have any strides, and are on the group's device. Autograd does not
 * record a collective. When a peer fails (ATG_ERR_PEER) or is silent for the group's timeout
 * (ATG_ERR_TIMEOUT), the tensors that were being written hold unspecified values, and every later
 * collective on that group fails at once.
 */
#ifndef ATG_DISTRIBUTED_H
#define ATG_DISTRIBUTED_H

#include <atg/types.h>

/**
 * One process's membership of a group. Releasing it waits for the collectives it has started.
 * @threads shared
 * @release_blocks
 */
typedef struct atg_process_group_handle* atg_process_group;

/**
 * A collective that has been started. Releasing it neither waits nor cancels.
 * @must_use
 */
typedef struct atg_work_handle* atg_work;

/**
 * How the ranks' values combine. A reduction takes bool, uint8, int8, int32, int64, float16,
 * bfloat16, float32 and float64; a sum or an average takes complex64 and complex128 too.
 */
typedef int32_t atg_reduce_op;
/** For bool, a logical or. */
#define ATG_REDUCE_OP_SUM 1
/** Not for bool or integers. */
#define ATG_REDUCE_OP_AVERAGE 2
#define ATG_REDUCE_OP_PRODUCT 3
#define ATG_REDUCE_OP_MIN 4
#define ATG_REDUCE_OP_MAX 5

/** How to join a group. Zero is every field's default. */
typedef struct {
  /** The caller sets this to sizeof(atg_process_group_options). */
  size_t struct_size;
  /** How long to wait for a peer, in joining and in a collective: below 2^31. 0 is 30 minutes. */
  uint64_t timeout_ms;
  /** Where this rank's tensors are: the CPU (the default) for Gloo, or a CUDA device for NCCL. */
  atg_device device;
  /**
   * 1 if a launcher serves the store at the group's address, or 0 if rank 0 does.
   * @flag
   */
  int32_t external_store;
  /**
   * On the CPU, the ranks compare their calls before each collective, and all get an error if they
   * differ. 1 on any rank saves that exchange; calls that differ can then end the process. A group
   * with a rank that is not libatg's never compares.
   * @flag
   */
  int32_t unchecked;
  /** Must be 0. */
  int32_t reserved;
} atg_process_group_options;

/**
 * Joins a group as rank, from 0, of world_size (at most 65536), and waits for the other ranks.
 * They meet at a store that rank 0 serves on address and port, and nowhere else. Each rank on the
 * CPU also listens for its peers on a free port of listen_address; NULL is the address of this
 * machine from which it reaches the store. An address is a numeric IPv4 or IPv6 one, or "localhost"
 * for 127.0.0.1, and is never a wildcard such as 0.0.0.0. NULL options are the defaults.
 * @nullable listen_address options
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_process_group_new(atg_process_group* result, const char* address,
                                        int32_t port, int32_t rank, int32_t world_size,
                                        const char* listen_address,
                                        const atg_process_group_options* options);

/**
 * As atg_process_group_new, from the variables that torchrun sets. MASTER_ADDR, which may be a host
 * name, MASTER_PORT, RANK and WORLD_SIZE are required. TORCHELASTIC_USE_AGENT_STORE=True implies
 * external_store, and LOCAL_RANK gives the index of a CUDA device that has none.
 * @nullable listen_address options
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_process_group_from_env(atg_process_group* result, const char* listen_address,
                                             const atg_process_group_options* options);

/**
 * This process's number in the group, from 0.
 * @accessor
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_process_group_rank(int32_t* result, atg_process_group self);

/**
 * The number of ranks.
 * @accessor
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_process_group_world_size(int32_t* result, atg_process_group self);

/**
 * The device that this rank's tensors must be on.
 * @accessor
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_process_group_device(atg_device* result, atg_process_group self);

/**
 * Replaces tensor, on every rank, with the reduction of all the ranks' tensors.
 * @mutates tensor
 * @feature DISTRIBUTED
 * @default op ATG_REDUCE_OP_SUM
 */
ATG_API atg_error atg_process_group_all_reduce(atg_process_group self, atg_tensor tensor,
                                               atg_reduce_op op);

/**
 * Replaces tensor, on every rank, with that of the rank root.
 * @mutates tensor
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_process_group_broadcast(atg_process_group self, atg_tensor tensor,
                                              int32_t root);

/**
 * All the ranks' inputs, joined along the first axis in the order of rank. An input with no axes
 * counts as one of shape [1].
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_process_group_all_gather(atg_tensor* result, atg_process_group self,
                                               atg_tensor input);

/**
 * Reduces all the ranks' inputs, cuts the first axis into one equal part for each rank, and gives
 * this rank's part.
 * @feature DISTRIBUTED
 * @default op ATG_REDUCE_OP_SUM
 */
ATG_API atg_error atg_process_group_reduce_scatter(atg_tensor* result, atg_process_group self,
                                                   atg_tensor input, atg_reduce_op op);

/**
 * Waits until every rank has called it, and has finished the collectives that it started before.
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_process_group_barrier(atg_process_group self);

/**
 * Starts atg_process_group_all_reduce. Leave tensor alone until atg_work_wait returns.
 * @mutates tensor
 * @retains tensor
 * @feature DISTRIBUTED
 * @unsafe
 * @default op ATG_REDUCE_OP_SUM
 */
ATG_API atg_error atg_process_group_all_reduce_async(atg_work* result, atg_process_group self,
                                                     atg_tensor tensor, atg_reduce_op op);

/**
 * Starts atg_process_group_broadcast. Leave tensor alone until atg_work_wait returns.
 * @mutates tensor
 * @retains tensor
 * @feature DISTRIBUTED
 * @unsafe
 */
ATG_API atg_error atg_process_group_broadcast_async(atg_work* result, atg_process_group self,
                                                    atg_tensor tensor, int32_t root);

/**
 * Starts atg_process_group_all_gather. Do not write to input until atg_work_wait returns.
 * @retains input
 * @feature DISTRIBUTED
 * @unsafe
 */
ATG_API atg_error atg_process_group_all_gather_async(atg_work* result, atg_process_group self,
                                                     atg_tensor input);

/**
 * Starts atg_process_group_reduce_scatter. Do not write to input until atg_work_wait returns.
 * @retains input
 * @feature DISTRIBUTED
 * @unsafe
 * @default op ATG_REDUCE_OP_SUM
 */
ATG_API atg_error atg_process_group_reduce_scatter_async(atg_work* result, atg_process_group self,
                                                         atg_tensor input, atg_reduce_op op);

/**
 * Starts atg_process_group_barrier.
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_process_group_barrier_async(atg_work* result, atg_process_group self);

/**
 * Replaces the stored gradient of each of parameters, which are leaves, with its average over the
 * ranks. They travel in buckets of up to bucket_bytes, or alone if larger; 0 is 25 MiB. A gradient
 * that some ranks lack counts as zeros there, and one that all lack stays absent. Sparse gradients
 * are refused. If the exchange fails, no gradient changes. Every rank must be libatg's.
 * On CUDA the caller waits for the GPU only if one of parameters has no gradient on this rank.
 * @mutates parameters
 * @feature DISTRIBUTED
 * @default bucket_bytes 0
 */
ATG_API atg_error atg_process_group_average_gradients(atg_process_group self,
                                                      const atg_tensor* parameters,
                                                      size_t parameters_len, size_t bucket_bytes);

/**
 * Waits for the collectives that this rank has started, and leaves the group. Later ones are
 * refused, and the release has nothing to wait for. Closing again does nothing. In a release
 * callback it only starts to close.
 * @feature DISTRIBUTED
 * @since 2
 */
ATG_API atg_error atg_process_group_close(atg_process_group self);

/**
 * Closes the group without waiting for any peer, from any thread. Its unfinished and later
 * collectives give ATG_ERR_PEER, as do those of the other ranks on the CPU.
 * @feature DISTRIBUTED
 * @since 2
 */
ATG_API atg_error atg_process_group_abort(atg_process_group self);

/**
 * Waits for the collective, and gives its error or its tensor: the one that it changed or made, and
 * NULL for a barrier. It may be called again, and after the group's release. On CUDA it is the
 * current stream that waits, except for a barrier.
 * @aliases result self
 * @feature DISTRIBUTED
 * @optional result
 */
ATG_API atg_error atg_work_wait(atg_tensor* result, atg_work self);

/**
 * Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait for.
 * @feature DISTRIBUTED
 */
ATG_API atg_error atg_work_done(bool* result, atg_work self);

#endif
