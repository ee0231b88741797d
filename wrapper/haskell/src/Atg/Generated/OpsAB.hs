-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Ops.
module Atg.Generated.OpsAB where

import qualified Atg.Call as C
import Atg.Generated.RawOps
import Atg.Internal.OperatorTypes
import qualified Atg.Internal.Option as O

-- |
-- > aten::abs(Tensor self) -> Tensor
abs
  :: Tensor -- ^ self
  -> IO Tensor
abs x0 = C.unary atg_abs x0

-- |
-- > aten::abs_(Tensor(a!) self) -> Tensor(a!)
abs_
  :: Tensor -- ^ self
  -> IO Tensor
abs_ x0 = C.unary atg_abs_ x0

-- |
-- > aten::abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
absOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
absOut x0 x1 = C.binary atg_abs_out x0 x1

-- |
-- > aten::absolute(Tensor self) -> Tensor
absolute
  :: Tensor -- ^ self
  -> IO Tensor
absolute x0 = C.unary atg_absolute x0

-- |
-- > aten::absolute_(Tensor(a!) self) -> Tensor(a!)
absolute_
  :: Tensor -- ^ self
  -> IO Tensor
absolute_ x0 = C.unary atg_absolute_ x0

-- |
-- > aten::absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
absoluteOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
absoluteOut x0 x1 = C.binary atg_absolute_out x0 x1

-- |
-- > aten::acos(Tensor self) -> Tensor
acos
  :: Tensor -- ^ self
  -> IO Tensor
acos x0 = C.unary atg_acos x0

-- |
-- > aten::acos_(Tensor(a!) self) -> Tensor(a!)
acos_
  :: Tensor -- ^ self
  -> IO Tensor
acos_ x0 = C.unary atg_acos_ x0

-- |
-- > aten::acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
acosOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
acosOut x0 x1 = C.binary atg_acos_out x0 x1

-- |
-- > aten::acosh(Tensor self) -> Tensor
acosh
  :: Tensor -- ^ self
  -> IO Tensor
acosh x0 = C.unary atg_acosh x0

-- |
-- > aten::acosh_(Tensor(a!) self) -> Tensor(a!)
acosh_
  :: Tensor -- ^ self
  -> IO Tensor
acosh_ x0 = C.unary atg_acosh_ x0

-- |
-- > aten::acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
acoshOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
acoshOut x0 x1 = C.binary atg_acosh_out x0 x1

-- |
-- > aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor
adaptiveAvgPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO Tensor
adaptiveAvgPool1d x0 x1 = C.run (C.returns C.aTensor atg_adaptive_avg_pool1d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor
adaptiveAvgPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO Tensor
adaptiveAvgPool2d x0 x1 = C.run (C.returns C.aTensor atg_adaptive_avg_pool2d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
adaptiveAvgPool2dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> IO Tensor
adaptiveAvgPool2dOut x0 x1 x2 = C.run (C.returns C.aTensor atg_adaptive_avg_pool2d_out `C.handle` x0 `C.ints` x1 `C.handle` x2)

-- |
-- > aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
adaptiveAvgPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO Tensor
adaptiveAvgPool3d x0 x1 = C.run (C.returns C.aTensor atg_adaptive_avg_pool3d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
adaptiveAvgPool3dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ grad_input
  -> IO Tensor
adaptiveAvgPool3dBackwardGradInput x0 x1 x2 = C.run (C.returns C.aTensor atg_adaptive_avg_pool3d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)
adaptiveAvgPool3dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> IO Tensor
adaptiveAvgPool3dOut x0 x1 x2 = C.run (C.returns C.aTensor atg_adaptive_avg_pool3d_out `C.handle` x0 `C.ints` x1 `C.handle` x2)

-- |
-- > aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)
adaptiveMaxPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO (Tensor, Tensor)
adaptiveMaxPool1d x0 x1 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_adaptive_max_pool1d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)
adaptiveMaxPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO (Tensor, Tensor)
adaptiveMaxPool2d x0 x1 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_adaptive_max_pool2d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor
adaptiveMaxPool2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ indices
  -> IO Tensor
adaptiveMaxPool2dBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_adaptive_max_pool2d_backward `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
adaptiveMaxPool2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ indices
  -> Tensor -- ^ grad_input
  -> IO Tensor
adaptiveMaxPool2dBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_adaptive_max_pool2d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
adaptiveMaxPool2dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
adaptiveMaxPool2dOut x0 x1 x2 x3 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_adaptive_max_pool2d_out `C.handle` x0 `C.ints` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)
adaptiveMaxPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO (Tensor, Tensor)
adaptiveMaxPool3d x0 x1 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_adaptive_max_pool3d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor
adaptiveMaxPool3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ indices
  -> IO Tensor
adaptiveMaxPool3dBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_adaptive_max_pool3d_backward `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
adaptiveMaxPool3dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ indices
  -> Tensor -- ^ grad_input
  -> IO Tensor
adaptiveMaxPool3dBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_adaptive_max_pool3d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
adaptiveMaxPool3dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
adaptiveMaxPool3dOut x0 x1 x2 x3 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_adaptive_max_pool3d_out `C.handle` x0 `C.ints` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
add
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
add x0 x1 = addWith x0 x1 []

-- |
-- > aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
addWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
addWith x0 x1 o = C.run (C.returns C.aTensor atg_add `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
add_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
add_ x0 x1 = addWith_ x0 x1 []

-- |
-- > aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
addWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
addWith_ x0 x1 o = C.run (C.returns C.aTensor atg_add_ `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
addOut x0 x1 x2 = addOutWith x0 x1 x2 []

-- |
-- > aten::add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
addOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_add_out `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
addScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
addScalar x0 x1 = addScalarWith x0 x1 []

-- |
-- > aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
addScalarWith
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
addScalarWith x0 x1 o = C.run (C.returns C.aTensor atg_add_scalar `C.handle` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
addScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
addScalar_ x0 x1 = addScalarWith_ x0 x1 []

-- |
-- > aten::add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
addScalarWith_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
addScalarWith_ x0 x1 o = C.run (C.returns C.aTensor atg_add_scalar_ `C.handle` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addbmm
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> IO Tensor
addbmm x0 x1 x2 = addbmmWith x0 x1 x2 []

-- |
-- > aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addbmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addbmmWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_addbmm `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
addbmm_
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> IO Tensor
addbmm_ x0 x1 x2 = addbmmWith_ x0 x1 x2 []

-- |
-- > aten::addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
addbmmWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addbmmWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_addbmm_ `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addbmmOut
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Tensor -- ^ out
  -> IO Tensor
addbmmOut x0 x1 x2 x3 = addbmmOutWith x0 x1 x2 x3 []

-- |
-- > aten::addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addbmmOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addbmmOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_addbmm_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
addcdiv
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> IO Tensor
addcdiv x0 x1 x2 = addcdivWith x0 x1 x2 []

-- |
-- > aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
addcdivWith
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> [Option '["value" ::: Scalar]]
  -> IO Tensor
addcdivWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_addcdiv `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
addcdiv_
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> IO Tensor
addcdiv_ x0 x1 x2 = addcdivWith_ x0 x1 x2 []

-- |
-- > aten::addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
addcdivWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> [Option '["value" ::: Scalar]]
  -> IO Tensor
addcdivWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_addcdiv_ `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
addcdivOut
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> Tensor -- ^ out
  -> IO Tensor
addcdivOut x0 x1 x2 x3 = addcdivOutWith x0 x1 x2 x3 []

-- |
-- > aten::addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
addcdivOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> Tensor -- ^ out
  -> [Option '["value" ::: Scalar]]
  -> IO Tensor
addcdivOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_addcdiv_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.handle` x3)

-- |
-- > aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
addcmul
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> IO Tensor
addcmul x0 x1 x2 = addcmulWith x0 x1 x2 []

-- |
-- > aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
addcmulWith
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> [Option '["value" ::: Scalar]]
  -> IO Tensor
addcmulWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_addcmul `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
addcmul_
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> IO Tensor
addcmul_ x0 x1 x2 = addcmulWith_ x0 x1 x2 []

-- |
-- > aten::addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
addcmulWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> [Option '["value" ::: Scalar]]
  -> IO Tensor
addcmulWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_addcmul_ `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
addcmulOut
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> Tensor -- ^ out
  -> IO Tensor
addcmulOut x0 x1 x2 x3 = addcmulOutWith x0 x1 x2 x3 []

-- |
-- > aten::addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
addcmulOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> Tensor -- ^ out
  -> [Option '["value" ::: Scalar]]
  -> IO Tensor
addcmulOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_addcmul_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.handle` x3)

-- |
-- > aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> IO Tensor
addmm x0 x1 x2 = addmmWith x0 x1 x2 []

-- |
-- > aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addmmWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_addmm `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
addmm_
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> IO Tensor
addmm_ x0 x1 x2 = addmmWith_ x0 x1 x2 []

-- |
-- > aten::addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
addmmWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addmmWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_addmm_ `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmmDtype
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> IO Tensor
addmmDtype x0 x1 x2 x3 = addmmDtypeWith x0 x1 x2 x3 []

-- |
-- > aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmmDtypeWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addmmDtypeWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_addmm_dtype `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.value` x3 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addmmDtypeOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> Tensor -- ^ out
  -> IO Tensor
addmmDtypeOut x0 x1 x2 x3 x4 = addmmDtypeOutWith x0 x1 x2 x3 x4 []

-- |
-- > aten::addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addmmDtypeOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addmmDtypeOutWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_addmm_dtype_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.value` x3 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x4)

-- |
-- > aten::addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addmmOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor -- ^ out
  -> IO Tensor
addmmOut x0 x1 x2 x3 = addmmOutWith x0 x1 x2 x3 []

-- |
-- > aten::addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addmmOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addmmOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_addmm_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmv
  :: Tensor -- ^ self
  -> Tensor -- ^ mat
  -> Tensor -- ^ vec
  -> IO Tensor
addmv x0 x1 x2 = addmvWith x0 x1 x2 []

-- |
-- > aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmvWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat
  -> Tensor -- ^ vec
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addmvWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_addmv `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
addmv_
  :: Tensor -- ^ self
  -> Tensor -- ^ mat
  -> Tensor -- ^ vec
  -> IO Tensor
addmv_ x0 x1 x2 = addmvWith_ x0 x1 x2 []

-- |
-- > aten::addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
addmvWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ mat
  -> Tensor -- ^ vec
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addmvWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_addmv_ `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addmvOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mat
  -> Tensor -- ^ vec
  -> Tensor -- ^ out
  -> IO Tensor
addmvOut x0 x1 x2 x3 = addmvOutWith x0 x1 x2 x3 []

-- |
-- > aten::addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addmvOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat
  -> Tensor -- ^ vec
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addmvOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_addmv_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addr
  :: Tensor -- ^ self
  -> Tensor -- ^ vec1
  -> Tensor -- ^ vec2
  -> IO Tensor
addr x0 x1 x2 = addrWith x0 x1 x2 []

-- |
-- > aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addrWith
  :: Tensor -- ^ self
  -> Tensor -- ^ vec1
  -> Tensor -- ^ vec2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addrWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_addr `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
addr_
  :: Tensor -- ^ self
  -> Tensor -- ^ vec1
  -> Tensor -- ^ vec2
  -> IO Tensor
addr_ x0 x1 x2 = addrWith_ x0 x1 x2 []

-- |
-- > aten::addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
addrWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ vec1
  -> Tensor -- ^ vec2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addrWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_addr_ `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addrOut
  :: Tensor -- ^ self
  -> Tensor -- ^ vec1
  -> Tensor -- ^ vec2
  -> Tensor -- ^ out
  -> IO Tensor
addrOut x0 x1 x2 x3 = addrOutWith x0 x1 x2 x3 []

-- |
-- > aten::addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
addrOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ vec1
  -> Tensor -- ^ vec2
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
addrOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_addr_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::adjoint(Tensor(a) self) -> Tensor(a)
adjoint
  :: Tensor -- ^ self
  -> IO Tensor
adjoint x0 = C.unary atg_adjoint x0

-- |
-- > aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor
affineGridGenerator
  :: Tensor -- ^ theta
  -> [Int] -- ^ size
  -> Bool -- ^ align_corners
  -> IO Tensor
affineGridGenerator x0 x1 x2 = C.run (C.returns C.aTensor atg_affine_grid_generator `C.handle` x0 `C.ints` x1 `C.bool` x2)

-- |
-- > aten::affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor
affineGridGeneratorBackward
  :: Tensor -- ^ grad
  -> [Int] -- ^ size
  -> Bool -- ^ align_corners
  -> IO Tensor
affineGridGeneratorBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_affine_grid_generator_backward `C.handle` x0 `C.ints` x1 `C.bool` x2)

-- |
-- > aten::alias(Tensor(a) self) -> Tensor(a)
alias
  :: Tensor -- ^ self
  -> IO Tensor
alias x0 = C.unary atg_alias x0

-- |
-- > aten::alias_copy(Tensor self) -> Tensor
aliasCopy
  :: Tensor -- ^ self
  -> IO Tensor
aliasCopy x0 = C.unary atg_alias_copy x0

-- |
-- > aten::all(Tensor self) -> Tensor
all
  :: Tensor -- ^ self
  -> IO Tensor
all x0 = C.unary atg_all x0

-- |
-- > aten::all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
allAllOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
allAllOut x0 x1 = C.binary atg_all_all_out x0 x1

-- |
-- > aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
allDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
allDim x0 x1 = allDimWith x0 x1 []

-- |
-- > aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
allDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
allDimWith x0 x1 o = C.run (C.returns C.aTensor atg_all_dim `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
allDimOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
allDimOut x0 x1 x2 = allDimOutWith x0 x1 x2 []

-- |
-- > aten::all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
allDimOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
allDimOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_all_dim_out `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
allDims
  :: Tensor -- ^ self
  -> IO Tensor
allDims x0 = allDimsWith x0 []

-- |
-- > aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
allDimsWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> IO Tensor
allDimsWith x0 o = C.run (C.returns C.aTensor atg_all_dims `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
allDimsOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
allDimsOut x0 x1 = allDimsOutWith x0 x1 []

-- |
-- > aten::all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
allDimsOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> IO Tensor
allDimsOutWith x0 x1 o = C.run (C.returns C.aTensor atg_all_dims_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1)

-- |
-- > aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool
allclose
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Bool
allclose x0 x1 = allcloseWith x0 x1 []

-- |
-- > aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool
allcloseWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["rtol" ::: Double, "atol" ::: Double, "equalNan" ::: Bool]]
  -> IO Bool
allcloseWith x0 x1 o = C.run (C.returns C.aBool atg_allclose `C.handle` x0 `C.handle` x1 `C.value` (O.atOr 1e-05 0 o) `C.value` (O.atOr 1e-08 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::alpha_dropout(Tensor input, float p, bool train) -> Tensor
alphaDropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
alphaDropout x0 x1 x2 = C.run (C.returns C.aTensor atg_alpha_dropout `C.handle` x0 `C.value` x1 `C.bool` x2)

-- |
-- > aten::alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
alphaDropout_
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
alphaDropout_ x0 x1 x2 = C.run (C.returns C.aTensor atg_alpha_dropout_ `C.handle` x0 `C.value` x1 `C.bool` x2)

-- |
-- > aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
amax
  :: Tensor -- ^ self
  -> IO Tensor
amax x0 = amaxWith x0 []

-- |
-- > aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
amaxWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> IO Tensor
amaxWith x0 o = C.run (C.returns C.aTensor atg_amax `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
amaxOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
amaxOut x0 x1 = amaxOutWith x0 x1 []

-- |
-- > aten::amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
amaxOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> IO Tensor
amaxOutWith x0 x1 o = C.run (C.returns C.aTensor atg_amax_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1)

-- |
-- > aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
amin
  :: Tensor -- ^ self
  -> IO Tensor
amin x0 = aminWith x0 []

-- |
-- > aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
aminWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> IO Tensor
aminWith x0 o = C.run (C.returns C.aTensor atg_amin `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
aminOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
aminOut x0 x1 = aminOutWith x0 x1 []

-- |
-- > aten::amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
aminOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> IO Tensor
aminOutWith x0 x1 o = C.run (C.returns C.aTensor atg_amin_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1)

-- |
-- > aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
aminmax
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
aminmax x0 = aminmaxWith x0 []

-- |
-- > aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
aminmaxWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
aminmaxWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_aminmax `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)
aminmaxOut
  :: Tensor -- ^ self
  -> Tensor -- ^ min
  -> Tensor -- ^ max
  -> IO (Tensor, Tensor)
aminmaxOut x0 x1 x2 = aminmaxOutWith x0 x1 x2 []

-- |
-- > aten::aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)
aminmaxOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ min
  -> Tensor -- ^ max
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
aminmaxOutWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_aminmax_out `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::angle(Tensor self) -> Tensor
angle
  :: Tensor -- ^ self
  -> IO Tensor
angle x0 = C.unary atg_angle x0

-- |
-- > aten::angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
angleOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
angleOut x0 x1 = C.binary atg_angle_out x0 x1

-- |
-- > aten::any(Tensor self) -> Tensor
any
  :: Tensor -- ^ self
  -> IO Tensor
any x0 = C.unary atg_any x0

-- |
-- > aten::any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
anyAllOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
anyAllOut x0 x1 = C.binary atg_any_all_out x0 x1

-- |
-- > aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
anyDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
anyDim x0 x1 = anyDimWith x0 x1 []

-- |
-- > aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
anyDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
anyDimWith x0 x1 o = C.run (C.returns C.aTensor atg_any_dim `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
anyDimOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
anyDimOut x0 x1 x2 = anyDimOutWith x0 x1 x2 []

-- |
-- > aten::any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
anyDimOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
anyDimOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_any_dim_out `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
anyDims
  :: Tensor -- ^ self
  -> IO Tensor
anyDims x0 = anyDimsWith x0 []

-- |
-- > aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
anyDimsWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> IO Tensor
anyDimsWith x0 o = C.run (C.returns C.aTensor atg_any_dims `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
anyDimsOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
anyDimsOut x0 x1 = anyDimsOutWith x0 x1 []

-- |
-- > aten::any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
anyDimsOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> IO Tensor
anyDimsOutWith x0 x1 o = C.run (C.returns C.aTensor atg_any_dims_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1)

-- |
-- > aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arange
  :: Scalar -- ^ end
  -> IO Tensor
arange x0 = arangeWith x0 []

-- |
-- > aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeWith
  :: Scalar -- ^ end
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
arangeWith x0 o = C.run (C.returns C.aTensor atg_arange `C.scalar` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)
arangeOut
  :: Scalar -- ^ end
  -> Tensor -- ^ out
  -> IO Tensor
arangeOut x0 x1 = C.run (C.returns C.aTensor atg_arange_out `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeStart
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> IO Tensor
arangeStart x0 x1 = arangeStartWith x0 x1 []

-- |
-- > aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeStartWith
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
arangeStartWith x0 x1 o = C.run (C.returns C.aTensor atg_arange_start `C.scalar` x0 `C.scalar` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
arangeStartOut
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Tensor -- ^ out
  -> IO Tensor
arangeStartOut x0 x1 x2 = arangeStartOutWith x0 x1 x2 []

-- |
-- > aten::arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
arangeStartOutWith
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Tensor -- ^ out
  -> [Option '["step" ::: Scalar]]
  -> IO Tensor
arangeStartOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_arange_start_out `C.scalar` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeStartStep
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> IO Tensor
arangeStartStep x0 x1 = arangeStartStepWith x0 x1 []

-- |
-- > aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeStartStepWith
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> [Option '["step" ::: Scalar, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
arangeStartStepWith x0 x1 o = C.run (C.returns C.aTensor atg_arange_start_step `C.scalar` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::arccos(Tensor self) -> Tensor
arccos
  :: Tensor -- ^ self
  -> IO Tensor
arccos x0 = C.unary atg_arccos x0

-- |
-- > aten::arccos_(Tensor(a!) self) -> Tensor(a!)
arccos_
  :: Tensor -- ^ self
  -> IO Tensor
arccos_ x0 = C.unary atg_arccos_ x0

-- |
-- > aten::arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
arccosOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
arccosOut x0 x1 = C.binary atg_arccos_out x0 x1

-- |
-- > aten::arccosh(Tensor self) -> Tensor
arccosh
  :: Tensor -- ^ self
  -> IO Tensor
arccosh x0 = C.unary atg_arccosh x0

-- |
-- > aten::arccosh_(Tensor(a!) self) -> Tensor(a!)
arccosh_
  :: Tensor -- ^ self
  -> IO Tensor
arccosh_ x0 = C.unary atg_arccosh_ x0

-- |
-- > aten::arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
arccoshOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
arccoshOut x0 x1 = C.binary atg_arccosh_out x0 x1

-- |
-- > aten::arcsin(Tensor self) -> Tensor
arcsin
  :: Tensor -- ^ self
  -> IO Tensor
arcsin x0 = C.unary atg_arcsin x0

-- |
-- > aten::arcsin_(Tensor(a!) self) -> Tensor(a!)
arcsin_
  :: Tensor -- ^ self
  -> IO Tensor
arcsin_ x0 = C.unary atg_arcsin_ x0

-- |
-- > aten::arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
arcsinOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
arcsinOut x0 x1 = C.binary atg_arcsin_out x0 x1

-- |
-- > aten::arcsinh(Tensor self) -> Tensor
arcsinh
  :: Tensor -- ^ self
  -> IO Tensor
arcsinh x0 = C.unary atg_arcsinh x0

-- |
-- > aten::arcsinh_(Tensor(a!) self) -> Tensor(a!)
arcsinh_
  :: Tensor -- ^ self
  -> IO Tensor
arcsinh_ x0 = C.unary atg_arcsinh_ x0

-- |
-- > aten::arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
arcsinhOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
arcsinhOut x0 x1 = C.binary atg_arcsinh_out x0 x1

-- |
-- > aten::arctan(Tensor self) -> Tensor
arctan
  :: Tensor -- ^ self
  -> IO Tensor
arctan x0 = C.unary atg_arctan x0

-- |
-- > aten::arctan2(Tensor self, Tensor other) -> Tensor
arctan2
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
arctan2 x0 x1 = C.binary atg_arctan2 x0 x1

-- |
-- > aten::arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
arctan2_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
arctan2_ x0 x1 = C.binary atg_arctan2_ x0 x1

-- |
-- > aten::arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
arctan2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
arctan2Out x0 x1 x2 = C.run (C.returns C.aTensor atg_arctan2_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::arctan_(Tensor(a!) self) -> Tensor(a!)
arctan_
  :: Tensor -- ^ self
  -> IO Tensor
arctan_ x0 = C.unary atg_arctan_ x0

-- |
-- > aten::arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
arctanOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
arctanOut x0 x1 = C.binary atg_arctan_out x0 x1

-- |
-- > aten::arctanh(Tensor self) -> Tensor
arctanh
  :: Tensor -- ^ self
  -> IO Tensor
arctanh x0 = C.unary atg_arctanh x0

-- |
-- > aten::arctanh_(Tensor(a!) self) -> Tensor(a!)
arctanh_
  :: Tensor -- ^ self
  -> IO Tensor
arctanh_ x0 = C.unary atg_arctanh_ x0

-- |
-- > aten::arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
arctanhOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
arctanhOut x0 x1 = C.binary atg_arctanh_out x0 x1

-- |
-- > aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
argmax
  :: Tensor -- ^ self
  -> IO Tensor
argmax x0 = argmaxWith x0 []

-- |
-- > aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
argmaxWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO Tensor
argmaxWith x0 o = C.run (C.returns C.aTensor atg_argmax `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
argmaxOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
argmaxOut x0 x1 = argmaxOutWith x0 x1 []

-- |
-- > aten::argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
argmaxOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO Tensor
argmaxOutWith x0 x1 o = C.run (C.returns C.aTensor atg_argmax_out `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1)

-- |
-- > aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
argmin
  :: Tensor -- ^ self
  -> IO Tensor
argmin x0 = argminWith x0 []

-- |
-- > aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
argminWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO Tensor
argminWith x0 o = C.run (C.returns C.aTensor atg_argmin `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
argminOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
argminOut x0 x1 = argminOutWith x0 x1 []

-- |
-- > aten::argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
argminOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO Tensor
argminOutWith x0 x1 o = C.run (C.returns C.aTensor atg_argmin_out `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1)

-- |
-- > aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor
argsort
  :: Tensor -- ^ self
  -> IO Tensor
argsort x0 = argsortWith x0 []

-- |
-- > aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor
argsortWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> IO Tensor
argsortWith x0 o = C.run (C.returns C.aTensor atg_argsort `C.handle` x0 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
argsortStable
  :: Tensor -- ^ self
  -> Bool -- ^ stable
  -> IO Tensor
argsortStable x0 x1 = argsortStableWith x0 x1 []

-- |
-- > aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
argsortStableWith
  :: Tensor -- ^ self
  -> Bool -- ^ stable
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> IO Tensor
argsortStableWith x0 x1 o = C.run (C.returns C.aTensor atg_argsort_stable `C.handle` x0 `C.bool` x1 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)
argsortStableOut
  :: Tensor -- ^ self
  -> Bool -- ^ stable
  -> Tensor -- ^ out
  -> IO Tensor
argsortStableOut x0 x1 x2 = argsortStableOutWith x0 x1 x2 []

-- |
-- > aten::argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)
argsortStableOutWith
  :: Tensor -- ^ self
  -> Bool -- ^ stable
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> IO Tensor
argsortStableOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_argsort_stable_out `C.handle` x0 `C.bool` x1 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2)

-- |
-- > aten::argwhere(Tensor self) -> Tensor
argwhere
  :: Tensor -- ^ self
  -> IO Tensor
argwhere x0 = C.unary atg_argwhere x0

-- |
-- > aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
asStrided
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> IO Tensor
asStrided x0 x1 x2 = asStridedWith x0 x1 x2 []

-- |
-- > aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
asStridedWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> [Option '["storageOffset" ::: Int]]
  -> IO Tensor
asStridedWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_as_strided `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)
asStrided_
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> IO Tensor
asStrided_ x0 x1 x2 = asStridedWith_ x0 x1 x2 []

-- |
-- > aten::as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)
asStridedWith_
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> [Option '["storageOffset" ::: Int]]
  -> IO Tensor
asStridedWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_as_strided_ `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
asStridedCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> IO Tensor
asStridedCopy x0 x1 x2 = asStridedCopyWith x0 x1 x2 []

-- |
-- > aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
asStridedCopyWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> [Option '["storageOffset" ::: Int]]
  -> IO Tensor
asStridedCopyWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_as_strided_copy `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
asStridedScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> IO Tensor
asStridedScatter x0 x1 x2 x3 = asStridedScatterWith x0 x1 x2 x3 []

-- |
-- > aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
asStridedScatterWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> [Option '["storageOffset" ::: Int]]
  -> IO Tensor
asStridedScatterWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_as_strided_scatter `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::asin(Tensor self) -> Tensor
asin
  :: Tensor -- ^ self
  -> IO Tensor
asin x0 = C.unary atg_asin x0

-- |
-- > aten::asin_(Tensor(a!) self) -> Tensor(a!)
asin_
  :: Tensor -- ^ self
  -> IO Tensor
asin_ x0 = C.unary atg_asin_ x0

-- |
-- > aten::asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
asinOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
asinOut x0 x1 = C.binary atg_asin_out x0 x1

-- |
-- > aten::asinh(Tensor self) -> Tensor
asinh
  :: Tensor -- ^ self
  -> IO Tensor
asinh x0 = C.unary atg_asinh x0

-- |
-- > aten::asinh_(Tensor(a!) self) -> Tensor(a!)
asinh_
  :: Tensor -- ^ self
  -> IO Tensor
asinh_ x0 = C.unary atg_asinh_ x0

-- |
-- > aten::asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
asinhOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
asinhOut x0 x1 = C.binary atg_asinh_out x0 x1

-- |
-- > aten::atan(Tensor self) -> Tensor
atan
  :: Tensor -- ^ self
  -> IO Tensor
atan x0 = C.unary atg_atan x0

-- |
-- > aten::atan2(Tensor self, Tensor other) -> Tensor
atan2
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
atan2 x0 x1 = C.binary atg_atan2 x0 x1

-- |
-- > aten::atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atan2_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
atan2_ x0 x1 = C.binary atg_atan2_ x0 x1

-- |
-- > aten::atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atan2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
atan2Out x0 x1 x2 = C.run (C.returns C.aTensor atg_atan2_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::atan_(Tensor(a!) self) -> Tensor(a!)
atan_
  :: Tensor -- ^ self
  -> IO Tensor
atan_ x0 = C.unary atg_atan_ x0

-- |
-- > aten::atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atanOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
atanOut x0 x1 = C.binary atg_atan_out x0 x1

-- |
-- > aten::atanh(Tensor self) -> Tensor
atanh
  :: Tensor -- ^ self
  -> IO Tensor
atanh x0 = C.unary atg_atanh x0

-- |
-- > aten::atanh_(Tensor(a!) self) -> Tensor(a!)
atanh_
  :: Tensor -- ^ self
  -> IO Tensor
atanh_ x0 = C.unary atg_atanh_ x0

-- |
-- > aten::atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atanhOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
atanhOut x0 x1 = C.binary atg_atanh_out x0 x1

-- |
-- > aten::atleast_1d(Tensor self) -> Tensor
atleast1d
  :: Tensor -- ^ self
  -> IO Tensor
atleast1d x0 = C.unary atg_atleast_1d x0

-- |
-- > aten::atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]
atleast1dSequence
  :: [Tensor] -- ^ tensors
  -> IO [Tensor]
atleast1dSequence x0 = C.run (C.returns C.someTensors atg_atleast_1d_sequence `C.handles` x0)

-- |
-- > aten::atleast_2d(Tensor self) -> Tensor
atleast2d
  :: Tensor -- ^ self
  -> IO Tensor
atleast2d x0 = C.unary atg_atleast_2d x0

-- |
-- > aten::atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]
atleast2dSequence
  :: [Tensor] -- ^ tensors
  -> IO [Tensor]
atleast2dSequence x0 = C.run (C.returns C.someTensors atg_atleast_2d_sequence `C.handles` x0)

-- |
-- > aten::atleast_3d(Tensor self) -> Tensor
atleast3d
  :: Tensor -- ^ self
  -> IO Tensor
atleast3d x0 = C.unary atg_atleast_3d x0

-- |
-- > aten::atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]
atleast3dSequence
  :: [Tensor] -- ^ tensors
  -> IO [Tensor]
atleast3dSequence x0 = C.run (C.returns C.someTensors atg_atleast_3d_sequence `C.handles` x0)

-- |
-- > aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
avgPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
avgPool1d x0 x1 = avgPool1dWith x0 x1 []

-- |
-- > aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
avgPool1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "ceilMode" ::: Bool, "countIncludePad" ::: Bool]]
  -> IO Tensor
avgPool1dWith x0 x1 o = C.run (C.returns C.aTensor atg_avg_pool1d `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.bool` (O.atOr True 3 o))

-- |
-- > aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
avgPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
avgPool2d x0 x1 = avgPool2dWith x0 x1 []

-- |
-- > aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
avgPool2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "ceilMode" ::: Bool, "countIncludePad" ::: Bool, "divisorOverride" ::: Int]]
  -> IO Tensor
avgPool2dWith x0 x1 o = C.run (C.returns C.aTensor atg_avg_pool2d `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.bool` (O.atOr True 3 o) `C.maybeInt` (O.at 4 o))

-- |
-- > aten::avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
avgPool2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> Bool -- ^ ceil_mode
  -> Bool -- ^ count_include_pad
  -> Maybe Int -- ^ divisor_override
  -> IO Tensor
avgPool2dBackward x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns C.aTensor atg_avg_pool2d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.bool` x5 `C.bool` x6 `C.maybeInt` x7)

-- |
-- > aten::avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)
avgPool2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> Bool -- ^ ceil_mode
  -> Bool -- ^ count_include_pad
  -> Maybe Int -- ^ divisor_override
  -> Tensor -- ^ grad_input
  -> IO Tensor
avgPool2dBackwardGradInput x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns C.aTensor atg_avg_pool2d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.bool` x5 `C.bool` x6 `C.maybeInt` x7 `C.handle` x8)

-- |
-- > aten::avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
avgPool2dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> IO Tensor
avgPool2dOut x0 x1 x2 = avgPool2dOutWith x0 x1 x2 []

-- |
-- > aten::avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
avgPool2dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "ceilMode" ::: Bool, "countIncludePad" ::: Bool, "divisorOverride" ::: Int]]
  -> IO Tensor
avgPool2dOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_avg_pool2d_out `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.bool` (O.atOr True 3 o) `C.maybeInt` (O.at 4 o) `C.handle` x2)

-- |
-- > aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
avgPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
avgPool3d x0 x1 = avgPool3dWith x0 x1 []

-- |
-- > aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
avgPool3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "ceilMode" ::: Bool, "countIncludePad" ::: Bool, "divisorOverride" ::: Int]]
  -> IO Tensor
avgPool3dWith x0 x1 o = C.run (C.returns C.aTensor atg_avg_pool3d `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.bool` (O.atOr True 3 o) `C.maybeInt` (O.at 4 o))

-- |
-- > aten::avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
avgPool3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> Bool -- ^ ceil_mode
  -> Bool -- ^ count_include_pad
  -> Maybe Int -- ^ divisor_override
  -> IO Tensor
avgPool3dBackward x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns C.aTensor atg_avg_pool3d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.bool` x5 `C.bool` x6 `C.maybeInt` x7)

-- |
-- > aten::avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)
avgPool3dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> Bool -- ^ ceil_mode
  -> Bool -- ^ count_include_pad
  -> Maybe Int -- ^ divisor_override
  -> Tensor -- ^ grad_input
  -> IO Tensor
avgPool3dBackwardGradInput x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns C.aTensor atg_avg_pool3d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.bool` x5 `C.bool` x6 `C.maybeInt` x7 `C.handle` x8)

-- |
-- > aten::avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
avgPool3dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> IO Tensor
avgPool3dOut x0 x1 x2 = avgPool3dOutWith x0 x1 x2 []

-- |
-- > aten::avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
avgPool3dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "ceilMode" ::: Bool, "countIncludePad" ::: Bool, "divisorOverride" ::: Int]]
  -> IO Tensor
avgPool3dOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_avg_pool3d_out `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.bool` (O.atOr True 3 o) `C.maybeInt` (O.at 4 o) `C.handle` x2)

-- |
-- > aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
baddbmm
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> IO Tensor
baddbmm x0 x1 x2 = baddbmmWith x0 x1 x2 []

-- |
-- > aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
baddbmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
baddbmmWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_baddbmm `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
baddbmm_
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> IO Tensor
baddbmm_ x0 x1 x2 = baddbmmWith_ x0 x1 x2 []

-- |
-- > aten::baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
baddbmmWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
baddbmmWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_baddbmm_ `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
baddbmmDtype
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Dtype -- ^ out_dtype
  -> IO Tensor
baddbmmDtype x0 x1 x2 x3 = baddbmmDtypeWith x0 x1 x2 x3 []

-- |
-- > aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
baddbmmDtypeWith
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Dtype -- ^ out_dtype
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
baddbmmDtypeWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_baddbmm_dtype `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.value` x3 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
baddbmmDtypeOut
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Dtype -- ^ out_dtype
  -> Tensor -- ^ out
  -> IO Tensor
baddbmmDtypeOut x0 x1 x2 x3 x4 = baddbmmDtypeOutWith x0 x1 x2 x3 x4 []

-- |
-- > aten::baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
baddbmmDtypeOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Dtype -- ^ out_dtype
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
baddbmmDtypeOutWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_baddbmm_dtype_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.value` x3 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x4)

-- |
-- > aten::baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
baddbmmOut
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Tensor -- ^ out
  -> IO Tensor
baddbmmOut x0 x1 x2 x3 = baddbmmOutWith x0 x1 x2 x3 []

-- |
-- > aten::baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
baddbmmOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
baddbmmOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_baddbmm_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
bartlettWindow
  :: Int -- ^ window_length
  -> IO Tensor
bartlettWindow x0 = bartlettWindowWith x0 []

-- |
-- > aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
bartlettWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
bartlettWindowWith x0 o = C.run (C.returns C.aTensor atg_bartlett_window `C.int` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
bartlettWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> IO Tensor
bartlettWindowPeriodic x0 x1 = bartlettWindowPeriodicWith x0 x1 []

-- |
-- > aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
bartlettWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
bartlettWindowPeriodicWith x0 x1 o = C.run (C.returns C.aTensor atg_bartlett_window_periodic `C.int` x0 `C.bool` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor
batchNorm
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Bool -- ^ training
  -> Double -- ^ momentum
  -> Double -- ^ eps
  -> Bool -- ^ cudnn_enabled
  -> IO Tensor
batchNorm x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns C.aTensor atg_batch_norm `C.handle` x0 `C.maybeHandle` x1 `C.maybeHandle` x2 `C.maybeHandle` x3 `C.maybeHandle` x4 `C.bool` x5 `C.value` x6 `C.value` x7 `C.bool` x8)

-- |
-- > aten::batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float eps, bool[3] output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor)
batchNormBackward
  :: Tensor -- ^ grad_out
  -> Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Maybe Tensor -- ^ save_mean
  -> Maybe Tensor -- ^ save_var
  -> Bool -- ^ update
  -> Double -- ^ eps
  -> [Bool] -- ^ output_mask
  -> Tensor -- ^ reserve
  -> IO (Tensor, Tensor, Tensor)
batchNormBackward x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_batch_norm_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` x3 `C.maybeHandle` x4 `C.maybeHandle` x5 `C.maybeHandle` x6 `C.bool` x7 `C.value` x8 `C.bools` x9 `C.handle` x10)

-- |
-- > aten::batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor
batchNormBackwardElemt
  :: Tensor -- ^ grad_out
  -> Tensor -- ^ input
  -> Tensor -- ^ mean
  -> Tensor -- ^ invstd
  -> Maybe Tensor -- ^ weight
  -> Tensor -- ^ sum_dy
  -> Tensor -- ^ sum_dy_xmu
  -> Tensor -- ^ count
  -> IO Tensor
batchNormBackwardElemt x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns C.aTensor atg_batch_norm_backward_elemt `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.maybeHandle` x4 `C.handle` x5 `C.handle` x6 `C.handle` x7)

-- |
-- > aten::batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor, Tensor)
batchNormBackwardReduce
  :: Tensor -- ^ grad_out
  -> Tensor -- ^ input
  -> Tensor -- ^ mean
  -> Tensor -- ^ invstd
  -> Maybe Tensor -- ^ weight
  -> Bool -- ^ input_g
  -> Bool -- ^ weight_g
  -> Bool -- ^ bias_g
  -> IO (Tensor, Tensor, Tensor, Tensor)
batchNormBackwardReduce x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns (C.gather (,,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_batch_norm_backward_reduce `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.maybeHandle` x4 `C.bool` x5 `C.bool` x6 `C.bool` x7)

-- |
-- > aten::batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps) -> Tensor
batchNormElemt
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Tensor -- ^ mean
  -> Tensor -- ^ invstd
  -> Double -- ^ eps
  -> IO Tensor
batchNormElemt x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_batch_norm_elemt `C.handle` x0 `C.maybeHandle` x1 `C.maybeHandle` x2 `C.handle` x3 `C.handle` x4 `C.value` x5)

-- |
-- > aten::batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps, *, Tensor(a!) out) -> Tensor(a!)
batchNormElemtOut
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Tensor -- ^ mean
  -> Tensor -- ^ invstd
  -> Double -- ^ eps
  -> Tensor -- ^ out
  -> IO Tensor
batchNormElemtOut x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns C.aTensor atg_batch_norm_elemt_out `C.handle` x0 `C.maybeHandle` x1 `C.maybeHandle` x2 `C.handle` x3 `C.handle` x4 `C.value` x5 `C.handle` x6)

-- |
-- > aten::batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count) -> (Tensor, Tensor)
batchNormGatherStats
  :: Tensor -- ^ input
  -> Tensor -- ^ mean
  -> Tensor -- ^ invstd
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Double -- ^ momentum
  -> Double -- ^ eps
  -> Int -- ^ count
  -> IO (Tensor, Tensor)
batchNormGatherStats x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_batch_norm_gather_stats `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` x3 `C.maybeHandle` x4 `C.value` x5 `C.value` x6 `C.int` x7)

-- |
-- > aten::batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor, Tensor)
batchNormGatherStatsWithCounts
  :: Tensor -- ^ input
  -> Tensor -- ^ mean
  -> Tensor -- ^ invstd
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Double -- ^ momentum
  -> Double -- ^ eps
  -> Tensor -- ^ counts
  -> IO (Tensor, Tensor)
batchNormGatherStatsWithCounts x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_batch_norm_gather_stats_with_counts `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` x3 `C.maybeHandle` x4 `C.value` x5 `C.value` x6 `C.handle` x7)

-- |
-- > aten::batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)
batchNormStats
  :: Tensor -- ^ input
  -> Double -- ^ eps
  -> IO (Tensor, Tensor)
batchNormStats x0 x1 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_batch_norm_stats `C.handle` x0 `C.value` x1)

-- |
-- > aten::batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum) -> (Tensor, Tensor)
batchNormUpdateStats
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Double -- ^ momentum
  -> IO (Tensor, Tensor)
batchNormUpdateStats x0 x1 x2 x3 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_batch_norm_update_stats `C.handle` x0 `C.maybeHandle` x1 `C.maybeHandle` x2 `C.value` x3)

-- |
-- > aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
bernoulli
  :: Tensor -- ^ self
  -> IO Tensor
bernoulli x0 = bernoulliWith x0 []

-- |
-- > aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
bernoulliWith
  :: Tensor -- ^ self
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
bernoulliWith x0 o = C.run (C.returns C.aTensor atg_bernoulli `C.handle` x0 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
bernoulli_
  :: Tensor -- ^ self
  -> Tensor -- ^ p
  -> IO Tensor
bernoulli_ x0 x1 = bernoulliWith_ x0 x1 []

-- |
-- > aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
bernoulliWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ p
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
bernoulliWith_ x0 x1 o = C.run (C.returns C.aTensor atg_bernoulli_ `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
bernoulliFloat_
  :: Tensor -- ^ self
  -> IO Tensor
bernoulliFloat_ x0 = bernoulliFloatWith_ x0 []

-- |
-- > aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
bernoulliFloatWith_
  :: Tensor -- ^ self
  -> [Option '["p" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
bernoulliFloatWith_ x0 o = C.run (C.returns C.aTensor atg_bernoulli_float_ `C.handle` x0 `C.value` (O.atOr 0.5 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
bernoulliOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
bernoulliOut x0 x1 = bernoulliOutWith x0 x1 []

-- |
-- > aten::bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
bernoulliOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
bernoulliOutWith x0 x1 o = C.run (C.returns C.aTensor atg_bernoulli_out `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
bernoulliP
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> IO Tensor
bernoulliP x0 x1 = bernoulliPWith x0 x1 []

-- |
-- > aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
bernoulliPWith
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
bernoulliPWith x0 x1 o = C.run (C.returns C.aTensor atg_bernoulli_p `C.handle` x0 `C.value` x1 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
bilinear
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ weight
  -> IO Tensor
bilinear x0 x1 x2 = bilinearWith x0 x1 x2 []

-- |
-- > aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
bilinearWith
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor]]
  -> IO Tensor
bilinearWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_bilinear `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropy
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
binaryCrossEntropy x0 x1 = binaryCrossEntropyWith x0 x1 []

-- |
-- > aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction]]
  -> IO Tensor
binaryCrossEntropyWith x0 x1 o = C.run (C.returns C.aTensor atg_binary_cross_entropy `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o))

-- |
-- > aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
binaryCrossEntropyBackward x0 x1 x2 = binaryCrossEntropyBackwardWith x0 x1 x2 []

-- |
-- > aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyBackwardWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction]]
  -> IO Tensor
binaryCrossEntropyBackwardWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_binary_cross_entropy_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o))

-- |
-- > aten::binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
binaryCrossEntropyBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ grad_input
  -> IO Tensor
binaryCrossEntropyBackwardGradInput x0 x1 x2 x3 = binaryCrossEntropyBackwardGradInputWith x0 x1 x2 x3 []

-- |
-- > aten::binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
binaryCrossEntropyBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ grad_input
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction]]
  -> IO Tensor
binaryCrossEntropyBackwardGradInputWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_binary_cross_entropy_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.handle` x3)

-- |
-- > aten::binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
binaryCrossEntropyOut
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> IO Tensor
binaryCrossEntropyOut x0 x1 x2 = binaryCrossEntropyOutWith x0 x1 x2 []

-- |
-- > aten::binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
binaryCrossEntropyOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction]]
  -> IO Tensor
binaryCrossEntropyOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_binary_cross_entropy_out `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.handle` x2)

-- |
-- > aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyWithLogits
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
binaryCrossEntropyWithLogits x0 x1 = binaryCrossEntropyWithLogitsWith x0 x1 []

-- |
-- > aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyWithLogitsWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "posWeight" ::: Tensor, "reduction" ::: Reduction]]
  -> IO Tensor
binaryCrossEntropyWithLogitsWith x0 x1 o = C.run (C.returns C.aTensor atg_binary_cross_entropy_with_logits `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.reduction` (O.atOr (Reduction 1) 2 o))

-- |
-- > aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
bincount
  :: Tensor -- ^ self
  -> IO Tensor
bincount x0 = bincountWith x0 []

-- |
-- > aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
bincountWith
  :: Tensor -- ^ self
  -> [Option '["weights" ::: Tensor, "minlength" ::: Int]]
  -> IO Tensor
bincountWith x0 o = C.run (C.returns C.aTensor atg_bincount `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.int` (O.atOr 0 1 o))

-- |
-- > aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
binomial
  :: Tensor -- ^ count
  -> Tensor -- ^ prob
  -> IO Tensor
binomial x0 x1 = binomialWith x0 x1 []

-- |
-- > aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
binomialWith
  :: Tensor -- ^ count
  -> Tensor -- ^ prob
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
binomialWith x0 x1 o = C.run (C.returns C.aTensor atg_binomial `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseAnd
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseAnd x0 x1 = C.binary atg_bitwise_and x0 x1

-- |
-- > aten::bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
bitwiseAnd_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseAnd_ x0 x1 = C.binary atg_bitwise_and_ x0 x1

-- |
-- > aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor
bitwiseAndScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseAndScalar x0 x1 = C.run (C.returns C.aTensor atg_bitwise_and_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
bitwiseAndScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseAndScalar_ x0 x1 = C.run (C.returns C.aTensor atg_bitwise_and_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseAndScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseAndScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_and_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseAndScalarTensor
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseAndScalarTensor x0 x1 = C.run (C.returns C.aTensor atg_bitwise_and_scalar_tensor `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseAndTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseAndTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_and_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseLeftShift
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseLeftShift x0 x1 = C.binary atg_bitwise_left_shift x0 x1

-- |
-- > aten::bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
bitwiseLeftShift_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseLeftShift_ x0 x1 = C.binary atg_bitwise_left_shift_ x0 x1

-- |
-- > aten::bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseLeftShiftScalarTensor
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseLeftShiftScalarTensor x0 x1 = C.run (C.returns C.aTensor atg_bitwise_left_shift_scalar_tensor `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseLeftShiftTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseLeftShiftTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_left_shift_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
bitwiseLeftShiftTensorScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseLeftShiftTensorScalar x0 x1 = C.run (C.returns C.aTensor atg_bitwise_left_shift_tensor_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
bitwiseLeftShiftTensorScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseLeftShiftTensorScalar_ x0 x1 = C.run (C.returns C.aTensor atg_bitwise_left_shift_tensor_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseLeftShiftTensorScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseLeftShiftTensorScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_left_shift_tensor_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::bitwise_not(Tensor self) -> Tensor
bitwiseNot
  :: Tensor -- ^ self
  -> IO Tensor
bitwiseNot x0 = C.unary atg_bitwise_not x0

-- |
-- > aten::bitwise_not_(Tensor(a!) self) -> Tensor(a!)
bitwiseNot_
  :: Tensor -- ^ self
  -> IO Tensor
bitwiseNot_ x0 = C.unary atg_bitwise_not_ x0

-- |
-- > aten::bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
bitwiseNotOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseNotOut x0 x1 = C.binary atg_bitwise_not_out x0 x1

-- |
-- > aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseOr
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseOr x0 x1 = C.binary atg_bitwise_or x0 x1

-- |
-- > aten::bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
bitwiseOr_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseOr_ x0 x1 = C.binary atg_bitwise_or_ x0 x1

-- |
-- > aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor
bitwiseOrScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseOrScalar x0 x1 = C.run (C.returns C.aTensor atg_bitwise_or_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
bitwiseOrScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseOrScalar_ x0 x1 = C.run (C.returns C.aTensor atg_bitwise_or_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseOrScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseOrScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_or_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseOrScalarTensor
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseOrScalarTensor x0 x1 = C.run (C.returns C.aTensor atg_bitwise_or_scalar_tensor `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseOrTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseOrTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_or_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseRightShift
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseRightShift x0 x1 = C.binary atg_bitwise_right_shift x0 x1

-- |
-- > aten::bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
bitwiseRightShift_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseRightShift_ x0 x1 = C.binary atg_bitwise_right_shift_ x0 x1

-- |
-- > aten::bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseRightShiftScalarTensor
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseRightShiftScalarTensor x0 x1 = C.run (C.returns C.aTensor atg_bitwise_right_shift_scalar_tensor `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseRightShiftTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseRightShiftTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_right_shift_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
bitwiseRightShiftTensorScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseRightShiftTensorScalar x0 x1 = C.run (C.returns C.aTensor atg_bitwise_right_shift_tensor_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
bitwiseRightShiftTensorScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseRightShiftTensorScalar_ x0 x1 = C.run (C.returns C.aTensor atg_bitwise_right_shift_tensor_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseRightShiftTensorScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseRightShiftTensorScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_right_shift_tensor_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseXor
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseXor x0 x1 = C.binary atg_bitwise_xor x0 x1

-- |
-- > aten::bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
bitwiseXor_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseXor_ x0 x1 = C.binary atg_bitwise_xor_ x0 x1

-- |
-- > aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor
bitwiseXorScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseXorScalar x0 x1 = C.run (C.returns C.aTensor atg_bitwise_xor_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
bitwiseXorScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
bitwiseXorScalar_ x0 x1 = C.run (C.returns C.aTensor atg_bitwise_xor_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseXorScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseXorScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_xor_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseXorScalarTensor
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
bitwiseXorScalarTensor x0 x1 = C.run (C.returns C.aTensor atg_bitwise_xor_scalar_tensor `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
bitwiseXorTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
bitwiseXorTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bitwise_xor_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
blackmanWindow
  :: Int -- ^ window_length
  -> IO Tensor
blackmanWindow x0 = blackmanWindowWith x0 []

-- |
-- > aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
blackmanWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
blackmanWindowWith x0 o = C.run (C.returns C.aTensor atg_blackman_window `C.int` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
blackmanWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> IO Tensor
blackmanWindowPeriodic x0 x1 = blackmanWindowPeriodicWith x0 x1 []

-- |
-- > aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
blackmanWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
blackmanWindowPeriodicWith x0 x1 o = C.run (C.returns C.aTensor atg_blackman_window_periodic `C.int` x0 `C.bool` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::block_diag(Tensor[] tensors) -> Tensor
blockDiag
  :: [Tensor] -- ^ tensors
  -> IO Tensor
blockDiag x0 = C.run (C.returns C.aTensor atg_block_diag `C.handles` x0)

-- |
-- > aten::bmm(Tensor self, Tensor mat2) -> Tensor
bmm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> IO Tensor
bmm x0 x1 = C.binary atg_bmm x0 x1

-- |
-- > aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
bmmDtype
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> IO Tensor
bmmDtype x0 x1 x2 = C.run (C.returns C.aTensor atg_bmm_dtype `C.handle` x0 `C.handle` x1 `C.value` x2)

-- |
-- > aten::bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)
bmmDtypeOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> Tensor -- ^ out
  -> IO Tensor
bmmDtypeOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_bmm_dtype_out `C.handle` x0 `C.handle` x1 `C.value` x2 `C.handle` x3)

-- |
-- > aten::bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
bmmOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Tensor -- ^ out
  -> IO Tensor
bmmOut x0 x1 x2 = C.run (C.returns C.aTensor atg_bmm_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::broadcast_tensors(Tensor[] tensors) -> Tensor[]
broadcastTensors
  :: [Tensor] -- ^ tensors
  -> IO [Tensor]
broadcastTensors x0 = C.run (C.returns C.someTensors atg_broadcast_tensors `C.handles` x0)

-- |
-- > aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
broadcastTo
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
broadcastTo x0 x1 = C.run (C.returns C.aTensor atg_broadcast_to `C.handle` x0 `C.ints` x1)

-- |
-- > aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
bucketize
  :: Tensor -- ^ self
  -> Tensor -- ^ boundaries
  -> IO Tensor
bucketize x0 x1 = bucketizeWith x0 x1 []

-- |
-- > aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
bucketizeWith
  :: Tensor -- ^ self
  -> Tensor -- ^ boundaries
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool]]
  -> IO Tensor
bucketizeWith x0 x1 o = C.run (C.returns C.aTensor atg_bucketize `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
bucketizeScalar
  :: Scalar -- ^ self
  -> Tensor -- ^ boundaries
  -> IO Tensor
bucketizeScalar x0 x1 = bucketizeScalarWith x0 x1 []

-- |
-- > aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
bucketizeScalarWith
  :: Scalar -- ^ self
  -> Tensor -- ^ boundaries
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool]]
  -> IO Tensor
bucketizeScalarWith x0 x1 o = C.run (C.returns C.aTensor atg_bucketize_scalar `C.scalar` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)
bucketizeTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ boundaries
  -> Tensor -- ^ out
  -> IO Tensor
bucketizeTensorOut x0 x1 x2 = bucketizeTensorOutWith x0 x1 x2 []

-- |
-- > aten::bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)
bucketizeTensorOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ boundaries
  -> Tensor -- ^ out
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool]]
  -> IO Tensor
bucketizeTensorOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_bucketize_tensor_out `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2)
