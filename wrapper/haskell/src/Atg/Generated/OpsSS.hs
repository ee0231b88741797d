-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Ops.
module Atg.Generated.OpsSS where

import qualified Atg.Call as C
import Atg.Generated.RawOps
import Atg.Internal.OperatorTypes
import qualified Atg.Internal.Option as O

-- |
-- > aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
scalarTensor
  :: Scalar -- ^ s
  -> IO Tensor
scalarTensor x0 = scalarTensorWith x0 []

-- |
-- > aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
scalarTensorWith
  :: Scalar -- ^ s
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
scalarTensorWith x0 o = C.run (C.returns C.aTensor atg_scalar_tensor `C.scalar` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
scaledDotProductAttention
  :: Tensor -- ^ query
  -> Tensor -- ^ key
  -> Tensor -- ^ value
  -> IO Tensor
scaledDotProductAttention x0 x1 x2 = scaledDotProductAttentionWith x0 x1 x2 []

-- |
-- > aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
scaledDotProductAttentionWith
  :: Tensor -- ^ query
  -> Tensor -- ^ key
  -> Tensor -- ^ value
  -> [Option '["attnMask" ::: Tensor, "dropoutP" ::: Double, "isCausal" ::: Bool, "scale" ::: Double, "enableGqa" ::: Bool]]
  -> IO Tensor
scaledDotProductAttentionWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_scaled_dot_product_attention `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeHandle` (O.at 0 o) `C.value` (O.atOr 0.0 1 o) `C.bool` (O.atOr False 2 o) `C.maybeDouble` (O.at 3 o) `C.bool` (O.atOr False 4 o))

-- |
-- > aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
scatter
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> IO Tensor
scatter x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_scatter `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
scatter_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> IO Tensor
scatter_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_scatter_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
scatterAdd
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> IO Tensor
scatterAdd x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_scatter_add `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
scatterAdd_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> IO Tensor
scatterAdd_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_scatter_add_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)
scatterAddOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> Tensor -- ^ out
  -> IO Tensor
scatterAddOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_scatter_add_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4)

-- |
-- > aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor
scatterReduce
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> IO Tensor
scatterReduce x0 x1 x2 x3 x4 = scatterReduceWith x0 x1 x2 x3 x4 []

-- |
-- > aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor
scatterReduceWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> [Option '["includeSelf" ::: Bool]]
  -> IO Tensor
scatterReduceWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_scatter_reduce `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.string` x4 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)
scatterReduce_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> IO Tensor
scatterReduce_ x0 x1 x2 x3 x4 = scatterReduceWith_ x0 x1 x2 x3 x4 []

-- |
-- > aten::scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)
scatterReduceWith_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> [Option '["includeSelf" ::: Bool]]
  -> IO Tensor
scatterReduceWith_ x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_scatter_reduce_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.string` x4 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
scatterReduceTwoOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> Tensor -- ^ out
  -> IO Tensor
scatterReduceTwoOut x0 x1 x2 x3 x4 x5 = scatterReduceTwoOutWith x0 x1 x2 x3 x4 x5 []

-- |
-- > aten::scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
scatterReduceTwoOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> Tensor -- ^ out
  -> [Option '["includeSelf" ::: Bool]]
  -> IO Tensor
scatterReduceTwoOutWith x0 x1 x2 x3 x4 x5 o = C.run (C.returns C.aTensor atg_scatter_reduce_two_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.string` x4 `C.bool` (O.atOr True 0 o) `C.handle` x5)

-- |
-- > aten::scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)
scatterSrcOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> Tensor -- ^ out
  -> IO Tensor
scatterSrcOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_scatter_src_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4)

-- |
-- > aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor
scatterSrcReduce
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> IO Tensor
scatterSrcReduce x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_scatter_src_reduce `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.string` x4)

-- |
-- > aten::scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor(a!)
scatterSrcReduce_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> IO Tensor
scatterSrcReduce_ x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_scatter_src_reduce_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.string` x4)

-- |
-- > aten::scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce, Tensor(a!) out) -> Tensor(a!)
scatterSrcReduceOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> Tensor -- ^ out
  -> IO Tensor
scatterSrcReduceOut x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_scatter_src_reduce_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.handle` x3 `C.string` x4 `C.handle` x5)

-- |
-- > aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
scatterValue
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Scalar -- ^ value
  -> IO Tensor
scatterValue x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_scatter_value `C.handle` x0 `C.int` x1 `C.handle` x2 `C.scalar` x3)

-- |
-- > aten::scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
scatterValue_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Scalar -- ^ value
  -> IO Tensor
scatterValue_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_scatter_value_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.scalar` x3)

-- |
-- > aten::scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
scatterValueOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Scalar -- ^ value
  -> Tensor -- ^ out
  -> IO Tensor
scatterValueOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_scatter_value_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.scalar` x3 `C.handle` x4)

-- |
-- > aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor
scatterValueReduce
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Scalar -- ^ value
  -> String -- ^ reduce
  -> IO Tensor
scatterValueReduce x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_scatter_value_reduce `C.handle` x0 `C.int` x1 `C.handle` x2 `C.scalar` x3 `C.string` x4)

-- |
-- > aten::scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor(a!)
scatterValueReduce_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Scalar -- ^ value
  -> String -- ^ reduce
  -> IO Tensor
scatterValueReduce_ x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_scatter_value_reduce_ `C.handle` x0 `C.int` x1 `C.handle` x2 `C.scalar` x3 `C.string` x4)

-- |
-- > aten::scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce, Tensor(a!) out) -> Tensor(a!)
scatterValueReduceOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Scalar -- ^ value
  -> String -- ^ reduce
  -> Tensor -- ^ out
  -> IO Tensor
scatterValueReduceOut x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_scatter_value_reduce_out `C.handle` x0 `C.int` x1 `C.handle` x2 `C.scalar` x3 `C.string` x4 `C.handle` x5)

-- |
-- > aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
searchsorted
  :: Tensor -- ^ sorted_sequence
  -> Tensor -- ^ self
  -> IO Tensor
searchsorted x0 x1 = searchsortedWith x0 x1 []

-- |
-- > aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
searchsortedWith
  :: Tensor -- ^ sorted_sequence
  -> Tensor -- ^ self
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool, "side" ::: String, "sorter" ::: Tensor]]
  -> IO Tensor
searchsortedWith x0 x1 o = C.run (C.returns C.aTensor atg_searchsorted `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o) `C.maybeHandle` (O.at 3 o))

-- |
-- > aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
searchsortedScalar
  :: Tensor -- ^ sorted_sequence
  -> Scalar -- ^ self
  -> IO Tensor
searchsortedScalar x0 x1 = searchsortedScalarWith x0 x1 []

-- |
-- > aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
searchsortedScalarWith
  :: Tensor -- ^ sorted_sequence
  -> Scalar -- ^ self
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool, "side" ::: String, "sorter" ::: Tensor]]
  -> IO Tensor
searchsortedScalarWith x0 x1 o = C.run (C.returns C.aTensor atg_searchsorted_scalar `C.handle` x0 `C.scalar` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o) `C.maybeHandle` (O.at 3 o))

-- |
-- > aten::searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
searchsortedScalarOut
  :: Tensor -- ^ sorted_sequence
  -> Scalar -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
searchsortedScalarOut x0 x1 x2 = searchsortedScalarOutWith x0 x1 x2 []

-- |
-- > aten::searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
searchsortedScalarOutWith
  :: Tensor -- ^ sorted_sequence
  -> Scalar -- ^ self
  -> Tensor -- ^ out
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool, "side" ::: String, "sorter" ::: Tensor]]
  -> IO Tensor
searchsortedScalarOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_searchsorted_scalar_out `C.handle` x0 `C.scalar` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o) `C.maybeHandle` (O.at 3 o) `C.handle` x2)

-- |
-- > aten::searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
searchsortedTensorOut
  :: Tensor -- ^ sorted_sequence
  -> Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
searchsortedTensorOut x0 x1 x2 = searchsortedTensorOutWith x0 x1 x2 []

-- |
-- > aten::searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
searchsortedTensorOutWith
  :: Tensor -- ^ sorted_sequence
  -> Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool, "side" ::: String, "sorter" ::: Tensor]]
  -> IO Tensor
searchsortedTensorOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_searchsorted_tensor_out `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o) `C.maybeHandle` (O.at 3 o) `C.handle` x2)

-- |
-- > aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor
segmentReduce
  :: Tensor -- ^ data
  -> String -- ^ reduce
  -> IO Tensor
segmentReduce x0 x1 = segmentReduceWith x0 x1 []

-- |
-- > aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor
segmentReduceWith
  :: Tensor -- ^ data
  -> String -- ^ reduce
  -> [Option '["lengths" ::: Tensor, "indices" ::: Tensor, "offsets" ::: Tensor, "axis" ::: Int, "unsafe" ::: Bool, "initial" ::: Scalar]]
  -> IO Tensor
segmentReduceWith x0 x1 o = C.run (C.returns C.aTensor atg_segment_reduce `C.handle` x0 `C.string` x1 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o) `C.maybeHandle` (O.at 2 o) `C.int` (O.atOr 0 3 o) `C.bool` (O.atOr False 4 o) `C.maybeScalar` (O.at 5 o))

-- |
-- > aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)
select
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int -- ^ index
  -> IO Tensor
select x0 x1 x2 = C.run (C.returns C.aTensor atg_select `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor
selectBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ input_sizes
  -> Int -- ^ dim
  -> Int -- ^ index
  -> IO Tensor
selectBackward x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_select_backward `C.handle` x0 `C.ints` x1 `C.int` x2 `C.int` x3)

-- |
-- > aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor
selectCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int -- ^ index
  -> IO Tensor
selectCopy x0 x1 x2 = C.run (C.returns C.aTensor atg_select_copy `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor
selectScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> Int -- ^ dim
  -> Int -- ^ index
  -> IO Tensor
selectScatter x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_select_scatter `C.handle` x0 `C.handle` x1 `C.int` x2 `C.int` x3)

-- |
-- > aten::selu(Tensor self) -> Tensor
selu
  :: Tensor -- ^ self
  -> IO Tensor
selu x0 = C.unary atg_selu x0

-- |
-- > aten::selu_(Tensor(a!) self) -> Tensor(a!)
selu_
  :: Tensor -- ^ self
  -> IO Tensor
selu_ x0 = C.unary atg_selu_ x0

-- |
-- > aten::set_(Tensor(a!) self) -> Tensor(a!)
set_
  :: Tensor -- ^ self
  -> IO Tensor
set_ x0 = C.unary atg_set_ x0

-- |
-- > aten::set_data(Tensor(a!) self, Tensor new_data) -> ()
setData
  :: Tensor -- ^ self
  -> Tensor -- ^ new_data
  -> IO ()
setData x0 x1 = C.run (C.returns C.nothing atg_set_data `C.handle` x0 `C.handle` x1)

-- |
-- > aten::set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)
setSourceTensor_
  :: Tensor -- ^ self
  -> Tensor -- ^ source
  -> IO Tensor
setSourceTensor_ x0 x1 = C.binary atg_set_source_tensor_ x0 x1

-- |
-- > aten::set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)
setSourceTensorStorageOffset_
  :: Tensor -- ^ self
  -> Tensor -- ^ source
  -> Int -- ^ storage_offset
  -> [Int] -- ^ size
  -> IO Tensor
setSourceTensorStorageOffset_ x0 x1 x2 x3 = setSourceTensorStorageOffsetWith_ x0 x1 x2 x3 []

-- |
-- > aten::set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)
setSourceTensorStorageOffsetWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ source
  -> Int -- ^ storage_offset
  -> [Int] -- ^ size
  -> [Option '["stride" ::: [Int]]]
  -> IO Tensor
setSourceTensorStorageOffsetWith_ x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_set_source_tensor_storage_offset_ `C.handle` x0 `C.handle` x1 `C.int` x2 `C.ints` x3 `C.maybeInts` (O.at 0 o))

-- |
-- > aten::sgn(Tensor self) -> Tensor
sgn
  :: Tensor -- ^ self
  -> IO Tensor
sgn x0 = C.unary atg_sgn x0

-- |
-- > aten::sgn_(Tensor(a!) self) -> Tensor(a!)
sgn_
  :: Tensor -- ^ self
  -> IO Tensor
sgn_ x0 = C.unary atg_sgn_ x0

-- |
-- > aten::sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
sgnOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
sgnOut x0 x1 = C.binary atg_sgn_out x0 x1

-- |
-- > aten::sigmoid(Tensor self) -> Tensor
sigmoid
  :: Tensor -- ^ self
  -> IO Tensor
sigmoid x0 = C.unary atg_sigmoid x0

-- |
-- > aten::sigmoid_(Tensor(a!) self) -> Tensor(a!)
sigmoid_
  :: Tensor -- ^ self
  -> IO Tensor
sigmoid_ x0 = C.unary atg_sigmoid_ x0

-- |
-- > aten::sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor
sigmoidBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> IO Tensor
sigmoidBackward x0 x1 = C.binary atg_sigmoid_backward x0 x1

-- |
-- > aten::sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
sigmoidBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Tensor -- ^ grad_input
  -> IO Tensor
sigmoidBackwardGradInput x0 x1 x2 = C.run (C.returns C.aTensor atg_sigmoid_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
sigmoidOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
sigmoidOut x0 x1 = C.binary atg_sigmoid_out x0 x1

-- |
-- > aten::sign(Tensor self) -> Tensor
sign
  :: Tensor -- ^ self
  -> IO Tensor
sign x0 = C.unary atg_sign x0

-- |
-- > aten::sign_(Tensor(a!) self) -> Tensor(a!)
sign_
  :: Tensor -- ^ self
  -> IO Tensor
sign_ x0 = C.unary atg_sign_ x0

-- |
-- > aten::sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
signOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
signOut x0 x1 = C.binary atg_sign_out x0 x1

-- |
-- > aten::signbit(Tensor self) -> Tensor
signbit
  :: Tensor -- ^ self
  -> IO Tensor
signbit x0 = C.unary atg_signbit x0

-- |
-- > aten::signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
signbitOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
signbitOut x0 x1 = C.binary atg_signbit_out x0 x1

-- |
-- > aten::silu(Tensor self) -> Tensor
silu
  :: Tensor -- ^ self
  -> IO Tensor
silu x0 = C.unary atg_silu x0

-- |
-- > aten::silu_(Tensor(a!) self) -> Tensor(a!)
silu_
  :: Tensor -- ^ self
  -> IO Tensor
silu_ x0 = C.unary atg_silu_ x0

-- |
-- > aten::silu_backward(Tensor grad_output, Tensor self) -> Tensor
siluBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> IO Tensor
siluBackward x0 x1 = C.binary atg_silu_backward x0 x1

-- |
-- > aten::silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
siluBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ grad_input
  -> IO Tensor
siluBackwardGradInput x0 x1 x2 = C.run (C.returns C.aTensor atg_silu_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
siluOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
siluOut x0 x1 = C.binary atg_silu_out x0 x1

-- |
-- > aten::sin(Tensor self) -> Tensor
sin
  :: Tensor -- ^ self
  -> IO Tensor
sin x0 = C.unary atg_sin x0

-- |
-- > aten::sin_(Tensor(a!) self) -> Tensor(a!)
sin_
  :: Tensor -- ^ self
  -> IO Tensor
sin_ x0 = C.unary atg_sin_ x0

-- |
-- > aten::sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
sinOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
sinOut x0 x1 = C.binary atg_sin_out x0 x1

-- |
-- > aten::sinc(Tensor self) -> Tensor
sinc
  :: Tensor -- ^ self
  -> IO Tensor
sinc x0 = C.unary atg_sinc x0

-- |
-- > aten::sinc_(Tensor(a!) self) -> Tensor(a!)
sinc_
  :: Tensor -- ^ self
  -> IO Tensor
sinc_ x0 = C.unary atg_sinc_ x0

-- |
-- > aten::sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
sincOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
sincOut x0 x1 = C.binary atg_sinc_out x0 x1

-- |
-- > aten::sinh(Tensor self) -> Tensor
sinh
  :: Tensor -- ^ self
  -> IO Tensor
sinh x0 = C.unary atg_sinh x0

-- |
-- > aten::sinh_(Tensor(a!) self) -> Tensor(a!)
sinh_
  :: Tensor -- ^ self
  -> IO Tensor
sinh_ x0 = C.unary atg_sinh_ x0

-- |
-- > aten::sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
sinhOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
sinhOut x0 x1 = C.binary atg_sinh_out x0 x1

-- |
-- > aten::size.int(Tensor self, int dim) -> int
size
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Int
size x0 x1 = C.run (C.returns C.anInt atg_size `C.handle` x0 `C.int` x1)

-- |
-- > aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
slice
  :: Tensor -- ^ self
  -> IO Tensor
slice x0 = sliceWith x0 []

-- |
-- > aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
sliceWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "start" ::: Int, "end" ::: Int, "step" ::: Int]]
  -> IO Tensor
sliceWith x0 o = C.run (C.returns C.aTensor atg_slice `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.maybeInt` (O.at 1 o) `C.maybeInt` (O.at 2 o) `C.int` (O.atOr 1 3 o))

-- |
-- > aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor
sliceBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ input_sizes
  -> Int -- ^ dim
  -> Int -- ^ start
  -> Int -- ^ end
  -> Int -- ^ step
  -> IO Tensor
sliceBackward x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_slice_backward `C.handle` x0 `C.ints` x1 `C.int` x2 `C.int` x3 `C.int` x4 `C.int` x5)

-- |
-- > aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
sliceCopy
  :: Tensor -- ^ self
  -> IO Tensor
sliceCopy x0 = sliceCopyWith x0 []

-- |
-- > aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
sliceCopyWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "start" ::: Int, "end" ::: Int, "step" ::: Int]]
  -> IO Tensor
sliceCopyWith x0 o = C.run (C.returns C.aTensor atg_slice_copy `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.maybeInt` (O.at 1 o) `C.maybeInt` (O.at 2 o) `C.int` (O.atOr 1 3 o))

-- |
-- > aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
sliceInverse
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> IO Tensor
sliceInverse x0 x1 = sliceInverseWith x0 x1 []

-- |
-- > aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
sliceInverseWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["dim" ::: Int, "start" ::: Int, "end" ::: Int, "step" ::: Int]]
  -> IO Tensor
sliceInverseWith x0 x1 o = C.run (C.returns C.aTensor atg_slice_inverse `C.handle` x0 `C.handle` x1 `C.int` (O.atOr 0 0 o) `C.maybeInt` (O.at 1 o) `C.maybeInt` (O.at 2 o) `C.int` (O.atOr 1 3 o))

-- |
-- > aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
sliceScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> IO Tensor
sliceScatter x0 x1 = sliceScatterWith x0 x1 []

-- |
-- > aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
sliceScatterWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["dim" ::: Int, "start" ::: Int, "end" ::: Int, "step" ::: Int]]
  -> IO Tensor
sliceScatterWith x0 x1 o = C.run (C.returns C.aTensor atg_slice_scatter `C.handle` x0 `C.handle` x1 `C.int` (O.atOr 0 0 o) `C.maybeInt` (O.at 1 o) `C.maybeInt` (O.at 2 o) `C.int` (O.atOr 1 3 o))

-- |
-- > aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)
slogdet
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
slogdet x0 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_slogdet `C.handle` x0)

-- |
-- > aten::slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)
slogdetOut
  :: Tensor -- ^ self
  -> Tensor -- ^ sign
  -> Tensor -- ^ logabsdet
  -> IO (Tensor, Tensor)
slogdetOut x0 x1 x2 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_slogdet_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor
slowConv3d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> IO Tensor
slowConv3d x0 x1 x2 = slowConv3dWith x0 x1 x2 []

-- |
-- > aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor
slowConv3dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int]]]
  -> IO Tensor
slowConv3dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_slow_conv3d `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o))

-- |
-- > aten::slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding) -> Tensor
slowConv3dForward
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Maybe Tensor -- ^ bias
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> IO Tensor
slowConv3dForward x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_slow_conv3d_forward `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` x3 `C.ints` x4 `C.ints` x5)

-- |
-- > aten::slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)
slowConv3dForwardOutput
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Maybe Tensor -- ^ bias
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> Tensor -- ^ output
  -> IO Tensor
slowConv3dForwardOutput x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns C.aTensor atg_slow_conv3d_forward_output `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` x3 `C.ints` x4 `C.ints` x5 `C.handle` x6)

-- |
-- > aten::slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)
slowConv3dOut
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> IO Tensor
slowConv3dOut x0 x1 x2 x3 = slowConv3dOutWith x0 x1 x2 x3 []

-- |
-- > aten::slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)
slowConv3dOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int]]]
  -> IO Tensor
slowConv3dOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_slow_conv3d_out `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.handle` x3)

-- |
-- > aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor
slowConvDilated2d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> IO Tensor
slowConvDilated2d x0 x1 x2 = slowConvDilated2dWith x0 x1 x2 []

-- |
-- > aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor
slowConvDilated2dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int]]]
  -> IO Tensor
slowConvDilated2dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_slow_conv_dilated2d `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o))

-- |
-- > aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor
slowConvDilated3d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> IO Tensor
slowConvDilated3d x0 x1 x2 = slowConvDilated3dWith x0 x1 x2 []

-- |
-- > aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor
slowConvDilated3dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int]]]
  -> IO Tensor
slowConvDilated3dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_slow_conv_dilated3d `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o))

-- |
-- > aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor
slowConvTranspose2d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> IO Tensor
slowConvTranspose2d x0 x1 x2 = slowConvTranspose2dWith x0 x1 x2 []

-- |
-- > aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor
slowConvTranspose2dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "dilation" ::: [Int]]]
  -> IO Tensor
slowConvTranspose2dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_slow_conv_transpose2d `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.maybeInts` (O.at 4 o))

-- |
-- > aten::slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
slowConvTranspose2dOut
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> IO Tensor
slowConvTranspose2dOut x0 x1 x2 x3 = slowConvTranspose2dOutWith x0 x1 x2 x3 []

-- |
-- > aten::slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
slowConvTranspose2dOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "dilation" ::: [Int]]]
  -> IO Tensor
slowConvTranspose2dOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_slow_conv_transpose2d_out `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.maybeInts` (O.at 4 o) `C.handle` x3)

-- |
-- > aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor
slowConvTranspose3d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> IO Tensor
slowConvTranspose3d x0 x1 x2 = slowConvTranspose3dWith x0 x1 x2 []

-- |
-- > aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor
slowConvTranspose3dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "dilation" ::: [Int]]]
  -> IO Tensor
slowConvTranspose3dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_slow_conv_transpose3d `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.maybeInts` (O.at 4 o))

-- |
-- > aten::slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
slowConvTranspose3dOut
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> IO Tensor
slowConvTranspose3dOut x0 x1 x2 x3 = slowConvTranspose3dOutWith x0 x1 x2 x3 []

-- |
-- > aten::slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
slowConvTranspose3dOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "dilation" ::: [Int]]]
  -> IO Tensor
slowConvTranspose3dOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_slow_conv_transpose3d_out `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.maybeInts` (O.at 3 o) `C.maybeInts` (O.at 4 o) `C.handle` x3)

-- |
-- > aten::smm(Tensor self, Tensor mat2) -> Tensor
smm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> IO Tensor
smm x0 x1 = C.binary atg_smm x0 x1

-- |
-- > aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
smoothL1Loss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
smoothL1Loss x0 x1 = smoothL1LossWith x0 x1 []

-- |
-- > aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
smoothL1LossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction, "beta" ::: Double]]
  -> IO Tensor
smoothL1LossWith x0 x1 o = C.run (C.returns C.aTensor atg_smooth_l1_loss `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o) `C.value` (O.atOr 1.0 1 o))

-- |
-- > aten::smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta) -> Tensor
smoothL1LossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Double -- ^ beta
  -> IO Tensor
smoothL1LossBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_smooth_l1_loss_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3 `C.value` x4)

-- |
-- > aten::smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)
smoothL1LossBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Double -- ^ beta
  -> Tensor -- ^ grad_input
  -> IO Tensor
smoothL1LossBackwardGradInput x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_smooth_l1_loss_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3 `C.value` x4 `C.handle` x5)

-- |
-- > aten::smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)
smoothL1LossOut
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> IO Tensor
smoothL1LossOut x0 x1 x2 = smoothL1LossOutWith x0 x1 x2 []

-- |
-- > aten::smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)
smoothL1LossOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> [Option '["reduction" ::: Reduction, "beta" ::: Double]]
  -> IO Tensor
smoothL1LossOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_smooth_l1_loss_out `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o) `C.value` (O.atOr 1.0 1 o) `C.handle` x2)

-- |
-- > aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
softMarginLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> IO Tensor
softMarginLoss x0 x1 = softMarginLossWith x0 x1 []

-- |
-- > aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
softMarginLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction]]
  -> IO Tensor
softMarginLossWith x0 x1 o = C.run (C.returns C.aTensor atg_soft_margin_loss `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o))

-- |
-- > aten::soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
softMarginLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> IO Tensor
softMarginLossBackward x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_soft_margin_loss_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3)

-- |
-- > aten::soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)
softMarginLossBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Tensor -- ^ grad_input
  -> IO Tensor
softMarginLossBackwardGradInput x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_soft_margin_loss_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.reduction` x3 `C.handle` x4)

-- |
-- > aten::soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
softMarginLossOut
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> IO Tensor
softMarginLossOut x0 x1 x2 = softMarginLossOutWith x0 x1 x2 []

-- |
-- > aten::soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
softMarginLossOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor -- ^ out
  -> [Option '["reduction" ::: Reduction]]
  -> IO Tensor
softMarginLossOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_soft_margin_loss_out `C.handle` x0 `C.handle` x1 `C.reduction` (O.atOr (Reduction 1) 0 o) `C.handle` x2)

-- |
-- > aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
softmax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
softmax x0 x1 = softmaxWith x0 x1 []

-- |
-- > aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
softmaxWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
softmaxWith x0 x1 o = C.run (C.returns C.aTensor atg_softmax `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
softmaxIntOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
softmaxIntOut x0 x1 x2 = softmaxIntOutWith x0 x1 x2 []

-- |
-- > aten::softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
softmaxIntOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
softmaxIntOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_softmax_int_out `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
softplus
  :: Tensor -- ^ self
  -> IO Tensor
softplus x0 = softplusWith x0 []

-- |
-- > aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
softplusWith
  :: Tensor -- ^ self
  -> [Option '["beta" ::: Scalar, "threshold" ::: Scalar]]
  -> IO Tensor
softplusWith x0 o = C.run (C.returns C.aTensor atg_softplus `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor
softplusBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ beta
  -> Scalar -- ^ threshold
  -> IO Tensor
softplusBackward x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_softplus_backward `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.scalar` x3)

-- |
-- > aten::softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)
softplusBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ beta
  -> Scalar -- ^ threshold
  -> Tensor -- ^ grad_input
  -> IO Tensor
softplusBackwardGradInput x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_softplus_backward_grad_input `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.scalar` x3 `C.handle` x4)

-- |
-- > aten::softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)
softplusOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
softplusOut x0 x1 = softplusOutWith x0 x1 []

-- |
-- > aten::softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)
softplusOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "threshold" ::: Scalar]]
  -> IO Tensor
softplusOutWith x0 x1 o = C.run (C.returns C.aTensor atg_softplus_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x1)

-- |
-- > aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
softshrink
  :: Tensor -- ^ self
  -> IO Tensor
softshrink x0 = softshrinkWith x0 []

-- |
-- > aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
softshrinkWith
  :: Tensor -- ^ self
  -> [Option '["lambd" ::: Scalar]]
  -> IO Tensor
softshrinkWith x0 o = C.run (C.returns C.aTensor atg_softshrink `C.handle` x0 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor
softshrinkBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ lambd
  -> IO Tensor
softshrinkBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_softshrink_backward `C.handle` x0 `C.handle` x1 `C.scalar` x2)

-- |
-- > aten::softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)
softshrinkBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ lambd
  -> Tensor -- ^ grad_input
  -> IO Tensor
softshrinkBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_softshrink_backward_grad_input `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.handle` x3)

-- |
-- > aten::softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
softshrinkOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
softshrinkOut x0 x1 = softshrinkOutWith x0 x1 []

-- |
-- > aten::softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
softshrinkOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["lambd" ::: Scalar]]
  -> IO Tensor
softshrinkOutWith x0 x1 o = C.run (C.returns C.aTensor atg_softshrink_out `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
sort
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
sort x0 = sortWith x0 []

-- |
-- > aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
sortWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> IO (Tensor, Tensor)
sortWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_sort `C.handle` x0 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
sortStable
  :: Tensor -- ^ self
  -> Maybe Bool -- ^ stable
  -> IO (Tensor, Tensor)
sortStable x0 x1 = sortStableWith x0 x1 []

-- |
-- > aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
sortStableWith
  :: Tensor -- ^ self
  -> Maybe Bool -- ^ stable
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> IO (Tensor, Tensor)
sortStableWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_sort_stable `C.handle` x0 `C.maybeBool` x1 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
sortValues
  :: Tensor -- ^ self
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
sortValues x0 x1 x2 = sortValuesWith x0 x1 x2 []

-- |
-- > aten::sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
sortValuesWith
  :: Tensor -- ^ self
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> IO (Tensor, Tensor)
sortValuesWith x0 x1 x2 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_sort_values `C.handle` x0 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x1 `C.handle` x2)

-- |
-- > aten::sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
sortValuesStable
  :: Tensor -- ^ self
  -> Maybe Bool -- ^ stable
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
sortValuesStable x0 x1 x2 x3 = sortValuesStableWith x0 x1 x2 x3 []

-- |
-- > aten::sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
sortValuesStableWith
  :: Tensor -- ^ self
  -> Maybe Bool -- ^ stable
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> IO (Tensor, Tensor)
sortValuesStableWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_sort_values_stable `C.handle` x0 `C.maybeBool` x1 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBscTensor
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> IO Tensor
sparseBscTensor x0 x1 x2 x3 = sparseBscTensorWith x0 x1 x2 x3 []

-- |
-- > aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBscTensorWith
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseBscTensorWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_sparse_bsc_tensor `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.ints` x3 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBscTensorCcolRowValue
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> IO Tensor
sparseBscTensorCcolRowValue x0 x1 x2 = sparseBscTensorCcolRowValueWith x0 x1 x2 []

-- |
-- > aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBscTensorCcolRowValueWith
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseBscTensorCcolRowValueWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sparse_bsc_tensor_ccol_row_value `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBsrTensor
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> IO Tensor
sparseBsrTensor x0 x1 x2 x3 = sparseBsrTensorWith x0 x1 x2 x3 []

-- |
-- > aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBsrTensorWith
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseBsrTensorWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_sparse_bsr_tensor `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.ints` x3 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBsrTensorCrowColValue
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> IO Tensor
sparseBsrTensorCrowColValue x0 x1 x2 = sparseBsrTensorCrowColValueWith x0 x1 x2 []

-- |
-- > aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBsrTensorCrowColValueWith
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseBsrTensorCrowColValueWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sparse_bsr_tensor_crow_col_value `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCompressedTensor
  :: Tensor -- ^ compressed_indices
  -> Tensor -- ^ plain_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> IO Tensor
sparseCompressedTensor x0 x1 x2 x3 = sparseCompressedTensorWith x0 x1 x2 x3 []

-- |
-- > aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCompressedTensorWith
  :: Tensor -- ^ compressed_indices
  -> Tensor -- ^ plain_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseCompressedTensorWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_sparse_compressed_tensor `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.ints` x3 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCompressedTensorCompPlainValue
  :: Tensor -- ^ compressed_indices
  -> Tensor -- ^ plain_indices
  -> Tensor -- ^ values
  -> IO Tensor
sparseCompressedTensorCompPlainValue x0 x1 x2 = sparseCompressedTensorCompPlainValueWith x0 x1 x2 []

-- |
-- > aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCompressedTensorCompPlainValueWith
  :: Tensor -- ^ compressed_indices
  -> Tensor -- ^ plain_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseCompressedTensorCompPlainValueWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sparse_compressed_tensor_comp_plain_value `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
sparseCooTensor
  :: Tensor -- ^ indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> IO Tensor
sparseCooTensor x0 x1 x2 = sparseCooTensorWith x0 x1 x2 []

-- |
-- > aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
sparseCooTensorWith
  :: Tensor -- ^ indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "isCoalesced" ::: Bool]]
  -> IO Tensor
sparseCooTensorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sparse_coo_tensor `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCooTensorEmpty
  :: [Int] -- ^ size
  -> IO Tensor
sparseCooTensorEmpty x0 = sparseCooTensorEmptyWith x0 []

-- |
-- > aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCooTensorEmptyWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseCooTensorEmptyWith x0 o = C.run (C.returns C.aTensor atg_sparse_coo_tensor_empty `C.ints` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
sparseCooTensorIndices
  :: Tensor -- ^ indices
  -> Tensor -- ^ values
  -> IO Tensor
sparseCooTensorIndices x0 x1 = sparseCooTensorIndicesWith x0 x1 []

-- |
-- > aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
sparseCooTensorIndicesWith
  :: Tensor -- ^ indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "isCoalesced" ::: Bool]]
  -> IO Tensor
sparseCooTensorIndicesWith x0 x1 o = C.run (C.returns C.aTensor atg_sparse_coo_tensor_indices `C.handle` x0 `C.handle` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCscTensor
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> IO Tensor
sparseCscTensor x0 x1 x2 x3 = sparseCscTensorWith x0 x1 x2 x3 []

-- |
-- > aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCscTensorWith
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseCscTensorWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_sparse_csc_tensor `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.ints` x3 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCscTensorCcolRowValue
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> IO Tensor
sparseCscTensorCcolRowValue x0 x1 x2 = sparseCscTensorCcolRowValueWith x0 x1 x2 []

-- |
-- > aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCscTensorCcolRowValueWith
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseCscTensorCcolRowValueWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sparse_csc_tensor_ccol_row_value `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCsrTensor
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> IO Tensor
sparseCsrTensor x0 x1 x2 x3 = sparseCsrTensorWith x0 x1 x2 x3 []

-- |
-- > aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCsrTensorWith
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseCsrTensorWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_sparse_csr_tensor `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.ints` x3 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCsrTensorCrowColValue
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> IO Tensor
sparseCsrTensorCrowColValue x0 x1 x2 = sparseCsrTensorCrowColValueWith x0 x1 x2 []

-- |
-- > aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCsrTensorCrowColValueWith
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
sparseCsrTensorCrowColValueWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sparse_csr_tensor_crow_col_value `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::sparse_dim(Tensor self) -> int
sparseDim
  :: Tensor -- ^ self
  -> IO Int
sparseDim x0 = C.run (C.returns C.anInt atg_sparse_dim `C.handle` x0)

-- |
-- > aten::sparse_mask(Tensor self, Tensor mask) -> Tensor
sparseMask
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> IO Tensor
sparseMask x0 x1 = C.binary atg_sparse_mask x0 x1

-- |
-- > aten::sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)
sparseResize_
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Int -- ^ sparse_dim
  -> Int -- ^ dense_dim
  -> IO Tensor
sparseResize_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_sparse_resize_ `C.handle` x0 `C.ints` x1 `C.int` x2 `C.int` x3)

-- |
-- > aten::sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)
sparseResizeAndClear_
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Int -- ^ sparse_dim
  -> Int -- ^ dense_dim
  -> IO Tensor
sparseResizeAndClear_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_sparse_resize_and_clear_ `C.handle` x0 `C.ints` x1 `C.int` x2 `C.int` x3)

-- |
-- > aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
sparseSampledAddmm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> IO Tensor
sparseSampledAddmm x0 x1 x2 = sparseSampledAddmmWith x0 x1 x2 []

-- |
-- > aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
sparseSampledAddmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
sparseSampledAddmmWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sparse_sampled_addmm `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
sparseSampledAddmmOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor -- ^ out
  -> IO Tensor
sparseSampledAddmmOut x0 x1 x2 x3 = sparseSampledAddmmOutWith x0 x1 x2 x3 []

-- |
-- > aten::sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
sparseSampledAddmmOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
sparseSampledAddmmOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_sparse_sampled_addmm_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::special_airy_ai(Tensor x) -> Tensor
specialAiryAi
  :: Tensor -- ^ x
  -> IO Tensor
specialAiryAi x0 = C.unary atg_special_airy_ai x0

-- |
-- > aten::special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
specialAiryAiOut
  :: Tensor -- ^ x
  -> Tensor -- ^ out
  -> IO Tensor
specialAiryAiOut x0 x1 = C.binary atg_special_airy_ai_out x0 x1

-- |
-- > aten::special_bessel_j0(Tensor self) -> Tensor
specialBesselJ0
  :: Tensor -- ^ self
  -> IO Tensor
specialBesselJ0 x0 = C.unary atg_special_bessel_j0 x0

-- |
-- > aten::special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialBesselJ0Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialBesselJ0Out x0 x1 = C.binary atg_special_bessel_j0_out x0 x1

-- |
-- > aten::special_bessel_j1(Tensor self) -> Tensor
specialBesselJ1
  :: Tensor -- ^ self
  -> IO Tensor
specialBesselJ1 x0 = C.unary atg_special_bessel_j1 x0

-- |
-- > aten::special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialBesselJ1Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialBesselJ1Out x0 x1 = C.binary atg_special_bessel_j1_out x0 x1

-- |
-- > aten::special_bessel_y0(Tensor self) -> Tensor
specialBesselY0
  :: Tensor -- ^ self
  -> IO Tensor
specialBesselY0 x0 = C.unary atg_special_bessel_y0 x0

-- |
-- > aten::special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialBesselY0Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialBesselY0Out x0 x1 = C.binary atg_special_bessel_y0_out x0 x1

-- |
-- > aten::special_bessel_y1(Tensor self) -> Tensor
specialBesselY1
  :: Tensor -- ^ self
  -> IO Tensor
specialBesselY1 x0 = C.unary atg_special_bessel_y1 x0

-- |
-- > aten::special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialBesselY1Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialBesselY1Out x0 x1 = C.binary atg_special_bessel_y1_out x0 x1

-- |
-- > aten::special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor
specialChebyshevPolynomialT
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialChebyshevPolynomialT x0 x1 = C.binary atg_special_chebyshev_polynomial_t x0 x1

-- |
-- > aten::special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor
specialChebyshevPolynomialTNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialChebyshevPolynomialTNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_t_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialTNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialTNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_t_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialTOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialTOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_t_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor
specialChebyshevPolynomialTXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialChebyshevPolynomialTXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_t_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialTXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialTXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_t_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor
specialChebyshevPolynomialU
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialChebyshevPolynomialU x0 x1 = C.binary atg_special_chebyshev_polynomial_u x0 x1

-- |
-- > aten::special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor
specialChebyshevPolynomialUNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialChebyshevPolynomialUNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_u_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialUNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialUNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_u_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialUOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialUOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_u_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor
specialChebyshevPolynomialUXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialChebyshevPolynomialUXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_u_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialUXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialUXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_u_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor
specialChebyshevPolynomialV
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialChebyshevPolynomialV x0 x1 = C.binary atg_special_chebyshev_polynomial_v x0 x1

-- |
-- > aten::special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor
specialChebyshevPolynomialVNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialChebyshevPolynomialVNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_v_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialVNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialVNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_v_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialVOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialVOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_v_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor
specialChebyshevPolynomialVXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialChebyshevPolynomialVXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_v_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialVXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialVXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_v_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor
specialChebyshevPolynomialW
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialChebyshevPolynomialW x0 x1 = C.binary atg_special_chebyshev_polynomial_w x0 x1

-- |
-- > aten::special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor
specialChebyshevPolynomialWNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialChebyshevPolynomialWNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_w_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialWNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialWNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_w_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialWOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialWOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_w_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor
specialChebyshevPolynomialWXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialChebyshevPolynomialWXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_w_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialChebyshevPolynomialWXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialChebyshevPolynomialWXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_chebyshev_polynomial_w_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_digamma(Tensor self) -> Tensor
specialDigamma
  :: Tensor -- ^ self
  -> IO Tensor
specialDigamma x0 = C.unary atg_special_digamma x0

-- |
-- > aten::special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialDigammaOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialDigammaOut x0 x1 = C.binary atg_special_digamma_out x0 x1

-- |
-- > aten::special_entr(Tensor self) -> Tensor
specialEntr
  :: Tensor -- ^ self
  -> IO Tensor
specialEntr x0 = C.unary atg_special_entr x0

-- |
-- > aten::special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialEntrOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialEntrOut x0 x1 = C.binary atg_special_entr_out x0 x1

-- |
-- > aten::special_erf(Tensor self) -> Tensor
specialErf
  :: Tensor -- ^ self
  -> IO Tensor
specialErf x0 = C.unary atg_special_erf x0

-- |
-- > aten::special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialErfOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialErfOut x0 x1 = C.binary atg_special_erf_out x0 x1

-- |
-- > aten::special_erfc(Tensor self) -> Tensor
specialErfc
  :: Tensor -- ^ self
  -> IO Tensor
specialErfc x0 = C.unary atg_special_erfc x0

-- |
-- > aten::special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialErfcOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialErfcOut x0 x1 = C.binary atg_special_erfc_out x0 x1

-- |
-- > aten::special_erfcx(Tensor self) -> Tensor
specialErfcx
  :: Tensor -- ^ self
  -> IO Tensor
specialErfcx x0 = C.unary atg_special_erfcx x0

-- |
-- > aten::special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialErfcxOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialErfcxOut x0 x1 = C.binary atg_special_erfcx_out x0 x1

-- |
-- > aten::special_erfinv(Tensor self) -> Tensor
specialErfinv
  :: Tensor -- ^ self
  -> IO Tensor
specialErfinv x0 = C.unary atg_special_erfinv x0

-- |
-- > aten::special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialErfinvOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialErfinvOut x0 x1 = C.binary atg_special_erfinv_out x0 x1

-- |
-- > aten::special_exp2(Tensor self) -> Tensor
specialExp2
  :: Tensor -- ^ self
  -> IO Tensor
specialExp2 x0 = C.unary atg_special_exp2 x0

-- |
-- > aten::special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialExp2Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialExp2Out x0 x1 = C.binary atg_special_exp2_out x0 x1

-- |
-- > aten::special_expit(Tensor self) -> Tensor
specialExpit
  :: Tensor -- ^ self
  -> IO Tensor
specialExpit x0 = C.unary atg_special_expit x0

-- |
-- > aten::special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialExpitOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialExpitOut x0 x1 = C.binary atg_special_expit_out x0 x1

-- |
-- > aten::special_expm1(Tensor self) -> Tensor
specialExpm1
  :: Tensor -- ^ self
  -> IO Tensor
specialExpm1 x0 = C.unary atg_special_expm1 x0

-- |
-- > aten::special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialExpm1Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialExpm1Out x0 x1 = C.binary atg_special_expm1_out x0 x1

-- |
-- > aten::special_gammainc(Tensor self, Tensor other) -> Tensor
specialGammainc
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
specialGammainc x0 x1 = C.binary atg_special_gammainc x0 x1

-- |
-- > aten::special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
specialGammaincOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialGammaincOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_gammainc_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_gammaincc(Tensor self, Tensor other) -> Tensor
specialGammaincc
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
specialGammaincc x0 x1 = C.binary atg_special_gammaincc x0 x1

-- |
-- > aten::special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
specialGammainccOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialGammainccOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_gammaincc_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_gammaln(Tensor self) -> Tensor
specialGammaln
  :: Tensor -- ^ self
  -> IO Tensor
specialGammaln x0 = C.unary atg_special_gammaln x0

-- |
-- > aten::special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialGammalnOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialGammalnOut x0 x1 = C.binary atg_special_gammaln_out x0 x1

-- |
-- > aten::special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor
specialHermitePolynomialH
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialHermitePolynomialH x0 x1 = C.binary atg_special_hermite_polynomial_h x0 x1

-- |
-- > aten::special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor
specialHermitePolynomialHNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialHermitePolynomialHNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_h_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialHermitePolynomialHNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialHermitePolynomialHNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_h_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialHermitePolynomialHOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialHermitePolynomialHOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_h_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor
specialHermitePolynomialHXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialHermitePolynomialHXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_h_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialHermitePolynomialHXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialHermitePolynomialHXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_h_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor
specialHermitePolynomialHe
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialHermitePolynomialHe x0 x1 = C.binary atg_special_hermite_polynomial_he x0 x1

-- |
-- > aten::special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor
specialHermitePolynomialHeNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialHermitePolynomialHeNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_he_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialHermitePolynomialHeNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialHermitePolynomialHeNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_he_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialHermitePolynomialHeOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialHermitePolynomialHeOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_he_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor
specialHermitePolynomialHeXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialHermitePolynomialHeXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_he_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialHermitePolynomialHeXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialHermitePolynomialHeXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_hermite_polynomial_he_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_i0(Tensor self) -> Tensor
specialI0
  :: Tensor -- ^ self
  -> IO Tensor
specialI0 x0 = C.unary atg_special_i0 x0

-- |
-- > aten::special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialI0Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialI0Out x0 x1 = C.binary atg_special_i0_out x0 x1

-- |
-- > aten::special_i0e(Tensor self) -> Tensor
specialI0e
  :: Tensor -- ^ self
  -> IO Tensor
specialI0e x0 = C.unary atg_special_i0e x0

-- |
-- > aten::special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialI0eOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialI0eOut x0 x1 = C.binary atg_special_i0e_out x0 x1

-- |
-- > aten::special_i1(Tensor self) -> Tensor
specialI1
  :: Tensor -- ^ self
  -> IO Tensor
specialI1 x0 = C.unary atg_special_i1 x0

-- |
-- > aten::special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialI1Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialI1Out x0 x1 = C.binary atg_special_i1_out x0 x1

-- |
-- > aten::special_i1e(Tensor self) -> Tensor
specialI1e
  :: Tensor -- ^ self
  -> IO Tensor
specialI1e x0 = C.unary atg_special_i1e x0

-- |
-- > aten::special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialI1eOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialI1eOut x0 x1 = C.binary atg_special_i1e_out x0 x1

-- |
-- > aten::special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor
specialLaguerrePolynomialL
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialLaguerrePolynomialL x0 x1 = C.binary atg_special_laguerre_polynomial_l x0 x1

-- |
-- > aten::special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor
specialLaguerrePolynomialLNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialLaguerrePolynomialLNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_laguerre_polynomial_l_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialLaguerrePolynomialLNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialLaguerrePolynomialLNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_laguerre_polynomial_l_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialLaguerrePolynomialLOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialLaguerrePolynomialLOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_laguerre_polynomial_l_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor
specialLaguerrePolynomialLXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialLaguerrePolynomialLXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_laguerre_polynomial_l_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialLaguerrePolynomialLXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialLaguerrePolynomialLXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_laguerre_polynomial_l_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor
specialLegendrePolynomialP
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialLegendrePolynomialP x0 x1 = C.binary atg_special_legendre_polynomial_p x0 x1

-- |
-- > aten::special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor
specialLegendrePolynomialPNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialLegendrePolynomialPNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_legendre_polynomial_p_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialLegendrePolynomialPNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialLegendrePolynomialPNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_legendre_polynomial_p_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialLegendrePolynomialPOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialLegendrePolynomialPOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_legendre_polynomial_p_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor
specialLegendrePolynomialPXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialLegendrePolynomialPXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_legendre_polynomial_p_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialLegendrePolynomialPXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialLegendrePolynomialPXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_legendre_polynomial_p_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_log1p(Tensor self) -> Tensor
specialLog1p
  :: Tensor -- ^ self
  -> IO Tensor
specialLog1p x0 = C.unary atg_special_log1p x0

-- |
-- > aten::special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialLog1pOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialLog1pOut x0 x1 = C.binary atg_special_log1p_out x0 x1

-- |
-- > aten::special_log_ndtr(Tensor self) -> Tensor
specialLogNdtr
  :: Tensor -- ^ self
  -> IO Tensor
specialLogNdtr x0 = C.unary atg_special_log_ndtr x0

-- |
-- > aten::special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialLogNdtrOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialLogNdtrOut x0 x1 = C.binary atg_special_log_ndtr_out x0 x1

-- |
-- > aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
specialLogSoftmax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
specialLogSoftmax x0 x1 = specialLogSoftmaxWith x0 x1 []

-- |
-- > aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
specialLogSoftmaxWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
specialLogSoftmaxWith x0 x1 o = C.run (C.returns C.aTensor atg_special_log_softmax `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::special_logit(Tensor self, float? eps=None) -> Tensor
specialLogit
  :: Tensor -- ^ self
  -> IO Tensor
specialLogit x0 = specialLogitWith x0 []

-- |
-- > aten::special_logit(Tensor self, float? eps=None) -> Tensor
specialLogitWith
  :: Tensor -- ^ self
  -> [Option '["eps" ::: Double]]
  -> IO Tensor
specialLogitWith x0 o = C.run (C.returns C.aTensor atg_special_logit `C.handle` x0 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
specialLogitOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialLogitOut x0 x1 = specialLogitOutWith x0 x1 []

-- |
-- > aten::special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
specialLogitOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["eps" ::: Double]]
  -> IO Tensor
specialLogitOutWith x0 x1 o = C.run (C.returns C.aTensor atg_special_logit_out `C.handle` x0 `C.maybeDouble` (O.at 0 o) `C.handle` x1)

-- |
-- > aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
specialLogsumexp
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> IO Tensor
specialLogsumexp x0 x1 = specialLogsumexpWith x0 x1 []

-- |
-- > aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
specialLogsumexpWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
specialLogsumexpWith x0 x1 o = C.run (C.returns C.aTensor atg_special_logsumexp `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
specialLogsumexpOut
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
specialLogsumexpOut x0 x1 x2 = specialLogsumexpOutWith x0 x1 x2 []

-- |
-- > aten::special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
specialLogsumexpOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool]]
  -> IO Tensor
specialLogsumexpOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_special_logsumexp_out `C.handle` x0 `C.ints` x1 `C.bool` (O.atOr False 0 o) `C.handle` x2)

-- |
-- > aten::special_modified_bessel_i0(Tensor self) -> Tensor
specialModifiedBesselI0
  :: Tensor -- ^ self
  -> IO Tensor
specialModifiedBesselI0 x0 = C.unary atg_special_modified_bessel_i0 x0

-- |
-- > aten::special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialModifiedBesselI0Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialModifiedBesselI0Out x0 x1 = C.binary atg_special_modified_bessel_i0_out x0 x1

-- |
-- > aten::special_modified_bessel_i1(Tensor self) -> Tensor
specialModifiedBesselI1
  :: Tensor -- ^ self
  -> IO Tensor
specialModifiedBesselI1 x0 = C.unary atg_special_modified_bessel_i1 x0

-- |
-- > aten::special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialModifiedBesselI1Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialModifiedBesselI1Out x0 x1 = C.binary atg_special_modified_bessel_i1_out x0 x1

-- |
-- > aten::special_modified_bessel_k0(Tensor self) -> Tensor
specialModifiedBesselK0
  :: Tensor -- ^ self
  -> IO Tensor
specialModifiedBesselK0 x0 = C.unary atg_special_modified_bessel_k0 x0

-- |
-- > aten::special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialModifiedBesselK0Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialModifiedBesselK0Out x0 x1 = C.binary atg_special_modified_bessel_k0_out x0 x1

-- |
-- > aten::special_modified_bessel_k1(Tensor self) -> Tensor
specialModifiedBesselK1
  :: Tensor -- ^ self
  -> IO Tensor
specialModifiedBesselK1 x0 = C.unary atg_special_modified_bessel_k1 x0

-- |
-- > aten::special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialModifiedBesselK1Out
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialModifiedBesselK1Out x0 x1 = C.binary atg_special_modified_bessel_k1_out x0 x1

-- |
-- > aten::special_multigammaln(Tensor self, int p) -> Tensor
specialMultigammaln
  :: Tensor -- ^ self
  -> Int -- ^ p
  -> IO Tensor
specialMultigammaln x0 x1 = C.run (C.returns C.aTensor atg_special_multigammaln `C.handle` x0 `C.int` x1)

-- |
-- > aten::special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)
specialMultigammalnOut
  :: Tensor -- ^ self
  -> Int -- ^ p
  -> Tensor -- ^ out
  -> IO Tensor
specialMultigammalnOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_multigammaln_out `C.handle` x0 `C.int` x1 `C.handle` x2)

-- |
-- > aten::special_ndtr(Tensor self) -> Tensor
specialNdtr
  :: Tensor -- ^ self
  -> IO Tensor
specialNdtr x0 = C.unary atg_special_ndtr x0

-- |
-- > aten::special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialNdtrOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialNdtrOut x0 x1 = C.binary atg_special_ndtr_out x0 x1

-- |
-- > aten::special_ndtri(Tensor self) -> Tensor
specialNdtri
  :: Tensor -- ^ self
  -> IO Tensor
specialNdtri x0 = C.unary atg_special_ndtri x0

-- |
-- > aten::special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialNdtriOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialNdtriOut x0 x1 = C.binary atg_special_ndtri_out x0 x1

-- |
-- > aten::special_polygamma(int n, Tensor self) -> Tensor
specialPolygamma
  :: Int -- ^ n
  -> Tensor -- ^ self
  -> IO Tensor
specialPolygamma x0 x1 = C.run (C.returns C.aTensor atg_special_polygamma `C.int` x0 `C.handle` x1)

-- |
-- > aten::special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialPolygammaOut
  :: Int -- ^ n
  -> Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialPolygammaOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_polygamma_out `C.int` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_psi(Tensor self) -> Tensor
specialPsi
  :: Tensor -- ^ self
  -> IO Tensor
specialPsi x0 = C.unary atg_special_psi x0

-- |
-- > aten::special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialPsiOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialPsiOut x0 x1 = C.binary atg_special_psi_out x0 x1

-- |
-- > aten::special_round(Tensor self, *, int decimals=0) -> Tensor
specialRound
  :: Tensor -- ^ self
  -> IO Tensor
specialRound x0 = specialRoundWith x0 []

-- |
-- > aten::special_round(Tensor self, *, int decimals=0) -> Tensor
specialRoundWith
  :: Tensor -- ^ self
  -> [Option '["decimals" ::: Int]]
  -> IO Tensor
specialRoundWith x0 o = C.run (C.returns C.aTensor atg_special_round `C.handle` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)
specialRoundOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialRoundOut x0 x1 = specialRoundOutWith x0 x1 []

-- |
-- > aten::special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)
specialRoundOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["decimals" ::: Int]]
  -> IO Tensor
specialRoundOutWith x0 x1 o = C.run (C.returns C.aTensor atg_special_round_out `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.handle` x1)

-- |
-- > aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor
specialScaledModifiedBesselK0
  :: Tensor -- ^ x
  -> IO Tensor
specialScaledModifiedBesselK0 x0 = C.unary atg_special_scaled_modified_bessel_k0 x0

-- |
-- > aten::special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
specialScaledModifiedBesselK0Out
  :: Tensor -- ^ x
  -> Tensor -- ^ out
  -> IO Tensor
specialScaledModifiedBesselK0Out x0 x1 = C.binary atg_special_scaled_modified_bessel_k0_out x0 x1

-- |
-- > aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor
specialScaledModifiedBesselK1
  :: Tensor -- ^ x
  -> IO Tensor
specialScaledModifiedBesselK1 x0 = C.unary atg_special_scaled_modified_bessel_k1 x0

-- |
-- > aten::special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
specialScaledModifiedBesselK1Out
  :: Tensor -- ^ x
  -> Tensor -- ^ out
  -> IO Tensor
specialScaledModifiedBesselK1Out x0 x1 = C.binary atg_special_scaled_modified_bessel_k1_out x0 x1

-- |
-- > aten::special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialT
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialT x0 x1 = C.binary atg_special_shifted_chebyshev_polynomial_t x0 x1

-- |
-- > aten::special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor
specialShiftedChebyshevPolynomialTNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialTNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_t_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialTNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialTNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_t_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialTOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialTOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_t_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialTXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialTXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_t_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialTXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialTXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_t_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialU
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialU x0 x1 = C.binary atg_special_shifted_chebyshev_polynomial_u x0 x1

-- |
-- > aten::special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor
specialShiftedChebyshevPolynomialUNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialUNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_u_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialUNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialUNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_u_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialUOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialUOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_u_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialUXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialUXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_u_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialUXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialUXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_u_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialV
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialV x0 x1 = C.binary atg_special_shifted_chebyshev_polynomial_v x0 x1

-- |
-- > aten::special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor
specialShiftedChebyshevPolynomialVNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialVNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_v_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialVNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialVNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_v_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialVOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialVOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_v_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialVXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialVXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_v_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialVXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialVXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_v_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialW
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialW x0 x1 = C.binary atg_special_shifted_chebyshev_polynomial_w x0 x1

-- |
-- > aten::special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor
specialShiftedChebyshevPolynomialWNScalar
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialWNScalar x0 x1 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_w_n_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialWNScalarOut
  :: Tensor -- ^ x
  -> Scalar -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialWNScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_w_n_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialWOut
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialWOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_w_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialWXScalar
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> IO Tensor
specialShiftedChebyshevPolynomialWXScalar x0 x1 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_w_x_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
specialShiftedChebyshevPolynomialWXScalarOut
  :: Scalar -- ^ x
  -> Tensor -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
specialShiftedChebyshevPolynomialWXScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_shifted_chebyshev_polynomial_w_x_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_sinc(Tensor self) -> Tensor
specialSinc
  :: Tensor -- ^ self
  -> IO Tensor
specialSinc x0 = C.unary atg_special_sinc x0

-- |
-- > aten::special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
specialSincOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
specialSincOut x0 x1 = C.binary atg_special_sinc_out x0 x1

-- |
-- > aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
specialSoftmax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
specialSoftmax x0 x1 = specialSoftmaxWith x0 x1 []

-- |
-- > aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
specialSoftmaxWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
specialSoftmaxWith x0 x1 o = C.run (C.returns C.aTensor atg_special_softmax `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::special_spherical_bessel_j0(Tensor x) -> Tensor
specialSphericalBesselJ0
  :: Tensor -- ^ x
  -> IO Tensor
specialSphericalBesselJ0 x0 = C.unary atg_special_spherical_bessel_j0 x0

-- |
-- > aten::special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
specialSphericalBesselJ0Out
  :: Tensor -- ^ x
  -> Tensor -- ^ out
  -> IO Tensor
specialSphericalBesselJ0Out x0 x1 = C.binary atg_special_spherical_bessel_j0_out x0 x1

-- |
-- > aten::special_xlog1py(Tensor self, Tensor other) -> Tensor
specialXlog1py
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
specialXlog1py x0 x1 = C.binary atg_special_xlog1py x0 x1

-- |
-- > aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor
specialXlog1pyOtherScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
specialXlog1pyOtherScalar x0 x1 = C.run (C.returns C.aTensor atg_special_xlog1py_other_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
specialXlog1pyOtherScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialXlog1pyOtherScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_xlog1py_other_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
specialXlog1pyOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialXlog1pyOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_xlog1py_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor
specialXlog1pySelfScalar
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
specialXlog1pySelfScalar x0 x1 = C.run (C.returns C.aTensor atg_special_xlog1py_self_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
specialXlog1pySelfScalarOut
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialXlog1pySelfScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_xlog1py_self_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_xlogy(Tensor self, Tensor other) -> Tensor
specialXlogy
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
specialXlogy x0 x1 = C.binary atg_special_xlogy x0 x1

-- |
-- > aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor
specialXlogyOtherScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
specialXlogyOtherScalar x0 x1 = C.run (C.returns C.aTensor atg_special_xlogy_other_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
specialXlogyOtherScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialXlogyOtherScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_xlogy_other_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
specialXlogyOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialXlogyOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_xlogy_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor
specialXlogySelfScalar
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
specialXlogySelfScalar x0 x1 = C.run (C.returns C.aTensor atg_special_xlogy_self_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
specialXlogySelfScalarOut
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialXlogySelfScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_xlogy_self_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_zeta(Tensor self, Tensor other) -> Tensor
specialZeta
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
specialZeta x0 x1 = C.binary atg_special_zeta x0 x1

-- |
-- > aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor
specialZetaOtherScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
specialZetaOtherScalar x0 x1 = C.run (C.returns C.aTensor atg_special_zeta_other_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
specialZetaOtherScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialZetaOtherScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_zeta_other_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
specialZetaOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialZetaOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_zeta_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor
specialZetaSelfScalar
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
specialZetaSelfScalar x0 x1 = C.run (C.returns C.aTensor atg_special_zeta_self_scalar `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
specialZetaSelfScalarOut
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
specialZetaSelfScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_special_zeta_self_scalar_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
split
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> IO [Tensor]
split x0 x1 = splitWith x0 x1 []

-- |
-- > aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
splitWith
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
splitWith x0 x1 o = C.run (C.returns C.someTensors atg_split `C.handle` x0 `C.int` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
splitCopy
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> IO [Tensor]
splitCopy x0 x1 = splitCopyWith x0 x1 []

-- |
-- > aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
splitCopyWith
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
splitCopyWith x0 x1 o = C.run (C.returns C.someTensors atg_split_copy `C.handle` x0 `C.int` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()
splitCopyTensorOut
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Tensor] -- ^ out
  -> IO ()
splitCopyTensorOut x0 x1 x2 = splitCopyTensorOutWith x0 x1 x2 []

-- |
-- > aten::split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()
splitCopyTensorOutWith
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Tensor] -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO ()
splitCopyTensorOutWith x0 x1 x2 o = C.run (C.returns C.nothing atg_split_copy_tensor_out `C.handle` x0 `C.int` x1 `C.int` (O.atOr 0 0 o) `C.handles` x2)

-- |
-- > aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
splitSizes
  :: Tensor -- ^ self
  -> [Int] -- ^ split_size
  -> IO [Tensor]
splitSizes x0 x1 = splitSizesWith x0 x1 []

-- |
-- > aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
splitSizesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ split_size
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
splitSizesWith x0 x1 o = C.run (C.returns C.someTensors atg_split_sizes `C.handle` x0 `C.ints` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
splitWithSizes
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> IO [Tensor]
splitWithSizes x0 x1 = splitWithSizesWith x0 x1 []

-- |
-- > aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
splitWithSizesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
splitWithSizesWith x0 x1 o = C.run (C.returns C.someTensors atg_split_with_sizes `C.handle` x0 `C.ints` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
splitWithSizesCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> IO [Tensor]
splitWithSizesCopy x0 x1 = splitWithSizesCopyWith x0 x1 []

-- |
-- > aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
splitWithSizesCopyWith
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
splitWithSizesCopyWith x0 x1 o = C.run (C.returns C.someTensors atg_split_with_sizes_copy `C.handle` x0 `C.ints` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()
splitWithSizesCopyOut
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Tensor] -- ^ out
  -> IO ()
splitWithSizesCopyOut x0 x1 x2 = splitWithSizesCopyOutWith x0 x1 x2 []

-- |
-- > aten::split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()
splitWithSizesCopyOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Tensor] -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO ()
splitWithSizesCopyOutWith x0 x1 x2 o = C.run (C.returns C.nothing atg_split_with_sizes_copy_out `C.handle` x0 `C.ints` x1 `C.int` (O.atOr 0 0 o) `C.handles` x2)

-- |
-- > aten::sqrt(Tensor self) -> Tensor
sqrt
  :: Tensor -- ^ self
  -> IO Tensor
sqrt x0 = C.unary atg_sqrt x0

-- |
-- > aten::sqrt_(Tensor(a!) self) -> Tensor(a!)
sqrt_
  :: Tensor -- ^ self
  -> IO Tensor
sqrt_ x0 = C.unary atg_sqrt_ x0

-- |
-- > aten::sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
sqrtOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
sqrtOut x0 x1 = C.binary atg_sqrt_out x0 x1

-- |
-- > aten::square(Tensor self) -> Tensor
square
  :: Tensor -- ^ self
  -> IO Tensor
square x0 = C.unary atg_square x0

-- |
-- > aten::square_(Tensor(a!) self) -> Tensor(a!)
square_
  :: Tensor -- ^ self
  -> IO Tensor
square_ x0 = C.unary atg_square_ x0

-- |
-- > aten::square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
squareOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
squareOut x0 x1 = C.binary atg_square_out x0 x1

-- |
-- > aten::squeeze(Tensor(a) self) -> Tensor(a)
squeeze
  :: Tensor -- ^ self
  -> IO Tensor
squeeze x0 = C.unary atg_squeeze x0

-- |
-- > aten::squeeze_(Tensor(a!) self) -> Tensor(a!)
squeeze_
  :: Tensor -- ^ self
  -> IO Tensor
squeeze_ x0 = C.unary atg_squeeze_ x0

-- |
-- > aten::squeeze_copy(Tensor self) -> Tensor
squeezeCopy
  :: Tensor -- ^ self
  -> IO Tensor
squeezeCopy x0 = C.unary atg_squeeze_copy x0

-- |
-- > aten::squeeze_copy.dim(Tensor self, int dim) -> Tensor
squeezeCopyDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
squeezeCopyDim x0 x1 = C.run (C.returns C.aTensor atg_squeeze_copy_dim `C.handle` x0 `C.int` x1)

-- |
-- > aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor
squeezeCopyDims
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> IO Tensor
squeezeCopyDims x0 x1 = C.run (C.returns C.aTensor atg_squeeze_copy_dims `C.handle` x0 `C.ints` x1)

-- |
-- > aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
squeezeDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
squeezeDim x0 x1 = C.run (C.returns C.aTensor atg_squeeze_dim `C.handle` x0 `C.int` x1)

-- |
-- > aten::squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)
squeezeDim_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
squeezeDim_ x0 x1 = C.run (C.returns C.aTensor atg_squeeze_dim_ `C.handle` x0 `C.int` x1)

-- |
-- > aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
squeezeDims
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> IO Tensor
squeezeDims x0 x1 = C.run (C.returns C.aTensor atg_squeeze_dims `C.handle` x0 `C.ints` x1)

-- |
-- > aten::squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)
squeezeDims_
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> IO Tensor
squeezeDims_ x0 x1 = C.run (C.returns C.aTensor atg_squeeze_dims_ `C.handle` x0 `C.ints` x1)

-- |
-- > aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
sspaddmm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> IO Tensor
sspaddmm x0 x1 x2 = sspaddmmWith x0 x1 x2 []

-- |
-- > aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
sspaddmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
sspaddmmWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sspaddmm `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o))

-- |
-- > aten::sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
sspaddmmOut
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor -- ^ out
  -> IO Tensor
sspaddmmOut x0 x1 x2 x3 = sspaddmmOutWith x0 x1 x2 x3 []

-- |
-- > aten::sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
sspaddmmOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor -- ^ out
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> IO Tensor
sspaddmmOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_sspaddmm_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::stack(Tensor[] tensors, int dim=0) -> Tensor
stack
  :: [Tensor] -- ^ tensors
  -> IO Tensor
stack x0 = stackWith x0 []

-- |
-- > aten::stack(Tensor[] tensors, int dim=0) -> Tensor
stackWith
  :: [Tensor] -- ^ tensors
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
stackWith x0 o = C.run (C.returns C.aTensor atg_stack `C.handles` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
stackOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
stackOut x0 x1 = stackOutWith x0 x1 []

-- |
-- > aten::stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
stackOutWith
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
stackOutWith x0 x1 o = C.run (C.returns C.aTensor atg_stack_out `C.handles` x0 `C.int` (O.atOr 0 0 o) `C.handle` x1)

-- |
-- > aten::std(Tensor self, bool unbiased=True) -> Tensor
std
  :: Tensor -- ^ self
  -> IO Tensor
std x0 = stdWith x0 []

-- |
-- > aten::std(Tensor self, bool unbiased=True) -> Tensor
stdWith
  :: Tensor -- ^ self
  -> [Option '["unbiased" ::: Bool]]
  -> IO Tensor
stdWith x0 o = C.run (C.returns C.aTensor atg_std `C.handle` x0 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
stdCorrection
  :: Tensor -- ^ self
  -> IO Tensor
stdCorrection x0 = stdCorrectionWith x0 []

-- |
-- > aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
stdCorrectionWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> IO Tensor
stdCorrectionWith x0 o = C.run (C.returns C.aTensor atg_std_correction `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
stdCorrectionOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
stdCorrectionOut x0 x1 = stdCorrectionOutWith x0 x1 []

-- |
-- > aten::std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
stdCorrectionOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> IO Tensor
stdCorrectionOutWith x0 x1 o = C.run (C.returns C.aTensor atg_std_correction_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.handle` x1)

-- |
-- > aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
stdDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> IO Tensor
stdDim x0 x1 = stdDimWith x0 x1 []

-- |
-- > aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
stdDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> IO Tensor
stdDimWith x0 x1 o = C.run (C.returns C.aTensor atg_std_dim `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
stdDimOut
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
stdDimOut x0 x1 x2 = stdDimOutWith x0 x1 x2 []

-- |
-- > aten::std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
stdDimOutWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> IO Tensor
stdDimOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_std_dim_out `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2)

-- |
-- > aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
stdMean
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
stdMean x0 = stdMeanWith x0 []

-- |
-- > aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
stdMeanWith
  :: Tensor -- ^ self
  -> [Option '["unbiased" ::: Bool]]
  -> IO (Tensor, Tensor)
stdMeanWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_std_mean `C.handle` x0 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
stdMeanCorrection
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
stdMeanCorrection x0 = stdMeanCorrectionWith x0 []

-- |
-- > aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
stdMeanCorrectionWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
stdMeanCorrectionWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_std_mean_correction `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
stdMeanDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> IO (Tensor, Tensor)
stdMeanDim x0 x1 = stdMeanDimWith x0 x1 []

-- |
-- > aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
stdMeanDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
stdMeanDimWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_std_mean_dim `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
stft
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> IO Tensor
stft x0 x1 = stftWith x0 x1 []

-- |
-- > aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
stftWith
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> [Option '["hopLength" ::: Int, "winLength" ::: Int, "window" ::: Tensor, "normalized" ::: Bool, "onesided" ::: Bool, "returnComplex" ::: Bool, "alignToWindow" ::: Bool]]
  -> IO Tensor
stftWith x0 x1 o = C.run (C.returns C.aTensor atg_stft `C.handle` x0 `C.int` x1 `C.maybeInt` (O.at 0 o) `C.maybeInt` (O.at 1 o) `C.maybeHandle` (O.at 2 o) `C.bool` (O.atOr False 3 o) `C.maybeBool` (O.at 4 o) `C.maybeBool` (O.at 5 o) `C.maybeBool` (O.at 6 o))

-- |
-- > aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
stftCenter
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> IO Tensor
stftCenter x0 x1 = stftCenterWith x0 x1 []

-- |
-- > aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
stftCenterWith
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> [Option '["hopLength" ::: Int, "winLength" ::: Int, "window" ::: Tensor, "center" ::: Bool, "padMode" ::: String, "normalized" ::: Bool, "onesided" ::: Bool, "returnComplex" ::: Bool, "alignToWindow" ::: Bool]]
  -> IO Tensor
stftCenterWith x0 x1 o = C.run (C.returns C.aTensor atg_stft_center `C.handle` x0 `C.int` x1 `C.maybeInt` (O.at 0 o) `C.maybeInt` (O.at 1 o) `C.maybeHandle` (O.at 2 o) `C.bool` (O.atOr True 3 o) `C.maybeString` (O.at 4 o) `C.bool` (O.atOr False 5 o) `C.maybeBool` (O.at 6 o) `C.maybeBool` (O.at 7 o) `C.maybeBool` (O.at 8 o))

-- |
-- > aten::storage_offset(Tensor self) -> int
storageOffset
  :: Tensor -- ^ self
  -> IO Int
storageOffset x0 = C.run (C.returns C.anInt atg_storage_offset `C.handle` x0)

-- |
-- > aten::stride.int(Tensor self, int dim) -> int
stride
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Int
stride x0 x1 = C.run (C.returns C.anInt atg_stride `C.handle` x0 `C.int` x1)

-- |
-- > aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
sub
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
sub x0 x1 = subWith x0 x1 []

-- |
-- > aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
subWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subWith x0 x1 o = C.run (C.returns C.aTensor atg_sub `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
sub_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
sub_ x0 x1 = subWith_ x0 x1 []

-- |
-- > aten::sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
subWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subWith_ x0 x1 o = C.run (C.returns C.aTensor atg_sub_ `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
subOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
subOut x0 x1 x2 = subOutWith x0 x1 x2 []

-- |
-- > aten::sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
subOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sub_out `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
subScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
subScalar x0 x1 = subScalarWith x0 x1 []

-- |
-- > aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
subScalarWith
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subScalarWith x0 x1 o = C.run (C.returns C.aTensor atg_sub_scalar `C.handle` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
subScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
subScalar_ x0 x1 = subScalarWith_ x0 x1 []

-- |
-- > aten::sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
subScalarWith_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subScalarWith_ x0 x1 o = C.run (C.returns C.aTensor atg_sub_scalar_ `C.handle` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
subtract
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
subtract x0 x1 = subtractWith x0 x1 []

-- |
-- > aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
subtractWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subtractWith x0 x1 o = C.run (C.returns C.aTensor atg_subtract `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
subtract_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
subtract_ x0 x1 = subtractWith_ x0 x1 []

-- |
-- > aten::subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
subtractWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subtractWith_ x0 x1 o = C.run (C.returns C.aTensor atg_subtract_ `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
subtractOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
subtractOut x0 x1 x2 = subtractOutWith x0 x1 x2 []

-- |
-- > aten::subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
subtractOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subtractOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_subtract_out `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
subtractScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
subtractScalar x0 x1 = subtractScalarWith x0 x1 []

-- |
-- > aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
subtractScalarWith
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subtractScalarWith x0 x1 o = C.run (C.returns C.aTensor atg_subtract_scalar `C.handle` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
subtractScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
subtractScalar_ x0 x1 = subtractScalarWith_ x0 x1 []

-- |
-- > aten::subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
subtractScalarWith_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
subtractScalarWith_ x0 x1 o = C.run (C.returns C.aTensor atg_subtract_scalar_ `C.handle` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
sum
  :: Tensor -- ^ self
  -> IO Tensor
sum x0 = sumWith x0 []

-- |
-- > aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
sumWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
sumWith x0 o = C.run (C.returns C.aTensor atg_sum `C.handle` x0 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
sumDimIntlist
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> IO Tensor
sumDimIntlist x0 x1 = sumDimIntlistWith x0 x1 []

-- |
-- > aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
sumDimIntlistWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
sumDimIntlistWith x0 x1 o = C.run (C.returns C.aTensor atg_sum_dim_intlist `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr False 0 o) `C.maybeDtype` (O.at 1 o))

-- |
-- > aten::sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
sumIntlistOut
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
sumIntlistOut x0 x1 x2 = sumIntlistOutWith x0 x1 x2 []

-- |
-- > aten::sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
sumIntlistOutWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
sumIntlistOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_sum_intlist_out `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr False 0 o) `C.maybeDtype` (O.at 1 o) `C.handle` x2)

-- |
-- > aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor
sumToSize
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
sumToSize x0 x1 = C.run (C.returns C.aTensor atg_sum_to_size `C.handle` x0 `C.ints` x1)

-- |
-- > aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
svd
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor, Tensor)
svd x0 = svdWith x0 []

-- |
-- > aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
svdWith
  :: Tensor -- ^ self
  -> [Option '["some" ::: Bool, "computeUv" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
svdWith x0 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_svd `C.handle` x0 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr True 1 o))

-- |
-- > aten::svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)
svdU
  :: Tensor -- ^ self
  -> Tensor -- ^ U
  -> Tensor -- ^ S
  -> Tensor -- ^ V
  -> IO (Tensor, Tensor, Tensor)
svdU x0 x1 x2 x3 = svdUWith x0 x1 x2 x3 []

-- |
-- > aten::svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)
svdUWith
  :: Tensor -- ^ self
  -> Tensor -- ^ U
  -> Tensor -- ^ S
  -> Tensor -- ^ V
  -> [Option '["some" ::: Bool, "computeUv" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
svdUWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_svd_u `C.handle` x0 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr True 1 o) `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)
swapaxes
  :: Tensor -- ^ self
  -> Int -- ^ axis0
  -> Int -- ^ axis1
  -> IO Tensor
swapaxes x0 x1 x2 = C.run (C.returns C.aTensor atg_swapaxes `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)
swapaxes_
  :: Tensor -- ^ self
  -> Int -- ^ axis0
  -> Int -- ^ axis1
  -> IO Tensor
swapaxes_ x0 x1 x2 = C.run (C.returns C.aTensor atg_swapaxes_ `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
swapdims
  :: Tensor -- ^ self
  -> Int -- ^ dim0
  -> Int -- ^ dim1
  -> IO Tensor
swapdims x0 x1 x2 = C.run (C.returns C.aTensor atg_swapdims `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
swapdims_
  :: Tensor -- ^ self
  -> Int -- ^ dim0
  -> Int -- ^ dim1
  -> IO Tensor
swapdims_ x0 x1 x2 = C.run (C.returns C.aTensor atg_swapdims_ `C.handle` x0 `C.int` x1 `C.int` x2)
