"A layer for inference. Call it as `layer(x)` or `layer(x, residual)`, from any number of tasks."
@handle PreparedLayer

optional_tensor(x) = isnothing(x) ? nothing : Tensor(x)

function prepare(f, w, bias, geometry...;
    norm=(;), activation=:none, negative_slope=0.01, dtype=nothing, path=nothing)
    issubset(keys(norm), (:mean, :variance, :scale, :shift, :eps)) ||
        throw(ArgumentError("norm takes mean, variance, scale, shift and eps, not $(keys(norm))"))
    tensors = map(name -> optional_tensor(get(norm, name, nothing)), (:mean, :variance, :scale, :shift))
    norm_mean, norm_variance, norm_weight, norm_bias = map(token, tensors)
    options = Raw.atg_nn_prepared_options(; norm_mean, norm_variance, norm_weight, norm_bias,
        norm_eps=get(norm, :eps, 1e-5), negative_slope, dtype=c_dtype(dtype),
        activation=c_enum(Raw.atg_prepared_activation_names, activation),
        path=c_enum(Raw.atg_prepared_path_names, path))
    GC.@preserve tensors c_call(f, PreparedLayer, w, optional_tensor(bias), geometry..., Ref(options))
end

"""
    prepared_conv(w, bias=nothing; stride=1, pad=0, dilation=1, flipped=false, groups=1, options...)

A layer that computes `activation(norm(conv(x, w) + bias) + residual)`. The options are
`norm=(; mean, variance, scale, shift, eps)`, `activation=:relu` or another, `negative_slope`,
`dtype` and `path`.
"""
function prepared_conv(w::Data, bias=nothing;
    stride=1, pad=0, dilation=1, flipped=false, groups=1, options...)
    count = spatial_count(size(w))
    lists = (per_axis("stride", stride, count), padding_sides(pad, count)...,
        per_axis("dilation", dilation, count))
    geometry = Iterators.flatten(c_list(Int64, list) for list in lists)
    weight = flipped ? Tensor(w) : reverse(Tensor(w); dims=1:count)
    prepare(Raw.atg_nn_prepared_conv, weight, bias, geometry..., groups; options...)
end

"As `prepared_conv`, for `w' * x`. `w` has size (in, out), as one from PyTorch has here."
prepared_linear(w::Data, bias=nothing; options...) =
    prepare(Raw.atg_nn_prepared_linear, Tensor(w), bias; options...)

(layer::PreparedLayer)(x::Data, residual=nothing) = same_kind(x,
    c_call(Raw.atg_nn_prepared_run, Tensor, layer, Tensor(x), optional_tensor(residual)))
