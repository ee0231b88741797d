# For each type of result, `slot` makes the place that C writes to, and `take` the Julia value.

struct DTypeResult end
struct DeviceResult end
struct EnumResult{names,T} end
struct IntResult{T} end
struct BorrowedText end
struct CountedText end

slot(::Type{T}) where {T} = Ref(T())
slot(::Type{T}) where {T<:Union{Real,Ptr}} = Ref{T}(0)
slot(::Type{<:Union{Handle,String,Vector}}) = Ref(C_NULL)
slot(::Type{<:Union{DTypeResult,DeviceResult}}) = Ref{Int32}(0)
slot(::Type{<:Union{IntResult{T},EnumResult{<:Any,T}}}) where {T} = Ref{T}(0)
slot(::Type{Number}) = Ref(Raw.atg_scalar())

take(::Type, value) = value
take(::Type{T}, token) where {T<:Handle} = token == C_NULL ? nothing : T(token)
take(::Type{DeviceResult}, device) = c_call(Raw.atg_device_name, String, device)
take(::Type{<:IntResult}, number) = Int(number)
take(::Type{<:EnumResult{names}}, code) where {names} =
    something(findfirst(==(code), getfield(Raw, names)), code)
take(::Type{DTypeResult}, code) = get(ELEMENT_TYPES, code) do
    Symbol(c_call(Raw.atg_dtype_name, BorrowedText, code))
end

function take(::Type{Number}, x)
    x.kind == Raw.ATG_SCALAR_INT && return x.i
    x.kind == Raw.ATG_SCALAR_UINT && return x.i % UInt64
    x.kind == Raw.ATG_SCALAR_BOOL && return x.i != 0
    x.kind == Raw.ATG_SCALAR_REAL ? x.re : complex(x.re, x.im)
end

function take(::Type{String}, token)
    token == C_NULL && return nothing
    try
        c_call(Raw.atg_string_data, CountedText, token)
    finally
        Raw.atg_release(token)
    end
end

take(::Type{Vector{UInt8}}, token) = Vector{UInt8}(take(String, token))

take(::Type{Vector{Tensor}}, token) = freeing(TensorList(token)) do list
    convert_empty(Tensor, [Api.tensor_list_get(list, i - 1) for i in 1:Api.tensor_list_size(list)])
end
convert_empty(T, items) = isempty(items) ? T[] : items

or_null(x) = x
or_null(::Nothing) = C_NULL

"""
    c_call(f, Result, arguments...)

Calls a fallible function of `Raw` in this task's mode, and gives its result or throws its error.
`Result` is `Nothing`, one type, or a `Tuple` of them.
"""
@inline function c_call(f::F, ::Type{Nothing}, arguments::Vararg{Any,N}) where {F,N}
    in_task_mode(() -> check(f(map(or_null, arguments)...)))
end

@inline function c_call(f::F, ::Type{T}, arguments::Vararg{Any,N}) where {F,T,N}
    T <: Union{Tensor,Vector} && relieve_memory()
    # A slot made outside this block would be captured, and so need the heap.
    written = in_task_mode() do
        result = slot(T)
        check(f(result, map(or_null, arguments)...))
        result[]
    end
    take(T, written)
end

c_call(f::F, ::Type{T}, arguments::Vararg{Any,N}) where {F,T<:Tuple,N} =
    c_call_for(f, T, ntuple(Returns(true), Val(fieldcount(T))), arguments...)

"As `c_call`, but a result that is not `wanted` is not computed, and is `nothing`."
function c_call_for(f::F, ::Type{T}, wanted, arguments::Vararg{Any,N}) where {F,T<:Tuple,N}
    relieve_memory()
    results = ntuple(i -> slot(fieldtype(T, i)), Val(fieldcount(T)))
    c_call(f, Nothing, map((result, wants) -> wants ? result : nothing, results, wanted)..., arguments...)
    ntuple(i -> take(fieldtype(T, i), results[i][]), Val(fieldcount(T)))
end

# The text belongs to one of the arguments.
function c_call(f::F, T::Union{Type{BorrowedText},Type{CountedText}}, arguments::Vararg{Any,N}) where {F,N}
    text, nbytes = Ref{Cstring}(C_NULL), Ref{Csize_t}(0)
    GC.@preserve arguments begin
        c_call(f, Nothing, (T == CountedText ? (text, nbytes) : (text,))..., arguments...)
        T == CountedText ? unsafe_string(pointer(text[]), nbytes[]) : unsafe_string(text[])
    end
end
