#include "arguments.h"

#include <string.h>

#include "check.h"

static void exit_with_usage(const char* program) {
  fprintf(stderr, "usage: %s WEIGHTS CLASS_NAMES IMAGE [--device DEVICE] [--logits]\n", program);
  exit(2);
}

Arguments parse_arguments(int argc, char** argv) {
  if (argc < 4) exit_with_usage(argv[0]);
  Arguments arguments = {argv[1], argv[2], argv[3], ATG_CPU, false};
  for (int i = 4; i < argc; ++i) {
    if (strcmp(argv[i], "--logits") == 0) {
      arguments.all_logits = true;
    } else if (strcmp(argv[i], "--device") == 0 && i + 1 < argc) {
      check(atg_device_parse(&arguments.device, argv[++i]));
    } else {
      exit_with_usage(argv[0]);
    }
  }
  return arguments;
}
