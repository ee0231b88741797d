/* Reads only binary PPM files, for a machine without libvips. */
#include "../pixels.h"

#include "../check.h"

static void refuse(const char* path) {
  fprintf(stderr, "%s: this build reads only whole 8-bit PPM files, with no comment\n", path);
  exit(EXIT_FAILURE);
}

atg_tensor read_pixels(const char* path, int enough) {
  (void)enough;
  unsigned width = 0;
  unsigned height = 0;
  unsigned white = 0;
  FILE* file = fopen(path, "rb");
  /* Four digits cannot overflow. NOLINTNEXTLINE(*-unchecked-string-to-number-conversion) */
  if (file == NULL || fscanf(file, "P6 %4u %4u %4u%*c", &width, &height, &white) != 3) refuse(path);
  const size_t size = (size_t)height * width * 3;
  if (white != 255 || size == 0) refuse(path);
  void* bytes = malloc(size);
  if (bytes == NULL || fread(bytes, 1, size, file) != size) refuse(path);
  fclose(file);

  const int64_t shape[] = {height, width, 3};
  atg_tensor pixels = NULL;
  check(atg_tensor_from_data(&pixels, bytes, size, shape, 3, ATG_UINT8, ATG_CPU));
  free(bytes);
  return pixels;
}
