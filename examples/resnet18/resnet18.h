#ifndef EXAMPLE_RESNET18_H
#define EXAMPLE_RESNET18_H

#include <atg/atg.h>

/* The logits for a batch of images, with one call for each of PyTorch's operators. */
atg_tensor resnet18(atg_tensor_list weights, atg_tensor images);

#endif
