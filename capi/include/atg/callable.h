/* Calling operators by name, and the methods of models.
 *
 * Names and schemas are those of the LibTorch in the process. Unlike the functions of this ABI,
 * they may change with its version.
 */
#ifndef ATG_CALLABLE_H
#define ATG_CALLABLE_H

#include <atg/value.h>

/** An operator or a method, looked up once. It keeps a method's module alive. */
typedef struct atg_callable_handle* atg_callable;

/**
 * Calls with the arguments in the schema's order. names is NULL, or gives each argument's name,
 * with "" for those passed by position, which come first. An argument that is left out or NULL
 * takes its default, or else None if it is optional. Several results come as a tuple, and no result
 * as None.
 * @array names arguments_len
 * @nullable names
 * @calls_back
 */
ATG_API atg_error atg_callable_call(atg_value* result, atg_callable self,
                                    const atg_value* arguments, size_t arguments_len,
                                    const char* const* names);

/** The name, arguments and results, as LibTorch writes them. */
ATG_API atg_error atg_callable_schema(atg_string* result, atg_callable self);

/**
 * Finds an operator of LibTorch's dispatcher by its full name: "aten::relu", or with an overload,
 * "aten::add.Tensor". The error for a wrong overload lists the right ones.
 */
ATG_API atg_error atg_operator_find(atg_callable* result, const char* name);

/** A dictionary from the full name of each operator registered now to its schema, sorted. */
ATG_API atg_error atg_operator_list(atg_value* result);

/**
 * Loads a shared library, which runs its code and registers its operators. It stays loaded, and
 * loading it again does nothing. path names a file: no folders are searched. LibTorch ends the
 * process if a library defines a namespace that another has defined.
 * @unsafe
 */
ATG_API atg_error atg_extension_load(const char* path);

#endif
