-- | The cost of pure calls over that of their IO forms, in alternating turns. The collector releases
-- the results of both.
module Main (main) where

import Control.Exception (evaluate)
import Control.Monad (forM_, replicateM)
import Data.List (sort)
import System.CPUTime (getCPUTime)
import System.Mem (performMinorGC)
import Text.Printf (printf)

import Atg (setKernelThreads)
import qualified Atg.Ops as T
import Atg.Pure hiding (sort)

calls :: Int
calls = 5000

-- Each call takes the last one's result, so that none can be shared.
nanosecondsEach :: (a -> IO a) -> a -> IO Double
nanosecondsEach call first = do
  start <- getCPUTime
  _ <- foldr (\_ rest x -> call x >>= rest) pure [1 .. calls] first
  performMinorGC >> performMinorGC
  end <- getCPUTime
  pure (fromIntegral (end - start) / 1000 / fromIntegral calls)
{-# NOINLINE nanosecondsEach #-}

main :: IO ()
main = do
  setKernelThreads 1
  x <- randn [8]
  mutable <- thaw x
  putStrLn "on 8 floats: medians over 200 rounds\n            IO ns  pure ns  pure/IO"
  forM_ [("relu", T.relu, relu), ("+", T.add mutable, (x +)), ("softmax", (`T.softmax` 0), (`softmax` 0))] $
    \(name, inIo, function) -> do
      rounds <- replicateM 200 ((,) <$> nanosecondsEach inIo mutable <*> nanosecondsEach (evaluate . function) x)
      let middle f = sort (map f rounds) !! 100
      printf "%-9s%8.0f%9.0f%9.2f\n" name (middle fst) (middle snd) (middle (uncurry (flip (/))))
