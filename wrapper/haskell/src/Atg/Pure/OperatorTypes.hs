-- | The types in the pure operators' signatures.
module Atg.Pure.OperatorTypes (module Atg.Internal.OperatorTypes, Number, Option, Tensor, Void) where

import Data.Void (Void)

import Atg.Internal.OperatorTypes hiding (Option, Tensor)
import Atg.Pure.Arguments (Option)
import Atg.Pure.Number (Number)
import Atg.Pure.Tensor (Tensor)
