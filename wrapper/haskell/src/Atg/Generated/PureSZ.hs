-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, MonoLocalBinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Pure.
module Atg.Generated.PureSZ where

import qualified Atg.Ops as O
import qualified Atg.Pure.Arguments as P
import Atg.Pure.OperatorTypes

-- |
-- > aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
scalarTensor
  :: Number n0
  => n0 -- ^ s
  -> Tensor
scalarTensor x0 = P.run P.aTensor (O.scalarTensor `P.number` x0)

-- |
-- > aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
scalarTensorWith
  :: Number n0
  => n0 -- ^ s
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
scalarTensorWith x0 o = P.run P.aTensor (O.scalarTensorWith `P.number` x0 `P.options` o)

-- |
-- > aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
scaledDotProductAttention
  :: Tensor -- ^ query
  -> Tensor -- ^ key
  -> Tensor -- ^ value
  -> Tensor
scaledDotProductAttention x0 x1 x2 = P.run P.aTensor (O.scaledDotProductAttention `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
scaledDotProductAttentionWith
  :: Tensor -- ^ query
  -> Tensor -- ^ key
  -> Tensor -- ^ value
  -> [Option '["attnMask" ::: Tensor, "dropoutP" ::: Void, "isCausal" ::: Bool, "scale" ::: Double, "enableGqa" ::: Bool]]
  -> Tensor
scaledDotProductAttentionWith x0 x1 x2 o = P.run P.aTensor (O.scaledDotProductAttentionWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
scatter
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> Tensor
scatter x0 x1 x2 x3 = P.run P.aTensor (O.scatter `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
scatterAdd
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> Tensor
scatterAdd x0 x1 x2 x3 = P.run P.aTensor (O.scatterAdd `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor
scatterReduce
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> Tensor
scatterReduce x0 x1 x2 x3 x4 = P.run P.aTensor (O.scatterReduce `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3 `P.plain` x4)

-- |
-- > aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor
scatterReduceWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> [Option '["includeSelf" ::: Bool]]
  -> Tensor
scatterReduceWith x0 x1 x2 x3 x4 o = P.run P.aTensor (O.scatterReduceWith `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3 `P.plain` x4 `P.options` o)

-- |
-- > aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor
scatterSrcReduce
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ src
  -> String -- ^ reduce
  -> Tensor
scatterSrcReduce x0 x1 x2 x3 x4 = P.run P.aTensor (O.scatterSrcReduce `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3 `P.plain` x4)

-- |
-- > aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
scatterValue
  :: Number n3
  => Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> n3 -- ^ value
  -> Tensor
scatterValue x0 x1 x2 x3 = P.run P.aTensor (O.scatterValue `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.number` x3)

-- |
-- > aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor
scatterValueReduce
  :: Number n3
  => Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> n3 -- ^ value
  -> String -- ^ reduce
  -> Tensor
scatterValueReduce x0 x1 x2 x3 x4 = P.run P.aTensor (O.scatterValueReduce `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.number` x3 `P.plain` x4)

-- |
-- > aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
searchsorted
  :: Tensor -- ^ sorted_sequence
  -> Tensor -- ^ self
  -> Tensor
searchsorted x0 x1 = P.run P.aTensor (O.searchsorted `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
searchsortedWith
  :: Tensor -- ^ sorted_sequence
  -> Tensor -- ^ self
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool, "side" ::: String, "sorter" ::: Tensor]]
  -> Tensor
searchsortedWith x0 x1 o = P.run P.aTensor (O.searchsortedWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
searchsortedScalar
  :: Number n1
  => Tensor -- ^ sorted_sequence
  -> n1 -- ^ self
  -> Tensor
searchsortedScalar x0 x1 = P.run P.aTensor (O.searchsortedScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
searchsortedScalarWith
  :: Number n1
  => Tensor -- ^ sorted_sequence
  -> n1 -- ^ self
  -> [Option '["outInt32" ::: Bool, "right" ::: Bool, "side" ::: String, "sorter" ::: Tensor]]
  -> Tensor
searchsortedScalarWith x0 x1 o = P.run P.aTensor (O.searchsortedScalarWith `P.tensor` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor
segmentReduce
  :: Tensor -- ^ data
  -> String -- ^ reduce
  -> Tensor
segmentReduce x0 x1 = P.run P.aTensor (O.segmentReduce `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor
segmentReduceWith
  :: Tensor -- ^ data
  -> String -- ^ reduce
  -> [Option '["lengths" ::: Tensor, "indices" ::: Tensor, "offsets" ::: Tensor, "axis" ::: Int, "unsafe" ::: Bool, "initial" ::: Scalar]]
  -> Tensor
segmentReduceWith x0 x1 o = P.run P.aTensor (O.segmentReduceWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)
select
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int -- ^ index
  -> Tensor
select x0 x1 x2 = P.run P.aTensor (O.select `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor
selectBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ input_sizes
  -> Int -- ^ dim
  -> Int -- ^ index
  -> Tensor
selectBackward x0 x1 x2 x3 = P.run P.aTensor (O.selectBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor
selectCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int -- ^ index
  -> Tensor
selectCopy x0 x1 x2 = P.run P.aTensor (O.selectCopy `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor
selectScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> Int -- ^ dim
  -> Int -- ^ index
  -> Tensor
selectScatter x0 x1 x2 x3 = P.run P.aTensor (O.selectScatter `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::selu(Tensor self) -> Tensor
selu
  :: Tensor -- ^ self
  -> Tensor
selu x0 = P.run P.aTensor (O.selu `P.tensor` x0)

-- |
-- > aten::sgn(Tensor self) -> Tensor
sgn
  :: Tensor -- ^ self
  -> Tensor
sgn x0 = P.run P.aTensor (O.sgn `P.tensor` x0)

-- |
-- > aten::sigmoid(Tensor self) -> Tensor
sigmoid
  :: Tensor -- ^ self
  -> Tensor
sigmoid x0 = P.run P.aTensor (O.sigmoid `P.tensor` x0)

-- |
-- > aten::sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor
sigmoidBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Tensor
sigmoidBackward x0 x1 = P.run P.aTensor (O.sigmoidBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::sign(Tensor self) -> Tensor
sign
  :: Tensor -- ^ self
  -> Tensor
sign x0 = P.run P.aTensor (O.sign `P.tensor` x0)

-- |
-- > aten::signbit(Tensor self) -> Tensor
signbit
  :: Tensor -- ^ self
  -> Tensor
signbit x0 = P.run P.aTensor (O.signbit `P.tensor` x0)

-- |
-- > aten::silu(Tensor self) -> Tensor
silu
  :: Tensor -- ^ self
  -> Tensor
silu x0 = P.run P.aTensor (O.silu `P.tensor` x0)

-- |
-- > aten::silu_backward(Tensor grad_output, Tensor self) -> Tensor
siluBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor
siluBackward x0 x1 = P.run P.aTensor (O.siluBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::sinc(Tensor self) -> Tensor
sinc
  :: Tensor -- ^ self
  -> Tensor
sinc x0 = P.run P.aTensor (O.sinc `P.tensor` x0)

-- |
-- > aten::size.int(Tensor self, int dim) -> int
size
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int
size x0 x1 = P.run (\r0 -> r0) (O.size `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
slice
  :: Tensor -- ^ self
  -> Tensor
slice x0 = P.run P.aTensor (O.slice `P.tensor` x0)

-- |
-- > aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
sliceWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "start" ::: Int, "end" ::: Int, "step" ::: Int]]
  -> Tensor
sliceWith x0 o = P.run P.aTensor (O.sliceWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor
sliceBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ input_sizes
  -> Int -- ^ dim
  -> Int -- ^ start
  -> Int -- ^ end
  -> Int -- ^ step
  -> Tensor
sliceBackward x0 x1 x2 x3 x4 x5 = P.run P.aTensor (O.sliceBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5)

-- |
-- > aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
sliceCopy
  :: Tensor -- ^ self
  -> Tensor
sliceCopy x0 = P.run P.aTensor (O.sliceCopy `P.tensor` x0)

-- |
-- > aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
sliceCopyWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "start" ::: Int, "end" ::: Int, "step" ::: Int]]
  -> Tensor
sliceCopyWith x0 o = P.run P.aTensor (O.sliceCopyWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
sliceInverse
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> Tensor
sliceInverse x0 x1 = P.run P.aTensor (O.sliceInverse `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
sliceInverseWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["dim" ::: Int, "start" ::: Int, "end" ::: Int, "step" ::: Int]]
  -> Tensor
sliceInverseWith x0 x1 o = P.run P.aTensor (O.sliceInverseWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
sliceScatter
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> Tensor
sliceScatter x0 x1 = P.run P.aTensor (O.sliceScatter `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
sliceScatterWith
  :: Tensor -- ^ self
  -> Tensor -- ^ src
  -> [Option '["dim" ::: Int, "start" ::: Int, "end" ::: Int, "step" ::: Int]]
  -> Tensor
sliceScatterWith x0 x1 o = P.run P.aTensor (O.sliceScatterWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)
slogdet
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
slogdet x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.slogdet `P.tensor` x0)

-- |
-- > aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor
slowConv3d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor
slowConv3d x0 x1 x2 = P.run P.aTensor (O.slowConv3d `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor
slowConv3dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int]]]
  -> Tensor
slowConv3dWith x0 x1 x2 o = P.run P.aTensor (O.slowConv3dWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding) -> Tensor
slowConv3dForward
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Maybe Tensor -- ^ bias
  -> [Int] -- ^ stride
  -> [Int] -- ^ padding
  -> Tensor
slowConv3dForward x0 x1 x2 x3 x4 x5 = P.run P.aTensor (O.slowConv3dForward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.maybeTensor` x3 `P.plain` x4 `P.plain` x5)

-- |
-- > aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor
slowConvDilated2d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor
slowConvDilated2d x0 x1 x2 = P.run P.aTensor (O.slowConvDilated2d `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor
slowConvDilated2dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int]]]
  -> Tensor
slowConvDilated2dWith x0 x1 x2 o = P.run P.aTensor (O.slowConvDilated2dWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor
slowConvDilated3d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor
slowConvDilated3d x0 x1 x2 = P.run P.aTensor (O.slowConvDilated3d `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor
slowConvDilated3dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int]]]
  -> Tensor
slowConvDilated3dWith x0 x1 x2 o = P.run P.aTensor (O.slowConvDilated3dWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor
slowConvTranspose2d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor
slowConvTranspose2d x0 x1 x2 = P.run P.aTensor (O.slowConvTranspose2d `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor
slowConvTranspose2dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "dilation" ::: [Int]]]
  -> Tensor
slowConvTranspose2dWith x0 x1 x2 o = P.run P.aTensor (O.slowConvTranspose2dWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor
slowConvTranspose3d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor
slowConvTranspose3d x0 x1 x2 = P.run P.aTensor (O.slowConvTranspose3d `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor
slowConvTranspose3dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int], "outputPadding" ::: [Int], "dilation" ::: [Int]]]
  -> Tensor
slowConvTranspose3dWith x0 x1 x2 o = P.run P.aTensor (O.slowConvTranspose3dWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::smm(Tensor self, Tensor mat2) -> Tensor
smm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat2
  -> Tensor
smm x0 x1 = P.run P.aTensor (O.smm `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
smoothL1Loss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
smoothL1Loss x0 x1 = P.run P.aTensor (O.smoothL1Loss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
smoothL1LossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction, "beta" ::: Double]]
  -> Tensor
smoothL1LossWith x0 x1 o = P.run P.aTensor (O.smoothL1LossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta) -> Tensor
smoothL1LossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Double -- ^ beta
  -> Tensor
smoothL1LossBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.smoothL1LossBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
softMarginLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
softMarginLoss x0 x1 = P.run P.aTensor (O.softMarginLoss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
softMarginLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction]]
  -> Tensor
softMarginLossWith x0 x1 o = P.run P.aTensor (O.softMarginLossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
softMarginLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Tensor
softMarginLossBackward x0 x1 x2 x3 = P.run P.aTensor (O.softMarginLossBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
softmax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
softmax x0 x1 = P.run P.aTensor (O.softmax `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
softmaxWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> Tensor
softmaxWith x0 x1 o = P.run P.aTensor (O.softmaxWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
softplus
  :: Tensor -- ^ self
  -> Tensor
softplus x0 = P.run P.aTensor (O.softplus `P.tensor` x0)

-- |
-- > aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
softplusWith
  :: Tensor -- ^ self
  -> [Option '["beta" ::: Scalar, "threshold" ::: Scalar]]
  -> Tensor
softplusWith x0 o = P.run P.aTensor (O.softplusWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor
softplusBackward
  :: (Number n2, Number n3)
  => Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> n2 -- ^ beta
  -> n3 -- ^ threshold
  -> Tensor
softplusBackward x0 x1 x2 x3 = P.run P.aTensor (O.softplusBackward `P.tensor` x0 `P.tensor` x1 `P.number` x2 `P.number` x3)

-- |
-- > aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
softshrink
  :: Tensor -- ^ self
  -> Tensor
softshrink x0 = P.run P.aTensor (O.softshrink `P.tensor` x0)

-- |
-- > aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
softshrinkWith
  :: Tensor -- ^ self
  -> [Option '["lambd" ::: Scalar]]
  -> Tensor
softshrinkWith x0 o = P.run P.aTensor (O.softshrinkWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor
softshrinkBackward
  :: Number n2
  => Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> n2 -- ^ lambd
  -> Tensor
softshrinkBackward x0 x1 x2 = P.run P.aTensor (O.softshrinkBackward `P.tensor` x0 `P.tensor` x1 `P.number` x2)

-- |
-- > aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
sort
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
sort x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.sort `P.tensor` x0)

-- |
-- > aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
sortWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> (Tensor, Tensor)
sortWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.sortWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
sortStable
  :: Tensor -- ^ self
  -> Maybe Bool -- ^ stable
  -> (Tensor, Tensor)
sortStable x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.sortStable `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
sortStableWith
  :: Tensor -- ^ self
  -> Maybe Bool -- ^ stable
  -> [Option '["dim" ::: Int, "descending" ::: Bool]]
  -> (Tensor, Tensor)
sortStableWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.sortStableWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBscTensor
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> Tensor
sparseBscTensor x0 x1 x2 x3 = P.run P.aTensor (O.sparseBscTensor `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBscTensorWith
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseBscTensorWith x0 x1 x2 x3 o = P.run P.aTensor (O.sparseBscTensorWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBscTensorCcolRowValue
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> Tensor
sparseBscTensorCcolRowValue x0 x1 x2 = P.run P.aTensor (O.sparseBscTensorCcolRowValue `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBscTensorCcolRowValueWith
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseBscTensorCcolRowValueWith x0 x1 x2 o = P.run P.aTensor (O.sparseBscTensorCcolRowValueWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBsrTensor
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> Tensor
sparseBsrTensor x0 x1 x2 x3 = P.run P.aTensor (O.sparseBsrTensor `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBsrTensorWith
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseBsrTensorWith x0 x1 x2 x3 o = P.run P.aTensor (O.sparseBsrTensorWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBsrTensorCrowColValue
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> Tensor
sparseBsrTensorCrowColValue x0 x1 x2 = P.run P.aTensor (O.sparseBsrTensorCrowColValue `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseBsrTensorCrowColValueWith
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseBsrTensorCrowColValueWith x0 x1 x2 o = P.run P.aTensor (O.sparseBsrTensorCrowColValueWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCompressedTensor
  :: Tensor -- ^ compressed_indices
  -> Tensor -- ^ plain_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> Tensor
sparseCompressedTensor x0 x1 x2 x3 = P.run P.aTensor (O.sparseCompressedTensor `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCompressedTensorWith
  :: Tensor -- ^ compressed_indices
  -> Tensor -- ^ plain_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseCompressedTensorWith x0 x1 x2 x3 o = P.run P.aTensor (O.sparseCompressedTensorWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCompressedTensorCompPlainValue
  :: Tensor -- ^ compressed_indices
  -> Tensor -- ^ plain_indices
  -> Tensor -- ^ values
  -> Tensor
sparseCompressedTensorCompPlainValue x0 x1 x2 = P.run P.aTensor (O.sparseCompressedTensorCompPlainValue `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCompressedTensorCompPlainValueWith
  :: Tensor -- ^ compressed_indices
  -> Tensor -- ^ plain_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseCompressedTensorCompPlainValueWith x0 x1 x2 o = P.run P.aTensor (O.sparseCompressedTensorCompPlainValueWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
sparseCooTensor
  :: Tensor -- ^ indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> Tensor
sparseCooTensor x0 x1 x2 = P.run P.aTensor (O.sparseCooTensor `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
sparseCooTensorWith
  :: Tensor -- ^ indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "isCoalesced" ::: Bool]]
  -> Tensor
sparseCooTensorWith x0 x1 x2 o = P.run P.aTensor (O.sparseCooTensorWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCooTensorEmpty
  :: [Int] -- ^ size
  -> Tensor
sparseCooTensorEmpty x0 = P.run P.aTensor (O.sparseCooTensorEmpty `P.plain` x0)

-- |
-- > aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCooTensorEmptyWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseCooTensorEmptyWith x0 o = P.run P.aTensor (O.sparseCooTensorEmptyWith `P.plain` x0 `P.options` o)

-- |
-- > aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
sparseCooTensorIndices
  :: Tensor -- ^ indices
  -> Tensor -- ^ values
  -> Tensor
sparseCooTensorIndices x0 x1 = P.run P.aTensor (O.sparseCooTensorIndices `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
sparseCooTensorIndicesWith
  :: Tensor -- ^ indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "isCoalesced" ::: Bool]]
  -> Tensor
sparseCooTensorIndicesWith x0 x1 o = P.run P.aTensor (O.sparseCooTensorIndicesWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCscTensor
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> Tensor
sparseCscTensor x0 x1 x2 x3 = P.run P.aTensor (O.sparseCscTensor `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCscTensorWith
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseCscTensorWith x0 x1 x2 x3 o = P.run P.aTensor (O.sparseCscTensorWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCscTensorCcolRowValue
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> Tensor
sparseCscTensorCcolRowValue x0 x1 x2 = P.run P.aTensor (O.sparseCscTensorCcolRowValue `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCscTensorCcolRowValueWith
  :: Tensor -- ^ ccol_indices
  -> Tensor -- ^ row_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseCscTensorCcolRowValueWith x0 x1 x2 o = P.run P.aTensor (O.sparseCscTensorCcolRowValueWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCsrTensor
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> Tensor
sparseCsrTensor x0 x1 x2 x3 = P.run P.aTensor (O.sparseCsrTensor `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCsrTensorWith
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseCsrTensorWith x0 x1 x2 x3 o = P.run P.aTensor (O.sparseCsrTensorWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCsrTensorCrowColValue
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> Tensor
sparseCsrTensorCrowColValue x0 x1 x2 = P.run P.aTensor (O.sparseCsrTensorCrowColValue `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
sparseCsrTensorCrowColValueWith
  :: Tensor -- ^ crow_indices
  -> Tensor -- ^ col_indices
  -> Tensor -- ^ values
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
sparseCsrTensorCrowColValueWith x0 x1 x2 o = P.run P.aTensor (O.sparseCsrTensorCrowColValueWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::sparse_dim(Tensor self) -> int
sparseDim
  :: Tensor -- ^ self
  -> Int
sparseDim x0 = P.run (\r0 -> r0) (O.sparseDim `P.tensor` x0)

-- |
-- > aten::sparse_mask(Tensor self, Tensor mask) -> Tensor
sparseMask
  :: Tensor -- ^ self
  -> Tensor -- ^ mask
  -> Tensor
sparseMask x0 x1 = P.run P.aTensor (O.sparseMask `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
sparseSampledAddmm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor
sparseSampledAddmm x0 x1 x2 = P.run P.aTensor (O.sparseSampledAddmm `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
sparseSampledAddmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> Tensor
sparseSampledAddmmWith x0 x1 x2 o = P.run P.aTensor (O.sparseSampledAddmmWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::special_airy_ai(Tensor x) -> Tensor
specialAiryAi
  :: Tensor -- ^ x
  -> Tensor
specialAiryAi x0 = P.run P.aTensor (O.specialAiryAi `P.tensor` x0)

-- |
-- > aten::special_bessel_j0(Tensor self) -> Tensor
specialBesselJ0
  :: Tensor -- ^ self
  -> Tensor
specialBesselJ0 x0 = P.run P.aTensor (O.specialBesselJ0 `P.tensor` x0)

-- |
-- > aten::special_bessel_j1(Tensor self) -> Tensor
specialBesselJ1
  :: Tensor -- ^ self
  -> Tensor
specialBesselJ1 x0 = P.run P.aTensor (O.specialBesselJ1 `P.tensor` x0)

-- |
-- > aten::special_bessel_y0(Tensor self) -> Tensor
specialBesselY0
  :: Tensor -- ^ self
  -> Tensor
specialBesselY0 x0 = P.run P.aTensor (O.specialBesselY0 `P.tensor` x0)

-- |
-- > aten::special_bessel_y1(Tensor self) -> Tensor
specialBesselY1
  :: Tensor -- ^ self
  -> Tensor
specialBesselY1 x0 = P.run P.aTensor (O.specialBesselY1 `P.tensor` x0)

-- |
-- > aten::special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor
specialChebyshevPolynomialT
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialChebyshevPolynomialT x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialT `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor
specialChebyshevPolynomialTNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialChebyshevPolynomialTNScalar x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialTNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor
specialChebyshevPolynomialTXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialChebyshevPolynomialTXScalar x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialTXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor
specialChebyshevPolynomialU
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialChebyshevPolynomialU x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialU `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor
specialChebyshevPolynomialUNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialChebyshevPolynomialUNScalar x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialUNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor
specialChebyshevPolynomialUXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialChebyshevPolynomialUXScalar x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialUXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor
specialChebyshevPolynomialV
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialChebyshevPolynomialV x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialV `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor
specialChebyshevPolynomialVNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialChebyshevPolynomialVNScalar x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialVNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor
specialChebyshevPolynomialVXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialChebyshevPolynomialVXScalar x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialVXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor
specialChebyshevPolynomialW
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialChebyshevPolynomialW x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialW `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor
specialChebyshevPolynomialWNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialChebyshevPolynomialWNScalar x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialWNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor
specialChebyshevPolynomialWXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialChebyshevPolynomialWXScalar x0 x1 = P.run P.aTensor (O.specialChebyshevPolynomialWXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_digamma(Tensor self) -> Tensor
specialDigamma
  :: Tensor -- ^ self
  -> Tensor
specialDigamma x0 = P.run P.aTensor (O.specialDigamma `P.tensor` x0)

-- |
-- > aten::special_entr(Tensor self) -> Tensor
specialEntr
  :: Tensor -- ^ self
  -> Tensor
specialEntr x0 = P.run P.aTensor (O.specialEntr `P.tensor` x0)

-- |
-- > aten::special_erf(Tensor self) -> Tensor
specialErf
  :: Tensor -- ^ self
  -> Tensor
specialErf x0 = P.run P.aTensor (O.specialErf `P.tensor` x0)

-- |
-- > aten::special_erfc(Tensor self) -> Tensor
specialErfc
  :: Tensor -- ^ self
  -> Tensor
specialErfc x0 = P.run P.aTensor (O.specialErfc `P.tensor` x0)

-- |
-- > aten::special_erfcx(Tensor self) -> Tensor
specialErfcx
  :: Tensor -- ^ self
  -> Tensor
specialErfcx x0 = P.run P.aTensor (O.specialErfcx `P.tensor` x0)

-- |
-- > aten::special_erfinv(Tensor self) -> Tensor
specialErfinv
  :: Tensor -- ^ self
  -> Tensor
specialErfinv x0 = P.run P.aTensor (O.specialErfinv `P.tensor` x0)

-- |
-- > aten::special_exp2(Tensor self) -> Tensor
specialExp2
  :: Tensor -- ^ self
  -> Tensor
specialExp2 x0 = P.run P.aTensor (O.specialExp2 `P.tensor` x0)

-- |
-- > aten::special_expit(Tensor self) -> Tensor
specialExpit
  :: Tensor -- ^ self
  -> Tensor
specialExpit x0 = P.run P.aTensor (O.specialExpit `P.tensor` x0)

-- |
-- > aten::special_expm1(Tensor self) -> Tensor
specialExpm1
  :: Tensor -- ^ self
  -> Tensor
specialExpm1 x0 = P.run P.aTensor (O.specialExpm1 `P.tensor` x0)

-- |
-- > aten::special_gammainc(Tensor self, Tensor other) -> Tensor
specialGammainc
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
specialGammainc x0 x1 = P.run P.aTensor (O.specialGammainc `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_gammaincc(Tensor self, Tensor other) -> Tensor
specialGammaincc
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
specialGammaincc x0 x1 = P.run P.aTensor (O.specialGammaincc `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_gammaln(Tensor self) -> Tensor
specialGammaln
  :: Tensor -- ^ self
  -> Tensor
specialGammaln x0 = P.run P.aTensor (O.specialGammaln `P.tensor` x0)

-- |
-- > aten::special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor
specialHermitePolynomialH
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialHermitePolynomialH x0 x1 = P.run P.aTensor (O.specialHermitePolynomialH `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor
specialHermitePolynomialHNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialHermitePolynomialHNScalar x0 x1 = P.run P.aTensor (O.specialHermitePolynomialHNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor
specialHermitePolynomialHXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialHermitePolynomialHXScalar x0 x1 = P.run P.aTensor (O.specialHermitePolynomialHXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor
specialHermitePolynomialHe
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialHermitePolynomialHe x0 x1 = P.run P.aTensor (O.specialHermitePolynomialHe `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor
specialHermitePolynomialHeNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialHermitePolynomialHeNScalar x0 x1 = P.run P.aTensor (O.specialHermitePolynomialHeNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor
specialHermitePolynomialHeXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialHermitePolynomialHeXScalar x0 x1 = P.run P.aTensor (O.specialHermitePolynomialHeXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_i0(Tensor self) -> Tensor
specialI0
  :: Tensor -- ^ self
  -> Tensor
specialI0 x0 = P.run P.aTensor (O.specialI0 `P.tensor` x0)

-- |
-- > aten::special_i0e(Tensor self) -> Tensor
specialI0e
  :: Tensor -- ^ self
  -> Tensor
specialI0e x0 = P.run P.aTensor (O.specialI0e `P.tensor` x0)

-- |
-- > aten::special_i1(Tensor self) -> Tensor
specialI1
  :: Tensor -- ^ self
  -> Tensor
specialI1 x0 = P.run P.aTensor (O.specialI1 `P.tensor` x0)

-- |
-- > aten::special_i1e(Tensor self) -> Tensor
specialI1e
  :: Tensor -- ^ self
  -> Tensor
specialI1e x0 = P.run P.aTensor (O.specialI1e `P.tensor` x0)

-- |
-- > aten::special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor
specialLaguerrePolynomialL
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialLaguerrePolynomialL x0 x1 = P.run P.aTensor (O.specialLaguerrePolynomialL `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor
specialLaguerrePolynomialLNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialLaguerrePolynomialLNScalar x0 x1 = P.run P.aTensor (O.specialLaguerrePolynomialLNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor
specialLaguerrePolynomialLXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialLaguerrePolynomialLXScalar x0 x1 = P.run P.aTensor (O.specialLaguerrePolynomialLXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor
specialLegendrePolynomialP
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialLegendrePolynomialP x0 x1 = P.run P.aTensor (O.specialLegendrePolynomialP `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor
specialLegendrePolynomialPNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialLegendrePolynomialPNScalar x0 x1 = P.run P.aTensor (O.specialLegendrePolynomialPNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor
specialLegendrePolynomialPXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialLegendrePolynomialPXScalar x0 x1 = P.run P.aTensor (O.specialLegendrePolynomialPXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_log1p(Tensor self) -> Tensor
specialLog1p
  :: Tensor -- ^ self
  -> Tensor
specialLog1p x0 = P.run P.aTensor (O.specialLog1p `P.tensor` x0)

-- |
-- > aten::special_log_ndtr(Tensor self) -> Tensor
specialLogNdtr
  :: Tensor -- ^ self
  -> Tensor
specialLogNdtr x0 = P.run P.aTensor (O.specialLogNdtr `P.tensor` x0)

-- |
-- > aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
specialLogSoftmax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
specialLogSoftmax x0 x1 = P.run P.aTensor (O.specialLogSoftmax `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
specialLogSoftmaxWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> Tensor
specialLogSoftmaxWith x0 x1 o = P.run P.aTensor (O.specialLogSoftmaxWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::special_logit(Tensor self, float? eps=None) -> Tensor
specialLogit
  :: Tensor -- ^ self
  -> Tensor
specialLogit x0 = P.run P.aTensor (O.specialLogit `P.tensor` x0)

-- |
-- > aten::special_logit(Tensor self, float? eps=None) -> Tensor
specialLogitWith
  :: Tensor -- ^ self
  -> [Option '["eps" ::: Double]]
  -> Tensor
specialLogitWith x0 o = P.run P.aTensor (O.specialLogitWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
specialLogsumexp
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor
specialLogsumexp x0 x1 = P.run P.aTensor (O.specialLogsumexp `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
specialLogsumexpWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> Tensor
specialLogsumexpWith x0 x1 o = P.run P.aTensor (O.specialLogsumexpWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::special_modified_bessel_i0(Tensor self) -> Tensor
specialModifiedBesselI0
  :: Tensor -- ^ self
  -> Tensor
specialModifiedBesselI0 x0 = P.run P.aTensor (O.specialModifiedBesselI0 `P.tensor` x0)

-- |
-- > aten::special_modified_bessel_i1(Tensor self) -> Tensor
specialModifiedBesselI1
  :: Tensor -- ^ self
  -> Tensor
specialModifiedBesselI1 x0 = P.run P.aTensor (O.specialModifiedBesselI1 `P.tensor` x0)

-- |
-- > aten::special_modified_bessel_k0(Tensor self) -> Tensor
specialModifiedBesselK0
  :: Tensor -- ^ self
  -> Tensor
specialModifiedBesselK0 x0 = P.run P.aTensor (O.specialModifiedBesselK0 `P.tensor` x0)

-- |
-- > aten::special_modified_bessel_k1(Tensor self) -> Tensor
specialModifiedBesselK1
  :: Tensor -- ^ self
  -> Tensor
specialModifiedBesselK1 x0 = P.run P.aTensor (O.specialModifiedBesselK1 `P.tensor` x0)

-- |
-- > aten::special_multigammaln(Tensor self, int p) -> Tensor
specialMultigammaln
  :: Tensor -- ^ self
  -> Int -- ^ p
  -> Tensor
specialMultigammaln x0 x1 = P.run P.aTensor (O.specialMultigammaln `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::special_ndtr(Tensor self) -> Tensor
specialNdtr
  :: Tensor -- ^ self
  -> Tensor
specialNdtr x0 = P.run P.aTensor (O.specialNdtr `P.tensor` x0)

-- |
-- > aten::special_ndtri(Tensor self) -> Tensor
specialNdtri
  :: Tensor -- ^ self
  -> Tensor
specialNdtri x0 = P.run P.aTensor (O.specialNdtri `P.tensor` x0)

-- |
-- > aten::special_polygamma(int n, Tensor self) -> Tensor
specialPolygamma
  :: Int -- ^ n
  -> Tensor -- ^ self
  -> Tensor
specialPolygamma x0 x1 = P.run P.aTensor (O.specialPolygamma `P.plain` x0 `P.tensor` x1)

-- |
-- > aten::special_psi(Tensor self) -> Tensor
specialPsi
  :: Tensor -- ^ self
  -> Tensor
specialPsi x0 = P.run P.aTensor (O.specialPsi `P.tensor` x0)

-- |
-- > aten::special_round(Tensor self, *, int decimals=0) -> Tensor
specialRound
  :: Tensor -- ^ self
  -> Tensor
specialRound x0 = P.run P.aTensor (O.specialRound `P.tensor` x0)

-- |
-- > aten::special_round(Tensor self, *, int decimals=0) -> Tensor
specialRoundWith
  :: Tensor -- ^ self
  -> [Option '["decimals" ::: Int]]
  -> Tensor
specialRoundWith x0 o = P.run P.aTensor (O.specialRoundWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor
specialScaledModifiedBesselK0
  :: Tensor -- ^ x
  -> Tensor
specialScaledModifiedBesselK0 x0 = P.run P.aTensor (O.specialScaledModifiedBesselK0 `P.tensor` x0)

-- |
-- > aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor
specialScaledModifiedBesselK1
  :: Tensor -- ^ x
  -> Tensor
specialScaledModifiedBesselK1 x0 = P.run P.aTensor (O.specialScaledModifiedBesselK1 `P.tensor` x0)

-- |
-- > aten::special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialT
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialT x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialT `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor
specialShiftedChebyshevPolynomialTNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialTNScalar x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialTNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialTXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialTXScalar x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialTXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialU
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialU x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialU `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor
specialShiftedChebyshevPolynomialUNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialUNScalar x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialUNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialUXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialUXScalar x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialUXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialV
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialV x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialV `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor
specialShiftedChebyshevPolynomialVNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialVNScalar x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialVNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialVXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialVXScalar x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialVXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialW
  :: Tensor -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialW x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialW `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor
specialShiftedChebyshevPolynomialWNScalar
  :: Number n1
  => Tensor -- ^ x
  -> n1 -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialWNScalar x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialWNScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor
specialShiftedChebyshevPolynomialWXScalar
  :: Number n0
  => n0 -- ^ x
  -> Tensor -- ^ n
  -> Tensor
specialShiftedChebyshevPolynomialWXScalar x0 x1 = P.run P.aTensor (O.specialShiftedChebyshevPolynomialWXScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_sinc(Tensor self) -> Tensor
specialSinc
  :: Tensor -- ^ self
  -> Tensor
specialSinc x0 = P.run P.aTensor (O.specialSinc `P.tensor` x0)

-- |
-- > aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
specialSoftmax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
specialSoftmax x0 x1 = P.run P.aTensor (O.specialSoftmax `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
specialSoftmaxWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> Tensor
specialSoftmaxWith x0 x1 o = P.run P.aTensor (O.specialSoftmaxWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::special_spherical_bessel_j0(Tensor x) -> Tensor
specialSphericalBesselJ0
  :: Tensor -- ^ x
  -> Tensor
specialSphericalBesselJ0 x0 = P.run P.aTensor (O.specialSphericalBesselJ0 `P.tensor` x0)

-- |
-- > aten::special_xlog1py(Tensor self, Tensor other) -> Tensor
specialXlog1py
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
specialXlog1py x0 x1 = P.run P.aTensor (O.specialXlog1py `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor
specialXlog1pyOtherScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
specialXlog1pyOtherScalar x0 x1 = P.run P.aTensor (O.specialXlog1pyOtherScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor
specialXlog1pySelfScalar
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
specialXlog1pySelfScalar x0 x1 = P.run P.aTensor (O.specialXlog1pySelfScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_xlogy(Tensor self, Tensor other) -> Tensor
specialXlogy
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
specialXlogy x0 x1 = P.run P.aTensor (O.specialXlogy `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor
specialXlogyOtherScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
specialXlogyOtherScalar x0 x1 = P.run P.aTensor (O.specialXlogyOtherScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor
specialXlogySelfScalar
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
specialXlogySelfScalar x0 x1 = P.run P.aTensor (O.specialXlogySelfScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::special_zeta(Tensor self, Tensor other) -> Tensor
specialZeta
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
specialZeta x0 x1 = P.run P.aTensor (O.specialZeta `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor
specialZetaOtherScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
specialZetaOtherScalar x0 x1 = P.run P.aTensor (O.specialZetaOtherScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor
specialZetaSelfScalar
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
specialZetaSelfScalar x0 x1 = P.run P.aTensor (O.specialZetaSelfScalar `P.number` x0 `P.tensor` x1)

-- |
-- > aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
split
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Tensor]
split x0 x1 = P.run (\r0 -> P.someTensors r0) (O.split `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
splitWith
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
splitWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.splitWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
splitCopy
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Tensor]
splitCopy x0 x1 = P.run (\r0 -> P.someTensors r0) (O.splitCopy `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
splitCopyWith
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
splitCopyWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.splitCopyWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
splitSizes
  :: Tensor -- ^ self
  -> [Int] -- ^ split_size
  -> [Tensor]
splitSizes x0 x1 = P.run (\r0 -> P.someTensors r0) (O.splitSizes `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
splitSizesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ split_size
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
splitSizesWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.splitSizesWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
splitWithSizes
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Tensor]
splitWithSizes x0 x1 = P.run (\r0 -> P.someTensors r0) (O.splitWithSizes `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
splitWithSizesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
splitWithSizesWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.splitWithSizesWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
splitWithSizesCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Tensor]
splitWithSizesCopy x0 x1 = P.run (\r0 -> P.someTensors r0) (O.splitWithSizesCopy `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
splitWithSizesCopyWith
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
splitWithSizesCopyWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.splitWithSizesCopyWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::square(Tensor self) -> Tensor
square
  :: Tensor -- ^ self
  -> Tensor
square x0 = P.run P.aTensor (O.square `P.tensor` x0)

-- |
-- > aten::squeeze(Tensor(a) self) -> Tensor(a)
squeeze
  :: Tensor -- ^ self
  -> Tensor
squeeze x0 = P.run P.aTensor (O.squeeze `P.tensor` x0)

-- |
-- > aten::squeeze_copy(Tensor self) -> Tensor
squeezeCopy
  :: Tensor -- ^ self
  -> Tensor
squeezeCopy x0 = P.run P.aTensor (O.squeezeCopy `P.tensor` x0)

-- |
-- > aten::squeeze_copy.dim(Tensor self, int dim) -> Tensor
squeezeCopyDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
squeezeCopyDim x0 x1 = P.run P.aTensor (O.squeezeCopyDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor
squeezeCopyDims
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor
squeezeCopyDims x0 x1 = P.run P.aTensor (O.squeezeCopyDims `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
squeezeDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
squeezeDim x0 x1 = P.run P.aTensor (O.squeezeDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
squeezeDims
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor
squeezeDims x0 x1 = P.run P.aTensor (O.squeezeDims `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
sspaddmm
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor
sspaddmm x0 x1 x2 = P.run P.aTensor (O.sspaddmm `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
sspaddmmWith
  :: Tensor -- ^ self
  -> Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> [Option '["beta" ::: Scalar, "alpha" ::: Scalar]]
  -> Tensor
sspaddmmWith x0 x1 x2 o = P.run P.aTensor (O.sspaddmmWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::stack(Tensor[] tensors, int dim=0) -> Tensor
stack
  :: [Tensor] -- ^ tensors
  -> Tensor
stack x0 = P.run P.aTensor (O.stack `P.tensors` x0)

-- |
-- > aten::stack(Tensor[] tensors, int dim=0) -> Tensor
stackWith
  :: [Tensor] -- ^ tensors
  -> [Option '["dim" ::: Int]]
  -> Tensor
stackWith x0 o = P.run P.aTensor (O.stackWith `P.tensors` x0 `P.options` o)

-- |
-- > aten::std(Tensor self, bool unbiased=True) -> Tensor
std
  :: Tensor -- ^ self
  -> Tensor
std x0 = P.run P.aTensor (O.std `P.tensor` x0)

-- |
-- > aten::std(Tensor self, bool unbiased=True) -> Tensor
stdWith
  :: Tensor -- ^ self
  -> [Option '["unbiased" ::: Bool]]
  -> Tensor
stdWith x0 o = P.run P.aTensor (O.stdWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
stdCorrection
  :: Tensor -- ^ self
  -> Tensor
stdCorrection x0 = P.run P.aTensor (O.stdCorrection `P.tensor` x0)

-- |
-- > aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
stdCorrectionWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> Tensor
stdCorrectionWith x0 o = P.run P.aTensor (O.stdCorrectionWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
stdDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor
stdDim x0 x1 = P.run P.aTensor (O.stdDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
stdDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> Tensor
stdDimWith x0 x1 o = P.run P.aTensor (O.stdDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
stdMean
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
stdMean x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.stdMean `P.tensor` x0)

-- |
-- > aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
stdMeanWith
  :: Tensor -- ^ self
  -> [Option '["unbiased" ::: Bool]]
  -> (Tensor, Tensor)
stdMeanWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.stdMeanWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
stdMeanCorrection
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
stdMeanCorrection x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.stdMeanCorrection `P.tensor` x0)

-- |
-- > aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
stdMeanCorrectionWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> (Tensor, Tensor)
stdMeanCorrectionWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.stdMeanCorrectionWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
stdMeanDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> (Tensor, Tensor)
stdMeanDim x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.stdMeanDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
stdMeanDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> (Tensor, Tensor)
stdMeanDimWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.stdMeanDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
stft
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> Tensor
stft x0 x1 = P.run P.aTensor (O.stft `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
stftWith
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> [Option '["hopLength" ::: Int, "winLength" ::: Int, "window" ::: Tensor, "normalized" ::: Bool, "onesided" ::: Bool, "returnComplex" ::: Bool, "alignToWindow" ::: Bool]]
  -> Tensor
stftWith x0 x1 o = P.run P.aTensor (O.stftWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
stftCenter
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> Tensor
stftCenter x0 x1 = P.run P.aTensor (O.stftCenter `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
stftCenterWith
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> [Option '["hopLength" ::: Int, "winLength" ::: Int, "window" ::: Tensor, "center" ::: Bool, "padMode" ::: String, "normalized" ::: Bool, "onesided" ::: Bool, "returnComplex" ::: Bool, "alignToWindow" ::: Bool]]
  -> Tensor
stftCenterWith x0 x1 o = P.run P.aTensor (O.stftCenterWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::storage_offset(Tensor self) -> int
storageOffset
  :: Tensor -- ^ self
  -> Int
storageOffset x0 = P.run (\r0 -> r0) (O.storageOffset `P.tensor` x0)

-- |
-- > aten::stride.int(Tensor self, int dim) -> int
stride
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Int
stride x0 x1 = P.run (\r0 -> r0) (O.stride `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
sub
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
sub x0 x1 = P.run P.aTensor (O.sub `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
subWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
subWith x0 x1 o = P.run P.aTensor (O.subWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
subScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
subScalar x0 x1 = P.run P.aTensor (O.subScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
subScalarWith
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
subScalarWith x0 x1 o = P.run P.aTensor (O.subScalarWith `P.tensor` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
subtract'
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
subtract' x0 x1 = P.run P.aTensor (O.subtract `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
subtractWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
subtractWith x0 x1 o = P.run P.aTensor (O.subtractWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
subtractScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
subtractScalar x0 x1 = P.run P.aTensor (O.subtractScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
subtractScalarWith
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
subtractScalarWith x0 x1 o = P.run P.aTensor (O.subtractScalarWith `P.tensor` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
sum'
  :: Tensor -- ^ self
  -> Tensor
sum' x0 = P.run P.aTensor (O.sum `P.tensor` x0)

-- |
-- > aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
sumWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype]]
  -> Tensor
sumWith x0 o = P.run P.aTensor (O.sumWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
sumDimIntlist
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor
sumDimIntlist x0 x1 = P.run P.aTensor (O.sumDimIntlist `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
sumDimIntlistWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
sumDimIntlistWith x0 x1 o = P.run P.aTensor (O.sumDimIntlistWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor
sumToSize
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Tensor
sumToSize x0 x1 = P.run P.aTensor (O.sumToSize `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
svd
  :: Tensor -- ^ self
  -> (Tensor, Tensor, Tensor)
svd x0 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.svd `P.tensor` x0)

-- |
-- > aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
svdWith
  :: Tensor -- ^ self
  -> [Option '["some" ::: Bool, "computeUv" ::: Bool]]
  -> (Tensor, Tensor, Tensor)
svdWith x0 o = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.svdWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)
swapaxes
  :: Tensor -- ^ self
  -> Int -- ^ axis0
  -> Int -- ^ axis1
  -> Tensor
swapaxes x0 x1 x2 = P.run P.aTensor (O.swapaxes `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
swapdims
  :: Tensor -- ^ self
  -> Int -- ^ dim0
  -> Int -- ^ dim1
  -> Tensor
swapdims x0 x1 x2 = P.run P.aTensor (O.swapdims `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::t(Tensor(a) self) -> Tensor(a)
t
  :: Tensor -- ^ self
  -> Tensor
t x0 = P.run P.aTensor (O.t `P.tensor` x0)

-- |
-- > aten::t_copy(Tensor self) -> Tensor
tCopy
  :: Tensor -- ^ self
  -> Tensor
tCopy x0 = P.run P.aTensor (O.tCopy `P.tensor` x0)

-- |
-- > aten::take(Tensor self, Tensor index) -> Tensor
take'
  :: Tensor -- ^ self
  -> Tensor -- ^ index
  -> Tensor
take' x0 x1 = P.run P.aTensor (O.take `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
takeAlongDim
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> Tensor
takeAlongDim x0 x1 = P.run P.aTensor (O.takeAlongDim `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
takeAlongDimWith
  :: Tensor -- ^ self
  -> Tensor -- ^ indices
  -> [Option '["dim" ::: Int]]
  -> Tensor
takeAlongDimWith x0 x1 o = P.run P.aTensor (O.takeAlongDimWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::tanh_backward(Tensor grad_output, Tensor output) -> Tensor
tanhBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Tensor
tanhBackward x0 x1 = P.run P.aTensor (O.tanhBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]
tensorSplit
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> [Tensor]
tensorSplit x0 x1 = P.run (\r0 -> P.someTensors r0) (O.tensorSplit `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]
tensorSplitWith
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
tensorSplitWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.tensorSplitWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]
tensorSplitIndices
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> [Tensor]
tensorSplitIndices x0 x1 = P.run (\r0 -> P.someTensors r0) (O.tensorSplitIndices `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]
tensorSplitIndicesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
tensorSplitIndicesWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.tensorSplitIndicesWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
tensorSplitTensorIndicesOrSections
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor_indices_or_sections
  -> [Tensor]
tensorSplitTensorIndicesOrSections x0 x1 = P.run (\r0 -> P.someTensors r0) (O.tensorSplitTensorIndicesOrSections `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
tensorSplitTensorIndicesOrSectionsWith
  :: Tensor -- ^ self
  -> Tensor -- ^ tensor_indices_or_sections
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
tensorSplitTensorIndicesOrSectionsWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.tensorSplitTensorIndicesOrSectionsWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
tensordot
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Int] -- ^ dims_self
  -> [Int] -- ^ dims_other
  -> Tensor
tensordot x0 x1 x2 x3 = P.run P.aTensor (O.tensordot `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor
thnnConv2d
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> Tensor
thnnConv2d x0 x1 x2 = P.run P.aTensor (O.thnnConv2d `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor
thnnConv2dWith
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> [Int] -- ^ kernel_size
  -> [Option '["bias" ::: Tensor, "stride" ::: [Int], "padding" ::: [Int]]]
  -> Tensor
thnnConv2dWith x0 x1 x2 o = P.run P.aTensor (O.thnnConv2dWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
threshold
  :: (Number n1, Number n2)
  => Tensor -- ^ self
  -> n1 -- ^ threshold
  -> n2 -- ^ value
  -> Tensor
threshold x0 x1 x2 = P.run P.aTensor (O.threshold `P.tensor` x0 `P.number` x1 `P.number` x2)

-- |
-- > aten::threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor
thresholdBackward
  :: Number n2
  => Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> n2 -- ^ threshold
  -> Tensor
thresholdBackward x0 x1 x2 = P.run P.aTensor (O.thresholdBackward `P.tensor` x0 `P.tensor` x1 `P.number` x2)

-- |
-- > aten::tile(Tensor self, SymInt[] dims) -> Tensor
tile
  :: Tensor -- ^ self
  -> [Int] -- ^ dims
  -> Tensor
tile x0 x1 = P.run P.aTensor (O.tile `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
to
  :: Tensor -- ^ self
  -> Tensor
to x0 = P.run P.aTensor (O.to `P.tensor` x0)

-- |
-- > aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "nonBlocking" ::: Bool, "copy" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> Tensor
toWith x0 o = P.run P.aTensor (O.toWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor
toDense
  :: Tensor -- ^ self
  -> Tensor
toDense x0 = P.run P.aTensor (O.toDense `P.tensor` x0)

-- |
-- > aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor
toDenseWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "maskedGrad" ::: Bool]]
  -> Tensor
toDenseWith x0 o = P.run P.aTensor (O.toDenseWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor
toDenseBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> Tensor
toDenseBackward x0 x1 = P.run P.aTensor (O.toDenseBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor
toDenseBackwardWith
  :: Tensor -- ^ grad
  -> Tensor -- ^ input
  -> [Option '["maskedGrad" ::: Bool]]
  -> Tensor
toDenseBackwardWith x0 x1 o = P.run P.aTensor (O.toDenseBackwardWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toDevice
  :: Tensor -- ^ self
  -> Device -- ^ device
  -> Dtype -- ^ dtype
  -> Tensor
toDevice x0 x1 x2 = P.run P.aTensor (O.toDevice `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toDeviceWith
  :: Tensor -- ^ self
  -> Device -- ^ device
  -> Dtype -- ^ dtype
  -> [Option '["nonBlocking" ::: Bool, "copy" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> Tensor
toDeviceWith x0 x1 x2 o = P.run P.aTensor (O.toDeviceWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toDtype
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> Tensor
toDtype x0 x1 = P.run P.aTensor (O.toDtype `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toDtypeWith
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> [Option '["nonBlocking" ::: Bool, "copy" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> Tensor
toDtypeWith x0 x1 o = P.run P.aTensor (O.toDtypeWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toOther
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
toOther x0 x1 = P.run P.aTensor (O.toOther `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
toOtherWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["nonBlocking" ::: Bool, "copy" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> Tensor
toOtherWith x0 x1 o = P.run P.aTensor (O.toOtherWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor
toPaddedTensor
  :: Tensor -- ^ self
  -> Double -- ^ padding
  -> Tensor
toPaddedTensor x0 x1 = P.run P.aTensor (O.toPaddedTensor `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor
toPaddedTensorWith
  :: Tensor -- ^ self
  -> Double -- ^ padding
  -> [Option '["outputSize" ::: [Int]]]
  -> Tensor
toPaddedTensorWith x0 x1 o = P.run P.aTensor (O.toPaddedTensorWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor
toSparse
  :: Tensor -- ^ self
  -> Tensor
toSparse x0 = P.run P.aTensor (O.toSparse `P.tensor` x0)

-- |
-- > aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor
toSparseWith
  :: Tensor -- ^ self
  -> [Option '["layout" ::: Layout, "blocksize" ::: [Int], "denseDim" ::: Int]]
  -> Tensor
toSparseWith x0 o = P.run P.aTensor (O.toSparseWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
toSparseBsc
  :: Tensor -- ^ self
  -> [Int] -- ^ blocksize
  -> Tensor
toSparseBsc x0 x1 = P.run P.aTensor (O.toSparseBsc `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
toSparseBscWith
  :: Tensor -- ^ self
  -> [Int] -- ^ blocksize
  -> [Option '["denseDim" ::: Int]]
  -> Tensor
toSparseBscWith x0 x1 o = P.run P.aTensor (O.toSparseBscWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
toSparseBsr
  :: Tensor -- ^ self
  -> [Int] -- ^ blocksize
  -> Tensor
toSparseBsr x0 x1 = P.run P.aTensor (O.toSparseBsr `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
toSparseBsrWith
  :: Tensor -- ^ self
  -> [Int] -- ^ blocksize
  -> [Option '["denseDim" ::: Int]]
  -> Tensor
toSparseBsrWith x0 x1 o = P.run P.aTensor (O.toSparseBsrWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor
toSparseCsc
  :: Tensor -- ^ self
  -> Tensor
toSparseCsc x0 = P.run P.aTensor (O.toSparseCsc `P.tensor` x0)

-- |
-- > aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor
toSparseCscWith
  :: Tensor -- ^ self
  -> [Option '["denseDim" ::: Int]]
  -> Tensor
toSparseCscWith x0 o = P.run P.aTensor (O.toSparseCscWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
toSparseCsr
  :: Tensor -- ^ self
  -> Tensor
toSparseCsr x0 = P.run P.aTensor (O.toSparseCsr `P.tensor` x0)

-- |
-- > aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
toSparseCsrWith
  :: Tensor -- ^ self
  -> [Option '["denseDim" ::: Int]]
  -> Tensor
toSparseCsrWith x0 o = P.run P.aTensor (O.toSparseCsrWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor
toSparseSparseDim
  :: Tensor -- ^ self
  -> Int -- ^ sparse_dim
  -> Tensor
toSparseSparseDim x0 x1 = P.run P.aTensor (O.toSparseSparseDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
topk
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> (Tensor, Tensor)
topk x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.topk `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
topkWith
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> [Option '["dim" ::: Int, "largest" ::: Bool, "sorted" ::: Bool]]
  -> (Tensor, Tensor)
topkWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.topkWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::trace(Tensor self) -> Tensor
trace
  :: Tensor -- ^ self
  -> Tensor
trace x0 = P.run P.aTensor (O.trace `P.tensor` x0)

-- |
-- > aten::trace_backward(Tensor grad, SymInt[] sizes) -> Tensor
traceBackward
  :: Tensor -- ^ grad
  -> [Int] -- ^ sizes
  -> Tensor
traceBackward x0 x1 = P.run P.aTensor (O.traceBackward `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
transpose
  :: Tensor -- ^ self
  -> Int -- ^ dim0
  -> Int -- ^ dim1
  -> Tensor
transpose x0 x1 x2 = P.run P.aTensor (O.transpose `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor
transposeCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim0
  -> Int -- ^ dim1
  -> Tensor
transposeCopy x0 x1 x2 = P.run P.aTensor (O.transposeCopy `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
trapezoid
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> Tensor
trapezoid x0 x1 = P.run P.aTensor (O.trapezoid `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
trapezoidWith
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> [Option '["dim" ::: Int]]
  -> Tensor
trapezoidWith x0 x1 o = P.run P.aTensor (O.trapezoidWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
trapezoidDx
  :: Tensor -- ^ y
  -> Tensor
trapezoidDx x0 = P.run P.aTensor (O.trapezoidDx `P.tensor` x0)

-- |
-- > aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
trapezoidDxWith
  :: Tensor -- ^ y
  -> [Option '["dx" ::: Scalar, "dim" ::: Int]]
  -> Tensor
trapezoidDxWith x0 o = P.run P.aTensor (O.trapezoidDxWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
trapz
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> Tensor
trapz x0 x1 = P.run P.aTensor (O.trapz `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
trapzWith
  :: Tensor -- ^ y
  -> Tensor -- ^ x
  -> [Option '["dim" ::: Int]]
  -> Tensor
trapzWith x0 x1 o = P.run P.aTensor (O.trapzWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor
trapzDx
  :: Tensor -- ^ y
  -> Tensor
trapzDx x0 = P.run P.aTensor (O.trapzDx `P.tensor` x0)

-- |
-- > aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor
trapzDxWith
  :: Tensor -- ^ y
  -> [Option '["dx" ::: Double, "dim" ::: Int]]
  -> Tensor
trapzDxWith x0 o = P.run P.aTensor (O.trapzDxWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
triangularSolve
  :: Tensor -- ^ self
  -> Tensor -- ^ A
  -> (Tensor, Tensor)
triangularSolve x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.triangularSolve `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
triangularSolveWith
  :: Tensor -- ^ self
  -> Tensor -- ^ A
  -> [Option '["upper" ::: Bool, "transpose" ::: Bool, "unitriangular" ::: Bool]]
  -> (Tensor, Tensor)
triangularSolveWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.triangularSolveWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::tril(Tensor self, SymInt diagonal=0) -> Tensor
tril
  :: Tensor -- ^ self
  -> Tensor
tril x0 = P.run P.aTensor (O.tril `P.tensor` x0)

-- |
-- > aten::tril(Tensor self, SymInt diagonal=0) -> Tensor
trilWith
  :: Tensor -- ^ self
  -> [Option '["diagonal" ::: Int]]
  -> Tensor
trilWith x0 o = P.run P.aTensor (O.trilWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
trilIndices
  :: Int -- ^ row
  -> Int -- ^ col
  -> Tensor
trilIndices x0 x1 = P.run P.aTensor (O.trilIndices `P.plain` x0 `P.plain` x1)

-- |
-- > aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
trilIndicesWith
  :: Int -- ^ row
  -> Int -- ^ col
  -> [Option '["offset" ::: Int, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
trilIndicesWith x0 x1 o = P.run P.aTensor (O.trilIndicesWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor
tripletMarginLoss
  :: Tensor -- ^ anchor
  -> Tensor -- ^ positive
  -> Tensor -- ^ negative
  -> Tensor
tripletMarginLoss x0 x1 x2 = P.run P.aTensor (O.tripletMarginLoss `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor
tripletMarginLossWith
  :: Tensor -- ^ anchor
  -> Tensor -- ^ positive
  -> Tensor -- ^ negative
  -> [Option '["margin" ::: Double, "p" ::: Double, "eps" ::: Double, "swap" ::: Bool, "reduction" ::: Reduction]]
  -> Tensor
tripletMarginLossWith x0 x1 x2 o = P.run P.aTensor (O.tripletMarginLossWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::triu(Tensor self, SymInt diagonal=0) -> Tensor
triu
  :: Tensor -- ^ self
  -> Tensor
triu x0 = P.run P.aTensor (O.triu `P.tensor` x0)

-- |
-- > aten::triu(Tensor self, SymInt diagonal=0) -> Tensor
triuWith
  :: Tensor -- ^ self
  -> [Option '["diagonal" ::: Int]]
  -> Tensor
triuWith x0 o = P.run P.aTensor (O.triuWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
triuIndices
  :: Int -- ^ row
  -> Int -- ^ col
  -> Tensor
triuIndices x0 x1 = P.run P.aTensor (O.triuIndices `P.plain` x0 `P.plain` x1)

-- |
-- > aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
triuIndicesWith
  :: Int -- ^ row
  -> Int -- ^ col
  -> [Option '["offset" ::: Int, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
triuIndicesWith x0 x1 o = P.run P.aTensor (O.triuIndicesWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::true_divide.Tensor(Tensor self, Tensor other) -> Tensor
trueDivide
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
trueDivide x0 x1 = P.run P.aTensor (O.trueDivide `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::true_divide.Scalar(Tensor self, Scalar other) -> Tensor
trueDivideScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
trueDivideScalar x0 x1 = P.run P.aTensor (O.trueDivideScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::trunc(Tensor self) -> Tensor
trunc
  :: Tensor -- ^ self
  -> Tensor
trunc x0 = P.run P.aTensor (O.trunc `P.tensor` x0)

-- |
-- > aten::type_as(Tensor self, Tensor other) -> Tensor
typeAs
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
typeAs x0 x1 = P.run P.aTensor (O.typeAs `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
unbind
  :: Tensor -- ^ self
  -> [Tensor]
unbind x0 = P.run (\r0 -> P.someTensors r0) (O.unbind `P.tensor` x0)

-- |
-- > aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
unbindWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
unbindWith x0 o = P.run (\r0 -> P.someTensors r0) (O.unbindWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]
unbindCopy
  :: Tensor -- ^ self
  -> [Tensor]
unbindCopy x0 = P.run (\r0 -> P.someTensors r0) (O.unbindCopy `P.tensor` x0)

-- |
-- > aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]
unbindCopyWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
unbindCopyWith x0 o = P.run (\r0 -> P.someTensors r0) (O.unbindCopyWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)
unflatten
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Int] -- ^ sizes
  -> Tensor
unflatten x0 x1 x2 = P.run P.aTensor (O.unflatten `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]
unflattenDenseTensors
  :: Tensor -- ^ flat
  -> [Tensor] -- ^ tensors
  -> [Tensor]
unflattenDenseTensors x0 x1 = P.run (\r0 -> P.someTensors r0) (O.unflattenDenseTensors `P.tensor` x0 `P.tensors` x1)

-- |
-- > aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
unfold
  :: Tensor -- ^ self
  -> Int -- ^ dimension
  -> Int -- ^ size
  -> Int -- ^ step
  -> Tensor
unfold x0 x1 x2 x3 = P.run P.aTensor (O.unfold `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor
unfoldBackward
  :: Tensor -- ^ grad_in
  -> [Int] -- ^ input_sizes
  -> Int -- ^ dim
  -> Int -- ^ size
  -> Int -- ^ step
  -> Tensor
unfoldBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.unfoldBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor
unfoldCopy
  :: Tensor -- ^ self
  -> Int -- ^ dimension
  -> Int -- ^ size
  -> Int -- ^ step
  -> Tensor
unfoldCopy x0 x1 x2 x3 = P.run P.aTensor (O.unfoldCopy `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)
uniqueConsecutive
  :: Tensor -- ^ self
  -> (Tensor, Tensor, Tensor)
uniqueConsecutive x0 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.uniqueConsecutive `P.tensor` x0)

-- |
-- > aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)
uniqueConsecutiveWith
  :: Tensor -- ^ self
  -> [Option '["returnInverse" ::: Bool, "returnCounts" ::: Bool, "dim" ::: Int]]
  -> (Tensor, Tensor, Tensor)
uniqueConsecutiveWith x0 o = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.uniqueConsecutiveWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
uniqueDim
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> (Tensor, Tensor, Tensor)
uniqueDim x0 x1 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.uniqueDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
uniqueDimWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["sorted" ::: Bool, "returnInverse" ::: Bool, "returnCounts" ::: Bool]]
  -> (Tensor, Tensor, Tensor)
uniqueDimWith x0 x1 o = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.uniqueDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
uniqueDimConsecutive
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> (Tensor, Tensor, Tensor)
uniqueDimConsecutive x0 x1 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.uniqueDimConsecutive `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
uniqueDimConsecutiveWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["returnInverse" ::: Bool, "returnCounts" ::: Bool]]
  -> (Tensor, Tensor, Tensor)
uniqueDimConsecutiveWith x0 x1 o = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.uniqueDimConsecutiveWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
unsafeChunk
  :: Tensor -- ^ self
  -> Int -- ^ chunks
  -> [Tensor]
unsafeChunk x0 x1 = P.run (\r0 -> P.someTensors r0) (O.unsafeChunk `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
unsafeChunkWith
  :: Tensor -- ^ self
  -> Int -- ^ chunks
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
unsafeChunkWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.unsafeChunkWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
unsafeSplit
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Tensor]
unsafeSplit x0 x1 = P.run (\r0 -> P.someTensors r0) (O.unsafeSplit `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
unsafeSplitWith
  :: Tensor -- ^ self
  -> Int -- ^ split_size
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
unsafeSplitWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.unsafeSplitWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
unsafeSplitWithSizes
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Tensor]
unsafeSplitWithSizes x0 x1 = P.run (\r0 -> P.someTensors r0) (O.unsafeSplitWithSizes `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
unsafeSplitWithSizesWith
  :: Tensor -- ^ self
  -> [Int] -- ^ split_sizes
  -> [Option '["dim" ::: Int]]
  -> [Tensor]
unsafeSplitWithSizesWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.unsafeSplitWithSizesWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
unsqueeze
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
unsqueeze x0 x1 = P.run P.aTensor (O.unsqueeze `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::unsqueeze_copy(Tensor self, int dim) -> Tensor
unsqueezeCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
unsqueezeCopy x0 x1 = P.run P.aTensor (O.unsqueezeCopy `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBicubic2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor
upsampleBicubic2d x0 x1 x2 = P.run P.aTensor (O.upsampleBicubic2d `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBicubic2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleBicubic2dWith x0 x1 x2 o = P.run P.aTensor (O.upsampleBicubic2dWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBicubic2dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor
upsampleBicubic2dBackward x0 x1 x2 x3 = P.run P.aTensor (O.upsampleBicubic2dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBicubic2dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleBicubic2dBackwardWith x0 x1 x2 x3 o = P.run P.aTensor (O.upsampleBicubic2dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
upsampleBicubic2dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
upsampleBicubic2dVec x0 x1 x2 x3 = P.run P.aTensor (O.upsampleBicubic2dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBilinear2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor
upsampleBilinear2d x0 x1 x2 = P.run P.aTensor (O.upsampleBilinear2d `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBilinear2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleBilinear2dWith x0 x1 x2 o = P.run P.aTensor (O.upsampleBilinear2dWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBilinear2dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor
upsampleBilinear2dBackward x0 x1 x2 x3 = P.run P.aTensor (O.upsampleBilinear2dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleBilinear2dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleBilinear2dBackwardWith x0 x1 x2 x3 o = P.run P.aTensor (O.upsampleBilinear2dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
upsampleBilinear2dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
upsampleBilinear2dVec x0 x1 x2 x3 = P.run P.aTensor (O.upsampleBilinear2dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor
upsampleLinear1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor
upsampleLinear1d x0 x1 x2 = P.run P.aTensor (O.upsampleLinear1d `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor
upsampleLinear1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scales" ::: Double]]
  -> Tensor
upsampleLinear1dWith x0 x1 x2 o = P.run P.aTensor (O.upsampleLinear1dWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor
upsampleLinear1dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor
upsampleLinear1dBackward x0 x1 x2 x3 = P.run P.aTensor (O.upsampleLinear1dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor
upsampleLinear1dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scales" ::: Double]]
  -> Tensor
upsampleLinear1dBackwardWith x0 x1 x2 x3 o = P.run P.aTensor (O.upsampleLinear1dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
upsampleLinear1dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
upsampleLinear1dVec x0 x1 x2 x3 = P.run P.aTensor (O.upsampleLinear1dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
upsampleNearest1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor
upsampleNearest1d x0 x1 = P.run P.aTensor (O.upsampleNearest1d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
upsampleNearest1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scales" ::: Double]]
  -> Tensor
upsampleNearest1dWith x0 x1 o = P.run P.aTensor (O.upsampleNearest1dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
upsampleNearest1dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor
upsampleNearest1dBackward x0 x1 x2 = P.run P.aTensor (O.upsampleNearest1dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
upsampleNearest1dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scales" ::: Double]]
  -> Tensor
upsampleNearest1dBackwardWith x0 x1 x2 o = P.run P.aTensor (O.upsampleNearest1dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
upsampleNearest1dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
upsampleNearest1dVec x0 x1 x2 = P.run P.aTensor (O.upsampleNearest1dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor
upsampleNearest2d x0 x1 = P.run P.aTensor (O.upsampleNearest2d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleNearest2dWith x0 x1 o = P.run P.aTensor (O.upsampleNearest2dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest2dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor
upsampleNearest2dBackward x0 x1 x2 = P.run P.aTensor (O.upsampleNearest2dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest2dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleNearest2dBackwardWith x0 x1 x2 o = P.run P.aTensor (O.upsampleNearest2dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
upsampleNearest2dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
upsampleNearest2dVec x0 x1 x2 = P.run P.aTensor (O.upsampleNearest2dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor
upsampleNearest3d x0 x1 = P.run P.aTensor (O.upsampleNearest3d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleNearest3dWith x0 x1 o = P.run P.aTensor (O.upsampleNearest3dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest3dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor
upsampleNearest3dBackward x0 x1 x2 = P.run P.aTensor (O.upsampleNearest3dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleNearest3dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleNearest3dBackwardWith x0 x1 x2 o = P.run P.aTensor (O.upsampleNearest3dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
upsampleNearest3dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
upsampleNearest3dVec x0 x1 x2 = P.run P.aTensor (O.upsampleNearest3dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleTrilinear3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor
upsampleTrilinear3d x0 x1 x2 = P.run P.aTensor (O.upsampleTrilinear3d `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleTrilinear3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleTrilinear3dWith x0 x1 x2 o = P.run P.aTensor (O.upsampleTrilinear3dWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleTrilinear3dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor
upsampleTrilinear3dBackward x0 x1 x2 x3 = P.run P.aTensor (O.upsampleTrilinear3dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
upsampleTrilinear3dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
upsampleTrilinear3dBackwardWith x0 x1 x2 x3 o = P.run P.aTensor (O.upsampleTrilinear3dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
upsampleTrilinear3dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
upsampleTrilinear3dVec x0 x1 x2 x3 = P.run P.aTensor (O.upsampleTrilinear3dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor
valueSelectingReductionBackward
  :: Tensor -- ^ grad
  -> Int -- ^ dim
  -> Tensor -- ^ indices
  -> [Int] -- ^ sizes
  -> Bool -- ^ keepdim
  -> Tensor
valueSelectingReductionBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.valueSelectingReductionBackward `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::values(Tensor(a) self) -> Tensor(a)
values
  :: Tensor -- ^ self
  -> Tensor
values x0 = P.run P.aTensor (O.values `P.tensor` x0)

-- |
-- > aten::values_copy(Tensor self) -> Tensor
valuesCopy
  :: Tensor -- ^ self
  -> Tensor
valuesCopy x0 = P.run P.aTensor (O.valuesCopy `P.tensor` x0)

-- |
-- > aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
vander
  :: Tensor -- ^ x
  -> Tensor
vander x0 = P.run P.aTensor (O.vander `P.tensor` x0)

-- |
-- > aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
vanderWith
  :: Tensor -- ^ x
  -> [Option '["n" ::: Int, "increasing" ::: Bool]]
  -> Tensor
vanderWith x0 o = P.run P.aTensor (O.vanderWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::var(Tensor self, bool unbiased=True) -> Tensor
var
  :: Tensor -- ^ self
  -> Tensor
var x0 = P.run P.aTensor (O.var `P.tensor` x0)

-- |
-- > aten::var(Tensor self, bool unbiased=True) -> Tensor
varWith
  :: Tensor -- ^ self
  -> [Option '["unbiased" ::: Bool]]
  -> Tensor
varWith x0 o = P.run P.aTensor (O.varWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
varCorrection
  :: Tensor -- ^ self
  -> Tensor
varCorrection x0 = P.run P.aTensor (O.varCorrection `P.tensor` x0)

-- |
-- > aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
varCorrectionWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> Tensor
varCorrectionWith x0 o = P.run P.aTensor (O.varCorrectionWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
varDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> Tensor
varDim x0 x1 = P.run P.aTensor (O.varDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
varDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> Tensor
varDimWith x0 x1 o = P.run P.aTensor (O.varDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
varMean
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
varMean x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.varMean `P.tensor` x0)

-- |
-- > aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
varMeanWith
  :: Tensor -- ^ self
  -> [Option '["unbiased" ::: Bool]]
  -> (Tensor, Tensor)
varMeanWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.varMeanWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
varMeanCorrection
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
varMeanCorrection x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.varMeanCorrection `P.tensor` x0)

-- |
-- > aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
varMeanCorrectionWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "correction" ::: Scalar, "keepdim" ::: Bool]]
  -> (Tensor, Tensor)
varMeanCorrectionWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.varMeanCorrectionWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
varMeanDim
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> (Tensor, Tensor)
varMeanDim x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.varMeanDim `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
varMeanDimWith
  :: Tensor -- ^ self
  -> Maybe [Int] -- ^ dim
  -> [Option '["unbiased" ::: Bool, "keepdim" ::: Bool]]
  -> (Tensor, Tensor)
varMeanDimWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.varMeanDimWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::vdot(Tensor self, Tensor other) -> Tensor
vdot
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
vdot x0 x1 = P.run P.aTensor (O.vdot `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)
view
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Tensor
view x0 x1 = P.run P.aTensor (O.view `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a)
viewAs
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
viewAs x0 x1 = P.run P.aTensor (O.viewAs `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::view_as_complex(Tensor(a) self) -> Tensor(a)
viewAsComplex
  :: Tensor -- ^ self
  -> Tensor
viewAsComplex x0 = P.run P.aTensor (O.viewAsComplex `P.tensor` x0)

-- |
-- > aten::view_as_complex_copy(Tensor self) -> Tensor
viewAsComplexCopy
  :: Tensor -- ^ self
  -> Tensor
viewAsComplexCopy x0 = P.run P.aTensor (O.viewAsComplexCopy `P.tensor` x0)

-- |
-- > aten::view_as_real(Tensor(a) self) -> Tensor(a)
viewAsReal
  :: Tensor -- ^ self
  -> Tensor
viewAsReal x0 = P.run P.aTensor (O.viewAsReal `P.tensor` x0)

-- |
-- > aten::view_as_real_copy(Tensor self) -> Tensor
viewAsRealCopy
  :: Tensor -- ^ self
  -> Tensor
viewAsRealCopy x0 = P.run P.aTensor (O.viewAsRealCopy `P.tensor` x0)

-- |
-- > aten::view_copy(Tensor self, SymInt[] size) -> Tensor
viewCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> Tensor
viewCopy x0 x1 = P.run P.aTensor (O.viewCopy `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor
viewCopyDtype
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> Tensor
viewCopyDtype x0 x1 = P.run P.aTensor (O.viewCopyDtype `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
viewDtype
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> Tensor
viewDtype x0 x1 = P.run P.aTensor (O.viewDtype `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
vsplit
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> [Tensor]
vsplit x0 x1 = P.run (\r0 -> P.someTensors r0) (O.vsplit `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
vsplitArray
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> [Tensor]
vsplitArray x0 x1 = P.run (\r0 -> P.someTensors r0) (O.vsplitArray `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::vstack(Tensor[] tensors) -> Tensor
vstack
  :: [Tensor] -- ^ tensors
  -> Tensor
vstack x0 = P.run P.aTensor (O.vstack `P.tensors` x0)

-- |
-- > aten::where(Tensor condition) -> Tensor[]
where'
  :: Tensor -- ^ condition
  -> [Tensor]
where' x0 = P.run (\r0 -> P.someTensors r0) (O.where' `P.tensor` x0)

-- |
-- > aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor
whereScalar
  :: (Number n1, Number n2)
  => Tensor -- ^ condition
  -> n1 -- ^ self
  -> n2 -- ^ other
  -> Tensor
whereScalar x0 x1 x2 = P.run P.aTensor (O.whereScalar `P.tensor` x0 `P.number` x1 `P.number` x2)

-- |
-- > aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor
whereScalarother
  :: Number n2
  => Tensor -- ^ condition
  -> Tensor -- ^ self
  -> n2 -- ^ other
  -> Tensor
whereScalarother x0 x1 x2 = P.run P.aTensor (O.whereScalarother `P.tensor` x0 `P.tensor` x1 `P.number` x2)

-- |
-- > aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor
whereScalarself
  :: Number n1
  => Tensor -- ^ condition
  -> n1 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
whereScalarself x0 x1 x2 = P.run P.aTensor (O.whereScalarself `P.tensor` x0 `P.number` x1 `P.tensor` x2)

-- |
-- > aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor
whereSelf
  :: Tensor -- ^ condition
  -> Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
whereSelf x0 x1 x2 = P.run P.aTensor (O.whereSelf `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::xlogy.Tensor(Tensor self, Tensor other) -> Tensor
xlogy
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
xlogy x0 x1 = P.run P.aTensor (O.xlogy `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor
xlogyScalarOther
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
xlogyScalarOther x0 x1 = P.run P.aTensor (O.xlogyScalarOther `P.tensor` x0 `P.number` x1)

-- |
-- > aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor
xlogyScalarSelf
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ other
  -> Tensor
xlogyScalarSelf x0 x1 = P.run P.aTensor (O.xlogyScalarSelf `P.number` x0 `P.tensor` x1)

-- |
-- > aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
zeros
  :: [Int] -- ^ size
  -> Tensor
zeros x0 = P.run P.aTensor (O.zeros `P.plain` x0)

-- |
-- > aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
zerosWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
zerosWith x0 o = P.run P.aTensor (O.zerosWith `P.plain` x0 `P.options` o)

-- |
-- > aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
zerosLike
  :: Tensor -- ^ self
  -> Tensor
zerosLike x0 = P.run P.aTensor (O.zerosLike `P.tensor` x0)

-- |
-- > aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
zerosLikeWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> Tensor
zerosLikeWith x0 o = P.run P.aTensor (O.zerosLikeWith `P.tensor` x0 `P.options` o)
