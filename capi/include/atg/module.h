/* Whole models that Python exported.
 *
 * A module is TorchScript, an AOTInductor package, an exported program (exported.h) or a recording
 * (recording.h). Unlike a checkpoint, the first two hold code, which runs with the rights of the
 * process. Load only those that you trust.
 */
#ifndef ATG_MODULE_H
#define ATG_MODULE_H

#include <atg/callable.h>

/**
 * A loaded model. Several threads may call its methods at once, if they do not change it. Through
 * atg_module_run they always may. No other thread may use it while one changes the tensors that it
 * gave out, or their gradients.
 * @threads shared
 */
typedef struct atg_module_handle* atg_module;

/**
 * Loads what torch.jit.save wrote, with its tensors on a device (ATG_DEFAULT means the CPU).
 * @default device ATG_CPU
 */
ATG_API atg_error atg_module_load_torchscript(atg_module* result, const char* path,
                                              atg_device device);

/** How to load a model. Zero is every field's default. */
typedef struct {
  /** The caller sets this to sizeof(atg_module_options). */
  size_t struct_size;
  /**
   * 1 runs the model's operators as they were saved. An exported or recorded module is otherwise
   * optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites
   * each method during its first calls, which makes those slow.
   * @flag
   */
  int32_t unoptimized;
  /**
   * 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.
   * @flag
   */
  int32_t exact;
  /**
   * 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as
   * ATG_PREPARED_PATH_INT8 does.
   * @flag
   */
  int32_t int8;
  /**
   * 1 gives a recorded module copies of the tensors that its calls used, so that it shares none
   * with the host. Other modules always have their own.
   * @flag
   */
  int32_t own_tensors;
} atg_module_options;

/**
 * Loads as atg_module_load_torchscript does. NULL options are the defaults.
 * @nullable options
 * @default device ATG_CPU
 * @since 2
 */
ATG_API atg_error atg_module_load_torchscript_file(atg_module* result, const char* path,
                                                   atg_device device,
                                                   const atg_module_options* options);

/**
 * Loads as atg_module_load_torchscript_file does, from a file's bytes, which it does not keep.
 * @array data nbytes
 * @nullable options
 * @default device ATG_CPU
 * @since 2
 */
ATG_API atg_error atg_module_load_torchscript_memory(atg_module* result, const void* data,
                                                     size_t nbytes, atg_device device,
                                                     const atg_module_options* options);

/**
 * Loads a model from an AOTInductor package (.pt2). Its one method is "forward". A model_name of
 * NULL means "model". device is ATG_DEFAULT, or a device of the type that it was compiled for.
 * Unless the environment variable AOTI_RUNTIME_CHECK_INPUTS exists, this sets it to 1, without
 * which the compiled code reads past the end of a wrong input.
 * @nullable model_name
 * @default device ATG_DEFAULT
 * @unsafe
 */
ATG_API atg_error atg_module_load_aot_inductor(atg_module* result, const char* path,
                                               const char* model_name, atg_device device);

/** A list of the methods' names. */
ATG_API atg_error atg_module_methods(atg_value* result, atg_module self);

/**
 * A method, such as "forward", or a submodule's, such as "encoder.forward". Its arguments do not
 * include the module.
 * @unsafe
 */
ATG_API atg_error atg_module_method(atg_callable* result, atg_module self, const char* name);

/**
 * Calls the method "forward" with tensors, and lists the tensors that it returns, in order. Their
 * names are their keys or positions, joined by dots where they nest. None shares memory with
 * another tensor. As with atg_module_method, their graph may lead to the module's parameters.
 * @calls_back
 * @unsafe
 * @since 2
 */
ATG_API atg_error atg_module_forward(atg_tensor_list* result, atg_module self,
                                     const atg_tensor* inputs, size_t inputs_len);

/**
 * A TorchScript module's attribute, with dots for those of submodules; a tensor of an exported or
 * recorded module; or an entry of an AOTInductor package's metadata.
 * @unsafe
 */
ATG_API atg_error atg_module_attribute(atg_value* result, atg_module self, const char* name);

/**
 * The module's own parameters, not copies, as Python's named_parameters gives them. It must be
 * TorchScript, or else exported or recorded and not optimised.
 * @aliases result self
 * @unsafe
 */
ATG_API atg_error atg_module_parameters(atg_tensor_list* result, atg_module self);

/**
 * The module's own buffers, not copies, as Python's named_buffers gives them. An optimised export
 * lists only those that it updates, and an AOTInductor package refuses.
 * @aliases result self
 * @unsafe
 */
ATG_API atg_error atg_module_buffers(atg_tensor_list* result, atg_module self);

/**
 * Puts a TorchScript module and its submodules in training or evaluation mode. It starts in the
 * mode that it was saved in. No method may be running.
 */
ATG_API atg_error atg_module_set_training(atg_module self, bool training);

/**
 * A TorchScript module's submodule, such as "encoder.layers.0". The two share their parameters.
 * @aliases result self
 * @unsafe
 * @since 2
 */
ATG_API atg_error atg_module_submodule(atg_module* result, atg_module self, const char* name);

/**
 * A list of the names of the extra files, such as a vocabulary, that were saved with the module.
 * @since 2
 */
ATG_API atg_error atg_module_extra_files(atg_value* result, atg_module self);

/**
 * The bytes of an extra file.
 * @kind result bytes
 * @since 2
 */
ATG_API atg_error atg_module_extra_file(atg_string* result, atg_module self, const char* name);

/**
 * Adds or replaces an extra file, for atg_module_save to write. name is a relative path in UTF-8.
 * @array data nbytes
 * @since 2
 */
ATG_API atg_error atg_module_set_extra_file(atg_module self, const char* name, const void* data,
                                            size_t nbytes);

/**
 * Writes the module as it is now, with its extra files, in the format that it came from. The file
 * is replaced in one step, as by atg_checkpoint_save. A recording is written as an exported
 * program. An AOTInductor package, and an export that was optimised, cannot be saved.
 * @since 2
 */
ATG_API atg_error atg_module_save(atg_module self, const char* path);

/**
 * The bytes that atg_module_save would write.
 * @kind result bytes
 * @since 2
 */
ATG_API atg_error atg_module_save_memory(atg_string* result, atg_module self);

/**
 * Calls a method as atg_callable_call does, but so that any threads may, and neither side can reach
 * the other's tensors afterwards. It records no gradients, copies each result that something else
 * refers to, and refuses objects. A method that is not pure waits for other calls of this function
 * to end, and gets copies of its arguments.
 * @array names arguments_len
 * @nullable names
 * @calls_back
 * @since 2
 */
ATG_API atg_error atg_module_run(atg_value* result, atg_module self, const char* method,
                                 const atg_value* arguments, size_t arguments_len,
                                 const char* const* names);

/**
 * Whether a method, in the module's present training mode, is sure neither to change the module nor
 * to keep an argument. Calls of such methods run together in atg_module_run.
 * @since 2
 */
ATG_API atg_error atg_module_is_pure(bool* result, atg_module self, const char* method);

#endif
