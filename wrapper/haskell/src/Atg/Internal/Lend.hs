{-# LANGUAGE RankNTypes #-}

-- | What the generated functions use to lend C a value, as 'with' does.
module Atg.Internal.Lend where

import Control.Monad (unless)
import Data.ByteString (ByteString)
import Data.ByteString.Unsafe (unsafeUseAsCString)
import Data.Foldable (asum)
import Foreign

import Atg.Call
import Atg.Generated.Raw (atg_tensor_ndim)
import Atg.Internal.Error
import Atg.Internal.Handle

type Lender a c = forall r. a -> (c -> IO r) -> IO r

as :: Lender a c -> a -> Call (c -> f) r -> Call f r
as lender x call = marshal lender call x

and :: a -> (a -> b) -> b
and x f = f x

plain :: Lender a a
plain x use = use $! x

flag :: Num c => Lender Bool c
flag = plain . fromBool

list :: Storable c => Lender a c -> Lender [a] (Ptr c)
list lender xs use = withMany lender xs (`withArray` use)

bytes :: Lender ByteString (Ptr ())
bytes given use = unsafeUseAsCString given (use . castPtr)

-- | Sets a struct's field for an action, if a value is given.
field :: Storable c => Ptr c -> Lender a c -> Maybe a -> IO r -> IO r
field place lender given action = maybe action (\x -> lender x (\c -> poke place c >> action)) given

-- | The same from one value for all axes, or one for each. The library reports a wrong count of axes.
perAxis :: String -> IO Int -> Ptr Int64 -> Maybe [Int] -> IO r -> IO r
perAxis _ _ _ Nothing action = action
perAxis name countAxes place (Just values) action = do
  axes <- countAxes
  unless (axes < 1 || axes > 3) $ do
    unless (length values == 1) (requireLength name axes values)
    pokeArray place (map fromIntegral (take axes (cycle values)))
  action

requireLength :: String -> Int -> [a] -> IO ()
requireLength name wanted xs = unless (length xs == wanted) . refuse $
  name ++ " has " ++ show (length xs) ++ " elements, and needs " ++ show wanted

-- | Of the first tensor that is given.
rankOf :: [Maybe Tensor] -> IO Int
rankOf = maybe (pure 0) (run . handle (returns anInt atg_tensor_ndim)) . asum

ifAny :: String -> Maybe String
ifAny text = if null text then Nothing else Just text
