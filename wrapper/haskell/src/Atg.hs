{-# LANGUAGE ExplicitNamespaces #-}

-- | Tensors, autograd and training on LibTorch. The operators are in "Atg.Ops".
module Atg
  ( module Atg.Tensor
  , Scalar (..), Dtype (..), Device (..), Layout (..), MemoryFormat (..), Reduction (..)
    -- * Named arguments
  , Option, (=:), type (:::), Name
    -- * Errors
  , AtgError (..), Status (..), errorCategory, Category (..), LoadError (..), loadLibrary
    -- * Handles
  , Owned, release
  , module Atg.Mode
  , module Atg.Autograd
  , module Atg.Function
  , module Atg.Optimizer
  , module Atg.Checkpoint
  , module Atg.Prepared
  , module Atg.Record
  , module Atg.Runtime
  ) where

import Atg.Autograd
import Atg.Checkpoint
import Atg.Function
import Atg.Generated.Types hiding (Scalar)
import Atg.Internal.Error
import Atg.Internal.Handle
import Atg.Internal.Library
import Atg.Internal.Option
import Atg.Internal.Scalar
import Atg.Mode
import Atg.Optimizer
import Atg.Prepared
import Atg.Record
import Atg.Runtime
import Atg.Tensor
