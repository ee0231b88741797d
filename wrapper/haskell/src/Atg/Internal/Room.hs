{-# LANGUAGE ScopedTypeVariables #-}

-- | Room for a result.
module Atg.Internal.Room (withRoom) where

import Foreign
import GHC.ForeignPtr (mallocPlainForeignPtrBytes, unsafeWithForeignPtr)

-- | 'alloca' without a closure for the action, which must not be one that never returns.
withRoom :: forall a r. Storable a => (Ptr a -> IO r) -> IO r
withRoom use = mallocPlainForeignPtrBytes (sizeOf (undefined :: a)) >>= (`unsafeWithForeignPtr` use)
{-# INLINE withRoom #-}
