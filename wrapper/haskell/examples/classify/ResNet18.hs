{-# LANGUAGE DeriveAnyClass, DeriveGeneric, DuplicateRecordFields, OverloadedLabels #-}

-- | ResNet-18, with torchvision's names for its weights.
module ResNet18 (ResNet18, newResNet18) where

import Atg.Layers
import Atg.Pure

data Block = Block
  {conv1 :: Conv, bn1 :: BatchNorm, conv2 :: Conv, bn2 :: BatchNorm, downsample :: Maybe (Conv, BatchNorm)}
  deriving (Generic, Parameterized)

data ResNet18 = ResNet18
  {conv1 :: Conv, bn1 :: BatchNorm, layer1, layer2, layer3, layer4 :: [Block], fc :: Linear}
  deriving (Generic, Parameterized)

instance Layer Block where
  forward (Block c1 n1 c2 n2 shortcut) x = relu (forward (c1, n1, relu, c2, n2) x + forward shortcut x)

instance Layer ResNet18 where
  forward (ResNet18 c n l1 l2 l3 l4 classifier) =
    forward (c, n, pool . relu, [l1, l2, l3, l4], (`meanDim` Just [2, 3]), classifier)
    where
      pool x = maxPool2dWith x [3] [#stride =: [2], #padding =: [1]]

newResNet18 :: IO ResNet18
newResNet18 =
  ResNet18 <$> conv 3 64 7 2 <*> newBatchNorm 64
    <*> stage 64 64 1 <*> stage 64 128 2 <*> stage 128 256 2 <*> stage 256 512 2 <*> newLinear 512 1000
  where
    conv from n k step = newConv from n [k, k] [#stride =: [step], #padding =: [k `div` 2], #bias =: False]
    stage from n step = sequence [block from n step, block n n 1]
    block from n step =
      Block <$> conv from n 3 step <*> newBatchNorm n <*> conv n n 3 1 <*> newBatchNorm n
        <*> sequence (if step > 1 then Just ((,) <$> conv from n 1 step <*> newBatchNorm n) else Nothing)
