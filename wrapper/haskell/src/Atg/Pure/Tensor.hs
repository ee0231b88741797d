{-# LANGUAGE OverloadedLabels #-}

-- | Tensors that never change, and their arithmetic.
module Atg.Pure.Tensor
  ( Tensor (..), mutable, perform, compute, apply, shape, dtype, device, isDefined
  , freeze, thaw, unsafeFreeze, unsafeThaw
  ) where

import Control.Exception (evaluate)
import Control.Monad ((>=>))
import Numeric (expm1, log1p)
import System.IO.Unsafe (unsafePerformIO)

import Atg.Generated.Types (Device, Dtype (..))
import Atg.Internal.Mode (inDefaultMode)
import Atg.Internal.Option ((=:))
import Atg.Internal.Scalar
import qualified Atg.Ops as Ops
import qualified Atg.Tensor as Mutable

-- | A tensor that nothing can write to. Arithmetic broadcasts, and a literal in it acts as a Python
-- number does in PyTorch: @x * 0.1@ has the dtype of a floating-point @x@.
data Tensor
  = Tensor !Mutable.Tensor
  | -- | A number, and a tensor of it for where no operator takes a number.
    Literal !Scalar Mutable.Tensor

mutable :: Tensor -> Mutable.Tensor
mutable (Tensor tensor) = tensor
mutable (Literal _ tensor) = tensor

-- | Evaluating the action first computes its strict arguments where an exception can interrupt.
perform :: IO a -> IO a
perform = evaluate >=> inDefaultMode
{-# INLINE perform #-}

-- | The result of an action that reads tensors which never change.
compute :: IO a -> a
compute = unsafePerformIO . perform

apply :: (Mutable.Tensor -> IO Mutable.Tensor) -> Tensor -> Tensor
apply operator x = Tensor (compute (operator $! mutable x))

-- | The size of each axis.
shape :: Tensor -> [Int]
shape x = compute (Mutable.shapeOf $! mutable x)

-- | The type of the elements.
dtype :: Tensor -> Dtype
dtype x = compute (Mutable.dtypeOf $! mutable x)

-- | Where the elements are.
device :: Tensor -> Device
device x = compute (Mutable.deviceOf $! mutable x)

-- | False for a result that an operator left out.
isDefined :: Tensor -> Bool
isDefined = Mutable.isDefined . mutable

-- | A copy of a mutable tensor's present values.
freeze :: Mutable.Tensor -> IO Tensor
freeze tensor = Tensor <$> copy tensor

-- | A mutable copy of the values.
thaw :: Tensor -> IO Mutable.Tensor
thaw = copy . mutable

copy :: Mutable.Tensor -> IO Mutable.Tensor
copy tensor = tensor `seq` perform (Ops.detach tensor >>= Ops.clone)

-- | 'freeze' with no copy. Nothing may change or release the tensor, or a view of it, afterwards.
unsafeFreeze :: Mutable.Tensor -> Tensor
unsafeFreeze = Tensor

-- | 'thaw' with no copy. The result may only be read, and must not be released.
unsafeThaw :: Tensor -> Mutable.Tensor
unsafeThaw = mutable

literal :: Scalar -> Tensor
literal number = Literal number (compute (Ops.scalarTensorWith number [#dtype =: widest]))
  where
    widest = case number of
      BoolScalar _ -> Bool
      IntScalar _ -> Int64
      WordScalar _ -> Uint64
      RealScalar _ -> Float64
      ComplexScalar _ -> Complex128

unary :: (Scalar -> Scalar) -> (Mutable.Tensor -> IO Mutable.Tensor) -> Tensor -> Tensor
unary onNumber _ (Literal number _) = literal (onNumber number)
unary _ operator x = apply operator x

type WithNumber = Mutable.Tensor -> Scalar -> IO Mutable.Tensor

-- The forms for two numbers, two tensors, a number on the right, and a number on the left.
binary ::
  (Scalar -> Scalar -> Scalar) -> (Mutable.Tensor -> Mutable.Tensor -> IO Mutable.Tensor) ->
  WithNumber -> WithNumber -> Tensor -> Tensor -> Tensor
binary numbers tensors right left x y = case (x, y) of
  (Tensor a, Tensor b) -> Tensor (compute (tensors a b))
  (Tensor a, Literal n _) -> Tensor (compute (right a n))
  (Literal m _, Tensor b) -> Tensor (compute (left b m))
  (Literal m _, Literal n _) -> literal (numbers m n)

instance Num Tensor where
  (+) = binary (+) Ops.add Ops.addScalar Ops.addScalar
  (-) = binary (-) Ops.sub Ops.subScalar Ops.rsubScalar
  (*) = binary (*) Ops.mul Ops.mulScalar Ops.mulScalar
  negate = unary negate Ops.neg
  abs = unary abs Ops.abs
  signum = unary signum Ops.sgn
  fromInteger = literal . fromInteger

instance Fractional Tensor where
  (/) = binary (/) Ops.div Ops.divScalar (\x n -> Ops.reciprocal x >>= (`Ops.mulScalar` n))
  recip = unary recip Ops.reciprocal
  fromRational = literal . fromRational

instance Floating Tensor where
  pi = literal pi
  (**) = binary (**) Ops.pow Ops.powTensorScalar (flip Ops.powScalarTensor)
  exp = unary exp Ops.exp
  expm1 = unary expm1 Ops.expm1
  log = unary log Ops.log
  log1p = unary log1p Ops.log1p
  sqrt = unary sqrt Ops.sqrt
  sin = unary sin Ops.sin
  cos = unary cos Ops.cos
  tan = unary tan Ops.tan
  asin = unary asin Ops.asin
  acos = unary acos Ops.acos
  atan = unary atan Ops.atan
  sinh = unary sinh Ops.sinh
  cosh = unary cosh Ops.cosh
  tanh = unary tanh Ops.tanh
  asinh = unary asinh Ops.asinh
  acosh = unary acosh Ops.acosh
  atanh = unary atanh Ops.atanh

-- | The same shape and equal elements, whatever the dtypes. NaN equals nothing.
instance Eq Tensor where
  x == y = shape x == shape y && compute (Mutable.toValue (mutable (apply Ops.all elements)))
    where
      elements = case (x, y) of
        (_, Literal n _) -> apply (`Ops.eqScalar` n) x
        (Literal n _, _) -> apply (`Ops.eqScalar` n) y
        _ -> apply (Ops.eq (mutable x)) y

instance Show Tensor where
  show x = compute (Mutable.formatTensor $! mutable x)
