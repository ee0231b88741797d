{-# LANGUAGE DeriveAnyClass, DeriveGeneric, OverloadedLabels #-}

-- | Trains a convolutional network on 8x8 digits. A line of the file is 64 pixels and a label.
module Main (main) where

import Control.Monad (foldM)
import System.Environment (getArgs)
import Text.Printf (printf)

import Atg.Layers
import Atg.Pure

data Net = Net {conv1, conv2 :: Conv, fc :: Linear} deriving (Generic, Parameterized)

instance Layer Net where
  forward net = forward (conv1 net, relu, conv2 net, (`maxPool2d` [2]) . relu, Flatten, fc net)

main :: IO ()
main = do
  [path] <- getArgs
  rows <- asTensor . map (\line -> read ("[" ++ line ++ "]") :: [Int]) . words <$> readFile path
  let heldOut = remainderScalar (arange (size rows 0)) 5 `eq` 0
      (training, test) = (rows ! logicalNot heldOut, rows ! heldOut)
      logits net batch = forward net (reshape (batch ! (All, UpTo 64)) [-1, 1, 8, 8] / 16)
  manualSeed 0
  start <- Net <$> newConv 1 16 [3, 3] [#padding =: [1]] <*> newConv 16 32 [3, 3] [#padding =: [1]] <*> newLinear 512 10
  trainer <- newTrainer OptimizerAdamw 0.01 start
  let train net batch = do
        let loss = crossEntropyLoss (logits net batch) (batch ! (All, 64))
        printf "loss %.6f\n" (asValue loss :: Float)
        runStep trainer net loss
      epoch net _ = randperm (size training 0) >>= \order -> foldM train net (split (training ! order) 32)
  net <- foldM epoch start [1 .. 10 :: Int]
  let right = snd (maxDim (logits net test) 1) `eq` (test ! (All, 64))
  printf "held out: %.1f%%\n" (asValue (100 * mean (toDtype right Float32)) :: Float)
