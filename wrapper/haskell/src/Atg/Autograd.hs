{-# LANGUAGE DataKinds, OverloadedLabels, TypeOperators #-}

-- | Gradients: computing, reading and clipping them.
module Atg.Autograd
  ( requireGrad, requiresGrad, backward, backwardWith, gradients, gradientsWith, PassOptions
  , gradOf, setGrad, clipGradNorm, clipGradValue
  ) where

import Foreign (fromBool)

import Atg.Call
import Atg.Internal.Handle
import Atg.Internal.Option
import Atg.Raw

-- | Marks a leaf for differentiation, in place, and gives it back.
requireGrad :: Tensor -> IO Tensor
requireGrad tensor = run (returns aTensor atg_requires_grad_ `handle` tensor `bool` True)

requiresGrad :: Tensor -> IO Bool
requiresGrad tensor = run (returns aBool atg_tensor_requires_grad `handle` tensor)

-- | @weights@ has a tensor for each output. Outputs with one real element need none.
type PassOptions =
  '["weights" ::: [Tensor], "retainGraph" ::: Bool, "createGraph" ::: Bool, "allowUnused" ::: Bool]

-- | Adds a loss's gradient to the stored gradient of every leaf that it depends on.
backward :: Tensor -> IO ()
backward loss = backwardWith [loss] []

backwardWith :: [Tensor] -> [Option PassOptions] -> IO ()
backwardWith outputs options =
  run $
    does atg_autograd_backward
      `handles` outputs `maybeHandles` given #weights options `maybeHandles` Nothing
      `struct` passOptions options

-- | A loss's gradient with respect to each input. No stored gradient changes.
gradients :: Tensor -> [Tensor] -> IO [Tensor]
gradients loss inputs = gradientsWith [loss] inputs []

-- | With @allowUnused@, an unused input gets a tensor for which 'isDefined' is false.
gradientsWith :: [Tensor] -> [Tensor] -> [Option PassOptions] -> IO [Tensor]
gradientsWith outputs inputs options =
  run $
    returns someTensors atg_autograd_grad
      `handles` outputs `handles` inputs `maybeHandles` given #weights options
      `struct` passOptions options

passOptions :: [Option PassOptions] -> AutogradOptions
passOptions options =
  defaultAutogradOptions
    { autogradRetainGraph = flag (given #retainGraph options)
    , autogradCreateGraph = flag (given #createGraph options)
    , autogradAllowUnused = flag (given #allowUnused options)
    }
  where
    flag = maybe 0 fromBool

-- | The stored gradient itself, if there is one yet.
gradOf :: Tensor -> IO (Maybe Tensor)
gradOf tensor = ifDefined <$> run (returns aTensor atg_tensor_grad `handle` tensor)

setGrad :: Tensor -> Maybe Tensor -> IO ()
setGrad tensor gradient = run (does atg_tensor_set_grad `handle` tensor `maybeHandle` gradient)

-- | Scales the stored gradients so that their Euclidean norm is at most the limit, and gives the
-- norm before that.
clipGradNorm :: [Tensor] -> Double -> IO Tensor
clipGradNorm parameters limit =
  run (returns aTensor atg_autograd_clip_grad_norm `handles` parameters `value` limit `value` 2)

-- | Clamps each element of the stored gradients to within the limit of 0.
clipGradValue :: [Tensor] -> Double -> IO ()
clipGradValue parameters limit =
  run (does atg_autograd_clip_grad_value `handles` parameters `value` limit)
