-- Written by tools/generator. Do not edit.
{-# LANGUAGE GeneralizedNewtypeDeriving, PatternSynonyms #-}
{-# OPTIONS_GHC -O0 -fno-ignore-interface-pragmas #-}

-- | The types and constants of the C ABI.
module Atg.Generated.Types
  ( AutogradContextObject
  , ErrorObject
  , StringObject
  , CallableObject
  , CudaGraphObject
  , CudaStreamObject
  , CudaEventObject
  , ProcessGroupObject
  , WorkObject
  , GradientHookObject
  , GradientScalerObject
  , ModuleObject
  , PreparedLayerObject
  , OptimizerObject
  , RecordingObject
  , NoticeQueueObject
  , TensorObject
  , TensorListObject
  , GeneratorObject
  , ValueObject
  , atgDefault
  , atgAbiVersion
  , AnomalyMode (.., AnomalyModeOff, AnomalyModeTrace, AnomalyModeCheckNan)
  , Status (.., Ok, ErrInvalidArgument, ErrInvalidHandle, ErrUnsupported, ErrOutOfMemory, ErrInternal, ErrIo, ErrBadFile, ErrShutDown, ErrTimeout, ErrVersionMismatch, ErrDevice, ErrCallback, ErrPeer)
  , Category (.., CategoryNone, CategoryIndex, CategoryDtype, CategoryShape, CategoryDevice, CategoryLinalg, CategoryAutograd)
  , CheckpointFormat (.., CheckpointFormatSafetensors, CheckpointFormatPt, CheckpointFormatNpz, CheckpointFormatOt)
  , ReduceOp (.., ReduceOpSum, ReduceOpAverage, ReduceOpProduct, ReduceOpMin, ReduceOpMax)
  , NnActivation (.., NnActivationTanh, NnActivationGeluTanh, NnActivationMish, NnActivationSoftplus, NnActivationElu)
  , NnChannels (.., NnChannelsFirst, NnChannelsLast)
  , NnWeightOrder (.., NnWeightChannelsFirst, NnWeightChannelsLast, NnWeightKernelFirst)
  , PreparedActivation (.., PreparedActivationNone, PreparedActivationRelu, PreparedActivationRelu6, PreparedActivationLeakyRelu, PreparedActivationSigmoid, PreparedActivationTanh, PreparedActivationGelu, PreparedActivationGeluTanh, PreparedActivationSilu, PreparedActivationHardswish, PreparedActivationHardsigmoid)
  , PreparedPath (.., PreparedPathPlain, PreparedPathOnednn, PreparedPathCudnn, PreparedPathWinograd, PreparedPathInt8, PreparedPathPacked)
  , NnCausal (.., NnCausalNone, NnCausalFromStart, NnCausalFromEnd)
  , OptimizerAlgorithm (.., OptimizerSgd, OptimizerAdam, OptimizerAdamw, OptimizerRmsprop, OptimizerLbfgs)
  , Dtype (.., Uint8, Int8, Int16, Int32, Int64, Float16, Float32, Float64, Complex32, Complex64, Complex128, Bool, Qint8, Quint8, Qint32, Bfloat16, Quint4x2, Quint2x4, Bits1x8, Bits2x4, Bits4x2, Bits8, Bits16, Float8E5m2, Float8E4m3fn, Float8E5m2fnuz, Float8E4m3fnuz, Uint16, Uint32, Uint64, Uint1, Uint2, Uint3, Uint4, Uint5, Uint6, Uint7, Int1, Int2, Int3, Int4, Int5, Int6, Int7, Float8E8m0fnu, Float4E2m1fnX2, Bcomplex32)
  , Layout (.., LayoutStrided, LayoutSparseCoo, LayoutSparseCsr, LayoutMkldnn, LayoutSparseCsc, LayoutSparseBsr, LayoutSparseBsc, LayoutJagged)
  , MemoryFormat (.., MemoryFormatContiguous, MemoryFormatPreserve, MemoryFormatChannelsLast, MemoryFormatChannelsLast3d)
  , Device (.., Cpu, Cuda, Xpu, Mps, Meta)
  , Reduction (.., ReductionNone, ReductionMean, ReductionSum)
  , ScalarKind (.., ScalarInt, ScalarReal, ScalarBool, ScalarComplex, ScalarUint)
  , ValueKind (.., ValueNone, ValueBool, ValueInt, ValueReal, ValueComplex, ValueString, ValueTensor, ValueList, ValueTuple, ValueDict, ValueDtype, ValueLayout, ValueMemoryFormat, ValueDevice, ValueObject)
  , AutogradCallback
  , wrapAutogradCallback
  , ReleaseCallback
  , wrapReleaseCallback
  , AutogradOptions (..)
  , defaultAutogradOptions
  , AutogradFunction (..)
  , defaultAutogradFunction
  , CheckpointOptions (..)
  , defaultCheckpointOptions
  , CudaProperties (..)
  , defaultCudaProperties
  , CudaSettings (..)
  , defaultCudaSettings
  , CudaMemoryStats (..)
  , defaultCudaMemoryStats
  , ProcessGroupOptions (..)
  , defaultProcessGroupOptions
  , GradientScalerOptions (..)
  , defaultGradientScalerOptions
  , ModuleOptions (..)
  , defaultModuleOptions
  , NnConvOptions (..)
  , defaultNnConvOptions
  , NnPoolOptions (..)
  , defaultNnPoolOptions
  , NnPreparedOptions (..)
  , defaultNnPreparedOptions
  , NnAttentionOptions (..)
  , defaultNnAttentionOptions
  , OptimizerOptions (..)
  , defaultOptimizerOptions
  , ScriptSettings (..)
  , defaultScriptSettings
  , Settings (..)
  , defaultSettings
  , ThreadMode (..)
  , defaultThreadMode
  , Scalar (..)
  , defaultScalar
  ) where

import Foreign
import Foreign.C.Types

-- | One run of a callback. The library owns it, and releases it when the callback returns.
data AutogradContextObject

-- | A failure: its code, message and backtrace.
data ErrorObject

-- | Text, or a file's bytes, made by the library.
data StringObject

-- | An operator or a method, looked up once. It keeps a method's module alive.
data CallableObject

-- | Captured work, and the memory of its temporaries. Releasing one waits for its replays, and in
-- capture abandons it.
data CudaGraphObject

-- | Names a stream of one device. Releasing the handle leaves the stream and its work alone.
data CudaStreamObject

-- | A point in a stream's work.
data CudaEventObject

-- | One process's membership of a group. Releasing it waits for the collectives it has started.
data ProcessGroupObject

-- | A collective that has been started. Releasing it neither waits nor cancels.
data WorkObject

-- | What removes a hook. Releasing it leaves the hook in place.
data GradientHookObject

-- | A scale, which falls when gradients overflow and rises while they do not. Calls take turns.
data GradientScalerObject

-- | A loaded model. Several threads may call its methods at once, if they do not change it. Through
-- atg_module_run they always may. No other thread may use it while one changes the tensors that it
-- gave out, or their gradients.
data ModuleObject

-- | A convolution or linear layer for inference. Any number of threads may run one at once.
data PreparedLayerObject

-- | Groups of parameters, numbered from 0, with their options and state. Calls on one take turns.
data OptimizerObject

-- | Calls that are being recorded. Releasing it before its end abandons it.
data RecordingObject

-- | Collects release notices for a host that must not be called back.
data NoticeQueueObject

-- | A tensor. Several handles may name one tensor, and several tensors may share one storage.
data TensorObject

-- | A fixed sequence of tensors, each with an optional name.
data TensorListObject

-- | A random number generator.
data GeneratorObject

-- | A value of any kind.
data ValueObject

-- | An enum or device argument that is not given: the operator's default, or else None.
atgDefault :: Num a => a
atgDefault = 0

-- | The ABI version of this header. A release that adds anything raises it; none takes anything
-- away.
atgAbiVersion :: Num a => a
atgAbiVersion = 2

-- | How far autograd goes to find where a backward pass went wrong.
newtype AnomalyMode = AnomalyMode Int32
  deriving (Eq, Ord, Storable)

-- | The mode that a process starts in.
pattern AnomalyModeOff :: AnomalyMode
pattern AnomalyModeOff = AnomalyMode 1

-- | A pass that fails queues a warning with the native call stack of the operation at fault.
pattern AnomalyModeTrace :: AnomalyMode
pattern AnomalyModeTrace = AnomalyMode 2

-- | The same, and a pass fails at the first operation whose gradient holds a NaN.
pattern AnomalyModeCheckNan :: AnomalyMode
pattern AnomalyModeCheckNan = AnomalyMode 3

instance Show AnomalyMode where
  showsPrec _ AnomalyModeOff = showString "AnomalyModeOff"
  showsPrec _ AnomalyModeTrace = showString "AnomalyModeTrace"
  showsPrec _ AnomalyModeCheckNan = showString "AnomalyModeCheckNan"
  showsPrec d (AnomalyMode n) = showParen (d > 10) (showString "AnomalyMode " . showsPrec 11 n)

-- | What kind of failure an error is. Later releases may add codes.
newtype Status = Status Int32
  deriving (Eq, Ord, Storable)

-- | No failure.
pattern Ok :: Status
pattern Ok = Status 0

-- | libatg or LibTorch refused an argument's value, shape, dtype or device.
pattern ErrInvalidArgument :: Status
pattern ErrInvalidArgument = Status 1

-- | A handle was released, made up, or of the wrong kind.
pattern ErrInvalidHandle :: Status
pattern ErrInvalidHandle = Status 2

-- | This build, LibTorch version, device or dtype cannot do what was asked.
pattern ErrUnsupported :: Status
pattern ErrUnsupported = Status 3

-- | Host or device memory ran out.
pattern ErrOutOfMemory :: Status
pattern ErrOutOfMemory = Status 4

-- | A fault inside libatg or LibTorch.
pattern ErrInternal :: Status
pattern ErrInternal = Status 5

-- | The operating system could not open, read or write a file.
pattern ErrIo :: Status
pattern ErrIo = Status 6

-- | A file's content is damaged, past a limit, or of another format.
pattern ErrBadFile :: Status
pattern ErrBadFile = Status 7

-- | The call came after atg_shutdown.
pattern ErrShutDown :: Status
pattern ErrShutDown = Status 8

-- | A wait ran out of time.
pattern ErrTimeout :: Status
pattern ErrTimeout = Status 9

-- | The LibTorch in the process is not the one that the library was built against.
pattern ErrVersionMismatch :: Status
pattern ErrVersionMismatch = Status 10

-- | An accelerator or its driver reported a fault.
pattern ErrDevice :: Status
pattern ErrDevice = Status 11

-- | A callback into the host reported a failure.
pattern ErrCallback :: Status
pattern ErrCallback = Status 12

-- | Another process of a group failed or could not be reached.
pattern ErrPeer :: Status
pattern ErrPeer = Status 13

instance Show Status where
  showsPrec _ Ok = showString "Ok"
  showsPrec _ ErrInvalidArgument = showString "ErrInvalidArgument"
  showsPrec _ ErrInvalidHandle = showString "ErrInvalidHandle"
  showsPrec _ ErrUnsupported = showString "ErrUnsupported"
  showsPrec _ ErrOutOfMemory = showString "ErrOutOfMemory"
  showsPrec _ ErrInternal = showString "ErrInternal"
  showsPrec _ ErrIo = showString "ErrIo"
  showsPrec _ ErrBadFile = showString "ErrBadFile"
  showsPrec _ ErrShutDown = showString "ErrShutDown"
  showsPrec _ ErrTimeout = showString "ErrTimeout"
  showsPrec _ ErrVersionMismatch = showString "ErrVersionMismatch"
  showsPrec _ ErrDevice = showString "ErrDevice"
  showsPrec _ ErrCallback = showString "ErrCallback"
  showsPrec _ ErrPeer = showString "ErrPeer"
  showsPrec d (Status n) = showParen (d > 10) (showString "Status " . showsPrec 11 n)

-- | What was wrong with the arguments, more finely than atg_status. Later releases may add some.
newtype Category = Category Int32
  deriving (Eq, Ord, Storable)

-- | No error, or none of those below.
pattern CategoryNone :: Category
pattern CategoryNone = Category 0

-- | An index or an axis is out of range, or cannot index.
pattern CategoryIndex :: Category
pattern CategoryIndex = Category 1

-- | A dtype is wrong, or the operator has no kernel for it.
pattern CategoryDtype :: Category
pattern CategoryDtype = Category 2

-- | Sizes, or numbers of axes, do not fit.
pattern CategoryShape :: Category
pattern CategoryShape = Category 3

-- | Tensors are on different devices.
pattern CategoryDevice :: Category
pattern CategoryDevice = Category 4

-- | A matrix is singular or not positive-definite, or an algorithm did not converge.
pattern CategoryLinalg :: Category
pattern CategoryLinalg = Category 5

-- | A gradient cannot be recorded or computed.
pattern CategoryAutograd :: Category
pattern CategoryAutograd = Category 6

instance Show Category where
  showsPrec _ CategoryNone = showString "CategoryNone"
  showsPrec _ CategoryIndex = showString "CategoryIndex"
  showsPrec _ CategoryDtype = showString "CategoryDtype"
  showsPrec _ CategoryShape = showString "CategoryShape"
  showsPrec _ CategoryDevice = showString "CategoryDevice"
  showsPrec _ CategoryLinalg = showString "CategoryLinalg"
  showsPrec _ CategoryAutograd = showString "CategoryAutograd"
  showsPrec d (Category n) = showParen (d > 10) (showString "Category " . showsPrec 11 n)

-- | A format to save in. ATG_DEFAULT is safetensors.
newtype CheckpointFormat = CheckpointFormat Int32
  deriving (Eq, Ord, Storable)

pattern CheckpointFormatSafetensors :: CheckpointFormat
pattern CheckpointFormatSafetensors = CheckpointFormat 1

-- | A dict for torch.load with weights_only=True. Views still share their storage.
pattern CheckpointFormatPt :: CheckpointFormat
pattern CheckpointFormatPt = CheckpointFormat 2

-- | For numpy.load.
pattern CheckpointFormatNpz :: CheckpointFormat
pattern CheckpointFormatNpz = CheckpointFormat 3

-- | An archive of parameters as tch writes it, which torch::jit::load opens.
pattern CheckpointFormatOt :: CheckpointFormat
pattern CheckpointFormatOt = CheckpointFormat 4

instance Show CheckpointFormat where
  showsPrec _ CheckpointFormatSafetensors = showString "CheckpointFormatSafetensors"
  showsPrec _ CheckpointFormatPt = showString "CheckpointFormatPt"
  showsPrec _ CheckpointFormatNpz = showString "CheckpointFormatNpz"
  showsPrec _ CheckpointFormatOt = showString "CheckpointFormatOt"
  showsPrec d (CheckpointFormat n) = showParen (d > 10) (showString "CheckpointFormat " . showsPrec 11 n)

-- | How the ranks' values combine. A reduction takes bool, uint8, int8, int32, int64, float16,
-- bfloat16, float32 and float64; a sum or an average takes complex64 and complex128 too.
newtype ReduceOp = ReduceOp Int32
  deriving (Eq, Ord, Storable)

-- | For bool, a logical or.
pattern ReduceOpSum :: ReduceOp
pattern ReduceOpSum = ReduceOp 1

-- | Not for bool or integers.
pattern ReduceOpAverage :: ReduceOp
pattern ReduceOpAverage = ReduceOp 2

pattern ReduceOpProduct :: ReduceOp
pattern ReduceOpProduct = ReduceOp 3

pattern ReduceOpMin :: ReduceOp
pattern ReduceOpMin = ReduceOp 4

pattern ReduceOpMax :: ReduceOp
pattern ReduceOpMax = ReduceOp 5

instance Show ReduceOp where
  showsPrec _ ReduceOpSum = showString "ReduceOpSum"
  showsPrec _ ReduceOpAverage = showString "ReduceOpAverage"
  showsPrec _ ReduceOpProduct = showString "ReduceOpProduct"
  showsPrec _ ReduceOpMin = showString "ReduceOpMin"
  showsPrec _ ReduceOpMax = showString "ReduceOpMax"
  showsPrec d (ReduceOp n) = showParen (d > 10) (showString "ReduceOp " . showsPrec 11 n)

-- | A function of each element, as torch.nn.functional defines it with its default parameters.
newtype NnActivation = NnActivation Int32
  deriving (Eq, Ord, Storable)

pattern NnActivationTanh :: NnActivation
pattern NnActivationTanh = NnActivation 1

-- | GELU's tanh approximation.
pattern NnActivationGeluTanh :: NnActivation
pattern NnActivationGeluTanh = NnActivation 2

pattern NnActivationMish :: NnActivation
pattern NnActivationMish = NnActivation 3

pattern NnActivationSoftplus :: NnActivation
pattern NnActivationSoftplus = NnActivation 4

pattern NnActivationElu :: NnActivation
pattern NnActivationElu = NnActivation 5

instance Show NnActivation where
  showsPrec _ NnActivationTanh = showString "NnActivationTanh"
  showsPrec _ NnActivationGeluTanh = showString "NnActivationGeluTanh"
  showsPrec _ NnActivationMish = showString "NnActivationMish"
  showsPrec _ NnActivationSoftplus = showString "NnActivationSoftplus"
  showsPrec _ NnActivationElu = showString "NnActivationElu"
  showsPrec d (NnActivation n) = showParen (d > 10) (showString "NnActivation " . showsPrec 11 n)

-- | Where the channels are in a layer's data. Either form may leave out the batch axis.
newtype NnChannels = NnChannels Int32
  deriving (Eq, Ord, Storable)

-- | (batch, channels, spatial...), or NCHW.
pattern NnChannelsFirst :: NnChannels
pattern NnChannelsFirst = NnChannels 0

-- | (batch, spatial..., channels), or NHWC.
pattern NnChannelsLast :: NnChannels
pattern NnChannelsLast = NnChannels 1

instance Show NnChannels where
  showsPrec _ NnChannelsFirst = showString "NnChannelsFirst"
  showsPrec _ NnChannelsLast = showString "NnChannelsLast"
  showsPrec d (NnChannels n) = showParen (d > 10) (showString "NnChannels " . showsPrec 11 n)

-- | The axes of a convolution's weight. @out@ counts all output channels, and @in@ the input
-- channels of one group. In a transposed convolution the two change places: @out@ stands for all
-- its input channels, and @in@ for the output channels of one group.
newtype NnWeightOrder = NnWeightOrder Int32
  deriving (Eq, Ord, Storable)

-- | (out, in, kernel...), or OIHW.
pattern NnWeightChannelsFirst :: NnWeightOrder
pattern NnWeightChannelsFirst = NnWeightOrder 0

-- | (out, kernel..., in), or OHWI.
pattern NnWeightChannelsLast :: NnWeightOrder
pattern NnWeightChannelsLast = NnWeightOrder 1

-- | (kernel..., in, out), or HWIO.
pattern NnWeightKernelFirst :: NnWeightOrder
pattern NnWeightKernelFirst = NnWeightOrder 2

instance Show NnWeightOrder where
  showsPrec _ NnWeightChannelsFirst = showString "NnWeightChannelsFirst"
  showsPrec _ NnWeightChannelsLast = showString "NnWeightChannelsLast"
  showsPrec _ NnWeightKernelFirst = showString "NnWeightKernelFirst"
  showsPrec d (NnWeightOrder n) = showParen (d > 10) (showString "NnWeightOrder " . showsPrec 11 n)

-- | What a prepared layer applies last, as defined in PyTorch's torch.nn.functional.
newtype PreparedActivation = PreparedActivation Int32
  deriving (Eq, Ord, Storable)

pattern PreparedActivationNone :: PreparedActivation
pattern PreparedActivationNone = PreparedActivation 0

pattern PreparedActivationRelu :: PreparedActivation
pattern PreparedActivationRelu = PreparedActivation 1

pattern PreparedActivationRelu6 :: PreparedActivation
pattern PreparedActivationRelu6 = PreparedActivation 2

pattern PreparedActivationLeakyRelu :: PreparedActivation
pattern PreparedActivationLeakyRelu = PreparedActivation 3

pattern PreparedActivationSigmoid :: PreparedActivation
pattern PreparedActivationSigmoid = PreparedActivation 4

pattern PreparedActivationTanh :: PreparedActivation
pattern PreparedActivationTanh = PreparedActivation 5

pattern PreparedActivationGelu :: PreparedActivation
pattern PreparedActivationGelu = PreparedActivation 6

-- | GELU's tanh approximation.
pattern PreparedActivationGeluTanh :: PreparedActivation
pattern PreparedActivationGeluTanh = PreparedActivation 7

pattern PreparedActivationSilu :: PreparedActivation
pattern PreparedActivationSilu = PreparedActivation 8

pattern PreparedActivationHardswish :: PreparedActivation
pattern PreparedActivationHardswish = PreparedActivation 9

pattern PreparedActivationHardsigmoid :: PreparedActivation
pattern PreparedActivationHardsigmoid = PreparedActivation 10

instance Show PreparedActivation where
  showsPrec _ PreparedActivationNone = showString "PreparedActivationNone"
  showsPrec _ PreparedActivationRelu = showString "PreparedActivationRelu"
  showsPrec _ PreparedActivationRelu6 = showString "PreparedActivationRelu6"
  showsPrec _ PreparedActivationLeakyRelu = showString "PreparedActivationLeakyRelu"
  showsPrec _ PreparedActivationSigmoid = showString "PreparedActivationSigmoid"
  showsPrec _ PreparedActivationTanh = showString "PreparedActivationTanh"
  showsPrec _ PreparedActivationGelu = showString "PreparedActivationGelu"
  showsPrec _ PreparedActivationGeluTanh = showString "PreparedActivationGeluTanh"
  showsPrec _ PreparedActivationSilu = showString "PreparedActivationSilu"
  showsPrec _ PreparedActivationHardswish = showString "PreparedActivationHardswish"
  showsPrec _ PreparedActivationHardsigmoid = showString "PreparedActivationHardsigmoid"
  showsPrec d (PreparedActivation n) = showParen (d > 10) (showString "PreparedActivation " . showsPrec 11 n)

-- | Which kernels a prepared layer runs on.
newtype PreparedPath = PreparedPath Int32
  deriving (Eq, Ord, Storable)

-- | ATen's own operators, on any device.
pattern PreparedPathPlain :: PreparedPath
pattern PreparedPathPlain = PreparedPath 1

-- | oneDNN with packed weights, on the CPU: float32, and 16-bit dtypes if the processor has them.
pattern PreparedPathOnednn :: PreparedPath
pattern PreparedPathOnednn = PreparedPath 2

-- | cuDNN's fused kernels, for a convolution with ReLU on CUDA.
pattern PreparedPathCudnn :: PreparedPath
pattern PreparedPathCudnn = PreparedPath 3

-- | Winograd's algorithm, for a float32 3x3 convolution on the CPU with stride, dilation and groups
-- of 1, and channels in multiples of 8. It does a quarter of the multiplications, but takes four
-- times the memory for weights and rounds more, so it is used only on request.
pattern PreparedPathWinograd :: PreparedPath
pattern PreparedPathWinograd = PreparedPath 4

-- | 8-bit integers, for a float32 linear layer on the CPU, with inputs and results still in
-- float32. Weights and inputs are rounded with one scale for each block of 32. That takes about a
-- quarter of the memory and changes results by about 1%, so it is used only on request.
pattern PreparedPathInt8 :: PreparedPath
pattern PreparedPathInt8 = PreparedPath 6

-- | libatg's own kernel, for a float32 linear layer on the CPU, where it is the default.
pattern PreparedPathPacked :: PreparedPath
pattern PreparedPathPacked = PreparedPath 7

instance Show PreparedPath where
  showsPrec _ PreparedPathPlain = showString "PreparedPathPlain"
  showsPrec _ PreparedPathOnednn = showString "PreparedPathOnednn"
  showsPrec _ PreparedPathCudnn = showString "PreparedPathCudnn"
  showsPrec _ PreparedPathWinograd = showString "PreparedPathWinograd"
  showsPrec _ PreparedPathInt8 = showString "PreparedPathInt8"
  showsPrec _ PreparedPathPacked = showString "PreparedPathPacked"
  showsPrec d (PreparedPath n) = showParen (d > 10) (showString "PreparedPath " . showsPrec 11 n)

-- | Whether a query sees only the keys up to its own position, and what that position is.
newtype NnCausal = NnCausal Int32
  deriving (Eq, Ord, Storable)

-- | Every query sees every key.
pattern NnCausalNone :: NnCausal
pattern NnCausalNone = NnCausal 0

-- | The first query is at the first key, as with PyTorch's is_causal.
pattern NnCausalFromStart :: NnCausal
pattern NnCausalFromStart = NnCausal 1

-- | The last query is at the last key, as when earlier keys come from a cache.
pattern NnCausalFromEnd :: NnCausal
pattern NnCausalFromEnd = NnCausal 2

instance Show NnCausal where
  showsPrec _ NnCausalNone = showString "NnCausalNone"
  showsPrec _ NnCausalFromStart = showString "NnCausalFromStart"
  showsPrec _ NnCausalFromEnd = showString "NnCausalFromEnd"
  showsPrec d (NnCausal n) = showParen (d > 10) (showString "NnCausal " . showsPrec 11 n)

-- | An update rule, as in torch.optim.
newtype OptimizerAlgorithm = OptimizerAlgorithm Int32
  deriving (Eq, Ord, Storable)

pattern OptimizerSgd :: OptimizerAlgorithm
pattern OptimizerSgd = OptimizerAlgorithm 1

pattern OptimizerAdam :: OptimizerAlgorithm
pattern OptimizerAdam = OptimizerAlgorithm 2

pattern OptimizerAdamw :: OptimizerAlgorithm
pattern OptimizerAdamw = OptimizerAlgorithm 3

pattern OptimizerRmsprop :: OptimizerAlgorithm
pattern OptimizerRmsprop = OptimizerAlgorithm 4

-- | It has one group, and steps with atg_optimizer_step_with_loss.
pattern OptimizerLbfgs :: OptimizerAlgorithm
pattern OptimizerLbfgs = OptimizerAlgorithm 5

instance Show OptimizerAlgorithm where
  showsPrec _ OptimizerSgd = showString "OptimizerSgd"
  showsPrec _ OptimizerAdam = showString "OptimizerAdam"
  showsPrec _ OptimizerAdamw = showString "OptimizerAdamw"
  showsPrec _ OptimizerRmsprop = showString "OptimizerRmsprop"
  showsPrec _ OptimizerLbfgs = showString "OptimizerLbfgs"
  showsPrec d (OptimizerAlgorithm n) = showParen (d > 10) (showString "OptimizerAlgorithm " . showsPrec 11 n)

-- | An element type, named as in PyTorch. A complex type's number counts the bits of both parts.
newtype Dtype = Dtype Int32
  deriving (Eq, Ord, Storable)

pattern Uint8 :: Dtype
pattern Uint8 = Dtype 1

pattern Int8 :: Dtype
pattern Int8 = Dtype 2

pattern Int16 :: Dtype
pattern Int16 = Dtype 3

pattern Int32 :: Dtype
pattern Int32 = Dtype 4

pattern Int64 :: Dtype
pattern Int64 = Dtype 5

pattern Float16 :: Dtype
pattern Float16 = Dtype 6

pattern Float32 :: Dtype
pattern Float32 = Dtype 7

pattern Float64 :: Dtype
pattern Float64 = Dtype 8

pattern Complex32 :: Dtype
pattern Complex32 = Dtype 9

pattern Complex64 :: Dtype
pattern Complex64 = Dtype 10

pattern Complex128 :: Dtype
pattern Complex128 = Dtype 11

pattern Bool :: Dtype
pattern Bool = Dtype 12

pattern Qint8 :: Dtype
pattern Qint8 = Dtype 13

pattern Quint8 :: Dtype
pattern Quint8 = Dtype 14

pattern Qint32 :: Dtype
pattern Qint32 = Dtype 15

pattern Bfloat16 :: Dtype
pattern Bfloat16 = Dtype 16

pattern Quint4x2 :: Dtype
pattern Quint4x2 = Dtype 17

pattern Quint2x4 :: Dtype
pattern Quint2x4 = Dtype 18

pattern Bits1x8 :: Dtype
pattern Bits1x8 = Dtype 19

pattern Bits2x4 :: Dtype
pattern Bits2x4 = Dtype 20

pattern Bits4x2 :: Dtype
pattern Bits4x2 = Dtype 21

pattern Bits8 :: Dtype
pattern Bits8 = Dtype 22

pattern Bits16 :: Dtype
pattern Bits16 = Dtype 23

pattern Float8E5m2 :: Dtype
pattern Float8E5m2 = Dtype 24

pattern Float8E4m3fn :: Dtype
pattern Float8E4m3fn = Dtype 25

pattern Float8E5m2fnuz :: Dtype
pattern Float8E5m2fnuz = Dtype 26

pattern Float8E4m3fnuz :: Dtype
pattern Float8E4m3fnuz = Dtype 27

pattern Uint16 :: Dtype
pattern Uint16 = Dtype 28

pattern Uint32 :: Dtype
pattern Uint32 = Dtype 29

pattern Uint64 :: Dtype
pattern Uint64 = Dtype 30

pattern Uint1 :: Dtype
pattern Uint1 = Dtype 31

pattern Uint2 :: Dtype
pattern Uint2 = Dtype 32

pattern Uint3 :: Dtype
pattern Uint3 = Dtype 33

pattern Uint4 :: Dtype
pattern Uint4 = Dtype 34

pattern Uint5 :: Dtype
pattern Uint5 = Dtype 35

pattern Uint6 :: Dtype
pattern Uint6 = Dtype 36

pattern Uint7 :: Dtype
pattern Uint7 = Dtype 37

pattern Int1 :: Dtype
pattern Int1 = Dtype 38

pattern Int2 :: Dtype
pattern Int2 = Dtype 39

pattern Int3 :: Dtype
pattern Int3 = Dtype 40

pattern Int4 :: Dtype
pattern Int4 = Dtype 41

pattern Int5 :: Dtype
pattern Int5 = Dtype 42

pattern Int6 :: Dtype
pattern Int6 = Dtype 43

pattern Int7 :: Dtype
pattern Int7 = Dtype 44

pattern Float8E8m0fnu :: Dtype
pattern Float8E8m0fnu = Dtype 45

pattern Float4E2m1fnX2 :: Dtype
pattern Float4E2m1fnX2 = Dtype 46

pattern Bcomplex32 :: Dtype
pattern Bcomplex32 = Dtype 47

instance Show Dtype where
  showsPrec _ Uint8 = showString "Uint8"
  showsPrec _ Int8 = showString "Int8"
  showsPrec _ Int16 = showString "Int16"
  showsPrec _ Int32 = showString "Int32"
  showsPrec _ Int64 = showString "Int64"
  showsPrec _ Float16 = showString "Float16"
  showsPrec _ Float32 = showString "Float32"
  showsPrec _ Float64 = showString "Float64"
  showsPrec _ Complex32 = showString "Complex32"
  showsPrec _ Complex64 = showString "Complex64"
  showsPrec _ Complex128 = showString "Complex128"
  showsPrec _ Bool = showString "Bool"
  showsPrec _ Qint8 = showString "Qint8"
  showsPrec _ Quint8 = showString "Quint8"
  showsPrec _ Qint32 = showString "Qint32"
  showsPrec _ Bfloat16 = showString "Bfloat16"
  showsPrec _ Quint4x2 = showString "Quint4x2"
  showsPrec _ Quint2x4 = showString "Quint2x4"
  showsPrec _ Bits1x8 = showString "Bits1x8"
  showsPrec _ Bits2x4 = showString "Bits2x4"
  showsPrec _ Bits4x2 = showString "Bits4x2"
  showsPrec _ Bits8 = showString "Bits8"
  showsPrec _ Bits16 = showString "Bits16"
  showsPrec _ Float8E5m2 = showString "Float8E5m2"
  showsPrec _ Float8E4m3fn = showString "Float8E4m3fn"
  showsPrec _ Float8E5m2fnuz = showString "Float8E5m2fnuz"
  showsPrec _ Float8E4m3fnuz = showString "Float8E4m3fnuz"
  showsPrec _ Uint16 = showString "Uint16"
  showsPrec _ Uint32 = showString "Uint32"
  showsPrec _ Uint64 = showString "Uint64"
  showsPrec _ Uint1 = showString "Uint1"
  showsPrec _ Uint2 = showString "Uint2"
  showsPrec _ Uint3 = showString "Uint3"
  showsPrec _ Uint4 = showString "Uint4"
  showsPrec _ Uint5 = showString "Uint5"
  showsPrec _ Uint6 = showString "Uint6"
  showsPrec _ Uint7 = showString "Uint7"
  showsPrec _ Int1 = showString "Int1"
  showsPrec _ Int2 = showString "Int2"
  showsPrec _ Int3 = showString "Int3"
  showsPrec _ Int4 = showString "Int4"
  showsPrec _ Int5 = showString "Int5"
  showsPrec _ Int6 = showString "Int6"
  showsPrec _ Int7 = showString "Int7"
  showsPrec _ Float8E8m0fnu = showString "Float8E8m0fnu"
  showsPrec _ Float4E2m1fnX2 = showString "Float4E2m1fnX2"
  showsPrec _ Bcomplex32 = showString "Bcomplex32"
  showsPrec d (Dtype n) = showParen (d > 10) (showString "Dtype " . showsPrec 11 n)

-- | How a tensor stores its elements: densely, or in one of the sparse forms.
newtype Layout = Layout Int32
  deriving (Eq, Ord, Storable)

pattern LayoutStrided :: Layout
pattern LayoutStrided = Layout 1

pattern LayoutSparseCoo :: Layout
pattern LayoutSparseCoo = Layout 2

pattern LayoutSparseCsr :: Layout
pattern LayoutSparseCsr = Layout 3

pattern LayoutMkldnn :: Layout
pattern LayoutMkldnn = Layout 4

pattern LayoutSparseCsc :: Layout
pattern LayoutSparseCsc = Layout 5

pattern LayoutSparseBsr :: Layout
pattern LayoutSparseBsr = Layout 6

pattern LayoutSparseBsc :: Layout
pattern LayoutSparseBsc = Layout 7

pattern LayoutJagged :: Layout
pattern LayoutJagged = Layout 8

instance Show Layout where
  showsPrec _ LayoutStrided = showString "LayoutStrided"
  showsPrec _ LayoutSparseCoo = showString "LayoutSparseCoo"
  showsPrec _ LayoutSparseCsr = showString "LayoutSparseCsr"
  showsPrec _ LayoutMkldnn = showString "LayoutMkldnn"
  showsPrec _ LayoutSparseCsc = showString "LayoutSparseCsc"
  showsPrec _ LayoutSparseBsr = showString "LayoutSparseBsr"
  showsPrec _ LayoutSparseBsc = showString "LayoutSparseBsc"
  showsPrec _ LayoutJagged = showString "LayoutJagged"
  showsPrec d (Layout n) = showParen (d > 10) (showString "Layout " . showsPrec 11 n)

-- | The order of a dense tensor's axes in memory.
newtype MemoryFormat = MemoryFormat Int32
  deriving (Eq, Ord, Storable)

pattern MemoryFormatContiguous :: MemoryFormat
pattern MemoryFormatContiguous = MemoryFormat 1

pattern MemoryFormatPreserve :: MemoryFormat
pattern MemoryFormatPreserve = MemoryFormat 2

pattern MemoryFormatChannelsLast :: MemoryFormat
pattern MemoryFormatChannelsLast = MemoryFormat 3

pattern MemoryFormatChannelsLast3d :: MemoryFormat
pattern MemoryFormatChannelsLast3d = MemoryFormat 4

instance Show MemoryFormat where
  showsPrec _ MemoryFormatContiguous = showString "MemoryFormatContiguous"
  showsPrec _ MemoryFormatPreserve = showString "MemoryFormatPreserve"
  showsPrec _ MemoryFormatChannelsLast = showString "MemoryFormatChannelsLast"
  showsPrec _ MemoryFormatChannelsLast3d = showString "MemoryFormatChannelsLast3d"
  showsPrec d (MemoryFormat n) = showParen (d > 10) (showString "MemoryFormat " . showsPrec 11 n)

-- | A device: @(index + 1) \<\< 8 | type@, where type is one of these constants. A type alone means
-- the current device of that type.
newtype Device = Device Int32
  deriving (Eq, Ord, Storable)

pattern Cpu :: Device
pattern Cpu = Device 1

pattern Cuda :: Device
pattern Cuda = Device 2

pattern Xpu :: Device
pattern Xpu = Device 13

pattern Mps :: Device
pattern Mps = Device 14

-- | Tensors with shapes and no data.
pattern Meta :: Device
pattern Meta = Device 15

instance Show Device where
  showsPrec _ Cpu = showString "Cpu"
  showsPrec _ Cuda = showString "Cuda"
  showsPrec _ Xpu = showString "Xpu"
  showsPrec _ Mps = showString "Mps"
  showsPrec _ Meta = showString "Meta"
  showsPrec d (Device n) = showParen (d > 10) (showString "Device " . showsPrec 11 n)

-- | The values of an operator's @int64_t reduction@ argument.
newtype Reduction = Reduction Int64
  deriving (Eq, Ord, Storable)

pattern ReductionNone :: Reduction
pattern ReductionNone = Reduction 0

pattern ReductionMean :: Reduction
pattern ReductionMean = Reduction 1

pattern ReductionSum :: Reduction
pattern ReductionSum = Reduction 2

instance Show Reduction where
  showsPrec _ ReductionNone = showString "ReductionNone"
  showsPrec _ ReductionMean = showString "ReductionMean"
  showsPrec _ ReductionSum = showString "ReductionSum"
  showsPrec d (Reduction n) = showParen (d > 10) (showString "Reduction " . showsPrec 11 n)

-- | Which fields of an atg_scalar hold its value.
newtype ScalarKind = ScalarKind Int32
  deriving (Eq, Ord, Storable)

-- | In @i@.
pattern ScalarInt :: ScalarKind
pattern ScalarInt = ScalarKind 0

-- | In @re@.
pattern ScalarReal :: ScalarKind
pattern ScalarReal = ScalarKind 1

-- | In @i@; true unless 0.
pattern ScalarBool :: ScalarKind
pattern ScalarBool = ScalarKind 2

-- | In @re@ and @im@.
pattern ScalarComplex :: ScalarKind
pattern ScalarComplex = ScalarKind 3

-- | In the bits of @i@.
pattern ScalarUint :: ScalarKind
pattern ScalarUint = ScalarKind 4

instance Show ScalarKind where
  showsPrec _ ScalarInt = showString "ScalarInt"
  showsPrec _ ScalarReal = showString "ScalarReal"
  showsPrec _ ScalarBool = showString "ScalarBool"
  showsPrec _ ScalarComplex = showString "ScalarComplex"
  showsPrec _ ScalarUint = showString "ScalarUint"
  showsPrec d (ScalarKind n) = showParen (d > 10) (showString "ScalarKind " . showsPrec 11 n)

-- | What a value holds. Later releases may add kinds.
newtype ValueKind = ValueKind Int32
  deriving (Eq, Ord, Storable)

pattern ValueNone :: ValueKind
pattern ValueNone = ValueKind 0

pattern ValueBool :: ValueKind
pattern ValueBool = ValueKind 1

pattern ValueInt :: ValueKind
pattern ValueInt = ValueKind 2

pattern ValueReal :: ValueKind
pattern ValueReal = ValueKind 3

pattern ValueComplex :: ValueKind
pattern ValueComplex = ValueKind 4

pattern ValueString :: ValueKind
pattern ValueString = ValueKind 5

pattern ValueTensor :: ValueKind
pattern ValueTensor = ValueKind 6

pattern ValueList :: ValueKind
pattern ValueList = ValueKind 7

pattern ValueTuple :: ValueKind
pattern ValueTuple = ValueKind 8

pattern ValueDict :: ValueKind
pattern ValueDict = ValueKind 9

pattern ValueDtype :: ValueKind
pattern ValueDtype = ValueKind 10

pattern ValueLayout :: ValueKind
pattern ValueLayout = ValueKind 11

pattern ValueMemoryFormat :: ValueKind
pattern ValueMemoryFormat = ValueKind 12

pattern ValueDevice :: ValueKind
pattern ValueDevice = ValueKind 13

-- | A generator, packed weights or another object of LibTorch, which can only be passed on.
pattern ValueObject :: ValueKind
pattern ValueObject = ValueKind 14

instance Show ValueKind where
  showsPrec _ ValueNone = showString "ValueNone"
  showsPrec _ ValueBool = showString "ValueBool"
  showsPrec _ ValueInt = showString "ValueInt"
  showsPrec _ ValueReal = showString "ValueReal"
  showsPrec _ ValueComplex = showString "ValueComplex"
  showsPrec _ ValueString = showString "ValueString"
  showsPrec _ ValueTensor = showString "ValueTensor"
  showsPrec _ ValueList = showString "ValueList"
  showsPrec _ ValueTuple = showString "ValueTuple"
  showsPrec _ ValueDict = showString "ValueDict"
  showsPrec _ ValueDtype = showString "ValueDtype"
  showsPrec _ ValueLayout = showString "ValueLayout"
  showsPrec _ ValueMemoryFormat = showString "ValueMemoryFormat"
  showsPrec _ ValueDevice = showString "ValueDevice"
  showsPrec _ ValueObject = showString "ValueObject"
  showsPrec d (ValueKind n) = showParen (d > 10) (showString "ValueKind " . showsPrec 11 n)

-- | A forward or a backward. It answers with atg_autograd_context_set_results or
-- atg_autograd_context_fail. It may call the library, and must return on the same thread without
-- unwinding. tensors are borrowed until then; atg_tensor_retain keeps one for longer.
type AutogradCallback = Ptr AutogradContextObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr () -> IO ()

-- | A C pointer to such a function.
foreign import ccall "wrapper" wrapAutogradCallback :: AutogradCallback -> IO (FunPtr AutogradCallback)

-- | Tells the host that user_data is no longer needed. It runs on whichever thread drops the last
-- use, inside atg_release or any other call. It may call the library and must not unwind.
type ReleaseCallback = Ptr () -> IO ()

-- | A C pointer to such a function.
foreign import ccall "wrapper" wrapReleaseCallback :: ReleaseCallback -> IO (FunPtr ReleaseCallback)

-- | How a backward pass runs. Each field is 1 or 0, and 0 by default.
data AutogradOptions = AutogradOptions
  {
    -- | Keep the graph's saved tensors, so that another pass can go through it.
    autogradRetainGraph :: Int32,
    -- | Record the pass itself, so that its gradients can be differentiated. Implies retain_graph.
    autogradCreateGraph :: Int32,
    -- | In atg_autograd_grad, give an undefined tensor for an unused input instead of an error.
    autogradAllowUnused :: Int32,
    -- | Run the whole pass, callbacks included, on the calling thread. Otherwise only its CPU work
    -- runs there, and each accelerator's runs on a thread of LibTorch's. Passes that callbacks
    -- start inherit this, and may then nest 50 deep.
    autogradCallingThread :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultAutogradOptions :: AutogradOptions
defaultAutogradOptions = AutogradOptions
  {
    autogradRetainGraph = 0,
    autogradCreateGraph = 0,
    autogradAllowUnused = 0,
    autogradCallingThread = 0
  }

instance Storable AutogradOptions where
  sizeOf _ = 24
  alignment _ = 8
  peek p = pure AutogradOptions
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 20
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (autogradRetainGraph x)
    pokeByteOff p 12 (autogradCreateGraph x)
    pokeByteOff p 16 (autogradAllowUnused x)
    pokeByteOff p 20 (autogradCallingThread x)

-- | A function and its derivative. Every field but the first three may be left 0.
data AutogradFunction = AutogradFunction
  {
    -- | Gets the inputs and gives the outputs. It runs once, inside atg_autograd_apply, on the
    -- calling thread, with gradient mode off.
    autogradFunctionForward :: FunPtr AutogradCallback,
    -- | Gets a gradient for each output, zeros if that was unused, and gives one for each input. It
    -- runs on the thread that atg_autograd_options.calling_thread describes, never on two at once,
    -- with gradient mode on only under create_graph.
    autogradFunctionBackward :: FunPtr AutogradCallback,
    -- | For error messages. It is copied.
    autogradFunctionName :: Ptr CChar,
    -- | Passed to forward, backward and on_release.
    autogradFunctionUserData :: Ptr (),
    -- | Called once no graph can call backward any more.
    autogradFunctionOnRelease :: FunPtr ReleaseCallback,
    -- | Gets release_ticket at that same moment, for a host that cannot be called on any thread.
    autogradFunctionReleaseQueue :: Ptr NoticeQueueObject,
    autogradFunctionReleaseTicket :: Word64
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultAutogradFunction :: AutogradFunction
defaultAutogradFunction = AutogradFunction
  {
    autogradFunctionForward = nullFunPtr,
    autogradFunctionBackward = nullFunPtr,
    autogradFunctionName = nullPtr,
    autogradFunctionUserData = nullPtr,
    autogradFunctionOnRelease = nullFunPtr,
    autogradFunctionReleaseQueue = nullPtr,
    autogradFunctionReleaseTicket = 0
  }

instance Storable AutogradFunction where
  sizeOf _ = 64
  alignment _ = 8
  peek p = pure AutogradFunction
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
    <*> peekByteOff p 40
    <*> peekByteOff p 48
    <*> peekByteOff p 56
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (autogradFunctionForward x)
    pokeByteOff p 16 (autogradFunctionBackward x)
    pokeByteOff p 24 (autogradFunctionName x)
    pokeByteOff p 32 (autogradFunctionUserData x)
    pokeByteOff p 40 (autogradFunctionOnRelease x)
    pokeByteOff p 48 (autogradFunctionReleaseQueue x)
    pokeByteOff p 56 (autogradFunctionReleaseTicket x)

-- | How to load a checkpoint. Zero is every field's default.
data CheckpointOptions = CheckpointOptions
  {
    -- | Where the tensors go. The default is the CPU.
    checkpointDevice :: Device,
    -- | 1 maps a file into memory where its bytes can serve as they are, so that CPU tensors are
    -- read only as they are used. Writing to them never changes the file. While they live, the file
    -- may be replaced or deleted, but not written to: one that shrinks ends the process.
    checkpointMapped :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultCheckpointOptions :: CheckpointOptions
defaultCheckpointOptions = CheckpointOptions
  {
    checkpointDevice = Device 0,
    checkpointMapped = 0
  }

instance Storable CheckpointOptions where
  sizeOf _ = 16
  alignment _ = 8
  peek p = pure CheckpointOptions
    <*> peekByteOff p 8
    <*> peekByteOff p 12
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (checkpointDevice x)
    pokeByteOff p 12 (checkpointMapped x)

-- | What a GPU is.
data CudaProperties = CudaProperties
  {
    cudaPropertiesTotalBytes :: Word64,
    cudaPropertiesL2CacheBytes :: Word64,
    -- | The 9 of compute capability 9.0.
    cudaPropertiesCapabilityMajor :: Int32,
    cudaPropertiesCapabilityMinor :: Int32,
    cudaPropertiesMultiprocessors :: Int32,
    cudaPropertiesThreadsPerMultiprocessor :: Int32,
    cudaPropertiesWarpSize :: Int32,
    -- | 1 if the GPU uses the host's memory, or 0.
    cudaPropertiesIntegrated :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultCudaProperties :: CudaProperties
defaultCudaProperties = CudaProperties
  {
    cudaPropertiesTotalBytes = 0,
    cudaPropertiesL2CacheBytes = 0,
    cudaPropertiesCapabilityMajor = 0,
    cudaPropertiesCapabilityMinor = 0,
    cudaPropertiesMultiprocessors = 0,
    cudaPropertiesThreadsPerMultiprocessor = 0,
    cudaPropertiesWarpSize = 0,
    cudaPropertiesIntegrated = 0
  }

instance Storable CudaProperties where
  sizeOf _ = 48
  alignment _ = 8
  peek p = pure CudaProperties
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 28
    <*> peekByteOff p 32
    <*> peekByteOff p 36
    <*> peekByteOff p 40
    <*> peekByteOff p 44
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (cudaPropertiesTotalBytes x)
    pokeByteOff p 16 (cudaPropertiesL2CacheBytes x)
    pokeByteOff p 24 (cudaPropertiesCapabilityMajor x)
    pokeByteOff p 28 (cudaPropertiesCapabilityMinor x)
    pokeByteOff p 32 (cudaPropertiesMultiprocessors x)
    pokeByteOff p 36 (cudaPropertiesThreadsPerMultiprocessor x)
    pokeByteOff p 40 (cudaPropertiesWarpSize x)
    pokeByteOff p 44 (cudaPropertiesIntegrated x)

-- | Switches that trade speed against exactness, for the whole process. Each is 0 or 1.
data CudaSettings = CudaSettings
  {
    -- | Use cuDNN where it applies.
    cudaSettingsCudnn :: Int32,
    -- | Time cuDNN's algorithms for each new shape, and keep the fastest.
    cudaSettingsCudnnBenchmark :: Int32,
    -- | Use only those of cuDNN's algorithms that give the same bits every time.
    cudaSettingsCudnnDeterministic :: Int32,
    -- | Make every operator, on any device, give the same bits every time or else fail.
    cudaSettingsDeterministic :: Int32,
    -- | Let float32 convolutions and recurrent layers round their inputs to TF32.
    cudaSettingsCudnnTf32 :: Int32,
    -- | Let float32 matrix products round their inputs to TF32.
    cudaSettingsMatmulTf32 :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultCudaSettings :: CudaSettings
defaultCudaSettings = CudaSettings
  {
    cudaSettingsCudnn = 1,
    cudaSettingsCudnnBenchmark = 0,
    cudaSettingsCudnnDeterministic = 0,
    cudaSettingsDeterministic = 0,
    cudaSettingsCudnnTf32 = 1,
    cudaSettingsMatmulTf32 = 0
  }

instance Storable CudaSettings where
  sizeOf _ = 32
  alignment _ = 8
  peek p = pure CudaSettings
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 20
    <*> peekByteOff p 24
    <*> peekByteOff p 28
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (cudaSettingsCudnn x)
    pokeByteOff p 12 (cudaSettingsCudnnBenchmark x)
    pokeByteOff p 16 (cudaSettingsCudnnDeterministic x)
    pokeByteOff p 20 (cudaSettingsDeterministic x)
    pokeByteOff p 24 (cudaSettingsCudnnTf32 x)
    pokeByteOff p 28 (cudaSettingsMatmulTf32 x)

-- | What LibTorch's allocator holds on one device.
data CudaMemoryStats = CudaMemoryStats
  {
    -- | In live tensors and workspaces.
    cudaMemoryStatsAllocatedBytes :: Word64,
    cudaMemoryStatsPeakAllocatedBytes :: Word64,
    -- | Taken from the driver: the allocated bytes and the cache.
    cudaMemoryStatsReservedBytes :: Word64,
    cudaMemoryStatsPeakReservedBytes :: Word64,
    -- | The blocks that make up allocated_bytes.
    cudaMemoryStatsLiveAllocations :: Word64,
    -- | The blocks given out since the process began.
    cudaMemoryStatsTotalAllocations :: Word64,
    -- | How often an allocation had to empty the cache and try again.
    cudaMemoryStatsRetries :: Word64,
    -- | How often an allocation ran out of memory.
    cudaMemoryStatsFailures :: Word64
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultCudaMemoryStats :: CudaMemoryStats
defaultCudaMemoryStats = CudaMemoryStats
  {
    cudaMemoryStatsAllocatedBytes = 0,
    cudaMemoryStatsPeakAllocatedBytes = 0,
    cudaMemoryStatsReservedBytes = 0,
    cudaMemoryStatsPeakReservedBytes = 0,
    cudaMemoryStatsLiveAllocations = 0,
    cudaMemoryStatsTotalAllocations = 0,
    cudaMemoryStatsRetries = 0,
    cudaMemoryStatsFailures = 0
  }

instance Storable CudaMemoryStats where
  sizeOf _ = 72
  alignment _ = 8
  peek p = pure CudaMemoryStats
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
    <*> peekByteOff p 40
    <*> peekByteOff p 48
    <*> peekByteOff p 56
    <*> peekByteOff p 64
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (cudaMemoryStatsAllocatedBytes x)
    pokeByteOff p 16 (cudaMemoryStatsPeakAllocatedBytes x)
    pokeByteOff p 24 (cudaMemoryStatsReservedBytes x)
    pokeByteOff p 32 (cudaMemoryStatsPeakReservedBytes x)
    pokeByteOff p 40 (cudaMemoryStatsLiveAllocations x)
    pokeByteOff p 48 (cudaMemoryStatsTotalAllocations x)
    pokeByteOff p 56 (cudaMemoryStatsRetries x)
    pokeByteOff p 64 (cudaMemoryStatsFailures x)

-- | How to join a group. Zero is every field's default.
data ProcessGroupOptions = ProcessGroupOptions
  {
    -- | How long to wait for a peer, in joining and in a collective: below 2^31. 0 is 30 minutes.
    processGroupTimeoutMs :: Word64,
    -- | Where this rank's tensors are: the CPU (the default) for Gloo, or a CUDA device for NCCL.
    processGroupDevice :: Device,
    -- | 1 if a launcher serves the store at the group's address, or 0 if rank 0 does.
    processGroupExternalStore :: Int32,
    -- | On the CPU, the ranks compare their calls before each collective, and all get an error if
    -- they differ. 1 on any rank saves that exchange; calls that differ can then end the process. A
    -- group with a rank that is not libatg's never compares.
    processGroupUnchecked :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultProcessGroupOptions :: ProcessGroupOptions
defaultProcessGroupOptions = ProcessGroupOptions
  {
    processGroupTimeoutMs = 0,
    processGroupDevice = Device 0,
    processGroupExternalStore = 0,
    processGroupUnchecked = 0
  }

instance Storable ProcessGroupOptions where
  sizeOf _ = 32
  alignment _ = 8
  peek p = pure ProcessGroupOptions
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 20
    <*> peekByteOff p 24
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (processGroupTimeoutMs x)
    pokeByteOff p 16 (processGroupDevice x)
    pokeByteOff p 20 (processGroupExternalStore x)
    pokeByteOff p 24 (processGroupUnchecked x)

-- | How the scale changes. Start from atg_gradient_scaler_options_defaults.
data GradientScalerOptions = GradientScalerOptions
  {
    -- | The first scale. Above 0, and finite as a float32.
    gradientScalerInitialScale :: Double,
    -- | Multiplies the scale after growth_interval iterations in a row with no overflow. Above 1.
    gradientScalerGrowthFactor :: Double,
    -- | Multiplies the scale after an overflow. Between 0 and 1.
    gradientScalerBackoffFactor :: Double,
    -- | At least 1.
    gradientScalerGrowthInterval :: Int64
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultGradientScalerOptions :: GradientScalerOptions
defaultGradientScalerOptions = GradientScalerOptions
  {
    gradientScalerInitialScale = 65536.0,
    gradientScalerGrowthFactor = 2.0,
    gradientScalerBackoffFactor = 0.5,
    gradientScalerGrowthInterval = 2000
  }

instance Storable GradientScalerOptions where
  sizeOf _ = 40
  alignment _ = 8
  peek p = pure GradientScalerOptions
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (gradientScalerInitialScale x)
    pokeByteOff p 16 (gradientScalerGrowthFactor x)
    pokeByteOff p 24 (gradientScalerBackoffFactor x)
    pokeByteOff p 32 (gradientScalerGrowthInterval x)

-- | How to load a model. Zero is every field's default.
data ModuleOptions = ModuleOptions
  {
    -- | 1 runs the model's operators as they were saved. An exported or recorded module is
    -- otherwise optimised for inference, and cannot be trained. TorchScript otherwise profiles and
    -- rewrites each method during its first calls, which makes those slow.
    moduleUnoptimized :: Int32,
    -- | 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.
    moduleExact :: Int32,
    -- | 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as
    -- ATG_PREPARED_PATH_INT8 does.
    moduleInt8 :: Int32,
    -- | 1 gives a recorded module copies of the tensors that its calls used, so that it shares none
    -- with the host. Other modules always have their own.
    moduleOwnTensors :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultModuleOptions :: ModuleOptions
defaultModuleOptions = ModuleOptions
  {
    moduleUnoptimized = 0,
    moduleExact = 0,
    moduleInt8 = 0,
    moduleOwnTensors = 0
  }

instance Storable ModuleOptions where
  sizeOf _ = 24
  alignment _ = 8
  peek p = pure ModuleOptions
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 20
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (moduleUnoptimized x)
    pokeByteOff p 12 (moduleExact x)
    pokeByteOff p 16 (moduleInt8 x)
    pokeByteOff p 20 (moduleOwnTensors x)

-- | A convolution's geometry. Each array has an element for each spatial axis, from index 0; the
-- rest are not read. No element, and no padded axis, may exceed 2^29.
data NnConvOptions = NnConvOptions
  {
    -- | The step between windows.
    nnConvStride :: [Int64],
    -- | The step between a window's elements.
    nnConvDilation :: [Int64],
    -- | Zeros before the input. If transposed, elements cut from the start of the output.
    nnConvPaddingBegin :: [Int64],
    -- | Zeros after the input. If transposed, elements cut from the end of the output.
    nnConvPaddingEnd :: [Int64],
    -- | If transposed, elements added to the output's end: fewer than the stride or the dilation.
    nnConvOutputPadding :: [Int64],
    -- | How many separate parts the channels form. One for each input channel is depthwise.
    nnConvGroups :: Int64,
    -- | 1 for a transposed convolution, or 0.
    nnConvTransposed :: Int32,
    -- | 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.
    nnConvFlipKernel :: Int32,
    -- | The axes of the input, the output and their gradients.
    nnConvChannels :: NnChannels,
    -- | The axes of the weight and its gradient.
    nnConvWeightOrder :: NnWeightOrder
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultNnConvOptions :: NnConvOptions
defaultNnConvOptions = NnConvOptions
  {
    nnConvStride = [1, 1, 1],
    nnConvDilation = [1, 1, 1],
    nnConvPaddingBegin = [0, 0, 0],
    nnConvPaddingEnd = [0, 0, 0],
    nnConvOutputPadding = [0, 0, 0],
    nnConvGroups = 1,
    nnConvTransposed = 0,
    nnConvFlipKernel = 0,
    nnConvChannels = NnChannels 0,
    nnConvWeightOrder = NnWeightOrder 0
  }

instance Storable NnConvOptions where
  sizeOf _ = 152
  alignment _ = 8
  peek p = pure NnConvOptions
    <*> peekArray 3 (p `plusPtr` 8)
    <*> peekArray 3 (p `plusPtr` 32)
    <*> peekArray 3 (p `plusPtr` 56)
    <*> peekArray 3 (p `plusPtr` 80)
    <*> peekArray 3 (p `plusPtr` 104)
    <*> peekByteOff p 128
    <*> peekByteOff p 136
    <*> peekByteOff p 140
    <*> peekByteOff p 144
    <*> peekByteOff p 148
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeArray (p `plusPtr` 8) (take 3 (nnConvStride x))
    pokeArray (p `plusPtr` 32) (take 3 (nnConvDilation x))
    pokeArray (p `plusPtr` 56) (take 3 (nnConvPaddingBegin x))
    pokeArray (p `plusPtr` 80) (take 3 (nnConvPaddingEnd x))
    pokeArray (p `plusPtr` 104) (take 3 (nnConvOutputPadding x))
    pokeByteOff p 128 (nnConvGroups x)
    pokeByteOff p 136 (nnConvTransposed x)
    pokeByteOff p 140 (nnConvFlipKernel x)
    pokeByteOff p 144 (nnConvChannels x)
    pokeByteOff p 148 (nnConvWeightOrder x)

-- | How windows move. Each array has an element for each spatial axis, from index 0; the rest are
-- not read. No element, and no padded axis, may exceed 2^29.
data NnPoolOptions = NnPoolOptions
  {
    -- | The step between windows. 0 means the kernel's size.
    nnPoolStride :: [Int64],
    -- | The step between a window's elements. Average pooling takes only 1.
    nnPoolDilation :: [Int64],
    -- | Padding before the input. It may be wider than the kernel.
    nnPoolPaddingBegin :: [Int64],
    -- | Padding after the input.
    nnPoolPaddingEnd :: [Int64],
    -- | 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.
    nnPoolCeilMode :: Int32,
    -- | 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.
    nnPoolCountPadding :: Int32,
    -- | The axes of the input, the output, the indices and the gradients.
    nnPoolChannels :: NnChannels
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultNnPoolOptions :: NnPoolOptions
defaultNnPoolOptions = NnPoolOptions
  {
    nnPoolStride = [0, 0, 0],
    nnPoolDilation = [1, 1, 1],
    nnPoolPaddingBegin = [0, 0, 0],
    nnPoolPaddingEnd = [0, 0, 0],
    nnPoolCeilMode = 0,
    nnPoolCountPadding = 1,
    nnPoolChannels = NnChannels 0
  }

instance Storable NnPoolOptions where
  sizeOf _ = 120
  alignment _ = 8
  peek p = pure NnPoolOptions
    <*> peekArray 3 (p `plusPtr` 8)
    <*> peekArray 3 (p `plusPtr` 32)
    <*> peekArray 3 (p `plusPtr` 56)
    <*> peekArray 3 (p `plusPtr` 80)
    <*> peekByteOff p 104
    <*> peekByteOff p 108
    <*> peekByteOff p 112
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeArray (p `plusPtr` 8) (take 3 (nnPoolStride x))
    pokeArray (p `plusPtr` 32) (take 3 (nnPoolDilation x))
    pokeArray (p `plusPtr` 56) (take 3 (nnPoolPaddingBegin x))
    pokeArray (p `plusPtr` 80) (take 3 (nnPoolPaddingEnd x))
    pokeByteOff p 104 (nnPoolCeilMode x)
    pokeByteOff p 108 (nnPoolCountPadding x)
    pokeByteOff p 112 (nnPoolChannels x)

-- | What a prepared layer does besides its weight and bias. The tensors are borrowed for the call.
data NnPreparedOptions = NnPreparedOptions
  {
    -- | A batch norm's running mean, one value for each output channel, or NULL for no batch norm.
    nnPreparedNormMean :: Ptr TensorObject,
    -- | Its running variance, given exactly when norm_mean is.
    nnPreparedNormVariance :: Ptr TensorObject,
    -- | Its scale, or NULL for ones.
    nnPreparedNormWeight :: Ptr TensorObject,
    -- | Its shift, or NULL for zeros.
    nnPreparedNormBias :: Ptr TensorObject,
    -- | What it adds to the variance.
    nnPreparedNormEps :: Double,
    -- | The slope of ATG_PREPARED_ACTIVATION_LEAKY_RELU below 0.
    nnPreparedNegativeSlope :: Double,
    -- | Applied after the residual is added.
    nnPreparedActivation :: PreparedActivation,
    -- | The dtype of inputs and results, or ATG_DEFAULT for the weight's: float32, bfloat16,
    -- float16 or float64. The batch norm is folded in before the parameters are rounded to it.
    nnPreparedDtype :: Dtype,
    -- | The path to use, which gives ATG_ERR_UNSUPPORTED if it cannot. ATG_DEFAULT chooses one.
    nnPreparedPath :: PreparedPath
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultNnPreparedOptions :: NnPreparedOptions
defaultNnPreparedOptions = NnPreparedOptions
  {
    nnPreparedNormMean = nullPtr,
    nnPreparedNormVariance = nullPtr,
    nnPreparedNormWeight = nullPtr,
    nnPreparedNormBias = nullPtr,
    nnPreparedNormEps = 1e-05,
    nnPreparedNegativeSlope = 0.01,
    nnPreparedActivation = PreparedActivation 0,
    nnPreparedDtype = Dtype 0,
    nnPreparedPath = PreparedPath 0
  }

instance Storable NnPreparedOptions where
  sizeOf _ = 72
  alignment _ = 8
  peek p = pure NnPreparedOptions
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
    <*> peekByteOff p 40
    <*> peekByteOff p 48
    <*> peekByteOff p 56
    <*> peekByteOff p 60
    <*> peekByteOff p 64
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (nnPreparedNormMean x)
    pokeByteOff p 16 (nnPreparedNormVariance x)
    pokeByteOff p 24 (nnPreparedNormWeight x)
    pokeByteOff p 32 (nnPreparedNormBias x)
    pokeByteOff p 40 (nnPreparedNormEps x)
    pokeByteOff p 48 (nnPreparedNegativeSlope x)
    pokeByteOff p 56 (nnPreparedActivation x)
    pokeByteOff p 60 (nnPreparedDtype x)
    pokeByteOff p 64 (nnPreparedPath x)

-- | The options of atg_nn_attention.
data NnAttentionOptions = NnAttentionOptions
  {
    -- | What the scores are multiplied by, or 0 for 1 \/ sqrt(size).
    nnAttentionScale :: Double,
    -- | It applies together with any mask.
    nnAttentionCausal :: NnCausal
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultNnAttentionOptions :: NnAttentionOptions
defaultNnAttentionOptions = NnAttentionOptions
  {
    nnAttentionScale = 0,
    nnAttentionCausal = NnCausal 0
  }

instance Storable NnAttentionOptions where
  sizeOf _ = 24
  alignment _ = 8
  peek p = pure NnAttentionOptions
    <*> peekByteOff p 8
    <*> peekByteOff p 16
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (nnAttentionScale x)
    pokeByteOff p 16 (nnAttentionCausal x)

-- | One group's settings. The defaults depend on the algorithm, so start from
-- atg_optimizer_options_defaults. Every value is finite and not negative, and a field that the
-- algorithm does not use must be 0.
data OptimizerOptions = OptimizerOptions
  {
    -- | By default 1 for L-BFGS, 0.01 for RMSprop, else 0.001.
    optimizerLearningRate :: Double,
    -- | By default 0.01 for AdamW, else 0.
    optimizerWeightDecay :: Double,
    -- | SGD and RMSprop.
    optimizerMomentum :: Double,
    -- | SGD.
    optimizerDampening :: Double,
    -- | Adam and AdamW: the decay of the mean gradient. Below 1, and by default 0.9.
    optimizerBeta1 :: Double,
    -- | Adam and AdamW: the decay of the mean square. Below 1, and by default 0.999.
    optimizerBeta2 :: Double,
    -- | RMSprop: the decay of the mean square. At most 1, and by default 0.99.
    optimizerAlpha :: Double,
    -- | Adam, AdamW and RMSprop: added to the divisor. Above 0, and by default 1e-8.
    optimizerEps :: Double,
    -- | SGD: 1 for Nesterov momentum, which needs a momentum and no dampening, or 0.
    optimizerNesterov :: Int32,
    -- | Adam and AdamW: 1 for the AMSGrad variant, or 0.
    optimizerAmsgrad :: Int32,
    -- | RMSprop: 1 to divide by the deviation instead of the root mean square, or 0.
    optimizerCentered :: Int32,
    -- | L-BFGS: a step ends once no element of the gradient is larger. By default 1e-7.
    optimizerToleranceGrad :: Double,
    -- | L-BFGS: a step ends once the loss or the parameters change less. By default 1e-9.
    optimizerToleranceChange :: Double,
    -- | L-BFGS: the most moves in a step. At least 1, and by default 20.
    optimizerMaxIterations :: Int32,
    -- | L-BFGS: a step starts no move after this many losses. 0 means 5\/4 of max_iterations.
    optimizerMaxEvaluations :: Int32,
    -- | L-BFGS: the number of moves that it remembers. At least 1, and by default 100.
    optimizerHistorySize :: Int32,
    -- | L-BFGS: 1 to search along each move for a length that meets the strong Wolfe test, or 0.
    optimizerStrongWolfe :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultOptimizerOptions :: OptimizerOptions
defaultOptimizerOptions = OptimizerOptions
  {
    optimizerLearningRate = 0,
    optimizerWeightDecay = 0,
    optimizerMomentum = 0,
    optimizerDampening = 0,
    optimizerBeta1 = 0,
    optimizerBeta2 = 0,
    optimizerAlpha = 0,
    optimizerEps = 0,
    optimizerNesterov = 0,
    optimizerAmsgrad = 0,
    optimizerCentered = 0,
    optimizerToleranceGrad = 0,
    optimizerToleranceChange = 0,
    optimizerMaxIterations = 0,
    optimizerMaxEvaluations = 0,
    optimizerHistorySize = 0,
    optimizerStrongWolfe = 0
  }

instance Storable OptimizerOptions where
  sizeOf _ = 120
  alignment _ = 8
  peek p = pure OptimizerOptions
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
    <*> peekByteOff p 40
    <*> peekByteOff p 48
    <*> peekByteOff p 56
    <*> peekByteOff p 64
    <*> peekByteOff p 72
    <*> peekByteOff p 76
    <*> peekByteOff p 80
    <*> peekByteOff p 88
    <*> peekByteOff p 96
    <*> peekByteOff p 104
    <*> peekByteOff p 108
    <*> peekByteOff p 112
    <*> peekByteOff p 116
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (optimizerLearningRate x)
    pokeByteOff p 16 (optimizerWeightDecay x)
    pokeByteOff p 24 (optimizerMomentum x)
    pokeByteOff p 32 (optimizerDampening x)
    pokeByteOff p 40 (optimizerBeta1 x)
    pokeByteOff p 48 (optimizerBeta2 x)
    pokeByteOff p 56 (optimizerAlpha x)
    pokeByteOff p 64 (optimizerEps x)
    pokeByteOff p 72 (optimizerNesterov x)
    pokeByteOff p 76 (optimizerAmsgrad x)
    pokeByteOff p 80 (optimizerCentered x)
    pokeByteOff p 88 (optimizerToleranceGrad x)
    pokeByteOff p 96 (optimizerToleranceChange x)
    pokeByteOff p 104 (optimizerMaxIterations x)
    pokeByteOff p 108 (optimizerMaxEvaluations x)
    pokeByteOff p 112 (optimizerHistorySize x)
    pokeByteOff p 116 (optimizerStrongWolfe x)

-- | How TorchScript prepares a method during its first calls. Each is 0 or 1.
data ScriptSettings = ScriptSettings
  {
    -- | Rewrite the method at all. Unlike the others, this one holds for the calling thread alone.
    scriptSettingsOptimization :: Int32,
    -- | Specialise it for the shapes and dtypes that those calls pass.
    scriptSettingsProfiling :: Int32,
    -- | Fuse runs of elementwise operators.
    scriptSettingsFusion :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultScriptSettings :: ScriptSettings
defaultScriptSettings = ScriptSettings
  {
    scriptSettingsOptimization = 1,
    scriptSettingsProfiling = 1,
    scriptSettingsFusion = 1
  }

instance Storable ScriptSettings where
  sizeOf _ = 24
  alignment _ = 8
  peek p = pure ScriptSettings
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (scriptSettingsOptimization x)
    pokeByteOff p 12 (scriptSettingsProfiling x)
    pokeByteOff p 16 (scriptSettingsFusion x)

-- | Switches that trade speed against exactness. Each is 0 or 1, and starts as 0.
data Settings = Settings
  {
    -- | Make every operator, on any device, give the same bits every time or else fail. New memory
    -- is filled with NaN or the largest integer. atg_cuda_settings has the same switch.
    settingsDeterministic :: Int32,
    -- | With deterministic, an operator that cannot be so queues a warning and runs.
    settingsDeterministicWarnOnly :: Int32,
    -- | Treat denormal numbers as 0 on the CPU, where they can be very slow. It holds for calls
    -- from any thread and for their callbacks. Between calls the host's arithmetic is its own.
    settingsFlushDenormals :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultSettings :: Settings
defaultSettings = Settings
  {
    settingsDeterministic = 0,
    settingsDeterministicWarnOnly = 0,
    settingsFlushDenormals = 0
  }

instance Storable Settings where
  sizeOf _ = 24
  alignment _ = 8
  peek p = pure Settings
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (settingsDeterministic x)
    pokeByteOff p 12 (settingsDeterministicWarnOnly x)
    pokeByteOff p 16 (settingsFlushDenormals x)

-- | Everything per-thread that changes what an operator does.
data ThreadMode = ThreadMode
  {
    -- | 1 to record operations for autograd, or 0.
    threadModeGrad :: Int32,
    -- | 1 for inference mode, which records nothing and makes tensors that autograd refuses, or 0.
    threadModeInference :: Int32,
    -- | ATG_BFLOAT16 or ATG_FLOAT16 to autocast on the CPU; ATG_DEFAULT for no autocast.
    threadModeAutocastCpu :: Dtype,
    -- | The same for CUDA.
    threadModeAutocastCuda :: Dtype,
    -- | From atg_cuda_stream_id: the stream that operators use on that stream's device. On every
    -- other device, and on all if this is 0, they use the default stream.
    threadModeCudaStream :: Word64,
    -- | The index of the GPU that ATG_CUDA means.
    threadModeCudaDeviceIndex :: Int32
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultThreadMode :: ThreadMode
defaultThreadMode = ThreadMode
  {
    threadModeGrad = 1,
    threadModeInference = 0,
    threadModeAutocastCpu = Dtype 0,
    threadModeAutocastCuda = Dtype 0,
    threadModeCudaStream = 0,
    threadModeCudaDeviceIndex = 0
  }

instance Storable ThreadMode where
  sizeOf _ = 40
  alignment _ = 8
  peek p = pure ThreadMode
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 20
    <*> peekByteOff p 24
    <*> peekByteOff p 32
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (fromIntegral (sizeOf x) :: CSize)
    pokeByteOff p 8 (threadModeGrad x)
    pokeByteOff p 12 (threadModeInference x)
    pokeByteOff p 16 (threadModeAutocastCpu x)
    pokeByteOff p 20 (threadModeAutocastCuda x)
    pokeByteOff p 24 (threadModeCudaStream x)
    pokeByteOff p 32 (threadModeCudaDeviceIndex x)

-- | One number of any kind, held without loss.
data Scalar = Scalar
  {
    -- | An atg_scalar_kind.
    scalarKind :: Int32,
    scalarI :: Int64,
    scalarRe :: Double,
    scalarIm :: Double
  }
  deriving (Eq, Show)

-- | Every field at its default.
defaultScalar :: Scalar
defaultScalar = Scalar
  {
    scalarKind = 0,
    scalarI = 0,
    scalarRe = 0,
    scalarIm = 0
  }

instance Storable Scalar where
  sizeOf _ = 32
  alignment _ = 8
  peek p = pure Scalar
    <*> peekByteOff p 0
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
  poke p x = do
    fillBytes p 0 (sizeOf x)
    pokeByteOff p 0 (scalarKind x)
    pokeByteOff p 8 (scalarI x)
    pokeByteOff p 16 (scalarRe x)
    pokeByteOff p 24 (scalarIm x)
