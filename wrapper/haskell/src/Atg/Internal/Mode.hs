-- | The OS thread's mode, and a cheap way to know that no thread has left the default one.
module Atg.Internal.Mode (swap, mayLeaveDefaultMode, inDefaultMode) where

import Control.Concurrent (isCurrentThreadBound)
import Control.Exception (bracket, bracket_, mask_)
import Data.IORef
import Foreign (maybeWith, with)
import System.IO.Unsafe (unsafePerformIO)

import Atg.Call
import Atg.Generated.Raw
import Atg.Generated.Types

-- | Gives the mode, and replaces it if one is given.
swap :: Maybe ThreadMode -> IO ThreadMode
swap = run . marshal (maybeWith with) (returns (aStruct defaultThreadMode) atg_thread_mode_swap)

-- | Brackets every action on a bound thread whose mode may not be the default.
mayLeaveDefaultMode :: IO a -> IO a
mayLeaveDefaultMode = bracket_ (count 1) (count (-1))
  where
    count change = atomicModifyIORef' departures (\n -> (n + change, ()))

departures :: IORef Int
departures = unsafePerformIO (newIORef 0)
{-# NOINLINE departures #-}

-- | The mask keeps a thunk from being suspended after the check and resumed on another thread, and
-- an asynchronous exception from being caught and stored as the thunk's value.
inDefaultMode :: IO a -> IO a
inDefaultMode action = mask_ $ do
  away <- readIORef departures
  -- An unbound thread runs on an OS thread that no bound one has touched.
  unsure <- if away == 0 then pure False else isCurrentThreadBound
  if unsure then bracket (swap (Just defaultThreadMode)) (swap . Just) (const action) else action
{-# INLINE inDefaultMode #-}
