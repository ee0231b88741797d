/* A program that is compiled once and run against every build. It prints what it has loaded and
 * which of the functions named as its arguments are unavailable, and fails on a wrong answer. */
#include <atg/atg.h>
#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) require(condition, #condition)
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define REQUIRE_VALUES(tensor, ...)                                  \
  do {                                                               \
    const float expected[] = {__VA_ARGS__};                          \
    require(holds(tensor, expected, COUNT(expected)), #__VA_ARGS__); \
  } while (0)

static void require(bool condition, const char* text) {
  if (condition) return;
  fprintf(stderr, "expected %s\n", text);
  exit(1);
}

static void ok(atg_error error) {
  if (error == NULL) return;
  fprintf(stderr, "error %d: %s\n", (int)atg_error_code(error), atg_error_message(error));
  exit(1);
}

static bool fails_with(atg_error error, int32_t code, const char* text) {
  const bool matches = atg_error_code(error) == code && strstr(atg_error_message(error), text);
  atg_release(error);
  return matches;
}

/* Releases the tensor. */
static bool holds(atg_tensor tensor, const float* expected, size_t count) {
  float values[9];
  ok(atg_tensor_read(values, count * sizeof(float), tensor, ATG_FLOAT32));
  atg_release(tensor);
  for (size_t i = 0; i < count; ++i) {
    if (!(fabsf(values[i] - expected[i]) < 1e-5F)) return false;
  }
  return true;
}

static void check_operators(atg_tensor x) {
  atg_tensor y = NULL;
  ok(atg_matmul(&y, x, x));
  REQUIRE_VALUES(y, -5, -10, 15, 10);
  ok(atg_conv2d(&y, x, x, NULL, NULL, 0, NULL, 0, NULL, 0, 1));
  REQUIRE_VALUES(y, 30);
  ok(atg_softmax(&y, x, -1, ATG_DEFAULT));
  REQUIRE_VALUES(y, 1 / (1 + expf(-3)), 1 / (1 + expf(3)), 1 / (1 + expf(1)), 1 / (1 + expf(-1)));
  ok(atg_leaky_relu(&y, x, NULL));
  REQUIRE_VALUES(y, 1, -0.02F, 3, 4);
  const atg_scalar half = {ATG_SCALAR_REAL, 0, 0, 0.5, 0};
  ok(atg_add(&y, x, x, &half));
  REQUIRE_VALUES(y, 1.5F, -3, 4.5F, 6);
  const int64_t two = 2;
  ok(atg_max_pool2d(&y, x, &two, 1, NULL, 0, NULL, 0, NULL, 0, false));
  REQUIRE_VALUES(y, 4);
  ok(atg_topk(&y, NULL, x, 1, -1, false, true));
  REQUIRE_VALUES(y, -2, 3);

  atg_tensor_list columns = NULL;
  ok(atg_unbind(&columns, x, -1));
  ok(atg_tensor_list_get(&y, columns, 1));
  atg_release(columns);
  REQUIRE_VALUES(y, -2, 4);

  /* What torch.manual_seed(0); torch.rand(2) gives. */
  ok(atg_random_seed(0));
  ok(atg_rand(&y, &two, 1, ATG_DEFAULT, ATG_DEFAULT, ATG_DEFAULT, NULL));
  REQUIRE_VALUES(y, 0.4962566F, 0.7682218F);

  REQUIRE(fails_with(atg_view(&y, x, &two, 1), ATG_ERR_INVALID_ARGUMENT, "atg_view: shape"));
}

/* LibTorch 2.10 has no schemas for these. */
static void check_adapters(atg_tensor x) {
  int64_t number = 0;
  ok(atg_numel(&number, x));
  REQUIRE(number == 4);
  atg_tensor transposed = NULL;
  ok(atg_transpose(&transposed, x, 2, 3));
  ok(atg_dim(&number, transposed));
  REQUIRE(number == 4);
  ok(atg_storage_offset(&number, transposed));
  REQUIRE(number == 0);
  ok(atg_get_device(&number, transposed));
  REQUIRE(number == -1);
  bool contiguous = true;
  ok(atg_is_contiguous(&contiguous, transposed));
  REQUIRE(!contiguous);
  ok(atg_is_contiguous_memory_format(&contiguous, x, ATG_MEMORY_FORMAT_CONTIGUOUS));
  REQUIRE(contiguous);
  atg_release(transposed);
}

static void check_constants(atg_tensor x) {
  atg_dtype promoted = ATG_DEFAULT;
  ok(atg_promote_types(&promoted, ATG_UINT8, ATG_INT8));
  REQUIRE(promoted == ATG_INT16);

  atg_tensor narrow = NULL;
  uint16_t bits[4];
  ok(atg_to_dtype(&narrow, x, ATG_BFLOAT16, false, false, ATG_DEFAULT));
  ok(atg_tensor_read(bits, sizeof bits, narrow, ATG_BFLOAT16));
  REQUIRE(bits[0] == 0x3F80 && bits[1] == 0xC000);
  atg_release(narrow);

  atg_thread_mode mode = {.struct_size = sizeof mode, .inference = 1, .autocast_cpu = ATG_FLOAT16};
  ok(atg_thread_mode_swap(&mode, NULL));
  REQUIRE(mode.grad == 1 && mode.inference == 0 && mode.autocast_cpu == ATG_DEFAULT);
}

/* LibTorch gained this operator after 2.10. */
static void check_late_operator(void) {
  bool available = false;
  ok(atg_function_available(&available, "atg_linalg_matrix_sqrth"));
  const float values[] = {4, 0, 0, 9};
  const int64_t shape[] = {2, 2};
  atg_tensor square = NULL;
  atg_tensor root = NULL;
  ok(atg_tensor_from_data(&square, values, sizeof values, shape, 2, ATG_FLOAT32, ATG_CPU));
  atg_error error = atg_linalg_matrix_sqrth(&root, square);
  atg_release(square);
  if (available) {
    ok(error);
    REQUIRE_VALUES(root, 2, 0, 0, 3);
  } else {
    REQUIRE(fails_with(error, ATG_ERR_UNSUPPORTED, atg_torch_version_built()));
  }
}

int main(int argc, char** argv) {
  printf("built %s\nloaded %s\n", atg_torch_version_built(), atg_torch_version_loaded());
  printf("cuda %s\n", dlopen("libtorch_cuda.so", RTLD_LAZY | RTLD_NOLOAD) ? "yes" : "no");
  REQUIRE(atg_abi_version() >= ATG_ABI_VERSION);

  const float values[] = {1, -2, 3, 4};
  const int64_t shape[] = {1, 1, 2, 2};
  atg_tensor x = NULL;
  ok(atg_tensor_from_data(&x, values, sizeof values, shape, 4, ATG_FLOAT32, ATG_CPU));
  check_operators(x);
  check_adapters(x);
  check_constants(x);
  check_late_operator();
  atg_release(x);
  REQUIRE(atg_live_handles() == 0 && atg_stale_releases() == 0);

  printf("unavailable");
  for (int i = 1; i < argc; ++i) {
    bool available = false;
    ok(atg_function_available(&available, argv[i]));
    if (!available) printf(" %s", argv[i]);
  }
  printf("\n");
  return 0;
}
