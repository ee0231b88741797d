{-# LANGUAGE RankNTypes #-}

-- | Numbers that operators take beside tensors.
module Atg.Internal.Scalar (Scalar (..), toRaw, fromRaw) where

import Data.Complex (Complex (..), realPart)
import Data.Int (Int64)
import Data.Word (Word64)

import qualified Atg.Generated.Types as Raw

-- | One number of any kind. The literal @2@ is an 'IntScalar', and @2.0@ a 'RealScalar'.
data Scalar
  = BoolScalar !Bool
  | IntScalar !Int64
  | WordScalar !Word64
  | RealScalar !Double
  | ComplexScalar !(Complex Double)
  deriving (Eq, Show)

instance Num Scalar where
  fromInteger n
    | within (minBound :: Int64) maxBound = IntScalar (fromInteger n)
    | within (minBound :: Word64) maxBound = WordScalar (fromInteger n)
    | otherwise = RealScalar (fromInteger n)
    where
      within :: Integral a => a -> a -> Bool
      within low high = toInteger low <= n && n <= toInteger high
  (+) = combine (+)
  (-) = combine (-)
  (*) = combine (*)
  negate x = combine (const . negate) x x
  abs x = combine (const . abs) x x
  signum x = combine (const . signum) x x

instance Fractional Scalar where
  fromRational = RealScalar . fromRational
  x / y
    | isComplex x || isComplex y = ComplexScalar (toComplex x / toComplex y)
    | otherwise = RealScalar (toReal x / toReal y)

instance Floating Scalar where
  pi = RealScalar pi
  x ** y
    | isComplex x || isComplex y = ComplexScalar (toComplex x ** toComplex y)
    | otherwise = RealScalar (toReal x ** toReal y)
  exp = floating exp
  log = floating log
  sqrt = floating sqrt
  sin = floating sin
  cos = floating cos
  tan = floating tan
  asin = floating asin
  acos = floating acos
  atan = floating atan
  sinh = floating sinh
  cosh = floating cosh
  tanh = floating tanh
  asinh = floating asinh
  acosh = floating acosh
  atanh = floating atanh

floating :: (forall a. Floating a => a -> a) -> Scalar -> Scalar
floating f x = if isComplex x then ComplexScalar (f (toComplex x)) else RealScalar (f (toReal x))

-- Works in the narrowest kind that holds both.
combine :: (forall a. Num a => a -> a -> a) -> Scalar -> Scalar -> Scalar
combine f x y
  | Just m <- whole x, Just n <- whole y = fromInteger (f m n)
  | isComplex x || isComplex y = ComplexScalar (f (toComplex x) (toComplex y))
  | otherwise = RealScalar (f (toReal x) (toReal y))

whole :: Scalar -> Maybe Integer
whole (BoolScalar b) = Just (if b then 1 else 0)
whole (IntScalar n) = Just (toInteger n)
whole (WordScalar n) = Just (toInteger n)
whole _ = Nothing

isComplex :: Scalar -> Bool
isComplex (ComplexScalar _) = True
isComplex _ = False

toComplex :: Scalar -> Complex Double
toComplex (ComplexScalar z) = z
toComplex (RealScalar x) = x :+ 0
toComplex other = maybe 0 fromInteger (whole other)

toReal :: Scalar -> Double
toReal = realPart . toComplex

toRaw :: Scalar -> Raw.Scalar
toRaw scalar = case scalar of
  BoolScalar b -> raw Raw.ScalarBool (if b then 1 else 0) 0 0
  IntScalar n -> raw Raw.ScalarInt n 0 0
  WordScalar n -> raw Raw.ScalarUint (fromIntegral n) 0 0
  RealScalar x -> raw Raw.ScalarReal 0 x 0
  ComplexScalar (re :+ im) -> raw Raw.ScalarComplex 0 re im
  where
    raw (Raw.ScalarKind kind) = Raw.Scalar kind

fromRaw :: Raw.Scalar -> Scalar
fromRaw (Raw.Scalar kind i re im) = case Raw.ScalarKind kind of
  Raw.ScalarBool -> BoolScalar (i /= 0)
  Raw.ScalarInt -> IntScalar i
  Raw.ScalarUint -> WordScalar (fromIntegral i)
  Raw.ScalarReal -> RealScalar re
  _ -> ComplexScalar (re :+ im)
