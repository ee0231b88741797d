# Julia values as the C ABI takes them. `nothing` is always "not given".

const Maybe{T} = Union{Nothing,T}
const ListOf{T} = Union{T,Tuple{Vararg{T}},AbstractVector}

"An element type: a Julia type, or PyTorch's name for one, such as `:bfloat16`."
const DType = Union{Type,Symbol}

const ELEMENT_TYPES = Dict{Raw.atg_dtype,DataType}(
    Raw.ATG_BOOL => Bool,
    Raw.ATG_INT8 => Int8, Raw.ATG_INT16 => Int16, Raw.ATG_INT32 => Int32, Raw.ATG_INT64 => Int64,
    Raw.ATG_UINT8 => UInt8, Raw.ATG_UINT16 => UInt16,
    Raw.ATG_UINT32 => UInt32, Raw.ATG_UINT64 => UInt64,
    Raw.ATG_FLOAT16 => Float16, Raw.ATG_FLOAT32 => Float32, Raw.ATG_FLOAT64 => Float64,
    Raw.ATG_COMPLEX32 => ComplexF16, Raw.ATG_COMPLEX64 => ComplexF32,
    Raw.ATG_COMPLEX128 => ComplexF64)

c_enum(names, ::Nothing) = Int32(Raw.ATG_DEFAULT)
c_enum(names, name::Symbol) = get(names, name) do
    throw(ArgumentError("$(repr(name)) is not one of $(sort!(collect(keys(names))))"))
end

c_dtype(name::Maybe{Symbol}) = c_enum(Raw.atg_dtype_names, name)
c_dtype(T::Type) =
    @something findfirst(==(T), ELEMENT_TYPES) throw(ArgumentError("a tensor cannot hold $T"))

c_device(::Nothing) = Int32(Raw.ATG_DEFAULT)
function c_device(name::AbstractString)
    device = c_call(Raw.atg_device_parse, Raw.atg_device, name)
    device & 0xff == Raw.ATG_CUDA && watch_memory(device)
    device
end

c_ref(::Type, ::Nothing) = nothing
c_ref(::Type{T}, value) where {T} = Ref{T}(value)

scalar(x::Bool) = Raw.atg_scalar(kind=Raw.ATG_SCALAR_BOOL, i=x)
scalar(x::UInt64) = Raw.atg_scalar(kind=Raw.ATG_SCALAR_UINT, i=x % Int64)
scalar(x::Integer) = Raw.atg_scalar(kind=Raw.ATG_SCALAR_INT, i=x)
scalar(x::Real) = Raw.atg_scalar(kind=Raw.ATG_SCALAR_REAL, re=x)
scalar(x::Complex) = Raw.atg_scalar(kind=Raw.ATG_SCALAR_COMPLEX, re=real(x), im=imag(x))

c_scalar(::Nothing) = nothing
c_scalar(x::Number) = Ref(scalar(x))

# A list is two arguments. An empty Vector's address is not NULL, so it stays the empty list.
c_list(::Type, ::Nothing) = (nothing, 0)
c_list(::Type{T}, items) where {T} = (vec(T[item for item in items]), length(items))

c_scalars(::Nothing) = (nothing, 0)
c_scalars(items) = c_list(Raw.atg_scalar, map(scalar, items))

# Keeps the owners from their finalizers for as long as a call has the tokens.
struct Tokens
    tokens::Vector{Ptr{Cvoid}}
    owners::Vector{Maybe{Handle}}
end

Base.unsafe_convert(::Type{Ptr{Ptr{Cvoid}}}, list::Tokens) = pointer(list.tokens)

token(::Nothing) = C_NULL
token(handle::Handle) = handle.token

c_handles(::Nothing) = (nothing, 0)
c_handles(handle::Handle) = c_handles((handle,))
function c_handles(handles)
    owners = Maybe{Handle}[handle for handle in handles]
    (Tokens(Ptr{Cvoid}[token(owner) for owner in owners], owners), length(owners))
end

"A struct's fields as a named tuple, without those that only the ABI needs."
function public_fields(value::T) where {T}
    names = filter(!in((:struct_size, :reserved)), fieldnames(T))
    NamedTuple{names}(map(name -> getfield(value, name), names))
end

"A copy of an options struct with some fields changed."
function edited(value::T; changes...) where {T}
    fields = public_fields(value)
    for name in keys(changes)
        haskey(fields, name) || throw(ArgumentError("$name is not one of $(keys(fields))"))
    end
    T(; fields..., changes...)
end
