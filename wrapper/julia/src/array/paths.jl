# Choosing between Julia's own code and the operators, and the arguments that each takes.

const Wrapper{P} = Union{SubArray{<:Any,<:Any,<:P},ReshapedArray{<:Any,<:Any,<:P},
    AdjOrTrans{<:Any,<:P},PermutedDimsArray{<:Any,<:Any,<:Any,<:Any,<:P}}
const Wrapped = Union{Wrapper{AtgArray},Wrapper{Wrapper{AtgArray}}}
const AnyAtgArray = Union{AtgArray,Wrapped}
const ArrayOrView = Union{AtgArray,SubArray{<:Any,<:Any,<:AtgArray}}

Atg.same_kind(::AnyAtgArray, result) = AtgArray(result)

root(x::AbstractArray) = parent(x) === x ? x : root(parent(x))
root(x::Wrapper{AbstractArray}) = root(parent(x))
root(x::Union{Array,AtgArray}) = x

function device_of(x::AbstractArray)
    a = root(x)
    a isa AtgArray && isnothing(a.host) ? device(a.link.tensor) : "cpu"
end

"Whether Julia's own code may read and write the values."
@inline on_host(a::AtgArray) = isnothing(a.link.tensor) || unobserved(a)
on_host(x::AbstractArray) = (a = root(x); !(a isa AtgArray) || on_host(a))
on_host(bc::Broadcasted) = all(map(on_host, bc.args))
on_host(x) = true

@noinline unobserved(a) = !isnothing(a.host) && !grad_enabled() && !is_recording()

@noinline function refuse(what, a)
    reason = is_recording() ? "its values depend on the inputs of a recording" :
             !isnothing(a.link.recording) ? "it was made in a recording; use Array(a)" :
             requires_grad(a) ? "autograd would lose track of them; use no_grad or Tensor(a)" :
             "it is on $(device(a)); use Array(a)"
    throw(ArgumentError("cannot $what the elements of this $(summary(a)): $reason"))
end

"The same view of the same memory, with an `Array` in place of each `AtgArray`."
@inline unwrapped(a::AtgArray{T,N}) where {T,N} = on_host(a) ? a.host::Array{T,N} : refuse("address", a)
unwrapped(x::Wrapped) = rewrapped(x, unwrapped(parent(x)))
unwrapped(bc::Broadcasted) = Broadcasted(bc.f, map(unwrapped, bc.args), bc.axes)
unwrapped(x) = x

rewrapped(x::SubArray, inner) = view(inner, x.indices...)
rewrapped(x::ReshapedArray, inner) = reshape(inner, size(x))
rewrapped(::Adjoint, inner) = adjoint(inner)
rewrapped(::Transpose, inner) = transpose(inner)
rewrapped(::PermutedDimsArray{T,N,order,inverse}, inner) where {T,N,order,inverse} =
    PermutedDimsArray{T,N,order,inverse,typeof(inner)}(inner)

"The values for a use that has no gradient. They are copied only from another device or a recording."
function readable(a::AtgArray{T,N}) where {T,N}
    direct = !isnothing(a.host) && (isnothing(a.link.tensor) || !is_recording())
    (direct ? a.host : Array(Tensor(a)))::Array{T,N}
end

readable(x::Wrapped) = rewrapped(x, readable(parent(x)))
readable(x) = x

"A new handle to the values, with their graph. It may share their memory."
tensor(x::AbstractArray) = Tensor(x)
tensor(x::Wrapped) = viewed(x, tensor(parent(x)))

viewed(x::SubArray, t) = selected(t, size(parent(x)), x.indices)
viewed(x::ReshapedArray, t) = reshape(t, size(x))
viewed(::Adjoint, t) = adjoint(t)
viewed(::Transpose, t) = transpose(t)
viewed(::PermutedDimsArray{T,N,order}, t) where {T,N,order} = Atg.permuted(t, order)

"Each array's tensor, on the device of the first that is not on the CPU."
function tensors(arrays...)
    places = map(device_of, arrays)
    place = places[something(findfirst(!=("cpu"), places), 1)]
    map((x, from) -> from == place ? tensor(x) : to(tensor(x); device=place), arrays, places)
end

"`t` itself if it holds `T`. As in Julia, a value that `T` cannot hold is an error, unless it rounds."
function converted(t::Tensor, ::Type{T}) where {T}
    S = eltype(t)
    S == T && return t
    result = to(t, T)
    if S isa Type && (T <: Integer && promote_type(S, T) != T || S <: Complex && T <: Real)
        exact = T <: Integer ? Ops.equal(to(result, S), t) : !item(Ops.any(Ops.imag(t)))
        exact || throw(InexactError(:convert, T, t))
    end
    result
end

const SCALARS_ALLOWED = ScopedValue(false)

"""
    allowscalar(f)

Runs `f`, letting it read and write single elements of arrays that are on another device, one slow
call each, or that autograd tracks, to which they are then constants.
"""
allowscalar(f) = with(f, SCALARS_ALLOWED => true)

function as_result(::Type{R}, t::Tensor) where {R}
    R <: AtgArray && return R(t)
    R <: Number || throw(ArgumentError("operators cannot give a $R"))
    requires_grad(t) && !SCALARS_ALLOWED[] && throw(ArgumentError(
        "autograd cannot follow a Julia number; give dims, or use Tensor(a) or no_grad"))
    convert(R, item(t))
end

"""
    either(operators, julia, arrays...)

`julia` of the arrays in host memory, or else `operators` of their tensors. The result has the type
that `julia` would give, which is how Julia's promotion reaches the operators.
"""
@inline function either(operators, julia::F, arrays::Vararg{Any,N}) where {F,N}
    natively(xs...) = wrap(julia(map(unwrapped, xs)...))
    all(map(on_host, arrays)) && return natively(arrays...)
    R = Base.promote_op(natively, map(typeof, arrays)...)
    # Compiling the operators' path for every caller would be slow, and few take it.
    invokelatest(by_operators, R, operators, arrays)::R
end

by_operators(R, @nospecialize(operators), @nospecialize(arrays)) =
    as_result(R, operators(tensors(arrays...)...))
