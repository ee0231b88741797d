/* Usage: abi_run_exported MODEL CASE...
 * Runs each model on the checkpoint after it, which has its inputs and then the outputs to expect.
 */
#include "../../examples/resnet18/check.h"

enum { kMaxTensors = 16 };

static bool agrees(const char* model_path, const char* case_path) {
  atg_module model = NULL;
  atg_tensor_list file = NULL;
  atg_tensor_list outputs = NULL;
  atg_tensor tensors[kMaxTensors] = {NULL};
  size_t count = 0;
  size_t inputs = 0;
  size_t given = 0;
  check(atg_checkpoint_load(&file, case_path, ATG_CPU));
  check(atg_tensor_list_size(&count, file));
  if (count > kMaxTensors) return false;
  for (size_t i = 0; i < count; ++i) {
    const char* name = NULL;
    check(atg_tensor_list_get(&tensors[i], file, i));
    check(atg_tensor_list_name(&name, file, i));
    inputs += name[0] == 'i';
  }
  check(atg_module_load_exported(&model, model_path, ATG_CPU, NULL));
  check(atg_module_forward(&outputs, model, tensors, inputs));
  check(atg_tensor_list_size(&given, outputs));
  bool close = inputs + given == count;
  for (size_t i = 0; close && i < given; ++i) {
    atg_tensor output = NULL;
    check(atg_tensor_list_get(&output, outputs, i));
    check(atg_allclose(&close, output, tensors[inputs + i], 1e-4, 1e-4, false));
  }
  return close;
}

int main(int argc, char** argv) {
  for (int i = 1; i + 1 < argc; i += 2) puts(agrees(argv[i], argv[i + 1]) ? "agrees" : argv[i]);
  return 0;
}
