# Copying, filling, growing, comparing and showing.

Base.copy(a::AtgArray) = either(copy, copy, a)
# Base's unary plus copies an Array, and gives any other array back.
Base.:+(a::AtgArray{<:Number}) = Broadcast.broadcast_preserving_zero_d(+, a)
Base.collect(x::AnyAtgArray) = collect(readable(x))
Base.Array{T,N}(x::AnyAtgArray) where {T,N} = Array{T,N}(readable(x))

Base.deepcopy_internal(a::AtgArray, seen::IdDict) = get!(seen, a) do
    isnothing(a.link.tensor) ? wrap(Base.deepcopy_internal(a.host, seen)) : typeof(a)(deepcopy(Tensor(a)))
end::typeof(a)

for (Destination, Source) in ((AtgArray, AtgArray), (AtgArray, Array), (Array, AtgArray))
    # To tell whether two views overlap, Base would compare addresses.
    @eval Base._parentsmatch(a::$Destination, b::$Source) =
        on_host(a) && on_host(b) && Base._parentsmatch(unwrapped(a), unwrapped(b))
    @eval Base.copyto!(destination::$Destination, source::$Source) =
        copyto!(destination, 1, source, 1, length(source))
    @eval Base.copyto!(destination::$Destination, at::Integer, source::$Source, from::Integer, count::Integer) =
        copy_run!(destination, at, source, from, count)
end

Base.copyto!(destination::AtgArray, at::Integer, source::Wrapped, from::Integer, count::Integer) =
    copy_run!(destination, at, source, from, count)

# Every other copy between arrays ends here, where Base would go one element at a time.
Base.copyto_unaliased!(::IndexStyle, destination::AnyAtgArray, ::IndexStyle, source::AbstractArray) =
    copy_all!(destination, source)
Base.copyto_unaliased!(::IndexStyle, destination::typeintersect(AnyAtgArray, AbstractMatrix), ::IndexCartesian,
    source::LinearAlgebra.AdjOrTransAbsMat) = copy_all!(destination, source)

function copy_all!(destination::AbstractArray, source::AbstractArray)
    if on_host(destination) && on_host(source)
        copyto!(unwrapped(destination), unwrapped(source))
    elseif length(destination) == length(source)
        invokelatest(() -> store!(destination, reshape(tensor(source), size(destination))))
    else
        invokelatest(() -> vec(destination)[1:length(source)] = vec(source))
    end
    destination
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

Base.fill!(x::ArrayOrView, value) = fill_with!(x, value)

# Julia's generator draws the numbers, so a seed gives what it gives for an Array.
function draw!(f, a)
    is_recording() && throw(ArgumentError("a recording would repeat the same random numbers"))
    on_host(a) ? f(unwrapped(a)) : copyto!(a, f(Array{eltype(a)}(undef, size(a))))
    a
end

Random.rand!(rng::AbstractRNG, a::ArrayOrView, ::Type{X}=eltype(a)) where {X} = draw!(x -> Random.rand!(rng, x, X), a)
for f in (:randn!, :randexp!)
    @eval Random.$f(rng::AbstractRNG, a::ArrayOrView) = draw!(x -> Random.$f(rng, x), a)
end
for f in (:randperm!, :randcycle!)
    @eval Random.$f(rng::AbstractRNG, a::AtgArray{<:Integer}) = draw!(x -> Random.$f(rng, x), a)
    @eval Random.$f(a::AtgArray{<:Integer}) = Random.$f(Random.default_rng(), a)
end

function resizing(f, a, arguments...)
    isnothing(a.link.tensor) || refuse("add to or remove", a)
    result = f(a.host, map(unwrapped, arguments)...)
    a.dims, a.link = size(a.host), Link(nothing)
    result === a.host ? a : result
end

# Base builds push! and append! on resize!.
Base.resize!(a::AtgVector, count::Integer) = resizing(resize!, a, count)
for f in (:deleteat!, :empty!, :insert!, :keepat!, :pop!, :popat!, :popfirst!, :prepend!, :pushfirst!, :splice!)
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
