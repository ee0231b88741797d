/* A worker's side of turns.py, in C. worker.py describes the protocol. */
#ifndef BENCHMARKS_TURNS_H
#define BENCHMARKS_TURNS_H

#include "measuring.h"

static inline bool next_turn(void) {
  putchar('\n');
  fflush(stdout);
  return getchar() != EOF;
}

/* run gives a new float32 tensor. */
static inline void take_turns(atg_tensor (*run)(const void* context), const void* context) {
  atg_tensor first = run(context);
  size_t nbytes = 0;
  check(atg_tensor_nbytes(&nbytes, first));
  float* values = malloc(nbytes);
  check(atg_tensor_read(values, nbytes, first, ATG_FLOAT32));
  for (size_t i = 0; i < nbytes / sizeof *values; ++i) printf(" %.9g", values[i]);
  free(values);
  atg_release(first);

  while (next_turn()) {
    const double wall = milliseconds(CLOCK_MONOTONIC);
    const double cpu = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    atg_release(run(context));
    printf("%f %f", milliseconds(CLOCK_MONOTONIC) - wall,
           milliseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu);
  }
}

#endif
