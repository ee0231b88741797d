# A token means nothing to another process, so the values travel instead. They arrive on the CPU.

const Serializable = Union{Tensor,Arrays.AtgArray}

function Serialization.serialize(serializer::AbstractSerializer, x::Serializable)
    Serialization.serialize_cycle_header(serializer, x) || Serialization.serialize(serializer, Array(x))
    nothing
end

function Serialization.deserialize(serializer::AbstractSerializer, ::Type{T}) where {T<:Serializable}
    x = T(Serialization.deserialize(serializer))
    Serialization.deserialize_cycle(serializer, x)
    x
end

Serialization.serialize(::AbstractSerializer, handle::Handle) =
    throw(ArgumentError("a $(typeof(handle)) cannot be serialized"))
Serialization.serialize(serializer::AbstractSerializer, t::Tensor) =
    @invoke Serialization.serialize(serializer, t::Serializable)
