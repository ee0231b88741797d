-- | The whole C ABI under its own names. "Atg.Call" makes safe calls of it.
module Atg.Raw (module Raw) where

import Atg.Generated.Raw as Raw
import Atg.Generated.RawOps as Raw
import Atg.Generated.Types as Raw
