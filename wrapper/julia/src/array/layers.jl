# The layer operations that the package's extensions hand to NNlib and Flux.

"""
    kernel(f, T, arrays...)

`f` of the arrays as tensors of `T`, as an `AtgArray{T}` or a tuple of them. `nothing` passes through.
"""
Base.@nospecializeinfer function kernel(@nospecialize(f), @nospecialize(T::Type), @nospecialize(arrays...))
    given = tensors(filter(!isnothing, arrays)...)
    inputs = map(t -> converted(t, T), given)
    remaining = Iterators.Stateful(inputs)
    results = f(map(x -> isnothing(x) ? nothing : popfirst!(remaining), arrays)...)
    function adopted(t)
        isnothing(t) && return nothing
        grad_enabled() && any(requires_grad, inputs) && !requires_grad(t) &&
            throw(ArgumentError("autograd cannot differentiate this layer operation; use no_grad"))
        Atg.freeing(AtgArray{T}, t)
    end
    wrapped = results isa Tensor ? adopted(results) : map(adopted, results)
    # Left to the collector, these would keep the inputs' memory through two collections.
    foreach(free!, (given..., inputs...))
    wrapped
end

"As `kernel`, for one result with the rank of the first array and the element type of them all."
function layer(f, x, others...)
    T = promote_type(eltype(x), map(eltype, others)...)
    kernel(f, T, x, others...)::AtgArray{T,ndims(x)}
end

function conv(x, w, dims::Atg.DenseConvDims)
    on_host(x) && on_host(w) && mostly_weights(x, w, dims) &&
        return wrap(conv_by_columns(unwrapped(x), unwrapped(w), dims.options))
    layer((x, w) -> Atg.conv(x, w, dims), x, w)
end

function ∇conv_data(dy, w, dims::Atg.DenseConvDims)
    observed = is_recording() || grad_enabled() && (is_tracked(dy) || is_tracked(w))
    layer((dy, w) -> (observed ? transposed_conv : Atg.∇conv_data)(dy, w, dims), dy, w)
end

# The values of ∇conv_data, from a call that autograd and a recording can follow.
function transposed_conv(dy::Tensor, w::Tensor, dims::Atg.DenseConvDims)
    (; stride, dilation, padding_begin, padding_end) = geometry_of(dims.options, Val(ndims(w) - 2))
    spare = dims.input_size[1:end-2] .+ padding_begin .+ padding_end .- (size(w)[1:end-2] .- 1) .* dilation .- 1
    size(dy)[1:end-2] == fld.(spare, stride) .+ 1 ||
        throw(DimensionMismatch("this convolution of data of size $(dims.input_size) gives no size $(size(dy))"))
    output_padding = ntuple(axis -> get(reverse(mod.(spare, stride)), axis, 0), 3)
    Atg.conv(dy, w, Atg.DenseConvDims(size(dy), size(w), Atg.edited(dims.options; transposed=1, output_padding)))
end

∇conv_filter(x, dy, dims::Atg.DenseConvDims) = layer((x, dy) -> Atg.∇conv_filter(x, dy, dims), x, dy)

maxpool(x, dims::Atg.PoolDims) = layer(x -> Atg.maxpool(x, dims), x)
∇maxpool(dy, x, dims::Atg.PoolDims) = layer((dy, x) -> Atg.∇maxpool(dy, x, x, dims), dy, x)
meanpool(x, dims::Atg.PoolDims; options...) = layer(x -> Atg.meanpool(x, dims; options...), x)
∇meanpool(dy, x, dims::Atg.PoolDims; options...) =
    layer((dy, x) -> Atg.∇meanpool(dy, x, x, dims; options...), dy, x)

# `f` along any set of dimensions, which it sees as one.
function jointly(f, t::Tensor, dims)
    dims isa Integer && dims <= ndims(t) && return f(t; dims)
    along = .-reduced_axes(t, dims)
    order = [along; setdiff(1:ndims(t), along)]
    moved = Atg.permuted(t, order)
    flat = reshape(moved, prod(size(t)[along]), prod(size(moved)[length(along)+1:end]))
    Atg.permuted(reshape(f(flat; dims=1), size(moved)), invperm(order))
end

softmax(x; dims) = layer(x -> jointly(Atg.softmax, x, dims), x)
logsoftmax(x; dims) = layer(x -> jointly(Atg.logsoftmax, x, dims), x)
∇softmax(dy, y; dims) = layer((dy, y) -> Atg.∇softmax(dy, y; dims), dy, y)
∇logsoftmax(dy, y; dims) = layer((dy, y) -> Atg.∇logsoftmax(dy, y; dims), dy, y)

const UPSAMPLE = (Ops.upsample_linear1d, Ops.upsample_bilinear2d, Ops.upsample_trilinear3d)
const ∇UPSAMPLE =
    (Ops.upsample_linear1d_backward, Ops.upsample_bilinear2d_backward, Ops.upsample_trilinear3d_backward)

"Linear interpolation of the first 1 to 3 dimensions to the sizes `extents`."
upsample(x, extents; align_corners) =
    layer(x -> UPSAMPLE[length(extents)](x, reverse(extents), align_corners), x)

"The gradient of `upsample` for data of size `input_size`."
∇upsample(dy, input_size; align_corners) = layer(dy) do dy
    ∇UPSAMPLE[ndims(dy)-2](dy, reverse(size(dy)[1:end-2]), reverse(input_size), align_corners)
end

"The slices of `source` along its last dimension at `indices`, which may depend on a recording's inputs."
function gather(source, indices)
    t, places = tensors(source, indices)
    slices = Ops.index_select(t, 0, Ops.sub_scalar(converted(vec(places), Int64), 1))
    AtgArray{eltype(source)}(reshape(slices, size(source)[1:end-1]..., size(indices)...))
end
