/* Attention and the norms of transformers.
 *
 * In float32 on the CPU each is one fused kernel, which differs from LibTorch's operator in
 * rounding. Elsewhere, and where autograd records the call, it is that operator. See nn_axes.h for
 * the common rules.
 */
#ifndef ATG_NN_TRANSFORMER_H
#define ATG_NN_TRANSFORMER_H

#include <atg/types.h>

/** Whether a query sees only the keys up to its own position, and what that position is. */
typedef int32_t atg_nn_causal;
/** Every query sees every key. */
#define ATG_NN_CAUSAL_NONE 0
/** The first query is at the first key, as with PyTorch's is_causal. */
#define ATG_NN_CAUSAL_FROM_START 1
/** The last query is at the last key, as when earlier keys come from a cache. */
#define ATG_NN_CAUSAL_FROM_END 2

/** The options of atg_nn_attention. */
typedef struct {
  /** The caller sets this to sizeof(atg_nn_attention_options). */
  size_t struct_size;
  /** What the scores are multiplied by, or 0 for 1 / sqrt(size). */
  double scale;
  /** It applies together with any mask. */
  atg_nn_causal causal;
  /** Must be 0. */
  int32_t reserved;
} atg_nn_attention_options;

/**
 * softmax(scale * query key^T + mask) value. query is (batch, heads, queries, size), key (batch,
 * key_heads, keys, size) and value (batch, key_heads, keys, value_size), where key_heads divides
 * heads. mask broadcasts to (batch, heads, queries, keys); it may also be bool, and true where a
 * key is seen. A query that sees no key gives zeros. The result is (batch, heads, queries,
 * value_size), and may have its queries before its heads in memory.
 * @nullable mask options
 * @since 2
 */
ATG_API atg_error atg_nn_attention(atg_tensor* result, atg_tensor query, atg_tensor key,
                                   atg_tensor value, atg_tensor mask,
                                   const atg_nn_attention_options* options);

/**
 * (input - mean) / sqrt(variance + eps) * weight + bias, over the last axis.
 * @nullable weight bias
 * @default eps 1e-5
 * @since 2
 */
ATG_API atg_error atg_nn_layer_norm(atg_tensor* result, atg_tensor input, atg_tensor weight,
                                    atg_tensor bias, double eps);

/**
 * input / sqrt(mean of its squares + eps) * weight, over the last axis.
 * @nullable weight
 * @since 2
 */
ATG_API atg_error atg_nn_rms_norm(atg_tensor* result, atg_tensor input, atg_tensor weight,
                                  double eps);

#endif
