-- | Turns an action into a module. The program needs @-threaded@.
module Atg.Record (record) where

import Control.Exception (bracket)

import Atg.Generated.Api
import Atg.Internal.BoundThread
import Atg.Internal.Handle
import Atg.Internal.Option

-- | Runs an action that computes its results from the inputs, and gives a module that does the same
-- for other inputs of those shapes. A thread that the action forks is not recorded.
record :: [Tensor] -> [Option ModuleOptions] -> IO [Tensor] -> IO Module
record inputs options action =
  onBoundThread . bracket (recordingBegin inputs Nothing) release $ \recording -> do
    outputs <- action
    recordingEnd recording outputs Nothing options
