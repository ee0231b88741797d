-- | LibTorch's operators. Import it qualified: many names are also the Prelude's.
--
-- A name is the C function's in camel case: @atg_add_scalar_@ is 'addScalar_'. Arguments with
-- defaults are left out, and a second form, whose name has @With@, takes them by name:
--
-- > T.conv2dWith images weight [#stride =: [2], #bias =: bias]
module Atg.Ops (module Ops) where

import Atg.Generated.OpsAB as Ops
import Atg.Generated.OpsCD as Ops
import Atg.Generated.OpsEH as Ops
import Atg.Generated.OpsIL as Ops
import Atg.Generated.OpsMO as Ops
import Atg.Generated.OpsPR as Ops
import Atg.Generated.OpsSS as Ops
import Atg.Generated.OpsTZ as Ops
