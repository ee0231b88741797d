{-# LANGUAGE BangPatterns, MagicHash, UnboxedTuples #-}

-- | Handles that the garbage collector releases.
module Atg.Internal.Handle
  ( Owned, Tensor, Generator, adopt, adoptUncollected, withHandle, release, token, isDefined, ifDefined
  ) where

import Foreign (nullPtr)
import GHC.Exts
import GHC.ForeignPtr
import GHC.IO (IO (..))
import GHC.IORef (IORef (..), newIORef, readIORef, writeIORef)
import GHC.STRef (STRef (..))
import GHC.Weak (Weak (..), finalize)

import Atg.Generated.Raw (atg_release)
import Atg.Generated.Types
import Atg.Internal.Library (symbol)

-- | An object of the library's. It is released when it is unreachable, or by 'release'.
newtype Owned c = Owned (ForeignPtr c)

-- | A tensor that operators can change in place.
type Tensor = Owned TensorObject

-- | A random number generator.
type Generator = Owned GeneratorObject

-- | Takes over an owned raw handle. Mask from the call that made it until here.
adopt :: Ptr c -> IO (Owned c)
adopt (Ptr address) = do
  -- This is newForeignPtr without its atomic updates, which are slow beside a small operator, and
  -- which a pointer that is not shared yet does not need.
  finalizers@(IORef (STRef key)) <- newIORef NoFinalizers
  let !(FunPtr finalizer) = releaser
  Weak weak <- IO $ \s0 -> case mkWeakNoFinalizer# key () s0 of
    (# s1, made #) -> case addCFinalizerToWeak# finalizer address 0# nullAddr# made s1 of
      (# s2, _ #) -> (# s2, Weak made #)
  writeIORef finalizers (CFinalizers weak)
  pure (Owned (ForeignPtr address (PlainForeignPtr finalizers)))

adoptUncollected :: Ptr c -> IO (Owned c)
adoptUncollected = fmap Owned . newForeignPtr_

-- A wait in a finalizer would stop every thread.
releaser :: FinalizerPtr c
releaser = symbol "atg_release_without_waiting"#
{-# NOINLINE releaser #-}

-- | Lends the raw handle to an action.
withHandle :: Owned c -> (Ptr c -> IO a) -> IO a
withHandle (Owned pointer) = withForeignPtr pointer
{-# INLINE withHandle #-}

-- | Releases the object now. Doing so again does nothing; any other use throws 'ErrInvalidHandle'.
release :: Owned c -> IO ()
release (Owned (ForeignPtr address contents)) = do
  PlainForeignPtr finalizers <- pure contents
  attached <- readIORef finalizers
  case attached of
    CFinalizers weak -> finalize (Weak weak)
    NoFinalizers -> writeIORef finalizers (HaskellFinalizers []) >> atg_release (Ptr address)
    HaskellFinalizers _ -> pure ()

-- | The raw handle, to compare. It does not keep the object alive.
token :: Owned c -> Ptr c
token (Owned pointer) = unsafeForeignPtrToPtr pointer

-- | False for a result that an operator left out, such as a gradient that was masked off.
isDefined :: Owned c -> Bool
isDefined object = token object /= nullPtr

ifDefined :: Owned c -> Maybe (Owned c)
ifDefined object = if isDefined object then Just object else Nothing
