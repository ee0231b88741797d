{-# LANGUAGE DataKinds, OverloadedLabels, TypeOperators #-}

-- | Layers that are prepared once, and then run many times for inference. A layer computes
-- @activation (norm (weight applied to input + bias) + residual)@ from its own copy of the
-- parameters.
module Atg.Prepared
  ( PreparedLayer, LayerSettings (..), plainLayer, BatchNorm (..), PreparedActivation (..)
  , PreparedPath (..), ConvOptions, prepareConv, prepareLinear, runLayer, runLayerOver, layerPath
  ) where

import Data.Maybe (fromMaybe)
import Foreign

import Atg.Call
import Atg.Internal.Handle
import Atg.Internal.Option
import Atg.Raw

type PreparedLayer = Owned PreparedLayerObject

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

plainLayer :: LayerSettings
plainLayer = LayerSettings Nothing Nothing PreparedActivationNone slope Nothing Nothing
  where
    slope = nnPreparedNegativeSlope defaultNnPreparedOptions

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
prepareConv weight settings options = withSettings settings $ \raw ->
  run $
    returns aHandle atg_nn_prepared_conv
      `handle` weight `maybeHandle` layerBias settings `maybeInts` given #stride options
      `maybeInts` given #padding options `maybeInts` given #paddingEnd options
      `maybeInts` given #dilation options `int` fromMaybe 1 (given #groups options) `struct` raw

prepareLinear :: Tensor -> LayerSettings -> IO PreparedLayer
prepareLinear weight settings = withSettings settings $ \raw ->
  run $
    returns aHandle atg_nn_prepared_linear
      `handle` weight `maybeHandle` layerBias settings `struct` raw

withSettings :: LayerSettings -> (NnPreparedOptions -> IO a) -> IO a
withSettings settings use =
  lendPart (Just . normMean) $ \mean -> lendPart (Just . normVariance) $ \variance ->
    lendPart normWeight $ \weight -> lendPart normBias $ \bias ->
      use
        defaults
          { nnPreparedNormMean = mean
          , nnPreparedNormVariance = variance
          , nnPreparedNormWeight = weight
          , nnPreparedNormBias = bias
          , nnPreparedNormEps = maybe (nnPreparedNormEps defaults) normEps (layerNorm settings)
          , nnPreparedNegativeSlope = layerNegativeSlope settings
          , nnPreparedActivation = layerActivation settings
          , nnPreparedDtype = fromMaybe (nnPreparedDtype defaults) (layerDtype settings)
          , nnPreparedPath = fromMaybe (nnPreparedPath defaults) (layerRequiredPath settings)
          }
  where
    defaults = defaultNnPreparedOptions
    lendPart part = maybeWith withHandle (layerNorm settings >>= part)

-- | Runs a layer on an input, and a residual if there is one.
runLayer :: PreparedLayer -> Tensor -> Maybe Tensor -> IO Tensor
runLayer layer input residual =
  run (returns aTensor atg_nn_prepared_run `handle` layer `handle` input `maybeHandle` residual)

-- | The same, but writes over the residual, which saves a copy.
runLayerOver :: PreparedLayer -> Tensor -> Tensor -> IO Tensor
runLayerOver layer input residual =
  run (returns aTensor atg_nn_prepared_run_in_place `handle` layer `handle` input `handle` residual)

layerPath :: PreparedLayer -> IO PreparedPath
layerPath layer = run (returns aValue atg_nn_prepared_path `handle` layer)
