-- | Optimizers, which update parameters in place from their stored gradients. Groups of
-- parameters are numbered from 0.
module Atg.Optimizer
  ( Optimizer, OptimizerAlgorithm (..), OptimizerOptions (..), newOptimizer, addGroup, groupCount
  , groupOptions, setGroupOptions, setLearningRate, step, zeroGrad, optimizerState
  , setOptimizerState
  ) where

import Foreign (Ptr)

import Atg.Call
import Atg.Internal.Handle
import Atg.Raw

type Optimizer = Owned OptimizerObject

-- | The function edits PyTorch's defaults for the algorithm:
--
-- > newOptimizer OptimizerAdam parameters (\o -> o {optimizerLearningRate = 0.01})
newOptimizer ::
  OptimizerAlgorithm -> [Tensor] -> (OptimizerOptions -> OptimizerOptions) -> IO Optimizer
newOptimizer algorithm parameters edit = do
  defaults <- run (returns someOptions atg_optimizer_options_defaults `value` algorithm)
  run $
    returns aHandle atg_optimizer_new `value` algorithm `handles` parameters `struct` edit defaults

-- | Gives the new group's number. The function edits the options of group 0.
addGroup :: Optimizer -> [Tensor] -> (OptimizerOptions -> OptimizerOptions) -> IO Int
addGroup optimizer parameters edit = do
  options <- edit <$> groupOptions optimizer 0
  run $
    returns anInt atg_optimizer_add_group `handle` optimizer `handles` parameters `struct` options

groupCount :: Optimizer -> IO Int
groupCount optimizer = run (returns anInt atg_optimizer_group_count `handle` optimizer)

groupOptions :: Optimizer -> Int -> IO OptimizerOptions
groupOptions optimizer group =
  run (returns someOptions atg_optimizer_group_options `handle` optimizer `int` group)

setGroupOptions :: Optimizer -> Int -> OptimizerOptions -> IO ()
setGroupOptions optimizer group options =
  run (does atg_optimizer_set_group_options `handle` optimizer `int` group `struct` options)

setLearningRate :: Optimizer -> Int -> Double -> IO ()
setLearningRate optimizer group rate =
  run (does atg_optimizer_set_learning_rate `handle` optimizer `int` group `value` rate)

step :: Optimizer -> IO ()
step optimizer = run (does atg_optimizer_step `handle` optimizer)

zeroGrad :: Optimizer -> IO ()
zeroGrad optimizer = run (does atg_optimizer_zero_grad `handle` optimizer)

-- | A copy of the options and state, for a checkpoint. Every name starts with @optimizer.@.
optimizerState :: Optimizer -> IO [(String, Tensor)]
optimizerState optimizer =
  run (returns namedTensors atg_optimizer_state `handle` optimizer `maybeString` Nothing)

-- | Other names are ignored, so one checkpoint can hold the parameters too.
setOptimizerState :: Optimizer -> [(String, Tensor)] -> IO ()
setOptimizerState optimizer state =
  run (does atg_optimizer_set_state `handle` optimizer `tensorList` state `maybeString` Nothing)

someOptions :: Result (Ptr OptimizerOptions -> f) f OptimizerOptions
someOptions = aStruct defaultOptimizerOptions
