/* The orders of axes that the layer operations (atg_nn_*) accept.
 *
 * These rules hold for the layer operations unless a comment says otherwise:
 * - Tensors are dense, with any strides, and share one device and one of the dtypes float16,
 *   bfloat16, float32 and float64. Autocast does not apply.
 * - Spatial axes are listed outermost first: depth, height, width.
 * - A forward function records for autograd as an operator does. The others record nothing.
 * - Every argument is checked before any tensor is written to.
 */
#ifndef ATG_NN_AXES_H
#define ATG_NN_AXES_H

#include <atg/types.h>

/** Where the channels are in a layer's data. Either form may leave out the batch axis. */
typedef int32_t atg_nn_channels;
/** (batch, channels, spatial...), or NCHW. */
#define ATG_NN_CHANNELS_FIRST 0
/** (batch, spatial..., channels), or NHWC. */
#define ATG_NN_CHANNELS_LAST 1

/**
 * The axes of a convolution's weight. `out` counts all output channels, and `in` the input channels
 * of one group. In a transposed convolution the two change places: `out` stands for all its input
 * channels, and `in` for the output channels of one group.
 */
typedef int32_t atg_nn_weight_order;
/** (out, in, kernel...), or OIHW. */
#define ATG_NN_WEIGHT_CHANNELS_FIRST 0
/** (out, kernel..., in), or OHWI. */
#define ATG_NN_WEIGHT_CHANNELS_LAST 1
/** (kernel..., in, out), or HWIO. */
#define ATG_NN_WEIGHT_KERNEL_FIRST 2

#endif
