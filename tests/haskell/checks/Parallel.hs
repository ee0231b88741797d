{-# LANGUAGE OverloadedLabels #-}

-- | CUDA control and collectives.
module Parallel (cuda, groupOfOne) where

import Control.Exception (try)
import Control.Monad (forM_, void)
import Data.Maybe (fromJust, isJust)

import Atg
import qualified Atg.Cuda as Cuda
import qualified Atg.Distributed as D
import qualified Atg.Ops as T
import Expect

-- | The argument is PyTorch's count of GPUs.
cuda :: Int -> IO ()
cuda count = do
  Cuda.deviceCount `gives` count
  (isJust <$> Cuda.unavailableReason) `gives` count == 0
  (Cuda.device 1 >>= deviceName) `gives` "cuda:1"
  fails ErrInvalidArgument "not a CUDA device" (Cuda.withDevice Cpu (pure ()))
  if count == 0 then withoutGpu else replayOnGpu

withoutGpu :: IO ()
withoutGpu = forM_ calls $ \call -> do
  Left (AtgError status message) <- try call
  expect message (status `elem` [ErrUnsupported, ErrDevice])
  where
    calls =
      [ Cuda.synchronize Cuda, void (Cuda.newStream Cuda 0), void (Cuda.properties Cuda)
      , void (Cuda.memoryStats Cuda), Cuda.device 1 >>= (`Cuda.withDevice` pure ())
      ]

replayOnGpu :: IO ()
replayOnGpu = do
  stream <- Cuda.newStream Cuda 0
  Cuda.withStream stream $ do
    x <- T.onesWith [2] [#device =: Cuda]
    _ <- T.add x x
    (graph, doubled) <- Cuda.capture stream [] (T.add x x)
    _ <- T.mulScalar_ x 3
    Cuda.replay graph
    pure doubled `holds` [6, 6]
    release x

groupOfOne :: Int -> IO ()
groupOfOne port = do
  let options = D.defaultProcessGroupOptions {D.processGroupTimeoutMs = 60000}
  left <- D.withGroup (D.At "127.0.0.1" port 0 1) Nothing options $ \group -> do
    ((,) <$> D.rank group <*> D.worldSize group) `gives` (0, 1)
    x <- floats [1, 2]
    D.allReduce group x D.ReduceOpSum
    D.broadcast group x 0
    D.allGather group x `holds` [1, 2]
    D.reduceScatter group x D.ReduceOpMax `holds` [1, 2]
    (D.startAllReduce group x D.ReduceOpAverage >>= fmap fromJust . D.wait) `holds` [1, 2]
    (D.startBarrier group >>= fmap isJust . D.wait) `gives` False
    fails ErrInvalidArgument "root" (D.broadcast group x 1)
    parameter <- leaf [3]
    T.square parameter >>= backward
    D.averageGradients group [parameter]
    (fromJust <$> gradOf parameter) `holds` [6]
    pure group
  fails ErrInvalidHandle "atg_process_group_barrier" (D.barrier left)
