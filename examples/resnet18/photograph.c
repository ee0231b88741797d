#include "photograph.h"

#include <libexif/exif-data.h>
#include <stb_image.h>

#include "check.h"

/* The model takes the middle 95% of the shorter side. */
enum { kSide = 224, kResizedSide = 235, kMaxPixels = 200000000, kMaxAspect = 100 };

static void refuse(const char* path, const char* cause) {
  fprintf(stderr, "%s: cannot use this as a JPEG, PNG, GIF or BMP photograph: %s\n", path, cause);
  exit(EXIT_FAILURE);
}

/* Height x width x RGB bytes. */
static atg_tensor decode(const char* path) {
  int width = 0;
  int height = 0;
  if (stbi_info(path, &width, &height, NULL)) {
    if ((int64_t)width * height > kMaxPixels) refuse(path, "it has over 200 megapixels");
    if (width / kMaxAspect > height || height / kMaxAspect > width) {
      refuse(path, "one side is over 100 times the other");
    }
  }
  stbi_uc* pixels = stbi_load(path, &width, &height, NULL, 3);
  if (pixels == NULL) refuse(path, stbi_failure_reason());
  const int64_t shape[] = {height, width, 3};
  atg_tensor image = NULL;
  check(atg_tensor_from_data(&image, pixels, (size_t)height * width * 3, shape, 3, ATG_UINT8,
                             ATG_CPU));
  stbi_image_free(pixels);
  return image;
}

/* Cameras store the sensor's rows, and a number from 1 to 8 that says how to turn them. */
static int exif_orientation(const char* path) {
  ExifData* exif = exif_data_new_from_file(path);
  if (exif == NULL) return 1;
  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  const int stored = entry != NULL && entry->size >= 2
                         ? exif_get_short(entry->data, exif_data_get_byte_order(exif))
                         : 1;
  exif_data_unref(exif);
  return stored >= 1 && stored <= 8 ? stored : 1;
}

static atg_tensor upright(atg_tensor image, int orientation) {
  const int64_t rows = 0;
  const int64_t columns = 1;
  const int turn = (orientation - 1) % 4;
  if (orientation > 4) APPLY(atg_transpose, image, rows, columns);
  if (turn == 1 || turn == 2) APPLY(atg_flip, image, &columns, 1);
  if (turn == 2 || turn == 3) APPLY(atg_flip, image, &rows, 1);
  return image;
}

static atg_tensor resize_and_crop(atg_tensor image) {
  int64_t shape[4];
  check(atg_tensor_shape(shape, 4, image));
  const int64_t shorter = shape[2] < shape[3] ? shape[2] : shape[3];
  const int64_t size[] = {shape[2] * kResizedSide / shorter, shape[3] * kResizedSide / shorter};
  APPLY(atg_internal_upsample_bicubic2d_aa, image, size, 2, false, NULL, NULL);
  APPLY(atg_narrow, image, 2, (size[0] - kSide) / 2, kSide);
  APPLY(atg_narrow, image, 3, (size[1] - kSide) / 2, kSide);
  return image;
}

static atg_tensor per_channel(float red, float green, float blue) {
  const float values[] = {255 * red, 255 * green, 255 * blue};
  const int64_t shape[] = {3, 1, 1};
  atg_tensor result = NULL;
  check(atg_tensor_from_data(&result, values, sizeof values, shape, 3, ATG_FLOAT32, ATG_CPU));
  return result;
}

atg_tensor load_photograph(const char* path) {
  const int64_t channels_first[] = {2, 0, 1};
  atg_tensor image = decode(path);
  image = upright(image, exif_orientation(path));
  APPLY(atg_permute, image, channels_first, 3);
  APPLY(atg_unsqueeze, image, 0);
  APPLY(atg_to_dtype, image, ATG_FLOAT32, false, false, ATG_MEMORY_FORMAT_CONTIGUOUS);
  image = resize_and_crop(image);

  atg_tensor mean = per_channel(0.485F, 0.456F, 0.406F);
  atg_tensor deviation = per_channel(0.229F, 0.224F, 0.225F);
  APPLY(atg_sub, image, mean, NULL);
  APPLY(atg_div, image, deviation);
  atg_release(mean);
  atg_release(deviation);
  return image;
}
