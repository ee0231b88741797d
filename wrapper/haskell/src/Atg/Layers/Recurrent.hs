{-# LANGUAGE DataKinds, OverloadedLabels, TypeOperators #-}

-- | Recurrent layers.
module Atg.Layers.Recurrent
  (Recurrent (..), RecurrentOptions, Gru (..), newGru, runGru, Lstm (..), newLstm, runLstm) where

import Control.Monad (when)
import Data.Maybe (fromMaybe)

import Atg.Internal.Error (refuse)
import Atg.Layers.Layer
import Atg.Layers.Parameterized
import Atg.Pure
import Atg.Pure.Arguments (given)
import Atg.Pure.Tensor (compute)

-- | What a GRU and an LSTM both hold.
data Recurrent = Recurrent
  { recurrentWeights :: [(String, Parameter)] -- ^ In PyTorch's order, from @weight_ih_l0@ on.
  , recurrentHidden :: Int -- ^ The size of the state.
  , recurrentLayers :: Int -- ^ How many are stacked.
  , recurrentBias :: Bool -- ^ Whether the weights include biases.
  , recurrentBidirectional :: Bool -- ^ Whether each layer also runs backwards.
  , recurrentBatchFirst :: Bool -- ^ Inputs are batch by time by features. Otherwise time is first.
  }
  deriving (Show)

instance Parameterized Recurrent where
  visit v layer = (\weights -> layer {recurrentWeights = weights}) <$> traverse named (recurrentWeights layer)
    where
      named (name, weight) = (,) name <$> field name v weight

-- | As in PyTorch: one layer with biases, in one direction, and time first.
type RecurrentOptions =
  '["numLayers" ::: Int, "bias" ::: Bool, "bidirectional" ::: Bool, "batchFirst" ::: Bool]

newRecurrent :: Int -> Int -> Int -> [Option RecurrentOptions] -> IO Recurrent
newRecurrent gates inputs hidden chosen = do
  when (layers < 1 || hidden < 1) (refuse "a recurrent layer needs at least one layer and one hidden unit")
  weights <- sequence
    [ (,) (kind ++ "_l" ++ show level ++ direction) <$> uniformParameter hidden (gates * hidden : columns)
    | level <- [0 .. layers - 1], direction <- directions
    , let width = if level == 0 then inputs else hidden * length directions
    , (kind, columns) <- [("weight_ih", [width]), ("weight_hh", [hidden])] ++ [(b, []) | bias, b <- ["bias_ih", "bias_hh"]]
    ]
  pure (Recurrent weights hidden layers bias both (or (given #batchFirst chosen)))
  where
    layers = fromMaybe 1 (given #numLayers chosen)
    bias = and (given #bias chosen)
    both = or (given #bidirectional chosen)
    directions = "" : ["_reverse" | both]

type Operator r = [Tensor] -> Bool -> Int -> Double -> Bool -> Bool -> Bool -> IO r

-- Runs an operator on a batch, which one sequence is made into. Nothing is drawn, as nothing is dropped.
recur :: Recurrent -> Tensor -> [Tensor] -> (Tensor -> [Tensor] -> Operator r) -> (r -> [Tensor]) -> [Tensor]
recur (Recurrent weights hidden layers bias both batchFirst) x states operator listed
  | length (shape x) == 2 = zipWith (flip squeezeDim) (batchAxis : cycle [1]) (batched (unsqueeze x batchAxis) (map (`unsqueeze` 1) states))
  | otherwise = batched x states
  where
    batchAxis = if batchFirst then 0 else 1
    batched input given' =
      let start = newZeros input [layers * (if both then 2 else 1), size input batchAxis, hidden]
       in listed . compute $
            operator input (given' ++ cycle [start]) (map (valueOf . snd) weights) bias layers 0 True both batchFirst

-- | @nn.GRU@. As a 'Layer' it gives the output at every time.
newtype Gru = Gru Recurrent
  deriving (Show)

-- | From the sizes of an input and of the state.
newGru :: Int -> Int -> [Option RecurrentOptions] -> IO Gru
newGru inputs hidden = fmap Gru . newRecurrent 3 inputs hidden

-- | From a first state, by default zeros, to the output at every time and the last state.
runGru :: Gru -> Tensor -> Maybe Tensor -> (Tensor, Tensor)
runGru (Gru layer) x state = (head results, results !! 1)
  where
    results = recur layer x (foldMap pure state) (\input -> gru input . head) (\(y, h) -> [y, h])

instance Parameterized Gru where visit v (Gru layer) = Gru <$> visit v layer
instance Layer Gru where forward layer x = fst (runGru layer x Nothing)

-- | @nn.LSTM@. As a 'Layer' it gives the output at every time.
newtype Lstm = Lstm Recurrent
  deriving (Show)

-- | From the sizes of an input and of the state.
newLstm :: Int -> Int -> [Option RecurrentOptions] -> IO Lstm
newLstm inputs hidden = fmap Lstm . newRecurrent 4 inputs hidden

-- | Like 'runGru', with a hidden and a cell state.
runLstm :: Lstm -> Tensor -> Maybe (Tensor, Tensor) -> (Tensor, (Tensor, Tensor))
runLstm (Lstm layer) x state = (head results, (results !! 1, results !! 2))
  where
    results = recur layer x (foldMap (\(h, c) -> [h, c]) state) (\input -> lstm input . take 2) (\(y, h, c) -> [y, h, c])

instance Parameterized Lstm where visit v (Lstm layer) = Lstm <$> visit v layer
instance Layer Lstm where forward layer x = fst (runLstm layer x Nothing)
