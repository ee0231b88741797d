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

c_handles(::Nothing, ::Type{T}=Handle) where {T} = (nothing, 0)
c_handles(handle::Handle, ::Type{T}=Handle) where {T} = c_handles((handle,), T)
function c_handles(handles, ::Type{T}=Handle) where {T}
    owners = Maybe{Handle}[handle::Maybe{T} for handle in handles]
    (Tokens(Ptr{Cvoid}[token(owner) for owner in owners], owners), length(owners))
end

# For functions that take any collection of tensors, such as the values of a Dict.
listed(items) = items isa Maybe{Handle} ? items : vec(collect(items))

c_strings(::Nothing) = nothing
c_strings(text::AbstractString) = c_strings((text,))
c_strings(texts) =
    any(contains('\0'), texts) ? throw(ArgumentError("a name cannot hold a NUL")) : collect(String, texts)

c_struct(::Nothing) = nothing
c_struct(value) = Ref(edited(value))

"The length of the first list, which the others share if they are given."
function c_length(; lists...)
    counted(list) = list isa Union{Handle,AbstractString} ? 1 : isnothing(list) ? 0 : length(list)
    wanted = counted(first(values(lists)))
    for (name, list) in lists
        isnothing(list) || counted(list) == wanted ||
            throw(DimensionMismatch("$name has $(counted(list)) elements, and needs $wanted"))
    end
    wanted
end

c_rank(given...) = (x = something(given..., ()); x isa Tensor ? ndims(x) : length(x))

# One value for all axes, or one for each. The library reports a wrong number of axes.
function c_per_axis(axes, capacity; named...)
    name, given = only(named)
    length(given) in (1, axes) || !(axes in 1:capacity) ||
        throw(DimensionMismatch("$name has $(length(given)) elements, and needs $axes"))
    ntuple(i -> get(given, mod1(i, max(length(given), 1)), 0), capacity)
end

"An options struct, beside what its pointers lead to."
struct Lent{T}
    options::Base.RefValue{T}
    owners::Any
end
function Lent(::Type{T}; fields...) where {T}
    types = map(name -> fieldtype(T, name), keys(fields))
    owners = map((type, x) -> Base.cconvert(type, or_null(x)), types, Tuple(values(fields)))
    raw = GC.@preserve owners map(Base.unsafe_convert, types, owners)
    Lent(Ref(T(; NamedTuple{keys(fields)}(raw)...)), owners)
end
Base.unsafe_convert(::Type{Ptr{T}}, lent::Lent{T}) where {T} = Base.unsafe_convert(Ptr{T}, lent.options)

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
