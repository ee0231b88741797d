# As for arrays, `*` is the matrix product and dots work by element. Each dot is one kernel.

struct TensorStyle <: Broadcast.BroadcastStyle end

Base.broadcastable(t::Tensor) = t
Base.BroadcastStyle(::Type{Tensor}) = TensorStyle()
Base.BroadcastStyle(style::TensorStyle, ::Broadcast.AbstractArrayStyle) = style

operand(x) = x
operand(x::AbstractArray) = Tensor(x)
operand(x::Broadcast.Broadcasted) = operand(Broadcast.materialize(x))

Broadcast.broadcasted(::TensorStyle, f, arguments...) = elementwise(f, map(operand, arguments)...)
Broadcast.materialize!(t::Tensor, x::Tensor) = copy!(t, x)
Broadcast.materialize!(t::Tensor, x::Broadcast.Broadcasted) = copy!(t, Tensor(operand(x)))

elementwise(f, arguments...) =
    throw(ArgumentError("$f cannot be broadcast over tensors; use Ops, or an Array"))
elementwise(::typeof(identity), t) = copy(t)
elementwise(::typeof(-), t) = Ops.neg(t)
elementwise(::typeof(Base.literal_pow), _, t, ::Ref{Val{p}}) where {p} = Ops.pow_tensor_scalar(t, p)
elementwise(f::Union{typeof(+),typeof(*)}, a, b, c, rest...) = f.(f.(a, b), c, rest...)

for (f, name) in (:+ => :add, :- => :sub, :* => :mul, :/ => :div, :(==) => :eq, :!= => :ne,
    :< => :lt, :<= => :le, :> => :gt, :>= => :ge)
    @eval elementwise(::typeof($f), a::Tensor, b::Tensor) = Ops.$name(a, b)
    @eval elementwise(::typeof($f), a::Tensor, b::Number) = Ops.$(Symbol(name, :_scalar))(a, b)
end

for (f, mirrored) in (:+ => :+, :* => :*, :(==) => :(==), :!= => :!=,
    :< => :>, :<= => :>=, :> => :<, :>= => :<=)
    @eval elementwise(::typeof($f), a::Number, b::Tensor) = elementwise($mirrored, b, a)
end

elementwise(::typeof(-), a::Number, b::Tensor) = Ops.rsub_scalar(b, a)
function elementwise(::typeof(/), a::Number, b::Tensor)
    dtype = Ops.result_type_scalar(b, float(a))
    Ops.div(Ops.scalar_tensor(a; dtype), b)
end
elementwise(::typeof(^), a::Tensor, b::Tensor) = Ops.pow(a, b)
elementwise(::typeof(^), a::Tensor, b::Number) = Ops.pow_tensor_scalar(a, b)
elementwise(::typeof(^), a::Number, b::Tensor) = Ops.pow_scalar_tensor(a, b)

for f in (:abs, :sqrt, :exp, :log, :sin, :cos, :tanh)
    @eval elementwise(::typeof($f), t::Tensor) = Ops.$f(t)
end

# By value, as for arrays. `isequal` and `hash` go by identity, so that a parameter can be a key.
Base.:(==)(a::Tensor, b::Tensor) = size(a) == size(b) && item(Ops.all(Ops.eq(a, b)))
Base.:(==)(a::Tensor, b::AbstractArray{<:Number}) = Array(a) == b
Base.:(==)(a::Tensor, b::Number) = ndims(a) == 0 && item(a) == b
Base.:(==)(a::Union{Number,AbstractArray{<:Number}}, b::Tensor) = b == a
Base.isequal(a::Tensor, b::Tensor) = a === b

Base.:+(a::Tensor, b::Tensor) = Ops.add(a, b)
Base.:-(a::Tensor, b::Tensor) = Ops.sub(a, b)
Base.:-(t::Tensor) = Ops.neg(t)
Base.:*(a::Tensor, b::Number) = Ops.mul_scalar(a, b)
Base.:*(a::Number, b::Tensor) = b * a
Base.:/(a::Tensor, b::Number) = Ops.div_scalar(a, b)
# ATen sees both transposed.
Base.:*(a::Tensor, b::Tensor) = Ops.matmul(b, a)
