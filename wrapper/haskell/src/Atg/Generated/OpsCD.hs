-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Ops.
module Atg.Generated.OpsCD where

import qualified Atg.Call as C
import Atg.Generated.RawOps
import Atg.Internal.OperatorTypes
import qualified Atg.Internal.Option as O

-- |
-- > aten::can_cast(ScalarType from_, ScalarType to) -> bool
canCast
  :: Dtype -- ^ from_
  -> Dtype -- ^ to
  -> IO Bool
canCast x0 x1 = C.run (C.returns C.aBool atg_can_cast `C.value` x0 `C.value` x1)

-- |
-- > aten::cartesian_prod(Tensor[] tensors) -> Tensor
cartesianProd
  :: [Tensor] -- ^ tensors
  -> IO Tensor
cartesianProd x0 = C.run (C.returns C.aTensor atg_cartesian_prod `C.handles` x0)

-- |
-- > aten::cat(Tensor[] tensors, int dim=0) -> Tensor
cat
  :: [Tensor] -- ^ tensors
  -> IO Tensor
cat x0 = catWith x0 []

-- |
-- > aten::cat(Tensor[] tensors, int dim=0) -> Tensor
catWith
  :: [Tensor] -- ^ tensors
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
catWith x0 o = C.run (C.returns C.aTensor atg_cat `C.handles` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
catOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
catOut x0 x1 = catOutWith x0 x1 []

-- |
-- > aten::cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
catOutWith
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
catOutWith x0 x1 o = C.run (C.returns C.aTensor atg_cat_out `C.handles` x0 `C.int` (O.atOr 0 0 o) `C.handle` x1)

-- |
-- > aten::cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)
cauchy_
  :: Tensor -- ^ self
  -> IO Tensor
cauchy_ x0 = cauchyWith_ x0 []

-- |
-- > aten::cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)
cauchyWith_
  :: Tensor -- ^ self
  -> [Option '["median" ::: Double, "sigma" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
cauchyWith_ x0 o = C.run (C.returns C.aTensor atg_cauchy_ `C.handle` x0 `C.value` (O.atOr 0.0 0 o) `C.value` (O.atOr 1.0 1 o) `C.maybeHandle` (O.at 2 o))

-- |
-- > aten::ccol_indices(Tensor(a) self) -> Tensor(a)
ccolIndices
  :: Tensor -- ^ self
  -> IO Tensor
ccolIndices x0 = C.unary atg_ccol_indices x0

-- |
-- > aten::ccol_indices_copy(Tensor self) -> Tensor
ccolIndicesCopy
  :: Tensor -- ^ self
  -> IO Tensor
ccolIndicesCopy x0 = C.unary atg_ccol_indices_copy x0

-- |
-- > aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor
cdist
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> IO Tensor
cdist x0 x1 = cdistWith x0 x1 []

-- |
-- > aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor
cdistWith
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> [Option '["p" ::: Double, "computeMode" ::: Int]]
  -> IO Tensor
cdistWith x0 x1 o = C.run (C.returns C.aTensor atg_cdist `C.handle` x0 `C.handle` x1 `C.value` (O.atOr 2.0 0 o) `C.maybeInt` (O.at 1 o))

-- |
-- > aten::ceil(Tensor self) -> Tensor
ceil
  :: Tensor -- ^ self
  -> IO Tensor
ceil x0 = C.unary atg_ceil x0

-- |
-- > aten::ceil_(Tensor(a!) self) -> Tensor(a!)
ceil_
  :: Tensor -- ^ self
  -> IO Tensor
ceil_ x0 = C.unary atg_ceil_ x0

-- |
-- > aten::ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
ceilOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
ceilOut x0 x1 = C.binary atg_ceil_out x0 x1

-- |
-- > aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor
celu
  :: Tensor -- ^ self
  -> IO Tensor
celu x0 = celuWith x0 []

-- |
-- > aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor
celuWith
  :: Tensor -- ^ self
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
celuWith x0 o = C.run (C.returns C.aTensor atg_celu `C.handle` x0 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)
celu_
  :: Tensor -- ^ self
  -> IO Tensor
celu_ x0 = celuWith_ x0 []

-- |
-- > aten::celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)
celuWith_
  :: Tensor -- ^ self
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
celuWith_ x0 o = C.run (C.returns C.aTensor atg_celu_ `C.handle` x0 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::chain_matmul(Tensor[] matrices) -> Tensor
chainMatmul
  :: [Tensor] -- ^ matrices
  -> IO Tensor
chainMatmul x0 = C.run (C.returns C.aTensor atg_chain_matmul `C.handles` x0)

-- |
-- > aten::chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)
chainMatmulOut
  :: [Tensor] -- ^ matrices
  -> Tensor -- ^ out
  -> IO Tensor
chainMatmulOut x0 x1 = C.run (C.returns C.aTensor atg_chain_matmul_out `C.handles` x0 `C.handle` x1)

-- |
-- > aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
chalf
  :: Tensor -- ^ self
  -> IO Tensor
chalf x0 = chalfWith x0 []

-- |
-- > aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
chalfWith
  :: Tensor -- ^ self
  -> [Option '["memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
chalfWith x0 o = C.run (C.returns C.aTensor atg_chalf `C.handle` x0 `C.maybeMemoryFormat` (O.at 0 o))

-- |
-- > aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor
channelShuffle
  :: Tensor -- ^ self
  -> Int -- ^ groups
  -> IO Tensor
channelShuffle x0 x1 = C.run (C.returns C.aTensor atg_channel_shuffle `C.handle` x0 `C.int` x1)

-- |
-- > aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor
choleskyInverse
  :: Tensor -- ^ self
  -> IO Tensor
choleskyInverse x0 = choleskyInverseWith x0 []

-- |
-- > aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor
choleskyInverseWith
  :: Tensor -- ^ self
  -> [Option '["upper" ::: Bool]]
  -> IO Tensor
choleskyInverseWith x0 o = C.run (C.returns C.aTensor atg_cholesky_inverse `C.handle` x0 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
choleskyInverseOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
choleskyInverseOut x0 x1 = choleskyInverseOutWith x0 x1 []

-- |
-- > aten::cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
choleskyInverseOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["upper" ::: Bool]]
  -> IO Tensor
choleskyInverseOutWith x0 x1 o = C.run (C.returns C.aTensor atg_cholesky_inverse_out `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.handle` x1)

-- |
-- > aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
choleskySolve
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> IO Tensor
choleskySolve x0 x1 = choleskySolveWith x0 x1 []

-- |
-- > aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
choleskySolveWith
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> [Option '["upper" ::: Bool]]
  -> IO Tensor
choleskySolveWith x0 x1 o = C.run (C.returns C.aTensor atg_cholesky_solve `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
choleskySolveOut
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor -- ^ out
  -> IO Tensor
choleskySolveOut x0 x1 x2 = choleskySolveOutWith x0 x1 x2 []

-- |
-- > aten::cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
choleskySolveOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor -- ^ out
  -> [Option '["upper" ::: Bool]]
  -> IO Tensor
choleskySolveOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_cholesky_solve_out `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)
chooseQparamsOptimized
  :: Tensor -- ^ input
  -> Int -- ^ numel
  -> Int -- ^ n_bins
  -> Double -- ^ ratio
  -> Int -- ^ bit_width
  -> IO (Tensor, Tensor)
chooseQparamsOptimized x0 x1 x2 x3 x4 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_choose_qparams_optimized `C.handle` x0 `C.int` x1 `C.int` x2 `C.value` x3 `C.int` x4)

-- |
-- > aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
chunk
  :: Tensor -- ^ self
  -> Int -- ^ chunks
  -> IO [Tensor]
chunk x0 x1 = chunkWith x0 x1 []

-- |
-- > aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
chunkWith
  :: Tensor -- ^ self
  -> Int -- ^ chunks
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
chunkWith x0 x1 o = C.run (C.returns C.someTensors atg_chunk `C.handle` x0 `C.int` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
clamp
  :: Tensor -- ^ self
  -> IO Tensor
clamp x0 = clampWith x0 []

-- |
-- > aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
clampWith
  :: Tensor -- ^ self
  -> [Option '["min" ::: Scalar, "max" ::: Scalar]]
  -> IO Tensor
clampWith x0 o = C.run (C.returns C.aTensor atg_clamp `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
clamp_
  :: Tensor -- ^ self
  -> IO Tensor
clamp_ x0 = clampWith_ x0 []

-- |
-- > aten::clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
clampWith_
  :: Tensor -- ^ self
  -> [Option '["min" ::: Scalar, "max" ::: Scalar]]
  -> IO Tensor
clampWith_ x0 o = C.run (C.returns C.aTensor atg_clamp_ `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::clamp_max(Tensor self, Scalar max) -> Tensor
clampMax
  :: Tensor -- ^ self
  -> Scalar -- ^ max
  -> IO Tensor
clampMax x0 x1 = C.run (C.returns C.aTensor atg_clamp_max `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)
clampMax_
  :: Tensor -- ^ self
  -> Scalar -- ^ max
  -> IO Tensor
clampMax_ x0 x1 = C.run (C.returns C.aTensor atg_clamp_max_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)
clampMaxOut
  :: Tensor -- ^ self
  -> Scalar -- ^ max
  -> Tensor -- ^ out
  -> IO Tensor
clampMaxOut x0 x1 x2 = C.run (C.returns C.aTensor atg_clamp_max_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor
clampMaxTensor
  :: Tensor -- ^ self
  -> Tensor -- ^ max
  -> IO Tensor
clampMaxTensor x0 x1 = C.binary atg_clamp_max_tensor x0 x1

-- |
-- > aten::clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)
clampMaxTensor_
  :: Tensor -- ^ self
  -> Tensor -- ^ max
  -> IO Tensor
clampMaxTensor_ x0 x1 = C.binary atg_clamp_max_tensor_ x0 x1

-- |
-- > aten::clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)
clampMaxTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ max
  -> Tensor -- ^ out
  -> IO Tensor
clampMaxTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_clamp_max_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::clamp_min(Tensor self, Scalar min) -> Tensor
clampMin
  :: Tensor -- ^ self
  -> Scalar -- ^ min
  -> IO Tensor
clampMin x0 x1 = C.run (C.returns C.aTensor atg_clamp_min `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)
clampMin_
  :: Tensor -- ^ self
  -> Scalar -- ^ min
  -> IO Tensor
clampMin_ x0 x1 = C.run (C.returns C.aTensor atg_clamp_min_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)
clampMinOut
  :: Tensor -- ^ self
  -> Scalar -- ^ min
  -> Tensor -- ^ out
  -> IO Tensor
clampMinOut x0 x1 x2 = C.run (C.returns C.aTensor atg_clamp_min_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor
clampMinTensor
  :: Tensor -- ^ self
  -> Tensor -- ^ min
  -> IO Tensor
clampMinTensor x0 x1 = C.binary atg_clamp_min_tensor x0 x1

-- |
-- > aten::clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)
clampMinTensor_
  :: Tensor -- ^ self
  -> Tensor -- ^ min
  -> IO Tensor
clampMinTensor_ x0 x1 = C.binary atg_clamp_min_tensor_ x0 x1

-- |
-- > aten::clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)
clampMinTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ min
  -> Tensor -- ^ out
  -> IO Tensor
clampMinTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_clamp_min_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
clampOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
clampOut x0 x1 = clampOutWith x0 x1 []

-- |
-- > aten::clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
clampOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["min" ::: Scalar, "max" ::: Scalar]]
  -> IO Tensor
clampOutWith x0 x1 o = C.run (C.returns C.aTensor atg_clamp_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x1)

-- |
-- > aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
clampTensor
  :: Tensor -- ^ self
  -> IO Tensor
clampTensor x0 = clampTensorWith x0 []

-- |
-- > aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
clampTensorWith
  :: Tensor -- ^ self
  -> [Option '["min" ::: Tensor, "max" ::: Tensor]]
  -> IO Tensor
clampTensorWith x0 o = C.run (C.returns C.aTensor atg_clamp_tensor `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
clampTensor_
  :: Tensor -- ^ self
  -> IO Tensor
clampTensor_ x0 = clampTensorWith_ x0 []

-- |
-- > aten::clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
clampTensorWith_
  :: Tensor -- ^ self
  -> [Option '["min" ::: Tensor, "max" ::: Tensor]]
  -> IO Tensor
clampTensorWith_ x0 o = C.run (C.returns C.aTensor atg_clamp_tensor_ `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
clampTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
clampTensorOut x0 x1 = clampTensorOutWith x0 x1 []

-- |
-- > aten::clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
clampTensorOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["min" ::: Tensor, "max" ::: Tensor]]
  -> IO Tensor
clampTensorOutWith x0 x1 o = C.run (C.returns C.aTensor atg_clamp_tensor_out `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.handle` x1)

-- |
-- > aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
clip
  :: Tensor -- ^ self
  -> IO Tensor
clip x0 = clipWith x0 []

-- |
-- > aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
clipWith
  :: Tensor -- ^ self
  -> [Option '["min" ::: Scalar, "max" ::: Scalar]]
  -> IO Tensor
clipWith x0 o = C.run (C.returns C.aTensor atg_clip `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
clip_
  :: Tensor -- ^ self
  -> IO Tensor
clip_ x0 = clipWith_ x0 []

-- |
-- > aten::clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
clipWith_
  :: Tensor -- ^ self
  -> [Option '["min" ::: Scalar, "max" ::: Scalar]]
  -> IO Tensor
clipWith_ x0 o = C.run (C.returns C.aTensor atg_clip_ `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
clipOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
clipOut x0 x1 = clipOutWith x0 x1 []

-- |
-- > aten::clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
clipOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["min" ::: Scalar, "max" ::: Scalar]]
  -> IO Tensor
clipOutWith x0 x1 o = C.run (C.returns C.aTensor atg_clip_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x1)

-- |
-- > aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
clipTensor
  :: Tensor -- ^ self
  -> IO Tensor
clipTensor x0 = clipTensorWith x0 []

-- |
-- > aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
clipTensorWith
  :: Tensor -- ^ self
  -> [Option '["min" ::: Tensor, "max" ::: Tensor]]
  -> IO Tensor
clipTensorWith x0 o = C.run (C.returns C.aTensor atg_clip_tensor `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
clipTensor_
  :: Tensor -- ^ self
  -> IO Tensor
clipTensor_ x0 = clipTensorWith_ x0 []

-- |
-- > aten::clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
clipTensorWith_
  :: Tensor -- ^ self
  -> [Option '["min" ::: Tensor, "max" ::: Tensor]]
  -> IO Tensor
clipTensorWith_ x0 o = C.run (C.returns C.aTensor atg_clip_tensor_ `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
clipTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
clipTensorOut x0 x1 = clipTensorOutWith x0 x1 []

-- |
-- > aten::clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
clipTensorOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["min" ::: Tensor, "max" ::: Tensor]]
  -> IO Tensor
clipTensorOutWith x0 x1 o = C.run (C.returns C.aTensor atg_clip_tensor_out `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.handle` x1)

-- |
-- > aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
clone
  :: Tensor -- ^ self
  -> IO Tensor
clone x0 = cloneWith x0 []

-- |
-- > aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
cloneWith
  :: Tensor -- ^ self
  -> [Option '["memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
cloneWith x0 o = C.run (C.returns C.aTensor atg_clone `C.handle` x0 `C.maybeMemoryFormat` (O.at 0 o))

-- |
-- > aten::coalesce(Tensor(a) self) -> Tensor(a)
coalesce
  :: Tensor -- ^ self
  -> IO Tensor
coalesce x0 = C.unary atg_coalesce x0

-- |
-- > aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
col2im
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ dilation
  -> [Int] -- ^ padding
  -> [Int] -- ^ stride
  -> IO Tensor
col2im x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_col2im `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.ints` x5)

-- |
-- > aten::col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)
col2imOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ dilation
  -> [Int] -- ^ padding
  -> [Int] -- ^ stride
  -> Tensor -- ^ out
  -> IO Tensor
col2imOut x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns C.aTensor atg_col2im_out `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.ints` x5 `C.handle` x6)

-- |
-- > aten::col_indices(Tensor(a) self) -> Tensor(a)
colIndices
  :: Tensor -- ^ self
  -> IO Tensor
colIndices x0 = C.unary atg_col_indices x0

-- |
-- > aten::col_indices_copy(Tensor self) -> Tensor
colIndicesCopy
  :: Tensor -- ^ self
  -> IO Tensor
colIndicesCopy x0 = C.unary atg_col_indices_copy x0

-- |
-- > aten::column_stack(Tensor[] tensors) -> Tensor
columnStack
  :: [Tensor] -- ^ tensors
  -> IO Tensor
columnStack x0 = C.run (C.returns C.aTensor atg_column_stack `C.handles` x0)

-- |
-- > aten::column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
columnStackOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
columnStackOut x0 x1 = C.run (C.returns C.aTensor atg_column_stack_out `C.handles` x0 `C.handle` x1)

-- |
-- > aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
combinations
  :: Tensor -- ^ self
  -> IO Tensor
combinations x0 = combinationsWith x0 []

-- |
-- > aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
combinationsWith
  :: Tensor -- ^ self
  -> [Option '["r" ::: Int, "withReplacement" ::: Bool]]
  -> IO Tensor
combinationsWith x0 o = C.run (C.returns C.aTensor atg_combinations `C.handle` x0 `C.int` (O.atOr 2 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::complex(Tensor real, Tensor imag) -> Tensor
complex
  :: Tensor -- ^ real
  -> Tensor -- ^ imag
  -> IO Tensor
complex x0 x1 = C.binary atg_complex x0 x1

-- |
-- > aten::complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)
complexOut
  :: Tensor -- ^ real
  -> Tensor -- ^ imag
  -> Tensor -- ^ out
  -> IO Tensor
complexOut x0 x1 x2 = C.run (C.returns C.aTensor atg_complex_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::concat(Tensor[] tensors, int dim=0) -> Tensor
concat
  :: [Tensor] -- ^ tensors
  -> IO Tensor
concat x0 = concatWith x0 []

-- |
-- > aten::concat(Tensor[] tensors, int dim=0) -> Tensor
concatWith
  :: [Tensor] -- ^ tensors
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
concatWith x0 o = C.run (C.returns C.aTensor atg_concat `C.handles` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
concatOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
concatOut x0 x1 = concatOutWith x0 x1 []

-- |
-- > aten::concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
concatOutWith
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
concatOutWith x0 x1 o = C.run (C.returns C.aTensor atg_concat_out `C.handles` x0 `C.int` (O.atOr 0 0 o) `C.handle` x1)

-- |
-- > aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor
concatenate
  :: [Tensor] -- ^ tensors
  -> IO Tensor
concatenate x0 = concatenateWith x0 []

-- |
-- > aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor
concatenateWith
  :: [Tensor] -- ^ tensors
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
concatenateWith x0 o = C.run (C.returns C.aTensor atg_concatenate `C.handles` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
concatenateOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
concatenateOut x0 x1 = concatenateOutWith x0 x1 []

-- |
-- > aten::concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
concatenateOutWith
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
concatenateOutWith x0 x1 o = C.run (C.returns C.aTensor atg_concatenate_out `C.handles` x0 `C.int` (O.atOr 0 0 o) `C.handle` x1)

-- |
-- > aten::conj(Tensor(a) self) -> Tensor(a)
conj
  :: Tensor -- ^ self
  -> IO Tensor
conj x0 = C.unary atg_conj x0

-- |
-- > aten::conj_physical(Tensor self) -> Tensor
conjPhysical
  :: Tensor -- ^ self
  -> IO Tensor
conjPhysical x0 = C.unary atg_conj_physical x0

-- |
-- > aten::conj_physical_(Tensor(a!) self) -> Tensor(a!)
conjPhysical_
  :: Tensor -- ^ self
  -> IO Tensor
conjPhysical_ x0 = C.unary atg_conj_physical_ x0

-- |
-- > aten::conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
conjPhysicalOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
conjPhysicalOut x0 x1 = C.binary atg_conj_physical_out x0 x1

-- |
-- > aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
constantPadNd
  :: Tensor -- ^ self
  -> [Int] -- ^ pad
  -> IO Tensor
constantPadNd x0 x1 = constantPadNdWith x0 x1 []

-- |
-- > aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
constantPadNdWith
  :: Tensor -- ^ self
  -> [Int] -- ^ pad
  -> [Option '["value" ::: Scalar]]
  -> IO Tensor
constantPadNdWith x0 x1 o = C.run (C.returns C.aTensor atg_constant_pad_nd `C.handle` x0 `C.ints` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
contiguous
  :: Tensor -- ^ self
  -> IO Tensor
contiguous x0 = contiguousWith x0 []

-- |
-- > aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
contiguousWith
  :: Tensor -- ^ self
  -> [Option '["memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
contiguousWith x0 o = C.run (C.returns C.aTensor atg_contiguous `C.handle` x0 `C.maybeMemoryFormat` (O.at 0 o))

-- |
-- > aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor
conv1d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
conv1d x0 x1 = conv1dWith x0 x1 []

-- |
-- > aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor
conv1dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "groups" ::: Int]]
  -> IO Tensor
conv1dWith x0 x1 o = C.run (C.returns C.aTensor atg_conv1d `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.int` (O.atOr 1 4 o))

-- |
-- > aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor
conv1dPadding
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
conv1dPadding x0 x1 = conv1dPaddingWith x0 x1 []

-- |
-- > aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor
conv1dPaddingWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: String, "dilation" ::: [Int], "groups" ::: Int]]
  -> IO Tensor
conv1dPaddingWith x0 x1 o = C.run (C.returns C.aTensor atg_conv1d_padding `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.int` (O.atOr 1 4 o))

-- |
-- > aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor
conv2d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
conv2d x0 x1 = conv2dWith x0 x1 []

-- |
-- > aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor
conv2dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "groups" ::: Int]]
  -> IO Tensor
conv2dWith x0 x1 o = C.run (C.returns C.aTensor atg_conv2d `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.int` (O.atOr 1 4 o))

-- |
-- > aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor
conv2dPadding
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
conv2dPadding x0 x1 = conv2dPaddingWith x0 x1 []

-- |
-- > aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor
conv2dPaddingWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: String, "dilation" ::: [Int], "groups" ::: Int]]
  -> IO Tensor
conv2dPaddingWith x0 x1 o = C.run (C.returns C.aTensor atg_conv2d_padding `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.int` (O.atOr 1 4 o))

-- |
-- > aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor
conv3d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
conv3d x0 x1 = conv3dWith x0 x1 []

-- |
-- > aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor
conv3dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "groups" ::: Int]]
  -> IO Tensor
conv3dWith x0 x1 o = C.run (C.returns C.aTensor atg_conv3d `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.int` (O.atOr 1 4 o))

-- |
-- > aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor
conv3dPadding
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
conv3dPadding x0 x1 = conv3dPaddingWith x0 x1 []

-- |
-- > aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor
conv3dPaddingWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: String, "dilation" ::: [Int], "groups" ::: Int]]
  -> IO Tensor
conv3dPaddingWith x0 x1 o = C.run (C.returns C.aTensor atg_conv3d_padding `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.int` (O.atOr 1 4 o))

-- |
-- > aten::conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor
convDepthwise3d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Maybe Tensor -- ^ bias
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> [Int] -- ^ dilation
  -> IO Tensor
convDepthwise3d x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns C.aTensor atg_conv_depthwise3d `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` x3 `C.ints` x4 `C.ints` x5 `C.ints` x6)

-- |
-- > aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor
convTbc
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> Tensor -- ^ bias
  -> IO Tensor
convTbc x0 x1 x2 = convTbcWith x0 x1 x2 []

-- |
-- > aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor
convTbcWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> Tensor -- ^ bias
  -> [Option '["pad" ::: Int]]
  -> IO Tensor
convTbcWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_conv_tbc `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)
convTbcBackward
  :: Tensor -- ^ self
  -> Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor -- ^ bias
  -> Int -- ^ pad
  -> IO (Tensor, Tensor, Tensor)
convTbcBackward x0 x1 x2 x3 x4 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_conv_tbc_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.int` x4)

-- |
-- > aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor
convTranspose1d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
convTranspose1d x0 x1 = convTranspose1dWith x0 x1 []

-- |
-- > aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor
convTranspose1dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "groups" ::: Int, "dilation" ::: [Int]]]
  -> IO Tensor
convTranspose1dWith x0 x1 o = C.run (C.returns C.aTensor atg_conv_transpose1d `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.int` (O.atOr 1 4 o) `C.maybeInts` (O.at 5 o))

-- |
-- > aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor
convTranspose2d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
convTranspose2d x0 x1 = convTranspose2dWith x0 x1 []

-- |
-- > aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor
convTranspose2dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "groups" ::: Int, "dilation" ::: [Int]]]
  -> IO Tensor
convTranspose2dWith x0 x1 o = C.run (C.returns C.aTensor atg_conv_transpose2d `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.int` (O.atOr 1 4 o) `C.maybeInts` (O.at 5 o))

-- |
-- > aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor
convTranspose3d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
convTranspose3d x0 x1 = convTranspose3dWith x0 x1 []

-- |
-- > aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor
convTranspose3dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "groups" ::: Int, "dilation" ::: [Int]]]
  -> IO Tensor
convTranspose3dWith x0 x1 o = C.run (C.returns C.aTensor atg_conv_transpose3d `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.int` (O.atOr 1 4 o) `C.maybeInts` (O.at 5 o))

-- |
-- > aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor
convolution
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> [Int] -- ^ dilation
  -> Bool -- ^ transposed
  -> [Int] -- ^ output_padding
  -> Int -- ^ groups
  -> IO Tensor
convolution x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns C.aTensor atg_convolution `C.handle` x0 `C.handle` x1 `C.maybeHandle` x2 `C.ints` x3 `C.ints` x4 `C.ints` x5 `C.bool` x6 `C.ints` x7 `C.int` x8)

-- |
-- > aten::convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
convolutionBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Maybe [Int] -- ^ bias_sizes
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> [Int] -- ^ dilation
  -> Bool -- ^ transposed
  -> [Int] -- ^ output_padding
  -> Int -- ^ groups
  -> [Bool] -- ^ output_mask
  -> IO (Tensor, Tensor, Tensor)
convolutionBackward x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_convolution_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeInts` x3 `C.ints` x4 `C.ints` x5 `C.ints` x6 `C.bool` x7 `C.ints` x8 `C.int` x9 `C.bools` x10)

-- |
-- > aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
copy
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> IO Tensor
copy x0 x1 = copyWith x0 x1 []

-- |
-- > aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
copyWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["nonBlocking" ::: Bool]]
  -> IO Tensor
copyWith x0 x1 o = C.run (C.returns C.aTensor atg_copy `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
copy_
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> IO Tensor
copy_ x0 x1 = copyWith_ x0 x1 []

-- |
-- > aten::copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
copyWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["nonBlocking" ::: Bool]]
  -> IO Tensor
copyWith_ x0 x1 o = C.run (C.returns C.aTensor atg_copy_ `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
copySparseToSparse_
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> IO Tensor
copySparseToSparse_ x0 x1 = copySparseToSparseWith_ x0 x1 []

-- |
-- > aten::copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
copySparseToSparseWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["nonBlocking" ::: Bool]]
  -> IO Tensor
copySparseToSparseWith_ x0 x1 o = C.run (C.returns C.aTensor atg_copy_sparse_to_sparse_ `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::copysign.Tensor(Tensor self, Tensor other) -> Tensor
copysign
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
copysign x0 x1 = C.binary atg_copysign x0 x1

-- |
-- > aten::copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
copysign_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
copysign_ x0 x1 = C.binary atg_copysign_ x0 x1

-- |
-- > aten::copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
copysignOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
copysignOut x0 x1 x2 = C.run (C.returns C.aTensor atg_copysign_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::copysign.Scalar(Tensor self, Scalar other) -> Tensor
copysignScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
copysignScalar x0 x1 = C.run (C.returns C.aTensor atg_copysign_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
copysignScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
copysignScalar_ x0 x1 = C.run (C.returns C.aTensor atg_copysign_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
copysignScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
copysignScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_copysign_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::corrcoef(Tensor self) -> Tensor
corrcoef
  :: Tensor -- ^ self
  -> IO Tensor
corrcoef x0 = C.unary atg_corrcoef x0

-- |
-- > aten::cos(Tensor self) -> Tensor
cos
  :: Tensor -- ^ self
  -> IO Tensor
cos x0 = C.unary atg_cos x0

-- |
-- > aten::cos_(Tensor(a!) self) -> Tensor(a!)
cos_
  :: Tensor -- ^ self
  -> IO Tensor
cos_ x0 = C.unary atg_cos_ x0

-- |
-- > aten::cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
cosOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
cosOut x0 x1 = C.binary atg_cos_out x0 x1

-- |
-- > aten::cosh(Tensor self) -> Tensor
cosh
  :: Tensor -- ^ self
  -> IO Tensor
cosh x0 = C.unary atg_cosh x0

-- |
-- > aten::cosh_(Tensor(a!) self) -> Tensor(a!)
cosh_
  :: Tensor -- ^ self
  -> IO Tensor
cosh_ x0 = C.unary atg_cosh_ x0

-- |
-- > aten::cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
coshOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
coshOut x0 x1 = C.binary atg_cosh_out x0 x1

-- |
-- > aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
cosineEmbeddingLoss
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ target
  -> IO Tensor
cosineEmbeddingLoss x0 x1 x2 = cosineEmbeddingLossWith x0 x1 x2 []

-- |
-- > aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
cosineEmbeddingLossWith
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ target
  -> [Option '["margin" ::: Double, "reduction" ::: Reduction]]
  -> IO Tensor
cosineEmbeddingLossWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_cosine_embedding_loss `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.value` (O.atOr 0.0 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o))

-- |
-- > aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
cosineSimilarity
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> IO Tensor
cosineSimilarity x0 x1 = cosineSimilarityWith x0 x1 []

-- |
-- > aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
cosineSimilarityWith
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> [Option '["dim" ::: Int, "eps" ::: Double]]
  -> IO Tensor
cosineSimilarityWith x0 x1 o = C.run (C.returns C.aTensor atg_cosine_similarity `C.handle` x0 `C.handle` x1 `C.int` (O.atOr 1 0 o) `C.value` (O.atOr 1e-08 1 o))

-- |
-- > aten::count_nonzero(Tensor self, int? dim=None) -> Tensor
countNonzero
  :: Tensor -- ^ self
  -> IO Tensor
countNonzero x0 = countNonzeroWith x0 []

-- |
-- > aten::count_nonzero(Tensor self, int? dim=None) -> Tensor
countNonzeroWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
countNonzeroWith x0 o = C.run (C.returns C.aTensor atg_count_nonzero `C.handle` x0 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor
countNonzeroDimIntlist
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> IO Tensor
countNonzeroDimIntlist x0 x1 = C.run (C.returns C.aTensor atg_count_nonzero_dim_intlist `C.handle` x0 `C.ints` x1)

-- |
-- > aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
cov
  :: Tensor -- ^ self
  -> IO Tensor
cov x0 = covWith x0 []

-- |
-- > aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
covWith
  :: Tensor -- ^ self
  -> [Option '["correction" ::: Int, "fweights" ::: Tensor, "aweights" ::: Tensor]]
  -> IO Tensor
covWith x0 o = C.run (C.returns C.aTensor atg_cov `C.handle` x0 `C.int` (O.atOr 1 0 o) `C.maybeHandle` (O.at 1 o) `C.maybeHandle` (O.at 2 o))

-- |
-- > aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor
cross
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
cross x0 x1 = crossWith x0 x1 []

-- |
-- > aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor
crossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
crossWith x0 x1 o = C.run (C.returns C.aTensor atg_cross `C.handle` x0 `C.handle` x1 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor
crossEntropyLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
crossEntropyLoss x0 x1 = crossEntropyLossWith x0 x1 []

-- |
-- > aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor
crossEntropyLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int, "labelSmoothing" ::: Double]]
  -> IO Tensor
crossEntropyLossWith x0 x1 o = C.run (C.returns C.aTensor atg_cross_entropy_loss `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.int` (O.atOr (-100) 2 o) `C.value` (O.atOr 0.0 3 o))

-- |
-- > aten::cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
crossOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
crossOut x0 x1 x2 = crossOutWith x0 x1 x2 []

-- |
-- > aten::cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
crossOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
crossOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_cross_out `C.handle` x0 `C.handle` x1 `C.maybeInt` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::crow_indices(Tensor(a) self) -> Tensor(a)
crowIndices
  :: Tensor -- ^ self
  -> IO Tensor
crowIndices x0 = C.unary atg_crow_indices x0

-- |
-- > aten::crow_indices_copy(Tensor self) -> Tensor
crowIndicesCopy
  :: Tensor -- ^ self
  -> IO Tensor
crowIndicesCopy x0 = C.unary atg_crow_indices_copy x0

-- |
-- > aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
ctcLoss
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> IO Tensor
ctcLoss x0 x1 x2 x3 = ctcLossWith x0 x1 x2 x3 []

-- |
-- > aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
ctcLossWith
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> [Option '["blank" ::: Int, "reduction" ::: Reduction, "zeroInfinity" ::: Bool]]
  -> IO Tensor
ctcLossWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_ctc_loss `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.int` (O.atOr 0 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
ctcLossIntlist
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> IO Tensor
ctcLossIntlist x0 x1 x2 x3 = ctcLossIntlistWith x0 x1 x2 x3 []

-- |
-- > aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
ctcLossIntlistWith
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> [Option '["blank" ::: Int, "reduction" ::: Reduction, "zeroInfinity" ::: Bool]]
  -> IO Tensor
ctcLossIntlistWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_ctc_loss_intlist `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.int` (O.atOr 0 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)
cummax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO (Tensor, Tensor)
cummax x0 x1 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_cummax `C.handle` x0 `C.int` x1)

-- |
-- > aten::cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
cummaxOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
cummaxOut x0 x1 x2 x3 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_cummax_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor
cummaxminBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> Tensor -- ^ indices
  -> Int -- ^ dim
  -> IO Tensor
cummaxminBackward x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_cummaxmin_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.int` x3)

-- |
-- > aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
cummin
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO (Tensor, Tensor)
cummin x0 x1 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_cummin `C.handle` x0 `C.int` x1)

-- |
-- > aten::cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
cumminOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
cumminOut x0 x1 x2 x3 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_cummin_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
cumprod
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
cumprod x0 x1 = cumprodWith x0 x1 []

-- |
-- > aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
cumprodWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
cumprodWith x0 x1 o = C.run (C.returns C.aTensor atg_cumprod `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
cumprod_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
cumprod_ x0 x1 = cumprodWith_ x0 x1 []

-- |
-- > aten::cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
cumprodWith_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
cumprodWith_ x0 x1 o = C.run (C.returns C.aTensor atg_cumprod_ `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor
cumprodBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> Int -- ^ dim
  -> Tensor -- ^ output
  -> IO Tensor
cumprodBackward x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_cumprod_backward `C.handle` x0 `C.handle` x1 `C.int` x2 `C.handle` x3)

-- |
-- > aten::cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
cumprodOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
cumprodOut x0 x1 x2 = cumprodOutWith x0 x1 x2 []

-- |
-- > aten::cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
cumprodOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
cumprodOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_cumprod_out `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
cumsum
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
cumsum x0 x1 = cumsumWith x0 x1 []

-- |
-- > aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
cumsumWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
cumsumWith x0 x1 o = C.run (C.returns C.aTensor atg_cumsum `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
cumsum_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
cumsum_ x0 x1 = cumsumWith_ x0 x1 []

-- |
-- > aten::cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
cumsumWith_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
cumsumWith_ x0 x1 o = C.run (C.returns C.aTensor atg_cumsum_ `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
cumsumOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
cumsumOut x0 x1 x2 = cumsumOutWith x0 x1 x2 []

-- |
-- > aten::cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
cumsumOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
cumsumOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_cumsum_out `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
cumulativeTrapezoid
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> IO Tensor
cumulativeTrapezoid x0 x1 = cumulativeTrapezoidWith x0 x1 []

-- |
-- > aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
cumulativeTrapezoidWith
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
cumulativeTrapezoidWith x0 x1 o = C.run (C.returns C.aTensor atg_cumulative_trapezoid `C.handle` x0 `C.handle` x1 `C.int` (O.atOr (-1) 0 o))

-- |
-- > aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
cumulativeTrapezoidDx
  :: Tensor -- ^ y
  -> IO Tensor
cumulativeTrapezoidDx x0 = cumulativeTrapezoidDxWith x0 []

-- |
-- > aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
cumulativeTrapezoidDxWith
  :: Tensor -- ^ y
  -> [Option '["dx" ::: Scalar, "dim" ::: Int]]
  -> IO Tensor
cumulativeTrapezoidDxWith x0 o = C.run (C.returns C.aTensor atg_cumulative_trapezoid_dx `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.int` (O.atOr (-1) 1 o))

-- |
-- > aten::data(Tensor self) -> Tensor
data'
  :: Tensor -- ^ self
  -> IO Tensor
data' x0 = C.unary atg_data x0

-- |
-- > aten::deg2rad(Tensor self) -> Tensor
deg2rad
  :: Tensor -- ^ self
  -> IO Tensor
deg2rad x0 = C.unary atg_deg2rad x0

-- |
-- > aten::deg2rad_(Tensor(a!) self) -> Tensor(a!)
deg2rad_
  :: Tensor -- ^ self
  -> IO Tensor
deg2rad_ x0 = C.unary atg_deg2rad_ x0

-- |
-- > aten::deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
deg2radOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
deg2radOut x0 x1 = C.binary atg_deg2rad_out x0 x1

-- |
-- > aten::dense_dim(Tensor self) -> int
denseDim
  :: Tensor -- ^ self
  -> IO Int
denseDim x0 = C.run (C.returns C.anInt atg_dense_dim `C.handle` x0)

-- |
-- > aten::dequantize.self(Tensor self) -> Tensor
dequantize
  :: Tensor -- ^ self
  -> IO Tensor
dequantize x0 = C.unary atg_dequantize x0

-- |
-- > aten::dequantize.tensors(Tensor[] tensors) -> Tensor[]
dequantizeTensors
  :: [Tensor] -- ^ tensors
  -> IO [Tensor]
dequantizeTensors x0 = C.run (C.returns C.someTensors atg_dequantize_tensors `C.handles` x0)

-- |
-- > aten::det(Tensor self) -> Tensor
det
  :: Tensor -- ^ self
  -> IO Tensor
det x0 = C.unary atg_det x0

-- |
-- > aten::detach(Tensor(a) self) -> Tensor(a)
detach
  :: Tensor -- ^ self
  -> IO Tensor
detach x0 = C.unary atg_detach x0

-- |
-- > aten::detach_(Tensor(a!) self) -> Tensor(a!)
detach_
  :: Tensor -- ^ self
  -> IO Tensor
detach_ x0 = C.unary atg_detach_ x0

-- |
-- > aten::detach_copy(Tensor self) -> Tensor
detachCopy
  :: Tensor -- ^ self
  -> IO Tensor
detachCopy x0 = C.unary atg_detach_copy x0

-- |
-- > aten::diag(Tensor self, int diagonal=0) -> Tensor
diag
  :: Tensor -- ^ self
  -> IO Tensor
diag x0 = diagWith x0 []

-- |
-- > aten::diag(Tensor self, int diagonal=0) -> Tensor
diagWith
  :: Tensor -- ^ self
  -> [Option '["diagonal" ::: Int]]
  -> IO Tensor
diagWith x0 o = C.run (C.returns C.aTensor atg_diag `C.handle` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
diagEmbed
  :: Tensor -- ^ self
  -> IO Tensor
diagEmbed x0 = diagEmbedWith x0 []

-- |
-- > aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
diagEmbedWith
  :: Tensor -- ^ self
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> IO Tensor
diagEmbedWith x0 o = C.run (C.returns C.aTensor atg_diag_embed `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.int` (O.atOr (-2) 1 o) `C.int` (O.atOr (-1) 2 o))

-- |
-- > aten::diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
diagOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
diagOut x0 x1 = diagOutWith x0 x1 []

-- |
-- > aten::diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
diagOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["diagonal" ::: Int]]
  -> IO Tensor
diagOutWith x0 x1 o = C.run (C.returns C.aTensor atg_diag_out `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.handle` x1)

-- |
-- > aten::diagflat(Tensor self, int offset=0) -> Tensor
diagflat
  :: Tensor -- ^ self
  -> IO Tensor
diagflat x0 = diagflatWith x0 []

-- |
-- > aten::diagflat(Tensor self, int offset=0) -> Tensor
diagflatWith
  :: Tensor -- ^ self
  -> [Option '["offset" ::: Int]]
  -> IO Tensor
diagflatWith x0 o = C.run (C.returns C.aTensor atg_diagflat `C.handle` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
diagonal
  :: Tensor -- ^ self
  -> IO Tensor
diagonal x0 = diagonalWith x0 []

-- |
-- > aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
diagonalWith
  :: Tensor -- ^ self
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> IO Tensor
diagonalWith x0 o = C.run (C.returns C.aTensor atg_diagonal `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.int` (O.atOr 0 1 o) `C.int` (O.atOr 1 2 o))

-- |
-- > aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor
diagonalBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ input_sizes
  -> Int -- ^ offset
  -> Int -- ^ dim1
  -> Int -- ^ dim2
  -> IO Tensor
diagonalBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_diagonal_backward `C.handle` x0 `C.ints` x1 `C.int` x2 `C.int` x3 `C.int` x4)

-- |
-- > aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
diagonalCopy
  :: Tensor -- ^ self
  -> IO Tensor
diagonalCopy x0 = diagonalCopyWith x0 []

-- |
-- > aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
diagonalCopyWith
  :: Tensor -- ^ self
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> IO Tensor
diagonalCopyWith x0 o = C.run (C.returns C.aTensor atg_diagonal_copy `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.int` (O.atOr 0 1 o) `C.int` (O.atOr 1 2 o))

-- |
-- > aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
diagonalScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> IO Tensor
diagonalScatter x0 x1 = diagonalScatterWith x0 x1 []

-- |
-- > aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
diagonalScatterWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> IO Tensor
diagonalScatterWith x0 x1 o = C.run (C.returns C.aTensor atg_diagonal_scatter `C.handle` x0 `C.handle` x1 `C.int` (O.atOr 0 0 o) `C.int` (O.atOr 0 1 o) `C.int` (O.atOr 1 2 o))

-- |
-- > aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
diff
  :: Tensor -- ^ self
  -> IO Tensor
diff x0 = diffWith x0 []

-- |
-- > aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
diffWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "prepend" ::: Tensor, "append" ::: Tensor]]
  -> IO Tensor
diffWith x0 o = C.run (C.returns C.aTensor atg_diff `C.handle` x0 `C.int` (O.atOr 1 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeHandle` (O.at 2 o) `C.maybeHandle` (O.at 3 o))

-- |
-- > aten::diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)
diffOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
diffOut x0 x1 = diffOutWith x0 x1 []

-- |
-- > aten::diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)
diffOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["n" ::: Int, "dim" ::: Int, "prepend" ::: Tensor, "append" ::: Tensor]]
  -> IO Tensor
diffOutWith x0 x1 o = C.run (C.returns C.aTensor atg_diff_out `C.handle` x0 `C.int` (O.atOr 1 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeHandle` (O.at 2 o) `C.maybeHandle` (O.at 3 o) `C.handle` x1)

-- |
-- > aten::digamma(Tensor self) -> Tensor
digamma
  :: Tensor -- ^ self
  -> IO Tensor
digamma x0 = C.unary atg_digamma x0

-- |
-- > aten::digamma_(Tensor(a!) self) -> Tensor(a!)
digamma_
  :: Tensor -- ^ self
  -> IO Tensor
digamma_ x0 = C.unary atg_digamma_ x0

-- |
-- > aten::digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
digammaOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
digammaOut x0 x1 = C.binary atg_digamma_out x0 x1

-- |
-- > aten::dim(Tensor self) -> int
dim
  :: Tensor -- ^ self
  -> IO Int
dim x0 = C.run (C.returns C.anInt atg_dim `C.handle` x0)

-- |
-- > aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
dist
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
dist x0 x1 = distWith x0 x1 []

-- |
-- > aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
distWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["p" ::: Scalar]]
  -> IO Tensor
distWith x0 x1 o = C.run (C.returns C.aTensor atg_dist `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::div.Tensor(Tensor self, Tensor other) -> Tensor
div
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
div x0 x1 = C.binary atg_div x0 x1

-- |
-- > aten::div_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
div_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
div_ x0 x1 = C.binary atg_div_ x0 x1

-- |
-- > aten::div.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
divOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
divOut x0 x1 x2 = C.run (C.returns C.aTensor atg_div_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
divOutMode
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> Tensor -- ^ out
  -> IO Tensor
divOutMode x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_div_out_mode `C.handle` x0 `C.handle` x1 `C.maybeString` x2 `C.handle` x3)

-- |
-- > aten::div.Scalar(Tensor self, Scalar other) -> Tensor
divScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
divScalar x0 x1 = C.run (C.returns C.aTensor atg_div_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::div_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
divScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
divScalar_ x0 x1 = C.run (C.returns C.aTensor atg_div_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
divScalarMode
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> IO Tensor
divScalarMode x0 x1 x2 = C.run (C.returns C.aTensor atg_div_scalar_mode `C.handle` x0 `C.scalar` x1 `C.maybeString` x2)

-- |
-- > aten::div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
divScalarMode_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> IO Tensor
divScalarMode_ x0 x1 x2 = C.run (C.returns C.aTensor atg_div_scalar_mode_ `C.handle` x0 `C.scalar` x1 `C.maybeString` x2)

-- |
-- > aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
divTensorMode
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> IO Tensor
divTensorMode x0 x1 x2 = C.run (C.returns C.aTensor atg_div_tensor_mode `C.handle` x0 `C.handle` x1 `C.maybeString` x2)

-- |
-- > aten::div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
divTensorMode_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> IO Tensor
divTensorMode_ x0 x1 x2 = C.run (C.returns C.aTensor atg_div_tensor_mode_ `C.handle` x0 `C.handle` x1 `C.maybeString` x2)

-- |
-- > aten::divide.Tensor(Tensor self, Tensor other) -> Tensor
divide
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
divide x0 x1 = C.binary atg_divide x0 x1

-- |
-- > aten::divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
divide_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
divide_ x0 x1 = C.binary atg_divide_ x0 x1

-- |
-- > aten::divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
divideOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
divideOut x0 x1 x2 = C.run (C.returns C.aTensor atg_divide_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
divideOutMode
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> Tensor -- ^ out
  -> IO Tensor
divideOutMode x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_divide_out_mode `C.handle` x0 `C.handle` x1 `C.maybeString` x2 `C.handle` x3)

-- |
-- > aten::divide.Scalar(Tensor self, Scalar other) -> Tensor
divideScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
divideScalar x0 x1 = C.run (C.returns C.aTensor atg_divide_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
divideScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
divideScalar_ x0 x1 = C.run (C.returns C.aTensor atg_divide_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
divideScalarMode
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> IO Tensor
divideScalarMode x0 x1 x2 = C.run (C.returns C.aTensor atg_divide_scalar_mode `C.handle` x0 `C.scalar` x1 `C.maybeString` x2)

-- |
-- > aten::divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
divideScalarMode_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> IO Tensor
divideScalarMode_ x0 x1 x2 = C.run (C.returns C.aTensor atg_divide_scalar_mode_ `C.handle` x0 `C.scalar` x1 `C.maybeString` x2)

-- |
-- > aten::divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
divideTensorMode
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> IO Tensor
divideTensorMode x0 x1 x2 = C.run (C.returns C.aTensor atg_divide_tensor_mode `C.handle` x0 `C.handle` x1 `C.maybeString` x2)

-- |
-- > aten::divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
divideTensorMode_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> IO Tensor
divideTensorMode_ x0 x1 x2 = C.run (C.returns C.aTensor atg_divide_tensor_mode_ `C.handle` x0 `C.handle` x1 `C.maybeString` x2)

-- |
-- > aten::dot(Tensor self, Tensor tensor) -> Tensor
dot
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor
  -> IO Tensor
dot x0 x1 = C.binary atg_dot x0 x1

-- |
-- > aten::dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)
dotOut
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor
  -> Tensor -- ^ out
  -> IO Tensor
dotOut x0 x1 x2 = C.run (C.returns C.aTensor atg_dot_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::dropout(Tensor input, float p, bool train) -> Tensor
dropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
dropout x0 x1 x2 = C.run (C.returns C.aTensor atg_dropout `C.handle` x0 `C.value` x1 `C.bool` x2)

-- |
-- > aten::dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
dropout_
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
dropout_ x0 x1 x2 = C.run (C.returns C.aTensor atg_dropout_ `C.handle` x0 `C.value` x1 `C.bool` x2)

-- |
-- > aten::dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
dsplit
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> IO [Tensor]
dsplit x0 x1 = C.run (C.returns C.someTensors atg_dsplit `C.handle` x0 `C.int` x1)

-- |
-- > aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
dsplitArray
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> IO [Tensor]
dsplitArray x0 x1 = C.run (C.returns C.someTensors atg_dsplit_array `C.handle` x0 `C.ints` x1)

-- |
-- > aten::dstack(Tensor[] tensors) -> Tensor
dstack
  :: [Tensor] -- ^ tensors
  -> IO Tensor
dstack x0 = C.run (C.returns C.aTensor atg_dstack `C.handles` x0)

-- |
-- > aten::dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
dstackOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
dstackOut x0 x1 = C.run (C.returns C.aTensor atg_dstack_out `C.handles` x0 `C.handle` x1)
