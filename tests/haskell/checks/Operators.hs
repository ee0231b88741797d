{-# LANGUAGE OverloadedLabels #-}

-- | A call with each kind of argument and result. test_package.py makes the same ones in PyTorch.
module Operators (saveResults) where

import Atg
import qualified Atg.Ops as T

saveResults :: IO ()
saveResults = do
  manualSeed 7
  x <- T.randn [1, 4, 5, 5]
  w <- T.randn [2, 4, 3, 3]
  b <- T.randn [2]
  m <- T.randn [3, 4]
  positive <- T.gtScalar m 0
  rows <- fromList [2] [2, 0 :: Int]
  generator <- newGenerator Cpu 3
  let pair = fmap (\(first, second) -> [first, second])
      one = fmap pure
      conv = prepareConv w plainLayer {layerBias = Just b, layerActivation = PreparedActivationRelu}
  results <-
    traverse sequence
      [ ("defaults", one (T.conv2d x w))
      , ("options", one (T.conv2dWith x w [#padding =: [9], #bias =: b, #padding =: [1, 2]]))
      , ("scalar_default", one (T.leakyRelu m))
      , ("scalar_option", one (T.addWith m m [#alpha =: -2.5]))
      , ("negative_default", one (T.flatten x))
      , ("float_default", one (T.layerNorm m [4]))
      , ("optional_scalar", one (T.clampWith m [#max =: 0.25]))
      , ("optional_int", one (T.argmaxWith m [#dim =: 1, #keepdim =: True]))
      , ("optional_float", one (T.logitWith m [#eps =: 0.125]))
      , ("no_list", one (T.allDims positive))
      , ("empty_list", one (T.allDimsWith positive [#dim =: []]))
      , ("maybe_list", one (T.meanDim m (Just [0])))
      , ("float_list", one (T.upsampleNearest2dVec x Nothing (Just [2, 3])))
      , ("optional_tensors", one (T.index m [Nothing, Just rows]))
      , ("string", one (T.geluWith m [#approximate =: "tanh"]))
      , ("dtype", one (T.sumWith m [#dtype =: Float64]))
      , ("reduction_default", one (T.relu m >>= T.mseLoss m))
      , ("reduction", one (T.relu m >>= \y -> T.mseLossWith m y [#reduction =: ReductionSum]))
      , ("keyword", T.where' positive)
      , ("generator", one (T.randnGenerator [3] (Just generator)))
      , ("tuple", pair (T.topkWith m 2 [#largest =: False]))
      , ("list", T.splitWith m 3 [#dim =: 1])
      , ("in_place", one (T.clone m >>= \y -> y <$ T.mulScalar_ y 3))
      , ("out", one (T.empty [0] >>= \y -> y <$ T.addOut m m y))
      , ("prepared", one (conv [#stride =: [2], #padding =: [1]] >>= \l -> runLayer l x Nothing))
      ]
  saveCheckpoint "results.safetensors" $
    [(name ++ "." ++ show i, t) | (name, tensors) <- results, (i, t) <- zip [0 :: Int ..] tensors]
