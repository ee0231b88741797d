/* Copying tensors from and to host memory, and asking what they are. */
#ifndef ATG_TENSOR_H
#define ATG_TENSOR_H

#include <atg/types.h>

/**
 * Makes a tensor from a copy of row-major host data. nbytes must be exactly what the shape and
 * dtype need. A device of ATG_DEFAULT means the CPU.
 * @array data nbytes
 * @array shape ndim
 * @default device ATG_CPU
 */
ATG_API atg_error atg_tensor_from_data(atg_tensor* result, const void* data, size_t nbytes,
                                       const int64_t* shape, size_t ndim, atg_dtype dtype,
                                       atg_device device);

/**
 * Copies the logical values, in row-major order, from any device, layout or view. nbytes must be
 * exactly their size, and dtype the tensor's own or ATG_DEFAULT: nothing is converted.
 * @array result nbytes
 * @by_hand arrays
 */
ATG_API atg_error atg_tensor_read(void* result, size_t nbytes, atg_tensor self, atg_dtype dtype);

/**
 * Another handle to the same tensor, to be released on its own.
 * @aliases result self
 * @accessor
 */
ATG_API atg_error atg_tensor_retain(atg_tensor* result, atg_tensor self);

/**
 * The number of axes.
 * @accessor
 */
ATG_API atg_error atg_tensor_ndim(size_t* result, atg_tensor self);

/**
 * The size of each axis. capacity, in elements, must be at least the number of axes.
 * @array result capacity
 * @accessor
 * @count result atg_tensor_ndim
 */
ATG_API atg_error atg_tensor_shape(int64_t* result, size_t capacity, atg_tensor self);

/**
 * The step along each axis, in elements. capacity must be at least the number of axes.
 * @array result capacity
 * @accessor
 * @count result atg_tensor_ndim
 */
ATG_API atg_error atg_tensor_strides(int64_t* result, size_t capacity, atg_tensor self);

/**
 * The number of elements.
 * @accessor
 */
ATG_API atg_error atg_tensor_numel(int64_t* result, atg_tensor self);

/**
 * The number of bytes that atg_tensor_read gives.
 * @accessor
 */
ATG_API atg_error atg_tensor_nbytes(size_t* result, atg_tensor self);

/**
 * The element type.
 * @accessor
 */
ATG_API atg_error atg_tensor_dtype(atg_dtype* result, atg_tensor self);

/**
 * The device that holds the data.
 * @accessor
 */
ATG_API atg_error atg_tensor_device(atg_device* result, atg_tensor self);

/**
 * Whether the tensor is dense, or which sparse form it has.
 * @accessor
 */
ATG_API atg_error atg_tensor_layout(atg_layout* result, atg_tensor self);

/**
 * Whether autograd records operations on the tensor.
 * @accessor
 */
ATG_API atg_error atg_tensor_requires_grad(bool* result, atg_tensor self);

/**
 * The address of a dense tensor's first element, on its device. Follow atg_tensor_strides from it.
 * It is valid while the storage lives and is not resized. A conjugate or negative view is refused,
 * as its memory does not hold its values.
 * @aliases result self
 * @accessor
 */
ATG_API atg_error atg_tensor_data(void** result, atg_tensor self);

/**
 * Whether two dense tensors are views of one storage, even if they have no element in common.
 * @accessor
 */
ATG_API atg_error atg_tensor_shares_storage(bool* result, atg_tensor self, atg_tensor other);

/**
 * Whether two handles name one tensor, as `is` does in Python. An in-place operator's result and
 * its argument do; a view and its base do not.
 * @accessor
 * @since 2
 */
ATG_API atg_error atg_tensor_is_same(bool* result, atg_tensor self, atg_tensor other);

/**
 * The values, shape, dtype and device as text for people. Values that differ are spelled
 * differently, in any locale. Past 1000 elements it is abridged.
 */
ATG_API atg_error atg_tensor_format(atg_string* result, atg_tensor self);

/**
 * As atg_tensor_format, with this many decimals, up to 100, in each number that is not an integer.
 * @since 2
 */
ATG_API atg_error atg_tensor_format_fixed(atg_string* result, atg_tensor self, int32_t decimals);

/**
 * The bytes in one element.
 * @accessor
 */
ATG_API atg_error atg_dtype_size(size_t* result, atg_dtype dtype);

/**
 * PyTorch's name for a dtype, such as "float32". Valid for ever.
 * @accessor
 */
ATG_API atg_error atg_dtype_name(const char** result, atg_dtype dtype);

#endif
