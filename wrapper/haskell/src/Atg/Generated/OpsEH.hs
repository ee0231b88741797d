-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Ops.
module Atg.Generated.OpsEH where

import qualified Atg.Call as C
import Atg.Generated.RawOps
import Atg.Internal.OperatorTypes
import qualified Atg.Internal.Option as O

-- |
-- > aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor
einsum
  :: String -- ^ equation
  -> [Tensor] -- ^ tensors
  -> IO Tensor
einsum x0 x1 = einsumWith x0 x1 []

-- |
-- > aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor
einsumWith
  :: String -- ^ equation
  -> [Tensor] -- ^ tensors
  -> [Option '["path" ::: [Int]]]
  -> IO Tensor
einsumWith x0 x1 o = C.run (C.returns C.aTensor atg_einsum `C.string` x0 `C.handles` x1 `C.maybeInts` (O.at 0 o))

-- |
-- > aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor
elu
  :: Tensor -- ^ self
  -> IO Tensor
elu x0 = eluWith x0 []

-- |
-- > aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor
eluWith
  :: Tensor -- ^ self
  -> [Option '["alpha" ::: Scalar, "scale" ::: Scalar, "inputScale" ::: Scalar]]
  -> IO Tensor
eluWith x0 o = C.run (C.returns C.aTensor atg_elu `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.maybeScalar` (O.at 2 o))

-- |
-- > aten::elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)
elu_
  :: Tensor -- ^ self
  -> IO Tensor
elu_ x0 = eluWith_ x0 []

-- |
-- > aten::elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)
eluWith_
  :: Tensor -- ^ self
  -> [Option '["alpha" ::: Scalar, "scale" ::: Scalar, "inputScale" ::: Scalar]]
  -> IO Tensor
eluWith_ x0 o = C.run (C.returns C.aTensor atg_elu_ `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.maybeScalar` (O.at 2 o))

-- |
-- > aten::elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor
eluBackward
  :: Tensor -- ^ grad_output
  -> Scalar -- ^ alpha
  -> Scalar -- ^ scale
  -> Scalar -- ^ input_scale
  -> Bool -- ^ is_result
  -> Tensor -- ^ self_or_result
  -> IO Tensor
eluBackward x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_elu_backward `C.handle` x0 `C.scalar` x1 `C.scalar` x2 `C.scalar` x3 `C.bool` x4 `C.handle` x5)

-- |
-- > aten::elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)
eluBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Scalar -- ^ alpha
  -> Scalar -- ^ scale
  -> Scalar -- ^ input_scale
  -> Bool -- ^ is_result
  -> Tensor -- ^ self_or_result
  -> Tensor -- ^ grad_input
  -> IO Tensor
eluBackwardGradInput x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns C.aTensor atg_elu_backward_grad_input `C.handle` x0 `C.scalar` x1 `C.scalar` x2 `C.scalar` x3 `C.bool` x4 `C.handle` x5 `C.handle` x6)

-- |
-- > aten::elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)
eluOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
eluOut x0 x1 = eluOutWith x0 x1 []

-- |
-- > aten::elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)
eluOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["alpha" ::: Scalar, "scale" ::: Scalar, "inputScale" ::: Scalar]]
  -> IO Tensor
eluOutWith x0 x1 o = C.run (C.returns C.aTensor atg_elu_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.maybeScalar` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
embedding
  :: Tensor -- ^ weight
  -> Tensor -- ^ indices
  -> IO Tensor
embedding x0 x1 = embeddingWith x0 x1 []

-- |
-- > aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
embeddingWith
  :: Tensor -- ^ weight
  -> Tensor -- ^ indices
  -> [Option '["paddingIdx" ::: Int, "scaleGradByFreq" ::: Bool, "sparse" ::: Bool]]
  -> IO Tensor
embeddingWith x0 x1 o = C.run (C.returns C.aTensor atg_embedding `C.handle` x0 `C.handle` x1 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor
embeddingBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ indices
  -> Int -- ^ num_weights
  -> Int -- ^ padding_idx
  -> Bool -- ^ scale_grad_by_freq
  -> Bool -- ^ sparse
  -> IO Tensor
embeddingBackward x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_embedding_backward `C.handle` x0 `C.handle` x1 `C.int` x2 `C.int` x3 `C.bool` x4 `C.bool` x5)

-- |
-- > aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)
embeddingBag
  :: Tensor -- ^ weight
  -> Tensor -- ^ indices
  -> Tensor -- ^ offsets
  -> IO (Tensor, Tensor, Tensor, Tensor)
embeddingBag x0 x1 x2 = embeddingBagWith x0 x1 x2 []

-- |
-- > aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)
embeddingBagWith
  :: Tensor -- ^ weight
  -> Tensor -- ^ indices
  -> Tensor -- ^ offsets
  -> [Option '["scaleGradByFreq" ::: Bool, "mode" ::: Int, "sparse" ::: Bool, "perSampleWeights" ::: Tensor, "includeLastOffset" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor, Tensor)
embeddingBagWith x0 x1 x2 o = C.run (C.returns (C.gather (,,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_embedding_bag `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` (O.atOr False 0 o) `C.int` (O.atOr 0 1 o) `C.bool` (O.atOr False 2 o) `C.maybeHandle` (O.at 3 o) `C.bool` (O.atOr False 4 o))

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
  -> IO (Tensor, Tensor, Tensor, Tensor)
embeddingBagPaddingIdx x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns (C.gather (,,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_embedding_bag_padding_idx `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` x3 `C.int` x4 `C.bool` x5 `C.maybeHandle` x6 `C.bool` x7 `C.maybeInt` x8)

-- |
-- > aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor
embeddingDenseBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ indices
  -> Int -- ^ num_weights
  -> Int -- ^ padding_idx
  -> Bool -- ^ scale_grad_by_freq
  -> IO Tensor
embeddingDenseBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_embedding_dense_backward `C.handle` x0 `C.handle` x1 `C.int` x2 `C.int` x3 `C.bool` x4)

-- |
-- > aten::embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)
embeddingRenorm_
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> Double -- ^ max_norm
  -> Double -- ^ norm_type
  -> IO Tensor
embeddingRenorm_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_embedding_renorm_ `C.handle` x0 `C.handle` x1 `C.value` x2 `C.value` x3)

-- |
-- > aten::embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor
embeddingSparseBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ indices
  -> Int -- ^ num_weights
  -> Int -- ^ padding_idx
  -> Bool -- ^ scale_grad_by_freq
  -> IO Tensor
embeddingSparseBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_embedding_sparse_backward `C.handle` x0 `C.handle` x1 `C.int` x2 `C.int` x3 `C.bool` x4)

-- |
-- > aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
empty
  :: [Int] -- ^ size
  -> IO Tensor
empty x0 = emptyWith x0 []

-- |
-- > aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
emptyWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
emptyWith x0 o = C.run (C.returns C.aTensor atg_empty `C.ints` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
emptyLike
  :: Tensor -- ^ self
  -> IO Tensor
emptyLike x0 = emptyLikeWith x0 []

-- |
-- > aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
emptyLikeWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
emptyLikeWith x0 o = C.run (C.returns C.aTensor atg_empty_like `C.handle` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
emptyOut
  :: [Int] -- ^ size
  -> Tensor -- ^ out
  -> IO Tensor
emptyOut x0 x1 = emptyOutWith x0 x1 []

-- |
-- > aten::empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
emptyOutWith
  :: [Int] -- ^ size
  -> Tensor -- ^ out
  -> [Option '["memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
emptyOutWith x0 x1 o = C.run (C.returns C.aTensor atg_empty_out `C.ints` x0 `C.maybeMemoryFormat` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
emptyPermuted
  :: [Int] -- ^ size
  -> [Int] -- ^ physical_layout
  -> IO Tensor
emptyPermuted x0 x1 = emptyPermutedWith x0 x1 []

-- |
-- > aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
emptyPermutedWith
  :: [Int] -- ^ size
  -> [Int] -- ^ physical_layout
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
emptyPermutedWith x0 x1 o = C.run (C.returns C.aTensor atg_empty_permuted `C.ints` x0 `C.ints` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
emptyQuantized
  :: [Int] -- ^ size
  -> Tensor -- ^ qtensor
  -> IO Tensor
emptyQuantized x0 x1 = emptyQuantizedWith x0 x1 []

-- |
-- > aten::empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
emptyQuantizedWith
  :: [Int] -- ^ size
  -> Tensor -- ^ qtensor
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
emptyQuantizedWith x0 x1 o = C.run (C.returns C.aTensor atg_empty_quantized `C.ints` x0 `C.handle` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
emptyStrided
  :: [Int] -- ^ size
  -> [Int] -- ^ stride
  -> IO Tensor
emptyStrided x0 x1 = emptyStridedWith x0 x1 []

-- |
-- > aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
emptyStridedWith
  :: [Int] -- ^ size
  -> [Int] -- ^ stride
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
emptyStridedWith x0 x1 o = C.run (C.returns C.aTensor atg_empty_strided `C.ints` x0 `C.ints` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::eq.Tensor(Tensor self, Tensor other) -> Tensor
eq
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
eq x0 x1 = C.binary atg_eq x0 x1

-- |
-- > aten::eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
eq_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
eq_ x0 x1 = C.binary atg_eq_ x0 x1

-- |
-- > aten::eq.Scalar(Tensor self, Scalar other) -> Tensor
eqScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
eqScalar x0 x1 = C.run (C.returns C.aTensor atg_eq_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
eqScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
eqScalar_ x0 x1 = C.run (C.returns C.aTensor atg_eq_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
eqScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
eqScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_eq_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
eqTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
eqTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_eq_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::equal(Tensor self, Tensor other) -> bool
equal
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Bool
equal x0 x1 = C.run (C.returns C.aBool atg_equal `C.handle` x0 `C.handle` x1)

-- |
-- > aten::erf(Tensor self) -> Tensor
erf
  :: Tensor -- ^ self
  -> IO Tensor
erf x0 = C.unary atg_erf x0

-- |
-- > aten::erf_(Tensor(a!) self) -> Tensor(a!)
erf_
  :: Tensor -- ^ self
  -> IO Tensor
erf_ x0 = C.unary atg_erf_ x0

-- |
-- > aten::erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
erfOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
erfOut x0 x1 = C.binary atg_erf_out x0 x1

-- |
-- > aten::erfc(Tensor self) -> Tensor
erfc
  :: Tensor -- ^ self
  -> IO Tensor
erfc x0 = C.unary atg_erfc x0

-- |
-- > aten::erfc_(Tensor(a!) self) -> Tensor(a!)
erfc_
  :: Tensor -- ^ self
  -> IO Tensor
erfc_ x0 = C.unary atg_erfc_ x0

-- |
-- > aten::erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
erfcOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
erfcOut x0 x1 = C.binary atg_erfc_out x0 x1

-- |
-- > aten::erfinv(Tensor self) -> Tensor
erfinv
  :: Tensor -- ^ self
  -> IO Tensor
erfinv x0 = C.unary atg_erfinv x0

-- |
-- > aten::erfinv_(Tensor(a!) self) -> Tensor(a!)
erfinv_
  :: Tensor -- ^ self
  -> IO Tensor
erfinv_ x0 = C.unary atg_erfinv_ x0

-- |
-- > aten::erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
erfinvOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
erfinvOut x0 x1 = C.binary atg_erfinv_out x0 x1

-- |
-- > aten::exp(Tensor self) -> Tensor
exp
  :: Tensor -- ^ self
  -> IO Tensor
exp x0 = C.unary atg_exp x0

-- |
-- > aten::exp2(Tensor self) -> Tensor
exp2
  :: Tensor -- ^ self
  -> IO Tensor
exp2 x0 = C.unary atg_exp2 x0

-- |
-- > aten::exp2_(Tensor(a!) self) -> Tensor(a!)
exp2_
  :: Tensor -- ^ self
  -> IO Tensor
exp2_ x0 = C.unary atg_exp2_ x0

-- |
-- > aten::exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
exp2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
exp2Out x0 x1 = C.binary atg_exp2_out x0 x1

-- |
-- > aten::exp_(Tensor(a!) self) -> Tensor(a!)
exp_
  :: Tensor -- ^ self
  -> IO Tensor
exp_ x0 = C.unary atg_exp_ x0

-- |
-- > aten::exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
expOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
expOut x0 x1 = C.binary atg_exp_out x0 x1

-- |
-- > aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
expand
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
expand x0 x1 = expandWith x0 x1 []

-- |
-- > aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
expandWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["implicit" ::: Bool]]
  -> IO Tensor
expandWith x0 x1 o = C.run (C.returns C.aTensor atg_expand `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
expandAs
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
expandAs x0 x1 = C.binary atg_expand_as x0 x1

-- |
-- > aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor
expandCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
expandCopy x0 x1 = expandCopyWith x0 x1 []

-- |
-- > aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor
expandCopyWith
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["implicit" ::: Bool]]
  -> IO Tensor
expandCopyWith x0 x1 o = C.run (C.returns C.aTensor atg_expand_copy `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::expm1(Tensor self) -> Tensor
expm1
  :: Tensor -- ^ self
  -> IO Tensor
expm1 x0 = C.unary atg_expm1 x0

-- |
-- > aten::expm1_(Tensor(a!) self) -> Tensor(a!)
expm1_
  :: Tensor -- ^ self
  -> IO Tensor
expm1_ x0 = C.unary atg_expm1_ x0

-- |
-- > aten::expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
expm1Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
expm1Out x0 x1 = C.binary atg_expm1_out x0 x1

-- |
-- > aten::exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
exponential_
  :: Tensor -- ^ self
  -> IO Tensor
exponential_ x0 = exponentialWith_ x0 []

-- |
-- > aten::exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
exponentialWith_
  :: Tensor -- ^ self
  -> [Option '["lambd" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
exponentialWith_ x0 o = C.run (C.returns C.aTensor atg_exponential_ `C.handle` x0 `C.value` (O.atOr 1.0 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
eye
  :: Int -- ^ n
  -> IO Tensor
eye x0 = eyeWith x0 []

-- |
-- > aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
eyeWith
  :: Int -- ^ n
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
eyeWith x0 o = C.run (C.returns C.aTensor atg_eye `C.int` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
eyeM
  :: Int -- ^ n
  -> Int -- ^ m
  -> IO Tensor
eyeM x0 x1 = eyeMWith x0 x1 []

-- |
-- > aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
eyeMWith
  :: Int -- ^ n
  -> Int -- ^ m
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
eyeMWith x0 x1 o = C.run (C.returns C.aTensor atg_eye_m `C.int` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)
eyeMOut
  :: Int -- ^ n
  -> Int -- ^ m
  -> Tensor -- ^ out
  -> IO Tensor
eyeMOut x0 x1 x2 = C.run (C.returns C.aTensor atg_eye_m_out `C.int` x0 `C.int` x1 `C.handle` x2)

-- |
-- > aten::eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)
eyeOut
  :: Int -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
eyeOut x0 x1 = C.run (C.returns C.aTensor atg_eye_out `C.int` x0 `C.handle` x1)

-- |
-- > aten::fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor
fakeQuantizePerChannelAffine
  :: Tensor -- ^ self
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Int -- ^ axis
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> IO Tensor
fakeQuantizePerChannelAffine x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_fake_quantize_per_channel_affine `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.int` x3 `C.int` x4 `C.int` x5)

-- |
-- > aten::fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
fakeQuantizePerChannelAffineCachemask
  :: Tensor -- ^ self
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Int -- ^ axis
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> IO (Tensor, Tensor)
fakeQuantizePerChannelAffineCachemask x0 x1 x2 x3 x4 x5 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_fake_quantize_per_channel_affine_cachemask `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.int` x3 `C.int` x4 `C.int` x5)

-- |
-- > aten::fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
fakeQuantizePerChannelAffineCachemaskBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ mask
  -> IO Tensor
fakeQuantizePerChannelAffineCachemaskBackward x0 x1 = C.binary atg_fake_quantize_per_channel_affine_cachemask_backward x0 x1

-- |
-- > aten::fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor
fakeQuantizePerTensorAffine
  :: Tensor -- ^ self
  -> Double -- ^ scale
  -> Int -- ^ zero_point
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> IO Tensor
fakeQuantizePerTensorAffine x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_fake_quantize_per_tensor_affine `C.handle` x0 `C.value` x1 `C.int` x2 `C.int` x3 `C.int` x4)

-- |
-- > aten::fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
fakeQuantizePerTensorAffineCachemask
  :: Tensor -- ^ self
  -> Double -- ^ scale
  -> Int -- ^ zero_point
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> IO (Tensor, Tensor)
fakeQuantizePerTensorAffineCachemask x0 x1 x2 x3 x4 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_fake_quantize_per_tensor_affine_cachemask `C.handle` x0 `C.value` x1 `C.int` x2 `C.int` x3 `C.int` x4)

-- |
-- > aten::fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
fakeQuantizePerTensorAffineCachemaskBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ mask
  -> IO Tensor
fakeQuantizePerTensorAffineCachemaskBackward x0 x1 = C.binary atg_fake_quantize_per_tensor_affine_cachemask_backward x0 x1

-- |
-- > aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor
fakeQuantizePerTensorAffineTensorQparams
  :: Tensor -- ^ self
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> IO Tensor
fakeQuantizePerTensorAffineTensorQparams x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_fake_quantize_per_tensor_affine_tensor_qparams `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.int` x3 `C.int` x4)

-- |
-- > aten::feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor
featureAlphaDropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
featureAlphaDropout x0 x1 x2 = C.run (C.returns C.aTensor atg_feature_alpha_dropout `C.handle` x0 `C.value` x1 `C.bool` x2)

-- |
-- > aten::feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
featureAlphaDropout_
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
featureAlphaDropout_ x0 x1 x2 = C.run (C.returns C.aTensor atg_feature_alpha_dropout_ `C.handle` x0 `C.value` x1 `C.bool` x2)

-- |
-- > aten::feature_dropout(Tensor input, float p, bool train) -> Tensor
featureDropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
featureDropout x0 x1 x2 = C.run (C.returns C.aTensor atg_feature_dropout `C.handle` x0 `C.value` x1 `C.bool` x2)

-- |
-- > aten::feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
featureDropout_
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
featureDropout_ x0 x1 x2 = C.run (C.returns C.aTensor atg_feature_dropout_ `C.handle` x0 `C.value` x1 `C.bool` x2)

-- |
-- > aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftFft
  :: Tensor -- ^ self
  -> IO Tensor
fftFft x0 = fftFftWith x0 []

-- |
-- > aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftFftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftFftWith x0 o = C.run (C.returns C.aTensor atg_fft_fft `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftFft2
  :: Tensor -- ^ self
  -> IO Tensor
fftFft2 x0 = fftFft2With x0 []

-- |
-- > aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftFft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftFft2With x0 o = C.run (C.returns C.aTensor atg_fft_fft2 `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftFft2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftFft2Out x0 x1 = fftFft2OutWith x0 x1 []

-- |
-- > aten::fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftFft2OutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftFft2OutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_fft2_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftFftOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftFftOut x0 x1 = fftFftOutWith x0 x1 []

-- |
-- > aten::fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftFftOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftFftOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_fft_out `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fftFftfreq
  :: Int -- ^ n
  -> IO Tensor
fftFftfreq x0 = fftFftfreqWith x0 []

-- |
-- > aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fftFftfreqWith
  :: Int -- ^ n
  -> [Option '["d" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
fftFftfreqWith x0 o = C.run (C.returns C.aTensor atg_fft_fftfreq `C.int` x0 `C.value` (O.atOr 1.0 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)
fftFftfreqOut
  :: Int -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
fftFftfreqOut x0 x1 = fftFftfreqOutWith x0 x1 []

-- |
-- > aten::fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)
fftFftfreqOutWith
  :: Int -- ^ n
  -> Tensor -- ^ out
  -> [Option '["d" ::: Double]]
  -> IO Tensor
fftFftfreqOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_fftfreq_out `C.int` x0 `C.value` (O.atOr 1.0 0 o) `C.handle` x1)

-- |
-- > aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftFftn
  :: Tensor -- ^ self
  -> IO Tensor
fftFftn x0 = fftFftnWith x0 []

-- |
-- > aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftFftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftFftnWith x0 o = C.run (C.returns C.aTensor atg_fft_fftn `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftFftnOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftFftnOut x0 x1 = fftFftnOutWith x0 x1 []

-- |
-- > aten::fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftFftnOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftFftnOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_fftn_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor
fftFftshift
  :: Tensor -- ^ self
  -> IO Tensor
fftFftshift x0 = fftFftshiftWith x0 []

-- |
-- > aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor
fftFftshiftWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int]]]
  -> IO Tensor
fftFftshiftWith x0 o = C.run (C.returns C.aTensor atg_fft_fftshift `C.handle` x0 `C.maybeInts` (O.at 0 o))

-- |
-- > aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftHfft
  :: Tensor -- ^ self
  -> IO Tensor
fftHfft x0 = fftHfftWith x0 []

-- |
-- > aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftHfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftHfftWith x0 o = C.run (C.returns C.aTensor atg_fft_hfft `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftHfft2
  :: Tensor -- ^ self
  -> IO Tensor
fftHfft2 x0 = fftHfft2With x0 []

-- |
-- > aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftHfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftHfft2With x0 o = C.run (C.returns C.aTensor atg_fft_hfft2 `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftHfft2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftHfft2Out x0 x1 = fftHfft2OutWith x0 x1 []

-- |
-- > aten::fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftHfft2OutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftHfft2OutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_hfft2_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftHfftOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftHfftOut x0 x1 = fftHfftOutWith x0 x1 []

-- |
-- > aten::fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftHfftOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftHfftOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_hfft_out `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftHfftn
  :: Tensor -- ^ self
  -> IO Tensor
fftHfftn x0 = fftHfftnWith x0 []

-- |
-- > aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftHfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftHfftnWith x0 o = C.run (C.returns C.aTensor atg_fft_hfftn `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftHfftnOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftHfftnOut x0 x1 = fftHfftnOutWith x0 x1 []

-- |
-- > aten::fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftHfftnOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftHfftnOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_hfftn_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIfft
  :: Tensor -- ^ self
  -> IO Tensor
fftIfft x0 = fftIfftWith x0 []

-- |
-- > aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftIfftWith x0 o = C.run (C.returns C.aTensor atg_fft_ifft `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIfft2
  :: Tensor -- ^ self
  -> IO Tensor
fftIfft2 x0 = fftIfft2With x0 []

-- |
-- > aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIfft2With x0 o = C.run (C.returns C.aTensor atg_fft_ifft2 `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIfft2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftIfft2Out x0 x1 = fftIfft2OutWith x0 x1 []

-- |
-- > aten::fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIfft2OutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIfft2OutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_ifft2_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIfftOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftIfftOut x0 x1 = fftIfftOutWith x0 x1 []

-- |
-- > aten::fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIfftOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftIfftOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_ifft_out `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIfftn
  :: Tensor -- ^ self
  -> IO Tensor
fftIfftn x0 = fftIfftnWith x0 []

-- |
-- > aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIfftnWith x0 o = C.run (C.returns C.aTensor atg_fft_ifftn `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIfftnOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftIfftnOut x0 x1 = fftIfftnOutWith x0 x1 []

-- |
-- > aten::fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIfftnOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIfftnOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_ifftn_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor
fftIfftshift
  :: Tensor -- ^ self
  -> IO Tensor
fftIfftshift x0 = fftIfftshiftWith x0 []

-- |
-- > aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor
fftIfftshiftWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int]]]
  -> IO Tensor
fftIfftshiftWith x0 o = C.run (C.returns C.aTensor atg_fft_ifftshift `C.handle` x0 `C.maybeInts` (O.at 0 o))

-- |
-- > aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIhfft
  :: Tensor -- ^ self
  -> IO Tensor
fftIhfft x0 = fftIhfftWith x0 []

-- |
-- > aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIhfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftIhfftWith x0 o = C.run (C.returns C.aTensor atg_fft_ihfft `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIhfft2
  :: Tensor -- ^ self
  -> IO Tensor
fftIhfft2 x0 = fftIhfft2With x0 []

-- |
-- > aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIhfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIhfft2With x0 o = C.run (C.returns C.aTensor atg_fft_ihfft2 `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIhfft2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftIhfft2Out x0 x1 = fftIhfft2OutWith x0 x1 []

-- |
-- > aten::fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIhfft2OutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIhfft2OutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_ihfft2_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIhfftOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftIhfftOut x0 x1 = fftIhfftOutWith x0 x1 []

-- |
-- > aten::fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIhfftOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftIhfftOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_ihfft_out `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIhfftn
  :: Tensor -- ^ self
  -> IO Tensor
fftIhfftn x0 = fftIhfftnWith x0 []

-- |
-- > aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIhfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIhfftnWith x0 o = C.run (C.returns C.aTensor atg_fft_ihfftn `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIhfftnOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftIhfftnOut x0 x1 = fftIhfftnOutWith x0 x1 []

-- |
-- > aten::fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIhfftnOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIhfftnOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_ihfftn_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIrfft
  :: Tensor -- ^ self
  -> IO Tensor
fftIrfft x0 = fftIrfftWith x0 []

-- |
-- > aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIrfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftIrfftWith x0 o = C.run (C.returns C.aTensor atg_fft_irfft `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIrfft2
  :: Tensor -- ^ self
  -> IO Tensor
fftIrfft2 x0 = fftIrfft2With x0 []

-- |
-- > aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIrfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIrfft2With x0 o = C.run (C.returns C.aTensor atg_fft_irfft2 `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIrfft2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftIrfft2Out x0 x1 = fftIrfft2OutWith x0 x1 []

-- |
-- > aten::fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIrfft2OutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIrfft2OutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_irfft2_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIrfftOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftIrfftOut x0 x1 = fftIrfftOutWith x0 x1 []

-- |
-- > aten::fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIrfftOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftIrfftOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_irfft_out `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIrfftn
  :: Tensor -- ^ self
  -> IO Tensor
fftIrfftn x0 = fftIrfftnWith x0 []

-- |
-- > aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIrfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIrfftnWith x0 o = C.run (C.returns C.aTensor atg_fft_irfftn `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIrfftnOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftIrfftnOut x0 x1 = fftIrfftnOutWith x0 x1 []

-- |
-- > aten::fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftIrfftnOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftIrfftnOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_irfftn_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftRfft
  :: Tensor -- ^ self
  -> IO Tensor
fftRfft x0 = fftRfftWith x0 []

-- |
-- > aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftRfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftRfftWith x0 o = C.run (C.returns C.aTensor atg_fft_rfft `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftRfft2
  :: Tensor -- ^ self
  -> IO Tensor
fftRfft2 x0 = fftRfft2With x0 []

-- |
-- > aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftRfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftRfft2With x0 o = C.run (C.returns C.aTensor atg_fft_rfft2 `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftRfft2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftRfft2Out x0 x1 = fftRfft2OutWith x0 x1 []

-- |
-- > aten::fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftRfft2OutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftRfft2OutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_rfft2_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftRfftOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftRfftOut x0 x1 = fftRfftOutWith x0 x1 []

-- |
-- > aten::fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftRfftOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> IO Tensor
fftRfftOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_rfft_out `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr (-1) 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fftRfftfreq
  :: Int -- ^ n
  -> IO Tensor
fftRfftfreq x0 = fftRfftfreqWith x0 []

-- |
-- > aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fftRfftfreqWith
  :: Int -- ^ n
  -> [Option '["d" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
fftRfftfreqWith x0 o = C.run (C.returns C.aTensor atg_fft_rfftfreq `C.int` x0 `C.value` (O.atOr 1.0 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)
fftRfftfreqOut
  :: Int -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
fftRfftfreqOut x0 x1 = fftRfftfreqOutWith x0 x1 []

-- |
-- > aten::fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)
fftRfftfreqOutWith
  :: Int -- ^ n
  -> Tensor -- ^ out
  -> [Option '["d" ::: Double]]
  -> IO Tensor
fftRfftfreqOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_rfftfreq_out `C.int` x0 `C.value` (O.atOr 1.0 0 o) `C.handle` x1)

-- |
-- > aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftRfftn
  :: Tensor -- ^ self
  -> IO Tensor
fftRfftn x0 = fftRfftnWith x0 []

-- |
-- > aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftRfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftRfftnWith x0 o = C.run (C.returns C.aTensor atg_fft_rfftn `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftRfftnOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fftRfftnOut x0 x1 = fftRfftnOutWith x0 x1 []

-- |
-- > aten::fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
fftRfftnOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> IO Tensor
fftRfftnOutWith x0 x1 o = C.run (C.returns C.aTensor atg_fft_rfftn_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeString` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::fill.Tensor(Tensor self, Tensor value) -> Tensor
fill
  :: Tensor -- ^ self
  -> Tensor -- ^ value
  -> IO Tensor
fill x0 x1 = C.binary atg_fill x0 x1

-- |
-- > aten::fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)
fill_
  :: Tensor -- ^ self
  -> Tensor -- ^ value
  -> IO Tensor
fill_ x0 x1 = C.binary atg_fill_ x0 x1

-- |
-- > aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)
fillDiagonal_
  :: Tensor -- ^ self
  -> Scalar -- ^ fill_value
  -> IO Tensor
fillDiagonal_ x0 x1 = fillDiagonalWith_ x0 x1 []

-- |
-- > aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)
fillDiagonalWith_
  :: Tensor -- ^ self
  -> Scalar -- ^ fill_value
  -> [Option '["wrap" ::: Bool]]
  -> IO Tensor
fillDiagonalWith_ x0 x1 o = C.run (C.returns C.aTensor atg_fill_diagonal_ `C.handle` x0 `C.scalar` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::fill.Scalar(Tensor self, Scalar value) -> Tensor
fillScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ value
  -> IO Tensor
fillScalar x0 x1 = C.run (C.returns C.aTensor atg_fill_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)
fillScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ value
  -> IO Tensor
fillScalar_ x0 x1 = C.run (C.returns C.aTensor atg_fill_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::fix(Tensor self) -> Tensor
fix
  :: Tensor -- ^ self
  -> IO Tensor
fix x0 = C.unary atg_fix x0

-- |
-- > aten::fix_(Tensor(a!) self) -> Tensor(a!)
fix_
  :: Tensor -- ^ self
  -> IO Tensor
fix_ x0 = C.unary atg_fix_ x0

-- |
-- > aten::fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
fixOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fixOut x0 x1 = C.binary atg_fix_out x0 x1

-- |
-- > aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
flatten
  :: Tensor -- ^ self
  -> IO Tensor
flatten x0 = flattenWith x0 []

-- |
-- > aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
flattenWith
  :: Tensor -- ^ self
  -> [Option '["startDim" ::: Int, "endDim" ::: Int]]
  -> IO Tensor
flattenWith x0 o = C.run (C.returns C.aTensor atg_flatten `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.int` (O.atOr (-1) 1 o))

-- |
-- > aten::flatten_dense_tensors(Tensor[] tensors) -> Tensor
flattenDenseTensors
  :: [Tensor] -- ^ tensors
  -> IO Tensor
flattenDenseTensors x0 = C.run (C.returns C.aTensor atg_flatten_dense_tensors `C.handles` x0)

-- |
-- > aten::flip(Tensor self, int[] dims) -> Tensor
flip
  :: Tensor -- ^ self
  -> [Int] -- ^ dims
  -> IO Tensor
flip x0 x1 = C.run (C.returns C.aTensor atg_flip `C.handle` x0 `C.ints` x1)

-- |
-- > aten::fliplr(Tensor self) -> Tensor
fliplr
  :: Tensor -- ^ self
  -> IO Tensor
fliplr x0 = C.unary atg_fliplr x0

-- |
-- > aten::flipud(Tensor self) -> Tensor
flipud
  :: Tensor -- ^ self
  -> IO Tensor
flipud x0 = C.unary atg_flipud x0

-- |
-- > aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
floatPower
  :: Tensor -- ^ self
  -> Tensor -- ^ exponent
  -> IO Tensor
floatPower x0 x1 = C.binary atg_float_power x0 x1

-- |
-- > aten::float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
floatPower_
  :: Tensor -- ^ self
  -> Tensor -- ^ exponent
  -> IO Tensor
floatPower_ x0 x1 = C.binary atg_float_power_ x0 x1

-- |
-- > aten::float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
floatPowerScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ exponent
  -> IO Tensor
floatPowerScalar_ x0 x1 = C.run (C.returns C.aTensor atg_float_power_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor
floatPowerScalarTensor
  :: Scalar -- ^ self
  -> Tensor -- ^ exponent
  -> IO Tensor
floatPowerScalarTensor x0 x1 = C.run (C.returns C.aTensor atg_float_power_scalar_tensor `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
floatPowerScalarTensorOut
  :: Scalar -- ^ self
  -> Tensor -- ^ exponent
  -> Tensor -- ^ out
  -> IO Tensor
floatPowerScalarTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_float_power_scalar_tensor_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
floatPowerTensorScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ exponent
  -> IO Tensor
floatPowerTensorScalar x0 x1 = C.run (C.returns C.aTensor atg_float_power_tensor_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)
floatPowerTensorScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ exponent
  -> Tensor -- ^ out
  -> IO Tensor
floatPowerTensorScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_float_power_tensor_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
floatPowerTensorTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ exponent
  -> Tensor -- ^ out
  -> IO Tensor
floatPowerTensorTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_float_power_tensor_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::floor(Tensor self) -> Tensor
floor
  :: Tensor -- ^ self
  -> IO Tensor
floor x0 = C.unary atg_floor x0

-- |
-- > aten::floor_(Tensor(a!) self) -> Tensor(a!)
floor_
  :: Tensor -- ^ self
  -> IO Tensor
floor_ x0 = C.unary atg_floor_ x0

-- |
-- > aten::floor_divide(Tensor self, Tensor other) -> Tensor
floorDivide
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
floorDivide x0 x1 = C.binary atg_floor_divide x0 x1

-- |
-- > aten::floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
floorDivide_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
floorDivide_ x0 x1 = C.binary atg_floor_divide_ x0 x1

-- |
-- > aten::floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
floorDivideOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
floorDivideOut x0 x1 x2 = C.run (C.returns C.aTensor atg_floor_divide_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::floor_divide.Scalar(Tensor self, Scalar other) -> Tensor
floorDivideScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
floorDivideScalar x0 x1 = C.run (C.returns C.aTensor atg_floor_divide_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
floorDivideScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
floorDivideScalar_ x0 x1 = C.run (C.returns C.aTensor atg_floor_divide_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
floorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
floorOut x0 x1 = C.binary atg_floor_out x0 x1

-- |
-- > aten::fmax(Tensor self, Tensor other) -> Tensor
fmax
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
fmax x0 x1 = C.binary atg_fmax x0 x1

-- |
-- > aten::fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
fmaxOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
fmaxOut x0 x1 x2 = C.run (C.returns C.aTensor atg_fmax_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::fmin(Tensor self, Tensor other) -> Tensor
fmin
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
fmin x0 x1 = C.binary atg_fmin x0 x1

-- |
-- > aten::fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
fminOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
fminOut x0 x1 x2 = C.run (C.returns C.aTensor atg_fmin_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor
fmod
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
fmod x0 x1 = C.binary atg_fmod x0 x1

-- |
-- > aten::fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
fmod_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
fmod_ x0 x1 = C.binary atg_fmod_ x0 x1

-- |
-- > aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor
fmodScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
fmodScalar x0 x1 = C.run (C.returns C.aTensor atg_fmod_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
fmodScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
fmodScalar_ x0 x1 = C.run (C.returns C.aTensor atg_fmod_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
fmodScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
fmodScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_fmod_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
fmodTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
fmodTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_fmod_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::frac(Tensor self) -> Tensor
frac
  :: Tensor -- ^ self
  -> IO Tensor
frac x0 = C.unary atg_frac x0

-- |
-- > aten::frac_(Tensor(a!) self) -> Tensor(a!)
frac_
  :: Tensor -- ^ self
  -> IO Tensor
frac_ x0 = C.unary atg_frac_ x0

-- |
-- > aten::frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
fracOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
fracOut x0 x1 = C.binary atg_frac_out x0 x1

-- |
-- > aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)
fractionalMaxPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ random_samples
  -> IO (Tensor, Tensor)
fractionalMaxPool2d x0 x1 x2 x3 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_fractional_max_pool2d `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor
fractionalMaxPool2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ indices
  -> IO Tensor
fractionalMaxPool2dBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_fractional_max_pool2d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.handle` x4)

-- |
-- > aten::fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
fractionalMaxPool2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ indices
  -> Tensor -- ^ grad_input
  -> IO Tensor
fractionalMaxPool2dBackwardGradInput x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_fractional_max_pool2d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.handle` x4 `C.handle` x5)

-- |
-- > aten::fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
fractionalMaxPool2dOutput
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ random_samples
  -> Tensor -- ^ output
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
fractionalMaxPool2dOutput x0 x1 x2 x3 x4 x5 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_fractional_max_pool2d_output `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.handle` x3 `C.handle` x4 `C.handle` x5)

-- |
-- > aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)
fractionalMaxPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ random_samples
  -> IO (Tensor, Tensor)
fractionalMaxPool3d x0 x1 x2 x3 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_fractional_max_pool3d `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor
fractionalMaxPool3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ indices
  -> IO Tensor
fractionalMaxPool3dBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_fractional_max_pool3d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.handle` x4)

-- |
-- > aten::fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
fractionalMaxPool3dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ indices
  -> Tensor -- ^ grad_input
  -> IO Tensor
fractionalMaxPool3dBackwardGradInput x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_fractional_max_pool3d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.handle` x4 `C.handle` x5)

-- |
-- > aten::fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
fractionalMaxPool3dOutput
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ random_samples
  -> Tensor -- ^ output
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
fractionalMaxPool3dOutput x0 x1 x2 x3 x4 x5 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_fractional_max_pool3d_output `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.handle` x3 `C.handle` x4 `C.handle` x5)

-- |
-- > aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)
frexp
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
frexp x0 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_frexp `C.handle` x0)

-- |
-- > aten::frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)
frexpTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mantissa
  -> Tensor -- ^ exponent
  -> IO (Tensor, Tensor)
frexpTensorOut x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_frexp_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
frobeniusNorm
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> IO Tensor
frobeniusNorm x0 x1 = frobeniusNormWith x0 x1 []

-- |
-- > aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
frobeniusNormWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
frobeniusNormWith x0 x1 o = C.run (C.returns C.aTensor atg_frobenius_norm `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
frobeniusNormOut
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
frobeniusNormOut x0 x1 x2 = frobeniusNormOutWith x0 x1 x2 []

-- |
-- > aten::frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
frobeniusNormOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
frobeniusNormOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_frobenius_norm_out `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fromFile
  :: String -- ^ filename
  -> IO Tensor
fromFile x0 = fromFileWith x0 []

-- |
-- > aten::from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fromFileWith
  :: String -- ^ filename
  -> [Option '["shared" ::: Bool, "size" ::: Int, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
fromFileWith x0 o = C.run (C.returns C.aTensor atg_from_file `C.string` x0 `C.maybeBool` (O.at 0 o) `C.maybeInt` (O.at 1 o) `C.maybeDtype` (O.at 2 o) `C.maybeLayout` (O.at 3 o) `C.maybeDevice` (O.at 4 o) `C.maybeBool` (O.at 5 o))

-- |
-- > aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
full
  :: [Int] -- ^ size
  -> Scalar -- ^ fill_value
  -> IO Tensor
full x0 x1 = fullWith x0 x1 []

-- |
-- > aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fullWith
  :: [Int] -- ^ size
  -> Scalar -- ^ fill_value
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
fullWith x0 x1 o = C.run (C.returns C.aTensor atg_full `C.ints` x0 `C.scalar` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
fullLike
  :: Tensor -- ^ self
  -> Scalar -- ^ fill_value
  -> IO Tensor
fullLike x0 x1 = fullLikeWith x0 x1 []

-- |
-- > aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
fullLikeWith
  :: Tensor -- ^ self
  -> Scalar -- ^ fill_value
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
fullLikeWith x0 x1 o = C.run (C.returns C.aTensor atg_full_like `C.handle` x0 `C.scalar` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)
fullOut
  :: [Int] -- ^ size
  -> Scalar -- ^ fill_value
  -> Tensor -- ^ out
  -> IO Tensor
fullOut x0 x1 x2 = C.run (C.returns C.aTensor atg_full_out `C.ints` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor
fusedMovingAvgObsFakeQuant
  :: Tensor -- ^ self
  -> Tensor -- ^ observer_on
  -> Tensor -- ^ fake_quant_on
  -> Tensor -- ^ running_min
  -> Tensor -- ^ running_max
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Double -- ^ averaging_const
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> Int -- ^ ch_axis
  -> IO Tensor
fusedMovingAvgObsFakeQuant x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 = fusedMovingAvgObsFakeQuantWith x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 []

-- |
-- > aten::fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor
fusedMovingAvgObsFakeQuantWith
  :: Tensor -- ^ self
  -> Tensor -- ^ observer_on
  -> Tensor -- ^ fake_quant_on
  -> Tensor -- ^ running_min
  -> Tensor -- ^ running_max
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Double -- ^ averaging_const
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> Int -- ^ ch_axis
  -> [Option '["perRowFakeQuant" ::: Bool, "symmetricQuant" ::: Bool]]
  -> IO Tensor
fusedMovingAvgObsFakeQuantWith x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 o = C.run (C.returns C.aTensor atg_fused_moving_avg_obs_fake_quant `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4 `C.handle` x5 `C.handle` x6 `C.value` x7 `C.int` x8 `C.int` x9 `C.int` x10 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
gather
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> IO Tensor
gather x0 x1 x2 = gatherWith x0 x1 x2 []

-- |
-- > aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
gatherWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> [Option '["sparseGrad" ::: Bool]]
  -> IO Tensor
gatherWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_gather `C.handle` x0 `C.int` x1 `C.handle` x2 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor
gatherBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Bool -- ^ sparse_grad
  -> IO Tensor
gatherBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_gather_backward `C.handle` x0 `C.handle` x1 `C.int` x2 `C.handle` x3 `C.bool` x4)

-- |
-- > aten::gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)
gatherOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ out
  -> IO Tensor
gatherOut x0 x1 x2 x3 = gatherOutWith x0 x1 x2 x3 []

-- |
-- > aten::gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)
gatherOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ out
  -> [Option '["sparseGrad" ::: Bool]]
  -> IO Tensor
gatherOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_gather_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.bool` (O.atOr False 0 o) `C.handle` x3)

-- |
-- > aten::gcd(Tensor self, Tensor other) -> Tensor
gcd
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
gcd x0 x1 = C.binary atg_gcd x0 x1

-- |
-- > aten::gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)
gcd_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
gcd_ x0 x1 = C.binary atg_gcd_ x0 x1

-- |
-- > aten::gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
gcdOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
gcdOut x0 x1 x2 = C.run (C.returns C.aTensor atg_gcd_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::ge.Tensor(Tensor self, Tensor other) -> Tensor
ge
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
ge x0 x1 = C.binary atg_ge x0 x1

-- |
-- > aten::ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
ge_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
ge_ x0 x1 = C.binary atg_ge_ x0 x1

-- |
-- > aten::ge.Scalar(Tensor self, Scalar other) -> Tensor
geScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
geScalar x0 x1 = C.run (C.returns C.aTensor atg_ge_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
geScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
geScalar_ x0 x1 = C.run (C.returns C.aTensor atg_ge_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
geScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
geScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_ge_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
geTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
geTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_ge_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::gelu(Tensor self, *, str approximate='none') -> Tensor
gelu
  :: Tensor -- ^ self
  -> IO Tensor
gelu x0 = geluWith x0 []

-- |
-- > aten::gelu(Tensor self, *, str approximate='none') -> Tensor
geluWith
  :: Tensor -- ^ self
  -> [Option '["approximate" ::: String]]
  -> IO Tensor
geluWith x0 o = C.run (C.returns C.aTensor atg_gelu `C.handle` x0 `C.maybeString` (O.at 0 o))

-- |
-- > aten::gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)
gelu_
  :: Tensor -- ^ self
  -> IO Tensor
gelu_ x0 = geluWith_ x0 []

-- |
-- > aten::gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)
geluWith_
  :: Tensor -- ^ self
  -> [Option '["approximate" ::: String]]
  -> IO Tensor
geluWith_ x0 o = C.run (C.returns C.aTensor atg_gelu_ `C.handle` x0 `C.maybeString` (O.at 0 o))

-- |
-- > aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor
geluBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> IO Tensor
geluBackward x0 x1 = geluBackwardWith x0 x1 []

-- |
-- > aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor
geluBackwardWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Option '["approximate" ::: String]]
  -> IO Tensor
geluBackwardWith x0 x1 o = C.run (C.returns C.aTensor atg_gelu_backward `C.handle` x0 `C.handle` x1 `C.maybeString` (O.at 0 o))

-- |
-- > aten::gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)
geluBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ grad_input
  -> IO Tensor
geluBackwardGradInput x0 x1 x2 = geluBackwardGradInputWith x0 x1 x2 []

-- |
-- > aten::gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)
geluBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ grad_input
  -> [Option '["approximate" ::: String]]
  -> IO Tensor
geluBackwardGradInputWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_gelu_backward_grad_input `C.handle` x0 `C.handle` x1 `C.maybeString` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)
geluOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
geluOut x0 x1 = geluOutWith x0 x1 []

-- |
-- > aten::gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)
geluOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["approximate" ::: String]]
  -> IO Tensor
geluOutWith x0 x1 o = C.run (C.returns C.aTensor atg_gelu_out `C.handle` x0 `C.maybeString` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)
geometric_
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> IO Tensor
geometric_ x0 x1 = geometricWith_ x0 x1 []

-- |
-- > aten::geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)
geometricWith_
  :: Tensor -- ^ self
  -> Double -- ^ p
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
geometricWith_ x0 x1 o = C.run (C.returns C.aTensor atg_geometric_ `C.handle` x0 `C.value` x1 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::geqrf(Tensor self) -> (Tensor a, Tensor tau)
geqrf
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
geqrf x0 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_geqrf `C.handle` x0)

-- |
-- > aten::geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)
geqrfA
  :: Tensor -- ^ self
  -> Tensor -- ^ a
  -> Tensor -- ^ tau
  -> IO (Tensor, Tensor)
geqrfA x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_geqrf_a `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::ger(Tensor self, Tensor vec2) -> Tensor
ger
  :: Tensor -- ^ self
  -> Tensor -- ^ vec2
  -> IO Tensor
ger x0 x1 = C.binary atg_ger x0 x1

-- |
-- > aten::ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)
gerOut
  :: Tensor -- ^ self
  -> Tensor -- ^ vec2
  -> Tensor -- ^ out
  -> IO Tensor
gerOut x0 x1 x2 = C.run (C.returns C.aTensor atg_ger_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::get_device(Tensor self) -> int
getDevice
  :: Tensor -- ^ self
  -> IO Int
getDevice x0 = C.run (C.returns C.anInt atg_get_device `C.handle` x0)

-- |
-- > aten::glu(Tensor self, int dim=-1) -> Tensor
glu
  :: Tensor -- ^ self
  -> IO Tensor
glu x0 = gluWith x0 []

-- |
-- > aten::glu(Tensor self, int dim=-1) -> Tensor
gluWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
gluWith x0 o = C.run (C.returns C.aTensor atg_glu `C.handle` x0 `C.int` (O.atOr (-1) 0 o))

-- |
-- > aten::glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor
gluBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
gluBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_glu_backward `C.handle` x0 `C.handle` x1 `C.int` x2)

-- |
-- > aten::glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)
gluBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ grad_input
  -> IO Tensor
gluBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_glu_backward_grad_input `C.handle` x0 `C.handle` x1 `C.int` x2 `C.handle` x3)

-- |
-- > aten::glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor
gluBackwardJvp
  :: Tensor -- ^ grad_x
  -> Tensor -- ^ grad_glu
  -> Tensor -- ^ x
  -> Tensor -- ^ dgrad_glu
  -> Tensor -- ^ dx
  -> Int -- ^ dim
  -> IO Tensor
gluBackwardJvp x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_glu_backward_jvp `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4 `C.int` x5)

-- |
-- > aten::glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor
gluJvp
  :: Tensor -- ^ glu
  -> Tensor -- ^ x
  -> Tensor -- ^ dx
  -> Int -- ^ dim
  -> IO Tensor
gluJvp x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_glu_jvp `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.int` x3)

-- |
-- > aten::glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)
gluOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
gluOut x0 x1 = gluOutWith x0 x1 []

-- |
-- > aten::glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)
gluOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
gluOutWith x0 x1 o = C.run (C.returns C.aTensor atg_glu_out `C.handle` x0 `C.int` (O.atOr (-1) 0 o) `C.handle` x1)

-- |
-- > aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
gradient
  :: Tensor -- ^ self
  -> IO [Tensor]
gradient x0 = gradientWith x0 []

-- |
-- > aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
gradientWith
  :: Tensor -- ^ self
  -> [Option '["spacing" ::: Scalar, "dim" ::: Int, "edgeOrder" ::: Int]]
  -> IO [Tensor]
gradientWith x0 o = C.run (C.returns C.someTensors atg_gradient `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeInt` (O.at 1 o) `C.int` (O.atOr 1 2 o))

-- |
-- > aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
gradientArray
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> IO [Tensor]
gradientArray x0 x1 = gradientArrayWith x0 x1 []

-- |
-- > aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
gradientArrayWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["edgeOrder" ::: Int]]
  -> IO [Tensor]
gradientArrayWith x0 x1 o = C.run (C.returns C.someTensors atg_gradient_array `C.handle` x0 `C.ints` x1 `C.int` (O.atOr 1 0 o))

-- |
-- > aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientScalararray
  :: Tensor -- ^ self
  -> Scalar -- ^ spacing
  -> [Int] -- ^ dim
  -> IO [Tensor]
gradientScalararray x0 x1 x2 = gradientScalararrayWith x0 x1 x2 []

-- |
-- > aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientScalararrayWith
  :: Tensor -- ^ self
  -> Scalar -- ^ spacing
  -> [Int] -- ^ dim
  -> [Option '["edgeOrder" ::: Int]]
  -> IO [Tensor]
gradientScalararrayWith x0 x1 x2 o = C.run (C.returns C.someTensors atg_gradient_scalararray `C.handle` x0 `C.scalar` x1 `C.ints` x2 `C.int` (O.atOr 1 0 o))

-- |
-- > aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientScalarrayarray
  :: Tensor -- ^ self
  -> [Scalar] -- ^ spacing
  -> [Int] -- ^ dim
  -> IO [Tensor]
gradientScalarrayarray x0 x1 x2 = gradientScalarrayarrayWith x0 x1 x2 []

-- |
-- > aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientScalarrayarrayWith
  :: Tensor -- ^ self
  -> [Scalar] -- ^ spacing
  -> [Int] -- ^ dim
  -> [Option '["edgeOrder" ::: Int]]
  -> IO [Tensor]
gradientScalarrayarrayWith x0 x1 x2 o = C.run (C.returns C.someTensors atg_gradient_scalarrayarray `C.handle` x0 `C.scalars` x1 `C.ints` x2 `C.int` (O.atOr 1 0 o))

-- |
-- > aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
gradientScalarrayint
  :: Tensor -- ^ self
  -> [Scalar] -- ^ spacing
  -> IO [Tensor]
gradientScalarrayint x0 x1 = gradientScalarrayintWith x0 x1 []

-- |
-- > aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
gradientScalarrayintWith
  :: Tensor -- ^ self
  -> [Scalar] -- ^ spacing
  -> [Option '["dim" ::: Int, "edgeOrder" ::: Int]]
  -> IO [Tensor]
gradientScalarrayintWith x0 x1 o = C.run (C.returns C.someTensors atg_gradient_scalarrayint `C.handle` x0 `C.scalars` x1 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr 1 1 o))

-- |
-- > aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientTensorarray
  :: Tensor -- ^ self
  -> [Tensor] -- ^ spacing
  -> [Int] -- ^ dim
  -> IO [Tensor]
gradientTensorarray x0 x1 x2 = gradientTensorarrayWith x0 x1 x2 []

-- |
-- > aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientTensorarrayWith
  :: Tensor -- ^ self
  -> [Tensor] -- ^ spacing
  -> [Int] -- ^ dim
  -> [Option '["edgeOrder" ::: Int]]
  -> IO [Tensor]
gradientTensorarrayWith x0 x1 x2 o = C.run (C.returns C.someTensors atg_gradient_tensorarray `C.handle` x0 `C.handles` x1 `C.ints` x2 `C.int` (O.atOr 1 0 o))

-- |
-- > aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
gradientTensorarrayint
  :: Tensor -- ^ self
  -> [Tensor] -- ^ spacing
  -> IO [Tensor]
gradientTensorarrayint x0 x1 = gradientTensorarrayintWith x0 x1 []

-- |
-- > aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
gradientTensorarrayintWith
  :: Tensor -- ^ self
  -> [Tensor] -- ^ spacing
  -> [Option '["dim" ::: Int, "edgeOrder" ::: Int]]
  -> IO [Tensor]
gradientTensorarrayintWith x0 x1 o = C.run (C.returns C.someTensors atg_gradient_tensorarrayint `C.handle` x0 `C.handles` x1 `C.maybeInt` (O.at 0 o) `C.int` (O.atOr 1 1 o))

-- |
-- > aten::greater.Tensor(Tensor self, Tensor other) -> Tensor
greater
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
greater x0 x1 = C.binary atg_greater x0 x1

-- |
-- > aten::greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
greater_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
greater_ x0 x1 = C.binary atg_greater_ x0 x1

-- |
-- > aten::greater_equal.Tensor(Tensor self, Tensor other) -> Tensor
greaterEqual
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
greaterEqual x0 x1 = C.binary atg_greater_equal x0 x1

-- |
-- > aten::greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
greaterEqual_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
greaterEqual_ x0 x1 = C.binary atg_greater_equal_ x0 x1

-- |
-- > aten::greater_equal.Scalar(Tensor self, Scalar other) -> Tensor
greaterEqualScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
greaterEqualScalar x0 x1 = C.run (C.returns C.aTensor atg_greater_equal_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
greaterEqualScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
greaterEqualScalar_ x0 x1 = C.run (C.returns C.aTensor atg_greater_equal_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
greaterEqualScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
greaterEqualScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_greater_equal_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
greaterEqualTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
greaterEqualTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_greater_equal_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::greater.Scalar(Tensor self, Scalar other) -> Tensor
greaterScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
greaterScalar x0 x1 = C.run (C.returns C.aTensor atg_greater_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
greaterScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
greaterScalar_ x0 x1 = C.run (C.returns C.aTensor atg_greater_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
greaterScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
greaterScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_greater_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
greaterTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
greaterTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_greater_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
gridSampler
  :: Tensor -- ^ input
  -> Tensor -- ^ grid
  -> Int -- ^ interpolation_mode
  -> Int -- ^ padding_mode
  -> Bool -- ^ align_corners
  -> IO Tensor
gridSampler x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_grid_sampler `C.handle` x0 `C.handle` x1 `C.int` x2 `C.int` x3 `C.bool` x4)

-- |
-- > aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
gridSampler2d
  :: Tensor -- ^ input
  -> Tensor -- ^ grid
  -> Int -- ^ interpolation_mode
  -> Int -- ^ padding_mode
  -> Bool -- ^ align_corners
  -> IO Tensor
gridSampler2d x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_grid_sampler_2d `C.handle` x0 `C.handle` x1 `C.int` x2 `C.int` x3 `C.bool` x4)

-- |
-- > aten::grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)
gridSampler2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> Tensor -- ^ grid
  -> Int -- ^ interpolation_mode
  -> Int -- ^ padding_mode
  -> Bool -- ^ align_corners
  -> [Bool] -- ^ output_mask
  -> IO (Tensor, Tensor)
gridSampler2dBackward x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_grid_sampler_2d_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.int` x3 `C.int` x4 `C.bool` x5 `C.bools` x6)

-- |
-- > aten::grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
gridSampler3d
  :: Tensor -- ^ input
  -> Tensor -- ^ grid
  -> Int -- ^ interpolation_mode
  -> Int -- ^ padding_mode
  -> Bool -- ^ align_corners
  -> IO Tensor
gridSampler3d x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_grid_sampler_3d `C.handle` x0 `C.handle` x1 `C.int` x2 `C.int` x3 `C.bool` x4)

-- |
-- > aten::grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)
gridSampler3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ input
  -> Tensor -- ^ grid
  -> Int -- ^ interpolation_mode
  -> Int -- ^ padding_mode
  -> Bool -- ^ align_corners
  -> [Bool] -- ^ output_mask
  -> IO (Tensor, Tensor)
gridSampler3dBackward x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_grid_sampler_3d_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.int` x3 `C.int` x4 `C.bool` x5 `C.bools` x6)

-- |
-- > aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor
groupNorm
  :: Tensor -- ^ input
  -> Int -- ^ num_groups
  -> IO Tensor
groupNorm x0 x1 = groupNormWith x0 x1 []

-- |
-- > aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor
groupNormWith
  :: Tensor -- ^ input
  -> Int -- ^ num_groups
  -> [Option '["weight" ::: Tensor, "bias" ::: Tensor, "eps" ::: Double, "cudnnEnabled" ::: Bool]]
  -> IO Tensor
groupNormWith x0 x1 o = C.run (C.returns C.aTensor atg_group_norm `C.handle` x0 `C.int` x1 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.value` (O.atOr 1e-05 2 o) `C.bool` (O.atOr True 3 o))

-- |
-- > aten::gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
gru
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
gru x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_gru `C.handle` x0 `C.handle` x1 `C.handles` x2 `C.bool` x3 `C.int` x4 `C.value` x5 `C.bool` x6 `C.bool` x7 `C.bool` x8)

-- |
-- > aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
gruCell
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> IO Tensor
gruCell x0 x1 x2 x3 = gruCellWith x0 x1 x2 x3 []

-- |
-- > aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
gruCellWith
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> [Option '["bIh" ::: Tensor, "bHh" ::: Tensor]]
  -> IO Tensor
gruCellWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_gru_cell `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o))

-- |
-- > aten::gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
gruData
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
gruData x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_gru_data `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handles` x3 `C.bool` x4 `C.int` x5 `C.value` x6 `C.bool` x7 `C.bool` x8)

-- |
-- > aten::gt.Tensor(Tensor self, Tensor other) -> Tensor
gt
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
gt x0 x1 = C.binary atg_gt x0 x1

-- |
-- > aten::gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
gt_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
gt_ x0 x1 = C.binary atg_gt_ x0 x1

-- |
-- > aten::gt.Scalar(Tensor self, Scalar other) -> Tensor
gtScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
gtScalar x0 x1 = C.run (C.returns C.aTensor atg_gt_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
gtScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
gtScalar_ x0 x1 = C.run (C.returns C.aTensor atg_gt_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
gtScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
gtScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_gt_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
gtTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
gtTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_gt_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindow
  :: Int -- ^ window_length
  -> IO Tensor
hammingWindow x0 = hammingWindowWith x0 []

-- |
-- > aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
hammingWindowWith x0 o = C.run (C.returns C.aTensor atg_hamming_window `C.int` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> IO Tensor
hammingWindowPeriodic x0 x1 = hammingWindowPeriodicWith x0 x1 []

-- |
-- > aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
hammingWindowPeriodicWith x0 x1 o = C.run (C.returns C.aTensor atg_hamming_window_periodic `C.int` x0 `C.bool` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicAlpha
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ alpha
  -> IO Tensor
hammingWindowPeriodicAlpha x0 x1 x2 = hammingWindowPeriodicAlphaWith x0 x1 x2 []

-- |
-- > aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicAlphaWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ alpha
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
hammingWindowPeriodicAlphaWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_hamming_window_periodic_alpha `C.int` x0 `C.bool` x1 `C.value` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicAlphaBeta
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ alpha
  -> Double -- ^ beta
  -> IO Tensor
hammingWindowPeriodicAlphaBeta x0 x1 x2 x3 = hammingWindowPeriodicAlphaBetaWith x0 x1 x2 x3 []

-- |
-- > aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicAlphaBetaWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ alpha
  -> Double -- ^ beta
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
hammingWindowPeriodicAlphaBetaWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_hamming_window_periodic_alpha_beta `C.int` x0 `C.bool` x1 `C.value` x2 `C.value` x3 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hannWindow
  :: Int -- ^ window_length
  -> IO Tensor
hannWindow x0 = hannWindowWith x0 []

-- |
-- > aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hannWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
hannWindowWith x0 o = C.run (C.returns C.aTensor atg_hann_window `C.int` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hannWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> IO Tensor
hannWindowPeriodic x0 x1 = hannWindowPeriodicWith x0 x1 []

-- |
-- > aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hannWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
hannWindowPeriodicWith x0 x1 o = C.run (C.returns C.aTensor atg_hann_window_periodic `C.int` x0 `C.bool` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
hardshrink
  :: Tensor -- ^ self
  -> IO Tensor
hardshrink x0 = hardshrinkWith x0 []

-- |
-- > aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
hardshrinkWith
  :: Tensor -- ^ self
  -> [Option '["lambd" ::: Scalar]]
  -> IO Tensor
hardshrinkWith x0 o = C.run (C.returns C.aTensor atg_hardshrink `C.handle` x0 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor
hardshrinkBackward
  :: Tensor -- ^ grad_out
  -> Tensor -- ^ self
  -> Scalar -- ^ lambd
  -> IO Tensor
hardshrinkBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_hardshrink_backward `C.handle` x0 `C.handle` x1 `C.scalar` x2)

-- |
-- > aten::hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)
hardshrinkBackwardGradInput
  :: Tensor -- ^ grad_out
  -> Tensor -- ^ self
  -> Scalar -- ^ lambd
  -> Tensor -- ^ grad_input
  -> IO Tensor
hardshrinkBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_hardshrink_backward_grad_input `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.handle` x3)

-- |
-- > aten::hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
hardshrinkOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
hardshrinkOut x0 x1 = hardshrinkOutWith x0 x1 []

-- |
-- > aten::hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
hardshrinkOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["lambd" ::: Scalar]]
  -> IO Tensor
hardshrinkOutWith x0 x1 o = C.run (C.returns C.aTensor atg_hardshrink_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::hardsigmoid(Tensor self) -> Tensor
hardsigmoid
  :: Tensor -- ^ self
  -> IO Tensor
hardsigmoid x0 = C.unary atg_hardsigmoid x0

-- |
-- > aten::hardsigmoid_(Tensor(a!) self) -> Tensor(a!)
hardsigmoid_
  :: Tensor -- ^ self
  -> IO Tensor
hardsigmoid_ x0 = C.unary atg_hardsigmoid_ x0

-- |
-- > aten::hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor
hardsigmoidBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> IO Tensor
hardsigmoidBackward x0 x1 = C.binary atg_hardsigmoid_backward x0 x1

-- |
-- > aten::hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
hardsigmoidBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ grad_input
  -> IO Tensor
hardsigmoidBackwardGradInput x0 x1 x2 = C.run (C.returns C.aTensor atg_hardsigmoid_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
hardsigmoidOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
hardsigmoidOut x0 x1 = C.binary atg_hardsigmoid_out x0 x1

-- |
-- > aten::hardswish(Tensor self) -> Tensor
hardswish
  :: Tensor -- ^ self
  -> IO Tensor
hardswish x0 = C.unary atg_hardswish x0

-- |
-- > aten::hardswish_(Tensor(a!) self) -> Tensor(a!)
hardswish_
  :: Tensor -- ^ self
  -> IO Tensor
hardswish_ x0 = C.unary atg_hardswish_ x0

-- |
-- > aten::hardswish_backward(Tensor grad_output, Tensor self) -> Tensor
hardswishBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> IO Tensor
hardswishBackward x0 x1 = C.binary atg_hardswish_backward x0 x1

-- |
-- > aten::hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
hardswishOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
hardswishOut x0 x1 = C.binary atg_hardswish_out x0 x1

-- |
-- > aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
hardtanh
  :: Tensor -- ^ self
  -> IO Tensor
hardtanh x0 = hardtanhWith x0 []

-- |
-- > aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
hardtanhWith
  :: Tensor -- ^ self
  -> [Option '["minVal" ::: Scalar, "maxVal" ::: Scalar]]
  -> IO Tensor
hardtanhWith x0 o = C.run (C.returns C.aTensor atg_hardtanh `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)
hardtanh_
  :: Tensor -- ^ self
  -> IO Tensor
hardtanh_ x0 = hardtanhWith_ x0 []

-- |
-- > aten::hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)
hardtanhWith_
  :: Tensor -- ^ self
  -> [Option '["minVal" ::: Scalar, "maxVal" ::: Scalar]]
  -> IO Tensor
hardtanhWith_ x0 o = C.run (C.returns C.aTensor atg_hardtanh_ `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor
hardtanhBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ min_val
  -> Scalar -- ^ max_val
  -> IO Tensor
hardtanhBackward x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_hardtanh_backward `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.scalar` x3)

-- |
-- > aten::hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)
hardtanhBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ min_val
  -> Scalar -- ^ max_val
  -> Tensor -- ^ grad_input
  -> IO Tensor
hardtanhBackwardGradInput x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_hardtanh_backward_grad_input `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.scalar` x3 `C.handle` x4)

-- |
-- > aten::hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)
hardtanhOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
hardtanhOut x0 x1 = hardtanhOutWith x0 x1 []

-- |
-- > aten::hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)
hardtanhOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["minVal" ::: Scalar, "maxVal" ::: Scalar]]
  -> IO Tensor
hardtanhOutWith x0 x1 o = C.run (C.returns C.aTensor atg_hardtanh_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x1)

-- |
-- > aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor
hashTensor
  :: Tensor -- ^ self
  -> IO Tensor
hashTensor x0 = hashTensorWith x0 []

-- |
-- > aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor
hashTensorWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "mode" ::: Int]]
  -> IO Tensor
hashTensorWith x0 o = C.run (C.returns C.aTensor atg_hash_tensor `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.int` (O.atOr 0 2 o))

-- |
-- > aten::hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)
hashTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
hashTensorOut x0 x1 = hashTensorOutWith x0 x1 []

-- |
-- > aten::hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)
hashTensorOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "mode" ::: Int]]
  -> IO Tensor
hashTensorOutWith x0 x1 o = C.run (C.returns C.aTensor atg_hash_tensor_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.int` (O.atOr 0 2 o) `C.handle` x1)

-- |
-- > aten::heaviside(Tensor self, Tensor values) -> Tensor
heaviside
  :: Tensor -- ^ self
  -> Tensor -- ^ values
  -> IO Tensor
heaviside x0 x1 = C.binary atg_heaviside x0 x1

-- |
-- > aten::heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)
heaviside_
  :: Tensor -- ^ self
  -> Tensor -- ^ values
  -> IO Tensor
heaviside_ x0 x1 = C.binary atg_heaviside_ x0 x1

-- |
-- > aten::heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)
heavisideOut
  :: Tensor -- ^ self
  -> Tensor -- ^ values
  -> Tensor -- ^ out
  -> IO Tensor
heavisideOut x0 x1 x2 = C.run (C.returns C.aTensor atg_heaviside_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor
hingeEmbeddingLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
hingeEmbeddingLoss x0 x1 = hingeEmbeddingLossWith x0 x1 []

-- |
-- > aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor
hingeEmbeddingLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["margin" ::: Double, "reduction" ::: Reduction]]
  -> IO Tensor
hingeEmbeddingLossWith x0 x1 o = C.run (C.returns C.aTensor atg_hinge_embedding_loss `C.handle` x0 `C.handle` x1 `C.value` (O.atOr 1.0 0 o) `C.reduction` (O.atOr (Reduction 1) 1 o))

-- |
-- > aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor
histc
  :: Tensor -- ^ self
  -> IO Tensor
histc x0 = histcWith x0 []

-- |
-- > aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor
histcWith
  :: Tensor -- ^ self
  -> [Option '["bins" ::: Int, "min" ::: Scalar, "max" ::: Scalar]]
  -> IO Tensor
histcWith x0 o = C.run (C.returns C.aTensor atg_histc `C.handle` x0 `C.int` (O.atOr 100 0 o) `C.maybeScalar` (O.at 1 o) `C.maybeScalar` (O.at 2 o))

-- |
-- > aten::histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)
histcOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
histcOut x0 x1 = histcOutWith x0 x1 []

-- |
-- > aten::histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)
histcOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["bins" ::: Int, "min" ::: Scalar, "max" ::: Scalar]]
  -> IO Tensor
histcOutWith x0 x1 o = C.run (C.returns C.aTensor atg_histc_out `C.handle` x0 `C.int` (O.atOr 100 0 o) `C.maybeScalar` (O.at 1 o) `C.maybeScalar` (O.at 2 o) `C.handle` x1)

-- |
-- > aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
histogram
  :: Tensor -- ^ self
  -> Tensor -- ^ bins
  -> IO (Tensor, Tensor)
histogram x0 x1 = histogramWith x0 x1 []

-- |
-- > aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
histogramWith
  :: Tensor -- ^ self
  -> Tensor -- ^ bins
  -> [Option '["weight" ::: Tensor, "density" ::: Bool]]
  -> IO (Tensor, Tensor)
histogramWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_histogram `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
histogramBinCt
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
histogramBinCt x0 = histogramBinCtWith x0 []

-- |
-- > aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
histogramBinCtWith
  :: Tensor -- ^ self
  -> [Option '["bins" ::: Int, "range" ::: [Double], "weight" ::: Tensor, "density" ::: Bool]]
  -> IO (Tensor, Tensor)
histogramBinCtWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_histogram_bin_ct `C.handle` x0 `C.int` (O.atOr 100 0 o) `C.maybeDoubles` (O.at 1 o) `C.maybeHandle` (O.at 2 o) `C.bool` (O.atOr False 3 o))

-- |
-- > aten::histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)
histogramBinCtOut
  :: Tensor -- ^ self
  -> Tensor -- ^ hist
  -> Tensor -- ^ bin_edges
  -> IO (Tensor, Tensor)
histogramBinCtOut x0 x1 x2 = histogramBinCtOutWith x0 x1 x2 []

-- |
-- > aten::histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)
histogramBinCtOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ hist
  -> Tensor -- ^ bin_edges
  -> [Option '["bins" ::: Int, "range" ::: [Double], "weight" ::: Tensor, "density" ::: Bool]]
  -> IO (Tensor, Tensor)
histogramBinCtOutWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_histogram_bin_ct_out `C.handle` x0 `C.int` (O.atOr 100 0 o) `C.maybeDoubles` (O.at 1 o) `C.maybeHandle` (O.at 2 o) `C.bool` (O.atOr False 3 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)
histogramBinsTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ bins
  -> Tensor -- ^ hist
  -> Tensor -- ^ bin_edges
  -> IO (Tensor, Tensor)
histogramBinsTensorOut x0 x1 x2 x3 = histogramBinsTensorOutWith x0 x1 x2 x3 []

-- |
-- > aten::histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)
histogramBinsTensorOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ bins
  -> Tensor -- ^ hist
  -> Tensor -- ^ bin_edges
  -> [Option '["weight" ::: Tensor, "density" ::: Bool]]
  -> IO (Tensor, Tensor)
histogramBinsTensorOutWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_histogram_bins_tensor_out `C.handle` x0 `C.handle` x1 `C.maybeHandle` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramdd
  :: Tensor -- ^ self
  -> [Int] -- ^ bins
  -> IO (Tensor, [Tensor])
histogramdd x0 x1 = histogramddWith x0 x1 []

-- |
-- > aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddWith
  :: Tensor -- ^ self
  -> [Int] -- ^ bins
  -> [Option '["range" ::: [Double], "weight" ::: Tensor, "density" ::: Bool]]
  -> IO (Tensor, [Tensor])
histogramddWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.someTensors) atg_histogramdd `C.handle` x0 `C.ints` x1 `C.maybeDoubles` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddIntBins
  :: Tensor -- ^ self
  -> Int -- ^ bins
  -> IO (Tensor, [Tensor])
histogramddIntBins x0 x1 = histogramddIntBinsWith x0 x1 []

-- |
-- > aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddIntBinsWith
  :: Tensor -- ^ self
  -> Int -- ^ bins
  -> [Option '["range" ::: [Double], "weight" ::: Tensor, "density" ::: Bool]]
  -> IO (Tensor, [Tensor])
histogramddIntBinsWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.someTensors) atg_histogramdd_int_bins `C.handle` x0 `C.int` x1 `C.maybeDoubles` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddTensorlistBins
  :: Tensor -- ^ self
  -> [Tensor] -- ^ bins
  -> IO (Tensor, [Tensor])
histogramddTensorlistBins x0 x1 = histogramddTensorlistBinsWith x0 x1 []

-- |
-- > aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddTensorlistBinsWith
  :: Tensor -- ^ self
  -> [Tensor] -- ^ bins
  -> [Option '["range" ::: [Double], "weight" ::: Tensor, "density" ::: Bool]]
  -> IO (Tensor, [Tensor])
histogramddTensorlistBinsWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.someTensors) atg_histogramdd_tensorlist_bins `C.handle` x0 `C.handles` x1 `C.maybeDoubles` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
hsplit
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> IO [Tensor]
hsplit x0 x1 = C.run (C.returns C.someTensors atg_hsplit `C.handle` x0 `C.int` x1)

-- |
-- > aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
hsplitArray
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> IO [Tensor]
hsplitArray x0 x1 = C.run (C.returns C.someTensors atg_hsplit_array `C.handle` x0 `C.ints` x1)

-- |
-- > aten::hspmm(Tensor mat1, Tensor mat2) -> Tensor
hspmm
  :: Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> IO Tensor
hspmm x0 x1 = C.binary atg_hspmm x0 x1

-- |
-- > aten::hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
hspmmOut
  :: Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor -- ^ out
  -> IO Tensor
hspmmOut x0 x1 x2 = C.run (C.returns C.aTensor atg_hspmm_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::hstack(Tensor[] tensors) -> Tensor
hstack
  :: [Tensor] -- ^ tensors
  -> IO Tensor
hstack x0 = C.run (C.returns C.aTensor atg_hstack `C.handles` x0)

-- |
-- > aten::hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
hstackOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
hstackOut x0 x1 = C.run (C.returns C.aTensor atg_hstack_out `C.handles` x0 `C.handle` x1)

-- |
-- > aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor
huberLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
huberLoss x0 x1 = huberLossWith x0 x1 []

-- |
-- > aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor
huberLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction, "delta" ::: Double]]
  -> IO Tensor
huberLossWith x0 x1 o = C.run (C.returns C.aTensor atg_huber_loss `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o) `C.value` (O.atOr 1.0 1 o))

-- |
-- > aten::huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor
huberLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Double -- ^ delta
  -> IO Tensor
huberLossBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_huber_loss_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3 `C.value` x4)

-- |
-- > aten::huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)
huberLossBackwardOut
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Double -- ^ delta
  -> Tensor -- ^ grad_input
  -> IO Tensor
huberLossBackwardOut x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_huber_loss_backward_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3 `C.value` x4 `C.handle` x5)

-- |
-- > aten::huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)
huberLossOut
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> IO Tensor
huberLossOut x0 x1 x2 = huberLossOutWith x0 x1 x2 []

-- |
-- > aten::huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)
huberLossOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> [Option '["reduction" ::: Reduction, "delta" ::: Double]]
  -> IO Tensor
huberLossOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_huber_loss_out `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o) `C.value` (O.atOr 1.0 1 o) `C.handle` x2)

-- |
-- > aten::hypot(Tensor self, Tensor other) -> Tensor
hypot
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
hypot x0 x1 = C.binary atg_hypot x0 x1

-- |
-- > aten::hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)
hypot_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
hypot_ x0 x1 = C.binary atg_hypot_ x0 x1

-- |
-- > aten::hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
hypotOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
hypotOut x0 x1 x2 = C.run (C.returns C.aTensor atg_hypot_out `C.handle` x0 `C.handle` x1 `C.handle` x2)
