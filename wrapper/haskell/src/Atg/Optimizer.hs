-- | Optimizers, which update parameters in place from their stored gradients. Groups of
-- parameters are numbered from 0.
module Atg.Optimizer
  ( Optimizer, OptimizerAlgorithm (..), OptimizerOptions (..), newOptimizer, addGroup, groupCount
  , groupOptions, setGroupOptions, setLearningRate, step, zeroGrad, optimizerState
  , setOptimizerState
  ) where

import Atg.Api (Optimizer)
import qualified Atg.Api as Api
import Atg.Call
import Atg.Generated.Released
import Atg.Internal.Handle (Tensor)
import Atg.Raw

-- | The function edits PyTorch's defaults for the algorithm:
--
-- > newOptimizer OptimizerAdam parameters (\o -> o {optimizerLearningRate = 0.01})
newOptimizer ::
  OptimizerAlgorithm -> [Tensor] -> (OptimizerOptions -> OptimizerOptions) -> IO Optimizer
newOptimizer algorithm parameters edit =
  Api.optimizerOptionsDefaults algorithm >>= Api.optimizerNew algorithm parameters . Just . edit

-- | Gives the new group's number. The function edits the options of group 0.
addGroup :: Optimizer -> [Tensor] -> (OptimizerOptions -> OptimizerOptions) -> IO Int
addGroup optimizer parameters edit =
  groupOptions optimizer 0 >>= Api.optimizerAddGroup optimizer parameters . Just . edit

-- | A copy of the options and state, for a checkpoint. Every name starts with @optimizer.@.
optimizerState :: Optimizer -> IO [(String, Tensor)]
optimizerState optimizer =
  run (returns namedTensors atg_optimizer_state `handle` optimizer `maybeString` Nothing)

-- | Other names are ignored, so one checkpoint can hold the parameters too.
setOptimizerState :: Optimizer -> [(String, Tensor)] -> IO ()
setOptimizerState optimizer state =
  run (does atg_optimizer_set_state `handle` optimizer `tensorList` state `maybeString` Nothing)
