/* Stands in for the demo's image decoder: the file is a checkpoint that holds the network's input.
 */
#include "check.h"
#include "photograph.h"

atg_tensor load_photograph(const char* path) {
  atg_tensor_list tensors = NULL;
  atg_tensor image = NULL;
  check(atg_checkpoint_load(&tensors, path, ATG_CPU));
  check(atg_tensor_list_get(&image, tensors, 0));
  atg_release(tensors);
  return image;
}
