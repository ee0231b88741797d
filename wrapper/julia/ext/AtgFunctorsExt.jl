module AtgFunctorsExt

using Adapt: Adapt
using Atg: Handle, Tensor
using Atg.Arrays: Arrays, atg
using Functors: Functors

struct Mover{Options}
    options::Options
end

Adapt.adapt_storage(mover::Mover, x::Union{AbstractArray{<:Number},Tensor}) = atg(x; mover.options...)

# Adapt keeps what is special about a leaf, such as a one-hot array's indices.
Arrays.atg(x; options...) = Functors.fmap(Adapt.adapt(Mover(options)), x)

Functors.@leaf Handle

end
