"""
Processes that compute together, on PyTorch's c10d. Ranks count from 0, as in `torchrun`. c10d has
no authentication, so use it only on a network that you trust.
"""
module Collectives

using ..Atg: Atg, Raw, DeviceResult, Handle, Tensor, @handle, free!
using ..Atg: c_call, c_device, c_enum, c_handles

export ProcessGroup, rank, world_size
export all_reduce!, broadcast_from!, all_gather, reduce_scatter, barrier, average_gradients!

"""
    ProcessGroup(address, port; rank, world_size, options...)
    ProcessGroup(; options...)

Joins a group, in the second form from the variables that `torchrun` sets. The options are
`listen_address`, `device`, `timeout_ms`, `external_store` and `unchecked`.
"""
@handle ProcessGroup

"A collective that was started with `async=true`. `fetch` waits and gives its tensor."
@handle Work

c_options(; listen_address=nothing, device=nothing, changes...) = (listen_address,
    Ref(Atg.edited(Raw.atg_process_group_options(); device=c_device(device), changes...)))

ProcessGroup(address::AbstractString, port::Integer; rank, world_size, options...) =
    c_call(Raw.atg_process_group_new, ProcessGroup, address, port, rank, world_size,
        c_options(; options...)...)
ProcessGroup(; options...) =
    c_call(Raw.atg_process_group_from_env, ProcessGroup, c_options(; options...)...)

rank(group::ProcessGroup) = Int(c_call(Raw.atg_process_group_rank, Int32, group))
world_size(group::ProcessGroup) = Int(c_call(Raw.atg_process_group_world_size, Int32, group))
Atg.device(group::ProcessGroup) = c_call(Raw.atg_process_group_device, DeviceResult, group)

Base.fetch(work::Work) = c_call(Raw.atg_work_wait, Tensor, work)
Base.wait(work::Work) = c_call(Raw.atg_work_wait, Nothing, nothing, work)
Base.isready(work::Work) = c_call(Raw.atg_work_done, Bool, work)

function start(f, async, arguments...)
    work = c_call(f, Work, arguments...)
    async ? work : Atg.freeing(fetch, work)
end

c_op(op) = c_enum(Raw.atg_reduce_op_names, op)

"Replaces `t` with the `:sum`, `:average`, `:product`, `:min` or `:max` of all ranks' tensors."
all_reduce!(group::ProcessGroup, t::Tensor; op=:sum, async=false) =
    start(Raw.atg_process_group_all_reduce_async, async, group, t, c_op(op))

"Replaces `t` with that of the rank `root`."
broadcast_from!(group::ProcessGroup, t::Tensor, root::Integer; async=false) =
    start(Raw.atg_process_group_broadcast_async, async, group, t, root)

"All ranks' tensors, joined along the last dimension."
all_gather(group::ProcessGroup, t::Tensor; async=false) =
    start(Raw.atg_process_group_all_gather_async, async, group, t)

"This rank's part, along the last dimension, of the reduction of all ranks' tensors."
reduce_scatter(group::ProcessGroup, t::Tensor; op=:sum, async=false) =
    start(Raw.atg_process_group_reduce_scatter_async, async, group, t, c_op(op))

"Waits for every rank."
barrier(group::ProcessGroup; async=false) = start(Raw.atg_process_group_barrier_async, async, group)

"Replaces each parameter's stored gradient with its average over the ranks."
average_gradients!(group::ProcessGroup, parameters; bucket_bytes=0) = c_call(
    Raw.atg_process_group_average_gradients, Nothing, group, c_handles(parameters)..., bucket_bytes)

end
