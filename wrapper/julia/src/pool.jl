"""
    PoolDims(x, k; stride=k, padding=0, dilation=1)

The geometry of `maxpool` and `meanpool`, from the data or its size, and the window's size.
"""
struct PoolDims
    window::Vector{Int64}
    options::Raw.atg_nn_pool_options

    function PoolDims(x, k; stride=k, padding=0, dilation=1)
        count = spatial_count(size_of(x))
        fields = window_fields(count; stride, padding, dilation)
        new(per_axis("the window", k, count), Raw.atg_nn_pool_options(; fields...))
    end
end

c_pool(dims) = (c_list(Int64, dims.window)..., Ref(dims.options))

"""
    maxpool(x, k; pad=0, stride=k)
    maxpool(x, dims::PoolDims)

The maximum of each window of `x`, which has size (spatial..., channels, batch).
"""
maxpool(x::Data, k; pad=0, stride=k) = maxpool(x, PoolDims(x, k; padding=pad, stride))
maxpool(x::Data, dims::PoolDims) =
    same_kind(x, c_call(Raw.atg_nn_max_pool, Tensor, nothing, Tensor(x), c_pool(dims)...))

"As `maxpool`, with each window's mean. Padding counts as zeros."
meanpool(x::Data, k; pad=0, stride=k) = meanpool(x, PoolDims(x, k; padding=pad, stride))
meanpool(x::Data, dims::PoolDims) =
    same_kind(x, c_call(Raw.atg_nn_avg_pool, Tensor, Tensor(x), c_pool(dims)...))

"The gradient of `y = maxpool(x, dims)`."
∇maxpool(dy::Data, y::Data, x::Data, dims::PoolDims) = same_kind(dy,
    c_call(Raw.atg_nn_max_pool_backward, Tensor, Tensor(dy), Tensor(x), c_pool(dims)...))

"The gradient of `y = meanpool(x, dims)`."
∇meanpool(dy::Data, y::Data, x::Data, dims::PoolDims) = same_kind(dy,
    c_call(Raw.atg_nn_avg_pool_backward, Tensor, Tensor(dy), c_shape(size(x))..., c_pool(dims)...))
