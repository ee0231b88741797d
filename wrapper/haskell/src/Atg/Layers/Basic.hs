{-# LANGUAGE DataKinds, OverloadedLabels, TypeOperators #-}

-- | Linear, convolution and embedding layers, and those without parameters.
module Atg.Layers.Basic
  ( Linear (..), newLinear, newLinearWith, SparseLinear (..), newSparseLinear, Conv (..), newConv
  , Embedding (..), newEmbedding, Dropout (..), Glu (..), Flatten (..)
  ) where

import Control.Monad (when)
import Data.Maybe (fromMaybe)

import qualified Atg.Api as Api
import Atg.Internal.Error (refuse)
import Atg.Layers.Layer
import Atg.Layers.Parameterized
import Atg.Pure
import Atg.Pure.Arguments (aTensor, given, maybeTensor, run, tensor)

-- | @nn.Linear@.
data Linear = Linear
  { linearWeight :: Parameter -- ^ Outputs by inputs.
  , linearBias :: Maybe Parameter -- ^ One for each output.
  }
  deriving (Show)

-- | From the numbers of inputs and outputs.
newLinear :: Int -> Int -> IO Linear
newLinear inputs outputs = newLinearWith inputs outputs []

-- | 'newLinear', perhaps without a bias.
newLinearWith :: Int -> Int -> [Option '["bias" ::: Bool]] -> IO Linear
newLinearWith inputs outputs chosen =
  Linear <$> uniformParameter inputs [outputs, inputs]
    <*> optionally (given #bias chosen) (uniformParameter inputs [outputs])

instance Parameterized Linear where
  visit v (Linear weight bias) = Linear <$> field "weight" v weight <*> field "bias" v bias

instance Layer Linear where
  forward (Linear weight bias) x = linearWith x (valueOf weight) [#bias =: valueOf b | Just b <- [bias]]

-- | A linear layer whose input is a sparse COO tensor, batch by features.
newtype SparseLinear = SparseLinear Linear
  deriving (Show)

-- | From the numbers of features and outputs.
newSparseLinear :: Int -> Int -> IO SparseLinear
newSparseLinear features outputs = SparseLinear <$> newLinear features outputs

instance Parameterized SparseLinear where
  visit v (SparseLinear layer) = SparseLinear <$> visit v layer

instance Layer SparseLinear where
  forward (SparseLinear (Linear weight bias)) x =
    run aTensor (Api.nnSparseLinear `tensor` x `tensor` valueOf weight `maybeTensor` fmap valueOf bias)

-- | @nn.Conv1d@, @nn.Conv2d@ or @nn.Conv3d@. A list has one value for all axes, or one for each.
data Conv = Conv
  { convWeight :: Parameter -- ^ Outputs, by inputs of a group, by the kernel's sizes.
  , convBias :: Maybe Parameter -- ^ One for each output.
  , convStride :: [Int] -- ^ The step between windows.
  , convPadding :: [Int] -- ^ Zeros on both sides.
  , convDilation :: [Int] -- ^ The step within a window.
  , convGroups :: Int -- ^ Inputs and outputs are split into this many.
  }
  deriving (Show)

-- | From the numbers of input and output channels, and the kernel's size on each axis.
newConv ::
  Int -> Int -> [Int] ->
  [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "groups" ::: Int, "bias" ::: Bool]] ->
  IO Conv
newConv inputs outputs kernel chosen = do
  when (length kernel `notElem` [1, 2, 3]) . refuse $ "newConv: the kernel " ++ show kernel ++ " needs 1 to 3 sizes"
  when (groups < 1 || inputs `mod` groups /= 0 || outputs `mod` groups /= 0) . refuse $
    "newConv: " ++ show groups ++ " groups do not divide " ++ show inputs ++ " inputs and " ++ show outputs ++ " outputs"
  weight <- uniformParameter (product window) (outputs : window)
  bias <- optionally (given #bias chosen) (uniformParameter (product window) [outputs])
  pure . Conv weight bias (fromMaybe [1] (given #stride chosen)) (fromMaybe [0] (given #padding chosen))
    (fromMaybe [1] (given #dilation chosen)) $ groups
  where
    groups = fromMaybe 1 (given #groups chosen)
    window = inputs `div` groups : kernel

instance Parameterized Conv where
  visit v layer =
    (\weight bias -> layer {convWeight = weight, convBias = bias})
      <$> field "weight" v (convWeight layer) <*> field "bias" v (convBias layer)

instance Layer Conv where
  forward (Conv weight bias stride' padding dilation groups) x =
    convolve x (valueOf weight) $
      [#bias =: valueOf b | Just b <- [bias]]
        ++ [#stride =: stride', #padding =: padding, #dilation =: dilation, #groups =: groups]
    where
      convolve = case length (shape (valueOf weight)) of
        3 -> conv1dWith
        4 -> conv2dWith
        _ -> conv3dWith

-- | @nn.Embedding@, which takes a tensor of row numbers.
data Embedding = Embedding
  { embeddingWeight :: Parameter -- ^ Rows by their size.
  , embeddingPadding :: Maybe Int -- ^ A row that gets no gradient.
  }
  deriving (Show)

-- | From the number of rows and their size. The padding row starts as zeros.
newEmbedding :: Int -> Int -> [Option '["paddingIdx" ::: Int]] -> IO Embedding
newEmbedding rows width chosen = do
  noise <- randn [rows, width]
  weight <- newParameter (foldr (\row w -> indexFill w 0 (asTensor [row]) 0) noise (given #paddingIdx chosen))
  pure (Embedding weight ((`mod` rows) <$> given #paddingIdx chosen))

instance Parameterized Embedding where
  visit v (Embedding weight padding) = (`Embedding` padding) <$> field "weight" v weight

instance Layer Embedding where
  forward (Embedding weight padding) x = embeddingWith (valueOf weight) x [#paddingIdx =: fromMaybe (-1) padding]

-- | @nn.Dropout@, with the chance that an element is dropped. Only 'forwardTraining' drops any.
newtype Dropout = Dropout Double
  deriving (Show)

instance Parameterized Dropout where visit _ = pure

instance Layer Dropout where
  forward _ = id
  forwardTraining layer@(Dropout chance) x = (\y -> (y, layer)) <$> dropout x chance True

-- | @nn.GLU@ on an axis: its first half times the sigmoid of its second.
newtype Glu = Glu Int
  deriving (Show)

instance Parameterized Glu where visit _ = pure
instance Layer Glu where forward (Glu axis) x = gluWith x [#dim =: axis]

-- | @nn.Flatten@, which makes one axis of all but the first.
data Flatten = Flatten
  deriving (Show)

instance Parameterized Flatten where visit _ = pure
instance Layer Flatten where forward _ x = flattenWith x [#startDim =: 1]
