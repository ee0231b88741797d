/* Uses libatg with no header and no link step, as a foreign function interface does.
 * Usage: softmax_dlopen PATH/libatg.so.1 */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { kDefault = 0, kCpu = 1, kFloat32 = 7, kCount = 5 };

static struct {
  void* (*tensor_from_data)(void**, const void*, size_t, const int64_t*, size_t, int32_t, int32_t);
  void* (*softmax)(void**, void*, int64_t, int32_t);
  void* (*tensor_read)(void*, size_t, void*, int32_t);
  const char* (*error_message)(void*);
  void (*release)(void*);
} atg;

static void* found(void* pointer) {
  if (pointer != NULL) return pointer;
  fprintf(stderr, "%s\n", dlerror());
  exit(EXIT_FAILURE);
}

static void check(void* error) {
  if (error == NULL) return;
  fprintf(stderr, "%s\n", atg.error_message(error));
  exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
  void* library = found(dlopen(argc > 1 ? argv[1] : "libatg.so.1", RTLD_LAZY));
  *(void**)&atg.tensor_from_data = found(dlsym(library, "atg_tensor_from_data"));
  *(void**)&atg.softmax = found(dlsym(library, "atg_softmax"));
  *(void**)&atg.tensor_read = found(dlsym(library, "atg_tensor_read"));
  *(void**)&atg.error_message = found(dlsym(library, "atg_error_message"));
  *(void**)&atg.release = found(dlsym(library, "atg_release"));

  float values[kCount] = {1, 2, 3, 1, 2};
  const int64_t shape[] = {kCount};
  void* input = NULL;
  void* output = NULL;
  check(atg.tensor_from_data(&input, values, sizeof values, shape, 1, kFloat32, kCpu));
  check(atg.softmax(&output, input, 0, kDefault));
  check(atg.tensor_read(values, sizeof values, output, kFloat32));
  atg.release(output);
  atg.release(input);

  for (int i = 0; i < kCount; ++i) printf("%g%c", values[i], i + 1 < kCount ? ' ' : '\n');
  return dlclose(library);
}
