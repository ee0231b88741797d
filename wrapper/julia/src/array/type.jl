const Element = Union{values(ELEMENT_TYPES)...}

# What arrays over the same values share, so that each learns when another joins a graph.
mutable struct Link
    # The values in any shape, if LibTorch has to see what happens to them.
    tensor::Maybe{Tensor}
    # The one that they were made in.
    const recording::Maybe{Recording}
end

Link(tensor) = Link(tensor, current_recording())

"""
    AtgArray{T,N} <: DenseArray{T,N}

    AtgArray(array; device=nothing)        # a copy
    AtgArray(tensor)                       # shares a contiguous tensor's memory, and its graph
    AtgArray{T}(undef, dims...; device=nothing)

A dense array on any of LibTorch's devices. `Tensor(a)` shares its memory, and `Array(a)` copies it.
"""
mutable struct AtgArray{T,N} <: DenseArray{T,N}
    # The values, unless they are on another device or are being recorded.
    host::Maybe{Array{T,N}}
    dims::Dims{N}
    link::Link

    global assembled(::Type{T}, host, dims::Dims{N}, link) where {T,N} = new{T,N}(host, dims, link)
end

const AtgVector{T} = AtgArray{T,1}
const AtgMatrix{T} = AtgArray{T,2}

"An `AtgArray` over an array that Julia has just made, if it can hold the elements."
wrap(x::Array{T}) where {T} = isbitstype(T) ? assembled(T, x, size(x), Link(nothing)) : x
wrap(x::BitArray) = wrap(Array(x))
wrap(x::Tuple) = map(wrap, x)
wrap(x) = x

function AtgArray{T,N}(t::Tensor) where {T,N}
    ndims(t) == N || throw(DimensionMismatch("a tensor of size $(size(t)) has not $N dimensions"))
    dense = converted(t, T)
    Ops.is_contiguous(dense) || (dense = Ops.contiguous(dense))
    T <: Complex && (dense = Ops.resolve_conj(dense))
    host = device(dense) == "cpu" && !is_recording() ? asarray(dense)::Array{T,N} : nothing
    link = isnothing(host) || requires_grad(dense) ? Api.tensor_retain(dense) : nothing
    dense === t || free!(dense)
    assembled(T, host, size(t)::Dims{N}, Link(link))
end

function AtgArray{T,N}(::UndefInitializer, dims::NTuple{N,Integer}; device=nothing) where {T,N}
    isbitstype(T) || throw(ArgumentError("an AtgArray cannot hold $T"))
    something(device, "cpu") == "cpu" && !(T <: Element && is_recording()) &&
        return wrap(Array{T,N}(undef, dims))
    AtgArray{T,N}(Ops.empty(reverse(dims); dtype=T, device))
end

function AtgArray{T,N}(x::AbstractArray{<:Any,N}; device=device_of(x)) where {T,N}
    a = AtgArray{T,N}(undef, size(x); device)
    on_host(a) && on_host(x) ? copyto!(a.host, unwrapped(x)) : store!(a, tensor(x))
    a
end

AtgArray{T}(t::Tensor) where {T} = AtgArray{T,ndims(t)}(t)
AtgArray(t::Tensor) = AtgArray{Atg.element_type(t)}(t)
AtgArray{T}(x::AbstractArray; place...) where {T} = AtgArray{T,ndims(x)}(x; place...)
(::Type{AtgArray{<:Any,N}})(x::AbstractArray; place...) where {N} = AtgArray{eltype(x),N}(x; place...)
AtgArray(x::AbstractArray; place...) = AtgArray{eltype(x)}(x; place...)
AtgArray{T}(::UndefInitializer, dims::NTuple{N,Integer}; place...) where {T,N} =
    AtgArray{T,N}(undef, dims; place...)
(A::Type{<:AtgArray})(::UndefInitializer, dims::Integer...; place...) = A(undef, dims; place...)

Base.convert(A::Type{<:AtgArray}, x::AbstractArray) = x isa A ? x : A(x)

"""
    atg(x; device=nothing)

An array of numbers as an `AtgArray` of the same element type. With Flux loaded, or Adapt and
Functors, `x` may be a model or any other structure of arrays.
"""
atg(x::AbstractArray{<:Number}; device=device_of(x)) = AtgArray(x; device)
atg(a::AtgArray{<:Number}; device=nothing) =
    something(device, device_of(a)) == device_of(a) ? a : AtgArray(a; device)
atg(t::Tensor; device=nothing) = AtgArray(to(t; device))

function Atg.Tensor(a::AtgArray)
    t = a.link.tensor
    isnothing(t) && return Tensor(a.host)
    size(t) == a.dims ? Api.tensor_retain(t) : reshape(t, a.dims)
end

Base.size(a::AtgArray) = a.dims
Base.IndexStyle(::Type{<:AtgArray}) = IndexLinear()
Base.elsize(::Type{<:AtgArray{T}}) where {T} = Base.elsize(Array{T})
Base.sizeof(a::AtgArray) = length(a) * Base.elsize(a)
Base.unsafe_convert(::Type{Ptr{T}}, a::AtgArray{T}) where {T} = pointer(unwrapped(a))
Base.dataids(a::AtgArray) = isnothing(a.host) ? (objectid(a.link),) : Base.dataids(a.host)

Base.similar(a::AtgArray, ::Type{T}, dims::Dims{N}) where {T,N} =
    isbitstype(T) ? AtgArray{T,N}(undef, dims; device=device_of(a)) : Array{T,N}(undef, dims)

function Base.reshape(a::AtgArray{T}, dims::Dims) where {T}
    prod(dims) == length(a) && all(>=(0), dims) || throw(DimensionMismatch(
        "new dimensions $dims must be consistent with array length $(length(a))"))
    assembled(T, isnothing(a.host) ? nothing : reshape(a.host, dims), dims, a.link)
end

Atg.device(a::AtgArray) = device_of(a)
Atg.requires_grad(a::AtgArray) = !isnothing(a.link.tensor) && requires_grad(a.link.tensor)
Base.detach(a::AtgArray) = typeof(a)(detach(Tensor(a)))

function Atg.requires_grad!(a::AtgArray, wanted::Bool=true)
    t = Atg.requires_grad!(@something(a.link.tensor, Tensor(a)), wanted)
    a.link.tensor = wanted || isnothing(a.host) ? t : nothing
    a
end

function Atg.grad(a::AtgArray)
    gradient = Atg.grad(@something(a.link.tensor, Tensor(a)))
    isnothing(gradient) ? nothing : typeof(a)(reshape(gradient, size(a)))
end

Atg.listed(a::AtgArray) = Tensor(a)
Atg.listed(arrays::Union{AbstractVector{<:AtgArray},Tuple{AtgArray,Vararg{AtgArray}}}) =
    Tensor[Tensor(a) for a in arrays]
