{-# LANGUAGE DataKinds, OverloadedLabels, TypeOperators #-}

-- | Layers that are prepared once, and then run many times for inference. A layer computes
-- @activation (norm (weight applied to input + bias) + residual)@ from its own copy of the
-- parameters.
module Atg.Prepared
  ( PreparedLayer, LayerSettings (..), plainLayer, BatchNorm (..), PreparedActivation (..)
  , PreparedPath (..), ConvOptions, prepareConv, prepareLinear, runLayer, runLayerOver, layerPath
  ) where

import Data.Maybe (catMaybes, fromMaybe)

import Atg.Api (PreparedLayer, Tensor)
import qualified Atg.Api as Api
import Atg.Generated.Released
import Atg.Generated.Types
import Atg.Internal.Option

-- | What follows the weight, and how the layer runs. Start from 'plainLayer'.
data LayerSettings = LayerSettings
  { layerBias :: Maybe Tensor
  , layerNorm :: Maybe BatchNorm
  , layerActivation :: PreparedActivation
  , layerNegativeSlope :: Double
  , -- | Of inputs and results. By default the weight's.
    layerDtype :: Maybe Dtype
  , -- | By default the library chooses.
    layerRequiredPath :: Maybe PreparedPath
  }

-- | No bias, norm or activation.
plainLayer :: LayerSettings
plainLayer = LayerSettings Nothing Nothing PreparedActivationNone slope Nothing Nothing
  where
    slope = nnPreparedNegativeSlope defaultNnPreparedOptions

-- | A batch norm to fold into the weight.
data BatchNorm = BatchNorm
  { normMean :: Tensor
  , normVariance :: Tensor
  , normWeight :: Maybe Tensor
  , normBias :: Maybe Tensor
  , normEps :: Double
  }

-- | A list has one value for all axes, or one for each. @paddingEnd@ is by default @padding@.
type ConvOptions =
  '[ "stride" ::: [Int], "padding" ::: [Int], "paddingEnd" ::: [Int], "dilation" ::: [Int]
   , "groups" ::: Int
   ]

-- | A 1-D to 3-D convolution, with a weight as in PyTorch.
prepareConv :: Tensor -> LayerSettings -> [Option ConvOptions] -> IO PreparedLayer
prepareConv weight settings options =
  Api.nnPreparedConv weight (layerBias settings) (given #stride options) (given #padding options)
    (given #paddingEnd options) (given #dilation options) (fromMaybe 1 (given #groups options))
    (layerOptions settings)

-- | A linear layer, with a weight of outputs by inputs.
prepareLinear :: Tensor -> LayerSettings -> IO PreparedLayer
prepareLinear weight settings = Api.nnPreparedLinear weight (layerBias settings) (layerOptions settings)

layerOptions :: LayerSettings -> [Option Api.NnPreparedOptions]
layerOptions (LayerSettings _ norm activation slope dtype path) =
  [#activation =: activation, #negativeSlope =: slope]
    ++ catMaybes [(#dtype =:) <$> dtype, (#path =:) <$> path] ++ foldMap folded norm
  where
    folded :: BatchNorm -> [Option Api.NnPreparedOptions]
    folded (BatchNorm mean variance weight bias eps) =
      [#normMean =: mean, #normVariance =: variance, #normEps =: eps]
        ++ catMaybes [(#normWeight =:) <$> weight, (#normBias =:) <$> bias]
