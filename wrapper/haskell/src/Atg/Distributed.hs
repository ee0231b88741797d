-- | Groups of processes that compute together. Import it qualified. There is no authentication or
-- encryption, so use it only on a network whose every machine you trust.
module Atg.Distributed
  ( Group, ProcessGroupOptions (..), defaultProcessGroupOptions, Meeting (..), withGroup
  , rank, worldSize, groupDevice
    -- * Collectives
  , ReduceOp (..), allReduce, broadcast, allGather, reduceScatter, barrier, averageGradients
    -- * Without waiting
  , Work, startAllReduce, startBroadcast, startAllGather, startReduceScatter, startBarrier
  , wait, isDone
  ) where

import Control.Exception (bracket)

import Atg.Api (ProcessGroup, Work)
import Atg.Call
import Atg.Generated.Released
import Atg.Internal.Handle (release)
import Atg.Raw

-- | Valid inside 'withGroup'.
type Group = ProcessGroup

-- | How the ranks find each other.
data Meeting
  = -- | From the variables that @torchrun@ sets.
    FromEnvironment
  | -- | The address and port where rank 0 listens, this rank, and the number of ranks.
    At String Int Int Int

-- | Joins a group for an action. The address is where this rank listens for its peers, by default
-- the one from which it reaches rank 0.
withGroup :: Meeting -> Maybe String -> ProcessGroupOptions -> (Group -> IO a) -> IO a
withGroup meeting listenAddress options =
  bracket (run (start meeting `maybeString` listenAddress `struct` options)) release
  where
    start FromEnvironment = returns aHandleToRelease atg_process_group_from_env
    start (At address port own size) =
      returns aHandleToRelease atg_process_group_new `string` address `int` port `int` own `int` size
