{-# LANGUAGE AllowAmbiguousTypes, DataKinds, FlexibleContexts, FlexibleInstances,
    MultiParamTypeClasses, RoleAnnotations, ScopedTypeVariables, TypeApplications, TypeFamilies,
    TypeOperators, UndecidableInstances #-}

-- | Named arguments that have defaults.
module Atg.Internal.Option
  (Option (..), (:::), Name, TypeOf, Position, position, (=:), given, at, atOr) where

import Data.Kind (Type)
import Data.List (foldl')
import Data.Maybe (fromMaybe)
import Data.Proxy (Proxy (..))
import GHC.Exts (Any)
import GHC.OverloadedLabels (IsLabel (..))
import GHC.TypeLits
import Unsafe.Coerce (unsafeCoerce)

-- | A value for one of the named @fields@, made by '=:'.
data Option (fields :: [Type]) = Option !Int Any

-- Without this, coerce could change the fields, and so the type that the value is read at.
type role Option nominal

-- | A field's name and type.
data (name :: Symbol) ::: (a :: Type)

-- | A label such as @#stride@, which needs the extension OverloadedLabels.
data Name (name :: Symbol) = Name

instance name ~ label => IsLabel label (Name name) where
  fromLabel = Name

type family TypeOf (name :: Symbol) (fields :: [Type]) :: Type where
  TypeOf name ((name ::: a) ': _) = a
  TypeOf name (_ ': rest) = TypeOf name rest
  TypeOf name '[] = TypeError (NoSuchOption name)

type family Position (name :: Symbol) (fields :: [Type]) :: Nat where
  Position name ((name ::: _) ': _) = 0
  Position name (_ ': rest) = 1 + Position name rest
  Position name '[] = TypeError (NoSuchOption name)

type NoSuchOption name = 'Text "This function has no option #" ':<>: 'Text name

position :: forall name fields. KnownNat (Position name fields) => Int
position = fromInteger (natVal (Proxy @(Position name fields)))

infix 1 =:

-- | Sets an option, as in @[#stride =: [2], #groups =: 4]@. The last value for a name counts.
(=:) ::
  forall name fields. KnownNat (Position name fields) =>
  Name name -> TypeOf name fields -> Option fields
_ =: x = Option (position @name @fields) (unsafeCoerce x)

given ::
  forall name fields. KnownNat (Position name fields) =>
  Name name -> [Option fields] -> Maybe (TypeOf name fields)
given _ = at (position @name @fields)

-- | 'given' by position, with the type unchecked. It spares GHC that work in generated code.
at :: Int -> [Option fields] -> Maybe a
at wanted =
  foldl' (\found (Option i x) -> if i == wanted then Just (unsafeCoerce x) else found) Nothing

atOr :: a -> Int -> [Option fields] -> a
atOr fallback wanted = fromMaybe fallback . at wanted
