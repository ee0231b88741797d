module AtgStatisticsExt

using Atg: Ops
using Atg.Arrays: AnyAtgArray, either, inexact, on_host, reduced_axes, unwrapped, wrap
using Statistics: Statistics

observations(a, dims) = dims === (:) ? length(a) : prod(d -> size(a, d), unique(dims); init=1)

Statistics.mean(a::AnyAtgArray; dims=:) = either(x -> Statistics.mean(x; dims), a) do t
    along = reduced_axes(t, dims)
    isempty(along) ? copy(t) : Ops.mean_dim(inexact(t), along; keepdim=true)
end

Statistics.mean(f, a::AnyAtgArray; dims=:) =
    on_host(a) ? wrap(Statistics.mean(f, unwrapped(a); dims)) : Statistics.mean(f.(a); dims)

function Statistics.var(a::AnyAtgArray; corrected::Bool=true, mean=nothing, dims=:)
    on_host(a) && on_host(mean) && return wrap(Statistics.var(unwrapped(a); corrected, mean=unwrapped(mean), dims))
    centre = @something mean Statistics.mean(a; dims=dims === (:) ? (1:ndims(a)) : dims)
    sum(abs2, a .- centre; dims) / (observations(a, dims) - corrected)
end

Statistics.std(a::AnyAtgArray; corrected::Bool=true, mean=nothing, dims=:) =
    sqrt.(Statistics.var(a; corrected, mean, dims))

end
