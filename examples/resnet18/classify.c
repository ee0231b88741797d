/* Classifies a photograph with ResNet-18, in C. */
#include "arguments.h"
#include "check.h"
#include "measuring.h"
#include "photograph.h"
#include "prepared_resnet18.h"
#include "report.h"

static void print_timing(double first, double second, atg_device device) {
  int32_t threads = 0;
  check(atg_threads_get(&threads));
  if (device == ATG_CPU) {
    printf("%.1f ms on %d threads", second, (int)threads);
  } else {
    printf("%.1f ms on the device", second);
  }
  printf(" (first run %.1f ms), LibTorch %s\n", first, atg_torch_version_loaded());
}

int main(int argc, char** argv) {
  const Arguments arguments = parse_arguments(argc, argv);
  enter_inference_mode();
  atg_tensor image = moved_to(arguments.device, load_photograph(arguments.image));
  atg_tensor_list weights = NULL;
  check(atg_checkpoint_load(&weights, arguments.weights, arguments.device));
  const PreparedResNet18 network = prepare_resnet18(weights, arguments.device == ATG_CPU);
  atg_release(weights);

  /* The first run also starts threads, packs weights and compiles kernels. */
  const double start = milliseconds(CLOCK_MONOTONIC);
  atg_release(moved_to(ATG_CPU, run_resnet18(&network, image)));
  const double warm = milliseconds(CLOCK_MONOTONIC);
  atg_tensor logits = moved_to(ATG_CPU, run_resnet18(&network, image));
  const double end = milliseconds(CLOCK_MONOTONIC);

  print_top_five(logits, arguments.class_names);
  print_timing(warm - start, end - warm, arguments.device);
  if (arguments.all_logits) print_logits(logits);

  atg_release(logits);
  release_resnet18(&network);
  atg_release(image);
  return atg_live_handles() == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
