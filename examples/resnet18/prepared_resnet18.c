#include "prepared_resnet18.h"

#include "check.h"
#include "weights.h"

static atg_nn_prepared_options options_with(atg_prepared_activation activation) {
  atg_nn_prepared_options options = {.struct_size = sizeof options};
  check(atg_nn_prepared_options_defaults(&options));
  options.activation = activation;
  return options;
}

static atg_prepared_layer prepare_conv(atg_tensor_list weights, const char* block, const char* conv,
                                       const char* norm, int64_t stride, int64_t padding,
                                       atg_nn_prepared_options options) {
  atg_tensor kernel = find_weight(weights, block, conv, "weight");
  options.norm_mean = find_weight(weights, block, norm, "running_mean");
  options.norm_variance = find_weight(weights, block, norm, "running_var");
  options.norm_weight = find_weight(weights, block, norm, "weight");
  options.norm_bias = find_weight(weights, block, norm, "bias");

  atg_prepared_layer layer = NULL;
  check(atg_nn_prepared_conv(&layer, kernel, NULL, &stride, 1, &padding, 1, NULL, 0, NULL, 0, 1,
                             &options));

  atg_release(options.norm_bias);
  atg_release(options.norm_weight);
  atg_release(options.norm_variance);
  atg_release(options.norm_mean);
  atg_release(kernel);
  return layer;
}

static Block prepare_block(atg_tensor_list weights, int stage, int index, bool winograd) {
  char name[32];
  snprintf(name, sizeof name, "layer%d.%d.", stage, index);
  const atg_nn_prepared_options relu = options_with(ATG_PREPARED_ACTIVATION_RELU);
  atg_nn_prepared_options unstrided = relu;
  /* The last stage's 7x7 images have too few tiles to pay for reading larger weights. */
  if (winograd && stage < 4) unstrided.path = ATG_PREPARED_PATH_WINOGRAD;

  Block block = {.second = prepare_conv(weights, name, "conv2", "bn2", 1, 1, unstrided)};
  if (stage > 1 && index == 0) {
    block.first = prepare_conv(weights, name, "conv1", "bn1", 2, 1, relu);
    block.downsample = prepare_conv(weights, name, "downsample.0", "downsample.1", 2, 0,
                                    options_with(ATG_PREPARED_ACTIVATION_NONE));
  } else {
    block.first = prepare_conv(weights, name, "conv1", "bn1", 1, 1, unstrided);
  }
  return block;
}

PreparedResNet18 prepare_resnet18(atg_tensor_list weights, bool winograd) {
  PreparedResNet18 network = {.stem = prepare_conv(weights, "", "conv1", "bn1", 2, 3,
                                                   options_with(ATG_PREPARED_ACTIVATION_RELU))};
  for (int i = 0; i < kBlocks; ++i) {
    network.blocks[i] = prepare_block(weights, i / 2 + 1, i % 2, winograd);
  }
  atg_tensor weight = find_weight(weights, "", "fc", "weight");
  atg_tensor bias = find_weight(weights, "", "fc", "bias");
  check(atg_nn_prepared_linear(&network.classifier, weight, bias, NULL));
  atg_release(bias);
  atg_release(weight);
  return network;
}

static atg_tensor run(atg_prepared_layer layer, atg_tensor input) {
  atg_tensor output = NULL;
  check(atg_nn_prepared_run(&output, layer, input, NULL));
  return output;
}

/* Takes ownership of x. */
static atg_tensor run_block(const Block* block, atg_tensor x) {
  atg_tensor hidden = run(block->first, x);
  if (block->downsample != NULL) {
    atg_tensor shortcut = run(block->downsample, x);
    atg_release(x);
    x = shortcut;
  }
  atg_prepared_path path = ATG_DEFAULT;
  check(atg_nn_prepared_path(&path, block->second));
  /* cuDNN's kernel makes a new tensor anyway, so in place would only add a copy. */
  if (path == ATG_PREPARED_PATH_CUDNN) {
    atg_tensor shortcut = x;
    check(atg_nn_prepared_run(&x, block->second, hidden, shortcut));
    atg_release(shortcut);
  } else {
    check(atg_nn_prepared_run_in_place(NULL, block->second, hidden, x));
  }
  atg_release(hidden);
  return x;
}

atg_tensor run_resnet18(const PreparedResNet18* network, atg_tensor images) {
  const int64_t window = 3;
  const int64_t stride = 2;
  const int64_t padding = 1;
  const int64_t pixels[] = {2, 3};

  atg_tensor x = run(network->stem, images);
  APPLY(atg_max_pool2d, x, &window, 1, &stride, 1, &padding, 1, NULL, 0, false);
  for (int i = 0; i < kBlocks; ++i) x = run_block(&network->blocks[i], x);
  APPLY(atg_mean_dim, x, pixels, 2, false, ATG_DEFAULT);
  atg_tensor logits = run(network->classifier, x);
  atg_release(x);
  return logits;
}

void release_resnet18(const PreparedResNet18* network) {
  atg_release(network->stem);
  for (int i = 0; i < kBlocks; ++i) {
    atg_release(network->blocks[i].first);
    atg_release(network->blocks[i].second);
    atg_release(network->blocks[i].downsample);
  }
  atg_release(network->classifier);
}
