{-# LANGUAGE OverloadedLabels #-}

-- | ResNet-18 on prepared layers, from weights with torchvision's names.
module ResNet18 (resnet18) where

import Control.Monad ((>=>))
import System.Exit (die)

import Atg
import qualified Atg.Ops as T

type Weights = [(String, Tensor)]

-- | Prepares the model, which takes images to logits.
resnet18 :: Weights -> IO (Tensor -> IO Tensor)
resnet18 weights = do
  stem <- convNorm weights "conv1" "bn1" 2 PreparedActivationRelu
  blocks <- sequence [residualBlock weights stage index | stage <- [1 .. 4], index <- [0, 1]]
  weight <- find weights "fc.weight"
  bias <- find weights "fc.bias"
  classifier <- prepareLinear weight plainLayer {layerBias = Just bias}
  let pool x = T.maxPool2dWith x [3] [#stride =: [2], #padding =: [1]]
      average x = T.meanDim x (Just [2, 3])
  pure (foldr1 (>=>) ([apply stem, pool] ++ blocks ++ [average, apply classifier]))

residualBlock :: Weights -> Int -> Int -> IO (Tensor -> IO Tensor)
residualBlock weights stage index = do
  first <- layer "conv1" "bn1" stride PreparedActivationRelu
  second <- layer "conv2" "bn2" 1 PreparedActivationRelu
  shortcut <-
    if stride == 1
      then pure pure
      else apply <$> layer "downsample.0" "downsample.1" stride PreparedActivationNone
  pure $ \x -> do
    hidden <- apply first x
    shortcut x >>= runLayerOver second hidden
  where
    stride = if stage > 1 && index == 0 then 2 else 1
    prefix = "layer" ++ show stage ++ "." ++ show index ++ "."
    layer conv norm = convNorm weights (prefix ++ conv) (prefix ++ norm)

convNorm :: Weights -> String -> String -> Int -> PreparedActivation -> IO PreparedLayer
convNorm weights conv norm stride activation = do
  kernel <- find weights (conv ++ ".weight")
  padding <- map (`div` 2) . drop 2 <$> shapeOf kernel
  let part name = find weights (norm ++ "." ++ name)
  statistics <-
    BatchNorm <$> part "running_mean" <*> part "running_var"
      <*> (Just <$> part "weight") <*> (Just <$> part "bias") <*> pure 1e-5
  let settings = plainLayer {layerNorm = Just statistics, layerActivation = activation}
  prepareConv kernel settings [#stride =: [stride], #padding =: padding]

apply :: PreparedLayer -> Tensor -> IO Tensor
apply layer x = runLayer layer x Nothing

find :: Weights -> String -> IO Tensor
find weights name = maybe (die ("the weights lack " ++ name)) pure (lookup name weights)
