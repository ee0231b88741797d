{-# LANGUAGE FlexibleInstances, TypeFamilies, UndecidableInstances #-}

-- | Haskell's numbers where an operator takes a scalar.
module Atg.Pure.Number (Number (..)) where

import Data.Complex (Complex)
import Data.Int
import Data.Word
import GHC.Float (float2Double)

import Atg.Internal.Scalar

-- | A number that an operator can take. A literal needs no annotation: @2@ is an integer, and @2.0@
-- a real number.
class Number a where
  -- | The same number, of the same kind.
  toScalar :: a -> Scalar

-- With the others incoherent, GHC picks this instance for a type that nothing else decides.
instance {-# OVERLAPPABLE #-} a ~ Scalar => Number a where toScalar = id

instance {-# INCOHERENT #-} Number Bool where toScalar = BoolScalar
instance {-# INCOHERENT #-} Number Integer where toScalar = fromInteger
instance {-# INCOHERENT #-} Number Int where toScalar = IntScalar . fromIntegral
instance {-# INCOHERENT #-} Number Int8 where toScalar = fromIntegral
instance {-# INCOHERENT #-} Number Int16 where toScalar = fromIntegral
instance {-# INCOHERENT #-} Number Int32 where toScalar = fromIntegral
instance {-# INCOHERENT #-} Number Int64 where toScalar = IntScalar
instance {-# INCOHERENT #-} Number Word where toScalar = fromIntegral
instance {-# INCOHERENT #-} Number Word8 where toScalar = fromIntegral
instance {-# INCOHERENT #-} Number Word16 where toScalar = fromIntegral
instance {-# INCOHERENT #-} Number Word32 where toScalar = fromIntegral
instance {-# INCOHERENT #-} Number Word64 where toScalar = fromIntegral
instance {-# INCOHERENT #-} Number Float where toScalar = RealScalar . float2Double
instance {-# INCOHERENT #-} Number Double where toScalar = RealScalar
instance {-# INCOHERENT #-} Number Rational where toScalar = fromRational
instance {-# INCOHERENT #-} Number (Complex Float) where toScalar = ComplexScalar . fmap float2Double
instance {-# INCOHERENT #-} Number (Complex Double) where toScalar = ComplexScalar
