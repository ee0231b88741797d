# A column-major array and a row-major tensor over the same memory have reversed shapes.

Base.ndims(t::Tensor) = Int(c_call(Raw.atg_tensor_ndim, Csize_t, t))
Base.length(t::Tensor) = c_call(Raw.atg_tensor_numel, Int64, t)
Base.isempty(t::Tensor) = length(t) == 0

"The element type, or PyTorch's name for it if Julia has none."
Base.eltype(t::Tensor) = c_call(Raw.atg_tensor_dtype, DTypeResult, t)

function per_dimension(f, t)
    values = Vector{Int64}(undef, ndims(t))
    check(f(values, length(values), t))
    Tuple(reverse!(values))
end

Base.size(t::Tensor) = per_dimension(Raw.atg_tensor_shape, t)
Base.size(t::Tensor, d::Integer) = d > ndims(t) ? 1 : size(t)[d]
Base.strides(t::Tensor) = per_dimension(Raw.atg_tensor_strides, t)

"Where the data is, such as \"cpu\" or \"cuda:0\"."
device(t::Tensor) = c_call(Raw.atg_tensor_device, DeviceResult, t)

"The value of a tensor with one element, in its element type if Julia has that."
function item(t::Tensor)
    T, value = eltype(t), Ops.item(t)
    T isa Type ? convert(T, value) : value
end

"The tensor with another element type or on another device. It is copied only if one differs."
to(t::Tensor, dtype::Maybe{DType}=nothing; device=nothing) = Ops.to(t; dtype, device)

Base.copy(t::Tensor) = Ops.clone(t)
Base.copy!(destination::Tensor, source::Tensor) = (free!(Ops.copy!(destination, source)); destination)
Base.fill!(t::Tensor, value::Number) = copy!(t, like(t, value))
Base.deepcopy_internal(t::Tensor, seen::IdDict) =
    get!(() -> requires_grad!(copy(detach(t)), requires_grad(t)), seen, t)

like(t, value) = Ops.scalar_tensor(value; dtype=eltype(t))

function Base.show(io::IO, t::Tensor)
    (@atomic t.owned) || return print(io, "freed Tensor")
    print(io, Base.dims2string(size(t)), " Tensor of ", eltype(t), " on ", device(t))
end

function Base.show(io::IO, ::MIME"text/plain", t::Tensor)
    show(io, t)
    (@atomic t.owned) && !isempty(t) && device(t) != "meta" || return
    values = eltype(t) isa Type ? Array(t) : eltype(t) == :bfloat16 ? Array(to(t, Float32)) : nothing
    isnothing(values) && return
    println(io, ":")
    Base.print_array(IOContext(io, :typeinfo => eltype(values)), values)
end
