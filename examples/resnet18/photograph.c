#include "photograph.h"

#include "check.h"
#include "pixels.h"

/* The model takes the middle 95% of the shorter side. */
enum { kSide = 224, kResizedSide = 235 };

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
  /* The last step down is the resampling that the model was trained with. */
  atg_tensor image = read_pixels(path, 4 * kResizedSide);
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
