# In host memory an AtgArray is a strided array, which BLAS and LAPACK take as it is.

const Factor = Union{StridedVecOrMat,AdjOrTrans{<:Any,<:StridedVecOrMat}}

"`destination .= alpha .* value .+ beta .* destination`, not reading `destination` if `beta` is 0."
function blend!(destination, value, alpha=true, beta=false)
    size(destination) == size(value) ||
        throw(DimensionMismatch("the result has size $(size(value)), not $(size(destination))"))
    T = eltype(destination)
    iszero(beta) && return isone(alpha) ? copyto!(destination, value) : destination .= T(alpha) .* value
    destination .= T(alpha) .* value .+ T(beta) .* destination
end

"The matrix product by an operator, for each index of a third dimension if there is one."
function product(::Type{T}, a, b) where {T}
    size(a, 2) == size(b, 1) ||
        throw(DimensionMismatch("cannot multiply arrays of size $(size(a)) and $(size(b))"))
    # ATen sees both transposed.
    kernel((a, b) -> Ops.matmul(b, a), T, ndims(a) == 1 ? reshape(a, :, 1) : a, b)
end

function multiply!(c, a, b, alpha, beta)
    if on_host(c) && on_host(a) && on_host(b)
        LinearAlgebra.mul!(unwrapped(c), unwrapped(a), unwrapped(b), alpha, beta)
    else
        invokelatest(() -> blend!(c, product(eltype(c), a, b), alpha, beta))
    end
    c
end

LinearAlgebra.mul!(c::AtgMatrix, a::Factor, b::Factor, alpha::Number, beta::Number) = multiply!(c, a, b, alpha, beta)
LinearAlgebra.mul!(c::AtgVector, a::Factor, b::StridedVector, alpha::Number, beta::Number) =
    multiply!(c, a, b, alpha, beta)

# Base would give the product the type of its second factor, and fill it in a second step.
for A in (AtgMatrix, Matrix), B in (AtgMatrix, AtgVector, Matrix, Vector), T in (Float32, Float64)
    A <: Array && B <: Array && continue
    @eval Base.:*(a::$A{$T}, b::$B{$T}) = either((_...) -> Tensor(product($T, a, b)), *, a, b)
end

for T in (Float32, Float64), Flipped in (Adjoint, Transpose)
    ours = Flipped{T,AtgMatrix{T}}
    for (A, B) in ((AtgMatrix{T}, Flipped{T,Matrix{T}}), (ours, Matrix{T}), (ours, Vector{T}))
        @eval Base.:*(a::$A, b::$B) = either((_...) -> Tensor(product($T, a, b)), *, a, b)
    end
end

LinearAlgebra.adjoint!(b::AtgMatrix, a::AtgMatrix) = blend!(b, identity.(a'))
LinearAlgebra.transpose!(b::AtgMatrix, a::AtgMatrix) = blend!(b, permutedims(a))
LinearAlgebra.triu(a::AtgMatrix, k::Integer=0) = either(t -> Ops.tril(t; diagonal=-k), x -> LinearAlgebra.triu(x, k), a)
LinearAlgebra.tril(a::AtgMatrix, k::Integer=0) = either(t -> Ops.triu(t; diagonal=-k), x -> LinearAlgebra.tril(x, k), a)

inexact(t) = converted(t, float(eltype(t)))

LinearAlgebra.norm(a::AtgArray, p::Real=2) =
    either(t -> Ops.linalg_vector_norm(inexact(t); ord=p), x -> LinearAlgebra.norm(x, p), a)

# ATen's own message would give the sizes in its order.
square(t::Tensor) = (LinearAlgebra.checksquare(t); t)

LinearAlgebra.det(a::AtgMatrix) = either(Ops.linalg_det ∘ inexact ∘ square, LinearAlgebra.det, a)
LinearAlgebra.tr(a::AtgMatrix) = either(Ops.trace ∘ square, LinearAlgebra.tr, a)
Base.inv(a::AtgMatrix) = either(Ops.linalg_inv ∘ inexact ∘ square, inv, a)

function inner_product(a::Tensor, b::Tensor)
    length(a) == length(b) || throw(DimensionMismatch("dot needs equal lengths, not $(length(a)) and $(length(b))"))
    Ops.vdot(vec(a), vec(b))
end

for T in (Float32, Float64, ComplexF32, ComplexF64)
    @eval LinearAlgebra.dot(a::AtgArray{$T}, b::AtgArray{$T}) =
        either(inner_product, LinearAlgebra.dot, a, b)
end

Base.:\(a::AtgMatrix, b::Union{AtgVector,AtgMatrix,VecOrMat}) = either(\, a, b) do a, b
    size(square(a), 1) == size(b, 1) ||
        throw(DimensionMismatch("cannot solve a system of size $(size(a)) for values of size $(size(b))"))
    T = float(promote_type(eltype(a), eltype(b)))
    reshape(Ops.linalg_solve(converted(a, T), converted(reshape(b, size(b, 1), :), T); left=false), size(b))
end
