-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Ops.
module Atg.Generated.OpsTZ where

import qualified Atg.Call as C
import Atg.Generated.RawOps
import Atg.Internal.OperatorTypes
import qualified Atg.Internal.Option as O

-- |
-- > aten::t(Tensor(a) self) -> Tensor(a)
t
  :: Tensor -- ^ self
  -> IO Tensor
t x0 = C.unary atg_t x0

-- |
-- > aten::t_(Tensor(a!) self) -> Tensor(a!)
t_
  :: Tensor -- ^ self
  -> IO Tensor
t_ x0 = C.unary atg_t_ x0

-- |
-- > aten::t_copy(Tensor self) -> Tensor
tCopy
  :: Tensor -- ^ self
  -> IO Tensor
tCopy x0 = C.unary atg_t_copy x0

-- |
-- > aten::take(Tensor self, Tensor index) -> Tensor
take
  :: Tensor -- ^ self
  -> Tensor -- ^ index
  -> IO Tensor
take x0 x1 = C.binary atg_take x0 x1

-- |
-- > aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
takeAlongDim
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> IO Tensor
takeAlongDim x0 x1 = takeAlongDimWith x0 x1 []

-- |
-- > aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
takeAlongDimWith
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
takeAlongDimWith x0 x1 o = C.run (C.returns C.aTensor atg_take_along_dim `C.handle` x0 `C.handle` x1 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
takeAlongDimOut
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> Tensor -- ^ out
  -> IO Tensor
takeAlongDimOut x0 x1 x2 = takeAlongDimOutWith x0 x1 x2 []

-- |
-- > aten::take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
takeAlongDimOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
takeAlongDimOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_take_along_dim_out `C.handle` x0 `C.handle` x1 `C.maybeInt` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)
takeOut
  :: Tensor -- ^ self
  -> Tensor -- ^ index
  -> Tensor -- ^ out
  -> IO Tensor
takeOut x0 x1 x2 = C.run (C.returns C.aTensor atg_take_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::tan(Tensor self) -> Tensor
tan
  :: Tensor -- ^ self
  -> IO Tensor
tan x0 = C.unary atg_tan x0

-- |
-- > aten::tan_(Tensor(a!) self) -> Tensor(a!)
tan_
  :: Tensor -- ^ self
  -> IO Tensor
tan_ x0 = C.unary atg_tan_ x0

-- |
-- > aten::tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
tanOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
tanOut x0 x1 = C.binary atg_tan_out x0 x1

-- |
-- > aten::tanh(Tensor self) -> Tensor
tanh
  :: Tensor -- ^ self
  -> IO Tensor
tanh x0 = C.unary atg_tanh x0

-- |
-- > aten::tanh_(Tensor(a!) self) -> Tensor(a!)
tanh_
  :: Tensor -- ^ self
  -> IO Tensor
tanh_ x0 = C.unary atg_tanh_ x0

-- |
-- > aten::tanh_backward(Tensor grad_output, Tensor output) -> Tensor
tanhBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> IO Tensor
tanhBackward x0 x1 = C.binary atg_tanh_backward x0 x1

-- |
-- > aten::tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
tanhBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Tensor -- ^ grad_input
  -> IO Tensor
tanhBackwardGradInput x0 x1 x2 = C.run (C.returns C.aTensor atg_tanh_backward_grad_input `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
tanhOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
tanhOut x0 x1 = C.binary atg_tanh_out x0 x1

-- |
-- > aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]
tensorSplit
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> IO [Tensor]
tensorSplit x0 x1 = tensorSplitWith x0 x1 []

-- |
-- > aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]
tensorSplitWith
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
tensorSplitWith x0 x1 o = C.run (C.returns C.someTensors atg_tensor_split `C.handle` x0 `C.int` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]
tensorSplitIndices
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> IO [Tensor]
tensorSplitIndices x0 x1 = tensorSplitIndicesWith x0 x1 []

-- |
-- > aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]
tensorSplitIndicesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
tensorSplitIndicesWith x0 x1 o = C.run (C.returns C.someTensors atg_tensor_split_indices `C.handle` x0 `C.ints` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
tensorSplitTensorIndicesOrSections
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor_indices_or_sections
  -> IO [Tensor]
tensorSplitTensorIndicesOrSections x0 x1 = tensorSplitTensorIndicesOrSectionsWith x0 x1 []

-- |
-- > aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
tensorSplitTensorIndicesOrSectionsWith
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor_indices_or_sections
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
tensorSplitTensorIndicesOrSectionsWith x0 x1 o = C.run (C.returns C.someTensors atg_tensor_split_tensor_indices_or_sections `C.handle` x0 `C.handle` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
tensordot
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Int] -- ^ dims_self
  -> [Int] -- ^ dims_other
  -> IO Tensor
tensordot x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_tensordot `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3)

-- |
-- > aten::tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)
tensordotOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Int] -- ^ dims_self
  -> [Int] -- ^ dims_other
  -> Tensor -- ^ out
  -> IO Tensor
tensordotOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_tensordot_out `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.ints` x3 `C.handle` x4)

-- |
-- > aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor
thnnConv2d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> IO Tensor
thnnConv2d x0 x1 x2 = thnnConv2dWith x0 x1 x2 []

-- |
-- > aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor
thnnConv2dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int]]]
  -> IO Tensor
thnnConv2dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_thnn_conv2d `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o))

-- |
-- > aten::thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)
thnnConv2dOut
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> IO Tensor
thnnConv2dOut x0 x1 x2 x3 = thnnConv2dOutWith x0 x1 x2 x3 []

-- |
-- > aten::thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)
thnnConv2dOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor -- ^ out
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int]]]
  -> IO Tensor
thnnConv2dOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_thnn_conv2d_out `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.maybeHandle` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.handle` x3)

-- |
-- > aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
threshold
  :: Tensor -- ^ self
  -> Scalar -- ^ threshold
  -> Scalar -- ^ value
  -> IO Tensor
threshold x0 x1 x2 = C.run (C.returns C.aTensor atg_threshold `C.handle` x0 `C.scalar` x1 `C.scalar` x2)

-- |
-- > aten::threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)
threshold_
  :: Tensor -- ^ self
  -> Scalar -- ^ threshold
  -> Scalar -- ^ value
  -> IO Tensor
threshold_ x0 x1 x2 = C.run (C.returns C.aTensor atg_threshold_ `C.handle` x0 `C.scalar` x1 `C.scalar` x2)

-- |
-- > aten::threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor
thresholdBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ threshold
  -> IO Tensor
thresholdBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_threshold_backward `C.handle` x0 `C.handle` x1 `C.scalar` x2)

-- |
-- > aten::threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)
thresholdBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Scalar -- ^ threshold
  -> Tensor -- ^ grad_input
  -> IO Tensor
thresholdBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_threshold_backward_grad_input `C.handle` x0 `C.handle` x1 `C.scalar` x2 `C.handle` x3)

-- |
-- > aten::threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
thresholdOut
  :: Tensor -- ^ self
  -> Scalar -- ^ threshold
  -> Scalar -- ^ value
  -> Tensor -- ^ out
  -> IO Tensor
thresholdOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_threshold_out `C.handle` x0 `C.scalar` x1 `C.scalar` x2 `C.handle` x3)

-- |
-- > aten::tile(Tensor self, SymInt[] dims) -> Tensor
tile
  :: Tensor -- ^ self
  -> [Int] -- ^ dims
  -> IO Tensor
tile x0 x1 = C.run (C.returns C.aTensor atg_tile `C.handle` x0 `C.ints` x1)

-- |
-- > aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
to
  :: Tensor -- ^ self
  -> IO Tensor
to x0 = toWith x0 []

-- |
-- > aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "nonBlocking" ::: Bool, "copy" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
toWith x0 o = C.run (C.returns C.aTensor atg_to `C.handle` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.bool` (O.atOr False 4 o) `C.bool` (O.atOr False 5 o) `C.maybeMemoryFormat` (O.at 6 o))

-- |
-- > aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor
toDense
  :: Tensor -- ^ self
  -> IO Tensor
toDense x0 = toDenseWith x0 []

-- |
-- > aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor
toDenseWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "maskedGrad" ::: Bool]]
  -> IO Tensor
toDenseWith x0 o = C.run (C.returns C.aTensor atg_to_dense `C.handle` x0 `C.maybeDtype` (O.at 0 o) `C.maybeBool` (O.at 1 o))

-- |
-- > aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor
toDenseBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> IO Tensor
toDenseBackward x0 x1 = toDenseBackwardWith x0 x1 []

-- |
-- > aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor
toDenseBackwardWith
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> [Option '["maskedGrad" ::: Bool]]
  -> IO Tensor
toDenseBackwardWith x0 x1 o = C.run (C.returns C.aTensor atg_to_dense_backward `C.handle` x0 `C.handle` x1 `C.maybeBool` (O.at 0 o))

-- |
-- > aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toDevice
  :: Tensor -- ^ self
  -> Device -- ^ device
  -> Dtype -- ^ dtype
  -> IO Tensor
toDevice x0 x1 x2 = toDeviceWith x0 x1 x2 []

-- |
-- > aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toDeviceWith
  :: Tensor -- ^ self
  -> Device -- ^ device
  -> Dtype -- ^ dtype
  -> [Option '["nonBlocking" ::: Bool, "copy" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
toDeviceWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_to_device `C.handle` x0 `C.value` x1 `C.value` x2 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.maybeMemoryFormat` (O.at 2 o))

-- |
-- > aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toDtype
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> IO Tensor
toDtype x0 x1 = toDtypeWith x0 x1 []

-- |
-- > aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toDtypeWith
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> [Option '["nonBlocking" ::: Bool, "copy" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
toDtypeWith x0 x1 o = C.run (C.returns C.aTensor atg_to_dtype `C.handle` x0 `C.value` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.maybeMemoryFormat` (O.at 2 o))

-- |
-- > aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toOther
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
toOther x0 x1 = toOtherWith x0 x1 []

-- |
-- > aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toOtherWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["nonBlocking" ::: Bool, "copy" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
toOtherWith x0 x1 o = C.run (C.returns C.aTensor atg_to_other `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.maybeMemoryFormat` (O.at 2 o))

-- |
-- > aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor
toPaddedTensor
  :: Tensor -- ^ self
  -> Double -- ^ padding
  -> IO Tensor
toPaddedTensor x0 x1 = toPaddedTensorWith x0 x1 []

-- |
-- > aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor
toPaddedTensorWith
  :: Tensor -- ^ self
  -> Double -- ^ padding
  -> [Option '["outputSize" ::: [Int]]]
  -> IO Tensor
toPaddedTensorWith x0 x1 o = C.run (C.returns C.aTensor atg_to_padded_tensor `C.handle` x0 `C.value` x1 `C.maybeInts` (O.at 0 o))

-- |
-- > aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor
toSparse
  :: Tensor -- ^ self
  -> IO Tensor
toSparse x0 = toSparseWith x0 []

-- |
-- > aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor
toSparseWith
  :: Tensor -- ^ self
  -> [Option '["layout" ::: Layout, "blocksize" ::: [Int], "denseDim" ::: Int]]
  -> IO Tensor
toSparseWith x0 o = C.run (C.returns C.aTensor atg_to_sparse `C.handle` x0 `C.maybeLayout` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInt` (O.at 2 o))

-- |
-- > aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
toSparseBsc
  :: Tensor -- ^ self
  -> [Int] -- ^ blocksize
  -> IO Tensor
toSparseBsc x0 x1 = toSparseBscWith x0 x1 []

-- |
-- > aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
toSparseBscWith
  :: Tensor -- ^ self
  -> [Int] -- ^ blocksize
  -> [Option '["denseDim" ::: Int]]
  -> IO Tensor
toSparseBscWith x0 x1 o = C.run (C.returns C.aTensor atg_to_sparse_bsc `C.handle` x0 `C.ints` x1 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
toSparseBsr
  :: Tensor -- ^ self
  -> [Int] -- ^ blocksize
  -> IO Tensor
toSparseBsr x0 x1 = toSparseBsrWith x0 x1 []

-- |
-- > aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
toSparseBsrWith
  :: Tensor -- ^ self
  -> [Int] -- ^ blocksize
  -> [Option '["denseDim" ::: Int]]
  -> IO Tensor
toSparseBsrWith x0 x1 o = C.run (C.returns C.aTensor atg_to_sparse_bsr `C.handle` x0 `C.ints` x1 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor
toSparseCsc
  :: Tensor -- ^ self
  -> IO Tensor
toSparseCsc x0 = toSparseCscWith x0 []

-- |
-- > aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor
toSparseCscWith
  :: Tensor -- ^ self
  -> [Option '["denseDim" ::: Int]]
  -> IO Tensor
toSparseCscWith x0 o = C.run (C.returns C.aTensor atg_to_sparse_csc `C.handle` x0 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
toSparseCsr
  :: Tensor -- ^ self
  -> IO Tensor
toSparseCsr x0 = toSparseCsrWith x0 []

-- |
-- > aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
toSparseCsrWith
  :: Tensor -- ^ self
  -> [Option '["denseDim" ::: Int]]
  -> IO Tensor
toSparseCsrWith x0 o = C.run (C.returns C.aTensor atg_to_sparse_csr `C.handle` x0 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor
toSparseSparseDim
  :: Tensor -- ^ self
  -> Int -- ^ sparse_dim
  -> IO Tensor
toSparseSparseDim x0 x1 = C.run (C.returns C.aTensor atg_to_sparse_sparse_dim `C.handle` x0 `C.int` x1)

-- |
-- > aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
topk
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> IO (Tensor, Tensor)
topk x0 x1 = topkWith x0 x1 []

-- |
-- > aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
topkWith
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> [Option '["dim" ::: Int, "largest" ::: Bool, "sorted" ::: Bool]]
  -> IO (Tensor, Tensor)
topkWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_topk `C.handle` x0 `C.int` x1 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr True 1 o) `C.bool` (O.atOr True 2 o))

-- |
-- > aten::topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
topkValues
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> IO (Tensor, Tensor)
topkValues x0 x1 x2 x3 = topkValuesWith x0 x1 x2 x3 []

-- |
-- > aten::topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
topkValuesWith
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> Tensor -- ^ values
  -> Tensor -- ^ indices
  -> [Option '["dim" ::: Int, "largest" ::: Bool, "sorted" ::: Bool]]
  -> IO (Tensor, Tensor)
topkValuesWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_topk_values `C.handle` x0 `C.int` x1 `C.int` (O.atOr (-1) 0 o) `C.bool` (O.atOr True 1 o) `C.bool` (O.atOr True 2 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::trace(Tensor self) -> Tensor
trace
  :: Tensor -- ^ self
  -> IO Tensor
trace x0 = C.unary atg_trace x0

-- |
-- > aten::trace_backward(Tensor grad, SymInt[] sizes) -> Tensor
traceBackward
  :: Tensor -- ^ grad
  -> [Int] -- ^ sizes
  -> IO Tensor
traceBackward x0 x1 = C.run (C.returns C.aTensor atg_trace_backward `C.handle` x0 `C.ints` x1)

-- |
-- > aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
transpose
  :: Tensor -- ^ self
  -> Int -- ^ dim0
  -> Int -- ^ dim1
  -> IO Tensor
transpose x0 x1 x2 = C.run (C.returns C.aTensor atg_transpose `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
transpose_
  :: Tensor -- ^ self
  -> Int -- ^ dim0
  -> Int -- ^ dim1
  -> IO Tensor
transpose_ x0 x1 x2 = C.run (C.returns C.aTensor atg_transpose_ `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor
transposeCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim0
  -> Int -- ^ dim1
  -> IO Tensor
transposeCopy x0 x1 x2 = C.run (C.returns C.aTensor atg_transpose_copy `C.handle` x0 `C.int` x1 `C.int` x2)

-- |
-- > aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
trapezoid
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> IO Tensor
trapezoid x0 x1 = trapezoidWith x0 x1 []

-- |
-- > aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
trapezoidWith
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
trapezoidWith x0 x1 o = C.run (C.returns C.aTensor atg_trapezoid `C.handle` x0 `C.handle` x1 `C.int` (O.atOr (-1) 0 o))

-- |
-- > aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
trapezoidDx
  :: Tensor -- ^ y
  -> IO Tensor
trapezoidDx x0 = trapezoidDxWith x0 []

-- |
-- > aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
trapezoidDxWith
  :: Tensor -- ^ y
  -> [Option '["dx" ::: Scalar, "dim" ::: Int]]
  -> IO Tensor
trapezoidDxWith x0 o = C.run (C.returns C.aTensor atg_trapezoid_dx `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.int` (O.atOr (-1) 1 o))

-- |
-- > aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
trapz
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> IO Tensor
trapz x0 x1 = trapzWith x0 x1 []

-- |
-- > aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
trapzWith
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> [Option '["dim" ::: Int]]
  -> IO Tensor
trapzWith x0 x1 o = C.run (C.returns C.aTensor atg_trapz `C.handle` x0 `C.handle` x1 `C.int` (O.atOr (-1) 0 o))

-- |
-- > aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor
trapzDx
  :: Tensor -- ^ y
  -> IO Tensor
trapzDx x0 = trapzDxWith x0 []

-- |
-- > aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor
trapzDxWith
  :: Tensor -- ^ y
  -> [Option '["dx" ::: Double, "dim" ::: Int]]
  -> IO Tensor
trapzDxWith x0 o = C.run (C.returns C.aTensor atg_trapz_dx `C.handle` x0 `C.value` (O.atOr 1.0 0 o) `C.int` (O.atOr (-1) 1 o))

-- |
-- > aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
triangularSolve
  :: Tensor -- ^ self
  -> Tensor -- ^ A
  -> IO (Tensor, Tensor)
triangularSolve x0 x1 = triangularSolveWith x0 x1 []

-- |
-- > aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
triangularSolveWith
  :: Tensor -- ^ self
  -> Tensor -- ^ A
  -> [Option '["upper" ::: Bool, "transpose" ::: Bool, "unitriangular" ::: Bool]]
  -> IO (Tensor, Tensor)
triangularSolveWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_triangular_solve `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)
triangularSolveX
  :: Tensor -- ^ self
  -> Tensor -- ^ A
  -> Tensor -- ^ X
  -> Tensor -- ^ M
  -> IO (Tensor, Tensor)
triangularSolveX x0 x1 x2 x3 = triangularSolveXWith x0 x1 x2 x3 []

-- |
-- > aten::triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)
triangularSolveXWith
  :: Tensor -- ^ self
  -> Tensor -- ^ A
  -> Tensor -- ^ X
  -> Tensor -- ^ M
  -> [Option '["upper" ::: Bool, "transpose" ::: Bool, "unitriangular" ::: Bool]]
  -> IO (Tensor, Tensor)
triangularSolveXWith x0 x1 x2 x3 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_triangular_solve_x `C.handle` x0 `C.handle` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.bool` (O.atOr False 2 o) `C.handle` x2 `C.handle` x3)

-- |
-- > aten::tril(Tensor self, SymInt diagonal=0) -> Tensor
tril
  :: Tensor -- ^ self
  -> IO Tensor
tril x0 = trilWith x0 []

-- |
-- > aten::tril(Tensor self, SymInt diagonal=0) -> Tensor
trilWith
  :: Tensor -- ^ self
  -> [Option '["diagonal" ::: Int]]
  -> IO Tensor
trilWith x0 o = C.run (C.returns C.aTensor atg_tril `C.handle` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
tril_
  :: Tensor -- ^ self
  -> IO Tensor
tril_ x0 = trilWith_ x0 []

-- |
-- > aten::tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
trilWith_
  :: Tensor -- ^ self
  -> [Option '["diagonal" ::: Int]]
  -> IO Tensor
trilWith_ x0 o = C.run (C.returns C.aTensor atg_tril_ `C.handle` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
trilIndices
  :: Int -- ^ row
  -> Int -- ^ col
  -> IO Tensor
trilIndices x0 x1 = trilIndicesWith x0 x1 []

-- |
-- > aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
trilIndicesWith
  :: Int -- ^ row
  -> Int -- ^ col
  -> [Option '["offset" ::: Int, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
trilIndicesWith x0 x1 o = C.run (C.returns C.aTensor atg_tril_indices `C.int` x0 `C.int` x1 `C.int` (O.atOr 0 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
trilOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
trilOut x0 x1 = trilOutWith x0 x1 []

-- |
-- > aten::tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
trilOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["diagonal" ::: Int]]
  -> IO Tensor
trilOutWith x0 x1 o = C.run (C.returns C.aTensor atg_tril_out `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.handle` x1)

-- |
-- > aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor
tripletMarginLoss
  :: Tensor -- ^ anchor
  -> Tensor -- ^ positive
  -> Tensor -- ^ negative
  -> IO Tensor
tripletMarginLoss x0 x1 x2 = tripletMarginLossWith x0 x1 x2 []

-- |
-- > aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor
tripletMarginLossWith
  :: Tensor -- ^ anchor
  -> Tensor -- ^ positive
  -> Tensor -- ^ negative
  -> [Option '["margin" ::: Double, "p" ::: Double, "eps" ::: Double, "swap" ::: Bool, "reduction" ::: Reduction]]
  -> IO Tensor
tripletMarginLossWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_triplet_margin_loss `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.value` (O.atOr 1.0 0 o) `C.value` (O.atOr 2.0 1 o) `C.value` (O.atOr 1e-06 2 o) `C.bool` (O.atOr False 3 o) `C.reduction` (O.atOr (Reduction 1) 4 o))

-- |
-- > aten::triu(Tensor self, SymInt diagonal=0) -> Tensor
triu
  :: Tensor -- ^ self
  -> IO Tensor
triu x0 = triuWith x0 []

-- |
-- > aten::triu(Tensor self, SymInt diagonal=0) -> Tensor
triuWith
  :: Tensor -- ^ self
  -> [Option '["diagonal" ::: Int]]
  -> IO Tensor
triuWith x0 o = C.run (C.returns C.aTensor atg_triu `C.handle` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
triu_
  :: Tensor -- ^ self
  -> IO Tensor
triu_ x0 = triuWith_ x0 []

-- |
-- > aten::triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
triuWith_
  :: Tensor -- ^ self
  -> [Option '["diagonal" ::: Int]]
  -> IO Tensor
triuWith_ x0 o = C.run (C.returns C.aTensor atg_triu_ `C.handle` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
triuIndices
  :: Int -- ^ row
  -> Int -- ^ col
  -> IO Tensor
triuIndices x0 x1 = triuIndicesWith x0 x1 []

-- |
-- > aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
triuIndicesWith
  :: Int -- ^ row
  -> Int -- ^ col
  -> [Option '["offset" ::: Int, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
triuIndicesWith x0 x1 o = C.run (C.returns C.aTensor atg_triu_indices `C.int` x0 `C.int` x1 `C.int` (O.atOr 0 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
triuOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
triuOut x0 x1 = triuOutWith x0 x1 []

-- |
-- > aten::triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
triuOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["diagonal" ::: Int]]
  -> IO Tensor
triuOutWith x0 x1 o = C.run (C.returns C.aTensor atg_triu_out `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.handle` x1)

-- |
-- > aten::true_divide.Tensor(Tensor self, Tensor other) -> Tensor
trueDivide
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
trueDivide x0 x1 = C.binary atg_true_divide x0 x1

-- |
-- > aten::true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
trueDivide_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
trueDivide_ x0 x1 = C.binary atg_true_divide_ x0 x1

-- |
-- > aten::true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
trueDivideOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
trueDivideOut x0 x1 x2 = C.run (C.returns C.aTensor atg_true_divide_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::true_divide.Scalar(Tensor self, Scalar other) -> Tensor
trueDivideScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
trueDivideScalar x0 x1 = C.run (C.returns C.aTensor atg_true_divide_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
trueDivideScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
trueDivideScalar_ x0 x1 = C.run (C.returns C.aTensor atg_true_divide_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::trunc(Tensor self) -> Tensor
trunc
  :: Tensor -- ^ self
  -> IO Tensor
trunc x0 = C.unary atg_trunc x0

-- |
-- > aten::trunc_(Tensor(a!) self) -> Tensor(a!)
trunc_
  :: Tensor -- ^ self
  -> IO Tensor
trunc_ x0 = C.unary atg_trunc_ x0

-- |
-- > aten::trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
truncOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
truncOut x0 x1 = C.binary atg_trunc_out x0 x1

-- |
-- > aten::type_as(Tensor self, Tensor other) -> Tensor
typeAs
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
typeAs x0 x1 = C.binary atg_type_as x0 x1

-- |
-- > aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
unbind
  :: Tensor -- ^ self
  -> IO [Tensor]
unbind x0 = unbindWith x0 []

-- |
-- > aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
unbindWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
unbindWith x0 o = C.run (C.returns C.someTensors atg_unbind `C.handle` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]
unbindCopy
  :: Tensor -- ^ self
  -> IO [Tensor]
unbindCopy x0 = unbindCopyWith x0 []

-- |
-- > aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]
unbindCopyWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
unbindCopyWith x0 o = C.run (C.returns C.someTensors atg_unbind_copy `C.handle` x0 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()
unbindCopyIntOut
  :: Tensor -- ^ self
  -> [Tensor] -- ^ out
  -> IO ()
unbindCopyIntOut x0 x1 = unbindCopyIntOutWith x0 x1 []

-- |
-- > aten::unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()
unbindCopyIntOutWith
  :: Tensor -- ^ self
  -> [Tensor] -- ^ out
  -> [Option '["dim" ::: Int]]
  -> IO ()
unbindCopyIntOutWith x0 x1 o = C.run (C.returns C.nothing atg_unbind_copy_int_out `C.handle` x0 `C.int` (O.atOr 0 0 o) `C.handles` x1)

-- |
-- > aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)
unflatten
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Int] -- ^ sizes
  -> IO Tensor
unflatten x0 x1 x2 = C.run (C.returns C.aTensor atg_unflatten `C.handle` x0 `C.int` x1 `C.ints` x2)

-- |
-- > aten::unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]
unflattenDenseTensors
  :: Tensor -- ^ flat
  -> [Tensor] -- ^ tensors
  -> IO [Tensor]
unflattenDenseTensors x0 x1 = C.run (C.returns C.someTensors atg_unflatten_dense_tensors `C.handle` x0 `C.handles` x1)

-- |
-- > aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
unfold
  :: Tensor -- ^ self
  -> Int -- ^ dimension
  -> Int -- ^ size
  -> Int -- ^ step
  -> IO Tensor
unfold x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_unfold `C.handle` x0 `C.int` x1 `C.int` x2 `C.int` x3)

-- |
-- > aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor
unfoldBackward
  :: Tensor -- ^ grad_in
  -> [Int] -- ^ input_sizes
  -> Int -- ^ dim
  -> Int -- ^ size
  -> Int -- ^ step
  -> IO Tensor
unfoldBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_unfold_backward `C.handle` x0 `C.ints` x1 `C.int` x2 `C.int` x3 `C.int` x4)

-- |
-- > aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor
unfoldCopy
  :: Tensor -- ^ self
  -> Int -- ^ dimension
  -> Int -- ^ size
  -> Int -- ^ step
  -> IO Tensor
unfoldCopy x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_unfold_copy `C.handle` x0 `C.int` x1 `C.int` x2 `C.int` x3)

-- |
-- > aten::uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)
uniform_
  :: Tensor -- ^ self
  -> IO Tensor
uniform_ x0 = uniformWith_ x0 []

-- |
-- > aten::uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)
uniformWith_
  :: Tensor -- ^ self
  -> [Option '["from" ::: Double, "to" ::: Double, "generator" ::: Generator]]
  -> IO Tensor
uniformWith_ x0 o = C.run (C.returns C.aTensor atg_uniform_ `C.handle` x0 `C.value` (O.atOr 0.0 0 o) `C.value` (O.atOr 1.0 1 o) `C.maybeHandle` (O.at 2 o))

-- |
-- > aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)
uniqueConsecutive
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor, Tensor)
uniqueConsecutive x0 = uniqueConsecutiveWith x0 []

-- |
-- > aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)
uniqueConsecutiveWith
  :: Tensor -- ^ self
  -> [Option '["returnInverse" ::: Bool, "returnCounts" ::: Bool, "dim" ::: Int]]
  -> IO (Tensor, Tensor, Tensor)
uniqueConsecutiveWith x0 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_unique_consecutive `C.handle` x0 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o) `C.maybeInt` (O.at 2 o))

-- |
-- > aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
uniqueDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO (Tensor, Tensor, Tensor)
uniqueDim x0 x1 = uniqueDimWith x0 x1 []

-- |
-- > aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
uniqueDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["sorted" ::: Bool, "returnInverse" ::: Bool, "returnCounts" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
uniqueDimWith x0 x1 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_unique_dim `C.handle` x0 `C.int` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
uniqueDimConsecutive
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO (Tensor, Tensor, Tensor)
uniqueDimConsecutive x0 x1 = uniqueDimConsecutiveWith x0 x1 []

-- |
-- > aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
uniqueDimConsecutiveWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["returnInverse" ::: Bool, "returnCounts" ::: Bool]]
  -> IO (Tensor, Tensor, Tensor)
uniqueDimConsecutiveWith x0 x1 o = C.run (C.returns (C.gather (,,) `C.next` C.aTensor `C.next` C.aTensor `C.next` C.aTensor) atg_unique_dim_consecutive `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
unsafeChunk
  :: Tensor -- ^ self
  -> Int -- ^ chunks
  -> IO [Tensor]
unsafeChunk x0 x1 = unsafeChunkWith x0 x1 []

-- |
-- > aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
unsafeChunkWith
  :: Tensor -- ^ self
  -> Int -- ^ chunks
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
unsafeChunkWith x0 x1 o = C.run (C.returns C.someTensors atg_unsafe_chunk `C.handle` x0 `C.int` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
unsafeSplit
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> IO [Tensor]
unsafeSplit x0 x1 = unsafeSplitWith x0 x1 []

-- |
-- > aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
unsafeSplitWith
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
unsafeSplitWith x0 x1 o = C.run (C.returns C.someTensors atg_unsafe_split `C.handle` x0 `C.int` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
unsafeSplitWithSizes
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> IO [Tensor]
unsafeSplitWithSizes x0 x1 = unsafeSplitWithSizesWith x0 x1 []

-- |
-- > aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
unsafeSplitWithSizesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Option '["dim" ::: Int]]
  -> IO [Tensor]
unsafeSplitWithSizesWith x0 x1 o = C.run (C.returns C.someTensors atg_unsafe_split_with_sizes `C.handle` x0 `C.ints` x1 `C.int` (O.atOr 0 0 o))

-- |
-- > aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
unsqueeze
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
unsqueeze x0 x1 = C.run (C.returns C.aTensor atg_unsqueeze `C.handle` x0 `C.int` x1)

-- |
-- > aten::unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)
unsqueeze_
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
unsqueeze_ x0 x1 = C.run (C.returns C.aTensor atg_unsqueeze_ `C.handle` x0 `C.int` x1)

-- |
-- > aten::unsqueeze_copy(Tensor self, int dim) -> Tensor
unsqueezeCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
unsqueezeCopy x0 x1 = C.run (C.returns C.aTensor atg_unsqueeze_copy `C.handle` x0 `C.int` x1)

-- |
-- > aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBicubic2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> IO Tensor
upsampleBicubic2d x0 x1 x2 = upsampleBicubic2dWith x0 x1 x2 []

-- |
-- > aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBicubic2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleBicubic2dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_bicubic2d `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBicubic2dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> IO Tensor
upsampleBicubic2dBackward x0 x1 x2 x3 = upsampleBicubic2dBackwardWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBicubic2dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleBicubic2dBackwardWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_bicubic2d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleBicubic2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> IO Tensor
upsampleBicubic2dBackwardGradInput x0 x1 x2 x3 x4 = upsampleBicubic2dBackwardGradInputWith x0 x1 x2 x3 x4 []

-- |
-- > aten::upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleBicubic2dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleBicubic2dBackwardGradInputWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_upsample_bicubic2d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x4)

-- |
-- > aten::upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleBicubic2dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> IO Tensor
upsampleBicubic2dOut x0 x1 x2 x3 = upsampleBicubic2dOutWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleBicubic2dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleBicubic2dOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_bicubic2d_out `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
upsampleBicubic2dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
upsampleBicubic2dVec x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_upsample_bicubic2d_vec `C.handle` x0 `C.maybeInts` x1 `C.bool` x2 `C.maybeDoubles` x3)

-- |
-- > aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBilinear2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> IO Tensor
upsampleBilinear2d x0 x1 x2 = upsampleBilinear2dWith x0 x1 x2 []

-- |
-- > aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBilinear2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleBilinear2dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_bilinear2d `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBilinear2dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> IO Tensor
upsampleBilinear2dBackward x0 x1 x2 x3 = upsampleBilinear2dBackwardWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBilinear2dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleBilinear2dBackwardWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_bilinear2d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleBilinear2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> IO Tensor
upsampleBilinear2dBackwardGradInput x0 x1 x2 x3 x4 = upsampleBilinear2dBackwardGradInputWith x0 x1 x2 x3 x4 []

-- |
-- > aten::upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleBilinear2dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleBilinear2dBackwardGradInputWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_upsample_bilinear2d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x4)

-- |
-- > aten::upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleBilinear2dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> IO Tensor
upsampleBilinear2dOut x0 x1 x2 x3 = upsampleBilinear2dOutWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleBilinear2dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleBilinear2dOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_bilinear2d_out `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
upsampleBilinear2dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
upsampleBilinear2dVec x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_upsample_bilinear2d_vec `C.handle` x0 `C.maybeInts` x1 `C.bool` x2 `C.maybeDoubles` x3)

-- |
-- > aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor
upsampleLinear1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> IO Tensor
upsampleLinear1d x0 x1 x2 = upsampleLinear1dWith x0 x1 x2 []

-- |
-- > aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor
upsampleLinear1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
upsampleLinear1dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_linear1d `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor
upsampleLinear1dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> IO Tensor
upsampleLinear1dBackward x0 x1 x2 x3 = upsampleLinear1dBackwardWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor
upsampleLinear1dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
upsampleLinear1dBackwardWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_linear1d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleLinear1dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> IO Tensor
upsampleLinear1dBackwardGradInput x0 x1 x2 x3 x4 = upsampleLinear1dBackwardGradInputWith x0 x1 x2 x3 x4 []

-- |
-- > aten::upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleLinear1dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
upsampleLinear1dBackwardGradInputWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_upsample_linear1d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.handle` x4)

-- |
-- > aten::upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleLinear1dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> IO Tensor
upsampleLinear1dOut x0 x1 x2 x3 = upsampleLinear1dOutWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleLinear1dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
upsampleLinear1dOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_linear1d_out `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.handle` x3)

-- |
-- > aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
upsampleLinear1dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
upsampleLinear1dVec x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_upsample_linear1d_vec `C.handle` x0 `C.maybeInts` x1 `C.bool` x2 `C.maybeDoubles` x3)

-- |
-- > aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
upsampleNearest1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO Tensor
upsampleNearest1d x0 x1 = upsampleNearest1dWith x0 x1 []

-- |
-- > aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
upsampleNearest1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
upsampleNearest1dWith x0 x1 o = C.run (C.returns C.aTensor atg_upsample_nearest1d `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
upsampleNearest1dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> IO Tensor
upsampleNearest1dBackward x0 x1 x2 = upsampleNearest1dBackwardWith x0 x1 x2 []

-- |
-- > aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
upsampleNearest1dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
upsampleNearest1dBackwardWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_nearest1d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o))

-- |
-- > aten::upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleNearest1dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> IO Tensor
upsampleNearest1dBackwardGradInput x0 x1 x2 x3 = upsampleNearest1dBackwardGradInputWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleNearest1dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
upsampleNearest1dBackwardGradInputWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_nearest1d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.handle` x3)

-- |
-- > aten::upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleNearest1dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> IO Tensor
upsampleNearest1dOut x0 x1 x2 = upsampleNearest1dOutWith x0 x1 x2 []

-- |
-- > aten::upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleNearest1dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> [Option '["scales" ::: Double]]
  -> IO Tensor
upsampleNearest1dOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_nearest1d_out `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
upsampleNearest1dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
upsampleNearest1dVec x0 x1 x2 = C.run (C.returns C.aTensor atg_upsample_nearest1d_vec `C.handle` x0 `C.maybeInts` x1 `C.maybeDoubles` x2)

-- |
-- > aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO Tensor
upsampleNearest2d x0 x1 = upsampleNearest2dWith x0 x1 []

-- |
-- > aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleNearest2dWith x0 x1 o = C.run (C.returns C.aTensor atg_upsample_nearest2d `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest2dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> IO Tensor
upsampleNearest2dBackward x0 x1 x2 = upsampleNearest2dBackwardWith x0 x1 x2 []

-- |
-- > aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest2dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleNearest2dBackwardWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_nearest2d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleNearest2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> IO Tensor
upsampleNearest2dBackwardGradInput x0 x1 x2 x3 = upsampleNearest2dBackwardGradInputWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleNearest2dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleNearest2dBackwardGradInputWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_nearest2d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x3)

-- |
-- > aten::upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleNearest2dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> IO Tensor
upsampleNearest2dOut x0 x1 x2 = upsampleNearest2dOutWith x0 x1 x2 []

-- |
-- > aten::upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleNearest2dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleNearest2dOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_nearest2d_out `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.handle` x2)

-- |
-- > aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
upsampleNearest2dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
upsampleNearest2dVec x0 x1 x2 = C.run (C.returns C.aTensor atg_upsample_nearest2d_vec `C.handle` x0 `C.maybeInts` x1 `C.maybeDoubles` x2)

-- |
-- > aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> IO Tensor
upsampleNearest3d x0 x1 = upsampleNearest3dWith x0 x1 []

-- |
-- > aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleNearest3dWith x0 x1 o = C.run (C.returns C.aTensor atg_upsample_nearest3d `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o))

-- |
-- > aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest3dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> IO Tensor
upsampleNearest3dBackward x0 x1 x2 = upsampleNearest3dBackwardWith x0 x1 x2 []

-- |
-- > aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest3dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleNearest3dBackwardWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_nearest3d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o))

-- |
-- > aten::upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleNearest3dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> IO Tensor
upsampleNearest3dBackwardGradInput x0 x1 x2 x3 = upsampleNearest3dBackwardGradInputWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleNearest3dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor -- ^ grad_input
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleNearest3dBackwardGradInputWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_nearest3d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o) `C.handle` x3)

-- |
-- > aten::upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleNearest3dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> IO Tensor
upsampleNearest3dOut x0 x1 x2 = upsampleNearest3dOutWith x0 x1 x2 []

-- |
-- > aten::upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleNearest3dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor -- ^ out
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleNearest3dOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_nearest3d_out `C.handle` x0 `C.ints` x1 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o) `C.handle` x2)

-- |
-- > aten::upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
upsampleNearest3dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
upsampleNearest3dVec x0 x1 x2 = C.run (C.returns C.aTensor atg_upsample_nearest3d_vec `C.handle` x0 `C.maybeInts` x1 `C.maybeDoubles` x2)

-- |
-- > aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleTrilinear3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> IO Tensor
upsampleTrilinear3d x0 x1 x2 = upsampleTrilinear3dWith x0 x1 x2 []

-- |
-- > aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleTrilinear3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleTrilinear3dWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_upsample_trilinear3d `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o))

-- |
-- > aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleTrilinear3dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> IO Tensor
upsampleTrilinear3dBackward x0 x1 x2 x3 = upsampleTrilinear3dBackwardWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleTrilinear3dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleTrilinear3dBackwardWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_trilinear3d_backward `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o))

-- |
-- > aten::upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleTrilinear3dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> IO Tensor
upsampleTrilinear3dBackwardGradInput x0 x1 x2 x3 x4 = upsampleTrilinear3dBackwardGradInputWith x0 x1 x2 x3 x4 []

-- |
-- > aten::upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
upsampleTrilinear3dBackwardGradInputWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ grad_input
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleTrilinear3dBackwardGradInputWith x0 x1 x2 x3 x4 o = C.run (C.returns C.aTensor atg_upsample_trilinear3d_backward_grad_input `C.handle` x0 `C.ints` x1 `C.ints` x2 `C.bool` x3 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o) `C.handle` x4)

-- |
-- > aten::upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleTrilinear3dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> IO Tensor
upsampleTrilinear3dOut x0 x1 x2 x3 = upsampleTrilinear3dOutWith x0 x1 x2 x3 []

-- |
-- > aten::upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
upsampleTrilinear3dOutWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor -- ^ out
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> IO Tensor
upsampleTrilinear3dOutWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_upsample_trilinear3d_out `C.handle` x0 `C.ints` x1 `C.bool` x2 `C.maybeDouble` (O.at 0 o) `C.maybeDouble` (O.at 1 o) `C.maybeDouble` (O.at 2 o) `C.handle` x3)

-- |
-- > aten::upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
upsampleTrilinear3dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> IO Tensor
upsampleTrilinear3dVec x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_upsample_trilinear3d_vec `C.handle` x0 `C.maybeInts` x1 `C.bool` x2 `C.maybeDoubles` x3)

-- |
-- > aten::value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor
valueSelectingReductionBackward
  :: Tensor -- ^ grad
  -> Int -- ^ dim
  -> Tensor -- ^ indices
  -> [Int] -- ^ sizes
  -> Bool -- ^ keepdim
  -> IO Tensor
valueSelectingReductionBackward x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_value_selecting_reduction_backward `C.handle` x0 `C.int` x1 `C.handle` x2 `C.ints` x3 `C.bool` x4)

-- |
-- > aten::values(Tensor(a) self) -> Tensor(a)
values
  :: Tensor -- ^ self
  -> IO Tensor
values x0 = C.unary atg_values x0

-- |
-- > aten::values_copy(Tensor self) -> Tensor
valuesCopy
  :: Tensor -- ^ self
  -> IO Tensor
valuesCopy x0 = C.unary atg_values_copy x0

-- |
-- > aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
vander
  :: Tensor -- ^ x
  -> IO Tensor
vander x0 = vanderWith x0 []

-- |
-- > aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
vanderWith
  :: Tensor -- ^ x
  -> [Option '["n" ::: Int, "increasing" ::: Bool]]
  -> IO Tensor
vanderWith x0 o = C.run (C.returns C.aTensor atg_vander `C.handle` x0 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::var(Tensor self, bool unbiased=True) -> Tensor
var
  :: Tensor -- ^ self
  -> IO Tensor
var x0 = varWith x0 []

-- |
-- > aten::var(Tensor self, bool unbiased=True) -> Tensor
varWith
  :: Tensor -- ^ self
  -> [Option '["unbiased" ::: Bool]]
  -> IO Tensor
varWith x0 o = C.run (C.returns C.aTensor atg_var `C.handle` x0 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
varCorrection
  :: Tensor -- ^ self
  -> IO Tensor
varCorrection x0 = varCorrectionWith x0 []

-- |
-- > aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
varCorrectionWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> IO Tensor
varCorrectionWith x0 o = C.run (C.returns C.aTensor atg_var_correction `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
varCorrectionOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
varCorrectionOut x0 x1 = varCorrectionOutWith x0 x1 []

-- |
-- > aten::var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
varCorrectionOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> IO Tensor
varCorrectionOutWith x0 x1 o = C.run (C.returns C.aTensor atg_var_correction_out `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.handle` x1)

-- |
-- > aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
varDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> IO Tensor
varDim x0 x1 = varDimWith x0 x1 []

-- |
-- > aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
varDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> IO Tensor
varDimWith x0 x1 o = C.run (C.returns C.aTensor atg_var_dim `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
varDimOut
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
varDimOut x0 x1 x2 = varDimOutWith x0 x1 x2 []

-- |
-- > aten::var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
varDimOutWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> IO Tensor
varDimOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_var_dim_out `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o) `C.handle` x2)

-- |
-- > aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
varMean
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
varMean x0 = varMeanWith x0 []

-- |
-- > aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
varMeanWith
  :: Tensor -- ^ self
  -> [Option '["unbiased" ::: Bool]]
  -> IO (Tensor, Tensor)
varMeanWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_var_mean `C.handle` x0 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
varMeanCorrection
  :: Tensor -- ^ self
  -> IO (Tensor, Tensor)
varMeanCorrection x0 = varMeanCorrectionWith x0 []

-- |
-- > aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
varMeanCorrectionWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
varMeanCorrectionWith x0 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_var_mean_correction `C.handle` x0 `C.maybeInts` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
varMeanDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> IO (Tensor, Tensor)
varMeanDim x0 x1 = varMeanDimWith x0 x1 []

-- |
-- > aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
varMeanDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> IO (Tensor, Tensor)
varMeanDimWith x0 x1 o = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_var_mean_dim `C.handle` x0 `C.maybeInts` x1 `C.bool` (O.atOr True 0 o) `C.bool` (O.atOr False 1 o))

-- |
-- > aten::vdot(Tensor self, Tensor other) -> Tensor
vdot
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
vdot x0 x1 = C.binary atg_vdot x0 x1

-- |
-- > aten::vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
vdotOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
vdotOut x0 x1 x2 = C.run (C.returns C.aTensor atg_vdot_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)
view
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
view x0 x1 = C.run (C.returns C.aTensor atg_view `C.handle` x0 `C.ints` x1)

-- |
-- > aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a)
viewAs
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
viewAs x0 x1 = C.binary atg_view_as x0 x1

-- |
-- > aten::view_as_complex(Tensor(a) self) -> Tensor(a)
viewAsComplex
  :: Tensor -- ^ self
  -> IO Tensor
viewAsComplex x0 = C.unary atg_view_as_complex x0

-- |
-- > aten::view_as_complex_copy(Tensor self) -> Tensor
viewAsComplexCopy
  :: Tensor -- ^ self
  -> IO Tensor
viewAsComplexCopy x0 = C.unary atg_view_as_complex_copy x0

-- |
-- > aten::view_as_real(Tensor(a) self) -> Tensor(a)
viewAsReal
  :: Tensor -- ^ self
  -> IO Tensor
viewAsReal x0 = C.unary atg_view_as_real x0

-- |
-- > aten::view_as_real_copy(Tensor self) -> Tensor
viewAsRealCopy
  :: Tensor -- ^ self
  -> IO Tensor
viewAsRealCopy x0 = C.unary atg_view_as_real_copy x0

-- |
-- > aten::view_copy(Tensor self, SymInt[] size) -> Tensor
viewCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
viewCopy x0 x1 = C.run (C.returns C.aTensor atg_view_copy `C.handle` x0 `C.ints` x1)

-- |
-- > aten::view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor
viewCopyDtype
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> IO Tensor
viewCopyDtype x0 x1 = C.run (C.returns C.aTensor atg_view_copy_dtype `C.handle` x0 `C.value` x1)

-- |
-- > aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
viewDtype
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> IO Tensor
viewDtype x0 x1 = C.run (C.returns C.aTensor atg_view_dtype `C.handle` x0 `C.value` x1)

-- |
-- > aten::vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
vsplit
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> IO [Tensor]
vsplit x0 x1 = C.run (C.returns C.someTensors atg_vsplit `C.handle` x0 `C.int` x1)

-- |
-- > aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
vsplitArray
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> IO [Tensor]
vsplitArray x0 x1 = C.run (C.returns C.someTensors atg_vsplit_array `C.handle` x0 `C.ints` x1)

-- |
-- > aten::vstack(Tensor[] tensors) -> Tensor
vstack
  :: [Tensor] -- ^ tensors
  -> IO Tensor
vstack x0 = C.run (C.returns C.aTensor atg_vstack `C.handles` x0)

-- |
-- > aten::vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
vstackOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
vstackOut x0 x1 = C.run (C.returns C.aTensor atg_vstack_out `C.handles` x0 `C.handle` x1)

-- |
-- > aten::where(Tensor condition) -> Tensor[]
where'
  :: Tensor -- ^ condition
  -> IO [Tensor]
where' x0 = C.run (C.returns C.someTensors atg_where `C.handle` x0)

-- |
-- > aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor
whereScalar
  :: Tensor -- ^ condition
  -> Scalar -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
whereScalar x0 x1 x2 = C.run (C.returns C.aTensor atg_where_scalar `C.handle` x0 `C.scalar` x1 `C.scalar` x2)

-- |
-- > aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor
whereScalarother
  :: Tensor -- ^ condition
  -> Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
whereScalarother x0 x1 x2 = C.run (C.returns C.aTensor atg_where_scalarother `C.handle` x0 `C.handle` x1 `C.scalar` x2)

-- |
-- > aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor
whereScalarself
  :: Tensor -- ^ condition
  -> Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
whereScalarself x0 x1 x2 = C.run (C.returns C.aTensor atg_where_scalarself `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor
whereSelf
  :: Tensor -- ^ condition
  -> Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
whereSelf x0 x1 x2 = C.run (C.returns C.aTensor atg_where_self `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
whereSelfOut
  :: Tensor -- ^ condition
  -> Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
whereSelfOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_where_self_out `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3)

-- |
-- > aten::xlogy.Tensor(Tensor self, Tensor other) -> Tensor
xlogy
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
xlogy x0 x1 = C.binary atg_xlogy x0 x1

-- |
-- > aten::xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
xlogy_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
xlogy_ x0 x1 = C.binary atg_xlogy_ x0 x1

-- |
-- > aten::xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
xlogyOutscalarOther
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
xlogyOutscalarOther x0 x1 x2 = C.run (C.returns C.aTensor atg_xlogy_outscalar_other `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
xlogyOutscalarSelf
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
xlogyOutscalarSelf x0 x1 x2 = C.run (C.returns C.aTensor atg_xlogy_outscalar_self `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
xlogyOuttensor
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
xlogyOuttensor x0 x1 x2 = C.run (C.returns C.aTensor atg_xlogy_outtensor `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor
xlogyScalarOther
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
xlogyScalarOther x0 x1 = C.run (C.returns C.aTensor atg_xlogy_scalar_other `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)
xlogyScalarOther_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
xlogyScalarOther_ x0 x1 = C.run (C.returns C.aTensor atg_xlogy_scalar_other_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor
xlogyScalarSelf
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
xlogyScalarSelf x0 x1 = C.run (C.returns C.aTensor atg_xlogy_scalar_self `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::zero_(Tensor(a!) self) -> Tensor(a!)
zero_
  :: Tensor -- ^ self
  -> IO Tensor
zero_ x0 = C.unary atg_zero_ x0

-- |
-- > aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
zeros
  :: [Int] -- ^ size
  -> IO Tensor
zeros x0 = zerosWith x0 []

-- |
-- > aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
zerosWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
zerosWith x0 o = C.run (C.returns C.aTensor atg_zeros `C.ints` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
zerosLike
  :: Tensor -- ^ self
  -> IO Tensor
zerosLike x0 = zerosLikeWith x0 []

-- |
-- > aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
zerosLikeWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
zerosLikeWith x0 o = C.run (C.returns C.aTensor atg_zeros_like `C.handle` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
zerosOut
  :: [Int] -- ^ size
  -> Tensor -- ^ out
  -> IO Tensor
zerosOut x0 x1 = C.run (C.returns C.aTensor atg_zeros_out `C.ints` x0 `C.handle` x1)
