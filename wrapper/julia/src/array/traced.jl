"""
A whole tensor, or a constant, that poses as one number of type `T`. Calling a function of numbers
with these runs an operator for each step, which is how a closure is broadcast by operators.
"""
struct Traced{T} <: Real
    value::Union{Tensor,T}

    global traced(::Type{T}, value) where {T} = new{T}(value)
end

Traced{T}(x::Traced) where {T} = traced(T, x.value isa Tensor ? converted(x.value, T) : convert(T, x.value))
Traced{T}(x::Traced{T}) where {T} = x
Traced{T}(x::Union{Integer,AbstractFloat,AbstractIrrational,Rational}) where {T} = traced(T, convert(T, x))

lifted(x::Traced) = x
lifted(x::Number) = traced(typeof(x), x)
plain_type(::Traced{T}) where {T} = T

Base.promote_rule(::Type{Traced{T}}, ::Type{Traced{S}}) where {T,S} = Traced{promote_type(T, S)}
Base.promote_rule(::Type{Traced{T}}, ::Type{S}) where {T,S<:Real} = Traced{promote_type(T, S)}
Base.float(x::Traced{T}) where {T} = Traced{float(T)}(x)
for T in (:Float16, :Float32, :Float64)
    @eval Base.$T(x::Traced) = Traced{$T}(x)
end

"The tensors of some numbers, of which at least one is a tensor already."
function operands(xs::Traced...)
    place = device(first(x.value for x in xs if x.value isa Tensor))
    map(x -> x.value isa Tensor ? x.value : Ops.scalar_tensor(x.value; dtype=plain_type(x), device=place), xs)
end

"`f` of the numbers, as `operator` computes it in the type that Julia would."
function operate(f, operator, xs::Traced...)
    any(x -> x.value isa Tensor, xs) || return lifted(f(map(x -> x.value, xs)...))
    R = Base.promote_op(f, map(plain_type, xs)...)
    R <: Element && isconcretetype(R) || throw(MethodError(f, map(x -> zero(plain_type(x)), xs)))
    common = promote_type(R, map(plain_type, xs)...)
    traced(R, converted(operator(operands(map(Traced{common}, xs)...)...), R))
end

for f in (:abs, :sign, :signbit, :sqrt, :exp, :exp2, :expm1, :log, :log2, :log10, :log1p, :sin, :cos,
    :tan, :asin, :acos, :atan, :sinh, :cosh, :tanh, :asinh, :acosh, :atanh, :floor, :ceil, :trunc,
    :round, :isnan, :isinf, :isfinite, :angle, :deg2rad, :rad2deg)
    @eval Base.$f(x::Traced) = operate($f, Ops.$f, x)
end

for (f, operator) in (:- => :neg, :inv => :reciprocal, :! => :logical_not, :~ => :bitwise_not)
    @eval Base.$f(x::Traced) = operate($f, Ops.$operator, x)
end

for (f, operator) in (:+ => :add, :- => :sub, :* => :mul, :/ => :div, :^ => :pow, :max => :maximum,
    :min => :minimum, :rem => :fmod, :mod => :remainder, :atan => :atan2, :hypot => :hypot,
    :copysign => :copysign, :& => :bitwise_and, :| => :bitwise_or, :xor => :bitwise_xor)
    @eval Base.$f(x::Traced, y::Traced) = operate($f, Ops.$operator, x, y)
end

for f in (:&, :|, :xor)
    @eval Base.$f(x::Traced, y::Integer) = $f(x, lifted(y))
    @eval Base.$f(x::Integer, y::Traced) = $f(lifted(x), y)
end

for (mode, rounding_mode) in (RoundToZero => "trunc", RoundDown => "floor")
    @eval Base.div(x::Traced, y::Traced, ::typeof($mode)) =
        operate((x, y) -> div(x, y, $mode), (x, y) -> Ops.div_tensor_mode(x, y; rounding_mode=$rounding_mode), x, y)
end

# Julia compares an integer with a float exactly, which the float's own type may be too narrow for.
function compare(f, operator, xs::Traced...)
    common = promote_type(map(plain_type, xs)...)
    # Julia's promotion would make a negative integer unsigned.
    common <: Unsigned && any(x -> plain_type(x) <: Signed, xs) &&
        return operate(f, operator, map(Traced{Int64}, xs)...)
    fits(x) = !(plain_type(x) <: Base.BitInteger) || x.value isa Number && common(x.value) == x.value
    operate(f, operator, (common <: AbstractFloat && !all(fits, xs) ? map(Traced{Float64}, xs) : xs)...)
end

for (f, operator) in (:(==) => :eq, :< => :lt, :<= => :le)
    @eval Base.$f(x::Traced, y::Traced) = compare($f, Ops.$operator, x, y)
    @eval Base.$f(x::Traced, y::Union{Base.BitInteger,IEEEFloat}) = $f(x, lifted(y))
    @eval Base.$f(x::Union{Base.BitInteger,IEEEFloat}, y::Traced) = $f(lifted(x), y)
end

Base.isequal(x::Traced, y::Traced) = (x == y) & (signbit(x) == signbit(y)) | isnan(x) & isnan(y)
Base.iseven(x::Traced{<:Integer}) = rem(x, 2) == 0
Base.isodd(x::Traced{<:Integer}) = !iseven(x)
Base.div(x::Traced{<:Signed}, y::Traced{<:Signed}, ::typeof(RoundUp)) = -fld(-x, y)
Base.fld(x::T, y::T) where {T<:Traced} = div(x, y, RoundDown)
Base.cld(x::T, y::T) where {T<:Traced} = div(x, y, RoundUp)

for f in (:round, :floor, :ceil, :trunc)
    @eval Base.$f(::Type{T}, x::Traced) where {T<:Base.BitInteger} = Traced{T}($f(x))
end

function Base.ifelse(condition::Traced{Bool}, x::Number, y::Number)
    condition.value isa Bool && return ifelse(condition.value, x, y)
    x, y = promote(lifted(x), lifted(y))
    traced(plain_type(x), Ops.where_self(operands(condition, x, y)...))
end

# In Julia false is a strong zero: its product with NaN is 0.
Base.:*(x::Traced{Bool}, y::Traced{<:AbstractFloat}) = ifelse(x, y, zero(y))
Base.:*(x::Traced{<:AbstractFloat}, y::Traced{Bool}) = y * x

Base.:^(x::Traced, p::Integer) = operate(x -> x^p, t -> Ops.pow_tensor_scalar(t, p), x)
Base.exp10(x::Traced) = operate(exp10, t -> Ops.pow_scalar_tensor(10, t), x)
Base.fma(x::T, y::T, z::T) where {T<:Traced} = x * y + z
Base.clamp(x::Traced, low::Real, high::Real) = min(max(x, low), high)
Base.abs2(x::Traced{<:Complex}) = abs(x)^2
Base.sign(x::Traced{<:Complex}) = operate(sign, Ops.sgn, x)
Base.conj(x::Traced{<:Complex}) = operate(conj, Ops.conj_physical, x)
Base.real(x::Traced{<:Complex}) = operate(real, copy ∘ Ops.real, x)
Base.imag(x::Traced{<:Complex}) = operate(imag, copy ∘ Ops.imag, x)
