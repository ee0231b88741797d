#ifndef EXAMPLE_PHOTOGRAPH_H
#define EXAMPLE_PHOTOGRAPH_H

#include <atg/atg.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An image file as the 1x3x224x224 input of timm's resnet18.a1_in1k. */
atg_tensor load_photograph(const char* path);

#ifdef __cplusplus
}
#endif

#endif
