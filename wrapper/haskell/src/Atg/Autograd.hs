{-# LANGUAGE DataKinds, OverloadedLabels, TypeOperators #-}

-- | Gradients: computing, reading and clipping them.
module Atg.Autograd
  ( requireGrad, requiresGrad, backward, backwardWith, gradients, gradientsWith, PassOptions
  , gradOf, setGrad, clipGradNorm, clipGradValue
  ) where

import qualified Atg.Api as Api
import Atg.Generated.OpsPR (requiresGrad_)
import Atg.Generated.Released
import Atg.Internal.Handle
import Atg.Internal.Option

-- | Marks a leaf for differentiation, in place, and gives it back.
requireGrad :: Tensor -> IO Tensor
requireGrad = requiresGrad_

-- | @weights@ has a tensor for each output. Outputs with one real element need none.
type PassOptions =
  '["weights" ::: [Tensor], "retainGraph" ::: Bool, "createGraph" ::: Bool, "allowUnused" ::: Bool]

-- | Adds a loss's gradient to the stored gradient of every leaf that it depends on.
backward :: Tensor -> IO ()
backward loss = backwardWith [loss] []

-- | 'backward' from several outputs.
backwardWith :: [Tensor] -> [Option PassOptions] -> IO ()
backwardWith outputs options = Api.autogradBackward outputs (weights options) Nothing (pass options)

-- | A loss's gradient with respect to each input. No stored gradient changes.
gradients :: Tensor -> [Tensor] -> IO [Tensor]
gradients loss inputs = gradientsWith [loss] inputs []

-- | With @allowUnused@, an unused input gets a tensor for which 'isDefined' is false.
gradientsWith :: [Tensor] -> [Tensor] -> [Option PassOptions] -> IO [Tensor]
gradientsWith outputs inputs options = Api.autogradGrad outputs inputs (weights options) (pass options)

weights :: [Option PassOptions] -> Maybe [Maybe Tensor]
weights = fmap (map Just) . given #weights

pass :: [Option PassOptions] -> [Option Api.AutogradOptions]
pass options =
  [ #retainGraph =: or (given #retainGraph options), #createGraph =: or (given #createGraph options)
  , #allowUnused =: or (given #allowUnused options)
  ]
