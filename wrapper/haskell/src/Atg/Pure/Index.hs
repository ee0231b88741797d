{-# LANGUAGE FlexibleInstances, OverloadedLabels, TypeFamilies, UndecidableInstances #-}

-- | Indexing and slicing, with PyTorch's meanings.
module Atg.Pure.Index ((!), Index, Slice (..)) where

import Control.Monad (foldM, when)
import Data.Maybe (isJust)

import Atg.Generated.Types (Dtype (..))
import Atg.Internal.Error (refuse)
import Atg.Internal.Option ((=:))
import qualified Atg.Ops as Ops
import Atg.Pure.Tensor
import Atg.Pure.Values

-- | Part of an axis. A negative position counts from the end.
data Slice
  = -- | Python's @:@.
    All
  | -- | @a:b@, which leaves out @b@.
    Range Int Int
  | -- | @a:@.
    From Int
  | -- | @:b@.
    UpTo Int
  | -- | Every so many of a slice: @Every 2 (From 1)@ is @1::2@.
    Every Int Slice
  | -- | @...@, which stands for the axes that are not named.
    Ellipsis
  | -- | @None@, which adds an axis of size 1.
    NewAxis
  deriving (Eq, Show)

data Item = At !Int | Part !Slice | Chosen !Tensor

-- | An 'Int', a 'Slice', a tensor or list of positions, a mask, or a tuple of up to six of these.
class Index i where
  items :: i -> [Item]

-- With the others incoherent, GHC picks this instance for a literal.
instance {-# OVERLAPPABLE #-} i ~ Int => Index i where items i = [At i]
instance {-# INCOHERENT #-} Index Slice where items part = [Part part]
instance {-# INCOHERENT #-} Index [Bool] where items = items . asTensor
instance {-# INCOHERENT #-} i ~ Int => Index [i] where items = items . asTensor

instance {-# INCOHERENT #-} Index Tensor where
  items x = [if null (shape x) && dtype x == Int64 then At (asValue x) else Chosen x]

instance {-# INCOHERENT #-} (Index a, Index b) => Index (a, b) where
  items (a, b) = items a ++ items b

instance {-# INCOHERENT #-} (Index a, Index b, Index c) => Index (a, b, c) where
  items (a, b, c) = items (a, (b, c))

instance {-# INCOHERENT #-} (Index a, Index b, Index c, Index d) => Index (a, b, c, d) where
  items (a, b, c, d) = items (a, (b, c, d))

instance {-# INCOHERENT #-} (Index a, Index b, Index c, Index d, Index e) => Index (a, b, c, d, e) where
  items (a, b, c, d, e) = items (a, (b, c, d, e))

instance
  {-# INCOHERENT #-}
  (Index a, Index b, Index c, Index d, Index e, Index f) => Index (a, b, c, d, e, f)
  where
  items (a, b, c, d, e, f) = items (a, (b, c, d, e, f))

infixl 9 !

-- | @x ! (0, Range 1 3, Ellipsis, -1)@ is Python's @x[0, 1:3, ..., -1]@.
(!) :: Index i => Tensor -> i -> Tensor
x ! i = spare `seq` Tensor (compute select)
  where
    spare = length (shape x) - sum (map axesOf (items i))
    select = do
      when (spare < 0) . refuse $ "(!): too many indices for the shape " ++ show (shape x)
      when (length [() | Part Ellipsis <- items i] > 1) (refuse "(!): there is more than one Ellipsis")
      (view, _, chosen) <- foldM next (mutable x, 0, []) (items i)
      if any isJust chosen then Ops.index view (reverse (dropWhile null chosen)) else pure view
    -- Positions and slices narrow a view at once. Tensors wait, and then choose together.
    next (view, axis, chosen) item = case item of
      At position -> (\v -> (v, axis, chosen)) <$> Ops.select view axis position
      Chosen by -> pure (view, axis + axesOf item, Just (mutable by) : chosen)
      Part Ellipsis -> pure (view, axis + spare, replicate spare Nothing ++ chosen)
      Part NewAxis -> onward <$> Ops.unsqueeze view axis
      Part part -> onward <$> narrow part view
      where
        onward v = (v, axis + 1, Nothing : chosen)
        slice chosenOptions v = Ops.sliceWith v ((#dim =: axis) : chosenOptions)
        narrow part = case part of
          All -> pure
          Range start end -> slice [#start =: start, #end =: end]
          From start -> slice [#start =: start]
          UpTo end -> slice [#end =: end]
          Every step inner -> \v -> narrow inner v >>= slice [#step =: step]
          _ -> const (refuse ("(!): Every cannot take " ++ show part))

axesOf :: Item -> Int
axesOf (Part Ellipsis) = 0
axesOf (Part NewAxis) = 0
axesOf (Chosen by) | dtype by `elem` [Bool, Uint8] = length (shape by)
axesOf _ = 1
