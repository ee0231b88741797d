{-# LANGUAGE OverloadedLabels #-}

-- | Parameters, and gradients as a function.
module Atg.Pure.Gradient
  (Parameter (..), newParameter, renew, isTrained, valueOf, grad, gradWithGraph, usedGradients) where

import Data.Maybe (fromMaybe)

import qualified Atg.Autograd as Mutable
import Atg.Internal.Handle (ifDefined)
import Atg.Internal.Option ((=:))
import qualified Atg.Ops as Ops
import Atg.Pure.Arguments (draw, run, tensors)
import Atg.Pure.Tensor

-- | A tensor to differentiate by. Two with equal values are still two, so making one is an action.
newtype Parameter = Parameter Tensor

instance Show Parameter where
  show = show . valueOf

-- | A parameter with these values, and no link to how they were computed.
newParameter :: Tensor -> IO Parameter
newParameter x = draw (Parameter . Tensor) $
  x `seq` (Ops.detach (mutable x) >>= Mutable.requireGrad)

-- | False once it is detached.
isTrained :: Parameter -> Bool
isTrained (Parameter x) = compute (Mutable.requiresGrad $! mutable x)

-- | A parameter with new values, which is trained if the old one was.
renew :: Parameter -> Tensor -> IO Parameter
renew old x = if isTrained old then newParameter x else pure (Parameter (apply Ops.detach x))

-- | The tensor to compute with.
valueOf :: Parameter -> Tensor
valueOf (Parameter x) = x

-- | The gradient of a tensor of one element by each parameter, and zeros for one that it does not
-- depend on. It changes nothing, so it can be asked for again.
grad :: Tensor -> [Parameter] -> [Tensor]
grad = orZeros False

-- | Like 'grad', with results that can be differentiated in turn.
gradWithGraph :: Tensor -> [Parameter] -> [Tensor]
gradWithGraph = orZeros True

orZeros :: Bool -> Tensor -> [Parameter] -> [Tensor]
orZeros graph y parameters =
  zipWith (fromMaybe . apply Ops.zerosLike . valueOf) parameters (usedGradients graph y parameters)

-- | The graph is kept, since another thunk may still need it.
usedGradients :: Bool -> Tensor -> [Parameter] -> [Maybe Tensor]
usedGradients _ _ [] = []
usedGradients graph y parameters =
  run (map (fmap Tensor . ifDefined)) (pass `tensors` [y] `tensors` map valueOf parameters)
  where
    pass outputs inputs =
      Mutable.gradientsWith outputs inputs [#retainGraph =: True, #createGraph =: graph, #allowUnused =: True]
