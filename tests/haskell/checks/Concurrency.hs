module Concurrency (checks) where

import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.IORef
import GHC.Conc (BlockReason (..), ThreadStatus (..), threadStatus)
import System.Timeout (timeout)

import Atg
import qualified Atg.Ops as T
import Atg.Raw (atg_stale_releases)
import Expect

checks :: [Check]
checks =
  [ ("sixteen-tasks", sixteenTasks), ("killed-threads", killedThreads)
  , ("interrupted-mode", interruptedMode), ("calls-let-others-run", callsLetOthersRun)
  ]

-- | Starts an action, and gives the wait for it.
spawn :: (IO () -> IO ThreadId) -> IO a -> IO (IO a)
spawn fork action = do
  outcome <- newEmptyMVar
  _ <- fork (try action >>= putMVar outcome)
  pure (takeMVar outcome >>= either (\e -> throwIO (e :: SomeException)) pure)

sixteenTasks :: IO ()
sixteenTasks = do
  x <- leaf [1]
  let forks = cycle [forkIO, forkIO, forkOS, forkOn 0]
      modes = cycle [(id, True), (withNoGrad, False), (withInference, False)]
      task size (inMode, records) = replicateM_ 20 $ do
        () <- inMode . replicateM_ 10 $ do
          yield
          (T.exp x >>= requiresGrad) `gives` records
          fails ErrInvalidArgument ("[" ++ show size ++ "]") (T.reshape x [size])
        isGradEnabled `gives` True
  zipWithM spawn forks (zipWith task [101 .. 116] modes) >>= sequence_

killedThreads :: IO ()
killedThreads = do
  x <- T.ones [8]
  let settled = collectGarbage >> liveHandles
      failing = try (T.reshape x [3]) :: IO (Either AtgError Tensor)
      work = forever (T.relu x >> T.split x 2 >> T.sort x >> formatTensor x >> failing)
  before <- settled
  forM_ (zip [1 .. 300] (cycle [work, withNoGrad work])) $ \(delay, action) -> do
    ended <- newEmptyMVar
    thread <- forkFinally action (\_ -> putMVar ended ())
    threadDelay delay >> killThread thread >> takeMVar ended
  settled `gives` before
  atg_stale_releases `gives` 0
  T.sum x `holds` [8]

interruptedMode :: IO ()
interruptedMode = forM_ [forkIO, forkOS] $ \fork -> join . spawn fork $ do
  cleanedUp <- newIORef False
  let stuck = threadDelay 600000000 `finally` writeIORef cleanedUp True
  timeout 200000 (withNoGrad stuck) `gives` Nothing
  readIORef cleanedUp `gives` True
  isGradEnabled `gives` True
  withNoGrad getMaskingState `gives` Unmasked
  mask_ (withNoGrad getMaskingState) `gives` MaskedInterruptible
  withNoGrad (join (spawn forkIO isGradEnabled)) `gives` True

-- A collection stops every thread that is not in a safe call, so the product would end first.
callsLetOthersRun :: IO ()
callsLetOthersRun = do
  m <- T.ones [3000, 3000]
  let waitUntil condition = condition >>= (`unless` (threadDelay 100 >> waitUntil condition))
  thread <- newEmptyMVar
  wait <- spawn (forkIO >=> \t -> t <$ putMVar thread t) (T.mm m m)
  inCall <- (\t -> (== ThreadBlocked BlockedOnForeignCall) <$> threadStatus t) <$> readMVar thread
  timeout 60000000 (waitUntil ((&&) <$> inCall <*> (collectGarbage >> inCall))) `gives` Just ()
  void wait
