"""
    DenseConvDims(x, w; stride=1, padding=0, dilation=1, flipkernel=false, groups=1)

The geometry of `conv`, from the data and the weight or from their sizes.
"""
struct DenseConvDims
    input_size::Dims
    weight_size::Dims
    options::Raw.atg_nn_conv_options
end

function DenseConvDims(x, w; stride=1, padding=0, dilation=1, flipkernel=false, groups=1)
    length(size_of(x)) == length(size_of(w)) ||
        throw(DimensionMismatch("data of size $(size_of(x)) and weight of size $(size_of(w))"))
    fields = window_fields(spatial_count(size_of(x)); stride, padding, dilation)
    # To NNlib, a flipped kernel is one that needs no more flipping.
    options = Raw.atg_nn_conv_options(; fields..., groups, flip_kernel=!flipkernel)
    DenseConvDims(size_of(x), size_of(w), options)
end

"""
    conv(x, w; stride=1, pad=0, dilation=1, flipped=false, groups=1)
    conv(x, w, dims::DenseConvDims)

Convolves `x`, of size (spatial..., in, batch), with `w`, of size (kernel..., in ÷ groups, out).
`flipped=true` gives the cross-correlation that PyTorch's weights are for.
"""
conv(x::Data, w::Data; pad=0, flipped=false, geometry...) =
    conv(x, w, DenseConvDims(x, w; padding=pad, flipkernel=flipped, geometry...))
conv(x::Data, w::Data, dims::DenseConvDims) =
    same_kind(x, c_call(Raw.atg_nn_conv, Tensor, Tensor(x), Tensor(w), nothing, Ref(dims.options)))

"The gradient of `conv` with respect to its data."
∇conv_data(dy::Data, w::Data, dims::DenseConvDims) = same_kind(dy,
    c_call(Raw.atg_nn_conv_backward_input, Tensor, Tensor(dy),
        c_shape((dims.input_size[1:end-1]..., size(dy, ndims(dy))))..., Tensor(w), Ref(dims.options)))

"The gradient of `conv` with respect to its weight."
∇conv_filter(x::Data, dy::Data, dims::DenseConvDims) = same_kind(x,
    c_call(Raw.atg_nn_conv_backward_weight, Tensor, Tensor(dy), Tensor(x),
        c_shape(dims.weight_size)..., Ref(dims.options)))

"""
    DepthwiseConvDims(x, w; stride=1, padding=0, dilation=1, flipkernel=false)

The geometry of `depthwiseconv`.
"""
struct DepthwiseConvDims
    weight_size::Dims
    grouped::DenseConvDims

    function DepthwiseConvDims(x, w; stride=1, padding=0, dilation=1, flipkernel=false)
        spatial_count(size_of(w))
        kernel..., multiplier, groups = size_of(w)
        grouped_size = (kernel..., 1, multiplier * groups)
        new(size_of(w), DenseConvDims(x, grouped_size; stride, padding, dilation, flipkernel, groups))
    end
end

grouped_weight(w, dims) = reshape(w, dims.grouped.weight_size)

"""
    depthwiseconv(x, w; stride=1, pad=0, dilation=1, flipped=false)
    depthwiseconv(x, w, dims::DepthwiseConvDims)

As `conv`, for each channel on its own. `w` has size (kernel..., multiplier, in).
"""
depthwiseconv(x::Data, w::Data; pad=0, flipped=false, geometry...) =
    depthwiseconv(x, w, DepthwiseConvDims(x, w; padding=pad, flipkernel=flipped, geometry...))
depthwiseconv(x::Data, w::Data, dims::DepthwiseConvDims) =
    conv(x, grouped_weight(w, dims), dims.grouped)

"The gradient of `depthwiseconv` with respect to its data."
∇depthwiseconv_data(dy::Data, w::Data, dims::DepthwiseConvDims) =
    ∇conv_data(dy, grouped_weight(w, dims), dims.grouped)

"The gradient of `depthwiseconv` with respect to its weight."
∇depthwiseconv_filter(x::Data, dy::Data, dims::DepthwiseConvDims) =
    reshape(∇conv_filter(x, dy, dims.grouped), dims.weight_size)
