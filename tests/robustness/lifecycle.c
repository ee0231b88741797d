/* Usage: lifecycle LIBRARY reopen|fork|exit
 * A host that loads libatg at run time, as an interpreter does. */
#include <atg/atg.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define CALL(function) (__extension__(__typeof__(function)*) dlsym(library, #function))
#define REQUIRE(condition) ((condition) ? (void)0 : give_up(#condition))

enum { THREADS = 3, CHILDREN = 2, EXITS = 8 };

static const char* path;
static void* library;
static int convolutions_done;

static void give_up(const char* condition) {
  fprintf(stderr, "lifecycle: not true: %s\n", condition);
  _exit(1);
}

static void open_library(void) {
  library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  REQUIRE(library != NULL);
}

static atg_error ones(atg_tensor* result, int64_t batch, int64_t side) {
  const int64_t shape[] = {batch, 16, side, side};
  return CALL(atg_ones)(result, shape, 4, ATG_FLOAT32, ATG_DEFAULT, ATG_DEFAULT, NULL);
}

static float mean_of(atg_tensor tensor) {
  atg_tensor mean = NULL;
  float value = 0;
  REQUIRE(CALL(atg_mean)(&mean, tensor, ATG_DEFAULT) == NULL);
  REQUIRE(CALL(atg_tensor_read)(&value, sizeof value, mean, ATG_FLOAT32) == NULL);
  CALL(atg_release)(mean);
  return value;
}

/* Large enough for the kernel's own threads. Every element of the result is 16 * 2 * 2. */
static atg_error convolve(atg_tensor* result) {
  atg_tensor input = NULL;
  atg_tensor weight = NULL;
  atg_error error = ones(&input, 2, 65);
  if (error == NULL) error = ones(&weight, 16, 2);
  if (error == NULL) {
    error = CALL(atg_conv2d)(result, input, weight, NULL, NULL, 0, NULL, 0, NULL, 0, 1);
  }
  CALL(atg_release)(input);
  CALL(atg_release)(weight);
  return error;
}

static void compute_on_two_threads(void) {
  atg_tensor result = NULL;
  REQUIRE(CALL(atg_threads_set)(2) == NULL);
  REQUIRE(convolve(&result) == NULL);
  REQUIRE(mean_of(result) == 64);
  CALL(atg_release)(result);
}

static void* use_then_close(void* unused) {
  compute_on_two_threads();
  REQUIRE(dlclose(library) == 0);
  return unused;
}

/* A handle, the counting allocator and a thread's exit hook all outlive dlclose. */
static void reopen(void) {
  atg_tensor kept = NULL;
  REQUIRE(CALL(atg_device_live_bytes)(NULL, ATG_CPU) == NULL);
  REQUIRE(ones(&kept, 1, 2) == NULL);
  for (int round = 0; round < 3; ++round) {
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, use_then_close, NULL) == 0);
    pthread_join(thread, NULL);
    open_library();
    REQUIRE(CALL(atg_live_handles)() == 1);
    REQUIRE(mean_of(kept) == 1);
  }
  CALL(atg_release)(kept);
  REQUIRE(CALL(atg_live_handles)() == 0);
}

/* The child leaves through exit, and so runs every exit handler. */
static void in_a_child(void (*action)(void)) {
  int status = -1;
  const pid_t child = fork();
  REQUIRE(child >= 0);
  if (child == 0) {
    alarm(300);
    action();
    exit(0);
  }
  REQUIRE(waitpid(child, &status, 0) == child && status == 0);
}

static void fork_before_first_use(void) {
  for (int child = 0; child < CHILDREN; ++child) in_a_child(compute_on_two_threads);
  compute_on_two_threads();
}

static void* convolve_until_refused(void* unused) {
  atg_error error = NULL;
  while ((error = convolve(NULL)) == NULL) {
    __atomic_add_fetch(&convolutions_done, 1, __ATOMIC_RELAXED);
  }
  REQUIRE(CALL(atg_error_code)(error) == ATG_ERR_SHUT_DOWN);
  /* Like a host's thread that does not know of the exit, it goes on calling. */
  for (;; usleep(100)) CALL(atg_release)(convolve(NULL));
  return unused;
}

static void exit_with_calls_in_flight(void) {
  for (int i = 0; i < THREADS; ++i) {
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, convolve_until_refused, NULL) == 0);
  }
  while (__atomic_load_n(&convolutions_done, __ATOMIC_RELAXED) < 2 * THREADS) usleep(1000);
  REQUIRE(CALL(atg_shutdown)(200000) == NULL);
}

int main(int argc, char** argv) {
  REQUIRE(argc == 3);
  path = argv[1];
  open_library();
  if (strcmp(argv[2], "reopen") == 0) {
    reopen();
  } else if (strcmp(argv[2], "fork") == 0) {
    fork_before_first_use();
  } else {
    REQUIRE(strcmp(argv[2], "exit") == 0);
    for (int round = 0; round < EXITS; ++round) in_a_child(exit_with_calls_in_flight);
  }
  return 0;
}
