{-# LANGUAGE FlexibleInstances, MonoLocalBinds, ScopedTypeVariables, UndecidableInstances #-}

-- | Numbers and nested lists, to and from tensors.
module Atg.Pure.Values (TensorLike, asTensor, asValue) where

import Control.Exception (evaluate)
import Control.Monad (foldM, unless)
import Data.ByteString.Internal (create)
import Data.ByteString.Unsafe (unsafeUseAsCString)
import Data.Proxy (Proxy (..))
import Foreign (Ptr, castPtr)

import qualified Atg.Api as Api
import Atg.Element
import Atg.Generated.Released (fromBytes)
import Atg.Generated.Types (Dtype)
import Atg.Internal.Error (refuse)
import qualified Atg.Ops as Ops
import Atg.Pure.Tensor
import qualified Atg.Tensor as Mutable

-- | An 'Element', or lists of them to any depth.
class TensorLike a where
  -- The dtype, and the number of axes.
  describe :: Proxy a -> (Dtype, Int)

  -- The lengths of the first list at each depth.
  sizes :: a -> [Int]

  -- Whether every list has those lengths. It evaluates the elements.
  fits :: [Int] -> a -> Bool

  -- Writes from a position on, and gives the next one.
  write :: Ptr () -> Int -> a -> IO Int

  -- Reads the block of these sizes that has this number.
  readBlock :: Ptr () -> [Int] -> Int -> IO a

instance {-# OVERLAPPABLE #-} Element a => TensorLike a where
  describe proxy = (elementType proxy, 0)
  sizes _ = []
  fits _ x = x `seq` True
  write start i x = (pure $! i + 1) <* pokeElement (castPtr start) i x
  readBlock start _ = peekElement (castPtr start)

instance TensorLike a => TensorLike [a] where
  describe _ = succ <$> describe (Proxy :: Proxy a)
  sizes (x : xs) = 1 + length xs : sizes x
  sizes [] = replicate (snd (describe (Proxy :: Proxy [a]))) 0
  fits wanted xs = [length xs] == take 1 wanted && all (fits (drop 1 wanted)) xs
  write = foldM . write
  readBlock start wanted block = foldM before [] [first + count - 1, first + count - 2 .. first]
    where
      count = product (take 1 wanted)
      first = block * count
      before rest i = (: rest) <$> readBlock start (drop 1 wanted) i

-- | A CPU tensor with an axis for each depth of list: @asTensor [[1, 2], [3, 4 :: Float]]@.
asTensor :: forall a. TensorLike a => a -> Tensor
asTensor x = regular `seq` Tensor (compute make)
  where
    regular = fits (sizes x) x
    (element, _) = describe (Proxy :: Proxy a)
    make = do
      unless regular . refuse $ "asTensor: not every list has the lengths " ++ show (sizes x)
      width <- Api.dtypeSize element
      bytes <- create (width * product (sizes x)) $ \start -> () <$ write (castPtr start) 0 x
      fromBytes element (sizes x) bytes

-- | The elements, as lists with a depth for each axis, or the only one as a number. Their type must be
-- the tensor's own, which @toDtype@ changes.
asValue :: forall a. TensorLike a => Tensor -> a
asValue x = x `seq` compute $ do
  found <- evaluate (shape x)
  unless (length found == depth || (depth == 0 && product found == 1)) . refuse $
    "asValue: the tensor has the shape " ++ show found ++ ", and the value has " ++ show depth ++ " axes"
  typed <- case x of
    Literal _ tensor -> Ops.canCast (dtype x) element >>= \can -> if can then Ops.toDtype tensor element else pure tensor
    Tensor tensor -> pure tensor
  own <- Mutable.dtypeOf typed
  unless (own == element) . refuse $
    "asValue: the tensor holds " ++ show own ++ ", and the value " ++ show element
  bytes <- Mutable.toBytes typed
  unsafeUseAsCString bytes $ \start -> readBlock (castPtr start) found 0
  where
    (element, depth) = describe (Proxy :: Proxy a)
