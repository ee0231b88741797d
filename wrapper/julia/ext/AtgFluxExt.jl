module AtgFluxExt

using Atg: Tensor
using Atg.Arrays: Arrays, ArrayOrView, AtgArray, AtgVector
using Base: IEEEFloat
using Flux: Flux, Adapt, BatchNorm, ChainRulesCore, NNlib, OneHotArrays
using .ChainRulesCore: NoTangent, unthunk

Adapt.adapt_storage(cpu::Flux.CPUDevice, x::Union{AtgArray,Tensor}) = Adapt.adapt_storage(cpu, Array(x))

# A state is for saving, and a file format would save the fields of these types.
Flux._state(x::Union{ArrayOrView,Tensor}) = Array(x)

Arrays.atg(x::OneHotArrays.OneHotArray; options...) = only(Arrays.atg((x,); options...))

# A data set may not fit on the device, so each batch moves when it is asked for.
Arrays.atg(loader::Flux.DataLoader; options...) = Iterators.map(batch -> Arrays.atg(batch; options...), loader)

batch_norm(x, scale, shift, mean, variance, eps::Real; options...) =
    first(Arrays.batch_norm(x, scale, shift, mean, variance; eps, options...))

function ChainRulesCore.rrule(::typeof(batch_norm), x, scale, shift, mean, variance, eps::Real; options...)
    y, gradients = Arrays.batch_norm(x, scale, shift, mean, variance; eps, options...)
    y, dy -> (NoTangent(), map(g -> something(g, NoTangent()), gradients(unthunk(dy)))...)
end

const Channels{T} = Union{Nothing,AtgVector{T}}

function (l::BatchNorm{<:Function,<:Channels{T},<:Any,<:Channels{T}})(x::AtgArray{T,N}) where {T<:IEEEFloat,N}
    Flux._size_check(l, x, N - 1 => l.chs)
    y = batch_norm(x, l.γ, l.β, l.μ, l.σ², l.ϵ; training=Flux._isactive(l, x), l.momentum)
    NNlib.bias_act!(l.λ, y, false)
end

end
