-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Ops.
module Atg.Generated.OpsMO where

import qualified Atg.Call as C
import Atg.Generated.RawOps
import Atg.Internal.OperatorTypes
import qualified Atg.Internal.Option as O

-- |
-- > aten::mH(Tensor(a) self) -> Tensor(a)
mH
  :: Tensor -- ^ self
  -> IO Tensor
mH x0 = C.unary atg_mH x0

-- |
-- > aten::mT(Tensor(a) self) -> Tensor(a)
mT
  :: Tensor -- ^ self
  -> IO Tensor
mT x0 = C.unary atg_mT x0

-- |
-- > aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
marginRankingLoss
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ target
  -> IO Tensor
marginRankingLoss x0 x1 x2 = marginRankingLossWith x0 x1 x2 []

-- |
-- > aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
marginRankingLossWith
  :: Tensor -- ^ input1
  -> Tensor -- ^ input2
  -> Tensor -- ^ target
  -> [Option '["margin" ::: Double, "reduction" ::: Reduction]]
  -> IO Tensor
marginRankingLossWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_margin_ranking_loss `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.value` (O.atOr 0.0 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o))

-- |
-- > aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
maskedFill
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Tensor -- ^ value
  -> IO Tensor
maskedFill x0 x1 x2 = C.run (C.returns C.aTensor atg_masked_fill `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)
maskedFill_
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Tensor -- ^ value
  -> IO Tensor
maskedFill_ x0 x1 x2 = C.run (C.returns C.aTensor atg_masked_fill_ `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor
maskedFillScalar
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Scalar -- ^ value
  -> IO Tensor
maskedFillScalar x0 x1 x2 = C.run (C.returns C.aTensor atg_masked_fill_scalar `C.handle` x0 `C.handle` x1 `C.scalar` x2)

-- |
-- > aten::masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)
maskedFillScalar_
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Scalar -- ^ value
  -> IO Tensor
maskedFillScalar_ x0 x1 x2 = C.run (C.returns C.aTensor atg_masked_fill_scalar_ `C.handle` x0 `C.handle` x1 `C.scalar` x2)

-- |
-- > aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
maskedScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Tensor -- ^ source
  -> IO Tensor
maskedScatter x0 x1 x2 = C.run (C.returns C.aTensor atg_masked_scatter `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)
maskedScatter_
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Tensor -- ^ source
  -> IO Tensor
maskedScatter_ x0 x1 x2 = C.run (C.returns C.aTensor atg_masked_scatter_ `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor
maskedScatterBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ mask
  -> [Int] -- ^ sizes
  -> IO Tensor
maskedScatterBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_masked_scatter_backward `C.handle` x0 `C.handle` x1 `C.ints` x2)

-- |
-- > aten::masked_select(Tensor self, Tensor mask) -> Tensor
maskedSelect
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> IO Tensor
maskedSelect x0 x1 = C.binary atg_masked_select x0 x1

-- |
-- > aten::masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor
maskedSelectBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> Tensor -- ^ mask
  -> IO Tensor
maskedSelectBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_masked_select_backward `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)
maskedSelectOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Tensor -- ^ out
  -> IO Tensor
maskedSelectOut x0 x1 x2 = C.run (C.returns C.aTensor atg_masked_select_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::matmul(Tensor self, Tensor other) -> Tensor
matmul
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
matmul x0 x1 = C.binary atg_matmul x0 x1

-- |
-- > aten::matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)
matmulBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Bool] -- ^ mask
  -> IO (Tensor, Tensor)
matmulBackward x0 x1 x2 x3 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_matmul_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bools` x3)

-- |
-- > aten::matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
matmulOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
matmulOut x0 x1 x2 = C.run (C.returns C.aTensor atg_matmul_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::matrix_H(Tensor(a) self) -> Tensor(a)
matrixH
  :: Tensor -- ^ self
  -> IO Tensor
matrixH x0 = C.unary atg_matrix_H x0

-- |
-- > aten::matrix_exp(Tensor self) -> Tensor
matrixExp
  :: Tensor -- ^ self
  -> IO Tensor
matrixExp x0 = C.unary atg_matrix_exp x0

-- |
-- > aten::matrix_exp_backward(Tensor self, Tensor grad) -> Tensor
matrixExpBackward
  :: Tensor -- ^ self
  -> Tensor -- ^ grad
  -> IO Tensor
matrixExpBackward x0 x1 = C.binary atg_matrix_exp_backward x0 x1

-- |
-- > aten::matrix_power(Tensor self, int n) -> Tensor
matrixPower
  :: Tensor -- ^ self
  -> Int -- ^ n
  -> IO Tensor
matrixPower x0 x1 = C.run (C.returns C.aTensor atg_matrix_power `C.handle` x0 `C.int` x1)

-- |
-- > aten::matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)
matrixPowerOut
  :: Tensor -- ^ self
  -> Int -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
matrixPowerOut x0 x1 x2 = C.run (C.returns C.aTensor atg_matrix_power_out `C.handle` x0 `C.int` x1 `C.handle` x2)

-- |
-- > aten::max(Tensor self) -> Tensor
max
  :: Tensor -- ^ self
  -> IO Tensor
max x0 = C.unary atg_max x0

-- |
-- > aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
maxDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO (Tensor, Tensor)
maxDim x0 x1 = maxDimWith x0 x1 []

-- |
-- > aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
maxDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
maxDimWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_max_dim `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)
maxDimMax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ max
  -> Tensor -- ^ max_values
  -> IO (Tensor, Tensor)
maxDimMax x0 x1 x2 x3 = maxDimMaxWith x0 x1 x2 x3 []

-- |
-- > aten::max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)
maxDimMaxWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ max
  -> Tensor -- ^ max_values
  -> [Option '["keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
maxDimMaxWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_max_dim_max `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::max.other(Tensor self, Tensor other) -> Tensor
maxOther
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
maxOther x0 x1 = C.binary atg_max_other x0 x1

-- |
-- > aten::max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
maxOtherOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
maxOtherOut x0 x1 x2 = C.run (C.returns C.aTensor atg_max_other_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
maxPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
maxPool1d x0 x1 = maxPool1dWith x0 x1 []

-- |
-- > aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
maxPool1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO Tensor
maxPool1dWith x0 x1 o = C.run (C.returns C.aTensor atg_max_pool1d `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

-- |
-- > aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool1dWithIndices
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO (Tensor, Tensor)
maxPool1dWithIndices x0 x1 = maxPool1dWithIndicesWith x0 x1 []

-- |
-- > aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool1dWithIndicesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO (Tensor, Tensor)
maxPool1dWithIndicesWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_max_pool1d_with_indices `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

-- |
-- > aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
maxPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
maxPool2d x0 x1 = maxPool2dWith x0 x1 []

-- |
-- > aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
maxPool2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO Tensor
maxPool2dWith x0 x1 o = C.run (C.returns C.aTensor atg_max_pool2d `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

-- |
-- > aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
maxPool2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
maxPool2dBackward x0 x1 x2 = maxPool2dBackwardWith x0 x1 x2 []

-- |
-- > aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
maxPool2dBackwardWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO Tensor
maxPool2dBackwardWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_max_pool2d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

-- |
-- > aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool2dWithIndices
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO (Tensor, Tensor)
maxPool2dWithIndices x0 x1 = maxPool2dWithIndicesWith x0 x1 []

-- |
-- > aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool2dWithIndicesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO (Tensor, Tensor)
maxPool2dWithIndicesWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_max_pool2d_with_indices `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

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
  -> IO Tensor
maxPool2dWithIndicesBackward x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns C.aTensor atg_max_pool2d_with_indices_backward `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.ints` x5 `C.bool` x6 `C.handle` x7)

-- |
-- > aten::max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
maxPool2dWithIndicesBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> [Int] -- ^ dilation
  -> Bool -- ^ ceil_mode
  -> Tensor -- ^ indices
  -> Tensor -- ^ grad_input
  -> IO Tensor
maxPool2dWithIndicesBackwardGradInput x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns C.aTensor atg_max_pool2d_with_indices_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.ints` x5 `C.bool` x6 `C.handle` x7 `C.handle` x8)

-- |
-- > aten::max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
maxPool2dWithIndicesOut
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
maxPool2dWithIndicesOut x0 x1 x2 x3 = maxPool2dWithIndicesOutWith x0 x1 x2 x3 []

-- |
-- > aten::max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
maxPool2dWithIndicesOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> Tensor -- ^ indices
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO (Tensor, Tensor)
maxPool2dWithIndicesOutWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_max_pool2d_with_indices_out `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
maxPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
maxPool3d x0 x1 = maxPool3dWith x0 x1 []

-- |
-- > aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
maxPool3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO Tensor
maxPool3dWith x0 x1 o = C.run (C.returns C.aTensor atg_max_pool3d `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

-- |
-- > aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool3dWithIndices
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO (Tensor, Tensor)
maxPool3dWithIndices x0 x1 = maxPool3dWithIndicesWith x0 x1 []

-- |
-- > aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
maxPool3dWithIndicesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO (Tensor, Tensor)
maxPool3dWithIndicesWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_max_pool3d_with_indices `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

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
  -> IO Tensor
maxPool3dWithIndicesBackward x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns C.aTensor atg_max_pool3d_with_indices_backward `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.ints` x5 `C.bool` x6 `C.handle` x7)

-- |
-- > aten::max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
maxPool3dWithIndicesBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> [Int] -- ^ dilation
  -> Bool -- ^ ceil_mode
  -> Tensor -- ^ indices
  -> Tensor -- ^ grad_input
  -> IO Tensor
maxPool3dWithIndicesBackwardGradInput x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns C.aTensor atg_max_pool3d_with_indices_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.ints` x5 `C.bool` x6 `C.handle` x7 `C.handle` x8)

-- |
-- > aten::max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
maxPool3dWithIndicesOut
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
maxPool3dWithIndicesOut x0 x1 x2 x3 = maxPool3dWithIndicesOutWith x0 x1 x2 x3 []

-- |
-- > aten::max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
maxPool3dWithIndicesOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> Tensor -- ^ indices
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO (Tensor, Tensor)
maxPool3dWithIndicesOutWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_max_pool3d_with_indices_out `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
maxUnaryOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
maxUnaryOut x0 x1 = C.binary atg_max_unary_out x0 x1

-- |
-- > aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor
maxUnpool2d
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> [Int] -- ^ output_size
  -> IO Tensor
maxUnpool2d x0 x1 x2 = C.run (C.returns C.aTensor atg_max_unpool2d `C.handle` x0 `C.handle` x1 `C.ints` x2)

-- |
-- > aten::max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
maxUnpool2dOut
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> IO Tensor
maxUnpool2dOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_max_unpool2d_out `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor
maxUnpool3d
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> [Int] -- ^ output_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> IO Tensor
maxUnpool3d x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_max_unpool3d `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4)

-- |
-- > aten::max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding, *, Tensor(a!) out) -> Tensor(a!)
maxUnpool3dOut
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> [Int] -- ^ output_size
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> Tensor -- ^ out
  -> IO Tensor
maxUnpool3dOut x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_max_unpool3d_out `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.handle` x5)

-- |
-- > aten::maximum(Tensor self, Tensor other) -> Tensor
maximum
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
maximum x0 x1 = C.binary atg_maximum x0 x1

-- |
-- > aten::maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
maximumOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
maximumOut x0 x1 x2 = C.run (C.returns C.aTensor atg_maximum_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
mean
  :: Tensor -- ^ self
  -> IO Tensor
mean x0 = meanWith x0 []

-- |
-- > aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
meanWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
meanWith x0 o = C.run (C.returns C.aTensor atg_mean `C.handle` x0 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
meanDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> IO Tensor
meanDim x0 x1 = meanDimWith x0 x1 []

-- |
-- > aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
meanDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
meanDimWith x0 x1 o = C.run (C.returns C.aTensor atg_mean_dim `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr False 0 o) `C.maybeDtype` (O.at 1 o))

-- |
-- > aten::mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
meanDimOut
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
meanDimOut x0 x1 x2 = meanDimOutWith x0 x1 x2 []

-- |
-- > aten::mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
meanDimOutWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
meanDimOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_mean_dim_out `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr False 0 o) `C.maybeDtype` (O.at 1 o) `C.handle` x2)

-- |
-- > aten::mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
meanDtypeOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
meanDtypeOut x0 x1 = meanDtypeOutWith x0 x1 []

-- |
-- > aten::mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
meanDtypeOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
meanDtypeOutWith x0 x1 o = C.run (C.returns C.aTensor atg_mean_dtype_out `C.handle` x0 `C.maybeDtype` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::median(Tensor self) -> Tensor
median
  :: Tensor -- ^ self
  -> IO Tensor
median x0 = C.unary atg_median x0

-- |
-- > aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
medianDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO (Tensor, Tensor)
medianDim x0 x1 = medianDimWith x0 x1 []

-- |
-- > aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
medianDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
medianDimWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_median_dim `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
medianDimValues
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
medianDimValues x0 x1 x2 x3 = medianDimValuesWith x0 x1 x2 x3 []

-- |
-- > aten::median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
medianDimValuesWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> [Option '["keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
medianDimValuesWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_median_dim_values `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::meshgrid(Tensor[] tensors) -> Tensor[]
meshgrid
  :: [Tensor] -- ^ tensors
  -> IO [Tensor]
meshgrid x0 = C.run (C.returns C.someTensors atg_meshgrid `C.handles` x0)

-- |
-- > aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]
meshgridIndexing
  :: [Tensor] -- ^ tensors
  -> String -- ^ indexing
  -> IO [Tensor]
meshgridIndexing x0 x1 = C.run (C.returns C.someTensors atg_meshgrid_indexing `C.handles` x0 `C.string` x1)

-- |
-- > aten::min(Tensor self) -> Tensor
min
  :: Tensor -- ^ self
  -> IO Tensor
min x0 = C.unary atg_min x0

-- |
-- > aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
minDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO (Tensor, Tensor)
minDim x0 x1 = minDimWith x0 x1 []

-- |
-- > aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
minDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
minDimWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_min_dim `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)
minDimMin
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ min
  -> Tensor -- ^ min_indices
  -> IO (Tensor, Tensor)
minDimMin x0 x1 x2 x3 = minDimMinWith x0 x1 x2 x3 []

-- |
-- > aten::min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)
minDimMinWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ min
  -> Tensor -- ^ min_indices
  -> [Option '["keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
minDimMinWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_min_dim_min `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::min.other(Tensor self, Tensor other) -> Tensor
minOther
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
minOther x0 x1 = C.binary atg_min_other x0 x1

-- |
-- > aten::min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
minOtherOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
minOtherOut x0 x1 x2 = C.run (C.returns C.aTensor atg_min_other_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
minUnaryOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
minUnaryOut x0 x1 = C.binary atg_min_unary_out x0 x1

-- |
-- > aten::minimum(Tensor self, Tensor other) -> Tensor
minimum
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
minimum x0 x1 = C.binary atg_minimum x0 x1

-- |
-- > aten::minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
minimumOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
minimumOut x0 x1 x2 = C.run (C.returns C.aTensor atg_minimum_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::mish(Tensor self) -> Tensor
mish
  :: Tensor -- ^ self
  -> IO Tensor
mish x0 = C.unary atg_mish x0

-- |
-- > aten::mish_(Tensor(a!) self) -> Tensor(a!)
mish_
  :: Tensor -- ^ self
  -> IO Tensor
mish_ x0 = C.unary atg_mish_ x0

-- |
-- > aten::mish_backward(Tensor grad_output, Tensor self) -> Tensor
mishBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> IO Tensor
mishBackward x0 x1 = C.binary atg_mish_backward x0 x1

-- |
-- > aten::mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
mishOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
mishOut x0 x1 = C.binary atg_mish_out x0 x1

-- |
-- > aten::mm(Tensor self, Tensor mat2) -> Tensor
mm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> IO Tensor
mm x0 x1 = C.binary atg_mm x0 x1

-- |
-- > aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
mmDtype
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> IO Tensor
mmDtype x0 x1 x2 = C.run (C.returns C.aTensor atg_mm_dtype `C.handle` x0 `C.handle` x1 `C.value` x2)

-- |
-- > aten::mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)
mmDtypeOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Dtype -- ^ out_dtype
  -> Tensor -- ^ out
  -> IO Tensor
mmDtypeOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_mm_dtype_out `C.handle` x0 `C.handle` x1 `C.value` x2 `C.handle` x3)

-- |
-- > aten::mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
mmOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Tensor -- ^ out
  -> IO Tensor
mmOut x0 x1 x2 = C.run (C.returns C.aTensor atg_mm_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
mode
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
mode x0 = modeWith x0 []

-- |
-- > aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
modeWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
modeWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_mode `C.handle` x0 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
modeValues
  :: Tensor -- ^ self
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
modeValues x0 x1 x2 = modeValuesWith x0 x1 x2 []

-- |
-- > aten::mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
modeValuesWith
  :: Tensor -- ^ self
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
modeValuesWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_mode_values `C.handle` x0 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
moveaxis
  :: Tensor -- ^ self
  -> [Int] -- ^ source
  -> [Int] -- ^ destination
  -> IO Tensor
moveaxis x0 x1 x2 = C.run (C.returns C.aTensor atg_moveaxis `C.handle` x0 `C.ints` x1 `C.ints` x2)

-- |
-- > aten::moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)
moveaxisInt
  :: Tensor -- ^ self
  -> Int -- ^ source
  -> Int -- ^ destination
  -> IO Tensor
moveaxisInt x0 x1 x2 = C.run (C.returns C.aTensor atg_moveaxis_int `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
movedim
  :: Tensor -- ^ self
  -> [Int] -- ^ source
  -> [Int] -- ^ destination
  -> IO Tensor
movedim x0 x1 x2 = C.run (C.returns C.aTensor atg_movedim `C.handle` x0 `C.ints` x1 `C.ints` x2)

-- |
-- > aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)
movedimInt
  :: Tensor -- ^ self
  -> Int -- ^ source
  -> Int -- ^ destination
  -> IO Tensor
movedimInt x0 x1 x2 = C.run (C.returns C.aTensor atg_movedim_int `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
mseLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
mseLoss x0 x1 = mseLossWith x0 x1 []

-- |
-- > aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
mseLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction]]
  -> IO Tensor
mseLossWith x0 x1 o = C.run (C.returns C.aTensor atg_mse_loss `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o))

-- |
-- > aten::mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
mseLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> IO Tensor
mseLossBackward x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_mse_loss_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3)

-- |
-- > aten::mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)
mseLossBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Tensor -- ^ grad_input
  -> IO Tensor
mseLossBackwardGradInput x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_mse_loss_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3 `C.handle` x4)

-- |
-- > aten::mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
mseLossOut
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> IO Tensor
mseLossOut x0 x1 x2 = mseLossOutWith x0 x1 x2 []

-- |
-- > aten::mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
mseLossOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> [Option '["reduction" ::: Reduction]]
  -> IO Tensor
mseLossOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_mse_loss_out `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o) `C.handle` x2)

-- |
-- > aten::msort(Tensor self) -> Tensor
msort
  :: Tensor -- ^ self
  -> IO Tensor
msort x0 = C.unary atg_msort x0

-- |
-- > aten::msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
msortOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
msortOut x0 x1 = C.binary atg_msort_out x0 x1

-- |
-- > aten::mul.Tensor(Tensor self, Tensor other) -> Tensor
mul
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
mul x0 x1 = C.binary atg_mul x0 x1

-- |
-- > aten::mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
mul_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
mul_ x0 x1 = C.binary atg_mul_ x0 x1

-- |
-- > aten::mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
mulOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
mulOut x0 x1 x2 = C.run (C.returns C.aTensor atg_mul_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::mul.Scalar(Tensor self, Scalar other) -> Tensor
mulScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
mulScalar x0 x1 = C.run (C.returns C.aTensor atg_mul_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
mulScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
mulScalar_ x0 x1 = C.run (C.returns C.aTensor atg_mul_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor
multiMarginLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
multiMarginLoss x0 x1 = multiMarginLossWith x0 x1 []

-- |
-- > aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor
multiMarginLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["p" ::: Scalar, "margin" ::: Scalar, "weight" ::: Tensor, "reduction" ::: Reduction]]
  -> IO Tensor
multiMarginLossWith x0 x1 o = C.run (C.returns C.aTensor atg_multi_margin_loss `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.maybeHandle` (O.at 2 o) `C.reduction` (O.atOr (Reduction 1) 3 o))

-- |
-- > aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor
multiMarginLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Scalar -- ^ p
  -> Scalar -- ^ margin
  -> IO Tensor
multiMarginLossBackward x0 x1 x2 x3 x4 = multiMarginLossBackwardWith x0 x1 x2 x3 x4 []

-- |
-- > aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor
multiMarginLossBackwardWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Scalar -- ^ p
  -> Scalar -- ^ margin
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction]]
  -> IO Tensor
multiMarginLossBackwardWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_multi_margin_loss_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.scalar` x3 `C.scalar` x4 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o))

-- |
-- > aten::multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
multiMarginLossBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Scalar -- ^ p
  -> Scalar -- ^ margin
  -> Tensor -- ^ grad_input
  -> IO Tensor
multiMarginLossBackwardGradInput x0 x1 x2 x3 x4 x5 = multiMarginLossBackwardGradInputWith x0 x1 x2 x3 x4 x5 []

-- |
-- > aten::multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
multiMarginLossBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Scalar -- ^ p
  -> Scalar -- ^ margin
  -> Tensor -- ^ grad_input
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction]]
  -> IO Tensor
multiMarginLossBackwardGradInputWith x0 x1 x2 x3 x4 x5 o = C.run (C.returns C.aTensor atg_multi_margin_loss_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.scalar` x3 `C.scalar` x4 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.handle` x5)

-- |
-- > aten::multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
multiMarginLossOut
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> IO Tensor
multiMarginLossOut x0 x1 x2 = multiMarginLossOutWith x0 x1 x2 []

-- |
-- > aten::multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
multiMarginLossOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> [Option '["p" ::: Scalar, "margin" ::: Scalar, "weight" ::: Tensor, "reduction" ::: Reduction]]
  -> IO Tensor
multiMarginLossOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_multi_margin_loss_out `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.maybeHandle` (O.at 2 o) `C.reduction` (O.atOr (Reduction 1) 3 o) `C.handle` x2)

-- |
-- > aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
multilabelMarginLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
multilabelMarginLoss x0 x1 = multilabelMarginLossWith x0 x1 []

-- |
-- > aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
multilabelMarginLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction]]
  -> IO Tensor
multilabelMarginLossWith x0 x1 o = C.run (C.returns C.aTensor atg_multilabel_margin_loss `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o))

-- |
-- > aten::multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target) -> Tensor
multilabelMarginLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Tensor -- ^ is_target
  -> IO Tensor
multilabelMarginLossBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_multilabel_margin_loss_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3 `C.handle` x4)

-- |
-- > aten::multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)
multilabelMarginLossBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Tensor -- ^ is_target
  -> Tensor -- ^ grad_input
  -> IO Tensor
multilabelMarginLossBackwardGradInput x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_multilabel_margin_loss_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3 `C.handle` x4 `C.handle` x5)

-- |
-- > aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)
multilabelMarginLossForward
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> IO (Tensor, Tensor)
multilabelMarginLossForward x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_multilabel_margin_loss_forward `C.handle` x0 `C.handle` x1 `C.reduction` x2)

-- |
-- > aten::multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *, Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))
multilabelMarginLossForwardOutput
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Tensor -- ^ output
  -> Tensor -- ^ is_target
  -> IO (Tensor, Tensor)
multilabelMarginLossForwardOutput x0 x1 x2 x3 x4 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_multilabel_margin_loss_forward_output `C.handle` x0 `C.handle` x1 `C.reduction` x2 `C.handle` x3 `C.handle` x4)

-- |
-- > aten::multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
multilabelMarginLossOut
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> IO Tensor
multilabelMarginLossOut x0 x1 x2 = multilabelMarginLossOutWith x0 x1 x2 []

-- |
-- > aten::multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
multilabelMarginLossOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> [Option '["reduction" ::: Reduction]]
  -> IO Tensor
multilabelMarginLossOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_multilabel_margin_loss_out `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o) `C.handle` x2)

-- |
-- > aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor
multinomial
  :: Tensor -- ^ self
  -> Int -- ^ num_samples
  -> IO Tensor
multinomial x0 x1 = multinomialWith x0 x1 []

-- |
-- > aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor
multinomialWith
  :: Tensor -- ^ self
  -> Int -- ^ num_samples
  -> [Option '["replacement" ::: Bool, "generator" ::: Generator]]
  -> IO Tensor
multinomialWith x0 x1 o = C.run (C.returns C.aTensor atg_multinomial `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
multinomialOut
  :: Tensor -- ^ self
  -> Int -- ^ num_samples
  -> Tensor -- ^ out
  -> IO Tensor
multinomialOut x0 x1 x2 = multinomialOutWith x0 x1 x2 []

-- |
-- > aten::multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
multinomialOutWith
  :: Tensor -- ^ self
  -> Int -- ^ num_samples
  -> Tensor -- ^ out
  -> [Option '["replacement" ::: Bool, "generator" ::: Generator]]
  -> IO Tensor
multinomialOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_multinomial_out `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.maybeHandle` (O.at 1 o) `C.handle` x2)

-- |
-- > aten::multiply.Tensor(Tensor self, Tensor other) -> Tensor
multiply
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
multiply x0 x1 = C.binary atg_multiply x0 x1

-- |
-- > aten::multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
multiply_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
multiply_ x0 x1 = C.binary atg_multiply_ x0 x1

-- |
-- > aten::multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
multiplyOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
multiplyOut x0 x1 x2 = C.run (C.returns C.aTensor atg_multiply_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::multiply.Scalar(Tensor self, Scalar other) -> Tensor
multiplyScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
multiplyScalar x0 x1 = C.run (C.returns C.aTensor atg_multiply_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
multiplyScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
multiplyScalar_ x0 x1 = C.run (C.returns C.aTensor atg_multiply_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::mv(Tensor self, Tensor vec) -> Tensor
mv
  :: Tensor -- ^ self
  -> Tensor -- ^ vec
  -> IO Tensor
mv x0 x1 = C.binary atg_mv x0 x1

-- |
-- > aten::mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)
mvOut
  :: Tensor -- ^ self
  -> Tensor -- ^ vec
  -> Tensor -- ^ out
  -> IO Tensor
mvOut x0 x1 x2 = C.run (C.returns C.aTensor atg_mv_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::mvlgamma(Tensor self, int p) -> Tensor
mvlgamma
  :: Tensor -- ^ self
  -> Int -- ^ p
  -> IO Tensor
mvlgamma x0 x1 = C.run (C.returns C.aTensor atg_mvlgamma `C.handle` x0 `C.int` x1)

-- |
-- > aten::mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)
mvlgamma_
  :: Tensor -- ^ self
  -> Int -- ^ p
  -> IO Tensor
mvlgamma_ x0 x1 = C.run (C.returns C.aTensor atg_mvlgamma_ `C.handle` x0 `C.int` x1)

-- |
-- > aten::mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)
mvlgammaOut
  :: Tensor -- ^ self
  -> Int -- ^ p
  -> Tensor -- ^ out
  -> IO Tensor
mvlgammaOut x0 x1 x2 = C.run (C.returns C.aTensor atg_mvlgamma_out `C.handle` x0 `C.int` x1 `C.handle` x2)

-- |
-- > aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
nanToNum
  :: Tensor -- ^ self
  -> IO Tensor
nanToNum x0 = nanToNumWith x0 []

-- |
-- > aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
nanToNumWith
  :: Tensor -- ^ self
  -> [Option '["nan" ::: Double, "posinf" ::: Double, "neginf" ::: Double]]
  -> IO Tensor
nanToNumWith x0 o = C.run (C.returns C.aTensor atg_nan_to_num `C.handle` x0 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o))

-- |
-- > aten::nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)
nanToNum_
  :: Tensor -- ^ self
  -> IO Tensor
nanToNum_ x0 = nanToNumWith_ x0 []

-- |
-- > aten::nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)
nanToNumWith_
  :: Tensor -- ^ self
  -> [Option '["nan" ::: Double, "posinf" ::: Double, "neginf" ::: Double]]
  -> IO Tensor
nanToNumWith_ x0 o = C.run (C.returns C.aTensor atg_nan_to_num_ `C.handle` x0 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o))

-- |
-- > aten::nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)
nanToNumOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
nanToNumOut x0 x1 = nanToNumOutWith x0 x1 []

-- |
-- > aten::nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)
nanToNumOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["nan" ::: Double, "posinf" ::: Double, "neginf" ::: Double]]
  -> IO Tensor
nanToNumOutWith x0 x1 o = C.run (C.returns C.aTensor atg_nan_to_num_out `C.handle` x0 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
nanmean
  :: Tensor -- ^ self
  -> IO Tensor
nanmean x0 = nanmeanWith x0 []

-- |
-- > aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
nanmeanWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
nanmeanWith x0 o = C.run (C.returns C.aTensor atg_nanmean `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeDtype` (O.at 2 o))

-- |
-- > aten::nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
nanmeanOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
nanmeanOut x0 x1 = nanmeanOutWith x0 x1 []

-- |
-- > aten::nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
nanmeanOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
nanmeanOutWith x0 x1 o = C.run (C.returns C.aTensor atg_nanmean_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeDtype` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::nanmedian(Tensor self) -> Tensor
nanmedian
  :: Tensor -- ^ self
  -> IO Tensor
nanmedian x0 = C.unary atg_nanmedian x0

-- |
-- > aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
nanmedianDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO (Tensor, Tensor)
nanmedianDim x0 x1 = nanmedianDimWith x0 x1 []

-- |
-- > aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
nanmedianDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
nanmedianDimWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_nanmedian_dim `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
nanmedianDimValues
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
nanmedianDimValues x0 x1 x2 x3 = nanmedianDimValuesWith x0 x1 x2 x3 []

-- |
-- > aten::nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
nanmedianDimValuesWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> [Option '["keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
nanmedianDimValuesWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_nanmedian_dim_values `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
nanquantile
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> IO Tensor
nanquantile x0 x1 = nanquantileWith x0 x1 []

-- |
-- > aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
nanquantileWith
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> IO Tensor
nanquantileWith x0 x1 o = C.run (C.returns C.aTensor atg_nanquantile `C.handle` x0 `C.handle` x1 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
nanquantileOut
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> Tensor -- ^ out
  -> IO Tensor
nanquantileOut x0 x1 x2 = nanquantileOutWith x0 x1 x2 []

-- |
-- > aten::nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
nanquantileOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> IO Tensor
nanquantileOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_nanquantile_out `C.handle` x0 `C.handle` x1 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o) `C.handle` x2)

-- |
-- > aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
nanquantileScalar
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> IO Tensor
nanquantileScalar x0 x1 = nanquantileScalarWith x0 x1 []

-- |
-- > aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
nanquantileScalarWith
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> IO Tensor
nanquantileScalarWith x0 x1 o = C.run (C.returns C.aTensor atg_nanquantile_scalar `C.handle` x0 `C.value` x1 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
nanquantileScalarOut
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> Tensor -- ^ out
  -> IO Tensor
nanquantileScalarOut x0 x1 x2 = nanquantileScalarOutWith x0 x1 x2 []

-- |
-- > aten::nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
nanquantileScalarOutWith
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> IO Tensor
nanquantileScalarOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_nanquantile_scalar_out `C.handle` x0 `C.value` x1 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o) `C.handle` x2)

-- |
-- > aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
nansum
  :: Tensor -- ^ self
  -> IO Tensor
nansum x0 = nansumWith x0 []

-- |
-- > aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
nansumWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
nansumWith x0 o = C.run (C.returns C.aTensor atg_nansum `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeDtype` (O.at 2 o))

-- |
-- > aten::nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
nansumOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
nansumOut x0 x1 = nansumOutWith x0 x1 []

-- |
-- > aten::nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
nansumOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
nansumOutWith x0 x1 o = C.run (C.returns C.aTensor atg_nansum_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeDtype` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)
narrow
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int -- ^ start
  -> Int -- ^ length
  -> IO Tensor
narrow x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_narrow `C.handle` x0 `C.int` x1 `C.int` x2 `C.int` x3)

-- |
-- > aten::narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor
narrowCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int -- ^ start
  -> Int -- ^ length
  -> IO Tensor
narrowCopy x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_narrow_copy `C.handle` x0 `C.int` x1 `C.int` x2 `C.int` x3)

-- |
-- > aten::narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) -> Tensor(a!)
narrowCopyOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int -- ^ start
  -> Int -- ^ length
  -> Tensor -- ^ out
  -> IO Tensor
narrowCopyOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_narrow_copy_out `C.handle` x0 `C.int` x1 `C.int` x2 `C.int` x3 `C.handle` x4)

-- |
-- > aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)
narrowTensor
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ start
  -> Int -- ^ length
  -> IO Tensor
narrowTensor x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_narrow_tensor `C.handle` x0 `C.int` x1 `C.handle` x2 `C.int` x3)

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
  -> IO (Tensor, Tensor, Tensor)
nativeBatchNorm x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_native_batch_norm `C.handle` x0 `C.maybeHandle` x1 `C.maybeHandle` x2 `C.maybeHandle` x3 `C.maybeHandle` x4 `C.bool` x5 `C.value` x6 `C.value` x7)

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
  -> IO (Tensor, Tensor, Tensor)
nativeBatchNormBackward x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_native_batch_norm_backward `C.handle` x0 `C.handle` x1 `C.maybeHandle` x2 `C.maybeHandle` x3 `C.maybeHandle` x4 `C.maybeHandle` x5 `C.maybeHandle` x6 `C.bool` x7 `C.value` x8 `C.bools` x9)

-- |
-- > aten::native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))
nativeBatchNormOut
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Bool -- ^ training
  -> Double -- ^ momentum
  -> Double -- ^ eps
  -> Tensor -- ^ out
  -> Tensor -- ^ save_mean
  -> Tensor -- ^ save_invstd
  -> IO (Tensor, Tensor, Tensor)
nativeBatchNormOut x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_native_batch_norm_out `C.handle` x0 `C.maybeHandle` x1 `C.maybeHandle` x2 `C.maybeHandle` x3 `C.maybeHandle` x4 `C.bool` x5 `C.value` x6 `C.value` x7 `C.handle` x8 `C.handle` x9 `C.handle` x10)

-- |
-- > aten::native_channel_shuffle(Tensor self, SymInt groups) -> Tensor
nativeChannelShuffle
  :: Tensor -- ^ self
  -> Int -- ^ groups
  -> IO Tensor
nativeChannelShuffle x0 x1 = C.run (C.returns C.aTensor atg_native_channel_shuffle `C.handle` x0 `C.int` x1)

-- |
-- > aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)
nativeDropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Maybe Bool -- ^ train
  -> IO (Tensor, Tensor)
nativeDropout x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_native_dropout `C.handle` x0 `C.value` x1 `C.maybeBool` x2)

-- |
-- > aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor
nativeDropoutBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ mask
  -> Double -- ^ scale
  -> IO Tensor
nativeDropoutBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_native_dropout_backward `C.handle` x0 `C.handle` x1 `C.value` x2)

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
  -> IO (Tensor, Tensor, Tensor)
nativeGroupNorm x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_native_group_norm `C.handle` x0 `C.maybeHandle` x1 `C.maybeHandle` x2 `C.int` x3 `C.int` x4 `C.int` x5 `C.int` x6 `C.value` x7)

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
  -> IO (Tensor, Tensor, Tensor)
nativeGroupNormBackward x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_native_group_norm_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.maybeHandle` x4 `C.int` x5 `C.int` x6 `C.int` x7 `C.int` x8 `C.bools` x9)

-- |
-- > aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)
nativeLayerNorm
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Double -- ^ eps
  -> IO (Tensor, Tensor, Tensor)
nativeLayerNorm x0 x1 x2 x3 x4 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_native_layer_norm `C.handle` x0 `C.ints` x1 `C.maybeHandle` x2 `C.maybeHandle` x3 `C.value` x4)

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
  -> IO (Tensor, Tensor, Tensor)
nativeLayerNormBackward x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_native_layer_norm_backward `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.handle` x3 `C.handle` x4 `C.maybeHandle` x5 `C.maybeHandle` x6 `C.bools` x7)

-- |
-- > aten::native_norm(Tensor self, Scalar p=2) -> Tensor
nativeNorm
  :: Tensor -- ^ self
  -> IO Tensor
nativeNorm x0 = nativeNormWith x0 []

-- |
-- > aten::native_norm(Tensor self, Scalar p=2) -> Tensor
nativeNormWith
  :: Tensor -- ^ self
  -> [Option '["p" ::: Scalar]]
  -> IO Tensor
nativeNormWith x0 o = C.run (C.returns C.aTensor atg_native_norm `C.handle` x0 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype) -> Tensor
nativeNormScalaroptDimDtype
  :: Tensor -- ^ self
  -> Maybe Scalar -- ^ p
  -> [Int] -- ^ dim
  -> Bool -- ^ keepdim
  -> Maybe Dtype -- ^ dtype
  -> IO Tensor
nativeNormScalaroptDimDtype x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_native_norm_scalaropt_dim_dtype `C.handle` x0 `C.maybeScalar` x1 `C.ints` x2 `C.bool` x3 `C.maybeDtype` x4)

-- |
-- > aten::ne.Tensor(Tensor self, Tensor other) -> Tensor
ne
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
ne x0 x1 = C.binary atg_ne x0 x1

-- |
-- > aten::ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
ne_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
ne_ x0 x1 = C.binary atg_ne_ x0 x1

-- |
-- > aten::ne.Scalar(Tensor self, Scalar other) -> Tensor
neScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
neScalar x0 x1 = C.run (C.returns C.aTensor atg_ne_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
neScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
neScalar_ x0 x1 = C.run (C.returns C.aTensor atg_ne_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
neScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
neScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_ne_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
neTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
neTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_ne_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::neg(Tensor self) -> Tensor
neg
  :: Tensor -- ^ self
  -> IO Tensor
neg x0 = C.unary atg_neg x0

-- |
-- > aten::neg_(Tensor(a!) self) -> Tensor(a!)
neg_
  :: Tensor -- ^ self
  -> IO Tensor
neg_ x0 = C.unary atg_neg_ x0

-- |
-- > aten::neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
negOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
negOut x0 x1 = C.binary atg_neg_out x0 x1

-- |
-- > aten::negative(Tensor self) -> Tensor
negative
  :: Tensor -- ^ self
  -> IO Tensor
negative x0 = C.unary atg_negative x0

-- |
-- > aten::negative_(Tensor(a!) self) -> Tensor(a!)
negative_
  :: Tensor -- ^ self
  -> IO Tensor
negative_ x0 = C.unary atg_negative_ x0

-- |
-- > aten::negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
negativeOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
negativeOut x0 x1 = C.binary atg_negative_out x0 x1

-- |
-- > aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor
nestedToPaddedTensor
  :: Tensor -- ^ self
  -> Double -- ^ padding
  -> IO Tensor
nestedToPaddedTensor x0 x1 = nestedToPaddedTensorWith x0 x1 []

-- |
-- > aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor
nestedToPaddedTensorWith
  :: Tensor -- ^ self
  -> Double -- ^ padding
  -> [Option '["outputSize" ::: [Int]]]
  -> IO Tensor
nestedToPaddedTensorWith x0 x1 o = C.run (C.returns C.aTensor atg_nested_to_padded_tensor `C.handle` x0 `C.value` x1 `C.maybeInts` (O.at 0 o))

-- |
-- > aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newEmpty
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
newEmpty x0 x1 = newEmptyWith x0 x1 []

-- |
-- > aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newEmptyWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
newEmptyWith x0 x1 o = C.run (C.returns C.aTensor atg_new_empty `C.handle` x0 `C.ints` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newEmptyStrided
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> IO Tensor
newEmptyStrided x0 x1 x2 = newEmptyStridedWith x0 x1 x2 []

-- |
-- > aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newEmptyStridedWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Int] -- ^ stride
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
newEmptyStridedWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_new_empty_strided `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newFull
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Scalar -- ^ fill_value
  -> IO Tensor
newFull x0 x1 x2 = newFullWith x0 x1 x2 []

-- |
-- > aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newFullWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Scalar -- ^ fill_value
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
newFullWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_new_full `C.handle` x0 `C.ints` x1 `C.scalar` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newOnes
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
newOnes x0 x1 = newOnesWith x0 x1 []

-- |
-- > aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newOnesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
newOnesWith x0 x1 o = C.run (C.returns C.aTensor atg_new_ones `C.handle` x0 `C.ints` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newZeros
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
newZeros x0 x1 = newZerosWith x0 x1 []

-- |
-- > aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
newZerosWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
newZerosWith x0 x1 o = C.run (C.returns C.aTensor atg_new_zeros `C.handle` x0 `C.ints` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::nextafter(Tensor self, Tensor other) -> Tensor
nextafter
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
nextafter x0 x1 = C.binary atg_nextafter x0 x1

-- |
-- > aten::nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)
nextafter_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
nextafter_ x0 x1 = C.binary atg_nextafter_ x0 x1

-- |
-- > aten::nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
nextafterOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
nextafterOut x0 x1 x2 = C.run (C.returns C.aTensor atg_nextafter_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
nllLoss x0 x1 = nllLossWith x0 x1 []

-- |
-- > aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int]]
  -> IO Tensor
nllLossWith x0 x1 o = C.run (C.returns C.aTensor atg_nll_loss `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.int` (O.atOr (-100) 2 o))

-- |
-- > aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLoss2d
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
nllLoss2d x0 x1 = nllLoss2dWith x0 x1 []

-- |
-- > aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLoss2dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int]]
  -> IO Tensor
nllLoss2dWith x0 x1 o = C.run (C.returns C.aTensor atg_nll_loss2d `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.int` (O.atOr (-100) 2 o))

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
  -> IO Tensor
nllLoss2dBackward x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns C.aTensor atg_nll_loss2d_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` x3 `C.reduction` x4 `C.int` x5 `C.handle` x6)

-- |
-- > aten::nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)
nllLoss2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> Tensor -- ^ total_weight
  -> Tensor -- ^ grad_input
  -> IO Tensor
nllLoss2dBackwardGradInput x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns C.aTensor atg_nll_loss2d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` x3 `C.reduction` x4 `C.int` x5 `C.handle` x6 `C.handle` x7)

-- |
-- > aten::nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
nllLoss2dForward
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> IO (Tensor, Tensor)
nllLoss2dForward x0 x1 x2 x3 x4 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_nll_loss2d_forward `C.handle` x0 `C.handle` x1 `C.maybeHandle` x2 `C.reduction` x3 `C.int` x4)

-- |
-- > aten::nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))
nllLoss2dForwardOutput
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> Tensor -- ^ output
  -> Tensor -- ^ total_weight
  -> IO (Tensor, Tensor)
nllLoss2dForwardOutput x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_nll_loss2d_forward_output `C.handle` x0 `C.handle` x1 `C.maybeHandle` x2 `C.reduction` x3 `C.int` x4 `C.handle` x5 `C.handle` x6)

-- |
-- > aten::nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
nllLoss2dOut
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> IO Tensor
nllLoss2dOut x0 x1 x2 = nllLoss2dOutWith x0 x1 x2 []

-- |
-- > aten::nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
nllLoss2dOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int]]
  -> IO Tensor
nllLoss2dOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_nll_loss2d_out `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.int` (O.atOr (-100) 2 o) `C.handle` x2)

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
  -> IO Tensor
nllLossBackward x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns C.aTensor atg_nll_loss_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` x3 `C.reduction` x4 `C.int` x5 `C.handle` x6)

-- |
-- > aten::nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)
nllLossBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> Tensor -- ^ total_weight
  -> Tensor -- ^ grad_input
  -> IO Tensor
nllLossBackwardGradInput x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns C.aTensor atg_nll_loss_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` x3 `C.reduction` x4 `C.int` x5 `C.handle` x6 `C.handle` x7)

-- |
-- > aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
nllLossForward
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> IO (Tensor, Tensor)
nllLossForward x0 x1 x2 x3 x4 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_nll_loss_forward `C.handle` x0 `C.handle` x1 `C.maybeHandle` x2 `C.reduction` x3 `C.int` x4)

-- |
-- > aten::nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))
nllLossForwardOutput
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Maybe Tensor -- ^ weight
  -> Reduction -- ^ reduction
  -> Int -- ^ ignore_index
  -> Tensor -- ^ output
  -> Tensor -- ^ total_weight
  -> IO (Tensor, Tensor)
nllLossForwardOutput x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_nll_loss_forward_output `C.handle` x0 `C.handle` x1 `C.maybeHandle` x2 `C.reduction` x3 `C.int` x4 `C.handle` x5 `C.handle` x6)

-- |
-- > aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLossNd
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
nllLossNd x0 x1 = nllLossNdWith x0 x1 []

-- |
-- > aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
nllLossNdWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int]]
  -> IO Tensor
nllLossNdWith x0 x1 o = C.run (C.returns C.aTensor atg_nll_loss_nd `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.int` (O.atOr (-100) 2 o))

-- |
-- > aten::nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
nllLossOut
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> IO Tensor
nllLossOut x0 x1 x2 = nllLossOutWith x0 x1 x2 []

-- |
-- > aten::nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
nllLossOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> [Option '["weight" ::: Tensor, "reduction" ::: Reduction, "ignoreIndex" ::: Int]]
  -> IO Tensor
nllLossOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_nll_loss_out `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o) `C.int` (O.atOr (-100) 2 o) `C.handle` x2)

-- |
-- > aten::nonzero(Tensor self) -> Tensor
nonzero
  :: Tensor -- ^ self
  -> IO Tensor
nonzero x0 = C.unary atg_nonzero x0

-- |
-- > aten::nonzero_numpy(Tensor self) -> Tensor[]
nonzeroNumpy
  :: Tensor -- ^ self
  -> IO [Tensor]
nonzeroNumpy x0 = C.run (C.returns C.someTensors atg_nonzero_numpy `C.handle` x0)

-- |
-- > aten::nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
nonzeroOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
nonzeroOut x0 x1 = C.binary atg_nonzero_out x0 x1

-- |
-- > aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
nonzeroStatic
  :: Tensor -- ^ self
  -> Int -- ^ size
  -> IO Tensor
nonzeroStatic x0 x1 = nonzeroStaticWith x0 x1 []

-- |
-- > aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
nonzeroStaticWith
  :: Tensor -- ^ self
  -> Int -- ^ size
  -> [Option '["fillValue" ::: Int]]
  -> IO Tensor
nonzeroStaticWith x0 x1 o = C.run (C.returns C.aTensor atg_nonzero_static `C.handle` x0 `C.int` x1 `C.int` (O.atOr (-1) 0 o))

-- |
-- > aten::nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)
nonzeroStaticOut
  :: Tensor -- ^ self
  -> Int -- ^ size
  -> Tensor -- ^ out
  -> IO Tensor
nonzeroStaticOut x0 x1 x2 = nonzeroStaticOutWith x0 x1 x2 []

-- |
-- > aten::nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)
nonzeroStaticOutWith
  :: Tensor -- ^ self
  -> Int -- ^ size
  -> Tensor -- ^ out
  -> [Option '["fillValue" ::: Int]]
  -> IO Tensor
nonzeroStaticOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_nonzero_static_out `C.handle` x0 `C.int` x1 `C.int` (O.atOr (-1) 0 o) `C.handle` x2)

-- |
-- > aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor
norm
  :: Tensor -- ^ self
  -> IO Tensor
norm x0 = normWith x0 []

-- |
-- > aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor
normWith
  :: Tensor -- ^ self
  -> [Option '["p" ::: Scalar]]
  -> IO Tensor
normWith x0 o = C.run (C.returns C.aTensor atg_norm `C.handle` x0 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor
normDim
  :: Tensor -- ^ self
  -> Maybe Scalar -- ^ p
  -> [Int] -- ^ dim
  -> IO Tensor
normDim x0 x1 x2 = normDimWith x0 x1 x2 []

-- |
-- > aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor
normDimWith
  :: Tensor -- ^ self
  -> Maybe Scalar -- ^ p
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
normDimWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_norm_dim `C.handle` x0 `C.maybeScalar` x1 `C.ints` x2 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor
normDimDtype
  :: Tensor -- ^ self
  -> Maybe Scalar -- ^ p
  -> [Int] -- ^ dim
  -> Bool -- ^ keepdim
  -> Dtype -- ^ dtype
  -> IO Tensor
normDimDtype x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_norm_dim_dtype `C.handle` x0 `C.maybeScalar` x1 `C.ints` x2 `C.bool` x3 `C.value` x4)

-- |
-- > aten::norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)
normDimDtypeOut
  :: Tensor -- ^ self
  -> Maybe Scalar -- ^ p
  -> [Int] -- ^ dim
  -> Bool -- ^ keepdim
  -> Dtype -- ^ dtype
  -> Tensor -- ^ out
  -> IO Tensor
normDimDtypeOut x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_norm_dim_dtype_out `C.handle` x0 `C.maybeScalar` x1 `C.ints` x2 `C.bool` x3 `C.value` x4 `C.handle` x5)

-- |
-- > aten::norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
normDimOut
  :: Tensor -- ^ self
  -> Maybe Scalar -- ^ p
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
normDimOut x0 x1 x2 x3 = normDimOutWith x0 x1 x2 x3 []

-- |
-- > aten::norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
normDimOutWith
  :: Tensor -- ^ self
  -> Maybe Scalar -- ^ p
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
normDimOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_norm_dim_out `C.handle` x0 `C.maybeScalar` x1 `C.ints` x2 `C.bool` (O.atOr False 0 o) `C.handle` x3)

-- |
-- > aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor
normDtype
  :: Tensor -- ^ self
  -> Maybe Scalar -- ^ p
  -> Dtype -- ^ dtype
  -> IO Tensor
normDtype x0 x1 x2 = C.run (C.returns C.aTensor atg_norm_dtype `C.handle` x0 `C.maybeScalar` x1 `C.value` x2)

-- |
-- > aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor
normExceptDim
  :: Tensor -- ^ v
  -> IO Tensor
normExceptDim x0 = normExceptDimWith x0 []

-- |
-- > aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor
normExceptDimWith
  :: Tensor -- ^ v
  -> [Option '["pow" ::: Int, "dim" ::: Int]]
  -> IO Tensor
normExceptDimWith x0 o = C.run (C.returns C.aTensor atg_norm_except_dim `C.handle` x0 `C.int` (O.atOr 2 0 o) `C.int` (O.atOr 0 1 o))

-- |
-- > aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
normal
  :: Tensor -- ^ mean
  -> IO Tensor
normal x0 = normalWith x0 []

-- |
-- > aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
normalWith
  :: Tensor -- ^ mean
  -> [Option '["std" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
normalWith x0 o = C.run (C.returns C.aTensor atg_normal `C.handle` x0 `C.value` (O.atOr 1.0 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)
normal_
  :: Tensor -- ^ self
  -> IO Tensor
normal_ x0 = normalWith_ x0 []

-- |
-- > aten::normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)
normalWith_
  :: Tensor -- ^ self
  -> [Option '["mean" ::: Double, "std" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
normalWith_ x0 o = C.run (C.returns C.aTensor atg_normal_ `C.handle` x0 `C.value` (O.atOr 0.0 0 o) `C.value` (O.atOr 1.0 1 o) `C.maybeHandle` (O.at 2 o))

-- |
-- > aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
normalFloatFloat
  :: Double -- ^ mean
  -> Double -- ^ std
  -> [Int] -- ^ size
  -> IO Tensor
normalFloatFloat x0 x1 x2 = normalFloatFloatWith x0 x1 x2 []

-- |
-- > aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
normalFloatFloatWith
  :: Double -- ^ mean
  -> Double -- ^ std
  -> [Int] -- ^ size
  -> [Option '["generator" ::: Generator, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
normalFloatFloatWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_normal_float_float `C.value` x0 `C.value` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
normalFloatFloatOut
  :: Double -- ^ mean
  -> Double -- ^ std
  -> [Int] -- ^ size
  -> Tensor -- ^ out
  -> IO Tensor
normalFloatFloatOut x0 x1 x2 x3 = normalFloatFloatOutWith x0 x1 x2 x3 []

-- |
-- > aten::normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
normalFloatFloatOutWith
  :: Double -- ^ mean
  -> Double -- ^ std
  -> [Int] -- ^ size
  -> Tensor -- ^ out
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
normalFloatFloatOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_normal_float_float_out `C.value` x0 `C.value` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.handle` x3)

-- |
-- > aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
normalFloatTensor
  :: Double -- ^ mean
  -> Tensor -- ^ std
  -> IO Tensor
normalFloatTensor x0 x1 = normalFloatTensorWith x0 x1 []

-- |
-- > aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
normalFloatTensorWith
  :: Double -- ^ mean
  -> Tensor -- ^ std
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
normalFloatTensorWith x0 x1 o = C.run (C.returns C.aTensor atg_normal_float_tensor `C.value` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
normalFloatTensorOut
  :: Double -- ^ mean
  -> Tensor -- ^ std
  -> Tensor -- ^ out
  -> IO Tensor
normalFloatTensorOut x0 x1 x2 = normalFloatTensorOutWith x0 x1 x2 []

-- |
-- > aten::normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
normalFloatTensorOutWith
  :: Double -- ^ mean
  -> Tensor -- ^ std
  -> Tensor -- ^ out
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
normalFloatTensorOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_normal_float_tensor_out `C.value` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor
normalFunctional
  :: Tensor -- ^ self
  -> IO Tensor
normalFunctional x0 = normalFunctionalWith x0 []

-- |
-- > aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor
normalFunctionalWith
  :: Tensor -- ^ self
  -> [Option '["mean" ::: Double, "std" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
normalFunctionalWith x0 o = C.run (C.returns C.aTensor atg_normal_functional `C.handle` x0 `C.value` (O.atOr 0.0 0 o) `C.value` (O.atOr 1.0 1 o) `C.maybeHandle` (O.at 2 o))

-- |
-- > aten::normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
normalTensorFloatOut
  :: Tensor -- ^ mean
  -> Tensor -- ^ out
  -> IO Tensor
normalTensorFloatOut x0 x1 = normalTensorFloatOutWith x0 x1 []

-- |
-- > aten::normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
normalTensorFloatOutWith
  :: Tensor -- ^ mean
  -> Tensor -- ^ out
  -> [Option '["std" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
normalTensorFloatOutWith x0 x1 o = C.run (C.returns C.aTensor atg_normal_tensor_float_out `C.handle` x0 `C.value` (O.atOr 1.0 0 o) `C.maybeHandle` (O.at 1 o) `C.handle` x1)

-- |
-- > aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
normalTensorTensor
  :: Tensor -- ^ mean
  -> Tensor -- ^ std
  -> IO Tensor
normalTensorTensor x0 x1 = normalTensorTensorWith x0 x1 []

-- |
-- > aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
normalTensorTensorWith
  :: Tensor -- ^ mean
  -> Tensor -- ^ std
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
normalTensorTensorWith x0 x1 o = C.run (C.returns C.aTensor atg_normal_tensor_tensor `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
normalTensorTensorOut
  :: Tensor -- ^ mean
  -> Tensor -- ^ std
  -> Tensor -- ^ out
  -> IO Tensor
normalTensorTensorOut x0 x1 x2 = normalTensorTensorOutWith x0 x1 x2 []

-- |
-- > aten::normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
normalTensorTensorOutWith
  :: Tensor -- ^ mean
  -> Tensor -- ^ std
  -> Tensor -- ^ out
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
normalTensorTensorOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_normal_tensor_tensor_out `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::not_equal.Tensor(Tensor self, Tensor other) -> Tensor
notEqual
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
notEqual x0 x1 = C.binary atg_not_equal x0 x1

-- |
-- > aten::not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
notEqual_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
notEqual_ x0 x1 = C.binary atg_not_equal_ x0 x1

-- |
-- > aten::not_equal.Scalar(Tensor self, Scalar other) -> Tensor
notEqualScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
notEqualScalar x0 x1 = C.run (C.returns C.aTensor atg_not_equal_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
notEqualScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
notEqualScalar_ x0 x1 = C.run (C.returns C.aTensor atg_not_equal_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
notEqualScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
notEqualScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_not_equal_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
notEqualTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
notEqualTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_not_equal_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor
nuclearNorm
  :: Tensor -- ^ self
  -> IO Tensor
nuclearNorm x0 = nuclearNormWith x0 []

-- |
-- > aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor
nuclearNormWith
  :: Tensor -- ^ self
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
nuclearNormWith x0 o = C.run (C.returns C.aTensor atg_nuclear_norm `C.handle` x0 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor
nuclearNormDim
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> IO Tensor
nuclearNormDim x0 x1 = nuclearNormDimWith x0 x1 []

-- |
-- > aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor
nuclearNormDimWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
nuclearNormDimWith x0 x1 o = C.run (C.returns C.aTensor atg_nuclear_norm_dim `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
nuclearNormDimOut
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
nuclearNormDimOut x0 x1 x2 = nuclearNormDimOutWith x0 x1 x2 []

-- |
-- > aten::nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
nuclearNormDimOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
nuclearNormDimOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_nuclear_norm_dim_out `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
nuclearNormOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
nuclearNormOut x0 x1 = nuclearNormOutWith x0 x1 []

-- |
-- > aten::nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
nuclearNormOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
nuclearNormOutWith x0 x1 o = C.run (C.returns C.aTensor atg_nuclear_norm_out `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.handle` x1)

-- |
-- > aten::numel(Tensor self) -> int
numel
  :: Tensor -- ^ self
  -> IO Int
numel x0 = C.run (C.returns C.anInt atg_numel `C.handle` x0)

-- |
-- > aten::numpy_T(Tensor(a) self) -> Tensor(a)
numpyT
  :: Tensor -- ^ self
  -> IO Tensor
numpyT x0 = C.unary atg_numpy_T x0

-- |
-- > aten::one_hot(Tensor self, int num_classes=-1) -> Tensor
oneHot
  :: Tensor -- ^ self
  -> IO Tensor
oneHot x0 = oneHotWith x0 []

-- |
-- > aten::one_hot(Tensor self, int num_classes=-1) -> Tensor
oneHotWith
  :: Tensor -- ^ self
  -> [Option '["numClasses" ::: Int]]
  -> IO Tensor
oneHotWith x0 o = C.run (C.returns C.aTensor atg_one_hot `C.handle` x0 `C.int` (O.atOr (-1) 0 o))

-- |
-- > aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
ones
  :: [Int] -- ^ size
  -> IO Tensor
ones x0 = onesWith x0 []

-- |
-- > aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
onesWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
onesWith x0 o = C.run (C.returns C.aTensor atg_ones `C.ints` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
onesLike
  :: Tensor -- ^ self
  -> IO Tensor
onesLike x0 = onesLikeWith x0 []

-- |
-- > aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
onesLikeWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
onesLikeWith x0 o = C.run (C.returns C.aTensor atg_ones_like `C.handle` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
onesOut
  :: [Int] -- ^ size
  -> Tensor -- ^ out
  -> IO Tensor
onesOut x0 x1 = C.run (C.returns C.aTensor atg_ones_out `C.ints` x0 `C.handle` x1)

-- |
-- > aten::orgqr(Tensor self, Tensor input2) -> Tensor
orgqr
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> IO Tensor
orgqr x0 x1 = C.binary atg_orgqr x0 x1

-- |
-- > aten::orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)
orgqrOut
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor -- ^ out
  -> IO Tensor
orgqrOut x0 x1 x2 = C.run (C.returns C.aTensor atg_orgqr_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor
ormqr
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor -- ^ input3
  -> IO Tensor
ormqr x0 x1 x2 = ormqrWith x0 x1 x2 []

-- |
-- > aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor
ormqrWith
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor -- ^ input3
  -> [Option '["left" ::: Bool, "transpose" ::: Bool]]
  -> IO Tensor
ormqrWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_ormqr `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)
ormqrOut
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor -- ^ input3
  -> Tensor -- ^ out
  -> IO Tensor
ormqrOut x0 x1 x2 x3 = ormqrOutWith x0 x1 x2 x3 []

-- |
-- > aten::ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)
ormqrOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ input2
  -> Tensor -- ^ input3
  -> Tensor -- ^ out
  -> [Option '["left" ::: Bool, "transpose" ::: Bool]]
  -> IO Tensor
ormqrOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_ormqr_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x3)

-- |
-- > aten::outer(Tensor self, Tensor vec2) -> Tensor
outer
  :: Tensor -- ^ self
  -> Tensor -- ^ vec2
  -> IO Tensor
outer x0 x1 = C.binary atg_outer x0 x1

-- |
-- > aten::outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)
outerOut
  :: Tensor -- ^ self
  -> Tensor -- ^ vec2
  -> Tensor -- ^ out
  -> IO Tensor
outerOut x0 x1 x2 = C.run (C.returns C.aTensor atg_outer_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::output_nr(Tensor self) -> int
outputNr
  :: Tensor -- ^ self
  -> IO Int
outputNr x0 = C.run (C.returns C.anInt atg_output_nr `C.handle` x0)
