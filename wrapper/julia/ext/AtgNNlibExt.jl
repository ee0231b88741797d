# NNlib's own code serves an AtgArray wherever this has no method, as it does for other element
# types than floats.
module AtgNNlibExt

using Atg: Atg, Ops
using Atg.Arrays: Arrays, AtgArray, Traced, blend!, on_host, operate, unwrapped, wrap
using Base: IEEEFloat
using NNlib: NNlib, DenseConvDims, PoolDims, KernelAbstractions

const Floats{N} = AtgArray{<:IEEEFloat,N}
const AnyFloats{N} = AbstractArray{<:IEEEFloat,N}

by_nnlib(f, arguments...; options...) = wrap(f(map(unwrapped, arguments)...; options...))
scaled(y, alpha) = isone(alpha) ? y : y .* eltype(y)(alpha)

# Convolution and pooling. libatg has no negative padding.

crops(dims) = any(<(0), NNlib.padding(dims))
window(dims) = (; stride=NNlib.stride(dims), padding=NNlib.padding(dims), dilation=NNlib.dilation(dims))
input_size(dims) = (NNlib.input_size(dims)..., NNlib.channels_in(dims), 1)

geometry(dims::PoolDims) = Atg.PoolDims(input_size(dims), NNlib.kernel_size(dims); window(dims)...)
function geometry(dims::DenseConvDims)
    groups = NNlib.groupcount(dims)
    weight_size = (NNlib.kernel_size(dims)..., NNlib.channels_in(dims) ÷ groups, NNlib.channels_out(dims))
    Atg.DenseConvDims(input_size(dims), weight_size; window(dims)..., groups, flipkernel=NNlib.flipkernel(dims))
end

function expect_input(x, dims)
    size(x)[1:end-1] == input_size(dims)[1:end-1] ||
        throw(DimensionMismatch("data of size $(size(x)) does not fit $dims"))
end

function convolve(f, ours, a, b, dims; alpha=true, _...)
    crops(dims) && return by_nnlib(f, a, b, dims; alpha=promote_type(eltype(a), eltype(b))(alpha))
    f === NNlib.∇conv_data || expect_input(a, dims)
    scaled(ours(a, b, geometry(dims)), alpha)
end

for f in (:conv, :∇conv_data, :∇conv_filter)
    for (A, B) in ((Floats, Floats), (Floats, AnyFloats), (AnyFloats, Floats))
        @eval NNlib.$f(a::$A{N}, b::$B{N}, dims::DenseConvDims; options...) where {N} =
            convolve(NNlib.$f, Arrays.$f, a, b, dims; options...)
    end
    for N in 3:5, T in (Float16, Float32, Float64)
        @eval NNlib.$(Symbol(f, :!))(out::AtgArray{$T,$N}, a::AbstractArray{$T,$N}, b::AbstractArray{$T,$N},
            dims::DenseConvDims; alpha=true, beta=false, _...) =
            blend!(out, convolve(NNlib.$f, Arrays.$f, a, b, dims), alpha, beta)
    end
end

for f in (:maxpool, :meanpool)
    ∇f = Symbol(:∇, f)
    @eval function NNlib.$f(x::Floats{N}, dims::PoolDims; alpha=true, beta=false, options...) where {N}
        crops(dims) && return by_nnlib(NNlib.$f, x, dims; alpha, options...)
        expect_input(x, dims)
        y = Arrays.$f(x, geometry(dims); options...)
        # NNlib's maximum passes over NaN, and is never -Inf.
        $(f == :maxpool) && on_host(y) && !isfinite(sum(y)) && return by_nnlib(NNlib.$f, x, dims; alpha)
        scaled(y, alpha)
    end
    @eval function NNlib.$∇f(dy::AnyFloats{N}, y::AnyFloats{N}, x::Floats{N}, dims::PoolDims;
        alpha=true, beta=false, options...) where {N}
        crops(dims) && return by_nnlib(NNlib.$∇f, dy, y, x, dims; alpha, options...)
        scaled(convert(typeof(x), Arrays.$∇f(dy, x, geometry(dims); options...)), alpha)
    end
    for N in 3:5
        @eval NNlib.$(Symbol(f, :!))(y::Floats{$N}, x::Floats{$N}, dims::PoolDims; alpha=true, beta=false, options...) =
            blend!(y, NNlib.$f(x, dims; options...), alpha, beta)
        @eval NNlib.$(Symbol(∇f, :!))(dx::Floats{$N}, dy::AnyFloats{$N}, y::AnyFloats{$N}, x::Floats{$N},
            dims::PoolDims; alpha=true, beta=false, options...) =
            blend!(dx, NNlib.$∇f(dy, y, x, dims; options...), alpha, beta)
    end
end

# Softmax. Its gradients are NNlib's own broadcasts.

for f in (:softmax, :logsoftmax)
    f! = Symbol(f, :!)
    @eval NNlib.$f(x::Floats; dims=1) = Arrays.$f(x; dims)
    @eval NNlib.$f!(out::Floats, x::Floats; dims=1) = blend!(out, NNlib.$f(x; dims))
end

function NNlib.gather!(slices::AtgArray, source::AtgArray, indices::AbstractArray{<:Integer})
    on_host(slices) && on_host(source) && on_host(indices) || return blend!(slices, Arrays.gather(source, indices))
    NNlib.gather!(unwrapped(slices), unwrapped(source), unwrapped(indices))
    slices
end

NNlib.upsample_linear_kernel!(y::AtgArray{T,N}, x::AtgArray{T,N}; align_corners::Bool=true) where {T<:IEEEFloat,N} =
    blend!(y, Arrays.upsample(x, size(y)[1:N-2]; align_corners))
NNlib.∇upsample_linear_kernel!(dx::AtgArray{T,N}, dy::AtgArray{T,N}; align_corners::Bool=true) where {T<:IEEEFloat,N} =
    blend!(dx, Arrays.∇upsample(dy, size(dx); align_corners), true, true)

# In host memory NNlib's kernels and batched BLAS take an AtgArray as they would an Array.

KernelAbstractions.get_backend(a::AtgArray) = KernelAbstractions.get_backend(unwrapped(a))
NNlib.storage_type(::AtgArray{T,N}) where {T,N} = Array{T,N}

Arrays.tensor(x::NNlib.BatchedTranspose) = Ops.transpose(Arrays.tensor(parent(x)), -1, -2)
Arrays.tensor(x::NNlib.BatchedAdjoint) = Ops.adjoint(Arrays.tensor(parent(x)))

function NNlib.batched_mul!(c::AtgArray{T,3}, a::AbstractArray{<:Any,3}, b::AbstractArray{<:Any,3},
    alpha::Number=one(T), beta::Number=zero(T)) where {T}
    on_host(c) && on_host(a) && on_host(b) || return blend!(c, Arrays.product(T, a, b), alpha, beta)
    NNlib.batched_mul!(unwrapped(c), unwrapped(a), unwrapped(b), alpha, beta)
    c
end

# Activations. Working in place would hide from autograd and a recording what was there before.

function bias_act!(f, x, bias)
    on_host(x) && on_host(bias) || return bias === false ? (f === identity ? x : f.(x)) : f.(x .+ bias)
    NNlib.bias_act!(f, unwrapped(x), unwrapped(bias))
    x
end

NNlib.bias_act!(f::Function, x::AtgArray{<:AbstractFloat}, bias::AbstractArray{<:Union{Bool,AbstractFloat}}) =
    bias_act!(f, x, bias)
NNlib.bias_act!(f::Function, x::AtgArray{<:AbstractFloat}, bias::Bool) = bias_act!(f, x, bias)
NNlib.bias_act!(f::typeof(identity), x::AtgArray{<:AbstractFloat}, bias::Bool) = bias_act!(f, x, bias)

# The other activations are traced through NNlib's definitions.
const OPERATORS = (
    :relu => Ops.relu, :σ => Ops.sigmoid, :sigmoid_fast => Ops.sigmoid, :tanh_fast => Ops.tanh,
    :swish => Ops.silu, :hardswish => Ops.hardswish, :softplus => Ops.softplus, :mish => Ops.mish,
    :elu => Ops.elu, :selu => Ops.selu, :celu => Ops.celu, :gelu_erf => Ops.gelu,
    :gelu_tanh => t -> Ops.gelu(t; approximate="tanh"))

for (f, operator) in OPERATORS
    @eval NNlib.$f(x::Traced{<:Real}) = operate(NNlib.$f, $operator, x)
end

end
