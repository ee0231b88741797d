# Whatever is not a valid normalisation is left for libatg to report.
fits_host(x::AtgArray{T,N}, vectors...) where {T,N} = T <: Union{Float32,Float64} && N > 1 && on_host(x) &&
    all(v -> v isa AtgVector{T} && on_host(v) && length(v) == size(x, N - 1), vectors)

# One pass over the data takes less time than lending five arrays to libatg.
function normalised(x::Array{T,N}, scale::Vector, shift::Vector, mean::Vector, variance::Vector, eps::Real) where {T,N}
    planes = reshape(x, prod(size(x)[1:N-2]), length(mean), size(x, N))
    y = similar(planes)
    @inbounds for sample in axes(y, 3), channel in axes(y, 2)
        gain, centre, offset = scale[channel] / sqrt(variance[channel] + T(eps)), mean[channel], shift[channel]
        @simd for i in axes(y, 1)
            y[i, channel, sample] = muladd(planes[i, channel, sample] - centre, gain, offset)
        end
    end
    reshape(y, size(x))
end

"""
    batch_norm(x, scale, shift, mean, variance; training, momentum, eps)

Normalises the last dimension but one, and gives the result and a function from its gradient to
those of the five arrays and of `eps`. Any vector may be `nothing`. In training, or with no `mean`,
the batch's own statistics are used, and `mean` and `variance` move towards them.
"""
function batch_norm(x::AtgArray{T,N}, scale, shift, mean, variance; training, momentum, eps) where {T,N}
    from_batch = training || isnothing(mean)
    statistics = nothing
    function by_libatg(x, weight, bias, running_mean, running_var)
        from_batch || return Api.nn_batch_norm_inference(x, running_mean, running_var; weight, bias, eps)
        output, statistics... = Tuple(Api.nn_batch_norm_training!(x; weight, bias, running_mean, running_var, momentum, eps))
        output
    end
    arrays = (x, scale, shift, mean, variance)
    y = !from_batch && fits_host(arrays...) ? wrap(normalised(map(unwrapped, arrays)..., eps)) :
        kernel(by_libatg, T, arrays...)
    function gradients(dy)
        gain = @something scale fill!(similar(x, size(x, N - 1)), 1)
        dx, dscale, dshift, invstd = kernel(T, dy, x, gain, mean, variance) do dy, x, weight, mean, variance
            from_batch || return (Api.nn_batch_norm_inference_backward(dy, x, mean, variance; weight, eps)...,
                Ops.rsqrt(variance .+ eps))
            (Api.nn_batch_norm_training_backward(dy, x; weight, mean=statistics[1], invstd=statistics[2], eps)...,
                copy(statistics[2]))
        end
        dvariance = .-gain .* dscale .* invstd .^ 2 ./ 2
        dstatistics = from_batch ? (nothing, nothing) : (.-gain .* dshift .* invstd, dvariance)
        dx, isnothing(scale) ? nothing : dscale, isnothing(shift) ? nothing : dshift, dstatistics..., sum(dvariance)
    end
    y::AtgArray{T,N}, gradients
end
