optional_tensor(x) = isnothing(x) ? nothing : Tensor(x)

function prepare(f, w, bias; norm=(;), options...)
    issubset(keys(norm), (:mean, :variance, :scale, :shift, :eps)) ||
        throw(ArgumentError("norm takes mean, variance, scale, shift and eps, not $(keys(norm))"))
    part(name) = optional_tensor(get(norm, name, nothing))
    f(w; bias=optional_tensor(bias), norm_mean=part(:mean), norm_variance=part(:variance),
        norm_weight=part(:scale), norm_bias=part(:shift), norm_eps=get(norm, :eps, 1e-5), options...)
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
    padding_begin, padding_end = padding_sides(pad, count)
    weight = flipped ? Tensor(w) : reverse(Tensor(w); dims=1:count)
    prepare(Api.nn_prepared_conv, weight, bias; stride=per_axis("stride", stride, count), padding_begin,
        padding_end, dilation=per_axis("dilation", dilation, count), groups, options...)
end

"As `prepared_conv`, for `w' * x`. `w` has size (in, out), as one from PyTorch has here."
prepared_linear(w::Data, bias=nothing; options...) =
    prepare(Api.nn_prepared_linear, Tensor(w), bias; options...)

"Call a layer as `layer(x)` or `layer(x, residual)`, from any number of tasks."
(layer::PreparedLayer)(x::Data, residual=nothing) =
    same_kind(x, Api.nn_prepared_run(layer, Tensor(x); residual=optional_tensor(residual)))
