#include "report.h"

#include <string.h>

#include "check.h"

enum { kClasses = 1000, kTop = 5, kMaxName = 256 };

static void read_names(char names[kClasses][kMaxName], const char* path) {
  FILE* file = fopen(path, "r");
  if (file == NULL) {
    perror(path);
    exit(EXIT_FAILURE);
  }
  for (int i = 0; i < kClasses; ++i) {
    if (fgets(names[i], kMaxName, file) == NULL) {
      fprintf(stderr, "%s: has %d names, not %d\n", path, i, kClasses);
      exit(EXIT_FAILURE);
    }
    names[i][strcspn(names[i], "\r\n")] = '\0';
  }
  fclose(file);
}

void print_top_five(atg_tensor logits, const char* names_path) {
  static char names[kClasses][kMaxName];
  read_names(names, names_path);

  atg_tensor probabilities = NULL;
  atg_tensor values = NULL;
  atg_tensor indices = NULL;
  check(atg_softmax(&probabilities, logits, -1, ATG_DEFAULT));
  check(atg_topk(&values, &indices, probabilities, kTop, -1, true, true));
  float top_values[kTop];
  int64_t top_indices[kTop];
  check(atg_tensor_read(top_values, sizeof top_values, values, ATG_FLOAT32));
  check(atg_tensor_read(top_indices, sizeof top_indices, indices, ATG_INT64));
  atg_release(indices);
  atg_release(values);
  atg_release(probabilities);

  for (int i = 0; i < kTop; ++i) {
    printf("%5.1f%%  %s\n", 100 * top_values[i],
           top_indices[i] < kClasses ? names[top_indices[i]] : "?");
  }
}

void print_logits(atg_tensor logits) {
  float values[kClasses];
  check(atg_tensor_read(values, sizeof values, logits, ATG_FLOAT32));
  for (int i = 0; i < kClasses; ++i) printf("%.9g%c", values[i], i + 1 < kClasses ? ' ' : '\n');
}
