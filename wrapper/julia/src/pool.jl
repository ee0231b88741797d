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

c_mean_pool(dims, count_padding) = (c_list(Int64, dims.window)..., Ref(edited(dims.options; count_padding)))

# libatg's average pooling has no dilation, but a convolution with ones gives the windows' sums.
dilated(dims) = any(>(1), dims.options.dilation)

function as_convolution(x::Tensor, dims, count_include_pad)
    (; stride, dilation, padding_begin, padding_end) = dims.options
    groups = size(x, ndims(x) - 1)
    weight = Ops.new_ones(x, [groups; 1; dims.window])
    options = Raw.atg_nn_conv_options(; stride, dilation, padding_begin, padding_end, groups)
    geometry = DenseConvDims(size(x), size(weight), options)
    counts = count_include_pad ? prod(dims.window) : Ops.clamp_min(conv(Ops.ones_like(x), weight, geometry), 1)
    (; weight, geometry, counts)
end

"As `maxpool`, with each window's mean. Padding counts as zeros, unless `count_include_pad=false`."
meanpool(x::Data, k; pad=0, stride=k, count_include_pad=true) =
    meanpool(x, PoolDims(x, k; padding=pad, stride); count_include_pad)

function meanpool(x::Data, dims::PoolDims; count_include_pad::Bool=true)
    t = Tensor(x)
    dilated(dims) ||
        return same_kind(x, c_call(Raw.atg_nn_avg_pool, Tensor, t, c_mean_pool(dims, count_include_pad)...))
    (; weight, geometry, counts) = as_convolution(t, dims, count_include_pad)
    same_kind(x, conv(t, weight, geometry) ./ counts)
end

"The gradient of `y = maxpool(x, dims)`."
∇maxpool(dy::Data, y::Data, x::Data, dims::PoolDims) = same_kind(dy,
    c_call(Raw.atg_nn_max_pool_backward, Tensor, Tensor(dy), Tensor(x), c_pool(dims)...))

"The gradient of `y = meanpool(x, dims)`."
function ∇meanpool(dy::Data, y::Data, x::Data, dims::PoolDims; count_include_pad::Bool=true)
    dilated(dims) || return same_kind(dy, c_call(Raw.atg_nn_avg_pool_backward, Tensor, Tensor(dy),
        c_shape(size(x))..., c_mean_pool(dims, count_include_pad)...))
    (; weight, geometry, counts) = as_convolution(Tensor(x), dims, count_include_pad)
    same_kind(dy, ∇conv_data(Tensor(dy) ./ counts, weight, geometry))
end
