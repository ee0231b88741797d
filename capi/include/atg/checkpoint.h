/* Files of named tensors. */
#ifndef ATG_CHECKPOINT_H
#define ATG_CHECKPOINT_H

#include <atg/types.h>

/**
 * Loads every tensor of a safetensors file onto a device (ATG_DEFAULT means the CPU), in the order
 * of their data in the file.
 */
ATG_API atg_error atg_checkpoint_load(atg_tensor_list* result, const char* path, atg_device device);

#endif
