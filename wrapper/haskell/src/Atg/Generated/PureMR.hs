-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, MonoLocalBinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Pure.
module Atg.Generated.PureMR where

import qualified Atg.Ops as O
import qualified Atg.Pure.Arguments as P
import Atg.Pure.OperatorTypes

-- |
-- > aten::mH(Tensor(a) self) -> Tensor(a)
mH
  :: Tensor -- ^ self
  -> Tensor
mH x0 = P.run P.aTensor (O.mH `P.tensor` x0)

-- |
-- > aten::mT(Tensor(a) self) -> Tensor(a)
mT
  :: Tensor -- ^ self
  -> Tensor
mT x0 = P.run P.aTensor (O.mT `P.tensor` x0)

-- |
-- > aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
marginRankingLoss
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ target
  -> Tensor
marginRankingLoss x0 x1 x2 = P.run P.aTensor (O.marginRankingLoss `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
marginRankingLossWith
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ target
  -> [Option '["margin" ::: Double, "reduction" ::: Reduction]]
  -> Tensor
marginRankingLossWith x0 x1 x2 o = P.run P.aTensor (O.marginRankingLossWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
maskedFill
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Tensor -- ^ value
  -> Tensor
maskedFill x0 x1 x2 = P.run P.aTensor (O.maskedFill `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor
maskedFillScalar
  :: Number n2
  => Tensor -- ^ self
  -> Tensor -- ^ mask
  -> n2 -- ^ value
  -> Tensor
maskedFillScalar x0 x1 x2 = P.run P.aTensor (O.maskedFillScalar `P.tensor` x0 `P.tensor` x1 `P.number` x2)

-- |
-- > aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
maskedScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Tensor -- ^ source
  -> Tensor
maskedScatter x0 x1 x2 = P.run P.aTensor (O.maskedScatter `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor
maskedScatterBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ mask
  -> [Int] -- ^ sizes
  -> Tensor
maskedScatterBackward x0 x1 x2 = P.run P.aTensor (O.maskedScatterBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::masked_select(Tensor self, Tensor mask) -> Tensor
maskedSelect
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Tensor
maskedSelect x0 x1 = P.run P.aTensor (O.maskedSelect `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor
maskedSelectBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> Tensor -- ^ mask
  -> Tensor
maskedSelectBackward x0 x1 x2 = P.run P.aTensor (O.maskedSelectBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::matmul(Tensor self, Tensor other) -> Tensor
matmul
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
matmul x0 x1 = P.run P.aTensor (O.matmul `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)
matmulBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Bool] -- ^ mask
  -> (Tensor, Tensor)
matmulBackward x0 x1 x2 x3 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.matmulBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::matrix_H(Tensor(a) self) -> Tensor(a)
matrixH
  :: Tensor -- ^ self
  -> Tensor
matrixH x0 = P.run P.aTensor (O.matrixH `P.tensor` x0)

-- |
-- > aten::matrix_exp(Tensor self) -> Tensor
matrixExp
  :: Tensor -- ^ self
  -> Tensor
matrixExp x0 = P.run P.aTensor (O.matrixExp `P.tensor` x0)

-- |
-- > aten::matrix_exp_backward(Tensor self, Tensor grad) -> Tensor
matrixExpBackward
  :: Tensor -- ^ self
  -> Tensor -- ^ grad
  -> Tensor
matrixExpBackward x0 x1 = P.run P.aTensor (O.matrixExpBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::matrix_power(Tensor self, int n) -> Tensor
matrixPower
  :: Tensor -- ^ self
  -> Int -- ^ n
  -> Tensor
matrixPower x0 x1 = P.run P.aTensor (O.matrixPower `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::max(Tensor self) -> Tensor
max'
  :: Tensor -- ^ self
  -> Tensor
max' x0 = P.run P.aTensor (O.max `P.tensor` x0)

-- |
-- > aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
maxDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> (Tensor, Tensor)
maxDim x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.maxDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
maxDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> (Tensor, Tensor)
maxDimWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.maxDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::max.other(Tensor self, Tensor other) -> Tensor
maxOther
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
maxOther x0 x1 = P.run P.aTensor (O.maxOther `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
maxPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
maxPool1d x0 x1 = P.run P.aTensor (O.maxPool1d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
maxPool1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> Tensor
maxPool1dWith x0 x1 o = P.run P.aTensor (O.maxPool1dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool1dWithIndices
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> (Tensor, Tensor)
maxPool1dWithIndices x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.maxPool1dWithIndices `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool1dWithIndicesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> (Tensor, Tensor)
maxPool1dWithIndicesWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.maxPool1dWithIndicesWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
maxPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
maxPool2d x0 x1 = P.run P.aTensor (O.maxPool2d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
maxPool2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> Tensor
maxPool2dWith x0 x1 o = P.run P.aTensor (O.maxPool2dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
maxPool2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
maxPool2dBackward x0 x1 x2 = P.run P.aTensor (O.maxPool2dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
maxPool2dBackwardWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> Tensor
maxPool2dBackwardWith x0 x1 x2 o = P.run P.aTensor (O.maxPool2dBackwardWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool2dWithIndices
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> (Tensor, Tensor)
maxPool2dWithIndices x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.maxPool2dWithIndices `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool2dWithIndicesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> (Tensor, Tensor)
maxPool2dWithIndicesWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.maxPool2dWithIndicesWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor
maxPool2dWithIndicesBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> [Int] -- ^ dilation
  -> Bool -- ^ ceil_mode
  -> Tensor -- ^ indices
  -> Tensor
maxPool2dWithIndicesBackward x0 x1 x2 x3 x4 x5 x6 x7 = P.run P.aTensor (O.maxPool2dWithIndicesBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.tensor` x7)

-- |
-- > aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
maxPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
maxPool3d x0 x1 = P.run P.aTensor (O.maxPool3d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
maxPool3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> Tensor
maxPool3dWith x0 x1 o = P.run P.aTensor (O.maxPool3dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool3dWithIndices
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> (Tensor, Tensor)
maxPool3dWithIndices x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.maxPool3dWithIndices `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool3dWithIndicesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> (Tensor, Tensor)
maxPool3dWithIndicesWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.maxPool3dWithIndicesWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor
maxPool3dWithIndicesBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> [Int] -- ^ dilation
  -> Bool -- ^ ceil_mode
  -> Tensor -- ^ indices
  -> Tensor
maxPool3dWithIndicesBackward x0 x1 x2 x3 x4 x5 x6 x7 = P.run P.aTensor (O.maxPool3dWithIndicesBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.tensor` x7)

-- |
-- > aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor
maxUnpool2d
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> [Int] -- ^ output_size
  -> Tensor
maxUnpool2d x0 x1 x2 = P.run P.aTensor (O.maxUnpool2d `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor
maxUnpool3d
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> [Int] -- ^ output_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> Tensor
maxUnpool3d x0 x1 x2 x3 x4 = P.run P.aTensor (O.maxUnpool3d `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::maximum(Tensor self, Tensor other) -> Tensor
maximum'
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
maximum' x0 x1 = P.run P.aTensor (O.maximum `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
mean
  :: Tensor -- ^ self
  -> Tensor
mean x0 = P.run P.aTensor (O.mean `P.tensor` x0)

-- |
-- > aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
meanWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype]]
  -> Tensor
meanWith x0 o = P.run P.aTensor (O.meanWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
meanDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor
meanDim x0 x1 = P.run P.aTensor (O.meanDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
meanDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
meanDimWith x0 x1 o = P.run P.aTensor (O.meanDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::median(Tensor self) -> Tensor
median
  :: Tensor -- ^ self
  -> Tensor
median x0 = P.run P.aTensor (O.median `P.tensor` x0)

-- |
-- > aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
medianDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> (Tensor, Tensor)
medianDim x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.medianDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
medianDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> (Tensor, Tensor)
medianDimWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.medianDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::meshgrid(Tensor[] tensors) -> Tensor[]
meshgrid
  :: [Tensor] -- ^ tensors
  -> [Tensor]
meshgrid x0 = P.run (\r0 -> P.someTensors r0) (O.meshgrid `P.tensors` x0)

-- |
-- > aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]
meshgridIndexing
  :: [Tensor] -- ^ tensors
  -> String -- ^ indexing
  -> [Tensor]
meshgridIndexing x0 x1 = P.run (\r0 -> P.someTensors r0) (O.meshgridIndexing `P.tensors` x0 `P.plain` x1)

-- |
-- > aten::min(Tensor self) -> Tensor
min'
  :: Tensor -- ^ self
  -> Tensor
min' x0 = P.run P.aTensor (O.min `P.tensor` x0)

-- |
-- > aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
minDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> (Tensor, Tensor)
minDim x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.minDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
minDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> (Tensor, Tensor)
minDimWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.minDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::min.other(Tensor self, Tensor other) -> Tensor
minOther
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
minOther x0 x1 = P.run P.aTensor (O.minOther `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::minimum(Tensor self, Tensor other) -> Tensor
minimum'
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
minimum' x0 x1 = P.run P.aTensor (O.minimum `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::mish(Tensor self) -> Tensor
mish
  :: Tensor -- ^ self
  -> Tensor
mish x0 = P.run P.aTensor (O.mish `P.tensor` x0)

-- |
-- > aten::mish_backward(Tensor grad_output, Tensor self) -> Tensor
mishBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor
mishBackward x0 x1 = P.run P.aTensor (O.mishBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::mm(Tensor self, Tensor mat2) -> Tensor
mm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Tensor
mm x0 x1 = P.run P.aTensor (O.mm `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
mmDtype
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> Tensor
mmDtype x0 x1 x2 = P.run P.aTensor (O.mmDtype `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
mode
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
mode x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.mode `P.tensor` x0)

-- |
-- > aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
modeWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> (Tensor, Tensor)
modeWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.modeWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
moveaxis
  :: Tensor -- ^ self
  -> [Int] -- ^ source
  -> [Int] -- ^ destination
  -> Tensor
moveaxis x0 x1 x2 = P.run P.aTensor (O.moveaxis `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)
moveaxisInt
  :: Tensor -- ^ self
  -> Int -- ^ source
  -> Int -- ^ destination
  -> Tensor
moveaxisInt x0 x1 x2 = P.run P.aTensor (O.moveaxisInt `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
movedim
  :: Tensor -- ^ self
  -> [Int] -- ^ source
  -> [Int] -- ^ destination
  -> Tensor
movedim x0 x1 x2 = P.run P.aTensor (O.movedim `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)
movedimInt
  :: Tensor -- ^ self
  -> Int -- ^ source
  -> Int -- ^ destination
  -> Tensor
movedimInt x0 x1 x2 = P.run P.aTensor (O.movedimInt `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
mseLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
mseLoss x0 x1 = P.run P.aTensor (O.mseLoss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
mseLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction]]
  -> Tensor
mseLossWith x0 x1 o = P.run P.aTensor (O.mseLossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
mseLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Tensor
mseLossBackward x0 x1 x2 x3 = P.run P.aTensor (O.mseLossBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::msort(Tensor self) -> Tensor
msort
  :: Tensor -- ^ self
  -> Tensor
msort x0 = P.run P.aTensor (O.msort `P.tensor` x0)

-- |
-- > aten::mul.Tensor(Tensor self, Tensor other) -> Tensor
mul
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
mul x0 x1 = P.run P.aTensor (O.mul `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::mul.Scalar(Tensor self, Scalar other) -> Tensor
mulScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
mulScalar x0 x1 = P.run P.aTensor (O.mulScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor
multiMarginLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
multiMarginLoss x0 x1 = P.run P.aTensor (O.multiMarginLoss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor
multiMarginLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["p" ::: Scalar, "margin" ::: Scalar, "weight" ::: Tensor, "reduction" ::: Reduction]]
  -> Tensor
multiMarginLossWith x0 x1 o = P.run P.aTensor (O.multiMarginLossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor
multiMarginLossBackward
  :: (Number n3, Number n4)
  => Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> n3 -- ^ p
  -> n4 -- ^ margin
  -> Tensor
multiMarginLossBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.multiMarginLossBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.number` x3 `P.number` x4)

-- |
-- > aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor
multiMarginLossBackwardWith
  :: (Number n3, Number n4)
  => Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> n3 -- ^ p
  -> n4 -- ^ margin
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction]]
  -> Tensor
multiMarginLossBackwardWith x0 x1 x2 x3 x4 o = P.run P.aTensor (O.multiMarginLossBackwardWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.number` x3 `P.number` x4 `P.options` o)

-- |
-- > aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
multilabelMarginLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
multilabelMarginLoss x0 x1 = P.run P.aTensor (O.multilabelMarginLoss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
multilabelMarginLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction]]
  -> Tensor
multilabelMarginLossWith x0 x1 o = P.run P.aTensor (O.multilabelMarginLossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target) -> Tensor
multilabelMarginLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Tensor -- ^ is_target
  -> Tensor
multilabelMarginLossBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.multilabelMarginLossBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.tensor` x4)

-- |
-- > aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)
multilabelMarginLossForward
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> (Tensor, Tensor)
multilabelMarginLossForward x0 x1 x2 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.multilabelMarginLossForward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor
multinomial
  :: Tensor -- ^ self
  -> Int -- ^ num_samples
  -> IO Tensor
multinomial x0 x1 = P.draw P.aTensor (O.multinomial `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor
multinomialWith
  :: Tensor -- ^ self
  -> Int -- ^ num_samples
  -> [Option '["replacement" ::: Bool, "generator" ::: Generator]]
  -> IO Tensor
multinomialWith x0 x1 o = P.draw P.aTensor (O.multinomialWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::multiply.Tensor(Tensor self, Tensor other) -> Tensor
multiply
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
multiply x0 x1 = P.run P.aTensor (O.multiply `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::multiply.Scalar(Tensor self, Scalar other) -> Tensor
multiplyScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
multiplyScalar x0 x1 = P.run P.aTensor (O.multiplyScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::mv(Tensor self, Tensor vec) -> Tensor
mv
  :: Tensor -- ^ self
  -> Tensor -- ^ vec
  -> Tensor
mv x0 x1 = P.run P.aTensor (O.mv `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::mvlgamma(Tensor self, int p) -> Tensor
mvlgamma
  :: Tensor -- ^ self
  -> Int -- ^ p
  -> Tensor
mvlgamma x0 x1 = P.run P.aTensor (O.mvlgamma `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
nanToNum
  :: Tensor -- ^ self
  -> Tensor
nanToNum x0 = P.run P.aTensor (O.nanToNum `P.tensor` x0)

-- |
-- > aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
nanToNumWith
  :: Tensor -- ^ self
  -> [Option '["nan" ::: Double, "posinf" ::: Double, "neginf" ::: Double]]
  -> Tensor
nanToNumWith x0 o = P.run P.aTensor (O.nanToNumWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
nanmean
  :: Tensor -- ^ self
  -> Tensor
nanmean x0 = P.run P.aTensor (O.nanmean `P.tensor` x0)

-- |
-- > aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
nanmeanWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
nanmeanWith x0 o = P.run P.aTensor (O.nanmeanWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::nanmedian(Tensor self) -> Tensor
nanmedian
  :: Tensor -- ^ self
  -> Tensor
nanmedian x0 = P.run P.aTensor (O.nanmedian `P.tensor` x0)

-- |
-- > aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
nanmedianDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> (Tensor, Tensor)
nanmedianDim x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.nanmedianDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
nanmedianDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> (Tensor, Tensor)
nanmedianDimWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.nanmedianDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
nanquantile
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> Tensor
nanquantile x0 x1 = P.run P.aTensor (O.nanquantile `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
nanquantileWith
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> Tensor
nanquantileWith x0 x1 o = P.run P.aTensor (O.nanquantileWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
nanquantileScalar
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> Tensor
nanquantileScalar x0 x1 = P.run P.aTensor (O.nanquantileScalar `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
nanquantileScalarWith
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> Tensor
nanquantileScalarWith x0 x1 o = P.run P.aTensor (O.nanquantileScalarWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
nansum
  :: Tensor -- ^ self
  -> Tensor
nansum x0 = P.run P.aTensor (O.nansum `P.tensor` x0)

-- |
-- > aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
nansumWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
nansumWith x0 o = P.run P.aTensor (O.nansumWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)
narrow
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int -- ^ start
  -> Int -- ^ length
  -> Tensor
narrow x0 x1 x2 x3 = P.run P.aTensor (O.narrow `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor
narrowCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int -- ^ start
  -> Int -- ^ length
  -> Tensor
narrowCopy x0 x1 x2 x3 = P.run P.aTensor (O.narrowCopy `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)
narrowTensor
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ start
  -> Int -- ^ length
  -> Tensor
narrowTensor x0 x1 x2 x3 = P.run P.aTensor (O.narrowTensor `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)
nativeBatchNorm
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Bool -- ^ training
  -> Double -- ^ momentum
  -> Double -- ^ eps
  -> (Tensor, Tensor, Tensor)
nativeBatchNorm x0 x1 x2 x3 x4 x5 x6 x7 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.nativeBatchNorm `P.tensor` x0 `P.maybeTensor` x1 `P.maybeTensor` x2 `P.scratch` x3 `P.scratch` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7)

-- |
-- > aten::native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
nativeBatchNormBackward
  :: Tensor -- ^ grad_out
  -> Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Maybe Tensor -- ^ save_mean
  -> Maybe Tensor -- ^ save_invstd
  -> Bool -- ^ train
  -> Double -- ^ eps
  -> [Bool] -- ^ output_mask
  -> (Tensor, Tensor, Tensor)
nativeBatchNormBackward x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.nativeBatchNormBackward `P.tensor` x0 `P.tensor` x1 `P.maybeTensor` x2 `P.scratch` x3 `P.scratch` x4 `P.maybeTensor` x5 `P.maybeTensor` x6 `P.plain` x7 `P.plain` x8 `P.plain` x9)

-- |
-- > aten::native_channel_shuffle(Tensor self, SymInt groups) -> Tensor
nativeChannelShuffle
  :: Tensor -- ^ self
  -> Int -- ^ groups
  -> Tensor
nativeChannelShuffle x0 x1 = P.run P.aTensor (O.nativeChannelShuffle `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)
nativeDropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Maybe Bool -- ^ train
  -> IO (Tensor, Tensor)
nativeDropout x0 x1 x2 = P.draw (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.nativeDropout `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor
nativeDropoutBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ mask
  -> Double -- ^ scale
  -> Tensor
nativeDropoutBackward x0 x1 x2 = P.run P.aTensor (O.nativeDropoutBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)
nativeGroupNorm
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Int -- ^ N
  -> Int -- ^ C
  -> Int -- ^ HxW
  -> Int -- ^ group
  -> Double -- ^ eps
  -> (Tensor, Tensor, Tensor)
nativeGroupNorm x0 x1 x2 x3 x4 x5 x6 x7 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.nativeGroupNorm `P.tensor` x0 `P.maybeTensor` x1 `P.maybeTensor` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7)

-- |
-- > aten::native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
nativeGroupNormBackward
  :: Tensor -- ^ grad_out
  -> Tensor -- ^ input
  -> Tensor -- ^ mean
  -> Tensor -- ^ rstd
  -> Maybe Tensor -- ^ weight
  -> Int -- ^ N
  -> Int -- ^ C
  -> Int -- ^ HxW
  -> Int -- ^ group
  -> [Bool] -- ^ output_mask
  -> (Tensor, Tensor, Tensor)
nativeGroupNormBackward x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.nativeGroupNormBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.maybeTensor` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8 `P.plain` x9)

-- |
-- > aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)
nativeLayerNorm
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Double -- ^ eps
  -> (Tensor, Tensor, Tensor)
nativeLayerNorm x0 x1 x2 x3 x4 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.nativeLayerNorm `P.tensor` x0 `P.plain` x1 `P.maybeTensor` x2 `P.maybeTensor` x3 `P.plain` x4)

-- |
-- > aten::native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
nativeLayerNormBackward
  :: Tensor -- ^ grad_out
  -> Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> Tensor -- ^ mean
  -> Tensor -- ^ rstd
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> [Bool] -- ^ output_mask
  -> (Tensor, Tensor, Tensor)
nativeLayerNormBackward x0 x1 x2 x3 x4 x5 x6 x7 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.nativeLayerNormBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.tensor` x3 `P.tensor` x4 `P.maybeTensor` x5 `P.maybeTensor` x6 `P.plain` x7)

-- |
-- > aten::native_norm(Tensor self, Scalar p=2) -> Tensor
nativeNorm
  :: Tensor -- ^ self
  -> Tensor
nativeNorm x0 = P.run P.aTensor (O.nativeNorm `P.tensor` x0)

-- |
-- > aten::native_norm(Tensor self, Scalar p=2) -> Tensor
nativeNormWith
  :: Tensor -- ^ self
  -> [Option '["p" ::: Scalar]]
  -> Tensor
nativeNormWith x0 o = P.run P.aTensor (O.nativeNormWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype) -> Tensor
nativeNormScalaroptDimDtype
  :: Number n1
  => Tensor -- ^ self
  -> Maybe n1 -- ^ p
  -> [Int] -- ^ dim
  -> Bool -- ^ keepdim
  -> Maybe Dtype -- ^ dtype
  -> Tensor
nativeNormScalaroptDimDtype x0 x1 x2 x3 x4 = P.run P.aTensor (O.nativeNormScalaroptDimDtype `P.tensor` x0 `P.maybeNumber` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::ne.Tensor(Tensor self, Tensor other) -> Tensor
ne
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
ne x0 x1 = P.run P.aTensor (O.ne `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::ne.Scalar(Tensor self, Scalar other) -> Tensor
neScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
neScalar x0 x1 = P.run P.aTensor (O.neScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::neg(Tensor self) -> Tensor
neg
  :: Tensor -- ^ self
  -> Tensor
neg x0 = P.run P.aTensor (O.neg `P.tensor` x0)

-- |
-- > aten::negative(Tensor self) -> Tensor
negative
  :: Tensor -- ^ self
  -> Tensor
negative x0 = P.run P.aTensor (O.negative `P.tensor` x0)

-- |
-- > aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor
nestedToPaddedTensor
  :: Tensor -- ^ self
  -> Double -- ^ padding
  -> Tensor
nestedToPaddedTensor x0 x1 = P.run P.aTensor (O.nestedToPaddedTensor `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor
nestedToPaddedTensorWith
  :: Tensor -- ^ self
  -> Double -- ^ padding
  -> [Option '["outputSize" ::: [Int]]]
  -> Tensor
nestedToPaddedTensorWith x0 x1 o = P.run P.aTensor (O.nestedToPaddedTensorWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newFull
  :: Number n2
  => Tensor -- ^ self
  -> [Int] -- ^ size
  -> n2 -- ^ fill_value
  -> Tensor
newFull x0 x1 x2 = P.run P.aTensor (O.newFull `P.tensor` x0 `P.plain` x1 `P.number` x2)

-- |
-- > aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newFullWith
  :: Number n2
  => Tensor -- ^ self
  -> [Int] -- ^ size
  -> n2 -- ^ fill_value
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
newFullWith x0 x1 x2 o = P.run P.aTensor (O.newFullWith `P.tensor` x0 `P.plain` x1 `P.number` x2 `P.options` o)

-- |
-- > aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newOnes
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Tensor
newOnes x0 x1 = P.run P.aTensor (O.newOnes `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newOnesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
newOnesWith x0 x1 o = P.run P.aTensor (O.newOnesWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newZeros
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Tensor
newZeros x0 x1 = P.run P.aTensor (O.newZeros `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newZerosWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
newZerosWith x0 x1 o = P.run P.aTensor (O.newZerosWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::nextafter(Tensor self, Tensor other) -> Tensor
nextafter
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
nextafter x0 x1 = P.run P.aTensor (O.nextafter `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
nllLoss x0 x1 = P.run P.aTensor (O.nllLoss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int]]
  -> Tensor
nllLossWith x0 x1 o = P.run P.aTensor (O.nllLossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLoss2d
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
nllLoss2d x0 x1 = P.run P.aTensor (O.nllLoss2d `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLoss2dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int]]
  -> Tensor
nllLoss2dWith x0 x1 o = P.run P.aTensor (O.nllLoss2dWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor
nllLoss2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> Tensor -- ^ total_weight
  -> Tensor
nllLoss2dBackward x0 x1 x2 x3 x4 x5 x6 = P.run P.aTensor (O.nllLoss2dBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.maybeTensor` x3 `P.plain` x4 `P.plain` x5 `P.tensor` x6)

-- |
-- > aten::nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
nllLoss2dForward
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> (Tensor, Tensor)
nllLoss2dForward x0 x1 x2 x3 x4 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.nllLoss2dForward `P.tensor` x0 `P.tensor` x1 `P.maybeTensor` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor
nllLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> Tensor -- ^ total_weight
  -> Tensor
nllLossBackward x0 x1 x2 x3 x4 x5 x6 = P.run P.aTensor (O.nllLossBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.maybeTensor` x3 `P.plain` x4 `P.plain` x5 `P.tensor` x6)

-- |
-- > aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
nllLossForward
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> (Tensor, Tensor)
nllLossForward x0 x1 x2 x3 x4 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.nllLossForward `P.tensor` x0 `P.tensor` x1 `P.maybeTensor` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLossNd
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
nllLossNd x0 x1 = P.run P.aTensor (O.nllLossNd `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLossNdWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int]]
  -> Tensor
nllLossNdWith x0 x1 o = P.run P.aTensor (O.nllLossNdWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::nonzero(Tensor self) -> Tensor
nonzero
  :: Tensor -- ^ self
  -> Tensor
nonzero x0 = P.run P.aTensor (O.nonzero `P.tensor` x0)

-- |
-- > aten::nonzero_numpy(Tensor self) -> Tensor[]
nonzeroNumpy
  :: Tensor -- ^ self
  -> [Tensor]
nonzeroNumpy x0 = P.run (\r0 -> P.someTensors r0) (O.nonzeroNumpy `P.tensor` x0)

-- |
-- > aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
nonzeroStatic
  :: Tensor -- ^ self
  -> Int -- ^ size
  -> Tensor
nonzeroStatic x0 x1 = P.run P.aTensor (O.nonzeroStatic `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
nonzeroStaticWith
  :: Tensor -- ^ self
  -> Int -- ^ size
  -> [Option '["fillValue" ::: Int]]
  -> Tensor
nonzeroStaticWith x0 x1 o = P.run P.aTensor (O.nonzeroStaticWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor
norm
  :: Tensor -- ^ self
  -> Tensor
norm x0 = P.run P.aTensor (O.norm `P.tensor` x0)

-- |
-- > aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor
normWith
  :: Tensor -- ^ self
  -> [Option '["p" ::: Scalar]]
  -> Tensor
normWith x0 o = P.run P.aTensor (O.normWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor
normDim
  :: Number n1
  => Tensor -- ^ self
  -> Maybe n1 -- ^ p
  -> [Int] -- ^ dim
  -> Tensor
normDim x0 x1 x2 = P.run P.aTensor (O.normDim `P.tensor` x0 `P.maybeNumber` x1 `P.plain` x2)

-- |
-- > aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor
normDimWith
  :: Number n1
  => Tensor -- ^ self
  -> Maybe n1 -- ^ p
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> Tensor
normDimWith x0 x1 x2 o = P.run P.aTensor (O.normDimWith `P.tensor` x0 `P.maybeNumber` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor
normDimDtype
  :: Number n1
  => Tensor -- ^ self
  -> Maybe n1 -- ^ p
  -> [Int] -- ^ dim
  -> Bool -- ^ keepdim
  -> Dtype -- ^ dtype
  -> Tensor
normDimDtype x0 x1 x2 x3 x4 = P.run P.aTensor (O.normDimDtype `P.tensor` x0 `P.maybeNumber` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor
normDtype
  :: Number n1
  => Tensor -- ^ self
  -> Maybe n1 -- ^ p
  -> Dtype -- ^ dtype
  -> Tensor
normDtype x0 x1 x2 = P.run P.aTensor (O.normDtype `P.tensor` x0 `P.maybeNumber` x1 `P.plain` x2)

-- |
-- > aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor
normExceptDim
  :: Tensor -- ^ v
  -> Tensor
normExceptDim x0 = P.run P.aTensor (O.normExceptDim `P.tensor` x0)

-- |
-- > aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor
normExceptDimWith
  :: Tensor -- ^ v
  -> [Option '["pow" ::: Int, "dim" ::: Int]]
  -> Tensor
normExceptDimWith x0 o = P.run P.aTensor (O.normExceptDimWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
normal
  :: Tensor -- ^ mean
  -> IO Tensor
normal x0 = P.draw P.aTensor (O.normal `P.tensor` x0)

-- |
-- > aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
normalWith
  :: Tensor -- ^ mean
  -> [Option '["std" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
normalWith x0 o = P.draw P.aTensor (O.normalWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
normalFloatFloat
  :: Double -- ^ mean
  -> Double -- ^ std
  -> [Int] -- ^ size
  -> IO Tensor
normalFloatFloat x0 x1 x2 = P.draw P.aTensor (O.normalFloatFloat `P.plain` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
normalFloatFloatWith
  :: Double -- ^ mean
  -> Double -- ^ std
  -> [Int] -- ^ size
  -> [Option '["generator" ::: Generator, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
normalFloatFloatWith x0 x1 x2 o = P.draw P.aTensor (O.normalFloatFloatWith `P.plain` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
normalFloatTensor
  :: Double -- ^ mean
  -> Tensor -- ^ std
  -> IO Tensor
normalFloatTensor x0 x1 = P.draw P.aTensor (O.normalFloatTensor `P.plain` x0 `P.tensor` x1)

-- |
-- > aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
normalFloatTensorWith
  :: Double -- ^ mean
  -> Tensor -- ^ std
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
normalFloatTensorWith x0 x1 o = P.draw P.aTensor (O.normalFloatTensorWith `P.plain` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor
normalFunctional
  :: Tensor -- ^ self
  -> IO Tensor
normalFunctional x0 = P.draw P.aTensor (O.normalFunctional `P.tensor` x0)

-- |
-- > aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor
normalFunctionalWith
  :: Tensor -- ^ self
  -> [Option '["mean" ::: Double, "std" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
normalFunctionalWith x0 o = P.draw P.aTensor (O.normalFunctionalWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
normalTensorTensor
  :: Tensor -- ^ mean
  -> Tensor -- ^ std
  -> IO Tensor
normalTensorTensor x0 x1 = P.draw P.aTensor (O.normalTensorTensor `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
normalTensorTensorWith
  :: Tensor -- ^ mean
  -> Tensor -- ^ std
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
normalTensorTensorWith x0 x1 o = P.draw P.aTensor (O.normalTensorTensorWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::not_equal.Tensor(Tensor self, Tensor other) -> Tensor
notEqual
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
notEqual x0 x1 = P.run P.aTensor (O.notEqual `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::not_equal.Scalar(Tensor self, Scalar other) -> Tensor
notEqualScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
notEqualScalar x0 x1 = P.run P.aTensor (O.notEqualScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor
nuclearNorm
  :: Tensor -- ^ self
  -> Tensor
nuclearNorm x0 = P.run P.aTensor (O.nuclearNorm `P.tensor` x0)

-- |
-- > aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor
nuclearNormWith
  :: Tensor -- ^ self
  -> [Option '["keepdim" ::: Bool]]
  -> Tensor
nuclearNormWith x0 o = P.run P.aTensor (O.nuclearNormWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor
nuclearNormDim
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor
nuclearNormDim x0 x1 = P.run P.aTensor (O.nuclearNormDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor
nuclearNormDimWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> Tensor
nuclearNormDimWith x0 x1 o = P.run P.aTensor (O.nuclearNormDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::numel(Tensor self) -> int
numel
  :: Tensor -- ^ self
  -> Int
numel x0 = P.run (\r0 -> r0) (O.numel `P.tensor` x0)

-- |
-- > aten::numpy_T(Tensor(a) self) -> Tensor(a)
numpyT
  :: Tensor -- ^ self
  -> Tensor
numpyT x0 = P.run P.aTensor (O.numpyT `P.tensor` x0)

-- |
-- > aten::one_hot(Tensor self, int num_classes=-1) -> Tensor
oneHot
  :: Tensor -- ^ self
  -> Tensor
oneHot x0 = P.run P.aTensor (O.oneHot `P.tensor` x0)

-- |
-- > aten::one_hot(Tensor self, int num_classes=-1) -> Tensor
oneHotWith
  :: Tensor -- ^ self
  -> [Option '["numClasses" ::: Int]]
  -> Tensor
oneHotWith x0 o = P.run P.aTensor (O.oneHotWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
ones
  :: [Int] -- ^ size
  -> Tensor
ones x0 = P.run P.aTensor (O.ones `P.plain` x0)

-- |
-- > aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
onesWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
onesWith x0 o = P.run P.aTensor (O.onesWith `P.plain` x0 `P.options` o)

-- |
-- > aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
onesLike
  :: Tensor -- ^ self
  -> Tensor
onesLike x0 = P.run P.aTensor (O.onesLike `P.tensor` x0)

-- |
-- > aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
onesLikeWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> Tensor
onesLikeWith x0 o = P.run P.aTensor (O.onesLikeWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::orgqr(Tensor self, Tensor input2) -> Tensor
orgqr
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor
orgqr x0 x1 = P.run P.aTensor (O.orgqr `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor
ormqr
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor -- ^ input3
  -> Tensor
ormqr x0 x1 x2 = P.run P.aTensor (O.ormqr `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor
ormqrWith
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor -- ^ input3
  -> [Option '["left" ::: Bool, "transpose" ::: Bool]]
  -> Tensor
ormqrWith x0 x1 x2 o = P.run P.aTensor (O.ormqrWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::outer(Tensor self, Tensor vec2) -> Tensor
outer
  :: Tensor -- ^ self
  -> Tensor -- ^ vec2
  -> Tensor
outer x0 x1 = P.run P.aTensor (O.outer `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor
pad
  :: Tensor -- ^ self
  -> [Int] -- ^ pad
  -> Tensor
pad x0 x1 = P.run P.aTensor (O.pad `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor
padWith
  :: Tensor -- ^ self
  -> [Int] -- ^ pad
  -> [Option '["mode" ::: String, "value" ::: Double]]
  -> Tensor
padWith x0 x1 o = P.run P.aTensor (O.padWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor
padSequence
  :: [Tensor] -- ^ sequences
  -> Tensor
padSequence x0 = P.run P.aTensor (O.padSequence `P.tensors` x0)

-- |
-- > aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor
padSequenceWith
  :: [Tensor] -- ^ sequences
  -> [Option '["batchFirst" ::: Bool, "paddingValue" ::: Double, "paddingSide" ::: String]]
  -> Tensor
padSequenceWith x0 o = P.run P.aTensor (O.padSequenceWith `P.tensors` x0 `P.options` o)

-- |
-- > aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor
pairwiseDistance
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> Tensor
pairwiseDistance x0 x1 = P.run P.aTensor (O.pairwiseDistance `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor
pairwiseDistanceWith
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> [Option '["p" ::: Double, "eps" ::: Double, "keepdim" ::: Bool]]
  -> Tensor
pairwiseDistanceWith x0 x1 o = P.run P.aTensor (O.pairwiseDistanceWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::pdist(Tensor self, float p=2) -> Tensor
pdist
  :: Tensor -- ^ self
  -> Tensor
pdist x0 = P.run P.aTensor (O.pdist `P.tensor` x0)

-- |
-- > aten::pdist(Tensor self, float p=2) -> Tensor
pdistWith
  :: Tensor -- ^ self
  -> [Option '["p" ::: Double]]
  -> Tensor
pdistWith x0 o = P.run P.aTensor (O.pdistWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::permute(Tensor(a) self, int[] dims) -> Tensor(a)
permute
  :: Tensor -- ^ self
  -> [Int] -- ^ dims
  -> Tensor
permute x0 x1 = P.run P.aTensor (O.permute `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::permute_copy(Tensor self, int[] dims) -> Tensor
permuteCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ dims
  -> Tensor
permuteCopy x0 x1 = P.run P.aTensor (O.permuteCopy `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)
pinMemory
  :: Tensor -- ^ self
  -> Tensor
pinMemory x0 = P.run P.aTensor (O.pinMemory `P.tensor` x0)

-- |
-- > aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)
pinMemoryWith
  :: Tensor -- ^ self
  -> [Option '["device" ::: Device]]
  -> Tensor
pinMemoryWith x0 o = P.run P.aTensor (O.pinMemoryWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor
pinverse
  :: Tensor -- ^ self
  -> Tensor
pinverse x0 = P.run P.aTensor (O.pinverse `P.tensor` x0)

-- |
-- > aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor
pinverseWith
  :: Tensor -- ^ self
  -> [Option '["rcond" ::: Double]]
  -> Tensor
pinverseWith x0 o = P.run P.aTensor (O.pinverseWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
pixelShuffle
  :: Tensor -- ^ self
  -> Int -- ^ upscale_factor
  -> Tensor
pixelShuffle x0 x1 = P.run P.aTensor (O.pixelShuffle `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
pixelUnshuffle
  :: Tensor -- ^ self
  -> Int -- ^ downscale_factor
  -> Tensor
pixelUnshuffle x0 x1 = P.run P.aTensor (O.pixelUnshuffle `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::poisson(Tensor self, Generator? generator=None) -> Tensor
poisson
  :: Tensor -- ^ self
  -> IO Tensor
poisson x0 = P.draw P.aTensor (O.poisson `P.tensor` x0)

-- |
-- > aten::poisson(Tensor self, Generator? generator=None) -> Tensor
poissonWith
  :: Tensor -- ^ self
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
poissonWith x0 o = P.draw P.aTensor (O.poissonWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor
poissonNllLoss
  :: Tensor -- ^ input
  -> Tensor -- ^ target
  -> Bool -- ^ log_input
  -> Bool -- ^ full
  -> Double -- ^ eps
  -> Reduction -- ^ reduction
  -> Tensor
poissonNllLoss x0 x1 x2 x3 x4 x5 = P.run P.aTensor (O.poissonNllLoss `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5)

-- |
-- > aten::polar(Tensor abs, Tensor angle) -> Tensor
polar
  :: Tensor -- ^ abs
  -> Tensor -- ^ angle
  -> Tensor
polar x0 x1 = P.run P.aTensor (O.polar `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::polygamma(int n, Tensor self) -> Tensor
polygamma
  :: Int -- ^ n
  -> Tensor -- ^ self
  -> Tensor
polygamma x0 x1 = P.run P.aTensor (O.polygamma `P.plain` x0 `P.tensor` x1)

-- |
-- > aten::positive(Tensor(a) self) -> Tensor(a)
positive
  :: Tensor -- ^ self
  -> Tensor
positive x0 = P.run P.aTensor (O.positive `P.tensor` x0)

-- |
-- > aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
pow
  :: Tensor -- ^ self
  -> Tensor -- ^ exponent
  -> Tensor
pow x0 x1 = P.run P.aTensor (O.pow `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor
powScalarTensor
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ exponent
  -> Tensor
powScalarTensor x0 x1 = P.run P.aTensor (O.powScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
powTensorScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ exponent
  -> Tensor
powTensorScalar x0 x1 = P.run P.aTensor (O.powTensorScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::prelu(Tensor self, Tensor weight) -> Tensor
prelu
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> Tensor
prelu x0 x1 = P.run P.aTensor (O.prelu `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
prod
  :: Tensor -- ^ self
  -> Tensor
prod x0 = P.run P.aTensor (O.prod `P.tensor` x0)

-- |
-- > aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
prodWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype]]
  -> Tensor
prodWith x0 o = P.run P.aTensor (O.prodWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
prodDimInt
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
prodDimInt x0 x1 = P.run P.aTensor (O.prodDimInt `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
prodDimIntWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
prodDimIntWith x0 x1 o = P.run P.aTensor (O.prodDimIntWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::promote_types(ScalarType type1, ScalarType type2) -> ScalarType
promoteTypes
  :: Dtype -- ^ type1
  -> Dtype -- ^ type2
  -> Dtype
promoteTypes x0 x1 = P.run (\r0 -> r0) (O.promoteTypes `P.plain` x0 `P.plain` x1)

-- |
-- > aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
put
  :: Tensor -- ^ self
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> Tensor
put x0 x1 x2 = P.run P.aTensor (O.put `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
putWith
  :: Tensor -- ^ self
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> [Option '["accumulate" ::: Bool]]
  -> Tensor
putWith x0 x1 x2 o = P.run P.aTensor (O.putWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::q_per_channel_axis(Tensor self) -> int
qPerChannelAxis
  :: Tensor -- ^ self
  -> Int
qPerChannelAxis x0 = P.run (\r0 -> r0) (O.qPerChannelAxis `P.tensor` x0)

-- |
-- > aten::q_per_channel_scales(Tensor self) -> Tensor
qPerChannelScales
  :: Tensor -- ^ self
  -> Tensor
qPerChannelScales x0 = P.run P.aTensor (O.qPerChannelScales `P.tensor` x0)

-- |
-- > aten::q_per_channel_zero_points(Tensor self) -> Tensor
qPerChannelZeroPoints
  :: Tensor -- ^ self
  -> Tensor
qPerChannelZeroPoints x0 = P.run P.aTensor (O.qPerChannelZeroPoints `P.tensor` x0)

-- |
-- > aten::q_scale(Tensor self) -> float
qScale
  :: Tensor -- ^ self
  -> Double
qScale x0 = P.run (\r0 -> r0) (O.qScale `P.tensor` x0)

-- |
-- > aten::q_zero_point(Tensor self) -> int
qZeroPoint
  :: Tensor -- ^ self
  -> Int
qZeroPoint x0 = P.run (\r0 -> r0) (O.qZeroPoint `P.tensor` x0)

-- |
-- > aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
quantile
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> Tensor
quantile x0 x1 = P.run P.aTensor (O.quantile `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
quantileWith
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> Tensor
quantileWith x0 x1 o = P.run P.aTensor (O.quantileWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
quantileScalar
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> Tensor
quantileScalar x0 x1 = P.run P.aTensor (O.quantileScalar `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
quantileScalarWith
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> Tensor
quantileScalarWith x0 x1 o = P.run P.aTensor (O.quantileScalarWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor
quantizePerChannel
  :: Tensor -- ^ self
  -> Tensor -- ^ scales
  -> Tensor -- ^ zero_points
  -> Int -- ^ axis
  -> Dtype -- ^ dtype
  -> Tensor
quantizePerChannel x0 x1 x2 x3 x4 = P.run P.aTensor (O.quantizePerChannel `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor
quantizePerTensor
  :: Tensor -- ^ self
  -> Double -- ^ scale
  -> Int -- ^ zero_point
  -> Dtype -- ^ dtype
  -> Tensor
quantizePerTensor x0 x1 x2 x3 = P.run P.aTensor (O.quantizePerTensor `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor
quantizePerTensorDynamic
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> Bool -- ^ reduce_range
  -> Tensor
quantizePerTensorDynamic x0 x1 x2 = P.run P.aTensor (O.quantizePerTensorDynamic `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor
quantizePerTensorTensorQparams
  :: Tensor -- ^ self
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Dtype -- ^ dtype
  -> Tensor
quantizePerTensorTensorQparams x0 x1 x2 x3 = P.run P.aTensor (O.quantizePerTensorTensorQparams `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]
quantizePerTensorTensors
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ scales
  -> Tensor -- ^ zero_points
  -> Dtype -- ^ dtype
  -> [Tensor]
quantizePerTensorTensors x0 x1 x2 x3 = P.run (\r0 -> P.someTensors r0) (O.quantizePerTensorTensors `P.tensors` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor
quantizedBatchNorm
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Tensor -- ^ mean
  -> Tensor -- ^ var
  -> Double -- ^ eps
  -> Double -- ^ output_scale
  -> Int -- ^ output_zero_point
  -> Tensor
quantizedBatchNorm x0 x1 x2 x3 x4 x5 x6 x7 = P.run P.aTensor (O.quantizedBatchNorm `P.tensor` x0 `P.maybeTensor` x1 `P.maybeTensor` x2 `P.tensor` x3 `P.tensor` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7)

-- |
-- > aten::quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
quantizedGruCell
  :: (Number n10, Number n11, Number n12, Number n13)
  => Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor -- ^ b_ih
  -> Tensor -- ^ b_hh
  -> Tensor -- ^ packed_ih
  -> Tensor -- ^ packed_hh
  -> Tensor -- ^ col_offsets_ih
  -> Tensor -- ^ col_offsets_hh
  -> n10 -- ^ scale_ih
  -> n11 -- ^ scale_hh
  -> n12 -- ^ zero_point_ih
  -> n13 -- ^ zero_point_hh
  -> Tensor
quantizedGruCell x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 = P.run P.aTensor (O.quantizedGruCell `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.tensor` x4 `P.tensor` x5 `P.tensor` x6 `P.tensor` x7 `P.tensor` x8 `P.tensor` x9 `P.number` x10 `P.number` x11 `P.number` x12 `P.number` x13)

-- |
-- > aten::quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)
quantizedLstmCell
  :: (Number n10, Number n11, Number n12, Number n13)
  => Tensor -- ^ input
  -> [Tensor] -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor -- ^ b_ih
  -> Tensor -- ^ b_hh
  -> Tensor -- ^ packed_ih
  -> Tensor -- ^ packed_hh
  -> Tensor -- ^ col_offsets_ih
  -> Tensor -- ^ col_offsets_hh
  -> n10 -- ^ scale_ih
  -> n11 -- ^ scale_hh
  -> n12 -- ^ zero_point_ih
  -> n13 -- ^ zero_point_hh
  -> (Tensor, Tensor)
quantizedLstmCell x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.quantizedLstmCell `P.tensor` x0 `P.tensors` x1 `P.tensor` x2 `P.tensor` x3 `P.tensor` x4 `P.tensor` x5 `P.tensor` x6 `P.tensor` x7 `P.tensor` x8 `P.tensor` x9 `P.number` x10 `P.number` x11 `P.number` x12 `P.number` x13)

-- |
-- > aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
quantizedMaxPool1d x0 x1 = P.run P.aTensor (O.quantizedMaxPool1d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> Tensor
quantizedMaxPool1dWith x0 x1 o = P.run P.aTensor (O.quantizedMaxPool1dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
quantizedMaxPool2d x0 x1 = P.run P.aTensor (O.quantizedMaxPool2d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> Tensor
quantizedMaxPool2dWith x0 x1 o = P.run P.aTensor (O.quantizedMaxPool2dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor
quantizedMaxPool3d x0 x1 = P.run P.aTensor (O.quantizedMaxPool3d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> Tensor
quantizedMaxPool3dWith x0 x1 o = P.run P.aTensor (O.quantizedMaxPool3dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
quantizedRnnReluCell
  :: (Number n10, Number n11, Number n12, Number n13)
  => Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor -- ^ b_ih
  -> Tensor -- ^ b_hh
  -> Tensor -- ^ packed_ih
  -> Tensor -- ^ packed_hh
  -> Tensor -- ^ col_offsets_ih
  -> Tensor -- ^ col_offsets_hh
  -> n10 -- ^ scale_ih
  -> n11 -- ^ scale_hh
  -> n12 -- ^ zero_point_ih
  -> n13 -- ^ zero_point_hh
  -> Tensor
quantizedRnnReluCell x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 = P.run P.aTensor (O.quantizedRnnReluCell `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.tensor` x4 `P.tensor` x5 `P.tensor` x6 `P.tensor` x7 `P.tensor` x8 `P.tensor` x9 `P.number` x10 `P.number` x11 `P.number` x12 `P.number` x13)

-- |
-- > aten::quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
quantizedRnnTanhCell
  :: (Number n10, Number n11, Number n12, Number n13)
  => Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor -- ^ b_ih
  -> Tensor -- ^ b_hh
  -> Tensor -- ^ packed_ih
  -> Tensor -- ^ packed_hh
  -> Tensor -- ^ col_offsets_ih
  -> Tensor -- ^ col_offsets_hh
  -> n10 -- ^ scale_ih
  -> n11 -- ^ scale_hh
  -> n12 -- ^ zero_point_ih
  -> n13 -- ^ zero_point_hh
  -> Tensor
quantizedRnnTanhCell x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 = P.run P.aTensor (O.quantizedRnnTanhCell `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.tensor` x4 `P.tensor` x5 `P.tensor` x6 `P.tensor` x7 `P.tensor` x8 `P.tensor` x9 `P.number` x10 `P.number` x11 `P.number` x12 `P.number` x13)

-- |
-- > aten::rad2deg(Tensor self) -> Tensor
rad2deg
  :: Tensor -- ^ self
  -> Tensor
rad2deg x0 = P.run P.aTensor (O.rad2deg `P.tensor` x0)

-- |
-- > aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
rand
  :: [Int] -- ^ size
  -> IO Tensor
rand x0 = P.draw P.aTensor (O.rand `P.plain` x0)

-- |
-- > aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randWith x0 o = P.draw P.aTensor (O.randWith `P.plain` x0 `P.options` o)

-- |
-- > aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randGenerator
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randGenerator x0 x1 = P.draw P.aTensor (O.randGenerator `P.plain` x0 `P.plain` x1)

-- |
-- > aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randGeneratorWith
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randGeneratorWith x0 x1 o = P.draw P.aTensor (O.randGeneratorWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randLike
  :: Tensor -- ^ self
  -> IO Tensor
randLike x0 = P.draw P.aTensor (O.randLike `P.tensor` x0)

-- |
-- > aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randLikeWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randLikeWith x0 o = P.draw P.aTensor (O.randLikeWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randLikeGenerator
  :: Tensor -- ^ self
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randLikeGenerator x0 x1 = P.draw P.aTensor (O.randLikeGenerator `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randLikeGeneratorWith
  :: Tensor -- ^ self
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randLikeGeneratorWith x0 x1 o = P.draw P.aTensor (O.randLikeGeneratorWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randint
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> IO Tensor
randint x0 x1 = P.draw P.aTensor (O.randint `P.plain` x0 `P.plain` x1)

-- |
-- > aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintWith
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randintWith x0 x1 o = P.draw P.aTensor (O.randintWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintGenerator
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintGenerator x0 x1 x2 = P.draw P.aTensor (O.randintGenerator `P.plain` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintGeneratorWith
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randintGeneratorWith x0 x1 x2 o = P.draw P.aTensor (O.randintGeneratorWith `P.plain` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLike
  :: Tensor -- ^ self
  -> Int -- ^ high
  -> IO Tensor
randintLike x0 x1 = P.draw P.aTensor (O.randintLike `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeWith
  :: Tensor -- ^ self
  -> Int -- ^ high
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeWith x0 x1 o = P.draw P.aTensor (O.randintLikeWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeGenerator
  :: Tensor -- ^ self
  -> Int -- ^ high
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintLikeGenerator x0 x1 x2 = P.draw P.aTensor (O.randintLikeGenerator `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeGeneratorWith
  :: Tensor -- ^ self
  -> Int -- ^ high
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeGeneratorWith x0 x1 x2 o = P.draw P.aTensor (O.randintLikeGeneratorWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeLowDtype
  :: Tensor -- ^ self
  -> Int -- ^ low
  -> Int -- ^ high
  -> IO Tensor
randintLikeLowDtype x0 x1 x2 = P.draw P.aTensor (O.randintLikeLowDtype `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeLowDtypeWith
  :: Tensor -- ^ self
  -> Int -- ^ low
  -> Int -- ^ high
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeLowDtypeWith x0 x1 x2 o = P.draw P.aTensor (O.randintLikeLowDtypeWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeLowGeneratorDtype
  :: Tensor -- ^ self
  -> Int -- ^ low
  -> Int -- ^ high
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintLikeLowGeneratorDtype x0 x1 x2 x3 = P.draw P.aTensor (O.randintLikeLowGeneratorDtype `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeLowGeneratorDtypeWith
  :: Tensor -- ^ self
  -> Int -- ^ low
  -> Int -- ^ high
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeLowGeneratorDtypeWith x0 x1 x2 x3 o = P.draw P.aTensor (O.randintLikeLowGeneratorDtypeWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeTensor
  :: Tensor -- ^ self
  -> Tensor -- ^ high
  -> IO Tensor
randintLikeTensor x0 x1 = P.draw P.aTensor (O.randintLikeTensor `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeTensorWith
  :: Tensor -- ^ self
  -> Tensor -- ^ high
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeTensorWith x0 x1 o = P.draw P.aTensor (O.randintLikeTensorWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeTensorGenerator
  :: Tensor -- ^ self
  -> Tensor -- ^ high
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintLikeTensorGenerator x0 x1 x2 = P.draw P.aTensor (O.randintLikeTensorGenerator `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeTensorGeneratorWith
  :: Tensor -- ^ self
  -> Tensor -- ^ high
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeTensorGeneratorWith x0 x1 x2 o = P.draw P.aTensor (O.randintLikeTensorGeneratorWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintLow
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> IO Tensor
randintLow x0 x1 x2 = P.draw P.aTensor (O.randintLow `P.plain` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintLowWith
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randintLowWith x0 x1 x2 o = P.draw P.aTensor (O.randintLowWith `P.plain` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintLowGenerator
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintLowGenerator x0 x1 x2 x3 = P.draw P.aTensor (O.randintLowGenerator `P.plain` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintLowGeneratorWith
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randintLowGeneratorWith x0 x1 x2 x3 o = P.draw P.aTensor (O.randintLowGeneratorWith `P.plain` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randn
  :: [Int] -- ^ size
  -> IO Tensor
randn x0 = P.draw P.aTensor (O.randn `P.plain` x0)

-- |
-- > aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randnWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randnWith x0 o = P.draw P.aTensor (O.randnWith `P.plain` x0 `P.options` o)

-- |
-- > aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randnGenerator
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randnGenerator x0 x1 = P.draw P.aTensor (O.randnGenerator `P.plain` x0 `P.plain` x1)

-- |
-- > aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randnGeneratorWith
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randnGeneratorWith x0 x1 o = P.draw P.aTensor (O.randnGeneratorWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randnLike
  :: Tensor -- ^ self
  -> IO Tensor
randnLike x0 = P.draw P.aTensor (O.randnLike `P.tensor` x0)

-- |
-- > aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randnLikeWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randnLikeWith x0 o = P.draw P.aTensor (O.randnLikeWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randnLikeGenerator
  :: Tensor -- ^ self
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randnLikeGenerator x0 x1 = P.draw P.aTensor (O.randnLikeGenerator `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randnLikeGeneratorWith
  :: Tensor -- ^ self
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randnLikeGeneratorWith x0 x1 o = P.draw P.aTensor (O.randnLikeGeneratorWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randperm
  :: Int -- ^ n
  -> IO Tensor
randperm x0 = P.draw P.aTensor (O.randperm `P.plain` x0)

-- |
-- > aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randpermWith
  :: Int -- ^ n
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randpermWith x0 o = P.draw P.aTensor (O.randpermWith `P.plain` x0 `P.options` o)

-- |
-- > aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randpermGenerator
  :: Int -- ^ n
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randpermGenerator x0 x1 = P.draw P.aTensor (O.randpermGenerator `P.plain` x0 `P.plain` x1)

-- |
-- > aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randpermGeneratorWith
  :: Int -- ^ n
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randpermGeneratorWith x0 x1 o = P.draw P.aTensor (O.randpermGeneratorWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
range
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> Tensor
range x0 x1 = P.run P.aTensor (O.range `P.number` x0 `P.number` x1)

-- |
-- > aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
rangeWith
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
rangeWith x0 x1 o = P.run P.aTensor (O.rangeWith `P.number` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
rangeStep
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> Tensor
rangeStep x0 x1 = P.run P.aTensor (O.rangeStep `P.number` x0 `P.number` x1)

-- |
-- > aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
rangeStepWith
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> [Option '["step" ::: Scalar, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
rangeStepWith x0 x1 o = P.run P.aTensor (O.rangeStepWith `P.number` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::ravel(Tensor(a) self) -> Tensor(a)
ravel
  :: Tensor -- ^ self
  -> Tensor
ravel x0 = P.run P.aTensor (O.ravel `P.tensor` x0)

-- |
-- > aten::real(Tensor(a) self) -> Tensor(a)
real
  :: Tensor -- ^ self
  -> Tensor
real x0 = P.run P.aTensor (O.real `P.tensor` x0)

-- |
-- > aten::reciprocal(Tensor self) -> Tensor
reciprocal
  :: Tensor -- ^ self
  -> Tensor
reciprocal x0 = P.run P.aTensor (O.reciprocal `P.tensor` x0)

-- |
-- > aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor
reflectionPad1d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
reflectionPad1d x0 x1 = P.run P.aTensor (O.reflectionPad1d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
reflectionPad1dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
reflectionPad1dBackward x0 x1 x2 = P.run P.aTensor (O.reflectionPad1dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor
reflectionPad2d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
reflectionPad2d x0 x1 = P.run P.aTensor (O.reflectionPad2d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
reflectionPad2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
reflectionPad2dBackward x0 x1 x2 = P.run P.aTensor (O.reflectionPad2dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor
reflectionPad3d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
reflectionPad3d x0 x1 = P.run P.aTensor (O.reflectionPad3d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
reflectionPad3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
reflectionPad3dBackward x0 x1 x2 = P.run P.aTensor (O.reflectionPad3dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::relu(Tensor self) -> Tensor
relu
  :: Tensor -- ^ self
  -> Tensor
relu x0 = P.run P.aTensor (O.relu `P.tensor` x0)

-- |
-- > aten::relu6(Tensor self) -> Tensor
relu6
  :: Tensor -- ^ self
  -> Tensor
relu6 x0 = P.run P.aTensor (O.relu6 `P.tensor` x0)

-- |
-- > aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor
remainder
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
remainder x0 x1 = P.run P.aTensor (O.remainder `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor
remainderScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
remainderScalar x0 x1 = P.run P.aTensor (O.remainderScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
remainderScalarTensor
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
remainderScalarTensor x0 x1 = P.run P.aTensor (O.remainderScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor
renorm
  :: (Number n1, Number n3)
  => Tensor -- ^ self
  -> n1 -- ^ p
  -> Int -- ^ dim
  -> n3 -- ^ maxnorm
  -> Tensor
renorm x0 x1 x2 x3 = P.run P.aTensor (O.renorm `P.tensor` x0 `P.number` x1 `P.plain` x2 `P.number` x3)

-- |
-- > aten::repeat(Tensor self, SymInt[] repeats) -> Tensor
repeat'
  :: Tensor -- ^ self
  -> [Int] -- ^ repeats
  -> Tensor
repeat' x0 x1 = P.run P.aTensor (O.repeat `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
repeatInterleave
  :: Tensor -- ^ self
  -> Tensor -- ^ repeats
  -> Tensor
repeatInterleave x0 x1 = P.run P.aTensor (O.repeatInterleave `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
repeatInterleaveWith
  :: Tensor -- ^ self
  -> Tensor -- ^ repeats
  -> [Option '["dim" ::: Int, "outputSize" ::: Int]]
  -> Tensor
repeatInterleaveWith x0 x1 o = P.run P.aTensor (O.repeatInterleaveWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor
repeatInterleaveIndices
  :: Tensor -- ^ repeats
  -> Tensor
repeatInterleaveIndices x0 = P.run P.aTensor (O.repeatInterleaveIndices `P.tensor` x0)

-- |
-- > aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor
repeatInterleaveIndicesWith
  :: Tensor -- ^ repeats
  -> [Option '["outputSize" ::: Int]]
  -> Tensor
repeatInterleaveIndicesWith x0 o = P.run P.aTensor (O.repeatInterleaveIndicesWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
repeatInterleaveSelfInt
  :: Tensor -- ^ self
  -> Int -- ^ repeats
  -> Tensor
repeatInterleaveSelfInt x0 x1 = P.run P.aTensor (O.repeatInterleaveSelfInt `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
repeatInterleaveSelfIntWith
  :: Tensor -- ^ self
  -> Int -- ^ repeats
  -> [Option '["dim" ::: Int, "outputSize" ::: Int]]
  -> Tensor
repeatInterleaveSelfIntWith x0 x1 o = P.run P.aTensor (O.repeatInterleaveSelfIntWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor
replicationPad1d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
replicationPad1d x0 x1 = P.run P.aTensor (O.replicationPad1d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
replicationPad1dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
replicationPad1dBackward x0 x1 x2 = P.run P.aTensor (O.replicationPad1dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor
replicationPad2d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
replicationPad2d x0 x1 = P.run P.aTensor (O.replicationPad2d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
replicationPad2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
replicationPad2dBackward x0 x1 x2 = P.run P.aTensor (O.replicationPad2dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor
replicationPad3d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
replicationPad3d x0 x1 = P.run P.aTensor (O.replicationPad3d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
replicationPad3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor
replicationPad3dBackward x0 x1 x2 = P.run P.aTensor (O.replicationPad3dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
reshape
  :: Tensor -- ^ self
  -> [Int] -- ^ shape
  -> Tensor
reshape x0 x1 = P.run P.aTensor (O.reshape `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
reshapeAs
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
reshapeAs x0 x1 = P.run P.aTensor (O.reshapeAs `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::resolve_conj(Tensor(a) self) -> Tensor(a)
resolveConj
  :: Tensor -- ^ self
  -> Tensor
resolveConj x0 = P.run P.aTensor (O.resolveConj `P.tensor` x0)

-- |
-- > aten::resolve_neg(Tensor(a) self) -> Tensor(a)
resolveNeg
  :: Tensor -- ^ self
  -> Tensor
resolveNeg x0 = P.run P.aTensor (O.resolveNeg `P.tensor` x0)

-- |
-- > aten::result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType
resultType
  :: Tensor -- ^ tensor
  -> Tensor -- ^ other
  -> Dtype
resultType x0 x1 = P.run (\r0 -> r0) (O.resultType `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType
resultTypeScalar
  :: Number n1
  => Tensor -- ^ tensor
  -> n1 -- ^ other
  -> Dtype
resultTypeScalar x0 x1 = P.run (\r0 -> r0) (O.resultTypeScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType
resultTypeScalarScalar
  :: (Number n0, Number n1)
  => n0 -- ^ scalar1
  -> n1 -- ^ scalar2
  -> Dtype
resultTypeScalarScalar x0 x1 = P.run (\r0 -> r0) (O.resultTypeScalarScalar `P.number` x0 `P.number` x1)

-- |
-- > aten::result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType
resultTypeScalarTensor
  :: Number n0
  => n0 -- ^ scalar
  -> Tensor -- ^ tensor
  -> Dtype
resultTypeScalarTensor x0 x1 = P.run (\r0 -> r0) (O.resultTypeScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
rmsNorm
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> Tensor
rmsNorm x0 x1 = P.run P.aTensor (O.rmsNorm `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
rmsNormWith
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> [Option '["weight" ::: Tensor, "eps" ::: Double]]
  -> Tensor
rmsNormWith x0 x1 o = P.run P.aTensor (O.rmsNormWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
rnnRelu
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> [Tensor] -- ^ params
  -> Bool -- ^ has_biases
  -> Int -- ^ num_layers
  -> Double -- ^ dropout
  -> Bool -- ^ train
  -> Bool -- ^ bidirectional
  -> Bool -- ^ batch_first
  -> IO (Tensor, Tensor)
rnnRelu x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.draw (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.rnnRelu `P.tensor` x0 `P.tensor` x1 `P.tensors` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
rnnReluCell
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor
rnnReluCell x0 x1 x2 x3 = P.run P.aTensor (O.rnnReluCell `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
rnnReluCellWith
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> [Option '["bIh" ::: Tensor, "bHh" ::: Tensor]]
  -> Tensor
rnnReluCellWith x0 x1 x2 x3 o = P.run P.aTensor (O.rnnReluCellWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.options` o)

-- |
-- > aten::rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
rnnReluData
  :: Tensor -- ^ data
  -> Tensor -- ^ batch_sizes
  -> Tensor -- ^ hx
  -> [Tensor] -- ^ params
  -> Bool -- ^ has_biases
  -> Int -- ^ num_layers
  -> Double -- ^ dropout
  -> Bool -- ^ train
  -> Bool -- ^ bidirectional
  -> IO (Tensor, Tensor)
rnnReluData x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.draw (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.rnnReluData `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensors` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
rnnTanh
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> [Tensor] -- ^ params
  -> Bool -- ^ has_biases
  -> Int -- ^ num_layers
  -> Double -- ^ dropout
  -> Bool -- ^ train
  -> Bool -- ^ bidirectional
  -> Bool -- ^ batch_first
  -> IO (Tensor, Tensor)
rnnTanh x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.draw (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.rnnTanh `P.tensor` x0 `P.tensor` x1 `P.tensors` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
rnnTanhCell
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor
rnnTanhCell x0 x1 x2 x3 = P.run P.aTensor (O.rnnTanhCell `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
rnnTanhCellWith
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> [Option '["bIh" ::: Tensor, "bHh" ::: Tensor]]
  -> Tensor
rnnTanhCellWith x0 x1 x2 x3 o = P.run P.aTensor (O.rnnTanhCellWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.options` o)

-- |
-- > aten::rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
rnnTanhData
  :: Tensor -- ^ data
  -> Tensor -- ^ batch_sizes
  -> Tensor -- ^ hx
  -> [Tensor] -- ^ params
  -> Bool -- ^ has_biases
  -> Int -- ^ num_layers
  -> Double -- ^ dropout
  -> Bool -- ^ train
  -> Bool -- ^ bidirectional
  -> IO (Tensor, Tensor)
rnnTanhData x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.draw (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.rnnTanhData `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensors` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
roll
  :: Tensor -- ^ self
  -> [Int] -- ^ shifts
  -> Tensor
roll x0 x1 = P.run P.aTensor (O.roll `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
rollWith
  :: Tensor -- ^ self
  -> [Int] -- ^ shifts
  -> [Option '["dims" ::: [Int]]]
  -> Tensor
rollWith x0 x1 o = P.run P.aTensor (O.rollWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
rot90
  :: Tensor -- ^ self
  -> Tensor
rot90 x0 = P.run P.aTensor (O.rot90 `P.tensor` x0)

-- |
-- > aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
rot90With
  :: Tensor -- ^ self
  -> [Option '["k" ::: Int, "dims" ::: [Int]]]
  -> Tensor
rot90With x0 o = P.run P.aTensor (O.rot90With `P.tensor` x0 `P.options` o)

-- |
-- > aten::round(Tensor self) -> Tensor
round'
  :: Tensor -- ^ self
  -> Tensor
round' x0 = P.run P.aTensor (O.round `P.tensor` x0)

-- |
-- > aten::round.decimals(Tensor self, *, int decimals) -> Tensor
roundDecimals
  :: Tensor -- ^ self
  -> Int -- ^ decimals
  -> Tensor
roundDecimals x0 x1 = P.run P.aTensor (O.roundDecimals `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::row_indices(Tensor(a) self) -> Tensor(a)
rowIndices
  :: Tensor -- ^ self
  -> Tensor
rowIndices x0 = P.run P.aTensor (O.rowIndices `P.tensor` x0)

-- |
-- > aten::row_indices_copy(Tensor self) -> Tensor
rowIndicesCopy
  :: Tensor -- ^ self
  -> Tensor
rowIndicesCopy x0 = P.run P.aTensor (O.rowIndicesCopy `P.tensor` x0)

-- |
-- > aten::row_stack(Tensor[] tensors) -> Tensor
rowStack
  :: [Tensor] -- ^ tensors
  -> Tensor
rowStack x0 = P.run P.aTensor (O.rowStack `P.tensors` x0)

-- |
-- > aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
rrelu
  :: Tensor -- ^ self
  -> IO Tensor
rrelu x0 = P.draw P.aTensor (O.rrelu `P.tensor` x0)

-- |
-- > aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
rreluWith
  :: Tensor -- ^ self
  -> [Option '["lower" ::: Scalar, "upper" ::: Scalar, "training" ::: Bool, "generator" ::: Generator]]
  -> IO Tensor
rreluWith x0 o = P.draw P.aTensor (O.rreluWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor
rreluWithNoiseBackward
  :: (Number n3, Number n4)
  => Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ noise
  -> n3 -- ^ lower
  -> n4 -- ^ upper
  -> Bool -- ^ training
  -> Bool -- ^ self_is_result
  -> Tensor
rreluWithNoiseBackward x0 x1 x2 x3 x4 x5 x6 = P.run P.aTensor (O.rreluWithNoiseBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.number` x3 `P.number` x4 `P.plain` x5 `P.plain` x6)

-- |
-- > aten::rsqrt(Tensor self) -> Tensor
rsqrt
  :: Tensor -- ^ self
  -> Tensor
rsqrt x0 = P.run P.aTensor (O.rsqrt `P.tensor` x0)

-- |
-- > aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
rsub
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
rsub x0 x1 = P.run P.aTensor (O.rsub `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
rsubWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
rsubWith x0 x1 o = P.run P.aTensor (O.rsubWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
rsubScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
rsubScalar x0 x1 = P.run P.aTensor (O.rsubScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
rsubScalarWith
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
rsubScalarWith x0 x1 o = P.run P.aTensor (O.rsubScalarWith `P.tensor` x0 `P.number` x1 `P.options` o)
