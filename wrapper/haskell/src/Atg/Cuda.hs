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
import Control.Monad (void)
import Data.Bits (shiftR, (.&.))

import qualified Atg.Api as Api
import Atg.Generated.Released
import Atg.Generated.Types
import Atg.Internal.Error
import Atg.Internal.Handle
import Atg.Internal.Memory (collectGarbage)
import Atg.Mode

-- | A queue of work on one GPU.
type Stream = Api.CudaStream
-- | A point in a stream.
type Event = Api.CudaEvent
-- | Captured work, to 'replay'.
type Graph = Api.CudaGraph

-- | The GPU with this index.
device :: Int -> IO Device
device index = parseDevice ("cuda:" ++ show index)

-- | Makes a GPU the current one for an action, as 'withMode' does.
withDevice :: Device -> IO a -> IO a
withDevice Cuda action = action
withDevice gpu@(Device bits) action
  | Device (bits .&. 0xff) /= Cuda = refuse ("withDevice: " ++ show gpu ++ " is not a CUDA device")
  | otherwise = withMode (\mode -> mode {threadModeCudaDeviceIndex = shiftR bits 8 - 1}) action

-- | The cuDNN, determinism and TF32 switches of the whole process.
settings :: IO CudaSettings
settings = Api.cudaSettingsSwap Nothing

-- | Call it only while no other thread runs an operator.
editSettings :: (CudaSettings -> CudaSettings) -> IO ()
editSettings edit = settings >>= void . Api.cudaSettingsSwap . Just . edit

-- | Makes a stream and its device the current ones for an action.
withStream :: Stream -> IO a -> IO a
withStream stream action = do
  number <- Api.cudaStreamId stream
  gpu <- Api.cudaStreamDevice stream
  withDevice gpu (withMode (\mode -> mode {threadModeCudaStream = number}) action)

-- | A GPU's memory, as its driver sees it.
freeAndTotalBytes :: Device -> IO (Int, Int)
freeAndTotalBytes = fmap (\(free, total) -> (fromIntegral free, fromIntegral total)) . Api.cudaMemoryInfo

-- | Frees unreachable tensors, and gives all cached memory back to the driver.
emptyCache :: IO ()
emptyCache = collectGarbage >> Api.cudaMemoryEmptyCache

-- | Records an action's work on a stream other than the default, where it has run once before.
-- The generators are those that it draws from, besides the default. Keep every tensor and layer
-- that it uses reachable for as long as you replay.
capture :: Stream -> [Generator] -> IO a -> IO (Graph, a)
capture stream generators action =
  withStream stream . bracketOnError (Api.cudaGraphBegin Nothing generators) release $ \graph ->
    (,) graph <$> action <* Api.cudaGraphEnd graph
