{-# LANGUAGE OverloadedLabels #-}

-- | Pure tensors as values. test_pure.py has the same expressions for PyTorch.
module Values (checks, saveResults) where

import Control.Exception (evaluate)
import Data.Complex (Complex (..))
import Data.Word (Word8)
import GHC.Stack (HasCallStack)

import Atg.Layers (saveModel)
import Atg.Pure
import Expect

failsWith :: HasCallStack => String -> a -> IO ()
failsWith text = fails ErrInvalidArgument text . evaluate

checks :: [Check]
checks =
  [ ( "pure-values-round-trip", do
        let x = asTensor [[1, 2], [3, 4 :: Float]]
        pure (asValue (sqrt (x * x) / 2 + 1)) `gives` [[1.5, 2], [2.5, 3 :: Float]]
        pure (shape x, dtype x, device x) `gives` ([2, 2], Float32, Cpu)
        pure (asValue (t x)) `gives` [[1, 3], [2, 4 :: Float]]
        pure (asValue (asTensor [[[True], [False]]])) `gives` [[[True], [False]]]
        pure (asValue (asTensor (1 :+ 2 :: Complex Double) * 2)) `gives` (2 :+ 4 :: Complex Double)
        pure (asValue (asTensor [7 :: Word8])) `gives` (7 :: Word8)
        pure (shape (asTensor ([] :: [[Int]])), shape (asTensor [[], [] :: [Int]])) `gives` ([0, 0], [2, 0])
        pure (asValue (zeros [2, 0])) `gives` [[], [] :: [Float]]
        pure (asValue (sum []), asValue (sqrt 4 + 1)) `gives` (0 :: Float, 3 :: Float)
        pure (show x) `gives` "tensor([[1, 2],\n        [3, 4]], shape=[2, 2], dtype=float32)"
        pure [x == t (t x), x == t x, x == flatten x, sum' x == 10, 0.1 == asTensor (0.1 :: Float), x / 0 * 0 == x / 0 * 0]
          `gives` [True, False, False, True, True, False]
    )
  , ( "pure-errors-name-their-cause", do
        let x = zeros [2, 3]
        failsWith "not every list has the lengths [2,2]" (asTensor [[1, 2], [3 :: Int]])
        failsWith "not every list has the lengths [2,0]" (asTensor [[], [3 :: Int]])
        failsWith "the shape [2,3], and the value has 1 axes" (asValue x :: [Float])
        failsWith "the shape [2,3], and the value has 0 axes" (asValue x :: Float)
        failsWith "holds Float32, and the value Int64" (asValue x :: [[Int]])
        failsWith "holds Float64, and the value Int64" (asValue 0.5 :: Int)
        failsWith "too many indices" (x ! (0, 0, 0))
        failsWith "more than one Ellipsis" (x ! (Ellipsis, Ellipsis))
        failsWith "Every cannot take NewAxis" (x ! Every 2 NewAxis)
        failsWith "out of range" (x ! 2)
        failsWith "must match" (x + t x)
    )
  ]

saveResults :: IO ()
saveResults = do
  manualSeed 7
  x <- randn [3, 4, 5]
  dropped <- dropout x 0.5 True
  w <- newParameter (x ! 0)
  unused <- newParameter (ones [2])
  let n = view (arange 6) [2, 3]
      double = toDtype x Float64
      cube = sum' (valueOf w ** 3)
      (means, variances) = (zeros [4], ones [4])
      limit = 0.25 :: Float
  saveModel "results.safetensors" $
    [ x * 0.1, double * 0.1, sum' x * 0.1, n * 2, n * 0.5, n / 2, 1 - x, 2 / x, 2 ** x, abs x ** 0.5, abs x ** x
    , x / sqrt 2, pi * x, negate x - signum x, recip x, logBase 2 (abs x), tanh x + sin x * exp x
    , toDtype x Float16 * 65536 / 65536
    , addScalar n 2, addScalar n 2.0, addScalar n (length "abc"), mulScalar x limit, divScalar x (sqrt 3)
    , clampWith x [#min =: -1, #max =: limit], addWith x x [#alpha =: (2 :: Int)], full [2] True
    , whereSelf (gtScalar double 0) double 0.1, layerNormWith x [5] [#weight =: x ! (0, 0)]
    , scaledDotProductAttentionWith x x x [#isCausal =: True], snd (topk x 2), cat (reverse (split x 2)), dropped
    , batchNorm x Nothing Nothing (Just means) (Just variances) True 0.1 1e-5 False, means
    , x ! 1, x ! (-1), x ! (0, 2, -2), x ! (All, 1), x ! Range 1 3, x ! (From 1, UpTo (-1)), x ! (All, Every 2 (From 1))
    , x ! (Ellipsis, 0), x ! (0, Ellipsis, NewAxis), x ! (NewAxis, All, NewAxis, 1), x ! [2, 0], x ! (All, [1, 1], [0, 4])
    , x ! ([0, 2], All, [1, 3]), x ! (0, All, [1, 3]), x ! gtScalar x 0, x ! (gtScalar (x ! (Ellipsis, 0)) 0, From 3)
    , x ! [True, False, True], x ! (Ellipsis, remainderScalar n 5), x ! (argmax (x ! (All, 0, 0)), 1), x ! 0 ! 1, x ! Range 2 100
    ]
      ++ grad cube [w, unused] ++ grad (sum' (head (gradWithGraph cube [w]))) [w]
