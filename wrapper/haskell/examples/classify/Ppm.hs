-- | Reading a binary PPM image, since GHC comes with no image library.
module Ppm (readPpm) where

import Control.Monad (guard)
import Data.ByteString.Char8 (ByteString)
import qualified Data.ByteString.Char8 as B
import Data.Char (isSpace)
import System.Exit (die)

import Atg.Pure
import Atg.Tensor (fromBytes)

-- | Bytes, as height by width by colour.
readPpm :: FilePath -> IO Tensor
readPpm path = do
  (height, width, pixels) <- B.readFile path >>= maybe refuse pure . parsePpm
  unsafeFreeze <$> fromBytes Uint8 [height, width, 3] pixels
  where
    refuse = die (path ++ ": not a whole 8-bit binary PPM image with sides within 100 to 1")

parsePpm :: ByteString -> Maybe (Int, Int, ByteString)
parsePpm file = do
  (width, afterWidth) <- B.stripPrefix (B.pack "P6") file >>= number
  (height, afterHeight) <- number afterWidth
  (brightest, afterHeader) <- number afterHeight
  let pixels = B.drop 1 afterHeader
      count = 3 * width * height
  guard (brightest == 255 && count <= toInteger (B.length pixels))
  guard (min width height > 0 && max width height <= 100 * min width height)
  pure (fromInteger height, fromInteger width, B.take (fromInteger count) pixels)
  where
    number text = case B.uncons (B.dropWhile isSpace text) of
      Just ('#', comment) -> number (B.dropWhile (`notElem` "\r\n") comment)
      _ -> B.readInteger (B.dropWhile isSpace text)
