module AtgAdaptExt

using Adapt: Adapt
using Atg.Arrays: AtgArray

Adapt.adapt_storage(A::Type{<:AtgArray}, x::AbstractArray) = convert(A, x)

end
