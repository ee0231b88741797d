/* Runs the example's ResNet-18 for compare.py. ../worker.py describes the protocol. */
#include <string.h>

#include "check.h"
#include "prepared_resnet18.h"
#include "resnet18.h"
#include "turns.h"

/* Plain calls have weights, and prepared layers do not. */
typedef struct {
  atg_tensor images;
  atg_tensor_list weights;
  atg_module recorded;
  PreparedResNet18 prepared;
  /* With a graph, a run replays it, from its own input to its own output. */
  atg_cuda_graph graph;
  atg_tensor graph_input;
  atg_tensor graph_output;
} Network;

static Network load_network(const char* variant, const char* path, atg_device device) {
  Network network = {.weights = NULL};
  check(atg_checkpoint_load(&network.weights, path, device));
  if (strcmp(variant, "plain") == 0 || strcmp(variant, "recorded") == 0) return network;
  network.prepared = prepare_resnet18(network.weights, strcmp(variant, "winograd") == 0);
  atg_release(network.weights);
  network.weights = NULL;
  return network;
}

static atg_tensor load_images(const char* path, atg_device device) {
  atg_tensor_list file = NULL;
  atg_tensor images = NULL;
  check(atg_checkpoint_load(&file, path, device));
  check(atg_tensor_list_find(&images, file, "images"));
  atg_release(file);
  return images;
}

/* The default stream cannot be captured. */
static void move_to_new_stream(void) {
  atg_cuda_stream stream = NULL;
  atg_thread_mode mode = {.struct_size = sizeof mode};
  check(atg_cuda_synchronize(ATG_CUDA));
  check(atg_cuda_stream_new(&stream, ATG_CUDA, 0));
  check(atg_thread_mode_swap(&mode, NULL));
  check(atg_cuda_stream_id(&mode.cuda_stream, stream));
  check(atg_thread_mode_swap(NULL, &mode));
  atg_release(stream);
}

static void capture(Network* network, atg_tensor images) {
  move_to_new_stream();
  check(atg_clone(&network->graph_input, images, ATG_DEFAULT));
  /* cuDNN and cuBLAS set themselves up in their first run on a stream. */
  atg_release(run_resnet18(&network->prepared, network->graph_input));
  check(atg_cuda_graph_begin(&network->graph, NULL, NULL, 0));
  network->graph_output = run_resnet18(&network->prepared, network->graph_input);
  check(atg_cuda_graph_end(network->graph));
}

/* The copy is timed too, as a new batch needs one. */
static atg_tensor replay(const Network* network, atg_tensor images) {
  atg_tensor logits = NULL;
  check(atg_copy_(NULL, network->graph_input, images, false));
  check(atg_cuda_graph_replay(network->graph));
  check(atg_tensor_retain(&logits, network->graph_output));
  return logits;
}

static void record(Network* network) {
  atg_recording recording = NULL;
  check(atg_recording_begin(&recording, &network->images, 1, NULL, 0));
  atg_tensor logits = resnet18(network->weights, network->images);
  check(atg_recording_end(&network->recorded, recording, &logits, 1, NULL, 0, NULL));
  atg_release(logits);
  atg_release(recording);
}

static atg_tensor run_recorded(const Network* network) {
  atg_tensor_list outputs = NULL;
  atg_tensor logits = NULL;
  check(atg_module_forward(&outputs, network->recorded, &network->images, 1));
  check(atg_tensor_list_get(&logits, outputs, 0));
  atg_release(outputs);
  return logits;
}

static atg_tensor classify(const void* context) {
  const Network* network = context;
  atg_tensor images = network->images;
  if (network->recorded != NULL) return moved_to(ATG_CPU, run_recorded(network));
  if (network->graph != NULL) return moved_to(ATG_CPU, replay(network, images));
  return moved_to(ATG_CPU, network->weights != NULL ? resnet18(network->weights, images)
                                                    : run_resnet18(&network->prepared, images));
}

int main(int argc, char** argv) {
  if (argc != 6) {
    fputs("usage: worker plain|recorded|prepared|winograd|replay WEIGHTS IMAGES THREADS DEVICE\n",
          stderr);
    return 2;
  }
  atg_device device = ATG_CPU;
  check(atg_device_parse(&device, argv[5]));
  check(atg_threads_set((int32_t)strtol(argv[4], NULL, 10)));
  enter_inference_mode();
  printf("%s", atg_torch_version_loaded());
  if (!next_turn()) return 0;

  Network network = load_network(argv[1], argv[2], device);
  network.images = load_images(argv[3], device);
  if (strcmp(argv[1], "replay") == 0) capture(&network, network.images);
  if (strcmp(argv[1], "recorded") == 0) record(&network);
  take_turns(classify, &network);
  return 0;
}
