// Written by tools/generate from generated/atg.json. Do not edit.
use crate::call::constants;

constants! {
    /// How far autograd goes to find where a backward pass went wrong.
    AnomalyMode(atg_anomaly_mode) {
        /// The mode that a process starts in.
        OFF = ATG_ANOMALY_MODE_OFF,
        /// A pass that fails queues a warning with the native call stack of the operation at fault.
        TRACE = ATG_ANOMALY_MODE_TRACE,
        /// The same, and a pass fails at the first operation whose gradient holds a NaN.
        CHECK_NAN = ATG_ANOMALY_MODE_CHECK_NAN,
    }
}

constants! {
    /// What kind of failure an error is. Later releases may add codes.
    Status(atg_status) {
        /// No failure.
        OK = ATG_OK,
        /// libatg or LibTorch refused an argument's value, shape, dtype or device.
        ERR_INVALID_ARGUMENT = ATG_ERR_INVALID_ARGUMENT,
        /// A handle was released, made up, or of the wrong kind.
        ERR_INVALID_HANDLE = ATG_ERR_INVALID_HANDLE,
        /// This build, LibTorch version, device or dtype cannot do what was asked.
        ERR_UNSUPPORTED = ATG_ERR_UNSUPPORTED,
        /// Host or device memory ran out.
        ERR_OUT_OF_MEMORY = ATG_ERR_OUT_OF_MEMORY,
        /// A fault inside libatg or LibTorch.
        ERR_INTERNAL = ATG_ERR_INTERNAL,
        /// The operating system could not open, read or write a file.
        ERR_IO = ATG_ERR_IO,
        /// A file's content is damaged, past a limit, or of another format.
        ERR_BAD_FILE = ATG_ERR_BAD_FILE,
        /// The call came after atg_shutdown.
        ERR_SHUT_DOWN = ATG_ERR_SHUT_DOWN,
        /// A wait ran out of time.
        ERR_TIMEOUT = ATG_ERR_TIMEOUT,
        /// The LibTorch in the process is not the one that the library was built against.
        ERR_VERSION_MISMATCH = ATG_ERR_VERSION_MISMATCH,
        /// An accelerator or its driver reported a fault.
        ERR_DEVICE = ATG_ERR_DEVICE,
        /// A callback into the host reported a failure.
        ERR_CALLBACK = ATG_ERR_CALLBACK,
        /// Another process of a group failed or could not be reached.
        ERR_PEER = ATG_ERR_PEER,
    }
}

constants! {
    /// How the ranks' values combine. A reduction takes bool, uint8, int8, int32, int64, float16,
    /// bfloat16, float32 and float64; a sum or an average takes complex64 and complex128 too.
    ReduceOp(atg_reduce_op) {
        /// For bool, a logical or.
        SUM = ATG_REDUCE_OP_SUM,
        /// Not for bool or integers.
        AVERAGE = ATG_REDUCE_OP_AVERAGE,
        PRODUCT = ATG_REDUCE_OP_PRODUCT,
        MIN = ATG_REDUCE_OP_MIN,
        MAX = ATG_REDUCE_OP_MAX,
    }
}

constants! {
    /// Where the channels are in a layer's data. Either form may leave out the batch axis.
    NnChannels(atg_nn_channels) {
        /// (batch, channels, spatial...), or NCHW.
        FIRST = ATG_NN_CHANNELS_FIRST,
        /// (batch, spatial..., channels), or NHWC.
        LAST = ATG_NN_CHANNELS_LAST,
    }
}

constants! {
    /// The axes of a convolution's weight. `out` counts all output channels, and `in` the input
    /// channels of one group. In a transposed convolution the two change places: `out` stands for
    /// all its input channels, and `in` for the output channels of one group.
    NnWeightOrder(atg_nn_weight_order) {
        /// (out, in, kernel...), or OIHW.
        CHANNELS_FIRST = ATG_NN_WEIGHT_CHANNELS_FIRST,
        /// (out, kernel..., in), or OHWI.
        CHANNELS_LAST = ATG_NN_WEIGHT_CHANNELS_LAST,
        /// (kernel..., in, out), or HWIO.
        KERNEL_FIRST = ATG_NN_WEIGHT_KERNEL_FIRST,
    }
}

constants! {
    /// What a prepared layer applies last, as defined in PyTorch's torch.nn.functional.
    PreparedActivation(atg_prepared_activation) {
        NONE = ATG_PREPARED_ACTIVATION_NONE,
        RELU = ATG_PREPARED_ACTIVATION_RELU,
        RELU6 = ATG_PREPARED_ACTIVATION_RELU6,
        LEAKY_RELU = ATG_PREPARED_ACTIVATION_LEAKY_RELU,
        SIGMOID = ATG_PREPARED_ACTIVATION_SIGMOID,
        TANH = ATG_PREPARED_ACTIVATION_TANH,
        GELU = ATG_PREPARED_ACTIVATION_GELU,
        /// GELU's tanh approximation.
        GELU_TANH = ATG_PREPARED_ACTIVATION_GELU_TANH,
        SILU = ATG_PREPARED_ACTIVATION_SILU,
        HARDSWISH = ATG_PREPARED_ACTIVATION_HARDSWISH,
        HARDSIGMOID = ATG_PREPARED_ACTIVATION_HARDSIGMOID,
    }
}

constants! {
    /// Which kernels a prepared layer runs on.
    PreparedPath(atg_prepared_path) {
        /// ATen's own operators, on any device.
        PLAIN = ATG_PREPARED_PATH_PLAIN,
        /// oneDNN with packed weights, on the CPU: float32, and 16-bit dtypes if the processor has
        /// them.
        ONEDNN = ATG_PREPARED_PATH_ONEDNN,
        /// cuDNN's fused kernels, for a convolution with ReLU on CUDA.
        CUDNN = ATG_PREPARED_PATH_CUDNN,
        /// Winograd's algorithm, for a float32 3x3 convolution on the CPU with stride, dilation and
        /// groups of 1, and channels in multiples of 8. It does a quarter of the multiplications,
        /// but takes four times the memory for weights and rounds more, so it is used only on
        /// request.
        WINOGRAD = ATG_PREPARED_PATH_WINOGRAD,
    }
}

constants! {
    /// An update rule, as in torch.optim.
    OptimizerAlgorithm(atg_optimizer_algorithm) {
        SGD = ATG_OPTIMIZER_SGD,
        ADAM = ATG_OPTIMIZER_ADAM,
        ADAMW = ATG_OPTIMIZER_ADAMW,
        RMSPROP = ATG_OPTIMIZER_RMSPROP,
        /// It has one group, and steps with atg_optimizer_step_with_loss.
        LBFGS = ATG_OPTIMIZER_LBFGS,
    }
}

constants! {
    /// An element type, named as in PyTorch. A complex type's number counts the bits of both parts.
    Dtype(atg_dtype) {
        UINT8 = ATG_UINT8,
        INT8 = ATG_INT8,
        INT16 = ATG_INT16,
        INT32 = ATG_INT32,
        INT64 = ATG_INT64,
        FLOAT16 = ATG_FLOAT16,
        FLOAT32 = ATG_FLOAT32,
        FLOAT64 = ATG_FLOAT64,
        COMPLEX32 = ATG_COMPLEX32,
        COMPLEX64 = ATG_COMPLEX64,
        COMPLEX128 = ATG_COMPLEX128,
        BOOL = ATG_BOOL,
        QINT8 = ATG_QINT8,
        QUINT8 = ATG_QUINT8,
        QINT32 = ATG_QINT32,
        BFLOAT16 = ATG_BFLOAT16,
        QUINT4X2 = ATG_QUINT4X2,
        QUINT2X4 = ATG_QUINT2X4,
        BITS1X8 = ATG_BITS1X8,
        BITS2X4 = ATG_BITS2X4,
        BITS4X2 = ATG_BITS4X2,
        BITS8 = ATG_BITS8,
        BITS16 = ATG_BITS16,
        FLOAT8_E5M2 = ATG_FLOAT8_E5M2,
        FLOAT8_E4M3FN = ATG_FLOAT8_E4M3FN,
        FLOAT8_E5M2FNUZ = ATG_FLOAT8_E5M2FNUZ,
        FLOAT8_E4M3FNUZ = ATG_FLOAT8_E4M3FNUZ,
        UINT16 = ATG_UINT16,
        UINT32 = ATG_UINT32,
        UINT64 = ATG_UINT64,
        UINT1 = ATG_UINT1,
        UINT2 = ATG_UINT2,
        UINT3 = ATG_UINT3,
        UINT4 = ATG_UINT4,
        UINT5 = ATG_UINT5,
        UINT6 = ATG_UINT6,
        UINT7 = ATG_UINT7,
        INT1 = ATG_INT1,
        INT2 = ATG_INT2,
        INT3 = ATG_INT3,
        INT4 = ATG_INT4,
        INT5 = ATG_INT5,
        INT6 = ATG_INT6,
        INT7 = ATG_INT7,
        FLOAT8_E8M0FNU = ATG_FLOAT8_E8M0FNU,
        FLOAT4_E2M1FN_X2 = ATG_FLOAT4_E2M1FN_X2,
        BCOMPLEX32 = ATG_BCOMPLEX32,
    }
}

constants! {
    /// How a tensor stores its elements: densely, or in one of the sparse forms.
    Layout(atg_layout) {
        STRIDED = ATG_LAYOUT_STRIDED,
        SPARSE_COO = ATG_LAYOUT_SPARSE_COO,
        SPARSE_CSR = ATG_LAYOUT_SPARSE_CSR,
        MKLDNN = ATG_LAYOUT_MKLDNN,
        SPARSE_CSC = ATG_LAYOUT_SPARSE_CSC,
        SPARSE_BSR = ATG_LAYOUT_SPARSE_BSR,
        SPARSE_BSC = ATG_LAYOUT_SPARSE_BSC,
        JAGGED = ATG_LAYOUT_JAGGED,
    }
}

constants! {
    /// The order of a dense tensor's axes in memory.
    MemoryFormat(atg_memory_format) {
        CONTIGUOUS = ATG_MEMORY_FORMAT_CONTIGUOUS,
        PRESERVE = ATG_MEMORY_FORMAT_PRESERVE,
        CHANNELS_LAST = ATG_MEMORY_FORMAT_CHANNELS_LAST,
        CHANNELS_LAST_3D = ATG_MEMORY_FORMAT_CHANNELS_LAST_3D,
    }
}

constants! {
    /// A device: `(index + 1) << 8 | type`, where type is one of these constants. A type alone
    /// means the current device of that type.
    Device(atg_device) {
        CPU = ATG_CPU,
        CUDA = ATG_CUDA,
        XPU = ATG_XPU,
        MPS = ATG_MPS,
        /// Tensors with shapes and no data.
        META = ATG_META,
    }
}

constants! {
    /// The values of an operator's `int64_t reduction` argument.
    Reduction(atg_reduction) {
        NONE = ATG_REDUCTION_NONE,
        MEAN = ATG_REDUCTION_MEAN,
        SUM = ATG_REDUCTION_SUM,
    }
}

constants! {
    /// Which fields of an atg_scalar hold its value.
    ScalarKind(atg_scalar_kind) {
        /// In `i`.
        INT = ATG_SCALAR_INT,
        /// In `re`.
        REAL = ATG_SCALAR_REAL,
        /// In `i`; true unless 0.
        BOOL = ATG_SCALAR_BOOL,
        /// In `re` and `im`.
        COMPLEX = ATG_SCALAR_COMPLEX,
        /// In the bits of `i`.
        UINT = ATG_SCALAR_UINT,
    }
}

constants! {
    /// What a value holds. Later releases may add kinds.
    ValueKind(atg_value_kind) {
        NONE = ATG_VALUE_NONE,
        BOOL = ATG_VALUE_BOOL,
        INT = ATG_VALUE_INT,
        REAL = ATG_VALUE_REAL,
        COMPLEX = ATG_VALUE_COMPLEX,
        STRING = ATG_VALUE_STRING,
        TENSOR = ATG_VALUE_TENSOR,
        LIST = ATG_VALUE_LIST,
        TUPLE = ATG_VALUE_TUPLE,
        DICT = ATG_VALUE_DICT,
        DTYPE = ATG_VALUE_DTYPE,
        LAYOUT = ATG_VALUE_LAYOUT,
        MEMORY_FORMAT = ATG_VALUE_MEMORY_FORMAT,
        DEVICE = ATG_VALUE_DEVICE,
        /// A generator, packed weights or another object of LibTorch, which can only be passed on.
        OBJECT = ATG_VALUE_OBJECT,
    }
}
