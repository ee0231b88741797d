module Lifetimes (checks) where

import Control.Concurrent
import Control.Monad
import Data.IORef
import Foreign (mallocForeignPtrArray, peekArray, pokeArray, withForeignPtr)
import System.Mem.Weak (deRefWeak)

import Atg
import qualified Atg.Ops as T
import Atg.Raw (atg_stale_releases)
import Expect

checks :: [Check]
checks =
  [ ("early-release", earlyRelease), ("dropped-tensors", droppedTensors), ("borrowing", borrowing)
  , ("function-is-let-go", functionIsLetGo), ("exit-during-calls", exitDuringCalls)
  , ("small-results-of-large-graphs", smallResults)
  ]

earlyRelease :: IO ()
earlyRelease = do
  x <- T.ones [1000]
  before <- liveHandles
  release x >> release x
  liveHandles `gives` before - 1
  fails ErrInvalidHandle "atg_relu" (T.relu x)
  collectGarbage
  atg_stale_releases `gives` 0

-- Each tensor is filled, so its pages count, and lives long enough to reach the old generation.
droppedTensors :: IO ()
droppedTensors = do
  recent <- newIORef []
  replicateM_ 200 $ do
    x <- T.ones [16 * 1024 * 1024]
    kept <- take 1 <$> readIORef recent
    length kept `seq` writeIORef recent (x : kept)
  peakIsUnderOneGigabyte

-- Each loss is one number, and its graph holds 32 MB.
smallResults :: IO ()
smallResults = do
  logits <- T.zeros [1024, 8192] >>= requireGrad
  labels <- fromList [1024] (replicate 1024 (0 :: Int))
  replicateM_ 40 (T.crossEntropyLoss logits labels)
  peakIsUnderOneGigabyte

peakIsUnderOneGigabyte :: IO ()
peakIsUnderOneGigabyte = do
  status <- map words . lines <$> readFile "/proc/self/status"
  [kilobytes] <- pure [read n :: Int | "VmHWM:" : n : _ <- status]
  expect ("the peak is " ++ show kilobytes ++ " kB") (kilobytes < 1000 * 1000)

borrowing :: IO ()
borrowing = do
  buffer <- bufferOf [1, 2, 3, 4]
  fails ErrInvalidArgument "atg_tensor_borrow" (borrow [5] buffer 4)
  row <- borrow [2, 2] buffer 4 >>= \whole -> T.select whole 0 1
  _ <- T.neg_ row
  withForeignPtr buffer (peekArray 4) `gives` [1, 2, -3, -4]
  -- Only the view holds the buffer now. If it were freed, these would take its place.
  replicateM_ 3 $ do
    collectGarbage
    replicateM_ 5000 (bufferOf [0, 0, 0, 0])
  pure row `holds` [-3, -4]
  where
    bufferOf values = do
      buffer <- mallocForeignPtrArray (length values)
      buffer <$ withForeignPtr buffer (`pokeArray` (values :: [Float]))

-- The graph's last use ends in a finalizer, where a call back into Haskell would be fatal.
functionIsLetGo :: IO ()
functionIsLetGo = do
  x <- leaf [1]
  captured <- newIORef ()
  watch <- mkWeakIORef captured (pure ())
  let forward inputs = readIORef captured >> mapM T.clone inputs >>= \outputs -> pure (outputs, [])
      isAlive = replicateM_ 2 collectGarbage >> not . null <$> deRefWeak watch
  [y] <- applyFunction (Function "copy" forward (const (pure . map Just))) [x]
  isAlive `gives` True
  pure y `holds` [1]
  isAlive `gives` False

-- The check is the exit status.
exitDuringCalls :: IO ()
exitDuringCalls = do
  x <- T.randn [4, 64, 56, 56]
  w <- T.randn [64, 64, 3, 3]
  running <- newEmptyMVar
  replicateM_ 2 . forkIO $ T.conv2d x w >> putMVar running () >> forever (T.conv2d x w)
  replicateM_ 2 (takeMVar running)
