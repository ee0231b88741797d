/* Sequences of tensors, as operators return them and checkpoints hold them. */
#ifndef ATG_TENSOR_LIST_H
#define ATG_TENSOR_LIST_H

#include <atg/types.h>

/**
 * Makes a list that shares the given tensors. names is NULL, or gives a name for each, which is
 * copied. Names other than "" must differ.
 * @array names tensors_len
 * @nullable names
 */
ATG_API atg_error atg_tensor_list_new(atg_tensor_list* result, const atg_tensor* tensors,
                                      size_t tensors_len, const char* const* names);

/**
 * The number of tensors.
 * @accessor
 */
ATG_API atg_error atg_tensor_list_size(size_t* result, atg_tensor_list self);

/**
 * A new handle to the tensor at an index from 0, or NULL if that tensor is undefined.
 * @aliases result self
 * @accessor
 */
ATG_API atg_error atg_tensor_list_get(atg_tensor* result, atg_tensor_list self, size_t index);

/**
 * The name at an index, or "" if it has none. Valid until self is released.
 * @accessor
 */
ATG_API atg_error atg_tensor_list_name(const char** result, atg_tensor_list self, size_t index);

/**
 * A new handle to the tensor with this name. It is an error if there is none.
 * @aliases result self
 * @accessor
 */
ATG_API atg_error atg_tensor_list_find(atg_tensor* result, atg_tensor_list self, const char* name);

#endif
