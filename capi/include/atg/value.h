/* Tagged values: the arguments and results of operators called by name, and of models.
 *
 * A value never changes, though a tensor in it may. Containers nest at most 100 deep. Reading a
 * value as another kind than its own is an error.
 */
#ifndef ATG_VALUE_H
#define ATG_VALUE_H

#include <atg/types.h>

/** A value of any kind. */
typedef struct atg_value_handle* atg_value;

/** What a value holds. Later releases may add kinds. */
typedef int32_t atg_value_kind;
#define ATG_VALUE_NONE 0
#define ATG_VALUE_BOOL 1
#define ATG_VALUE_INT 2
#define ATG_VALUE_REAL 3
#define ATG_VALUE_COMPLEX 4
#define ATG_VALUE_STRING 5
#define ATG_VALUE_TENSOR 6
#define ATG_VALUE_LIST 7
#define ATG_VALUE_TUPLE 8
#define ATG_VALUE_DICT 9
#define ATG_VALUE_DTYPE 10
#define ATG_VALUE_LAYOUT 11
#define ATG_VALUE_MEMORY_FORMAT 12
#define ATG_VALUE_DEVICE 13
/** A generator, packed weights or another object of LibTorch, which can only be passed on. */
#define ATG_VALUE_OBJECT 14

/**
 * Python's None.
 * @accessor
 */
ATG_API atg_error atg_value_none(atg_value* result);

/**
 * A bool.
 * @accessor
 */
ATG_API atg_error atg_value_from_bool(atg_value* result, bool value);

/**
 * An integer.
 * @accessor
 */
ATG_API atg_error atg_value_from_int(atg_value* result, int64_t value);

/**
 * A real number.
 * @accessor
 */
ATG_API atg_error atg_value_from_real(atg_value* result, double value);

/**
 * A bool, integer, real or complex number.
 * @accessor
 */
ATG_API atg_error atg_value_from_scalar(atg_value* result, const atg_scalar* value);

/**
 * A copy of a string.
 * @accessor
 */
ATG_API atg_error atg_value_from_string(atg_value* result, const char* value);

/**
 * A value that shares a tensor.
 * @aliases result value
 * @accessor
 */
ATG_API atg_error atg_value_from_tensor(atg_value* result, atg_tensor value);

/**
 * A dtype. A schema's ScalarType takes this, not an integer.
 * @accessor
 */
ATG_API atg_error atg_value_from_dtype(atg_value* result, atg_dtype value);

/**
 * A layout.
 * @accessor
 */
ATG_API atg_error atg_value_from_layout(atg_value* result, atg_layout value);

/**
 * A memory format.
 * @accessor
 */
ATG_API atg_error atg_value_from_memory_format(atg_value* result, atg_memory_format value);

/**
 * A device.
 * @accessor
 */
ATG_API atg_error atg_value_from_device(atg_value* result, atg_device value);

/**
 * An object that shares a generator.
 * @accessor
 */
ATG_API atg_error atg_value_from_generator(atg_value* result, atg_generator value);

/** A list of integers, such as a shape. */
ATG_API atg_error atg_value_from_ints(atg_value* result, const int64_t* items, size_t items_len);

/** A list. */
ATG_API atg_error atg_value_list(atg_value* result, const atg_value* items, size_t items_len);

/** A tuple. */
ATG_API atg_error atg_value_tuple(atg_value* result, const atg_value* items, size_t items_len);

/**
 * A dictionary, in the order given. Its keys are strings, numbers or tensors, and must differ.
 * @array keys items_len
 */
ATG_API atg_error atg_value_dict(atg_value* result, const atg_value* keys, const atg_value* items,
                                 size_t items_len);

/**
 * Another handle to the same value, to be released on its own.
 * @accessor
 */
ATG_API atg_error atg_value_retain(atg_value* result, atg_value self);

/**
 * What the value holds.
 * @accessor
 */
ATG_API atg_error atg_value_kind_of(atg_value_kind* result, atg_value self);

/**
 * A bool's value.
 * @accessor
 */
ATG_API atg_error atg_value_to_bool(bool* result, atg_value self);

/**
 * An integer's value. Past INT64_MAX, read it as a scalar.
 * @accessor
 */
ATG_API atg_error atg_value_to_int(int64_t* result, atg_value self);

/**
 * A real number's value.
 * @accessor
 */
ATG_API atg_error atg_value_to_real(double* result, atg_value self);

/**
 * The value of a bool, integer, real or complex number.
 * @accessor
 */
ATG_API atg_error atg_value_to_scalar(atg_scalar* result, atg_value self);

/**
 * A string's bytes, valid until self is released, and their number without the closing NUL.
 * @accessor
 */
ATG_API atg_error atg_value_to_string(const char** result, size_t* result_nbytes, atg_value self);

/**
 * A new handle to the tensor.
 * @aliases result self
 * @accessor
 */
ATG_API atg_error atg_value_to_tensor(atg_tensor* result, atg_value self);

/**
 * A dtype's value.
 * @accessor
 */
ATG_API atg_error atg_value_to_dtype(atg_dtype* result, atg_value self);

/**
 * A layout's value.
 * @accessor
 */
ATG_API atg_error atg_value_to_layout(atg_layout* result, atg_value self);

/**
 * A memory format's value.
 * @accessor
 */
ATG_API atg_error atg_value_to_memory_format(atg_memory_format* result, atg_value self);

/**
 * A device's value.
 * @accessor
 */
ATG_API atg_error atg_value_to_device(atg_device* result, atg_value self);

/**
 * The number of items in a list, tuple or dictionary.
 * @accessor
 */
ATG_API atg_error atg_value_size(size_t* result, atg_value self);

/**
 * The kind that all items of a container have, or ATG_VALUE_NONE if they differ. An empty list of
 * bools, integers, real numbers or tensors that a call gave still tells which.
 * @since 2
 */
ATG_API atg_error atg_value_item_kind(atg_value_kind* result, atg_value self);

/**
 * The item of a list, tuple or dictionary at an index from 0.
 * @accessor
 */
ATG_API atg_error atg_value_item(atg_value* result, atg_value self, size_t index);

/**
 * The key at an index: a dictionary's key, a named tuple's field name, or else None.
 * @accessor
 */
ATG_API atg_error atg_value_key(atg_value* result, atg_value self, size_t index);

/** The item whose key is this string. It is an error if there is none. */
ATG_API atg_error atg_value_find(atg_value* result, atg_value self, const char* key);

#endif
