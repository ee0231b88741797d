/* Ten million mixed calls on four threads that share tensors. Afterwards no handle may be live, and
 * the process may hold no more memory than it did after the first tenth. */
#include <atg/atg.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { THREADS = 4, SHARED = 16, CALLS = 10000000 };
/* A leak of one 16-byte block in a hundred calls would exceed the first. */
enum { HEAP_ALLOWANCE = 512 << 10, RESIDENT_ALLOWANCE = 8 << 20 };

static const int64_t kShape[] = {1, 1, 2, 4};
static const float kValues[] = {-3, -2, -1, 0, 1, 2, 3, 4};
/* Threads replace and release these while others use them. */
static atg_tensor shared[SHARED];

typedef struct {
  unsigned seed;
  long calls;
  long failures;
  long goal;
} Worker;

static void require(bool condition, const char* what) {
  if (condition) return;
  fprintf(stderr, "soak: %s\n", what);
  _exit(1);
}

/* Another thread may have released an argument, so any call may find a stale handle. */
static bool expect(Worker* worker, atg_error error, int32_t expected) {
  const int32_t code = atg_error_code(error);
  require(code == expected || code == ATG_ERR_INVALID_HANDLE, atg_error_message(error));
  ++worker->calls;
  worker->failures += code != ATG_OK;
  atg_release(error);
  return code == ATG_OK;
}

static atg_tensor new_tensor(Worker* worker) {
  atg_tensor tensor = NULL;
  expect(worker,
         atg_tensor_from_data(&tensor, kValues, sizeof kValues, kShape, 4, ATG_FLOAT32, ATG_CPU),
         ATG_OK);
  return tensor;
}

static void compute(Worker* worker, atg_tensor x) {
  atg_tensor y = NULL;
  float values[8];
  if (!expect(worker, atg_neg(&y, x), ATG_OK)) return;
  expect(worker, atg_tensor_read(values, sizeof values, y, ATG_FLOAT32), ATG_OK);
  require(values[0] == 3 && values[7] == -4, "a shared tensor gave wrong values");
  atg_release(y);
}

static void inspect(Worker* worker, atg_tensor x) {
  int64_t shape[4];
  atg_tensor alias = NULL;
  expect(worker, atg_tensor_retain(&alias, x), ATG_OK);
  expect(worker, atg_tensor_shape(shape, 4, x), ATG_OK);
  expect(worker, atg_tensor_dtype(NULL, x), ATG_OK);
  atg_release(alias);
}

static void use_a_list(Worker* worker, atg_tensor x) {
  atg_tensor_list rows = NULL;
  atg_tensor pair[2] = {NULL, x};
  if (!expect(worker, atg_chunk(&rows, x, 2, 2), ATG_OK)) return;
  expect(worker, atg_tensor_list_get(&pair[0], rows, 1), ATG_OK);
  expect(worker, atg_cat(NULL, pair, 2, 2), ATG_OK);
  atg_release(pair[0]);
  atg_release(rows);
}

static void misuse(Worker* worker, atg_tensor x, int choice) {
  const int64_t two = 2;
  atg_tensor y = NULL;
  atg_tensor half_valid[2] = {x, (atg_tensor)worker};
  if (choice == 0) {
    expect(worker, atg_mm(&y, x, x), ATG_ERR_INVALID_ARGUMENT);
  } else if (choice == 1) {
    expect(worker, atg_native_batch_norm(&y, NULL, NULL, x, x, x, NULL, NULL, true, 0.1, 1e-5),
           ATG_ERR_INVALID_ARGUMENT);
  } else if (choice == 2) {
    expect(worker, atg_sum_dim_intlist(&y, x, &two, 1, false, 999), ATG_ERR_INVALID_ARGUMENT);
  } else {
    expect(worker, atg_stack(&y, half_valid, 2, 0), ATG_ERR_INVALID_HANDLE);
  }
  require(y == NULL, "a failed call left a result");
}

static void* work(void* argument) {
  Worker* worker = argument;
  while (worker->calls < worker->goal) {
    atg_tensor* slot = &shared[rand_r(&worker->seed) % SHARED];
    atg_tensor x = __atomic_load_n(slot, __ATOMIC_ACQUIRE);
    const int choice = rand_r(&worker->seed) % 100;
    if (choice < 4) {
      misuse(worker, x, choice);
    } else if (choice < 8) {
      use_a_list(worker, x);
    } else if (choice < 20) {
      atg_release(__atomic_exchange_n(slot, new_tensor(worker), __ATOMIC_ACQ_REL));
    } else if (choice < 45) {
      compute(worker, x);
    } else {
      inspect(worker, x);
    }
  }
  return NULL;
}

/* Each round has new threads, so what a thread leaves behind counts too. */
static void run_round(Worker* workers, long calls) {
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; ++i) {
    workers[i].goal += calls / THREADS;
    require(pthread_create(&threads[i], NULL, work, &workers[i]) == 0, "no thread");
  }
  for (int i = 0; i < THREADS; ++i) pthread_join(threads[i], NULL);
}

static long heap_bytes(void) {
  const struct mallinfo2 heap = mallinfo2();
  return (long)(heap.uordblks + heap.hblkhd);
}

static long resident_bytes(void) {
  char line[128];
  FILE* sizes = fopen("/proc/self/statm", "r");
  require(sizes != NULL && fgets(line, sizeof line, sizes) != NULL, "cannot read /proc/self/statm");
  fclose(sizes);
  return strtol(strchr(line, ' '), NULL, 10) * sysconf(_SC_PAGESIZE);
}

int main(void) {
  Worker workers[THREADS] = {{.seed = 1}, {.seed = 2}, {.seed = 3}, {.seed = 4}};
  expect(workers, atg_threads_set(1), ATG_OK);
  for (int i = 0; i < SHARED; ++i) shared[i] = new_tensor(workers);

  run_round(workers, CALLS / 10);
  const long heap = heap_bytes();
  const long resident = resident_bytes();
  for (int round = 1; round < 10; ++round) run_round(workers, CALLS / 10);
  const long heap_growth = heap_bytes() - heap;
  const long resident_growth = resident_bytes() - resident;

  long calls = 0;
  long failures = 0;
  for (int i = 0; i < THREADS; ++i) {
    calls += workers[i].calls;
    failures += workers[i].failures;
  }
  for (int i = 0; i < SHARED; ++i) atg_release(shared[i]);
  printf("%ld calls, %ld failed; the heap grew by %ld bytes and resident memory by %ld\n", calls,
         failures, heap_growth, resident_growth);
  fflush(stdout);
  require(failures > calls / 100, "too few calls failed");
  require(atg_live_handles() == 0, "handles are live");
  require(atg_stale_releases() == 0, "a handle was released twice");
  require(heap_growth < HEAP_ALLOWANCE && resident_growth < RESIDENT_ALLOWANCE, "memory grew");
  return 0;
}
