-- | GPUs, their streams, events, memory and graphs. Import it qualified. The device 'Cuda' means
-- the current one. With no GPU, what needs one throws 'ErrUnsupported' or 'ErrDevice'.
module Atg.Cuda
  ( -- * Devices
    deviceCount, unavailableReason, device, currentDevice, withDevice, productName, properties
  , CudaProperties (..), synchronize, CudaSettings (..), settings, editSettings
    -- * Streams and events
  , Stream, newStream, defaultStream, currentStream, unsafeWrapStream, nativeStream, withStream
  , streamDone, synchronizeStream, waitForStream, waitForEvent, holdTensor
  , Event, newEvent, record, eventDone, synchronizeEvent, elapsedMilliseconds
    -- * Memory
  , CudaMemoryStats (..), memoryStats, resetPeaks, freeAndTotalBytes, setMemoryFraction, emptyCache
  , pinnedEmpty, copyAsync
    -- * Graphs
  , Graph, capture, replay
  ) where

import Control.Exception (bracketOnError)
import Foreign

import Atg.Call
import Atg.Internal.Error
import Atg.Internal.Handle
import Atg.Internal.Memory (collectGarbage)
import Atg.Mode
import Atg.Raw
import Atg.Runtime (parseDevice)

type Stream = Owned CudaStreamObject
type Event = Owned CudaEventObject
type Graph = Owned CudaGraphObject

-- | 0, not an error, without CUDA.
deviceCount :: IO Int
deviceCount = run (returns anInt atg_cuda_device_count)

-- | Why no GPU can be used, if none can.
unavailableReason :: IO (Maybe String)
unavailableReason = do
  reason <- run (returns aString atg_cuda_unavailable_reason)
  pure (if null reason then Nothing else Just reason)

-- | The GPU with this index.
device :: Int -> IO Device
device index = parseDevice ("cuda:" ++ show index)

currentDevice :: IO Device
currentDevice = run (returns aValue atg_cuda_device_current)

-- | Makes a GPU the current one for an action, as 'withMode' does.
withDevice :: Device -> IO a -> IO a
withDevice Cuda action = action
withDevice gpu@(Device bits) action
  | Device (bits .&. 0xff) /= Cuda = refuse ("withDevice: " ++ show gpu ++ " is not a CUDA device")
  | otherwise = withMode (\mode -> mode {threadModeCudaDeviceIndex = shiftR bits 8 - 1}) action

productName :: Device -> IO String
productName gpu = run (returns aString atg_cuda_device_name `value` gpu)

properties :: Device -> IO CudaProperties
properties gpu =
  run (returns (aStruct defaultCudaProperties) atg_cuda_device_properties `value` gpu)

synchronize :: Device -> IO ()
synchronize gpu = run (does atg_cuda_synchronize `value` gpu)

-- | The cuDNN, determinism and TF32 switches of the whole process.
settings :: IO CudaSettings
settings = run (returns (aStruct defaultCudaSettings) atg_cuda_settings_swap `value` nullPtr)

-- | Call it only while no other thread runs an operator.
editSettings :: (CudaSettings -> CudaSettings) -> IO ()
editSettings edit = do
  edited <- edit <$> settings
  run (does atg_cuda_settings_swap `value` nullPtr `struct` edited)

-- | The priority is 0, or negative to run sooner.
newStream :: Device -> Int -> IO Stream
newStream gpu priority = run (returns aHandle atg_cuda_stream_new `value` gpu `int` priority)

defaultStream, currentStream :: Device -> IO Stream
defaultStream gpu = run (returns aHandle atg_cuda_stream_default `value` gpu)
currentStream gpu = run (returns aHandle atg_cuda_stream_current `value` gpu)

-- | Names your own @cudaStream_t@, which must outlive every use: see 'atg_cuda_stream_wrap'.
unsafeWrapStream :: Ptr () -> Device -> IO Stream
unsafeWrapStream native gpu = run (returns aHandle atg_cuda_stream_wrap `value` native `value` gpu)

nativeStream :: Stream -> IO (Ptr ())
nativeStream stream = run (returns aValue atg_cuda_stream_native `handle` stream)

-- | Makes a stream and its device the current ones for an action.
withStream :: Stream -> IO a -> IO a
withStream stream action = do
  number <- run (returns aValue atg_cuda_stream_id `handle` stream)
  gpu <- run (returns aValue atg_cuda_stream_device `handle` stream)
  withDevice gpu (withMode (\mode -> mode {threadModeCudaStream = number}) action)

streamDone :: Stream -> IO Bool
streamDone stream = run (returns aBool atg_cuda_stream_done `handle` stream)

synchronizeStream :: Stream -> IO ()
synchronizeStream stream = run (does atg_cuda_stream_synchronize `handle` stream)

-- | Makes later work on the first stream wait for the work now queued on the second.
waitForStream :: Stream -> Stream -> IO ()
waitForStream stream other = run (does atg_cuda_stream_wait_stream `handle` stream `handle` other)

waitForEvent :: Stream -> Event -> IO ()
waitForEvent stream event = run (does atg_cuda_stream_wait_event `handle` stream `handle` event)

-- | Says that the stream uses a tensor made on another, so that its memory is not reused too soon.
holdTensor :: Stream -> Tensor -> IO ()
holdTensor stream tensor = run (does atg_cuda_stream_hold `handle` stream `handle` tensor)

-- | The argument says whether the event keeps time.
newEvent :: Bool -> IO Event
newEvent timing = run (returns aHandle atg_cuda_event_new `bool` timing)

-- | Moves the event to the end of a stream's work, by default the current stream's.
record :: Event -> Maybe Stream -> IO ()
record event stream = run (does atg_cuda_event_record `handle` event `maybeHandle` stream)

eventDone :: Event -> IO Bool
eventDone event = run (returns aBool atg_cuda_event_done `handle` event)

synchronizeEvent :: Event -> IO ()
synchronizeEvent event = run (does atg_cuda_event_synchronize `handle` event)

elapsedMilliseconds :: Event -> Event -> IO Double
elapsedMilliseconds start end =
  run (returns aValue atg_cuda_event_elapsed_ms `handle` start `handle` end)

memoryStats :: Device -> IO CudaMemoryStats
memoryStats gpu =
  run (returns (aStruct defaultCudaMemoryStats) atg_cuda_memory_get_stats `value` gpu)

resetPeaks :: Device -> IO ()
resetPeaks gpu = run (does atg_cuda_memory_reset_peaks `value` gpu)

freeAndTotalBytes :: Device -> IO (Int, Int)
freeAndTotalBytes gpu =
  run (returns (gather (,) `next` anInt `next` anInt) atg_cuda_memory_info `value` gpu)

setMemoryFraction :: Device -> Double -> IO ()
setMemoryFraction gpu fraction =
  run (does atg_cuda_memory_set_fraction `value` gpu `value` fraction)

-- | Frees unreachable tensors, and gives all cached memory back to the driver.
emptyCache :: IO ()
emptyCache = collectGarbage >> run (does atg_cuda_memory_empty_cache)

-- | An uninitialised CPU tensor that a GPU can copy while the program goes on.
pinnedEmpty :: [Int] -> Dtype -> IO Tensor
pinnedEmpty shape dtype = run (returns aTensor atg_cuda_pinned_empty `ints` shape `value` dtype)

-- | Queues a copy into the first tensor from the second. A CPU tensor must be pinned.
copyAsync :: Tensor -> Tensor -> IO ()
copyAsync destination source = run (does atg_cuda_copy_async `handle` destination `handle` source)

-- | Records an action's work on a stream other than the default, where it has run once before.
-- The generators are those that it draws from, besides the default. Keep every tensor and layer
-- that it uses reachable for as long as you replay.
capture :: Stream -> [Generator] -> IO a -> IO (Graph, a)
capture stream generators action = withStream stream . bracketOnError begin release $ \graph -> do
  result <- action
  run (does atg_cuda_graph_end `handle` graph)
  pure (graph, result)
  where
    begin = run (returns aHandle atg_cuda_graph_begin `value` nullPtr `handles` generators)

replay :: Graph -> IO ()
replay graph = run (does atg_cuda_graph_replay `handle` graph)
