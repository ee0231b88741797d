-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, MonoLocalBinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Pure.
module Atg.Generated.PureAE where

import qualified Atg.Ops as O
import qualified Atg.Pure.Arguments as P
import Atg.Pure.OperatorTypes

-- |
-- > aten::absolute(Tensor self) -> Tensor
absolute
  :: Tensor -- ^ self
  -> Tensor
absolute x0 = P.run P.aTensor (O.absolute `P.tensor` x0)

-- |
-- > aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor
adaptiveAvgPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor
adaptiveAvgPool1d x0 x1 = P.run P.aTensor (O.adaptiveAvgPool1d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor
adaptiveAvgPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor
adaptiveAvgPool2d x0 x1 = P.run P.aTensor (O.adaptiveAvgPool2d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
adaptiveAvgPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor
adaptiveAvgPool3d x0 x1 = P.run P.aTensor (O.adaptiveAvgPool3d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)
adaptiveMaxPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> (Tensor, Tensor)
adaptiveMaxPool1d x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.adaptiveMaxPool1d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)
adaptiveMaxPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> (Tensor, Tensor)
adaptiveMaxPool2d x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.adaptiveMaxPool2d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor
adaptiveMaxPool2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ indices
  -> Tensor
adaptiveMaxPool2dBackward x0 x1 x2 = P.run P.aTensor (O.adaptiveMaxPool2dBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)
adaptiveMaxPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> (Tensor, Tensor)
adaptiveMaxPool3d x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.adaptiveMaxPool3d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor
adaptiveMaxPool3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ indices
  -> Tensor
adaptiveMaxPool3dBackward x0 x1 x2 = P.run P.aTensor (O.adaptiveMaxPool3dBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
add
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
add x0 x1 = P.run P.aTensor (O.add `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
addWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
addWith x0 x1 o = P.run P.aTensor (O.addWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
addScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
addScalar x0 x1 = P.run P.aTensor (O.addScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
addScalarWith
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
addScalarWith x0 x1 o = P.run P.aTensor (O.addScalarWith `P.tensor` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addbmm
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Tensor
addbmm x0 x1 x2 = P.run P.aTensor (O.addbmm `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addbmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> Tensor
addbmmWith x0 x1 x2 o = P.run P.aTensor (O.addbmmWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
addcdiv
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> Tensor
addcdiv x0 x1 x2 = P.run P.aTensor (O.addcdiv `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
addcdivWith
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> [Option '["value" ::: Scalar]]
  -> Tensor
addcdivWith x0 x1 x2 o = P.run P.aTensor (O.addcdivWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
addcmul
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> Tensor
addcmul x0 x1 x2 = P.run P.aTensor (O.addcmul `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
addcmulWith
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor1
  -> Tensor -- ^ tensor2
  -> [Option '["value" ::: Scalar]]
  -> Tensor
addcmulWith x0 x1 x2 o = P.run P.aTensor (O.addcmulWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor
addmm x0 x1 x2 = P.run P.aTensor (O.addmm `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> Tensor
addmmWith x0 x1 x2 o = P.run P.aTensor (O.addmmWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmmDtype
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> Tensor
addmmDtype x0 x1 x2 x3 = P.run P.aTensor (O.addmmDtype `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmmDtypeWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> Tensor
addmmDtypeWith x0 x1 x2 x3 o = P.run P.aTensor (O.addmmDtypeWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmv
  :: Tensor -- ^ self
  -> Tensor -- ^ mat
  -> Tensor -- ^ vec
  -> Tensor
addmv x0 x1 x2 = P.run P.aTensor (O.addmv `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addmvWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat
  -> Tensor -- ^ vec
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> Tensor
addmvWith x0 x1 x2 o = P.run P.aTensor (O.addmvWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addr
  :: Tensor -- ^ self
  -> Tensor -- ^ vec1
  -> Tensor -- ^ vec2
  -> Tensor
addr x0 x1 x2 = P.run P.aTensor (O.addr `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
addrWith
  :: Tensor -- ^ self
  -> Tensor -- ^ vec1
  -> Tensor -- ^ vec2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> Tensor
addrWith x0 x1 x2 o = P.run P.aTensor (O.addrWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::adjoint(Tensor(a) self) -> Tensor(a)
adjoint
  :: Tensor -- ^ self
  -> Tensor
adjoint x0 = P.run P.aTensor (O.adjoint `P.tensor` x0)

-- |
-- > aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor
affineGridGenerator
  :: Tensor -- ^ theta
  -> [Int] -- ^ size
  -> Bool -- ^ align_corners
  -> Tensor
affineGridGenerator x0 x1 x2 = P.run P.aTensor (O.affineGridGenerator `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor
affineGridGeneratorBackward
  :: Tensor -- ^ grad
  -> [Int] -- ^ size
  -> Bool -- ^ align_corners
  -> Tensor
affineGridGeneratorBackward x0 x1 x2 = P.run P.aTensor (O.affineGridGeneratorBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::alias(Tensor(a) self) -> Tensor(a)
alias
  :: Tensor -- ^ self
  -> Tensor
alias x0 = P.run P.aTensor (O.alias `P.tensor` x0)

-- |
-- > aten::alias_copy(Tensor self) -> Tensor
aliasCopy
  :: Tensor -- ^ self
  -> Tensor
aliasCopy x0 = P.run P.aTensor (O.aliasCopy `P.tensor` x0)

-- |
-- > aten::all(Tensor self) -> Tensor
all'
  :: Tensor -- ^ self
  -> Tensor
all' x0 = P.run P.aTensor (O.all `P.tensor` x0)

-- |
-- > aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
allDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
allDim x0 x1 = P.run P.aTensor (O.allDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
allDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> Tensor
allDimWith x0 x1 o = P.run P.aTensor (O.allDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
allDims
  :: Tensor -- ^ self
  -> Tensor
allDims x0 = P.run P.aTensor (O.allDims `P.tensor` x0)

-- |
-- > aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
allDimsWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> Tensor
allDimsWith x0 o = P.run P.aTensor (O.allDimsWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool
allclose
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Bool
allclose x0 x1 = P.run (\r0 -> r0) (O.allclose `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool
allcloseWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["rtol" ::: Double, "atol" ::: Double, "equalNan" ::: Bool]]
  -> Bool
allcloseWith x0 x1 o = P.run (\r0 -> r0) (O.allcloseWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::alpha_dropout(Tensor input, float p, bool train) -> Tensor
alphaDropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
alphaDropout x0 x1 x2 = P.draw P.aTensor (O.alphaDropout `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
amax
  :: Tensor -- ^ self
  -> Tensor
amax x0 = P.run P.aTensor (O.amax `P.tensor` x0)

-- |
-- > aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
amaxWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> Tensor
amaxWith x0 o = P.run P.aTensor (O.amaxWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
amin
  :: Tensor -- ^ self
  -> Tensor
amin x0 = P.run P.aTensor (O.amin `P.tensor` x0)

-- |
-- > aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
aminWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> Tensor
aminWith x0 o = P.run P.aTensor (O.aminWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
aminmax
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
aminmax x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.aminmax `P.tensor` x0)

-- |
-- > aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
aminmaxWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> (Tensor, Tensor)
aminmaxWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.aminmaxWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::angle(Tensor self) -> Tensor
angle
  :: Tensor -- ^ self
  -> Tensor
angle x0 = P.run P.aTensor (O.angle `P.tensor` x0)

-- |
-- > aten::any(Tensor self) -> Tensor
any'
  :: Tensor -- ^ self
  -> Tensor
any' x0 = P.run P.aTensor (O.any `P.tensor` x0)

-- |
-- > aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
anyDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
anyDim x0 x1 = P.run P.aTensor (O.anyDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
anyDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> Tensor
anyDimWith x0 x1 o = P.run P.aTensor (O.anyDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
anyDims
  :: Tensor -- ^ self
  -> Tensor
anyDims x0 = P.run P.aTensor (O.anyDims `P.tensor` x0)

-- |
-- > aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
anyDimsWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool]]
  -> Tensor
anyDimsWith x0 o = P.run P.aTensor (O.anyDimsWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arange
  :: Number n0
  => n0 -- ^ end
  -> Tensor
arange x0 = P.run P.aTensor (O.arange `P.number` x0)

-- |
-- > aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeWith
  :: Number n0
  => n0 -- ^ end
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
arangeWith x0 o = P.run P.aTensor (O.arangeWith `P.number` x0 `P.options` o)

-- |
-- > aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeStart
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> Tensor
arangeStart x0 x1 = P.run P.aTensor (O.arangeStart `P.number` x0 `P.number` x1)

-- |
-- > aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeStartWith
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
arangeStartWith x0 x1 o = P.run P.aTensor (O.arangeStartWith `P.number` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeStartStep
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> Tensor
arangeStartStep x0 x1 = P.run P.aTensor (O.arangeStartStep `P.number` x0 `P.number` x1)

-- |
-- > aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
arangeStartStepWith
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> [Option '["step" ::: Scalar, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
arangeStartStepWith x0 x1 o = P.run P.aTensor (O.arangeStartStepWith `P.number` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::arccos(Tensor self) -> Tensor
arccos
  :: Tensor -- ^ self
  -> Tensor
arccos x0 = P.run P.aTensor (O.arccos `P.tensor` x0)

-- |
-- > aten::arccosh(Tensor self) -> Tensor
arccosh
  :: Tensor -- ^ self
  -> Tensor
arccosh x0 = P.run P.aTensor (O.arccosh `P.tensor` x0)

-- |
-- > aten::arcsin(Tensor self) -> Tensor
arcsin
  :: Tensor -- ^ self
  -> Tensor
arcsin x0 = P.run P.aTensor (O.arcsin `P.tensor` x0)

-- |
-- > aten::arcsinh(Tensor self) -> Tensor
arcsinh
  :: Tensor -- ^ self
  -> Tensor
arcsinh x0 = P.run P.aTensor (O.arcsinh `P.tensor` x0)

-- |
-- > aten::arctan(Tensor self) -> Tensor
arctan
  :: Tensor -- ^ self
  -> Tensor
arctan x0 = P.run P.aTensor (O.arctan `P.tensor` x0)

-- |
-- > aten::arctan2(Tensor self, Tensor other) -> Tensor
arctan2
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
arctan2 x0 x1 = P.run P.aTensor (O.arctan2 `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::arctanh(Tensor self) -> Tensor
arctanh
  :: Tensor -- ^ self
  -> Tensor
arctanh x0 = P.run P.aTensor (O.arctanh `P.tensor` x0)

-- |
-- > aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
argmax
  :: Tensor -- ^ self
  -> Tensor
argmax x0 = P.run P.aTensor (O.argmax `P.tensor` x0)

-- |
-- > aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
argmaxWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> Tensor
argmaxWith x0 o = P.run P.aTensor (O.argmaxWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
argmin
  :: Tensor -- ^ self
  -> Tensor
argmin x0 = P.run P.aTensor (O.argmin `P.tensor` x0)

-- |
-- > aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
argminWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> Tensor
argminWith x0 o = P.run P.aTensor (O.argminWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor
argsort
  :: Tensor -- ^ self
  -> Tensor
argsort x0 = P.run P.aTensor (O.argsort `P.tensor` x0)

-- |
-- > aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor
argsortWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> Tensor
argsortWith x0 o = P.run P.aTensor (O.argsortWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
argsortStable
  :: Tensor -- ^ self
  -> Bool -- ^ stable
  -> Tensor
argsortStable x0 x1 = P.run P.aTensor (O.argsortStable `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
argsortStableWith
  :: Tensor -- ^ self
  -> Bool -- ^ stable
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> Tensor
argsortStableWith x0 x1 o = P.run P.aTensor (O.argsortStableWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::argwhere(Tensor self) -> Tensor
argwhere
  :: Tensor -- ^ self
  -> Tensor
argwhere x0 = P.run P.aTensor (O.argwhere `P.tensor` x0)

-- |
-- > aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
asStrided
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> Tensor
asStrided x0 x1 x2 = P.run P.aTensor (O.asStrided `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
asStridedWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> [Option '["storageOffset" ::: Int]]
  -> Tensor
asStridedWith x0 x1 x2 o = P.run P.aTensor (O.asStridedWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
asStridedCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> Tensor
asStridedCopy x0 x1 x2 = P.run P.aTensor (O.asStridedCopy `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
asStridedCopyWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> [Option '["storageOffset" ::: Int]]
  -> Tensor
asStridedCopyWith x0 x1 x2 o = P.run P.aTensor (O.asStridedCopyWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
asStridedScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> Tensor
asStridedScatter x0 x1 x2 x3 = P.run P.aTensor (O.asStridedScatter `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
asStridedScatterWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> [Option '["storageOffset" ::: Int]]
  -> Tensor
asStridedScatterWith x0 x1 x2 x3 o = P.run P.aTensor (O.asStridedScatterWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::atan2(Tensor self, Tensor other) -> Tensor
atan2'
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
atan2' x0 x1 = P.run P.aTensor (O.atan2 `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::atleast_1d(Tensor self) -> Tensor
atleast1d
  :: Tensor -- ^ self
  -> Tensor
atleast1d x0 = P.run P.aTensor (O.atleast1d `P.tensor` x0)

-- |
-- > aten::atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]
atleast1dSequence
  :: [Tensor] -- ^ tensors
  -> [Tensor]
atleast1dSequence x0 = P.run (\r0 -> P.someTensors r0) (O.atleast1dSequence `P.tensors` x0)

-- |
-- > aten::atleast_2d(Tensor self) -> Tensor
atleast2d
  :: Tensor -- ^ self
  -> Tensor
atleast2d x0 = P.run P.aTensor (O.atleast2d `P.tensor` x0)

-- |
-- > aten::atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]
atleast2dSequence
  :: [Tensor] -- ^ tensors
  -> [Tensor]
atleast2dSequence x0 = P.run (\r0 -> P.someTensors r0) (O.atleast2dSequence `P.tensors` x0)

-- |
-- > aten::atleast_3d(Tensor self) -> Tensor
atleast3d
  :: Tensor -- ^ self
  -> Tensor
atleast3d x0 = P.run P.aTensor (O.atleast3d `P.tensor` x0)

-- |
-- > aten::atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]
atleast3dSequence
  :: [Tensor] -- ^ tensors
  -> [Tensor]
atleast3dSequence x0 = P.run (\r0 -> P.someTensors r0) (O.atleast3dSequence `P.tensors` x0)

-- |
-- > aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
avgPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
avgPool1d x0 x1 = P.run P.aTensor (O.avgPool1d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
avgPool1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "ceilMode" ::: Bool, "countIncludePad" ::: Bool]]
  -> Tensor
avgPool1dWith x0 x1 o = P.run P.aTensor (O.avgPool1dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
avgPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
avgPool2d x0 x1 = P.run P.aTensor (O.avgPool2d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
avgPool2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "ceilMode" ::: Bool, "countIncludePad" ::: Bool, "divisorOverride" ::: Int]]
  -> Tensor
avgPool2dWith x0 x1 o = P.run P.aTensor (O.avgPool2dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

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
  -> Tensor
avgPool2dBackward x0 x1 x2 x3 x4 x5 x6 x7 = P.run P.aTensor (O.avgPool2dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7)

-- |
-- > aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
avgPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
avgPool3d x0 x1 = P.run P.aTensor (O.avgPool3d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
avgPool3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "ceilMode" ::: Bool, "countIncludePad" ::: Bool, "divisorOverride" ::: Int]]
  -> Tensor
avgPool3dWith x0 x1 o = P.run P.aTensor (O.avgPool3dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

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
  -> Tensor
avgPool3dBackward x0 x1 x2 x3 x4 x5 x6 x7 = P.run P.aTensor (O.avgPool3dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7)

-- |
-- > aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
baddbmm
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Tensor
baddbmm x0 x1 x2 = P.run P.aTensor (O.baddbmm `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
baddbmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> Tensor
baddbmmWith x0 x1 x2 o = P.run P.aTensor (O.baddbmmWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
baddbmmDtype
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Dtype -- ^ out_dtype
  -> Tensor
baddbmmDtype x0 x1 x2 x3 = P.run P.aTensor (O.baddbmmDtype `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
baddbmmDtypeWith
  :: Tensor -- ^ self
  -> Tensor -- ^ batch1
  -> Tensor -- ^ batch2
  -> Dtype -- ^ out_dtype
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> Tensor
baddbmmDtypeWith x0 x1 x2 x3 o = P.run P.aTensor (O.baddbmmDtypeWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
bartlettWindow
  :: Int -- ^ window_length
  -> Tensor
bartlettWindow x0 = P.run P.aTensor (O.bartlettWindow `P.plain` x0)

-- |
-- > aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
bartlettWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
bartlettWindowWith x0 o = P.run P.aTensor (O.bartlettWindowWith `P.plain` x0 `P.options` o)

-- |
-- > aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
bartlettWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Tensor
bartlettWindowPeriodic x0 x1 = P.run P.aTensor (O.bartlettWindowPeriodic `P.plain` x0 `P.plain` x1)

-- |
-- > aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
bartlettWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
bartlettWindowPeriodicWith x0 x1 o = P.run P.aTensor (O.bartlettWindowPeriodicWith `P.plain` x0 `P.plain` x1 `P.options` o)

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
  -> Tensor
batchNorm x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.run P.aTensor (O.batchNorm `P.tensor` x0 `P.maybeTensor` x1 `P.maybeTensor` x2 `P.scratch` x3 `P.scratch` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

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
  -> (Tensor, Tensor, Tensor)
batchNormBackward x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.batchNormBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.scratch` x3 `P.scratch` x4 `P.maybeTensor` x5 `P.maybeTensor` x6 `P.plain` x7 `P.plain` x8 `P.plain` x9 `P.tensor` x10)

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
  -> Tensor
batchNormBackwardElemt x0 x1 x2 x3 x4 x5 x6 x7 = P.run P.aTensor (O.batchNormBackwardElemt `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.maybeTensor` x4 `P.tensor` x5 `P.tensor` x6 `P.tensor` x7)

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
  -> (Tensor, Tensor, Tensor, Tensor)
batchNormBackwardReduce x0 x1 x2 x3 x4 x5 x6 x7 = P.run (\(r0, r1, r2, r3) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2, P.aTensor r3)) (O.batchNormBackwardReduce `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.maybeTensor` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7)

-- |
-- > aten::batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps) -> Tensor
batchNormElemt
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Tensor -- ^ mean
  -> Tensor -- ^ invstd
  -> Double -- ^ eps
  -> Tensor
batchNormElemt x0 x1 x2 x3 x4 x5 = P.run P.aTensor (O.batchNormElemt `P.tensor` x0 `P.maybeTensor` x1 `P.maybeTensor` x2 `P.tensor` x3 `P.tensor` x4 `P.plain` x5)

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
  -> (Tensor, Tensor)
batchNormGatherStats x0 x1 x2 x3 x4 x5 x6 x7 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.batchNormGatherStats `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.scratch` x3 `P.scratch` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7)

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
  -> (Tensor, Tensor)
batchNormGatherStatsWithCounts x0 x1 x2 x3 x4 x5 x6 x7 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.batchNormGatherStatsWithCounts `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.scratch` x3 `P.scratch` x4 `P.plain` x5 `P.plain` x6 `P.tensor` x7)

-- |
-- > aten::batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)
batchNormStats
  :: Tensor -- ^ input
  -> Double -- ^ eps
  -> (Tensor, Tensor)
batchNormStats x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.batchNormStats `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum) -> (Tensor, Tensor)
batchNormUpdateStats
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Double -- ^ momentum
  -> (Tensor, Tensor)
batchNormUpdateStats x0 x1 x2 x3 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.batchNormUpdateStats `P.tensor` x0 `P.scratch` x1 `P.scratch` x2 `P.plain` x3)

-- |
-- > aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
bernoulli
  :: Tensor -- ^ self
  -> IO Tensor
bernoulli x0 = P.draw P.aTensor (O.bernoulli `P.tensor` x0)

-- |
-- > aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
bernoulliWith
  :: Tensor -- ^ self
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
bernoulliWith x0 o = P.draw P.aTensor (O.bernoulliWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
bernoulliP
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> IO Tensor
bernoulliP x0 x1 = P.draw P.aTensor (O.bernoulliP `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
bernoulliPWith
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
bernoulliPWith x0 x1 o = P.draw P.aTensor (O.bernoulliPWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
bilinear
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ weight
  -> Tensor
bilinear x0 x1 x2 = P.run P.aTensor (O.bilinear `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
bilinearWith
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor]]
  -> Tensor
bilinearWith x0 x1 x2 o = P.run P.aTensor (O.bilinearWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropy
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
binaryCrossEntropy x0 x1 = P.run P.aTensor (O.binaryCrossEntropy `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction]]
  -> Tensor
binaryCrossEntropyWith x0 x1 o = P.run P.aTensor (O.binaryCrossEntropyWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
binaryCrossEntropyBackward x0 x1 x2 = P.run P.aTensor (O.binaryCrossEntropyBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyBackwardWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction]]
  -> Tensor
binaryCrossEntropyBackwardWith x0 x1 x2 o = P.run P.aTensor (O.binaryCrossEntropyBackwardWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyWithLogits
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
binaryCrossEntropyWithLogits x0 x1 = P.run P.aTensor (O.binaryCrossEntropyWithLogits `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor
binaryCrossEntropyWithLogitsWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "posWeight" ::: Tensor, "reduction" ::: Reduction]]
  -> Tensor
binaryCrossEntropyWithLogitsWith x0 x1 o = P.run P.aTensor (O.binaryCrossEntropyWithLogitsWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
bincount
  :: Tensor -- ^ self
  -> Tensor
bincount x0 = P.run P.aTensor (O.bincount `P.tensor` x0)

-- |
-- > aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
bincountWith
  :: Tensor -- ^ self
  -> [Option '["weights" ::: Tensor, "minlength" ::: Int]]
  -> Tensor
bincountWith x0 o = P.run P.aTensor (O.bincountWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
binomial
  :: Tensor -- ^ count
  -> Tensor -- ^ prob
  -> IO Tensor
binomial x0 x1 = P.draw P.aTensor (O.binomial `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
binomialWith
  :: Tensor -- ^ count
  -> Tensor -- ^ prob
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
binomialWith x0 x1 o = P.draw P.aTensor (O.binomialWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseAnd
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseAnd x0 x1 = P.run P.aTensor (O.bitwiseAnd `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor
bitwiseAndScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
bitwiseAndScalar x0 x1 = P.run P.aTensor (O.bitwiseAndScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseAndScalarTensor
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseAndScalarTensor x0 x1 = P.run P.aTensor (O.bitwiseAndScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseLeftShift
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseLeftShift x0 x1 = P.run P.aTensor (O.bitwiseLeftShift `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseLeftShiftScalarTensor
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseLeftShiftScalarTensor x0 x1 = P.run P.aTensor (O.bitwiseLeftShiftScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
bitwiseLeftShiftTensorScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
bitwiseLeftShiftTensorScalar x0 x1 = P.run P.aTensor (O.bitwiseLeftShiftTensorScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::bitwise_not(Tensor self) -> Tensor
bitwiseNot
  :: Tensor -- ^ self
  -> Tensor
bitwiseNot x0 = P.run P.aTensor (O.bitwiseNot `P.tensor` x0)

-- |
-- > aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseOr
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseOr x0 x1 = P.run P.aTensor (O.bitwiseOr `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor
bitwiseOrScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
bitwiseOrScalar x0 x1 = P.run P.aTensor (O.bitwiseOrScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseOrScalarTensor
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseOrScalarTensor x0 x1 = P.run P.aTensor (O.bitwiseOrScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseRightShift
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseRightShift x0 x1 = P.run P.aTensor (O.bitwiseRightShift `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseRightShiftScalarTensor
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseRightShiftScalarTensor x0 x1 = P.run P.aTensor (O.bitwiseRightShiftScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
bitwiseRightShiftTensorScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
bitwiseRightShiftTensorScalar x0 x1 = P.run P.aTensor (O.bitwiseRightShiftTensorScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor
bitwiseXor
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseXor x0 x1 = P.run P.aTensor (O.bitwiseXor `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor
bitwiseXorScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
bitwiseXorScalar x0 x1 = P.run P.aTensor (O.bitwiseXorScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
bitwiseXorScalarTensor
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
bitwiseXorScalarTensor x0 x1 = P.run P.aTensor (O.bitwiseXorScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
blackmanWindow
  :: Int -- ^ window_length
  -> Tensor
blackmanWindow x0 = P.run P.aTensor (O.blackmanWindow `P.plain` x0)

-- |
-- > aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
blackmanWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
blackmanWindowWith x0 o = P.run P.aTensor (O.blackmanWindowWith `P.plain` x0 `P.options` o)

-- |
-- > aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
blackmanWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Tensor
blackmanWindowPeriodic x0 x1 = P.run P.aTensor (O.blackmanWindowPeriodic `P.plain` x0 `P.plain` x1)

-- |
-- > aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
blackmanWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
blackmanWindowPeriodicWith x0 x1 o = P.run P.aTensor (O.blackmanWindowPeriodicWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::block_diag(Tensor[] tensors) -> Tensor
blockDiag
  :: [Tensor] -- ^ tensors
  -> Tensor
blockDiag x0 = P.run P.aTensor (O.blockDiag `P.tensors` x0)

-- |
-- > aten::bmm(Tensor self, Tensor mat2) -> Tensor
bmm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Tensor
bmm x0 x1 = P.run P.aTensor (O.bmm `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
bmmDtype
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> Tensor
bmmDtype x0 x1 x2 = P.run P.aTensor (O.bmmDtype `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::broadcast_tensors(Tensor[] tensors) -> Tensor[]
broadcastTensors
  :: [Tensor] -- ^ tensors
  -> [Tensor]
broadcastTensors x0 = P.run (\r0 -> P.someTensors r0) (O.broadcastTensors `P.tensors` x0)

-- |
-- > aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
broadcastTo
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Tensor
broadcastTo x0 x1 = P.run P.aTensor (O.broadcastTo `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
bucketize
  :: Tensor -- ^ self
  -> Tensor -- ^ boundaries
  -> Tensor
bucketize x0 x1 = P.run P.aTensor (O.bucketize `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
bucketizeWith
  :: Tensor -- ^ self
  -> Tensor -- ^ boundaries
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool]]
  -> Tensor
bucketizeWith x0 x1 o = P.run P.aTensor (O.bucketizeWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
bucketizeScalar
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ boundaries
  -> Tensor
bucketizeScalar x0 x1 = P.run P.aTensor (O.bucketizeScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
bucketizeScalarWith
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ boundaries
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool]]
  -> Tensor
bucketizeScalarWith x0 x1 o = P.run P.aTensor (O.bucketizeScalarWith `P.number` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::can_cast(ScalarType from_, ScalarType to) -> bool
canCast
  :: Dtype -- ^ from_
  -> Dtype -- ^ to
  -> Bool
canCast x0 x1 = P.run (\r0 -> r0) (O.canCast `P.plain` x0 `P.plain` x1)

-- |
-- > aten::cartesian_prod(Tensor[] tensors) -> Tensor
cartesianProd
  :: [Tensor] -- ^ tensors
  -> Tensor
cartesianProd x0 = P.run P.aTensor (O.cartesianProd `P.tensors` x0)

-- |
-- > aten::cat(Tensor[] tensors, int dim=0) -> Tensor
cat
  :: [Tensor] -- ^ tensors
  -> Tensor
cat x0 = P.run P.aTensor (O.cat `P.tensors` x0)

-- |
-- > aten::cat(Tensor[] tensors, int dim=0) -> Tensor
catWith
  :: [Tensor] -- ^ tensors
  -> [Option '["dim" ::: Int]]
  -> Tensor
catWith x0 o = P.run P.aTensor (O.catWith `P.tensors` x0 `P.options` o)

-- |
-- > aten::ccol_indices(Tensor(a) self) -> Tensor(a)
ccolIndices
  :: Tensor -- ^ self
  -> Tensor
ccolIndices x0 = P.run P.aTensor (O.ccolIndices `P.tensor` x0)

-- |
-- > aten::ccol_indices_copy(Tensor self) -> Tensor
ccolIndicesCopy
  :: Tensor -- ^ self
  -> Tensor
ccolIndicesCopy x0 = P.run P.aTensor (O.ccolIndicesCopy `P.tensor` x0)

-- |
-- > aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor
cdist
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> Tensor
cdist x0 x1 = P.run P.aTensor (O.cdist `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor
cdistWith
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> [Option '["p" ::: Double, "computeMode" ::: Int]]
  -> Tensor
cdistWith x0 x1 o = P.run P.aTensor (O.cdistWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::ceil(Tensor self) -> Tensor
ceil
  :: Tensor -- ^ self
  -> Tensor
ceil x0 = P.run P.aTensor (O.ceil `P.tensor` x0)

-- |
-- > aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor
celu
  :: Tensor -- ^ self
  -> Tensor
celu x0 = P.run P.aTensor (O.celu `P.tensor` x0)

-- |
-- > aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor
celuWith
  :: Tensor -- ^ self
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
celuWith x0 o = P.run P.aTensor (O.celuWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::chain_matmul(Tensor[] matrices) -> Tensor
chainMatmul
  :: [Tensor] -- ^ matrices
  -> Tensor
chainMatmul x0 = P.run P.aTensor (O.chainMatmul `P.tensors` x0)

-- |
-- > aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
chalf
  :: Tensor -- ^ self
  -> Tensor
chalf x0 = P.run P.aTensor (O.chalf `P.tensor` x0)

-- |
-- > aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
chalfWith
  :: Tensor -- ^ self
  -> [Option '["memoryFormat" ::: MemoryFormat]]
  -> Tensor
chalfWith x0 o = P.run P.aTensor (O.chalfWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor
channelShuffle
  :: Tensor -- ^ self
  -> Int -- ^ groups
  -> Tensor
channelShuffle x0 x1 = P.run P.aTensor (O.channelShuffle `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor
choleskyInverse
  :: Tensor -- ^ self
  -> Tensor
choleskyInverse x0 = P.run P.aTensor (O.choleskyInverse `P.tensor` x0)

-- |
-- > aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor
choleskyInverseWith
  :: Tensor -- ^ self
  -> [Option '["upper" ::: Bool]]
  -> Tensor
choleskyInverseWith x0 o = P.run P.aTensor (O.choleskyInverseWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
choleskySolve
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor
choleskySolve x0 x1 = P.run P.aTensor (O.choleskySolve `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
choleskySolveWith
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> [Option '["upper" ::: Bool]]
  -> Tensor
choleskySolveWith x0 x1 o = P.run P.aTensor (O.choleskySolveWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)
chooseQparamsOptimized
  :: Tensor -- ^ input
  -> Int -- ^ numel
  -> Int -- ^ n_bins
  -> Double -- ^ ratio
  -> Int -- ^ bit_width
  -> (Tensor, Tensor)
chooseQparamsOptimized x0 x1 x2 x3 x4 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.chooseQparamsOptimized `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
chunk
  :: Tensor -- ^ self
  -> Int -- ^ chunks
  -> [Tensor]
chunk x0 x1 = P.run (\r0 -> P.someTensors r0) (O.chunk `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
chunkWith
  :: Tensor -- ^ self
  -> Int -- ^ chunks
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
chunkWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.chunkWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
clamp
  :: Tensor -- ^ self
  -> Tensor
clamp x0 = P.run P.aTensor (O.clamp `P.tensor` x0)

-- |
-- > aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
clampWith
  :: Tensor -- ^ self
  -> [Option '["min" ::: Scalar, "max" ::: Scalar]]
  -> Tensor
clampWith x0 o = P.run P.aTensor (O.clampWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::clamp_max(Tensor self, Scalar max) -> Tensor
clampMax
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ max
  -> Tensor
clampMax x0 x1 = P.run P.aTensor (O.clampMax `P.tensor` x0 `P.number` x1)

-- |
-- > aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor
clampMaxTensor
  :: Tensor -- ^ self
  -> Tensor -- ^ max
  -> Tensor
clampMaxTensor x0 x1 = P.run P.aTensor (O.clampMaxTensor `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::clamp_min(Tensor self, Scalar min) -> Tensor
clampMin
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ min
  -> Tensor
clampMin x0 x1 = P.run P.aTensor (O.clampMin `P.tensor` x0 `P.number` x1)

-- |
-- > aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor
clampMinTensor
  :: Tensor -- ^ self
  -> Tensor -- ^ min
  -> Tensor
clampMinTensor x0 x1 = P.run P.aTensor (O.clampMinTensor `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
clampTensor
  :: Tensor -- ^ self
  -> Tensor
clampTensor x0 = P.run P.aTensor (O.clampTensor `P.tensor` x0)

-- |
-- > aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
clampTensorWith
  :: Tensor -- ^ self
  -> [Option '["min" ::: Tensor, "max" ::: Tensor]]
  -> Tensor
clampTensorWith x0 o = P.run P.aTensor (O.clampTensorWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
clip
  :: Tensor -- ^ self
  -> Tensor
clip x0 = P.run P.aTensor (O.clip `P.tensor` x0)

-- |
-- > aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
clipWith
  :: Tensor -- ^ self
  -> [Option '["min" ::: Scalar, "max" ::: Scalar]]
  -> Tensor
clipWith x0 o = P.run P.aTensor (O.clipWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
clipTensor
  :: Tensor -- ^ self
  -> Tensor
clipTensor x0 = P.run P.aTensor (O.clipTensor `P.tensor` x0)

-- |
-- > aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
clipTensorWith
  :: Tensor -- ^ self
  -> [Option '["min" ::: Tensor, "max" ::: Tensor]]
  -> Tensor
clipTensorWith x0 o = P.run P.aTensor (O.clipTensorWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
clone
  :: Tensor -- ^ self
  -> Tensor
clone x0 = P.run P.aTensor (O.clone `P.tensor` x0)

-- |
-- > aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
cloneWith
  :: Tensor -- ^ self
  -> [Option '["memoryFormat" ::: MemoryFormat]]
  -> Tensor
cloneWith x0 o = P.run P.aTensor (O.cloneWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::coalesce(Tensor(a) self) -> Tensor(a)
coalesce
  :: Tensor -- ^ self
  -> Tensor
coalesce x0 = P.run P.aTensor (O.coalesce `P.tensor` x0)

-- |
-- > aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
col2im
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ dilation
  -> [Int] -- ^ padding
  -> [Int] -- ^ stride
  -> Tensor
col2im x0 x1 x2 x3 x4 x5 = P.run P.aTensor (O.col2im `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5)

-- |
-- > aten::col_indices(Tensor(a) self) -> Tensor(a)
colIndices
  :: Tensor -- ^ self
  -> Tensor
colIndices x0 = P.run P.aTensor (O.colIndices `P.tensor` x0)

-- |
-- > aten::col_indices_copy(Tensor self) -> Tensor
colIndicesCopy
  :: Tensor -- ^ self
  -> Tensor
colIndicesCopy x0 = P.run P.aTensor (O.colIndicesCopy `P.tensor` x0)

-- |
-- > aten::column_stack(Tensor[] tensors) -> Tensor
columnStack
  :: [Tensor] -- ^ tensors
  -> Tensor
columnStack x0 = P.run P.aTensor (O.columnStack `P.tensors` x0)

-- |
-- > aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
combinations
  :: Tensor -- ^ self
  -> Tensor
combinations x0 = P.run P.aTensor (O.combinations `P.tensor` x0)

-- |
-- > aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
combinationsWith
  :: Tensor -- ^ self
  -> [Option '["r" ::: Int, "withReplacement" ::: Bool]]
  -> Tensor
combinationsWith x0 o = P.run P.aTensor (O.combinationsWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::complex(Tensor real, Tensor imag) -> Tensor
complex
  :: Tensor -- ^ real
  -> Tensor -- ^ imag
  -> Tensor
complex x0 x1 = P.run P.aTensor (O.complex `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::concat(Tensor[] tensors, int dim=0) -> Tensor
concat'
  :: [Tensor] -- ^ tensors
  -> Tensor
concat' x0 = P.run P.aTensor (O.concat `P.tensors` x0)

-- |
-- > aten::concat(Tensor[] tensors, int dim=0) -> Tensor
concatWith
  :: [Tensor] -- ^ tensors
  -> [Option '["dim" ::: Int]]
  -> Tensor
concatWith x0 o = P.run P.aTensor (O.concatWith `P.tensors` x0 `P.options` o)

-- |
-- > aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor
concatenate
  :: [Tensor] -- ^ tensors
  -> Tensor
concatenate x0 = P.run P.aTensor (O.concatenate `P.tensors` x0)

-- |
-- > aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor
concatenateWith
  :: [Tensor] -- ^ tensors
  -> [Option '["dim" ::: Int]]
  -> Tensor
concatenateWith x0 o = P.run P.aTensor (O.concatenateWith `P.tensors` x0 `P.options` o)

-- |
-- > aten::conj(Tensor(a) self) -> Tensor(a)
conj
  :: Tensor -- ^ self
  -> Tensor
conj x0 = P.run P.aTensor (O.conj `P.tensor` x0)

-- |
-- > aten::conj_physical(Tensor self) -> Tensor
conjPhysical
  :: Tensor -- ^ self
  -> Tensor
conjPhysical x0 = P.run P.aTensor (O.conjPhysical `P.tensor` x0)

-- |
-- > aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
constantPadNd
  :: Tensor -- ^ self
  -> [Int] -- ^ pad
  -> Tensor
constantPadNd x0 x1 = P.run P.aTensor (O.constantPadNd `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
constantPadNdWith
  :: Tensor -- ^ self
  -> [Int] -- ^ pad
  -> [Option '["value" ::: Scalar]]
  -> Tensor
constantPadNdWith x0 x1 o = P.run P.aTensor (O.constantPadNdWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
contiguous
  :: Tensor -- ^ self
  -> Tensor
contiguous x0 = P.run P.aTensor (O.contiguous `P.tensor` x0)

-- |
-- > aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
contiguousWith
  :: Tensor -- ^ self
  -> [Option '["memoryFormat" ::: MemoryFormat]]
  -> Tensor
contiguousWith x0 o = P.run P.aTensor (O.contiguousWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor
conv1d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
conv1d x0 x1 = P.run P.aTensor (O.conv1d `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor
conv1dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "groups" ::: Int]]
  -> Tensor
conv1dWith x0 x1 o = P.run P.aTensor (O.conv1dWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor
conv1dPadding
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
conv1dPadding x0 x1 = P.run P.aTensor (O.conv1dPadding `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor
conv1dPaddingWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: String, "dilation" ::: [Int], "groups" ::: Int]]
  -> Tensor
conv1dPaddingWith x0 x1 o = P.run P.aTensor (O.conv1dPaddingWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor
conv2d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
conv2d x0 x1 = P.run P.aTensor (O.conv2d `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor
conv2dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "groups" ::: Int]]
  -> Tensor
conv2dWith x0 x1 o = P.run P.aTensor (O.conv2dWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor
conv2dPadding
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
conv2dPadding x0 x1 = P.run P.aTensor (O.conv2dPadding `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor
conv2dPaddingWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: String, "dilation" ::: [Int], "groups" ::: Int]]
  -> Tensor
conv2dPaddingWith x0 x1 o = P.run P.aTensor (O.conv2dPaddingWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor
conv3d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
conv3d x0 x1 = P.run P.aTensor (O.conv3d `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor
conv3dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "groups" ::: Int]]
  -> Tensor
conv3dWith x0 x1 o = P.run P.aTensor (O.conv3dWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor
conv3dPadding
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
conv3dPadding x0 x1 = P.run P.aTensor (O.conv3dPadding `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor
conv3dPaddingWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: String, "dilation" ::: [Int], "groups" ::: Int]]
  -> Tensor
conv3dPaddingWith x0 x1 o = P.run P.aTensor (O.conv3dPaddingWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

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
  -> Tensor
convDepthwise3d x0 x1 x2 x3 x4 x5 x6 = P.run P.aTensor (O.convDepthwise3d `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.maybeTensor` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6)

-- |
-- > aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor
convTbc
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> Tensor -- ^ bias
  -> Tensor
convTbc x0 x1 x2 = P.run P.aTensor (O.convTbc `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor
convTbcWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> Tensor -- ^ bias
  -> [Option '["pad" ::: Int]]
  -> Tensor
convTbcWith x0 x1 x2 o = P.run P.aTensor (O.convTbcWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)
convTbcBackward
  :: Tensor -- ^ self
  -> Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor -- ^ bias
  -> Int -- ^ pad
  -> (Tensor, Tensor, Tensor)
convTbcBackward x0 x1 x2 x3 x4 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.convTbcBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.plain` x4)

-- |
-- > aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor
convTranspose1d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
convTranspose1d x0 x1 = P.run P.aTensor (O.convTranspose1d `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor
convTranspose1dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "groups" ::: Int, "dilation" ::: [Int]]]
  -> Tensor
convTranspose1dWith x0 x1 o = P.run P.aTensor (O.convTranspose1dWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor
convTranspose2d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
convTranspose2d x0 x1 = P.run P.aTensor (O.convTranspose2d `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor
convTranspose2dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "groups" ::: Int, "dilation" ::: [Int]]]
  -> Tensor
convTranspose2dWith x0 x1 o = P.run P.aTensor (O.convTranspose2dWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor
convTranspose3d
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
convTranspose3d x0 x1 = P.run P.aTensor (O.convTranspose3d `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor
convTranspose3dWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "groups" ::: Int, "dilation" ::: [Int]]]
  -> Tensor
convTranspose3dWith x0 x1 o = P.run P.aTensor (O.convTranspose3dWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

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
  -> Tensor
convolution x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.run P.aTensor (O.convolution `P.tensor` x0 `P.tensor` x1 `P.maybeTensor` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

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
  -> (Tensor, Tensor, Tensor)
convolutionBackward x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.convolutionBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8 `P.plain` x9 `P.plain` x10)

-- |
-- > aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
copy
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> Tensor
copy x0 x1 = P.run P.aTensor (O.copy `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
copyWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["nonBlocking" ::: Bool]]
  -> Tensor
copyWith x0 x1 o = P.run P.aTensor (O.copyWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::copysign.Tensor(Tensor self, Tensor other) -> Tensor
copysign
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
copysign x0 x1 = P.run P.aTensor (O.copysign `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::copysign.Scalar(Tensor self, Scalar other) -> Tensor
copysignScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
copysignScalar x0 x1 = P.run P.aTensor (O.copysignScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::corrcoef(Tensor self) -> Tensor
corrcoef
  :: Tensor -- ^ self
  -> Tensor
corrcoef x0 = P.run P.aTensor (O.corrcoef `P.tensor` x0)

-- |
-- > aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
cosineEmbeddingLoss
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ target
  -> Tensor
cosineEmbeddingLoss x0 x1 x2 = P.run P.aTensor (O.cosineEmbeddingLoss `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
cosineEmbeddingLossWith
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ target
  -> [Option '["margin" ::: Double, "reduction" ::: Reduction]]
  -> Tensor
cosineEmbeddingLossWith x0 x1 x2 o = P.run P.aTensor (O.cosineEmbeddingLossWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
cosineSimilarity
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> Tensor
cosineSimilarity x0 x1 = P.run P.aTensor (O.cosineSimilarity `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
cosineSimilarityWith
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> [Option '["dim" ::: Int, "eps" ::: Double]]
  -> Tensor
cosineSimilarityWith x0 x1 o = P.run P.aTensor (O.cosineSimilarityWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::count_nonzero(Tensor self, int? dim=None) -> Tensor
countNonzero
  :: Tensor -- ^ self
  -> Tensor
countNonzero x0 = P.run P.aTensor (O.countNonzero `P.tensor` x0)

-- |
-- > aten::count_nonzero(Tensor self, int? dim=None) -> Tensor
countNonzeroWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int]]
  -> Tensor
countNonzeroWith x0 o = P.run P.aTensor (O.countNonzeroWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor
countNonzeroDimIntlist
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor
countNonzeroDimIntlist x0 x1 = P.run P.aTensor (O.countNonzeroDimIntlist `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
cov
  :: Tensor -- ^ self
  -> Tensor
cov x0 = P.run P.aTensor (O.cov `P.tensor` x0)

-- |
-- > aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
covWith
  :: Tensor -- ^ self
  -> [Option '["correction" ::: Int, "fweights" ::: Tensor, "aweights" ::: Tensor]]
  -> Tensor
covWith x0 o = P.run P.aTensor (O.covWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor
cross
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
cross x0 x1 = P.run P.aTensor (O.cross `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor
crossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["dim" ::: Int]]
  -> Tensor
crossWith x0 x1 o = P.run P.aTensor (O.crossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor
crossEntropyLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
crossEntropyLoss x0 x1 = P.run P.aTensor (O.crossEntropyLoss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor
crossEntropyLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int, "labelSmoothing" ::: Double]]
  -> Tensor
crossEntropyLossWith x0 x1 o = P.run P.aTensor (O.crossEntropyLossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::crow_indices(Tensor(a) self) -> Tensor(a)
crowIndices
  :: Tensor -- ^ self
  -> Tensor
crowIndices x0 = P.run P.aTensor (O.crowIndices `P.tensor` x0)

-- |
-- > aten::crow_indices_copy(Tensor self) -> Tensor
crowIndicesCopy
  :: Tensor -- ^ self
  -> Tensor
crowIndicesCopy x0 = P.run P.aTensor (O.crowIndicesCopy `P.tensor` x0)

-- |
-- > aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
ctcLoss
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> Tensor
ctcLoss x0 x1 x2 x3 = P.run P.aTensor (O.ctcLoss `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
ctcLossWith
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> [Option '["blank" ::: Int, "reduction" ::: Reduction, "zeroInfinity" ::: Bool]]
  -> Tensor
ctcLossWith x0 x1 x2 x3 o = P.run P.aTensor (O.ctcLossWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.options` o)

-- |
-- > aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
ctcLossIntlist
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> Tensor
ctcLossIntlist x0 x1 x2 x3 = P.run P.aTensor (O.ctcLossIntlist `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
ctcLossIntlistWith
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> [Option '["blank" ::: Int, "reduction" ::: Reduction, "zeroInfinity" ::: Bool]]
  -> Tensor
ctcLossIntlistWith x0 x1 x2 x3 o = P.run P.aTensor (O.ctcLossIntlistWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)
cummax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> (Tensor, Tensor)
cummax x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.cummax `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor
cummaxminBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> Tensor -- ^ indices
  -> Int -- ^ dim
  -> Tensor
cummaxminBackward x0 x1 x2 x3 = P.run P.aTensor (O.cummaxminBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
cummin
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> (Tensor, Tensor)
cummin x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.cummin `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
cumprod
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
cumprod x0 x1 = P.run P.aTensor (O.cumprod `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
cumprodWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> Tensor
cumprodWith x0 x1 o = P.run P.aTensor (O.cumprodWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor
cumprodBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> Int -- ^ dim
  -> Tensor -- ^ output
  -> Tensor
cumprodBackward x0 x1 x2 x3 = P.run P.aTensor (O.cumprodBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.tensor` x3)

-- |
-- > aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
cumsum
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
cumsum x0 x1 = P.run P.aTensor (O.cumsum `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
cumsumWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> Tensor
cumsumWith x0 x1 o = P.run P.aTensor (O.cumsumWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
cumulativeTrapezoid
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> Tensor
cumulativeTrapezoid x0 x1 = P.run P.aTensor (O.cumulativeTrapezoid `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
cumulativeTrapezoidWith
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> [Option '["dim" ::: Int]]
  -> Tensor
cumulativeTrapezoidWith x0 x1 o = P.run P.aTensor (O.cumulativeTrapezoidWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
cumulativeTrapezoidDx
  :: Tensor -- ^ y
  -> Tensor
cumulativeTrapezoidDx x0 = P.run P.aTensor (O.cumulativeTrapezoidDx `P.tensor` x0)

-- |
-- > aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
cumulativeTrapezoidDxWith
  :: Tensor -- ^ y
  -> [Option '["dx" ::: Scalar, "dim" ::: Int]]
  -> Tensor
cumulativeTrapezoidDxWith x0 o = P.run P.aTensor (O.cumulativeTrapezoidDxWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::data(Tensor self) -> Tensor
data'
  :: Tensor -- ^ self
  -> Tensor
data' x0 = P.run P.aTensor (O.data' `P.tensor` x0)

-- |
-- > aten::deg2rad(Tensor self) -> Tensor
deg2rad
  :: Tensor -- ^ self
  -> Tensor
deg2rad x0 = P.run P.aTensor (O.deg2rad `P.tensor` x0)

-- |
-- > aten::dense_dim(Tensor self) -> int
denseDim
  :: Tensor -- ^ self
  -> Int
denseDim x0 = P.run (\r0 -> r0) (O.denseDim `P.tensor` x0)

-- |
-- > aten::dequantize.self(Tensor self) -> Tensor
dequantize
  :: Tensor -- ^ self
  -> Tensor
dequantize x0 = P.run P.aTensor (O.dequantize `P.tensor` x0)

-- |
-- > aten::dequantize.tensors(Tensor[] tensors) -> Tensor[]
dequantizeTensors
  :: [Tensor] -- ^ tensors
  -> [Tensor]
dequantizeTensors x0 = P.run (\r0 -> P.someTensors r0) (O.dequantizeTensors `P.tensors` x0)

-- |
-- > aten::det(Tensor self) -> Tensor
det
  :: Tensor -- ^ self
  -> Tensor
det x0 = P.run P.aTensor (O.det `P.tensor` x0)

-- |
-- > aten::detach(Tensor(a) self) -> Tensor(a)
detach
  :: Tensor -- ^ self
  -> Tensor
detach x0 = P.run P.aTensor (O.detach `P.tensor` x0)

-- |
-- > aten::detach_copy(Tensor self) -> Tensor
detachCopy
  :: Tensor -- ^ self
  -> Tensor
detachCopy x0 = P.run P.aTensor (O.detachCopy `P.tensor` x0)

-- |
-- > aten::diag(Tensor self, int diagonal=0) -> Tensor
diag
  :: Tensor -- ^ self
  -> Tensor
diag x0 = P.run P.aTensor (O.diag `P.tensor` x0)

-- |
-- > aten::diag(Tensor self, int diagonal=0) -> Tensor
diagWith
  :: Tensor -- ^ self
  -> [Option '["diagonal" ::: Int]]
  -> Tensor
diagWith x0 o = P.run P.aTensor (O.diagWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
diagEmbed
  :: Tensor -- ^ self
  -> Tensor
diagEmbed x0 = P.run P.aTensor (O.diagEmbed `P.tensor` x0)

-- |
-- > aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
diagEmbedWith
  :: Tensor -- ^ self
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> Tensor
diagEmbedWith x0 o = P.run P.aTensor (O.diagEmbedWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::diagflat(Tensor self, int offset=0) -> Tensor
diagflat
  :: Tensor -- ^ self
  -> Tensor
diagflat x0 = P.run P.aTensor (O.diagflat `P.tensor` x0)

-- |
-- > aten::diagflat(Tensor self, int offset=0) -> Tensor
diagflatWith
  :: Tensor -- ^ self
  -> [Option '["offset" ::: Int]]
  -> Tensor
diagflatWith x0 o = P.run P.aTensor (O.diagflatWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
diagonal
  :: Tensor -- ^ self
  -> Tensor
diagonal x0 = P.run P.aTensor (O.diagonal `P.tensor` x0)

-- |
-- > aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
diagonalWith
  :: Tensor -- ^ self
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> Tensor
diagonalWith x0 o = P.run P.aTensor (O.diagonalWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor
diagonalBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ input_sizes
  -> Int -- ^ offset
  -> Int -- ^ dim1
  -> Int -- ^ dim2
  -> Tensor
diagonalBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.diagonalBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
diagonalCopy
  :: Tensor -- ^ self
  -> Tensor
diagonalCopy x0 = P.run P.aTensor (O.diagonalCopy `P.tensor` x0)

-- |
-- > aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
diagonalCopyWith
  :: Tensor -- ^ self
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> Tensor
diagonalCopyWith x0 o = P.run P.aTensor (O.diagonalCopyWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
diagonalScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> Tensor
diagonalScatter x0 x1 = P.run P.aTensor (O.diagonalScatter `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
diagonalScatterWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> Tensor
diagonalScatterWith x0 x1 o = P.run P.aTensor (O.diagonalScatterWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
diff
  :: Tensor -- ^ self
  -> Tensor
diff x0 = P.run P.aTensor (O.diff `P.tensor` x0)

-- |
-- > aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
diffWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "prepend" ::: Tensor, "append" ::: Tensor]]
  -> Tensor
diffWith x0 o = P.run P.aTensor (O.diffWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::digamma(Tensor self) -> Tensor
digamma
  :: Tensor -- ^ self
  -> Tensor
digamma x0 = P.run P.aTensor (O.digamma `P.tensor` x0)

-- |
-- > aten::dim(Tensor self) -> int
dim
  :: Tensor -- ^ self
  -> Int
dim x0 = P.run (\r0 -> r0) (O.dim `P.tensor` x0)

-- |
-- > aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
dist
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
dist x0 x1 = P.run P.aTensor (O.dist `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
distWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["p" ::: Scalar]]
  -> Tensor
distWith x0 x1 o = P.run P.aTensor (O.distWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::div.Tensor(Tensor self, Tensor other) -> Tensor
div'
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
div' x0 x1 = P.run P.aTensor (O.div `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::div.Scalar(Tensor self, Scalar other) -> Tensor
divScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
divScalar x0 x1 = P.run P.aTensor (O.divScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
divScalarMode
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> Tensor
divScalarMode x0 x1 x2 = P.run P.aTensor (O.divScalarMode `P.tensor` x0 `P.number` x1 `P.plain` x2)

-- |
-- > aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
divTensorMode
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> Tensor
divTensorMode x0 x1 x2 = P.run P.aTensor (O.divTensorMode `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::divide.Tensor(Tensor self, Tensor other) -> Tensor
divide
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
divide x0 x1 = P.run P.aTensor (O.divide `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::divide.Scalar(Tensor self, Scalar other) -> Tensor
divideScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
divideScalar x0 x1 = P.run P.aTensor (O.divideScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
divideScalarMode
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> Tensor
divideScalarMode x0 x1 x2 = P.run P.aTensor (O.divideScalarMode `P.tensor` x0 `P.number` x1 `P.plain` x2)

-- |
-- > aten::divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
divideTensorMode
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Maybe String -- ^ rounding_mode
  -> Tensor
divideTensorMode x0 x1 x2 = P.run P.aTensor (O.divideTensorMode `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::dot(Tensor self, Tensor tensor) -> Tensor
dot
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor
  -> Tensor
dot x0 x1 = P.run P.aTensor (O.dot `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::dropout(Tensor input, float p, bool train) -> Tensor
dropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
dropout x0 x1 x2 = P.draw P.aTensor (O.dropout `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
dsplit
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> [Tensor]
dsplit x0 x1 = P.run (\r0 -> P.someTensors r0) (O.dsplit `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
dsplitArray
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> [Tensor]
dsplitArray x0 x1 = P.run (\r0 -> P.someTensors r0) (O.dsplitArray `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::dstack(Tensor[] tensors) -> Tensor
dstack
  :: [Tensor] -- ^ tensors
  -> Tensor
dstack x0 = P.run P.aTensor (O.dstack `P.tensors` x0)

-- |
-- > aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor
einsum
  :: String -- ^ equation
  -> [Tensor] -- ^ tensors
  -> Tensor
einsum x0 x1 = P.run P.aTensor (O.einsum `P.plain` x0 `P.tensors` x1)

-- |
-- > aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor
einsumWith
  :: String -- ^ equation
  -> [Tensor] -- ^ tensors
  -> [Option '["path" ::: [Int]]]
  -> Tensor
einsumWith x0 x1 o = P.run P.aTensor (O.einsumWith `P.plain` x0 `P.tensors` x1 `P.options` o)

-- |
-- > aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor
elu
  :: Tensor -- ^ self
  -> Tensor
elu x0 = P.run P.aTensor (O.elu `P.tensor` x0)

-- |
-- > aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor
eluWith
  :: Tensor -- ^ self
  -> [Option '["alpha" ::: Scalar, "scale" ::: Scalar, "inputScale" ::: Scalar]]
  -> Tensor
eluWith x0 o = P.run P.aTensor (O.eluWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor
eluBackward
  :: (Number n1, Number n2, Number n3)
  => Tensor -- ^ grad_output
  -> n1 -- ^ alpha
  -> n2 -- ^ scale
  -> n3 -- ^ input_scale
  -> Bool -- ^ is_result
  -> Tensor -- ^ self_or_result
  -> Tensor
eluBackward x0 x1 x2 x3 x4 x5 = P.run P.aTensor (O.eluBackward `P.tensor` x0 `P.number` x1 `P.number` x2 `P.number` x3 `P.plain` x4 `P.tensor` x5)

-- |
-- > aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
embedding
  :: Tensor -- ^ weight
  -> Tensor -- ^ indices
  -> Tensor
embedding x0 x1 = P.run P.aTensor (O.embedding `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
embeddingWith
  :: Tensor -- ^ weight
  -> Tensor -- ^ indices
  -> [Option '["paddingIdx" ::: Int, "scaleGradByFreq" ::: Bool, "sparse" ::: Bool]]
  -> Tensor
embeddingWith x0 x1 o = P.run P.aTensor (O.embeddingWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor
embeddingBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ indices
  -> Int -- ^ num_weights
  -> Int -- ^ padding_idx
  -> Bool -- ^ scale_grad_by_freq
  -> Bool -- ^ sparse
  -> Tensor
embeddingBackward x0 x1 x2 x3 x4 x5 = P.run P.aTensor (O.embeddingBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5)

-- |
-- > aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)
embeddingBag
  :: Tensor -- ^ weight
  -> Tensor -- ^ indices
  -> Tensor -- ^ offsets
  -> (Tensor, Tensor, Tensor, Tensor)
embeddingBag x0 x1 x2 = P.run (\(r0, r1, r2, r3) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2, P.aTensor r3)) (O.embeddingBag `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)
embeddingBagWith
  :: Tensor -- ^ weight
  -> Tensor -- ^ indices
  -> Tensor -- ^ offsets
  -> [Option '["scaleGradByFreq" ::: Bool, "mode" ::: Int, "sparse" ::: Bool, "perSampleWeights" ::: Tensor, "includeLastOffset" ::: Bool]]
  -> (Tensor, Tensor, Tensor, Tensor)
embeddingBagWith x0 x1 x2 o = P.run (\(r0, r1, r2, r3) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2, P.aTensor r3)) (O.embeddingBagWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)
embeddingBagPaddingIdx
  :: Tensor -- ^ weight
  -> Tensor -- ^ indices
  -> Tensor -- ^ offsets
  -> Bool -- ^ scale_grad_by_freq
  -> Int -- ^ mode
  -> Bool -- ^ sparse
  -> Maybe Tensor -- ^ per_sample_weights
  -> Bool -- ^ include_last_offset
  -> Maybe Int -- ^ padding_idx
  -> (Tensor, Tensor, Tensor, Tensor)
embeddingBagPaddingIdx x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.run (\(r0, r1, r2, r3) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2, P.aTensor r3)) (O.embeddingBagPaddingIdx `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.maybeTensor` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor
embeddingDenseBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ indices
  -> Int -- ^ num_weights
  -> Int -- ^ padding_idx
  -> Bool -- ^ scale_grad_by_freq
  -> Tensor
embeddingDenseBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.embeddingDenseBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor
embeddingSparseBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ indices
  -> Int -- ^ num_weights
  -> Int -- ^ padding_idx
  -> Bool -- ^ scale_grad_by_freq
  -> Tensor
embeddingSparseBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.embeddingSparseBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::eq.Tensor(Tensor self, Tensor other) -> Tensor
eq
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
eq x0 x1 = P.run P.aTensor (O.eq `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::eq.Scalar(Tensor self, Scalar other) -> Tensor
eqScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
eqScalar x0 x1 = P.run P.aTensor (O.eqScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::equal(Tensor self, Tensor other) -> bool
equal
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Bool
equal x0 x1 = P.run (\r0 -> r0) (O.equal `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::erf(Tensor self) -> Tensor
erf
  :: Tensor -- ^ self
  -> Tensor
erf x0 = P.run P.aTensor (O.erf `P.tensor` x0)

-- |
-- > aten::erfc(Tensor self) -> Tensor
erfc
  :: Tensor -- ^ self
  -> Tensor
erfc x0 = P.run P.aTensor (O.erfc `P.tensor` x0)

-- |
-- > aten::erfinv(Tensor self) -> Tensor
erfinv
  :: Tensor -- ^ self
  -> Tensor
erfinv x0 = P.run P.aTensor (O.erfinv `P.tensor` x0)

-- |
-- > aten::exp2(Tensor self) -> Tensor
exp2
  :: Tensor -- ^ self
  -> Tensor
exp2 x0 = P.run P.aTensor (O.exp2 `P.tensor` x0)

-- |
-- > aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
expand
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Tensor
expand x0 x1 = P.run P.aTensor (O.expand `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
expandWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["implicit" ::: Bool]]
  -> Tensor
expandWith x0 x1 o = P.run P.aTensor (O.expandWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
expandAs
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
expandAs x0 x1 = P.run P.aTensor (O.expandAs `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor
expandCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Tensor
expandCopy x0 x1 = P.run P.aTensor (O.expandCopy `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor
expandCopyWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["implicit" ::: Bool]]
  -> Tensor
expandCopyWith x0 x1 o = P.run P.aTensor (O.expandCopyWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::expm1(Tensor self) -> Tensor
expm1
  :: Tensor -- ^ self
  -> Tensor
expm1 x0 = P.run P.aTensor (O.expm1 `P.tensor` x0)

-- |
-- > aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
eye
  :: Int -- ^ n
  -> Tensor
eye x0 = P.run P.aTensor (O.eye `P.plain` x0)

-- |
-- > aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
eyeWith
  :: Int -- ^ n
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
eyeWith x0 o = P.run P.aTensor (O.eyeWith `P.plain` x0 `P.options` o)

-- |
-- > aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
eyeM
  :: Int -- ^ n
  -> Int -- ^ m
  -> Tensor
eyeM x0 x1 = P.run P.aTensor (O.eyeM `P.plain` x0 `P.plain` x1)

-- |
-- > aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
eyeMWith
  :: Int -- ^ n
  -> Int -- ^ m
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
eyeMWith x0 x1 o = P.run P.aTensor (O.eyeMWith `P.plain` x0 `P.plain` x1 `P.options` o)
