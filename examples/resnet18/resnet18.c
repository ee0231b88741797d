#include "resnet18.h"

#include "check.h"
#include "weights.h"

static atg_tensor conv_norm(atg_tensor_list weights, const char* block, const char* conv,
                            const char* norm, atg_tensor input, int64_t stride, int64_t padding) {
  atg_tensor kernel = find_weight(weights, block, conv, "weight");
  atg_tensor scale = find_weight(weights, block, norm, "weight");
  atg_tensor shift = find_weight(weights, block, norm, "bias");
  atg_tensor mean = find_weight(weights, block, norm, "running_mean");
  atg_tensor variance = find_weight(weights, block, norm, "running_var");

  atg_tensor x = NULL;
  check(atg_conv2d(&x, input, kernel, NULL, &stride, 1, &padding, 1, NULL, 0, 1));
  APPLY(atg_batch_norm, x, scale, shift, mean, variance, false, 0.1, 1e-5, true);

  atg_release(variance);
  atg_release(mean);
  atg_release(shift);
  atg_release(scale);
  atg_release(kernel);
  return x;
}

/* Takes ownership of x. */
static atg_tensor residual_block(atg_tensor_list weights, const char* block, atg_tensor x,
                                 int64_t stride) {
  atg_tensor hidden = conv_norm(weights, block, "conv1", "bn1", x, stride, 1);
  check(atg_relu_(NULL, hidden));
  atg_tensor y = conv_norm(weights, block, "conv2", "bn2", hidden, 1, 1);
  atg_release(hidden);

  if (stride != 1) {
    atg_tensor shortcut = conv_norm(weights, block, "downsample.0", "downsample.1", x, stride, 0);
    atg_release(x);
    x = shortcut;
  }
  check(atg_add_(NULL, y, x, NULL));
  check(atg_relu_(NULL, y));
  atg_release(x);
  return y;
}

atg_tensor resnet18(atg_tensor_list weights, atg_tensor images) {
  const int64_t one = 1;
  const int64_t two = 2;
  const int64_t three = 3;
  const int64_t height_and_width[] = {2, 3};

  atg_tensor x = conv_norm(weights, "", "conv1", "bn1", images, 2, 3);
  check(atg_relu_(NULL, x));
  APPLY(atg_max_pool2d, x, &three, 1, &two, 1, &one, 1, NULL, 0, false);
  for (int layer = 1; layer <= 4; ++layer) {
    for (int index = 0; index < 2; ++index) {
      char block[16];
      snprintf(block, sizeof block, "layer%d.%d.", layer, index);
      x = residual_block(weights, block, x, layer > 1 && index == 0 ? 2 : 1);
    }
  }
  APPLY(atg_mean_dim, x, height_and_width, 2, false, ATG_DEFAULT);

  atg_tensor weight = find_weight(weights, "", "fc", "weight");
  atg_tensor bias = find_weight(weights, "", "fc", "bias");
  APPLY(atg_linear, x, weight, bias);
  atg_release(bias);
  atg_release(weight);
  return x;
}
