#ifndef EXAMPLE_ARGUMENTS_H
#define EXAMPLE_ARGUMENTS_H

#include <atg/atg.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  const char* weights;
  const char* class_names;
  const char* image;
  atg_device device;
  bool all_logits;
} Arguments;

/* Exits with the usage if the command line is wrong. */
Arguments parse_arguments(int argc, char** argv);

#ifdef __cplusplus
}
#endif

#endif
