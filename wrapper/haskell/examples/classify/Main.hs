-- | Prints ResNet-18's five likeliest classes for a photograph.
module Main (main) where

import Control.Monad (forM_, when)
import qualified Data.ByteString.Char8 as B
import System.Environment (getArgs)
import System.Exit (die)
import Text.Printf (printf)

import Atg
import qualified Atg.Ops as T
import Photograph
import ResNet18

main :: IO ()
main = do
  arguments <- getArgs
  case arguments of
    [weights, names, image] -> classify weights names image
    _ -> die "usage: atg-classify WEIGHTS CLASS_NAMES IMAGE.ppm"

classify :: FilePath -> FilePath -> FilePath -> IO ()
classify weightsPath namesPath imagePath = withInference $ do
  image <- loadPhotograph imagePath
  -- As bytes, so that the locale does not matter.
  names <- map (B.takeWhile (/= '\r')) . B.lines <$> B.readFile namesPath
  model <- loadCheckpoint weightsPath Cpu >>= resnet18
  probabilities <- model image >>= (`T.softmax` (-1))
  classes <- T.numel probabilities
  when (length names < classes) . die $
    printf "%s: has %d names, not %d" namesPath (length names) classes
  (values, indices) <- T.topk probabilities 5
  top <- zip <$> toList values <*> toList indices
  forM_ top $ \(probability, index) -> do
    printf "%5.1f%%  " (100 * probability :: Float)
    B.putStrLn (names !! index)
