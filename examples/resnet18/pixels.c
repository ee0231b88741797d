/* Reads any format that libvips knows, upright and on a white background. */
#include "pixels.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <vips/vips.h>

#include "check.h"

enum { kMaxPixels = 200000000, kMaxAspect = 100 };

static void refuse(const char* path, const char* cause) {
  fprintf(stderr, "%s: cannot use this as a photograph: %s", path, cause);
  exit(EXIT_FAILURE);
}

static void check_size(const char* path, const VipsImage* header) {
  const int width = vips_image_get_width(header);
  const int height = vips_image_get_height(header);
  if ((int64_t)width * height > kMaxPixels) refuse(path, "it has over 200 megapixels\n");
  if (width / kMaxAspect > height || height / kMaxAspect > width) {
    refuse(path, "one side is over 100 times the other\n");
  }
}

atg_tensor read_pixels(const char* path, int enough) {
  /* Otherwise it reports harmless flaws, such as a colour profile of the wrong kind. */
  g_setenv("VIPS_WARNING", "0", FALSE);
  if (VIPS_INIT("classify")) refuse(path, vips_error_buffer());
  /* Functions that take a file's name read its last brackets as options. */
  const int descriptor = open(path, O_RDONLY);
  struct stat status;
  if (descriptor < 0 || fstat(descriptor, &status) != 0) {
    refuse(path, g_strconcat(g_strerror(errno), "\n", NULL));
  }
  if (!S_ISREG(status.st_mode) || status.st_size == 0) refuse(path, "it is not a file with data\n");
  VipsSource* file = vips_source_new_from_descriptor(descriptor);
  close(descriptor);
  VipsImage* whole = vips_image_new_from_source(file, "", "access", VIPS_ACCESS_SEQUENTIAL,
                                                "fail_on", VIPS_FAIL_ON_TRUNCATED, NULL);
  if (whole == NULL) refuse(path, vips_error_buffer());
  check_size(path, whole);

  /* This turns the image as its EXIF data says, and decodes a large one a strip at a time. */
  VipsImage* small = NULL;
  VipsImage* colour = NULL;
  VipsImage* opaque = NULL;
  VipsArrayDouble* white = vips_array_double_newv(1, 255.0);
  if (vips_thumbnail_image(whole, &small, enough, "size", VIPS_SIZE_DOWN, "crop",
                           VIPS_INTERESTING_CENTRE, NULL) ||
      vips_colourspace(small, &colour, VIPS_INTERPRETATION_sRGB, NULL) ||
      (vips_image_hasalpha(colour) ? vips_flatten(colour, &opaque, "background", white, NULL)
                                   : vips_copy(colour, &opaque, NULL))) {
    refuse(path, vips_error_buffer());
  }
  size_t size = 0;
  void* bytes = vips_image_write_to_memory(opaque, &size);
  if (bytes == NULL) refuse(path, vips_error_buffer());

  const int64_t shape[] = {vips_image_get_height(opaque), vips_image_get_width(opaque), 3};
  atg_tensor pixels = NULL;
  check(atg_tensor_from_data(&pixels, bytes, size, shape, 3, ATG_UINT8, ATG_CPU));
  g_free(bytes);
  vips_area_unref(VIPS_AREA(white));
  g_object_unref(opaque);
  g_object_unref(colour);
  g_object_unref(small);
  g_object_unref(whole);
  g_object_unref(file);
  return pixels;
}
