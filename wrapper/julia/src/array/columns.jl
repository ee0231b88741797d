# libatg copies a convolution's weight twice in each call, to flip it and to reorder it. Deep in a
# network, where the weight is larger than the data, that takes up to half the time. There it is faster
# to copy the data's windows into a matrix, and give BLAS the weight as it is.

function geometry_of(options, ::Val{count}) where {count}
    per_dimension(values) = ntuple(d -> Int(values[count+1-d]), Val(count))
    map(per_dimension, (; options.stride, options.dilation, options.padding_begin, options.padding_end))
end

function output_extents(x, w, options)
    (; stride, dilation, padding_begin, padding_end) = geometry_of(options, Val(ndims(x) - 2))
    fld.(size(x)[1:end-2] .+ padding_begin .+ padding_end .- (size(w)[1:end-2] .- 1) .* dilation .- 1, stride) .+ 1
end

# Whatever is not a valid convolution is left for libatg to report.
function mostly_weights(x, w, dims)
    eltype(x) == eltype(w) <: Union{Float32,Float64} && dims.options.groups == 1 || return false
    size(w) == dims.weight_size && ndims(x) == ndims(w) && size(x)[end-1] == size(w)[end-1] || return false
    extents = output_extents(x, w, dims.options)
    all(>(0), extents) && 0 < prod(extents) * size(x)[end] <= size(w)[end]
end

# Memory that goes back at once is still in the cache for the next layer, and brings on no collection.
function with_scratch(f::Function, ::Type{T}, dims::Dims) where {T}
    memory = Ptr{T}(Libc.malloc(max(prod(dims), 1) * sizeof(T)))
    memory == C_NULL && throw(OutOfMemoryError())
    try
        f(unsafe_wrap(Array, memory, dims))
    finally
        Libc.free(memory)
    end
end

function conv_by_columns(x, w, options)
    (; stride, dilation, padding_begin) = geometry_of(options, Val(ndims(x) - 2))
    extents, kernel, plane = output_extents(x, w, options), size(w)[1:end-2], LinearIndices(size(x)[1:end-2])
    channels, batch, outputs = size(x)[end-1], size(x)[end], size(w)[end]
    taps = vec(CartesianIndices(kernel))
    # Where each tap of each window is in one channel, or 0 in the padding.
    sources = [get(plane, (Tuple(window) .- 1) .* stride .+ (Tuple(tap) .- 1) .* dilation .- padding_begin .+ 1, 0)
               for window in vec(CartesianIndices(extents)), tap in (options.flip_kernel == 1 ? reverse(taps) : taps)]
    planes = reshape(x, length(plane), channels, batch)
    y = with_scratch(eltype(x), (prod(extents), batch, length(taps), channels)) do columns
        @inbounds for channel in 1:channels, tap in eachindex(taps), sample in 1:batch, window in axes(sources, 1)
            source = sources[window, tap]
            columns[window, sample, tap, channel] = source == 0 ? 0 : planes[source, channel, sample]
        end
        reshape(columns, prod(extents) * batch, :) * reshape(w, :, outputs)
    end
    reshape(batch == 1 ? y : permutedims(reshape(y, :, batch, outputs), (1, 3, 2)), extents..., outputs, batch)
end
