/* How these examples handle errors and handles. */
#ifndef EXAMPLE_CHECK_H
#define EXAMPLE_CHECK_H

#include <atg/atg.h>
#include <stdio.h>
#include <stdlib.h>

static inline void check(atg_error error) {
  if (error == NULL) return;
  fprintf(stderr, "%s\n", atg_error_message(error));
  atg_release(error);
  exit(EXIT_FAILURE);
}

/* Replaces the tensor x with function(x, ...). */
#define APPLY(function, x, ...)                \
  do {                                         \
    atg_tensor applied = NULL;                 \
    check(function(&applied, x, __VA_ARGS__)); \
    atg_release(x);                            \
    (x) = applied;                             \
  } while (0)

#endif
