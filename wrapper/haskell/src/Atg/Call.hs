{-# LANGUAGE RankNTypes #-}

-- | Safe calls to the C functions of "Atg.Raw". Name the results, then each argument in order:
--
-- > run (returns aTensor atg_softmax `handle` x `int` 1 `maybeDtype` Nothing)
--
-- Arguments stay alive for the call, an error becomes an exception, and no asynchronous exception
-- can come between the call and the adoption of its results.
module Atg.Call
  ( Call, run, returns, does, finish, unary, binary
    -- * Results
  , Result, nothing, gather, next, aValue, aStruct, anInt, aBool, aScalar, aHandle, aTensor
  , aString, aBorrowedString, someTensors, namedTensors
  , aCountedString, aHandleToRelease, someInts, someBytes, onlyIf
    -- * Arguments
  , marshal, value, struct, int, bool, reduction, scalar, string, handle
  , maybeDtype, maybeLayout, maybeMemoryFormat, maybeDevice
  , maybeInt, maybeDouble, maybeBool, maybeScalar, maybeString, maybeHandle
  , ints, doubles, bools, scalars, handles, optionalHandles, tensorList
  , maybeInts, maybeDoubles, maybeHandles
    -- * Raw handles
  , adopt, withHandle
  ) where

import Control.Exception (bracket, finally, mask_)
import Control.Monad (forM, when)
import Data.ByteString (ByteString, packCStringLen)
import Data.Maybe (fromMaybe)
import Foreign
import Foreign.C.String (CString)
import Foreign.C.Types

import Atg.Generated.Raw
import Atg.Generated.Types hiding (Scalar)
import qualified Atg.Generated.Types as Raw
import Atg.Internal.Error
import Atg.Internal.Handle
import Atg.Internal.Memory (collectIfGrown)
import Atg.Internal.Room
import Atg.Internal.Scalar

-- | A call that gives @r@, to a C function of which the part @f@ still lacks its arguments.
newtype Call f r = Call ((f -> IO (Ptr ErrorObject)) -> IO r)

-- | Applies a C function @c@ to room for its results, which leaves @f@, and reads them as @r@.
newtype Result c f r = Result (forall x. c -> (f -> IO r -> IO x) -> IO x)

instance Functor (Result c f) where
  fmap f (Result prepare) = Result $ \c use -> prepare c $ \rest get -> use rest (f <$> get)

-- | Makes the call, once it has all its arguments.
run :: Call (IO (Ptr ErrorObject)) r -> IO r
run = (`finish` id)

-- | Like 'run', with the remaining arguments applied by hand, under the mask.
finish :: Call f r -> (f -> IO (Ptr ErrorObject)) -> IO r
finish (Call call) = call

-- | Starts a call to a C function with its results.
returns :: Result c f r -> c -> Call f r
returns (Result prepare) c = Call $ \apply ->
  prepare c $ \rest get -> mask_ (apply rest >>= check >> get)
{-# INLINE returns #-}

-- | The two commonest chains, compiled once with optimisation.
unary :: (Ptr RawTensor -> RawTensor -> IO (Ptr ErrorObject)) -> Tensor -> IO Tensor
unary f x = run (returns aTensor f `handle` x)

-- | 'unary' for two tensors.
binary ::
  (Ptr RawTensor -> RawTensor -> RawTensor -> IO (Ptr ErrorObject)) -> Tensor -> Tensor -> IO Tensor
binary f x y = run (returns aTensor f `handle` x `handle` y)

type RawTensor = Ptr TensorObject

-- | A call with no results.
does :: f -> Call f ()
does = returns nothing

-- | No result.
nothing :: Result f f ()
nothing = gather ()

-- | Starts several results: @gather (,) \`next\` aTensor \`next\` anInt@.
gather :: r -> Result f f r
gather combine = Result $ \c use -> use c (pure combine)

-- | Adds a result to 'gather'.
next :: Result c d (a -> r) -> Result d f a -> Result c f r
next (Result first) (Result second) = Result $ \c use ->
  first c $ \d getFirst -> second d $ \rest getSecond -> use rest (getFirst <*> getSecond)

slot :: Storable a => (a -> IO r) -> Result (Ptr a -> f) f r
slot convert = Result $ \c use -> withRoom $ \room -> use (c room) (peek room >>= convert)
{-# INLINE slot #-}

-- | A value as C gives it.
aValue :: Storable a => Result (Ptr a -> f) f a
aValue = slot pure

-- | A struct, written over the given one, which sets its size.
aStruct :: Storable a => a -> Result (Ptr a -> f) f a
aStruct blank = Result $ \c use -> with blank $ \room -> use (c room) (peek room)

-- | An integer of any width.
anInt :: (Storable a, Integral a) => Result (Ptr a -> f) f Int
anInt = fromIntegral <$> aValue

-- | A boolean.
aBool :: Result (Ptr CBool -> f) f Bool
aBool = toBool <$> aValue

-- | A number of any kind.
aScalar :: Result (Ptr Raw.Scalar -> f) f Scalar
aScalar = fromRaw <$> aValue

-- | A handle, which the collector then releases.
aHandle :: Result (Ptr (Ptr c) -> f) f (Owned c)
aHandle = slot adopt

-- | Like 'aHandle', and collects garbage if tensors have come to hold much memory.
aTensor :: Result (Ptr (Ptr TensorObject) -> f) f Tensor
aTensor = slot $ \raw -> when (raw /= nullPtr) (collectIfGrown raw) >> adopt raw
{-# INLINE aTensor #-}

-- | An owned @atg_string@, which is empty if null.
aString :: Result (Ptr (Ptr StringObject) -> f) f String
aString = slot $ \raw -> if raw == nullPtr then pure "" else contents raw `releasing` raw
  where
    contents raw = run (returns aBorrowedString atg_string_data `value` nullPtr `value` raw)

-- | A copy of text that the library keeps.
aBorrowedString :: Result (Ptr CString -> f) f String
aBorrowedString = slot peekText

-- | Borrowed text and its length, so that it may hold a NUL.
aCountedString :: Result (Ptr CString -> Ptr CSize -> f) f String
aCountedString = counted peekCountedText

counted :: ((CString, Int) -> IO a) -> Result (Ptr CString -> Ptr CSize -> f) f a
counted copy = Result $ \c use -> withRoom $ \start -> withRoom $ \size ->
  use (c start size) ((,) <$> peek start <*> (fromIntegral <$> peek size) >>= copy)

-- | An owned @atg_string@ that holds a file's bytes.
someBytes :: Result (Ptr (Ptr StringObject) -> f) f ByteString
someBytes = slot $ \raw ->
  run (returns (counted packCStringLen) atg_string_data `value` raw) `releasing` raw

-- | A handle that only 'release' releases, since in a finalizer its wait would stop every thread.
aHandleToRelease :: Result (Ptr (Ptr c) -> f) f (Owned c)
aHandleToRelease = slot adoptUncollected

-- | An array of this length, and its capacity.
someInts :: Int -> Result (Ptr Int64 -> CSize -> f) f [Int]
someInts count = Result $ \c use -> allocaArray count $ \start ->
  use (c start (fromIntegral count)) (map fromIntegral <$> peekArray count start)

-- | Passes null instead if the result is not wanted.
onlyIf :: Bool -> Result (Ptr a -> f) f r -> Result (Ptr a -> f) f (Maybe r)
onlyIf True result = Just <$> result
onlyIf False _ = Result $ \c use -> use (c nullPtr) (pure Nothing)

-- | The tensors of a list.
someTensors :: Result (Ptr (Ptr TensorListObject) -> f) f [Tensor]
someTensors = slot (elements tensorAt)

-- | The tensors of a list, with their names.
namedTensors :: Result (Ptr (Ptr TensorListObject) -> f) f [(String, Tensor)]
namedTensors = slot . elements $ \list i -> (,) <$> nameAt list i <*> tensorAt list i
  where
    nameAt list i = run (returns aBorrowedString atg_tensor_list_name `value` list `int` i)

tensorAt :: Ptr TensorListObject -> Int -> IO Tensor
tensorAt list i = run (returns aTensor atg_tensor_list_get `value` list `int` i)

elements :: (Ptr TensorListObject -> Int -> IO a) -> Ptr TensorListObject -> IO [a]
elements get list = (`releasing` list) $ do
  count <- run (returns anInt atg_tensor_list_size `value` list)
  forM [0 .. count - 1] (get list)

releasing :: IO a -> Ptr c -> IO a
releasing action raw = action `finally` atg_release (castPtr raw)

-- | Passes an @a@ as the C argument @c@.
type Argument a c = forall f r. Call (c -> f) r -> a -> Call f r

-- | Passes an @a@ as a C array of @c@ and its length.
type ArrayArgument a c = forall f r. Call (Ptr c -> CSize -> f) r -> a -> Call f r

-- | Makes a kind of argument from a function such as 'with'.
marshal :: (forall x. a -> (c -> IO x) -> IO x) -> Argument a c
marshal lendAs (Call call) x = Call $ \apply -> lendAs x $ \c -> call (\f -> apply (f c))
{-# INLINE marshal #-}

-- | Passes a value as it is. It evaluates the value before the mask begins.
value :: Argument a a
value = marshal (\x use -> use $! x)

-- | Passes a pointer to a copy.
struct :: Storable a => Argument a (Ptr a)
struct = marshal with

-- | Refuses a number that the C type cannot hold.
int :: Integral c => Argument Int c
int = marshal integer
{-# SPECIALIZE int :: Argument Int Int64 #-}

-- | Passes a boolean.
bool :: Argument Bool CBool
bool call = value call . fromBool

-- | Passes a loss's reduction.
reduction :: Argument Reduction Int64
reduction call (Reduction n) = value call n

-- | Passes a number of any kind.
scalar :: Argument Scalar (Ptr Raw.Scalar)
scalar call = struct call . toRaw

-- | Passes UTF-8, and refuses a NUL.
string :: Argument String CString
string = marshal withText

-- | Passes a handle, and keeps it alive.
handle :: Argument (Owned c) (Ptr c)
handle = marshal withHandle
{-# INLINE handle #-}

-- | Passes @ATG_DEFAULT@ for 'Nothing'.
maybeDtype :: Argument (Maybe Dtype) Dtype
maybeDtype call = value call . fromMaybe (Dtype atgDefault)

-- | Passes @ATG_DEFAULT@ for 'Nothing'.
maybeLayout :: Argument (Maybe Layout) Layout
maybeLayout call = value call . fromMaybe (Layout atgDefault)

-- | Passes @ATG_DEFAULT@ for 'Nothing'.
maybeMemoryFormat :: Argument (Maybe MemoryFormat) MemoryFormat
maybeMemoryFormat call = value call . fromMaybe (MemoryFormat atgDefault)

-- | Passes @ATG_DEFAULT@ for 'Nothing'.
maybeDevice :: Argument (Maybe Device) Device
maybeDevice call = value call . fromMaybe (Device atgDefault)

-- | Passes null for 'Nothing'.
maybeInt :: Argument (Maybe Int) (Ptr Int64)
maybeInt = marshal (maybeWith (with . fromIntegral))

-- | Passes null for 'Nothing'.
maybeDouble :: Argument (Maybe Double) (Ptr Double)
maybeDouble = marshal (maybeWith with)

-- | Passes null for 'Nothing'.
maybeBool :: Argument (Maybe Bool) (Ptr CBool)
maybeBool = marshal (maybeWith (with . fromBool))

-- | Passes null for 'Nothing'.
maybeScalar :: Argument (Maybe Scalar) (Ptr Raw.Scalar)
maybeScalar = marshal (maybeWith (with . toRaw))

-- | Passes null for 'Nothing'.
maybeString :: Argument (Maybe String) CString
maybeString = marshal (maybeWith withText)

-- | Passes null for 'Nothing'.
maybeHandle :: Argument (Maybe (Owned c)) (Ptr c)
maybeHandle = marshal (maybeWith withHandle)

-- An empty array is never null, which would mean "not given".
array :: Storable c => (forall x. a -> (c -> IO x) -> IO x) -> ArrayArgument (Maybe [a]) c
array _ call Nothing = call `value` nullPtr `value` 0
array lendAs (Call call) (Just xs) = Call $ \apply ->
  withMany lendAs xs $ \cs -> withArrayLen cs $ \count start ->
    call (\f -> apply (f start (fromIntegral count)))

-- | Passes null for 'Nothing'.
maybeInts :: ArrayArgument (Maybe [Int]) Int64
maybeInts = array (\n use -> use (fromIntegral n))

-- | Passes null for 'Nothing'.
maybeDoubles :: ArrayArgument (Maybe [Double]) Double
maybeDoubles = array (\x use -> use x)

-- | Passes null for 'Nothing'.
maybeHandles :: ArrayArgument (Maybe [Owned c]) (Ptr c)
maybeHandles = array withHandle

-- | Passes an array and its length.
ints :: ArrayArgument [Int] Int64
ints call = maybeInts call . Just

-- | Passes an array and its length.
doubles :: ArrayArgument [Double] Double
doubles call = maybeDoubles call . Just

-- | Passes an array and its length.
bools :: ArrayArgument [Bool] CBool
bools call = array (\b use -> use (fromBool b)) call . Just

-- | Passes an array and its length.
scalars :: ArrayArgument [Scalar] Raw.Scalar
scalars call = array (\x use -> use (toRaw x)) call . Just

-- | Passes an array and its length.
handles :: ArrayArgument [Owned c] (Ptr c)
handles call = maybeHandles call . Just

-- | Like 'handles', with null for 'Nothing'.
optionalHandles :: ArrayArgument [Maybe (Owned c)] (Ptr c)
optionalHandles call = array (maybeWith withHandle) call . Just

-- | Passes named tensors as a list handle.
tensorList :: Argument [(String, Tensor)] (Ptr TensorListObject)
tensorList = marshal $ \named use -> bracket (make named) release (`withHandle` use)
  where
    make named = withMany withText (map fst named) . flip withArray $ \names ->
      run (returns aHandle atg_tensor_list_new `handles` map snd named `value` names)
