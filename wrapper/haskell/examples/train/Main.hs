-- | Teaches a two-layer network to tell three spirals apart.
module Main (main) where

import Control.Monad (forM_, when)
import Text.Printf (printf)

import Atg
import qualified Atg.Ops as T

main :: IO ()
main = do
  manualSeed 1
  (points, labels) <- spirals
  (hiddenParameters, hidden) <- dense 2 64
  (outputParameters, output) <- dense 64 3
  let model x = hidden x >>= T.relu >>= output
  optimizer <-
    newOptimizer OptimizerAdam (hiddenParameters ++ outputParameters) $ \options ->
      options {optimizerLearningRate = 0.03}

  forM_ [0 .. 200 :: Int] $ \number -> do
    zeroGrad optimizer
    loss <- model points >>= (`T.crossEntropyLoss` labels)
    backward loss
    step optimizer
    when (number `mod` 50 == 0) $ do
      value <- toValue loss
      printf "step %3d  loss %.5f\n" number (value :: Float)

  predictions <- withNoGrad (model points >>= (`T.maxDim` 1))
  correct <- T.eq (snd predictions) labels >>= toList
  printf "%d of %d right\n" (length (filter id correct)) (length correct)

-- | A layer's parameters, and the layer.
dense :: Int -> Int -> IO ([Tensor], Tensor -> IO Tensor)
dense inputs outputs = do
  noise <- T.randn [inputs, outputs]
  weight <- T.divScalar noise (RealScalar (sqrt (fromIntegral inputs))) >>= requireGrad
  bias <- T.zeros [outputs] >>= requireGrad
  pure ([weight, bias], \x -> T.addmm bias x weight)

spirals :: IO (Tensor, Tensor)
spirals = (,) <$> fromList [300, 2] (concatMap point samples) <*> fromList [300] (map fst samples)
  where
    samples = [(arm, i / 100) | arm <- [0 .. 2 :: Int], i <- [1 .. 100 :: Float]]
    point (arm, radius) =
      let angle = 2 * pi * fromIntegral arm / 3 + 5 * radius
       in [radius * cos angle, radius * sin angle]
