#ifndef EXAMPLE_WEIGHTS_H
#define EXAMPLE_WEIGHTS_H

#include "check.h"

/* A tensor by torchvision's name for it, such as "layer1.0." "conv1" . "weight". */
static inline atg_tensor find_weight(atg_tensor_list weights, const char* block, const char* layer,
                                     const char* part) {
  char name[64];
  snprintf(name, sizeof name, "%s%s.%s", block, layer, part);
  atg_tensor result = NULL;
  check(atg_tensor_list_find(&result, weights, name));
  return result;
}

#endif
