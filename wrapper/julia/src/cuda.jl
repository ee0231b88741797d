"GPUs, streams, events, memory and graphs. A `device` is a name such as \"cuda:1\", or `nothing`."
module CUDA

using ..Atg: Atg, Raw, DeviceResult, Handle, Tensor, @handle, free!
using ..Atg: c_call, c_device, c_dtype, c_handles, c_shape, edited, public_fields, with_mode

"The number of GPUs that can be used."
device_count() = Int(c_call(Raw.atg_cuda_device_count, Int32))

"Why no GPU can be used, or `nothing` if one can."
unavailable_reason() = c_call(Raw.atg_cuda_unavailable_reason, String)

current_device() = c_call(Raw.atg_cuda_device_current, DeviceResult)
device_name(device=nothing) = c_call(Raw.atg_cuda_device_name, String, c_device(device))
properties(device=nothing) =
    public_fields(c_call(Raw.atg_cuda_device_properties, Raw.atg_cuda_properties, c_device(device)))

function device_index(device)
    code = c_device(device == "cuda" ? current_device() : device)
    code & 0xff == Raw.ATG_CUDA || throw(ArgumentError("$device is not a CUDA device"))
    code >> 8 - 1
end

"Runs `f`, and the tasks that it starts, with `device` as the one that \"cuda\" means."
with_device(f, device::AbstractString) = with_mode(f; cuda_device_index=device_index(device))

swap_settings(new) = c_call(Raw.atg_cuda_settings_swap, Raw.atg_cuda_settings, new)

"The switches of cuDNN and cuBLAS, which `settings!(; cudnn_benchmark=true)` changes."
settings() = map(!iszero, public_fields(swap_settings(nothing)))
settings!(; changes...) = (swap_settings(Ref(edited(swap_settings(nothing); changes...))); nothing)

"`Stream(device=nothing; priority=0)`: the next stream of LibTorch's pool."
@handle Stream

Stream(device::Atg.Maybe{AbstractString}=nothing; priority=0) =
    c_call(Raw.atg_cuda_stream_new, Stream, c_device(device), priority)
default_stream(device=nothing) = c_call(Raw.atg_cuda_stream_default, Stream, c_device(device))
current_stream(device=nothing) = c_call(Raw.atg_cuda_stream_current, Stream, c_device(device))

"Names your own `cudaStream_t`, which must outlive the tensors that are made on it."
unsafe_wrap_stream(native::Ptr, device=nothing) =
    c_call(Raw.atg_cuda_stream_wrap, Stream, native, c_device(device))
native_stream(stream::Stream) = c_call(Raw.atg_cuda_stream_native, Ptr{Cvoid}, stream)
Atg.device(stream::Stream) = c_call(Raw.atg_cuda_stream_device, DeviceResult, stream)

"Runs `f`, and the tasks that it starts, on a stream and its device."
with_stream(f, stream::Stream) = with_mode(f;
    cuda_stream=c_call(Raw.atg_cuda_stream_id, UInt64, stream),
    cuda_device_index=device_index(Atg.device(stream)))

"Keeps the memory of a tensor from another stream until this stream's work on it has ended."
hold!(stream::Stream, t::Tensor) = c_call(Raw.atg_cuda_stream_hold, Nothing, stream, t)

"`Event(; timing=false)`: a point in a stream's work, which `record!` sets."
@handle Event

Event(; timing::Bool=false) = c_call(Raw.atg_cuda_event_new, Event, timing)
record!(event::Event, stream::Atg.Maybe{Stream}=nothing) =
    c_call(Raw.atg_cuda_event_record, Nothing, event, stream)
elapsed_ms(start::Event, stop::Event) = c_call(Raw.atg_cuda_event_elapsed_ms, Float64, start, stop)

"Makes later work on a stream wait for another stream or an event. The caller does not wait."
wait_for!(stream::Stream, other::Stream) =
    c_call(Raw.atg_cuda_stream_wait_stream, Nothing, stream, other)
wait_for!(stream::Stream, event::Event) =
    c_call(Raw.atg_cuda_stream_wait_event, Nothing, stream, event)

"Waits for the work of a device, of a stream, or before an event."
synchronize(device=nothing) = c_call(Raw.atg_cuda_synchronize, Nothing, c_device(device))
synchronize(stream::Stream) = c_call(Raw.atg_cuda_stream_synchronize, Nothing, stream)
synchronize(event::Event) = c_call(Raw.atg_cuda_event_synchronize, Nothing, event)

isdone(stream::Stream) = c_call(Raw.atg_cuda_stream_done, Bool, stream)
isdone(event::Event) = c_call(Raw.atg_cuda_event_done, Bool, event)

"What LibTorch's allocator holds on a device."
memory_stats(device=nothing) = map(Int, public_fields(
    c_call(Raw.atg_cuda_memory_get_stats, Raw.atg_cuda_memory_stats, c_device(device))))

"The device's free and total bytes, over all processes."
memory_info(device=nothing) = NamedTuple{(:free, :total),Tuple{Int,Int}}(
    c_call(Raw.atg_cuda_memory_info, Tuple{UInt64,UInt64}, c_device(device)))

reset_peaks!(device=nothing) = c_call(Raw.atg_cuda_memory_reset_peaks, Nothing, c_device(device))
memory_fraction!(fraction::Real, device=nothing) =
    c_call(Raw.atg_cuda_memory_set_fraction, Nothing, c_device(device), fraction)
empty_cache!() = c_call(Raw.atg_cuda_memory_empty_cache, Nothing)

"An uninitialised CPU tensor in pinned memory."
pinned_empty(dtype, extents::Integer...) =
    c_call(Raw.atg_cuda_pinned_empty, Tensor, c_shape(extents)..., c_dtype(dtype))

"Queues a copy between a GPU and a GPU or pinned memory."
copy_async!(destination::Tensor, source::Tensor) =
    c_call(Raw.atg_cuda_copy_async, Nothing, destination, source)

@handle GraphHandle

"Work from `capture`. It keeps the captured function, and so what that refers to, and its `result`."
struct Graph
    handle::GraphHandle
    captured::Any
    result::Any
end

"Records the work that `f` queues on a stream, for `replay`. Run `f` on that stream once before."
function capture(f, stream::Stream; memory_of::Atg.Maybe{Graph}=nothing, generators=())
    with_stream(stream) do
        handle = c_call(Raw.atg_cuda_graph_begin, GraphHandle,
            isnothing(memory_of) ? nothing : memory_of.handle, c_handles(generators)...)
        try
            result = f()
            c_call(Raw.atg_cuda_graph_end, Nothing, handle)
            Graph(handle, f, result)
        catch
            free!(handle)
            rethrow()
        end
    end
end

"Queues the captured work again, and returns the result that it writes to."
replay(graph::Graph) = (c_call(Raw.atg_cuda_graph_replay, Nothing, graph.handle); graph.result)

Atg.free!(graph::Graph) = free!(graph.handle)

end
