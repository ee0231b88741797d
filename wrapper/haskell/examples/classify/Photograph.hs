{-# LANGUAGE OverloadedLabels #-}

-- | From a binary PPM file to the model's input.
module Photograph (loadPhotograph) where

import Control.Monad (guard)
import Data.ByteString.Char8 (ByteString)
import qualified Data.ByteString.Char8 as B
import Data.Char (isSpace)
import System.Exit (die)

import Atg
import qualified Atg.Ops as T

loadPhotograph :: FilePath -> IO Tensor
loadPhotograph path = do
  (height, width, pixels) <- B.readFile path >>= maybe refuse pure . parsePpm
  rows <- fromBytes Uint8 [1, height, width, 3] pixels
  planes <- T.permute rows [0, 3, 1, 2]
  image <- T.toDtypeWith planes Float32 [#memoryFormat =: MemoryFormatContiguous]
  resizeAndCrop height width image >>= normalise
  where
    refuse = die (path ++ ": not a whole 8-bit binary PPM image with sides within 100 to 1")

parsePpm :: ByteString -> Maybe (Int, Int, ByteString)
parsePpm file = do
  (width, afterWidth) <- B.stripPrefix (B.pack "P6") file >>= number
  (height, afterHeight) <- number afterWidth
  (brightest, afterHeader) <- number afterHeight
  let pixels = B.drop 1 afterHeader
      size = 3 * width * height
  guard (brightest == 255 && size <= toInteger (B.length pixels))
  guard (min width height > 0 && max width height <= 100 * min width height)
  pure (fromInteger height, fromInteger width, B.take (fromInteger size) pixels)
  where
    number text = case B.uncons (B.dropWhile isSpace text) of
      Just ('#', comment) -> number (B.dropWhile (`notElem` "\r\n") comment)
      _ -> B.readInteger (B.dropWhile isSpace text)

-- The model takes the middle 95% of the shorter side.
resizeAndCrop :: Int -> Int -> Tensor -> IO Tensor
resizeAndCrop height width image =
  T.internalUpsampleBicubic2dAa image [resized height, resized width] False
    >>= crop 2 height
    >>= crop 3 width
  where
    resized side = side * 235 `div` min height width
    crop axis side x = T.narrow x axis ((resized side - 224) `div` 2) 224

normalise :: Tensor -> IO Tensor
normalise image = do
  mean <- perChannel [0.485, 0.456, 0.406]
  deviation <- perChannel [0.229, 0.224, 0.225]
  T.sub image mean >>= (`T.div` deviation)
  where
    perChannel = fromList [3, 1, 1] . map (* (255 :: Float))
