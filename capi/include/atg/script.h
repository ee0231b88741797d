/* TorchScript's objects, and the switches of its interpreter. */
#ifndef ATG_SCRIPT_H
#define ATG_SCRIPT_H

#include <atg/module.h>

/**
 * An object of a TorchScript class as a module, which gives its methods and attributes.
 * @aliases result object
 * @unsafe
 * @since 2
 */
ATG_API atg_error atg_module_from_object(atg_module* result, atg_value object);

/**
 * Makes an object of a class that a TorchScript module's file defines, such as "__torch__.Pair".
 * @unsafe
 * @since 2
 */
ATG_API atg_error atg_module_new_object(atg_value* result, atg_module self, const char* class_name,
                                        const atg_value* arguments, size_t arguments_len);

/** How TorchScript prepares a method during its first calls. Each is 0 or 1. */
typedef struct {
  /** The caller sets this to sizeof(atg_script_settings), in results too. */
  size_t struct_size;
  /**
   * Rewrite the method at all. Unlike the others, this one holds for the calling thread alone.
   * @flag
   * @default 1
   */
  int32_t optimization;
  /**
   * Specialise it for the shapes and dtypes that those calls pass.
   * @flag
   * @default 1
   */
  int32_t profiling;
  /**
   * Fuse runs of elementwise operators.
   * @flag
   * @default 1
   */
  int32_t fusion;
  /** Must be 0. */
  int32_t reserved;
} atg_script_settings;

/**
 * Gives the settings in result, whose struct_size is set, and replaces them with settings unless
 * that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
 * no other thread runs a method.
 * @nullable settings
 * @unsafe
 * @since 2
 */
ATG_API atg_error atg_script_settings_swap(atg_script_settings* result,
                                           const atg_script_settings* settings);

#endif
