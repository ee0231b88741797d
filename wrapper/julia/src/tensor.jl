# A column-major array and a row-major tensor over the same memory have reversed shapes.

Base.ndims(t::Tensor) = Api.tensor_ndim(t)
Base.length(t::Tensor) = Api.tensor_numel(t)
Base.sizeof(t::Tensor) = Api.tensor_nbytes(t)
Base.isempty(t::Tensor) = length(t) == 0

"The element type, or PyTorch's name for it if Julia has none."
Base.eltype(t::Tensor) = Api.tensor_dtype(t)

Base.size(t::Tensor) = Tuple(reverse!(Api.tensor_shape(t)))
Base.size(t::Tensor, d::Integer) = d > ndims(t) ? 1 : size(t)[d]
Base.strides(t::Tensor) = Tuple(reverse!(Api.tensor_strides(t)))

"Where the data is, such as \"cpu\" or \"cuda:0\"."
device(t::Tensor) = Api.tensor_device(t)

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
