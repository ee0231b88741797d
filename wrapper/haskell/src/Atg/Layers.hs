-- | Models as records of layers, over "Atg.Pure".
--
-- > data Net = Net {fc1 :: Linear, fc2 :: Linear} deriving (Generic, Parameterized)
-- >
-- > net <- Net <$> newLinear 2 64 <*> newLinear 64 3
-- > trainer <- newTrainer OptimizerAdam 0.03 net
-- > better <- runStep trainer net (crossEntropyLoss (forward (fc1 net, relu, fc2 net) x) labels)
--
-- Layers start with PyTorch's values for the same seed, and their tensors have its names.
module Atg.Layers
  ( Layer (..), Generic
    -- * Layers
  , module Atg.Layers.Basic
  , module Atg.Layers.Norm
  , module Atg.Layers.Recurrent
    -- * A model's tensors
  , Parameterized (..), Visitor (..), field, parameters, namedParameters, stateDict, detached, convertModel
  , module Atg.Layers.Files
    -- * Training
  , module Atg.Layers.Trainer
  , OptimizerAlgorithm (..), OptimizerOptions (..)
  ) where

import GHC.Generics (Generic)

import Atg.Layers.Basic
import Atg.Layers.Files
import Atg.Layers.Layer
import Atg.Layers.Norm
import Atg.Layers.Parameterized
import Atg.Layers.Recurrent
import Atg.Layers.Trainer
import Atg.Optimizer (OptimizerAlgorithm (..), OptimizerOptions (..))
