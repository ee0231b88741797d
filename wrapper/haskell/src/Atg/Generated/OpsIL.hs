-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Ops.
module Atg.Generated.OpsIL where

import qualified Atg.Call as C
import Atg.Generated.RawOps
import Atg.Internal.OperatorTypes
import qualified Atg.Internal.Option as O

-- |
-- > aten::i0(Tensor self) -> Tensor
i0
  :: Tensor -- ^ self
  -> IO Tensor
i0 x0 = C.unary atg_i0 x0

-- |
-- > aten::i0_(Tensor(a!) self) -> Tensor(a!)
i0_
  :: Tensor -- ^ self
  -> IO Tensor
i0_ x0 = C.unary atg_i0_ x0

-- |
-- > aten::i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
i0Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
i0Out x0 x1 = C.binary atg_i0_out x0 x1

-- |
-- > aten::igamma(Tensor self, Tensor other) -> Tensor
igamma
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
igamma x0 x1 = C.binary atg_igamma x0 x1

-- |
-- > aten::igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)
igamma_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
igamma_ x0 x1 = C.binary atg_igamma_ x0 x1

-- |
-- > aten::igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
igammaOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
igammaOut x0 x1 x2 = C.run (C.returns C.aTensor atg_igamma_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::igammac(Tensor self, Tensor other) -> Tensor
igammac
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
igammac x0 x1 = C.binary atg_igammac x0 x1

-- |
-- > aten::igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)
igammac_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
igammac_ x0 x1 = C.binary atg_igammac_ x0 x1

-- |
-- > aten::igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
igammacOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
igammacOut x0 x1 x2 = C.run (C.returns C.aTensor atg_igammac_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
im2col
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ dilation
  -> [Int] -- ^ padding
  -> [Int] -- ^ stride
  -> IO Tensor
im2col x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_im2col `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4)

-- |
-- > aten::im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)
im2colOut
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ dilation
  -> [Int] -- ^ padding
  -> [Int] -- ^ stride
  -> Tensor -- ^ out
  -> IO Tensor
im2colOut x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_im2col_out `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.ints` x3 `C.ints` x4 `C.handle` x5)

-- |
-- > aten::imag(Tensor(a) self) -> Tensor(a)
imag
  :: Tensor -- ^ self
  -> IO Tensor
imag x0 = C.unary atg_imag x0

-- |
-- > aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
index
  :: Tensor -- ^ self
  -> [Maybe Tensor] -- ^ indices
  -> IO Tensor
index x0 x1 = C.run (C.returns C.aTensor atg_index `C.handle` x0 `C.optionalHandles` x1)

-- |
-- > aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
indexAdd
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> IO Tensor
indexAdd x0 x1 x2 x3 = indexAddWith x0 x1 x2 x3 []

-- |
-- > aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
indexAddWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
indexAddWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_index_add `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)
indexAdd_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> IO Tensor
indexAdd_ x0 x1 x2 x3 = indexAddWith_ x0 x1 x2 x3 []

-- |
-- > aten::index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)
indexAddWith_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
indexAddWith_ x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_index_add_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
indexAddOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> Tensor -- ^ out
  -> IO Tensor
indexAddOut x0 x1 x2 x3 x4 = indexAddOutWith x0 x1 x2 x3 x4 []

-- |
-- > aten::index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
indexAddOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> Tensor -- ^ out
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
indexAddOutWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_index_add_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.maybeScalar` (O.at 0 o) `C.handle` x4)

-- |
-- > aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor
indexCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> IO Tensor
indexCopy x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_index_copy `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)
indexCopy_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> IO Tensor
indexCopy_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_index_copy_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) -> Tensor(a!)
indexCopyOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> Tensor -- ^ out
  -> IO Tensor
indexCopyOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_index_copy_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4)

-- |
-- > aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
indexFill
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Scalar -- ^ value
  -> IO Tensor
indexFill x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_index_fill `C.handle` x0 `C.int` x1 `C.handle` x2 `C.scalar` x3)

-- |
-- > aten::index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
indexFill_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Scalar -- ^ value
  -> IO Tensor
indexFill_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_index_fill_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.scalar` x3)

-- |
-- > aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor
indexFillIntTensor
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ value
  -> IO Tensor
indexFillIntTensor x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_index_fill_int_tensor `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)
indexFillIntTensor_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ value
  -> IO Tensor
indexFillIntTensor_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_index_fill_int_tensor_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
indexPut
  :: Tensor -- ^ self
  -> [Maybe Tensor] -- ^ indices
  -> Tensor -- ^ values
  -> IO Tensor
indexPut x0 x1 x2 = indexPutWith x0 x1 x2 []

-- |
-- > aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
indexPutWith
  :: Tensor -- ^ self
  -> [Maybe Tensor] -- ^ indices
  -> Tensor -- ^ values
  -> [Option '["accumulate" ::: Bool]]
  -> IO Tensor
indexPutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_index_put `C.handle` x0 `C.optionalHandles` x1 `C.handle` x2 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)
indexPut_
  :: Tensor -- ^ self
  -> [Maybe Tensor] -- ^ indices
  -> Tensor -- ^ values
  -> IO Tensor
indexPut_ x0 x1 x2 = indexPutWith_ x0 x1 x2 []

-- |
-- > aten::index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)
indexPutWith_
  :: Tensor -- ^ self
  -> [Maybe Tensor] -- ^ indices
  -> Tensor -- ^ values
  -> [Option '["accumulate" ::: Bool]]
  -> IO Tensor
indexPutWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_index_put_ `C.handle` x0 `C.optionalHandles` x1 `C.handle` x2 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor
indexReduce
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> String -- ^ reduce
  -> IO Tensor
indexReduce x0 x1 x2 x3 x4 = indexReduceWith x0 x1 x2 x3 x4 []

-- |
-- > aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor
indexReduceWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> String -- ^ reduce
  -> [Option '["includeSelf" ::: Bool]]
  -> IO Tensor
indexReduceWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_index_reduce `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.string` x4 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)
indexReduce_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> String -- ^ reduce
  -> IO Tensor
indexReduce_ x0 x1 x2 x3 x4 = indexReduceWith_ x0 x1 x2 x3 x4 []

-- |
-- > aten::index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)
indexReduceWith_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> String -- ^ reduce
  -> [Option '["includeSelf" ::: Bool]]
  -> IO Tensor
indexReduceWith_ x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_index_reduce_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.string` x4 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
indexReduceOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> String -- ^ reduce
  -> Tensor -- ^ out
  -> IO Tensor
indexReduceOut x0 x1 x2 x3 x4 x5 = indexReduceOutWith x0 x1 x2 x3 x4 x5 []

-- |
-- > aten::index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
indexReduceOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> String -- ^ reduce
  -> Tensor -- ^ out
  -> [Option '["includeSelf" ::: Bool]]
  -> IO Tensor
indexReduceOutWith x0 x1 x2 x3 x4 x5 o = C.run (C.returns C.aTensor atg_index_reduce_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.string` x4 `C.bool` (O.atOr True 0 o) `C.handle` x5)

-- |
-- > aten::index_select(Tensor self, int dim, Tensor index) -> Tensor
indexSelect
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> IO Tensor
indexSelect x0 x1 x2 = C.run (C.returns C.aTensor atg_index_select `C.handle` x0 `C.int` x1 `C.handle` x2)

-- |
-- > aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor
indexSelectBackward
  :: Tensor -- ^ grad
  -> [Int] -- ^ self_sizes
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> IO Tensor
indexSelectBackward x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_index_select_backward `C.handle` x0 `C.ints` x1 `C.int` x2 `C.handle` x3)

-- |
-- > aten::index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)
indexSelectOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ out
  -> IO Tensor
indexSelectOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_index_select_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)
indexTensorOut
  :: Tensor -- ^ self
  -> [Maybe Tensor] -- ^ indices
  -> Tensor -- ^ out
  -> IO Tensor
indexTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_index_tensor_out `C.handle` x0 `C.optionalHandles` x1 `C.handle` x2)

-- |
-- > aten::indices(Tensor(a) self) -> Tensor(a)
indices
  :: Tensor -- ^ self
  -> IO Tensor
indices x0 = C.unary atg_indices x0

-- |
-- > aten::indices_copy(Tensor self) -> Tensor
indicesCopy
  :: Tensor -- ^ self
  -> IO Tensor
indicesCopy x0 = C.unary atg_indices_copy x0

-- |
-- > aten::infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor
infinitelyDifferentiableGeluBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ self
  -> IO Tensor
infinitelyDifferentiableGeluBackward x0 x1 = C.binary atg_infinitely_differentiable_gelu_backward x0 x1

-- |
-- > aten::inner(Tensor self, Tensor other) -> Tensor
inner
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
inner x0 x1 = C.binary atg_inner x0 x1

-- |
-- > aten::inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
innerOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
innerOut x0 x1 x2 = C.run (C.returns C.aTensor atg_inner_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor
instanceNorm
  :: Tensor -- ^ input
  -> Maybe Tensor -- ^ weight
  -> Maybe Tensor -- ^ bias
  -> Maybe Tensor -- ^ running_mean
  -> Maybe Tensor -- ^ running_var
  -> Bool -- ^ use_input_stats
  -> Double -- ^ momentum
  -> Double -- ^ eps
  -> Bool -- ^ cudnn_enabled
  -> IO Tensor
instanceNorm x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns C.aTensor atg_instance_norm `C.handle` x0 `C.maybeHandle` x1 `C.maybeHandle` x2 `C.maybeHandle` x3 `C.maybeHandle` x4 `C.bool` x5 `C.value` x6 `C.value` x7 `C.bool` x8)

-- |
-- > aten::int_repr(Tensor self) -> Tensor
intRepr
  :: Tensor -- ^ self
  -> IO Tensor
intRepr x0 = C.unary atg_int_repr x0

-- |
-- > aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor
internalAdaptiveAvgPool2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> IO Tensor
internalAdaptiveAvgPool2dBackward x0 x1 = C.binary atg_internal_adaptive_avg_pool2d_backward x0 x1

-- |
-- > aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor
internalAdaptiveAvgPool3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> IO Tensor
internalAdaptiveAvgPool3dBackward x0 x1 = C.binary atg_internal_adaptive_avg_pool3d_backward x0 x1

-- |
-- > aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
internalCtcLoss
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> IO (Tensor, Tensor)
internalCtcLoss x0 x1 x2 x3 = internalCtcLossWith x0 x1 x2 x3 []

-- |
-- > aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
internalCtcLossWith
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> [Option '["blank" ::: Int, "zeroInfinity" ::: Bool]]
  -> IO (Tensor, Tensor)
internalCtcLossWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_internal_ctc_loss `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.int` (O.atOr 0 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
internalCtcLossBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> Tensor -- ^ neg_log_likelihood
  -> Tensor -- ^ log_alpha
  -> Int -- ^ blank
  -> IO Tensor
internalCtcLossBackward x0 x1 x2 x3 x4 x5 x6 x7 = internalCtcLossBackwardWith x0 x1 x2 x3 x4 x5 x6 x7 []

-- |
-- > aten::_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
internalCtcLossBackwardWith
  :: Tensor -- ^ grad
  -> Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> Tensor -- ^ neg_log_likelihood
  -> Tensor -- ^ log_alpha
  -> Int -- ^ blank
  -> [Option '["zeroInfinity" ::: Bool]]
  -> IO Tensor
internalCtcLossBackwardWith x0 x1 x2 x3 x4 x5 x6 x7 o = C.run (C.returns C.aTensor atg_internal_ctc_loss_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.ints` x3 `C.ints` x4 `C.handle` x5 `C.handle` x6 `C.int` x7 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
internalCtcLossBackwardTensor
  :: Tensor -- ^ grad
  -> Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> Tensor -- ^ neg_log_likelihood
  -> Tensor -- ^ log_alpha
  -> Int -- ^ blank
  -> IO Tensor
internalCtcLossBackwardTensor x0 x1 x2 x3 x4 x5 x6 x7 = internalCtcLossBackwardTensorWith x0 x1 x2 x3 x4 x5 x6 x7 []

-- |
-- > aten::_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
internalCtcLossBackwardTensorWith
  :: Tensor -- ^ grad
  -> Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> Tensor -- ^ neg_log_likelihood
  -> Tensor -- ^ log_alpha
  -> Int -- ^ blank
  -> [Option '["zeroInfinity" ::: Bool]]
  -> IO Tensor
internalCtcLossBackwardTensorWith x0 x1 x2 x3 x4 x5 x6 x7 o = C.run (C.returns C.aTensor atg_internal_ctc_loss_backward_tensor `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4 `C.handle` x5 `C.handle` x6 `C.int` x7 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
internalCtcLossTensor
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> IO (Tensor, Tensor)
internalCtcLossTensor x0 x1 x2 x3 = internalCtcLossTensorWith x0 x1 x2 x3 []

-- |
-- > aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
internalCtcLossTensorWith
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> [Option '["blank" ::: Int, "zeroInfinity" ::: Bool]]
  -> IO (Tensor, Tensor)
internalCtcLossTensorWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_internal_ctc_loss_tensor `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.int` (O.atOr 0 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
internalLogSoftmaxBackwardData
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Int -- ^ dim
  -> Dtype -- ^ input_dtype
  -> IO Tensor
internalLogSoftmaxBackwardData x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_internal_log_softmax_backward_data `C.handle` x0 `C.handle` x1 `C.int` x2 `C.value` x3)

-- |
-- > aten::_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) out) -> Tensor(a!)
internalLogSoftmaxBackwardDataOut
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Int -- ^ dim
  -> Dtype -- ^ input_dtype
  -> Tensor -- ^ out
  -> IO Tensor
internalLogSoftmaxBackwardDataOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_internal_log_softmax_backward_data_out `C.handle` x0 `C.handle` x1 `C.int` x2 `C.value` x3 `C.handle` x4)

-- |
-- > aten::_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)
internalPreluKernelBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ weight
  -> IO (Tensor, Tensor)
internalPreluKernelBackward x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_internal_prelu_kernel_backward `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
internalSoftmaxBackwardData
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Int -- ^ dim
  -> Dtype -- ^ input_dtype
  -> IO Tensor
internalSoftmaxBackwardData x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_internal_softmax_backward_data `C.handle` x0 `C.handle` x1 `C.int` x2 `C.value` x3)

-- |
-- > aten::_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)
internalSoftmaxBackwardDataOut
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Int -- ^ dim
  -> Dtype -- ^ input_dtype
  -> Tensor -- ^ grad_input
  -> IO Tensor
internalSoftmaxBackwardDataOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_internal_softmax_backward_data_out `C.handle` x0 `C.handle` x1 `C.int` x2 `C.value` x3 `C.handle` x4)

-- |
-- > aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBicubic2dAa
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> IO Tensor
internalUpsampleBicubic2dAa x0 x1 x2 = internalUpsampleBicubic2dAaWith x0 x1 x2 []

-- |
-- > aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBicubic2dAaWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleBicubic2dAaWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_internal_upsample_bicubic2d_aa `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBicubic2dAaBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> IO Tensor
internalUpsampleBicubic2dAaBackward x0 x1 x2 x3 = internalUpsampleBicubic2dAaBackwardWith x0 x1 x2 x3 []

-- |
-- > aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBicubic2dAaBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleBicubic2dAaBackwardWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_internal_upsample_bicubic2d_aa_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleBicubic2dAaBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> IO Tensor
internalUpsampleBicubic2dAaBackwardGradInput x0 x1 x2 x3 x4 = internalUpsampleBicubic2dAaBackwardGradInputWith x0 x1 x2 x3 x4 []

-- |
-- > aten::_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleBicubic2dAaBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleBicubic2dAaBackwardGradInputWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_internal_upsample_bicubic2d_aa_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x4)

-- |
-- > aten::_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleBicubic2dAaOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> IO Tensor
internalUpsampleBicubic2dAaOut x0 x1 x2 x3 = internalUpsampleBicubic2dAaOutWith x0 x1 x2 x3 []

-- |
-- > aten::_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleBicubic2dAaOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleBicubic2dAaOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_internal_upsample_bicubic2d_aa_out `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
internalUpsampleBicubic2dAaVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
internalUpsampleBicubic2dAaVec x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_internal_upsample_bicubic2d_aa_vec `C.handle` x0 `C.maybeInts` x1 `C.bool` x2 `C.maybeDoubles` x3)

-- |
-- > aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBilinear2dAa
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> IO Tensor
internalUpsampleBilinear2dAa x0 x1 x2 = internalUpsampleBilinear2dAaWith x0 x1 x2 []

-- |
-- > aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBilinear2dAaWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleBilinear2dAaWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_internal_upsample_bilinear2d_aa `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBilinear2dAaBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> IO Tensor
internalUpsampleBilinear2dAaBackward x0 x1 x2 x3 = internalUpsampleBilinear2dAaBackwardWith x0 x1 x2 x3 []

-- |
-- > aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBilinear2dAaBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleBilinear2dAaBackwardWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_internal_upsample_bilinear2d_aa_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleBilinear2dAaBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> IO Tensor
internalUpsampleBilinear2dAaBackwardGradInput x0 x1 x2 x3 x4 = internalUpsampleBilinear2dAaBackwardGradInputWith x0 x1 x2 x3 x4 []

-- |
-- > aten::_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleBilinear2dAaBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleBilinear2dAaBackwardGradInputWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_internal_upsample_bilinear2d_aa_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x4)

-- |
-- > aten::_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleBilinear2dAaOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> IO Tensor
internalUpsampleBilinear2dAaOut x0 x1 x2 x3 = internalUpsampleBilinear2dAaOutWith x0 x1 x2 x3 []

-- |
-- > aten::_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleBilinear2dAaOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleBilinear2dAaOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_internal_upsample_bilinear2d_aa_out `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
internalUpsampleBilinear2dAaVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
internalUpsampleBilinear2dAaVec x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_internal_upsample_bilinear2d_aa_vec `C.handle` x0 `C.maybeInts` x1 `C.bool` x2 `C.maybeDoubles` x3)

-- |
-- > aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
internalUpsampleNearestExact1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO Tensor
internalUpsampleNearestExact1d x0 x1 = internalUpsampleNearestExact1dWith x0 x1 []

-- |
-- > aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
internalUpsampleNearestExact1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact1dWith x0 x1 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact1d `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
internalUpsampleNearestExact1dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> IO Tensor
internalUpsampleNearestExact1dBackward x0 x1 x2 = internalUpsampleNearestExact1dBackwardWith x0 x1 x2 []

-- |
-- > aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
internalUpsampleNearestExact1dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact1dBackwardWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact1d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleNearestExact1dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> IO Tensor
internalUpsampleNearestExact1dBackwardGradInput x0 x1 x2 x3 = internalUpsampleNearestExact1dBackwardGradInputWith x0 x1 x2 x3 []

-- |
-- > aten::_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleNearestExact1dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact1dBackwardGradInputWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact1d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.handle` x3)

-- |
-- > aten::_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleNearestExact1dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> IO Tensor
internalUpsampleNearestExact1dOut x0 x1 x2 = internalUpsampleNearestExact1dOutWith x0 x1 x2 []

-- |
-- > aten::_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleNearestExact1dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact1dOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact1d_out `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
internalUpsampleNearestExact1dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
internalUpsampleNearestExact1dVec x0 x1 x2 = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact1d_vec `C.handle` x0 `C.maybeInts` x1 `C.maybeDoubles` x2)

-- |
-- > aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO Tensor
internalUpsampleNearestExact2d x0 x1 = internalUpsampleNearestExact2dWith x0 x1 []

-- |
-- > aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact2dWith x0 x1 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact2d `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact2dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> IO Tensor
internalUpsampleNearestExact2dBackward x0 x1 x2 = internalUpsampleNearestExact2dBackwardWith x0 x1 x2 []

-- |
-- > aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact2dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact2dBackwardWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact2d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleNearestExact2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> IO Tensor
internalUpsampleNearestExact2dBackwardGradInput x0 x1 x2 x3 = internalUpsampleNearestExact2dBackwardGradInputWith x0 x1 x2 x3 []

-- |
-- > aten::_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleNearestExact2dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact2dBackwardGradInputWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact2d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleNearestExact2dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> IO Tensor
internalUpsampleNearestExact2dOut x0 x1 x2 = internalUpsampleNearestExact2dOutWith x0 x1 x2 []

-- |
-- > aten::_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleNearestExact2dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact2dOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact2d_out `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x2)

-- |
-- > aten::_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
internalUpsampleNearestExact2dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
internalUpsampleNearestExact2dVec x0 x1 x2 = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact2d_vec `C.handle` x0 `C.maybeInts` x1 `C.maybeDoubles` x2)

-- |
-- > aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO Tensor
internalUpsampleNearestExact3d x0 x1 = internalUpsampleNearestExact3dWith x0 x1 []

-- |
-- > aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact3dWith x0 x1 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact3d `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o))

-- |
-- > aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact3dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> IO Tensor
internalUpsampleNearestExact3dBackward x0 x1 x2 = internalUpsampleNearestExact3dBackwardWith x0 x1 x2 []

-- |
-- > aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact3dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact3dBackwardWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact3d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o))

-- |
-- > aten::_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleNearestExact3dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> IO Tensor
internalUpsampleNearestExact3dBackwardGradInput x0 x1 x2 x3 = internalUpsampleNearestExact3dBackwardGradInputWith x0 x1 x2 x3 []

-- |
-- > aten::_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
internalUpsampleNearestExact3dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact3dBackwardGradInputWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact3d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o) `C.handle` x3)

-- |
-- > aten::_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleNearestExact3dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> IO Tensor
internalUpsampleNearestExact3dOut x0 x1 x2 = internalUpsampleNearestExact3dOutWith x0 x1 x2 []

-- |
-- > aten::_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
internalUpsampleNearestExact3dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
internalUpsampleNearestExact3dOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact3d_out `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o) `C.handle` x2)

-- |
-- > aten::_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
internalUpsampleNearestExact3dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
internalUpsampleNearestExact3dVec x0 x1 x2 = C.run (C.returns C.aTensor atg_internal_upsample_nearest_exact3d_vec `C.handle` x0 `C.maybeInts` x1 `C.maybeDoubles` x2)

-- |
-- > aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)
internalWeightNormInterface
  :: Tensor -- ^ v
  -> Tensor -- ^ g
  -> IO (Tensor, Tensor)
internalWeightNormInterface x0 x1 = internalWeightNormInterfaceWith x0 x1 []

-- |
-- > aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)
internalWeightNormInterfaceWith
  :: Tensor -- ^ v
  -> Tensor -- ^ g
  -> [Option '["dim" ::: Int]]
  -> IO (Tensor, Tensor)
internalWeightNormInterfaceWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_internal_weight_norm_interface `C.handle` x0 `C.handle` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)
internalWeightNormInterfaceBackward
  :: Tensor -- ^ grad_w
  -> Tensor -- ^ saved_v
  -> Tensor -- ^ saved_g
  -> Tensor -- ^ saved_norms
  -> Int -- ^ dim
  -> IO (Tensor, Tensor)
internalWeightNormInterfaceBackward x0 x1 x2 x3 x4 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_internal_weight_norm_interface_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.int` x4)

-- |
-- > aten::inverse(Tensor self) -> Tensor
inverse
  :: Tensor -- ^ self
  -> IO Tensor
inverse x0 = C.unary atg_inverse x0

-- |
-- > aten::inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
inverseOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
inverseOut x0 x1 = C.binary atg_inverse_out x0 x1

-- |
-- > aten::is_coalesced(Tensor self) -> bool
isCoalesced
  :: Tensor -- ^ self
  -> IO Bool
isCoalesced x0 = C.run (C.returns C.aBool atg_is_coalesced `C.handle` x0)

-- |
-- > aten::is_complex(Tensor self) -> bool
isComplex
  :: Tensor -- ^ self
  -> IO Bool
isComplex x0 = C.run (C.returns C.aBool atg_is_complex `C.handle` x0)

-- |
-- > aten::is_conj(Tensor self) -> bool
isConj
  :: Tensor -- ^ self
  -> IO Bool
isConj x0 = C.run (C.returns C.aBool atg_is_conj `C.handle` x0)

-- |
-- > aten::is_contiguous(Tensor self) -> bool
isContiguous
  :: Tensor -- ^ self
  -> IO Bool
isContiguous x0 = C.run (C.returns C.aBool atg_is_contiguous `C.handle` x0)

-- |
-- > aten::is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool
isContiguousMemoryFormat
  :: Tensor -- ^ self
  -> MemoryFormat -- ^ memory_format
  -> IO Bool
isContiguousMemoryFormat x0 x1 = C.run (C.returns C.aBool atg_is_contiguous_memory_format `C.handle` x0 `C.value` x1)

-- |
-- > aten::is_distributed(Tensor self) -> bool
isDistributed
  :: Tensor -- ^ self
  -> IO Bool
isDistributed x0 = C.run (C.returns C.aBool atg_is_distributed `C.handle` x0)

-- |
-- > aten::is_floating_point(Tensor self) -> bool
isFloatingPoint
  :: Tensor -- ^ self
  -> IO Bool
isFloatingPoint x0 = C.run (C.returns C.aBool atg_is_floating_point `C.handle` x0)

-- |
-- > aten::is_inference(Tensor self) -> bool
isInference
  :: Tensor -- ^ self
  -> IO Bool
isInference x0 = C.run (C.returns C.aBool atg_is_inference `C.handle` x0)

-- |
-- > aten::is_leaf(Tensor self) -> bool
isLeaf
  :: Tensor -- ^ self
  -> IO Bool
isLeaf x0 = C.run (C.returns C.aBool atg_is_leaf `C.handle` x0)

-- |
-- > aten::is_neg(Tensor self) -> bool
isNeg
  :: Tensor -- ^ self
  -> IO Bool
isNeg x0 = C.run (C.returns C.aBool atg_is_neg `C.handle` x0)

-- |
-- > aten::is_nonzero(Tensor self) -> bool
isNonzero
  :: Tensor -- ^ self
  -> IO Bool
isNonzero x0 = C.run (C.returns C.aBool atg_is_nonzero `C.handle` x0)

-- |
-- > aten::is_pinned(Tensor self, Device? device=None) -> bool
isPinned
  :: Tensor -- ^ self
  -> IO Bool
isPinned x0 = isPinnedWith x0 []

-- |
-- > aten::is_pinned(Tensor self, Device? device=None) -> bool
isPinnedWith
  :: Tensor -- ^ self
  -> [Option '["device" ::: Device]]
  -> IO Bool
isPinnedWith x0 o = C.run (C.returns C.aBool atg_is_pinned `C.handle` x0 `C.maybeDevice` (O.at 0 o))

-- |
-- > aten::is_same_size(Tensor self, Tensor other) -> bool
isSameSize
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Bool
isSameSize x0 x1 = C.run (C.returns C.aBool atg_is_same_size `C.handle` x0 `C.handle` x1)

-- |
-- > aten::is_set_to(Tensor self, Tensor tensor) -> bool
isSetTo
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor
  -> IO Bool
isSetTo x0 x1 = C.run (C.returns C.aBool atg_is_set_to `C.handle` x0 `C.handle` x1)

-- |
-- > aten::is_signed(Tensor self) -> bool
isSigned
  :: Tensor -- ^ self
  -> IO Bool
isSigned x0 = C.run (C.returns C.aBool atg_is_signed `C.handle` x0)

-- |
-- > aten::is_vulkan_available() -> bool
isVulkanAvailable
  :: IO Bool
isVulkanAvailable = C.run (C.returns C.aBool atg_is_vulkan_available)

-- |
-- > aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
isclose
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
isclose x0 x1 = iscloseWith x0 x1 []

-- |
-- > aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
iscloseWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["rtol" ::: Double, "atol" ::: Double, "equalNan" ::: Bool]]
  -> IO Tensor
iscloseWith x0 x1 o = C.run (C.returns C.aTensor atg_isclose `C.handle` x0 `C.handle` x1 `C.value` (O.atOr 1e-05 0 o) `C.value` (O.atOr 1e-08 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::isfinite(Tensor self) -> Tensor
isfinite
  :: Tensor -- ^ self
  -> IO Tensor
isfinite x0 = C.unary atg_isfinite x0

-- |
-- > aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
isin
  :: Tensor -- ^ elements
  -> Tensor -- ^ test_elements
  -> IO Tensor
isin x0 x1 = isinWith x0 x1 []

-- |
-- > aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
isinWith
  :: Tensor -- ^ elements
  -> Tensor -- ^ test_elements
  -> [Option '["assumeUnique" ::: Bool, "invert" ::: Bool]]
  -> IO Tensor
isinWith x0 x1 o = C.run (C.returns C.aTensor atg_isin `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
isinScalarTensor
  :: Scalar -- ^ element
  -> Tensor -- ^ test_elements
  -> IO Tensor
isinScalarTensor x0 x1 = isinScalarTensorWith x0 x1 []

-- |
-- > aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
isinScalarTensorWith
  :: Scalar -- ^ element
  -> Tensor -- ^ test_elements
  -> [Option '["assumeUnique" ::: Bool, "invert" ::: Bool]]
  -> IO Tensor
isinScalarTensorWith x0 x1 o = C.run (C.returns C.aTensor atg_isin_scalar_tensor `C.scalar` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
isinScalarTensorOut
  :: Scalar -- ^ element
  -> Tensor -- ^ test_elements
  -> Tensor -- ^ out
  -> IO Tensor
isinScalarTensorOut x0 x1 x2 = isinScalarTensorOutWith x0 x1 x2 []

-- |
-- > aten::isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
isinScalarTensorOutWith
  :: Scalar -- ^ element
  -> Tensor -- ^ test_elements
  -> Tensor -- ^ out
  -> [Option '["assumeUnique" ::: Bool, "invert" ::: Bool]]
  -> IO Tensor
isinScalarTensorOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_isin_scalar_tensor_out `C.scalar` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2)

-- |
-- > aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor
isinTensorScalar
  :: Tensor -- ^ elements
  -> Scalar -- ^ test_element
  -> IO Tensor
isinTensorScalar x0 x1 = isinTensorScalarWith x0 x1 []

-- |
-- > aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor
isinTensorScalarWith
  :: Tensor -- ^ elements
  -> Scalar -- ^ test_element
  -> [Option '["assumeUnique" ::: Bool, "invert" ::: Bool]]
  -> IO Tensor
isinTensorScalarWith x0 x1 o = C.run (C.returns C.aTensor atg_isin_tensor_scalar `C.handle` x0 `C.scalar` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
isinTensorScalarOut
  :: Tensor -- ^ elements
  -> Scalar -- ^ test_element
  -> Tensor -- ^ out
  -> IO Tensor
isinTensorScalarOut x0 x1 x2 = isinTensorScalarOutWith x0 x1 x2 []

-- |
-- > aten::isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
isinTensorScalarOutWith
  :: Tensor -- ^ elements
  -> Scalar -- ^ test_element
  -> Tensor -- ^ out
  -> [Option '["assumeUnique" ::: Bool, "invert" ::: Bool]]
  -> IO Tensor
isinTensorScalarOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_isin_tensor_scalar_out `C.handle` x0 `C.scalar` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2)

-- |
-- > aten::isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
isinTensorTensorOut
  :: Tensor -- ^ elements
  -> Tensor -- ^ test_elements
  -> Tensor -- ^ out
  -> IO Tensor
isinTensorTensorOut x0 x1 x2 = isinTensorTensorOutWith x0 x1 x2 []

-- |
-- > aten::isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
isinTensorTensorOutWith
  :: Tensor -- ^ elements
  -> Tensor -- ^ test_elements
  -> Tensor -- ^ out
  -> [Option '["assumeUnique" ::: Bool, "invert" ::: Bool]]
  -> IO Tensor
isinTensorTensorOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_isin_tensor_tensor_out `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2)

-- |
-- > aten::isinf(Tensor self) -> Tensor
isinf
  :: Tensor -- ^ self
  -> IO Tensor
isinf x0 = C.unary atg_isinf x0

-- |
-- > aten::isnan(Tensor self) -> Tensor
isnan
  :: Tensor -- ^ self
  -> IO Tensor
isnan x0 = C.unary atg_isnan x0

-- |
-- > aten::isneginf(Tensor self) -> Tensor
isneginf
  :: Tensor -- ^ self
  -> IO Tensor
isneginf x0 = C.unary atg_isneginf x0

-- |
-- > aten::isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
isneginfOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
isneginfOut x0 x1 = C.binary atg_isneginf_out x0 x1

-- |
-- > aten::isposinf(Tensor self) -> Tensor
isposinf
  :: Tensor -- ^ self
  -> IO Tensor
isposinf x0 = C.unary atg_isposinf x0

-- |
-- > aten::isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
isposinfOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
isposinfOut x0 x1 = C.binary atg_isposinf_out x0 x1

-- |
-- > aten::isreal(Tensor self) -> Tensor
isreal
  :: Tensor -- ^ self
  -> IO Tensor
isreal x0 = C.unary atg_isreal x0

-- |
-- > aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
istft
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> IO Tensor
istft x0 x1 = istftWith x0 x1 []

-- |
-- > aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
istftWith
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> [Option '["hopLength" ::: Int, "winLength" ::: Int, "window" ::: Tensor, "center" ::: Bool, "normalized" ::: Bool, "onesided" ::: Bool, "length" ::: Int, "returnComplex" ::: Bool]]
  -> IO Tensor
istftWith x0 x1 o = C.run (C.returns C.aTensor atg_istft `C.handle` x0 `C.int` x1 `C.maybeInt` (O.at 0 o) `C.maybeInt` (O.at 1 o) `C.maybeHandle` (O.at 2 o) `C.bool` (O.atOr True 3 o) `C.bool` (O.atOr False 4 o) `C.maybeBool` (O.at 5 o) `C.maybeInt` (O.at 6 o) `C.bool` (O.atOr False 7 o))

-- |
-- > aten::item(Tensor self) -> Scalar
item
  :: Tensor -- ^ self
  -> IO Scalar
item x0 = C.run (C.returns C.aScalar atg_item `C.handle` x0)

-- |
-- > aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindow
  :: Int -- ^ window_length
  -> IO Tensor
kaiserWindow x0 = kaiserWindowWith x0 []

-- |
-- > aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
kaiserWindowWith x0 o = C.run (C.returns C.aTensor atg_kaiser_window `C.int` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowBeta
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ beta
  -> IO Tensor
kaiserWindowBeta x0 x1 x2 = kaiserWindowBetaWith x0 x1 x2 []

-- |
-- > aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowBetaWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ beta
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
kaiserWindowBetaWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_kaiser_window_beta `C.int` x0 `C.bool` x1 `C.value` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> IO Tensor
kaiserWindowPeriodic x0 x1 = kaiserWindowPeriodicWith x0 x1 []

-- |
-- > aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
kaiserWindowPeriodicWith x0 x1 o = C.run (C.returns C.aTensor atg_kaiser_window_periodic `C.int` x0 `C.bool` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
klDiv
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
klDiv x0 x1 = klDivWith x0 x1 []

-- |
-- > aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
klDivWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction, "logTarget" ::: Bool]]
  -> IO Tensor
klDivWith x0 x1 o = C.run (C.returns C.aTensor atg_kl_div `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::kron(Tensor self, Tensor other) -> Tensor
kron
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
kron x0 x1 = C.binary atg_kron x0 x1

-- |
-- > aten::kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
kronOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
kronOut x0 x1 x2 = C.run (C.returns C.aTensor atg_kron_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
kthvalue
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> IO (Tensor, Tensor)
kthvalue x0 x1 = kthvalueWith x0 x1 []

-- |
-- > aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
kthvalueWith
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
kthvalueWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_kthvalue `C.handle` x0 `C.int` x1 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
kthvalueValues
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
kthvalueValues x0 x1 x2 x3 = kthvalueValuesWith x0 x1 x2 x3 []

-- |
-- > aten::kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
kthvalueValuesWith
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
kthvalueValuesWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_kthvalue_values `C.handle` x0 `C.int` x1 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
l1Loss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
l1Loss x0 x1 = l1LossWith x0 x1 []

-- |
-- > aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
l1LossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction]]
  -> IO Tensor
l1LossWith x0 x1 o = C.run (C.returns C.aTensor atg_l1_loss `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o))

-- |
-- > aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor
layerNorm
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> IO Tensor
layerNorm x0 x1 = layerNormWith x0 x1 []

-- |
-- > aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor
layerNormWith
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> [Option '["weight" ::: Tensor, "bias" ::: Tensor, "eps" ::: Double, "cudnnEnable" ::: Bool]]
  -> IO Tensor
layerNormWith x0 x1 o = C.run (C.returns C.aTensor atg_layer_norm `C.handle` x0 `C.ints` x1 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.value` (O.atOr 1e-05 2 o) `C.bool` (O.atOr True 3 o))

-- |
-- > aten::lcm(Tensor self, Tensor other) -> Tensor
lcm
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
lcm x0 x1 = C.binary atg_lcm x0 x1

-- |
-- > aten::lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)
lcm_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
lcm_ x0 x1 = C.binary atg_lcm_ x0 x1

-- |
-- > aten::lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
lcmOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
lcmOut x0 x1 x2 = C.run (C.returns C.aTensor atg_lcm_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::ldexp.Tensor(Tensor self, Tensor other) -> Tensor
ldexp
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
ldexp x0 x1 = C.binary atg_ldexp x0 x1

-- |
-- > aten::ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)
ldexp_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
ldexp_ x0 x1 = C.binary atg_ldexp_ x0 x1

-- |
-- > aten::ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
ldexpOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
ldexpOut x0 x1 x2 = C.run (C.returns C.aTensor atg_ldexp_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::le.Tensor(Tensor self, Tensor other) -> Tensor
le
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
le x0 x1 = C.binary atg_le x0 x1

-- |
-- > aten::le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
le_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
le_ x0 x1 = C.binary atg_le_ x0 x1

-- |
-- > aten::le.Scalar(Tensor self, Scalar other) -> Tensor
leScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
leScalar x0 x1 = C.run (C.returns C.aTensor atg_le_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
leScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
leScalar_ x0 x1 = C.run (C.returns C.aTensor atg_le_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
leScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
leScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_le_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
leTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
leTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_le_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
leakyRelu
  :: Tensor -- ^ self
  -> IO Tensor
leakyRelu x0 = leakyReluWith x0 []

-- |
-- > aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
leakyReluWith
  :: Tensor -- ^ self
  -> [Option '["negativeSlope" ::: Scalar]]
  -> IO Tensor
leakyReluWith x0 o = C.run (C.returns C.aTensor atg_leaky_relu `C.handle` x0 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)
leakyRelu_
  :: Tensor -- ^ self
  -> IO Tensor
leakyRelu_ x0 = leakyReluWith_ x0 []

-- |
-- > aten::leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)
leakyReluWith_
  :: Tensor -- ^ self
  -> [Option '["negativeSlope" ::: Scalar]]
  -> IO Tensor
leakyReluWith_ x0 o = C.run (C.returns C.aTensor atg_leaky_relu_ `C.handle` x0 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor
leakyReluBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ negative_slope
  -> Bool -- ^ self_is_result
  -> IO Tensor
leakyReluBackward x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_leaky_relu_backward `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.bool` x3)

-- |
-- > aten::leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)
leakyReluBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ negative_slope
  -> Bool -- ^ self_is_result
  -> Tensor -- ^ grad_input
  -> IO Tensor
leakyReluBackwardGradInput x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_leaky_relu_backward_grad_input `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.bool` x3 `C.handle` x4)

-- |
-- > aten::leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)
leakyReluOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
leakyReluOut x0 x1 = leakyReluOutWith x0 x1 []

-- |
-- > aten::leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)
leakyReluOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["negativeSlope" ::: Scalar]]
  -> IO Tensor
leakyReluOutWith x0 x1 o = C.run (C.returns C.aTensor atg_leaky_relu_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor
lerp
  :: Tensor -- ^ self
  -> Tensor -- ^ end
  -> Tensor -- ^ weight
  -> IO Tensor
lerp x0 x1 x2 = C.run (C.returns C.aTensor atg_lerp `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)
lerp_
  :: Tensor -- ^ self
  -> Tensor -- ^ end
  -> Tensor -- ^ weight
  -> IO Tensor
lerp_ x0 x1 x2 = C.run (C.returns C.aTensor atg_lerp_ `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor
lerpScalar
  :: Tensor -- ^ self
  -> Tensor -- ^ end
  -> Scalar -- ^ weight
  -> IO Tensor
lerpScalar x0 x1 x2 = C.run (C.returns C.aTensor atg_lerp_scalar `C.handle` x0 `C.handle` x1 `C.scalar` x2)

-- |
-- > aten::lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)
lerpScalar_
  :: Tensor -- ^ self
  -> Tensor -- ^ end
  -> Scalar -- ^ weight
  -> IO Tensor
lerpScalar_ x0 x1 x2 = C.run (C.returns C.aTensor atg_lerp_scalar_ `C.handle` x0 `C.handle` x1 `C.scalar` x2)

-- |
-- > aten::lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)
lerpScalarOut
  :: Tensor -- ^ self
  -> Tensor -- ^ end
  -> Scalar -- ^ weight
  -> Tensor -- ^ out
  -> IO Tensor
lerpScalarOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_lerp_scalar_out `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.handle` x3)

-- |
-- > aten::lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
lerpTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ end
  -> Tensor -- ^ weight
  -> Tensor -- ^ out
  -> IO Tensor
lerpTensorOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_lerp_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::less.Tensor(Tensor self, Tensor other) -> Tensor
less
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
less x0 x1 = C.binary atg_less x0 x1

-- |
-- > aten::less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
less_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
less_ x0 x1 = C.binary atg_less_ x0 x1

-- |
-- > aten::less_equal.Tensor(Tensor self, Tensor other) -> Tensor
lessEqual
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
lessEqual x0 x1 = C.binary atg_less_equal x0 x1

-- |
-- > aten::less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
lessEqual_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
lessEqual_ x0 x1 = C.binary atg_less_equal_ x0 x1

-- |
-- > aten::less_equal.Scalar(Tensor self, Scalar other) -> Tensor
lessEqualScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
lessEqualScalar x0 x1 = C.run (C.returns C.aTensor atg_less_equal_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
lessEqualScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
lessEqualScalar_ x0 x1 = C.run (C.returns C.aTensor atg_less_equal_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
lessEqualScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
lessEqualScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_less_equal_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
lessEqualTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
lessEqualTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_less_equal_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::less.Scalar(Tensor self, Scalar other) -> Tensor
lessScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
lessScalar x0 x1 = C.run (C.returns C.aTensor atg_less_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
lessScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
lessScalar_ x0 x1 = C.run (C.returns C.aTensor atg_less_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
lessScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
lessScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_less_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
lessTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
lessTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_less_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::lgamma(Tensor self) -> Tensor
lgamma
  :: Tensor -- ^ self
  -> IO Tensor
lgamma x0 = C.unary atg_lgamma x0

-- |
-- > aten::lgamma_(Tensor(a!) self) -> Tensor(a!)
lgamma_
  :: Tensor -- ^ self
  -> IO Tensor
lgamma_ x0 = C.unary atg_lgamma_ x0

-- |
-- > aten::lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
lgammaOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
lgammaOut x0 x1 = C.binary atg_lgamma_out x0 x1

-- |
-- > aten::lift(Tensor self) -> Tensor
lift
  :: Tensor -- ^ self
  -> IO Tensor
lift x0 = C.unary atg_lift x0

-- |
-- > aten::lift_fresh(Tensor(a) self) -> Tensor(a)
liftFresh
  :: Tensor -- ^ self
  -> IO Tensor
liftFresh x0 = C.unary atg_lift_fresh x0

-- |
-- > aten::lift_fresh_copy(Tensor self) -> Tensor
liftFreshCopy
  :: Tensor -- ^ self
  -> IO Tensor
liftFreshCopy x0 = C.unary atg_lift_fresh_copy x0

-- |
-- > aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor
linalgCholesky
  :: Tensor -- ^ self
  -> IO Tensor
linalgCholesky x0 = linalgCholeskyWith x0 []

-- |
-- > aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor
linalgCholeskyWith
  :: Tensor -- ^ self
  -> [Option '["upper" ::: Bool]]
  -> IO Tensor
linalgCholeskyWith x0 o = C.run (C.returns C.aTensor atg_linalg_cholesky `C.handle` x0 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)
linalgCholeskyEx
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
linalgCholeskyEx x0 = linalgCholeskyExWith x0 []

-- |
-- > aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)
linalgCholeskyExWith
  :: Tensor -- ^ self
  -> [Option '["upper" ::: Bool, "checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgCholeskyExWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_cholesky_ex `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)
linalgCholeskyExL
  :: Tensor -- ^ self
  -> Tensor -- ^ L
  -> Tensor -- ^ info
  -> IO (Tensor, Tensor)
linalgCholeskyExL x0 x1 x2 = linalgCholeskyExLWith x0 x1 x2 []

-- |
-- > aten::linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)
linalgCholeskyExLWith
  :: Tensor -- ^ self
  -> Tensor -- ^ L
  -> Tensor -- ^ info
  -> [Option '["upper" ::: Bool, "checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgCholeskyExLWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_cholesky_ex_l `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)
linalgCholeskyOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgCholeskyOut x0 x1 = linalgCholeskyOutWith x0 x1 []

-- |
-- > aten::linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)
linalgCholeskyOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["upper" ::: Bool]]
  -> IO Tensor
linalgCholeskyOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_cholesky_out `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.handle` x1)

-- |
-- > aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor
linalgCond
  :: Tensor -- ^ self
  -> IO Tensor
linalgCond x0 = linalgCondWith x0 []

-- |
-- > aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor
linalgCondWith
  :: Tensor -- ^ self
  -> [Option '["p" ::: Scalar]]
  -> IO Tensor
linalgCondWith x0 o = C.run (C.returns C.aTensor atg_linalg_cond `C.handle` x0 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)
linalgCondOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgCondOut x0 x1 = linalgCondOutWith x0 x1 []

-- |
-- > aten::linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)
linalgCondOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["p" ::: Scalar]]
  -> IO Tensor
linalgCondOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_cond_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::linalg_cond.p_str(Tensor self, str p) -> Tensor
linalgCondPStr
  :: Tensor -- ^ self
  -> String -- ^ p
  -> IO Tensor
linalgCondPStr x0 x1 = C.run (C.returns C.aTensor atg_linalg_cond_p_str `C.handle` x0 `C.string` x1)

-- |
-- > aten::linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)
linalgCondPStrOut
  :: Tensor -- ^ self
  -> String -- ^ p
  -> Tensor -- ^ out
  -> IO Tensor
linalgCondPStrOut x0 x1 x2 = C.run (C.returns C.aTensor atg_linalg_cond_p_str_out `C.handle` x0 `C.string` x1 `C.handle` x2)

-- |
-- > aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
linalgCross
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
linalgCross x0 x1 = linalgCrossWith x0 x1 []

-- |
-- > aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
linalgCrossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
linalgCrossWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_cross `C.handle` x0 `C.handle` x1 `C.int` (O.atOr (-1) 0 o))

-- |
-- > aten::linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
linalgCrossOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
linalgCrossOut x0 x1 x2 = linalgCrossOutWith x0 x1 x2 []

-- |
-- > aten::linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
linalgCrossOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
linalgCrossOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_cross_out `C.handle` x0 `C.handle` x1 `C.int` (O.atOr (-1) 0 o) `C.handle` x2)

-- |
-- > aten::linalg_det(Tensor A) -> Tensor
linalgDet
  :: Tensor -- ^ A
  -> IO Tensor
linalgDet x0 = C.unary atg_linalg_det x0

-- |
-- > aten::linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)
linalgDetOut
  :: Tensor -- ^ A
  -> Tensor -- ^ out
  -> IO Tensor
linalgDetOut x0 x1 = C.binary atg_linalg_det_out x0 x1

-- |
-- > aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
linalgDiagonal
  :: Tensor -- ^ A
  -> IO Tensor
linalgDiagonal x0 = linalgDiagonalWith x0 []

-- |
-- > aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
linalgDiagonalWith
  :: Tensor -- ^ A
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> IO Tensor
linalgDiagonalWith x0 o = C.run (C.returns C.aTensor atg_linalg_diagonal `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.int` (O.atOr (-2) 1 o) `C.int` (O.atOr (-1) 2 o))

-- |
-- > aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)
linalgEig
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
linalgEig x0 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_eig `C.handle` x0)

-- |
-- > aten::linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)
linalgEigOut
  :: Tensor -- ^ self
  -> Tensor -- ^ eigenvalues
  -> Tensor -- ^ eigenvectors
  -> IO (Tensor, Tensor)
linalgEigOut x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_eig_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)
linalgEigh
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
linalgEigh x0 = linalgEighWith x0 []

-- |
-- > aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)
linalgEighWith
  :: Tensor -- ^ self
  -> [Option '["uplo" ::: String]]
  -> IO (Tensor, Tensor)
linalgEighWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_eigh `C.handle` x0 `C.maybeString` (O.at 0 o))

-- |
-- > aten::linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!) eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)
linalgEighEigvals
  :: Tensor -- ^ self
  -> Tensor -- ^ eigvals
  -> Tensor -- ^ eigvecs
  -> IO (Tensor, Tensor)
linalgEighEigvals x0 x1 x2 = linalgEighEigvalsWith x0 x1 x2 []

-- |
-- > aten::linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!) eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)
linalgEighEigvalsWith
  :: Tensor -- ^ self
  -> Tensor -- ^ eigvals
  -> Tensor -- ^ eigvecs
  -> [Option '["uplo" ::: String]]
  -> IO (Tensor, Tensor)
linalgEighEigvalsWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_eigh_eigvals `C.handle` x0 `C.maybeString` (O.at 0 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_eigvals(Tensor self) -> Tensor
linalgEigvals
  :: Tensor -- ^ self
  -> IO Tensor
linalgEigvals x0 = C.unary atg_linalg_eigvals x0

-- |
-- > aten::linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
linalgEigvalsOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgEigvalsOut x0 x1 = C.binary atg_linalg_eigvals_out x0 x1

-- |
-- > aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor
linalgEigvalsh
  :: Tensor -- ^ self
  -> IO Tensor
linalgEigvalsh x0 = linalgEigvalshWith x0 []

-- |
-- > aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor
linalgEigvalshWith
  :: Tensor -- ^ self
  -> [Option '["uplo" ::: String]]
  -> IO Tensor
linalgEigvalshWith x0 o = C.run (C.returns C.aTensor atg_linalg_eigvalsh `C.handle` x0 `C.maybeString` (O.at 0 o))

-- |
-- > aten::linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)
linalgEigvalshOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgEigvalshOut x0 x1 = linalgEigvalshOutWith x0 x1 []

-- |
-- > aten::linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)
linalgEigvalshOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["uplo" ::: String]]
  -> IO Tensor
linalgEigvalshOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_eigvalsh_out `C.handle` x0 `C.maybeString` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor
linalgHouseholderProduct
  :: Tensor -- ^ input
  -> Tensor -- ^ tau
  -> IO Tensor
linalgHouseholderProduct x0 x1 = C.binary atg_linalg_householder_product x0 x1

-- |
-- > aten::linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)
linalgHouseholderProductOut
  :: Tensor -- ^ input
  -> Tensor -- ^ tau
  -> Tensor -- ^ out
  -> IO Tensor
linalgHouseholderProductOut x0 x1 x2 = C.run (C.returns C.aTensor atg_linalg_householder_product_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_inv(Tensor A) -> Tensor
linalgInv
  :: Tensor -- ^ A
  -> IO Tensor
linalgInv x0 = C.unary atg_linalg_inv x0

-- |
-- > aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
linalgInvEx
  :: Tensor -- ^ A
  -> IO (Tensor, Tensor)
linalgInvEx x0 = linalgInvExWith x0 []

-- |
-- > aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
linalgInvExWith
  :: Tensor -- ^ A
  -> [Option '["checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgInvExWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_inv_ex `C.handle` x0 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)
linalgInvExInverse
  :: Tensor -- ^ A
  -> Tensor -- ^ inverse
  -> Tensor -- ^ info
  -> IO (Tensor, Tensor)
linalgInvExInverse x0 x1 x2 = linalgInvExInverseWith x0 x1 x2 []

-- |
-- > aten::linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)
linalgInvExInverseWith
  :: Tensor -- ^ A
  -> Tensor -- ^ inverse
  -> Tensor -- ^ info
  -> [Option '["checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgInvExInverseWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_inv_ex_inverse `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)
linalgInvOut
  :: Tensor -- ^ A
  -> Tensor -- ^ out
  -> IO Tensor
linalgInvOut x0 x1 = C.binary atg_linalg_inv_out x0 x1

-- |
-- > aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)
linalgLdlFactor
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
linalgLdlFactor x0 = linalgLdlFactorWith x0 []

-- |
-- > aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)
linalgLdlFactorWith
  :: Tensor -- ^ self
  -> [Option '["hermitian" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgLdlFactorWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_ldl_factor `C.handle` x0 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)
linalgLdlFactorEx
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor, Tensor)
linalgLdlFactorEx x0 = linalgLdlFactorExWith x0 []

-- |
-- > aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)
linalgLdlFactorExWith
  :: Tensor -- ^ self
  -> [Option '["hermitian" ::: Bool, "checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
linalgLdlFactorExWith x0 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_ldl_factor_ex `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info)
linalgLdlFactorExOut
  :: Tensor -- ^ self
  -> Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> Tensor -- ^ info
  -> IO (Tensor, Tensor, Tensor)
linalgLdlFactorExOut x0 x1 x2 x3 = linalgLdlFactorExOutWith x0 x1 x2 x3 []

-- |
-- > aten::linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info)
linalgLdlFactorExOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> Tensor -- ^ info
  -> [Option '["hermitian" ::: Bool, "checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
linalgLdlFactorExOutWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_ldl_factor_ex_out `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!) pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)
linalgLdlFactorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> IO (Tensor, Tensor)
linalgLdlFactorOut x0 x1 x2 = linalgLdlFactorOutWith x0 x1 x2 []

-- |
-- > aten::linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!) pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)
linalgLdlFactorOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> [Option '["hermitian" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgLdlFactorOutWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_ldl_factor_out `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor
linalgLdlSolve
  :: Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> IO Tensor
linalgLdlSolve x0 x1 x2 = linalgLdlSolveWith x0 x1 x2 []

-- |
-- > aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor
linalgLdlSolveWith
  :: Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgLdlSolveWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_ldl_solve `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgLdlSolveOut
  :: Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> Tensor -- ^ out
  -> IO Tensor
linalgLdlSolveOut x0 x1 x2 x3 = linalgLdlSolveOutWith x0 x1 x2 x3 []

-- |
-- > aten::linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgLdlSolveOutWith
  :: Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> Tensor -- ^ out
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgLdlSolveOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_linalg_ldl_solve_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` (O.atOr False 0 o) `C.handle` x3)

-- |
-- > aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)
linalgLstsq
  :: Tensor -- ^ self
  -> Tensor -- ^ b
  -> IO (Tensor, Tensor, Tensor, Tensor)
linalgLstsq x0 x1 = linalgLstsqWith x0 x1 []

-- |
-- > aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)
linalgLstsqWith
  :: Tensor -- ^ self
  -> Tensor -- ^ b
  -> [Option '["rcond" ::: Double, "driver" ::: String]]
  -> IO (Tensor, Tensor, Tensor, Tensor)
linalgLstsqWith x0 x1 o = C.run (C.returns (C.gather (,,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_lstsq `C.handle` x0 `C.handle` x1 `C.maybeDouble` (O.at 0 o) `C.maybeString` (O.at 1 o))

-- |
-- > aten::linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)
linalgLstsqOut
  :: Tensor -- ^ self
  -> Tensor -- ^ b
  -> Tensor -- ^ solution
  -> Tensor -- ^ residuals
  -> Tensor -- ^ rank
  -> Tensor -- ^ singular_values
  -> IO (Tensor, Tensor, Tensor, Tensor)
linalgLstsqOut x0 x1 x2 x3 x4 x5 = linalgLstsqOutWith x0 x1 x2 x3 x4 x5 []

-- |
-- > aten::linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)
linalgLstsqOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ b
  -> Tensor -- ^ solution
  -> Tensor -- ^ residuals
  -> Tensor -- ^ rank
  -> Tensor -- ^ singular_values
  -> [Option '["rcond" ::: Double, "driver" ::: String]]
  -> IO (Tensor, Tensor, Tensor, Tensor)
linalgLstsqOutWith x0 x1 x2 x3 x4 x5 o = C.run (C.returns (C.gather (,,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_lstsq_out `C.handle` x0 `C.handle` x1 `C.maybeDouble` (O.at 0 o) `C.maybeString` (O.at 1 o) `C.handle` x2 `C.handle` x3 `C.handle` x4 `C.handle` x5)

-- |
-- > aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
linalgLu
  :: Tensor -- ^ A
  -> IO (Tensor, Tensor, Tensor)
linalgLu x0 = linalgLuWith x0 []

-- |
-- > aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
linalgLuWith
  :: Tensor -- ^ A
  -> [Option '["pivot" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
linalgLuWith x0 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_lu `C.handle` x0 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
linalgLuFactor
  :: Tensor -- ^ A
  -> IO (Tensor, Tensor)
linalgLuFactor x0 = linalgLuFactorWith x0 []

-- |
-- > aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
linalgLuFactorWith
  :: Tensor -- ^ A
  -> [Option '["pivot" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgLuFactorWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_lu_factor `C.handle` x0 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)
linalgLuFactorEx
  :: Tensor -- ^ A
  -> IO (Tensor, Tensor, Tensor)
linalgLuFactorEx x0 = linalgLuFactorExWith x0 []

-- |
-- > aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)
linalgLuFactorExWith
  :: Tensor -- ^ A
  -> [Option '["pivot" ::: Bool, "checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
linalgLuFactorExWith x0 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_lu_factor_ex `C.handle` x0 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info)
linalgLuFactorExOut
  :: Tensor -- ^ A
  -> Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> Tensor -- ^ info
  -> IO (Tensor, Tensor, Tensor)
linalgLuFactorExOut x0 x1 x2 x3 = linalgLuFactorExOutWith x0 x1 x2 x3 []

-- |
-- > aten::linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info)
linalgLuFactorExOutWith
  :: Tensor -- ^ A
  -> Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> Tensor -- ^ info
  -> [Option '["pivot" ::: Bool, "checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
linalgLuFactorExOutWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_lu_factor_ex_out `C.handle` x0 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) -> (Tensor(a!) LU, Tensor(b!) pivots)
linalgLuFactorOut
  :: Tensor -- ^ A
  -> Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> IO (Tensor, Tensor)
linalgLuFactorOut x0 x1 x2 = linalgLuFactorOutWith x0 x1 x2 []

-- |
-- > aten::linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) -> (Tensor(a!) LU, Tensor(b!) pivots)
linalgLuFactorOutWith
  :: Tensor -- ^ A
  -> Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> [Option '["pivot" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgLuFactorOutWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_lu_factor_out `C.handle` x0 `C.bool` (O.atOr True 0 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
linalgLuOut
  :: Tensor -- ^ A
  -> Tensor -- ^ P
  -> Tensor -- ^ L
  -> Tensor -- ^ U
  -> IO (Tensor, Tensor, Tensor)
linalgLuOut x0 x1 x2 x3 = linalgLuOutWith x0 x1 x2 x3 []

-- |
-- > aten::linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
linalgLuOutWith
  :: Tensor -- ^ A
  -> Tensor -- ^ P
  -> Tensor -- ^ L
  -> Tensor -- ^ U
  -> [Option '["pivot" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
linalgLuOutWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_lu_out `C.handle` x0 `C.bool` (O.atOr True 0 o) `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor
linalgLuSolve
  :: Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> IO Tensor
linalgLuSolve x0 x1 x2 = linalgLuSolveWith x0 x1 x2 []

-- |
-- > aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor
linalgLuSolveWith
  :: Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> [Option '["left" ::: Bool, "adjoint" ::: Bool]]
  -> IO Tensor
linalgLuSolveWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_lu_solve `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)
linalgLuSolveOut
  :: Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> Tensor -- ^ out
  -> IO Tensor
linalgLuSolveOut x0 x1 x2 x3 = linalgLuSolveOutWith x0 x1 x2 x3 []

-- |
-- > aten::linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)
linalgLuSolveOutWith
  :: Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> Tensor -- ^ out
  -> [Option '["left" ::: Bool, "adjoint" ::: Bool]]
  -> IO Tensor
linalgLuSolveOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_linalg_lu_solve_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x3)

-- |
-- > aten::linalg_matmul(Tensor self, Tensor other) -> Tensor
linalgMatmul
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
linalgMatmul x0 x1 = C.binary atg_linalg_matmul x0 x1

-- |
-- > aten::linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
linalgMatmulOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
linalgMatmulOut x0 x1 x2 = C.run (C.returns C.aTensor atg_linalg_matmul_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_matrix_exp(Tensor self) -> Tensor
linalgMatrixExp
  :: Tensor -- ^ self
  -> IO Tensor
linalgMatrixExp x0 = C.unary atg_linalg_matrix_exp x0

-- |
-- > aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgMatrixNorm
  :: Tensor -- ^ self
  -> Scalar -- ^ ord
  -> IO Tensor
linalgMatrixNorm x0 x1 = linalgMatrixNormWith x0 x1 []

-- |
-- > aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgMatrixNormWith
  :: Tensor -- ^ self
  -> Scalar -- ^ ord
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgMatrixNormWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_matrix_norm `C.handle` x0 `C.scalar` x1 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeDtype` (O.at 2 o))

-- |
-- > aten::linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgMatrixNormOut
  :: Tensor -- ^ self
  -> Scalar -- ^ ord
  -> Tensor -- ^ out
  -> IO Tensor
linalgMatrixNormOut x0 x1 x2 = linalgMatrixNormOutWith x0 x1 x2 []

-- |
-- > aten::linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgMatrixNormOutWith
  :: Tensor -- ^ self
  -> Scalar -- ^ ord
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgMatrixNormOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_matrix_norm_out `C.handle` x0 `C.scalar` x1 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeDtype` (O.at 2 o) `C.handle` x2)

-- |
-- > aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgMatrixNormStrOrd
  :: Tensor -- ^ self
  -> IO Tensor
linalgMatrixNormStrOrd x0 = linalgMatrixNormStrOrdWith x0 []

-- |
-- > aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgMatrixNormStrOrdWith
  :: Tensor -- ^ self
  -> [Option '["ord" ::: String, "dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgMatrixNormStrOrdWith x0 o = C.run (C.returns C.aTensor atg_linalg_matrix_norm_str_ord `C.handle` x0 `C.maybeString` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeDtype` (O.at 3 o))

-- |
-- > aten::linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgMatrixNormStrOrdOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgMatrixNormStrOrdOut x0 x1 = linalgMatrixNormStrOrdOutWith x0 x1 []

-- |
-- > aten::linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgMatrixNormStrOrdOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["ord" ::: String, "dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgMatrixNormStrOrdOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_matrix_norm_str_ord_out `C.handle` x0 `C.maybeString` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeDtype` (O.at 3 o) `C.handle` x1)

-- |
-- > aten::linalg_matrix_power(Tensor self, int n) -> Tensor
linalgMatrixPower
  :: Tensor -- ^ self
  -> Int -- ^ n
  -> IO Tensor
linalgMatrixPower x0 x1 = C.run (C.returns C.aTensor atg_linalg_matrix_power `C.handle` x0 `C.int` x1)

-- |
-- > aten::linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)
linalgMatrixPowerOut
  :: Tensor -- ^ self
  -> Int -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
linalgMatrixPowerOut x0 x1 x2 = C.run (C.returns C.aTensor atg_linalg_matrix_power_out `C.handle` x0 `C.int` x1 `C.handle` x2)

-- |
-- > aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor
linalgMatrixRank
  :: Tensor -- ^ self
  -> Double -- ^ tol
  -> IO Tensor
linalgMatrixRank x0 x1 = linalgMatrixRankWith x0 x1 []

-- |
-- > aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor
linalgMatrixRankWith
  :: Tensor -- ^ self
  -> Double -- ^ tol
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgMatrixRankWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_matrix_rank `C.handle` x0 `C.value` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
linalgMatrixRankAtolRtolFloat
  :: Tensor -- ^ self
  -> IO Tensor
linalgMatrixRankAtolRtolFloat x0 = linalgMatrixRankAtolRtolFloatWith x0 []

-- |
-- > aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
linalgMatrixRankAtolRtolFloatWith
  :: Tensor -- ^ self
  -> [Option '["atol" ::: Double, "rtol" ::: Double, "hermitian" ::: Bool]]
  -> IO Tensor
linalgMatrixRankAtolRtolFloatWith x0 o = C.run (C.returns C.aTensor atg_linalg_matrix_rank_atol_rtol_float `C.handle` x0 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgMatrixRankAtolRtolFloatOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgMatrixRankAtolRtolFloatOut x0 x1 = linalgMatrixRankAtolRtolFloatOutWith x0 x1 []

-- |
-- > aten::linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgMatrixRankAtolRtolFloatOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["atol" ::: Double, "rtol" ::: Double, "hermitian" ::: Bool]]
  -> IO Tensor
linalgMatrixRankAtolRtolFloatOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_matrix_rank_atol_rtol_float_out `C.handle` x0 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.handle` x1)

-- |
-- > aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
linalgMatrixRankAtolRtolTensor
  :: Tensor -- ^ input
  -> IO Tensor
linalgMatrixRankAtolRtolTensor x0 = linalgMatrixRankAtolRtolTensorWith x0 []

-- |
-- > aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
linalgMatrixRankAtolRtolTensorWith
  :: Tensor -- ^ input
  -> [Option '["atol" ::: Tensor, "rtol" ::: Tensor, "hermitian" ::: Bool]]
  -> IO Tensor
linalgMatrixRankAtolRtolTensorWith x0 o = C.run (C.returns C.aTensor atg_linalg_matrix_rank_atol_rtol_tensor `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgMatrixRankAtolRtolTensorOut
  :: Tensor -- ^ input
  -> Tensor -- ^ out
  -> IO Tensor
linalgMatrixRankAtolRtolTensorOut x0 x1 = linalgMatrixRankAtolRtolTensorOutWith x0 x1 []

-- |
-- > aten::linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgMatrixRankAtolRtolTensorOutWith
  :: Tensor -- ^ input
  -> Tensor -- ^ out
  -> [Option '["atol" ::: Tensor, "rtol" ::: Tensor, "hermitian" ::: Bool]]
  -> IO Tensor
linalgMatrixRankAtolRtolTensorOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_matrix_rank_atol_rtol_tensor_out `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.handle` x1)

-- |
-- > aten::linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
linalgMatrixRankOut
  :: Tensor -- ^ self
  -> Double -- ^ tol
  -> Tensor -- ^ out
  -> IO Tensor
linalgMatrixRankOut x0 x1 x2 = linalgMatrixRankOutWith x0 x1 x2 []

-- |
-- > aten::linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
linalgMatrixRankOutWith
  :: Tensor -- ^ self
  -> Double -- ^ tol
  -> Tensor -- ^ out
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgMatrixRankOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_matrix_rank_out `C.handle` x0 `C.value` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
linalgMatrixRankOutTolTensor
  :: Tensor -- ^ input
  -> Tensor -- ^ tol
  -> Tensor -- ^ out
  -> IO Tensor
linalgMatrixRankOutTolTensor x0 x1 x2 = linalgMatrixRankOutTolTensorWith x0 x1 x2 []

-- |
-- > aten::linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
linalgMatrixRankOutTolTensorWith
  :: Tensor -- ^ input
  -> Tensor -- ^ tol
  -> Tensor -- ^ out
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgMatrixRankOutTolTensorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_matrix_rank_out_tol_tensor `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
linalgMatrixRankTolTensor
  :: Tensor -- ^ input
  -> Tensor -- ^ tol
  -> IO Tensor
linalgMatrixRankTolTensor x0 x1 = linalgMatrixRankTolTensorWith x0 x1 []

-- |
-- > aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
linalgMatrixRankTolTensorWith
  :: Tensor -- ^ input
  -> Tensor -- ^ tol
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgMatrixRankTolTensorWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_matrix_rank_tol_tensor `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::linalg_matrix_sqrth(Tensor self) -> Tensor
linalgMatrixSqrth
  :: Tensor -- ^ self
  -> IO Tensor
linalgMatrixSqrth x0 = C.unary atg_linalg_matrix_sqrth x0

-- |
-- > aten::linalg_multi_dot(Tensor[] tensors) -> Tensor
linalgMultiDot
  :: [Tensor] -- ^ tensors
  -> IO Tensor
linalgMultiDot x0 = C.run (C.returns C.aTensor atg_linalg_multi_dot `C.handles` x0)

-- |
-- > aten::linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
linalgMultiDotOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
linalgMultiDotOut x0 x1 = C.run (C.returns C.aTensor atg_linalg_multi_dot_out `C.handles` x0 `C.handle` x1)

-- |
-- > aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgNorm
  :: Tensor -- ^ self
  -> IO Tensor
linalgNorm x0 = linalgNormWith x0 []

-- |
-- > aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgNormWith
  :: Tensor -- ^ self
  -> [Option '["ord" ::: Scalar, "dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgNormWith x0 o = C.run (C.returns C.aTensor atg_linalg_norm `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeDtype` (O.at 3 o))

-- |
-- > aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgNormOrdStr
  :: Tensor -- ^ self
  -> String -- ^ ord
  -> IO Tensor
linalgNormOrdStr x0 x1 = linalgNormOrdStrWith x0 x1 []

-- |
-- > aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgNormOrdStrWith
  :: Tensor -- ^ self
  -> String -- ^ ord
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgNormOrdStrWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_norm_ord_str `C.handle` x0 `C.string` x1 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeDtype` (O.at 2 o))

-- |
-- > aten::linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgNormOrdStrOut
  :: Tensor -- ^ self
  -> String -- ^ ord
  -> Tensor -- ^ out
  -> IO Tensor
linalgNormOrdStrOut x0 x1 x2 = linalgNormOrdStrOutWith x0 x1 x2 []

-- |
-- > aten::linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgNormOrdStrOutWith
  :: Tensor -- ^ self
  -> String -- ^ ord
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgNormOrdStrOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_norm_ord_str_out `C.handle` x0 `C.string` x1 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeDtype` (O.at 2 o) `C.handle` x2)

-- |
-- > aten::linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgNormOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgNormOut x0 x1 = linalgNormOutWith x0 x1 []

-- |
-- > aten::linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgNormOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["ord" ::: Scalar, "dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgNormOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_norm_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeDtype` (O.at 3 o) `C.handle` x1)

-- |
-- > aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor
linalgPinv
  :: Tensor -- ^ self
  -> Double -- ^ rcond
  -> IO Tensor
linalgPinv x0 x1 = linalgPinvWith x0 x1 []

-- |
-- > aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor
linalgPinvWith
  :: Tensor -- ^ self
  -> Double -- ^ rcond
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgPinvWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_pinv `C.handle` x0 `C.value` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
linalgPinvAtolRtolFloat
  :: Tensor -- ^ self
  -> IO Tensor
linalgPinvAtolRtolFloat x0 = linalgPinvAtolRtolFloatWith x0 []

-- |
-- > aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
linalgPinvAtolRtolFloatWith
  :: Tensor -- ^ self
  -> [Option '["atol" ::: Double, "rtol" ::: Double, "hermitian" ::: Bool]]
  -> IO Tensor
linalgPinvAtolRtolFloatWith x0 o = C.run (C.returns C.aTensor atg_linalg_pinv_atol_rtol_float `C.handle` x0 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgPinvAtolRtolFloatOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgPinvAtolRtolFloatOut x0 x1 = linalgPinvAtolRtolFloatOutWith x0 x1 []

-- |
-- > aten::linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgPinvAtolRtolFloatOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["atol" ::: Double, "rtol" ::: Double, "hermitian" ::: Bool]]
  -> IO Tensor
linalgPinvAtolRtolFloatOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_pinv_atol_rtol_float_out `C.handle` x0 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.handle` x1)

-- |
-- > aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
linalgPinvAtolRtolTensor
  :: Tensor -- ^ self
  -> IO Tensor
linalgPinvAtolRtolTensor x0 = linalgPinvAtolRtolTensorWith x0 []

-- |
-- > aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
linalgPinvAtolRtolTensorWith
  :: Tensor -- ^ self
  -> [Option '["atol" ::: Tensor, "rtol" ::: Tensor, "hermitian" ::: Bool]]
  -> IO Tensor
linalgPinvAtolRtolTensorWith x0 o = C.run (C.returns C.aTensor atg_linalg_pinv_atol_rtol_tensor `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgPinvAtolRtolTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgPinvAtolRtolTensorOut x0 x1 = linalgPinvAtolRtolTensorOutWith x0 x1 []

-- |
-- > aten::linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
linalgPinvAtolRtolTensorOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["atol" ::: Tensor, "rtol" ::: Tensor, "hermitian" ::: Bool]]
  -> IO Tensor
linalgPinvAtolRtolTensorOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_pinv_atol_rtol_tensor_out `C.handle` x0 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.handle` x1)

-- |
-- > aten::linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
linalgPinvOut
  :: Tensor -- ^ self
  -> Double -- ^ rcond
  -> Tensor -- ^ out
  -> IO Tensor
linalgPinvOut x0 x1 x2 = linalgPinvOutWith x0 x1 x2 []

-- |
-- > aten::linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
linalgPinvOutWith
  :: Tensor -- ^ self
  -> Double -- ^ rcond
  -> Tensor -- ^ out
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgPinvOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_pinv_out `C.handle` x0 `C.value` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
linalgPinvOutRcondTensor
  :: Tensor -- ^ self
  -> Tensor -- ^ rcond
  -> Tensor -- ^ out
  -> IO Tensor
linalgPinvOutRcondTensor x0 x1 x2 = linalgPinvOutRcondTensorWith x0 x1 x2 []

-- |
-- > aten::linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
linalgPinvOutRcondTensorWith
  :: Tensor -- ^ self
  -> Tensor -- ^ rcond
  -> Tensor -- ^ out
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgPinvOutRcondTensorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_pinv_out_rcond_tensor `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
linalgPinvRcondTensor
  :: Tensor -- ^ self
  -> Tensor -- ^ rcond
  -> IO Tensor
linalgPinvRcondTensor x0 x1 = linalgPinvRcondTensorWith x0 x1 []

-- |
-- > aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
linalgPinvRcondTensorWith
  :: Tensor -- ^ self
  -> Tensor -- ^ rcond
  -> [Option '["hermitian" ::: Bool]]
  -> IO Tensor
linalgPinvRcondTensorWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_pinv_rcond_tensor `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H)
linalgPolar
  :: Tensor -- ^ A
  -> IO (Tensor, Tensor)
linalgPolar x0 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_polar `C.handle` x0)

-- |
-- > aten::linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)
linalgPolarOut
  :: Tensor -- ^ A
  -> Tensor -- ^ U
  -> Tensor -- ^ H
  -> IO (Tensor, Tensor)
linalgPolarOut x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_polar_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)
linalgQr
  :: Tensor -- ^ A
  -> IO (Tensor, Tensor)
linalgQr x0 = linalgQrWith x0 []

-- |
-- > aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)
linalgQrWith
  :: Tensor -- ^ A
  -> [Option '["mode" ::: String]]
  -> IO (Tensor, Tensor)
linalgQrWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_qr `C.handle` x0 `C.maybeString` (O.at 0 o))

-- |
-- > aten::linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)
linalgQrOut
  :: Tensor -- ^ A
  -> Tensor -- ^ Q
  -> Tensor -- ^ R
  -> IO (Tensor, Tensor)
linalgQrOut x0 x1 x2 = linalgQrOutWith x0 x1 x2 []

-- |
-- > aten::linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)
linalgQrOutWith
  :: Tensor -- ^ A
  -> Tensor -- ^ Q
  -> Tensor -- ^ R
  -> [Option '["mode" ::: String]]
  -> IO (Tensor, Tensor)
linalgQrOutWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_qr_out `C.handle` x0 `C.maybeString` (O.at 0 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
linalgSlogdet
  :: Tensor -- ^ A
  -> IO (Tensor, Tensor)
linalgSlogdet x0 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_slogdet `C.handle` x0)

-- |
-- > aten::linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)
linalgSlogdetOut
  :: Tensor -- ^ A
  -> Tensor -- ^ sign
  -> Tensor -- ^ logabsdet
  -> IO (Tensor, Tensor)
linalgSlogdetOut x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_slogdet_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
linalgSolve
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> IO Tensor
linalgSolve x0 x1 = linalgSolveWith x0 x1 []

-- |
-- > aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
linalgSolveWith
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> [Option '["left" ::: Bool]]
  -> IO Tensor
linalgSolveWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_solve `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
linalgSolveEx
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> IO (Tensor, Tensor)
linalgSolveEx x0 x1 = linalgSolveExWith x0 x1 []

-- |
-- > aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
linalgSolveExWith
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> [Option '["left" ::: Bool, "checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgSolveExWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_solve_ex `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)
linalgSolveExOut
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> Tensor -- ^ result_arg
  -> Tensor -- ^ info
  -> IO (Tensor, Tensor)
linalgSolveExOut x0 x1 x2 x3 = linalgSolveExOutWith x0 x1 x2 x3 []

-- |
-- > aten::linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)
linalgSolveExOutWith
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> Tensor -- ^ result_arg
  -> Tensor -- ^ info
  -> [Option '["left" ::: Bool, "checkErrors" ::: Bool]]
  -> IO (Tensor, Tensor)
linalgSolveExOutWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_solve_ex_out `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)
linalgSolveOut
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> Tensor -- ^ out
  -> IO Tensor
linalgSolveOut x0 x1 x2 = linalgSolveOutWith x0 x1 x2 []

-- |
-- > aten::linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)
linalgSolveOutWith
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> Tensor -- ^ out
  -> [Option '["left" ::: Bool]]
  -> IO Tensor
linalgSolveOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_solve_out `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr True 0 o) `C.handle` x2)

-- |
-- > aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
linalgSolveTriangular
  :: Tensor -- ^ self
  -> Tensor -- ^ B
  -> Bool -- ^ upper
  -> IO Tensor
linalgSolveTriangular x0 x1 x2 = linalgSolveTriangularWith x0 x1 x2 []

-- |
-- > aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
linalgSolveTriangularWith
  :: Tensor -- ^ self
  -> Tensor -- ^ B
  -> Bool -- ^ upper
  -> [Option '["left" ::: Bool, "unitriangular" ::: Bool]]
  -> IO Tensor
linalgSolveTriangularWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_solve_triangular `C.handle` x0 `C.handle` x1 `C.bool` x2 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)
linalgSolveTriangularOut
  :: Tensor -- ^ self
  -> Tensor -- ^ B
  -> Bool -- ^ upper
  -> Tensor -- ^ out
  -> IO Tensor
linalgSolveTriangularOut x0 x1 x2 x3 = linalgSolveTriangularOutWith x0 x1 x2 x3 []

-- |
-- > aten::linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)
linalgSolveTriangularOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ B
  -> Bool -- ^ upper
  -> Tensor -- ^ out
  -> [Option '["left" ::: Bool, "unitriangular" ::: Bool]]
  -> IO Tensor
linalgSolveTriangularOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_linalg_solve_triangular_out `C.handle` x0 `C.handle` x1 `C.bool` x2 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x3)

-- |
-- > aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
linalgSvd
  :: Tensor -- ^ A
  -> IO (Tensor, Tensor, Tensor)
linalgSvd x0 = linalgSvdWith x0 []

-- |
-- > aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
linalgSvdWith
  :: Tensor -- ^ A
  -> [Option '["fullMatrices" ::: Bool, "driver" ::: String]]
  -> IO (Tensor, Tensor, Tensor)
linalgSvdWith x0 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_svd `C.handle` x0 `C.bool` (O.atOr True 0 o) `C.maybeString` (O.at 1 o))

-- |
-- > aten::linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)
linalgSvdU
  :: Tensor -- ^ A
  -> Tensor -- ^ U
  -> Tensor -- ^ S
  -> Tensor -- ^ Vh
  -> IO (Tensor, Tensor, Tensor)
linalgSvdU x0 x1 x2 x3 = linalgSvdUWith x0 x1 x2 x3 []

-- |
-- > aten::linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)
linalgSvdUWith
  :: Tensor -- ^ A
  -> Tensor -- ^ U
  -> Tensor -- ^ S
  -> Tensor -- ^ Vh
  -> [Option '["fullMatrices" ::: Bool, "driver" ::: String]]
  -> IO (Tensor, Tensor, Tensor)
linalgSvdUWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linalg_svd_u `C.handle` x0 `C.bool` (O.atOr True 0 o) `C.maybeString` (O.at 1 o) `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
linalgSvdvals
  :: Tensor -- ^ A
  -> IO Tensor
linalgSvdvals x0 = linalgSvdvalsWith x0 []

-- |
-- > aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
linalgSvdvalsWith
  :: Tensor -- ^ A
  -> [Option '["driver" ::: String]]
  -> IO Tensor
linalgSvdvalsWith x0 o = C.run (C.returns C.aTensor atg_linalg_svdvals `C.handle` x0 `C.maybeString` (O.at 0 o))

-- |
-- > aten::linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)
linalgSvdvalsOut
  :: Tensor -- ^ A
  -> Tensor -- ^ out
  -> IO Tensor
linalgSvdvalsOut x0 x1 = linalgSvdvalsOutWith x0 x1 []

-- |
-- > aten::linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)
linalgSvdvalsOutWith
  :: Tensor -- ^ A
  -> Tensor -- ^ out
  -> [Option '["driver" ::: String]]
  -> IO Tensor
linalgSvdvalsOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_svdvals_out `C.handle` x0 `C.maybeString` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor
linalgTensorinv
  :: Tensor -- ^ self
  -> IO Tensor
linalgTensorinv x0 = linalgTensorinvWith x0 []

-- |
-- > aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor
linalgTensorinvWith
  :: Tensor -- ^ self
  -> [Option '["ind" ::: Int]]
  -> IO Tensor
linalgTensorinvWith x0 o = C.run (C.returns C.aTensor atg_linalg_tensorinv `C.handle` x0 `C.int` (O.atOr 2 0 o))

-- |
-- > aten::linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)
linalgTensorinvOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgTensorinvOut x0 x1 = linalgTensorinvOutWith x0 x1 []

-- |
-- > aten::linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)
linalgTensorinvOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["ind" ::: Int]]
  -> IO Tensor
linalgTensorinvOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_tensorinv_out `C.handle` x0 `C.int` (O.atOr 2 0 o) `C.handle` x1)

-- |
-- > aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
linalgTensorsolve
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
linalgTensorsolve x0 x1 = linalgTensorsolveWith x0 x1 []

-- |
-- > aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
linalgTensorsolveWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["dims" ::: [Int]]]
  -> IO Tensor
linalgTensorsolveWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_tensorsolve `C.handle` x0 `C.handle` x1 `C.maybeInts` (O.at 0 o))

-- |
-- > aten::linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)
linalgTensorsolveOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
linalgTensorsolveOut x0 x1 x2 = linalgTensorsolveOutWith x0 x1 x2 []

-- |
-- > aten::linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)
linalgTensorsolveOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> [Option '["dims" ::: [Int]]]
  -> IO Tensor
linalgTensorsolveOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_tensorsolve_out `C.handle` x0 `C.handle` x1 `C.maybeInts` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor
linalgVander
  :: Tensor -- ^ x
  -> IO Tensor
linalgVander x0 = linalgVanderWith x0 []

-- |
-- > aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor
linalgVanderWith
  :: Tensor -- ^ x
  -> [Option '["n" ::: Int]]
  -> IO Tensor
linalgVanderWith x0 o = C.run (C.returns C.aTensor atg_linalg_vander `C.handle` x0 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
linalgVecdot
  :: Tensor -- ^ x
  -> Tensor -- ^ y
  -> IO Tensor
linalgVecdot x0 x1 = linalgVecdotWith x0 x1 []

-- |
-- > aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
linalgVecdotWith
  :: Tensor -- ^ x
  -> Tensor -- ^ y
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
linalgVecdotWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_vecdot `C.handle` x0 `C.handle` x1 `C.int` (O.atOr (-1) 0 o))

-- |
-- > aten::linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
linalgVecdotOut
  :: Tensor -- ^ x
  -> Tensor -- ^ y
  -> Tensor -- ^ out
  -> IO Tensor
linalgVecdotOut x0 x1 x2 = linalgVecdotOutWith x0 x1 x2 []

-- |
-- > aten::linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
linalgVecdotOutWith
  :: Tensor -- ^ x
  -> Tensor -- ^ y
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
linalgVecdotOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linalg_vecdot_out `C.handle` x0 `C.handle` x1 `C.int` (O.atOr (-1) 0 o) `C.handle` x2)

-- |
-- > aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgVectorNorm
  :: Tensor -- ^ self
  -> IO Tensor
linalgVectorNorm x0 = linalgVectorNormWith x0 []

-- |
-- > aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgVectorNormWith
  :: Tensor -- ^ self
  -> [Option '["ord" ::: Scalar, "dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgVectorNormWith x0 o = C.run (C.returns C.aTensor atg_linalg_vector_norm `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeDtype` (O.at 3 o))

-- |
-- > aten::linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgVectorNormOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
linalgVectorNormOut x0 x1 = linalgVectorNormOutWith x0 x1 []

-- |
-- > aten::linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
linalgVectorNormOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["ord" ::: Scalar, "dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
linalgVectorNormOutWith x0 x1 o = C.run (C.returns C.aTensor atg_linalg_vector_norm_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeDtype` (O.at 3 o) `C.handle` x1)

-- |
-- > aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
linear
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> IO Tensor
linear x0 x1 = linearWith x0 x1 []

-- |
-- > aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
linearWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor]]
  -> IO Tensor
linearWith x0 x1 o = C.run (C.returns C.aTensor atg_linear `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
linearBackward
  :: Tensor -- ^ self
  -> Tensor -- ^ grad_output
  -> Tensor -- ^ weight
  -> [Bool] -- ^ output_mask
  -> IO (Tensor, Tensor, Tensor)
linearBackward x0 x1 x2 x3 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_linear_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bools` x3)

-- |
-- > aten::linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)
linearOut
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor -- ^ out
  -> IO Tensor
linearOut x0 x1 x2 = linearOutWith x0 x1 x2 []

-- |
-- > aten::linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)
linearOutWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor -- ^ out
  -> [Option '["bias" ::: Tensor]]
  -> IO Tensor
linearOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linear_out `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspace
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> IO Tensor
linspace x0 x1 x2 = linspaceWith x0 x1 x2 []

-- |
-- > aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceWith
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
linspaceWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linspace `C.scalar` x0 `C.scalar` x1 `C.int` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
linspaceOut
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> IO Tensor
linspaceOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_linspace_out `C.scalar` x0 `C.scalar` x1 `C.int` x2 `C.handle` x3)

-- |
-- > aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceScalarTensor
  :: Scalar -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> IO Tensor
linspaceScalarTensor x0 x1 x2 = linspaceScalarTensorWith x0 x1 x2 []

-- |
-- > aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceScalarTensorWith
  :: Scalar -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
linspaceScalarTensorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linspace_scalar_tensor `C.scalar` x0 `C.handle` x1 `C.int` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
linspaceScalarTensorOut
  :: Scalar -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> IO Tensor
linspaceScalarTensorOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_linspace_scalar_tensor_out `C.scalar` x0 `C.handle` x1 `C.int` x2 `C.handle` x3)

-- |
-- > aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceTensorScalar
  :: Tensor -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> IO Tensor
linspaceTensorScalar x0 x1 x2 = linspaceTensorScalarWith x0 x1 x2 []

-- |
-- > aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceTensorScalarWith
  :: Tensor -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
linspaceTensorScalarWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linspace_tensor_scalar `C.handle` x0 `C.scalar` x1 `C.int` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
linspaceTensorScalarOut
  :: Tensor -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> IO Tensor
linspaceTensorScalarOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_linspace_tensor_scalar_out `C.handle` x0 `C.scalar` x1 `C.int` x2 `C.handle` x3)

-- |
-- > aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceTensorTensor
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> IO Tensor
linspaceTensorTensor x0 x1 x2 = linspaceTensorTensorWith x0 x1 x2 []

-- |
-- > aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceTensorTensorWith
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
linspaceTensorTensorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_linspace_tensor_tensor `C.handle` x0 `C.handle` x1 `C.int` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
linspaceTensorTensorOut
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> IO Tensor
linspaceTensorTensorOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_linspace_tensor_tensor_out `C.handle` x0 `C.handle` x1 `C.int` x2 `C.handle` x3)

-- |
-- > aten::log(Tensor self) -> Tensor
log
  :: Tensor -- ^ self
  -> IO Tensor
log x0 = C.unary atg_log x0

-- |
-- > aten::log10(Tensor self) -> Tensor
log10
  :: Tensor -- ^ self
  -> IO Tensor
log10 x0 = C.unary atg_log10 x0

-- |
-- > aten::log10_(Tensor(a!) self) -> Tensor(a!)
log10_
  :: Tensor -- ^ self
  -> IO Tensor
log10_ x0 = C.unary atg_log10_ x0

-- |
-- > aten::log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
log10Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
log10Out x0 x1 = C.binary atg_log10_out x0 x1

-- |
-- > aten::log1p(Tensor self) -> Tensor
log1p
  :: Tensor -- ^ self
  -> IO Tensor
log1p x0 = C.unary atg_log1p x0

-- |
-- > aten::log1p_(Tensor(a!) self) -> Tensor(a!)
log1p_
  :: Tensor -- ^ self
  -> IO Tensor
log1p_ x0 = C.unary atg_log1p_ x0

-- |
-- > aten::log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
log1pOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
log1pOut x0 x1 = C.binary atg_log1p_out x0 x1

-- |
-- > aten::log2(Tensor self) -> Tensor
log2
  :: Tensor -- ^ self
  -> IO Tensor
log2 x0 = C.unary atg_log2 x0

-- |
-- > aten::log2_(Tensor(a!) self) -> Tensor(a!)
log2_
  :: Tensor -- ^ self
  -> IO Tensor
log2_ x0 = C.unary atg_log2_ x0

-- |
-- > aten::log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
log2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
log2Out x0 x1 = C.binary atg_log2_out x0 x1

-- |
-- > aten::log_(Tensor(a!) self) -> Tensor(a!)
log_
  :: Tensor -- ^ self
  -> IO Tensor
log_ x0 = C.unary atg_log_ x0

-- |
-- > aten::log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)
logNormal_
  :: Tensor -- ^ self
  -> IO Tensor
logNormal_ x0 = logNormalWith_ x0 []

-- |
-- > aten::log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)
logNormalWith_
  :: Tensor -- ^ self
  -> [Option '["mean" ::: Double, "std" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
logNormalWith_ x0 o = C.run (C.returns C.aTensor atg_log_normal_ `C.handle` x0 `C.value` (O.atOr 1.0 0 o) `C.value` (O.atOr 2.0 1 o) `C.maybeHandle` (O.at 2 o))

-- |
-- > aten::log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
logOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
logOut x0 x1 = C.binary atg_log_out x0 x1

-- |
-- > aten::log_sigmoid(Tensor self) -> Tensor
logSigmoid
  :: Tensor -- ^ self
  -> IO Tensor
logSigmoid x0 = C.unary atg_log_sigmoid x0

-- |
-- > aten::log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor
logSigmoidBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ buffer
  -> IO Tensor
logSigmoidBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_log_sigmoid_backward `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *, Tensor(a!) grad_input) -> Tensor(a!)
logSigmoidBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ buffer
  -> Tensor -- ^ grad_input
  -> IO Tensor
logSigmoidBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_log_sigmoid_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)
logSigmoidForward
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
logSigmoidForward x0 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_log_sigmoid_forward `C.handle` x0)

-- |
-- > aten::log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) -> (Tensor(a!), Tensor(b!))
logSigmoidForwardOutput
  :: Tensor -- ^ self
  -> Tensor -- ^ output
  -> Tensor -- ^ buffer
  -> IO (Tensor, Tensor)
logSigmoidForwardOutput x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_log_sigmoid_forward_output `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
logSigmoidOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
logSigmoidOut x0 x1 = C.binary atg_log_sigmoid_out x0 x1

-- |
-- > aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
logSoftmax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
logSoftmax x0 x1 = logSoftmaxWith x0 x1 []

-- |
-- > aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
logSoftmaxWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
logSoftmaxWith x0 x1 o = C.run (C.returns C.aTensor atg_log_softmax `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
logSoftmaxIntOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
logSoftmaxIntOut x0 x1 x2 = logSoftmaxIntOutWith x0 x1 x2 []

-- |
-- > aten::log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
logSoftmaxIntOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
logSoftmaxIntOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_log_softmax_int_out `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::logaddexp(Tensor self, Tensor other) -> Tensor
logaddexp
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
logaddexp x0 x1 = C.binary atg_logaddexp x0 x1

-- |
-- > aten::logaddexp2(Tensor self, Tensor other) -> Tensor
logaddexp2
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
logaddexp2 x0 x1 = C.binary atg_logaddexp2 x0 x1

-- |
-- > aten::logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
logaddexp2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
logaddexp2Out x0 x1 x2 = C.run (C.returns C.aTensor atg_logaddexp2_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
logaddexpOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
logaddexpOut x0 x1 x2 = C.run (C.returns C.aTensor atg_logaddexp_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::logcumsumexp(Tensor self, int dim) -> Tensor
logcumsumexp
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
logcumsumexp x0 x1 = C.run (C.returns C.aTensor atg_logcumsumexp `C.handle` x0 `C.int` x1)

-- |
-- > aten::logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
logcumsumexpOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
logcumsumexpOut x0 x1 x2 = C.run (C.returns C.aTensor atg_logcumsumexp_out `C.handle` x0 `C.int` x1 `C.handle` x2)

-- |
-- > aten::logdet(Tensor self) -> Tensor
logdet
  :: Tensor -- ^ self
  -> IO Tensor
logdet x0 = C.unary atg_logdet x0

-- |
-- > aten::logical_and(Tensor self, Tensor other) -> Tensor
logicalAnd
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
logicalAnd x0 x1 = C.binary atg_logical_and x0 x1

-- |
-- > aten::logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)
logicalAnd_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
logicalAnd_ x0 x1 = C.binary atg_logical_and_ x0 x1

-- |
-- > aten::logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
logicalAndOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
logicalAndOut x0 x1 x2 = C.run (C.returns C.aTensor atg_logical_and_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::logical_not(Tensor self) -> Tensor
logicalNot
  :: Tensor -- ^ self
  -> IO Tensor
logicalNot x0 = C.unary atg_logical_not x0

-- |
-- > aten::logical_not_(Tensor(a!) self) -> Tensor(a!)
logicalNot_
  :: Tensor -- ^ self
  -> IO Tensor
logicalNot_ x0 = C.unary atg_logical_not_ x0

-- |
-- > aten::logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
logicalNotOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
logicalNotOut x0 x1 = C.binary atg_logical_not_out x0 x1

-- |
-- > aten::logical_or(Tensor self, Tensor other) -> Tensor
logicalOr
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
logicalOr x0 x1 = C.binary atg_logical_or x0 x1

-- |
-- > aten::logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)
logicalOr_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
logicalOr_ x0 x1 = C.binary atg_logical_or_ x0 x1

-- |
-- > aten::logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
logicalOrOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
logicalOrOut x0 x1 x2 = C.run (C.returns C.aTensor atg_logical_or_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::logical_xor(Tensor self, Tensor other) -> Tensor
logicalXor
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
logicalXor x0 x1 = C.binary atg_logical_xor x0 x1

-- |
-- > aten::logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)
logicalXor_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
logicalXor_ x0 x1 = C.binary atg_logical_xor_ x0 x1

-- |
-- > aten::logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
logicalXorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
logicalXorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_logical_xor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::logit(Tensor self, float? eps=None) -> Tensor
logit
  :: Tensor -- ^ self
  -> IO Tensor
logit x0 = logitWith x0 []

-- |
-- > aten::logit(Tensor self, float? eps=None) -> Tensor
logitWith
  :: Tensor -- ^ self
  -> [Option '["eps" ::: Double]]
  -> IO Tensor
logitWith x0 o = C.run (C.returns C.aTensor atg_logit `C.handle` x0 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)
logit_
  :: Tensor -- ^ self
  -> IO Tensor
logit_ x0 = logitWith_ x0 []

-- |
-- > aten::logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)
logitWith_
  :: Tensor -- ^ self
  -> [Option '["eps" ::: Double]]
  -> IO Tensor
logitWith_ x0 o = C.run (C.returns C.aTensor atg_logit_ `C.handle` x0 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor
logitBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> IO Tensor
logitBackward x0 x1 = logitBackwardWith x0 x1 []

-- |
-- > aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor
logitBackwardWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Option '["eps" ::: Double]]
  -> IO Tensor
logitBackwardWith x0 x1 o = C.run (C.returns C.aTensor atg_logit_backward `C.handle` x0 `C.handle` x1 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)
logitBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ grad_input
  -> IO Tensor
logitBackwardGradInput x0 x1 x2 = logitBackwardGradInputWith x0 x1 x2 []

-- |
-- > aten::logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)
logitBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ grad_input
  -> [Option '["eps" ::: Double]]
  -> IO Tensor
logitBackwardGradInputWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_logit_backward_grad_input `C.handle` x0 `C.handle` x1 `C.maybeDouble` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
logitOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
logitOut x0 x1 = logitOutWith x0 x1 []

-- |
-- > aten::logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
logitOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["eps" ::: Double]]
  -> IO Tensor
logitOutWith x0 x1 o = C.run (C.returns C.aTensor atg_logit_out `C.handle` x0 `C.maybeDouble` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspace
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> IO Tensor
logspace x0 x1 x2 = logspaceWith x0 x1 x2 []

-- |
-- > aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceWith
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> [Option '["base" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
logspaceWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_logspace `C.scalar` x0 `C.scalar` x1 `C.int` x2 `C.value` (O.atOr 10.0 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
logspaceOut
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> IO Tensor
logspaceOut x0 x1 x2 x3 = logspaceOutWith x0 x1 x2 x3 []

-- |
-- > aten::logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
logspaceOutWith
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> [Option '["base" ::: Double]]
  -> IO Tensor
logspaceOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_logspace_out `C.scalar` x0 `C.scalar` x1 `C.int` x2 `C.value` (O.atOr 10.0 0 o) `C.handle` x3)

-- |
-- > aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceScalarTensor
  :: Scalar -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> IO Tensor
logspaceScalarTensor x0 x1 x2 = logspaceScalarTensorWith x0 x1 x2 []

-- |
-- > aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceScalarTensorWith
  :: Scalar -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> [Option '["base" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
logspaceScalarTensorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_logspace_scalar_tensor `C.scalar` x0 `C.handle` x1 `C.int` x2 `C.value` (O.atOr 10.0 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
logspaceScalarTensorOut
  :: Scalar -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> IO Tensor
logspaceScalarTensorOut x0 x1 x2 x3 = logspaceScalarTensorOutWith x0 x1 x2 x3 []

-- |
-- > aten::logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
logspaceScalarTensorOutWith
  :: Scalar -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> [Option '["base" ::: Double]]
  -> IO Tensor
logspaceScalarTensorOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_logspace_scalar_tensor_out `C.scalar` x0 `C.handle` x1 `C.int` x2 `C.value` (O.atOr 10.0 0 o) `C.handle` x3)

-- |
-- > aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceTensorScalar
  :: Tensor -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> IO Tensor
logspaceTensorScalar x0 x1 x2 = logspaceTensorScalarWith x0 x1 x2 []

-- |
-- > aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceTensorScalarWith
  :: Tensor -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> [Option '["base" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
logspaceTensorScalarWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_logspace_tensor_scalar `C.handle` x0 `C.scalar` x1 `C.int` x2 `C.value` (O.atOr 10.0 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
logspaceTensorScalarOut
  :: Tensor -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> IO Tensor
logspaceTensorScalarOut x0 x1 x2 x3 = logspaceTensorScalarOutWith x0 x1 x2 x3 []

-- |
-- > aten::logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
logspaceTensorScalarOutWith
  :: Tensor -- ^ start
  -> Scalar -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> [Option '["base" ::: Double]]
  -> IO Tensor
logspaceTensorScalarOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_logspace_tensor_scalar_out `C.handle` x0 `C.scalar` x1 `C.int` x2 `C.value` (O.atOr 10.0 0 o) `C.handle` x3)

-- |
-- > aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceTensorTensor
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> IO Tensor
logspaceTensorTensor x0 x1 x2 = logspaceTensorTensorWith x0 x1 x2 []

-- |
-- > aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceTensorTensorWith
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> [Option '["base" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
logspaceTensorTensorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_logspace_tensor_tensor `C.handle` x0 `C.handle` x1 `C.int` x2 `C.value` (O.atOr 10.0 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
logspaceTensorTensorOut
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> IO Tensor
logspaceTensorTensorOut x0 x1 x2 x3 = logspaceTensorTensorOutWith x0 x1 x2 x3 []

-- |
-- > aten::logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
logspaceTensorTensorOutWith
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor -- ^ out
  -> [Option '["base" ::: Double]]
  -> IO Tensor
logspaceTensorTensorOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_logspace_tensor_tensor_out `C.handle` x0 `C.handle` x1 `C.int` x2 `C.value` (O.atOr 10.0 0 o) `C.handle` x3)

-- |
-- > aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
logsumexp
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> IO Tensor
logsumexp x0 x1 = logsumexpWith x0 x1 []

-- |
-- > aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
logsumexpWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
logsumexpWith x0 x1 o = C.run (C.returns C.aTensor atg_logsumexp `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
logsumexpOut
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
logsumexpOut x0 x1 x2 = logsumexpOutWith x0 x1 x2 []

-- |
-- > aten::logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
logsumexpOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
logsumexpOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_logsumexp_out `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
lstm
  :: Tensor -- ^ input
  -> [Tensor] -- ^ hx
  -> [Tensor] -- ^ params
  -> Bool -- ^ has_biases
  -> Int -- ^ num_layers
  -> Double -- ^ dropout
  -> Bool -- ^ train
  -> Bool -- ^ bidirectional
  -> Bool -- ^ batch_first
  -> IO (Tensor, Tensor, Tensor)
lstm x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_lstm `C.handle` x0 `C.handles` x1 `C.handles` x2 `C.bool` x3 `C.int` x4 `C.value` x5 `C.bool` x6 `C.bool` x7 `C.bool` x8)

-- |
-- > aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)
lstmCell
  :: Tensor -- ^ input
  -> [Tensor] -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> IO (Tensor, Tensor)
lstmCell x0 x1 x2 x3 = lstmCellWith x0 x1 x2 x3 []

-- |
-- > aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)
lstmCellWith
  :: Tensor -- ^ input
  -> [Tensor] -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> [Option '["bIh" ::: Tensor, "bHh" ::: Tensor]]
  -> IO (Tensor, Tensor)
lstmCellWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_lstm_cell `C.handle` x0 `C.handles` x1 `C.handle` x2 `C.handle` x3 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)
lstmData
  :: Tensor -- ^ data
  -> Tensor -- ^ batch_sizes
  -> [Tensor] -- ^ hx
  -> [Tensor] -- ^ params
  -> Bool -- ^ has_biases
  -> Int -- ^ num_layers
  -> Double -- ^ dropout
  -> Bool -- ^ train
  -> Bool -- ^ bidirectional
  -> IO (Tensor, Tensor, Tensor)
lstmData x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_lstm_data `C.handle` x0 `C.handle` x1 `C.handles` x2 `C.handles` x3 `C.bool` x4 `C.int` x5 `C.value` x6 `C.bool` x7 `C.bool` x8)

-- |
-- > aten::lt.Tensor(Tensor self, Tensor other) -> Tensor
lt
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
lt x0 x1 = C.binary atg_lt x0 x1

-- |
-- > aten::lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
lt_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
lt_ x0 x1 = C.binary atg_lt_ x0 x1

-- |
-- > aten::lt.Scalar(Tensor self, Scalar other) -> Tensor
ltScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
ltScalar x0 x1 = C.run (C.returns C.aTensor atg_lt_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
ltScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
ltScalar_ x0 x1 = C.run (C.returns C.aTensor atg_lt_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
ltScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
ltScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_lt_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
ltTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
ltTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_lt_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor
luSolve
  :: Tensor -- ^ self
  -> Tensor -- ^ LU_data
  -> Tensor -- ^ LU_pivots
  -> IO Tensor
luSolve x0 x1 x2 = C.run (C.returns C.aTensor atg_lu_solve `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)
luSolveOut
  :: Tensor -- ^ self
  -> Tensor -- ^ LU_data
  -> Tensor -- ^ LU_pivots
  -> Tensor -- ^ out
  -> IO Tensor
luSolveOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_lu_solve_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
luUnpack
  :: Tensor -- ^ LU_data
  -> Tensor -- ^ LU_pivots
  -> IO (Tensor, Tensor, Tensor)
luUnpack x0 x1 = luUnpackWith x0 x1 []

-- |
-- > aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
luUnpackWith
  :: Tensor -- ^ LU_data
  -> Tensor -- ^ LU_pivots
  -> [Option '["unpackData" ::: Bool, "unpackPivots" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
luUnpackWith x0 x1 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_lu_unpack `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr True 1 o))

-- |
-- > aten::lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
luUnpackOut
  :: Tensor -- ^ LU_data
  -> Tensor -- ^ LU_pivots
  -> Tensor -- ^ P
  -> Tensor -- ^ L
  -> Tensor -- ^ U
  -> IO (Tensor, Tensor, Tensor)
luUnpackOut x0 x1 x2 x3 x4 = luUnpackOutWith x0 x1 x2 x3 x4 []

-- |
-- > aten::lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
luUnpackOutWith
  :: Tensor -- ^ LU_data
  -> Tensor -- ^ LU_pivots
  -> Tensor -- ^ P
  -> Tensor -- ^ L
  -> Tensor -- ^ U
  -> [Option '["unpackData" ::: Bool, "unpackPivots" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
luUnpackOutWith x0 x1 x2 x3 x4 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_lu_unpack_out `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr True 1 o) `C.handle` x2 `C.handle` x3 `C.handle` x4)
