# Base makes an Array if the first block is one, and fills some forms one element at a time.

const AtgBlock = Union{AtgVector{<:Number},AtgMatrix{<:Number}}
const PlainBlock = VecOrMat{<:Number}

for f in (:vcat, :hcat)
    @eval Base.$f(a::PlainBlock, b::AtgBlock, rest::Union{PlainBlock,AtgBlock}...) =
        $f(AtgArray(a; device=device_of(b)), b, rest...)
end

function Base.hvcat(lengths::Tuple{Vararg{Int}}, a::AtgBlock, rest::Union{PlainBlock,AtgBlock}...)
    either((blocks...) -> hvcat(lengths, blocks...), a, rest...) do _...
        blocks = (a, rest...)
        sum(lengths) == length(blocks) || throw(ArgumentError("rows of $lengths cannot hold $(length(blocks)) blocks"))
        rows = [hcat(blocks[stop-count+1:stop]...) for (count, stop) in zip(lengths, cumsum(lengths))]
        Tensor(vcat(map(atg, rows)...))
    end
end
