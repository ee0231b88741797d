@propagate_inbounds function Base.getindex(a::AtgArray{T,N}, i::Int) where {T,N}
    on_host(a) ? (a.host::Array{T,N})[i] : invokelatest(read_element, a, i)::T
end

@propagate_inbounds function Base.setindex!(a::AtgArray{T,N}, x, i::Int) where {T,N}
    on_host(a) ? (a.host::Array{T,N})[i] = x : invokelatest(write_element, a, convert(T, x), i)
    a
end

function element(what, a, i)
    checkbounds(a, i)
    SCALARS_ALLOWED[] || refuse("$what, one by one and outside allowscalar,", a)
    view(vec(a), i:i)
end

read_element(a, i) = item(tensor(element("read", a, i)))
write_element(a, x, i) = store!(element("write", a, i), Tensor(x))

# Base has checked the bounds by now, and turned the indices into integers and arrays of them.
Base._unsafe_getindex(::IndexStyle, a::AnyAtgArray, indices::Vararg{Union{Real,AbstractArray},N}) where {N} =
    either(t -> copy(selected(t, size(a), indices)), x -> x[indices...], a)

function Base._unsafe_setindex!(::IndexStyle, a::ArrayOrView, x, indices::Vararg{Union{Real,AbstractArray},N}) where {N}
    if on_host(a) && on_host(x)
        unwrapped(a)[indices...] = unwrapped(x)
    else
        part = view(a, indices...)
        Base.setindex_shape_check(x, Base.index_lengths(indices...)...)
        invokelatest(store!, part, reshape(tensor(Base.unalias(a, x)), size(part)))
    end
    a
end

Base.to_index(indices::AtgArray) = Base.to_index(readable(indices))
Base.to_index(mask::AtgArray{Bool}) = Base.to_index(readable(mask))

is_block(dims, indices) =
    length(indices) == length(dims) && all(i -> i isa Union{Integer,AbstractUnitRange}, indices)

# Julia works out where each element comes from, so every form of index has its meaning there.
offsets(t, dims, indices) =
    to(Tensor(collect(LinearIndices(dims)[indices...]) .- 1); device=device(t))

selected(t, dims, indices) =
    is_block(dims, indices) ? view(t, indices...) : Ops.take(t, offsets(t, dims, indices))

"Broadcasts `source` into an array or a view of one, in sight of autograd and of a recording."
function store!(destination::AnyAtgArray, source::Tensor)
    a = root(destination)
    # The module would start from this run's values each time, and never write to the array.
    is_recording() && isnothing(a.link.tensor) && a.link.recording !== current_recording() &&
        throw(ArgumentError("a recording cannot write to a $(summary(a)) from before it; keep state in a Tensor"))
    whole, source = Tensor(a), converted(source, eltype(a))
    ndims(source) > ndims(destination) && (source = reshape(source, size(source)[1:ndims(destination)]))
    if destination === a
        copy!(whole, source)
    elseif destination isa SubArray && parent(destination) === a && is_block(size(a), destination.indices)
        copy!(view(whole, destination.indices...), source)
    else
        places = offsets(whole, size(a), (positions(destination),))
        destination isa Adjoint && (source = Ops.conj(source))
        Ops.put!(whole, places, Ops.expand(to(source; device=device(whole)), reverse(size(destination))))
    end
    isnothing(a.link.tensor) && (requires_grad(whole) || is_recording()) && (a.link.tensor = whole)
    destination
end

"The linear index, in the `AtgArray` beneath, of each element."
positions(a::AtgArray) = LinearIndices(a)
positions(x::Wrapped) = rewrapped(x, positions(parent(x)))

# Any function that only moves elements can move their positions instead.
rearranged(f, x) = either(f, x) do _
    t = Tensor(root(x))
    Ops.take(t, offsets(t, size(t), (f(collect(positions(x))),)))
end

Base.reverse(x::ArrayOrView; dims=:) = rearranged(x -> reverse(x; dims), x)
Base.reverse(x::Union{AtgVector,SubArray{<:Any,1,<:AtgArray}}; dims=:) = rearranged(x -> reverse(x; dims), x)
Base.repeat(x::ArrayOrView; inner=nothing, outer=nothing) = rearranged(x -> repeat(x; inner, outer), x)

Base.circshift(a::AtgArray, shifts::Base.DimsInteger) = rearranged(x -> circshift(x, shifts), a)

function Base.permutedims(a::AtgArray, order)
    length(order) == ndims(a) && isperm(order) ||
        throw(ArgumentError("$order is not a permutation of $(ndims(a)) dimensions"))
    either(t -> permutedims(t, order), x -> permutedims(x, order), a)
end
