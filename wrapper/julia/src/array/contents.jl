# Copying, filling, growing, comparing and showing.

Base.copy(a::AtgArray) = either(copy, copy, a)
Base.collect(x::AnyAtgArray) = collect(readable(x))
Base.Array{T,N}(x::AnyAtgArray) where {T,N} = Array{T,N}(readable(x))

Base.deepcopy_internal(a::AtgArray, seen::IdDict) = get!(seen, a) do
    isnothing(a.link.tensor) ? wrap(Base.deepcopy_internal(a.host, seen)) : typeof(a)(deepcopy(Tensor(a)))
end::typeof(a)

for (Destination, Source) in ((AtgArray, AtgArray), (AtgArray, Array), (Array, AtgArray))
    @eval Base.copyto!(destination::$Destination, source::$Source) =
        copyto!(destination, 1, source, 1, length(source))
    @eval Base.copyto!(destination::$Destination, at::Integer, source::$Source, from::Integer, count::Integer) =
        copy_run!(destination, at, source, from, count)
end

function copy_run!(destination::Array, at, source, from, count)
    # Many of Julia's functions begin with such a copy.
    requires_grad(source) && !on_host(source) && refuse("copy out", source)
    copyto!(destination, at, readable(source), from, count)
end

function copy_run!(destination::AtgArray, at, source, from, count)
    if on_host(destination) && on_host(source)
        copyto!(unwrapped(destination), at, unwrapped(source), from, count)
    elseif count == length(source) == length(destination) && at == from == 1
        store!(destination, reshape(tensor(source), size(destination)))
    elseif count != 0
        count > 0 || throw(ArgumentError("tried to copy $count elements"))
        vec(destination)[at:at+count-1] = vec(source)[from:from+count-1]
    end
    destination
end

function fill_with!(x, value)
    on_host(x) ? fill!(unwrapped(x), value) : store!(x, Tensor(convert(eltype(x), value)))
    x
end

Base.fill!(a::AtgArray, value) = fill_with!(a, value)
Base.fill!(x::SubArray{<:Any,<:Any,<:AtgArray}, value) = fill_with!(x, value)

# Julia's generator draws the numbers, so a seed gives what it gives for an Array.
function draw!(f, a)
    is_recording() && throw(ArgumentError("a recording would repeat the same random numbers"))
    on_host(a) ? f(unwrapped(a)) : copyto!(a, f(Array{eltype(a)}(undef, size(a))))
    a
end

Random.rand!(rng::AbstractRNG, a::AtgArray{T}, ::Type{X}=T) where {T,X} = draw!(x -> Random.rand!(rng, x, X), a)
Random.randn!(rng::AbstractRNG, a::AtgArray) = draw!(x -> Random.randn!(rng, x), a)
Random.randexp!(rng::AbstractRNG, a::AtgArray) = draw!(x -> Random.randexp!(rng, x), a)

function resizing(f, a, arguments...)
    isnothing(a.link.tensor) || refuse("add to or remove", a)
    result = f(a.host, map(unwrapped, arguments)...)
    a.dims, a.link = size(a.host), Link(nothing)
    result === a.host ? a : result
end

# Base builds push! and append! on resize!.
Base.resize!(a::AtgVector, count::Integer) = resizing(resize!, a, count)
for f in (:deleteat!, :empty!, :insert!, :pop!, :popat!, :popfirst!, :prepend!, :pushfirst!, :splice!)
    @eval Base.$f(a::AtgVector, arguments...) = resizing($f, a, arguments...)
end

# These have no gradient to lose.
for (A, B) in ((AtgArray, AtgArray), (AtgArray, Array), (Array, AtgArray))
    @eval Base.:(==)(a::$A, b::$B) = readable(a) == readable(b)
    @eval Base.isequal(a::$A, b::$B) = isequal(readable(a), readable(b))
    @eval Base.isapprox(a::$A, b::$B; tolerances...) = isapprox(readable(a), readable(b); tolerances...)
end

Base.hash(a::AtgArray, seed::UInt) = hash(readable(a), seed)
Base.show(io::IO, a::AtgArray) = show(io, readable(a))
Base.print_array(io::IO, x::AnyAtgArray) = Base.print_array(io, readable(x))
