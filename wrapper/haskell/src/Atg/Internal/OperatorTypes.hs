{-# LANGUAGE ExplicitNamespaces #-}

-- | The types in operators' signatures. The rest of the Prelude would clash with their names.
module Atg.Internal.OperatorTypes
  ( Bool (..), Double, IO, Int, Maybe, String, Tensor, Generator, Scalar, Option, type (:::)
  , Device, Dtype, Layout, MemoryFormat, Reduction (Reduction)
  ) where

import Atg.Generated.Types hiding (Scalar)
import Atg.Internal.Handle
import Atg.Internal.Option
import Atg.Internal.Scalar
