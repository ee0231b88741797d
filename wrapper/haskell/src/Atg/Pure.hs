{-# LANGUAGE ExplicitNamespaces #-}

-- | Tensors as values. Import it in place of "Atg", or qualified beside it.
--
-- > x = asTensor [[1, 2], [3, 4 :: Float]]
-- > asValue (sqrt (x * x) / 2 + 1) :: [[Float]]
--
-- A result is the same whenever and on whichever thread it is forced. The modes of "Atg.Mode" do not
-- reach it, and no operator or optimizer can write to a 'Tensor' of this module.
module Atg.Pure
  ( Tensor, shape, dtype, device, isDefined, Dtype (..), Device (..), Layout (..), MemoryFormat (..)
  , Reduction (..), AtgError (..), Status (..), errorCategory, Category (..), manualSeed
    -- * Haskell's values
  , TensorLike, Element, asTensor, asValue, Number (..), Scalar (..)
    -- * Indexing
  , (!), Index, Slice (..)
    -- * Gradients
  , Parameter, newParameter, valueOf, grad, gradWithGraph
    -- * Mutable tensors
  , freeze, thaw, unsafeFreeze, unsafeThaw
    -- * Named arguments
  , Option, (=:), type (:::), Name, Setting
    -- * Operators
    -- | They are named as in "Atg.Ops". A name of the Prelude's gets a prime, as @sum'@ does, and those of
    -- 'Num' and 'Floating' are methods. Operators that draw random numbers are actions.
  , module Operators
  ) where

import Atg.Element
import Atg.Generated.PureAE as Operators
import Atg.Generated.PureFL as Operators
import Atg.Generated.PureMR as Operators
import Atg.Generated.PureSZ as Operators
import Atg.Generated.Types hiding (Scalar)
import Atg.Internal.Error
import Atg.Internal.Option (Name, type (:::))
import Atg.Internal.Scalar
import Atg.Pure.Arguments (Option, Setting, (=:))
import Atg.Pure.Gradient
import Atg.Pure.Index
import Atg.Pure.Number
import Atg.Pure.Tensor
import Atg.Pure.Values
import Atg.Runtime (manualSeed)
