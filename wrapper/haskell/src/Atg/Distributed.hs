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
import Foreign (Ptr, castPtr)

import Atg.Call
import Atg.Internal.Handle
import Atg.Raw

-- | Valid inside 'withGroup'. It has no finalizer: leaving waits for the peers, and in a finalizer
-- that would stop every Haskell thread.
newtype Group = Group (Ptr ProcessGroupObject)

-- | A collective that has been started.
type Work = Owned WorkObject

-- | How the ranks find each other.
data Meeting
  = -- | From the variables that @torchrun@ sets.
    FromEnvironment
  | -- | The address and port where rank 0 listens, this rank, and the number of ranks.
    At String Int Int Int

-- | Joins a group for an action. The address is where this rank listens for its peers, by default
-- the one from which it reaches rank 0.
withGroup :: Meeting -> Maybe String -> ProcessGroupOptions -> (Group -> IO a) -> IO a
withGroup meeting listenAddress options = bracket join leave
  where
    join = Group <$> run (start meeting `maybeString` listenAddress `struct` options)
    start FromEnvironment = returns aValue atg_process_group_from_env
    start (At address port ownRank size) =
      returns aValue atg_process_group_new `string` address `int` port `int` ownRank `int` size
    leave (Group group) = atg_release (castPtr group)

rank, worldSize :: Group -> IO Int
rank (Group group) = run (returns anInt atg_process_group_rank `value` group)
worldSize (Group group) = run (returns anInt atg_process_group_world_size `value` group)

-- | The device that this rank's tensors must be on.
groupDevice :: Group -> IO Device
groupDevice (Group group) = run (returns aValue atg_process_group_device `value` group)

-- | Replaces the tensor, on every rank, with the reduction of all the ranks' tensors.
allReduce :: Group -> Tensor -> ReduceOp -> IO ()
allReduce (Group group) tensor op =
  run (does atg_process_group_all_reduce `value` group `handle` tensor `value` op)

-- | Replaces the tensor, on every rank, with that of the given rank.
broadcast :: Group -> Tensor -> Int -> IO ()
broadcast (Group group) tensor root =
  run (does atg_process_group_broadcast `value` group `handle` tensor `int` root)

-- | All the ranks' inputs, joined along the first axis.
allGather :: Group -> Tensor -> IO Tensor
allGather (Group group) input =
  run (returns aTensor atg_process_group_all_gather `value` group `handle` input)

-- | This rank's part of the first axis of the reduction.
reduceScatter :: Group -> Tensor -> ReduceOp -> IO Tensor
reduceScatter (Group group) input op =
  run (returns aTensor atg_process_group_reduce_scatter `value` group `handle` input `value` op)

barrier :: Group -> IO ()
barrier (Group group) = run (does atg_process_group_barrier `value` group)

-- | Replaces each parameter's stored gradient with its average over the ranks.
averageGradients :: Group -> [Tensor] -> IO ()
averageGradients (Group group) parameters =
  run (does atg_process_group_average_gradients `value` group `handles` parameters `value` 0)

startAllReduce, startReduceScatter :: Group -> Tensor -> ReduceOp -> IO Work
startAllReduce (Group group) tensor op =
  run (returns aHandle atg_process_group_all_reduce_async `value` group `handle` tensor `value` op)
startReduceScatter (Group group) input op =
  run $
    returns aHandle atg_process_group_reduce_scatter_async `value` group `handle` input `value` op

startBroadcast :: Group -> Tensor -> Int -> IO Work
startBroadcast (Group group) tensor root =
  run (returns aHandle atg_process_group_broadcast_async `value` group `handle` tensor `int` root)

startAllGather :: Group -> Tensor -> IO Work
startAllGather (Group group) input =
  run (returns aHandle atg_process_group_all_gather_async `value` group `handle` input)

startBarrier :: Group -> IO Work
startBarrier (Group group) = run (returns aHandle atg_process_group_barrier_async `value` group)

-- | The tensor that the collective changed or made; a barrier has none.
wait :: Work -> IO (Maybe Tensor)
wait work = ifDefined <$> run (returns aTensor atg_work_wait `handle` work)

isDone :: Work -> IO Bool
isDone work = run (returns aBool atg_work_done `handle` work)
