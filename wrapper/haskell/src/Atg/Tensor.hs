{-# LANGUAGE ScopedTypeVariables #-}

-- | Making tensors from Haskell's data, reading them back, and asking what they are.
module Atg.Tensor
  ( Tensor, Element, fromList, toList, toValue, fromBytes, toBytes, borrow
  , shapeOf, stridesOf, dtypeOf, deviceOf, layoutOf, isDefined, formatTensor, printTensor
  ) where

import Control.Exception (evaluate)
import Control.Monad (foldM, when, zipWithM_)
import Data.ByteString (ByteString)
import Data.ByteString.Internal (create)
import Data.ByteString.Unsafe (unsafeUseAsCStringLen)
import Data.Proxy (Proxy (..))
import Foreign

import qualified Atg.Api as Api
import Atg.Call
import Atg.Element
import Atg.Generated.Released
import Atg.Internal.Error
import Atg.Internal.Handle
import Atg.Internal.Memory (lend)
import Atg.Raw

-- | A CPU tensor of this shape, from exactly its elements in row-major order.
fromList :: Element a => [Int] -> [a] -> IO Tensor
fromList shape xs = do
  let wanted = product (map toInteger shape)
      dtype = elementType xs
  -- Counting stops early, so that an infinite list is refused too.
  count <- evaluate (length (zip [0 .. wanted] xs))
  when (toInteger count /= wanted) . refuse $
    "fromList: the shape " ++ show shape ++ " needs " ++ show wanted
      ++ " elements, and the list has " ++ if toInteger count > wanted then "more" else show count
  width <- Api.dtypeSize dtype
  bytes <- create (count * width) $ \start -> zipWithM_ (pokeElement (castPtr start)) [0 ..] xs
  fromBytes dtype shape bytes

-- | The elements in row-major order. Their type must be the tensor's own: nothing is converted.
toList :: forall a. Element a => Tensor -> IO [a]
toList tensor = do
  let dtype = elementType (Proxy :: Proxy a)
  width <- Api.dtypeSize dtype
  bytes <- readAs dtype tensor
  unsafeUseAsCStringLen bytes $ \(start, size) ->
    let final = size `div` width - 1
     in foldM (\rest i -> (: rest) <$> peekElement (castPtr start) i) [] [final, final - 1 .. 0]

-- | The element of a tensor that has exactly one.
toValue :: Element a => Tensor -> IO a
toValue tensor = do
  count <- Api.tensorNumel tensor
  when (count /= 1) (refuse ("toValue: the tensor has " ++ show count ++ " elements, not 1"))
  head <$> toList tensor

-- | The elements in row-major order, as they lie in memory.
toBytes :: Tensor -> IO ByteString
toBytes = readAs (Dtype atgDefault)

readAs :: Dtype -> Tensor -> IO ByteString
readAs dtype tensor = do
  size <- Api.tensorNbytes tensor
  create size $ \start ->
    run (does atg_tensor_read `value` castPtr start `int` size `handle` tensor `value` dtype)

-- | A CPU tensor that shares a buffer of this many elements, as a storable vector gives them. The
-- buffer stays alive while any tensor, view or graph uses it.
borrow :: forall a. Element a => [Int] -> ForeignPtr a -> Int -> IO Tensor
borrow shape buffer count = withForeignPtr buffer $ \start -> do
  let dtype = elementType (Proxy :: Proxy a)
  width <- Api.dtypeSize dtype
  withArrayLen (map fromIntegral shape) $ \ndim sizes ->
    finish
      ( returns aTensor atg_tensor_borrow_queued
          `value` castPtr start `int` (count * width) `value` sizes `value` nullPtr `int` ndim
          `value` dtype `value` Cpu
      )
      (lend buffer . const)

-- | A tensor can change, so it has no 'Show' instance. That of "Atg.Pure" has one.
printTensor :: Tensor -> IO ()
printTensor tensor = formatTensor tensor >>= putStrLn
