-- Written by tools/generator. Do not edit.
{-# LANGUAGE DataKinds, MonoLocalBinds, NoImplicitPrelude, TypeOperators #-}
{-# OPTIONS_GHC -O0 #-}

-- | Some of the operators in Atg.Pure.
module Atg.Generated.PureFL where

import qualified Atg.Ops as O
import qualified Atg.Pure.Arguments as P
import Atg.Pure.OperatorTypes

-- |
-- > aten::fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor
fakeQuantizePerChannelAffine
  :: Tensor -- ^ self
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Int -- ^ axis
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> Tensor
fakeQuantizePerChannelAffine x0 x1 x2 x3 x4 x5 = P.run P.aTensor (O.fakeQuantizePerChannelAffine `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5)

-- |
-- > aten::fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
fakeQuantizePerChannelAffineCachemask
  :: Tensor -- ^ self
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Int -- ^ axis
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> (Tensor, Tensor)
fakeQuantizePerChannelAffineCachemask x0 x1 x2 x3 x4 x5 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.fakeQuantizePerChannelAffineCachemask `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5)

-- |
-- > aten::fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
fakeQuantizePerChannelAffineCachemaskBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ mask
  -> Tensor
fakeQuantizePerChannelAffineCachemaskBackward x0 x1 = P.run P.aTensor (O.fakeQuantizePerChannelAffineCachemaskBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor
fakeQuantizePerTensorAffine
  :: Tensor -- ^ self
  -> Double -- ^ scale
  -> Int -- ^ zero_point
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> Tensor
fakeQuantizePerTensorAffine x0 x1 x2 x3 x4 = P.run P.aTensor (O.fakeQuantizePerTensorAffine `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
fakeQuantizePerTensorAffineCachemask
  :: Tensor -- ^ self
  -> Double -- ^ scale
  -> Int -- ^ zero_point
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> (Tensor, Tensor)
fakeQuantizePerTensorAffineCachemask x0 x1 x2 x3 x4 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.fakeQuantizePerTensorAffineCachemask `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
fakeQuantizePerTensorAffineCachemaskBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ mask
  -> Tensor
fakeQuantizePerTensorAffineCachemaskBackward x0 x1 = P.run P.aTensor (O.fakeQuantizePerTensorAffineCachemaskBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor
fakeQuantizePerTensorAffineTensorQparams
  :: Tensor -- ^ self
  -> Tensor -- ^ scale
  -> Tensor -- ^ zero_point
  -> Int -- ^ quant_min
  -> Int -- ^ quant_max
  -> Tensor
fakeQuantizePerTensorAffineTensorQparams x0 x1 x2 x3 x4 = P.run P.aTensor (O.fakeQuantizePerTensorAffineTensorQparams `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor
featureAlphaDropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
featureAlphaDropout x0 x1 x2 = P.draw P.aTensor (O.featureAlphaDropout `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::feature_dropout(Tensor input, float p, bool train) -> Tensor
featureDropout
  :: Tensor -- ^ input
  -> Double -- ^ p
  -> Bool -- ^ train
  -> IO Tensor
featureDropout x0 x1 x2 = P.draw P.aTensor (O.featureDropout `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftFft
  :: Tensor -- ^ self
  -> Tensor
fftFft x0 = P.run P.aTensor (O.fftFft `P.tensor` x0)

-- |
-- > aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftFftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> Tensor
fftFftWith x0 o = P.run P.aTensor (O.fftFftWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftFft2
  :: Tensor -- ^ self
  -> Tensor
fftFft2 x0 = P.run P.aTensor (O.fftFft2 `P.tensor` x0)

-- |
-- > aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftFft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftFft2With x0 o = P.run P.aTensor (O.fftFft2With `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fftFftfreq
  :: Int -- ^ n
  -> Tensor
fftFftfreq x0 = P.run P.aTensor (O.fftFftfreq `P.plain` x0)

-- |
-- > aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fftFftfreqWith
  :: Int -- ^ n
  -> [Option '["d" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
fftFftfreqWith x0 o = P.run P.aTensor (O.fftFftfreqWith `P.plain` x0 `P.options` o)

-- |
-- > aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftFftn
  :: Tensor -- ^ self
  -> Tensor
fftFftn x0 = P.run P.aTensor (O.fftFftn `P.tensor` x0)

-- |
-- > aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftFftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftFftnWith x0 o = P.run P.aTensor (O.fftFftnWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor
fftFftshift
  :: Tensor -- ^ self
  -> Tensor
fftFftshift x0 = P.run P.aTensor (O.fftFftshift `P.tensor` x0)

-- |
-- > aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor
fftFftshiftWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int]]]
  -> Tensor
fftFftshiftWith x0 o = P.run P.aTensor (O.fftFftshiftWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftHfft
  :: Tensor -- ^ self
  -> Tensor
fftHfft x0 = P.run P.aTensor (O.fftHfft `P.tensor` x0)

-- |
-- > aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftHfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> Tensor
fftHfftWith x0 o = P.run P.aTensor (O.fftHfftWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftHfft2
  :: Tensor -- ^ self
  -> Tensor
fftHfft2 x0 = P.run P.aTensor (O.fftHfft2 `P.tensor` x0)

-- |
-- > aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftHfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftHfft2With x0 o = P.run P.aTensor (O.fftHfft2With `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftHfftn
  :: Tensor -- ^ self
  -> Tensor
fftHfftn x0 = P.run P.aTensor (O.fftHfftn `P.tensor` x0)

-- |
-- > aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftHfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftHfftnWith x0 o = P.run P.aTensor (O.fftHfftnWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIfft
  :: Tensor -- ^ self
  -> Tensor
fftIfft x0 = P.run P.aTensor (O.fftIfft `P.tensor` x0)

-- |
-- > aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> Tensor
fftIfftWith x0 o = P.run P.aTensor (O.fftIfftWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIfft2
  :: Tensor -- ^ self
  -> Tensor
fftIfft2 x0 = P.run P.aTensor (O.fftIfft2 `P.tensor` x0)

-- |
-- > aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftIfft2With x0 o = P.run P.aTensor (O.fftIfft2With `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIfftn
  :: Tensor -- ^ self
  -> Tensor
fftIfftn x0 = P.run P.aTensor (O.fftIfftn `P.tensor` x0)

-- |
-- > aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftIfftnWith x0 o = P.run P.aTensor (O.fftIfftnWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor
fftIfftshift
  :: Tensor -- ^ self
  -> Tensor
fftIfftshift x0 = P.run P.aTensor (O.fftIfftshift `P.tensor` x0)

-- |
-- > aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor
fftIfftshiftWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int]]]
  -> Tensor
fftIfftshiftWith x0 o = P.run P.aTensor (O.fftIfftshiftWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIhfft
  :: Tensor -- ^ self
  -> Tensor
fftIhfft x0 = P.run P.aTensor (O.fftIhfft `P.tensor` x0)

-- |
-- > aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIhfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> Tensor
fftIhfftWith x0 o = P.run P.aTensor (O.fftIhfftWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIhfft2
  :: Tensor -- ^ self
  -> Tensor
fftIhfft2 x0 = P.run P.aTensor (O.fftIhfft2 `P.tensor` x0)

-- |
-- > aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIhfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftIhfft2With x0 o = P.run P.aTensor (O.fftIhfft2With `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIhfftn
  :: Tensor -- ^ self
  -> Tensor
fftIhfftn x0 = P.run P.aTensor (O.fftIhfftn `P.tensor` x0)

-- |
-- > aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIhfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftIhfftnWith x0 o = P.run P.aTensor (O.fftIhfftnWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIrfft
  :: Tensor -- ^ self
  -> Tensor
fftIrfft x0 = P.run P.aTensor (O.fftIrfft `P.tensor` x0)

-- |
-- > aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftIrfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> Tensor
fftIrfftWith x0 o = P.run P.aTensor (O.fftIrfftWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIrfft2
  :: Tensor -- ^ self
  -> Tensor
fftIrfft2 x0 = P.run P.aTensor (O.fftIrfft2 `P.tensor` x0)

-- |
-- > aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftIrfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftIrfft2With x0 o = P.run P.aTensor (O.fftIrfft2With `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIrfftn
  :: Tensor -- ^ self
  -> Tensor
fftIrfftn x0 = P.run P.aTensor (O.fftIrfftn `P.tensor` x0)

-- |
-- > aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftIrfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftIrfftnWith x0 o = P.run P.aTensor (O.fftIrfftnWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftRfft
  :: Tensor -- ^ self
  -> Tensor
fftRfft x0 = P.run P.aTensor (O.fftRfft `P.tensor` x0)

-- |
-- > aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
fftRfftWith
  :: Tensor -- ^ self
  -> [Option '["n" ::: Int, "dim" ::: Int, "norm" ::: String]]
  -> Tensor
fftRfftWith x0 o = P.run P.aTensor (O.fftRfftWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftRfft2
  :: Tensor -- ^ self
  -> Tensor
fftRfft2 x0 = P.run P.aTensor (O.fftRfft2 `P.tensor` x0)

-- |
-- > aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
fftRfft2With
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftRfft2With x0 o = P.run P.aTensor (O.fftRfft2With `P.tensor` x0 `P.options` o)

-- |
-- > aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fftRfftfreq
  :: Int -- ^ n
  -> Tensor
fftRfftfreq x0 = P.run P.aTensor (O.fftRfftfreq `P.plain` x0)

-- |
-- > aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fftRfftfreqWith
  :: Int -- ^ n
  -> [Option '["d" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
fftRfftfreqWith x0 o = P.run P.aTensor (O.fftRfftfreqWith `P.plain` x0 `P.options` o)

-- |
-- > aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftRfftn
  :: Tensor -- ^ self
  -> Tensor
fftRfftn x0 = P.run P.aTensor (O.fftRfftn `P.tensor` x0)

-- |
-- > aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
fftRfftnWith
  :: Tensor -- ^ self
  -> [Option '["s" ::: [Int], "dim" ::: [Int], "norm" ::: String]]
  -> Tensor
fftRfftnWith x0 o = P.run P.aTensor (O.fftRfftnWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::fill.Tensor(Tensor self, Tensor value) -> Tensor
fill
  :: Tensor -- ^ self
  -> Tensor -- ^ value
  -> Tensor
fill x0 x1 = P.run P.aTensor (O.fill `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::fill.Scalar(Tensor self, Scalar value) -> Tensor
fillScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ value
  -> Tensor
fillScalar x0 x1 = P.run P.aTensor (O.fillScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::fix(Tensor self) -> Tensor
fix
  :: Tensor -- ^ self
  -> Tensor
fix x0 = P.run P.aTensor (O.fix `P.tensor` x0)

-- |
-- > aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
flatten
  :: Tensor -- ^ self
  -> Tensor
flatten x0 = P.run P.aTensor (O.flatten `P.tensor` x0)

-- |
-- > aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
flattenWith
  :: Tensor -- ^ self
  -> [Option '["startDim" ::: Int, "endDim" ::: Int]]
  -> Tensor
flattenWith x0 o = P.run P.aTensor (O.flattenWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::flatten_dense_tensors(Tensor[] tensors) -> Tensor
flattenDenseTensors
  :: [Tensor] -- ^ tensors
  -> Tensor
flattenDenseTensors x0 = P.run P.aTensor (O.flattenDenseTensors `P.tensors` x0)

-- |
-- > aten::flip(Tensor self, int[] dims) -> Tensor
flip'
  :: Tensor -- ^ self
  -> [Int] -- ^ dims
  -> Tensor
flip' x0 x1 = P.run P.aTensor (O.flip `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::fliplr(Tensor self) -> Tensor
fliplr
  :: Tensor -- ^ self
  -> Tensor
fliplr x0 = P.run P.aTensor (O.fliplr `P.tensor` x0)

-- |
-- > aten::flipud(Tensor self) -> Tensor
flipud
  :: Tensor -- ^ self
  -> Tensor
flipud x0 = P.run P.aTensor (O.flipud `P.tensor` x0)

-- |
-- > aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
floatPower
  :: Tensor -- ^ self
  -> Tensor -- ^ exponent
  -> Tensor
floatPower x0 x1 = P.run P.aTensor (O.floatPower `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor
floatPowerScalarTensor
  :: Number n0
  => n0 -- ^ self
  -> Tensor -- ^ exponent
  -> Tensor
floatPowerScalarTensor x0 x1 = P.run P.aTensor (O.floatPowerScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
floatPowerTensorScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ exponent
  -> Tensor
floatPowerTensorScalar x0 x1 = P.run P.aTensor (O.floatPowerTensorScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::floor(Tensor self) -> Tensor
floor'
  :: Tensor -- ^ self
  -> Tensor
floor' x0 = P.run P.aTensor (O.floor `P.tensor` x0)

-- |
-- > aten::floor_divide(Tensor self, Tensor other) -> Tensor
floorDivide
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
floorDivide x0 x1 = P.run P.aTensor (O.floorDivide `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::floor_divide.Scalar(Tensor self, Scalar other) -> Tensor
floorDivideScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
floorDivideScalar x0 x1 = P.run P.aTensor (O.floorDivideScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::fmax(Tensor self, Tensor other) -> Tensor
fmax
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
fmax x0 x1 = P.run P.aTensor (O.fmax `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::fmin(Tensor self, Tensor other) -> Tensor
fmin
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
fmin x0 x1 = P.run P.aTensor (O.fmin `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor
fmod
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
fmod x0 x1 = P.run P.aTensor (O.fmod `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor
fmodScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
fmodScalar x0 x1 = P.run P.aTensor (O.fmodScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::frac(Tensor self) -> Tensor
frac
  :: Tensor -- ^ self
  -> Tensor
frac x0 = P.run P.aTensor (O.frac `P.tensor` x0)

-- |
-- > aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)
fractionalMaxPool2d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ random_samples
  -> (Tensor, Tensor)
fractionalMaxPool2d x0 x1 x2 x3 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.fractionalMaxPool2d `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.tensor` x3)

-- |
-- > aten::fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor
fractionalMaxPool2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ indices
  -> Tensor
fractionalMaxPool2dBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.fractionalMaxPool2dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.tensor` x4)

-- |
-- > aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)
fractionalMaxPool3d
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ random_samples
  -> (Tensor, Tensor)
fractionalMaxPool3d x0 x1 x2 x3 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.fractionalMaxPool3d `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.tensor` x3)

-- |
-- > aten::fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor
fractionalMaxPool3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ output_size
  -> Tensor -- ^ indices
  -> Tensor
fractionalMaxPool3dBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.fractionalMaxPool3dBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.tensor` x4)

-- |
-- > aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)
frexp
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
frexp x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.frexp `P.tensor` x0)

-- |
-- > aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
frobeniusNorm
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor
frobeniusNorm x0 x1 = P.run P.aTensor (O.frobeniusNorm `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
frobeniusNormWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> Tensor
frobeniusNormWith x0 x1 o = P.run P.aTensor (O.frobeniusNormWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
full
  :: Number n1
  => [Int] -- ^ size
  -> n1 -- ^ fill_value
  -> Tensor
full x0 x1 = P.run P.aTensor (O.full `P.plain` x0 `P.number` x1)

-- |
-- > aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
fullWith
  :: Number n1
  => [Int] -- ^ size
  -> n1 -- ^ fill_value
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
fullWith x0 x1 o = P.run P.aTensor (O.fullWith `P.plain` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
fullLike
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ fill_value
  -> Tensor
fullLike x0 x1 = P.run P.aTensor (O.fullLike `P.tensor` x0 `P.number` x1)

-- |
-- > aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
fullLikeWith
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ fill_value
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool, "memoryFormat" ::: MemoryFormat]]
  -> Tensor
fullLikeWith x0 x1 o = P.run P.aTensor (O.fullLikeWith `P.tensor` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
gather
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor
gather x0 x1 x2 = P.run P.aTensor (O.gather `P.tensor` x0 `P.plain` x1 `P.tensor` x2)

-- |
-- > aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
gatherWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> [Option '["sparseGrad" ::: Bool]]
  -> Tensor
gatherWith x0 x1 x2 o = P.run P.aTensor (O.gatherWith `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor
gatherBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Bool -- ^ sparse_grad
  -> Tensor
gatherBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.gatherBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.tensor` x3 `P.plain` x4)

-- |
-- > aten::gcd(Tensor self, Tensor other) -> Tensor
gcd'
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
gcd' x0 x1 = P.run P.aTensor (O.gcd `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::ge.Tensor(Tensor self, Tensor other) -> Tensor
ge
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
ge x0 x1 = P.run P.aTensor (O.ge `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::ge.Scalar(Tensor self, Scalar other) -> Tensor
geScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
geScalar x0 x1 = P.run P.aTensor (O.geScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::gelu(Tensor self, *, str approximate='none') -> Tensor
gelu
  :: Tensor -- ^ self
  -> Tensor
gelu x0 = P.run P.aTensor (O.gelu `P.tensor` x0)

-- |
-- > aten::gelu(Tensor self, *, str approximate='none') -> Tensor
geluWith
  :: Tensor -- ^ self
  -> [Option '["approximate" ::: String]]
  -> Tensor
geluWith x0 o = P.run P.aTensor (O.geluWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor
geluBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor
geluBackward x0 x1 = P.run P.aTensor (O.geluBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor
geluBackwardWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Option '["approximate" ::: String]]
  -> Tensor
geluBackwardWith x0 x1 o = P.run P.aTensor (O.geluBackwardWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::geqrf(Tensor self) -> (Tensor a, Tensor tau)
geqrf
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
geqrf x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.geqrf `P.tensor` x0)

-- |
-- > aten::ger(Tensor self, Tensor vec2) -> Tensor
ger
  :: Tensor -- ^ self
  -> Tensor -- ^ vec2
  -> Tensor
ger x0 x1 = P.run P.aTensor (O.ger `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::get_device(Tensor self) -> int
getDevice
  :: Tensor -- ^ self
  -> Int
getDevice x0 = P.run (\r0 -> r0) (O.getDevice `P.tensor` x0)

-- |
-- > aten::glu(Tensor self, int dim=-1) -> Tensor
glu
  :: Tensor -- ^ self
  -> Tensor
glu x0 = P.run P.aTensor (O.glu `P.tensor` x0)

-- |
-- > aten::glu(Tensor self, int dim=-1) -> Tensor
gluWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: Int]]
  -> Tensor
gluWith x0 o = P.run P.aTensor (O.gluWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor
gluBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
gluBackward x0 x1 x2 = P.run P.aTensor (O.gluBackward `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor
gluBackwardJvp
  :: Tensor -- ^ grad_x
  -> Tensor -- ^ grad_glu
  -> Tensor -- ^ x
  -> Tensor -- ^ dgrad_glu
  -> Tensor -- ^ dx
  -> Int -- ^ dim
  -> Tensor
gluBackwardJvp x0 x1 x2 x3 x4 x5 = P.run P.aTensor (O.gluBackwardJvp `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.tensor` x4 `P.plain` x5)

-- |
-- > aten::glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor
gluJvp
  :: Tensor -- ^ glu
  -> Tensor -- ^ x
  -> Tensor -- ^ dx
  -> Int -- ^ dim
  -> Tensor
gluJvp x0 x1 x2 x3 = P.run P.aTensor (O.gluJvp `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
gradient
  :: Tensor -- ^ self
  -> [Tensor]
gradient x0 = P.run (\r0 -> P.someTensors r0) (O.gradient `P.tensor` x0)

-- |
-- > aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
gradientWith
  :: Tensor -- ^ self
  -> [Option '["spacing" ::: Scalar, "dim" ::: Int, "edgeOrder" ::: Int]]
  -> [Tensor]
gradientWith x0 o = P.run (\r0 -> P.someTensors r0) (O.gradientWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
gradientArray
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Tensor]
gradientArray x0 x1 = P.run (\r0 -> P.someTensors r0) (O.gradientArray `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
gradientArrayWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["edgeOrder" ::: Int]]
  -> [Tensor]
gradientArrayWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.gradientArrayWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientScalararray
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ spacing
  -> [Int] -- ^ dim
  -> [Tensor]
gradientScalararray x0 x1 x2 = P.run (\r0 -> P.someTensors r0) (O.gradientScalararray `P.tensor` x0 `P.number` x1 `P.plain` x2)

-- |
-- > aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientScalararrayWith
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ spacing
  -> [Int] -- ^ dim
  -> [Option '["edgeOrder" ::: Int]]
  -> [Tensor]
gradientScalararrayWith x0 x1 x2 o = P.run (\r0 -> P.someTensors r0) (O.gradientScalararrayWith `P.tensor` x0 `P.number` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientScalarrayarray
  :: Number n1
  => Tensor -- ^ self
  -> [n1] -- ^ spacing
  -> [Int] -- ^ dim
  -> [Tensor]
gradientScalarrayarray x0 x1 x2 = P.run (\r0 -> P.someTensors r0) (O.gradientScalarrayarray `P.tensor` x0 `P.numbers` x1 `P.plain` x2)

-- |
-- > aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientScalarrayarrayWith
  :: Number n1
  => Tensor -- ^ self
  -> [n1] -- ^ spacing
  -> [Int] -- ^ dim
  -> [Option '["edgeOrder" ::: Int]]
  -> [Tensor]
gradientScalarrayarrayWith x0 x1 x2 o = P.run (\r0 -> P.someTensors r0) (O.gradientScalarrayarrayWith `P.tensor` x0 `P.numbers` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
gradientScalarrayint
  :: Number n1
  => Tensor -- ^ self
  -> [n1] -- ^ spacing
  -> [Tensor]
gradientScalarrayint x0 x1 = P.run (\r0 -> P.someTensors r0) (O.gradientScalarrayint `P.tensor` x0 `P.numbers` x1)

-- |
-- > aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
gradientScalarrayintWith
  :: Number n1
  => Tensor -- ^ self
  -> [n1] -- ^ spacing
  -> [Option '["dim" ::: Int, "edgeOrder" ::: Int]]
  -> [Tensor]
gradientScalarrayintWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.gradientScalarrayintWith `P.tensor` x0 `P.numbers` x1 `P.options` o)

-- |
-- > aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientTensorarray
  :: Tensor -- ^ self
  -> [Tensor] -- ^ spacing
  -> [Int] -- ^ dim
  -> [Tensor]
gradientTensorarray x0 x1 x2 = P.run (\r0 -> P.someTensors r0) (O.gradientTensorarray `P.tensor` x0 `P.tensors` x1 `P.plain` x2)

-- |
-- > aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]
gradientTensorarrayWith
  :: Tensor -- ^ self
  -> [Tensor] -- ^ spacing
  -> [Int] -- ^ dim
  -> [Option '["edgeOrder" ::: Int]]
  -> [Tensor]
gradientTensorarrayWith x0 x1 x2 o = P.run (\r0 -> P.someTensors r0) (O.gradientTensorarrayWith `P.tensor` x0 `P.tensors` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
gradientTensorarrayint
  :: Tensor -- ^ self
  -> [Tensor] -- ^ spacing
  -> [Tensor]
gradientTensorarrayint x0 x1 = P.run (\r0 -> P.someTensors r0) (O.gradientTensorarrayint `P.tensor` x0 `P.tensors` x1)

-- |
-- > aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
gradientTensorarrayintWith
  :: Tensor -- ^ self
  -> [Tensor] -- ^ spacing
  -> [Option '["dim" ::: Int, "edgeOrder" ::: Int]]
  -> [Tensor]
gradientTensorarrayintWith x0 x1 o = P.run (\r0 -> P.someTensors r0) (O.gradientTensorarrayintWith `P.tensor` x0 `P.tensors` x1 `P.options` o)

-- |
-- > aten::greater.Tensor(Tensor self, Tensor other) -> Tensor
greater
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
greater x0 x1 = P.run P.aTensor (O.greater `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::greater_equal.Tensor(Tensor self, Tensor other) -> Tensor
greaterEqual
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
greaterEqual x0 x1 = P.run P.aTensor (O.greaterEqual `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::greater_equal.Scalar(Tensor self, Scalar other) -> Tensor
greaterEqualScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
greaterEqualScalar x0 x1 = P.run P.aTensor (O.greaterEqualScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::greater.Scalar(Tensor self, Scalar other) -> Tensor
greaterScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
greaterScalar x0 x1 = P.run P.aTensor (O.greaterScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
gridSampler
  :: Tensor -- ^ input
  -> Tensor -- ^ grid
  -> Int -- ^ interpolation_mode
  -> Int -- ^ padding_mode
  -> Bool -- ^ align_corners
  -> Tensor
gridSampler x0 x1 x2 x3 x4 = P.run P.aTensor (O.gridSampler `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
gridSampler2d
  :: Tensor -- ^ input
  -> Tensor -- ^ grid
  -> Int -- ^ interpolation_mode
  -> Int -- ^ padding_mode
  -> Bool -- ^ align_corners
  -> Tensor
gridSampler2d x0 x1 x2 x3 x4 = P.run P.aTensor (O.gridSampler2d `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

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
  -> (Tensor, Tensor)
gridSampler2dBackward x0 x1 x2 x3 x4 x5 x6 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.gridSampler2dBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6)

-- |
-- > aten::grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
gridSampler3d
  :: Tensor -- ^ input
  -> Tensor -- ^ grid
  -> Int -- ^ interpolation_mode
  -> Int -- ^ padding_mode
  -> Bool -- ^ align_corners
  -> Tensor
gridSampler3d x0 x1 x2 x3 x4 = P.run P.aTensor (O.gridSampler3d `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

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
  -> (Tensor, Tensor)
gridSampler3dBackward x0 x1 x2 x3 x4 x5 x6 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.gridSampler3dBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6)

-- |
-- > aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor
groupNorm
  :: Tensor -- ^ input
  -> Int -- ^ num_groups
  -> Tensor
groupNorm x0 x1 = P.run P.aTensor (O.groupNorm `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor
groupNormWith
  :: Tensor -- ^ input
  -> Int -- ^ num_groups
  -> [Option '["weight" ::: Tensor, "bias" ::: Tensor, "eps" ::: Double, "cudnnEnabled" ::: Bool]]
  -> Tensor
groupNormWith x0 x1 o = P.run P.aTensor (O.groupNormWith `P.tensor` x0 `P.plain` x1 `P.options` o)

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
gru x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.draw (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.gru `P.tensor` x0 `P.tensor` x1 `P.tensors` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
gruCell
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> Tensor
gruCell x0 x1 x2 x3 = P.run P.aTensor (O.gruCell `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
gruCellWith
  :: Tensor -- ^ input
  -> Tensor -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> [Option '["bIh" ::: Tensor, "bHh" ::: Tensor]]
  -> Tensor
gruCellWith x0 x1 x2 x3 o = P.run P.aTensor (O.gruCellWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.options` o)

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
gruData x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.draw (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.gruData `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensors` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::gt.Tensor(Tensor self, Tensor other) -> Tensor
gt
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
gt x0 x1 = P.run P.aTensor (O.gt `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::gt.Scalar(Tensor self, Scalar other) -> Tensor
gtScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
gtScalar x0 x1 = P.run P.aTensor (O.gtScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindow
  :: Int -- ^ window_length
  -> Tensor
hammingWindow x0 = P.run P.aTensor (O.hammingWindow `P.plain` x0)

-- |
-- > aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
hammingWindowWith x0 o = P.run P.aTensor (O.hammingWindowWith `P.plain` x0 `P.options` o)

-- |
-- > aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Tensor
hammingWindowPeriodic x0 x1 = P.run P.aTensor (O.hammingWindowPeriodic `P.plain` x0 `P.plain` x1)

-- |
-- > aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
hammingWindowPeriodicWith x0 x1 o = P.run P.aTensor (O.hammingWindowPeriodicWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicAlpha
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ alpha
  -> Tensor
hammingWindowPeriodicAlpha x0 x1 x2 = P.run P.aTensor (O.hammingWindowPeriodicAlpha `P.plain` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicAlphaWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ alpha
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
hammingWindowPeriodicAlphaWith x0 x1 x2 o = P.run P.aTensor (O.hammingWindowPeriodicAlphaWith `P.plain` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicAlphaBeta
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ alpha
  -> Double -- ^ beta
  -> Tensor
hammingWindowPeriodicAlphaBeta x0 x1 x2 x3 = P.run P.aTensor (O.hammingWindowPeriodicAlphaBeta `P.plain` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hammingWindowPeriodicAlphaBetaWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ alpha
  -> Double -- ^ beta
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
hammingWindowPeriodicAlphaBetaWith x0 x1 x2 x3 o = P.run P.aTensor (O.hammingWindowPeriodicAlphaBetaWith `P.plain` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hannWindow
  :: Int -- ^ window_length
  -> Tensor
hannWindow x0 = P.run P.aTensor (O.hannWindow `P.plain` x0)

-- |
-- > aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hannWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
hannWindowWith x0 o = P.run P.aTensor (O.hannWindowWith `P.plain` x0 `P.options` o)

-- |
-- > aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hannWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Tensor
hannWindowPeriodic x0 x1 = P.run P.aTensor (O.hannWindowPeriodic `P.plain` x0 `P.plain` x1)

-- |
-- > aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
hannWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
hannWindowPeriodicWith x0 x1 o = P.run P.aTensor (O.hannWindowPeriodicWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
hardshrink
  :: Tensor -- ^ self
  -> Tensor
hardshrink x0 = P.run P.aTensor (O.hardshrink `P.tensor` x0)

-- |
-- > aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
hardshrinkWith
  :: Tensor -- ^ self
  -> [Option '["lambd" ::: Scalar]]
  -> Tensor
hardshrinkWith x0 o = P.run P.aTensor (O.hardshrinkWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor
hardshrinkBackward
  :: Number n2
  => Tensor -- ^ grad_out
  -> Tensor -- ^ self
  -> n2 -- ^ lambd
  -> Tensor
hardshrinkBackward x0 x1 x2 = P.run P.aTensor (O.hardshrinkBackward `P.tensor` x0 `P.tensor` x1 `P.number` x2)

-- |
-- > aten::hardsigmoid(Tensor self) -> Tensor
hardsigmoid
  :: Tensor -- ^ self
  -> Tensor
hardsigmoid x0 = P.run P.aTensor (O.hardsigmoid `P.tensor` x0)

-- |
-- > aten::hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor
hardsigmoidBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor
hardsigmoidBackward x0 x1 = P.run P.aTensor (O.hardsigmoidBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::hardswish(Tensor self) -> Tensor
hardswish
  :: Tensor -- ^ self
  -> Tensor
hardswish x0 = P.run P.aTensor (O.hardswish `P.tensor` x0)

-- |
-- > aten::hardswish_backward(Tensor grad_output, Tensor self) -> Tensor
hardswishBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor
hardswishBackward x0 x1 = P.run P.aTensor (O.hardswishBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
hardtanh
  :: Tensor -- ^ self
  -> Tensor
hardtanh x0 = P.run P.aTensor (O.hardtanh `P.tensor` x0)

-- |
-- > aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
hardtanhWith
  :: Tensor -- ^ self
  -> [Option '["minVal" ::: Scalar, "maxVal" ::: Scalar]]
  -> Tensor
hardtanhWith x0 o = P.run P.aTensor (O.hardtanhWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor
hardtanhBackward
  :: (Number n2, Number n3)
  => Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> n2 -- ^ min_val
  -> n3 -- ^ max_val
  -> Tensor
hardtanhBackward x0 x1 x2 x3 = P.run P.aTensor (O.hardtanhBackward `P.tensor` x0 `P.tensor` x1 `P.number` x2 `P.number` x3)

-- |
-- > aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor
hashTensor
  :: Tensor -- ^ self
  -> Tensor
hashTensor x0 = P.run P.aTensor (O.hashTensor `P.tensor` x0)

-- |
-- > aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor
hashTensorWith
  :: Tensor -- ^ self
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "mode" ::: Int]]
  -> Tensor
hashTensorWith x0 o = P.run P.aTensor (O.hashTensorWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::heaviside(Tensor self, Tensor values) -> Tensor
heaviside
  :: Tensor -- ^ self
  -> Tensor -- ^ values
  -> Tensor
heaviside x0 x1 = P.run P.aTensor (O.heaviside `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor
hingeEmbeddingLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
hingeEmbeddingLoss x0 x1 = P.run P.aTensor (O.hingeEmbeddingLoss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor
hingeEmbeddingLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["margin" ::: Double, "reduction" ::: Reduction]]
  -> Tensor
hingeEmbeddingLossWith x0 x1 o = P.run P.aTensor (O.hingeEmbeddingLossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor
histc
  :: Tensor -- ^ self
  -> Tensor
histc x0 = P.run P.aTensor (O.histc `P.tensor` x0)

-- |
-- > aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor
histcWith
  :: Tensor -- ^ self
  -> [Option '["bins" ::: Int, "min" ::: Scalar, "max" ::: Scalar]]
  -> Tensor
histcWith x0 o = P.run P.aTensor (O.histcWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
histogram
  :: Tensor -- ^ self
  -> Tensor -- ^ bins
  -> (Tensor, Tensor)
histogram x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.histogram `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
histogramWith
  :: Tensor -- ^ self
  -> Tensor -- ^ bins
  -> [Option '["weight" ::: Tensor, "density" ::: Bool]]
  -> (Tensor, Tensor)
histogramWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.histogramWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
histogramBinCt
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
histogramBinCt x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.histogramBinCt `P.tensor` x0)

-- |
-- > aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
histogramBinCtWith
  :: Tensor -- ^ self
  -> [Option '["bins" ::: Int, "range" ::: [Double], "weight" ::: Tensor, "density" ::: Bool]]
  -> (Tensor, Tensor)
histogramBinCtWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.histogramBinCtWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramdd
  :: Tensor -- ^ self
  -> [Int] -- ^ bins
  -> (Tensor, [Tensor])
histogramdd x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.someTensors r1)) (O.histogramdd `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddWith
  :: Tensor -- ^ self
  -> [Int] -- ^ bins
  -> [Option '["range" ::: [Double], "weight" ::: Tensor, "density" ::: Bool]]
  -> (Tensor, [Tensor])
histogramddWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.someTensors r1)) (O.histogramddWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddIntBins
  :: Tensor -- ^ self
  -> Int -- ^ bins
  -> (Tensor, [Tensor])
histogramddIntBins x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.someTensors r1)) (O.histogramddIntBins `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddIntBinsWith
  :: Tensor -- ^ self
  -> Int -- ^ bins
  -> [Option '["range" ::: [Double], "weight" ::: Tensor, "density" ::: Bool]]
  -> (Tensor, [Tensor])
histogramddIntBinsWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.someTensors r1)) (O.histogramddIntBinsWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddTensorlistBins
  :: Tensor -- ^ self
  -> [Tensor] -- ^ bins
  -> (Tensor, [Tensor])
histogramddTensorlistBins x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.someTensors r1)) (O.histogramddTensorlistBins `P.tensor` x0 `P.tensors` x1)

-- |
-- > aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
histogramddTensorlistBinsWith
  :: Tensor -- ^ self
  -> [Tensor] -- ^ bins
  -> [Option '["range" ::: [Double], "weight" ::: Tensor, "density" ::: Bool]]
  -> (Tensor, [Tensor])
histogramddTensorlistBinsWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.someTensors r1)) (O.histogramddTensorlistBinsWith `P.tensor` x0 `P.tensors` x1 `P.options` o)

-- |
-- > aten::hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
hsplit
  :: Tensor -- ^ self
  -> Int -- ^ sections
  -> [Tensor]
hsplit x0 x1 = P.run (\r0 -> P.someTensors r0) (O.hsplit `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
hsplitArray
  :: Tensor -- ^ self
  -> [Int] -- ^ indices
  -> [Tensor]
hsplitArray x0 x1 = P.run (\r0 -> P.someTensors r0) (O.hsplitArray `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::hspmm(Tensor mat1, Tensor mat2) -> Tensor
hspmm
  :: Tensor -- ^ mat1
  -> Tensor -- ^ mat2
  -> Tensor
hspmm x0 x1 = P.run P.aTensor (O.hspmm `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::hstack(Tensor[] tensors) -> Tensor
hstack
  :: [Tensor] -- ^ tensors
  -> Tensor
hstack x0 = P.run P.aTensor (O.hstack `P.tensors` x0)

-- |
-- > aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor
huberLoss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
huberLoss x0 x1 = P.run P.aTensor (O.huberLoss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor
huberLossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction, "delta" ::: Double]]
  -> Tensor
huberLossWith x0 x1 o = P.run P.aTensor (O.huberLossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor
huberLossBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ target
  -> Reduction -- ^ reduction
  -> Double -- ^ delta
  -> Tensor
huberLossBackward x0 x1 x2 x3 x4 = P.run P.aTensor (O.huberLossBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::hypot(Tensor self, Tensor other) -> Tensor
hypot
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
hypot x0 x1 = P.run P.aTensor (O.hypot `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::i0(Tensor self) -> Tensor
i0
  :: Tensor -- ^ self
  -> Tensor
i0 x0 = P.run P.aTensor (O.i0 `P.tensor` x0)

-- |
-- > aten::igamma(Tensor self, Tensor other) -> Tensor
igamma
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
igamma x0 x1 = P.run P.aTensor (O.igamma `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::igammac(Tensor self, Tensor other) -> Tensor
igammac
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
igammac x0 x1 = P.run P.aTensor (O.igammac `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
im2col
  :: Tensor -- ^ self
  -> [Int] -- ^ kernel_size
  -> [Int] -- ^ dilation
  -> [Int] -- ^ padding
  -> [Int] -- ^ stride
  -> Tensor
im2col x0 x1 x2 x3 x4 = P.run P.aTensor (O.im2col `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.plain` x4)

-- |
-- > aten::imag(Tensor(a) self) -> Tensor(a)
imag
  :: Tensor -- ^ self
  -> Tensor
imag x0 = P.run P.aTensor (O.imag `P.tensor` x0)

-- |
-- > aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
index
  :: Tensor -- ^ self
  -> [Maybe Tensor] -- ^ indices
  -> Tensor
index x0 x1 = P.run P.aTensor (O.index `P.tensor` x0 `P.optionalTensors` x1)

-- |
-- > aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
indexAdd
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> Tensor
indexAdd x0 x1 x2 x3 = P.run P.aTensor (O.indexAdd `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
indexAddWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> [Option '["alpha" ::: Scalar]]
  -> Tensor
indexAddWith x0 x1 x2 x3 o = P.run P.aTensor (O.indexAddWith `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3 `P.options` o)

-- |
-- > aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor
indexCopy
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> Tensor
indexCopy x0 x1 x2 x3 = P.run P.aTensor (O.indexCopy `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
indexFill
  :: Number n3
  => Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> n3 -- ^ value
  -> Tensor
indexFill x0 x1 x2 x3 = P.run P.aTensor (O.indexFill `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.number` x3)

-- |
-- > aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor
indexFillIntTensor
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ value
  -> Tensor
indexFillIntTensor x0 x1 x2 x3 = P.run P.aTensor (O.indexFillIntTensor `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
indexPut
  :: Tensor -- ^ self
  -> [Maybe Tensor] -- ^ indices
  -> Tensor -- ^ values
  -> Tensor
indexPut x0 x1 x2 = P.run P.aTensor (O.indexPut `P.tensor` x0 `P.optionalTensors` x1 `P.tensor` x2)

-- |
-- > aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
indexPutWith
  :: Tensor -- ^ self
  -> [Maybe Tensor] -- ^ indices
  -> Tensor -- ^ values
  -> [Option '["accumulate" ::: Bool]]
  -> Tensor
indexPutWith x0 x1 x2 o = P.run P.aTensor (O.indexPutWith `P.tensor` x0 `P.optionalTensors` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor
indexReduce
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> String -- ^ reduce
  -> Tensor
indexReduce x0 x1 x2 x3 x4 = P.run P.aTensor (O.indexReduce `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3 `P.plain` x4)

-- |
-- > aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor
indexReduceWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor -- ^ source
  -> String -- ^ reduce
  -> [Option '["includeSelf" ::: Bool]]
  -> Tensor
indexReduceWith x0 x1 x2 x3 x4 o = P.run P.aTensor (O.indexReduceWith `P.tensor` x0 `P.plain` x1 `P.tensor` x2 `P.tensor` x3 `P.plain` x4 `P.options` o)

-- |
-- > aten::index_select(Tensor self, int dim, Tensor index) -> Tensor
indexSelect
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor
indexSelect x0 x1 x2 = P.run P.aTensor (O.indexSelect `P.tensor` x0 `P.plain` x1 `P.tensor` x2)

-- |
-- > aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor
indexSelectBackward
  :: Tensor -- ^ grad
  -> [Int] -- ^ self_sizes
  -> Int -- ^ dim
  -> Tensor -- ^ index
  -> Tensor
indexSelectBackward x0 x1 x2 x3 = P.run P.aTensor (O.indexSelectBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.tensor` x3)

-- |
-- > aten::indices(Tensor(a) self) -> Tensor(a)
indices
  :: Tensor -- ^ self
  -> Tensor
indices x0 = P.run P.aTensor (O.indices `P.tensor` x0)

-- |
-- > aten::indices_copy(Tensor self) -> Tensor
indicesCopy
  :: Tensor -- ^ self
  -> Tensor
indicesCopy x0 = P.run P.aTensor (O.indicesCopy `P.tensor` x0)

-- |
-- > aten::infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor
infinitelyDifferentiableGeluBackward
  :: Tensor -- ^ grad
  -> Tensor -- ^ self
  -> Tensor
infinitelyDifferentiableGeluBackward x0 x1 = P.run P.aTensor (O.infinitelyDifferentiableGeluBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::inner(Tensor self, Tensor other) -> Tensor
inner
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
inner x0 x1 = P.run P.aTensor (O.inner `P.tensor` x0 `P.tensor` x1)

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
  -> Tensor
instanceNorm x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.run P.aTensor (O.instanceNorm `P.tensor` x0 `P.maybeTensor` x1 `P.maybeTensor` x2 `P.scratch` x3 `P.scratch` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::int_repr(Tensor self) -> Tensor
intRepr
  :: Tensor -- ^ self
  -> Tensor
intRepr x0 = P.run P.aTensor (O.intRepr `P.tensor` x0)

-- |
-- > aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor
internalAdaptiveAvgPool2dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor
internalAdaptiveAvgPool2dBackward x0 x1 = P.run P.aTensor (O.internalAdaptiveAvgPool2dBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor
internalAdaptiveAvgPool3dBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor
internalAdaptiveAvgPool3dBackward x0 x1 = P.run P.aTensor (O.internalAdaptiveAvgPool3dBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
internalCtcLoss
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> (Tensor, Tensor)
internalCtcLoss x0 x1 x2 x3 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.internalCtcLoss `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
internalCtcLossWith
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> [Int] -- ^ input_lengths
  -> [Int] -- ^ target_lengths
  -> [Option '["blank" ::: Int, "zeroInfinity" ::: Bool]]
  -> (Tensor, Tensor)
internalCtcLossWith x0 x1 x2 x3 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.internalCtcLossWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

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
  -> Tensor
internalCtcLossBackward x0 x1 x2 x3 x4 x5 x6 x7 = P.run P.aTensor (O.internalCtcLossBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4 `P.tensor` x5 `P.tensor` x6 `P.plain` x7)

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
  -> Tensor
internalCtcLossBackwardWith x0 x1 x2 x3 x4 x5 x6 x7 o = P.run P.aTensor (O.internalCtcLossBackwardWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3 `P.plain` x4 `P.tensor` x5 `P.tensor` x6 `P.plain` x7 `P.options` o)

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
  -> Tensor
internalCtcLossBackwardTensor x0 x1 x2 x3 x4 x5 x6 x7 = P.run P.aTensor (O.internalCtcLossBackwardTensor `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.tensor` x4 `P.tensor` x5 `P.tensor` x6 `P.plain` x7)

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
  -> Tensor
internalCtcLossBackwardTensorWith x0 x1 x2 x3 x4 x5 x6 x7 o = P.run P.aTensor (O.internalCtcLossBackwardTensorWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.tensor` x4 `P.tensor` x5 `P.tensor` x6 `P.plain` x7 `P.options` o)

-- |
-- > aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
internalCtcLossTensor
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> (Tensor, Tensor)
internalCtcLossTensor x0 x1 x2 x3 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.internalCtcLossTensor `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
internalCtcLossTensorWith
  :: Tensor -- ^ log_probs
  -> Tensor -- ^ targets
  -> Tensor -- ^ input_lengths
  -> Tensor -- ^ target_lengths
  -> [Option '["blank" ::: Int, "zeroInfinity" ::: Bool]]
  -> (Tensor, Tensor)
internalCtcLossTensorWith x0 x1 x2 x3 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.internalCtcLossTensorWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.options` o)

-- |
-- > aten::_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
internalLogSoftmaxBackwardData
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Int -- ^ dim
  -> Dtype -- ^ input_dtype
  -> Tensor
internalLogSoftmaxBackwardData x0 x1 x2 x3 = P.run P.aTensor (O.internalLogSoftmaxBackwardData `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)
internalPreluKernelBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ weight
  -> (Tensor, Tensor)
internalPreluKernelBackward x0 x1 x2 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.internalPreluKernelBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
internalSoftmaxBackwardData
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ output
  -> Int -- ^ dim
  -> Dtype -- ^ input_dtype
  -> Tensor
internalSoftmaxBackwardData x0 x1 x2 x3 = P.run P.aTensor (O.internalSoftmaxBackwardData `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBicubic2dAa
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor
internalUpsampleBicubic2dAa x0 x1 x2 = P.run P.aTensor (O.internalUpsampleBicubic2dAa `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBicubic2dAaWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
internalUpsampleBicubic2dAaWith x0 x1 x2 o = P.run P.aTensor (O.internalUpsampleBicubic2dAaWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBicubic2dAaBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor
internalUpsampleBicubic2dAaBackward x0 x1 x2 x3 = P.run P.aTensor (O.internalUpsampleBicubic2dAaBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBicubic2dAaBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
internalUpsampleBicubic2dAaBackwardWith x0 x1 x2 x3 o = P.run P.aTensor (O.internalUpsampleBicubic2dAaBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
internalUpsampleBicubic2dAaVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
internalUpsampleBicubic2dAaVec x0 x1 x2 x3 = P.run P.aTensor (O.internalUpsampleBicubic2dAaVec `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBilinear2dAa
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Tensor
internalUpsampleBilinear2dAa x0 x1 x2 = P.run P.aTensor (O.internalUpsampleBilinear2dAa `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBilinear2dAaWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
internalUpsampleBilinear2dAaWith x0 x1 x2 o = P.run P.aTensor (O.internalUpsampleBilinear2dAaWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBilinear2dAaBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> Tensor
internalUpsampleBilinear2dAaBackward x0 x1 x2 x3 = P.run P.aTensor (O.internalUpsampleBilinear2dAaBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleBilinear2dAaBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Bool -- ^ align_corners
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
internalUpsampleBilinear2dAaBackwardWith x0 x1 x2 x3 o = P.run P.aTensor (O.internalUpsampleBilinear2dAaBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3 `P.options` o)

-- |
-- > aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
internalUpsampleBilinear2dAaVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Bool -- ^ align_corners
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
internalUpsampleBilinear2dAaVec x0 x1 x2 x3 = P.run P.aTensor (O.internalUpsampleBilinear2dAaVec `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.plain` x3)

-- |
-- > aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
internalUpsampleNearestExact1d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor
internalUpsampleNearestExact1d x0 x1 = P.run P.aTensor (O.internalUpsampleNearestExact1d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
internalUpsampleNearestExact1dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scales" ::: Double]]
  -> Tensor
internalUpsampleNearestExact1dWith x0 x1 o = P.run P.aTensor (O.internalUpsampleNearestExact1dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
internalUpsampleNearestExact1dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor
internalUpsampleNearestExact1dBackward x0 x1 x2 = P.run P.aTensor (O.internalUpsampleNearestExact1dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
internalUpsampleNearestExact1dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scales" ::: Double]]
  -> Tensor
internalUpsampleNearestExact1dBackwardWith x0 x1 x2 o = P.run P.aTensor (O.internalUpsampleNearestExact1dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
internalUpsampleNearestExact1dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
internalUpsampleNearestExact1dVec x0 x1 x2 = P.run P.aTensor (O.internalUpsampleNearestExact1dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact2d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor
internalUpsampleNearestExact2d x0 x1 = P.run P.aTensor (O.internalUpsampleNearestExact2d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact2dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
internalUpsampleNearestExact2dWith x0 x1 o = P.run P.aTensor (O.internalUpsampleNearestExact2dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact2dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor
internalUpsampleNearestExact2dBackward x0 x1 x2 = P.run P.aTensor (O.internalUpsampleNearestExact2dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact2dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
internalUpsampleNearestExact2dBackwardWith x0 x1 x2 o = P.run P.aTensor (O.internalUpsampleNearestExact2dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
internalUpsampleNearestExact2dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
internalUpsampleNearestExact2dVec x0 x1 x2 = P.run P.aTensor (O.internalUpsampleNearestExact2dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact3d
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> Tensor
internalUpsampleNearestExact3d x0 x1 = P.run P.aTensor (O.internalUpsampleNearestExact3d `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact3dWith
  :: Tensor -- ^ self
  -> [Int] -- ^ output_size
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
internalUpsampleNearestExact3dWith x0 x1 o = P.run P.aTensor (O.internalUpsampleNearestExact3dWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact3dBackward
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> Tensor
internalUpsampleNearestExact3dBackward x0 x1 x2 = P.run P.aTensor (O.internalUpsampleNearestExact3dBackward `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
internalUpsampleNearestExact3dBackwardWith
  :: Tensor -- ^ grad_output
  -> [Int] -- ^ output_size
  -> [Int] -- ^ input_size
  -> [Option '["scalesD" ::: Double, "scalesH" ::: Double, "scalesW" ::: Double]]
  -> Tensor
internalUpsampleNearestExact3dBackwardWith x0 x1 x2 o = P.run P.aTensor (O.internalUpsampleNearestExact3dBackwardWith `P.tensor` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
internalUpsampleNearestExact3dVec
  :: Tensor -- ^ input
  -> Maybe [Int] -- ^ output_size
  -> Maybe [Double] -- ^ scale_factors
  -> Tensor
internalUpsampleNearestExact3dVec x0 x1 x2 = P.run P.aTensor (O.internalUpsampleNearestExact3dVec `P.tensor` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)
internalWeightNormInterface
  :: Tensor -- ^ v
  -> Tensor -- ^ g
  -> (Tensor, Tensor)
internalWeightNormInterface x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.internalWeightNormInterface `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)
internalWeightNormInterfaceWith
  :: Tensor -- ^ v
  -> Tensor -- ^ g
  -> [Option '["dim" ::: Int]]
  -> (Tensor, Tensor)
internalWeightNormInterfaceWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.internalWeightNormInterfaceWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)
internalWeightNormInterfaceBackward
  :: Tensor -- ^ grad_w
  -> Tensor -- ^ saved_v
  -> Tensor -- ^ saved_g
  -> Tensor -- ^ saved_norms
  -> Int -- ^ dim
  -> (Tensor, Tensor)
internalWeightNormInterfaceBackward x0 x1 x2 x3 x4 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.internalWeightNormInterfaceBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.tensor` x3 `P.plain` x4)

-- |
-- > aten::inverse(Tensor self) -> Tensor
inverse
  :: Tensor -- ^ self
  -> Tensor
inverse x0 = P.run P.aTensor (O.inverse `P.tensor` x0)

-- |
-- > aten::is_coalesced(Tensor self) -> bool
isCoalesced
  :: Tensor -- ^ self
  -> Bool
isCoalesced x0 = P.run (\r0 -> r0) (O.isCoalesced `P.tensor` x0)

-- |
-- > aten::is_complex(Tensor self) -> bool
isComplex
  :: Tensor -- ^ self
  -> Bool
isComplex x0 = P.run (\r0 -> r0) (O.isComplex `P.tensor` x0)

-- |
-- > aten::is_conj(Tensor self) -> bool
isConj
  :: Tensor -- ^ self
  -> Bool
isConj x0 = P.run (\r0 -> r0) (O.isConj `P.tensor` x0)

-- |
-- > aten::is_contiguous(Tensor self) -> bool
isContiguous
  :: Tensor -- ^ self
  -> Bool
isContiguous x0 = P.run (\r0 -> r0) (O.isContiguous `P.tensor` x0)

-- |
-- > aten::is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool
isContiguousMemoryFormat
  :: Tensor -- ^ self
  -> MemoryFormat -- ^ memory_format
  -> Bool
isContiguousMemoryFormat x0 x1 = P.run (\r0 -> r0) (O.isContiguousMemoryFormat `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::is_distributed(Tensor self) -> bool
isDistributed
  :: Tensor -- ^ self
  -> Bool
isDistributed x0 = P.run (\r0 -> r0) (O.isDistributed `P.tensor` x0)

-- |
-- > aten::is_floating_point(Tensor self) -> bool
isFloatingPoint
  :: Tensor -- ^ self
  -> Bool
isFloatingPoint x0 = P.run (\r0 -> r0) (O.isFloatingPoint `P.tensor` x0)

-- |
-- > aten::is_neg(Tensor self) -> bool
isNeg
  :: Tensor -- ^ self
  -> Bool
isNeg x0 = P.run (\r0 -> r0) (O.isNeg `P.tensor` x0)

-- |
-- > aten::is_nonzero(Tensor self) -> bool
isNonzero
  :: Tensor -- ^ self
  -> Bool
isNonzero x0 = P.run (\r0 -> r0) (O.isNonzero `P.tensor` x0)

-- |
-- > aten::is_same_size(Tensor self, Tensor other) -> bool
isSameSize
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Bool
isSameSize x0 x1 = P.run (\r0 -> r0) (O.isSameSize `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::is_signed(Tensor self) -> bool
isSigned
  :: Tensor -- ^ self
  -> Bool
isSigned x0 = P.run (\r0 -> r0) (O.isSigned `P.tensor` x0)

-- |
-- > aten::is_vulkan_available() -> bool
isVulkanAvailable
  :: Bool
isVulkanAvailable = P.run (\r0 -> r0) (O.isVulkanAvailable)

-- |
-- > aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
isclose
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
isclose x0 x1 = P.run P.aTensor (O.isclose `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
iscloseWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["rtol" ::: Double, "atol" ::: Double, "equalNan" ::: Bool]]
  -> Tensor
iscloseWith x0 x1 o = P.run P.aTensor (O.iscloseWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::isfinite(Tensor self) -> Tensor
isfinite
  :: Tensor -- ^ self
  -> Tensor
isfinite x0 = P.run P.aTensor (O.isfinite `P.tensor` x0)

-- |
-- > aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
isin
  :: Tensor -- ^ elements
  -> Tensor -- ^ test_elements
  -> Tensor
isin x0 x1 = P.run P.aTensor (O.isin `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
isinWith
  :: Tensor -- ^ elements
  -> Tensor -- ^ test_elements
  -> [Option '["assumeUnique" ::: Bool, "invert" ::: Bool]]
  -> Tensor
isinWith x0 x1 o = P.run P.aTensor (O.isinWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
isinScalarTensor
  :: Number n0
  => n0 -- ^ element
  -> Tensor -- ^ test_elements
  -> Tensor
isinScalarTensor x0 x1 = P.run P.aTensor (O.isinScalarTensor `P.number` x0 `P.tensor` x1)

-- |
-- > aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
isinScalarTensorWith
  :: Number n0
  => n0 -- ^ element
  -> Tensor -- ^ test_elements
  -> [Option '["assumeUnique" ::: Bool, "invert" ::: Bool]]
  -> Tensor
isinScalarTensorWith x0 x1 o = P.run P.aTensor (O.isinScalarTensorWith `P.number` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor
isinTensorScalar
  :: Number n1
  => Tensor -- ^ elements
  -> n1 -- ^ test_element
  -> Tensor
isinTensorScalar x0 x1 = P.run P.aTensor (O.isinTensorScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor
isinTensorScalarWith
  :: Number n1
  => Tensor -- ^ elements
  -> n1 -- ^ test_element
  -> [Option '["assumeUnique" ::: Bool, "invert" ::: Bool]]
  -> Tensor
isinTensorScalarWith x0 x1 o = P.run P.aTensor (O.isinTensorScalarWith `P.tensor` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::isinf(Tensor self) -> Tensor
isinf
  :: Tensor -- ^ self
  -> Tensor
isinf x0 = P.run P.aTensor (O.isinf `P.tensor` x0)

-- |
-- > aten::isnan(Tensor self) -> Tensor
isnan
  :: Tensor -- ^ self
  -> Tensor
isnan x0 = P.run P.aTensor (O.isnan `P.tensor` x0)

-- |
-- > aten::isneginf(Tensor self) -> Tensor
isneginf
  :: Tensor -- ^ self
  -> Tensor
isneginf x0 = P.run P.aTensor (O.isneginf `P.tensor` x0)

-- |
-- > aten::isposinf(Tensor self) -> Tensor
isposinf
  :: Tensor -- ^ self
  -> Tensor
isposinf x0 = P.run P.aTensor (O.isposinf `P.tensor` x0)

-- |
-- > aten::isreal(Tensor self) -> Tensor
isreal
  :: Tensor -- ^ self
  -> Tensor
isreal x0 = P.run P.aTensor (O.isreal `P.tensor` x0)

-- |
-- > aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
istft
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> Tensor
istft x0 x1 = P.run P.aTensor (O.istft `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
istftWith
  :: Tensor -- ^ self
  -> Int -- ^ n_fft
  -> [Option '["hopLength" ::: Int, "winLength" ::: Int, "window" ::: Tensor, "center" ::: Bool, "normalized" ::: Bool, "onesided" ::: Bool, "length" ::: Int, "returnComplex" ::: Bool]]
  -> Tensor
istftWith x0 x1 o = P.run P.aTensor (O.istftWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::item(Tensor self) -> Scalar
item
  :: Tensor -- ^ self
  -> Scalar
item x0 = P.run (\r0 -> r0) (O.item `P.tensor` x0)

-- |
-- > aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindow
  :: Int -- ^ window_length
  -> Tensor
kaiserWindow x0 = P.run P.aTensor (O.kaiserWindow `P.plain` x0)

-- |
-- > aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowWith
  :: Int -- ^ window_length
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
kaiserWindowWith x0 o = P.run P.aTensor (O.kaiserWindowWith `P.plain` x0 `P.options` o)

-- |
-- > aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowBeta
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ beta
  -> Tensor
kaiserWindowBeta x0 x1 x2 = P.run P.aTensor (O.kaiserWindowBeta `P.plain` x0 `P.plain` x1 `P.plain` x2)

-- |
-- > aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowBetaWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Double -- ^ beta
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
kaiserWindowBetaWith x0 x1 x2 o = P.run P.aTensor (O.kaiserWindowBetaWith `P.plain` x0 `P.plain` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowPeriodic
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> Tensor
kaiserWindowPeriodic x0 x1 = P.run P.aTensor (O.kaiserWindowPeriodic `P.plain` x0 `P.plain` x1)

-- |
-- > aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kaiserWindowPeriodicWith
  :: Int -- ^ window_length
  -> Bool -- ^ periodic
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
kaiserWindowPeriodicWith x0 x1 o = P.run P.aTensor (O.kaiserWindowPeriodicWith `P.plain` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
klDiv
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
klDiv x0 x1 = P.run P.aTensor (O.klDiv `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
klDivWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction, "logTarget" ::: Bool]]
  -> Tensor
klDivWith x0 x1 o = P.run P.aTensor (O.klDivWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::kron(Tensor self, Tensor other) -> Tensor
kron
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
kron x0 x1 = P.run P.aTensor (O.kron `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
kthvalue
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> (Tensor, Tensor)
kthvalue x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.kthvalue `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
kthvalueWith
  :: Tensor -- ^ self
  -> Int -- ^ k
  -> [Option '["dim" ::: Int, "keepdim" ::: Bool]]
  -> (Tensor, Tensor)
kthvalueWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.kthvalueWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
l1Loss
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> Tensor
l1Loss x0 x1 = P.run P.aTensor (O.l1Loss `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
l1LossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ target
  -> [Option '["reduction" ::: Reduction]]
  -> Tensor
l1LossWith x0 x1 o = P.run P.aTensor (O.l1LossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor
layerNorm
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> Tensor
layerNorm x0 x1 = P.run P.aTensor (O.layerNorm `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor
layerNormWith
  :: Tensor -- ^ input
  -> [Int] -- ^ normalized_shape
  -> [Option '["weight" ::: Tensor, "bias" ::: Tensor, "eps" ::: Double, "cudnnEnable" ::: Bool]]
  -> Tensor
layerNormWith x0 x1 o = P.run P.aTensor (O.layerNormWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::lcm(Tensor self, Tensor other) -> Tensor
lcm'
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
lcm' x0 x1 = P.run P.aTensor (O.lcm `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::ldexp.Tensor(Tensor self, Tensor other) -> Tensor
ldexp
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
ldexp x0 x1 = P.run P.aTensor (O.ldexp `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::le.Tensor(Tensor self, Tensor other) -> Tensor
le
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
le x0 x1 = P.run P.aTensor (O.le `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::le.Scalar(Tensor self, Scalar other) -> Tensor
leScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
leScalar x0 x1 = P.run P.aTensor (O.leScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
leakyRelu
  :: Tensor -- ^ self
  -> Tensor
leakyRelu x0 = P.run P.aTensor (O.leakyRelu `P.tensor` x0)

-- |
-- > aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
leakyReluWith
  :: Tensor -- ^ self
  -> [Option '["negativeSlope" ::: Scalar]]
  -> Tensor
leakyReluWith x0 o = P.run P.aTensor (O.leakyReluWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor
leakyReluBackward
  :: Number n2
  => Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> n2 -- ^ negative_slope
  -> Bool -- ^ self_is_result
  -> Tensor
leakyReluBackward x0 x1 x2 x3 = P.run P.aTensor (O.leakyReluBackward `P.tensor` x0 `P.tensor` x1 `P.number` x2 `P.plain` x3)

-- |
-- > aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor
lerp
  :: Tensor -- ^ self
  -> Tensor -- ^ end
  -> Tensor -- ^ weight
  -> Tensor
lerp x0 x1 x2 = P.run P.aTensor (O.lerp `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor
lerpScalar
  :: Number n2
  => Tensor -- ^ self
  -> Tensor -- ^ end
  -> n2 -- ^ weight
  -> Tensor
lerpScalar x0 x1 x2 = P.run P.aTensor (O.lerpScalar `P.tensor` x0 `P.tensor` x1 `P.number` x2)

-- |
-- > aten::less.Tensor(Tensor self, Tensor other) -> Tensor
less
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
less x0 x1 = P.run P.aTensor (O.less `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::less_equal.Tensor(Tensor self, Tensor other) -> Tensor
lessEqual
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
lessEqual x0 x1 = P.run P.aTensor (O.lessEqual `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::less_equal.Scalar(Tensor self, Scalar other) -> Tensor
lessEqualScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
lessEqualScalar x0 x1 = P.run P.aTensor (O.lessEqualScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::less.Scalar(Tensor self, Scalar other) -> Tensor
lessScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
lessScalar x0 x1 = P.run P.aTensor (O.lessScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::lgamma(Tensor self) -> Tensor
lgamma
  :: Tensor -- ^ self
  -> Tensor
lgamma x0 = P.run P.aTensor (O.lgamma `P.tensor` x0)

-- |
-- > aten::lift(Tensor self) -> Tensor
lift
  :: Tensor -- ^ self
  -> Tensor
lift x0 = P.run P.aTensor (O.lift `P.tensor` x0)

-- |
-- > aten::lift_fresh(Tensor(a) self) -> Tensor(a)
liftFresh
  :: Tensor -- ^ self
  -> Tensor
liftFresh x0 = P.run P.aTensor (O.liftFresh `P.tensor` x0)

-- |
-- > aten::lift_fresh_copy(Tensor self) -> Tensor
liftFreshCopy
  :: Tensor -- ^ self
  -> Tensor
liftFreshCopy x0 = P.run P.aTensor (O.liftFreshCopy `P.tensor` x0)

-- |
-- > aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor
linalgCholesky
  :: Tensor -- ^ self
  -> Tensor
linalgCholesky x0 = P.run P.aTensor (O.linalgCholesky `P.tensor` x0)

-- |
-- > aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor
linalgCholeskyWith
  :: Tensor -- ^ self
  -> [Option '["upper" ::: Bool]]
  -> Tensor
linalgCholeskyWith x0 o = P.run P.aTensor (O.linalgCholeskyWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)
linalgCholeskyEx
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
linalgCholeskyEx x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgCholeskyEx `P.tensor` x0)

-- |
-- > aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)
linalgCholeskyExWith
  :: Tensor -- ^ self
  -> [Option '["upper" ::: Bool, "checkErrors" ::: Bool]]
  -> (Tensor, Tensor)
linalgCholeskyExWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgCholeskyExWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor
linalgCond
  :: Tensor -- ^ self
  -> Tensor
linalgCond x0 = P.run P.aTensor (O.linalgCond `P.tensor` x0)

-- |
-- > aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor
linalgCondWith
  :: Tensor -- ^ self
  -> [Option '["p" ::: Scalar]]
  -> Tensor
linalgCondWith x0 o = P.run P.aTensor (O.linalgCondWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_cond.p_str(Tensor self, str p) -> Tensor
linalgCondPStr
  :: Tensor -- ^ self
  -> String -- ^ p
  -> Tensor
linalgCondPStr x0 x1 = P.run P.aTensor (O.linalgCondPStr `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
linalgCross
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
linalgCross x0 x1 = P.run P.aTensor (O.linalgCross `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
linalgCrossWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["dim" ::: Int]]
  -> Tensor
linalgCrossWith x0 x1 o = P.run P.aTensor (O.linalgCrossWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::linalg_det(Tensor A) -> Tensor
linalgDet
  :: Tensor -- ^ A
  -> Tensor
linalgDet x0 = P.run P.aTensor (O.linalgDet `P.tensor` x0)

-- |
-- > aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
linalgDiagonal
  :: Tensor -- ^ A
  -> Tensor
linalgDiagonal x0 = P.run P.aTensor (O.linalgDiagonal `P.tensor` x0)

-- |
-- > aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
linalgDiagonalWith
  :: Tensor -- ^ A
  -> [Option '["offset" ::: Int, "dim1" ::: Int, "dim2" ::: Int]]
  -> Tensor
linalgDiagonalWith x0 o = P.run P.aTensor (O.linalgDiagonalWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)
linalgEig
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
linalgEig x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgEig `P.tensor` x0)

-- |
-- > aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)
linalgEigh
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
linalgEigh x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgEigh `P.tensor` x0)

-- |
-- > aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)
linalgEighWith
  :: Tensor -- ^ self
  -> [Option '["uplo" ::: String]]
  -> (Tensor, Tensor)
linalgEighWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgEighWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_eigvals(Tensor self) -> Tensor
linalgEigvals
  :: Tensor -- ^ self
  -> Tensor
linalgEigvals x0 = P.run P.aTensor (O.linalgEigvals `P.tensor` x0)

-- |
-- > aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor
linalgEigvalsh
  :: Tensor -- ^ self
  -> Tensor
linalgEigvalsh x0 = P.run P.aTensor (O.linalgEigvalsh `P.tensor` x0)

-- |
-- > aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor
linalgEigvalshWith
  :: Tensor -- ^ self
  -> [Option '["uplo" ::: String]]
  -> Tensor
linalgEigvalshWith x0 o = P.run P.aTensor (O.linalgEigvalshWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor
linalgHouseholderProduct
  :: Tensor -- ^ input
  -> Tensor -- ^ tau
  -> Tensor
linalgHouseholderProduct x0 x1 = P.run P.aTensor (O.linalgHouseholderProduct `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_inv(Tensor A) -> Tensor
linalgInv
  :: Tensor -- ^ A
  -> Tensor
linalgInv x0 = P.run P.aTensor (O.linalgInv `P.tensor` x0)

-- |
-- > aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
linalgInvEx
  :: Tensor -- ^ A
  -> (Tensor, Tensor)
linalgInvEx x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgInvEx `P.tensor` x0)

-- |
-- > aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
linalgInvExWith
  :: Tensor -- ^ A
  -> [Option '["checkErrors" ::: Bool]]
  -> (Tensor, Tensor)
linalgInvExWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgInvExWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)
linalgLdlFactor
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
linalgLdlFactor x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgLdlFactor `P.tensor` x0)

-- |
-- > aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)
linalgLdlFactorWith
  :: Tensor -- ^ self
  -> [Option '["hermitian" ::: Bool]]
  -> (Tensor, Tensor)
linalgLdlFactorWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgLdlFactorWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)
linalgLdlFactorEx
  :: Tensor -- ^ self
  -> (Tensor, Tensor, Tensor)
linalgLdlFactorEx x0 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.linalgLdlFactorEx `P.tensor` x0)

-- |
-- > aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)
linalgLdlFactorExWith
  :: Tensor -- ^ self
  -> [Option '["hermitian" ::: Bool, "checkErrors" ::: Bool]]
  -> (Tensor, Tensor, Tensor)
linalgLdlFactorExWith x0 o = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.linalgLdlFactorExWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor
linalgLdlSolve
  :: Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> Tensor
linalgLdlSolve x0 x1 x2 = P.run P.aTensor (O.linalgLdlSolve `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor
linalgLdlSolveWith
  :: Tensor -- ^ LD
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> [Option '["hermitian" ::: Bool]]
  -> Tensor
linalgLdlSolveWith x0 x1 x2 o = P.run P.aTensor (O.linalgLdlSolveWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)
linalgLstsq
  :: Tensor -- ^ self
  -> Tensor -- ^ b
  -> (Tensor, Tensor, Tensor, Tensor)
linalgLstsq x0 x1 = P.run (\(r0, r1, r2, r3) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2, P.aTensor r3)) (O.linalgLstsq `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)
linalgLstsqWith
  :: Tensor -- ^ self
  -> Tensor -- ^ b
  -> [Option '["rcond" ::: Double, "driver" ::: String]]
  -> (Tensor, Tensor, Tensor, Tensor)
linalgLstsqWith x0 x1 o = P.run (\(r0, r1, r2, r3) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2, P.aTensor r3)) (O.linalgLstsqWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
linalgLu
  :: Tensor -- ^ A
  -> (Tensor, Tensor, Tensor)
linalgLu x0 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.linalgLu `P.tensor` x0)

-- |
-- > aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
linalgLuWith
  :: Tensor -- ^ A
  -> [Option '["pivot" ::: Bool]]
  -> (Tensor, Tensor, Tensor)
linalgLuWith x0 o = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.linalgLuWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
linalgLuFactor
  :: Tensor -- ^ A
  -> (Tensor, Tensor)
linalgLuFactor x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgLuFactor `P.tensor` x0)

-- |
-- > aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
linalgLuFactorWith
  :: Tensor -- ^ A
  -> [Option '["pivot" ::: Bool]]
  -> (Tensor, Tensor)
linalgLuFactorWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgLuFactorWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)
linalgLuFactorEx
  :: Tensor -- ^ A
  -> (Tensor, Tensor, Tensor)
linalgLuFactorEx x0 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.linalgLuFactorEx `P.tensor` x0)

-- |
-- > aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)
linalgLuFactorExWith
  :: Tensor -- ^ A
  -> [Option '["pivot" ::: Bool, "checkErrors" ::: Bool]]
  -> (Tensor, Tensor, Tensor)
linalgLuFactorExWith x0 o = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.linalgLuFactorExWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor
linalgLuSolve
  :: Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> Tensor
linalgLuSolve x0 x1 x2 = P.run P.aTensor (O.linalgLuSolve `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor
linalgLuSolveWith
  :: Tensor -- ^ LU
  -> Tensor -- ^ pivots
  -> Tensor -- ^ B
  -> [Option '["left" ::: Bool, "adjoint" ::: Bool]]
  -> Tensor
linalgLuSolveWith x0 x1 x2 o = P.run P.aTensor (O.linalgLuSolveWith `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.options` o)

-- |
-- > aten::linalg_matmul(Tensor self, Tensor other) -> Tensor
linalgMatmul
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
linalgMatmul x0 x1 = P.run P.aTensor (O.linalgMatmul `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_matrix_exp(Tensor self) -> Tensor
linalgMatrixExp
  :: Tensor -- ^ self
  -> Tensor
linalgMatrixExp x0 = P.run P.aTensor (O.linalgMatrixExp `P.tensor` x0)

-- |
-- > aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgMatrixNorm
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ ord
  -> Tensor
linalgMatrixNorm x0 x1 = P.run P.aTensor (O.linalgMatrixNorm `P.tensor` x0 `P.number` x1)

-- |
-- > aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgMatrixNormWith
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ ord
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
linalgMatrixNormWith x0 x1 o = P.run P.aTensor (O.linalgMatrixNormWith `P.tensor` x0 `P.number` x1 `P.options` o)

-- |
-- > aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgMatrixNormStrOrd
  :: Tensor -- ^ self
  -> Tensor
linalgMatrixNormStrOrd x0 = P.run P.aTensor (O.linalgMatrixNormStrOrd `P.tensor` x0)

-- |
-- > aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgMatrixNormStrOrdWith
  :: Tensor -- ^ self
  -> [Option '["ord" ::: String, "dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
linalgMatrixNormStrOrdWith x0 o = P.run P.aTensor (O.linalgMatrixNormStrOrdWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_matrix_power(Tensor self, int n) -> Tensor
linalgMatrixPower
  :: Tensor -- ^ self
  -> Int -- ^ n
  -> Tensor
linalgMatrixPower x0 x1 = P.run P.aTensor (O.linalgMatrixPower `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor
linalgMatrixRank
  :: Tensor -- ^ self
  -> Double -- ^ tol
  -> Tensor
linalgMatrixRank x0 x1 = P.run P.aTensor (O.linalgMatrixRank `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor
linalgMatrixRankWith
  :: Tensor -- ^ self
  -> Double -- ^ tol
  -> [Option '["hermitian" ::: Bool]]
  -> Tensor
linalgMatrixRankWith x0 x1 o = P.run P.aTensor (O.linalgMatrixRankWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
linalgMatrixRankAtolRtolFloat
  :: Tensor -- ^ self
  -> Tensor
linalgMatrixRankAtolRtolFloat x0 = P.run P.aTensor (O.linalgMatrixRankAtolRtolFloat `P.tensor` x0)

-- |
-- > aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
linalgMatrixRankAtolRtolFloatWith
  :: Tensor -- ^ self
  -> [Option '["atol" ::: Double, "rtol" ::: Double, "hermitian" ::: Bool]]
  -> Tensor
linalgMatrixRankAtolRtolFloatWith x0 o = P.run P.aTensor (O.linalgMatrixRankAtolRtolFloatWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
linalgMatrixRankAtolRtolTensor
  :: Tensor -- ^ input
  -> Tensor
linalgMatrixRankAtolRtolTensor x0 = P.run P.aTensor (O.linalgMatrixRankAtolRtolTensor `P.tensor` x0)

-- |
-- > aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
linalgMatrixRankAtolRtolTensorWith
  :: Tensor -- ^ input
  -> [Option '["atol" ::: Tensor, "rtol" ::: Tensor, "hermitian" ::: Bool]]
  -> Tensor
linalgMatrixRankAtolRtolTensorWith x0 o = P.run P.aTensor (O.linalgMatrixRankAtolRtolTensorWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
linalgMatrixRankTolTensor
  :: Tensor -- ^ input
  -> Tensor -- ^ tol
  -> Tensor
linalgMatrixRankTolTensor x0 x1 = P.run P.aTensor (O.linalgMatrixRankTolTensor `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
linalgMatrixRankTolTensorWith
  :: Tensor -- ^ input
  -> Tensor -- ^ tol
  -> [Option '["hermitian" ::: Bool]]
  -> Tensor
linalgMatrixRankTolTensorWith x0 x1 o = P.run P.aTensor (O.linalgMatrixRankTolTensorWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::linalg_matrix_sqrth(Tensor self) -> Tensor
linalgMatrixSqrth
  :: Tensor -- ^ self
  -> Tensor
linalgMatrixSqrth x0 = P.run P.aTensor (O.linalgMatrixSqrth `P.tensor` x0)

-- |
-- > aten::linalg_multi_dot(Tensor[] tensors) -> Tensor
linalgMultiDot
  :: [Tensor] -- ^ tensors
  -> Tensor
linalgMultiDot x0 = P.run P.aTensor (O.linalgMultiDot `P.tensors` x0)

-- |
-- > aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgNorm
  :: Tensor -- ^ self
  -> Tensor
linalgNorm x0 = P.run P.aTensor (O.linalgNorm `P.tensor` x0)

-- |
-- > aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgNormWith
  :: Tensor -- ^ self
  -> [Option '["ord" ::: Scalar, "dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
linalgNormWith x0 o = P.run P.aTensor (O.linalgNormWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgNormOrdStr
  :: Tensor -- ^ self
  -> String -- ^ ord
  -> Tensor
linalgNormOrdStr x0 x1 = P.run P.aTensor (O.linalgNormOrdStr `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgNormOrdStrWith
  :: Tensor -- ^ self
  -> String -- ^ ord
  -> [Option '["dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
linalgNormOrdStrWith x0 x1 o = P.run P.aTensor (O.linalgNormOrdStrWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor
linalgPinv
  :: Tensor -- ^ self
  -> Double -- ^ rcond
  -> Tensor
linalgPinv x0 x1 = P.run P.aTensor (O.linalgPinv `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor
linalgPinvWith
  :: Tensor -- ^ self
  -> Double -- ^ rcond
  -> [Option '["hermitian" ::: Bool]]
  -> Tensor
linalgPinvWith x0 x1 o = P.run P.aTensor (O.linalgPinvWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
linalgPinvAtolRtolFloat
  :: Tensor -- ^ self
  -> Tensor
linalgPinvAtolRtolFloat x0 = P.run P.aTensor (O.linalgPinvAtolRtolFloat `P.tensor` x0)

-- |
-- > aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
linalgPinvAtolRtolFloatWith
  :: Tensor -- ^ self
  -> [Option '["atol" ::: Double, "rtol" ::: Double, "hermitian" ::: Bool]]
  -> Tensor
linalgPinvAtolRtolFloatWith x0 o = P.run P.aTensor (O.linalgPinvAtolRtolFloatWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
linalgPinvAtolRtolTensor
  :: Tensor -- ^ self
  -> Tensor
linalgPinvAtolRtolTensor x0 = P.run P.aTensor (O.linalgPinvAtolRtolTensor `P.tensor` x0)

-- |
-- > aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
linalgPinvAtolRtolTensorWith
  :: Tensor -- ^ self
  -> [Option '["atol" ::: Tensor, "rtol" ::: Tensor, "hermitian" ::: Bool]]
  -> Tensor
linalgPinvAtolRtolTensorWith x0 o = P.run P.aTensor (O.linalgPinvAtolRtolTensorWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
linalgPinvRcondTensor
  :: Tensor -- ^ self
  -> Tensor -- ^ rcond
  -> Tensor
linalgPinvRcondTensor x0 x1 = P.run P.aTensor (O.linalgPinvRcondTensor `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
linalgPinvRcondTensorWith
  :: Tensor -- ^ self
  -> Tensor -- ^ rcond
  -> [Option '["hermitian" ::: Bool]]
  -> Tensor
linalgPinvRcondTensorWith x0 x1 o = P.run P.aTensor (O.linalgPinvRcondTensorWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H)
linalgPolar
  :: Tensor -- ^ A
  -> (Tensor, Tensor)
linalgPolar x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgPolar `P.tensor` x0)

-- |
-- > aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)
linalgQr
  :: Tensor -- ^ A
  -> (Tensor, Tensor)
linalgQr x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgQr `P.tensor` x0)

-- |
-- > aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)
linalgQrWith
  :: Tensor -- ^ A
  -> [Option '["mode" ::: String]]
  -> (Tensor, Tensor)
linalgQrWith x0 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgQrWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
linalgSlogdet
  :: Tensor -- ^ A
  -> (Tensor, Tensor)
linalgSlogdet x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgSlogdet `P.tensor` x0)

-- |
-- > aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
linalgSolve
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> Tensor
linalgSolve x0 x1 = P.run P.aTensor (O.linalgSolve `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
linalgSolveWith
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> [Option '["left" ::: Bool]]
  -> Tensor
linalgSolveWith x0 x1 o = P.run P.aTensor (O.linalgSolveWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
linalgSolveEx
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> (Tensor, Tensor)
linalgSolveEx x0 x1 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgSolveEx `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
linalgSolveExWith
  :: Tensor -- ^ A
  -> Tensor -- ^ B
  -> [Option '["left" ::: Bool, "checkErrors" ::: Bool]]
  -> (Tensor, Tensor)
linalgSolveExWith x0 x1 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.linalgSolveExWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
linalgSolveTriangular
  :: Tensor -- ^ self
  -> Tensor -- ^ B
  -> Bool -- ^ upper
  -> Tensor
linalgSolveTriangular x0 x1 x2 = P.run P.aTensor (O.linalgSolveTriangular `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
linalgSolveTriangularWith
  :: Tensor -- ^ self
  -> Tensor -- ^ B
  -> Bool -- ^ upper
  -> [Option '["left" ::: Bool, "unitriangular" ::: Bool]]
  -> Tensor
linalgSolveTriangularWith x0 x1 x2 o = P.run P.aTensor (O.linalgSolveTriangularWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
linalgSvd
  :: Tensor -- ^ A
  -> (Tensor, Tensor, Tensor)
linalgSvd x0 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.linalgSvd `P.tensor` x0)

-- |
-- > aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
linalgSvdWith
  :: Tensor -- ^ A
  -> [Option '["fullMatrices" ::: Bool, "driver" ::: String]]
  -> (Tensor, Tensor, Tensor)
linalgSvdWith x0 o = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.linalgSvdWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
linalgSvdvals
  :: Tensor -- ^ A
  -> Tensor
linalgSvdvals x0 = P.run P.aTensor (O.linalgSvdvals `P.tensor` x0)

-- |
-- > aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
linalgSvdvalsWith
  :: Tensor -- ^ A
  -> [Option '["driver" ::: String]]
  -> Tensor
linalgSvdvalsWith x0 o = P.run P.aTensor (O.linalgSvdvalsWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor
linalgTensorinv
  :: Tensor -- ^ self
  -> Tensor
linalgTensorinv x0 = P.run P.aTensor (O.linalgTensorinv `P.tensor` x0)

-- |
-- > aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor
linalgTensorinvWith
  :: Tensor -- ^ self
  -> [Option '["ind" ::: Int]]
  -> Tensor
linalgTensorinvWith x0 o = P.run P.aTensor (O.linalgTensorinvWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
linalgTensorsolve
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
linalgTensorsolve x0 x1 = P.run P.aTensor (O.linalgTensorsolve `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
linalgTensorsolveWith
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> [Option '["dims" ::: [Int]]]
  -> Tensor
linalgTensorsolveWith x0 x1 o = P.run P.aTensor (O.linalgTensorsolveWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor
linalgVander
  :: Tensor -- ^ x
  -> Tensor
linalgVander x0 = P.run P.aTensor (O.linalgVander `P.tensor` x0)

-- |
-- > aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor
linalgVanderWith
  :: Tensor -- ^ x
  -> [Option '["n" ::: Int]]
  -> Tensor
linalgVanderWith x0 o = P.run P.aTensor (O.linalgVanderWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
linalgVecdot
  :: Tensor -- ^ x
  -> Tensor -- ^ y
  -> Tensor
linalgVecdot x0 x1 = P.run P.aTensor (O.linalgVecdot `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
linalgVecdotWith
  :: Tensor -- ^ x
  -> Tensor -- ^ y
  -> [Option '["dim" ::: Int]]
  -> Tensor
linalgVecdotWith x0 x1 o = P.run P.aTensor (O.linalgVecdotWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgVectorNorm
  :: Tensor -- ^ self
  -> Tensor
linalgVectorNorm x0 = P.run P.aTensor (O.linalgVectorNorm `P.tensor` x0)

-- |
-- > aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
linalgVectorNormWith
  :: Tensor -- ^ self
  -> [Option '["ord" ::: Scalar, "dim" ::: [Int], "keepdim" ::: Bool, "dtype" ::: Dtype]]
  -> Tensor
linalgVectorNormWith x0 o = P.run P.aTensor (O.linalgVectorNormWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
linear
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> Tensor
linear x0 x1 = P.run P.aTensor (O.linear `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
linearWith
  :: Tensor -- ^ input
  -> Tensor -- ^ weight
  -> [Option '["bias" ::: Tensor]]
  -> Tensor
linearWith x0 x1 o = P.run P.aTensor (O.linearWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
linearBackward
  :: Tensor -- ^ self
  -> Tensor -- ^ grad_output
  -> Tensor -- ^ weight
  -> [Bool] -- ^ output_mask
  -> (Tensor, Tensor, Tensor)
linearBackward x0 x1 x2 x3 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.linearBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2 `P.plain` x3)

-- |
-- > aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspace
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> Int -- ^ steps
  -> Tensor
linspace x0 x1 x2 = P.run P.aTensor (O.linspace `P.number` x0 `P.number` x1 `P.plain` x2)

-- |
-- > aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceWith
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> Int -- ^ steps
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
linspaceWith x0 x1 x2 o = P.run P.aTensor (O.linspaceWith `P.number` x0 `P.number` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceScalarTensor
  :: Number n0
  => n0 -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor
linspaceScalarTensor x0 x1 x2 = P.run P.aTensor (O.linspaceScalarTensor `P.number` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceScalarTensorWith
  :: Number n0
  => n0 -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
linspaceScalarTensorWith x0 x1 x2 o = P.run P.aTensor (O.linspaceScalarTensorWith `P.number` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceTensorScalar
  :: Number n1
  => Tensor -- ^ start
  -> n1 -- ^ end
  -> Int -- ^ steps
  -> Tensor
linspaceTensorScalar x0 x1 x2 = P.run P.aTensor (O.linspaceTensorScalar `P.tensor` x0 `P.number` x1 `P.plain` x2)

-- |
-- > aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceTensorScalarWith
  :: Number n1
  => Tensor -- ^ start
  -> n1 -- ^ end
  -> Int -- ^ steps
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
linspaceTensorScalarWith x0 x1 x2 o = P.run P.aTensor (O.linspaceTensorScalarWith `P.tensor` x0 `P.number` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceTensorTensor
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor
linspaceTensorTensor x0 x1 x2 = P.run P.aTensor (O.linspaceTensorTensor `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
linspaceTensorTensorWith
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> [Option '["dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
linspaceTensorTensorWith x0 x1 x2 o = P.run P.aTensor (O.linspaceTensorTensorWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::log10(Tensor self) -> Tensor
log10
  :: Tensor -- ^ self
  -> Tensor
log10 x0 = P.run P.aTensor (O.log10 `P.tensor` x0)

-- |
-- > aten::log1p(Tensor self) -> Tensor
log1p
  :: Tensor -- ^ self
  -> Tensor
log1p x0 = P.run P.aTensor (O.log1p `P.tensor` x0)

-- |
-- > aten::log2(Tensor self) -> Tensor
log2
  :: Tensor -- ^ self
  -> Tensor
log2 x0 = P.run P.aTensor (O.log2 `P.tensor` x0)

-- |
-- > aten::log_sigmoid(Tensor self) -> Tensor
logSigmoid
  :: Tensor -- ^ self
  -> Tensor
logSigmoid x0 = P.run P.aTensor (O.logSigmoid `P.tensor` x0)

-- |
-- > aten::log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor
logSigmoidBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor -- ^ buffer
  -> Tensor
logSigmoidBackward x0 x1 x2 = P.run P.aTensor (O.logSigmoidBackward `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)
logSigmoidForward
  :: Tensor -- ^ self
  -> (Tensor, Tensor)
logSigmoidForward x0 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.logSigmoidForward `P.tensor` x0)

-- |
-- > aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
logSoftmax
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
logSoftmax x0 x1 = P.run P.aTensor (O.logSoftmax `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
logSoftmaxWith
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> [Option '["dtype" ::: Dtype]]
  -> Tensor
logSoftmaxWith x0 x1 o = P.run P.aTensor (O.logSoftmaxWith `P.tensor` x0 `P.plain` x1 `P.options` o)

-- |
-- > aten::logaddexp(Tensor self, Tensor other) -> Tensor
logaddexp
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
logaddexp x0 x1 = P.run P.aTensor (O.logaddexp `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::logaddexp2(Tensor self, Tensor other) -> Tensor
logaddexp2
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
logaddexp2 x0 x1 = P.run P.aTensor (O.logaddexp2 `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::logcumsumexp(Tensor self, int dim) -> Tensor
logcumsumexp
  :: Tensor -- ^ self
  -> Int -- ^ dim
  -> Tensor
logcumsumexp x0 x1 = P.run P.aTensor (O.logcumsumexp `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::logdet(Tensor self) -> Tensor
logdet
  :: Tensor -- ^ self
  -> Tensor
logdet x0 = P.run P.aTensor (O.logdet `P.tensor` x0)

-- |
-- > aten::logical_and(Tensor self, Tensor other) -> Tensor
logicalAnd
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
logicalAnd x0 x1 = P.run P.aTensor (O.logicalAnd `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::logical_not(Tensor self) -> Tensor
logicalNot
  :: Tensor -- ^ self
  -> Tensor
logicalNot x0 = P.run P.aTensor (O.logicalNot `P.tensor` x0)

-- |
-- > aten::logical_or(Tensor self, Tensor other) -> Tensor
logicalOr
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
logicalOr x0 x1 = P.run P.aTensor (O.logicalOr `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::logical_xor(Tensor self, Tensor other) -> Tensor
logicalXor
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
logicalXor x0 x1 = P.run P.aTensor (O.logicalXor `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::logit(Tensor self, float? eps=None) -> Tensor
logit
  :: Tensor -- ^ self
  -> Tensor
logit x0 = P.run P.aTensor (O.logit `P.tensor` x0)

-- |
-- > aten::logit(Tensor self, float? eps=None) -> Tensor
logitWith
  :: Tensor -- ^ self
  -> [Option '["eps" ::: Double]]
  -> Tensor
logitWith x0 o = P.run P.aTensor (O.logitWith `P.tensor` x0 `P.options` o)

-- |
-- > aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor
logitBackward
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> Tensor
logitBackward x0 x1 = P.run P.aTensor (O.logitBackward `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor
logitBackwardWith
  :: Tensor -- ^ grad_output
  -> Tensor -- ^ self
  -> [Option '["eps" ::: Double]]
  -> Tensor
logitBackwardWith x0 x1 o = P.run P.aTensor (O.logitBackwardWith `P.tensor` x0 `P.tensor` x1 `P.options` o)

-- |
-- > aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspace
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> Int -- ^ steps
  -> Tensor
logspace x0 x1 x2 = P.run P.aTensor (O.logspace `P.number` x0 `P.number` x1 `P.plain` x2)

-- |
-- > aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceWith
  :: (Number n0, Number n1)
  => n0 -- ^ start
  -> n1 -- ^ end
  -> Int -- ^ steps
  -> [Option '["base" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
logspaceWith x0 x1 x2 o = P.run P.aTensor (O.logspaceWith `P.number` x0 `P.number` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceScalarTensor
  :: Number n0
  => n0 -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor
logspaceScalarTensor x0 x1 x2 = P.run P.aTensor (O.logspaceScalarTensor `P.number` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceScalarTensorWith
  :: Number n0
  => n0 -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> [Option '["base" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
logspaceScalarTensorWith x0 x1 x2 o = P.run P.aTensor (O.logspaceScalarTensorWith `P.number` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceTensorScalar
  :: Number n1
  => Tensor -- ^ start
  -> n1 -- ^ end
  -> Int -- ^ steps
  -> Tensor
logspaceTensorScalar x0 x1 x2 = P.run P.aTensor (O.logspaceTensorScalar `P.tensor` x0 `P.number` x1 `P.plain` x2)

-- |
-- > aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceTensorScalarWith
  :: Number n1
  => Tensor -- ^ start
  -> n1 -- ^ end
  -> Int -- ^ steps
  -> [Option '["base" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
logspaceTensorScalarWith x0 x1 x2 o = P.run P.aTensor (O.logspaceTensorScalarWith `P.tensor` x0 `P.number` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceTensorTensor
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> Tensor
logspaceTensorTensor x0 x1 x2 = P.run P.aTensor (O.logspaceTensorTensor `P.tensor` x0 `P.tensor` x1 `P.plain` x2)

-- |
-- > aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
logspaceTensorTensorWith
  :: Tensor -- ^ start
  -> Tensor -- ^ end
  -> Int -- ^ steps
  -> [Option '["base" ::: Double, "dtype" ::: Dtype, "layout" ::: Layout, "device" ::: Device, "pinMemory" ::: Bool]]
  -> Tensor
logspaceTensorTensorWith x0 x1 x2 o = P.run P.aTensor (O.logspaceTensorTensorWith `P.tensor` x0 `P.tensor` x1 `P.plain` x2 `P.options` o)

-- |
-- > aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
logsumexp
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> Tensor
logsumexp x0 x1 = P.run P.aTensor (O.logsumexp `P.tensor` x0 `P.plain` x1)

-- |
-- > aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
logsumexpWith
  :: Tensor -- ^ self
  -> [Int] -- ^ dim
  -> [Option '["keepdim" ::: Bool]]
  -> Tensor
logsumexpWith x0 x1 o = P.run P.aTensor (O.logsumexpWith `P.tensor` x0 `P.plain` x1 `P.options` o)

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
lstm x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.draw (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.lstm `P.tensor` x0 `P.tensors` x1 `P.tensors` x2 `P.plain` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)
lstmCell
  :: Tensor -- ^ input
  -> [Tensor] -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> (Tensor, Tensor)
lstmCell x0 x1 x2 x3 = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.lstmCell `P.tensor` x0 `P.tensors` x1 `P.tensor` x2 `P.tensor` x3)

-- |
-- > aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)
lstmCellWith
  :: Tensor -- ^ input
  -> [Tensor] -- ^ hx
  -> Tensor -- ^ w_ih
  -> Tensor -- ^ w_hh
  -> [Option '["bIh" ::: Tensor, "bHh" ::: Tensor]]
  -> (Tensor, Tensor)
lstmCellWith x0 x1 x2 x3 o = P.run (\(r0, r1) -> (P.aTensor r0, P.aTensor r1)) (O.lstmCellWith `P.tensor` x0 `P.tensors` x1 `P.tensor` x2 `P.tensor` x3 `P.options` o)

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
lstmData x0 x1 x2 x3 x4 x5 x6 x7 x8 = P.draw (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.lstmData `P.tensor` x0 `P.tensor` x1 `P.tensors` x2 `P.tensors` x3 `P.plain` x4 `P.plain` x5 `P.plain` x6 `P.plain` x7 `P.plain` x8)

-- |
-- > aten::lt.Tensor(Tensor self, Tensor other) -> Tensor
lt
  :: Tensor -- ^ self
  -> Tensor -- ^ other
  -> Tensor
lt x0 x1 = P.run P.aTensor (O.lt `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::lt.Scalar(Tensor self, Scalar other) -> Tensor
ltScalar
  :: Number n1
  => Tensor -- ^ self
  -> n1 -- ^ other
  -> Tensor
ltScalar x0 x1 = P.run P.aTensor (O.ltScalar `P.tensor` x0 `P.number` x1)

-- |
-- > aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor
luSolve
  :: Tensor -- ^ self
  -> Tensor -- ^ LU_data
  -> Tensor -- ^ LU_pivots
  -> Tensor
luSolve x0 x1 x2 = P.run P.aTensor (O.luSolve `P.tensor` x0 `P.tensor` x1 `P.tensor` x2)

-- |
-- > aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
luUnpack
  :: Tensor -- ^ LU_data
  -> Tensor -- ^ LU_pivots
  -> (Tensor, Tensor, Tensor)
luUnpack x0 x1 = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.luUnpack `P.tensor` x0 `P.tensor` x1)

-- |
-- > aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
luUnpackWith
  :: Tensor -- ^ LU_data
  -> Tensor -- ^ LU_pivots
  -> [Option '["unpackData" ::: Bool, "unpackPivots" ::: Bool]]
  -> (Tensor, Tensor, Tensor)
luUnpackWith x0 x1 o = P.run (\(r0, r1, r2) -> (P.aTensor r0, P.aTensor r1, P.aTensor r2)) (O.luUnpackWith `P.tensor` x0 `P.tensor` x1 `P.options` o)
