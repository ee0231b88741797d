-- | The library as a whole: devices, random numbers, kernel threads, warnings and memory.
module Atg.Runtime
  ( parseDevice, deviceName, manualSeed, Generator, newGenerator, generatorState, setGeneratorState
  , kernelThreads, setKernelThreads, takeWarnings, torchVersion
  , liveBytes, liveHandles, collectGarbage
  ) where

import qualified Atg.Api as Api
import Atg.Generated.Released
import Atg.Internal.Handle
import Atg.Internal.Memory

-- | LibTorch's warnings since the last call, oldest first. Nothing prints them.
takeWarnings :: IO [String]
takeWarnings = Api.warningPoll >>= maybe (pure []) (\warning -> (warning :) <$> takeWarnings)

-- | The bytes that tensors hold on a device.
liveBytes :: Api.Device -> IO Int
liveBytes = fmap fromIntegral . Api.deviceLiveBytes

-- | The number of handles that have not been released.
liveHandles :: IO Int
liveHandles = fromIntegral <$> Api.liveHandles
