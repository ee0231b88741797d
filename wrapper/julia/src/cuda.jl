"GPUs, streams, events, memory and graphs. A `device` is a name such as \"cuda:1\", or `nothing`."
module CUDA

using ..Atg: Atg, Api, Raw, Tensor, c_device, edited, free!, listed, public_fields, with_mode

const Stream = Atg.CudaStream
const Event = Atg.CudaEvent
const device_count = Api.cuda_device_count
const unavailable_reason = Api.cuda_unavailable_reason
const current_device = Api.cuda_device_current
const native_stream = Api.cuda_stream_native
const hold! = Api.cuda_stream_hold
const elapsed_ms = Api.cuda_event_elapsed_ms
const empty_cache! = Api.cuda_memory_empty_cache
const copy_async! = Api.cuda_copy_async!

device_name(device=nothing) = Api.cuda_device_name(; device)
properties(device=nothing) = public_fields(Api.cuda_device_properties(; device))

function device_index(device)
    code = c_device(device == "cuda" ? current_device() : device)
    code & 0xff == Raw.ATG_CUDA || throw(ArgumentError("$device is not a CUDA device"))
    code >> 8 - 1
end

"Runs `f`, and the tasks that it starts, with `device` as the one that \"cuda\" means."
with_device(f, device::AbstractString) = with_mode(f; cuda_device_index=device_index(device))

"The switches of cuDNN and cuBLAS, which `settings!(; cudnn_benchmark=true)` changes."
settings() = map(!iszero, public_fields(Api.cuda_settings_swap()))
settings!(; changes...) =
    (Api.cuda_settings_swap(; settings=edited(Api.cuda_settings_swap(); changes...)); nothing)

Atg.CudaStream(device::Atg.Maybe{AbstractString}=nothing; priority=0) = Api.cuda_stream_new(; device, priority)
default_stream(device=nothing) = Api.cuda_stream_default(; device)
current_stream(device=nothing) = Api.cuda_stream_current(; device)
"Names your own `cudaStream_t`, which must outlive the tensors that are made on it."
unsafe_wrap_stream(native::Ptr, device=nothing) = Api.cuda_stream_wrap(; native, device)
Atg.device(stream::Stream) = Api.cuda_stream_device(stream)

"Runs `f`, and the tasks that it starts, on a stream and its device."
with_stream(f, stream::Stream) = with_mode(f;
    cuda_stream=Api.cuda_stream_id(stream), cuda_device_index=device_index(Atg.device(stream)))

Atg.CudaEvent(; timing::Bool=false) = Api.cuda_event_new(; timing)
record!(event::Event, stream=nothing) = Api.cuda_event_record!(event; stream)

"Makes later work on a stream wait for another stream or an event. The caller does not wait."
wait_for!(stream::Stream, other::Stream) = Api.cuda_stream_wait_stream(stream, other)
wait_for!(stream::Stream, event::Event) = Api.cuda_stream_wait_event(stream, event)

"Waits for the work of a device, of a stream, or before an event."
synchronize(device=nothing) = Api.cuda_synchronize(; device)
synchronize(stream::Stream) = Api.cuda_stream_synchronize(stream)
synchronize(event::Event) = Api.cuda_event_synchronize(event)
isdone(stream::Stream) = Api.cuda_stream_done(stream)
isdone(event::Event) = Api.cuda_event_done(event)

"What LibTorch's allocator holds on a device."
memory_stats(device=nothing) = map(Int, public_fields(Api.cuda_memory_get_stats(; device)))
"The device's free and total bytes, over all processes."
memory_info(device=nothing) = NamedTuple{(:free, :total),Tuple{Int,Int}}(Tuple(Api.cuda_memory_info(; device)))
reset_peaks!(device=nothing) = Api.cuda_memory_reset_peaks(; device)
memory_fraction!(fraction::Real, device=nothing) = Api.cuda_memory_set_fraction(fraction; device)

"An uninitialised CPU tensor in pinned memory."
pinned_empty(dtype, extents::Integer...) = Api.cuda_pinned_empty(reverse(extents); dtype)

"Work from `capture`. It keeps the captured function, and so what that refers to, and its `result`."
struct Graph
    handle::Atg.CudaGraph
    captured::Any
    result::Any
end

"Records the work that `f` queues on a stream, for `replay`. Run `f` on that stream once before."
function capture(f, stream::Stream; memory_of::Atg.Maybe{Graph}=nothing, generators=())
    with_stream(stream) do
        handle = Api.cuda_graph_begin(listed(generators); memory_of=isnothing(memory_of) ? nothing : memory_of.handle)
        try
            result = f()
            Api.cuda_graph_end(handle)
            Graph(handle, f, result)
        catch
            free!(handle)
            rethrow()
        end
    end
end

"Queues the captured work again, and returns the result that it writes to."
replay(graph::Graph) = (Api.cuda_graph_replay(graph.handle); graph.result)

Atg.free!(graph::Graph) = free!(graph.handle)

end
