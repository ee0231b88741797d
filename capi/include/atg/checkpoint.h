/* Files of named tensors. */
#ifndef ATG_CHECKPOINT_H
#define ATG_CHECKPOINT_H

#include <atg/types.h>

/**
 * Loads every tensor of a safetensors or torch.save file onto a device (ATG_DEFAULT means the CPU),
 * in the order that the file lists them. The content tells the format, not the name. Keys and
 * indices of nested containers are joined by dots, and values that are not tensors are skipped. No
 * tensor requires a gradient. No code from the file runs: a class that would need it is refused.
 * @default device ATG_CPU
 */
ATG_API atg_error atg_checkpoint_load(atg_tensor_list* result, const char* path, atg_device device);

/**
 * Writes the tensors' values, from any device or layout, as a safetensors file. A tensor with no
 * name is saved under its index. Loading gives the same order. The file at path is replaced in one
 * step: after any failure, or if the process is killed, the old file is whole.
 */
ATG_API atg_error atg_checkpoint_save(atg_tensor_list tensors, const char* path);

#endif
