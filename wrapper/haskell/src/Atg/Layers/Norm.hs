{-# LANGUAGE OverloadedLabels #-}

-- | Normalising layers.
module Atg.Layers.Norm (BatchNorm (..), newBatchNorm, LayerNorm (..), newLayerNorm) where

import Control.Monad (when)

import Atg.Internal.Error (refuse)
import Atg.Layers.Layer
import Atg.Layers.Parameterized
import qualified Atg.Ops as Ops
import Atg.Pure
import Atg.Pure.Arguments (aTensor, draw, maybeTensor, tensor)

-- | @nn.BatchNorm1d@, @2d@ or @3d@, over axis 1.
data BatchNorm = BatchNorm
  { batchNormWeight :: Maybe Parameter -- ^ A scale for each channel.
  , batchNormBias :: Maybe Parameter -- ^ A shift for each channel.
  , batchNormMean :: !Tensor -- ^ The running mean.
  , batchNormVariance :: !Tensor -- ^ The running variance.
  , batchNormCount :: !Tensor -- ^ The number of batches seen.
  , batchNormMomentum :: Double -- ^ A new batch's share of the running statistics, at first 0.1.
  , batchNormEps :: Double -- ^ Added to the variance, at first 1e-5.
  }
  deriving (Show)

-- | From the number of channels.
newBatchNorm :: Int -> IO BatchNorm
newBatchNorm channels = do
  (weight, bias) <- affine [channels]
  pure (BatchNorm weight bias (zeros [channels]) (ones [channels]) (asTensor (0 :: Int)) 0.1 1e-5)

affine :: [Int] -> IO (Maybe Parameter, Maybe Parameter)
affine sizes = (\weight bias -> (Just weight, Just bias)) <$> newParameter (ones sizes) <*> newParameter (zeros sizes)

instance Parameterized BatchNorm where
  visit v (BatchNorm weight bias average variance count momentum eps) =
    BatchNorm <$> field "weight" v weight <*> field "bias" v bias <*> field "running_mean" v average
      <*> field "running_var" v variance <*> field "num_batches_tracked" v count <*> pure momentum <*> pure eps

instance Layer BatchNorm where
  forward (BatchNorm weight bias average variance _ _ eps) x =
    batchNorm x (valueOf <$> weight) (valueOf <$> bias) (Just average) (Just variance) False 0 eps True
  forwardTraining (BatchNorm weight bias average variance count momentum eps) x = do
    when (product (take 1 (shape x) ++ drop 2 (shape x)) == 1) . refuse $
      "a batch norm needs more than one value for each channel to train, and got the shape " ++ show (shape x)
    average' <- thaw average
    variance' <- thaw variance
    y <- draw aTensor $
      (Ops.batchNorm `tensor` x `maybeTensor` fmap valueOf weight `maybeTensor` fmap valueOf bias)
        (Just average') (Just variance') True momentum eps True
    (,) y <$> (pure $! BatchNorm weight bias (unsafeFreeze average') (unsafeFreeze variance') (count + 1) momentum eps)

-- | @nn.LayerNorm@.
data LayerNorm = LayerNorm
  { layerNormWeight :: Maybe Parameter -- ^ A scale for each element.
  , layerNormBias :: Maybe Parameter -- ^ A shift for each element.
  , layerNormShape :: [Int] -- ^ The sizes of the last axes, which it normalises over.
  , layerNormEps :: Double -- ^ Added to the variance, at first 1e-5.
  }
  deriving (Show)

-- | From the sizes of the last axes.
newLayerNorm :: [Int] -> IO LayerNorm
newLayerNorm sizes = (\(weight, bias) -> LayerNorm weight bias sizes 1e-5) <$> affine sizes

instance Parameterized LayerNorm where
  visit v (LayerNorm weight bias sizes eps) =
    LayerNorm <$> field "weight" v weight <*> field "bias" v bias <*> pure sizes <*> pure eps

instance Layer LayerNorm where
  forward (LayerNorm weight bias sizes eps) x = layerNormWith x sizes $
    (#eps =: eps) : [#weight =: valueOf w | Just w <- [weight]] ++ [#bias =: valueOf b | Just b <- [bias]]
