// Written by tools/generate from generated/atg.json. Do not edit.
use core::ffi::{c_char, c_void};

#[repr(C)]
pub struct atg_autograd_context_handle([u8; 0]);
/// One run of a callback. The library owns it, and releases it when the callback returns.
pub type atg_autograd_context = *mut atg_autograd_context_handle;

#[repr(C)]
pub struct atg_error_handle([u8; 0]);
/// A failure: its code, message and backtrace.
pub type atg_error = *mut atg_error_handle;

#[repr(C)]
pub struct atg_string_handle([u8; 0]);
/// Text, or a file's bytes, made by the library.
pub type atg_string = *mut atg_string_handle;

#[repr(C)]
pub struct atg_callable_handle([u8; 0]);
/// An operator or a method, looked up once. It keeps a method's module alive.
pub type atg_callable = *mut atg_callable_handle;

#[repr(C)]
pub struct atg_cuda_graph_handle([u8; 0]);
/// Captured work, and the memory of its temporaries. Releasing one waits for its replays, and in
/// capture abandons it.
pub type atg_cuda_graph = *mut atg_cuda_graph_handle;

#[repr(C)]
pub struct atg_cuda_stream_handle([u8; 0]);
/// Names a stream of one device. Releasing the handle leaves the stream and its work alone.
pub type atg_cuda_stream = *mut atg_cuda_stream_handle;

#[repr(C)]
pub struct atg_cuda_event_handle([u8; 0]);
/// A point in a stream's work.
pub type atg_cuda_event = *mut atg_cuda_event_handle;

#[repr(C)]
pub struct atg_process_group_handle([u8; 0]);
/// One process's membership of a group. Releasing it waits for the collectives it has started.
pub type atg_process_group = *mut atg_process_group_handle;

#[repr(C)]
pub struct atg_work_handle([u8; 0]);
/// A collective that has been started. Releasing it neither waits nor cancels.
pub type atg_work = *mut atg_work_handle;

#[repr(C)]
pub struct atg_gradient_hook_handle([u8; 0]);
/// What removes a hook. Releasing it leaves the hook in place.
pub type atg_gradient_hook = *mut atg_gradient_hook_handle;

#[repr(C)]
pub struct atg_gradient_scaler_handle([u8; 0]);
/// A scale, which falls when gradients overflow and rises while they do not. Calls take turns.
pub type atg_gradient_scaler = *mut atg_gradient_scaler_handle;

#[repr(C)]
pub struct atg_module_handle([u8; 0]);
/// A loaded model. Several threads may call its methods at once, if they do not change it. Through
/// atg_module_run they always may. No other thread may use it while one changes the tensors that it
/// gave out, or their gradients.
pub type atg_module = *mut atg_module_handle;

#[repr(C)]
pub struct atg_prepared_layer_handle([u8; 0]);
/// A convolution or linear layer for inference. Any number of threads may run one at once.
pub type atg_prepared_layer = *mut atg_prepared_layer_handle;

#[repr(C)]
pub struct atg_optimizer_handle([u8; 0]);
/// Groups of parameters, numbered from 0, with their options and state. Calls on one take turns.
pub type atg_optimizer = *mut atg_optimizer_handle;

#[repr(C)]
pub struct atg_recording_handle([u8; 0]);
/// Calls that are being recorded. Releasing it before its end abandons it.
pub type atg_recording = *mut atg_recording_handle;

#[repr(C)]
pub struct atg_notice_queue_handle([u8; 0]);
/// Collects release notices for a host that must not be called back.
pub type atg_notice_queue = *mut atg_notice_queue_handle;

#[repr(C)]
pub struct atg_tensor_handle([u8; 0]);
/// A tensor. Several handles may name one tensor, and several tensors may share one storage.
pub type atg_tensor = *mut atg_tensor_handle;

#[repr(C)]
pub struct atg_tensor_list_handle([u8; 0]);
/// A fixed sequence of tensors, each with an optional name.
pub type atg_tensor_list = *mut atg_tensor_list_handle;

#[repr(C)]
pub struct atg_generator_handle([u8; 0]);
/// A random number generator.
pub type atg_generator = *mut atg_generator_handle;

#[repr(C)]
pub struct atg_value_handle([u8; 0]);
/// A value of any kind.
pub type atg_value = *mut atg_value_handle;

/// How far autograd goes to find where a backward pass went wrong.
pub type atg_anomaly_mode = i32;

/// What kind of failure an error is. Later releases may add codes.
pub type atg_status = i32;

/// What was wrong with the arguments, more finely than atg_status. Later releases may add some.
pub type atg_category = i32;

/// A format to save in. ATG_DEFAULT is safetensors.
pub type atg_checkpoint_format = i32;

/// How the ranks' values combine. A reduction takes bool, uint8, int8, int32, int64, float16,
/// bfloat16, float32 and float64; a sum or an average takes complex64 and complex128 too.
pub type atg_reduce_op = i32;

/// A function of each element, as torch.nn.functional defines it with its default parameters.
pub type atg_nn_activation = i32;

/// Where the channels are in a layer's data. Either form may leave out the batch axis.
pub type atg_nn_channels = i32;

/// The axes of a convolution's weight. `out` counts all output channels, and `in` the input
/// channels of one group. In a transposed convolution the two change places: `out` stands for all
/// its input channels, and `in` for the output channels of one group.
pub type atg_nn_weight_order = i32;

/// What a prepared layer applies last, as defined in PyTorch's torch.nn.functional.
pub type atg_prepared_activation = i32;

/// Which kernels a prepared layer runs on.
pub type atg_prepared_path = i32;

/// Whether a query sees only the keys up to its own position, and what that position is.
pub type atg_nn_causal = i32;

/// An update rule, as in torch.optim.
pub type atg_optimizer_algorithm = i32;

/// An element type, named as in PyTorch. A complex type's number counts the bits of both parts.
pub type atg_dtype = i32;

/// How a tensor stores its elements: densely, or in one of the sparse forms.
pub type atg_layout = i32;

/// The order of a dense tensor's axes in memory.
pub type atg_memory_format = i32;

/// A device: `(index + 1) << 8 | type`, where type is one of these constants. A type alone means
/// the current device of that type.
pub type atg_device = i32;

/// The values of an operator's `int64_t reduction` argument.
pub type atg_reduction = i64;

/// Which fields of an atg_scalar hold its value.
pub type atg_scalar_kind = i32;

/// What a value holds. Later releases may add kinds.
pub type atg_value_kind = i32;

/// The mode that a process starts in.
pub const ATG_ANOMALY_MODE_OFF: atg_anomaly_mode = 1;
/// A pass that fails queues a warning with the native call stack of the operation at fault.
pub const ATG_ANOMALY_MODE_TRACE: atg_anomaly_mode = 2;
/// The same, and a pass fails at the first operation whose gradient holds a NaN.
pub const ATG_ANOMALY_MODE_CHECK_NAN: atg_anomaly_mode = 3;
/// An enum or device argument that is not given: the operator's default, or else None.
pub const ATG_DEFAULT: i32 = 0;
/// No failure.
pub const ATG_OK: atg_status = 0;
/// libatg or LibTorch refused an argument's value, shape, dtype or device.
pub const ATG_ERR_INVALID_ARGUMENT: atg_status = 1;
/// A handle was released, made up, or of the wrong kind.
pub const ATG_ERR_INVALID_HANDLE: atg_status = 2;
/// This build, LibTorch version, device or dtype cannot do what was asked.
pub const ATG_ERR_UNSUPPORTED: atg_status = 3;
/// Host or device memory ran out.
pub const ATG_ERR_OUT_OF_MEMORY: atg_status = 4;
/// A fault inside libatg or LibTorch.
pub const ATG_ERR_INTERNAL: atg_status = 5;
/// The operating system could not open, read or write a file.
pub const ATG_ERR_IO: atg_status = 6;
/// A file's content is damaged, past a limit, or of another format.
pub const ATG_ERR_BAD_FILE: atg_status = 7;
/// The call came after atg_shutdown.
pub const ATG_ERR_SHUT_DOWN: atg_status = 8;
/// A wait ran out of time.
pub const ATG_ERR_TIMEOUT: atg_status = 9;
/// The LibTorch in the process is not the one that the library was built against.
pub const ATG_ERR_VERSION_MISMATCH: atg_status = 10;
/// An accelerator or its driver reported a fault.
pub const ATG_ERR_DEVICE: atg_status = 11;
/// A callback into the host reported a failure.
pub const ATG_ERR_CALLBACK: atg_status = 12;
/// Another process of a group failed or could not be reached.
pub const ATG_ERR_PEER: atg_status = 13;
/// No error, or none of those below.
pub const ATG_CATEGORY_NONE: atg_category = 0;
/// An index or an axis is out of range, or cannot index.
pub const ATG_CATEGORY_INDEX: atg_category = 1;
/// A dtype is wrong, or the operator has no kernel for it.
pub const ATG_CATEGORY_DTYPE: atg_category = 2;
/// Sizes, or numbers of axes, do not fit.
pub const ATG_CATEGORY_SHAPE: atg_category = 3;
/// Tensors are on different devices.
pub const ATG_CATEGORY_DEVICE: atg_category = 4;
/// A matrix is singular or not positive-definite, or an algorithm did not converge.
pub const ATG_CATEGORY_LINALG: atg_category = 5;
/// A gradient cannot be recorded or computed.
pub const ATG_CATEGORY_AUTOGRAD: atg_category = 6;
pub const ATG_CHECKPOINT_FORMAT_SAFETENSORS: atg_checkpoint_format = 1;
/// A dict for torch.load with weights_only=True. Views still share their storage.
pub const ATG_CHECKPOINT_FORMAT_PT: atg_checkpoint_format = 2;
/// For numpy.load.
pub const ATG_CHECKPOINT_FORMAT_NPZ: atg_checkpoint_format = 3;
/// An archive of parameters as tch writes it, which torch::jit::load opens.
pub const ATG_CHECKPOINT_FORMAT_OT: atg_checkpoint_format = 4;
/// For bool, a logical or.
pub const ATG_REDUCE_OP_SUM: atg_reduce_op = 1;
/// Not for bool or integers.
pub const ATG_REDUCE_OP_AVERAGE: atg_reduce_op = 2;
pub const ATG_REDUCE_OP_PRODUCT: atg_reduce_op = 3;
pub const ATG_REDUCE_OP_MIN: atg_reduce_op = 4;
pub const ATG_REDUCE_OP_MAX: atg_reduce_op = 5;
pub const ATG_NN_ACTIVATION_TANH: atg_nn_activation = 1;
/// GELU's tanh approximation.
pub const ATG_NN_ACTIVATION_GELU_TANH: atg_nn_activation = 2;
pub const ATG_NN_ACTIVATION_MISH: atg_nn_activation = 3;
pub const ATG_NN_ACTIVATION_SOFTPLUS: atg_nn_activation = 4;
pub const ATG_NN_ACTIVATION_ELU: atg_nn_activation = 5;
/// (batch, channels, spatial...), or NCHW.
pub const ATG_NN_CHANNELS_FIRST: atg_nn_channels = 0;
/// (batch, spatial..., channels), or NHWC.
pub const ATG_NN_CHANNELS_LAST: atg_nn_channels = 1;
/// (out, in, kernel...), or OIHW.
pub const ATG_NN_WEIGHT_CHANNELS_FIRST: atg_nn_weight_order = 0;
/// (out, kernel..., in), or OHWI.
pub const ATG_NN_WEIGHT_CHANNELS_LAST: atg_nn_weight_order = 1;
/// (kernel..., in, out), or HWIO.
pub const ATG_NN_WEIGHT_KERNEL_FIRST: atg_nn_weight_order = 2;
pub const ATG_PREPARED_ACTIVATION_NONE: atg_prepared_activation = 0;
pub const ATG_PREPARED_ACTIVATION_RELU: atg_prepared_activation = 1;
pub const ATG_PREPARED_ACTIVATION_RELU6: atg_prepared_activation = 2;
pub const ATG_PREPARED_ACTIVATION_LEAKY_RELU: atg_prepared_activation = 3;
pub const ATG_PREPARED_ACTIVATION_SIGMOID: atg_prepared_activation = 4;
pub const ATG_PREPARED_ACTIVATION_TANH: atg_prepared_activation = 5;
pub const ATG_PREPARED_ACTIVATION_GELU: atg_prepared_activation = 6;
/// GELU's tanh approximation.
pub const ATG_PREPARED_ACTIVATION_GELU_TANH: atg_prepared_activation = 7;
pub const ATG_PREPARED_ACTIVATION_SILU: atg_prepared_activation = 8;
pub const ATG_PREPARED_ACTIVATION_HARDSWISH: atg_prepared_activation = 9;
pub const ATG_PREPARED_ACTIVATION_HARDSIGMOID: atg_prepared_activation = 10;
/// ATen's own operators, on any device.
pub const ATG_PREPARED_PATH_PLAIN: atg_prepared_path = 1;
/// oneDNN with packed weights, on the CPU: float32, and 16-bit dtypes if the processor has them.
pub const ATG_PREPARED_PATH_ONEDNN: atg_prepared_path = 2;
/// cuDNN's fused kernels, for a convolution with ReLU on CUDA.
pub const ATG_PREPARED_PATH_CUDNN: atg_prepared_path = 3;
/// Winograd's algorithm, for a float32 3x3 convolution on the CPU with stride, dilation and groups
/// of 1, and channels in multiples of 8. It does a quarter of the multiplications, but takes four
/// times the memory for weights and rounds more, so it is used only on request.
pub const ATG_PREPARED_PATH_WINOGRAD: atg_prepared_path = 4;
/// 8-bit integers, for a float32 linear layer on the CPU, with inputs and results still in float32.
/// Weights and inputs are rounded with one scale for each block of 32. That takes about a quarter
/// of the memory and changes results by about 1%, so it is used only on request.
pub const ATG_PREPARED_PATH_INT8: atg_prepared_path = 6;
/// libatg's own kernel, for a float32 linear layer on the CPU, where it is the default.
pub const ATG_PREPARED_PATH_PACKED: atg_prepared_path = 7;
/// Every query sees every key.
pub const ATG_NN_CAUSAL_NONE: atg_nn_causal = 0;
/// The first query is at the first key, as with PyTorch's is_causal.
pub const ATG_NN_CAUSAL_FROM_START: atg_nn_causal = 1;
/// The last query is at the last key, as when earlier keys come from a cache.
pub const ATG_NN_CAUSAL_FROM_END: atg_nn_causal = 2;
pub const ATG_OPTIMIZER_SGD: atg_optimizer_algorithm = 1;
pub const ATG_OPTIMIZER_ADAM: atg_optimizer_algorithm = 2;
pub const ATG_OPTIMIZER_ADAMW: atg_optimizer_algorithm = 3;
pub const ATG_OPTIMIZER_RMSPROP: atg_optimizer_algorithm = 4;
/// It has one group, and steps with atg_optimizer_step_with_loss.
pub const ATG_OPTIMIZER_LBFGS: atg_optimizer_algorithm = 5;
/// The ABI version of this header. A release that adds anything raises it; none takes anything
/// away.
pub const ATG_ABI_VERSION: i32 = 2;
pub const ATG_UINT8: atg_dtype = 1;
pub const ATG_INT8: atg_dtype = 2;
pub const ATG_INT16: atg_dtype = 3;
pub const ATG_INT32: atg_dtype = 4;
pub const ATG_INT64: atg_dtype = 5;
pub const ATG_FLOAT16: atg_dtype = 6;
pub const ATG_FLOAT32: atg_dtype = 7;
pub const ATG_FLOAT64: atg_dtype = 8;
pub const ATG_COMPLEX32: atg_dtype = 9;
pub const ATG_COMPLEX64: atg_dtype = 10;
pub const ATG_COMPLEX128: atg_dtype = 11;
pub const ATG_BOOL: atg_dtype = 12;
pub const ATG_QINT8: atg_dtype = 13;
pub const ATG_QUINT8: atg_dtype = 14;
pub const ATG_QINT32: atg_dtype = 15;
pub const ATG_BFLOAT16: atg_dtype = 16;
pub const ATG_QUINT4X2: atg_dtype = 17;
pub const ATG_QUINT2X4: atg_dtype = 18;
pub const ATG_BITS1X8: atg_dtype = 19;
pub const ATG_BITS2X4: atg_dtype = 20;
pub const ATG_BITS4X2: atg_dtype = 21;
pub const ATG_BITS8: atg_dtype = 22;
pub const ATG_BITS16: atg_dtype = 23;
pub const ATG_FLOAT8_E5M2: atg_dtype = 24;
pub const ATG_FLOAT8_E4M3FN: atg_dtype = 25;
pub const ATG_FLOAT8_E5M2FNUZ: atg_dtype = 26;
pub const ATG_FLOAT8_E4M3FNUZ: atg_dtype = 27;
pub const ATG_UINT16: atg_dtype = 28;
pub const ATG_UINT32: atg_dtype = 29;
pub const ATG_UINT64: atg_dtype = 30;
pub const ATG_UINT1: atg_dtype = 31;
pub const ATG_UINT2: atg_dtype = 32;
pub const ATG_UINT3: atg_dtype = 33;
pub const ATG_UINT4: atg_dtype = 34;
pub const ATG_UINT5: atg_dtype = 35;
pub const ATG_UINT6: atg_dtype = 36;
pub const ATG_UINT7: atg_dtype = 37;
pub const ATG_INT1: atg_dtype = 38;
pub const ATG_INT2: atg_dtype = 39;
pub const ATG_INT3: atg_dtype = 40;
pub const ATG_INT4: atg_dtype = 41;
pub const ATG_INT5: atg_dtype = 42;
pub const ATG_INT6: atg_dtype = 43;
pub const ATG_INT7: atg_dtype = 44;
pub const ATG_FLOAT8_E8M0FNU: atg_dtype = 45;
pub const ATG_FLOAT4_E2M1FN_X2: atg_dtype = 46;
pub const ATG_BCOMPLEX32: atg_dtype = 47;
pub const ATG_LAYOUT_STRIDED: atg_layout = 1;
pub const ATG_LAYOUT_SPARSE_COO: atg_layout = 2;
pub const ATG_LAYOUT_SPARSE_CSR: atg_layout = 3;
pub const ATG_LAYOUT_MKLDNN: atg_layout = 4;
pub const ATG_LAYOUT_SPARSE_CSC: atg_layout = 5;
pub const ATG_LAYOUT_SPARSE_BSR: atg_layout = 6;
pub const ATG_LAYOUT_SPARSE_BSC: atg_layout = 7;
pub const ATG_LAYOUT_JAGGED: atg_layout = 8;
pub const ATG_MEMORY_FORMAT_CONTIGUOUS: atg_memory_format = 1;
pub const ATG_MEMORY_FORMAT_PRESERVE: atg_memory_format = 2;
pub const ATG_MEMORY_FORMAT_CHANNELS_LAST: atg_memory_format = 3;
pub const ATG_MEMORY_FORMAT_CHANNELS_LAST_3D: atg_memory_format = 4;
pub const ATG_CPU: atg_device = 1;
pub const ATG_CUDA: atg_device = 2;
pub const ATG_XPU: atg_device = 13;
pub const ATG_MPS: atg_device = 14;
/// Tensors with shapes and no data.
pub const ATG_META: atg_device = 15;
pub const ATG_REDUCTION_NONE: atg_reduction = 0;
pub const ATG_REDUCTION_MEAN: atg_reduction = 1;
pub const ATG_REDUCTION_SUM: atg_reduction = 2;
/// In `i`.
pub const ATG_SCALAR_INT: atg_scalar_kind = 0;
/// In `re`.
pub const ATG_SCALAR_REAL: atg_scalar_kind = 1;
/// In `i`; true unless 0.
pub const ATG_SCALAR_BOOL: atg_scalar_kind = 2;
/// In `re` and `im`.
pub const ATG_SCALAR_COMPLEX: atg_scalar_kind = 3;
/// In the bits of `i`.
pub const ATG_SCALAR_UINT: atg_scalar_kind = 4;
pub const ATG_VALUE_NONE: atg_value_kind = 0;
pub const ATG_VALUE_BOOL: atg_value_kind = 1;
pub const ATG_VALUE_INT: atg_value_kind = 2;
pub const ATG_VALUE_REAL: atg_value_kind = 3;
pub const ATG_VALUE_COMPLEX: atg_value_kind = 4;
pub const ATG_VALUE_STRING: atg_value_kind = 5;
pub const ATG_VALUE_TENSOR: atg_value_kind = 6;
pub const ATG_VALUE_LIST: atg_value_kind = 7;
pub const ATG_VALUE_TUPLE: atg_value_kind = 8;
pub const ATG_VALUE_DICT: atg_value_kind = 9;
pub const ATG_VALUE_DTYPE: atg_value_kind = 10;
pub const ATG_VALUE_LAYOUT: atg_value_kind = 11;
pub const ATG_VALUE_MEMORY_FORMAT: atg_value_kind = 12;
pub const ATG_VALUE_DEVICE: atg_value_kind = 13;
/// A generator, packed weights or another object of LibTorch, which can only be passed on.
pub const ATG_VALUE_OBJECT: atg_value_kind = 14;

/// A forward or a backward. It answers with atg_autograd_context_set_results or
/// atg_autograd_context_fail. It may call the library, and must return on the same thread without
/// unwinding. tensors are borrowed until then; atg_tensor_retain keeps one for longer.
pub type atg_autograd_callback = Option<unsafe extern "C" fn(context: atg_autograd_context,
    tensors: *const atg_tensor, tensors_len: usize, user_data: *mut c_void)>;

/// Tells the host that user_data is no longer needed. It runs on whichever thread drops the last
/// use, inside atg_release or any other call. It may call the library and must not unwind.
pub type atg_release_callback = Option<unsafe extern "C" fn(user_data: *mut c_void)>;

/// How a backward pass runs. Each field is 1 or 0, and 0 by default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_autograd_options {
    /// The caller sets this to sizeof(atg_autograd_options).
    pub struct_size: usize,
    /// Keep the graph's saved tensors, so that another pass can go through it.
    pub retain_graph: i32,
    /// Record the pass itself, so that its gradients can be differentiated. Implies retain_graph.
    pub create_graph: i32,
    /// In atg_autograd_grad, give an undefined tensor for an unused input instead of an error.
    pub allow_unused: i32,
    /// Run the whole pass, callbacks included, on the calling thread. Otherwise only its CPU work
    /// runs there, and each accelerator's runs on a thread of LibTorch's. Passes that callbacks
    /// start inherit this, and may then nest 50 deep.
    pub calling_thread: i32,
}

const _: () = assert!(size_of::<atg_autograd_options>() == 24);

impl Default for atg_autograd_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// A function and its derivative. Every field but the first three may be left 0.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_autograd_function {
    /// The caller sets this to sizeof(atg_autograd_function).
    pub struct_size: usize,
    /// Gets the inputs and gives the outputs. It runs once, inside atg_autograd_apply, on the
    /// calling thread, with gradient mode off.
    pub forward: atg_autograd_callback,
    /// Gets a gradient for each output, zeros if that was unused, and gives one for each input. It
    /// runs on the thread that atg_autograd_options.calling_thread describes, never on two at once,
    /// with gradient mode on only under create_graph.
    pub backward: atg_autograd_callback,
    /// For error messages. It is copied.
    pub name: *const c_char,
    /// Passed to forward, backward and on_release.
    pub user_data: *mut c_void,
    /// Called once no graph can call backward any more.
    pub on_release: atg_release_callback,
    /// Gets release_ticket at that same moment, for a host that cannot be called on any thread.
    pub release_queue: atg_notice_queue,
    pub release_ticket: u64,
}

const _: () = assert!(size_of::<atg_autograd_function>() == 64);

impl Default for atg_autograd_function {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// How to load a checkpoint. Zero is every field's default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_checkpoint_options {
    /// The caller sets this to sizeof(atg_checkpoint_options).
    pub struct_size: usize,
    /// Where the tensors go. The default is the CPU.
    pub device: atg_device,
    /// 1 maps a file into memory where its bytes can serve as they are, so that CPU tensors are
    /// read only as they are used. Writing to them never changes the file. While they live, the
    /// file may be replaced or deleted, but not written to: one that shrinks ends the process.
    pub mapped: i32,
}

const _: () = assert!(size_of::<atg_checkpoint_options>() == 16);

impl Default for atg_checkpoint_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// What a GPU is.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_cuda_properties {
    /// The caller sets this to sizeof(atg_cuda_properties).
    pub struct_size: usize,
    pub total_bytes: u64,
    pub l2_cache_bytes: u64,
    /// The 9 of compute capability 9.0.
    pub capability_major: i32,
    pub capability_minor: i32,
    pub multiprocessors: i32,
    pub threads_per_multiprocessor: i32,
    pub warp_size: i32,
    /// 1 if the GPU uses the host's memory, or 0.
    pub integrated: i32,
}

const _: () = assert!(size_of::<atg_cuda_properties>() == 48);

impl Default for atg_cuda_properties {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// Switches that trade speed against exactness, for the whole process. Each is 0 or 1.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_cuda_settings {
    /// The caller sets this to sizeof(atg_cuda_settings), in results too.
    pub struct_size: usize,
    /// Use cuDNN where it applies.
    pub cudnn: i32,
    /// Time cuDNN's algorithms for each new shape, and keep the fastest.
    pub cudnn_benchmark: i32,
    /// Use only those of cuDNN's algorithms that give the same bits every time.
    pub cudnn_deterministic: i32,
    /// Make every operator, on any device, give the same bits every time or else fail.
    pub deterministic: i32,
    /// Let float32 convolutions and recurrent layers round their inputs to TF32.
    pub cudnn_tf32: i32,
    /// Let float32 matrix products round their inputs to TF32.
    pub matmul_tf32: i32,
}

const _: () = assert!(size_of::<atg_cuda_settings>() == 32);

impl Default for atg_cuda_settings {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            cudnn: 1,
            cudnn_tf32: 1,
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// What LibTorch's allocator holds on one device.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_cuda_memory_stats {
    /// The caller sets this to sizeof(atg_cuda_memory_stats).
    pub struct_size: usize,
    /// In live tensors and workspaces.
    pub allocated_bytes: u64,
    pub peak_allocated_bytes: u64,
    /// Taken from the driver: the allocated bytes and the cache.
    pub reserved_bytes: u64,
    pub peak_reserved_bytes: u64,
    /// The blocks that make up allocated_bytes.
    pub live_allocations: u64,
    /// The blocks given out since the process began.
    pub total_allocations: u64,
    /// How often an allocation had to empty the cache and try again.
    pub retries: u64,
    /// How often an allocation ran out of memory.
    pub failures: u64,
}

const _: () = assert!(size_of::<atg_cuda_memory_stats>() == 72);

impl Default for atg_cuda_memory_stats {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// How to join a group. Zero is every field's default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_process_group_options {
    /// The caller sets this to sizeof(atg_process_group_options).
    pub struct_size: usize,
    /// How long to wait for a peer, in joining and in a collective: below 2^31. 0 is 30 minutes.
    pub timeout_ms: u64,
    /// Where this rank's tensors are: the CPU (the default) for Gloo, or a CUDA device for NCCL.
    pub device: atg_device,
    /// 1 if a launcher serves the store at the group's address, or 0 if rank 0 does.
    pub external_store: i32,
    /// On the CPU, the ranks compare their calls before each collective, and all get an error if
    /// they differ. 1 on any rank saves that exchange; calls that differ can then end the process.
    /// A group with a rank that is not libatg's never compares.
    pub unchecked: i32,
    /// Must be 0.
    pub reserved: i32,
}

const _: () = assert!(size_of::<atg_process_group_options>() == 32);

impl Default for atg_process_group_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// How the scale changes. Start from atg_gradient_scaler_options_defaults.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_gradient_scaler_options {
    /// The caller sets this to sizeof(atg_gradient_scaler_options), in results too.
    pub struct_size: usize,
    /// The first scale. Above 0, and finite as a float32.
    pub initial_scale: f64,
    /// Multiplies the scale after growth_interval iterations in a row with no overflow. Above 1.
    pub growth_factor: f64,
    /// Multiplies the scale after an overflow. Between 0 and 1.
    pub backoff_factor: f64,
    /// At least 1.
    pub growth_interval: i64,
}

const _: () = assert!(size_of::<atg_gradient_scaler_options>() == 40);

impl Default for atg_gradient_scaler_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            initial_scale: 65536.0,
            growth_factor: 2.0,
            backoff_factor: 0.5,
            growth_interval: 2000,
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// How to load a model. Zero is every field's default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_module_options {
    /// The caller sets this to sizeof(atg_module_options).
    pub struct_size: usize,
    /// 1 runs the model's operators as they were saved. An exported or recorded module is otherwise
    /// optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites
    /// each method during its first calls, which makes those slow.
    pub unoptimized: i32,
    /// 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.
    pub exact: i32,
    /// 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as
    /// ATG_PREPARED_PATH_INT8 does.
    pub int8: i32,
    /// 1 gives a recorded module copies of the tensors that its calls used, so that it shares none
    /// with the host. Other modules always have their own.
    pub own_tensors: i32,
}

const _: () = assert!(size_of::<atg_module_options>() == 24);

impl Default for atg_module_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// A convolution's geometry. Each array has an element for each spatial axis, from index 0; the
/// rest are not read. No element, and no padded axis, may exceed 2^29.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_nn_conv_options {
    /// The caller sets this to sizeof(atg_nn_conv_options), in results too.
    pub struct_size: usize,
    /// The step between windows.
    pub stride: [i64; 3],
    /// The step between a window's elements.
    pub dilation: [i64; 3],
    /// Zeros before the input. If transposed, elements cut from the start of the output.
    pub padding_begin: [i64; 3],
    /// Zeros after the input. If transposed, elements cut from the end of the output.
    pub padding_end: [i64; 3],
    /// If transposed, elements added to the output's end: fewer than the stride or the dilation.
    pub output_padding: [i64; 3],
    /// How many separate parts the channels form. One for each input channel is depthwise.
    pub groups: i64,
    /// 1 for a transposed convolution, or 0.
    pub transposed: i32,
    /// 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.
    pub flip_kernel: i32,
    /// The axes of the input, the output and their gradients.
    pub channels: atg_nn_channels,
    /// The axes of the weight and its gradient.
    pub weight_order: atg_nn_weight_order,
}

const _: () = assert!(size_of::<atg_nn_conv_options>() == 152);

impl Default for atg_nn_conv_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            stride: [1, 1, 1],
            dilation: [1, 1, 1],
            groups: 1,
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// How windows move. Each array has an element for each spatial axis, from index 0; the rest are
/// not read. No element, and no padded axis, may exceed 2^29.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_nn_pool_options {
    /// The caller sets this to sizeof(atg_nn_pool_options), in results too.
    pub struct_size: usize,
    /// The step between windows. 0 means the kernel's size.
    pub stride: [i64; 3],
    /// The step between a window's elements. Average pooling takes only 1.
    pub dilation: [i64; 3],
    /// Padding before the input. It may be wider than the kernel.
    pub padding_begin: [i64; 3],
    /// Padding after the input.
    pub padding_end: [i64; 3],
    /// 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.
    pub ceil_mode: i32,
    /// 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.
    pub count_padding: i32,
    /// The axes of the input, the output, the indices and the gradients.
    pub channels: atg_nn_channels,
    /// Must be 0.
    pub reserved: i32,
}

const _: () = assert!(size_of::<atg_nn_pool_options>() == 120);

impl Default for atg_nn_pool_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            dilation: [1, 1, 1],
            count_padding: 1,
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// What a prepared layer does besides its weight and bias. The tensors are borrowed for the call.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_nn_prepared_options {
    /// The caller sets this to sizeof(atg_nn_prepared_options), in results too.
    pub struct_size: usize,
    /// A batch norm's running mean, one value for each output channel, or NULL for no batch norm.
    pub norm_mean: atg_tensor,
    /// Its running variance, given exactly when norm_mean is.
    pub norm_variance: atg_tensor,
    /// Its scale, or NULL for ones.
    pub norm_weight: atg_tensor,
    /// Its shift, or NULL for zeros.
    pub norm_bias: atg_tensor,
    /// What it adds to the variance.
    pub norm_eps: f64,
    /// The slope of ATG_PREPARED_ACTIVATION_LEAKY_RELU below 0.
    pub negative_slope: f64,
    /// Applied after the residual is added.
    pub activation: atg_prepared_activation,
    /// The dtype of inputs and results, or ATG_DEFAULT for the weight's: float32, bfloat16, float16
    /// or float64. The batch norm is folded in before the parameters are rounded to it.
    pub dtype: atg_dtype,
    /// The path to use, which gives ATG_ERR_UNSUPPORTED if it cannot. ATG_DEFAULT chooses one.
    pub path: atg_prepared_path,
    /// Must be 0.
    pub reserved: i32,
}

const _: () = assert!(size_of::<atg_nn_prepared_options>() == 72);

impl Default for atg_nn_prepared_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            norm_eps: 1e-05,
            negative_slope: 0.01,
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// The options of atg_nn_attention.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_nn_attention_options {
    /// The caller sets this to sizeof(atg_nn_attention_options).
    pub struct_size: usize,
    /// What the scores are multiplied by, or 0 for 1 / sqrt(size).
    pub scale: f64,
    /// It applies together with any mask.
    pub causal: atg_nn_causal,
    /// Must be 0.
    pub reserved: i32,
}

const _: () = assert!(size_of::<atg_nn_attention_options>() == 24);

impl Default for atg_nn_attention_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// One group's settings. The defaults depend on the algorithm, so start from
/// atg_optimizer_options_defaults. Every value is finite and not negative, and a field that the
/// algorithm does not use must be 0.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_optimizer_options {
    /// The caller sets this to sizeof(atg_optimizer_options), in results too.
    pub struct_size: usize,
    /// By default 1 for L-BFGS, 0.01 for RMSprop, else 0.001.
    pub learning_rate: f64,
    /// By default 0.01 for AdamW, else 0.
    pub weight_decay: f64,
    /// SGD and RMSprop.
    pub momentum: f64,
    /// SGD.
    pub dampening: f64,
    /// Adam and AdamW: the decay of the mean gradient. Below 1, and by default 0.9.
    pub beta1: f64,
    /// Adam and AdamW: the decay of the mean square. Below 1, and by default 0.999.
    pub beta2: f64,
    /// RMSprop: the decay of the mean square. At most 1, and by default 0.99.
    pub alpha: f64,
    /// Adam, AdamW and RMSprop: added to the divisor. Above 0, and by default 1e-8.
    pub eps: f64,
    /// SGD: 1 for Nesterov momentum, which needs a momentum and no dampening, or 0.
    pub nesterov: i32,
    /// Adam and AdamW: 1 for the AMSGrad variant, or 0.
    pub amsgrad: i32,
    /// RMSprop: 1 to divide by the deviation instead of the root mean square, or 0.
    pub centered: i32,
    /// Must be 0.
    pub reserved: i32,
    /// L-BFGS: a step ends once no element of the gradient is larger. By default 1e-7.
    pub tolerance_grad: f64,
    /// L-BFGS: a step ends once the loss or the parameters change less. By default 1e-9.
    pub tolerance_change: f64,
    /// L-BFGS: the most moves in a step. At least 1, and by default 20.
    pub max_iterations: i32,
    /// L-BFGS: a step starts no move after this many losses. 0 means 5/4 of max_iterations.
    pub max_evaluations: i32,
    /// L-BFGS: the number of moves that it remembers. At least 1, and by default 100.
    pub history_size: i32,
    /// L-BFGS: 1 to search along each move for a length that meets the strong Wolfe test, or 0.
    pub strong_wolfe: i32,
}

const _: () = assert!(size_of::<atg_optimizer_options>() == 120);

impl Default for atg_optimizer_options {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// How TorchScript prepares a method during its first calls. Each is 0 or 1.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_script_settings {
    /// The caller sets this to sizeof(atg_script_settings), in results too.
    pub struct_size: usize,
    /// Rewrite the method at all. Unlike the others, this one holds for the calling thread alone.
    pub optimization: i32,
    /// Specialise it for the shapes and dtypes that those calls pass.
    pub profiling: i32,
    /// Fuse runs of elementwise operators.
    pub fusion: i32,
    /// Must be 0.
    pub reserved: i32,
}

const _: () = assert!(size_of::<atg_script_settings>() == 24);

impl Default for atg_script_settings {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            optimization: 1,
            profiling: 1,
            fusion: 1,
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// Switches that trade speed against exactness. Each is 0 or 1, and starts as 0.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_settings {
    /// The caller sets this to sizeof(atg_settings), in results too.
    pub struct_size: usize,
    /// Make every operator, on any device, give the same bits every time or else fail. New memory
    /// is filled with NaN or the largest integer. atg_cuda_settings has the same switch.
    pub deterministic: i32,
    /// With deterministic, an operator that cannot be so queues a warning and runs.
    pub deterministic_warn_only: i32,
    /// Treat denormal numbers as 0 on the CPU, where they can be very slow. It holds for calls from
    /// any thread and for their callbacks. Between calls the host's arithmetic is its own.
    pub flush_denormals: i32,
    /// Must be 0.
    pub reserved: i32,
}

const _: () = assert!(size_of::<atg_settings>() == 24);

impl Default for atg_settings {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// Everything per-thread that changes what an operator does.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct atg_thread_mode {
    /// The caller sets this to sizeof(atg_thread_mode), in results too.
    pub struct_size: usize,
    /// 1 to record operations for autograd, or 0.
    pub grad: i32,
    /// 1 for inference mode, which records nothing and makes tensors that autograd refuses, or 0.
    pub inference: i32,
    /// ATG_BFLOAT16 or ATG_FLOAT16 to autocast on the CPU; ATG_DEFAULT for no autocast.
    pub autocast_cpu: atg_dtype,
    /// The same for CUDA.
    pub autocast_cuda: atg_dtype,
    /// From atg_cuda_stream_id: the stream that operators use on that stream's device. On every
    /// other device, and on all if this is 0, they use the default stream.
    pub cuda_stream: u64,
    /// The index of the GPU that ATG_CUDA means.
    pub cuda_device_index: i32,
    /// Must be 0.
    pub reserved: i32,
}

const _: () = assert!(size_of::<atg_thread_mode>() == 40);

impl Default for atg_thread_mode {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>(),
            grad: 1,
            ..unsafe { core::mem::zeroed() }
        }
    }
}

/// One number of any kind, held without loss.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct atg_scalar {
    /// An atg_scalar_kind.
    pub kind: i32,
    /// Must be 0.
    pub reserved: i32,
    pub i: i64,
    pub re: f64,
    pub im: f64,
}

const _: () = assert!(size_of::<atg_scalar>() == 32);

impl Default for atg_scalar {
    fn default() -> Self {
        Self {
            ..unsafe { core::mem::zeroed() }
        }
    }
}

unsafe extern "C" {
    /// Adds the gradient of outputs to the stored gradient of every leaf that they depend on, or
    /// only to that of inputs unless it is NULL. gradients is NULL, or has for each output a tensor
    /// of its shape that weights it. A real output with one element needs none, so that element may
    /// be NULL too.
    pub fn atg_autograd_backward(outputs: *const atg_tensor, outputs_len: usize,
        gradients: *const atg_tensor, gradients_len: usize, inputs: *const atg_tensor,
        inputs_len: usize, options: *const atg_autograd_options) -> atg_error;
    /// The gradient of outputs with respect to each of inputs. No stored gradient changes.
    /// gradients is as in atg_autograd_backward, and a result may share memory with one of them.
    pub fn atg_autograd_grad(result: *mut atg_tensor_list, outputs: *const atg_tensor,
        outputs_len: usize, inputs: *const atg_tensor, inputs_len: usize,
        gradients: *const atg_tensor, gradients_len: usize,
        options: *const atg_autograd_options) -> atg_error;
    /// The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self
    /// does not require a gradient, or is no leaf and atg_retain_grad was not called on it.
    pub fn atg_tensor_grad(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes
    /// add to it in place. NULL clears the stored gradient, and is accepted for any tensor.
    pub fn atg_tensor_set_grad(self_: atg_tensor, gradient: atg_tensor) -> atg_error;
    /// Scales the stored gradients in place so that their norm, as one vector, is at most max_norm.
    /// result is the norm before that; if it is not finite, the gradients are not either. norm_type
    /// is above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or
    /// have no gradient are skipped, and sparse gradients are refused.
    pub fn atg_autograd_clip_grad_norm(result: *mut atg_tensor, parameters: *const atg_tensor,
        parameters_len: usize, max_norm: f64, norm_type: f64) -> atg_error;
    /// Clamps each element of the stored gradients, which are dense and real, to within max_value
    /// of 0.
    pub fn atg_autograd_clip_grad_value(parameters: *const atg_tensor, parameters_len: usize,
        max_value: f64) -> atg_error;
    /// The process's anomaly mode.
    pub fn atg_autograd_anomaly_mode(result: *mut atg_anomaly_mode) -> atg_error;
    /// Sets the anomaly mode of the whole process, as torch.autograd.set_detect_anomaly does. It
    /// slows every recorded operation, so it is for debugging. Set it while no other thread uses
    /// autograd.
    pub fn atg_autograd_set_anomaly_mode(mode: atg_anomaly_mode) -> atg_error;
    /// Runs function's forward, and records its backward if gradient mode is on and an input
    /// requires a gradient. The struct is copied. After a successful call, notice of release comes
    /// exactly once, before the call returns if nothing was recorded. After a failed one it never
    /// comes, and no callback runs again.
    pub fn atg_autograd_apply(result: *mut atg_tensor_list, function: *const atg_autograd_function,
        inputs: *const atg_tensor, inputs_len: usize) -> atg_error;
    /// Gives the callback's answer: in forward at least one output, and in backward a gradient for
    /// each input, where NULL is zero. The caller still owns its handles.
    pub fn atg_autograd_context_set_results(self_: atg_autograd_context, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// Makes the call that ran the callback fail with ATG_ERR_CALLBACK and this message, once the
    /// callback returns.
    pub fn atg_autograd_context_fail(self_: atg_autograd_context,
        message: *const c_char) -> atg_error;
    /// In forward, appends to the tensors that backward will get from atg_autograd_context_saved.
    /// Keep tensors here, not in user_data, where an output would keep its own graph alive for ever
    /// and a change in place would go unnoticed.
    pub fn atg_autograd_context_save(self_: atg_autograd_context, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// The tensors that forward saved, in order.
    pub fn atg_autograd_context_saved(result: *mut atg_tensor_list,
        self_: atg_autograd_context) -> atg_error;
    /// Whether the gradient of the input at an index from 0 is wanted.
    pub fn atg_autograd_context_needs_grad(result: *mut bool, self_: atg_autograd_context,
        index: usize) -> atg_error;
    /// In forward, declares that it changed this input in place. It must be an output too.
    pub fn atg_autograd_context_mark_dirty(self_: atg_autograd_context,
        input: atg_tensor) -> atg_error;
    /// In forward, declares that this output has no gradient.
    pub fn atg_autograd_context_mark_non_differentiable(self_: atg_autograd_context,
        output: atg_tensor) -> atg_error;
    /// Releases a handle of any kind. NULL is ignored; a stale or made-up handle is ignored and
    /// counted. It works after atg_shutdown too. If a call on another thread is using the handle,
    /// the object lives until that call ends.
    pub fn atg_release(handle: *mut c_void);
    /// As atg_release, for a finalizer. Where that would wait, for a process group's collectives or
    /// a graph's replays, another thread does, and atg_shutdown or else the exit waits for that
    /// one.
    pub fn atg_release_without_waiting(handle: *mut c_void);
    /// The number of handles that exist, of all kinds. It is exact while no other thread is in a
    /// call.
    pub fn atg_live_handles() -> u64;
    /// How often atg_release was given a stale or made-up handle. In a correct program it is 0.
    pub fn atg_stale_releases() -> u64;
    /// The error's code: ATG_OK for NULL, and ATG_ERR_INVALID_HANDLE for what is not a live error.
    pub fn atg_error_code(error: atg_error) -> i32;
    /// The category of an ATG_ERR_INVALID_ARGUMENT or ATG_ERR_UNSUPPORTED, and ATG_CATEGORY_NONE
    /// for anything else. It follows the class of LibTorch's exception where that tells, and else
    /// its wording.
    pub fn atg_error_category(error: atg_error) -> atg_category;
    /// The function that failed and why, with no backtrace. Never NULL; valid until error is
    /// released.
    pub fn atg_error_message(error: atg_error) -> *const c_char;
    /// LibTorch's native backtrace, or "" if the error has none. Valid until error is released.
    pub fn atg_error_backtrace(error: atg_error) -> *const c_char;
    /// A string's bytes, valid until self is released, and their number without the closing NUL.
    pub fn atg_string_data(result: *mut *const c_char, result_nbytes: *mut usize,
        self_: atg_string) -> atg_error;
    /// Calls with the arguments in the schema's order. names is NULL, or gives each argument's
    /// name, with "" for those passed by position, which come first. An argument that is left out
    /// or NULL takes its default, or else None if it is optional. Several results come as a tuple,
    /// and no result as None.
    pub fn atg_callable_call(result: *mut atg_value, self_: atg_callable,
        arguments: *const atg_value, arguments_len: usize,
        names: *const *const c_char) -> atg_error;
    /// The name, arguments and results, as LibTorch writes them.
    pub fn atg_callable_schema(result: *mut atg_string, self_: atg_callable) -> atg_error;
    /// Finds an operator of LibTorch's dispatcher by its full name: "aten::relu", or with an
    /// overload, "aten::add.Tensor". The error for a wrong overload lists the right ones.
    pub fn atg_operator_find(result: *mut atg_callable, name: *const c_char) -> atg_error;
    /// A dictionary from the full name of each operator registered now to its schema, sorted.
    pub fn atg_operator_list(result: *mut atg_value) -> atg_error;
    /// Loads a shared library, which runs its code and registers its operators. It stays loaded,
    /// and loading it again does nothing. path names a file: no folders are searched. LibTorch ends
    /// the process if a library defines a namespace that another has defined.
    pub fn atg_extension_load(path: *const c_char) -> atg_error;
    /// Loads every tensor of a file onto a device (ATG_DEFAULT means the CPU), in the order that
    /// the file lists them. The file is safetensors, .npy, .npz, or one that torch.save,
    /// TorchScript or torch::save wrote; its content tells which, not its name. path may also be
    /// the index.json of a model in several files, or a model's folder. Keys, indices and
    /// attributes are joined by dots. No tensor requires a gradient. No code from the file runs: an
    /// unknown class is read as plain data, and one warning names all such classes.
    pub fn atg_checkpoint_load(result: *mut atg_tensor_list, path: *const c_char,
        device: atg_device) -> atg_error;
    /// Writes the tensors' values, from any device or layout, and the list's metadata as a
    /// safetensors file. A tensor with no name is saved under its index. Loading gives the same
    /// order. The file at path is replaced in one step: after any failure, or if the process is
    /// killed, the old file is whole.
    pub fn atg_checkpoint_save(tensors: atg_tensor_list, path: *const c_char) -> atg_error;
    /// Loads as atg_checkpoint_load does. If names is not NULL, it gives only those tensors, in
    /// that order, and reads no other tensor's data; a name that the file lacks is an error. NULL
    /// options are the defaults.
    pub fn atg_checkpoint_load_file(result: *mut atg_tensor_list, path: *const c_char,
        names: *const *const c_char, names_len: usize,
        options: *const atg_checkpoint_options) -> atg_error;
    /// Loads as atg_checkpoint_load_file does, from a file's bytes. The tensors are copies.
    pub fn atg_checkpoint_load_memory(result: *mut atg_tensor_list, data: *const c_void,
        nbytes: usize, names: *const *const c_char, names_len: usize,
        options: *const atg_checkpoint_options) -> atg_error;
    /// Saves as atg_checkpoint_save does, in the format given, whatever the file is named.
    pub fn atg_checkpoint_save_file(tensors: atg_tensor_list, path: *const c_char,
        format: atg_checkpoint_format) -> atg_error;
    /// The bytes that atg_checkpoint_save_file would write.
    pub fn atg_checkpoint_save_memory(result: *mut atg_string, tensors: atg_tensor_list,
        format: atg_checkpoint_format) -> atg_error;
    /// A dictionary of strings: the metadata that the list was loaded with or given, such as
    /// safetensors' __metadata__. Saving the list writes it, in any format.
    pub fn atg_tensor_list_metadata(result: *mut atg_value, self_: atg_tensor_list) -> atg_error;
    /// A list of the same tensors and names whose metadata is these entries alone. The strings are
    /// UTF-8, and the keys differ.
    pub fn atg_tensor_list_with_metadata(result: *mut atg_tensor_list, self_: atg_tensor_list,
        keys: *const *const c_char, values: *const *const c_char, values_len: usize) -> atg_error;
    /// A dictionary of what else the list's file held: numbers, strings, None, and lists of those,
    /// named as its tensors are, such as "epoch" and "optimizer.param_groups.0.lr". Saving leaves
    /// them out.
    pub fn atg_tensor_list_plain_values(result: *mut atg_value,
        self_: atg_tensor_list) -> atg_error;
    /// The number of GPUs that can be used. It is 0, not an error, in a build without CUDA.
    pub fn atg_cuda_device_count(result: *mut i32) -> atg_error;
    /// Why no GPU can be used, in words for people, or NULL if one can. It works in every build.
    pub fn atg_cuda_unavailable_reason(result: *mut atg_string) -> atg_error;
    /// This thread's current device, with its index.
    pub fn atg_cuda_device_current(result: *mut atg_device) -> atg_error;
    /// The GPU's product name.
    pub fn atg_cuda_device_name(result: *mut atg_string, device: atg_device) -> atg_error;
    /// Fills result, whose struct_size is set.
    pub fn atg_cuda_device_properties(result: *mut atg_cuda_properties,
        device: atg_device) -> atg_error;
    /// Waits for the work on all streams of a device, and reports any fault in it.
    pub fn atg_cuda_synchronize(device: atg_device) -> atg_error;
    /// Gives the settings in result, whose struct_size is set, and replaces them with settings
    /// unless that is NULL. The two may be the same struct. On failure nothing changes. It needs no
    /// GPU. Change them only while no other thread runs an operator.
    pub fn atg_cuda_settings_swap(result: *mut atg_cuda_settings,
        settings: *const atg_cuda_settings) -> atg_error;
    /// Starts to capture the current stream of the current device, which must not be the default
    /// stream. Until atg_cuda_graph_end, its work is recorded and not run, and nothing may wait for
    /// it or read its results. Run the work once on that stream first, so that cuDNN and cuBLAS are
    /// set up; this call waits for the device and empties the cache. A process captures one graph
    /// at a time. With memory_of, the two graphs share their temporaries' memory, so they must
    /// replay in the order of capture and never at once. generators lists those that the work draws
    /// from, besides the device's default.
    pub fn atg_cuda_graph_begin(result: *mut atg_cuda_graph, memory_of: atg_cuda_graph,
        generators: *const atg_generator, generators_len: usize) -> atg_error;
    /// Ends the capture, from any thread. If it fails, the stream works again and the graph can
    /// only be released.
    pub fn atg_cuda_graph_end(self_: atg_cuda_graph) -> atg_error;
    /// Queues the work on the current stream of the graph's device. Random operators draw new
    /// numbers.
    pub fn atg_cuda_graph_replay(self_: atg_cuda_graph) -> atg_error;
    /// Whether a graph is capturing the stream.
    pub fn atg_cuda_stream_capturing(result: *mut bool, self_: atg_cuda_stream) -> atg_error;
    /// Fills result, whose struct_size is set.
    pub fn atg_cuda_memory_get_stats(result: *mut atg_cuda_memory_stats,
        device: atg_device) -> atg_error;
    /// Sets the peaks to the present values.
    pub fn atg_cuda_memory_reset_peaks(device: atg_device) -> atg_error;
    /// The device's free and total bytes as the driver sees them, over all processes.
    pub fn atg_cuda_memory_info(result_free: *mut u64, result_total: *mut u64,
        device: atg_device) -> atg_error;
    /// Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation
    /// past it gives ATG_ERR_OUT_OF_MEMORY.
    pub fn atg_cuda_memory_set_fraction(device: atg_device, fraction: f64) -> atg_error;
    /// Gives the cached memory of every GPU, and cached pinned memory, back to the driver.
    pub fn atg_cuda_memory_empty_cache() -> atg_error;
    /// Makes an uninitialised CPU tensor in pinned memory, which a GPU can copy while the host goes
    /// on. Fill it through atg_tensor_data. atg_pin_memory makes a pinned copy of a tensor.
    pub fn atg_cuda_pinned_empty(result: *mut atg_tensor, shape: *const i64, ndim: usize,
        dtype: atg_dtype) -> atg_error;
    /// Queues a copy, as atg_copy_ makes it, on the current stream of the GPU. One tensor is on a
    /// GPU, and the other on a GPU or pinned and contiguous; any other copy would wait, and is
    /// refused. Either may be released at once, unless it is borrowed. The host must leave pinned
    /// memory alone until the stream has made the copy.
    pub fn atg_cuda_copy_async(destination: atg_tensor, source: atg_tensor) -> atg_error;
    /// The next stream of LibTorch's pool, which has 32 for each device and priority and gives them
    /// out in turn. priority is 0, or negative to run sooner; the device's highest stands for any
    /// beyond it.
    pub fn atg_cuda_stream_new(result: *mut atg_cuda_stream, device: atg_device,
        priority: i32) -> atg_error;
    /// The stream that a new thread uses on a device.
    pub fn atg_cuda_stream_default(result: *mut atg_cuda_stream, device: atg_device) -> atg_error;
    /// The stream that this thread uses on a device.
    pub fn atg_cuda_stream_current(result: *mut atg_cuda_stream, device: atg_device) -> atg_error;
    /// Names the host's own cudaStream_t, which must belong to the device's primary context. NULL
    /// is the default stream; cudaStreamPerThread is refused. The host still owns the stream, and
    /// keeps it until no mode names it, and the tensors that were made or held on it are gone from
    /// the cache.
    pub fn atg_cuda_stream_wrap(result: *mut atg_cuda_stream, native: *mut c_void,
        device: atg_device) -> atg_error;
    /// The cudaStream_t, for the host's own kernels. The caller does not own it.
    pub fn atg_cuda_stream_native(result: *mut *mut c_void, self_: atg_cuda_stream) -> atg_error;
    /// The number that stands for the stream in atg_thread_mode. It stays valid after the handle is
    /// released. Every default stream has 0; other streams have one each.
    pub fn atg_cuda_stream_id(result: *mut u64, self_: atg_cuda_stream) -> atg_error;
    /// The stream's device, with its index.
    pub fn atg_cuda_stream_device(result: *mut atg_device, self_: atg_cuda_stream) -> atg_error;
    /// Whether all work queued so far has ended.
    pub fn atg_cuda_stream_done(result: *mut bool, self_: atg_cuda_stream) -> atg_error;
    /// Waits for all work queued so far.
    pub fn atg_cuda_stream_synchronize(self_: atg_cuda_stream) -> atg_error;
    /// Makes later work on self wait for the work now queued on other. The caller does not wait.
    pub fn atg_cuda_stream_wait_stream(self_: atg_cuda_stream, other: atg_cuda_stream) -> atg_error;
    /// Makes later work on self wait for the event's present point. The caller does not wait.
    pub fn atg_cuda_stream_wait_event(self_: atg_cuda_stream, event: atg_cuda_event) -> atg_error;
    /// Says that self uses a CUDA tensor made on another stream, as Tensor.record_stream does. Once
    /// the tensor is freed, its memory is not reused until the work then queued on self has ended.
    pub fn atg_cuda_stream_hold(self_: atg_cuda_stream, tensor: atg_tensor) -> atg_error;
    /// Makes an event, which counts as done until it is recorded. Timing makes recording slower.
    pub fn atg_cuda_event_new(result: *mut atg_cuda_event, timing: bool) -> atg_error;
    /// Moves the event to the end of the work now queued on a stream. NULL means the current stream
    /// of the current device.
    pub fn atg_cuda_event_record(self_: atg_cuda_event, stream: atg_cuda_stream) -> atg_error;
    /// Whether the work before the event has ended.
    pub fn atg_cuda_event_done(result: *mut bool, self_: atg_cuda_event) -> atg_error;
    /// Waits for the work before the event.
    pub fn atg_cuda_event_synchronize(self_: atg_cuda_event) -> atg_error;
    /// Waits for two timing events that were recorded on one device, and gives the milliseconds
    /// from self to end on the GPU's clock.
    pub fn atg_cuda_event_elapsed_ms(result: *mut f64, self_: atg_cuda_event,
        end: atg_cuda_event) -> atg_error;
    /// Reads a device as PyTorch spells it: "cpu", "cuda", "cuda:1". The device need not be
    /// present.
    pub fn atg_device_parse(result: *mut atg_device, text: *const c_char) -> atg_error;
    /// Spells a device as atg_device_parse reads it.
    pub fn atg_device_name(result: *mut atg_string, device: atg_device) -> atg_error;
    /// The bytes that LibTorch has allocated on a device and not yet freed, so that a host with a
    /// garbage collector knows when to run it. On the CPU, counting starts with the first call, and
    /// leaves out earlier blocks, borrowed buffers, and blocks of under 256 bytes.
    pub fn atg_device_live_bytes(result: *mut u64, device: atg_device) -> atg_error;
    /// Joins a group as rank, from 0, of world_size (at most 65536), and waits for the other ranks.
    /// They meet at a store that rank 0 serves on address and port, and nowhere else. Each rank on
    /// the CPU also listens for its peers on a free port of listen_address; NULL is the address of
    /// this machine from which it reaches the store. An address is a numeric IPv4 or IPv6 one, or
    /// "localhost" for 127.0.0.1, and is never a wildcard such as 0.0.0.0. NULL options are the
    /// defaults.
    pub fn atg_process_group_new(result: *mut atg_process_group, address: *const c_char, port: i32,
        rank: i32, world_size: i32, listen_address: *const c_char,
        options: *const atg_process_group_options) -> atg_error;
    /// As atg_process_group_new, from the variables that torchrun sets. MASTER_ADDR, which may be a
    /// host name, MASTER_PORT, RANK and WORLD_SIZE are required. TORCHELASTIC_USE_AGENT_STORE=True
    /// implies external_store, and LOCAL_RANK gives the index of a CUDA device that has none.
    pub fn atg_process_group_from_env(result: *mut atg_process_group, listen_address: *const c_char,
        options: *const atg_process_group_options) -> atg_error;
    /// This process's number in the group, from 0.
    pub fn atg_process_group_rank(result: *mut i32, self_: atg_process_group) -> atg_error;
    /// The number of ranks.
    pub fn atg_process_group_world_size(result: *mut i32, self_: atg_process_group) -> atg_error;
    /// The device that this rank's tensors must be on.
    pub fn atg_process_group_device(result: *mut atg_device, self_: atg_process_group) -> atg_error;
    /// Replaces tensor, on every rank, with the reduction of all the ranks' tensors.
    pub fn atg_process_group_all_reduce(self_: atg_process_group, tensor: atg_tensor,
        op: atg_reduce_op) -> atg_error;
    /// Replaces tensor, on every rank, with that of the rank root.
    pub fn atg_process_group_broadcast(self_: atg_process_group, tensor: atg_tensor,
        root: i32) -> atg_error;
    /// All the ranks' inputs, joined along the first axis in the order of rank. An input with no
    /// axes counts as one of shape \[1\].
    pub fn atg_process_group_all_gather(result: *mut atg_tensor, self_: atg_process_group,
        input: atg_tensor) -> atg_error;
    /// Reduces all the ranks' inputs, cuts the first axis into one equal part for each rank, and
    /// gives this rank's part.
    pub fn atg_process_group_reduce_scatter(result: *mut atg_tensor, self_: atg_process_group,
        input: atg_tensor, op: atg_reduce_op) -> atg_error;
    /// Waits until every rank has called it, and has finished the collectives that it started
    /// before.
    pub fn atg_process_group_barrier(self_: atg_process_group) -> atg_error;
    /// Starts atg_process_group_all_reduce. Leave tensor alone until atg_work_wait returns.
    pub fn atg_process_group_all_reduce_async(result: *mut atg_work, self_: atg_process_group,
        tensor: atg_tensor, op: atg_reduce_op) -> atg_error;
    /// Starts atg_process_group_broadcast. Leave tensor alone until atg_work_wait returns.
    pub fn atg_process_group_broadcast_async(result: *mut atg_work, self_: atg_process_group,
        tensor: atg_tensor, root: i32) -> atg_error;
    /// Starts atg_process_group_all_gather. Do not write to input until atg_work_wait returns.
    pub fn atg_process_group_all_gather_async(result: *mut atg_work, self_: atg_process_group,
        input: atg_tensor) -> atg_error;
    /// Starts atg_process_group_reduce_scatter. Do not write to input until atg_work_wait returns.
    pub fn atg_process_group_reduce_scatter_async(result: *mut atg_work, self_: atg_process_group,
        input: atg_tensor, op: atg_reduce_op) -> atg_error;
    /// Starts atg_process_group_barrier.
    pub fn atg_process_group_barrier_async(result: *mut atg_work,
        self_: atg_process_group) -> atg_error;
    /// Replaces the stored gradient of each of parameters, which are leaves, with its average over
    /// the ranks. They travel in buckets of up to bucket_bytes, or alone if larger; 0 is 25 MiB. A
    /// gradient that some ranks lack counts as zeros there, and one that all lack stays absent.
    /// Sparse gradients are refused. If the exchange fails, no gradient changes. Every rank must be
    /// libatg's. On CUDA the caller waits for the GPU only if one of parameters has no gradient on
    /// this rank.
    pub fn atg_process_group_average_gradients(self_: atg_process_group,
        parameters: *const atg_tensor, parameters_len: usize, bucket_bytes: usize) -> atg_error;
    /// Waits for the collectives that this rank has started, and leaves the group. Later ones are
    /// refused, and the release has nothing to wait for. Closing again does nothing. In a release
    /// callback it only starts to close.
    pub fn atg_process_group_close(self_: atg_process_group) -> atg_error;
    /// Closes the group without waiting for any peer, from any thread. Its unfinished and later
    /// collectives give ATG_ERR_PEER, as do those of the other ranks on the CPU.
    pub fn atg_process_group_abort(self_: atg_process_group) -> atg_error;
    /// Waits for the collective, and gives its error or its tensor: the one that it changed or
    /// made, and NULL for a barrier. It may be called again, and after the group's release. On CUDA
    /// it is the current stream that waits, except for a barrier.
    pub fn atg_work_wait(result: *mut atg_tensor, self_: atg_work) -> atg_error;
    /// Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait
    /// for.
    pub fn atg_work_done(result: *mut bool, self_: atg_work) -> atg_error;
    /// Describes a dense tensor's memory in a new DLManagedTensorVersioned. Its owner calls its
    /// deleter once, from any thread; until then the memory lives, unless the tensor is resized. A
    /// tensor that requires a gradient, or is a conjugate or negative view, is refused.
    pub fn atg_dlpack_export(result: *mut *mut c_void, self_: atg_tensor) -> atg_error;
    /// Makes a tensor over the memory of a DLManagedTensorVersioned. After success the library owns
    /// managed, and calls its deleter on the thread that drops the last use. After a failure the
    /// caller still owns it. Tensors cannot be write-protected, so read-only memory is refused
    /// unless allow_read_only promises that nothing will write to it.
    pub fn atg_dlpack_import(result: *mut atg_tensor, managed: *mut c_void,
        allow_read_only: bool) -> atg_error;
    /// Calls the deleter of a DLManagedTensorVersioned that the caller owns. NULL is ignored. It
    /// works after atg_shutdown too.
    pub fn atg_dlpack_delete(managed: *mut c_void);
    /// Loads an exported program (.pt2), with its tensors on a device (ATG_DEFAULT means the CPU).
    /// Its one method is "forward". NULL options are the defaults, which optimise it for inference.
    /// Any number of threads may call it at once.
    pub fn atg_module_load_exported(result: *mut atg_module, path: *const c_char,
        device: atg_device, options: *const atg_module_options) -> atg_error;
    /// An optimised copy of an exported or recorded module, with the weights and buffers as they
    /// are now. It shares nothing with the original, and cannot be saved.
    pub fn atg_module_optimize(result: *mut atg_module, self_: atg_module,
        options: *const atg_module_options) -> atg_error;
    /// What the optimiser did to an exported or recorded module, as a line of text for each change,
    /// such as "fused: conv2d + batch_norm + relu". It is for people, and may change between
    /// releases.
    pub fn atg_module_optimizations(result: *mut atg_string, self_: atg_module) -> atg_error;
    /// Calls function's backward with each gradient that a pass computes for tensor, before it is
    /// stored or passed on. It may set one result, of the gradient's shape, dtype, layout and
    /// device, to use instead; no result, or NULL, keeps the gradient, which it must not change in
    /// place. Hooks run in the order that they were added, under the rules of a custom function's
    /// backward. forward is NULL. The struct is copied. After a successful call, notice of release
    /// comes exactly once: when the hook is removed, or its tensor and graph are gone. After a
    /// failed one it never comes.
    pub fn atg_gradient_hook_new(result: *mut atg_gradient_hook, tensor: atg_tensor,
        function: *const atg_autograd_function) -> atg_error;
    /// Removes the hook, if it is still there. A run that has begun goes on to its end. Any thread
    /// may call this, and so may the hook.
    pub fn atg_gradient_hook_remove(self_: atg_gradient_hook) -> atg_error;
    /// Fills result, whose struct_size is set, with PyTorch's defaults.
    pub fn atg_gradient_scaler_options_defaults(result: *mut atg_gradient_scaler_options) -> atg_error;
    /// Makes a scaler, for tensors on any device. NULL options are the defaults.
    pub fn atg_gradient_scaler_new(result: *mut atg_gradient_scaler,
        options: *const atg_gradient_scaler_options) -> atg_error;
    /// The loss times the scale, to run the backward pass from.
    pub fn atg_gradient_scaler_scale_loss(result: *mut atg_tensor, self_: atg_gradient_scaler,
        loss: atg_tensor) -> atg_error;
    /// Divides an optimizer's stored gradients by the scale, so that they can be read or clipped
    /// before the step, and tells whether all are finite. It may come once for each optimizer
    /// between updates. Gradients that are themselves float16 are refused: keep parameters in
    /// float32, under autocast.
    pub fn atg_gradient_scaler_unscale(result: *mut bool, self_: atg_gradient_scaler,
        optimizer: atg_optimizer) -> atg_error;
    /// Unscales the gradients unless that was done, and steps the optimizer if all are finite.
    /// result tells whether it stepped. It may come once for each optimizer between updates. L-BFGS
    /// is refused.
    pub fn atg_gradient_scaler_step(result: *mut bool, self_: atg_gradient_scaler,
        optimizer: atg_optimizer) -> atg_error;
    /// Ends an iteration, in which some optimizer was stepped or unscaled, and adjusts the scale.
    pub fn atg_gradient_scaler_update(self_: atg_gradient_scaler) -> atg_error;
    /// The present scale.
    pub fn atg_gradient_scaler_scale(result: *mut f64, self_: atg_gradient_scaler) -> atg_error;
    /// Replaces the scale, between iterations. It is above 0, and finite as a float32.
    pub fn atg_gradient_scaler_set_scale(self_: atg_gradient_scaler, scale: f64) -> atg_error;
    /// The scale, the options and the progress towards growth, as named tensors for
    /// atg_checkpoint_save. Every name starts with prefix, and NULL means "scaler.".
    pub fn atg_gradient_scaler_state(result: *mut atg_tensor_list, self_: atg_gradient_scaler,
        prefix: *const c_char) -> atg_error;
    /// Copies in a state from atg_gradient_scaler_state, ignoring names that lack the prefix, and
    /// starts a new iteration. On failure nothing changes.
    pub fn atg_gradient_scaler_set_state(self_: atg_gradient_scaler, state: atg_tensor_list,
        prefix: *const c_char) -> atg_error;
    /// Loads what torch.jit.save wrote, with its tensors on a device (ATG_DEFAULT means the CPU).
    pub fn atg_module_load_torchscript(result: *mut atg_module, path: *const c_char,
        device: atg_device) -> atg_error;
    /// Loads as atg_module_load_torchscript does. NULL options are the defaults.
    pub fn atg_module_load_torchscript_file(result: *mut atg_module, path: *const c_char,
        device: atg_device, options: *const atg_module_options) -> atg_error;
    /// Loads as atg_module_load_torchscript_file does, from a file's bytes, which it does not keep.
    pub fn atg_module_load_torchscript_memory(result: *mut atg_module, data: *const c_void,
        nbytes: usize, device: atg_device, options: *const atg_module_options) -> atg_error;
    /// Loads a model from an AOTInductor package (.pt2). Its one method is "forward". A model_name
    /// of NULL means "model". device is ATG_DEFAULT, or a device of the type that it was compiled
    /// for. Unless the environment variable AOTI_RUNTIME_CHECK_INPUTS exists, this sets it to 1,
    /// without which the compiled code reads past the end of a wrong input.
    pub fn atg_module_load_aot_inductor(result: *mut atg_module, path: *const c_char,
        model_name: *const c_char, device: atg_device) -> atg_error;
    /// A list of the methods' names.
    pub fn atg_module_methods(result: *mut atg_value, self_: atg_module) -> atg_error;
    /// A method, such as "forward", or a submodule's, such as "encoder.forward". Its arguments do
    /// not include the module.
    pub fn atg_module_method(result: *mut atg_callable, self_: atg_module,
        name: *const c_char) -> atg_error;
    /// Calls the method "forward" with tensors, and lists the tensors that it returns, in order.
    /// Their names are their keys or positions, joined by dots where they nest. None shares memory
    /// with another tensor. As with atg_module_method, their graph may lead to the module's
    /// parameters.
    pub fn atg_module_forward(result: *mut atg_tensor_list, self_: atg_module,
        inputs: *const atg_tensor, inputs_len: usize) -> atg_error;
    /// A TorchScript module's attribute, with dots for those of submodules; a tensor of an exported
    /// or recorded module; or an entry of an AOTInductor package's metadata.
    pub fn atg_module_attribute(result: *mut atg_value, self_: atg_module,
        name: *const c_char) -> atg_error;
    /// The module's own parameters, not copies, as Python's named_parameters gives them. It must be
    /// TorchScript, or else exported or recorded and not optimised.
    pub fn atg_module_parameters(result: *mut atg_tensor_list, self_: atg_module) -> atg_error;
    /// The module's own buffers, not copies, as Python's named_buffers gives them. An optimised
    /// export lists only those that it updates, and an AOTInductor package refuses.
    pub fn atg_module_buffers(result: *mut atg_tensor_list, self_: atg_module) -> atg_error;
    /// Puts a TorchScript module and its submodules in training or evaluation mode. It starts in
    /// the mode that it was saved in. No method may be running.
    pub fn atg_module_set_training(self_: atg_module, training: bool) -> atg_error;
    /// A TorchScript module's submodule, such as "encoder.layers.0". The two share their
    /// parameters.
    pub fn atg_module_submodule(result: *mut atg_module, self_: atg_module,
        name: *const c_char) -> atg_error;
    /// A list of the names of the extra files, such as a vocabulary, that were saved with the
    /// module.
    pub fn atg_module_extra_files(result: *mut atg_value, self_: atg_module) -> atg_error;
    /// The bytes of an extra file.
    pub fn atg_module_extra_file(result: *mut atg_string, self_: atg_module,
        name: *const c_char) -> atg_error;
    /// Adds or replaces an extra file, for atg_module_save to write. name is a relative path in
    /// UTF-8.
    pub fn atg_module_set_extra_file(self_: atg_module, name: *const c_char, data: *const c_void,
        nbytes: usize) -> atg_error;
    /// Writes the module as it is now, with its extra files, in the format that it came from. The
    /// file is replaced in one step, as by atg_checkpoint_save. A recording is written as an
    /// exported program. An AOTInductor package, and an export that was optimised, cannot be saved.
    pub fn atg_module_save(self_: atg_module, path: *const c_char) -> atg_error;
    /// The bytes that atg_module_save would write.
    pub fn atg_module_save_memory(result: *mut atg_string, self_: atg_module) -> atg_error;
    /// Calls a method as atg_callable_call does, but so that any threads may, and neither side can
    /// reach the other's tensors afterwards. It records no gradients, copies each result that
    /// something else refers to, and refuses objects. A method that is not pure waits for other
    /// calls of this function to end, and gets copies of its arguments.
    pub fn atg_module_run(result: *mut atg_value, self_: atg_module, method: *const c_char,
        arguments: *const atg_value, arguments_len: usize,
        names: *const *const c_char) -> atg_error;
    /// Whether a method, in the module's present training mode, is sure neither to change the
    /// module nor to keep an argument. Calls of such methods run together in atg_module_run.
    pub fn atg_module_is_pure(result: *mut bool, self_: atg_module,
        method: *const c_char) -> atg_error;
    /// Applies an activation to each element.
    pub fn atg_nn_activate(result: *mut atg_tensor, input: atg_tensor,
        activation: atg_nn_activation) -> atg_error;
    /// The gradient of atg_nn_activate, from its input.
    pub fn atg_nn_activate_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        input: atg_tensor, activation: atg_nn_activation) -> atg_error;
    /// Softmax along an axis, or its logarithm. A negative axis counts from the end.
    pub fn atg_nn_softmax(result: *mut atg_tensor, input: atg_tensor, axis: i64,
        logarithm: bool) -> atg_error;
    /// The gradient of atg_nn_softmax, from its output.
    pub fn atg_nn_softmax_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output: atg_tensor, axis: i64, logarithm: bool) -> atg_error;
    /// The gates are reset, update and new. With x and h for the input and hidden gates plus their
    /// biases: r = sigmoid(x_r + h_r), z = sigmoid(x_z + h_z), n = tanh(x_n + r * h_n), and the
    /// next hidden state is (1 - z) * n + z * hidden.
    pub fn atg_nn_gru_cell(result_hidden: *mut atg_tensor, result_workspace: *mut atg_tensor,
        input_gates: atg_tensor, hidden_gates: atg_tensor, hidden: atg_tensor,
        input_bias: atg_tensor, hidden_bias: atg_tensor) -> atg_error;
    /// The gradients of atg_nn_gru_cell. result_hidden leaves out the path through hidden_gates,
    /// which is the caller's to add. A bias's gradient is computed only if its result pointer is
    /// not NULL.
    pub fn atg_nn_gru_cell_backward(result_input_gates: *mut atg_tensor,
        result_hidden_gates: *mut atg_tensor, result_hidden: *mut atg_tensor,
        result_input_bias: *mut atg_tensor, result_hidden_bias: *mut atg_tensor,
        grad_next_hidden: atg_tensor, workspace: atg_tensor) -> atg_error;
    /// The gates are input, forget, candidate and output, each the sum of both gates and both
    /// biases. The next cell state is sigmoid(f) * cell + sigmoid(i) * tanh(g), and the next hidden
    /// state is sigmoid(o) times its tanh.
    pub fn atg_nn_lstm_cell(result_hidden: *mut atg_tensor, result_cell: *mut atg_tensor,
        result_workspace: *mut atg_tensor, input_gates: atg_tensor, hidden_gates: atg_tensor,
        cell: atg_tensor, input_bias: atg_tensor, hidden_bias: atg_tensor) -> atg_error;
    /// The gradients of atg_nn_lstm_cell. result_gates is that of both gates, and result_bias,
    /// computed only if its pointer is not NULL, that of both biases. A NULL gradient stands for
    /// zeros.
    pub fn atg_nn_lstm_cell_backward(result_gates: *mut atg_tensor, result_cell: *mut atg_tensor,
        result_bias: *mut atg_tensor, grad_next_hidden: atg_tensor, grad_next_cell: atg_tensor,
        cell: atg_tensor, next_cell: atg_tensor, workspace: atg_tensor) -> atg_error;
    /// Fills result, whose struct_size is set, with what NULL options mean.
    pub fn atg_nn_conv_options_defaults(result: *mut atg_nn_conv_options) -> atg_error;
    /// Convolves input with weight, and adds bias, which has an element for each output channel.
    pub fn atg_nn_conv(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, options: *const atg_nn_conv_options) -> atg_error;
    /// The gradients of atg_nn_conv. Only those whose result pointer is not NULL are computed.
    pub fn atg_nn_conv_backward(result_input: *mut atg_tensor, result_weight: *mut atg_tensor,
        result_bias: *mut atg_tensor, grad_output: atg_tensor, input: atg_tensor,
        weight: atg_tensor, options: *const atg_nn_conv_options) -> atg_error;
    /// The input's gradient, from the input's shape alone.
    pub fn atg_nn_conv_backward_input(result: *mut atg_tensor, grad_output: atg_tensor,
        input_shape: *const i64, input_shape_len: usize, weight: atg_tensor,
        options: *const atg_nn_conv_options) -> atg_error;
    /// The weight's gradient, from the weight's shape alone.
    pub fn atg_nn_conv_backward_weight(result: *mut atg_tensor, grad_output: atg_tensor,
        input: atg_tensor, weight_shape: *const i64, weight_shape_len: usize,
        options: *const atg_nn_conv_options) -> atg_error;
    /// Sets each of grad_input, grad_weight and grad_bias that is not NULL to alpha times its
    /// gradient plus beta times its old value. With a beta of 0 the old value is not read. input
    /// may be NULL if grad_input is given and grad_weight is not, and weight in the opposite case.
    pub fn atg_nn_conv_accumulate(grad_input: atg_tensor, grad_weight: atg_tensor,
        grad_bias: atg_tensor, grad_output: atg_tensor, input: atg_tensor, weight: atg_tensor,
        alpha: f64, beta: f64, options: *const atg_nn_conv_options) -> atg_error;
    /// A convolution whose taps are each moved by an offset, sampled bilinearly with zeros outside
    /// the input, and scaled by mask. offset and mask have the output's shape but for the channels.
    /// With G offset groups, which split the input's channels evenly, those are (G, kernel height,
    /// kernel width, 2) flattened for offset, vertical first, and (G, kernel height, kernel width)
    /// for mask. G follows from offset's shape. options may not be transposed; its groups are the
    /// weight's.
    pub fn atg_nn_deform_conv2d(result: *mut atg_tensor, input: atg_tensor, offset: atg_tensor,
        weight: atg_tensor, mask: atg_tensor, bias: atg_tensor,
        options: *const atg_nn_conv_options) -> atg_error;
    /// The gradients of atg_nn_deform_conv2d. Only those whose result pointer is not NULL are
    /// computed. With no mask, result_mask is NULL. At a whole-numbered position the offset's
    /// gradient is the slope toward the next greater one.
    pub fn atg_nn_deform_conv2d_backward(result_input: *mut atg_tensor,
        result_offset: *mut atg_tensor, result_weight: *mut atg_tensor,
        result_mask: *mut atg_tensor, result_bias: *mut atg_tensor, grad_output: atg_tensor,
        input: atg_tensor, offset: atg_tensor, weight: atg_tensor, mask: atg_tensor,
        options: *const atg_nn_conv_options) -> atg_error;
    /// Adds the vector bias to input.
    pub fn atg_nn_bias_add(result: *mut atg_tensor, input: atg_tensor, bias: atg_tensor,
        channel_axis: i64) -> atg_error;
    /// The gradient of any layer's bias: the sum of grad_output over every other axis.
    pub fn atg_nn_bias_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        channel_axis: i64) -> atg_error;
    /// Normalises each channel by its own mean and biased variance, then scales it by weight and
    /// adds bias. A channel needs at least two values. result_mean and result_invstd, 1 /
    /// sqrt(variance + eps), are for the backward function, and are float32 for a 16-bit input.
    /// Beside such an input any vector of batch norm may be float32. running_mean and running_var,
    /// both given or neither, become (1 - momentum) times themselves plus momentum times the mean
    /// and the unbiased variance.
    pub fn atg_nn_batch_norm_training(result: *mut atg_tensor, result_mean: *mut atg_tensor,
        result_invstd: *mut atg_tensor, input: atg_tensor, weight: atg_tensor, bias: atg_tensor,
        running_mean: atg_tensor, running_var: atg_tensor, momentum: f64, eps: f64,
        channel_axis: i64) -> atg_error;
    /// The gradients of atg_nn_batch_norm_training. Only those whose result pointer is not NULL are
    /// computed. If mean and invstd are both NULL they are computed again, with eps. The vectors'
    /// gradients have weight's dtype, or with no weight the input's.
    pub fn atg_nn_batch_norm_training_backward(result_input: *mut atg_tensor,
        result_weight: *mut atg_tensor, result_bias: *mut atg_tensor, grad_output: atg_tensor,
        input: atg_tensor, weight: atg_tensor, mean: atg_tensor, invstd: atg_tensor, eps: f64,
        channel_axis: i64) -> atg_error;
    /// Batch normalisation by the given statistics, which do not change.
    pub fn atg_nn_batch_norm_inference(result: *mut atg_tensor, input: atg_tensor,
        weight: atg_tensor, bias: atg_tensor, running_mean: atg_tensor, running_var: atg_tensor,
        eps: f64, channel_axis: i64) -> atg_error;
    /// The gradients of atg_nn_batch_norm_inference, with results as in training.
    pub fn atg_nn_batch_norm_inference_backward(result_input: *mut atg_tensor,
        result_weight: *mut atg_tensor, result_bias: *mut atg_tensor, grad_output: atg_tensor,
        input: atg_tensor, weight: atg_tensor, running_mean: atg_tensor, running_var: atg_tensor,
        eps: f64, channel_axis: i64) -> atg_error;
    /// Fills result, whose struct_size is set, with what NULL options mean.
    pub fn atg_nn_pool_options_defaults(result: *mut atg_nn_pool_options) -> atg_error;
    /// Each window's maximum, and the index of its first occurrence. NaN wins, and padding never
    /// does: a window with no element of the input gives minus infinity and the index -1.
    pub fn atg_nn_max_pool(result: *mut atg_tensor, result_indices: *mut atg_tensor,
        input: atg_tensor, kernel_size: *const i64, kernel_size_len: usize,
        options: *const atg_nn_pool_options) -> atg_error;
    /// The gradient of atg_nn_max_pool without saved indices: it finds the maxima again.
    pub fn atg_nn_max_pool_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        input: atg_tensor, kernel_size: *const i64, kernel_size_len: usize,
        options: *const atg_nn_pool_options) -> atg_error;
    /// The gradient of atg_nn_max_pool or atg_nn_adaptive_max_pool from its indices. On the CPU an
    /// index out of range is an error. On other devices, where looking would stall, it puts a NaN
    /// in result.
    pub fn atg_nn_max_pool_backward_from_indices(result: *mut atg_tensor, grad_output: atg_tensor,
        indices: atg_tensor, input_shape: *const i64, input_shape_len: usize, spatial_ndim: usize,
        channels: atg_nn_channels) -> atg_error;
    /// Each window's mean. A window in which nothing counts gives 0.
    pub fn atg_nn_avg_pool(result: *mut atg_tensor, input: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, options: *const atg_nn_pool_options) -> atg_error;
    /// The gradient of atg_nn_avg_pool, from the input's shape alone.
    pub fn atg_nn_avg_pool_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        input_shape: *const i64, input_shape_len: usize, kernel_size: *const i64,
        kernel_size_len: usize, options: *const atg_nn_pool_options) -> atg_error;
    /// Max pooling to a given size. On an axis of n elements, output i of m covers those from
    /// floor(i * n / m) up to, but not including, ceil((i + 1) * n / m).
    pub fn atg_nn_adaptive_max_pool(result: *mut atg_tensor, result_indices: *mut atg_tensor,
        input: atg_tensor, output_size: *const i64, output_size_len: usize,
        channels: atg_nn_channels) -> atg_error;
    /// The gradient of atg_nn_adaptive_max_pool without saved indices.
    pub fn atg_nn_adaptive_max_pool_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        input: atg_tensor, spatial_ndim: usize, channels: atg_nn_channels) -> atg_error;
    /// Average pooling to a given size, over the windows of atg_nn_adaptive_max_pool.
    pub fn atg_nn_adaptive_avg_pool(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, channels: atg_nn_channels) -> atg_error;
    /// The gradient of atg_nn_adaptive_avg_pool, from the input's shape alone.
    pub fn atg_nn_adaptive_avg_pool_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        input_shape: *const i64, input_shape_len: usize, spatial_ndim: usize,
        channels: atg_nn_channels) -> atg_error;
    /// Fills result, whose struct_size is set, with the default options.
    pub fn atg_nn_prepared_options_defaults(result: *mut atg_nn_prepared_options) -> atg_error;
    /// Prepares a 1-D to 3-D convolution (a cross-correlation, as in PyTorch) on the weight's
    /// device. weight is \[out_channels, in_channels / groups, kernel...\], and bias
    /// \[out_channels\]. Each list has one value for all axes, or one for each, of at most 65536.
    /// If not given, stride and dilation are 1, padding_begin is 0, and padding_end is the same as
    /// padding_begin.
    pub fn atg_nn_prepared_conv(result: *mut atg_prepared_layer, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding_begin: *const i64,
        padding_begin_len: usize, padding_end: *const i64, padding_end_len: usize,
        dilation: *const i64, dilation_len: usize, groups: i64,
        options: *const atg_nn_prepared_options) -> atg_error;
    /// Prepares a linear layer on the weight's device. weight is \[out_features, in_features\], and
    /// bias \[out_features\].
    pub fn atg_nn_prepared_linear(result: *mut atg_prepared_layer, weight: atg_tensor,
        bias: atg_tensor, options: *const atg_nn_prepared_options) -> atg_error;
    /// Runs a layer. input is \[batch, in_channels, size...\] for a convolution, where the batch
    /// axis may be left out, and \[..., in_features\] for a linear layer. residual has the result's
    /// shape. Both have the layer's dtype and device, may have any strides, and must not require
    /// grad. The result's channels may be last in memory. The thread's grad and autocast modes have
    /// no effect.
    pub fn atg_nn_prepared_run(result: *mut atg_tensor, self_: atg_prepared_layer,
        input: atg_tensor, residual: atg_tensor) -> atg_error;
    /// The same, but writes over residual, which saves a copy. It may share memory with input. If
    /// an argument is refused, residual is unchanged.
    pub fn atg_nn_prepared_run_in_place(result: *mut atg_tensor, self_: atg_prepared_layer,
        input: atg_tensor, residual: atg_tensor) -> atg_error;
    /// The path that a layer runs on. It never changes.
    pub fn atg_nn_prepared_path(result: *mut atg_prepared_path,
        self_: atg_prepared_layer) -> atg_error;
    /// input times the transpose of weight, plus bias: dense, (batch, outputs). Autograd follows
    /// weight and bias only. On the CPU an index out of range is an error. On other devices, where
    /// looking would stall, it puts NaNs in result; the functions below wait for the device anyway,
    /// and always refuse it.
    pub fn atg_nn_sparse_linear(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor) -> atg_error;
    /// Adds scale times their gradients to grad_weight and grad_bias. Each touched column of
    /// grad_weight also gains weight_decay times that of weight, once. weight may be NULL if
    /// weight_decay is 0.
    pub fn atg_nn_sparse_linear_accumulate(grad_weight: atg_tensor, grad_bias: atg_tensor,
        grad_output: atg_tensor, input: atg_tensor, weight: atg_tensor, scale: f64,
        weight_decay: f64) -> atg_error;
    /// Zeroes the touched columns of grad_weight, and all of grad_bias.
    pub fn atg_nn_sparse_linear_zero_grad(grad_weight: atg_tensor, grad_bias: atg_tensor,
        input: atg_tensor) -> atg_error;
    /// Subtracts learning_rate times their gradients from the touched columns of weight, once each,
    /// and from bias. bias and grad_bias are both given or neither.
    pub fn atg_nn_sparse_linear_update(weight: atg_tensor, bias: atg_tensor,
        grad_weight: atg_tensor, grad_bias: atg_tensor, input: atg_tensor,
        learning_rate: f64) -> atg_error;
    /// softmax(scale * query key^T + mask) value. query is (batch, heads, queries, size), key
    /// (batch, key_heads, keys, size) and value (batch, key_heads, keys, value_size), where
    /// key_heads divides heads. mask broadcasts to (batch, heads, queries, keys); it may also be
    /// bool, and true where a key is seen. A query that sees no key gives zeros. The result is
    /// (batch, heads, queries, value_size), and may have its queries before its heads in memory.
    pub fn atg_nn_attention(result: *mut atg_tensor, query: atg_tensor, key: atg_tensor,
        value: atg_tensor, mask: atg_tensor, options: *const atg_nn_attention_options) -> atg_error;
    /// (input - mean) / sqrt(variance + eps) * weight + bias, over the last axis.
    pub fn atg_nn_layer_norm(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, eps: f64) -> atg_error;
    /// input / sqrt(mean of its squares + eps) * weight, over the last axis.
    pub fn atg_nn_rms_norm(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        eps: f64) -> atg_error;
    /// Fills result, whose struct_size is set, with PyTorch's defaults for an algorithm.
    pub fn atg_optimizer_options_defaults(result: *mut atg_optimizer_options,
        algorithm: atg_optimizer_algorithm) -> atg_error;
    /// Makes an optimizer whose group 0 is parameters: one or more different leaf tensors, dense
    /// and of a floating-point or complex dtype. It shares them with the caller. NULL options are
    /// the defaults.
    pub fn atg_optimizer_new(result: *mut atg_optimizer, algorithm: atg_optimizer_algorithm,
        parameters: *const atg_tensor, parameters_len: usize,
        options: *const atg_optimizer_options) -> atg_error;
    /// Adds a group of parameters that are in no other, and gives its number. NULL options are
    /// those that the optimizer was made with.
    pub fn atg_optimizer_add_group(result: *mut usize, self_: atg_optimizer,
        parameters: *const atg_tensor, parameters_len: usize,
        options: *const atg_optimizer_options) -> atg_error;
    /// Appends parameters that are in no group to one that exists. They start with no state, and
    /// L-BFGS forgets its history.
    pub fn atg_optimizer_add_parameters(self_: atg_optimizer, group: usize,
        parameters: *const atg_tensor, parameters_len: usize) -> atg_error;
    /// The number of groups.
    pub fn atg_optimizer_group_count(result: *mut usize, self_: atg_optimizer) -> atg_error;
    /// A group's parameters.
    pub fn atg_optimizer_group_parameters(result: *mut atg_tensor_list, self_: atg_optimizer,
        group: usize) -> atg_error;
    /// Fills result, whose struct_size is set, with a group's options.
    pub fn atg_optimizer_group_options(result: *mut atg_optimizer_options, self_: atg_optimizer,
        group: usize) -> atg_error;
    /// Replaces a group's options. The state that it has built up stays.
    pub fn atg_optimizer_set_group_options(self_: atg_optimizer, group: usize,
        options: *const atg_optimizer_options) -> atg_error;
    /// A group's learning rate.
    pub fn atg_optimizer_learning_rate(result: *mut f64, self_: atg_optimizer,
        group: usize) -> atg_error;
    /// Sets a group's learning rate.
    pub fn atg_optimizer_set_learning_rate(self_: atg_optimizer, group: usize,
        learning_rate: f64) -> atg_error;
    /// Updates every parameter that has a stored gradient, the same in any thread mode. Only SGD
    /// with no weight decay takes sparse gradients; the others refuse them before they change
    /// anything.
    pub fn atg_optimizer_step(self_: atg_optimizer) -> atg_error;
    /// Steps from the stored gradients and the loss, one real number, that they belong to. If
    /// result_again is true, the step is not over: clear the gradients, compute the loss and its
    /// gradients at the parameters' new values, and call again. Only L-BFGS asks for that. Until
    /// its step is over, it keeps the options that the step began with, gives no state and takes no
    /// parameters.
    pub fn atg_optimizer_step_with_loss(result_again: *mut bool, self_: atg_optimizer,
        loss: atg_tensor) -> atg_error;
    /// Gives up a step that is not over, if there is one: the parameters and the state go back to
    /// what they were before it.
    pub fn atg_optimizer_cancel_step(self_: atg_optimizer) -> atg_error;
    /// Clears the stored gradient of every parameter, so that atg_tensor_grad gives NULL.
    pub fn atg_optimizer_zero_grad(self_: atg_optimizer) -> atg_error;
    /// A copy of every group's options and state, without the parameters, as named tensors for
    /// atg_checkpoint_save. Every name starts with prefix, and NULL means "optimizer.".
    pub fn atg_optimizer_state(result: *mut atg_tensor_list, self_: atg_optimizer,
        prefix: *const c_char) -> atg_error;
    /// Copies in the options and state from atg_optimizer_state, ignoring names that lack the
    /// prefix. The algorithm, the sizes of the groups and the shapes of the parameters must be the
    /// same; their device and precision may differ. On failure nothing changes.
    pub fn atg_optimizer_set_state(self_: atg_optimizer, state: atg_tensor_list,
        prefix: *const c_char) -> atg_error;
    /// Seeds the default generator of every device, as torch.manual_seed does.
    pub fn atg_random_seed(seed: u64) -> atg_error;
    /// Makes a generator with a state of its own. ATG_DEFAULT means the CPU.
    pub fn atg_generator_new(result: *mut atg_generator, device: atg_device,
        seed: u64) -> atg_error;
    /// The generator that operators on a device use when given none. ATG_DEFAULT means the CPU.
    pub fn atg_generator_default(result: *mut atg_generator, device: atg_device) -> atg_error;
    /// The seed that the generator last started from.
    pub fn atg_generator_seed(result: *mut u64, self_: atg_generator) -> atg_error;
    /// Restarts the generator from a seed.
    pub fn atg_generator_set_seed(self_: atg_generator, seed: u64) -> atg_error;
    /// A copy of the generator's state, as a uint8 tensor on the CPU.
    pub fn atg_generator_state(result: *mut atg_tensor, self_: atg_generator) -> atg_error;
    /// Returns the generator to a state from atg_generator_state.
    pub fn atg_generator_set_state(self_: atg_generator, state: atg_tensor) -> atg_error;
    /// Begins a recording, and makes it this thread's. Until it ends, a thread that does not have
    /// it cannot use the values of the inputs, or of what is computed from them. names is empty, or
    /// has an identifier for each input.
    pub fn atg_recording_begin(result: *mut atg_recording, inputs: *const atg_tensor,
        inputs_len: usize, names: *const *const c_char, names_len: usize) -> atg_error;
    /// Sets the recording that this thread's calls go to; NULL, or one that has ended, means none.
    /// Several threads may have the same one. A host whose tasks change threads sets it around each
    /// call.
    pub fn atg_recording_set_current(recording: atg_recording) -> atg_error;
    /// Ends a recording, even if it fails, and gives a module like those of
    /// atg_module_load_exported. Its "forward" returns the one output or a tuple of them, or a
    /// dictionary if names has one for each. Unless options->own_tensors is 1, it keeps the other
    /// tensors that the calls used, and writes to those that they wrote to, so no other thread may
    /// use the module while the host uses them.
    pub fn atg_recording_end(result: *mut atg_module, self_: atg_recording,
        outputs: *const atg_tensor, outputs_len: usize, names: *const *const c_char,
        names_len: usize, options: *const atg_module_options) -> atg_error;
    /// The ABI version of the loaded library. It serves every program built for this version or a
    /// lower.
    pub fn atg_abi_version() -> u32;
    /// The release of the loaded library, such as "1.1.0". Valid for ever.
    pub fn atg_version() -> *const c_char;
    /// The LibTorch version that the library was built against, such as "2.14.1". Valid for ever.
    pub fn atg_torch_version_built() -> *const c_char;
    /// The LibTorch version in this process. Valid for ever. If it differs from
    /// atg_torch_version_built, fallible functions return ATG_ERR_VERSION_MISMATCH.
    pub fn atg_torch_version_loaded() -> *const c_char;
    /// Whether LibTorch has a part: "cuda", "cudart", "cudnn", "cusolver", "hip", "ipu", "lapack",
    /// "lazy", "magma", "mkl", "mkldnn", "mps", "openmp" or "xla".
    pub fn atg_torch_has(result: *mut bool, part: *const c_char) -> atg_error;
    /// The version of "cudart" or "cudnn", as one number in that library's own way.
    pub fn atg_torch_part_version(result: *mut i64, part: *const c_char) -> atg_error;
    /// The library that runs quantized operators, such as "x86", "fbgemm" or "qnnpack".
    pub fn atg_torch_quantized_engine(result: *mut atg_string) -> atg_error;
    /// Chooses that library for the process, as torch.backends.quantized.engine does. Call it
    /// before loading a quantized model, while no other thread runs an operator.
    pub fn atg_torch_set_quantized_engine(name: *const c_char) -> atg_error;
    /// Whether the function with this C name works in this build. It is false for one that can only
    /// return ATG_ERR_UNSUPPORTED, and for a name that this release does not know.
    pub fn atg_function_available(result: *mut bool, name: *const c_char) -> atg_error;
    /// Takes the oldest of LibTorch's warnings from the queue, or gives NULL if there is none. All
    /// threads share the queue, which keeps the latest 256.
    pub fn atg_warning_poll(result: *mut atg_string) -> atg_error;
    /// How many warnings were pushed out of the full queue unread.
    pub fn atg_warnings_dropped() -> u64;
    /// The number of threads that one CPU kernel may use.
    pub fn atg_threads_get(result: *mut i32) -> atg_error;
    /// Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any
    /// thread.
    pub fn atg_threads_set(count: i32) -> atg_error;
    /// The number of threads that run the tasks which a TorchScript model forks.
    pub fn atg_threads_interop(result: *mut i32) -> atg_error;
    /// Sets the number of threads for forked tasks, 1 to 4096. LibTorch fixes it when it is first
    /// set or a task is first forked; after that, any other count is refused.
    pub fn atg_threads_set_interop(count: i32) -> atg_error;
    /// Refuses all later calls with ATG_ERR_SHUT_DOWN, and waits for those on other threads to end;
    /// ATG_ERR_TIMEOUT means that some have not. Call it before the process exits if other threads
    /// may be using the library. It can be repeated but not undone. Errors stay readable.
    pub fn atg_shutdown(timeout_ms: u64) -> atg_error;
    /// An object of a TorchScript class as a module, which gives its methods and attributes.
    pub fn atg_module_from_object(result: *mut atg_module, object: atg_value) -> atg_error;
    /// Makes an object of a class that a TorchScript module's file defines, such as
    /// "__torch__.Pair".
    pub fn atg_module_new_object(result: *mut atg_value, self_: atg_module,
        class_name: *const c_char, arguments: *const atg_value, arguments_len: usize) -> atg_error;
    /// Gives the settings in result, whose struct_size is set, and replaces them with settings
    /// unless that is NULL. The two may be the same struct. On failure nothing changes. Change them
    /// only while no other thread runs a method.
    pub fn atg_script_settings_swap(result: *mut atg_script_settings,
        settings: *const atg_script_settings) -> atg_error;
    /// Gives the settings in result, whose struct_size is set, and replaces them with settings
    /// unless that is NULL. The two may be the same struct. On failure nothing changes. Change them
    /// only while no other thread runs an operator.
    pub fn atg_settings_swap(result: *mut atg_settings, settings: *const atg_settings) -> atg_error;
    /// Makes a tensor from a copy of row-major host data. nbytes must be exactly what the shape and
    /// dtype need. A device of ATG_DEFAULT means the CPU.
    pub fn atg_tensor_from_data(result: *mut atg_tensor, data: *const c_void, nbytes: usize,
        shape: *const i64, ndim: usize, dtype: atg_dtype, device: atg_device) -> atg_error;
    /// Copies the logical values, in row-major order, from any device, layout or view. nbytes must
    /// be exactly their size, and dtype the tensor's own or ATG_DEFAULT: nothing is converted.
    pub fn atg_tensor_read(result: *mut c_void, nbytes: usize, self_: atg_tensor,
        dtype: atg_dtype) -> atg_error;
    /// Another handle to the same tensor, to be released on its own.
    pub fn atg_tensor_retain(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// The number of axes.
    pub fn atg_tensor_ndim(result: *mut usize, self_: atg_tensor) -> atg_error;
    /// The size of each axis. capacity, in elements, must be at least the number of axes.
    pub fn atg_tensor_shape(result: *mut i64, capacity: usize, self_: atg_tensor) -> atg_error;
    /// The step along each axis, in elements. capacity must be at least the number of axes.
    pub fn atg_tensor_strides(result: *mut i64, capacity: usize, self_: atg_tensor) -> atg_error;
    /// The number of elements.
    pub fn atg_tensor_numel(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// The number of bytes that atg_tensor_read gives.
    pub fn atg_tensor_nbytes(result: *mut usize, self_: atg_tensor) -> atg_error;
    /// The element type.
    pub fn atg_tensor_dtype(result: *mut atg_dtype, self_: atg_tensor) -> atg_error;
    /// The device that holds the data.
    pub fn atg_tensor_device(result: *mut atg_device, self_: atg_tensor) -> atg_error;
    /// Whether the tensor is dense, or which sparse form it has.
    pub fn atg_tensor_layout(result: *mut atg_layout, self_: atg_tensor) -> atg_error;
    /// Whether autograd records operations on the tensor.
    pub fn atg_tensor_requires_grad(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// The address of a dense tensor's first element, on its device. Follow atg_tensor_strides from
    /// it. It is valid while the storage lives and is not resized. A conjugate or negative view is
    /// refused, as its memory does not hold its values.
    pub fn atg_tensor_data(result: *mut *mut c_void, self_: atg_tensor) -> atg_error;
    /// Whether two dense tensors are views of one storage, even if they have no element in common.
    pub fn atg_tensor_shares_storage(result: *mut bool, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// Whether two handles name one tensor, as `is` does in Python. An in-place operator's result
    /// and its argument do; a view and its base do not.
    pub fn atg_tensor_is_same(result: *mut bool, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// The values, shape, dtype and device as text for people. Values that differ are spelled
    /// differently, in any locale. Past 1000 elements it is abridged.
    pub fn atg_tensor_format(result: *mut atg_string, self_: atg_tensor) -> atg_error;
    /// As atg_tensor_format, with this many decimals, up to 100, in each number that is not an
    /// integer.
    pub fn atg_tensor_format_fixed(result: *mut atg_string, self_: atg_tensor,
        decimals: i32) -> atg_error;
    /// The bytes in one element.
    pub fn atg_dtype_size(result: *mut usize, dtype: atg_dtype) -> atg_error;
    /// PyTorch's name for a dtype, such as "float32". Valid for ever.
    pub fn atg_dtype_name(result: *mut *const c_char, dtype: atg_dtype) -> atg_error;
    /// Makes a tensor over nbytes of memory on a device (ATG_DEFAULT means the CPU). strides are in
    /// elements and not negative; NULL means row-major, and {1, rows} is a column-major matrix.
    /// Every element must lie inside nbytes, and data must be aligned for the dtype.
    pub fn atg_tensor_borrow(result: *mut atg_tensor, data: *mut c_void, nbytes: usize,
        shape: *const i64, strides: *const i64, ndim: usize, dtype: atg_dtype, device: atg_device,
        on_release: atg_release_callback, user_data: *mut c_void) -> atg_error;
    /// As atg_tensor_borrow, but the notice is the ticket's arrival in a queue.
    pub fn atg_tensor_borrow_queued(result: *mut atg_tensor, data: *mut c_void, nbytes: usize,
        shape: *const i64, strides: *const i64, ndim: usize, dtype: atg_dtype, device: atg_device,
        queue: atg_notice_queue, ticket: u64) -> atg_error;
    /// Makes an empty queue. It never drops a notice, and may be released before its tensors.
    pub fn atg_notice_queue_new(result: *mut atg_notice_queue) -> atg_error;
    /// Takes the oldest notice. With none waiting, result_found is false and result_ticket 0.
    pub fn atg_notice_queue_poll(result_found: *mut bool, result_ticket: *mut u64,
        self_: atg_notice_queue) -> atg_error;
    /// Makes a list that shares the given tensors. names is NULL, or gives a name for each, which
    /// is copied. Names other than "" must differ.
    pub fn atg_tensor_list_new(result: *mut atg_tensor_list, tensors: *const atg_tensor,
        tensors_len: usize, names: *const *const c_char) -> atg_error;
    /// The number of tensors.
    pub fn atg_tensor_list_size(result: *mut usize, self_: atg_tensor_list) -> atg_error;
    /// A new handle to the tensor at an index from 0, or NULL if that tensor is undefined.
    pub fn atg_tensor_list_get(result: *mut atg_tensor, self_: atg_tensor_list,
        index: usize) -> atg_error;
    /// The name at an index, or "" if it has none. Valid until self is released.
    pub fn atg_tensor_list_name(result: *mut *const c_char, self_: atg_tensor_list,
        index: usize) -> atg_error;
    /// A new handle to the tensor with this name. It is an error if there is none.
    pub fn atg_tensor_list_find(result: *mut atg_tensor, self_: atg_tensor_list,
        name: *const c_char) -> atg_error;
    /// Whether this handle is the only way to the tensor and its memory: no other handle, view,
    /// list, graph or model has either. It is false for a tensor that autograd knows, or that is
    /// not dense, is quantized or lies in a mapped file. Memory that the host lent counts as the
    /// tensor's own.
    pub fn atg_tensor_is_exclusive(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// A copy that shares nothing with self: no graph, and unlike atg_clone's, no quantization
    /// scales.
    pub fn atg_tensor_deep_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// A copy of a dense tensor that shares its memory until either is written to. Memory that
    /// LibTorch did not allocate is copied at once. The first call changes self's storage; after
    /// it, any number of threads may make copies at once while nothing writes to self.
    pub fn atg_tensor_copy_on_write(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// Fills result, whose struct_size is set, with the mode that a new thread has.
    pub fn atg_thread_mode_defaults(result: *mut atg_thread_mode) -> atg_error;
    /// Gives this thread's mode in result, whose struct_size is set, and replaces it with mode
    /// unless that is NULL. The two may be the same struct. On failure nothing changes. It starts
    /// CUDA only for a cuda_device_index other than 0.
    pub fn atg_thread_mode_swap(result: *mut atg_thread_mode,
        mode: *const atg_thread_mode) -> atg_error;
    /// Python's None.
    pub fn atg_value_none(result: *mut atg_value) -> atg_error;
    /// A bool.
    pub fn atg_value_from_bool(result: *mut atg_value, value: bool) -> atg_error;
    /// An integer.
    pub fn atg_value_from_int(result: *mut atg_value, value: i64) -> atg_error;
    /// A real number.
    pub fn atg_value_from_real(result: *mut atg_value, value: f64) -> atg_error;
    /// A bool, integer, real or complex number.
    pub fn atg_value_from_scalar(result: *mut atg_value, value: *const atg_scalar) -> atg_error;
    /// A copy of a string.
    pub fn atg_value_from_string(result: *mut atg_value, value: *const c_char) -> atg_error;
    /// A value that shares a tensor.
    pub fn atg_value_from_tensor(result: *mut atg_value, value: atg_tensor) -> atg_error;
    /// A dtype. A schema's ScalarType takes this, not an integer.
    pub fn atg_value_from_dtype(result: *mut atg_value, value: atg_dtype) -> atg_error;
    /// A layout.
    pub fn atg_value_from_layout(result: *mut atg_value, value: atg_layout) -> atg_error;
    /// A memory format.
    pub fn atg_value_from_memory_format(result: *mut atg_value,
        value: atg_memory_format) -> atg_error;
    /// A device.
    pub fn atg_value_from_device(result: *mut atg_value, value: atg_device) -> atg_error;
    /// An object that shares a generator.
    pub fn atg_value_from_generator(result: *mut atg_value, value: atg_generator) -> atg_error;
    /// A list of integers, such as a shape.
    pub fn atg_value_from_ints(result: *mut atg_value, items: *const i64,
        items_len: usize) -> atg_error;
    /// A list.
    pub fn atg_value_list(result: *mut atg_value, items: *const atg_value,
        items_len: usize) -> atg_error;
    /// A tuple.
    pub fn atg_value_tuple(result: *mut atg_value, items: *const atg_value,
        items_len: usize) -> atg_error;
    /// A dictionary, in the order given. Its keys are strings, numbers or tensors, and must differ.
    pub fn atg_value_dict(result: *mut atg_value, keys: *const atg_value, items: *const atg_value,
        items_len: usize) -> atg_error;
    /// Another handle to the same value, to be released on its own.
    pub fn atg_value_retain(result: *mut atg_value, self_: atg_value) -> atg_error;
    /// What the value holds.
    pub fn atg_value_kind_of(result: *mut atg_value_kind, self_: atg_value) -> atg_error;
    /// A bool's value.
    pub fn atg_value_to_bool(result: *mut bool, self_: atg_value) -> atg_error;
    /// An integer's value. Past INT64_MAX, read it as a scalar.
    pub fn atg_value_to_int(result: *mut i64, self_: atg_value) -> atg_error;
    /// A real number's value.
    pub fn atg_value_to_real(result: *mut f64, self_: atg_value) -> atg_error;
    /// The value of a bool, integer, real or complex number.
    pub fn atg_value_to_scalar(result: *mut atg_scalar, self_: atg_value) -> atg_error;
    /// A string's bytes, valid until self is released, and their number without the closing NUL.
    pub fn atg_value_to_string(result: *mut *const c_char, result_nbytes: *mut usize,
        self_: atg_value) -> atg_error;
    /// A new handle to the tensor.
    pub fn atg_value_to_tensor(result: *mut atg_tensor, self_: atg_value) -> atg_error;
    /// A dtype's value.
    pub fn atg_value_to_dtype(result: *mut atg_dtype, self_: atg_value) -> atg_error;
    /// A layout's value.
    pub fn atg_value_to_layout(result: *mut atg_layout, self_: atg_value) -> atg_error;
    /// A memory format's value.
    pub fn atg_value_to_memory_format(result: *mut atg_memory_format,
        self_: atg_value) -> atg_error;
    /// A device's value.
    pub fn atg_value_to_device(result: *mut atg_device, self_: atg_value) -> atg_error;
    /// The number of items in a list, tuple or dictionary.
    pub fn atg_value_size(result: *mut usize, self_: atg_value) -> atg_error;
    /// The kind that all items of a container have, or ATG_VALUE_NONE if they differ. An empty list
    /// of bools, integers, real numbers or tensors that a call gave still tells which.
    pub fn atg_value_item_kind(result: *mut atg_value_kind, self_: atg_value) -> atg_error;
    /// The item of a list, tuple or dictionary at an index from 0.
    pub fn atg_value_item(result: *mut atg_value, self_: atg_value, index: usize) -> atg_error;
    /// The key at an index: a dictionary's key, a named tuple's field name, or else None.
    pub fn atg_value_key(result: *mut atg_value, self_: atg_value, index: usize) -> atg_error;
    /// The item whose key is this string. It is an error if there is none.
    pub fn atg_value_find(result: *mut atg_value, self_: atg_value,
        key: *const c_char) -> atg_error;
    /// `aten::set_data(Tensor(a!) self, Tensor new_data) -> ()`
    pub fn atg_set_data(self_: atg_tensor, new_data: atg_tensor) -> atg_error;
    /// `aten::data(Tensor self) -> Tensor`
    pub fn atg_data(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::is_leaf(Tensor self) -> bool`
    pub fn atg_is_leaf(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::output_nr(Tensor self) -> int`
    pub fn atg_output_nr(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// `aten::requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)`
    pub fn atg_requires_grad_(result: *mut atg_tensor, self_: atg_tensor,
        requires_grad: bool) -> atg_error;
    /// `aten::retain_grad(Tensor(a!) self) -> ()`
    pub fn atg_retain_grad(self_: atg_tensor) -> atg_error;
    /// `aten::retains_grad(Tensor self) -> bool`
    pub fn atg_retains_grad(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)`
    pub fn atg_native_dropout(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        input: atg_tensor, p: f64, train: *const bool) -> atg_error;
    /// `aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor`
    pub fn atg_native_dropout_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        mask: atg_tensor, scale: f64) -> atg_error;
    /// `aten::dropout(Tensor input, float p, bool train) -> Tensor`
    pub fn atg_dropout(result: *mut atg_tensor, input: atg_tensor, p: f64,
        train: bool) -> atg_error;
    /// `aten::dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
    pub fn atg_dropout_(result: *mut atg_tensor, self_: atg_tensor, p: f64,
        train: bool) -> atg_error;
    /// `aten::feature_dropout(Tensor input, float p, bool train) -> Tensor`
    pub fn atg_feature_dropout(result: *mut atg_tensor, input: atg_tensor, p: f64,
        train: bool) -> atg_error;
    /// `aten::feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
    pub fn atg_feature_dropout_(result: *mut atg_tensor, self_: atg_tensor, p: f64,
        train: bool) -> atg_error;
    /// `aten::alpha_dropout(Tensor input, float p, bool train) -> Tensor`
    pub fn atg_alpha_dropout(result: *mut atg_tensor, input: atg_tensor, p: f64,
        train: bool) -> atg_error;
    /// `aten::alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
    pub fn atg_alpha_dropout_(result: *mut atg_tensor, self_: atg_tensor, p: f64,
        train: bool) -> atg_error;
    /// `aten::feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor`
    pub fn atg_feature_alpha_dropout(result: *mut atg_tensor, input: atg_tensor, p: f64,
        train: bool) -> atg_error;
    /// `aten::feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
    pub fn atg_feature_alpha_dropout_(result: *mut atg_tensor, self_: atg_tensor, p: f64,
        train: bool) -> atg_error;
    /// `aten::abs(Tensor self) -> Tensor`
    pub fn atg_abs(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::abs_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_abs_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_abs_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::absolute(Tensor self) -> Tensor`
    pub fn atg_absolute(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::absolute_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_absolute_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_absolute_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::angle(Tensor self) -> Tensor`
    pub fn atg_angle(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_angle_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::view_as_real(Tensor(a) self) -> Tensor(a)`
    pub fn atg_view_as_real(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::view_as_complex(Tensor(a) self) -> Tensor(a)`
    pub fn atg_view_as_complex(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sgn(Tensor self) -> Tensor`
    pub fn atg_sgn(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sgn_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_sgn_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sgn_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_chalf(result: *mut atg_tensor, self_: atg_tensor,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::real(Tensor(a) self) -> Tensor(a)`
    pub fn atg_real(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::imag(Tensor(a) self) -> Tensor(a)`
    pub fn atg_imag(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::conj(Tensor(a) self) -> Tensor(a)`
    pub fn atg_conj(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::conj_physical(Tensor self) -> Tensor`
    pub fn atg_conj_physical(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_conj_physical_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::conj_physical_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_conj_physical_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::resolve_conj(Tensor(a) self) -> Tensor(a)`
    pub fn atg_resolve_conj(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::resolve_neg(Tensor(a) self) -> Tensor(a)`
    pub fn atg_resolve_neg(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::acos(Tensor self) -> Tensor`
    pub fn atg_acos(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::acos_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_acos_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_acos_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::arccos(Tensor self) -> Tensor`
    pub fn atg_arccos(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arccos_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_arccos_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_arccos_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool
    /// ceil_mode=False, bool count_include_pad=True) -> Tensor`
    pub fn atg_avg_pool1d(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, ceil_mode: bool, count_include_pad: bool) -> atg_error;
    /// `aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor`
    pub fn atg_adaptive_avg_pool1d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize) -> atg_error;
    /// `aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)`
    pub fn atg_adaptive_max_pool1d(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, output_size: *const i64, output_size_len: usize) -> atg_error;
    /// `aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    pub fn atg_add(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
    pub fn atg_add_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_add_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    pub fn atg_add_scalar(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
    pub fn atg_add_scalar_(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    pub fn atg_addmv(result: *mut atg_tensor, self_: atg_tensor, mat: atg_tensor, vec: atg_tensor,
        beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor(a!)`
    pub fn atg_addmv_(result: *mut atg_tensor, self_: atg_tensor, mat: atg_tensor, vec: atg_tensor,
        beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_addmv_out(result: *mut atg_tensor, self_: atg_tensor, mat: atg_tensor,
        vec: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    pub fn atg_addr(result: *mut atg_tensor, self_: atg_tensor, vec1: atg_tensor, vec2: atg_tensor,
        beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor(a!)`
    pub fn atg_addr_(result: *mut atg_tensor, self_: atg_tensor, vec1: atg_tensor, vec2: atg_tensor,
        beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_addr_out(result: *mut atg_tensor, self_: atg_tensor, vec1: atg_tensor,
        vec2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor`
    pub fn atg_affine_grid_generator(result: *mut atg_tensor, theta: atg_tensor, size: *const i64,
        size_len: usize, align_corners: bool) -> atg_error;
    /// `aten::affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) ->
    /// Tensor`
    pub fn atg_affine_grid_generator_backward(result: *mut atg_tensor, grad: atg_tensor,
        size: *const i64, size_len: usize, align_corners: bool) -> atg_error;
    /// `aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
    pub fn atg_all_dim(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        keepdim: bool) -> atg_error;
    /// `aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
    pub fn atg_all_dims(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        keepdim: bool) -> atg_error;
    /// `aten::all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_all_dim_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64, keepdim: bool,
        out: atg_tensor) -> atg_error;
    /// `aten::all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_all_dims_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
    /// equal_nan=False) -> bool`
    pub fn atg_allclose(result: *mut bool, self_: atg_tensor, other: atg_tensor, rtol: f64,
        atol: f64, equal_nan: bool) -> atg_error;
    /// `aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
    pub fn atg_any_dim(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        keepdim: bool) -> atg_error;
    /// `aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
    pub fn atg_any_dims(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        keepdim: bool) -> atg_error;
    /// `aten::any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_any_dim_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64, keepdim: bool,
        out: atg_tensor) -> atg_error;
    /// `aten::any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_any_dims_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_arange(result: *mut atg_tensor, end: *const atg_scalar, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_arange_start(result: *mut atg_tensor, start: *const atg_scalar,
        end: *const atg_scalar, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_arange_start_step(result: *mut atg_tensor, start: *const atg_scalar,
        end: *const atg_scalar, step: *const atg_scalar, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_arange_out(result: *mut atg_tensor, end: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_arange_start_out(result: *mut atg_tensor, start: *const atg_scalar,
        end: *const atg_scalar, step: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
    pub fn atg_argmax(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        keepdim: bool) -> atg_error;
    /// `aten::argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_argmax_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
    pub fn atg_argmin(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        keepdim: bool) -> atg_error;
    /// `aten::argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_argmin_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::acosh(Tensor self) -> Tensor`
    pub fn atg_acosh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::acosh_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_acosh_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_acosh_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::arccosh(Tensor self) -> Tensor`
    pub fn atg_arccosh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arccosh_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_arccosh_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_arccosh_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::asinh(Tensor self) -> Tensor`
    pub fn atg_asinh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::asinh_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_asinh_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_asinh_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::arcsinh(Tensor self) -> Tensor`
    pub fn atg_arcsinh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arcsinh_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_arcsinh_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_arcsinh_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::atanh(Tensor self) -> Tensor`
    pub fn atg_atanh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::atanh_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_atanh_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_atanh_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::arctanh(Tensor self) -> Tensor`
    pub fn atg_arctanh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arctanh_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_arctanh_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_arctanh_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor(a)`
    pub fn atg_as_strided(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, stride: *const i64, stride_len: usize,
        storage_offset: *const i64) -> atg_error;
    /// `aten::as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor(a!)`
    pub fn atg_as_strided_(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, stride: *const i64, stride_len: usize,
        storage_offset: *const i64) -> atg_error;
    /// `aten::asin(Tensor self) -> Tensor`
    pub fn atg_asin(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::asin_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_asin_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_asin_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::arcsin(Tensor self) -> Tensor`
    pub fn atg_arcsin(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arcsin_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_arcsin_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_arcsin_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::atan(Tensor self) -> Tensor`
    pub fn atg_atan(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::atan_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_atan_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_atan_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::arctan(Tensor self) -> Tensor`
    pub fn atg_arctan(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arctan_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_arctan_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_arctan_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::atleast_1d(Tensor self) -> Tensor`
    pub fn atg_atleast_1d(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]`
    pub fn atg_atleast_1d_sequence(result: *mut atg_tensor_list, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::atleast_2d(Tensor self) -> Tensor`
    pub fn atg_atleast_2d(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]`
    pub fn atg_atleast_2d_sequence(result: *mut atg_tensor_list, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::atleast_3d(Tensor self) -> Tensor`
    pub fn atg_atleast_3d(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]`
    pub fn atg_atleast_3d_sequence(result: *mut atg_tensor_list, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
    /// -> Tensor`
    pub fn atg_baddbmm(result: *mut atg_tensor, self_: atg_tensor, batch1: atg_tensor,
        batch2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1) -> Tensor(a!)`
    pub fn atg_baddbmm_(result: *mut atg_tensor, self_: atg_tensor, batch1: atg_tensor,
        batch2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_baddbmm_out(result: *mut atg_tensor, self_: atg_tensor, batch1: atg_tensor,
        batch2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *,
    /// Scalar beta=1, Scalar alpha=1) -> Tensor`
    pub fn atg_baddbmm_dtype(result: *mut atg_tensor, self_: atg_tensor, batch1: atg_tensor,
        batch2: atg_tensor, out_dtype: atg_dtype, beta: *const atg_scalar,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *,
    /// Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_baddbmm_dtype_out(result: *mut atg_tensor, self_: atg_tensor, batch1: atg_tensor,
        batch2: atg_tensor, out_dtype: atg_dtype, beta: *const atg_scalar, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_bartlett_window(result: *mut atg_tensor, window_length: i64, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_bartlett_window_periodic(result: *mut atg_tensor, window_length: i64, periodic: bool,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor?
    /// running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor`
    pub fn atg_batch_norm(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, running_mean: atg_tensor, running_var: atg_tensor, training: bool,
        momentum: f64, eps: f64, cudnn_enabled: bool) -> atg_error;
    /// `aten::quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor
    /// var, float eps, float output_scale, int output_zero_point) -> Tensor`
    pub fn atg_quantized_batch_norm(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, mean: atg_tensor, var: atg_tensor, eps: f64, output_scale: f64,
        output_zero_point: i64) -> atg_error;
    /// `aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`
    pub fn atg_bernoulli(result: *mut atg_tensor, self_: atg_tensor,
        generator: atg_generator) -> atg_error;
    /// `aten::bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_bernoulli_out(result: *mut atg_tensor, self_: atg_tensor, generator: atg_generator,
        out: atg_tensor) -> atg_error;
    /// `aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) ->
    /// Tensor(a!)`
    pub fn atg_bernoulli_(result: *mut atg_tensor, self_: atg_tensor, p: atg_tensor,
        generator: atg_generator) -> atg_error;
    /// `aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) ->
    /// Tensor(a!)`
    pub fn atg_bernoulli_float_(result: *mut atg_tensor, self_: atg_tensor, p: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`
    pub fn atg_bernoulli_p(result: *mut atg_tensor, self_: atg_tensor, p: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`
    pub fn atg_bilinear(result: *mut atg_tensor, input1: atg_tensor, input2: atg_tensor,
        weight: atg_tensor, bias: atg_tensor) -> atg_error;
    /// `aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int
    /// reduction=Mean) -> Tensor`
    pub fn atg_binary_cross_entropy(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        weight: atg_tensor, reduction: i64) -> atg_error;
    /// `aten::binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int
    /// reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_binary_cross_entropy_out(result: *mut atg_tensor, self_: atg_tensor,
        target: atg_tensor, weight: atg_tensor, reduction: i64, out: atg_tensor) -> atg_error;
    /// `aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor?
    /// weight=None, int reduction=Mean) -> Tensor`
    pub fn atg_binary_cross_entropy_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, weight: atg_tensor, reduction: i64) -> atg_error;
    /// `aten::binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor
    /// target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_binary_cross_entropy_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, target: atg_tensor, weight: atg_tensor,
        reduction: i64, grad_input: atg_tensor) -> atg_error;
    /// `aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None,
    /// Tensor? pos_weight=None, int reduction=Mean) -> Tensor`
    pub fn atg_binary_cross_entropy_with_logits(result: *mut atg_tensor, self_: atg_tensor,
        target: atg_tensor, weight: atg_tensor, pos_weight: atg_tensor,
        reduction: i64) -> atg_error;
    /// `aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`
    pub fn atg_bincount(result: *mut atg_tensor, self_: atg_tensor, weights: atg_tensor,
        minlength: i64) -> atg_error;
    /// `aten::bitwise_not(Tensor self) -> Tensor`
    pub fn atg_bitwise_not(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::bitwise_not_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_bitwise_not_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_bitwise_not_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_copysign_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::copysign.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_copysign(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_copysign_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::copysign.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_copysign_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_copysign_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_copysign_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::logical_not(Tensor self) -> Tensor`
    pub fn atg_logical_not(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::logical_not_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_logical_not_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logical_not_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::logical_xor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_logical_xor(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_logical_xor_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logical_xor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::logical_and(Tensor self, Tensor other) -> Tensor`
    pub fn atg_logical_and(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_logical_and_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logical_and_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::logical_or(Tensor self, Tensor other) -> Tensor`
    pub fn atg_logical_or(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_logical_or_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logical_or_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_blackman_window(result: *mut atg_tensor, window_length: i64, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_blackman_window_periodic(result: *mut atg_tensor, window_length: i64, periodic: bool,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::bmm(Tensor self, Tensor mat2) -> Tensor`
    pub fn atg_bmm(result: *mut atg_tensor, self_: atg_tensor, mat2: atg_tensor) -> atg_error;
    /// `aten::bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_bmm_out(result: *mut atg_tensor, self_: atg_tensor, mat2: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`
    pub fn atg_bmm_dtype(result: *mut atg_tensor, self_: atg_tensor, mat2: atg_tensor,
        out_dtype: atg_dtype) -> atg_error;
    /// `aten::bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_bmm_dtype_out(result: *mut atg_tensor, self_: atg_tensor, mat2: atg_tensor,
        out_dtype: atg_dtype, out: atg_tensor) -> atg_error;
    /// `aten::broadcast_tensors(Tensor[] tensors) -> Tensor[]`
    pub fn atg_broadcast_tensors(result: *mut atg_tensor_list, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)`
    pub fn atg_broadcast_to(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize) -> atg_error;
    /// `aten::cat(Tensor[] tensors, int dim=0) -> Tensor`
    pub fn atg_cat(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        dim: i64) -> atg_error;
    /// `aten::cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_cat_out(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        dim: i64, out: atg_tensor) -> atg_error;
    /// `aten::concat(Tensor[] tensors, int dim=0) -> Tensor`
    pub fn atg_concat(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        dim: i64) -> atg_error;
    /// `aten::concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_concat_out(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        dim: i64, out: atg_tensor) -> atg_error;
    /// `aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor`
    pub fn atg_concatenate(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        dim: i64) -> atg_error;
    /// `aten::concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_concatenate_out(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize, dim: i64, out: atg_tensor) -> atg_error;
    /// `aten::block_diag(Tensor[] tensors) -> Tensor`
    pub fn atg_block_diag(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::ceil(Tensor self) -> Tensor`
    pub fn atg_ceil(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::ceil_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_ceil_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_ceil_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::chain_matmul(Tensor[] matrices) -> Tensor`
    pub fn atg_chain_matmul(result: *mut atg_tensor, matrices: *const atg_tensor,
        matrices_len: usize) -> atg_error;
    /// `aten::chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_chain_matmul_out(result: *mut atg_tensor, matrices: *const atg_tensor,
        matrices_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]`
    pub fn atg_unsafe_chunk(result: *mut atg_tensor_list, self_: atg_tensor, chunks: i64,
        dim: i64) -> atg_error;
    /// `aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`
    pub fn atg_chunk(result: *mut atg_tensor_list, self_: atg_tensor, chunks: i64,
        dim: i64) -> atg_error;
    /// `aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) ->
    /// Tensor(a)[]`
    pub fn atg_tensor_split(result: *mut atg_tensor_list, self_: atg_tensor, sections: i64,
        dim: i64) -> atg_error;
    /// `aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) ->
    /// Tensor(a)[]`
    pub fn atg_tensor_split_indices(result: *mut atg_tensor_list, self_: atg_tensor,
        indices: *const i64, indices_len: usize, dim: i64) -> atg_error;
    /// `aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor
    /// tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`
    pub fn atg_tensor_split_tensor_indices_or_sections(result: *mut atg_tensor_list,
        self_: atg_tensor, tensor_indices_or_sections: atg_tensor, dim: i64) -> atg_error;
    /// `aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
    pub fn atg_clamp(result: *mut atg_tensor, self_: atg_tensor, min: *const atg_scalar,
        max: *const atg_scalar) -> atg_error;
    /// `aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
    pub fn atg_clamp_tensor(result: *mut atg_tensor, self_: atg_tensor, min: atg_tensor,
        max: atg_tensor) -> atg_error;
    /// `aten::clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
    pub fn atg_clamp_(result: *mut atg_tensor, self_: atg_tensor, min: *const atg_scalar,
        max: *const atg_scalar) -> atg_error;
    /// `aten::clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
    pub fn atg_clamp_tensor_(result: *mut atg_tensor, self_: atg_tensor, min: atg_tensor,
        max: atg_tensor) -> atg_error;
    /// `aten::clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_clamp_out(result: *mut atg_tensor, self_: atg_tensor, min: *const atg_scalar,
        max: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_clamp_tensor_out(result: *mut atg_tensor, self_: atg_tensor, min: atg_tensor,
        max: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::clamp_max(Tensor self, Scalar max) -> Tensor`
    pub fn atg_clamp_max(result: *mut atg_tensor, self_: atg_tensor,
        max: *const atg_scalar) -> atg_error;
    /// `aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor`
    pub fn atg_clamp_max_tensor(result: *mut atg_tensor, self_: atg_tensor,
        max: atg_tensor) -> atg_error;
    /// `aten::clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)`
    pub fn atg_clamp_max_(result: *mut atg_tensor, self_: atg_tensor,
        max: *const atg_scalar) -> atg_error;
    /// `aten::clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)`
    pub fn atg_clamp_max_tensor_(result: *mut atg_tensor, self_: atg_tensor,
        max: atg_tensor) -> atg_error;
    /// `aten::clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_clamp_max_out(result: *mut atg_tensor, self_: atg_tensor, max: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_clamp_max_tensor_out(result: *mut atg_tensor, self_: atg_tensor, max: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::clamp_min(Tensor self, Scalar min) -> Tensor`
    pub fn atg_clamp_min(result: *mut atg_tensor, self_: atg_tensor,
        min: *const atg_scalar) -> atg_error;
    /// `aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor`
    pub fn atg_clamp_min_tensor(result: *mut atg_tensor, self_: atg_tensor,
        min: atg_tensor) -> atg_error;
    /// `aten::clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)`
    pub fn atg_clamp_min_(result: *mut atg_tensor, self_: atg_tensor,
        min: *const atg_scalar) -> atg_error;
    /// `aten::clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)`
    pub fn atg_clamp_min_tensor_(result: *mut atg_tensor, self_: atg_tensor,
        min: atg_tensor) -> atg_error;
    /// `aten::clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_clamp_min_out(result: *mut atg_tensor, self_: atg_tensor, min: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_clamp_min_tensor_out(result: *mut atg_tensor, self_: atg_tensor, min: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
    pub fn atg_clip(result: *mut atg_tensor, self_: atg_tensor, min: *const atg_scalar,
        max: *const atg_scalar) -> atg_error;
    /// `aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
    pub fn atg_clip_tensor(result: *mut atg_tensor, self_: atg_tensor, min: atg_tensor,
        max: atg_tensor) -> atg_error;
    /// `aten::clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
    pub fn atg_clip_(result: *mut atg_tensor, self_: atg_tensor, min: *const atg_scalar,
        max: *const atg_scalar) -> atg_error;
    /// `aten::clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
    pub fn atg_clip_tensor_(result: *mut atg_tensor, self_: atg_tensor, min: atg_tensor,
        max: atg_tensor) -> atg_error;
    /// `aten::clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_clip_out(result: *mut atg_tensor, self_: atg_tensor, min: *const atg_scalar,
        max: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_clip_tensor_out(result: *mut atg_tensor, self_: atg_tensor, min: atg_tensor,
        max: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::complex(Tensor real, Tensor imag) -> Tensor`
    pub fn atg_complex(result: *mut atg_tensor, real: atg_tensor, imag: atg_tensor) -> atg_error;
    /// `aten::complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_complex_out(result: *mut atg_tensor, real: atg_tensor, imag: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::polar(Tensor abs, Tensor angle) -> Tensor`
    pub fn atg_polar(result: *mut atg_tensor, abs: atg_tensor, angle: atg_tensor) -> atg_error;
    /// `aten::polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_polar_out(result: *mut atg_tensor, abs: atg_tensor, angle: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`
    pub fn atg_constant_pad_nd(result: *mut atg_tensor, self_: atg_tensor, pad: *const i64,
        pad_len: usize, value: *const atg_scalar) -> atg_error;
    /// `aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) ->
    /// Tensor(a)`
    pub fn atg_contiguous(result: *mut atg_tensor, self_: atg_tensor,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[]
    /// padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) ->
    /// Tensor`
    pub fn atg_convolution(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, dilation: *const i64, dilation_len: usize, transposed: bool,
        output_padding: *const i64, output_padding_len: usize, groups: i64) -> atg_error;
    /// `aten::convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]?
    /// bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[]
    /// output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
    pub fn atg_convolution_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, grad_output: atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias_sizes: *const i64, bias_sizes_len: usize, stride: *const i64, stride_len: usize,
        padding: *const i64, padding_len: usize, dilation: *const i64, dilation_len: usize,
        transposed: bool, output_padding: *const i64, output_padding_len: usize, groups: i64,
        output_mask: *const bool, output_mask_len: usize) -> atg_error;
    /// `aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1]
    /// padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
    pub fn atg_conv1d(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, dilation: *const i64, dilation_len: usize, groups: i64) -> atg_error;
    /// `aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2]
    /// padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
    pub fn atg_conv2d(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, dilation: *const i64, dilation_len: usize, groups: i64) -> atg_error;
    /// `aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3]
    /// padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
    pub fn atg_conv3d(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, dilation: *const i64, dilation_len: usize, groups: i64) -> atg_error;
    /// `aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1,
    /// str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
    pub fn atg_conv1d_padding(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const c_char,
        dilation: *const i64, dilation_len: usize, groups: i64) -> atg_error;
    /// `aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1,
    /// str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
    pub fn atg_conv2d_padding(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const c_char,
        dilation: *const i64, dilation_len: usize, groups: i64) -> atg_error;
    /// `aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1,
    /// str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
    pub fn atg_conv3d_padding(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const c_char,
        dilation: *const i64, dilation_len: usize, groups: i64) -> atg_error;
    /// `aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor`
    pub fn atg_conv_tbc(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, pad: i64) -> atg_error;
    /// `aten::conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) ->
    /// (Tensor, Tensor, Tensor)`
    pub fn atg_conv_tbc_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, self_: atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, pad: i64) -> atg_error;
    /// `aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1,
    /// SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) ->
    /// Tensor`
    pub fn atg_conv_transpose1d(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, output_padding: *const i64, output_padding_len: usize, groups: i64,
        dilation: *const i64, dilation_len: usize) -> atg_error;
    /// `aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2]
    /// stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2]
    /// dilation=1) -> Tensor`
    pub fn atg_conv_transpose2d(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, output_padding: *const i64, output_padding_len: usize, groups: i64,
        dilation: *const i64, dilation_len: usize) -> atg_error;
    /// `aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3]
    /// stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3]
    /// dilation=1) -> Tensor`
    pub fn atg_conv_transpose3d(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, output_padding: *const i64, output_padding_len: usize, groups: i64,
        dilation: *const i64, dilation_len: usize) -> atg_error;
    /// `aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`
    pub fn atg_copy(result: *mut atg_tensor, self_: atg_tensor, src: atg_tensor,
        non_blocking: bool) -> atg_error;
    /// `aten::copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`
    pub fn atg_copy_(result: *mut atg_tensor, self_: atg_tensor, src: atg_tensor,
        non_blocking: bool) -> atg_error;
    /// `aten::cos(Tensor self) -> Tensor`
    pub fn atg_cos(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::cos_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_cos_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_cos_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::cosh(Tensor self) -> Tensor`
    pub fn atg_cosh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::cosh_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_cosh_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_cosh_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0,
    /// int reduction=Mean) -> Tensor`
    pub fn atg_cosine_embedding_loss(result: *mut atg_tensor, input1: atg_tensor,
        input2: atg_tensor, target: atg_tensor, margin: f64, reduction: i64) -> atg_error;
    /// `aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`
    pub fn atg_count_nonzero_dim_intlist(result: *mut atg_tensor, self_: atg_tensor,
        dim: *const i64, dim_len: usize) -> atg_error;
    /// `aten::count_nonzero(Tensor self, int? dim=None) -> Tensor`
    pub fn atg_count_nonzero(result: *mut atg_tensor, self_: atg_tensor,
        dim: *const i64) -> atg_error;
    /// `aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None)
    /// -> Tensor`
    pub fn atg_cov(result: *mut atg_tensor, self_: atg_tensor, correction: i64,
        fweights: atg_tensor, aweights: atg_tensor) -> atg_error;
    /// `aten::corrcoef(Tensor self) -> Tensor`
    pub fn atg_corrcoef(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)`
    pub fn atg_cummax(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) ->
    /// (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_cummax_out(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, values: atg_tensor, indices: atg_tensor) -> atg_error;
    /// `aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)`
    pub fn atg_cummin(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) ->
    /// (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_cummin_out(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, values: atg_tensor, indices: atg_tensor) -> atg_error;
    /// `aten::cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor`
    pub fn atg_cummaxmin_backward(result: *mut atg_tensor, grad: atg_tensor, input: atg_tensor,
        indices: atg_tensor, dim: i64) -> atg_error;
    /// `aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    pub fn atg_cumprod(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype) -> atg_error;
    /// `aten::cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`
    pub fn atg_cumprod_(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype) -> atg_error;
    /// `aten::cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_cumprod_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64, dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor`
    pub fn atg_cumprod_backward(result: *mut atg_tensor, grad: atg_tensor, input: atg_tensor,
        dim: i64, output: atg_tensor) -> atg_error;
    /// `aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    pub fn atg_cumsum(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype) -> atg_error;
    /// `aten::cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`
    pub fn atg_cumsum_(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype) -> atg_error;
    /// `aten::cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_cumsum_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64, dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    pub fn atg_cumulative_trapezoid(result: *mut atg_tensor, y: atg_tensor, x: atg_tensor,
        dim: i64) -> atg_error;
    /// `aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
    pub fn atg_cumulative_trapezoid_dx(result: *mut atg_tensor, y: atg_tensor,
        dx: *const atg_scalar, dim: i64) -> atg_error;
    /// `aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[]
    /// target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
    pub fn atg_ctc_loss_intlist(result: *mut atg_tensor, log_probs: atg_tensor, targets: atg_tensor,
        input_lengths: *const i64, input_lengths_len: usize, target_lengths: *const i64,
        target_lengths_len: usize, blank: i64, reduction: i64, zero_infinity: bool) -> atg_error;
    /// `aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
    /// target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
    pub fn atg_ctc_loss(result: *mut atg_tensor, log_probs: atg_tensor, targets: atg_tensor,
        input_lengths: atg_tensor, target_lengths: atg_tensor, blank: i64, reduction: i64,
        zero_infinity: bool) -> atg_error;
    /// `aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[]
    /// target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
    pub fn atg_internal_ctc_loss(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        log_probs: atg_tensor, targets: atg_tensor, input_lengths: *const i64,
        input_lengths_len: usize, target_lengths: *const i64, target_lengths_len: usize, blank: i64,
        zero_infinity: bool) -> atg_error;
    /// `aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
    /// target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
    pub fn atg_internal_ctc_loss_tensor(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        log_probs: atg_tensor, targets: atg_tensor, input_lengths: atg_tensor,
        target_lengths: atg_tensor, blank: i64, zero_infinity: bool) -> atg_error;
    /// `aten::_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[]
    /// input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank,
    /// bool zero_infinity=False) -> Tensor`
    pub fn atg_internal_ctc_loss_backward(result: *mut atg_tensor, grad: atg_tensor,
        log_probs: atg_tensor, targets: atg_tensor, input_lengths: *const i64,
        input_lengths_len: usize, target_lengths: *const i64, target_lengths_len: usize,
        neg_log_likelihood: atg_tensor, log_alpha: atg_tensor, blank: i64,
        zero_infinity: bool) -> atg_error;
    /// `aten::_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor
    /// input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int
    /// blank, bool zero_infinity=False) -> Tensor`
    pub fn atg_internal_ctc_loss_backward_tensor(result: *mut atg_tensor, grad: atg_tensor,
        log_probs: atg_tensor, targets: atg_tensor, input_lengths: atg_tensor,
        target_lengths: atg_tensor, neg_log_likelihood: atg_tensor, log_alpha: atg_tensor,
        blank: i64, zero_infinity: bool) -> atg_error;
    /// `aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`
    pub fn atg_diag_embed(result: *mut atg_tensor, self_: atg_tensor, offset: i64, dim1: i64,
        dim2: i64) -> atg_error;
    /// `aten::diagflat(Tensor self, int offset=0) -> Tensor`
    pub fn atg_diagflat(result: *mut atg_tensor, self_: atg_tensor, offset: i64) -> atg_error;
    /// `aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`
    pub fn atg_diagonal(result: *mut atg_tensor, self_: atg_tensor, offset: i64, dim1: i64,
        dim2: i64) -> atg_error;
    /// `aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)`
    pub fn atg_linalg_diagonal(result: *mut atg_tensor, A: atg_tensor, offset: i64, dim1: i64,
        dim2: i64) -> atg_error;
    /// `aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int
    /// dim2) -> Tensor`
    pub fn atg_diagonal_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        input_sizes: *const i64, input_sizes_len: usize, offset: i64, dim1: i64,
        dim2: i64) -> atg_error;
    /// `aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`
    pub fn atg_fill_diagonal_(result: *mut atg_tensor, self_: atg_tensor,
        fill_value: *const atg_scalar, wrap: bool) -> atg_error;
    /// `aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) ->
    /// Tensor`
    pub fn atg_diff(result: *mut atg_tensor, self_: atg_tensor, n: i64, dim: i64,
        prepend: atg_tensor, append: atg_tensor) -> atg_error;
    /// `aten::diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None,
    /// *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_diff_out(result: *mut atg_tensor, self_: atg_tensor, n: i64, dim: i64,
        prepend: atg_tensor, append: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int
    /// edge_order=1) -> Tensor[]`
    pub fn atg_gradient(result: *mut atg_tensor_list, self_: atg_tensor, spacing: *const atg_scalar,
        dim: *const i64, edge_order: i64) -> atg_error;
    /// `aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) ->
    /// Tensor[]`
    pub fn atg_gradient_scalararray(result: *mut atg_tensor_list, self_: atg_tensor,
        spacing: *const atg_scalar, dim: *const i64, dim_len: usize, edge_order: i64) -> atg_error;
    /// `aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]`
    pub fn atg_gradient_array(result: *mut atg_tensor_list, self_: atg_tensor, dim: *const i64,
        dim_len: usize, edge_order: i64) -> atg_error;
    /// `aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int
    /// edge_order=1) -> Tensor[]`
    pub fn atg_gradient_scalarrayint(result: *mut atg_tensor_list, self_: atg_tensor,
        spacing: *const atg_scalar, spacing_len: usize, dim: *const i64,
        edge_order: i64) -> atg_error;
    /// `aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int
    /// edge_order=1) -> Tensor[]`
    pub fn atg_gradient_scalarrayarray(result: *mut atg_tensor_list, self_: atg_tensor,
        spacing: *const atg_scalar, spacing_len: usize, dim: *const i64, dim_len: usize,
        edge_order: i64) -> atg_error;
    /// `aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int
    /// edge_order=1) -> Tensor[]`
    pub fn atg_gradient_tensorarrayint(result: *mut atg_tensor_list, self_: atg_tensor,
        spacing: *const atg_tensor, spacing_len: usize, dim: *const i64,
        edge_order: i64) -> atg_error;
    /// `aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1)
    /// -> Tensor[]`
    pub fn atg_gradient_tensorarray(result: *mut atg_tensor_list, self_: atg_tensor,
        spacing: *const atg_tensor, spacing_len: usize, dim: *const i64, dim_len: usize,
        edge_order: i64) -> atg_error;
    /// `aten::div.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_div(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::div_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_div_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::div.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_div_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
    pub fn atg_div_tensor_mode(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        rounding_mode: *const c_char) -> atg_error;
    /// `aten::div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`
    pub fn atg_div_tensor_mode_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        rounding_mode: *const c_char) -> atg_error;
    /// `aten::div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_div_out_mode(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        rounding_mode: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::div.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_div_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::div_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_div_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
    pub fn atg_div_scalar_mode(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        rounding_mode: *const c_char) -> atg_error;
    /// `aten::div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`
    pub fn atg_div_scalar_mode_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, rounding_mode: *const c_char) -> atg_error;
    /// `aten::divide.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_divide(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_divide_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_divide_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::divide.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_divide_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_divide_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
    pub fn atg_divide_tensor_mode(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        rounding_mode: *const c_char) -> atg_error;
    /// `aten::divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) ->
    /// Tensor(a!)`
    pub fn atg_divide_tensor_mode_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        rounding_mode: *const c_char) -> atg_error;
    /// `aten::divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_divide_out_mode(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        rounding_mode: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
    pub fn atg_divide_scalar_mode(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, rounding_mode: *const c_char) -> atg_error;
    /// `aten::divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) ->
    /// Tensor(a!)`
    pub fn atg_divide_scalar_mode_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, rounding_mode: *const c_char) -> atg_error;
    /// `aten::true_divide.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_true_divide(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_true_divide_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_true_divide_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::true_divide.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_true_divide_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_true_divide_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::dot(Tensor self, Tensor tensor) -> Tensor`
    pub fn atg_dot(result: *mut atg_tensor, self_: atg_tensor, tensor: atg_tensor) -> atg_error;
    /// `aten::dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_dot_out(result: *mut atg_tensor, self_: atg_tensor, tensor: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::vdot(Tensor self, Tensor other) -> Tensor`
    pub fn atg_vdot(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_vdot_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`
    pub fn atg_einsum(result: *mut atg_tensor, equation: *const c_char, tensors: *const atg_tensor,
        tensors_len: usize, path: *const i64, path_len: usize) -> atg_error;
    /// `aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool
    /// scale_grad_by_freq=False, bool sparse=False) -> Tensor`
    pub fn atg_embedding(result: *mut atg_tensor, weight: atg_tensor, indices: atg_tensor,
        padding_idx: i64, scale_grad_by_freq: bool, sparse: bool) -> atg_error;
    /// `aten::embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt
    /// padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor`
    pub fn atg_embedding_backward(result: *mut atg_tensor, grad: atg_tensor, indices: atg_tensor,
        num_weights: i64, padding_idx: i64, scale_grad_by_freq: bool, sparse: bool) -> atg_error;
    /// `aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights,
    /// SymInt padding_idx, bool scale_grad_by_freq) -> Tensor`
    pub fn atg_embedding_dense_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        indices: atg_tensor, num_weights: i64, padding_idx: i64,
        scale_grad_by_freq: bool) -> atg_error;
    /// `aten::embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type)
    /// -> Tensor(a!)`
    pub fn atg_embedding_renorm_(result: *mut atg_tensor, self_: atg_tensor, indices: atg_tensor,
        max_norm: f64, norm_type: f64) -> atg_error;
    /// `aten::embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int
    /// padding_idx, bool scale_grad_by_freq) -> Tensor`
    pub fn atg_embedding_sparse_backward(result: *mut atg_tensor, grad: atg_tensor,
        indices: atg_tensor, num_weights: i64, padding_idx: i64,
        scale_grad_by_freq: bool) -> atg_error;
    /// `aten::row_stack(Tensor[] tensors) -> Tensor`
    pub fn atg_row_stack(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_row_stack_out(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool
    /// scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None,
    /// bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)`
    pub fn atg_embedding_bag(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, result_3: *mut atg_tensor, weight: atg_tensor,
        indices: atg_tensor, offsets: atg_tensor, scale_grad_by_freq: bool, mode: i64, sparse: bool,
        per_sample_weights: atg_tensor, include_last_offset: bool) -> atg_error;
    /// `aten::embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool
    /// scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool
    /// include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)`
    pub fn atg_embedding_bag_padding_idx(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, result_3: *mut atg_tensor, weight: atg_tensor,
        indices: atg_tensor, offsets: atg_tensor, scale_grad_by_freq: bool, mode: i64, sparse: bool,
        per_sample_weights: atg_tensor, include_last_offset: bool,
        padding_idx: *const i64) -> atg_error;
    /// `aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_empty(result: *mut atg_tensor, size: *const i64, size_len: usize, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_empty_permuted(result: *mut atg_tensor, size: *const i64, size_len: usize,
        physical_layout: *const i64, physical_layout_len: usize, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_new_empty(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_new_empty_strided(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, stride: *const i64, stride_len: usize, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_new_full(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, fill_value: *const atg_scalar, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_new_zeros(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_new_ones(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) ->
    /// Tensor(a!)`
    pub fn atg_resize_(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, memory_format: atg_memory_format) -> atg_error;
    /// `aten::empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    pub fn atg_empty_quantized(result: *mut atg_tensor, size: *const i64, size_len: usize,
        qtensor: atg_tensor, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool, memory_format: atg_memory_format) -> atg_error;
    /// `aten::empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_empty_out(result: *mut atg_tensor, size: *const i64, size_len: usize,
        memory_format: atg_memory_format, out: atg_tensor) -> atg_error;
    /// `aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_empty_like(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_empty_strided(result: *mut atg_tensor, size: *const i64, size_len: usize,
        stride: *const i64, stride_len: usize, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::erf(Tensor self) -> Tensor`
    pub fn atg_erf(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::erf_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_erf_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_erf_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::erfc(Tensor self) -> Tensor`
    pub fn atg_erfc(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::erfc_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_erfc_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_erfc_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::exp(Tensor self) -> Tensor`
    pub fn atg_exp(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::exp_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_exp_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_exp_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::exp2(Tensor self) -> Tensor`
    pub fn atg_exp2(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::exp2_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_exp2_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_exp2_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::expm1(Tensor self) -> Tensor`
    pub fn atg_expm1(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::expm1_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_expm1_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_expm1_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`
    pub fn atg_expand(result: *mut atg_tensor, self_: atg_tensor, size: *const i64, size_len: usize,
        implicit: bool) -> atg_error;
    /// `aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a)`
    pub fn atg_expand_as(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=None) -> Tensor`
    pub fn atg_eye(result: *mut atg_tensor, n: i64, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_eye_m(result: *mut atg_tensor, n: i64, m: i64, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_eye_out(result: *mut atg_tensor, n: i64, out: atg_tensor) -> atg_error;
    /// `aten::eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_eye_m_out(result: *mut atg_tensor, n: i64, m: i64, out: atg_tensor) -> atg_error;
    /// `aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`
    pub fn atg_flatten(result: *mut atg_tensor, self_: atg_tensor, start_dim: i64,
        end_dim: i64) -> atg_error;
    /// `aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)`
    pub fn atg_unflatten(result: *mut atg_tensor, self_: atg_tensor, dim: i64, sizes: *const i64,
        sizes_len: usize) -> atg_error;
    /// `aten::fill.Scalar(Tensor self, Scalar value) -> Tensor`
    pub fn atg_fill_scalar(result: *mut atg_tensor, self_: atg_tensor,
        value: *const atg_scalar) -> atg_error;
    /// `aten::fill.Tensor(Tensor self, Tensor value) -> Tensor`
    pub fn atg_fill(result: *mut atg_tensor, self_: atg_tensor, value: atg_tensor) -> atg_error;
    /// `aten::fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)`
    pub fn atg_fill_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        value: *const atg_scalar) -> atg_error;
    /// `aten::fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)`
    pub fn atg_fill_(result: *mut atg_tensor, self_: atg_tensor, value: atg_tensor) -> atg_error;
    /// `aten::floor(Tensor self) -> Tensor`
    pub fn atg_floor(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::floor_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_floor_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_floor_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::floor_divide(Tensor self, Tensor other) -> Tensor`
    pub fn atg_floor_divide(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_floor_divide_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_floor_divide_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::floor_divide.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_floor_divide_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_floor_divide_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::frac(Tensor self) -> Tensor`
    pub fn atg_frac(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::frac_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_frac_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_frac_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_full(result: *mut atg_tensor, size: *const i64, size_len: usize,
        fill_value: *const atg_scalar, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_full_out(result: *mut atg_tensor, size: *const i64, size_len: usize,
        fill_value: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    pub fn atg_full_like(result: *mut atg_tensor, self_: atg_tensor, fill_value: *const atg_scalar,
        dtype: atg_dtype, layout: atg_layout, device: atg_device, pin_memory: *const bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_from_file(result: *mut atg_tensor, filename: *const c_char, shared: *const bool,
        size: *const i64, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_gcd_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::gcd(Tensor self, Tensor other) -> Tensor`
    pub fn atg_gcd(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_gcd_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_lcm_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::lcm(Tensor self, Tensor other) -> Tensor`
    pub fn atg_lcm(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_lcm_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode,
    /// bool align_corners) -> Tensor`
    pub fn atg_grid_sampler(result: *mut atg_tensor, input: atg_tensor, grid: atg_tensor,
        interpolation_mode: i64, padding_mode: i64, align_corners: bool) -> atg_error;
    /// `aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode,
    /// bool align_corners) -> Tensor`
    pub fn atg_grid_sampler_2d(result: *mut atg_tensor, input: atg_tensor, grid: atg_tensor,
        interpolation_mode: i64, padding_mode: i64, align_corners: bool) -> atg_error;
    /// `aten::grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int
    /// interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor,
    /// Tensor)`
    pub fn atg_grid_sampler_2d_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        grad_output: atg_tensor, input: atg_tensor, grid: atg_tensor, interpolation_mode: i64,
        padding_mode: i64, align_corners: bool, output_mask: *const bool,
        output_mask_len: usize) -> atg_error;
    /// `aten::grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode,
    /// bool align_corners) -> Tensor`
    pub fn atg_grid_sampler_3d(result: *mut atg_tensor, input: atg_tensor, grid: atg_tensor,
        interpolation_mode: i64, padding_mode: i64, align_corners: bool) -> atg_error;
    /// `aten::grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int
    /// interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor,
    /// Tensor)`
    pub fn atg_grid_sampler_3d_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        grad_output: atg_tensor, input: atg_tensor, grid: atg_tensor, interpolation_mode: i64,
        padding_mode: i64, align_corners: bool, output_mask: *const bool,
        output_mask_len: usize) -> atg_error;
    /// `aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_hann_window(result: *mut atg_tensor, window_length: i64, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_hann_window_periodic(result: *mut atg_tensor, window_length: i64, periodic: bool,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_hamming_window(result: *mut atg_tensor, window_length: i64, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_hamming_window_periodic(result: *mut atg_tensor, window_length: i64, periodic: bool,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    pub fn atg_hamming_window_periodic_alpha(result: *mut atg_tensor, window_length: i64,
        periodic: bool, alpha: f64, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha,
    /// float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None) -> Tensor`
    pub fn atg_hamming_window_periodic_alpha_beta(result: *mut atg_tensor, window_length: i64,
        periodic: bool, alpha: f64, beta: f64, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_kaiser_window(result: *mut atg_tensor, window_length: i64, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_kaiser_window_periodic(result: *mut atg_tensor, window_length: i64, periodic: bool,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_kaiser_window_beta(result: *mut atg_tensor, window_length: i64, periodic: bool,
        beta: f64, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int
    /// reduction=Mean) -> Tensor`
    pub fn atg_hinge_embedding_loss(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        margin: f64, reduction: i64) -> atg_error;
    /// `aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None,
    /// float eps=1e-05, bool cudnn_enabled=True) -> Tensor`
    pub fn atg_group_norm(result: *mut atg_tensor, input: atg_tensor, num_groups: i64,
        weight: atg_tensor, bias: atg_tensor, eps: f64, cudnn_enabled: bool) -> atg_error;
    /// `aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C,
    /// SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)`
    pub fn atg_native_group_norm(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, input: atg_tensor, weight: atg_tensor, bias: atg_tensor, N: i64,
        C: i64, HxW: i64, group: i64, eps: f64) -> atg_error;
    /// `aten::native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd,
    /// Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor,
    /// Tensor, Tensor)`
    pub fn atg_native_group_norm_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, grad_out: atg_tensor, input: atg_tensor, mean: atg_tensor,
        rstd: atg_tensor, weight: atg_tensor, N: i64, C: i64, HxW: i64, group: i64,
        output_mask: *const bool, output_mask_len: usize) -> atg_error;
    /// `aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`
    pub fn atg_index(result: *mut atg_tensor, self_: atg_tensor, indices: *const atg_tensor,
        indices_len: usize) -> atg_error;
    /// `aten::index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_index_tensor_out(result: *mut atg_tensor, self_: atg_tensor,
        indices: *const atg_tensor, indices_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_index_copy_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, source: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)`
    pub fn atg_index_copy_(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        source: atg_tensor) -> atg_error;
    /// `aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor`
    pub fn atg_index_copy(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        source: atg_tensor) -> atg_error;
    /// `aten::index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False)
    /// -> Tensor(a!)`
    pub fn atg_index_put_(result: *mut atg_tensor, self_: atg_tensor, indices: *const atg_tensor,
        indices_len: usize, values: atg_tensor, accumulate: bool) -> atg_error;
    /// `aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) ->
    /// Tensor`
    pub fn atg_index_put(result: *mut atg_tensor, self_: atg_tensor, indices: *const atg_tensor,
        indices_len: usize, values: atg_tensor, accumulate: bool) -> atg_error;
    /// `aten::instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean,
    /// Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) ->
    /// Tensor`
    pub fn atg_instance_norm(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, running_mean: atg_tensor, running_var: atg_tensor, use_input_stats: bool,
        momentum: f64, eps: f64, cudnn_enabled: bool) -> atg_error;
    /// `aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
    /// equal_nan=False) -> Tensor`
    pub fn atg_isclose(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor, rtol: f64,
        atol: f64, equal_nan: bool) -> atg_error;
    /// `aten::isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool
    /// assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_isin_tensor_tensor_out(result: *mut atg_tensor, elements: atg_tensor,
        test_elements: atg_tensor, assume_unique: bool, invert: bool, out: atg_tensor) -> atg_error;
    /// `aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool
    /// assume_unique=False, bool invert=False) -> Tensor`
    pub fn atg_isin(result: *mut atg_tensor, elements: atg_tensor, test_elements: atg_tensor,
        assume_unique: bool, invert: bool) -> atg_error;
    /// `aten::isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool
    /// assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_isin_tensor_scalar_out(result: *mut atg_tensor, elements: atg_tensor,
        test_element: *const atg_scalar, assume_unique: bool, invert: bool,
        out: atg_tensor) -> atg_error;
    /// `aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False,
    /// bool invert=False) -> Tensor`
    pub fn atg_isin_tensor_scalar(result: *mut atg_tensor, elements: atg_tensor,
        test_element: *const atg_scalar, assume_unique: bool, invert: bool) -> atg_error;
    /// `aten::isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool
    /// assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_isin_scalar_tensor_out(result: *mut atg_tensor, element: *const atg_scalar,
        test_elements: atg_tensor, assume_unique: bool, invert: bool, out: atg_tensor) -> atg_error;
    /// `aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False,
    /// bool invert=False) -> Tensor`
    pub fn atg_isin_scalar_tensor(result: *mut atg_tensor, element: *const atg_scalar,
        test_elements: atg_tensor, assume_unique: bool, invert: bool) -> atg_error;
    /// `aten::isnan(Tensor self) -> Tensor`
    pub fn atg_isnan(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::is_distributed(Tensor self) -> bool`
    pub fn atg_is_distributed(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::is_floating_point(Tensor self) -> bool`
    pub fn atg_is_floating_point(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::is_complex(Tensor self) -> bool`
    pub fn atg_is_complex(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::is_conj(Tensor self) -> bool`
    pub fn atg_is_conj(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::is_neg(Tensor self) -> bool`
    pub fn atg_is_neg(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::isreal(Tensor self) -> Tensor`
    pub fn atg_isreal(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::is_nonzero(Tensor self) -> bool`
    pub fn atg_is_nonzero(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::is_same_size(Tensor self, Tensor other) -> bool`
    pub fn atg_is_same_size(result: *mut bool, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::is_signed(Tensor self) -> bool`
    pub fn atg_is_signed(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::is_inference(Tensor self) -> bool`
    pub fn atg_is_inference(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::numel(Tensor self) -> int`
    pub fn atg_numel(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// `aten::dim(Tensor self) -> int`
    pub fn atg_dim(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// `aten::get_device(Tensor self) -> int`
    pub fn atg_get_device(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// `aten::storage_offset(Tensor self) -> int`
    pub fn atg_storage_offset(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// `aten::is_contiguous(Tensor self) -> bool`
    pub fn atg_is_contiguous(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool`
    pub fn atg_is_contiguous_memory_format(result: *mut bool, self_: atg_tensor,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) ->
    /// Tensor`
    pub fn atg_kl_div(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64, log_target: bool) -> atg_error;
    /// `aten::kron(Tensor self, Tensor other) -> Tensor`
    pub fn atg_kron(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_kron_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values,
    /// Tensor indices)`
    pub fn atg_kthvalue(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, k: i64, dim: i64, keepdim: bool) -> atg_error;
    /// `aten::kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!)
    /// values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_kthvalue_values(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, k: i64, dim: i64, keepdim: bool, values: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor?
    /// bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor`
    pub fn atg_layer_norm(result: *mut atg_tensor, input: atg_tensor, normalized_shape: *const i64,
        normalized_shape_len: usize, weight: atg_tensor, bias: atg_tensor, eps: f64,
        cudnn_enable: bool) -> atg_error;
    /// `aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor?
    /// bias, float eps) -> (Tensor, Tensor, Tensor)`
    pub fn atg_native_layer_norm(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, input: atg_tensor, normalized_shape: *const i64,
        normalized_shape_len: usize, weight: atg_tensor, bias: atg_tensor, eps: f64) -> atg_error;
    /// `aten::native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape,
    /// Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor,
    /// Tensor, Tensor)`
    pub fn atg_native_layer_norm_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, grad_out: atg_tensor, input: atg_tensor,
        normalized_shape: *const i64, normalized_shape_len: usize, mean: atg_tensor,
        rstd: atg_tensor, weight: atg_tensor, bias: atg_tensor, output_mask: *const bool,
        output_mask_len: usize) -> atg_error;
    /// `aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float?
    /// eps=None) -> Tensor`
    pub fn atg_rms_norm(result: *mut atg_tensor, input: atg_tensor, normalized_shape: *const i64,
        normalized_shape_len: usize, weight: atg_tensor, eps: *const f64) -> atg_error;
    /// `aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) ->
    /// Tensor`
    pub fn atg_nan_to_num(result: *mut atg_tensor, self_: atg_tensor, nan: *const f64,
        posinf: *const f64, neginf: *const f64) -> atg_error;
    /// `aten::nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None)
    /// -> Tensor(a!)`
    pub fn atg_nan_to_num_(result: *mut atg_tensor, self_: atg_tensor, nan: *const f64,
        posinf: *const f64, neginf: *const f64) -> atg_error;
    /// `aten::nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None,
    /// *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nan_to_num_out(result: *mut atg_tensor, self_: atg_tensor, nan: *const f64,
        posinf: *const f64, neginf: *const f64, out: atg_tensor) -> atg_error;
    /// `aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor`
    pub fn atg_linear(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor) -> atg_error;
    /// `aten::linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask)
    /// -> (Tensor, Tensor, Tensor)`
    pub fn atg_linear_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, self_: atg_tensor, grad_output: atg_tensor, weight: atg_tensor,
        output_mask: *const bool, output_mask_len: usize) -> atg_error;
    /// `aten::linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_linear_out(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::ldexp.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_ldexp(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_ldexp_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_ldexp_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_linspace(result: *mut atg_tensor, start: *const atg_scalar, end: *const atg_scalar,
        steps: i64, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_linspace_tensor_tensor(result: *mut atg_tensor, start: atg_tensor, end: atg_tensor,
        steps: i64, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_linspace_tensor_scalar(result: *mut atg_tensor, start: atg_tensor,
        end: *const atg_scalar, steps: i64, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_linspace_scalar_tensor(result: *mut atg_tensor, start: *const atg_scalar,
        end: atg_tensor, steps: i64, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linspace_out(result: *mut atg_tensor, start: *const atg_scalar,
        end: *const atg_scalar, steps: i64, out: atg_tensor) -> atg_error;
    /// `aten::linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_linspace_tensor_tensor_out(result: *mut atg_tensor, start: atg_tensor,
        end: atg_tensor, steps: i64, out: atg_tensor) -> atg_error;
    /// `aten::linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_linspace_tensor_scalar_out(result: *mut atg_tensor, start: atg_tensor,
        end: *const atg_scalar, steps: i64, out: atg_tensor) -> atg_error;
    /// `aten::linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_linspace_scalar_tensor_out(result: *mut atg_tensor, start: *const atg_scalar,
        end: atg_tensor, steps: i64, out: atg_tensor) -> atg_error;
    /// `aten::log(Tensor self) -> Tensor`
    pub fn atg_log(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::log_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_log_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_log_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::log10(Tensor self) -> Tensor`
    pub fn atg_log10(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::log10_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_log10_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_log10_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::log1p(Tensor self) -> Tensor`
    pub fn atg_log1p(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::log1p_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_log1p_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_log1p_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::log2(Tensor self) -> Tensor`
    pub fn atg_log2(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::log2_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_log2_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_log2_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logaddexp_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::logaddexp(Tensor self, Tensor other) -> Tensor`
    pub fn atg_logaddexp(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logaddexp2_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::logaddexp2(Tensor self, Tensor other) -> Tensor`
    pub fn atg_logaddexp2(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::xlogy.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_xlogy(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor`
    pub fn atg_xlogy_scalar_self(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor`
    pub fn atg_xlogy_scalar_other(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_xlogy_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_xlogy_scalar_other_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_xlogy_outtensor(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_xlogy_outscalar_self(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_xlogy_outscalar_other(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_logspace(result: *mut atg_tensor, start: *const atg_scalar, end: *const atg_scalar,
        steps: i64, base: f64, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    pub fn atg_logspace_tensor_tensor(result: *mut atg_tensor, start: atg_tensor, end: atg_tensor,
        steps: i64, base: f64, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    pub fn atg_logspace_tensor_scalar(result: *mut atg_tensor, start: atg_tensor,
        end: *const atg_scalar, steps: i64, base: f64, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    pub fn atg_logspace_scalar_tensor(result: *mut atg_tensor, start: *const atg_scalar,
        end: atg_tensor, steps: i64, base: f64, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_logspace_out(result: *mut atg_tensor, start: *const atg_scalar,
        end: *const atg_scalar, steps: i64, base: f64, out: atg_tensor) -> atg_error;
    /// `aten::logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logspace_tensor_tensor_out(result: *mut atg_tensor, start: atg_tensor,
        end: atg_tensor, steps: i64, base: f64, out: atg_tensor) -> atg_error;
    /// `aten::logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logspace_tensor_scalar_out(result: *mut atg_tensor, start: atg_tensor,
        end: *const atg_scalar, steps: i64, base: f64, out: atg_tensor) -> atg_error;
    /// `aten::logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logspace_scalar_tensor_out(result: *mut atg_tensor, start: *const atg_scalar,
        end: atg_tensor, steps: i64, base: f64, out: atg_tensor) -> atg_error;
    /// `aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    pub fn atg_log_softmax(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype) -> atg_error;
    /// `aten::log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_log_softmax_int_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype, out: atg_tensor) -> atg_error;
    /// `aten::_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType
    /// input_dtype) -> Tensor`
    pub fn atg_internal_log_softmax_backward_data(result: *mut atg_tensor, grad_output: atg_tensor,
        output: atg_tensor, dim: i64, input_dtype: atg_dtype) -> atg_error;
    /// `aten::_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType
    /// input_dtype, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_internal_log_softmax_backward_data_out(result: *mut atg_tensor,
        grad_output: atg_tensor, output: atg_tensor, dim: i64, input_dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::logcumsumexp(Tensor self, int dim) -> Tensor`
    pub fn atg_logcumsumexp(result: *mut atg_tensor, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logcumsumexp_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    pub fn atg_logsumexp(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool) -> atg_error;
    /// `aten::logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_logsumexp_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0,
    /// int reduction=Mean) -> Tensor`
    pub fn atg_margin_ranking_loss(result: *mut atg_tensor, input1: atg_tensor, input2: atg_tensor,
        target: atg_tensor, margin: f64, reduction: i64) -> atg_error;
    /// `aten::matmul(Tensor self, Tensor other) -> Tensor`
    pub fn atg_matmul(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor,
    /// Tensor)`
    pub fn atg_matmul_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        grad: atg_tensor, self_: atg_tensor, other: atg_tensor, mask: *const bool,
        mask_len: usize) -> atg_error;
    /// `aten::matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_matmul_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::matrix_power(Tensor self, int n) -> Tensor`
    pub fn atg_matrix_power(result: *mut atg_tensor, self_: atg_tensor, n: i64) -> atg_error;
    /// `aten::matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_matrix_power_out(result: *mut atg_tensor, self_: atg_tensor, n: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::matrix_exp(Tensor self) -> Tensor`
    pub fn atg_matrix_exp(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::matrix_exp_backward(Tensor self, Tensor grad) -> Tensor`
    pub fn atg_matrix_exp_backward(result: *mut atg_tensor, self_: atg_tensor,
        grad: atg_tensor) -> atg_error;
    /// `aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor
    /// max)`
    pub fn atg_aminmax(result_min: *mut atg_tensor, result_max: *mut atg_tensor, self_: atg_tensor,
        dim: *const i64, keepdim: bool) -> atg_error;
    /// `aten::aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min,
    /// Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)`
    pub fn atg_aminmax_out(result_min: *mut atg_tensor, result_max: *mut atg_tensor,
        self_: atg_tensor, dim: *const i64, keepdim: bool, min: atg_tensor,
        max: atg_tensor) -> atg_error;
    /// `aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    pub fn atg_max_dim(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool) -> atg_error;
    /// `aten::max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!)
    /// max_values) -> (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_max_dim_max(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool, max: atg_tensor,
        max_values: atg_tensor) -> atg_error;
    /// `aten::value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[]
    /// sizes, bool keepdim) -> Tensor`
    pub fn atg_value_selecting_reduction_backward(result: *mut atg_tensor, grad: atg_tensor,
        dim: i64, indices: atg_tensor, sizes: *const i64, sizes_len: usize,
        keepdim: bool) -> atg_error;
    /// `aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
    pub fn atg_amax(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        keepdim: bool) -> atg_error;
    /// `aten::amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_amax_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1]
    /// padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    pub fn atg_max_pool1d_with_indices(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize, ceil_mode: bool) -> atg_error;
    /// `aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0,
    /// int[1] dilation=1, bool ceil_mode=False) -> Tensor`
    pub fn atg_max_pool1d(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, dilation: *const i64, dilation_len: usize,
        ceil_mode: bool) -> atg_error;
    /// `aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0,
    /// int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    pub fn atg_max_pool2d(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, dilation: *const i64, dilation_len: usize,
        ceil_mode: bool) -> atg_error;
    /// `aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2]
    /// stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    pub fn atg_max_pool2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize, ceil_mode: bool) -> atg_error;
    /// `aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1]
    /// padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`
    pub fn atg_quantized_max_pool1d(result: *mut atg_tensor, self_: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, stride: *const i64, stride_len: usize,
        padding: *const i64, padding_len: usize, dilation: *const i64, dilation_len: usize,
        ceil_mode: bool) -> atg_error;
    /// `aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
    /// padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    pub fn atg_quantized_max_pool2d(result: *mut atg_tensor, self_: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, stride: *const i64, stride_len: usize,
        padding: *const i64, padding_len: usize, dilation: *const i64, dilation_len: usize,
        ceil_mode: bool) -> atg_error;
    /// `aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
    /// padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`
    pub fn atg_quantized_max_pool3d(result: *mut atg_tensor, self_: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, stride: *const i64, stride_len: usize,
        padding: *const i64, padding_len: usize, dilation: *const i64, dilation_len: usize,
        ceil_mode: bool) -> atg_error;
    /// `aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0,
    /// int[3] dilation=1, bool ceil_mode=False) -> Tensor`
    pub fn atg_max_pool3d(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, dilation: *const i64, dilation_len: usize,
        ceil_mode: bool) -> atg_error;
    /// `aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    pub fn atg_mean(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype) -> atg_error;
    /// `aten::mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_mean_dtype_out(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) ->
    /// Tensor`
    pub fn atg_mean_dim(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        keepdim: bool, dtype: atg_dtype) -> atg_error;
    /// `aten::mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_mean_dim_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, dtype: atg_dtype, out: atg_tensor) -> atg_error;
    /// `aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None)
    /// -> Tensor`
    pub fn atg_nanmean(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        keepdim: bool, dtype: atg_dtype) -> atg_error;
    /// `aten::nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType?
    /// dtype=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nanmean_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, dtype: atg_dtype, out: atg_tensor) -> atg_error;
    /// `aten::median(Tensor self) -> Tensor`
    pub fn atg_median(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor
    /// indices)`
    pub fn atg_median_dim(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool) -> atg_error;
    /// `aten::median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_median_dim_values(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool, values: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::nanmedian(Tensor self) -> Tensor`
    pub fn atg_nanmedian(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor
    /// indices)`
    pub fn atg_nanmedian_dim(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool) -> atg_error;
    /// `aten::nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_nanmedian_dim_values(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool, values: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    pub fn atg_min_dim(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool) -> atg_error;
    /// `aten::min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!)
    /// min_indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_min_dim_min(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool, min: atg_tensor,
        min_indices: atg_tensor) -> atg_error;
    /// `aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
    pub fn atg_amin(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        keepdim: bool) -> atg_error;
    /// `aten::amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_amin_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::mm(Tensor self, Tensor mat2) -> Tensor`
    pub fn atg_mm(result: *mut atg_tensor, self_: atg_tensor, mat2: atg_tensor) -> atg_error;
    /// `aten::mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_mm_out(result: *mut atg_tensor, self_: atg_tensor, mat2: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`
    pub fn atg_mm_dtype(result: *mut atg_tensor, self_: atg_tensor, mat2: atg_tensor,
        out_dtype: atg_dtype) -> atg_error;
    /// `aten::mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_mm_dtype_out(result: *mut atg_tensor, self_: atg_tensor, mat2: atg_tensor,
        out_dtype: atg_dtype, out: atg_tensor) -> atg_error;
    /// `aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
    pub fn atg_mode(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool) -> atg_error;
    /// `aten::mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_mode_values(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, keepdim: bool, values: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::mul.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_mul(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_mul_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_mul_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::mul.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_mul_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_mul_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::multiply.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_multiply(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_multiply_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_multiply_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::multiply.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_multiply_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_multiply_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::mv(Tensor self, Tensor vec) -> Tensor`
    pub fn atg_mv(result: *mut atg_tensor, self_: atg_tensor, vec: atg_tensor) -> atg_error;
    /// `aten::mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_mv_out(result: *mut atg_tensor, self_: atg_tensor, vec: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_mvlgamma_out(result: *mut atg_tensor, self_: atg_tensor, p: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::mvlgamma(Tensor self, int p) -> Tensor`
    pub fn atg_mvlgamma(result: *mut atg_tensor, self_: atg_tensor, p: i64) -> atg_error;
    /// `aten::mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)`
    pub fn atg_mvlgamma_(result: *mut atg_tensor, self_: atg_tensor, p: i64) -> atg_error;
    /// `aten::narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor`
    pub fn atg_narrow_copy(result: *mut atg_tensor, self_: atg_tensor, dim: i64, start: i64,
        length: i64) -> atg_error;
    /// `aten::narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_narrow_copy_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64, start: i64,
        length: i64, out: atg_tensor) -> atg_error;
    /// `aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)`
    pub fn atg_narrow(result: *mut atg_tensor, self_: atg_tensor, dim: i64, start: i64,
        length: i64) -> atg_error;
    /// `aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)`
    pub fn atg_narrow_tensor(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        start: atg_tensor, length: i64) -> atg_error;
    /// `aten::native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean,
    /// Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`
    pub fn atg_native_batch_norm(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, input: atg_tensor, weight: atg_tensor, bias: atg_tensor,
        running_mean: atg_tensor, running_var: atg_tensor, training: bool, momentum: f64,
        eps: f64) -> atg_error;
    /// `aten::native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor?
    /// running_mean, Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!)
    /// out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
    pub fn atg_native_batch_norm_out(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, input: atg_tensor, weight: atg_tensor, bias: atg_tensor,
        running_mean: atg_tensor, running_var: atg_tensor, training: bool, momentum: f64, eps: f64,
        out: atg_tensor, save_mean: atg_tensor, save_invstd: atg_tensor) -> atg_error;
    /// `aten::batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)`
    pub fn atg_batch_norm_stats(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        input: atg_tensor, eps: f64) -> atg_error;
    /// `aten::batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor
    /// invstd, float eps) -> Tensor`
    pub fn atg_batch_norm_elemt(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, mean: atg_tensor, invstd: atg_tensor, eps: f64) -> atg_error;
    /// `aten::batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor
    /// invstd, float eps, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_batch_norm_elemt_out(result: *mut atg_tensor, input: atg_tensor, weight: atg_tensor,
        bias: atg_tensor, mean: atg_tensor, invstd: atg_tensor, eps: f64,
        out: atg_tensor) -> atg_error;
    /// `aten::batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor?
    /// running_mean, Tensor? running_var, float momentum, float eps, int count) -> (Tensor,
    /// Tensor)`
    pub fn atg_batch_norm_gather_stats(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        input: atg_tensor, mean: atg_tensor, invstd: atg_tensor, running_mean: atg_tensor,
        running_var: atg_tensor, momentum: f64, eps: f64, count: i64) -> atg_error;
    /// `aten::batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor?
    /// running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor,
    /// Tensor)`
    pub fn atg_batch_norm_gather_stats_with_counts(result_0: *mut atg_tensor,
        result_1: *mut atg_tensor, input: atg_tensor, mean: atg_tensor, invstd: atg_tensor,
        running_mean: atg_tensor, running_var: atg_tensor, momentum: f64, eps: f64,
        counts: atg_tensor) -> atg_error;
    /// `aten::native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor?
    /// running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float
    /// eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
    pub fn atg_native_batch_norm_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, grad_out: atg_tensor, input: atg_tensor, weight: atg_tensor,
        running_mean: atg_tensor, running_var: atg_tensor, save_mean: atg_tensor,
        save_invstd: atg_tensor, train: bool, eps: f64, output_mask: *const bool,
        output_mask_len: usize) -> atg_error;
    /// `aten::batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd,
    /// Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor,
    /// Tensor)`
    pub fn atg_batch_norm_backward_reduce(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, result_3: *mut atg_tensor, grad_out: atg_tensor,
        input: atg_tensor, mean: atg_tensor, invstd: atg_tensor, weight: atg_tensor, input_g: bool,
        weight_g: bool, bias_g: bool) -> atg_error;
    /// `aten::batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd,
    /// Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor`
    pub fn atg_batch_norm_backward_elemt(result: *mut atg_tensor, grad_out: atg_tensor,
        input: atg_tensor, mean: atg_tensor, invstd: atg_tensor, weight: atg_tensor,
        sum_dy: atg_tensor, sum_dy_xmu: atg_tensor, count: atg_tensor) -> atg_error;
    /// `aten::batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var,
    /// float momentum) -> (Tensor, Tensor)`
    pub fn atg_batch_norm_update_stats(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        input: atg_tensor, running_mean: atg_tensor, running_var: atg_tensor,
        momentum: f64) -> atg_error;
    /// `aten::is_vulkan_available() -> bool`
    pub fn atg_is_vulkan_available(result: *mut bool) -> atg_error;
    /// `aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_ones(result: *mut atg_tensor, size: *const i64, size_len: usize, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_ones_out(result: *mut atg_tensor, size: *const i64, size_len: usize,
        out: atg_tensor) -> atg_error;
    /// `aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_ones_like(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool
    /// keepdim=False) -> Tensor`
    pub fn atg_pairwise_distance(result: *mut atg_tensor, x1: atg_tensor, x2: atg_tensor, p: f64,
        eps: f64, keepdim: bool) -> atg_error;
    /// `aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor`
    pub fn atg_cdist(result: *mut atg_tensor, x1: atg_tensor, x2: atg_tensor, p: f64,
        compute_mode: *const i64) -> atg_error;
    /// `aten::pdist(Tensor self, float p=2) -> Tensor`
    pub fn atg_pdist(result: *mut atg_tensor, self_: atg_tensor, p: f64) -> atg_error;
    /// `aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`
    pub fn atg_cosine_similarity(result: *mut atg_tensor, x1: atg_tensor, x2: atg_tensor, dim: i64,
        eps: f64) -> atg_error;
    /// `aten::permute(Tensor(a) self, int[] dims) -> Tensor(a)`
    pub fn atg_permute(result: *mut atg_tensor, self_: atg_tensor, dims: *const i64,
        dims_len: usize) -> atg_error;
    /// `aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
    pub fn atg_movedim(result: *mut atg_tensor, self_: atg_tensor, source: *const i64,
        source_len: usize, destination: *const i64, destination_len: usize) -> atg_error;
    /// `aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)`
    pub fn atg_movedim_int(result: *mut atg_tensor, self_: atg_tensor, source: i64,
        destination: i64) -> atg_error;
    /// `aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
    pub fn atg_moveaxis(result: *mut atg_tensor, self_: atg_tensor, source: *const i64,
        source_len: usize, destination: *const i64, destination_len: usize) -> atg_error;
    /// `aten::moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)`
    pub fn atg_moveaxis_int(result: *mut atg_tensor, self_: atg_tensor, source: i64,
        destination: i64) -> atg_error;
    /// `aten::numpy_T(Tensor(a) self) -> Tensor(a)`
    pub fn atg_numpy_T(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::matrix_H(Tensor(a) self) -> Tensor(a)`
    pub fn atg_matrix_H(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::mT(Tensor(a) self) -> Tensor(a)`
    pub fn atg_mT(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::mH(Tensor(a) self) -> Tensor(a)`
    pub fn atg_mH(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::adjoint(Tensor(a) self) -> Tensor(a)`
    pub fn atg_adjoint(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor`
    pub fn atg_pixel_shuffle(result: *mut atg_tensor, self_: atg_tensor,
        upscale_factor: i64) -> atg_error;
    /// `aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor`
    pub fn atg_pixel_unshuffle(result: *mut atg_tensor, self_: atg_tensor,
        downscale_factor: i64) -> atg_error;
    /// `aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor`
    pub fn atg_channel_shuffle(result: *mut atg_tensor, self_: atg_tensor,
        groups: i64) -> atg_error;
    /// `aten::native_channel_shuffle(Tensor self, SymInt groups) -> Tensor`
    pub fn atg_native_channel_shuffle(result: *mut atg_tensor, self_: atg_tensor,
        groups: i64) -> atg_error;
    /// `aten::is_pinned(Tensor self, Device? device=None) -> bool`
    pub fn atg_is_pinned(result: *mut bool, self_: atg_tensor, device: atg_device) -> atg_error;
    /// `aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)`
    pub fn atg_pin_memory(result: *mut atg_tensor, self_: atg_tensor,
        device: atg_device) -> atg_error;
    /// `aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor`
    pub fn atg_pinverse(result: *mut atg_tensor, self_: atg_tensor, rcond: f64) -> atg_error;
    /// `aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps,
    /// int reduction) -> Tensor`
    pub fn atg_poisson_nll_loss(result: *mut atg_tensor, input: atg_tensor, target: atg_tensor,
        log_input: bool, full: bool, eps: f64, reduction: i64) -> atg_error;
    /// `aten::rad2deg(Tensor self) -> Tensor`
    pub fn atg_rad2deg(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::rad2deg_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_rad2deg_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_rad2deg_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::deg2rad(Tensor self) -> Tensor`
    pub fn atg_deg2rad(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::deg2rad_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_deg2rad_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_deg2rad_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_scalar_tensor(result: *mut atg_tensor, s: *const atg_scalar, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_rand(result: *mut atg_tensor, size: *const i64, size_len: usize, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_rand_generator(result: *mut atg_tensor, size: *const i64, size_len: usize,
        generator: atg_generator, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::rand.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_rand_out(result: *mut atg_tensor, size: *const i64, size_len: usize,
        out: atg_tensor) -> atg_error;
    /// `aten::rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_rand_generator_out(result: *mut atg_tensor, size: *const i64, size_len: usize,
        generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_rand_like(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    pub fn atg_rand_like_generator(result: *mut atg_tensor, self_: atg_tensor,
        generator: atg_generator, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool, memory_format: atg_memory_format) -> atg_error;
    /// `aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_randint(result: *mut atg_tensor, high: i64, size: *const i64, size_len: usize,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType?
    /// dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_randint_generator(result: *mut atg_tensor, high: i64, size: *const i64,
        size_len: usize, generator: atg_generator, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_randint_low(result: *mut atg_tensor, low: i64, high: i64, size: *const i64,
        size_len: usize, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator?
    /// generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None) -> Tensor`
    pub fn atg_randint_low_generator(result: *mut atg_tensor, low: i64, high: i64, size: *const i64,
        size_len: usize, generator: atg_generator, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::randint.out(SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_randint_out(result: *mut atg_tensor, high: i64, size: *const i64, size_len: usize,
        out: atg_tensor) -> atg_error;
    /// `aten::randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_randint_generator_out(result: *mut atg_tensor, high: i64, size: *const i64,
        size_len: usize, generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::randint.low_out(SymInt low, SymInt high, SymInt[] size, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_randint_low_out(result: *mut atg_tensor, low: i64, high: i64, size: *const i64,
        size_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator?
    /// generator, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_randint_low_generator_out(result: *mut atg_tensor, low: i64, high: i64,
        size: *const i64, size_len: usize, generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    pub fn atg_randint_like(result: *mut atg_tensor, self_: atg_tensor, high: i64, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    pub fn atg_randint_like_generator(result: *mut atg_tensor, self_: atg_tensor, high: i64,
        generator: atg_generator, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool, memory_format: atg_memory_format) -> atg_error;
    /// `aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    pub fn atg_randint_like_tensor(result: *mut atg_tensor, self_: atg_tensor, high: atg_tensor,
        dtype: atg_dtype, layout: atg_layout, device: atg_device, pin_memory: *const bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None,
    /// MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_randint_like_tensor_generator(result: *mut atg_tensor, self_: atg_tensor,
        high: atg_tensor, generator: atg_generator, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool, memory_format: atg_memory_format) -> atg_error;
    /// `aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    pub fn atg_randint_like_low_dtype(result: *mut atg_tensor, self_: atg_tensor, low: i64,
        high: i64, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool, memory_format: atg_memory_format) -> atg_error;
    /// `aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator?
    /// generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_randint_like_low_generator_dtype(result: *mut atg_tensor, self_: atg_tensor,
        low: i64, high: i64, generator: atg_generator, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool, memory_format: atg_memory_format) -> atg_error;
    /// `aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_randn(result: *mut atg_tensor, size: *const i64, size_len: usize, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_randn_generator(result: *mut atg_tensor, size: *const i64, size_len: usize,
        generator: atg_generator, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::randn.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_randn_out(result: *mut atg_tensor, size: *const i64, size_len: usize,
        out: atg_tensor) -> atg_error;
    /// `aten::randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_randn_generator_out(result: *mut atg_tensor, size: *const i64, size_len: usize,
        generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_randn_like(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    pub fn atg_randn_like_generator(result: *mut atg_tensor, self_: atg_tensor,
        generator: atg_generator, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool, memory_format: atg_memory_format) -> atg_error;
    /// `aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_randperm(result: *mut atg_tensor, n: i64, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_randperm_generator(result: *mut atg_tensor, n: i64, generator: atg_generator,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::randperm.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_randperm_out(result: *mut atg_tensor, n: i64, out: atg_tensor) -> atg_error;
    /// `aten::randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_randperm_generator_out(result: *mut atg_tensor, n: i64, generator: atg_generator,
        out: atg_tensor) -> atg_error;
    /// `aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_range_step(result: *mut atg_tensor, start: *const atg_scalar, end: *const atg_scalar,
        step: *const atg_scalar, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_range(result: *mut atg_tensor, start: *const atg_scalar, end: *const atg_scalar,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_range_out(result: *mut atg_tensor, start: *const atg_scalar, end: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_range_step_out(result: *mut atg_tensor, start: *const atg_scalar,
        end: *const atg_scalar, step: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::ravel(Tensor(a) self) -> Tensor(a)`
    pub fn atg_ravel(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::reciprocal(Tensor self) -> Tensor`
    pub fn atg_reciprocal(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::reciprocal_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_reciprocal_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_reciprocal_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::neg(Tensor self) -> Tensor`
    pub fn atg_neg(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::neg_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_neg_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_neg_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::negative(Tensor self) -> Tensor`
    pub fn atg_negative(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::negative_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_negative_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_negative_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::repeat(Tensor self, SymInt[] repeats) -> Tensor`
    pub fn atg_repeat(result: *mut atg_tensor, self_: atg_tensor, repeats: *const i64,
        repeats_len: usize) -> atg_error;
    /// `aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`
    pub fn atg_repeat_interleave_indices(result: *mut atg_tensor, repeats: atg_tensor,
        output_size: *const i64) -> atg_error;
    /// `aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt?
    /// output_size=None) -> Tensor`
    pub fn atg_repeat_interleave(result: *mut atg_tensor, self_: atg_tensor, repeats: atg_tensor,
        dim: *const i64, output_size: *const i64) -> atg_error;
    /// `aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt?
    /// output_size=None) -> Tensor`
    pub fn atg_repeat_interleave_self_int(result: *mut atg_tensor, self_: atg_tensor, repeats: i64,
        dim: *const i64, output_size: *const i64) -> atg_error;
    /// `aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)`
    pub fn atg_reshape(result: *mut atg_tensor, self_: atg_tensor, shape: *const i64,
        shape_len: usize) -> atg_error;
    /// `aten::reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)`
    pub fn atg_reshape_as(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::round(Tensor self) -> Tensor`
    pub fn atg_round(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::round_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_round_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_round_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::round.decimals(Tensor self, *, int decimals) -> Tensor`
    pub fn atg_round_decimals(result: *mut atg_tensor, self_: atg_tensor,
        decimals: i64) -> atg_error;
    /// `aten::round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)`
    pub fn atg_round_decimals_(result: *mut atg_tensor, self_: atg_tensor,
        decimals: i64) -> atg_error;
    /// `aten::round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_round_decimals_out(result: *mut atg_tensor, self_: atg_tensor, decimals: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
    /// training=False, Generator? generator=None) -> Tensor`
    pub fn atg_rrelu(result: *mut atg_tensor, self_: atg_tensor, lower: *const atg_scalar,
        upper: *const atg_scalar, training: bool, generator: atg_generator) -> atg_error;
    /// `aten::rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
    /// training=False, Generator? generator=None) -> Tensor(a!)`
    pub fn atg_rrelu_(result: *mut atg_tensor, self_: atg_tensor, lower: *const atg_scalar,
        upper: *const atg_scalar, training: bool, generator: atg_generator) -> atg_error;
    /// `aten::relu(Tensor self) -> Tensor`
    pub fn atg_relu(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::relu_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_relu_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::relu6(Tensor self) -> Tensor`
    pub fn atg_relu6(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::relu6_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_relu6_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::prelu(Tensor self, Tensor weight) -> Tensor`
    pub fn atg_prelu(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor) -> atg_error;
    /// `aten::_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor,
    /// Tensor)`
    pub fn atg_internal_prelu_kernel_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, weight: atg_tensor) -> atg_error;
    /// `aten::gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_gelu_out(result: *mut atg_tensor, self_: atg_tensor, approximate: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)`
    pub fn atg_gelu_(result: *mut atg_tensor, self_: atg_tensor,
        approximate: *const c_char) -> atg_error;
    /// `aten::gelu(Tensor self, *, str approximate='none') -> Tensor`
    pub fn atg_gelu(result: *mut atg_tensor, self_: atg_tensor,
        approximate: *const c_char) -> atg_error;
    /// `aten::gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none',
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_gelu_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, approximate: *const c_char, grad_input: atg_tensor) -> atg_error;
    /// `aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor`
    pub fn atg_gelu_backward(result: *mut atg_tensor, grad_output: atg_tensor, self_: atg_tensor,
        approximate: *const c_char) -> atg_error;
    /// `aten::infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor`
    pub fn atg_infinitely_differentiable_gelu_backward(result: *mut atg_tensor, grad: atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_hardshrink_out(result: *mut atg_tensor, self_: atg_tensor, lambd: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
    pub fn atg_hardshrink(result: *mut atg_tensor, self_: atg_tensor,
        lambd: *const atg_scalar) -> atg_error;
    /// `aten::hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_hardshrink_backward_grad_input(result: *mut atg_tensor, grad_out: atg_tensor,
        self_: atg_tensor, lambd: *const atg_scalar, grad_input: atg_tensor) -> atg_error;
    /// `aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor`
    pub fn atg_hardshrink_backward(result: *mut atg_tensor, grad_out: atg_tensor, self_: atg_tensor,
        lambd: *const atg_scalar) -> atg_error;
    /// `aten::rsqrt(Tensor self) -> Tensor`
    pub fn atg_rsqrt(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::rsqrt_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_rsqrt_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_rsqrt_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)`
    pub fn atg_select(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: i64) -> atg_error;
    /// `aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) ->
    /// Tensor`
    pub fn atg_select_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        input_sizes: *const i64, input_sizes_len: usize, dim: i64, index: i64) -> atg_error;
    /// `aten::selu(Tensor self) -> Tensor`
    pub fn atg_selu(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::selu_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_selu_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor`
    pub fn atg_celu(result: *mut atg_tensor, self_: atg_tensor,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)`
    pub fn atg_celu_(result: *mut atg_tensor, self_: atg_tensor,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::silu(Tensor self) -> Tensor`
    pub fn atg_silu(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::silu_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_silu_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_silu_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    pub fn atg_silu_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::silu_backward(Tensor grad_output, Tensor self) -> Tensor`
    pub fn atg_silu_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::mish(Tensor self) -> Tensor`
    pub fn atg_mish(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::mish_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_mish_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_mish_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::mish_backward(Tensor grad_output, Tensor self) -> Tensor`
    pub fn atg_mish_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::sigmoid(Tensor self) -> Tensor`
    pub fn atg_sigmoid(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sigmoid_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_sigmoid_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sigmoid_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::logit(Tensor self, float? eps=None) -> Tensor`
    pub fn atg_logit(result: *mut atg_tensor, self_: atg_tensor, eps: *const f64) -> atg_error;
    /// `aten::logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)`
    pub fn atg_logit_(result: *mut atg_tensor, self_: atg_tensor, eps: *const f64) -> atg_error;
    /// `aten::logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_logit_out(result: *mut atg_tensor, self_: atg_tensor, eps: *const f64,
        out: atg_tensor) -> atg_error;
    /// `aten::sin(Tensor self) -> Tensor`
    pub fn atg_sin(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sin_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_sin_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sin_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::sinc(Tensor self) -> Tensor`
    pub fn atg_sinc(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sinc_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_sinc_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sinc_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::sinh(Tensor self) -> Tensor`
    pub fn atg_sinh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sinh_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_sinh_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sinh_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::detach(Tensor(a) self) -> Tensor(a)`
    pub fn atg_detach(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::detach_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_detach_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::size.int(Tensor self, int dim) -> int`
    pub fn atg_size(result: *mut i64, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt
    /// step=1) -> Tensor(a)`
    pub fn atg_slice(result: *mut atg_tensor, self_: atg_tensor, dim: i64, start: *const i64,
        end: *const i64, step: i64) -> atg_error;
    /// `aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start,
    /// SymInt end, SymInt step) -> Tensor`
    pub fn atg_slice_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        input_sizes: *const i64, input_sizes_len: usize, dim: i64, start: i64, end: i64,
        step: i64) -> atg_error;
    /// `aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt?
    /// end=None, SymInt step=1) -> Tensor(a)`
    pub fn atg_slice_inverse(result: *mut atg_tensor, self_: atg_tensor, src: atg_tensor, dim: i64,
        start: *const i64, end: *const i64, step: i64) -> atg_error;
    /// `aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt?
    /// end=None, SymInt step=1) -> Tensor`
    pub fn atg_slice_scatter(result: *mut atg_tensor, self_: atg_tensor, src: atg_tensor, dim: i64,
        start: *const i64, end: *const i64, step: i64) -> atg_error;
    /// `aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor`
    pub fn atg_select_scatter(result: *mut atg_tensor, self_: atg_tensor, src: atg_tensor, dim: i64,
        index: i64) -> atg_error;
    /// `aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) ->
    /// Tensor`
    pub fn atg_diagonal_scatter(result: *mut atg_tensor, self_: atg_tensor, src: atg_tensor,
        offset: i64, dim1: i64, dim2: i64) -> atg_error;
    /// `aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor`
    pub fn atg_as_strided_scatter(result: *mut atg_tensor, self_: atg_tensor, src: atg_tensor,
        size: *const i64, size_len: usize, stride: *const i64, stride_len: usize,
        storage_offset: *const i64) -> atg_error;
    /// `aten::smm(Tensor self, Tensor mat2) -> Tensor`
    pub fn atg_smm(result: *mut atg_tensor, self_: atg_tensor, mat2: atg_tensor) -> atg_error;
    /// `aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    pub fn atg_softmax(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype) -> atg_error;
    /// `aten::softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_softmax_int_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype, out: atg_tensor) -> atg_error;
    /// `aten::_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType
    /// input_dtype) -> Tensor`
    pub fn atg_internal_softmax_backward_data(result: *mut atg_tensor, grad_output: atg_tensor,
        output: atg_tensor, dim: i64, input_dtype: atg_dtype) -> atg_error;
    /// `aten::_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType
    /// input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_internal_softmax_backward_data_out(result: *mut atg_tensor, grad_output: atg_tensor,
        output: atg_tensor, dim: i64, input_dtype: atg_dtype, grad_input: atg_tensor) -> atg_error;
    /// `aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
    pub fn atg_unsafe_split(result: *mut atg_tensor_list, self_: atg_tensor, split_size: i64,
        dim: i64) -> atg_error;
    /// `aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`
    pub fn atg_split(result: *mut atg_tensor_list, self_: atg_tensor, split_size: i64,
        dim: i64) -> atg_error;
    /// `aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`
    pub fn atg_split_sizes(result: *mut atg_tensor_list, self_: atg_tensor, split_size: *const i64,
        split_size_len: usize, dim: i64) -> atg_error;
    /// `aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
    pub fn atg_unsafe_split_with_sizes(result: *mut atg_tensor_list, self_: atg_tensor,
        split_sizes: *const i64, split_sizes_len: usize, dim: i64) -> atg_error;
    /// `aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) ->
    /// Tensor(a)[]`
    pub fn atg_split_with_sizes(result: *mut atg_tensor_list, self_: atg_tensor,
        split_sizes: *const i64, split_sizes_len: usize, dim: i64) -> atg_error;
    /// `aten::hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
    pub fn atg_hsplit(result: *mut atg_tensor_list, self_: atg_tensor, sections: i64) -> atg_error;
    /// `aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
    pub fn atg_hsplit_array(result: *mut atg_tensor_list, self_: atg_tensor, indices: *const i64,
        indices_len: usize) -> atg_error;
    /// `aten::vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
    pub fn atg_vsplit(result: *mut atg_tensor_list, self_: atg_tensor, sections: i64) -> atg_error;
    /// `aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
    pub fn atg_vsplit_array(result: *mut atg_tensor_list, self_: atg_tensor, indices: *const i64,
        indices_len: usize) -> atg_error;
    /// `aten::dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
    pub fn atg_dsplit(result: *mut atg_tensor_list, self_: atg_tensor, sections: i64) -> atg_error;
    /// `aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
    pub fn atg_dsplit_array(result: *mut atg_tensor_list, self_: atg_tensor, indices: *const i64,
        indices_len: usize) -> atg_error;
    /// `aten::squeeze(Tensor(a) self) -> Tensor(a)`
    pub fn atg_squeeze(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)`
    pub fn atg_squeeze_dim(result: *mut atg_tensor, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`
    pub fn atg_squeeze_dims(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize) -> atg_error;
    /// `aten::squeeze_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_squeeze_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)`
    pub fn atg_squeeze_dim_(result: *mut atg_tensor, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)`
    pub fn atg_squeeze_dims_(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize) -> atg_error;
    /// `aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    pub fn atg_sspaddmm(result: *mut atg_tensor, self_: atg_tensor, mat1: atg_tensor,
        mat2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sspaddmm_out(result: *mut atg_tensor, self_: atg_tensor, mat1: atg_tensor,
        mat2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::stack(Tensor[] tensors, int dim=0) -> Tensor`
    pub fn atg_stack(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        dim: i64) -> atg_error;
    /// `aten::stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_stack_out(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        dim: i64, out: atg_tensor) -> atg_error;
    /// `aten::hstack(Tensor[] tensors) -> Tensor`
    pub fn atg_hstack(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_hstack_out(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        out: atg_tensor) -> atg_error;
    /// `aten::vstack(Tensor[] tensors) -> Tensor`
    pub fn atg_vstack(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_vstack_out(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        out: atg_tensor) -> atg_error;
    /// `aten::dstack(Tensor[] tensors) -> Tensor`
    pub fn atg_dstack(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_dstack_out(result: *mut atg_tensor, tensors: *const atg_tensor, tensors_len: usize,
        out: atg_tensor) -> atg_error;
    /// `aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
    /// window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool?
    /// align_to_window=None) -> Tensor`
    pub fn atg_stft(result: *mut atg_tensor, self_: atg_tensor, n_fft: i64, hop_length: *const i64,
        win_length: *const i64, window: atg_tensor, normalized: bool, onesided: *const bool,
        return_complex: *const bool, align_to_window: *const bool) -> atg_error;
    /// `aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None,
    /// Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool?
    /// onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`
    pub fn atg_stft_center(result: *mut atg_tensor, self_: atg_tensor, n_fft: i64,
        hop_length: *const i64, win_length: *const i64, window: atg_tensor, center: bool,
        pad_mode: *const c_char, normalized: bool, onesided: *const bool,
        return_complex: *const bool, align_to_window: *const bool) -> atg_error;
    /// `aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
    /// window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None,
    /// bool return_complex=False) -> Tensor`
    pub fn atg_istft(result: *mut atg_tensor, self_: atg_tensor, n_fft: i64, hop_length: *const i64,
        win_length: *const i64, window: atg_tensor, center: bool, normalized: bool,
        onesided: *const bool, length: *const i64, return_complex: bool) -> atg_error;
    /// `aten::stride.int(Tensor self, int dim) -> int`
    pub fn atg_stride(result: *mut i64, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    pub fn atg_sum(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype) -> atg_error;
    /// `aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType?
    /// dtype=None) -> Tensor`
    pub fn atg_sum_dim_intlist(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, dtype: atg_dtype) -> atg_error;
    /// `aten::sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType?
    /// dtype=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sum_intlist_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, dtype: atg_dtype, out: atg_tensor) -> atg_error;
    /// `aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None)
    /// -> Tensor`
    pub fn atg_nansum(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        keepdim: bool, dtype: atg_dtype) -> atg_error;
    /// `aten::nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType?
    /// dtype=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nansum_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, dtype: atg_dtype, out: atg_tensor) -> atg_error;
    /// `aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor`
    pub fn atg_hash_tensor(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, mode: i64) -> atg_error;
    /// `aten::hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_hash_tensor_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, mode: i64, out: atg_tensor) -> atg_error;
    /// `aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor`
    pub fn atg_sum_to_size(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize) -> atg_error;
    /// `aten::sqrt(Tensor self) -> Tensor`
    pub fn atg_sqrt(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sqrt_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_sqrt_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sqrt_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::square(Tensor self) -> Tensor`
    pub fn atg_square(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::square_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_square_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_square_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::std(Tensor self, bool unbiased=True) -> Tensor`
    pub fn atg_std(result: *mut atg_tensor, self_: atg_tensor, unbiased: bool) -> atg_error;
    /// `aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
    pub fn atg_std_dim(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        unbiased: bool, keepdim: bool) -> atg_error;
    /// `aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> Tensor`
    pub fn atg_std_correction(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, correction: *const atg_scalar, keepdim: bool) -> atg_error;
    /// `aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
    pub fn atg_std_mean(result_0: *mut atg_tensor, result_1: *mut atg_tensor, self_: atg_tensor,
        unbiased: bool) -> atg_error;
    /// `aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) ->
    /// (Tensor, Tensor)`
    pub fn atg_std_mean_dim(result_0: *mut atg_tensor, result_1: *mut atg_tensor, self_: atg_tensor,
        dim: *const i64, dim_len: usize, unbiased: bool, keepdim: bool) -> atg_error;
    /// `aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> (Tensor, Tensor)`
    pub fn atg_std_mean_correction(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, dim: *const i64, dim_len: usize, correction: *const atg_scalar,
        keepdim: bool) -> atg_error;
    /// `aten::std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_std_dim_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, unbiased: bool, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_std_correction_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, correction: *const atg_scalar, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    pub fn atg_prod(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype) -> atg_error;
    /// `aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) ->
    /// Tensor`
    pub fn atg_prod_dim_int(result: *mut atg_tensor, self_: atg_tensor, dim: i64, keepdim: bool,
        dtype: atg_dtype) -> atg_error;
    /// `aten::prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_prod_int_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64, keepdim: bool,
        dtype: atg_dtype, out: atg_tensor) -> atg_error;
    /// `aten::t(Tensor(a) self) -> Tensor(a)`
    pub fn atg_t(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::t_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_t_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::tan(Tensor self) -> Tensor`
    pub fn atg_tan(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::tan_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_tan_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_tan_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::tanh(Tensor self) -> Tensor`
    pub fn atg_tanh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::tanh_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_tanh_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_tanh_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor`
    pub fn atg_tensordot(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        dims_self: *const i64, dims_self_len: usize, dims_other: *const i64,
        dims_other_len: usize) -> atg_error;
    /// `aten::tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_tensordot_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        dims_self: *const i64, dims_self_len: usize, dims_other: *const i64, dims_other_len: usize,
        out: atg_tensor) -> atg_error;
    /// `aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`
    pub fn atg_threshold(result: *mut atg_tensor, self_: atg_tensor, threshold: *const atg_scalar,
        value: *const atg_scalar) -> atg_error;
    /// `aten::threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)`
    pub fn atg_threshold_(result: *mut atg_tensor, self_: atg_tensor, threshold: *const atg_scalar,
        value: *const atg_scalar) -> atg_error;
    /// `aten::threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_threshold_out(result: *mut atg_tensor, self_: atg_tensor,
        threshold: *const atg_scalar, value: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_threshold_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, threshold: *const atg_scalar, grad_input: atg_tensor) -> atg_error;
    /// `aten::threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor`
    pub fn atg_threshold_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, threshold: *const atg_scalar) -> atg_error;
    /// `aten::tile(Tensor self, SymInt[] dims) -> Tensor`
    pub fn atg_tile(result: *mut atg_tensor, self_: atg_tensor, dims: *const i64,
        dims_len: usize) -> atg_error;
    /// `aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
    pub fn atg_transpose(result: *mut atg_tensor, self_: atg_tensor, dim0: i64,
        dim1: i64) -> atg_error;
    /// `aten::transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`
    pub fn atg_transpose_(result: *mut atg_tensor, self_: atg_tensor, dim0: i64,
        dim1: i64) -> atg_error;
    /// `aten::one_hot(Tensor self, int num_classes=-1) -> Tensor`
    pub fn atg_one_hot(result: *mut atg_tensor, self_: atg_tensor, num_classes: i64) -> atg_error;
    /// `aten::flip(Tensor self, int[] dims) -> Tensor`
    pub fn atg_flip(result: *mut atg_tensor, self_: atg_tensor, dims: *const i64,
        dims_len: usize) -> atg_error;
    /// `aten::fliplr(Tensor self) -> Tensor`
    pub fn atg_fliplr(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::flipud(Tensor self) -> Tensor`
    pub fn atg_flipud(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`
    pub fn atg_roll(result: *mut atg_tensor, self_: atg_tensor, shifts: *const i64,
        shifts_len: usize, dims: *const i64, dims_len: usize) -> atg_error;
    /// `aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor`
    pub fn atg_rot90(result: *mut atg_tensor, self_: atg_tensor, k: i64, dims: *const i64,
        dims_len: usize) -> atg_error;
    /// `aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    pub fn atg_trapezoid(result: *mut atg_tensor, y: atg_tensor, x: atg_tensor,
        dim: i64) -> atg_error;
    /// `aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
    pub fn atg_trapezoid_dx(result: *mut atg_tensor, y: atg_tensor, dx: *const atg_scalar,
        dim: i64) -> atg_error;
    /// `aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    pub fn atg_trapz(result: *mut atg_tensor, y: atg_tensor, x: atg_tensor, dim: i64) -> atg_error;
    /// `aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor`
    pub fn atg_trapz_dx(result: *mut atg_tensor, y: atg_tensor, dx: f64, dim: i64) -> atg_error;
    /// `aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float
    /// margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor`
    pub fn atg_triplet_margin_loss(result: *mut atg_tensor, anchor: atg_tensor,
        positive: atg_tensor, negative: atg_tensor, margin: f64, p: f64, eps: f64, swap: bool,
        reduction: i64) -> atg_error;
    /// `aten::trunc(Tensor self) -> Tensor`
    pub fn atg_trunc(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::trunc_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_trunc_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_trunc_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::fix(Tensor self) -> Tensor`
    pub fn atg_fix(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::fix_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_fix_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fix_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::type_as(Tensor self, Tensor other) -> Tensor`
    pub fn atg_type_as(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool
    /// return_counts=False) -> (Tensor, Tensor, Tensor)`
    pub fn atg_unique_dim(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, self_: atg_tensor, dim: i64, sorted: bool, return_inverse: bool,
        return_counts: bool) -> atg_error;
    /// `aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False,
    /// int? dim=None) -> (Tensor, Tensor, Tensor)`
    pub fn atg_unique_consecutive(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, self_: atg_tensor, return_inverse: bool, return_counts: bool,
        dim: *const i64) -> atg_error;
    /// `aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool
    /// return_counts=False) -> (Tensor, Tensor, Tensor)`
    pub fn atg_unique_dim_consecutive(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, self_: atg_tensor, dim: i64, return_inverse: bool,
        return_counts: bool) -> atg_error;
    /// `aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a)`
    pub fn atg_unsqueeze(result: *mut atg_tensor, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)`
    pub fn atg_unsqueeze_(result: *mut atg_tensor, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor`
    pub fn atg_vander(result: *mut atg_tensor, x: atg_tensor, N: *const i64,
        increasing: bool) -> atg_error;
    /// `aten::var(Tensor self, bool unbiased=True) -> Tensor`
    pub fn atg_var(result: *mut atg_tensor, self_: atg_tensor, unbiased: bool) -> atg_error;
    /// `aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
    pub fn atg_var_dim(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64, dim_len: usize,
        unbiased: bool, keepdim: bool) -> atg_error;
    /// `aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> Tensor`
    pub fn atg_var_correction(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, correction: *const atg_scalar, keepdim: bool) -> atg_error;
    /// `aten::var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_var_dim_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, unbiased: bool, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_var_correction_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, correction: *const atg_scalar, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
    pub fn atg_var_mean(result_0: *mut atg_tensor, result_1: *mut atg_tensor, self_: atg_tensor,
        unbiased: bool) -> atg_error;
    /// `aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) ->
    /// (Tensor, Tensor)`
    pub fn atg_var_mean_dim(result_0: *mut atg_tensor, result_1: *mut atg_tensor, self_: atg_tensor,
        dim: *const i64, dim_len: usize, unbiased: bool, keepdim: bool) -> atg_error;
    /// `aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> (Tensor, Tensor)`
    pub fn atg_var_mean_correction(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, dim: *const i64, dim_len: usize, correction: *const atg_scalar,
        keepdim: bool) -> atg_error;
    /// `aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a)`
    pub fn atg_view_as(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor`
    pub fn atg_where_self(result: *mut atg_tensor, condition: atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_where_self_out(result: *mut atg_tensor, condition: atg_tensor, self_: atg_tensor,
        other: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor`
    pub fn atg_where_scalarself(result: *mut atg_tensor, condition: atg_tensor,
        self_: *const atg_scalar, other: atg_tensor) -> atg_error;
    /// `aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor`
    pub fn atg_where_scalarother(result: *mut atg_tensor, condition: atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor`
    pub fn atg_where_scalar(result: *mut atg_tensor, condition: atg_tensor,
        self_: *const atg_scalar, other: *const atg_scalar) -> atg_error;
    /// `aten::where(Tensor condition) -> Tensor[]`
    pub fn atg_where(result: *mut atg_tensor_list, condition: atg_tensor) -> atg_error;
    /// `aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`
    pub fn atg_norm_except_dim(result: *mut atg_tensor, v: atg_tensor, pow: i64,
        dim: i64) -> atg_error;
    /// `aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)`
    pub fn atg_internal_weight_norm_interface(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        v: atg_tensor, g: atg_tensor, dim: i64) -> atg_error;
    /// `aten::_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor
    /// saved_norms, int dim) -> (Tensor, Tensor)`
    pub fn atg_internal_weight_norm_interface_backward(result_0: *mut atg_tensor,
        result_1: *mut atg_tensor, grad_w: atg_tensor, saved_v: atg_tensor, saved_g: atg_tensor,
        saved_norms: atg_tensor, dim: i64) -> atg_error;
    /// `aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_zeros(result: *mut atg_tensor, size: *const i64, size_len: usize, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_zeros_out(result: *mut atg_tensor, size: *const i64, size_len: usize,
        out: atg_tensor) -> atg_error;
    /// `aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_zeros_like(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::poisson(Tensor self, Generator? generator=None) -> Tensor`
    pub fn atg_poisson(result: *mut atg_tensor, self_: atg_tensor,
        generator: atg_generator) -> atg_error;
    /// `aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor`
    pub fn atg_binomial(result: *mut atg_tensor, count: atg_tensor, prob: atg_tensor,
        generator: atg_generator) -> atg_error;
    /// `aten::native_norm(Tensor self, Scalar p=2) -> Tensor`
    pub fn atg_native_norm(result: *mut atg_tensor, self_: atg_tensor,
        p: *const atg_scalar) -> atg_error;
    /// `aten::native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim,
    /// ScalarType? dtype) -> Tensor`
    pub fn atg_native_norm_scalaropt_dim_dtype(result: *mut atg_tensor, self_: atg_tensor,
        p: *const atg_scalar, dim: *const i64, dim_len: usize, keepdim: bool,
        dtype: atg_dtype) -> atg_error;
    /// `aten::batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor?
    /// running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float
    /// eps, bool[3] output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor)`
    pub fn atg_batch_norm_backward(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, grad_out: atg_tensor, input: atg_tensor, weight: atg_tensor,
        running_mean: atg_tensor, running_var: atg_tensor, save_mean: atg_tensor,
        save_var: atg_tensor, update: bool, eps: f64, output_mask: *const bool,
        output_mask_len: usize, reserve: atg_tensor) -> atg_error;
    /// `aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor`
    pub fn atg_norm_dtype(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar,
        dtype: atg_dtype) -> atg_error;
    /// `aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor`
    pub fn atg_norm(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar) -> atg_error;
    /// `aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *,
    /// ScalarType dtype) -> Tensor`
    pub fn atg_norm_dim_dtype(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar,
        dim: *const i64, dim_len: usize, keepdim: bool, dtype: atg_dtype) -> atg_error;
    /// `aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`
    pub fn atg_norm_dim(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar,
        dim: *const i64, dim_len: usize, keepdim: bool) -> atg_error;
    /// `aten::norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_norm_dim_dtype_out(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar,
        dim: *const i64, dim_len: usize, keepdim: bool, dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_norm_dim_out(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar,
        dim: *const i64, dim_len: usize, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)`
    pub fn atg_frexp(result_mantissa: *mut atg_tensor, result_exponent: *mut atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) ->
    /// (Tensor(a!) mantissa, Tensor(b!) exponent)`
    pub fn atg_frexp_tensor_out(result_mantissa: *mut atg_tensor, result_exponent: *mut atg_tensor,
        self_: atg_tensor, mantissa: atg_tensor, exponent: atg_tensor) -> atg_error;
    /// `aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    pub fn atg_frobenius_norm(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool) -> atg_error;
    /// `aten::frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_frobenius_norm_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor`
    pub fn atg_nuclear_norm(result: *mut atg_tensor, self_: atg_tensor, keepdim: bool) -> atg_error;
    /// `aten::nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nuclear_norm_out(result: *mut atg_tensor, self_: atg_tensor, keepdim: bool,
        out: atg_tensor) -> atg_error;
    /// `aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor`
    pub fn atg_nuclear_norm_dim(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool) -> atg_error;
    /// `aten::nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_nuclear_norm_dim_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
    pub fn atg_clone(result: *mut atg_tensor, self_: atg_tensor,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::positive(Tensor(a) self) -> Tensor(a)`
    pub fn atg_positive(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None)
    /// -> Tensor(a!)`
    pub fn atg_resize_as_(result: *mut atg_tensor, self_: atg_tensor, the_template: atg_tensor,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)`
    pub fn atg_resize_as_sparse_(result: *mut atg_tensor, self_: atg_tensor,
        the_template: atg_tensor) -> atg_error;
    /// `aten::zero_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_zero_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sub_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    pub fn atg_sub(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
    pub fn atg_sub_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    pub fn atg_sub_scalar(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
    pub fn atg_sub_scalar_(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_subtract_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    pub fn atg_subtract(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
    pub fn atg_subtract_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    pub fn atg_subtract_scalar(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
    pub fn atg_subtract_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    pub fn atg_rsub(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_heaviside_out(result: *mut atg_tensor, self_: atg_tensor, values: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::heaviside(Tensor self, Tensor values) -> Tensor`
    pub fn atg_heaviside(result: *mut atg_tensor, self_: atg_tensor,
        values: atg_tensor) -> atg_error;
    /// `aten::heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)`
    pub fn atg_heaviside_(result: *mut atg_tensor, self_: atg_tensor,
        values: atg_tensor) -> atg_error;
    /// `aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    pub fn atg_rsub_scalar(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1,
    /// Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sparse_sampled_addmm_out(result: *mut atg_tensor, self_: atg_tensor,
        mat1: atg_tensor, mat2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar
    /// alpha=1) -> Tensor`
    pub fn atg_sparse_sampled_addmm(result: *mut atg_tensor, self_: atg_tensor, mat1: atg_tensor,
        mat2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_addmm_out(result: *mut atg_tensor, self_: atg_tensor, mat1: atg_tensor,
        mat2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    pub fn atg_addmm(result: *mut atg_tensor, self_: atg_tensor, mat1: atg_tensor, mat2: atg_tensor,
        beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar
    /// beta=1, Scalar alpha=1) -> Tensor`
    pub fn atg_addmm_dtype(result: *mut atg_tensor, self_: atg_tensor, mat1: atg_tensor,
        mat2: atg_tensor, out_dtype: atg_dtype, beta: *const atg_scalar,
        alpha: *const atg_scalar) -> atg_error;
    /// `aten::addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *,
    /// Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_addmm_dtype_out(result: *mut atg_tensor, self_: atg_tensor, mat1: atg_tensor,
        mat2: atg_tensor, out_dtype: atg_dtype, beta: *const atg_scalar, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1)
    /// -> Tensor(a!)`
    pub fn atg_addmm_(result: *mut atg_tensor, self_: atg_tensor, mat1: atg_tensor,
        mat2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor
    /// plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=False) -> Tensor`
    pub fn atg_sparse_compressed_tensor(result: *mut atg_tensor, compressed_indices: atg_tensor,
        plain_indices: atg_tensor, values: atg_tensor, size: *const i64, size_len: usize,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    pub fn atg_sparse_csr_tensor(result: *mut atg_tensor, crow_indices: atg_tensor,
        col_indices: atg_tensor, values: atg_tensor, size: *const i64, size_len: usize,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    pub fn atg_sparse_csc_tensor(result: *mut atg_tensor, ccol_indices: atg_tensor,
        row_indices: atg_tensor, values: atg_tensor, size: *const i64, size_len: usize,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    pub fn atg_sparse_bsr_tensor(result: *mut atg_tensor, crow_indices: atg_tensor,
        col_indices: atg_tensor, values: atg_tensor, size: *const i64, size_len: usize,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    pub fn atg_sparse_bsc_tensor(result: *mut atg_tensor, ccol_indices: atg_tensor,
        row_indices: atg_tensor, values: atg_tensor, size: *const i64, size_len: usize,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor
    /// plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=False) -> Tensor`
    pub fn atg_sparse_compressed_tensor_comp_plain_value(result: *mut atg_tensor,
        compressed_indices: atg_tensor, plain_indices: atg_tensor, values: atg_tensor,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    pub fn atg_sparse_csr_tensor_crow_col_value(result: *mut atg_tensor, crow_indices: atg_tensor,
        col_indices: atg_tensor, values: atg_tensor, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    pub fn atg_sparse_csc_tensor_ccol_row_value(result: *mut atg_tensor, ccol_indices: atg_tensor,
        row_indices: atg_tensor, values: atg_tensor, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    pub fn atg_sparse_bsr_tensor_crow_col_value(result: *mut atg_tensor, crow_indices: atg_tensor,
        col_indices: atg_tensor, values: atg_tensor, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    pub fn atg_sparse_bsc_tensor_ccol_row_value(result: *mut atg_tensor, ccol_indices: atg_tensor,
        row_indices: atg_tensor, values: atg_tensor, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=False) -> Tensor`
    pub fn atg_sparse_coo_tensor_empty(result: *mut atg_tensor, size: *const i64, size_len: usize,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) ->
    /// Tensor`
    pub fn atg_sparse_coo_tensor_indices(result: *mut atg_tensor, indices: atg_tensor,
        values: atg_tensor, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool, is_coalesced: *const bool) -> atg_error;
    /// `aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None,
    /// bool? is_coalesced=None) -> Tensor`
    pub fn atg_sparse_coo_tensor(result: *mut atg_tensor, indices: atg_tensor, values: atg_tensor,
        size: *const i64, size_len: usize, dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool, is_coalesced: *const bool) -> atg_error;
    /// `aten::sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) ->
    /// Tensor(a!)`
    pub fn atg_sparse_resize_(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, sparse_dim: i64, dense_dim: i64) -> atg_error;
    /// `aten::sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim)
    /// -> Tensor(a!)`
    pub fn atg_sparse_resize_and_clear_(result: *mut atg_tensor, self_: atg_tensor,
        size: *const i64, size_len: usize, sparse_dim: i64, dense_dim: i64) -> atg_error;
    /// `aten::sparse_mask(Tensor self, Tensor mask) -> Tensor`
    pub fn atg_sparse_mask(result: *mut atg_tensor, self_: atg_tensor,
        mask: atg_tensor) -> atg_error;
    /// `aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor`
    pub fn atg_to_dense(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype,
        masked_grad: *const bool) -> atg_error;
    /// `aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor`
    pub fn atg_to_dense_backward(result: *mut atg_tensor, grad: atg_tensor, input: atg_tensor,
        masked_grad: *const bool) -> atg_error;
    /// `aten::sparse_dim(Tensor self) -> int`
    pub fn atg_sparse_dim(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// `aten::dense_dim(Tensor self) -> int`
    pub fn atg_dense_dim(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// `aten::coalesce(Tensor(a) self) -> Tensor(a)`
    pub fn atg_coalesce(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::is_coalesced(Tensor self) -> bool`
    pub fn atg_is_coalesced(result: *mut bool, self_: atg_tensor) -> atg_error;
    /// `aten::indices(Tensor(a) self) -> Tensor(a)`
    pub fn atg_indices(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::values(Tensor(a) self) -> Tensor(a)`
    pub fn atg_values(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::crow_indices(Tensor(a) self) -> Tensor(a)`
    pub fn atg_crow_indices(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::col_indices(Tensor(a) self) -> Tensor(a)`
    pub fn atg_col_indices(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::ccol_indices(Tensor(a) self) -> Tensor(a)`
    pub fn atg_ccol_indices(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::row_indices(Tensor(a) self) -> Tensor(a)`
    pub fn atg_row_indices(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_hspmm_out(result: *mut atg_tensor, mat1: atg_tensor, mat2: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::hspmm(Tensor mat1, Tensor mat2) -> Tensor`
    pub fn atg_hspmm(result: *mut atg_tensor, mat1: atg_tensor, mat2: atg_tensor) -> atg_error;
    /// `aten::copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) ->
    /// Tensor(a!)`
    pub fn atg_copy_sparse_to_sparse_(result: *mut atg_tensor, self_: atg_tensor, src: atg_tensor,
        non_blocking: bool) -> atg_error;
    /// `aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`
    pub fn atg_unbind(result: *mut atg_tensor_list, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`
    pub fn atg_to_sparse_sparse_dim(result: *mut atg_tensor, self_: atg_tensor,
        sparse_dim: i64) -> atg_error;
    /// `aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int?
    /// dense_dim=None) -> Tensor`
    pub fn atg_to_sparse(result: *mut atg_tensor, self_: atg_tensor, layout: atg_layout,
        blocksize: *const i64, blocksize_len: usize, dense_dim: *const i64) -> atg_error;
    /// `aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`
    pub fn atg_to_sparse_csr(result: *mut atg_tensor, self_: atg_tensor,
        dense_dim: *const i64) -> atg_error;
    /// `aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`
    pub fn atg_to_sparse_csc(result: *mut atg_tensor, self_: atg_tensor,
        dense_dim: *const i64) -> atg_error;
    /// `aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
    pub fn atg_to_sparse_bsr(result: *mut atg_tensor, self_: atg_tensor, blocksize: *const i64,
        blocksize_len: usize, dense_dim: *const i64) -> atg_error;
    /// `aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
    pub fn atg_to_sparse_bsc(result: *mut atg_tensor, self_: atg_tensor, blocksize: *const i64,
        blocksize_len: usize, dense_dim: *const i64) -> atg_error;
    /// `aten::quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) ->
    /// Tensor`
    pub fn atg_quantize_per_tensor_dynamic(result: *mut atg_tensor, self_: atg_tensor,
        dtype: atg_dtype, reduce_range: bool) -> atg_error;
    /// `aten::quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) ->
    /// Tensor`
    pub fn atg_quantize_per_tensor(result: *mut atg_tensor, self_: atg_tensor, scale: f64,
        zero_point: i64, dtype: atg_dtype) -> atg_error;
    /// `aten::quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point,
    /// ScalarType dtype) -> Tensor`
    pub fn atg_quantize_per_tensor_tensor_qparams(result: *mut atg_tensor, self_: atg_tensor,
        scale: atg_tensor, zero_point: atg_tensor, dtype: atg_dtype) -> atg_error;
    /// `aten::quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points,
    /// ScalarType dtype) -> Tensor[]`
    pub fn atg_quantize_per_tensor_tensors(result: *mut atg_tensor_list, tensors: *const atg_tensor,
        tensors_len: usize, scales: atg_tensor, zero_points: atg_tensor,
        dtype: atg_dtype) -> atg_error;
    /// `aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis,
    /// ScalarType dtype) -> Tensor`
    pub fn atg_quantize_per_channel(result: *mut atg_tensor, self_: atg_tensor, scales: atg_tensor,
        zero_points: atg_tensor, axis: i64, dtype: atg_dtype) -> atg_error;
    /// `aten::dequantize.self(Tensor self) -> Tensor`
    pub fn atg_dequantize(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::dequantize.tensors(Tensor[] tensors) -> Tensor[]`
    pub fn atg_dequantize_tensors(result: *mut atg_tensor_list, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::q_scale(Tensor self) -> float`
    pub fn atg_q_scale(result: *mut f64, self_: atg_tensor) -> atg_error;
    /// `aten::q_zero_point(Tensor self) -> int`
    pub fn atg_q_zero_point(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// `aten::q_per_channel_scales(Tensor self) -> Tensor`
    pub fn atg_q_per_channel_scales(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::q_per_channel_zero_points(Tensor self) -> Tensor`
    pub fn atg_q_per_channel_zero_points(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::q_per_channel_axis(Tensor self) -> int`
    pub fn atg_q_per_channel_axis(result: *mut i64, self_: atg_tensor) -> atg_error;
    /// `aten::int_repr(Tensor self) -> Tensor`
    pub fn atg_int_repr(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int
    /// quant_min, int quant_max) -> Tensor`
    pub fn atg_fake_quantize_per_tensor_affine(result: *mut atg_tensor, self_: atg_tensor,
        scale: f64, zero_point: i64, quant_min: i64, quant_max: i64) -> atg_error;
    /// `aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor
    /// zero_point, int quant_min, int quant_max) -> Tensor`
    pub fn atg_fake_quantize_per_tensor_affine_tensor_qparams(result: *mut atg_tensor,
        self_: atg_tensor, scale: atg_tensor, zero_point: atg_tensor, quant_min: i64,
        quant_max: i64) -> atg_error;
    /// `aten::fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point,
    /// int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
    pub fn atg_fake_quantize_per_tensor_affine_cachemask(result_output: *mut atg_tensor,
        result_mask: *mut atg_tensor, self_: atg_tensor, scale: f64, zero_point: i64,
        quant_min: i64, quant_max: i64) -> atg_error;
    /// `aten::fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) ->
    /// Tensor`
    pub fn atg_fake_quantize_per_tensor_affine_cachemask_backward(result: *mut atg_tensor,
        grad: atg_tensor, mask: atg_tensor) -> atg_error;
    /// `aten::fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int
    /// axis, int quant_min, int quant_max) -> Tensor`
    pub fn atg_fake_quantize_per_channel_affine(result: *mut atg_tensor, self_: atg_tensor,
        scale: atg_tensor, zero_point: atg_tensor, axis: i64, quant_min: i64,
        quant_max: i64) -> atg_error;
    /// `aten::fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor
    /// zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
    pub fn atg_fake_quantize_per_channel_affine_cachemask(result_output: *mut atg_tensor,
        result_mask: *mut atg_tensor, self_: atg_tensor, scale: atg_tensor, zero_point: atg_tensor,
        axis: i64, quant_min: i64, quant_max: i64) -> atg_error;
    /// `aten::fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) ->
    /// Tensor`
    pub fn atg_fake_quantize_per_channel_affine_cachemask_backward(result: *mut atg_tensor,
        grad: atg_tensor, mask: atg_tensor) -> atg_error;
    /// `aten::fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor
    /// fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!)
    /// zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool
    /// per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor`
    pub fn atg_fused_moving_avg_obs_fake_quant(result: *mut atg_tensor, self_: atg_tensor,
        observer_on: atg_tensor, fake_quant_on: atg_tensor, running_min: atg_tensor,
        running_max: atg_tensor, scale: atg_tensor, zero_point: atg_tensor, averaging_const: f64,
        quant_min: i64, quant_max: i64, ch_axis: i64, per_row_fake_quant: bool,
        symmetric_quant: bool) -> atg_error;
    /// `aten::choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int
    /// bit_width) -> (Tensor, Tensor)`
    pub fn atg_choose_qparams_optimized(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        input: atg_tensor, numel: i64, n_bins: i64, ratio: f64, bit_width: i64) -> atg_error;
    /// `aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False,
    /// MemoryFormat? memory_format=None) -> Tensor(a)`
    pub fn atg_to(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool, non_blocking: bool, copy: bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False,
    /// bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
    pub fn atg_to_device(result: *mut atg_tensor, self_: atg_tensor, device: atg_device,
        dtype: atg_dtype, non_blocking: bool, copy: bool,
        memory_format: atg_memory_format) -> atg_error;
    /// `aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False,
    /// MemoryFormat? memory_format=None) -> Tensor(a)`
    pub fn atg_to_dtype(result: *mut atg_tensor, self_: atg_tensor, dtype: atg_dtype,
        non_blocking: bool, copy: bool, memory_format: atg_memory_format) -> atg_error;
    /// `aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False,
    /// MemoryFormat? memory_format=None) -> Tensor(a)`
    pub fn atg_to_other(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        non_blocking: bool, copy: bool, memory_format: atg_memory_format) -> atg_error;
    /// `aten::meshgrid(Tensor[] tensors) -> Tensor[]`
    pub fn atg_meshgrid(result: *mut atg_tensor_list, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]`
    pub fn atg_meshgrid_indexing(result: *mut atg_tensor_list, tensors: *const atg_tensor,
        tensors_len: usize, indexing: *const c_char) -> atg_error;
    /// `aten::cartesian_prod(Tensor[] tensors) -> Tensor`
    pub fn atg_cartesian_prod(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor`
    pub fn atg_combinations(result: *mut atg_tensor, self_: atg_tensor, r: i64,
        with_replacement: bool) -> atg_error;
    /// `aten::item(Tensor self) -> Scalar`
    pub fn atg_item(result: *mut atg_scalar, self_: atg_tensor) -> atg_error;
    /// `aten::result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType`
    pub fn atg_result_type(result: *mut atg_dtype, tensor: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType`
    pub fn atg_result_type_scalar(result: *mut atg_dtype, tensor: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType`
    pub fn atg_result_type_scalar_tensor(result: *mut atg_dtype, scalar: *const atg_scalar,
        tensor: atg_tensor) -> atg_error;
    /// `aten::result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType`
    pub fn atg_result_type_scalar_scalar(result: *mut atg_dtype, scalar1: *const atg_scalar,
        scalar2: *const atg_scalar) -> atg_error;
    /// `aten::can_cast(ScalarType from_, ScalarType to) -> bool`
    pub fn atg_can_cast(result: *mut bool, from_: atg_dtype, to: atg_dtype) -> atg_error;
    /// `aten::promote_types(ScalarType type1, ScalarType type2) -> ScalarType`
    pub fn atg_promote_types(result: *mut atg_dtype, type1: atg_dtype,
        type2: atg_dtype) -> atg_error;
    /// `aten::lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int
    /// num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor,
    /// Tensor, Tensor)`
    pub fn atg_lstm(result_0: *mut atg_tensor, result_1: *mut atg_tensor, result_2: *mut atg_tensor,
        input: atg_tensor, hx: *const atg_tensor, hx_len: usize, params: *const atg_tensor,
        params_len: usize, has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool) -> atg_error;
    /// `aten::lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool
    /// has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
    /// Tensor, Tensor)`
    pub fn atg_lstm_data(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        result_2: *mut atg_tensor, data: atg_tensor, batch_sizes: atg_tensor, hx: *const atg_tensor,
        hx_len: usize, params: *const atg_tensor, params_len: usize, has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool) -> atg_error;
    /// `aten::gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers,
    /// float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
    pub fn atg_gru(result_0: *mut atg_tensor, result_1: *mut atg_tensor, input: atg_tensor,
        hx: atg_tensor, params: *const atg_tensor, params_len: usize, has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool,
        batch_first: bool) -> atg_error;
    /// `aten::gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
    /// has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
    /// Tensor)`
    pub fn atg_gru_data(result_0: *mut atg_tensor, result_1: *mut atg_tensor, data: atg_tensor,
        batch_sizes: atg_tensor, hx: atg_tensor, params: *const atg_tensor, params_len: usize,
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool) -> atg_error;
    /// `aten::rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int
    /// num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor,
    /// Tensor)`
    pub fn atg_rnn_tanh(result_0: *mut atg_tensor, result_1: *mut atg_tensor, input: atg_tensor,
        hx: atg_tensor, params: *const atg_tensor, params_len: usize, has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool,
        batch_first: bool) -> atg_error;
    /// `aten::rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
    /// has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
    /// Tensor)`
    pub fn atg_rnn_tanh_data(result_0: *mut atg_tensor, result_1: *mut atg_tensor, data: atg_tensor,
        batch_sizes: atg_tensor, hx: atg_tensor, params: *const atg_tensor, params_len: usize,
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool) -> atg_error;
    /// `aten::rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int
    /// num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor,
    /// Tensor)`
    pub fn atg_rnn_relu(result_0: *mut atg_tensor, result_1: *mut atg_tensor, input: atg_tensor,
        hx: atg_tensor, params: *const atg_tensor, params_len: usize, has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool,
        batch_first: bool) -> atg_error;
    /// `aten::rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
    /// has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
    /// Tensor)`
    pub fn atg_rnn_relu_data(result_0: *mut atg_tensor, result_1: *mut atg_tensor, data: atg_tensor,
        batch_sizes: atg_tensor, hx: atg_tensor, params: *const atg_tensor, params_len: usize,
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool) -> atg_error;
    /// `aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> (Tensor, Tensor)`
    pub fn atg_lstm_cell(result_0: *mut atg_tensor, result_1: *mut atg_tensor, input: atg_tensor,
        hx: *const atg_tensor, hx_len: usize, w_ih: atg_tensor, w_hh: atg_tensor, b_ih: atg_tensor,
        b_hh: atg_tensor) -> atg_error;
    /// `aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> Tensor`
    pub fn atg_gru_cell(result: *mut atg_tensor, input: atg_tensor, hx: atg_tensor,
        w_ih: atg_tensor, w_hh: atg_tensor, b_ih: atg_tensor, b_hh: atg_tensor) -> atg_error;
    /// `aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> Tensor`
    pub fn atg_rnn_tanh_cell(result: *mut atg_tensor, input: atg_tensor, hx: atg_tensor,
        w_ih: atg_tensor, w_hh: atg_tensor, b_ih: atg_tensor, b_hh: atg_tensor) -> atg_error;
    /// `aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> Tensor`
    pub fn atg_rnn_relu_cell(result: *mut atg_tensor, input: atg_tensor, hx: atg_tensor,
        w_ih: atg_tensor, w_hh: atg_tensor, b_ih: atg_tensor, b_hh: atg_tensor) -> atg_error;
    /// `aten::quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
    /// Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
    /// col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar
    /// zero_point_hh) -> (Tensor, Tensor)`
    pub fn atg_quantized_lstm_cell(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        input: atg_tensor, hx: *const atg_tensor, hx_len: usize, w_ih: atg_tensor, w_hh: atg_tensor,
        b_ih: atg_tensor, b_hh: atg_tensor, packed_ih: atg_tensor, packed_hh: atg_tensor,
        col_offsets_ih: atg_tensor, col_offsets_hh: atg_tensor, scale_ih: *const atg_scalar,
        scale_hh: *const atg_scalar, zero_point_ih: *const atg_scalar,
        zero_point_hh: *const atg_scalar) -> atg_error;
    /// `aten::quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
    /// Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
    /// col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar
    /// zero_point_hh) -> Tensor`
    pub fn atg_quantized_gru_cell(result: *mut atg_tensor, input: atg_tensor, hx: atg_tensor,
        w_ih: atg_tensor, w_hh: atg_tensor, b_ih: atg_tensor, b_hh: atg_tensor,
        packed_ih: atg_tensor, packed_hh: atg_tensor, col_offsets_ih: atg_tensor,
        col_offsets_hh: atg_tensor, scale_ih: *const atg_scalar, scale_hh: *const atg_scalar,
        zero_point_ih: *const atg_scalar, zero_point_hh: *const atg_scalar) -> atg_error;
    /// `aten::quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor
    /// b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
    /// col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar
    /// zero_point_hh) -> Tensor`
    pub fn atg_quantized_rnn_relu_cell(result: *mut atg_tensor, input: atg_tensor, hx: atg_tensor,
        w_ih: atg_tensor, w_hh: atg_tensor, b_ih: atg_tensor, b_hh: atg_tensor,
        packed_ih: atg_tensor, packed_hh: atg_tensor, col_offsets_ih: atg_tensor,
        col_offsets_hh: atg_tensor, scale_ih: *const atg_scalar, scale_hh: *const atg_scalar,
        zero_point_ih: *const atg_scalar, zero_point_hh: *const atg_scalar) -> atg_error;
    /// `aten::quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor
    /// b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
    /// col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar
    /// zero_point_hh) -> Tensor`
    pub fn atg_quantized_rnn_tanh_cell(result: *mut atg_tensor, input: atg_tensor, hx: atg_tensor,
        w_ih: atg_tensor, w_hh: atg_tensor, b_ih: atg_tensor, b_hh: atg_tensor,
        packed_ih: atg_tensor, packed_hh: atg_tensor, col_offsets_ih: atg_tensor,
        col_offsets_hh: atg_tensor, scale_ih: *const atg_scalar, scale_hh: *const atg_scalar,
        zero_point_ih: *const atg_scalar, zero_point_hh: *const atg_scalar) -> atg_error;
    /// `aten::set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt
    /// storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`
    pub fn atg_set_source_tensor_storage_offset_(result: *mut atg_tensor, self_: atg_tensor,
        source: atg_tensor, storage_offset: i64, size: *const i64, size_len: usize,
        stride: *const i64, stride_len: usize) -> atg_error;
    /// `aten::set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)`
    pub fn atg_set_source_tensor_(result: *mut atg_tensor, self_: atg_tensor,
        source: atg_tensor) -> atg_error;
    /// `aten::set_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_set_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::lift(Tensor self) -> Tensor`
    pub fn atg_lift(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::lift_fresh(Tensor(a) self) -> Tensor(a)`
    pub fn atg_lift_fresh(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::lift_fresh_copy(Tensor self) -> Tensor`
    pub fn atg_lift_fresh_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::is_set_to(Tensor self, Tensor tensor) -> bool`
    pub fn atg_is_set_to(result: *mut bool, self_: atg_tensor, tensor: atg_tensor) -> atg_error;
    /// `aten::masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)`
    pub fn atg_masked_fill_scalar_(result: *mut atg_tensor, self_: atg_tensor, mask: atg_tensor,
        value: *const atg_scalar) -> atg_error;
    /// `aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor`
    pub fn atg_masked_fill_scalar(result: *mut atg_tensor, self_: atg_tensor, mask: atg_tensor,
        value: *const atg_scalar) -> atg_error;
    /// `aten::masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)`
    pub fn atg_masked_fill_(result: *mut atg_tensor, self_: atg_tensor, mask: atg_tensor,
        value: atg_tensor) -> atg_error;
    /// `aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor`
    pub fn atg_masked_fill(result: *mut atg_tensor, self_: atg_tensor, mask: atg_tensor,
        value: atg_tensor) -> atg_error;
    /// `aten::masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)`
    pub fn atg_masked_scatter_(result: *mut atg_tensor, self_: atg_tensor, mask: atg_tensor,
        source: atg_tensor) -> atg_error;
    /// `aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor`
    pub fn atg_masked_scatter(result: *mut atg_tensor, self_: atg_tensor, mask: atg_tensor,
        source: atg_tensor) -> atg_error;
    /// `aten::masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor`
    pub fn atg_masked_scatter_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        mask: atg_tensor, sizes: *const i64, sizes_len: usize) -> atg_error;
    /// `aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)`
    pub fn atg_view(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize) -> atg_error;
    /// `aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)`
    pub fn atg_view_dtype(result: *mut atg_tensor, self_: atg_tensor,
        dtype: atg_dtype) -> atg_error;
    /// `aten::put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) ->
    /// Tensor(a!)`
    pub fn atg_put_(result: *mut atg_tensor, self_: atg_tensor, index: atg_tensor,
        source: atg_tensor, accumulate: bool) -> atg_error;
    /// `aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`
    pub fn atg_put(result: *mut atg_tensor, self_: atg_tensor, index: atg_tensor,
        source: atg_tensor, accumulate: bool) -> atg_error;
    /// `aten::index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_index_add_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, source: atg_tensor, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1)
    /// -> Tensor(a!)`
    pub fn atg_index_add_(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        source: atg_tensor, alpha: *const atg_scalar) -> atg_error;
    /// `aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) ->
    /// Tensor`
    pub fn atg_index_add(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        source: atg_tensor, alpha: *const atg_scalar) -> atg_error;
    /// `aten::index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *,
    /// bool include_self=True, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_index_reduce_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, source: atg_tensor, reduce: *const c_char, include_self: bool,
        out: atg_tensor) -> atg_error;
    /// `aten::index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *,
    /// bool include_self=True) -> Tensor(a!)`
    pub fn atg_index_reduce_(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, source: atg_tensor, reduce: *const c_char,
        include_self: bool) -> atg_error;
    /// `aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool
    /// include_self=True) -> Tensor`
    pub fn atg_index_reduce(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        source: atg_tensor, reduce: *const c_char, include_self: bool) -> atg_error;
    /// `aten::index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) ->
    /// Tensor(a!)`
    pub fn atg_index_fill_(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        value: *const atg_scalar) -> atg_error;
    /// `aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
    pub fn atg_index_fill(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        value: *const atg_scalar) -> atg_error;
    /// `aten::index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) ->
    /// Tensor(a!)`
    pub fn atg_index_fill_int_tensor_(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, value: atg_tensor) -> atg_error;
    /// `aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor`
    pub fn atg_index_fill_int_tensor(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, value: atg_tensor) -> atg_error;
    /// `aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
    pub fn atg_scatter(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        src: atg_tensor) -> atg_error;
    /// `aten::scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`
    pub fn atg_scatter_(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        src: atg_tensor) -> atg_error;
    /// `aten::scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_scatter_src_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, src: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
    pub fn atg_scatter_value(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, value: *const atg_scalar) -> atg_error;
    /// `aten::scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`
    pub fn atg_scatter_value_(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, value: *const atg_scalar) -> atg_error;
    /// `aten::scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_scatter_value_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, value: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) ->
    /// Tensor`
    pub fn atg_scatter_src_reduce(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, src: atg_tensor, reduce: *const c_char) -> atg_error;
    /// `aten::scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) ->
    /// Tensor(a!)`
    pub fn atg_scatter_src_reduce_(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, src: atg_tensor, reduce: *const c_char) -> atg_error;
    /// `aten::scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_scatter_src_reduce_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, src: atg_tensor, reduce: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce)
    /// -> Tensor`
    pub fn atg_scatter_value_reduce(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, value: *const atg_scalar, reduce: *const c_char) -> atg_error;
    /// `aten::scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str
    /// reduce) -> Tensor(a!)`
    pub fn atg_scatter_value_reduce_(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, value: *const atg_scalar, reduce: *const c_char) -> atg_error;
    /// `aten::scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str
    /// reduce, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_scatter_value_reduce_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, value: *const atg_scalar, reduce: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
    pub fn atg_scatter_add(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        src: atg_tensor) -> atg_error;
    /// `aten::scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`
    pub fn atg_scatter_add_(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        src: atg_tensor) -> atg_error;
    /// `aten::scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_scatter_add_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, src: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *,
    /// bool include_self=True) -> Tensor`
    pub fn atg_scatter_reduce(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, src: atg_tensor, reduce: *const c_char, include_self: bool) -> atg_error;
    /// `aten::scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce,
    /// *, bool include_self=True) -> Tensor(a!)`
    pub fn atg_scatter_reduce_(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, src: atg_tensor, reduce: *const c_char, include_self: bool) -> atg_error;
    /// `aten::scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *,
    /// bool include_self=True, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_scatter_reduce_two_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, src: atg_tensor, reduce: *const c_char, include_self: bool,
        out: atg_tensor) -> atg_error;
    /// `aten::eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_eq_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_eq_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_bitwise_and_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_bitwise_and_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_bitwise_and_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    pub fn atg_bitwise_and_scalar_tensor(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_bitwise_and(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_bitwise_and_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_bitwise_and_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_bitwise_or_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_bitwise_or_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_bitwise_or_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    pub fn atg_bitwise_or_scalar_tensor(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_bitwise_or(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_bitwise_or_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_bitwise_or_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_bitwise_xor_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_bitwise_xor_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_bitwise_xor_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    pub fn atg_bitwise_xor_scalar_tensor(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_bitwise_xor(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_bitwise_xor_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_bitwise_xor_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_bitwise_left_shift(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_bitwise_left_shift_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_bitwise_left_shift_tensor_out(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_bitwise_left_shift_tensor_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_bitwise_left_shift_tensor_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_bitwise_left_shift_tensor_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    pub fn atg_bitwise_left_shift_scalar_tensor(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_bitwise_right_shift(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_bitwise_right_shift_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_bitwise_right_shift_tensor_out(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_bitwise_right_shift_tensor_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_bitwise_right_shift_tensor_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_bitwise_right_shift_tensor_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    pub fn atg_bitwise_right_shift_scalar_tensor(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
    pub fn atg_tril_(result: *mut atg_tensor, self_: atg_tensor, diagonal: i64) -> atg_error;
    /// `aten::triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
    pub fn atg_triu_(result: *mut atg_tensor, self_: atg_tensor, diagonal: i64) -> atg_error;
    /// `aten::digamma_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_digamma_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)`
    pub fn atg_lerp_scalar_(result: *mut atg_tensor, self_: atg_tensor, end: atg_tensor,
        weight: *const atg_scalar) -> atg_error;
    /// `aten::lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)`
    pub fn atg_lerp_(result: *mut atg_tensor, self_: atg_tensor, end: atg_tensor,
        weight: atg_tensor) -> atg_error;
    /// `aten::addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1) -> Tensor(a!)`
    pub fn atg_addbmm_(result: *mut atg_tensor, self_: atg_tensor, batch1: atg_tensor,
        batch2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_addbmm_out(result: *mut atg_tensor, self_: atg_tensor, batch1: atg_tensor,
        batch2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
    /// -> Tensor`
    pub fn atg_addbmm(result: *mut atg_tensor, self_: atg_tensor, batch1: atg_tensor,
        batch2: atg_tensor, beta: *const atg_scalar, alpha: *const atg_scalar) -> atg_error;
    /// `aten::random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) ->
    /// Tensor(a!)`
    pub fn atg_random_from_(result: *mut atg_tensor, self_: atg_tensor, from: i64, to: *const i64,
        generator: atg_generator) -> atg_error;
    /// `aten::random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)`
    pub fn atg_random_to_(result: *mut atg_tensor, self_: atg_tensor, to: i64,
        generator: atg_generator) -> atg_error;
    /// `aten::random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)`
    pub fn atg_random_(result: *mut atg_tensor, self_: atg_tensor,
        generator: atg_generator) -> atg_error;
    /// `aten::uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) ->
    /// Tensor(a!)`
    pub fn atg_uniform_(result: *mut atg_tensor, self_: atg_tensor, from: f64, to: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None)
    /// -> Tensor(a!)`
    pub fn atg_cauchy_(result: *mut atg_tensor, self_: atg_tensor, median: f64, sigma: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None)
    /// -> Tensor(a!)`
    pub fn atg_log_normal_(result: *mut atg_tensor, self_: atg_tensor, mean: f64, std: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) ->
    /// Tensor(a!)`
    pub fn atg_exponential_(result: *mut atg_tensor, self_: atg_tensor, lambd: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)`
    pub fn atg_geometric_(result: *mut atg_tensor, self_: atg_tensor, p: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_diag_out(result: *mut atg_tensor, self_: atg_tensor, diagonal: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::diag(Tensor self, int diagonal=0) -> Tensor`
    pub fn atg_diag(result: *mut atg_tensor, self_: atg_tensor, diagonal: i64) -> atg_error;
    /// `aten::cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_cross_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        dim: *const i64, out: atg_tensor) -> atg_error;
    /// `aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor`
    pub fn atg_cross(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        dim: *const i64) -> atg_error;
    /// `aten::triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_triu_out(result: *mut atg_tensor, self_: atg_tensor, diagonal: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::triu(Tensor self, SymInt diagonal=0) -> Tensor`
    pub fn atg_triu(result: *mut atg_tensor, self_: atg_tensor, diagonal: i64) -> atg_error;
    /// `aten::tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_tril_out(result: *mut atg_tensor, self_: atg_tensor, diagonal: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::tril(Tensor self, SymInt diagonal=0) -> Tensor`
    pub fn atg_tril(result: *mut atg_tensor, self_: atg_tensor, diagonal: i64) -> atg_error;
    /// `aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_tril_indices(result: *mut atg_tensor, row: i64, col: i64, offset: i64,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_triu_indices(result: *mut atg_tensor, row: i64, col: i64, offset: i64,
        dtype: atg_dtype, layout: atg_layout, device: atg_device,
        pin_memory: *const bool) -> atg_error;
    /// `aten::trace(Tensor self) -> Tensor`
    pub fn atg_trace(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::trace_backward(Tensor grad, SymInt[] sizes) -> Tensor`
    pub fn atg_trace_backward(result: *mut atg_tensor, grad: atg_tensor, sizes: *const i64,
        sizes_len: usize) -> atg_error;
    /// `aten::ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_ne_scalar_out(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::ne.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_ne_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_ne_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::ne.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_ne(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_ne_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_ne_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_not_equal_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::not_equal.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_not_equal_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_not_equal_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::not_equal.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_not_equal(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_not_equal_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_not_equal_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_eq_scalar_out(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::eq.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_eq_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_eq_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::eq.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_eq(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_ge_scalar_out(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::ge.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_ge_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_ge_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::ge.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_ge(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_ge_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_ge_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_greater_equal_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::greater_equal.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_greater_equal_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_greater_equal_tensor_out(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::greater_equal.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_greater_equal(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_greater_equal_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_greater_equal_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_le_scalar_out(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::le.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_le_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_le_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::le.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_le(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_le_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_le_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_less_equal_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::less_equal.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_less_equal_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_less_equal_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::less_equal.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_less_equal(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_less_equal_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_less_equal_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_gt_scalar_out(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::gt.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_gt_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_gt_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::gt.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_gt(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_gt_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_gt_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_greater_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::greater.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_greater_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_greater_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::greater.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_greater(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_greater_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_greater_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_lt_scalar_out(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::lt.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_lt_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_lt_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::lt.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_lt(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_lt_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_lt_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_less_scalar_out(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::less.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_less_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_less_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::less.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_less(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_less_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_less_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_take_out(result: *mut atg_tensor, self_: atg_tensor, index: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::take(Tensor self, Tensor index) -> Tensor`
    pub fn atg_take(result: *mut atg_tensor, self_: atg_tensor, index: atg_tensor) -> atg_error;
    /// `aten::take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_take_along_dim_out(result: *mut atg_tensor, self_: atg_tensor, indices: atg_tensor,
        dim: *const i64, out: atg_tensor) -> atg_error;
    /// `aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`
    pub fn atg_take_along_dim(result: *mut atg_tensor, self_: atg_tensor, indices: atg_tensor,
        dim: *const i64) -> atg_error;
    /// `aten::index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_index_select_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::index_select(Tensor self, int dim, Tensor index) -> Tensor`
    pub fn atg_index_select(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: atg_tensor) -> atg_error;
    /// `aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) ->
    /// Tensor`
    pub fn atg_index_select_backward(result: *mut atg_tensor, grad: atg_tensor,
        self_sizes: *const i64, self_sizes_len: usize, dim: i64, index: atg_tensor) -> atg_error;
    /// `aten::masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_masked_select_out(result: *mut atg_tensor, self_: atg_tensor, mask: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::masked_select(Tensor self, Tensor mask) -> Tensor`
    pub fn atg_masked_select(result: *mut atg_tensor, self_: atg_tensor,
        mask: atg_tensor) -> atg_error;
    /// `aten::masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor`
    pub fn atg_masked_select_backward(result: *mut atg_tensor, grad: atg_tensor, input: atg_tensor,
        mask: atg_tensor) -> atg_error;
    /// `aten::nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nonzero_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::nonzero(Tensor self) -> Tensor`
    pub fn atg_nonzero(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_nonzero_static_out(result: *mut atg_tensor, self_: atg_tensor, size: i64,
        fill_value: i64, out: atg_tensor) -> atg_error;
    /// `aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor`
    pub fn atg_nonzero_static(result: *mut atg_tensor, self_: atg_tensor, size: i64,
        fill_value: i64) -> atg_error;
    /// `aten::nonzero_numpy(Tensor self) -> Tensor[]`
    pub fn atg_nonzero_numpy(result: *mut atg_tensor_list, self_: atg_tensor) -> atg_error;
    /// `aten::argwhere(Tensor self) -> Tensor`
    pub fn atg_argwhere(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_gather_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        sparse_grad: bool, out: atg_tensor) -> atg_error;
    /// `aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`
    pub fn atg_gather(result: *mut atg_tensor, self_: atg_tensor, dim: i64, index: atg_tensor,
        sparse_grad: bool) -> atg_error;
    /// `aten::gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) ->
    /// Tensor`
    pub fn atg_gather_backward(result: *mut atg_tensor, grad: atg_tensor, self_: atg_tensor,
        dim: i64, index: atg_tensor, sparse_grad: bool) -> atg_error;
    /// `aten::addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_addcmul_out(result: *mut atg_tensor, self_: atg_tensor, tensor1: atg_tensor,
        tensor2: atg_tensor, value: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
    pub fn atg_addcmul(result: *mut atg_tensor, self_: atg_tensor, tensor1: atg_tensor,
        tensor2: atg_tensor, value: *const atg_scalar) -> atg_error;
    /// `aten::addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) ->
    /// Tensor(a!)`
    pub fn atg_addcmul_(result: *mut atg_tensor, self_: atg_tensor, tensor1: atg_tensor,
        tensor2: atg_tensor, value: *const atg_scalar) -> atg_error;
    /// `aten::addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_addcdiv_out(result: *mut atg_tensor, self_: atg_tensor, tensor1: atg_tensor,
        tensor2: atg_tensor, value: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
    pub fn atg_addcdiv(result: *mut atg_tensor, self_: atg_tensor, tensor1: atg_tensor,
        tensor2: atg_tensor, value: *const atg_scalar) -> atg_error;
    /// `aten::addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) ->
    /// Tensor(a!)`
    pub fn atg_addcdiv_(result: *mut atg_tensor, self_: atg_tensor, tensor1: atg_tensor,
        tensor2: atg_tensor, value: *const atg_scalar) -> atg_error;
    /// `aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int
    /// reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor`
    pub fn atg_cross_entropy_loss(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        weight: atg_tensor, reduction: i64, ignore_index: i64, label_smoothing: f64) -> atg_error;
    /// `aten::triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
    /// unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!)
    /// cloned_coefficient)`
    pub fn atg_triangular_solve_x(result_solution: *mut atg_tensor,
        result_cloned_coefficient: *mut atg_tensor, self_: atg_tensor, A: atg_tensor, upper: bool,
        transpose: bool, unitriangular: bool, X: atg_tensor, M: atg_tensor) -> atg_error;
    /// `aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
    /// unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)`
    pub fn atg_triangular_solve(result_solution: *mut atg_tensor,
        result_cloned_coefficient: *mut atg_tensor, self_: atg_tensor, A: atg_tensor, upper: bool,
        transpose: bool, unitriangular: bool) -> atg_error;
    /// `aten::linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True,
    /// bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_solve_triangular_out(result: *mut atg_tensor, self_: atg_tensor,
        B: atg_tensor, upper: bool, left: bool, unitriangular: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool
    /// unitriangular=False) -> Tensor`
    pub fn atg_linalg_solve_triangular(result: *mut atg_tensor, self_: atg_tensor, B: atg_tensor,
        upper: bool, left: bool, unitriangular: bool) -> atg_error;
    /// `aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor`
    pub fn atg_linalg_vander(result: *mut atg_tensor, x: atg_tensor, N: *const i64) -> atg_error;
    /// `aten::svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!)
    /// S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)`
    pub fn atg_svd_u(result_U: *mut atg_tensor, result_S: *mut atg_tensor,
        result_V: *mut atg_tensor, self_: atg_tensor, some: bool, compute_uv: bool, U: atg_tensor,
        S: atg_tensor, V: atg_tensor) -> atg_error;
    /// `aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor
    /// V)`
    pub fn atg_svd(result_U: *mut atg_tensor, result_S: *mut atg_tensor, result_V: *mut atg_tensor,
        self_: atg_tensor, some: bool, compute_uv: bool) -> atg_error;
    /// `aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)`
    pub fn atg_swapaxes(result: *mut atg_tensor, self_: atg_tensor, axis0: i64,
        axis1: i64) -> atg_error;
    /// `aten::swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)`
    pub fn atg_swapaxes_(result: *mut atg_tensor, self_: atg_tensor, axis0: i64,
        axis1: i64) -> atg_error;
    /// `aten::swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
    pub fn atg_swapdims(result: *mut atg_tensor, self_: atg_tensor, dim0: i64,
        dim1: i64) -> atg_error;
    /// `aten::swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`
    pub fn atg_swapdims_(result: *mut atg_tensor, self_: atg_tensor, dim0: i64,
        dim1: i64) -> atg_error;
    /// `aten::cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_cholesky_solve_out(result: *mut atg_tensor, self_: atg_tensor, input2: atg_tensor,
        upper: bool, out: atg_tensor) -> atg_error;
    /// `aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor`
    pub fn atg_cholesky_solve(result: *mut atg_tensor, self_: atg_tensor, input2: atg_tensor,
        upper: bool) -> atg_error;
    /// `aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor`
    pub fn atg_cholesky_inverse(result: *mut atg_tensor, self_: atg_tensor,
        upper: bool) -> atg_error;
    /// `aten::cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_cholesky_inverse_out(result: *mut atg_tensor, self_: atg_tensor, upper: bool,
        out: atg_tensor) -> atg_error;
    /// `aten::geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!)
    /// tau)`
    pub fn atg_geqrf_a(result_a: *mut atg_tensor, result_tau: *mut atg_tensor, self_: atg_tensor,
        a: atg_tensor, tau: atg_tensor) -> atg_error;
    /// `aten::geqrf(Tensor self) -> (Tensor a, Tensor tau)`
    pub fn atg_geqrf(result_a: *mut atg_tensor, result_tau: *mut atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::orgqr(Tensor self, Tensor input2) -> Tensor`
    pub fn atg_orgqr(result: *mut atg_tensor, self_: atg_tensor, input2: atg_tensor) -> atg_error;
    /// `aten::orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_orgqr_out(result: *mut atg_tensor, self_: atg_tensor, input2: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool
    /// transpose=False, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_ormqr_out(result: *mut atg_tensor, self_: atg_tensor, input2: atg_tensor,
        input3: atg_tensor, left: bool, transpose: bool, out: atg_tensor) -> atg_error;
    /// `aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool
    /// transpose=False) -> Tensor`
    pub fn atg_ormqr(result: *mut atg_tensor, self_: atg_tensor, input2: atg_tensor,
        input3: atg_tensor, left: bool, transpose: bool) -> atg_error;
    /// `aten::lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_lu_solve_out(result: *mut atg_tensor, self_: atg_tensor, LU_data: atg_tensor,
        LU_pivots: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor`
    pub fn atg_lu_solve(result: *mut atg_tensor, self_: atg_tensor, LU_data: atg_tensor,
        LU_pivots: atg_tensor) -> atg_error;
    /// `aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
    /// unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)`
    pub fn atg_lu_unpack(result_P: *mut atg_tensor, result_L: *mut atg_tensor,
        result_U: *mut atg_tensor, LU_data: atg_tensor, LU_pivots: atg_tensor, unpack_data: bool,
        unpack_pivots: bool) -> atg_error;
    /// `aten::lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
    /// unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P,
    /// Tensor(b!) L, Tensor(c!) U)`
    pub fn atg_lu_unpack_out(result_P: *mut atg_tensor, result_L: *mut atg_tensor,
        result_U: *mut atg_tensor, LU_data: atg_tensor, LU_pivots: atg_tensor, unpack_data: bool,
        unpack_pivots: bool, P: atg_tensor, L: atg_tensor, U: atg_tensor) -> atg_error;
    /// `aten::multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *,
    /// Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_multinomial_out(result: *mut atg_tensor, self_: atg_tensor, num_samples: i64,
        replacement: bool, generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator?
    /// generator=None) -> Tensor`
    pub fn atg_multinomial(result: *mut atg_tensor, self_: atg_tensor, num_samples: i64,
        replacement: bool, generator: atg_generator) -> atg_error;
    /// `aten::lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_lgamma_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::lgamma_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_lgamma_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::lgamma(Tensor self) -> Tensor`
    pub fn atg_lgamma(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_digamma_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::digamma(Tensor self) -> Tensor`
    pub fn atg_digamma(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_polygamma_out(result: *mut atg_tensor, n: i64, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::polygamma(int n, Tensor self) -> Tensor`
    pub fn atg_polygamma(result: *mut atg_tensor, n: i64, self_: atg_tensor) -> atg_error;
    /// `aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!)`
    pub fn atg_polygamma_(result: *mut atg_tensor, self_: atg_tensor, n: i64) -> atg_error;
    /// `aten::erfinv(Tensor self) -> Tensor`
    pub fn atg_erfinv(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::erfinv_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_erfinv_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_erfinv_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::i0(Tensor self) -> Tensor`
    pub fn atg_i0(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::i0_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_i0_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_i0_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::sign(Tensor self) -> Tensor`
    pub fn atg_sign(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sign_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_sign_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_sign_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::signbit(Tensor self) -> Tensor`
    pub fn atg_signbit(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_signbit_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`
    pub fn atg_dist(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        p: *const atg_scalar) -> atg_error;
    /// `aten::atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_atan2_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_atan2_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::atan2(Tensor self, Tensor other) -> Tensor`
    pub fn atg_atan2(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::arctan2(Tensor self, Tensor other) -> Tensor`
    pub fn atg_arctan2(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_arctan2_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_arctan2_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_lerp_scalar_out(result: *mut atg_tensor, self_: atg_tensor, end: atg_tensor,
        weight: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_lerp_tensor_out(result: *mut atg_tensor, self_: atg_tensor, end: atg_tensor,
        weight: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor`
    pub fn atg_lerp_scalar(result: *mut atg_tensor, self_: atg_tensor, end: atg_tensor,
        weight: *const atg_scalar) -> atg_error;
    /// `aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`
    pub fn atg_lerp(result: *mut atg_tensor, self_: atg_tensor, end: atg_tensor,
        weight: atg_tensor) -> atg_error;
    /// `aten::histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_histc_out(result: *mut atg_tensor, self_: atg_tensor, bins: i64,
        min: *const atg_scalar, max: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`
    pub fn atg_histc(result: *mut atg_tensor, self_: atg_tensor, bins: i64, min: *const atg_scalar,
        max: *const atg_scalar) -> atg_error;
    /// `aten::histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool
    /// density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!)
    /// bin_edges)`
    pub fn atg_histogram_bins_tensor_out(result_hist: *mut atg_tensor,
        result_bin_edges: *mut atg_tensor, self_: atg_tensor, bins: atg_tensor, weight: atg_tensor,
        density: bool, hist: atg_tensor, bin_edges: atg_tensor) -> atg_error;
    /// `aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool
    /// density=False) -> (Tensor hist, Tensor bin_edges)`
    pub fn atg_histogram(result_hist: *mut atg_tensor, result_bin_edges: *mut atg_tensor,
        self_: atg_tensor, bins: atg_tensor, weight: atg_tensor, density: bool) -> atg_error;
    /// `aten::histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor?
    /// weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist,
    /// Tensor(b!) bin_edges)`
    pub fn atg_histogram_bin_ct_out(result_hist: *mut atg_tensor, result_bin_edges: *mut atg_tensor,
        self_: atg_tensor, bins: i64, range: *const f64, range_len: usize, weight: atg_tensor,
        density: bool, hist: atg_tensor, bin_edges: atg_tensor) -> atg_error;
    /// `aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor?
    /// weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`
    pub fn atg_histogram_bin_ct(result_hist: *mut atg_tensor, result_bin_edges: *mut atg_tensor,
        self_: atg_tensor, bins: i64, range: *const f64, range_len: usize, weight: atg_tensor,
        density: bool) -> atg_error;
    /// `aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool
    /// density=False) -> (Tensor hist, Tensor[] bin_edges)`
    pub fn atg_histogramdd(result_hist: *mut atg_tensor, result_bin_edges: *mut atg_tensor_list,
        self_: atg_tensor, bins: *const i64, bins_len: usize, range: *const f64, range_len: usize,
        weight: atg_tensor, density: bool) -> atg_error;
    /// `aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None,
    /// bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
    pub fn atg_histogramdd_int_bins(result_hist: *mut atg_tensor,
        result_bin_edges: *mut atg_tensor_list, self_: atg_tensor, bins: i64, range: *const f64,
        range_len: usize, weight: atg_tensor, density: bool) -> atg_error;
    /// `aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor?
    /// weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
    pub fn atg_histogramdd_tensorlist_bins(result_hist: *mut atg_tensor,
        result_bin_edges: *mut atg_tensor_list, self_: atg_tensor, bins: *const atg_tensor,
        bins_len: usize, range: *const f64, range_len: usize, weight: atg_tensor,
        density: bool) -> atg_error;
    /// `aten::fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fmod_scalar_out(result: *mut atg_tensor, self_: atg_tensor, other: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_fmod_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_fmod_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fmod_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_fmod(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_fmod_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_hypot_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::hypot(Tensor self, Tensor other) -> Tensor`
    pub fn atg_hypot(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_hypot_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_igamma_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::igamma(Tensor self, Tensor other) -> Tensor`
    pub fn atg_igamma(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_igamma_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_igammac_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::igammac(Tensor self, Tensor other) -> Tensor`
    pub fn atg_igammac(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_igammac_(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nextafter_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::nextafter(Tensor self, Tensor other) -> Tensor`
    pub fn atg_nextafter(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_nextafter_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_remainder_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_remainder_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    pub fn atg_remainder_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_remainder_tensor_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor`
    pub fn atg_remainder(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    pub fn atg_remainder_(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    pub fn atg_remainder_scalar_tensor(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::min(Tensor self) -> Tensor`
    pub fn atg_min(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_min_unary_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::fmin(Tensor self, Tensor other) -> Tensor`
    pub fn atg_fmin(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fmin_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::max(Tensor self) -> Tensor`
    pub fn atg_max(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::fmax(Tensor self, Tensor other) -> Tensor`
    pub fn atg_fmax(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fmax_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::maximum(Tensor self, Tensor other) -> Tensor`
    pub fn atg_maximum(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_maximum_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::max.other(Tensor self, Tensor other) -> Tensor`
    pub fn atg_max_other(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_max_other_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_max_unary_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::minimum(Tensor self, Tensor other) -> Tensor`
    pub fn atg_minimum(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_minimum_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_min_other_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::min.other(Tensor self, Tensor other) -> Tensor`
    pub fn atg_min_other(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    pub fn atg_quantile(result: *mut atg_tensor, self_: atg_tensor, q: atg_tensor, dim: *const i64,
        keepdim: bool, interpolation: *const c_char) -> atg_error;
    /// `aten::quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_quantile_out(result: *mut atg_tensor, self_: atg_tensor, q: atg_tensor,
        dim: *const i64, keepdim: bool, interpolation: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    pub fn atg_quantile_scalar(result: *mut atg_tensor, self_: atg_tensor, q: f64, dim: *const i64,
        keepdim: bool, interpolation: *const c_char) -> atg_error;
    /// `aten::quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_quantile_scalar_out(result: *mut atg_tensor, self_: atg_tensor, q: f64,
        dim: *const i64, keepdim: bool, interpolation: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    pub fn atg_nanquantile(result: *mut atg_tensor, self_: atg_tensor, q: atg_tensor,
        dim: *const i64, keepdim: bool, interpolation: *const c_char) -> atg_error;
    /// `aten::nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nanquantile_out(result: *mut atg_tensor, self_: atg_tensor, q: atg_tensor,
        dim: *const i64, keepdim: bool, interpolation: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    pub fn atg_nanquantile_scalar(result: *mut atg_tensor, self_: atg_tensor, q: f64,
        dim: *const i64, keepdim: bool, interpolation: *const c_char) -> atg_error;
    /// `aten::nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *,
    /// str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nanquantile_scalar_out(result: *mut atg_tensor, self_: atg_tensor, q: f64,
        dim: *const i64, keepdim: bool, interpolation: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_sort_values(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, descending: bool, values: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False,
    /// Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_sort_values_stable(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, stable: *const bool, dim: i64, descending: bool, values: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor
    /// indices)`
    pub fn atg_sort(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, dim: i64, descending: bool) -> atg_error;
    /// `aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) ->
    /// (Tensor values, Tensor indices)`
    pub fn atg_sort_stable(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, stable: *const bool, dim: i64, descending: bool) -> atg_error;
    /// `aten::msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_msort_out(result: *mut atg_tensor, self_: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::msort(Tensor self) -> Tensor`
    pub fn atg_msort(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`
    pub fn atg_argsort(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        descending: bool) -> atg_error;
    /// `aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) ->
    /// Tensor`
    pub fn atg_argsort_stable(result: *mut atg_tensor, self_: atg_tensor, stable: bool, dim: i64,
        descending: bool) -> atg_error;
    /// `aten::argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_argsort_stable_out(result: *mut atg_tensor, self_: atg_tensor, stable: bool,
        dim: i64, descending: bool, out: atg_tensor) -> atg_error;
    /// `aten::topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True,
    /// *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    pub fn atg_topk_values(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, k: i64, dim: i64, largest: bool, sorted: bool, values: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) ->
    /// (Tensor values, Tensor indices)`
    pub fn atg_topk(result_values: *mut atg_tensor, result_indices: *mut atg_tensor,
        self_: atg_tensor, k: i64, dim: i64, largest: bool, sorted: bool) -> atg_error;
    /// `aten::all(Tensor self) -> Tensor`
    pub fn atg_all(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_all_all_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::any(Tensor self) -> Tensor`
    pub fn atg_any(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_any_all_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_renorm_out(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar,
        dim: i64, maxnorm: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor`
    pub fn atg_renorm(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar, dim: i64,
        maxnorm: *const atg_scalar) -> atg_error;
    /// `aten::renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)`
    pub fn atg_renorm_(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar, dim: i64,
        maxnorm: *const atg_scalar) -> atg_error;
    /// `aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)`
    pub fn atg_unfold(result: *mut atg_tensor, self_: atg_tensor, dimension: i64, size: i64,
        step: i64) -> atg_error;
    /// `aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) ->
    /// Tensor`
    pub fn atg_unfold_backward(result: *mut atg_tensor, grad_in: atg_tensor,
        input_sizes: *const i64, input_sizes_len: usize, dim: i64, size: i64,
        step: i64) -> atg_error;
    /// `aten::equal(Tensor self, Tensor other) -> bool`
    pub fn atg_equal(result: *mut bool, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_pow_tensor_tensor_out(result: *mut atg_tensor, self_: atg_tensor,
        exponent: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
    pub fn atg_pow(result: *mut atg_tensor, self_: atg_tensor, exponent: atg_tensor) -> atg_error;
    /// `aten::pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_pow_scalar_tensor_out(result: *mut atg_tensor, self_: *const atg_scalar,
        exponent: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor`
    pub fn atg_pow_scalar_tensor(result: *mut atg_tensor, self_: *const atg_scalar,
        exponent: atg_tensor) -> atg_error;
    /// `aten::pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_pow_tensor_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        exponent: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
    pub fn atg_pow_tensor_scalar(result: *mut atg_tensor, self_: atg_tensor,
        exponent: *const atg_scalar) -> atg_error;
    /// `aten::pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`
    pub fn atg_pow_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        exponent: *const atg_scalar) -> atg_error;
    /// `aten::pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`
    pub fn atg_pow_(result: *mut atg_tensor, self_: atg_tensor, exponent: atg_tensor) -> atg_error;
    /// `aten::float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_float_power_tensor_tensor_out(result: *mut atg_tensor, self_: atg_tensor,
        exponent: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
    pub fn atg_float_power(result: *mut atg_tensor, self_: atg_tensor,
        exponent: atg_tensor) -> atg_error;
    /// `aten::float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_float_power_scalar_tensor_out(result: *mut atg_tensor, self_: *const atg_scalar,
        exponent: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor`
    pub fn atg_float_power_scalar_tensor(result: *mut atg_tensor, self_: *const atg_scalar,
        exponent: atg_tensor) -> atg_error;
    /// `aten::float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_float_power_tensor_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        exponent: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
    pub fn atg_float_power_tensor_scalar(result: *mut atg_tensor, self_: atg_tensor,
        exponent: *const atg_scalar) -> atg_error;
    /// `aten::float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`
    pub fn atg_float_power_scalar_(result: *mut atg_tensor, self_: atg_tensor,
        exponent: *const atg_scalar) -> atg_error;
    /// `aten::float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`
    pub fn atg_float_power_(result: *mut atg_tensor, self_: atg_tensor,
        exponent: atg_tensor) -> atg_error;
    /// `aten::normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) ->
    /// Tensor(a!)`
    pub fn atg_normal_(result: *mut atg_tensor, self_: atg_tensor, mean: f64, std: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator?
    /// generator=None) -> Tensor`
    pub fn atg_normal_functional(result: *mut atg_tensor, self_: atg_tensor, mean: f64, std: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_normal_tensor_float_out(result: *mut atg_tensor, mean: atg_tensor, std: f64,
        generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) ->
    /// Tensor`
    pub fn atg_normal(result: *mut atg_tensor, mean: atg_tensor, std: f64,
        generator: atg_generator) -> atg_error;
    /// `aten::normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_normal_float_tensor_out(result: *mut atg_tensor, mean: f64, std: atg_tensor,
        generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`
    pub fn atg_normal_float_tensor(result: *mut atg_tensor, mean: f64, std: atg_tensor,
        generator: atg_generator) -> atg_error;
    /// `aten::normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_normal_tensor_tensor_out(result: *mut atg_tensor, mean: atg_tensor, std: atg_tensor,
        generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) ->
    /// Tensor`
    pub fn atg_normal_tensor_tensor(result: *mut atg_tensor, mean: atg_tensor, std: atg_tensor,
        generator: atg_generator) -> atg_error;
    /// `aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator?
    /// generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None) -> Tensor`
    pub fn atg_normal_float_float(result: *mut atg_tensor, mean: f64, std: f64, size: *const i64,
        size_len: usize, generator: atg_generator, dtype: atg_dtype, layout: atg_layout,
        device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::normal.float_float_out(float mean, float std, SymInt[] size, *, Generator?
    /// generator=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_normal_float_float_out(result: *mut atg_tensor, mean: f64, std: f64,
        size: *const i64, size_len: usize, generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::alias(Tensor(a) self) -> Tensor(a)`
    pub fn atg_alias(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
    /// right=False) -> Tensor`
    pub fn atg_bucketize(result: *mut atg_tensor, self_: atg_tensor, boundaries: atg_tensor,
        out_int32: bool, right: bool) -> atg_error;
    /// `aten::bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
    /// right=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_bucketize_tensor_out(result: *mut atg_tensor, self_: atg_tensor,
        boundaries: atg_tensor, out_int32: bool, right: bool, out: atg_tensor) -> atg_error;
    /// `aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool
    /// right=False) -> Tensor`
    pub fn atg_bucketize_scalar(result: *mut atg_tensor, self_: *const atg_scalar,
        boundaries: atg_tensor, out_int32: bool, right: bool) -> atg_error;
    /// `aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
    pub fn atg_searchsorted(result: *mut atg_tensor, sorted_sequence: atg_tensor, self_: atg_tensor,
        out_int32: bool, right: bool, side: *const c_char, sorter: atg_tensor) -> atg_error;
    /// `aten::searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_searchsorted_tensor_out(result: *mut atg_tensor, sorted_sequence: atg_tensor,
        self_: atg_tensor, out_int32: bool, right: bool, side: *const c_char, sorter: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
    pub fn atg_searchsorted_scalar(result: *mut atg_tensor, sorted_sequence: atg_tensor,
        self_: *const atg_scalar, out_int32: bool, right: bool, side: *const c_char,
        sorter: atg_tensor) -> atg_error;
    /// `aten::searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_searchsorted_scalar_out(result: *mut atg_tensor, sorted_sequence: atg_tensor,
        self_: *const atg_scalar, out_int32: bool, right: bool, side: *const c_char,
        sorter: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_mse_loss_out(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64, out: atg_tensor) -> atg_error;
    /// `aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    pub fn atg_mse_loss(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64) -> atg_error;
    /// `aten::mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_mse_loss_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, reduction: i64, grad_input: atg_tensor) -> atg_error;
    /// `aten::mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) ->
    /// Tensor`
    pub fn atg_mse_loss_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, reduction: i64) -> atg_error;
    /// `aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    pub fn atg_l1_loss(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64) -> atg_error;
    /// `aten::multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1,
    /// Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_multi_margin_loss_out(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        p: *const atg_scalar, margin: *const atg_scalar, weight: atg_tensor, reduction: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor?
    /// weight=None, int reduction=Mean) -> Tensor`
    pub fn atg_multi_margin_loss(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        p: *const atg_scalar, margin: *const atg_scalar, weight: atg_tensor,
        reduction: i64) -> atg_error;
    /// `aten::multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
    /// Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    pub fn atg_multi_margin_loss_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, target: atg_tensor, p: *const atg_scalar,
        margin: *const atg_scalar, weight: atg_tensor, reduction: i64,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p,
    /// Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor`
    pub fn atg_multi_margin_loss_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, p: *const atg_scalar, margin: *const atg_scalar,
        weight: atg_tensor, reduction: i64) -> atg_error;
    /// `aten::multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_multilabel_margin_loss_out(result: *mut atg_tensor, self_: atg_tensor,
        target: atg_tensor, reduction: i64, out: atg_tensor) -> atg_error;
    /// `aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    pub fn atg_multilabel_margin_loss(result: *mut atg_tensor, self_: atg_tensor,
        target: atg_tensor, reduction: i64) -> atg_error;
    /// `aten::multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *,
    /// Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))`
    pub fn atg_multilabel_margin_loss_forward_output(result_0: *mut atg_tensor,
        result_1: *mut atg_tensor, self_: atg_tensor, target: atg_tensor, reduction: i64,
        output: atg_tensor, is_target: atg_tensor) -> atg_error;
    /// `aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor
    /// output, Tensor is_target)`
    pub fn atg_multilabel_margin_loss_forward(result_output: *mut atg_tensor,
        result_is_target: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64) -> atg_error;
    /// `aten::multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor
    /// target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_multilabel_margin_loss_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, target: atg_tensor, reduction: i64,
        is_target: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction, Tensor is_target) -> Tensor`
    pub fn atg_multilabel_margin_loss_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, reduction: i64, is_target: atg_tensor) -> atg_error;
    /// `aten::nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nll_loss_out(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        weight: atg_tensor, reduction: i64, ignore_index: i64, out: atg_tensor) -> atg_error;
    /// `aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100) -> Tensor`
    pub fn atg_nll_loss_nd(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        weight: atg_tensor, reduction: i64, ignore_index: i64) -> atg_error;
    /// `aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
    /// ignore_index=-100) -> Tensor`
    pub fn atg_nll_loss(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        weight: atg_tensor, reduction: i64, ignore_index: i64) -> atg_error;
    /// `aten::nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction,
    /// SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!),
    /// Tensor(b!))`
    pub fn atg_nll_loss_forward_output(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, target: atg_tensor, weight: atg_tensor, reduction: i64,
        ignore_index: i64, output: atg_tensor, total_weight: atg_tensor) -> atg_error;
    /// `aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
    /// ignore_index) -> (Tensor output, Tensor total_weight)`
    pub fn atg_nll_loss_forward(result_output: *mut atg_tensor,
        result_total_weight: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        weight: atg_tensor, reduction: i64, ignore_index: i64) -> atg_error;
    /// `aten::nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor?
    /// weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    pub fn atg_nll_loss_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, weight: atg_tensor, reduction: i64,
        ignore_index: i64, total_weight: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int
    /// reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`
    pub fn atg_nll_loss_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, weight: atg_tensor, reduction: i64,
        ignore_index: i64, total_weight: atg_tensor) -> atg_error;
    /// `aten::nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_nll_loss2d_out(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        weight: atg_tensor, reduction: i64, ignore_index: i64, out: atg_tensor) -> atg_error;
    /// `aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100) -> Tensor`
    pub fn atg_nll_loss2d(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        weight: atg_tensor, reduction: i64, ignore_index: i64) -> atg_error;
    /// `aten::nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction,
    /// SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!),
    /// Tensor(b!))`
    pub fn atg_nll_loss2d_forward_output(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, target: atg_tensor, weight: atg_tensor, reduction: i64,
        ignore_index: i64, output: atg_tensor, total_weight: atg_tensor) -> atg_error;
    /// `aten::nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
    /// ignore_index) -> (Tensor output, Tensor total_weight)`
    pub fn atg_nll_loss2d_forward(result_output: *mut atg_tensor,
        result_total_weight: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        weight: atg_tensor, reduction: i64, ignore_index: i64) -> atg_error;
    /// `aten::nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
    /// Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    pub fn atg_nll_loss2d_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, weight: atg_tensor, reduction: i64,
        ignore_index: i64, total_weight: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight,
    /// int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`
    pub fn atg_nll_loss2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, weight: atg_tensor, reduction: i64,
        ignore_index: i64, total_weight: atg_tensor) -> atg_error;
    /// `aten::smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_smooth_l1_loss_out(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64, beta: f64, out: atg_tensor) -> atg_error;
    /// `aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) ->
    /// Tensor`
    pub fn atg_smooth_l1_loss(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64, beta: f64) -> atg_error;
    /// `aten::smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
    /// int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_smooth_l1_loss_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, reduction: i64, beta: f64,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction, float beta) -> Tensor`
    pub fn atg_smooth_l1_loss_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, reduction: i64, beta: f64) -> atg_error;
    /// `aten::huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_huber_loss_out(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64, delta: f64, out: atg_tensor) -> atg_error;
    /// `aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) ->
    /// Tensor`
    pub fn atg_huber_loss(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64, delta: f64) -> atg_error;
    /// `aten::huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_huber_loss_backward_out(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, reduction: i64, delta: f64,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction,
    /// float delta) -> Tensor`
    pub fn atg_huber_loss_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, reduction: i64, delta: f64) -> atg_error;
    /// `aten::soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_soft_margin_loss_out(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64, out: atg_tensor) -> atg_error;
    /// `aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    pub fn atg_soft_margin_loss(result: *mut atg_tensor, self_: atg_tensor, target: atg_tensor,
        reduction: i64) -> atg_error;
    /// `aten::soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
    /// int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_soft_margin_loss_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, target: atg_tensor, reduction: i64,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction) -> Tensor`
    pub fn atg_soft_margin_loss_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, target: atg_tensor, reduction: i64) -> atg_error;
    /// `aten::elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_elu_out(result: *mut atg_tensor, self_: atg_tensor, alpha: *const atg_scalar,
        scale: *const atg_scalar, input_scale: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`
    pub fn atg_elu(result: *mut atg_tensor, self_: atg_tensor, alpha: *const atg_scalar,
        scale: *const atg_scalar, input_scale: *const atg_scalar) -> atg_error;
    /// `aten::elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar
    /// input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_elu_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        alpha: *const atg_scalar, scale: *const atg_scalar, input_scale: *const atg_scalar,
        is_result: bool, self_or_result: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool
    /// is_result, Tensor self_or_result) -> Tensor`
    pub fn atg_elu_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        alpha: *const atg_scalar, scale: *const atg_scalar, input_scale: *const atg_scalar,
        is_result: bool, self_or_result: atg_tensor) -> atg_error;
    /// `aten::elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) ->
    /// Tensor(a!)`
    pub fn atg_elu_(result: *mut atg_tensor, self_: atg_tensor, alpha: *const atg_scalar,
        scale: *const atg_scalar, input_scale: *const atg_scalar) -> atg_error;
    /// `aten::glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_glu_out(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::glu(Tensor self, int dim=-1) -> Tensor`
    pub fn atg_glu(result: *mut atg_tensor, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    pub fn atg_glu_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, dim: i64, grad_input: atg_tensor) -> atg_error;
    /// `aten::glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor`
    pub fn atg_glu_backward(result: *mut atg_tensor, grad_output: atg_tensor, self_: atg_tensor,
        dim: i64) -> atg_error;
    /// `aten::glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor`
    pub fn atg_glu_jvp(result: *mut atg_tensor, glu: atg_tensor, x: atg_tensor, dx: atg_tensor,
        dim: i64) -> atg_error;
    /// `aten::glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor
    /// dx, int dim) -> Tensor`
    pub fn atg_glu_backward_jvp(result: *mut atg_tensor, grad_x: atg_tensor, grad_glu: atg_tensor,
        x: atg_tensor, dgrad_glu: atg_tensor, dx: atg_tensor, dim: i64) -> atg_error;
    /// `aten::hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_hardsigmoid_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::hardsigmoid(Tensor self) -> Tensor`
    pub fn atg_hardsigmoid(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::hardsigmoid_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_hardsigmoid_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    pub fn atg_hardsigmoid_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor`
    pub fn atg_hardsigmoid_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_hardtanh_out(result: *mut atg_tensor, self_: atg_tensor, min_val: *const atg_scalar,
        max_val: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`
    pub fn atg_hardtanh(result: *mut atg_tensor, self_: atg_tensor, min_val: *const atg_scalar,
        max_val: *const atg_scalar) -> atg_error;
    /// `aten::hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar
    /// max_val, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_hardtanh_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, min_val: *const atg_scalar, max_val: *const atg_scalar,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) ->
    /// Tensor`
    pub fn atg_hardtanh_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, min_val: *const atg_scalar, max_val: *const atg_scalar) -> atg_error;
    /// `aten::hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)`
    pub fn atg_hardtanh_(result: *mut atg_tensor, self_: atg_tensor, min_val: *const atg_scalar,
        max_val: *const atg_scalar) -> atg_error;
    /// `aten::hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_hardswish_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::hardswish(Tensor self) -> Tensor`
    pub fn atg_hardswish(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::hardswish_(Tensor(a!) self) -> Tensor(a!)`
    pub fn atg_hardswish_(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::hardswish_backward(Tensor grad_output, Tensor self) -> Tensor`
    pub fn atg_hardswish_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_leaky_relu_out(result: *mut atg_tensor, self_: atg_tensor,
        negative_slope: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`
    pub fn atg_leaky_relu(result: *mut atg_tensor, self_: atg_tensor,
        negative_slope: *const atg_scalar) -> atg_error;
    /// `aten::leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar
    /// negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_leaky_relu_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, negative_slope: *const atg_scalar, self_is_result: bool,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool
    /// self_is_result) -> Tensor`
    pub fn atg_leaky_relu_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, negative_slope: *const atg_scalar, self_is_result: bool) -> atg_error;
    /// `aten::leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)`
    pub fn atg_leaky_relu_(result: *mut atg_tensor, self_: atg_tensor,
        negative_slope: *const atg_scalar) -> atg_error;
    /// `aten::log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_log_sigmoid_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::log_sigmoid(Tensor self) -> Tensor`
    pub fn atg_log_sigmoid(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) ->
    /// (Tensor(a!), Tensor(b!))`
    pub fn atg_log_sigmoid_forward_output(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, output: atg_tensor, buffer: atg_tensor) -> atg_error;
    /// `aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)`
    pub fn atg_log_sigmoid_forward(result_output: *mut atg_tensor, result_buffer: *mut atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_log_sigmoid_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, buffer: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor`
    pub fn atg_log_sigmoid_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, buffer: atg_tensor) -> atg_error;
    /// `aten::rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
    /// upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_rrelu_with_noise_out(result: *mut atg_tensor, self_: atg_tensor, noise: atg_tensor,
        lower: *const atg_scalar, upper: *const atg_scalar, training: bool,
        generator: atg_generator, out: atg_tensor) -> atg_error;
    /// `aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
    /// upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`
    pub fn atg_rrelu_with_noise(result: *mut atg_tensor, self_: atg_tensor, noise: atg_tensor,
        lower: *const atg_scalar, upper: *const atg_scalar, training: bool,
        generator: atg_generator) -> atg_error;
    /// `aten::rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar
    /// lower, Scalar upper, bool training, bool self_is_result) -> Tensor`
    pub fn atg_rrelu_with_noise_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, noise: atg_tensor, lower: *const atg_scalar, upper: *const atg_scalar,
        training: bool, self_is_result: bool) -> atg_error;
    /// `aten::rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar
    /// upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`
    pub fn atg_rrelu_with_noise_(result: *mut atg_tensor, self_: atg_tensor, noise: atg_tensor,
        lower: *const atg_scalar, upper: *const atg_scalar, training: bool,
        generator: atg_generator) -> atg_error;
    /// `aten::softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_softplus_out(result: *mut atg_tensor, self_: atg_tensor, beta: *const atg_scalar,
        threshold: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor`
    pub fn atg_softplus(result: *mut atg_tensor, self_: atg_tensor, beta: *const atg_scalar,
        threshold: *const atg_scalar) -> atg_error;
    /// `aten::softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar
    /// threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_softplus_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, beta: *const atg_scalar, threshold: *const atg_scalar,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) ->
    /// Tensor`
    pub fn atg_softplus_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, beta: *const atg_scalar, threshold: *const atg_scalar) -> atg_error;
    /// `aten::softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_softshrink_out(result: *mut atg_tensor, self_: atg_tensor, lambd: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
    pub fn atg_softshrink(result: *mut atg_tensor, self_: atg_tensor,
        lambd: *const atg_scalar) -> atg_error;
    /// `aten::softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_softshrink_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, lambd: *const atg_scalar, grad_input: atg_tensor) -> atg_error;
    /// `aten::softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor`
    pub fn atg_softshrink_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, lambd: *const atg_scalar) -> atg_error;
    /// `aten::adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_adaptive_avg_pool2d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`
    pub fn atg_adaptive_avg_pool2d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize) -> atg_error;
    /// `aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor`
    pub fn atg_internal_adaptive_avg_pool2d_backward(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_adaptive_avg_pool3d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`
    pub fn atg_adaptive_avg_pool3d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize) -> atg_error;
    /// `aten::adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_adaptive_avg_pool3d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor`
    pub fn atg_internal_adaptive_avg_pool3d_backward(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out,
    /// Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
    pub fn atg_adaptive_max_pool2d_out(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, output_size: *const i64, output_size_len: usize, out: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)`
    pub fn atg_adaptive_max_pool2d(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, output_size: *const i64, output_size_len: usize) -> atg_error;
    /// `aten::adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor
    /// indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_adaptive_max_pool2d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, indices: atg_tensor,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) ->
    /// Tensor`
    pub fn atg_adaptive_max_pool2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, indices: atg_tensor) -> atg_error;
    /// `aten::adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out,
    /// Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
    pub fn atg_adaptive_max_pool3d_out(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, output_size: *const i64, output_size_len: usize, out: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)`
    pub fn atg_adaptive_max_pool3d(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, output_size: *const i64, output_size_len: usize) -> atg_error;
    /// `aten::adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor
    /// indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_adaptive_max_pool3d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, indices: atg_tensor,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) ->
    /// Tensor`
    pub fn atg_adaptive_max_pool3d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, indices: atg_tensor) -> atg_error;
    /// `aten::avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0,
    /// bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_avg_pool2d_out(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, ceil_mode: bool, count_include_pad: bool, divisor_override: *const i64,
        out: atg_tensor) -> atg_error;
    /// `aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool
    /// ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
    pub fn atg_avg_pool2d(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, ceil_mode: bool, count_include_pad: bool,
        divisor_override: *const i64) -> atg_error;
    /// `aten::avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size,
    /// int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int?
    /// divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_avg_pool2d_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, ceil_mode: bool,
        count_include_pad: bool, divisor_override: *const i64, grad_input: atg_tensor) -> atg_error;
    /// `aten::avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2]
    /// stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) ->
    /// Tensor`
    pub fn atg_avg_pool2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, ceil_mode: bool,
        count_include_pad: bool, divisor_override: *const i64) -> atg_error;
    /// `aten::avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0,
    /// bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_avg_pool3d_out(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, ceil_mode: bool, count_include_pad: bool, divisor_override: *const i64,
        out: atg_tensor) -> atg_error;
    /// `aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool
    /// ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
    pub fn atg_avg_pool3d(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, stride: *const i64, stride_len: usize, padding: *const i64,
        padding_len: usize, ceil_mode: bool, count_include_pad: bool,
        divisor_override: *const i64) -> atg_error;
    /// `aten::avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size,
    /// int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int?
    /// divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_avg_pool3d_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, ceil_mode: bool,
        count_include_pad: bool, divisor_override: *const i64, grad_input: atg_tensor) -> atg_error;
    /// `aten::avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3]
    /// stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) ->
    /// Tensor`
    pub fn atg_avg_pool3d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, ceil_mode: bool,
        count_include_pad: bool, divisor_override: *const i64) -> atg_error;
    /// `aten::fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size,
    /// Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!),
    /// Tensor(b!))`
    pub fn atg_fractional_max_pool2d_output(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, output_size: *const i64,
        output_size_len: usize, random_samples: atg_tensor, output: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor
    /// random_samples) -> (Tensor, Tensor)`
    pub fn atg_fractional_max_pool2d(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, output_size: *const i64,
        output_size_len: usize, random_samples: atg_tensor) -> atg_error;
    /// `aten::fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2]
    /// kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_fractional_max_pool2d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize,
        output_size: *const i64, output_size_len: usize, indices: atg_tensor,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size,
    /// int[2] output_size, Tensor indices) -> Tensor`
    pub fn atg_fractional_max_pool2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, output_size: *const i64,
        output_size_len: usize, indices: atg_tensor) -> atg_error;
    /// `aten::fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size,
    /// Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!),
    /// Tensor(b!))`
    pub fn atg_fractional_max_pool3d_output(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, output_size: *const i64,
        output_size_len: usize, random_samples: atg_tensor, output: atg_tensor,
        indices: atg_tensor) -> atg_error;
    /// `aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor
    /// random_samples) -> (Tensor, Tensor)`
    pub fn atg_fractional_max_pool3d(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, output_size: *const i64,
        output_size_len: usize, random_samples: atg_tensor) -> atg_error;
    /// `aten::fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3]
    /// kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_fractional_max_pool3d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize,
        output_size: *const i64, output_size_len: usize, indices: atg_tensor,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size,
    /// int[3] output_size, Tensor indices) -> Tensor`
    pub fn atg_fractional_max_pool3d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, output_size: *const i64,
        output_size_len: usize, indices: atg_tensor) -> atg_error;
    /// `aten::max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
    /// padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices)
    /// -> (Tensor(a!), Tensor(b!))`
    pub fn atg_max_pool2d_with_indices_out(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize, ceil_mode: bool, out: atg_tensor, indices: atg_tensor) -> atg_error;
    /// `aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
    /// padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    pub fn atg_max_pool2d_with_indices(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize, ceil_mode: bool) -> atg_error;
    /// `aten::max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2]
    /// kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices,
    /// *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_max_pool2d_with_indices_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize,
        stride: *const i64, stride_len: usize, padding: *const i64, padding_len: usize,
        dilation: *const i64, dilation_len: usize, ceil_mode: bool, indices: atg_tensor,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size,
    /// int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor`
    pub fn atg_max_pool2d_with_indices_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize, ceil_mode: bool, indices: atg_tensor) -> atg_error;
    /// `aten::max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
    /// padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices)
    /// -> (Tensor(a!), Tensor(b!))`
    pub fn atg_max_pool3d_with_indices_out(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize, ceil_mode: bool, out: atg_tensor, indices: atg_tensor) -> atg_error;
    /// `aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
    /// padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    pub fn atg_max_pool3d_with_indices(result_0: *mut atg_tensor, result_1: *mut atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize, ceil_mode: bool) -> atg_error;
    /// `aten::max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3]
    /// kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices,
    /// *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_max_pool3d_with_indices_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize,
        stride: *const i64, stride_len: usize, padding: *const i64, padding_len: usize,
        dilation: *const i64, dilation_len: usize, ceil_mode: bool, indices: atg_tensor,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size,
    /// int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor`
    pub fn atg_max_pool3d_with_indices_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize, ceil_mode: bool, indices: atg_tensor) -> atg_error;
    /// `aten::max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_max_unpool2d_out(result: *mut atg_tensor, self_: atg_tensor, indices: atg_tensor,
        output_size: *const i64, output_size_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor`
    pub fn atg_max_unpool2d(result: *mut atg_tensor, self_: atg_tensor, indices: atg_tensor,
        output_size: *const i64, output_size_len: usize) -> atg_error;
    /// `aten::max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride,
    /// int[3] padding, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_max_unpool3d_out(result: *mut atg_tensor, self_: atg_tensor, indices: atg_tensor,
        output_size: *const i64, output_size_len: usize, stride: *const i64, stride_len: usize,
        padding: *const i64, padding_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride,
    /// int[3] padding) -> Tensor`
    pub fn atg_max_unpool3d(result: *mut atg_tensor, self_: atg_tensor, indices: atg_tensor,
        output_size: *const i64, output_size_len: usize, stride: *const i64, stride_len: usize,
        padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_reflection_pad1d_out(result: *mut atg_tensor, self_: atg_tensor, padding: *const i64,
        padding_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
    pub fn atg_reflection_pad1d(result: *mut atg_tensor, self_: atg_tensor, padding: *const i64,
        padding_len: usize) -> atg_error;
    /// `aten::reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_reflection_pad1d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, padding: *const i64, padding_len: usize,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) ->
    /// Tensor`
    pub fn atg_reflection_pad1d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_reflection_pad2d_out(result: *mut atg_tensor, self_: atg_tensor, padding: *const i64,
        padding_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
    pub fn atg_reflection_pad2d(result: *mut atg_tensor, self_: atg_tensor, padding: *const i64,
        padding_len: usize) -> atg_error;
    /// `aten::reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_reflection_pad2d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, padding: *const i64, padding_len: usize,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) ->
    /// Tensor`
    pub fn atg_reflection_pad2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_reflection_pad3d_out(result: *mut atg_tensor, self_: atg_tensor, padding: *const i64,
        padding_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
    pub fn atg_reflection_pad3d(result: *mut atg_tensor, self_: atg_tensor, padding: *const i64,
        padding_len: usize) -> atg_error;
    /// `aten::reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_reflection_pad3d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, padding: *const i64, padding_len: usize,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) ->
    /// Tensor`
    pub fn atg_reflection_pad3d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_replication_pad1d_out(result: *mut atg_tensor, self_: atg_tensor,
        padding: *const i64, padding_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
    pub fn atg_replication_pad1d(result: *mut atg_tensor, self_: atg_tensor, padding: *const i64,
        padding_len: usize) -> atg_error;
    /// `aten::replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_replication_pad1d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, padding: *const i64, padding_len: usize,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) ->
    /// Tensor`
    pub fn atg_replication_pad1d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_replication_pad2d_out(result: *mut atg_tensor, self_: atg_tensor,
        padding: *const i64, padding_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
    pub fn atg_replication_pad2d(result: *mut atg_tensor, self_: atg_tensor, padding: *const i64,
        padding_len: usize) -> atg_error;
    /// `aten::replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_replication_pad2d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, padding: *const i64, padding_len: usize,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) ->
    /// Tensor`
    pub fn atg_replication_pad2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_replication_pad3d_out(result: *mut atg_tensor, self_: atg_tensor,
        padding: *const i64, padding_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
    pub fn atg_replication_pad3d(result: *mut atg_tensor, self_: atg_tensor, padding: *const i64,
        padding_len: usize) -> atg_error;
    /// `aten::replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_replication_pad3d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, self_: atg_tensor, padding: *const i64, padding_len: usize,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) ->
    /// Tensor`
    pub fn atg_replication_pad3d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor`
    pub fn atg_pad(result: *mut atg_tensor, self_: atg_tensor, pad: *const i64, pad_len: usize,
        mode: *const c_char, value: *const f64) -> atg_error;
    /// `aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    pub fn atg_upsample_linear1d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool,
        scale_factors: *const f64, scale_factors_len: usize) -> atg_error;
    /// `aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    pub fn atg_upsample_bilinear2d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool,
        scale_factors: *const f64, scale_factors_len: usize) -> atg_error;
    /// `aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    pub fn atg_internal_upsample_bilinear2d_aa_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool,
        scale_factors: *const f64, scale_factors_len: usize) -> atg_error;
    /// `aten::upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    pub fn atg_upsample_trilinear3d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool,
        scale_factors: *const f64, scale_factors_len: usize) -> atg_error;
    /// `aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    pub fn atg_upsample_bicubic2d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool,
        scale_factors: *const f64, scale_factors_len: usize) -> atg_error;
    /// `aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    pub fn atg_internal_upsample_bicubic2d_aa_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool,
        scale_factors: *const f64, scale_factors_len: usize) -> atg_error;
    /// `aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
    /// -> Tensor`
    pub fn atg_upsample_nearest1d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, scale_factors: *const f64,
        scale_factors_len: usize) -> atg_error;
    /// `aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]?
    /// scale_factors) -> Tensor`
    pub fn atg_internal_upsample_nearest_exact1d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, scale_factors: *const f64,
        scale_factors_len: usize) -> atg_error;
    /// `aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
    /// -> Tensor`
    pub fn atg_upsample_nearest2d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, scale_factors: *const f64,
        scale_factors_len: usize) -> atg_error;
    /// `aten::_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]?
    /// scale_factors) -> Tensor`
    pub fn atg_internal_upsample_nearest_exact2d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, scale_factors: *const f64,
        scale_factors_len: usize) -> atg_error;
    /// `aten::upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
    /// -> Tensor`
    pub fn atg_upsample_nearest3d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, scale_factors: *const f64,
        scale_factors_len: usize) -> atg_error;
    /// `aten::_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]?
    /// scale_factors) -> Tensor`
    pub fn atg_internal_upsample_nearest_exact3d_vec(result: *mut atg_tensor, input: atg_tensor,
        output_size: *const i64, output_size_len: usize, scale_factors: *const f64,
        scale_factors_len: usize) -> atg_error;
    /// `aten::upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float?
    /// scales=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_upsample_linear1d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales: *const f64,
        out: atg_tensor) -> atg_error;
    /// `aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float?
    /// scales=None) -> Tensor`
    pub fn atg_upsample_linear1d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool,
        scales: *const f64) -> atg_error;
    /// `aten::upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
    /// SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) ->
    /// Tensor(a!)`
    pub fn atg_upsample_linear1d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, align_corners: bool, scales: *const f64,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
    /// input_size, bool align_corners, float? scales=None) -> Tensor`
    pub fn atg_upsample_linear1d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output_size: *const i64, output_size_len: usize, input_size: *const i64,
        input_size_len: usize, align_corners: bool, scales: *const f64) -> atg_error;
    /// `aten::upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_upsample_bilinear2d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64, out: atg_tensor) -> atg_error;
    /// `aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_upsample_bilinear2d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_upsample_bilinear2d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64, grad_input: atg_tensor) -> atg_error;
    /// `aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_upsample_bilinear2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output_size: *const i64, output_size_len: usize, input_size: *const i64,
        input_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_internal_upsample_bilinear2d_aa_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64, out: atg_tensor) -> atg_error;
    /// `aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_internal_upsample_bilinear2d_aa(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2]
    /// output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float?
    /// scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_internal_upsample_bilinear2d_aa_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64, grad_input: atg_tensor) -> atg_error;
    /// `aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_internal_upsample_bilinear2d_aa_backward(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_upsample_bicubic2d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64, out: atg_tensor) -> atg_error;
    /// `aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_upsample_bicubic2d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_upsample_bicubic2d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64, grad_input: atg_tensor) -> atg_error;
    /// `aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_upsample_bicubic2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output_size: *const i64, output_size_len: usize, input_size: *const i64,
        input_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_internal_upsample_bicubic2d_aa_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64, out: atg_tensor) -> atg_error;
    /// `aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_internal_upsample_bicubic2d_aa(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_internal_upsample_bicubic2d_aa_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64, grad_input: atg_tensor) -> atg_error;
    /// `aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_internal_upsample_bicubic2d_aa_backward(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, align_corners: bool, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners,
    /// float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_upsample_trilinear3d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_d: *const f64,
        scales_h: *const f64, scales_w: *const f64, out: atg_tensor) -> atg_error;
    /// `aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float?
    /// scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_upsample_trilinear3d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, align_corners: bool, scales_d: *const f64,
        scales_h: *const f64, scales_w: *const f64) -> atg_error;
    /// `aten::upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
    /// SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
    /// scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_upsample_trilinear3d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, align_corners: bool, scales_d: *const f64,
        scales_h: *const f64, scales_w: *const f64, grad_input: atg_tensor) -> atg_error;
    /// `aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
    /// input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
    /// scales_w=None) -> Tensor`
    pub fn atg_upsample_trilinear3d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output_size: *const i64, output_size_len: usize, input_size: *const i64,
        input_size_len: usize, align_corners: bool, scales_d: *const f64, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_upsample_nearest1d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales: *const f64,
        out: atg_tensor) -> atg_error;
    /// `aten::_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None,
    /// *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_internal_upsample_nearest_exact1d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales: *const f64,
        out: atg_tensor) -> atg_error;
    /// `aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
    pub fn atg_upsample_nearest1d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales: *const f64) -> atg_error;
    /// `aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) ->
    /// Tensor`
    pub fn atg_internal_upsample_nearest_exact1d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales: *const f64) -> atg_error;
    /// `aten::upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
    /// SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_upsample_nearest1d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, scales: *const f64,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1]
    /// output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) ->
    /// Tensor(a!)`
    pub fn atg_internal_upsample_nearest_exact1d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, scales: *const f64,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
    /// input_size, float? scales=None) -> Tensor`
    pub fn atg_upsample_nearest1d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output_size: *const i64, output_size_len: usize, input_size: *const i64,
        input_size_len: usize, scales: *const f64) -> atg_error;
    /// `aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size,
    /// SymInt[3] input_size, float? scales=None) -> Tensor`
    pub fn atg_internal_upsample_nearest_exact1d_backward(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, scales: *const f64) -> atg_error;
    /// `aten::upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None,
    /// float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_upsample_nearest2d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales_h: *const f64, scales_w: *const f64,
        out: atg_tensor) -> atg_error;
    /// `aten::_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float?
    /// scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_internal_upsample_nearest_exact2d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales_h: *const f64, scales_w: *const f64,
        out: atg_tensor) -> atg_error;
    /// `aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float?
    /// scales_w=None) -> Tensor`
    pub fn atg_upsample_nearest2d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None,
    /// float? scales_w=None) -> Tensor`
    pub fn atg_internal_upsample_nearest_exact2d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    pub fn atg_upsample_nearest2d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, scales_h: *const f64, scales_w: *const f64,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2]
    /// output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    pub fn atg_internal_upsample_nearest_exact2d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, scales_h: *const f64, scales_w: *const f64,
        grad_input: atg_tensor) -> atg_error;
    /// `aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_upsample_nearest2d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output_size: *const i64, output_size_len: usize, input_size: *const i64,
        input_size_len: usize, scales_h: *const f64, scales_w: *const f64) -> atg_error;
    /// `aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_internal_upsample_nearest_exact2d_backward(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_upsample_nearest3d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales_d: *const f64, scales_h: *const f64,
        scales_w: *const f64, out: atg_tensor) -> atg_error;
    /// `aten::_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float?
    /// scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_internal_upsample_nearest_exact3d_out(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales_d: *const f64, scales_h: *const f64,
        scales_w: *const f64, out: atg_tensor) -> atg_error;
    /// `aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_upsample_nearest3d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales_d: *const f64, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None,
    /// float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_internal_upsample_nearest_exact3d(result: *mut atg_tensor, self_: atg_tensor,
        output_size: *const i64, output_size_len: usize, scales_d: *const f64, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
    /// SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_upsample_nearest3d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, scales_d: *const f64, scales_h: *const f64,
        scales_w: *const f64, grad_input: atg_tensor) -> atg_error;
    /// `aten::_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3]
    /// output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float?
    /// scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_internal_upsample_nearest_exact3d_backward_grad_input(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, scales_d: *const f64, scales_h: *const f64,
        scales_w: *const f64, grad_input: atg_tensor) -> atg_error;
    /// `aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
    /// input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
    pub fn atg_upsample_nearest3d_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output_size: *const i64, output_size_len: usize, input_size: *const i64,
        input_size_len: usize, scales_d: *const f64, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size,
    /// SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) ->
    /// Tensor`
    pub fn atg_internal_upsample_nearest_exact3d_backward(result: *mut atg_tensor,
        grad_output: atg_tensor, output_size: *const i64, output_size_len: usize,
        input_size: *const i64, input_size_len: usize, scales_d: *const f64, scales_h: *const f64,
        scales_w: *const f64) -> atg_error;
    /// `aten::sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    pub fn atg_sigmoid_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        output: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor`
    pub fn atg_sigmoid_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output: atg_tensor) -> atg_error;
    /// `aten::logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    pub fn atg_logit_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        self_: atg_tensor, eps: *const f64, grad_input: atg_tensor) -> atg_error;
    /// `aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor`
    pub fn atg_logit_backward(result: *mut atg_tensor, grad_output: atg_tensor, self_: atg_tensor,
        eps: *const f64) -> atg_error;
    /// `aten::tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    pub fn atg_tanh_backward_grad_input(result: *mut atg_tensor, grad_output: atg_tensor,
        output: atg_tensor, grad_input: atg_tensor) -> atg_error;
    /// `aten::tanh_backward(Tensor grad_output, Tensor output) -> Tensor`
    pub fn atg_tanh_backward(result: *mut atg_tensor, grad_output: atg_tensor,
        output: atg_tensor) -> atg_error;
    /// `aten::slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
    /// bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
    /// dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_slow_conv_transpose2d_out(result: *mut atg_tensor, self_: atg_tensor,
        weight: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor,
        stride: *const i64, stride_len: usize, padding: *const i64, padding_len: usize,
        output_padding: *const i64, output_padding_len: usize, dilation: *const i64,
        dilation_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
    /// bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
    /// dilation=1) -> Tensor`
    pub fn atg_slow_conv_transpose2d(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, output_padding: *const i64,
        output_padding_len: usize, dilation: *const i64, dilation_len: usize) -> atg_error;
    /// `aten::slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
    /// dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_slow_conv_transpose3d_out(result: *mut atg_tensor, self_: atg_tensor,
        weight: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor,
        stride: *const i64, stride_len: usize, padding: *const i64, padding_len: usize,
        output_padding: *const i64, output_padding_len: usize, dilation: *const i64,
        dilation_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
    /// dilation=1) -> Tensor`
    pub fn atg_slow_conv_transpose3d(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, output_padding: *const i64,
        output_padding_len: usize, dilation: *const i64, dilation_len: usize) -> atg_error;
    /// `aten::thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
    /// SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_thnn_conv2d_out(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
    /// SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor`
    pub fn atg_thnn_conv2d(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias,
    /// SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor`
    pub fn atg_conv_depthwise3d(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize) -> atg_error;
    /// `aten::slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
    /// SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_slow_conv3d_out(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
    /// SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor`
    pub fn atg_slow_conv3d(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)`
    pub fn atg_slow_conv3d_forward_output(result: *mut atg_tensor, self_: atg_tensor,
        weight: atg_tensor, kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor,
        stride: *const i64, stride_len: usize, padding: *const i64, padding_len: usize,
        output: atg_tensor) -> atg_error;
    /// `aten::slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias,
    /// SymInt[3] stride, SymInt[3] padding) -> Tensor`
    pub fn atg_slow_conv3d_forward(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize) -> atg_error;
    /// `aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
    /// bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor`
    pub fn atg_slow_conv_dilated2d(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize) -> atg_error;
    /// `aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor`
    pub fn atg_slow_conv_dilated3d(result: *mut atg_tensor, self_: atg_tensor, weight: atg_tensor,
        kernel_size: *const i64, kernel_size_len: usize, bias: atg_tensor, stride: *const i64,
        stride_len: usize, padding: *const i64, padding_len: usize, dilation: *const i64,
        dilation_len: usize) -> atg_error;
    /// `aten::col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation,
    /// int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_col2im_out(result: *mut atg_tensor, self_: atg_tensor, output_size: *const i64,
        output_size_len: usize, kernel_size: *const i64, kernel_size_len: usize,
        dilation: *const i64, dilation_len: usize, padding: *const i64, padding_len: usize,
        stride: *const i64, stride_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation,
    /// int[2] padding, int[2] stride) -> Tensor`
    pub fn atg_col2im(result: *mut atg_tensor, self_: atg_tensor, output_size: *const i64,
        output_size_len: usize, kernel_size: *const i64, kernel_size_len: usize,
        dilation: *const i64, dilation_len: usize, padding: *const i64, padding_len: usize,
        stride: *const i64, stride_len: usize) -> atg_error;
    /// `aten::column_stack(Tensor[] tensors) -> Tensor`
    pub fn atg_column_stack(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_column_stack_out(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2]
    /// stride, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_im2col_out(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, dilation: *const i64, dilation_len: usize, padding: *const i64,
        padding_len: usize, stride: *const i64, stride_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2]
    /// stride) -> Tensor`
    pub fn atg_im2col(result: *mut atg_tensor, self_: atg_tensor, kernel_size: *const i64,
        kernel_size_len: usize, dilation: *const i64, dilation_len: usize, padding: *const i64,
        padding_len: usize, stride: *const i64, stride_len: usize) -> atg_error;
    /// `aten::isfinite(Tensor self) -> Tensor`
    pub fn atg_isfinite(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::isinf(Tensor self) -> Tensor`
    pub fn atg_isinf(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::isposinf(Tensor self) -> Tensor`
    pub fn atg_isposinf(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_isposinf_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::isneginf(Tensor self) -> Tensor`
    pub fn atg_isneginf(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_isneginf_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_entr(Tensor self) -> Tensor`
    pub fn atg_special_entr(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_entr_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_ndtri(Tensor self) -> Tensor`
    pub fn atg_special_ndtri(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_ndtri_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_log_ndtr(Tensor self) -> Tensor`
    pub fn atg_special_log_ndtr(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_log_ndtr_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_expm1(Tensor self) -> Tensor`
    pub fn atg_special_expm1(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_expm1_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_exp2(Tensor self) -> Tensor`
    pub fn atg_special_exp2(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_exp2_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_psi(Tensor self) -> Tensor`
    pub fn atg_special_psi(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_psi_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_digamma(Tensor self) -> Tensor`
    pub fn atg_special_digamma(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_digamma_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_gammaln(Tensor self) -> Tensor`
    pub fn atg_special_gammaln(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_gammaln_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_erf(Tensor self) -> Tensor`
    pub fn atg_special_erf(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_erf_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_erfc(Tensor self) -> Tensor`
    pub fn atg_special_erfc(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_erfc_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_erfcx(Tensor self) -> Tensor`
    pub fn atg_special_erfcx(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_erfcx_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_erfinv(Tensor self) -> Tensor`
    pub fn atg_special_erfinv(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_erfinv_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_ndtr(Tensor self) -> Tensor`
    pub fn atg_special_ndtr(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_ndtr_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_xlog1py(Tensor self, Tensor other) -> Tensor`
    pub fn atg_special_xlog1py(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor`
    pub fn atg_special_xlog1py_self_scalar(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_special_xlog1py_other_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_xlog1py_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_xlog1py_self_scalar_out(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_xlog1py_other_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_xlogy(Tensor self, Tensor other) -> Tensor`
    pub fn atg_special_xlogy(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor`
    pub fn atg_special_xlogy_self_scalar(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_special_xlogy_other_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_xlogy_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_xlogy_self_scalar_out(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_xlogy_other_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_zeta(Tensor self, Tensor other) -> Tensor`
    pub fn atg_special_zeta(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor`
    pub fn atg_special_zeta_self_scalar(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor) -> atg_error;
    /// `aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor`
    pub fn atg_special_zeta_other_scalar(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar) -> atg_error;
    /// `aten::special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_zeta_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_zeta_self_scalar_out(result: *mut atg_tensor, self_: *const atg_scalar,
        other: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_zeta_other_scalar_out(result: *mut atg_tensor, self_: atg_tensor,
        other: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_i0(Tensor self) -> Tensor`
    pub fn atg_special_i0(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_i0_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_i0e(Tensor self) -> Tensor`
    pub fn atg_special_i0e(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_i0e_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_i1(Tensor self) -> Tensor`
    pub fn atg_special_i1(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_i1_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_i1e(Tensor self) -> Tensor`
    pub fn atg_special_i1e(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_i1e_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_logit(Tensor self, float? eps=None) -> Tensor`
    pub fn atg_special_logit(result: *mut atg_tensor, self_: atg_tensor,
        eps: *const f64) -> atg_error;
    /// `aten::special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_logit_out(result: *mut atg_tensor, self_: atg_tensor, eps: *const f64,
        out: atg_tensor) -> atg_error;
    /// `aten::special_polygamma(int n, Tensor self) -> Tensor`
    pub fn atg_special_polygamma(result: *mut atg_tensor, n: i64, self_: atg_tensor) -> atg_error;
    /// `aten::special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_polygamma_out(result: *mut atg_tensor, n: i64, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    pub fn atg_special_logsumexp(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool) -> atg_error;
    /// `aten::special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    pub fn atg_special_logsumexp_out(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize, keepdim: bool, out: atg_tensor) -> atg_error;
    /// `aten::special_expit(Tensor self) -> Tensor`
    pub fn atg_special_expit(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_expit_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_sinc(Tensor self) -> Tensor`
    pub fn atg_special_sinc(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_sinc_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_round(Tensor self, *, int decimals=0) -> Tensor`
    pub fn atg_special_round(result: *mut atg_tensor, self_: atg_tensor,
        decimals: i64) -> atg_error;
    /// `aten::special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_round_out(result: *mut atg_tensor, self_: atg_tensor, decimals: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::special_log1p(Tensor self) -> Tensor`
    pub fn atg_special_log1p(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_log1p_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    pub fn atg_special_log_softmax(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype) -> atg_error;
    /// `aten::special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_gammainc_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_gammainc(Tensor self, Tensor other) -> Tensor`
    pub fn atg_special_gammainc(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_gammaincc_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_gammaincc(Tensor self, Tensor other) -> Tensor`
    pub fn atg_special_gammaincc(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::special_multigammaln(Tensor self, int p) -> Tensor`
    pub fn atg_special_multigammaln(result: *mut atg_tensor, self_: atg_tensor,
        p: i64) -> atg_error;
    /// `aten::special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_multigammaln_out(result: *mut atg_tensor, self_: atg_tensor, p: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    pub fn atg_special_softmax(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        dtype: atg_dtype) -> atg_error;
    /// `aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    pub fn atg_fft_fft(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char) -> atg_error;
    /// `aten::fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_fft_fft_out(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    pub fn atg_fft_ifft(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char) -> atg_error;
    /// `aten::fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_fft_ifft_out(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    pub fn atg_fft_rfft(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char) -> atg_error;
    /// `aten::fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_fft_rfft_out(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    pub fn atg_fft_irfft(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char) -> atg_error;
    /// `aten::fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_fft_irfft_out(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    pub fn atg_fft_hfft(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char) -> atg_error;
    /// `aten::fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_fft_hfft_out(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    pub fn atg_fft_ihfft(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char) -> atg_error;
    /// `aten::fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_fft_ihfft_out(result: *mut atg_tensor, self_: atg_tensor, n: *const i64, dim: i64,
        norm: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_fft2(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_fft2_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_ifft2(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_ifft2_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_rfft2(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_rfft2_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_irfft2(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_irfft2_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_hfft2(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_hfft2_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_ihfft2(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_ihfft2_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
    pub fn atg_fft_fftn(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_fftn_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char, out: atg_tensor) -> atg_error;
    /// `aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_ifftn(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_ifftn_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_rfftn(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_rfftn_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_irfftn(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_irfftn_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_hfftn(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_hfftn_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    pub fn atg_fft_ihfftn(result: *mut atg_tensor, self_: atg_tensor, s: *const i64, s_len: usize,
        dim: *const i64, dim_len: usize, norm: *const c_char) -> atg_error;
    /// `aten::fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_ihfftn_out(result: *mut atg_tensor, self_: atg_tensor, s: *const i64,
        s_len: usize, dim: *const i64, dim_len: usize, norm: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_fft_fftfreq(result: *mut atg_tensor, n: i64, d: f64, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_fftfreq_out(result: *mut atg_tensor, n: i64, d: f64,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    pub fn atg_fft_rfftfreq(result: *mut atg_tensor, n: i64, d: f64, dtype: atg_dtype,
        layout: atg_layout, device: atg_device, pin_memory: *const bool) -> atg_error;
    /// `aten::fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_fft_rfftfreq_out(result: *mut atg_tensor, n: i64, d: f64,
        out: atg_tensor) -> atg_error;
    /// `aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor`
    pub fn atg_fft_fftshift(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize) -> atg_error;
    /// `aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor`
    pub fn atg_fft_ifftshift(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize) -> atg_error;
    /// `aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) ->
    /// (Tensor L, Tensor info)`
    pub fn atg_linalg_cholesky_ex(result_L: *mut atg_tensor, result_info: *mut atg_tensor,
        self_: atg_tensor, upper: bool, check_errors: bool) -> atg_error;
    /// `aten::linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False,
    /// Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)`
    pub fn atg_linalg_cholesky_ex_l(result_L: *mut atg_tensor, result_info: *mut atg_tensor,
        self_: atg_tensor, upper: bool, check_errors: bool, L: atg_tensor,
        info: atg_tensor) -> atg_error;
    /// `aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor`
    pub fn atg_linalg_cholesky(result: *mut atg_tensor, self_: atg_tensor,
        upper: bool) -> atg_error;
    /// `aten::linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_cholesky_out(result: *mut atg_tensor, self_: atg_tensor, upper: bool,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`
    pub fn atg_linalg_cross(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        dim: i64) -> atg_error;
    /// `aten::linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_linalg_cross_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        dim: i64, out: atg_tensor) -> atg_error;
    /// `aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)`
    pub fn atg_linalg_lu_factor(result_LU: *mut atg_tensor, result_pivots: *mut atg_tensor,
        A: atg_tensor, pivot: bool) -> atg_error;
    /// `aten::linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots)
    /// -> (Tensor(a!) LU, Tensor(b!) pivots)`
    pub fn atg_linalg_lu_factor_out(result_LU: *mut atg_tensor, result_pivots: *mut atg_tensor,
        A: atg_tensor, pivot: bool, LU: atg_tensor, pivots: atg_tensor) -> atg_error;
    /// `aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor
    /// LU, Tensor pivots, Tensor info)`
    pub fn atg_linalg_lu_factor_ex(result_LU: *mut atg_tensor, result_pivots: *mut atg_tensor,
        result_info: *mut atg_tensor, A: atg_tensor, pivot: bool, check_errors: bool) -> atg_error;
    /// `aten::linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False,
    /// Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots,
    /// Tensor(c!) info)`
    pub fn atg_linalg_lu_factor_ex_out(result_LU: *mut atg_tensor, result_pivots: *mut atg_tensor,
        result_info: *mut atg_tensor, A: atg_tensor, pivot: bool, check_errors: bool,
        LU: atg_tensor, pivots: atg_tensor, info: atg_tensor) -> atg_error;
    /// `aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)`
    pub fn atg_linalg_lu(result_P: *mut atg_tensor, result_L: *mut atg_tensor,
        result_U: *mut atg_tensor, A: atg_tensor, pivot: bool) -> atg_error;
    /// `aten::linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
    /// -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`
    pub fn atg_linalg_lu_out(result_P: *mut atg_tensor, result_L: *mut atg_tensor,
        result_U: *mut atg_tensor, A: atg_tensor, pivot: bool, P: atg_tensor, L: atg_tensor,
        U: atg_tensor) -> atg_error;
    /// `aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool
    /// adjoint=False) -> Tensor`
    pub fn atg_linalg_lu_solve(result: *mut atg_tensor, LU: atg_tensor, pivots: atg_tensor,
        B: atg_tensor, left: bool, adjoint: bool) -> atg_error;
    /// `aten::linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool
    /// adjoint=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_lu_solve_out(result: *mut atg_tensor, LU: atg_tensor, pivots: atg_tensor,
        B: atg_tensor, left: bool, adjoint: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_det(Tensor A) -> Tensor`
    pub fn atg_linalg_det(result: *mut atg_tensor, A: atg_tensor) -> atg_error;
    /// `aten::linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_det_out(result: *mut atg_tensor, A: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::det(Tensor self) -> Tensor`
    pub fn atg_det(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False)
    /// -> (Tensor LD, Tensor pivots, Tensor info)`
    pub fn atg_linalg_ldl_factor_ex(result_LD: *mut atg_tensor, result_pivots: *mut atg_tensor,
        result_info: *mut atg_tensor, self_: atg_tensor, hermitian: bool,
        check_errors: bool) -> atg_error;
    /// `aten::linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool
    /// check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD,
    /// Tensor(b!) pivots, Tensor(c!) info)`
    pub fn atg_linalg_ldl_factor_ex_out(result_LD: *mut atg_tensor, result_pivots: *mut atg_tensor,
        result_info: *mut atg_tensor, self_: atg_tensor, hermitian: bool, check_errors: bool,
        LD: atg_tensor, pivots: atg_tensor, info: atg_tensor) -> atg_error;
    /// `aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor
    /// pivots)`
    pub fn atg_linalg_ldl_factor(result_LD: *mut atg_tensor, result_pivots: *mut atg_tensor,
        self_: atg_tensor, hermitian: bool) -> atg_error;
    /// `aten::linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!)
    /// pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)`
    pub fn atg_linalg_ldl_factor_out(result_LD: *mut atg_tensor, result_pivots: *mut atg_tensor,
        self_: atg_tensor, hermitian: bool, LD: atg_tensor, pivots: atg_tensor) -> atg_error;
    /// `aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) ->
    /// Tensor`
    pub fn atg_linalg_ldl_solve(result: *mut atg_tensor, LD: atg_tensor, pivots: atg_tensor,
        B: atg_tensor, hermitian: bool) -> atg_error;
    /// `aten::linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_ldl_solve_out(result: *mut atg_tensor, LD: atg_tensor, pivots: atg_tensor,
        B: atg_tensor, hermitian: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) ->
    /// (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)`
    pub fn atg_linalg_lstsq(result_solution: *mut atg_tensor, result_residuals: *mut atg_tensor,
        result_rank: *mut atg_tensor, result_singular_values: *mut atg_tensor, self_: atg_tensor,
        b: atg_tensor, rcond: *const f64, driver: *const c_char) -> atg_error;
    /// `aten::linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None,
    /// Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) ->
    /// (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)`
    pub fn atg_linalg_lstsq_out(result_solution: *mut atg_tensor, result_residuals: *mut atg_tensor,
        result_rank: *mut atg_tensor, result_singular_values: *mut atg_tensor, self_: atg_tensor,
        b: atg_tensor, rcond: *const f64, driver: *const c_char, solution: atg_tensor,
        residuals: atg_tensor, rank: atg_tensor, singular_values: atg_tensor) -> atg_error;
    /// `aten::linalg_matmul(Tensor self, Tensor other) -> Tensor`
    pub fn atg_linalg_matmul(result: *mut atg_tensor, self_: atg_tensor,
        other: atg_tensor) -> atg_error;
    /// `aten::linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_matmul_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor`
    pub fn atg_linalg_vecdot(result: *mut atg_tensor, x: atg_tensor, y: atg_tensor,
        dim: i64) -> atg_error;
    /// `aten::linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_vecdot_out(result: *mut atg_tensor, x: atg_tensor, y: atg_tensor, dim: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_matrix_exp(Tensor self) -> Tensor`
    pub fn atg_linalg_matrix_exp(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::linalg_matrix_sqrth(Tensor self) -> Tensor`
    pub fn atg_linalg_matrix_sqrth(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)`
    pub fn atg_linalg_slogdet(result_sign: *mut atg_tensor, result_logabsdet: *mut atg_tensor,
        A: atg_tensor) -> atg_error;
    /// `aten::linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!)
    /// sign, Tensor(b!) logabsdet)`
    pub fn atg_linalg_slogdet_out(result_sign: *mut atg_tensor, result_logabsdet: *mut atg_tensor,
        A: atg_tensor, sign: atg_tensor, logabsdet: atg_tensor) -> atg_error;
    /// `aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)`
    pub fn atg_slogdet(result_sign: *mut atg_tensor, result_logabsdet: *mut atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!)
    /// sign, Tensor(b!) logabsdet)`
    pub fn atg_slogdet_out(result_sign: *mut atg_tensor, result_logabsdet: *mut atg_tensor,
        self_: atg_tensor, sign: atg_tensor, logabsdet: atg_tensor) -> atg_error;
    /// `aten::logdet(Tensor self) -> Tensor`
    pub fn atg_logdet(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)`
    pub fn atg_linalg_eig(result_eigenvalues: *mut atg_tensor, result_eigenvectors: *mut atg_tensor,
        self_: atg_tensor) -> atg_error;
    /// `aten::linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) ->
    /// (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`
    pub fn atg_linalg_eig_out(result_eigenvalues: *mut atg_tensor,
        result_eigenvectors: *mut atg_tensor, self_: atg_tensor, eigenvalues: atg_tensor,
        eigenvectors: atg_tensor) -> atg_error;
    /// `aten::linalg_eigvals(Tensor self) -> Tensor`
    pub fn atg_linalg_eigvals(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_eigvals_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)`
    pub fn atg_linalg_eigh(result_eigenvalues: *mut atg_tensor,
        result_eigenvectors: *mut atg_tensor, self_: atg_tensor, UPLO: *const c_char) -> atg_error;
    /// `aten::linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!)
    /// eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`
    pub fn atg_linalg_eigh_eigvals(result_eigenvalues: *mut atg_tensor,
        result_eigenvectors: *mut atg_tensor, self_: atg_tensor, UPLO: *const c_char,
        eigvals: atg_tensor, eigvecs: atg_tensor) -> atg_error;
    /// `aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor`
    pub fn atg_linalg_eigvalsh(result: *mut atg_tensor, self_: atg_tensor,
        UPLO: *const c_char) -> atg_error;
    /// `aten::linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_eigvalsh_out(result: *mut atg_tensor, self_: atg_tensor, UPLO: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor`
    pub fn atg_linalg_householder_product(result: *mut atg_tensor, input: atg_tensor,
        tau: atg_tensor) -> atg_error;
    /// `aten::linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_linalg_householder_product_out(result: *mut atg_tensor, input: atg_tensor,
        tau: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)`
    pub fn atg_linalg_inv_ex(result_inverse: *mut atg_tensor, result_info: *mut atg_tensor,
        A: atg_tensor, check_errors: bool) -> atg_error;
    /// `aten::linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse,
    /// Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)`
    pub fn atg_linalg_inv_ex_inverse(result_inverse: *mut atg_tensor, result_info: *mut atg_tensor,
        A: atg_tensor, check_errors: bool, inverse: atg_tensor, info: atg_tensor) -> atg_error;
    /// `aten::linalg_inv(Tensor A) -> Tensor`
    pub fn atg_linalg_inv(result: *mut atg_tensor, A: atg_tensor) -> atg_error;
    /// `aten::linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_inv_out(result: *mut atg_tensor, A: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::inverse(Tensor self) -> Tensor`
    pub fn atg_inverse(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_inverse_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::inner(Tensor self, Tensor other) -> Tensor`
    pub fn atg_inner(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor) -> atg_error;
    /// `aten::inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_inner_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::outer(Tensor self, Tensor vec2) -> Tensor`
    pub fn atg_outer(result: *mut atg_tensor, self_: atg_tensor, vec2: atg_tensor) -> atg_error;
    /// `aten::outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_outer_out(result: *mut atg_tensor, self_: atg_tensor, vec2: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::ger(Tensor self, Tensor vec2) -> Tensor`
    pub fn atg_ger(result: *mut atg_tensor, self_: atg_tensor, vec2: atg_tensor) -> atg_error;
    /// `aten::ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_ger_out(result: *mut atg_tensor, self_: atg_tensor, vec2: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *,
    /// ScalarType? dtype=None) -> Tensor`
    pub fn atg_linalg_norm(result: *mut atg_tensor, self_: atg_tensor, ord: *const atg_scalar,
        dim: *const i64, dim_len: usize, keepdim: bool, dtype: atg_dtype) -> atg_error;
    /// `aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *,
    /// ScalarType? dtype=None) -> Tensor`
    pub fn atg_linalg_norm_ord_str(result: *mut atg_tensor, self_: atg_tensor, ord: *const c_char,
        dim: *const i64, dim_len: usize, keepdim: bool, dtype: atg_dtype) -> atg_error;
    /// `aten::linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False,
    /// *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_norm_out(result: *mut atg_tensor, self_: atg_tensor, ord: *const atg_scalar,
        dim: *const i64, dim_len: usize, keepdim: bool, dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False,
    /// *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_norm_ord_str_out(result: *mut atg_tensor, self_: atg_tensor,
        ord: *const c_char, dim: *const i64, dim_len: usize, keepdim: bool, dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False,
    /// *, ScalarType? dtype=None) -> Tensor`
    pub fn atg_linalg_vector_norm(result: *mut atg_tensor, self_: atg_tensor,
        ord: *const atg_scalar, dim: *const i64, dim_len: usize, keepdim: bool,
        dtype: atg_dtype) -> atg_error;
    /// `aten::linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool
    /// keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_vector_norm_out(result: *mut atg_tensor, self_: atg_tensor,
        ord: *const atg_scalar, dim: *const i64, dim_len: usize, keepdim: bool, dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *,
    /// ScalarType? dtype=None) -> Tensor`
    pub fn atg_linalg_matrix_norm(result: *mut atg_tensor, self_: atg_tensor,
        ord: *const atg_scalar, dim: *const i64, dim_len: usize, keepdim: bool,
        dtype: atg_dtype) -> atg_error;
    /// `aten::linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool
    /// keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_matrix_norm_out(result: *mut atg_tensor, self_: atg_tensor,
        ord: *const atg_scalar, dim: *const i64, dim_len: usize, keepdim: bool, dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
    /// keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    pub fn atg_linalg_matrix_norm_str_ord(result: *mut atg_tensor, self_: atg_tensor,
        ord: *const c_char, dim: *const i64, dim_len: usize, keepdim: bool,
        dtype: atg_dtype) -> atg_error;
    /// `aten::linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
    /// keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_matrix_norm_str_ord_out(result: *mut atg_tensor, self_: atg_tensor,
        ord: *const c_char, dim: *const i64, dim_len: usize, keepdim: bool, dtype: atg_dtype,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U,
    /// Tensor S, Tensor Vh)`
    pub fn atg_linalg_svd(result_U: *mut atg_tensor, result_S: *mut atg_tensor,
        result_Vh: *mut atg_tensor, A: atg_tensor, full_matrices: bool,
        driver: *const c_char) -> atg_error;
    /// `aten::linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U,
    /// Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)`
    pub fn atg_linalg_svd_u(result_U: *mut atg_tensor, result_S: *mut atg_tensor,
        result_Vh: *mut atg_tensor, A: atg_tensor, full_matrices: bool, driver: *const c_char,
        U: atg_tensor, S: atg_tensor, Vh: atg_tensor) -> atg_error;
    /// `aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor`
    pub fn atg_linalg_svdvals(result: *mut atg_tensor, A: atg_tensor,
        driver: *const c_char) -> atg_error;
    /// `aten::linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_svdvals_out(result: *mut atg_tensor, A: atg_tensor, driver: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor`
    pub fn atg_linalg_cond(result: *mut atg_tensor, self_: atg_tensor,
        p: *const atg_scalar) -> atg_error;
    /// `aten::linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_cond_out(result: *mut atg_tensor, self_: atg_tensor, p: *const atg_scalar,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_cond.p_str(Tensor self, str p) -> Tensor`
    pub fn atg_linalg_cond_p_str(result: *mut atg_tensor, self_: atg_tensor,
        p: *const c_char) -> atg_error;
    /// `aten::linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_cond_p_str_out(result: *mut atg_tensor, self_: atg_tensor, p: *const c_char,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None,
    /// bool hermitian=False) -> Tensor`
    pub fn atg_linalg_pinv_atol_rtol_tensor(result: *mut atg_tensor, self_: atg_tensor,
        atol: atg_tensor, rtol: atg_tensor, hermitian: bool) -> atg_error;
    /// `aten::linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor?
    /// rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_pinv_atol_rtol_tensor_out(result: *mut atg_tensor, self_: atg_tensor,
        atol: atg_tensor, rtol: atg_tensor, hermitian: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool
    /// hermitian=False) -> Tensor`
    pub fn atg_linalg_pinv_atol_rtol_float(result: *mut atg_tensor, self_: atg_tensor,
        atol: *const f64, rtol: *const f64, hermitian: bool) -> atg_error;
    /// `aten::linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None,
    /// bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_pinv_atol_rtol_float_out(result: *mut atg_tensor, self_: atg_tensor,
        atol: *const f64, rtol: *const f64, hermitian: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor`
    pub fn atg_linalg_pinv(result: *mut atg_tensor, self_: atg_tensor, rcond: f64,
        hermitian: bool) -> atg_error;
    /// `aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor`
    pub fn atg_linalg_pinv_rcond_tensor(result: *mut atg_tensor, self_: atg_tensor,
        rcond: atg_tensor, hermitian: bool) -> atg_error;
    /// `aten::linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_linalg_pinv_out(result: *mut atg_tensor, self_: atg_tensor, rcond: f64,
        hermitian: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_pinv_out_rcond_tensor(result: *mut atg_tensor, self_: atg_tensor,
        rcond: atg_tensor, hermitian: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) ->
    /// (Tensor result, Tensor info)`
    pub fn atg_linalg_solve_ex(result_result: *mut atg_tensor, result_info: *mut atg_tensor,
        A: atg_tensor, B: atg_tensor, left: bool, check_errors: bool) -> atg_error;
    /// `aten::linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False,
    /// Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)`
    pub fn atg_linalg_solve_ex_out(result_result: *mut atg_tensor, result_info: *mut atg_tensor,
        A: atg_tensor, B: atg_tensor, left: bool, check_errors: bool, result_arg: atg_tensor,
        info: atg_tensor) -> atg_error;
    /// `aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor`
    pub fn atg_linalg_solve(result: *mut atg_tensor, A: atg_tensor, B: atg_tensor,
        left: bool) -> atg_error;
    /// `aten::linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_linalg_solve_out(result: *mut atg_tensor, A: atg_tensor, B: atg_tensor, left: bool,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor`
    pub fn atg_linalg_tensorinv(result: *mut atg_tensor, self_: atg_tensor, ind: i64) -> atg_error;
    /// `aten::linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_tensorinv_out(result: *mut atg_tensor, self_: atg_tensor, ind: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor`
    pub fn atg_linalg_tensorsolve(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        dims: *const i64, dims_len: usize) -> atg_error;
    /// `aten::linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_linalg_tensorsolve_out(result: *mut atg_tensor, self_: atg_tensor, other: atg_tensor,
        dims: *const i64, dims_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)`
    pub fn atg_linalg_qr(result_Q: *mut atg_tensor, result_R: *mut atg_tensor, A: atg_tensor,
        mode: *const c_char) -> atg_error;
    /// `aten::linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) ->
    /// (Tensor(a!) Q, Tensor(b!) R)`
    pub fn atg_linalg_qr_out(result_Q: *mut atg_tensor, result_R: *mut atg_tensor, A: atg_tensor,
        mode: *const c_char, Q: atg_tensor, R: atg_tensor) -> atg_error;
    /// `aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H)`
    pub fn atg_linalg_polar(result_U: *mut atg_tensor, result_H: *mut atg_tensor,
        A: atg_tensor) -> atg_error;
    /// `aten::linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U,
    /// Tensor(b!) H)`
    pub fn atg_linalg_polar_out(result_U: *mut atg_tensor, result_H: *mut atg_tensor, A: atg_tensor,
        U: atg_tensor, H: atg_tensor) -> atg_error;
    /// `aten::linalg_matrix_power(Tensor self, int n) -> Tensor`
    pub fn atg_linalg_matrix_power(result: *mut atg_tensor, self_: atg_tensor, n: i64) -> atg_error;
    /// `aten::linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_matrix_power_out(result: *mut atg_tensor, self_: atg_tensor, n: i64,
        out: atg_tensor) -> atg_error;
    /// `aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor?
    /// rtol=None, bool hermitian=False) -> Tensor`
    pub fn atg_linalg_matrix_rank_atol_rtol_tensor(result: *mut atg_tensor, input: atg_tensor,
        atol: atg_tensor, rtol: atg_tensor, hermitian: bool) -> atg_error;
    /// `aten::linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor?
    /// rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_matrix_rank_atol_rtol_tensor_out(result: *mut atg_tensor, input: atg_tensor,
        atol: atg_tensor, rtol: atg_tensor, hermitian: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float?
    /// rtol=None, bool hermitian=False) -> Tensor`
    pub fn atg_linalg_matrix_rank_atol_rtol_float(result: *mut atg_tensor, self_: atg_tensor,
        atol: *const f64, rtol: *const f64, hermitian: bool) -> atg_error;
    /// `aten::linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float?
    /// rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_matrix_rank_atol_rtol_float_out(result: *mut atg_tensor, self_: atg_tensor,
        atol: *const f64, rtol: *const f64, hermitian: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor`
    pub fn atg_linalg_matrix_rank(result: *mut atg_tensor, self_: atg_tensor, tol: f64,
        hermitian: bool) -> atg_error;
    /// `aten::linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_linalg_matrix_rank_out(result: *mut atg_tensor, self_: atg_tensor, tol: f64,
        hermitian: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) ->
    /// Tensor`
    pub fn atg_linalg_matrix_rank_tol_tensor(result: *mut atg_tensor, input: atg_tensor,
        tol: atg_tensor, hermitian: bool) -> atg_error;
    /// `aten::linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_matrix_rank_out_tol_tensor(result: *mut atg_tensor, input: atg_tensor,
        tol: atg_tensor, hermitian: bool, out: atg_tensor) -> atg_error;
    /// `aten::linalg_multi_dot(Tensor[] tensors) -> Tensor`
    pub fn atg_linalg_multi_dot(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_linalg_multi_dot_out(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize, out: atg_tensor) -> atg_error;
    /// `aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) ->
    /// Tensor`
    pub fn atg_nested_to_padded_tensor(result: *mut atg_tensor, self_: atg_tensor, padding: f64,
        output_size: *const i64, output_size_len: usize) -> atg_error;
    /// `aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor?
    /// indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) ->
    /// Tensor`
    pub fn atg_segment_reduce(result: *mut atg_tensor, data: atg_tensor, reduce: *const c_char,
        lengths: atg_tensor, indices: atg_tensor, offsets: atg_tensor, axis: i64, unsafe_: bool,
        initial: *const atg_scalar) -> atg_error;
    /// `aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str
    /// padding_side="right") -> Tensor`
    pub fn atg_pad_sequence(result: *mut atg_tensor, sequences: *const atg_tensor,
        sequences_len: usize, batch_first: bool, padding_value: f64,
        padding_side: *const c_char) -> atg_error;
    /// `aten::flatten_dense_tensors(Tensor[] tensors) -> Tensor`
    pub fn atg_flatten_dense_tensors(result: *mut atg_tensor, tensors: *const atg_tensor,
        tensors_len: usize) -> atg_error;
    /// `aten::unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]`
    pub fn atg_unflatten_dense_tensors(result: *mut atg_tensor_list, flat: atg_tensor,
        tensors: *const atg_tensor, tensors_len: usize) -> atg_error;
    /// `aten::view_as_real_copy(Tensor self) -> Tensor`
    pub fn atg_view_as_real_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::view_as_complex_copy(Tensor self) -> Tensor`
    pub fn atg_view_as_complex_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor`
    pub fn atg_as_strided_copy(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, stride: *const i64, stride_len: usize,
        storage_offset: *const i64) -> atg_error;
    /// `aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor`
    pub fn atg_diagonal_copy(result: *mut atg_tensor, self_: atg_tensor, offset: i64, dim1: i64,
        dim2: i64) -> atg_error;
    /// `aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor`
    pub fn atg_expand_copy(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize, implicit: bool) -> atg_error;
    /// `aten::permute_copy(Tensor self, int[] dims) -> Tensor`
    pub fn atg_permute_copy(result: *mut atg_tensor, self_: atg_tensor, dims: *const i64,
        dims_len: usize) -> atg_error;
    /// `aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor`
    pub fn atg_select_copy(result: *mut atg_tensor, self_: atg_tensor, dim: i64,
        index: i64) -> atg_error;
    /// `aten::detach_copy(Tensor self) -> Tensor`
    pub fn atg_detach_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None,
    /// SymInt step=1) -> Tensor`
    pub fn atg_slice_copy(result: *mut atg_tensor, self_: atg_tensor, dim: i64, start: *const i64,
        end: *const i64, step: i64) -> atg_error;
    /// `aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
    pub fn atg_split_copy(result: *mut atg_tensor_list, self_: atg_tensor, split_size: i64,
        dim: i64) -> atg_error;
    /// `aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
    pub fn atg_split_with_sizes_copy(result: *mut atg_tensor_list, self_: atg_tensor,
        split_sizes: *const i64, split_sizes_len: usize, dim: i64) -> atg_error;
    /// `aten::squeeze_copy(Tensor self) -> Tensor`
    pub fn atg_squeeze_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::squeeze_copy.dim(Tensor self, int dim) -> Tensor`
    pub fn atg_squeeze_copy_dim(result: *mut atg_tensor, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor`
    pub fn atg_squeeze_copy_dims(result: *mut atg_tensor, self_: atg_tensor, dim: *const i64,
        dim_len: usize) -> atg_error;
    /// `aten::t_copy(Tensor self) -> Tensor`
    pub fn atg_t_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor`
    pub fn atg_transpose_copy(result: *mut atg_tensor, self_: atg_tensor, dim0: i64,
        dim1: i64) -> atg_error;
    /// `aten::unsqueeze_copy(Tensor self, int dim) -> Tensor`
    pub fn atg_unsqueeze_copy(result: *mut atg_tensor, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::indices_copy(Tensor self) -> Tensor`
    pub fn atg_indices_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::values_copy(Tensor self) -> Tensor`
    pub fn atg_values_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::crow_indices_copy(Tensor self) -> Tensor`
    pub fn atg_crow_indices_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::col_indices_copy(Tensor self) -> Tensor`
    pub fn atg_col_indices_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::ccol_indices_copy(Tensor self) -> Tensor`
    pub fn atg_ccol_indices_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::row_indices_copy(Tensor self) -> Tensor`
    pub fn atg_row_indices_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]`
    pub fn atg_unbind_copy(result: *mut atg_tensor_list, self_: atg_tensor, dim: i64) -> atg_error;
    /// `aten::unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()`
    pub fn atg_unbind_copy_int_out(self_: atg_tensor, dim: i64, out: *const atg_tensor,
        out_len: usize) -> atg_error;
    /// `aten::split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out)
    /// -> ()`
    pub fn atg_split_copy_tensor_out(self_: atg_tensor, split_size: i64, dim: i64,
        out: *const atg_tensor, out_len: usize) -> atg_error;
    /// `aten::split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *,
    /// Tensor(a!)[] out) -> ()`
    pub fn atg_split_with_sizes_copy_out(self_: atg_tensor, split_sizes: *const i64,
        split_sizes_len: usize, dim: i64, out: *const atg_tensor, out_len: usize) -> atg_error;
    /// `aten::view_copy(Tensor self, SymInt[] size) -> Tensor`
    pub fn atg_view_copy(result: *mut atg_tensor, self_: atg_tensor, size: *const i64,
        size_len: usize) -> atg_error;
    /// `aten::view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor`
    pub fn atg_view_copy_dtype(result: *mut atg_tensor, self_: atg_tensor,
        dtype: atg_dtype) -> atg_error;
    /// `aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor`
    pub fn atg_unfold_copy(result: *mut atg_tensor, self_: atg_tensor, dimension: i64, size: i64,
        step: i64) -> atg_error;
    /// `aten::alias_copy(Tensor self) -> Tensor`
    pub fn atg_alias_copy(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor`
    pub fn atg_to_padded_tensor(result: *mut atg_tensor, self_: atg_tensor, padding: f64,
        output_size: *const i64, output_size_len: usize) -> atg_error;
    /// `aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor?
    /// attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool
    /// enable_gqa=False) -> Tensor`
    pub fn atg_scaled_dot_product_attention(result: *mut atg_tensor, query: atg_tensor,
        key: atg_tensor, value: atg_tensor, attn_mask: atg_tensor, dropout_p: f64, is_causal: bool,
        scale: *const f64, enable_gqa: bool) -> atg_error;
    /// `aten::special_airy_ai(Tensor x) -> Tensor`
    pub fn atg_special_airy_ai(result: *mut atg_tensor, x: atg_tensor) -> atg_error;
    /// `aten::special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_airy_ai_out(result: *mut atg_tensor, x: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_bessel_j0(Tensor self) -> Tensor`
    pub fn atg_special_bessel_j0(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_bessel_j0_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_bessel_j1(Tensor self) -> Tensor`
    pub fn atg_special_bessel_j1(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_bessel_j1_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_bessel_y0(Tensor self) -> Tensor`
    pub fn atg_special_bessel_y0(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_bessel_y0_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_bessel_y1(Tensor self) -> Tensor`
    pub fn atg_special_bessel_y1(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_bessel_y1_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_t(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_t_x_scalar(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_t_n_scalar(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar) -> atg_error;
    /// `aten::special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_t_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_t_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_t_n_scalar_out(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_u(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_u_x_scalar(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_u_n_scalar(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar) -> atg_error;
    /// `aten::special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_u_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_u_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_u_n_scalar_out(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_v(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_v_x_scalar(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_v_n_scalar(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar) -> atg_error;
    /// `aten::special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_v_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_v_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_v_n_scalar_out(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_w(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_w_x_scalar(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_chebyshev_polynomial_w_n_scalar(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar) -> atg_error;
    /// `aten::special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_w_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_w_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_chebyshev_polynomial_w_n_scalar_out(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_hermite_polynomial_h(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_hermite_polynomial_h_x_scalar(result: *mut atg_tensor, x: *const atg_scalar,
        n: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_hermite_polynomial_h_n_scalar(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar) -> atg_error;
    /// `aten::special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_hermite_polynomial_h_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_hermite_polynomial_h_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_hermite_polynomial_h_n_scalar_out(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_hermite_polynomial_he(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_hermite_polynomial_he_x_scalar(result: *mut atg_tensor, x: *const atg_scalar,
        n: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_hermite_polynomial_he_n_scalar(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar) -> atg_error;
    /// `aten::special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_hermite_polynomial_he_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_hermite_polynomial_he_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_hermite_polynomial_he_n_scalar_out(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_laguerre_polynomial_l(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_laguerre_polynomial_l_x_scalar(result: *mut atg_tensor, x: *const atg_scalar,
        n: atg_tensor) -> atg_error;
    /// `aten::special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_laguerre_polynomial_l_n_scalar(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar) -> atg_error;
    /// `aten::special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_laguerre_polynomial_l_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_laguerre_polynomial_l_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_laguerre_polynomial_l_n_scalar_out(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_legendre_polynomial_p(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_legendre_polynomial_p_x_scalar(result: *mut atg_tensor, x: *const atg_scalar,
        n: atg_tensor) -> atg_error;
    /// `aten::special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_legendre_polynomial_p_n_scalar(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar) -> atg_error;
    /// `aten::special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_legendre_polynomial_p_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_legendre_polynomial_p_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_legendre_polynomial_p_n_scalar_out(result: *mut atg_tensor, x: atg_tensor,
        n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_modified_bessel_i0(Tensor self) -> Tensor`
    pub fn atg_special_modified_bessel_i0(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_modified_bessel_i0_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_modified_bessel_i1(Tensor self) -> Tensor`
    pub fn atg_special_modified_bessel_i1(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_modified_bessel_i1_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_modified_bessel_k0(Tensor self) -> Tensor`
    pub fn atg_special_modified_bessel_k0(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_modified_bessel_k0_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_modified_bessel_k1(Tensor self) -> Tensor`
    pub fn atg_special_modified_bessel_k1(result: *mut atg_tensor, self_: atg_tensor) -> atg_error;
    /// `aten::special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_modified_bessel_k1_out(result: *mut atg_tensor, self_: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor`
    pub fn atg_special_scaled_modified_bessel_k0(result: *mut atg_tensor,
        x: atg_tensor) -> atg_error;
    /// `aten::special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_scaled_modified_bessel_k0_out(result: *mut atg_tensor, x: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor`
    pub fn atg_special_scaled_modified_bessel_k1(result: *mut atg_tensor,
        x: atg_tensor) -> atg_error;
    /// `aten::special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_scaled_modified_bessel_k1_out(result: *mut atg_tensor, x: atg_tensor,
        out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_t(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_t_x_scalar(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_t_n_scalar(result: *mut atg_tensor,
        x: atg_tensor, n: *const atg_scalar) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_t_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_t_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_t_n_scalar_out(result: *mut atg_tensor,
        x: atg_tensor, n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_u(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_u_x_scalar(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_u_n_scalar(result: *mut atg_tensor,
        x: atg_tensor, n: *const atg_scalar) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_u_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_u_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_u_n_scalar_out(result: *mut atg_tensor,
        x: atg_tensor, n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_v(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_v_x_scalar(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_v_n_scalar(result: *mut atg_tensor,
        x: atg_tensor, n: *const atg_scalar) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_v_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_v_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_v_n_scalar_out(result: *mut atg_tensor,
        x: atg_tensor, n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_w(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_w_x_scalar(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`
    pub fn atg_special_shifted_chebyshev_polynomial_w_n_scalar(result: *mut atg_tensor,
        x: atg_tensor, n: *const atg_scalar) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_w_out(result: *mut atg_tensor, x: atg_tensor,
        n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_w_x_scalar_out(result: *mut atg_tensor,
        x: *const atg_scalar, n: atg_tensor, out: atg_tensor) -> atg_error;
    /// `aten::special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    pub fn atg_special_shifted_chebyshev_polynomial_w_n_scalar_out(result: *mut atg_tensor,
        x: atg_tensor, n: *const atg_scalar, out: atg_tensor) -> atg_error;
    /// `aten::special_spherical_bessel_j0(Tensor x) -> Tensor`
    pub fn atg_special_spherical_bessel_j0(result: *mut atg_tensor, x: atg_tensor) -> atg_error;
    /// `aten::special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
    pub fn atg_special_spherical_bessel_j0_out(result: *mut atg_tensor, x: atg_tensor,
        out: atg_tensor) -> atg_error;
}
