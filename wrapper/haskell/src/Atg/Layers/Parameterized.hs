{-# LANGUAGE DefaultSignatures, FlexibleContexts, FlexibleInstances, ScopedTypeVariables,
    TypeOperators #-}

-- | Finding and replacing the tensors of a model, by PyTorch's names for them.
module Atg.Layers.Parameterized
  ( Parameterized (..), Visitor (..), field, namedParameters, parameters, stateDict, detached
  , convertModel, replaceTensors, identity
  ) where

import Control.Exception (evaluate)
import Data.Char (isDigit, isLower, isUpper, toLower)
import Data.Functor.Const (Const (..))
import Data.IORef
import Data.List (dropWhileEnd)
import qualified Data.Map as Map
import Foreign (Ptr, castPtr)
import GHC.Generics

import Atg.Internal.Handle (token)
import qualified Atg.Ops as Ops
import Atg.Pure.Gradient
import Atg.Pure.Tensor

-- | What to do with each tensor of a model, given its dotted name.
data Visitor f = Visitor
  { -- | For what training changes.
    onParameter :: String -> Parameter -> f Parameter
  , -- | For any other tensor, such as a running mean.
    onBuffer :: String -> Tensor -> f Tensor
  }

-- | A model. With the extensions DeriveGeneric and DeriveAnyClass, write @deriving (Generic, Parameterized)@.
--
-- A field @selfAttn@ is named @self_attn@, and primes at its end are dropped. After a leading
-- underscore the name is taken as it is: @_LayerNorm@ is @LayerNorm@. The parts of a list, a tuple or
-- a constructor without field names are numbered from 0, as in @nn.Sequential@.
class Parameterized a where
  -- | Visits every tensor. Use 'field' to write this by hand.
  visit :: Applicative f => Visitor f -> a -> f a
  default visit :: (Generic a, Fields (Rep a), Applicative f) => Visitor f -> a -> f a
  visit visitor = fmap to . snd . fields visitor 0 . from

-- | Visits a part of a model under a name.
field :: (Parameterized a, Applicative f) => String -> Visitor f -> a -> f a
field name (Visitor parameter buffer) = visit (Visitor (parameter . within) (buffer . within))
  where
    within rest = if null rest then name else name ++ '.' : rest

instance Parameterized Parameter where visit visitor = onParameter visitor ""
instance Parameterized Tensor where visit visitor = onBuffer visitor ""
instance Parameterized a => Parameterized (Maybe a) where visit = traverse . visit

instance Parameterized a => Parameterized [a] where
  visit visitor = traverse (\(i, x) -> field (show i) visitor x) . zip [0 :: Int ..]

-- | As @nn.ModuleDict@.
instance Parameterized a => Parameterized (Map.Map String a) where
  visit visitor = Map.traverseWithKey (`field` visitor)

instance Parameterized (a -> b) where visit _ = pure
instance Parameterized Bool where visit _ = pure
instance Parameterized Char where visit _ = pure
instance Parameterized Double where visit _ = pure
instance Parameterized Float where visit _ = pure
instance Parameterized Int where visit _ = pure
instance Parameterized ()
instance (Parameterized a, Parameterized b) => Parameterized (a, b)
instance (Parameterized a, Parameterized b, Parameterized c) => Parameterized (a, b, c)
instance (Parameterized a, Parameterized b, Parameterized c, Parameterized d) => Parameterized (a, b, c, d)
instance
  (Parameterized a, Parameterized b, Parameterized c, Parameterized d, Parameterized e) =>
  Parameterized (a, b, c, d, e)
instance
  (Parameterized a, Parameterized b, Parameterized c, Parameterized d, Parameterized e, Parameterized f) =>
  Parameterized (a, b, c, d, e, f)

class Fields r where
  -- From the first field's position, also gives the position after the last.
  fields :: Applicative f => Visitor f -> Int -> r p -> (Int, f (r p))

instance Fields U1 where fields _ i x = (i, pure x)
instance Fields r => Fields (D1 c r) where fields visitor i = fmap (fmap M1) . fields visitor i . unM1
instance Fields r => Fields (C1 c r) where fields visitor i = fmap (fmap M1) . fields visitor i . unM1

instance (Fields l, Fields r) => Fields (l :+: r) where
  fields visitor i (L1 x) = fmap L1 <$> fields visitor i x
  fields visitor i (R1 x) = fmap R1 <$> fields visitor i x

instance (Fields l, Fields r) => Fields (l :*: r) where
  fields visitor i (l :*: r) =
    let (j, left) = fields visitor i l in (((:*:) <$> left) <*>) <$> fields visitor j r

instance (Selector s, Parameterized a) => Fields (S1 s (K1 k a)) where
  fields visitor i part@(M1 (K1 x)) = (i + 1, M1 . K1 <$> field name visitor x)
    where
      name = case dropWhileEnd (== '\'') (selName part) of
        "" -> show i
        '_' : exact -> exact
        camel -> concat (zipWith snake ('_' : camel) camel)
      snake before c = ['_' | isUpper c, isLower before || isDigit before] ++ [toLower c]

-- | Each parameter under each of its names.
namedParameters :: Parameterized a => a -> [(String, Parameter)]
namedParameters = getConst . visit (Visitor (\name p -> Const [(name, p)]) (\_ _ -> Const []))

-- | Each parameter once, even one that several layers share.
parameters :: Parameterized a => a -> [Parameter]
parameters model = [p | (i, p) <- numbered, firsts Map.! key p == i]
  where
    numbered = zip [0 :: Int ..] (map snd (namedParameters model))
    firsts = Map.fromListWith min [(key p, i) | (i, p) <- numbered]
    key = identity . valueOf

-- | The parameters and buffers, as Python's @state_dict@ has them.
stateDict :: Parameterized a => a -> [(String, Tensor)]
stateDict = getConst . visit (Visitor (\name p -> Const [(name, valueOf p)]) (\name x -> Const [(name, x)]))

-- | The same model, with no gradients. It keeps no graph as it runs, and training leaves it alone.
detached :: Parameterized a => a -> IO a
detached = replaceTensors (\_ -> pure . Parameter . apply Ops.detach . valueOf) (const pure)

-- | Changes every tensor, as @convertModel (\\x -> toDevice x Cuda (dtype x))@ does.
convertModel :: Parameterized a => (Tensor -> Tensor) -> a -> IO a
convertModel change = replaceTensors (\_ p -> renew p (change (valueOf p))) (\_ -> pure . change)

-- | Parameters that were one stay one. The result refers to nothing of the old model that it replaced.
replaceTensors ::
  Parameterized a => (String -> Parameter -> IO Parameter) -> (String -> Tensor -> IO Tensor) -> a -> IO a
replaceTensors parameter buffer model = do
  seen <- newIORef Map.empty
  let once name old = do
        let key = identity (valueOf old)
        new <- readIORef seen >>= maybe (parameter name old >>= evaluate) pure . Map.lookup key
        new <$ modifyIORef' seen (Map.insert key new)
  visit (Visitor once (\name x -> buffer name x >>= evaluate)) model >>= evaluate

-- | Tells apart tensors that were made separately. The library never gives out a handle twice.
identity :: Tensor -> Ptr ()
identity = castPtr . token . mutable
