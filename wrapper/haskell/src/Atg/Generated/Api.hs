-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, ExplicitNamespaces, TypeOperators #-}
{-# OPTIONS_GHC -O0 -Wno-unused-imports #-}

-- | The functions of Atg.Api.
module Atg.Generated.Api
  ( AutogradContext
  , Callable
  , CudaGraph
  , CudaStream
  , CudaEvent
  , ProcessGroup
  , Work
  , GradientHook
  , GradientScaler
  , Module
  , PreparedLayer
  , Optimizer
  , Recording
  , NoticeQueue
  , Tensor
  , TensorList
  , Generator
  , Value
  , R.AnomalyMode (..)
  , R.Status (..)
  , R.Category (..)
  , R.CheckpointFormat (..)
  , R.ReduceOp (..)
  , R.NnActivation (..)
  , R.NnChannels (..)
  , R.NnWeightOrder (..)
  , R.PreparedActivation (..)
  , R.PreparedPath (..)
  , R.NnCausal (..)
  , R.OptimizerAlgorithm (..)
  , R.Dtype (..)
  , R.Layout (..)
  , R.MemoryFormat (..)
  , R.Device (..)
  , R.Reduction (..)
  , R.ScalarKind (..)
  , R.ValueKind (..)
  , AutogradOptions
  , CheckpointOptions
  , ProcessGroupOptions
  , GradientScalerOptions
  , ModuleOptions
  , NnConvOptions
  , NnPoolOptions
  , NnPreparedOptions
  , NnAttentionOptions
  , autogradBackward
  , autogradGrad
  , tensorGrad
  , tensorSetGrad
  , autogradClipGradNorm
  , autogradClipGradValue
  , autogradAnomalyMode
  , autogradSetAnomalyMode
  , autogradContextSetResults
  , autogradContextFail
  , autogradContextSave
  , autogradContextSaved
  , autogradContextNeedsGrad
  , autogradContextMarkDirty
  , autogradContextMarkNonDifferentiable
  , liveHandles
  , staleReleases
  , callableCall
  , callableSchema
  , operatorFind
  , operatorList
  , extensionLoad
  , checkpointLoad
  , checkpointSave
  , checkpointLoadFile
  , checkpointLoadMemory
  , checkpointSaveFile
  , checkpointSaveMemory
  , tensorListMetadata
  , tensorListWithMetadata
  , tensorListPlainValues
  , cudaDeviceCount
  , cudaUnavailableReason
  , cudaDeviceCurrent
  , cudaDeviceName
  , cudaDeviceProperties
  , cudaSynchronize
  , cudaSettingsSwap
  , cudaGraphBegin
  , cudaGraphEnd
  , cudaGraphReplay
  , cudaStreamCapturing
  , cudaMemoryGetStats
  , cudaMemoryResetPeaks
  , cudaMemoryInfo
  , cudaMemorySetFraction
  , cudaMemoryEmptyCache
  , cudaPinnedEmpty
  , cudaCopyAsync
  , cudaStreamNew
  , cudaStreamDefault
  , cudaStreamCurrent
  , cudaStreamWrap
  , cudaStreamNative
  , cudaStreamId
  , cudaStreamDevice
  , cudaStreamDone
  , cudaStreamSynchronize
  , cudaStreamWaitStream
  , cudaStreamWaitEvent
  , cudaStreamHold
  , cudaEventNew
  , cudaEventRecord
  , cudaEventDone
  , cudaEventSynchronize
  , cudaEventElapsedMs
  , deviceParse
  , deviceName
  , deviceLiveBytes
  , processGroupNew
  , processGroupFromEnv
  , processGroupRank
  , processGroupWorldSize
  , processGroupDevice
  , processGroupAllReduce
  , processGroupBroadcast
  , processGroupAllGather
  , processGroupReduceScatter
  , processGroupBarrier
  , processGroupAllReduceAsync
  , processGroupBroadcastAsync
  , processGroupAllGatherAsync
  , processGroupReduceScatterAsync
  , processGroupBarrierAsync
  , processGroupAverageGradients
  , processGroupClose
  , processGroupAbort
  , workWait
  , workDone
  , dlpackExport
  , dlpackImport
  , dlpackDelete
  , moduleLoadExported
  , moduleOptimize
  , moduleOptimizations
  , gradientHookRemove
  , gradientScalerOptionsDefaults
  , gradientScalerNew
  , gradientScalerScaleLoss
  , gradientScalerUnscale
  , gradientScalerStep
  , gradientScalerUpdate
  , gradientScalerScale
  , gradientScalerSetScale
  , gradientScalerState
  , gradientScalerSetState
  , moduleLoadTorchscript
  , moduleLoadTorchscriptFile
  , moduleLoadTorchscriptMemory
  , moduleLoadAotInductor
  , moduleMethods
  , moduleMethod
  , moduleForward
  , moduleAttribute
  , moduleParameters
  , moduleBuffers
  , moduleSetTraining
  , moduleSubmodule
  , moduleExtraFiles
  , moduleExtraFile
  , moduleSetExtraFile
  , moduleSave
  , moduleSaveMemory
  , moduleRun
  , moduleIsPure
  , nnActivate
  , nnActivateBackward
  , nnSoftmax
  , nnSoftmaxBackward
  , nnGruCell
  , nnGruCellBackward
  , nnLstmCell
  , nnLstmCellBackward
  , nnConvOptionsDefaults
  , nnConv
  , nnConvBackward
  , nnConvBackwardInput
  , nnConvBackwardWeight
  , nnConvAccumulate
  , nnDeformConv2d
  , nnDeformConv2dBackward
  , nnBiasAdd
  , nnBiasBackward
  , nnBatchNormTraining
  , nnBatchNormTrainingBackward
  , nnBatchNormInference
  , nnBatchNormInferenceBackward
  , nnPoolOptionsDefaults
  , nnMaxPool
  , nnMaxPoolWithIndices
  , nnMaxPoolBackward
  , nnMaxPoolBackwardFromIndices
  , nnAvgPool
  , nnAvgPoolBackward
  , nnAdaptiveMaxPool
  , nnAdaptiveMaxPoolBackward
  , nnAdaptiveAvgPool
  , nnAdaptiveAvgPoolBackward
  , nnPreparedOptionsDefaults
  , nnPreparedConv
  , nnPreparedLinear
  , nnPreparedRun
  , nnPreparedRunInPlace
  , nnPreparedPath
  , nnSparseLinear
  , nnSparseLinearAccumulate
  , nnSparseLinearZeroGrad
  , nnSparseLinearUpdate
  , nnAttention
  , nnLayerNorm
  , nnRmsNorm
  , optimizerOptionsDefaults
  , optimizerNew
  , optimizerAddGroup
  , optimizerAddParameters
  , optimizerGroupCount
  , optimizerGroupParameters
  , optimizerGroupOptions
  , optimizerSetGroupOptions
  , optimizerLearningRate
  , optimizerSetLearningRate
  , optimizerStep
  , optimizerStepWithLoss
  , optimizerCancelStep
  , optimizerZeroGrad
  , optimizerState
  , optimizerSetState
  , randomSeed
  , generatorNew
  , generatorDefault
  , generatorSeed
  , generatorSetSeed
  , generatorState
  , generatorSetState
  , recordingBegin
  , recordingSetCurrent
  , recordingEnd
  , abiVersion
  , version
  , torchVersionBuilt
  , torchVersionLoaded
  , torchHas
  , torchPartVersion
  , torchQuantizedEngine
  , torchSetQuantizedEngine
  , functionAvailable
  , warningPoll
  , warningsDropped
  , threadsGet
  , threadsSet
  , threadsInterop
  , threadsSetInterop
  , shutdown
  , moduleFromObject
  , moduleNewObject
  , scriptSettingsSwap
  , settingsSwap
  , tensorFromData
  , tensorRetain
  , tensorNdim
  , tensorShape
  , tensorStrides
  , tensorNumel
  , tensorNbytes
  , tensorDtype
  , tensorDevice
  , tensorLayout
  , tensorRequiresGrad
  , tensorData
  , tensorSharesStorage
  , tensorIsSame
  , tensorFormat
  , tensorFormatFixed
  , dtypeSize
  , dtypeName
  , noticeQueueNew
  , noticeQueuePoll
  , tensorListNew
  , tensorListSize
  , tensorListGet
  , tensorListName
  , tensorListFind
  , tensorIsExclusive
  , tensorDeepCopy
  , tensorCopyOnWrite
  , threadModeDefaults
  , valueNone
  , valueFromBool
  , valueFromInt
  , valueFromReal
  , valueFromScalar
  , valueFromString
  , valueFromTensor
  , valueFromDtype
  , valueFromLayout
  , valueFromMemoryFormat
  , valueFromDevice
  , valueFromGenerator
  , valueFromInts
  , valueList
  , valueTuple
  , valueDict
  , valueRetain
  , valueKindOf
  , valueToBool
  , valueToInt
  , valueToReal
  , valueToScalar
  , valueToString
  , valueToTensor
  , valueToDtype
  , valueToLayout
  , valueToMemoryFormat
  , valueToDevice
  , valueSize
  , valueItemKind
  , valueItem
  , valueKey
  , valueFind
  ) where

import Data.ByteString (ByteString)
import qualified Data.ByteString as Bytes
import Foreign
import Foreign.C.Types

import qualified Atg.Call as C
import qualified Atg.Generated.Raw as R
import qualified Atg.Generated.Types as R
import qualified Atg.Internal.Error as L
import Atg.Internal.Handle (Generator, Owned, Tensor)
import qualified Atg.Internal.Handle as L
import qualified Atg.Internal.Lend as L
import Atg.Internal.Option (Option, type (:::))
import qualified Atg.Internal.Option as O
import Atg.Internal.Scalar (Scalar)
import qualified Atg.Internal.Scalar as L

-- | One run of a callback. The library owns it, and releases it when the callback returns.
type AutogradContext = Ptr R.AutogradContextObject

-- | An operator or a method, looked up once. It keeps a method's module alive.
type Callable = Owned R.CallableObject

-- | Captured work, and the memory of its temporaries. Releasing one waits for its replays, and in
-- capture abandons it.
type CudaGraph = Owned R.CudaGraphObject

-- | Names a stream of one device. Releasing the handle leaves the stream and its work alone.
type CudaStream = Owned R.CudaStreamObject

-- | A point in a stream's work.
type CudaEvent = Owned R.CudaEventObject

-- | One process's membership of a group. Releasing it waits for the collectives it has started. The
-- collector never releases it, so call release.
type ProcessGroup = Owned R.ProcessGroupObject

-- | A collective that has been started. Releasing it neither waits nor cancels.
type Work = Owned R.WorkObject

-- | What removes a hook. Releasing it leaves the hook in place.
type GradientHook = Owned R.GradientHookObject

-- | A scale, which falls when gradients overflow and rises while they do not. Calls take turns.
type GradientScaler = Owned R.GradientScalerObject

-- | A loaded model. Several threads may call its methods at once, if they do not change it. Through
-- atg_module_run they always may. No other thread may use it while one changes the tensors that it
-- gave out, or their gradients.
type Module = Owned R.ModuleObject

-- | A convolution or linear layer for inference. Any number of threads may run one at once.
type PreparedLayer = Owned R.PreparedLayerObject

-- | Groups of parameters, numbered from 0, with their options and state. Calls on one take turns.
type Optimizer = Owned R.OptimizerObject

-- | Calls that are being recorded. Releasing it before its end abandons it.
type Recording = Owned R.RecordingObject

-- | Collects release notices for a host that must not be called back.
type NoticeQueue = Owned R.NoticeQueueObject

-- | A fixed sequence of tensors, each with an optional name.
type TensorList = Owned R.TensorListObject

-- | A value of any kind.
type Value = Owned R.ValueObject

-- | How a backward pass runs. Each field is 1 or 0, and 0 by default.
--
-- [retainGraph]: Keep the graph's saved tensors, so that another pass can go through it.
--
-- [createGraph]: Record the pass itself, so that its gradients can be differentiated. Implies retain_graph.
--
-- [allowUnused]: In atg_autograd_grad, give an undefined tensor for an unused input instead of an error.
--
-- [callingThread]: Run the whole pass, callbacks included, on the calling thread. Otherwise only its CPU work runs
-- there, and each accelerator's runs on a thread of LibTorch's. Passes that callbacks start inherit
-- this, and may then nest 50 deep.
type AutogradOptions =
  '[ "retainGraph" ::: Bool
   , "createGraph" ::: Bool
   , "allowUnused" ::: Bool
   , "callingThread" ::: Bool
   ]

lendAutogradOptions :: [Option AutogradOptions] -> (Ptr R.AutogradOptions -> IO r) -> IO r
lendAutogradOptions o use = with R.defaultAutogradOptions $ \p ->
  L.field (plusPtr p 8 :: Ptr Int32) L.flag (O.at 0 o :: Maybe Bool) $
  L.field (plusPtr p 12 :: Ptr Int32) L.flag (O.at 1 o :: Maybe Bool) $
  L.field (plusPtr p 16 :: Ptr Int32) L.flag (O.at 2 o :: Maybe Bool) $
  L.field (plusPtr p 20 :: Ptr Int32) L.flag (O.at 3 o :: Maybe Bool) $
  use p

-- | How to load a checkpoint. Zero is every field's default.
--
-- [device]: Where the tensors go. The default is the CPU.
--
-- [mapped]: 1 maps a file into memory where its bytes can serve as they are, so that CPU tensors are read
-- only as they are used. Writing to them never changes the file. While they live, the file may be
-- replaced or deleted, but not written to: one that shrinks ends the process.
type CheckpointOptions =
  '[ "device" ::: R.Device
   , "mapped" ::: Bool
   ]

lendCheckpointOptions :: [Option CheckpointOptions] -> (Ptr R.CheckpointOptions -> IO r) -> IO r
lendCheckpointOptions o use = with R.defaultCheckpointOptions $ \p ->
  L.field (plusPtr p 8 :: Ptr R.Device) L.plain (O.at 0 o :: Maybe R.Device) $
  L.field (plusPtr p 12 :: Ptr Int32) L.flag (O.at 1 o :: Maybe Bool) $
  use p

-- | How to join a group. Zero is every field's default.
--
-- [timeoutMs]: How long to wait for a peer, in joining and in a collective: below 2^31. 0 is 30 minutes.
--
-- [device]: Where this rank's tensors are: the CPU (the default) for Gloo, or a CUDA device for NCCL.
--
-- [externalStore]: 1 if a launcher serves the store at the group's address, or 0 if rank 0 does.
--
-- [unchecked]: On the CPU, the ranks compare their calls before each collective, and all get an error if they
-- differ. 1 on any rank saves that exchange; calls that differ can then end the process. A group
-- with a rank that is not libatg's never compares.
type ProcessGroupOptions =
  '[ "timeoutMs" ::: Word64
   , "device" ::: R.Device
   , "externalStore" ::: Bool
   , "unchecked" ::: Bool
   ]

lendProcessGroupOptions :: [Option ProcessGroupOptions] -> (Ptr R.ProcessGroupOptions -> IO r) -> IO r
lendProcessGroupOptions o use = with R.defaultProcessGroupOptions $ \p ->
  L.field (plusPtr p 8 :: Ptr Word64) L.plain (O.at 0 o :: Maybe Word64) $
  L.field (plusPtr p 16 :: Ptr R.Device) L.plain (O.at 1 o :: Maybe R.Device) $
  L.field (plusPtr p 20 :: Ptr Int32) L.flag (O.at 2 o :: Maybe Bool) $
  L.field (plusPtr p 24 :: Ptr Int32) L.flag (O.at 3 o :: Maybe Bool) $
  use p

-- | How the scale changes. Start from atg_gradient_scaler_options_defaults.
--
-- [initialScale]: The first scale. Above 0, and finite as a float32.
--
-- [growthFactor]: Multiplies the scale after growth_interval iterations in a row with no overflow. Above 1.
--
-- [backoffFactor]: Multiplies the scale after an overflow. Between 0 and 1.
--
-- [growthInterval]: At least 1.
type GradientScalerOptions =
  '[ "initialScale" ::: Double
   , "growthFactor" ::: Double
   , "backoffFactor" ::: Double
   , "growthInterval" ::: Int
   ]

lendGradientScalerOptions :: [Option GradientScalerOptions] -> (Ptr R.GradientScalerOptions -> IO r) -> IO r
lendGradientScalerOptions o use = with R.defaultGradientScalerOptions $ \p ->
  L.field (plusPtr p 8 :: Ptr Double) L.plain (O.at 0 o :: Maybe Double) $
  L.field (plusPtr p 16 :: Ptr Double) L.plain (O.at 1 o :: Maybe Double) $
  L.field (plusPtr p 24 :: Ptr Double) L.plain (O.at 2 o :: Maybe Double) $
  L.field (plusPtr p 32 :: Ptr Int64) L.integer (O.at 3 o :: Maybe Int) $
  use p

-- | How to load a model. Zero is every field's default.
--
-- [unoptimized]: 1 runs the model's operators as they were saved. An exported or recorded module is otherwise
-- optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites each
-- method during its first calls, which makes those slow.
--
-- [exact]: 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.
--
-- [int8]: 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as
-- ATG_PREPARED_PATH_INT8 does.
--
-- [ownTensors]: 1 gives a recorded module copies of the tensors that its calls used, so that it shares none
-- with the host. Other modules always have their own.
type ModuleOptions =
  '[ "unoptimized" ::: Bool
   , "exact" ::: Bool
   , "int8" ::: Bool
   , "ownTensors" ::: Bool
   ]

lendModuleOptions :: [Option ModuleOptions] -> (Ptr R.ModuleOptions -> IO r) -> IO r
lendModuleOptions o use = with R.defaultModuleOptions $ \p ->
  L.field (plusPtr p 8 :: Ptr Int32) L.flag (O.at 0 o :: Maybe Bool) $
  L.field (plusPtr p 12 :: Ptr Int32) L.flag (O.at 1 o :: Maybe Bool) $
  L.field (plusPtr p 16 :: Ptr Int32) L.flag (O.at 2 o :: Maybe Bool) $
  L.field (plusPtr p 20 :: Ptr Int32) L.flag (O.at 3 o :: Maybe Bool) $
  use p

-- | A convolution's geometry. Each array has an element for each spatial axis, from index 0; the
-- rest are not read. No element, and no padded axis, may exceed 2^29.
--
-- [stride]: The step between windows.
--
-- [dilation]: The step between a window's elements.
--
-- [paddingBegin]: Zeros before the input. If transposed, elements cut from the start of the output.
--
-- [paddingEnd]: Zeros after the input. If transposed, elements cut from the end of the output.
--
-- [outputPadding]: If transposed, elements added to the output's end: fewer than the stride or the dilation.
--
-- [groups]: How many separate parts the channels form. One for each input channel is depthwise.
--
-- [transposed]: 1 for a transposed convolution, or 0.
--
-- [flipKernel]: 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.
--
-- [channels]: The axes of the input, the output and their gradients.
--
-- [weightOrder]: The axes of the weight and its gradient.
type NnConvOptions =
  '[ "stride" ::: [Int]
   , "dilation" ::: [Int]
   , "paddingBegin" ::: [Int]
   , "paddingEnd" ::: [Int]
   , "outputPadding" ::: [Int]
   , "groups" ::: Int
   , "transposed" ::: Bool
   , "flipKernel" ::: Bool
   , "channels" ::: R.NnChannels
   , "weightOrder" ::: R.NnWeightOrder
   ]

lendNnConvOptions :: IO Int -> [Option NnConvOptions] -> (Ptr R.NnConvOptions -> IO r) -> IO r
lendNnConvOptions rank o use = with R.defaultNnConvOptions $ \p ->
  L.perAxis "stride" (subtract 2 <$> rank) (plusPtr p 8 :: Ptr Int64) (O.at 0 o :: Maybe [Int]) $
  L.perAxis "dilation" (subtract 2 <$> rank) (plusPtr p 32 :: Ptr Int64) (O.at 1 o :: Maybe [Int]) $
  L.perAxis "paddingBegin" (subtract 2 <$> rank) (plusPtr p 56 :: Ptr Int64) (O.at 2 o :: Maybe [Int]) $
  L.perAxis "paddingEnd" (subtract 2 <$> rank) (plusPtr p 80 :: Ptr Int64) (O.at 3 o :: Maybe [Int]) $
  L.perAxis "outputPadding" (subtract 2 <$> rank) (plusPtr p 104 :: Ptr Int64) (O.at 4 o :: Maybe [Int]) $
  L.field (plusPtr p 128 :: Ptr Int64) L.integer (O.at 5 o :: Maybe Int) $
  L.field (plusPtr p 136 :: Ptr Int32) L.flag (O.at 6 o :: Maybe Bool) $
  L.field (plusPtr p 140 :: Ptr Int32) L.flag (O.at 7 o :: Maybe Bool) $
  L.field (plusPtr p 144 :: Ptr R.NnChannels) L.plain (O.at 8 o :: Maybe R.NnChannels) $
  L.field (plusPtr p 148 :: Ptr R.NnWeightOrder) L.plain (O.at 9 o :: Maybe R.NnWeightOrder) $
  use p

-- | How windows move. Each array has an element for each spatial axis, from index 0; the rest are
-- not read. No element, and no padded axis, may exceed 2^29.
--
-- [stride]: The step between windows. 0 means the kernel's size.
--
-- [dilation]: The step between a window's elements. Average pooling takes only 1.
--
-- [paddingBegin]: Padding before the input. It may be wider than the kernel.
--
-- [paddingEnd]: Padding after the input.
--
-- [ceilMode]: 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.
--
-- [countPadding]: 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.
--
-- [channels]: The axes of the input, the output, the indices and the gradients.
type NnPoolOptions =
  '[ "stride" ::: [Int]
   , "dilation" ::: [Int]
   , "paddingBegin" ::: [Int]
   , "paddingEnd" ::: [Int]
   , "ceilMode" ::: Bool
   , "countPadding" ::: Bool
   , "channels" ::: R.NnChannels
   ]

lendNnPoolOptions :: IO Int -> [Option NnPoolOptions] -> (Ptr R.NnPoolOptions -> IO r) -> IO r
lendNnPoolOptions rank o use = with R.defaultNnPoolOptions $ \p ->
  L.perAxis "stride" (subtract 0 <$> rank) (plusPtr p 8 :: Ptr Int64) (O.at 0 o :: Maybe [Int]) $
  L.perAxis "dilation" (subtract 0 <$> rank) (plusPtr p 32 :: Ptr Int64) (O.at 1 o :: Maybe [Int]) $
  L.perAxis "paddingBegin" (subtract 0 <$> rank) (plusPtr p 56 :: Ptr Int64) (O.at 2 o :: Maybe [Int]) $
  L.perAxis "paddingEnd" (subtract 0 <$> rank) (plusPtr p 80 :: Ptr Int64) (O.at 3 o :: Maybe [Int]) $
  L.field (plusPtr p 104 :: Ptr Int32) L.flag (O.at 4 o :: Maybe Bool) $
  L.field (plusPtr p 108 :: Ptr Int32) L.flag (O.at 5 o :: Maybe Bool) $
  L.field (plusPtr p 112 :: Ptr R.NnChannels) L.plain (O.at 6 o :: Maybe R.NnChannels) $
  use p

-- | What a prepared layer does besides its weight and bias. The tensors are borrowed for the call.
--
-- [normMean]: A batch norm's running mean, one value for each output channel, or NULL for no batch norm.
--
-- [normVariance]: Its running variance, given exactly when norm_mean is.
--
-- [normWeight]: Its scale, or NULL for ones.
--
-- [normBias]: Its shift, or NULL for zeros.
--
-- [normEps]: What it adds to the variance.
--
-- [negativeSlope]: The slope of ATG_PREPARED_ACTIVATION_LEAKY_RELU below 0.
--
-- [activation]: Applied after the residual is added.
--
-- [dtype]: The dtype of inputs and results, or ATG_DEFAULT for the weight's: float32, bfloat16, float16 or
-- float64. The batch norm is folded in before the parameters are rounded to it.
--
-- [path]: The path to use, which gives ATG_ERR_UNSUPPORTED if it cannot. ATG_DEFAULT chooses one.
type NnPreparedOptions =
  '[ "normMean" ::: Tensor
   , "normVariance" ::: Tensor
   , "normWeight" ::: Tensor
   , "normBias" ::: Tensor
   , "normEps" ::: Double
   , "negativeSlope" ::: Double
   , "activation" ::: R.PreparedActivation
   , "dtype" ::: R.Dtype
   , "path" ::: R.PreparedPath
   ]

lendNnPreparedOptions :: [Option NnPreparedOptions] -> (Ptr R.NnPreparedOptions -> IO r) -> IO r
lendNnPreparedOptions o use = with R.defaultNnPreparedOptions $ \p ->
  L.field (plusPtr p 8 :: Ptr (Ptr R.TensorObject)) L.withHandle (O.at 0 o :: Maybe Tensor) $
  L.field (plusPtr p 16 :: Ptr (Ptr R.TensorObject)) L.withHandle (O.at 1 o :: Maybe Tensor) $
  L.field (plusPtr p 24 :: Ptr (Ptr R.TensorObject)) L.withHandle (O.at 2 o :: Maybe Tensor) $
  L.field (plusPtr p 32 :: Ptr (Ptr R.TensorObject)) L.withHandle (O.at 3 o :: Maybe Tensor) $
  L.field (plusPtr p 40 :: Ptr Double) L.plain (O.at 4 o :: Maybe Double) $
  L.field (plusPtr p 48 :: Ptr Double) L.plain (O.at 5 o :: Maybe Double) $
  L.field (plusPtr p 56 :: Ptr R.PreparedActivation) L.plain (O.at 6 o :: Maybe R.PreparedActivation) $
  L.field (plusPtr p 60 :: Ptr R.Dtype) L.plain (O.at 7 o :: Maybe R.Dtype) $
  L.field (plusPtr p 64 :: Ptr R.PreparedPath) L.plain (O.at 8 o :: Maybe R.PreparedPath) $
  use p

-- | The options of atg_nn_attention.
--
-- [scale]: What the scores are multiplied by, or 0 for 1 \/ sqrt(size).
--
-- [causal]: It applies together with any mask.
type NnAttentionOptions =
  '[ "scale" ::: Double
   , "causal" ::: R.NnCausal
   ]

lendNnAttentionOptions :: [Option NnAttentionOptions] -> (Ptr R.NnAttentionOptions -> IO r) -> IO r
lendNnAttentionOptions o use = with R.defaultNnAttentionOptions $ \p ->
  L.field (plusPtr p 8 :: Ptr Double) L.plain (O.at 0 o :: Maybe Double) $
  L.field (plusPtr p 16 :: Ptr R.NnCausal) L.plain (O.at 1 o :: Maybe R.NnCausal) $
  use p

-- | Adds the gradient of outputs to the stored gradient of every leaf that they depend on, or only
-- to that of inputs unless it is NULL. gradients is NULL, or has for each output a tensor of its
-- shape that weights it. A real output with one element needs none, so that element may be NULL
-- too. Wraps @atg_autograd_backward@.
autogradBackward
  :: [Tensor] -- ^ outputs
  -> Maybe ([Maybe Tensor]) -- ^ gradients
  -> Maybe [Tensor] -- ^ inputs
  -> [Option AutogradOptions] -- ^ options
  -> IO ()
autogradBackward outputs' gradients' inputs' options' = do
  C.run $ C.returns C.nothing R.atg_autograd_backward
    `L.and` L.as (L.list L.withHandle) outputs'
    `L.and` L.as L.integer (length outputs')
    `L.and` L.as (maybeWith (L.list (maybeWith L.withHandle))) gradients'
    `L.and` L.as L.integer (maybe 0 length gradients')
    `L.and` L.as (maybeWith (L.list L.withHandle)) inputs'
    `L.and` L.as L.integer (maybe 0 length inputs')
    `L.and` L.as (lendAutogradOptions) options'

-- | The gradient of outputs with respect to each of inputs. No stored gradient changes. gradients
-- is as in atg_autograd_backward, and a result may share memory with one of them. Wraps
-- @atg_autograd_grad@.
autogradGrad
  :: [Tensor] -- ^ outputs
  -> [Tensor] -- ^ inputs
  -> Maybe ([Maybe Tensor]) -- ^ gradients
  -> [Option AutogradOptions] -- ^ options
  -> IO [Tensor]
autogradGrad outputs' inputs' gradients' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.someTensors) R.atg_autograd_grad
    `L.and` L.as (L.list L.withHandle) outputs'
    `L.and` L.as L.integer (length outputs')
    `L.and` L.as (L.list L.withHandle) inputs'
    `L.and` L.as L.integer (length inputs')
    `L.and` L.as (maybeWith (L.list (maybeWith L.withHandle))) gradients'
    `L.and` L.as L.integer (maybe 0 length gradients')
    `L.and` L.as (lendAutogradOptions) options'

-- | The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self
-- does not require a gradient, or is no leaf and atg_retain_grad was not called on it. Wraps
-- @atg_tensor_grad@.
tensorGrad
  :: Tensor -- ^ self
  -> IO (Maybe Tensor)
tensorGrad self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (L.ifDefined <$> C.aTensor)) R.atg_tensor_grad
    `L.and` L.as L.withHandle self'

-- | Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes add
-- to it in place. NULL clears the stored gradient, and is accepted for any tensor. Wraps
-- @atg_tensor_set_grad@.
tensorSetGrad
  :: Tensor -- ^ self
  -> Maybe Tensor -- ^ gradient
  -> IO ()
tensorSetGrad self' gradient' = do
  C.run $ C.returns C.nothing R.atg_tensor_set_grad
    `L.and` L.as L.withHandle self'
    `L.and` L.as (maybeWith L.withHandle) gradient'

-- | Scales the stored gradients in place so that their norm, as one vector, is at most max_norm.
-- result is the norm before that; if it is not finite, the gradients are not either. norm_type is
-- above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or have no
-- gradient are skipped, and sparse gradients are refused. Wraps @atg_autograd_clip_grad_norm@.
autogradClipGradNorm
  :: [Tensor] -- ^ parameters
  -> Double -- ^ max_norm
  -> Double -- ^ norm_type
  -> IO Tensor
autogradClipGradNorm parameters' maxNorm' normType' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_autograd_clip_grad_norm
    `L.and` L.as (L.list L.withHandle) parameters'
    `L.and` L.as L.integer (length parameters')
    `L.and` L.as L.plain maxNorm'
    `L.and` L.as L.plain normType'

-- | Clamps each element of the stored gradients, which are dense and real, to within max_value of
-- 0. Wraps @atg_autograd_clip_grad_value@.
autogradClipGradValue
  :: [Tensor] -- ^ parameters
  -> Double -- ^ max_value
  -> IO ()
autogradClipGradValue parameters' maxValue' = do
  C.run $ C.returns C.nothing R.atg_autograd_clip_grad_value
    `L.and` L.as (L.list L.withHandle) parameters'
    `L.and` L.as L.integer (length parameters')
    `L.and` L.as L.plain maxValue'

-- | The process's anomaly mode. Wraps @atg_autograd_anomaly_mode@.
autogradAnomalyMode
  :: IO R.AnomalyMode
autogradAnomalyMode = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_autograd_anomaly_mode

-- | Sets the anomaly mode of the whole process, as torch.autograd.set_detect_anomaly does. It slows
-- every recorded operation, so it is for debugging. Set it while no other thread uses autograd.
-- Wraps @atg_autograd_set_anomaly_mode@.
autogradSetAnomalyMode
  :: R.AnomalyMode -- ^ mode
  -> IO ()
autogradSetAnomalyMode mode' = do
  C.run $ C.returns C.nothing R.atg_autograd_set_anomaly_mode
    `L.and` L.as L.plain mode'

-- | Gives the callback's answer: in forward at least one output, and in backward a gradient for
-- each input, where NULL is zero. The caller still owns its handles. Wraps
-- @atg_autograd_context_set_results@.
autogradContextSetResults
  :: AutogradContext -- ^ self
  -> [Maybe Tensor] -- ^ tensors
  -> IO ()
autogradContextSetResults self' tensors' = do
  C.run $ C.returns C.nothing R.atg_autograd_context_set_results
    `L.and` L.as L.plain self'
    `L.and` L.as (L.list (maybeWith L.withHandle)) tensors'
    `L.and` L.as L.integer (length tensors')

-- | Makes the call that ran the callback fail with ATG_ERR_CALLBACK and this message, once the
-- callback returns. Wraps @atg_autograd_context_fail@.
autogradContextFail
  :: AutogradContext -- ^ self
  -> String -- ^ message
  -> IO ()
autogradContextFail self' message' = do
  C.run $ C.returns C.nothing R.atg_autograd_context_fail
    `L.and` L.as L.plain self'
    `L.and` L.as L.withText message'

-- | In forward, appends to the tensors that backward will get from atg_autograd_context_saved. Keep
-- tensors here, not in user_data, where an output would keep its own graph alive for ever and a
-- change in place would go unnoticed. Wraps @atg_autograd_context_save@.
autogradContextSave
  :: AutogradContext -- ^ self
  -> [Tensor] -- ^ tensors
  -> IO ()
autogradContextSave self' tensors' = do
  C.run $ C.returns C.nothing R.atg_autograd_context_save
    `L.and` L.as L.plain self'
    `L.and` L.as (L.list L.withHandle) tensors'
    `L.and` L.as L.integer (length tensors')

-- | The tensors that forward saved, in order. Wraps @atg_autograd_context_saved@.
autogradContextSaved
  :: AutogradContext -- ^ self
  -> IO [Tensor]
autogradContextSaved self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.someTensors) R.atg_autograd_context_saved
    `L.and` L.as L.plain self'

-- | Whether the gradient of the input at an index from 0 is wanted. Wraps
-- @atg_autograd_context_needs_grad@.
autogradContextNeedsGrad
  :: AutogradContext -- ^ self
  -> Int -- ^ index
  -> IO Bool
autogradContextNeedsGrad self' index' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_autograd_context_needs_grad
    `L.and` L.as L.plain self'
    `L.and` L.as L.integer index'

-- | In forward, declares that it changed this input in place. It must be an output too. Wraps
-- @atg_autograd_context_mark_dirty@.
autogradContextMarkDirty
  :: AutogradContext -- ^ self
  -> Tensor -- ^ input
  -> IO ()
autogradContextMarkDirty self' input' = do
  C.run $ C.returns C.nothing R.atg_autograd_context_mark_dirty
    `L.and` L.as L.plain self'
    `L.and` L.as L.withHandle input'

-- | In forward, declares that this output has no gradient. Wraps
-- @atg_autograd_context_mark_non_differentiable@.
autogradContextMarkNonDifferentiable
  :: AutogradContext -- ^ self
  -> Tensor -- ^ output
  -> IO ()
autogradContextMarkNonDifferentiable self' output' = do
  C.run $ C.returns C.nothing R.atg_autograd_context_mark_non_differentiable
    `L.and` L.as L.plain self'
    `L.and` L.as L.withHandle output'

-- | The number of handles that exist, of all kinds. It is exact while no other thread is in a call.
-- Wraps @atg_live_handles@.
liveHandles
  :: IO Word64
liveHandles = do
  fromIntegral <$> R.atg_live_handles

-- | How often atg_release was given a stale or made-up handle. In a correct program it is 0. Wraps
-- @atg_stale_releases@.
staleReleases
  :: IO Word64
staleReleases = do
  fromIntegral <$> R.atg_stale_releases

-- | Calls with the arguments in the schema's order. names is NULL, or gives each argument's name,
-- with \"\" for those passed by position, which come first. An argument that is left out or NULL
-- takes its default, or else None if it is optional. Several results come as a tuple, and no result
-- as None. Wraps @atg_callable_call@.
callableCall
  :: Callable -- ^ self
  -> [Value] -- ^ arguments
  -> Maybe [String] -- ^ names
  -> IO Value
callableCall self' arguments' names' = do
  mapM_ (L.requireLength "names" (length arguments')) names'
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_callable_call
    `L.and` L.as L.withHandle self'
    `L.and` L.as (L.list L.withHandle) arguments'
    `L.and` L.as L.integer (length arguments')
    `L.and` L.as (maybeWith (L.list L.withText)) names'

-- | The name, arguments and results, as LibTorch writes them. Wraps @atg_callable_schema@.
callableSchema
  :: Callable -- ^ self
  -> IO String
callableSchema self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_callable_schema
    `L.and` L.as L.withHandle self'

-- | Finds an operator of LibTorch's dispatcher by its full name: \"aten::relu\", or with an
-- overload, \"aten::add.Tensor\". The error for a wrong overload lists the right ones. Wraps
-- @atg_operator_find@.
operatorFind
  :: String -- ^ name
  -> IO Callable
operatorFind name' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_operator_find
    `L.and` L.as L.withText name'

-- | A dictionary from the full name of each operator registered now to its schema, sorted. Wraps
-- @atg_operator_list@.
operatorList
  :: IO Value
operatorList = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_operator_list

-- | Loads a shared library, which runs its code and registers its operators. It stays loaded, and
-- loading it again does nothing. path names a file: no folders are searched. LibTorch ends the
-- process if a library defines a namespace that another has defined. Wraps @atg_extension_load@.
extensionLoad
  :: FilePath -- ^ path
  -> IO ()
extensionLoad path' = do
  C.run $ C.returns C.nothing R.atg_extension_load
    `L.and` L.as L.withText path'

-- | Loads every tensor of a file onto a device (ATG_DEFAULT means the CPU), in the order that the
-- file lists them. The file is safetensors, .npy, .npz, or one that torch.save, TorchScript or
-- torch::save wrote; its content tells which, not its name. path may also be the index.json of a
-- model in several files, or a model's folder. Keys, indices and attributes are joined by dots. No
-- tensor requires a gradient. No code from the file runs: an unknown class is read as plain data,
-- and one warning names all such classes. Wraps @atg_checkpoint_load@.
checkpointLoad
  :: FilePath -- ^ path
  -> R.Device -- ^ device
  -> IO TensorList
checkpointLoad path' device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_checkpoint_load
    `L.and` L.as L.withText path'
    `L.and` L.as L.plain device'

-- | Writes the tensors' values, from any device or layout, and the list's metadata as a safetensors
-- file. A tensor with no name is saved under its index. Loading gives the same order. The file at
-- path is replaced in one step: after any failure, or if the process is killed, the old file is
-- whole. Wraps @atg_checkpoint_save@.
checkpointSave
  :: TensorList -- ^ tensors
  -> FilePath -- ^ path
  -> IO ()
checkpointSave tensors' path' = do
  C.run $ C.returns C.nothing R.atg_checkpoint_save
    `L.and` L.as L.withHandle tensors'
    `L.and` L.as L.withText path'

-- | Loads as atg_checkpoint_load does. If names is not NULL, it gives only those tensors, in that
-- order, and reads no other tensor's data; a name that the file lacks is an error. NULL options are
-- the defaults. Wraps @atg_checkpoint_load_file@.
checkpointLoadFile
  :: FilePath -- ^ path
  -> Maybe [String] -- ^ names
  -> [Option CheckpointOptions] -- ^ options
  -> IO TensorList
checkpointLoadFile path' names' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_checkpoint_load_file
    `L.and` L.as L.withText path'
    `L.and` L.as (maybeWith (L.list L.withText)) names'
    `L.and` L.as L.integer (maybe 0 length names')
    `L.and` L.as (lendCheckpointOptions) options'

-- | Loads as atg_checkpoint_load_file does, from a file's bytes. The tensors are copies. Wraps
-- @atg_checkpoint_load_memory@.
checkpointLoadMemory
  :: ByteString -- ^ data
  -> Maybe [String] -- ^ names
  -> [Option CheckpointOptions] -- ^ options
  -> IO TensorList
checkpointLoadMemory data' names' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_checkpoint_load_memory
    `L.and` L.as L.bytes data'
    `L.and` L.as L.integer (Bytes.length data')
    `L.and` L.as (maybeWith (L.list L.withText)) names'
    `L.and` L.as L.integer (maybe 0 length names')
    `L.and` L.as (lendCheckpointOptions) options'

-- | Saves as atg_checkpoint_save does, in the format given, whatever the file is named. Wraps
-- @atg_checkpoint_save_file@.
checkpointSaveFile
  :: TensorList -- ^ tensors
  -> FilePath -- ^ path
  -> R.CheckpointFormat -- ^ format
  -> IO ()
checkpointSaveFile tensors' path' format' = do
  C.run $ C.returns C.nothing R.atg_checkpoint_save_file
    `L.and` L.as L.withHandle tensors'
    `L.and` L.as L.withText path'
    `L.and` L.as L.plain format'

-- | The bytes that atg_checkpoint_save_file would write. Wraps @atg_checkpoint_save_memory@.
checkpointSaveMemory
  :: TensorList -- ^ tensors
  -> R.CheckpointFormat -- ^ format
  -> IO ByteString
checkpointSaveMemory tensors' format' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.someBytes) R.atg_checkpoint_save_memory
    `L.and` L.as L.withHandle tensors'
    `L.and` L.as L.plain format'

-- | A dictionary of strings: the metadata that the list was loaded with or given, such as
-- safetensors' __metadata__. Saving the list writes it, in any format. Wraps
-- @atg_tensor_list_metadata@.
tensorListMetadata
  :: TensorList -- ^ self
  -> IO Value
tensorListMetadata self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_tensor_list_metadata
    `L.and` L.as L.withHandle self'

-- | A list of the same tensors and names whose metadata is these entries alone. The strings are
-- UTF-8, and the keys differ. Wraps @atg_tensor_list_with_metadata@.
tensorListWithMetadata
  :: TensorList -- ^ self
  -> [String] -- ^ keys
  -> [String] -- ^ values
  -> IO TensorList
tensorListWithMetadata self' keys' values' = do
  (L.requireLength "values" (length keys')) values'
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_tensor_list_with_metadata
    `L.and` L.as L.withHandle self'
    `L.and` L.as (L.list L.withText) keys'
    `L.and` L.as (L.list L.withText) values'
    `L.and` L.as L.integer (length keys')

-- | A dictionary of what else the list's file held: numbers, strings, None, and lists of those,
-- named as its tensors are, such as \"epoch\" and \"optimizer.param_groups.0.lr\". Saving leaves
-- them out. Wraps @atg_tensor_list_plain_values@.
tensorListPlainValues
  :: TensorList -- ^ self
  -> IO Value
tensorListPlainValues self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_tensor_list_plain_values
    `L.and` L.as L.withHandle self'

-- | The number of GPUs that can be used. It is 0, not an error, in a build without CUDA. Wraps
-- @atg_cuda_device_count@.
cudaDeviceCount
  :: IO Int
cudaDeviceCount = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_cuda_device_count

-- | Why no GPU can be used, in words for people, or NULL if one can. It works in every build. Wraps
-- @atg_cuda_unavailable_reason@.
cudaUnavailableReason
  :: IO (Maybe String)
cudaUnavailableReason = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (L.ifAny <$> C.aString)) R.atg_cuda_unavailable_reason

-- | This thread's current device, with its index. Wraps @atg_cuda_device_current@.
cudaDeviceCurrent
  :: IO R.Device
cudaDeviceCurrent = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_cuda_device_current

-- | The GPU's product name. Wraps @atg_cuda_device_name@.
cudaDeviceName
  :: R.Device -- ^ device
  -> IO String
cudaDeviceName device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_cuda_device_name
    `L.and` L.as L.plain device'

-- | Fills result, whose struct_size is set. Wraps @atg_cuda_device_properties@.
cudaDeviceProperties
  :: R.Device -- ^ device
  -> IO R.CudaProperties
cudaDeviceProperties device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultCudaProperties)) R.atg_cuda_device_properties
    `L.and` L.as L.plain device'

-- | Waits for the work on all streams of a device, and reports any fault in it. Wraps
-- @atg_cuda_synchronize@.
cudaSynchronize
  :: R.Device -- ^ device
  -> IO ()
cudaSynchronize device' = do
  C.run $ C.returns C.nothing R.atg_cuda_synchronize
    `L.and` L.as L.plain device'

-- | Gives the settings in result, whose struct_size is set, and replaces them with settings unless
-- that is NULL. The two may be the same struct. On failure nothing changes. It needs no GPU. Change
-- them only while no other thread runs an operator. Wraps @atg_cuda_settings_swap@.
cudaSettingsSwap
  :: Maybe R.CudaSettings -- ^ settings
  -> IO R.CudaSettings
cudaSettingsSwap settings' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultCudaSettings)) R.atg_cuda_settings_swap
    `L.and` L.as (maybeWith with) settings'

-- | Starts to capture the current stream of the current device, which must not be the default
-- stream. Until atg_cuda_graph_end, its work is recorded and not run, and nothing may wait for it
-- or read its results. Run the work once on that stream first, so that cuDNN and cuBLAS are set up;
-- this call waits for the device and empties the cache. A process captures one graph at a time.
-- With memory_of, the two graphs share their temporaries' memory, so they must replay in the order
-- of capture and never at once. generators lists those that the work draws from, besides the
-- device's default. Wraps @atg_cuda_graph_begin@.
cudaGraphBegin
  :: Maybe CudaGraph -- ^ memory_of
  -> [Generator] -- ^ generators
  -> IO CudaGraph
cudaGraphBegin memoryOf' generators' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_graph_begin
    `L.and` L.as (maybeWith L.withHandle) memoryOf'
    `L.and` L.as (L.list L.withHandle) generators'
    `L.and` L.as L.integer (length generators')

-- | Ends the capture, from any thread. If it fails, the stream works again and the graph can only
-- be released. Wraps @atg_cuda_graph_end@.
cudaGraphEnd
  :: CudaGraph -- ^ self
  -> IO ()
cudaGraphEnd self' = do
  C.run $ C.returns C.nothing R.atg_cuda_graph_end
    `L.and` L.as L.withHandle self'

-- | Queues the work on the current stream of the graph's device. Random operators draw new numbers.
-- Wraps @atg_cuda_graph_replay@.
cudaGraphReplay
  :: CudaGraph -- ^ self
  -> IO ()
cudaGraphReplay self' = do
  C.run $ C.returns C.nothing R.atg_cuda_graph_replay
    `L.and` L.as L.withHandle self'

-- | Whether a graph is capturing the stream. Wraps @atg_cuda_stream_capturing@.
cudaStreamCapturing
  :: CudaStream -- ^ self
  -> IO Bool
cudaStreamCapturing self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_cuda_stream_capturing
    `L.and` L.as L.withHandle self'

-- | Fills result, whose struct_size is set. Wraps @atg_cuda_memory_get_stats@.
cudaMemoryGetStats
  :: R.Device -- ^ device
  -> IO R.CudaMemoryStats
cudaMemoryGetStats device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultCudaMemoryStats)) R.atg_cuda_memory_get_stats
    `L.and` L.as L.plain device'

-- | Sets the peaks to the present values. Wraps @atg_cuda_memory_reset_peaks@.
cudaMemoryResetPeaks
  :: R.Device -- ^ device
  -> IO ()
cudaMemoryResetPeaks device' = do
  C.run $ C.returns C.nothing R.atg_cuda_memory_reset_peaks
    `L.and` L.as L.plain device'

-- | The device's free and total bytes as the driver sees them, over all processes. Wraps
-- @atg_cuda_memory_info@. The results are: free_bytes, total_bytes.
cudaMemoryInfo
  :: R.Device -- ^ device
  -> IO (Word64, Word64)
cudaMemoryInfo device' = do
  C.run $ C.returns (C.gather (\r0 r1 -> (r0, r1)) `C.next` C.aValue `C.next` C.aValue) R.atg_cuda_memory_info
    `L.and` L.as L.plain device'

-- | Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past
-- it gives ATG_ERR_OUT_OF_MEMORY. Wraps @atg_cuda_memory_set_fraction@.
cudaMemorySetFraction
  :: R.Device -- ^ device
  -> Double -- ^ fraction
  -> IO ()
cudaMemorySetFraction device' fraction' = do
  C.run $ C.returns C.nothing R.atg_cuda_memory_set_fraction
    `L.and` L.as L.plain device'
    `L.and` L.as L.plain fraction'

-- | Gives the cached memory of every GPU, and cached pinned memory, back to the driver. Wraps
-- @atg_cuda_memory_empty_cache@.
cudaMemoryEmptyCache
  :: IO ()
cudaMemoryEmptyCache = do
  C.run $ C.returns C.nothing R.atg_cuda_memory_empty_cache

-- | Makes an uninitialised CPU tensor in pinned memory, which a GPU can copy while the host goes
-- on. Fill it through atg_tensor_data. atg_pin_memory makes a pinned copy of a tensor. Wraps
-- @atg_cuda_pinned_empty@.
cudaPinnedEmpty
  :: [Int] -- ^ shape
  -> R.Dtype -- ^ dtype
  -> IO Tensor
cudaPinnedEmpty shape' dtype' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_cuda_pinned_empty
    `L.and` L.as (L.list L.integer) shape'
    `L.and` L.as L.integer (length shape')
    `L.and` L.as L.plain dtype'

-- | Queues a copy, as atg_copy_ makes it, on the current stream of the GPU. One tensor is on a GPU,
-- and the other on a GPU or pinned and contiguous; any other copy would wait, and is refused.
-- Either may be released at once, unless it is borrowed. The host must leave pinned memory alone
-- until the stream has made the copy. Wraps @atg_cuda_copy_async@.
cudaCopyAsync
  :: Tensor -- ^ destination
  -> Tensor -- ^ source
  -> IO ()
cudaCopyAsync destination' source' = do
  C.run $ C.returns C.nothing R.atg_cuda_copy_async
    `L.and` L.as L.withHandle destination'
    `L.and` L.as L.withHandle source'

-- | The next stream of LibTorch's pool, which has 32 for each device and priority and gives them
-- out in turn. priority is 0, or negative to run sooner; the device's highest stands for any beyond
-- it. Wraps @atg_cuda_stream_new@.
cudaStreamNew
  :: R.Device -- ^ device
  -> Int -- ^ priority
  -> IO CudaStream
cudaStreamNew device' priority' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_stream_new
    `L.and` L.as L.plain device'
    `L.and` L.as L.integer priority'

-- | The stream that a new thread uses on a device. Wraps @atg_cuda_stream_default@.
cudaStreamDefault
  :: R.Device -- ^ device
  -> IO CudaStream
cudaStreamDefault device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_stream_default
    `L.and` L.as L.plain device'

-- | The stream that this thread uses on a device. Wraps @atg_cuda_stream_current@.
cudaStreamCurrent
  :: R.Device -- ^ device
  -> IO CudaStream
cudaStreamCurrent device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_stream_current
    `L.and` L.as L.plain device'

-- | Names the host's own cudaStream_t, which must belong to the device's primary context. NULL is
-- the default stream; cudaStreamPerThread is refused. The host still owns the stream, and keeps it
-- until no mode names it, and the tensors that were made or held on it are gone from the cache.
-- Wraps @atg_cuda_stream_wrap@.
cudaStreamWrap
  :: Ptr () -- ^ native
  -> R.Device -- ^ device
  -> IO CudaStream
cudaStreamWrap native' device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_stream_wrap
    `L.and` L.as L.plain native'
    `L.and` L.as L.plain device'

-- | The cudaStream_t, for the host's own kernels. The caller does not own it. Wraps
-- @atg_cuda_stream_native@.
cudaStreamNative
  :: CudaStream -- ^ self
  -> IO (Ptr ())
cudaStreamNative self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_cuda_stream_native
    `L.and` L.as L.withHandle self'

-- | The number that stands for the stream in atg_thread_mode. It stays valid after the handle is
-- released. Every default stream has 0; other streams have one each. Wraps @atg_cuda_stream_id@.
cudaStreamId
  :: CudaStream -- ^ self
  -> IO Word64
cudaStreamId self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_cuda_stream_id
    `L.and` L.as L.withHandle self'

-- | The stream's device, with its index. Wraps @atg_cuda_stream_device@.
cudaStreamDevice
  :: CudaStream -- ^ self
  -> IO R.Device
cudaStreamDevice self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_cuda_stream_device
    `L.and` L.as L.withHandle self'

-- | Whether all work queued so far has ended. Wraps @atg_cuda_stream_done@.
cudaStreamDone
  :: CudaStream -- ^ self
  -> IO Bool
cudaStreamDone self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_cuda_stream_done
    `L.and` L.as L.withHandle self'

-- | Waits for all work queued so far. Wraps @atg_cuda_stream_synchronize@.
cudaStreamSynchronize
  :: CudaStream -- ^ self
  -> IO ()
cudaStreamSynchronize self' = do
  C.run $ C.returns C.nothing R.atg_cuda_stream_synchronize
    `L.and` L.as L.withHandle self'

-- | Makes later work on self wait for the work now queued on other. The caller does not wait. Wraps
-- @atg_cuda_stream_wait_stream@.
cudaStreamWaitStream
  :: CudaStream -- ^ self
  -> CudaStream -- ^ other
  -> IO ()
cudaStreamWaitStream self' other' = do
  C.run $ C.returns C.nothing R.atg_cuda_stream_wait_stream
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle other'

-- | Makes later work on self wait for the event's present point. The caller does not wait. Wraps
-- @atg_cuda_stream_wait_event@.
cudaStreamWaitEvent
  :: CudaStream -- ^ self
  -> CudaEvent -- ^ event
  -> IO ()
cudaStreamWaitEvent self' event' = do
  C.run $ C.returns C.nothing R.atg_cuda_stream_wait_event
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle event'

-- | Says that self uses a CUDA tensor made on another stream, as Tensor.record_stream does. Once
-- the tensor is freed, its memory is not reused until the work then queued on self has ended. Wraps
-- @atg_cuda_stream_hold@.
cudaStreamHold
  :: CudaStream -- ^ self
  -> Tensor -- ^ tensor
  -> IO ()
cudaStreamHold self' tensor' = do
  C.run $ C.returns C.nothing R.atg_cuda_stream_hold
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'

-- | Makes an event, which counts as done until it is recorded. Timing makes recording slower. Wraps
-- @atg_cuda_event_new@.
cudaEventNew
  :: Bool -- ^ timing
  -> IO CudaEvent
cudaEventNew timing' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_event_new
    `L.and` L.as L.flag timing'

-- | Moves the event to the end of the work now queued on a stream. NULL means the current stream of
-- the current device. Wraps @atg_cuda_event_record@.
cudaEventRecord
  :: CudaEvent -- ^ self
  -> Maybe CudaStream -- ^ stream
  -> IO ()
cudaEventRecord self' stream' = do
  C.run $ C.returns C.nothing R.atg_cuda_event_record
    `L.and` L.as L.withHandle self'
    `L.and` L.as (maybeWith L.withHandle) stream'

-- | Whether the work before the event has ended. Wraps @atg_cuda_event_done@.
cudaEventDone
  :: CudaEvent -- ^ self
  -> IO Bool
cudaEventDone self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_cuda_event_done
    `L.and` L.as L.withHandle self'

-- | Waits for the work before the event. Wraps @atg_cuda_event_synchronize@.
cudaEventSynchronize
  :: CudaEvent -- ^ self
  -> IO ()
cudaEventSynchronize self' = do
  C.run $ C.returns C.nothing R.atg_cuda_event_synchronize
    `L.and` L.as L.withHandle self'

-- | Waits for two timing events that were recorded on one device, and gives the milliseconds from
-- self to end on the GPU's clock. Wraps @atg_cuda_event_elapsed_ms@.
cudaEventElapsedMs
  :: CudaEvent -- ^ self
  -> CudaEvent -- ^ end
  -> IO Double
cudaEventElapsedMs self' end' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_cuda_event_elapsed_ms
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle end'

-- | Reads a device as PyTorch spells it: \"cpu\", \"cuda\", \"cuda:1\". The device need not be
-- present. Wraps @atg_device_parse@.
deviceParse
  :: String -- ^ text
  -> IO R.Device
deviceParse text' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_device_parse
    `L.and` L.as L.withText text'

-- | Spells a device as atg_device_parse reads it. Wraps @atg_device_name@.
deviceName
  :: R.Device -- ^ device
  -> IO String
deviceName device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_device_name
    `L.and` L.as L.plain device'

-- | The bytes that LibTorch has allocated on a device and not yet freed, so that a host with a
-- garbage collector knows when to run it. On the CPU, counting starts with the first call, and
-- leaves out earlier blocks, borrowed buffers, and blocks of under 256 bytes. Wraps
-- @atg_device_live_bytes@.
deviceLiveBytes
  :: R.Device -- ^ device
  -> IO Word64
deviceLiveBytes device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_device_live_bytes
    `L.and` L.as L.plain device'

-- | Joins a group as rank, from 0, of world_size (at most 65536), and waits for the other ranks.
-- They meet at a store that rank 0 serves on address and port, and nowhere else. Each rank on the
-- CPU also listens for its peers on a free port of listen_address; NULL is the address of this
-- machine from which it reaches the store. An address is a numeric IPv4 or IPv6 one, or
-- \"localhost\" for 127.0.0.1, and is never a wildcard such as 0.0.0.0. NULL options are the
-- defaults. Wraps @atg_process_group_new@.
processGroupNew
  :: String -- ^ address
  -> Int -- ^ port
  -> Int -- ^ rank
  -> Int -- ^ world_size
  -> Maybe String -- ^ listen_address
  -> [Option ProcessGroupOptions] -- ^ options
  -> IO ProcessGroup
processGroupNew address' port' rank' worldSize' listenAddress' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandleToRelease) R.atg_process_group_new
    `L.and` L.as L.withText address'
    `L.and` L.as L.integer port'
    `L.and` L.as L.integer rank'
    `L.and` L.as L.integer worldSize'
    `L.and` L.as (maybeWith L.withText) listenAddress'
    `L.and` L.as (lendProcessGroupOptions) options'

-- | As atg_process_group_new, from the variables that torchrun sets. MASTER_ADDR, which may be a
-- host name, MASTER_PORT, RANK and WORLD_SIZE are required. TORCHELASTIC_USE_AGENT_STORE=True
-- implies external_store, and LOCAL_RANK gives the index of a CUDA device that has none. Wraps
-- @atg_process_group_from_env@.
processGroupFromEnv
  :: Maybe String -- ^ listen_address
  -> [Option ProcessGroupOptions] -- ^ options
  -> IO ProcessGroup
processGroupFromEnv listenAddress' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandleToRelease) R.atg_process_group_from_env
    `L.and` L.as (maybeWith L.withText) listenAddress'
    `L.and` L.as (lendProcessGroupOptions) options'

-- | This process's number in the group, from 0. Wraps @atg_process_group_rank@.
processGroupRank
  :: ProcessGroup -- ^ self
  -> IO Int
processGroupRank self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_process_group_rank
    `L.and` L.as L.withHandle self'

-- | The number of ranks. Wraps @atg_process_group_world_size@.
processGroupWorldSize
  :: ProcessGroup -- ^ self
  -> IO Int
processGroupWorldSize self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_process_group_world_size
    `L.and` L.as L.withHandle self'

-- | The device that this rank's tensors must be on. Wraps @atg_process_group_device@.
processGroupDevice
  :: ProcessGroup -- ^ self
  -> IO R.Device
processGroupDevice self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_process_group_device
    `L.and` L.as L.withHandle self'

-- | Replaces tensor, on every rank, with the reduction of all the ranks' tensors. Wraps
-- @atg_process_group_all_reduce@.
processGroupAllReduce
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ tensor
  -> R.ReduceOp -- ^ op
  -> IO ()
processGroupAllReduce self' tensor' op' = do
  C.run $ C.returns C.nothing R.atg_process_group_all_reduce
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'
    `L.and` L.as L.plain op'

-- | Replaces tensor, on every rank, with that of the rank root. Wraps
-- @atg_process_group_broadcast@.
processGroupBroadcast
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ tensor
  -> Int -- ^ root
  -> IO ()
processGroupBroadcast self' tensor' root' = do
  C.run $ C.returns C.nothing R.atg_process_group_broadcast
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'
    `L.and` L.as L.integer root'

-- | All the ranks' inputs, joined along the first axis in the order of rank. An input with no axes
-- counts as one of shape [1]. Wraps @atg_process_group_all_gather@.
processGroupAllGather
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ input
  -> IO Tensor
processGroupAllGather self' input' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_process_group_all_gather
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'

-- | Reduces all the ranks' inputs, cuts the first axis into one equal part for each rank, and gives
-- this rank's part. Wraps @atg_process_group_reduce_scatter@.
processGroupReduceScatter
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ input
  -> R.ReduceOp -- ^ op
  -> IO Tensor
processGroupReduceScatter self' input' op' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_process_group_reduce_scatter
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.plain op'

-- | Waits until every rank has called it, and has finished the collectives that it started before.
-- Wraps @atg_process_group_barrier@.
processGroupBarrier
  :: ProcessGroup -- ^ self
  -> IO ()
processGroupBarrier self' = do
  C.run $ C.returns C.nothing R.atg_process_group_barrier
    `L.and` L.as L.withHandle self'

-- | Starts atg_process_group_all_reduce. Leave tensor alone until atg_work_wait returns. Wraps
-- @atg_process_group_all_reduce_async@.
processGroupAllReduceAsync
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ tensor
  -> R.ReduceOp -- ^ op
  -> IO Work
processGroupAllReduceAsync self' tensor' op' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_all_reduce_async
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'
    `L.and` L.as L.plain op'

-- | Starts atg_process_group_broadcast. Leave tensor alone until atg_work_wait returns. Wraps
-- @atg_process_group_broadcast_async@.
processGroupBroadcastAsync
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ tensor
  -> Int -- ^ root
  -> IO Work
processGroupBroadcastAsync self' tensor' root' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_broadcast_async
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'
    `L.and` L.as L.integer root'

-- | Starts atg_process_group_all_gather. Do not write to input until atg_work_wait returns. Wraps
-- @atg_process_group_all_gather_async@.
processGroupAllGatherAsync
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ input
  -> IO Work
processGroupAllGatherAsync self' input' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_all_gather_async
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'

-- | Starts atg_process_group_reduce_scatter. Do not write to input until atg_work_wait returns.
-- Wraps @atg_process_group_reduce_scatter_async@.
processGroupReduceScatterAsync
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ input
  -> R.ReduceOp -- ^ op
  -> IO Work
processGroupReduceScatterAsync self' input' op' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_reduce_scatter_async
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.plain op'

-- | Starts atg_process_group_barrier. Wraps @atg_process_group_barrier_async@.
processGroupBarrierAsync
  :: ProcessGroup -- ^ self
  -> IO Work
processGroupBarrierAsync self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_barrier_async
    `L.and` L.as L.withHandle self'

-- | Replaces the stored gradient of each of parameters, which are leaves, with its average over the
-- ranks. They travel in buckets of up to bucket_bytes, or alone if larger; 0 is 25 MiB. A gradient
-- that some ranks lack counts as zeros there, and one that all lack stays absent. Sparse gradients
-- are refused. If the exchange fails, no gradient changes. Every rank must be libatg's. On CUDA the
-- caller waits for the GPU only if one of parameters has no gradient on this rank. Wraps
-- @atg_process_group_average_gradients@.
processGroupAverageGradients
  :: ProcessGroup -- ^ self
  -> [Tensor] -- ^ parameters
  -> Int -- ^ bucket_bytes
  -> IO ()
processGroupAverageGradients self' parameters' bucketBytes' = do
  C.run $ C.returns C.nothing R.atg_process_group_average_gradients
    `L.and` L.as L.withHandle self'
    `L.and` L.as (L.list L.withHandle) parameters'
    `L.and` L.as L.integer (length parameters')
    `L.and` L.as L.integer bucketBytes'

-- | Waits for the collectives that this rank has started, and leaves the group. Later ones are
-- refused, and the release has nothing to wait for. Closing again does nothing. In a release
-- callback it only starts to close. Wraps @atg_process_group_close@.
processGroupClose
  :: ProcessGroup -- ^ self
  -> IO ()
processGroupClose self' = do
  C.run $ C.returns C.nothing R.atg_process_group_close
    `L.and` L.as L.withHandle self'

-- | Closes the group without waiting for any peer, from any thread. Its unfinished and later
-- collectives give ATG_ERR_PEER, as do those of the other ranks on the CPU. Wraps
-- @atg_process_group_abort@.
processGroupAbort
  :: ProcessGroup -- ^ self
  -> IO ()
processGroupAbort self' = do
  C.run $ C.returns C.nothing R.atg_process_group_abort
    `L.and` L.as L.withHandle self'

-- | Waits for the collective, and gives its error or its tensor: the one that it changed or made,
-- and NULL for a barrier. It may be called again, and after the group's release. On CUDA it is the
-- current stream that waits, except for a barrier. Wraps @atg_work_wait@.
workWait
  :: Work -- ^ self
  -> IO (Maybe Tensor)
workWait self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (L.ifDefined <$> C.aTensor)) R.atg_work_wait
    `L.and` L.as L.withHandle self'

-- | Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait for.
-- Wraps @atg_work_done@.
workDone
  :: Work -- ^ self
  -> IO Bool
workDone self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_work_done
    `L.and` L.as L.withHandle self'

-- | Describes a dense tensor's memory in a new DLManagedTensorVersioned. Its owner calls its
-- deleter once, from any thread; until then the memory lives, unless the tensor is resized. A
-- tensor that requires a gradient, or is a conjugate or negative view, is refused. Wraps
-- @atg_dlpack_export@.
dlpackExport
  :: Tensor -- ^ self
  -> IO (Ptr ())
dlpackExport self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_dlpack_export
    `L.and` L.as L.withHandle self'

-- | Makes a tensor over the memory of a DLManagedTensorVersioned. After success the library owns
-- managed, and calls its deleter on the thread that drops the last use. After a failure the caller
-- still owns it. Tensors cannot be write-protected, so read-only memory is refused unless
-- allow_read_only promises that nothing will write to it. Wraps @atg_dlpack_import@.
dlpackImport
  :: Ptr () -- ^ managed
  -> Bool -- ^ allow_read_only
  -> IO Tensor
dlpackImport managed' allowReadOnly' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_dlpack_import
    `L.and` L.as L.plain managed'
    `L.and` L.as L.flag allowReadOnly'

-- | Calls the deleter of a DLManagedTensorVersioned that the caller owns. NULL is ignored. It works
-- after atg_shutdown too. Wraps @atg_dlpack_delete@.
dlpackDelete
  :: Ptr () -- ^ managed
  -> IO ()
dlpackDelete managed' = do
  R.atg_dlpack_delete managed'

-- | Loads an exported program (.pt2), with its tensors on a device (ATG_DEFAULT means the CPU). Its
-- one method is \"forward\". NULL options are the defaults, which optimise it for inference. Any
-- number of threads may call it at once. Wraps @atg_module_load_exported@.
moduleLoadExported
  :: FilePath -- ^ path
  -> R.Device -- ^ device
  -> [Option ModuleOptions] -- ^ options
  -> IO Module
moduleLoadExported path' device' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_load_exported
    `L.and` L.as L.withText path'
    `L.and` L.as L.plain device'
    `L.and` L.as (lendModuleOptions) options'

-- | An optimised copy of an exported or recorded module, with the weights and buffers as they are
-- now. It shares nothing with the original, and cannot be saved. Wraps @atg_module_optimize@.
moduleOptimize
  :: Module -- ^ self
  -> [Option ModuleOptions] -- ^ options
  -> IO Module
moduleOptimize self' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_optimize
    `L.and` L.as L.withHandle self'
    `L.and` L.as (lendModuleOptions) options'

-- | What the optimiser did to an exported or recorded module, as a line of text for each change,
-- such as \"fused: conv2d + batch_norm + relu\". It is for people, and may change between releases.
-- Wraps @atg_module_optimizations@.
moduleOptimizations
  :: Module -- ^ self
  -> IO String
moduleOptimizations self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_module_optimizations
    `L.and` L.as L.withHandle self'

-- | Removes the hook, if it is still there. A run that has begun goes on to its end. Any thread may
-- call this, and so may the hook. Wraps @atg_gradient_hook_remove@.
gradientHookRemove
  :: GradientHook -- ^ self
  -> IO ()
gradientHookRemove self' = do
  C.run $ C.returns C.nothing R.atg_gradient_hook_remove
    `L.and` L.as L.withHandle self'

-- | Fills result, whose struct_size is set, with PyTorch's defaults. Wraps
-- @atg_gradient_scaler_options_defaults@.
gradientScalerOptionsDefaults
  :: IO R.GradientScalerOptions
gradientScalerOptionsDefaults = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultGradientScalerOptions)) R.atg_gradient_scaler_options_defaults

-- | Makes a scaler, for tensors on any device. NULL options are the defaults. Wraps
-- @atg_gradient_scaler_new@.
gradientScalerNew
  :: [Option GradientScalerOptions] -- ^ options
  -> IO GradientScaler
gradientScalerNew options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_gradient_scaler_new
    `L.and` L.as (lendGradientScalerOptions) options'

-- | The loss times the scale, to run the backward pass from. Wraps
-- @atg_gradient_scaler_scale_loss@.
gradientScalerScaleLoss
  :: GradientScaler -- ^ self
  -> Tensor -- ^ loss
  -> IO Tensor
gradientScalerScaleLoss self' loss' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_gradient_scaler_scale_loss
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle loss'

-- | Divides an optimizer's stored gradients by the scale, so that they can be read or clipped
-- before the step, and tells whether all are finite. It may come once for each optimizer between
-- updates. Gradients that are themselves float16 are refused: keep parameters in float32, under
-- autocast. Wraps @atg_gradient_scaler_unscale@.
gradientScalerUnscale
  :: GradientScaler -- ^ self
  -> Optimizer -- ^ optimizer
  -> IO Bool
gradientScalerUnscale self' optimizer' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_gradient_scaler_unscale
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle optimizer'

-- | Unscales the gradients unless that was done, and steps the optimizer if all are finite. result
-- tells whether it stepped. It may come once for each optimizer between updates. L-BFGS is refused.
-- Wraps @atg_gradient_scaler_step@.
gradientScalerStep
  :: GradientScaler -- ^ self
  -> Optimizer -- ^ optimizer
  -> IO Bool
gradientScalerStep self' optimizer' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_gradient_scaler_step
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle optimizer'

-- | Ends an iteration, in which some optimizer was stepped or unscaled, and adjusts the scale.
-- Wraps @atg_gradient_scaler_update@.
gradientScalerUpdate
  :: GradientScaler -- ^ self
  -> IO ()
gradientScalerUpdate self' = do
  C.run $ C.returns C.nothing R.atg_gradient_scaler_update
    `L.and` L.as L.withHandle self'

-- | The present scale. Wraps @atg_gradient_scaler_scale@.
gradientScalerScale
  :: GradientScaler -- ^ self
  -> IO Double
gradientScalerScale self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_gradient_scaler_scale
    `L.and` L.as L.withHandle self'

-- | Replaces the scale, between iterations. It is above 0, and finite as a float32. Wraps
-- @atg_gradient_scaler_set_scale@.
gradientScalerSetScale
  :: GradientScaler -- ^ self
  -> Double -- ^ scale
  -> IO ()
gradientScalerSetScale self' scale' = do
  C.run $ C.returns C.nothing R.atg_gradient_scaler_set_scale
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.plain scale'

-- | The scale, the options and the progress towards growth, as named tensors for
-- atg_checkpoint_save. Every name starts with prefix, and NULL means \"scaler.\". Wraps
-- @atg_gradient_scaler_state@.
gradientScalerState
  :: GradientScaler -- ^ self
  -> Maybe String -- ^ prefix
  -> IO TensorList
gradientScalerState self' prefix' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_gradient_scaler_state
    `L.and` L.as L.withHandle self'
    `L.and` L.as (maybeWith L.withText) prefix'

-- | Copies in a state from atg_gradient_scaler_state, ignoring names that lack the prefix, and
-- starts a new iteration. On failure nothing changes. Wraps @atg_gradient_scaler_set_state@.
gradientScalerSetState
  :: GradientScaler -- ^ self
  -> TensorList -- ^ state
  -> Maybe String -- ^ prefix
  -> IO ()
gradientScalerSetState self' state' prefix' = do
  C.run $ C.returns C.nothing R.atg_gradient_scaler_set_state
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle state'
    `L.and` L.as (maybeWith L.withText) prefix'

-- | Loads what torch.jit.save wrote, with its tensors on a device (ATG_DEFAULT means the CPU).
-- Wraps @atg_module_load_torchscript@.
moduleLoadTorchscript
  :: FilePath -- ^ path
  -> R.Device -- ^ device
  -> IO Module
moduleLoadTorchscript path' device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_load_torchscript
    `L.and` L.as L.withText path'
    `L.and` L.as L.plain device'

-- | Loads as atg_module_load_torchscript does. NULL options are the defaults. Wraps
-- @atg_module_load_torchscript_file@.
moduleLoadTorchscriptFile
  :: FilePath -- ^ path
  -> R.Device -- ^ device
  -> [Option ModuleOptions] -- ^ options
  -> IO Module
moduleLoadTorchscriptFile path' device' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_load_torchscript_file
    `L.and` L.as L.withText path'
    `L.and` L.as L.plain device'
    `L.and` L.as (lendModuleOptions) options'

-- | Loads as atg_module_load_torchscript_file does, from a file's bytes, which it does not keep.
-- Wraps @atg_module_load_torchscript_memory@.
moduleLoadTorchscriptMemory
  :: ByteString -- ^ data
  -> R.Device -- ^ device
  -> [Option ModuleOptions] -- ^ options
  -> IO Module
moduleLoadTorchscriptMemory data' device' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_load_torchscript_memory
    `L.and` L.as L.bytes data'
    `L.and` L.as L.integer (Bytes.length data')
    `L.and` L.as L.plain device'
    `L.and` L.as (lendModuleOptions) options'

-- | Loads a model from an AOTInductor package (.pt2). Its one method is \"forward\". A model_name
-- of NULL means \"model\". device is ATG_DEFAULT, or a device of the type that it was compiled for.
-- Unless the environment variable AOTI_RUNTIME_CHECK_INPUTS exists, this sets it to 1, without
-- which the compiled code reads past the end of a wrong input. Wraps
-- @atg_module_load_aot_inductor@.
moduleLoadAotInductor
  :: FilePath -- ^ path
  -> Maybe String -- ^ model_name
  -> Maybe R.Device -- ^ device
  -> IO Module
moduleLoadAotInductor path' modelName' device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_load_aot_inductor
    `L.and` L.as L.withText path'
    `L.and` L.as (maybeWith L.withText) modelName'
    `L.and` L.as (L.plain . maybe (R.Device 0) id) device'

-- | A list of the methods' names. Wraps @atg_module_methods@.
moduleMethods
  :: Module -- ^ self
  -> IO Value
moduleMethods self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_methods
    `L.and` L.as L.withHandle self'

-- | A method, such as \"forward\", or a submodule's, such as \"encoder.forward\". Its arguments do
-- not include the module. Wraps @atg_module_method@.
moduleMethod
  :: Module -- ^ self
  -> String -- ^ name
  -> IO Callable
moduleMethod self' name' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_method
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText name'

-- | Calls the method \"forward\" with tensors, and lists the tensors that it returns, in order.
-- Their names are their keys or positions, joined by dots where they nest. None shares memory with
-- another tensor. As with atg_module_method, their graph may lead to the module's parameters. Wraps
-- @atg_module_forward@.
moduleForward
  :: Module -- ^ self
  -> [Tensor] -- ^ inputs
  -> IO TensorList
moduleForward self' inputs' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_forward
    `L.and` L.as L.withHandle self'
    `L.and` L.as (L.list L.withHandle) inputs'
    `L.and` L.as L.integer (length inputs')

-- | A TorchScript module's attribute, with dots for those of submodules; a tensor of an exported or
-- recorded module; or an entry of an AOTInductor package's metadata. Wraps @atg_module_attribute@.
moduleAttribute
  :: Module -- ^ self
  -> String -- ^ name
  -> IO Value
moduleAttribute self' name' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_attribute
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText name'

-- | The module's own parameters, not copies, as Python's named_parameters gives them. It must be
-- TorchScript, or else exported or recorded and not optimised. Wraps @atg_module_parameters@.
moduleParameters
  :: Module -- ^ self
  -> IO TensorList
moduleParameters self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_parameters
    `L.and` L.as L.withHandle self'

-- | The module's own buffers, not copies, as Python's named_buffers gives them. An optimised export
-- lists only those that it updates, and an AOTInductor package refuses. Wraps @atg_module_buffers@.
moduleBuffers
  :: Module -- ^ self
  -> IO TensorList
moduleBuffers self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_buffers
    `L.and` L.as L.withHandle self'

-- | Puts a TorchScript module and its submodules in training or evaluation mode. It starts in the
-- mode that it was saved in. No method may be running. Wraps @atg_module_set_training@.
moduleSetTraining
  :: Module -- ^ self
  -> Bool -- ^ training
  -> IO ()
moduleSetTraining self' training' = do
  C.run $ C.returns C.nothing R.atg_module_set_training
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.flag training'

-- | A TorchScript module's submodule, such as \"encoder.layers.0\". The two share their parameters.
-- Wraps @atg_module_submodule@.
moduleSubmodule
  :: Module -- ^ self
  -> String -- ^ name
  -> IO Module
moduleSubmodule self' name' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_submodule
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText name'

-- | A list of the names of the extra files, such as a vocabulary, that were saved with the module.
-- Wraps @atg_module_extra_files@.
moduleExtraFiles
  :: Module -- ^ self
  -> IO Value
moduleExtraFiles self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_extra_files
    `L.and` L.as L.withHandle self'

-- | The bytes of an extra file. Wraps @atg_module_extra_file@.
moduleExtraFile
  :: Module -- ^ self
  -> String -- ^ name
  -> IO ByteString
moduleExtraFile self' name' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.someBytes) R.atg_module_extra_file
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText name'

-- | Adds or replaces an extra file, for atg_module_save to write. name is a relative path in UTF-8.
-- Wraps @atg_module_set_extra_file@.
moduleSetExtraFile
  :: Module -- ^ self
  -> String -- ^ name
  -> ByteString -- ^ data
  -> IO ()
moduleSetExtraFile self' name' data' = do
  C.run $ C.returns C.nothing R.atg_module_set_extra_file
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText name'
    `L.and` L.as L.bytes data'
    `L.and` L.as L.integer (Bytes.length data')

-- | Writes the module as it is now, with its extra files, in the format that it came from. The file
-- is replaced in one step, as by atg_checkpoint_save. A recording is written as an exported
-- program. An AOTInductor package, and an export that was optimised, cannot be saved. Wraps
-- @atg_module_save@.
moduleSave
  :: Module -- ^ self
  -> FilePath -- ^ path
  -> IO ()
moduleSave self' path' = do
  C.run $ C.returns C.nothing R.atg_module_save
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText path'

-- | The bytes that atg_module_save would write. Wraps @atg_module_save_memory@.
moduleSaveMemory
  :: Module -- ^ self
  -> IO ByteString
moduleSaveMemory self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.someBytes) R.atg_module_save_memory
    `L.and` L.as L.withHandle self'

-- | Calls a method as atg_callable_call does, but so that any threads may, and neither side can
-- reach the other's tensors afterwards. It records no gradients, copies each result that something
-- else refers to, and refuses objects. A method that is not pure waits for other calls of this
-- function to end, and gets copies of its arguments. Wraps @atg_module_run@.
moduleRun
  :: Module -- ^ self
  -> String -- ^ method
  -> [Value] -- ^ arguments
  -> Maybe [String] -- ^ names
  -> IO Value
moduleRun self' method' arguments' names' = do
  mapM_ (L.requireLength "names" (length arguments')) names'
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_run
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText method'
    `L.and` L.as (L.list L.withHandle) arguments'
    `L.and` L.as L.integer (length arguments')
    `L.and` L.as (maybeWith (L.list L.withText)) names'

-- | Whether a method, in the module's present training mode, is sure neither to change the module
-- nor to keep an argument. Calls of such methods run together in atg_module_run. Wraps
-- @atg_module_is_pure@.
moduleIsPure
  :: Module -- ^ self
  -> String -- ^ method
  -> IO Bool
moduleIsPure self' method' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_module_is_pure
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText method'

-- | Applies an activation to each element. Wraps @atg_nn_activate@.
nnActivate
  :: Tensor -- ^ input
  -> R.NnActivation -- ^ activation
  -> IO Tensor
nnActivate input' activation' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_activate
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.plain activation'

-- | The gradient of atg_nn_activate, from its input. Wraps @atg_nn_activate_backward@.
nnActivateBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> R.NnActivation -- ^ activation
  -> IO Tensor
nnActivateBackward gradOutput' input' activation' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_activate_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.plain activation'

-- | Softmax along an axis, or its logarithm. A negative axis counts from the end. Wraps
-- @atg_nn_softmax@.
nnSoftmax
  :: Tensor -- ^ input
  -> Int -- ^ axis
  -> Bool -- ^ logarithm
  -> IO Tensor
nnSoftmax input' axis' logarithm' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_softmax
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.integer axis'
    `L.and` L.as L.flag logarithm'

-- | The gradient of atg_nn_softmax, from its output. Wraps @atg_nn_softmax_backward@.
nnSoftmaxBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Int -- ^ axis
  -> Bool -- ^ logarithm
  -> IO Tensor
nnSoftmaxBackward gradOutput' output' axis' logarithm' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_softmax_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle output'
    `L.and` L.as L.integer axis'
    `L.and` L.as L.flag logarithm'

-- | The gates are reset, update and new. With x and h for the input and hidden gates plus their
-- biases: r = sigmoid(x_r + h_r), z = sigmoid(x_z + h_z), n = tanh(x_n + r * h_n), and the next
-- hidden state is (1 - z) * n + z * hidden. Wraps @atg_nn_gru_cell@. The results are: hidden,
-- workspace.
nnGruCell
  :: Tensor -- ^ input_gates
  -> Tensor -- ^ hidden_gates
  -> Tensor -- ^ hidden
  -> Maybe Tensor -- ^ input_bias
  -> Maybe Tensor -- ^ hidden_bias
  -> IO (Tensor, Tensor)
nnGruCell inputGates' hiddenGates' hidden' inputBias' hiddenBias' = do
  C.run $ C.returns (C.gather (\r0 r1 -> (r0, r1)) `C.next` C.aTensor `C.next` C.aTensor) R.atg_nn_gru_cell
    `L.and` L.as L.withHandle inputGates'
    `L.and` L.as L.withHandle hiddenGates'
    `L.and` L.as L.withHandle hidden'
    `L.and` L.as (maybeWith L.withHandle) inputBias'
    `L.and` L.as (maybeWith L.withHandle) hiddenBias'

-- | The gradients of atg_nn_gru_cell. result_hidden leaves out the path through hidden_gates, which
-- is the caller's to add. A bias's gradient is computed only if its result pointer is not NULL.
-- Wraps @atg_nn_gru_cell_backward@. The results are: input_gates, hidden_gates, hidden, input_bias,
-- hidden_bias. The last argument says which of these to compute: input_bias, hidden_bias.
nnGruCellBackward
  :: Tensor -- ^ grad_next_hidden
  -> Tensor -- ^ workspace
  -> (Bool, Bool) -- ^ wanted
  -> IO (Tensor, Tensor, Tensor, Maybe Tensor, Maybe Tensor)
nnGruCellBackward gradNextHidden' workspace' (resultInputBias', resultHiddenBias') = do
  C.run $ C.returns (C.gather (\r0 r1 r2 r3 r4 -> (r0, r1, r2, r3, r4)) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultInputBias' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultHiddenBias' C.aTensor))) R.atg_nn_gru_cell_backward
    `L.and` L.as L.withHandle gradNextHidden'
    `L.and` L.as L.withHandle workspace'

-- | The gates are input, forget, candidate and output, each the sum of both gates and both biases.
-- The next cell state is sigmoid(f) * cell + sigmoid(i) * tanh(g), and the next hidden state is
-- sigmoid(o) times its tanh. Wraps @atg_nn_lstm_cell@. The results are: hidden, cell, workspace.
nnLstmCell
  :: Tensor -- ^ input_gates
  -> Tensor -- ^ hidden_gates
  -> Tensor -- ^ cell
  -> Maybe Tensor -- ^ input_bias
  -> Maybe Tensor -- ^ hidden_bias
  -> IO (Tensor, Tensor, Tensor)
nnLstmCell inputGates' hiddenGates' cell' inputBias' hiddenBias' = do
  C.run $ C.returns (C.gather (\r0 r1 r2 -> (r0, r1, r2)) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) R.atg_nn_lstm_cell
    `L.and` L.as L.withHandle inputGates'
    `L.and` L.as L.withHandle hiddenGates'
    `L.and` L.as L.withHandle cell'
    `L.and` L.as (maybeWith L.withHandle) inputBias'
    `L.and` L.as (maybeWith L.withHandle) hiddenBias'

-- | The gradients of atg_nn_lstm_cell. result_gates is that of both gates, and result_bias,
-- computed only if its pointer is not NULL, that of both biases. A NULL gradient stands for zeros.
-- Wraps @atg_nn_lstm_cell_backward@. The results are: gates, cell, bias. The last argument says
-- which of these to compute: bias.
nnLstmCellBackward
  :: Maybe Tensor -- ^ grad_next_hidden
  -> Maybe Tensor -- ^ grad_next_cell
  -> Tensor -- ^ cell
  -> Tensor -- ^ next_cell
  -> Tensor -- ^ workspace
  -> Bool -- ^ wanted
  -> IO (Tensor, Tensor, Maybe Tensor)
nnLstmCellBackward gradNextHidden' gradNextCell' cell' nextCell' workspace' resultBias' = do
  C.run $ C.returns (C.gather (\r0 r1 r2 -> (r0, r1, r2)) `C.next` C.aTensor `C.next` C.aTensor `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultBias' C.aTensor))) R.atg_nn_lstm_cell_backward
    `L.and` L.as (maybeWith L.withHandle) gradNextHidden'
    `L.and` L.as (maybeWith L.withHandle) gradNextCell'
    `L.and` L.as L.withHandle cell'
    `L.and` L.as L.withHandle nextCell'
    `L.and` L.as L.withHandle workspace'

-- | Fills result, whose struct_size is set, with what NULL options mean. Wraps
-- @atg_nn_conv_options_defaults@.
nnConvOptionsDefaults
  :: IO R.NnConvOptions
nnConvOptionsDefaults = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultNnConvOptions)) R.atg_nn_conv_options_defaults

-- | Convolves input with weight, and adds bias, which has an element for each output channel. Wraps
-- @atg_nn_conv@.
nnConv
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> [Option NnConvOptions] -- ^ options
  -> IO Tensor
nnConv input' weight' bias' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_conv
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.withHandle weight'
    `L.and` L.as (maybeWith L.withHandle) bias'
    `L.and` L.as (lendNnConvOptions (L.rankOf [Just weight'])) options'

-- | The gradients of atg_nn_conv. Only those whose result pointer is not NULL are computed. Wraps
-- @atg_nn_conv_backward@. The results are: input, weight, bias. The last argument says which of
-- these to compute: input, weight, bias.
nnConvBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option NnConvOptions] -- ^ options
  -> (Bool, Bool, Bool) -- ^ wanted
  -> IO (Maybe Tensor, Maybe Tensor, Maybe Tensor)
nnConvBackward gradOutput' input' weight' options' (resultInput', resultWeight', resultBias') = do
  C.run $ C.returns (C.gather (\r0 r1 r2 -> (r0, r1, r2)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultInput' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultWeight' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultBias' C.aTensor))) R.atg_nn_conv_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.withHandle weight'
    `L.and` L.as (lendNnConvOptions (L.rankOf [Just weight'])) options'

-- | The input's gradient, from the input's shape alone. Wraps @atg_nn_conv_backward_input@.
nnConvBackwardInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ input_shape
  -> Tensor -- ^ weight
  -> [Option NnConvOptions] -- ^ options
  -> IO Tensor
nnConvBackwardInput gradOutput' inputShape' weight' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_conv_backward_input
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as (L.list L.integer) inputShape'
    `L.and` L.as L.integer (length inputShape')
    `L.and` L.as L.withHandle weight'
    `L.and` L.as (lendNnConvOptions (L.rankOf [Just weight'])) options'

-- | The weight's gradient, from the weight's shape alone. Wraps @atg_nn_conv_backward_weight@.
nnConvBackwardWeight
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> [Int] -- ^ weight_shape
  -> [Option NnConvOptions] -- ^ options
  -> IO Tensor
nnConvBackwardWeight gradOutput' input' weightShape' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_conv_backward_weight
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle input'
    `L.and` L.as (L.list L.integer) weightShape'
    `L.and` L.as L.integer (length weightShape')
    `L.and` L.as (lendNnConvOptions (pure (length weightShape'))) options'

-- | Sets each of grad_input, grad_weight and grad_bias that is not NULL to alpha times its gradient
-- plus beta times its old value. With a beta of 0 the old value is not read. input may be NULL if
-- grad_input is given and grad_weight is not, and weight in the opposite case. Wraps
-- @atg_nn_conv_accumulate@.
nnConvAccumulate
  :: Maybe Tensor -- ^ grad_input
  -> Maybe Tensor -- ^ grad_weight
  -> Maybe Tensor -- ^ grad_bias
  -> Tensor -- ^ grad_output
  -> Maybe Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Double -- ^ alpha
  -> Double -- ^ beta
  -> [Option NnConvOptions] -- ^ options
  -> IO ()
nnConvAccumulate gradInput' gradWeight' gradBias' gradOutput' input' weight' alpha' beta' options' = do
  C.run $ C.returns C.nothing R.atg_nn_conv_accumulate
    `L.and` L.as (maybeWith L.withHandle) gradInput'
    `L.and` L.as (maybeWith L.withHandle) gradWeight'
    `L.and` L.as (maybeWith L.withHandle) gradBias'
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as (maybeWith L.withHandle) input'
    `L.and` L.as (maybeWith L.withHandle) weight'
    `L.and` L.as L.plain alpha'
    `L.and` L.as L.plain beta'
    `L.and` L.as (lendNnConvOptions (L.rankOf [weight', gradWeight'])) options'

-- | A convolution whose taps are each moved by an offset, sampled bilinearly with zeros outside the
-- input, and scaled by mask. offset and mask have the output's shape but for the channels. With G
-- offset groups, which split the input's channels evenly, those are (G, kernel height, kernel
-- width, 2) flattened for offset, vertical first, and (G, kernel height, kernel width) for mask. G
-- follows from offset's shape. options may not be transposed; its groups are the weight's. Wraps
-- @atg_nn_deform_conv2d@.
nnDeformConv2d
  :: Tensor -- ^ input
  -> Tensor -- ^ offset
  -> Tensor -- ^ weight
  -> Maybe Tensor -- ^ mask
  -> Maybe Tensor -- ^ bias
  -> [Option NnConvOptions] -- ^ options
  -> IO Tensor
nnDeformConv2d input' offset' weight' mask' bias' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_deform_conv2d
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.withHandle offset'
    `L.and` L.as L.withHandle weight'
    `L.and` L.as (maybeWith L.withHandle) mask'
    `L.and` L.as (maybeWith L.withHandle) bias'
    `L.and` L.as (lendNnConvOptions (L.rankOf [Just weight'])) options'

-- | The gradients of atg_nn_deform_conv2d. Only those whose result pointer is not NULL are
-- computed. With no mask, result_mask is NULL. At a whole-numbered position the offset's gradient
-- is the slope toward the next greater one. Wraps @atg_nn_deform_conv2d_backward@. The results are:
-- input, offset, weight, mask, bias. The last argument says which of these to compute: input,
-- offset, weight, mask, bias.
nnDeformConv2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> Tensor -- ^ offset
  -> Tensor -- ^ weight
  -> Maybe Tensor -- ^ mask
  -> [Option NnConvOptions] -- ^ options
  -> (Bool, Bool, Bool, Bool, Bool) -- ^ wanted
  -> IO (Maybe Tensor, Maybe Tensor, Maybe Tensor, Maybe Tensor, Maybe Tensor)
nnDeformConv2dBackward gradOutput' input' offset' weight' mask' options' (resultInput', resultOffset', resultWeight', resultMask', resultBias') = do
  C.run $ C.returns (C.gather (\r0 r1 r2 r3 r4 -> (r0, r1, r2, r3, r4)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultInput' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultOffset' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultWeight' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultMask' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultBias' C.aTensor))) R.atg_nn_deform_conv2d_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.withHandle offset'
    `L.and` L.as L.withHandle weight'
    `L.and` L.as (maybeWith L.withHandle) mask'
    `L.and` L.as (lendNnConvOptions (L.rankOf [Just weight'])) options'

-- | Adds the vector bias to input. Wraps @atg_nn_bias_add@.
nnBiasAdd
  :: Tensor -- ^ input
  -> Tensor -- ^ bias
  -> Int -- ^ channel_axis
  -> IO Tensor
nnBiasAdd input' bias' channelAxis' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_bias_add
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.withHandle bias'
    `L.and` L.as L.integer channelAxis'

-- | The gradient of any layer's bias: the sum of grad_output over every other axis. Wraps
-- @atg_nn_bias_backward@.
nnBiasBackward
  :: Tensor -- ^ grad_output
  -> Int -- ^ channel_axis
  -> IO Tensor
nnBiasBackward gradOutput' channelAxis' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_bias_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.integer channelAxis'

-- | Normalises each channel by its own mean and biased variance, then scales it by weight and adds
-- bias. A channel needs at least two values. result_mean and result_invstd, 1 \/ sqrt(variance +
-- eps), are for the backward function, and are float32 for a 16-bit input. Beside such an input any
-- vector of batch norm may be float32. running_mean and running_var, both given or neither, become
-- (1 - momentum) times themselves plus momentum times the mean and the unbiased variance. Wraps
-- @atg_nn_batch_norm_training@. The results are: output, mean, invstd.
nnBatchNormTraining
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Double -- ^ momentum
  -> Double -- ^ eps
  -> Int -- ^ channel_axis
  -> IO (Tensor, Tensor, Tensor)
nnBatchNormTraining input' weight' bias' runningMean' runningVar' momentum' eps' channelAxis' = do
  C.run $ C.returns (C.gather (\r0 r1 r2 -> (r0, r1, r2)) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) R.atg_nn_batch_norm_training
    `L.and` L.as L.withHandle input'
    `L.and` L.as (maybeWith L.withHandle) weight'
    `L.and` L.as (maybeWith L.withHandle) bias'
    `L.and` L.as (maybeWith L.withHandle) runningMean'
    `L.and` L.as (maybeWith L.withHandle) runningVar'
    `L.and` L.as L.plain momentum'
    `L.and` L.as L.plain eps'
    `L.and` L.as L.integer channelAxis'

-- | The gradients of atg_nn_batch_norm_training. Only those whose result pointer is not NULL are
-- computed. If mean and invstd are both NULL they are computed again, with eps. The vectors'
-- gradients have weight's dtype, or with no weight the input's. Wraps
-- @atg_nn_batch_norm_training_backward@. The results are: input, weight, bias. The last argument
-- says which of these to compute: input, weight, bias.
nnBatchNormTrainingBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ mean
  -> Maybe Tensor -- ^ invstd
  -> Double -- ^ eps
  -> Int -- ^ channel_axis
  -> (Bool, Bool, Bool) -- ^ wanted
  -> IO (Maybe Tensor, Maybe Tensor, Maybe Tensor)
nnBatchNormTrainingBackward gradOutput' input' weight' mean' invstd' eps' channelAxis' (resultInput', resultWeight', resultBias') = do
  C.run $ C.returns (C.gather (\r0 r1 r2 -> (r0, r1, r2)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultInput' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultWeight' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultBias' C.aTensor))) R.atg_nn_batch_norm_training_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle input'
    `L.and` L.as (maybeWith L.withHandle) weight'
    `L.and` L.as (maybeWith L.withHandle) mean'
    `L.and` L.as (maybeWith L.withHandle) invstd'
    `L.and` L.as L.plain eps'
    `L.and` L.as L.integer channelAxis'

-- | Batch normalisation by the given statistics, which do not change. Wraps
-- @atg_nn_batch_norm_inference@.
nnBatchNormInference
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Tensor -- ^ running_mean
  -> Tensor -- ^ running_var
  -> Double -- ^ eps
  -> Int -- ^ channel_axis
  -> IO Tensor
nnBatchNormInference input' weight' bias' runningMean' runningVar' eps' channelAxis' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_batch_norm_inference
    `L.and` L.as L.withHandle input'
    `L.and` L.as (maybeWith L.withHandle) weight'
    `L.and` L.as (maybeWith L.withHandle) bias'
    `L.and` L.as L.withHandle runningMean'
    `L.and` L.as L.withHandle runningVar'
    `L.and` L.as L.plain eps'
    `L.and` L.as L.integer channelAxis'

-- | The gradients of atg_nn_batch_norm_inference, with results as in training. Wraps
-- @atg_nn_batch_norm_inference_backward@. The results are: input, weight, bias. The last argument
-- says which of these to compute: input, weight, bias.
nnBatchNormInferenceBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Tensor -- ^ running_mean
  -> Tensor -- ^ running_var
  -> Double -- ^ eps
  -> Int -- ^ channel_axis
  -> (Bool, Bool, Bool) -- ^ wanted
  -> IO (Maybe Tensor, Maybe Tensor, Maybe Tensor)
nnBatchNormInferenceBackward gradOutput' input' weight' runningMean' runningVar' eps' channelAxis' (resultInput', resultWeight', resultBias') = do
  C.run $ C.returns (C.gather (\r0 r1 r2 -> (r0, r1, r2)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultInput' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultWeight' C.aTensor)) `C.next` ((>>= L.ifDefined) <$> (C.onlyIf resultBias' C.aTensor))) R.atg_nn_batch_norm_inference_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle input'
    `L.and` L.as (maybeWith L.withHandle) weight'
    `L.and` L.as L.withHandle runningMean'
    `L.and` L.as L.withHandle runningVar'
    `L.and` L.as L.plain eps'
    `L.and` L.as L.integer channelAxis'

-- | Fills result, whose struct_size is set, with what NULL options mean. Wraps
-- @atg_nn_pool_options_defaults@.
nnPoolOptionsDefaults
  :: IO R.NnPoolOptions
nnPoolOptionsDefaults = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultNnPoolOptions)) R.atg_nn_pool_options_defaults

-- | Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does:
-- a window with no element of the input gives minus infinity and the index -1. Wraps
-- @atg_nn_max_pool@.
nnMaxPool
  :: Tensor -- ^ input
  -> [Int] -- ^ kernel_size
  -> [Option NnPoolOptions] -- ^ options
  -> IO Tensor
nnMaxPool input' kernelSize' options' = do
  C.run $ C.returns (C.gather (\r0 _ -> r0) `C.next` C.aTensor `C.next` (C.onlyIf False C.aTensor)) R.atg_nn_max_pool
    `L.and` L.as L.withHandle input'
    `L.and` L.as (L.list L.integer) kernelSize'
    `L.and` L.as L.integer (length kernelSize')
    `L.and` L.as (lendNnPoolOptions (pure (length kernelSize'))) options'

-- | Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does:
-- a window with no element of the input gives minus infinity and the index -1. Wraps
-- @atg_nn_max_pool@. The results are: values, indices.
nnMaxPoolWithIndices
  :: Tensor -- ^ input
  -> [Int] -- ^ kernel_size
  -> [Option NnPoolOptions] -- ^ options
  -> IO (Tensor, Tensor)
nnMaxPoolWithIndices input' kernelSize' options' = do
  C.run $ C.returns (C.gather (\r0 r1 -> (r0, r1)) `C.next` C.aTensor `C.next` C.aTensor) R.atg_nn_max_pool
    `L.and` L.as L.withHandle input'
    `L.and` L.as (L.list L.integer) kernelSize'
    `L.and` L.as L.integer (length kernelSize')
    `L.and` L.as (lendNnPoolOptions (pure (length kernelSize'))) options'

-- | The gradient of atg_nn_max_pool without saved indices: it finds the maxima again. Wraps
-- @atg_nn_max_pool_backward@.
nnMaxPoolBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> [Int] -- ^ kernel_size
  -> [Option NnPoolOptions] -- ^ options
  -> IO Tensor
nnMaxPoolBackward gradOutput' input' kernelSize' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_max_pool_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle input'
    `L.and` L.as (L.list L.integer) kernelSize'
    `L.and` L.as L.integer (length kernelSize')
    `L.and` L.as (lendNnPoolOptions (pure (length kernelSize'))) options'

-- | The gradient of atg_nn_max_pool or atg_nn_adaptive_max_pool from its indices. On the CPU an
-- index out of range is an error. On other devices, where looking would stall, it puts a NaN in
-- result. Wraps @atg_nn_max_pool_backward_from_indices@.
nnMaxPoolBackwardFromIndices
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ indices
  -> [Int] -- ^ input_shape
  -> Int -- ^ spatial_ndim
  -> R.NnChannels -- ^ channels
  -> IO Tensor
nnMaxPoolBackwardFromIndices gradOutput' indices' inputShape' spatialNdim' channels' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_max_pool_backward_from_indices
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle indices'
    `L.and` L.as (L.list L.integer) inputShape'
    `L.and` L.as L.integer (length inputShape')
    `L.and` L.as L.integer spatialNdim'
    `L.and` L.as L.plain channels'

-- | Each window's mean. A window in which nothing counts gives 0. Wraps @atg_nn_avg_pool@.
nnAvgPool
  :: Tensor -- ^ input
  -> [Int] -- ^ kernel_size
  -> [Option NnPoolOptions] -- ^ options
  -> IO Tensor
nnAvgPool input' kernelSize' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_avg_pool
    `L.and` L.as L.withHandle input'
    `L.and` L.as (L.list L.integer) kernelSize'
    `L.and` L.as L.integer (length kernelSize')
    `L.and` L.as (lendNnPoolOptions (pure (length kernelSize'))) options'

-- | The gradient of atg_nn_avg_pool, from the input's shape alone. Wraps
-- @atg_nn_avg_pool_backward@.
nnAvgPoolBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ input_shape
  -> [Int] -- ^ kernel_size
  -> [Option NnPoolOptions] -- ^ options
  -> IO Tensor
nnAvgPoolBackward gradOutput' inputShape' kernelSize' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_avg_pool_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as (L.list L.integer) inputShape'
    `L.and` L.as L.integer (length inputShape')
    `L.and` L.as (L.list L.integer) kernelSize'
    `L.and` L.as L.integer (length kernelSize')
    `L.and` L.as (lendNnPoolOptions (pure (length kernelSize'))) options'

-- | Max pooling to a given size. On an axis of n elements, output i of m covers those from floor(i
-- * n \/ m) up to, but not including, ceil((i + 1) * n \/ m). Wraps @atg_nn_adaptive_max_pool@. The
-- results are: values, indices.
nnAdaptiveMaxPool
  :: Tensor -- ^ input
  -> [Int] -- ^ output_size
  -> R.NnChannels -- ^ channels
  -> IO (Tensor, Tensor)
nnAdaptiveMaxPool input' outputSize' channels' = do
  C.run $ C.returns (C.gather (\r0 r1 -> (r0, r1)) `C.next` C.aTensor `C.next` C.aTensor) R.atg_nn_adaptive_max_pool
    `L.and` L.as L.withHandle input'
    `L.and` L.as (L.list L.integer) outputSize'
    `L.and` L.as L.integer (length outputSize')
    `L.and` L.as L.plain channels'

-- | The gradient of atg_nn_adaptive_max_pool without saved indices. Wraps
-- @atg_nn_adaptive_max_pool_backward@.
nnAdaptiveMaxPoolBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> Int -- ^ spatial_ndim
  -> R.NnChannels -- ^ channels
  -> IO Tensor
nnAdaptiveMaxPoolBackward gradOutput' input' spatialNdim' channels' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_adaptive_max_pool_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.integer spatialNdim'
    `L.and` L.as L.plain channels'

-- | Average pooling to a given size, over the windows of atg_nn_adaptive_max_pool. Wraps
-- @atg_nn_adaptive_avg_pool@.
nnAdaptiveAvgPool
  :: Tensor -- ^ input
  -> [Int] -- ^ output_size
  -> R.NnChannels -- ^ channels
  -> IO Tensor
nnAdaptiveAvgPool input' outputSize' channels' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_adaptive_avg_pool
    `L.and` L.as L.withHandle input'
    `L.and` L.as (L.list L.integer) outputSize'
    `L.and` L.as L.integer (length outputSize')
    `L.and` L.as L.plain channels'

-- | The gradient of atg_nn_adaptive_avg_pool, from the input's shape alone. Wraps
-- @atg_nn_adaptive_avg_pool_backward@.
nnAdaptiveAvgPoolBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ input_shape
  -> Int -- ^ spatial_ndim
  -> R.NnChannels -- ^ channels
  -> IO Tensor
nnAdaptiveAvgPoolBackward gradOutput' inputShape' spatialNdim' channels' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_adaptive_avg_pool_backward
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as (L.list L.integer) inputShape'
    `L.and` L.as L.integer (length inputShape')
    `L.and` L.as L.integer spatialNdim'
    `L.and` L.as L.plain channels'

-- | Fills result, whose struct_size is set, with the default options. Wraps
-- @atg_nn_prepared_options_defaults@.
nnPreparedOptionsDefaults
  :: IO R.NnPreparedOptions
nnPreparedOptionsDefaults = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultNnPreparedOptions)) R.atg_nn_prepared_options_defaults

-- | Prepares a 1-D to 3-D convolution (a cross-correlation, as in PyTorch) on the weight's device.
-- weight is [out_channels, in_channels \/ groups, kernel...], and bias [out_channels]. Each list
-- has one value for all axes, or one for each, of at most 65536. If not given, stride and dilation
-- are 1, padding_begin is 0, and padding_end is the same as padding_begin. Wraps
-- @atg_nn_prepared_conv@.
nnPreparedConv
  :: Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Maybe [Int] -- ^ stride
  -> Maybe [Int] -- ^ padding_begin
  -> Maybe [Int] -- ^ padding_end
  -> Maybe [Int] -- ^ dilation
  -> Int -- ^ groups
  -> [Option NnPreparedOptions] -- ^ options
  -> IO PreparedLayer
nnPreparedConv weight' bias' stride' paddingBegin' paddingEnd' dilation' groups' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_nn_prepared_conv
    `L.and` L.as L.withHandle weight'
    `L.and` L.as (maybeWith L.withHandle) bias'
    `L.and` L.as (maybeWith (L.list L.integer)) stride'
    `L.and` L.as L.integer (maybe 0 length stride')
    `L.and` L.as (maybeWith (L.list L.integer)) paddingBegin'
    `L.and` L.as L.integer (maybe 0 length paddingBegin')
    `L.and` L.as (maybeWith (L.list L.integer)) paddingEnd'
    `L.and` L.as L.integer (maybe 0 length paddingEnd')
    `L.and` L.as (maybeWith (L.list L.integer)) dilation'
    `L.and` L.as L.integer (maybe 0 length dilation')
    `L.and` L.as L.integer groups'
    `L.and` L.as (lendNnPreparedOptions) options'

-- | Prepares a linear layer on the weight's device. weight is [out_features, in_features], and bias
-- [out_features]. Wraps @atg_nn_prepared_linear@.
nnPreparedLinear
  :: Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> [Option NnPreparedOptions] -- ^ options
  -> IO PreparedLayer
nnPreparedLinear weight' bias' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_nn_prepared_linear
    `L.and` L.as L.withHandle weight'
    `L.and` L.as (maybeWith L.withHandle) bias'
    `L.and` L.as (lendNnPreparedOptions) options'

-- | Runs a layer. input is [batch, in_channels, size...] for a convolution, where the batch axis
-- may be left out, and [..., in_features] for a linear layer. residual has the result's shape. Both
-- have the layer's dtype and device, may have any strides, and must not require grad. The result's
-- channels may be last in memory. The thread's grad and autocast modes have no effect. Wraps
-- @atg_nn_prepared_run@.
nnPreparedRun
  :: PreparedLayer -- ^ self
  -> Tensor -- ^ input
  -> Maybe Tensor -- ^ residual
  -> IO Tensor
nnPreparedRun self' input' residual' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_prepared_run
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'
    `L.and` L.as (maybeWith L.withHandle) residual'

-- | The same, but writes over residual, which saves a copy. It may share memory with input. If an
-- argument is refused, residual is unchanged. Wraps @atg_nn_prepared_run_in_place@.
nnPreparedRunInPlace
  :: PreparedLayer -- ^ self
  -> Tensor -- ^ input
  -> Tensor -- ^ residual
  -> IO Tensor
nnPreparedRunInPlace self' input' residual' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_prepared_run_in_place
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.withHandle residual'

-- | The path that a layer runs on. It never changes. Wraps @atg_nn_prepared_path@.
nnPreparedPath
  :: PreparedLayer -- ^ self
  -> IO R.PreparedPath
nnPreparedPath self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_nn_prepared_path
    `L.and` L.as L.withHandle self'

-- | input times the transpose of weight, plus bias: dense, (batch, outputs). Autograd follows
-- weight and bias only. On the CPU an index out of range is an error. On other devices, where
-- looking would stall, it puts NaNs in result; the functions below wait for the device anyway, and
-- always refuse it. Wraps @atg_nn_sparse_linear@.
nnSparseLinear
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> IO Tensor
nnSparseLinear input' weight' bias' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_sparse_linear
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.withHandle weight'
    `L.and` L.as (maybeWith L.withHandle) bias'

-- | Adds scale times their gradients to grad_weight and grad_bias. Each touched column of
-- grad_weight also gains weight_decay times that of weight, once. weight may be NULL if
-- weight_decay is 0. Wraps @atg_nn_sparse_linear_accumulate@.
nnSparseLinearAccumulate
  :: Tensor -- ^ grad_weight
  -> Maybe Tensor -- ^ grad_bias
  -> Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Double -- ^ scale
  -> Double -- ^ weight_decay
  -> IO ()
nnSparseLinearAccumulate gradWeight' gradBias' gradOutput' input' weight' scale' weightDecay' = do
  C.run $ C.returns C.nothing R.atg_nn_sparse_linear_accumulate
    `L.and` L.as L.withHandle gradWeight'
    `L.and` L.as (maybeWith L.withHandle) gradBias'
    `L.and` L.as L.withHandle gradOutput'
    `L.and` L.as L.withHandle input'
    `L.and` L.as (maybeWith L.withHandle) weight'
    `L.and` L.as L.plain scale'
    `L.and` L.as L.plain weightDecay'

-- | Zeroes the touched columns of grad_weight, and all of grad_bias. Wraps
-- @atg_nn_sparse_linear_zero_grad@.
nnSparseLinearZeroGrad
  :: Tensor -- ^ grad_weight
  -> Maybe Tensor -- ^ grad_bias
  -> Tensor -- ^ input
  -> IO ()
nnSparseLinearZeroGrad gradWeight' gradBias' input' = do
  C.run $ C.returns C.nothing R.atg_nn_sparse_linear_zero_grad
    `L.and` L.as L.withHandle gradWeight'
    `L.and` L.as (maybeWith L.withHandle) gradBias'
    `L.and` L.as L.withHandle input'

-- | Subtracts learning_rate times their gradients from the touched columns of weight, once each,
-- and from bias. bias and grad_bias are both given or neither. Wraps @atg_nn_sparse_linear_update@.
nnSparseLinearUpdate
  :: Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Tensor -- ^ grad_weight
  -> Maybe Tensor -- ^ grad_bias
  -> Tensor -- ^ input
  -> Double -- ^ learning_rate
  -> IO ()
nnSparseLinearUpdate weight' bias' gradWeight' gradBias' input' learningRate' = do
  C.run $ C.returns C.nothing R.atg_nn_sparse_linear_update
    `L.and` L.as L.withHandle weight'
    `L.and` L.as (maybeWith L.withHandle) bias'
    `L.and` L.as L.withHandle gradWeight'
    `L.and` L.as (maybeWith L.withHandle) gradBias'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.plain learningRate'

-- | softmax(scale * query key^T + mask) value. query is (batch, heads, queries, size), key (batch,
-- key_heads, keys, size) and value (batch, key_heads, keys, value_size), where key_heads divides
-- heads. mask broadcasts to (batch, heads, queries, keys); it may also be bool, and true where a
-- key is seen. A query that sees no key gives zeros. The result is (batch, heads, queries,
-- value_size), and may have its queries before its heads in memory. Wraps @atg_nn_attention@.
nnAttention
  :: Tensor -- ^ query
  -> Tensor -- ^ key
  -> Tensor -- ^ value
  -> Maybe Tensor -- ^ mask
  -> [Option NnAttentionOptions] -- ^ options
  -> IO Tensor
nnAttention query' key' value' mask' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_attention
    `L.and` L.as L.withHandle query'
    `L.and` L.as L.withHandle key'
    `L.and` L.as L.withHandle value'
    `L.and` L.as (maybeWith L.withHandle) mask'
    `L.and` L.as (lendNnAttentionOptions) options'

-- | (input - mean) \/ sqrt(variance + eps) * weight + bias, over the last axis. Wraps
-- @atg_nn_layer_norm@.
nnLayerNorm
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Double -- ^ eps
  -> IO Tensor
nnLayerNorm input' weight' bias' eps' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_layer_norm
    `L.and` L.as L.withHandle input'
    `L.and` L.as (maybeWith L.withHandle) weight'
    `L.and` L.as (maybeWith L.withHandle) bias'
    `L.and` L.as L.plain eps'

-- | input \/ sqrt(mean of its squares + eps) * weight, over the last axis. Wraps @atg_nn_rms_norm@.
nnRmsNorm
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Double -- ^ eps
  -> IO Tensor
nnRmsNorm input' weight' eps' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_rms_norm
    `L.and` L.as L.withHandle input'
    `L.and` L.as (maybeWith L.withHandle) weight'
    `L.and` L.as L.plain eps'

-- | Fills result, whose struct_size is set, with PyTorch's defaults for an algorithm. Wraps
-- @atg_optimizer_options_defaults@.
optimizerOptionsDefaults
  :: R.OptimizerAlgorithm -- ^ algorithm
  -> IO R.OptimizerOptions
optimizerOptionsDefaults algorithm' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultOptimizerOptions)) R.atg_optimizer_options_defaults
    `L.and` L.as L.plain algorithm'

-- | Makes an optimizer whose group 0 is parameters: one or more different leaf tensors, dense and
-- of a floating-point or complex dtype. It shares them with the caller. NULL options are the
-- defaults. Wraps @atg_optimizer_new@.
optimizerNew
  :: R.OptimizerAlgorithm -- ^ algorithm
  -> [Tensor] -- ^ parameters
  -> Maybe R.OptimizerOptions -- ^ options
  -> IO Optimizer
optimizerNew algorithm' parameters' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_optimizer_new
    `L.and` L.as L.plain algorithm'
    `L.and` L.as (L.list L.withHandle) parameters'
    `L.and` L.as L.integer (length parameters')
    `L.and` L.as (maybeWith with) options'

-- | Adds a group of parameters that are in no other, and gives its number. NULL options are those
-- that the optimizer was made with. Wraps @atg_optimizer_add_group@.
optimizerAddGroup
  :: Optimizer -- ^ self
  -> [Tensor] -- ^ parameters
  -> Maybe R.OptimizerOptions -- ^ options
  -> IO Int
optimizerAddGroup self' parameters' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_optimizer_add_group
    `L.and` L.as L.withHandle self'
    `L.and` L.as (L.list L.withHandle) parameters'
    `L.and` L.as L.integer (length parameters')
    `L.and` L.as (maybeWith with) options'

-- | Appends parameters that are in no group to one that exists. They start with no state, and
-- L-BFGS forgets its history. Wraps @atg_optimizer_add_parameters@.
optimizerAddParameters
  :: Optimizer -- ^ self
  -> Int -- ^ group
  -> [Tensor] -- ^ parameters
  -> IO ()
optimizerAddParameters self' group' parameters' = do
  C.run $ C.returns C.nothing R.atg_optimizer_add_parameters
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer group'
    `L.and` L.as (L.list L.withHandle) parameters'
    `L.and` L.as L.integer (length parameters')

-- | The number of groups. Wraps @atg_optimizer_group_count@.
optimizerGroupCount
  :: Optimizer -- ^ self
  -> IO Int
optimizerGroupCount self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_optimizer_group_count
    `L.and` L.as L.withHandle self'

-- | A group's parameters. Wraps @atg_optimizer_group_parameters@.
optimizerGroupParameters
  :: Optimizer -- ^ self
  -> Int -- ^ group
  -> IO [Tensor]
optimizerGroupParameters self' group' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.someTensors) R.atg_optimizer_group_parameters
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer group'

-- | Fills result, whose struct_size is set, with a group's options. Wraps
-- @atg_optimizer_group_options@.
optimizerGroupOptions
  :: Optimizer -- ^ self
  -> Int -- ^ group
  -> IO R.OptimizerOptions
optimizerGroupOptions self' group' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultOptimizerOptions)) R.atg_optimizer_group_options
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer group'

-- | Replaces a group's options. The state that it has built up stays. Wraps
-- @atg_optimizer_set_group_options@.
optimizerSetGroupOptions
  :: Optimizer -- ^ self
  -> Int -- ^ group
  -> R.OptimizerOptions -- ^ options
  -> IO ()
optimizerSetGroupOptions self' group' options' = do
  C.run $ C.returns C.nothing R.atg_optimizer_set_group_options
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer group'
    `L.and` L.as with options'

-- | A group's learning rate. Wraps @atg_optimizer_learning_rate@.
optimizerLearningRate
  :: Optimizer -- ^ self
  -> Int -- ^ group
  -> IO Double
optimizerLearningRate self' group' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_optimizer_learning_rate
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer group'

-- | Sets a group's learning rate. Wraps @atg_optimizer_set_learning_rate@.
optimizerSetLearningRate
  :: Optimizer -- ^ self
  -> Int -- ^ group
  -> Double -- ^ learning_rate
  -> IO ()
optimizerSetLearningRate self' group' learningRate' = do
  C.run $ C.returns C.nothing R.atg_optimizer_set_learning_rate
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer group'
    `L.and` L.as L.plain learningRate'

-- | Updates every parameter that has a stored gradient, the same in any thread mode. Only SGD with
-- no weight decay takes sparse gradients; the others refuse them before they change anything. Wraps
-- @atg_optimizer_step@.
optimizerStep
  :: Optimizer -- ^ self
  -> IO ()
optimizerStep self' = do
  C.run $ C.returns C.nothing R.atg_optimizer_step
    `L.and` L.as L.withHandle self'

-- | Steps from the stored gradients and the loss, one real number, that they belong to. If
-- result_again is true, the step is not over: clear the gradients, compute the loss and its
-- gradients at the parameters' new values, and call again. Only L-BFGS asks for that. Until its
-- step is over, it keeps the options that the step began with, gives no state and takes no
-- parameters. Wraps @atg_optimizer_step_with_loss@.
optimizerStepWithLoss
  :: Optimizer -- ^ self
  -> Tensor -- ^ loss
  -> IO Bool
optimizerStepWithLoss self' loss' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_optimizer_step_with_loss
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle loss'

-- | Gives up a step that is not over, if there is one: the parameters and the state go back to what
-- they were before it. Wraps @atg_optimizer_cancel_step@.
optimizerCancelStep
  :: Optimizer -- ^ self
  -> IO ()
optimizerCancelStep self' = do
  C.run $ C.returns C.nothing R.atg_optimizer_cancel_step
    `L.and` L.as L.withHandle self'

-- | Clears the stored gradient of every parameter, so that atg_tensor_grad gives NULL. Wraps
-- @atg_optimizer_zero_grad@.
optimizerZeroGrad
  :: Optimizer -- ^ self
  -> IO ()
optimizerZeroGrad self' = do
  C.run $ C.returns C.nothing R.atg_optimizer_zero_grad
    `L.and` L.as L.withHandle self'

-- | A copy of every group's options and state, without the parameters, as named tensors for
-- atg_checkpoint_save. Every name starts with prefix, and NULL means \"optimizer.\". Wraps
-- @atg_optimizer_state@.
optimizerState
  :: Optimizer -- ^ self
  -> Maybe String -- ^ prefix
  -> IO TensorList
optimizerState self' prefix' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_optimizer_state
    `L.and` L.as L.withHandle self'
    `L.and` L.as (maybeWith L.withText) prefix'

-- | Copies in the options and state from atg_optimizer_state, ignoring names that lack the prefix.
-- The algorithm, the sizes of the groups and the shapes of the parameters must be the same; their
-- device and precision may differ. On failure nothing changes. Wraps @atg_optimizer_set_state@.
optimizerSetState
  :: Optimizer -- ^ self
  -> TensorList -- ^ state
  -> Maybe String -- ^ prefix
  -> IO ()
optimizerSetState self' state' prefix' = do
  C.run $ C.returns C.nothing R.atg_optimizer_set_state
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle state'
    `L.and` L.as (maybeWith L.withText) prefix'

-- | Seeds the default generator of every device, as torch.manual_seed does. Wraps
-- @atg_random_seed@.
randomSeed
  :: Word64 -- ^ seed
  -> IO ()
randomSeed seed' = do
  C.run $ C.returns C.nothing R.atg_random_seed
    `L.and` L.as L.plain seed'

-- | Makes a generator with a state of its own. ATG_DEFAULT means the CPU. Wraps
-- @atg_generator_new@.
generatorNew
  :: R.Device -- ^ device
  -> Word64 -- ^ seed
  -> IO Generator
generatorNew device' seed' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_generator_new
    `L.and` L.as L.plain device'
    `L.and` L.as L.plain seed'

-- | The generator that operators on a device use when given none. ATG_DEFAULT means the CPU. Wraps
-- @atg_generator_default@.
generatorDefault
  :: R.Device -- ^ device
  -> IO Generator
generatorDefault device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_generator_default
    `L.and` L.as L.plain device'

-- | The seed that the generator last started from. Wraps @atg_generator_seed@.
generatorSeed
  :: Generator -- ^ self
  -> IO Word64
generatorSeed self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_generator_seed
    `L.and` L.as L.withHandle self'

-- | Restarts the generator from a seed. Wraps @atg_generator_set_seed@.
generatorSetSeed
  :: Generator -- ^ self
  -> Word64 -- ^ seed
  -> IO ()
generatorSetSeed self' seed' = do
  C.run $ C.returns C.nothing R.atg_generator_set_seed
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.plain seed'

-- | A copy of the generator's state, as a uint8 tensor on the CPU. Wraps @atg_generator_state@.
generatorState
  :: Generator -- ^ self
  -> IO Tensor
generatorState self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_generator_state
    `L.and` L.as L.withHandle self'

-- | Returns the generator to a state from atg_generator_state. Wraps @atg_generator_set_state@.
generatorSetState
  :: Generator -- ^ self
  -> Tensor -- ^ state
  -> IO ()
generatorSetState self' state' = do
  C.run $ C.returns C.nothing R.atg_generator_set_state
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle state'

-- | Begins a recording, and makes it this thread's. Until it ends, a thread that does not have it
-- cannot use the values of the inputs, or of what is computed from them. names is empty, or has an
-- identifier for each input. Wraps @atg_recording_begin@.
recordingBegin
  :: [Tensor] -- ^ inputs
  -> Maybe [String] -- ^ names
  -> IO Recording
recordingBegin inputs' names' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_recording_begin
    `L.and` L.as (L.list L.withHandle) inputs'
    `L.and` L.as L.integer (length inputs')
    `L.and` L.as (maybeWith (L.list L.withText)) names'
    `L.and` L.as L.integer (maybe 0 length names')

-- | Sets the recording that this thread's calls go to; NULL, or one that has ended, means none.
-- Several threads may have the same one. A host whose tasks change threads sets it around each
-- call. Wraps @atg_recording_set_current@.
recordingSetCurrent
  :: Maybe Recording -- ^ recording
  -> IO ()
recordingSetCurrent recording' = do
  C.run $ C.returns C.nothing R.atg_recording_set_current
    `L.and` L.as (maybeWith L.withHandle) recording'

-- | Ends a recording, even if it fails, and gives a module like those of atg_module_load_exported.
-- Its \"forward\" returns the one output or a tuple of them, or a dictionary if names has one for
-- each. Unless options->own_tensors is 1, it keeps the other tensors that the calls used, and
-- writes to those that they wrote to, so no other thread may use the module while the host uses
-- them. Wraps @atg_recording_end@.
recordingEnd
  :: Recording -- ^ self
  -> [Tensor] -- ^ outputs
  -> Maybe [String] -- ^ names
  -> [Option ModuleOptions] -- ^ options
  -> IO Module
recordingEnd self' outputs' names' options' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_recording_end
    `L.and` L.as L.withHandle self'
    `L.and` L.as (L.list L.withHandle) outputs'
    `L.and` L.as L.integer (length outputs')
    `L.and` L.as (maybeWith (L.list L.withText)) names'
    `L.and` L.as L.integer (maybe 0 length names')
    `L.and` L.as (lendModuleOptions) options'

-- | The ABI version of the loaded library. It serves every program built for this version or a
-- lower. Wraps @atg_abi_version@.
abiVersion
  :: IO Int
abiVersion = do
  fromIntegral <$> R.atg_abi_version

-- | The release of the loaded library, such as \"1.1.0\". Valid for ever. Wraps @atg_version@.
version
  :: IO String
version = do
  R.atg_version >>= L.peekText

-- | The LibTorch version that the library was built against, such as \"2.14.1\". Valid for ever.
-- Wraps @atg_torch_version_built@.
torchVersionBuilt
  :: IO String
torchVersionBuilt = do
  R.atg_torch_version_built >>= L.peekText

-- | The LibTorch version in this process. Valid for ever. If it differs from
-- atg_torch_version_built, fallible functions return ATG_ERR_VERSION_MISMATCH. Wraps
-- @atg_torch_version_loaded@.
torchVersionLoaded
  :: IO String
torchVersionLoaded = do
  R.atg_torch_version_loaded >>= L.peekText

-- | Whether LibTorch has a part: \"cuda\", \"cudart\", \"cudnn\", \"cusolver\", \"hip\", \"ipu\",
-- \"lapack\", \"lazy\", \"magma\", \"mkl\", \"mkldnn\", \"mps\", \"openmp\" or \"xla\". Wraps
-- @atg_torch_has@.
torchHas
  :: String -- ^ part
  -> IO Bool
torchHas part' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_torch_has
    `L.and` L.as L.withText part'

-- | The version of \"cudart\" or \"cudnn\", as one number in that library's own way. Wraps
-- @atg_torch_part_version@.
torchPartVersion
  :: String -- ^ part
  -> IO Int
torchPartVersion part' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_torch_part_version
    `L.and` L.as L.withText part'

-- | The library that runs quantized operators, such as \"x86\", \"fbgemm\" or \"qnnpack\". Wraps
-- @atg_torch_quantized_engine@.
torchQuantizedEngine
  :: IO String
torchQuantizedEngine = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_torch_quantized_engine

-- | Chooses that library for the process, as torch.backends.quantized.engine does. Call it before
-- loading a quantized model, while no other thread runs an operator. Wraps
-- @atg_torch_set_quantized_engine@.
torchSetQuantizedEngine
  :: String -- ^ name
  -> IO ()
torchSetQuantizedEngine name' = do
  C.run $ C.returns C.nothing R.atg_torch_set_quantized_engine
    `L.and` L.as L.withText name'

-- | Whether the function with this C name works in this build. It is false for one that can only
-- return ATG_ERR_UNSUPPORTED, and for a name that this release does not know. Wraps
-- @atg_function_available@.
functionAvailable
  :: String -- ^ name
  -> IO Bool
functionAvailable name' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_function_available
    `L.and` L.as L.withText name'

-- | Takes the oldest of LibTorch's warnings from the queue, or gives NULL if there is none. All
-- threads share the queue, which keeps the latest 256. Wraps @atg_warning_poll@.
warningPoll
  :: IO (Maybe String)
warningPoll = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (L.ifAny <$> C.aString)) R.atg_warning_poll

-- | How many warnings were pushed out of the full queue unread. Wraps @atg_warnings_dropped@.
warningsDropped
  :: IO Word64
warningsDropped = do
  fromIntegral <$> R.atg_warnings_dropped

-- | The number of threads that one CPU kernel may use. Wraps @atg_threads_get@.
threadsGet
  :: IO Int
threadsGet = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_threads_get

-- | Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any thread.
-- Wraps @atg_threads_set@.
threadsSet
  :: Int -- ^ count
  -> IO ()
threadsSet count' = do
  C.run $ C.returns C.nothing R.atg_threads_set
    `L.and` L.as L.integer count'

-- | The number of threads that run the tasks which a TorchScript model forks. Wraps
-- @atg_threads_interop@.
threadsInterop
  :: IO Int
threadsInterop = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_threads_interop

-- | Sets the number of threads for forked tasks, 1 to 4096. LibTorch fixes it when it is first set
-- or a task is first forked; after that, any other count is refused. Wraps
-- @atg_threads_set_interop@.
threadsSetInterop
  :: Int -- ^ count
  -> IO ()
threadsSetInterop count' = do
  C.run $ C.returns C.nothing R.atg_threads_set_interop
    `L.and` L.as L.integer count'

-- | Refuses all later calls with ATG_ERR_SHUT_DOWN, and waits for those on other threads to end;
-- ATG_ERR_TIMEOUT means that some have not. Call it before the process exits if other threads may
-- be using the library. It can be repeated but not undone. Errors stay readable. Wraps
-- @atg_shutdown@.
shutdown
  :: Word64 -- ^ timeout_ms
  -> IO ()
shutdown timeoutMs' = do
  C.run $ C.returns C.nothing R.atg_shutdown
    `L.and` L.as L.plain timeoutMs'

-- | An object of a TorchScript class as a module, which gives its methods and attributes. Wraps
-- @atg_module_from_object@.
moduleFromObject
  :: Value -- ^ object
  -> IO Module
moduleFromObject object' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_from_object
    `L.and` L.as L.withHandle object'

-- | Makes an object of a class that a TorchScript module's file defines, such as
-- \"__torch__.Pair\". Wraps @atg_module_new_object@.
moduleNewObject
  :: Module -- ^ self
  -> String -- ^ class_name
  -> [Value] -- ^ arguments
  -> IO Value
moduleNewObject self' className' arguments' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_module_new_object
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText className'
    `L.and` L.as (L.list L.withHandle) arguments'
    `L.and` L.as L.integer (length arguments')

-- | Gives the settings in result, whose struct_size is set, and replaces them with settings unless
-- that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
-- no other thread runs a method. Wraps @atg_script_settings_swap@.
scriptSettingsSwap
  :: Maybe R.ScriptSettings -- ^ settings
  -> IO R.ScriptSettings
scriptSettingsSwap settings' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultScriptSettings)) R.atg_script_settings_swap
    `L.and` L.as (maybeWith with) settings'

-- | Gives the settings in result, whose struct_size is set, and replaces them with settings unless
-- that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
-- no other thread runs an operator. Wraps @atg_settings_swap@.
settingsSwap
  :: Maybe R.Settings -- ^ settings
  -> IO R.Settings
settingsSwap settings' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultSettings)) R.atg_settings_swap
    `L.and` L.as (maybeWith with) settings'

-- | Makes a tensor from a copy of row-major host data. nbytes must be exactly what the shape and
-- dtype need. A device of ATG_DEFAULT means the CPU. Wraps @atg_tensor_from_data@.
tensorFromData
  :: ByteString -- ^ data
  -> [Int] -- ^ shape
  -> R.Dtype -- ^ dtype
  -> R.Device -- ^ device
  -> IO Tensor
tensorFromData data' shape' dtype' device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_tensor_from_data
    `L.and` L.as L.bytes data'
    `L.and` L.as L.integer (Bytes.length data')
    `L.and` L.as (L.list L.integer) shape'
    `L.and` L.as L.integer (length shape')
    `L.and` L.as L.plain dtype'
    `L.and` L.as L.plain device'

-- | Another handle to the same tensor, to be released on its own. Wraps @atg_tensor_retain@.
tensorRetain
  :: Tensor -- ^ self
  -> IO Tensor
tensorRetain self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_tensor_retain
    `L.and` L.as L.withHandle self'

-- | The number of axes. Wraps @atg_tensor_ndim@.
tensorNdim
  :: Tensor -- ^ self
  -> IO Int
tensorNdim self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_tensor_ndim
    `L.and` L.as L.withHandle self'

-- | The size of each axis. capacity, in elements, must be at least the number of axes. Wraps
-- @atg_tensor_shape@.
tensorShape
  :: Tensor -- ^ self
  -> IO [Int]
tensorShape self' = do
  count <- C.run (C.returns C.anInt R.atg_tensor_ndim `C.handle` self')
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.someInts count)) R.atg_tensor_shape
    `L.and` L.as L.withHandle self'

-- | The step along each axis, in elements. capacity must be at least the number of axes. Wraps
-- @atg_tensor_strides@.
tensorStrides
  :: Tensor -- ^ self
  -> IO [Int]
tensorStrides self' = do
  count <- C.run (C.returns C.anInt R.atg_tensor_ndim `C.handle` self')
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.someInts count)) R.atg_tensor_strides
    `L.and` L.as L.withHandle self'

-- | The number of elements. Wraps @atg_tensor_numel@.
tensorNumel
  :: Tensor -- ^ self
  -> IO Int
tensorNumel self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_tensor_numel
    `L.and` L.as L.withHandle self'

-- | The number of bytes that atg_tensor_read gives. Wraps @atg_tensor_nbytes@.
tensorNbytes
  :: Tensor -- ^ self
  -> IO Int
tensorNbytes self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_tensor_nbytes
    `L.and` L.as L.withHandle self'

-- | The element type. Wraps @atg_tensor_dtype@.
tensorDtype
  :: Tensor -- ^ self
  -> IO R.Dtype
tensorDtype self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_tensor_dtype
    `L.and` L.as L.withHandle self'

-- | The device that holds the data. Wraps @atg_tensor_device@.
tensorDevice
  :: Tensor -- ^ self
  -> IO R.Device
tensorDevice self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_tensor_device
    `L.and` L.as L.withHandle self'

-- | Whether the tensor is dense, or which sparse form it has. Wraps @atg_tensor_layout@.
tensorLayout
  :: Tensor -- ^ self
  -> IO R.Layout
tensorLayout self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_tensor_layout
    `L.and` L.as L.withHandle self'

-- | Whether autograd records operations on the tensor. Wraps @atg_tensor_requires_grad@.
tensorRequiresGrad
  :: Tensor -- ^ self
  -> IO Bool
tensorRequiresGrad self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_tensor_requires_grad
    `L.and` L.as L.withHandle self'

-- | The address of a dense tensor's first element, on its device. Follow atg_tensor_strides from
-- it. It is valid while the storage lives and is not resized. A conjugate or negative view is
-- refused, as its memory does not hold its values. Wraps @atg_tensor_data@.
tensorData
  :: Tensor -- ^ self
  -> IO (Ptr ())
tensorData self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_tensor_data
    `L.and` L.as L.withHandle self'

-- | Whether two dense tensors are views of one storage, even if they have no element in common.
-- Wraps @atg_tensor_shares_storage@.
tensorSharesStorage
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Bool
tensorSharesStorage self' other' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_tensor_shares_storage
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle other'

-- | Whether two handles name one tensor, as @is@ does in Python. An in-place operator's result and
-- its argument do; a view and its base do not. Wraps @atg_tensor_is_same@.
tensorIsSame
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Bool
tensorIsSame self' other' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_tensor_is_same
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle other'

-- | The values, shape, dtype and device as text for people. Values that differ are spelled
-- differently, in any locale. Past 1000 elements it is abridged. Wraps @atg_tensor_format@.
tensorFormat
  :: Tensor -- ^ self
  -> IO String
tensorFormat self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_tensor_format
    `L.and` L.as L.withHandle self'

-- | As atg_tensor_format, with this many decimals, up to 100, in each number that is not an
-- integer. Wraps @atg_tensor_format_fixed@.
tensorFormatFixed
  :: Tensor -- ^ self
  -> Int -- ^ decimals
  -> IO String
tensorFormatFixed self' decimals' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_tensor_format_fixed
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer decimals'

-- | The bytes in one element. Wraps @atg_dtype_size@.
dtypeSize
  :: R.Dtype -- ^ dtype
  -> IO Int
dtypeSize dtype' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_dtype_size
    `L.and` L.as L.plain dtype'

-- | PyTorch's name for a dtype, such as \"float32\". Valid for ever. Wraps @atg_dtype_name@.
dtypeName
  :: R.Dtype -- ^ dtype
  -> IO String
dtypeName dtype' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBorrowedString) R.atg_dtype_name
    `L.and` L.as L.plain dtype'

-- | Makes an empty queue. It never drops a notice, and may be released before its tensors. Wraps
-- @atg_notice_queue_new@.
noticeQueueNew
  :: IO NoticeQueue
noticeQueueNew = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_notice_queue_new

-- | Takes the oldest notice. With none waiting, result_found is false and result_ticket 0. Wraps
-- @atg_notice_queue_poll@. The results are: found, ticket.
noticeQueuePoll
  :: NoticeQueue -- ^ self
  -> IO (Bool, Word64)
noticeQueuePoll self' = do
  C.run $ C.returns (C.gather (\r0 r1 -> (r0, r1)) `C.next` C.aBool `C.next` C.aValue) R.atg_notice_queue_poll
    `L.and` L.as L.withHandle self'

-- | Makes a list that shares the given tensors. names is NULL, or gives a name for each, which is
-- copied. Names other than \"\" must differ. Wraps @atg_tensor_list_new@.
tensorListNew
  :: [Tensor] -- ^ tensors
  -> Maybe [String] -- ^ names
  -> IO TensorList
tensorListNew tensors' names' = do
  mapM_ (L.requireLength "names" (length tensors')) names'
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_tensor_list_new
    `L.and` L.as (L.list L.withHandle) tensors'
    `L.and` L.as L.integer (length tensors')
    `L.and` L.as (maybeWith (L.list L.withText)) names'

-- | The number of tensors. Wraps @atg_tensor_list_size@.
tensorListSize
  :: TensorList -- ^ self
  -> IO Int
tensorListSize self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_tensor_list_size
    `L.and` L.as L.withHandle self'

-- | A new handle to the tensor at an index from 0, or NULL if that tensor is undefined. Wraps
-- @atg_tensor_list_get@.
tensorListGet
  :: TensorList -- ^ self
  -> Int -- ^ index
  -> IO Tensor
tensorListGet self' index' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_tensor_list_get
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer index'

-- | The name at an index, or \"\" if it has none. Valid until self is released. Wraps
-- @atg_tensor_list_name@.
tensorListName
  :: TensorList -- ^ self
  -> Int -- ^ index
  -> IO String
tensorListName self' index' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBorrowedString) R.atg_tensor_list_name
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer index'

-- | A new handle to the tensor with this name. It is an error if there is none. Wraps
-- @atg_tensor_list_find@.
tensorListFind
  :: TensorList -- ^ self
  -> String -- ^ name
  -> IO Tensor
tensorListFind self' name' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_tensor_list_find
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText name'

-- | Whether this handle is the only way to the tensor and its memory: no other handle, view, list,
-- graph or model has either. It is false for a tensor that autograd knows, or that is not dense, is
-- quantized or lies in a mapped file. Memory that the host lent counts as the tensor's own. Wraps
-- @atg_tensor_is_exclusive@.
tensorIsExclusive
  :: Tensor -- ^ self
  -> IO Bool
tensorIsExclusive self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_tensor_is_exclusive
    `L.and` L.as L.withHandle self'

-- | A copy that shares nothing with self: no graph, and unlike atg_clone's, no quantization scales.
-- Wraps @atg_tensor_deep_copy@.
tensorDeepCopy
  :: Tensor -- ^ self
  -> IO Tensor
tensorDeepCopy self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_tensor_deep_copy
    `L.and` L.as L.withHandle self'

-- | A copy of a dense tensor that shares its memory until either is written to. Memory that
-- LibTorch did not allocate is copied at once. The first call changes self's storage; after it, any
-- number of threads may make copies at once while nothing writes to self. Wraps
-- @atg_tensor_copy_on_write@.
tensorCopyOnWrite
  :: Tensor -- ^ self
  -> IO Tensor
tensorCopyOnWrite self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_tensor_copy_on_write
    `L.and` L.as L.withHandle self'

-- | Fills result, whose struct_size is set, with the mode that a new thread has. Wraps
-- @atg_thread_mode_defaults@.
threadModeDefaults
  :: IO R.ThreadMode
threadModeDefaults = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultThreadMode)) R.atg_thread_mode_defaults

-- | Python's None. Wraps @atg_value_none@.
valueNone
  :: IO Value
valueNone = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_none

-- | A bool. Wraps @atg_value_from_bool@.
valueFromBool
  :: Bool -- ^ value
  -> IO Value
valueFromBool value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_bool
    `L.and` L.as L.flag value'

-- | An integer. Wraps @atg_value_from_int@.
valueFromInt
  :: Int -- ^ value
  -> IO Value
valueFromInt value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_int
    `L.and` L.as L.integer value'

-- | A real number. Wraps @atg_value_from_real@.
valueFromReal
  :: Double -- ^ value
  -> IO Value
valueFromReal value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_real
    `L.and` L.as L.plain value'

-- | A bool, integer, real or complex number. Wraps @atg_value_from_scalar@.
valueFromScalar
  :: Scalar -- ^ value
  -> IO Value
valueFromScalar value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_scalar
    `L.and` L.as (with . L.toRaw) value'

-- | A copy of a string. Wraps @atg_value_from_string@.
valueFromString
  :: String -- ^ value
  -> IO Value
valueFromString value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_string
    `L.and` L.as L.withText value'

-- | A value that shares a tensor. Wraps @atg_value_from_tensor@.
valueFromTensor
  :: Tensor -- ^ value
  -> IO Value
valueFromTensor value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_tensor
    `L.and` L.as L.withHandle value'

-- | A dtype. A schema's ScalarType takes this, not an integer. Wraps @atg_value_from_dtype@.
valueFromDtype
  :: R.Dtype -- ^ value
  -> IO Value
valueFromDtype value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_dtype
    `L.and` L.as L.plain value'

-- | A layout. Wraps @atg_value_from_layout@.
valueFromLayout
  :: R.Layout -- ^ value
  -> IO Value
valueFromLayout value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_layout
    `L.and` L.as L.plain value'

-- | A memory format. Wraps @atg_value_from_memory_format@.
valueFromMemoryFormat
  :: R.MemoryFormat -- ^ value
  -> IO Value
valueFromMemoryFormat value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_memory_format
    `L.and` L.as L.plain value'

-- | A device. Wraps @atg_value_from_device@.
valueFromDevice
  :: R.Device -- ^ value
  -> IO Value
valueFromDevice value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_device
    `L.and` L.as L.plain value'

-- | An object that shares a generator. Wraps @atg_value_from_generator@.
valueFromGenerator
  :: Generator -- ^ value
  -> IO Value
valueFromGenerator value' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_generator
    `L.and` L.as L.withHandle value'

-- | A list of integers, such as a shape. Wraps @atg_value_from_ints@.
valueFromInts
  :: [Int] -- ^ items
  -> IO Value
valueFromInts items' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_from_ints
    `L.and` L.as (L.list L.integer) items'
    `L.and` L.as L.integer (length items')

-- | A list. Wraps @atg_value_list@.
valueList
  :: [Value] -- ^ items
  -> IO Value
valueList items' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_list
    `L.and` L.as (L.list L.withHandle) items'
    `L.and` L.as L.integer (length items')

-- | A tuple. Wraps @atg_value_tuple@.
valueTuple
  :: [Value] -- ^ items
  -> IO Value
valueTuple items' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_tuple
    `L.and` L.as (L.list L.withHandle) items'
    `L.and` L.as L.integer (length items')

-- | A dictionary, in the order given. Its keys are strings, numbers or tensors, and must differ.
-- Wraps @atg_value_dict@.
valueDict
  :: [Value] -- ^ keys
  -> [Value] -- ^ items
  -> IO Value
valueDict keys' items' = do
  (L.requireLength "items" (length keys')) items'
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_dict
    `L.and` L.as (L.list L.withHandle) keys'
    `L.and` L.as (L.list L.withHandle) items'
    `L.and` L.as L.integer (length keys')

-- | Another handle to the same value, to be released on its own. Wraps @atg_value_retain@.
valueRetain
  :: Value -- ^ self
  -> IO Value
valueRetain self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_retain
    `L.and` L.as L.withHandle self'

-- | What the value holds. Wraps @atg_value_kind_of@.
valueKindOf
  :: Value -- ^ self
  -> IO R.ValueKind
valueKindOf self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_value_kind_of
    `L.and` L.as L.withHandle self'

-- | A bool's value. Wraps @atg_value_to_bool@.
valueToBool
  :: Value -- ^ self
  -> IO Bool
valueToBool self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_value_to_bool
    `L.and` L.as L.withHandle self'

-- | An integer's value. Past INT64_MAX, read it as a scalar. Wraps @atg_value_to_int@.
valueToInt
  :: Value -- ^ self
  -> IO Int
valueToInt self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_value_to_int
    `L.and` L.as L.withHandle self'

-- | A real number's value. Wraps @atg_value_to_real@.
valueToReal
  :: Value -- ^ self
  -> IO Double
valueToReal self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_value_to_real
    `L.and` L.as L.withHandle self'

-- | The value of a bool, integer, real or complex number. Wraps @atg_value_to_scalar@.
valueToScalar
  :: Value -- ^ self
  -> IO Scalar
valueToScalar self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aScalar) R.atg_value_to_scalar
    `L.and` L.as L.withHandle self'

-- | A string's bytes, valid until self is released, and their number without the closing NUL. Wraps
-- @atg_value_to_string@.
valueToString
  :: Value -- ^ self
  -> IO String
valueToString self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aCountedString) R.atg_value_to_string
    `L.and` L.as L.withHandle self'

-- | A new handle to the tensor. Wraps @atg_value_to_tensor@.
valueToTensor
  :: Value -- ^ self
  -> IO Tensor
valueToTensor self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_value_to_tensor
    `L.and` L.as L.withHandle self'

-- | A dtype's value. Wraps @atg_value_to_dtype@.
valueToDtype
  :: Value -- ^ self
  -> IO R.Dtype
valueToDtype self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_value_to_dtype
    `L.and` L.as L.withHandle self'

-- | A layout's value. Wraps @atg_value_to_layout@.
valueToLayout
  :: Value -- ^ self
  -> IO R.Layout
valueToLayout self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_value_to_layout
    `L.and` L.as L.withHandle self'

-- | A memory format's value. Wraps @atg_value_to_memory_format@.
valueToMemoryFormat
  :: Value -- ^ self
  -> IO R.MemoryFormat
valueToMemoryFormat self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_value_to_memory_format
    `L.and` L.as L.withHandle self'

-- | A device's value. Wraps @atg_value_to_device@.
valueToDevice
  :: Value -- ^ self
  -> IO R.Device
valueToDevice self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_value_to_device
    `L.and` L.as L.withHandle self'

-- | The number of items in a list, tuple or dictionary. Wraps @atg_value_size@.
valueSize
  :: Value -- ^ self
  -> IO Int
valueSize self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_value_size
    `L.and` L.as L.withHandle self'

-- | The kind that all items of a container have, or ATG_VALUE_NONE if they differ. An empty list of
-- bools, integers, real numbers or tensors that a call gave still tells which. Wraps
-- @atg_value_item_kind@.
valueItemKind
  :: Value -- ^ self
  -> IO R.ValueKind
valueItemKind self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_value_item_kind
    `L.and` L.as L.withHandle self'

-- | The item of a list, tuple or dictionary at an index from 0. Wraps @atg_value_item@.
valueItem
  :: Value -- ^ self
  -> Int -- ^ index
  -> IO Value
valueItem self' index' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_item
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer index'

-- | The key at an index: a dictionary's key, a named tuple's field name, or else None. Wraps
-- @atg_value_key@.
valueKey
  :: Value -- ^ self
  -> Int -- ^ index
  -> IO Value
valueKey self' index' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_key
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer index'

-- | The item whose key is this string. It is an error if there is none. Wraps @atg_value_find@.
valueFind
  :: Value -- ^ self
  -> String -- ^ key
  -> IO Value
valueFind self' key' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_value_find
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withText key'
