{-# LANGUAGE OverloadedLabels, TypeFamilies #-}

-- | What a layer is, and layers in sequence.
module Atg.Layers.Layer (Layer (..), uniformParameter, optionally) where

import Data.List (foldl')

import qualified Atg.Ops as Ops
import qualified Atg.Internal.Option as Mutable
import Atg.Pure
import Atg.Pure.Tensor (perform)

-- | A function of one tensor. A list or tuple of layers runs them in order, as @nn.Sequential@ does.
class Layer a where
  -- | As in PyTorch's evaluation mode. Gradients flow through it.
  forward :: a -> Tensor -> Tensor

  -- | As in PyTorch's training mode: dropout draws, and a batch norm uses the batch's statistics.
  -- It also gives the layer with its new running statistics, and the same parameters.
  forwardTraining :: a -> Tensor -> IO (Tensor, a)
  forwardTraining layer x = pure (forward layer x, layer)

instance (a ~ Tensor, b ~ Tensor) => Layer (a -> b) where
  forward = id

-- | 'Nothing' passes its input on.
instance Layer a => Layer (Maybe a) where
  forward = maybe id forward
  forwardTraining = maybe (\x -> pure (x, Nothing)) (through Just)

instance Layer a => Layer [a] where
  forward layers x = foldl' (flip forward) x layers
  forwardTraining [] = \x -> pure (x, [])
  forwardTraining (first : rest) = through (uncurry (:)) (first, rest)

instance (Layer a, Layer b) => Layer (a, b) where
  forward (a, b) = forward b . forward a
  forwardTraining (a, b) x = do
    (y, a') <- forwardTraining a x
    through ((,) a') b y

instance (Layer a, Layer b, Layer c) => Layer (a, b, c) where
  forward (a, b, c) = forward (a, (b, c))
  forwardTraining (a, b, c) = through (\(a', (b', c')) -> (a', b', c')) (a, (b, c))

instance (Layer a, Layer b, Layer c, Layer d) => Layer (a, b, c, d) where
  forward (a, b, c, d) = forward (a, (b, c, d))
  forwardTraining (a, b, c, d) = through (\(a', (b', c', d')) -> (a', b', c', d')) (a, (b, c, d))

instance (Layer a, Layer b, Layer c, Layer d, Layer e) => Layer (a, b, c, d, e) where
  forward (a, b, c, d, e) = forward (a, (b, c, d, e))
  forwardTraining (a, b, c, d, e) =
    through (\(a', (b', c', d', e')) -> (a', b', c', d', e')) (a, (b, c, d, e))

instance (Layer a, Layer b, Layer c, Layer d, Layer e, Layer f) => Layer (a, b, c, d, e, f) where
  forward (a, b, c, d, e, f) = forward (a, (b, c, d, e, f))
  forwardTraining (a, b, c, d, e, f) =
    through (\(a', (b', c', d', e', f')) -> (a', b', c', d', e', f')) (a, (b, c, d, e, f))

through :: Layer a => (a -> b) -> a -> Tensor -> IO (Tensor, b)
through rebuild layer x = fmap rebuild <$> forwardTraining layer x

-- | Uniform within one over the root of a count, as PyTorch starts most weights.
uniformParameter :: Int -> [Int] -> IO Parameter
uniformParameter count sizes = perform (Ops.empty sizes >>= drawInto) >>= newParameter . unsafeFreeze
  where
    bound = if count > 0 then 1 / sqrt (fromIntegral count) else 0
    drawInto x = Ops.uniformWith_ x [#from Mutable.=: negate bound, #to Mutable.=: bound]

-- | Runs the action unless the option is given as false.
optionally :: Maybe Bool -> IO a -> IO (Maybe a)
optionally wanted action = if and wanted then Just <$> action else pure Nothing
