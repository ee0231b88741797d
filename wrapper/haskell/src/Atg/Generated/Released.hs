-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, ExplicitNamespaces, TypeOperators #-}
{-# OPTIONS_GHC -O0 -Wno-unused-imports #-}

-- | Functions of Atg.Api under the names that the other modules give them.
module Atg.Generated.Released where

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
import Atg.Generated.Api (AutogradContext, Callable, CudaGraph, CudaStream, CudaEvent, ProcessGroup,
    Work, GradientHook, GradientScaler, Module, PreparedLayer, Optimizer, Recording, NoticeQueue,
    Tensor, TensorList, Generator, Value)

-- | Scales the stored gradients in place so that their norm, as one vector, is at most max_norm.
-- result is the norm before that; if it is not finite, the gradients are not either. norm_type is
-- above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or have no
-- gradient are skipped, and sparse gradients are refused. Wraps @atg_autograd_clip_grad_norm@.
clipGradNorm
  :: [Tensor] -- ^ parameters
  -> Double -- ^ max_norm
  -> IO Tensor
clipGradNorm parameters' maxNorm' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_autograd_clip_grad_norm
    `L.and` L.as (L.list L.withHandle) parameters'
    `L.and` L.as L.integer (length parameters')
    `L.and` L.as L.plain maxNorm'
    `L.and` L.as L.plain 2.0

-- | Clamps each element of the stored gradients, which are dense and real, to within max_value of
-- 0. Wraps @atg_autograd_clip_grad_value@.
clipGradValue
  :: [Tensor] -- ^ parameters
  -> Double -- ^ max_value
  -> IO ()
clipGradValue parameters' maxValue' = do
  C.run $ C.returns C.nothing R.atg_autograd_clip_grad_value
    `L.and` L.as (L.list L.withHandle) parameters'
    `L.and` L.as L.integer (length parameters')
    `L.and` L.as L.plain maxValue'

-- | Queues a copy, as atg_copy_ makes it, on the current stream of the GPU. One tensor is on a GPU,
-- and the other on a GPU or pinned and contiguous; any other copy would wait, and is refused.
-- Either may be released at once, unless it is borrowed. The host must leave pinned memory alone
-- until the stream has made the copy. Wraps @atg_cuda_copy_async@.
copyAsync
  :: Tensor -- ^ destination
  -> Tensor -- ^ source
  -> IO ()
copyAsync destination' source' = do
  C.run $ C.returns C.nothing R.atg_cuda_copy_async
    `L.and` L.as L.withHandle destination'
    `L.and` L.as L.withHandle source'

-- | The number of GPUs that can be used. It is 0, not an error, in a build without CUDA. Wraps
-- @atg_cuda_device_count@.
deviceCount
  :: IO Int
deviceCount = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_cuda_device_count

-- | This thread's current device, with its index. Wraps @atg_cuda_device_current@.
currentDevice
  :: IO R.Device
currentDevice = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_cuda_device_current

-- | The GPU's product name. Wraps @atg_cuda_device_name@.
productName
  :: R.Device -- ^ device
  -> IO String
productName device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_cuda_device_name
    `L.and` L.as L.plain device'

-- | Fills result, whose struct_size is set. Wraps @atg_cuda_device_properties@.
properties
  :: R.Device -- ^ device
  -> IO R.CudaProperties
properties device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultCudaProperties)) R.atg_cuda_device_properties
    `L.and` L.as L.plain device'

-- | Whether the work before the event has ended. Wraps @atg_cuda_event_done@.
eventDone
  :: CudaEvent -- ^ self
  -> IO Bool
eventDone self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_cuda_event_done
    `L.and` L.as L.withHandle self'

-- | Waits for two timing events that were recorded on one device, and gives the milliseconds from
-- self to end on the GPU's clock. Wraps @atg_cuda_event_elapsed_ms@.
elapsedMilliseconds
  :: CudaEvent -- ^ self
  -> CudaEvent -- ^ end
  -> IO Double
elapsedMilliseconds self' end' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_cuda_event_elapsed_ms
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle end'

-- | Makes an event, which counts as done until it is recorded. Timing makes recording slower. Wraps
-- @atg_cuda_event_new@.
newEvent
  :: Bool -- ^ timing
  -> IO CudaEvent
newEvent timing' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_event_new
    `L.and` L.as L.flag timing'

-- | Moves the event to the end of the work now queued on a stream. NULL means the current stream of
-- the current device. Wraps @atg_cuda_event_record@.
record
  :: CudaEvent -- ^ self
  -> Maybe CudaStream -- ^ stream
  -> IO ()
record self' stream' = do
  C.run $ C.returns C.nothing R.atg_cuda_event_record
    `L.and` L.as L.withHandle self'
    `L.and` L.as (maybeWith L.withHandle) stream'

-- | Waits for the work before the event. Wraps @atg_cuda_event_synchronize@.
synchronizeEvent
  :: CudaEvent -- ^ self
  -> IO ()
synchronizeEvent self' = do
  C.run $ C.returns C.nothing R.atg_cuda_event_synchronize
    `L.and` L.as L.withHandle self'

-- | Queues the work on the current stream of the graph's device. Random operators draw new numbers.
-- Wraps @atg_cuda_graph_replay@.
replay
  :: CudaGraph -- ^ self
  -> IO ()
replay self' = do
  C.run $ C.returns C.nothing R.atg_cuda_graph_replay
    `L.and` L.as L.withHandle self'

-- | Fills result, whose struct_size is set. Wraps @atg_cuda_memory_get_stats@.
memoryStats
  :: R.Device -- ^ device
  -> IO R.CudaMemoryStats
memoryStats device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultCudaMemoryStats)) R.atg_cuda_memory_get_stats
    `L.and` L.as L.plain device'

-- | Sets the peaks to the present values. Wraps @atg_cuda_memory_reset_peaks@.
resetPeaks
  :: R.Device -- ^ device
  -> IO ()
resetPeaks device' = do
  C.run $ C.returns C.nothing R.atg_cuda_memory_reset_peaks
    `L.and` L.as L.plain device'

-- | Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past
-- it gives ATG_ERR_OUT_OF_MEMORY. Wraps @atg_cuda_memory_set_fraction@.
setMemoryFraction
  :: R.Device -- ^ device
  -> Double -- ^ fraction
  -> IO ()
setMemoryFraction device' fraction' = do
  C.run $ C.returns C.nothing R.atg_cuda_memory_set_fraction
    `L.and` L.as L.plain device'
    `L.and` L.as L.plain fraction'

-- | Makes an uninitialised CPU tensor in pinned memory, which a GPU can copy while the host goes
-- on. Fill it through atg_tensor_data. atg_pin_memory makes a pinned copy of a tensor. Wraps
-- @atg_cuda_pinned_empty@.
pinnedEmpty
  :: [Int] -- ^ shape
  -> R.Dtype -- ^ dtype
  -> IO Tensor
pinnedEmpty shape' dtype' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_cuda_pinned_empty
    `L.and` L.as (L.list L.integer) shape'
    `L.and` L.as L.integer (length shape')
    `L.and` L.as L.plain dtype'

-- | The stream that this thread uses on a device. Wraps @atg_cuda_stream_current@.
currentStream
  :: R.Device -- ^ device
  -> IO CudaStream
currentStream device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_stream_current
    `L.and` L.as L.plain device'

-- | The stream that a new thread uses on a device. Wraps @atg_cuda_stream_default@.
defaultStream
  :: R.Device -- ^ device
  -> IO CudaStream
defaultStream device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_stream_default
    `L.and` L.as L.plain device'

-- | Whether all work queued so far has ended. Wraps @atg_cuda_stream_done@.
streamDone
  :: CudaStream -- ^ self
  -> IO Bool
streamDone self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_cuda_stream_done
    `L.and` L.as L.withHandle self'

-- | Says that self uses a CUDA tensor made on another stream, as Tensor.record_stream does. Once
-- the tensor is freed, its memory is not reused until the work then queued on self has ended. Wraps
-- @atg_cuda_stream_hold@.
holdTensor
  :: CudaStream -- ^ self
  -> Tensor -- ^ tensor
  -> IO ()
holdTensor self' tensor' = do
  C.run $ C.returns C.nothing R.atg_cuda_stream_hold
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'

-- | The cudaStream_t, for the host's own kernels. The caller does not own it. Wraps
-- @atg_cuda_stream_native@.
nativeStream
  :: CudaStream -- ^ self
  -> IO (Ptr ())
nativeStream self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_cuda_stream_native
    `L.and` L.as L.withHandle self'

-- | The next stream of LibTorch's pool, which has 32 for each device and priority and gives them
-- out in turn. priority is 0, or negative to run sooner; the device's highest stands for any beyond
-- it. Wraps @atg_cuda_stream_new@.
newStream
  :: R.Device -- ^ device
  -> Int -- ^ priority
  -> IO CudaStream
newStream device' priority' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_stream_new
    `L.and` L.as L.plain device'
    `L.and` L.as L.integer priority'

-- | Waits for all work queued so far. Wraps @atg_cuda_stream_synchronize@.
synchronizeStream
  :: CudaStream -- ^ self
  -> IO ()
synchronizeStream self' = do
  C.run $ C.returns C.nothing R.atg_cuda_stream_synchronize
    `L.and` L.as L.withHandle self'

-- | Makes later work on self wait for the event's present point. The caller does not wait. Wraps
-- @atg_cuda_stream_wait_event@.
waitForEvent
  :: CudaStream -- ^ self
  -> CudaEvent -- ^ event
  -> IO ()
waitForEvent self' event' = do
  C.run $ C.returns C.nothing R.atg_cuda_stream_wait_event
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle event'

-- | Makes later work on self wait for the work now queued on other. The caller does not wait. Wraps
-- @atg_cuda_stream_wait_stream@.
waitForStream
  :: CudaStream -- ^ self
  -> CudaStream -- ^ other
  -> IO ()
waitForStream self' other' = do
  C.run $ C.returns C.nothing R.atg_cuda_stream_wait_stream
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle other'

-- | Names the host's own cudaStream_t, which must belong to the device's primary context. NULL is
-- the default stream; cudaStreamPerThread is refused. The host still owns the stream, and keeps it
-- until no mode names it, and the tensors that were made or held on it are gone from the cache.
-- Wraps @atg_cuda_stream_wrap@.
unsafeWrapStream
  :: Ptr () -- ^ native
  -> R.Device -- ^ device
  -> IO CudaStream
unsafeWrapStream native' device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_cuda_stream_wrap
    `L.and` L.as L.plain native'
    `L.and` L.as L.plain device'

-- | Waits for the work on all streams of a device, and reports any fault in it. Wraps
-- @atg_cuda_synchronize@.
synchronize
  :: R.Device -- ^ device
  -> IO ()
synchronize device' = do
  C.run $ C.returns C.nothing R.atg_cuda_synchronize
    `L.and` L.as L.plain device'

-- | Why no GPU can be used, in words for people, or NULL if one can. It works in every build. Wraps
-- @atg_cuda_unavailable_reason@.
unavailableReason
  :: IO (Maybe String)
unavailableReason = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (L.ifAny <$> C.aString)) R.atg_cuda_unavailable_reason

-- | Spells a device as atg_device_parse reads it. Wraps @atg_device_name@.
deviceName
  :: R.Device -- ^ device
  -> IO String
deviceName device' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_device_name
    `L.and` L.as L.plain device'

-- | Reads a device as PyTorch spells it: \"cpu\", \"cuda\", \"cuda:1\". The device need not be
-- present. Wraps @atg_device_parse@.
parseDevice
  :: String -- ^ text
  -> IO R.Device
parseDevice text' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_device_parse
    `L.and` L.as L.withText text'

-- | Makes a generator with a state of its own. ATG_DEFAULT means the CPU. Wraps
-- @atg_generator_new@.
newGenerator
  :: R.Device -- ^ device
  -> Word64 -- ^ seed
  -> IO Generator
newGenerator device' seed' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_generator_new
    `L.and` L.as L.plain device'
    `L.and` L.as L.plain seed'

-- | Returns the generator to a state from atg_generator_state. Wraps @atg_generator_set_state@.
setGeneratorState
  :: Generator -- ^ self
  -> Tensor -- ^ state
  -> IO ()
setGeneratorState self' state' = do
  C.run $ C.returns C.nothing R.atg_generator_set_state
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle state'

-- | A copy of the generator's state, as a uint8 tensor on the CPU. Wraps @atg_generator_state@.
generatorState
  :: Generator -- ^ self
  -> IO Tensor
generatorState self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_generator_state
    `L.and` L.as L.withHandle self'

-- | The path that a layer runs on. It never changes. Wraps @atg_nn_prepared_path@.
layerPath
  :: PreparedLayer -- ^ self
  -> IO R.PreparedPath
layerPath self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_nn_prepared_path
    `L.and` L.as L.withHandle self'

-- | Runs a layer. input is [batch, in_channels, size...] for a convolution, where the batch axis
-- may be left out, and [..., in_features] for a linear layer. residual has the result's shape. Both
-- have the layer's dtype and device, may have any strides, and must not require grad. The result's
-- channels may be last in memory. The thread's grad and autocast modes have no effect. Wraps
-- @atg_nn_prepared_run@.
runLayer
  :: PreparedLayer -- ^ self
  -> Tensor -- ^ input
  -> Maybe Tensor -- ^ residual
  -> IO Tensor
runLayer self' input' residual' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_prepared_run
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'
    `L.and` L.as (maybeWith L.withHandle) residual'

-- | The same, but writes over residual, which saves a copy. It may share memory with input. If an
-- argument is refused, residual is unchanged. Wraps @atg_nn_prepared_run_in_place@.
runLayerOver
  :: PreparedLayer -- ^ self
  -> Tensor -- ^ input
  -> Tensor -- ^ residual
  -> IO Tensor
runLayerOver self' input' residual' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_nn_prepared_run_in_place
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.withHandle residual'

-- | The number of groups. Wraps @atg_optimizer_group_count@.
groupCount
  :: Optimizer -- ^ self
  -> IO Int
groupCount self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_optimizer_group_count
    `L.and` L.as L.withHandle self'

-- | Fills result, whose struct_size is set, with a group's options. Wraps
-- @atg_optimizer_group_options@.
groupOptions
  :: Optimizer -- ^ self
  -> Int -- ^ group
  -> IO R.OptimizerOptions
groupOptions self' group' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.aStruct R.defaultOptimizerOptions)) R.atg_optimizer_group_options
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer group'

-- | Replaces a group's options. The state that it has built up stays. Wraps
-- @atg_optimizer_set_group_options@.
setGroupOptions
  :: Optimizer -- ^ self
  -> Int -- ^ group
  -> R.OptimizerOptions -- ^ options
  -> IO ()
setGroupOptions self' group' options' = do
  C.run $ C.returns C.nothing R.atg_optimizer_set_group_options
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer group'
    `L.and` L.as with options'

-- | Sets a group's learning rate. Wraps @atg_optimizer_set_learning_rate@.
setLearningRate
  :: Optimizer -- ^ self
  -> Int -- ^ group
  -> Double -- ^ learning_rate
  -> IO ()
setLearningRate self' group' learningRate' = do
  C.run $ C.returns C.nothing R.atg_optimizer_set_learning_rate
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.integer group'
    `L.and` L.as L.plain learningRate'

-- | Updates every parameter that has a stored gradient, the same in any thread mode. Only SGD with
-- no weight decay takes sparse gradients; the others refuse them before they change anything. Wraps
-- @atg_optimizer_step@.
step
  :: Optimizer -- ^ self
  -> IO ()
step self' = do
  C.run $ C.returns C.nothing R.atg_optimizer_step
    `L.and` L.as L.withHandle self'

-- | Clears the stored gradient of every parameter, so that atg_tensor_grad gives NULL. Wraps
-- @atg_optimizer_zero_grad@.
zeroGrad
  :: Optimizer -- ^ self
  -> IO ()
zeroGrad self' = do
  C.run $ C.returns C.nothing R.atg_optimizer_zero_grad
    `L.and` L.as L.withHandle self'

-- | All the ranks' inputs, joined along the first axis in the order of rank. An input with no axes
-- counts as one of shape [1]. Wraps @atg_process_group_all_gather@.
allGather
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ input
  -> IO Tensor
allGather self' input' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_process_group_all_gather
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'

-- | Starts atg_process_group_all_gather. Do not write to input until atg_work_wait returns. Wraps
-- @atg_process_group_all_gather_async@.
startAllGather
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ input
  -> IO Work
startAllGather self' input' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_all_gather_async
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'

-- | Replaces tensor, on every rank, with the reduction of all the ranks' tensors. Wraps
-- @atg_process_group_all_reduce@.
allReduce
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ tensor
  -> R.ReduceOp -- ^ op
  -> IO ()
allReduce self' tensor' op' = do
  C.run $ C.returns C.nothing R.atg_process_group_all_reduce
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'
    `L.and` L.as L.plain op'

-- | Starts atg_process_group_all_reduce. Leave tensor alone until atg_work_wait returns. Wraps
-- @atg_process_group_all_reduce_async@.
startAllReduce
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ tensor
  -> R.ReduceOp -- ^ op
  -> IO Work
startAllReduce self' tensor' op' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_all_reduce_async
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'
    `L.and` L.as L.plain op'

-- | Replaces the stored gradient of each of parameters, which are leaves, with its average over the
-- ranks. They travel in buckets of up to bucket_bytes, or alone if larger; 0 is 25 MiB. A gradient
-- that some ranks lack counts as zeros there, and one that all lack stays absent. Sparse gradients
-- are refused. If the exchange fails, no gradient changes. Every rank must be libatg's. On CUDA the
-- caller waits for the GPU only if one of parameters has no gradient on this rank. Wraps
-- @atg_process_group_average_gradients@.
averageGradients
  :: ProcessGroup -- ^ self
  -> [Tensor] -- ^ parameters
  -> IO ()
averageGradients self' parameters' = do
  C.run $ C.returns C.nothing R.atg_process_group_average_gradients
    `L.and` L.as L.withHandle self'
    `L.and` L.as (L.list L.withHandle) parameters'
    `L.and` L.as L.integer (length parameters')
    `L.and` L.as L.integer 0

-- | Waits until every rank has called it, and has finished the collectives that it started before.
-- Wraps @atg_process_group_barrier@.
barrier
  :: ProcessGroup -- ^ self
  -> IO ()
barrier self' = do
  C.run $ C.returns C.nothing R.atg_process_group_barrier
    `L.and` L.as L.withHandle self'

-- | Starts atg_process_group_barrier. Wraps @atg_process_group_barrier_async@.
startBarrier
  :: ProcessGroup -- ^ self
  -> IO Work
startBarrier self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_barrier_async
    `L.and` L.as L.withHandle self'

-- | Replaces tensor, on every rank, with that of the rank root. Wraps
-- @atg_process_group_broadcast@.
broadcast
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ tensor
  -> Int -- ^ root
  -> IO ()
broadcast self' tensor' root' = do
  C.run $ C.returns C.nothing R.atg_process_group_broadcast
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'
    `L.and` L.as L.integer root'

-- | Starts atg_process_group_broadcast. Leave tensor alone until atg_work_wait returns. Wraps
-- @atg_process_group_broadcast_async@.
startBroadcast
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ tensor
  -> Int -- ^ root
  -> IO Work
startBroadcast self' tensor' root' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_broadcast_async
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle tensor'
    `L.and` L.as L.integer root'

-- | The device that this rank's tensors must be on. Wraps @atg_process_group_device@.
groupDevice
  :: ProcessGroup -- ^ self
  -> IO R.Device
groupDevice self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_process_group_device
    `L.and` L.as L.withHandle self'

-- | This process's number in the group, from 0. Wraps @atg_process_group_rank@.
rank
  :: ProcessGroup -- ^ self
  -> IO Int
rank self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_process_group_rank
    `L.and` L.as L.withHandle self'

-- | Reduces all the ranks' inputs, cuts the first axis into one equal part for each rank, and gives
-- this rank's part. Wraps @atg_process_group_reduce_scatter@.
reduceScatter
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ input
  -> R.ReduceOp -- ^ op
  -> IO Tensor
reduceScatter self' input' op' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_process_group_reduce_scatter
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.plain op'

-- | Starts atg_process_group_reduce_scatter. Do not write to input until atg_work_wait returns.
-- Wraps @atg_process_group_reduce_scatter_async@.
startReduceScatter
  :: ProcessGroup -- ^ self
  -> Tensor -- ^ input
  -> R.ReduceOp -- ^ op
  -> IO Work
startReduceScatter self' input' op' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aHandle) R.atg_process_group_reduce_scatter_async
    `L.and` L.as L.withHandle self'
    `L.and` L.as L.withHandle input'
    `L.and` L.as L.plain op'

-- | The number of ranks. Wraps @atg_process_group_world_size@.
worldSize
  :: ProcessGroup -- ^ self
  -> IO Int
worldSize self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_process_group_world_size
    `L.and` L.as L.withHandle self'

-- | Seeds the default generator of every device, as torch.manual_seed does. Wraps
-- @atg_random_seed@.
manualSeed
  :: Word64 -- ^ seed
  -> IO ()
manualSeed seed' = do
  C.run $ C.returns C.nothing R.atg_random_seed
    `L.and` L.as L.plain seed'

-- | The device that holds the data. Wraps @atg_tensor_device@.
deviceOf
  :: Tensor -- ^ self
  -> IO R.Device
deviceOf self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_tensor_device
    `L.and` L.as L.withHandle self'

-- | The element type. Wraps @atg_tensor_dtype@.
dtypeOf
  :: Tensor -- ^ self
  -> IO R.Dtype
dtypeOf self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_tensor_dtype
    `L.and` L.as L.withHandle self'

-- | The values, shape, dtype and device as text for people. Values that differ are spelled
-- differently, in any locale. Past 1000 elements it is abridged. Wraps @atg_tensor_format@.
formatTensor
  :: Tensor -- ^ self
  -> IO String
formatTensor self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aString) R.atg_tensor_format
    `L.and` L.as L.withHandle self'

-- | Makes a tensor from a copy of row-major host data. nbytes must be exactly what the shape and
-- dtype need. A device of ATG_DEFAULT means the CPU. Wraps @atg_tensor_from_data@.
fromBytes
  :: R.Dtype -- ^ dtype
  -> [Int] -- ^ shape
  -> ByteString -- ^ data
  -> IO Tensor
fromBytes dtype' shape' data' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aTensor) R.atg_tensor_from_data
    `L.and` L.as L.bytes data'
    `L.and` L.as L.integer (Bytes.length data')
    `L.and` L.as (L.list L.integer) shape'
    `L.and` L.as L.integer (length shape')
    `L.and` L.as L.plain dtype'
    `L.and` L.as L.plain R.Cpu

-- | The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self
-- does not require a gradient, or is no leaf and atg_retain_grad was not called on it. Wraps
-- @atg_tensor_grad@.
gradOf
  :: Tensor -- ^ self
  -> IO (Maybe Tensor)
gradOf self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (L.ifDefined <$> C.aTensor)) R.atg_tensor_grad
    `L.and` L.as L.withHandle self'

-- | Whether the tensor is dense, or which sparse form it has. Wraps @atg_tensor_layout@.
layoutOf
  :: Tensor -- ^ self
  -> IO R.Layout
layoutOf self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aValue) R.atg_tensor_layout
    `L.and` L.as L.withHandle self'

-- | Whether autograd records operations on the tensor. Wraps @atg_tensor_requires_grad@.
requiresGrad
  :: Tensor -- ^ self
  -> IO Bool
requiresGrad self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_tensor_requires_grad
    `L.and` L.as L.withHandle self'

-- | Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes add
-- to it in place. NULL clears the stored gradient, and is accepted for any tensor. Wraps
-- @atg_tensor_set_grad@.
setGrad
  :: Tensor -- ^ self
  -> Maybe Tensor -- ^ gradient
  -> IO ()
setGrad self' gradient' = do
  C.run $ C.returns C.nothing R.atg_tensor_set_grad
    `L.and` L.as L.withHandle self'
    `L.and` L.as (maybeWith L.withHandle) gradient'

-- | The size of each axis. capacity, in elements, must be at least the number of axes. Wraps
-- @atg_tensor_shape@.
shapeOf
  :: Tensor -- ^ self
  -> IO [Int]
shapeOf self' = do
  count <- C.run (C.returns C.anInt R.atg_tensor_ndim `C.handle` self')
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.someInts count)) R.atg_tensor_shape
    `L.and` L.as L.withHandle self'

-- | The step along each axis, in elements. capacity must be at least the number of axes. Wraps
-- @atg_tensor_strides@.
stridesOf
  :: Tensor -- ^ self
  -> IO [Int]
stridesOf self' = do
  count <- C.run (C.returns C.anInt R.atg_tensor_ndim `C.handle` self')
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (C.someInts count)) R.atg_tensor_strides
    `L.and` L.as L.withHandle self'

-- | The number of threads that one CPU kernel may use. Wraps @atg_threads_get@.
kernelThreads
  :: IO Int
kernelThreads = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.anInt) R.atg_threads_get

-- | Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any thread.
-- Wraps @atg_threads_set@.
setKernelThreads
  :: Int -- ^ count
  -> IO ()
setKernelThreads count' = do
  C.run $ C.returns C.nothing R.atg_threads_set
    `L.and` L.as L.integer count'

-- | The LibTorch version in this process. Valid for ever. If it differs from
-- atg_torch_version_built, fallible functions return ATG_ERR_VERSION_MISMATCH. Wraps
-- @atg_torch_version_loaded@.
torchVersion
  :: IO String
torchVersion = do
  R.atg_torch_version_loaded >>= L.peekText

-- | Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait for.
-- Wraps @atg_work_done@.
isDone
  :: Work -- ^ self
  -> IO Bool
isDone self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` C.aBool) R.atg_work_done
    `L.and` L.as L.withHandle self'

-- | Waits for the collective, and gives its error or its tensor: the one that it changed or made,
-- and NULL for a barrier. It may be called again, and after the group's release. On CUDA it is the
-- current stream that waits, except for a barrier. Wraps @atg_work_wait@.
wait
  :: Work -- ^ self
  -> IO (Maybe Tensor)
wait self' = do
  C.run $ C.returns (C.gather (\r0 -> r0) `C.next` (L.ifDefined <$> C.aTensor)) R.atg_work_wait
    `L.and` L.as L.withHandle self'
