{-# LANGUAGE AllowAmbiguousTypes, DataKinds, FlexibleContexts, FlexibleInstances,
    MultiParamTypeClasses, RoleAnnotations, ScopedTypeVariables, TypeApplications, TypeFamilies,
    UndecidableInstances #-}

-- | What the generated pure operators use to call their IO forms. Each argument is evaluated
-- before the call begins.
module Atg.Pure.Arguments
  ( Option, Setting, (=:), given, options, plain, tensor, maybeTensor, scratch, tensors
  , optionalTensors, number, maybeNumber, numbers, run, draw, aTensor, someTensors
  ) where

import GHC.Exts (Any)
import GHC.TypeLits (KnownNat)
import Unsafe.Coerce (unsafeCoerce)

import Atg.Internal.Option (Name, Position, TypeOf)
import qualified Atg.Internal.Option as Mutable
import Atg.Internal.Scalar (Scalar)
import qualified Atg.Ops as Ops
import Atg.Pure.Number
import Atg.Pure.Tensor
import qualified Atg.Tensor as Mutable

-- | A value for one of the named @fields@, made by '=:'.
newtype Option fields = Option (Mutable.Option fields)

type role Option nominal

-- | What can be given for an option of the type @field@: that type, or any 'Number' for a 'Scalar'.
class Setting field a where
  -- As the IO form takes it.
  setting :: a -> Any

instance {-# OVERLAPPABLE #-} a ~ field => Setting field a where setting = unsafeCoerce
instance Number a => Setting Scalar a where setting = unsafeCoerce . toScalar
instance a ~ Tensor => Setting Tensor a where setting = unsafeCoerce . mutable

infix 1 =:

-- | Sets an option, as in @[#stride =: [2], #groups =: 4]@. The last value for a name counts.
(=:) ::
  forall name fields a. (KnownNat (Position name fields), Setting (TypeOf name fields) a) =>
  Name name -> a -> Option fields
_ =: x = Option (Mutable.Option (Mutable.position @name @fields) $! setting @(TypeOf name fields) x)

-- | Only for a field that is no tensor.
given :: KnownNat (Position name fields) => Name name -> [Option fields] -> Maybe (TypeOf name fields)
given name chosen = Mutable.given name [option | Option option <- chosen]

-- | The IO form has the same fields in the same order.
options :: ([Mutable.Option io] -> f) -> [Option fields] -> f
options f chosen = each f [Mutable.Option i x | Option (Mutable.Option i x) <- chosen]

each :: Foldable t => (t a -> f) -> t a -> f
each f xs = foldr seq (f xs) xs

plain :: (a -> f) -> a -> f
plain = ($!)

tensor :: (Mutable.Tensor -> f) -> Tensor -> f
tensor f x = f $! mutable x

maybeTensor :: (Maybe Mutable.Tensor -> f) -> Maybe Tensor -> f
maybeTensor f = each f . fmap mutable

-- | A copy, for the running statistics that batch norms write to although their schemas deny it.
scratch :: (Maybe Mutable.Tensor -> f) -> Maybe Tensor -> f
scratch f = maybeTensor f . fmap (apply Ops.clone)

tensors :: ([Mutable.Tensor] -> f) -> [Tensor] -> f
tensors f = each f . map mutable

optionalTensors :: ([Maybe Mutable.Tensor] -> f) -> [Maybe Tensor] -> f
optionalTensors f = each f . map (maybeTensor id)

number :: Number a => (Scalar -> f) -> a -> f
number f x = f $! toScalar x

maybeNumber :: Number a => (Maybe Scalar -> f) -> Maybe a -> f
maybeNumber f = each f . fmap toScalar

numbers :: Number a => ([Scalar] -> f) -> [a] -> f
numbers f = each f . map toScalar

run :: (r -> a) -> IO r -> a
run convert action = convert $! compute action

draw :: (r -> a) -> IO r -> IO a
draw convert action = convert <$> perform action

aTensor :: Mutable.Tensor -> Tensor
aTensor = Tensor

someTensors :: [Mutable.Tensor] -> [Tensor]
someTensors = map Tensor
