// Written by tools/generator. Do not edit.
//
// The constants.
#pragma once

#include <atg/atg.h>

namespace atg {

/// How far autograd goes to find where a backward pass went wrong.
enum class AnomalyMode : atg_anomaly_mode {
  Off = ATG_ANOMALY_MODE_OFF,
  Trace = ATG_ANOMALY_MODE_TRACE,
  CheckNan = ATG_ANOMALY_MODE_CHECK_NAN,
};

/// What kind of failure an error is. Later releases may add codes.
enum class Status : atg_status {
  Ok = ATG_OK,
  ErrInvalidArgument = ATG_ERR_INVALID_ARGUMENT,
  ErrInvalidHandle = ATG_ERR_INVALID_HANDLE,
  ErrUnsupported = ATG_ERR_UNSUPPORTED,
  ErrOutOfMemory = ATG_ERR_OUT_OF_MEMORY,
  ErrInternal = ATG_ERR_INTERNAL,
  ErrIo = ATG_ERR_IO,
  ErrBadFile = ATG_ERR_BAD_FILE,
  ErrShutDown = ATG_ERR_SHUT_DOWN,
  ErrTimeout = ATG_ERR_TIMEOUT,
  ErrVersionMismatch = ATG_ERR_VERSION_MISMATCH,
  ErrDevice = ATG_ERR_DEVICE,
  ErrCallback = ATG_ERR_CALLBACK,
  ErrPeer = ATG_ERR_PEER,
};

/// What was wrong with the arguments, more finely than atg_status. Later releases may add some.
enum class Category : atg_category {
  None = ATG_CATEGORY_NONE,
  Index = ATG_CATEGORY_INDEX,
  Dtype = ATG_CATEGORY_DTYPE,
  Shape = ATG_CATEGORY_SHAPE,
  Device = ATG_CATEGORY_DEVICE,
  Linalg = ATG_CATEGORY_LINALG,
  Autograd = ATG_CATEGORY_AUTOGRAD,
};

/// A format to save in. ATG_DEFAULT is safetensors.
enum class CheckpointFormat : atg_checkpoint_format {
  Safetensors = ATG_CHECKPOINT_FORMAT_SAFETENSORS,
  Pt = ATG_CHECKPOINT_FORMAT_PT,
  Npz = ATG_CHECKPOINT_FORMAT_NPZ,
  Ot = ATG_CHECKPOINT_FORMAT_OT,
};

/// How the ranks' values combine. A reduction takes bool, uint8, int8, int32, int64, float16,
/// bfloat16, float32 and float64; a sum or an average takes complex64 and complex128 too.
enum class ReduceOp : atg_reduce_op {
  Sum = ATG_REDUCE_OP_SUM,
  Average = ATG_REDUCE_OP_AVERAGE,
  Product = ATG_REDUCE_OP_PRODUCT,
  Min = ATG_REDUCE_OP_MIN,
  Max = ATG_REDUCE_OP_MAX,
};

/// A function of each element, as torch.nn.functional defines it with its default parameters.
enum class NnActivation : atg_nn_activation {
  Tanh = ATG_NN_ACTIVATION_TANH,
  GeluTanh = ATG_NN_ACTIVATION_GELU_TANH,
  Mish = ATG_NN_ACTIVATION_MISH,
  Softplus = ATG_NN_ACTIVATION_SOFTPLUS,
  Elu = ATG_NN_ACTIVATION_ELU,
};

/// Where the channels are in a layer's data. Either form may leave out the batch axis.
enum class NnChannels : atg_nn_channels {
  First = ATG_NN_CHANNELS_FIRST,
  Last = ATG_NN_CHANNELS_LAST,
};

/// The axes of a convolution's weight. `out` counts all output channels, and `in` the input
/// channels of one group. In a transposed convolution the two change places: `out` stands for all
/// its input channels, and `in` for the output channels of one group.
enum class NnWeightOrder : atg_nn_weight_order {
  ChannelsFirst = ATG_NN_WEIGHT_CHANNELS_FIRST,
  ChannelsLast = ATG_NN_WEIGHT_CHANNELS_LAST,
  KernelFirst = ATG_NN_WEIGHT_KERNEL_FIRST,
};

/// What a prepared layer applies last, as defined in PyTorch's torch.nn.functional.
enum class PreparedActivation : atg_prepared_activation {
  None = ATG_PREPARED_ACTIVATION_NONE,
  Relu = ATG_PREPARED_ACTIVATION_RELU,
  Relu6 = ATG_PREPARED_ACTIVATION_RELU6,
  LeakyRelu = ATG_PREPARED_ACTIVATION_LEAKY_RELU,
  Sigmoid = ATG_PREPARED_ACTIVATION_SIGMOID,
  Tanh = ATG_PREPARED_ACTIVATION_TANH,
  Gelu = ATG_PREPARED_ACTIVATION_GELU,
  GeluTanh = ATG_PREPARED_ACTIVATION_GELU_TANH,
  Silu = ATG_PREPARED_ACTIVATION_SILU,
  Hardswish = ATG_PREPARED_ACTIVATION_HARDSWISH,
  Hardsigmoid = ATG_PREPARED_ACTIVATION_HARDSIGMOID,
};

/// Which kernels a prepared layer runs on.
enum class PreparedPath : atg_prepared_path {
  Plain = ATG_PREPARED_PATH_PLAIN,
  Onednn = ATG_PREPARED_PATH_ONEDNN,
  Cudnn = ATG_PREPARED_PATH_CUDNN,
  Winograd = ATG_PREPARED_PATH_WINOGRAD,
  Int8 = ATG_PREPARED_PATH_INT8,
  Packed = ATG_PREPARED_PATH_PACKED,
};

/// Whether a query sees only the keys up to its own position, and what that position is.
enum class NnCausal : atg_nn_causal {
  None = ATG_NN_CAUSAL_NONE,
  FromStart = ATG_NN_CAUSAL_FROM_START,
  FromEnd = ATG_NN_CAUSAL_FROM_END,
};

/// An update rule, as in torch.optim.
enum class OptimizerAlgorithm : atg_optimizer_algorithm {
  Sgd = ATG_OPTIMIZER_SGD,
  Adam = ATG_OPTIMIZER_ADAM,
  Adamw = ATG_OPTIMIZER_ADAMW,
  Rmsprop = ATG_OPTIMIZER_RMSPROP,
  Lbfgs = ATG_OPTIMIZER_LBFGS,
};

/// An element type, named as in PyTorch. A complex type's number counts the bits of both parts.
enum class Dtype : atg_dtype {
  Uint8 = ATG_UINT8,
  Int8 = ATG_INT8,
  Int16 = ATG_INT16,
  Int32 = ATG_INT32,
  Int64 = ATG_INT64,
  Float16 = ATG_FLOAT16,
  Float32 = ATG_FLOAT32,
  Float64 = ATG_FLOAT64,
  Complex32 = ATG_COMPLEX32,
  Complex64 = ATG_COMPLEX64,
  Complex128 = ATG_COMPLEX128,
  Bool = ATG_BOOL,
  Qint8 = ATG_QINT8,
  Quint8 = ATG_QUINT8,
  Qint32 = ATG_QINT32,
  Bfloat16 = ATG_BFLOAT16,
  Quint4x2 = ATG_QUINT4X2,
  Quint2x4 = ATG_QUINT2X4,
  Bits1x8 = ATG_BITS1X8,
  Bits2x4 = ATG_BITS2X4,
  Bits4x2 = ATG_BITS4X2,
  Bits8 = ATG_BITS8,
  Bits16 = ATG_BITS16,
  Float8E5m2 = ATG_FLOAT8_E5M2,
  Float8E4m3fn = ATG_FLOAT8_E4M3FN,
  Float8E5m2fnuz = ATG_FLOAT8_E5M2FNUZ,
  Float8E4m3fnuz = ATG_FLOAT8_E4M3FNUZ,
  Uint16 = ATG_UINT16,
  Uint32 = ATG_UINT32,
  Uint64 = ATG_UINT64,
  Uint1 = ATG_UINT1,
  Uint2 = ATG_UINT2,
  Uint3 = ATG_UINT3,
  Uint4 = ATG_UINT4,
  Uint5 = ATG_UINT5,
  Uint6 = ATG_UINT6,
  Uint7 = ATG_UINT7,
  Int1 = ATG_INT1,
  Int2 = ATG_INT2,
  Int3 = ATG_INT3,
  Int4 = ATG_INT4,
  Int5 = ATG_INT5,
  Int6 = ATG_INT6,
  Int7 = ATG_INT7,
  Float8E8m0fnu = ATG_FLOAT8_E8M0FNU,
  Float4E2m1fnX2 = ATG_FLOAT4_E2M1FN_X2,
  Bcomplex32 = ATG_BCOMPLEX32,
};

/// How a tensor stores its elements: densely, or in one of the sparse forms.
enum class Layout : atg_layout {
  Strided = ATG_LAYOUT_STRIDED,
  SparseCoo = ATG_LAYOUT_SPARSE_COO,
  SparseCsr = ATG_LAYOUT_SPARSE_CSR,
  Mkldnn = ATG_LAYOUT_MKLDNN,
  SparseCsc = ATG_LAYOUT_SPARSE_CSC,
  SparseBsr = ATG_LAYOUT_SPARSE_BSR,
  SparseBsc = ATG_LAYOUT_SPARSE_BSC,
  Jagged = ATG_LAYOUT_JAGGED,
};

/// The order of a dense tensor's axes in memory.
enum class MemoryFormat : atg_memory_format {
  Contiguous = ATG_MEMORY_FORMAT_CONTIGUOUS,
  Preserve = ATG_MEMORY_FORMAT_PRESERVE,
  ChannelsLast = ATG_MEMORY_FORMAT_CHANNELS_LAST,
  ChannelsLast3d = ATG_MEMORY_FORMAT_CHANNELS_LAST_3D,
};

/// A device: `(index + 1) << 8 | type`, where type is one of these constants. A type alone means
/// the current device of that type.
enum class Device : atg_device {
  Cpu = ATG_CPU,
  Cuda = ATG_CUDA,
  Xpu = ATG_XPU,
  Mps = ATG_MPS,
  Meta = ATG_META,
};

/// The values of an operator's `int64_t reduction` argument.
enum class Reduction : atg_reduction {
  None = ATG_REDUCTION_NONE,
  Mean = ATG_REDUCTION_MEAN,
  Sum = ATG_REDUCTION_SUM,
};

/// Which fields of an atg_scalar hold its value.
enum class ScalarKind : atg_scalar_kind {
  Int = ATG_SCALAR_INT,
  Real = ATG_SCALAR_REAL,
  Bool = ATG_SCALAR_BOOL,
  Complex = ATG_SCALAR_COMPLEX,
  Uint = ATG_SCALAR_UINT,
};

/// What a value holds. Later releases may add kinds.
enum class ValueKind : atg_value_kind {
  None = ATG_VALUE_NONE,
  Bool = ATG_VALUE_BOOL,
  Int = ATG_VALUE_INT,
  Real = ATG_VALUE_REAL,
  Complex = ATG_VALUE_COMPLEX,
  String = ATG_VALUE_STRING,
  Tensor = ATG_VALUE_TENSOR,
  List = ATG_VALUE_LIST,
  Tuple = ATG_VALUE_TUPLE,
  Dict = ATG_VALUE_DICT,
  Dtype = ATG_VALUE_DTYPE,
  Layout = ATG_VALUE_LAYOUT,
  MemoryFormat = ATG_VALUE_MEMORY_FORMAT,
  Device = ATG_VALUE_DEVICE,
  Object = ATG_VALUE_OBJECT,
};

}  // namespace atg
