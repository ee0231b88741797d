-- | Prints ResNet-18's five likeliest classes for a photograph.
module Main (main) where

import Control.Monad (forM_)
import qualified Data.ByteString.Char8 as B
import System.Environment (getArgs)
import System.Exit (die)
import Text.Printf (printf)

import Atg.Layers
import Atg.Pure
import Ppm
import ResNet18

main :: IO ()
main = getArgs >>= \arguments -> case arguments of
  [weights, classes, path] -> do
    image <- preprocess <$> readPpm path
    -- As bytes, so that the locale does not matter.
    names <- map (B.takeWhile (/= '\r')) . B.lines <$> B.readFile classes
    model <- newResNet18 >>= loadModel weights >>= detached
    let (chances, best) = topk (softmax (forward model image ! 0) 0) 5
    forM_ (zip (asValue chances) (asValue best)) $ \(chance, i) ->
      printf "%5.1f%%  " (100 * chance :: Float) >> B.putStrLn (names !! i)
  _ -> die "usage: atg-classify WEIGHTS CLASS_NAMES IMAGE.ppm"

-- The model takes the middle 95% of the shorter side.
preprocess :: Tensor -> Tensor
preprocess pixels = (cropped / 255 - perChannel [0.485, 0.456, 0.406]) / perChannel [0.229, 0.224, 0.225]
  where
    sides = take 2 (shape pixels)
    resized = [side * 235 `div` minimum sides | side <- sides]
    image = internalUpsampleBicubic2dAa (toDtype (permute pixels [2, 0, 1] ! NewAxis) Float32) resized False
    cropped = foldr (\(axis, side) x -> narrow x axis ((side - 224) `div` 2) 224) image (zip [2, 3] resized)
    perChannel numbers = view (asTensor (numbers :: [Float])) [3, 1, 1]
