# Exported and recorded models, called as any function is.

"""
    load_exported(path; device="cpu", exact=false, int8=false, unoptimized=false)

The model that `torch.export.save` wrote, optimised for inference unless it is `unoptimized`.
"""
load_exported(path::AbstractString; options...) = Api.module_load_exported(path; options...)

"The parameters of a model that is `unoptimized`, not copies, as a `Dict` by name."
parameters(model::TorchModule) = take_named(Api.module_parameters(model))

const Numbers = Union{Tensor,AbstractArray{<:Number}}

# `f` of each tensor or array of numbers, however deep in containers it is.
each_array(f, x::Numbers) = f(x)
each_array(f, items::Union{Tuple,AbstractVector}) = map(x -> each_array(f, x), items)
each_array(f, x::AbstractVector{<:Number}) = f(x)
each_array(f, named::Union{AbstractDict,NamedTuple}) =
    Dict((key isa Symbol ? String(key) : key) => each_array(f, x) for (key, x) in pairs(named))
each_array(f, x) = x

as_tensor(x) = x isa Tensor ? x : Arrays.tensor(x)

"""
    model(arguments...; named...)

Calls the model's `forward`. Arrays of numbers go in as tensors, and the tensors that come out have
the kind of the first: `Tensor`, `AtgArray` or `Array`.
"""
function (model::TorchModule)(arguments...; named...)
    given = []
    lowered(x) = each_array(x -> as_tensor(last(push!(given, x))), x)
    result = Api.module_method(model, "forward")(map(lowered, arguments)...; map(lowered, values(named))...)
    isempty(given) ? result : each_array(x -> x isa Tensor ? same_kind(first(given), x) : x, result)
end

"""
    record(f, inputs...; exact=false, int8=false, unoptimized=false)

Calls `f` once, on copies of the `inputs`, and gives its calls as a model for inputs of those sizes
and element types. An array reaches `f` as an `AtgArray`. `f` may start tasks, and gives a tensor or
an array, a tuple of them, or a named tuple, which the model gives as a `Dict`.
"""
function record(f, inputs::Numbers...; options...)
    tensors = map(x -> Ops.clone(detach(as_tensor(x)); memory_format=:contiguous), inputs)
    freeing(Api.recording_begin(tensors)) do recording
        Api.recording_set_current()
        with_recording(recording) do
            result = f(map((x, t) -> x isa Tensor ? t : Arrays.AtgArray(t), inputs, tensors)...)
            outputs = result isa Union{Tuple,NamedTuple} ? Tuple(result) : (result,)
            all(x -> x isa Numbers, outputs) ||
                throw(ArgumentError("a recorded function must give tensors or arrays, not a $(typeof(result))"))
            names = result isa NamedTuple ? collect(map(String, keys(result))) : nothing
            Api.recording_end(recording, map(as_tensor, outputs); names, options...)
        end
    end
end
