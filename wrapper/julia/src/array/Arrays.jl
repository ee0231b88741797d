"""
`AtgArray`, an `AbstractArray` over a tensor, and `atg`, which moves data and models to it.

Each function has two paths. In host memory Julia's own code runs, unless autograd or a recording
has to see the work. Otherwise, and on other devices, LibTorch's operators do.
"""
module Arrays

using Base.Broadcast: Broadcasted, broadcasted, instantiate
using Base.ScopedValues: ScopedValue, with
using Base: IEEEFloat, ReshapedArray, @propagate_inbounds
using LinearAlgebra: LinearAlgebra, AdjOrTrans, Adjoint, Transpose
using Random: Random, AbstractRNG
using ..Atg: Atg, Api, Ops, Maybe, Recording, Tensor, ELEMENT_TYPES, current_recording
using ..Atg: asarray, axis, device, free!, grad_enabled, is_recording, item, requires_grad, to

export AtgArray, atg

include("type.jl")
include("paths.jl")
include("indexing.jl")
include("contents.jl")
include("concatenation.jl")
include("traced.jl")
include("broadcast.jl")
include("reductions.jl")
include("algebra.jl")
include("columns.jl")
include("layers.jl")
include("batch_norm.jl")

end
