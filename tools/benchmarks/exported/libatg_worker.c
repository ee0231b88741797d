/* Runs an exported model for compare.py. worker.py describes the protocol. The variant "load" only
 * loads it, without Winograd's larger weights, and its one value is the seconds that this took. */
#include <string.h>

#include "check.h"
#include "turns.h"

enum { kMaxInputs = 10 };

typedef struct {
  atg_module model;
  atg_tensor inputs[kMaxInputs];
  size_t input_count;
} Work;

static void read_inputs(Work* work, const char* path) {
  atg_tensor_list file = NULL;
  check(atg_checkpoint_load(&file, path, ATG_CPU));
  for (; work->input_count < kMaxInputs; ++work->input_count) {
    char name[32];
    snprintf(name, sizeof name, "input.%zu", work->input_count);
    atg_release(atg_tensor_list_find(&work->inputs[work->input_count], file, name));
    if (work->inputs[work->input_count] == NULL) break;
  }
  atg_release(file);
}

static atg_tensor first_output(const void* context) {
  const Work* work = context;
  atg_tensor_list outputs = NULL;
  atg_tensor first = NULL;
  check(atg_module_forward(&outputs, work->model, work->inputs, work->input_count));
  check(atg_tensor_list_get(&first, outputs, 0));
  atg_release(outputs);
  return first;
}

int main(int argc, char** argv) {
  if (argc != 5) {
    fputs("usage: worker MODEL CASE THREADS run|load\n", stderr);
    return 2;
  }
  const bool only_loads = strcmp(argv[4], "load") == 0;
  check(atg_threads_set((int32_t)strtol(argv[3], NULL, 10)));
  printf("%s", atg_torch_version_loaded());
  if (!next_turn()) return 0;

  Work work = {.model = NULL};
  const atg_module_options options = {.struct_size = sizeof options, .exact = only_loads};
  const double start = milliseconds(CLOCK_MONOTONIC);
  check(atg_module_load_exported(&work.model, argv[1], ATG_CPU, &options));
  if (only_loads) {
    printf("%f", (milliseconds(CLOCK_MONOTONIC) - start) / 1e3);
    next_turn();
    return 0;
  }
  read_inputs(&work, argv[2]);
  take_turns(first_output, &work);
  return 0;
}
