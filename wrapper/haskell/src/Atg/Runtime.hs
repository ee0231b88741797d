-- | The library as a whole: devices, random numbers, kernel threads, warnings and memory.
module Atg.Runtime
  ( parseDevice, deviceName, manualSeed, Generator, newGenerator, generatorState, setGeneratorState
  , kernelThreads, setKernelThreads, takeWarnings, torchVersion
  , liveBytes, liveHandles, collectGarbage
  ) where

import Data.Word (Word64)

import Atg.Call
import Atg.Internal.Error
import Atg.Internal.Handle
import Atg.Internal.Memory
import Atg.Raw

-- | Reads a device as PyTorch spells it: @cpu@, @cuda@, @cuda:1@.
parseDevice :: String -> IO Device
parseDevice text = run (returns aValue atg_device_parse `string` text)

deviceName :: Device -> IO String
deviceName device = run (returns aString atg_device_name `value` device)

-- | Seeds every device's default generator. A seed gives the same numbers as it does in PyTorch.
manualSeed :: Word64 -> IO ()
manualSeed seed = run (does atg_random_seed `value` seed)

newGenerator :: Device -> Word64 -> IO Generator
newGenerator device seed = run (returns aHandle atg_generator_new `value` device `value` seed)

generatorState :: Generator -> IO Tensor
generatorState generator = run (returns aTensor atg_generator_state `handle` generator)

setGeneratorState :: Generator -> Tensor -> IO ()
setGeneratorState generator state =
  run (does atg_generator_set_state `handle` generator `handle` state)

-- | The number of threads that one CPU kernel may use.
kernelThreads :: IO Int
kernelThreads = run (returns anInt atg_threads_get)

setKernelThreads :: Int -> IO ()
setKernelThreads count = run (does atg_threads_set `int` count)

-- | LibTorch's warnings since the last call, oldest first. Nothing prints them.
takeWarnings :: IO [String]
takeWarnings = do
  warning <- run (returns aString atg_warning_poll)
  if null warning then pure [] else (warning :) <$> takeWarnings

torchVersion :: IO String
torchVersion = atg_torch_version_loaded >>= peekText

-- | The bytes that tensors hold on a device.
liveBytes :: Device -> IO Int
liveBytes device = run (returns anInt atg_device_live_bytes `value` device)

liveHandles :: IO Int
liveHandles = fromIntegral <$> atg_live_handles
