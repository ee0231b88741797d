# Written by tools/generate from generated/atg.json. Do not edit.

"One run of a callback. The library owns it, and releases it when the callback returns."
const atg_autograd_context = Ptr{Cvoid}
"A failure: its code, message and backtrace."
const atg_error = Ptr{Cvoid}
"Text, or a file's bytes, made by the library."
const atg_string = Ptr{Cvoid}
"An operator or a method, looked up once. It keeps a method's module alive."
const atg_callable = Ptr{Cvoid}
"Captured work, and the memory of its temporaries. Releasing one waits for its replays, and in capture abandons it."
const atg_cuda_graph = Ptr{Cvoid}
"Names a stream of one device. Releasing the handle leaves the stream and its work alone."
const atg_cuda_stream = Ptr{Cvoid}
"A point in a stream's work."
const atg_cuda_event = Ptr{Cvoid}
"One process's membership of a group. Releasing it waits for the collectives it has started."
const atg_process_group = Ptr{Cvoid}
"A collective that has been started. Releasing it neither waits nor cancels."
const atg_work = Ptr{Cvoid}
"What removes a hook. Releasing it leaves the hook in place."
const atg_gradient_hook = Ptr{Cvoid}
"A scale, which falls when gradients overflow and rises while they do not. Calls take turns."
const atg_gradient_scaler = Ptr{Cvoid}
"A loaded model. Several threads may call its methods at once, if they do not change it. Through atg_module_run they always may. No other thread may use it while one changes the tensors that it gave out, or their gradients."
const atg_module = Ptr{Cvoid}
"A convolution or linear layer for inference. Any number of threads may run one at once."
const atg_prepared_layer = Ptr{Cvoid}
"Groups of parameters, numbered from 0, with their options and state. Calls on one take turns."
const atg_optimizer = Ptr{Cvoid}
"Calls that are being recorded. Releasing it before its end abandons it."
const atg_recording = Ptr{Cvoid}
"Collects release notices for a host that must not be called back."
const atg_notice_queue = Ptr{Cvoid}
"A tensor. Several handles may name one tensor, and several tensors may share one storage."
const atg_tensor = Ptr{Cvoid}
"A fixed sequence of tensors, each with an optional name."
const atg_tensor_list = Ptr{Cvoid}
"A random number generator."
const atg_generator = Ptr{Cvoid}
"A value of any kind."
const atg_value = Ptr{Cvoid}
"A forward or a backward. It answers with atg_autograd_context_set_results or atg_autograd_context_fail. It may call the library, and must return on the same thread without unwinding. tensors are borrowed until then; atg_tensor_retain keeps one for longer."
const atg_autograd_callback = Ptr{Cvoid}
"Tells the host that user_data is no longer needed. It runs on whichever thread drops the last use, inside atg_release or any other call. It may call the library and must not unwind."
const atg_release_callback = Ptr{Cvoid}
"How far autograd goes to find where a backward pass went wrong."
const atg_anomaly_mode = Int32
"What kind of failure an error is. Later releases may add codes."
const atg_status = Int32
"What was wrong with the arguments, more finely than atg_status. Later releases may add some."
const atg_category = Int32
"A format to save in. ATG_DEFAULT is safetensors."
const atg_checkpoint_format = Int32
"How the ranks' values combine. A reduction takes bool, uint8, int8, int32, int64, float16, bfloat16, float32 and float64; a sum or an average takes complex64 and complex128 too."
const atg_reduce_op = Int32
"A function of each element, as torch.nn.functional defines it with its default parameters."
const atg_nn_activation = Int32
"Where the channels are in a layer's data. Either form may leave out the batch axis."
const atg_nn_channels = Int32
"The axes of a convolution's weight. `out` counts all output channels, and `in` the input channels of one group. In a transposed convolution the two change places: `out` stands for all its input channels, and `in` for the output channels of one group."
const atg_nn_weight_order = Int32
"What a prepared layer applies last, as defined in PyTorch's torch.nn.functional."
const atg_prepared_activation = Int32
"Which kernels a prepared layer runs on."
const atg_prepared_path = Int32
"Whether a query sees only the keys up to its own position, and what that position is."
const atg_nn_causal = Int32
"An update rule, as in torch.optim."
const atg_optimizer_algorithm = Int32
"An element type, named as in PyTorch. A complex type's number counts the bits of both parts."
const atg_dtype = Int32
"How a tensor stores its elements: densely, or in one of the sparse forms."
const atg_layout = Int32
"The order of a dense tensor's axes in memory."
const atg_memory_format = Int32
"A device: `(index + 1) << 8 | type`, where type is one of these constants. A type alone means the current device of that type."
const atg_device = Int32
"The values of an operator's `int64_t reduction` argument."
const atg_reduction = Int64
"Which fields of an atg_scalar hold its value."
const atg_scalar_kind = Int32
"What a value holds. Later releases may add kinds."
const atg_value_kind = Int32
"The mode that a process starts in."
const ATG_ANOMALY_MODE_OFF = atg_anomaly_mode(1)
"A pass that fails queues a warning with the native call stack of the operation at fault."
const ATG_ANOMALY_MODE_TRACE = atg_anomaly_mode(2)
"The same, and a pass fails at the first operation whose gradient holds a NaN."
const ATG_ANOMALY_MODE_CHECK_NAN = atg_anomaly_mode(3)
"An enum or device argument that is not given: the operator's default, or else None."
const ATG_DEFAULT = (0)
"No failure."
const ATG_OK = atg_status(0)
"libatg or LibTorch refused an argument's value, shape, dtype or device."
const ATG_ERR_INVALID_ARGUMENT = atg_status(1)
"A handle was released, made up, or of the wrong kind."
const ATG_ERR_INVALID_HANDLE = atg_status(2)
"This build, LibTorch version, device or dtype cannot do what was asked."
const ATG_ERR_UNSUPPORTED = atg_status(3)
"Host or device memory ran out."
const ATG_ERR_OUT_OF_MEMORY = atg_status(4)
"A fault inside libatg or LibTorch."
const ATG_ERR_INTERNAL = atg_status(5)
"The operating system could not open, read or write a file."
const ATG_ERR_IO = atg_status(6)
"A file's content is damaged, past a limit, or of another format."
const ATG_ERR_BAD_FILE = atg_status(7)
"The call came after atg_shutdown."
const ATG_ERR_SHUT_DOWN = atg_status(8)
"A wait ran out of time."
const ATG_ERR_TIMEOUT = atg_status(9)
"The LibTorch in the process is not the one that the library was built against."
const ATG_ERR_VERSION_MISMATCH = atg_status(10)
"An accelerator or its driver reported a fault."
const ATG_ERR_DEVICE = atg_status(11)
"A callback into the host reported a failure."
const ATG_ERR_CALLBACK = atg_status(12)
"Another process of a group failed or could not be reached."
const ATG_ERR_PEER = atg_status(13)
"No error, or none of those below."
const ATG_CATEGORY_NONE = atg_category(0)
"An index or an axis is out of range, or cannot index."
const ATG_CATEGORY_INDEX = atg_category(1)
"A dtype is wrong, or the operator has no kernel for it."
const ATG_CATEGORY_DTYPE = atg_category(2)
"Sizes, or numbers of axes, do not fit."
const ATG_CATEGORY_SHAPE = atg_category(3)
"Tensors are on different devices."
const ATG_CATEGORY_DEVICE = atg_category(4)
"A matrix is singular or not positive-definite, or an algorithm did not converge."
const ATG_CATEGORY_LINALG = atg_category(5)
"A gradient cannot be recorded or computed."
const ATG_CATEGORY_AUTOGRAD = atg_category(6)
const ATG_CHECKPOINT_FORMAT_SAFETENSORS = atg_checkpoint_format(1)
"A dict for torch.load with weights_only=True. Views still share their storage."
const ATG_CHECKPOINT_FORMAT_PT = atg_checkpoint_format(2)
"For numpy.load."
const ATG_CHECKPOINT_FORMAT_NPZ = atg_checkpoint_format(3)
"An archive of parameters as tch writes it, which torch::jit::load opens."
const ATG_CHECKPOINT_FORMAT_OT = atg_checkpoint_format(4)
"For bool, a logical or."
const ATG_REDUCE_OP_SUM = atg_reduce_op(1)
"Not for bool or integers."
const ATG_REDUCE_OP_AVERAGE = atg_reduce_op(2)
const ATG_REDUCE_OP_PRODUCT = atg_reduce_op(3)
const ATG_REDUCE_OP_MIN = atg_reduce_op(4)
const ATG_REDUCE_OP_MAX = atg_reduce_op(5)
const ATG_NN_ACTIVATION_TANH = atg_nn_activation(1)
"GELU's tanh approximation."
const ATG_NN_ACTIVATION_GELU_TANH = atg_nn_activation(2)
const ATG_NN_ACTIVATION_MISH = atg_nn_activation(3)
const ATG_NN_ACTIVATION_SOFTPLUS = atg_nn_activation(4)
const ATG_NN_ACTIVATION_ELU = atg_nn_activation(5)
"(batch, channels, spatial...), or NCHW."
const ATG_NN_CHANNELS_FIRST = atg_nn_channels(0)
"(batch, spatial..., channels), or NHWC."
const ATG_NN_CHANNELS_LAST = atg_nn_channels(1)
"(out, in, kernel...), or OIHW."
const ATG_NN_WEIGHT_CHANNELS_FIRST = atg_nn_weight_order(0)
"(out, kernel..., in), or OHWI."
const ATG_NN_WEIGHT_CHANNELS_LAST = atg_nn_weight_order(1)
"(kernel..., in, out), or HWIO."
const ATG_NN_WEIGHT_KERNEL_FIRST = atg_nn_weight_order(2)
const ATG_PREPARED_ACTIVATION_NONE = atg_prepared_activation(0)
const ATG_PREPARED_ACTIVATION_RELU = atg_prepared_activation(1)
const ATG_PREPARED_ACTIVATION_RELU6 = atg_prepared_activation(2)
const ATG_PREPARED_ACTIVATION_LEAKY_RELU = atg_prepared_activation(3)
const ATG_PREPARED_ACTIVATION_SIGMOID = atg_prepared_activation(4)
const ATG_PREPARED_ACTIVATION_TANH = atg_prepared_activation(5)
const ATG_PREPARED_ACTIVATION_GELU = atg_prepared_activation(6)
"GELU's tanh approximation."
const ATG_PREPARED_ACTIVATION_GELU_TANH = atg_prepared_activation(7)
const ATG_PREPARED_ACTIVATION_SILU = atg_prepared_activation(8)
const ATG_PREPARED_ACTIVATION_HARDSWISH = atg_prepared_activation(9)
const ATG_PREPARED_ACTIVATION_HARDSIGMOID = atg_prepared_activation(10)
"ATen's own operators, on any device."
const ATG_PREPARED_PATH_PLAIN = atg_prepared_path(1)
"oneDNN with packed weights, on the CPU: float32, and 16-bit dtypes if the processor has them."
const ATG_PREPARED_PATH_ONEDNN = atg_prepared_path(2)
"cuDNN's fused kernels, for a convolution with ReLU on CUDA."
const ATG_PREPARED_PATH_CUDNN = atg_prepared_path(3)
"Winograd's algorithm, for a float32 3x3 convolution on the CPU with stride, dilation and groups of 1, and channels in multiples of 8. It does a quarter of the multiplications, but takes four times the memory for weights and rounds more, so it is used only on request."
const ATG_PREPARED_PATH_WINOGRAD = atg_prepared_path(4)
"8-bit integers, for a float32 linear layer on the CPU, with inputs and results still in float32. Weights and inputs are rounded with one scale for each block of 32. That takes about a quarter of the memory and changes results by about 1%, so it is used only on request."
const ATG_PREPARED_PATH_INT8 = atg_prepared_path(6)
"libatg's own kernel, for a float32 linear layer on the CPU, where it is the default."
const ATG_PREPARED_PATH_PACKED = atg_prepared_path(7)
"Every query sees every key."
const ATG_NN_CAUSAL_NONE = atg_nn_causal(0)
"The first query is at the first key, as with PyTorch's is_causal."
const ATG_NN_CAUSAL_FROM_START = atg_nn_causal(1)
"The last query is at the last key, as when earlier keys come from a cache."
const ATG_NN_CAUSAL_FROM_END = atg_nn_causal(2)
const ATG_OPTIMIZER_SGD = atg_optimizer_algorithm(1)
const ATG_OPTIMIZER_ADAM = atg_optimizer_algorithm(2)
const ATG_OPTIMIZER_ADAMW = atg_optimizer_algorithm(3)
const ATG_OPTIMIZER_RMSPROP = atg_optimizer_algorithm(4)
"It has one group, and steps with atg_optimizer_step_with_loss."
const ATG_OPTIMIZER_LBFGS = atg_optimizer_algorithm(5)
"The ABI version of this header. A release that adds anything raises it; none takes anything away."
const ATG_ABI_VERSION = (2)
const ATG_UINT8 = atg_dtype(1)
const ATG_INT8 = atg_dtype(2)
const ATG_INT16 = atg_dtype(3)
const ATG_INT32 = atg_dtype(4)
const ATG_INT64 = atg_dtype(5)
const ATG_FLOAT16 = atg_dtype(6)
const ATG_FLOAT32 = atg_dtype(7)
const ATG_FLOAT64 = atg_dtype(8)
const ATG_COMPLEX32 = atg_dtype(9)
const ATG_COMPLEX64 = atg_dtype(10)
const ATG_COMPLEX128 = atg_dtype(11)
const ATG_BOOL = atg_dtype(12)
const ATG_QINT8 = atg_dtype(13)
const ATG_QUINT8 = atg_dtype(14)
const ATG_QINT32 = atg_dtype(15)
const ATG_BFLOAT16 = atg_dtype(16)
const ATG_QUINT4X2 = atg_dtype(17)
const ATG_QUINT2X4 = atg_dtype(18)
const ATG_BITS1X8 = atg_dtype(19)
const ATG_BITS2X4 = atg_dtype(20)
const ATG_BITS4X2 = atg_dtype(21)
const ATG_BITS8 = atg_dtype(22)
const ATG_BITS16 = atg_dtype(23)
const ATG_FLOAT8_E5M2 = atg_dtype(24)
const ATG_FLOAT8_E4M3FN = atg_dtype(25)
const ATG_FLOAT8_E5M2FNUZ = atg_dtype(26)
const ATG_FLOAT8_E4M3FNUZ = atg_dtype(27)
const ATG_UINT16 = atg_dtype(28)
const ATG_UINT32 = atg_dtype(29)
const ATG_UINT64 = atg_dtype(30)
const ATG_UINT1 = atg_dtype(31)
const ATG_UINT2 = atg_dtype(32)
const ATG_UINT3 = atg_dtype(33)
const ATG_UINT4 = atg_dtype(34)
const ATG_UINT5 = atg_dtype(35)
const ATG_UINT6 = atg_dtype(36)
const ATG_UINT7 = atg_dtype(37)
const ATG_INT1 = atg_dtype(38)
const ATG_INT2 = atg_dtype(39)
const ATG_INT3 = atg_dtype(40)
const ATG_INT4 = atg_dtype(41)
const ATG_INT5 = atg_dtype(42)
const ATG_INT6 = atg_dtype(43)
const ATG_INT7 = atg_dtype(44)
const ATG_FLOAT8_E8M0FNU = atg_dtype(45)
const ATG_FLOAT4_E2M1FN_X2 = atg_dtype(46)
const ATG_BCOMPLEX32 = atg_dtype(47)
const ATG_LAYOUT_STRIDED = atg_layout(1)
const ATG_LAYOUT_SPARSE_COO = atg_layout(2)
const ATG_LAYOUT_SPARSE_CSR = atg_layout(3)
const ATG_LAYOUT_MKLDNN = atg_layout(4)
const ATG_LAYOUT_SPARSE_CSC = atg_layout(5)
const ATG_LAYOUT_SPARSE_BSR = atg_layout(6)
const ATG_LAYOUT_SPARSE_BSC = atg_layout(7)
const ATG_LAYOUT_JAGGED = atg_layout(8)
const ATG_MEMORY_FORMAT_CONTIGUOUS = atg_memory_format(1)
const ATG_MEMORY_FORMAT_PRESERVE = atg_memory_format(2)
const ATG_MEMORY_FORMAT_CHANNELS_LAST = atg_memory_format(3)
const ATG_MEMORY_FORMAT_CHANNELS_LAST_3D = atg_memory_format(4)
const ATG_CPU = atg_device(1)
const ATG_CUDA = atg_device(2)
const ATG_XPU = atg_device(13)
const ATG_MPS = atg_device(14)
"Tensors with shapes and no data."
const ATG_META = atg_device(15)
const ATG_REDUCTION_NONE = atg_reduction(0)
const ATG_REDUCTION_MEAN = atg_reduction(1)
const ATG_REDUCTION_SUM = atg_reduction(2)
"In `i`."
const ATG_SCALAR_INT = atg_scalar_kind(0)
"In `re`."
const ATG_SCALAR_REAL = atg_scalar_kind(1)
"In `i`; true unless 0."
const ATG_SCALAR_BOOL = atg_scalar_kind(2)
"In `re` and `im`."
const ATG_SCALAR_COMPLEX = atg_scalar_kind(3)
"In the bits of `i`."
const ATG_SCALAR_UINT = atg_scalar_kind(4)
const ATG_VALUE_NONE = atg_value_kind(0)
const ATG_VALUE_BOOL = atg_value_kind(1)
const ATG_VALUE_INT = atg_value_kind(2)
const ATG_VALUE_REAL = atg_value_kind(3)
const ATG_VALUE_COMPLEX = atg_value_kind(4)
const ATG_VALUE_STRING = atg_value_kind(5)
const ATG_VALUE_TENSOR = atg_value_kind(6)
const ATG_VALUE_LIST = atg_value_kind(7)
const ATG_VALUE_TUPLE = atg_value_kind(8)
const ATG_VALUE_DICT = atg_value_kind(9)
const ATG_VALUE_DTYPE = atg_value_kind(10)
const ATG_VALUE_LAYOUT = atg_value_kind(11)
const ATG_VALUE_MEMORY_FORMAT = atg_value_kind(12)
const ATG_VALUE_DEVICE = atg_value_kind(13)
"A generator, packed weights or another object of LibTorch, which can only be passed on."
const ATG_VALUE_OBJECT = atg_value_kind(14)
const atg_anomaly_mode_names = Dict{Symbol,atg_anomaly_mode}(Symbol("off") => ATG_ANOMALY_MODE_OFF,
    Symbol("trace") => ATG_ANOMALY_MODE_TRACE, Symbol("check_nan") => ATG_ANOMALY_MODE_CHECK_NAN)
const atg_status_names = Dict{Symbol,atg_status}(Symbol("ok") => ATG_OK,
    Symbol("err_invalid_argument") => ATG_ERR_INVALID_ARGUMENT,
    Symbol("err_invalid_handle") => ATG_ERR_INVALID_HANDLE,
    Symbol("err_unsupported") => ATG_ERR_UNSUPPORTED,
    Symbol("err_out_of_memory") => ATG_ERR_OUT_OF_MEMORY,
    Symbol("err_internal") => ATG_ERR_INTERNAL, Symbol("err_io") => ATG_ERR_IO,
    Symbol("err_bad_file") => ATG_ERR_BAD_FILE, Symbol("err_shut_down") => ATG_ERR_SHUT_DOWN,
    Symbol("err_timeout") => ATG_ERR_TIMEOUT,
    Symbol("err_version_mismatch") => ATG_ERR_VERSION_MISMATCH,
    Symbol("err_device") => ATG_ERR_DEVICE, Symbol("err_callback") => ATG_ERR_CALLBACK,
    Symbol("err_peer") => ATG_ERR_PEER)
const atg_category_names = Dict{Symbol,atg_category}(Symbol("none") => ATG_CATEGORY_NONE,
    Symbol("index") => ATG_CATEGORY_INDEX, Symbol("dtype") => ATG_CATEGORY_DTYPE,
    Symbol("shape") => ATG_CATEGORY_SHAPE, Symbol("device") => ATG_CATEGORY_DEVICE,
    Symbol("linalg") => ATG_CATEGORY_LINALG, Symbol("autograd") => ATG_CATEGORY_AUTOGRAD)
const atg_checkpoint_format_names = Dict{Symbol,atg_checkpoint_format}(Symbol("safetensors") => ATG_CHECKPOINT_FORMAT_SAFETENSORS,
    Symbol("pt") => ATG_CHECKPOINT_FORMAT_PT, Symbol("npz") => ATG_CHECKPOINT_FORMAT_NPZ,
    Symbol("ot") => ATG_CHECKPOINT_FORMAT_OT)
const atg_reduce_op_names = Dict{Symbol,atg_reduce_op}(Symbol("sum") => ATG_REDUCE_OP_SUM,
    Symbol("average") => ATG_REDUCE_OP_AVERAGE, Symbol("product") => ATG_REDUCE_OP_PRODUCT,
    Symbol("min") => ATG_REDUCE_OP_MIN, Symbol("max") => ATG_REDUCE_OP_MAX)
const atg_nn_activation_names = Dict{Symbol,atg_nn_activation}(Symbol("tanh") => ATG_NN_ACTIVATION_TANH,
    Symbol("gelu_tanh") => ATG_NN_ACTIVATION_GELU_TANH, Symbol("mish") => ATG_NN_ACTIVATION_MISH,
    Symbol("softplus") => ATG_NN_ACTIVATION_SOFTPLUS, Symbol("elu") => ATG_NN_ACTIVATION_ELU)
const atg_nn_channels_names = Dict{Symbol,atg_nn_channels}(Symbol("first") => ATG_NN_CHANNELS_FIRST,
    Symbol("last") => ATG_NN_CHANNELS_LAST)
const atg_nn_weight_order_names = Dict{Symbol,atg_nn_weight_order}(Symbol("channels_first") => ATG_NN_WEIGHT_CHANNELS_FIRST,
    Symbol("channels_last") => ATG_NN_WEIGHT_CHANNELS_LAST,
    Symbol("kernel_first") => ATG_NN_WEIGHT_KERNEL_FIRST)
const atg_prepared_activation_names = Dict{Symbol,atg_prepared_activation}(Symbol("none") => ATG_PREPARED_ACTIVATION_NONE,
    Symbol("relu") => ATG_PREPARED_ACTIVATION_RELU,
    Symbol("relu6") => ATG_PREPARED_ACTIVATION_RELU6,
    Symbol("leaky_relu") => ATG_PREPARED_ACTIVATION_LEAKY_RELU,
    Symbol("sigmoid") => ATG_PREPARED_ACTIVATION_SIGMOID,
    Symbol("tanh") => ATG_PREPARED_ACTIVATION_TANH, Symbol("gelu") => ATG_PREPARED_ACTIVATION_GELU,
    Symbol("gelu_tanh") => ATG_PREPARED_ACTIVATION_GELU_TANH,
    Symbol("silu") => ATG_PREPARED_ACTIVATION_SILU,
    Symbol("hardswish") => ATG_PREPARED_ACTIVATION_HARDSWISH,
    Symbol("hardsigmoid") => ATG_PREPARED_ACTIVATION_HARDSIGMOID)
const atg_prepared_path_names = Dict{Symbol,atg_prepared_path}(Symbol("plain") => ATG_PREPARED_PATH_PLAIN,
    Symbol("onednn") => ATG_PREPARED_PATH_ONEDNN, Symbol("cudnn") => ATG_PREPARED_PATH_CUDNN,
    Symbol("winograd") => ATG_PREPARED_PATH_WINOGRAD, Symbol("int8") => ATG_PREPARED_PATH_INT8,
    Symbol("packed") => ATG_PREPARED_PATH_PACKED)
const atg_nn_causal_names = Dict{Symbol,atg_nn_causal}(Symbol("none") => ATG_NN_CAUSAL_NONE,
    Symbol("from_start") => ATG_NN_CAUSAL_FROM_START, Symbol("from_end") => ATG_NN_CAUSAL_FROM_END)
const atg_optimizer_algorithm_names = Dict{Symbol,atg_optimizer_algorithm}(Symbol("sgd") => ATG_OPTIMIZER_SGD,
    Symbol("adam") => ATG_OPTIMIZER_ADAM, Symbol("adamw") => ATG_OPTIMIZER_ADAMW,
    Symbol("rmsprop") => ATG_OPTIMIZER_RMSPROP, Symbol("lbfgs") => ATG_OPTIMIZER_LBFGS)
const atg_dtype_names = Dict{Symbol,atg_dtype}(Symbol("uint8") => ATG_UINT8,
    Symbol("int8") => ATG_INT8, Symbol("int16") => ATG_INT16, Symbol("int32") => ATG_INT32,
    Symbol("int64") => ATG_INT64, Symbol("float16") => ATG_FLOAT16,
    Symbol("float32") => ATG_FLOAT32, Symbol("float64") => ATG_FLOAT64,
    Symbol("complex32") => ATG_COMPLEX32, Symbol("complex64") => ATG_COMPLEX64,
    Symbol("complex128") => ATG_COMPLEX128, Symbol("bool") => ATG_BOOL,
    Symbol("qint8") => ATG_QINT8, Symbol("quint8") => ATG_QUINT8, Symbol("qint32") => ATG_QINT32,
    Symbol("bfloat16") => ATG_BFLOAT16, Symbol("quint4x2") => ATG_QUINT4X2,
    Symbol("quint2x4") => ATG_QUINT2X4, Symbol("bits1x8") => ATG_BITS1X8,
    Symbol("bits2x4") => ATG_BITS2X4, Symbol("bits4x2") => ATG_BITS4X2,
    Symbol("bits8") => ATG_BITS8, Symbol("bits16") => ATG_BITS16,
    Symbol("float8_e5m2") => ATG_FLOAT8_E5M2, Symbol("float8_e4m3fn") => ATG_FLOAT8_E4M3FN,
    Symbol("float8_e5m2fnuz") => ATG_FLOAT8_E5M2FNUZ,
    Symbol("float8_e4m3fnuz") => ATG_FLOAT8_E4M3FNUZ, Symbol("uint16") => ATG_UINT16,
    Symbol("uint32") => ATG_UINT32, Symbol("uint64") => ATG_UINT64, Symbol("uint1") => ATG_UINT1,
    Symbol("uint2") => ATG_UINT2, Symbol("uint3") => ATG_UINT3, Symbol("uint4") => ATG_UINT4,
    Symbol("uint5") => ATG_UINT5, Symbol("uint6") => ATG_UINT6, Symbol("uint7") => ATG_UINT7,
    Symbol("int1") => ATG_INT1, Symbol("int2") => ATG_INT2, Symbol("int3") => ATG_INT3,
    Symbol("int4") => ATG_INT4, Symbol("int5") => ATG_INT5, Symbol("int6") => ATG_INT6,
    Symbol("int7") => ATG_INT7, Symbol("float8_e8m0fnu") => ATG_FLOAT8_E8M0FNU,
    Symbol("float4_e2m1fn_x2") => ATG_FLOAT4_E2M1FN_X2, Symbol("bcomplex32") => ATG_BCOMPLEX32)
const atg_layout_names = Dict{Symbol,atg_layout}(Symbol("strided") => ATG_LAYOUT_STRIDED,
    Symbol("sparse_coo") => ATG_LAYOUT_SPARSE_COO, Symbol("sparse_csr") => ATG_LAYOUT_SPARSE_CSR,
    Symbol("mkldnn") => ATG_LAYOUT_MKLDNN, Symbol("sparse_csc") => ATG_LAYOUT_SPARSE_CSC,
    Symbol("sparse_bsr") => ATG_LAYOUT_SPARSE_BSR, Symbol("sparse_bsc") => ATG_LAYOUT_SPARSE_BSC,
    Symbol("jagged") => ATG_LAYOUT_JAGGED)
const atg_memory_format_names = Dict{Symbol,atg_memory_format}(Symbol("contiguous") => ATG_MEMORY_FORMAT_CONTIGUOUS,
    Symbol("preserve") => ATG_MEMORY_FORMAT_PRESERVE,
    Symbol("channels_last") => ATG_MEMORY_FORMAT_CHANNELS_LAST,
    Symbol("channels_last_3d") => ATG_MEMORY_FORMAT_CHANNELS_LAST_3D)
const atg_device_names = Dict{Symbol,atg_device}(Symbol("cpu") => ATG_CPU,
    Symbol("cuda") => ATG_CUDA, Symbol("xpu") => ATG_XPU, Symbol("mps") => ATG_MPS,
    Symbol("meta") => ATG_META)
const atg_reduction_names = Dict{Symbol,atg_reduction}(Symbol("none") => ATG_REDUCTION_NONE,
    Symbol("mean") => ATG_REDUCTION_MEAN, Symbol("sum") => ATG_REDUCTION_SUM)
const atg_scalar_kind_names = Dict{Symbol,atg_scalar_kind}(Symbol("int") => ATG_SCALAR_INT,
    Symbol("real") => ATG_SCALAR_REAL, Symbol("bool") => ATG_SCALAR_BOOL,
    Symbol("complex") => ATG_SCALAR_COMPLEX, Symbol("uint") => ATG_SCALAR_UINT)
const atg_value_kind_names = Dict{Symbol,atg_value_kind}(Symbol("none") => ATG_VALUE_NONE,
    Symbol("bool") => ATG_VALUE_BOOL, Symbol("int") => ATG_VALUE_INT,
    Symbol("real") => ATG_VALUE_REAL, Symbol("complex") => ATG_VALUE_COMPLEX,
    Symbol("string") => ATG_VALUE_STRING, Symbol("tensor") => ATG_VALUE_TENSOR,
    Symbol("list") => ATG_VALUE_LIST, Symbol("tuple") => ATG_VALUE_TUPLE,
    Symbol("dict") => ATG_VALUE_DICT, Symbol("dtype") => ATG_VALUE_DTYPE,
    Symbol("layout") => ATG_VALUE_LAYOUT, Symbol("memory_format") => ATG_VALUE_MEMORY_FORMAT,
    Symbol("device") => ATG_VALUE_DEVICE, Symbol("object") => ATG_VALUE_OBJECT)

"How a backward pass runs. Each field is 1 or 0, and 0 by default."
Base.@kwdef struct atg_autograd_options
    struct_size::Csize_t = 24
    retain_graph::Int32 = 0
    create_graph::Int32 = 0
    allow_unused::Int32 = 0
    calling_thread::Int32 = 0
end

"A function and its derivative. Every field but the first three may be left 0."
Base.@kwdef struct atg_autograd_function
    struct_size::Csize_t = 64
    forward::atg_autograd_callback = 0
    backward::atg_autograd_callback = 0
    name::Cstring = C_NULL
    user_data::Ptr{Cvoid} = 0
    on_release::atg_release_callback = 0
    release_queue::atg_notice_queue = 0
    release_ticket::UInt64 = 0
end

"How to load a checkpoint. Zero is every field's default."
Base.@kwdef struct atg_checkpoint_options
    struct_size::Csize_t = 16
    device::atg_device = 0
    mapped::Int32 = 0
end

"What a GPU is."
Base.@kwdef struct atg_cuda_properties
    struct_size::Csize_t = 48
    total_bytes::UInt64 = 0
    l2_cache_bytes::UInt64 = 0
    capability_major::Int32 = 0
    capability_minor::Int32 = 0
    multiprocessors::Int32 = 0
    threads_per_multiprocessor::Int32 = 0
    warp_size::Int32 = 0
    integrated::Int32 = 0
end

"Switches that trade speed against exactness, for the whole process. Each is 0 or 1."
Base.@kwdef struct atg_cuda_settings
    struct_size::Csize_t = 32
    cudnn::Int32 = 1
    cudnn_benchmark::Int32 = 0
    cudnn_deterministic::Int32 = 0
    deterministic::Int32 = 0
    cudnn_tf32::Int32 = 1
    matmul_tf32::Int32 = 0
end

"What LibTorch's allocator holds on one device."
Base.@kwdef struct atg_cuda_memory_stats
    struct_size::Csize_t = 72
    allocated_bytes::UInt64 = 0
    peak_allocated_bytes::UInt64 = 0
    reserved_bytes::UInt64 = 0
    peak_reserved_bytes::UInt64 = 0
    live_allocations::UInt64 = 0
    total_allocations::UInt64 = 0
    retries::UInt64 = 0
    failures::UInt64 = 0
end

"How to join a group. Zero is every field's default."
Base.@kwdef struct atg_process_group_options
    struct_size::Csize_t = 32
    timeout_ms::UInt64 = 0
    device::atg_device = 0
    external_store::Int32 = 0
    unchecked::Int32 = 0
    reserved::Int32 = 0
end

"How the scale changes. Start from atg_gradient_scaler_options_defaults."
Base.@kwdef struct atg_gradient_scaler_options
    struct_size::Csize_t = 40
    initial_scale::Float64 = 65536.0
    growth_factor::Float64 = 2.0
    backoff_factor::Float64 = 0.5
    growth_interval::Int64 = 2000
end

"How to load a model. Zero is every field's default."
Base.@kwdef struct atg_module_options
    struct_size::Csize_t = 24
    unoptimized::Int32 = 0
    exact::Int32 = 0
    int8::Int32 = 0
    own_tensors::Int32 = 0
end

"A convolution's geometry. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29."
Base.@kwdef struct atg_nn_conv_options
    struct_size::Csize_t = 152
    stride::NTuple{3,Int64} = (1, 1, 1,)
    dilation::NTuple{3,Int64} = (1, 1, 1,)
    padding_begin::NTuple{3,Int64} = (0, 0, 0,)
    padding_end::NTuple{3,Int64} = (0, 0, 0,)
    output_padding::NTuple{3,Int64} = (0, 0, 0,)
    groups::Int64 = 1
    transposed::Int32 = 0
    flip_kernel::Int32 = 0
    channels::atg_nn_channels = 0
    weight_order::atg_nn_weight_order = 0
end

"How windows move. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29."
Base.@kwdef struct atg_nn_pool_options
    struct_size::Csize_t = 120
    stride::NTuple{3,Int64} = (0, 0, 0,)
    dilation::NTuple{3,Int64} = (1, 1, 1,)
    padding_begin::NTuple{3,Int64} = (0, 0, 0,)
    padding_end::NTuple{3,Int64} = (0, 0, 0,)
    ceil_mode::Int32 = 0
    count_padding::Int32 = 1
    channels::atg_nn_channels = 0
    reserved::Int32 = 0
end

"What a prepared layer does besides its weight and bias. The tensors are borrowed for the call."
Base.@kwdef struct atg_nn_prepared_options
    struct_size::Csize_t = 72
    norm_mean::atg_tensor = 0
    norm_variance::atg_tensor = 0
    norm_weight::atg_tensor = 0
    norm_bias::atg_tensor = 0
    norm_eps::Float64 = 1e-05
    negative_slope::Float64 = 0.01
    activation::atg_prepared_activation = 0
    dtype::atg_dtype = 0
    path::atg_prepared_path = 0
    reserved::Int32 = 0
end

"The options of atg_nn_attention."
Base.@kwdef struct atg_nn_attention_options
    struct_size::Csize_t = 24
    scale::Float64 = 0
    causal::atg_nn_causal = 0
    reserved::Int32 = 0
end

"One group's settings. The defaults depend on the algorithm, so start from atg_optimizer_options_defaults. Every value is finite and not negative, and a field that the algorithm does not use must be 0."
Base.@kwdef struct atg_optimizer_options
    struct_size::Csize_t = 120
    learning_rate::Float64 = 0
    weight_decay::Float64 = 0
    momentum::Float64 = 0
    dampening::Float64 = 0
    beta1::Float64 = 0
    beta2::Float64 = 0
    alpha::Float64 = 0
    eps::Float64 = 0
    nesterov::Int32 = 0
    amsgrad::Int32 = 0
    centered::Int32 = 0
    reserved::Int32 = 0
    tolerance_grad::Float64 = 0
    tolerance_change::Float64 = 0
    max_iterations::Int32 = 0
    max_evaluations::Int32 = 0
    history_size::Int32 = 0
    strong_wolfe::Int32 = 0
end

"How TorchScript prepares a method during its first calls. Each is 0 or 1."
Base.@kwdef struct atg_script_settings
    struct_size::Csize_t = 24
    optimization::Int32 = 1
    profiling::Int32 = 1
    fusion::Int32 = 1
    reserved::Int32 = 0
end

"Switches that trade speed against exactness. Each is 0 or 1, and starts as 0."
Base.@kwdef struct atg_settings
    struct_size::Csize_t = 24
    deterministic::Int32 = 0
    deterministic_warn_only::Int32 = 0
    flush_denormals::Int32 = 0
    reserved::Int32 = 0
end

"Everything per-thread that changes what an operator does."
Base.@kwdef struct atg_thread_mode
    struct_size::Csize_t = 40
    grad::Int32 = 1
    inference::Int32 = 0
    autocast_cpu::atg_dtype = 0
    autocast_cuda::atg_dtype = 0
    cuda_stream::UInt64 = 0
    cuda_device_index::Int32 = 0
    reserved::Int32 = 0
end

"One number of any kind, held without loss."
Base.@kwdef struct atg_scalar
    kind::Int32 = 0
    reserved::Int32 = 0
    i::Int64 = 0
    re::Float64 = 0
    im::Float64 = 0
end

"Adds the gradient of outputs to the stored gradient of every leaf that they depend on, or only to that of inputs unless it is NULL. gradients is NULL, or has for each output a tensor of its shape that weights it. A real output with one element needs none, so that element may be NULL too."
atg_autograd_backward(outputs, outputs_len, gradients, gradients_len, inputs, inputs_len, options) =
    @ccall gc_safe=true libatg.atg_autograd_backward(outputs::Ptr{atg_tensor}, outputs_len::Csize_t,
        gradients::Ptr{atg_tensor}, gradients_len::Csize_t, inputs::Ptr{atg_tensor},
        inputs_len::Csize_t, options::Ptr{atg_autograd_options})::atg_error

"The gradient of outputs with respect to each of inputs. No stored gradient changes. gradients is as in atg_autograd_backward, and a result may share memory with one of them."
atg_autograd_grad(result, outputs, outputs_len, inputs, inputs_len, gradients, gradients_len,
    options) =
    @ccall gc_safe=true libatg.atg_autograd_grad(result::Ptr{atg_tensor_list},
        outputs::Ptr{atg_tensor}, outputs_len::Csize_t, inputs::Ptr{atg_tensor},
        inputs_len::Csize_t, gradients::Ptr{atg_tensor}, gradients_len::Csize_t,
        options::Ptr{atg_autograd_options})::atg_error

"The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self does not require a gradient, or is no leaf and atg_retain_grad was not called on it."
atg_tensor_grad(result, self) =
    @ccall gc_safe=true libatg.atg_tensor_grad(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

"Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes add to it in place. NULL clears the stored gradient, and is accepted for any tensor."
atg_tensor_set_grad(self, gradient) =
    @ccall gc_safe=true libatg.atg_tensor_set_grad(self::atg_tensor,
        gradient::atg_tensor)::atg_error

"Scales the stored gradients in place so that their norm, as one vector, is at most max_norm. result is the norm before that; if it is not finite, the gradients are not either. norm_type is above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or have no gradient are skipped, and sparse gradients are refused."
atg_autograd_clip_grad_norm(result, parameters, parameters_len, max_norm, norm_type) =
    @ccall gc_safe=true libatg.atg_autograd_clip_grad_norm(result::Ptr{atg_tensor},
        parameters::Ptr{atg_tensor}, parameters_len::Csize_t, max_norm::Float64,
        norm_type::Float64)::atg_error

"Clamps each element of the stored gradients, which are dense and real, to within max_value of 0."
atg_autograd_clip_grad_value(parameters, parameters_len, max_value) =
    @ccall gc_safe=true libatg.atg_autograd_clip_grad_value(parameters::Ptr{atg_tensor},
        parameters_len::Csize_t, max_value::Float64)::atg_error

"The process's anomaly mode."
atg_autograd_anomaly_mode(result) =
    @ccall libatg.atg_autograd_anomaly_mode(result::Ptr{atg_anomaly_mode})::atg_error

"Sets the anomaly mode of the whole process, as torch.autograd.set_detect_anomaly does. It slows every recorded operation, so it is for debugging. Set it while no other thread uses autograd."
atg_autograd_set_anomaly_mode(mode) =
    @ccall libatg.atg_autograd_set_anomaly_mode(mode::atg_anomaly_mode)::atg_error

"Runs function's forward, and records its backward if gradient mode is on and an input requires a gradient. The struct is copied. After a successful call, notice of release comes exactly once, before the call returns if nothing was recorded. After a failed one it never comes, and no callback runs again."
atg_autograd_apply(result, function_, inputs, inputs_len) =
    @ccall gc_safe=true libatg.atg_autograd_apply(result::Ptr{atg_tensor_list},
        function_::Ptr{atg_autograd_function}, inputs::Ptr{atg_tensor},
        inputs_len::Csize_t)::atg_error

"Gives the callback's answer: in forward at least one output, and in backward a gradient for each input, where NULL is zero. The caller still owns its handles."
atg_autograd_context_set_results(self, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_autograd_context_set_results(self::atg_autograd_context,
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

"Makes the call that ran the callback fail with ATG_ERR_CALLBACK and this message, once the callback returns."
atg_autograd_context_fail(self, message) =
    @ccall libatg.atg_autograd_context_fail(self::atg_autograd_context, message::Cstring)::atg_error

"In forward, appends to the tensors that backward will get from atg_autograd_context_saved. Keep tensors here, not in user_data, where an output would keep its own graph alive for ever and a change in place would go unnoticed."
atg_autograd_context_save(self, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_autograd_context_save(self::atg_autograd_context,
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

"The tensors that forward saved, in order."
atg_autograd_context_saved(result, self) =
    @ccall gc_safe=true libatg.atg_autograd_context_saved(result::Ptr{atg_tensor_list},
        self::atg_autograd_context)::atg_error

"Whether the gradient of the input at an index from 0 is wanted."
atg_autograd_context_needs_grad(result, self, index) =
    @ccall libatg.atg_autograd_context_needs_grad(result::Ptr{Bool}, self::atg_autograd_context,
        index::Csize_t)::atg_error

"In forward, declares that it changed this input in place. It must be an output too."
atg_autograd_context_mark_dirty(self, input) =
    @ccall gc_safe=true libatg.atg_autograd_context_mark_dirty(self::atg_autograd_context,
        input::atg_tensor)::atg_error

"In forward, declares that this output has no gradient."
atg_autograd_context_mark_non_differentiable(self, output) =
    @ccall gc_safe=true libatg.atg_autograd_context_mark_non_differentiable(self::atg_autograd_context,
        output::atg_tensor)::atg_error

"Releases a handle of any kind. NULL is ignored; a stale or made-up handle is ignored and counted. It works after atg_shutdown too. If a call on another thread is using the handle, the object lives until that call ends."
atg_release(handle) =
    @ccall gc_safe=true libatg.atg_release(handle::Ptr{Cvoid})::Cvoid

"As atg_release, for a finalizer. Where that would wait, for a process group's collectives or a graph's replays, another thread does, and atg_shutdown or else the exit waits for that one."
atg_release_without_waiting(handle) =
    @ccall gc_safe=true libatg.atg_release_without_waiting(handle::Ptr{Cvoid})::Cvoid

"The number of handles that exist, of all kinds. It is exact while no other thread is in a call."
atg_live_handles() =
    @ccall libatg.atg_live_handles()::UInt64

"How often atg_release was given a stale or made-up handle. In a correct program it is 0."
atg_stale_releases() =
    @ccall libatg.atg_stale_releases()::UInt64

"The error's code: ATG_OK for NULL, and ATG_ERR_INVALID_HANDLE for what is not a live error."
atg_error_code(error) =
    @ccall libatg.atg_error_code(error::atg_error)::Int32

"The category of an ATG_ERR_INVALID_ARGUMENT or ATG_ERR_UNSUPPORTED, and ATG_CATEGORY_NONE for anything else. It follows the class of LibTorch's exception where that tells, and else its wording."
atg_error_category(error) =
    @ccall libatg.atg_error_category(error::atg_error)::atg_category

"The function that failed and why, with no backtrace. Never NULL; valid until error is released."
atg_error_message(error) =
    @ccall libatg.atg_error_message(error::atg_error)::Cstring

"LibTorch's native backtrace, or \"\" if the error has none. Valid until error is released."
atg_error_backtrace(error) =
    @ccall gc_safe=true libatg.atg_error_backtrace(error::atg_error)::Cstring

"A string's bytes, valid until self is released, and their number without the closing NUL."
atg_string_data(result, result_nbytes, self) =
    @ccall libatg.atg_string_data(result::Ptr{Cstring}, result_nbytes::Ptr{Csize_t},
        self::atg_string)::atg_error

"Calls with the arguments in the schema's order. names is NULL, or gives each argument's name, with \"\" for those passed by position, which come first. An argument that is left out or NULL takes its default, or else None if it is optional. Several results come as a tuple, and no result as None."
atg_callable_call(result, self, arguments, arguments_len, names) =
    @ccall gc_safe=true libatg.atg_callable_call(result::Ptr{atg_value}, self::atg_callable,
        arguments::Ptr{atg_value}, arguments_len::Csize_t, names::Ptr{Cstring})::atg_error

"The name, arguments and results, as LibTorch writes them."
atg_callable_schema(result, self) =
    @ccall gc_safe=true libatg.atg_callable_schema(result::Ptr{atg_string},
        self::atg_callable)::atg_error

"Finds an operator of LibTorch's dispatcher by its full name: \"aten::relu\", or with an overload, \"aten::add.Tensor\". The error for a wrong overload lists the right ones."
atg_operator_find(result, name) =
    @ccall gc_safe=true libatg.atg_operator_find(result::Ptr{atg_callable},
        name::Cstring)::atg_error

"A dictionary from the full name of each operator registered now to its schema, sorted."
atg_operator_list(result) =
    @ccall gc_safe=true libatg.atg_operator_list(result::Ptr{atg_value})::atg_error

"Loads a shared library, which runs its code and registers its operators. It stays loaded, and loading it again does nothing. path names a file: no folders are searched. LibTorch ends the process if a library defines a namespace that another has defined."
atg_extension_load(path) =
    @ccall gc_safe=true libatg.atg_extension_load(path::Cstring)::atg_error

"Loads every tensor of a file onto a device (ATG_DEFAULT means the CPU), in the order that the file lists them. The file is safetensors, .npy, .npz, or one that torch.save, TorchScript or torch::save wrote; its content tells which, not its name. path may also be the index.json of a model in several files, or a model's folder. Keys, indices and attributes are joined by dots. No tensor requires a gradient. No code from the file runs: an unknown class is read as plain data, and one warning names all such classes."
atg_checkpoint_load(result, path, device) =
    @ccall gc_safe=true libatg.atg_checkpoint_load(result::Ptr{atg_tensor_list}, path::Cstring,
        device::atg_device)::atg_error

"Writes the tensors' values, from any device or layout, and the list's metadata as a safetensors file. A tensor with no name is saved under its index. Loading gives the same order. The file at path is replaced in one step: after any failure, or if the process is killed, the old file is whole."
atg_checkpoint_save(tensors, path) =
    @ccall gc_safe=true libatg.atg_checkpoint_save(tensors::atg_tensor_list,
        path::Cstring)::atg_error

"Loads as atg_checkpoint_load does. If names is not NULL, it gives only those tensors, in that order, and reads no other tensor's data; a name that the file lacks is an error. NULL options are the defaults."
atg_checkpoint_load_file(result, path, names, names_len, options) =
    @ccall gc_safe=true libatg.atg_checkpoint_load_file(result::Ptr{atg_tensor_list}, path::Cstring,
        names::Ptr{Cstring}, names_len::Csize_t, options::Ptr{atg_checkpoint_options})::atg_error

"Loads as atg_checkpoint_load_file does, from a file's bytes. The tensors are copies."
atg_checkpoint_load_memory(result, data, nbytes, names, names_len, options) =
    @ccall gc_safe=true libatg.atg_checkpoint_load_memory(result::Ptr{atg_tensor_list},
        data::Ptr{Cvoid}, nbytes::Csize_t, names::Ptr{Cstring}, names_len::Csize_t,
        options::Ptr{atg_checkpoint_options})::atg_error

"Saves as atg_checkpoint_save does, in the format given, whatever the file is named."
atg_checkpoint_save_file(tensors, path, format) =
    @ccall gc_safe=true libatg.atg_checkpoint_save_file(tensors::atg_tensor_list, path::Cstring,
        format::atg_checkpoint_format)::atg_error

"The bytes that atg_checkpoint_save_file would write."
atg_checkpoint_save_memory(result, tensors, format) =
    @ccall gc_safe=true libatg.atg_checkpoint_save_memory(result::Ptr{atg_string},
        tensors::atg_tensor_list, format::atg_checkpoint_format)::atg_error

"A dictionary of strings: the metadata that the list was loaded with or given, such as safetensors' __metadata__. Saving the list writes it, in any format."
atg_tensor_list_metadata(result, self) =
    @ccall gc_safe=true libatg.atg_tensor_list_metadata(result::Ptr{atg_value},
        self::atg_tensor_list)::atg_error

"A list of the same tensors and names whose metadata is these entries alone. The strings are UTF-8, and the keys differ."
atg_tensor_list_with_metadata(result, self, keys, values, values_len) =
    @ccall gc_safe=true libatg.atg_tensor_list_with_metadata(result::Ptr{atg_tensor_list},
        self::atg_tensor_list, keys::Ptr{Cstring}, values::Ptr{Cstring},
        values_len::Csize_t)::atg_error

"A dictionary of what else the list's file held: numbers, strings, None, and lists of those, named as its tensors are, such as \"epoch\" and \"optimizer.param_groups.0.lr\". Saving leaves them out."
atg_tensor_list_plain_values(result, self) =
    @ccall gc_safe=true libatg.atg_tensor_list_plain_values(result::Ptr{atg_value},
        self::atg_tensor_list)::atg_error

"The number of GPUs that can be used. It is 0, not an error, in a build without CUDA."
atg_cuda_device_count(result) =
    @ccall gc_safe=true libatg.atg_cuda_device_count(result::Ptr{Int32})::atg_error

"Why no GPU can be used, in words for people, or NULL if one can. It works in every build."
atg_cuda_unavailable_reason(result) =
    @ccall gc_safe=true libatg.atg_cuda_unavailable_reason(result::Ptr{atg_string})::atg_error

"This thread's current device, with its index."
atg_cuda_device_current(result) =
    @ccall gc_safe=true libatg.atg_cuda_device_current(result::Ptr{atg_device})::atg_error

"The GPU's product name."
atg_cuda_device_name(result, device) =
    @ccall gc_safe=true libatg.atg_cuda_device_name(result::Ptr{atg_string},
        device::atg_device)::atg_error

"Fills result, whose struct_size is set."
atg_cuda_device_properties(result, device) =
    @ccall gc_safe=true libatg.atg_cuda_device_properties(result::Ptr{atg_cuda_properties},
        device::atg_device)::atg_error

"Waits for the work on all streams of a device, and reports any fault in it."
atg_cuda_synchronize(device) =
    @ccall gc_safe=true libatg.atg_cuda_synchronize(device::atg_device)::atg_error

"Gives the settings in result, whose struct_size is set, and replaces them with settings unless that is NULL. The two may be the same struct. On failure nothing changes. It needs no GPU. Change them only while no other thread runs an operator."
atg_cuda_settings_swap(result, settings) =
    @ccall gc_safe=true libatg.atg_cuda_settings_swap(result::Ptr{atg_cuda_settings},
        settings::Ptr{atg_cuda_settings})::atg_error

"Starts to capture the current stream of the current device, which must not be the default stream. Until atg_cuda_graph_end, its work is recorded and not run, and nothing may wait for it or read its results. Run the work once on that stream first, so that cuDNN and cuBLAS are set up; this call waits for the device and empties the cache. A process captures one graph at a time. With memory_of, the two graphs share their temporaries' memory, so they must replay in the order of capture and never at once. generators lists those that the work draws from, besides the device's default."
atg_cuda_graph_begin(result, memory_of, generators, generators_len) =
    @ccall gc_safe=true libatg.atg_cuda_graph_begin(result::Ptr{atg_cuda_graph},
        memory_of::atg_cuda_graph, generators::Ptr{atg_generator},
        generators_len::Csize_t)::atg_error

"Ends the capture, from any thread. If it fails, the stream works again and the graph can only be released."
atg_cuda_graph_end(self) =
    @ccall gc_safe=true libatg.atg_cuda_graph_end(self::atg_cuda_graph)::atg_error

"Queues the work on the current stream of the graph's device. Random operators draw new numbers."
atg_cuda_graph_replay(self) =
    @ccall gc_safe=true libatg.atg_cuda_graph_replay(self::atg_cuda_graph)::atg_error

"Whether a graph is capturing the stream."
atg_cuda_stream_capturing(result, self) =
    @ccall gc_safe=true libatg.atg_cuda_stream_capturing(result::Ptr{Bool},
        self::atg_cuda_stream)::atg_error

"Fills result, whose struct_size is set."
atg_cuda_memory_get_stats(result, device) =
    @ccall gc_safe=true libatg.atg_cuda_memory_get_stats(result::Ptr{atg_cuda_memory_stats},
        device::atg_device)::atg_error

"Sets the peaks to the present values."
atg_cuda_memory_reset_peaks(device) =
    @ccall gc_safe=true libatg.atg_cuda_memory_reset_peaks(device::atg_device)::atg_error

"The device's free and total bytes as the driver sees them, over all processes."
atg_cuda_memory_info(result_free, result_total, device) =
    @ccall gc_safe=true libatg.atg_cuda_memory_info(result_free::Ptr{UInt64},
        result_total::Ptr{UInt64}, device::atg_device)::atg_error

"Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past it gives ATG_ERR_OUT_OF_MEMORY."
atg_cuda_memory_set_fraction(device, fraction) =
    @ccall gc_safe=true libatg.atg_cuda_memory_set_fraction(device::atg_device,
        fraction::Float64)::atg_error

"Gives the cached memory of every GPU, and cached pinned memory, back to the driver."
atg_cuda_memory_empty_cache() =
    @ccall gc_safe=true libatg.atg_cuda_memory_empty_cache()::atg_error

"Makes an uninitialised CPU tensor in pinned memory, which a GPU can copy while the host goes on. Fill it through atg_tensor_data. atg_pin_memory makes a pinned copy of a tensor."
atg_cuda_pinned_empty(result, shape, ndim, dtype) =
    @ccall gc_safe=true libatg.atg_cuda_pinned_empty(result::Ptr{atg_tensor}, shape::Ptr{Int64},
        ndim::Csize_t, dtype::atg_dtype)::atg_error

"Queues a copy, as atg_copy_ makes it, on the current stream of the GPU. One tensor is on a GPU, and the other on a GPU or pinned and contiguous; any other copy would wait, and is refused. Either may be released at once, unless it is borrowed. The host must leave pinned memory alone until the stream has made the copy."
atg_cuda_copy_async(destination, source) =
    @ccall gc_safe=true libatg.atg_cuda_copy_async(destination::atg_tensor,
        source::atg_tensor)::atg_error

"The next stream of LibTorch's pool, which has 32 for each device and priority and gives them out in turn. priority is 0, or negative to run sooner; the device's highest stands for any beyond it."
atg_cuda_stream_new(result, device, priority) =
    @ccall gc_safe=true libatg.atg_cuda_stream_new(result::Ptr{atg_cuda_stream}, device::atg_device,
        priority::Int32)::atg_error

"The stream that a new thread uses on a device."
atg_cuda_stream_default(result, device) =
    @ccall gc_safe=true libatg.atg_cuda_stream_default(result::Ptr{atg_cuda_stream},
        device::atg_device)::atg_error

"The stream that this thread uses on a device."
atg_cuda_stream_current(result, device) =
    @ccall gc_safe=true libatg.atg_cuda_stream_current(result::Ptr{atg_cuda_stream},
        device::atg_device)::atg_error

"Names the host's own cudaStream_t, which must belong to the device's primary context. NULL is the default stream; cudaStreamPerThread is refused. The host still owns the stream, and keeps it until no mode names it, and the tensors that were made or held on it are gone from the cache."
atg_cuda_stream_wrap(result, native, device) =
    @ccall gc_safe=true libatg.atg_cuda_stream_wrap(result::Ptr{atg_cuda_stream},
        native::Ptr{Cvoid}, device::atg_device)::atg_error

"The cudaStream_t, for the host's own kernels. The caller does not own it."
atg_cuda_stream_native(result, self) =
    @ccall libatg.atg_cuda_stream_native(result::Ptr{Ptr{Cvoid}}, self::atg_cuda_stream)::atg_error

"The number that stands for the stream in atg_thread_mode. It stays valid after the handle is released. Every default stream has 0; other streams have one each."
atg_cuda_stream_id(result, self) =
    @ccall libatg.atg_cuda_stream_id(result::Ptr{UInt64}, self::atg_cuda_stream)::atg_error

"The stream's device, with its index."
atg_cuda_stream_device(result, self) =
    @ccall libatg.atg_cuda_stream_device(result::Ptr{atg_device}, self::atg_cuda_stream)::atg_error

"Whether all work queued so far has ended."
atg_cuda_stream_done(result, self) =
    @ccall gc_safe=true libatg.atg_cuda_stream_done(result::Ptr{Bool},
        self::atg_cuda_stream)::atg_error

"Waits for all work queued so far."
atg_cuda_stream_synchronize(self) =
    @ccall gc_safe=true libatg.atg_cuda_stream_synchronize(self::atg_cuda_stream)::atg_error

"Makes later work on self wait for the work now queued on other. The caller does not wait."
atg_cuda_stream_wait_stream(self, other) =
    @ccall gc_safe=true libatg.atg_cuda_stream_wait_stream(self::atg_cuda_stream,
        other::atg_cuda_stream)::atg_error

"Makes later work on self wait for the event's present point. The caller does not wait."
atg_cuda_stream_wait_event(self, event) =
    @ccall gc_safe=true libatg.atg_cuda_stream_wait_event(self::atg_cuda_stream,
        event::atg_cuda_event)::atg_error

"Says that self uses a CUDA tensor made on another stream, as Tensor.record_stream does. Once the tensor is freed, its memory is not reused until the work then queued on self has ended."
atg_cuda_stream_hold(self, tensor) =
    @ccall gc_safe=true libatg.atg_cuda_stream_hold(self::atg_cuda_stream,
        tensor::atg_tensor)::atg_error

"Makes an event, which counts as done until it is recorded. Timing makes recording slower."
atg_cuda_event_new(result, timing) =
    @ccall gc_safe=true libatg.atg_cuda_event_new(result::Ptr{atg_cuda_event},
        timing::Bool)::atg_error

"Moves the event to the end of the work now queued on a stream. NULL means the current stream of the current device."
atg_cuda_event_record(self, stream) =
    @ccall gc_safe=true libatg.atg_cuda_event_record(self::atg_cuda_event,
        stream::atg_cuda_stream)::atg_error

"Whether the work before the event has ended."
atg_cuda_event_done(result, self) =
    @ccall gc_safe=true libatg.atg_cuda_event_done(result::Ptr{Bool},
        self::atg_cuda_event)::atg_error

"Waits for the work before the event."
atg_cuda_event_synchronize(self) =
    @ccall gc_safe=true libatg.atg_cuda_event_synchronize(self::atg_cuda_event)::atg_error

"Waits for two timing events that were recorded on one device, and gives the milliseconds from self to end on the GPU's clock."
atg_cuda_event_elapsed_ms(result, self, end_) =
    @ccall gc_safe=true libatg.atg_cuda_event_elapsed_ms(result::Ptr{Float64}, self::atg_cuda_event,
        end_::atg_cuda_event)::atg_error

"Reads a device as PyTorch spells it: \"cpu\", \"cuda\", \"cuda:1\". The device need not be present."
atg_device_parse(result, text) =
    @ccall libatg.atg_device_parse(result::Ptr{atg_device}, text::Cstring)::atg_error

"Spells a device as atg_device_parse reads it."
atg_device_name(result, device) =
    @ccall libatg.atg_device_name(result::Ptr{atg_string}, device::atg_device)::atg_error

"The bytes that LibTorch has allocated on a device and not yet freed, so that a host with a garbage collector knows when to run it. On the CPU, counting starts with the first call, and leaves out earlier blocks, borrowed buffers, and blocks of under 256 bytes."
atg_device_live_bytes(result, device) =
    @ccall libatg.atg_device_live_bytes(result::Ptr{UInt64}, device::atg_device)::atg_error

"Joins a group as rank, from 0, of world_size (at most 65536), and waits for the other ranks. They meet at a store that rank 0 serves on address and port, and nowhere else. Each rank on the CPU also listens for its peers on a free port of listen_address; NULL is the address of this machine from which it reaches the store. An address is a numeric IPv4 or IPv6 one, or \"localhost\" for 127.0.0.1, and is never a wildcard such as 0.0.0.0. NULL options are the defaults."
atg_process_group_new(result, address, port, rank, world_size, listen_address, options) =
    @ccall gc_safe=true libatg.atg_process_group_new(result::Ptr{atg_process_group},
        address::Cstring, port::Int32, rank::Int32, world_size::Int32, listen_address::Cstring,
        options::Ptr{atg_process_group_options})::atg_error

"As atg_process_group_new, from the variables that torchrun sets. MASTER_ADDR, which may be a host name, MASTER_PORT, RANK and WORLD_SIZE are required. TORCHELASTIC_USE_AGENT_STORE=True implies external_store, and LOCAL_RANK gives the index of a CUDA device that has none."
atg_process_group_from_env(result, listen_address, options) =
    @ccall gc_safe=true libatg.atg_process_group_from_env(result::Ptr{atg_process_group},
        listen_address::Cstring, options::Ptr{atg_process_group_options})::atg_error

"This process's number in the group, from 0."
atg_process_group_rank(result, self) =
    @ccall libatg.atg_process_group_rank(result::Ptr{Int32}, self::atg_process_group)::atg_error

"The number of ranks."
atg_process_group_world_size(result, self) =
    @ccall libatg.atg_process_group_world_size(result::Ptr{Int32},
        self::atg_process_group)::atg_error

"The device that this rank's tensors must be on."
atg_process_group_device(result, self) =
    @ccall libatg.atg_process_group_device(result::Ptr{atg_device},
        self::atg_process_group)::atg_error

"Replaces tensor, on every rank, with the reduction of all the ranks' tensors."
atg_process_group_all_reduce(self, tensor, op) =
    @ccall gc_safe=true libatg.atg_process_group_all_reduce(self::atg_process_group,
        tensor::atg_tensor, op::atg_reduce_op)::atg_error

"Replaces tensor, on every rank, with that of the rank root."
atg_process_group_broadcast(self, tensor, root) =
    @ccall gc_safe=true libatg.atg_process_group_broadcast(self::atg_process_group,
        tensor::atg_tensor, root::Int32)::atg_error

"All the ranks' inputs, joined along the first axis in the order of rank. An input with no axes counts as one of shape [1]."
atg_process_group_all_gather(result, self, input) =
    @ccall gc_safe=true libatg.atg_process_group_all_gather(result::Ptr{atg_tensor},
        self::atg_process_group, input::atg_tensor)::atg_error

"Reduces all the ranks' inputs, cuts the first axis into one equal part for each rank, and gives this rank's part."
atg_process_group_reduce_scatter(result, self, input, op) =
    @ccall gc_safe=true libatg.atg_process_group_reduce_scatter(result::Ptr{atg_tensor},
        self::atg_process_group, input::atg_tensor, op::atg_reduce_op)::atg_error

"Waits until every rank has called it, and has finished the collectives that it started before."
atg_process_group_barrier(self) =
    @ccall gc_safe=true libatg.atg_process_group_barrier(self::atg_process_group)::atg_error

"Starts atg_process_group_all_reduce. Leave tensor alone until atg_work_wait returns."
atg_process_group_all_reduce_async(result, self, tensor, op) =
    @ccall gc_safe=true libatg.atg_process_group_all_reduce_async(result::Ptr{atg_work},
        self::atg_process_group, tensor::atg_tensor, op::atg_reduce_op)::atg_error

"Starts atg_process_group_broadcast. Leave tensor alone until atg_work_wait returns."
atg_process_group_broadcast_async(result, self, tensor, root) =
    @ccall gc_safe=true libatg.atg_process_group_broadcast_async(result::Ptr{atg_work},
        self::atg_process_group, tensor::atg_tensor, root::Int32)::atg_error

"Starts atg_process_group_all_gather. Do not write to input until atg_work_wait returns."
atg_process_group_all_gather_async(result, self, input) =
    @ccall gc_safe=true libatg.atg_process_group_all_gather_async(result::Ptr{atg_work},
        self::atg_process_group, input::atg_tensor)::atg_error

"Starts atg_process_group_reduce_scatter. Do not write to input until atg_work_wait returns."
atg_process_group_reduce_scatter_async(result, self, input, op) =
    @ccall gc_safe=true libatg.atg_process_group_reduce_scatter_async(result::Ptr{atg_work},
        self::atg_process_group, input::atg_tensor, op::atg_reduce_op)::atg_error

"Starts atg_process_group_barrier."
atg_process_group_barrier_async(result, self) =
    @ccall gc_safe=true libatg.atg_process_group_barrier_async(result::Ptr{atg_work},
        self::atg_process_group)::atg_error

"Replaces the stored gradient of each of parameters, which are leaves, with its average over the ranks. They travel in buckets of up to bucket_bytes, or alone if larger; 0 is 25 MiB. A gradient that some ranks lack counts as zeros there, and one that all lack stays absent. Sparse gradients are refused. If the exchange fails, no gradient changes. Every rank must be libatg's. On CUDA the caller waits for the GPU only if one of parameters has no gradient on this rank."
atg_process_group_average_gradients(self, parameters, parameters_len, bucket_bytes) =
    @ccall gc_safe=true libatg.atg_process_group_average_gradients(self::atg_process_group,
        parameters::Ptr{atg_tensor}, parameters_len::Csize_t, bucket_bytes::Csize_t)::atg_error

"Waits for the collectives that this rank has started, and leaves the group. Later ones are refused, and the release has nothing to wait for. Closing again does nothing. In a release callback it only starts to close."
atg_process_group_close(self) =
    @ccall gc_safe=true libatg.atg_process_group_close(self::atg_process_group)::atg_error

"Closes the group without waiting for any peer, from any thread. Its unfinished and later collectives give ATG_ERR_PEER, as do those of the other ranks on the CPU."
atg_process_group_abort(self) =
    @ccall gc_safe=true libatg.atg_process_group_abort(self::atg_process_group)::atg_error

"Waits for the collective, and gives its error or its tensor: the one that it changed or made, and NULL for a barrier. It may be called again, and after the group's release. On CUDA it is the current stream that waits, except for a barrier."
atg_work_wait(result, self) =
    @ccall gc_safe=true libatg.atg_work_wait(result::Ptr{atg_tensor}, self::atg_work)::atg_error

"Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait for."
atg_work_done(result, self) =
    @ccall gc_safe=true libatg.atg_work_done(result::Ptr{Bool}, self::atg_work)::atg_error

"Describes a dense tensor's memory in a new DLManagedTensorVersioned. Its owner calls its deleter once, from any thread; until then the memory lives, unless the tensor is resized. A tensor that requires a gradient, or is a conjugate or negative view, is refused."
atg_dlpack_export(result, self) =
    @ccall gc_safe=true libatg.atg_dlpack_export(result::Ptr{Ptr{Cvoid}},
        self::atg_tensor)::atg_error

"Makes a tensor over the memory of a DLManagedTensorVersioned. After success the library owns managed, and calls its deleter on the thread that drops the last use. After a failure the caller still owns it. Tensors cannot be write-protected, so read-only memory is refused unless allow_read_only promises that nothing will write to it."
atg_dlpack_import(result, managed, allow_read_only) =
    @ccall gc_safe=true libatg.atg_dlpack_import(result::Ptr{atg_tensor}, managed::Ptr{Cvoid},
        allow_read_only::Bool)::atg_error

"Calls the deleter of a DLManagedTensorVersioned that the caller owns. NULL is ignored. It works after atg_shutdown too."
atg_dlpack_delete(managed) =
    @ccall gc_safe=true libatg.atg_dlpack_delete(managed::Ptr{Cvoid})::Cvoid

"Loads an exported program (.pt2), with its tensors on a device (ATG_DEFAULT means the CPU). Its one method is \"forward\". NULL options are the defaults, which optimise it for inference. Any number of threads may call it at once."
atg_module_load_exported(result, path, device, options) =
    @ccall gc_safe=true libatg.atg_module_load_exported(result::Ptr{atg_module}, path::Cstring,
        device::atg_device, options::Ptr{atg_module_options})::atg_error

"An optimised copy of an exported or recorded module, with the weights and buffers as they are now. It shares nothing with the original, and cannot be saved."
atg_module_optimize(result, self, options) =
    @ccall gc_safe=true libatg.atg_module_optimize(result::Ptr{atg_module}, self::atg_module,
        options::Ptr{atg_module_options})::atg_error

"What the optimiser did to an exported or recorded module, as a line of text for each change, such as \"fused: conv2d + batch_norm + relu\". It is for people, and may change between releases."
atg_module_optimizations(result, self) =
    @ccall gc_safe=true libatg.atg_module_optimizations(result::Ptr{atg_string},
        self::atg_module)::atg_error

"Calls function's backward with each gradient that a pass computes for tensor, before it is stored or passed on. It may set one result, of the gradient's shape, dtype, layout and device, to use instead; no result, or NULL, keeps the gradient, which it must not change in place. Hooks run in the order that they were added, under the rules of a custom function's backward. forward is NULL. The struct is copied. After a successful call, notice of release comes exactly once: when the hook is removed, or its tensor and graph are gone. After a failed one it never comes."
atg_gradient_hook_new(result, tensor, function_) =
    @ccall gc_safe=true libatg.atg_gradient_hook_new(result::Ptr{atg_gradient_hook},
        tensor::atg_tensor, function_::Ptr{atg_autograd_function})::atg_error

"Removes the hook, if it is still there. A run that has begun goes on to its end. Any thread may call this, and so may the hook."
atg_gradient_hook_remove(self) =
    @ccall gc_safe=true libatg.atg_gradient_hook_remove(self::atg_gradient_hook)::atg_error

"Fills result, whose struct_size is set, with PyTorch's defaults."
atg_gradient_scaler_options_defaults(result) =
    @ccall libatg.atg_gradient_scaler_options_defaults(result::Ptr{atg_gradient_scaler_options})::atg_error

"Makes a scaler, for tensors on any device. NULL options are the defaults."
atg_gradient_scaler_new(result, options) =
    @ccall gc_safe=true libatg.atg_gradient_scaler_new(result::Ptr{atg_gradient_scaler},
        options::Ptr{atg_gradient_scaler_options})::atg_error

"The loss times the scale, to run the backward pass from."
atg_gradient_scaler_scale_loss(result, self, loss) =
    @ccall gc_safe=true libatg.atg_gradient_scaler_scale_loss(result::Ptr{atg_tensor},
        self::atg_gradient_scaler, loss::atg_tensor)::atg_error

"Divides an optimizer's stored gradients by the scale, so that they can be read or clipped before the step, and tells whether all are finite. It may come once for each optimizer between updates. Gradients that are themselves float16 are refused: keep parameters in float32, under autocast."
atg_gradient_scaler_unscale(result, self, optimizer) =
    @ccall gc_safe=true libatg.atg_gradient_scaler_unscale(result::Ptr{Bool},
        self::atg_gradient_scaler, optimizer::atg_optimizer)::atg_error

"Unscales the gradients unless that was done, and steps the optimizer if all are finite. result tells whether it stepped. It may come once for each optimizer between updates. L-BFGS is refused."
atg_gradient_scaler_step(result, self, optimizer) =
    @ccall gc_safe=true libatg.atg_gradient_scaler_step(result::Ptr{Bool},
        self::atg_gradient_scaler, optimizer::atg_optimizer)::atg_error

"Ends an iteration, in which some optimizer was stepped or unscaled, and adjusts the scale."
atg_gradient_scaler_update(self) =
    @ccall gc_safe=true libatg.atg_gradient_scaler_update(self::atg_gradient_scaler)::atg_error

"The present scale."
atg_gradient_scaler_scale(result, self) =
    @ccall gc_safe=true libatg.atg_gradient_scaler_scale(result::Ptr{Float64},
        self::atg_gradient_scaler)::atg_error

"Replaces the scale, between iterations. It is above 0, and finite as a float32."
atg_gradient_scaler_set_scale(self, scale) =
    @ccall gc_safe=true libatg.atg_gradient_scaler_set_scale(self::atg_gradient_scaler,
        scale::Float64)::atg_error

"The scale, the options and the progress towards growth, as named tensors for atg_checkpoint_save. Every name starts with prefix, and NULL means \"scaler.\"."
atg_gradient_scaler_state(result, self, prefix) =
    @ccall gc_safe=true libatg.atg_gradient_scaler_state(result::Ptr{atg_tensor_list},
        self::atg_gradient_scaler, prefix::Cstring)::atg_error

"Copies in a state from atg_gradient_scaler_state, ignoring names that lack the prefix, and starts a new iteration. On failure nothing changes."
atg_gradient_scaler_set_state(self, state, prefix) =
    @ccall gc_safe=true libatg.atg_gradient_scaler_set_state(self::atg_gradient_scaler,
        state::atg_tensor_list, prefix::Cstring)::atg_error

"Loads what torch.jit.save wrote, with its tensors on a device (ATG_DEFAULT means the CPU)."
atg_module_load_torchscript(result, path, device) =
    @ccall gc_safe=true libatg.atg_module_load_torchscript(result::Ptr{atg_module}, path::Cstring,
        device::atg_device)::atg_error

"Loads as atg_module_load_torchscript does. NULL options are the defaults."
atg_module_load_torchscript_file(result, path, device, options) =
    @ccall gc_safe=true libatg.atg_module_load_torchscript_file(result::Ptr{atg_module},
        path::Cstring, device::atg_device, options::Ptr{atg_module_options})::atg_error

"Loads as atg_module_load_torchscript_file does, from a file's bytes, which it does not keep."
atg_module_load_torchscript_memory(result, data, nbytes, device, options) =
    @ccall gc_safe=true libatg.atg_module_load_torchscript_memory(result::Ptr{atg_module},
        data::Ptr{Cvoid}, nbytes::Csize_t, device::atg_device,
        options::Ptr{atg_module_options})::atg_error

"Loads a model from an AOTInductor package (.pt2). Its one method is \"forward\". A model_name of NULL means \"model\". device is ATG_DEFAULT, or a device of the type that it was compiled for. Unless the environment variable AOTI_RUNTIME_CHECK_INPUTS exists, this sets it to 1, without which the compiled code reads past the end of a wrong input."
atg_module_load_aot_inductor(result, path, model_name, device) =
    @ccall gc_safe=true libatg.atg_module_load_aot_inductor(result::Ptr{atg_module}, path::Cstring,
        model_name::Cstring, device::atg_device)::atg_error

"A list of the methods' names."
atg_module_methods(result, self) =
    @ccall gc_safe=true libatg.atg_module_methods(result::Ptr{atg_value},
        self::atg_module)::atg_error

"A method, such as \"forward\", or a submodule's, such as \"encoder.forward\". Its arguments do not include the module."
atg_module_method(result, self, name) =
    @ccall gc_safe=true libatg.atg_module_method(result::Ptr{atg_callable}, self::atg_module,
        name::Cstring)::atg_error

"Calls the method \"forward\" with tensors, and lists the tensors that it returns, in order. Their names are their keys or positions, joined by dots where they nest. None shares memory with another tensor. As with atg_module_method, their graph may lead to the module's parameters."
atg_module_forward(result, self, inputs, inputs_len) =
    @ccall gc_safe=true libatg.atg_module_forward(result::Ptr{atg_tensor_list}, self::atg_module,
        inputs::Ptr{atg_tensor}, inputs_len::Csize_t)::atg_error

"A TorchScript module's attribute, with dots for those of submodules; a tensor of an exported or recorded module; or an entry of an AOTInductor package's metadata."
atg_module_attribute(result, self, name) =
    @ccall gc_safe=true libatg.atg_module_attribute(result::Ptr{atg_value}, self::atg_module,
        name::Cstring)::atg_error

"The module's own parameters, not copies, as Python's named_parameters gives them. It must be TorchScript, or else exported or recorded and not optimised."
atg_module_parameters(result, self) =
    @ccall gc_safe=true libatg.atg_module_parameters(result::Ptr{atg_tensor_list},
        self::atg_module)::atg_error

"The module's own buffers, not copies, as Python's named_buffers gives them. An optimised export lists only those that it updates, and an AOTInductor package refuses."
atg_module_buffers(result, self) =
    @ccall gc_safe=true libatg.atg_module_buffers(result::Ptr{atg_tensor_list},
        self::atg_module)::atg_error

"Puts a TorchScript module and its submodules in training or evaluation mode. It starts in the mode that it was saved in. No method may be running."
atg_module_set_training(self, training) =
    @ccall gc_safe=true libatg.atg_module_set_training(self::atg_module, training::Bool)::atg_error

"A TorchScript module's submodule, such as \"encoder.layers.0\". The two share their parameters."
atg_module_submodule(result, self, name) =
    @ccall gc_safe=true libatg.atg_module_submodule(result::Ptr{atg_module}, self::atg_module,
        name::Cstring)::atg_error

"A list of the names of the extra files, such as a vocabulary, that were saved with the module."
atg_module_extra_files(result, self) =
    @ccall gc_safe=true libatg.atg_module_extra_files(result::Ptr{atg_value},
        self::atg_module)::atg_error

"The bytes of an extra file."
atg_module_extra_file(result, self, name) =
    @ccall gc_safe=true libatg.atg_module_extra_file(result::Ptr{atg_string}, self::atg_module,
        name::Cstring)::atg_error

"Adds or replaces an extra file, for atg_module_save to write. name is a relative path in UTF-8."
atg_module_set_extra_file(self, name, data, nbytes) =
    @ccall gc_safe=true libatg.atg_module_set_extra_file(self::atg_module, name::Cstring,
        data::Ptr{Cvoid}, nbytes::Csize_t)::atg_error

"Writes the module as it is now, with its extra files, in the format that it came from. The file is replaced in one step, as by atg_checkpoint_save. A recording is written as an exported program. An AOTInductor package, and an export that was optimised, cannot be saved."
atg_module_save(self, path) =
    @ccall gc_safe=true libatg.atg_module_save(self::atg_module, path::Cstring)::atg_error

"The bytes that atg_module_save would write."
atg_module_save_memory(result, self) =
    @ccall gc_safe=true libatg.atg_module_save_memory(result::Ptr{atg_string},
        self::atg_module)::atg_error

"Calls a method as atg_callable_call does, but so that any threads may, and neither side can reach the other's tensors afterwards. It records no gradients, copies each result that something else refers to, and refuses objects. A method that is not pure waits for other calls of this function to end, and gets copies of its arguments."
atg_module_run(result, self, method, arguments, arguments_len, names) =
    @ccall gc_safe=true libatg.atg_module_run(result::Ptr{atg_value}, self::atg_module,
        method::Cstring, arguments::Ptr{atg_value}, arguments_len::Csize_t,
        names::Ptr{Cstring})::atg_error

"Whether a method, in the module's present training mode, is sure neither to change the module nor to keep an argument. Calls of such methods run together in atg_module_run."
atg_module_is_pure(result, self, method) =
    @ccall gc_safe=true libatg.atg_module_is_pure(result::Ptr{Bool}, self::atg_module,
        method::Cstring)::atg_error

"Applies an activation to each element."
atg_nn_activate(result, input, activation) =
    @ccall gc_safe=true libatg.atg_nn_activate(result::Ptr{atg_tensor}, input::atg_tensor,
        activation::atg_nn_activation)::atg_error

"The gradient of atg_nn_activate, from its input."
atg_nn_activate_backward(result, grad_output, input, activation) =
    @ccall gc_safe=true libatg.atg_nn_activate_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, input::atg_tensor, activation::atg_nn_activation)::atg_error

"Softmax along an axis, or its logarithm. A negative axis counts from the end."
atg_nn_softmax(result, input, axis, logarithm) =
    @ccall gc_safe=true libatg.atg_nn_softmax(result::Ptr{atg_tensor}, input::atg_tensor,
        axis::Int64, logarithm::Bool)::atg_error

"The gradient of atg_nn_softmax, from its output."
atg_nn_softmax_backward(result, grad_output, output, axis, logarithm) =
    @ccall gc_safe=true libatg.atg_nn_softmax_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output::atg_tensor, axis::Int64, logarithm::Bool)::atg_error

"The gates are reset, update and new. With x and h for the input and hidden gates plus their biases: r = sigmoid(x_r + h_r), z = sigmoid(x_z + h_z), n = tanh(x_n + r * h_n), and the next hidden state is (1 - z) * n + z * hidden."
atg_nn_gru_cell(result_hidden, result_workspace, input_gates, hidden_gates, hidden, input_bias,
    hidden_bias) =
    @ccall gc_safe=true libatg.atg_nn_gru_cell(result_hidden::Ptr{atg_tensor},
        result_workspace::Ptr{atg_tensor}, input_gates::atg_tensor, hidden_gates::atg_tensor,
        hidden::atg_tensor, input_bias::atg_tensor, hidden_bias::atg_tensor)::atg_error

"The gradients of atg_nn_gru_cell. result_hidden leaves out the path through hidden_gates, which is the caller's to add. A bias's gradient is computed only if its result pointer is not NULL."
atg_nn_gru_cell_backward(result_input_gates, result_hidden_gates, result_hidden, result_input_bias,
    result_hidden_bias, grad_next_hidden, workspace) =
    @ccall gc_safe=true libatg.atg_nn_gru_cell_backward(result_input_gates::Ptr{atg_tensor},
        result_hidden_gates::Ptr{atg_tensor}, result_hidden::Ptr{atg_tensor},
        result_input_bias::Ptr{atg_tensor}, result_hidden_bias::Ptr{atg_tensor},
        grad_next_hidden::atg_tensor, workspace::atg_tensor)::atg_error

"The gates are input, forget, candidate and output, each the sum of both gates and both biases. The next cell state is sigmoid(f) * cell + sigmoid(i) * tanh(g), and the next hidden state is sigmoid(o) times its tanh."
atg_nn_lstm_cell(result_hidden, result_cell, result_workspace, input_gates, hidden_gates, cell,
    input_bias, hidden_bias) =
    @ccall gc_safe=true libatg.atg_nn_lstm_cell(result_hidden::Ptr{atg_tensor},
        result_cell::Ptr{atg_tensor}, result_workspace::Ptr{atg_tensor}, input_gates::atg_tensor,
        hidden_gates::atg_tensor, cell::atg_tensor, input_bias::atg_tensor,
        hidden_bias::atg_tensor)::atg_error

"The gradients of atg_nn_lstm_cell. result_gates is that of both gates, and result_bias, computed only if its pointer is not NULL, that of both biases. A NULL gradient stands for zeros."
atg_nn_lstm_cell_backward(result_gates, result_cell, result_bias, grad_next_hidden, grad_next_cell,
    cell, next_cell, workspace) =
    @ccall gc_safe=true libatg.atg_nn_lstm_cell_backward(result_gates::Ptr{atg_tensor},
        result_cell::Ptr{atg_tensor}, result_bias::Ptr{atg_tensor}, grad_next_hidden::atg_tensor,
        grad_next_cell::atg_tensor, cell::atg_tensor, next_cell::atg_tensor,
        workspace::atg_tensor)::atg_error

"Fills result, whose struct_size is set, with what NULL options mean."
atg_nn_conv_options_defaults(result) =
    @ccall libatg.atg_nn_conv_options_defaults(result::Ptr{atg_nn_conv_options})::atg_error

"Convolves input with weight, and adds bias, which has an element for each output channel."
atg_nn_conv(result, input, weight, bias, options) =
    @ccall gc_safe=true libatg.atg_nn_conv(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, options::Ptr{atg_nn_conv_options})::atg_error

"The gradients of atg_nn_conv. Only those whose result pointer is not NULL are computed."
atg_nn_conv_backward(result_input, result_weight, result_bias, grad_output, input, weight,
    options) =
    @ccall gc_safe=true libatg.atg_nn_conv_backward(result_input::Ptr{atg_tensor},
        result_weight::Ptr{atg_tensor}, result_bias::Ptr{atg_tensor}, grad_output::atg_tensor,
        input::atg_tensor, weight::atg_tensor, options::Ptr{atg_nn_conv_options})::atg_error

"The input's gradient, from the input's shape alone."
atg_nn_conv_backward_input(result, grad_output, input_shape, input_shape_len, weight, options) =
    @ccall gc_safe=true libatg.atg_nn_conv_backward_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, input_shape::Ptr{Int64}, input_shape_len::Csize_t,
        weight::atg_tensor, options::Ptr{atg_nn_conv_options})::atg_error

"The weight's gradient, from the weight's shape alone."
atg_nn_conv_backward_weight(result, grad_output, input, weight_shape, weight_shape_len, options) =
    @ccall gc_safe=true libatg.atg_nn_conv_backward_weight(result::Ptr{atg_tensor},
        grad_output::atg_tensor, input::atg_tensor, weight_shape::Ptr{Int64},
        weight_shape_len::Csize_t, options::Ptr{atg_nn_conv_options})::atg_error

"Sets each of grad_input, grad_weight and grad_bias that is not NULL to alpha times its gradient plus beta times its old value. With a beta of 0 the old value is not read. input may be NULL if grad_input is given and grad_weight is not, and weight in the opposite case."
atg_nn_conv_accumulate(grad_input, grad_weight, grad_bias, grad_output, input, weight, alpha, beta,
    options) =
    @ccall gc_safe=true libatg.atg_nn_conv_accumulate(grad_input::atg_tensor,
        grad_weight::atg_tensor, grad_bias::atg_tensor, grad_output::atg_tensor, input::atg_tensor,
        weight::atg_tensor, alpha::Float64, beta::Float64,
        options::Ptr{atg_nn_conv_options})::atg_error

"A convolution whose taps are each moved by an offset, sampled bilinearly with zeros outside the input, and scaled by mask. offset and mask have the output's shape but for the channels. With G offset groups, which split the input's channels evenly, those are (G, kernel height, kernel width, 2) flattened for offset, vertical first, and (G, kernel height, kernel width) for mask. G follows from offset's shape. options may not be transposed; its groups are the weight's."
atg_nn_deform_conv2d(result, input, offset, weight, mask, bias, options) =
    @ccall gc_safe=true libatg.atg_nn_deform_conv2d(result::Ptr{atg_tensor}, input::atg_tensor,
        offset::atg_tensor, weight::atg_tensor, mask::atg_tensor, bias::atg_tensor,
        options::Ptr{atg_nn_conv_options})::atg_error

"The gradients of atg_nn_deform_conv2d. Only those whose result pointer is not NULL are computed. With no mask, result_mask is NULL. At a whole-numbered position the offset's gradient is the slope toward the next greater one."
atg_nn_deform_conv2d_backward(result_input, result_offset, result_weight, result_mask, result_bias,
    grad_output, input, offset, weight, mask, options) =
    @ccall gc_safe=true libatg.atg_nn_deform_conv2d_backward(result_input::Ptr{atg_tensor},
        result_offset::Ptr{atg_tensor}, result_weight::Ptr{atg_tensor},
        result_mask::Ptr{atg_tensor}, result_bias::Ptr{atg_tensor}, grad_output::atg_tensor,
        input::atg_tensor, offset::atg_tensor, weight::atg_tensor, mask::atg_tensor,
        options::Ptr{atg_nn_conv_options})::atg_error

"Adds the vector bias to input."
atg_nn_bias_add(result, input, bias, channel_axis) =
    @ccall gc_safe=true libatg.atg_nn_bias_add(result::Ptr{atg_tensor}, input::atg_tensor,
        bias::atg_tensor, channel_axis::Int64)::atg_error

"The gradient of any layer's bias: the sum of grad_output over every other axis."
atg_nn_bias_backward(result, grad_output, channel_axis) =
    @ccall gc_safe=true libatg.atg_nn_bias_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, channel_axis::Int64)::atg_error

"Normalises each channel by its own mean and biased variance, then scales it by weight and adds bias. A channel needs at least two values. result_mean and result_invstd, 1 / sqrt(variance + eps), are for the backward function, and are float32 for a 16-bit input. Beside such an input any vector of batch norm may be float32. running_mean and running_var, both given or neither, become (1 - momentum) times themselves plus momentum times the mean and the unbiased variance."
atg_nn_batch_norm_training(result, result_mean, result_invstd, input, weight, bias, running_mean,
    running_var, momentum, eps, channel_axis) =
    @ccall gc_safe=true libatg.atg_nn_batch_norm_training(result::Ptr{atg_tensor},
        result_mean::Ptr{atg_tensor}, result_invstd::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, running_mean::atg_tensor, running_var::atg_tensor,
        momentum::Float64, eps::Float64, channel_axis::Int64)::atg_error

"The gradients of atg_nn_batch_norm_training. Only those whose result pointer is not NULL are computed. If mean and invstd are both NULL they are computed again, with eps. The vectors' gradients have weight's dtype, or with no weight the input's."
atg_nn_batch_norm_training_backward(result_input, result_weight, result_bias, grad_output, input,
    weight, mean, invstd, eps, channel_axis) =
    @ccall gc_safe=true libatg.atg_nn_batch_norm_training_backward(result_input::Ptr{atg_tensor},
        result_weight::Ptr{atg_tensor}, result_bias::Ptr{atg_tensor}, grad_output::atg_tensor,
        input::atg_tensor, weight::atg_tensor, mean::atg_tensor, invstd::atg_tensor, eps::Float64,
        channel_axis::Int64)::atg_error

"Batch normalisation by the given statistics, which do not change."
atg_nn_batch_norm_inference(result, input, weight, bias, running_mean, running_var, eps,
    channel_axis) =
    @ccall gc_safe=true libatg.atg_nn_batch_norm_inference(result::Ptr{atg_tensor},
        input::atg_tensor, weight::atg_tensor, bias::atg_tensor, running_mean::atg_tensor,
        running_var::atg_tensor, eps::Float64, channel_axis::Int64)::atg_error

"The gradients of atg_nn_batch_norm_inference, with results as in training."
atg_nn_batch_norm_inference_backward(result_input, result_weight, result_bias, grad_output, input,
    weight, running_mean, running_var, eps, channel_axis) =
    @ccall gc_safe=true libatg.atg_nn_batch_norm_inference_backward(result_input::Ptr{atg_tensor},
        result_weight::Ptr{atg_tensor}, result_bias::Ptr{atg_tensor}, grad_output::atg_tensor,
        input::atg_tensor, weight::atg_tensor, running_mean::atg_tensor, running_var::atg_tensor,
        eps::Float64, channel_axis::Int64)::atg_error

"Fills result, whose struct_size is set, with what NULL options mean."
atg_nn_pool_options_defaults(result) =
    @ccall libatg.atg_nn_pool_options_defaults(result::Ptr{atg_nn_pool_options})::atg_error

"Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does: a window with no element of the input gives minus infinity and the index -1."
atg_nn_max_pool(result, result_indices, input, kernel_size, kernel_size_len, options) =
    @ccall gc_safe=true libatg.atg_nn_max_pool(result::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, input::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, options::Ptr{atg_nn_pool_options})::atg_error

"The gradient of atg_nn_max_pool without saved indices: it finds the maxima again."
atg_nn_max_pool_backward(result, grad_output, input, kernel_size, kernel_size_len, options) =
    @ccall gc_safe=true libatg.atg_nn_max_pool_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, input::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, options::Ptr{atg_nn_pool_options})::atg_error

"The gradient of atg_nn_max_pool or atg_nn_adaptive_max_pool from its indices. On the CPU an index out of range is an error. On other devices, where looking would stall, it puts a NaN in result."
atg_nn_max_pool_backward_from_indices(result, grad_output, indices, input_shape, input_shape_len,
    spatial_ndim, channels) =
    @ccall gc_safe=true libatg.atg_nn_max_pool_backward_from_indices(result::Ptr{atg_tensor},
        grad_output::atg_tensor, indices::atg_tensor, input_shape::Ptr{Int64},
        input_shape_len::Csize_t, spatial_ndim::Csize_t, channels::atg_nn_channels)::atg_error

"Each window's mean. A window in which nothing counts gives 0."
atg_nn_avg_pool(result, input, kernel_size, kernel_size_len, options) =
    @ccall gc_safe=true libatg.atg_nn_avg_pool(result::Ptr{atg_tensor}, input::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t,
        options::Ptr{atg_nn_pool_options})::atg_error

"The gradient of atg_nn_avg_pool, from the input's shape alone."
atg_nn_avg_pool_backward(result, grad_output, input_shape, input_shape_len, kernel_size,
    kernel_size_len, options) =
    @ccall gc_safe=true libatg.atg_nn_avg_pool_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, input_shape::Ptr{Int64}, input_shape_len::Csize_t,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t,
        options::Ptr{atg_nn_pool_options})::atg_error

"Max pooling to a given size. On an axis of n elements, output i of m covers those from floor(i * n / m) up to, but not including, ceil((i + 1) * n / m)."
atg_nn_adaptive_max_pool(result, result_indices, input, output_size, output_size_len, channels) =
    @ccall gc_safe=true libatg.atg_nn_adaptive_max_pool(result::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, input::atg_tensor, output_size::Ptr{Int64},
        output_size_len::Csize_t, channels::atg_nn_channels)::atg_error

"The gradient of atg_nn_adaptive_max_pool without saved indices."
atg_nn_adaptive_max_pool_backward(result, grad_output, input, spatial_ndim, channels) =
    @ccall gc_safe=true libatg.atg_nn_adaptive_max_pool_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, input::atg_tensor, spatial_ndim::Csize_t,
        channels::atg_nn_channels)::atg_error

"Average pooling to a given size, over the windows of atg_nn_adaptive_max_pool."
atg_nn_adaptive_avg_pool(result, input, output_size, output_size_len, channels) =
    @ccall gc_safe=true libatg.atg_nn_adaptive_avg_pool(result::Ptr{atg_tensor}, input::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, channels::atg_nn_channels)::atg_error

"The gradient of atg_nn_adaptive_avg_pool, from the input's shape alone."
atg_nn_adaptive_avg_pool_backward(result, grad_output, input_shape, input_shape_len, spatial_ndim,
    channels) =
    @ccall gc_safe=true libatg.atg_nn_adaptive_avg_pool_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, input_shape::Ptr{Int64}, input_shape_len::Csize_t,
        spatial_ndim::Csize_t, channels::atg_nn_channels)::atg_error

"Fills result, whose struct_size is set, with the default options."
atg_nn_prepared_options_defaults(result) =
    @ccall libatg.atg_nn_prepared_options_defaults(result::Ptr{atg_nn_prepared_options})::atg_error

"Prepares a 1-D to 3-D convolution (a cross-correlation, as in PyTorch) on the weight's device. weight is [out_channels, in_channels / groups, kernel...], and bias [out_channels]. Each list has one value for all axes, or one for each, of at most 65536. If not given, stride and dilation are 1, padding_begin is 0, and padding_end is the same as padding_begin."
atg_nn_prepared_conv(result, weight, bias, stride, stride_len, padding_begin, padding_begin_len,
    padding_end, padding_end_len, dilation, dilation_len, groups, options) =
    @ccall gc_safe=true libatg.atg_nn_prepared_conv(result::Ptr{atg_prepared_layer},
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding_begin::Ptr{Int64}, padding_begin_len::Csize_t, padding_end::Ptr{Int64},
        padding_end_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t, groups::Int64,
        options::Ptr{atg_nn_prepared_options})::atg_error

"Prepares a linear layer on the weight's device. weight is [out_features, in_features], and bias [out_features]."
atg_nn_prepared_linear(result, weight, bias, options) =
    @ccall gc_safe=true libatg.atg_nn_prepared_linear(result::Ptr{atg_prepared_layer},
        weight::atg_tensor, bias::atg_tensor, options::Ptr{atg_nn_prepared_options})::atg_error

"Runs a layer. input is [batch, in_channels, size...] for a convolution, where the batch axis may be left out, and [..., in_features] for a linear layer. residual has the result's shape. Both have the layer's dtype and device, may have any strides, and must not require grad. The result's channels may be last in memory. The thread's grad and autocast modes have no effect."
atg_nn_prepared_run(result, self, input, residual) =
    @ccall gc_safe=true libatg.atg_nn_prepared_run(result::Ptr{atg_tensor},
        self::atg_prepared_layer, input::atg_tensor, residual::atg_tensor)::atg_error

"The same, but writes over residual, which saves a copy. It may share memory with input. If an argument is refused, residual is unchanged."
atg_nn_prepared_run_in_place(result, self, input, residual) =
    @ccall gc_safe=true libatg.atg_nn_prepared_run_in_place(result::Ptr{atg_tensor},
        self::atg_prepared_layer, input::atg_tensor, residual::atg_tensor)::atg_error

"The path that a layer runs on. It never changes."
atg_nn_prepared_path(result, self) =
    @ccall libatg.atg_nn_prepared_path(result::Ptr{atg_prepared_path},
        self::atg_prepared_layer)::atg_error

"input times the transpose of weight, plus bias: dense, (batch, outputs). Autograd follows weight and bias only. On the CPU an index out of range is an error. On other devices, where looking would stall, it puts NaNs in result; the functions below wait for the device anyway, and always refuse it."
atg_nn_sparse_linear(result, input, weight, bias) =
    @ccall gc_safe=true libatg.atg_nn_sparse_linear(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor)::atg_error

"Adds scale times their gradients to grad_weight and grad_bias. Each touched column of grad_weight also gains weight_decay times that of weight, once. weight may be NULL if weight_decay is 0."
atg_nn_sparse_linear_accumulate(grad_weight, grad_bias, grad_output, input, weight, scale,
    weight_decay) =
    @ccall gc_safe=true libatg.atg_nn_sparse_linear_accumulate(grad_weight::atg_tensor,
        grad_bias::atg_tensor, grad_output::atg_tensor, input::atg_tensor, weight::atg_tensor,
        scale::Float64, weight_decay::Float64)::atg_error

"Zeroes the touched columns of grad_weight, and all of grad_bias."
atg_nn_sparse_linear_zero_grad(grad_weight, grad_bias, input) =
    @ccall gc_safe=true libatg.atg_nn_sparse_linear_zero_grad(grad_weight::atg_tensor,
        grad_bias::atg_tensor, input::atg_tensor)::atg_error

"Subtracts learning_rate times their gradients from the touched columns of weight, once each, and from bias. bias and grad_bias are both given or neither."
atg_nn_sparse_linear_update(weight, bias, grad_weight, grad_bias, input, learning_rate) =
    @ccall gc_safe=true libatg.atg_nn_sparse_linear_update(weight::atg_tensor, bias::atg_tensor,
        grad_weight::atg_tensor, grad_bias::atg_tensor, input::atg_tensor,
        learning_rate::Float64)::atg_error

"softmax(scale * query key^T + mask) value. query is (batch, heads, queries, size), key (batch, key_heads, keys, size) and value (batch, key_heads, keys, value_size), where key_heads divides heads. mask broadcasts to (batch, heads, queries, keys); it may also be bool, and true where a key is seen. A query that sees no key gives zeros. The result is (batch, heads, queries, value_size), and may have its queries before its heads in memory."
atg_nn_attention(result, query, key, value, mask, options) =
    @ccall gc_safe=true libatg.atg_nn_attention(result::Ptr{atg_tensor}, query::atg_tensor,
        key::atg_tensor, value::atg_tensor, mask::atg_tensor,
        options::Ptr{atg_nn_attention_options})::atg_error

"(input - mean) / sqrt(variance + eps) * weight + bias, over the last axis."
atg_nn_layer_norm(result, input, weight, bias, eps) =
    @ccall gc_safe=true libatg.atg_nn_layer_norm(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, eps::Float64)::atg_error

"input / sqrt(mean of its squares + eps) * weight, over the last axis."
atg_nn_rms_norm(result, input, weight, eps) =
    @ccall gc_safe=true libatg.atg_nn_rms_norm(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, eps::Float64)::atg_error

"Fills result, whose struct_size is set, with PyTorch's defaults for an algorithm."
atg_optimizer_options_defaults(result, algorithm) =
    @ccall libatg.atg_optimizer_options_defaults(result::Ptr{atg_optimizer_options},
        algorithm::atg_optimizer_algorithm)::atg_error

"Makes an optimizer whose group 0 is parameters: one or more different leaf tensors, dense and of a floating-point or complex dtype. It shares them with the caller. NULL options are the defaults."
atg_optimizer_new(result, algorithm, parameters, parameters_len, options) =
    @ccall gc_safe=true libatg.atg_optimizer_new(result::Ptr{atg_optimizer},
        algorithm::atg_optimizer_algorithm, parameters::Ptr{atg_tensor}, parameters_len::Csize_t,
        options::Ptr{atg_optimizer_options})::atg_error

"Adds a group of parameters that are in no other, and gives its number. NULL options are those that the optimizer was made with."
atg_optimizer_add_group(result, self, parameters, parameters_len, options) =
    @ccall gc_safe=true libatg.atg_optimizer_add_group(result::Ptr{Csize_t}, self::atg_optimizer,
        parameters::Ptr{atg_tensor}, parameters_len::Csize_t,
        options::Ptr{atg_optimizer_options})::atg_error

"Appends parameters that are in no group to one that exists. They start with no state, and L-BFGS forgets its history."
atg_optimizer_add_parameters(self, group, parameters, parameters_len) =
    @ccall gc_safe=true libatg.atg_optimizer_add_parameters(self::atg_optimizer, group::Csize_t,
        parameters::Ptr{atg_tensor}, parameters_len::Csize_t)::atg_error

"The number of groups."
atg_optimizer_group_count(result, self) =
    @ccall gc_safe=true libatg.atg_optimizer_group_count(result::Ptr{Csize_t},
        self::atg_optimizer)::atg_error

"A group's parameters."
atg_optimizer_group_parameters(result, self, group) =
    @ccall gc_safe=true libatg.atg_optimizer_group_parameters(result::Ptr{atg_tensor_list},
        self::atg_optimizer, group::Csize_t)::atg_error

"Fills result, whose struct_size is set, with a group's options."
atg_optimizer_group_options(result, self, group) =
    @ccall gc_safe=true libatg.atg_optimizer_group_options(result::Ptr{atg_optimizer_options},
        self::atg_optimizer, group::Csize_t)::atg_error

"Replaces a group's options. The state that it has built up stays."
atg_optimizer_set_group_options(self, group, options) =
    @ccall gc_safe=true libatg.atg_optimizer_set_group_options(self::atg_optimizer, group::Csize_t,
        options::Ptr{atg_optimizer_options})::atg_error

"A group's learning rate."
atg_optimizer_learning_rate(result, self, group) =
    @ccall gc_safe=true libatg.atg_optimizer_learning_rate(result::Ptr{Float64},
        self::atg_optimizer, group::Csize_t)::atg_error

"Sets a group's learning rate."
atg_optimizer_set_learning_rate(self, group, learning_rate) =
    @ccall gc_safe=true libatg.atg_optimizer_set_learning_rate(self::atg_optimizer, group::Csize_t,
        learning_rate::Float64)::atg_error

"Updates every parameter that has a stored gradient, the same in any thread mode. Only SGD with no weight decay takes sparse gradients; the others refuse them before they change anything."
atg_optimizer_step(self) =
    @ccall gc_safe=true libatg.atg_optimizer_step(self::atg_optimizer)::atg_error

"Steps from the stored gradients and the loss, one real number, that they belong to. If result_again is true, the step is not over: clear the gradients, compute the loss and its gradients at the parameters' new values, and call again. Only L-BFGS asks for that. Until its step is over, it keeps the options that the step began with, gives no state and takes no parameters."
atg_optimizer_step_with_loss(result_again, self, loss) =
    @ccall gc_safe=true libatg.atg_optimizer_step_with_loss(result_again::Ptr{Bool},
        self::atg_optimizer, loss::atg_tensor)::atg_error

"Gives up a step that is not over, if there is one: the parameters and the state go back to what they were before it."
atg_optimizer_cancel_step(self) =
    @ccall gc_safe=true libatg.atg_optimizer_cancel_step(self::atg_optimizer)::atg_error

"Clears the stored gradient of every parameter, so that atg_tensor_grad gives NULL."
atg_optimizer_zero_grad(self) =
    @ccall gc_safe=true libatg.atg_optimizer_zero_grad(self::atg_optimizer)::atg_error

"A copy of every group's options and state, without the parameters, as named tensors for atg_checkpoint_save. Every name starts with prefix, and NULL means \"optimizer.\"."
atg_optimizer_state(result, self, prefix) =
    @ccall gc_safe=true libatg.atg_optimizer_state(result::Ptr{atg_tensor_list},
        self::atg_optimizer, prefix::Cstring)::atg_error

"Copies in the options and state from atg_optimizer_state, ignoring names that lack the prefix. The algorithm, the sizes of the groups and the shapes of the parameters must be the same; their device and precision may differ. On failure nothing changes."
atg_optimizer_set_state(self, state, prefix) =
    @ccall gc_safe=true libatg.atg_optimizer_set_state(self::atg_optimizer, state::atg_tensor_list,
        prefix::Cstring)::atg_error

"Seeds the default generator of every device, as torch.manual_seed does."
atg_random_seed(seed) =
    @ccall gc_safe=true libatg.atg_random_seed(seed::UInt64)::atg_error

"Makes a generator with a state of its own. ATG_DEFAULT means the CPU."
atg_generator_new(result, device, seed) =
    @ccall gc_safe=true libatg.atg_generator_new(result::Ptr{atg_generator}, device::atg_device,
        seed::UInt64)::atg_error

"The generator that operators on a device use when given none. ATG_DEFAULT means the CPU."
atg_generator_default(result, device) =
    @ccall gc_safe=true libatg.atg_generator_default(result::Ptr{atg_generator},
        device::atg_device)::atg_error

"The seed that the generator last started from."
atg_generator_seed(result, self) =
    @ccall gc_safe=true libatg.atg_generator_seed(result::Ptr{UInt64},
        self::atg_generator)::atg_error

"Restarts the generator from a seed."
atg_generator_set_seed(self, seed) =
    @ccall gc_safe=true libatg.atg_generator_set_seed(self::atg_generator, seed::UInt64)::atg_error

"A copy of the generator's state, as a uint8 tensor on the CPU."
atg_generator_state(result, self) =
    @ccall gc_safe=true libatg.atg_generator_state(result::Ptr{atg_tensor},
        self::atg_generator)::atg_error

"Returns the generator to a state from atg_generator_state."
atg_generator_set_state(self, state) =
    @ccall gc_safe=true libatg.atg_generator_set_state(self::atg_generator,
        state::atg_tensor)::atg_error

"Begins a recording, and makes it this thread's. Until it ends, a thread that does not have it cannot use the values of the inputs, or of what is computed from them. names is empty, or has an identifier for each input."
atg_recording_begin(result, inputs, inputs_len, names, names_len) =
    @ccall gc_safe=true libatg.atg_recording_begin(result::Ptr{atg_recording},
        inputs::Ptr{atg_tensor}, inputs_len::Csize_t, names::Ptr{Cstring},
        names_len::Csize_t)::atg_error

"Sets the recording that this thread's calls go to; NULL, or one that has ended, means none. Several threads may have the same one. A host whose tasks change threads sets it around each call."
atg_recording_set_current(recording) =
    @ccall libatg.atg_recording_set_current(recording::atg_recording)::atg_error

"Ends a recording, even if it fails, and gives a module like those of atg_module_load_exported. Its \"forward\" returns the one output or a tuple of them, or a dictionary if names has one for each. Unless options->own_tensors is 1, it keeps the other tensors that the calls used, and writes to those that they wrote to, so no other thread may use the module while the host uses them."
atg_recording_end(result, self, outputs, outputs_len, names, names_len, options) =
    @ccall gc_safe=true libatg.atg_recording_end(result::Ptr{atg_module}, self::atg_recording,
        outputs::Ptr{atg_tensor}, outputs_len::Csize_t, names::Ptr{Cstring}, names_len::Csize_t,
        options::Ptr{atg_module_options})::atg_error

"The ABI version of the loaded library. It serves every program built for this version or a lower."
atg_abi_version() =
    @ccall libatg.atg_abi_version()::UInt32

"The release of the loaded library, such as \"1.1.0\". Valid for ever."
atg_version() =
    @ccall libatg.atg_version()::Cstring

"The LibTorch version that the library was built against, such as \"2.14.1\". Valid for ever."
atg_torch_version_built() =
    @ccall libatg.atg_torch_version_built()::Cstring

"The LibTorch version in this process. Valid for ever. If it differs from atg_torch_version_built, fallible functions return ATG_ERR_VERSION_MISMATCH."
atg_torch_version_loaded() =
    @ccall libatg.atg_torch_version_loaded()::Cstring

"Whether LibTorch has a part: \"cuda\", \"cudart\", \"cudnn\", \"cusolver\", \"hip\", \"ipu\", \"lapack\", \"lazy\", \"magma\", \"mkl\", \"mkldnn\", \"mps\", \"openmp\" or \"xla\"."
atg_torch_has(result, part) =
    @ccall gc_safe=true libatg.atg_torch_has(result::Ptr{Bool}, part::Cstring)::atg_error

"The version of \"cudart\" or \"cudnn\", as one number in that library's own way."
atg_torch_part_version(result, part) =
    @ccall gc_safe=true libatg.atg_torch_part_version(result::Ptr{Int64}, part::Cstring)::atg_error

"The library that runs quantized operators, such as \"x86\", \"fbgemm\" or \"qnnpack\"."
atg_torch_quantized_engine(result) =
    @ccall gc_safe=true libatg.atg_torch_quantized_engine(result::Ptr{atg_string})::atg_error

"Chooses that library for the process, as torch.backends.quantized.engine does. Call it before loading a quantized model, while no other thread runs an operator."
atg_torch_set_quantized_engine(name) =
    @ccall gc_safe=true libatg.atg_torch_set_quantized_engine(name::Cstring)::atg_error

"Whether the function with this C name works in this build. It is false for one that can only return ATG_ERR_UNSUPPORTED, and for a name that this release does not know."
atg_function_available(result, name) =
    @ccall libatg.atg_function_available(result::Ptr{Bool}, name::Cstring)::atg_error

"Takes the oldest of LibTorch's warnings from the queue, or gives NULL if there is none. All threads share the queue, which keeps the latest 256."
atg_warning_poll(result) =
    @ccall libatg.atg_warning_poll(result::Ptr{atg_string})::atg_error

"How many warnings were pushed out of the full queue unread."
atg_warnings_dropped() =
    @ccall libatg.atg_warnings_dropped()::UInt64

"The number of threads that one CPU kernel may use."
atg_threads_get(result) =
    @ccall gc_safe=true libatg.atg_threads_get(result::Ptr{Int32})::atg_error

"Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any thread."
atg_threads_set(count) =
    @ccall gc_safe=true libatg.atg_threads_set(count::Int32)::atg_error

"The number of threads that run the tasks which a TorchScript model forks."
atg_threads_interop(result) =
    @ccall gc_safe=true libatg.atg_threads_interop(result::Ptr{Int32})::atg_error

"Sets the number of threads for forked tasks, 1 to 4096. LibTorch fixes it when it is first set or a task is first forked; after that, any other count is refused."
atg_threads_set_interop(count) =
    @ccall gc_safe=true libatg.atg_threads_set_interop(count::Int32)::atg_error

"Refuses all later calls with ATG_ERR_SHUT_DOWN, and waits for those on other threads to end; ATG_ERR_TIMEOUT means that some have not. Call it before the process exits if other threads may be using the library. It can be repeated but not undone. Errors stay readable."
atg_shutdown(timeout_ms) =
    @ccall gc_safe=true libatg.atg_shutdown(timeout_ms::UInt64)::atg_error

"An object of a TorchScript class as a module, which gives its methods and attributes."
atg_module_from_object(result, object) =
    @ccall gc_safe=true libatg.atg_module_from_object(result::Ptr{atg_module},
        object::atg_value)::atg_error

"Makes an object of a class that a TorchScript module's file defines, such as \"__torch__.Pair\"."
atg_module_new_object(result, self, class_name, arguments, arguments_len) =
    @ccall gc_safe=true libatg.atg_module_new_object(result::Ptr{atg_value}, self::atg_module,
        class_name::Cstring, arguments::Ptr{atg_value}, arguments_len::Csize_t)::atg_error

"Gives the settings in result, whose struct_size is set, and replaces them with settings unless that is NULL. The two may be the same struct. On failure nothing changes. Change them only while no other thread runs a method."
atg_script_settings_swap(result, settings) =
    @ccall gc_safe=true libatg.atg_script_settings_swap(result::Ptr{atg_script_settings},
        settings::Ptr{atg_script_settings})::atg_error

"Gives the settings in result, whose struct_size is set, and replaces them with settings unless that is NULL. The two may be the same struct. On failure nothing changes. Change them only while no other thread runs an operator."
atg_settings_swap(result, settings) =
    @ccall gc_safe=true libatg.atg_settings_swap(result::Ptr{atg_settings},
        settings::Ptr{atg_settings})::atg_error

"Makes a tensor from a copy of row-major host data. nbytes must be exactly what the shape and dtype need. A device of ATG_DEFAULT means the CPU."
atg_tensor_from_data(result, data, nbytes, shape, ndim, dtype, device) =
    @ccall gc_safe=true libatg.atg_tensor_from_data(result::Ptr{atg_tensor}, data::Ptr{Cvoid},
        nbytes::Csize_t, shape::Ptr{Int64}, ndim::Csize_t, dtype::atg_dtype,
        device::atg_device)::atg_error

"Copies the logical values, in row-major order, from any device, layout or view. nbytes must be exactly their size, and dtype the tensor's own or ATG_DEFAULT: nothing is converted."
atg_tensor_read(result, nbytes, self, dtype) =
    @ccall gc_safe=true libatg.atg_tensor_read(result::Ptr{Cvoid}, nbytes::Csize_t,
        self::atg_tensor, dtype::atg_dtype)::atg_error

"Another handle to the same tensor, to be released on its own."
atg_tensor_retain(result, self) =
    @ccall libatg.atg_tensor_retain(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

"The number of axes."
atg_tensor_ndim(result, self) =
    @ccall libatg.atg_tensor_ndim(result::Ptr{Csize_t}, self::atg_tensor)::atg_error

"The size of each axis. capacity, in elements, must be at least the number of axes."
atg_tensor_shape(result, capacity, self) =
    @ccall libatg.atg_tensor_shape(result::Ptr{Int64}, capacity::Csize_t,
        self::atg_tensor)::atg_error

"The step along each axis, in elements. capacity must be at least the number of axes."
atg_tensor_strides(result, capacity, self) =
    @ccall libatg.atg_tensor_strides(result::Ptr{Int64}, capacity::Csize_t,
        self::atg_tensor)::atg_error

"The number of elements."
atg_tensor_numel(result, self) =
    @ccall libatg.atg_tensor_numel(result::Ptr{Int64}, self::atg_tensor)::atg_error

"The number of bytes that atg_tensor_read gives."
atg_tensor_nbytes(result, self) =
    @ccall libatg.atg_tensor_nbytes(result::Ptr{Csize_t}, self::atg_tensor)::atg_error

"The element type."
atg_tensor_dtype(result, self) =
    @ccall libatg.atg_tensor_dtype(result::Ptr{atg_dtype}, self::atg_tensor)::atg_error

"The device that holds the data."
atg_tensor_device(result, self) =
    @ccall libatg.atg_tensor_device(result::Ptr{atg_device}, self::atg_tensor)::atg_error

"Whether the tensor is dense, or which sparse form it has."
atg_tensor_layout(result, self) =
    @ccall libatg.atg_tensor_layout(result::Ptr{atg_layout}, self::atg_tensor)::atg_error

"Whether autograd records operations on the tensor."
atg_tensor_requires_grad(result, self) =
    @ccall libatg.atg_tensor_requires_grad(result::Ptr{Bool}, self::atg_tensor)::atg_error

"The address of a dense tensor's first element, on its device. Follow atg_tensor_strides from it. It is valid while the storage lives and is not resized. A conjugate or negative view is refused, as its memory does not hold its values."
atg_tensor_data(result, self) =
    @ccall libatg.atg_tensor_data(result::Ptr{Ptr{Cvoid}}, self::atg_tensor)::atg_error

"Whether two dense tensors are views of one storage, even if they have no element in common."
atg_tensor_shares_storage(result, self, other) =
    @ccall libatg.atg_tensor_shares_storage(result::Ptr{Bool}, self::atg_tensor,
        other::atg_tensor)::atg_error

"Whether two handles name one tensor, as `is` does in Python. An in-place operator's result and its argument do; a view and its base do not."
atg_tensor_is_same(result, self, other) =
    @ccall libatg.atg_tensor_is_same(result::Ptr{Bool}, self::atg_tensor,
        other::atg_tensor)::atg_error

"The values, shape, dtype and device as text for people. Values that differ are spelled differently, in any locale. Past 1000 elements it is abridged."
atg_tensor_format(result, self) =
    @ccall gc_safe=true libatg.atg_tensor_format(result::Ptr{atg_string},
        self::atg_tensor)::atg_error

"As atg_tensor_format, with this many decimals, up to 100, in each number that is not an integer."
atg_tensor_format_fixed(result, self, decimals) =
    @ccall gc_safe=true libatg.atg_tensor_format_fixed(result::Ptr{atg_string}, self::atg_tensor,
        decimals::Int32)::atg_error

"The bytes in one element."
atg_dtype_size(result, dtype) =
    @ccall libatg.atg_dtype_size(result::Ptr{Csize_t}, dtype::atg_dtype)::atg_error

"PyTorch's name for a dtype, such as \"float32\". Valid for ever."
atg_dtype_name(result, dtype) =
    @ccall libatg.atg_dtype_name(result::Ptr{Cstring}, dtype::atg_dtype)::atg_error

"Makes a tensor over nbytes of memory on a device (ATG_DEFAULT means the CPU). strides are in elements and not negative; NULL means row-major, and {1, rows} is a column-major matrix. Every element must lie inside nbytes, and data must be aligned for the dtype."
atg_tensor_borrow(result, data, nbytes, shape, strides, ndim, dtype, device, on_release,
    user_data) =
    @ccall gc_safe=true libatg.atg_tensor_borrow(result::Ptr{atg_tensor}, data::Ptr{Cvoid},
        nbytes::Csize_t, shape::Ptr{Int64}, strides::Ptr{Int64}, ndim::Csize_t, dtype::atg_dtype,
        device::atg_device, on_release::atg_release_callback, user_data::Ptr{Cvoid})::atg_error

"As atg_tensor_borrow, but the notice is the ticket's arrival in a queue."
atg_tensor_borrow_queued(result, data, nbytes, shape, strides, ndim, dtype, device, queue, ticket) =
    @ccall gc_safe=true libatg.atg_tensor_borrow_queued(result::Ptr{atg_tensor}, data::Ptr{Cvoid},
        nbytes::Csize_t, shape::Ptr{Int64}, strides::Ptr{Int64}, ndim::Csize_t, dtype::atg_dtype,
        device::atg_device, queue::atg_notice_queue, ticket::UInt64)::atg_error

"Makes an empty queue. It never drops a notice, and may be released before its tensors."
atg_notice_queue_new(result) =
    @ccall libatg.atg_notice_queue_new(result::Ptr{atg_notice_queue})::atg_error

"Takes the oldest notice. With none waiting, result_found is false and result_ticket 0."
atg_notice_queue_poll(result_found, result_ticket, self) =
    @ccall libatg.atg_notice_queue_poll(result_found::Ptr{Bool}, result_ticket::Ptr{UInt64},
        self::atg_notice_queue)::atg_error

"Makes a list that shares the given tensors. names is NULL, or gives a name for each, which is copied. Names other than \"\" must differ."
atg_tensor_list_new(result, tensors, tensors_len, names) =
    @ccall gc_safe=true libatg.atg_tensor_list_new(result::Ptr{atg_tensor_list},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t, names::Ptr{Cstring})::atg_error

"The number of tensors."
atg_tensor_list_size(result, self) =
    @ccall libatg.atg_tensor_list_size(result::Ptr{Csize_t}, self::atg_tensor_list)::atg_error

"A new handle to the tensor at an index from 0, or NULL if that tensor is undefined."
atg_tensor_list_get(result, self, index) =
    @ccall libatg.atg_tensor_list_get(result::Ptr{atg_tensor}, self::atg_tensor_list,
        index::Csize_t)::atg_error

"The name at an index, or \"\" if it has none. Valid until self is released."
atg_tensor_list_name(result, self, index) =
    @ccall libatg.atg_tensor_list_name(result::Ptr{Cstring}, self::atg_tensor_list,
        index::Csize_t)::atg_error

"A new handle to the tensor with this name. It is an error if there is none."
atg_tensor_list_find(result, self, name) =
    @ccall libatg.atg_tensor_list_find(result::Ptr{atg_tensor}, self::atg_tensor_list,
        name::Cstring)::atg_error

"Whether this handle is the only way to the tensor and its memory: no other handle, view, list, graph or model has either. It is false for a tensor that autograd knows, or that is not dense, is quantized or lies in a mapped file. Memory that the host lent counts as the tensor's own."
atg_tensor_is_exclusive(result, self) =
    @ccall libatg.atg_tensor_is_exclusive(result::Ptr{Bool}, self::atg_tensor)::atg_error

"A copy that shares nothing with self: no graph, and unlike atg_clone's, no quantization scales."
atg_tensor_deep_copy(result, self) =
    @ccall gc_safe=true libatg.atg_tensor_deep_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

"A copy of a dense tensor that shares its memory until either is written to. Memory that LibTorch did not allocate is copied at once. The first call changes self's storage; after it, any number of threads may make copies at once while nothing writes to self."
atg_tensor_copy_on_write(result, self) =
    @ccall gc_safe=true libatg.atg_tensor_copy_on_write(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

"Fills result, whose struct_size is set, with the mode that a new thread has."
atg_thread_mode_defaults(result) =
    @ccall libatg.atg_thread_mode_defaults(result::Ptr{atg_thread_mode})::atg_error

"Gives this thread's mode in result, whose struct_size is set, and replaces it with mode unless that is NULL. The two may be the same struct. On failure nothing changes. It starts CUDA only for a cuda_device_index other than 0."
atg_thread_mode_swap(result, mode) =
    @ccall libatg.atg_thread_mode_swap(result::Ptr{atg_thread_mode},
        mode::Ptr{atg_thread_mode})::atg_error

"Python's None."
atg_value_none(result) =
    @ccall libatg.atg_value_none(result::Ptr{atg_value})::atg_error

"A bool."
atg_value_from_bool(result, value) =
    @ccall libatg.atg_value_from_bool(result::Ptr{atg_value}, value::Bool)::atg_error

"An integer."
atg_value_from_int(result, value) =
    @ccall libatg.atg_value_from_int(result::Ptr{atg_value}, value::Int64)::atg_error

"A real number."
atg_value_from_real(result, value) =
    @ccall libatg.atg_value_from_real(result::Ptr{atg_value}, value::Float64)::atg_error

"A bool, integer, real or complex number."
atg_value_from_scalar(result, value) =
    @ccall libatg.atg_value_from_scalar(result::Ptr{atg_value}, value::Ptr{atg_scalar})::atg_error

"A copy of a string."
atg_value_from_string(result, value) =
    @ccall libatg.atg_value_from_string(result::Ptr{atg_value}, value::Cstring)::atg_error

"A value that shares a tensor."
atg_value_from_tensor(result, value) =
    @ccall libatg.atg_value_from_tensor(result::Ptr{atg_value}, value::atg_tensor)::atg_error

"A dtype. A schema's ScalarType takes this, not an integer."
atg_value_from_dtype(result, value) =
    @ccall libatg.atg_value_from_dtype(result::Ptr{atg_value}, value::atg_dtype)::atg_error

"A layout."
atg_value_from_layout(result, value) =
    @ccall libatg.atg_value_from_layout(result::Ptr{atg_value}, value::atg_layout)::atg_error

"A memory format."
atg_value_from_memory_format(result, value) =
    @ccall libatg.atg_value_from_memory_format(result::Ptr{atg_value},
        value::atg_memory_format)::atg_error

"A device."
atg_value_from_device(result, value) =
    @ccall libatg.atg_value_from_device(result::Ptr{atg_value}, value::atg_device)::atg_error

"An object that shares a generator."
atg_value_from_generator(result, value) =
    @ccall libatg.atg_value_from_generator(result::Ptr{atg_value}, value::atg_generator)::atg_error

"A list of integers, such as a shape."
atg_value_from_ints(result, items, items_len) =
    @ccall gc_safe=true libatg.atg_value_from_ints(result::Ptr{atg_value}, items::Ptr{Int64},
        items_len::Csize_t)::atg_error

"A list."
atg_value_list(result, items, items_len) =
    @ccall gc_safe=true libatg.atg_value_list(result::Ptr{atg_value}, items::Ptr{atg_value},
        items_len::Csize_t)::atg_error

"A tuple."
atg_value_tuple(result, items, items_len) =
    @ccall gc_safe=true libatg.atg_value_tuple(result::Ptr{atg_value}, items::Ptr{atg_value},
        items_len::Csize_t)::atg_error

"A dictionary, in the order given. Its keys are strings, numbers or tensors, and must differ."
atg_value_dict(result, keys, items, items_len) =
    @ccall gc_safe=true libatg.atg_value_dict(result::Ptr{atg_value}, keys::Ptr{atg_value},
        items::Ptr{atg_value}, items_len::Csize_t)::atg_error

"Another handle to the same value, to be released on its own."
atg_value_retain(result, self) =
    @ccall libatg.atg_value_retain(result::Ptr{atg_value}, self::atg_value)::atg_error

"What the value holds."
atg_value_kind_of(result, self) =
    @ccall libatg.atg_value_kind_of(result::Ptr{atg_value_kind}, self::atg_value)::atg_error

"A bool's value."
atg_value_to_bool(result, self) =
    @ccall libatg.atg_value_to_bool(result::Ptr{Bool}, self::atg_value)::atg_error

"An integer's value. Past INT64_MAX, read it as a scalar."
atg_value_to_int(result, self) =
    @ccall libatg.atg_value_to_int(result::Ptr{Int64}, self::atg_value)::atg_error

"A real number's value."
atg_value_to_real(result, self) =
    @ccall libatg.atg_value_to_real(result::Ptr{Float64}, self::atg_value)::atg_error

"The value of a bool, integer, real or complex number."
atg_value_to_scalar(result, self) =
    @ccall libatg.atg_value_to_scalar(result::Ptr{atg_scalar}, self::atg_value)::atg_error

"A string's bytes, valid until self is released, and their number without the closing NUL."
atg_value_to_string(result, result_nbytes, self) =
    @ccall libatg.atg_value_to_string(result::Ptr{Cstring}, result_nbytes::Ptr{Csize_t},
        self::atg_value)::atg_error

"A new handle to the tensor."
atg_value_to_tensor(result, self) =
    @ccall libatg.atg_value_to_tensor(result::Ptr{atg_tensor}, self::atg_value)::atg_error

"A dtype's value."
atg_value_to_dtype(result, self) =
    @ccall libatg.atg_value_to_dtype(result::Ptr{atg_dtype}, self::atg_value)::atg_error

"A layout's value."
atg_value_to_layout(result, self) =
    @ccall libatg.atg_value_to_layout(result::Ptr{atg_layout}, self::atg_value)::atg_error

"A memory format's value."
atg_value_to_memory_format(result, self) =
    @ccall libatg.atg_value_to_memory_format(result::Ptr{atg_memory_format},
        self::atg_value)::atg_error

"A device's value."
atg_value_to_device(result, self) =
    @ccall libatg.atg_value_to_device(result::Ptr{atg_device}, self::atg_value)::atg_error

"The number of items in a list, tuple or dictionary."
atg_value_size(result, self) =
    @ccall libatg.atg_value_size(result::Ptr{Csize_t}, self::atg_value)::atg_error

"The kind that all items of a container have, or ATG_VALUE_NONE if they differ. An empty list of bools, integers, real numbers or tensors that a call gave still tells which."
atg_value_item_kind(result, self) =
    @ccall gc_safe=true libatg.atg_value_item_kind(result::Ptr{atg_value_kind},
        self::atg_value)::atg_error

"The item of a list, tuple or dictionary at an index from 0."
atg_value_item(result, self, index) =
    @ccall libatg.atg_value_item(result::Ptr{atg_value}, self::atg_value, index::Csize_t)::atg_error

"The key at an index: a dictionary's key, a named tuple's field name, or else None."
atg_value_key(result, self, index) =
    @ccall libatg.atg_value_key(result::Ptr{atg_value}, self::atg_value, index::Csize_t)::atg_error

"The item whose key is this string. It is an error if there is none."
atg_value_find(result, self, key) =
    @ccall gc_safe=true libatg.atg_value_find(result::Ptr{atg_value}, self::atg_value,
        key::Cstring)::atg_error

atg_set_data(self, new_data) =
    @ccall gc_safe=true libatg.atg_set_data(self::atg_tensor, new_data::atg_tensor)::atg_error

atg_data(result, self) =
    @ccall gc_safe=true libatg.atg_data(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_is_leaf(result, self) =
    @ccall gc_safe=true libatg.atg_is_leaf(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_output_nr(result, self) =
    @ccall gc_safe=true libatg.atg_output_nr(result::Ptr{Int64}, self::atg_tensor)::atg_error

atg_requires_grad_(result, self, requires_grad) =
    @ccall gc_safe=true libatg.atg_requires_grad_(result::Ptr{atg_tensor}, self::atg_tensor,
        requires_grad::Bool)::atg_error

atg_retain_grad(self) =
    @ccall gc_safe=true libatg.atg_retain_grad(self::atg_tensor)::atg_error

atg_retains_grad(result, self) =
    @ccall gc_safe=true libatg.atg_retains_grad(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_native_dropout(result_0, result_1, input, p, train) =
    @ccall gc_safe=true libatg.atg_native_dropout(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, input::atg_tensor, p::Float64, train::Ptr{Bool})::atg_error

atg_native_dropout_backward(result, grad_output, mask, scale) =
    @ccall gc_safe=true libatg.atg_native_dropout_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, mask::atg_tensor, scale::Float64)::atg_error

atg_dropout(result, input, p, train) =
    @ccall gc_safe=true libatg.atg_dropout(result::Ptr{atg_tensor}, input::atg_tensor, p::Float64,
        train::Bool)::atg_error

atg_dropout_(result, self, p, train) =
    @ccall gc_safe=true libatg.atg_dropout_(result::Ptr{atg_tensor}, self::atg_tensor, p::Float64,
        train::Bool)::atg_error

atg_feature_dropout(result, input, p, train) =
    @ccall gc_safe=true libatg.atg_feature_dropout(result::Ptr{atg_tensor}, input::atg_tensor,
        p::Float64, train::Bool)::atg_error

atg_feature_dropout_(result, self, p, train) =
    @ccall gc_safe=true libatg.atg_feature_dropout_(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Float64, train::Bool)::atg_error

atg_alpha_dropout(result, input, p, train) =
    @ccall gc_safe=true libatg.atg_alpha_dropout(result::Ptr{atg_tensor}, input::atg_tensor,
        p::Float64, train::Bool)::atg_error

atg_alpha_dropout_(result, self, p, train) =
    @ccall gc_safe=true libatg.atg_alpha_dropout_(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Float64, train::Bool)::atg_error

atg_feature_alpha_dropout(result, input, p, train) =
    @ccall gc_safe=true libatg.atg_feature_alpha_dropout(result::Ptr{atg_tensor}, input::atg_tensor,
        p::Float64, train::Bool)::atg_error

atg_feature_alpha_dropout_(result, self, p, train) =
    @ccall gc_safe=true libatg.atg_feature_alpha_dropout_(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Float64, train::Bool)::atg_error

atg_abs(result, self) =
    @ccall gc_safe=true libatg.atg_abs(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_abs_(result, self) =
    @ccall gc_safe=true libatg.atg_abs_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_abs_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_abs_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_absolute(result, self) =
    @ccall gc_safe=true libatg.atg_absolute(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_absolute_(result, self) =
    @ccall gc_safe=true libatg.atg_absolute_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_absolute_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_absolute_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_angle(result, self) =
    @ccall gc_safe=true libatg.atg_angle(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_angle_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_angle_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_view_as_real(result, self) =
    @ccall gc_safe=true libatg.atg_view_as_real(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_view_as_complex(result, self) =
    @ccall gc_safe=true libatg.atg_view_as_complex(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_sgn(result, self) =
    @ccall gc_safe=true libatg.atg_sgn(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sgn_(result, self) =
    @ccall gc_safe=true libatg.atg_sgn_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sgn_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_sgn_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_chalf(result, self, memory_format) =
    @ccall gc_safe=true libatg.atg_chalf(result::Ptr{atg_tensor}, self::atg_tensor,
        memory_format::atg_memory_format)::atg_error

atg_real(result, self) =
    @ccall gc_safe=true libatg.atg_real(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_imag(result, self) =
    @ccall gc_safe=true libatg.atg_imag(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_conj(result, self) =
    @ccall gc_safe=true libatg.atg_conj(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_conj_physical(result, self) =
    @ccall gc_safe=true libatg.atg_conj_physical(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_conj_physical_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_conj_physical_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_conj_physical_(result, self) =
    @ccall gc_safe=true libatg.atg_conj_physical_(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_resolve_conj(result, self) =
    @ccall gc_safe=true libatg.atg_resolve_conj(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_resolve_neg(result, self) =
    @ccall gc_safe=true libatg.atg_resolve_neg(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_acos(result, self) =
    @ccall gc_safe=true libatg.atg_acos(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_acos_(result, self) =
    @ccall gc_safe=true libatg.atg_acos_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_acos_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_acos_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_arccos(result, self) =
    @ccall gc_safe=true libatg.atg_arccos(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arccos_(result, self) =
    @ccall gc_safe=true libatg.atg_arccos_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arccos_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_arccos_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_avg_pool1d(result, self, kernel_size, kernel_size_len, stride, stride_len, padding, padding_len,
    ceil_mode, count_include_pad) =
    @ccall gc_safe=true libatg.atg_avg_pool1d(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, ceil_mode::Bool,
        count_include_pad::Bool)::atg_error

atg_adaptive_avg_pool1d(result, self, output_size, output_size_len) =
    @ccall gc_safe=true libatg.atg_adaptive_avg_pool1d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t)::atg_error

atg_adaptive_max_pool1d(result_0, result_1, self, output_size, output_size_len) =
    @ccall gc_safe=true libatg.atg_adaptive_max_pool1d(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, output_size::Ptr{Int64},
        output_size_len::Csize_t)::atg_error

atg_add(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_add(result::Ptr{atg_tensor}, self::atg_tensor, other::atg_tensor,
        alpha::Ptr{atg_scalar})::atg_error

atg_add_(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_add_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, alpha::Ptr{atg_scalar})::atg_error

atg_add_out(result, self, other, alpha, out) =
    @ccall gc_safe=true libatg.atg_add_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, alpha::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_add_scalar(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_add_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_add_scalar_(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_add_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_addmv(result, self, mat, vec, beta, alpha) =
    @ccall gc_safe=true libatg.atg_addmv(result::Ptr{atg_tensor}, self::atg_tensor, mat::atg_tensor,
        vec::atg_tensor, beta::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_addmv_(result, self, mat, vec, beta, alpha) =
    @ccall gc_safe=true libatg.atg_addmv_(result::Ptr{atg_tensor}, self::atg_tensor,
        mat::atg_tensor, vec::atg_tensor, beta::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_addmv_out(result, self, mat, vec, beta, alpha, out) =
    @ccall gc_safe=true libatg.atg_addmv_out(result::Ptr{atg_tensor}, self::atg_tensor,
        mat::atg_tensor, vec::atg_tensor, beta::Ptr{atg_scalar}, alpha::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_addr(result, self, vec1, vec2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_addr(result::Ptr{atg_tensor}, self::atg_tensor, vec1::atg_tensor,
        vec2::atg_tensor, beta::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_addr_(result, self, vec1, vec2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_addr_(result::Ptr{atg_tensor}, self::atg_tensor,
        vec1::atg_tensor, vec2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_addr_out(result, self, vec1, vec2, beta, alpha, out) =
    @ccall gc_safe=true libatg.atg_addr_out(result::Ptr{atg_tensor}, self::atg_tensor,
        vec1::atg_tensor, vec2::atg_tensor, beta::Ptr{atg_scalar}, alpha::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_affine_grid_generator(result, theta, size, size_len, align_corners) =
    @ccall gc_safe=true libatg.atg_affine_grid_generator(result::Ptr{atg_tensor}, theta::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, align_corners::Bool)::atg_error

atg_affine_grid_generator_backward(result, grad, size, size_len, align_corners) =
    @ccall gc_safe=true libatg.atg_affine_grid_generator_backward(result::Ptr{atg_tensor},
        grad::atg_tensor, size::Ptr{Int64}, size_len::Csize_t, align_corners::Bool)::atg_error

atg_all_dim(result, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_all_dim(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        keepdim::Bool)::atg_error

atg_all_dims(result, self, dim, dim_len, keepdim) =
    @ccall gc_safe=true libatg.atg_all_dims(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool)::atg_error

atg_all_dim_out(result, self, dim, keepdim, out) =
    @ccall gc_safe=true libatg.atg_all_dim_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, keepdim::Bool, out::atg_tensor)::atg_error

atg_all_dims_out(result, self, dim, dim_len, keepdim, out) =
    @ccall gc_safe=true libatg.atg_all_dims_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, out::atg_tensor)::atg_error

atg_allclose(result, self, other, rtol, atol, equal_nan) =
    @ccall gc_safe=true libatg.atg_allclose(result::Ptr{Bool}, self::atg_tensor, other::atg_tensor,
        rtol::Float64, atol::Float64, equal_nan::Bool)::atg_error

atg_any_dim(result, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_any_dim(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        keepdim::Bool)::atg_error

atg_any_dims(result, self, dim, dim_len, keepdim) =
    @ccall gc_safe=true libatg.atg_any_dims(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool)::atg_error

atg_any_dim_out(result, self, dim, keepdim, out) =
    @ccall gc_safe=true libatg.atg_any_dim_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, keepdim::Bool, out::atg_tensor)::atg_error

atg_any_dims_out(result, self, dim, dim_len, keepdim, out) =
    @ccall gc_safe=true libatg.atg_any_dims_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, out::atg_tensor)::atg_error

atg_arange(result, end_, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_arange(result::Ptr{atg_tensor}, end_::Ptr{atg_scalar},
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_arange_start(result, start, end_, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_arange_start(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_arange_start_step(result, start, end_, step, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_arange_start_step(result::Ptr{atg_tensor},
        start::Ptr{atg_scalar}, end_::Ptr{atg_scalar}, step::Ptr{atg_scalar}, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_arange_out(result, end_, out) =
    @ccall gc_safe=true libatg.atg_arange_out(result::Ptr{atg_tensor}, end_::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_arange_start_out(result, start, end_, step, out) =
    @ccall gc_safe=true libatg.atg_arange_start_out(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, step::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_argmax(result, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_argmax(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, keepdim::Bool)::atg_error

atg_argmax_out(result, self, dim, keepdim, out) =
    @ccall gc_safe=true libatg.atg_argmax_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, keepdim::Bool, out::atg_tensor)::atg_error

atg_argmin(result, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_argmin(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, keepdim::Bool)::atg_error

atg_argmin_out(result, self, dim, keepdim, out) =
    @ccall gc_safe=true libatg.atg_argmin_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, keepdim::Bool, out::atg_tensor)::atg_error

atg_acosh(result, self) =
    @ccall gc_safe=true libatg.atg_acosh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_acosh_(result, self) =
    @ccall gc_safe=true libatg.atg_acosh_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_acosh_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_acosh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_arccosh(result, self) =
    @ccall gc_safe=true libatg.atg_arccosh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arccosh_(result, self) =
    @ccall gc_safe=true libatg.atg_arccosh_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arccosh_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_arccosh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_asinh(result, self) =
    @ccall gc_safe=true libatg.atg_asinh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_asinh_(result, self) =
    @ccall gc_safe=true libatg.atg_asinh_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_asinh_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_asinh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_arcsinh(result, self) =
    @ccall gc_safe=true libatg.atg_arcsinh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arcsinh_(result, self) =
    @ccall gc_safe=true libatg.atg_arcsinh_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arcsinh_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_arcsinh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_atanh(result, self) =
    @ccall gc_safe=true libatg.atg_atanh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_atanh_(result, self) =
    @ccall gc_safe=true libatg.atg_atanh_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_atanh_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_atanh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_arctanh(result, self) =
    @ccall gc_safe=true libatg.atg_arctanh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arctanh_(result, self) =
    @ccall gc_safe=true libatg.atg_arctanh_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arctanh_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_arctanh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_as_strided(result, self, size, size_len, stride, stride_len, storage_offset) =
    @ccall gc_safe=true libatg.atg_as_strided(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        storage_offset::Ptr{Int64})::atg_error

atg_as_strided_(result, self, size, size_len, stride, stride_len, storage_offset) =
    @ccall gc_safe=true libatg.atg_as_strided_(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        storage_offset::Ptr{Int64})::atg_error

atg_asin(result, self) =
    @ccall gc_safe=true libatg.atg_asin(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_asin_(result, self) =
    @ccall gc_safe=true libatg.atg_asin_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_asin_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_asin_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_arcsin(result, self) =
    @ccall gc_safe=true libatg.atg_arcsin(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arcsin_(result, self) =
    @ccall gc_safe=true libatg.atg_arcsin_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arcsin_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_arcsin_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_atan(result, self) =
    @ccall gc_safe=true libatg.atg_atan(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_atan_(result, self) =
    @ccall gc_safe=true libatg.atg_atan_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_atan_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_atan_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_arctan(result, self) =
    @ccall gc_safe=true libatg.atg_arctan(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arctan_(result, self) =
    @ccall gc_safe=true libatg.atg_arctan_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_arctan_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_arctan_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_atleast_1d(result, self) =
    @ccall gc_safe=true libatg.atg_atleast_1d(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_atleast_1d_sequence(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_atleast_1d_sequence(result::Ptr{atg_tensor_list},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

atg_atleast_2d(result, self) =
    @ccall gc_safe=true libatg.atg_atleast_2d(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_atleast_2d_sequence(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_atleast_2d_sequence(result::Ptr{atg_tensor_list},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

atg_atleast_3d(result, self) =
    @ccall gc_safe=true libatg.atg_atleast_3d(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_atleast_3d_sequence(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_atleast_3d_sequence(result::Ptr{atg_tensor_list},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

atg_baddbmm(result, self, batch1, batch2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_baddbmm(result::Ptr{atg_tensor}, self::atg_tensor,
        batch1::atg_tensor, batch2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_baddbmm_(result, self, batch1, batch2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_baddbmm_(result::Ptr{atg_tensor}, self::atg_tensor,
        batch1::atg_tensor, batch2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_baddbmm_out(result, self, batch1, batch2, beta, alpha, out) =
    @ccall gc_safe=true libatg.atg_baddbmm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        batch1::atg_tensor, batch2::atg_tensor, beta::Ptr{atg_scalar}, alpha::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_baddbmm_dtype(result, self, batch1, batch2, out_dtype, beta, alpha) =
    @ccall gc_safe=true libatg.atg_baddbmm_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        batch1::atg_tensor, batch2::atg_tensor, out_dtype::atg_dtype, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_baddbmm_dtype_out(result, self, batch1, batch2, out_dtype, beta, alpha, out) =
    @ccall gc_safe=true libatg.atg_baddbmm_dtype_out(result::Ptr{atg_tensor}, self::atg_tensor,
        batch1::atg_tensor, batch2::atg_tensor, out_dtype::atg_dtype, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_bartlett_window(result, window_length, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_bartlett_window(result::Ptr{atg_tensor}, window_length::Int64,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_bartlett_window_periodic(result, window_length, periodic, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_bartlett_window_periodic(result::Ptr{atg_tensor},
        window_length::Int64, periodic::Bool, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_batch_norm(result, input, weight, bias, running_mean, running_var, training, momentum, eps,
    cudnn_enabled) =
    @ccall gc_safe=true libatg.atg_batch_norm(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, running_mean::atg_tensor, running_var::atg_tensor,
        training::Bool, momentum::Float64, eps::Float64, cudnn_enabled::Bool)::atg_error

atg_quantized_batch_norm(result, input, weight, bias, mean, var, eps, output_scale,
    output_zero_point) =
    @ccall gc_safe=true libatg.atg_quantized_batch_norm(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, mean::atg_tensor, var::atg_tensor, eps::Float64,
        output_scale::Float64, output_zero_point::Int64)::atg_error

atg_bernoulli(result, self, generator) =
    @ccall gc_safe=true libatg.atg_bernoulli(result::Ptr{atg_tensor}, self::atg_tensor,
        generator::atg_generator)::atg_error

atg_bernoulli_out(result, self, generator, out) =
    @ccall gc_safe=true libatg.atg_bernoulli_out(result::Ptr{atg_tensor}, self::atg_tensor,
        generator::atg_generator, out::atg_tensor)::atg_error

atg_bernoulli_(result, self, p, generator) =
    @ccall gc_safe=true libatg.atg_bernoulli_(result::Ptr{atg_tensor}, self::atg_tensor,
        p::atg_tensor, generator::atg_generator)::atg_error

atg_bernoulli_float_(result, self, p, generator) =
    @ccall gc_safe=true libatg.atg_bernoulli_float_(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Float64, generator::atg_generator)::atg_error

atg_bernoulli_p(result, self, p, generator) =
    @ccall gc_safe=true libatg.atg_bernoulli_p(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Float64, generator::atg_generator)::atg_error

atg_bilinear(result, input1, input2, weight, bias) =
    @ccall gc_safe=true libatg.atg_bilinear(result::Ptr{atg_tensor}, input1::atg_tensor,
        input2::atg_tensor, weight::atg_tensor, bias::atg_tensor)::atg_error

atg_binary_cross_entropy(result, self, target, weight, reduction) =
    @ccall gc_safe=true libatg.atg_binary_cross_entropy(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, weight::atg_tensor, reduction::Int64)::atg_error

atg_binary_cross_entropy_out(result, self, target, weight, reduction, out) =
    @ccall gc_safe=true libatg.atg_binary_cross_entropy_out(result::Ptr{atg_tensor},
        self::atg_tensor, target::atg_tensor, weight::atg_tensor, reduction::Int64,
        out::atg_tensor)::atg_error

atg_binary_cross_entropy_backward(result, grad_output, self, target, weight, reduction) =
    @ccall gc_safe=true libatg.atg_binary_cross_entropy_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, weight::atg_tensor,
        reduction::Int64)::atg_error

atg_binary_cross_entropy_backward_grad_input(result, grad_output, self, target, weight, reduction,
    grad_input) =
    @ccall gc_safe=true libatg.atg_binary_cross_entropy_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, weight::atg_tensor,
        reduction::Int64, grad_input::atg_tensor)::atg_error

atg_binary_cross_entropy_with_logits(result, self, target, weight, pos_weight, reduction) =
    @ccall gc_safe=true libatg.atg_binary_cross_entropy_with_logits(result::Ptr{atg_tensor},
        self::atg_tensor, target::atg_tensor, weight::atg_tensor, pos_weight::atg_tensor,
        reduction::Int64)::atg_error

atg_bincount(result, self, weights, minlength) =
    @ccall gc_safe=true libatg.atg_bincount(result::Ptr{atg_tensor}, self::atg_tensor,
        weights::atg_tensor, minlength::Int64)::atg_error

atg_bitwise_not(result, self) =
    @ccall gc_safe=true libatg.atg_bitwise_not(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_bitwise_not_(result, self) =
    @ccall gc_safe=true libatg.atg_bitwise_not_(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_bitwise_not_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_bitwise_not_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_copysign_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_copysign_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_copysign(result, self, other) =
    @ccall gc_safe=true libatg.atg_copysign(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_copysign_(result, self, other) =
    @ccall gc_safe=true libatg.atg_copysign_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_copysign_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_copysign_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_copysign_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_copysign_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_copysign_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_copysign_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_logical_not(result, self) =
    @ccall gc_safe=true libatg.atg_logical_not(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_logical_not_(result, self) =
    @ccall gc_safe=true libatg.atg_logical_not_(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_logical_not_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_logical_not_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_logical_xor(result, self, other) =
    @ccall gc_safe=true libatg.atg_logical_xor(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_logical_xor_(result, self, other) =
    @ccall gc_safe=true libatg.atg_logical_xor_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_logical_xor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_logical_xor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_logical_and(result, self, other) =
    @ccall gc_safe=true libatg.atg_logical_and(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_logical_and_(result, self, other) =
    @ccall gc_safe=true libatg.atg_logical_and_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_logical_and_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_logical_and_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_logical_or(result, self, other) =
    @ccall gc_safe=true libatg.atg_logical_or(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_logical_or_(result, self, other) =
    @ccall gc_safe=true libatg.atg_logical_or_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_logical_or_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_logical_or_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_blackman_window(result, window_length, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_blackman_window(result::Ptr{atg_tensor}, window_length::Int64,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_blackman_window_periodic(result, window_length, periodic, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_blackman_window_periodic(result::Ptr{atg_tensor},
        window_length::Int64, periodic::Bool, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_bmm(result, self, mat2) =
    @ccall gc_safe=true libatg.atg_bmm(result::Ptr{atg_tensor}, self::atg_tensor,
        mat2::atg_tensor)::atg_error

atg_bmm_out(result, self, mat2, out) =
    @ccall gc_safe=true libatg.atg_bmm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        mat2::atg_tensor, out::atg_tensor)::atg_error

atg_bmm_dtype(result, self, mat2, out_dtype) =
    @ccall gc_safe=true libatg.atg_bmm_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        mat2::atg_tensor, out_dtype::atg_dtype)::atg_error

atg_bmm_dtype_out(result, self, mat2, out_dtype, out) =
    @ccall gc_safe=true libatg.atg_bmm_dtype_out(result::Ptr{atg_tensor}, self::atg_tensor,
        mat2::atg_tensor, out_dtype::atg_dtype, out::atg_tensor)::atg_error

atg_broadcast_tensors(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_broadcast_tensors(result::Ptr{atg_tensor_list},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

atg_broadcast_to(result, self, size, size_len) =
    @ccall gc_safe=true libatg.atg_broadcast_to(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t)::atg_error

atg_cat(result, tensors, tensors_len, dim) =
    @ccall gc_safe=true libatg.atg_cat(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, dim::Int64)::atg_error

atg_cat_out(result, tensors, tensors_len, dim, out) =
    @ccall gc_safe=true libatg.atg_cat_out(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, dim::Int64, out::atg_tensor)::atg_error

atg_concat(result, tensors, tensors_len, dim) =
    @ccall gc_safe=true libatg.atg_concat(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, dim::Int64)::atg_error

atg_concat_out(result, tensors, tensors_len, dim, out) =
    @ccall gc_safe=true libatg.atg_concat_out(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, dim::Int64, out::atg_tensor)::atg_error

atg_concatenate(result, tensors, tensors_len, dim) =
    @ccall gc_safe=true libatg.atg_concatenate(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, dim::Int64)::atg_error

atg_concatenate_out(result, tensors, tensors_len, dim, out) =
    @ccall gc_safe=true libatg.atg_concatenate_out(result::Ptr{atg_tensor},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t, dim::Int64, out::atg_tensor)::atg_error

atg_block_diag(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_block_diag(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t)::atg_error

atg_ceil(result, self) =
    @ccall gc_safe=true libatg.atg_ceil(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_ceil_(result, self) =
    @ccall gc_safe=true libatg.atg_ceil_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_ceil_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_ceil_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_chain_matmul(result, matrices, matrices_len) =
    @ccall gc_safe=true libatg.atg_chain_matmul(result::Ptr{atg_tensor}, matrices::Ptr{atg_tensor},
        matrices_len::Csize_t)::atg_error

atg_chain_matmul_out(result, matrices, matrices_len, out) =
    @ccall gc_safe=true libatg.atg_chain_matmul_out(result::Ptr{atg_tensor},
        matrices::Ptr{atg_tensor}, matrices_len::Csize_t, out::atg_tensor)::atg_error

atg_unsafe_chunk(result, self, chunks, dim) =
    @ccall gc_safe=true libatg.atg_unsafe_chunk(result::Ptr{atg_tensor_list}, self::atg_tensor,
        chunks::Int64, dim::Int64)::atg_error

atg_chunk(result, self, chunks, dim) =
    @ccall gc_safe=true libatg.atg_chunk(result::Ptr{atg_tensor_list}, self::atg_tensor,
        chunks::Int64, dim::Int64)::atg_error

atg_tensor_split(result, self, sections, dim) =
    @ccall gc_safe=true libatg.atg_tensor_split(result::Ptr{atg_tensor_list}, self::atg_tensor,
        sections::Int64, dim::Int64)::atg_error

atg_tensor_split_indices(result, self, indices, indices_len, dim) =
    @ccall gc_safe=true libatg.atg_tensor_split_indices(result::Ptr{atg_tensor_list},
        self::atg_tensor, indices::Ptr{Int64}, indices_len::Csize_t, dim::Int64)::atg_error

atg_tensor_split_tensor_indices_or_sections(result, self, tensor_indices_or_sections, dim) =
    @ccall gc_safe=true libatg.atg_tensor_split_tensor_indices_or_sections(result::Ptr{atg_tensor_list},
        self::atg_tensor, tensor_indices_or_sections::atg_tensor, dim::Int64)::atg_error

atg_clamp(result, self, min, max) =
    @ccall gc_safe=true libatg.atg_clamp(result::Ptr{atg_tensor}, self::atg_tensor,
        min::Ptr{atg_scalar}, max::Ptr{atg_scalar})::atg_error

atg_clamp_tensor(result, self, min, max) =
    @ccall gc_safe=true libatg.atg_clamp_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        min::atg_tensor, max::atg_tensor)::atg_error

atg_clamp_(result, self, min, max) =
    @ccall gc_safe=true libatg.atg_clamp_(result::Ptr{atg_tensor}, self::atg_tensor,
        min::Ptr{atg_scalar}, max::Ptr{atg_scalar})::atg_error

atg_clamp_tensor_(result, self, min, max) =
    @ccall gc_safe=true libatg.atg_clamp_tensor_(result::Ptr{atg_tensor}, self::atg_tensor,
        min::atg_tensor, max::atg_tensor)::atg_error

atg_clamp_out(result, self, min, max, out) =
    @ccall gc_safe=true libatg.atg_clamp_out(result::Ptr{atg_tensor}, self::atg_tensor,
        min::Ptr{atg_scalar}, max::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_clamp_tensor_out(result, self, min, max, out) =
    @ccall gc_safe=true libatg.atg_clamp_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        min::atg_tensor, max::atg_tensor, out::atg_tensor)::atg_error

atg_clamp_max(result, self, max) =
    @ccall gc_safe=true libatg.atg_clamp_max(result::Ptr{atg_tensor}, self::atg_tensor,
        max::Ptr{atg_scalar})::atg_error

atg_clamp_max_tensor(result, self, max) =
    @ccall gc_safe=true libatg.atg_clamp_max_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        max::atg_tensor)::atg_error

atg_clamp_max_(result, self, max) =
    @ccall gc_safe=true libatg.atg_clamp_max_(result::Ptr{atg_tensor}, self::atg_tensor,
        max::Ptr{atg_scalar})::atg_error

atg_clamp_max_tensor_(result, self, max) =
    @ccall gc_safe=true libatg.atg_clamp_max_tensor_(result::Ptr{atg_tensor}, self::atg_tensor,
        max::atg_tensor)::atg_error

atg_clamp_max_out(result, self, max, out) =
    @ccall gc_safe=true libatg.atg_clamp_max_out(result::Ptr{atg_tensor}, self::atg_tensor,
        max::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_clamp_max_tensor_out(result, self, max, out) =
    @ccall gc_safe=true libatg.atg_clamp_max_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        max::atg_tensor, out::atg_tensor)::atg_error

atg_clamp_min(result, self, min) =
    @ccall gc_safe=true libatg.atg_clamp_min(result::Ptr{atg_tensor}, self::atg_tensor,
        min::Ptr{atg_scalar})::atg_error

atg_clamp_min_tensor(result, self, min) =
    @ccall gc_safe=true libatg.atg_clamp_min_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        min::atg_tensor)::atg_error

atg_clamp_min_(result, self, min) =
    @ccall gc_safe=true libatg.atg_clamp_min_(result::Ptr{atg_tensor}, self::atg_tensor,
        min::Ptr{atg_scalar})::atg_error

atg_clamp_min_tensor_(result, self, min) =
    @ccall gc_safe=true libatg.atg_clamp_min_tensor_(result::Ptr{atg_tensor}, self::atg_tensor,
        min::atg_tensor)::atg_error

atg_clamp_min_out(result, self, min, out) =
    @ccall gc_safe=true libatg.atg_clamp_min_out(result::Ptr{atg_tensor}, self::atg_tensor,
        min::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_clamp_min_tensor_out(result, self, min, out) =
    @ccall gc_safe=true libatg.atg_clamp_min_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        min::atg_tensor, out::atg_tensor)::atg_error

atg_clip(result, self, min, max) =
    @ccall gc_safe=true libatg.atg_clip(result::Ptr{atg_tensor}, self::atg_tensor,
        min::Ptr{atg_scalar}, max::Ptr{atg_scalar})::atg_error

atg_clip_tensor(result, self, min, max) =
    @ccall gc_safe=true libatg.atg_clip_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        min::atg_tensor, max::atg_tensor)::atg_error

atg_clip_(result, self, min, max) =
    @ccall gc_safe=true libatg.atg_clip_(result::Ptr{atg_tensor}, self::atg_tensor,
        min::Ptr{atg_scalar}, max::Ptr{atg_scalar})::atg_error

atg_clip_tensor_(result, self, min, max) =
    @ccall gc_safe=true libatg.atg_clip_tensor_(result::Ptr{atg_tensor}, self::atg_tensor,
        min::atg_tensor, max::atg_tensor)::atg_error

atg_clip_out(result, self, min, max, out) =
    @ccall gc_safe=true libatg.atg_clip_out(result::Ptr{atg_tensor}, self::atg_tensor,
        min::Ptr{atg_scalar}, max::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_clip_tensor_out(result, self, min, max, out) =
    @ccall gc_safe=true libatg.atg_clip_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        min::atg_tensor, max::atg_tensor, out::atg_tensor)::atg_error

atg_complex(result, real, imag) =
    @ccall gc_safe=true libatg.atg_complex(result::Ptr{atg_tensor}, real::atg_tensor,
        imag::atg_tensor)::atg_error

atg_complex_out(result, real, imag, out) =
    @ccall gc_safe=true libatg.atg_complex_out(result::Ptr{atg_tensor}, real::atg_tensor,
        imag::atg_tensor, out::atg_tensor)::atg_error

atg_polar(result, abs, angle) =
    @ccall gc_safe=true libatg.atg_polar(result::Ptr{atg_tensor}, abs::atg_tensor,
        angle::atg_tensor)::atg_error

atg_polar_out(result, abs, angle, out) =
    @ccall gc_safe=true libatg.atg_polar_out(result::Ptr{atg_tensor}, abs::atg_tensor,
        angle::atg_tensor, out::atg_tensor)::atg_error

atg_constant_pad_nd(result, self, pad, pad_len, value) =
    @ccall gc_safe=true libatg.atg_constant_pad_nd(result::Ptr{atg_tensor}, self::atg_tensor,
        pad::Ptr{Int64}, pad_len::Csize_t, value::Ptr{atg_scalar})::atg_error

atg_contiguous(result, self, memory_format) =
    @ccall gc_safe=true libatg.atg_contiguous(result::Ptr{atg_tensor}, self::atg_tensor,
        memory_format::atg_memory_format)::atg_error

atg_convolution(result, input, weight, bias, stride, stride_len, padding, padding_len, dilation,
    dilation_len, transposed, output_padding, output_padding_len, groups) =
    @ccall gc_safe=true libatg.atg_convolution(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        transposed::Bool, output_padding::Ptr{Int64}, output_padding_len::Csize_t,
        groups::Int64)::atg_error

atg_convolution_backward(result_0, result_1, result_2, grad_output, input, weight, bias_sizes,
    bias_sizes_len, stride, stride_len, padding, padding_len, dilation, dilation_len, transposed,
    output_padding, output_padding_len, groups, output_mask, output_mask_len) =
    @ccall gc_safe=true libatg.atg_convolution_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, grad_output::atg_tensor,
        input::atg_tensor, weight::atg_tensor, bias_sizes::Ptr{Int64}, bias_sizes_len::Csize_t,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t,
        dilation::Ptr{Int64}, dilation_len::Csize_t, transposed::Bool, output_padding::Ptr{Int64},
        output_padding_len::Csize_t, groups::Int64, output_mask::Ptr{Bool},
        output_mask_len::Csize_t)::atg_error

atg_conv1d(result, input, weight, bias, stride, stride_len, padding, padding_len, dilation,
    dilation_len, groups) =
    @ccall gc_safe=true libatg.atg_conv1d(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        groups::Int64)::atg_error

atg_conv2d(result, input, weight, bias, stride, stride_len, padding, padding_len, dilation,
    dilation_len, groups) =
    @ccall gc_safe=true libatg.atg_conv2d(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        groups::Int64)::atg_error

atg_conv3d(result, input, weight, bias, stride, stride_len, padding, padding_len, dilation,
    dilation_len, groups) =
    @ccall gc_safe=true libatg.atg_conv3d(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        groups::Int64)::atg_error

atg_conv1d_padding(result, input, weight, bias, stride, stride_len, padding, dilation, dilation_len,
    groups) =
    @ccall gc_safe=true libatg.atg_conv1d_padding(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Cstring, dilation::Ptr{Int64}, dilation_len::Csize_t, groups::Int64)::atg_error

atg_conv2d_padding(result, input, weight, bias, stride, stride_len, padding, dilation, dilation_len,
    groups) =
    @ccall gc_safe=true libatg.atg_conv2d_padding(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Cstring, dilation::Ptr{Int64}, dilation_len::Csize_t, groups::Int64)::atg_error

atg_conv3d_padding(result, input, weight, bias, stride, stride_len, padding, dilation, dilation_len,
    groups) =
    @ccall gc_safe=true libatg.atg_conv3d_padding(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Cstring, dilation::Ptr{Int64}, dilation_len::Csize_t, groups::Int64)::atg_error

atg_conv_tbc(result, self, weight, bias, pad) =
    @ccall gc_safe=true libatg.atg_conv_tbc(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, pad::Int64)::atg_error

atg_conv_tbc_backward(result_0, result_1, result_2, self, input, weight, bias, pad) =
    @ccall gc_safe=true libatg.atg_conv_tbc_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, self::atg_tensor, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, pad::Int64)::atg_error

atg_conv_transpose1d(result, input, weight, bias, stride, stride_len, padding, padding_len,
    output_padding, output_padding_len, groups, dilation, dilation_len) =
    @ccall gc_safe=true libatg.atg_conv_transpose1d(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, output_padding::Ptr{Int64},
        output_padding_len::Csize_t, groups::Int64, dilation::Ptr{Int64},
        dilation_len::Csize_t)::atg_error

atg_conv_transpose2d(result, input, weight, bias, stride, stride_len, padding, padding_len,
    output_padding, output_padding_len, groups, dilation, dilation_len) =
    @ccall gc_safe=true libatg.atg_conv_transpose2d(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, output_padding::Ptr{Int64},
        output_padding_len::Csize_t, groups::Int64, dilation::Ptr{Int64},
        dilation_len::Csize_t)::atg_error

atg_conv_transpose3d(result, input, weight, bias, stride, stride_len, padding, padding_len,
    output_padding, output_padding_len, groups, dilation, dilation_len) =
    @ccall gc_safe=true libatg.atg_conv_transpose3d(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, output_padding::Ptr{Int64},
        output_padding_len::Csize_t, groups::Int64, dilation::Ptr{Int64},
        dilation_len::Csize_t)::atg_error

atg_copy(result, self, src, non_blocking) =
    @ccall gc_safe=true libatg.atg_copy(result::Ptr{atg_tensor}, self::atg_tensor, src::atg_tensor,
        non_blocking::Bool)::atg_error

atg_copy_(result, self, src, non_blocking) =
    @ccall gc_safe=true libatg.atg_copy_(result::Ptr{atg_tensor}, self::atg_tensor, src::atg_tensor,
        non_blocking::Bool)::atg_error

atg_cos(result, self) =
    @ccall gc_safe=true libatg.atg_cos(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_cos_(result, self) =
    @ccall gc_safe=true libatg.atg_cos_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_cos_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_cos_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_cosh(result, self) =
    @ccall gc_safe=true libatg.atg_cosh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_cosh_(result, self) =
    @ccall gc_safe=true libatg.atg_cosh_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_cosh_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_cosh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_cosine_embedding_loss(result, input1, input2, target, margin, reduction) =
    @ccall gc_safe=true libatg.atg_cosine_embedding_loss(result::Ptr{atg_tensor},
        input1::atg_tensor, input2::atg_tensor, target::atg_tensor, margin::Float64,
        reduction::Int64)::atg_error

atg_count_nonzero_dim_intlist(result, self, dim, dim_len) =
    @ccall gc_safe=true libatg.atg_count_nonzero_dim_intlist(result::Ptr{atg_tensor},
        self::atg_tensor, dim::Ptr{Int64}, dim_len::Csize_t)::atg_error

atg_count_nonzero(result, self, dim) =
    @ccall gc_safe=true libatg.atg_count_nonzero(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64})::atg_error

atg_cov(result, self, correction, fweights, aweights) =
    @ccall gc_safe=true libatg.atg_cov(result::Ptr{atg_tensor}, self::atg_tensor, correction::Int64,
        fweights::atg_tensor, aweights::atg_tensor)::atg_error

atg_corrcoef(result, self) =
    @ccall gc_safe=true libatg.atg_corrcoef(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_cummax(result_values, result_indices, self, dim) =
    @ccall gc_safe=true libatg.atg_cummax(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64)::atg_error

atg_cummax_out(result_values, result_indices, self, dim, values, indices) =
    @ccall gc_safe=true libatg.atg_cummax_out(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, values::atg_tensor,
        indices::atg_tensor)::atg_error

atg_cummin(result_values, result_indices, self, dim) =
    @ccall gc_safe=true libatg.atg_cummin(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64)::atg_error

atg_cummin_out(result_values, result_indices, self, dim, values, indices) =
    @ccall gc_safe=true libatg.atg_cummin_out(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, values::atg_tensor,
        indices::atg_tensor)::atg_error

atg_cummaxmin_backward(result, grad, input, indices, dim) =
    @ccall gc_safe=true libatg.atg_cummaxmin_backward(result::Ptr{atg_tensor}, grad::atg_tensor,
        input::atg_tensor, indices::atg_tensor, dim::Int64)::atg_error

atg_cumprod(result, self, dim, dtype) =
    @ccall gc_safe=true libatg.atg_cumprod(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        dtype::atg_dtype)::atg_error

atg_cumprod_(result, self, dim, dtype) =
    @ccall gc_safe=true libatg.atg_cumprod_(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        dtype::atg_dtype)::atg_error

atg_cumprod_out(result, self, dim, dtype, out) =
    @ccall gc_safe=true libatg.atg_cumprod_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, dtype::atg_dtype, out::atg_tensor)::atg_error

atg_cumprod_backward(result, grad, input, dim, output) =
    @ccall gc_safe=true libatg.atg_cumprod_backward(result::Ptr{atg_tensor}, grad::atg_tensor,
        input::atg_tensor, dim::Int64, output::atg_tensor)::atg_error

atg_cumsum(result, self, dim, dtype) =
    @ccall gc_safe=true libatg.atg_cumsum(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        dtype::atg_dtype)::atg_error

atg_cumsum_(result, self, dim, dtype) =
    @ccall gc_safe=true libatg.atg_cumsum_(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        dtype::atg_dtype)::atg_error

atg_cumsum_out(result, self, dim, dtype, out) =
    @ccall gc_safe=true libatg.atg_cumsum_out(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        dtype::atg_dtype, out::atg_tensor)::atg_error

atg_cumulative_trapezoid(result, y, x, dim) =
    @ccall gc_safe=true libatg.atg_cumulative_trapezoid(result::Ptr{atg_tensor}, y::atg_tensor,
        x::atg_tensor, dim::Int64)::atg_error

atg_cumulative_trapezoid_dx(result, y, dx, dim) =
    @ccall gc_safe=true libatg.atg_cumulative_trapezoid_dx(result::Ptr{atg_tensor}, y::atg_tensor,
        dx::Ptr{atg_scalar}, dim::Int64)::atg_error

atg_ctc_loss_intlist(result, log_probs, targets, input_lengths, input_lengths_len, target_lengths,
    target_lengths_len, blank, reduction, zero_infinity) =
    @ccall gc_safe=true libatg.atg_ctc_loss_intlist(result::Ptr{atg_tensor}, log_probs::atg_tensor,
        targets::atg_tensor, input_lengths::Ptr{Int64}, input_lengths_len::Csize_t,
        target_lengths::Ptr{Int64}, target_lengths_len::Csize_t, blank::Int64, reduction::Int64,
        zero_infinity::Bool)::atg_error

atg_ctc_loss(result, log_probs, targets, input_lengths, target_lengths, blank, reduction,
    zero_infinity) =
    @ccall gc_safe=true libatg.atg_ctc_loss(result::Ptr{atg_tensor}, log_probs::atg_tensor,
        targets::atg_tensor, input_lengths::atg_tensor, target_lengths::atg_tensor, blank::Int64,
        reduction::Int64, zero_infinity::Bool)::atg_error

atg_internal_ctc_loss(result_0, result_1, log_probs, targets, input_lengths, input_lengths_len,
    target_lengths, target_lengths_len, blank, zero_infinity) =
    @ccall gc_safe=true libatg.atg_internal_ctc_loss(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, log_probs::atg_tensor, targets::atg_tensor,
        input_lengths::Ptr{Int64}, input_lengths_len::Csize_t, target_lengths::Ptr{Int64},
        target_lengths_len::Csize_t, blank::Int64, zero_infinity::Bool)::atg_error

atg_internal_ctc_loss_tensor(result_0, result_1, log_probs, targets, input_lengths, target_lengths,
    blank, zero_infinity) =
    @ccall gc_safe=true libatg.atg_internal_ctc_loss_tensor(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, log_probs::atg_tensor, targets::atg_tensor,
        input_lengths::atg_tensor, target_lengths::atg_tensor, blank::Int64,
        zero_infinity::Bool)::atg_error

atg_internal_ctc_loss_backward(result, grad, log_probs, targets, input_lengths, input_lengths_len,
    target_lengths, target_lengths_len, neg_log_likelihood, log_alpha, blank, zero_infinity) =
    @ccall gc_safe=true libatg.atg_internal_ctc_loss_backward(result::Ptr{atg_tensor},
        grad::atg_tensor, log_probs::atg_tensor, targets::atg_tensor, input_lengths::Ptr{Int64},
        input_lengths_len::Csize_t, target_lengths::Ptr{Int64}, target_lengths_len::Csize_t,
        neg_log_likelihood::atg_tensor, log_alpha::atg_tensor, blank::Int64,
        zero_infinity::Bool)::atg_error

atg_internal_ctc_loss_backward_tensor(result, grad, log_probs, targets, input_lengths,
    target_lengths, neg_log_likelihood, log_alpha, blank, zero_infinity) =
    @ccall gc_safe=true libatg.atg_internal_ctc_loss_backward_tensor(result::Ptr{atg_tensor},
        grad::atg_tensor, log_probs::atg_tensor, targets::atg_tensor, input_lengths::atg_tensor,
        target_lengths::atg_tensor, neg_log_likelihood::atg_tensor, log_alpha::atg_tensor,
        blank::Int64, zero_infinity::Bool)::atg_error

atg_diag_embed(result, self, offset, dim1, dim2) =
    @ccall gc_safe=true libatg.atg_diag_embed(result::Ptr{atg_tensor}, self::atg_tensor,
        offset::Int64, dim1::Int64, dim2::Int64)::atg_error

atg_diagflat(result, self, offset) =
    @ccall gc_safe=true libatg.atg_diagflat(result::Ptr{atg_tensor}, self::atg_tensor,
        offset::Int64)::atg_error

atg_diagonal(result, self, offset, dim1, dim2) =
    @ccall gc_safe=true libatg.atg_diagonal(result::Ptr{atg_tensor}, self::atg_tensor,
        offset::Int64, dim1::Int64, dim2::Int64)::atg_error

atg_linalg_diagonal(result, A, offset, dim1, dim2) =
    @ccall gc_safe=true libatg.atg_linalg_diagonal(result::Ptr{atg_tensor}, A::atg_tensor,
        offset::Int64, dim1::Int64, dim2::Int64)::atg_error

atg_diagonal_backward(result, grad_output, input_sizes, input_sizes_len, offset, dim1, dim2) =
    @ccall gc_safe=true libatg.atg_diagonal_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, input_sizes::Ptr{Int64}, input_sizes_len::Csize_t, offset::Int64,
        dim1::Int64, dim2::Int64)::atg_error

atg_fill_diagonal_(result, self, fill_value, wrap) =
    @ccall gc_safe=true libatg.atg_fill_diagonal_(result::Ptr{atg_tensor}, self::atg_tensor,
        fill_value::Ptr{atg_scalar}, wrap::Bool)::atg_error

atg_diff(result, self, n, dim, prepend, append) =
    @ccall gc_safe=true libatg.atg_diff(result::Ptr{atg_tensor}, self::atg_tensor, n::Int64,
        dim::Int64, prepend::atg_tensor, append::atg_tensor)::atg_error

atg_diff_out(result, self, n, dim, prepend, append, out) =
    @ccall gc_safe=true libatg.atg_diff_out(result::Ptr{atg_tensor}, self::atg_tensor, n::Int64,
        dim::Int64, prepend::atg_tensor, append::atg_tensor, out::atg_tensor)::atg_error

atg_gradient(result, self, spacing, dim, edge_order) =
    @ccall gc_safe=true libatg.atg_gradient(result::Ptr{atg_tensor_list}, self::atg_tensor,
        spacing::Ptr{atg_scalar}, dim::Ptr{Int64}, edge_order::Int64)::atg_error

atg_gradient_scalararray(result, self, spacing, dim, dim_len, edge_order) =
    @ccall gc_safe=true libatg.atg_gradient_scalararray(result::Ptr{atg_tensor_list},
        self::atg_tensor, spacing::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t,
        edge_order::Int64)::atg_error

atg_gradient_array(result, self, dim, dim_len, edge_order) =
    @ccall gc_safe=true libatg.atg_gradient_array(result::Ptr{atg_tensor_list}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, edge_order::Int64)::atg_error

atg_gradient_scalarrayint(result, self, spacing, spacing_len, dim, edge_order) =
    @ccall gc_safe=true libatg.atg_gradient_scalarrayint(result::Ptr{atg_tensor_list},
        self::atg_tensor, spacing::Ptr{atg_scalar}, spacing_len::Csize_t, dim::Ptr{Int64},
        edge_order::Int64)::atg_error

atg_gradient_scalarrayarray(result, self, spacing, spacing_len, dim, dim_len, edge_order) =
    @ccall gc_safe=true libatg.atg_gradient_scalarrayarray(result::Ptr{atg_tensor_list},
        self::atg_tensor, spacing::Ptr{atg_scalar}, spacing_len::Csize_t, dim::Ptr{Int64},
        dim_len::Csize_t, edge_order::Int64)::atg_error

atg_gradient_tensorarrayint(result, self, spacing, spacing_len, dim, edge_order) =
    @ccall gc_safe=true libatg.atg_gradient_tensorarrayint(result::Ptr{atg_tensor_list},
        self::atg_tensor, spacing::Ptr{atg_tensor}, spacing_len::Csize_t, dim::Ptr{Int64},
        edge_order::Int64)::atg_error

atg_gradient_tensorarray(result, self, spacing, spacing_len, dim, dim_len, edge_order) =
    @ccall gc_safe=true libatg.atg_gradient_tensorarray(result::Ptr{atg_tensor_list},
        self::atg_tensor, spacing::Ptr{atg_tensor}, spacing_len::Csize_t, dim::Ptr{Int64},
        dim_len::Csize_t, edge_order::Int64)::atg_error

atg_div(result, self, other) =
    @ccall gc_safe=true libatg.atg_div(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_div_(result, self, other) =
    @ccall gc_safe=true libatg.atg_div_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_div_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_div_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_div_tensor_mode(result, self, other, rounding_mode) =
    @ccall gc_safe=true libatg.atg_div_tensor_mode(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, rounding_mode::Cstring)::atg_error

atg_div_tensor_mode_(result, self, other, rounding_mode) =
    @ccall gc_safe=true libatg.atg_div_tensor_mode_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, rounding_mode::Cstring)::atg_error

atg_div_out_mode(result, self, other, rounding_mode, out) =
    @ccall gc_safe=true libatg.atg_div_out_mode(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, rounding_mode::Cstring, out::atg_tensor)::atg_error

atg_div_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_div_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_div_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_div_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_div_scalar_mode(result, self, other, rounding_mode) =
    @ccall gc_safe=true libatg.atg_div_scalar_mode(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, rounding_mode::Cstring)::atg_error

atg_div_scalar_mode_(result, self, other, rounding_mode) =
    @ccall gc_safe=true libatg.atg_div_scalar_mode_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, rounding_mode::Cstring)::atg_error

atg_divide(result, self, other) =
    @ccall gc_safe=true libatg.atg_divide(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_divide_(result, self, other) =
    @ccall gc_safe=true libatg.atg_divide_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_divide_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_divide_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_divide_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_divide_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_divide_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_divide_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_divide_tensor_mode(result, self, other, rounding_mode) =
    @ccall gc_safe=true libatg.atg_divide_tensor_mode(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, rounding_mode::Cstring)::atg_error

atg_divide_tensor_mode_(result, self, other, rounding_mode) =
    @ccall gc_safe=true libatg.atg_divide_tensor_mode_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, rounding_mode::Cstring)::atg_error

atg_divide_out_mode(result, self, other, rounding_mode, out) =
    @ccall gc_safe=true libatg.atg_divide_out_mode(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, rounding_mode::Cstring, out::atg_tensor)::atg_error

atg_divide_scalar_mode(result, self, other, rounding_mode) =
    @ccall gc_safe=true libatg.atg_divide_scalar_mode(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, rounding_mode::Cstring)::atg_error

atg_divide_scalar_mode_(result, self, other, rounding_mode) =
    @ccall gc_safe=true libatg.atg_divide_scalar_mode_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, rounding_mode::Cstring)::atg_error

atg_true_divide(result, self, other) =
    @ccall gc_safe=true libatg.atg_true_divide(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_true_divide_(result, self, other) =
    @ccall gc_safe=true libatg.atg_true_divide_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_true_divide_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_true_divide_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_true_divide_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_true_divide_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_true_divide_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_true_divide_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_dot(result, self, tensor) =
    @ccall gc_safe=true libatg.atg_dot(result::Ptr{atg_tensor}, self::atg_tensor,
        tensor::atg_tensor)::atg_error

atg_dot_out(result, self, tensor, out) =
    @ccall gc_safe=true libatg.atg_dot_out(result::Ptr{atg_tensor}, self::atg_tensor,
        tensor::atg_tensor, out::atg_tensor)::atg_error

atg_vdot(result, self, other) =
    @ccall gc_safe=true libatg.atg_vdot(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_vdot_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_vdot_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_einsum(result, equation, tensors, tensors_len, path, path_len) =
    @ccall gc_safe=true libatg.atg_einsum(result::Ptr{atg_tensor}, equation::Cstring,
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t, path::Ptr{Int64},
        path_len::Csize_t)::atg_error

atg_embedding(result, weight, indices, padding_idx, scale_grad_by_freq, sparse) =
    @ccall gc_safe=true libatg.atg_embedding(result::Ptr{atg_tensor}, weight::atg_tensor,
        indices::atg_tensor, padding_idx::Int64, scale_grad_by_freq::Bool, sparse::Bool)::atg_error

atg_embedding_backward(result, grad, indices, num_weights, padding_idx, scale_grad_by_freq,
    sparse) =
    @ccall gc_safe=true libatg.atg_embedding_backward(result::Ptr{atg_tensor}, grad::atg_tensor,
        indices::atg_tensor, num_weights::Int64, padding_idx::Int64, scale_grad_by_freq::Bool,
        sparse::Bool)::atg_error

atg_embedding_dense_backward(result, grad_output, indices, num_weights, padding_idx,
    scale_grad_by_freq) =
    @ccall gc_safe=true libatg.atg_embedding_dense_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, indices::atg_tensor, num_weights::Int64, padding_idx::Int64,
        scale_grad_by_freq::Bool)::atg_error

atg_embedding_renorm_(result, self, indices, max_norm, norm_type) =
    @ccall gc_safe=true libatg.atg_embedding_renorm_(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::atg_tensor, max_norm::Float64, norm_type::Float64)::atg_error

atg_embedding_sparse_backward(result, grad, indices, num_weights, padding_idx, scale_grad_by_freq) =
    @ccall gc_safe=true libatg.atg_embedding_sparse_backward(result::Ptr{atg_tensor},
        grad::atg_tensor, indices::atg_tensor, num_weights::Int64, padding_idx::Int64,
        scale_grad_by_freq::Bool)::atg_error

atg_row_stack(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_row_stack(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t)::atg_error

atg_row_stack_out(result, tensors, tensors_len, out) =
    @ccall gc_safe=true libatg.atg_row_stack_out(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, out::atg_tensor)::atg_error

atg_embedding_bag(result_0, result_1, result_2, result_3, weight, indices, offsets,
    scale_grad_by_freq, mode, sparse, per_sample_weights, include_last_offset) =
    @ccall gc_safe=true libatg.atg_embedding_bag(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, result_3::Ptr{atg_tensor},
        weight::atg_tensor, indices::atg_tensor, offsets::atg_tensor, scale_grad_by_freq::Bool,
        mode::Int64, sparse::Bool, per_sample_weights::atg_tensor,
        include_last_offset::Bool)::atg_error

atg_embedding_bag_padding_idx(result_0, result_1, result_2, result_3, weight, indices, offsets,
    scale_grad_by_freq, mode, sparse, per_sample_weights, include_last_offset, padding_idx) =
    @ccall gc_safe=true libatg.atg_embedding_bag_padding_idx(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, result_3::Ptr{atg_tensor},
        weight::atg_tensor, indices::atg_tensor, offsets::atg_tensor, scale_grad_by_freq::Bool,
        mode::Int64, sparse::Bool, per_sample_weights::atg_tensor, include_last_offset::Bool,
        padding_idx::Ptr{Int64})::atg_error

atg_empty(result, size, size_len, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_empty(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool}, memory_format::atg_memory_format)::atg_error

atg_empty_permuted(result, size, size_len, physical_layout, physical_layout_len, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_empty_permuted(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, physical_layout::Ptr{Int64}, physical_layout_len::Csize_t,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_new_empty(result, self, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_new_empty(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_new_empty_strided(result, self, size, size_len, stride, stride_len, dtype, layout, device,
    pin_memory) =
    @ccall gc_safe=true libatg.atg_new_empty_strided(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_new_full(result, self, size, size_len, fill_value, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_new_full(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, fill_value::Ptr{atg_scalar}, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_new_zeros(result, self, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_new_zeros(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_new_ones(result, self, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_new_ones(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_resize_(result, self, size, size_len, memory_format) =
    @ccall gc_safe=true libatg.atg_resize_(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, memory_format::atg_memory_format)::atg_error

atg_empty_quantized(result, size, size_len, qtensor, dtype, layout, device, pin_memory,
    memory_format) =
    @ccall gc_safe=true libatg.atg_empty_quantized(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, qtensor::atg_tensor, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool}, memory_format::atg_memory_format)::atg_error

atg_empty_out(result, size, size_len, memory_format, out) =
    @ccall gc_safe=true libatg.atg_empty_out(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, memory_format::atg_memory_format, out::atg_tensor)::atg_error

atg_empty_like(result, self, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_empty_like(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool},
        memory_format::atg_memory_format)::atg_error

atg_empty_strided(result, size, size_len, stride, stride_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_empty_strided(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_erf(result, self) =
    @ccall gc_safe=true libatg.atg_erf(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_erf_(result, self) =
    @ccall gc_safe=true libatg.atg_erf_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_erf_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_erf_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_erfc(result, self) =
    @ccall gc_safe=true libatg.atg_erfc(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_erfc_(result, self) =
    @ccall gc_safe=true libatg.atg_erfc_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_erfc_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_erfc_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_exp(result, self) =
    @ccall gc_safe=true libatg.atg_exp(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_exp_(result, self) =
    @ccall gc_safe=true libatg.atg_exp_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_exp_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_exp_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_exp2(result, self) =
    @ccall gc_safe=true libatg.atg_exp2(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_exp2_(result, self) =
    @ccall gc_safe=true libatg.atg_exp2_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_exp2_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_exp2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_expm1(result, self) =
    @ccall gc_safe=true libatg.atg_expm1(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_expm1_(result, self) =
    @ccall gc_safe=true libatg.atg_expm1_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_expm1_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_expm1_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_expand(result, self, size, size_len, implicit) =
    @ccall gc_safe=true libatg.atg_expand(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, implicit::Bool)::atg_error

atg_expand_as(result, self, other) =
    @ccall gc_safe=true libatg.atg_expand_as(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_eye(result, n, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_eye(result::Ptr{atg_tensor}, n::Int64, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_eye_m(result, n, m, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_eye_m(result::Ptr{atg_tensor}, n::Int64, m::Int64,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_eye_out(result, n, out) =
    @ccall gc_safe=true libatg.atg_eye_out(result::Ptr{atg_tensor}, n::Int64,
        out::atg_tensor)::atg_error

atg_eye_m_out(result, n, m, out) =
    @ccall gc_safe=true libatg.atg_eye_m_out(result::Ptr{atg_tensor}, n::Int64, m::Int64,
        out::atg_tensor)::atg_error

atg_flatten(result, self, start_dim, end_dim) =
    @ccall gc_safe=true libatg.atg_flatten(result::Ptr{atg_tensor}, self::atg_tensor,
        start_dim::Int64, end_dim::Int64)::atg_error

atg_unflatten(result, self, dim, sizes, sizes_len) =
    @ccall gc_safe=true libatg.atg_unflatten(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        sizes::Ptr{Int64}, sizes_len::Csize_t)::atg_error

atg_fill_scalar(result, self, value) =
    @ccall gc_safe=true libatg.atg_fill_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        value::Ptr{atg_scalar})::atg_error

atg_fill(result, self, value) =
    @ccall gc_safe=true libatg.atg_fill(result::Ptr{atg_tensor}, self::atg_tensor,
        value::atg_tensor)::atg_error

atg_fill_scalar_(result, self, value) =
    @ccall gc_safe=true libatg.atg_fill_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        value::Ptr{atg_scalar})::atg_error

atg_fill_(result, self, value) =
    @ccall gc_safe=true libatg.atg_fill_(result::Ptr{atg_tensor}, self::atg_tensor,
        value::atg_tensor)::atg_error

atg_floor(result, self) =
    @ccall gc_safe=true libatg.atg_floor(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_floor_(result, self) =
    @ccall gc_safe=true libatg.atg_floor_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_floor_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_floor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_floor_divide(result, self, other) =
    @ccall gc_safe=true libatg.atg_floor_divide(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_floor_divide_(result, self, other) =
    @ccall gc_safe=true libatg.atg_floor_divide_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_floor_divide_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_floor_divide_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_floor_divide_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_floor_divide_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_floor_divide_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_floor_divide_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_frac(result, self) =
    @ccall gc_safe=true libatg.atg_frac(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_frac_(result, self) =
    @ccall gc_safe=true libatg.atg_frac_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_frac_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_frac_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_full(result, size, size_len, fill_value, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_full(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, fill_value::Ptr{atg_scalar}, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_full_out(result, size, size_len, fill_value, out) =
    @ccall gc_safe=true libatg.atg_full_out(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, fill_value::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_full_like(result, self, fill_value, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_full_like(result::Ptr{atg_tensor}, self::atg_tensor,
        fill_value::Ptr{atg_scalar}, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool}, memory_format::atg_memory_format)::atg_error

atg_from_file(result, filename, shared, size, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_from_file(result::Ptr{atg_tensor}, filename::Cstring,
        shared::Ptr{Bool}, size::Ptr{Int64}, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_gcd_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_gcd_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_gcd(result, self, other) =
    @ccall gc_safe=true libatg.atg_gcd(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_gcd_(result, self, other) =
    @ccall gc_safe=true libatg.atg_gcd_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_lcm_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_lcm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_lcm(result, self, other) =
    @ccall gc_safe=true libatg.atg_lcm(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_lcm_(result, self, other) =
    @ccall gc_safe=true libatg.atg_lcm_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_grid_sampler(result, input, grid, interpolation_mode, padding_mode, align_corners) =
    @ccall gc_safe=true libatg.atg_grid_sampler(result::Ptr{atg_tensor}, input::atg_tensor,
        grid::atg_tensor, interpolation_mode::Int64, padding_mode::Int64,
        align_corners::Bool)::atg_error

atg_grid_sampler_2d(result, input, grid, interpolation_mode, padding_mode, align_corners) =
    @ccall gc_safe=true libatg.atg_grid_sampler_2d(result::Ptr{atg_tensor}, input::atg_tensor,
        grid::atg_tensor, interpolation_mode::Int64, padding_mode::Int64,
        align_corners::Bool)::atg_error

atg_grid_sampler_2d_backward(result_0, result_1, grad_output, input, grid, interpolation_mode,
    padding_mode, align_corners, output_mask, output_mask_len) =
    @ccall gc_safe=true libatg.atg_grid_sampler_2d_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, grad_output::atg_tensor, input::atg_tensor, grid::atg_tensor,
        interpolation_mode::Int64, padding_mode::Int64, align_corners::Bool, output_mask::Ptr{Bool},
        output_mask_len::Csize_t)::atg_error

atg_grid_sampler_3d(result, input, grid, interpolation_mode, padding_mode, align_corners) =
    @ccall gc_safe=true libatg.atg_grid_sampler_3d(result::Ptr{atg_tensor}, input::atg_tensor,
        grid::atg_tensor, interpolation_mode::Int64, padding_mode::Int64,
        align_corners::Bool)::atg_error

atg_grid_sampler_3d_backward(result_0, result_1, grad_output, input, grid, interpolation_mode,
    padding_mode, align_corners, output_mask, output_mask_len) =
    @ccall gc_safe=true libatg.atg_grid_sampler_3d_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, grad_output::atg_tensor, input::atg_tensor, grid::atg_tensor,
        interpolation_mode::Int64, padding_mode::Int64, align_corners::Bool, output_mask::Ptr{Bool},
        output_mask_len::Csize_t)::atg_error

atg_hann_window(result, window_length, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_hann_window(result::Ptr{atg_tensor}, window_length::Int64,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_hann_window_periodic(result, window_length, periodic, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_hann_window_periodic(result::Ptr{atg_tensor},
        window_length::Int64, periodic::Bool, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_hamming_window(result, window_length, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_hamming_window(result::Ptr{atg_tensor}, window_length::Int64,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_hamming_window_periodic(result, window_length, periodic, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_hamming_window_periodic(result::Ptr{atg_tensor},
        window_length::Int64, periodic::Bool, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_hamming_window_periodic_alpha(result, window_length, periodic, alpha, dtype, layout, device,
    pin_memory) =
    @ccall gc_safe=true libatg.atg_hamming_window_periodic_alpha(result::Ptr{atg_tensor},
        window_length::Int64, periodic::Bool, alpha::Float64, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_hamming_window_periodic_alpha_beta(result, window_length, periodic, alpha, beta, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_hamming_window_periodic_alpha_beta(result::Ptr{atg_tensor},
        window_length::Int64, periodic::Bool, alpha::Float64, beta::Float64, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_kaiser_window(result, window_length, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_kaiser_window(result::Ptr{atg_tensor}, window_length::Int64,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_kaiser_window_periodic(result, window_length, periodic, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_kaiser_window_periodic(result::Ptr{atg_tensor},
        window_length::Int64, periodic::Bool, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_kaiser_window_beta(result, window_length, periodic, beta, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_kaiser_window_beta(result::Ptr{atg_tensor}, window_length::Int64,
        periodic::Bool, beta::Float64, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_hinge_embedding_loss(result, self, target, margin, reduction) =
    @ccall gc_safe=true libatg.atg_hinge_embedding_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, margin::Float64, reduction::Int64)::atg_error

atg_group_norm(result, input, num_groups, weight, bias, eps, cudnn_enabled) =
    @ccall gc_safe=true libatg.atg_group_norm(result::Ptr{atg_tensor}, input::atg_tensor,
        num_groups::Int64, weight::atg_tensor, bias::atg_tensor, eps::Float64,
        cudnn_enabled::Bool)::atg_error

atg_native_group_norm(result_0, result_1, result_2, input, weight, bias, N, C, HxW, group, eps) =
    @ccall gc_safe=true libatg.atg_native_group_norm(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, input::atg_tensor, weight::atg_tensor,
        bias::atg_tensor, N::Int64, C::Int64, HxW::Int64, group::Int64, eps::Float64)::atg_error

atg_native_group_norm_backward(result_0, result_1, result_2, grad_out, input, mean, rstd, weight, N,
    C, HxW, group, output_mask, output_mask_len) =
    @ccall gc_safe=true libatg.atg_native_group_norm_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, grad_out::atg_tensor,
        input::atg_tensor, mean::atg_tensor, rstd::atg_tensor, weight::atg_tensor, N::Int64,
        C::Int64, HxW::Int64, group::Int64, output_mask::Ptr{Bool},
        output_mask_len::Csize_t)::atg_error

atg_index(result, self, indices, indices_len) =
    @ccall gc_safe=true libatg.atg_index(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::Ptr{atg_tensor}, indices_len::Csize_t)::atg_error

atg_index_tensor_out(result, self, indices, indices_len, out) =
    @ccall gc_safe=true libatg.atg_index_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::Ptr{atg_tensor}, indices_len::Csize_t, out::atg_tensor)::atg_error

atg_index_copy_out(result, self, dim, index, source, out) =
    @ccall gc_safe=true libatg.atg_index_copy_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, source::atg_tensor, out::atg_tensor)::atg_error

atg_index_copy_(result, self, dim, index, source) =
    @ccall gc_safe=true libatg.atg_index_copy_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, source::atg_tensor)::atg_error

atg_index_copy(result, self, dim, index, source) =
    @ccall gc_safe=true libatg.atg_index_copy(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        index::atg_tensor, source::atg_tensor)::atg_error

atg_index_put_(result, self, indices, indices_len, values, accumulate) =
    @ccall gc_safe=true libatg.atg_index_put_(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::Ptr{atg_tensor}, indices_len::Csize_t, values::atg_tensor,
        accumulate::Bool)::atg_error

atg_index_put(result, self, indices, indices_len, values, accumulate) =
    @ccall gc_safe=true libatg.atg_index_put(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::Ptr{atg_tensor}, indices_len::Csize_t, values::atg_tensor,
        accumulate::Bool)::atg_error

atg_instance_norm(result, input, weight, bias, running_mean, running_var, use_input_stats, momentum,
    eps, cudnn_enabled) =
    @ccall gc_safe=true libatg.atg_instance_norm(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, running_mean::atg_tensor, running_var::atg_tensor,
        use_input_stats::Bool, momentum::Float64, eps::Float64, cudnn_enabled::Bool)::atg_error

atg_isclose(result, self, other, rtol, atol, equal_nan) =
    @ccall gc_safe=true libatg.atg_isclose(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, rtol::Float64, atol::Float64, equal_nan::Bool)::atg_error

atg_isin_tensor_tensor_out(result, elements, test_elements, assume_unique, invert, out) =
    @ccall gc_safe=true libatg.atg_isin_tensor_tensor_out(result::Ptr{atg_tensor},
        elements::atg_tensor, test_elements::atg_tensor, assume_unique::Bool, invert::Bool,
        out::atg_tensor)::atg_error

atg_isin(result, elements, test_elements, assume_unique, invert) =
    @ccall gc_safe=true libatg.atg_isin(result::Ptr{atg_tensor}, elements::atg_tensor,
        test_elements::atg_tensor, assume_unique::Bool, invert::Bool)::atg_error

atg_isin_tensor_scalar_out(result, elements, test_element, assume_unique, invert, out) =
    @ccall gc_safe=true libatg.atg_isin_tensor_scalar_out(result::Ptr{atg_tensor},
        elements::atg_tensor, test_element::Ptr{atg_scalar}, assume_unique::Bool, invert::Bool,
        out::atg_tensor)::atg_error

atg_isin_tensor_scalar(result, elements, test_element, assume_unique, invert) =
    @ccall gc_safe=true libatg.atg_isin_tensor_scalar(result::Ptr{atg_tensor}, elements::atg_tensor,
        test_element::Ptr{atg_scalar}, assume_unique::Bool, invert::Bool)::atg_error

atg_isin_scalar_tensor_out(result, element, test_elements, assume_unique, invert, out) =
    @ccall gc_safe=true libatg.atg_isin_scalar_tensor_out(result::Ptr{atg_tensor},
        element::Ptr{atg_scalar}, test_elements::atg_tensor, assume_unique::Bool, invert::Bool,
        out::atg_tensor)::atg_error

atg_isin_scalar_tensor(result, element, test_elements, assume_unique, invert) =
    @ccall gc_safe=true libatg.atg_isin_scalar_tensor(result::Ptr{atg_tensor},
        element::Ptr{atg_scalar}, test_elements::atg_tensor, assume_unique::Bool,
        invert::Bool)::atg_error

atg_isnan(result, self) =
    @ccall gc_safe=true libatg.atg_isnan(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_is_distributed(result, self) =
    @ccall gc_safe=true libatg.atg_is_distributed(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_is_floating_point(result, self) =
    @ccall gc_safe=true libatg.atg_is_floating_point(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_is_complex(result, self) =
    @ccall gc_safe=true libatg.atg_is_complex(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_is_conj(result, self) =
    @ccall gc_safe=true libatg.atg_is_conj(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_is_neg(result, self) =
    @ccall gc_safe=true libatg.atg_is_neg(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_isreal(result, self) =
    @ccall gc_safe=true libatg.atg_isreal(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_is_nonzero(result, self) =
    @ccall gc_safe=true libatg.atg_is_nonzero(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_is_same_size(result, self, other) =
    @ccall gc_safe=true libatg.atg_is_same_size(result::Ptr{Bool}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_is_signed(result, self) =
    @ccall gc_safe=true libatg.atg_is_signed(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_is_inference(result, self) =
    @ccall gc_safe=true libatg.atg_is_inference(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_numel(result, self) =
    @ccall gc_safe=true libatg.atg_numel(result::Ptr{Int64}, self::atg_tensor)::atg_error

atg_dim(result, self) =
    @ccall gc_safe=true libatg.atg_dim(result::Ptr{Int64}, self::atg_tensor)::atg_error

atg_get_device(result, self) =
    @ccall gc_safe=true libatg.atg_get_device(result::Ptr{Int64}, self::atg_tensor)::atg_error

atg_storage_offset(result, self) =
    @ccall gc_safe=true libatg.atg_storage_offset(result::Ptr{Int64}, self::atg_tensor)::atg_error

atg_is_contiguous(result, self) =
    @ccall gc_safe=true libatg.atg_is_contiguous(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_is_contiguous_memory_format(result, self, memory_format) =
    @ccall gc_safe=true libatg.atg_is_contiguous_memory_format(result::Ptr{Bool}, self::atg_tensor,
        memory_format::atg_memory_format)::atg_error

atg_kl_div(result, self, target, reduction, log_target) =
    @ccall gc_safe=true libatg.atg_kl_div(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64, log_target::Bool)::atg_error

atg_kron(result, self, other) =
    @ccall gc_safe=true libatg.atg_kron(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_kron_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_kron_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_kthvalue(result_values, result_indices, self, k, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_kthvalue(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, k::Int64, dim::Int64,
        keepdim::Bool)::atg_error

atg_kthvalue_values(result_values, result_indices, self, k, dim, keepdim, values, indices) =
    @ccall gc_safe=true libatg.atg_kthvalue_values(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, k::Int64, dim::Int64, keepdim::Bool,
        values::atg_tensor, indices::atg_tensor)::atg_error

atg_layer_norm(result, input, normalized_shape, normalized_shape_len, weight, bias, eps,
    cudnn_enable) =
    @ccall gc_safe=true libatg.atg_layer_norm(result::Ptr{atg_tensor}, input::atg_tensor,
        normalized_shape::Ptr{Int64}, normalized_shape_len::Csize_t, weight::atg_tensor,
        bias::atg_tensor, eps::Float64, cudnn_enable::Bool)::atg_error

atg_native_layer_norm(result_0, result_1, result_2, input, normalized_shape, normalized_shape_len,
    weight, bias, eps) =
    @ccall gc_safe=true libatg.atg_native_layer_norm(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, input::atg_tensor,
        normalized_shape::Ptr{Int64}, normalized_shape_len::Csize_t, weight::atg_tensor,
        bias::atg_tensor, eps::Float64)::atg_error

atg_native_layer_norm_backward(result_0, result_1, result_2, grad_out, input, normalized_shape,
    normalized_shape_len, mean, rstd, weight, bias, output_mask, output_mask_len) =
    @ccall gc_safe=true libatg.atg_native_layer_norm_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, grad_out::atg_tensor,
        input::atg_tensor, normalized_shape::Ptr{Int64}, normalized_shape_len::Csize_t,
        mean::atg_tensor, rstd::atg_tensor, weight::atg_tensor, bias::atg_tensor,
        output_mask::Ptr{Bool}, output_mask_len::Csize_t)::atg_error

atg_rms_norm(result, input, normalized_shape, normalized_shape_len, weight, eps) =
    @ccall gc_safe=true libatg.atg_rms_norm(result::Ptr{atg_tensor}, input::atg_tensor,
        normalized_shape::Ptr{Int64}, normalized_shape_len::Csize_t, weight::atg_tensor,
        eps::Ptr{Float64})::atg_error

atg_nan_to_num(result, self, nan, posinf, neginf) =
    @ccall gc_safe=true libatg.atg_nan_to_num(result::Ptr{atg_tensor}, self::atg_tensor,
        nan::Ptr{Float64}, posinf::Ptr{Float64}, neginf::Ptr{Float64})::atg_error

atg_nan_to_num_(result, self, nan, posinf, neginf) =
    @ccall gc_safe=true libatg.atg_nan_to_num_(result::Ptr{atg_tensor}, self::atg_tensor,
        nan::Ptr{Float64}, posinf::Ptr{Float64}, neginf::Ptr{Float64})::atg_error

atg_nan_to_num_out(result, self, nan, posinf, neginf, out) =
    @ccall gc_safe=true libatg.atg_nan_to_num_out(result::Ptr{atg_tensor}, self::atg_tensor,
        nan::Ptr{Float64}, posinf::Ptr{Float64}, neginf::Ptr{Float64}, out::atg_tensor)::atg_error

atg_linear(result, input, weight, bias) =
    @ccall gc_safe=true libatg.atg_linear(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor)::atg_error

atg_linear_backward(result_0, result_1, result_2, self, grad_output, weight, output_mask,
    output_mask_len) =
    @ccall gc_safe=true libatg.atg_linear_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, self::atg_tensor,
        grad_output::atg_tensor, weight::atg_tensor, output_mask::Ptr{Bool},
        output_mask_len::Csize_t)::atg_error

atg_linear_out(result, input, weight, bias, out) =
    @ccall gc_safe=true libatg.atg_linear_out(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, out::atg_tensor)::atg_error

atg_ldexp(result, self, other) =
    @ccall gc_safe=true libatg.atg_ldexp(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_ldexp_(result, self, other) =
    @ccall gc_safe=true libatg.atg_ldexp_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_ldexp_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_ldexp_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_linspace(result, start, end_, steps, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_linspace(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, steps::Int64, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_linspace_tensor_tensor(result, start, end_, steps, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_linspace_tensor_tensor(result::Ptr{atg_tensor},
        start::atg_tensor, end_::atg_tensor, steps::Int64, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_linspace_tensor_scalar(result, start, end_, steps, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_linspace_tensor_scalar(result::Ptr{atg_tensor},
        start::atg_tensor, end_::Ptr{atg_scalar}, steps::Int64, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_linspace_scalar_tensor(result, start, end_, steps, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_linspace_scalar_tensor(result::Ptr{atg_tensor},
        start::Ptr{atg_scalar}, end_::atg_tensor, steps::Int64, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_linspace_out(result, start, end_, steps, out) =
    @ccall gc_safe=true libatg.atg_linspace_out(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, steps::Int64, out::atg_tensor)::atg_error

atg_linspace_tensor_tensor_out(result, start, end_, steps, out) =
    @ccall gc_safe=true libatg.atg_linspace_tensor_tensor_out(result::Ptr{atg_tensor},
        start::atg_tensor, end_::atg_tensor, steps::Int64, out::atg_tensor)::atg_error

atg_linspace_tensor_scalar_out(result, start, end_, steps, out) =
    @ccall gc_safe=true libatg.atg_linspace_tensor_scalar_out(result::Ptr{atg_tensor},
        start::atg_tensor, end_::Ptr{atg_scalar}, steps::Int64, out::atg_tensor)::atg_error

atg_linspace_scalar_tensor_out(result, start, end_, steps, out) =
    @ccall gc_safe=true libatg.atg_linspace_scalar_tensor_out(result::Ptr{atg_tensor},
        start::Ptr{atg_scalar}, end_::atg_tensor, steps::Int64, out::atg_tensor)::atg_error

atg_log(result, self) =
    @ccall gc_safe=true libatg.atg_log(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log_(result, self) =
    @ccall gc_safe=true libatg.atg_log_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_log_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_log10(result, self) =
    @ccall gc_safe=true libatg.atg_log10(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log10_(result, self) =
    @ccall gc_safe=true libatg.atg_log10_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log10_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_log10_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_log1p(result, self) =
    @ccall gc_safe=true libatg.atg_log1p(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log1p_(result, self) =
    @ccall gc_safe=true libatg.atg_log1p_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log1p_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_log1p_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_log2(result, self) =
    @ccall gc_safe=true libatg.atg_log2(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log2_(result, self) =
    @ccall gc_safe=true libatg.atg_log2_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log2_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_log2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_logaddexp_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_logaddexp_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_logaddexp(result, self, other) =
    @ccall gc_safe=true libatg.atg_logaddexp(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_logaddexp2_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_logaddexp2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_logaddexp2(result, self, other) =
    @ccall gc_safe=true libatg.atg_logaddexp2(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_xlogy(result, self, other) =
    @ccall gc_safe=true libatg.atg_xlogy(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_xlogy_scalar_self(result, self, other) =
    @ccall gc_safe=true libatg.atg_xlogy_scalar_self(result::Ptr{atg_tensor}, self::Ptr{atg_scalar},
        other::atg_tensor)::atg_error

atg_xlogy_scalar_other(result, self, other) =
    @ccall gc_safe=true libatg.atg_xlogy_scalar_other(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_xlogy_(result, self, other) =
    @ccall gc_safe=true libatg.atg_xlogy_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_xlogy_scalar_other_(result, self, other) =
    @ccall gc_safe=true libatg.atg_xlogy_scalar_other_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_xlogy_outtensor(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_xlogy_outtensor(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_xlogy_outscalar_self(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_xlogy_outscalar_self(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor, out::atg_tensor)::atg_error

atg_xlogy_outscalar_other(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_xlogy_outscalar_other(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_logspace(result, start, end_, steps, base, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_logspace(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, steps::Int64, base::Float64, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_logspace_tensor_tensor(result, start, end_, steps, base, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_logspace_tensor_tensor(result::Ptr{atg_tensor},
        start::atg_tensor, end_::atg_tensor, steps::Int64, base::Float64, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_logspace_tensor_scalar(result, start, end_, steps, base, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_logspace_tensor_scalar(result::Ptr{atg_tensor},
        start::atg_tensor, end_::Ptr{atg_scalar}, steps::Int64, base::Float64, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_logspace_scalar_tensor(result, start, end_, steps, base, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_logspace_scalar_tensor(result::Ptr{atg_tensor},
        start::Ptr{atg_scalar}, end_::atg_tensor, steps::Int64, base::Float64, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_logspace_out(result, start, end_, steps, base, out) =
    @ccall gc_safe=true libatg.atg_logspace_out(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, steps::Int64, base::Float64, out::atg_tensor)::atg_error

atg_logspace_tensor_tensor_out(result, start, end_, steps, base, out) =
    @ccall gc_safe=true libatg.atg_logspace_tensor_tensor_out(result::Ptr{atg_tensor},
        start::atg_tensor, end_::atg_tensor, steps::Int64, base::Float64,
        out::atg_tensor)::atg_error

atg_logspace_tensor_scalar_out(result, start, end_, steps, base, out) =
    @ccall gc_safe=true libatg.atg_logspace_tensor_scalar_out(result::Ptr{atg_tensor},
        start::atg_tensor, end_::Ptr{atg_scalar}, steps::Int64, base::Float64,
        out::atg_tensor)::atg_error

atg_logspace_scalar_tensor_out(result, start, end_, steps, base, out) =
    @ccall gc_safe=true libatg.atg_logspace_scalar_tensor_out(result::Ptr{atg_tensor},
        start::Ptr{atg_scalar}, end_::atg_tensor, steps::Int64, base::Float64,
        out::atg_tensor)::atg_error

atg_log_softmax(result, self, dim, dtype) =
    @ccall gc_safe=true libatg.atg_log_softmax(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, dtype::atg_dtype)::atg_error

atg_log_softmax_int_out(result, self, dim, dtype, out) =
    @ccall gc_safe=true libatg.atg_log_softmax_int_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, dtype::atg_dtype, out::atg_tensor)::atg_error

atg_internal_log_softmax_backward_data(result, grad_output, output, dim, input_dtype) =
    @ccall gc_safe=true libatg.atg_internal_log_softmax_backward_data(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output::atg_tensor, dim::Int64, input_dtype::atg_dtype)::atg_error

atg_internal_log_softmax_backward_data_out(result, grad_output, output, dim, input_dtype, out) =
    @ccall gc_safe=true libatg.atg_internal_log_softmax_backward_data_out(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output::atg_tensor, dim::Int64, input_dtype::atg_dtype,
        out::atg_tensor)::atg_error

atg_logcumsumexp(result, self, dim) =
    @ccall gc_safe=true libatg.atg_logcumsumexp(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64)::atg_error

atg_logcumsumexp_out(result, self, dim, out) =
    @ccall gc_safe=true libatg.atg_logcumsumexp_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, out::atg_tensor)::atg_error

atg_logsumexp(result, self, dim, dim_len, keepdim) =
    @ccall gc_safe=true libatg.atg_logsumexp(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool)::atg_error

atg_logsumexp_out(result, self, dim, dim_len, keepdim, out) =
    @ccall gc_safe=true libatg.atg_logsumexp_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, out::atg_tensor)::atg_error

atg_margin_ranking_loss(result, input1, input2, target, margin, reduction) =
    @ccall gc_safe=true libatg.atg_margin_ranking_loss(result::Ptr{atg_tensor}, input1::atg_tensor,
        input2::atg_tensor, target::atg_tensor, margin::Float64, reduction::Int64)::atg_error

atg_matmul(result, self, other) =
    @ccall gc_safe=true libatg.atg_matmul(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_matmul_backward(result_0, result_1, grad, self, other, mask, mask_len) =
    @ccall gc_safe=true libatg.atg_matmul_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, grad::atg_tensor, self::atg_tensor, other::atg_tensor,
        mask::Ptr{Bool}, mask_len::Csize_t)::atg_error

atg_matmul_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_matmul_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_matrix_power(result, self, n) =
    @ccall gc_safe=true libatg.atg_matrix_power(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Int64)::atg_error

atg_matrix_power_out(result, self, n, out) =
    @ccall gc_safe=true libatg.atg_matrix_power_out(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Int64, out::atg_tensor)::atg_error

atg_matrix_exp(result, self) =
    @ccall gc_safe=true libatg.atg_matrix_exp(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_matrix_exp_backward(result, self, grad) =
    @ccall gc_safe=true libatg.atg_matrix_exp_backward(result::Ptr{atg_tensor}, self::atg_tensor,
        grad::atg_tensor)::atg_error

atg_aminmax(result_min, result_max, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_aminmax(result_min::Ptr{atg_tensor}, result_max::Ptr{atg_tensor},
        self::atg_tensor, dim::Ptr{Int64}, keepdim::Bool)::atg_error

atg_aminmax_out(result_min, result_max, self, dim, keepdim, min, max) =
    @ccall gc_safe=true libatg.atg_aminmax_out(result_min::Ptr{atg_tensor},
        result_max::Ptr{atg_tensor}, self::atg_tensor, dim::Ptr{Int64}, keepdim::Bool,
        min::atg_tensor, max::atg_tensor)::atg_error

atg_max_dim(result_values, result_indices, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_max_dim(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool)::atg_error

atg_max_dim_max(result_values, result_indices, self, dim, keepdim, max, max_values) =
    @ccall gc_safe=true libatg.atg_max_dim_max(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool,
        max::atg_tensor, max_values::atg_tensor)::atg_error

atg_value_selecting_reduction_backward(result, grad, dim, indices, sizes, sizes_len, keepdim) =
    @ccall gc_safe=true libatg.atg_value_selecting_reduction_backward(result::Ptr{atg_tensor},
        grad::atg_tensor, dim::Int64, indices::atg_tensor, sizes::Ptr{Int64}, sizes_len::Csize_t,
        keepdim::Bool)::atg_error

atg_amax(result, self, dim, dim_len, keepdim) =
    @ccall gc_safe=true libatg.atg_amax(result::Ptr{atg_tensor}, self::atg_tensor, dim::Ptr{Int64},
        dim_len::Csize_t, keepdim::Bool)::atg_error

atg_amax_out(result, self, dim, dim_len, keepdim, out) =
    @ccall gc_safe=true libatg.atg_amax_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, out::atg_tensor)::atg_error

atg_max_pool1d_with_indices(result_0, result_1, self, kernel_size, kernel_size_len, stride,
    stride_len, padding, padding_len, dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_max_pool1d_with_indices(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_max_pool1d(result, self, kernel_size, kernel_size_len, stride, stride_len, padding, padding_len,
    dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_max_pool1d(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_max_pool2d(result, self, kernel_size, kernel_size_len, stride, stride_len, padding, padding_len,
    dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_max_pool2d(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_max_pool2d_backward(result, grad_output, self, kernel_size, kernel_size_len, stride, stride_len,
    padding, padding_len, dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_max_pool2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_quantized_max_pool1d(result, self, kernel_size, kernel_size_len, stride, stride_len, padding,
    padding_len, dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_quantized_max_pool1d(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_quantized_max_pool2d(result, self, kernel_size, kernel_size_len, stride, stride_len, padding,
    padding_len, dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_quantized_max_pool2d(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_quantized_max_pool3d(result, self, kernel_size, kernel_size_len, stride, stride_len, padding,
    padding_len, dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_quantized_max_pool3d(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_max_pool3d(result, self, kernel_size, kernel_size_len, stride, stride_len, padding, padding_len,
    dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_max_pool3d(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_mean(result, self, dtype) =
    @ccall gc_safe=true libatg.atg_mean(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype)::atg_error

atg_mean_dtype_out(result, self, dtype, out) =
    @ccall gc_safe=true libatg.atg_mean_dtype_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype, out::atg_tensor)::atg_error

atg_mean_dim(result, self, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_mean_dim(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype)::atg_error

atg_mean_dim_out(result, self, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_mean_dim_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype,
        out::atg_tensor)::atg_error

atg_nanmean(result, self, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_nanmean(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype)::atg_error

atg_nanmean_out(result, self, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_nanmean_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype,
        out::atg_tensor)::atg_error

atg_median(result, self) =
    @ccall gc_safe=true libatg.atg_median(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_median_dim(result_values, result_indices, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_median_dim(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool)::atg_error

atg_median_dim_values(result_values, result_indices, self, dim, keepdim, values, indices) =
    @ccall gc_safe=true libatg.atg_median_dim_values(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool,
        values::atg_tensor, indices::atg_tensor)::atg_error

atg_nanmedian(result, self) =
    @ccall gc_safe=true libatg.atg_nanmedian(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_nanmedian_dim(result_values, result_indices, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_nanmedian_dim(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool)::atg_error

atg_nanmedian_dim_values(result_values, result_indices, self, dim, keepdim, values, indices) =
    @ccall gc_safe=true libatg.atg_nanmedian_dim_values(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool,
        values::atg_tensor, indices::atg_tensor)::atg_error

atg_min_dim(result_values, result_indices, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_min_dim(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool)::atg_error

atg_min_dim_min(result_values, result_indices, self, dim, keepdim, min, min_indices) =
    @ccall gc_safe=true libatg.atg_min_dim_min(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool,
        min::atg_tensor, min_indices::atg_tensor)::atg_error

atg_amin(result, self, dim, dim_len, keepdim) =
    @ccall gc_safe=true libatg.atg_amin(result::Ptr{atg_tensor}, self::atg_tensor, dim::Ptr{Int64},
        dim_len::Csize_t, keepdim::Bool)::atg_error

atg_amin_out(result, self, dim, dim_len, keepdim, out) =
    @ccall gc_safe=true libatg.atg_amin_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, out::atg_tensor)::atg_error

atg_mm(result, self, mat2) =
    @ccall gc_safe=true libatg.atg_mm(result::Ptr{atg_tensor}, self::atg_tensor,
        mat2::atg_tensor)::atg_error

atg_mm_out(result, self, mat2, out) =
    @ccall gc_safe=true libatg.atg_mm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        mat2::atg_tensor, out::atg_tensor)::atg_error

atg_mm_dtype(result, self, mat2, out_dtype) =
    @ccall gc_safe=true libatg.atg_mm_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        mat2::atg_tensor, out_dtype::atg_dtype)::atg_error

atg_mm_dtype_out(result, self, mat2, out_dtype, out) =
    @ccall gc_safe=true libatg.atg_mm_dtype_out(result::Ptr{atg_tensor}, self::atg_tensor,
        mat2::atg_tensor, out_dtype::atg_dtype, out::atg_tensor)::atg_error

atg_mode(result_values, result_indices, self, dim, keepdim) =
    @ccall gc_safe=true libatg.atg_mode(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool)::atg_error

atg_mode_values(result_values, result_indices, self, dim, keepdim, values, indices) =
    @ccall gc_safe=true libatg.atg_mode_values(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, keepdim::Bool,
        values::atg_tensor, indices::atg_tensor)::atg_error

atg_mul(result, self, other) =
    @ccall gc_safe=true libatg.atg_mul(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_mul_(result, self, other) =
    @ccall gc_safe=true libatg.atg_mul_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_mul_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_mul_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_mul_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_mul_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_mul_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_mul_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_multiply(result, self, other) =
    @ccall gc_safe=true libatg.atg_multiply(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_multiply_(result, self, other) =
    @ccall gc_safe=true libatg.atg_multiply_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_multiply_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_multiply_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_multiply_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_multiply_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_multiply_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_multiply_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_mv(result, self, vec) =
    @ccall gc_safe=true libatg.atg_mv(result::Ptr{atg_tensor}, self::atg_tensor,
        vec::atg_tensor)::atg_error

atg_mv_out(result, self, vec, out) =
    @ccall gc_safe=true libatg.atg_mv_out(result::Ptr{atg_tensor}, self::atg_tensor,
        vec::atg_tensor, out::atg_tensor)::atg_error

atg_mvlgamma_out(result, self, p, out) =
    @ccall gc_safe=true libatg.atg_mvlgamma_out(result::Ptr{atg_tensor}, self::atg_tensor, p::Int64,
        out::atg_tensor)::atg_error

atg_mvlgamma(result, self, p) =
    @ccall gc_safe=true libatg.atg_mvlgamma(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Int64)::atg_error

atg_mvlgamma_(result, self, p) =
    @ccall gc_safe=true libatg.atg_mvlgamma_(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Int64)::atg_error

atg_narrow_copy(result, self, dim, start, length) =
    @ccall gc_safe=true libatg.atg_narrow_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, start::Int64, length::Int64)::atg_error

atg_narrow_copy_out(result, self, dim, start, length, out) =
    @ccall gc_safe=true libatg.atg_narrow_copy_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, start::Int64, length::Int64, out::atg_tensor)::atg_error

atg_narrow(result, self, dim, start, length) =
    @ccall gc_safe=true libatg.atg_narrow(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        start::Int64, length::Int64)::atg_error

atg_narrow_tensor(result, self, dim, start, length) =
    @ccall gc_safe=true libatg.atg_narrow_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, start::atg_tensor, length::Int64)::atg_error

atg_native_batch_norm(result_0, result_1, result_2, input, weight, bias, running_mean, running_var,
    training, momentum, eps) =
    @ccall gc_safe=true libatg.atg_native_batch_norm(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, input::atg_tensor, weight::atg_tensor,
        bias::atg_tensor, running_mean::atg_tensor, running_var::atg_tensor, training::Bool,
        momentum::Float64, eps::Float64)::atg_error

atg_native_batch_norm_out(result_0, result_1, result_2, input, weight, bias, running_mean,
    running_var, training, momentum, eps, out, save_mean, save_invstd) =
    @ccall gc_safe=true libatg.atg_native_batch_norm_out(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, input::atg_tensor, weight::atg_tensor,
        bias::atg_tensor, running_mean::atg_tensor, running_var::atg_tensor, training::Bool,
        momentum::Float64, eps::Float64, out::atg_tensor, save_mean::atg_tensor,
        save_invstd::atg_tensor)::atg_error

atg_batch_norm_stats(result_0, result_1, input, eps) =
    @ccall gc_safe=true libatg.atg_batch_norm_stats(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, input::atg_tensor, eps::Float64)::atg_error

atg_batch_norm_elemt(result, input, weight, bias, mean, invstd, eps) =
    @ccall gc_safe=true libatg.atg_batch_norm_elemt(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, mean::atg_tensor, invstd::atg_tensor,
        eps::Float64)::atg_error

atg_batch_norm_elemt_out(result, input, weight, bias, mean, invstd, eps, out) =
    @ccall gc_safe=true libatg.atg_batch_norm_elemt_out(result::Ptr{atg_tensor}, input::atg_tensor,
        weight::atg_tensor, bias::atg_tensor, mean::atg_tensor, invstd::atg_tensor, eps::Float64,
        out::atg_tensor)::atg_error

atg_batch_norm_gather_stats(result_0, result_1, input, mean, invstd, running_mean, running_var,
    momentum, eps, count) =
    @ccall gc_safe=true libatg.atg_batch_norm_gather_stats(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, input::atg_tensor, mean::atg_tensor, invstd::atg_tensor,
        running_mean::atg_tensor, running_var::atg_tensor, momentum::Float64, eps::Float64,
        count::Int64)::atg_error

atg_batch_norm_gather_stats_with_counts(result_0, result_1, input, mean, invstd, running_mean,
    running_var, momentum, eps, counts) =
    @ccall gc_safe=true libatg.atg_batch_norm_gather_stats_with_counts(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, input::atg_tensor, mean::atg_tensor, invstd::atg_tensor,
        running_mean::atg_tensor, running_var::atg_tensor, momentum::Float64, eps::Float64,
        counts::atg_tensor)::atg_error

atg_native_batch_norm_backward(result_0, result_1, result_2, grad_out, input, weight, running_mean,
    running_var, save_mean, save_invstd, train, eps, output_mask, output_mask_len) =
    @ccall gc_safe=true libatg.atg_native_batch_norm_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, grad_out::atg_tensor,
        input::atg_tensor, weight::atg_tensor, running_mean::atg_tensor, running_var::atg_tensor,
        save_mean::atg_tensor, save_invstd::atg_tensor, train::Bool, eps::Float64,
        output_mask::Ptr{Bool}, output_mask_len::Csize_t)::atg_error

atg_batch_norm_backward_reduce(result_0, result_1, result_2, result_3, grad_out, input, mean,
    invstd, weight, input_g, weight_g, bias_g) =
    @ccall gc_safe=true libatg.atg_batch_norm_backward_reduce(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, result_3::Ptr{atg_tensor},
        grad_out::atg_tensor, input::atg_tensor, mean::atg_tensor, invstd::atg_tensor,
        weight::atg_tensor, input_g::Bool, weight_g::Bool, bias_g::Bool)::atg_error

atg_batch_norm_backward_elemt(result, grad_out, input, mean, invstd, weight, sum_dy, sum_dy_xmu,
    count) =
    @ccall gc_safe=true libatg.atg_batch_norm_backward_elemt(result::Ptr{atg_tensor},
        grad_out::atg_tensor, input::atg_tensor, mean::atg_tensor, invstd::atg_tensor,
        weight::atg_tensor, sum_dy::atg_tensor, sum_dy_xmu::atg_tensor,
        count::atg_tensor)::atg_error

atg_batch_norm_update_stats(result_0, result_1, input, running_mean, running_var, momentum) =
    @ccall gc_safe=true libatg.atg_batch_norm_update_stats(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, input::atg_tensor, running_mean::atg_tensor,
        running_var::atg_tensor, momentum::Float64)::atg_error

atg_is_vulkan_available(result) =
    @ccall gc_safe=true libatg.atg_is_vulkan_available(result::Ptr{Bool})::atg_error

atg_ones(result, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_ones(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_ones_out(result, size, size_len, out) =
    @ccall gc_safe=true libatg.atg_ones_out(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, out::atg_tensor)::atg_error

atg_ones_like(result, self, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_ones_like(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool},
        memory_format::atg_memory_format)::atg_error

atg_pairwise_distance(result, x1, x2, p, eps, keepdim) =
    @ccall gc_safe=true libatg.atg_pairwise_distance(result::Ptr{atg_tensor}, x1::atg_tensor,
        x2::atg_tensor, p::Float64, eps::Float64, keepdim::Bool)::atg_error

atg_cdist(result, x1, x2, p, compute_mode) =
    @ccall gc_safe=true libatg.atg_cdist(result::Ptr{atg_tensor}, x1::atg_tensor, x2::atg_tensor,
        p::Float64, compute_mode::Ptr{Int64})::atg_error

atg_pdist(result, self, p) =
    @ccall gc_safe=true libatg.atg_pdist(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Float64)::atg_error

atg_cosine_similarity(result, x1, x2, dim, eps) =
    @ccall gc_safe=true libatg.atg_cosine_similarity(result::Ptr{atg_tensor}, x1::atg_tensor,
        x2::atg_tensor, dim::Int64, eps::Float64)::atg_error

atg_permute(result, self, dims, dims_len) =
    @ccall gc_safe=true libatg.atg_permute(result::Ptr{atg_tensor}, self::atg_tensor,
        dims::Ptr{Int64}, dims_len::Csize_t)::atg_error

atg_movedim(result, self, source, source_len, destination, destination_len) =
    @ccall gc_safe=true libatg.atg_movedim(result::Ptr{atg_tensor}, self::atg_tensor,
        source::Ptr{Int64}, source_len::Csize_t, destination::Ptr{Int64},
        destination_len::Csize_t)::atg_error

atg_movedim_int(result, self, source, destination) =
    @ccall gc_safe=true libatg.atg_movedim_int(result::Ptr{atg_tensor}, self::atg_tensor,
        source::Int64, destination::Int64)::atg_error

atg_moveaxis(result, self, source, source_len, destination, destination_len) =
    @ccall gc_safe=true libatg.atg_moveaxis(result::Ptr{atg_tensor}, self::atg_tensor,
        source::Ptr{Int64}, source_len::Csize_t, destination::Ptr{Int64},
        destination_len::Csize_t)::atg_error

atg_moveaxis_int(result, self, source, destination) =
    @ccall gc_safe=true libatg.atg_moveaxis_int(result::Ptr{atg_tensor}, self::atg_tensor,
        source::Int64, destination::Int64)::atg_error

atg_numpy_T(result, self) =
    @ccall gc_safe=true libatg.atg_numpy_T(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_matrix_H(result, self) =
    @ccall gc_safe=true libatg.atg_matrix_H(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_mT(result, self) =
    @ccall gc_safe=true libatg.atg_mT(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_mH(result, self) =
    @ccall gc_safe=true libatg.atg_mH(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_adjoint(result, self) =
    @ccall gc_safe=true libatg.atg_adjoint(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_pixel_shuffle(result, self, upscale_factor) =
    @ccall gc_safe=true libatg.atg_pixel_shuffle(result::Ptr{atg_tensor}, self::atg_tensor,
        upscale_factor::Int64)::atg_error

atg_pixel_unshuffle(result, self, downscale_factor) =
    @ccall gc_safe=true libatg.atg_pixel_unshuffle(result::Ptr{atg_tensor}, self::atg_tensor,
        downscale_factor::Int64)::atg_error

atg_channel_shuffle(result, self, groups) =
    @ccall gc_safe=true libatg.atg_channel_shuffle(result::Ptr{atg_tensor}, self::atg_tensor,
        groups::Int64)::atg_error

atg_native_channel_shuffle(result, self, groups) =
    @ccall gc_safe=true libatg.atg_native_channel_shuffle(result::Ptr{atg_tensor}, self::atg_tensor,
        groups::Int64)::atg_error

atg_is_pinned(result, self, device) =
    @ccall gc_safe=true libatg.atg_is_pinned(result::Ptr{Bool}, self::atg_tensor,
        device::atg_device)::atg_error

atg_pin_memory(result, self, device) =
    @ccall gc_safe=true libatg.atg_pin_memory(result::Ptr{atg_tensor}, self::atg_tensor,
        device::atg_device)::atg_error

atg_pinverse(result, self, rcond) =
    @ccall gc_safe=true libatg.atg_pinverse(result::Ptr{atg_tensor}, self::atg_tensor,
        rcond::Float64)::atg_error

atg_poisson_nll_loss(result, input, target, log_input, full, eps, reduction) =
    @ccall gc_safe=true libatg.atg_poisson_nll_loss(result::Ptr{atg_tensor}, input::atg_tensor,
        target::atg_tensor, log_input::Bool, full::Bool, eps::Float64, reduction::Int64)::atg_error

atg_rad2deg(result, self) =
    @ccall gc_safe=true libatg.atg_rad2deg(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_rad2deg_(result, self) =
    @ccall gc_safe=true libatg.atg_rad2deg_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_rad2deg_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_rad2deg_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_deg2rad(result, self) =
    @ccall gc_safe=true libatg.atg_deg2rad(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_deg2rad_(result, self) =
    @ccall gc_safe=true libatg.atg_deg2rad_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_deg2rad_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_deg2rad_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_scalar_tensor(result, s, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_scalar_tensor(result::Ptr{atg_tensor}, s::Ptr{atg_scalar},
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_rand(result, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_rand(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_rand_generator(result, size, size_len, generator, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_rand_generator(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, generator::atg_generator, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_rand_out(result, size, size_len, out) =
    @ccall gc_safe=true libatg.atg_rand_out(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, out::atg_tensor)::atg_error

atg_rand_generator_out(result, size, size_len, generator, out) =
    @ccall gc_safe=true libatg.atg_rand_generator_out(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, generator::atg_generator, out::atg_tensor)::atg_error

atg_rand_like(result, self, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_rand_like(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool},
        memory_format::atg_memory_format)::atg_error

atg_rand_like_generator(result, self, generator, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_rand_like_generator(result::Ptr{atg_tensor}, self::atg_tensor,
        generator::atg_generator, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool}, memory_format::atg_memory_format)::atg_error

atg_randint(result, high, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_randint(result::Ptr{atg_tensor}, high::Int64, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_randint_generator(result, high, size, size_len, generator, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_randint_generator(result::Ptr{atg_tensor}, high::Int64,
        size::Ptr{Int64}, size_len::Csize_t, generator::atg_generator, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_randint_low(result, low, high, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_randint_low(result::Ptr{atg_tensor}, low::Int64, high::Int64,
        size::Ptr{Int64}, size_len::Csize_t, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_randint_low_generator(result, low, high, size, size_len, generator, dtype, layout, device,
    pin_memory) =
    @ccall gc_safe=true libatg.atg_randint_low_generator(result::Ptr{atg_tensor}, low::Int64,
        high::Int64, size::Ptr{Int64}, size_len::Csize_t, generator::atg_generator,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_randint_out(result, high, size, size_len, out) =
    @ccall gc_safe=true libatg.atg_randint_out(result::Ptr{atg_tensor}, high::Int64,
        size::Ptr{Int64}, size_len::Csize_t, out::atg_tensor)::atg_error

atg_randint_generator_out(result, high, size, size_len, generator, out) =
    @ccall gc_safe=true libatg.atg_randint_generator_out(result::Ptr{atg_tensor}, high::Int64,
        size::Ptr{Int64}, size_len::Csize_t, generator::atg_generator, out::atg_tensor)::atg_error

atg_randint_low_out(result, low, high, size, size_len, out) =
    @ccall gc_safe=true libatg.atg_randint_low_out(result::Ptr{atg_tensor}, low::Int64, high::Int64,
        size::Ptr{Int64}, size_len::Csize_t, out::atg_tensor)::atg_error

atg_randint_low_generator_out(result, low, high, size, size_len, generator, out) =
    @ccall gc_safe=true libatg.atg_randint_low_generator_out(result::Ptr{atg_tensor}, low::Int64,
        high::Int64, size::Ptr{Int64}, size_len::Csize_t, generator::atg_generator,
        out::atg_tensor)::atg_error

atg_randint_like(result, self, high, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_randint_like(result::Ptr{atg_tensor}, self::atg_tensor,
        high::Int64, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool}, memory_format::atg_memory_format)::atg_error

atg_randint_like_generator(result, self, high, generator, dtype, layout, device, pin_memory,
    memory_format) =
    @ccall gc_safe=true libatg.atg_randint_like_generator(result::Ptr{atg_tensor}, self::atg_tensor,
        high::Int64, generator::atg_generator, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool}, memory_format::atg_memory_format)::atg_error

atg_randint_like_tensor(result, self, high, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_randint_like_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        high::atg_tensor, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool}, memory_format::atg_memory_format)::atg_error

atg_randint_like_tensor_generator(result, self, high, generator, dtype, layout, device, pin_memory,
    memory_format) =
    @ccall gc_safe=true libatg.atg_randint_like_tensor_generator(result::Ptr{atg_tensor},
        self::atg_tensor, high::atg_tensor, generator::atg_generator, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool},
        memory_format::atg_memory_format)::atg_error

atg_randint_like_low_dtype(result, self, low, high, dtype, layout, device, pin_memory,
    memory_format) =
    @ccall gc_safe=true libatg.atg_randint_like_low_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        low::Int64, high::Int64, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool}, memory_format::atg_memory_format)::atg_error

atg_randint_like_low_generator_dtype(result, self, low, high, generator, dtype, layout, device,
    pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_randint_like_low_generator_dtype(result::Ptr{atg_tensor},
        self::atg_tensor, low::Int64, high::Int64, generator::atg_generator, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool},
        memory_format::atg_memory_format)::atg_error

atg_randn(result, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_randn(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_randn_generator(result, size, size_len, generator, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_randn_generator(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, generator::atg_generator, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_randn_out(result, size, size_len, out) =
    @ccall gc_safe=true libatg.atg_randn_out(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, out::atg_tensor)::atg_error

atg_randn_generator_out(result, size, size_len, generator, out) =
    @ccall gc_safe=true libatg.atg_randn_generator_out(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, generator::atg_generator, out::atg_tensor)::atg_error

atg_randn_like(result, self, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_randn_like(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool},
        memory_format::atg_memory_format)::atg_error

atg_randn_like_generator(result, self, generator, dtype, layout, device, pin_memory,
    memory_format) =
    @ccall gc_safe=true libatg.atg_randn_like_generator(result::Ptr{atg_tensor}, self::atg_tensor,
        generator::atg_generator, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool}, memory_format::atg_memory_format)::atg_error

atg_randperm(result, n, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_randperm(result::Ptr{atg_tensor}, n::Int64, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_randperm_generator(result, n, generator, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_randperm_generator(result::Ptr{atg_tensor}, n::Int64,
        generator::atg_generator, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_randperm_out(result, n, out) =
    @ccall gc_safe=true libatg.atg_randperm_out(result::Ptr{atg_tensor}, n::Int64,
        out::atg_tensor)::atg_error

atg_randperm_generator_out(result, n, generator, out) =
    @ccall gc_safe=true libatg.atg_randperm_generator_out(result::Ptr{atg_tensor}, n::Int64,
        generator::atg_generator, out::atg_tensor)::atg_error

atg_range_step(result, start, end_, step, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_range_step(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, step::Ptr{atg_scalar}, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_range(result, start, end_, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_range(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_range_out(result, start, end_, out) =
    @ccall gc_safe=true libatg.atg_range_out(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_range_step_out(result, start, end_, step, out) =
    @ccall gc_safe=true libatg.atg_range_step_out(result::Ptr{atg_tensor}, start::Ptr{atg_scalar},
        end_::Ptr{atg_scalar}, step::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_ravel(result, self) =
    @ccall gc_safe=true libatg.atg_ravel(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_reciprocal(result, self) =
    @ccall gc_safe=true libatg.atg_reciprocal(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_reciprocal_(result, self) =
    @ccall gc_safe=true libatg.atg_reciprocal_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_reciprocal_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_reciprocal_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_neg(result, self) =
    @ccall gc_safe=true libatg.atg_neg(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_neg_(result, self) =
    @ccall gc_safe=true libatg.atg_neg_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_neg_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_neg_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_negative(result, self) =
    @ccall gc_safe=true libatg.atg_negative(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_negative_(result, self) =
    @ccall gc_safe=true libatg.atg_negative_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_negative_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_negative_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_repeat(result, self, repeats, repeats_len) =
    @ccall gc_safe=true libatg.atg_repeat(result::Ptr{atg_tensor}, self::atg_tensor,
        repeats::Ptr{Int64}, repeats_len::Csize_t)::atg_error

atg_repeat_interleave_indices(result, repeats, output_size) =
    @ccall gc_safe=true libatg.atg_repeat_interleave_indices(result::Ptr{atg_tensor},
        repeats::atg_tensor, output_size::Ptr{Int64})::atg_error

atg_repeat_interleave(result, self, repeats, dim, output_size) =
    @ccall gc_safe=true libatg.atg_repeat_interleave(result::Ptr{atg_tensor}, self::atg_tensor,
        repeats::atg_tensor, dim::Ptr{Int64}, output_size::Ptr{Int64})::atg_error

atg_repeat_interleave_self_int(result, self, repeats, dim, output_size) =
    @ccall gc_safe=true libatg.atg_repeat_interleave_self_int(result::Ptr{atg_tensor},
        self::atg_tensor, repeats::Int64, dim::Ptr{Int64}, output_size::Ptr{Int64})::atg_error

atg_reshape(result, self, shape, shape_len) =
    @ccall gc_safe=true libatg.atg_reshape(result::Ptr{atg_tensor}, self::atg_tensor,
        shape::Ptr{Int64}, shape_len::Csize_t)::atg_error

atg_reshape_as(result, self, other) =
    @ccall gc_safe=true libatg.atg_reshape_as(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_round(result, self) =
    @ccall gc_safe=true libatg.atg_round(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_round_(result, self) =
    @ccall gc_safe=true libatg.atg_round_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_round_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_round_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_round_decimals(result, self, decimals) =
    @ccall gc_safe=true libatg.atg_round_decimals(result::Ptr{atg_tensor}, self::atg_tensor,
        decimals::Int64)::atg_error

atg_round_decimals_(result, self, decimals) =
    @ccall gc_safe=true libatg.atg_round_decimals_(result::Ptr{atg_tensor}, self::atg_tensor,
        decimals::Int64)::atg_error

atg_round_decimals_out(result, self, decimals, out) =
    @ccall gc_safe=true libatg.atg_round_decimals_out(result::Ptr{atg_tensor}, self::atg_tensor,
        decimals::Int64, out::atg_tensor)::atg_error

atg_rrelu(result, self, lower, upper, training, generator) =
    @ccall gc_safe=true libatg.atg_rrelu(result::Ptr{atg_tensor}, self::atg_tensor,
        lower::Ptr{atg_scalar}, upper::Ptr{atg_scalar}, training::Bool,
        generator::atg_generator)::atg_error

atg_rrelu_(result, self, lower, upper, training, generator) =
    @ccall gc_safe=true libatg.atg_rrelu_(result::Ptr{atg_tensor}, self::atg_tensor,
        lower::Ptr{atg_scalar}, upper::Ptr{atg_scalar}, training::Bool,
        generator::atg_generator)::atg_error

atg_relu(result, self) =
    @ccall gc_safe=true libatg.atg_relu(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_relu_(result, self) =
    @ccall gc_safe=true libatg.atg_relu_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_relu6(result, self) =
    @ccall gc_safe=true libatg.atg_relu6(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_relu6_(result, self) =
    @ccall gc_safe=true libatg.atg_relu6_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_prelu(result, self, weight) =
    @ccall gc_safe=true libatg.atg_prelu(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor)::atg_error

atg_internal_prelu_kernel_backward(result_0, result_1, grad_output, self, weight) =
    @ccall gc_safe=true libatg.atg_internal_prelu_kernel_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, grad_output::atg_tensor, self::atg_tensor,
        weight::atg_tensor)::atg_error

atg_gelu_out(result, self, approximate, out) =
    @ccall gc_safe=true libatg.atg_gelu_out(result::Ptr{atg_tensor}, self::atg_tensor,
        approximate::Cstring, out::atg_tensor)::atg_error

atg_gelu_(result, self, approximate) =
    @ccall gc_safe=true libatg.atg_gelu_(result::Ptr{atg_tensor}, self::atg_tensor,
        approximate::Cstring)::atg_error

atg_gelu(result, self, approximate) =
    @ccall gc_safe=true libatg.atg_gelu(result::Ptr{atg_tensor}, self::atg_tensor,
        approximate::Cstring)::atg_error

atg_gelu_backward_grad_input(result, grad_output, self, approximate, grad_input) =
    @ccall gc_safe=true libatg.atg_gelu_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, approximate::Cstring,
        grad_input::atg_tensor)::atg_error

atg_gelu_backward(result, grad_output, self, approximate) =
    @ccall gc_safe=true libatg.atg_gelu_backward(result::Ptr{atg_tensor}, grad_output::atg_tensor,
        self::atg_tensor, approximate::Cstring)::atg_error

atg_infinitely_differentiable_gelu_backward(result, grad, self) =
    @ccall gc_safe=true libatg.atg_infinitely_differentiable_gelu_backward(result::Ptr{atg_tensor},
        grad::atg_tensor, self::atg_tensor)::atg_error

atg_hardshrink_out(result, self, lambd, out) =
    @ccall gc_safe=true libatg.atg_hardshrink_out(result::Ptr{atg_tensor}, self::atg_tensor,
        lambd::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_hardshrink(result, self, lambd) =
    @ccall gc_safe=true libatg.atg_hardshrink(result::Ptr{atg_tensor}, self::atg_tensor,
        lambd::Ptr{atg_scalar})::atg_error

atg_hardshrink_backward_grad_input(result, grad_out, self, lambd, grad_input) =
    @ccall gc_safe=true libatg.atg_hardshrink_backward_grad_input(result::Ptr{atg_tensor},
        grad_out::atg_tensor, self::atg_tensor, lambd::Ptr{atg_scalar},
        grad_input::atg_tensor)::atg_error

atg_hardshrink_backward(result, grad_out, self, lambd) =
    @ccall gc_safe=true libatg.atg_hardshrink_backward(result::Ptr{atg_tensor},
        grad_out::atg_tensor, self::atg_tensor, lambd::Ptr{atg_scalar})::atg_error

atg_rsqrt(result, self) =
    @ccall gc_safe=true libatg.atg_rsqrt(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_rsqrt_(result, self) =
    @ccall gc_safe=true libatg.atg_rsqrt_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_rsqrt_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_rsqrt_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_select(result, self, dim, index) =
    @ccall gc_safe=true libatg.atg_select(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        index::Int64)::atg_error

atg_select_backward(result, grad_output, input_sizes, input_sizes_len, dim, index) =
    @ccall gc_safe=true libatg.atg_select_backward(result::Ptr{atg_tensor}, grad_output::atg_tensor,
        input_sizes::Ptr{Int64}, input_sizes_len::Csize_t, dim::Int64, index::Int64)::atg_error

atg_selu(result, self) =
    @ccall gc_safe=true libatg.atg_selu(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_selu_(result, self) =
    @ccall gc_safe=true libatg.atg_selu_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_celu(result, self, alpha) =
    @ccall gc_safe=true libatg.atg_celu(result::Ptr{atg_tensor}, self::atg_tensor,
        alpha::Ptr{atg_scalar})::atg_error

atg_celu_(result, self, alpha) =
    @ccall gc_safe=true libatg.atg_celu_(result::Ptr{atg_tensor}, self::atg_tensor,
        alpha::Ptr{atg_scalar})::atg_error

atg_silu(result, self) =
    @ccall gc_safe=true libatg.atg_silu(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_silu_(result, self) =
    @ccall gc_safe=true libatg.atg_silu_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_silu_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_silu_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_silu_backward_grad_input(result, grad_output, self, grad_input) =
    @ccall gc_safe=true libatg.atg_silu_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, grad_input::atg_tensor)::atg_error

atg_silu_backward(result, grad_output, self) =
    @ccall gc_safe=true libatg.atg_silu_backward(result::Ptr{atg_tensor}, grad_output::atg_tensor,
        self::atg_tensor)::atg_error

atg_mish(result, self) =
    @ccall gc_safe=true libatg.atg_mish(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_mish_(result, self) =
    @ccall gc_safe=true libatg.atg_mish_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_mish_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_mish_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_mish_backward(result, grad_output, self) =
    @ccall gc_safe=true libatg.atg_mish_backward(result::Ptr{atg_tensor}, grad_output::atg_tensor,
        self::atg_tensor)::atg_error

atg_sigmoid(result, self) =
    @ccall gc_safe=true libatg.atg_sigmoid(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sigmoid_(result, self) =
    @ccall gc_safe=true libatg.atg_sigmoid_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sigmoid_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_sigmoid_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_logit(result, self, eps) =
    @ccall gc_safe=true libatg.atg_logit(result::Ptr{atg_tensor}, self::atg_tensor,
        eps::Ptr{Float64})::atg_error

atg_logit_(result, self, eps) =
    @ccall gc_safe=true libatg.atg_logit_(result::Ptr{atg_tensor}, self::atg_tensor,
        eps::Ptr{Float64})::atg_error

atg_logit_out(result, self, eps, out) =
    @ccall gc_safe=true libatg.atg_logit_out(result::Ptr{atg_tensor}, self::atg_tensor,
        eps::Ptr{Float64}, out::atg_tensor)::atg_error

atg_sin(result, self) =
    @ccall gc_safe=true libatg.atg_sin(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sin_(result, self) =
    @ccall gc_safe=true libatg.atg_sin_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sin_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_sin_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_sinc(result, self) =
    @ccall gc_safe=true libatg.atg_sinc(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sinc_(result, self) =
    @ccall gc_safe=true libatg.atg_sinc_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sinc_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_sinc_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_sinh(result, self) =
    @ccall gc_safe=true libatg.atg_sinh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sinh_(result, self) =
    @ccall gc_safe=true libatg.atg_sinh_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sinh_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_sinh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_detach(result, self) =
    @ccall gc_safe=true libatg.atg_detach(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_detach_(result, self) =
    @ccall gc_safe=true libatg.atg_detach_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_size(result, self, dim) =
    @ccall gc_safe=true libatg.atg_size(result::Ptr{Int64}, self::atg_tensor, dim::Int64)::atg_error

atg_slice(result, self, dim, start, end_, step) =
    @ccall gc_safe=true libatg.atg_slice(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        start::Ptr{Int64}, end_::Ptr{Int64}, step::Int64)::atg_error

atg_slice_backward(result, grad_output, input_sizes, input_sizes_len, dim, start, end_, step) =
    @ccall gc_safe=true libatg.atg_slice_backward(result::Ptr{atg_tensor}, grad_output::atg_tensor,
        input_sizes::Ptr{Int64}, input_sizes_len::Csize_t, dim::Int64, start::Int64, end_::Int64,
        step::Int64)::atg_error

atg_slice_inverse(result, self, src, dim, start, end_, step) =
    @ccall gc_safe=true libatg.atg_slice_inverse(result::Ptr{atg_tensor}, self::atg_tensor,
        src::atg_tensor, dim::Int64, start::Ptr{Int64}, end_::Ptr{Int64}, step::Int64)::atg_error

atg_slice_scatter(result, self, src, dim, start, end_, step) =
    @ccall gc_safe=true libatg.atg_slice_scatter(result::Ptr{atg_tensor}, self::atg_tensor,
        src::atg_tensor, dim::Int64, start::Ptr{Int64}, end_::Ptr{Int64}, step::Int64)::atg_error

atg_select_scatter(result, self, src, dim, index) =
    @ccall gc_safe=true libatg.atg_select_scatter(result::Ptr{atg_tensor}, self::atg_tensor,
        src::atg_tensor, dim::Int64, index::Int64)::atg_error

atg_diagonal_scatter(result, self, src, offset, dim1, dim2) =
    @ccall gc_safe=true libatg.atg_diagonal_scatter(result::Ptr{atg_tensor}, self::atg_tensor,
        src::atg_tensor, offset::Int64, dim1::Int64, dim2::Int64)::atg_error

atg_as_strided_scatter(result, self, src, size, size_len, stride, stride_len, storage_offset) =
    @ccall gc_safe=true libatg.atg_as_strided_scatter(result::Ptr{atg_tensor}, self::atg_tensor,
        src::atg_tensor, size::Ptr{Int64}, size_len::Csize_t, stride::Ptr{Int64},
        stride_len::Csize_t, storage_offset::Ptr{Int64})::atg_error

atg_smm(result, self, mat2) =
    @ccall gc_safe=true libatg.atg_smm(result::Ptr{atg_tensor}, self::atg_tensor,
        mat2::atg_tensor)::atg_error

atg_softmax(result, self, dim, dtype) =
    @ccall gc_safe=true libatg.atg_softmax(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        dtype::atg_dtype)::atg_error

atg_softmax_int_out(result, self, dim, dtype, out) =
    @ccall gc_safe=true libatg.atg_softmax_int_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, dtype::atg_dtype, out::atg_tensor)::atg_error

atg_internal_softmax_backward_data(result, grad_output, output, dim, input_dtype) =
    @ccall gc_safe=true libatg.atg_internal_softmax_backward_data(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output::atg_tensor, dim::Int64, input_dtype::atg_dtype)::atg_error

atg_internal_softmax_backward_data_out(result, grad_output, output, dim, input_dtype, grad_input) =
    @ccall gc_safe=true libatg.atg_internal_softmax_backward_data_out(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output::atg_tensor, dim::Int64, input_dtype::atg_dtype,
        grad_input::atg_tensor)::atg_error

atg_unsafe_split(result, self, split_size, dim) =
    @ccall gc_safe=true libatg.atg_unsafe_split(result::Ptr{atg_tensor_list}, self::atg_tensor,
        split_size::Int64, dim::Int64)::atg_error

atg_split(result, self, split_size, dim) =
    @ccall gc_safe=true libatg.atg_split(result::Ptr{atg_tensor_list}, self::atg_tensor,
        split_size::Int64, dim::Int64)::atg_error

atg_split_sizes(result, self, split_size, split_size_len, dim) =
    @ccall gc_safe=true libatg.atg_split_sizes(result::Ptr{atg_tensor_list}, self::atg_tensor,
        split_size::Ptr{Int64}, split_size_len::Csize_t, dim::Int64)::atg_error

atg_unsafe_split_with_sizes(result, self, split_sizes, split_sizes_len, dim) =
    @ccall gc_safe=true libatg.atg_unsafe_split_with_sizes(result::Ptr{atg_tensor_list},
        self::atg_tensor, split_sizes::Ptr{Int64}, split_sizes_len::Csize_t, dim::Int64)::atg_error

atg_split_with_sizes(result, self, split_sizes, split_sizes_len, dim) =
    @ccall gc_safe=true libatg.atg_split_with_sizes(result::Ptr{atg_tensor_list}, self::atg_tensor,
        split_sizes::Ptr{Int64}, split_sizes_len::Csize_t, dim::Int64)::atg_error

atg_hsplit(result, self, sections) =
    @ccall gc_safe=true libatg.atg_hsplit(result::Ptr{atg_tensor_list}, self::atg_tensor,
        sections::Int64)::atg_error

atg_hsplit_array(result, self, indices, indices_len) =
    @ccall gc_safe=true libatg.atg_hsplit_array(result::Ptr{atg_tensor_list}, self::atg_tensor,
        indices::Ptr{Int64}, indices_len::Csize_t)::atg_error

atg_vsplit(result, self, sections) =
    @ccall gc_safe=true libatg.atg_vsplit(result::Ptr{atg_tensor_list}, self::atg_tensor,
        sections::Int64)::atg_error

atg_vsplit_array(result, self, indices, indices_len) =
    @ccall gc_safe=true libatg.atg_vsplit_array(result::Ptr{atg_tensor_list}, self::atg_tensor,
        indices::Ptr{Int64}, indices_len::Csize_t)::atg_error

atg_dsplit(result, self, sections) =
    @ccall gc_safe=true libatg.atg_dsplit(result::Ptr{atg_tensor_list}, self::atg_tensor,
        sections::Int64)::atg_error

atg_dsplit_array(result, self, indices, indices_len) =
    @ccall gc_safe=true libatg.atg_dsplit_array(result::Ptr{atg_tensor_list}, self::atg_tensor,
        indices::Ptr{Int64}, indices_len::Csize_t)::atg_error

atg_squeeze(result, self) =
    @ccall gc_safe=true libatg.atg_squeeze(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_squeeze_dim(result, self, dim) =
    @ccall gc_safe=true libatg.atg_squeeze_dim(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64)::atg_error

atg_squeeze_dims(result, self, dim, dim_len) =
    @ccall gc_safe=true libatg.atg_squeeze_dims(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t)::atg_error

atg_squeeze_(result, self) =
    @ccall gc_safe=true libatg.atg_squeeze_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_squeeze_dim_(result, self, dim) =
    @ccall gc_safe=true libatg.atg_squeeze_dim_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64)::atg_error

atg_squeeze_dims_(result, self, dim, dim_len) =
    @ccall gc_safe=true libatg.atg_squeeze_dims_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t)::atg_error

atg_sspaddmm(result, self, mat1, mat2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_sspaddmm(result::Ptr{atg_tensor}, self::atg_tensor,
        mat1::atg_tensor, mat2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_sspaddmm_out(result, self, mat1, mat2, beta, alpha, out) =
    @ccall gc_safe=true libatg.atg_sspaddmm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        mat1::atg_tensor, mat2::atg_tensor, beta::Ptr{atg_scalar}, alpha::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_stack(result, tensors, tensors_len, dim) =
    @ccall gc_safe=true libatg.atg_stack(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, dim::Int64)::atg_error

atg_stack_out(result, tensors, tensors_len, dim, out) =
    @ccall gc_safe=true libatg.atg_stack_out(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, dim::Int64, out::atg_tensor)::atg_error

atg_hstack(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_hstack(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t)::atg_error

atg_hstack_out(result, tensors, tensors_len, out) =
    @ccall gc_safe=true libatg.atg_hstack_out(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, out::atg_tensor)::atg_error

atg_vstack(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_vstack(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t)::atg_error

atg_vstack_out(result, tensors, tensors_len, out) =
    @ccall gc_safe=true libatg.atg_vstack_out(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, out::atg_tensor)::atg_error

atg_dstack(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_dstack(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t)::atg_error

atg_dstack_out(result, tensors, tensors_len, out) =
    @ccall gc_safe=true libatg.atg_dstack_out(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t, out::atg_tensor)::atg_error

atg_stft(result, self, n_fft, hop_length, win_length, window, normalized, onesided, return_complex,
    align_to_window) =
    @ccall gc_safe=true libatg.atg_stft(result::Ptr{atg_tensor}, self::atg_tensor, n_fft::Int64,
        hop_length::Ptr{Int64}, win_length::Ptr{Int64}, window::atg_tensor, normalized::Bool,
        onesided::Ptr{Bool}, return_complex::Ptr{Bool}, align_to_window::Ptr{Bool})::atg_error

atg_stft_center(result, self, n_fft, hop_length, win_length, window, center, pad_mode, normalized,
    onesided, return_complex, align_to_window) =
    @ccall gc_safe=true libatg.atg_stft_center(result::Ptr{atg_tensor}, self::atg_tensor,
        n_fft::Int64, hop_length::Ptr{Int64}, win_length::Ptr{Int64}, window::atg_tensor,
        center::Bool, pad_mode::Cstring, normalized::Bool, onesided::Ptr{Bool},
        return_complex::Ptr{Bool}, align_to_window::Ptr{Bool})::atg_error

atg_istft(result, self, n_fft, hop_length, win_length, window, center, normalized, onesided, length,
    return_complex) =
    @ccall gc_safe=true libatg.atg_istft(result::Ptr{atg_tensor}, self::atg_tensor, n_fft::Int64,
        hop_length::Ptr{Int64}, win_length::Ptr{Int64}, window::atg_tensor, center::Bool,
        normalized::Bool, onesided::Ptr{Bool}, length::Ptr{Int64}, return_complex::Bool)::atg_error

atg_stride(result, self, dim) =
    @ccall gc_safe=true libatg.atg_stride(result::Ptr{Int64}, self::atg_tensor,
        dim::Int64)::atg_error

atg_sum(result, self, dtype) =
    @ccall gc_safe=true libatg.atg_sum(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype)::atg_error

atg_sum_dim_intlist(result, self, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_sum_dim_intlist(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype)::atg_error

atg_sum_intlist_out(result, self, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_sum_intlist_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype,
        out::atg_tensor)::atg_error

atg_nansum(result, self, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_nansum(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype)::atg_error

atg_nansum_out(result, self, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_nansum_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype,
        out::atg_tensor)::atg_error

atg_hash_tensor(result, self, dim, dim_len, keepdim, mode) =
    @ccall gc_safe=true libatg.atg_hash_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, mode::Int64)::atg_error

atg_hash_tensor_out(result, self, dim, dim_len, keepdim, mode, out) =
    @ccall gc_safe=true libatg.atg_hash_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, mode::Int64, out::atg_tensor)::atg_error

atg_sum_to_size(result, self, size, size_len) =
    @ccall gc_safe=true libatg.atg_sum_to_size(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t)::atg_error

atg_sqrt(result, self) =
    @ccall gc_safe=true libatg.atg_sqrt(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sqrt_(result, self) =
    @ccall gc_safe=true libatg.atg_sqrt_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sqrt_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_sqrt_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_square(result, self) =
    @ccall gc_safe=true libatg.atg_square(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_square_(result, self) =
    @ccall gc_safe=true libatg.atg_square_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_square_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_square_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_std(result, self, unbiased) =
    @ccall gc_safe=true libatg.atg_std(result::Ptr{atg_tensor}, self::atg_tensor,
        unbiased::Bool)::atg_error

atg_std_dim(result, self, dim, dim_len, unbiased, keepdim) =
    @ccall gc_safe=true libatg.atg_std_dim(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, unbiased::Bool, keepdim::Bool)::atg_error

atg_std_correction(result, self, dim, dim_len, correction, keepdim) =
    @ccall gc_safe=true libatg.atg_std_correction(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, correction::Ptr{atg_scalar}, keepdim::Bool)::atg_error

atg_std_mean(result_0, result_1, self, unbiased) =
    @ccall gc_safe=true libatg.atg_std_mean(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        self::atg_tensor, unbiased::Bool)::atg_error

atg_std_mean_dim(result_0, result_1, self, dim, dim_len, unbiased, keepdim) =
    @ccall gc_safe=true libatg.atg_std_mean_dim(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, dim::Ptr{Int64}, dim_len::Csize_t,
        unbiased::Bool, keepdim::Bool)::atg_error

atg_std_mean_correction(result_0, result_1, self, dim, dim_len, correction, keepdim) =
    @ccall gc_safe=true libatg.atg_std_mean_correction(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, dim::Ptr{Int64}, dim_len::Csize_t,
        correction::Ptr{atg_scalar}, keepdim::Bool)::atg_error

atg_std_dim_out(result, self, dim, dim_len, unbiased, keepdim, out) =
    @ccall gc_safe=true libatg.atg_std_dim_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, unbiased::Bool, keepdim::Bool,
        out::atg_tensor)::atg_error

atg_std_correction_out(result, self, dim, dim_len, correction, keepdim, out) =
    @ccall gc_safe=true libatg.atg_std_correction_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, correction::Ptr{atg_scalar}, keepdim::Bool,
        out::atg_tensor)::atg_error

atg_prod(result, self, dtype) =
    @ccall gc_safe=true libatg.atg_prod(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype)::atg_error

atg_prod_dim_int(result, self, dim, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_prod_dim_int(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, keepdim::Bool, dtype::atg_dtype)::atg_error

atg_prod_int_out(result, self, dim, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_prod_int_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, keepdim::Bool, dtype::atg_dtype, out::atg_tensor)::atg_error

atg_t(result, self) =
    @ccall gc_safe=true libatg.atg_t(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_t_(result, self) =
    @ccall gc_safe=true libatg.atg_t_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_tan(result, self) =
    @ccall gc_safe=true libatg.atg_tan(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_tan_(result, self) =
    @ccall gc_safe=true libatg.atg_tan_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_tan_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_tan_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_tanh(result, self) =
    @ccall gc_safe=true libatg.atg_tanh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_tanh_(result, self) =
    @ccall gc_safe=true libatg.atg_tanh_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_tanh_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_tanh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_tensordot(result, self, other, dims_self, dims_self_len, dims_other, dims_other_len) =
    @ccall gc_safe=true libatg.atg_tensordot(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, dims_self::Ptr{Int64}, dims_self_len::Csize_t, dims_other::Ptr{Int64},
        dims_other_len::Csize_t)::atg_error

atg_tensordot_out(result, self, other, dims_self, dims_self_len, dims_other, dims_other_len, out) =
    @ccall gc_safe=true libatg.atg_tensordot_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, dims_self::Ptr{Int64}, dims_self_len::Csize_t, dims_other::Ptr{Int64},
        dims_other_len::Csize_t, out::atg_tensor)::atg_error

atg_threshold(result, self, threshold, value) =
    @ccall gc_safe=true libatg.atg_threshold(result::Ptr{atg_tensor}, self::atg_tensor,
        threshold::Ptr{atg_scalar}, value::Ptr{atg_scalar})::atg_error

atg_threshold_(result, self, threshold, value) =
    @ccall gc_safe=true libatg.atg_threshold_(result::Ptr{atg_tensor}, self::atg_tensor,
        threshold::Ptr{atg_scalar}, value::Ptr{atg_scalar})::atg_error

atg_threshold_out(result, self, threshold, value, out) =
    @ccall gc_safe=true libatg.atg_threshold_out(result::Ptr{atg_tensor}, self::atg_tensor,
        threshold::Ptr{atg_scalar}, value::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_threshold_backward_grad_input(result, grad_output, self, threshold, grad_input) =
    @ccall gc_safe=true libatg.atg_threshold_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, threshold::Ptr{atg_scalar},
        grad_input::atg_tensor)::atg_error

atg_threshold_backward(result, grad_output, self, threshold) =
    @ccall gc_safe=true libatg.atg_threshold_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, threshold::Ptr{atg_scalar})::atg_error

atg_tile(result, self, dims, dims_len) =
    @ccall gc_safe=true libatg.atg_tile(result::Ptr{atg_tensor}, self::atg_tensor, dims::Ptr{Int64},
        dims_len::Csize_t)::atg_error

atg_transpose(result, self, dim0, dim1) =
    @ccall gc_safe=true libatg.atg_transpose(result::Ptr{atg_tensor}, self::atg_tensor, dim0::Int64,
        dim1::Int64)::atg_error

atg_transpose_(result, self, dim0, dim1) =
    @ccall gc_safe=true libatg.atg_transpose_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim0::Int64, dim1::Int64)::atg_error

atg_one_hot(result, self, num_classes) =
    @ccall gc_safe=true libatg.atg_one_hot(result::Ptr{atg_tensor}, self::atg_tensor,
        num_classes::Int64)::atg_error

atg_flip(result, self, dims, dims_len) =
    @ccall gc_safe=true libatg.atg_flip(result::Ptr{atg_tensor}, self::atg_tensor, dims::Ptr{Int64},
        dims_len::Csize_t)::atg_error

atg_fliplr(result, self) =
    @ccall gc_safe=true libatg.atg_fliplr(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_flipud(result, self) =
    @ccall gc_safe=true libatg.atg_flipud(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_roll(result, self, shifts, shifts_len, dims, dims_len) =
    @ccall gc_safe=true libatg.atg_roll(result::Ptr{atg_tensor}, self::atg_tensor,
        shifts::Ptr{Int64}, shifts_len::Csize_t, dims::Ptr{Int64}, dims_len::Csize_t)::atg_error

atg_rot90(result, self, k, dims, dims_len) =
    @ccall gc_safe=true libatg.atg_rot90(result::Ptr{atg_tensor}, self::atg_tensor, k::Int64,
        dims::Ptr{Int64}, dims_len::Csize_t)::atg_error

atg_trapezoid(result, y, x, dim) =
    @ccall gc_safe=true libatg.atg_trapezoid(result::Ptr{atg_tensor}, y::atg_tensor, x::atg_tensor,
        dim::Int64)::atg_error

atg_trapezoid_dx(result, y, dx, dim) =
    @ccall gc_safe=true libatg.atg_trapezoid_dx(result::Ptr{atg_tensor}, y::atg_tensor,
        dx::Ptr{atg_scalar}, dim::Int64)::atg_error

atg_trapz(result, y, x, dim) =
    @ccall gc_safe=true libatg.atg_trapz(result::Ptr{atg_tensor}, y::atg_tensor, x::atg_tensor,
        dim::Int64)::atg_error

atg_trapz_dx(result, y, dx, dim) =
    @ccall gc_safe=true libatg.atg_trapz_dx(result::Ptr{atg_tensor}, y::atg_tensor, dx::Float64,
        dim::Int64)::atg_error

atg_triplet_margin_loss(result, anchor, positive, negative, margin, p, eps, swap, reduction) =
    @ccall gc_safe=true libatg.atg_triplet_margin_loss(result::Ptr{atg_tensor}, anchor::atg_tensor,
        positive::atg_tensor, negative::atg_tensor, margin::Float64, p::Float64, eps::Float64,
        swap::Bool, reduction::Int64)::atg_error

atg_trunc(result, self) =
    @ccall gc_safe=true libatg.atg_trunc(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_trunc_(result, self) =
    @ccall gc_safe=true libatg.atg_trunc_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_trunc_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_trunc_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_fix(result, self) =
    @ccall gc_safe=true libatg.atg_fix(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_fix_(result, self) =
    @ccall gc_safe=true libatg.atg_fix_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_fix_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_fix_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_type_as(result, self, other) =
    @ccall gc_safe=true libatg.atg_type_as(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_unique_dim(result_0, result_1, result_2, self, dim, sorted, return_inverse, return_counts) =
    @ccall gc_safe=true libatg.atg_unique_dim(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        result_2::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, sorted::Bool, return_inverse::Bool,
        return_counts::Bool)::atg_error

atg_unique_consecutive(result_0, result_1, result_2, self, return_inverse, return_counts, dim) =
    @ccall gc_safe=true libatg.atg_unique_consecutive(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, self::atg_tensor,
        return_inverse::Bool, return_counts::Bool, dim::Ptr{Int64})::atg_error

atg_unique_dim_consecutive(result_0, result_1, result_2, self, dim, return_inverse, return_counts) =
    @ccall gc_safe=true libatg.atg_unique_dim_consecutive(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        return_inverse::Bool, return_counts::Bool)::atg_error

atg_unsqueeze(result, self, dim) =
    @ccall gc_safe=true libatg.atg_unsqueeze(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64)::atg_error

atg_unsqueeze_(result, self, dim) =
    @ccall gc_safe=true libatg.atg_unsqueeze_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64)::atg_error

atg_vander(result, x, N, increasing) =
    @ccall gc_safe=true libatg.atg_vander(result::Ptr{atg_tensor}, x::atg_tensor, N::Ptr{Int64},
        increasing::Bool)::atg_error

atg_var(result, self, unbiased) =
    @ccall gc_safe=true libatg.atg_var(result::Ptr{atg_tensor}, self::atg_tensor,
        unbiased::Bool)::atg_error

atg_var_dim(result, self, dim, dim_len, unbiased, keepdim) =
    @ccall gc_safe=true libatg.atg_var_dim(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, unbiased::Bool, keepdim::Bool)::atg_error

atg_var_correction(result, self, dim, dim_len, correction, keepdim) =
    @ccall gc_safe=true libatg.atg_var_correction(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, correction::Ptr{atg_scalar}, keepdim::Bool)::atg_error

atg_var_dim_out(result, self, dim, dim_len, unbiased, keepdim, out) =
    @ccall gc_safe=true libatg.atg_var_dim_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, unbiased::Bool, keepdim::Bool,
        out::atg_tensor)::atg_error

atg_var_correction_out(result, self, dim, dim_len, correction, keepdim, out) =
    @ccall gc_safe=true libatg.atg_var_correction_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, correction::Ptr{atg_scalar}, keepdim::Bool,
        out::atg_tensor)::atg_error

atg_var_mean(result_0, result_1, self, unbiased) =
    @ccall gc_safe=true libatg.atg_var_mean(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        self::atg_tensor, unbiased::Bool)::atg_error

atg_var_mean_dim(result_0, result_1, self, dim, dim_len, unbiased, keepdim) =
    @ccall gc_safe=true libatg.atg_var_mean_dim(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, dim::Ptr{Int64}, dim_len::Csize_t,
        unbiased::Bool, keepdim::Bool)::atg_error

atg_var_mean_correction(result_0, result_1, self, dim, dim_len, correction, keepdim) =
    @ccall gc_safe=true libatg.atg_var_mean_correction(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, dim::Ptr{Int64}, dim_len::Csize_t,
        correction::Ptr{atg_scalar}, keepdim::Bool)::atg_error

atg_view_as(result, self, other) =
    @ccall gc_safe=true libatg.atg_view_as(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_where_self(result, condition, self, other) =
    @ccall gc_safe=true libatg.atg_where_self(result::Ptr{atg_tensor}, condition::atg_tensor,
        self::atg_tensor, other::atg_tensor)::atg_error

atg_where_self_out(result, condition, self, other, out) =
    @ccall gc_safe=true libatg.atg_where_self_out(result::Ptr{atg_tensor}, condition::atg_tensor,
        self::atg_tensor, other::atg_tensor, out::atg_tensor)::atg_error

atg_where_scalarself(result, condition, self, other) =
    @ccall gc_safe=true libatg.atg_where_scalarself(result::Ptr{atg_tensor}, condition::atg_tensor,
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_where_scalarother(result, condition, self, other) =
    @ccall gc_safe=true libatg.atg_where_scalarother(result::Ptr{atg_tensor}, condition::atg_tensor,
        self::atg_tensor, other::Ptr{atg_scalar})::atg_error

atg_where_scalar(result, condition, self, other) =
    @ccall gc_safe=true libatg.atg_where_scalar(result::Ptr{atg_tensor}, condition::atg_tensor,
        self::Ptr{atg_scalar}, other::Ptr{atg_scalar})::atg_error

atg_where(result, condition) =
    @ccall gc_safe=true libatg.atg_where(result::Ptr{atg_tensor_list},
        condition::atg_tensor)::atg_error

atg_norm_except_dim(result, v, pow, dim) =
    @ccall gc_safe=true libatg.atg_norm_except_dim(result::Ptr{atg_tensor}, v::atg_tensor,
        pow::Int64, dim::Int64)::atg_error

atg_internal_weight_norm_interface(result_0, result_1, v, g, dim) =
    @ccall gc_safe=true libatg.atg_internal_weight_norm_interface(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, v::atg_tensor, g::atg_tensor, dim::Int64)::atg_error

atg_internal_weight_norm_interface_backward(result_0, result_1, grad_w, saved_v, saved_g,
    saved_norms, dim) =
    @ccall gc_safe=true libatg.atg_internal_weight_norm_interface_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, grad_w::atg_tensor, saved_v::atg_tensor, saved_g::atg_tensor,
        saved_norms::atg_tensor, dim::Int64)::atg_error

atg_zeros(result, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_zeros(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_zeros_out(result, size, size_len, out) =
    @ccall gc_safe=true libatg.atg_zeros_out(result::Ptr{atg_tensor}, size::Ptr{Int64},
        size_len::Csize_t, out::atg_tensor)::atg_error

atg_zeros_like(result, self, dtype, layout, device, pin_memory, memory_format) =
    @ccall gc_safe=true libatg.atg_zeros_like(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool},
        memory_format::atg_memory_format)::atg_error

atg_poisson(result, self, generator) =
    @ccall gc_safe=true libatg.atg_poisson(result::Ptr{atg_tensor}, self::atg_tensor,
        generator::atg_generator)::atg_error

atg_binomial(result, count, prob, generator) =
    @ccall gc_safe=true libatg.atg_binomial(result::Ptr{atg_tensor}, count::atg_tensor,
        prob::atg_tensor, generator::atg_generator)::atg_error

atg_native_norm(result, self, p) =
    @ccall gc_safe=true libatg.atg_native_norm(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar})::atg_error

atg_native_norm_scalaropt_dim_dtype(result, self, p, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_native_norm_scalaropt_dim_dtype(result::Ptr{atg_tensor},
        self::atg_tensor, p::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool,
        dtype::atg_dtype)::atg_error

atg_batch_norm_backward(result_0, result_1, result_2, grad_out, input, weight, running_mean,
    running_var, save_mean, save_var, update, eps, output_mask, output_mask_len, reserve) =
    @ccall gc_safe=true libatg.atg_batch_norm_backward(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, result_2::Ptr{atg_tensor}, grad_out::atg_tensor,
        input::atg_tensor, weight::atg_tensor, running_mean::atg_tensor, running_var::atg_tensor,
        save_mean::atg_tensor, save_var::atg_tensor, update::Bool, eps::Float64,
        output_mask::Ptr{Bool}, output_mask_len::Csize_t, reserve::atg_tensor)::atg_error

atg_norm_dtype(result, self, p, dtype) =
    @ccall gc_safe=true libatg.atg_norm_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar}, dtype::atg_dtype)::atg_error

atg_norm(result, self, p) =
    @ccall gc_safe=true libatg.atg_norm(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar})::atg_error

atg_norm_dim_dtype(result, self, p, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_norm_dim_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool,
        dtype::atg_dtype)::atg_error

atg_norm_dim(result, self, p, dim, dim_len, keepdim) =
    @ccall gc_safe=true libatg.atg_norm_dim(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool)::atg_error

atg_norm_dim_dtype_out(result, self, p, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_norm_dim_dtype_out(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype,
        out::atg_tensor)::atg_error

atg_norm_dim_out(result, self, p, dim, dim_len, keepdim, out) =
    @ccall gc_safe=true libatg.atg_norm_dim_out(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool,
        out::atg_tensor)::atg_error

atg_frexp(result_mantissa, result_exponent, self) =
    @ccall gc_safe=true libatg.atg_frexp(result_mantissa::Ptr{atg_tensor},
        result_exponent::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_frexp_tensor_out(result_mantissa, result_exponent, self, mantissa, exponent) =
    @ccall gc_safe=true libatg.atg_frexp_tensor_out(result_mantissa::Ptr{atg_tensor},
        result_exponent::Ptr{atg_tensor}, self::atg_tensor, mantissa::atg_tensor,
        exponent::atg_tensor)::atg_error

atg_frobenius_norm(result, self, dim, dim_len, keepdim) =
    @ccall gc_safe=true libatg.atg_frobenius_norm(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool)::atg_error

atg_frobenius_norm_out(result, self, dim, dim_len, keepdim, out) =
    @ccall gc_safe=true libatg.atg_frobenius_norm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, out::atg_tensor)::atg_error

atg_nuclear_norm(result, self, keepdim) =
    @ccall gc_safe=true libatg.atg_nuclear_norm(result::Ptr{atg_tensor}, self::atg_tensor,
        keepdim::Bool)::atg_error

atg_nuclear_norm_out(result, self, keepdim, out) =
    @ccall gc_safe=true libatg.atg_nuclear_norm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        keepdim::Bool, out::atg_tensor)::atg_error

atg_nuclear_norm_dim(result, self, dim, dim_len, keepdim) =
    @ccall gc_safe=true libatg.atg_nuclear_norm_dim(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool)::atg_error

atg_nuclear_norm_dim_out(result, self, dim, dim_len, keepdim, out) =
    @ccall gc_safe=true libatg.atg_nuclear_norm_dim_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, out::atg_tensor)::atg_error

atg_clone(result, self, memory_format) =
    @ccall gc_safe=true libatg.atg_clone(result::Ptr{atg_tensor}, self::atg_tensor,
        memory_format::atg_memory_format)::atg_error

atg_positive(result, self) =
    @ccall gc_safe=true libatg.atg_positive(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_resize_as_(result, self, the_template, memory_format) =
    @ccall gc_safe=true libatg.atg_resize_as_(result::Ptr{atg_tensor}, self::atg_tensor,
        the_template::atg_tensor, memory_format::atg_memory_format)::atg_error

atg_resize_as_sparse_(result, self, the_template) =
    @ccall gc_safe=true libatg.atg_resize_as_sparse_(result::Ptr{atg_tensor}, self::atg_tensor,
        the_template::atg_tensor)::atg_error

atg_zero_(result, self) =
    @ccall gc_safe=true libatg.atg_zero_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sub_out(result, self, other, alpha, out) =
    @ccall gc_safe=true libatg.atg_sub_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, alpha::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_sub(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_sub(result::Ptr{atg_tensor}, self::atg_tensor, other::atg_tensor,
        alpha::Ptr{atg_scalar})::atg_error

atg_sub_(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_sub_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, alpha::Ptr{atg_scalar})::atg_error

atg_sub_scalar(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_sub_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_sub_scalar_(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_sub_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_subtract_out(result, self, other, alpha, out) =
    @ccall gc_safe=true libatg.atg_subtract_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, alpha::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_subtract(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_subtract(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, alpha::Ptr{atg_scalar})::atg_error

atg_subtract_(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_subtract_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, alpha::Ptr{atg_scalar})::atg_error

atg_subtract_scalar(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_subtract_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_subtract_scalar_(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_subtract_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_rsub(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_rsub(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, alpha::Ptr{atg_scalar})::atg_error

atg_heaviside_out(result, self, values, out) =
    @ccall gc_safe=true libatg.atg_heaviside_out(result::Ptr{atg_tensor}, self::atg_tensor,
        values::atg_tensor, out::atg_tensor)::atg_error

atg_heaviside(result, self, values) =
    @ccall gc_safe=true libatg.atg_heaviside(result::Ptr{atg_tensor}, self::atg_tensor,
        values::atg_tensor)::atg_error

atg_heaviside_(result, self, values) =
    @ccall gc_safe=true libatg.atg_heaviside_(result::Ptr{atg_tensor}, self::atg_tensor,
        values::atg_tensor)::atg_error

atg_rsub_scalar(result, self, other, alpha) =
    @ccall gc_safe=true libatg.atg_rsub_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, alpha::Ptr{atg_scalar})::atg_error

atg_sparse_sampled_addmm_out(result, self, mat1, mat2, beta, alpha, out) =
    @ccall gc_safe=true libatg.atg_sparse_sampled_addmm_out(result::Ptr{atg_tensor},
        self::atg_tensor, mat1::atg_tensor, mat2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_sparse_sampled_addmm(result, self, mat1, mat2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_sparse_sampled_addmm(result::Ptr{atg_tensor}, self::atg_tensor,
        mat1::atg_tensor, mat2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_addmm_out(result, self, mat1, mat2, beta, alpha, out) =
    @ccall gc_safe=true libatg.atg_addmm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        mat1::atg_tensor, mat2::atg_tensor, beta::Ptr{atg_scalar}, alpha::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_addmm(result, self, mat1, mat2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_addmm(result::Ptr{atg_tensor}, self::atg_tensor,
        mat1::atg_tensor, mat2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_addmm_dtype(result, self, mat1, mat2, out_dtype, beta, alpha) =
    @ccall gc_safe=true libatg.atg_addmm_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        mat1::atg_tensor, mat2::atg_tensor, out_dtype::atg_dtype, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_addmm_dtype_out(result, self, mat1, mat2, out_dtype, beta, alpha, out) =
    @ccall gc_safe=true libatg.atg_addmm_dtype_out(result::Ptr{atg_tensor}, self::atg_tensor,
        mat1::atg_tensor, mat2::atg_tensor, out_dtype::atg_dtype, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_addmm_(result, self, mat1, mat2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_addmm_(result::Ptr{atg_tensor}, self::atg_tensor,
        mat1::atg_tensor, mat2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_sparse_compressed_tensor(result, compressed_indices, plain_indices, values, size, size_len,
    dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_compressed_tensor(result::Ptr{atg_tensor},
        compressed_indices::atg_tensor, plain_indices::atg_tensor, values::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_sparse_csr_tensor(result, crow_indices, col_indices, values, size, size_len, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_csr_tensor(result::Ptr{atg_tensor},
        crow_indices::atg_tensor, col_indices::atg_tensor, values::atg_tensor, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_sparse_csc_tensor(result, ccol_indices, row_indices, values, size, size_len, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_csc_tensor(result::Ptr{atg_tensor},
        ccol_indices::atg_tensor, row_indices::atg_tensor, values::atg_tensor, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_sparse_bsr_tensor(result, crow_indices, col_indices, values, size, size_len, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_bsr_tensor(result::Ptr{atg_tensor},
        crow_indices::atg_tensor, col_indices::atg_tensor, values::atg_tensor, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_sparse_bsc_tensor(result, ccol_indices, row_indices, values, size, size_len, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_bsc_tensor(result::Ptr{atg_tensor},
        ccol_indices::atg_tensor, row_indices::atg_tensor, values::atg_tensor, size::Ptr{Int64},
        size_len::Csize_t, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_sparse_compressed_tensor_comp_plain_value(result, compressed_indices, plain_indices, values,
    dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_compressed_tensor_comp_plain_value(result::Ptr{atg_tensor},
        compressed_indices::atg_tensor, plain_indices::atg_tensor, values::atg_tensor,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_sparse_csr_tensor_crow_col_value(result, crow_indices, col_indices, values, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_csr_tensor_crow_col_value(result::Ptr{atg_tensor},
        crow_indices::atg_tensor, col_indices::atg_tensor, values::atg_tensor, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_sparse_csc_tensor_ccol_row_value(result, ccol_indices, row_indices, values, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_csc_tensor_ccol_row_value(result::Ptr{atg_tensor},
        ccol_indices::atg_tensor, row_indices::atg_tensor, values::atg_tensor, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_sparse_bsr_tensor_crow_col_value(result, crow_indices, col_indices, values, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_bsr_tensor_crow_col_value(result::Ptr{atg_tensor},
        crow_indices::atg_tensor, col_indices::atg_tensor, values::atg_tensor, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_sparse_bsc_tensor_ccol_row_value(result, ccol_indices, row_indices, values, dtype, layout,
    device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_bsc_tensor_ccol_row_value(result::Ptr{atg_tensor},
        ccol_indices::atg_tensor, row_indices::atg_tensor, values::atg_tensor, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_sparse_coo_tensor_empty(result, size, size_len, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_sparse_coo_tensor_empty(result::Ptr{atg_tensor},
        size::Ptr{Int64}, size_len::Csize_t, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_sparse_coo_tensor_indices(result, indices, values, dtype, layout, device, pin_memory,
    is_coalesced) =
    @ccall gc_safe=true libatg.atg_sparse_coo_tensor_indices(result::Ptr{atg_tensor},
        indices::atg_tensor, values::atg_tensor, dtype::atg_dtype, layout::atg_layout,
        device::atg_device, pin_memory::Ptr{Bool}, is_coalesced::Ptr{Bool})::atg_error

atg_sparse_coo_tensor(result, indices, values, size, size_len, dtype, layout, device, pin_memory,
    is_coalesced) =
    @ccall gc_safe=true libatg.atg_sparse_coo_tensor(result::Ptr{atg_tensor}, indices::atg_tensor,
        values::atg_tensor, size::Ptr{Int64}, size_len::Csize_t, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool},
        is_coalesced::Ptr{Bool})::atg_error

atg_sparse_resize_(result, self, size, size_len, sparse_dim, dense_dim) =
    @ccall gc_safe=true libatg.atg_sparse_resize_(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, sparse_dim::Int64, dense_dim::Int64)::atg_error

atg_sparse_resize_and_clear_(result, self, size, size_len, sparse_dim, dense_dim) =
    @ccall gc_safe=true libatg.atg_sparse_resize_and_clear_(result::Ptr{atg_tensor},
        self::atg_tensor, size::Ptr{Int64}, size_len::Csize_t, sparse_dim::Int64,
        dense_dim::Int64)::atg_error

atg_sparse_mask(result, self, mask) =
    @ccall gc_safe=true libatg.atg_sparse_mask(result::Ptr{atg_tensor}, self::atg_tensor,
        mask::atg_tensor)::atg_error

atg_to_dense(result, self, dtype, masked_grad) =
    @ccall gc_safe=true libatg.atg_to_dense(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype, masked_grad::Ptr{Bool})::atg_error

atg_to_dense_backward(result, grad, input, masked_grad) =
    @ccall gc_safe=true libatg.atg_to_dense_backward(result::Ptr{atg_tensor}, grad::atg_tensor,
        input::atg_tensor, masked_grad::Ptr{Bool})::atg_error

atg_sparse_dim(result, self) =
    @ccall gc_safe=true libatg.atg_sparse_dim(result::Ptr{Int64}, self::atg_tensor)::atg_error

atg_dense_dim(result, self) =
    @ccall gc_safe=true libatg.atg_dense_dim(result::Ptr{Int64}, self::atg_tensor)::atg_error

atg_coalesce(result, self) =
    @ccall gc_safe=true libatg.atg_coalesce(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_is_coalesced(result, self) =
    @ccall gc_safe=true libatg.atg_is_coalesced(result::Ptr{Bool}, self::atg_tensor)::atg_error

atg_indices(result, self) =
    @ccall gc_safe=true libatg.atg_indices(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_values(result, self) =
    @ccall gc_safe=true libatg.atg_values(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_crow_indices(result, self) =
    @ccall gc_safe=true libatg.atg_crow_indices(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_col_indices(result, self) =
    @ccall gc_safe=true libatg.atg_col_indices(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_ccol_indices(result, self) =
    @ccall gc_safe=true libatg.atg_ccol_indices(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_row_indices(result, self) =
    @ccall gc_safe=true libatg.atg_row_indices(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_hspmm_out(result, mat1, mat2, out) =
    @ccall gc_safe=true libatg.atg_hspmm_out(result::Ptr{atg_tensor}, mat1::atg_tensor,
        mat2::atg_tensor, out::atg_tensor)::atg_error

atg_hspmm(result, mat1, mat2) =
    @ccall gc_safe=true libatg.atg_hspmm(result::Ptr{atg_tensor}, mat1::atg_tensor,
        mat2::atg_tensor)::atg_error

atg_copy_sparse_to_sparse_(result, self, src, non_blocking) =
    @ccall gc_safe=true libatg.atg_copy_sparse_to_sparse_(result::Ptr{atg_tensor}, self::atg_tensor,
        src::atg_tensor, non_blocking::Bool)::atg_error

atg_unbind(result, self, dim) =
    @ccall gc_safe=true libatg.atg_unbind(result::Ptr{atg_tensor_list}, self::atg_tensor,
        dim::Int64)::atg_error

atg_to_sparse_sparse_dim(result, self, sparse_dim) =
    @ccall gc_safe=true libatg.atg_to_sparse_sparse_dim(result::Ptr{atg_tensor}, self::atg_tensor,
        sparse_dim::Int64)::atg_error

atg_to_sparse(result, self, layout, blocksize, blocksize_len, dense_dim) =
    @ccall gc_safe=true libatg.atg_to_sparse(result::Ptr{atg_tensor}, self::atg_tensor,
        layout::atg_layout, blocksize::Ptr{Int64}, blocksize_len::Csize_t,
        dense_dim::Ptr{Int64})::atg_error

atg_to_sparse_csr(result, self, dense_dim) =
    @ccall gc_safe=true libatg.atg_to_sparse_csr(result::Ptr{atg_tensor}, self::atg_tensor,
        dense_dim::Ptr{Int64})::atg_error

atg_to_sparse_csc(result, self, dense_dim) =
    @ccall gc_safe=true libatg.atg_to_sparse_csc(result::Ptr{atg_tensor}, self::atg_tensor,
        dense_dim::Ptr{Int64})::atg_error

atg_to_sparse_bsr(result, self, blocksize, blocksize_len, dense_dim) =
    @ccall gc_safe=true libatg.atg_to_sparse_bsr(result::Ptr{atg_tensor}, self::atg_tensor,
        blocksize::Ptr{Int64}, blocksize_len::Csize_t, dense_dim::Ptr{Int64})::atg_error

atg_to_sparse_bsc(result, self, blocksize, blocksize_len, dense_dim) =
    @ccall gc_safe=true libatg.atg_to_sparse_bsc(result::Ptr{atg_tensor}, self::atg_tensor,
        blocksize::Ptr{Int64}, blocksize_len::Csize_t, dense_dim::Ptr{Int64})::atg_error

atg_quantize_per_tensor_dynamic(result, self, dtype, reduce_range) =
    @ccall gc_safe=true libatg.atg_quantize_per_tensor_dynamic(result::Ptr{atg_tensor},
        self::atg_tensor, dtype::atg_dtype, reduce_range::Bool)::atg_error

atg_quantize_per_tensor(result, self, scale, zero_point, dtype) =
    @ccall gc_safe=true libatg.atg_quantize_per_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        scale::Float64, zero_point::Int64, dtype::atg_dtype)::atg_error

atg_quantize_per_tensor_tensor_qparams(result, self, scale, zero_point, dtype) =
    @ccall gc_safe=true libatg.atg_quantize_per_tensor_tensor_qparams(result::Ptr{atg_tensor},
        self::atg_tensor, scale::atg_tensor, zero_point::atg_tensor, dtype::atg_dtype)::atg_error

atg_quantize_per_tensor_tensors(result, tensors, tensors_len, scales, zero_points, dtype) =
    @ccall gc_safe=true libatg.atg_quantize_per_tensor_tensors(result::Ptr{atg_tensor_list},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t, scales::atg_tensor, zero_points::atg_tensor,
        dtype::atg_dtype)::atg_error

atg_quantize_per_channel(result, self, scales, zero_points, axis, dtype) =
    @ccall gc_safe=true libatg.atg_quantize_per_channel(result::Ptr{atg_tensor}, self::atg_tensor,
        scales::atg_tensor, zero_points::atg_tensor, axis::Int64, dtype::atg_dtype)::atg_error

atg_dequantize(result, self) =
    @ccall gc_safe=true libatg.atg_dequantize(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_dequantize_tensors(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_dequantize_tensors(result::Ptr{atg_tensor_list},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

atg_q_scale(result, self) =
    @ccall gc_safe=true libatg.atg_q_scale(result::Ptr{Float64}, self::atg_tensor)::atg_error

atg_q_zero_point(result, self) =
    @ccall gc_safe=true libatg.atg_q_zero_point(result::Ptr{Int64}, self::atg_tensor)::atg_error

atg_q_per_channel_scales(result, self) =
    @ccall gc_safe=true libatg.atg_q_per_channel_scales(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_q_per_channel_zero_points(result, self) =
    @ccall gc_safe=true libatg.atg_q_per_channel_zero_points(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_q_per_channel_axis(result, self) =
    @ccall gc_safe=true libatg.atg_q_per_channel_axis(result::Ptr{Int64},
        self::atg_tensor)::atg_error

atg_int_repr(result, self) =
    @ccall gc_safe=true libatg.atg_int_repr(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_fake_quantize_per_tensor_affine(result, self, scale, zero_point, quant_min, quant_max) =
    @ccall gc_safe=true libatg.atg_fake_quantize_per_tensor_affine(result::Ptr{atg_tensor},
        self::atg_tensor, scale::Float64, zero_point::Int64, quant_min::Int64,
        quant_max::Int64)::atg_error

atg_fake_quantize_per_tensor_affine_tensor_qparams(result, self, scale, zero_point, quant_min,
    quant_max) =
    @ccall gc_safe=true libatg.atg_fake_quantize_per_tensor_affine_tensor_qparams(result::Ptr{atg_tensor},
        self::atg_tensor, scale::atg_tensor, zero_point::atg_tensor, quant_min::Int64,
        quant_max::Int64)::atg_error

atg_fake_quantize_per_tensor_affine_cachemask(result_output, result_mask, self, scale, zero_point,
    quant_min, quant_max) =
    @ccall gc_safe=true libatg.atg_fake_quantize_per_tensor_affine_cachemask(result_output::Ptr{atg_tensor},
        result_mask::Ptr{atg_tensor}, self::atg_tensor, scale::Float64, zero_point::Int64,
        quant_min::Int64, quant_max::Int64)::atg_error

atg_fake_quantize_per_tensor_affine_cachemask_backward(result, grad, mask) =
    @ccall gc_safe=true libatg.atg_fake_quantize_per_tensor_affine_cachemask_backward(result::Ptr{atg_tensor},
        grad::atg_tensor, mask::atg_tensor)::atg_error

atg_fake_quantize_per_channel_affine(result, self, scale, zero_point, axis, quant_min, quant_max) =
    @ccall gc_safe=true libatg.atg_fake_quantize_per_channel_affine(result::Ptr{atg_tensor},
        self::atg_tensor, scale::atg_tensor, zero_point::atg_tensor, axis::Int64, quant_min::Int64,
        quant_max::Int64)::atg_error

atg_fake_quantize_per_channel_affine_cachemask(result_output, result_mask, self, scale, zero_point,
    axis, quant_min, quant_max) =
    @ccall gc_safe=true libatg.atg_fake_quantize_per_channel_affine_cachemask(result_output::Ptr{atg_tensor},
        result_mask::Ptr{atg_tensor}, self::atg_tensor, scale::atg_tensor, zero_point::atg_tensor,
        axis::Int64, quant_min::Int64, quant_max::Int64)::atg_error

atg_fake_quantize_per_channel_affine_cachemask_backward(result, grad, mask) =
    @ccall gc_safe=true libatg.atg_fake_quantize_per_channel_affine_cachemask_backward(result::Ptr{atg_tensor},
        grad::atg_tensor, mask::atg_tensor)::atg_error

atg_fused_moving_avg_obs_fake_quant(result, self, observer_on, fake_quant_on, running_min,
    running_max, scale, zero_point, averaging_const, quant_min, quant_max, ch_axis,
    per_row_fake_quant, symmetric_quant) =
    @ccall gc_safe=true libatg.atg_fused_moving_avg_obs_fake_quant(result::Ptr{atg_tensor},
        self::atg_tensor, observer_on::atg_tensor, fake_quant_on::atg_tensor,
        running_min::atg_tensor, running_max::atg_tensor, scale::atg_tensor, zero_point::atg_tensor,
        averaging_const::Float64, quant_min::Int64, quant_max::Int64, ch_axis::Int64,
        per_row_fake_quant::Bool, symmetric_quant::Bool)::atg_error

atg_choose_qparams_optimized(result_0, result_1, input, numel, n_bins, ratio, bit_width) =
    @ccall gc_safe=true libatg.atg_choose_qparams_optimized(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, input::atg_tensor, numel::Int64, n_bins::Int64, ratio::Float64,
        bit_width::Int64)::atg_error

atg_to(result, self, dtype, layout, device, pin_memory, non_blocking, copy, memory_format) =
    @ccall gc_safe=true libatg.atg_to(result::Ptr{atg_tensor}, self::atg_tensor, dtype::atg_dtype,
        layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool}, non_blocking::Bool,
        copy::Bool, memory_format::atg_memory_format)::atg_error

atg_to_device(result, self, device, dtype, non_blocking, copy, memory_format) =
    @ccall gc_safe=true libatg.atg_to_device(result::Ptr{atg_tensor}, self::atg_tensor,
        device::atg_device, dtype::atg_dtype, non_blocking::Bool, copy::Bool,
        memory_format::atg_memory_format)::atg_error

atg_to_dtype(result, self, dtype, non_blocking, copy, memory_format) =
    @ccall gc_safe=true libatg.atg_to_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype, non_blocking::Bool, copy::Bool,
        memory_format::atg_memory_format)::atg_error

atg_to_other(result, self, other, non_blocking, copy, memory_format) =
    @ccall gc_safe=true libatg.atg_to_other(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, non_blocking::Bool, copy::Bool,
        memory_format::atg_memory_format)::atg_error

atg_meshgrid(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_meshgrid(result::Ptr{atg_tensor_list}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t)::atg_error

atg_meshgrid_indexing(result, tensors, tensors_len, indexing) =
    @ccall gc_safe=true libatg.atg_meshgrid_indexing(result::Ptr{atg_tensor_list},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t, indexing::Cstring)::atg_error

atg_cartesian_prod(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_cartesian_prod(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t)::atg_error

atg_combinations(result, self, r, with_replacement) =
    @ccall gc_safe=true libatg.atg_combinations(result::Ptr{atg_tensor}, self::atg_tensor, r::Int64,
        with_replacement::Bool)::atg_error

atg_item(result, self) =
    @ccall gc_safe=true libatg.atg_item(result::Ptr{atg_scalar}, self::atg_tensor)::atg_error

atg_result_type(result, tensor, other) =
    @ccall gc_safe=true libatg.atg_result_type(result::Ptr{atg_dtype}, tensor::atg_tensor,
        other::atg_tensor)::atg_error

atg_result_type_scalar(result, tensor, other) =
    @ccall gc_safe=true libatg.atg_result_type_scalar(result::Ptr{atg_dtype}, tensor::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_result_type_scalar_tensor(result, scalar, tensor) =
    @ccall gc_safe=true libatg.atg_result_type_scalar_tensor(result::Ptr{atg_dtype},
        scalar::Ptr{atg_scalar}, tensor::atg_tensor)::atg_error

atg_result_type_scalar_scalar(result, scalar1, scalar2) =
    @ccall gc_safe=true libatg.atg_result_type_scalar_scalar(result::Ptr{atg_dtype},
        scalar1::Ptr{atg_scalar}, scalar2::Ptr{atg_scalar})::atg_error

atg_can_cast(result, from_, to) =
    @ccall gc_safe=true libatg.atg_can_cast(result::Ptr{Bool}, from_::atg_dtype,
        to::atg_dtype)::atg_error

atg_promote_types(result, type1, type2) =
    @ccall gc_safe=true libatg.atg_promote_types(result::Ptr{atg_dtype}, type1::atg_dtype,
        type2::atg_dtype)::atg_error

atg_lstm(result_0, result_1, result_2, input, hx, hx_len, params, params_len, has_biases,
    num_layers, dropout, train, bidirectional, batch_first) =
    @ccall gc_safe=true libatg.atg_lstm(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        result_2::Ptr{atg_tensor}, input::atg_tensor, hx::Ptr{atg_tensor}, hx_len::Csize_t,
        params::Ptr{atg_tensor}, params_len::Csize_t, has_biases::Bool, num_layers::Int64,
        dropout::Float64, train::Bool, bidirectional::Bool, batch_first::Bool)::atg_error

atg_lstm_data(result_0, result_1, result_2, data, batch_sizes, hx, hx_len, params, params_len,
    has_biases, num_layers, dropout, train, bidirectional) =
    @ccall gc_safe=true libatg.atg_lstm_data(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        result_2::Ptr{atg_tensor}, data::atg_tensor, batch_sizes::atg_tensor, hx::Ptr{atg_tensor},
        hx_len::Csize_t, params::Ptr{atg_tensor}, params_len::Csize_t, has_biases::Bool,
        num_layers::Int64, dropout::Float64, train::Bool, bidirectional::Bool)::atg_error

atg_gru(result_0, result_1, input, hx, params, params_len, has_biases, num_layers, dropout, train,
    bidirectional, batch_first) =
    @ccall gc_safe=true libatg.atg_gru(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        input::atg_tensor, hx::atg_tensor, params::Ptr{atg_tensor}, params_len::Csize_t,
        has_biases::Bool, num_layers::Int64, dropout::Float64, train::Bool, bidirectional::Bool,
        batch_first::Bool)::atg_error

atg_gru_data(result_0, result_1, data, batch_sizes, hx, params, params_len, has_biases, num_layers,
    dropout, train, bidirectional) =
    @ccall gc_safe=true libatg.atg_gru_data(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        data::atg_tensor, batch_sizes::atg_tensor, hx::atg_tensor, params::Ptr{atg_tensor},
        params_len::Csize_t, has_biases::Bool, num_layers::Int64, dropout::Float64, train::Bool,
        bidirectional::Bool)::atg_error

atg_rnn_tanh(result_0, result_1, input, hx, params, params_len, has_biases, num_layers, dropout,
    train, bidirectional, batch_first) =
    @ccall gc_safe=true libatg.atg_rnn_tanh(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        input::atg_tensor, hx::atg_tensor, params::Ptr{atg_tensor}, params_len::Csize_t,
        has_biases::Bool, num_layers::Int64, dropout::Float64, train::Bool, bidirectional::Bool,
        batch_first::Bool)::atg_error

atg_rnn_tanh_data(result_0, result_1, data, batch_sizes, hx, params, params_len, has_biases,
    num_layers, dropout, train, bidirectional) =
    @ccall gc_safe=true libatg.atg_rnn_tanh_data(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, data::atg_tensor, batch_sizes::atg_tensor, hx::atg_tensor,
        params::Ptr{atg_tensor}, params_len::Csize_t, has_biases::Bool, num_layers::Int64,
        dropout::Float64, train::Bool, bidirectional::Bool)::atg_error

atg_rnn_relu(result_0, result_1, input, hx, params, params_len, has_biases, num_layers, dropout,
    train, bidirectional, batch_first) =
    @ccall gc_safe=true libatg.atg_rnn_relu(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        input::atg_tensor, hx::atg_tensor, params::Ptr{atg_tensor}, params_len::Csize_t,
        has_biases::Bool, num_layers::Int64, dropout::Float64, train::Bool, bidirectional::Bool,
        batch_first::Bool)::atg_error

atg_rnn_relu_data(result_0, result_1, data, batch_sizes, hx, params, params_len, has_biases,
    num_layers, dropout, train, bidirectional) =
    @ccall gc_safe=true libatg.atg_rnn_relu_data(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, data::atg_tensor, batch_sizes::atg_tensor, hx::atg_tensor,
        params::Ptr{atg_tensor}, params_len::Csize_t, has_biases::Bool, num_layers::Int64,
        dropout::Float64, train::Bool, bidirectional::Bool)::atg_error

atg_lstm_cell(result_0, result_1, input, hx, hx_len, w_ih, w_hh, b_ih, b_hh) =
    @ccall gc_safe=true libatg.atg_lstm_cell(result_0::Ptr{atg_tensor}, result_1::Ptr{atg_tensor},
        input::atg_tensor, hx::Ptr{atg_tensor}, hx_len::Csize_t, w_ih::atg_tensor, w_hh::atg_tensor,
        b_ih::atg_tensor, b_hh::atg_tensor)::atg_error

atg_gru_cell(result, input, hx, w_ih, w_hh, b_ih, b_hh) =
    @ccall gc_safe=true libatg.atg_gru_cell(result::Ptr{atg_tensor}, input::atg_tensor,
        hx::atg_tensor, w_ih::atg_tensor, w_hh::atg_tensor, b_ih::atg_tensor,
        b_hh::atg_tensor)::atg_error

atg_rnn_tanh_cell(result, input, hx, w_ih, w_hh, b_ih, b_hh) =
    @ccall gc_safe=true libatg.atg_rnn_tanh_cell(result::Ptr{atg_tensor}, input::atg_tensor,
        hx::atg_tensor, w_ih::atg_tensor, w_hh::atg_tensor, b_ih::atg_tensor,
        b_hh::atg_tensor)::atg_error

atg_rnn_relu_cell(result, input, hx, w_ih, w_hh, b_ih, b_hh) =
    @ccall gc_safe=true libatg.atg_rnn_relu_cell(result::Ptr{atg_tensor}, input::atg_tensor,
        hx::atg_tensor, w_ih::atg_tensor, w_hh::atg_tensor, b_ih::atg_tensor,
        b_hh::atg_tensor)::atg_error

atg_quantized_lstm_cell(result_0, result_1, input, hx, hx_len, w_ih, w_hh, b_ih, b_hh, packed_ih,
    packed_hh, col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih, zero_point_hh) =
    @ccall gc_safe=true libatg.atg_quantized_lstm_cell(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, input::atg_tensor, hx::Ptr{atg_tensor}, hx_len::Csize_t,
        w_ih::atg_tensor, w_hh::atg_tensor, b_ih::atg_tensor, b_hh::atg_tensor,
        packed_ih::atg_tensor, packed_hh::atg_tensor, col_offsets_ih::atg_tensor,
        col_offsets_hh::atg_tensor, scale_ih::Ptr{atg_scalar}, scale_hh::Ptr{atg_scalar},
        zero_point_ih::Ptr{atg_scalar}, zero_point_hh::Ptr{atg_scalar})::atg_error

atg_quantized_gru_cell(result, input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh,
    col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih, zero_point_hh) =
    @ccall gc_safe=true libatg.atg_quantized_gru_cell(result::Ptr{atg_tensor}, input::atg_tensor,
        hx::atg_tensor, w_ih::atg_tensor, w_hh::atg_tensor, b_ih::atg_tensor, b_hh::atg_tensor,
        packed_ih::atg_tensor, packed_hh::atg_tensor, col_offsets_ih::atg_tensor,
        col_offsets_hh::atg_tensor, scale_ih::Ptr{atg_scalar}, scale_hh::Ptr{atg_scalar},
        zero_point_ih::Ptr{atg_scalar}, zero_point_hh::Ptr{atg_scalar})::atg_error

atg_quantized_rnn_relu_cell(result, input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh,
    col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih, zero_point_hh) =
    @ccall gc_safe=true libatg.atg_quantized_rnn_relu_cell(result::Ptr{atg_tensor},
        input::atg_tensor, hx::atg_tensor, w_ih::atg_tensor, w_hh::atg_tensor, b_ih::atg_tensor,
        b_hh::atg_tensor, packed_ih::atg_tensor, packed_hh::atg_tensor, col_offsets_ih::atg_tensor,
        col_offsets_hh::atg_tensor, scale_ih::Ptr{atg_scalar}, scale_hh::Ptr{atg_scalar},
        zero_point_ih::Ptr{atg_scalar}, zero_point_hh::Ptr{atg_scalar})::atg_error

atg_quantized_rnn_tanh_cell(result, input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh,
    col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih, zero_point_hh) =
    @ccall gc_safe=true libatg.atg_quantized_rnn_tanh_cell(result::Ptr{atg_tensor},
        input::atg_tensor, hx::atg_tensor, w_ih::atg_tensor, w_hh::atg_tensor, b_ih::atg_tensor,
        b_hh::atg_tensor, packed_ih::atg_tensor, packed_hh::atg_tensor, col_offsets_ih::atg_tensor,
        col_offsets_hh::atg_tensor, scale_ih::Ptr{atg_scalar}, scale_hh::Ptr{atg_scalar},
        zero_point_ih::Ptr{atg_scalar}, zero_point_hh::Ptr{atg_scalar})::atg_error

atg_set_source_tensor_storage_offset_(result, self, source, storage_offset, size, size_len, stride,
    stride_len) =
    @ccall gc_safe=true libatg.atg_set_source_tensor_storage_offset_(result::Ptr{atg_tensor},
        self::atg_tensor, source::atg_tensor, storage_offset::Int64, size::Ptr{Int64},
        size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t)::atg_error

atg_set_source_tensor_(result, self, source) =
    @ccall gc_safe=true libatg.atg_set_source_tensor_(result::Ptr{atg_tensor}, self::atg_tensor,
        source::atg_tensor)::atg_error

atg_set_(result, self) =
    @ccall gc_safe=true libatg.atg_set_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_lift(result, self) =
    @ccall gc_safe=true libatg.atg_lift(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_lift_fresh(result, self) =
    @ccall gc_safe=true libatg.atg_lift_fresh(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_lift_fresh_copy(result, self) =
    @ccall gc_safe=true libatg.atg_lift_fresh_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_is_set_to(result, self, tensor) =
    @ccall gc_safe=true libatg.atg_is_set_to(result::Ptr{Bool}, self::atg_tensor,
        tensor::atg_tensor)::atg_error

atg_masked_fill_scalar_(result, self, mask, value) =
    @ccall gc_safe=true libatg.atg_masked_fill_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        mask::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_masked_fill_scalar(result, self, mask, value) =
    @ccall gc_safe=true libatg.atg_masked_fill_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        mask::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_masked_fill_(result, self, mask, value) =
    @ccall gc_safe=true libatg.atg_masked_fill_(result::Ptr{atg_tensor}, self::atg_tensor,
        mask::atg_tensor, value::atg_tensor)::atg_error

atg_masked_fill(result, self, mask, value) =
    @ccall gc_safe=true libatg.atg_masked_fill(result::Ptr{atg_tensor}, self::atg_tensor,
        mask::atg_tensor, value::atg_tensor)::atg_error

atg_masked_scatter_(result, self, mask, source) =
    @ccall gc_safe=true libatg.atg_masked_scatter_(result::Ptr{atg_tensor}, self::atg_tensor,
        mask::atg_tensor, source::atg_tensor)::atg_error

atg_masked_scatter(result, self, mask, source) =
    @ccall gc_safe=true libatg.atg_masked_scatter(result::Ptr{atg_tensor}, self::atg_tensor,
        mask::atg_tensor, source::atg_tensor)::atg_error

atg_masked_scatter_backward(result, grad_output, mask, sizes, sizes_len) =
    @ccall gc_safe=true libatg.atg_masked_scatter_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, mask::atg_tensor, sizes::Ptr{Int64}, sizes_len::Csize_t)::atg_error

atg_view(result, self, size, size_len) =
    @ccall gc_safe=true libatg.atg_view(result::Ptr{atg_tensor}, self::atg_tensor, size::Ptr{Int64},
        size_len::Csize_t)::atg_error

atg_view_dtype(result, self, dtype) =
    @ccall gc_safe=true libatg.atg_view_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype)::atg_error

atg_put_(result, self, index, source, accumulate) =
    @ccall gc_safe=true libatg.atg_put_(result::Ptr{atg_tensor}, self::atg_tensor,
        index::atg_tensor, source::atg_tensor, accumulate::Bool)::atg_error

atg_put(result, self, index, source, accumulate) =
    @ccall gc_safe=true libatg.atg_put(result::Ptr{atg_tensor}, self::atg_tensor, index::atg_tensor,
        source::atg_tensor, accumulate::Bool)::atg_error

atg_index_add_out(result, self, dim, index, source, alpha, out) =
    @ccall gc_safe=true libatg.atg_index_add_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, source::atg_tensor, alpha::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_index_add_(result, self, dim, index, source, alpha) =
    @ccall gc_safe=true libatg.atg_index_add_(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        index::atg_tensor, source::atg_tensor, alpha::Ptr{atg_scalar})::atg_error

atg_index_add(result, self, dim, index, source, alpha) =
    @ccall gc_safe=true libatg.atg_index_add(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        index::atg_tensor, source::atg_tensor, alpha::Ptr{atg_scalar})::atg_error

atg_index_reduce_out(result, self, dim, index, source, reduce, include_self, out) =
    @ccall gc_safe=true libatg.atg_index_reduce_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, source::atg_tensor, reduce::Cstring, include_self::Bool,
        out::atg_tensor)::atg_error

atg_index_reduce_(result, self, dim, index, source, reduce, include_self) =
    @ccall gc_safe=true libatg.atg_index_reduce_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, source::atg_tensor, reduce::Cstring,
        include_self::Bool)::atg_error

atg_index_reduce(result, self, dim, index, source, reduce, include_self) =
    @ccall gc_safe=true libatg.atg_index_reduce(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, source::atg_tensor, reduce::Cstring,
        include_self::Bool)::atg_error

atg_index_fill_(result, self, dim, index, value) =
    @ccall gc_safe=true libatg.atg_index_fill_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_index_fill(result, self, dim, index, value) =
    @ccall gc_safe=true libatg.atg_index_fill(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        index::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_index_fill_int_tensor_(result, self, dim, index, value) =
    @ccall gc_safe=true libatg.atg_index_fill_int_tensor_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, value::atg_tensor)::atg_error

atg_index_fill_int_tensor(result, self, dim, index, value) =
    @ccall gc_safe=true libatg.atg_index_fill_int_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, value::atg_tensor)::atg_error

atg_scatter(result, self, dim, index, src) =
    @ccall gc_safe=true libatg.atg_scatter(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        index::atg_tensor, src::atg_tensor)::atg_error

atg_scatter_(result, self, dim, index, src) =
    @ccall gc_safe=true libatg.atg_scatter_(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        index::atg_tensor, src::atg_tensor)::atg_error

atg_scatter_src_out(result, self, dim, index, src, out) =
    @ccall gc_safe=true libatg.atg_scatter_src_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor, out::atg_tensor)::atg_error

atg_scatter_value(result, self, dim, index, value) =
    @ccall gc_safe=true libatg.atg_scatter_value(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_scatter_value_(result, self, dim, index, value) =
    @ccall gc_safe=true libatg.atg_scatter_value_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_scatter_value_out(result, self, dim, index, value, out) =
    @ccall gc_safe=true libatg.atg_scatter_value_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, value::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_scatter_src_reduce(result, self, dim, index, src, reduce) =
    @ccall gc_safe=true libatg.atg_scatter_src_reduce(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor, reduce::Cstring)::atg_error

atg_scatter_src_reduce_(result, self, dim, index, src, reduce) =
    @ccall gc_safe=true libatg.atg_scatter_src_reduce_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor, reduce::Cstring)::atg_error

atg_scatter_src_reduce_out(result, self, dim, index, src, reduce, out) =
    @ccall gc_safe=true libatg.atg_scatter_src_reduce_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor, reduce::Cstring, out::atg_tensor)::atg_error

atg_scatter_value_reduce(result, self, dim, index, value, reduce) =
    @ccall gc_safe=true libatg.atg_scatter_value_reduce(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, value::Ptr{atg_scalar}, reduce::Cstring)::atg_error

atg_scatter_value_reduce_(result, self, dim, index, value, reduce) =
    @ccall gc_safe=true libatg.atg_scatter_value_reduce_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, value::Ptr{atg_scalar}, reduce::Cstring)::atg_error

atg_scatter_value_reduce_out(result, self, dim, index, value, reduce, out) =
    @ccall gc_safe=true libatg.atg_scatter_value_reduce_out(result::Ptr{atg_tensor},
        self::atg_tensor, dim::Int64, index::atg_tensor, value::Ptr{atg_scalar}, reduce::Cstring,
        out::atg_tensor)::atg_error

atg_scatter_add(result, self, dim, index, src) =
    @ccall gc_safe=true libatg.atg_scatter_add(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor)::atg_error

atg_scatter_add_(result, self, dim, index, src) =
    @ccall gc_safe=true libatg.atg_scatter_add_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor)::atg_error

atg_scatter_add_out(result, self, dim, index, src, out) =
    @ccall gc_safe=true libatg.atg_scatter_add_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor, out::atg_tensor)::atg_error

atg_scatter_reduce(result, self, dim, index, src, reduce, include_self) =
    @ccall gc_safe=true libatg.atg_scatter_reduce(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor, reduce::Cstring,
        include_self::Bool)::atg_error

atg_scatter_reduce_(result, self, dim, index, src, reduce, include_self) =
    @ccall gc_safe=true libatg.atg_scatter_reduce_(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor, reduce::Cstring,
        include_self::Bool)::atg_error

atg_scatter_reduce_two_out(result, self, dim, index, src, reduce, include_self, out) =
    @ccall gc_safe=true libatg.atg_scatter_reduce_two_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, src::atg_tensor, reduce::Cstring, include_self::Bool,
        out::atg_tensor)::atg_error

atg_eq_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_eq_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_eq_(result, self, other) =
    @ccall gc_safe=true libatg.atg_eq_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_and_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_and_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_bitwise_and_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_and_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_bitwise_and_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_and_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_bitwise_and_scalar_tensor(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_and_scalar_tensor(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_bitwise_and(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_and(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_and_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_and_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_bitwise_and_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_and_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_or_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_or_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_bitwise_or_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_or_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_bitwise_or_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_or_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_bitwise_or_scalar_tensor(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_or_scalar_tensor(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_bitwise_or(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_or(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_or_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_or_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_bitwise_or_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_or_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_xor_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_xor_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_bitwise_xor_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_xor_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_bitwise_xor_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_xor_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_bitwise_xor_scalar_tensor(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_xor_scalar_tensor(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_bitwise_xor(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_xor(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_xor_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_xor_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_bitwise_xor_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_xor_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_left_shift(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_left_shift(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_left_shift_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_left_shift_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_left_shift_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_left_shift_tensor_out(result::Ptr{atg_tensor},
        self::atg_tensor, other::atg_tensor, out::atg_tensor)::atg_error

atg_bitwise_left_shift_tensor_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_left_shift_tensor_scalar(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar})::atg_error

atg_bitwise_left_shift_tensor_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_left_shift_tensor_scalar_(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar})::atg_error

atg_bitwise_left_shift_tensor_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_left_shift_tensor_scalar_out(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_bitwise_left_shift_scalar_tensor(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_left_shift_scalar_tensor(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_bitwise_right_shift(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_right_shift(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_right_shift_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_right_shift_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_bitwise_right_shift_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_right_shift_tensor_out(result::Ptr{atg_tensor},
        self::atg_tensor, other::atg_tensor, out::atg_tensor)::atg_error

atg_bitwise_right_shift_tensor_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_right_shift_tensor_scalar(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar})::atg_error

atg_bitwise_right_shift_tensor_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_right_shift_tensor_scalar_(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar})::atg_error

atg_bitwise_right_shift_tensor_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_bitwise_right_shift_tensor_scalar_out(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_bitwise_right_shift_scalar_tensor(result, self, other) =
    @ccall gc_safe=true libatg.atg_bitwise_right_shift_scalar_tensor(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_tril_(result, self, diagonal) =
    @ccall gc_safe=true libatg.atg_tril_(result::Ptr{atg_tensor}, self::atg_tensor,
        diagonal::Int64)::atg_error

atg_triu_(result, self, diagonal) =
    @ccall gc_safe=true libatg.atg_triu_(result::Ptr{atg_tensor}, self::atg_tensor,
        diagonal::Int64)::atg_error

atg_digamma_(result, self) =
    @ccall gc_safe=true libatg.atg_digamma_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_lerp_scalar_(result, self, end_, weight) =
    @ccall gc_safe=true libatg.atg_lerp_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        end_::atg_tensor, weight::Ptr{atg_scalar})::atg_error

atg_lerp_(result, self, end_, weight) =
    @ccall gc_safe=true libatg.atg_lerp_(result::Ptr{atg_tensor}, self::atg_tensor,
        end_::atg_tensor, weight::atg_tensor)::atg_error

atg_addbmm_(result, self, batch1, batch2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_addbmm_(result::Ptr{atg_tensor}, self::atg_tensor,
        batch1::atg_tensor, batch2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_addbmm_out(result, self, batch1, batch2, beta, alpha, out) =
    @ccall gc_safe=true libatg.atg_addbmm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        batch1::atg_tensor, batch2::atg_tensor, beta::Ptr{atg_scalar}, alpha::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_addbmm(result, self, batch1, batch2, beta, alpha) =
    @ccall gc_safe=true libatg.atg_addbmm(result::Ptr{atg_tensor}, self::atg_tensor,
        batch1::atg_tensor, batch2::atg_tensor, beta::Ptr{atg_scalar},
        alpha::Ptr{atg_scalar})::atg_error

atg_random_from_(result, self, from, to, generator) =
    @ccall gc_safe=true libatg.atg_random_from_(result::Ptr{atg_tensor}, self::atg_tensor,
        from::Int64, to::Ptr{Int64}, generator::atg_generator)::atg_error

atg_random_to_(result, self, to, generator) =
    @ccall gc_safe=true libatg.atg_random_to_(result::Ptr{atg_tensor}, self::atg_tensor, to::Int64,
        generator::atg_generator)::atg_error

atg_random_(result, self, generator) =
    @ccall gc_safe=true libatg.atg_random_(result::Ptr{atg_tensor}, self::atg_tensor,
        generator::atg_generator)::atg_error

atg_uniform_(result, self, from, to, generator) =
    @ccall gc_safe=true libatg.atg_uniform_(result::Ptr{atg_tensor}, self::atg_tensor,
        from::Float64, to::Float64, generator::atg_generator)::atg_error

atg_cauchy_(result, self, median, sigma, generator) =
    @ccall gc_safe=true libatg.atg_cauchy_(result::Ptr{atg_tensor}, self::atg_tensor,
        median::Float64, sigma::Float64, generator::atg_generator)::atg_error

atg_log_normal_(result, self, mean, std, generator) =
    @ccall gc_safe=true libatg.atg_log_normal_(result::Ptr{atg_tensor}, self::atg_tensor,
        mean::Float64, std::Float64, generator::atg_generator)::atg_error

atg_exponential_(result, self, lambd, generator) =
    @ccall gc_safe=true libatg.atg_exponential_(result::Ptr{atg_tensor}, self::atg_tensor,
        lambd::Float64, generator::atg_generator)::atg_error

atg_geometric_(result, self, p, generator) =
    @ccall gc_safe=true libatg.atg_geometric_(result::Ptr{atg_tensor}, self::atg_tensor, p::Float64,
        generator::atg_generator)::atg_error

atg_diag_out(result, self, diagonal, out) =
    @ccall gc_safe=true libatg.atg_diag_out(result::Ptr{atg_tensor}, self::atg_tensor,
        diagonal::Int64, out::atg_tensor)::atg_error

atg_diag(result, self, diagonal) =
    @ccall gc_safe=true libatg.atg_diag(result::Ptr{atg_tensor}, self::atg_tensor,
        diagonal::Int64)::atg_error

atg_cross_out(result, self, other, dim, out) =
    @ccall gc_safe=true libatg.atg_cross_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, dim::Ptr{Int64}, out::atg_tensor)::atg_error

atg_cross(result, self, other, dim) =
    @ccall gc_safe=true libatg.atg_cross(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, dim::Ptr{Int64})::atg_error

atg_triu_out(result, self, diagonal, out) =
    @ccall gc_safe=true libatg.atg_triu_out(result::Ptr{atg_tensor}, self::atg_tensor,
        diagonal::Int64, out::atg_tensor)::atg_error

atg_triu(result, self, diagonal) =
    @ccall gc_safe=true libatg.atg_triu(result::Ptr{atg_tensor}, self::atg_tensor,
        diagonal::Int64)::atg_error

atg_tril_out(result, self, diagonal, out) =
    @ccall gc_safe=true libatg.atg_tril_out(result::Ptr{atg_tensor}, self::atg_tensor,
        diagonal::Int64, out::atg_tensor)::atg_error

atg_tril(result, self, diagonal) =
    @ccall gc_safe=true libatg.atg_tril(result::Ptr{atg_tensor}, self::atg_tensor,
        diagonal::Int64)::atg_error

atg_tril_indices(result, row, col, offset, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_tril_indices(result::Ptr{atg_tensor}, row::Int64, col::Int64,
        offset::Int64, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_triu_indices(result, row, col, offset, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_triu_indices(result::Ptr{atg_tensor}, row::Int64, col::Int64,
        offset::Int64, dtype::atg_dtype, layout::atg_layout, device::atg_device,
        pin_memory::Ptr{Bool})::atg_error

atg_trace(result, self) =
    @ccall gc_safe=true libatg.atg_trace(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_trace_backward(result, grad, sizes, sizes_len) =
    @ccall gc_safe=true libatg.atg_trace_backward(result::Ptr{atg_tensor}, grad::atg_tensor,
        sizes::Ptr{Int64}, sizes_len::Csize_t)::atg_error

atg_ne_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_ne_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_ne_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_ne_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_ne_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_ne_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_ne(result, self, other) =
    @ccall gc_safe=true libatg.atg_ne(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_ne_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_ne_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_ne_(result, self, other) =
    @ccall gc_safe=true libatg.atg_ne_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_not_equal_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_not_equal_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_not_equal_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_not_equal_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_not_equal_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_not_equal_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_not_equal(result, self, other) =
    @ccall gc_safe=true libatg.atg_not_equal(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_not_equal_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_not_equal_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_not_equal_(result, self, other) =
    @ccall gc_safe=true libatg.atg_not_equal_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_eq_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_eq_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_eq_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_eq_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_eq_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_eq_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_eq(result, self, other) =
    @ccall gc_safe=true libatg.atg_eq(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_ge_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_ge_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_ge_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_ge_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_ge_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_ge_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_ge(result, self, other) =
    @ccall gc_safe=true libatg.atg_ge(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_ge_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_ge_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_ge_(result, self, other) =
    @ccall gc_safe=true libatg.atg_ge_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_greater_equal_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_greater_equal_scalar_out(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_greater_equal_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_greater_equal_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_greater_equal_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_greater_equal_tensor_out(result::Ptr{atg_tensor},
        self::atg_tensor, other::atg_tensor, out::atg_tensor)::atg_error

atg_greater_equal(result, self, other) =
    @ccall gc_safe=true libatg.atg_greater_equal(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_greater_equal_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_greater_equal_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_greater_equal_(result, self, other) =
    @ccall gc_safe=true libatg.atg_greater_equal_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_le_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_le_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_le_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_le_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_le_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_le_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_le(result, self, other) =
    @ccall gc_safe=true libatg.atg_le(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_le_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_le_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_le_(result, self, other) =
    @ccall gc_safe=true libatg.atg_le_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_less_equal_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_less_equal_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_less_equal_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_less_equal_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_less_equal_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_less_equal_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_less_equal(result, self, other) =
    @ccall gc_safe=true libatg.atg_less_equal(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_less_equal_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_less_equal_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_less_equal_(result, self, other) =
    @ccall gc_safe=true libatg.atg_less_equal_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_gt_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_gt_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_gt_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_gt_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_gt_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_gt_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_gt(result, self, other) =
    @ccall gc_safe=true libatg.atg_gt(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_gt_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_gt_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_gt_(result, self, other) =
    @ccall gc_safe=true libatg.atg_gt_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_greater_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_greater_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_greater_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_greater_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_greater_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_greater_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_greater(result, self, other) =
    @ccall gc_safe=true libatg.atg_greater(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_greater_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_greater_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_greater_(result, self, other) =
    @ccall gc_safe=true libatg.atg_greater_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_lt_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_lt_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_lt_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_lt_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_lt_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_lt_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_lt(result, self, other) =
    @ccall gc_safe=true libatg.atg_lt(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_lt_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_lt_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_lt_(result, self, other) =
    @ccall gc_safe=true libatg.atg_lt_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_less_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_less_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_less_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_less_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_less_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_less_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_less(result, self, other) =
    @ccall gc_safe=true libatg.atg_less(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_less_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_less_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_less_(result, self, other) =
    @ccall gc_safe=true libatg.atg_less_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_take_out(result, self, index, out) =
    @ccall gc_safe=true libatg.atg_take_out(result::Ptr{atg_tensor}, self::atg_tensor,
        index::atg_tensor, out::atg_tensor)::atg_error

atg_take(result, self, index) =
    @ccall gc_safe=true libatg.atg_take(result::Ptr{atg_tensor}, self::atg_tensor,
        index::atg_tensor)::atg_error

atg_take_along_dim_out(result, self, indices, dim, out) =
    @ccall gc_safe=true libatg.atg_take_along_dim_out(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::atg_tensor, dim::Ptr{Int64}, out::atg_tensor)::atg_error

atg_take_along_dim(result, self, indices, dim) =
    @ccall gc_safe=true libatg.atg_take_along_dim(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::atg_tensor, dim::Ptr{Int64})::atg_error

atg_index_select_out(result, self, dim, index, out) =
    @ccall gc_safe=true libatg.atg_index_select_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor, out::atg_tensor)::atg_error

atg_index_select(result, self, dim, index) =
    @ccall gc_safe=true libatg.atg_index_select(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::atg_tensor)::atg_error

atg_index_select_backward(result, grad, self_sizes, self_sizes_len, dim, index) =
    @ccall gc_safe=true libatg.atg_index_select_backward(result::Ptr{atg_tensor}, grad::atg_tensor,
        self_sizes::Ptr{Int64}, self_sizes_len::Csize_t, dim::Int64, index::atg_tensor)::atg_error

atg_masked_select_out(result, self, mask, out) =
    @ccall gc_safe=true libatg.atg_masked_select_out(result::Ptr{atg_tensor}, self::atg_tensor,
        mask::atg_tensor, out::atg_tensor)::atg_error

atg_masked_select(result, self, mask) =
    @ccall gc_safe=true libatg.atg_masked_select(result::Ptr{atg_tensor}, self::atg_tensor,
        mask::atg_tensor)::atg_error

atg_masked_select_backward(result, grad, input, mask) =
    @ccall gc_safe=true libatg.atg_masked_select_backward(result::Ptr{atg_tensor}, grad::atg_tensor,
        input::atg_tensor, mask::atg_tensor)::atg_error

atg_nonzero_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_nonzero_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_nonzero(result, self) =
    @ccall gc_safe=true libatg.atg_nonzero(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_nonzero_static_out(result, self, size, fill_value, out) =
    @ccall gc_safe=true libatg.atg_nonzero_static_out(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Int64, fill_value::Int64, out::atg_tensor)::atg_error

atg_nonzero_static(result, self, size, fill_value) =
    @ccall gc_safe=true libatg.atg_nonzero_static(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Int64, fill_value::Int64)::atg_error

atg_nonzero_numpy(result, self) =
    @ccall gc_safe=true libatg.atg_nonzero_numpy(result::Ptr{atg_tensor_list},
        self::atg_tensor)::atg_error

atg_argwhere(result, self) =
    @ccall gc_safe=true libatg.atg_argwhere(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_gather_out(result, self, dim, index, sparse_grad, out) =
    @ccall gc_safe=true libatg.atg_gather_out(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        index::atg_tensor, sparse_grad::Bool, out::atg_tensor)::atg_error

atg_gather(result, self, dim, index, sparse_grad) =
    @ccall gc_safe=true libatg.atg_gather(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        index::atg_tensor, sparse_grad::Bool)::atg_error

atg_gather_backward(result, grad, self, dim, index, sparse_grad) =
    @ccall gc_safe=true libatg.atg_gather_backward(result::Ptr{atg_tensor}, grad::atg_tensor,
        self::atg_tensor, dim::Int64, index::atg_tensor, sparse_grad::Bool)::atg_error

atg_addcmul_out(result, self, tensor1, tensor2, value, out) =
    @ccall gc_safe=true libatg.atg_addcmul_out(result::Ptr{atg_tensor}, self::atg_tensor,
        tensor1::atg_tensor, tensor2::atg_tensor, value::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_addcmul(result, self, tensor1, tensor2, value) =
    @ccall gc_safe=true libatg.atg_addcmul(result::Ptr{atg_tensor}, self::atg_tensor,
        tensor1::atg_tensor, tensor2::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_addcmul_(result, self, tensor1, tensor2, value) =
    @ccall gc_safe=true libatg.atg_addcmul_(result::Ptr{atg_tensor}, self::atg_tensor,
        tensor1::atg_tensor, tensor2::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_addcdiv_out(result, self, tensor1, tensor2, value, out) =
    @ccall gc_safe=true libatg.atg_addcdiv_out(result::Ptr{atg_tensor}, self::atg_tensor,
        tensor1::atg_tensor, tensor2::atg_tensor, value::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_addcdiv(result, self, tensor1, tensor2, value) =
    @ccall gc_safe=true libatg.atg_addcdiv(result::Ptr{atg_tensor}, self::atg_tensor,
        tensor1::atg_tensor, tensor2::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_addcdiv_(result, self, tensor1, tensor2, value) =
    @ccall gc_safe=true libatg.atg_addcdiv_(result::Ptr{atg_tensor}, self::atg_tensor,
        tensor1::atg_tensor, tensor2::atg_tensor, value::Ptr{atg_scalar})::atg_error

atg_cross_entropy_loss(result, self, target, weight, reduction, ignore_index, label_smoothing) =
    @ccall gc_safe=true libatg.atg_cross_entropy_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, weight::atg_tensor, reduction::Int64, ignore_index::Int64,
        label_smoothing::Float64)::atg_error

atg_triangular_solve_x(result_solution, result_cloned_coefficient, self, A, upper, transpose,
    unitriangular, X, M) =
    @ccall gc_safe=true libatg.atg_triangular_solve_x(result_solution::Ptr{atg_tensor},
        result_cloned_coefficient::Ptr{atg_tensor}, self::atg_tensor, A::atg_tensor, upper::Bool,
        transpose::Bool, unitriangular::Bool, X::atg_tensor, M::atg_tensor)::atg_error

atg_triangular_solve(result_solution, result_cloned_coefficient, self, A, upper, transpose,
    unitriangular) =
    @ccall gc_safe=true libatg.atg_triangular_solve(result_solution::Ptr{atg_tensor},
        result_cloned_coefficient::Ptr{atg_tensor}, self::atg_tensor, A::atg_tensor, upper::Bool,
        transpose::Bool, unitriangular::Bool)::atg_error

atg_linalg_solve_triangular_out(result, self, B, upper, left, unitriangular, out) =
    @ccall gc_safe=true libatg.atg_linalg_solve_triangular_out(result::Ptr{atg_tensor},
        self::atg_tensor, B::atg_tensor, upper::Bool, left::Bool, unitriangular::Bool,
        out::atg_tensor)::atg_error

atg_linalg_solve_triangular(result, self, B, upper, left, unitriangular) =
    @ccall gc_safe=true libatg.atg_linalg_solve_triangular(result::Ptr{atg_tensor},
        self::atg_tensor, B::atg_tensor, upper::Bool, left::Bool, unitriangular::Bool)::atg_error

atg_linalg_vander(result, x, N) =
    @ccall gc_safe=true libatg.atg_linalg_vander(result::Ptr{atg_tensor}, x::atg_tensor,
        N::Ptr{Int64})::atg_error

atg_svd_u(result_U, result_S, result_V, self, some, compute_uv, U, S, V) =
    @ccall gc_safe=true libatg.atg_svd_u(result_U::Ptr{atg_tensor}, result_S::Ptr{atg_tensor},
        result_V::Ptr{atg_tensor}, self::atg_tensor, some::Bool, compute_uv::Bool, U::atg_tensor,
        S::atg_tensor, V::atg_tensor)::atg_error

atg_svd(result_U, result_S, result_V, self, some, compute_uv) =
    @ccall gc_safe=true libatg.atg_svd(result_U::Ptr{atg_tensor}, result_S::Ptr{atg_tensor},
        result_V::Ptr{atg_tensor}, self::atg_tensor, some::Bool, compute_uv::Bool)::atg_error

atg_swapaxes(result, self, axis0, axis1) =
    @ccall gc_safe=true libatg.atg_swapaxes(result::Ptr{atg_tensor}, self::atg_tensor, axis0::Int64,
        axis1::Int64)::atg_error

atg_swapaxes_(result, self, axis0, axis1) =
    @ccall gc_safe=true libatg.atg_swapaxes_(result::Ptr{atg_tensor}, self::atg_tensor,
        axis0::Int64, axis1::Int64)::atg_error

atg_swapdims(result, self, dim0, dim1) =
    @ccall gc_safe=true libatg.atg_swapdims(result::Ptr{atg_tensor}, self::atg_tensor, dim0::Int64,
        dim1::Int64)::atg_error

atg_swapdims_(result, self, dim0, dim1) =
    @ccall gc_safe=true libatg.atg_swapdims_(result::Ptr{atg_tensor}, self::atg_tensor, dim0::Int64,
        dim1::Int64)::atg_error

atg_cholesky_solve_out(result, self, input2, upper, out) =
    @ccall gc_safe=true libatg.atg_cholesky_solve_out(result::Ptr{atg_tensor}, self::atg_tensor,
        input2::atg_tensor, upper::Bool, out::atg_tensor)::atg_error

atg_cholesky_solve(result, self, input2, upper) =
    @ccall gc_safe=true libatg.atg_cholesky_solve(result::Ptr{atg_tensor}, self::atg_tensor,
        input2::atg_tensor, upper::Bool)::atg_error

atg_cholesky_inverse(result, self, upper) =
    @ccall gc_safe=true libatg.atg_cholesky_inverse(result::Ptr{atg_tensor}, self::atg_tensor,
        upper::Bool)::atg_error

atg_cholesky_inverse_out(result, self, upper, out) =
    @ccall gc_safe=true libatg.atg_cholesky_inverse_out(result::Ptr{atg_tensor}, self::atg_tensor,
        upper::Bool, out::atg_tensor)::atg_error

atg_geqrf_a(result_a, result_tau, self, a, tau) =
    @ccall gc_safe=true libatg.atg_geqrf_a(result_a::Ptr{atg_tensor}, result_tau::Ptr{atg_tensor},
        self::atg_tensor, a::atg_tensor, tau::atg_tensor)::atg_error

atg_geqrf(result_a, result_tau, self) =
    @ccall gc_safe=true libatg.atg_geqrf(result_a::Ptr{atg_tensor}, result_tau::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_orgqr(result, self, input2) =
    @ccall gc_safe=true libatg.atg_orgqr(result::Ptr{atg_tensor}, self::atg_tensor,
        input2::atg_tensor)::atg_error

atg_orgqr_out(result, self, input2, out) =
    @ccall gc_safe=true libatg.atg_orgqr_out(result::Ptr{atg_tensor}, self::atg_tensor,
        input2::atg_tensor, out::atg_tensor)::atg_error

atg_ormqr_out(result, self, input2, input3, left, transpose, out) =
    @ccall gc_safe=true libatg.atg_ormqr_out(result::Ptr{atg_tensor}, self::atg_tensor,
        input2::atg_tensor, input3::atg_tensor, left::Bool, transpose::Bool,
        out::atg_tensor)::atg_error

atg_ormqr(result, self, input2, input3, left, transpose) =
    @ccall gc_safe=true libatg.atg_ormqr(result::Ptr{atg_tensor}, self::atg_tensor,
        input2::atg_tensor, input3::atg_tensor, left::Bool, transpose::Bool)::atg_error

atg_lu_solve_out(result, self, LU_data, LU_pivots, out) =
    @ccall gc_safe=true libatg.atg_lu_solve_out(result::Ptr{atg_tensor}, self::atg_tensor,
        LU_data::atg_tensor, LU_pivots::atg_tensor, out::atg_tensor)::atg_error

atg_lu_solve(result, self, LU_data, LU_pivots) =
    @ccall gc_safe=true libatg.atg_lu_solve(result::Ptr{atg_tensor}, self::atg_tensor,
        LU_data::atg_tensor, LU_pivots::atg_tensor)::atg_error

atg_lu_unpack(result_P, result_L, result_U, LU_data, LU_pivots, unpack_data, unpack_pivots) =
    @ccall gc_safe=true libatg.atg_lu_unpack(result_P::Ptr{atg_tensor}, result_L::Ptr{atg_tensor},
        result_U::Ptr{atg_tensor}, LU_data::atg_tensor, LU_pivots::atg_tensor, unpack_data::Bool,
        unpack_pivots::Bool)::atg_error

atg_lu_unpack_out(result_P, result_L, result_U, LU_data, LU_pivots, unpack_data, unpack_pivots, P,
    L, U) =
    @ccall gc_safe=true libatg.atg_lu_unpack_out(result_P::Ptr{atg_tensor},
        result_L::Ptr{atg_tensor}, result_U::Ptr{atg_tensor}, LU_data::atg_tensor,
        LU_pivots::atg_tensor, unpack_data::Bool, unpack_pivots::Bool, P::atg_tensor, L::atg_tensor,
        U::atg_tensor)::atg_error

atg_multinomial_out(result, self, num_samples, replacement, generator, out) =
    @ccall gc_safe=true libatg.atg_multinomial_out(result::Ptr{atg_tensor}, self::atg_tensor,
        num_samples::Int64, replacement::Bool, generator::atg_generator, out::atg_tensor)::atg_error

atg_multinomial(result, self, num_samples, replacement, generator) =
    @ccall gc_safe=true libatg.atg_multinomial(result::Ptr{atg_tensor}, self::atg_tensor,
        num_samples::Int64, replacement::Bool, generator::atg_generator)::atg_error

atg_lgamma_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_lgamma_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_lgamma_(result, self) =
    @ccall gc_safe=true libatg.atg_lgamma_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_lgamma(result, self) =
    @ccall gc_safe=true libatg.atg_lgamma(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_digamma_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_digamma_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_digamma(result, self) =
    @ccall gc_safe=true libatg.atg_digamma(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_polygamma_out(result, n, self, out) =
    @ccall gc_safe=true libatg.atg_polygamma_out(result::Ptr{atg_tensor}, n::Int64,
        self::atg_tensor, out::atg_tensor)::atg_error

atg_polygamma(result, n, self) =
    @ccall gc_safe=true libatg.atg_polygamma(result::Ptr{atg_tensor}, n::Int64,
        self::atg_tensor)::atg_error

atg_polygamma_(result, self, n) =
    @ccall gc_safe=true libatg.atg_polygamma_(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Int64)::atg_error

atg_erfinv(result, self) =
    @ccall gc_safe=true libatg.atg_erfinv(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_erfinv_(result, self) =
    @ccall gc_safe=true libatg.atg_erfinv_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_erfinv_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_erfinv_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_i0(result, self) =
    @ccall gc_safe=true libatg.atg_i0(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_i0_(result, self) =
    @ccall gc_safe=true libatg.atg_i0_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_i0_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_i0_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_sign(result, self) =
    @ccall gc_safe=true libatg.atg_sign(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sign_(result, self) =
    @ccall gc_safe=true libatg.atg_sign_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_sign_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_sign_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_signbit(result, self) =
    @ccall gc_safe=true libatg.atg_signbit(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_signbit_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_signbit_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_dist(result, self, other, p) =
    @ccall gc_safe=true libatg.atg_dist(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, p::Ptr{atg_scalar})::atg_error

atg_atan2_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_atan2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_atan2_(result, self, other) =
    @ccall gc_safe=true libatg.atg_atan2_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_atan2(result, self, other) =
    @ccall gc_safe=true libatg.atg_atan2(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_arctan2(result, self, other) =
    @ccall gc_safe=true libatg.atg_arctan2(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_arctan2_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_arctan2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_arctan2_(result, self, other) =
    @ccall gc_safe=true libatg.atg_arctan2_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_lerp_scalar_out(result, self, end_, weight, out) =
    @ccall gc_safe=true libatg.atg_lerp_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        end_::atg_tensor, weight::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_lerp_tensor_out(result, self, end_, weight, out) =
    @ccall gc_safe=true libatg.atg_lerp_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        end_::atg_tensor, weight::atg_tensor, out::atg_tensor)::atg_error

atg_lerp_scalar(result, self, end_, weight) =
    @ccall gc_safe=true libatg.atg_lerp_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        end_::atg_tensor, weight::Ptr{atg_scalar})::atg_error

atg_lerp(result, self, end_, weight) =
    @ccall gc_safe=true libatg.atg_lerp(result::Ptr{atg_tensor}, self::atg_tensor, end_::atg_tensor,
        weight::atg_tensor)::atg_error

atg_histc_out(result, self, bins, min, max, out) =
    @ccall gc_safe=true libatg.atg_histc_out(result::Ptr{atg_tensor}, self::atg_tensor, bins::Int64,
        min::Ptr{atg_scalar}, max::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_histc(result, self, bins, min, max) =
    @ccall gc_safe=true libatg.atg_histc(result::Ptr{atg_tensor}, self::atg_tensor, bins::Int64,
        min::Ptr{atg_scalar}, max::Ptr{atg_scalar})::atg_error

atg_histogram_bins_tensor_out(result_hist, result_bin_edges, self, bins, weight, density, hist,
    bin_edges) =
    @ccall gc_safe=true libatg.atg_histogram_bins_tensor_out(result_hist::Ptr{atg_tensor},
        result_bin_edges::Ptr{atg_tensor}, self::atg_tensor, bins::atg_tensor, weight::atg_tensor,
        density::Bool, hist::atg_tensor, bin_edges::atg_tensor)::atg_error

atg_histogram(result_hist, result_bin_edges, self, bins, weight, density) =
    @ccall gc_safe=true libatg.atg_histogram(result_hist::Ptr{atg_tensor},
        result_bin_edges::Ptr{atg_tensor}, self::atg_tensor, bins::atg_tensor, weight::atg_tensor,
        density::Bool)::atg_error

atg_histogram_bin_ct_out(result_hist, result_bin_edges, self, bins, range, range_len, weight,
    density, hist, bin_edges) =
    @ccall gc_safe=true libatg.atg_histogram_bin_ct_out(result_hist::Ptr{atg_tensor},
        result_bin_edges::Ptr{atg_tensor}, self::atg_tensor, bins::Int64, range::Ptr{Float64},
        range_len::Csize_t, weight::atg_tensor, density::Bool, hist::atg_tensor,
        bin_edges::atg_tensor)::atg_error

atg_histogram_bin_ct(result_hist, result_bin_edges, self, bins, range, range_len, weight, density) =
    @ccall gc_safe=true libatg.atg_histogram_bin_ct(result_hist::Ptr{atg_tensor},
        result_bin_edges::Ptr{atg_tensor}, self::atg_tensor, bins::Int64, range::Ptr{Float64},
        range_len::Csize_t, weight::atg_tensor, density::Bool)::atg_error

atg_histogramdd(result_hist, result_bin_edges, self, bins, bins_len, range, range_len, weight,
    density) =
    @ccall gc_safe=true libatg.atg_histogramdd(result_hist::Ptr{atg_tensor},
        result_bin_edges::Ptr{atg_tensor_list}, self::atg_tensor, bins::Ptr{Int64},
        bins_len::Csize_t, range::Ptr{Float64}, range_len::Csize_t, weight::atg_tensor,
        density::Bool)::atg_error

atg_histogramdd_int_bins(result_hist, result_bin_edges, self, bins, range, range_len, weight,
    density) =
    @ccall gc_safe=true libatg.atg_histogramdd_int_bins(result_hist::Ptr{atg_tensor},
        result_bin_edges::Ptr{atg_tensor_list}, self::atg_tensor, bins::Int64, range::Ptr{Float64},
        range_len::Csize_t, weight::atg_tensor, density::Bool)::atg_error

atg_histogramdd_tensorlist_bins(result_hist, result_bin_edges, self, bins, bins_len, range,
    range_len, weight, density) =
    @ccall gc_safe=true libatg.atg_histogramdd_tensorlist_bins(result_hist::Ptr{atg_tensor},
        result_bin_edges::Ptr{atg_tensor_list}, self::atg_tensor, bins::Ptr{atg_tensor},
        bins_len::Csize_t, range::Ptr{Float64}, range_len::Csize_t, weight::atg_tensor,
        density::Bool)::atg_error

atg_fmod_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_fmod_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_fmod_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_fmod_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_fmod_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_fmod_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_fmod_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_fmod_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_fmod(result, self, other) =
    @ccall gc_safe=true libatg.atg_fmod(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_fmod_(result, self, other) =
    @ccall gc_safe=true libatg.atg_fmod_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_hypot_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_hypot_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_hypot(result, self, other) =
    @ccall gc_safe=true libatg.atg_hypot(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_hypot_(result, self, other) =
    @ccall gc_safe=true libatg.atg_hypot_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_igamma_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_igamma_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_igamma(result, self, other) =
    @ccall gc_safe=true libatg.atg_igamma(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_igamma_(result, self, other) =
    @ccall gc_safe=true libatg.atg_igamma_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_igammac_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_igammac_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_igammac(result, self, other) =
    @ccall gc_safe=true libatg.atg_igammac(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_igammac_(result, self, other) =
    @ccall gc_safe=true libatg.atg_igammac_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_nextafter_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_nextafter_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_nextafter(result, self, other) =
    @ccall gc_safe=true libatg.atg_nextafter(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_nextafter_(result, self, other) =
    @ccall gc_safe=true libatg.atg_nextafter_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_remainder_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_remainder_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_remainder_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_remainder_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_remainder_scalar_(result, self, other) =
    @ccall gc_safe=true libatg.atg_remainder_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::Ptr{atg_scalar})::atg_error

atg_remainder_tensor_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_remainder_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_remainder(result, self, other) =
    @ccall gc_safe=true libatg.atg_remainder(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_remainder_(result, self, other) =
    @ccall gc_safe=true libatg.atg_remainder_(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_remainder_scalar_tensor(result, self, other) =
    @ccall gc_safe=true libatg.atg_remainder_scalar_tensor(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_min(result, self) =
    @ccall gc_safe=true libatg.atg_min(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_min_unary_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_min_unary_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_fmin(result, self, other) =
    @ccall gc_safe=true libatg.atg_fmin(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_fmin_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_fmin_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_max(result, self) =
    @ccall gc_safe=true libatg.atg_max(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_fmax(result, self, other) =
    @ccall gc_safe=true libatg.atg_fmax(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_fmax_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_fmax_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_maximum(result, self, other) =
    @ccall gc_safe=true libatg.atg_maximum(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_maximum_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_maximum_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_max_other(result, self, other) =
    @ccall gc_safe=true libatg.atg_max_other(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_max_other_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_max_other_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_max_unary_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_max_unary_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_minimum(result, self, other) =
    @ccall gc_safe=true libatg.atg_minimum(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_minimum_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_minimum_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_min_other_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_min_other_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_min_other(result, self, other) =
    @ccall gc_safe=true libatg.atg_min_other(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_quantile(result, self, q, dim, keepdim, interpolation) =
    @ccall gc_safe=true libatg.atg_quantile(result::Ptr{atg_tensor}, self::atg_tensor,
        q::atg_tensor, dim::Ptr{Int64}, keepdim::Bool, interpolation::Cstring)::atg_error

atg_quantile_out(result, self, q, dim, keepdim, interpolation, out) =
    @ccall gc_safe=true libatg.atg_quantile_out(result::Ptr{atg_tensor}, self::atg_tensor,
        q::atg_tensor, dim::Ptr{Int64}, keepdim::Bool, interpolation::Cstring,
        out::atg_tensor)::atg_error

atg_quantile_scalar(result, self, q, dim, keepdim, interpolation) =
    @ccall gc_safe=true libatg.atg_quantile_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        q::Float64, dim::Ptr{Int64}, keepdim::Bool, interpolation::Cstring)::atg_error

atg_quantile_scalar_out(result, self, q, dim, keepdim, interpolation, out) =
    @ccall gc_safe=true libatg.atg_quantile_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        q::Float64, dim::Ptr{Int64}, keepdim::Bool, interpolation::Cstring,
        out::atg_tensor)::atg_error

atg_nanquantile(result, self, q, dim, keepdim, interpolation) =
    @ccall gc_safe=true libatg.atg_nanquantile(result::Ptr{atg_tensor}, self::atg_tensor,
        q::atg_tensor, dim::Ptr{Int64}, keepdim::Bool, interpolation::Cstring)::atg_error

atg_nanquantile_out(result, self, q, dim, keepdim, interpolation, out) =
    @ccall gc_safe=true libatg.atg_nanquantile_out(result::Ptr{atg_tensor}, self::atg_tensor,
        q::atg_tensor, dim::Ptr{Int64}, keepdim::Bool, interpolation::Cstring,
        out::atg_tensor)::atg_error

atg_nanquantile_scalar(result, self, q, dim, keepdim, interpolation) =
    @ccall gc_safe=true libatg.atg_nanquantile_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        q::Float64, dim::Ptr{Int64}, keepdim::Bool, interpolation::Cstring)::atg_error

atg_nanquantile_scalar_out(result, self, q, dim, keepdim, interpolation, out) =
    @ccall gc_safe=true libatg.atg_nanquantile_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        q::Float64, dim::Ptr{Int64}, keepdim::Bool, interpolation::Cstring,
        out::atg_tensor)::atg_error

atg_sort_values(result_values, result_indices, self, dim, descending, values, indices) =
    @ccall gc_safe=true libatg.atg_sort_values(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, descending::Bool,
        values::atg_tensor, indices::atg_tensor)::atg_error

atg_sort_values_stable(result_values, result_indices, self, stable, dim, descending, values,
    indices) =
    @ccall gc_safe=true libatg.atg_sort_values_stable(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, stable::Ptr{Bool}, dim::Int64,
        descending::Bool, values::atg_tensor, indices::atg_tensor)::atg_error

atg_sort(result_values, result_indices, self, dim, descending) =
    @ccall gc_safe=true libatg.atg_sort(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, dim::Int64, descending::Bool)::atg_error

atg_sort_stable(result_values, result_indices, self, stable, dim, descending) =
    @ccall gc_safe=true libatg.atg_sort_stable(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, stable::Ptr{Bool}, dim::Int64,
        descending::Bool)::atg_error

atg_msort_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_msort_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_msort(result, self) =
    @ccall gc_safe=true libatg.atg_msort(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_argsort(result, self, dim, descending) =
    @ccall gc_safe=true libatg.atg_argsort(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        descending::Bool)::atg_error

atg_argsort_stable(result, self, stable, dim, descending) =
    @ccall gc_safe=true libatg.atg_argsort_stable(result::Ptr{atg_tensor}, self::atg_tensor,
        stable::Bool, dim::Int64, descending::Bool)::atg_error

atg_argsort_stable_out(result, self, stable, dim, descending, out) =
    @ccall gc_safe=true libatg.atg_argsort_stable_out(result::Ptr{atg_tensor}, self::atg_tensor,
        stable::Bool, dim::Int64, descending::Bool, out::atg_tensor)::atg_error

atg_topk_values(result_values, result_indices, self, k, dim, largest, sorted, values, indices) =
    @ccall gc_safe=true libatg.atg_topk_values(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, k::Int64, dim::Int64, largest::Bool,
        sorted::Bool, values::atg_tensor, indices::atg_tensor)::atg_error

atg_topk(result_values, result_indices, self, k, dim, largest, sorted) =
    @ccall gc_safe=true libatg.atg_topk(result_values::Ptr{atg_tensor},
        result_indices::Ptr{atg_tensor}, self::atg_tensor, k::Int64, dim::Int64, largest::Bool,
        sorted::Bool)::atg_error

atg_all(result, self) =
    @ccall gc_safe=true libatg.atg_all(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_all_all_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_all_all_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_any(result, self) =
    @ccall gc_safe=true libatg.atg_any(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_any_all_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_any_all_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_renorm_out(result, self, p, dim, maxnorm, out) =
    @ccall gc_safe=true libatg.atg_renorm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar}, dim::Int64, maxnorm::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_renorm(result, self, p, dim, maxnorm) =
    @ccall gc_safe=true libatg.atg_renorm(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar}, dim::Int64, maxnorm::Ptr{atg_scalar})::atg_error

atg_renorm_(result, self, p, dim, maxnorm) =
    @ccall gc_safe=true libatg.atg_renorm_(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar}, dim::Int64, maxnorm::Ptr{atg_scalar})::atg_error

atg_unfold(result, self, dimension, size, step) =
    @ccall gc_safe=true libatg.atg_unfold(result::Ptr{atg_tensor}, self::atg_tensor,
        dimension::Int64, size::Int64, step::Int64)::atg_error

atg_unfold_backward(result, grad_in, input_sizes, input_sizes_len, dim, size, step) =
    @ccall gc_safe=true libatg.atg_unfold_backward(result::Ptr{atg_tensor}, grad_in::atg_tensor,
        input_sizes::Ptr{Int64}, input_sizes_len::Csize_t, dim::Int64, size::Int64,
        step::Int64)::atg_error

atg_equal(result, self, other) =
    @ccall gc_safe=true libatg.atg_equal(result::Ptr{Bool}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_pow_tensor_tensor_out(result, self, exponent, out) =
    @ccall gc_safe=true libatg.atg_pow_tensor_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        exponent::atg_tensor, out::atg_tensor)::atg_error

atg_pow(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_pow(result::Ptr{atg_tensor}, self::atg_tensor,
        exponent::atg_tensor)::atg_error

atg_pow_scalar_tensor_out(result, self, exponent, out) =
    @ccall gc_safe=true libatg.atg_pow_scalar_tensor_out(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, exponent::atg_tensor, out::atg_tensor)::atg_error

atg_pow_scalar_tensor(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_pow_scalar_tensor(result::Ptr{atg_tensor}, self::Ptr{atg_scalar},
        exponent::atg_tensor)::atg_error

atg_pow_tensor_scalar_out(result, self, exponent, out) =
    @ccall gc_safe=true libatg.atg_pow_tensor_scalar_out(result::Ptr{atg_tensor}, self::atg_tensor,
        exponent::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_pow_tensor_scalar(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_pow_tensor_scalar(result::Ptr{atg_tensor}, self::atg_tensor,
        exponent::Ptr{atg_scalar})::atg_error

atg_pow_scalar_(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_pow_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        exponent::Ptr{atg_scalar})::atg_error

atg_pow_(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_pow_(result::Ptr{atg_tensor}, self::atg_tensor,
        exponent::atg_tensor)::atg_error

atg_float_power_tensor_tensor_out(result, self, exponent, out) =
    @ccall gc_safe=true libatg.atg_float_power_tensor_tensor_out(result::Ptr{atg_tensor},
        self::atg_tensor, exponent::atg_tensor, out::atg_tensor)::atg_error

atg_float_power(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_float_power(result::Ptr{atg_tensor}, self::atg_tensor,
        exponent::atg_tensor)::atg_error

atg_float_power_scalar_tensor_out(result, self, exponent, out) =
    @ccall gc_safe=true libatg.atg_float_power_scalar_tensor_out(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, exponent::atg_tensor, out::atg_tensor)::atg_error

atg_float_power_scalar_tensor(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_float_power_scalar_tensor(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, exponent::atg_tensor)::atg_error

atg_float_power_tensor_scalar_out(result, self, exponent, out) =
    @ccall gc_safe=true libatg.atg_float_power_tensor_scalar_out(result::Ptr{atg_tensor},
        self::atg_tensor, exponent::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_float_power_tensor_scalar(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_float_power_tensor_scalar(result::Ptr{atg_tensor},
        self::atg_tensor, exponent::Ptr{atg_scalar})::atg_error

atg_float_power_scalar_(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_float_power_scalar_(result::Ptr{atg_tensor}, self::atg_tensor,
        exponent::Ptr{atg_scalar})::atg_error

atg_float_power_(result, self, exponent) =
    @ccall gc_safe=true libatg.atg_float_power_(result::Ptr{atg_tensor}, self::atg_tensor,
        exponent::atg_tensor)::atg_error

atg_normal_(result, self, mean, std, generator) =
    @ccall gc_safe=true libatg.atg_normal_(result::Ptr{atg_tensor}, self::atg_tensor, mean::Float64,
        std::Float64, generator::atg_generator)::atg_error

atg_normal_functional(result, self, mean, std, generator) =
    @ccall gc_safe=true libatg.atg_normal_functional(result::Ptr{atg_tensor}, self::atg_tensor,
        mean::Float64, std::Float64, generator::atg_generator)::atg_error

atg_normal_tensor_float_out(result, mean, std, generator, out) =
    @ccall gc_safe=true libatg.atg_normal_tensor_float_out(result::Ptr{atg_tensor},
        mean::atg_tensor, std::Float64, generator::atg_generator, out::atg_tensor)::atg_error

atg_normal(result, mean, std, generator) =
    @ccall gc_safe=true libatg.atg_normal(result::Ptr{atg_tensor}, mean::atg_tensor, std::Float64,
        generator::atg_generator)::atg_error

atg_normal_float_tensor_out(result, mean, std, generator, out) =
    @ccall gc_safe=true libatg.atg_normal_float_tensor_out(result::Ptr{atg_tensor}, mean::Float64,
        std::atg_tensor, generator::atg_generator, out::atg_tensor)::atg_error

atg_normal_float_tensor(result, mean, std, generator) =
    @ccall gc_safe=true libatg.atg_normal_float_tensor(result::Ptr{atg_tensor}, mean::Float64,
        std::atg_tensor, generator::atg_generator)::atg_error

atg_normal_tensor_tensor_out(result, mean, std, generator, out) =
    @ccall gc_safe=true libatg.atg_normal_tensor_tensor_out(result::Ptr{atg_tensor},
        mean::atg_tensor, std::atg_tensor, generator::atg_generator, out::atg_tensor)::atg_error

atg_normal_tensor_tensor(result, mean, std, generator) =
    @ccall gc_safe=true libatg.atg_normal_tensor_tensor(result::Ptr{atg_tensor}, mean::atg_tensor,
        std::atg_tensor, generator::atg_generator)::atg_error

atg_normal_float_float(result, mean, std, size, size_len, generator, dtype, layout, device,
    pin_memory) =
    @ccall gc_safe=true libatg.atg_normal_float_float(result::Ptr{atg_tensor}, mean::Float64,
        std::Float64, size::Ptr{Int64}, size_len::Csize_t, generator::atg_generator,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_normal_float_float_out(result, mean, std, size, size_len, generator, out) =
    @ccall gc_safe=true libatg.atg_normal_float_float_out(result::Ptr{atg_tensor}, mean::Float64,
        std::Float64, size::Ptr{Int64}, size_len::Csize_t, generator::atg_generator,
        out::atg_tensor)::atg_error

atg_alias(result, self) =
    @ccall gc_safe=true libatg.atg_alias(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_bucketize(result, self, boundaries, out_int32, right) =
    @ccall gc_safe=true libatg.atg_bucketize(result::Ptr{atg_tensor}, self::atg_tensor,
        boundaries::atg_tensor, out_int32::Bool, right::Bool)::atg_error

atg_bucketize_tensor_out(result, self, boundaries, out_int32, right, out) =
    @ccall gc_safe=true libatg.atg_bucketize_tensor_out(result::Ptr{atg_tensor}, self::atg_tensor,
        boundaries::atg_tensor, out_int32::Bool, right::Bool, out::atg_tensor)::atg_error

atg_bucketize_scalar(result, self, boundaries, out_int32, right) =
    @ccall gc_safe=true libatg.atg_bucketize_scalar(result::Ptr{atg_tensor}, self::Ptr{atg_scalar},
        boundaries::atg_tensor, out_int32::Bool, right::Bool)::atg_error

atg_searchsorted(result, sorted_sequence, self, out_int32, right, side, sorter) =
    @ccall gc_safe=true libatg.atg_searchsorted(result::Ptr{atg_tensor},
        sorted_sequence::atg_tensor, self::atg_tensor, out_int32::Bool, right::Bool, side::Cstring,
        sorter::atg_tensor)::atg_error

atg_searchsorted_tensor_out(result, sorted_sequence, self, out_int32, right, side, sorter, out) =
    @ccall gc_safe=true libatg.atg_searchsorted_tensor_out(result::Ptr{atg_tensor},
        sorted_sequence::atg_tensor, self::atg_tensor, out_int32::Bool, right::Bool, side::Cstring,
        sorter::atg_tensor, out::atg_tensor)::atg_error

atg_searchsorted_scalar(result, sorted_sequence, self, out_int32, right, side, sorter) =
    @ccall gc_safe=true libatg.atg_searchsorted_scalar(result::Ptr{atg_tensor},
        sorted_sequence::atg_tensor, self::Ptr{atg_scalar}, out_int32::Bool, right::Bool,
        side::Cstring, sorter::atg_tensor)::atg_error

atg_searchsorted_scalar_out(result, sorted_sequence, self, out_int32, right, side, sorter, out) =
    @ccall gc_safe=true libatg.atg_searchsorted_scalar_out(result::Ptr{atg_tensor},
        sorted_sequence::atg_tensor, self::Ptr{atg_scalar}, out_int32::Bool, right::Bool,
        side::Cstring, sorter::atg_tensor, out::atg_tensor)::atg_error

atg_mse_loss_out(result, self, target, reduction, out) =
    @ccall gc_safe=true libatg.atg_mse_loss_out(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64, out::atg_tensor)::atg_error

atg_mse_loss(result, self, target, reduction) =
    @ccall gc_safe=true libatg.atg_mse_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64)::atg_error

atg_mse_loss_backward_grad_input(result, grad_output, self, target, reduction, grad_input) =
    @ccall gc_safe=true libatg.atg_mse_loss_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64,
        grad_input::atg_tensor)::atg_error

atg_mse_loss_backward(result, grad_output, self, target, reduction) =
    @ccall gc_safe=true libatg.atg_mse_loss_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64)::atg_error

atg_l1_loss(result, self, target, reduction) =
    @ccall gc_safe=true libatg.atg_l1_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64)::atg_error

atg_multi_margin_loss_out(result, self, target, p, margin, weight, reduction, out) =
    @ccall gc_safe=true libatg.atg_multi_margin_loss_out(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, p::Ptr{atg_scalar}, margin::Ptr{atg_scalar}, weight::atg_tensor,
        reduction::Int64, out::atg_tensor)::atg_error

atg_multi_margin_loss(result, self, target, p, margin, weight, reduction) =
    @ccall gc_safe=true libatg.atg_multi_margin_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, p::Ptr{atg_scalar}, margin::Ptr{atg_scalar}, weight::atg_tensor,
        reduction::Int64)::atg_error

atg_multi_margin_loss_backward_grad_input(result, grad_output, self, target, p, margin, weight,
    reduction, grad_input) =
    @ccall gc_safe=true libatg.atg_multi_margin_loss_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, p::Ptr{atg_scalar},
        margin::Ptr{atg_scalar}, weight::atg_tensor, reduction::Int64,
        grad_input::atg_tensor)::atg_error

atg_multi_margin_loss_backward(result, grad_output, self, target, p, margin, weight, reduction) =
    @ccall gc_safe=true libatg.atg_multi_margin_loss_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, p::Ptr{atg_scalar},
        margin::Ptr{atg_scalar}, weight::atg_tensor, reduction::Int64)::atg_error

atg_multilabel_margin_loss_out(result, self, target, reduction, out) =
    @ccall gc_safe=true libatg.atg_multilabel_margin_loss_out(result::Ptr{atg_tensor},
        self::atg_tensor, target::atg_tensor, reduction::Int64, out::atg_tensor)::atg_error

atg_multilabel_margin_loss(result, self, target, reduction) =
    @ccall gc_safe=true libatg.atg_multilabel_margin_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64)::atg_error

atg_multilabel_margin_loss_forward_output(result_0, result_1, self, target, reduction, output,
    is_target) =
    @ccall gc_safe=true libatg.atg_multilabel_margin_loss_forward_output(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, target::atg_tensor, reduction::Int64,
        output::atg_tensor, is_target::atg_tensor)::atg_error

atg_multilabel_margin_loss_forward(result_output, result_is_target, self, target, reduction) =
    @ccall gc_safe=true libatg.atg_multilabel_margin_loss_forward(result_output::Ptr{atg_tensor},
        result_is_target::Ptr{atg_tensor}, self::atg_tensor, target::atg_tensor,
        reduction::Int64)::atg_error

atg_multilabel_margin_loss_backward_grad_input(result, grad_output, self, target, reduction,
    is_target, grad_input) =
    @ccall gc_safe=true libatg.atg_multilabel_margin_loss_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64,
        is_target::atg_tensor, grad_input::atg_tensor)::atg_error

atg_multilabel_margin_loss_backward(result, grad_output, self, target, reduction, is_target) =
    @ccall gc_safe=true libatg.atg_multilabel_margin_loss_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64,
        is_target::atg_tensor)::atg_error

atg_nll_loss_out(result, self, target, weight, reduction, ignore_index, out) =
    @ccall gc_safe=true libatg.atg_nll_loss_out(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, weight::atg_tensor, reduction::Int64, ignore_index::Int64,
        out::atg_tensor)::atg_error

atg_nll_loss_nd(result, self, target, weight, reduction, ignore_index) =
    @ccall gc_safe=true libatg.atg_nll_loss_nd(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, weight::atg_tensor, reduction::Int64, ignore_index::Int64)::atg_error

atg_nll_loss(result, self, target, weight, reduction, ignore_index) =
    @ccall gc_safe=true libatg.atg_nll_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, weight::atg_tensor, reduction::Int64, ignore_index::Int64)::atg_error

atg_nll_loss_forward_output(result_0, result_1, self, target, weight, reduction, ignore_index,
    output, total_weight) =
    @ccall gc_safe=true libatg.atg_nll_loss_forward_output(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, target::atg_tensor, weight::atg_tensor,
        reduction::Int64, ignore_index::Int64, output::atg_tensor,
        total_weight::atg_tensor)::atg_error

atg_nll_loss_forward(result_output, result_total_weight, self, target, weight, reduction,
    ignore_index) =
    @ccall gc_safe=true libatg.atg_nll_loss_forward(result_output::Ptr{atg_tensor},
        result_total_weight::Ptr{atg_tensor}, self::atg_tensor, target::atg_tensor,
        weight::atg_tensor, reduction::Int64, ignore_index::Int64)::atg_error

atg_nll_loss_backward_grad_input(result, grad_output, self, target, weight, reduction, ignore_index,
    total_weight, grad_input) =
    @ccall gc_safe=true libatg.atg_nll_loss_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, weight::atg_tensor,
        reduction::Int64, ignore_index::Int64, total_weight::atg_tensor,
        grad_input::atg_tensor)::atg_error

atg_nll_loss_backward(result, grad_output, self, target, weight, reduction, ignore_index,
    total_weight) =
    @ccall gc_safe=true libatg.atg_nll_loss_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, weight::atg_tensor,
        reduction::Int64, ignore_index::Int64, total_weight::atg_tensor)::atg_error

atg_nll_loss2d_out(result, self, target, weight, reduction, ignore_index, out) =
    @ccall gc_safe=true libatg.atg_nll_loss2d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, weight::atg_tensor, reduction::Int64, ignore_index::Int64,
        out::atg_tensor)::atg_error

atg_nll_loss2d(result, self, target, weight, reduction, ignore_index) =
    @ccall gc_safe=true libatg.atg_nll_loss2d(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, weight::atg_tensor, reduction::Int64, ignore_index::Int64)::atg_error

atg_nll_loss2d_forward_output(result_0, result_1, self, target, weight, reduction, ignore_index,
    output, total_weight) =
    @ccall gc_safe=true libatg.atg_nll_loss2d_forward_output(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, target::atg_tensor, weight::atg_tensor,
        reduction::Int64, ignore_index::Int64, output::atg_tensor,
        total_weight::atg_tensor)::atg_error

atg_nll_loss2d_forward(result_output, result_total_weight, self, target, weight, reduction,
    ignore_index) =
    @ccall gc_safe=true libatg.atg_nll_loss2d_forward(result_output::Ptr{atg_tensor},
        result_total_weight::Ptr{atg_tensor}, self::atg_tensor, target::atg_tensor,
        weight::atg_tensor, reduction::Int64, ignore_index::Int64)::atg_error

atg_nll_loss2d_backward_grad_input(result, grad_output, self, target, weight, reduction,
    ignore_index, total_weight, grad_input) =
    @ccall gc_safe=true libatg.atg_nll_loss2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, weight::atg_tensor,
        reduction::Int64, ignore_index::Int64, total_weight::atg_tensor,
        grad_input::atg_tensor)::atg_error

atg_nll_loss2d_backward(result, grad_output, self, target, weight, reduction, ignore_index,
    total_weight) =
    @ccall gc_safe=true libatg.atg_nll_loss2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, weight::atg_tensor,
        reduction::Int64, ignore_index::Int64, total_weight::atg_tensor)::atg_error

atg_smooth_l1_loss_out(result, self, target, reduction, beta, out) =
    @ccall gc_safe=true libatg.atg_smooth_l1_loss_out(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64, beta::Float64, out::atg_tensor)::atg_error

atg_smooth_l1_loss(result, self, target, reduction, beta) =
    @ccall gc_safe=true libatg.atg_smooth_l1_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64, beta::Float64)::atg_error

atg_smooth_l1_loss_backward_grad_input(result, grad_output, self, target, reduction, beta,
    grad_input) =
    @ccall gc_safe=true libatg.atg_smooth_l1_loss_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64,
        beta::Float64, grad_input::atg_tensor)::atg_error

atg_smooth_l1_loss_backward(result, grad_output, self, target, reduction, beta) =
    @ccall gc_safe=true libatg.atg_smooth_l1_loss_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64,
        beta::Float64)::atg_error

atg_huber_loss_out(result, self, target, reduction, delta, out) =
    @ccall gc_safe=true libatg.atg_huber_loss_out(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64, delta::Float64, out::atg_tensor)::atg_error

atg_huber_loss(result, self, target, reduction, delta) =
    @ccall gc_safe=true libatg.atg_huber_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64, delta::Float64)::atg_error

atg_huber_loss_backward_out(result, grad_output, self, target, reduction, delta, grad_input) =
    @ccall gc_safe=true libatg.atg_huber_loss_backward_out(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64,
        delta::Float64, grad_input::atg_tensor)::atg_error

atg_huber_loss_backward(result, grad_output, self, target, reduction, delta) =
    @ccall gc_safe=true libatg.atg_huber_loss_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64,
        delta::Float64)::atg_error

atg_soft_margin_loss_out(result, self, target, reduction, out) =
    @ccall gc_safe=true libatg.atg_soft_margin_loss_out(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64, out::atg_tensor)::atg_error

atg_soft_margin_loss(result, self, target, reduction) =
    @ccall gc_safe=true libatg.atg_soft_margin_loss(result::Ptr{atg_tensor}, self::atg_tensor,
        target::atg_tensor, reduction::Int64)::atg_error

atg_soft_margin_loss_backward_grad_input(result, grad_output, self, target, reduction, grad_input) =
    @ccall gc_safe=true libatg.atg_soft_margin_loss_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64,
        grad_input::atg_tensor)::atg_error

atg_soft_margin_loss_backward(result, grad_output, self, target, reduction) =
    @ccall gc_safe=true libatg.atg_soft_margin_loss_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, target::atg_tensor, reduction::Int64)::atg_error

atg_elu_out(result, self, alpha, scale, input_scale, out) =
    @ccall gc_safe=true libatg.atg_elu_out(result::Ptr{atg_tensor}, self::atg_tensor,
        alpha::Ptr{atg_scalar}, scale::Ptr{atg_scalar}, input_scale::Ptr{atg_scalar},
        out::atg_tensor)::atg_error

atg_elu(result, self, alpha, scale, input_scale) =
    @ccall gc_safe=true libatg.atg_elu(result::Ptr{atg_tensor}, self::atg_tensor,
        alpha::Ptr{atg_scalar}, scale::Ptr{atg_scalar}, input_scale::Ptr{atg_scalar})::atg_error

atg_elu_backward_grad_input(result, grad_output, alpha, scale, input_scale, is_result,
    self_or_result, grad_input) =
    @ccall gc_safe=true libatg.atg_elu_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, alpha::Ptr{atg_scalar}, scale::Ptr{atg_scalar},
        input_scale::Ptr{atg_scalar}, is_result::Bool, self_or_result::atg_tensor,
        grad_input::atg_tensor)::atg_error

atg_elu_backward(result, grad_output, alpha, scale, input_scale, is_result, self_or_result) =
    @ccall gc_safe=true libatg.atg_elu_backward(result::Ptr{atg_tensor}, grad_output::atg_tensor,
        alpha::Ptr{atg_scalar}, scale::Ptr{atg_scalar}, input_scale::Ptr{atg_scalar},
        is_result::Bool, self_or_result::atg_tensor)::atg_error

atg_elu_(result, self, alpha, scale, input_scale) =
    @ccall gc_safe=true libatg.atg_elu_(result::Ptr{atg_tensor}, self::atg_tensor,
        alpha::Ptr{atg_scalar}, scale::Ptr{atg_scalar}, input_scale::Ptr{atg_scalar})::atg_error

atg_glu_out(result, self, dim, out) =
    @ccall gc_safe=true libatg.atg_glu_out(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        out::atg_tensor)::atg_error

atg_glu(result, self, dim) =
    @ccall gc_safe=true libatg.atg_glu(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64)::atg_error

atg_glu_backward_grad_input(result, grad_output, self, dim, grad_input) =
    @ccall gc_safe=true libatg.atg_glu_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, dim::Int64, grad_input::atg_tensor)::atg_error

atg_glu_backward(result, grad_output, self, dim) =
    @ccall gc_safe=true libatg.atg_glu_backward(result::Ptr{atg_tensor}, grad_output::atg_tensor,
        self::atg_tensor, dim::Int64)::atg_error

atg_glu_jvp(result, glu, x, dx, dim) =
    @ccall gc_safe=true libatg.atg_glu_jvp(result::Ptr{atg_tensor}, glu::atg_tensor, x::atg_tensor,
        dx::atg_tensor, dim::Int64)::atg_error

atg_glu_backward_jvp(result, grad_x, grad_glu, x, dgrad_glu, dx, dim) =
    @ccall gc_safe=true libatg.atg_glu_backward_jvp(result::Ptr{atg_tensor}, grad_x::atg_tensor,
        grad_glu::atg_tensor, x::atg_tensor, dgrad_glu::atg_tensor, dx::atg_tensor,
        dim::Int64)::atg_error

atg_hardsigmoid_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_hardsigmoid_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_hardsigmoid(result, self) =
    @ccall gc_safe=true libatg.atg_hardsigmoid(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_hardsigmoid_(result, self) =
    @ccall gc_safe=true libatg.atg_hardsigmoid_(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_hardsigmoid_backward_grad_input(result, grad_output, self, grad_input) =
    @ccall gc_safe=true libatg.atg_hardsigmoid_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, grad_input::atg_tensor)::atg_error

atg_hardsigmoid_backward(result, grad_output, self) =
    @ccall gc_safe=true libatg.atg_hardsigmoid_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor)::atg_error

atg_hardtanh_out(result, self, min_val, max_val, out) =
    @ccall gc_safe=true libatg.atg_hardtanh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        min_val::Ptr{atg_scalar}, max_val::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_hardtanh(result, self, min_val, max_val) =
    @ccall gc_safe=true libatg.atg_hardtanh(result::Ptr{atg_tensor}, self::atg_tensor,
        min_val::Ptr{atg_scalar}, max_val::Ptr{atg_scalar})::atg_error

atg_hardtanh_backward_grad_input(result, grad_output, self, min_val, max_val, grad_input) =
    @ccall gc_safe=true libatg.atg_hardtanh_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, min_val::Ptr{atg_scalar},
        max_val::Ptr{atg_scalar}, grad_input::atg_tensor)::atg_error

atg_hardtanh_backward(result, grad_output, self, min_val, max_val) =
    @ccall gc_safe=true libatg.atg_hardtanh_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, min_val::Ptr{atg_scalar},
        max_val::Ptr{atg_scalar})::atg_error

atg_hardtanh_(result, self, min_val, max_val) =
    @ccall gc_safe=true libatg.atg_hardtanh_(result::Ptr{atg_tensor}, self::atg_tensor,
        min_val::Ptr{atg_scalar}, max_val::Ptr{atg_scalar})::atg_error

atg_hardswish_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_hardswish_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_hardswish(result, self) =
    @ccall gc_safe=true libatg.atg_hardswish(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_hardswish_(result, self) =
    @ccall gc_safe=true libatg.atg_hardswish_(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_hardswish_backward(result, grad_output, self) =
    @ccall gc_safe=true libatg.atg_hardswish_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor)::atg_error

atg_leaky_relu_out(result, self, negative_slope, out) =
    @ccall gc_safe=true libatg.atg_leaky_relu_out(result::Ptr{atg_tensor}, self::atg_tensor,
        negative_slope::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_leaky_relu(result, self, negative_slope) =
    @ccall gc_safe=true libatg.atg_leaky_relu(result::Ptr{atg_tensor}, self::atg_tensor,
        negative_slope::Ptr{atg_scalar})::atg_error

atg_leaky_relu_backward_grad_input(result, grad_output, self, negative_slope, self_is_result,
    grad_input) =
    @ccall gc_safe=true libatg.atg_leaky_relu_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, negative_slope::Ptr{atg_scalar},
        self_is_result::Bool, grad_input::atg_tensor)::atg_error

atg_leaky_relu_backward(result, grad_output, self, negative_slope, self_is_result) =
    @ccall gc_safe=true libatg.atg_leaky_relu_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, negative_slope::Ptr{atg_scalar},
        self_is_result::Bool)::atg_error

atg_leaky_relu_(result, self, negative_slope) =
    @ccall gc_safe=true libatg.atg_leaky_relu_(result::Ptr{atg_tensor}, self::atg_tensor,
        negative_slope::Ptr{atg_scalar})::atg_error

atg_log_sigmoid_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_log_sigmoid_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_log_sigmoid(result, self) =
    @ccall gc_safe=true libatg.atg_log_sigmoid(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log_sigmoid_forward_output(result_0, result_1, self, output, buffer) =
    @ccall gc_safe=true libatg.atg_log_sigmoid_forward_output(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, output::atg_tensor,
        buffer::atg_tensor)::atg_error

atg_log_sigmoid_forward(result_output, result_buffer, self) =
    @ccall gc_safe=true libatg.atg_log_sigmoid_forward(result_output::Ptr{atg_tensor},
        result_buffer::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_log_sigmoid_backward_grad_input(result, grad_output, self, buffer, grad_input) =
    @ccall gc_safe=true libatg.atg_log_sigmoid_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, buffer::atg_tensor,
        grad_input::atg_tensor)::atg_error

atg_log_sigmoid_backward(result, grad_output, self, buffer) =
    @ccall gc_safe=true libatg.atg_log_sigmoid_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, buffer::atg_tensor)::atg_error

atg_rrelu_with_noise_out(result, self, noise, lower, upper, training, generator, out) =
    @ccall gc_safe=true libatg.atg_rrelu_with_noise_out(result::Ptr{atg_tensor}, self::atg_tensor,
        noise::atg_tensor, lower::Ptr{atg_scalar}, upper::Ptr{atg_scalar}, training::Bool,
        generator::atg_generator, out::atg_tensor)::atg_error

atg_rrelu_with_noise(result, self, noise, lower, upper, training, generator) =
    @ccall gc_safe=true libatg.atg_rrelu_with_noise(result::Ptr{atg_tensor}, self::atg_tensor,
        noise::atg_tensor, lower::Ptr{atg_scalar}, upper::Ptr{atg_scalar}, training::Bool,
        generator::atg_generator)::atg_error

atg_rrelu_with_noise_backward(result, grad_output, self, noise, lower, upper, training,
    self_is_result) =
    @ccall gc_safe=true libatg.atg_rrelu_with_noise_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, noise::atg_tensor, lower::Ptr{atg_scalar},
        upper::Ptr{atg_scalar}, training::Bool, self_is_result::Bool)::atg_error

atg_rrelu_with_noise_(result, self, noise, lower, upper, training, generator) =
    @ccall gc_safe=true libatg.atg_rrelu_with_noise_(result::Ptr{atg_tensor}, self::atg_tensor,
        noise::atg_tensor, lower::Ptr{atg_scalar}, upper::Ptr{atg_scalar}, training::Bool,
        generator::atg_generator)::atg_error

atg_softplus_out(result, self, beta, threshold, out) =
    @ccall gc_safe=true libatg.atg_softplus_out(result::Ptr{atg_tensor}, self::atg_tensor,
        beta::Ptr{atg_scalar}, threshold::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_softplus(result, self, beta, threshold) =
    @ccall gc_safe=true libatg.atg_softplus(result::Ptr{atg_tensor}, self::atg_tensor,
        beta::Ptr{atg_scalar}, threshold::Ptr{atg_scalar})::atg_error

atg_softplus_backward_grad_input(result, grad_output, self, beta, threshold, grad_input) =
    @ccall gc_safe=true libatg.atg_softplus_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, beta::Ptr{atg_scalar},
        threshold::Ptr{atg_scalar}, grad_input::atg_tensor)::atg_error

atg_softplus_backward(result, grad_output, self, beta, threshold) =
    @ccall gc_safe=true libatg.atg_softplus_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, beta::Ptr{atg_scalar},
        threshold::Ptr{atg_scalar})::atg_error

atg_softshrink_out(result, self, lambd, out) =
    @ccall gc_safe=true libatg.atg_softshrink_out(result::Ptr{atg_tensor}, self::atg_tensor,
        lambd::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_softshrink(result, self, lambd) =
    @ccall gc_safe=true libatg.atg_softshrink(result::Ptr{atg_tensor}, self::atg_tensor,
        lambd::Ptr{atg_scalar})::atg_error

atg_softshrink_backward_grad_input(result, grad_output, self, lambd, grad_input) =
    @ccall gc_safe=true libatg.atg_softshrink_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, lambd::Ptr{atg_scalar},
        grad_input::atg_tensor)::atg_error

atg_softshrink_backward(result, grad_output, self, lambd) =
    @ccall gc_safe=true libatg.atg_softshrink_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, lambd::Ptr{atg_scalar})::atg_error

atg_adaptive_avg_pool2d_out(result, self, output_size, output_size_len, out) =
    @ccall gc_safe=true libatg.atg_adaptive_avg_pool2d_out(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        out::atg_tensor)::atg_error

atg_adaptive_avg_pool2d(result, self, output_size, output_size_len) =
    @ccall gc_safe=true libatg.atg_adaptive_avg_pool2d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t)::atg_error

atg_internal_adaptive_avg_pool2d_backward(result, grad_output, self) =
    @ccall gc_safe=true libatg.atg_internal_adaptive_avg_pool2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor)::atg_error

atg_adaptive_avg_pool3d_out(result, self, output_size, output_size_len, out) =
    @ccall gc_safe=true libatg.atg_adaptive_avg_pool3d_out(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        out::atg_tensor)::atg_error

atg_adaptive_avg_pool3d(result, self, output_size, output_size_len) =
    @ccall gc_safe=true libatg.atg_adaptive_avg_pool3d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t)::atg_error

atg_adaptive_avg_pool3d_backward_grad_input(result, grad_output, self, grad_input) =
    @ccall gc_safe=true libatg.atg_adaptive_avg_pool3d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, grad_input::atg_tensor)::atg_error

atg_internal_adaptive_avg_pool3d_backward(result, grad_output, self) =
    @ccall gc_safe=true libatg.atg_internal_adaptive_avg_pool3d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor)::atg_error

atg_adaptive_max_pool2d_out(result_0, result_1, self, output_size, output_size_len, out, indices) =
    @ccall gc_safe=true libatg.atg_adaptive_max_pool2d_out(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, output_size::Ptr{Int64},
        output_size_len::Csize_t, out::atg_tensor, indices::atg_tensor)::atg_error

atg_adaptive_max_pool2d(result_0, result_1, self, output_size, output_size_len) =
    @ccall gc_safe=true libatg.atg_adaptive_max_pool2d(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, output_size::Ptr{Int64},
        output_size_len::Csize_t)::atg_error

atg_adaptive_max_pool2d_backward_grad_input(result, grad_output, self, indices, grad_input) =
    @ccall gc_safe=true libatg.atg_adaptive_max_pool2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, indices::atg_tensor,
        grad_input::atg_tensor)::atg_error

atg_adaptive_max_pool2d_backward(result, grad_output, self, indices) =
    @ccall gc_safe=true libatg.atg_adaptive_max_pool2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, indices::atg_tensor)::atg_error

atg_adaptive_max_pool3d_out(result_0, result_1, self, output_size, output_size_len, out, indices) =
    @ccall gc_safe=true libatg.atg_adaptive_max_pool3d_out(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, output_size::Ptr{Int64},
        output_size_len::Csize_t, out::atg_tensor, indices::atg_tensor)::atg_error

atg_adaptive_max_pool3d(result_0, result_1, self, output_size, output_size_len) =
    @ccall gc_safe=true libatg.atg_adaptive_max_pool3d(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, output_size::Ptr{Int64},
        output_size_len::Csize_t)::atg_error

atg_adaptive_max_pool3d_backward_grad_input(result, grad_output, self, indices, grad_input) =
    @ccall gc_safe=true libatg.atg_adaptive_max_pool3d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, indices::atg_tensor,
        grad_input::atg_tensor)::atg_error

atg_adaptive_max_pool3d_backward(result, grad_output, self, indices) =
    @ccall gc_safe=true libatg.atg_adaptive_max_pool3d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, indices::atg_tensor)::atg_error

atg_avg_pool2d_out(result, self, kernel_size, kernel_size_len, stride, stride_len, padding,
    padding_len, ceil_mode, count_include_pad, divisor_override, out) =
    @ccall gc_safe=true libatg.atg_avg_pool2d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, ceil_mode::Bool, count_include_pad::Bool,
        divisor_override::Ptr{Int64}, out::atg_tensor)::atg_error

atg_avg_pool2d(result, self, kernel_size, kernel_size_len, stride, stride_len, padding, padding_len,
    ceil_mode, count_include_pad, divisor_override) =
    @ccall gc_safe=true libatg.atg_avg_pool2d(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, ceil_mode::Bool, count_include_pad::Bool,
        divisor_override::Ptr{Int64})::atg_error

atg_avg_pool2d_backward_grad_input(result, grad_output, self, kernel_size, kernel_size_len, stride,
    stride_len, padding, padding_len, ceil_mode, count_include_pad, divisor_override, grad_input) =
    @ccall gc_safe=true libatg.atg_avg_pool2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, ceil_mode::Bool, count_include_pad::Bool,
        divisor_override::Ptr{Int64}, grad_input::atg_tensor)::atg_error

atg_avg_pool2d_backward(result, grad_output, self, kernel_size, kernel_size_len, stride, stride_len,
    padding, padding_len, ceil_mode, count_include_pad, divisor_override) =
    @ccall gc_safe=true libatg.atg_avg_pool2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, ceil_mode::Bool, count_include_pad::Bool,
        divisor_override::Ptr{Int64})::atg_error

atg_avg_pool3d_out(result, self, kernel_size, kernel_size_len, stride, stride_len, padding,
    padding_len, ceil_mode, count_include_pad, divisor_override, out) =
    @ccall gc_safe=true libatg.atg_avg_pool3d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, ceil_mode::Bool, count_include_pad::Bool,
        divisor_override::Ptr{Int64}, out::atg_tensor)::atg_error

atg_avg_pool3d(result, self, kernel_size, kernel_size_len, stride, stride_len, padding, padding_len,
    ceil_mode, count_include_pad, divisor_override) =
    @ccall gc_safe=true libatg.atg_avg_pool3d(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        padding::Ptr{Int64}, padding_len::Csize_t, ceil_mode::Bool, count_include_pad::Bool,
        divisor_override::Ptr{Int64})::atg_error

atg_avg_pool3d_backward_grad_input(result, grad_output, self, kernel_size, kernel_size_len, stride,
    stride_len, padding, padding_len, ceil_mode, count_include_pad, divisor_override, grad_input) =
    @ccall gc_safe=true libatg.atg_avg_pool3d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, ceil_mode::Bool, count_include_pad::Bool,
        divisor_override::Ptr{Int64}, grad_input::atg_tensor)::atg_error

atg_avg_pool3d_backward(result, grad_output, self, kernel_size, kernel_size_len, stride, stride_len,
    padding, padding_len, ceil_mode, count_include_pad, divisor_override) =
    @ccall gc_safe=true libatg.atg_avg_pool3d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, ceil_mode::Bool, count_include_pad::Bool,
        divisor_override::Ptr{Int64})::atg_error

atg_fractional_max_pool2d_output(result_0, result_1, self, kernel_size, kernel_size_len,
    output_size, output_size_len, random_samples, output, indices) =
    @ccall gc_safe=true libatg.atg_fractional_max_pool2d_output(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, output_size::Ptr{Int64}, output_size_len::Csize_t,
        random_samples::atg_tensor, output::atg_tensor, indices::atg_tensor)::atg_error

atg_fractional_max_pool2d(result_0, result_1, self, kernel_size, kernel_size_len, output_size,
    output_size_len, random_samples) =
    @ccall gc_safe=true libatg.atg_fractional_max_pool2d(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, output_size::Ptr{Int64}, output_size_len::Csize_t,
        random_samples::atg_tensor)::atg_error

atg_fractional_max_pool2d_backward_grad_input(result, grad_output, self, kernel_size,
    kernel_size_len, output_size, output_size_len, indices, grad_input) =
    @ccall gc_safe=true libatg.atg_fractional_max_pool2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, output_size::Ptr{Int64}, output_size_len::Csize_t,
        indices::atg_tensor, grad_input::atg_tensor)::atg_error

atg_fractional_max_pool2d_backward(result, grad_output, self, kernel_size, kernel_size_len,
    output_size, output_size_len, indices) =
    @ccall gc_safe=true libatg.atg_fractional_max_pool2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, output_size::Ptr{Int64}, output_size_len::Csize_t,
        indices::atg_tensor)::atg_error

atg_fractional_max_pool3d_output(result_0, result_1, self, kernel_size, kernel_size_len,
    output_size, output_size_len, random_samples, output, indices) =
    @ccall gc_safe=true libatg.atg_fractional_max_pool3d_output(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, output_size::Ptr{Int64}, output_size_len::Csize_t,
        random_samples::atg_tensor, output::atg_tensor, indices::atg_tensor)::atg_error

atg_fractional_max_pool3d(result_0, result_1, self, kernel_size, kernel_size_len, output_size,
    output_size_len, random_samples) =
    @ccall gc_safe=true libatg.atg_fractional_max_pool3d(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, output_size::Ptr{Int64}, output_size_len::Csize_t,
        random_samples::atg_tensor)::atg_error

atg_fractional_max_pool3d_backward_grad_input(result, grad_output, self, kernel_size,
    kernel_size_len, output_size, output_size_len, indices, grad_input) =
    @ccall gc_safe=true libatg.atg_fractional_max_pool3d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, output_size::Ptr{Int64}, output_size_len::Csize_t,
        indices::atg_tensor, grad_input::atg_tensor)::atg_error

atg_fractional_max_pool3d_backward(result, grad_output, self, kernel_size, kernel_size_len,
    output_size, output_size_len, indices) =
    @ccall gc_safe=true libatg.atg_fractional_max_pool3d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, output_size::Ptr{Int64}, output_size_len::Csize_t,
        indices::atg_tensor)::atg_error

atg_max_pool2d_with_indices_out(result_0, result_1, self, kernel_size, kernel_size_len, stride,
    stride_len, padding, padding_len, dilation, dilation_len, ceil_mode, out, indices) =
    @ccall gc_safe=true libatg.atg_max_pool2d_with_indices_out(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t, ceil_mode::Bool,
        out::atg_tensor, indices::atg_tensor)::atg_error

atg_max_pool2d_with_indices(result_0, result_1, self, kernel_size, kernel_size_len, stride,
    stride_len, padding, padding_len, dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_max_pool2d_with_indices(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_max_pool2d_with_indices_backward_grad_input(result, grad_output, self, kernel_size,
    kernel_size_len, stride, stride_len, padding, padding_len, dilation, dilation_len, ceil_mode,
    indices, grad_input) =
    @ccall gc_safe=true libatg.atg_max_pool2d_with_indices_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t, ceil_mode::Bool,
        indices::atg_tensor, grad_input::atg_tensor)::atg_error

atg_max_pool2d_with_indices_backward(result, grad_output, self, kernel_size, kernel_size_len,
    stride, stride_len, padding, padding_len, dilation, dilation_len, ceil_mode, indices) =
    @ccall gc_safe=true libatg.atg_max_pool2d_with_indices_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t, ceil_mode::Bool,
        indices::atg_tensor)::atg_error

atg_max_pool3d_with_indices_out(result_0, result_1, self, kernel_size, kernel_size_len, stride,
    stride_len, padding, padding_len, dilation, dilation_len, ceil_mode, out, indices) =
    @ccall gc_safe=true libatg.atg_max_pool3d_with_indices_out(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t, ceil_mode::Bool,
        out::atg_tensor, indices::atg_tensor)::atg_error

atg_max_pool3d_with_indices(result_0, result_1, self, kernel_size, kernel_size_len, stride,
    stride_len, padding, padding_len, dilation, dilation_len, ceil_mode) =
    @ccall gc_safe=true libatg.atg_max_pool3d_with_indices(result_0::Ptr{atg_tensor},
        result_1::Ptr{atg_tensor}, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t,
        ceil_mode::Bool)::atg_error

atg_max_pool3d_with_indices_backward_grad_input(result, grad_output, self, kernel_size,
    kernel_size_len, stride, stride_len, padding, padding_len, dilation, dilation_len, ceil_mode,
    indices, grad_input) =
    @ccall gc_safe=true libatg.atg_max_pool3d_with_indices_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t, ceil_mode::Bool,
        indices::atg_tensor, grad_input::atg_tensor)::atg_error

atg_max_pool3d_with_indices_backward(result, grad_output, self, kernel_size, kernel_size_len,
    stride, stride_len, padding, padding_len, dilation, dilation_len, ceil_mode, indices) =
    @ccall gc_safe=true libatg.atg_max_pool3d_with_indices_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t, ceil_mode::Bool,
        indices::atg_tensor)::atg_error

atg_max_unpool2d_out(result, self, indices, output_size, output_size_len, out) =
    @ccall gc_safe=true libatg.atg_max_unpool2d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        out::atg_tensor)::atg_error

atg_max_unpool2d(result, self, indices, output_size, output_size_len) =
    @ccall gc_safe=true libatg.atg_max_unpool2d(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t)::atg_error

atg_max_unpool3d_out(result, self, indices, output_size, output_size_len, stride, stride_len,
    padding, padding_len, out) =
    @ccall gc_safe=true libatg.atg_max_unpool3d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, stride::Ptr{Int64},
        stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t, out::atg_tensor)::atg_error

atg_max_unpool3d(result, self, indices, output_size, output_size_len, stride, stride_len, padding,
    padding_len) =
    @ccall gc_safe=true libatg.atg_max_unpool3d(result::Ptr{atg_tensor}, self::atg_tensor,
        indices::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, stride::Ptr{Int64},
        stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t)::atg_error

atg_reflection_pad1d_out(result, self, padding, padding_len, out) =
    @ccall gc_safe=true libatg.atg_reflection_pad1d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t, out::atg_tensor)::atg_error

atg_reflection_pad1d(result, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_reflection_pad1d(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t)::atg_error

atg_reflection_pad1d_backward_grad_input(result, grad_output, self, padding, padding_len,
    grad_input) =
    @ccall gc_safe=true libatg.atg_reflection_pad1d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64}, padding_len::Csize_t,
        grad_input::atg_tensor)::atg_error

atg_reflection_pad1d_backward(result, grad_output, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_reflection_pad1d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64},
        padding_len::Csize_t)::atg_error

atg_reflection_pad2d_out(result, self, padding, padding_len, out) =
    @ccall gc_safe=true libatg.atg_reflection_pad2d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t, out::atg_tensor)::atg_error

atg_reflection_pad2d(result, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_reflection_pad2d(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t)::atg_error

atg_reflection_pad2d_backward_grad_input(result, grad_output, self, padding, padding_len,
    grad_input) =
    @ccall gc_safe=true libatg.atg_reflection_pad2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64}, padding_len::Csize_t,
        grad_input::atg_tensor)::atg_error

atg_reflection_pad2d_backward(result, grad_output, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_reflection_pad2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64},
        padding_len::Csize_t)::atg_error

atg_reflection_pad3d_out(result, self, padding, padding_len, out) =
    @ccall gc_safe=true libatg.atg_reflection_pad3d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t, out::atg_tensor)::atg_error

atg_reflection_pad3d(result, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_reflection_pad3d(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t)::atg_error

atg_reflection_pad3d_backward_grad_input(result, grad_output, self, padding, padding_len,
    grad_input) =
    @ccall gc_safe=true libatg.atg_reflection_pad3d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64}, padding_len::Csize_t,
        grad_input::atg_tensor)::atg_error

atg_reflection_pad3d_backward(result, grad_output, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_reflection_pad3d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64},
        padding_len::Csize_t)::atg_error

atg_replication_pad1d_out(result, self, padding, padding_len, out) =
    @ccall gc_safe=true libatg.atg_replication_pad1d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t, out::atg_tensor)::atg_error

atg_replication_pad1d(result, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_replication_pad1d(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t)::atg_error

atg_replication_pad1d_backward_grad_input(result, grad_output, self, padding, padding_len,
    grad_input) =
    @ccall gc_safe=true libatg.atg_replication_pad1d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64}, padding_len::Csize_t,
        grad_input::atg_tensor)::atg_error

atg_replication_pad1d_backward(result, grad_output, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_replication_pad1d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64},
        padding_len::Csize_t)::atg_error

atg_replication_pad2d_out(result, self, padding, padding_len, out) =
    @ccall gc_safe=true libatg.atg_replication_pad2d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t, out::atg_tensor)::atg_error

atg_replication_pad2d(result, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_replication_pad2d(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t)::atg_error

atg_replication_pad2d_backward_grad_input(result, grad_output, self, padding, padding_len,
    grad_input) =
    @ccall gc_safe=true libatg.atg_replication_pad2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64}, padding_len::Csize_t,
        grad_input::atg_tensor)::atg_error

atg_replication_pad2d_backward(result, grad_output, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_replication_pad2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64},
        padding_len::Csize_t)::atg_error

atg_replication_pad3d_out(result, self, padding, padding_len, out) =
    @ccall gc_safe=true libatg.atg_replication_pad3d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t, out::atg_tensor)::atg_error

atg_replication_pad3d(result, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_replication_pad3d(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Ptr{Int64}, padding_len::Csize_t)::atg_error

atg_replication_pad3d_backward_grad_input(result, grad_output, self, padding, padding_len,
    grad_input) =
    @ccall gc_safe=true libatg.atg_replication_pad3d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64}, padding_len::Csize_t,
        grad_input::atg_tensor)::atg_error

atg_replication_pad3d_backward(result, grad_output, self, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_replication_pad3d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, padding::Ptr{Int64},
        padding_len::Csize_t)::atg_error

atg_pad(result, self, pad, pad_len, mode, value) =
    @ccall gc_safe=true libatg.atg_pad(result::Ptr{atg_tensor}, self::atg_tensor, pad::Ptr{Int64},
        pad_len::Csize_t, mode::Cstring, value::Ptr{Float64})::atg_error

atg_upsample_linear1d_vec(result, input, output_size, output_size_len, align_corners, scale_factors,
    scale_factors_len) =
    @ccall gc_safe=true libatg.atg_upsample_linear1d_vec(result::Ptr{atg_tensor}, input::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_upsample_bilinear2d_vec(result, input, output_size, output_size_len, align_corners,
    scale_factors, scale_factors_len) =
    @ccall gc_safe=true libatg.atg_upsample_bilinear2d_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_internal_upsample_bilinear2d_aa_vec(result, input, output_size, output_size_len, align_corners,
    scale_factors, scale_factors_len) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bilinear2d_aa_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_upsample_trilinear3d_vec(result, input, output_size, output_size_len, align_corners,
    scale_factors, scale_factors_len) =
    @ccall gc_safe=true libatg.atg_upsample_trilinear3d_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_upsample_bicubic2d_vec(result, input, output_size, output_size_len, align_corners,
    scale_factors, scale_factors_len) =
    @ccall gc_safe=true libatg.atg_upsample_bicubic2d_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_internal_upsample_bicubic2d_aa_vec(result, input, output_size, output_size_len, align_corners,
    scale_factors, scale_factors_len) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bicubic2d_aa_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_upsample_nearest1d_vec(result, input, output_size, output_size_len, scale_factors,
    scale_factors_len) =
    @ccall gc_safe=true libatg.atg_upsample_nearest1d_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_internal_upsample_nearest_exact1d_vec(result, input, output_size, output_size_len,
    scale_factors, scale_factors_len) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact1d_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_upsample_nearest2d_vec(result, input, output_size, output_size_len, scale_factors,
    scale_factors_len) =
    @ccall gc_safe=true libatg.atg_upsample_nearest2d_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_internal_upsample_nearest_exact2d_vec(result, input, output_size, output_size_len,
    scale_factors, scale_factors_len) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact2d_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_upsample_nearest3d_vec(result, input, output_size, output_size_len, scale_factors,
    scale_factors_len) =
    @ccall gc_safe=true libatg.atg_upsample_nearest3d_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_internal_upsample_nearest_exact3d_vec(result, input, output_size, output_size_len,
    scale_factors, scale_factors_len) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact3d_vec(result::Ptr{atg_tensor},
        input::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        scale_factors::Ptr{Float64}, scale_factors_len::Csize_t)::atg_error

atg_upsample_linear1d_out(result, self, output_size, output_size_len, align_corners, scales, out) =
    @ccall gc_safe=true libatg.atg_upsample_linear1d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales::Ptr{Float64}, out::atg_tensor)::atg_error

atg_upsample_linear1d(result, self, output_size, output_size_len, align_corners, scales) =
    @ccall gc_safe=true libatg.atg_upsample_linear1d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales::Ptr{Float64})::atg_error

atg_upsample_linear1d_backward_grad_input(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, align_corners, scales, grad_input) =
    @ccall gc_safe=true libatg.atg_upsample_linear1d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool, scales::Ptr{Float64},
        grad_input::atg_tensor)::atg_error

atg_upsample_linear1d_backward(result, grad_output, output_size, output_size_len, input_size,
    input_size_len, align_corners, scales) =
    @ccall gc_safe=true libatg.atg_upsample_linear1d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales::Ptr{Float64})::atg_error

atg_upsample_bilinear2d_out(result, self, output_size, output_size_len, align_corners, scales_h,
    scales_w, out) =
    @ccall gc_safe=true libatg.atg_upsample_bilinear2d_out(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, out::atg_tensor)::atg_error

atg_upsample_bilinear2d(result, self, output_size, output_size_len, align_corners, scales_h,
    scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_bilinear2d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_upsample_bilinear2d_backward_grad_input(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, align_corners, scales_h, scales_w, grad_input) =
    @ccall gc_safe=true libatg.atg_upsample_bilinear2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, grad_input::atg_tensor)::atg_error

atg_upsample_bilinear2d_backward(result, grad_output, output_size, output_size_len, input_size,
    input_size_len, align_corners, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_bilinear2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_internal_upsample_bilinear2d_aa_out(result, self, output_size, output_size_len, align_corners,
    scales_h, scales_w, out) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bilinear2d_aa_out(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, out::atg_tensor)::atg_error

atg_internal_upsample_bilinear2d_aa(result, self, output_size, output_size_len, align_corners,
    scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bilinear2d_aa(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_internal_upsample_bilinear2d_aa_backward_grad_input(result, grad_output, output_size,
    output_size_len, input_size, input_size_len, align_corners, scales_h, scales_w, grad_input) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bilinear2d_aa_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, grad_input::atg_tensor)::atg_error

atg_internal_upsample_bilinear2d_aa_backward(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, align_corners, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bilinear2d_aa_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_upsample_bicubic2d_out(result, self, output_size, output_size_len, align_corners, scales_h,
    scales_w, out) =
    @ccall gc_safe=true libatg.atg_upsample_bicubic2d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, out::atg_tensor)::atg_error

atg_upsample_bicubic2d(result, self, output_size, output_size_len, align_corners, scales_h,
    scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_bicubic2d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_upsample_bicubic2d_backward_grad_input(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, align_corners, scales_h, scales_w, grad_input) =
    @ccall gc_safe=true libatg.atg_upsample_bicubic2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, grad_input::atg_tensor)::atg_error

atg_upsample_bicubic2d_backward(result, grad_output, output_size, output_size_len, input_size,
    input_size_len, align_corners, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_bicubic2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_internal_upsample_bicubic2d_aa_out(result, self, output_size, output_size_len, align_corners,
    scales_h, scales_w, out) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bicubic2d_aa_out(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, out::atg_tensor)::atg_error

atg_internal_upsample_bicubic2d_aa(result, self, output_size, output_size_len, align_corners,
    scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bicubic2d_aa(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_internal_upsample_bicubic2d_aa_backward_grad_input(result, grad_output, output_size,
    output_size_len, input_size, input_size_len, align_corners, scales_h, scales_w, grad_input) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bicubic2d_aa_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, grad_input::atg_tensor)::atg_error

atg_internal_upsample_bicubic2d_aa_backward(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, align_corners, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_internal_upsample_bicubic2d_aa_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_upsample_trilinear3d_out(result, self, output_size, output_size_len, align_corners, scales_d,
    scales_h, scales_w, out) =
    @ccall gc_safe=true libatg.atg_upsample_trilinear3d_out(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_d::Ptr{Float64}, scales_h::Ptr{Float64}, scales_w::Ptr{Float64},
        out::atg_tensor)::atg_error

atg_upsample_trilinear3d(result, self, output_size, output_size_len, align_corners, scales_d,
    scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_trilinear3d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, align_corners::Bool,
        scales_d::Ptr{Float64}, scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_upsample_trilinear3d_backward_grad_input(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, align_corners, scales_d, scales_h, scales_w, grad_input) =
    @ccall gc_safe=true libatg.atg_upsample_trilinear3d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_d::Ptr{Float64}, scales_h::Ptr{Float64}, scales_w::Ptr{Float64},
        grad_input::atg_tensor)::atg_error

atg_upsample_trilinear3d_backward(result, grad_output, output_size, output_size_len, input_size,
    input_size_len, align_corners, scales_d, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_trilinear3d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, align_corners::Bool,
        scales_d::Ptr{Float64}, scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_upsample_nearest1d_out(result, self, output_size, output_size_len, scales, out) =
    @ccall gc_safe=true libatg.atg_upsample_nearest1d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, scales::Ptr{Float64},
        out::atg_tensor)::atg_error

atg_internal_upsample_nearest_exact1d_out(result, self, output_size, output_size_len, scales, out) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact1d_out(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, scales::Ptr{Float64},
        out::atg_tensor)::atg_error

atg_upsample_nearest1d(result, self, output_size, output_size_len, scales) =
    @ccall gc_safe=true libatg.atg_upsample_nearest1d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, scales::Ptr{Float64})::atg_error

atg_internal_upsample_nearest_exact1d(result, self, output_size, output_size_len, scales) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact1d(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        scales::Ptr{Float64})::atg_error

atg_upsample_nearest1d_backward_grad_input(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, scales, grad_input) =
    @ccall gc_safe=true libatg.atg_upsample_nearest1d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales::Ptr{Float64},
        grad_input::atg_tensor)::atg_error

atg_internal_upsample_nearest_exact1d_backward_grad_input(result, grad_output, output_size,
    output_size_len, input_size, input_size_len, scales, grad_input) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact1d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales::Ptr{Float64},
        grad_input::atg_tensor)::atg_error

atg_upsample_nearest1d_backward(result, grad_output, output_size, output_size_len, input_size,
    input_size_len, scales) =
    @ccall gc_safe=true libatg.atg_upsample_nearest1d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales::Ptr{Float64})::atg_error

atg_internal_upsample_nearest_exact1d_backward(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, scales) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact1d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales::Ptr{Float64})::atg_error

atg_upsample_nearest2d_out(result, self, output_size, output_size_len, scales_h, scales_w, out) =
    @ccall gc_safe=true libatg.atg_upsample_nearest2d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, scales_h::Ptr{Float64},
        scales_w::Ptr{Float64}, out::atg_tensor)::atg_error

atg_internal_upsample_nearest_exact2d_out(result, self, output_size, output_size_len, scales_h,
    scales_w, out) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact2d_out(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, scales_h::Ptr{Float64},
        scales_w::Ptr{Float64}, out::atg_tensor)::atg_error

atg_upsample_nearest2d(result, self, output_size, output_size_len, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_nearest2d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, scales_h::Ptr{Float64},
        scales_w::Ptr{Float64})::atg_error

atg_internal_upsample_nearest_exact2d(result, self, output_size, output_size_len, scales_h,
    scales_w) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact2d(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, scales_h::Ptr{Float64},
        scales_w::Ptr{Float64})::atg_error

atg_upsample_nearest2d_backward_grad_input(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, scales_h, scales_w, grad_input) =
    @ccall gc_safe=true libatg.atg_upsample_nearest2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales_h::Ptr{Float64},
        scales_w::Ptr{Float64}, grad_input::atg_tensor)::atg_error

atg_internal_upsample_nearest_exact2d_backward_grad_input(result, grad_output, output_size,
    output_size_len, input_size, input_size_len, scales_h, scales_w, grad_input) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact2d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales_h::Ptr{Float64},
        scales_w::Ptr{Float64}, grad_input::atg_tensor)::atg_error

atg_upsample_nearest2d_backward(result, grad_output, output_size, output_size_len, input_size,
    input_size_len, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_nearest2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales_h::Ptr{Float64},
        scales_w::Ptr{Float64})::atg_error

atg_internal_upsample_nearest_exact2d_backward(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact2d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales_h::Ptr{Float64},
        scales_w::Ptr{Float64})::atg_error

atg_upsample_nearest3d_out(result, self, output_size, output_size_len, scales_d, scales_h, scales_w,
    out) =
    @ccall gc_safe=true libatg.atg_upsample_nearest3d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, scales_d::Ptr{Float64},
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, out::atg_tensor)::atg_error

atg_internal_upsample_nearest_exact3d_out(result, self, output_size, output_size_len, scales_d,
    scales_h, scales_w, out) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact3d_out(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, scales_d::Ptr{Float64},
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, out::atg_tensor)::atg_error

atg_upsample_nearest3d(result, self, output_size, output_size_len, scales_d, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_nearest3d(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, scales_d::Ptr{Float64},
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_internal_upsample_nearest_exact3d(result, self, output_size, output_size_len, scales_d,
    scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact3d(result::Ptr{atg_tensor},
        self::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t, scales_d::Ptr{Float64},
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_upsample_nearest3d_backward_grad_input(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, scales_d, scales_h, scales_w, grad_input) =
    @ccall gc_safe=true libatg.atg_upsample_nearest3d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales_d::Ptr{Float64},
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, grad_input::atg_tensor)::atg_error

atg_internal_upsample_nearest_exact3d_backward_grad_input(result, grad_output, output_size,
    output_size_len, input_size, input_size_len, scales_d, scales_h, scales_w, grad_input) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact3d_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales_d::Ptr{Float64},
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64}, grad_input::atg_tensor)::atg_error

atg_upsample_nearest3d_backward(result, grad_output, output_size, output_size_len, input_size,
    input_size_len, scales_d, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_upsample_nearest3d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales_d::Ptr{Float64},
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_internal_upsample_nearest_exact3d_backward(result, grad_output, output_size, output_size_len,
    input_size, input_size_len, scales_d, scales_h, scales_w) =
    @ccall gc_safe=true libatg.atg_internal_upsample_nearest_exact3d_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output_size::Ptr{Int64}, output_size_len::Csize_t,
        input_size::Ptr{Int64}, input_size_len::Csize_t, scales_d::Ptr{Float64},
        scales_h::Ptr{Float64}, scales_w::Ptr{Float64})::atg_error

atg_sigmoid_backward_grad_input(result, grad_output, output, grad_input) =
    @ccall gc_safe=true libatg.atg_sigmoid_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output::atg_tensor, grad_input::atg_tensor)::atg_error

atg_sigmoid_backward(result, grad_output, output) =
    @ccall gc_safe=true libatg.atg_sigmoid_backward(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output::atg_tensor)::atg_error

atg_logit_backward_grad_input(result, grad_output, self, eps, grad_input) =
    @ccall gc_safe=true libatg.atg_logit_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, self::atg_tensor, eps::Ptr{Float64},
        grad_input::atg_tensor)::atg_error

atg_logit_backward(result, grad_output, self, eps) =
    @ccall gc_safe=true libatg.atg_logit_backward(result::Ptr{atg_tensor}, grad_output::atg_tensor,
        self::atg_tensor, eps::Ptr{Float64})::atg_error

atg_tanh_backward_grad_input(result, grad_output, output, grad_input) =
    @ccall gc_safe=true libatg.atg_tanh_backward_grad_input(result::Ptr{atg_tensor},
        grad_output::atg_tensor, output::atg_tensor, grad_input::atg_tensor)::atg_error

atg_tanh_backward(result, grad_output, output) =
    @ccall gc_safe=true libatg.atg_tanh_backward(result::Ptr{atg_tensor}, grad_output::atg_tensor,
        output::atg_tensor)::atg_error

atg_slow_conv_transpose2d_out(result, self, weight, kernel_size, kernel_size_len, bias, stride,
    stride_len, padding, padding_len, output_padding, output_padding_len, dilation, dilation_len,
    out) =
    @ccall gc_safe=true libatg.atg_slow_conv_transpose2d_out(result::Ptr{atg_tensor},
        self::atg_tensor, weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t,
        bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, output_padding::Ptr{Int64}, output_padding_len::Csize_t,
        dilation::Ptr{Int64}, dilation_len::Csize_t, out::atg_tensor)::atg_error

atg_slow_conv_transpose2d(result, self, weight, kernel_size, kernel_size_len, bias, stride,
    stride_len, padding, padding_len, output_padding, output_padding_len, dilation, dilation_len) =
    @ccall gc_safe=true libatg.atg_slow_conv_transpose2d(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t,
        output_padding::Ptr{Int64}, output_padding_len::Csize_t, dilation::Ptr{Int64},
        dilation_len::Csize_t)::atg_error

atg_slow_conv_transpose3d_out(result, self, weight, kernel_size, kernel_size_len, bias, stride,
    stride_len, padding, padding_len, output_padding, output_padding_len, dilation, dilation_len,
    out) =
    @ccall gc_safe=true libatg.atg_slow_conv_transpose3d_out(result::Ptr{atg_tensor},
        self::atg_tensor, weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t,
        bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, output_padding::Ptr{Int64}, output_padding_len::Csize_t,
        dilation::Ptr{Int64}, dilation_len::Csize_t, out::atg_tensor)::atg_error

atg_slow_conv_transpose3d(result, self, weight, kernel_size, kernel_size_len, bias, stride,
    stride_len, padding, padding_len, output_padding, output_padding_len, dilation, dilation_len) =
    @ccall gc_safe=true libatg.atg_slow_conv_transpose3d(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t,
        output_padding::Ptr{Int64}, output_padding_len::Csize_t, dilation::Ptr{Int64},
        dilation_len::Csize_t)::atg_error

atg_thnn_conv2d_out(result, self, weight, kernel_size, kernel_size_len, bias, stride, stride_len,
    padding, padding_len, out) =
    @ccall gc_safe=true libatg.atg_thnn_conv2d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t,
        out::atg_tensor)::atg_error

atg_thnn_conv2d(result, self, weight, kernel_size, kernel_size_len, bias, stride, stride_len,
    padding, padding_len) =
    @ccall gc_safe=true libatg.atg_thnn_conv2d(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t)::atg_error

atg_conv_depthwise3d(result, self, weight, kernel_size, kernel_size_len, bias, stride, stride_len,
    padding, padding_len, dilation, dilation_len) =
    @ccall gc_safe=true libatg.atg_conv_depthwise3d(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t,
        dilation::Ptr{Int64}, dilation_len::Csize_t)::atg_error

atg_slow_conv3d_out(result, self, weight, kernel_size, kernel_size_len, bias, stride, stride_len,
    padding, padding_len, out) =
    @ccall gc_safe=true libatg.atg_slow_conv3d_out(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t,
        out::atg_tensor)::atg_error

atg_slow_conv3d(result, self, weight, kernel_size, kernel_size_len, bias, stride, stride_len,
    padding, padding_len) =
    @ccall gc_safe=true libatg.atg_slow_conv3d(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t)::atg_error

atg_slow_conv3d_forward_output(result, self, weight, kernel_size, kernel_size_len, bias, stride,
    stride_len, padding, padding_len, output) =
    @ccall gc_safe=true libatg.atg_slow_conv3d_forward_output(result::Ptr{atg_tensor},
        self::atg_tensor, weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t,
        bias::atg_tensor, stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, output::atg_tensor)::atg_error

atg_slow_conv3d_forward(result, self, weight, kernel_size, kernel_size_len, bias, stride,
    stride_len, padding, padding_len) =
    @ccall gc_safe=true libatg.atg_slow_conv3d_forward(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t)::atg_error

atg_slow_conv_dilated2d(result, self, weight, kernel_size, kernel_size_len, bias, stride,
    stride_len, padding, padding_len, dilation, dilation_len) =
    @ccall gc_safe=true libatg.atg_slow_conv_dilated2d(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t,
        dilation::Ptr{Int64}, dilation_len::Csize_t)::atg_error

atg_slow_conv_dilated3d(result, self, weight, kernel_size, kernel_size_len, bias, stride,
    stride_len, padding, padding_len, dilation, dilation_len) =
    @ccall gc_safe=true libatg.atg_slow_conv_dilated3d(result::Ptr{atg_tensor}, self::atg_tensor,
        weight::atg_tensor, kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, bias::atg_tensor,
        stride::Ptr{Int64}, stride_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t,
        dilation::Ptr{Int64}, dilation_len::Csize_t)::atg_error

atg_col2im_out(result, self, output_size, output_size_len, kernel_size, kernel_size_len, dilation,
    dilation_len, padding, padding_len, stride, stride_len, out) =
    @ccall gc_safe=true libatg.atg_col2im_out(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t, out::atg_tensor)::atg_error

atg_col2im(result, self, output_size, output_size_len, kernel_size, kernel_size_len, dilation,
    dilation_len, padding, padding_len, stride, stride_len) =
    @ccall gc_safe=true libatg.atg_col2im(result::Ptr{atg_tensor}, self::atg_tensor,
        output_size::Ptr{Int64}, output_size_len::Csize_t, kernel_size::Ptr{Int64},
        kernel_size_len::Csize_t, dilation::Ptr{Int64}, dilation_len::Csize_t, padding::Ptr{Int64},
        padding_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t)::atg_error

atg_column_stack(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_column_stack(result::Ptr{atg_tensor}, tensors::Ptr{atg_tensor},
        tensors_len::Csize_t)::atg_error

atg_column_stack_out(result, tensors, tensors_len, out) =
    @ccall gc_safe=true libatg.atg_column_stack_out(result::Ptr{atg_tensor},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t, out::atg_tensor)::atg_error

atg_im2col_out(result, self, kernel_size, kernel_size_len, dilation, dilation_len, padding,
    padding_len, stride, stride_len, out) =
    @ccall gc_safe=true libatg.atg_im2col_out(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, dilation::Ptr{Int64},
        dilation_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t, stride::Ptr{Int64},
        stride_len::Csize_t, out::atg_tensor)::atg_error

atg_im2col(result, self, kernel_size, kernel_size_len, dilation, dilation_len, padding, padding_len,
    stride, stride_len) =
    @ccall gc_safe=true libatg.atg_im2col(result::Ptr{atg_tensor}, self::atg_tensor,
        kernel_size::Ptr{Int64}, kernel_size_len::Csize_t, dilation::Ptr{Int64},
        dilation_len::Csize_t, padding::Ptr{Int64}, padding_len::Csize_t, stride::Ptr{Int64},
        stride_len::Csize_t)::atg_error

atg_isfinite(result, self) =
    @ccall gc_safe=true libatg.atg_isfinite(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_isinf(result, self) =
    @ccall gc_safe=true libatg.atg_isinf(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_isposinf(result, self) =
    @ccall gc_safe=true libatg.atg_isposinf(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_isposinf_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_isposinf_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_isneginf(result, self) =
    @ccall gc_safe=true libatg.atg_isneginf(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_isneginf_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_isneginf_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_entr(result, self) =
    @ccall gc_safe=true libatg.atg_special_entr(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_entr_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_entr_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_ndtri(result, self) =
    @ccall gc_safe=true libatg.atg_special_ndtri(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_ndtri_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_ndtri_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_log_ndtr(result, self) =
    @ccall gc_safe=true libatg.atg_special_log_ndtr(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_log_ndtr_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_log_ndtr_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_expm1(result, self) =
    @ccall gc_safe=true libatg.atg_special_expm1(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_expm1_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_expm1_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_exp2(result, self) =
    @ccall gc_safe=true libatg.atg_special_exp2(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_exp2_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_exp2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_psi(result, self) =
    @ccall gc_safe=true libatg.atg_special_psi(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_special_psi_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_psi_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_digamma(result, self) =
    @ccall gc_safe=true libatg.atg_special_digamma(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_digamma_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_digamma_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_gammaln(result, self) =
    @ccall gc_safe=true libatg.atg_special_gammaln(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_gammaln_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_gammaln_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_erf(result, self) =
    @ccall gc_safe=true libatg.atg_special_erf(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_special_erf_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_erf_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_erfc(result, self) =
    @ccall gc_safe=true libatg.atg_special_erfc(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_erfc_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_erfc_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_erfcx(result, self) =
    @ccall gc_safe=true libatg.atg_special_erfcx(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_erfcx_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_erfcx_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_erfinv(result, self) =
    @ccall gc_safe=true libatg.atg_special_erfinv(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_erfinv_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_erfinv_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_ndtr(result, self) =
    @ccall gc_safe=true libatg.atg_special_ndtr(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_ndtr_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_ndtr_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_xlog1py(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_xlog1py(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_special_xlog1py_self_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_xlog1py_self_scalar(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_special_xlog1py_other_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_xlog1py_other_scalar(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar})::atg_error

atg_special_xlog1py_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_xlog1py_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_special_xlog1py_self_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_xlog1py_self_scalar_out(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor, out::atg_tensor)::atg_error

atg_special_xlog1py_other_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_xlog1py_other_scalar_out(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_xlogy(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_xlogy(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_special_xlogy_self_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_xlogy_self_scalar(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_special_xlogy_other_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_xlogy_other_scalar(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar})::atg_error

atg_special_xlogy_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_xlogy_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_special_xlogy_self_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_xlogy_self_scalar_out(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor, out::atg_tensor)::atg_error

atg_special_xlogy_other_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_xlogy_other_scalar_out(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_zeta(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_zeta(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_special_zeta_self_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_zeta_self_scalar(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor)::atg_error

atg_special_zeta_other_scalar(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_zeta_other_scalar(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar})::atg_error

atg_special_zeta_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_zeta_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_special_zeta_self_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_zeta_self_scalar_out(result::Ptr{atg_tensor},
        self::Ptr{atg_scalar}, other::atg_tensor, out::atg_tensor)::atg_error

atg_special_zeta_other_scalar_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_zeta_other_scalar_out(result::Ptr{atg_tensor},
        self::atg_tensor, other::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_i0(result, self) =
    @ccall gc_safe=true libatg.atg_special_i0(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_special_i0_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_i0_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_i0e(result, self) =
    @ccall gc_safe=true libatg.atg_special_i0e(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_special_i0e_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_i0e_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_i1(result, self) =
    @ccall gc_safe=true libatg.atg_special_i1(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_special_i1_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_i1_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_i1e(result, self) =
    @ccall gc_safe=true libatg.atg_special_i1e(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_special_i1e_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_i1e_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_logit(result, self, eps) =
    @ccall gc_safe=true libatg.atg_special_logit(result::Ptr{atg_tensor}, self::atg_tensor,
        eps::Ptr{Float64})::atg_error

atg_special_logit_out(result, self, eps, out) =
    @ccall gc_safe=true libatg.atg_special_logit_out(result::Ptr{atg_tensor}, self::atg_tensor,
        eps::Ptr{Float64}, out::atg_tensor)::atg_error

atg_special_polygamma(result, n, self) =
    @ccall gc_safe=true libatg.atg_special_polygamma(result::Ptr{atg_tensor}, n::Int64,
        self::atg_tensor)::atg_error

atg_special_polygamma_out(result, n, self, out) =
    @ccall gc_safe=true libatg.atg_special_polygamma_out(result::Ptr{atg_tensor}, n::Int64,
        self::atg_tensor, out::atg_tensor)::atg_error

atg_special_logsumexp(result, self, dim, dim_len, keepdim) =
    @ccall gc_safe=true libatg.atg_special_logsumexp(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool)::atg_error

atg_special_logsumexp_out(result, self, dim, dim_len, keepdim, out) =
    @ccall gc_safe=true libatg.atg_special_logsumexp_out(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, out::atg_tensor)::atg_error

atg_special_expit(result, self) =
    @ccall gc_safe=true libatg.atg_special_expit(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_expit_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_expit_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_sinc(result, self) =
    @ccall gc_safe=true libatg.atg_special_sinc(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_sinc_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_sinc_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_round(result, self, decimals) =
    @ccall gc_safe=true libatg.atg_special_round(result::Ptr{atg_tensor}, self::atg_tensor,
        decimals::Int64)::atg_error

atg_special_round_out(result, self, decimals, out) =
    @ccall gc_safe=true libatg.atg_special_round_out(result::Ptr{atg_tensor}, self::atg_tensor,
        decimals::Int64, out::atg_tensor)::atg_error

atg_special_log1p(result, self) =
    @ccall gc_safe=true libatg.atg_special_log1p(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_log1p_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_log1p_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_log_softmax(result, self, dim, dtype) =
    @ccall gc_safe=true libatg.atg_special_log_softmax(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, dtype::atg_dtype)::atg_error

atg_special_gammainc_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_gammainc_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_special_gammainc(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_gammainc(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_special_gammaincc_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_special_gammaincc_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_special_gammaincc(result, self, other) =
    @ccall gc_safe=true libatg.atg_special_gammaincc(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_special_multigammaln(result, self, p) =
    @ccall gc_safe=true libatg.atg_special_multigammaln(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Int64)::atg_error

atg_special_multigammaln_out(result, self, p, out) =
    @ccall gc_safe=true libatg.atg_special_multigammaln_out(result::Ptr{atg_tensor},
        self::atg_tensor, p::Int64, out::atg_tensor)::atg_error

atg_special_softmax(result, self, dim, dtype) =
    @ccall gc_safe=true libatg.atg_special_softmax(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, dtype::atg_dtype)::atg_error

atg_fft_fft(result, self, n, dim, norm) =
    @ccall gc_safe=true libatg.atg_fft_fft(result::Ptr{atg_tensor}, self::atg_tensor, n::Ptr{Int64},
        dim::Int64, norm::Cstring)::atg_error

atg_fft_fft_out(result, self, n, dim, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_fft_out(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring, out::atg_tensor)::atg_error

atg_fft_ifft(result, self, n, dim, norm) =
    @ccall gc_safe=true libatg.atg_fft_ifft(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring)::atg_error

atg_fft_ifft_out(result, self, n, dim, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_ifft_out(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring, out::atg_tensor)::atg_error

atg_fft_rfft(result, self, n, dim, norm) =
    @ccall gc_safe=true libatg.atg_fft_rfft(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring)::atg_error

atg_fft_rfft_out(result, self, n, dim, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_rfft_out(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring, out::atg_tensor)::atg_error

atg_fft_irfft(result, self, n, dim, norm) =
    @ccall gc_safe=true libatg.atg_fft_irfft(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring)::atg_error

atg_fft_irfft_out(result, self, n, dim, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_irfft_out(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring, out::atg_tensor)::atg_error

atg_fft_hfft(result, self, n, dim, norm) =
    @ccall gc_safe=true libatg.atg_fft_hfft(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring)::atg_error

atg_fft_hfft_out(result, self, n, dim, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_hfft_out(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring, out::atg_tensor)::atg_error

atg_fft_ihfft(result, self, n, dim, norm) =
    @ccall gc_safe=true libatg.atg_fft_ihfft(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring)::atg_error

atg_fft_ihfft_out(result, self, n, dim, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_ihfft_out(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Ptr{Int64}, dim::Int64, norm::Cstring, out::atg_tensor)::atg_error

atg_fft_fft2(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_fft2(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_fft2_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_fft2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_ifft2(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_ifft2(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_ifft2_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_ifft2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_rfft2(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_rfft2(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_rfft2_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_rfft2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_irfft2(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_irfft2(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_irfft2_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_irfft2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_hfft2(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_hfft2(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_hfft2_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_hfft2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_ihfft2(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_ihfft2(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_ihfft2_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_ihfft2_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_fftn(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_fftn(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_fftn_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_fftn_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_ifftn(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_ifftn(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_ifftn_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_ifftn_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_rfftn(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_rfftn(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_rfftn_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_rfftn_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_irfftn(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_irfftn(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_irfftn_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_irfftn_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_hfftn(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_hfftn(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_hfftn_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_hfftn_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_ihfftn(result, self, s, s_len, dim, dim_len, norm) =
    @ccall gc_safe=true libatg.atg_fft_ihfftn(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring)::atg_error

atg_fft_ihfftn_out(result, self, s, s_len, dim, dim_len, norm, out) =
    @ccall gc_safe=true libatg.atg_fft_ihfftn_out(result::Ptr{atg_tensor}, self::atg_tensor,
        s::Ptr{Int64}, s_len::Csize_t, dim::Ptr{Int64}, dim_len::Csize_t, norm::Cstring,
        out::atg_tensor)::atg_error

atg_fft_fftfreq(result, n, d, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_fft_fftfreq(result::Ptr{atg_tensor}, n::Int64, d::Float64,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_fft_fftfreq_out(result, n, d, out) =
    @ccall gc_safe=true libatg.atg_fft_fftfreq_out(result::Ptr{atg_tensor}, n::Int64, d::Float64,
        out::atg_tensor)::atg_error

atg_fft_rfftfreq(result, n, d, dtype, layout, device, pin_memory) =
    @ccall gc_safe=true libatg.atg_fft_rfftfreq(result::Ptr{atg_tensor}, n::Int64, d::Float64,
        dtype::atg_dtype, layout::atg_layout, device::atg_device, pin_memory::Ptr{Bool})::atg_error

atg_fft_rfftfreq_out(result, n, d, out) =
    @ccall gc_safe=true libatg.atg_fft_rfftfreq_out(result::Ptr{atg_tensor}, n::Int64, d::Float64,
        out::atg_tensor)::atg_error

atg_fft_fftshift(result, self, dim, dim_len) =
    @ccall gc_safe=true libatg.atg_fft_fftshift(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t)::atg_error

atg_fft_ifftshift(result, self, dim, dim_len) =
    @ccall gc_safe=true libatg.atg_fft_ifftshift(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t)::atg_error

atg_linalg_cholesky_ex(result_L, result_info, self, upper, check_errors) =
    @ccall gc_safe=true libatg.atg_linalg_cholesky_ex(result_L::Ptr{atg_tensor},
        result_info::Ptr{atg_tensor}, self::atg_tensor, upper::Bool, check_errors::Bool)::atg_error

atg_linalg_cholesky_ex_l(result_L, result_info, self, upper, check_errors, L, info) =
    @ccall gc_safe=true libatg.atg_linalg_cholesky_ex_l(result_L::Ptr{atg_tensor},
        result_info::Ptr{atg_tensor}, self::atg_tensor, upper::Bool, check_errors::Bool,
        L::atg_tensor, info::atg_tensor)::atg_error

atg_linalg_cholesky(result, self, upper) =
    @ccall gc_safe=true libatg.atg_linalg_cholesky(result::Ptr{atg_tensor}, self::atg_tensor,
        upper::Bool)::atg_error

atg_linalg_cholesky_out(result, self, upper, out) =
    @ccall gc_safe=true libatg.atg_linalg_cholesky_out(result::Ptr{atg_tensor}, self::atg_tensor,
        upper::Bool, out::atg_tensor)::atg_error

atg_linalg_cross(result, self, other, dim) =
    @ccall gc_safe=true libatg.atg_linalg_cross(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, dim::Int64)::atg_error

atg_linalg_cross_out(result, self, other, dim, out) =
    @ccall gc_safe=true libatg.atg_linalg_cross_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, dim::Int64, out::atg_tensor)::atg_error

atg_linalg_lu_factor(result_LU, result_pivots, A, pivot) =
    @ccall gc_safe=true libatg.atg_linalg_lu_factor(result_LU::Ptr{atg_tensor},
        result_pivots::Ptr{atg_tensor}, A::atg_tensor, pivot::Bool)::atg_error

atg_linalg_lu_factor_out(result_LU, result_pivots, A, pivot, LU, pivots) =
    @ccall gc_safe=true libatg.atg_linalg_lu_factor_out(result_LU::Ptr{atg_tensor},
        result_pivots::Ptr{atg_tensor}, A::atg_tensor, pivot::Bool, LU::atg_tensor,
        pivots::atg_tensor)::atg_error

atg_linalg_lu_factor_ex(result_LU, result_pivots, result_info, A, pivot, check_errors) =
    @ccall gc_safe=true libatg.atg_linalg_lu_factor_ex(result_LU::Ptr{atg_tensor},
        result_pivots::Ptr{atg_tensor}, result_info::Ptr{atg_tensor}, A::atg_tensor, pivot::Bool,
        check_errors::Bool)::atg_error

atg_linalg_lu_factor_ex_out(result_LU, result_pivots, result_info, A, pivot, check_errors, LU,
    pivots, info) =
    @ccall gc_safe=true libatg.atg_linalg_lu_factor_ex_out(result_LU::Ptr{atg_tensor},
        result_pivots::Ptr{atg_tensor}, result_info::Ptr{atg_tensor}, A::atg_tensor, pivot::Bool,
        check_errors::Bool, LU::atg_tensor, pivots::atg_tensor, info::atg_tensor)::atg_error

atg_linalg_lu(result_P, result_L, result_U, A, pivot) =
    @ccall gc_safe=true libatg.atg_linalg_lu(result_P::Ptr{atg_tensor}, result_L::Ptr{atg_tensor},
        result_U::Ptr{atg_tensor}, A::atg_tensor, pivot::Bool)::atg_error

atg_linalg_lu_out(result_P, result_L, result_U, A, pivot, P, L, U) =
    @ccall gc_safe=true libatg.atg_linalg_lu_out(result_P::Ptr{atg_tensor},
        result_L::Ptr{atg_tensor}, result_U::Ptr{atg_tensor}, A::atg_tensor, pivot::Bool,
        P::atg_tensor, L::atg_tensor, U::atg_tensor)::atg_error

atg_linalg_lu_solve(result, LU, pivots, B, left, adjoint) =
    @ccall gc_safe=true libatg.atg_linalg_lu_solve(result::Ptr{atg_tensor}, LU::atg_tensor,
        pivots::atg_tensor, B::atg_tensor, left::Bool, adjoint::Bool)::atg_error

atg_linalg_lu_solve_out(result, LU, pivots, B, left, adjoint, out) =
    @ccall gc_safe=true libatg.atg_linalg_lu_solve_out(result::Ptr{atg_tensor}, LU::atg_tensor,
        pivots::atg_tensor, B::atg_tensor, left::Bool, adjoint::Bool, out::atg_tensor)::atg_error

atg_linalg_det(result, A) =
    @ccall gc_safe=true libatg.atg_linalg_det(result::Ptr{atg_tensor}, A::atg_tensor)::atg_error

atg_linalg_det_out(result, A, out) =
    @ccall gc_safe=true libatg.atg_linalg_det_out(result::Ptr{atg_tensor}, A::atg_tensor,
        out::atg_tensor)::atg_error

atg_det(result, self) =
    @ccall gc_safe=true libatg.atg_det(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_linalg_ldl_factor_ex(result_LD, result_pivots, result_info, self, hermitian, check_errors) =
    @ccall gc_safe=true libatg.atg_linalg_ldl_factor_ex(result_LD::Ptr{atg_tensor},
        result_pivots::Ptr{atg_tensor}, result_info::Ptr{atg_tensor}, self::atg_tensor,
        hermitian::Bool, check_errors::Bool)::atg_error

atg_linalg_ldl_factor_ex_out(result_LD, result_pivots, result_info, self, hermitian, check_errors,
    LD, pivots, info) =
    @ccall gc_safe=true libatg.atg_linalg_ldl_factor_ex_out(result_LD::Ptr{atg_tensor},
        result_pivots::Ptr{atg_tensor}, result_info::Ptr{atg_tensor}, self::atg_tensor,
        hermitian::Bool, check_errors::Bool, LD::atg_tensor, pivots::atg_tensor,
        info::atg_tensor)::atg_error

atg_linalg_ldl_factor(result_LD, result_pivots, self, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_ldl_factor(result_LD::Ptr{atg_tensor},
        result_pivots::Ptr{atg_tensor}, self::atg_tensor, hermitian::Bool)::atg_error

atg_linalg_ldl_factor_out(result_LD, result_pivots, self, hermitian, LD, pivots) =
    @ccall gc_safe=true libatg.atg_linalg_ldl_factor_out(result_LD::Ptr{atg_tensor},
        result_pivots::Ptr{atg_tensor}, self::atg_tensor, hermitian::Bool, LD::atg_tensor,
        pivots::atg_tensor)::atg_error

atg_linalg_ldl_solve(result, LD, pivots, B, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_ldl_solve(result::Ptr{atg_tensor}, LD::atg_tensor,
        pivots::atg_tensor, B::atg_tensor, hermitian::Bool)::atg_error

atg_linalg_ldl_solve_out(result, LD, pivots, B, hermitian, out) =
    @ccall gc_safe=true libatg.atg_linalg_ldl_solve_out(result::Ptr{atg_tensor}, LD::atg_tensor,
        pivots::atg_tensor, B::atg_tensor, hermitian::Bool, out::atg_tensor)::atg_error

atg_linalg_lstsq(result_solution, result_residuals, result_rank, result_singular_values, self, b,
    rcond, driver) =
    @ccall gc_safe=true libatg.atg_linalg_lstsq(result_solution::Ptr{atg_tensor},
        result_residuals::Ptr{atg_tensor}, result_rank::Ptr{atg_tensor},
        result_singular_values::Ptr{atg_tensor}, self::atg_tensor, b::atg_tensor,
        rcond::Ptr{Float64}, driver::Cstring)::atg_error

atg_linalg_lstsq_out(result_solution, result_residuals, result_rank, result_singular_values, self,
    b, rcond, driver, solution, residuals, rank, singular_values) =
    @ccall gc_safe=true libatg.atg_linalg_lstsq_out(result_solution::Ptr{atg_tensor},
        result_residuals::Ptr{atg_tensor}, result_rank::Ptr{atg_tensor},
        result_singular_values::Ptr{atg_tensor}, self::atg_tensor, b::atg_tensor,
        rcond::Ptr{Float64}, driver::Cstring, solution::atg_tensor, residuals::atg_tensor,
        rank::atg_tensor, singular_values::atg_tensor)::atg_error

atg_linalg_matmul(result, self, other) =
    @ccall gc_safe=true libatg.atg_linalg_matmul(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_linalg_matmul_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_linalg_matmul_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_linalg_vecdot(result, x, y, dim) =
    @ccall gc_safe=true libatg.atg_linalg_vecdot(result::Ptr{atg_tensor}, x::atg_tensor,
        y::atg_tensor, dim::Int64)::atg_error

atg_linalg_vecdot_out(result, x, y, dim, out) =
    @ccall gc_safe=true libatg.atg_linalg_vecdot_out(result::Ptr{atg_tensor}, x::atg_tensor,
        y::atg_tensor, dim::Int64, out::atg_tensor)::atg_error

atg_linalg_matrix_exp(result, self) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_exp(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_linalg_matrix_sqrth(result, self) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_sqrth(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_linalg_slogdet(result_sign, result_logabsdet, A) =
    @ccall gc_safe=true libatg.atg_linalg_slogdet(result_sign::Ptr{atg_tensor},
        result_logabsdet::Ptr{atg_tensor}, A::atg_tensor)::atg_error

atg_linalg_slogdet_out(result_sign, result_logabsdet, A, sign, logabsdet) =
    @ccall gc_safe=true libatg.atg_linalg_slogdet_out(result_sign::Ptr{atg_tensor},
        result_logabsdet::Ptr{atg_tensor}, A::atg_tensor, sign::atg_tensor,
        logabsdet::atg_tensor)::atg_error

atg_slogdet(result_sign, result_logabsdet, self) =
    @ccall gc_safe=true libatg.atg_slogdet(result_sign::Ptr{atg_tensor},
        result_logabsdet::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_slogdet_out(result_sign, result_logabsdet, self, sign, logabsdet) =
    @ccall gc_safe=true libatg.atg_slogdet_out(result_sign::Ptr{atg_tensor},
        result_logabsdet::Ptr{atg_tensor}, self::atg_tensor, sign::atg_tensor,
        logabsdet::atg_tensor)::atg_error

atg_logdet(result, self) =
    @ccall gc_safe=true libatg.atg_logdet(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_linalg_eig(result_eigenvalues, result_eigenvectors, self) =
    @ccall gc_safe=true libatg.atg_linalg_eig(result_eigenvalues::Ptr{atg_tensor},
        result_eigenvectors::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_linalg_eig_out(result_eigenvalues, result_eigenvectors, self, eigenvalues, eigenvectors) =
    @ccall gc_safe=true libatg.atg_linalg_eig_out(result_eigenvalues::Ptr{atg_tensor},
        result_eigenvectors::Ptr{atg_tensor}, self::atg_tensor, eigenvalues::atg_tensor,
        eigenvectors::atg_tensor)::atg_error

atg_linalg_eigvals(result, self) =
    @ccall gc_safe=true libatg.atg_linalg_eigvals(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_linalg_eigvals_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_linalg_eigvals_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_linalg_eigh(result_eigenvalues, result_eigenvectors, self, UPLO) =
    @ccall gc_safe=true libatg.atg_linalg_eigh(result_eigenvalues::Ptr{atg_tensor},
        result_eigenvectors::Ptr{atg_tensor}, self::atg_tensor, UPLO::Cstring)::atg_error

atg_linalg_eigh_eigvals(result_eigenvalues, result_eigenvectors, self, UPLO, eigvals, eigvecs) =
    @ccall gc_safe=true libatg.atg_linalg_eigh_eigvals(result_eigenvalues::Ptr{atg_tensor},
        result_eigenvectors::Ptr{atg_tensor}, self::atg_tensor, UPLO::Cstring, eigvals::atg_tensor,
        eigvecs::atg_tensor)::atg_error

atg_linalg_eigvalsh(result, self, UPLO) =
    @ccall gc_safe=true libatg.atg_linalg_eigvalsh(result::Ptr{atg_tensor}, self::atg_tensor,
        UPLO::Cstring)::atg_error

atg_linalg_eigvalsh_out(result, self, UPLO, out) =
    @ccall gc_safe=true libatg.atg_linalg_eigvalsh_out(result::Ptr{atg_tensor}, self::atg_tensor,
        UPLO::Cstring, out::atg_tensor)::atg_error

atg_linalg_householder_product(result, input, tau) =
    @ccall gc_safe=true libatg.atg_linalg_householder_product(result::Ptr{atg_tensor},
        input::atg_tensor, tau::atg_tensor)::atg_error

atg_linalg_householder_product_out(result, input, tau, out) =
    @ccall gc_safe=true libatg.atg_linalg_householder_product_out(result::Ptr{atg_tensor},
        input::atg_tensor, tau::atg_tensor, out::atg_tensor)::atg_error

atg_linalg_inv_ex(result_inverse, result_info, A, check_errors) =
    @ccall gc_safe=true libatg.atg_linalg_inv_ex(result_inverse::Ptr{atg_tensor},
        result_info::Ptr{atg_tensor}, A::atg_tensor, check_errors::Bool)::atg_error

atg_linalg_inv_ex_inverse(result_inverse, result_info, A, check_errors, inverse, info) =
    @ccall gc_safe=true libatg.atg_linalg_inv_ex_inverse(result_inverse::Ptr{atg_tensor},
        result_info::Ptr{atg_tensor}, A::atg_tensor, check_errors::Bool, inverse::atg_tensor,
        info::atg_tensor)::atg_error

atg_linalg_inv(result, A) =
    @ccall gc_safe=true libatg.atg_linalg_inv(result::Ptr{atg_tensor}, A::atg_tensor)::atg_error

atg_linalg_inv_out(result, A, out) =
    @ccall gc_safe=true libatg.atg_linalg_inv_out(result::Ptr{atg_tensor}, A::atg_tensor,
        out::atg_tensor)::atg_error

atg_inverse(result, self) =
    @ccall gc_safe=true libatg.atg_inverse(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_inverse_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_inverse_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_inner(result, self, other) =
    @ccall gc_safe=true libatg.atg_inner(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor)::atg_error

atg_inner_out(result, self, other, out) =
    @ccall gc_safe=true libatg.atg_inner_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, out::atg_tensor)::atg_error

atg_outer(result, self, vec2) =
    @ccall gc_safe=true libatg.atg_outer(result::Ptr{atg_tensor}, self::atg_tensor,
        vec2::atg_tensor)::atg_error

atg_outer_out(result, self, vec2, out) =
    @ccall gc_safe=true libatg.atg_outer_out(result::Ptr{atg_tensor}, self::atg_tensor,
        vec2::atg_tensor, out::atg_tensor)::atg_error

atg_ger(result, self, vec2) =
    @ccall gc_safe=true libatg.atg_ger(result::Ptr{atg_tensor}, self::atg_tensor,
        vec2::atg_tensor)::atg_error

atg_ger_out(result, self, vec2, out) =
    @ccall gc_safe=true libatg.atg_ger_out(result::Ptr{atg_tensor}, self::atg_tensor,
        vec2::atg_tensor, out::atg_tensor)::atg_error

atg_linalg_norm(result, self, ord, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_linalg_norm(result::Ptr{atg_tensor}, self::atg_tensor,
        ord::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool,
        dtype::atg_dtype)::atg_error

atg_linalg_norm_ord_str(result, self, ord, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_linalg_norm_ord_str(result::Ptr{atg_tensor}, self::atg_tensor,
        ord::Cstring, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype)::atg_error

atg_linalg_norm_out(result, self, ord, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_linalg_norm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        ord::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype,
        out::atg_tensor)::atg_error

atg_linalg_norm_ord_str_out(result, self, ord, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_linalg_norm_ord_str_out(result::Ptr{atg_tensor},
        self::atg_tensor, ord::Cstring, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool,
        dtype::atg_dtype, out::atg_tensor)::atg_error

atg_linalg_vector_norm(result, self, ord, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_linalg_vector_norm(result::Ptr{atg_tensor}, self::atg_tensor,
        ord::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool,
        dtype::atg_dtype)::atg_error

atg_linalg_vector_norm_out(result, self, ord, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_linalg_vector_norm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        ord::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype,
        out::atg_tensor)::atg_error

atg_linalg_matrix_norm(result, self, ord, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_norm(result::Ptr{atg_tensor}, self::atg_tensor,
        ord::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool,
        dtype::atg_dtype)::atg_error

atg_linalg_matrix_norm_out(result, self, ord, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_norm_out(result::Ptr{atg_tensor}, self::atg_tensor,
        ord::Ptr{atg_scalar}, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool, dtype::atg_dtype,
        out::atg_tensor)::atg_error

atg_linalg_matrix_norm_str_ord(result, self, ord, dim, dim_len, keepdim, dtype) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_norm_str_ord(result::Ptr{atg_tensor},
        self::atg_tensor, ord::Cstring, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool,
        dtype::atg_dtype)::atg_error

atg_linalg_matrix_norm_str_ord_out(result, self, ord, dim, dim_len, keepdim, dtype, out) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_norm_str_ord_out(result::Ptr{atg_tensor},
        self::atg_tensor, ord::Cstring, dim::Ptr{Int64}, dim_len::Csize_t, keepdim::Bool,
        dtype::atg_dtype, out::atg_tensor)::atg_error

atg_linalg_svd(result_U, result_S, result_Vh, A, full_matrices, driver) =
    @ccall gc_safe=true libatg.atg_linalg_svd(result_U::Ptr{atg_tensor}, result_S::Ptr{atg_tensor},
        result_Vh::Ptr{atg_tensor}, A::atg_tensor, full_matrices::Bool, driver::Cstring)::atg_error

atg_linalg_svd_u(result_U, result_S, result_Vh, A, full_matrices, driver, U, S, Vh) =
    @ccall gc_safe=true libatg.atg_linalg_svd_u(result_U::Ptr{atg_tensor},
        result_S::Ptr{atg_tensor}, result_Vh::Ptr{atg_tensor}, A::atg_tensor, full_matrices::Bool,
        driver::Cstring, U::atg_tensor, S::atg_tensor, Vh::atg_tensor)::atg_error

atg_linalg_svdvals(result, A, driver) =
    @ccall gc_safe=true libatg.atg_linalg_svdvals(result::Ptr{atg_tensor}, A::atg_tensor,
        driver::Cstring)::atg_error

atg_linalg_svdvals_out(result, A, driver, out) =
    @ccall gc_safe=true libatg.atg_linalg_svdvals_out(result::Ptr{atg_tensor}, A::atg_tensor,
        driver::Cstring, out::atg_tensor)::atg_error

atg_linalg_cond(result, self, p) =
    @ccall gc_safe=true libatg.atg_linalg_cond(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar})::atg_error

atg_linalg_cond_out(result, self, p, out) =
    @ccall gc_safe=true libatg.atg_linalg_cond_out(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_linalg_cond_p_str(result, self, p) =
    @ccall gc_safe=true libatg.atg_linalg_cond_p_str(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Cstring)::atg_error

atg_linalg_cond_p_str_out(result, self, p, out) =
    @ccall gc_safe=true libatg.atg_linalg_cond_p_str_out(result::Ptr{atg_tensor}, self::atg_tensor,
        p::Cstring, out::atg_tensor)::atg_error

atg_linalg_pinv_atol_rtol_tensor(result, self, atol, rtol, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_pinv_atol_rtol_tensor(result::Ptr{atg_tensor},
        self::atg_tensor, atol::atg_tensor, rtol::atg_tensor, hermitian::Bool)::atg_error

atg_linalg_pinv_atol_rtol_tensor_out(result, self, atol, rtol, hermitian, out) =
    @ccall gc_safe=true libatg.atg_linalg_pinv_atol_rtol_tensor_out(result::Ptr{atg_tensor},
        self::atg_tensor, atol::atg_tensor, rtol::atg_tensor, hermitian::Bool,
        out::atg_tensor)::atg_error

atg_linalg_pinv_atol_rtol_float(result, self, atol, rtol, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_pinv_atol_rtol_float(result::Ptr{atg_tensor},
        self::atg_tensor, atol::Ptr{Float64}, rtol::Ptr{Float64}, hermitian::Bool)::atg_error

atg_linalg_pinv_atol_rtol_float_out(result, self, atol, rtol, hermitian, out) =
    @ccall gc_safe=true libatg.atg_linalg_pinv_atol_rtol_float_out(result::Ptr{atg_tensor},
        self::atg_tensor, atol::Ptr{Float64}, rtol::Ptr{Float64}, hermitian::Bool,
        out::atg_tensor)::atg_error

atg_linalg_pinv(result, self, rcond, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_pinv(result::Ptr{atg_tensor}, self::atg_tensor,
        rcond::Float64, hermitian::Bool)::atg_error

atg_linalg_pinv_rcond_tensor(result, self, rcond, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_pinv_rcond_tensor(result::Ptr{atg_tensor},
        self::atg_tensor, rcond::atg_tensor, hermitian::Bool)::atg_error

atg_linalg_pinv_out(result, self, rcond, hermitian, out) =
    @ccall gc_safe=true libatg.atg_linalg_pinv_out(result::Ptr{atg_tensor}, self::atg_tensor,
        rcond::Float64, hermitian::Bool, out::atg_tensor)::atg_error

atg_linalg_pinv_out_rcond_tensor(result, self, rcond, hermitian, out) =
    @ccall gc_safe=true libatg.atg_linalg_pinv_out_rcond_tensor(result::Ptr{atg_tensor},
        self::atg_tensor, rcond::atg_tensor, hermitian::Bool, out::atg_tensor)::atg_error

atg_linalg_solve_ex(result_result, result_info, A, B, left, check_errors) =
    @ccall gc_safe=true libatg.atg_linalg_solve_ex(result_result::Ptr{atg_tensor},
        result_info::Ptr{atg_tensor}, A::atg_tensor, B::atg_tensor, left::Bool,
        check_errors::Bool)::atg_error

atg_linalg_solve_ex_out(result_result, result_info, A, B, left, check_errors, result_arg, info) =
    @ccall gc_safe=true libatg.atg_linalg_solve_ex_out(result_result::Ptr{atg_tensor},
        result_info::Ptr{atg_tensor}, A::atg_tensor, B::atg_tensor, left::Bool, check_errors::Bool,
        result_arg::atg_tensor, info::atg_tensor)::atg_error

atg_linalg_solve(result, A, B, left) =
    @ccall gc_safe=true libatg.atg_linalg_solve(result::Ptr{atg_tensor}, A::atg_tensor,
        B::atg_tensor, left::Bool)::atg_error

atg_linalg_solve_out(result, A, B, left, out) =
    @ccall gc_safe=true libatg.atg_linalg_solve_out(result::Ptr{atg_tensor}, A::atg_tensor,
        B::atg_tensor, left::Bool, out::atg_tensor)::atg_error

atg_linalg_tensorinv(result, self, ind) =
    @ccall gc_safe=true libatg.atg_linalg_tensorinv(result::Ptr{atg_tensor}, self::atg_tensor,
        ind::Int64)::atg_error

atg_linalg_tensorinv_out(result, self, ind, out) =
    @ccall gc_safe=true libatg.atg_linalg_tensorinv_out(result::Ptr{atg_tensor}, self::atg_tensor,
        ind::Int64, out::atg_tensor)::atg_error

atg_linalg_tensorsolve(result, self, other, dims, dims_len) =
    @ccall gc_safe=true libatg.atg_linalg_tensorsolve(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, dims::Ptr{Int64}, dims_len::Csize_t)::atg_error

atg_linalg_tensorsolve_out(result, self, other, dims, dims_len, out) =
    @ccall gc_safe=true libatg.atg_linalg_tensorsolve_out(result::Ptr{atg_tensor}, self::atg_tensor,
        other::atg_tensor, dims::Ptr{Int64}, dims_len::Csize_t, out::atg_tensor)::atg_error

atg_linalg_qr(result_Q, result_R, A, mode) =
    @ccall gc_safe=true libatg.atg_linalg_qr(result_Q::Ptr{atg_tensor}, result_R::Ptr{atg_tensor},
        A::atg_tensor, mode::Cstring)::atg_error

atg_linalg_qr_out(result_Q, result_R, A, mode, Q, R) =
    @ccall gc_safe=true libatg.atg_linalg_qr_out(result_Q::Ptr{atg_tensor},
        result_R::Ptr{atg_tensor}, A::atg_tensor, mode::Cstring, Q::atg_tensor,
        R::atg_tensor)::atg_error

atg_linalg_polar(result_U, result_H, A) =
    @ccall gc_safe=true libatg.atg_linalg_polar(result_U::Ptr{atg_tensor},
        result_H::Ptr{atg_tensor}, A::atg_tensor)::atg_error

atg_linalg_polar_out(result_U, result_H, A, U, H) =
    @ccall gc_safe=true libatg.atg_linalg_polar_out(result_U::Ptr{atg_tensor},
        result_H::Ptr{atg_tensor}, A::atg_tensor, U::atg_tensor, H::atg_tensor)::atg_error

atg_linalg_matrix_power(result, self, n) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_power(result::Ptr{atg_tensor}, self::atg_tensor,
        n::Int64)::atg_error

atg_linalg_matrix_power_out(result, self, n, out) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_power_out(result::Ptr{atg_tensor},
        self::atg_tensor, n::Int64, out::atg_tensor)::atg_error

atg_linalg_matrix_rank_atol_rtol_tensor(result, input, atol, rtol, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_rank_atol_rtol_tensor(result::Ptr{atg_tensor},
        input::atg_tensor, atol::atg_tensor, rtol::atg_tensor, hermitian::Bool)::atg_error

atg_linalg_matrix_rank_atol_rtol_tensor_out(result, input, atol, rtol, hermitian, out) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_rank_atol_rtol_tensor_out(result::Ptr{atg_tensor},
        input::atg_tensor, atol::atg_tensor, rtol::atg_tensor, hermitian::Bool,
        out::atg_tensor)::atg_error

atg_linalg_matrix_rank_atol_rtol_float(result, self, atol, rtol, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_rank_atol_rtol_float(result::Ptr{atg_tensor},
        self::atg_tensor, atol::Ptr{Float64}, rtol::Ptr{Float64}, hermitian::Bool)::atg_error

atg_linalg_matrix_rank_atol_rtol_float_out(result, self, atol, rtol, hermitian, out) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_rank_atol_rtol_float_out(result::Ptr{atg_tensor},
        self::atg_tensor, atol::Ptr{Float64}, rtol::Ptr{Float64}, hermitian::Bool,
        out::atg_tensor)::atg_error

atg_linalg_matrix_rank(result, self, tol, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_rank(result::Ptr{atg_tensor}, self::atg_tensor,
        tol::Float64, hermitian::Bool)::atg_error

atg_linalg_matrix_rank_out(result, self, tol, hermitian, out) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_rank_out(result::Ptr{atg_tensor}, self::atg_tensor,
        tol::Float64, hermitian::Bool, out::atg_tensor)::atg_error

atg_linalg_matrix_rank_tol_tensor(result, input, tol, hermitian) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_rank_tol_tensor(result::Ptr{atg_tensor},
        input::atg_tensor, tol::atg_tensor, hermitian::Bool)::atg_error

atg_linalg_matrix_rank_out_tol_tensor(result, input, tol, hermitian, out) =
    @ccall gc_safe=true libatg.atg_linalg_matrix_rank_out_tol_tensor(result::Ptr{atg_tensor},
        input::atg_tensor, tol::atg_tensor, hermitian::Bool, out::atg_tensor)::atg_error

atg_linalg_multi_dot(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_linalg_multi_dot(result::Ptr{atg_tensor},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

atg_linalg_multi_dot_out(result, tensors, tensors_len, out) =
    @ccall gc_safe=true libatg.atg_linalg_multi_dot_out(result::Ptr{atg_tensor},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t, out::atg_tensor)::atg_error

atg_nested_to_padded_tensor(result, self, padding, output_size, output_size_len) =
    @ccall gc_safe=true libatg.atg_nested_to_padded_tensor(result::Ptr{atg_tensor},
        self::atg_tensor, padding::Float64, output_size::Ptr{Int64},
        output_size_len::Csize_t)::atg_error

atg_segment_reduce(result, data, reduce, lengths, indices, offsets, axis, unsafe, initial) =
    @ccall gc_safe=true libatg.atg_segment_reduce(result::Ptr{atg_tensor}, data::atg_tensor,
        reduce::Cstring, lengths::atg_tensor, indices::atg_tensor, offsets::atg_tensor, axis::Int64,
        unsafe::Bool, initial::Ptr{atg_scalar})::atg_error

atg_pad_sequence(result, sequences, sequences_len, batch_first, padding_value, padding_side) =
    @ccall gc_safe=true libatg.atg_pad_sequence(result::Ptr{atg_tensor}, sequences::Ptr{atg_tensor},
        sequences_len::Csize_t, batch_first::Bool, padding_value::Float64,
        padding_side::Cstring)::atg_error

atg_flatten_dense_tensors(result, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_flatten_dense_tensors(result::Ptr{atg_tensor},
        tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

atg_unflatten_dense_tensors(result, flat, tensors, tensors_len) =
    @ccall gc_safe=true libatg.atg_unflatten_dense_tensors(result::Ptr{atg_tensor_list},
        flat::atg_tensor, tensors::Ptr{atg_tensor}, tensors_len::Csize_t)::atg_error

atg_view_as_real_copy(result, self) =
    @ccall gc_safe=true libatg.atg_view_as_real_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_view_as_complex_copy(result, self) =
    @ccall gc_safe=true libatg.atg_view_as_complex_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_as_strided_copy(result, self, size, size_len, stride, stride_len, storage_offset) =
    @ccall gc_safe=true libatg.atg_as_strided_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, stride::Ptr{Int64}, stride_len::Csize_t,
        storage_offset::Ptr{Int64})::atg_error

atg_diagonal_copy(result, self, offset, dim1, dim2) =
    @ccall gc_safe=true libatg.atg_diagonal_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        offset::Int64, dim1::Int64, dim2::Int64)::atg_error

atg_expand_copy(result, self, size, size_len, implicit) =
    @ccall gc_safe=true libatg.atg_expand_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t, implicit::Bool)::atg_error

atg_permute_copy(result, self, dims, dims_len) =
    @ccall gc_safe=true libatg.atg_permute_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        dims::Ptr{Int64}, dims_len::Csize_t)::atg_error

atg_select_copy(result, self, dim, index) =
    @ccall gc_safe=true libatg.atg_select_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64, index::Int64)::atg_error

atg_detach_copy(result, self) =
    @ccall gc_safe=true libatg.atg_detach_copy(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_slice_copy(result, self, dim, start, end_, step) =
    @ccall gc_safe=true libatg.atg_slice_copy(result::Ptr{atg_tensor}, self::atg_tensor, dim::Int64,
        start::Ptr{Int64}, end_::Ptr{Int64}, step::Int64)::atg_error

atg_split_copy(result, self, split_size, dim) =
    @ccall gc_safe=true libatg.atg_split_copy(result::Ptr{atg_tensor_list}, self::atg_tensor,
        split_size::Int64, dim::Int64)::atg_error

atg_split_with_sizes_copy(result, self, split_sizes, split_sizes_len, dim) =
    @ccall gc_safe=true libatg.atg_split_with_sizes_copy(result::Ptr{atg_tensor_list},
        self::atg_tensor, split_sizes::Ptr{Int64}, split_sizes_len::Csize_t, dim::Int64)::atg_error

atg_squeeze_copy(result, self) =
    @ccall gc_safe=true libatg.atg_squeeze_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_squeeze_copy_dim(result, self, dim) =
    @ccall gc_safe=true libatg.atg_squeeze_copy_dim(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64)::atg_error

atg_squeeze_copy_dims(result, self, dim, dim_len) =
    @ccall gc_safe=true libatg.atg_squeeze_copy_dims(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Ptr{Int64}, dim_len::Csize_t)::atg_error

atg_t_copy(result, self) =
    @ccall gc_safe=true libatg.atg_t_copy(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_transpose_copy(result, self, dim0, dim1) =
    @ccall gc_safe=true libatg.atg_transpose_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        dim0::Int64, dim1::Int64)::atg_error

atg_unsqueeze_copy(result, self, dim) =
    @ccall gc_safe=true libatg.atg_unsqueeze_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        dim::Int64)::atg_error

atg_indices_copy(result, self) =
    @ccall gc_safe=true libatg.atg_indices_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_values_copy(result, self) =
    @ccall gc_safe=true libatg.atg_values_copy(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_crow_indices_copy(result, self) =
    @ccall gc_safe=true libatg.atg_crow_indices_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_col_indices_copy(result, self) =
    @ccall gc_safe=true libatg.atg_col_indices_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_ccol_indices_copy(result, self) =
    @ccall gc_safe=true libatg.atg_ccol_indices_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_row_indices_copy(result, self) =
    @ccall gc_safe=true libatg.atg_row_indices_copy(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_unbind_copy(result, self, dim) =
    @ccall gc_safe=true libatg.atg_unbind_copy(result::Ptr{atg_tensor_list}, self::atg_tensor,
        dim::Int64)::atg_error

atg_unbind_copy_int_out(self, dim, out, out_len) =
    @ccall gc_safe=true libatg.atg_unbind_copy_int_out(self::atg_tensor, dim::Int64,
        out::Ptr{atg_tensor}, out_len::Csize_t)::atg_error

atg_split_copy_tensor_out(self, split_size, dim, out, out_len) =
    @ccall gc_safe=true libatg.atg_split_copy_tensor_out(self::atg_tensor, split_size::Int64,
        dim::Int64, out::Ptr{atg_tensor}, out_len::Csize_t)::atg_error

atg_split_with_sizes_copy_out(self, split_sizes, split_sizes_len, dim, out, out_len) =
    @ccall gc_safe=true libatg.atg_split_with_sizes_copy_out(self::atg_tensor,
        split_sizes::Ptr{Int64}, split_sizes_len::Csize_t, dim::Int64, out::Ptr{atg_tensor},
        out_len::Csize_t)::atg_error

atg_view_copy(result, self, size, size_len) =
    @ccall gc_safe=true libatg.atg_view_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        size::Ptr{Int64}, size_len::Csize_t)::atg_error

atg_view_copy_dtype(result, self, dtype) =
    @ccall gc_safe=true libatg.atg_view_copy_dtype(result::Ptr{atg_tensor}, self::atg_tensor,
        dtype::atg_dtype)::atg_error

atg_unfold_copy(result, self, dimension, size, step) =
    @ccall gc_safe=true libatg.atg_unfold_copy(result::Ptr{atg_tensor}, self::atg_tensor,
        dimension::Int64, size::Int64, step::Int64)::atg_error

atg_alias_copy(result, self) =
    @ccall gc_safe=true libatg.atg_alias_copy(result::Ptr{atg_tensor}, self::atg_tensor)::atg_error

atg_to_padded_tensor(result, self, padding, output_size, output_size_len) =
    @ccall gc_safe=true libatg.atg_to_padded_tensor(result::Ptr{atg_tensor}, self::atg_tensor,
        padding::Float64, output_size::Ptr{Int64}, output_size_len::Csize_t)::atg_error

atg_scaled_dot_product_attention(result, query, key, value, attn_mask, dropout_p, is_causal, scale,
    enable_gqa) =
    @ccall gc_safe=true libatg.atg_scaled_dot_product_attention(result::Ptr{atg_tensor},
        query::atg_tensor, key::atg_tensor, value::atg_tensor, attn_mask::atg_tensor,
        dropout_p::Float64, is_causal::Bool, scale::Ptr{Float64}, enable_gqa::Bool)::atg_error

atg_special_airy_ai(result, x) =
    @ccall gc_safe=true libatg.atg_special_airy_ai(result::Ptr{atg_tensor},
        x::atg_tensor)::atg_error

atg_special_airy_ai_out(result, x, out) =
    @ccall gc_safe=true libatg.atg_special_airy_ai_out(result::Ptr{atg_tensor}, x::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_bessel_j0(result, self) =
    @ccall gc_safe=true libatg.atg_special_bessel_j0(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_bessel_j0_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_bessel_j0_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_bessel_j1(result, self) =
    @ccall gc_safe=true libatg.atg_special_bessel_j1(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_bessel_j1_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_bessel_j1_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_bessel_y0(result, self) =
    @ccall gc_safe=true libatg.atg_special_bessel_y0(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_bessel_y0_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_bessel_y0_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_bessel_y1(result, self) =
    @ccall gc_safe=true libatg.atg_special_bessel_y1(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_bessel_y1_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_bessel_y1_out(result::Ptr{atg_tensor}, self::atg_tensor,
        out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_t(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_t(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_t_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_t_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_t_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_t_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_chebyshev_polynomial_t_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_t_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_t_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_t_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_t_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_t_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_u(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_u(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_u_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_u_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_u_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_u_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_chebyshev_polynomial_u_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_u_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_u_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_u_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_u_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_u_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_v(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_v(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_v_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_v_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_v_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_v_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_chebyshev_polynomial_v_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_v_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_v_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_v_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_v_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_v_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_w(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_w(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_w_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_w_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_w_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_w_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_chebyshev_polynomial_w_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_w_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_w_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_w_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_chebyshev_polynomial_w_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_chebyshev_polynomial_w_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_hermite_polynomial_h(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_h(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_hermite_polynomial_h_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_h_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_hermite_polynomial_h_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_h_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_hermite_polynomial_h_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_h_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_hermite_polynomial_h_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_h_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_hermite_polynomial_h_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_h_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_hermite_polynomial_he(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_he(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_hermite_polynomial_he_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_he_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_hermite_polynomial_he_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_he_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_hermite_polynomial_he_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_he_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_hermite_polynomial_he_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_he_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_hermite_polynomial_he_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_hermite_polynomial_he_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_laguerre_polynomial_l(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_laguerre_polynomial_l(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_laguerre_polynomial_l_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_laguerre_polynomial_l_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_laguerre_polynomial_l_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_laguerre_polynomial_l_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_laguerre_polynomial_l_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_laguerre_polynomial_l_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_laguerre_polynomial_l_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_laguerre_polynomial_l_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_laguerre_polynomial_l_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_laguerre_polynomial_l_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_legendre_polynomial_p(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_legendre_polynomial_p(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_legendre_polynomial_p_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_legendre_polynomial_p_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_legendre_polynomial_p_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_legendre_polynomial_p_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_legendre_polynomial_p_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_legendre_polynomial_p_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_legendre_polynomial_p_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_legendre_polynomial_p_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_legendre_polynomial_p_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_legendre_polynomial_p_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_modified_bessel_i0(result, self) =
    @ccall gc_safe=true libatg.atg_special_modified_bessel_i0(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_modified_bessel_i0_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_modified_bessel_i0_out(result::Ptr{atg_tensor},
        self::atg_tensor, out::atg_tensor)::atg_error

atg_special_modified_bessel_i1(result, self) =
    @ccall gc_safe=true libatg.atg_special_modified_bessel_i1(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_modified_bessel_i1_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_modified_bessel_i1_out(result::Ptr{atg_tensor},
        self::atg_tensor, out::atg_tensor)::atg_error

atg_special_modified_bessel_k0(result, self) =
    @ccall gc_safe=true libatg.atg_special_modified_bessel_k0(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_modified_bessel_k0_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_modified_bessel_k0_out(result::Ptr{atg_tensor},
        self::atg_tensor, out::atg_tensor)::atg_error

atg_special_modified_bessel_k1(result, self) =
    @ccall gc_safe=true libatg.atg_special_modified_bessel_k1(result::Ptr{atg_tensor},
        self::atg_tensor)::atg_error

atg_special_modified_bessel_k1_out(result, self, out) =
    @ccall gc_safe=true libatg.atg_special_modified_bessel_k1_out(result::Ptr{atg_tensor},
        self::atg_tensor, out::atg_tensor)::atg_error

atg_special_scaled_modified_bessel_k0(result, x) =
    @ccall gc_safe=true libatg.atg_special_scaled_modified_bessel_k0(result::Ptr{atg_tensor},
        x::atg_tensor)::atg_error

atg_special_scaled_modified_bessel_k0_out(result, x, out) =
    @ccall gc_safe=true libatg.atg_special_scaled_modified_bessel_k0_out(result::Ptr{atg_tensor},
        x::atg_tensor, out::atg_tensor)::atg_error

atg_special_scaled_modified_bessel_k1(result, x) =
    @ccall gc_safe=true libatg.atg_special_scaled_modified_bessel_k1(result::Ptr{atg_tensor},
        x::atg_tensor)::atg_error

atg_special_scaled_modified_bessel_k1_out(result, x, out) =
    @ccall gc_safe=true libatg.atg_special_scaled_modified_bessel_k1_out(result::Ptr{atg_tensor},
        x::atg_tensor, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_t(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_t(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_t_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_t_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_t_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_t_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_shifted_chebyshev_polynomial_t_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_t_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_t_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_t_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_t_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_t_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_u(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_u(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_u_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_u_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_u_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_u_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_shifted_chebyshev_polynomial_u_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_u_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_u_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_u_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_u_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_u_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_v(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_v(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_v_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_v_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_v_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_v_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_shifted_chebyshev_polynomial_v_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_v_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_v_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_v_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_v_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_v_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_w(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_w(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_w_x_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_w_x_scalar(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_w_n_scalar(result, x, n) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_w_n_scalar(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar})::atg_error

atg_special_shifted_chebyshev_polynomial_w_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_w_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_w_x_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_w_x_scalar_out(result::Ptr{atg_tensor},
        x::Ptr{atg_scalar}, n::atg_tensor, out::atg_tensor)::atg_error

atg_special_shifted_chebyshev_polynomial_w_n_scalar_out(result, x, n, out) =
    @ccall gc_safe=true libatg.atg_special_shifted_chebyshev_polynomial_w_n_scalar_out(result::Ptr{atg_tensor},
        x::atg_tensor, n::Ptr{atg_scalar}, out::atg_tensor)::atg_error

atg_special_spherical_bessel_j0(result, x) =
    @ccall gc_safe=true libatg.atg_special_spherical_bessel_j0(result::Ptr{atg_tensor},
        x::atg_tensor)::atg_error

atg_special_spherical_bessel_j0_out(result, x, out) =
    @ccall gc_safe=true libatg.atg_special_spherical_bessel_j0_out(result::Ptr{atg_tensor},
        x::atg_tensor, out::atg_tensor)::atg_error
