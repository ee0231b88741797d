{-# LANGUAGE OverloadedLabels #-}

module Tensors (checks) where

import qualified Data.ByteString as B
import Data.Complex (Complex (..))
import Data.Int
import Data.List (isInfixOf)
import Data.Word

import Atg
import qualified Atg.Ops as T
import Expect

checks :: [Check]
checks =
  [ ("elements", elements), ("views", views), ("scalars", scalars), ("refusals", refusals)
  , ("checkpoints", checkpoints), ("warnings", warnings)
  ]

elements :: IO ()
elements = do
  roundTrip Float32 [1.5, -2 :: Float]
  roundTrip Float64 [1e300, -2 :: Double]
  roundTrip Complex64 [1 :+ 2 :: Complex Float]
  roundTrip Complex128 [1 :+ 2 :: Complex Double]
  roundTrip Bool [True, False, True]
  roundTrip Int64 [minBound, maxBound :: Int]
  roundTrip Int32 [minBound, maxBound :: Int32]
  roundTrip Int16 [minBound, maxBound :: Int16]
  roundTrip Int8 [minBound, maxBound :: Int8]
  roundTrip Uint8 [0, maxBound :: Word8]
  roundTrip Uint16 [0, maxBound :: Word16]
  roundTrip Uint32 [0, maxBound :: Word32]
  roundTrip Uint64 [0, maxBound :: Word64]
  roundTrip Float32 ([] :: [Float])
  (fromList [3] [True, False, True] >>= toBytes) `gives` B.pack [1, 0, 1]
  (fromBytes Int16 [] (B.pack [1, 2]) >>= toValue) `gives` (513 :: Int16)
  where
    roundTrip :: (Element a, Eq a, Show a) => Dtype -> [a] -> IO ()
    roundTrip dtype xs = do
      tensor <- fromList [length xs] xs
      dtypeOf tensor `gives` dtype
      toList tensor `gives` xs

views :: IO ()
views = do
  transposed <- fromList [2, 3] [1 .. 6 :: Float] >>= T.t
  shapeOf transposed `gives` [3, 2]
  stridesOf transposed `gives` [1, 3]
  layoutOf transposed `gives` LayoutStrided
  (deviceOf transposed >>= deviceName) `gives` "cpu"
  pure transposed `holds` [1, 4, 2, 5, 3, 6]
  text <- formatTensor transposed
  expect text ("float32" `isInfixOf` text && '6' `elem` text)
  (T.onesWith [2] [#device =: Meta] >>= deviceOf) `gives` Meta

scalars :: IO ()
scalars = do
  let large = 2 ^ (53 :: Int) + 1
  (T.full [] (fromInteger large) >>= T.item) `gives` IntScalar (fromInteger large)
  (T.full [] (-1 / 4) >>= T.item) `gives` RealScalar (-0.25)
  (T.full [] (BoolScalar True) >>= T.item) `gives` BoolScalar True
  (T.full [] (2 * ComplexScalar (1 :+ 2)) >>= T.item) `gives` ComplexScalar (2 :+ 4)
  (T.fullWith [] 18446744073709551615 [#dtype =: Uint64] >>= T.item) `gives` WordScalar maxBound

refusals :: IO ()
refusals = do
  x <- floats [1, 2]
  fails ErrInvalidArgument "the list has 1" (fromList [2] [1 :: Float])
  fails ErrInvalidArgument "the list has more" (fromList [2] (repeat (1 :: Float)))
  fails ErrInvalidArgument "-1" (fromList [-1, -1] [1 :: Float])
  fails ErrInvalidArgument "float32" (toList x :: IO [Int32])
  fails ErrInvalidArgument "2 elements" (toValue x :: IO Float)
  fails ErrInvalidArgument "NUL" (parseDevice "cpu\0junk")
  fails ErrInvalidArgument "out of range" (setKernelThreads (2 ^ (32 :: Int) + 1))
  fails ErrInvalidArgument "atg_reshape" (T.reshape x [3])
  fails ErrOutOfMemory "atg_empty" (T.empty [2 ^ (55 :: Int)])
  fails ErrIo "absent" (loadCheckpoint "absent" Cpu)

checkpoints :: IO ()
checkpoints = do
  let path = "my caf\233's $file"
      names = ["z\233ta", "\x1f600"]
  mapM floats [[1], [2, 3]] >>= saveCheckpoint path . zip names
  loaded <- loadCheckpoint path Cpu
  pure (map fst loaded) `gives` names
  T.cat (map snd loaded) `holds` [1, 2, 3]
  writeFile "junk" "<html>404</html>"
  fails ErrBadFile "junk" (loadCheckpoint "junk" Cpu)

warnings :: IO ()
warnings = do
  _ <- floats [1] >>= T.var
  (map ("degrees of freedom" `isInfixOf`) <$> takeWarnings) `gives` [True]
  takeWarnings `gives` []
