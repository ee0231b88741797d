# Base's functions of dimensions, which count from 1 in Julia's order.

axis(d::Integer) = d >= 1 ? -Int(d) : throw(ArgumentError("dimensions count from 1, not $d"))
axis(dims) = Int[axis(d) for d in dims]

# ATen would take no dimensions to mean all of them.
reduced(f, t, dims) = isempty(dims) ? copy(t) : f(t, axis(dims); keepdim=true)

Base.sum(t::Tensor; dims=:) = dims === (:) ? Ops.sum(t) : reduced(Ops.sum_dim_intlist, t, dims)
mean(t::Tensor; dims=:) = dims === (:) ? Ops.mean(t) : reduced(Ops.mean_dim, t, dims)
Base.maximum(t::Tensor; dims=:) = dims === (:) ? Ops.max(t) :
    reduced((t, dim; keepdim) -> Ops.amax(t; dim, keepdim), t, dims)
Base.minimum(t::Tensor; dims=:) = dims === (:) ? Ops.min(t) :
    reduced((t, dim; keepdim) -> Ops.amin(t; dim, keepdim), t, dims)
Base.cumsum(t::Tensor; dims::Integer) = Ops.cumsum(t, axis(dims))

"The `k` largest values along a dimension, and their indices from 1."
function topk(t::Tensor, k::Integer; dims::Integer=1)
    values, offsets = Ops.topk(t, k; dim=axis(dims))
    (; values, indices=Ops.add_scalar(offsets, 1))
end

const Extent = Union{Integer,Colon}

Base.reshape(t::Tensor, extents::Extent...) = reshape(t, extents)
Base.reshape(t::Tensor, extents::Tuple{Vararg{Extent}}) =
    Ops.reshape(t, map(n -> n === (:) ? -1 : n, reverse(extents)))
Base.vec(t::Tensor) = reshape(t, :)

permuted(t, order) = Ops.permute(t, reverse(axis(order)))

Base.permutedims(t::Tensor, order=(2, 1)) = copy(permuted(t, order))
Base.transpose(t::Tensor) = permuted(ndims(t) == 1 ? reshape(t, :, 1) : t, (2, 1))
Base.adjoint(t::Tensor) = Ops.conj(transpose(t))
Base.reverse(t::Tensor; dims=:) = Ops.flip(t, axis(dims === (:) ? (1:ndims(t)) : dims))

const Plain = Union{Number,AbstractArray{<:Number}}
const Block = Union{Tensor,Plain}

function concatenated(blocks, dims)
    rank = max(dims, maximum(ndims, blocks))
    padded(t) = ndims(t) == rank ? t : reshape(t, ntuple(d -> size(t, d), rank))
    Ops.cat(map(padded ∘ Tensor, blocks); dim=axis(dims))
end

function in_rows(lengths, blocks)
    ends = cumsum(lengths)
    concatenated([concatenated(blocks[stop-count+1:stop], 2) for (count, stop) in zip(lengths, ends)], 1)
end

# Base would make an array of tensors. A method can only ask for one at a fixed place, here the first four.
for place in 1:4
    names = [Symbol(:block, i) for i in 1:place]
    given = [:($name::$(i == place ? Tensor : Plain)) for (i, name) in enumerate(names)]
    blocks = :(($(names...), rest...))
    @eval begin
        Base.vcat($(given...), rest::Block...) = concatenated($blocks, 1)
        Base.hcat($(given...), rest::Block...) = concatenated($blocks, 2)
        Base.cat($(given...), rest::Block...; dims::Integer) = concatenated($blocks, dims)
        Base.hvcat(lengths::Tuple{Vararg{Int}}, $(given...), rest::Block...) = in_rows(lengths, $blocks)
        Base.hvncat(dims::Int, $(given...), rest::Block...) = concatenated($blocks, dims)
        Base.hvncat(::Tuple, ::Bool, $(given...), rest::Block...) =
            throw(ArgumentError("tensors cannot be joined along several dimensions at once this way; use cat"))
    end
end

function Base.dropdims(t::Tensor; dims)
    all(d -> size(t, d) == 1, dims) || throw(ArgumentError("dropped dimensions must have size 1"))
    Ops.squeeze_dims(t, axis(dims))
end

function Base.selectdim(t::Tensor, d::Integer, index::Union{Integer,AbstractUnitRange,Colon})
    index === (:) && return t
    checkindex(Bool, 1:size(t, d), index) || throw(BoundsError(t, index))
    index isa Integer && return Ops.select(t, axis(d), index - 1)
    Ops.narrow(t, axis(d), isempty(index) ? 0 : first(index) - 1, length(index))
end

"A view, from an integer, a unit range or `:` for each dimension."
function Base.view(t::Tensor, indices...)
    length(indices) == ndims(t) || throw(BoundsError(t, indices))
    foldr((d, part) -> selectdim(part, d, indices[d]), eachindex(indices); init=t)
end

Base.getindex(t::Tensor, indices...) = copy(view(t, indices...))
Base.getindex(t::Tensor, indices::Integer...) = item(view(t, indices...))
Base.dotview(t::Tensor, indices...) = view(t, indices...)
Base.maybeview(t::Tensor, indices...) = all(i -> i isa Integer, indices) ? t[indices...] : view(t, indices...)

function Base.setindex!(t::Tensor, values::Block, indices...)
    part = view(t, indices...)
    size(values) == size(part) ||
        throw(DimensionMismatch("cannot assign values of size $(size(values)) to a part of size $(size(part))"))
    copy!(part, Tensor(values))
    t
end

Base.lastindex(t::Tensor, d=1) = size(t, d)
