struct AtgStyle{N} <: Broadcast.AbstractArrayStyle{N} end

AtgStyle{M}(::Val{N}) where {M,N} = AtgStyle{N}()

Base.BroadcastStyle(A::Type{<:AnyAtgArray}) = AtgStyle{ndims(A)}()

leaves(bc::Broadcasted) = mapreduce(leaves, (a, b) -> (a..., b...), bc.args; init=())
leaves(x::AbstractArray) = (x,)
leaves(x) = ()

Base.similar(bc::Broadcasted{<:AtgStyle}, ::Type{T}, dims) where {T} =
    similar(root(first(filter(x -> x isa AnyAtgArray, leaves(bc)))), T, dims)

Base.copy(bc::Broadcasted{<:AtgStyle}) = materialized(bc)
Base.copy(bc::Broadcasted{AtgStyle{0}}) = materialized(bc)

@inline function materialized(bc)
    on_host(bc) && return fused(unwrapped(bc))
    R = Base.promote_op(fused ∘ unwrapped, typeof(bc))
    invokelatest(broadcast_result, R, bc)::R
end

@inline function fused(bc)
    # Base would pack these into a BitArray.
    packed = ndims(bc) > 0 && Broadcast.combine_eltypes(bc.f, bc.args) == Bool
    wrap(packed ? copyto!(Array{Bool}(undef, size(bc)), bc) : copy(bc))
end

Base.copyto!(destination::AbstractArray, bc::Broadcasted{<:AtgStyle}) = assign!(destination, bc)
Base.copyto!(destination::AbstractArray, bc::Broadcasted{AtgStyle{0}}) = assign!(destination, bc)

# Base would go by the style of the right side alone, which may hold no AtgArray.
@inline Broadcast.materialize!(::AtgStyle, destination::AnyAtgArray, bc::Broadcasted) =
    assign!(destination, instantiate(Broadcasted(bc.style, bc.f, bc.args, axes(destination))))

@inline function assign!(destination, bc)
    if on_host(destination) && on_host(bc)
        copyto!(unwrapped(destination), unwrapped(bc))
    else
        invokelatest(store_broadcast!, destination, bc)
    end
    destination
end

is_tracked(x::AbstractArray) = (a = root(x); a isa AtgArray && requires_grad(a))

spared(bc::Broadcasted, destination) = Broadcasted(bc.f, map(x -> spared(x, destination), bc.args), bc.axes)
spared(x::AnyAtgArray, destination) = Base.mightalias(root(x), root(destination)) ? identity.(x) : x
spared(x, destination) = x

function store_broadcast!(@nospecialize(destination), @nospecialize(bc))
    # Autograd may keep an operand for the gradient, and so needs one that is not about to change.
    kept = grad_enabled() && any(is_tracked, leaves(bc)) ? spared(bc, destination) : bc
    t = evaluated(kept, destination)
    destination isa AnyAtgArray && return store!(destination, t)
    requires_grad(t) && throw(ArgumentError("autograd cannot follow values into a $(summary(destination))"))
    destination .= Array(t)
end

function broadcast_result(R, @nospecialize(bc))
    t = evaluated(bc)
    whole = size(t) == size(bc) ? t : Ops.expand(t, reverse(size(bc)))
    isconcretetype(R) ? as_result(R, whole) : AtgArray(whole)
end

"A broadcast's values, by operators, in new memory. Dimensions that need no expanding may be missing."
function evaluated(@nospecialize(bc), others...)
    places = map(device_of, (leaves(bc)..., others...))
    place = places[something(findfirst(!=("cpu"), places), 1)]
    inputs = Tensor[]
    function trace(@nospecialize(x))
        x isa Broadcasted && return traced_call(x.f, map(trace, x.args))
        x isa Complex && return lifted(x)
        x isa Tuple && return length(x) == 1 ? only(x) : trace(collect(promote(x...)))
        x isa AbstractArray || return x isa Ref ? x[] : x
        t = tensor(x)
        traced(eltype(x), last(push!(inputs, device(t) == place ? t : to(t; device=place))))
    end
    generator = copy(Random.default_rng())
    result = lifted(trace(bc))
    generator == Random.default_rng() || throw(ArgumentError(
        "operators would use one random number for every element; draw an array of them first"))
    t = result.value
    t isa Tensor || return Ops.scalar_tensor(t; dtype=plain_type(result), device=place)
    any(input -> input === t, inputs) ? copy(t) : t
end

traced_call(::Type{T}, arguments::Tuple{Traced}) where {T<:Element} = Traced{T}(only(arguments))

traced_call(::typeof(convert), (T, x)::Tuple{Any,Traced}) = traced_call(T, (x,))

function traced_call(@nospecialize(f), @nospecialize(arguments))
    try
        # These would look at the stand-ins, and not at the numbers.
        f in (===, !==, isa) && throw(MethodError(f, arguments))
        f(arguments...)::Number
    catch failure
        failure isa Union{MethodError,TypeError} || rethrow()
        throw(ArgumentError("$f cannot be broadcast on another device, under autograd or in a " *
                            "recording. It must be made of arithmetic, known functions and ifelse."))
    end
end

function Base.map(f, a::AtgArray, others::AtgArray...)
    either((xs...) -> map(f, xs...), a, others...) do _...
        foreach(other -> promote_shape(a, other), others)
        Tensor(f.(a, others...))
    end
end
