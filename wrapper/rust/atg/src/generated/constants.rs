// Written by tools/generate from generated/atg.json. Do not edit.
use std::fmt;

use crate::{Result, call, sys};

/// How far autograd goes to find where a backward pass went wrong.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AnomalyMode(pub sys::atg_anomaly_mode);

impl AnomalyMode {
    /// The mode that a process starts in.
    pub const OFF: Self = Self(sys::ATG_ANOMALY_MODE_OFF);
    /// A pass that fails queues a warning with the native call stack of the operation at fault.
    pub const TRACE: Self = Self(sys::ATG_ANOMALY_MODE_TRACE);
    /// The same, and a pass fails at the first operation whose gradient holds a NaN.
    pub const CHECK_NAN: Self = Self(sys::ATG_ANOMALY_MODE_CHECK_NAN);
}

impl fmt::Debug for AnomalyMode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::OFF => out.write_str("OFF"),
            Self::TRACE => out.write_str("TRACE"),
            Self::CHECK_NAN => out.write_str("CHECK_NAN"),
            Self(number) => write!(out, "AnomalyMode({number})"),
        }
    }
}

impl call::ToRaw for AnomalyMode {
    type Raw = sys::atg_anomaly_mode;

    #[inline]
    fn raw(&self) -> sys::atg_anomaly_mode {
        self.0
    }
}

impl call::FromRaw<sys::atg_anomaly_mode> for AnomalyMode {
    #[inline]
    fn from_raw(raw: sys::atg_anomaly_mode) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// What kind of failure an error is. Later releases may add codes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Status(pub sys::atg_status);

impl Status {
    /// No failure.
    pub const OK: Self = Self(sys::ATG_OK);
    /// libatg or LibTorch refused an argument's value, shape, dtype or device.
    pub const ERR_INVALID_ARGUMENT: Self = Self(sys::ATG_ERR_INVALID_ARGUMENT);
    /// A handle was released, made up, or of the wrong kind.
    pub const ERR_INVALID_HANDLE: Self = Self(sys::ATG_ERR_INVALID_HANDLE);
    /// This build, LibTorch version, device or dtype cannot do what was asked.
    pub const ERR_UNSUPPORTED: Self = Self(sys::ATG_ERR_UNSUPPORTED);
    /// Host or device memory ran out.
    pub const ERR_OUT_OF_MEMORY: Self = Self(sys::ATG_ERR_OUT_OF_MEMORY);
    /// A fault inside libatg or LibTorch.
    pub const ERR_INTERNAL: Self = Self(sys::ATG_ERR_INTERNAL);
    /// The operating system could not open, read or write a file.
    pub const ERR_IO: Self = Self(sys::ATG_ERR_IO);
    /// A file's content is damaged, past a limit, or of another format.
    pub const ERR_BAD_FILE: Self = Self(sys::ATG_ERR_BAD_FILE);
    /// The call came after atg_shutdown.
    pub const ERR_SHUT_DOWN: Self = Self(sys::ATG_ERR_SHUT_DOWN);
    /// A wait ran out of time.
    pub const ERR_TIMEOUT: Self = Self(sys::ATG_ERR_TIMEOUT);
    /// The LibTorch in the process is not the one that the library was built against.
    pub const ERR_VERSION_MISMATCH: Self = Self(sys::ATG_ERR_VERSION_MISMATCH);
    /// An accelerator or its driver reported a fault.
    pub const ERR_DEVICE: Self = Self(sys::ATG_ERR_DEVICE);
    /// A callback into the host reported a failure.
    pub const ERR_CALLBACK: Self = Self(sys::ATG_ERR_CALLBACK);
    /// Another process of a group failed or could not be reached.
    pub const ERR_PEER: Self = Self(sys::ATG_ERR_PEER);
}

impl fmt::Debug for Status {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::OK => out.write_str("OK"),
            Self::ERR_INVALID_ARGUMENT => out.write_str("ERR_INVALID_ARGUMENT"),
            Self::ERR_INVALID_HANDLE => out.write_str("ERR_INVALID_HANDLE"),
            Self::ERR_UNSUPPORTED => out.write_str("ERR_UNSUPPORTED"),
            Self::ERR_OUT_OF_MEMORY => out.write_str("ERR_OUT_OF_MEMORY"),
            Self::ERR_INTERNAL => out.write_str("ERR_INTERNAL"),
            Self::ERR_IO => out.write_str("ERR_IO"),
            Self::ERR_BAD_FILE => out.write_str("ERR_BAD_FILE"),
            Self::ERR_SHUT_DOWN => out.write_str("ERR_SHUT_DOWN"),
            Self::ERR_TIMEOUT => out.write_str("ERR_TIMEOUT"),
            Self::ERR_VERSION_MISMATCH => out.write_str("ERR_VERSION_MISMATCH"),
            Self::ERR_DEVICE => out.write_str("ERR_DEVICE"),
            Self::ERR_CALLBACK => out.write_str("ERR_CALLBACK"),
            Self::ERR_PEER => out.write_str("ERR_PEER"),
            Self(number) => write!(out, "Status({number})"),
        }
    }
}

impl call::ToRaw for Status {
    type Raw = sys::atg_status;

    #[inline]
    fn raw(&self) -> sys::atg_status {
        self.0
    }
}

impl call::FromRaw<sys::atg_status> for Status {
    #[inline]
    fn from_raw(raw: sys::atg_status) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// What was wrong with the arguments, more finely than atg_status. Later releases may add some.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Category(pub sys::atg_category);

impl Category {
    /// No error, or none of those below.
    pub const NONE: Self = Self(sys::ATG_CATEGORY_NONE);
    /// An index or an axis is out of range, or cannot index.
    pub const INDEX: Self = Self(sys::ATG_CATEGORY_INDEX);
    /// A dtype is wrong, or the operator has no kernel for it.
    pub const DTYPE: Self = Self(sys::ATG_CATEGORY_DTYPE);
    /// Sizes, or numbers of axes, do not fit.
    pub const SHAPE: Self = Self(sys::ATG_CATEGORY_SHAPE);
    /// Tensors are on different devices.
    pub const DEVICE: Self = Self(sys::ATG_CATEGORY_DEVICE);
    /// A matrix is singular or not positive-definite, or an algorithm did not converge.
    pub const LINALG: Self = Self(sys::ATG_CATEGORY_LINALG);
    /// A gradient cannot be recorded or computed.
    pub const AUTOGRAD: Self = Self(sys::ATG_CATEGORY_AUTOGRAD);
}

impl fmt::Debug for Category {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NONE => out.write_str("NONE"),
            Self::INDEX => out.write_str("INDEX"),
            Self::DTYPE => out.write_str("DTYPE"),
            Self::SHAPE => out.write_str("SHAPE"),
            Self::DEVICE => out.write_str("DEVICE"),
            Self::LINALG => out.write_str("LINALG"),
            Self::AUTOGRAD => out.write_str("AUTOGRAD"),
            Self(number) => write!(out, "Category({number})"),
        }
    }
}

impl call::ToRaw for Category {
    type Raw = sys::atg_category;

    #[inline]
    fn raw(&self) -> sys::atg_category {
        self.0
    }
}

impl call::FromRaw<sys::atg_category> for Category {
    #[inline]
    fn from_raw(raw: sys::atg_category) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// A format to save in. ATG_DEFAULT is safetensors.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CheckpointFormat(pub sys::atg_checkpoint_format);

impl CheckpointFormat {
    pub const SAFETENSORS: Self = Self(sys::ATG_CHECKPOINT_FORMAT_SAFETENSORS);
    /// A dict for torch.load with weights_only=True. Views still share their storage.
    pub const PT: Self = Self(sys::ATG_CHECKPOINT_FORMAT_PT);
    /// For numpy.load.
    pub const NPZ: Self = Self(sys::ATG_CHECKPOINT_FORMAT_NPZ);
    /// An archive of parameters as tch writes it, which torch::jit::load opens.
    pub const OT: Self = Self(sys::ATG_CHECKPOINT_FORMAT_OT);
}

impl fmt::Debug for CheckpointFormat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::SAFETENSORS => out.write_str("SAFETENSORS"),
            Self::PT => out.write_str("PT"),
            Self::NPZ => out.write_str("NPZ"),
            Self::OT => out.write_str("OT"),
            Self(number) => write!(out, "CheckpointFormat({number})"),
        }
    }
}

impl call::ToRaw for CheckpointFormat {
    type Raw = sys::atg_checkpoint_format;

    #[inline]
    fn raw(&self) -> sys::atg_checkpoint_format {
        self.0
    }
}

impl call::FromRaw<sys::atg_checkpoint_format> for CheckpointFormat {
    #[inline]
    fn from_raw(raw: sys::atg_checkpoint_format) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// How the ranks' values combine. A reduction takes bool, uint8, int8, int32, int64, float16,
/// bfloat16, float32 and float64; a sum or an average takes complex64 and complex128 too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ReduceOp(pub sys::atg_reduce_op);

impl ReduceOp {
    /// For bool, a logical or.
    pub const SUM: Self = Self(sys::ATG_REDUCE_OP_SUM);
    /// Not for bool or integers.
    pub const AVERAGE: Self = Self(sys::ATG_REDUCE_OP_AVERAGE);
    pub const PRODUCT: Self = Self(sys::ATG_REDUCE_OP_PRODUCT);
    pub const MIN: Self = Self(sys::ATG_REDUCE_OP_MIN);
    pub const MAX: Self = Self(sys::ATG_REDUCE_OP_MAX);
}

impl fmt::Debug for ReduceOp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::SUM => out.write_str("SUM"),
            Self::AVERAGE => out.write_str("AVERAGE"),
            Self::PRODUCT => out.write_str("PRODUCT"),
            Self::MIN => out.write_str("MIN"),
            Self::MAX => out.write_str("MAX"),
            Self(number) => write!(out, "ReduceOp({number})"),
        }
    }
}

impl call::ToRaw for ReduceOp {
    type Raw = sys::atg_reduce_op;

    #[inline]
    fn raw(&self) -> sys::atg_reduce_op {
        self.0
    }
}

impl call::FromRaw<sys::atg_reduce_op> for ReduceOp {
    #[inline]
    fn from_raw(raw: sys::atg_reduce_op) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// A function of each element, as torch.nn.functional defines it with its default parameters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NnActivation(pub sys::atg_nn_activation);

impl NnActivation {
    pub const TANH: Self = Self(sys::ATG_NN_ACTIVATION_TANH);
    /// GELU's tanh approximation.
    pub const GELU_TANH: Self = Self(sys::ATG_NN_ACTIVATION_GELU_TANH);
    pub const MISH: Self = Self(sys::ATG_NN_ACTIVATION_MISH);
    pub const SOFTPLUS: Self = Self(sys::ATG_NN_ACTIVATION_SOFTPLUS);
    pub const ELU: Self = Self(sys::ATG_NN_ACTIVATION_ELU);
}

impl fmt::Debug for NnActivation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::TANH => out.write_str("TANH"),
            Self::GELU_TANH => out.write_str("GELU_TANH"),
            Self::MISH => out.write_str("MISH"),
            Self::SOFTPLUS => out.write_str("SOFTPLUS"),
            Self::ELU => out.write_str("ELU"),
            Self(number) => write!(out, "NnActivation({number})"),
        }
    }
}

impl call::ToRaw for NnActivation {
    type Raw = sys::atg_nn_activation;

    #[inline]
    fn raw(&self) -> sys::atg_nn_activation {
        self.0
    }
}

impl call::FromRaw<sys::atg_nn_activation> for NnActivation {
    #[inline]
    fn from_raw(raw: sys::atg_nn_activation) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// Where the channels are in a layer's data. Either form may leave out the batch axis.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NnChannels(pub sys::atg_nn_channels);

impl NnChannels {
    /// (batch, channels, spatial...), or NCHW.
    pub const FIRST: Self = Self(sys::ATG_NN_CHANNELS_FIRST);
    /// (batch, spatial..., channels), or NHWC.
    pub const LAST: Self = Self(sys::ATG_NN_CHANNELS_LAST);
}

impl fmt::Debug for NnChannels {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::FIRST => out.write_str("FIRST"),
            Self::LAST => out.write_str("LAST"),
            Self(number) => write!(out, "NnChannels({number})"),
        }
    }
}

impl call::ToRaw for NnChannels {
    type Raw = sys::atg_nn_channels;

    #[inline]
    fn raw(&self) -> sys::atg_nn_channels {
        self.0
    }
}

impl call::FromRaw<sys::atg_nn_channels> for NnChannels {
    #[inline]
    fn from_raw(raw: sys::atg_nn_channels) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// The axes of a convolution's weight. `out` counts all output channels, and `in` the input
/// channels of one group. In a transposed convolution the two change places: `out` stands for all
/// its input channels, and `in` for the output channels of one group.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NnWeightOrder(pub sys::atg_nn_weight_order);

impl NnWeightOrder {
    /// (out, in, kernel...), or OIHW.
    pub const CHANNELS_FIRST: Self = Self(sys::ATG_NN_WEIGHT_CHANNELS_FIRST);
    /// (out, kernel..., in), or OHWI.
    pub const CHANNELS_LAST: Self = Self(sys::ATG_NN_WEIGHT_CHANNELS_LAST);
    /// (kernel..., in, out), or HWIO.
    pub const KERNEL_FIRST: Self = Self(sys::ATG_NN_WEIGHT_KERNEL_FIRST);
}

impl fmt::Debug for NnWeightOrder {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::CHANNELS_FIRST => out.write_str("CHANNELS_FIRST"),
            Self::CHANNELS_LAST => out.write_str("CHANNELS_LAST"),
            Self::KERNEL_FIRST => out.write_str("KERNEL_FIRST"),
            Self(number) => write!(out, "NnWeightOrder({number})"),
        }
    }
}

impl call::ToRaw for NnWeightOrder {
    type Raw = sys::atg_nn_weight_order;

    #[inline]
    fn raw(&self) -> sys::atg_nn_weight_order {
        self.0
    }
}

impl call::FromRaw<sys::atg_nn_weight_order> for NnWeightOrder {
    #[inline]
    fn from_raw(raw: sys::atg_nn_weight_order) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// What a prepared layer applies last, as defined in PyTorch's torch.nn.functional.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PreparedActivation(pub sys::atg_prepared_activation);

impl PreparedActivation {
    pub const NONE: Self = Self(sys::ATG_PREPARED_ACTIVATION_NONE);
    pub const RELU: Self = Self(sys::ATG_PREPARED_ACTIVATION_RELU);
    pub const RELU6: Self = Self(sys::ATG_PREPARED_ACTIVATION_RELU6);
    pub const LEAKY_RELU: Self = Self(sys::ATG_PREPARED_ACTIVATION_LEAKY_RELU);
    pub const SIGMOID: Self = Self(sys::ATG_PREPARED_ACTIVATION_SIGMOID);
    pub const TANH: Self = Self(sys::ATG_PREPARED_ACTIVATION_TANH);
    pub const GELU: Self = Self(sys::ATG_PREPARED_ACTIVATION_GELU);
    /// GELU's tanh approximation.
    pub const GELU_TANH: Self = Self(sys::ATG_PREPARED_ACTIVATION_GELU_TANH);
    pub const SILU: Self = Self(sys::ATG_PREPARED_ACTIVATION_SILU);
    pub const HARDSWISH: Self = Self(sys::ATG_PREPARED_ACTIVATION_HARDSWISH);
    pub const HARDSIGMOID: Self = Self(sys::ATG_PREPARED_ACTIVATION_HARDSIGMOID);
}

impl fmt::Debug for PreparedActivation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NONE => out.write_str("NONE"),
            Self::RELU => out.write_str("RELU"),
            Self::RELU6 => out.write_str("RELU6"),
            Self::LEAKY_RELU => out.write_str("LEAKY_RELU"),
            Self::SIGMOID => out.write_str("SIGMOID"),
            Self::TANH => out.write_str("TANH"),
            Self::GELU => out.write_str("GELU"),
            Self::GELU_TANH => out.write_str("GELU_TANH"),
            Self::SILU => out.write_str("SILU"),
            Self::HARDSWISH => out.write_str("HARDSWISH"),
            Self::HARDSIGMOID => out.write_str("HARDSIGMOID"),
            Self(number) => write!(out, "PreparedActivation({number})"),
        }
    }
}

impl call::ToRaw for PreparedActivation {
    type Raw = sys::atg_prepared_activation;

    #[inline]
    fn raw(&self) -> sys::atg_prepared_activation {
        self.0
    }
}

impl call::FromRaw<sys::atg_prepared_activation> for PreparedActivation {
    #[inline]
    fn from_raw(raw: sys::atg_prepared_activation) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// Which kernels a prepared layer runs on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PreparedPath(pub sys::atg_prepared_path);

impl PreparedPath {
    /// ATen's own operators, on any device.
    pub const PLAIN: Self = Self(sys::ATG_PREPARED_PATH_PLAIN);
    /// oneDNN with packed weights, on the CPU: float32, and 16-bit dtypes if the processor has
    /// them.
    pub const ONEDNN: Self = Self(sys::ATG_PREPARED_PATH_ONEDNN);
    /// cuDNN's fused kernels, for a convolution with ReLU on CUDA.
    pub const CUDNN: Self = Self(sys::ATG_PREPARED_PATH_CUDNN);
    /// Winograd's algorithm, for a float32 3x3 convolution on the CPU with stride, dilation and
    /// groups of 1, and channels in multiples of 8. It does a quarter of the multiplications, but
    /// takes four times the memory for weights and rounds more, so it is used only on request.
    pub const WINOGRAD: Self = Self(sys::ATG_PREPARED_PATH_WINOGRAD);
    /// 8-bit integers, for a float32 linear layer on the CPU, with inputs and results still in
    /// float32. Weights and inputs are rounded with one scale for each block of 32. That takes
    /// about a quarter of the memory and changes results by about 1%, so it is used only on
    /// request.
    pub const INT8: Self = Self(sys::ATG_PREPARED_PATH_INT8);
    /// libatg's own kernel, for a float32 linear layer on the CPU, where it is the default.
    pub const PACKED: Self = Self(sys::ATG_PREPARED_PATH_PACKED);
}

impl fmt::Debug for PreparedPath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::PLAIN => out.write_str("PLAIN"),
            Self::ONEDNN => out.write_str("ONEDNN"),
            Self::CUDNN => out.write_str("CUDNN"),
            Self::WINOGRAD => out.write_str("WINOGRAD"),
            Self::INT8 => out.write_str("INT8"),
            Self::PACKED => out.write_str("PACKED"),
            Self(number) => write!(out, "PreparedPath({number})"),
        }
    }
}

impl call::ToRaw for PreparedPath {
    type Raw = sys::atg_prepared_path;

    #[inline]
    fn raw(&self) -> sys::atg_prepared_path {
        self.0
    }
}

impl call::FromRaw<sys::atg_prepared_path> for PreparedPath {
    #[inline]
    fn from_raw(raw: sys::atg_prepared_path) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// Whether a query sees only the keys up to its own position, and what that position is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NnCausal(pub sys::atg_nn_causal);

impl NnCausal {
    /// Every query sees every key.
    pub const NONE: Self = Self(sys::ATG_NN_CAUSAL_NONE);
    /// The first query is at the first key, as with PyTorch's is_causal.
    pub const FROM_START: Self = Self(sys::ATG_NN_CAUSAL_FROM_START);
    /// The last query is at the last key, as when earlier keys come from a cache.
    pub const FROM_END: Self = Self(sys::ATG_NN_CAUSAL_FROM_END);
}

impl fmt::Debug for NnCausal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NONE => out.write_str("NONE"),
            Self::FROM_START => out.write_str("FROM_START"),
            Self::FROM_END => out.write_str("FROM_END"),
            Self(number) => write!(out, "NnCausal({number})"),
        }
    }
}

impl call::ToRaw for NnCausal {
    type Raw = sys::atg_nn_causal;

    #[inline]
    fn raw(&self) -> sys::atg_nn_causal {
        self.0
    }
}

impl call::FromRaw<sys::atg_nn_causal> for NnCausal {
    #[inline]
    fn from_raw(raw: sys::atg_nn_causal) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// An update rule, as in torch.optim.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OptimizerAlgorithm(pub sys::atg_optimizer_algorithm);

impl OptimizerAlgorithm {
    pub const SGD: Self = Self(sys::ATG_OPTIMIZER_SGD);
    pub const ADAM: Self = Self(sys::ATG_OPTIMIZER_ADAM);
    pub const ADAMW: Self = Self(sys::ATG_OPTIMIZER_ADAMW);
    pub const RMSPROP: Self = Self(sys::ATG_OPTIMIZER_RMSPROP);
    /// It has one group, and steps with atg_optimizer_step_with_loss.
    pub const LBFGS: Self = Self(sys::ATG_OPTIMIZER_LBFGS);
}

impl fmt::Debug for OptimizerAlgorithm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::SGD => out.write_str("SGD"),
            Self::ADAM => out.write_str("ADAM"),
            Self::ADAMW => out.write_str("ADAMW"),
            Self::RMSPROP => out.write_str("RMSPROP"),
            Self::LBFGS => out.write_str("LBFGS"),
            Self(number) => write!(out, "OptimizerAlgorithm({number})"),
        }
    }
}

impl call::ToRaw for OptimizerAlgorithm {
    type Raw = sys::atg_optimizer_algorithm;

    #[inline]
    fn raw(&self) -> sys::atg_optimizer_algorithm {
        self.0
    }
}

impl call::FromRaw<sys::atg_optimizer_algorithm> for OptimizerAlgorithm {
    #[inline]
    fn from_raw(raw: sys::atg_optimizer_algorithm) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// An element type, named as in PyTorch. A complex type's number counts the bits of both parts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dtype(pub sys::atg_dtype);

impl Dtype {
    pub const UINT8: Self = Self(sys::ATG_UINT8);
    pub const INT8: Self = Self(sys::ATG_INT8);
    pub const INT16: Self = Self(sys::ATG_INT16);
    pub const INT32: Self = Self(sys::ATG_INT32);
    pub const INT64: Self = Self(sys::ATG_INT64);
    pub const FLOAT16: Self = Self(sys::ATG_FLOAT16);
    pub const FLOAT32: Self = Self(sys::ATG_FLOAT32);
    pub const FLOAT64: Self = Self(sys::ATG_FLOAT64);
    pub const COMPLEX32: Self = Self(sys::ATG_COMPLEX32);
    pub const COMPLEX64: Self = Self(sys::ATG_COMPLEX64);
    pub const COMPLEX128: Self = Self(sys::ATG_COMPLEX128);
    pub const BOOL: Self = Self(sys::ATG_BOOL);
    pub const QINT8: Self = Self(sys::ATG_QINT8);
    pub const QUINT8: Self = Self(sys::ATG_QUINT8);
    pub const QINT32: Self = Self(sys::ATG_QINT32);
    pub const BFLOAT16: Self = Self(sys::ATG_BFLOAT16);
    pub const QUINT4X2: Self = Self(sys::ATG_QUINT4X2);
    pub const QUINT2X4: Self = Self(sys::ATG_QUINT2X4);
    pub const BITS1X8: Self = Self(sys::ATG_BITS1X8);
    pub const BITS2X4: Self = Self(sys::ATG_BITS2X4);
    pub const BITS4X2: Self = Self(sys::ATG_BITS4X2);
    pub const BITS8: Self = Self(sys::ATG_BITS8);
    pub const BITS16: Self = Self(sys::ATG_BITS16);
    pub const FLOAT8_E5M2: Self = Self(sys::ATG_FLOAT8_E5M2);
    pub const FLOAT8_E4M3FN: Self = Self(sys::ATG_FLOAT8_E4M3FN);
    pub const FLOAT8_E5M2FNUZ: Self = Self(sys::ATG_FLOAT8_E5M2FNUZ);
    pub const FLOAT8_E4M3FNUZ: Self = Self(sys::ATG_FLOAT8_E4M3FNUZ);
    pub const UINT16: Self = Self(sys::ATG_UINT16);
    pub const UINT32: Self = Self(sys::ATG_UINT32);
    pub const UINT64: Self = Self(sys::ATG_UINT64);
    pub const UINT1: Self = Self(sys::ATG_UINT1);
    pub const UINT2: Self = Self(sys::ATG_UINT2);
    pub const UINT3: Self = Self(sys::ATG_UINT3);
    pub const UINT4: Self = Self(sys::ATG_UINT4);
    pub const UINT5: Self = Self(sys::ATG_UINT5);
    pub const UINT6: Self = Self(sys::ATG_UINT6);
    pub const UINT7: Self = Self(sys::ATG_UINT7);
    pub const INT1: Self = Self(sys::ATG_INT1);
    pub const INT2: Self = Self(sys::ATG_INT2);
    pub const INT3: Self = Self(sys::ATG_INT3);
    pub const INT4: Self = Self(sys::ATG_INT4);
    pub const INT5: Self = Self(sys::ATG_INT5);
    pub const INT6: Self = Self(sys::ATG_INT6);
    pub const INT7: Self = Self(sys::ATG_INT7);
    pub const FLOAT8_E8M0FNU: Self = Self(sys::ATG_FLOAT8_E8M0FNU);
    pub const FLOAT4_E2M1FN_X2: Self = Self(sys::ATG_FLOAT4_E2M1FN_X2);
    pub const BCOMPLEX32: Self = Self(sys::ATG_BCOMPLEX32);
}

impl fmt::Debug for Dtype {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::UINT8 => out.write_str("UINT8"),
            Self::INT8 => out.write_str("INT8"),
            Self::INT16 => out.write_str("INT16"),
            Self::INT32 => out.write_str("INT32"),
            Self::INT64 => out.write_str("INT64"),
            Self::FLOAT16 => out.write_str("FLOAT16"),
            Self::FLOAT32 => out.write_str("FLOAT32"),
            Self::FLOAT64 => out.write_str("FLOAT64"),
            Self::COMPLEX32 => out.write_str("COMPLEX32"),
            Self::COMPLEX64 => out.write_str("COMPLEX64"),
            Self::COMPLEX128 => out.write_str("COMPLEX128"),
            Self::BOOL => out.write_str("BOOL"),
            Self::QINT8 => out.write_str("QINT8"),
            Self::QUINT8 => out.write_str("QUINT8"),
            Self::QINT32 => out.write_str("QINT32"),
            Self::BFLOAT16 => out.write_str("BFLOAT16"),
            Self::QUINT4X2 => out.write_str("QUINT4X2"),
            Self::QUINT2X4 => out.write_str("QUINT2X4"),
            Self::BITS1X8 => out.write_str("BITS1X8"),
            Self::BITS2X4 => out.write_str("BITS2X4"),
            Self::BITS4X2 => out.write_str("BITS4X2"),
            Self::BITS8 => out.write_str("BITS8"),
            Self::BITS16 => out.write_str("BITS16"),
            Self::FLOAT8_E5M2 => out.write_str("FLOAT8_E5M2"),
            Self::FLOAT8_E4M3FN => out.write_str("FLOAT8_E4M3FN"),
            Self::FLOAT8_E5M2FNUZ => out.write_str("FLOAT8_E5M2FNUZ"),
            Self::FLOAT8_E4M3FNUZ => out.write_str("FLOAT8_E4M3FNUZ"),
            Self::UINT16 => out.write_str("UINT16"),
            Self::UINT32 => out.write_str("UINT32"),
            Self::UINT64 => out.write_str("UINT64"),
            Self::UINT1 => out.write_str("UINT1"),
            Self::UINT2 => out.write_str("UINT2"),
            Self::UINT3 => out.write_str("UINT3"),
            Self::UINT4 => out.write_str("UINT4"),
            Self::UINT5 => out.write_str("UINT5"),
            Self::UINT6 => out.write_str("UINT6"),
            Self::UINT7 => out.write_str("UINT7"),
            Self::INT1 => out.write_str("INT1"),
            Self::INT2 => out.write_str("INT2"),
            Self::INT3 => out.write_str("INT3"),
            Self::INT4 => out.write_str("INT4"),
            Self::INT5 => out.write_str("INT5"),
            Self::INT6 => out.write_str("INT6"),
            Self::INT7 => out.write_str("INT7"),
            Self::FLOAT8_E8M0FNU => out.write_str("FLOAT8_E8M0FNU"),
            Self::FLOAT4_E2M1FN_X2 => out.write_str("FLOAT4_E2M1FN_X2"),
            Self::BCOMPLEX32 => out.write_str("BCOMPLEX32"),
            Self(number) => write!(out, "Dtype({number})"),
        }
    }
}

impl call::ToRaw for Dtype {
    type Raw = sys::atg_dtype;

    #[inline]
    fn raw(&self) -> sys::atg_dtype {
        self.0
    }
}

impl call::FromRaw<sys::atg_dtype> for Dtype {
    #[inline]
    fn from_raw(raw: sys::atg_dtype) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// How a tensor stores its elements: densely, or in one of the sparse forms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout(pub sys::atg_layout);

impl Layout {
    pub const STRIDED: Self = Self(sys::ATG_LAYOUT_STRIDED);
    pub const SPARSE_COO: Self = Self(sys::ATG_LAYOUT_SPARSE_COO);
    pub const SPARSE_CSR: Self = Self(sys::ATG_LAYOUT_SPARSE_CSR);
    pub const MKLDNN: Self = Self(sys::ATG_LAYOUT_MKLDNN);
    pub const SPARSE_CSC: Self = Self(sys::ATG_LAYOUT_SPARSE_CSC);
    pub const SPARSE_BSR: Self = Self(sys::ATG_LAYOUT_SPARSE_BSR);
    pub const SPARSE_BSC: Self = Self(sys::ATG_LAYOUT_SPARSE_BSC);
    pub const JAGGED: Self = Self(sys::ATG_LAYOUT_JAGGED);
}

impl fmt::Debug for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::STRIDED => out.write_str("STRIDED"),
            Self::SPARSE_COO => out.write_str("SPARSE_COO"),
            Self::SPARSE_CSR => out.write_str("SPARSE_CSR"),
            Self::MKLDNN => out.write_str("MKLDNN"),
            Self::SPARSE_CSC => out.write_str("SPARSE_CSC"),
            Self::SPARSE_BSR => out.write_str("SPARSE_BSR"),
            Self::SPARSE_BSC => out.write_str("SPARSE_BSC"),
            Self::JAGGED => out.write_str("JAGGED"),
            Self(number) => write!(out, "Layout({number})"),
        }
    }
}

impl call::ToRaw for Layout {
    type Raw = sys::atg_layout;

    #[inline]
    fn raw(&self) -> sys::atg_layout {
        self.0
    }
}

impl call::FromRaw<sys::atg_layout> for Layout {
    #[inline]
    fn from_raw(raw: sys::atg_layout) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// The order of a dense tensor's axes in memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MemoryFormat(pub sys::atg_memory_format);

impl MemoryFormat {
    pub const CONTIGUOUS: Self = Self(sys::ATG_MEMORY_FORMAT_CONTIGUOUS);
    pub const PRESERVE: Self = Self(sys::ATG_MEMORY_FORMAT_PRESERVE);
    pub const CHANNELS_LAST: Self = Self(sys::ATG_MEMORY_FORMAT_CHANNELS_LAST);
    pub const CHANNELS_LAST_3D: Self = Self(sys::ATG_MEMORY_FORMAT_CHANNELS_LAST_3D);
}

impl fmt::Debug for MemoryFormat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::CONTIGUOUS => out.write_str("CONTIGUOUS"),
            Self::PRESERVE => out.write_str("PRESERVE"),
            Self::CHANNELS_LAST => out.write_str("CHANNELS_LAST"),
            Self::CHANNELS_LAST_3D => out.write_str("CHANNELS_LAST_3D"),
            Self(number) => write!(out, "MemoryFormat({number})"),
        }
    }
}

impl call::ToRaw for MemoryFormat {
    type Raw = sys::atg_memory_format;

    #[inline]
    fn raw(&self) -> sys::atg_memory_format {
        self.0
    }
}

impl call::FromRaw<sys::atg_memory_format> for MemoryFormat {
    #[inline]
    fn from_raw(raw: sys::atg_memory_format) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// A device: `(index + 1) << 8 | type`, where type is one of these constants. A type alone means
/// the current device of that type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Device(pub sys::atg_device);

impl Device {
    pub const CPU: Self = Self(sys::ATG_CPU);
    pub const CUDA: Self = Self(sys::ATG_CUDA);
    pub const XPU: Self = Self(sys::ATG_XPU);
    pub const MPS: Self = Self(sys::ATG_MPS);
    /// Tensors with shapes and no data.
    pub const META: Self = Self(sys::ATG_META);
}

impl fmt::Debug for Device {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::CPU => out.write_str("CPU"),
            Self::CUDA => out.write_str("CUDA"),
            Self::XPU => out.write_str("XPU"),
            Self::MPS => out.write_str("MPS"),
            Self::META => out.write_str("META"),
            Self(number) => write!(out, "Device({number})"),
        }
    }
}

impl call::ToRaw for Device {
    type Raw = sys::atg_device;

    #[inline]
    fn raw(&self) -> sys::atg_device {
        self.0
    }
}

impl call::FromRaw<sys::atg_device> for Device {
    #[inline]
    fn from_raw(raw: sys::atg_device) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// The values of an operator's `int64_t reduction` argument.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reduction(pub sys::atg_reduction);

impl Reduction {
    pub const NONE: Self = Self(sys::ATG_REDUCTION_NONE);
    pub const MEAN: Self = Self(sys::ATG_REDUCTION_MEAN);
    pub const SUM: Self = Self(sys::ATG_REDUCTION_SUM);
}

impl fmt::Debug for Reduction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NONE => out.write_str("NONE"),
            Self::MEAN => out.write_str("MEAN"),
            Self::SUM => out.write_str("SUM"),
            Self(number) => write!(out, "Reduction({number})"),
        }
    }
}

impl call::ToRaw for Reduction {
    type Raw = sys::atg_reduction;

    #[inline]
    fn raw(&self) -> sys::atg_reduction {
        self.0
    }
}

impl call::FromRaw<sys::atg_reduction> for Reduction {
    #[inline]
    fn from_raw(raw: sys::atg_reduction) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// Which fields of an atg_scalar hold its value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ScalarKind(pub sys::atg_scalar_kind);

impl ScalarKind {
    /// In `i`.
    pub const INT: Self = Self(sys::ATG_SCALAR_INT);
    /// In `re`.
    pub const REAL: Self = Self(sys::ATG_SCALAR_REAL);
    /// In `i`; true unless 0.
    pub const BOOL: Self = Self(sys::ATG_SCALAR_BOOL);
    /// In `re` and `im`.
    pub const COMPLEX: Self = Self(sys::ATG_SCALAR_COMPLEX);
    /// In the bits of `i`.
    pub const UINT: Self = Self(sys::ATG_SCALAR_UINT);
}

impl fmt::Debug for ScalarKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::INT => out.write_str("INT"),
            Self::REAL => out.write_str("REAL"),
            Self::BOOL => out.write_str("BOOL"),
            Self::COMPLEX => out.write_str("COMPLEX"),
            Self::UINT => out.write_str("UINT"),
            Self(number) => write!(out, "ScalarKind({number})"),
        }
    }
}

impl call::ToRaw for ScalarKind {
    type Raw = sys::atg_scalar_kind;

    #[inline]
    fn raw(&self) -> sys::atg_scalar_kind {
        self.0
    }
}

impl call::FromRaw<sys::atg_scalar_kind> for ScalarKind {
    #[inline]
    fn from_raw(raw: sys::atg_scalar_kind) -> Result<Self> {
        Ok(Self(raw))
    }
}

/// What a value holds. Later releases may add kinds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ValueKind(pub sys::atg_value_kind);

impl ValueKind {
    pub const NONE: Self = Self(sys::ATG_VALUE_NONE);
    pub const BOOL: Self = Self(sys::ATG_VALUE_BOOL);
    pub const INT: Self = Self(sys::ATG_VALUE_INT);
    pub const REAL: Self = Self(sys::ATG_VALUE_REAL);
    pub const COMPLEX: Self = Self(sys::ATG_VALUE_COMPLEX);
    pub const STRING: Self = Self(sys::ATG_VALUE_STRING);
    pub const TENSOR: Self = Self(sys::ATG_VALUE_TENSOR);
    pub const LIST: Self = Self(sys::ATG_VALUE_LIST);
    pub const TUPLE: Self = Self(sys::ATG_VALUE_TUPLE);
    pub const DICT: Self = Self(sys::ATG_VALUE_DICT);
    pub const DTYPE: Self = Self(sys::ATG_VALUE_DTYPE);
    pub const LAYOUT: Self = Self(sys::ATG_VALUE_LAYOUT);
    pub const MEMORY_FORMAT: Self = Self(sys::ATG_VALUE_MEMORY_FORMAT);
    pub const DEVICE: Self = Self(sys::ATG_VALUE_DEVICE);
    /// A generator, packed weights or another object of LibTorch, which can only be passed on.
    pub const OBJECT: Self = Self(sys::ATG_VALUE_OBJECT);
}

impl fmt::Debug for ValueKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NONE => out.write_str("NONE"),
            Self::BOOL => out.write_str("BOOL"),
            Self::INT => out.write_str("INT"),
            Self::REAL => out.write_str("REAL"),
            Self::COMPLEX => out.write_str("COMPLEX"),
            Self::STRING => out.write_str("STRING"),
            Self::TENSOR => out.write_str("TENSOR"),
            Self::LIST => out.write_str("LIST"),
            Self::TUPLE => out.write_str("TUPLE"),
            Self::DICT => out.write_str("DICT"),
            Self::DTYPE => out.write_str("DTYPE"),
            Self::LAYOUT => out.write_str("LAYOUT"),
            Self::MEMORY_FORMAT => out.write_str("MEMORY_FORMAT"),
            Self::DEVICE => out.write_str("DEVICE"),
            Self::OBJECT => out.write_str("OBJECT"),
            Self(number) => write!(out, "ValueKind({number})"),
        }
    }
}

impl call::ToRaw for ValueKind {
    type Raw = sys::atg_value_kind;

    #[inline]
    fn raw(&self) -> sys::atg_value_kind {
        self.0
    }
}

impl call::FromRaw<sys::atg_value_kind> for ValueKind {
    #[inline]
    fn from_raw(raw: sys::atg_value_kind) -> Result<Self> {
        Ok(Self(raw))
    }
}
