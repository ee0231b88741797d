/* Classifies a photograph with ResNet-18, in C. */
#include <string.h>
#include <time.h>

#include "check.h"
#include "photograph.h"
#include "report.h"
#include "resnet18.h"

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void enter_inference_mode(void) {
  atg_thread_mode mode = {.struct_size = sizeof mode};
  check(atg_thread_mode_defaults(&mode));
  mode.grad = 0;
  mode.inference = 1;
  check(atg_thread_mode_swap(NULL, &mode));
}

int main(int argc, char** argv) {
  const bool all_logits = argc == 5 && strcmp(argv[4], "--logits") == 0;
  if (argc != 4 && !all_logits) {
    fputs("usage: classify WEIGHTS CLASS_NAMES IMAGE [--logits]\n", stderr);
    return 2;
  }
  enter_inference_mode();
  atg_tensor image = load_photograph(argv[3]);
  atg_tensor_list weights = NULL;
  check(atg_checkpoint_load(&weights, argv[1], ATG_CPU));

  /* The first run also starts threads and compiles kernels. */
  const double start = milliseconds();
  atg_release(resnet18(weights, image));
  const double warm = milliseconds();
  atg_tensor logits = resnet18(weights, image);
  const double end = milliseconds();

  int32_t threads = 0;
  check(atg_threads_get(&threads));
  print_top_five(logits, argv[2]);
  printf("%.1f ms on %d threads (first run %.1f ms), LibTorch %s\n", end - warm, (int)threads,
         warm - start, atg_torch_version_loaded());
  if (all_logits) print_logits(logits);

  atg_release(logits);
  atg_release(weights);
  atg_release(image);
  return atg_live_handles() == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
