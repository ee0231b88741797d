-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Ops.
module Atg.Generated.OpsPR where

import qualified Atg.Call as C
import Atg.Generated.RawOps
import Atg.Internal.OperatorTypes
import qualified Atg.Internal.Option as O

-- |
-- > aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor
pad
  :: Tensor -- ^ self
  -> [Int] -- ^ pad
  -> IO Tensor
pad x0 x1 = padWith x0 x1 []

-- |
-- > aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor
padWith
  :: Tensor -- ^ self
  -> [Int] -- ^ pad
  -> [Option '["mode" ::: String, "value" ::: Double]]
  -> IO Tensor
padWith x0 x1 o = C.run (C.returns C.aTensor atg_pad `C.handle` x0 `C.ints` x1 `C.maybeString` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

-- |
-- > aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor
padSequence
  :: [Tensor] -- ^ sequences
  -> IO Tensor
padSequence x0 = padSequenceWith x0 []

-- |
-- > aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor
padSequenceWith
  :: [Tensor] -- ^ sequences
  -> [Option '["batchFirst" ::: Bool, "paddingValue" ::: Double, "paddingSide" ::: String]]
  -> IO Tensor
padSequenceWith x0 o = C.run (C.returns C.aTensor atg_pad_sequence `C.handles` x0 `C.bool` (O.atOr False 0 o) `C.value` (O.atOr 0.0 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor
pairwiseDistance
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> IO Tensor
pairwiseDistance x0 x1 = pairwiseDistanceWith x0 x1 []

-- |
-- > aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor
pairwiseDistanceWith
  :: Tensor -- ^ x1
  -> Tensor -- ^ x2
  -> [Option '["p" ::: Double, "eps" ::: Double, "keepdim" ::: Bool]]
  -> IO Tensor
pairwiseDistanceWith x0 x1 o = C.run (C.returns C.aTensor atg_pairwise_distance `C.handle` x0 `C.handle` x1 `C.value` (O.atOr 2.0 0 o) `C.value` (O.atOr 1e-06 1 o) `C.bool` (O.atOr False 2 o))

-- |
-- > aten::pdist(Tensor self, float p=2) -> Tensor
pdist
  :: Tensor -- ^ self
  -> IO Tensor
pdist x0 = pdistWith x0 []

-- |
-- > aten::pdist(Tensor self, float p=2) -> Tensor
pdistWith
  :: Tensor -- ^ self
  -> [Option '["p" ::: Double]]
  -> IO Tensor
pdistWith x0 o = C.run (C.returns C.aTensor atg_pdist `C.handle` x0 `C.value` (O.atOr 2.0 0 o))

-- |
-- > aten::permute(Tensor(a) self, int[] dims) -> Tensor(a)
permute
  :: Tensor -- ^ self
  -> [Int] -- ^ dims
  -> IO Tensor
permute x0 x1 = C.run (C.returns C.aTensor atg_permute `C.handle` x0 `C.ints` x1)

-- |
-- > aten::permute_copy(Tensor self, int[] dims) -> Tensor
permuteCopy
  :: Tensor -- ^ self
  -> [Int] -- ^ dims
  -> IO Tensor
permuteCopy x0 x1 = C.run (C.returns C.aTensor atg_permute_copy `C.handle` x0 `C.ints` x1)

-- |
-- > aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)
pinMemory
  :: Tensor -- ^ self
  -> IO Tensor
pinMemory x0 = pinMemoryWith x0 []

-- |
-- > aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)
pinMemoryWith
  :: Tensor -- ^ self
  -> [Option '["device" ::: Device]]
  -> IO Tensor
pinMemoryWith x0 o = C.run (C.returns C.aTensor atg_pin_memory `C.handle` x0 `C.maybeDevice` (O.at 0 o))

-- |
-- > aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor
pinverse
  :: Tensor -- ^ self
  -> IO Tensor
pinverse x0 = pinverseWith x0 []

-- |
-- > aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor
pinverseWith
  :: Tensor -- ^ self
  -> [Option '["rcond" ::: Double]]
  -> IO Tensor
pinverseWith x0 o = C.run (C.returns C.aTensor atg_pinverse `C.handle` x0 `C.value` (O.atOr 1e-15 0 o))

-- |
-- > aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
pixelShuffle
  :: Tensor -- ^ self
  -> Int -- ^ upscale_factor
  -> IO Tensor
pixelShuffle x0 x1 = C.run (C.returns C.aTensor atg_pixel_shuffle `C.handle` x0 `C.int` x1)

-- |
-- > aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
pixelUnshuffle
  :: Tensor -- ^ self
  -> Int -- ^ downscale_factor
  -> IO Tensor
pixelUnshuffle x0 x1 = C.run (C.returns C.aTensor atg_pixel_unshuffle `C.handle` x0 `C.int` x1)

-- |
-- > aten::poisson(Tensor self, Generator? generator=None) -> Tensor
poisson
  :: Tensor -- ^ self
  -> IO Tensor
poisson x0 = poissonWith x0 []

-- |
-- > aten::poisson(Tensor self, Generator? generator=None) -> Tensor
poissonWith
  :: Tensor -- ^ self
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
poissonWith x0 o = C.run (C.returns C.aTensor atg_poisson `C.handle` x0 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor
poissonNllLoss
  :: Tensor -- ^ input
  -> Tensor -- ^ target
  -> Bool -- ^ log_input
  -> Bool -- ^ full
  -> Double -- ^ eps
  -> Reduction -- ^ reduction
  -> IO Tensor
poissonNllLoss x0 x1 x2 x3 x4 x5 = C.run (C.returns C.aTensor atg_poisson_nll_loss `C.handle` x0 `C.handle` x1 `C.bool` x2 `C.bool` x3 `C.value` x4 `C.reduction` x5)

-- |
-- > aten::polar(Tensor abs, Tensor angle) -> Tensor
polar
  :: Tensor -- ^ abs
  -> Tensor -- ^ angle
  -> IO Tensor
polar x0 x1 = C.binary atg_polar x0 x1

-- |
-- > aten::polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)
polarOut
  :: Tensor -- ^ abs
  -> Tensor -- ^ angle
  -> Tensor -- ^ out
  -> IO Tensor
polarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_polar_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::polygamma(int n, Tensor self) -> Tensor
polygamma
  :: Int -- ^ n
  -> Tensor -- ^ self
  -> IO Tensor
polygamma x0 x1 = C.run (C.returns C.aTensor atg_polygamma `C.int` x0 `C.handle` x1)

-- |
-- > aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!)
polygamma_
  :: Tensor -- ^ self
  -> Int -- ^ n
  -> IO Tensor
polygamma_ x0 x1 = C.run (C.returns C.aTensor atg_polygamma_ `C.handle` x0 `C.int` x1)

-- |
-- > aten::polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
polygammaOut
  :: Int -- ^ n
  -> Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
polygammaOut x0 x1 x2 = C.run (C.returns C.aTensor atg_polygamma_out `C.int` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::positive(Tensor(a) self) -> Tensor(a)
positive
  :: Tensor -- ^ self
  -> IO Tensor
positive x0 = C.unary atg_positive x0

-- |
-- > aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
pow
  :: Tensor -- ^ self
  -> Tensor -- ^ exponent
  -> IO Tensor
pow x0 x1 = C.binary atg_pow x0 x1

-- |
-- > aten::pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
pow_
  :: Tensor -- ^ self
  -> Tensor -- ^ exponent
  -> IO Tensor
pow_ x0 x1 = C.binary atg_pow_ x0 x1

-- |
-- > aten::pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
powScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ exponent
  -> IO Tensor
powScalar_ x0 x1 = C.run (C.returns C.aTensor atg_pow_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor
powScalarTensor
  :: Scalar -- ^ self
  -> Tensor -- ^ exponent
  -> IO Tensor
powScalarTensor x0 x1 = C.run (C.returns C.aTensor atg_pow_scalar_tensor `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
powScalarTensorOut
  :: Scalar -- ^ self
  -> Tensor -- ^ exponent
  -> Tensor -- ^ out
  -> IO Tensor
powScalarTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_pow_scalar_tensor_out `C.scalar` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
powTensorScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ exponent
  -> IO Tensor
powTensorScalar x0 x1 = C.run (C.returns C.aTensor atg_pow_tensor_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)
powTensorScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ exponent
  -> Tensor -- ^ out
  -> IO Tensor
powTensorScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_pow_tensor_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
powTensorTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ exponent
  -> Tensor -- ^ out
  -> IO Tensor
powTensorTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_pow_tensor_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::prelu(Tensor self, Tensor weight) -> Tensor
prelu
  :: Tensor -- ^ self
  -> Tensor -- ^ weight
  -> IO Tensor
prelu x0 x1 = C.binary atg_prelu x0 x1

-- |
-- > aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
prod
  :: Tensor -- ^ self
  -> IO Tensor
prod x0 = prodWith x0 []

-- |
-- > aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
prodWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype]]
  -> IO Tensor
prodWith x0 o = C.run (C.returns C.aTensor atg_prod `C.handle` x0 `C.maybeDtype` (O.at 0 o))

-- |
-- > aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
prodDimInt
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> IO Tensor
prodDimInt x0 x1 = prodDimIntWith x0 x1 []

-- |
-- > aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
prodDimIntWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
prodDimIntWith x0 x1 o = C.run (C.returns C.aTensor atg_prod_dim_int `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.maybeDtype` (O.at 1 o))

-- |
-- > aten::prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
prodIntOut
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> IO Tensor
prodIntOut x0 x1 x2 = prodIntOutWith x0 x1 x2 []

-- |
-- > aten::prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
prodIntOutWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ out
  -> [Option '["keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> IO Tensor
prodIntOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_prod_int_out `C.handle` x0 `C.int` x1 `C.bool` (O.atOr False 0 o) `C.maybeDtype` (O.at 1 o) `C.handle` x2)

-- |
-- > aten::promote_types(ScalarType type1, ScalarType type2) -> ScalarType
promoteTypes
  :: Dtype -- ^ type1
  -> Dtype -- ^ type2
  -> IO Dtype
promoteTypes x0 x1 = C.run (C.returns C.aValue atg_promote_types `C.value` x0 `C.value` x1)

-- |
-- > aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
put
  :: Tensor -- ^ self
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> IO Tensor
put x0 x1 x2 = putWith x0 x1 x2 []

-- |
-- > aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
putWith
  :: Tensor -- ^ self
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> [Option '["accumulate" ::: Bool]]
  -> IO Tensor
putWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_put `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)
put_
  :: Tensor -- ^ self
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> IO Tensor
put_ x0 x1 x2 = putWith_ x0 x1 x2 []

-- |
-- > aten::put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)
putWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> [Option '["accumulate" ::: Bool]]
  -> IO Tensor
putWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_put_ `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.bool` (O.atOr False 0 o))

-- |
-- > aten::q_per_channel_axis(Tensor self) -> int
qPerChannelAxis
  :: Tensor -- ^ self
  -> IO Int
qPerChannelAxis x0 = C.run (C.returns C.anInt atg_q_per_channel_axis `C.handle` x0)

-- |
-- > aten::q_per_channel_scales(Tensor self) -> Tensor
qPerChannelScales
  :: Tensor -- ^ self
  -> IO Tensor
qPerChannelScales x0 = C.unary atg_q_per_channel_scales x0

-- |
-- > aten::q_per_channel_zero_points(Tensor self) -> Tensor
qPerChannelZeroPoints
  :: Tensor -- ^ self
  -> IO Tensor
qPerChannelZeroPoints x0 = C.unary atg_q_per_channel_zero_points x0

-- |
-- > aten::q_scale(Tensor self) -> float
qScale
  :: Tensor -- ^ self
  -> IO Double
qScale x0 = C.run (C.returns C.aValue atg_q_scale `C.handle` x0)

-- |
-- > aten::q_zero_point(Tensor self) -> int
qZeroPoint
  :: Tensor -- ^ self
  -> IO Int
qZeroPoint x0 = C.run (C.returns C.anInt atg_q_zero_point `C.handle` x0)

-- |
-- > aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
quantile
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> IO Tensor
quantile x0 x1 = quantileWith x0 x1 []

-- |
-- > aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
quantileWith
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> IO Tensor
quantileWith x0 x1 o = C.run (C.returns C.aTensor atg_quantile `C.handle` x0 `C.handle` x1 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
quantileOut
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> Tensor -- ^ out
  -> IO Tensor
quantileOut x0 x1 x2 = quantileOutWith x0 x1 x2 []

-- |
-- > aten::quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
quantileOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ q
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> IO Tensor
quantileOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_quantile_out `C.handle` x0 `C.handle` x1 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o) `C.handle` x2)

-- |
-- > aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
quantileScalar
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> IO Tensor
quantileScalar x0 x1 = quantileScalarWith x0 x1 []

-- |
-- > aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
quantileScalarWith
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> IO Tensor
quantileScalarWith x0 x1 o = C.run (C.returns C.aTensor atg_quantile_scalar `C.handle` x0 `C.value` x1 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o))

-- |
-- > aten::quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
quantileScalarOut
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> Tensor -- ^ out
  -> IO Tensor
quantileScalarOut x0 x1 x2 = quantileScalarOutWith x0 x1 x2 []

-- |
-- > aten::quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
quantileScalarOutWith
  :: Tensor -- ^ self
  -> Double -- ^ q
  -> Tensor -- ^ out
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool, "interpolation" ::: String]]
  -> IO Tensor
quantileScalarOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_quantile_scalar_out `C.handle` x0 `C.value` x1 `C.maybeInt` (O.at 0 o) `C.bool` (O.atOr False 1 o) `C.maybeString` (O.at 2 o) `C.handle` x2)

-- |
-- > aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor
quantizePerChannel
  :: Tensor -- ^ self
  -> Tensor -- ^ scales
  -> Tensor -- ^ zero_points
  -> Int -- ^ axis
  -> Dtype -- ^ dtype
  -> IO Tensor
quantizePerChannel x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_quantize_per_channel `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.int` x3 `C.value` x4)

-- |
-- > aten::quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor
quantizePerTensor
  :: Tensor -- ^ self
  -> Double -- ^ scale
  -> Int -- ^ zero_point
  -> Dtype -- ^ dtype
  -> IO Tensor
quantizePerTensor x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_quantize_per_tensor `C.handle` x0 `C.value` x1 `C.int` x2 `C.value` x3)

-- |
-- > aten::quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor
quantizePerTensorDynamic
  :: Tensor -- ^ self
  -> Dtype -- ^ dtype
  -> Bool -- ^ reduce_range
  -> IO Tensor
quantizePerTensorDynamic x0 x1 x2 = C.run (C.returns C.aTensor atg_quantize_per_tensor_dynamic `C.handle` x0 `C.value` x1 `C.bool` x2)

-- |
-- > aten::quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor
quantizePerTensorTensorQparams
  :: Tensor -- ^ self
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Dtype -- ^ dtype
  -> IO Tensor
quantizePerTensorTensorQparams x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_quantize_per_tensor_tensor_qparams `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.value` x3)

-- |
-- > aten::quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]
quantizePerTensorTensors
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ scales
  -> Tensor -- ^ zero_points
  -> Dtype -- ^ dtype
  -> IO [Tensor]
quantizePerTensorTensors x0 x1 x2 x3 = C.run (C.returns C.someTensors atg_quantize_per_tensor_tensors `C.handles` x0 `C.handle` x1 `C.handle` x2 `C.value` x3)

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
  -> IO Tensor
quantizedBatchNorm x0 x1 x2 x3 x4 x5 x6 x7 = C.run (C.returns C.aTensor atg_quantized_batch_norm `C.handle` x0 `C.maybeHandle` x1 `C.maybeHandle` x2 `C.handle` x3 `C.handle` x4 `C.value` x5 `C.value` x6 `C.int` x7)

-- |
-- > aten::quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
quantizedGruCell
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor -- ^ b_ih
  -> Tensor -- ^ b_hh
  -> Tensor -- ^ packed_ih
  -> Tensor -- ^ packed_hh
  -> Tensor -- ^ col_offsets_ih
  -> Tensor -- ^ col_offsets_hh
  -> Scalar -- ^ scale_ih
  -> Scalar -- ^ scale_hh
  -> Scalar -- ^ zero_point_ih
  -> Scalar -- ^ zero_point_hh
  -> IO Tensor
quantizedGruCell x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 = C.run (C.returns C.aTensor atg_quantized_gru_cell `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4 `C.handle` x5 `C.handle` x6 `C.handle` x7 `C.handle` x8 `C.handle` x9 `C.scalar` x10 `C.scalar` x11 `C.scalar` x12 `C.scalar` x13)

-- |
-- > aten::quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)
quantizedLstmCell
  :: Tensor -- ^ input
  -> [Tensor] -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor -- ^ b_ih
  -> Tensor -- ^ b_hh
  -> Tensor -- ^ packed_ih
  -> Tensor -- ^ packed_hh
  -> Tensor -- ^ col_offsets_ih
  -> Tensor -- ^ col_offsets_hh
  -> Scalar -- ^ scale_ih
  -> Scalar -- ^ scale_hh
  -> Scalar -- ^ zero_point_ih
  -> Scalar -- ^ zero_point_hh
  -> IO (Tensor, Tensor)
quantizedLstmCell x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_quantized_lstm_cell `C.handle` x0 `C.handles` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4 `C.handle` x5 `C.handle` x6 `C.handle` x7 `C.handle` x8 `C.handle` x9 `C.scalar` x10 `C.scalar` x11 `C.scalar` x12 `C.scalar` x13)

-- |
-- > aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool1d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
quantizedMaxPool1d x0 x1 = quantizedMaxPool1dWith x0 x1 []

-- |
-- > aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO Tensor
quantizedMaxPool1dWith x0 x1 o = C.run (C.returns C.aTensor atg_quantized_max_pool1d `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

-- |
-- > aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
quantizedMaxPool2d x0 x1 = quantizedMaxPool2dWith x0 x1 []

-- |
-- > aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO Tensor
quantizedMaxPool2dWith x0 x1 o = C.run (C.returns C.aTensor atg_quantized_max_pool2d `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

-- |
-- > aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> IO Tensor
quantizedMaxPool3d x0 x1 = quantizedMaxPool3dWith x0 x1 []

-- |
-- > aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
quantizedMaxPool3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Option '["stride" ::: [Int], "padding" ::: [Int], "dilation" ::: [Int], "ceilMode" ::: Bool]]
  -> IO Tensor
quantizedMaxPool3dWith x0 x1 o = C.run (C.returns C.aTensor atg_quantized_max_pool3d `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o) `C.maybeInts` (O.at 1 o) `C.maybeInts` (O.at 2 o) `C.bool` (O.atOr False 3 o))

-- |
-- > aten::quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
quantizedRnnReluCell
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor -- ^ b_ih
  -> Tensor -- ^ b_hh
  -> Tensor -- ^ packed_ih
  -> Tensor -- ^ packed_hh
  -> Tensor -- ^ col_offsets_ih
  -> Tensor -- ^ col_offsets_hh
  -> Scalar -- ^ scale_ih
  -> Scalar -- ^ scale_hh
  -> Scalar -- ^ zero_point_ih
  -> Scalar -- ^ zero_point_hh
  -> IO Tensor
quantizedRnnReluCell x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 = C.run (C.returns C.aTensor atg_quantized_rnn_relu_cell `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4 `C.handle` x5 `C.handle` x6 `C.handle` x7 `C.handle` x8 `C.handle` x9 `C.scalar` x10 `C.scalar` x11 `C.scalar` x12 `C.scalar` x13)

-- |
-- > aten::quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
quantizedRnnTanhCell
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor -- ^ b_ih
  -> Tensor -- ^ b_hh
  -> Tensor -- ^ packed_ih
  -> Tensor -- ^ packed_hh
  -> Tensor -- ^ col_offsets_ih
  -> Tensor -- ^ col_offsets_hh
  -> Scalar -- ^ scale_ih
  -> Scalar -- ^ scale_hh
  -> Scalar -- ^ zero_point_ih
  -> Scalar -- ^ zero_point_hh
  -> IO Tensor
quantizedRnnTanhCell x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 = C.run (C.returns C.aTensor atg_quantized_rnn_tanh_cell `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.handle` x4 `C.handle` x5 `C.handle` x6 `C.handle` x7 `C.handle` x8 `C.handle` x9 `C.scalar` x10 `C.scalar` x11 `C.scalar` x12 `C.scalar` x13)

-- |
-- > aten::rad2deg(Tensor self) -> Tensor
rad2deg
  :: Tensor -- ^ self
  -> IO Tensor
rad2deg x0 = C.unary atg_rad2deg x0

-- |
-- > aten::rad2deg_(Tensor(a!) self) -> Tensor(a!)
rad2deg_
  :: Tensor -- ^ self
  -> IO Tensor
rad2deg_ x0 = C.unary atg_rad2deg_ x0

-- |
-- > aten::rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
rad2degOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
rad2degOut x0 x1 = C.binary atg_rad2deg_out x0 x1

-- |
-- > aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
rand
  :: [Int] -- ^ size
  -> IO Tensor
rand x0 = randWith x0 []

-- |
-- > aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randWith x0 o = C.run (C.returns C.aTensor atg_rand `C.ints` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randGenerator
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randGenerator x0 x1 = randGeneratorWith x0 x1 []

-- |
-- > aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randGeneratorWith
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randGeneratorWith x0 x1 o = C.run (C.returns C.aTensor atg_rand_generator `C.ints` x0 `C.maybeHandle` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
randGeneratorOut
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> Tensor -- ^ out
  -> IO Tensor
randGeneratorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_rand_generator_out `C.ints` x0 `C.maybeHandle` x1 `C.handle` x2)

-- |
-- > aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randLike
  :: Tensor -- ^ self
  -> IO Tensor
randLike x0 = randLikeWith x0 []

-- |
-- > aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randLikeWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randLikeWith x0 o = C.run (C.returns C.aTensor atg_rand_like `C.handle` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randLikeGenerator
  :: Tensor -- ^ self
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randLikeGenerator x0 x1 = randLikeGeneratorWith x0 x1 []

-- |
-- > aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randLikeGeneratorWith
  :: Tensor -- ^ self
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randLikeGeneratorWith x0 x1 o = C.run (C.returns C.aTensor atg_rand_like_generator `C.handle` x0 `C.maybeHandle` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::rand.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
randOut
  :: [Int] -- ^ size
  -> Tensor -- ^ out
  -> IO Tensor
randOut x0 x1 = C.run (C.returns C.aTensor atg_rand_out `C.ints` x0 `C.handle` x1)

-- |
-- > aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randint
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> IO Tensor
randint x0 x1 = randintWith x0 x1 []

-- |
-- > aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintWith
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randintWith x0 x1 o = C.run (C.returns C.aTensor atg_randint `C.int` x0 `C.ints` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintGenerator
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintGenerator x0 x1 x2 = randintGeneratorWith x0 x1 x2 []

-- |
-- > aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintGeneratorWith
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randintGeneratorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_randint_generator `C.int` x0 `C.ints` x1 `C.maybeHandle` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
randintGeneratorOut
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> Tensor -- ^ out
  -> IO Tensor
randintGeneratorOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_randint_generator_out `C.int` x0 `C.ints` x1 `C.maybeHandle` x2 `C.handle` x3)

-- |
-- > aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLike
  :: Tensor -- ^ self
  -> Int -- ^ high
  -> IO Tensor
randintLike x0 x1 = randintLikeWith x0 x1 []

-- |
-- > aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeWith
  :: Tensor -- ^ self
  -> Int -- ^ high
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeWith x0 x1 o = C.run (C.returns C.aTensor atg_randint_like `C.handle` x0 `C.int` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeGenerator
  :: Tensor -- ^ self
  -> Int -- ^ high
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintLikeGenerator x0 x1 x2 = randintLikeGeneratorWith x0 x1 x2 []

-- |
-- > aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeGeneratorWith
  :: Tensor -- ^ self
  -> Int -- ^ high
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeGeneratorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_randint_like_generator `C.handle` x0 `C.int` x1 `C.maybeHandle` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeLowDtype
  :: Tensor -- ^ self
  -> Int -- ^ low
  -> Int -- ^ high
  -> IO Tensor
randintLikeLowDtype x0 x1 x2 = randintLikeLowDtypeWith x0 x1 x2 []

-- |
-- > aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeLowDtypeWith
  :: Tensor -- ^ self
  -> Int -- ^ low
  -> Int -- ^ high
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeLowDtypeWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_randint_like_low_dtype `C.handle` x0 `C.int` x1 `C.int` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeLowGeneratorDtype
  :: Tensor -- ^ self
  -> Int -- ^ low
  -> Int -- ^ high
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintLikeLowGeneratorDtype x0 x1 x2 x3 = randintLikeLowGeneratorDtypeWith x0 x1 x2 x3 []

-- |
-- > aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeLowGeneratorDtypeWith
  :: Tensor -- ^ self
  -> Int -- ^ low
  -> Int -- ^ high
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeLowGeneratorDtypeWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_randint_like_low_generator_dtype `C.handle` x0 `C.int` x1 `C.int` x2 `C.maybeHandle` x3 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeTensor
  :: Tensor -- ^ self
  -> Tensor -- ^ high
  -> IO Tensor
randintLikeTensor x0 x1 = randintLikeTensorWith x0 x1 []

-- |
-- > aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeTensorWith
  :: Tensor -- ^ self
  -> Tensor -- ^ high
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeTensorWith x0 x1 o = C.run (C.returns C.aTensor atg_randint_like_tensor `C.handle` x0 `C.handle` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeTensorGenerator
  :: Tensor -- ^ self
  -> Tensor -- ^ high
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintLikeTensorGenerator x0 x1 x2 = randintLikeTensorGeneratorWith x0 x1 x2 []

-- |
-- > aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randintLikeTensorGeneratorWith
  :: Tensor -- ^ self
  -> Tensor -- ^ high
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randintLikeTensorGeneratorWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_randint_like_tensor_generator `C.handle` x0 `C.handle` x1 `C.maybeHandle` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintLow
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> IO Tensor
randintLow x0 x1 x2 = randintLowWith x0 x1 x2 []

-- |
-- > aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintLowWith
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randintLowWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_randint_low `C.int` x0 `C.int` x1 `C.ints` x2 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintLowGenerator
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randintLowGenerator x0 x1 x2 x3 = randintLowGeneratorWith x0 x1 x2 x3 []

-- |
-- > aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randintLowGeneratorWith
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randintLowGeneratorWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_randint_low_generator `C.int` x0 `C.int` x1 `C.ints` x2 `C.maybeHandle` x3 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
randintLowGeneratorOut
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> Tensor -- ^ out
  -> IO Tensor
randintLowGeneratorOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_randint_low_generator_out `C.int` x0 `C.int` x1 `C.ints` x2 `C.maybeHandle` x3 `C.handle` x4)

-- |
-- > aten::randint.low_out(SymInt low, SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
randintLowOut
  :: Int -- ^ low
  -> Int -- ^ high
  -> [Int] -- ^ size
  -> Tensor -- ^ out
  -> IO Tensor
randintLowOut x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_randint_low_out `C.int` x0 `C.int` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::randint.out(SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
randintOut
  :: Int -- ^ high
  -> [Int] -- ^ size
  -> Tensor -- ^ out
  -> IO Tensor
randintOut x0 x1 x2 = C.run (C.returns C.aTensor atg_randint_out `C.int` x0 `C.ints` x1 `C.handle` x2)

-- |
-- > aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randn
  :: [Int] -- ^ size
  -> IO Tensor
randn x0 = randnWith x0 []

-- |
-- > aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randnWith
  :: [Int] -- ^ size
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randnWith x0 o = C.run (C.returns C.aTensor atg_randn `C.ints` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randnGenerator
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randnGenerator x0 x1 = randnGeneratorWith x0 x1 []

-- |
-- > aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randnGeneratorWith
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randnGeneratorWith x0 x1 o = C.run (C.returns C.aTensor atg_randn_generator `C.ints` x0 `C.maybeHandle` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
randnGeneratorOut
  :: [Int] -- ^ size
  -> Maybe Generator -- ^ generator
  -> Tensor -- ^ out
  -> IO Tensor
randnGeneratorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_randn_generator_out `C.ints` x0 `C.maybeHandle` x1 `C.handle` x2)

-- |
-- > aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randnLike
  :: Tensor -- ^ self
  -> IO Tensor
randnLike x0 = randnLikeWith x0 []

-- |
-- > aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randnLikeWith
  :: Tensor -- ^ self
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randnLikeWith x0 o = C.run (C.returns C.aTensor atg_randn_like `C.handle` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randnLikeGenerator
  :: Tensor -- ^ self
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randnLikeGenerator x0 x1 = randnLikeGeneratorWith x0 x1 []

-- |
-- > aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
randnLikeGeneratorWith
  :: Tensor -- ^ self
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
randnLikeGeneratorWith x0 x1 o = C.run (C.returns C.aTensor atg_randn_like_generator `C.handle` x0 `C.maybeHandle` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o) `C.maybeMemoryFormat` (O.at 4 o))

-- |
-- > aten::randn.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
randnOut
  :: [Int] -- ^ size
  -> Tensor -- ^ out
  -> IO Tensor
randnOut x0 x1 = C.run (C.returns C.aTensor atg_randn_out `C.ints` x0 `C.handle` x1)

-- |
-- > aten::random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)
random_
  :: Tensor -- ^ self
  -> IO Tensor
random_ x0 = randomWith_ x0 []

-- |
-- > aten::random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)
randomWith_
  :: Tensor -- ^ self
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
randomWith_ x0 o = C.run (C.returns C.aTensor atg_random_ `C.handle` x0 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)
randomFrom_
  :: Tensor -- ^ self
  -> Int -- ^ from
  -> Maybe Int -- ^ to
  -> IO Tensor
randomFrom_ x0 x1 x2 = randomFromWith_ x0 x1 x2 []

-- |
-- > aten::random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)
randomFromWith_
  :: Tensor -- ^ self
  -> Int -- ^ from
  -> Maybe Int -- ^ to
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
randomFromWith_ x0 x1 x2 o = C.run (C.returns C.aTensor atg_random_from_ `C.handle` x0 `C.int` x1 `C.maybeInt` x2 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)
randomTo_
  :: Tensor -- ^ self
  -> Int -- ^ to
  -> IO Tensor
randomTo_ x0 x1 = randomToWith_ x0 x1 []

-- |
-- > aten::random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)
randomToWith_
  :: Tensor -- ^ self
  -> Int -- ^ to
  -> [Option '["generator" ::: Generator]]
  -> IO Tensor
randomToWith_ x0 x1 o = C.run (C.returns C.aTensor atg_random_to_ `C.handle` x0 `C.int` x1 `C.maybeHandle` (O.at 0 o))

-- |
-- > aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randperm
  :: Int -- ^ n
  -> IO Tensor
randperm x0 = randpermWith x0 []

-- |
-- > aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randpermWith
  :: Int -- ^ n
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randpermWith x0 o = C.run (C.returns C.aTensor atg_randperm `C.int` x0 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randpermGenerator
  :: Int -- ^ n
  -> Maybe Generator -- ^ generator
  -> IO Tensor
randpermGenerator x0 x1 = randpermGeneratorWith x0 x1 []

-- |
-- > aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
randpermGeneratorWith
  :: Int -- ^ n
  -> Maybe Generator -- ^ generator
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
randpermGeneratorWith x0 x1 o = C.run (C.returns C.aTensor atg_randperm_generator `C.int` x0 `C.maybeHandle` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
randpermGeneratorOut
  :: Int -- ^ n
  -> Maybe Generator -- ^ generator
  -> Tensor -- ^ out
  -> IO Tensor
randpermGeneratorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_randperm_generator_out `C.int` x0 `C.maybeHandle` x1 `C.handle` x2)

-- |
-- > aten::randperm.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)
randpermOut
  :: Int -- ^ n
  -> Tensor -- ^ out
  -> IO Tensor
randpermOut x0 x1 = C.run (C.returns C.aTensor atg_randperm_out `C.int` x0 `C.handle` x1)

-- |
-- > aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
range
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> IO Tensor
range x0 x1 = rangeWith x0 x1 []

-- |
-- > aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
rangeWith
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
rangeWith x0 x1 o = C.run (C.returns C.aTensor atg_range `C.scalar` x0 `C.scalar` x1 `C.maybeDtype` (O.at 0 o) `C.maybeLayout` (O.at 1 o) `C.maybeDevice` (O.at 2 o) `C.maybeBool` (O.at 3 o))

-- |
-- > aten::range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)
rangeOut
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Tensor -- ^ out
  -> IO Tensor
rangeOut x0 x1 x2 = C.run (C.returns C.aTensor atg_range_out `C.scalar` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
rangeStep
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> IO Tensor
rangeStep x0 x1 = rangeStepWith x0 x1 []

-- |
-- > aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
rangeStepWith
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> [Option '["step" ::: Scalar, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> IO Tensor
rangeStepWith x0 x1 o = C.run (C.returns C.aTensor atg_range_step `C.scalar` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o) `C.maybeDtype` (O.at 1 o) `C.maybeLayout` (O.at 2 o) `C.maybeDevice` (O.at 3 o) `C.maybeBool` (O.at 4 o))

-- |
-- > aten::range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
rangeStepOut
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Tensor -- ^ out
  -> IO Tensor
rangeStepOut x0 x1 x2 = rangeStepOutWith x0 x1 x2 []

-- |
-- > aten::range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
rangeStepOutWith
  :: Scalar -- ^ start
  -> Scalar -- ^ end
  -> Tensor -- ^ out
  -> [Option '["step" ::: Scalar]]
  -> IO Tensor
rangeStepOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_range_step_out `C.scalar` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o) `C.handle` x2)

-- |
-- > aten::ravel(Tensor(a) self) -> Tensor(a)
ravel
  :: Tensor -- ^ self
  -> IO Tensor
ravel x0 = C.unary atg_ravel x0

-- |
-- > aten::real(Tensor(a) self) -> Tensor(a)
real
  :: Tensor -- ^ self
  -> IO Tensor
real x0 = C.unary atg_real x0

-- |
-- > aten::reciprocal(Tensor self) -> Tensor
reciprocal
  :: Tensor -- ^ self
  -> IO Tensor
reciprocal x0 = C.unary atg_reciprocal x0

-- |
-- > aten::reciprocal_(Tensor(a!) self) -> Tensor(a!)
reciprocal_
  :: Tensor -- ^ self
  -> IO Tensor
reciprocal_ x0 = C.unary atg_reciprocal_ x0

-- |
-- > aten::reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
reciprocalOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
reciprocalOut x0 x1 = C.binary atg_reciprocal_out x0 x1

-- |
-- > aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor
reflectionPad1d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
reflectionPad1d x0 x1 = C.run (C.returns C.aTensor atg_reflection_pad1d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
reflectionPad1dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
reflectionPad1dBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_reflection_pad1d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2)

-- |
-- > aten::reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
reflectionPad1dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ grad_input
  -> IO Tensor
reflectionPad1dBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_reflection_pad1d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)
reflectionPad1dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ out
  -> IO Tensor
reflectionPad1dOut x0 x1 x2 = C.run (C.returns C.aTensor atg_reflection_pad1d_out `C.handle` x0 `C.ints` x1 `C.handle` x2)

-- |
-- > aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor
reflectionPad2d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
reflectionPad2d x0 x1 = C.run (C.returns C.aTensor atg_reflection_pad2d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
reflectionPad2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
reflectionPad2dBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_reflection_pad2d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2)

-- |
-- > aten::reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
reflectionPad2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ grad_input
  -> IO Tensor
reflectionPad2dBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_reflection_pad2d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)
reflectionPad2dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ out
  -> IO Tensor
reflectionPad2dOut x0 x1 x2 = C.run (C.returns C.aTensor atg_reflection_pad2d_out `C.handle` x0 `C.ints` x1 `C.handle` x2)

-- |
-- > aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor
reflectionPad3d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
reflectionPad3d x0 x1 = C.run (C.returns C.aTensor atg_reflection_pad3d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
reflectionPad3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
reflectionPad3dBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_reflection_pad3d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2)

-- |
-- > aten::reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
reflectionPad3dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ grad_input
  -> IO Tensor
reflectionPad3dBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_reflection_pad3d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)
reflectionPad3dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ out
  -> IO Tensor
reflectionPad3dOut x0 x1 x2 = C.run (C.returns C.aTensor atg_reflection_pad3d_out `C.handle` x0 `C.ints` x1 `C.handle` x2)

-- |
-- > aten::relu(Tensor self) -> Tensor
relu
  :: Tensor -- ^ self
  -> IO Tensor
relu x0 = C.unary atg_relu x0

-- |
-- > aten::relu6(Tensor self) -> Tensor
relu6
  :: Tensor -- ^ self
  -> IO Tensor
relu6 x0 = C.unary atg_relu6 x0

-- |
-- > aten::relu6_(Tensor(a!) self) -> Tensor(a!)
relu6_
  :: Tensor -- ^ self
  -> IO Tensor
relu6_ x0 = C.unary atg_relu6_ x0

-- |
-- > aten::relu_(Tensor(a!) self) -> Tensor(a!)
relu_
  :: Tensor -- ^ self
  -> IO Tensor
relu_ x0 = C.unary atg_relu_ x0

-- |
-- > aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor
remainder
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
remainder x0 x1 = C.binary atg_remainder x0 x1

-- |
-- > aten::remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
remainder_
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
remainder_ x0 x1 = C.binary atg_remainder_ x0 x1

-- |
-- > aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor
remainderScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
remainderScalar x0 x1 = C.run (C.returns C.aTensor atg_remainder_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
remainderScalar_
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
remainderScalar_ x0 x1 = C.run (C.returns C.aTensor atg_remainder_scalar_ `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
remainderScalarOut
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
remainderScalarOut x0 x1 x2 = C.run (C.returns C.aTensor atg_remainder_scalar_out `C.handle` x0 `C.scalar` x1 `C.handle` x2)

-- |
-- > aten::remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
remainderScalarTensor
  :: Scalar -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
remainderScalarTensor x0 x1 = C.run (C.returns C.aTensor atg_remainder_scalar_tensor `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
remainderTensorOut
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor -- ^ out
  -> IO Tensor
remainderTensorOut x0 x1 x2 = C.run (C.returns C.aTensor atg_remainder_tensor_out `C.handle` x0 `C.handle` x1 `C.handle` x2)

-- |
-- > aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor
renorm
  :: Tensor -- ^ self
  -> Scalar -- ^ p
  -> Int -- ^ dim
  -> Scalar -- ^ maxnorm
  -> IO Tensor
renorm x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_renorm `C.handle` x0 `C.scalar` x1 `C.int` x2 `C.scalar` x3)

-- |
-- > aten::renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)
renorm_
  :: Tensor -- ^ self
  -> Scalar -- ^ p
  -> Int -- ^ dim
  -> Scalar -- ^ maxnorm
  -> IO Tensor
renorm_ x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_renorm_ `C.handle` x0 `C.scalar` x1 `C.int` x2 `C.scalar` x3)

-- |
-- > aten::renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)
renormOut
  :: Tensor -- ^ self
  -> Scalar -- ^ p
  -> Int -- ^ dim
  -> Scalar -- ^ maxnorm
  -> Tensor -- ^ out
  -> IO Tensor
renormOut x0 x1 x2 x3 x4 = C.run (C.returns C.aTensor atg_renorm_out `C.handle` x0 `C.scalar` x1 `C.int` x2 `C.scalar` x3 `C.handle` x4)

-- |
-- > aten::repeat(Tensor self, SymInt[] repeats) -> Tensor
repeat
  :: Tensor -- ^ self
  -> [Int] -- ^ repeats
  -> IO Tensor
repeat x0 x1 = C.run (C.returns C.aTensor atg_repeat `C.handle` x0 `C.ints` x1)

-- |
-- > aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
repeatInterleave
  :: Tensor -- ^ self
  -> Tensor -- ^ repeats
  -> IO Tensor
repeatInterleave x0 x1 = repeatInterleaveWith x0 x1 []

-- |
-- > aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
repeatInterleaveWith
  :: Tensor -- ^ self
  -> Tensor -- ^ repeats
  -> [Option '["dim" ::: Int, "outputSize" ::: Int]]
  -> IO Tensor
repeatInterleaveWith x0 x1 o = C.run (C.returns C.aTensor atg_repeat_interleave `C.handle` x0 `C.handle` x1 `C.maybeInt` (O.at 0 o) `C.maybeInt` (O.at 1 o))

-- |
-- > aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor
repeatInterleaveIndices
  :: Tensor -- ^ repeats
  -> IO Tensor
repeatInterleaveIndices x0 = repeatInterleaveIndicesWith x0 []

-- |
-- > aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor
repeatInterleaveIndicesWith
  :: Tensor -- ^ repeats
  -> [Option '["outputSize" ::: Int]]
  -> IO Tensor
repeatInterleaveIndicesWith x0 o = C.run (C.returns C.aTensor atg_repeat_interleave_indices `C.handle` x0 `C.maybeInt` (O.at 0 o))

-- |
-- > aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
repeatInterleaveSelfInt
  :: Tensor -- ^ self
  -> Int -- ^ repeats
  -> IO Tensor
repeatInterleaveSelfInt x0 x1 = repeatInterleaveSelfIntWith x0 x1 []

-- |
-- > aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
repeatInterleaveSelfIntWith
  :: Tensor -- ^ self
  -> Int -- ^ repeats
  -> [Option '["dim" ::: Int, "outputSize" ::: Int]]
  -> IO Tensor
repeatInterleaveSelfIntWith x0 x1 o = C.run (C.returns C.aTensor atg_repeat_interleave_self_int `C.handle` x0 `C.int` x1 `C.maybeInt` (O.at 0 o) `C.maybeInt` (O.at 1 o))

-- |
-- > aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor
replicationPad1d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
replicationPad1d x0 x1 = C.run (C.returns C.aTensor atg_replication_pad1d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
replicationPad1dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
replicationPad1dBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_replication_pad1d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2)

-- |
-- > aten::replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
replicationPad1dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ grad_input
  -> IO Tensor
replicationPad1dBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_replication_pad1d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)
replicationPad1dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ out
  -> IO Tensor
replicationPad1dOut x0 x1 x2 = C.run (C.returns C.aTensor atg_replication_pad1d_out `C.handle` x0 `C.ints` x1 `C.handle` x2)

-- |
-- > aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor
replicationPad2d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
replicationPad2d x0 x1 = C.run (C.returns C.aTensor atg_replication_pad2d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
replicationPad2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
replicationPad2dBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_replication_pad2d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2)

-- |
-- > aten::replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
replicationPad2dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ grad_input
  -> IO Tensor
replicationPad2dBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_replication_pad2d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)
replicationPad2dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ out
  -> IO Tensor
replicationPad2dOut x0 x1 x2 = C.run (C.returns C.aTensor atg_replication_pad2d_out `C.handle` x0 `C.ints` x1 `C.handle` x2)

-- |
-- > aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor
replicationPad3d
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
replicationPad3d x0 x1 = C.run (C.returns C.aTensor atg_replication_pad3d `C.handle` x0 `C.ints` x1)

-- |
-- > aten::replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
replicationPad3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> IO Tensor
replicationPad3dBackward x0 x1 x2 = C.run (C.returns C.aTensor atg_replication_pad3d_backward `C.handle` x0 `C.handle` x1 `C.ints` x2)

-- |
-- > aten::replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
replicationPad3dBackwardGradInput
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ grad_input
  -> IO Tensor
replicationPad3dBackwardGradInput x0 x1 x2 x3 = C.run (C.returns C.aTensor atg_replication_pad3d_backward_grad_input `C.handle` x0 `C.handle` x1 `C.ints` x2 `C.handle` x3)

-- |
-- > aten::replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)
replicationPad3dOut
  :: Tensor -- ^ self
  -> [Int] -- ^ padding
  -> Tensor -- ^ out
  -> IO Tensor
replicationPad3dOut x0 x1 x2 = C.run (C.returns C.aTensor atg_replication_pad3d_out `C.handle` x0 `C.ints` x1 `C.handle` x2)

-- |
-- > aten::requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)
requiresGrad_
  :: Tensor -- ^ self
  -> IO Tensor
requiresGrad_ x0 = requiresGradWith_ x0 []

-- |
-- > aten::requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)
requiresGradWith_
  :: Tensor -- ^ self
  -> [Option '["requiresGrad" ::: Bool]]
  -> IO Tensor
requiresGradWith_ x0 o = C.run (C.returns C.aTensor atg_requires_grad_ `C.handle` x0 `C.bool` (O.atOr True 0 o))

-- |
-- > aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
reshape
  :: Tensor -- ^ self
  -> [Int] -- ^ shape
  -> IO Tensor
reshape x0 x1 = C.run (C.returns C.aTensor atg_reshape `C.handle` x0 `C.ints` x1)

-- |
-- > aten::reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
reshapeAs
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
reshapeAs x0 x1 = C.binary atg_reshape_as x0 x1

-- |
-- > aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
resize_
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> IO Tensor
resize_ x0 x1 = resizeWith_ x0 x1 []

-- |
-- > aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
resizeWith_
  :: Tensor -- ^ self
  -> [Int] -- ^ size
  -> [Option '["memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
resizeWith_ x0 x1 o = C.run (C.returns C.aTensor atg_resize_ `C.handle` x0 `C.ints` x1 `C.maybeMemoryFormat` (O.at 0 o))

-- |
-- > aten::resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)
resizeAs_
  :: Tensor -- ^ self
  -> Tensor -- ^ the_template
  -> IO Tensor
resizeAs_ x0 x1 = resizeAsWith_ x0 x1 []

-- |
-- > aten::resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)
resizeAsWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ the_template
  -> [Option '["memoryFormat" ::: MemoryFormat]]
  -> IO Tensor
resizeAsWith_ x0 x1 o = C.run (C.returns C.aTensor atg_resize_as_ `C.handle` x0 `C.handle` x1 `C.maybeMemoryFormat` (O.at 0 o))

-- |
-- > aten::resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)
resizeAsSparse_
  :: Tensor -- ^ self
  -> Tensor -- ^ the_template
  -> IO Tensor
resizeAsSparse_ x0 x1 = C.binary atg_resize_as_sparse_ x0 x1

-- |
-- > aten::resolve_conj(Tensor(a) self) -> Tensor(a)
resolveConj
  :: Tensor -- ^ self
  -> IO Tensor
resolveConj x0 = C.unary atg_resolve_conj x0

-- |
-- > aten::resolve_neg(Tensor(a) self) -> Tensor(a)
resolveNeg
  :: Tensor -- ^ self
  -> IO Tensor
resolveNeg x0 = C.unary atg_resolve_neg x0

-- |
-- > aten::result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType
resultType
  :: Tensor -- ^ tensor
  -> Tensor -- ^ other
  -> IO Dtype
resultType x0 x1 = C.run (C.returns C.aValue atg_result_type `C.handle` x0 `C.handle` x1)

-- |
-- > aten::result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType
resultTypeScalar
  :: Tensor -- ^ tensor
  -> Scalar -- ^ other
  -> IO Dtype
resultTypeScalar x0 x1 = C.run (C.returns C.aValue atg_result_type_scalar `C.handle` x0 `C.scalar` x1)

-- |
-- > aten::result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType
resultTypeScalarScalar
  :: Scalar -- ^ scalar1
  -> Scalar -- ^ scalar2
  -> IO Dtype
resultTypeScalarScalar x0 x1 = C.run (C.returns C.aValue atg_result_type_scalar_scalar `C.scalar` x0 `C.scalar` x1)

-- |
-- > aten::result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType
resultTypeScalarTensor
  :: Scalar -- ^ scalar
  -> Tensor -- ^ tensor
  -> IO Dtype
resultTypeScalarTensor x0 x1 = C.run (C.returns C.aValue atg_result_type_scalar_tensor `C.scalar` x0 `C.handle` x1)

-- |
-- > aten::retain_grad(Tensor(a!) self) -> ()
retainGrad
  :: Tensor -- ^ self
  -> IO ()
retainGrad x0 = C.run (C.returns C.nothing atg_retain_grad `C.handle` x0)

-- |
-- > aten::retains_grad(Tensor self) -> bool
retainsGrad
  :: Tensor -- ^ self
  -> IO Bool
retainsGrad x0 = C.run (C.returns C.aBool atg_retains_grad `C.handle` x0)

-- |
-- > aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
rmsNorm
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> IO Tensor
rmsNorm x0 x1 = rmsNormWith x0 x1 []

-- |
-- > aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
rmsNormWith
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> [Option '["weight" ::: Tensor, "eps" ::: Double]]
  -> IO Tensor
rmsNormWith x0 x1 o = C.run (C.returns C.aTensor atg_rms_norm `C.handle` x0 `C.ints` x1 `C.maybeHandle` (O.at 0 o) `C.maybeDouble` (O.at 1 o))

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
rnnRelu x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_rnn_relu `C.handle` x0 `C.handle` x1 `C.handles` x2 `C.bool` x3 `C.int` x4 `C.value` x5 `C.bool` x6 `C.bool` x7 `C.bool` x8)

-- |
-- > aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
rnnReluCell
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> IO Tensor
rnnReluCell x0 x1 x2 x3 = rnnReluCellWith x0 x1 x2 x3 []

-- |
-- > aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
rnnReluCellWith
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> [Option '["bIh" ::: Tensor, "bHh" ::: Tensor]]
  -> IO Tensor
rnnReluCellWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_rnn_relu_cell `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o))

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
rnnReluData x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_rnn_relu_data `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handles` x3 `C.bool` x4 `C.int` x5 `C.value` x6 `C.bool` x7 `C.bool` x8)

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
rnnTanh x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_rnn_tanh `C.handle` x0 `C.handle` x1 `C.handles` x2 `C.bool` x3 `C.int` x4 `C.value` x5 `C.bool` x6 `C.bool` x7 `C.bool` x8)

-- |
-- > aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
rnnTanhCell
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> IO Tensor
rnnTanhCell x0 x1 x2 x3 = rnnTanhCellWith x0 x1 x2 x3 []

-- |
-- > aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
rnnTanhCellWith
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> [Option '["bIh" ::: Tensor, "bHh" ::: Tensor]]
  -> IO Tensor
rnnTanhCellWith x0 x1 x2 x3 o = C.run (C.returns C.aTensor atg_rnn_tanh_cell `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handle` x3 `C.maybeHandle` (O.at 0 o) `C.maybeHandle` (O.at 1 o))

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
rnnTanhData x0 x1 x2 x3 x4 x5 x6 x7 x8 = C.run (C.returns (C.gather (,) `C.next` C.aTensor `C.next` C.aTensor) atg_rnn_tanh_data `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.handles` x3 `C.bool` x4 `C.int` x5 `C.value` x6 `C.bool` x7 `C.bool` x8)

-- |
-- > aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
roll
  :: Tensor -- ^ self
  -> [Int] -- ^ shifts
  -> IO Tensor
roll x0 x1 = rollWith x0 x1 []

-- |
-- > aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
rollWith
  :: Tensor -- ^ self
  -> [Int] -- ^ shifts
  -> [Option '["dims" ::: [Int]]]
  -> IO Tensor
rollWith x0 x1 o = C.run (C.returns C.aTensor atg_roll `C.handle` x0 `C.ints` x1 `C.maybeInts` (O.at 0 o))

-- |
-- > aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
rot90
  :: Tensor -- ^ self
  -> IO Tensor
rot90 x0 = rot90With x0 []

-- |
-- > aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
rot90With
  :: Tensor -- ^ self
  -> [Option '["k" ::: Int, "dims" ::: [Int]]]
  -> IO Tensor
rot90With x0 o = C.run (C.returns C.aTensor atg_rot90 `C.handle` x0 `C.int` (O.atOr 1 0 o) `C.maybeInts` (O.at 1 o))

-- |
-- > aten::round(Tensor self) -> Tensor
round
  :: Tensor -- ^ self
  -> IO Tensor
round x0 = C.unary atg_round x0

-- |
-- > aten::round_(Tensor(a!) self) -> Tensor(a!)
round_
  :: Tensor -- ^ self
  -> IO Tensor
round_ x0 = C.unary atg_round_ x0

-- |
-- > aten::round.decimals(Tensor self, *, int decimals) -> Tensor
roundDecimals
  :: Tensor -- ^ self
  -> Int -- ^ decimals
  -> IO Tensor
roundDecimals x0 x1 = C.run (C.returns C.aTensor atg_round_decimals `C.handle` x0 `C.int` x1)

-- |
-- > aten::round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)
roundDecimals_
  :: Tensor -- ^ self
  -> Int -- ^ decimals
  -> IO Tensor
roundDecimals_ x0 x1 = C.run (C.returns C.aTensor atg_round_decimals_ `C.handle` x0 `C.int` x1)

-- |
-- > aten::round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)
roundDecimalsOut
  :: Tensor -- ^ self
  -> Int -- ^ decimals
  -> Tensor -- ^ out
  -> IO Tensor
roundDecimalsOut x0 x1 x2 = C.run (C.returns C.aTensor atg_round_decimals_out `C.handle` x0 `C.int` x1 `C.handle` x2)

-- |
-- > aten::round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
roundOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
roundOut x0 x1 = C.binary atg_round_out x0 x1

-- |
-- > aten::row_indices(Tensor(a) self) -> Tensor(a)
rowIndices
  :: Tensor -- ^ self
  -> IO Tensor
rowIndices x0 = C.unary atg_row_indices x0

-- |
-- > aten::row_indices_copy(Tensor self) -> Tensor
rowIndicesCopy
  :: Tensor -- ^ self
  -> IO Tensor
rowIndicesCopy x0 = C.unary atg_row_indices_copy x0

-- |
-- > aten::row_stack(Tensor[] tensors) -> Tensor
rowStack
  :: [Tensor] -- ^ tensors
  -> IO Tensor
rowStack x0 = C.run (C.returns C.aTensor atg_row_stack `C.handles` x0)

-- |
-- > aten::row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
rowStackOut
  :: [Tensor] -- ^ tensors
  -> Tensor -- ^ out
  -> IO Tensor
rowStackOut x0 x1 = C.run (C.returns C.aTensor atg_row_stack_out `C.handles` x0 `C.handle` x1)

-- |
-- > aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
rrelu
  :: Tensor -- ^ self
  -> IO Tensor
rrelu x0 = rreluWith x0 []

-- |
-- > aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
rreluWith
  :: Tensor -- ^ self
  -> [Option '["lower" ::: Scalar, "upper" ::: Scalar, "training" ::: Bool, "generator" ::: Generator]]
  -> IO Tensor
rreluWith x0 o = C.run (C.returns C.aTensor atg_rrelu `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeHandle` (O.at 3 o))

-- |
-- > aten::rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
rrelu_
  :: Tensor -- ^ self
  -> IO Tensor
rrelu_ x0 = rreluWith_ x0 []

-- |
-- > aten::rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
rreluWith_
  :: Tensor -- ^ self
  -> [Option '["lower" ::: Scalar, "upper" ::: Scalar, "training" ::: Bool, "generator" ::: Generator]]
  -> IO Tensor
rreluWith_ x0 o = C.run (C.returns C.aTensor atg_rrelu_ `C.handle` x0 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeHandle` (O.at 3 o))

-- |
-- > aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
rreluWithNoise
  :: Tensor -- ^ self
  -> Tensor -- ^ noise
  -> IO Tensor
rreluWithNoise x0 x1 = rreluWithNoiseWith x0 x1 []

-- |
-- > aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
rreluWithNoiseWith
  :: Tensor -- ^ self
  -> Tensor -- ^ noise
  -> [Option '["lower" ::: Scalar, "upper" ::: Scalar, "training" ::: Bool, "generator" ::: Generator]]
  -> IO Tensor
rreluWithNoiseWith x0 x1 o = C.run (C.returns C.aTensor atg_rrelu_with_noise `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeHandle` (O.at 3 o))

-- |
-- > aten::rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
rreluWithNoise_
  :: Tensor -- ^ self
  -> Tensor -- ^ noise
  -> IO Tensor
rreluWithNoise_ x0 x1 = rreluWithNoiseWith_ x0 x1 []

-- |
-- > aten::rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
rreluWithNoiseWith_
  :: Tensor -- ^ self
  -> Tensor -- ^ noise
  -> [Option '["lower" ::: Scalar, "upper" ::: Scalar, "training" ::: Bool, "generator" ::: Generator]]
  -> IO Tensor
rreluWithNoiseWith_ x0 x1 o = C.run (C.returns C.aTensor atg_rrelu_with_noise_ `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeHandle` (O.at 3 o))

-- |
-- > aten::rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor
rreluWithNoiseBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ noise
  -> Scalar -- ^ lower
  -> Scalar -- ^ upper
  -> Bool -- ^ training
  -> Bool -- ^ self_is_result
  -> IO Tensor
rreluWithNoiseBackward x0 x1 x2 x3 x4 x5 x6 = C.run (C.returns C.aTensor atg_rrelu_with_noise_backward `C.handle` x0 `C.handle` x1 `C.handle` x2 `C.scalar` x3 `C.scalar` x4 `C.bool` x5 `C.bool` x6)

-- |
-- > aten::rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
rreluWithNoiseOut
  :: Tensor -- ^ self
  -> Tensor -- ^ noise
  -> Tensor -- ^ out
  -> IO Tensor
rreluWithNoiseOut x0 x1 x2 = rreluWithNoiseOutWith x0 x1 x2 []

-- |
-- > aten::rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
rreluWithNoiseOutWith
  :: Tensor -- ^ self
  -> Tensor -- ^ noise
  -> Tensor -- ^ out
  -> [Option '["lower" ::: Scalar, "upper" ::: Scalar, "training" ::: Bool, "generator" ::: Generator]]
  -> IO Tensor
rreluWithNoiseOutWith x0 x1 x2 o = C.run (C.returns C.aTensor atg_rrelu_with_noise_out `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o) `C.maybeScalar` (O.at 1 o) `C.bool` (O.atOr False 2 o) `C.maybeHandle` (O.at 3 o) `C.handle` x2)

-- |
-- > aten::rsqrt(Tensor self) -> Tensor
rsqrt
  :: Tensor -- ^ self
  -> IO Tensor
rsqrt x0 = C.unary atg_rsqrt x0

-- |
-- > aten::rsqrt_(Tensor(a!) self) -> Tensor(a!)
rsqrt_
  :: Tensor -- ^ self
  -> IO Tensor
rsqrt_ x0 = C.unary atg_rsqrt_ x0

-- |
-- > aten::rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
rsqrtOut
  :: Tensor -- ^ self
  -> Tensor -- ^ out
  -> IO Tensor
rsqrtOut x0 x1 = C.binary atg_rsqrt_out x0 x1

-- |
-- > aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
rsub
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> IO Tensor
rsub x0 x1 = rsubWith x0 x1 []

-- |
-- > aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
rsubWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
rsubWith x0 x1 o = C.run (C.returns C.aTensor atg_rsub `C.handle` x0 `C.handle` x1 `C.maybeScalar` (O.at 0 o))

-- |
-- > aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
rsubScalar
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> IO Tensor
rsubScalar x0 x1 = rsubScalarWith x0 x1 []

-- |
-- > aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
rsubScalarWith
  :: Tensor -- ^ self
  -> Scalar -- ^ other
  -> [Option '["alpha" ::: Scalar]]
  -> IO Tensor
rsubScalarWith x0 x1 o = C.run (C.returns C.aTensor atg_rsub_scalar `C.handle` x0 `C.scalar` x1 `C.maybeScalar` (O.at 0 o))
