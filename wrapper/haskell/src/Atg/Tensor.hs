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
import Foreign.C.Types (CSize)

import Atg.Call
import Atg.Element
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
  width <- run (returns anInt atg_dtype_size `value` dtype)
  bytes <- create (count * width) $ \start -> zipWithM_ (pokeElement (castPtr start)) [0 ..] xs
  fromBytes dtype shape bytes

-- | The elements in row-major order. Their type must be the tensor's own: nothing is converted.
toList :: forall a. Element a => Tensor -> IO [a]
toList tensor = do
  let dtype = elementType (Proxy :: Proxy a)
  width <- run (returns anInt atg_dtype_size `value` dtype)
  bytes <- readAs dtype tensor
  unsafeUseAsCStringLen bytes $ \(start, size) ->
    let final = size `div` width - 1
     in foldM (\rest i -> (: rest) <$> peekElement (castPtr start) i) [] [final, final - 1 .. 0]

-- | The element of a tensor that has exactly one.
toValue :: Element a => Tensor -> IO a
toValue tensor = do
  count <- run (returns anInt atg_tensor_numel `handle` tensor)
  when (count /= 1) (refuse ("toValue: the tensor has " ++ show count ++ " elements, not 1"))
  head <$> toList tensor

-- | A CPU tensor from a copy of row-major bytes.
fromBytes :: Dtype -> [Int] -> ByteString -> IO Tensor
fromBytes dtype shape bytes = unsafeUseAsCStringLen bytes $ \(start, size) ->
  run $
    returns aTensor atg_tensor_from_data
      `value` castPtr start `int` size `ints` shape `value` dtype `value` Cpu

toBytes :: Tensor -> IO ByteString
toBytes = readAs (Dtype atgDefault)

readAs :: Dtype -> Tensor -> IO ByteString
readAs dtype tensor = do
  size <- run (returns anInt atg_tensor_nbytes `handle` tensor)
  create size $ \start ->
    run (does atg_tensor_read `value` castPtr start `int` size `handle` tensor `value` dtype)

-- | A CPU tensor that shares a buffer of this many elements, as a storable vector gives them. The
-- buffer stays alive while any tensor, view or graph uses it.
borrow :: forall a. Element a => [Int] -> ForeignPtr a -> Int -> IO Tensor
borrow shape buffer count = withForeignPtr buffer $ \start -> do
  let dtype = elementType (Proxy :: Proxy a)
  width <- run (returns anInt atg_dtype_size `value` dtype)
  withArrayLen (map fromIntegral shape) $ \ndim sizes ->
    finish
      ( returns aTensor atg_tensor_borrow_queued
          `value` castPtr start `int` (count * width) `value` sizes `value` nullPtr `int` ndim
          `value` dtype `value` Cpu
      )
      (lend buffer . const)

shapeOf :: Tensor -> IO [Int]
shapeOf = perAxis atg_tensor_shape

-- | In elements.
stridesOf :: Tensor -> IO [Int]
stridesOf = perAxis atg_tensor_strides

perAxis :: (Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)) -> Tensor -> IO [Int]
perAxis query tensor = do
  ndim <- run (returns anInt atg_tensor_ndim `handle` tensor)
  allocaArray ndim $ \sizes -> do
    run (does query `value` sizes `int` ndim `handle` tensor)
    map fromIntegral <$> peekArray ndim sizes

dtypeOf :: Tensor -> IO Dtype
dtypeOf tensor = run (returns aValue atg_tensor_dtype `handle` tensor)

deviceOf :: Tensor -> IO Device
deviceOf tensor = run (returns aValue atg_tensor_device `handle` tensor)

layoutOf :: Tensor -> IO Layout
layoutOf tensor = run (returns aValue atg_tensor_layout `handle` tensor)

-- | The values, shape, dtype and device. A tensor can change, so it has no 'Show' instance.
formatTensor :: Tensor -> IO String
formatTensor tensor = run (returns aString atg_tensor_format `handle` tensor)

printTensor :: Tensor -> IO ()
printTensor tensor = formatTensor tensor >>= putStrLn
