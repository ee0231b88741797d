/* The values that operators take. Constants may gain values; unknown ones are refused. */
#ifndef ATG_TYPES_H
#define ATG_TYPES_H

#include <atg/base.h>

/** A tensor. Several handles may name one tensor, and several tensors may share one storage. */
typedef struct atg_tensor_handle* atg_tensor;

/** A fixed sequence of tensors, each with an optional name. */
typedef struct atg_tensor_list_handle* atg_tensor_list;

/**
 * A random number generator.
 * @threads shared
 */
typedef struct atg_generator_handle* atg_generator;

/** An element type, named as in PyTorch. A complex type's number counts the bits of both parts. */
typedef int32_t atg_dtype;
#define ATG_UINT8 1
#define ATG_INT8 2
#define ATG_INT16 3
#define ATG_INT32 4
#define ATG_INT64 5
#define ATG_FLOAT16 6
#define ATG_FLOAT32 7
#define ATG_FLOAT64 8
#define ATG_COMPLEX32 9
#define ATG_COMPLEX64 10
#define ATG_COMPLEX128 11
#define ATG_BOOL 12
#define ATG_QINT8 13
#define ATG_QUINT8 14
#define ATG_QINT32 15
#define ATG_BFLOAT16 16
#define ATG_QUINT4X2 17
#define ATG_QUINT2X4 18
#define ATG_BITS1X8 19
#define ATG_BITS2X4 20
#define ATG_BITS4X2 21
#define ATG_BITS8 22
#define ATG_BITS16 23
#define ATG_FLOAT8_E5M2 24
#define ATG_FLOAT8_E4M3FN 25
#define ATG_FLOAT8_E5M2FNUZ 26
#define ATG_FLOAT8_E4M3FNUZ 27
#define ATG_UINT16 28
#define ATG_UINT32 29
#define ATG_UINT64 30
#define ATG_UINT1 31
#define ATG_UINT2 32
#define ATG_UINT3 33
#define ATG_UINT4 34
#define ATG_UINT5 35
#define ATG_UINT6 36
#define ATG_UINT7 37
#define ATG_INT1 38
#define ATG_INT2 39
#define ATG_INT3 40
#define ATG_INT4 41
#define ATG_INT5 42
#define ATG_INT6 43
#define ATG_INT7 44
#define ATG_FLOAT8_E8M0FNU 45
#define ATG_FLOAT4_E2M1FN_X2 46
#define ATG_BCOMPLEX32 47

/** How a tensor stores its elements: densely, or in one of the sparse forms. */
typedef int32_t atg_layout;
#define ATG_LAYOUT_STRIDED 1
#define ATG_LAYOUT_SPARSE_COO 2
#define ATG_LAYOUT_SPARSE_CSR 3
#define ATG_LAYOUT_MKLDNN 4
#define ATG_LAYOUT_SPARSE_CSC 5
#define ATG_LAYOUT_SPARSE_BSR 6
#define ATG_LAYOUT_SPARSE_BSC 7
#define ATG_LAYOUT_JAGGED 8

/** The order of a dense tensor's axes in memory. */
typedef int32_t atg_memory_format;
#define ATG_MEMORY_FORMAT_CONTIGUOUS 1
#define ATG_MEMORY_FORMAT_PRESERVE 2
#define ATG_MEMORY_FORMAT_CHANNELS_LAST 3
#define ATG_MEMORY_FORMAT_CHANNELS_LAST_3D 4

/**
 * A device: `(index + 1) << 8 | type`, where type is one of these constants. A type alone means
 * the current device of that type.
 */
typedef int32_t atg_device;
#define ATG_CPU 1
#define ATG_CUDA 2
#define ATG_XPU 13
#define ATG_MPS 14
/** Tensors with shapes and no data. */
#define ATG_META 15

/** The values of an operator's `int64_t reduction` argument. */
typedef int64_t atg_reduction;
#define ATG_REDUCTION_NONE 0
#define ATG_REDUCTION_MEAN 1
#define ATG_REDUCTION_SUM 2

/** Which fields of an atg_scalar hold its value. */
typedef int32_t atg_scalar_kind;
/** In `i`. */
#define ATG_SCALAR_INT 0
/** In `re`. */
#define ATG_SCALAR_REAL 1
/** In `i`; true unless 0. */
#define ATG_SCALAR_BOOL 2
/** In `re` and `im`. */
#define ATG_SCALAR_COMPLEX 3
/** In the bits of `i`. */
#define ATG_SCALAR_UINT 4

/** One number of any kind, held without loss. */
typedef struct {
  /** An atg_scalar_kind. */
  int32_t kind;
  /** Must be 0. */
  int32_t reserved;
  int64_t i;
  double re;
  double im;
} atg_scalar;

#endif
