{-# LANGUAGE DefaultSignatures, FlexibleInstances #-}

-- | The Haskell types that tensors' elements can be.
module Atg.Element (Element (..)) where

import Data.Complex (Complex)
import Foreign
import Foreign.C.Types (CBool)

import Atg.Generated.Types

-- | A Haskell type with a dtype.
class Element a where
  -- | That dtype.
  elementType :: proxy a -> Dtype

  -- | Reads an array of the dtype.
  peekElement :: Ptr a -> Int -> IO a
  default peekElement :: Storable a => Ptr a -> Int -> IO a
  peekElement = peekElemOff

  -- | Writes to one.
  pokeElement :: Ptr a -> Int -> a -> IO ()
  default pokeElement :: Storable a => Ptr a -> Int -> a -> IO ()
  pokeElement = pokeElemOff

instance Element Float where elementType _ = Float32
instance Element Double where elementType _ = Float64
instance Element (Complex Float) where elementType _ = Complex64
instance Element (Complex Double) where elementType _ = Complex128
instance Element Int where elementType _ = Int64
instance Element Int8 where elementType _ = Int8
instance Element Int16 where elementType _ = Int16
instance Element Int32 where elementType _ = Int32
instance Element Int64 where elementType _ = Int64
instance Element Word8 where elementType _ = Uint8
instance Element Word16 where elementType _ = Uint16
instance Element Word32 where elementType _ = Uint32
instance Element Word64 where elementType _ = Uint64
instance Element CBool where elementType _ = Bool

-- | One byte each, where 'Storable' has four.
instance Element Bool where
  elementType _ = Bool
  peekElement start i = toBool <$> peekElemOff (castPtr start :: Ptr CBool) i
  pokeElement start i = pokeElemOff (castPtr start :: Ptr CBool) i . fromBool
