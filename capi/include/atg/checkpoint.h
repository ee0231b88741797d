/* Files of named tensors. */
#ifndef ATG_CHECKPOINT_H
#define ATG_CHECKPOINT_H

#include <atg/types.h>
#include <atg/value.h>

/**
 * Loads every tensor of a file onto a device (ATG_DEFAULT means the CPU), in the order that the
 * file lists them. The file is safetensors, .npy, .npz, or one that torch.save, TorchScript or
 * torch::save wrote; its content tells which, not its name. path may also be the index.json of a
 * model in several files, or a model's folder. Keys, indices and attributes are joined by dots. No
 * tensor requires a gradient. No code from the file runs: an unknown class is read as plain data,
 * and one warning names all such classes.
 * @default device ATG_CPU
 */
ATG_API atg_error atg_checkpoint_load(atg_tensor_list* result, const char* path, atg_device device);

/**
 * Writes the tensors' values, from any device or layout, and the list's metadata as a safetensors
 * file. A tensor with no name is saved under its index. Loading gives the same order. The file at
 * path is replaced in one step: after any failure, or if the process is killed, the old file is
 * whole.
 */
ATG_API atg_error atg_checkpoint_save(atg_tensor_list tensors, const char* path);

/** How to load a checkpoint. Zero is every field's default. */
typedef struct {
  /** The caller sets this to sizeof(atg_checkpoint_options). */
  size_t struct_size;
  /** Where the tensors go. The default is the CPU. */
  atg_device device;
  /**
   * 1 maps a file into memory where its bytes can serve as they are, so that CPU tensors are read
   * only as they are used. Writing to them never changes the file. While they live, the file may be
   * replaced or deleted, but not written to: one that shrinks ends the process.
   * @flag
   */
  int32_t mapped;
} atg_checkpoint_options;

/**
 * Loads as atg_checkpoint_load does. If names is not NULL, it gives only those tensors, in that
 * order, and reads no other tensor's data; a name that the file lacks is an error. NULL options are
 * the defaults.
 * @nullable names options
 * @since 2
 */
ATG_API atg_error atg_checkpoint_load_file(atg_tensor_list* result, const char* path,
                                           const char* const* names, size_t names_len,
                                           const atg_checkpoint_options* options);

/**
 * Loads as atg_checkpoint_load_file does, from a file's bytes. The tensors are copies.
 * @array data nbytes
 * @nullable names options
 * @since 2
 */
ATG_API atg_error atg_checkpoint_load_memory(atg_tensor_list* result, const void* data,
                                             size_t nbytes, const char* const* names,
                                             size_t names_len,
                                             const atg_checkpoint_options* options);

/** A format to save in. ATG_DEFAULT is safetensors. */
typedef int32_t atg_checkpoint_format;
#define ATG_CHECKPOINT_FORMAT_SAFETENSORS 1
/** A dict for torch.load with weights_only=True. Views still share their storage. */
#define ATG_CHECKPOINT_FORMAT_PT 2
/** For numpy.load. */
#define ATG_CHECKPOINT_FORMAT_NPZ 3
/** An archive of parameters as tch writes it, which torch::jit::load opens. */
#define ATG_CHECKPOINT_FORMAT_OT 4

/**
 * Saves as atg_checkpoint_save does, in the format given, whatever the file is named.
 * @since 2
 */
ATG_API atg_error atg_checkpoint_save_file(atg_tensor_list tensors, const char* path,
                                           atg_checkpoint_format format);

/**
 * The bytes that atg_checkpoint_save_file would write.
 * @kind result bytes
 * @default format ATG_CHECKPOINT_FORMAT_SAFETENSORS
 * @since 2
 */
ATG_API atg_error atg_checkpoint_save_memory(atg_string* result, atg_tensor_list tensors,
                                             atg_checkpoint_format format);

/**
 * A dictionary of strings: the metadata that the list was loaded with or given, such as
 * safetensors' __metadata__. Saving the list writes it, in any format.
 * @since 2
 */
ATG_API atg_error atg_tensor_list_metadata(atg_value* result, atg_tensor_list self);

/**
 * A list of the same tensors and names whose metadata is these entries alone. The strings are
 * UTF-8, and the keys differ.
 * @array keys values_len
 * @aliases result self
 * @since 2
 */
ATG_API atg_error atg_tensor_list_with_metadata(atg_tensor_list* result, atg_tensor_list self,
                                                const char* const* keys, const char* const* values,
                                                size_t values_len);

/**
 * A dictionary of what else the list's file held: numbers, strings, None, and lists of those, named
 * as its tensors are, such as "epoch" and "optimizer.param_groups.0.lr". Saving leaves them out.
 * @since 2
 */
ATG_API atg_error atg_tensor_list_plain_values(atg_value* result, atg_tensor_list self);

#endif
