# For each type of result, `slot` makes the place that C writes to, and `take` the Julia value.

struct DTypeResult end
struct DeviceResult end
const NamedTensors = Vector{Pair{String,Tensor}}

slot(::Type{T}) where {T} = Ref(T())
slot(::Type{T}) where {T<:Union{Real,Ptr}} = Ref{T}(0)
slot(::Type{<:Union{Handle,String,Vector}}) = Ref(C_NULL)
slot(::Type{<:Union{DTypeResult,DeviceResult}}) = Ref{Int32}(0)
slot(::Type{Number}) = Ref(Raw.atg_scalar())

take(::Type, value) = value
take(::Type{T}, token) where {T<:Handle} = token == C_NULL ? nothing : T(token)
take(::Type{DeviceResult}, device) = c_call(Raw.atg_device_name, String, device)
take(::Type{DTypeResult}, code) = get(ELEMENT_TYPES, code) do
    Symbol(borrowed_text(Raw.atg_dtype_name, code))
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
        data, nbytes = Ref{Cstring}(C_NULL), Ref{Csize_t}(0)
        check(Raw.atg_string_data(data, nbytes, token))
        unsafe_string(pointer(data[]), nbytes[])
    finally
        Raw.atg_release(token)
    end
end

function borrowed_text(f, arguments...)
    text = Ref{Cstring}(C_NULL)
    GC.@preserve arguments begin
        check(f(text, arguments...))
        unsafe_string(text[])
    end
end

list_tensor(list, index) = c_call(Raw.atg_tensor_list_get, Tensor, list, index)
list_pair(list, index) =
    borrowed_text(Raw.atg_tensor_list_name, list, index) => list_tensor(list, index)

take_list(element, token) = freeing(TensorList(token)) do list
    [element(list, i - 1) for i in 1:Int(c_call(Raw.atg_tensor_list_size, Csize_t, list))]
end

take(::Type{Vector{Tensor}}, token) = convert_empty(Tensor, take_list(list_tensor, token))
take(::Type{NamedTensors}, token) = NamedTensors(take_list(list_pair, token))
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

function c_call(f::F, ::Type{T}, arguments::Vararg{Any,N}) where {F,T<:Tuple,N}
    relieve_memory()
    results = ntuple(i -> slot(fieldtype(T, i)), Val(fieldcount(T)))
    c_call(f, Nothing, results..., arguments...)
    ntuple(i -> take(fieldtype(T, i), results[i][]), Val(fieldcount(T)))
end
