{-# LANGUAGE MagicHash #-}

-- | Tells GHC's collector about what it cannot see: the memory that tensors hold, and the Haskell
-- values that the library holds.
module Atg.Internal.Memory (collectGarbage, collectIfGrown, lend) where

import Control.Exception (mask_, onException)
import Control.Monad (unless, when)
import Data.IORef
import Foreign
import System.IO.Unsafe (unsafePerformIO)
import System.Mem (performMajorGC, performMinorGC)

import Atg.Generated.Raw
import Atg.Generated.Types
import Atg.Internal.Error
import Atg.Internal.Library (symbol)
import Atg.Internal.Room

-- | Frees every tensor and other handle that the program can no longer reach.
collectGarbage :: IO ()
collectGarbage = collectWith performMajorGC

-- GHC may put a collection's C finalizers off until the next one starts.
collectWith :: IO () -> IO ()
collectWith collection = collection >> performMinorGC >> takeBackLoans

-- | Call it with each new tensor. The library's counter slows every allocation, so it stays off
-- until a tensor has 256 elements: GHC's own collections keep up with smaller ones.
collectIfGrown :: Ptr TensorObject -> IO ()
collectIfGrown tensor = do
  counting <- not . null <$> readIORef lowPoints
  due <- if counting then pure True else (>= 256) <$> ask 0 (\result -> callNumel numel result tensor)
  when due (ask Cpu (`atg_tensor_device` tensor) >>= collectIfGrownOn)

-- The raw module is not optimised, and this runs after every operator.
type Numel = Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
foreign import ccall unsafe "dynamic" callNumel :: FunPtr Numel -> Numel

numel :: FunPtr Numel
numel = symbol "atg_tensor_numel"#
{-# NOINLINE numel #-}

-- Collects if the device's memory has grown by half, and by 256 MB, from its low point. It tries a
-- minor collection first, whose cost does not depend on the size of the heap.
collectIfGrownOn :: Device -> IO ()
collectIfGrownOn device = do
  let liveBytes = ask 0 (`atg_device_live_bytes` device)
      setLowPoint bytes = atomicModifyIORef' lowPoints $ \points ->
        let others = filter ((/= device) . fst) points
         in length others `seq` ((device, bytes) : others, ())
  live <- liveBytes
  known <- lookup device <$> readIORef lowPoints
  let low = maybe live (min live) known
      allowance = max (256 * 1024 * 1024) (low `div` 2)
  when (known /= Just low) (setLowPoint low)
  when (live > low + allowance) $ do
    collectWith performMinorGC
    left <- liveBytes
    when (left > low + allowance `div` 2) (collectGarbage >> liveBytes >>= setLowPoint)

lowPoints :: IORef [(Device, Word64)]
lowPoints = unsafePerformIO (newIORef [])
{-# NOINLINE lowPoints #-}

-- A device with no counter must not fail the operator that has already run.
ask :: Storable a => a -> (Ptr a -> IO (Ptr ErrorObject)) -> IO a
ask fallback query = withRoom $ \result -> do
  failure <- query result
  if failure == nullPtr then peek result else fallback <$ atg_release (castPtr failure)
{-# INLINE ask #-}

-- | Keeps a value alive until its ticket arrives in the queue, or the call fails. A release
-- callback would re-enter Haskell from a finalizer, which is fatal.
lend ::
  a ->
  (StablePtr a -> Ptr NoticeQueueObject -> Word64 -> IO (Ptr ErrorObject)) ->
  IO (Ptr ErrorObject)
lend loan call = mask_ $ do
  takeBackLoans
  kept <- newStablePtr loan
  let ticket = fromIntegral (ptrToWordPtr (castStablePtrToPtr kept))
  failure <- call kept notices ticket `onException` freeStablePtr kept
  failure <$ unless (failure == nullPtr) (freeStablePtr kept)

takeBackLoans :: IO ()
takeBackLoans = mask_ . alloca $ \found -> alloca $ \ticket ->
  let drain = do
        atg_notice_queue_poll found ticket notices >>= check
        more <- toBool <$> peek found
        when more $ do
          peek ticket >>= freeStablePtr . castPtrToStablePtr . wordPtrToPtr . fromIntegral
          drain
   in drain

notices :: Ptr NoticeQueueObject
notices = unsafePerformIO . mask_ . alloca $ \result ->
  atg_notice_queue_new result >>= check >> peek result
{-# NOINLINE notices #-}
