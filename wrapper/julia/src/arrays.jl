"A tensor that shares the array's memory."
function Tensor(array::Array{T}) where {T}
    dtype = c_dtype(T)
    shape = Int64[reverse(size(array))...]
    lend(array.ref.mem) do queue, ticket
        c_call(Raw.atg_tensor_borrow_queued, Tensor, pointer(array), sizeof(array), shape, nothing,
            length(shape), dtype, Raw.ATG_CPU, queue, ticket)
    end
end

Tensor(array::AbstractArray) = Tensor(Array(array))
Tensor(value::Number) = Tensor(fill(value))
Tensor(t::Tensor) = t

function element_type(t)
    T = eltype(t)
    T isa Type || throw(ArgumentError("Julia has no $T; convert it first, as in to(t, Float32)"))
    T
end

"A copy of the values, from any device, layout or view."
function Base.Array(t::Tensor)
    array = Array{element_type(t)}(undef, size(t))
    c_call(Raw.atg_tensor_read, Nothing, array, sizeof(array), t, c_dtype(eltype(array)))
    array
end

"""
    asarray(t)

An `Array` over the memory of a contiguous tensor on the CPU. It keeps that memory alive, even past
`free!(t)`. Do not resize the tensor while the array is in use.
"""
function asarray(t::Tensor)
    T = element_type(t)
    isempty(t) && return Array(t)
    device(t) == "cpu" && Ops.is_contiguous(t) ||
        throw(ArgumentError("only a contiguous CPU tensor can be shared; Array(t) copies any"))
    owner = detach(t)
    array = unsafe_wrap(Array, Ptr{T}(Api.tensor_data(owner)), size(t))
    # Reshaped arrays outlive this one, but not its Memory. That takes the token itself, since being
    # held by a finalizer would not put off the owner's own.
    token = owner.token
    finalizer(_ -> Raw.atg_release(token), array.ref.mem)
    @atomic owner.owned = false
    array
end

const Data = Union{Tensor,AbstractArray}

# The layer functions give an array for an array, unless that would lose a weight's gradient.
same_kind(::Tensor, result) = result
same_kind(::AbstractArray, result) = requires_grad(result) ? result : asarray(Ops.contiguous(result))
