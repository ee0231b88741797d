-- | For each line "relu COUNT", answers with the CPU seconds that so many calls took.
module Main (main) where

import Control.Monad (forM_, replicateM_)
import System.CPUTime (getCPUTime)
import System.IO (BufferMode (LineBuffering), hSetBuffering, stdout)

import Atg
import qualified Atg.Ops as T

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering
  setKernelThreads 1
  x <- T.randn [8]
  requests <- lines <$> getContents
  forM_ requests $ \request -> do
    ["relu", count] <- pure (words request)
    start <- getCPUTime
    replicateM_ (read count) (T.relu x >>= release)
    end <- getCPUTime
    print (fromIntegral (end - start) / 1e12 :: Double)
