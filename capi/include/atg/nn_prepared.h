/* Layers that are prepared once, and then run many times for inference.
 *
 * A layer computes activation(norm(weight applied to input + bias) + residual). It keeps its own
 * copy of the parameters, so the caller may release or change them afterwards.
 */
#ifndef ATG_NN_PREPARED_H
#define ATG_NN_PREPARED_H

#include <atg/types.h>

/**
 * A convolution or linear layer for inference. Any number of threads may run one at once.
 * @threads shared
 * @prefix atg_nn_prepared
 */
typedef struct atg_prepared_layer_handle* atg_prepared_layer;

/** What a prepared layer applies last, as defined in PyTorch's torch.nn.functional. */
typedef int32_t atg_prepared_activation;
#define ATG_PREPARED_ACTIVATION_NONE 0
#define ATG_PREPARED_ACTIVATION_RELU 1
#define ATG_PREPARED_ACTIVATION_RELU6 2
#define ATG_PREPARED_ACTIVATION_LEAKY_RELU 3
#define ATG_PREPARED_ACTIVATION_SIGMOID 4
#define ATG_PREPARED_ACTIVATION_TANH 5
#define ATG_PREPARED_ACTIVATION_GELU 6
/** GELU's tanh approximation. */
#define ATG_PREPARED_ACTIVATION_GELU_TANH 7
#define ATG_PREPARED_ACTIVATION_SILU 8
#define ATG_PREPARED_ACTIVATION_HARDSWISH 9
#define ATG_PREPARED_ACTIVATION_HARDSIGMOID 10

/** Which kernels a prepared layer runs on. */
typedef int32_t atg_prepared_path;
/** ATen's own operators, on any device. */
#define ATG_PREPARED_PATH_PLAIN 1
/** oneDNN with packed weights, on the CPU: float32, and 16-bit dtypes if the processor has them. */
#define ATG_PREPARED_PATH_ONEDNN 2
/** cuDNN's fused kernels, for a convolution with ReLU on CUDA. */
#define ATG_PREPARED_PATH_CUDNN 3
/**
 * Winograd's algorithm, for a float32 3x3 convolution on the CPU with stride, dilation and groups
 * of 1, and channels in multiples of 8. It does a quarter of the multiplications, but takes four
 * times the memory for weights and rounds more, so it is used only on request.
 */
#define ATG_PREPARED_PATH_WINOGRAD 4
/**
 * 8-bit integers, for a float32 linear layer on the CPU, with inputs and results still in float32.
 * Weights and inputs are rounded with one scale for each block of 32. That takes about a quarter of
 * the memory and changes results by about 1%, so it is used only on request.
 */
#define ATG_PREPARED_PATH_INT8 6
/** libatg's own kernel, for a float32 linear layer on the CPU, where it is the default. */
#define ATG_PREPARED_PATH_PACKED 7

/** What a prepared layer does besides its weight and bias. The tensors are borrowed for the call.
 */
typedef struct {
  /** The caller sets this to sizeof(atg_nn_prepared_options), in results too. */
  size_t struct_size;
  /** A batch norm's running mean, one value for each output channel, or NULL for no batch norm. */
  atg_tensor norm_mean;
  /** Its running variance, given exactly when norm_mean is. */
  atg_tensor norm_variance;
  /** Its scale, or NULL for ones. */
  atg_tensor norm_weight;
  /** Its shift, or NULL for zeros. */
  atg_tensor norm_bias;
  /**
   * What it adds to the variance.
   * @default 1e-5
   */
  double norm_eps;
  /**
   * The slope of ATG_PREPARED_ACTIVATION_LEAKY_RELU below 0.
   * @default 0.01
   */
  double negative_slope;
  /** Applied after the residual is added. */
  atg_prepared_activation activation;
  /**
   * The dtype of inputs and results, or ATG_DEFAULT for the weight's: float32, bfloat16, float16 or
   * float64. The batch norm is folded in before the parameters are rounded to it.
   */
  atg_dtype dtype;
  /** The path to use, which gives ATG_ERR_UNSUPPORTED if it cannot. ATG_DEFAULT chooses one. */
  atg_prepared_path path;
  /** Must be 0. */
  int32_t reserved;
} atg_nn_prepared_options;

/**
 * Fills result, whose struct_size is set, with the default options.
 * @accessor
 */
ATG_API atg_error atg_nn_prepared_options_defaults(atg_nn_prepared_options* result);

/**
 * Prepares a 1-D to 3-D convolution (a cross-correlation, as in PyTorch) on the weight's device.
 * weight is [out_channels, in_channels / groups, kernel...], and bias [out_channels]. Each list has
 * one value for all axes, or one for each, of at most 65536. If not given, stride and dilation are
 * 1, padding_begin is 0, and padding_end is the same as padding_begin.
 * @nullable bias stride padding_begin padding_end dilation options
 * @default groups 1
 */
ATG_API atg_error atg_nn_prepared_conv(atg_prepared_layer* result, atg_tensor weight,
                                       atg_tensor bias, const int64_t* stride, size_t stride_len,
                                       const int64_t* padding_begin, size_t padding_begin_len,
                                       const int64_t* padding_end, size_t padding_end_len,
                                       const int64_t* dilation, size_t dilation_len, int64_t groups,
                                       const atg_nn_prepared_options* options);

/**
 * Prepares a linear layer on the weight's device. weight is [out_features, in_features], and bias
 * [out_features].
 * @nullable bias options
 */
ATG_API atg_error atg_nn_prepared_linear(atg_prepared_layer* result, atg_tensor weight,
                                         atg_tensor bias, const atg_nn_prepared_options* options);

/**
 * Runs a layer. input is [batch, in_channels, size...] for a convolution, where the batch axis may
 * be left out, and [..., in_features] for a linear layer. residual has the result's shape. Both
 * have the layer's dtype and device, may have any strides, and must not require grad. The result's
 * channels may be last in memory. The thread's grad and autocast modes have no effect.
 * @nullable residual
 */
ATG_API atg_error atg_nn_prepared_run(atg_tensor* result, atg_prepared_layer self, atg_tensor input,
                                      atg_tensor residual);

/**
 * The same, but writes over residual, which saves a copy. It may share memory with input. If an
 * argument is refused, residual is unchanged.
 * @mutates residual
 * @aliases result residual
 */
ATG_API atg_error atg_nn_prepared_run_in_place(atg_tensor* result, atg_prepared_layer self,
                                               atg_tensor input, atg_tensor residual);

/**
 * The path that a layer runs on. It never changes.
 * @accessor
 */
ATG_API atg_error atg_nn_prepared_path(atg_prepared_path* result, atg_prepared_layer self);

#endif
