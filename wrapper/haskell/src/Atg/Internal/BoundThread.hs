-- | Keeps an action on one OS thread that no other Haskell thread uses meanwhile.
module Atg.Internal.BoundThread (onBoundThread) where

import Control.Concurrent
import Control.Exception
import Control.Monad (unless)

import Atg.Generated.Types
import Atg.Internal.Error

onBoundThread :: IO a -> IO a
onBoundThread action = do
  unless rtsSupportsBoundThreads . throwIO . AtgError ErrUnsupported $
    "changing the mode needs GHC's threaded runtime: link the program with -threaded"
  bound <- isCurrentThreadBound
  if bound then action else onHelper action

-- runInBoundThread alone would leave its caller deaf to killThread and timeout until the action
-- ends, so the caller waits here instead, and passes such exceptions on.
onHelper :: IO a -> IO a
onHelper action = mask $ \restore -> do
  started <- newEmptyMVar
  ended <- newEmptyMVar
  _ <- (`forkFinally` putMVar ended) . runInBoundThread . mask_ $ do
    myThreadId >>= putMVar started
    restore action
  helper <- uninterruptibleMask_ (takeMVar started)
  let wait =
        takeMVar ended `catch` \interruption -> do
          uninterruptibleMask_ (throwTo helper (interruption :: SomeException))
          wait >> throwIO interruption
  wait >>= either throwIO pure
