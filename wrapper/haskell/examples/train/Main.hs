-- | Teaches a two-layer network to tell three spirals apart.
module Main (main) where

import Control.Monad (foldM, when)
import Text.Printf (printf)

import Atg.Layers
import Atg.Pure

main :: IO ()
main = do
  manualSeed 1
  let labels = floorDivideScalar (arange 300) 100
      radius = repeat' (arangeStart 1 101) [3] / 100
      turn = 2 * pi * labels / 3 + 5 * radius
      points = t (radius * stack [cos turn, sin turn])
  start <- (,,) <$> newLinear 2 64 <*> pure relu <*> newLinear 64 3
  trainer <- newTrainer OptimizerAdam 0.03 start
  let train model i = do
        let loss = crossEntropyLoss (forward model points) labels
        when (i `mod` 50 == 0) (printf "step %3d  loss %.5f\n" i (asValue loss :: Float))
        runStep trainer model loss
  model <- foldM train start [0 .. 200 :: Int]
  printf "%d of 300 right\n" (asValue (sum' (snd (maxDim (forward model points) 1) `eq` labels)) :: Int)
