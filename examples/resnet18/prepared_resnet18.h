/* ResNet-18 from prepared layers. resnet18.h has the same network from plain calls. */
#ifndef EXAMPLE_PREPARED_RESNET18_H
#define EXAMPLE_PREPARED_RESNET18_H

#include <atg/atg.h>

enum { kBlocks = 8 };

typedef struct {
  atg_prepared_layer first;
  atg_prepared_layer second;
  /* NULL where the block's input is its residual. */
  atg_prepared_layer downsample;
} Block;

typedef struct {
  atg_prepared_layer stem;
  Block blocks[kBlocks];
  atg_prepared_layer classifier;
} PreparedResNet18;

/* The weights may be released afterwards. Winograd's algorithm is for the CPU only. */
PreparedResNet18 prepare_resnet18(atg_tensor_list weights, bool winograd);

/* The logits for a batch of images. */
atg_tensor run_resnet18(const PreparedResNet18* network, atg_tensor images);

void release_resnet18(const PreparedResNet18* network);

#endif
