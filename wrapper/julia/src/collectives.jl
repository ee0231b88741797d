"""
Processes that compute together, on PyTorch's c10d. Ranks count from 0, as in `torchrun`. c10d has
no authentication, so use it only on a network that you trust.
"""
module Collectives

using ..Atg: Atg, Api, ProcessGroup, Tensor, Work, listed

export ProcessGroup, rank, world_size
export all_reduce!, broadcast_from!, all_gather, reduce_scatter, barrier, average_gradients!

"""
    ProcessGroup(address, port; rank, world_size, options...)
    ProcessGroup(; options...)

Joins a group, in the second form from the variables that `torchrun` sets. The options are
`listen_address`, `device`, `timeout_ms`, `external_store` and `unchecked`.
"""
Atg.ProcessGroup(address::AbstractString, port::Integer; rank, world_size, options...) =
    Api.process_group_new(address, port, rank, world_size; options...)
Atg.ProcessGroup(; options...) = Api.process_group_from_env(; options...)

rank(group::ProcessGroup) = Api.process_group_rank(group)
world_size(group::ProcessGroup) = Api.process_group_world_size(group)
Atg.device(group::ProcessGroup) = Api.process_group_device(group)

"""
Waits for the collectives that this rank has started, and leaves the group. `free!` waits too. The
garbage collector does not: it leaves them to finish on another thread, which the exit waits for.
"""
Base.close(group::ProcessGroup) = Api.process_group_close(group)

"Leaves the group at once. Its unfinished and later collectives fail."
abort(group::ProcessGroup) = Api.process_group_abort(group)

"Waits for a collective that was started with `async=true`, and gives its tensor."
Base.fetch(work::Work) = Api.work_wait(work)
Base.wait(work::Work) = (fetch(work); nothing)
Base.isready(work::Work) = Api.work_done(work)

finish(work, async) = async ? work : Atg.freeing(fetch, work)

"Replaces `t` with the `:sum`, `:average`, `:product`, `:min` or `:max` of all ranks' tensors."
all_reduce!(group::ProcessGroup, t::Tensor; op=:sum, async=false) =
    finish(Api.process_group_all_reduce_async!(group, t; op), async)

"Replaces `t` with that of the rank `root`."
broadcast_from!(group::ProcessGroup, t::Tensor, root::Integer; async=false) =
    finish(Api.process_group_broadcast_async!(group, t, root), async)

"All ranks' tensors, joined along the last dimension."
all_gather(group::ProcessGroup, t::Tensor; async=false) =
    finish(Api.process_group_all_gather_async(group, t), async)

"This rank's part, along the last dimension, of the reduction of all ranks' tensors."
reduce_scatter(group::ProcessGroup, t::Tensor; op=:sum, async=false) =
    finish(Api.process_group_reduce_scatter_async(group, t; op), async)

"Waits for every rank."
barrier(group::ProcessGroup; async=false) = finish(Api.process_group_barrier_async(group), async)

"Replaces each parameter's stored gradient with its average over the ranks."
average_gradients!(group::ProcessGroup, parameters; bucket_bytes=0) =
    Api.process_group_average_gradients!(group, listed(parameters); bucket_bytes)

end
