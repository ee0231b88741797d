/* Usage: loader LIBATG PROGRAM.so ARGUMENT...
 * Runs the main of a program that was not linked with libatg, after opening libatg by its path. */
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  void* program = dlopen(argv[1], RTLD_LAZY | RTLD_GLOBAL) ? dlopen(argv[2], RTLD_NOW) : NULL;
  if (program == NULL) {
    fprintf(stderr, "%s\n", dlerror());
    return 1;
  }
  int (*program_main)(int, char**) = NULL;
  *(void**)&program_main = dlsym(program, "main");
  return program_main(argc - 2, argv + 2);
}
